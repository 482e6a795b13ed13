var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports, module) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append2 = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append2}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports, module) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code2) => {
      return code2 === CHAR_FORWARD_SLASH || code2 === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code2;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code2;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code2 = advance();
        let next;
        if (code2 === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code2 = advance();
          if (code2 === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code2 === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code2 = advance())) {
            if (code2 === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code2 === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code2 === CHAR_DOT && (code2 = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code2 === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code2 === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code2 === CHAR_PLUS || code2 === CHAR_AT || code2 === CHAR_ASTERISK || code2 === CHAR_QUESTION_MARK || code2 === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code2 === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code2 = advance())) {
                if (code2 === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code2 === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code2 === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code2 === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code2 === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code2 = advance())) {
              if (code2 === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code2 === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code2)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports, module) {
    "use strict";
    var constants = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let value = "";
      let escaped2 = false;
      for (const ch of input) {
        if (escaped2 === true) {
          value += ch;
          escaped2 = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped2 = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped2 = false;
      for (const ch of branch) {
        if (escaped2 === true) {
          escaped2 = false;
          continue;
        }
        if (ch === "\\") {
          escaped2 = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let escaped2 = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped2 === true) {
          escaped2 = false;
          continue;
        }
        if (ch === "\\") {
          escaped2 = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          continue;
        }
        if (quote === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal2 = normalizeSimpleBranch(branch);
        if (literal2 && literal2.length === 1) {
          safeChars.push(literal2);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants.globChars(opts.windows);
      const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack2 = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append2 = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count++;
        }
        if (count % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack2.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack2.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append2(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal2 = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal2;
          open.output = safeOutput || utils.escapeRegex(literal2);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix = POSIX_REGEX_SOURCE[rest2];
                if (posix) {
                  prev.value = pre + posix;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append2({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append2({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append2({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped2 = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped2;
            prev.value = escaped2;
            continue;
          }
          prev.value = `(${capture}${escaped2}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack2[stack2.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module.exports = parse;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan = require_scan();
    var parse = require_parse();
    var utils = require_utils();
    var constants = require_constants();
    var isObject2 = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch2(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject2(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix });
        const result = { glob, state, regex, posix, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch2.test = (input, regex, options, { glob, posix } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch2.parse(p, options));
      return parse(pattern, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append2 = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append2}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants;
    module.exports = picomatch2;
  }
});

// node_modules/picomatch/posix.js
var require_posix = __commonJS({
  "node_modules/picomatch/posix.js"(exports, module) {
    "use strict";
    module.exports = require_picomatch();
  }
});

// src/model/address.ts
var INSTANCE_KEY = /\[(?:"((?:[^"\\]|\\.)*)"|([^\]"]*))\]/g;
function withoutKeys(address) {
  return address.includes("[") ? address.replace(INSTANCE_KEY, "") : address;
}
function parseAddress(address) {
  const keys = address.includes("[") ? Array.from(address.matchAll(INSTANCE_KEY), (match) => match[1] ?? match[2] ?? "") : [];
  const steps = withoutKeys(address).split(".");
  const modules = [];
  while (steps[0] === "module" && steps.length > 3) modules.push(...steps.splice(0, 2).slice(1));
  return { modules, type: steps.at(-2) ?? "", resource: steps.join("."), keys };
}

// src/model/cause.ts
function isUnitsOwn(cause) {
  return cause.startsWith("unit-") || cause === "drift-detected";
}
function editsUnit(cause) {
  return cause === "unit-changed" || cause === "unit-drifted-and-changed";
}
function expectedAction(cause) {
  if (cause === "unit-added" || cause === "account-added") return "create";
  return cause === "unit-deleted" ? "delete" : void 0;
}

// src/model/collections.ts
function groupBy(items, keyOf2) {
  const groups2 = /* @__PURE__ */ new Map();
  for (const item of items) append(groups2, keyOf2(item), item);
  return groups2;
}
function append(lists, key, item) {
  const list2 = lists.get(key);
  if (list2) list2.push(item);
  else lists.set(key, [item]);
}
function countBy(items, keyOf2) {
  const counts = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf2(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
function maxBy(items, score) {
  let best;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (!(value > highest)) continue;
    best = item;
    highest = value;
  }
  return best;
}
function mostCommon(items) {
  return maxBy(
    countBy(items, (item) => item),
    ([, count]) => count
  )?.[0];
}
function sum(items, amount) {
  let total = 0;
  for (const item of items) total += amount(item);
  return total;
}
function unique(items) {
  return [...new Set(items)];
}
function sortedUnique(items) {
  return unique(items).sort();
}
function compareText(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
function remembered(compute) {
  const known2 = /* @__PURE__ */ new Map();
  return (key) => {
    if (!known2.has(key)) known2.set(key, compute(key));
    return known2.get(key);
  };
}

// src/model/words.ts
function wordsOf(name) {
  if (/^[ -~]*$/.test(name))
    return name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z\d]+/g) ?? [];
  return name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

// src/model/globs.ts
var import_posix = __toESM(require_posix(), 1);
function pathGlob(glob) {
  const matches = (0, import_posix.default)(glob, { dot: true, strictBrackets: true });
  return (text2) => matches(text2);
}
function textGlob(glob) {
  const escaped2 = glob.replace(/[.+^${}()|[\]\\]/g, "\\$&");
  const pattern = new RegExp(`^${escaped2.replaceAll("?", ".").replace(/\*+/g, ".*")}$`, "s");
  return (text2) => pattern.test(text2);
}
function addressGlob(glob) {
  const matches = textGlob(glob);
  return (address) => matches(address) || matches(withoutKeys(address)) || matches(parseAddress(address).resource);
}
function attributeGlob(glob) {
  const matchers2 = [glob, `${glob}.*`, `${glob}[*`].map(textGlob);
  return (path) => matchers2.some((matches) => matches(path));
}
function anyOf(globs, compile) {
  const matchers2 = [globs ?? []].flat().map((glob) => compile(glob));
  return (text2) => matchers2.length === 0 || matchers2.some((matches) => matches(text2));
}

// src/causes/classify.ts
var PIPELINE_CONFIG = /^(?:\.gruntwork\/|\.mise\.toml$|(?:.*\/)?\.?planstack\.ya?ml$)/;
var UNIT_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|\/\.terraform\.lock\.hcl$/;
var SOURCE_FILE = /\.(?:tf|tofu)(?:\.json)?$/;
var ACCOUNT_CAUSES = {
  added: "account-requested",
  modified: "account-changed",
  removed: "account-deleted"
};
var ORDER = [
  "account-added",
  "envcommon-changed",
  "account-requested",
  "account-changed",
  "account-deleted",
  "drift-detected",
  "unit-drifted-and-changed",
  "unit-added",
  "unit-changed",
  "unit-deleted",
  "hcl-changed",
  "shared-module-changed",
  "file-changed"
];
function directoryOf(path) {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function baseNameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function classify(files, settings, estate) {
  const ignored = settings.ignore.map(pathGlob);
  const touches = files.flatMap(touchesOf).filter(({ path }) => !ignored.some((matches) => matches(path)));
  const declared = new Set(touches.filter(isUnitDeclaration).map(({ path }) => directoryOf(path)));
  const unitAround = (path) => {
    for (let directory = directoryOf(path); directory; directory = directoryOf(directory))
      if (declared.has(directory) || estate.isUnit(directory)) return directory;
    return !path.includes("/") && estate.isUnit("") ? "" : void 0;
  };
  const placeOf2 = (touch) => {
    const { path, status } = touch;
    const [top = ""] = path.split("/");
    const unit = unitAround(path);
    if (settings["account-factory"] && top !== path && !/^[._]/.test(top) && estate.isNewAccount(top))
      return ["account-added", top];
    if (PIPELINE_CONFIG.test(path)) return ["none", ""];
    if (/(?:^|\/)_envcommon\/.*\.hcl$/.test(path)) return ["envcommon-changed", path];
    if (/^_new-account-requests\/.*\.ya?ml$/.test(path)) return [ACCOUNT_CAUSES[status], path];
    if (unit !== void 0 && (isUnitDeclaration(touch) || UNIT_FILE.test(`/${path}`) || settings["any-unit-file"]))
      return ["unit", unit];
    if (path.endsWith(".hcl")) return ["hcl-changed", path];
    return SOURCE_FILE.test(path) ? ["shared-module-changed", directoryOf(path)] : ["file-changed", path];
  };
  const changes = [...groupBy(touches, (touch) => placeOf2(touch).join("\n"))].flatMap(
    ([place, own]) => {
      const [kind, path = ""] = place.split("\n");
      const ownFiles = [...new Set(own.map((touch) => touch.file))];
      if (kind === "none") return [];
      return [
        { path, files: ownFiles, ...kind === "unit" ? unitChange(path, own, estate) : { cause: kind } }
      ];
    }
  );
  const deleted = new Set(
    changes.filter((change) => change.cause === "unit-deleted").map((change) => change.path)
  );
  for (const change of changes.filter(({ cause }) => cause === "unit-added")) {
    const origins = change.files.map(
      (file) => directoryOf(file.status === "renamed" ? file.previous_filename ?? "" : "")
    );
    change.renamedFrom = origins.find(
      (origin) => origin && (deleted.has(origin) || origins.every((other) => other === origin))
    );
  }
  return changes.sort(
    (a, b) => ORDER.indexOf(a.cause) - ORDER.indexOf(b.cause) || compareText(a.path, b.path)
  );
}
function touchesOf(file) {
  const { filename: path, status, previous_filename: previous } = file;
  if (status === "unchanged") return [];
  if (status === "renamed" && previous)
    return [
      { path: previous, status: "removed", file },
      { path, status: "added", file }
    ];
  return [
    {
      path,
      status: status === "added" || status === "copied" ? "added" : status === "removed" ? "removed" : "modified",
      file
    }
  ];
}
function isUnitDeclaration({ path }) {
  return /\/(?:terragrunt(?:\.values)?\.hcl|\.drift-history\.json)$/.test(path);
}
function unitChange(directory, touches, estate) {
  const own = touches.filter(({ path }) => directoryOf(path) === directory);
  const declaration = own.find(({ path }) => baseNameOf(path) === "terragrunt.hcl");
  const sources = own.filter(({ path }) => SOURCE_FILE.test(path));
  const is = (status) => declaration ? declaration.status === status : sources.length > 0 && sources.every((touch) => touch.status === status) && estate.isWholeSet(
    directory,
    status,
    sources.map(({ path }) => baseNameOf(path))
  );
  if (is("removed")) return { cause: "unit-deleted" };
  if (is("added")) return { cause: "unit-added" };
  if (!own.some(({ path }) => baseNameOf(path) === ".drift-history.json")) return { cause: "unit-changed" };
  return { cause: touches.length > 1 ? "unit-drifted-and-changed" : "drift-detected" };
}

// src/causes/causes.ts
var MODULE_FOLDER = /(?:^|\/)_?modules(?:\/|$)/;
var SHARED = ["envcommon-changed", "hcl-changed", "shared-module-changed", "file-changed"];
function causesOf(units, pullRequest, settings) {
  const unitsIn = unitsByDirectory(units, pullRequest.files);
  const changes = classify(pullRequest.files, settings, estateFromPlans(units, unitsIn, pullRequest));
  const ofUnit = /* @__PURE__ */ new Map();
  const unplanned = [];
  for (const change of changes.filter(({ cause }) => isUnitsOwn(cause))) {
    const own = unitsIn.get(change.path) ?? [];
    for (const unit of own) ofUnit.set(unit.name, change);
    if (own.length === 0) unplanned.push(change);
  }
  for (const change of changes.filter(({ cause }) => cause === "account-added")) {
    const inside = [...unitsIn].filter(([directory]) => `${directory}/`.startsWith(`${change.path}/`)).flatMap(([, own]) => own);
    for (const unit of inside) ofUnit.set(unit.name, change);
  }
  const shared = changes.filter(({ cause }) => SHARED.includes(cause)).slice(0, 200);
  for (const unit of shared.length ? units.filter(({ name }) => !ofUnit.has(name)) : []) {
    const words = new Set(
      [
        unit.name,
        ...unit.plan.changes.slice(0, 50).flatMap(({ address }) => parseAddress(address).modules)
      ].flatMap(wordsOf)
    );
    const best = maxBy(shared, (change) => accountsFor(change, unit, words));
    if (best) ofUnit.set(unit.name, best);
  }
  return { changes, ofUnit, unplanned };
}
function unitsByDirectory(units, files) {
  const directories = unique(
    files.flatMap((file) => [file.filename, file.previous_filename ?? ""].flatMap(ancestorsOf))
  );
  const bySuffix = /* @__PURE__ */ new Map();
  for (const directory of directories.filter((path) => !MODULE_FOLDER.test(path)))
    for (const suffix of suffixesOf(directory)) append(bySuffix, suffix, directory);
  const known2 = new Set(directories);
  const names = new Set(units.map((unit) => unit.name));
  const unitsIn = /* @__PURE__ */ new Map();
  for (const unit of units) {
    const exact = [unit.directory, unit.name].find((path) => path && known2.has(path));
    const isOwn = (directory) => !suffixesOf(directory).some((suffix) => suffix.length > unit.name.length && names.has(suffix));
    const matches = exact ? [exact] : (bySuffix.get(unit.name) ?? bySuffix.get(unit.directory ?? "") ?? []).filter(isOwn);
    if (matches.length === 1) append(unitsIn, matches[0] ?? "", unit);
  }
  return unitsIn;
}
function ancestorsOf(path) {
  const directory = directoryOf(path);
  return directory ? [directory, ...ancestorsOf(directory)] : [];
}
function suffixesOf(path) {
  return path.split("/").map((_, index, steps) => steps.slice(index).join("/"));
}
function estateFromPlans(units, unitsIn, { files, baseDirectories }) {
  const parents = new Set(units.map((unit) => directoryOf(unit.directory ?? unit.name)).filter(Boolean));
  const leavers = files.flatMap(
    (file) => file.status === "removed" ? file.filename : file.previous_filename ?? []
  );
  const gone = new Set(leavers.filter((path) => baseNameOf(path) === "main.tf").map(directoryOf));
  const wasUnit = (directory) => gone.has(directory) && !MODULE_FOLDER.test(directory) && suffixesOf(directoryOf(directory)).some((parent) => parents.has(parent));
  return {
    isUnit: (directory) => unitsIn.has(directory) || wasUnit(directory),
    isWholeSet: (directory, status) => (unitsIn.get(directory) ?? []).every(({ plan: { changes, stateSize } }) => {
      const own = changes.filter(({ action }) => action !== "read");
      if (status === "added")
        return !stateSize && own.length > 0 && own.every(({ action }) => action === "create");
      const isAll = stateSize === void 0 ? gone.has(directory) : own.length >= stateSize;
      return isAll && own.every(({ action }) => action === "delete");
    }),
    isNewAccount: remembered((top) => !baseDirectories?.includes(top) && isAllAdded(files, top))
  };
}
function isAllAdded(files, top) {
  const isInside = (path) => path?.startsWith(`${top}/`) ?? false;
  return files.every(
    (file) => !isInside(file.previous_filename) && (!isInside(file.filename) || file.status === "added" || file.status === "renamed")
  );
}
function accountsFor({ cause, path }, unit, words) {
  const directory = cause === "shared-module-changed" ? path : directoryOf(path);
  const isAbove = suffixesOf(directory).some(
    (suffix) => suffix && `${unit.directory ?? unit.name}/`.startsWith(`${suffix}/`)
  );
  const stem = wordsOf(baseNameOf(path).replace(/\.\w+$/, ""));
  const isNamed = stem.length > 0 && stem.every((word) => words.has(word));
  const isElsewhere = cause === "hcl-changed" && directory.includes("/") && !isAbove;
  if (isElsewhere) return -Infinity;
  const rank = cause === "hcl-changed" && directory && !isAbove ? 0.5 : SHARED.length - SHARED.indexOf(cause);
  return (isNamed ? 200 : 0) + (isAbove && cause !== "file-changed" ? 100 + directory.length / 100 : 0) + rank;
}

// src/model/secret-set.ts
var SHORTEST_PART = 8;
var SecretSet = class {
  whole = /* @__PURE__ */ new Set();
  byStart = /* @__PURE__ */ new Map();
  add(secret) {
    if (secret === "" || this.whole.has(secret)) return;
    this.whole.add(secret);
    if (secret.length >= SHORTEST_PART) append(this.byStart, secret.slice(0, SHORTEST_PART), secret);
  }
  has(text2) {
    return this.whole.has(text2);
  }
  /** Replaces each occurrence of a secret that is long enough. Overlapping ones go together. */
  replaceIn(text2, placeholder) {
    if (this.byStart.size === 0) return text2;
    let result = "";
    let copied = 0;
    for (let at = 0; at + SHORTEST_PART <= text2.length; at++) {
      for (const secret of this.byStart.get(text2.slice(at, at + SHORTEST_PART)) ?? []) {
        if (at + secret.length <= copied || !text2.startsWith(secret, at)) continue;
        if (at >= copied) result += text2.slice(copied, at) + placeholder;
        copied = at + secret.length;
      }
    }
    return result + text2.slice(copied);
  }
};

// src/model/value.ts
var UNKNOWN = "(known after apply)";
var SENSITIVE = "(sensitive value)";
var HIDDEN = "(hidden)";
var ELIDED = "(\u2026)";
var NOT_COMPARABLE = "not comparable";
var MASKED = "***";
function isOpaque(printed) {
  return printed === UNKNOWN || printed.includes(SENSITIVE) || printed.includes(MASKED);
}
function unquoted(printed) {
  return printed.length > 1 && printed.startsWith('"') && printed.endsWith('"') ? printed.slice(1, -1) : printed;
}

// src/judge/conceal.ts
var SECRET_WORDS = /(?:^| )(?:\w*(?:password|passwd|passphrase|secret|token|apikey)|pass|pwd|psk|credential|dsn|authorization|(?:api|access|private|secret|account|master|signing|encryption|license|shared|auth|client|primary|secondary|ssh|app|routing|integration) key|connection ?string|webhook url)s?(?: |$)/;
var KEY_VARIABLE = /^(?!.*(?:PUBLIC|KMS|PARTITION|SORT|HASH|RANGE|OBJECT|S3|CACHE|TAG|ROUTING)_KEY$)[A-Z\d_]+_KEY$/;
var ABOUT_A_SECRET = /(?:^| )(?:arns?|name|names|ref|from|path|file|param|parameter|version|length|ttl|validity|type|enabled|required|policy|algorithm|days|seconds|minutes|rotation|endpoint|uri|mode|count|units?|expiry|expiration|description|(?:key|kms|project|vault) id)$/;
var REFERENCE = /^(?:arn:|projects\/|\/subscriptions\/|alias\/|https:\/\/[\w.-]+\.vault\.azure\.net\/|(?:true|false|null|required|optional|enabled|disabled|\d{1,3})$)/i;
var ASSIGNMENT = /(?<![\w.-])([\w.-]{1,60})(\\?["']? ?(?:=|: ) ?\\?["']?)([^\s"'\\;,&]+)/g;
var OPTION = /(?<![\w-])(--[\w-]{1,60})( )([^\s"'\\-][^\s"'\\]*)/g;
var ELEMENT = /(?<=<)([\w.-]{1,60})(>)([^<]+)(?=<\/)/g;
var LOGIN = /( (?:-u|--user) \\?["']?[\w.@-]{1,60}:)[^\s"'\\$]{4,}/g;
var TEXT_KEY = /^[^:=]{0,200}[:=] ?/;
function concealerFor(units, settings) {
  const masks = settings.mask.map((source) => new RegExp(source, "g"));
  const isSecretName = remembered((name) => {
    const words = wordsOf(name).join(" ");
    return (SECRET_WORDS.test(words) || KEY_VARIABLE.test(name)) && !ABOUT_A_SECRET.test(words);
  });
  const isSecretPlace = remembered((place) => {
    const keys = place.split(".").filter((key) => !/^value$/i.test(key));
    const own = wordsOf(keys.at(-1) ?? "").join(" ");
    return isSecretName(keys.at(-1) ?? "") || !ABOUT_A_SECRET.test(own) && keys.some(isSecretName);
  });
  const placeOf2 = ({ path, label, inText }) => label && (inText || /value$/i.test(path) || label.includes(", ")) ? `${path}.${label}` : path;
  const bareValue = (line2, printed) => unquoted(line2.inText ? printed.replace(TEXT_KEY, "") : printed);
  const isSecret = (line2, printed) => isSecretPlace(placeOf2(line2)) && !REFERENCE.test(bareValue(line2, printed));
  const known2 = new SecretSet();
  const endsInSecretName = remembered(
    (place) => isSecretName(
      place.replace(/\.value$/i, "").split(".").at(-1) ?? ""
    )
  );
  for (const line2 of units.flatMap((unit) => unit.plan.changes.flatMap((change) => change.lines))) {
    if (!endsInSecretName(placeOf2(line2))) continue;
    for (const printed of [line2.before, line2.after])
      if (printed && isValue(printed) && isSecret(line2, printed)) known2.add(bareValue(line2, printed));
  }
  const text2 = remembered((raw) => {
    const masked = masks.reduce(
      (result, mask) => result.replace(mask, (match) => match && HIDDEN),
      known2.replaceIn(raw, HIDDEN)
    );
    if (!/[=:<]|--/.test(masked)) return masked;
    const unlessSecret = (whole, name, between, value) => isSecretName(name) && !REFERENCE.test(value) && !value.startsWith("(") ? name + between + HIDDEN : whole;
    return [ASSIGNMENT, OPTION, ELEMENT].reduce((result, pattern) => result.replace(pattern, unlessSecret), masked).replace(LOGIN, `$1${HIDDEN}`);
  });
  const line = (raw, change) => {
    const hidesAll = !settings["show-values"] || change.unmarked === true;
    const shown = (printed) => {
      if (printed === void 0 || !isValue(printed)) return printed;
      if (hidesAll) return HIDDEN;
      if (!isSecret(raw, printed) || bareValue(raw, printed) === "") return text2(printed);
      return raw.inText ? ownKeyOf(printed, raw.label) + HIDDEN : HIDDEN;
    };
    return {
      path: raw.path,
      label: hidesAll ? void 0 : raw.label,
      inText: raw.inText,
      before: shown(raw.before),
      after: shown(raw.after)
    };
  };
  return { line, text: text2 };
}
function ownKeyOf(printed, label = "") {
  const [prefix = "", key] = /^(?:- |export )?["']?([\w./-]{1,40})["']? *(?:: |= ?)(?=[^=])/.exec(printed) ?? [];
  return key && label.endsWith(key) ? prefix : "";
}
function isValue(printed) {
  return printed !== UNKNOWN && printed !== SENSITIVE && printed !== ELIDED;
}
var NEVER_MASKED = /* @__PURE__ */ new Set([
  "status",
  "action",
  "kind",
  "rule",
  "severity",
  "cause",
  "url",
  "header",
  "footer",
  "excusedBy",
  "name",
  "unit",
  "units",
  "flagged",
  "summary",
  "strong"
]);
var PHRASES = /* @__PURE__ */ new Set(["detail", "details", "advice"]);
function maskedThroughout(data, text2, inPhrase = false) {
  if (typeof data === "string") return inPhrase ? data : text2(data);
  if (Array.isArray(data)) return data.map((item) => maskedThroughout(item, text2, inPhrase));
  if (typeof data !== "object" || data === null) return data;
  const entries = Object.entries(data).map(([key, value]) => [
    key,
    NEVER_MASKED.has(key) ? value : maskedThroughout(value, text2, PHRASES.has(key) && Array.isArray(value))
  ]);
  return Object.fromEntries(entries);
}

// src/model/action.ts
var WORST_FIRST = [
  "delete",
  "delete-then-create",
  "replace",
  "create-then-delete",
  "forget",
  "update",
  "create",
  "no-op",
  "read"
];
var VERBS = {
  create: "create",
  update: "update",
  delete: "destroy",
  replace: "replace",
  read: "read",
  forget: "forget",
  "no-op": "keep"
};
function kindOf(action) {
  return action === "delete-then-create" || action === "create-then-delete" ? "replace" : action;
}
function verbOf(action) {
  return VERBS[kindOf(action)];
}
function isDestructive(action) {
  return action === "delete" || kindOf(action) === "replace";
}
function orderInWords(action) {
  if (action === "delete-then-create") return "destroyed first, then created";
  return action === "create-then-delete" ? "created first, then destroyed" : void 0;
}
function worstFirst(a, b) {
  return WORST_FIRST.indexOf(a.action) - WORST_FIRST.indexOf(b.action);
}
function countChanges(changes) {
  const count = (kind) => changes.filter((change) => kindOf(change.action) === kind).length;
  return {
    add: count("create"),
    change: count("update"),
    replace: count("replace"),
    destroy: count("delete")
  };
}

// src/model/phrase.ts
function code(text2) {
  return { code: text2 };
}
function strong(text2) {
  return { strong: text2 };
}
function say(words, ...inserts) {
  const phrase = [];
  const add = (piece) => {
    const last = phrase.at(-1);
    if (typeof piece === "string" && typeof last === "string") phrase[phrase.length - 1] = last + piece;
    else if (piece !== "") phrase.push(piece);
  };
  words.forEach((word, index) => {
    add(word);
    for (const piece of [inserts[index] ?? []].flat()) add(typeof piece === "number" ? figure(piece) : piece);
  });
  return phrase;
}
function joined(phrases, separator) {
  return phrases.flatMap((phrase, index) => index ? [separator, phrase].flat() : phrase);
}
function listed(names, most = 3, piece = code) {
  const shown = names.slice(0, names.length === most + 1 ? void 0 : most).map((name) => piece(name));
  if (shown.length < names.length) shown.push(`${figure(names.length - shown.length)} more`);
  const last = shown.pop() ?? "";
  return shown.length ? say`${joined(shown, ", ")} and ${last}` : [last];
}
function plainText(phrase) {
  const text2 = (piece) => {
    if (typeof piece === "string") return piece;
    if ("code" in piece) return `\`${piece.code}\``;
    return "strong" in piece ? piece.strong : piece.link;
  };
  return phrase.map(text2).join("");
}
function fromMessage(message) {
  return message.split("`").map((text2, index) => index % 2 ? code(text2) : text2);
}
function quoted(text2) {
  return `\`${text2.replaceAll("`", "'")}\``;
}
function agreeing(count, verb) {
  if (count !== 1) return verb;
  return verb.replace(
    /^\w+/,
    (word) => ({ have: "has", do: "does", switch: "switches", match: "matches" })[word] ?? `${word}s`
  );
}
function figure(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, one, many = `${one}s`) {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

// src/model/plan.ts
function emptyPlan(status, problem) {
  const lists = { changes: [], drift: [], outputs: [], errors: [], warnings: [], notices: [], partial: [] };
  return { status, problem, ...lists, invocations: 0 };
}
function isReadable({ status }) {
  return status === "changes" || status === "no-changes";
}
function forcesReplacement({ forcedBy }, path) {
  return forcedBy?.some((forced) => path === forced || path.startsWith(`${forced}.`)) ?? false;
}
function attributeName({ path, label, inText }) {
  return label === void 0 || inText ? path : `${path}[${label}]`;
}

// src/judge/selector.ts
function compileSelector(selector) {
  const exactOr = (compile) => (glob) => {
    const matches = compile(glob);
    return (text2) => text2 === glob || matches(text2);
  };
  const [type, address, unit] = [
    anyOf(selector.type, textGlob),
    anyOf(selector.address, addressGlob),
    anyOf(selector.unit, exactOr(pathGlob))
  ];
  const actions = [selector.action ?? []].flat();
  const isAction = ({ action }) => actions.length === 0 || actions.includes(action) || action !== "absent" && (actions.includes(kindOf(action)) || actions.includes("destroy") && isDestructive(action));
  const value = anyOf(
    [selector.value ?? []].flat().map(String),
    (glob) => rangeMatcher(glob) ?? textGlob(unquoted(glob))
  );
  return {
    resource: (subject) => isAction(subject) && unit(subject.unit) && address(subject.address) && type(parseAddress(subject.address).type),
    attribute: anyOf(selector.attribute, attributeGlob),
    value: (printed) => value(unquoted(printed)),
    isAboutLines: selector.attribute !== void 0 || selector.value !== void 0
  };
}
function selects(selector, subject) {
  return selector.resource(subject) && selector.attribute(subject.attribute ?? "") && selector.value(subject.value ?? "");
}
function rangeMatcher(glob) {
  const range = rangeOf(glob);
  if (!range || range.bits === 0) return void 0;
  const network = (address) => address >>> 32 - range.bits;
  return (text2) => {
    const inner = rangeOf(text2);
    return inner !== void 0 && inner.bits >= range.bits && network(inner.address) === network(range.address);
  };
}
function rangeOf(text2) {
  const [, dotted, bits = "32"] = /^(\d{1,3}(?:\.\d{1,3}){3})(?:\/(\d\d?))?$/.exec(text2) ?? [];
  return dotted ? {
    address: dotted.split(".").reduce((total, byte) => total * 256 + Number(byte), 0),
    bits: Number(bits)
  } : void 0;
}

// src/judge/accept.ts
var MOST_OFFERED = 10;
function acceptancesOf(entries, today) {
  const hasExpired = ({ until }) => until !== void 0 && until < today;
  const current = entries.filter((entry) => !hasExpired(entry)).map((entry) => ({ reason: entry.reason, selector: compileSelector(entry) }));
  return {
    reasonFor: (subject) => current.find(({ selector }) => selects(selector, subject))?.reason,
    notices: entries.filter(hasExpired).map(
      ({ address, until }) => `The \`accept\` entry for ${quoted(String(address))} ran out on ${until ?? ""}, and no longer counts.`
    )
  };
}
function withAcceptance(concern, acceptances) {
  const accepted = [...groupBy(concern.subjects, (subject) => subject.unit)].filter(
    ([, subjects]) => subjects.every((subject) => acceptances.reasonFor(subject))
  );
  const reasons = unique(
    accepted.flatMap(([, subjects]) => subjects.flatMap((subject) => acceptances.reasonFor(subject) ?? []))
  );
  return accepted.length ? { ...concern, accepted: { units: accepted.map(([unit]) => unit), reason: reasons.join("; ") } } : concern;
}
function acceptYamlFor(subjects) {
  const alike = [
    ...groupBy(
      subjects,
      ({ address, action, attribute }) => [address, action, attribute].join("\n")
    ).values()
  ];
  const entries = alike.slice(0, MOST_OFFERED).map((same2) => {
    const [{ address, action, attribute }] = same2;
    const units = unique(same2.map((subject) => subject.unit));
    const values = unique(same2.map((subject) => subject.value));
    const value = values.length === 1 && attribute && (values[0]?.length ?? Infinity) <= 80 ? values[0] : void 0;
    const fields = {
      unit: units.length === 1 ? units[0] : units.length <= 30 ? units : "**",
      address,
      action,
      attribute,
      value,
      reason: "Say why this is fine"
    };
    return Object.entries(fields).flatMap(
      ([key, field], index) => field === void 0 ? [] : `  ${index ? " " : "-"} ${key}: ${JSON.stringify(field)}`
    );
  });
  const more = alike.length > entries.length ? [`  # and ${alike.length - entries.length} more`] : [];
  return entries.length ? ["accept:", ...entries.flat(), ...more].join("\n") : void 0;
}

// src/model/settings.ts
var SEVERITIES = ["high", "medium", "low"];
var DEFAULTS = {
  jobs: [],
  artifacts: [],
  "plan-files": [],
  "expected-units": [],
  header: "Terraform plans",
  comment: "always",
  "comment-method": "update",
  summary: true,
  compare: "explain",
  "outlier-share": 0.5,
  "lone-line-min": 4,
  ignore: [],
  mask: [],
  "show-values": true,
  "allow-unreadable": false,
  "warn-only": false,
  rules: [],
  accept: [],
  changes: { ignore: ["**/*.md", ".github/**"], "account-factory": false, "any-unit-file": false }
};

// src/model/excerpt.ts
var WORD_CHARACTER = /[\p{L}\p{N}]/u;
var MARGIN = 14;
function shortened(text2, most) {
  if (text2.length <= most) return text2;
  const tail = Math.floor(most / 3);
  return withoutHalfCharacters(`${text2.slice(0, most - tail - 1)}\u2026${text2.slice(-tail)}`);
}
function sharedEnds(texts) {
  const [first = ""] = texts;
  const shortest = texts.reduce((least, text2) => Math.min(least, text2.length), first.length);
  const splitsWord = (text2, at) => WORD_CHARACTER.test(text2[at - 1] ?? "") && WORD_CHARACTER.test(text2[at] ?? "");
  let start = shortest;
  for (const text2 of texts) {
    let same2 = 0;
    while (same2 < start && text2[same2] === first[same2]) same2++;
    start = same2;
  }
  while (start > 0 && texts.some((text2) => splitsWord(text2, start))) start--;
  let end = shortest - start;
  for (const text2 of texts) {
    let same2 = 0;
    while (same2 < end && text2.at(-same2 - 1) === first.at(-same2 - 1)) same2++;
    end = same2;
  }
  while (end > 0 && texts.some((text2) => splitsWord(text2, text2.length - end))) end--;
  return { start, end };
}
function contrasted(texts, most, keptWhole = most) {
  if (texts.every((text2) => text2.length <= keptWhole)) return [...texts];
  if (new Set(texts).size === 1) return texts.map((text2) => shortened(text2, most));
  const { start, end } = sharedEnds(texts);
  return texts.map((text2) => {
    const from = start > MARGIN + 2 ? start - MARGIN : 0;
    const to = end > MARGIN + 2 ? text2.length - end + MARGIN : text2.length;
    const excerpt = `${from ? "\u2026" : ""}${text2.slice(from, to)}${to < text2.length ? "\u2026" : ""}`;
    return shortened(withoutHalfCharacters(excerpt), most);
  });
}
function withoutHalfCharacters(text2) {
  return text2.replace(/\p{Surrogate}/gu, "");
}

// src/judge/rules/rule.ts
function uncheckedHit(rule, line, key, how) {
  const object = say`${code(line.path)} of ${code(key)} ${how ?? "unknown until apply"}, so ${code(rule)} could not be checked`;
  return { rule, severity: "low", verb: how ? "change" : "leave", object, line, unchecked: true };
}
function blocksOf(value, root = "", withKey) {
  const blocks = [];
  const visit = (node, path) => {
    if (node?.kind === "list") for (const item of node.items) visit(item, path);
    if (node?.kind !== "map") return;
    const { entries } = node;
    const keys = [...entries.keys()];
    if (!withKey || keys.some(withKey))
      blocks.push({ path, entries, keys, values: (key) => scalarsOf(entries.get(key)) });
    for (const [key, child] of entries)
      if (child.kind === "list" || child.kind === "map") visit(child, path ? `${path}.${key}` : key);
  };
  visit(value, root);
  return blocks;
}
function scalarsOf(value) {
  if (value?.kind === "list") return value.items.flatMap(scalarsOf);
  return value?.kind === "string" || value?.kind === "literal" ? [value.text] : [];
}
function introduced({ before, after }, find) {
  const added = find(after);
  const old = added.length ? find(before).map(({ identity }) => identity) : [];
  return added.filter(({ identity }) => {
    const at = old.indexOf(identity);
    return at < 0 || !old.splice(at, 1);
  });
}
function lastKeyOf(path) {
  return path.slice(path.lastIndexOf(".") + 1);
}

// src/judge/rules/configured.ts
var LIFECYCLE = ["destroy", "replace", "forget"];
var BUILT_IN = [...LIFECYCLE, "open-to-world", "wildcard-grant", "protection-off", "tag-removed"];
function amendmentOf(rule, index) {
  const selector = compileSelector(rule);
  const { severity, message } = rule;
  const name = rule.name ?? `rules[${index}]`;
  const remark = message ? [`: ${message}`] : say`, against the rule ${code(name)}`;
  return (hits, { change, key, show }, unit) => {
    if (!selector.resource({ unit, address: change.address, action: change.action })) return hits;
    const valueOf = (line) => rule.removed ? line.before : line.after;
    const isAbout = (line) => selector.attribute(attributeName(line)) && (rule.removed ? line.after === void 0 : rule.value === void 0 || line.after !== void 0);
    if (BUILT_IN.includes(name)) {
      const isMeant = ({ rule: own, line, unchecked: unchecked2 }) => own === name && !unchecked2 && (!selector.isAboutLines || (line ? [line] : change.lines).some(
        (found) => selector.attribute(attributeName(found)) && selector.value(found.after ?? found.before ?? "")
      ));
      return hits.map((hit) => isMeant(hit) ? { ...hit, severity } : hit);
    }
    if (!selector.isAboutLines) {
      if (rule.action === void 0 && (change.action === "read" || change.action === "no-op")) return hits;
      const own = hits.find((hit) => LIFECYCLE.includes(hit.rule));
      const object = say`${own?.object ?? code(key)}${remark}`;
      return [
        ...hits.filter((hit) => hit !== own),
        { rule: name, severity, verb: own?.verb ?? verbOf(change.action), object }
      ];
    }
    if (change.action === "delete" && rule.action === void 0) return hits;
    const added = change.lines.flatMap((line) => {
      const mayHoldIt = line.after === UNKNOWN && (line.before !== void 0 || !rule.removed) && [rule.attribute ?? []].flat().some((glob) => glob.startsWith(`${line.path}.`));
      if (mayHoldIt || isAbout(line) && line.after === UNKNOWN && rule.value !== void 0 && rule.attribute !== void 0)
        return [uncheckedHit(name, line, key)];
      if (!isAbout(line) || !selector.value(valueOf(line) ?? "")) return [];
      const shown = show(line);
      const what = say`${code(attributeName(shown))} of ${code(key)}`;
      const object = rule.value === void 0 || rule.removed ? what : say`${what} to ${code(shortened(shown.after ?? "", 80))}`;
      return [
        {
          rule: name,
          severity,
          verb: line.after === void 0 ? "remove" : "set",
          object: say`${object}${remark}`,
          line
        }
      ];
    });
    return [...hits, ...added];
  };
}

// src/judge/rules/resource-types.ts
var HOLDS_DATA = {
  database: [
    "aws_db_instance aws_rds_cluster aws_rds_global_cluster aws_dynamodb_table aws_dynamodb_global_table aws_docdb_cluster aws_neptune_cluster",
    "aws_redshift_cluster aws_redshiftserverless_namespace aws_elasticache_cluster aws_elasticache_replication_group aws_elasticache_serverless_cache",
    "aws_memorydb_cluster aws_opensearch_domain aws_elasticsearch_domain aws_timestreamwrite_* aws_keyspaces_table aws_cognito_user_pool",
    "aws_dsql_cluster aws_lightsail_database aws_opensearchserverless_collection aws_s3tables_table aws_docdbelastic_cluster aws_qldb_ledger",
    "azurerm_mysql_flexible_database azurerm_kusto_cluster azurerm_kusto_database google_redis_cluster google_memorystore_instance",
    "azurerm_*sql_server azurerm_*sql_database azurerm_*sql_flexible_server azurerm_*sql_flexible_server_database azurerm_mssql_managed_instance",
    "azurerm_mariadb_server azurerm_cosmosdb_account azurerm_cosmosdb_*_database azurerm_cosmosdb_*_container azurerm_cosmosdb_*_collection azurerm_redis_cache",
    "google_sql_database_instance google_sql_database google_spanner_instance google_spanner_database google_bigtable_instance google_bigtable_table",
    "google_bigquery_dataset google_bigquery_table google_firestore_database google_alloydb_cluster google_redis_instance"
  ],
  bucket: [
    "aws_s3_bucket aws_s3_directory_bucket aws_glacier_vault aws_backup_vault aws_ecr_repository",
    "azurerm_storage_account azurerm_storage_container azurerm_storage_table azurerm_recovery_services_vault azurerm_container_registry",
    "google_storage_bucket google_artifact_registry_repository"
  ],
  disk: [
    "aws_ebs_volume aws_ebs_snapshot aws_db_snapshot aws_db_cluster_snapshot azurerm_managed_disk google_compute_disk google_compute_region_disk",
    "kubernetes_persistent_volume kubernetes_persistent_volume_claim kubernetes_stateful_set"
  ],
  "file system": [
    "aws_efs_file_system aws_fsx_*_file_system aws_fsx_*_volume azurerm_storage_share azurerm_netapp_volume azurerm_storage_data_lake_gen2_filesystem",
    "google_filestore_instance"
  ],
  queue: [
    "aws_sqs_queue aws_kinesis_stream aws_msk_cluster aws_mq_broker azurerm_servicebus_queue azurerm_servicebus_topic azurerm_storage_queue azurerm_eventhub",
    "google_pubsub_topic google_pubsub_subscription google_cloud_tasks_queue"
  ],
  key: [
    "aws_kms_key aws_kms_replica_key aws_kms_external_key aws_secretsmanager_secret aws_acmpca_certificate_authority aws_cloudhsm_v2_cluster",
    "azurerm_key_vault azurerm_key_vault_key google_kms_key_ring google_kms_crypto_key google_secret_manager_secret"
  ],
  "DNS zone": ["aws_route53_zone azurerm_dns_zone azurerm_private_dns_zone google_dns_managed_zone"],
  cluster: [
    "aws_eks_cluster aws_ecs_cluster aws_emr_cluster azurerm_kubernetes_cluster google_container_cluster google_dataproc_cluster"
  ],
  namespace: [
    "kubernetes_namespace azurerm_resource_group azurerm_servicebus_namespace azurerm_eventhub_namespace google_project aws_organizations_account"
  ]
};
var ROUTINELY_REPLACED = [
  "null_resource terraform_data time_sleep time_static time_rotating local_file local_sensitive_file archive_file",
  "aws_ecs_task_definition aws_batch_job_definition aws_launch_configuration aws_lambda_layer_version aws_lambda_permission aws_api_gateway_deployment",
  "aws_apigatewayv2_deployment aws_appconfig_hosted_configuration_version aws_appconfig_deployment aws_secretsmanager_secret_version",
  "google_compute_instance_template google_compute_region_instance_template google_secret_manager_secret_version kubernetes_job"
];

// src/judge/rules/lifecycle.ts
var matcherOf = (lines) => anyOf(
  lines.flatMap((line) => line.split(" ")),
  textGlob
);
var matchers = remembered(matcherOf);
var DATA_TYPES = Object.values(HOLDS_DATA).flat();
var severityOf = remembered((type) => {
  const unversioned = type.replace(/^(kubernetes_.*)_v\d+$/, "$1");
  return matchers(DATA_TYPES)(unversioned) ? "high" : matchers(ROUTINELY_REPLACED)(unversioned) ? "low" : "medium";
});
var ORDERS = {
  "delete-then-create": ", destroyed first, so it is gone until the new one is ready",
  "create-then-delete": ", created first, then the old one destroyed"
};
var lifecycle = ({ change, type, key }) => {
  const { action, forcedBy, reason, deposed, forgetsOld } = change;
  if (!isDestructive(action) && action !== "forget" && !forgetsOld) return [];
  const kind = type === "kubernetes_manifest" ? blocksOf(change.before).find(({ path }) => path === "manifest")?.values("kind")[0] : void 0;
  const severity = severityOf(kind ? `kubernetes_${wordsOf(kind).join("_")}` : type);
  const why = say`${forcedBy ? say`; forced by ${listed(forcedBy)}` : ""}${reason ? say` (${code(reason)})` : ""}`;
  if (action === "forget" || forgetsOld)
    return [
      {
        rule: "forget",
        severity: "medium",
        verb: "forget",
        object: say`${code(key)}, which goes on existing outside Terraform${why}`
      }
    ];
  if (action === "delete")
    return [
      {
        rule: "destroy",
        severity,
        verb: "destroy",
        object: say`${deposed ? "a deposed object of " : ""}${code(key)}${why}`
      }
    ];
  return [
    {
      rule: "replace",
      severity,
      verb: "replace",
      object: say`${code(key)}${ORDERS[action] ?? ""}${why}`
    }
  ];
};

// src/judge/rules/open-to-world.ts
var RULE = "open-to-world";
var EVERY_ADDRESS = ["0.0.0.0/0", "::/0"];
var EVERY_SOURCE = /^(?:\*|internet|any)$/i;
var SOURCE_KEY = /cidr|source|ip_r(?:ange|ule)|ip_address|remote_ip|authorized|allowed|ranges|^value$/i;
var NOT_INBOUND = /egress|outbound|destination|route|deny|except|blocked/i;
var INBOUND = /ingress|inbound|firewall|security_(?:group_)?rule|source_ranges/;
var PORT_KEYS = [
  "from_port",
  "to_port",
  "port",
  "ports",
  "port_range",
  "destination_port_range",
  "destination_port_ranges"
];
var WEB_PORTS = ["80", "443"];
var PUBLIC_SWITCHES = [
  [/^publicly_accessible$/, /^/, /^true$/],
  [/^public_network_access|^endpoint_public_access$/, /^false$/, /^true$/],
  [/^acl$/, /^/, /^"public-read/],
  [/^container_access_type$/, /^/, /^"(?:blob|container)"$/],
  [/^default_action$/, /^"Deny"$/, /^"Allow"$/],
  [/^authorization(?:_type)?$/, /./, /^"NONE"$/]
];
var openToWorld = (target) => {
  const { change, type, key, show } = target;
  if (NOT_INBOUND.test(type.replace(/^\w+?_/, "").replace("route53", ""))) return [];
  const opened = introduced(change, (side) => openingsOf(side, type)).map(
    ({ line, ports, isRange, isDirectionHidden }) => {
      const shown = show(line);
      const arePortsShown = ports.length > 0 && shown.after === line.after;
      const what = arePortsShown ? say`${ports.length > 1 ? "ports" : "port"} ${code(ports.join(isRange ? "-" : ", "))} of ${code(key)}` : [code(key)];
      const caveat = isDirectionHidden ? ", unless it is an egress rule, which the text does not show" : "";
      const isUsual = isDirectionHidden || ports.length > 0 && ports.every((port) => WEB_PORTS.includes(port));
      return {
        rule: RULE,
        severity: isUsual ? "medium" : "high",
        verb: "open",
        object: say`${what} to the world (${code(`${line.path} = ${shown.after ?? ""}`)})${caveat}`,
        line
      };
    }
  );
  return [...opened, ...switchedPublic(target), ...unchecked(target), ...hiddenSource(target)];
};
function openingsOf(side, type) {
  return blocksOf(side, "", (key) => SOURCE_KEY.test(key)).flatMap((block) => {
    if (NOT_INBOUND.test(block.path) || letsNothingIn(block)) return [];
    const ports = [
      ...new Set(
        [block, ...blocksOf(block.entries.get("allow"))].flatMap((own) => PORT_KEYS.flatMap(own.values))
      )
    ];
    const isDirectionHidden = block.path === "" && /(?:security_group|network_acl)_rule$/.test(type) && !["type", "direction", "egress"].some((key) => block.entries.has(key));
    return block.keys.flatMap((key) => {
      const isSource = key === "value" ? /authorized|allow/.test(block.path) : SOURCE_KEY.test(key) && !NOT_INBOUND.test(key);
      const isWorld = (value) => isSource && EVERY_ADDRESS.includes(value) || key.startsWith("source_address_prefix") && EVERY_SOURCE.test(value) || key === "end_ip_address" && value === "255.255.255.255";
      const path = block.path ? `${block.path}.${key}` : key;
      return block.values(key).filter(isWorld).map((value) => ({
        identity: [path, value, ...ports, ...block.values("protocol"), ...block.values("ip_protocol")].join(
          " "
        ),
        line: { path, after: JSON.stringify(value) },
        ports,
        isRange: block.entries.has("to_port"),
        isDirectionHidden
      }));
    });
  });
}
function letsNothingIn({ values, entries }) {
  const says = ["type", "direction", "access", "action", "rule_action"].flatMap(values);
  return says.some((word) => /^(?:egress|outbound|out|deny.*|drop)$/i.test(word)) || values("egress")[0] === "true" || values("disabled")[0] === "true" || values("endpoint_public_access")[0] === "false" || entries.has("deny");
}
function switchedPublic({ change, key }) {
  const isPublic = ({ path, before = "", after = "" }) => PUBLIC_SWITCHES.some(
    ([attribute, from, to]) => attribute.test(lastKeyOf(path)) && from.test(before) && to.test(after)
  );
  return change.lines.filter(isPublic).map((line) => ({
    rule: RULE,
    severity: "high",
    verb: "open",
    object: say`${code(key)} to the world (${code(line.path)})`,
    line
  }));
}
function unchecked({ change, type, key }) {
  const isUnknownSource = ({ path, after }) => after === UNKNOWN && (/cidr|source_ranges|source_address/.test(lastKeyOf(path)) && INBOUND.test(`${type} ${path}`) || path === "ingress" && change.action === "update") && !NOT_INBOUND.test(path);
  const lines = change.lines.filter(isUnknownSource);
  const [root] = lines.length ? blocksOf(change.after) : [];
  if (root && letsNothingIn(root)) return [];
  return lines.map((line) => uncheckedHit(RULE, line, key));
}
function hiddenSource({ change, type, key }) {
  const line = change.lines.find(({ path }) => PORT_KEYS.includes(path));
  const [root] = line && change.action !== "delete" && INBOUND.test(type) ? blocksOf(change.after) : [];
  if (!line || !root || letsNothingIn(root) || root.keys.some((name) => SOURCE_KEY.test(name) || /group|prefix|self/.test(name)))
    return [];
  return [uncheckedHit(RULE, line, key, ["for a source that the plan does not show"])];
}

// src/judge/rules/protection-off.ts
var RULE2 = "protection-off";
var ON = /^"?(?:true|ACTIVE|\w*ENABLED|PREVENT|KMS|enforced)"?$/;
var PROTECTIONS = [
  [
    /(?:delet(?:e|ion)|termination|purge)_protect|^disable_api_termination$|^deletion_policy$/,
    "deletion protection"
  ],
  [
    /(?<!un)encrypt(?:ed|ion|ion_enabled|ion_type|(?:ion)?_at_(?:rest|host)(?:_enabled)?|ion_by_default)?(?:\.enabled)?$|sse_enabled$/,
    "encryption"
  ],
  [
    /^(?:block_public_(?:acls|policy)|ignore_public_acls|restrict_public_buckets|public_access_prevention)$/,
    "a public-access block"
  ]
];
var GUARD_TYPES = /_public_access_block$/;
var protectionOff = ({ change, type, key }) => {
  if (change.action === "delete")
    return GUARD_TYPES.test(type) ? [{ rule: RULE2, severity: "high", verb: "remove", object: say`the public-access block ${code(key)}` }] : [];
  const isSwitchedOn = (pattern) => change.lines.some(
    ({ path, before, after }) => after && after !== UNKNOWN && after !== "false" && !before?.startsWith('"') && pattern.test(path)
  );
  return change.lines.flatMap((line) => {
    const { path, before, after } = line;
    const name = path === "enabled" ? `${type}.enabled` : path.endsWith(".enabled") ? path : lastKeyOf(path);
    const isKeyRemoved = change.action === "update" && /^kms_(?:master_)?key_(?:id|arn)$/.test(path) && after === void 0;
    if (isKeyRemoved && !isSwitchedOn(/sse|encrypt/))
      return [
        {
          rule: RULE2,
          severity: "medium",
          verb: "remove",
          object: say`the encryption key of ${code(key)} (${code(path)})`,
          line
        }
      ];
    const isLifted = name === "allow_nested_items_to_be_public" && before === "false";
    const isSwitchedOff = ON.test(before ?? "") && !ON.test(after ?? "") && !(name === "deletion_policy" && after === '"ABANDON"');
    const what = isLifted ? "a public-access block" : isSwitchedOff ? PROTECTIONS.find(([pattern]) => pattern.test(name))?.[1] : void 0;
    if (!what || what === "encryption" && isSwitchedOn(/kms/)) return [];
    if (after !== UNKNOWN)
      return [
        {
          rule: RULE2,
          severity: "high",
          verb: "switch off",
          object: say`${what} of ${code(key)} (${code(path)})`,
          line
        }
      ];
    return [uncheckedHit(RULE2, line, key)];
  });
};

// src/judge/rules/pull-request.ts
function pullRequestRisks({ changes, ofUnit }, units) {
  const risks = [];
  const unitsOf2 = groupBy(units, (unit) => ofUnit.get(unit.name));
  const rest = changes.filter(({ cause }) => !cause.startsWith("account-")).map(({ path }) => path);
  const renamed = new Set(changes.map(({ renamedFrom }) => renamedFrom));
  for (const change of changes) {
    const own = unitsOf2.get(change) ?? [];
    const add = (rule, severity, verb, object, addresses = [change.path]) => {
      for (const unit of own.length ? own.map(({ name }) => name) : [change.path])
        for (const address of addresses)
          risks.push({ hit: { rule, severity, verb, object }, subject: { unit, address, action: "absent" } });
    };
    const actions = own.flatMap((unit) => unit.plan.changes.map(({ action }) => action)).filter((action) => action !== "read");
    if (change.cause === "account-added" && rest.length)
      add(
        "mixed-account",
        "high",
        "belong",
        say`to the new account ${code(change.path)}, which must be alone in its pull request; it also changes ${listed(rest)}`
      );
    if (change.renamedFrom && actions.length && actions.every((action) => action === "create"))
      add(
        "renamed-unit",
        "high",
        "create",
        say`everything anew after the rename from ${code(change.renamedFrom)}: its state did not move with it`
      );
    if (change.cause === "unit-deleted" && !renamed.has(change.path) && !actions.includes("delete") && !own.some((unit) => unit.plan.status === "no-changes" && !unit.plan.stateSize))
      add(
        "deleted-without-plan",
        "medium",
        "have",
        say`no destroy plan although it is deleted, so its resources stay behind`
      );
    for (const [file, what] of loosenedGuards(change))
      add("guard-removed", "medium", "run", say`with ${what} in ${code(file)}`, [file]);
  }
  return risks;
}
function loosenedGuards({ cause, files }) {
  if (cause === "unit-deleted" || cause === "unit-added") return [];
  return files.flatMap(({ filename, patch = "", status }) => {
    if (!/\.(?:tf|tofu|hcl)$/.test(filename) || status === "added") return [];
    const count = (sign, pattern) => patch.split("\n").filter((line) => line.startsWith(sign) && pattern.test(line.slice(1).replace(/(?:#|\/\/).*/, ""))).length;
    const [protects, ignores] = [/\bprevent_destroy\s*=\s*true/, /\bignore_changes\s*=/];
    const entriesOf = (sign) => count(sign, ignores) + patch.split("\n").filter((line) => line.startsWith(sign) && ignores.test(line)).join().split(",").length;
    const guards = [];
    if (count("-", protects) > count("+", protects))
      guards.push([filename, say`${code("prevent_destroy")} removed`]);
    if (count("+", ignores) > 0 && entriesOf("+") > entriesOf("-"))
      guards.push([filename, say`${code("ignore_changes")} added`]);
    return guards;
  });
}

// src/judge/rules/tag-removed.ts
var TAG = /^(?:tags|tags_all|labels|metadata\.labels|resource_labels|user_labels)\.(.+)/s;
var tagRemoved = ({ change, key }) => {
  const hits = /* @__PURE__ */ new Map();
  for (const line of change.action === "delete" ? [] : change.lines) {
    const tag = line.after === void 0 ? TAG.exec(line.path)?.[1] : void 0;
    if (tag && !hits.has(tag))
      hits.set(tag, {
        rule: "tag-removed",
        severity: "low",
        verb: "remove",
        object: say`the tag ${code(tag)} from ${code(key)}`,
        line
      });
  }
  return [...hits.values()];
};

// src/judge/rules/wildcard-grant.ts
var RULE3 = "wildcard-grant";
var ONLY_RESTRICTS = /organizations_policy|boundary|vpc_endpoint/;
var GRANT_KEY = /action|verbs|^resource$|principal|member|entity|group|policy_arn|role|^kind$/i;
var EVERYONE = /^(?:allUsers|allAuthenticatedUsers)$/;
var EVERY_RIGHT = /:policy\/AdministratorAccess$|^roles\/owner$|^Owner$|^cluster-admin$/;
var wildcardGrant = ({ change, type, key, show }) => {
  if (change.action === "read" || ONLY_RESTRICTS.test(type)) return [];
  const granted = introduced(change, grantsOf).map(({ line, severity, what, isEffectHidden }) => {
    const narrowBefore = change.lines.some(
      ({ path, before, after }) => path === line.path && before && after === line.after
    );
    const object = say`${what} in ${code(key)} (${code(`${lastKeyOf(line.path)} = ${show(line).after ?? ""}`)})${isEffectHidden ? ", unless the statement is a denial, which the text does not show" : ""}`;
    return {
      rule: RULE3,
      severity: severity === "low" && narrowBefore ? "medium" : severity,
      verb: "grant",
      object,
      line
    };
  });
  const isUnknownPolicy = ({ path, after }) => after === UNKNOWN && /^(?:assume_role_)?policy(?:_data|_document)?$/.test(path) && (change.action === "update" || /policy$/.test(type));
  const unchecked2 = change.lines.filter(isUnknownPolicy).map((line) => uncheckedHit(RULE3, line, key));
  const isBlind = (line) => line.before === '"Deny"' && line.after === '"Allow"' && lastKeyOf(line.path) === "Effect" && !blocksOf(change.after).some((block) => block.entries.has("Action"));
  const allowed = change.lines.filter(isBlind).map((line) => uncheckedHit(RULE3, line, key, ["to allow actions that the plan does not show"]));
  return [...granted, ...unchecked2, ...allowed];
};
function grantsOf(side) {
  return blocksOf(side, "", (key) => GRANT_KEY.test(key)).flatMap((block) => {
    const { path, values, entries } = block;
    if ([...values("Effect"), ...values("effect")].some((effect) => /deny/i.test(effect))) return [];
    const found = (owner, key, pattern, what, severity) => owner.values(key).filter((value) => pattern.test(value)).map((value) => {
      const at = owner.path ? `${owner.path}.${key}` : key;
      return {
        identity: `${at} ${value} ${severity}`,
        line: { path: at, after: JSON.stringify(value) },
        severity,
        what,
        isEffectHidden: path.endsWith("Statement") && !entries.has("Effect")
      };
    });
    const toAnyone = ["Condition", "source_arn", "source_account", "principal_org_id"].some(
      (key) => entries.has(key)
    ) ? "low" : "high";
    const [principal] = blocksOf(entries.get("Principal"), `${path}.Principal`);
    if (values("Action").join() === "kms:*" && principal?.values("AWS").every((arn) => arn.endsWith(":root")))
      return [];
    return [
      ...["Action", "actions", "data_actions", "verbs"].flatMap((key) => [
        ...found(block, key, /^\*(?::\*)?$/, "every action", "high"),
        ...found(block, key, /^[\w.-]+[:/]\*$/, "all of a service's actions", "medium")
      ]),
      ...found(block, "Resource", /^\*$/, "access to every resource", "low"),
      ...["Principal", "principal"].flatMap((key) => found(block, key, /^\*$/, "access to anyone", toAnyone)),
      ...principal ? found(principal, "AWS", /^\*$/, "access to anyone", toAnyone) : [],
      ...["member", "members", "entity", "special_group"].flatMap(
        (key) => found(block, key, EVERYONE, "access to anyone", "high")
      ),
      ...[
        "policy_arn",
        "managed_policy_arn",
        "managed_policy_arns",
        "role",
        "role_definition_name",
        ...path === "role_ref" ? ["name"] : []
      ].flatMap((key) => found(block, key, EVERY_RIGHT, "every right", "medium"))
    ];
  });
}

// src/judge/risks.ts
var RULES = [lifecycle, openToWorld, wildcardGrant, protectionOff, tagRemoved];
function risksOf(units, { settings, causes: causes2, conceal, keys, groups: groups2 }) {
  const amendments = settings.rules.map(amendmentOf);
  const parsed = remembered(parseAddress);
  const totals2 = new Map(groups2.map((group) => [group.key, group.total]));
  const located = causes2 ? pullRequestRisks(causes2, units) : [];
  for (const { name: unit, plan: plan2 } of units) {
    const drifted = new Set(plan2.drift);
    for (const change of plan2.changes) {
      const { address, action } = change;
      const { type, resource } = parsed(address);
      const target = {
        change,
        type,
        key: keys.get(change) ?? resource,
        show: (line) => conceal.line(line, change)
      };
      const hits = amendments.reduce(
        (found, amend) => amend(found, target, unit),
        RULES.flatMap((rule) => rule(target))
      );
      for (const hit of hits) {
        const line = hit.line && target.show(hit.line);
        const subject = {
          unit,
          address,
          action,
          attribute: line && attributeName(line),
          value: line && (line.after ?? line.before)
        };
        const object = drifted.has(address) ? say`${hit.object}; it was changed outside Terraform` : hit.object;
        located.push({ hit: { ...hit, object }, subject, key: target.key });
      }
    }
  }
  const alike = groupBy(
    located,
    ({ hit }) => [hit.rule, hit.severity, hit.verb, plainText(hit.object)].join("\n")
  );
  return Array.from(alike.values(), (all) => {
    const [{ hit, key }] = all;
    const names = sortedUnique(all.map(({ subject }) => subject.unit));
    const addresses = sortedUnique(all.map(({ subject }) => subject.address));
    const total = Math.max(names.length, totals2.get(key ?? "") ?? units.length);
    const instances = new Set(all.map(({ subject }) => `${subject.unit}
${subject.address}`)).size;
    const detail = say`${strong(agreeing(names.length, hit.verb))} ${hit.object}${instances > names.length && key ? say` (${instances} instances)` : ""}`;
    const message = plainText(
      say`${names.length === 1 ? code(names[0] ?? "") : `${names.length}/${total}`} ${detail}.`
    );
    return {
      rule: hit.rule,
      severity: hit.severity,
      units: names,
      total,
      addresses,
      unchecked: hit.unchecked,
      message,
      detail,
      subjects: all.map(({ subject }) => subject)
    };
  }).sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || Number(isLoss(b)) - Number(isLoss(a)) || b.units.length - a.units.length || compareText(a.message, b.message)
  );
}
function isLoss({ subjects: [subject] }) {
  return subject !== void 0 && subject.attribute === void 0 && /delete|replace/.test(subject.action);
}

// src/judge/offences.ts
function identityOf(kind, { unit, address, action, attribute, value }) {
  return [kind, unit, address, action, attribute, value].join("\n");
}
function isGated(settings) {
  return Object.entries(settings).some(
    ([name, value]) => value !== void 0 && (name.startsWith("max-") || name === "fail-on-risk")
  );
}
var TALLIES = [
  ["max-outlier-units", "outlier unit", (report, open) => byUnit(outliersIn(report, open))],
  ["max-outlier-groups", "outlier group", (report, open) => flagged(report, open, "groups")],
  ["max-outlier-lines", "outlier line", (report, open) => flagged(report, open, "lines")],
  [
    "max-destroys",
    "destroy",
    (report, open) => losses(report, open, (risk, isReplacement) => risk.severity !== "low" || !isReplacement)
  ],
  [
    "max-replaces",
    "replacement",
    (report, open) => losses(report, open, (_, isReplacement) => isReplacement)
  ],
  [
    "max-changed-units",
    "changed or drifted unit",
    ({ units }, open) => byUnit(units.flatMap((unit) => changesIn(unit, open)))
  ],
  ["fail-on-risk", "risk", graveRisks],
  [
    "allow-unreadable",
    "unreadable unit",
    ({ units }) => ({
      offenders: units.filter((unit) => !isReadable(unit)).map(({ name, status }) => ({ unit: name, identity: `${status}
${name}` }))
    })
  ]
];
function offencesOf(report, settings, acceptances) {
  const open = (kind, subjects) => subjects.filter((subject) => !acceptances.reasonFor(subject)).map((subject) => ({ unit: subject.unit, identity: identityOf(kind, subject), subject }));
  return (isGated(settings) ? TALLIES : []).flatMap(([limit2, noun, tally]) => {
    const value = settings[limit2];
    if (value === void 0 || value === true) return [];
    const { offenders, count = offenders.length } = tally(report, open, settings);
    return count > (typeof value === "number" ? value : 0) ? [{ limit: limit2, noun, count, offenders }] : [];
  });
}
function byUnit(offenders) {
  return { offenders, count: unique(offenders.map(({ unit }) => unit)).length };
}
function outliersIn({ findings }, open) {
  return findings.flatMap((finding) => open("finding", finding.subjects));
}
function losses({ risks }, open, counts) {
  const isReplacement = ({ action }) => action !== "absent" && kindOf(action) === "replace";
  const lost = risks.filter((risk) => isLoss(risk) && risk.rule !== "protection-off");
  return {
    offenders: lost.flatMap(
      (risk) => open(
        risk.rule,
        risk.subjects.filter((subject) => counts(risk, isReplacement(subject)))
      )
    )
  };
}
function changesIn({ name: unit, status, changes, drift, outputs }, open) {
  if (status !== "changes" && drift.length === 0) return [];
  const subjects = [
    ...changes.map(({ address, action }) => ({ unit, address, action })),
    ...[...drift, ...changes.length ? [] : outputs].map((address) => ({
      unit,
      address,
      action: "no-op"
    }))
  ];
  return subjects.length ? open("change", subjects) : [{ unit, identity: `change
${unit}` }];
}
function graveRisks({ risks }, open, settings) {
  const threshold = SEVERITIES.indexOf(settings["fail-on-risk"] ?? "high");
  const grave = risks.filter((risk) => SEVERITIES.indexOf(risk.severity) <= threshold).map((risk) => open(risk.rule, risk.subjects));
  return { offenders: grave.flat(), count: grave.filter((offenders) => offenders.length).length };
}
function flagged(report, open, what) {
  const pending = report.findings.map((finding) => ({ finding, offenders: open("finding", finding.subjects) }));
  const places = new Set(
    pending.flatMap(
      ({ finding, offenders }) => finding.groups.flatMap((key) => unique(offenders.map(({ unit }) => `${key}
${unit}`)))
    )
  );
  const held = report.groups.flatMap(
    (group) => (what === "groups" ? [group] : group.lines).filter(({ outlier }) => outlier).map(({ units: units2 }) => units2.filter((unit) => places.has(`${group.key}
${unit}`)))
  );
  const absences = what === "lines" ? pending.filter(({ finding }) => finding.kind === "absence") : [];
  const lacked = absences.map(
    ({ offenders }) => offenders.filter(({ subject }) => subject?.attribute).map(({ unit }) => unit)
  );
  const counted2 = [...held, ...lacked].filter((units2) => units2.length);
  const units = new Set(counted2.flat());
  return { offenders: outliersIn(report, open).filter(({ unit }) => units.has(unit)), count: counted2.length };
}

// src/judge/gate.ts
function gateOf(report, offences, settings, { isExcused, failure }) {
  const details = [
    ...failure ? [fromMessage(failure)] : [],
    ...offences.map((offence) => reasonFor(offence, settings))
  ];
  const offenders = offences.flatMap((offence) => offence.offenders);
  const unexcused = offenders.filter(({ identity }) => !isExcused?.(identity));
  const byLabel2 = isExcused !== void 0 && unexcused.length === 0 && !failure;
  const excusedBy = details.length === 0 ? void 0 : byLabel2 ? "override-label" : settings["warn-only"] ? "warn-only" : void 0;
  const passed = details.length === 0 || excusedBy !== void 0;
  const acceptYaml = passed ? void 0 : acceptYamlFor(unexcused.flatMap(({ subject }) => subject ?? []));
  const label = settings["override-label"];
  const advice = [];
  if (!passed && offences.length) {
    const ways = [
      offences.some(({ limit: limit2 }) => limit2 === "allow-unreadable") ? "run the unreadable plans again" : "fix the plans",
      ...acceptYaml ? ["accept what is intended in the config"] : []
    ];
    const relabel = label === void 0 ? "" : say`, or ${isExcused ? "remove and add again" : "add"} the label ${code(label)} and re-run this job`;
    if (isExcused)
      advice.push(
        say`The label ${code(label ?? "")} does not cover what was reported after it was applied, in ${listed(sortedUnique(unexcused.map(({ unit }) => unit)))}.`
      );
    advice.push(say`To proceed, ${ways.join(" or ")}${relabel}.`);
  }
  if (excusedBy)
    advice.push(
      excusedBy === "warn-only" ? say`It passes because ${code("warn-only")} is set.` : say`It passes because the label ${code(label ?? "")} was applied after this was reported.`
    );
  const outlierLimits = ["max-outlier-units", "max-outlier-groups", "max-outlier-lines"].filter(
    (limit2) => settings[limit2] !== void 0
  );
  if (outlierLimits.length && report.families.length && !report.families.some((family) => family.judged))
    advice.push(say`${listed(outlierLimits)} checked nothing: no plan has enough peers to be compared with.`);
  return {
    passed,
    reasons: details.map(plainText),
    details,
    active: isGated(settings),
    excusedBy,
    advice,
    acceptYaml
  };
}
function reasonFor({ limit: limit2, count, noun, offenders }, settings) {
  const units = listed(sortedUnique(offenders.map(({ unit }) => unit)), 5);
  const value = settings[limit2];
  return say`${counted(count, noun)}, and ${code(limit2)} is ${typeof value === "object" ? "" : String(value)}: ${units}.`;
}

// node_modules/@noble/hashes/_u64.js
var fromNumH = (n) => n / 2 ** 32 | 0;
var fromNumL = (n) => n >>> 0;
function setU64FromNum(view, byteOffset, n, isLE) {
  const h = fromNumH(n);
  const l = fromNumL(n);
  view.setUint32(byteOffset, isLE ? l : h, isLE);
  view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}

// node_modules/@noble/hashes/utils.js
function isBytes(a) {
  return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
var atitle = (title) => title ? `"${title}" ` : "";
function anumber(n, title = "") {
  if (typeof n !== "number")
    throw new TypeError(atitle(title) + "expected number, got " + typeof n);
  if (!Number.isSafeInteger(n) || n < 0)
    throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
  return n;
}
function abool(value, title = "") {
  if (typeof value !== "boolean")
    throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
  return value;
}
function abytes(value, length, title = "") {
  if (isBytes(value) && (length === void 0 || value.length === length))
    return value;
  if (length !== void 0)
    anumber(length, "length");
  const bytes = isBytes(value);
  const ofLen = length !== void 0 ? ` of length ${length}` : "";
  const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
  const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
  if (!bytes)
    throw new TypeError(message);
  throw new RangeError(message);
}
function aexists(instance, checkFinished = true) {
  if (checkFinished !== true && checkFinished !== false)
    throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
  if (instance.destroyed)
    throw new Error("hash was destroyed");
  if (checkFinished && instance.finished)
    throw new Error("digest() was already called");
}
function aoutput(out, instance) {
  abytes(out, void 0, "output");
  const min = instance.outputLen;
  if (!(out.length >= min)) {
    throw new RangeError('"output" expected length >= ' + min);
  }
}
function createView(arr) {
  return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
  const U8_PROTOTYPE = Uint8Array.prototype;
  const GET_PROTOTYPE = Object.getPrototypeOf;
  const IS_VIEW = ArrayBuffer.isView;
  const HAS_OWN = Object.prototype.hasOwnProperty;
  const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
  const oneShot = (msg, opts) => (
    // These intrinsic checks cannot invoke input-controlled code: Proxies fail isView before
    // getPrototypeOf, while subclasses, Buffer, cross-realm views, and forged metadata stay on the
    // stateful path. Passing all checks guarantees a plain Uint8Array, so abytes(msg) is skipped.
    onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length)
  );
  return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
  const tmp = hashCons(void 0);
  hashC.outputLen = tmp.outputLen;
  hashC.blockLen = tmp.blockLen;
  hashC.canXOF = tmp.canXOF;
  hashC.create = (opts) => hashCons(opts);
  if (info)
    Object.assign(hashC, info);
  return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
  const hashC = (msg, opts) => {
    const h = hashCons(opts);
    try {
      return h.update(msg).digest();
    } catch (error) {
      h.destroy();
      throw error;
    }
  };
  return _initHasher(hashC, hashCons, info);
}
var oidNist = (suffix) => ({
  // Current NIST hashAlgs suffixes used here fit in one DER subidentifier octet.
  // Larger suffix values would need base-128 OID encoding and a different length byte.
  oid: Uint8Array.from([6, 9, 96, 134, 72, 1, 101, 3, 4, 2, suffix])
});

// node_modules/@noble/hashes/_md.js
var HashMD = class {
  blockLen;
  outputLen;
  canXOF = false;
  padOffset;
  isLE;
  // For partial updates less than block size
  buffer;
  view;
  finished = false;
  length = 0;
  pos = 0;
  destroyed = false;
  constructor(blockLen, outputLen, padOffset, isLE) {
    anumber(blockLen, "blockLen");
    anumber(outputLen, "outputLen");
    anumber(padOffset, "padOffset");
    abool(isLE, "isLE");
    this.blockLen = blockLen;
    this.outputLen = outputLen;
    this.padOffset = padOffset;
    this.isLE = isLE;
    this.buffer = new Uint8Array(blockLen);
    this.view = createView(this.buffer);
  }
  update(data) {
    aexists(this);
    abytes(data);
    const { view, buffer, blockLen } = this;
    const len = data.length;
    let processed = false;
    for (let pos = 0; pos < len; ) {
      const take = Math.min(blockLen - this.pos, len - pos);
      if (take === blockLen) {
        if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
          buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
          this.process(view, 0);
          buffer.fill(0);
          pos += blockLen;
          processed = true;
          continue;
        }
        const dataView = createView(data);
        for (; blockLen <= len - pos; pos += blockLen)
          this.process(dataView, pos);
        processed = true;
        continue;
      }
      buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
      this.pos += take;
      pos += take;
      if (this.pos === blockLen) {
        this.process(view, 0);
        this.pos = 0;
        processed = true;
      }
    }
    this.length += data.length;
    if (processed)
      this.roundClean();
    return this;
  }
  digestInto(out) {
    aexists(this);
    aoutput(out, this);
    this.finished = true;
    const { buffer, view, blockLen, isLE } = this;
    let { pos } = this;
    buffer[pos++] = 128;
    buffer.fill(0, pos);
    if (this.padOffset > blockLen - pos) {
      this.process(view, 0);
      buffer.fill(0);
    }
    setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
    this.process(view, 0);
    this.roundClean();
    const len = this.outputLen;
    const outLen = len / 4;
    const state = this.get();
    if (len % 4 || outLen > state.length)
      throw new Error("invalid outputLen");
    for (let i = 0, p = 0; i < outLen; i++, p += 4) {
      const w = state[i];
      if (isLE) {
        out[p] = w;
        out[p + 1] = w >>> 8;
        out[p + 2] = w >>> 16;
        out[p + 3] = w >>> 24;
      } else {
        out[p] = w >>> 24;
        out[p + 1] = w >>> 16;
        out[p + 2] = w >>> 8;
        out[p + 3] = w;
      }
    }
  }
  digest() {
    const { buffer, outputLen } = this;
    this.digestInto(buffer);
    const res = buffer.slice(0, outputLen);
    this.destroy();
    return res;
  }
  _cloneIntoMeta(to) {
    const { buffer, length, finished, destroyed, pos } = this;
    to.destroyed = destroyed;
    to.finished = finished;
    to.length = length;
    to.pos = pos;
    if (pos)
      to.buffer.set(buffer);
    return to;
  }
  clone() {
    return this._cloneInto();
  }
};
function _primeRoots(out, fn, check2) {
  let h = 0;
  for (let p = 2, i = 0; i < out.length; p++) {
    let d = 2;
    while (p % d)
      d++;
    if (d === p) {
      const w = fn(p) % 1 * 2 ** 32 | 0;
      out[i++] = w;
      h = (h << 5) - h + w | 0;
    }
  }
  if (h !== check2)
    throw new Error("invalid SHA2 constants");
  return out;
}
var SHA256_IV = /* @__PURE__ */ _primeRoots(
  /* @__PURE__ */ new Uint32Array(8),
  Math.sqrt,
  -1516613119
);

// node_modules/@noble/hashes/sha2.js
var SHA256_K = /* @__PURE__ */ _primeRoots(
  /* @__PURE__ */ new Int32Array(64),
  Math.cbrt,
  -366505483
);
var SHA256_W = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ new ArrayBuffer(64));
var sha256OneShotBusy = false;
function setBig32(out, pos, word) {
  out[pos] = word >>> 24;
  out[pos + 1] = word >>> 16;
  out[pos + 2] = word >>> 8;
  out[pos + 3] = word;
}
var SHA256_S = /* @__PURE__ */ new Int32Array(8);
function sha256Compress(S, W) {
  let A = S[0], B = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
  let T1 = 0, T2 = 0;
  for (let i = 0; i < 64; i += 2) {
    const j = i & 15;
    let w0 = W[j];
    if (i >= 16) {
      const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
      w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j] = w0;
    }
    T1 = ((H + SHA256_K[i] | 0) + w0 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B;
    B = A;
    A = T1 + T2 | 0;
    const j1 = i + 1 & 15;
    let w1 = W[j1];
    if (i >= 16) {
      const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
      w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j1] = w1;
    }
    T1 = ((H + SHA256_K[i + 1] | 0) + w1 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B;
    B = A;
    A = T1 + T2 | 0;
  }
  S[0] = A + S[0] | 0;
  S[1] = B + S[1] | 0;
  S[2] = C + S[2] | 0;
  S[3] = D + S[3] | 0;
  S[4] = E + S[4] | 0;
  S[5] = F + S[5] | 0;
  S[6] = G + S[6] | 0;
  S[7] = H + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
  S.set(IV);
  for (let start = 0; ; start += 64) {
    const blockLen = Math.min(64, Math.max(0, len - start));
    let pos = 0;
    for (; pos + 4 <= blockLen; pos += 4) {
      const offset = start + pos;
      W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
    }
    for (let i = pos >>> 2; i < 16; i++)
      W[i] = 0;
    let word = 0;
    let shift = 24;
    for (; pos < blockLen; pos++, shift -= 8)
      word |= input[start + pos] << shift;
    if (len >= start && blockLen < 64)
      W[pos >>> 2] = word | 128 << shift;
    const last = len - start < 56;
    if (last)
      W[15] = len * 8;
    sha256Compress(S, W);
    if (last)
      break;
  }
  const out = new Uint8Array(outputLen);
  for (let pos = 0; pos < outputLen; pos += 4)
    setBig32(out, pos, S[pos >>> 2]);
  return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
  const shared = !sha256OneShotBusy;
  const W = shared ? SHA256_W : new Int32Array(16);
  const S = shared ? SHA256_S : new Int32Array(8);
  if (shared)
    sha256OneShotBusy = true;
  try {
    return sha256OneShotCore(input, len, IV, outputLen, W, S);
  } finally {
    for (let i = 0; i < 16; i++)
      W[i] = 0;
    for (let i = 0; i < 8; i++)
      S[i] = 0;
    if (shared)
      sha256OneShotBusy = false;
  }
}
function sha256Wrap(stateful, IV) {
  const outputLen = stateful.outputLen;
  return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
var SHA2_32B = class extends HashMD {
  // Chaining value in one Int32Array(8), updated in place by the shared sha256Compress().
  S;
  constructor(outputLen, IV) {
    super(64, outputLen, 8, false);
    const S = new Int32Array(8);
    S.set(IV);
    this.S = S;
  }
  get() {
    return this.S;
  }
  _cloneInto(to) {
    (to ||= new this.constructor()).S.set(this.S);
    return this._cloneIntoMeta(to);
  }
  process(view, offset) {
    for (let i = 0; i < 16; i++, offset += 4)
      SHA256_W[i] = view.getInt32(offset, false);
    sha256Compress(this.S, SHA256_W);
  }
  roundClean() {
    for (let i = 0; i < 16; i++)
      SHA256_W[i] = 0;
  }
  destroy() {
    this.destroyed = true;
    this.buffer.fill(0);
    for (let i = 0; i < 8; i++)
      this.S[i] = 0;
  }
};
var _SHA256 = class extends SHA2_32B {
  constructor() {
    super(32, SHA256_IV);
  }
};
var sha256 = /* @__PURE__ */ sha256Wrap(
  /* @__PURE__ */ _createHasher(() => new _SHA256(), /* @__PURE__ */ oidNist(1)),
  SHA256_IV
);

// src/judge/history.ts
var FINGERPRINT_LENGTH = 8;
var MOST_FINGERPRINTS = 1e3;
var MOST_ENTRIES = 300;
function fingerprint(text2) {
  const digest = sha256(new TextEncoder().encode(text2)).subarray(0, FINGERPRINT_LENGTH * 3 / 4);
  return btoa(String.fromCharCode(...digest));
}
var Timeline = class {
  constructor(report, offences, history) {
    this.report = report;
    this.history = history;
    const offending = offences.flatMap(({ offenders }) => offenders.map(({ identity }) => identity));
    this.identities = unique([...offending, ...this.concerns().flatMap(identitiesOf)]);
    this.kept = new Set(this.identities.slice(0, MOST_FINGERPRINTS));
    this.overflow = fingerprint(this.identities.slice(MOST_FINGERPRINTS).join("\n\n"));
  }
  report;
  history;
  identities;
  /** Stands for the fingerprints that there is no room for: it holds only while none of them changes. */
  overflow;
  kept;
  /** Whether it had been reported when the label was last applied. */
  isExcused(identity) {
    return (this.firstSeen(identity) ?? this.history.reportedAt ?? Infinity) <= (this.history.labelledAt ?? -Infinity);
  }
  marked() {
    const { previous } = this.history;
    const { findings, risks } = this.report;
    if (!previous) return { findings, risks };
    const fresh = new Set(
      this.concerns().filter(
        (concern) => identitiesOf(concern).some((identity) => this.firstSeen(identity) === void 0)
      )
    );
    const mark = (concern) => fresh.has(concern) ? { ...concern, isNew: true } : concern;
    const present = new Set(this.concerns().map(entryOf));
    return {
      findings: findings.map(mark),
      risks: risks.map(mark),
      sinceLast: {
        added: fresh.size,
        gone: this.isWhole() ? previous.entries.filter((entry) => !present.has(entry)).length : 0
      }
    };
  }
  memory(now) {
    const time = this.history.reportedAt ?? Math.max(now, (this.history.labelledAt ?? 0) + 1);
    const seen = Object.fromEntries(
      Array.from(this.kept, (identity) => [fingerprint(identity), this.firstSeen(identity) ?? time])
    );
    if (this.identities.length > this.kept.size)
      seen[this.overflow] = this.history.previous?.seen[this.overflow] ?? time;
    const undecided2 = this.isWhole() ? [] : this.history.previous?.entries ?? [];
    return {
      seen,
      entries: unique([...this.concerns().slice(0, MOST_ENTRIES).map(entryOf), ...undecided2]).slice(
        0,
        MOST_ENTRIES
      )
    };
  }
  /** While a plan is unreadable, nothing is known to be gone. */
  isWhole() {
    return this.report.units.every(isReadable);
  }
  concerns() {
    return [...this.report.findings, ...this.report.risks.filter((risk) => risk.severity !== "low")];
  }
  firstSeen(identity) {
    const seen = this.history.previous?.seen;
    return seen && (seen[fingerprint(identity)] ?? (this.kept.has(identity) ? void 0 : seen[this.overflow]));
  }
};
function identitiesOf(concern) {
  return concern.subjects.map((subject) => identityOf("rule" in concern ? concern.rule : "finding", subject));
}
function entryOf(concern) {
  const [first] = concern.subjects;
  const what = "rule" in concern ? [concern.rule, concern.detail.find((piece) => typeof piece === "object" && "code" in piece)] : [concern.kind, concern.groups];
  return fingerprint(JSON.stringify([what, first?.action, first?.attribute, first?.value]));
}

// src/judge/units.ts
function reportUnitOf({ name, plan: plan2, url }, { outliers, keys, causes: causes2, conceal, showsValues }) {
  const changeOf3 = (change) => {
    const { address, action, forcedBy, movedFrom, importing, deposed, reason, forgetsOld } = change;
    return {
      address,
      action,
      forcedBy,
      movedFrom,
      importing,
      deposed,
      reason,
      forgetsOld,
      group: keys.get(change),
      lines: change.lines.map((line) => conceal.line(line, change))
    };
  };
  const destroyedOrReplaced = plan2.changes.filter((change) => isDestructive(change.action)).length;
  return {
    name,
    status: plan2.status,
    outlier: outliers.has(name),
    counts: countChanges(plan2.changes),
    changes: plan2.changes.toSorted(
      (a, b) => compareText(a.address, b.address) || Number(a.deposed ?? 0) - Number(b.deposed ?? 0)
    ).map(changeOf3),
    drift: plan2.drift,
    outputs: plan2.outputs.map((output) => output.name),
    removedOutputs: plan2.outputs.filter((output) => output.action === "delete").map((output) => output.name),
    invocations: plan2.invocations,
    blastRadius: isReadable(plan2) ? { inState: plan2.stateSize, destroyedOrReplaced, dependents: plan2.dependents } : void 0,
    cause: causes2?.ofUnit.get(name)?.cause,
    url,
    problem: plan2.problem && conceal.text(plan2.problem),
    summary: plan2.summary,
    tool: [plan2.tool, plan2.version].filter(Boolean).join(" ") || void 0,
    // A message may quote any value.
    errors: plan2.errors.slice(0, 10).map(({ title, detail }) => ({
      title: conceal.text(shortened(title, 300)),
      detail: showsValues ? conceal.text(shortened(detail, 1500)) : ""
    })),
    warnings: sortedUnique(plan2.warnings.map(({ title }) => conceal.text(shortened(title, 300)))),
    notices: plan2.notices,
    partial: plan2.partial
  };
}
function causeSummariesOf(causes2) {
  const alike = groupBy(
    causes2?.ofUnit ?? [],
    ([, { cause, path }]) => isUnitsOwn(cause) ? cause : `${cause} ${path}`
  );
  return Array.from(alike.values(), (entries) => {
    const [[, { cause, path }]] = entries;
    return { cause, file: isUnitsOwn(cause) ? void 0 : path, units: entries.map(([unit]) => unit).sort() };
  }).sort(
    (a, b) => b.units.length - a.units.length || compareText(`${a.cause}${a.file ?? ""}`, `${b.cause}${b.file ?? ""}`)
  );
}

// src/judge/judge.ts
function judge({
  units,
  stacked,
  settings,
  causes: causes2,
  conceal,
  notices,
  now,
  failure,
  history
}) {
  const { keys, groups: groups2, findings, differences: differences2, families, ignored } = stacked;
  const acceptances = acceptancesOf(settings.accept, now.toISOString().slice(0, 10));
  const unitContext = {
    outliers: new Set(findings.flatMap((finding) => finding.units)),
    keys,
    causes: causes2,
    conceal,
    showsValues: settings["show-values"]
  };
  const evidence = {
    schemaVersion: 1,
    header: settings.header,
    footer: settings.footer,
    totals: countChanges(units.filter((unit) => isReadable(unit.plan)).flatMap((unit) => unit.plan.changes)),
    units: units.map((unit) => reportUnitOf(unit, unitContext)),
    groups: groups2,
    findings: findings.map((finding) => withAcceptance(finding, acceptances)),
    differences: differences2,
    families,
    risks: risksOf(units, { settings, causes: causes2, conceal, keys, groups: groups2 }).map(
      (risk) => withAcceptance(risk, acceptances)
    ),
    causes: causeSummariesOf(causes2),
    ignored,
    notices: [...notices, ...unplannedNotices(causes2), ...acceptances.notices]
  };
  const offences = offencesOf(evidence, settings, acceptances);
  const timeline = history && new Timeline(evidence, offences, history);
  const isExcused = timeline && history.labelledAt !== void 0 ? (identity) => timeline.isExcused(identity) : void 0;
  const report = {
    ...evidence,
    ...timeline?.marked(),
    gate: gateOf(evidence, offences, settings, { isExcused, failure })
  };
  return {
    report: settings.mask.length ? maskedThroughout(report, conceal.text) : report,
    memory: timeline?.memory(Math.floor(now.getTime() / 1e3))
  };
}
function unplannedNotices(causes2) {
  const paths = causes2?.unplanned.filter(({ cause }) => cause !== "unit-deleted").map(({ path }) => path.replaceAll("`", "'")) ?? [];
  return paths.length ? [
    `This pull request changes ${plainText(listed(paths, 5))}, but the run has no plan for ${paths.length > 1 ? "them" : "it"}.`
  ] : [];
}

// src/model/errors.ts
var UserError = class extends Error {
  name = "UserError";
};

// src/model/limits.ts
var MIB = 1024 * 1024;
var LIMITS = {
  fileBytes: 256 * MIB,
  jsonBytes: 128 * MIB,
  archiveBytes: 2048 * MIB,
  nesting: 128,
  units: 2e4
};
var PAST_LIMIT = {
  file: "It is larger than 256 MiB, the limit for one log or text file. Give the plan alone, without the rest of the log.",
  json: "It is larger than 128 MiB, the limit for one JSON document. Give the plan as text instead.",
  archive: "It unpacks to more than 2 GiB, the limit for one archive. Give only the plans that it holds.",
  nesting: "A value is nested deeper than 128 levels, the limit for one value.",
  units: "There are more than 20,000 units, the limit for one report. Split them over several reports."
};

// src/model/roster.ts
function rosterOf(units, expected) {
  if (units.length > LIMITS.units) throw new UserError(PAST_LIMIT.units);
  const absent = absentFrom(units, expected).map((name) => ({
    name,
    plan: emptyPlan("missing", "It is in `expected-units`, but no plan for it was found.")
  }));
  const tieBreak = ({ url, plan: plan2 }) => JSON.stringify([
    url,
    plan2.status,
    plan2.changes.map(({ address, action, lines }) => [address, action, lines])
  ]);
  const sorted = [...units, ...absent].sort(
    (a, b) => compareText(a.name, b.name) || compareText(tieBreak(a), tieBreak(b))
  );
  const given = new Set(sorted.map((unit) => unit.name));
  const uses = /* @__PURE__ */ new Map();
  return sorted.map((unit) => {
    let use = (uses.get(unit.name) ?? 0) + 1;
    while (use > 1 && given.has(`${unit.name} #${use}`)) use++;
    uses.set(unit.name, use);
    return use === 1 ? unit : { ...unit, name: `${unit.name} #${use}` };
  }).sort((a, b) => compareText(a.name, b.name));
}
function absentFrom(units, expected) {
  const wanted = new Set(expected.map((name) => name.replace(/^\.\/|\/$/g, "")));
  const unmatched = units.filter((unit) => !wanted.delete(unit.name));
  for (const { name, directory } of wanted.size ? unmatched : []) {
    const isSame = (other) => other === directory || other.endsWith(`/${name}`) || name.endsWith(`/${other}`) || other.replaceAll("/", "-") === name;
    const matches = [...wanted].filter(isSame);
    if (matches.length === 1) wanted.delete(matches[0] ?? "");
  }
  return [...wanted];
}

// src/stack/deviation.ts
function others(count, cohort2) {
  const who = count === 1 ? "the other" : counted(count, "other");
  return cohort2 ? say`${who} in ${code(cohort2)}` : [who];
}
function noneDo(count, cohort2) {
  return cohort2 ? say`${others(count, cohort2)} ${agreeing(count, "do not")}` : say`the other ${count} do not`;
}
function difference(kind, group, detail, rest = {}) {
  return { kind, group, ...rest, message: plainText(detail), detail };
}
function combined(outcomes) {
  return {
    deviations: outcomes.flatMap((outcome) => outcome.deviations),
    differences: outcomes.flatMap((outcome) => outcome.differences),
    lines: outcomes.flatMap((outcome) => outcome.lines)
  };
}

// src/stack/quantity.ts
function quantityOf(text2) {
  const [, amount, unit = ""] = /^(?:[\w.-]{1,60}: )?"?(\d{1,9}(?:\.\d{1,6})?) ?([A-Za-z%]{0,3})"?$/.exec(text2) ?? [];
  return amount === void 0 ? void 0 : { amount: Number(amount), unit };
}
function amountsOf(texts) {
  const amounts = [];
  const unit = quantityOf(texts[0] ?? "")?.unit;
  for (const text2 of texts) {
    const quantity = quantityOf(text2);
    if (!quantity || quantity.unit !== unit) return void 0;
    amounts.push(quantity.amount);
  }
  return amounts;
}

// src/stack/question.ts
function cheapest(question, explanations) {
  let best;
  for (const explanation of explanations) {
    if (best?.isFirm && best.exceptions.length === 0) break;
    const fit = explanation(question, best);
    if (fit && fit.cost < (best?.cost ?? Infinity)) best = fit;
  }
  return best ?? { by: "free", cost: Infinity, exceptions: [], isFirm: false };
}
function votesOf({ rows, answers }, indexes = answers.keys()) {
  const votes = /* @__PURE__ */ new Map();
  for (const index of indexes) {
    const answer = answers[index] ?? "";
    const vote = votes.get(answer);
    if (!vote) votes.set(answer, { answer, indexes: [index], units: 1 });
    else {
      if (rows[vote.indexes.at(-1) ?? 0]?.member !== rows[index]?.member) vote.units++;
      vote.indexes.push(index);
    }
  }
  return [...votes.values()].sort((a, b) => b.units - a.units || compareText(a.answer, b.answer));
}
function unitsAt({ rows }, indexes = rows.keys()) {
  const members = /* @__PURE__ */ new Set();
  for (const index of indexes) members.add(rows[index]?.member);
  return members.size;
}
function exceptionUnits(question, exceptions) {
  return unitsAt(
    question,
    exceptions.map((exception) => exception.index)
  );
}
function subset(question, indexes, answers = indexes.map((index) => question.answers[index] ?? "")) {
  return { ...question, rows: indexes.flatMap((index) => question.rows[index] ?? []), answers };
}
function mostExceptions(units, { share, loneMin }) {
  if (units < loneMin) return 0;
  return Math.max(1, Math.floor(Math.min(0.6 * share * units, Math.max(3, 0.25 * share * units)) + 1e-9));
}
var ANSWER_COST = 8;
var SURPRISE_COST = 3;
function exceptionCost(exceptions, units) {
  let cost = exceptions ? SURPRISE_COST : 0;
  for (let count = 1; count <= exceptions; count++) cost += Math.log2(units / count) + 2;
  return cost;
}
function assignmentCost(counts) {
  const all = [...counts];
  const total = sum(all, (count) => count);
  return sum(all, (count) => count * Math.log2(total / count));
}
function unexplainedCost(votes) {
  return votes.length * ANSWER_COST + assignmentCost(votes.map((vote) => vote.units)) + SURPRISE_COST;
}

// src/stack/explanations/tiers.ts
var MOST_TIERS = 4;
var SMALLEST_TIER = 3;
var USUAL_TIER = 5;
var LARGEST_COUNT = 12;
var tiers = (question, rival) => {
  if (rival) return void 0;
  const votes = votesOf(question);
  const exceptions = outsideTiers(question, votes);
  if (!exceptions) return void 0;
  const strays = new Set(exceptions.map(({ index }) => question.answers[index]));
  return {
    by: "tiers",
    isFirm: false,
    isSplit: votes.length - strays.size === 2,
    cost: unexplainedCost(votes),
    exceptions
  };
};
function outsideTiers(question, votes) {
  const units = sum(votes, (vote) => vote.units);
  const common = votes.filter((vote) => vote.units >= Math.max(SMALLEST_TIER, units / 12));
  const rare = votes.slice(common.length);
  const rareUnits = sum(rare, (vote) => vote.units);
  if (common.length < 2 || common.length > MOST_TIERS) return void 0;
  const fewestUnits = common.length * (common.length < MOST_TIERS ? USUAL_TIER : 2 * USUAL_TIER);
  const isGap = (common.at(-1)?.units ?? 0) >= 5 * rareUnits - 2 && units >= fewestUnits;
  if (rareUnits && (!isGap || rareUnits > mostExceptions(units, question.peers))) return void 0;
  const peers = common.flatMap((vote) => vote.indexes);
  return rare.filter((vote) => !isNearbyCount(vote, common)).flatMap((vote) => vote.indexes.map((index) => ({ index, peers })));
}
function isNearbyCount(vote, common) {
  const [amount = 0, ...counts] = amountsOf([vote, ...common].map(({ answer }) => answer)) ?? [];
  const areCounts = counts.length > 0 && counts.every((count) => count <= LARGEST_COUNT) && !/[a-z]"?$/i.test(vote.answer);
  return areCounts && amount >= Math.min(...counts) / 2 && amount <= Math.max(...counts) * 2;
}

// src/stack/explanations/cohort.ts
var BY_INSTANCE_KEY = { cost: 2, cohortOf: (row) => row.instance?.instanceKey ?? "" };
var cohort = (question, rival) => {
  const hasKeys = question.rows.some((row) => row.instance?.instanceKey);
  const dimensions = hasKeys ? [...question.peers.dimensions, BY_INSTANCE_KEY] : question.peers.dimensions;
  const fit = bestPartition(question, dimensions, rival?.cost, rival?.isFirm);
  return fit?.dimension && !fit.isFirm && rival ? { ...fit, exceptions: [...fit.exceptions, ...undecided(question, fit, fit.dimension, rival)] } : fit;
};
function undecided(question, fit, dimension, rival) {
  const cohortAt = (index) => dimension.cohortOf(question.rows[index]);
  const cohorts = groupBy(question.rows.keys(), cohortAt);
  return rival.exceptions.filter(({ index }) => {
    const own = cohorts.get(cohortAt(index)) ?? [];
    return unitsAt(question, own) < question.peers.loneMin && votesOf(question, own).length > 1 && fit.exceptions.every((other) => other.index !== index);
  });
}
function bestPartition(question, dimensions, ceiling = Infinity, mustBeFirm = false) {
  const distinct = new Set(question.answers).size;
  if (distinct === question.answers.length) return void 0;
  const units = unitsAt(question);
  let best;
  for (const dimension of dimensions) {
    const floor = dimension.cost + distinct * ANSWER_COST;
    if (floor >= (best?.cost ?? ceiling)) continue;
    const fit = fitCohorts(question, dimension, units, distinct);
    if (fit && (fit.isFirm || !mustBeFirm) && floor + fit.cost < (best?.cost ?? ceiling))
      best = { ...fit, cost: floor + fit.cost };
  }
  return best;
}
function fitCohorts(question, dimension, units, distinct) {
  const { rows } = question;
  const cohorts = groupBy(rows.keys(), (index) => dimension.cohortOf(rows[index]));
  if (cohorts.size < 2) return void 0;
  const most = mostExceptions(units, question.peers);
  const exceptions = [];
  const usual = [];
  const lone = [];
  let cost = 0;
  let mixedUnits = 0;
  let isSplit = false;
  for (const [cohort2, indexes] of cohorts) {
    const votes = votesOf(question, indexes);
    const [top, ...rest] = votes;
    const restUnits = sum(rest, (vote) => vote.units);
    if (rest.length === 0 && top.units === 1) lone.push(top);
    else if (restUnits < top.units && restUnits <= most) {
      usual.push(top);
      for (const index of rest.flatMap((vote) => vote.indexes))
        exceptions.push({ index, peers: top.indexes, cohort: cohort2 });
    } else {
      cost += assignmentCost(votes.map((vote) => vote.units)) + votes.length * (Math.log2(distinct) + 1);
      for (const exception of outsideTiers(question, votes) ?? []) exceptions.push({ ...exception, cohort: cohort2 });
      mixedUnits += top.units + restUnits;
      isSplit ||= votes.length === 2;
    }
  }
  if (lone.length * 2 > units || mixedUnits && cohorts.size - lone.length < 2) return void 0;
  const usualAnswers = countBy(usual, (vote) => vote.answer);
  const peers = lone.length ? usual.flatMap((vote) => vote.indexes) : [];
  for (const vote of lone) {
    if (!usualAnswers.has(vote.answer) && eachHasItsOwn(vote, usual, usualAnswers.size)) continue;
    if (usualAnswers.has(vote.answer) || mixedUnits) cost += SURPRISE_COST;
    else for (const index of vote.indexes) exceptions.push({ index, peers });
  }
  const oddUnits = exceptionUnits(question, exceptions);
  if (oddUnits > most || usualAnswers.size < 2 && !mixedUnits) return void 0;
  cost += assignmentCost(countBy([...usual, ...lone], (vote) => vote.answer).values()) + exceptionCost(oddUnits, units);
  return { by: "cohort", isFirm: mixedUnits === 0, isSplit, cost, exceptions, dimension };
}
function eachHasItsOwn({ answer }, usual, distinct) {
  if (distinct >= 5) return true;
  return distinct >= 2 && distinct >= usual.length * 0.75 && (distinct >= 4 || !quantityOf(answer));
}

// src/stack/explanations/constant.ts
var constant = (question) => {
  const votes = votesOf(question);
  const units = unitsAt(question);
  const universal = votes.filter((vote) => vote.units === units);
  const usual = universal.length ? universal : votes.slice(0, 1);
  const odd = votes.slice(usual.length).flatMap((vote) => vote.indexes);
  const oddUnits = unitsAt(question, odd);
  if (oddUnits > mostExceptions(units, question.peers) || oddUnits >= (usual[0]?.units ?? 1)) return void 0;
  const peers = usual.flatMap((vote) => vote.indexes);
  return {
    by: "constant",
    isFirm: true,
    cost: votes.length * ANSWER_COST + exceptionCost(oddUnits, units),
    exceptions: odd.map((index) => ({ index, peers }))
  };
};

// src/stack/explanations/free.ts
var FEWEST_UNITS = 7;
var SHAPES = [
  /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
  /^[\da-f]{6,}$/i,
  /^-?\d+(?:\.\d+)?$/,
  /^v?\d+\.\d+/,
  /^[^*]+$/
];
var free = (question, rival) => {
  if (rival) return void 0;
  const votes = votesOf(question);
  const units = unitsAt(question);
  const isSplit = votes.length <= 2 || (votes[0]?.units ?? 0) * 2 >= units;
  const texts = question.answers.map(unquoted);
  const isFew = (odd2) => {
    const isAlike = odd2.every((index) => texts[index] === texts[odd2[0] ?? 0]);
    const most = Math.min(
      mostExceptions(units, question.peers),
      isAlike ? Math.ceil(units / 7) : Math.ceil(units / 16)
    );
    return odd2.length > 0 && unitsAt(question, odd2) <= most;
  };
  const breaks = units < FEWEST_UNITS || votes.length <= 2 ? [] : [
    ...shapeBreaks(texts),
    question.about === "value" ? rangeBreaks(texts) : [],
    namingOthers(question, texts)
  ];
  const odd = new Set(breaks.filter(isFew).flat());
  const peers = [...texts.keys()].filter((index) => !odd.has(index));
  return {
    by: "free",
    isFirm: false,
    isSplit,
    cost: unexplainedCost(votes),
    exceptions: [...odd].map((index) => ({ index, peers }))
  };
};
function shapeBreaks(texts) {
  const failing = (keeps) => [...texts.keys()].filter((index) => !keeps(texts[index] ?? ""));
  const length = mostCommon(texts.map((text2) => text2.length)) ?? 0;
  const ids = texts.filter((text2) => text2.length === length && /^[a-z\d]{6,}$/i.test(text2) && /\d/.test(text2));
  const areIds = ids.length * 2 > texts.length && ids.some((text2) => /\D/.test(text2) || length === 12);
  return [
    ...SHAPES.map((shape) => failing((text2) => shape.test(text2))),
    areIds ? failing((text2) => text2.length === length) : []
  ];
}
function rangeBreaks(texts) {
  const amounts = amountsOf(texts) ?? [];
  const sorted = [...new Set(amounts)].sort((a, b) => a - b);
  const scale = (amount) => Math.log(amount + 0.5);
  const isFar = (amount, nearest, furthest) => Math.abs(scale(amount) - scale(nearest)) > Math.max(Math.log(3), 0.75 * Math.abs(scale(nearest) - scale(furthest))) && Math.abs(amount - nearest) > 4 * Math.abs(nearest - furthest) / sorted.length;
  const [lowest = 0, low = 0] = sorted;
  const [high = 0, highest = 0] = sorted.slice(-2);
  if (sorted.length < 4) return [];
  const odd = [isFar(lowest, low, highest) && lowest, isFar(highest, high, lowest) && highest];
  return [...amounts.keys()].filter((index) => odd.includes(amounts[index] ?? NaN));
}
function namingOthers({ rows, about }, texts) {
  if (about !== "value") return [];
  const members = [...new Set(rows.map((row) => row.member))];
  const holders = countBy(
    members.flatMap((member) => member.own.words),
    (word) => word
  );
  const isTelling2 = (word) => word.length >= 3 && (holders.get(word) ?? Infinity) <= Math.max(1, members.length / 4);
  const lower = texts.map((text2) => text2.toLowerCase());
  const without2 = [...rows.keys()].filter((index) => {
    const words = rows[index]?.member.own.words.filter(isTelling2) ?? [];
    return words.length > 0 && !words.some((word) => lower[index]?.includes(word));
  });
  if (without2.length * 4 > rows.length) return [];
  const others2 = [...holders.keys()].filter((word) => word.length >= 4 && isTelling2(word)).slice(0, 500);
  const isTemplate = (word) => lower.slice(0, 20).filter((text2) => text2.includes(word)).length > 10;
  return without2.filter(
    (index) => [
      ...wordsOf(texts[index] ?? "").filter(isTelling2),
      ...others2.filter((word) => lower[index]?.includes(word))
    ].some((word) => !isTemplate(word))
  );
}

// src/stack/sources.ts
var MOST_SOURCES = 150;
var MOST_GROUPS = 12;
function sourcesAround(row, { key, path, side, about }) {
  const sources = [];
  if (row.line && side) {
    const other = side === "after" ? "before" : "after";
    const name = side === "after" ? "its old value" : "its new value";
    sources.push({ id: name, name, isSettled: true, valueIn: ({ line }) => known(line?.[other]) });
  }
  const groups2 = [row.instance?.key ?? ""];
  for (const other of row.member.instances.keys())
    if (groups2.length <= MOST_GROUPS && other !== key) groups2.push(other);
  for (const group of groups2) {
    const instanceIn = ({ instance: instance2, member }) => instance2?.key === group ? instance2 : member.instances.get(group)?.[0];
    const instance = instanceIn(row);
    const add = (at, kind, isSettled, read) => {
      if (group === key && (at === path || about === "fact" && path === void 0)) return;
      const valueIn = (other) => {
        const found = instanceIn(other);
        return found && known(read(found));
      };
      sources.push({
        id: `${group} ${at} ${kind}`,
        name: group === key ? at : `${group}.${at}`,
        isSettled,
        valueIn
      });
    };
    for (const { path: at, label } of instance?.lines.slice(0, MOST_SOURCES / 3) ?? []) {
      for (const which of ["after", "before"])
        add(
          at,
          `${label ?? ""} ${which}`,
          which === "before" && side === "after",
          (found) => lineAt(found, at, label)?.[which]
        );
    }
    for (const at of instance?.change.context.keys() ?? []) {
      if (sources.length < MOST_SOURCES) add(at, "unchanged", true, (found) => found.change.context.get(at));
    }
    if (sources.length >= MOST_SOURCES) break;
  }
  return sources;
}
function lineAt({ lines }, path, label) {
  for (let index = 0; index < Math.min(lines.length, MOST_SOURCES); index++)
    if (lines[index]?.path === path && lines[index]?.label === label) return lines[index];
  return void 0;
}
function known(printed) {
  return printed === void 0 || isOpaque(printed) ? void 0 : unquoted(printed);
}

// src/stack/explanations/other-value.ts
var SAMPLE = 24;
var MOST_TRIED = 6;
var WORD_CHARACTER2 = /[\p{L}\p{N}]/u;
var repeats = (answer, source) => {
  for (let at = answer ? source.indexOf(answer) : -1; at >= 0; at = source.indexOf(answer, at + 1)) {
    if (!WORD_CHARACTER2.test(`${source[at - 1] ?? ""}${source[at + answer.length] ?? ""}`)) return "repeats";
  }
  return void 0;
};
function arithmetic(combine) {
  return (answer, source) => {
    const [a, b] = [answer, source].map(quantityOf);
    const result = a && b && a.unit === b.unit ? combine(a.amount, b.amount) : NaN;
    return Number.isFinite(result) ? result.toPrecision(6) : void 0;
  };
}
var RELATIONS = [
  [repeats, 2, () => void 0],
  [arithmetic((answer, source) => answer / source || NaN), 2, (ratio) => `at ${ratio} times`],
  [
    arithmetic((answer, source) => answer - source),
    3,
    (step) => `at ${Math.abs(step)} ${step < 0 ? "less" : "more"} than`
  ]
];
var otherValue = (question, rival) => {
  if (!rival) return void 0;
  const sample = sampleOf(question);
  const sources = sourcesAround(question.rows[votesOf(question)[0]?.indexes[0] ?? 0], question);
  const fits = question.about === "fact" ? [] : tiesOf(question, sources, sample);
  const oddUnits = (fit2) => exceptionUnits(question, fit2.exceptions);
  fits.sort((a, b) => oddUnits(a) - oddUnits(b) || Number(b.isFirm) - Number(a.isFirm));
  if (rival.isFirm) return fits.find((fit2) => fit2.isFirm && oddUnits(fit2) < oddUnits(rival));
  const fit = fits[0] ?? mappingOf(question, sources, sample, rival);
  if (!fit || fit.isFirm) return fit;
  const flagged2 = new Set(rival.exceptions.map((exception) => exception.index));
  const exceptions = [...rival.exceptions, ...fit.exceptions.filter(({ index }) => !flagged2.has(index))];
  return {
    ...fit,
    ...flagged2.size > 0 && { by: rival.by },
    exceptions,
    isSplit: fit.isSplit && rival.isSplit
  };
};
function sampleOf(question) {
  const votes = votesOf(question).slice(0, SAMPLE / 2);
  return votes.flatMap((vote) => vote.indexes.slice(0, Math.ceil(SAMPLE / votes.length)));
}
function tiesOf(question, sources, sample) {
  const { rows } = question;
  const answers = question.answers.map(unquoted);
  const [top] = votesOf(question);
  const usual = top && top.units > 1 ? unquoted(top.answer) : "";
  const units = unitsAt(question);
  const most = mostExceptions(units, question.peers);
  const fits = [];
  for (const source of sources) {
    for (const [relation, fewestAnswers, inWords] of RELATIONS) {
      const relationAt = (index) => {
        const [answer = "", value] = [answers[index], source.valueIn(rows[index])];
        const isAmbiguous = relation === repeats && value !== void 0 && answer !== usual && repeats(usual, value);
        return value === void 0 || isAmbiguous ? void 0 : relation(answer, value);
      };
      const sampled = sample.map(relationAt);
      const tie = mostCommon(sampled.filter((found) => found !== void 0));
      const held = sample.filter((_, at) => tie !== void 0 && sampled[at] === tie);
      if (held.length * 2 <= sample.length || new Set(held.map((index) => answers[index])).size < fewestAnswers)
        continue;
      const [peers, broken] = [[], []];
      for (const index of rows.keys()) (relationAt(index) === tie ? peers : broken).push(index);
      if (unitsAt(question, broken) > most) continue;
      const checked = broken.filter((index) => source.valueIn(rows[index]) !== void 0);
      const isFirm = source.isSettled && checked.length === broken.length;
      const exceptions = checked.map((index) => ({ index, peers }));
      fits.push({
        by: "other-value",
        source: source.name,
        relation: inWords(Number(tie)),
        cost: 0,
        isFirm,
        isSplit: !isFirm,
        exceptions
      });
      if (fits.length >= MOST_TRIED) return fits;
    }
  }
  return fits;
}
function mappingOf(question, sources, sample, rival) {
  const { rows, answers } = question;
  const candidates = sources.filter((source2) => {
    const values = sample.map((index) => source2.valueIn(rows[index]) ?? "");
    const pairs = new Set(sample.map((index, at) => `${values[at] ?? ""}
${answers[index] ?? ""}`));
    const distinct = new Set(values).size;
    return distinct > 1 && distinct * 2 <= sample.length && pairs.size <= distinct + 2;
  });
  const dimensions = new Map(
    candidates.slice(0, MOST_TRIED).map((source2) => [{ cost: 5, cohortOf: (row) => source2.valueIn(row) ?? "" }, source2])
  );
  const fit = bestPartition(question, [...dimensions.keys()], rival.cost);
  const source = fit?.dimension && dimensions.get(fit.dimension);
  if (!fit?.isFirm || !source) return void 0;
  const exceptions = fit.exceptions.map(({ index, peers }) => ({ index, peers }));
  return {
    by: "other-value",
    source: source.name,
    cost: fit.cost,
    isFirm: false,
    isSplit: !source.isSettled,
    exceptions
  };
}

// src/stack/own-name.ts
var OWN = "\uE000";
var TOKEN = /[\p{L}\p{N}]+/gu;
var JOINER = /^[-_./ ]$/;
var NUMBER = /^\d+$/;
var SHORTEST_INNER_WORD = 3;
var LONGEST_TEXT = 1e3;
var TEMPLATES_TRIED = 4;
var OwnName = class {
  constructor(text2) {
    this.text = text2;
    const words = wordsOf(text2);
    const pieces = words.flatMap((word) => word.match(/\d+|\D+/g) ?? []);
    pieces.forEach(
      (piece, index) => NUMBER.test(piece) && append(this.numberAfter, pieces[index - 1] ?? "", piece)
    );
    this.words = [.../* @__PURE__ */ new Set([...words, ...pieces])].sort((a, b) => b.length - a.length);
  }
  text;
  words;
  /** The number that follows a word in the name, which tells `cell-2` from its neighbour `cell-1`. */
  numberAfter = /* @__PURE__ */ new Map();
  /** Whether the text is nothing but own words. A name that is too long for its place may be cut short. */
  covers(text2, mayBeCut = false) {
    const tokens = text2.toLowerCase().split(/[-_./ ]/);
    return tokens.every(
      (token, index) => this.spells(token, tokens[index - 1] ?? "", mayBeCut && index === tokens.length - 1 && text2.length > 8)
    );
  }
  /** The text with each run of own words replaced. `inWords` also looks inside words, as in `stbillingprod`. */
  template(text2, inWords) {
    let result = "";
    let copied = 0;
    let previous = "";
    for (const { 0: token, index } of text2.matchAll(TOKEN)) {
      const lower = token.toLowerCase();
      const gap = text2.slice(copied, index);
      const continues = result.endsWith(OWN) && JOINER.test(gap);
      const isOwn = this.spells(lower, continues ? previous : "", false);
      const form = isOwn ? OWN : inWords ? this.withinWord(token, lower) : token;
      result += continues && form.startsWith(OWN) ? form.slice(1) : gap + form;
      copied = index + token.length;
      previous = lower;
    }
    return result + text2.slice(copied);
  }
  fits(text2, template) {
    const [first = "", ...literals] = template.split(OWN);
    let budget = 100;
    const rest = (at, step) => {
      const literal2 = literals[step];
      if (literal2 === void 0) return at === text2.length;
      if (step === literals.length - 1)
        return text2.endsWith(literal2) && this.covers(text2.slice(at, text2.length - literal2.length), true);
      for (let end = text2.indexOf(literal2, at + 1); end >= 0 && budget-- > 0; end = text2.indexOf(literal2, end + 1))
        if (this.covers(text2.slice(at, end), true) && rest(end + literal2.length, step + 1)) return true;
      return false;
    };
    return text2.startsWith(first) && rest(first.length, 0);
  }
  spells(token, previous, mayBeCut) {
    if (token === "" || token.length > 80) return false;
    if (NUMBER.test(token))
      return this.words.includes(token) && (this.numberAfter.get(previous || " ")?.includes(token) ?? true);
    const word = this.words.find((candidate) => token.startsWith(candidate));
    if (word === void 0)
      return mayBeCut && this.words.some((candidate) => candidate.startsWith(token) && !/\d/.test(candidate));
    return word === token || this.spells(token.slice(word.length), word, mayBeCut);
  }
  withinWord(token, lower) {
    if (lower.length !== token.length) return token;
    let result = "";
    for (let at = 0; at < token.length; ) {
      const shortest = result.endsWith(OWN) ? 1 : SHORTEST_INNER_WORD;
      const word = this.words.find(
        (candidate) => candidate.length >= shortest && lower.startsWith(candidate, at)
      );
      if (!word) result += token[at] ?? "";
      else if (!result.endsWith(OWN)) result += OWN;
      at += word?.length ?? 1;
    }
    return result;
  }
};
function generalised(texts, owns) {
  const support = /* @__PURE__ */ new Map();
  const back = (form, text2) => {
    const entry = support.get(form) ?? { count: 0, first: text2, varies: false };
    support.set(form, entry);
    entry.count++;
    entry.varies ||= text2 !== entry.first;
  };
  if (texts.every((text2) => text2 === texts[0])) return [...texts];
  const forms = texts.map((text2, index) => {
    const own = owns[index];
    const lower = text2.toLowerCase();
    const isThere = own && text2.length <= LONGEST_TEXT && own.words.some((word) => lower.includes(word));
    const candidates = [
      ...new Set(isThere ? [text2, own.template(text2, false), own.template(text2, true)] : [text2])
    ];
    for (const form of candidates) back(form, text2);
    return candidates;
  });
  const leading = [...support].filter(([, { varies }]) => varies).sort(([, a], [, b]) => b.count - a.count);
  for (const [template] of leading.slice(0, TEMPLATES_TRIED)) {
    texts.forEach((text2, index) => {
      if (forms[index]?.includes(template) || !owns[index]?.fits(text2, template)) return;
      forms[index]?.push(template);
      back(template, text2);
    });
  }
  const weight = (form) => {
    const { count = 0, varies = false } = support.get(form) ?? {};
    return form.includes(OWN) ? varies ? count + 0.5 : 0 : count;
  };
  return forms.map((candidates) => maxBy(candidates, weight) ?? "");
}
function readable(template) {
  return template.replaceAll(OWN, "<unit>");
}

// src/stack/explanations/own-name.ts
var ownName = (question, rival) => {
  if (question.about === "fact") return void 0;
  const answers = generalised(
    question.answers,
    question.rows.map((row) => (row.instance ?? row.member).own)
  );
  if (answers.every((answer, index) => answer === question.answers[index])) return void 0;
  const fit = cheapest({ ...question, answers }, [constant, tiers, free, cohort]);
  if (fit.by === "free")
    return rival?.by === "free" && fit.isSplit ? { ...fit, exceptions: rival.exceptions } : void 0;
  return { ...fit, by: fit.by === "constant" ? "own-name" : fit.by, cost: fit.cost + 1 };
};

// src/stack/explain.ts
var EXPLANATIONS = [constant, tiers, free, ownName, cohort, otherValue];
var EVIDENT = [constant, ownName];
function explain(question) {
  if (question.answers.every((answer) => answer === question.answers[0]))
    return { by: "constant", cost: 0, exceptions: [], isFirm: true };
  if (unitsAt(question) >= question.peers.loneMin) return cheapest(question, EXPLANATIONS);
  const fit = cheapest(question, EVIDENT);
  return fit.by === "constant" || fit.by === "own-name" ? fit : { by: "free", cost: 0, exceptions: [], isFirm: false, isSplit: true };
}

// src/stack/edits.ts
var TOKEN2 = /[\w.-]+|[<>!=*]+/g;
var FEWEST_TOKENS = 4;
var LONGEST_VALUE = 2e3;
function oddEdits(question) {
  const tokensOf2 = (text2 = "") => text2.length > LONGEST_VALUE ? [] : text2.match(TOKEN2) ?? [];
  const news = [];
  const added = [];
  for (const { line } of question.rows) {
    const [old, next] = [new Set(tokensOf2(line?.before)), tokensOf2(line?.after)];
    const fresh = next.filter((token) => !old.has(token));
    if (next.length < FEWEST_TOKENS || fresh.length * 2 > next.length) return [];
    news.push(next);
    added.push(fresh);
  }
  const fit = explain({ ...question, about: "fact", answers: added.map((tokens) => tokens.join(" ")) });
  if (!fit.isFirm) return [];
  return fit.exceptions.flatMap((exception) => {
    const { member, instance = member } = question.rows[exception.index];
    const isUsual = (token) => exception.peers.filter((peer) => news[peer]?.includes(token)).length * 4 > exception.peers.length * 3;
    const own = (added[exception.index] ?? []).filter(
      (token) => !isUsual(token) && instance.own.template(token, true) === token
    );
    const isAloneInIt = own.length > 0 && unitsAt(question, exception.peers) >= question.peers.loneMin;
    return isAloneInIt ? [{ ...exception, fit, inserted: own.join(" ") }] : [];
  });
}

// src/stack/member.ts
function namesOf(rows) {
  return [...new Set(Array.from(rows, (row) => row.member.name))].sort();
}
function unitCount(rows) {
  const members = /* @__PURE__ */ new Set();
  for (const row of rows) members.add(row.member);
  return members.size;
}

// src/stack/group-lines.ts
function sameLines(rows) {
  if (rows.length === 1) return [rows];
  return [
    ...groupBy(
      rows,
      ({ line }) => [line.path, line.inText ? "" : line.label, line.before, line.after].join("\n")
    ).values()
  ];
}
function groupLine(rows, outlier, show) {
  const [{ line, instance }] = rows;
  const isOne = rows.length === 1;
  const action = isOne ? instance.change.action : mostCommon(rows.map((row) => row.instance.change.action)) ?? "update";
  const forces = rows.some((row) => forcesReplacement(row.instance.change, row.line.path));
  return {
    ...show(line, instance.change),
    action,
    units: isOne ? [instance.member.name] : namesOf(rows),
    outlier,
    ...forces && { forcesReplacement: true }
  };
}
function verbatimLines(rows, outlier, show) {
  return sameLines(rows).map((same2) => groupLine(same2, outlier, show));
}

// src/stack/parts.ts
var SPLITS = [
  /(?:[\p{L}\p{N}_-]|(?<=\d)\.(?=\d))+|\*/gu,
  /(?<![\d.])v?\d+\.\d+(?:\.\d+)?(?![\d.])|[\p{L}\p{N}]+/gu
];
var INDIVISIBLE = /^(?:[\da-f]{8}-[\da-f-]{27}|\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?|[\w+/-]{20,}={1,2})$/i;
var ONE_WORD = /^"?[a-z\d]*"?$/i;
var LONGEST_VALUE2 = 2e3;
var MOST_PARTS = 60;
var FEWEST_FOR_SHORT_PARTS = 8;
function explainValue(question, depth = 0) {
  const whole = explain(question);
  const exceptions = whole.exceptions.map((exception) => ({ ...exception, fit: whole }));
  const split = SPLITS[depth];
  const isOpen = !whole.isFirm || exceptions.length > 0 && !question.answers.every((answer) => ONE_WORD.test(answer));
  if (!split || !isOpen || unitsAt(question) < question.peers.loneMin) return { whole, parts: [], exceptions };
  const tokens = question.rows.map(
    (row, index) => tokensOf(unquoted(question.answers[index] ?? ""), split, (row.instance ?? row.member).own)
  );
  if (tokens.every((row) => row.length <= 1)) {
    const isBare = depth === 0 && !tokens.every((row) => row.length === 0);
    const inner = isBare ? explainValue({ ...question, about: "part", answers: tokens.map((row) => row[0] ?? "") }, 1) : void 0;
    return inner ? merged(
      question,
      whole,
      exceptions,
      inner.parts,
      inner.exceptions.filter(({ part }) => part)
    ) : { whole, parts: [], exceptions };
  }
  const parts = [];
  const found = [];
  const shapes = [...groupBy(tokens.keys(), (index) => tokens[index]?.length ?? 0)];
  const usualShape = maxBy(shapes, ([, indexes]) => indexes.length);
  let isRigid = true;
  for (const shape of shapes) {
    const [length, indexes] = shape;
    if (unitsAt(question, indexes) < question.peers.loneMin) continue;
    for (let position = 0; position < length; position++) {
      const answers = indexes.map((index) => tokens[index]?.[position] ?? "");
      if (answers.every((answer) => answer === answers[0])) continue;
      const inner = explainValue({ ...subset(question, indexes, answers), about: "part" }, depth + 1);
      parts.push(inner.whole, ...inner.parts);
      if (shape === usualShape && !inner.whole.isFirm && answers.filter((answer) => !/\d/.test(answer)).length * 2 > answers.length)
        isRigid = false;
      for (const { index, peers, part, ...rest } of inner.exceptions) {
        const own = { own: answers[index] ?? "", peers: peers.slice(0, 50).map((peer) => answers[peer] ?? "") };
        found.push({
          ...rest,
          part: part ?? own,
          index: indexes[index] ?? 0,
          peers: peers.map((peer) => indexes[peer] ?? 0)
        });
      }
    }
  }
  if (isRigid && shapes.length > 1) found.push(...shapeBreaks2(question, tokens));
  return merged(question, whole, exceptions, parts, found);
}
function merged(question, whole, ofWhole, parts, ofParts) {
  const inParts = new Map(ofParts.map((exception) => [exception.index, exception]));
  const isVouchedFor = parts.some((fit) => fit.by === "other-value" && fit.isFirm) && parts.every((fit) => fit.isFirm);
  const exceptions = ofWhole.filter(({ index }) => !isVouchedFor || inParts.has(index));
  if (whole.isFirm) return { whole, parts, exceptions };
  const flagged2 = new Set(exceptions.map((exception) => exception.index));
  const areAllOwn = new Set(question.answers).size * 2 > unitsAt(question);
  for (const exception of inParts.values()) {
    const at = exceptions.findIndex(({ index }) => index === exception.index);
    if (!isTelling(exception, question, areAllOwn)) continue;
    if (!flagged2.has(exception.index)) exceptions.push(exception);
    else if (exception.part) exceptions[at] = exception;
  }
  return { whole, parts, exceptions };
}
function isTelling({ fit, part, peers }, question, areAllOwn) {
  if (fit.by === "own-name" || fit.by === "cohort" || fit.by === "other-value") return true;
  if (!areAllOwn) return false;
  const isShort = !part || part.peers.every((text2) => text2.length <= 5);
  return !isShort || unitsAt(question, peers) + 1 >= FEWEST_FOR_SHORT_PARTS && fit.exceptions.length * 7 <= peers.length;
}
function shapeBreaks2(question, tokens) {
  const shapes = { ...question, about: "fact", answers: tokens.map((row) => `${row.length} parts`) };
  const fit = explain(shapes);
  if (!fit.isFirm || exceptionUnits(shapes, fit.exceptions) === 0) return [];
  const counts = countBy(
    question.answers.flatMap((answer) => [...new Set(wordsOf(answer))]),
    (word) => word
  );
  const ownedByMost = countBy(
    question.rows.flatMap((row) => row.member.own.words),
    (word) => word
  );
  const collides = ({ words }) => words.some(
    (word) => (counts.get(word) ?? 0) * 2 > tokens.length && (ownedByMost.get(word) ?? 0) * 4 < (counts.get(word) ?? 0) * 3
  );
  return fit.exceptions.filter(
    ({ index }) => !collides((question.rows[index]?.instance ?? question.rows[index]?.member)?.own)
  ).map((exception) => ({ ...exception, fit: { ...fit, by: "free" } }));
}
function tokensOf(text2, split, own) {
  if (text2.length > LONGEST_VALUE2 || INDIVISIBLE.test(text2)) return [];
  const tokens = [];
  let run = -1;
  let end = 0;
  for (const { 0: token, index } of text2.matchAll(split)) {
    const continues = run >= 0 && index === end + 1 && own.covers(text2.slice(run, index + token.length));
    end = index + token.length;
    if (continues) tokens[tokens.length - 1] = text2.slice(run, end);
    else {
      tokens.push(token);
      run = /\p{L}/u.test(token) && own.covers(token) ? index : -1;
    }
  }
  return tokens.length > MOST_PARTS ? [] : tokens;
}

// src/stack/pattern.ts
var LONGEST_CHOICE = 48;
var MOST_SAMPLED = 400;
var SEPARATOR = /([:/])/;
var MOST_PARTS2 = 40;
function shownValue({ line, instance }, side, show) {
  return show(line, instance.change)[side];
}
function patternOf(rows, side, show) {
  const step = Math.ceil(rows.length / MOST_SAMPLED);
  const first = rows[0]?.line[side];
  const differing = rows.find((row) => row.line[side] !== first);
  const sample = [...rows.filter((_, index) => index % step === 0), ...differing ? [differing] : []];
  const values = sample.map((row) => shownValue(row, side, show));
  if (values.every((value) => value === values[0])) return values[0];
  const forms = unique(
    generalised(
      values.map((value) => value ?? "null"),
      sample.map((row) => row.instance.own)
    ).map(readable)
  );
  const choice = forms.sort((a, b) => a.length - b.length || compareText(a, b)).join(" | ");
  if (forms.length === 1 || forms.length <= 4 && choice.length <= LONGEST_CHOICE) return choice;
  const split = forms.map((form) => form.split(SEPARATOR));
  const [parts = []] = split;
  if (parts.length > MOST_PARTS2 || split.some((other) => other.length !== parts.length))
    return sharedPart(forms);
  return parts.map((_, at) => sharedPart(unique(split.map((other) => other[at] ?? "")))).join("").replace(/…+/g, "\u2026");
}
function sharedPart(texts) {
  const { start, end } = sharedEnds(texts);
  const [first = ""] = texts;
  return texts.length === 1 ? first : `${first.slice(0, start)}\u2026${first.slice(first.length - end)}`;
}

// src/stack/cohorts.ts
var THE_REST = "";
var DEEPEST = 5;
var MOST_WORDS = 24;
var MOST_CROSSED = 5;
function dimensionsOf(members) {
  const names = members.map((member) => member.name.split(/[/:]/).map(wordsOf));
  const seen = /* @__PURE__ */ new Set();
  const useful = (candidates) => {
    const kept = [];
    for (const labels of candidates) {
      const signature = signatureOf(labels);
      if (signature !== void 0 && !seen.has(signature)) kept.push(labels);
      if (signature !== void 0) seen.add(signature);
    }
    return kept;
  };
  const holders = holdersByWord(names);
  const byPlace2 = useful([
    ...bySegment(names),
    ...byExclusiveWords(holders, names.length),
    ...byWordPlace(names)
  ]);
  const byWord = useful(
    holders.filter(([, indexes]) => indexes.length >= 3).slice(0, MOST_WORDS).map((holder) => labelled([holder], names.length))
  );
  const coarsest = byPlace2.toSorted((a, b) => new Set(a).size - new Set(b).size).slice(0, MOST_CROSSED);
  const crossed = useful(
    coarsest.flatMap(
      (a, at) => coarsest.slice(at + 1).map((b) => a.map((label, index) => [label, b[index]].filter(Boolean).join(" + ")))
    )
  );
  const indexOf = new Map(members.map((member, index) => [member, index]));
  const priced = (all, base) => all.map((labels, rank) => ({
    cost: base + Math.log2(rank + 1),
    cohortOf: (row) => labels[indexOf.get(row.member) ?? -1] ?? THE_REST
  }));
  return [...priced(byPlace2, 1), ...priced(byWord, 4), ...priced(crossed, 6)];
}
function* bySegment(names) {
  const deepest = names.reduce((most, segments) => Math.max(most, segments.length), 0);
  for (let depth = 0; depth < Math.min(deepest, DEEPEST); depth++) {
    for (const at of [depth, -depth - 1]) yield names.map((segments) => segments.at(at)?.join("-") ?? THE_REST);
  }
}
function* byWordPlace(names) {
  const slices = [
    [0, 1],
    [-1],
    [1, 2],
    [-2, -1],
    [1],
    [0, -1],
    [2],
    [0, -2],
    [-3],
    [0, -3],
    [0, 2],
    [0, 3],
    [1, -1],
    [1, 4],
    [2, 3],
    [-4, -1],
    [-4, -3]
  ];
  for (const at of [-1, 0, 1, -2]) {
    const longest = names.reduce((most, segments) => Math.max(most, segments.at(at)?.length ?? 0), 0);
    if (longest < 2) continue;
    for (const [from, to] of slices.filter(([start = 0]) => Math.abs(start) < longest))
      yield names.map((segments) => segments.at(at)?.slice(from, to).join("-") ?? THE_REST);
  }
}
function* byExclusiveWords(holders, units) {
  for (const seed of holders.slice(0, MOST_CROSSED)) {
    const taken = new Set(seed[1]);
    const chosen = [seed];
    for (const holder of holders) {
      if (holder[1].some((index) => taken.has(index))) continue;
      chosen.push(holder);
      for (const index of holder[1]) taken.add(index);
    }
    if (taken.size >= units * 0.8) yield labelled(chosen, units);
  }
}
function holdersByWord(names) {
  const holders = /* @__PURE__ */ new Map();
  names.forEach((segments, index) => {
    const words = segments.flatMap((segment) => [
      segment.join("-"),
      ...segment.filter((word) => !/^\d{1,2}$/.test(word))
    ]);
    for (const word of new Set(words)) append(holders, word, index);
  });
  return [...holders].filter(([, indexes]) => indexes.length > 1 && indexes.length < names.length).sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b.length - a.length || compareText(a, b));
}
function labelled(holders, units) {
  const labels = new Array(units).fill(THE_REST);
  for (const [word, indexes] of holders) for (const index of indexes) labels[index] = word;
  return labels;
}
function signatureOf(labels) {
  const sizes = countBy(labels, (label) => label);
  const inCohorts = [...sizes.values()].filter((size) => size > 1);
  if (inCohorts.length < 2 || sum(inCohorts, (size) => size) * 2 < labels.length) return void 0;
  const numbers = new Map([...sizes.keys()].map((label, number2) => [label, number2]));
  return labels.map((label) => numbers.get(label)).join();
}

// src/stack/value-words.ts
var LONGEST_VALUE3 = 56;
var MOST_SIDES = 4;
function lineInWords(line, isElement) {
  const name = code(attributeName(line));
  const value = code(shortened(line.after ?? line.before ?? "", LONGEST_VALUE3));
  if (isElement || line.inText)
    return line.after === void 0 ? ["remove", say`${value} from ${name}`] : ["add", say`${value} to ${name}`];
  if (/^"?…"?$/.test(line.after ?? "")) return ["change", [name]];
  if (line.after === UNKNOWN) return ["change", say`${name} to a value not known yet`];
  return line.after === void 0 ? ["remove", [name]] : ["set", say`${name} to ${value}`];
}
function oddValueInWords(row, peers, exception, side, show) {
  const { fit, part, cohort: cohort2 } = exception;
  const shown = show(row.line, row.instance.change);
  const name = code(attributeName(shown));
  const isFree = fit.by === "free" || part !== void 0;
  const [own = "", theirs = ""] = contrasted(
    [shown[side] ?? "null", (isFree ? peers.sample : peers.pattern) ?? "null"],
    LONGEST_VALUE3
  );
  const who = others(peers.count, fit.dimension === BY_INSTANCE_KEY ? void 0 : cohort2);
  const verb = (word) => agreeing(peers.count, word);
  const isShown2 = shown[side] === row.line[side];
  const source = fit.source && [fit.source.startsWith("its ") ? fit.source : code(fit.source)];
  const inStep = source && say`${who} ${verb("keep")} it ${isShown2 && fit.relation || "in step with"} ${source}`;
  if (exception.inserted && isShown2)
    return [
      say`writes ${code(shortened(exception.inserted, LONGEST_VALUE3))} into ${name}`,
      say`${who} ${verb("do not")}`
    ];
  const isPartClearer = part && (part.own.length > 3 || (shown[side]?.length ?? 0) > LONGEST_VALUE3);
  if (isPartClearer && isShown2) {
    const choices = sortedUnique(part.peers);
    const usual2 = fit.by === "own-name" ? say`their own name` : fit.by === "free" || choices.length > MOST_SIDES ? say`the likes of ${code(choices[0] ?? "")}` : joined(choices.map(code), " or ");
    return [
      say`has ${code(shortened(part.own, LONGEST_VALUE3))} in ${side === "after" ? "" : "the old "}${name}`,
      inStep || say`${who} ${verb("have")} ${usual2} there`
    ];
  }
  const usual = own === theirs ? say`another value` : say`${isFree ? "the likes of " : ""}${code(theirs)}`;
  if (side === "before")
    return [say`changes ${name} from ${code(own)}`, inStep || say`${who} ${verb("start")} from ${usual}`];
  if (shown.after === void 0)
    return [
      say`only removes ${code(shortened(shown.before ?? "", LONGEST_VALUE3))} from ${name}`,
      say`${who} ${verb("put")} ${usual} in its place`
    ];
  const does = shown.inText ? say`has ${code(own)} in ${name}` : say`sets ${name} to ${code(own)}`;
  return [does, inStep || say`${who} ${verb(shown.inText ? "have" : "set")} ${usual}`];
}
function explanationOf({ whole, parts }, rows, side, show) {
  const sides = whole.dimension && cohortSides(rows, whole.dimension, side, show);
  const words = (fit) => {
    if (fit.dimension) return fit.dimension === BY_INSTANCE_KEY ? "by instance key" : "by cohort";
    if (fit.by === "other-value") return `follows ${fit.source ?? ""}`;
    return {
      constant: void 0,
      "own-name": "own name",
      cohort: "by cohort",
      tiers: "a few tiers",
      free: "each its own"
    }[fit.by];
  };
  const namesOfSide = (cohorts) => [...cohorts.slice(0, 3).map((cohort2) => cohort2 || "the rest"), ...cohorts.length > 3 ? ["\u2026"] : []].join(
    ", "
  );
  if (sides?.every(({ value }) => !value.includes("\u2026")))
    return `${words(whole) ?? ""}: ${sides.map(({ cohorts, value }) => `${namesOfSide(cohorts)} ${value}`).join("; ")}`;
  if (whole.by !== "free" || parts.every((fit) => fit.by === "free" || fit.by === "constant"))
    return words(whole);
  return `in parts: ${unique(parts.flatMap((fit) => words(fit) ?? [])).join(", ")}`;
}
function cohortSides(rows, dimension, side, show) {
  const cohorts = [...groupBy(rows, (row) => dimension.cohortOf(row))].sort(([a], [b]) => a < b ? -1 : 1);
  const byValue = /* @__PURE__ */ new Map();
  for (const [cohort2, own] of cohorts) {
    const value = patternOf(own, side, show) ?? "null";
    byValue.set(value, [...byValue.get(value)?.slice(0, 50) ?? [], cohort2]);
    if (byValue.size > MOST_SIDES) return void 0;
  }
  const values = contrasted([...byValue.keys()], 40);
  return [...byValue.values()].map((names, index) => ({ cohorts: names, value: values[index] ?? "" }));
}
function cohortsInWords(sides) {
  const who = (cohorts) => listed(cohorts, 2, (cohort2) => cohort2 === THE_REST ? "the rest" : code(cohort2));
  return joined(
    sides.map(({ cohorts, value }) => say`${code(value)} in ${who(cohorts)}`),
    ", "
  );
}
function splitInWords(rows, show) {
  const sides = [...groupBy(rows, (row) => row.line.after).values()].sort((a, b) => b.length - a.length);
  const shown = sides.slice(0, MOST_SIDES);
  const values = contrasted(
    shown.map((side) => shownValue(side[0], "after", show) ?? "null"),
    40
  );
  const told = shown.map((side, index) => say`${code(values[index] ?? "")} in ${listed(namesOf(side), 2)}`);
  return joined(
    sides.length > shown.length ? [...told, say`${sides.length - shown.length} more values`] : told,
    "; "
  );
}

// src/stack/compare-values.ts
var FEW_COHORTS = 5;
var SMALL_COHORT = 4;
var LOOKS_LIKE_ID = /\d{6}|[\da-f]{8}|\d+\.\d+\.\d+\.\d+/i;
function attributeDeviation({ key, show }, row, words) {
  const { change } = row.instance;
  const shown = show(row.line, change);
  const subject = {
    unit: row.member.name,
    address: change.address,
    action: change.action,
    attribute: attributeName(shown),
    value: shown.after ?? shown.before
  };
  const last = words.does.at(-1);
  const endsInAttribute = typeof last === "object" && "code" in last && last.code === subject.attribute;
  const does = say`${words.does} ${endsInAttribute ? "of" : "in"} ${code(key)}`;
  return { kind: "attribute", key, subject, does, peersDo: words.peersDo };
}
function compareValues(scope, slot) {
  const byVisibility = groupBy(slot.rows, ({ line }) => {
    if (line.after === UNKNOWN || line.after === SENSITIVE) return line.after;
    return isOpaque(line.after ?? "") || isOpaque(line.before ?? "") ? "masked" : "clear";
  });
  const outcomes = [...byVisibility].map(([visibility, rows]) => {
    const outcome = visibility === "clear" || visibility === "masked" ? compareVisible(scope, { ...slot, rows }) : unseen(scope, { ...slot, rows });
    if (visibility !== "clear" && unitCount(slot.rows) > 1)
      for (const line of outcome.lines) line.explanation = NOT_COMPARABLE;
    return outcome;
  });
  const veiled = [SENSITIVE, "masked"].flatMap((visibility) => byVisibility.get(visibility) ?? []);
  const notes = veiled.length && byVisibility.has("clear") && unitCount(veiled) < unitCount(slot.rows) ? [hiddenNote(scope, slot, veiled)] : [];
  return {
    deviations: outcomes.flatMap((outcome) => outcome.deviations),
    differences: [...outcomes.flatMap((outcome) => outcome.differences), ...notes],
    lines: outcomes.flatMap((outcome) => outcome.lines)
  };
}
function nameOf({ path, label }) {
  return attributeName({ path, label });
}
function hiddenNote({ key }, slot, rows) {
  return difference(
    "not-comparable",
    key,
    say`${code(slot.path)} of ${code(key)} is masked or sensitive in ${listed(namesOf(rows))}, so it could not be compared there`
  );
}
function unseen(scope, slot) {
  return { deviations: [], differences: [], lines: [patternLine(scope, slot, slot.rows)] };
}
function patternLine({ show }, { path, label }, rows) {
  return {
    ...groupLine(rows, false, show),
    path,
    label,
    before: patternOf(rows, "before", show),
    after: patternOf(rows, "after", show)
  };
}
function compareVisible(scope, slot) {
  const { peers, key, show } = scope;
  const { rows } = slot;
  const distinct = sameLines(rows);
  const units = unitCount(rows);
  if (distinct.every((same2) => unitCount(same2) === units))
    return { deviations: [], differences: [], lines: distinct.map((same2) => groupLine(same2, false, show)) };
  const questionOn = (side) => ({
    peers,
    key,
    path: slot.path,
    side,
    rows,
    about: "value",
    answers: rows.map((row) => row.line[side] ?? "null")
  });
  const fits = { after: explainValue(questionOn("after")), before: explainValue(questionOn("before")) };
  const isAccountedFor = fits.after.whole.isFirm && fits.after.whole.by !== "cohort";
  const exceptions = {
    // Units that start from elsewhere and end alike are odd only when they are rare indeed.
    before: unitCount(fits.before.exceptions.map(({ index }) => rows[index])) > Math.max(2, units / 6) ? [] : fits.before.exceptions,
    after: [...isAccountedFor ? [] : oddEdits(questionOn("after")), ...fits.after.exceptions]
  };
  const deviations = /* @__PURE__ */ new Map();
  for (const side of ["before", "after"]) {
    const describe = remembered((indexes) => {
      const theirs = indexes.map((index) => rows[index]);
      return {
        count: unitCount(theirs),
        pattern: patternOf(theirs, side, show),
        sample: theirs[0] && shownValue(theirs[0], side, show)
      };
    });
    for (const exception of exceptions[side]) {
      const row = rows[exception.index];
      const [does, peersDo] = oddValueInWords(row, describe(exception.peers), exception, side, show);
      deviations.set(row, attributeDeviation(scope, row, { does, peersDo }));
    }
  }
  const usual = rows.filter((row) => !deviations.has(row));
  const isTooFew = units < peers.loneMin && (fits.after.whole.isSplit ?? fits.before.whole.isSplit);
  const isSplit = fits.after.whole.isSplit && !fits.after.whole.dimension && fits.after.parts.every((fit) => !fit.isFirm || fit.by === "constant");
  const lines = isTooFew || isSplit || sameLines(usual).length <= 1 ? verbatimLines(usual, false, show) : [explainedLine(scope, slot, usual, fits)];
  const name = say`${code(nameOf(slot))} of ${code(key)}`;
  const differences2 = isTooFew ? [difference("too-few", key, say`${name} differs among ${counted(units, "unit")}, too few to judge`)] : isSplit ? [difference("split", key, say`${name} is ${splitInWords(usual, show)}`)] : cohortNotes(scope, slot, usual, fits.after);
  return {
    deviations: [...deviations.values()],
    differences: differences2,
    lines: [...lines, ...verbatimLines([...deviations.keys()], true, show)]
  };
}
function explainedLine(scope, slot, rows, fits) {
  const [after, before] = ["after", "before"].map(
    (side) => rows.some((row) => row.line[side] !== rows[0]?.line[side]) ? explanationOf(fits[side], rows, side, scope.show) : void 0
  );
  const isAdded = rows.every((row) => row.line.after === void 0);
  return {
    ...patternLine(scope, slot, rows),
    explanation: after ?? (before && `${isAdded ? "" : "old value: "}${before}`) ?? "own name"
  };
}
function cohortNotes({ key, show }, slot, rows, { whole, parts }) {
  const dimension = [whole, ...whole.isFirm ? [] : parts].map((fit) => fit.dimension).find((found) => found && found !== BY_INSTANCE_KEY);
  if (!dimension) return [];
  const cohorts = sortedUnique(rows.map((row) => dimension.cohortOf(row)));
  const attribute = nameOf(slot);
  const sides = cohortSides(rows, dimension, "after", show);
  const values = sides && sides.length > 1 ? sides.map(({ value }) => value) : whole.dimension ? rows.map(({ line }) => line.after ?? "") : [];
  const isEachItsOwn = cohorts.length > FEW_COHORTS && unitCount(rows) <= cohorts.length * SMALL_COHORT;
  const isId = isEachItsOwn || values.every((value) => LOOKS_LIKE_ID.test(value));
  const told = sides && sides.length > 1 && !isId ? cohortsInWords(sides) : void 0;
  const detail = say`${code(attribute)} of ${code(key)} ${told ? say`is ${told}` : say`differs among ${listed(cohorts.filter(Boolean))}`}`;
  return [difference("cohort", key, detail, { cohorts, ...isId && { identifier: attribute } })];
}

// src/stack/slots.ts
function rowsOf(instances) {
  return instances.flatMap(
    (instance) => instance.lines.map((line) => ({ member: instance.member, instance, line }))
  );
}
function slotsOf(instances, show) {
  const rows = rowsOf(instances);
  const paths = sharedForms(rows, (row) => row.line.path, instances.length);
  const slots = [...groupBy(rows, paths)].flatMap(([path, ofPath]) => byLabel(path, ofPath));
  const isShown2 = ({ line, instance }) => show(line, instance.change).label !== void 0;
  return slots.map(
    (slot) => slot.label === void 0 || slot.rows.every(isShown2) ? slot : { ...slot, label: void 0 }
  );
}
function byLabel(path, rows) {
  if (rows.every((row) => row.line.label === rows[0]?.line.label))
    return [{ path, label: rows[0]?.line.label, rows }];
  const ofInstance = [...groupBy(rows, (row) => row.instance).values()];
  const haveSeveral = ofInstance.filter((own) => new Set(own.map((row) => row.line.label)).size > 1).length;
  const labels = sharedForms(rows, (row) => row.line.label ?? "", ofInstance.length);
  const counts = countBy(rows, labels);
  const isShared = (label) => (counts.get(label) ?? 0) >= Math.max(2, ofInstance.length / 4) || ofInstance.length < 4;
  const isUsed = haveSeveral * 2 > ofInstance.length || rows.every((row) => row.line.inText ?? row.line.path.endsWith("alue"));
  const usedLabel = (row) => isUsed && isShared(labels(row)) ? labels(row) : "";
  return [...groupBy(rows, usedLabel)].map(([label, ofLabel]) => ({
    path,
    label: label || void 0,
    rows: ofLabel
  }));
}
function sharedForms(rows, textOf2, holders) {
  const counts = countBy(rows, textOf2);
  const rare = rows.filter((row) => (counts.get(textOf2(row)) ?? 0) * 2 <= holders);
  if (rare.length === 0) return textOf2;
  const forms = generalised(
    rare.map(textOf2),
    rare.map((row) => row.instance.own)
  );
  const formOf = new Map(rare.map((row, index) => [row, readable(forms[index] ?? "")]));
  return (row) => formOf.get(row) ?? textOf2(row);
}
function holdsLists({ rows }) {
  const counts = [...countBy(rows, (row) => row.instance).values()];
  return counts.filter((count) => count > 1).length > counts.length * 0.3;
}

// src/stack/base-rule.ts
function compareLiterally(members, total, thresholds, show) {
  const { share, loneMin } = thresholds;
  const peers = { ...thresholds, members, dimensions: [] };
  const all = members.flatMap((member) => [...member.instances.values()].flat());
  return Array.from(
    groupBy(all, (instance) => instance.key),
    ([key, instances]) => {
      const count = unitCount(instances);
      const outlier = count < total * share;
      const deviations = (outlier ? instances : []).map(({ member, change }) => ({
        kind: "resource",
        key,
        subject: { unit: member.name, address: change.address, action: change.action },
        does: say`${strong(agreeing(1, verbOf(change.action)))} ${code(key)}`,
        peersDo: noneDo(total - count)
      }));
      const lines = sameLines(rowsOf(instances)).map((rows) => {
        const lineCount = unitCount(rows);
        const isOdd = count > 1 && (lineCount < count * share || lineCount === 1 && count >= loneMin);
        for (const row of isOdd ? rows : []) {
          const [verb, what] = lineInWords(show(row.line, row.instance.change), false);
          deviations.push(
            attributeDeviation({ peers, key, show }, row, {
              does: say`${agreeing(1, verb)} ${what}`,
              peersDo: noneDo(count - lineCount)
            })
          );
        }
        return groupLine(rows, isOdd, show);
      });
      return { key, instances, total, outlier, deviations, differences: [], lines };
    }
  );
}

// src/stack/elements.ts
var IDENTIFIER = /\b[\da-f]{8}-[\da-f-]{27}\b|\b\d+\.\d+\.\d+\.\d+(?:\/\d+)?|\b(?=[a-z]{0,40}\d)[a-z\d]{6,}\b/gi;
var MOST_OPEN = 40;
function sidesOfList(slot) {
  const sideOnly = (dropped, kept) => ({
    ...slot,
    rows: slot.rows.filter((row) => row.line[kept] !== void 0).map((row) => ({ ...row, line: { ...row.line, [dropped]: void 0 } }))
  });
  return [sideOnly("after", "before"), sideOnly("before", "after")].filter((side) => side.rows.length);
}
function elementsOf(slot, mergesAlike) {
  const texts = slot.rows.map(({ line }) => line.after ?? line.before ?? "");
  const forms = generalised(
    texts.map((text2) => text2.length > 2e3 ? text2 : text2.replace(IDENTIFIER, "#")),
    slot.rows.map((row) => row.instance.own)
  );
  const kinds = [...groupBy(slot.rows.keys(), (index) => forms[index] ?? "")];
  kinds.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(a, b));
  const holders = new Set(slot.rows.map((row) => row.instance)).size;
  const elements = [];
  const open = [];
  for (const [form, indexes] of kinds) {
    const rows = indexes.map((index) => slot.rows[index]);
    const words = wordsOf(form.slice(0, 500));
    const candidates = open.filter(
      (element2) => likeness(words, element2.words) >= 0.3 && !rows.some((row) => element2.instances.has(row.instance))
    );
    const element = maxBy(candidates, (candidate) => likeness(words, candidate.words)) ?? {
      words,
      rows: [],
      instances: /* @__PURE__ */ new Set()
    };
    const isNew = element.rows.length === 0;
    for (const row of rows) {
      element.rows.push(row);
      element.instances.add(row.instance);
    }
    if (isNew) elements.push(element);
    if (isNew && mergesAlike && element.instances.size < holders && open.length < MOST_OPEN)
      open.push(element);
  }
  const order = new Map(slot.rows.map((row, index) => [row, index]));
  return elements.map(({ rows }) => ({
    ...slot,
    rows: rows.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0))
  }));
}
function likeness(a, b) {
  if (a.length <= 1 && b.length <= 1) return 0.5;
  return a.filter((word) => b.includes(word)).length / Math.max(a.length, b.length);
}

// src/stack/presence-notes.ts
function presenceNotes(population, holders, presence, key, verb, what) {
  const { fit } = presence;
  if (!fit) return [];
  const { dimension } = fit;
  if (dimension === BY_INSTANCE_KEY || fit.by === "other-value" && !fit.isSplit && key === void 0)
    return [];
  const have = namesOf(holders);
  if (have.length === population.units) return [];
  if (dimension && fit.isFirm) {
    const held = countBy(holders, (row) => dimension.cohortOf(row));
    const sizes = countBy(population.rows, (row) => dimension.cohortOf(row));
    const cohorts = sortedUnique(sizes.keys());
    const isIn = (cohort2) => (held.get(cohort2) ?? 0) * 2 > (sizes.get(cohort2) ?? 0);
    const [inside, outside] = [cohorts.filter(isIn), cohorts.filter((cohort2) => !isIn(cohort2))];
    const isMost = inside.includes(THE_REST) || inside.length > outside.length && !outside.includes(THE_REST);
    const who = isMost ? say`All but ${listed(outside)} ${verb}` : say`Only ${listed(inside)} ${agreeing(inside.length, verb)}`;
    return [difference("cohort", key, say`${who} ${what} (${counted(have.length, "unit")})`, { cohorts })];
  }
  const has = new Set(have);
  const lack = namesOf(population.rows).filter((name) => !has.has(name));
  const detail = say`${listed(have)} ${agreeing(have.length, verb)} ${what}; ${listed(lack)} ${agreeing(lack.length, "do not")}`;
  return [difference(population.units < population.peers.loneMin ? "too-few" : "split", key, detail)];
}

// src/stack/presence.ts
var Population = class {
  constructor(peers, rows) {
    this.peers = peers;
    this.rows = rows;
    this.units = unitCount(rows);
  }
  peers;
  rows;
  units;
  cohortSizes = remembered(
    (dimension) => countBy(this.rows, (row) => dimension.cohortOf(row))
  );
  get mostExceptions() {
    return this.units * this.peers.share <= 1 ? 0 : mostExceptions(this.units, this.peers);
  }
  /** Whether so many units have something of their own that having it is ordinary. */
  isEachItsOwn(holderLists) {
    const rare = holderLists.filter((holders) => unitCount(holders) <= this.mostExceptions);
    return unitCount(rare.flat()) > Math.max(this.mostExceptions, this.units / 3);
  }
  ask(holders, subject) {
    if (holders.length === 0 || holders.length === this.rows.length) return { extra: [], lacking: [] };
    const count = unitCount(holders);
    if (count <= this.mostExceptions && !this.mayBeCohort(holders, count))
      return { extra: holders.map((row) => ({ row, peers: this.units - count })), lacking: [] };
    const has = new Set(holders);
    const question = {
      ...subject,
      peers: this.peers,
      rows: this.rows,
      about: "fact",
      answers: this.rows.map((row) => has.has(row) ? "yes" : "no")
    };
    const fit = explain(question);
    if (fit.exceptions.length && this.mostExceptions === 0)
      return { extra: [], lacking: [], fit: { ...fit, isSplit: true } };
    const peerCount = remembered((peers) => unitsAt(question, peers));
    const odd = fit.exceptions.flatMap(({ index, peers, cohort: cohort2 }) => {
      const row = this.rows[index];
      return row ? { row, peers: peerCount(peers), cohort: fit.dimension === BY_INSTANCE_KEY ? void 0 : cohort2 } : [];
    });
    return {
      extra: odd.filter(({ row }) => has.has(row)),
      lacking: odd.filter(({ row }) => !has.has(row)),
      fit: fit.by === "constant" ? void 0 : fit
    };
  }
  mayBeCohort(holders, count) {
    return count > 1 && [...this.peers.dimensions, BY_INSTANCE_KEY].some(
      (dimension) => [...countBy(holders, (row) => dimension.cohortOf(row))].some(
        ([cohort2, held]) => held > 1 && held * 2 > (this.cohortSizes(dimension).get(cohort2) ?? 0)
      )
    );
  }
};

// src/stack/line-presence.ts
var Instances = class extends Population {
  rowOf = new Map(this.rows.map((row) => [row.instance, row]));
  holders(rows) {
    return unique(rows.map((row) => this.rowOf.get(row.instance)));
  }
};
function populationOf({ peers }, instances) {
  return new Instances(
    peers,
    instances.map((instance) => ({ member: instance.member, instance }))
  );
}
function askPresence({ key }, population, slot, isEachItsOwn) {
  const presence = population.ask(population.holders(slot.rows), { key, path: slot.path });
  return isEachItsOwn && !presence.fit ? { ...presence, extra: [] } : presence;
}
function presenceOutcome(scope, population, slot, presence, isElement, unknown) {
  const { key, show } = scope;
  const extra = new Map(presence.extra.map((odd) => [odd.row.instance, odd]));
  const oddRows = slot.rows.filter((row) => extra.has(row.instance));
  const rest = {
    ...slot,
    rows: oddRows.length ? slot.rows.filter((row) => !extra.has(row.instance)) : slot.rows
  };
  const deviations = oddRows.map((row) => {
    const { peers = 0, cohort: cohort2 } = extra.get(row.instance) ?? {};
    const [verb2, what2] = lineInWords(show(row.line, row.instance.change), isElement);
    return attributeDeviation(scope, row, {
      does: say`${agreeing(1, verb2)} ${what2}`,
      peersDo: noneDo(peers, cohort2)
    });
  });
  const outcome = { deviations, differences: [], lines: verbatimLines(oddRows, true, show) };
  if (!presence.fit && presence.lacking.length === 0) return { outcome, rest };
  const usual = {
    path: slot.path,
    label: slot.label,
    inText: slot.rows[0]?.line.inText,
    before: patternOf(rest.rows, "before", show),
    after: patternOf(rest.rows, "after", show)
  };
  const [verb, what] = lineInWords(usual, isElement);
  for (const { row, peers, cohort: cohort2 } of presence.lacking) {
    const { change } = row.instance;
    const isUnknown = unknown.has(row.instance);
    const unchanged = isElement || slot.label ? void 0 : change.context.get(slot.path);
    const kept = unchanged && unchanged.length <= 40 ? show({ path: slot.path, after: unchanged }, change).after : void 0;
    const deviation = {
      kind: "absence",
      key,
      subject: {
        unit: row.member.name,
        address: change.address,
        action: change.action,
        attribute: attributeName(usual)
      },
      does: isUnknown ? say`leaves ${code(attributeName(usual))} of ${code(key)} unknown until apply, so it is not comparable` : say`does not ${verb} ${what} in ${code(key)}${kept === void 0 ? "" : say` (it stays ${code(kept)})`}`,
      peersDo: say`${others(peers, cohort2)} ${isUnknown ? say`${agreeing(peers, verb)} ${what}` : agreeing(peers, "do")}`
    };
    outcome.deviations.push(deviation);
  }
  outcome.differences = presenceNotes(
    population,
    population.holders(rest.rows),
    presence,
    key,
    verb,
    say`${what} in ${code(key)}`
  );
  return { outcome, rest };
}

// src/stack/compare-lists.ts
function compareList(scope, population, list2) {
  const asked = (mergesAlike) => {
    const elements2 = elementsOf(list2, mergesAlike);
    const isEachItsOwn = population.isEachItsOwn(elements2.map((element) => population.holders(element.rows)));
    return elements2.map((element) => ({
      element,
      presence: askPresence(scope, population, element, isEachItsOwn)
    }));
  };
  const aligned = asked(true);
  const isPool = population.units >= scope.peers.loneMin && aligned.some(({ presence }) => presence.fit && !presence.fit.isFirm);
  const elements = isPool ? asked(false).map(({ element, presence }) => ({ element, presence: { ...presence, extra: [] } })) : aligned;
  const resemblanceTo = remembered(resemblance);
  return combined(
    elements.flatMap(({ element, presence }, index) => {
      const isAllOwn = new Set(element.rows.map(({ line }) => line.after ?? line.before)).size * 2 > element.rows.length && !isPool && index > 0 && resemblanceTo(aligned[0]?.element)(element);
      const { outcome, rest } = presenceOutcome(
        scope,
        population,
        element,
        isAllOwn ? { extra: [], lacking: [] } : presence,
        true,
        /* @__PURE__ */ new Set()
      );
      return rest.rows.length ? [outcome, compareValues(scope, rest)] : [outcome];
    })
  );
}
function resemblance(first) {
  const shapeOf = ({ line, instance }) => instance.own.template(line.after ?? line.before ?? "", false).replace(/[\w-]+/g, "x");
  const texts = new Set(
    first?.rows.map(
      ({ line, instance }) => instance.own.template(line.after ?? line.before ?? "", false).replace(/\d\w*/g, "")
    )
  );
  const shapes = new Set(first?.rows.map(shapeOf));
  return (element) => texts.size * 2 > (first?.rows.length ?? 0) && element.rows.every((row) => shapes.has(shapeOf(row)));
}

// src/stack/compare-lines.ts
function compareLines(scope, kind, instances) {
  const population = populationOf(scope, instances);
  const isFromAction = ({ line, instance }) => kind !== "update" && !forcesReplacement(instance.change, line.path) && (line.after === UNKNOWN || line.after === void 0 && (line.before === "false" || line.before === "0"));
  const slots = slotsOf(instances, scope.show).map((slot) => ({
    slot,
    told: { ...slot, rows: slot.rows.filter((row) => !isFromAction(row)) }
  }));
  const outcomes = [];
  const parentOf = ({ slot }) => slot.label ? slot.path : slot.path.slice(0, Math.max(0, slot.path.lastIndexOf(".")));
  for (const siblings of groupBy(slots, parentOf).values()) {
    const isEachItsOwn = population.isEachItsOwn(siblings.map(({ told }) => population.holders(told.rows)));
    if (isEachItsOwn && siblings.every((sibling) => parentOf(sibling) === ""))
      outcomes.push({
        deviations: [],
        lines: [],
        differences: [
          difference(
            "split",
            scope.key,
            say`many units change attributes of ${code(scope.key)} that the others do not`
          )
        ]
      });
    for (const { slot, told } of siblings) {
      const implied = slot.rows.filter(isFromAction);
      if (told.rows.length) outcomes.push(compareSlot(scope, population, told, isEachItsOwn, implied));
      if (implied.length)
        outcomes.push({
          ...compareValues(scope, { ...slot, rows: implied }),
          deviations: [],
          differences: []
        });
    }
  }
  return combined(outcomes);
}
function compareSlot(scope, population, slot, isEachItsOwn, implied) {
  const presence = askPresence(scope, population, slot, isEachItsOwn);
  const { outcome, rest } = presenceOutcome(
    scope,
    population,
    slot,
    presence,
    false,
    new Set(implied.filter((row) => row.line.after === UNKNOWN).map((row) => row.instance))
  );
  if (rest.rows.length === 0) return outcome;
  if (!holdsLists(rest)) return withOneCohortNote(outcome, compareKnown(scope, rest));
  const holders = populationOf(scope, unique(rest.rows.map((row) => row.instance)));
  return combined([outcome, ...sidesOfList(rest).map((side) => compareList(scope, holders, side))]);
}
function withOneCohortNote(presence, values) {
  const [[who], [what]] = [presence.differences, values.differences];
  const both = combined([presence, values]);
  if (who?.kind !== "cohort" || what?.kind !== "cohort" || what.identifier) return both;
  const note = difference("cohort", what.group, say`${what.detail}; the others leave it as it is`, {
    cohorts: who.cohorts
  });
  return { ...both, differences: [note, ...values.differences.slice(1)] };
}
function compareKnown(scope, slot) {
  const known2 = slot.rows.filter((row) => row.line.after !== UNKNOWN);
  if (known2.length === 0 || known2.length === slot.rows.length) return compareValues(scope, slot);
  const population = populationOf(scope, unique(slot.rows.map((row) => row.instance)));
  const presence = askPresence(scope, population, { ...slot, rows: known2 }, false);
  const unknown = slot.rows.filter((row) => row.line.after === UNKNOWN);
  const { outcome, rest } = presenceOutcome(
    scope,
    population,
    { ...slot, rows: known2 },
    presence,
    false,
    new Set(unknown.map((row) => row.instance))
  );
  const odd = new Set(presence.lacking.map(({ row }) => row.instance));
  const lines = verbatimLines(
    unknown.filter((row) => odd.has(row.instance)),
    true,
    scope.show
  );
  const usual = [...rest.rows, ...unknown.filter((row) => !odd.has(row.instance))];
  return combined([
    outcome,
    compareValues(scope, { ...slot, rows: usual }),
    { deviations: [], differences: [], lines }
  ]);
}

// src/stack/facets.ts
function facetsOf({ action, movedFrom, importing }) {
  const facets = action === "no-op" ? [] : [kindOf(action)];
  return [...facets, ...movedFrom ? ["move"] : [], ...importing ? ["import"] : []];
}
function verbFor(facet) {
  return facet === "move" || facet === "import" ? facet : verbOf(facet);
}
function shortAddress({ key, change }) {
  const resource = key.slice(key.lastIndexOf(".", key.lastIndexOf(".") - 1) + 1);
  return key + change.address.slice(change.address.indexOf(resource) + resource.length);
}
function doing({ member, change, key }, facet, shown) {
  const order = facet === "replace" ? orderInWords(change.action) : void 0;
  const remarks2 = [
    order ? [order] : [],
    change.forcedBy ? say`forced by ${listed(change.forcedBy)}` : [],
    change.reason ? [code(change.reason)] : []
  ];
  const told = joined(
    remarks2.filter((remark) => remark.length),
    "; "
  );
  return {
    key,
    subject: { unit: member.name, address: change.address, action: change.action },
    does: say`${strong(agreeing(1, verbFor(facet)))} ${code(shown)}${told.length ? say` (${told})` : ""}`
  };
}

// src/stack/compare-instances.ts
var RARITY = { lacking: 6, extra: 12 };
function compareInstances(peers, key, holders, named) {
  const instancesAt = (index) => holders[index]?.member.instances.get(key) ?? [];
  const answers = holders.map(
    (_, index) => instancesAt(index).map((instance) => instance.instanceKey).join("\n")
  );
  if (answers.every((answer) => answer === answers[0])) return [];
  const question = {
    peers,
    key,
    about: "fact",
    rows: holders,
    answers: generalised(
      answers,
      holders.map((row) => row.member.own)
    )
  };
  const { isFirm, exceptions } = explain(question);
  return (isFirm ? exceptions : []).flatMap(({ index, peers: indexes, cohort: cohort2 }) => {
    const unit = holders[index].member.name;
    const [first = 0] = indexes;
    if (named.has(unit) || indexes.some((peer) => answers[peer] !== answers[first])) return [];
    const [own, theirs] = [instancesAt(index), instancesAt(first)];
    const [lacking, extra] = [without(theirs, own), without(own, theirs)];
    const count = unitsAt(question, indexes);
    if (extra.length === 0 && exceptions.length * RARITY.lacking <= holders.length) {
      return lacking.map((instance) => ({
        kind: "absence",
        key,
        subject: { unit, address: instance.change.address, action: "absent" },
        does: say`${strong("does not")} ${verbOf(instance.change.action)} ${code(shortAddress(instance))}`,
        peersDo: say`${others(count, cohort2)} ${agreeing(count, "do")}`
      }));
    }
    const isFixedSet = theirs.length > 1 && theirs.some(({ instanceKey }) => /\D/.test(instanceKey));
    if (lacking.length || !isFixedSet || exceptions.length * RARITY.extra > holders.length) return [];
    return extra.map((instance) => ({
      ...doing(instance, facetsOf(instance.change)[0] ?? "update", shortAddress(instance)),
      kind: "action",
      peersDo: noneDo(count, cohort2)
    }));
  });
}
function without(instances, others2) {
  const keys = new Set(others2.map((instance) => instance.instanceKey));
  return instances.filter((instance) => !keys.has(instance.instanceKey));
}

// src/stack/compare-resources.ts
function instancesOf(rows, key) {
  return rows.flatMap((row) => row.member.instances.get(key) ?? []);
}
function comparePresence(family, key, holders, isEachItsOwn) {
  const presence = family.ask(holders, { key });
  const usual = instancesOf(holders, key);
  const verbs = unique(usual.map(({ change }) => verbFor(facetsOf(change)[0] ?? "update")));
  const verb = verbs.length === 1 && verbs[0] || "change";
  const address = mostCommon(usual.map(({ change }) => change.address)) ?? key;
  const extra = presence.extra.flatMap(
    ({ row, peers, cohort: cohort2 }) => instancesOf([row], key).filter(({ change }) => !isEachItsOwn || isDestructive(change.action)).map((instance) => ({
      ...doing(instance, facetsOf(instance.change)[0] ?? "update", key),
      kind: "resource",
      peersDo: holders.length === 1 ? ["no other unit does"] : noneDo(peers, cohort2)
    }))
  );
  const lacking = presence.lacking.map(({ row, peers, cohort: cohort2 }) => ({
    kind: "absence",
    key,
    subject: { unit: row.member.name, address, action: "absent" },
    does: say`${strong("does not")} ${verb} ${code(key)}`,
    peersDo: say`${others(peers, cohort2)} ${agreeing(peers, "do")}`
  }));
  const isUnjudged = presence.extra.length > 0 && extra.length === 0;
  const fit = isUnjudged ? { by: "free", cost: 0, exceptions: [], isFirm: false } : presence.fit;
  const notes = isUnjudged && holders.length < family.units / 2 ? fewHave(holders, verb, key) : presenceNotes(family, holders, { ...presence, fit }, key, verb, [code(key)]);
  return { deviations: [...extra, ...lacking], differences: notes };
}
function fewHave(holders, verb, key) {
  const detail = say`Only ${listed(holders.map((row) => row.member.name))} ${agreeing(holders.length, verb)} ${code(key)}; many units have resources of their own`;
  return [difference("split", key, detail)];
}
function compareActions(peers, key, holders) {
  const doings = new Set(
    instancesOf(holders, key).map(
      ({ change: { action, movedFrom, importing } }) => `${action} ${!movedFrom} ${!importing}`
    )
  );
  if (doings.size === 1)
    return { deviations: compareInstances(peers, key, holders, /* @__PURE__ */ new Set()), differences: [] };
  const population = new Population(peers, holders);
  const outcome = { deviations: [], differences: [] };
  const withFacet = groupBy(
    holders.flatMap(
      (row) => unique(instancesOf([row], key).flatMap(({ change }) => facetsOf(change))).map((facet) => ({
        row,
        facet
      }))
    ),
    (entry) => entry.facet
  );
  const rowsWith = (facet) => withFacet.get(facet)?.map((entry) => entry.row) ?? [];
  const usual = maxBy(
    [...withFacet.keys()].sort(),
    (facet) => rowsWith(facet).length + (facet === "move" || facet === "import" ? 0 : 0.5)
  ) ?? "update";
  const lacks = [];
  for (const facet of [...withFacet.keys()].sort()) {
    const rows = rowsWith(facet);
    const presence = population.ask(rows, { key });
    const has = new Set(rows);
    const updaters = rowsWith("update").filter((row) => !has.has(row)).length;
    const isInexcusable = (facet === "delete" || facet === "replace") && population.mostExceptions > 0 && updaters > 0 && rows.length <= (rows.length + updaters) * peers.share;
    const extra = isInexcusable ? rows.map((row) => ({ row, peers: updaters })) : presence.extra;
    const theirs = isInexcusable ? "update" : usual;
    for (const { row, peers: count, cohort: cohort2 } of extra) {
      const isInstead = theirs !== facet && !instancesOf([row], key).some(({ change }) => facetsOf(change).includes(theirs));
      const peersDo = isInstead || isInexcusable && rows.length > 1 ? say`${others(count, cohort2)} ${agreeing(count, verbFor(theirs))} it` : noneDo(count, cohort2);
      for (const instance of instancesOf([row], key).filter(({ change }) => facetsOf(change).includes(facet)))
        outcome.deviations.push({
          ...doing(instance, facet, isInstead ? key : shortAddress(instance)),
          kind: "action",
          peersDo
        });
    }
    for (const odd of presence.lacking) lacks.push([facet, odd]);
    const isMirror = facet === usual && withFacet.size > 1;
    if (!isInexcusable && !isMirror)
      outcome.differences.push(...presenceNotes(population, rows, presence, key, verbFor(facet), [code(key)]));
  }
  const named = new Set(outcome.deviations.map((deviation) => deviation.subject.unit));
  for (const [facet, { row, peers: count, cohort: cohort2 }] of lacks.filter(
    ([, odd]) => !named.has(odd.row.member.name)
  )) {
    const [instance] = instancesOf([row], key);
    const { does, ...rest } = doing(instance, facetsOf(instance.change)[0] ?? "update", key);
    outcome.deviations.push({
      ...rest,
      kind: "action",
      does: say`${does} but does not ${verbFor(facet)} it`,
      peersDo: say`${others(count, cohort2)} ${agreeing(count, "do")}`
    });
  }
  const order = compareOrder(peers, key, rowsWith("replace"));
  return {
    deviations: [...outcome.deviations, ...order.deviations, ...compareInstances(peers, key, holders, named)],
    differences: [...outcome.differences, ...order.differences]
  };
}
function compareOrder(peers, key, replacers) {
  const withOrder = (action) => replacers.filter((row) => instancesOf([row], key).some(({ change }) => change.action === action));
  const destroyFirst = withOrder("delete-then-create");
  const known2 = /* @__PURE__ */ new Set([...destroyFirst, ...withOrder("create-then-delete")]);
  const population = new Population(
    peers,
    replacers.filter((row) => known2.has(row))
  );
  const presence = population.ask(destroyFirst, { key });
  const unlike = (odd, action, theirs) => odd.flatMap(
    ({ row, peers: count, cohort: cohort2 }) => instancesOf([row], key).filter(({ change }) => change.action === action).map((instance) => ({
      ...doing(instance, "replace", key),
      kind: "action",
      peersDo: say`${others(count, cohort2)} ${agreeing(count, theirs)}`
    }))
  );
  return {
    deviations: [
      ...unlike(presence.extra, "delete-then-create", "create the new one first"),
      ...unlike(presence.lacking, "create-then-delete", "destroy it first")
    ],
    differences: presenceNotes(
      population,
      destroyFirst,
      presence,
      key,
      "destroy",
      say`${code(key)} before creating its replacement`
    )
  };
}

// src/stack/compare-family.ts
function compareFamily(members, thresholds, show) {
  const peers = {
    ...thresholds,
    members,
    dimensions: members.length < thresholds.loneMin ? [] : dimensionsOf(members)
  };
  const family = new Population(
    peers,
    members.map((member) => ({ member }))
  );
  const holdersByKey = /* @__PURE__ */ new Map();
  for (const row of family.rows) for (const key of row.member.instances.keys()) append(holdersByKey, key, row);
  const isEachItsOwn = family.isEachItsOwn([...holdersByKey.values()]);
  return Array.from(holdersByKey, ([key, holders]) => {
    const instances = instancesOf(holders, key);
    const presence = members.length > 1 ? comparePresence(family, key, holders, isEachItsOwn) : NOTHING;
    const actions = holders.length > 1 ? compareActions(peers, key, holders) : NOTHING;
    const ofResource = [...presence.deviations, ...actions.deviations];
    const odd = new Set(
      ofResource.filter(({ kind }) => kind !== "absence").map(({ subject }) => `${subject.unit}
${subject.address}`)
    );
    const isOdd = ({ member, change }) => odd.size > 0 && odd.has(`${member.name}
${change.address}`);
    const outcomes = [...groupBy(instances, ({ change }) => kindOf(change.action))].map(
      ([kind, alike]) => {
        if (alike.every(isOdd))
          return { ...NOTHING, lines: oddLines(alike, holders.length > unitCount(alike), show) };
        if (unitCount(alike) === 1) return { ...NOTHING, lines: verbatimLines(rowsOf(alike), false, show) };
        const outcome = compareLines({ peers, key, show }, kind, alike);
        return kind === "delete" || kind === "read" ? { ...NOTHING, lines: outcome.lines.map((line) => ({ ...line, outlier: false })) } : outcome;
      }
    );
    const deviations = [...ofResource, ...outcomes.flatMap((outcome) => outcome.deviations)];
    return {
      key,
      instances,
      total: members.length,
      outlier: presence.deviations.some(({ kind }) => kind === "resource"),
      deviations,
      differences: [presence, actions, ...outcomes].flatMap((outcome) => outcome.differences),
      lines: outcomes.flatMap((outcome) => outcome.lines)
    };
  });
}
var NOTHING = { deviations: [], differences: [] };
function oddLines(instances, hasPeers, show) {
  const byOddness = groupBy(
    rowsOf(instances),
    ({ line, instance: { change } }) => kindOf(change.action) === "replace" ? forcesReplacement(change, line.path) : hasPeers && change.action !== "delete" && line.after !== UNKNOWN
  );
  return [...byOddness].flatMap(([isOdd, rows]) => verbatimLines(rows, isOdd, show));
}

// src/stack/families.ts
var MOST_CANDIDATES = 40;
function familiesOf(members, thresholds) {
  const clusters = clustersOf(members);
  followNames(clusters, members, thresholds);
  adoptStrays(clusters, members.length, thresholds);
  return clusters.filter((cluster) => cluster.members.length).map((cluster) => cluster.members.sort((a, b) => compareText(a.name, b.name))).sort((a, b) => b.length - a.length || compareText(a[0]?.name ?? "", b[0]?.name ?? ""));
}
function apartByName(family) {
  const words = countBy(
    family.flatMap((member) => member.own.words),
    (word) => word
  );
  const common = [...words].filter(([word, count]) => count === family.length && word.length > 2).map(([word]) => word);
  const folders = countBy(family, folderOf);
  const areFoldersShared = folders.size * 3 <= family.length && !folders.has("") && [...folders.values()].every((count) => count > 1);
  return (strays) => {
    const lacksCommon = common.some((word) => strays.every((member) => !member.own.words.includes(word)));
    const shareOwn = strays.length > 1 && strays[0]?.own.words.some(
      (word) => !words.has(word) && strays.every((member) => member.own.words.includes(word))
    );
    return lacksCommon || Boolean(shareOwn) || areFoldersShared && folders.size <= 4 && strays.every((member) => !folders.has(folderOf(member)));
  };
}
function folderOf({ name }) {
  return name.slice(0, Math.max(0, name.indexOf("/")));
}
function overlap(keys, cluster) {
  return sum(keys, (key) => Number(cluster.keys.has(key)));
}
function clustersOf(members) {
  const alike = [...groupBy(members, (member) => [...member.instances.keys()].sort().join("\n"))];
  alike.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b.length - a.length || compareText(a, b));
  const clusters = [];
  const byKey = /* @__PURE__ */ new Map();
  for (const [, same2] of alike) {
    const keys = new Set(same2[0]?.instances.keys());
    const shared = countBy(
      [...keys].flatMap((key) => byKey.get(key) ?? []),
      (cluster) => cluster
    );
    const related = [...shared].filter(
      ([cluster, count]) => count * 2 > Math.min(keys.size, cluster.keys.size)
    );
    const nearest = maxBy(related, ([cluster, count]) => count / (keys.size + cluster.keys.size - count))?.[0];
    if (nearest) for (const member of same2) nearest.members.push(member);
    else {
      const cluster = { keys, members: same2 };
      clusters.push(cluster);
      for (const key of keys) if ((byKey.get(key)?.length ?? 0) < MOST_CANDIDATES) append(byKey, key, cluster);
    }
  }
  return clusters.sort((a, b) => b.members.length - a.members.length);
}
function followNames(clusters, members, thresholds) {
  if (clusters.length < 2 || (clusters[0]?.members.length ?? 0) < thresholds.loneMin - 1) return;
  const numbers = new Map(
    clusters.flatMap((cluster, number2) => cluster.members.map((member) => [member, String(number2)]))
  );
  const peers = { ...thresholds, members, dimensions: dimensionsOf(members) };
  const question = {
    peers,
    about: "fact",
    rows: members.map((member) => ({ member })),
    answers: members.map((member) => numbers.get(member) ?? "")
  };
  const fit = bestPartition(question, peers.dimensions, unexplainedCost(votesOf(question)));
  for (const { index, peers: others2, cohort: cohort2 } of fit?.exceptions ?? []) {
    const member = members[index];
    const [from, to] = [index, others2[0]].map((at) => clusters[Number(question.answers[at ?? 0])]);
    if (cohort2 === void 0 || others2.length < thresholds.loneMin - 1 || overlap(member.instances.keys(), to) === 0)
      continue;
    from.members = from.members.filter((other) => other !== member);
    to.members.push(member);
  }
}
function adoptStrays(clusters, units, thresholds) {
  const hosts = clusters.filter((cluster) => cluster.members.length >= Math.max(2, thresholds.loneMin - 1)).slice(0, MOST_CANDIDATES);
  const profileOf = remembered((host) => ({
    size: host.members.length,
    isApart: apartByName(host.members),
    words: countBy(
      host.members.flatMap((member) => member.own.words),
      (word) => word
    )
  }));
  const areLonersFew = clusters.filter((cluster) => cluster.members.length === 1).length <= mostExceptions(units, thresholds);
  for (const stray of clusters.toReversed()) {
    const size = stray.members.length;
    const candidates = hosts.filter((host2) => {
      if (host2 === stray || host2.members.length === 0 || size > mostExceptions(profileOf(host2).size + size, thresholds))
        return false;
      const shared = overlap(stray.keys, host2);
      const isNear = size === 1 ? shared > 0 || areLonersFew : shared * 2 >= host2.keys.size;
      return isNear && !profileOf(host2).isApart(stray.members);
    });
    const words = stray.members[0]?.own.words ?? [];
    const likeness2 = (host2) => sum(words, (word) => (profileOf(host2).words.get(word) ?? 0) / profileOf(host2).size);
    const host = maxBy(candidates, (candidate) => overlap(stray.keys, candidate) * 10 + likeness2(candidate));
    host?.members.push(...stray.members.splice(0));
  }
}

// src/stack/compare-idle.ts
var MOST_FAMILIES = 40;
function compareIdle(members, families, thresholds) {
  const hosts = families.filter((family) => family.length >= Math.max(2, thresholds.loneMin - 1)).slice(0, MOST_FAMILIES);
  if (hosts.length === 0 || members.every((member) => member.instances.size))
    return { deviations: [], differences: [] };
  const population = new Population(
    { ...thresholds, members, dimensions: dimensionsOf(members) },
    members.map((member) => ({ member }))
  );
  const changed = population.rows.filter((row) => row.member.instances.size);
  const presence = population.ask(changed, {});
  const profileOf = remembered((family) => ({
    isApart: apartByName(family),
    words: countBy(
      family.flatMap((member) => member.own.words),
      (word) => word
    ),
    usual: usualChanges(family)
  }));
  const idleBeside = countBy(presence.lacking, (odd) => odd.cohort);
  const deviations = presence.lacking.flatMap(({ row: { member }, peers, cohort: cohort2 }) => {
    const likeness2 = (family2) => sum(member.own.words, (word) => (profileOf(family2).words.get(word) ?? 0) / family2.length);
    const family = maxBy(
      hosts.filter((host) => !profileOf(host).isApart([member])),
      likeness2
    );
    const count = Math.min(peers, family?.length ?? 0);
    if (!family || count < Math.max(thresholds.loneMin - 1, 3 * (idleBeside.get(cohort2) ?? 1))) return [];
    const { usual } = profileOf(family);
    const changes = say`${code(usual[0]?.key ?? "")}${usual.length > 1 ? say` and ${usual.length - 1} more` : ""}`;
    return usual.map(({ key, address }) => ({
      kind: "absence",
      key,
      subject: { unit: member.name, address, action: "absent" },
      does: say`${strong("changes nothing")}`,
      peersDo: say`${others(count, cohort2)} change ${changes}`
    }));
  });
  const isByCohort = presence.fit?.by === "cohort" && presence.fit.isFirm;
  return {
    deviations,
    differences: isByCohort ? presenceNotes(population, changed, presence, void 0, "change", ["anything"]) : []
  };
}
function usualChanges(family) {
  const counts = [
    ...countBy(
      family.flatMap((member) => [...member.instances.keys()]),
      (key) => key
    )
  ];
  const highest = maxBy(counts, ([, count]) => count)?.[1] ?? 0;
  return counts.filter(([, count]) => count * 2 > highest).map(([key]) => ({
    key,
    address: mostCommon(family.flatMap((member) => member.instances.get(key)?.[0]?.change.address ?? [])) ?? key
  }));
}

// src/stack/findings.ts
function findingsOf(deviations, units, causes2) {
  const driftOf = new Map(units.map((unit) => [unit.name, new Set(unit.plan.drift)]));
  const ofUnits = [
    ...groupBy(deviations, (deviation) => `${deviation.subject.unit}
${causeOf(deviation)}`).values()
  ].map((together) => {
    const ranked = together.toSorted((a, b) => rankOf(a) - rankOf(b));
    const [lead] = ranked;
    const { unit } = lead.subject;
    const hasDrifted = ranked.some(({ subject }) => driftOf.get(unit)?.has(subject.address));
    const detail = say`${lead.does}${restInWords(ranked)}; ${lead.peersDo}${hasDrifted ? "; it was changed outside Terraform" : ""}${editsUnit(causes2?.ofUnit.get(unit)?.cause) ? "; this pull request edits the unit" : ""}`;
    return { lead, ranked, detail };
  });
  return [...groupBy(ofUnits, ({ detail }) => plainText(detail)).values()].map((alike) => {
    const [{ lead, detail }] = alike;
    const all = alike.flatMap(({ ranked }) => ranked);
    const names = sortedUnique(all.map(({ subject }) => subject.unit));
    const finding = {
      kind: lead.kind,
      units: names,
      addresses: sortedUnique(all.map(({ subject }) => subject.address)),
      groups: sortedUnique(all.map(({ key }) => key)),
      message: `${plainText(say`${listed(names, 5)}${names.length > 1 ? ": each" : ""} ${detail}`)}.`,
      detail,
      subjects: all.map(({ subject }) => subject)
    };
    return { finding, rank: rankOf(lead) };
  }).sort(
    (a, b) => a.rank - b.rank || a.finding.units.length - b.finding.units.length || compareText(a.finding.message, b.finding.message)
  ).map(({ finding }) => finding);
}
function causeOf({ kind, key, subject }) {
  if (subject.action === "absent") return "absent";
  return kind === "resource" || kind === "action" && subject.action === "create" ? `extra ${subject.action}` : key;
}
function rankOf({ kind, subject: { action } }) {
  if (kind === "resource" || kind === "action")
    return action === "delete" ? 0 : action !== "absent" && isDestructive(action) ? 1 : 2;
  return kind === "attribute" ? 3 : 4;
}
function restInWords([lead, ...rest]) {
  const said = plainText(lead?.does ?? []);
  const more = rest.filter(({ does }) => plainText(does) !== said);
  const keys = unique(more.map(({ key }) => key)).filter((key) => key !== lead?.key);
  if (keys.length) return say`, and likewise ${listed(keys, 2)}`;
  const attributes2 = unique(more.flatMap(({ subject }) => subject.attribute ?? [])).filter(
    (name) => name !== lead?.subject.attribute
  );
  if (attributes2.length)
    return say`, and differs in ${attributes2.length > 2 ? counted(attributes2.length, "more attribute") : listed(attributes2, 2, code)}`;
  return more.length ? say`, and ${unique(more.map(({ does }) => plainText(does))).length} more like it` : [];
}

// src/stack/group-keys.ts
function groupKeysOf(units) {
  const holdings = /* @__PURE__ */ new Map();
  const parsed = remembered(parseAddress);
  const addressOf = (change) => parsed(change.address);
  for (const { plan: plan2 } of units) {
    for (const [resource, changes] of groupBy(plan2.changes, (change) => addressOf(change).resource))
      append(
        holdings,
        resource,
        groupBy(changes, (change) => addressOf(change).modules.join("."))
      );
  }
  const keys = /* @__PURE__ */ new Map();
  for (const [resource, ofResource] of holdings) {
    const qualify = qualifierFor(ofResource);
    for (const holding of ofResource) {
      const qualifiers = qualify(holding);
      for (const [path, changes] of holding) {
        const modules = (qualifiers.get(path) ?? "").split(".").filter(Boolean);
        const key = [...modules.map((name) => `module.${name}`), resource].join(".");
        for (const change of changes) keys.set(change, key);
      }
    }
  }
  return keys;
}
function qualifierFor(holdings) {
  const ambiguous = new Map(
    holdings.filter((holding) => holding.size > 1).map((holding) => [holding, shortestSuffixes([...holding.keys()])])
  );
  const bare = /* @__PURE__ */ new Map();
  if (ambiguous.size === 0) return () => bare;
  const used = [...ambiguous.values()].flatMap((suffixes) => [...suffixes.values()]);
  const uses = countBy(used, (suffix) => suffix);
  if (ambiguous.size * 2 < holdings.length) {
    const popularity = countBy(
      holdings.flatMap((holding) => [...holding.keys()]),
      (path) => path
    );
    return (holding) => {
      const suffixes = new Map(ambiguous.get(holding));
      suffixes.delete(maxBy([...holding.keys()].sort(), (path) => popularity.get(path) ?? 0) ?? "");
      return suffixes;
    };
  }
  const sets = unique([...ambiguous.values()].map((suffixes) => [...suffixes.values()].sort().join()));
  const isFree = holdings.length >= 4 && sets.length * 2 > ambiguous.size && used.filter((suffix) => (uses.get(suffix) ?? 0) * 2 < ambiguous.size).length * 2 > used.length;
  if (isFree) return () => bare;
  return (holding) => ambiguous.get(holding) ?? new Map([...holding.keys()].map((path) => [path, suffixesOf2(path).find((suffix) => uses.has(suffix)) ?? ""]));
}
function shortestSuffixes(paths) {
  const counts = countBy(paths.flatMap(suffixesOf2), (suffix) => suffix);
  return new Map(paths.map((path) => [path, suffixesOf2(path).find((suffix) => counts.get(suffix) === 1) ?? path]));
}
function suffixesOf2(path) {
  const names = path.split(".");
  return names.map((_, index) => names.slice(-index - 1).join("."));
}

// src/stack/groups.ts
function groupsOf(compared, idle) {
  const idleIn = groupBy(idle, (deviation) => deviation.key);
  const groups2 = Array.from(
    groupBy(compared, ({ key }) => key),
    ([key, parts]) => {
      const instances = parts.flatMap((part) => part.instances);
      const lacking = idleIn.get(key) ?? [];
      return {
        key,
        units: namesOf(instances),
        total: sum(parts, (part) => part.total) + lacking.length,
        outlier: parts.some((part) => part.outlier),
        flagged: sortedUnique(
          [...parts.flatMap((part) => part.deviations), ...lacking].map(({ subject }) => subject.unit)
        ),
        actions: Array.from(
          groupBy(instances, ({ change }) => change.action),
          ([action, alike]) => ({ action, units: namesOf(alike) })
        ).sort((a, b) => b.units.length - a.units.length || worstFirst(a, b)),
        lines: (parts.length > 1 ? joinedAcrossFamilies(parts.flatMap((part) => part.lines)) : parts[0]?.lines ?? []).sort(byPlace)
      };
    }
  );
  const worstOf = (group) => Math.min(...group.actions.map(({ action }) => WORST_FIRST.indexOf(action)));
  return groups2.sort(
    (a, b) => Number(b.outlier) - Number(a.outlier) || a.units.length - b.units.length || Number(b.flagged.length > 0) - Number(a.flagged.length > 0) || worstOf(a) - worstOf(b) || compareText(a.key, b.key)
  );
}
function joinedAcrossFamilies(lines) {
  const alike = groupBy(lines, (line) => JSON.stringify({ ...line, units: void 0 }));
  return Array.from(alike.values(), (same2) => ({
    ...same2[0],
    units: sortedUnique(same2.flatMap((line) => line.units))
  }));
}
function byPlace(a, b) {
  return compareText(a.path, b.path) || compareText(a.label ?? "", b.label ?? "") || Number(a.after !== void 0) - Number(b.after !== void 0) || b.units.length - a.units.length || compareText(a.after ?? a.before ?? "", b.after ?? b.before ?? "");
}

// src/stack/members.ts
function membersOf(units, keys, settings, causes2) {
  const result = { compared: [], expected: [], ignored: { changes: 0, lines: 0 } };
  const rules = settings.ignore.map(({ address, attribute, unit }) => ({
    address: addressGlob(address),
    attribute: attribute === void 0 ? void 0 : attributeGlob(attribute),
    unit: anyOf(unit, pathGlob)
  }));
  for (const { name, plan: plan2 } of units) {
    const own = new OwnName(name);
    const [compared, expected] = [0, 1].map(() => ({ name, own, instances: /* @__PURE__ */ new Map() }));
    const purpose = expectedAction(causes2?.ofUnit.get(name)?.cause);
    const ofUnit = rules.filter((rule) => rule.unit(name));
    for (const change of plan2.changes.toSorted((a, b) => compareText(a.address, b.address))) {
      const matching = ofUnit.filter((rule) => rule.address(change.address));
      const all = settings.compare === "explain" ? withoutEchoes(change.lines) : change.lines;
      const lines = matching.length ? all.filter((line) => !matching.some((rule) => rule.attribute?.(attributeName(line)))) : all;
      const isNoise = change.action === "update" && all.length > 0 && lines.length === 0;
      if (isNoise || matching.some((rule) => !rule.attribute)) result.ignored.changes++;
      else {
        const member = change.action === purpose || purpose && change.action === "read" ? expected : compared;
        const key = keys.get(change) ?? change.address;
        const instanceKey = change.address.includes("[") ? parseAddress(change.address).keys.join("/") : "";
        append(member.instances, key, {
          member,
          change,
          key,
          instanceKey,
          lines,
          own: instanceKey ? new OwnName(`${name}/${instanceKey}`) : own
        });
      }
      if (matching.every((rule) => rule.attribute)) result.ignored.lines += all.length - lines.length;
    }
    if (expected.instances.size) result.expected.push(expected);
    if (compared.instances.size || plan2.changes.length === 0 && !purpose) result.compared.push(compared);
  }
  return result;
}
function withoutEchoes(lines) {
  const rootOf = ({ path }) => path.slice(0, Math.max(0, path.indexOf(".")));
  const nested = lines.filter(rootOf);
  if (nested.length < 2) return lines;
  const echoes = /* @__PURE__ */ new Set();
  for (const same2 of groupBy(
    nested,
    (line) => [line.path.slice(rootOf(line).length), line.before, line.after].join("\n")
  ).values()) {
    const roots = [...new Set(same2.map(rootOf))];
    for (const line of same2) {
      if (roots.some((root) => rootOf(line).startsWith(`${root}_`) || rootOf(line).endsWith(`_${root}`)))
        echoes.add(line);
    }
  }
  return lines.filter((line) => !echoes.has(line));
}

// src/stack/stack.ts
var NOTE_ORDER = ["split", "not-comparable", "cohort", "too-few"];
function stack(units, settings, causes2, show) {
  const readable2 = units.filter((unit) => isReadable(unit.plan));
  const keys = groupKeysOf(readable2);
  const { compared: members, expected, ignored } = membersOf(readable2, keys, settings, causes2);
  const changed = members.filter((member) => member.instances.size);
  const thresholds = { share: settings["outlier-share"], loneMin: settings["lone-line-min"] };
  const isLiteral = settings.compare === "literal";
  const families = isLiteral ? [changed].filter((all) => all.length) : familiesOf(changed, thresholds);
  const withChanges = new Set(readable2.filter((unit) => unit.plan.status === "changes").map((unit) => unit.name));
  const compared = isLiteral ? compareLiterally(
    changed,
    members.filter((member) => withChanges.has(member.name)).length,
    thresholds,
    show
  ) : families.flatMap((family) => compareFamily(family, thresholds, show));
  const idle = isLiteral ? { deviations: [], differences: [] } : compareIdle(members, families, thresholds);
  const alone = (member) => compareFamily([member], thresholds, show);
  const differences2 = [...idle.differences, ...compared.flatMap((group) => group.differences)];
  const flagged2 = new Set(idle.deviations.map(({ key }) => key));
  return {
    keys,
    ignored,
    groups: groupsOf([...compared, ...expected.flatMap(alone)], idle.deviations),
    findings: findingsOf(
      [...compared.flatMap((group) => group.deviations), ...idle.deviations],
      readable2,
      causes2
    ),
    differences: Array.from(
      groupBy(differences2, ({ message }) => message).values(),
      ([first]) => first
    ).sort(
      (a, b) => NOTE_ORDER.indexOf(a.kind) - NOTE_ORDER.indexOf(b.kind) || compareText(a.group ?? "", b.group ?? "") || compareText(a.message, b.message)
    ),
    families: families.map((family) => ({
      units: family.map((member) => member.name),
      judged: family.length >= (isLiteral ? 2 : thresholds.loneMin) || family.length > 1 && [...family[0]?.instances.keys() ?? []].some((key) => flagged2.has(key))
    }))
  };
}

// src/analyse.ts
function analyse({
  units: given,
  settings,
  now,
  notices = [],
  failure,
  pullRequest,
  history
}) {
  const units = rosterOf(given, settings["expected-units"]);
  const conceal = concealerFor(units, settings);
  const causes2 = pullRequest && causesOf(units, pullRequest, settings.changes);
  const stacked = stack(units, settings, causes2, conceal.line);
  return judge({ units, stacked, settings, causes: causes2, conceal, notices, now, failure, history });
}

// src/parse/colour.ts
var ESCAPE_CODE = /\x1b\[[0-9;?]*[A-Za-z]/g;
function withoutColour(text2) {
  return text2.includes("\x1B") ? text2.replace(ESCAPE_CODE, "") : text2;
}

// src/parse/decoder.ts
var LINE_FEED = 10;
var ZIP_MAGIC = [80, 75, 3, 4];
var UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });
function looksLikeZip(bytes) {
  return ZIP_MAGIC.every((byte, index) => bytes[index] === byte);
}
var Decoder = class {
  isZip = false;
  utf16;
  sniffed = false;
  held = new Uint8Array(0);
  write(chunk, emit) {
    if (!this.sniffed) {
      const start = joinBytes(this.held, chunk);
      this.held = start.length < ZIP_MAGIC.length ? Uint8Array.from(start) : new Uint8Array(0);
      if (this.held.length) return;
      this.sniff(start);
      chunk = start;
    }
    if (this.isZip) return;
    if (this.utf16) return emit(this.utf16.decode(chunk, { stream: true }));
    const bytes = joinBytes(this.held, chunk);
    const end = endOfWholeCharacters(bytes);
    this.held = Uint8Array.from(bytes.subarray(end));
    emit(UTF8.decode(bytes.subarray(0, end)));
  }
  end() {
    return this.utf16 ? this.utf16.decode() : UTF8.decode(this.held);
  }
  sniff(bytes) {
    const [first, second, third, fourth] = bytes;
    this.sniffed = bytes.length > 0;
    this.isZip = looksLikeZip(bytes);
    if (first === 255 && second === 254 || first && second === 0 && fourth === 0)
      this.utf16 = new TextDecoder("utf-16le");
    if (first === 254 && second === 255 || second && first === 0 && third === 0)
      this.utf16 = new TextDecoder("utf-16be");
  }
};
function joinBytes(head, tail) {
  if (head.length === 0) return tail;
  const bytes = new Uint8Array(head.length + tail.length);
  bytes.set(head);
  bytes.set(tail, head.length);
  return bytes;
}
function endOfWholeCharacters(bytes) {
  for (let at = bytes.length - 1; at >= Math.max(0, bytes.length - 3); at--) {
    const byte = bytes[at] ?? LINE_FEED;
    if (byte < 128) break;
    if (byte >= 192) return at;
  }
  return bytes.length;
}

// src/parse/quoted.ts
var ESCAPES = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
var GO_ESCAPE = /\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/gs;
function endOfString(text2, afterOpeningQuote) {
  for (let quote = text2.indexOf('"', afterOpeningQuote); quote >= 0; quote = text2.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text2[quote - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text2.length;
}
function unescaped(quoted2) {
  const content = quoted2.slice(1, quoted2.endsWith('"') ? -1 : void 0);
  if (!content.includes("\\")) return content;
  try {
    return JSON.parse(`"${content}"`);
  } catch {
    return content.replace(
      GO_ESCAPE,
      (_, escape) => escape.length > 1 ? String.fromCodePoint(parseInt(escape.slice(1), 16)) : ESCAPES[escape] ?? escape
    );
  }
}

// src/parse/json/document.ts
var EXACT_NUMBER = "\0number:";
var LONGEST_SAFE_NUMBER = 15;
var ENVELOPE_DEPTH = 256;
function parseJson(text2) {
  const exact = withExactNumbers(text2);
  try {
    return JSON.parse(exact);
  } catch {
    return void 0;
  }
}
function numberText(value) {
  if (typeof value === "string")
    return value.startsWith(EXACT_NUMBER) ? value.slice(EXACT_NUMBER.length) : void 0;
  if (typeof value !== "number") return void 0;
  const text2 = String(value);
  return text2.includes("e") ? value.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 17 }) : text2;
}
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function objectOf(value) {
  return isObject(value) ? value : {};
}
function arrayOf(value) {
  return Array.isArray(value) ? value : [];
}
function textOf(value) {
  return typeof value === "string" ? value : void 0;
}
function checkDocumentDepth(depth) {
  if (depth > LIMITS.nesting + ENVELOPE_DEPTH) throw new UserError(PAST_LIMIT.nesting);
}
function withExactNumbers(text2) {
  const structure = /["[\]{}]|-?\d[\d.eE+-]*/g;
  let result = "";
  let copied = 0;
  let depth = 0;
  for (let match = structure.exec(text2); match; match = structure.exec(text2)) {
    const [token] = match;
    if (token === '"') structure.lastIndex = endOfString(text2, structure.lastIndex);
    else if (token === "]" || token === "}") depth--;
    else if (token === "[" || token === "{") checkDocumentDepth(++depth);
    else if (token.length > LONGEST_SAFE_NUMBER && !/e/i.test(token)) {
      result += text2.slice(copied, match.index) + JSON.stringify(EXACT_NUMBER + token);
      copied = structure.lastIndex;
    }
  }
  return result + text2.slice(copied);
}

// src/parse/line-splitter.ts
var CARRIAGE_RETURN = 13;
var LineSplitter = class {
  constructor(onLine, skimmer) {
    this.onLine = onLine;
    this.skimmer = skimmer;
  }
  onLine;
  skimmer;
  pending = "";
  sawLineFeed = false;
  write(text2) {
    let start = 0;
    this.skimmer?.startChunk(text2);
    for (let end = text2.indexOf("\n"); end >= 0; end = text2.indexOf("\n", start)) {
      this.emit(start ? text2.slice(start, end) : this.pending + text2.slice(0, end));
      start = this.skimmer?.skip(end + 1) ?? end + 1;
    }
    this.sawLineFeed ||= start > 0;
    this.pending = start ? text2.slice(start) : this.pending + text2;
    if (this.pending.length > LIMITS.jsonBytes) throw new UserError(PAST_LIMIT.json);
  }
  end() {
    const lines = this.sawLineFeed ? [this.pending] : this.pending.split("\r");
    this.pending = "";
    if (lines.at(-1) === "") lines.pop();
    for (const line of lines) this.emit(line);
  }
  emit(line) {
    const text2 = withoutColour(line);
    let end = text2.length;
    while (text2.charCodeAt(end - 1) === CARRIAGE_RETURN) end--;
    this.onLine(end < text2.length ? text2.slice(0, end) : text2);
  }
};
function detached(text2) {
  return ` ${text2}`.slice(1);
}

// src/parse/fingerprint.ts
function outlineOf({ changes }) {
  return changes.map((change) => `${kindOf(change.action)} ${change.address}`).sort().join("\n");
}
function fingerprintOf({ status, changes, outputs }) {
  const described = changes.map(
    ({ address, action, lines, context }) => JSON.stringify([address, action, lines, [...context]])
  );
  return JSON.stringify([status, described.sort(), outputs]);
}

// src/parse/repeats.ts
var MOST_CANDIDATES2 = 200;
function withoutRepeats(attempts, distinct) {
  if (attempts.length === 1 && !attempts[0]?.errorOnly) return attempts;
  const whole = mergeWhole(
    attempts.filter((attempt) => isReadable(attempt.plan)),
    distinct
  );
  const kept = new Set(whole);
  const byUnit2 = groupBy(whole, (attempt) => attempt.label.unit);
  const order = new Map(attempts.map((attempt, index) => [attempt, index]));
  const lastOfStep = new Map(whole.map((attempt) => [attempt.step, order.get(attempt) ?? 0]));
  const failures = /* @__PURE__ */ new Map();
  for (const attempt of attempts.filter(({ plan: plan2 }) => !isReadable(plan2))) {
    const relatives = (byUnit2.get(attempt.label.unit) ?? []).slice(0, MOST_CANDIDATES2).filter((other) => sameLabel(attempt.label, other.label));
    const later = relatives.filter((other) => (order.get(other) ?? 0) > (order.get(attempt) ?? 0));
    const retry = later.find((other) => isRetry(attempt, other, relatives.length));
    const key = JSON.stringify([
      attempt.label,
      attempt.plan.problem,
      attempt.plan.errors,
      [...attempt.stateIds].sort()
    ]);
    if (distinct.has(attempt)) kept.add(attempt);
    else if (attempt.errorOnly ? isOtherError(
      attempt,
      whole.length > 0,
      (lastOfStep.get(attempt.step) ?? -1) > (order.get(attempt) ?? 0)
    ) : isEcho(attempt, relatives))
      continue;
    else if (retry) noteEarlierTry(retry, attempt);
    else if (!failures.has(key)) failures.set(key, attempt);
  }
  const explained = new Set(
    [...failures.values()].filter(({ plan: plan2 }) => plan2.errors.length).flatMap(({ label }) => label.title ?? [])
  );
  for (const attempt of failures.values()) {
    if (attempt.plan.status !== "failed" || attempt.plan.errors.length || !explained.has(attempt.label.title ?? ""))
      kept.add(attempt);
  }
  return attempts.filter((attempt) => kept.has(attempt));
}
function mergeWhole(attempts, distinct) {
  if (attempts.length < 2) return attempts;
  const fingerprint2 = remembered(fingerprintOf);
  const kept = [];
  const byOutline = /* @__PURE__ */ new Map();
  const printings = /* @__PURE__ */ new Map();
  for (const attempt of attempts) {
    const { plan: plan2, label } = attempt;
    const outline2 = outlineOf(plan2);
    const candidates = distinct.has(attempt) ? [] : (byOutline.get(`${label.unit ?? ""}
${outline2}`) ?? []).slice(-MOST_CANDIDATES2);
    const related = candidates.filter((other) => sameLabel(label, other.label) && sameState(attempt, other));
    const inThisForm = (other) => printings.get(other)?.find((printed) => printed.form === plan2.form);
    const original = related.find(
      (other) => fingerprint2(inThisForm(other) ?? plan2) === fingerprint2(plan2) && inThisForm(other)
    ) ?? related.find((other) => (!inThisForm(other) || isHeadersOnly(attempt)) && !idsConflict(other.plan, plan2));
    if (original) {
      append(printings, original, plan2);
      original.plan = combined2(original.plan, plan2);
      continue;
    }
    kept.push(attempt);
    printings.set(attempt, [plan2]);
    for (const unit of unique([label.unit ?? "", ""])) append(byOutline, `${unit}
${outline2}`, attempt);
  }
  return kept;
}
function isHeadersOnly({ plan: plan2, step }) {
  return step.runsPlan === false && plan2.changes.length > 0 && plan2.changes.every((change) => !change.before && !change.after);
}
function combined2(first, second) {
  const json = [first, second].find((plan2) => plan2.form === "json");
  const told = [first, second].find((plan2) => plan2.form === "text") ?? first;
  const detailed = json && !json.changes.some((change) => change.unmarked) ? json : told;
  const other = told === first ? second : first;
  return {
    ...told,
    changes: detailed.changes,
    version: json?.version ?? told.version,
    stateSize: json?.stateSize ?? first.stateSize ?? second.stateSize,
    dependents: json?.dependents,
    warnings: told.warnings.length ? told.warnings : other.warnings,
    partial: sortedUnique(told.partial.length ? told.partial : other.partial)
  };
}
function sameLabel(a, b) {
  const fields = ["unit", "title", "directory", "workspace"];
  return fields.every((field) => a[field] === void 0 || b[field] === void 0 || a[field] === b[field]);
}
function sameState(a, b) {
  if (a.stateIds.size === 0 || b.stateIds.size === 0) return true;
  const isCounted = isReadable(a.plan) && isReadable(b.plan) && a.plan.form === b.plan.form;
  if (isCounted && a.plan.stateSize !== b.plan.stateSize) return false;
  const shared = [...a.stateIds].filter(([address]) => b.stateIds.has(address));
  const isSample = (b.plan.stateSize ?? 0) > b.stateIds.size;
  return (shared.length > 0 || isSample) && (a.plan.form !== b.plan.form || shared.every(([address, id]) => b.stateIds.get(address) === id));
}
function idsConflict(a, b) {
  const idsOf = (plan2) => new Map(
    plan2.changes.flatMap(({ address, before, deposed }) => {
      const id = before?.kind === "map" && !deposed ? before.entries.get("id") : void 0;
      return id?.kind === "string" && !/\*\*\*|\(sensitive/.test(id.text) ? [[address, id.text]] : [];
    })
  );
  const others2 = idsOf(b);
  return [...idsOf(a)].some(([address, id]) => (others2.get(address) ?? id) !== id);
}
function isOtherError({ step, afterwards, label }, logHasPlans, isBeforePlan) {
  return !isBeforePlan && (Boolean(afterwards && !step.loops) || logHasPlans && step.runsPlan === false && label.unit === void 0);
}
function isEcho({ plan: plan2, step }, relatives) {
  if (plan2.form === "json" && plan2.status === "incomplete" && plan2.changes.length === 0)
    return relatives.length > 0;
  const isExcerpt = plan2.status === "incomplete" && (step.runsPlan === false || plan2.changes.length === 0);
  if (!isExcerpt) return false;
  const addresses = plan2.changes.map((change) => change.address);
  return relatives.some(({ plan: whole }) => {
    if (plan2.summary !== void 0) return plan2.summary === whole.summary;
    const known2 = new Set(whole.changes.map((change) => change.address));
    return step.runsPlan === false && addresses.every((address) => known2.has(address));
  });
}
function isRetry(failure, success, plansUnderLabel) {
  if (!sameState(failure, success)) return false;
  const { unit, title } = failure.label;
  if (unit !== void 0 || title !== void 0 && title === success.label.title) return true;
  if (failure.stateIds.size > 0 && success.stateIds.size > 0) return true;
  return plansUnderLabel === 1 && !failure.step.loops;
}
function noteEarlierTry(success, { plan: failure, label, step, stateIds }) {
  if (failure.status !== "failed") return;
  const { plan: plan2 } = success;
  plan2.warnings = [
    ...plan2.warnings,
    { title: `An earlier try failed: ${failure.errors[0]?.title ?? "no error was logged"}`, detail: "" }
  ];
  const isKnownToBeSame = step === success.step || stateIds.size > 0 || Object.values(label).some(Boolean);
  if (!isKnownToBeSame) success.presumedTry = failure;
}

// src/parse/log-plans.ts
function plansOf(printed, queue, ranPlan) {
  labelFromSteps(printed);
  shortenAbsolutePaths(printed, queue);
  const attempts = withoutHookErrors(printed);
  const hasPlanned = attempts.length > 0 || ranPlan || queue.saidPlan;
  const named = new Set(attempts.flatMap((attempt) => attempt.label.unit ?? []));
  const silent = hasPlanned ? unique([...queue.units, ...queue.failed]).filter((unit) => !named.has(unit)) : [];
  const unnamed = attempts.filter((attempt) => attempt.label.unit === void 0);
  const [mayHaveRun, neverRan] = [true, false].map(
    (mayHave) => silent.filter((unit) => mayHave === (unnamed.length > 0 && !queue.blocked.has(unit)))
  );
  const places = Math.max(mayHaveRun.length, hasPlanned ? queue.counted - named.size - neverRan.length : 0);
  const standIns = unnamed.filter(
    ({ errorOnly, plan: plan2, step }) => !errorOnly && plan2.form === unnamed[0]?.plan.form && step === unnamed[0]?.step
  );
  const plans = withoutRepeats(attempts, new Set(standIns.slice(0, places))).map(
    ({ plan: plan2, label, errorOnly, presumedTry }) => ({
      plan: plan2,
      label,
      presumedTry,
      errorOnly: errorOnly && label.unit === void 0
    })
  );
  const anonymous = plans.filter(({ label }) => label.unit === void 0);
  const [only] = anonymous;
  if (only && anonymous.length === 1 && places === 1 && mayHaveRun[0]) only.label = { unit: mayHaveRun[0] };
  for (const unit of neverRan) plans.push({ plan: neverPlanned(unit, queue), label: { unit } });
  const problem = `Terragrunt ran ${counted(places - anonymous.length, "more unit")} than the log has plans for, and the log does not say which. Keep standard error in the log, in the default log format and without \`--tf-forward-stdout\`.`;
  for (let count = anonymous.length; count < places; count++)
    plans.push({ plan: { ...emptyPlan("incomplete", problem), form: "text" }, label: {} });
  noteMocks(plans, queue);
  return plans;
}
function withoutHookErrors(attempts) {
  const naming = new Set(
    attempts.filter(({ label, errorOnly }) => label.unit !== void 0 && !errorOnly).map(({ step }) => step)
  );
  return attempts.filter(
    ({ label, errorOnly, step }) => !(errorOnly && label.unit === void 0 && naming.has(step))
  );
}
function noteMocks(plans, { mocked }) {
  for (const { plan: plan2, label } of plans) {
    if (isReadable(plan2) && mocked.has(label.unit ?? ""))
      plan2.partial = [...plan2.partial, "planned with mock outputs of a dependency"];
  }
  const unplaced = [...mocked].filter((unit) => unit && !plans.some(({ label }) => label.unit === unit));
  const unnamed = plans.find(({ label }) => label.unit === void 0);
  if (unplaced.length)
    unnamed?.plan.notices.push(
      `Terragrunt planned ${unplaced.map(quoted).join(", ")} with mock outputs, and the log does not say which plan that is.`
    );
}
function neverPlanned(unit, queue) {
  const plan2 = queue.blocked.has(unit) ? emptyPlan("incomplete", "It never ran, because a unit that it depends on failed.") : queue.failed.has(unit) ? emptyPlan("failed", "Terragrunt failed before Terraform could plan it. Its log has the error.") : emptyPlan("incomplete", "Terragrunt queued it, but the log holds no plan for it.");
  return { ...plan2, form: "text" };
}
function labelFromSteps(attempts) {
  for (const [{ targets }, ofStep] of groupBy(attempts, (attempt) => attempt.step)) {
    if (targets.length === 0) continue;
    const agreed = (field) => {
      const values = unique(targets.map((target) => target[field]));
      return values.length === 1 ? values[0] : void 0;
    };
    const distinct = [...new Map(targets.map((target) => [JSON.stringify(target), target])).values()];
    const inOrder = [targets, distinct].find((list2) => list2.length === ofStep.length);
    const common = { directory: agreed("directory"), workspace: agreed("workspace") };
    ofStep.forEach(
      (attempt, index) => attempt.label = { ...inOrder?.[index] ?? common, ...attempt.label }
    );
  }
}
function shortenAbsolutePaths(attempts, queue) {
  const absolute = attempts.filter(({ label }) => label.unit?.startsWith("/"));
  const paths = unique(absolute.map(({ label }) => label.unit ?? ""));
  if (queue.units.size || paths.length === 0) return;
  const cut = (paths[0] ?? "").lastIndexOf("/", sharedEnds(paths).start - 1) + 1;
  for (const { label } of absolute) label.unit = paths.length === 1 ? void 0 : label.unit?.slice(cut);
}

// src/parse/step-header.ts
var HEADER_FIELD = /^(?:shell: |with:$|env:$)/;
var PLAN_COMMAND = /\b(?:terraform|tofu|terragrunt|terramate|atmos|tfcmt|make|just|task)(?:-bin)?\s(?:.{0,300}\s)?plan(?:-all)?(?![\w./-])/;
var PLAN_SCRIPT = /^(?:(?:ba)?sh )?\S*\bplan\S*\.(?:sh|py|ps1)\b|^[\w.-]+\/[\w./-]*(?:terraform|tofu|tf|tfaction)[-/]plan@/;
var LOOP = /\bfor \w+ in (?!1 |\$\(seq|\{1)|\bwhile read\b|\bxargs\b|-exec(?:dir)? /;
var DIRECTORY_KEY = /^(?:(?:tf|tg|terraform|terragrunt|tfaction|arg|stack|module|project|target)[-_])?(?:working[-_]?|work[-_]?|root[-_]?|ch)?(?:dir|directory)$|^tfaction_target$|^tf_root$/i;
var WORKSPACE_KEY = /^(?:tf_|arg-)?workspace$/i;
var PATH = /^[\p{L}\w./@+=-]{1,200}$/u;
var GENERIC_WORDS = /\b(?:(?:attempt|try|retry) #?[\d/]+|terraform|opentofu|tofu|terragrunt|tfcmt|tf|plan(?:s|ning)?|show|apply|run(?:ning)?|step summary|output|result|details|full|json|text|for|in|of|the|directory)(?![\w/.-])|[^\p{L}\w./@+= -]| -[\w=.-]*/giu;
function runsPlan(command) {
  return PLAN_COMMAND.test(command.slice(0, 2e3)) || PLAN_SCRIPT.test(command.slice(0, 300));
}
function isActionOfRepository(title, lines) {
  return title.startsWith("./") && !lines.some((line) => line.startsWith("shell: "));
}
function stepOf(title, lines, outer = {}) {
  const start = lines.findIndex((line) => HEADER_FIELD.test(line));
  const script = [title, ...lines.slice(0, start < 0 ? void 0 : start).filter((line) => line !== title)].join("\n").replace(/\\\n\s*/g, " ").split(/\n|&&|;/).map((command) => command.trim());
  const variables = new Map(
    lines.slice(Math.max(start, 0)).flatMap((line) => {
      const [, key, value] = /^ {2}([\w-]+): (.+)/.exec(line) ?? [];
      return key && value ? [[key, value]] : [];
    })
  );
  const expanded = (word) => pathOf(
    word?.replace(/["']/g, "").replace(/\$\{?(\w+)\}?/g, (whole, name) => variables.get(name) ?? whole)
  );
  const variable = (pattern) => expanded([...variables].find(([key]) => pattern.test(key))?.[1]);
  const isPlanAction = /^\S+@/.test(title) && (runsPlan(title) || /\bplan\b/.test(variables.get("command") ?? variables.get("tg_command") ?? ""));
  const isLocalAction = isActionOfRepository(title, lines);
  let here = {
    directory: variable(DIRECTORY_KEY) ?? (isPlanAction ? variable(/^path$/) : isLocalAction ? void 0 : outer.directory),
    workspace: variable(WORKSPACE_KEY) ?? (isLocalAction ? void 0 : outer.workspace)
  };
  const targets = [];
  for (const command of script) {
    const argument = (pattern) => expanded(pattern.exec(command)?.[1]);
    here = {
      directory: argument(/^\(?(?:cd|pushd) (\S+)/) ?? here.directory,
      workspace: argument(/workspace (?:select|new) (?:-\S+ )*(\S+)/) ?? argument(/\bTF_WORKSPACE=(\S+)/) ?? here.workspace
    };
    const directory = argument(/(?:-chdir=|working-dir[= ]|-var target:)(\S+)/) ?? here.directory;
    const varFile = argument(/.*-var-file[= ](\S+)/)?.replace(/^.*\/|\.tfvars.*$/g, "");
    if (runsPlan(command) || /\b(?:terraform|tofu) .{0,300}\b(?:show|apply)\b/.test(command))
      targets.push({ directory, workspace: here.workspace ?? varFile });
  }
  return {
    runsPlan: isPlanAction || script.some((command) => !/^(?:echo|#)/.test(command) && runsPlan(command)),
    loops: script.some((command) => LOOP.test(command)),
    targets: targets.length ? targets : [here]
  };
}
function titleOf(text2) {
  const rest = text2.slice(0, 300).replace(/-chdir=/, "").replace(GENERIC_WORDS, " ").trim().split(/\s+/);
  return pathOf(
    rest.find((word) => word.includes("/")) ?? rest.filter((word) => /[\p{L}\d]/u.test(word)).join("/")
  );
}
function pathOf(text2) {
  const path = text2?.replace(/^\/home\/runner\/work\/[^/]+\/[^/]+\/|^\/github\/workspace\/|^\.?\/|\/$/g, "");
  return path && PATH.test(path) && !/^(?:[./-]+|default)$/.test(path) ? detached(path) : void 0;
}

// src/parse/runner-log.ts
var BYTE_ORDER_MARK = 65279;
var TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{1,9}Z(?: |$)/;
var USUAL_TIMESTAMP_LENGTH = 29;
var TAG2 = /^(?:##\[([\w-]+)[^\]]*\]|::([\w-]+)(?: [^:]*)?::|\[(command)\])/;
var ANNOUNCEMENT = /^(?:#{1,3} (?:\d+\. )?(?:project: \S+ )?dir: `([^`]+)`(?: workspace: `(?!default`)([^`]+)`)?|terramate: Entering stack in (\S+)|(?:[=>-]{2,} )?(?:Planning|Plan for|Running plan for) (?!failed)([\w./-]*\w)[ .:=<-]*$)/;
var LONGEST_HEADER = 3e3;
var RunnerLog = class {
  constructor(sink) {
    this.sink = sink;
  }
  sink;
  /** From the log's own `Complete job name` line. */
  jobName;
  /** A step ran a plan command, whether or not the plan reached the log. */
  ranPlan = false;
  /** The runner's closing lines are there, which hints that nothing was lost. */
  sawEnd = false;
  /** The runner reported that a step failed or was cancelled. */
  sawFailure = false;
  hasTimestamps = false;
  lineNumber = 0;
  /** What the last action from the repository itself was given. Its inner steps do not repeat it. */
  composite;
  /** A message of the runner's may go on in lines without a timestamp. */
  inMessage = false;
  header;
  get isIdle() {
    return !this.header && !this.inMessage;
  }
  add(raw) {
    this.lineNumber++;
    const line = raw.charCodeAt(0) === BYTE_ORDER_MARK ? raw.replace(/^\uFEFF+/, "") : raw;
    const start = timestampLength(line);
    if (start) this.hasTimestamps = true;
    else if (this.hasTimestamps && (this.inMessage || this.header?.isCertain)) return;
    this.inMessage = false;
    let text2 = start ? line.slice(start) : line;
    if ((text2[0] === " " || text2[0] === "\xA0") && text2.includes("\xA0"))
      text2 = text2.replaceAll("\xA0", " ");
    if (text2[0] === "	") text2 = text2.replace(/^\t+/, (tabs) => " ".repeat(4 * tabs.length));
    if (this.header) this.addToHeader(text2);
    else this.addOutput(text2, this.lineNumber);
  }
  end() {
    if (this.header) this.endHeader();
  }
  addOutput(text2, lineNumber) {
    const first = text2[0] ?? " ";
    if (first === " ") return this.sink.line(text2, lineNumber);
    if ("#:[".includes(first) && this.addTagged(text2, lineNumber)) return;
    if ("CP".includes(first)) this.noteRunnerLine(text2);
    if ("#tPR=>-".includes(first)) {
      const [announcement, ...names] = ANNOUNCEMENT.exec(text2) ?? [];
      if (announcement) this.sink.title(titleOf(names.filter(Boolean).join("/")));
    }
    this.sink.line(text2, lineNumber);
  }
  noteRunnerLine(text2) {
    if (text2.startsWith("Complete job name: "))
      this.jobName ??= detached(text2.slice("Complete job name: ".length));
    if (text2 !== "Post job cleanup." && text2 !== "Cleaning up orphan processes") return;
    this.sawEnd = true;
    this.sink.step({ runsPlan: false, targets: [] });
  }
  addTagged(text2, lineNumber) {
    const [prefix, ...names] = TAG2.exec(text2) ?? [];
    if (prefix === void 0) return false;
    const tag = names.join("");
    const rest = text2.slice(prefix.length);
    this.sawFailure ||= prefix === "##[error]";
    if (prefix === "##[group]" && rest.startsWith("Run ") && lineNumber === this.lineNumber)
      this.header = {
        title: rest.slice("Run ".length),
        lines: [],
        firstLine: lineNumber + 1,
        isCertain: false
      };
    else if (tag === "group") this.sink.title(titleOf(rest));
    else if (tag === "endgroup") this.sink.title(void 0);
    else if (tag === "command") this.ranPlan ||= runsPlan(rest);
    else if (prefix.startsWith("##") && tag !== "debug" && /^(?:│ )?(?:Error|Warning): /.test(rest))
      this.sink.line(rest, lineNumber);
    else this.inMessage = true;
    return true;
  }
  addToHeader(text2) {
    const { header } = this;
    if (!header) return;
    if (text2 === "##[endgroup]") return this.endHeader();
    if (!header.isCertain && (text2.startsWith("##[group]") || header.lines.length >= LONGEST_HEADER)) {
      this.endHeader();
      return this.addOutput(text2, this.lineNumber);
    }
    header.isCertain ||= HEADER_FIELD.test(text2) || header.lines.length === 0 && text2 === header.title;
    if (header.lines.length < LONGEST_HEADER) header.lines.push(header.isCertain ? text2.slice(0, 2e3) : text2);
  }
  endHeader() {
    const { header } = this;
    this.header = void 0;
    if (!header) return;
    if (header.isCertain || header.lines.length === 0) {
      const step = stepOf(header.title.slice(0, 2e3), header.lines, this.composite);
      if (isActionOfRepository(header.title, header.lines)) this.composite = step.targets[0];
      this.ranPlan ||= step.runsPlan === true;
      return this.sink.step(step);
    }
    this.sink.title(titleOf(header.title));
    header.lines.forEach((line, index) => this.addOutput(line, header.firstLine + index));
    this.sink.title(void 0);
  }
};
function timestampLength(line) {
  if (line[10] !== "T" || line[4] !== "-") return 0;
  if (line[27] === "Z" && line[28] === " " && line[19] === ".") return USUAL_TIMESTAMP_LENGTH;
  return TIMESTAMP.exec(line)?.[0].length ?? 0;
}

// src/parse/skimmer.ts
var [ESCAPE, SPACE, DASH, COLON, LETTER_M, LETTER_T, LETTER_Z] = Array.from(
  "\x1B -:mTZ",
  (character) => character.charCodeAt(0)
);
var TIMESTAMP_LENGTH = 29;
var REFRESHING = ": Refreshing state";
var HARMLESS_STARTS = new Set(
  Array.from("abcdefghijklmnopqrsuvwxyzBFGHJKLMQUVXZ0123456789/.", (character) => character.charCodeAt(0))
);
var HARMLESS_WORD = /(?!Complete job|Cleaning up|Post job|Plan|Run|terramate|time=|INFO|WARN|ERRO|DEBU|Terraform|OpenTofu|No|An |Error|Warning|This|Changes|You|Saved|Do |Refreshing|Initializing|Apply|Destroy|Import|Outputs)[A-Za-z]{2,}[ :]/y;
var Skimmer = class {
  constructor(reader) {
    this.reader = reader;
  }
  reader;
  text = "";
  /** Where the next `...` and the next `data.` are, so that the chunk is searched once for each. */
  dots = -1;
  data = -1;
  startChunk(text2) {
    this.text = text2;
    this.dots = this.data = -1;
  }
  /** Returns the start of the first line from `from` that must be read. */
  skip(from) {
    const state = this.reader.state();
    if (state === "busy") return from;
    const { text: text2 } = this;
    const stampLength = this.reader.hasTimestamps() ? TIMESTAMP_LENGTH : 0;
    let [start, lines, refreshes] = [from, 0, 0];
    for (let end; (end = text2.indexOf("\n", start)) > start + stampLength; start = end + 1, lines++) {
      const isStamped = text2.charCodeAt(start + 10) === LETTER_T && text2.charCodeAt(start + 13) === COLON;
      if (stampLength ? !isStamped || text2.charCodeAt(start + 27) !== LETTER_Z : isStamped) break;
      if (!this.startsHarmlessly(start + stampLength, end)) break;
      if (this.dots < start) this.dots = this.next("...", start);
      if (this.dots > end) continue;
      if (this.data < start) this.data = this.next("data.", start);
      if (state !== "refreshing" || this.data < this.dots || !text2.startsWith(REFRESHING, this.dots - REFRESHING.length))
        break;
      refreshes++;
    }
    if (lines) this.reader.skipped(lines, refreshes);
    return start;
  }
  next(wanted, from) {
    const at = this.text.indexOf(wanted, from);
    return at < 0 ? this.text.length : at;
  }
  startsHarmlessly(from, end) {
    const { text: text2 } = this;
    let at = from;
    for (let code2; at < end; at++) {
      code2 = text2.charCodeAt(at);
      if (code2 === ESCAPE) while (at < end && text2.charCodeAt(at) !== LETTER_M) at++;
      else if (code2 !== SPACE && !(code2 === DASH && text2.charCodeAt(at + 1) === SPACE && at === from)) break;
    }
    if (at >= end || text2.charCodeAt(at + 2) === COLON) return false;
    HARMLESS_WORD.lastIndex = at;
    return HARMLESS_STARTS.has(text2.charCodeAt(at)) || HARMLESS_WORD.test(text2);
  }
};

// src/parse/tokens.ts
var TOKEN_SHAPES = new RegExp(
  [
    /\bgh[pousr]_[A-Za-z0-9]{20,}/,
    /\bgithub_pat_\w{20,}/,
    /\bglpat-[\w-]{20,}/,
    /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
    /\bAIza[\w-]{35}/,
    /\bya29\.[\w-]{20,}/,
    /\bxox[abeprs]-[\w-]{10,}/,
    /(?<=hooks\.slack\.com\/services\/)[\w/]{20,}/,
    /\b[sr]k_(?:live|test)_[A-Za-z0-9]{16,}/,
    /\bsk-(?:proj-|ant-)[\w-]{20,}/,
    /\bnpm_[A-Za-z0-9]{36}/,
    /\bhv[sbr]\.[\w-]{20,}/,
    /\b[A-Za-z0-9]{14}\.atlasv1\.[\w-]{20,}/,
    /\bSG\.[\w-]{20,30}\.[\w-]{30,}/,
    /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/,
    /(?<=\b(?:AccountKey|SharedAccessKey)=)[\w+/=]{20,}/,
    /(?<=[?&](?:sig|X-Amz-Signature)=)[\w%+/=]{20,}/,
    /(?<=\bBearer )[\w.~+/=-]{20,}/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/
  ].map((shape) => shape.source).join("|"),
  "g"
);
var URL_PASSWORD = /(:\/\/[^\s/:@]{0,100}:)[^\s/@]{1,200}@/g;
var SHORTEST_TOKEN = 12;
var MAY_HOLD_TOKEN = /gh._|_pat_|glpat|A[KS]IA|AIza|ya29|xox|slack|k_(?:live|test)|sk-|npm_|hv.\.|atlasv1|SG\.|eyJ|Key=|sig=|Signature=|Bearer|BEGIN/;
function withoutTokens(text2) {
  if (text2.length < SHORTEST_TOKEN) return text2;
  const erased = MAY_HOLD_TOKEN.test(text2) ? text2.replace(TOKEN_SHAPES, SENSITIVE) : text2;
  return erased.includes("://") ? erased.replace(URL_PASSWORD, `$1${SENSITIVE}@`) : erased;
}

// src/parse/draft.ts
var IDS_KEPT = 64;
var MOST_NOTICES = 10;
var PlanDraft = class {
  plan = { ...emptyPlan("incomplete"), form: "text" };
  /** A sample of the state's ids by address, which tells equal plans of different units apart. */
  stateIds = /* @__PURE__ */ new Map();
  /** Something shows that a plan was under way, beyond an error alone. */
  started = false;
  /** It has the line that ends a plan. */
  concluded = false;
  /** It has the sentence that opens the list of actions. */
  opened = false;
  /** Terraform has finished with it, so a later error is not its own. */
  closed = false;
  /** Terraform said that planning failed. */
  announcedFailure = false;
  totals;
  flaw;
  /** Its first line has something in front of Terraform's words. */
  hasPrefix = false;
  /** It has come to an end, good or bad. */
  get isOver() {
    return this.concluded || this.announcedFailure || this.plan.errors.length > 0;
  }
  get onlyCountsRefreshes() {
    return this.stateIds.size >= IDS_KEPT && !this.isOver;
  }
  countRefreshes(count) {
    this.plan.stateSize = (this.plan.stateSize ?? 0) + count;
  }
  addRefresh(address, id) {
    if (!this.started) this.hasPrefix = /^[^"\s]*\s/.test(address);
    this.started = true;
    if (address.startsWith("data.") || address.includes(".data.")) return;
    this.countRefreshes(1);
    if (this.stateIds.size < IDS_KEPT) this.stateIds.set(detached(address), detached(id));
  }
  /** Wording that may hide a change, which makes the plan incomplete. */
  addUnknown(lineNumber, wording) {
    const quote = wording === void 0 ? "" : `: ${quoted(detached(shortened(withoutTokens(wording), 120)))}`;
    this.addFlaw(`Unknown wording on line ${lineNumber}${quote}. Read this plan in its log.`);
  }
  addFlaw(problem) {
    if (this.flaw === void 0) this.flaw = problem;
    else this.addNotice(problem);
  }
  addNotice(notice) {
    const { notices } = this.plan;
    if (notices.length < MOST_NOTICES) notices.push(notice);
    else notices[MOST_NOTICES] = "More lines like these follow.";
  }
  concludeWithTotals(figures2, summary) {
    const count = (key) => typeof figures2[key] === "number" ? figures2[key] : void 0;
    this.totals = {
      add: count("add"),
      change: count("change"),
      destroy: count("remove"),
      import: count("import")
    };
    this.plan.invocations = count("action_invocation") ?? 0;
    this.plan.summary = summary;
    this.started = this.opened = this.concluded = true;
  }
  finish() {
    const { plan: plan2 } = this;
    plan2.drift = sortedUnique(plan2.drift);
    plan2.outputs.sort((a, b) => compareText(a.name, b.name));
    if (plan2.warnings.some((warning) => /targeting is in effect/i.test(warning.title)))
      plan2.partial.push("planned with -target");
    if (plan2.errors.length || this.announcedFailure)
      return { ...plan2, status: "failed", problem: failureInWords(plan2.errors[0]) };
    const problem = [this.flaw, this.concluded ? this.mismatch() : this.cutOff()].filter(Boolean).join(" ");
    if (problem) return { ...plan2, status: "incomplete", problem };
    const isIdle = !plan2.changes.length && !plan2.outputs.length && !plan2.invocations;
    return { ...plan2, status: isIdle ? "no-changes" : "changes" };
  }
  cutOff() {
    if (this.hasPrefix && !this.opened)
      return "Each line has a prefix that planstack does not know, as `gh run view --log` adds. Give the raw log, or use `--run`.";
    if (this.totals) return this.mismatch() ?? "Only the summary line is there, without the plan.";
    if (this.plan.outputs.length) return "Only changed outputs are there, without the rest of the plan.";
    return this.opened || this.plan.changes.length ? "The log ends in the middle of the plan, before its `Plan:` line." : "Planning started, but the log ends before the plan.";
  }
  mismatch() {
    const { totals: totals2 } = this;
    if (!totals2) return void 0;
    const { changes } = this.plan;
    const { add, change, replace, destroy } = countChanges(changes);
    const read = {
      add: add + replace,
      change,
      destroy: destroy + replace,
      import: changes.filter((entry) => entry.importing).length,
      forget: changes.filter((entry) => entry.action === "forget").length
    };
    const leftBehind = changes.filter((entry) => entry.forgetsOld).length;
    if (totals2.forget === read.forget + leftBehind) read.forget = totals2.forget;
    const keys = ["import", "add", "change", "destroy", "forget"].filter(
      (key) => totals2[key] !== void 0
    );
    if (keys.every((key) => totals2[key] === read[key])) return void 0;
    const inWords = (figures2) => keys.filter((key) => key !== "import" || totals2.import || read.import).map((key) => `${figures2[key] ?? 0} to ${key}`).join(", ");
    return `Terraform counts ${inWords(totals2)}, but planstack read ${inWords(read)}. Trust Terraform's numbers, and read this plan in its log.`;
  }
};
function failureInWords(error) {
  if (!error) return "Terraform reported that planning failed, but the error is not in the log.";
  const title = quoted(shortened(error.title, 200));
  if (/state lock/i.test(error.title))
    return `The state lock could not be acquired; another run may hold it: ${title}`;
  if (!/cannot be destroyed/i.test(error.title)) return `Planning stopped with the error ${title}.`;
  const address = /Resource (?:instance )?(\S+) has/.exec(error.detail)?.[1];
  return `The plan would destroy ${address ? quoted(address) : "a resource"}, which \`prevent_destroy\` protects: ${title}`;
}

// src/parse/drafts.ts
var Drafts = class {
  constructor(log, unit) {
    this.log = log;
    this.unit = unit;
  }
  log;
  unit;
  open;
  /** From a version line, which comes before the plans that it is about. */
  tool = {};
  place;
  afterwards = false;
  current() {
    if (!this.open) this.place = this.here();
    return this.open ??= new PlanDraft();
  }
  /** `afterwards`: what comes next follows a plan that Terraform had finished with. */
  finish({ afterwards = false } = {}) {
    const draft = this.open;
    if (draft && (draft.started || draft.plan.errors.length)) {
      const plan2 = draft.finish();
      const isOwnTool = !plan2.tool || plan2.tool === this.tool.tool;
      this.log.attempts.push({
        ...this.place ?? this.here(),
        plan: isOwnTool && !plan2.version ? { ...plan2, ...this.tool } : plan2,
        stateIds: draft.stateIds,
        errorOnly: !draft.started,
        afterwards: this.afterwards && !draft.started
      });
    }
    this.open = void 0;
    this.afterwards = afterwards;
  }
  /** `import` and `refresh` print the same progress as a plan does. */
  discardIfOnlyRefresh() {
    if (this.open && !this.open.isOver && !this.open.opened) this.open = void 0;
  }
  addWhole(plan2) {
    this.log.attempts.push({ ...this.here(), plan: plan2, stateIds: /* @__PURE__ */ new Map() });
  }
  here() {
    const label = this.unit === void 0 ? { title: this.log.title } : { unit: this.unit };
    return { label, step: this.log.step };
  }
};

// src/parse/json/collector.ts
var OF_INTEREST = /"(?:format_version|resource_changes|planned_values|@level|lineage|valid)"/;
var OF_A_PLAN = /"(?:planned_values|resource_changes)"|^\s*\{\s*"format_version"/;
var JSON_LINE = /^\s*(?:["{}[\],:\d-]|true|false|null|$)/;
var JsonCollector = class {
  constructor(sink) {
    this.sink = sink;
  }
  sink;
  lines = [];
  size = 0;
  depth = 0;
  startLine = 0;
  get isOpen() {
    return this.lines.length > 0;
  }
  /** Returns false for a line that is not part of a document. */
  add(line, lineNumber) {
    if (this.isOpen && (!JSON_LINE.test(line) || /^\{"(?:format_version|@level)"/.test(line))) this.flush();
    if (!this.isOpen) {
      if (!/^\s*\{\s*(?:"|$)/.test(line)) return false;
      this.startLine = lineNumber;
      if (line.endsWith("}") && line.length <= LIMITS.jsonBytes && OF_INTEREST.test(line) && this.deliver(line))
        return true;
    }
    let rest = line;
    while (rest) {
      const end = this.endIn(rest);
      this.lines.push(rest.slice(0, end));
      this.size += end + 1;
      if (this.size > LIMITS.jsonBytes) throw new UserError(PAST_LIMIT.json);
      if (this.depth <= 0) this.flush();
      rest = rest.startsWith("{", end) ? rest.slice(end) : "";
    }
    return true;
  }
  flush() {
    const text2 = this.lines.join("\n");
    this.lines = [];
    this.size = this.depth = 0;
    if (!(OF_INTEREST.test(text2) && this.deliver(text2)) && OF_A_PLAN.test(text2))
      this.sink.broken(this.startLine);
  }
  deliver(text2) {
    const document = parseJson(text2.trimStart());
    if (isObject(document)) this.sink.document(document);
    return isObject(document);
  }
  /** Where the document ends in this line, or the line's length. */
  endIn(line) {
    const structure = /["[\]{}]/g;
    for (let match = structure.exec(line); match; match = structure.exec(line)) {
      if (match[0] === '"') structure.lastIndex = endOfString(line, structure.lastIndex);
      else if (match[0] === "{" || match[0] === "[") checkDocumentDepth(++this.depth);
      else if (--this.depth <= 0) return structure.lastIndex;
    }
    return line.length;
  }
};

// src/parse/leaves.ts
var TEXT_KEY2 = /^\s*(?:- |export )?["']?([\w./-]{1,100})["']? *(?::(?:\s|$)|=)/;
var VALUE_KEY = /^(\w*?)value$/i;
var DEEPEST_TEXT_KEY = 12;
function leavesOf(value, path) {
  const leaves = [];
  const visit = (node, at, label, paired2, inList) => {
    const add = (text2, printed = text2, changed = false) => {
      leaves.push({ path: at, label, paired: paired2, inText: false, text: text2, printed, changed });
    };
    if (node.kind === "literal") add(node.text);
    else if (node.kind === "unknown") add(UNKNOWN, UNKNOWN, true);
    else if (node.kind === "sensitive") add(SENSITIVE, SENSITIVE, node.changed);
    else if (node.kind === "list") for (const item of node.items) visit(item, at, label, paired2, true);
    else if (node.kind === "map") {
      const named = inList ? nameOf2(node.entries) : void 0;
      for (const key of [...node.entries.keys()].sort()) {
        const child = node.entries.get(key);
        if (!child) continue;
        if (named && key !== named.key) visit(child, `${at}.${key}`, named.name, VALUE_KEY.test(key), false);
        else visit(child, `${at}.${key}`, label, paired2, false);
      }
    } else if (node.text.includes("\n")) addTextLines(node.text, at, leaves);
    else add(`"${node.text}`, node.text === SENSITIVE ? SENSITIVE : JSON.stringify(node.text));
  };
  if (value) visit(value, path, "", false, false);
  return leaves;
}
function nameOf2(entries) {
  const keys = [...entries.keys()];
  const prefixes = keys.flatMap((key2) => VALUE_KEY.exec(key2)?.[1]?.toLowerCase() ?? []);
  const wanted = prefixes.flatMap((prefix) => [`${prefix}name`, `${prefix}key`]);
  const key = wanted.map((name2) => keys.find((own) => own.toLowerCase() === name2)).find(Boolean) ?? "name";
  const name = entries.get(key);
  return name?.kind === "string" ? { key, name: name.text } : void 0;
}
function addTextLines(text2, path, leaves) {
  const parents = [];
  const lines = text2.split("\n");
  for (const [index, line] of lines.entries()) {
    const printed = line.trimStart();
    const indent = line.length - printed.length + (printed.startsWith("- ") ? 1 : 0);
    while ((parents.at(-1)?.indent ?? -1) >= indent) parents.pop();
    const bare = TEXT_KEY2.exec(printed)?.[1];
    const name = bare === "value" && nameIn(lines[index + (printed.startsWith("- ") ? 1 : -1)]);
    const key = name ? `${name}.value` : bare;
    if (key !== void 0 && parents.length < DEEPEST_TEXT_KEY) parents.push({ indent, key });
    const label = parents.map((parent) => parent.key).join(".");
    leaves.push({ path, label, paired: true, inText: true, text: `"${line}`, printed, changed: false });
  }
}
function nameIn(line = "") {
  const [prefix = "", key] = TEXT_KEY2.exec(line) ?? [];
  return key === "name" || key === "key" ? line.slice(prefix.length, prefix.length + 100).replace(/["'\s]/g, "") : void 0;
}

// src/parse/changed-lines.ts
var LONGEST_CONTEXT = 400;
var MOST_TO_PAIR = 30;
function differenceOf(before, after) {
  const old = before?.kind === "map" ? before.entries : void 0;
  const next = after?.kind === "map" ? after.entries : void 0;
  const lines = [];
  const context = /* @__PURE__ */ new Map();
  for (const name of sortedUnique([...old?.keys() ?? [], ...next?.keys() ?? []])) {
    const to = leavesOf(next?.get(name), name);
    const from = old?.get(name) === next?.get(name) ? to : leavesOf(old?.get(name), name);
    const changed = sameLeaves(from, to) ? [] : attributeLines(from, to);
    for (const line of changed) lines.push(line);
    const changedPlaces = changed.length ? new Set(changed.map(placeOf)) : void 0;
    for (const leaf of to) {
      const place = placeOf(leaf);
      if (leaf.printed.length <= LONGEST_CONTEXT && !changedPlaces?.has(place))
        context.set(place, leaf.printed);
    }
  }
  return { lines, context, before, after };
}
function placeOf({ path, label, inText }) {
  return inText && label ? `${path}.${label}` : path;
}
function sameLeaves(from, to) {
  return from.length === to.length && from.every((leaf, index) => sameLeaf(leaf, to[index]));
}
function sameLeaf(a, b) {
  return !a.changed && !b?.changed && a.path === b?.path && a.text === b.text;
}
function attributeLines(from, to) {
  const only = to[0] ?? from[0];
  if (only && from.length <= 1 && to.length <= 1 && (from[0] ?? only).path === only.path)
    return pathLines(only.path, from, to);
  const old = groupBy(foldedUnderUnknowns(from, to), (leaf) => leaf.path);
  const next = groupBy(to, (leaf) => leaf.path);
  const lines = sortedUnique([...old.keys(), ...next.keys()]).flatMap(
    (path) => pathLines(path, old.get(path) ?? [], next.get(path) ?? [])
  );
  return lines.length ? lines : reordering(from, to);
}
function foldedUnderUnknowns(from, to) {
  const unknown = new Set(to.filter((leaf) => leaf.text === UNKNOWN).map((leaf) => leaf.path));
  if (unknown.size === 0) return from;
  const byPath = groupBy(to, (leaf) => leaf.path);
  const rootOf = ({ path }) => {
    let root = path;
    while (!byPath.has(root) && root.includes(".")) root = root.slice(0, root.lastIndexOf("."));
    return unknown.has(root) && (root !== path || byPath.get(root)?.length === 1) ? root : void 0;
  };
  return [...groupBy(from, rootOf)].flatMap(([root, leaves]) => {
    const [first] = leaves;
    const unknownLeaf = root === void 0 ? void 0 : byPath.get(root)?.[0];
    if (!first || !unknownLeaf || leaves.length === 1 && first.path === root) return leaves;
    return { ...unknownLeaf, text: "\u2026", printed: ELIDED };
  });
}
function pathLines(path, from, to) {
  if (from.length <= 1 && to.length <= 1 && !from[0]?.label && !to[0]?.label)
    return sameLeaves(from, to) ? [] : [lineOf(path, from[0], to[0], false)];
  let [removed, added] = cancelled(from, to, (leaf) => `${leaf.label}
${leaf.text}`);
  const [oldLabels, newLabels] = [from, to].map((leaves) => new Set(leaves.map((leaf) => leaf.label)));
  const isKept = (leaf) => Boolean(oldLabels?.has(leaf.label) && newLabels?.has(leaf.label));
  [removed, added] = cancelled(removed, added, (leaf) => (isKept(leaf) ? `${leaf.label}
` : "") + leaf.text);
  const gone = groupBy(removed, (leaf) => leaf.label);
  const come = groupBy(added, (leaf) => leaf.label);
  const labels = sortedUnique([...gone.keys(), ...come.keys()]);
  const isRename = removed.length === 1 && added.length === 1 && !removed[0]?.paired && !added[0]?.paired;
  const pairs = isRename ? paired(removed, added) : labels.flatMap((label) => paired(gone.get(label) ?? [], come.get(label) ?? []));
  return pairs.map(([old, next]) => lineOf(path, old, next, labels.length > 1 && !isRename));
}
function lineOf(path, old, next, needsLabel) {
  const leaf = next ?? old;
  const line = { path };
  if (leaf?.label && (leaf.paired || needsLabel)) line.label = leaf.label;
  if (leaf?.inText) line.inText = true;
  if (old) line.before = old.printed;
  if (next) line.after = next.printed;
  return line;
}
function cancelled(from, to, identity) {
  const without2 = (leaves, others2) => {
    const left = countBy(
      others2.filter((leaf) => !leaf.changed),
      identity
    );
    return leaves.filter((leaf) => {
      const count = leaf.changed ? 0 : left.get(identity(leaf)) ?? 0;
      if (count) left.set(identity(leaf), count - 1);
      return count === 0;
    });
  };
  return from.length && to.length ? [without2(from, to), without2(to, from)] : [from, to];
}
function paired(removed, added) {
  if (removed.length <= 1 && added.length <= 1) return [[removed[0], added[0]]];
  const byText = (a, b) => compareText(a.text, b.text);
  const free2 = new Set(added.toSorted(byText));
  const isFew = removed.length <= MOST_TO_PAIR && added.length <= MOST_TO_PAIR;
  const pairs = removed.toSorted(byText).map((old) => {
    const best = isFew ? maxBy(free2, (next) => sharedStart(old.printed, next.printed)) : void 0;
    if (!best || sharedStart(old.printed, best.printed) < Math.min(8, old.printed.length / 2))
      return [old, void 0];
    free2.delete(best);
    return [old, best];
  });
  return [...pairs, ...Array.from(free2, (next) => [void 0, next])];
}
function sharedStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
function reordering(from, to) {
  const [old, next] = [from, to].map((leaves) => groupBy(leaves, (leaf) => leaf.path));
  for (const [path, leaves] of old ?? []) {
    const others2 = next?.get(path) ?? [];
    const moved = leaves.flatMap((leaf, index) => sameLeaf(leaf, others2[index]) ? [] : index);
    const printed = (side) => `[${moved.map((index) => side[index]?.printed).join(", ")}]`;
    const label = moved.flatMap((index) => leaves[index]?.paired && leaves[index].label || []).join(", ");
    if (moved.length)
      return [{ path, ...label && { label }, before: printed(leaves), after: printed(others2) }];
  }
  return [];
}

// src/parse/json/dependents.ts
function dependentsOf(document, changes) {
  const root = objectOf(document.configuration).root_module;
  if (root === void 0) return void 0;
  const lost = new Set(
    changes.filter((change) => isDestructive(change.action)).map((change) => withoutKeys(change.address))
  );
  if (lost.size === 0) return [];
  const graph = { users: /* @__PURE__ */ new Map(), resources: /* @__PURE__ */ new Set() };
  addConfiguration(graph, objectOf(root), "");
  addState(graph, objectOf(objectOf(objectOf(document.prior_state).values).root_module));
  const reached = new Set(lost);
  for (const name of reached) for (const user of graph.users.get(name) ?? []) reached.add(user);
  return [...reached].filter((name) => graph.resources.has(name) && !lost.has(name)).sort();
}
function addConfiguration(graph, module, prefix) {
  const link = (user, expression) => {
    for (const reference of referencesIn(expression)) {
      const steps = withoutKeys(reference).split(".");
      const length = steps[0] === "data" || steps[0] === "module" ? 3 : 2;
      append(graph.users, prefix + steps.slice(0, length).join("."), user);
    }
  };
  for (const resource of arrayOf(module.resources).map(objectOf)) {
    const address = prefix + (textOf(resource.address) ?? "");
    if (resource.mode === "managed") graph.resources.add(address);
    link(address, [resource, { references: resource.depends_on }]);
  }
  for (const [name, output] of Object.entries(objectOf(module.outputs))) link(prefix + name, output);
  for (const [name, call] of Object.entries(objectOf(module.module_calls))) {
    const inner = `${prefix}module.${name}.`;
    for (const [variable, expression] of Object.entries(objectOf(objectOf(call).expressions)))
      link(`${inner}var.${variable}`, expression);
    addConfiguration(graph, objectOf(objectOf(call).module), inner);
  }
}
function addState(graph, module) {
  for (const resource of arrayOf(module.resources).map(objectOf)) {
    const address = withoutKeys(textOf(resource.address) ?? "");
    for (const dependency of arrayOf(resource.depends_on)) append(graph.users, String(dependency), address);
  }
  for (const child of arrayOf(module.child_modules)) addState(graph, objectOf(child));
}
function referencesIn(expression) {
  if (typeof expression !== "object" || expression === null) return [];
  return Object.entries(expression).flatMap(([key, inner]) => {
    if (key === "constant_value") return [];
    return key === "references" ? arrayOf(inner).flatMap((item) => textOf(item) ?? []) : referencesIn(inner);
  });
}

// src/parse/json/reasons.ts
var REASONS = /* @__PURE__ */ new Map([
  ["tainted", "tainted"],
  ["request", "requested with -replace"],
  ["requested", "requested with -replace"],
  ["triggers", "replace_triggered_by"],
  ["replace_triggered_by", "replace_triggered_by"],
  ["no_resource_config", "not in configuration"],
  ["no_module", "its module is not in configuration"],
  ["wrong_repetition", "count or for_each was added or removed"],
  ["count_index", "index is out of range for count"],
  ["each_key", "key is not in for_each map"],
  ["no_move_target", "moved to an address that is not in configuration"],
  ["enabled_false", "enabled is false"],
  ["config_unknown", "config refers to values not yet known"],
  ["dependency_pending", "depends on a resource or a module with changes pending"],
  ["check_nested", "config will be reloaded to verify a check block"]
]);
function reasonInWords(reason) {
  const bare = reason?.replace(/^\w+?_(?:because|by)_/, "");
  if (bare === void 0 || bare === "cannot_update") return void 0;
  return REASONS.get(bare) ?? bare.replaceAll("_", " ");
}

// src/parse/json/sensitive.ts
var SHORTEST_SECRET_NUMBER = 4;
function sensitiveValuesOf(document) {
  const secrets = new SecretSet();
  const collect = (value, mask) => {
    if (!mask || value === null) return;
    const number2 = numberText(value);
    if (typeof value === "object") {
      for (const [key, item] of Object.entries(value))
        collect(item, mask === true ? true : childOf(mask, key));
    } else if (mask !== true) return;
    else if (number2 !== void 0) secrets.add(number2.length < SHORTEST_SECRET_NUMBER ? "" : number2);
    else if (typeof value === "string")
      for (const form of [value, value.trim(), base64Of(value)]) secrets.add(form);
  };
  const resources = [document.resource_changes, document.resource_drift].flatMap(arrayOf);
  const changes = [
    ...resources.map((entry) => objectOf(entry).change),
    ...Object.values(objectOf(document.output_changes))
  ];
  for (const change of changes.map(objectOf)) {
    collect(change.before, change.before_sensitive);
    collect(change.after, change.after_sensitive);
    collect(change.before, change.after_sensitive);
    collect(change.after, change.before_sensitive);
  }
  const visitModule = (module) => {
    for (const resource of arrayOf(module.resources).map(objectOf))
      collect(resource.values, resource.sensitive_values);
    for (const child of arrayOf(module.child_modules)) visitModule(objectOf(child));
  };
  for (const state of [document.planned_values, objectOf(document.prior_state).values].map(objectOf)) {
    visitModule(objectOf(state.root_module));
    for (const output of Object.values(objectOf(state.outputs)).map(objectOf))
      collect(output.value, output.sensitive);
  }
  const declared = objectOf(objectOf(objectOf(document.configuration).root_module).variables);
  for (const [name, variable] of Object.entries(objectOf(document.variables)))
    collect(objectOf(variable).value, objectOf(declared[name]).sensitive);
  return secrets;
}
function childOf(parent, key) {
  const isCollection = isObject(parent) || Array.isArray(parent);
  return isCollection && Object.hasOwn(parent, key) ? parent[key] : void 0;
}
function base64Of(secret) {
  return secret.length >= 8 && /^[ -~]+$/.test(secret) ? btoa(secret) : "";
}

// src/parse/values.ts
function listValue(items) {
  const present = items.filter((item) => item !== void 0);
  return present.length ? { kind: "list", items: present } : void 0;
}
function mapValue(entries) {
  const present = /* @__PURE__ */ new Map();
  for (const [key, value] of entries) if (value) present.set(withoutTokens(key), value);
  return present.size ? { kind: "map", entries: present } : void 0;
}
function checkDepth(depth) {
  if (depth > LIMITS.nesting) throw new UserError(PAST_LIMIT.nesting);
}
function stringValue(raw, depth, secrets) {
  if (secrets?.has(raw)) return { kind: "string", text: SENSITIVE };
  const visible = secrets?.replaceIn(raw, SENSITIVE) ?? raw;
  const embedded = visible.startsWith("{") || visible.startsWith("[") ? parseJson(visible) : void 0;
  if (embedded !== void 0) return plainValue(embedded, depth, secrets);
  let text2 = withoutTokens(visible);
  if (text2.includes("\n")) {
    const lines = withoutColour(text2).trim().split("\n");
    text2 = lines.flatMap((line) => line.trimEnd() || []).join("\n");
  }
  return text2 === "" ? void 0 : { kind: "string", text: text2 };
}
function plainValue(json, depth, secrets) {
  checkDepth(depth);
  const literal2 = typeof json === "boolean" ? String(json) : numberText(json);
  if (literal2 !== void 0) return { kind: "literal", text: secrets?.has(literal2) ? SENSITIVE : literal2 };
  if (typeof json === "string") return stringValue(json, depth, secrets);
  if (Array.isArray(json)) return listValue(json.map((item) => plainValue(item, depth + 1, secrets)));
  if (!isObject(json)) return void 0;
  return mapValue(
    Object.entries(json).map(([key, item]) => [
      secrets?.replaceIn(key, SENSITIVE) ?? key,
      plainValue(item, depth + 1, secrets)
    ])
  );
}

// src/parse/json/sides.ts
function sidesOf(change, secrets) {
  const { before, after, after_unknown, before_sensitive, after_sensitive } = change;
  const old = { value: before, mask: before_sensitive, otherValue: after, otherMask: after_sensitive };
  const next = { value: after, mask: after_sensitive, otherValue: before, otherMask: before_sensitive };
  return [
    valueAt({ ...old, unknown: false }, 0, secrets),
    valueAt({ ...next, unknown: after_unknown }, 0, secrets)
  ];
}
function valueAt(place, depth, secrets) {
  checkDepth(depth);
  const { value, unknown, mask, otherValue: otherValue2, otherMask } = place;
  if (mask === true || otherMask === true) {
    if (isEmpty(value) && unknown !== true) return void 0;
    return {
      kind: "sensitive",
      changed: mask !== otherMask || JSON.stringify(value) !== JSON.stringify(otherValue2)
    };
  }
  if (unknown === true) return { kind: "unknown" };
  const shape = value ?? unknown;
  if (typeof shape !== "object" || !(unknown || mask || otherMask)) return plainValue(value, depth, secrets);
  const child = (key) => valueAt(
    {
      value: childOf(value, key),
      unknown: childOf(unknown, key),
      mask: childOf(mask, key),
      otherValue: childOf(otherValue2, key),
      otherMask: childOf(otherMask, key)
    },
    depth + 1,
    secrets
  );
  const keys = [.../* @__PURE__ */ new Set([...Object.keys(value ?? {}), ...Object.keys(unknown ?? {})])];
  if (!isObject(shape)) return listValue(keys.map(child));
  return mapValue(keys.map((key) => [secrets.replaceIn(key, SENSITIVE), child(key)]));
}
function isEmpty(value) {
  return value === void 0 || value === null || value === "";
}

// src/parse/json/plan.ts
var ACTIONS = /* @__PURE__ */ new Map([
  ["no-op", "no-op"],
  ["create", "create"],
  ["read", "read"],
  ["update", "update"],
  ["delete", "delete"],
  ["forget", "forget"],
  ["delete,create", "delete-then-create"],
  ["create,delete", "create-then-delete"],
  ["create,forget", "create"],
  ["forget,create", "create"]
]);
function readJsonPlan(document) {
  const plan2 = { ...emptyPlan("changes"), form: "json", version: textOf(document.terraform_version) };
  const secrets = sensitiveValuesOf(document);
  const entries = arrayOf(document.resource_changes).map(objectOf);
  if (!Array.isArray(document.resource_changes ?? [])) plan2.problem = "Its `resource_changes` is not a list.";
  entries.forEach((entry, index) => {
    if (entry.mode === "ephemeral") return;
    const change = changeOf(entry, secrets);
    if (!change)
      plan2.problem ??= `Entry ${index + 1} of \`resource_changes\` has no address, or an unknown action: ${quoted(actionsOf(entry))}.`;
    else if (isShown(change, entry)) plan2.changes.push(change);
  });
  plan2.drift = sortedUnique(
    arrayOf(document.resource_drift).flatMap((entry) => {
      const change = changeOf(objectOf(entry), secrets);
      return change && (change.action === "delete" || change.lines.length) ? change.address : [];
    })
  );
  plan2.outputs = outputsOf(document);
  plan2.invocations = arrayOf(document.action_invocations).length;
  plan2.stateSize = stateSizeOf(document, entries);
  plan2.dependents = dependentsOf(document, plan2.changes);
  const provider = entries.map((entry) => textOf(entry.provider_name)).find((name) => name?.startsWith("registry."));
  if (provider) plan2.tool = provider.startsWith("registry.opentofu") ? "OpenTofu" : "Terraform";
  addCaveats(plan2, document);
  if (document.errored === true)
    return {
      ...plan2,
      status: "failed",
      problem: "Terraform marked this plan as errored. Its log has the error."
    };
  if (plan2.problem) return { ...plan2, status: "incomplete" };
  return plan2.changes.length || plan2.outputs.length || plan2.invocations ? plan2 : { ...plan2, status: "no-changes" };
}
function actionsOf(entry) {
  return arrayOf(objectOf(entry.change).actions).flatMap((action) => textOf(action) ?? "?").join();
}
function changeOf(entry, secrets) {
  const address = textOf(entry.address);
  const actions = actionsOf(entry);
  const action = ACTIONS.get(actions);
  if (!address || !action) return void 0;
  const details = objectOf(entry.change);
  const hasValues = action !== "no-op" && action !== "forget";
  const [before, after] = hasValues ? sidesOf(details, secrets) : [];
  const erased = (text2) => withoutTokens(secrets.replaceIn(text2, SENSITIVE));
  const change = { address: withoutTokens(address), action, ...differenceOf(before, after) };
  const forcedBy = arrayOf(details.replace_paths).map(
    (path) => erased(
      arrayOf(path).flatMap((step) => textOf(step) ?? []).join(".")
    )
  );
  const movedFrom = textOf(entry.previous_address);
  const reason = reasonInWords(textOf(entry.action_reason));
  if (forcedBy.length) change.forcedBy = sortedUnique(forcedBy);
  if (movedFrom && movedFrom !== address) change.movedFrom = withoutTokens(movedFrom);
  if (details.importing) change.importing = true;
  if (entry.deposed) change.deposed = true;
  if (reason) change.reason = reason;
  if (action === "create" && actions.includes("forget")) change.forgetsOld = true;
  if (!("before_sensitive" in details || "after_sensitive" in details)) change.unmarked = true;
  return change;
}
function isShown(change, entry) {
  if (change.action === "no-op") return Boolean(change.movedFrom ?? change.importing);
  return !(entry.mode === "data" && change.action === "delete");
}
function outputsOf(document) {
  const prior = objectOf(objectOf(objectOf(document.prior_state).values).outputs);
  const callsAllNew = /^0\.1[23]\./.test(textOf(document.terraform_version) ?? "");
  return Object.entries(objectOf(document.output_changes)).flatMap(([name, change]) => {
    const action = actionsOf({ change });
    if (action === "no-op") return [];
    if (callsAllNew && name in prior && JSON.stringify(objectOf(prior[name]).value) === JSON.stringify(objectOf(change).after))
      return [];
    return [{ name, action: action === "create" || action === "delete" ? action : "update" }];
  }).sort((a, b) => compareText(a.name, b.name));
}
function stateSizeOf(document, entries) {
  const count = (module) => arrayOf(module.child_modules).reduce(
    (total, child) => total + count(objectOf(child)),
    arrayOf(module.resources).filter((resource) => objectOf(resource).mode === "managed").length
  );
  if (document.prior_state)
    return count(objectOf(objectOf(objectOf(document.prior_state).values).root_module));
  return entries.every((entry) => objectOf(entry.change).before == null) && document.configuration ? 0 : void 0;
}
function addCaveats(plan2, document) {
  const format = textOf(document.format_version);
  if (format && !/^[01]\./.test(format))
    plan2.notices.push(
      `Its JSON format version, ${quoted(format)}, is unknown to planstack. It was read as 1.x, so check it against Terraform's own output.`
    );
  const deferred = arrayOf(document.deferred_changes).length;
  if (deferred) plan2.partial.push(`${counted(deferred, "change")} deferred to a later plan`);
  else if (document.complete === false && document.errored !== true)
    plan2.partial.push("Terraform marks it as not complete, as it does under -target");
  if (arrayOf(document.checks).some((check2) => objectOf(check2).status === "fail"))
    plan2.warnings.push({ title: "A check failed", detail: "" });
}

// src/parse/json/stream.ts
var ACTIONS2 = /* @__PURE__ */ new Map([
  ["create", "create"],
  ["read", "read"],
  ["update", "update"],
  ["replace", "replace"],
  ["delete", "delete"],
  ["remove", "forget"],
  ["forget", "forget"],
  ["move", "no-op"],
  ["import", "no-op"],
  ["noop", "no-op"]
]);
function isStreamEvent(document) {
  return "@level" in document && typeof document.type === "string";
}
function addStreamEvent(draft, event, lineNumber) {
  const { plan: plan2 } = draft;
  const change = objectOf(event.change);
  const addressIn = (resource) => withoutTokens(textOf(objectOf(resource).addr) ?? "");
  plan2.form = "stream";
  switch (event.type) {
    case "version":
      plan2.tool = event.tofu ? "OpenTofu" : "Terraform";
      plan2.version = textOf(event.tofu ?? event.terraform);
      break;
    case "refresh_start":
      draft.addRefresh(addressIn(objectOf(event.hook).resource), textOf(objectOf(event.hook).id_value) ?? "");
      break;
    case "resource_drift":
      draft.started = true;
      plan2.drift.push(addressIn(change.resource));
      break;
    case "planned_change": {
      const action = ACTIONS2.get(textOf(change.action) ?? "");
      draft.started = true;
      if (action) plan2.changes.push(changeOf2(addressIn(change.resource), action, change));
      else draft.addUnknown(lineNumber, textOf(change.action));
      break;
    }
    case "change_summary":
      if (draft.concluded) draft.closed = true;
      else draft.concludeWithTotals(objectOf(event.changes), textOf(event["@message"]));
      break;
    case "outputs":
      if (!draft.closed) plan2.outputs.push(...outputsOf2(objectOf(event.outputs)));
      break;
    case "apply_start":
      if (draft.concluded) draft.closed = true;
      break;
    case "diagnostic": {
      const { severity, summary, detail } = objectOf(event.diagnostic);
      const diagnostic = {
        title: withoutTokens(textOf(summary) ?? ""),
        detail: withoutTokens(textOf(detail) ?? "")
      };
      if (!draft.closed) plan2[severity === "error" ? "errors" : "warnings"].push(diagnostic);
    }
  }
}
function changeOf2(address, action, details) {
  const change = { address, action, lines: [], context: /* @__PURE__ */ new Map() };
  const movedFrom = textOf(objectOf(details.previous_resource).addr);
  const reason = reasonInWords(textOf(details.reason));
  if (movedFrom) change.movedFrom = withoutTokens(movedFrom);
  if (details.importing || details.action === "import") change.importing = true;
  if (reason) change.reason = reason;
  return change;
}
function outputsOf2(outputs) {
  return Object.entries(outputs).flatMap(([name, output]) => {
    const { action } = objectOf(output);
    return action === "create" || action === "update" || action === "delete" ? [{ name, action }] : [];
  });
}

// src/parse/text/diagnostics.ts
var BAR = /^(?:│|â”‚|Γöé|Ôöé) ?/;
var BOX_EDGE = /^(?:╷|╵|â•·|â•µ|Γò╖|Γò╡)$/;
var MAY_BE_ONE = /^(?:Error|Warning|[│╷╵âΓÔ])/;
var TITLE = /^(Error|Warning): (.+)/s;
var NOT_TERRAFORMS = /^(?:Process completed with exit code|\w+ exited with code|The operation was canceled)/;
var SOURCE_LINE = /^(?:\d+:|[├│]|\()/;
var MOST_DETAIL_LINES = 8;
var DiagnosticReader = class {
  /** `hasGaps`: the empty lines between paragraphs are there. Terragrunt drops them. */
  constructor(hasGaps) {
    this.hasGaps = hasGaps;
  }
  hasGaps;
  /** An unboxed message may still be going on, and its text may imitate a plan's. */
  mayContinue = false;
  current;
  detailLines = 0;
  sawGap = false;
  sawProse = false;
  get isCollecting() {
    return this.current !== void 0;
  }
  /** A new diagnostic; true for another line of a box; false for anything else. */
  read(text2) {
    if (!MAY_BE_ONE.test(text2)) return false;
    if (BOX_EDGE.test(text2)) return !this.end();
    const bar = BAR.exec(text2)?.[0];
    if (bar !== void 0 && this.mayContinue && !/^\S+ (?:Error|Warning): /.test(text2)) return true;
    const content = text2.slice(bar?.length ?? 0);
    const [, severity, title] = TITLE.exec(content) ?? [];
    if (title && NOT_TERRAFORMS.test(title)) return !this.end();
    if (title && (bar === void 0 || !this.current)) {
      this.end();
      this.current = { title: withoutTokens(detached(title)).trim(), detail: "" };
      this.mayContinue = bar === void 0;
      return { severity: severity === "Error" ? "errors" : "warnings", diagnostic: this.current };
    }
    if (bar !== void 0) this.addDetail(content.trim(), true);
    return bar !== void 0;
  }
  /** Offers a line that is nothing else as the detail of an unboxed message. */
  offer(text2) {
    if (this.mayContinue) this.addDetail(text2, false);
  }
  end() {
    this.current = void 0;
    this.detailLines = 0;
    this.mayContinue = this.sawGap = this.sawProse = false;
    return false;
  }
  addDetail(text2, boxed) {
    const { current } = this;
    if (!current) return;
    const isOver = text2 === "" ? this.sawProse : this.hasGaps && !this.sawGap;
    if (isOver && !boxed) this.current = void 0;
    else if (text2 === "") this.sawGap = true;
    else if (!SOURCE_LINE.test(text2) && this.detailLines++ < MOST_DETAIL_LINES) {
      this.sawProse ||= !/^(?:with|on) /.test(text2);
      current.detail += `${current.detail && "\n"}${detached(shortened(withoutTokens(text2), 300))}`;
    }
  }
};

// src/parse/text/outline.ts
var GLYPH = /^(?:([-+~!]) {3,}| *(?:([-+~]|[-+]\/[-+]) +)?)/;
var BODY_COMMENT = /^# (?:\((?:\d+|\*\*\*) unchanged|Warning: this (?:attribute|block)|display in UI|after applying|At least one|so its contents)/;
var FORCING = [" # forces replacement", " # whitespace changes force replacement"];
var SUFFIXES = [...FORCING, " # whitespace changes", ","];
var OPENER = /(?:[{[(]|\*\*\*)$/;
var HEREDOC_OPENER = /<<[-~]?EOT$/;
var CLOSER = /^[}\])]/;
var MASKED_CLOSER = /^\*\*\*(?: -> |$)/;
var Outline = class {
  /** `leftmost`: text that starts at or left of this column is not part of the body. */
  constructor(leftmost) {
    this.leftmost = leftmost;
  }
  leftmost;
  entries = [];
  isClosed = false;
  open = [];
  get inHeredoc() {
    return this.open.at(-1)?.parts.at(-1)?.heredoc !== void 0;
  }
  /** Whether every value that was opened has been closed. */
  get isBalanced() {
    return this.open.every(
      (entry) => entry.parts.at(-1)?.text.endsWith("***") && !entry.parts.at(-1)?.hasContent
    );
  }
  /** Returns false for a line that does not belong to the body. */
  add(rawLine, lineNumber) {
    const line = detached(rawLine).trimEnd();
    const innermost = this.open.at(-1);
    if (innermost && this.inHeredoc) return this.addToHeredoc(innermost, line);
    if (line === "") return true;
    const start = GLYPH.exec(line);
    const glyph = start?.[1] ?? start?.[2] ?? "";
    const column = start?.[0].length ?? 0;
    const text2 = line.slice(column);
    if (!glyph && BODY_COMMENT.test(text2)) return this.addComment(text2, column);
    const part = partOf(text2);
    const isCloser = !glyph && (CLOSER.test(text2) || MASKED_CLOSER.test(part.text));
    const bodyColumn = this.entries[0]?.column ?? Infinity;
    if (isCloser && column < bodyColumn && (this.open.length === 0 || column < bodyColumn - 2))
      return this.isClosed = true;
    if (column <= this.leftmost) return false;
    if (isCloser && this.close(part, column)) return true;
    while ((this.open.at(-1)?.column ?? -1) >= column) this.open.pop();
    const parent = this.open.at(-1)?.parts.at(-1);
    const entry = { glyph, column, lineNumber, parts: [] };
    if (parent) parent.hasContent = true;
    if (this.entries.length === 0) this.leftmost = Math.max(this.leftmost, column - 4);
    (parent?.children ?? this.entries).push(entry);
    this.continueWith(entry, part);
    return true;
  }
  continueWith(entry, part) {
    const isBareCloser = entry.parts.length > 0 && !part.text.includes(" -> ");
    entry.parts.push(part);
    if (HEREDOC_OPENER.test(part.text.slice(-6))) part.heredoc = [];
    else if (isBareCloser || !OPENER.test(part.text.slice(-3))) return;
    checkDepth(this.open.push(entry));
  }
  close(part, column) {
    const isLoose = (entry2) => entry2 !== void 0 && entry2.column > column && entry2.parts.at(-1)?.text.endsWith("***") === true;
    while (isLoose(this.open.at(-1))) this.open.pop();
    const entry = this.open.at(-1);
    if (!entry || part.text.startsWith("***") && entry.column !== column) return false;
    this.open.pop();
    this.continueWith(entry, part);
    return true;
  }
  addComment(text2, column) {
    const part = this.open.findLast((entry) => entry.column < column)?.parts.at(-1);
    if (part) part.hasContent = true;
    if (part && text2.startsWith("# At least one")) part.sensitive = true;
    return true;
  }
  addToHeredoc(entry, line) {
    const lines = entry.parts.at(-1)?.heredoc ?? [];
    const indent = line.length - line.trimStart().length;
    const content = entry.column + 4;
    if (indent >= entry.column - 2 && indent <= entry.column + 1 && line.startsWith("EOT", indent)) {
      this.open.pop();
      this.continueWith(entry, partOf(line.slice(indent)));
    } else if (/^ *(?:[-+~!] *)?$/.test(line.slice(0, content)) && (line.length >= content - 1 || line === "")) {
      lines.push({ glyph: line.slice(0, content).trim(), text: line.slice(content) });
    } else {
      const last = lines.at(-1);
      if (last) last.text += `\r${line}`;
    }
    return true;
  }
};
function partOf(line) {
  let text2 = line;
  let forces = false;
  const mayHaveSuffix = text2.endsWith(",") || text2.includes(" # ");
  for (let suffix; mayHaveSuffix && (suffix = SUFFIXES.find((candidate) => text2.endsWith(candidate))); ) {
    forces ||= FORCING.includes(suffix);
    text2 = text2.slice(0, -suffix.length).trimEnd();
  }
  return { text: text2, forces, children: [] };
}

// src/parse/text/sides.ts
var BLOCK = /^([\w\u0080-\uffff-]+)((?: "[^"]*")*) +(\{\}?|\*{3,6}|\(known after apply\))$/;
var BARE_KEY = /^([^\s"{[(<][^"=]{0,500}?) +=(?: |$)/;
var LITERAL = /^(?:true|false|[-+\d.e*]+)$/;
var SENSITIVE2 = /^\((?:sensitive|ephemeral)/;
var EMPTY = /* @__PURE__ */ new Set([
  "null",
  "[]",
  "{}",
  "{",
  "[",
  "jsonencode({})",
  "jsonencode([])",
  "jsonencode(***)",
  "******"
]);
function sidesOf2(entries, remarks2) {
  return collection(entries, { path: "", encoded: false, depth: 0, remarks: remarks2 });
}
function keyOf(entry) {
  const text2 = entry.parts[0]?.text ?? "";
  if (text2.startsWith('"')) {
    const end = endOfString(text2, 1);
    const equals = /^ *= ?/.exec(text2.slice(end));
    return equals ? { key: unescaped(text2.slice(0, end)), value: text2.slice(end + equals[0].length) } : { value: text2 };
  }
  const bare = BARE_KEY.exec(text2);
  if (bare) return { key: bare[1], value: text2.slice(bare[0].length) };
  const [, name, label = "", opener = ""] = BLOCK.exec(text2) ?? [];
  if (!name) return { value: text2 };
  return {
    key: name + label.replace(/ "([^"]*)"/g, ".$1"),
    isBlock: true,
    value: opener === "***" ? "{" : opener
  };
}
function collection(entries, place) {
  const [old, next] = [new Collected(), new Collected()];
  for (const entry of entries) {
    const { key, isBlock, value } = keyOf(entry);
    const path = key === void 0 || place.encoded ? place.path : place.path ? `${place.path}.${key}` : key;
    if (key === void 0 && place.depth === 0) place.remarks.unknown.push(entry);
    const { before, after } = entrySides(entry, value, {
      path,
      encoded: place.encoded,
      depth: place.depth + 1,
      remarks: place.remarks
    });
    if (before) old.add(key, before, isBlock);
    if (after) next.add(key, after, isBlock);
  }
  return { before: old.value, after: next.value };
}
var Collected = class {
  value;
  add(key, item, isBlock = false) {
    if (key === void 0) {
      this.value ??= { kind: "list", items: [] };
      if (this.value.kind === "list") this.value.items.push(item);
      return;
    }
    if (this.value?.kind !== "map") this.value = { kind: "map", entries: /* @__PURE__ */ new Map() };
    const name = withoutTokens(key);
    const earlier = isBlock ? this.value.entries.get(name) : void 0;
    if (earlier?.kind === "list") earlier.items.push(item);
    else this.value.entries.set(name, isBlock ? { kind: "list", items: [item] } : item);
  }
};
function entrySides(entry, firstLine, place) {
  let first;
  let last;
  entry.parts.forEach((part, index) => {
    if (part.forces) place.remarks.forcedBy.push(place.path);
    const texts = termsOf(index ? part.text : firstLine);
    const isContainer = part.hasContent ?? part.heredoc !== void 0;
    for (let at = index ? 1 : 0; at < texts.length; at++) {
      last = isContainer && at === texts.length - 1 ? container(part, entry, place) : bothSides(scalar(texts[at] ?? "", entry, place));
      first ??= last;
    }
  });
  return {
    before: entry.glyph === "+" ? void 0 : first?.before,
    after: entry.glyph === "-" ? void 0 : last?.after
  };
}
function bothSides(value) {
  return { before: value?.kind === "unknown" ? void 0 : value, after: value };
}
function termsOf(text2) {
  const arrow = text2.indexOf(" -> ", text2.startsWith('"') ? endOfString(text2, 1) : 0);
  return arrow < 0 ? [text2] : [text2.slice(0, arrow), text2.slice(arrow + 4)];
}
function container(part, entry, place) {
  if (part.sensitive) {
    const value = { kind: "sensitive", changed: entry.glyph !== "" };
    return { before: value, after: value };
  }
  const { heredoc } = part;
  if (heredoc) {
    const without2 = (glyph) => stringValue(
      heredoc.flatMap((line) => line.glyph === glyph ? [] : `${line.text}
`).join(""),
      place.depth
    );
    return { before: without2("+"), after: without2("-") };
  }
  if (!part.text.endsWith("jsonencode(")) return collection(part.children, place);
  const { before, after } = collection(part.children, { ...place, encoded: true });
  const only = (value) => value?.kind === "list" ? value.items[0] : value;
  return { before: only(before), after: only(after) };
}
function scalar(text2, entry, place) {
  if (text2.startsWith('"')) return stringValue(unescaped(text2), place.depth);
  if (EMPTY.has(text2) || text2.startsWith("(write-only")) return void 0;
  if (text2 === "(known after apply)") return { kind: "unknown" };
  if (SENSITIVE2.test(text2)) return { kind: "sensitive", changed: entry.glyph !== "" };
  if (LITERAL.test(text2))
    return { kind: "literal", text: /^-?\d+\.\d{0,30}0$/.test(text2) ? text2.replace(/\.?0+$/, "") : text2 };
  if (text2.startsWith("jsonencode(") && text2.endsWith(")"))
    return scalar(text2.slice(11, -1).replaceAll("jsonencode(", ""), entry, place);
  if (text2.includes("***")) return { kind: "literal", text: "***" };
  place.remarks.unknown.push(entry);
  return void 0;
}

// src/parse/text/outputs.ts
var ACTIONS3 = { "+": "create", "-": "delete" };
var OUTPUT = /^( *)[-+~!] +\S+ += /;
var OutputsBlock = class {
  body = new Outline(2);
  isAfterGap = false;
  /** Returns false for a line that is not part of it. */
  add(line, lineNumber) {
    const { body } = this;
    if (body.inHeredoc) return body.add(line, lineNumber);
    const [output, indent] = OUTPUT.exec(line) ?? [];
    const isGap = line.trim() === "";
    if (this.isAfterGap && !isGap && !output && body.isBalanced) return false;
    this.isAfterGap = isGap && body.entries.length > 0;
    return body.add(indent === "" ? `  ${line}` : line, lineNumber);
  }
  addTo(draft) {
    const outputs = this.body.entries.flatMap((entry) => {
      const name = keyOf(entry).key;
      return name && entry.glyph ? [{ name, action: ACTIONS3[entry.glyph] ?? "update" }] : [];
    });
    if (!this.body.isBalanced) draft.addFlaw("The log ends in the middle of the changes to outputs.");
    else if (outputs.length === 0) draft.addFlaw("Outputs change, but the log does not show which.");
    draft.plan.outputs = [...draft.plan.outputs, ...outputs];
  }
};

// src/parse/text/wording.ts
var WORDINGS = [
  { sentence: /^will be created$/, meaning: "create" },
  { sentence: /^will be updated in-place$/, meaning: "update" },
  { sentence: /^will be destroyed$/, meaning: "delete" },
  {
    sentence: /^must be replaced, but the existing object will not be destroyed$/,
    meaning: "create",
    forgetsOld: true
  },
  {
    sentence: /^(?:must be replaced|is tainted|will be replaced).* will not be destroyed/,
    meaning: "create",
    forgetsOld: true
  },
  { sentence: /^must be replaced$/, meaning: "replace" },
  { sentence: /^is tainted, so (?:it )?must be replaced$/, meaning: "replace", reason: "tainted" },
  { sentence: /^will be replaced, as requested$/, meaning: "replace", reason: "requested with -replace" },
  {
    sentence: /^will be replaced due to changes in replace_triggered_by$/,
    meaning: "replace",
    reason: "replace_triggered_by"
  },
  { sentence: /^will be read during apply$/, meaning: "read" },
  { sentence: /^has moved to (?<movedTo>.+)$/, meaning: "no-op" },
  { sentence: /^will be imported$/, meaning: "no-op", importing: true },
  { sentence: /^will no longer be managed by \w+/, meaning: "forget" },
  { sentence: /^will be removed from (?:the )?\w+ state,? but will not be destroyed/, meaning: "forget" },
  { sentence: /^update \(unknown reason/, meaning: "update" },
  { sentence: /^delete \(unknown reason/, meaning: "delete" },
  { sentence: /^has (?:been )?(?:changed|deleted)$/, meaning: "drift" },
  { sentence: /^was deferred$/, meaning: "deferred" },
  { sentence: /^will be invoked/, meaning: "invocation" }
];
var GLYPH_ACTIONS = /* @__PURE__ */ new Map([
  ["+", "create"],
  ["~", "update"],
  ["!", "update"],
  ["-", "delete"],
  ["-/+", "delete-then-create"],
  ["+/-", "create-then-delete"],
  ["<=", "read"],
  [".", "forget"]
]);
var REASONS2 = [
  [/ was moved to .*, which is not in configuration$/, "moved to an address that is not in configuration"],
  [/^module\..* is not in configuration$/, "its module is not in configuration"],
  [/ is not in configuration$/, "not in configuration"],
  [/ is out of range for count$/, "index is out of range for count"],
  [/ is not in for_each map$/, "key is not in for_each map"],
  [/^resource (?:uses|does not use) /, "count or for_each was added or removed"]
];
var LANDMARKS = [
  ["drift", /^Note: Objects have changed outside of /],
  ["refresh-only", /^This is a refresh-only plan/],
  ["deferred", /^Note: This is a partial plan/],
  ["legend", /^(?:\w+ used the selected providers|An execution plan has been generated)/],
  ["actions", /^\w+ will perform the following actions:/],
  ["failing-actions", /^\w+ planned the following actions, but/],
  ["invocations", /^\w+ will invoke the following action/],
  ["outputs", /^Changes to Outputs:/],
  ["outputs-only", /^You can apply this plan to save/],
  ["no-changes", /^No changes\. (?:Your infrastructure|No objects|Infrastructure is up)/],
  ["nothing-yet", /^No current changes\. This plan requires/],
  ["failed", /^(?:Planning failed\.|\*\*Plan (?:Failed|Error)\*\*)/],
  [
    "footer",
    /^(?:Saved the plan to:|This plan was saved to:|Note: You didn't (?:use|specify)|Do you (?:really )?want to)/
  ],
  ["starting", /^(?:Refreshing Terraform state in-memory|Running plan in (?:HCP|Terraform|the remote))/],
  [
    "other-command",
    /^(?:Initializing (?:the backend|modules|provider)|(?:Apply|Destroy) complete!|Import successful!|Outputs:$)/
  ]
];
var ANY_LANDMARK = new RegExp(LANDMARKS.map(([, pattern]) => `(${pattern.source})`).join("|"));
function landmarkIn(text2) {
  const groups2 = ANY_LANDMARK.exec(text2);
  return groups2 ? LANDMARKS[groups2.indexOf(groups2[0], 1) - 1]?.[0] : void 0;
}

// src/parse/text/resource.ts
var BLOCK_OPENER = /^( *)(?:([-+~.!?<=/]{1,3}) +)?(?:resource|data|action|ephemeral) +"[^"]*" +"[^"]*" +(\{\}?|\*\*\*)/;
function parseHeader(text2) {
  if (!text2.startsWith("# ") || text2.startsWith("# (")) return void 0;
  let end = 2;
  while (end < text2.length && text2[end] !== " ")
    end = text2[end] === '"' ? endOfString(text2, end + 1) : end + 1;
  const address = text2.slice(2, end);
  if (!/^[a-z_*\u00c0-\uffff][^\s:"]*\.[a-z_*\u00c0-\uffff]/i.test(address.replace(/\[.*\]/s, "")))
    return void 0;
  const rest = text2.slice(end + 1);
  const sentence = rest.replace(/^\(deposed object \S+\) /, "");
  const wording = WORDINGS.find((candidate) => candidate.sentence.test(sentence));
  return {
    address: withoutTokens(detached(address)),
    sentence: detached(sentence),
    deposed: sentence !== rest,
    wording
  };
}
var ResourceBlock = class {
  constructor(header, lineNumber, isDrift = false) {
    this.header = header;
    this.lineNumber = lineNumber;
    this.isDrift = isDrift;
  }
  header;
  lineNumber;
  isDrift;
  body;
  glyph = "";
  notes = [];
  /** Returns false for a line that is not part of it. */
  add(line, lineNumber) {
    if (this.body) return this.body.add(line, lineNumber);
    const text2 = line.trim();
    const [opener, indent = "", glyph = "", brace] = BLOCK_OPENER.exec(line) ?? [];
    if (opener) {
      this.glyph = glyph;
      this.body = new Outline(indent.length + 1);
      this.body.isClosed = brace === "{}";
    } else if (/^(?:# )?\(.*\)$/.test(text2)) this.notes.push(detached(text2.slice(text2.indexOf("(") + 1, -1)));
    else if (text2.startsWith("# imported using")) this.notes.push("imported from an identity");
    else if (text2 !== "" && (!text2.startsWith("#") || parseHeader(text2))) return false;
    return true;
  }
  addTo(draft) {
    const { header } = this;
    if (!header) return;
    const meaning = header.wording?.meaning;
    if (!meaning) draft.addUnknown(this.lineNumber, `${header.address} ${header.sentence}`);
    if (meaning === "drift" || this.isDrift) draft.plan.drift.push(header.address);
    else if (meaning === "deferred") draft.plan.partial = ["changes deferred to a later plan"];
    else if (meaning !== "invocation") {
      const byGlyph = GLYPH_ACTIONS.get(this.glyph);
      const action = meaning === "replace" && byGlyph?.includes("-then-") ? byGlyph : meaning ?? byGlyph;
      if (action) draft.plan.changes.push(this.toChange(header, action, draft));
    }
  }
  toChange(header, action, draft) {
    const remarks2 = { forcedBy: [], unknown: [] };
    const { before, after } = action === "no-op" || action === "forget" ? {} : sidesOf2(this.body?.entries ?? [], remarks2);
    for (const { glyph, lineNumber } of new Set(remarks2.unknown)) {
      if (glyph && this.body?.isClosed) draft.addUnknown(lineNumber);
      else if (this.body?.isClosed)
        draft.addNotice(`Unknown wording on line ${lineNumber}, inside ${quoted(header.address)}.`);
    }
    const movedTo = header.wording?.sentence.exec(header.sentence)?.groups?.movedTo;
    const isNew = action === "create" || action === "read";
    const change = {
      address: movedTo ? withoutTokens(movedTo) : header.address,
      action,
      ...differenceOf(
        isNew && !header.wording?.forgetsOld ? void 0 : before,
        action === "delete" ? void 0 : after
      )
    };
    if (remarks2.forcedBy.length) change.forcedBy = sortedUnique(remarks2.forcedBy.map(withoutTokens));
    if (movedTo) change.movedFrom = header.address;
    if (header.wording?.importing) change.importing = true;
    if (header.deposed) change.deposed = true;
    if (header.wording?.reason) change.reason = header.wording.reason;
    if (header.wording?.forgetsOld) change.forgetsOld = true;
    for (const note of this.notes) addNote(change, withoutTokens(note));
    return change;
  }
};
function addNote(change, note) {
  if (note.startsWith("moved from ")) change.movedFrom = note.slice("moved from ".length);
  else if (/^(?:imported from|will be imported|config will be generated)/.test(note)) change.importing = true;
  else {
    const reason = note.replace(/^because /, "");
    change.reason ??= REASONS2.find(([pattern]) => pattern.test(reason))?.[1] ?? reason;
  }
}

// src/parse/text/summary.ts
var SUMMARY = /^Plan: ((?:[\d*]+ to [a-z]+(?:, |\.))+)(?<=\.)(?: Actions: (\d+) to invoke\.)?/;
var COUNTED = ["add", "change", "destroy", "import", "forget"];
function readSummary(draft, text2, lineNumber) {
  const [whole = "", clauses = "", invocations] = SUMMARY.exec(text2) ?? [];
  const totals2 = { import: 0 };
  for (const clause of clauses.slice(0, -1).split(/, |\./)) {
    const [count = "", verb] = clause.split(" to ");
    const key = COUNTED.find((name) => name === verb);
    if (key) totals2[key] = count.includes("*") ? void 0 : Number(count);
    else
      draft.addNotice(
        `Unknown wording on line ${lineNumber}: the \`Plan:\` line also counts \`${count} to ${verb ?? ""}\`.`
      );
  }
  if (whole !== text2)
    draft.addNotice(`Unknown wording on line ${lineNumber}, after the \`Plan:\` line's counts.`);
  draft.totals = totals2;
  draft.plan.summary = detached(whole);
  draft.plan.invocations = Number(invocations ?? 0);
}

// src/parse/text/scanner.ts
var MAY_MATTER = /^\s*(?:[#│╷╵âΓÔ]|Terraform |OpenTofu |Plan|\*\*Plan|No |Note: |An exec|Error: |Warnings?:|This |Changes to|You can|Saved |Do you|Refreshing T|Running plan|Initializing |Apply |Destroy |Import s|Outputs:)/;
var REFRESHING2 = ": Refreshing state...";
var APPLYING = /: (?:Creating|Modifying|Destroying)\.\.\./;
var VERSION = /^(Terraform|OpenTofu) v(\d+\.\d+\.\d+[\w.-]*)$/;
var HARMLESS = /^(?:[─-]{8}|â”€|Γö|# Actions to be invoked|# (?:module\.\S+\.)?action\.|Releasing state lock|```)/;
var TextScanner = class {
  constructor(drafts, hasEmptyLines) {
    this.drafts = drafts;
    this.diagnostics = new DiagnosticReader(hasEmptyLines);
  }
  drafts;
  section = "none";
  block;
  outputs;
  inWarningList = false;
  diagnostics;
  get inBody() {
    return this.block !== void 0 || this.outputs !== void 0;
  }
  get isIdle() {
    return !this.inBody && this.isQuiet && !this.diagnostics.mayContinue;
  }
  get isQuiet() {
    return this.section === "none" && !this.diagnostics.isCollecting && !this.inWarningList;
  }
  add(line, lineNumber) {
    if (this.inBody && this.addToBody(line, lineNumber)) return;
    if (line === "" && !this.diagnostics.isCollecting) return;
    const refresh = line.indexOf(REFRESHING2);
    if (refresh > 0 && !this.inBody) return this.addRefresh(line, refresh);
    if (this.isQuiet && !MAY_MATTER.test(line)) return this.noteProgress(line);
    const text2 = line.trim();
    const diagnostic = this.diagnostics.read(text2);
    if (typeof diagnostic === "object") return this.addDiagnostic(diagnostic);
    if (diagnostic || this.addListedWarning(text2)) return;
    const landmark = landmarkIn(text2);
    if (landmark) return this.reach(landmark, text2);
    if (!this.inUntrustedText() && this.addPlanLine(line, text2, lineNumber)) return;
    const version = VERSION.exec(text2);
    if (version) this.drafts.tool = { tool: detached(version[1] ?? ""), version: detached(version[2] ?? "") };
    else if (this.diagnostics.mayContinue) this.diagnostics.offer(text2);
    else if (this.section === "actions" && text2 && !HARMLESS.test(text2))
      this.drafts.current().addNotice(`Line ${lineNumber} is inside the plan, but its wording is unknown.`);
    this.noteProgress(line);
  }
  /** Ends the plan that is being read, whole or not. */
  finish() {
    this.endBody();
    this.section = "none";
    this.diagnostics.end();
    this.drafts.finish();
  }
  addToBody(line, lineNumber) {
    if (this.block?.add(line, lineNumber)) {
      if (this.block.body?.isClosed) this.endBody();
      return true;
    }
    if (this.outputs?.add(line, lineNumber)) return true;
    if (!this.block?.body) this.endBody();
    return false;
  }
  endBody() {
    const { block, outputs } = this;
    this.block = this.outputs = void 0;
    block?.addTo(this.drafts.current());
    outputs?.addTo(this.drafts.current());
  }
  addRefresh(line, at) {
    const draft = this.drafts.open;
    if (draft && (this.section !== "none" || draft.isOver)) this.finish();
    if (this.diagnostics.mayContinue) this.diagnostics.end();
    this.drafts.current().addRefresh(line.slice(0, at).trimStart(), line.slice(at + REFRESHING2.length));
  }
  noteProgress(line) {
    const draft = this.drafts.open;
    if (draft?.concluded) draft.closed ||= APPLYING.test(line);
    else if (!draft?.started && /: (?:Reading|Preparing import)\.\.\./.test(line))
      this.drafts.current().started = true;
  }
  /** After a plan, the text of a message may be the user's own, and imitate a header or a summary. */
  inUntrustedText() {
    const draft = this.drafts.open;
    return this.diagnostics.mayContinue && this.section !== "actions" && this.section !== "drift" && Boolean(draft?.isOver);
  }
  addPlanLine(line, text2, lineNumber) {
    const header = parseHeader(text2);
    if (header && (header.wording ?? this.section === "actions") && !/^(?:module\..*\.)?action\.[^ ]*$/.test(text2.slice(2)))
      this.startResource(header, lineNumber);
    else if (SUMMARY.test(text2)) this.addSummary(text2, lineNumber);
    else if (this.section !== "none" && BLOCK_OPENER.test(line)) {
      this.endUnclosed(lineNumber);
      if (!text2.startsWith("action "))
        this.drafts.current().addNotice(`Line ${lineNumber} starts a resource that has no known header.`);
      this.block = new ResourceBlock(void 0, lineNumber);
      this.block.add(line, lineNumber);
    } else return false;
    return true;
  }
  startResource(header, lineNumber) {
    this.endUnclosed(lineNumber);
    this.diagnostics.end();
    if (this.section === "none" || this.section === "legend") {
      if (this.drafts.open?.concluded) this.finish();
      this.section = header.wording?.meaning === "drift" ? "drift" : "actions";
    }
    this.drafts.current().started = true;
    this.block = new ResourceBlock(
      header,
      lineNumber,
      this.section === "drift" && header.wording?.meaning === "no-op"
    );
  }
  endUnclosed(lineNumber) {
    if (this.block)
      this.drafts.current().addFlaw(`Lines are missing before line ${lineNumber}: a resource does not end.`);
    this.endBody();
  }
  addSummary(text2, lineNumber) {
    this.endUnclosed(lineNumber);
    if (this.drafts.open?.concluded) {
      if (this.drafts.open.plan.summary === text2) return;
      this.finish();
    }
    const draft = this.drafts.current();
    readSummary(draft, text2, lineNumber);
    draft.started = true;
    draft.concluded = this.section === "actions" || this.section === "legend";
    this.section = "none";
  }
  addDiagnostic({ severity, diagnostic }) {
    if (this.drafts.open?.closed && severity === "warnings") return;
    if (this.drafts.open?.closed) this.drafts.finish({ afterwards: true });
    this.drafts.current().plan[severity].push(diagnostic);
  }
  /** Reads the list that `-compact-warnings` prints. */
  addListedWarning(text2) {
    if (text2 === "Warnings:") return this.inWarningList = true;
    if (!this.inWarningList) return false;
    if (text2.startsWith("- "))
      this.drafts.current().plan.warnings.push({ title: detached(text2.slice(2)), detail: "" });
    return this.inWarningList = /^(?:- |on |\(|$)/.test(text2);
  }
  reach(landmark, text2) {
    const previous = this.drafts.open;
    if (landmark === "other-command" || landmark === "footer") {
      if (landmark === "other-command" && !text2.startsWith("Initializing")) this.drafts.discardIfOnlyRefresh();
      if (previous?.concluded && !text2.startsWith("Initializing")) previous.closed = true;
      else if (previous?.isOver || previous?.opened) this.finish();
      this.diagnostics.end();
      return;
    }
    if (previous && this.startsAnotherPlan(landmark)) this.finish();
    this.endBody();
    this.diagnostics.end();
    const draft = this.drafts.current();
    draft.started = true;
    const tool = /\b(?:Terraform|OpenTofu)\b/.exec(text2)?.[0];
    if (tool) draft.plan.tool = tool === "OpenTofu" ? "OpenTofu" : "Terraform";
    if (landmark === "failing-actions" || landmark === "failed") draft.announcedFailure = true;
    if (landmark === "deferred" || landmark === "nothing-yet")
      draft.plan.partial = ["changes deferred to a later plan"];
    if (landmark === "actions" || landmark === "failing-actions") draft.opened = true;
    if (landmark === "outputs") this.outputs = new OutputsBlock();
    if (["no-changes", "nothing-yet", "refresh-only", "outputs-only"].includes(landmark))
      draft.concluded = true;
    this.section = SECTIONS[landmark] ?? "none";
  }
  startsAnotherPlan(landmark) {
    const draft = this.drafts.current();
    if (landmark === "failed" || landmark === "failing-actions")
      return draft.opened || draft.concluded || draft.announcedFailure;
    if (landmark === "legend" && draft.started && !draft.opened && !draft.concluded && !draft.announcedFailure)
      return false;
    if (landmark === "outputs") return draft.closed || draft.plan.outputs.length > 0;
    if (landmark === "outputs-only" || landmark === "invocations") return false;
    return draft.isOver || draft.opened;
  }
};
var SECTIONS = {
  drift: "drift",
  deferred: "drift",
  legend: "legend",
  actions: "actions",
  "failing-actions": "actions",
  invocations: "invocations"
};

// src/parse/wrong-files.ts
var HOW_TO_GET_A_PLAN = "Run `terraform plan -out=tfplan`, then give the output of `terraform show -json tfplan`.";
var WRONG_FILES = {
  "state-json": `This is state, not a plan: \`show -json\` was run without a plan file. ${HOW_TO_GET_A_PLAN}`,
  "raw-state": `This is a raw state file, not a plan. ${HOW_TO_GET_A_PLAN}`,
  validation: `This is the output of \`terraform validate -json\`, not a plan. ${HOW_TO_GET_A_PLAN}`,
  "binary-plan": "This is a binary plan file, which only Terraform can read. In its directory run `terraform show -json FILE > plan.json`, and give `plan.json`."
};
function kindOfDocument(document) {
  if ("planned_values" in document || "resource_changes" in document) return "plan";
  if ("valid" in document && "diagnostics" in document) return "validation";
  if ("lineage" in document && "serial" in document) return "raw-state";
  const isState = Object.keys(document).every(
    (key) => ["format_version", "terraform_version", "values", "checks"].includes(key)
  );
  return isState && "format_version" in document ? "state-json" : void 0;
}

// src/parse/output-stream.ts
var MASKED_JSON = "GitHub masked the braces of this JSON plan, as it does when a secret holds a line with only a brace. Print the plan as text, or upload the JSON and use `artifacts`.";
var OutputStream = class {
  constructor(log, unit, hasEmptyLines = true) {
    this.log = log;
    this.drafts = new Drafts(log, unit);
    this.text = new TextScanner(this.drafts, hasEmptyLines);
    this.json = new JsonCollector({
      document: (document) => this.addDocument(document),
      broken: (line) => this.addBroken(
        `The JSON plan that starts on line ${line} is cut off or damaged. Run \`terraform show -json\` again.`
      )
    });
  }
  log;
  drafts;
  text;
  json;
  lineNumber = 0;
  get inBody() {
    return this.text.inBody;
  }
  get state() {
    if (this.json.isOpen || !this.text.isIdle) return "busy";
    return this.drafts.open?.onlyCountsRefreshes ? "refreshing" : "idle";
  }
  countRefreshes(count) {
    if (count) this.drafts.current().countRefreshes(count);
  }
  add(line, lineNumber) {
    this.lineNumber = lineNumber;
    const first = line[0];
    const mayBeJson = first === "{" || (first === " " || first === "	") && !this.text.inBody;
    if ((mayBeJson || this.json.isOpen) && !this.startsInsideValue(line) && this.json.add(line, lineNumber))
      return;
    if (first === "*" && this.addMaskedJson(line)) return;
    this.text.add(line, lineNumber);
  }
  finish() {
    if (this.json.isOpen) this.json.flush();
    this.text.finish();
  }
  startsInsideValue(line) {
    return this.text.inBody && !line.startsWith('{"format_version"') && !this.json.isOpen;
  }
  addDocument(document) {
    if (isStreamEvent(document)) {
      if (document.type === "version") this.text.finish();
      return addStreamEvent(this.drafts.current(), document, this.lineNumber);
    }
    const kind = kindOfDocument(document);
    if (kind !== "plan") this.log.wrongKind ??= kind;
    else {
      this.text.finish();
      this.drafts.addWhole(readJsonPlan(document));
    }
  }
  addMaskedJson(line) {
    const isPlan = line.startsWith('***"format_version"') && line.includes('"planned_values"');
    const isEvent = line.startsWith('***"@level"') && line.includes('"type":"change_summary"');
    if (isPlan || isEvent) this.addBroken(MASKED_JSON);
    return isPlan || isEvent;
  }
  addBroken(problem) {
    this.text.finish();
    this.drafts.addWhole({ ...emptyPlan("incomplete", problem), form: "json" });
  }
};

// src/parse/terragrunt/queue.ts
var ANNOUNCEMENT2 = /^The (?:stack|runner) at (.+) will be processed.*?(?:for command (\w+))?:?$|^The following units will be run/;
var ENTRY = /^(?:- (?:Module|Unit) |[│\s]*[├╰└]── )(.+?)(?: \(excluded: .*)?$/;
var DID_NOT_RUN = /^(?:Dependency \S+ of (?:module|unit) (.+?) just finished with an error|\s*\* Unit '(.+?)' did not run)/;
var RUN_SUMMARY = /^\S{1,8} Run Summary +(\d+) units?\b/;
var EXCLUDED = /^ +Excluded +(\d+)$/;
var PLANNING_COMMANDS = ["plan", "show", "apply", "destroy"];
var Queue = class {
  units = /* @__PURE__ */ new Set();
  blocked = /* @__PURE__ */ new Set();
  failed = /* @__PURE__ */ new Set();
  /** Units planned with mock outputs; the empty name stands for a run of one unit. */
  mocked = /* @__PURE__ */ new Set();
  /** Whether it said that it would plan. Version 1.0 does not say. */
  saidPlan = false;
  /** How many units its closing summary counts, which is there even when the list is not. */
  counted = 0;
  settled = { units: 0, failed: 0, counted: 0 };
  root = "";
  isListing = false;
  isOtherCommand = false;
  /** Reads the first line of a message. */
  addMessage(text2, level, unit) {
    const [announcement, root, command] = ANNOUNCEMENT2.exec(text2) ?? [];
    if (announcement) {
      this.root = detached(root ?? "");
      this.isOtherCommand = command !== void 0 && !PLANNING_COMMANDS.includes(command);
      this.saidPlan ||= command === "plan";
    }
    this.isListing = announcement !== void 0 || unit === void 0 && text2.startsWith("- Unit ");
    if (text2.includes("mock outputs provided")) this.mocked.add(unit ?? "");
    if (level === "error" && unit !== void 0) this.failed.add(unit);
    this.addContinuation(text2);
  }
  /** Reads a line without a prefix. Returns true if it is part of the list of units. */
  addContinuation(text2) {
    const [, named, absolute] = DID_NOT_RUN.exec(text2) ?? [];
    const blocked = this.nameOf(named ?? absolute);
    if (blocked) this.blocked.add(blocked);
    if (!this.isListing) return false;
    const unit = this.nameOf(ENTRY.exec(text2.trimEnd())?.[1], false);
    if (unit && !this.isOtherCommand) this.units.add(unit);
    this.isListing = unit !== void 0 || /^(?:Group \d+|\.|The .*|)\s*$/.test(text2);
    return this.isListing;
  }
  /** Reads a line of the closing summary. Returns true for its first. */
  addSummary(text2) {
    const [, total] = RUN_SUMMARY.exec(text2) ?? [];
    if (total) this.counted = Math.min(Number(total), LIMITS.units);
    else this.counted -= Number(EXCLUDED.exec(text2)?.[1] ?? 0);
    return total !== void 0;
  }
  /** Ends a step. What a step that only ran `init` or `validate` queued is not expected to have a plan. */
  endStep(hasPlanned) {
    if (!hasPlanned) {
      for (const unit of [...this.units].slice(this.settled.units)) this.units.delete(unit);
      for (const unit of [...this.failed].slice(this.settled.failed)) this.failed.delete(unit);
    }
    this.counted = Math.max(hasPlanned ? this.counted : 0, this.settled.counted);
    this.settled = { units: this.units.size, failed: this.failed.size, counted: this.counted };
  }
  /** A unit's path as the queue has it, however a message spells it. */
  nameOf(path, isQueued = true) {
    let name = path?.replaceAll("\\", "/").replace(/\/\.terragrunt-cache\/.*/, "").replace(/^\.\//, "");
    if (name === void 0 || name === "" || name === ".") return void 0;
    if (this.root.length > 1 && name.startsWith(`${this.root}/`)) name = name.slice(this.root.length + 1);
    if (isQueued && /^(?:\w:)?\//.test(name) && !this.units.has(name)) {
      for (let slash = name.indexOf("/"); slash >= 0; slash = name.indexOf("/", slash + 1))
        if (this.units.has(name.slice(slash + 1))) return detached(name.slice(slash + 1));
    }
    return detached(name);
  }
};

// src/parse/terragrunt/record.ts
var DEFAULT_FORMAT = /^\d\d:\d\d:\d\d\.\d{3} (STDOUT|STDERR|INFO|WARN|ERROR|DEBUG|TRACE) {1,3}?(?: *\[(.{1,500}?)\](?: |$))?(?: *([\w./-]{0,200}(?:terraform|tofu)[\w.-]{0,40}):(?: |$))?/;
var KEY_VALUE_FORMAT = /^time=\S+ level=(\w+)(?: prefix=(.{0,500}?))?(?: (?:binary|tf-path)=(\S+))?(?: tf-command-args=.{0,500}?)? msg=/;
var BARE_FORMAT = /^(INFO|WARN|ERRO|DEBU)\[\d{4,}\] /;
function parseRecord(line) {
  if (line[4] === "[") return parseBareRecord(line);
  const first = line[0] ?? "";
  if (first === "{" || first === "*") return parseJsonRecord(line);
  const pattern = first === "t" ? KEY_VALUE_FORMAT : line[2] === ":" ? DEFAULT_FORMAT : void 0;
  const match = pattern?.exec(line);
  if (!match) return void 0;
  const [prefix, levelName = "", unit, binary] = match;
  const level = levelName.toLowerCase();
  const relayed = binary !== void 0 || level.startsWith("std");
  const text2 = line.slice(prefix.length);
  return { level, unit, relayed, text: relayed ? text2 : text2.trimStart() };
}
function parseBareRecord(line) {
  const [prefix, level = ""] = BARE_FORMAT.exec(line) ?? [];
  if (prefix === void 0) return void 0;
  const [text2 = "", unit] = line.slice(prefix.length).split("prefix=[");
  return {
    level: level === "ERRO" ? "error" : level.toLowerCase(),
    unit: unit?.split("]")[0],
    relayed: false,
    text: text2.trim()
  };
}
function parseJsonRecord(line) {
  if (!/^(?:\{|\*\*\*)"(?:time|level|executedCommandArgs)"/.test(line)) return void 0;
  const record = parseJson(
    line.trimEnd().replace(/^\*\*\*/, "{").replace(/\*\*\*$/, "}")
  );
  if (!isObject(record) || typeof record.msg !== "string") return void 0;
  const level = textOf(record.level) ?? "";
  const isChunk = "tf-path" in record || level.startsWith("std");
  const isLine = "executedCommandArgs" in record;
  return {
    level: isLine ? "stdout" : level,
    unit: textOf(record.prefix) ?? textOf(record["working-dir"]),
    relayed: isChunk || isLine,
    text: isChunk ? record.msg : withoutColour(record.msg),
    isChunk
  };
}

// src/parse/terragrunt/rejoin.ts
var OPENS_ACTIONS = /^\w+ (?:will perform|planned) the following actions/;
var STARTS_A_LINE = /^(?: {4,}(?![ =]|-> )| {1,2}[#+~.-] | <= | {0,2}[-+.]\/[-+.] | \(because|\}$|\*\*\*$|Plan: |[╷│╵]|(?:Error|Warning): |\s*$)/;
var SHALLOWEST_HEREDOC = 12;
var LineRejoiner = class {
  constructor(onLine) {
    this.onLine = onLine;
  }
  onLine;
  held;
  add(line, lineNumber) {
    const { held } = this;
    if (held && !OPENS_ACTIONS.test(held.line) && isRestOf(held.line, line)) {
      held.line = withoutColour(held.line + line);
    } else {
      this.flush();
      if (!held && !OPENS_ACTIONS.test(line)) return this.onLine(line, lineNumber);
      this.held = { line, lineNumber };
    }
    const latest = this.held?.line ?? "";
    if (SUMMARY.test(latest) || /^(?:Error: |╷|Changes to Outputs)/.test(latest)) this.flush();
  }
  flush() {
    if (this.held) this.onLine(this.held.line, this.held.lineNumber);
    this.held = void 0;
  }
};
function isRestOf(previous, line) {
  if (previous === "") return false;
  if (previous.trim() !== "")
    return !STARTS_A_LINE.test(line) || /^ {0,2}(?:#|[-+~<][/=]?[-+]?) ?$/.test(previous);
  const isEmptyHeredocLine = previous.length >= SHALLOWEST_HEREDOC && previous.length % 4 === 0 && line.startsWith(" ".repeat(8));
  return !isEmptyHeredocLine;
}

// src/parse/terragrunt/splitter.ts
var REPEATS_ERROR = /Failed to execute|invocation failed|errors? occurred|finished with an error/;
var BRACKET_PREFIX = /^\[([^\s\]]{1,500})\](?: |$)/;
var UnitSplitter = class {
  constructor(log) {
    this.log = log;
    this.forwarded = this.plain = new OutputStream(log);
  }
  log;
  queue = new Queue();
  relays = /* @__PURE__ */ new Map();
  unitNamed = remembered((path) => this.queue.nameOf(path));
  plain;
  /** Where lines without a prefix go. Version 0.67 announces whose output it forwards. */
  forwarded;
  /** Terragrunt is repeating an error, or a whole failed plan, without a prefix. */
  repeating;
  isTerragrunt = false;
  relaysPlans = false;
  lineNumber = 0;
  get inBody() {
    return this.plain.inBody;
  }
  get state() {
    return this.isTerragrunt ? "busy" : this.plain.state;
  }
  countRefreshes(count) {
    this.plain.countRefreshes(count);
  }
  add(line, lineNumber) {
    this.lineNumber = lineNumber;
    const record = parseRecord(line);
    if (record) return this.addRecord(record);
    const maySummarise = this.isTerragrunt ? line[0] === " " || line.includes(" Run Summary ") : line[0] === "\u276F";
    if (maySummarise && !this.forwarded.inBody && this.queue.addSummary(line)) this.isTerragrunt = true;
    if (this.isTerragrunt && (this.queue.addContinuation(line) || this.isRepeat(line))) return;
    const prefix = line[0] === "[" && BRACKET_PREFIX.exec(line);
    if (prefix && this.isUnitPrefix(prefix[1] ?? ""))
      this.relayOf(this.unitNamed(prefix[1])).stream.add(line.slice(prefix[0].length), lineNumber);
    else this.forwarded.add(line, lineNumber);
  }
  finishUnprefixed() {
    this.plain.finish();
  }
  /** Ends every plan that is being read. */
  finish() {
    for (const { stream, lines, chunks } of this.relays.values()) {
      for (const splitter of chunks.values()) splitter.end();
      lines.flush();
      stream.finish();
    }
    this.relays.clear();
    this.plain.finish();
    const { attempts, step } = this.log;
    this.queue.endStep(step.runsPlan !== false || this.queue.saidPlan || attempts.at(-1)?.step === step);
    this.forwarded = this.plain;
    this.repeating = void 0;
    this.relaysPlans = false;
  }
  isUnitPrefix(path) {
    if (!this.isTerragrunt) return /^[\w.-]*\/[\w./-]*[a-z][\w./-]*$/i.test(path);
    return path.includes("/") || this.queue.units.has(path);
  }
  addRecord({ level, unit: path, relayed, text: text2, isChunk }) {
    const unit = this.unitNamed(path);
    this.isTerragrunt = true;
    this.repeating = void 0;
    if (!relayed) return this.addMessage(text2, level, unit);
    const { stream, lines, chunks } = this.relayOf(unit);
    this.relaysPlans ||= level === "stdout";
    if (isChunk) {
      const splitter = chunks.get(level) ?? new LineSplitter((line) => stream.add(line, this.lineNumber));
      chunks.set(level, splitter);
      splitter.write(text2);
    } else if (level === "stdout") lines.add(text2, this.lineNumber);
    else {
      lines.flush();
      stream.add(text2, this.lineNumber);
    }
  }
  addMessage(text2, level, unit) {
    const [first = "", ...rest] = text2.split("\n");
    this.queue.addMessage(first, level, unit);
    for (const line of rest) this.queue.addContinuation(line);
    if (level === "error" && first.startsWith("Error: "))
      this.relayOf(unit).stream.add(first, this.lineNumber);
    if (first.startsWith("Retrieved output from")) this.forwarded = this.relayOf(unit).stream;
    if (!REPEATS_ERROR.test(first) || rest.length) return;
    this.repeating = this.relaysPlans ? "all" : first.startsWith("Failed to execute") ? "until-exit" : "indented";
  }
  isRepeat(line) {
    const { repeating } = this;
    if (repeating === "until-exit" && line.startsWith("exit status")) this.repeating = void 0;
    if (repeating === "indented" && !/^(?:\s|\* |$)/.test(line)) {
      this.repeating = void 0;
      return false;
    }
    return repeating !== void 0 && !line.startsWith('{"format_version"');
  }
  relayOf(unit) {
    let relay = this.relays.get(unit);
    if (!relay) {
      if (this.relays.size > LIMITS.units) throw new UserError(PAST_LIMIT.units);
      const stream = new OutputStream(this.log, unit, false);
      relay = {
        stream,
        lines: new LineRejoiner((line, number2) => stream.add(line, number2)),
        chunks: /* @__PURE__ */ new Map()
      };
      this.relays.set(unit, relay);
    }
    return relay;
  }
};

// src/parse/reader.ts
var START_KEPT = 1e3;
var STARTS_AS_TERRAFORM = /Initializing (?:the backend|modules|provider)|Acquiring state lock|^(?:Terraform|OpenTofu) us|: Refresh/;
function refusedReading(refusal) {
  return { plans: [], printed: 0, refusal };
}
var PlanReader = class {
  log = { step: { targets: [] }, attempts: [] };
  units = new UnitSplitter(this.log);
  runner = new RunnerLog({
    line: (text2, lineNumber) => this.units.add(text2, lineNumber),
    step: (step) => {
      this.units.finish();
      this.log.step = step;
      this.log.title = void 0;
    },
    title: (title) => {
      if (title !== void 0 && title !== this.log.title && !this.units.inBody) this.units.finishUnprefixed();
      this.log.title = title;
    }
  });
  skimmer = new Skimmer({
    state: () => this.runner.isIdle ? this.units.state : "busy",
    hasTimestamps: () => this.runner.hasTimestamps,
    skipped: (lines, refreshes) => {
      this.runner.lineNumber += lines;
      this.units.countRefreshes(refreshes);
    }
  });
  lines = new LineSplitter((line) => this.runner.add(line), this.skimmer);
  decoder = new Decoder();
  size = 0;
  start = "";
  lastCharacter = "";
  refusal;
  /** True once more input cannot change the result, so that the caller may stop. */
  get isDone() {
    return this.refusal !== void 0 || this.decoder.isZip;
  }
  write(chunk) {
    this.guarded(() => {
      this.size += chunk.length;
      if (this.size > LIMITS.fileBytes) throw new UserError(PAST_LIMIT.file);
      if (typeof chunk === "string") this.addText(chunk);
      else this.decoder.write(chunk, (text2) => this.addText(text2));
    });
  }
  end() {
    this.guarded(() => {
      this.addText(this.decoder.end());
      this.lines.end();
      this.runner.end();
      this.units.finish();
    });
    if (this.refusal) return refusedReading(this.refusal);
    const { hasTimestamps: isJobLog, jobName, ranPlan, sawFailure, sawEnd } = this.runner;
    const { attempts } = this.log;
    const wrongKind = this.decoder.isZip ? "binary-plan" : this.log.wrongKind;
    const looksBroken = STARTS_AS_TERRAFORM.test(withoutColour(this.start)) || this.start.startsWith("{") && this.lastCharacter !== "}";
    const plans = plansOf(attempts, this.units.queue, ranPlan);
    return {
      plans,
      printed: attempts.length,
      wrongKind,
      isEmpty: this.start === "" && !wrongKind,
      looksBroken,
      isJobLog,
      jobName,
      ranPlan,
      sawFailure,
      sawEnd
    };
  }
  addText(text2) {
    if (this.start.length < START_KEPT) {
      this.start = (this.start + text2).trimStart().slice(0, START_KEPT);
      checkDocumentDepth(/^\[*/.exec(this.start)?.[0].length ?? 0);
    }
    this.lastCharacter = text2.trimEnd().at(-1) ?? this.lastCharacter;
    this.lines.write(text2);
  }
  guarded(work) {
    try {
      if (!this.isDone) work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.refusal = error.message;
    }
  }
};
var CHUNK_BYTES = 1 << 20;
function readWhole(input) {
  if (input.length > LIMITS.fileBytes) return refusedReading(PAST_LIMIT.file);
  const reader = new PlanReader();
  if (typeof input === "string") reader.write(input);
  else
    for (let at = 0; at < input.length; at += CHUNK_BYTES) reader.write(input.subarray(at, at + CHUNK_BYTES));
  return reader.end();
}

// src/parse/units/names.ts
function nameByPattern(text2, pattern) {
  const match = pattern === void 0 ? null : new RegExp(pattern).exec(text2);
  return match && (match.length > 1 ? match.slice(1).filter(Boolean).join("/") : match[0]) || void 0;
}
function unitsOf(logs) {
  const innerNames = new Map(logs.map((log) => [log, innerNamesOf(log.plans)]));
  const uses = countBy(
    logs.flatMap((log) => [...new Set(innerNames.get(log)?.map((inner) => inner ?? log.name))]),
    (name) => name
  );
  return logs.flatMap((log) => {
    const inner = innerNames.get(log) ?? [];
    const collides = inner.some((name) => name !== void 0 && (uses.get(name) ?? 0) > 1);
    const isNumbered = inner.filter((name) => name === void 0).length > 1;
    let number2 = 0;
    return log.plans.map(({ plan: plan2, label }, index) => {
      const own = inner[index];
      const name = own === void 0 ? `${log.name}${isNumbered ? ` #${++number2}` : ""}` : collides ? `${log.name}/${own}` : own;
      const directory = [label.directory, label.unit].filter(Boolean).join("/");
      return { name, plan: plan2, url: log.url, directory: directory || void 0 };
    });
  });
}
function innerNamesOf(plans) {
  const varies = (field) => new Set(plans.map(({ label }) => label[field])).size > 1;
  const [byTitle, byDirectory, byWorkspace] = [varies("title"), varies("directory"), varies("workspace")];
  const holders = countBy(plans, ({ label }) => label.unit);
  return plans.map(({ label: { unit, title, directory, workspace } }) => {
    const place = byDirectory && directory || byTitle && title || void 0;
    if (unit !== void 0) return place && holders.size < plans.length ? `${place}/${unit}` : unit;
    return [place, byWorkspace && workspace].filter(Boolean).join(":") || void 0;
  });
}

// src/parse/units/from-files.ts
var GENERIC_NAME = /(?:^|\/)(?:plan|tfplan|output|stdout)$/i;
var PLAN_EXTENSION = /(?:\.(?:txt|json|jsonl|ndjson|log|out|stdout|tfplan|plan))+$/i;
var NO_PLAN = "It holds no plan. Give what `terraform plan` or `terraform show -json` printed.";
function unitsFromFiles(files, unitPattern) {
  const nameOf3 = ({ path }) => nameByPattern(path, unitPattern) ?? unitNameOf(path);
  const withPlans = new Set(files.filter((file) => file.reading?.plans.length).map(nameOf3));
  const sorted = groupBy(
    files,
    (file) => file.reading?.plans.length ? "plans" : fateOf(file, withPlans.has(nameOf3(file)))
  );
  const [plans = [], unreadable2 = [], wrong = [], other = []] = ["plans", "unreadable", "wrong", "other"].map((fate) => sorted.get(fate));
  const complaint2 = (file) => `${quoted(file.path)}: ${problemOf(file.reading)}`;
  if (plans.length === 0) {
    const reasons = [...unreadable2, ...wrong].slice(0, 10).map(complaint2);
    throw new UserError(
      reasons.join("\n") || `Found no plan in ${counted(files.length, "file")}. Give what \`terraform plan\` or \`terraform show -json\` printed.`
    );
  }
  const kept = [...[...groupBy(plans, nameOf3).values()].flatMap(asOneUnit), ...unreadable2];
  const uses = countBy(kept, nameOf3);
  const logs = kept.map((file) => ({
    name: uses.get(nameOf3(file)) === 1 ? nameOf3(file) : file.path,
    plans: file.reading?.plans.length ? file.reading.plans : [{ plan: emptyPlan("incomplete", problemOf(file.reading)), label: {} }]
  }));
  const notices = Array.from(
    groupBy(wrong, (file) => problemOf(file.reading)),
    ([problem, alike]) => `Skipped ${pathsInWords(alike)}. ${problem}`
  ).sort();
  if (other.length)
    notices.push(`Skipped ${counted(other.length, "file")} with no plan: ${pathsInWords(other)}.`);
  return { units: unitsOf(logs), notices };
}
function asOneUnit(files) {
  const [first, second, ...more] = files.flatMap((file2) => file2.reading?.plans ?? []);
  const [file] = files;
  if (!file?.reading || !first || !second || more.length || files.length !== 2) return files;
  const areGeneric = files.every(({ path }) => isGenericName(path.slice(path.lastIndexOf("/") + 1)));
  const areTwoForms = first.plan.form !== second.plan.form && [first, second].every(({ plan: plan2 }) => isReadable(plan2));
  if (!areGeneric || !areTwoForms || outlineOf(first.plan) !== outlineOf(second.plan)) return files;
  const [text2, other] = first.plan.form === "text" ? [first, second] : [second, first];
  return [
    { ...file, reading: { ...file.reading, plans: [{ ...text2, plan: combined2(text2.plan, other.plan) }] } }
  ];
}
function isGenericName(path) {
  return path.replace(PLAN_EXTENSION, "").replace(GENERIC_NAME, "") === "";
}
function unitNameOf(path) {
  const bare = PLAN_EXTENSION.test(path) ? path.replace(PLAN_EXTENSION, "") : path.replace(/(?<=[^/])\.[a-z]{1,5}$/i, "");
  return bare.replace(GENERIC_NAME, "") || bare || path;
}
function fateOf({ path, reading, isExplicit }, hasPlanBeside) {
  if (!reading) return "other";
  const isPlanName = /(?:^|\/)(?:plan|tfplan)$/i.test(path.replace(PLAN_EXTENSION, "")) && !hasPlanBeside;
  if (reading.refusal) return "unreadable";
  if (reading.wrongKind) return isPlanName && path.includes("/") ? "unreadable" : "wrong";
  if (isExplicit || isPlanName) return "unreadable";
  const isSideFile = hasPlanBeside || /(?:^|\/)(?:\.|(?:stderr|init)\b)[^/]*$/i.test(path);
  return PLAN_EXTENSION.test(path) && !isSideFile && (reading.isEmpty || reading.looksBroken) ? "unreadable" : "other";
}
function problemOf(reading) {
  if (reading?.refusal) return reading.refusal;
  if (reading?.wrongKind) return WRONG_FILES[reading.wrongKind];
  if (reading?.isEmpty) return "The file is empty. Check that the command that wrote it succeeded.";
  return reading?.looksBroken ? "It is cut off or damaged before any plan. Run the plan again." : NO_PLAN;
}
function pathsInWords(files) {
  return plainText(listed(files.map((file) => file.path.replaceAll("`", "'")).sort()));
}

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: void 0,
  message: void 0,
  abortEarly: void 0,
  abortPipeEarly: void 0
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string") return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
  if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue);
  else dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list2 = [...new Set(values$1)];
  if (list2.length > 1) return `(${list2.join(` ${separator} `)})`;
  return list2[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var ISO_DATE_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])$/u;
// @__NO_SIDE_EFFECTS__
function check(requirement, message$1) {
  return {
    kind: "validation",
    type: "check",
    reference: check,
    async: false,
    expects: null,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function description(description_) {
  return {
    kind: "metadata",
    type: "description",
    reference: description,
    description: description_
  };
}
// @__NO_SIDE_EFFECTS__
function integer(message$1) {
  return {
    kind: "validation",
    type: "integer",
    reference: integer,
    async: false,
    expects: null,
    requirement: Number.isInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function isoDate(message$1) {
  return {
    kind: "validation",
    type: "iso_date",
    reference: isoDate,
    async: false,
    expects: null,
    requirement: ISO_DATE_REGEX,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxLength(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_length",
    reference: maxLength,
    async: false,
    expects: `<=${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_value",
    reference: maxValue,
    async: false,
    expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function nonEmpty(message$1) {
  return {
    kind: "validation",
    type: "non_empty",
    reference: nonEmpty,
    async: false,
    expects: "!0",
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function literal(literal_, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "literal",
    reference: literal,
    expects: /* @__PURE__ */ _stringify(literal_),
    async: false,
    literal: literal_,
    message: message$1,
    "~run"(dataset, config$1) {
      if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function strictObject(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "strict_object",
    reference: strictObject,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
        if (!dataset.issues || !config$1.abortEarly) {
          for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
            _addIssue(this, "key", dataset, config$1, {
              input: key,
              expected: "never",
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
  else issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
        else typedDatasets = [optionDataset];
        else {
          validDataset = optionDataset;
          break;
        }
        else if (untypedDatasets) untypedDatasets.push(optionDataset);
        else untypedDatasets = [optionDataset];
      }
      if (validDataset) return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1) return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1) return untypedDatasets[0];
      else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1) if (item.kind !== "metadata") {
        if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
          dataset.typed = false;
          break;
        }
        if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
      }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}

// src/settings/shapes.ts
function compiles(compile) {
  return (text2) => {
    try {
      return compile(text2) !== void 0;
    } catch {
      return false;
    }
  };
}
var isBalanced = (text2) => text2.split("[").length === text2.split("]").length;
var text = (expected = "some text") => pipe(string(expected), nonEmpty(expected));
var shortText = (most) => pipe(string("some text"), maxLength(most, `at most ${most} characters`));
var PATH_GLOB = pipe(
  text("a glob"),
  check(compiles(pathGlob), "a glob whose brackets and braces are closed")
);
var TEXT_GLOB = pipe(text("a glob"), check(isBalanced, "a glob whose brackets are closed"));
var PATTERN = pipe(
  text("a regular expression"),
  check(
    compiles((source) => new RegExp(source)),
    "a valid regular expression"
  )
);
var SWITCH = boolean("true or false");
var DATE = "a date such as 2027-01-31";
var ACTIONS4 = [
  "create",
  "update",
  "delete",
  "replace",
  "destroy",
  "delete-then-create",
  "create-then-delete",
  "read",
  "forget",
  "no-op",
  "absent"
];
function wholeNumber(least) {
  const expected = `a whole number, ${least} or more`;
  return pipe(number(expected), integer(expected), minValue(least, expected));
}
function oneOf(choices) {
  return picklist(choices, `one of ${choices.join(", ")}`);
}
function listOf(item) {
  return array(item, "a list");
}
function oneOrMore(item, expected) {
  return optional(union([item, listOf(item)], `${expected}, or a list of them`));
}
function mapping(entries) {
  return strictObject(entries, `a mapping with the keys ${Object.keys(entries).join(", ")}`);
}
var SELECTOR = {
  type: oneOrMore(TEXT_GLOB, "a glob"),
  address: oneOrMore(TEXT_GLOB, "a glob"),
  unit: oneOrMore(PATH_GLOB, "a glob"),
  action: oneOrMore(oneOf(ACTIONS4), `one of ${ACTIONS4.join(", ")}`),
  attribute: oneOrMore(TEXT_GLOB, "a glob"),
  value: oneOrMore(union([string(), number(), boolean()]), "a value or a glob")
};
var IGNORE_ENTRY = mapping({
  address: TEXT_GLOB,
  attribute: optional(TEXT_GLOB),
  unit: optional(PATH_GLOB)
});
var RULE4 = mapping({
  name: optional(text()),
  severity: oneOf(SEVERITIES),
  message: optional(shortText(300)),
  ...SELECTOR,
  removed: optional(SWITCH)
});
var ACCEPTANCE = mapping({
  ...SELECTOR,
  unit: union([PATH_GLOB, listOf(PATH_GLOB)], "a glob, or a list of them"),
  address: union([TEXT_GLOB, listOf(TEXT_GLOB)], "a glob, or a list of them"),
  reason: pipe(text(), maxLength(300, "at most 300 characters")),
  until: optional(
    pipe(
      string(DATE),
      isoDate(DATE),
      check((day) => new Date(day).toJSON()?.startsWith(day), DATE)
    )
  )
});
var CHANGES = mapping({
  ignore: optional(listOf(PATH_GLOB)),
  "account-factory": optional(SWITCH),
  "any-unit-file": optional(SWITCH)
});

// src/settings/schema.ts
var limit = (description2) => ({ form: "number", schema: wholeNumber(0), description: description2 });
var DEFINITIONS = {
  "run-id": {
    form: "number",
    schema: wholeNumber(1),
    actionOnly: true,
    description: "The run whose logs to read. By default this run, or under `workflow_run` the run that triggered it."
  },
  jobs: {
    form: "list",
    schema: listOf(text("a glob")),
    description: "Globs on job names: read only these jobs."
  },
  "unit-pattern": {
    form: "text",
    schema: PATTERN,
    description: "A regular expression on the job name or file path. Its groups, joined by `/`, form the unit's name."
  },
  artifacts: {
    form: "list",
    schema: listOf(text("a glob")),
    description: "Globs on artifact names: read the plans in these in place of job logs."
  },
  "plan-files": {
    form: "list",
    schema: listOf(PATH_GLOB),
    description: "Globs on files: read these in place of job logs."
  },
  "expected-units": {
    form: "list",
    schema: listOf(text("a unit's name")),
    description: "Units that must have a plan, as a JSON array or one a line. One with none is `missing`."
  },
  header: {
    form: "text",
    schema: shortText(200),
    description: "The heading. There is one comment per planning workflow and header."
  },
  footer: { form: "text", schema: shortText(4e3), description: "Markdown to put at the end." },
  comment: {
    form: "text",
    schema: oneOf(["always", "on-changes", "on-findings", "never"]),
    actionOnly: true,
    description: "When to comment: `always`, `on-changes`, `on-findings` or `never`."
  },
  "comment-method": {
    form: "text",
    schema: oneOf(["update", "recreate"]),
    actionOnly: true,
    description: "`update` the comment in place, or `recreate` it at the end of the conversation."
  },
  "pr-number": {
    form: "number",
    schema: wholeNumber(1),
    actionOnly: true,
    description: "The pull request to comment on. By default it is found from the event."
  },
  summary: {
    form: "switch",
    schema: SWITCH,
    actionOnly: true,
    description: "Whether to write the job summary."
  },
  compare: {
    form: "text",
    schema: oneOf(["explain", "literal"]),
    description: "`explain` flags only what nothing simple explains. `literal` flags whatever few units have."
  },
  "outlier-share": {
    form: "number",
    schema: pipe(
      number("a number from 0 to 1"),
      minValue(0, "a number from 0 to 1"),
      maxValue(1, "a number from 0 to 1")
    ),
    description: "What fewer than this share of the units have can be an outlier."
  },
  "lone-line-min": {
    form: "number",
    schema: wholeNumber(1),
    description: "The fewest peers among which one that differs is an outlier."
  },
  ignore: {
    form: "list",
    schema: listOf(IGNORE_ENTRY),
    description: "Noise to leave out of the comparison, as `ADDRESS [ATTRIBUTE [UNIT]]` globs. It never hides a risk."
  },
  mask: {
    form: "list",
    schema: listOf(PATTERN),
    description: "Regular expressions whose matches are never printed."
  },
  "show-values": { form: "switch", schema: SWITCH, description: "`false` prints attribute names only." },
  "max-outlier-units": limit("Fail when more units than this are outliers."),
  "max-outlier-groups": limit("Fail when more resources than this are outliers."),
  "max-outlier-lines": limit("Fail when more lines than this are outliers."),
  "max-destroys": limit("Fail above this many destroys. A replacement counts too, unless its risk is low."),
  "max-replaces": limit("Fail above this many replacements."),
  "max-changed-units": limit("Fail when more units than this have changes or drift."),
  "fail-on-risk": {
    form: "text",
    schema: oneOf(SEVERITIES),
    description: "Fail on a risk of this severity or above: `high`, `medium` or `low`."
  },
  "allow-unreadable": {
    form: "switch",
    schema: SWITCH,
    description: "With a limit or `fail-on-risk` set, pass even when a plan could not be read."
  },
  "override-label": {
    form: "text",
    schema: text(),
    actionOnly: true,
    description: "A pull request label that passes the check for what was reported before it was applied."
  },
  "warn-only": { form: "switch", schema: SWITCH, description: "Report exceeded limits, but pass." },
  rules: {
    form: "config",
    schema: listOf(RULE4),
    description: "Risks of your own, and other severities for the built-in ones."
  },
  accept: {
    form: "config",
    schema: listOf(ACCEPTANCE),
    description: "Known findings and risks to take out of the gate. They stay visible."
  },
  changes: {
    form: "config",
    schema: CHANGES,
    description: "How changed files are classified: `ignore`, `account-factory` and `any-unit-file`."
  }
};
var CONFIG_VERSION = 1;
var CONFIG_SCHEMA = mapping({
  version: optional(
    literal(CONFIG_VERSION, `${CONFIG_VERSION}; a later version needs a later planstack`)
  ),
  ...Object.fromEntries(
    Object.entries(DEFINITIONS).map(([name, { schema, description: description2 }]) => [
      name,
      optional(pipe(schema, description(description2)))
    ])
  )
});

// src/settings/resolve.ts
function resolveSettings(...layers) {
  const given = layers.flatMap((layer) => Object.entries(layer).filter(([, value]) => value !== void 0));
  const options = Object.fromEntries(given);
  return { ...DEFAULTS, ...options, changes: { ...DEFAULTS.changes, ...options.changes } };
}
function checkedOptions(data, placeOf2) {
  const result = safeParse(CONFIG_SCHEMA, withShorthands(data), { abortPipeEarly: true });
  if (result.success) return result.output;
  throw new UserError(
    result.issues.slice(0, 5).map((issue) => complaint(issue, placeOf2)).join("\n")
  );
}
function complaint(issue, placeOf2) {
  const path = issue.path?.map((step) => step.key) ?? [];
  if (issue.path?.at(-1)?.origin === "key") {
    const key = quoted(String(path.at(-1)));
    const fault = issue.expected === "never" ? `the key ${key} is unknown` : `the key ${key} is missing`;
    return `${placeOf2(path)}: ${fault}. Expected ${issue.message}.`;
  }
  const given = typeof issue.input === "string" ? issue.input : JSON.stringify(issue.input ?? null) ?? typeof issue.input;
  return `${placeOf2(path)} is ${quoted(shortened(given, 120))}. Expected ${issue.message}.`;
}
function withShorthands(data) {
  if (typeof data !== "object" || data === null || Array.isArray(data)) return data;
  const entries = Object.entries(data).filter(
    ([name, value]) => value !== null || !Object.hasOwn(DEFINITIONS, name)
  );
  return Object.fromEntries(
    entries.map(([name, value]) => {
      const isList = Object.hasOwn(DEFINITIONS, name) && DEFINITIONS[name].form === "list";
      const items = isList && typeof value === "string" ? itemsOf(value, name) : value;
      return [name, name === "ignore" && Array.isArray(items) ? items.map(ignoreEntryOf) : items];
    })
  );
}
function itemsOf(text2, name) {
  if (name !== "expected-units" || !text2.trimStart().startsWith("["))
    return text2.split("\n").flatMap((line) => line.trim() || []);
  try {
    return JSON.parse(text2);
  } catch {
    throw new UserError(
      `${quoted(name)} is ${quoted(shortened(text2, 120))}, which is not valid JSON. Expected a JSON array of names, or one name a line.`
    );
  }
}
function ignoreEntryOf(entry) {
  if (typeof entry !== "string") return entry;
  const [address, attribute, unit, ...rest] = entry.match(/(?:"[^"]*"|\S)+/g) ?? [];
  return rest.length ? entry : { address, attribute: attribute === "*" ? void 0 : attribute, unit };
}

// node_modules/markdown-table/index.js
function defaultStringLength(value) {
  return value.length;
}
function markdownTable(table2, options) {
  const settings = options || {};
  const align = (settings.align || []).concat();
  const stringLength = settings.stringLength || defaultStringLength;
  const alignments = [];
  const cellMatrix = [];
  const sizeMatrix = [];
  const longestCellByColumn = [];
  let mostCellsPerRow = 0;
  let rowIndex = -1;
  while (++rowIndex < table2.length) {
    const row2 = [];
    const sizes2 = [];
    let columnIndex2 = -1;
    if (table2[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table2[rowIndex].length;
    }
    while (++columnIndex2 < table2[rowIndex].length) {
      const cell = serialize(table2[rowIndex][columnIndex2]);
      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell);
        sizes2[columnIndex2] = size;
        if (longestCellByColumn[columnIndex2] === void 0 || size > longestCellByColumn[columnIndex2]) {
          longestCellByColumn[columnIndex2] = size;
        }
      }
      row2.push(cell);
    }
    cellMatrix[rowIndex] = row2;
    sizeMatrix[rowIndex] = sizes2;
  }
  let columnIndex = -1;
  if (typeof align === "object" && "length" in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex]);
    }
  } else {
    const code2 = toAlignment(align);
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code2;
    }
  }
  columnIndex = -1;
  const row = [];
  const sizes = [];
  while (++columnIndex < mostCellsPerRow) {
    const code2 = alignments[columnIndex];
    let before = "";
    let after = "";
    if (code2 === 99) {
      before = ":";
      after = ":";
    } else if (code2 === 108) {
      before = ":";
    } else if (code2 === 114) {
      after = ":";
    }
    let size = settings.alignDelimiters === false ? 1 : Math.max(
      1,
      longestCellByColumn[columnIndex] - before.length - after.length
    );
    const cell = before + "-".repeat(size) + after;
    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length;
      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size;
      }
      sizes[columnIndex] = size;
    }
    row[columnIndex] = cell;
  }
  cellMatrix.splice(1, 0, row);
  sizeMatrix.splice(1, 0, sizes);
  rowIndex = -1;
  const lines = [];
  while (++rowIndex < cellMatrix.length) {
    const row2 = cellMatrix[rowIndex];
    const sizes2 = sizeMatrix[rowIndex];
    const cellsInRow = settings.fillRows === false ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length) : mostCellsPerRow;
    columnIndex = -1;
    const line = [];
    while (++columnIndex < cellsInRow) {
      const cell = row2[columnIndex] || "";
      let before = "";
      let after = "";
      if (settings.alignDelimiters !== false) {
        const size = longestCellByColumn[columnIndex] - (sizes2[columnIndex] || 0);
        const code2 = alignments[columnIndex];
        if (code2 === 114) {
          before = " ".repeat(size);
        } else if (code2 === 99) {
          const half = size / 2;
          if (size % 2) {
            before = " ".repeat(half + 0.5);
            after = " ".repeat(half - 0.5);
          } else {
            before = " ".repeat(half);
            after = before;
          }
        } else {
          after = " ".repeat(size);
        }
      }
      if (settings.delimiterStart !== false && !columnIndex) {
        line.push("|");
      }
      if (settings.padding !== false && // Don’t add the opening space if we’re not aligning and the cell is
      // empty: there will be a closing space.
      !(settings.alignDelimiters === false && cell === "") && (settings.delimiterStart !== false || columnIndex)) {
        line.push(" ");
      }
      if (settings.alignDelimiters !== false) {
        line.push(before);
      }
      line.push(cell);
      if (settings.alignDelimiters !== false) {
        line.push(after);
      }
      if (settings.padding !== false) {
        line.push(" ");
      }
      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push("|");
      }
    }
    lines.push(
      settings.delimiterEnd === false ? line.join("").replace(/ +$/, "") : line.join("")
    );
  }
  return lines.join("\n");
}
function serialize(value) {
  return value === null || value === void 0 ? "" : String(value);
}
function toAlignment(value) {
  const code2 = typeof value === "string" ? value.codePointAt(0) : 0;
  return code2 === 67 || code2 === 99 ? 99 : code2 === 76 || code2 === 108 ? 108 : code2 === 82 || code2 === 114 ? 114 : 0;
}

// src/render/blocks.ts
function paragraph(text2) {
  return { kind: "paragraph", text: text2 };
}
function quiet(text2) {
  return { kind: "paragraph", text: text2, quiet: true };
}
function list(items) {
  return items.length ? [{ kind: "list", items }] : [];
}
function table(head, rows) {
  return rows.length ? [{ kind: "table", head: head.map((title) => [title].flat()), rows }] : [];
}
function fold(summary, blocks, open = false) {
  return blocks.length ? [{ kind: "fold", open, summary, blocks }] : [];
}

// src/render/detail.ts
var EVERYTHING = {
  rows: Infinity,
  names: 8,
  diffs: Infinity,
  consensus: Infinity,
  lines: Infinity,
  notable: Infinity,
  ordinary: Infinity,
  text: 2e3,
  links: "all",
  exhaustive: true
};
var READABLE = { ...EVERYTHING, names: 4, text: 300, exhaustive: false };
var SHEDDING = [
  { rows: 2e3, diffs: 500, consensus: 1e3, lines: 2e3, ordinary: 5e3 },
  { consensus: 100, lines: 400 },
  { consensus: 20, lines: 150 },
  { consensus: 0 },
  { rows: 400, diffs: 100, lines: 60, ordinary: 1e3, links: "notable" },
  { rows: 200, diffs: 25, lines: 30, ordinary: 300 },
  { rows: 100, diffs: 5, lines: 15 },
  { diffs: 0, ordinary: 0 },
  { rows: 40 },
  { links: "none" },
  { rows: 15, names: 2 },
  { rows: 5, notable: 1e3, text: 160 },
  { notable: 250 },
  { rows: 3, notable: 25, text: 80 },
  { rows: 1, names: 1, notable: 2, text: 30 }
];
function levelsFrom(most) {
  let level = most;
  return SHEDDING.map((step) => level = { ...level, ...step });
}

// src/render/printable.ts
var INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Surrogate}\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;
var SHORT_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
function printable(text2) {
  const escape = (character) => SHORT_ESCAPES[character] ?? unicodeEscape(character);
  return text2.replace(INVISIBLE, escape).replaceAll("##[", "## [");
}
function unicodeEscape(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function withoutCommands(lines) {
  return lines.replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}
function printableLines(text2) {
  return withoutCommands(text2.split("\n").map(printable).join("\n"));
}
function isWebUrl(url) {
  return url !== void 0 && /^https?:\/\/[^\s]+$/.test(url);
}

// src/render/markdown-text.ts
var ZERO_WIDTH_SPACE = "&#8203;";
function phraseAsMarkdown(phrase, place, longest) {
  const words = (text2) => {
    const plain = printable(shortened(text2, longest * 10));
    return withoutMentions(place === "html" ? entities(plain, /[&<>"]/g) : escaped(plain));
  };
  const piece = (own) => {
    if (typeof own === "string") return words(own);
    if ("strong" in own) return place === "html" ? `<b>${words(own.strong)}</b>` : `**${words(own.strong)}**`;
    const text2 = "code" in own ? codeSpan(printable(shortened(own.code, longest)), place) : words(own.link);
    if (!isWebUrl(own.url)) return text2;
    const url = own.url.replace(/[()<>"'|\\`[\]]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
    return place === "html" ? `<a href="${url}">${text2}</a>` : `[${text2}](${url})`;
  };
  return phrase.map(piece).reduce(
    (text2, next) => text2.endsWith("`") && next.startsWith("`") ? `${text2} ${next}` : text2 + next,
    ""
  );
}
function backticksAround(text2, fewest) {
  let length = fewest;
  for (const [run] of text2.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return "`".repeat(length);
}
function codeSpan(text2, place) {
  if (text2.trim() === "") return "` `";
  if (place === "html") return `<code>${entities(text2, /[&<>"]/g)}</code>`;
  if (place === "cell" && text2.includes("\\|") || text2.includes("`".repeat(20)))
    return `<code>${entities(text2, /[!-/:-@[-`{-~]/g)}</code>`;
  const ticks = backticksAround(text2, 1);
  const space = /^[` ]|[` ]$/.test(text2) ? " " : "";
  return ticks + space + (place === "cell" ? text2.replaceAll("|", "\\|") : text2) + space + ticks;
}
function escaped(text2) {
  return text2.replace(/[\\`*_[\]<>&|~$]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
}
function withoutMentions(text2) {
  return text2.replace(/@(?=\S)|(?<!&)#(?=\d)|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
function entities(text2, special) {
  return text2.replace(special, (character) => `&#${character.charCodeAt(0)};`);
}

// src/render/scene.ts
var Scene = class {
  constructor(report, detail) {
    this.report = report;
    this.detail = detail;
    this.byName = new Map(report.units.map((unit) => [unit.name, unit]));
    this.judged = new Set(report.families.flatMap((family) => family.judged ? family.units : []));
    this.loners = report.families.flatMap(
      ({ units }) => units.length === 1 ? units.flatMap((name) => this.byName.get(name) ?? []) : []
    );
    this.unreadable = report.units.filter((unit) => !isReadable(unit));
    this.seriousRisks = report.risks.filter((risk) => risk.severity !== "low");
    this.risky = new Set(this.seriousRisks.flatMap((risk) => risk.units));
  }
  report;
  detail;
  /** Units that were compared with enough peers for agreement to mean something. */
  judged;
  /** Changed units that had nothing to be compared with. */
  loners;
  unreadable;
  seriousRisks;
  /** The units that have a serious risk. */
  risky;
  byName;
  byGroup;
  isAnyJudged(names) {
    return names.some((name) => this.judged.has(name));
  }
  /** A unit's name, linked to its log. */
  unit(name) {
    return { code: name, url: this.detail.links === "none" ? void 0 : this.byName.get(name)?.url };
  }
  units(names, most = this.detail.names) {
    return listed(names, most, (name) => this.unit(name));
  }
  changesIn(group) {
    this.byGroup ??= groupBy(
      this.report.units.flatMap((unit) => unit.changes),
      (change) => change.group
    );
    return this.byGroup.get(group) ?? [];
  }
  /** The first items in words, and how many are left out. */
  some(items, inWords, most = this.detail.rows) {
    const shown = items.slice(0, most).map(inWords);
    return items.length > most ? [...shown, say`and ${items.length - most} more`] : shown;
  }
  /** The first items as rows, and a last row that counts the rest. */
  rows(items, noun, cellsOf) {
    const rows = items.slice(0, this.detail.rows).map(cellsOf);
    const blanks = (rows[0] ?? []).slice(1).map(() => []);
    return rows.length < items.length ? [...rows, [say`and ${counted(items.length - rows.length, `more ${noun}`)}`, ...blanks]] : rows;
  }
};

// src/render/sections/counts.ts
var KINDS = ["add", "change", "replace", "destroy"];
function fourFigures(counts) {
  return joined(
    KINDS.map((kind) => say`${strong(figure(counts[kind]))} to ${kind}`),
    " \xB7 "
  );
}
function countsInWords({ status, counts, changes, outputs, invocations }) {
  const figures2 = [
    ...KINDS.map((kind) => [counts[kind], kind]),
    [changes.filter((change) => change.action === "forget").length, "forget"],
    [changes.filter((change) => change.importing).length, "import"],
    [changes.filter((change) => change.movedFrom).length, "move"],
    [changes.filter((change) => change.action === "read").length, "read"],
    [invocations, "invoke"]
  ];
  const words = figures2.filter(([count]) => count).map(([count, verb]) => `${figure(count)} to ${verb}`);
  return words.join(", ") || (status === "changes" ? `${counted(outputs.length, "output")} to change` : "no changes");
}

// src/render/sections/notes.ts
var FIRST_NOTES = 10;
function unitsBy(units, thingsOf) {
  const holders = /* @__PURE__ */ new Map();
  for (const unit of units) for (const thing of unique(thingsOf(unit))) append(holders, thing, unit.name);
  return [...holders].sort(([, a], [, b]) => b.length - a.length);
}
function mostNotes({ detail }) {
  return detail.exhaustive ? Infinity : Math.min(FIRST_NOTES, detail.rows);
}
function caveats(scene) {
  const { units } = scene.report;
  const partial = unitsBy(units, (unit) => unit.partial);
  const noticed = units.filter((unit) => unit.notices.length);
  const noticeOf = ({ name, notices: [first = "", ...rest] }) => say`${scene.unit(name)}: ${fromMessage(first)}${rest.length ? ` And ${counted(rest.length, "more notice")}.` : ""}`;
  return list([
    ...scene.some(
      partial,
      ([why, names]) => say`${strong("Partial plan")} in ${scene.units(names, scene.detail.names * 3)}: ${why}`
    ),
    ...scene.some(noticed, noticeOf, mostNotes(scene))
  ]);
}
function differences(scene) {
  const { differences: all, groups: groups2, units } = scene.report;
  const inTable = new Set(groups2.filter((group) => !scene.isAnyJudged(group.units)).map((group) => group.key));
  const told = all.filter(
    ({ kind, identifier, group = "" }) => !identifier && !(kind === "too-few" && inTable.has(group))
  );
  const ofIds = all.filter(({ identifier }) => identifier);
  const titles = {
    cohort: "By cohort",
    split: "Split",
    "too-few": "Too few to judge",
    "not-comparable": "Not comparable"
  };
  const items = scene.some(
    told,
    ({ kind, detail }) => say`${strong(`${titles[kind]}:`)} ${detail}`,
    Math.min(scene.detail.rows, mostNotes(scene) * 2)
  );
  const coarsest = maxBy(ofIds, ({ cohorts = [] }) => -cohorts.length)?.cohorts?.filter(Boolean) ?? [];
  if (ofIds.length) {
    const attributes2 = listed(unique(ofIds.flatMap(({ identifier }) => identifier ?? [])), scene.detail.names);
    items.push(
      say`${strong("By cohort:")} ids and the like in ${attributes2} differ among ${listed(coarsest, scene.detail.names)}${ofIds.some(({ cohorts = [] }) => cohorts.length > coarsest.length + 1) ? ", or among smaller cohorts" : ""}`
    );
  }
  const loners = scene.loners.map((unit) => unit.name);
  if (loners.length && units.filter((unit) => unit.status === "changes").length > 1)
    items.push(
      say`${strong("No peers to compare:")} ${scene.units(loners)} ${agreeing(loners.length, "change")} what no other unit does, so read ${loners.length === 1 ? "its plan" : "their plans"} below`
    );
  return list(items);
}
function sideEffects(scene) {
  const units = scene.report.units.filter(isReadable);
  const line = (title, thingsOf) => {
    const where = (names) => names.length === units.length && names.length > 2 ? say`all ${names.length}` : scene.units(names);
    const things = scene.some(
      unitsBy(units, thingsOf),
      ([thing, names]) => say`${code(thing)} in ${where(names)}`,
      scene.detail.exhaustive ? Infinity : scene.detail.names
    );
    return things.length ? [say`${strong(`${title}:`)} ${joined(things, "; ")}`] : [];
  };
  const invoking = units.filter((unit) => unit.invocations).map((unit) => unit.name);
  return list([
    ...line("Drift", (unit) => unit.drift),
    ...line("Outputs removed", (unit) => unit.removedOutputs),
    ...line("Outputs changed", (unit) => unit.outputs.filter((name) => !unit.removedOutputs.includes(name))),
    ...invoking.length ? [say`${strong("Actions invoked")} by ${scene.units(invoking)}`] : []
  ]);
}
function totals(scene) {
  const { totals: counts, units, findings } = scene.report;
  const idle = units.filter((unit) => unit.status === "no-changes").length;
  if (!units.some((unit) => unit.status === "changes")) return [];
  const figures2 = paragraph(say`${fourFigures(counts)}${idle ? ` \xB7 ${counted(idle, "unit")} unchanged` : ""}`);
  const isAgreed = scene.judged.size > 0 && findings.length === 0 && scene.unreadable.length === 0;
  return isAgreed ? [figures2, quiet(["No plan stands out from its peers. That does not show that they are right."])] : [figures2];
}
function remarks(scene) {
  const { notices, ignored } = scene.report;
  const amounts = [
    ignored.changes && counted(ignored.changes, "change"),
    ignored.lines && counted(ignored.lines, "line")
  ].filter(Boolean);
  const ignoring = amounts.length ? [say`${code("ignore")} left ${amounts.join(" and ")} out of the comparison.`] : [];
  return [...scene.some(notices, fromMessage, mostNotes(scene)).map(paragraph), ...ignoring.map(quiet)];
}

// src/render/sections/appendix.ts
var OWN_CAUSES = {
  "unit-added": "added",
  "unit-changed": "edited",
  "unit-deleted": "deleted",
  "drift-detected": "for drift",
  "unit-drifted-and-changed": "edited after drift"
};
function errorBlocks({ detail }, unit) {
  const text2 = unit.errors.map(({ title, detail: more }) => `Error: ${title}${more && `
${more}`}`).join("\n\n");
  return text2 && detail.diffs ? [{ kind: "code", language: "text", text: text2 }] : [];
}
function errors(scene) {
  const failed = scene.unreadable.filter((unit) => unit.errors.length);
  const alike = [...groupBy(failed, (unit) => JSON.stringify(unit.errors)).values()].slice(
    0,
    scene.detail.diffs
  );
  const blocks = alike.flatMap((same2) => [
    paragraph(scene.units(same2.map((unit) => unit.name))),
    ...errorBlocks(scene, same2[0])
  ]);
  return fold(say`Errors in ${counted(failed.length, "unit")}`, blocks);
}
function blastRadiusInWords({ detail }, { blastRadius }) {
  const { inState, destroyedOrReplaced = 0, dependents } = blastRadius ?? {};
  const depending = dependents?.length ? say`${counted(dependents.length, "dependent")}: ${listed(dependents, detail.names)}` : ["no dependents"];
  return [
    [inState === void 0 ? "size of the state not in this input" : `${figure(inState)} in the state`],
    say`${destroyedOrReplaced} destroyed or replaced`,
    dependents ? depending : ["dependents known only from plan JSON"]
  ];
}
function blastRadii(scene) {
  const losing = scene.report.units.filter((unit) => unit.blastRadius?.destroyedOrReplaced);
  const alike = [...groupBy(losing, (unit) => JSON.stringify(unit.blastRadius)).values()];
  const inWords = (same2) => say`${scene.units(same2.map((unit) => unit.name))}: ${joined(blastRadiusInWords(scene, same2[0]), "; ")}`;
  return fold(
    say`Blast radius of ${counted(losing.length, "unit")}`,
    list(scene.some(alike, inWords, Math.min(scene.detail.rows, scene.detail.diffs)))
  );
}
function warnings(scene) {
  const { units } = scene.report;
  const stacked = unitsBy(units, (unit) => unit.warnings);
  const inWords = ([title, names]) => say`${names.length}/${units.length} ${code(title)}${names.length < units.length ? say` in ${listed(names, scene.detail.names)}` : ""}`;
  return fold([counted(stacked.length, "warning")], list(scene.some(stacked, inWords)));
}
function causes(scene) {
  const { causes: all, units } = scene.report;
  if (all.length === 0) return [];
  const isEdit = ({ cause }) => cause === "unit-added" || cause === "unit-changed";
  const inWords = ({ cause, file, units: names }) => {
    const which = names.length <= 2 && file === void 0 ? say` (${listed(names)})` : "";
    return say`${names.length} ${OWN_CAUSES[cause] ?? say`${cause === "account-added" ? "in the new account" : "by"} ${code(file ?? "")}`}${which}`;
  };
  const edits = joined(all.filter(isEdit).map(inWords), " and ");
  const unknown = units.length - sum(all, (entry) => entry.units.length);
  const parts = [
    ...scene.some(
      all.filter((entry) => !isEdit(entry)),
      inWords,
      scene.detail.names * 2
    ),
    ...edits.length ? [edits] : [],
    ...unknown ? [say`${unknown} for no changed file`] : []
  ];
  return [paragraph(say`Why they ran: ${joined(parts, ", ")}.`)];
}
function allUnits(scene) {
  const { detail, report, risky } = scene;
  const concernOf = (unit) => !isReadable(unit) ? "could not be read" : unit.outlier ? "differ" : risky.has(unit.name) ? "have a risk" : void 0;
  const byConcern = groupBy(report.units, concernOf);
  const row = (title, units, most, isLinked) => {
    const names = units.map((unit) => unit.name);
    return [
      say`${units.length}`,
      [title],
      most < 1 ? [] : isLinked ? scene.units(names, Math.floor(most)) : listed(names, Math.floor(most))
    ];
  };
  const notable = ["could not be read", "differ", "have a risk"].flatMap((title) => {
    const units = byConcern.get(title);
    return units ? [row(title, units, detail.notable, true)] : [];
  });
  const ordinary = [...groupBy(byConcern.get(void 0) ?? [], countsInWords)].sort(
    ([, a], [, b]) => b.length - a.length
  );
  const share = detail.ordinary / (byConcern.get(void 0)?.length ?? 1);
  const rest = scene.rows(
    ordinary,
    "kind",
    ([title, units]) => row(title, units, Math.ceil(units.length * share), detail.links === "all")
  );
  return fold(
    report.units.length === 2 ? ["Both units"] : say`All ${report.units.length} units`,
    table(["Units", "Plan", "Names"], [...notable, ...rest])
  );
}

// src/render/sections/concerns.ts
var FIRST_FINDINGS = 15;
var FIRST_LOW_RISKS = 3;
var MOST_DESTROYS_APART = 3;
var FINDINGS_HEAD = ["Unit", "How it differs"];
function concerns(scene) {
  const { findings, units } = scene.report;
  const first = findings.slice(0, firstCount(scene));
  const told = new Map(
    first.map((finding) => [finding, scene.seriousRisks.filter((risk) => isSameEvent(finding, risk))])
  );
  const covered = new Set([...told.values()].flat());
  const isInPlan = (risk) => units.length === 1 && units.every(isReadable) && isLifecycle(risk) && !risk.accepted && !risk.isNew;
  const risks = scene.report.risks.filter((risk) => !covered.has(risk) && !isInPlan(risk));
  const findingRows = first.map((finding) => findingRow(scene, finding, told.get(finding)?.[0]));
  if (findings.length > first.length)
    findingRows.push([say`and ${findings.length - first.length} more`, ["folded below"]]);
  const riskRows = scene.rows(
    withDestroysTogether(
      scene,
      risks.filter((risk) => risk.severity !== "low")
    ),
    "risk",
    (risk) => [
      [risk.severity === "high" ? strong("high") : risk.severity],
      whoHas(scene, risk),
      annotated(scene, risk, risk.detail)
    ]
  );
  const low = risks.filter((risk) => risk.severity === "low");
  return [
    ...table(FINDINGS_HEAD, findingRows),
    ...table(["Risk", "Units", "Change"], riskRows),
    ...quietLine(
      scene,
      "Low risk",
      low.filter((risk) => !risk.unchecked)
    ),
    ...quietLine(
      scene,
      "Not checked",
      low.filter((risk) => risk.unchecked)
    )
  ];
}
function furtherFindings(scene) {
  const rest = scene.report.findings.slice(firstCount(scene));
  const rows = scene.rows(rest, "finding", (finding) => findingRow(scene, finding));
  return fold([counted(rest.length, "more finding")], table(FINDINGS_HEAD, rows));
}
function isLifecycle({ rule }) {
  return rule === "destroy" || rule === "replace" || rule === "forget";
}
function firstCount({ detail }) {
  return Math.min(FIRST_FINDINGS, detail.rows);
}
function isSameEvent(finding, risk) {
  const isPlain = (risk.rule === "destroy" || risk.rule === "replace") && finding.groups.length === 1 && (finding.kind === "resource" || finding.kind === "action");
  if (!isPlain || risk.subjects.length !== finding.subjects.length) return false;
  const keyOf2 = ({ unit, address, action }) => `${unit}
${address}
${action}`;
  const own = new Set(finding.subjects.map(keyOf2));
  return risk.subjects.every((subject) => own.has(keyOf2(subject)));
}
function findingRow(scene, finding, risk) {
  const isGone = risk?.subjects[0]?.action === "delete-then-create";
  const danger = risk ? say`. ${strong(risk.severity === "high" ? "High risk" : "Medium risk")}${isGone ? ": it is gone until the new one is ready" : ""}` : "";
  const text2 = say`${finding.units.length > 1 ? "each " : ""}${finding.detail}${danger}`;
  return [
    scene.units(finding.units, scene.detail.names * 2),
    annotated(scene, { ...finding, isNew: finding.isNew ?? risk?.isNew }, text2)
  ];
}
function annotated(scene, { isNew, accepted, units }, text2) {
  const where = accepted && accepted.units.length < units.length ? say` in ${listed(accepted.units, scene.detail.names)}` : "";
  return say`${isNew ? say`${strong("New:")} ` : ""}${text2}${accepted ? say` (${strong("accepted")}${where}: ${accepted.reason})` : ""}`;
}
function whoHas(scene, { units, total }) {
  if (units.length <= 3) return scene.units(units);
  const share = strong(`${figure(units.length)}/${figure(total)}`);
  return units.length === scene.report.units.length ? [share] : say`${share}: ${scene.units(units)}`;
}
function withDestroysTogether(scene, risks) {
  const alike = groupBy(
    risks,
    (risk) => risk.rule === "destroy" && !risk.accepted ? [risk.severity, risk.isNew, ...risk.units].join("\n") : risk
  );
  return [...alike.values()].flatMap((same2) => {
    const [first] = same2;
    if (same2.length <= MOST_DESTROYS_APART) return same2;
    const addresses = unique(same2.flatMap((risk) => risk.addresses));
    const names = listed(addresses, first.severity === "high" ? scene.detail.rows : scene.detail.names * 3);
    return {
      ...first,
      detail: say`${strong(agreeing(first.units.length, "destroy"))} ${counted(addresses.length, "resource")}: ${names}`
    };
  });
}
function quietLine(scene, title, risks) {
  const inWords = ({ units, total, detail }) => {
    const who = units.length === 1 ? code(units[0] ?? "") : `${figure(units.length)}/${figure(total)}`;
    return say`${who} ${detail.map((piece) => typeof piece === "object" && "strong" in piece ? piece.strong : piece)}`;
  };
  const most = scene.detail.exhaustive ? Infinity : Math.min(FIRST_LOW_RISKS, scene.detail.rows);
  return risks.length ? [quiet(say`${title}: ${joined(scene.some(risks, inWords, most), " \xB7 ")}.`)] : [];
}

// src/render/sections/lines.ts
var LONGEST_VALUE4 = 100;
var NAMING = ["id", "name"];
function actionInWords(action) {
  const order = orderInWords(action);
  return action === "update" ? "update in place" : order ? `replace (${order})` : verbOf(action);
}
function longestValue({ exhaustive, text: text2 }) {
  return exhaustive ? text2 : Math.min(text2, LONGEST_VALUE4);
}
function signOf({ before, after }) {
  return before === void 0 ? "+" : after === void 0 ? "-" : "!";
}
function valuesInWords(lines, most) {
  const whole = most > LONGEST_VALUE4 ? most : Math.min(most, LONGEST_VALUE4 / 2);
  const [olds, news] = ["before", "after"].map((side) => {
    const values = unique(lines.flatMap((line) => line[side] ?? []));
    const cut = values.length > 1 ? contrasted(values, most, whole) : [];
    return new Map(cut.map((text2, index) => [values[index], text2]));
  });
  return lines.map(({ before, after }) => {
    const own = contrasted([before ?? [], after ?? []].flat(), most, whole);
    const [old, next] = [olds?.get(before) ?? own[0] ?? "", news?.get(after) ?? own.at(-1) ?? ""];
    if (before === void 0) return next;
    if (after === void 0) return `${old} -> null`;
    return old === next ? own.join(" -> ") : `${old} -> ${next}`;
  });
}
function worthReading(lines, action, isNeeded, detail) {
  if (detail.exhaustive || action === "update") return { kept: lines, rest: [] };
  const isDoomed = action === "delete";
  const isKept = (line) => isNeeded(line) || (isDoomed ? NAMING.includes(line.path) : line.after !== UNKNOWN);
  const kept = lines.filter(isKept);
  const count = new Set(lines.filter((line) => !isKept(line)).map((line) => line.path)).size;
  if (count <= 1) return { kept: lines, rest: [] };
  return {
    kept,
    rest: [
      {
        sign: "#",
        text: `${counted(count, kept.length ? "more attribute" : "attribute")}${isDoomed ? "" : " not known until apply"}`
      }
    ]
  };
}
function within(lines, most) {
  if (lines.length <= most) return lines;
  const kept = new Set(
    [...lines.filter(({ sign }) => sign !== "#"), ...lines.filter(({ sign }) => sign === "#")].slice(0, most)
  );
  return [
    ...lines.filter((line) => kept.has(line)),
    { sign: "#", text: `and ${counted(lines.length - most, "more line")}` }
  ];
}

// src/render/sections/group-diff.ts
var FEW_NAMES = 3;
var COMMENT_COLUMNS = 105;
function groupDiff(scene, group) {
  const kinds = unique(group.actions.map(({ action }) => kindOf(action)));
  return within(
    [...kinds.flatMap((kind) => sectionOf(scene, group, kind)), ...absencesIn(scene, group)],
    scene.detail.lines
  );
}
function absencesIn({ report }, { key, flagged: flagged2 }) {
  const absences = flagged2.length ? report.findings.filter(({ kind, groups: groups2 }) => kind === "absence" && groups2.includes(key)) : [];
  const lines = absences.map(({ units, subjects }) => {
    const attributes2 = unique(subjects.flatMap(({ attribute }) => attribute ?? []));
    return {
      sign: "!",
      text: `${fewOf(units)}: ${attributes2.length ? fewOf(attributes2) : "not changed like its peers"}`
    };
  });
  return lines.length ? [{ sign: "@@", text: "lacking" }, ...lines] : [];
}
function fewOf(names) {
  return `${names.slice(0, FEW_NAMES).join(", ")}${names.length > FEW_NAMES ? ", \u2026" : ""}`;
}
function verbIn(scene, { key }, action) {
  if (action !== "no-op") return verbOf(action);
  const idle = scene.changesIn(key).filter((change) => change.action === action);
  return sortedUnique(idle.map((change) => change.movedFrom ? "move" : "import")).join(" or ");
}
function sectionOf(scene, group, kind) {
  const isOfKind = ({ action }) => kindOf(action) === kind;
  const actions = group.actions.filter(isOfKind);
  const holders = unique(actions.flatMap(({ units }) => units));
  const titles = actions.map(({ action, units }) => {
    const words = action === "no-op" ? verbIn(scene, group, action) : actionInWords(action);
    const names = units.length <= FEW_NAMES && units.length < group.total ? `: ${units.join(", ")}` : "";
    return { sign: "@@", text: `${words}, ${counted(units.length, "unit")}${names}` };
  });
  const flagged2 = new Set(group.flagged);
  const isOddDestroy = kind === "delete" && holders.every((name) => flagged2.has(name));
  const isAllColoured = group.outlier || isOddDestroy || !scene.isAnyJudged(group.units);
  const isNeeded = (line) => line.forcesReplacement === true || line.outlier && kind !== "delete";
  const { kept, rest } = worthReading(group.lines.filter(isOfKind), kind, isNeeded, scene.detail);
  const width = figure(group.units.length).length * 2 + 1;
  const lines = [...groupBy(kept, attributeName)].flatMap(([name, alike]) => {
    const values = valuesInWords(alike, longestValue(scene.detail));
    return alike.flatMap((line, index) => {
      const share = `${figure(line.units.length)}/${figure(holders.length)}`.padStart(width);
      const value = kind === "delete" ? values[index]?.replace(/ -> null$/, "") : values[index];
      const text2 = `${share}  ${name}${line.inText ? ":" : " ="} ${value ?? ""}`;
      const note = noteOn(line, holders.length);
      const sign = line.outlier || isAllColoured ? signOf(line) : "#";
      const isApart = line.outlier && text2.length + note.length > COMMENT_COLUMNS;
      return isApart ? [
        { sign, text: text2 },
        { sign, text: " ".repeat(width) + note }
      ] : [{ sign, text: text2 + note }];
    });
  });
  const remarks2 = [...rest, ...remarksOn(scene.changesIn(group.key).filter(isOfKind))];
  return [
    ...titles,
    ...lines,
    ...remarks2.map((line) => ({ ...line, text: `${" ".repeat(width)}  ${line.text}` }))
  ];
}
function noteOn({ units, outlier, explanation, forcesReplacement: forcesReplacement2 }, count) {
  const isNamed = units.length < count && (outlier || units.length <= FEW_NAMES && units.length * 2 <= count);
  const names = isNamed && fewOf(units);
  const notes = [forcesReplacement2 && "forces replacement", explanation, names].filter(Boolean);
  return notes.length ? `   # ${notes.join("; ")}` : "";
}
function remarksOn(changes) {
  const origins = sortedUnique(changes.flatMap((change) => change.movedFrom ?? []));
  const remarks2 = [
    ...origins.length ? [
      `moved from ${origins[0] ?? ""}${origins.length > 1 ? ` and ${figure(origins.length - 1)} more` : ""}`
    ] : [],
    ...changes.some((change) => change.importing) ? ["imported"] : [],
    ...unique(changes.flatMap((change) => change.reason ?? [])).slice(0, FEW_NAMES).map((reason) => `reason: ${reason}`)
  ];
  return remarks2.map((text2) => ({ sign: "#", text: text2 }));
}

// src/render/sections/plan.ts
var LONGEST_OPEN_DIFF = 40;
function plan(scene, unit, isAlone) {
  const severities = severitiesOf(scene, unit);
  const rankOf2 = (change) => SEVERITIES.indexOf(severities.get(change.address) ?? "low");
  const changes = unit.changes.toSorted((a, b) => rankOf2(a) - rankOf2(b) || worstFirst(a, b));
  const rows = scene.rows(changes, "resource", (change) => [
    verbCell(change),
    [code(change.address)],
    notesOn(scene, change, severities.get(change.address))
  ]);
  const hasNotes = rows.some(([, , notes]) => notes?.length);
  return [
    ...trouble(unit, isAlone),
    ...isAlone ? [
      paragraph(
        say`${scene.unit(unit.name)}${unit.tool?.match(/\d/) ? say`, planned with ${code(unit.tool)}` : ""}`
      )
    ] : [],
    ...figures(unit),
    ...table(
      ["Action", isReadable(unit) ? "Resource" : "Resource (as far as read)", "Notes"].slice(
        0,
        hasNotes ? 3 : 2
      ),
      hasNotes ? rows : rows.map((row) => row.slice(0, 2))
    ),
    ...facts(scene, unit),
    ...errorBlocks(scene, unit),
    ...attributes(scene, changes, isAlone)
  ];
}
function severitiesOf({ report }, { name }) {
  const own = report.risks.filter((risk) => isLifecycle(risk) && risk.units.includes(name)).toReversed();
  return new Map(
    own.flatMap(
      ({ subjects, severity }) => subjects.filter(({ unit }) => unit === name).map(({ address }) => [address, severity])
    )
  );
}
function trouble({ status, problem }, isAlone) {
  if (problem === void 0) return [];
  const text2 = say`${strong(`This plan is ${status === "failed" ? "a failed one" : status}.`)} ${fromMessage(problem)}`;
  return [isAlone ? { kind: "alert", tone: "warning", lines: [text2] } : paragraph(text2)];
}
function figures(unit) {
  const { status, counts, summary } = unit;
  const own = status === "changes" ? [paragraph(fourFigures(counts))] : [];
  if (summary === void 0) return own;
  const why = counts.replace && isReadable(unit) ? " Terraform counts a replacement as both an add and a destroy." : "";
  return [...own, quiet(say`${code(summary)}${why}`)];
}
function verbCell({ action, movedFrom }) {
  const verb = action === "no-op" ? movedFrom ? "move" : "import" : verbOf(action);
  return [verb === "destroy" || verb === "replace" ? strong(verb) : verb];
}
function notesOn({ detail }, change, severity) {
  const { action, forcedBy, reason, movedFrom, importing, deposed, forgetsOld, lines } = change;
  const paths = action === "update" ? [...new Set(lines.map(({ path }) => path.split(".")[0] ?? path))] : [];
  const notes = [
    severity && [severity === "high" ? strong("high risk") : `${severity} risk`],
    deposed && ["a deposed object"],
    [orderInWords(action) ?? []].flat(),
    action === "delete-then-create" && ["gone until the new one is ready"],
    forcedBy && say`forced by ${listed(forcedBy, detail.names * 2)}`,
    reason && [code(reason)],
    movedFrom && say`moved from ${code(movedFrom)}`,
    importing && action !== "no-op" && ["imported"],
    importing && action === "no-op" && movedFrom && ["imported"],
    (action === "forget" || forgetsOld) && [
      `${forgetsOld ? "the old object " : ""}goes on existing outside Terraform`
    ],
    paths.length > 0 && listed(paths, detail.names)
  ];
  return joined(
    notes.filter((note) => Array.isArray(note) && note.length > 0),
    "; "
  );
}
function facts(scene, unit) {
  const { rows } = scene.detail;
  const named = (title, names) => names.length ? [say`${strong(`${title}:`)} ${listed(names, rows)}`] : [];
  const removed = new Set(unit.removedOutputs);
  return list([
    ...unit.partial.map((why) => say`${strong("Partial plan:")} ${why}`),
    ...scene.some(unit.notices, fromMessage),
    ...unit.blastRadius?.destroyedOrReplaced ? [say`${strong("Blast radius:")} ${joined(blastRadiusInWords(scene, unit), "; ")}`] : [],
    ...named("Drift, changed outside Terraform", unit.drift),
    ...named("Outputs removed", unit.removedOutputs),
    ...named(
      "Outputs changed",
      unit.outputs.filter((name) => !removed.has(name))
    ),
    ...unit.invocations ? [say`${strong("Invokes")} ${counted(unit.invocations, "action")}`] : [],
    ...named("Warnings", unit.warnings)
  ]);
}
function attributes({ detail }, changes, isAlone) {
  const detailed = changes.filter((change) => change.lines.length);
  if (detail.diffs === 0 || detailed.length === 0) return [];
  const all = detailed.slice(0, detail.lines).flatMap((change) => {
    const { kept, rest } = worthReading(
      change.lines,
      change.action,
      (line) => forcesReplacement(change, line.path),
      detail
    );
    const lines = kept.map((line) => {
      const [value = ""] = valuesInWords([line], longestValue(detail));
      const note = forcesReplacement(change, line.path) ? "   # forces replacement" : "";
      return { sign: signOf(line), text: `${attributeName(line)}${line.inText ? ":" : " ="} ${value}${note}` };
    });
    return [{ sign: "@@", text: `${change.address}: ${actionInWords(change.action)}` }, ...lines, ...rest];
  });
  const diff = { kind: "diff", lines: within(all, detail.lines) };
  const hint = all.some(({ text: text2 }) => text2.includes(UNKNOWN)) ? [quiet(say`${code(UNKNOWN)} is a value that is not known yet, not a fault.`)] : [];
  const title = counted(
    sum(detailed, (change) => change.lines.length),
    "changed attribute"
  );
  return isAlone ? fold([title], [diff, ...hint], all.length <= LONGEST_OPEN_DIFF) : [diff, ...hint];
}

// src/render/sections/groups.ts
var OPEN_PLANS = 5;
function plansWithoutPeers(scene) {
  const { risky } = scene;
  const loners = scene.loners.toSorted((a, b) => Number(risky.has(b.name)) - Number(risky.has(a.name)));
  return loners.slice(0, scene.detail.diffs).flatMap(
    (unit, index) => fold(
      say`${scene.unit(unit.name)}: ${countsInWords(unit)}`,
      plan(scene, unit, false),
      index < OPEN_PLANS
    )
  );
}
function groups(scene) {
  const { detail, report } = scene;
  const loners = new Set(scene.loners.map((unit) => unit.name));
  const stacked = report.groups.filter((group) => !group.units.every((name) => loners.has(name)));
  const notes = groupBy(report.differences, (difference2) => difference2.group);
  const byNeed = groupBy(stacked, (group) => needsLook(scene, group, notes.get(group.key)));
  const [odd = [], usual = []] = [byNeed.get(true), byNeed.get(false)];
  const folds = (all, most, open) => [
    ...all.slice(0, most).flatMap((group) => groupFold(scene, group, notes.get(group.key), open)),
    ...withoutDiffs(scene, all.slice(most), open ? "to look at" : "that the plans agree on")
  ];
  return [...folds(odd, detail.diffs, true), ...folds(usual, detail.consensus, false)];
}
function needsLook(scene, group, notes = []) {
  const isUnjudged = scene.judged.size === 0 || notes.some(({ kind }) => kind === "split" || kind === "too-few");
  return group.outlier || group.flagged.length > 0 || isUnjudged;
}
function groupFold(scene, group, notes, open) {
  return fold(groupTitle(scene, group, notes), [{ kind: "diff", lines: groupDiff(scene, group) }], open);
}
function groupTitle(scene, group, notes = []) {
  const verbs = unique(group.actions.map(({ action }) => verbIn(scene, group, action)));
  const state = stateOf(scene, group, notes);
  return say`${badgeOf(group)} ${code(group.key)}: ${verbs.join(", ")}${state && `; ${state}`}`;
}
function badgeOf({ units, total }) {
  return [strong(`${figure(units.length)}/${figure(total)}`)];
}
function stateOf(scene, { outlier, flagged: flagged2, lines, units }, notes) {
  const has = (kind) => notes.some((note) => note.kind === kind);
  if (outlier && flagged2.length === units.length) return "an outlier";
  if (flagged2.length) return `${counted(flagged2.length, "unit")} ${agreeing(flagged2.length, "differ")}`;
  if (has("split")) return "split";
  if (has("too-few")) return "too few to judge";
  if (has("cohort")) return "differs by cohort";
  if (units.length === 1 || !scene.isAnyJudged(units)) return "";
  const explanations = unique(lines.flatMap((line) => line.explanation ?? []));
  const seen = explanations.filter((explanation) => explanation !== NOT_COMPARABLE);
  if (seen.some((explanation) => !explanation.endsWith("own name")) || lines.some((line) => line.units.length < units.length))
    return "differences explained";
  const same2 = seen.length ? "the same but for their own names" : "the same";
  return seen.length < explanations.length ? `${same2}, where comparable` : seen.length ? same2 : `${same2} everywhere`;
}
function withoutDiffs({ detail }, rest, what) {
  if (rest.length === 0) return [];
  const title = say`${counted(rest.length, "resource")} ${what}, without diffs`;
  const names = listed(
    rest.map((group) => group.key),
    Math.min(detail.ordinary, detail.rows)
  );
  return detail.ordinary ? fold(title, [paragraph(names)]) : [paragraph(say`${title}.`)];
}

// src/render/sections/headline.ts
function headline(scene) {
  const { units } = scene.report;
  const [only] = units;
  if (!only) return scene.report.gate.reasons.length ? "no plan could be read" : "no plans ran";
  const risks = risksInWords(scene);
  if (units.length === 1) return [onePlan(only), risks].filter(Boolean).join(", with ");
  const all = figure(units.length);
  const outliers = units.filter((unit) => unit.outlier).length;
  const unread = scene.unreadable.length;
  const drifted = units.filter((unit) => unit.drift.length).length;
  const isGrave = scene.seriousRisks[0]?.severity === "high";
  const parts = [
    outliers && `${figure(outliers)} of ${all} ${agreeing(outliers, "differ")}`,
    unread && `${figure(unread)}${outliers ? "" : ` of ${all}`} could not be read`,
    isGrave && (outliers || unread ? risks : `${risks} in ${riskyShare(scene)}`),
    !outliers && !isGrave && unread < units.length && agreement(scene),
    !isGrave && risks,
    drifted && `${figure(drifted)} drifted`
  ];
  return parts.filter(Boolean).join(", ");
}
function onePlan(unit) {
  if (!isReadable(unit)) return unit.status === "failed" ? "the plan failed" : "the plan could not be read";
  if (unit.status === "no-changes" && unit.drift.length) return "no changes, but drift";
  const main = countsInWords({ ...unit, changes: [], invocations: 0 });
  return Object.values(unit.counts).some(Boolean) ? main : countsInWords(unit);
}
function risksInWords({ seriousRisks }) {
  const severity = seriousRisks[0]?.severity;
  return severity ? counted(seriousRisks.filter((risk) => risk.severity === severity).length, `${severity} risk`) : "";
}
function riskyShare({ report, seriousRisks }) {
  const risky = new Set(seriousRisks.flatMap((risk) => risk.severity === "high" ? risk.units : []));
  const count = report.units.filter((unit) => risky.has(unit.name)).length;
  if (count === 0) return "the pull request";
  return count === report.units.length && count > 2 ? `all ${figure(count)}` : `${figure(count)} of ${figure(report.units.length)}`;
}
function agreement(scene) {
  const { units, families, differences: differences2 } = scene.report;
  const read = units.length - scene.unreadable.length;
  const changed = units.filter((unit) => unit.status === "changes").length;
  const everyone = read < units.length ? read === 1 ? "the other" : `the other ${figure(read)}` : read === 2 ? "both" : `all ${figure(read)}`;
  if (changed === 0) return `no changes in ${everyone.replace("both", "either").replace("all", "any of the")}`;
  const who = changed === read ? everyone : `${figure(changed)} of ${figure(read)}`;
  const change = `${who} ${agreeing(changed, "change")}`;
  const compared = scene.judged.size;
  if (changed === 1 || families.length === 0) return change;
  if (compared === 0)
    return `${change}, ${scene.loners.length === families.length ? "with no peers to compare" : "too few to judge"}`;
  if (differences2.some(({ kind }) => kind === "split")) return `${change}, not all alike`;
  const cohorts = maxBy(
    differences2.filter(({ cohorts: all }) => all),
    ({ cohorts: all = [], identifier }) => identifier ? -all.length : all.length
  )?.cohorts?.length;
  const kinds = families.filter((family) => family.judged).length;
  const within2 = cohorts ? ` within ${counted(cohorts, "cohort")}` : kinds > 1 ? ` within ${counted(kinds, "family", "families")}` : "";
  if (compared < changed)
    return `${figure(compared)} agree${within2}, ${figure(changed - compared)} not compared`;
  return changed === read ? `${who} agree${within2}` : `${change}, and agree${within2}`;
}

// src/render/sections/side-by-side.ts
var MOST_COLUMNS = 8;
var LONGEST_VALUE5 = 48;
var NOTHING2 = ["\u2014"];
function sideBySide(scene) {
  const { families, groups: groups2 } = scene.report;
  const few = families.filter(({ judged, units }) => !judged && units.length > 1).slice(0, scene.detail.diffs);
  const groupsOf2 = /* @__PURE__ */ new Map();
  for (const group of few.length ? groups2 : []) for (const name of group.units) append(groupsOf2, name, group);
  return few.flatMap(({ units }) => {
    const columns = units.slice(0, MOST_COLUMNS);
    const own = new Set(columns.flatMap((name) => groupsOf2.get(name) ?? []));
    const rows = [...own].flatMap((group) => rowsOf2(group, columns));
    const who = say`${strong("Too few to judge:")} ${scene.units(units)}`;
    if (rows.length === 0) return [paragraph(say`${who}. Their own names aside, no difference shows.`)];
    const head = ["", ...columns.map((name) => [scene.unit(name)])];
    return [
      paragraph(say`${who} differ in ${counted(rows.length, "way")}.`),
      ...table(
        head,
        scene.rows(rows, "difference", (row) => row)
      )
    ];
  });
}
function rowsOf2({ key, actions, lines, units }, columns) {
  const doings = columns.map(
    (name) => actions.filter((entry) => entry.units.includes(name)).map(({ action }) => actionInWords(action)).join(", ")
  );
  const rows = new Set(doings).size > 1 ? [[[code(key)], ...doings.map((words) => words ? [words] : NOTHING2)]] : [];
  const holders = columns.filter((name) => units.includes(name));
  const isTelling2 = (line) => line.action !== "delete" && (line.action === "update" || line.after !== UNKNOWN);
  const differing = lines.filter(
    (line) => isTelling2(line) && holders.some((name) => line.units.includes(name)) && !holders.every((name) => line.units.includes(name))
  );
  for (const [name, alike] of groupBy(differing, attributeName)) {
    const values = valuesInWords(alike, LONGEST_VALUE5);
    const cellOf = (unit) => joined(
      values.filter((_, at) => alike[at]?.units.includes(unit)).slice(0, 5).map(code),
      ", "
    );
    rows.push([
      say`${code(name)} of ${code(key)}`,
      ...columns.map(cellOf).map((cell) => cell.length ? cell : NOTHING2)
    ]);
  }
  return rows;
}

// src/render/sections/unreadable.ts
var NAMES_PER_ROW = 5;
function unreadable(scene) {
  const { unreadable: units, detail } = scene;
  if (units.length === 0) return [];
  const alike = [...groupBy(units, ({ status, problem }) => `${status} ${problem ?? ""}`).values()];
  const rows = scene.rows(alike, "reason", (same2) => {
    const [{ status, problem = "" }] = same2;
    const names = same2.map((unit) => unit.name);
    return [scene.units(names, detail.names * NAMES_PER_ROW), say`${strong(status)}: ${fromMessage(problem)}`];
  });
  const warning = say`${strong(`${counted(units.length, "plan")} could not be read`)}. ${units.length === 1 ? "It is" : "They are"} in neither the comparison nor the totals.`;
  return [{ kind: "alert", tone: "warning", lines: [warning] }, ...table(["Unit", "Why"], rows)];
}

// src/render/sections/verdict.ts
function verdict(scene) {
  return [...gate(scene), ...sinceLast(scene)];
}
function gate({ report }) {
  const { passed, details, advice, active } = report.gate;
  const [first, ...rest] = details;
  if (!first) return active ? [paragraph(say`Check passed.${advice.flatMap((line) => say` ${line}`)}`)] : [];
  const lines = [
    say`${strong(passed ? "Check passed, over its limits:" : "Check failed:")} ${first}`,
    ...rest,
    ...advice
  ];
  return [{ kind: "alert", tone: passed ? "warning" : "caution", lines }];
}
function sinceLast({ report }) {
  const { added = 0, gone = 0 } = report.sinceLast ?? {};
  if (added + gone === 0) return [];
  const news = [
    added && counted(added, "new finding or risk", "new findings or risks"),
    gone && `${added ? gone : counted(gone, "finding or risk", "findings or risks")} gone`
  ];
  return [paragraph(say`Since the last report: ${news.filter(Boolean).join(", ")}.`)];
}
function acceptOffer({ report, detail }) {
  const text2 = report.gate.acceptYaml;
  if (!text2 || text2.length > detail.rows * 1e3) return [];
  return fold(say`Intended? Add this to the ${code("config")}`, [{ kind: "code", language: "yaml", text: text2 }]);
}

// src/render/outline.ts
function outline(report, detail) {
  const scene = new Scene(report, detail);
  if (report.units.length <= 1) return [...firstScreen(scene), ...acceptOffer(scene), ...causes(scene)];
  return [
    ...firstScreen(scene),
    ...furtherFindings(scene),
    ...plansWithoutPeers(scene),
    ...groups(scene),
    ...appendix(scene),
    ...allUnits(scene)
  ];
}
function firstScreen(scene) {
  const [only, second] = scene.report.units;
  const opening = [
    { kind: "heading", text: say`${scene.report.header}: ${headline(scene)}` },
    ...verdict(scene)
  ];
  if (only && !second) return [...opening, ...concerns(scene), ...remarks(scene), ...plan(scene, only, true)];
  return [
    ...opening,
    ...unreadable(scene),
    ...concerns(scene),
    ...caveats(scene),
    ...differences(scene),
    ...sideBySide(scene),
    ...sideEffects(scene),
    ...totals(scene),
    ...remarks(scene)
  ];
}
function appendix(scene) {
  return [...errors(scene), ...blastRadii(scene), ...acceptOffer(scene), ...warnings(scene), ...causes(scene)];
}
function closing({ footer }, { commit, runUrl }) {
  const parts = [];
  if (commit) parts.push(say`Commit ${code(commit.slice(0, 7))}`);
  if (runUrl) parts.push([{ link: "workflow run", url: runUrl }]);
  return [
    ...footer ? [{ kind: "footer", markdown: footer }] : [],
    ...parts.length ? [quiet(joined(parts, " \xB7 "))] : []
  ];
}

// src/render/markdown.ts
var COMMENT_CHARACTERS = 65536;
var SUMMARY_BYTES = 1048576;
function renderMarkdown(report, { target = "comment", reserved = 0, ...origin } = {}) {
  const isComment = target === "comment";
  const room = (isComment ? COMMENT_CHARACTERS : SUMMARY_BYTES) - reserved;
  const sizeOf = (text3) => isComment ? text3.length : new TextEncoder().encode(text3).length;
  const levels = levelsFrom({ ...READABLE, links: isComment ? "notable" : "all" });
  let text2 = "";
  for (const [level, detail] of levels.entries()) {
    const blocks = [
      ...outline(report, detail),
      ...level ? [quiet(leftOut(detail, isComment))] : [],
      ...closing(report, origin)
    ];
    if (level < levels.length - 1 && leastSize(blocks, detail.text) > room) continue;
    text2 = `${blocksAsMarkdown(blocks, detail.text)}
`;
    if (sizeOf(text2) <= room) break;
  }
  return text2;
}
function leastSize(part, longest) {
  if (typeof part === "string") return Math.min(part.length, longest);
  if (typeof part !== "object" || part === null) return 0;
  return sum(Object.entries(part), ([key, inner]) => key === "kind" ? 0 : leastSize(inner, longest));
}
function leftOut({ consensus, diffs }, isComment) {
  const what = diffs === 0 ? "all diffs, and the rows and names that are only counted above" : `${consensus ? "some" : "the"} consensus diffs, and the lines and rows that are only counted above`;
  const where = isComment ? "The job summary has more, and the" : "The";
  return [
    `Left out to fit GitHub's size limit: ${what}. ${where} page (`,
    { code: "html-file" },
    " or ",
    { code: "--format html" },
    ") has everything."
  ];
}
function blocksAsMarkdown(blocks, longest) {
  const text2 = (phrase, place = "prose") => phraseAsMarkdown(phrase, place, longest);
  const fenced = (language, content) => {
    const fence = backticksAround(content, 3);
    return `${fence}${language}
${content}
${fence}`;
  };
  const print = (block) => {
    switch (block.kind) {
      case "heading":
        return `## ${text2(block.text)}`;
      case "alert":
        return `> [!${block.tone.toUpperCase()}]
> ${block.lines.map((line) => text2(line)).join("\n>\n> ")}`;
      case "paragraph":
        return block.quiet ? `<sub>${text2(block.text)}</sub>` : text2(block.text);
      case "list":
        return block.items.map((item) => `- ${text2(item)}`).join("\n");
      case "table":
        return markdownTable(
          [block.head, ...block.rows].map((row) => row.map((cell) => text2(cell, "cell"))),
          { alignDelimiters: false }
        );
      case "diff": {
        const lines = block.lines.map(
          ({ sign, text: line }) => `${sign} ${printable(shortened(line, longest * 2))}${sign === "@@" ? " @@" : ""}`
        );
        return fenced("diff", lines.join("\n"));
      }
      case "code":
        return fenced(block.language, printableLines(block.text));
      case "fold":
        return `<details${block.open ? " open" : ""}><summary>${text2(block.summary, "html")}</summary>

${blocksAsMarkdown(block.blocks, longest)}

</details>`;
      case "footer":
        return block.markdown;
    }
  };
  return blocks.reduce(
    (result, block, index) => result + gapBetween(blocks[index - 1], block) + print(block),
    ""
  );
}
function gapBetween(previous, next) {
  if (!previous) return "";
  return previous.kind === next.kind && (next.kind === "fold" || next.kind === "list") ? "\n" : "\n\n";
}

// src/render/terminal.ts
var same = (text2) => text2;
var PLAIN = {
  bold: same,
  gray: same,
  red: same,
  green: same,
  yellow: same,
  cyan: same,
  magenta: same
};
var SIGN_COLOURS = {
  "+": "green",
  "-": "red",
  "!": "yellow",
  "#": "gray",
  "@@": "magenta"
};
var WIDEST_COLUMN = 44;
var NARROWEST_COLUMN = 8;
var GAP = "  ";
function renderText(report, { colours = PLAIN, fit, ...origin } = {}) {
  const blocks = [...outline(report, READABLE), ...closing(report, origin)];
  return withoutCommands(`${new Printer(colours, fit).blocks(blocks, "").join("\n\n")}
`);
}
var Printer = class _Printer {
  constructor(colours, fit) {
    this.colours = colours;
    this.fit = fit;
  }
  colours;
  fit;
  blocks(blocks, indent) {
    return blocks.map((block) => this.block(block, indent));
  }
  block(block, indent) {
    const { colours } = this;
    switch (block.kind) {
      case "heading":
        return this.wrapped(colours.bold(this.phrase(block.text)), indent);
      case "alert": {
        const bar = `${indent}${colours[block.tone === "caution" ? "red" : "yellow"]("\u2503")} `;
        return block.lines.map((line) => this.wrapped(this.phrase(line), bar, bar, indent.length + 2)).join("\n");
      }
      case "paragraph":
        return this.wrapped(
          block.quiet ? colours.gray(this.phrase(block.text, PLAIN)) : this.phrase(block.text),
          indent
        );
      case "list":
        return block.items.map((item) => this.wrapped(this.phrase(item), `${indent}- `, `${indent}  `)).join("\n");
      case "table":
        return this.table(block.head, block.rows, indent);
      case "diff":
        return block.lines.map((line) => this.diffLine(line, indent)).join("\n");
      case "code":
      case "footer":
        return this.wrapped(printableLines(block.kind === "code" ? block.text : block.markdown), indent);
      case "fold": {
        const title = block.open ? this.phrase(block.summary) : colours.gray(this.phrase(block.summary, PLAIN));
        const inner = block.open ? this : new _Printer({ ...PLAIN, gray: colours.gray, magenta: colours.gray }, this.fit);
        return `${this.wrapped(title, indent)}
${inner.blocks(block.blocks, indent + GAP).join("\n\n")}`;
      }
    }
  }
  diffLine({ sign, text: text2 }, indent) {
    const line = `${sign} ${printable(shortened(text2, READABLE.text * 2))}${sign === "@@" ? " @@" : ""}`;
    return this.wrapped(this.colours[SIGN_COLOURS[sign]](line), indent, `${indent}    `);
  }
  table(head, rows, indent) {
    const all = [head, ...rows];
    const room = (this.fit?.width ?? Infinity) - indent.length - GAP.length * (head.length - 1);
    const natural = head.map(
      (_, column) => all.reduce((most, row) => Math.max(most, this.phrase(row[column] ?? [], PLAIN).length), 0)
    );
    const widths = natural.slice(0, -1).map(
      (width) => Math.min(width, WIDEST_COLUMN, Math.max(NARROWEST_COLUMN, Math.floor(room / head.length)))
    );
    widths.push(
      Math.max(
        NARROWEST_COLUMN,
        widths.reduce((left, width) => left - width, room)
      )
    );
    const printRow = (row, index) => {
      const cells = row.map((cell, column) => {
        const text2 = index ? this.phrase(cell) : this.colours.gray(this.phrase(cell, PLAIN));
        return (this.fit?.wrap(text2, widths[column] ?? 0) ?? text2).split("\n");
      });
      const height = Math.max(...cells.map((lines) => lines.length));
      const lineAt2 = (at) => cells.map(
        (lines, column) => column < row.length - 1 ? padded(lines[at] ?? "", widths[column] ?? 0) : lines[at] ?? ""
      ).join(GAP);
      return Array.from({ length: height }, (_, at) => (indent + lineAt2(at)).trimEnd()).join("\n");
    };
    return all.map(printRow).join("\n");
  }
  phrase(phrase, colours = this.colours) {
    const piece = (own) => {
      if (typeof own === "string") return printable(own);
      if ("strong" in own) return colours.bold(printable(own.strong));
      return "code" in own ? colours.cyan(printable(shortened(own.code, READABLE.text))) : `${own.link} ${printable(own.url)}`;
    };
    return phrase.map(piece).join("").replaceAll("##[", "## [");
  }
  wrapped(text2, first, rest = first, taken = rest.length) {
    const fitted = this.fit?.wrap(text2, Math.max(NARROWEST_COLUMN, this.fit.width - taken)) ?? text2;
    return first + fitted.replaceAll("\n", `
${rest}`);
  }
};
function padded(text2, width) {
  return text2 + " ".repeat(Math.max(0, width - text2.replace(/\x1b\[\d+m/g, "").length));
}

// src/library.ts
function stackPlans(files, options = {}, changedFiles) {
  const settings = resolveSettings(checkedOptions(options, (path) => `The option ${quoted(path.join("."))}`));
  const read = files.map(({ path, content }) => ({ path, isExplicit: true, reading: readWhole(content) }));
  const found = unitsFromFiles(read, settings["unit-pattern"]);
  return analyse({
    ...found,
    settings,
    pullRequest: changedFiles && { files: changedFiles },
    now: /* @__PURE__ */ new Date()
  }).report;
}
export {
  UserError,
  renderMarkdown,
  renderText,
  stackPlans
};
