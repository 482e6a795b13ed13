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
      let finished2 = false;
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
              finished2 = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code2 === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished2 = true;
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
                finished2 = true;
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
          if (finished2 === true) continue;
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
            finished2 = true;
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
                  finished2 = true;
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
          finished2 = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished2 = true;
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
              finished2 = true;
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
                finished2 = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished2 = true;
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
    var parseRepeatedExtglob = (pattern2, requireEnd = true) => {
      if (pattern2[0] !== "+" && pattern2[0] !== "*" || pattern2[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let escaped2 = false;
      for (let i = 1; i < pattern2.length; i++) {
        const ch = pattern2[i];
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
            if (requireEnd === true && i !== pattern2.length - 1) {
              return;
            }
            return {
              type: pattern2[0],
              body: pattern2.slice(2, i),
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
    var getStarExtglobSequenceChars = (pattern2) => {
      let index = 0;
      const chars = [];
      while (index < pattern2.length) {
        const match = parseRepeatedExtglob(pattern2.slice(index), false);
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
    var repeatedExtglobRecursion = (pattern2) => {
      let depth = 0;
      let value = pattern2.trim();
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
    var parse2 = (input, options) => {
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
            const expression = parse2(rest, { ...options, fastpaths: false }).output;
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
          const isGroup2 = prev && prev.value === "(";
          if (!isGroup2 && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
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
    parse2.fastpaths = (input, options) => {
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
    module.exports = parse2;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan = require_scan();
    var parse2 = require_parse();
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
      const regex2 = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex2.state;
      delete regex2.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex2, options, { glob, posix });
        const result = { glob, state, regex: regex2, posix, input, output, match, isMatch };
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
    picomatch2.test = (input, regex2, options, { glob, posix } = {}) => {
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
          match = picomatch2.matchBase(input, regex2, options, posix);
        } else {
          match = regex2.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex2 = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex2.test(utils.basename(input, { windows: posix }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern2, options) => {
      if (Array.isArray(pattern2)) return pattern2.map((p) => picomatch2.parse(p, options));
      return parse2(pattern2, { ...options, fastpaths: false });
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
      const regex2 = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex2.state = state;
      }
      return regex2;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse2.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse2(input, options);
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

// node_modules/ipaddr.js/lib/ipaddr.js
var require_ipaddr = __commonJS({
  "node_modules/ipaddr.js/lib/ipaddr.js"(exports, module) {
    (function(root) {
      "use strict";
      const ipv4Part = "(0?\\d+|0x[a-f0-9]+)";
      const ipv4Regexes = {
        fourOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, "i"),
        threeOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, "i"),
        twoOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}$`, "i"),
        longValue: new RegExp(`^${ipv4Part}$`, "i")
      };
      const octalRegex = new RegExp(`^0[0-7]+$`, "i");
      const hexRegex = new RegExp(`^0x[a-f0-9]+$`, "i");
      const zoneIndex = "%[0-9a-z]{1,}";
      const ipv6Part = "(?:[0-9a-f]+::?)+";
      const ipv6Regexes = {
        zoneIndex: new RegExp(zoneIndex, "i"),
        "native": new RegExp(`^(::)?(${ipv6Part})?([0-9a-f]+)?(::)?(${zoneIndex})?$`, "i"),
        deprecatedTransitional: new RegExp(`^(?:::)(${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?)$`, "i"),
        transitional: new RegExp(`^((?:${ipv6Part})|(?:::)(?:${ipv6Part})?)${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?$`, "i")
      };
      function expandIPv6(string3, parts) {
        if (string3.indexOf("::") !== string3.lastIndexOf("::")) {
          return null;
        }
        let colonCount = 0;
        let lastColon = -1;
        let zoneId = (string3.match(ipv6Regexes.zoneIndex) || [])[0];
        let replacement, replacementCount;
        if (zoneId) {
          zoneId = zoneId.substring(1);
          string3 = string3.replace(/%.+$/, "");
        }
        while ((lastColon = string3.indexOf(":", lastColon + 1)) >= 0) {
          colonCount++;
        }
        if (string3.substr(0, 2) === "::") {
          colonCount--;
        }
        if (string3.substr(-2, 2) === "::") {
          colonCount--;
        }
        if (colonCount >= parts) {
          return null;
        }
        replacementCount = parts - colonCount;
        replacement = ":";
        while (replacementCount--) {
          replacement += "0:";
        }
        string3 = string3.replace("::", replacement);
        if (string3[0] === ":") {
          string3 = string3.slice(1);
        }
        if (string3[string3.length - 1] === ":") {
          string3 = string3.slice(0, -1);
        }
        parts = (function() {
          const ref = string3.split(":");
          const results = [];
          for (let i = 0; i < ref.length; i++) {
            results.push(ref[i].length > 4 ? NaN : parseInt(ref[i], 16));
          }
          return results;
        })();
        return {
          parts,
          zoneId
        };
      }
      function matchCIDR(first, second, partSize, cidrBits) {
        if (first.length !== second.length) {
          throw new Error("ipaddr: cannot match CIDR for objects with different lengths");
        }
        let part = 0;
        let shift;
        while (cidrBits > 0) {
          shift = partSize - cidrBits;
          if (shift < 0) {
            shift = 0;
          }
          if (first[part] >> shift !== second[part] >> shift) {
            return false;
          }
          cidrBits -= partSize;
          part += 1;
        }
        return true;
      }
      function parseIntAuto(string3) {
        if (hexRegex.test(string3)) {
          return parseInt(string3, 16);
        }
        if (string3[0] === "0" && !isNaN(parseInt(string3[1], 10))) {
          if (octalRegex.test(string3)) {
            return parseInt(string3, 8);
          }
          throw new Error(`ipaddr: cannot parse ${string3} as octal`);
        }
        return parseInt(string3, 10);
      }
      function padPart(part, length) {
        while (part.length < length) {
          part = `0${part}`;
        }
        return part;
      }
      const ipaddr2 = {};
      ipaddr2.IPv4 = (function() {
        function IPv4(octets) {
          if (octets.length !== 4) {
            throw new Error("ipaddr: ipv4 octet count should be 4");
          }
          let i, octet;
          for (i = 0; i < octets.length; i++) {
            octet = octets[i];
            if (!(0 <= octet && octet <= 255)) {
              throw new Error("ipaddr: ipv4 octet should fit in 8 bits");
            }
          }
          this.octets = octets;
        }
        IPv4.prototype.SpecialRanges = {
          unspecified: [[new IPv4([0, 0, 0, 0]), 8]],
          broadcast: [[new IPv4([255, 255, 255, 255]), 32]],
          // RFC3171
          multicast: [[new IPv4([224, 0, 0, 0]), 4]],
          // RFC3927
          linkLocal: [[new IPv4([169, 254, 0, 0]), 16]],
          // RFC5735
          loopback: [[new IPv4([127, 0, 0, 0]), 8]],
          // RFC6598
          carrierGradeNat: [[new IPv4([100, 64, 0, 0]), 10]],
          // RFC1918
          "private": [
            [new IPv4([10, 0, 0, 0]), 8],
            [new IPv4([172, 16, 0, 0]), 12],
            [new IPv4([192, 168, 0, 0]), 16]
          ],
          // Reserved and testing-only ranges; RFCs 5735, 5737, 2544, 1700
          reserved: [
            [new IPv4([192, 0, 0, 0]), 24],
            [new IPv4([192, 0, 2, 0]), 24],
            [new IPv4([192, 88, 99, 0]), 24],
            [new IPv4([198, 18, 0, 0]), 15],
            [new IPv4([198, 51, 100, 0]), 24],
            [new IPv4([203, 0, 113, 0]), 24],
            [new IPv4([240, 0, 0, 0]), 4]
          ],
          // RFC7534, RFC7535
          as112: [
            [new IPv4([192, 175, 48, 0]), 24],
            [new IPv4([192, 31, 196, 0]), 24]
          ],
          // RFC7450
          amt: [
            [new IPv4([192, 52, 193, 0]), 24]
          ]
        };
        IPv4.prototype.kind = function() {
          return "ipv4";
        };
        IPv4.prototype.match = function(other, cidrRange) {
          let ref;
          if (cidrRange === void 0) {
            ref = other;
            other = ref[0];
            cidrRange = ref[1];
          }
          if (other.kind() !== "ipv4") {
            throw new Error("ipaddr: cannot match ipv4 address with non-ipv4 one");
          }
          return matchCIDR(this.octets, other.octets, 8, cidrRange);
        };
        IPv4.prototype.prefixLengthFromSubnetMask = function() {
          let cidr = 0;
          let stop = false;
          const zerotable = {
            0: 8,
            128: 7,
            192: 6,
            224: 5,
            240: 4,
            248: 3,
            252: 2,
            254: 1,
            255: 0
          };
          let i, octet, zeros;
          for (i = 3; i >= 0; i -= 1) {
            octet = this.octets[i];
            if (octet in zerotable) {
              zeros = zerotable[octet];
              if (stop && zeros !== 0) {
                return null;
              }
              if (zeros !== 8) {
                stop = true;
              }
              cidr += zeros;
            } else {
              return null;
            }
          }
          return 32 - cidr;
        };
        IPv4.prototype.range = function() {
          return ipaddr2.subnetMatch(this, this.SpecialRanges);
        };
        IPv4.prototype.toByteArray = function() {
          return this.octets.slice(0);
        };
        IPv4.prototype.toIPv4MappedAddress = function() {
          return ipaddr2.IPv6.parse(`::ffff:${this.toString()}`);
        };
        IPv4.prototype.toNormalizedString = function() {
          return this.toString();
        };
        IPv4.prototype.toString = function() {
          return this.octets.join(".");
        };
        return IPv4;
      })();
      ipaddr2.IPv4.broadcastAddressFromCIDR = function(string3) {
        try {
          const cidr = this.parseCIDR(string3);
          const ipInterfaceOctets = cidr[0].toByteArray();
          const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          const octets = [];
          let i = 0;
          while (i < 4) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv4 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv4.isIPv4 = function(string3) {
        return this.parser(string3) !== null;
      };
      ipaddr2.IPv4.isValid = function(string3) {
        try {
          new this(this.parser(string3));
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv4.isValidCIDR = function(string3) {
        try {
          this.parseCIDR(string3);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv4.isValidFourPartDecimal = function(string3) {
        if (ipaddr2.IPv4.isValid(string3) && string3.match(/^(0|[1-9]\d*)(\.(0|[1-9]\d*)){3}$/)) {
          return true;
        } else {
          return false;
        }
      };
      ipaddr2.IPv4.isValidCIDRFourPartDecimal = function(string3) {
        const match = string3.match(/^(.+)\/(\d+)$/);
        if (!ipaddr2.IPv4.isValidCIDR(string3) || !match) {
          return false;
        }
        return ipaddr2.IPv4.isValidFourPartDecimal(match[1]);
      };
      ipaddr2.IPv4.networkAddressFromCIDR = function(string3) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;
        try {
          cidr = this.parseCIDR(string3);
          ipInterfaceOctets = cidr[0].toByteArray();
          subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          octets = [];
          i = 0;
          while (i < 4) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv4 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv4.parse = function(string3) {
        const parts = this.parser(string3);
        if (parts === null) {
          throw new Error("ipaddr: string is not formatted like an IPv4 Address");
        }
        return new this(parts);
      };
      ipaddr2.IPv4.parseCIDR = function(string3) {
        let match;
        if (match = string3.match(/^(.+)\/(\d+)$/)) {
          const maskLength = parseInt(match[2]);
          if (maskLength >= 0 && maskLength <= 32) {
            const parsed = [this.parse(match[1]), maskLength];
            Object.defineProperty(parsed, "toString", {
              value: function() {
                return this.join("/");
              }
            });
            return parsed;
          }
        }
        throw new Error("ipaddr: string is not formatted like an IPv4 CIDR range");
      };
      ipaddr2.IPv4.parser = function(string3) {
        let match, part, value;
        if (match = string3.match(ipv4Regexes.fourOctet)) {
          return (function() {
            const ref = match.slice(1, 6);
            const results = [];
            for (let i = 0; i < ref.length; i++) {
              part = ref[i];
              results.push(parseIntAuto(part));
            }
            return results;
          })();
        } else if (match = string3.match(ipv4Regexes.longValue)) {
          value = parseIntAuto(match[1]);
          if (value > 4294967295 || value < 0) {
            throw new Error("ipaddr: address outside defined range");
          }
          return (function() {
            const results = [];
            let shift;
            for (shift = 0; shift <= 24; shift += 8) {
              results.push(value >> shift & 255);
            }
            return results;
          })().reverse();
        } else if (match = string3.match(ipv4Regexes.twoOctet)) {
          return (function() {
            const ref = match.slice(1, 4);
            const results = [];
            value = parseIntAuto(ref[1]);
            if (value > 16777215 || value < 0) {
              throw new Error("ipaddr: address outside defined range");
            }
            results.push(parseIntAuto(ref[0]));
            results.push(value >> 16 & 255);
            results.push(value >> 8 & 255);
            results.push(value & 255);
            return results;
          })();
        } else if (match = string3.match(ipv4Regexes.threeOctet)) {
          return (function() {
            const ref = match.slice(1, 5);
            const results = [];
            value = parseIntAuto(ref[2]);
            if (value > 65535 || value < 0) {
              throw new Error("ipaddr: address outside defined range");
            }
            results.push(parseIntAuto(ref[0]));
            results.push(parseIntAuto(ref[1]));
            results.push(value >> 8 & 255);
            results.push(value & 255);
            return results;
          })();
        } else {
          return null;
        }
      };
      ipaddr2.IPv4.subnetMaskFromPrefixLength = function(prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 32) {
          throw new Error("ipaddr: invalid IPv4 prefix length");
        }
        const octets = [0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);
        while (j < filledOctetCount) {
          octets[j] = 255;
          j++;
        }
        if (filledOctetCount < 4) {
          octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - prefix % 8;
        }
        return new this(octets);
      };
      ipaddr2.IPv6 = (function() {
        function IPv6(parts, zoneId) {
          let i, part;
          if (parts.length === 16) {
            this.parts = [];
            for (i = 0; i <= 14; i += 2) {
              this.parts.push(parts[i] << 8 | parts[i + 1]);
            }
          } else if (parts.length === 8) {
            this.parts = parts;
          } else {
            throw new Error("ipaddr: ipv6 part count should be 8 or 16");
          }
          for (i = 0; i < this.parts.length; i++) {
            part = this.parts[i];
            if (!(0 <= part && part <= 65535)) {
              throw new Error("ipaddr: ipv6 part should fit in 16 bits");
            }
          }
          if (zoneId) {
            this.zoneId = zoneId;
          }
        }
        IPv6.prototype.SpecialRanges = {
          // RFC4291, here and after
          unspecified: [new IPv6([0, 0, 0, 0, 0, 0, 0, 0]), 128],
          linkLocal: [new IPv6([65152, 0, 0, 0, 0, 0, 0, 0]), 10],
          multicast: [new IPv6([65280, 0, 0, 0, 0, 0, 0, 0]), 8],
          loopback: [new IPv6([0, 0, 0, 0, 0, 0, 0, 1]), 128],
          uniqueLocal: [new IPv6([64512, 0, 0, 0, 0, 0, 0, 0]), 7],
          ipv4Mapped: [new IPv6([0, 0, 0, 0, 0, 65535, 0, 0]), 96],
          // RFC3879
          deprecatedSiteLocal: [new IPv6([65216, 0, 0, 0, 0, 0, 0, 0]), 10],
          // RFC6666
          discard: [new IPv6([256, 0, 0, 0, 0, 0, 0, 0]), 64],
          // RFC6145
          rfc6145: [new IPv6([0, 0, 0, 0, 65535, 0, 0, 0]), 96],
          rfc6052: [
            // RFC6052
            [new IPv6([100, 65435, 0, 0, 0, 0, 0, 0]), 96],
            // RFC8215
            [new IPv6([100, 65435, 1, 0, 0, 0, 0, 0]), 48]
          ],
          // RFC3056
          "6to4": [new IPv6([8194, 0, 0, 0, 0, 0, 0, 0]), 16],
          // RFC6052, RFC6146
          teredo: [new IPv6([8193, 0, 0, 0, 0, 0, 0, 0]), 32],
          // RFC5180
          benchmarking: [new IPv6([8193, 2, 0, 0, 0, 0, 0, 0]), 48],
          // RFC7450
          amt: [new IPv6([8193, 3, 0, 0, 0, 0, 0, 0]), 32],
          as112v6: [
            // RFC7535
            [new IPv6([8193, 4, 274, 0, 0, 0, 0, 0]), 48],
            // RFC7534
            [new IPv6([9760, 79, 32768, 0, 0, 0, 0, 0]), 48]
          ],
          // RFC4843
          deprecatedOrchid: [new IPv6([8193, 16, 0, 0, 0, 0, 0, 0]), 28],
          // RFC7343
          orchid2: [new IPv6([8193, 32, 0, 0, 0, 0, 0, 0]), 28],
          // RFC9374
          droneRemoteIdProtocolEntityTags: [new IPv6([8193, 48, 0, 0, 0, 0, 0, 0]), 28],
          // RFC9602
          segmentRouting: [new IPv6([24320, 0, 0, 0, 0, 0, 0, 0]), 16],
          reserved: [
            // RFC3849
            [new IPv6([8193, 0, 0, 0, 0, 0, 0, 0]), 23],
            // RFC2928
            [new IPv6([8193, 3512, 0, 0, 0, 0, 0, 0]), 32],
            // RFC9637
            [new IPv6([16383, 0, 0, 0, 0, 0, 0, 0]), 20]
          ]
        };
        IPv6.prototype.isIPv4MappedAddress = function() {
          return this.range() === "ipv4Mapped";
        };
        IPv6.prototype.kind = function() {
          return "ipv6";
        };
        IPv6.prototype.match = function(other, cidrRange) {
          let ref;
          if (cidrRange === void 0) {
            ref = other;
            other = ref[0];
            cidrRange = ref[1];
          }
          if (other.kind() !== "ipv6") {
            throw new Error("ipaddr: cannot match ipv6 address with non-ipv6 one");
          }
          return matchCIDR(this.parts, other.parts, 16, cidrRange);
        };
        IPv6.prototype.prefixLengthFromSubnetMask = function() {
          let cidr = 0;
          let stop = false;
          const zerotable = {
            0: 16,
            32768: 15,
            49152: 14,
            57344: 13,
            61440: 12,
            63488: 11,
            64512: 10,
            65024: 9,
            65280: 8,
            65408: 7,
            65472: 6,
            65504: 5,
            65520: 4,
            65528: 3,
            65532: 2,
            65534: 1,
            65535: 0
          };
          let part, zeros;
          for (let i = 7; i >= 0; i -= 1) {
            part = this.parts[i];
            if (part in zerotable) {
              zeros = zerotable[part];
              if (stop && zeros !== 0) {
                return null;
              }
              if (zeros !== 16) {
                stop = true;
              }
              cidr += zeros;
            } else {
              return null;
            }
          }
          return 128 - cidr;
        };
        IPv6.prototype.range = function() {
          return ipaddr2.subnetMatch(this, this.SpecialRanges);
        };
        IPv6.prototype.toByteArray = function() {
          let part;
          const bytes = [];
          const ref = this.parts;
          for (let i = 0; i < ref.length; i++) {
            part = ref[i];
            bytes.push(part >> 8);
            bytes.push(part & 255);
          }
          return bytes;
        };
        IPv6.prototype.toFixedLengthString = function() {
          const addr = (function() {
            const results = [];
            for (let i = 0; i < this.parts.length; i++) {
              results.push(padPart(this.parts[i].toString(16), 4));
            }
            return results;
          }).call(this).join(":");
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          return addr + suffix;
        };
        IPv6.prototype.toIPv4Address = function() {
          if (!this.isIPv4MappedAddress()) {
            throw new Error("ipaddr: trying to convert a generic ipv6 address to ipv4");
          }
          const ref = this.parts.slice(-2);
          const high = ref[0];
          const low = ref[1];
          return new ipaddr2.IPv4([high >> 8, high & 255, low >> 8, low & 255]);
        };
        IPv6.prototype.toNormalizedString = function() {
          const addr = (function() {
            const results = [];
            for (let i = 0; i < this.parts.length; i++) {
              results.push(this.parts[i].toString(16));
            }
            return results;
          }).call(this).join(":");
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          return addr + suffix;
        };
        IPv6.prototype.toRFC5952String = function() {
          const regex2 = /((^|:)(0(:|$)){2,})/g;
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          const normalized = this.toNormalizedString();
          const string3 = normalized.slice(0, normalized.length - suffix.length);
          let bestMatchIndex = 0;
          let bestMatchLength = -1;
          let bestMatchGroups = -1;
          let match;
          while (match = regex2.exec(string3)) {
            const groups2 = (match[0].match(/0/g) || []).length;
            if (groups2 > bestMatchGroups) {
              bestMatchGroups = groups2;
              bestMatchIndex = match.index;
              bestMatchLength = match[0].length;
            }
          }
          if (bestMatchLength < 0) {
            return string3 + suffix;
          }
          return `${string3.substring(0, bestMatchIndex)}::${string3.substring(bestMatchIndex + bestMatchLength)}${suffix}`;
        };
        IPv6.prototype.toString = function() {
          return this.toRFC5952String();
        };
        return IPv6;
      })();
      ipaddr2.IPv6.broadcastAddressFromCIDR = function(string3) {
        try {
          const cidr = this.parseCIDR(string3);
          const ipInterfaceOctets = cidr[0].toByteArray();
          const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          const octets = [];
          let i = 0;
          while (i < 16) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv6 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv6.isIPv6 = function(string3) {
        return this.parser(string3) !== null;
      };
      ipaddr2.IPv6.isValid = function(string3) {
        if (typeof string3 === "string" && string3.indexOf(":") === -1) {
          return false;
        }
        try {
          const addr = this.parser(string3);
          new this(addr.parts, addr.zoneId);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv6.isValidCIDR = function(string3) {
        if (typeof string3 === "string" && string3.indexOf(":") === -1) {
          return false;
        }
        try {
          this.parseCIDR(string3);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv6.networkAddressFromCIDR = function(string3) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;
        try {
          cidr = this.parseCIDR(string3);
          ipInterfaceOctets = cidr[0].toByteArray();
          subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          octets = [];
          i = 0;
          while (i < 16) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv6 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv6.parse = function(string3) {
        const addr = this.parser(string3);
        if (addr === null) {
          throw new Error("ipaddr: string is not formatted like an IPv6 Address");
        }
        return new this(addr.parts, addr.zoneId);
      };
      ipaddr2.IPv6.parseCIDR = function(string3) {
        let maskLength, match, parsed;
        if (match = string3.match(/^(.+)\/(\d+)$/)) {
          maskLength = parseInt(match[2]);
          if (maskLength >= 0 && maskLength <= 128) {
            parsed = [this.parse(match[1]), maskLength];
            Object.defineProperty(parsed, "toString", {
              value: function() {
                return this.join("/");
              }
            });
            return parsed;
          }
        }
        throw new Error("ipaddr: string is not formatted like an IPv6 CIDR range");
      };
      ipaddr2.IPv6.parser = function(string3) {
        let addr, i, match, octet, octets, zoneId;
        if (match = string3.match(ipv6Regexes.deprecatedTransitional)) {
          return this.parser(`::ffff:${match[1]}`);
        }
        if (ipv6Regexes.native.test(string3)) {
          return expandIPv6(string3, 8);
        }
        if (match = string3.match(ipv6Regexes.transitional)) {
          zoneId = match[6] || "";
          addr = match[1];
          if (!match[1].endsWith("::")) {
            addr = addr.slice(0, -1);
          }
          addr = expandIPv6(addr + zoneId, 6);
          if (addr && addr.parts) {
            octets = [
              parseInt(match[2]),
              parseInt(match[3]),
              parseInt(match[4]),
              parseInt(match[5])
            ];
            for (i = 0; i < octets.length; i++) {
              octet = octets[i];
              if (!(0 <= octet && octet <= 255)) {
                return null;
              }
            }
            addr.parts.push(octets[0] << 8 | octets[1]);
            addr.parts.push(octets[2] << 8 | octets[3]);
            return {
              parts: addr.parts,
              zoneId: addr.zoneId
            };
          }
        }
        return null;
      };
      ipaddr2.IPv6.subnetMaskFromPrefixLength = function(prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 128) {
          throw new Error("ipaddr: invalid IPv6 prefix length");
        }
        const octets = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);
        while (j < filledOctetCount) {
          octets[j] = 255;
          j++;
        }
        if (filledOctetCount < 16) {
          octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - prefix % 8;
        }
        return new this(octets);
      };
      ipaddr2.fromByteArray = function(bytes) {
        const length = bytes.length;
        if (length === 4) {
          return new ipaddr2.IPv4(bytes);
        } else if (length === 16) {
          return new ipaddr2.IPv6(bytes);
        } else {
          throw new Error("ipaddr: the binary input is neither an IPv6 nor IPv4 address");
        }
      };
      ipaddr2.isValid = function(string3) {
        return ipaddr2.IPv6.isValid(string3) || ipaddr2.IPv4.isValid(string3);
      };
      ipaddr2.isValidCIDR = function(string3) {
        return ipaddr2.IPv6.isValidCIDR(string3) || ipaddr2.IPv4.isValidCIDR(string3);
      };
      ipaddr2.parse = function(string3) {
        if (ipaddr2.IPv6.isValid(string3)) {
          return ipaddr2.IPv6.parse(string3);
        } else if (ipaddr2.IPv4.isValid(string3)) {
          return ipaddr2.IPv4.parse(string3);
        } else {
          throw new Error("ipaddr: the address has neither IPv6 nor IPv4 format");
        }
      };
      ipaddr2.parseCIDR = function(string3) {
        try {
          return ipaddr2.IPv6.parseCIDR(string3);
        } catch {
          try {
            return ipaddr2.IPv4.parseCIDR(string3);
          } catch (e) {
            throw new Error("ipaddr: the address has neither IPv6 nor IPv4 CIDR format", { cause: e });
          }
        }
      };
      ipaddr2.process = function(string3) {
        const addr = this.parse(string3);
        if (addr.kind() === "ipv6" && addr.isIPv4MappedAddress()) {
          return addr.toIPv4Address();
        } else {
          return addr;
        }
      };
      ipaddr2.subnetMatch = function(address, rangeList, defaultName) {
        let i, rangeName, rangeSubnets, subnet;
        if (defaultName === void 0 || defaultName === null) {
          defaultName = "unicast";
        }
        for (rangeName in rangeList) {
          if (Object.prototype.hasOwnProperty.call(rangeList, rangeName)) {
            rangeSubnets = rangeList[rangeName];
            if (rangeSubnets[0] && !(rangeSubnets[0] instanceof Array)) {
              rangeSubnets = [rangeSubnets];
            }
            for (i = 0; i < rangeSubnets.length; i++) {
              subnet = rangeSubnets[i];
              if (address.kind() === subnet[0].kind() && address.match.apply(address, subnet)) {
                return rangeName;
              }
            }
          }
        }
        return defaultName;
      };
      if (typeof module !== "undefined" && module.exports) {
        module.exports = ipaddr2;
      } else {
        root.ipaddr = ipaddr2;
      }
    })(exports);
  }
});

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
function pathsOf({ filename, previous_filename: previous }) {
  return previous ? [filename, previous] : [filename];
}

// src/model/collections.ts
function groupBy(items, keyOf4) {
  const groups2 = /* @__PURE__ */ new Map();
  for (const item of items) append(groups2, keyOf4(item), item);
  return groups2;
}
function append(lists, key, item) {
  const list2 = lists.get(key);
  if (list2) list2.push(item);
  else lists.set(key, [item]);
}
function countBy(items, keyOf4) {
  const counts = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf4(item);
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
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    const earlier = known.get(key);
    if (earlier !== void 0 || known.has(key)) return earlier;
    const result = compute(key);
    known.set(key, result);
    return result;
  };
}
function rememberedOnce(compute) {
  let latest;
  return (key) => {
    if (!latest || latest.key !== key) latest = { key, result: compute(key) };
    return latest.result;
  };
}

// src/model/request.ts
function isUntouched(request) {
  return request !== void 0 && !request.isEdited && !request.isReached;
}

// src/causes/assignments.ts
var STRING = /"(?:[^"\\]|\\.)*"|'[^']*'/.source;
var YAML_TOKEN = new RegExp(`#.*|${STRING}|:(?= |$)|(?:[^\\s,[\\]{}:]|:(?! |$))+`, "g");
var HCL_TOKEN = new RegExp(`(?:#|//).*|/\\*|\\*/|${STRING}|[=:{]|[\\w.-]+`, "g");
function assignmentsIn(files) {
  const hunks = files.flatMap((file) => hunksOf(file.patch ?? "").map((hunk) => ({ file, hunk })));
  const [added, removed] = ["+", "-"].map(
    (sign) => hunks.flatMap(({ file, hunk }) => valuesIn(hunk, sign, file))
  );
  const [fresh, gone] = [without(added, removed), without(removed, added)];
  const [freshByKey, goneByKey] = [fresh, gone].map((side) => groupBy(side, ({ key }) => key));
  const beside = ({ key, hunk }, others2) => (others2?.get(key) ?? []).filter((other) => other.hunk === hunk).map(({ value }) => value);
  const sourceOf = ({ file, line }) => ({
    file: file.filename,
    line,
    url: file.blob_url && `${file.blob_url}#L${line}`
  });
  return [
    ...fresh.map((one) => ({
      key: one.key,
      value: one.value,
      oldValues: beside(one, goneByKey),
      source: sourceOf(one)
    })),
    ...gone.filter((one) => one.file.status !== "removed" && beside(one, freshByKey).length === 0).map((one) => ({ key: one.key, oldValues: [one.value], source: sourceOf(one) }))
  ];
}
function isOnlyRemarks({ filename, patch, status }) {
  const changed = patch?.split("\n").filter((line) => /^[+-]/.test(line)) ?? [];
  const isConfiguration = status === "modified" && /\.(?:hcl|tfvars)$/.test(filename);
  return isConfiguration && changed.length > 0 && changed.every((line) => /^.\s*(?:#|\/\/|$)/.test(line));
}
function without(values, others2) {
  const idOf = ({ key, value }) => `${key}
${value}`;
  const partners = groupBy(others2, idOf);
  return values.filter((one) => partners.get(idOf(one))?.pop() === void 0);
}
function hunksOf(patch) {
  const found2 = [];
  let number2 = 0;
  for (const line of patch.split(/\r?\n/)) {
    const [, start] = /^@@ -\S+ \+(\d+)/.exec(line) ?? [];
    const sign = line[0] ?? " ";
    if (start !== void 0) {
      found2.push([]);
      number2 = Number(start);
    } else if (sign !== "\\")
      found2.at(-1)?.push({ sign, text: line.slice(1), number: sign === "-" ? number2 : number2++ });
  }
  return found2;
}
function valuesIn(hunk, sign, file) {
  const pattern2 = /\.ya?ml$/.test(file.filename) ? YAML_TOKEN : HCL_TOKEN;
  const values = [];
  let key = "";
  let isInComment = false;
  for (const line of hunk.filter((other) => other.sign === sign || other.sign === " ")) {
    const tokens = line.text.match(pattern2) ?? [];
    const isBlockHeader = tokens.at(-1) === "{" && !tokens.some((token) => token === "=" || token === ":");
    for (const [at, token] of tokens.entries()) {
      const text2 = token.replace(/^(["'])(.*)\1$/, "$2");
      if (token === "/*" || token === "*/") isInComment = token === "/*";
      else if (isInComment || /^(?:#|\/\/|[=:{-]$)/.test(token)) continue;
      else if (isBlockHeader ? at === 0 : /^[=:]$/.test(tokens[at + 1] ?? "")) key = text2;
      else if (line.sign === sign) values.push({ key, value: text2, line: line.number, hunk, file });
    }
  }
  return values;
}

// src/model/globs.ts
var import_posix = __toESM(require_posix(), 1);

// src/model/address.ts
var INSTANCE_KEY = /\[(?:"((?:[^"\\]|\\.)*)"|([^\]"]*))\]/g;
var STEP = /[\p{L}\w*-]+(?:\[(?:[\d*]+|"(?:[^"\\]|\\.)*")\])?/u.source;
var ADDRESS = `${STEP}(?:\\.${STEP})+`;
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
function withoutLastKey(address) {
  if (!address.endsWith("]")) return address;
  const start = address.endsWith('"]') ? address.lastIndexOf('["') : address.lastIndexOf("[");
  return address.slice(0, start);
}

// src/model/globs.ts
var PLAIN_PATH = /^[\w-]+(?:\/[\w-]+)*$/;
function pathGlob(glob) {
  if (PLAIN_PATH.test(glob)) return (text2) => text2 === glob;
  const matches = (0, import_posix.default)(glob, { dot: true, strictBrackets: true });
  return (text2) => matches(text2);
}
function textGlob(glob) {
  if (!/[*?]/.test(glob)) return (text2) => text2 === glob;
  const escaped2 = glob.replace(/[.+^${}()|[\]\\]/g, "\\$&");
  const pattern2 = new RegExp(`^${escaped2.replaceAll("?", ".").replace(/\*+/g, ".*")}$`, "s");
  return (text2) => pattern2.test(text2);
}
var spellingsOf = rememberedOnce(
  (address) => unique([address, withoutKeys(address), parseAddress(address).resource])
);
function addressGlob(glob) {
  const matches = textGlob(glob);
  return (address) => spellingsOf(address).some(matches);
}
function attributeGlob(glob) {
  const matchers = [glob, `${glob}.*`, `${glob}[*`].map(textGlob);
  return (path) => matchers.some((matches) => matches(path));
}
function anyOf(globs, compile) {
  const matchers = [globs ?? []].flat().map((glob) => compile(glob));
  return (text2) => matchers.length === 0 || matchers.some((matches) => matches(text2));
}
function unitGlob(glob) {
  const matches = pathGlob(glob.replace(/^\.\//, "").replace(/\/$/, "/**"));
  const literal2 = glob.replace(/\\(.)/g, "$1");
  return (name) => name === glob || name === literal2 || matches(name);
}
var COMMA = /\s*(?<!\\),\s*(?![^{[(]*[}\])])/;
function globsIn(globs) {
  return [globs].flat().flatMap((glob) => glob.split(COMMA).filter(Boolean));
}
function listMatcher(globs, compile) {
  if (globs === void 0) return () => true;
  const given = [globs].flat();
  const all = globsIn(given);
  const isNegated = (glob) => /^!(?!\()./.test(glob);
  const wanted = all.filter((glob) => !isNegated(glob)).map((glob) => compile(glob));
  const unwanted = all.filter(isNegated).map((glob) => compile(glob.slice(1)));
  const isWanted = wanted.length ? eitherOf(wanted) : () => unwanted.length > 0;
  const isUnwanted = eitherOf(unwanted);
  return (text2) => (given.includes(text2) || isWanted(text2)) && !isUnwanted(text2);
}
function eitherOf(matchers) {
  const [only, second] = matchers;
  return only && !second ? only : (text2) => matchers.some((matches) => matches(text2));
}

// src/causes/paths.ts
var MODULE_FOLDER = /(?:^|\/)_?modules?(?:\/|$)/;
var SOURCE_FILE = /\.(?:tf|tofu)(?:\.json)?$/;
var VARIABLES_FILE = /(?:(?:\.auto)?\.tfvars(?:\.json)?|(?<!\.tf|\.tofu)\.json|\.ya?ml)$/;
function directoryOf(path) {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function baseNameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function ancestorsOf(path) {
  const directory = directoryOf(path);
  return directory ? [directory, ...ancestorsOf(directory)] : [];
}
function suffixesOf(path) {
  return path.split("/").map((_, index, steps) => steps.slice(index).join("/"));
}

// src/causes/classify.ts
var PIPELINE_CONFIG = /^(?:\.gruntwork\/|\.mise\.toml$|(?:.*\/)?\.?planstack\.ya?ml$)/;
var UNIT_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|\/\.terraform\.lock\.hcl$/;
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
function classify(files, settings, estate) {
  const ignored = settings.ignore.map(pathGlob);
  const touches = files.flatMap(touchesOf).filter(({ path }) => !ignored.some((matches) => matches(path)));
  const declared = new Set(touches.filter(isUnitDeclaration).map(({ path }) => directoryOf(path)));
  const unitAround = (path) => {
    for (let directory = directoryOf(path); directory; directory = directoryOf(directory))
      if (declared.has(directory) || estate.isUnit(directory)) return directory;
    return !path.includes("/") && estate.isUnit("") ? "" : void 0;
  };
  const placeOf3 = (touch) => {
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
  const changes = [...groupBy(touches, (touch) => placeOf3(touch).join("\n"))].flatMap(
    ([place, touched]) => {
      const [kind, path = ""] = place.split("\n");
      const ownFiles = [...new Set(touched.map((touch) => touch.file))];
      if (kind === "none") return [];
      return [{ path, files: ownFiles, cause: kind === "unit" ? unitCause(path, touched, estate) : kind }];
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
function unitCause(directory, touches, estate) {
  const inDirectory = touches.filter(({ path }) => directoryOf(path) === directory);
  const declaration = inDirectory.find(({ path }) => baseNameOf(path) === "terragrunt.hcl");
  const sources = inDirectory.filter(({ path }) => SOURCE_FILE.test(path));
  const is = (status) => declaration ? declaration.status === status : sources.length > 0 && sources.every((touch) => touch.status === status) && estate.isWholeSet(
    directory,
    status,
    sources.map(({ path }) => baseNameOf(path))
  );
  if (is("removed")) return "unit-deleted";
  if (is("added")) return "unit-added";
  if (!inDirectory.some(({ path }) => baseNameOf(path) === ".drift-history.json")) return "unit-changed";
  return touches.length > 1 ? "unit-drifted-and-changed" : "drift-detected";
}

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

// src/model/words.ts
function isAscii(text2) {
  return /^[ -~]*$/.test(text2);
}
function wordsOf(name) {
  if (isAscii(name))
    return name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z\d]+/g) ?? [];
  return name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

// src/model/environments.ts
var ENVIRONMENTS = [
  ["prod", "production", "prd", "live"],
  ["preprod", "preproduction"],
  ["staging", "stage", "stag", "stg"],
  ["uat"],
  ["qa"],
  ["integration", "sit"],
  ["perf"],
  ["training"],
  ["test", "tst", "testing"],
  ["nonprod", "nonproduction"],
  ["dev", "development"],
  ["demo"],
  ["preview"],
  ["sandbox", "sbx"]
];
var RANKS = new Map(ENVIRONMENTS.flatMap((spellings, rank) => spellings.map((word2) => [word2, rank])));
function wordsIn(name) {
  return wordsOf(name.replace(/\b(non|pre)[-_](?=prod)/gi, "$1"));
}
function environmentOf(name) {
  const words = wordsIn(name);
  const word2 = words.findLast((one) => one !== "live" && RANKS.has(one)) ?? words.find((one) => one === "live");
  return word2 === void 0 ? void 0 : { word: word2, rank: RANKS.get(word2) ?? 0 };
}
function environmentsOf(names) {
  const folder = names.length > 1 ? (names[0] ?? "").lastIndexOf("/", sharedEnds(names).start - 1) + 1 : 0;
  return new Map(
    names.flatMap((name) => {
      const environment = environmentOf(name.slice(folder));
      return environment ? [[name, environment]] : [];
    })
  );
}
function serviceOf(name) {
  return wordsIn(name).filter((word2) => !RANKS.has(word2)).join(" ");
}
function plainWordsOf(name) {
  return wordsIn(name).map(
    (word2) => word2 === "live" ? word2 : ENVIRONMENTS[RANKS.get(word2) ?? -1]?.[0] ?? word2
  );
}
function withSpellings(name) {
  return [name, ...ENVIRONMENTS[environmentOf(name)?.rank ?? -1] ?? []].join("/");
}

// src/causes/homes.ts
var LAYOUT_WORDS = new Set(
  "env envs environment environments var vars tfvars variables values config configs terraform tf workspace workspaces".split(
    " "
  )
);
function tellingWordsOf(path) {
  return plainWordsOf(path).filter((word2) => !LAYOUT_WORDS.has(word2));
}
function placesOf(path) {
  return [...VARIABLES_FILE.test(path) ? [path] : [], ...ancestorsOf(path)];
}
function homesOf(units2, paths) {
  const keyOf4 = (words2) => sortedUnique(words2).join(" ");
  const words = new Map(units2.map((unit) => [unit, tellingWordsOf(unit.name)]));
  const inPaths = paths.map((path) => new Set(tellingWordsOf(path)));
  const shared = (units2.length > 1 ? words.get(units2[0]) ?? [] : []).filter(
    (word2) => units2.every((unit) => words.get(unit)?.includes(word2))
  );
  const optional2 = shared.filter((word2) => !inPaths.some((known) => known.has(word2)));
  const byPath = groupBy(units2, (unit) => unit.directory ?? unit.name);
  const byName = groupBy(units2, (unit) => keyOf4(words.get(unit) ?? []));
  const byRest = groupBy(
    units2,
    (unit) => keyOf4(words.get(unit)?.filter((word2) => !optional2.includes(word2)) ?? [])
  );
  const files = new Set(paths);
  const homes = /* @__PURE__ */ new Map();
  for (const place of unique(paths.flatMap(placesOf))) {
    const fitting = (suffix) => {
      if (!files.has(place) && byPath.has(suffix)) return byPath.get(suffix);
      const key = keyOf4(tellingWordsOf(suffix.replace(files.has(place) ? VARIABLES_FILE : /$/, "")));
      return key ? (files.has(place) ? byRest : byName).get(key) : void 0;
    };
    const isUsable = byPath.has(place) || !MODULE_FOLDER.test(place) && isNamed(place, files.has(place));
    const [found2] = isUsable ? suffixesOf(place).flatMap((suffix) => [fitting(suffix)].filter((one) => one !== void 0)) : [];
    if (found2 && (found2.length === 1 || found2.every((unit) => unit.directory))) homes.set(place, found2);
  }
  return withoutRivals(homes, byPath);
}
function isNamed(place, isFile) {
  return !isFile || tellingWordsOf(baseNameOf(place).replace(VARIABLES_FILE, "")).length > 0;
}
function withoutRivals(homes, byPath) {
  const rivals = groupBy(homes, ([place, [unit]]) => `${unit?.name ?? ""}
${baseNameOf(place)}`);
  return new Map(
    [...rivals.values()].flatMap((all) => all.filter(([place]) => all.length === 1 || byPath.has(place)))
  );
}

// src/causes/reach.ts
var Reach = class {
  constructor(units2, homes) {
    this.homes = homes;
    const environments = environmentsOf(units2.map(({ name }) => name));
    this.ranks = new Map(Array.from(environments, ([name, { rank }]) => [name, rank]));
    this.planned = new Set(this.ranks.values());
    this.folders = new Set(units2.flatMap(({ name, directory = name }) => ancestorsOf(directory)));
  }
  homes;
  ranks;
  planned;
  /** The folders that units lie in. */
  folders;
  /** The unit whose own file this is. */
  ownerOf = remembered((path) => {
    const place = placesOf(path).find((candidate) => this.homes.has(candidate));
    const [owner, other] = this.homes.get(place ?? "") ?? [];
    const isIncluded = path.endsWith(".hcl") && suffixesOf(directoryOf(path)).some((suffix) => this.folders.has(suffix) && suffix === owner?.name);
    return other || isIncluded || MODULE_FOLDER.test(path.slice(place?.length)) ? void 0 : owner;
  });
  /** A shared file that lies in an environment's folder, or is named for it, reaches no other environment. */
  mayReach(path, unit) {
    const owner = this.ownerOf(path);
    return owner ? owner === unit : this.fits(this.scopeOf(path), unit);
  }
  /** To name a file as the cause of a plan asks more: no part of its path may speak of another environment. */
  mayCause(path, unit) {
    return this.mayReach(path, unit) && (this.ownerOf(path) === unit || this.fits(this.mentionOf(path), unit));
  }
  fits(rank, { name }) {
    return rank === void 0 || (this.ranks.get(name) ?? rank) === rank;
  }
  scopeOf = remembered((path) => {
    const step = path.replace(/\.[^/]*$/, "").split("/").findLast((one) => wordsOf(one).length === 1 && this.mentionOf(one) !== void 0);
    return step === void 0 || MODULE_FOLDER.test(path) ? void 0 : this.mentionOf(step);
  });
  mentionOf = remembered((path) => {
    const { word: word2, rank = -1 } = environmentOf(path) ?? {};
    return word2 !== "live" && this.planned.has(rank) && !MODULE_FOLDER.test(path) ? rank : void 0;
  });
};

// src/causes/unplanned.ts
var VARIABLES = /(?:\.auto)?\.tfvars(?:\.json)?$/;
var ONLY_IN_ROOTS = /(?:\/terragrunt(?:\.values)?\.hcl|\/backend\.tf|\.tfvars(?:\.json)?)$/;
var INCLUDED = /^(?:[_.].*|.*\b(?:common|shared|globals?|defaults?|lib|base|templates?|examples?)\b.*)$/;
function unplannedAmong(files, units2, homes) {
  const candidates = groupBy(
    files.filter(({ filename, status }) => status !== "removed" && !MODULE_FOLDER.test(filename)),
    ({ filename }) => unitPathOf(filename)
  );
  candidates.delete("");
  if (candidates.size === 0) return [];
  const siblingsOf = siblingFinder(units2, homes);
  const called = new Set(
    units2.flatMap(({ plan: plan2 }) => [...plan2.changes.map(({ address }) => address), ...plan2.inState?.keys() ?? []]).flatMap((address) => parseAddress(address).modules).map((name) => name.replaceAll("_", "-"))
  );
  return [...candidates].flatMap(([path, inside]) => {
    const name = baseNameOf(path);
    const isRoot = inside.some(({ filename }) => ONLY_IN_ROOTS.test(filename));
    const isModule = !isRoot && called.has(name.replaceAll("_", "-"));
    if (isModule || INCLUDED.test(name)) return [];
    const siblings = siblingsOf(path);
    const rank = environmentOf(path)?.rank;
    const isMissed = siblings.some((alike) => {
      const beside = alike.filter((other) => environmentOf(other)?.rank === rank);
      return unique(beside.map(serviceOf)).length > 1;
    });
    return siblings.length ? [{ path, files: inside, isMissed, isRoot }] : [];
  });
}
function unitPathOf(path) {
  if (VARIABLES.test(path) && environmentOf(baseNameOf(path))) return path;
  return ONLY_IN_ROOTS.test(path) || SOURCE_FILE.test(path) ? directoryOf(path) : "";
}
function stepsOf(path) {
  return path.replace(VARIABLES, "").split("/").map((step) => tellingWordsOf(step).join("-")).filter(Boolean);
}
function siblingFinder(units2, homes) {
  const located = new Map([...homes].flatMap(([place, owners]) => owners.map((unit) => [unit, place])));
  const [prefix] = [...located].flatMap(
    ([{ name }, place]) => place.endsWith(`/${name}`) || place === name ? place.slice(0, -name.length) : []
  );
  const withBlanks = (steps) => steps.map((_, at) => steps.with(at, "*").join("/"));
  const [whole, partial] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  const above = /* @__PURE__ */ new Set();
  for (const unit of units2) {
    const path = located.get(unit) ?? unit.directory ?? (prefix === void 0 ? void 0 : prefix + unit.name);
    for (const steps of path === void 0 ? spellingsOf2(unit.name) : [stepsOf(path)]) {
      for (const blank of withBlanks(steps))
        append(path === void 0 ? partial : whole, blank, steps.join("/"));
      for (let length = 1; length < steps.length; length++) above.add(steps.slice(0, length).join("/"));
    }
  }
  return (path) => {
    const steps = stepsOf(path);
    if (above.has(steps.join("/"))) return [];
    const endings = suffixesOf(steps.join("/")).filter((suffix) => suffix.includes("/"));
    return [
      ...withBlanks(steps).map((blank) => whole.get(blank) ?? []),
      ...endings.flatMap((ending) => withBlanks(ending.split("/"))).map((blank) => partial.get(blank) ?? [])
    ].filter((alike) => unique(alike).length > 1);
  };
}
function spellingsOf2(name) {
  const steps = stepsOf(name);
  const [environment] = tellingWordsOf(environmentOf(name)?.word ?? "");
  const service = tellingWordsOf(name).filter((word2) => word2 !== environment).join("-");
  return steps.length === 1 && environment && service ? [
    [environment, service],
    [service, environment]
  ] : [steps];
}

// src/causes/why-it-ran.ts
var SHARED = ["envcommon-changed", "hcl-changed", "shared-module-changed", "file-changed"];
function causeOfEach(units2, changes, homes, reach) {
  const ofUnit = /* @__PURE__ */ new Map();
  const mayCause = ({ files }, unit) => files.flatMap(pathsOf).some((path) => reach.mayCause(path, unit));
  for (const change of changes.filter(({ cause }) => isUnitsOwn(cause)))
    for (const unit of homes.get(change.path) ?? []) if (mayCause(change, unit)) ofUnit.set(unit.name, change);
  for (const change of changes.filter(({ cause }) => cause === "account-added")) {
    const inside = [...homes].filter(([place]) => `${place}/`.startsWith(`${change.path}/`)).flatMap(([, named2]) => named2);
    for (const unit of inside) ofUnit.set(unit.name, change);
  }
  const rest = changes.filter(({ cause }) => SHARED.includes(cause));
  for (const change of rest.filter(({ cause }) => cause === "file-changed")) {
    const owner = reach.ownerOf(change.path);
    if (owner && !ofUnit.has(owner.name)) ofUnit.set(owner.name, change);
  }
  const shared = rest.filter(({ path }) => !reach.ownerOf(path)).slice(0, 200);
  for (const unit of shared.length ? units2.filter(({ name }) => !ofUnit.has(name)) : []) {
    const words = new Set(
      [
        unit.name,
        ...unit.plan.changes.slice(0, 50).flatMap(({ address }) => parseAddress(address).modules)
      ].flatMap(wordsOf)
    );
    const best = maxBy(
      shared.filter((change) => mayCause(change, unit)),
      (change) => accountsFor(change, unit, words)
    );
    if (best) ofUnit.set(unit.name, best);
  }
  return ofUnit;
}
function accountsFor({ cause, path }, unit, words) {
  const directory = cause === "shared-module-changed" ? path : directoryOf(path);
  const isAbove = suffixesOf(directory).some(
    (suffix) => suffix && `${unit.directory ?? unit.name}/`.startsWith(`${suffix}/`)
  );
  const stem = wordsOf(baseNameOf(path).replace(/\.\w+$/, ""));
  const isNamed3 = stem.length > 0 && stem.every((word2) => words.has(word2));
  const isElsewhere = cause === "hcl-changed" && directory.includes("/") && !isAbove;
  if (isElsewhere) return -Infinity;
  const rank = cause === "hcl-changed" && directory && !isAbove ? 0.5 : SHARED.length - SHARED.indexOf(cause);
  return (isNamed3 ? 200 : 0) + (isAbove && cause !== "file-changed" ? 100 + directory.length / 100 : 0) + rank;
}

// src/causes/causes.ts
var NEVER_READ = /(?:^|\/)(?:CODEOWNERS|LICENSE|\.gitignore|\.editorconfig|\.terraform-docs\.ya?ml)$|\.(?:png|jpe?g|svg|drawio|rst|adoc)$/;
function causesOf(units2, pullRequest, settings) {
  const homes = homesOf(units2, unique(pullRequest.files.flatMap(pathsOf)));
  const reach = new Reach(units2, homes);
  const changes = classify(pullRequest.files, settings, estateFromPlans(units2, homes, pullRequest));
  const files = unique(changes.flatMap((change) => change.files)).filter(
    (file) => !NEVER_READ.test(file.filename) && !isOnlyRemarks(file)
  );
  const ownFiles = /* @__PURE__ */ new Map();
  for (const file of files)
    for (const owner of unique(pathsOf(file).map(reach.ownerOf))) append(ownFiles, owner, file);
  const unowned = ownFiles.get(void 0) ?? [];
  const alike = unplannedAmong(
    unowned.filter(({ filename }) => !reach.ownerOf(filename)),
    units2,
    homes
  );
  const mayBeModule = unowned.length === sum(alike, (other) => other.files.length) && units2.some((unit) => !ownFiles.has(unit) && unit.plan.changes.length);
  const others2 = alike.filter(({ isRoot }) => isRoot || !mayBeModule);
  const elsewhere = new Set(others2.flatMap((other) => other.isRoot ? other.files : []));
  const shared = unowned.filter((file) => !elsewhere.has(file)).flatMap(pathsOf);
  const requestOf = (unit) => ({
    isEdited: ownFiles.has(unit),
    isReached: pullRequest.isPartial === true || shared.some((path) => reach.mayReach(path, unit)),
    assignments: assignmentsIn(
      ownFiles.get(unit)?.filter(({ filename }) => reach.ownerOf(filename) === unit) ?? []
    )
  });
  const requests = units2.map((unit) => [unit.name, requestOf(unit)]);
  const declared = changes.filter(
    ({ cause, path }) => isUnitsOwn(cause) && cause !== "unit-deleted" && !homes.has(path)
  );
  return {
    changes,
    ofUnit: causeOfEach(units2, changes, homes, reach),
    requests: new Map(requests.every(([, request]) => isUntouched(request)) ? [] : requests),
    unplanned: unique([...declared, ...others2].map(({ path }) => path)).map((path) => ({
      path,
      isMissed: others2.some((other) => other.path === path && other.isMissed)
    })),
    unpatched: withoutPatch(files, pullRequest, reach)
  };
}
function withoutPatch(files, pullRequest, reach) {
  if (pullRequest.files.every(({ patch, changes }) => patch === void 0 && changes === void 0)) return [];
  return files.filter(
    ({ patch, status, changes }) => patch === void 0 && status !== "removed" && (status === "modified" || changes !== 0)
  ).map(({ filename }) => filename).filter((path) => /\.(?:tf|tofu|hcl)$/.test(path) || reach.ownerOf(path));
}
function estateFromPlans(units2, unitsIn2, { files, baseDirectories }) {
  const parents = new Set(units2.map((unit) => directoryOf(unit.directory ?? unit.name)).filter(Boolean));
  const leavers = files.flatMap(
    (file) => file.status === "removed" ? file.filename : file.previous_filename ?? []
  );
  const gone = new Set(leavers.filter((path) => baseNameOf(path) === "main.tf").map(directoryOf));
  const wasUnit = (directory) => gone.has(directory) && !MODULE_FOLDER.test(directory) && suffixesOf(directoryOf(directory)).some((parent) => parents.has(parent));
  return {
    isUnit: (directory) => unitsIn2.has(directory) || wasUnit(directory),
    isWholeSet: (directory, status) => (unitsIn2.get(directory) ?? []).every(({ plan: { changes, stateSize } }) => {
      const managed = changes.filter(({ action }) => action !== "read");
      if (status === "added")
        return !stateSize && managed.length > 0 && managed.every(({ action }) => action === "create");
      const isAll = stateSize === void 0 ? gone.has(directory) : managed.length >= stateSize;
      return isAll && managed.every(({ action }) => action === "delete");
    }),
    isNewAccount: remembered((top) => !baseDirectories?.includes(top) && isAllAdded(files, top))
  };
}
function isAllAdded(files, top) {
  const isInside2 = (path) => path?.startsWith(`${top}/`) ?? false;
  return files.every(
    (file) => !isInside2(file.previous_filename) && (!isInside2(file.filename) || file.status === "added" || file.status === "renamed")
  );
}

// src/model/finding.ts
function findingKindOf({ mismatches }) {
  const kind = mismatches[0]?.[0]?.kind;
  if (kind === "extra-operation") return "resource";
  if (kind === "other-operation" || kind === "replacement-order") return "action";
  return kind === "lacking-operation" || kind === "lacking-edit" ? "absence" : "attribute";
}
function spotsOf(concern) {
  return "spots" in concern ? concern.spots : concern.mismatches.flat().map(({ spot }) => spot);
}

// src/model/diff.ts
var NO_DIFF = { kind: "object", action: "no-op", children: [] };
function isChanged({ action }) {
  return action !== "no-op";
}
function existsOn(side, { action }) {
  return action !== (side === "before" ? "create" : "delete");
}
function memberOf(object, key) {
  return object?.children?.find((child) => child.key === key);
}
function valueOf({ before, after }) {
  return after ?? before;
}
function attributeName({ path, label, inText }) {
  return label === void 0 || inText ? path : `${path}[${label}]`;
}

// src/model/value.ts
var UNKNOWN = "(known after apply)";
var SENSITIVE = "(sensitive value)";
var HIDDEN = "(hidden)";
var ELIDED = "(\u2026)";
var MASKED = "***";
function isOpaque(printed) {
  return printed === UNKNOWN || printed.includes(SENSITIVE) || printed.includes(MASKED);
}
function isEmpty(printed) {
  return printed === void 0 || printed === '""' || printed === "[]" || printed === "{}";
}
function unquoted(printed) {
  return printed.length > 1 && printed.startsWith('"') && printed.endsWith('"') ? printed.slice(1, -1) : printed;
}

// src/diff/unordered.ts
var POLICY_SETS = /^(?:Statement|(?:Not)?(?:Action|Resource)|AWS|Service|Federated|CanonicalUser)$/;
var CONDITION_KEY = /^[\w.-]+:[\w./:-]+$/;
var SETS = /^(?:statement|(?:not_|data_)?(?:actions|resources)|identifiers|members|permissions|verbs|(?:\w+_)?(?:cidr_blocks|cidrs|ranges|prefixes|security_groups|group_ids|subnet_ids|subnets|arns))$/;
var PAIR_VALUE = /^(\w*?)value(?:_?from)?$/i;
function isPolicySet(key) {
  return key !== void 0 && (POLICY_SETS.test(key) || CONDITION_KEY.test(key));
}
function isSet(key) {
  return isPolicySet(key) || SETS.test(key ?? "");
}
function isPair(keys) {
  return keys.some((key) => PAIR_VALUE.test(key)) && keys.some((key) => /(?:name|key)$/i.test(key));
}
function isPairElement({ children = [] }) {
  return isPair(children.flatMap(({ key }) => key ?? []));
}
function isUnordered(list2) {
  return isSet(list2.key) || (list2.children ?? []).some(isPairElement);
}

// src/diff/element-names.ts
var NAMING_KEYS = ["name", "Name", "Sid", "sid", "key", "Key"];
function namingKeyAmong(keys) {
  const prefix = keys.map((key) => PAIR_VALUE.exec(key)?.[1]?.toLowerCase()).find(Boolean);
  const ofPair = prefix && keys.find((key) => [`${prefix}name`, `${prefix}key`].includes(key.toLowerCase()));
  return ofPair || NAMING_KEYS.find((key) => keys.includes(key));
}
function namingMemberOf(element) {
  if (element.kind !== "object") return void 0;
  const key = namingKeyAmong((element.children ?? []).map((child) => child.key ?? ""));
  const member = key === void 0 ? void 0 : memberOf(element, key);
  return member?.kind === "scalar" && /^"[^"]/.test(valueOf(member) ?? "") ? member : void 0;
}
function nameOfElement(element) {
  const member = namingMemberOf(element);
  return member && unquoted(valueOf(member) ?? "");
}

// src/diff/outline.ts
var KEY = /^\s*(?:- |export )?["']?([\w./-]{1,100})["']? *(?:(:)(?:\s|$)|=)/;
var LONGEST_NAME = 100;
var DEEPEST = 12;
function outlineOf(text2, side) {
  const open = [];
  const lines = [];
  for (const node of text2.children ?? []) {
    const raw = existsOn(side, node) ? valueOf(node) ?? "" : "";
    const content = raw.trimStart();
    if (content === "") continue;
    const isItem = content.startsWith("- ");
    const indent = raw.length - content.length + (isItem ? 1 : 0);
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const [prefix = "", key, colon] = KEY.exec(content) ?? [];
    const line = { node, parent: open.at(-1)?.line, key, isMapping: colon !== void 0, isItem };
    const item = isItem ? line : line.parent;
    if (item?.isItem && (key === "name" || key === "key"))
      item.name ??= content.slice(prefix.length, prefix.length + LONGEST_NAME).replace(/["'\s]/g, "");
    if ((key !== void 0 || isItem) && open.length < DEEPEST) open.push({ indent, line });
    lines.push(line);
  }
  return lines;
}
function keyPathsOf(text2) {
  const paths = /* @__PURE__ */ new Map();
  for (const side of ["before", "after"]) {
    for (const line of outlineOf(text2, side)) {
      const { node, parent, key, isItem } = line;
      const name = key === "value" ? (isItem ? line : parent)?.name : void 0;
      paths.set(node, dotted(dotted(parent && paths.get(parent.node), name), key));
    }
  }
  return paths;
}
function dotted(above = "", step = "") {
  return above && step ? `${above}.${step}` : above || step;
}

// src/diff/lines.ts
var MOST_TO_PAIR = 30;
var SHARED_START = 8;
function linesOf(diff) {
  const lines = [];
  for (const attribute of diff.children ?? []) {
    if (!isChanged(attribute)) continue;
    const found2 = [];
    collect(attribute, { path: attribute.key ?? "" }, found2, false);
    if (found2.length === 0 && diff.action === "update") lines.push(slightestLine(attribute, ""));
    for (const alike of sortedGroups(found2, ({ at }) => at.path)) addOfOnePath(alike, lines);
  }
  return lines;
}
function sortedGroups(found2, keyOf4) {
  const first = found2[0] && keyOf4(found2[0]);
  if (found2.every((entry) => keyOf4(entry) === first)) return found2.length ? [found2] : [];
  return [...groupBy(found2, keyOf4)].sort(([a = ""], [b = ""]) => compareText(a, b)).map(([, alike]) => alike);
}
function collect(node, at, found2, isElement) {
  const { kind, children, only } = node;
  if (!isChanged(node)) return;
  if (only || !children || kind === "unknown") {
    const line = wholeLine(node, at.path);
    if (line.before !== void 0 && isEmpty(line.before)) delete line.before;
    if (line.after !== void 0 && isEmpty(line.after)) delete line.after;
    if (valueOf(line) !== void 0) found2.push({ at, line });
  } else if (kind === "text") {
    const keyPaths = keyPathsOf(node);
    for (const line of children.filter((child) => isChanged(child) && keyPaths.has(child)))
      found2.push({
        at: { path: at.path, name: keyPaths.get(line) || void 0, isPairValue: true },
        line: Object.assign(wholeLine(line, at.path), { inText: true })
      });
  } else if (kind === "object") {
    const member = isElement ? namingMemberOf(node) : void 0;
    const naming = member?.key === "name" || children.some(({ key = "" }) => /value$/i.test(key)) ? member : void 0;
    const name = naming && unquoted(valueOf(naming) ?? "");
    for (const child of children) {
      if (!isChanged(child)) continue;
      const path = `${at.path}.${child.key ?? ""}`;
      const isNamed3 = name !== void 0 && name !== HIDDEN && child !== naming;
      const isPairValue = isNamed3 && /value$/i.test(child.key ?? "") && PAIR_VALUE.test(child.key ?? "");
      collect(
        child,
        isNamed3 ? { path, name, isPairValue } : { path, name: at.name, isPairValue: at.isPairValue },
        found2,
        false
      );
    }
  } else for (const child of children) collect(child, at, found2, isElement || kind === "list");
}
function wholeLine(node, path) {
  const { kind, children, only } = node;
  const line = { path, nodes: [node] };
  const old = kind === "unknown" && children ? oldValueOf(children) : node.before;
  const [before, after] = only && children ? [ELIDED, ELIDED] : [old, node.after];
  if (before !== void 0) line.before = before;
  if (after !== void 0) line.after = after;
  if (only) line.only = only;
  return line;
}
function oldValueOf(nodes) {
  const [node, second] = nodes.filter(holdsValue);
  if (!node || second) return node && ELIDED;
  return node.kind === "list" ? oldValueOf(node.children ?? []) : node.before ?? ELIDED;
}
function holdsValue(node) {
  return node.children?.some(holdsValue) ?? !isEmpty(node.before);
}
function slightestLine(node, above) {
  const path = [above, node.key].filter(Boolean).join(".");
  const inner = node.children?.find(isChanged);
  if (inner && node.kind !== "text") return slightestLine(inner, path);
  return inner ? { path, before: ELIDED, after: ELIDED, only: "whitespace", nodes: [node] } : wholeLine(node, path);
}
function addOfOnePath(found2, lines) {
  const isReplacement = found2.length === 2 && found2.every(({ at }) => !at.isPairValue) && found2.some(({ line }) => line.after === void 0) && found2.some(({ line }) => line.before === void 0);
  const byName = isReplacement ? [found2] : sortedGroups(found2, ({ at }) => at.name);
  for (const alike of byName) {
    const needsLabel = byName.length > 1 || alike.some(({ at }) => at.isPairValue);
    const label = needsLabel ? alike[0]?.at.name : void 0;
    for (const line of paired(alike.map((entry) => entry.line))) {
      if (label !== void 0) line.label = label;
      lines.push(withoutIndentation(line));
    }
  }
}
function paired(lines) {
  if (lines.length === 1) return lines;
  const removed = lines.filter((line) => line.after === void 0);
  if (removed.length === 0 || removed.length > MOST_TO_PAIR) return lines;
  const added = new Set(lines.filter((line) => line.before === void 0));
  if (added.size === 0 || added.size > MOST_TO_PAIR) return lines;
  const isOneForOne = removed.length === 1 && added.size === 1;
  const successors = /* @__PURE__ */ new Map();
  for (const old of removed) {
    const text2 = old.before?.trimStart() ?? "";
    const likeness2 = ({ after = "" }) => sharedStart(text2, after.trimStart());
    const best = maxBy(
      [...added].filter(({ after }) => after !== old.before || after === HIDDEN),
      likeness2
    );
    if (!best || !isOneForOne && likeness2(best) < Math.min(SHARED_START, text2.length / 2)) continue;
    successors.set(old, best);
    added.delete(best);
  }
  const used = new Set(successors.values());
  return lines.flatMap((line) => {
    const next = successors.get(line);
    if (next) return { ...line, after: next.after, nodes: [...line.nodes, ...next.nodes] };
    return used.has(line) ? [] : line;
  });
}
function sharedStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
function withoutIndentation(line) {
  if (!line.inText || line.before?.trimStart() === line.after?.trimStart()) return line;
  if (line.before !== void 0) line.before = line.before.trimStart();
  if (line.after !== void 0) line.after = line.after.trimStart();
  return line;
}

// src/diff/subjects.ts
var lineIndexes = /* @__PURE__ */ new WeakMap();
var parentIndexes = /* @__PURE__ */ new WeakMap();
function trailTo({ change, node }) {
  if (!change || !node) return [];
  const parents = parentIndexes.get(change.diff) ?? /* @__PURE__ */ new Map();
  const addChildren = (parent) => {
    for (const child of parent.children ?? []) {
      parents.set(child, parent);
      addChildren(child);
    }
  };
  if (parents.size === 0) addChildren(change.diff);
  parentIndexes.set(change.diff, parents);
  const trail = [];
  for (let step = node; step && step !== change.diff; step = parents.get(step))
    trail.unshift(step);
  return trail;
}
function pathTo(spot) {
  return trailTo(spot).flatMap(({ key }) => key ?? []).join(".");
}
function linesAt(spot) {
  const { change, node } = spot;
  if (!change || !node) return [];
  let index = lineIndexes.get(change.diff);
  if (!index) {
    index = new Map(linesOf(change.diff).flatMap((line) => line.nodes.map((part) => [part, line])));
    lineIndexes.set(change.diff, index);
  }
  const below = (inner) => {
    const line = index.get(inner);
    return line ? [line] : (inner.children ?? []).flatMap(below);
  };
  const lines = [...new Set(below(node))];
  if (lines.length) return lines;
  return [{ path: pathTo(spot), after: valueOf(node), nodes: [node] }];
}
function subjectsAt(spot) {
  const { unit, address, action, lacks } = spot;
  if (lacks)
    return Array.from(new Set(linesAt(lacks).map(attributeName)), (attribute) => ({
      unit,
      address,
      action,
      attribute
    }));
  if (!spot.node) return [{ unit, address, action }];
  return linesAt(spot).map((line) => ({
    unit,
    address,
    action,
    attribute: attributeName(line),
    value: valueOf(line)
  }));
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
function kindOf(action) {
  return action === "delete-then-create" || action === "create-then-delete" ? "replace" : action;
}
function operationsOf({
  action,
  movedFrom,
  importing
}) {
  const kind = kindOf(action);
  const operations = kind === "no-op" ? [] : [kind];
  if (movedFrom) operations.push("move");
  if (importing) operations.push("import");
  return operations;
}
function isDestructive(action) {
  return action === "delete" || action === "replace" || action.includes("-then-");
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

// src/model/networks.ts
var import_ipaddr = __toESM(require_ipaddr(), 1);
function prefixLengthOf(printed) {
  const range = unquoted(printed);
  return /[.:].*\/\d+$/.test(range.slice(0, 50)) && import_ipaddr.default.isValidCIDR(range) ? import_ipaddr.default.parseCIDR(range)[1] : void 0;
}
function isEveryAddress(printed) {
  return /\/[01]"?$/.test(printed) && prefixLengthOf(printed) !== void 0;
}
function rangeMatcher(range) {
  const rangeOf = (text2) => {
    const whole = text2.includes("/") ? text2 : `${text2}/32`;
    return import_ipaddr.default.IPv4.isValidCIDRFourPartDecimal(whole) ? import_ipaddr.default.IPv4.parseCIDR(whole) : void 0;
  };
  const outer = rangeOf(range);
  if (!outer?.[1]) return void 0;
  return (text2) => {
    const inner = rangeOf(text2);
    return inner !== void 0 && inner[1] >= outer[1] && inner[0].match(outer);
  };
}

// src/judge/selector.ts
function compileSelector(selector) {
  const [type, address, unit] = [
    listMatcher(selector.type, textGlob),
    listMatcher(selector.address, addressGlob),
    listMatcher(selector.unit, unitGlob)
  ];
  const actions = [selector.action ?? []].flat();
  const isAction = ({ action }) => selector.action === void 0 || actions.includes(action) || action !== "absent" && (actions.includes(kindOf(action)) || actions.includes("destroy") && isDestructive(action));
  const isEmptyList = Array.isArray(selector.value) && selector.value.length === 0;
  const value = anyOf(
    [selector.value ?? []].flat().map(String),
    (glob) => rangeMatcher(glob) ?? textGlob(unquoted(glob))
  );
  return {
    resource: (subject) => isAction(subject) && unit(subject.unit) && address(subject.address) && (selector.type === void 0 || type(parseAddress(subject.address).type)),
    address,
    attribute: listMatcher(selector.attribute, attributeGlob),
    value: (printed) => !isEmptyList && value(unquoted(printed)),
    isAboutLines: selector.attribute !== void 0 || selector.value !== void 0
  };
}
function selects(selector, subject) {
  return selector.resource(subject) && selector.attribute(subject.attribute ?? "") && selector.value(subject.value ?? "");
}

// src/judge/accept.ts
function acceptancesOf(entries, today, fingerprintOf2) {
  const hasExpired = ({ until }) => until !== void 0 && until < today;
  const current = entries.filter((entry) => !hasExpired(entry)).map((entry) => ({
    reason: entry.reason,
    selector: compileSelector(entry),
    fingerprints: entry.fingerprint === void 0 ? void 0 : new Set([entry.fingerprint].flat())
  }));
  const entriesAt2 = remembered(
    (address) => current.filter(({ selector }) => selector.address(address))
  );
  return {
    isEmpty: current.length === 0,
    reasonFor: (subject, spot) => entriesAt2(subject.address).find(
      ({ selector, fingerprints }) => selects(selector, subject) && (fingerprints?.has(fingerprintOf2(spot) ?? "") ?? true)
    )?.reason,
    expired: entries.filter(hasExpired).map(({ address, until = "" }) => ({ address: String(address), until }))
  };
}
function withAcceptance(concern, acceptances) {
  if (acceptances.isEmpty) return concern;
  const accepted = Array.from(
    groupBy(spotsOf(concern), (spot) => spot.unit),
    ([unit, spots]) => ({
      unit,
      reasons: spots.flatMap((spot) => subjectsAt(spot).map((subject) => acceptances.reasonFor(subject, spot)))
    })
  ).filter(({ reasons }) => reasons.every(Boolean));
  const reason = unique(accepted.flatMap(({ reasons }) => reasons)).join("; ");
  return accepted.length ? { ...concern, accepted: { units: accepted.map(({ unit }) => unit), reason } } : concern;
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
var hasHexBuiltin = /* @__PURE__ */ (() => (
  // @ts-ignore
  typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function"
))();
var hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, "0"));
function bytesToHex(bytes) {
  abytes(bytes);
  if (hasHexBuiltin)
    return bytes.toHex();
  const batch = [];
  let hex = "";
  for (const byte of bytes) {
    batch.push(hexes[byte]);
    if (batch.length === 4096) {
      hex += batch.join("");
      batch.length = 0;
    }
  }
  return hex + batch.join("");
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
    const { buffer, length, finished: finished2, destroyed, pos } = this;
    to.destroyed = destroyed;
    to.finished = finished2;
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
function setBig32(out, pos, word2) {
  out[pos] = word2 >>> 24;
  out[pos + 1] = word2 >>> 16;
  out[pos + 2] = word2 >>> 8;
  out[pos + 3] = word2;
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
    let word2 = 0;
    let shift = 24;
    for (; pos < blockLen; pos++, shift -= 8)
      word2 |= input[start + pos] << shift;
    if (len >= start && blockLen < 64)
      W[pos >>> 2] = word2 | 128 << shift;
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

// src/judge/fingerprint.ts
var FINGERPRINT_BYTES = 5;
function digestOf(text2) {
  return sha256(new TextEncoder().encode(text2));
}
function fingerprinter(ignored) {
  const contentOf6 = (node) => {
    const { kind, action, key, before, after, only, children = [] } = node;
    const placed = children.map((child, index) => ({ child, place: kind === "object" ? 0 : index }));
    const inner = placed.filter(({ child }) => isChanged(child) && !ignored.has(child));
    return kind === "unknown" ? [key, kind] : [
      key,
      action,
      before,
      after,
      only,
      nameOfElement(node),
      inner.map(({ child, place }) => [place, contentOf6(child)])
    ];
  };
  const digests = remembered(
    (change) => digestOf(JSON.stringify([change.address, change.forcedBy, contentOf6(change.diff)]))
  );
  return ({ change }) => change && change.action !== "delete" ? bytesToHex(digests(change).subarray(0, FINGERPRINT_BYTES)) : void 0;
}

// src/model/plan.ts
function emptyPlan(status, problem) {
  const lists = {
    changes: [],
    drift: [],
    drifted: [],
    outputs: [],
    errors: [],
    warnings: [],
    notices: [],
    partial: []
  };
  return { status, problem, ...lists, invocations: 0 };
}
function isReadable({ status }) {
  return status === "changes" || status === "no-changes";
}
function forcesReplacement({ forcedBy }, path) {
  return forcedBy?.some((forced) => path === forced || path.startsWith(`${forced}.`)) ?? false;
}
function isSound(plan2) {
  return isReadable(plan2) && (plan2.apply?.status ?? "complete") === "complete";
}

// src/diff/drift.ts
var BOOKKEEPING = /(?:^|[._])(?:etag|fingerprint|generation|resource_version|version_id|serial|timestamp|last_(?:modified|updated|used)\w*|(?:creat|updat|modifi)(?:e|ed|ion|cation)_(?:at|on|date|time)|latest_restorable_time|(?:attachment|item|object|message|member|user)s?_count|number_of_\w+|size_bytes)$/;
var MANAGED_APART = /* @__PURE__ */ new Map([
  ["aws_s3_bucket", ["versioning", "server_side_encryption_configuration", "grant", "request_payer"]]
]);
var MERGED_TAGS = /* @__PURE__ */ new Map([
  ["tags", "tags_all"],
  ["labels", "terraform_labels"]
]);
var MERGED = /* @__PURE__ */ new Set([...MERGED_TAGS.values(), "effective_labels"]);
var indexes = /* @__PURE__ */ new WeakMap();
function driftThatMatters(plan2) {
  return plan2.drifted.flatMap((change) => {
    const planned = changeAt(plan2.changes, change.address);
    if (change.action === "delete") return { change, attributes: [], isUndone: planned?.action === "create" };
    if (plan2.form === "stream") return { change, attributes: [], isUndone: false };
    const matters = (attribute) => planned ? undoing(planned, valuesIn2(attribute, change, planned)).length > 0 : isRefreshOnly(plan2) && isSetting(attribute, change);
    const attributes3 = attributesOf(change).flatMap(
      (attribute) => matters(attribute) ? attribute.key ?? [] : []
    );
    return attributes3.length ? { change, attributes: attributes3, isUndone: planned !== void 0 } : [];
  });
}
function undoneBy(plan2, change) {
  const drift = change.deposed ? void 0 : changeAt(plan2.drifted, change.address);
  if (!drift) return [];
  if (drift.action === "delete") return change.action === "create" ? [change.diff] : [];
  const drifted = attributesOf(drift).flatMap((attribute) => valuesIn2(attribute, drift, change));
  return undoing(change, drifted).flatMap((line) => line.nodes);
}
function changeAt(changes, address) {
  const index = indexes.get(changes) ?? new Map(changes.filter((current) => !current.deposed).map((current) => [current.address, current]));
  indexes.set(changes, index);
  return index.get(address);
}
function isRefreshOnly({ changes, form, inState }) {
  return changes.length === 0 && !(form === "json" && inState?.size);
}
function attributesOf({ diff }) {
  return (diff.children ?? []).filter((node) => isChanged(node) && !MERGED.has(node.key ?? ""));
}
function valuesIn2(attribute, drift, planned) {
  return linesOf({ ...drift.diff, children: [attribute] }).filter(
    (line) => (line.only === void 0 || line.only === "secret") && !(isEmpty(line.before) && isZero(line.after)) && !(isEmpty(line.after) && isZero(line.before)) && !isFormerDefault(line, attribute, drift, planned)
  );
}
function isZero(value) {
  return isEmpty(value) || value === "false" || value === "0";
}
function isFormerDefault(line, objectTags, drift, planned) {
  const key = MERGED_TAGS.get(objectTags.key ?? "");
  if (key === void 0 || line.before !== void 0) return false;
  const merged2 = memberOf(drift.diff, key);
  if (!merged2) return memberOf(planned?.diff, key) !== void 0;
  const tag = memberOf(merged2, line.nodes[0]?.key ?? "");
  if (!tag || !isChanged(tag)) return true;
  return !heldValue(merged2) && (merged2.children ?? []).some(({ key: key2 = "" }) => !memberOf(objectTags, key2));
}
function heldValue(node) {
  return node.kind === "hidden" || (node.children?.some(heldValue) ?? !isEmpty(node.before));
}
function undoing(planned, drifted) {
  if (drifted.length === 0 || planned.action === "delete") return [];
  const isMeant = ({ path, after }) => forcesReplacement(planned, path) || after !== UNKNOWN && (after !== void 0 || planned.action === "update");
  return linesOf(planned.diff).filter((line) => isMeant(line) && drifted.some((drift) => undoes(line, drift)));
}
function undoes(line, drift) {
  if (line.path !== drift.path) return false;
  if (line.label !== void 0 && drift.label !== void 0 && line.label !== drift.label) return false;
  if (drift.before !== void 0 && line.after === drift.before) return true;
  return line.before === drift.after && (line.before !== void 0 || line.nodes[0]?.key !== void 0);
}
function isSetting(attribute, drift) {
  const { key = "", children } = attribute;
  const isFilledIn = !heldValue(attribute) && (children ? !MERGED_TAGS.has(key) : key.endsWith("policy"));
  if (isFilledIn || MANAGED_APART.get(parseAddress(drift.address).type)?.includes(key)) return false;
  return valuesIn2(attribute, drift).some(({ path }) => MERGED_TAGS.has(key) || !BOOKKEEPING.test(path));
}

// src/model/changed.ts
function changesBeyond({ status, changes, invocations }, isIgnored, removesOutputs) {
  if (status !== "changes") return false;
  return changes.length === 0 || invocations > 0 || removesOutputs || !changes.every(isIgnored);
}
function countsAsChanged(unit) {
  return changesBeyond(
    unit,
    (change) => change.ignored === true || change.preexisting === "whole",
    unit.removedOutputs.length > 0
  );
}
function driftIn({ drifted, drift }) {
  return drifted ?? drift.map((address) => ({ address, diff: NO_DIFF }));
}
function hasDrift(unit) {
  return driftIn(unit).length > 0;
}

// src/model/spot.ts
function spotOf(unit, change, node) {
  return { unit, address: change.address, action: change.action, change, node };
}

// src/model/settings.ts
var SEVERITIES = ["high", "medium", "low"];
var OFFERED_REASON = "Say why this is fine";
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

// src/judge/readers.ts
function usesOf(units2) {
  const readable2 = units2.filter(({ plan: plan2 }) => isReadable(plan2));
  const byValue2 = /* @__PURE__ */ new Map();
  for (const unit of readable2)
    for (const hash of unit.plan.oldOutputs?.values() ?? []) append(byValue2, hash, unit);
  return readable2.flatMap(
    (reader) => (reader.plan.remoteOutputs ?? []).flatMap(
      ({ values, used, mayUse }) => sortedUnique([...used, ...mayUse]).flatMap((output) => {
        const producers = (byValue2.get(values.get(output) ?? NaN) ?? []).filter(
          (unit) => unit !== reader && unit.plan.oldOutputs && agree(unit.plan.oldOutputs, values)
        );
        const isUncertain = producers.length > 1 || !used.includes(output);
        return producers.flatMap(
          (producer) => producer.plan.outputs.filter(({ name }) => name === output).map(({ action }) => ({
            producer,
            reader,
            output,
            isRemoved: action === "delete",
            isUncertain
          }))
        );
      })
    )
  );
}
function agree(one, other) {
  const [fewer, more] = one.size < other.size ? [one, other] : [other, one];
  return [...fewer].every(([name, hash]) => more.get(name) === hash);
}
function readersOf(units2, uses) {
  const byProducer = groupBy(uses, (use) => use.producer);
  const canAllTell = units2.every(({ plan: plan2 }) => plan2.remoteOutputs);
  return units2.filter((unit) => byProducer.has(unit) || canAllTell && unit.plan.outputs.length).map((unit) => ({
    unit: unit.name,
    readers: Array.from(
      groupBy(
        byProducer.get(unit) ?? [],
        ({ reader, isUncertain }) => `${reader.name}
${String(isUncertain)}`
      ).values(),
      (alike) => ({
        unit: alike[0]?.reader.name ?? "",
        outputs: sortedUnique(alike.map(({ output }) => output)),
        isUncertain: alike[0]?.isUncertain || void 0
      })
    ).sort((a, b) => compareText(a.unit, b.unit))
  }));
}
function outputRisks(uses) {
  const removed = groupBy(
    uses.filter((use) => use.isRemoved),
    ({ producer, output }) => `${producer.name}
${output}`
  );
  return Array.from(removed.values(), (all) => {
    const certain = all.filter((use) => !use.isUncertain);
    const [{ producer, output }] = all;
    const readers = sortedUnique((certain.length ? certain : all).map(({ reader }) => reader.name));
    return {
      rule: "output-in-use",
      severity: certain.length ? "high" : "medium",
      hazard: { kind: "output-in-use", output, readers, isUncertain: certain.length === 0 },
      spot: { unit: producer.name, address: `output.${output}`, action: "absent" }
    };
  });
}

// src/judge/tables/globs.ts
var cellOf = remembered((globs) => {
  const all = globs.trim().toLowerCase().split(/\s+/);
  return { exact: new Set(all), wild: all.filter((glob) => glob.includes("*")).map((glob) => glob.split("*")) };
});
function isAmong(globs, name) {
  const { exact, wild } = cellOf(globs);
  const lower = name.toLowerCase();
  return exact.has(lower) || wild.some((parts) => fits(parts, lower));
}
function fits(parts, name) {
  const [first = "", last = ""] = [parts[0], parts.at(-1)];
  if (!name.startsWith(first) || !name.endsWith(last)) return false;
  let at = first.length;
  for (const part of parts.slice(1, -1)) {
    const found2 = name.indexOf(part, at);
    if (found2 < 0) return false;
    at = found2 + part.length;
  }
  return at <= name.length - last.length;
}
function keysMatched(globs, path) {
  const keys = path.split(".");
  const byDepth = depthsOf(globs);
  for (let count = Math.min(keys.length, byDepth.length); count > 0; count--)
    if (isAmong(byDepth[count - 1] ?? "", keys.slice(-count).join("."))) return count;
  return 0;
}
var depthsOf = remembered((globs) => {
  const byDepth = [];
  for (const glob of globs.trim().split(/\s+/)) {
    const depth = glob.split(".").length - 1;
    byDepth[depth] = `${byDepth[depth] ?? ""} ${glob}`;
  }
  return byDepth;
});
function snakeCase(key) {
  return /[A-Z.]/.test(key) ? wordsOf(key).join("_") : key;
}

// src/judge/tables/networks.ts
var SOURCES = `
  *cidr* *source* *ip_range* *ip_rule* *ip_address* *ip_mask remote_ip* *authorized* *allowed* *ranges *allowlist* *allow_list* *whitelist*
  ip_filter*`;
var INBOUND_BLOCKS = "*ingress* *inbound* *authorized* allow* ip_filter*";
var FIREWALLS = "*ingress* *inbound* *firewall* *security_rule *security_group_rule";
var NOT_INBOUND = `
  *egress* *outbound* *destination* dest_* *route* *deny* *denied* *except* *exclude* *blocked* disallowed* traffic_selector*
  *_network_cidr`;
var ROUTES_TRAFFIC = `
  *egress* *outbound* *_route *_routes *_route_table* *_router* *_vpn_* *_tunnel* *_gateway_connection *_local_network_gateway
  *_peering* *_mirror* *_packet_capture *_ipam* *_network_insights_*`;
var LETS_NOTHING_IN = [
  { attributes: "type direction", values: "egress outbound out" },
  {
    attributes: "access action actions rule_action policy mode",
    values: "deny* drop aws:drop block reject throttle rate_based_ban goto_next"
  },
  { attributes: "egress disabled private_cluster_enabled", values: "true" },
  {
    attributes: "endpoint_public_access public_network_access public_network_access_enabled",
    values: "false disabled"
  }
];
var EITHER_DIRECTION = "*security_group_rule *network_acl_rule";
var PORTS = [
  ...["from_port", "to_port", "port", "ports", "port_range", "port_range_min", "port_range_max"],
  ...["destination_port_range", "destination_port_ranges", "destination_ports"]
];
var PORT_BLOCKS = ["allow", "layer4_configs", "layer4_config"];
var ALLOW_LISTS = [
  {
    attributes: `*authorized_ip_ranges master_authorized_networks_config web_server_network_access_control public_access_cidrs
      load_balancer_source_ranges ip_range_filter *_bound_cidrs`
  },
  {
    attributes: "allowed_ips allowed_ip_ranges",
    types: "azurerm_search_service azurerm_kusto_cluster google_apikeys_key"
  },
  {
    attributes: "ip_restriction scm_ip_restriction ip_security_restriction",
    types: "azurerm_*",
    isRepeated: true
  }
];
var NEEDS_NO_ALLOW_LIST = [
  { attributes: "*default_action", values: "deny" },
  { attributes: "type", values: "ClusterIP NodePort" }
];

// src/model/tags.ts
var TAG_MAP = /^(?:tags(?:_all)?|(?:effective_|terraform_|resource_|user_)?labels)$/;
function isTagMap(key) {
  return key !== void 0 && TAG_MAP.test(key);
}

// src/judge/tables/resource-types.ts
var HOLDS_DATA = {
  // These cover providers that no other row names.
  "named for what it holds": `
    *_database *_database_cluster *_database_instance *_db_cluster *_db_instance *_keyspace *_kafka_cluster *_kafka_topic
    *_bucket *_volume *_disk *_file_system *_filesystem *_snapshot *_backup *_vault *_repository *_container_registry
    *_dns_zone *_kubernetes_cluster *_k8s_cluster`,
  database: `
    aws_rds_cluster aws_*_global_cluster aws_dynamodb_table aws_dynamodb_global_table aws_dynamodb_table_replica aws_docdb_cluster
    aws_docdbelastic_cluster aws_neptune_cluster aws_neptunegraph_graph aws_redshift_cluster aws_redshiftserverless_namespace
    aws_dsql_cluster aws_keyspaces_table aws_qldb_ledger aws_timestreamwrite_table aws_s3tables_table aws_s3tables_namespace
    aws_odb_*_vm_cluster aws_cloudfront_key_value_store
    azurerm_*sql_server azurerm_*sql_flexible_server azurerm_*sql_managed_instance azurerm_mariadb_server azurerm_mongo_cluster
    azurerm_cosmosdb_account azurerm_cosmosdb_*_container azurerm_cosmosdb_*_collection azurerm_cosmosdb_*table azurerm_cosmosdb_*_graph
    azurerm_cosmosdb_*_cluster azurerm_cosmosdb_cassandra_datacenter azurerm_kusto_cluster azurerm_synapse_workspace azurerm_synapse_sql_pool
    azurerm_confidential_ledger azurerm_healthcare_*service azurerm_app_configuration azurerm_oracle_*_vm_cluster azurerm_oracle_autonomous_database_clone_*
    google_spanner_instance google_bigtable_instance google_bigtable_table google_bigquery_dataset google_bigquery_table
    google_alloydb_cluster google_healthcare_dataset google_healthcare_*_store google_biglake_*table google_biglake_*catalog
    google_dataproc_metastore_service google_oracle_database_*_vm_cluster google_oracle_database_db_system google_looker_instance
    oci_*_db_system oci_nosql_table alicloud_polardb_cluster alicloud_mongodb_instance scaleway_rdb_instance linode_database_*sql
    digitalocean_database_db heroku_addon aiven_pg aiven_mysql aiven_clickhouse aiven_cassandra clickhouse_service cockroach_cluster
    mongodbatlas_cluster mongodbatlas_advanced_cluster mongodbatlas_flex_cluster mongodbatlas_serverless_instance mongodbatlas_online_archive
    neon_project neon_branch supabase_project planetscale_*branch postgresql_schema snowflake_schema snowflake_table
    databricks_metastore databricks_catalog databricks_schema databricks_table databricks_sql_table`,
  cache: `
    aws_elasticache_cluster aws_elasticache_*replication_group aws_elasticache_serverless_cache aws_memorydb_*cluster
    azurerm_redis_cache azurerm_redis_enterprise_cluster azurerm_managed_redis google_redis_instance google_redis_cluster
    google_memorystore_instance oci_redis_redis_cluster aiven_redis aiven_valkey rediscloud_*subscription cloudflare_workers_kv_namespace`,
  "search index": `
    aws_opensearch_domain aws_elasticsearch_domain aws_cloudsearch_domain aws_opensearchserverless_collection aws_kendra_index
    aws_s3vectors_index aws_bedrockagent_knowledge_base azurerm_search_service azurerm_elastic_cloud_elasticsearch
    google_vertex_ai_index google_vertex_ai_dataset google_vertex_ai_featurestore google_vertex_ai_feature_online_store
    google_discovery_engine_data_store google_vector_search_collection oci_opensearch_opensearch_cluster aiven_opensearch
    ec_deployment elasticstack_elasticsearch_index opensearch_index pinecone_index`,
  "files and images": `
    aws_codeartifact_domain aws_securitylake_data_lake azurerm_storage_account azurerm_storage_container azurerm_storage_table
    azurerm_storage_share azurerm_netapp_pool azurerm_elastic_san google_filestore_instance google_lustre_instance
    google_parallelstore_instance google_netapp_storage_pool openstack_objectstorage_container openstack_sharedfilesystem_share
    kubernetes_persistent_volume_claim kubernetes_stateful_set`,
  "logs and metrics": `
    aws_cloudtrail_event_data_store aws_cloudwatch_event_archive aws_prometheus_workspace azurerm_log_analytics_workspace
    azurerm_log_analytics_cluster azurerm_monitor_workspace google_logging_*_bucket_config grafana_cloud_stack`,
  queue: `
    aws_sqs_queue aws_kinesis_stream aws_kinesis_video_stream aws_msk_cluster aws_msk_serverless_cluster aws_msk_topic aws_mq_broker
    azurerm_servicebus_queue azurerm_servicebus_topic azurerm_servicebus_subscription azurerm_storage_queue azurerm_eventhub
    azurerm_iothub google_pubsub_topic google_pubsub_lite_topic google_pubsub_subscription google_cloud_tasks_queue
    oci_queue_queue oci_streaming_stream cloudflare_queue aiven_kafka kafka_topic rabbitmq_queue rabbitmq_vhost`,
  key: `
    aws_kms_key aws_kms_replica_key aws_kms_*external_key aws_kms_custom_key_store aws_paymentcryptography_key aws_secretsmanager_secret
    aws_acmpca_certificate_authority aws_cloudhsm_v2_cluster azurerm_key_vault_key azurerm_*_hardware_security_module
    azurerm_*_hardware_security_module_key google_kms_key_ring google_kms_crypto_key google_kms_crypto_key_version
    google_secret_manager_secret google_secret_manager_regional_secret google_privateca_ca_pool google_privateca_certificate_authority
    oci_kms_key vault_mount vault_namespace vault_database_secrets_mount vault_transit_secret_backend_key hcp_vault_cluster
    cloudflare_secrets_store databricks_secret_scope`,
  users: `
    aws_cognito_user_pool aws_directory_service_directory aws_workmail_organization azurerm_aadb2c_directory
    azurerm_active_directory_domain_service google_identity_platform_tenant google_active_directory_domain keycloak_realm auth0_connection`,
  domain: `
    aws_route53_zone aws_route53domains_domain google_dns_managed_zone google_clouddomains_registration cloudflare_zone
    digitalocean_domain linode_domain`,
  cluster: `
    aws_eks_cluster aws_ecs_cluster aws_emr_cluster azurerm_redhat_openshift_cluster azurerm_hdinsight_*_cluster google_container_cluster
    google_dataproc_cluster oci_containerengine_cluster linode_lke_cluster rancher2_cluster`,
  "everything inside it": `
    aws_organizations_account aws_organizations_organization azurerm_subscription azurerm_resource_group azurerm_servicebus_namespace
    azurerm_eventhub_namespace azurerm_databricks_workspace azurerm_machine_learning_workspace google_project google_apigee_organization
    google_secure_source_manager_instance kubernetes_namespace kubernetes_custom_resource_definition github_enterprise_organization
    gitlab_project gitlab_group azuredevops_project cloudflare_account mongodbatlas_project mongodbatlas_organization snowflake_account
    databricks_mws_workspaces confluent_environment heroku_app tfe_workspace tfe_organization`
};
var POINTS_AT_DATA = `
  *_backend_bucket *_attached_disk *_usage_export_bucket *_datasync_location_* *_linked_service_* *_data_factory_* *_share_dataset_*
  *_backup_policy_* *_backup_instance_* *_data_connector_* *_database_external_* *_database_management_* *_data_safe_* *_dbmulticloud_*
  github_*_repository aws_sagemaker_code_repository google_cloudbuildv2_repository argocd_repository
  azurerm_arc_kubernetes_cluster azurerm_*_source_control_* azurerm_api_management_*`;
var ROUTINELY_REPLACED = `
  null_resource terraform_data time_sleep time_static time_rotating local_file local_sensitive_file archive_file
  aws_ecs_task_definition aws_batch_job_definition aws_launch_configuration aws_lambda_layer_version aws_lambda_permission
  aws_api_gateway_deployment aws_apigatewayv2_deployment aws_appconfig_hosted_configuration_version aws_appconfig_deployment
  aws_secretsmanager_secret_version google_compute_instance_template google_compute_region_instance_template
  google_secret_manager_secret_version kubernetes_job`;
var ONLY_STORES_TEXT = `
  aws_ssm_parameter aws_s3_object aws_s3_bucket_object aws_dynamodb_table_item aws_appconfig_hosted_configuration_version
  azurerm_app_configuration_key azurerm_key_vault_secret azurerm_storage_blob google_storage_bucket_object google_firestore_document
  *_secret_version *_variable *_dashboard local_file local_sensitive_file github_repository_file consul_keys`;
var FREE_FORM = "annotations variables *_variables env_vars app_settings data triggers triggers_replace keepers";
var DECLARES_A_RESOURCE = "body template_body template_content desired_state manifest policy_data";

// src/judge/rules/objects.ts
function matching(scalars, pattern2) {
  return scalars.filter(({ value }) => pattern2.test(value));
}
var SideOfObject = class _SideOfObject {
  constructor(node, side, path, parent) {
    this.node = node;
    this.side = side;
    this.path = path;
    this.parent = parent;
  }
  node;
  side;
  path;
  parent;
  get keys() {
    return (this.node.children ?? []).flatMap((member) => this.holds(member) ? member.key ?? [] : []);
  }
  /** Plan text leaves out some of its members, as unchanged. */
  get hidesMembers() {
    return this.node.children?.at(-1)?.kind === "hidden";
  }
  /** Itself, and each object around it. */
  get lineage() {
    return [this, ...this.parent?.lineage ?? []];
  }
  has(key) {
    const member = memberOf(this.node, key);
    return member !== void 0 && this.holds(member);
  }
  /** The scalars under a key, whether it holds one or a list of them. */
  scalars(key) {
    const within2 = (node) => {
      if (!node || node.kind === "object" || node.kind === "json" || !existsOn(this.side, node)) return [];
      const printed = node.kind === "scalar" || this.side === "before" ? node[this.side] : void 0;
      return isEmpty(printed) ? (node.children ?? []).flatMap(within2) : [{ node, value: unquoted(printed ?? "") }];
    };
    return within2(memberOf(this.node, key));
  }
  values(key) {
    return this.scalars(key).map(({ value }) => value);
  }
  /** The objects right under a key, whether it holds one or a list of them. */
  objectsUnder(key) {
    const member = memberOf(this.node, key);
    return member ? this.objectsIn(member, this.pathOf(key)) : [];
  }
  /** Itself and every object below it, but for those under a member that `enters` refuses. */
  descendants(enters) {
    const found2 = [];
    const visit3 = (object) => {
      found2.push(object);
      for (const member of object.node.children ?? [])
        if (member.children && enters(member))
          object.objectsIn(member, object.pathOf(member.key ?? "")).forEach(visit3);
    };
    visit3(this);
    return found2;
  }
  pathOf(key) {
    return this.path ? `${this.path}.${snakeCase(key)}` : snakeCase(key);
  }
  holds(member) {
    return existsOn(this.side, member) && (member.children?.some((child) => existsOn(this.side, child)) ?? !isEmpty(member[this.side]));
  }
  /** What becomes unknown is left out on both sides: nothing in it is known to go. */
  objectsIn(node, path) {
    if (!node.children || node.kind === "text" || node.kind === "unknown" || !existsOn(this.side, node))
      return [];
    if (node.kind === "object") return [new _SideOfObject(node, this.side, path, this)];
    return node.children.flatMap((child) => child.children ? this.objectsIn(child, path) : []);
  }
};
function rootOf(diff, side) {
  return new SideOfObject(diff, side, "");
}
var isFreeForm = remembered((key) => isTagMap(key) || isAmong(FREE_FORM, key));
function hasSchema({ key = "" }) {
  return !isFreeForm(key);
}
function isSetting2(member) {
  return hasSchema(member) && (member.kind !== "json" || isAmong(DECLARES_A_RESOURCE, member.key ?? ""));
}

// src/judge/rules/rule.ts
var OPENING_RULE = "open-to-world";
var GRANT_RULE = "wildcard-grant";
var PROTECTION_RULE = "protection-off";
function hitOn({ nodes }, rule, severity, hazard) {
  return { rule, severity, hazard, node: nodes.at(-1) };
}
function uncheckedHit(rule, node, because = "unknown") {
  return { rule, severity: "low", hazard: { kind: "unchecked", because }, node };
}
function introduced(find) {
  const added = find("after");
  const old = added.length ? find("before").map(({ identity }) => identity) : [];
  return added.filter(({ identity }) => {
    const at = old.indexOf(identity);
    return at < 0 || !old.splice(at, 1);
  });
}

// src/judge/rules/traffic.ts
var PING = "icmp";
var EVERY_PROTOCOL = "all";
var LAST_PORT = 65535;
var SPELLINGS = new Map([
  ...["-1", "*", "any"].map((word2) => [word2, EVERY_PROTOCOL]),
  ...["1", "58", "icmpv6"].map((word2) => [word2, PING]),
  ["6", "tcp"],
  ["17", "udp"]
]);
function trafficOf(rule) {
  const blocks = PORT_BLOCKS.flatMap((key) => rule.objectsUnder(key));
  const parts = (blocks.length ? blocks : [rule]).map(partOf);
  const opensAll = parts.some(({ ports: ports2, spans }) => ports2.length === 0 && spans[0]?.protocol !== PING);
  const ports = new Map(parts.flatMap((part) => opensAll ? [] : part.ports).map((port) => [port.value, port]));
  return {
    ports: [...ports.values()],
    isRange: ports.size > 1 && parts.some(({ isRange }) => isRange),
    spans: parts.flatMap(({ spans }) => spans)
  };
}
function partOf(part) {
  const [word2 = ""] = [...part.values("protocol"), ...part.values("ip_protocol")].map(
    (protocolName) => protocolName.toLowerCase()
  );
  const protocol = SPELLINGS.get(word2) ?? word2;
  const ports = word2 === "-1" || word2 === EVERY_PROTOCOL || protocol === PING ? [] : PORTS.flatMap((key) => part.scalars(key));
  const isRange = ports.length > 1 && (part.has("to_port") || part.has("port_range_max"));
  const values = ports.map(({ value }) => value);
  const spans = (isRange ? [values.join("-")] : values.length ? values : ["*"]).map((text2) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(text2) ?? [];
    return { protocol, from: Number(from ?? 0), to: Number(to ?? LAST_PORT) };
  });
  return { ports, isRange, spans };
}
function isWithin({ protocol, from, to }, other) {
  return [protocol, EVERY_PROTOCOL].includes(other.protocol) && from >= other.from && to <= other.to;
}
function letsNothingIn(rule) {
  return rule.has("deny") || says(rule, LETS_NOTHING_IN);
}
function says(object, rows) {
  return object.keys.some(
    (key) => rows.some(
      ({ attributes: attributes3, values }) => isAmong(attributes3, key) && object.values(key).some((value) => isAmong(values, value))
    )
  );
}

// src/judge/rules/allow-list-removed.ts
var allowListRemoved = ({ change, type, lines }) => {
  if (change.action === "delete" || lines.every(({ after }) => after !== void 0)) return [];
  const rows = ALLOW_LISTS.filter(({ types = "*" }) => isAmong(types, type));
  return rootOf(change.diff, "before").descendants((member) => isChanged(member) && isSetting2(member)).flatMap(
    (owner) => (owner.node.children ?? []).flatMap((list2) => {
      const row = isEmptied(list2) && rows.find(({ attributes: attributes3 }) => isAmong(attributes3, snakeCase(list2.key ?? "")));
      if (!row || isClosedOtherwise(owner) || keptNobodyOut(list2, lines)) return [];
      if (row.isRepeated && owner.hidesMembers) return [uncheckedHit(OPENING_RULE, list2, "hidden-entries")];
      return [{ rule: OPENING_RULE, severity: "high", hazard: { kind: "allow-list-removed" }, node: list2 }];
    })
  );
};
function isEmptied(list2) {
  const stays = (node) => existsOn("after", node) && (node.kind === "list" ? (node.children ?? []).some(stays) : node.kind !== "scalar" || !isEmpty(node.after));
  return isChanged(list2) && !stays(list2) && entriesOf(list2).length > 0;
}
function entriesOf({ before, children }) {
  return children?.flatMap(entriesOf) ?? (before === void 0 || isEmpty(before) ? [] : [before]);
}
function isClosedOtherwise(owner) {
  return owner.lineage.map(({ node }) => rootOf(node, "after")).some((object) => letsNothingIn(object) || says(object, NEEDS_NO_ALLOW_LIST));
}
function keptNobodyOut(list2, lines) {
  const added = new Set(lines.map(({ after }) => after));
  const entries = entriesOf(list2);
  return entries.some((entry) => isEveryAddress(entry)) || entries.every((entry) => added.has(entry));
}

// src/judge/rules/configured.ts
var BUILT_IN = [
  ...["destroy", "replace", "forget", "open-to-world", "wildcard-grant", "protection-off", "tag-removed"],
  ...["mixed-account", "renamed-unit", "deleted-without-plan", "guard-removed"]
];
function amendmentOf(rule, index) {
  const selector = compileSelector(rule);
  const { severity, message } = rule;
  const name = rule.name ?? `rules[${index}]`;
  return (hits, { unit, change, lines }) => {
    if (!selector.resource({ unit, address: change.address, action: change.action })) return hits;
    const isAbout = (line) => selector.attribute(attributeName(line)) && (rule.removed ? line.after === void 0 : rule.value === void 0 || line.after !== void 0);
    if (BUILT_IN.includes(name)) {
      const isMeant = ({ rule: hitRule, node, hazard }) => hitRule === name && hazard.kind !== "unchecked" && (!selector.isAboutLines || (node ? linesAt(spotOf(unit, change, node)) : lines).some(
        (found2) => selector.attribute(attributeName(found2)) && selector.value(valueOf(found2) ?? "")
      ));
      return hits.map((hit) => isMeant(hit) ? { ...hit, severity } : hit);
    }
    if (!selector.isAboutLines) {
      if (rule.action === void 0 && (change.action === "read" || change.action === "no-op")) return hits;
      return [...hits, { rule: name, severity, hazard: { kind: "own-rule", message } }];
    }
    if (change.action === "delete" && rule.action === void 0) return hits;
    const added = lines.flatMap((line) => {
      const mayHoldIt = line.after === UNKNOWN && (line.before !== void 0 || !rule.removed) && [rule.attribute ?? []].flat().some((glob) => glob.startsWith(`${line.path}.`));
      if (mayHoldIt || isAbout(line) && line.after === UNKNOWN && rule.value !== void 0 && rule.attribute !== void 0)
        return [uncheckedHit(name, line.nodes.at(-1))];
      if (!isAbout(line) || !selector.value((rule.removed ? line.before : line.after) ?? "")) return [];
      return [
        hitOn(line, name, severity, {
          kind: "own-rule",
          message,
          showsValue: rule.value !== void 0 && !rule.removed
        })
      ];
    });
    return [...hits, ...added];
  };
}

// src/judge/rules/lifecycle.ts
var severityOf = remembered((type) => {
  if (Object.values(HOLDS_DATA).some((types) => isAmong(types, type)) && !isAmong(POINTS_AT_DATA, type))
    return "high";
  return isAmong(ROUTINELY_REPLACED, type) ? "low" : "medium";
});
var lifecycle = ({ change, type }) => {
  const { action, forgetsOld } = change;
  if (action === "forget" || forgetsOld)
    return [{ rule: "forget", severity: "medium", hazard: { kind: "forget" } }];
  if (!isDestructive(action)) return [];
  const root = rootOf(change.diff, "before");
  const [kind] = type.endsWith("_manifest") ? (root.objectsUnder("manifest")[0] ?? root).values("kind") : [];
  const severity = severityOf(kind ? `kubernetes_${snakeCase(kind)}` : type);
  return [{ rule: action === "delete" ? "destroy" : "replace", severity, hazard: { kind: "loss" } }];
};

// src/judge/rules/open-range.ts
var WEB_PORTS = [80, 443];
var EPHEMERAL = { from: 1024, to: 60999 };
var isInside = (blocks, path) => path.split(".").some((key) => isAmong(blocks, key));
var routesTraffic = remembered((type) => isAmong(ROUTES_TRAFFIC, type));
var openRange = (target) => {
  const { unit, change, type } = target;
  if (change.action === "delete" || routesTraffic(type)) return [];
  const openings = openingsOf(change.diff, "after", type);
  const old = openings.length ? openingsOf(change.diff, "before", type) : [];
  const opened = openings.flatMap((opening) => {
    const { node, ports, isRange, isDirectionHidden } = opening;
    const spans = newSpansOf(opening, old);
    if (spans.length === 0) return [];
    const hazard = {
      kind: "open-range",
      ports: ports.map((port) => spotOf(unit, change, port.node)),
      isRange,
      isPing: opening.spans.every(({ protocol }) => protocol === PING),
      isDirectionHidden
    };
    const severity = severityOf2(spans, target);
    return [
      {
        rule: OPENING_RULE,
        severity: severity === "high" && isDirectionHidden ? "medium" : severity,
        hazard,
        node
      }
    ];
  });
  return [...opened, ...unknownSources(target), ...hiddenSource(target)];
};
function newSpansOf({ rule, source, spans }, old) {
  const open = old.filter(
    (opening) => opening.source === source && (opening.rule === rule || opening.rule.action === "delete")
  ).flatMap((opening) => opening.spans);
  return spans.filter((span) => !open.some((other) => isWithin(span, other)));
}
function severityOf2(spans, { type, change }) {
  const isForReplies = type.includes("network_acl") && spans.every(({ from, to }) => from >= EPHEMERAL.from && to >= EPHEMERAL.to);
  if (isForReplies || type === "aws_default_network_acl" && change.action === "create") return "low";
  const isUsual = ({ protocol, from, to }) => protocol === PING || from === to && WEB_PORTS.includes(from);
  return spans.every(isUsual) ? "medium" : "high";
}
function openingsOf(diff, side, type) {
  return rootOf(diff, side).descendants(isSetting2).flatMap((rule) => {
    const sources = worldwideSources(rule);
    if (sources.length === 0 || isInside(NOT_INBOUND, rule.path) || rule.lineage.some(letsNothingIn))
      return [];
    const traffic = trafficOf(rule);
    const isDirectionHidden = rule.path === "" && isAmong(EITHER_DIRECTION, type) && !["type", "direction", "egress"].some((key) => rule.has(key));
    return sources.map(({ node, value, key }) => ({
      rule: rule.node,
      source: `${rule.pathOf(key)} ${value}`,
      node,
      ...traffic,
      isDirectionHidden
    }));
  });
}
function worldwideSources(rule) {
  return (rule.node.children ?? []).flatMap(({ key = "" }) => {
    if (!maySayWhoConnects(key) && !isInboundBlock(rule.path)) return [];
    const isWorld = ({ value }) => isEveryAddress(value) || /^source_?address_?prefix/i.test(key) && /^(?:\*|internet|any)$/i.test(value) || key === "end_ip_address" && value === "255.255.255.255";
    const found2 = rule.scalars(key).filter(isWorld);
    return found2.length && isAmong(NOT_INBOUND, snakeCase(key)) ? [] : found2.map((scalar2) => ({ ...scalar2, key }));
  });
}
var maySayWhoConnects = remembered((key) => isAmong(SOURCES, snakeCase(key)));
var isInboundBlock = remembered((path) => isInside(INBOUND_BLOCKS, path));
function unknownSources({ change, type, lines }) {
  const isUnknownSource = ({ path, after }) => after === UNKNOWN && (/(?:cidr|source_ranges|source_address)[^.]*$/.test(path) && (isAmong(FIREWALLS, type) || isInside(`${FIREWALLS} source_ranges`, path)) || path === "ingress" && change.action === "update") && !isInside(NOT_INBOUND, path);
  const unknown = lines.filter(isUnknownSource);
  if (unknown.length === 0 || letsNothingIn(rootOf(change.diff, "after"))) return [];
  return unknown.map(({ nodes }) => uncheckedHit(OPENING_RULE, nodes.at(-1)));
}
function hiddenSource({ change, type, lines }) {
  if (!isAmong(FIREWALLS, type)) return [];
  const rule = rootOf(change.diff, "after");
  const wasClosed = letsNothingIn(rootOf(change.diff, "before"));
  const line = lines.find(
    ({ path }) => wasClosed ? LETS_NOTHING_IN.some(({ attributes: attributes3 }) => isAmong(attributes3, path)) : PORTS.includes(path)
  );
  const showsSource = rule.keys.some((key) => maySayWhoConnects(key) || /group|prefix|self|match/.test(key));
  if (!line || showsSource || letsNothingIn(rule)) return [];
  return [
    {
      ...uncheckedHit(OPENING_RULE, line.nodes.at(-1), "hidden-source"),
      severity: wasClosed ? "medium" : "low"
    }
  ];
}

// src/judge/tables/permissions.ts
var MOSTLY_DENIES = "aws_organizations_policy";
var ONLY_RESTRICTS = `${MOSTLY_DENIES} *boundary* *vpc_endpoint*`;
var EVERY_ACTION = /^\*(?::\*)?$/;
var ONE_SERVICE = /^[\w.-]+[:/]\*$/;
var EVERY_RIGHT = [
  ...["*:policy/AdministratorAccess", "*:policy/IAMFullAccess", "*/AmazonEKSClusterAdminPolicy"],
  ...[
    "roles/owner",
    "roles/editor",
    "roles/resourcemanager.organizationAdmin",
    "roles/resourcemanager.*IamAdmin"
  ],
  ...["Owner", "User Access Administrator", "*/roleDefinitions/8e3af657-a8ff-443c-a75c-2fe8c4bcb635"],
  ...["cluster-admin", "ACCOUNTADMIN"]
];
var EVERYONE = `
  allUsers allAuthenticatedUsers *:allUsers *:allAuthenticatedUsers system:anonymous system:unauthenticated
  system:authenticated */groups/global/AllUsers */groups/global/AuthenticatedUsers`;
var SHARED_ISSUERS = `
  */token.actions.githubusercontent.com */gitlab.com */app.terraform.io */agent.buildkite.com`;
var NAMES_THE_CALLER = `
  aws:Source* aws:Principal* aws:VpcSourceIp aws:Vpce* aws:userid aws:username *:CallerAccount
  s3:DataAccessPoint* sns:Endpoint elasticfilesystem:AccessedViaMountTarget *:sub *:job_workflow_ref
  *:repository* *:namespace_* *:project_* *:organization_*`;
var USUAL_ON_EVERYTHING = `
  *:Describe* *:List* *:Get* *:BatchGet* *:BatchCheck* *:Search* *:Lookup* *:View* cloudwatch:PutMetricData
  xray:Put* aps:RemoteWrite logs:CreateLog* logs:PutLogEvents logs:*LogDelivery logs:*Query
  logs:FilterLogEvents ssmmessages:* ec2messages:* ssm:UpdateInstanceInformation ec2:*NetworkInterface
  ec2:*PrivateIpAddresses ses:Send*`;
var READS_DATA = `
  s3:GetObject* s3:Get*Object* dynamodb:*GetItem secretsmanager:*GetSecretValue ssm:GetParameter*`;

// src/judge/rules/statements.ts
function statementsOf(diff, side) {
  return rootOf(diff, side).descendants((member) => isChanged(member) && hasSchema(member)).flatMap((policy) => policy.objectsUnder("Statement")).map(statementOf);
}
function statementOf(object) {
  const [effect] = object.values("Effect");
  return {
    object,
    effect: effect === void 0 ? "hidden" : /deny/i.test(effect) ? "deny" : "allow",
    actions: object.scalars("Action"),
    resources: object.scalars("Resource"),
    principals: [
      ...object.scalars("Principal"),
      ...object.objectsUnder("Principal").flatMap((kinds2) => kinds2.keys.flatMap((kind) => kinds2.scalars(kind)))
    ],
    conditions: object.objectsUnder("Condition").flatMap(
      (operators) => operators.keys.flatMap(
        (operator) => operators.objectsUnder(operator).flatMap(
          (tests) => tests.keys.map((key) => ({
            node: memberOf(tests.node, key),
            operator,
            key: key.toLowerCase(),
            values: tests.scalars(key)
          }))
        )
      )
    )
  };
}
function predecessorOf(statement, old) {
  const subjectOf3 = ({ principals, actions, resources }) => [principals, actions, resources].map((list2) => list2.map(({ value }) => value).sort()).join("\n");
  const isAllNew = (current, former) => current.length > 0 && former.length > 0 && !current.some(({ value }) => former.some((other) => other.value === value));
  const same2 = old.find(({ object }) => object.node === statement.object.node);
  const isAnother = !same2 || isAllNew(statement.principals, same2.principals) || isAllNew(statement.actions, same2.actions) && isAllNew(statement.resources, same2.resources);
  if (!isAnother) return same2;
  return old.find((earlier) => isChanged(earlier.object.node) && subjectOf3(earlier) === subjectOf3(statement));
}
function uncovered(entries, named2) {
  const globs = new Set(named2.map(({ value }) => value.toLowerCase()));
  const rest = entries.filter(({ value }) => !globs.has(value.toLowerCase()));
  const wildcards = rest.length ? [...globs].filter((glob) => /[*?]/.test(glob)).map(textGlob) : [];
  return rest.filter(({ value }) => !wildcards.some((matches) => matches(value.toLowerCase())));
}
function covers(named2, entries) {
  return uncovered(entries, named2).length === 0;
}
function namesTheCaller({ operator, key, values }) {
  return isAmong(NAMES_THE_CALLER, key) && !/Not|Null/.test(operator) && !values.some(({ value }) => /^(?:repo:)?\*(?:[/:]\*)*$|\/0$/.test(value));
}

// src/judge/rules/policy-loosened.ts
var policyLoosened = ({ change, type }) => {
  if (change.action === "create" || change.action === "delete") return [];
  const old = statementsOf(change.diff, "before");
  const now = old.length ? statementsOf(change.diff, "after") : [];
  const successors = new Map(now.map((statement) => [predecessorOf(statement, old), statement]));
  return old.flatMap((was) => {
    if (!isChanged(was.object.node)) return [];
    const successor = successors.get(was);
    const others2 = now.filter((statement) => statement !== successor);
    if (others2.some((statement) => takesThePlaceOf(was, statement))) return [];
    if (was.effect === "deny") return denialLifted(was, successor, now);
    return successor ? [...conditionsDropped(was, successor), ...mayLeaveADenial(was, others2, type)] : [];
  });
};
function loosened(of, node, severity, isEffectHidden = false) {
  return { rule: GRANT_RULE, severity, hazard: { kind: "loosened", of, isEffectHidden }, node };
}
function takesThePlaceOf(was, other) {
  const keysOf = ({ conditions }) => conditions.map(({ key }) => key);
  const [fewer, more] = was.effect === "deny" ? [other, was] : [was, other];
  return (was.effect === "deny" ? other.effect === "deny" : other.effect !== "deny") && (was.effect === "deny" || isChanged(other.object.node) && was.conditions.length > 0) && (was.actions.length > 0 || isChanged(other.object.node)) && ["actions", "resources", "principals"].every((list2) => covers(other[list2], was[list2])) && keysOf(fewer).every((key) => keysOf(more).includes(key));
}
function denialLifted(was, successor, now) {
  const member = (key) => memberOf(was.object.node, key);
  if (successor?.effect === "allow") return [loosened("effect", member("Effect"), "medium")];
  const heirs = now.filter(
    (statement) => statement === successor || takesThePlaceOf({ ...was, actions: [] }, statement)
  );
  const stillDenied = heirs.flatMap(({ actions }) => actions);
  if (heirs.length === 0 || !covers(stillDenied, was.actions))
    return [loosened("denied-action", member("Action") ?? member("NotAction") ?? was.object.node, "medium")];
  const exception = successor && exceptionGained(was, successor);
  return exception ? [loosened("exception", memberOf(successor.object.node, exception), "medium")] : [];
}
function exceptionGained(was, now) {
  const exemptions = ({ conditions }) => conditions.flatMap(({ operator, values }) => operator.includes("Not") ? values : values.slice(0, 1)).length;
  if (exemptions(now) > exemptions(was)) return "Condition";
  const wasOnEverything = was.resources.some(({ value }) => value === "*");
  if (!covers(now.resources, was.resources) && (wasOnEverything || now.resources.length < was.resources.length))
    return "Resource";
  return ["NotAction", "NotResource"].find(
    (key) => now.object.values(key).length > was.object.values(key).length
  );
}
function mayLeaveADenial({ effect, actions, object }, others2, type) {
  const lost = effect === "hidden" ? actions.filter(({ node }) => node.action === "delete") : [];
  if (lost.length === 0) return [];
  const list2 = memberOf(object.node, "Action");
  const staysOtherwise = object.node.children?.every((member) => member === list2 || !isChanged(member));
  const gained = others2.filter((statement) => statement.effect !== "deny").flatMap((statement) => statement.actions.filter(({ node }) => node.action === "create"));
  return staysOtherwise && uncovered(lost, gained).length < lost.length ? [loosened("denied-action", list2, "medium", true)] : [
    {
      ...uncheckedHit(GRANT_RULE, list2, "hidden-statement"),
      severity: isAmong(MOSTLY_DENIES, type) ? "medium" : "low"
    }
  ];
}
function conditionsDropped(was, now) {
  if (now.effect === "deny") return [];
  const isTrust = now.object.path.includes("assume_role") || now.actions.some(({ value }) => /^sts:Assume/i.test(value));
  const mayHavePrincipal = now.principals.length > 0 || now.object.hidesMembers;
  const isSwapped = now.conditions.some(({ key }) => was.conditions.every((condition) => condition.key !== key));
  return was.conditions.flatMap((condition) => {
    const next = now.conditions.find(({ key }) => key === condition.key);
    const isStillNamed = next !== void 0 && namesTheCaller(next);
    if (next && (!namesTheCaller(condition) || isStillNamed && !hasWiderWildcard(next, condition)))
      return [];
    const letsOthersIn = !isStillNamed && !isSwapped && (isTrust || mayHavePrincipal && namesTheCaller(condition));
    const of = next ? "wider-condition" : "condition";
    return [loosened(of, (next ?? condition).node, letsOthersIn ? "high" : "medium", now.effect === "hidden")];
  });
}
function hasWiderWildcard(now, was) {
  return uncovered(was.values, uncovered(now.values, was.values)).length < was.values.length;
}

// src/judge/rules/policy-widened.ts
var policyWidened = (target) => {
  const { change, type } = target;
  if (change.action === "delete" || isAmong(ONLY_RESTRICTS, type)) return [];
  const allowing = (side) => statementsOf(change.diff, side).filter(({ effect }) => effect !== "deny");
  const after = allowing("after");
  const statements = { after, before: after.length ? allowing("before") : [] };
  const granted = introduced((side) => statements[side].flatMap(wildcardsOf));
  const hits = statements.after.flatMap((statement) => {
    const ofStatement = granted.filter((grant) => grant.statement === statement);
    const isTold = ofStatement.some(({ severity }) => severity !== "low");
    const joined2 = isTold ? [] : widelyAllowed(statement, statements.before);
    const rest = joined2.some(({ severity }) => severity !== "low") ? ofStatement.filter(({ of }) => of !== "every-resource") : ofStatement;
    return [...rest.map(({ node, severity, of }) => grantHit(statement, node, severity, of)), ...joined2];
  });
  return [...hits, ...unknownPolicies(target)];
};
function grantHit({ effect }, node, severity, of) {
  return {
    rule: GRANT_RULE,
    severity,
    hazard: { kind: "grant", of, isEffectHidden: effect === "hidden" },
    node
  };
}
function wildcardsOf(statement) {
  const { object, actions, resources, principals } = statement;
  if (isKeysOwnAccount(statement)) return [];
  const found2 = (scalars, of, severity) => scalars.map(({ node, value }) => ({
    identity: `${object.path} ${of} ${value} ${severity}`,
    statement,
    node,
    severity,
    of
  }));
  const allBut = (key) => object.has(key) ? [{ node: memberOf(object.node, key), value: key }] : [];
  const everyResource = matching(resources, /^\*$/);
  const wasNarrower = memberOf(object.node, "Resource")?.action === "update";
  const anyone = [...principals.filter(isAnyone), ...allBut("NotPrincipal")];
  return [
    ...found2(matching(actions, EVERY_ACTION), "every-action", "high"),
    ...found2(allBut("NotAction"), "every-other-action", everyResource.length ? "high" : "medium"),
    ...found2(matching(actions, ONE_SERVICE), "one-service", "medium"),
    ...found2(everyResource, "every-resource", "low").map(
      (grant) => wasNarrower ? { ...grant, severity: "medium" } : grant
    ),
    ...isPublic(statement) ? found2(anyone, "anyone", "high") : found2(matching(principals, /^\*$/), "anyone", "low")
  ];
}
function isKeysOwnAccount({ actions, principals }) {
  return actions.map(({ value }) => value).join() === "kms:*" && principals.length > 0 && principals.every(({ value }) => value.endsWith(":root"));
}
function isAnyone({ value }) {
  return value === "*" || isAmong(SHARED_ISSUERS, value);
}
function isPublic({ object, principals, conditions }) {
  return (principals.some(isAnyone) || object.has("NotPrincipal")) && !conditions.some(namesTheCaller);
}
function widelyAllowed(statement, old) {
  const { object, actions, resources, principals, conditions } = statement;
  const gained = (list2, isAsWide) => {
    const had = old.filter(isAsWide).flatMap((earlier) => earlier[list2]);
    return uncovered(statement[list2], had);
  };
  const [actionList, resourceList] = [memberOf(object.node, "Action"), memberOf(object.node, "Resource")];
  if (isPublic(statement)) {
    if (gained("actions", isPublic).length) return [grantHit(statement, actionList, "high", "to-anyone")];
    return gained("resources", isPublic).length ? [grantHit(statement, resourceList, "high", "to-anyone")] : [];
  }
  const was = predecessorOf(statement, old);
  const leftOut3 = was?.object.scalars("NotAction") ?? [];
  if (statement.effect === "allow" && object.has("NotAction") && uncovered(leftOut3, object.scalars("NotAction")).length)
    return [grantHit(statement, memberOf(object.node, "NotAction"), "medium", "left-out-before")];
  const isUnusual = ({ value }) => isAmong(READS_DATA, value) || !isAmong(USUAL_ON_EVERYTHING, value);
  if (object.hidesMembers && resources.length === 0) {
    return uncovered(actions, was?.actions ?? []).some(isUnusual) ? [uncheckedHit(GRANT_RULE, actionList, "hidden-statement")] : [];
  }
  const isOnEverything = (earlier) => earlier.resources.some(({ value }) => value === "*");
  const isWide2 = isOnEverything(statement) && principals.length === 0 && conditions.length === 0;
  return isWide2 && gained("actions", isOnEverything).some(isUnusual) ? [grantHit(statement, actionList, "medium", "on-every-resource")] : [];
}
function unknownPolicies({ change, type, lines }) {
  if (change.action !== "update" && !type.endsWith("policy")) return [];
  return lines.filter(
    ({ path, after }) => after === UNKNOWN && /^(?:assume_role_)?policy(?:_data|_document)?$/.test(path)
  ).map(({ nodes }) => uncheckedHit(GRANT_RULE, nodes.at(-1)));
}

// src/judge/rules/pull-request.ts
function pullRequestRisks({ changes, ofUnit, unplanned: unplanned2 }, units2) {
  const risks = unplanned2.filter(({ isMissed }) => isMissed).map(({ path }) => ({
    rule: "edited-without-plan",
    severity: "high",
    hazard: { kind: "edited-without-plan" },
    spot: { unit: path, address: path, action: "absent" }
  }));
  const unitsOf4 = groupBy(units2, (unit) => ofUnit.get(unit.name));
  const rest = changes.filter(({ cause }) => !cause.startsWith("account-")).map(({ path }) => path);
  const renamed = new Set(changes.map(({ renamedFrom }) => renamedFrom));
  for (const change of changes) {
    const affected = unitsOf4.get(change) ?? [];
    const add = (severity, hazard, address = change.path) => {
      for (const unit of affected.length ? affected.map(({ name }) => name) : [change.path])
        risks.push({ rule: hazard.kind, severity, hazard, spot: { unit, address, action: "absent" } });
    };
    const actions = affected.flatMap((unit) => unit.plan.changes.map(({ action }) => action)).filter((action) => action !== "read");
    if (change.cause === "account-added" && rest.length)
      add("high", { kind: "mixed-account", path: change.path, others: rest });
    if (change.renamedFrom && actions.length && actions.every((action) => action === "create"))
      add("high", { kind: "renamed-unit", path: change.renamedFrom });
    if (change.cause === "unit-deleted" && !renamed.has(change.path) && !actions.includes("delete") && !affected.some((unit) => unit.plan.status === "no-changes" && !unit.plan.stateSize))
      add("medium", { kind: "deleted-without-plan" });
    for (const guard of loosenedGuards(change)) add("medium", guard, guard.path);
  }
  return risks;
}
function unexplainedRisks(spots) {
  return [...groupBy(spots, ({ unit }) => unit).values()].flatMap((inUnit) => {
    const hazard = {
      kind: "unexplained-change",
      resources: sortedUnique(inUnit.map(({ address }) => address))
    };
    return inUnit.map((spot) => ({ rule: hazard.kind, severity: "medium", hazard, spot }));
  });
}
function loosenedGuards({ cause, files }) {
  if (cause === "unit-deleted" || cause === "unit-added") return [];
  return files.flatMap(({ filename, patch = "", status }) => {
    if (!/\.(?:tf|tofu|hcl)$/.test(filename) || status === "added") return [];
    const count = (sign, pattern2) => patch.split("\n").filter((line) => line.startsWith(sign) && pattern2.test(line.slice(1).replace(/(?:#|\/\/).*/, ""))).length;
    const [protects, ignores] = [/\bprevent_destroy\s*=\s*true/, /\bignore_changes\s*=/];
    const entriesOf2 = (sign) => count(sign, ignores) + patch.split("\n").filter((line) => line.startsWith(sign) && ignores.test(line)).join().split(",").length;
    const guards = [];
    if (count("-", protects) > count("+", protects))
      guards.push({ kind: "guard-removed", path: filename, guard: "prevent_destroy" });
    if (count("+", ignores) > 0 && entriesOf2("+") > entriesOf2("-"))
      guards.push({ kind: "guard-removed", path: filename, guard: "ignore_changes" });
    return guards;
  });
}

// src/judge/rules/role-granted.ts
var ACTIONS = ["actions", "data_actions", "verbs"];
var ROLES = [
  ...["role", "role_name", "role_definition_name", "role_definition_id"],
  ...["policy_arn", "policy_arns", "managed_policy_arn", "managed_policy_arns"]
];
var MEMBERS = [
  ...["member", "members", "entity", "role_entity", "special_group", "iam_member", "uri"],
  ...["users", "roles", "groups", "principal_id"]
];
var ANY_KEY = /* @__PURE__ */ new Set([
  ...ACTIONS,
  ...ROLES,
  ...MEMBERS,
  "principal",
  "role_ref",
  "roleRef",
  "subject",
  "subjects"
]);
var CALLERS = ["source_arn", "source_account", "principal_org_id", "organization_id"];
var hasEveryRight = anyOf(EVERY_RIGHT, textGlob);
var roleGranted = ({ change }) => {
  if (change.action === "delete") return [];
  const granted = introduced((side) => grantsOf(change.diff, side));
  const hasNewRole = granted.some(({ of }) => of === "every-right");
  return granted.filter(({ of }) => of !== "new-administrator" || !hasNewRole).map(({ node, severity, of }) => ({
    rule: GRANT_RULE,
    severity,
    hazard: { kind: "grant", of, isEffectHidden: false },
    node
  }));
};
function grantsOf(diff, side) {
  return rootOf(diff, side).descendants((member) => isChanged(member) && isSetting2(member)).filter(({ node }) => node.children?.some(({ key = "" }) => ANY_KEY.has(key))).filter((binding) => !binding.lineage.some((ancestor) => /deny/i.test(ancestor.values("effect").join()))).flatMap(grantsIn);
}
function grantsIn(binding) {
  const under = (keys) => keys.flatMap((key) => binding.scalars(key));
  const namesUnder = (keys) => keys.flatMap((key) => binding.objectsUnder(key)).flatMap((member) => member.scalars("name"));
  const found2 = (scalars, of, severity) => scalars.map((scalar2) => ({
    ...scalar2,
    identity: `${binding.path} ${of} ${scalar2.value} ${severity}`,
    severity,
    of
  }));
  const members = [...under(MEMBERS), ...namesUnder(["subject", "subjects"])];
  const roles = [...under(ROLES), ...namesUnder(["role_ref", "roleRef"])].filter(
    ({ value }) => hasEveryRight(value)
  );
  const isForAdministrators = roles.length > 0 || binding.values("id").some((id) => hasEveryRight(id.replace(/^.*?(?=roles\/)/, "")));
  const isForPublicUrl = binding.values("function_url_auth_type").includes("NONE");
  const isNamed3 = CALLERS.some((key) => binding.has(key));
  return [
    ...found2(matching(under(ACTIONS), EVERY_ACTION), "every-action", "high"),
    ...found2(matching(under(ACTIONS), ONE_SERVICE), "one-service", "medium"),
    ...found2(
      matching(under(["principal"]), /^\*$/),
      "anyone",
      isNamed3 ? "low" : isForPublicUrl ? "medium" : "high"
    ),
    ...found2(
      members.filter(({ value }) => isAmong(EVERYONE, value)),
      "anyone",
      "high"
    ),
    ...found2(roles, "every-right", "medium"),
    ...found2(isForAdministrators ? members : [], "new-administrator", "medium")
  ];
}

// src/judge/tables/switches.ts
var OFF = `
  false 0 0s none off disable disabled *_disabled suspended inactive unprotected unencrypted inherited unblocked plaintext
  unlocked evaluate never`;
var DELETION = [
  {
    attributes: `*deletion_protection *deletion_protection_enabled delete_protection delete_protection_state termination_protection*
      purge_protection_enabled enable_drop_protection disable_api_termination`,
    turned: "off",
    means: "deletion",
    severity: "high"
  },
  {
    attributes: "deletion_policy",
    turned: { from: "prevent", to: "delete" },
    means: "deletion",
    severity: "high"
  },
  {
    attributes: "deletion_policy",
    turned: { from: "abandon", to: "delete" },
    means: "deletion",
    severity: "medium"
  },
  { attributes: "archive_on_destroy", turned: "off", means: "deletion", severity: "medium" },
  {
    attributes: "force_destroy force_delete delete_contents_on_destroy",
    types: "*_bucket *repository *_vault *_dataset *_database *_zone *store *_cluster google_*_instance",
    turned: "on",
    means: "emptiness-check",
    severity: "medium"
  }
];
var RECOVERY = [
  // A log group's 0 is for ever.
  {
    attributes: "retention_in_days",
    types: "*_log_group",
    turned: { to: "1" },
    means: "history",
    severity: "medium",
    needsOldValue: true
  },
  {
    attributes: "state",
    types: "aws_dlm_lifecycle_policy",
    turned: "off",
    means: "backups",
    severity: "high"
  },
  {
    attributes: "*retention_in_days *retention_days backup_retention_period snapshot_retention_limit data_retention_time_in_days",
    turned: "down-to-one",
    means: "history",
    severity: "medium"
  },
  {
    attributes: `backup_retention_period* backup_retention_days backup_retention_enabled automatic_backup_retention_days
      snapshot_retention_limit automated_snapshot_retention_period backups backups_enabled backup_enabled auto_backup_enabled
      scheduled_backup_enabled rdb_backup_enabled aof_backup_enabled cloud_backup backup.enabled backup_configuration.enabled
      automated_backup_policy.enabled scheduled_backup.enabled backup_policy.status`,
    turned: "off",
    means: "backups",
    severity: "high"
  },
  {
    attributes: `point_in_time_recovery point_in_time_recovery_* point_in_time_recovery.enabled point_in_time_recovery.status pit_enabled
      backup_configuration.binary_log_enabled continuous_backup_config.enabled enable_continuous_backup restore_policy.days
      data_retention_time_in_days`,
    turned: "off",
    means: "point-in-time-recovery",
    severity: "high"
  },
  {
    attributes: "geo_redundant_backup_enabled geo_backup_enabled geo_backup_policy_enabled retain_backups_on_delete",
    turned: "off",
    means: "spare-backups",
    severity: "medium"
  },
  {
    attributes: "delete_automated_backups",
    turned: "on",
    means: "spare-backups",
    severity: "medium",
    needsOldValue: true
  },
  {
    attributes: "skip_final_snapshot skip_final_backup",
    turned: "on",
    needsOldValue: true,
    means: "final-snapshot",
    severity: "medium"
  },
  { attributes: "final_backup_config.enabled", turned: "off", means: "final-snapshot", severity: "medium" },
  {
    attributes: "versioning versioning_enabled versioning.enabled versioning_configuration.status",
    turned: "off",
    means: "versioning",
    severity: "medium"
  },
  {
    attributes: `soft_delete soft_delete_enabled soft_delete_policy.retention_duration_seconds *delete_retention_policy.days
      recovery_window_in_days`,
    turned: "off",
    means: "soft-delete",
    severity: "medium"
  },
  {
    attributes: "object_lock_enabled retention_policy.retention_period immutability immutability_policy.period_since_creation_in_days",
    turned: "off",
    means: "retention-lock",
    severity: "medium"
  }
];
var ENCRYPTION = [
  {
    attributes: "encryption_disabled disable_vpn_encryption",
    turned: "on",
    means: "encryption",
    severity: "high"
  },
  {
    attributes: `encrypted *_encrypted encryption encryption_enabled encryption_type encryption_at_rest
      *transit_encryption *transit_encryption_enabled server_side_encryption require_encryption *rest_encryption_enabled *volume_encryption_enabled
      disk_encryption_enabled host_encryption_enabled transparent_data_encryption_enabled infrastructure_encryption_enabled
      encryption_at_*_enabled encryption_in_transit_enabled *encryption.enabled encrypt_at_rest.enabled *sse_enabled`,
    turned: "off",
    means: "encryption",
    severity: "high"
  },
  {
    attributes: "enabled",
    types: "*_encryption_by_default",
    turned: "off",
    means: "encryption",
    severity: "high"
  },
  {
    attributes: "database_encryption.state",
    turned: { to: "decrypted" },
    means: "encryption",
    severity: "high",
    needsOldValue: true
  },
  {
    attributes: "kms_key_id kms_key_arn kms_master_key_id",
    turned: "off",
    means: "own-key",
    severity: "medium"
  },
  {
    attributes: "is_enabled enabled state",
    types: "*_kms_*key *_key_version",
    turned: "off",
    means: "key",
    severity: "high"
  },
  {
    attributes: "https_only https_traffic_only_enabled enable_https_traffic_only enforce_https ssl_enforcement_enabled",
    turned: "off",
    means: "tls",
    severity: "medium"
  },
  {
    attributes: "require_ssl",
    turned: { to: "false" },
    means: "tls",
    severity: "medium",
    needsOldValue: true
  },
  { attributes: "non_ssl_port_enabled enable_non_ssl_port", turned: "on", means: "tls", severity: "medium" },
  {
    attributes: "ssl_mode viewer_protocol_policy client_broker",
    turned: { to: "allow_unencrypted_and_encrypted allow-all plaintext tls_plaintext" },
    means: "tls",
    severity: "medium",
    needsOldValue: true
  },
  { attributes: "enable_key_rotation", turned: "off", means: "key-rotation", severity: "low" }
];
var OVERSIGHT = [
  {
    attributes: "enable_logging",
    types: "aws_cloudtrail",
    turned: "off",
    means: "audit-log",
    severity: "high"
  },
  {
    attributes: "is_enabled enable enabled is_multi_region_trail is_organization_trail enable_log_file_validation",
    types: "aws_cloudtrail aws_config_configuration_recorder_status aws_guardduty_detector azurerm_*_auditing_policy",
    turned: "off",
    means: "audit-log",
    severity: "medium"
  },
  {
    attributes: "disabled",
    types: "google_logging_*_sink",
    turned: "on",
    means: "audit-log",
    severity: "medium"
  },
  {
    attributes: `enforcement enforce_admins required_approving_review_count require_code_owner_review* required_signatures
      require_signed_commits rules.deletion rules.non_fast_forward`,
    types: "*_ruleset *_branch_protection",
    turned: "off",
    means: "branch-protection",
    severity: "medium"
  },
  {
    attributes: "allows_force_pushes allows_deletions allow_force_push",
    turned: "on",
    means: "branch-protection",
    severity: "medium"
  },
  {
    attributes: "secret_scanning.status secret_scanning_push_protection.status",
    turned: "off",
    means: "secret-scanning",
    severity: "medium"
  }
];
var ACCESS = [
  {
    attributes: "superuser",
    types: "*_role *_user",
    turned: "on",
    means: "every-right",
    severity: "medium",
    whenCreated: true
  },
  {
    attributes: "role",
    types: "github_membership",
    turned: { to: "admin" },
    means: "every-right",
    severity: "medium",
    whenCreated: true
  },
  {
    attributes: "http_tokens",
    turned: { to: "optional" },
    means: "metadata-token",
    severity: "medium",
    needsOldValue: true
  },
  {
    attributes: "block_public_acls block_public_policy ignore_public_acls restrict_public_buckets",
    types: "*_public_access_block",
    turned: "off",
    means: "public-access-block",
    severity: "high",
    whenCreated: true
  },
  {
    attributes: "block_public_* ignore_public_acls restrict_public_buckets public_access_prevention",
    turned: "off",
    means: "public-access-block",
    severity: "high"
  },
  {
    attributes: "state",
    types: "*_block_public_access",
    turned: "off",
    means: "public-access-block",
    severity: "high"
  },
  {
    attributes: "allow_nested_items_to_be_public allow_blob_public_access",
    turned: "on",
    means: "public-access-block",
    severity: "high",
    needsOldValue: true
  },
  {
    attributes: "web_acl_id firewall_policy_id security_policy",
    types: "*_distribution *_gateway *_backend_service",
    turned: "off",
    means: "firewall",
    severity: "medium"
  },
  {
    attributes: "attribute_condition",
    types: "google_iam_*_pool_provider",
    turned: "off",
    means: "condition",
    severity: "high"
  },
  {
    attributes: "condition condition.expression",
    types: "google_*_iam_member google_*_iam_binding azurerm_role_assignment",
    turned: "off",
    means: "condition",
    severity: "medium"
  },
  {
    attributes: "mfa_configuration require_authentication auth_settings*.auth_enabled auth_settings.enabled role_based_access_control_enabled",
    turned: "off",
    means: "sign-in",
    severity: "medium"
  }
];
var PUBLIC = [
  {
    attributes: "enabled",
    types: "cloudflare_r2_managed_domain",
    turned: "on",
    means: "public",
    severity: "high",
    whenCreated: true
  },
  { attributes: "publicly_accessible", turned: "on", means: "public", severity: "high", whenCreated: true },
  {
    attributes: "acl predefined_acl container_access_type access_type",
    turned: {
      to: "public-read* publicRead* authenticated-read authenticatedRead blob container ObjectRead*"
    },
    means: "public",
    severity: "high",
    whenCreated: true
  },
  {
    attributes: "group shared_accounts",
    types: "aws_ami_launch_permission aws_*snapshot*",
    turned: { to: "all" },
    means: "public",
    severity: "high",
    whenCreated: true
  },
  {
    attributes: `public_network_access public_network_access_enabled public_network_enabled endpoint_public_access is_publicly_accessible
      public_data_endpoint_enabled public_connectivity *public_ip_access_enabled`,
    turned: "on",
    means: "public",
    severity: "high",
    needsOldValue: true
  },
  {
    attributes: "visibility visibility_level project_visibility",
    types: "*_repository gitlab_* azuredevops_project aws_codebuild_project",
    turned: { to: "public public_read" },
    means: "public",
    severity: "high",
    needsOldValue: true
  },
  {
    attributes: "private",
    types: "*_repository",
    turned: "off",
    means: "public",
    severity: "high"
  },
  { attributes: "internal", types: "*lb", turned: "off", means: "public", severity: "high" },
  {
    attributes: "private_cluster_enabled enable_private_endpoint internal_load_balancer_enabled",
    turned: "off",
    means: "public",
    severity: "high"
  },
  {
    attributes: "default_action *_default_action",
    turned: { from: "deny", to: "allow" },
    means: "public",
    severity: "high"
  },
  {
    attributes: "authorization authorization_type auth_type",
    types: "*_api_gateway_method *_route *_function_url aws_vpclattice_*",
    turned: { to: "none" },
    means: "public",
    severity: "high",
    needsOldValue: true
  },
  {
    attributes: "authorization_type",
    types: "*_function_url",
    turned: { to: "none" },
    means: "public",
    severity: "medium",
    whenCreated: true
  },
  {
    attributes: "invoker_iam_disabled anonymous_pull_enabled anonymous_auth_enabled client_authentication.unauthenticated",
    turned: "on",
    means: "public",
    severity: "medium",
    whenCreated: true
  },
  {
    attributes: "ingress ingress_settings load_balancing_scheme public_access.type",
    turned: {
      from: "*internal* disabled",
      to: "ingress_traffic_all allow_all external* service_provided_eips"
    },
    means: "public",
    severity: "medium"
  },
  {
    attributes: `associate_public_ip_address map_public_ip_on_launch assign_public_ip node_public_ip_enabled enable_public_ip public_ip_enabled
      ip_configuration.ipv4_enabled ingress.external_enabled`,
    turned: "on",
    means: "public-address",
    severity: "medium",
    needsOldValue: true
  },
  {
    attributes: "enable_private_nodes no_public_ip disable_public_ip internal_ip_only",
    turned: "off",
    means: "public-address",
    severity: "medium"
  }
];
var SWITCHES = [
  ...DELETION,
  ...RECOVERY,
  ...ENCRYPTION,
  ...OVERSIGHT,
  ...ACCESS,
  ...PUBLIC
];
var ACCESS_BLOCKS = "*_public_access_block *_block_public_access *_block_public_access_configuration *_block_public_access_options";

// src/judge/rules/switches.ts
var ANY_SWITCH = SWITCHES.map(({ attributes: attributes3 }) => attributes3).join(" ");
var snakePath = (path) => path.split(".").map(snakeCase).join(".");
var rowsAt = remembered((path) => {
  const snaked = snakePath(path);
  return keysMatched(ANY_SWITCH, snaked) ? SWITCHES.filter(({ attributes: attributes3 }) => keysMatched(attributes3, snaked)) : [];
});
var switched = (target) => {
  const { change, type, lines } = target;
  if (change.action !== "delete") return lines.flatMap((line) => hitsOn(line, target));
  return isAmong(ACCESS_BLOCKS, type) ? [{ rule: PROTECTION_RULE, severity: "high", hazard: { kind: "access-block-destroyed" } }] : [];
};
function hitsOn(line, target) {
  const { change, type } = target;
  const row = rowsAt(line.path).find(
    (candidate) => (candidate.whenCreated ?? change.action !== "create") && isAmong(candidate.types ?? "*", type) && isTurned(candidate, line, change.action === "create") && isTheSwitch(candidate, line, target)
  );
  if (!row) return [];
  const { severity } = row;
  const [rule, hazard] = riskOf(row);
  if (isOpaque(line.after ?? ""))
    return change.action === "update" || severity === "high" ? [uncheckedHit(rule, line.nodes.at(-1), line.after === UNKNOWN ? "unknown" : "hidden-value")] : [];
  return isSwappedForOtherEncryption(row, line, target) ? [] : [hitOn(line, rule, severity, hazard)];
}
function riskOf({ means }) {
  if (means === "public" || means === "public-address") return [OPENING_RULE, { kind: means }];
  if (means === "every-right") return [GRANT_RULE, { kind: "grant", of: means, isEffectHidden: false }];
  return [PROTECTION_RULE, { kind: "switched-off", protection: means }];
}
function isOn(printed) {
  return printed !== void 0 && !isAmong(OFF, unquoted(printed));
}
function isTurned({ turned, needsOldValue }, { before, after }, isNew) {
  const isUnseen = isOpaque(after ?? "");
  if (isUnseen && (before === void 0 || isOpaque(before))) return false;
  if (turned === "off") return (isNew || isOn(before)) && (isUnseen || !isOn(after));
  if (turned === "down-to-one") return Number(before) > 1 && after === "1";
  if (before === void 0 && needsOldValue) return false;
  if (turned === "on") return !isOn(before) && isOn(after);
  const [old, next] = [unquoted(before ?? ""), unquoted(after ?? "")];
  if (turned.from)
    return isAmong(turned.from, old) && (isUnseen || after === void 0 || isAmong(turned.to, next));
  return !isAmong(turned.to, old) && (isUnseen || isAmong(turned.to, next));
}
function isTheSwitch({ attributes: attributes3 }, line, { unit, change, lines }) {
  const trail = trailTo(spotOf(unit, change, line.nodes.at(-1)));
  if (line.inText || !trail.slice(0, -1).every(isSetting2)) return false;
  if (line.after !== void 0) return true;
  if (lines.some(({ path, after }) => path === line.path && after === line.before)) return false;
  const removed = trail.findIndex(({ action }) => action === "delete");
  const keysBelow = trail.slice(removed + 1).filter(({ key }) => key !== void 0).length;
  return removed < 0 || keysBelow < keysMatched(attributes3, snakePath(line.path));
}
function isSwappedForOtherEncryption({ means }, line, { change, lines }) {
  if (means !== "encryption" && means !== "own-key" || line.path.includes("transit")) return false;
  if (means === "own-key" && change.action !== "update") return true;
  const other = means === "own-key" ? /sse|encrypt/ : /kms/;
  const blockOf = (leaf2) => trailTo(spotOf("", change, leaf2.nodes.at(-1))).at(-2);
  return lines.some(
    (leaf2) => isOn(leaf2.after) && !isOn(leaf2.before) && other.test(leaf2.path) && blockOf(leaf2) === blockOf(line)
  );
}

// src/judge/rules/tag-removed.ts
var tagRemoved = ({ change, lines }) => {
  const hits = /* @__PURE__ */ new Map();
  for (const line of change.action === "delete" ? [] : lines) {
    if (line.after !== void 0) continue;
    const [, map2, tag] = /^(?:metadata\.)?([^.]+)\.(.+)/s.exec(line.path) ?? [];
    if (tag && isTagMap(map2) && !hits.has(tag))
      hits.set(tag, hitOn(line, "tag-removed", "low", { kind: "tag-removed" }));
  }
  return [...hits.values()];
};

// src/judge/risks.ts
var OF_ANY_RESOURCE = [lifecycle, tagRemoved];
var OF_SETTINGS = [
  openRange,
  allowListRemoved,
  switched,
  policyWidened,
  policyLoosened,
  roleGranted
];
function risksOf(units2, { marks, groups: groups2, unexplained }, settings, causes2, uses) {
  const amendments = settings.rules.map(amendmentOf);
  const parsed = remembered(parseAddress);
  const totals2 = new Map(groups2.map((group) => [group.key, group.total]));
  const located = [
    ...causes2 ? pullRequestRisks(causes2, units2) : [],
    ...unexplainedRisks(unexplained),
    ...outputRisks(uses)
  ].map((risk) => regraded(risk, settings.rules));
  for (const { name: unit, plan: plan2 } of units2) {
    for (const change of plan2.changes) {
      const { type, resource } = parsed(change.address);
      const target = { unit, change, type: type.replace(/_v\d+$/, ""), lines: linesOf(change.diff) };
      const hits = amendments.reduce((found2, amend) => amend(found2, target), builtInHits(target));
      const group = marks.groupKeys.get(change) ?? resource;
      const undone = hits.length ? undoneBy(plan2, change) : [];
      for (const { node, ...hit } of hits)
        located.push({
          ...hit,
          group,
          spot: spotOf(unit, change, node),
          together: switchesWith(hit.hazard, hits)?.map((sibling) => spotOf(unit, change, sibling.node)),
          hasDrifted: undone.some((undoing2) => isBehind(undoing2, spotOf(unit, change, node)))
        });
    }
  }
  const risks = Array.from(groupBy(located, contentOf), ([content, alike]) => {
    const [{ rule, severity, hazard, group, hasDrifted }] = alike;
    const spots = alike.map(({ spot }) => spot);
    const count = new Set(spots.map(({ unit }) => unit)).size;
    const total = Math.max(count, totals2.get(group ?? "") ?? units2.length);
    return { content, count, risk: { rule, severity, hazard, group, hasDrifted, spots, total } };
  });
  return risks.sort(
    (a, b) => SEVERITIES.indexOf(a.risk.severity) - SEVERITIES.indexOf(b.risk.severity) || Number(isLoss(b.risk)) - Number(isLoss(a.risk)) || b.count - a.count || compareText(a.content, b.content)
  ).map(({ risk }) => risk);
}
function builtInHits(target) {
  const setsNothing = target.change.action === "read" || isAmong(ONLY_STORES_TEXT, target.type);
  return [...OF_ANY_RESOURCE, ...setsNothing ? [] : OF_SETTINGS].flatMap((rule) => rule(target));
}
function switchesWith(hazard, hits) {
  return hazard.kind === "switched-off" ? hits.filter(({ hazard: other }) => other.kind === hazard.kind && other.protection === hazard.protection) : void 0;
}
function isBehind(undoing2, spot) {
  const { change, node } = spot;
  if (!change || undoing2 === change.diff) return true;
  const undone = { ...spot, node: undoing2 };
  if (node) return trailTo(undone).includes(node) || trailTo(spot).includes(undoing2);
  return change.action === "update" || forcesReplacement(change, pathTo(undone));
}
function regraded(risk, rules) {
  const rule = rules.findLast(
    (candidate) => candidate.name === risk.rule && selects(compileSelector(candidate), risk.spot)
  );
  return rule ? { ...risk, severity: rule.severity } : risk;
}
function contentOf({ rule, severity, hazard, group, hasDrifted, spot, together = [spot] }) {
  if (hazard.kind === "unexplained-change") return JSON.stringify([severity, hazard]);
  const { action, forcedBy, reason, deposed } = spot.change ?? {};
  const subject = spot.node ? together.map((member) => toldOf(hazard, member)) : [action, forcedBy, reason, deposed];
  const ports = hazard.kind === "open-range" ? hazard.ports.map(({ node }) => node?.after) : void 0;
  return JSON.stringify([group, rule, severity, { ...hazard, ports }, hasDrifted, subject]);
}
function toldOf(hazard, spot) {
  const lines = linesAt(spot);
  if (hazard.kind === "tag-removed") return spot.node?.key;
  if (hazard.kind === "unchecked" || hazard.kind === "allow-list-removed") return pathTo(spot);
  if (hazard.kind === "own-rule" && !hazard.showsValue)
    return lines.map((line) => [line.path, line.after === void 0]);
  if (hazard.kind === "loosened" && hazard.of === "condition") return pathTo(spot);
  const isAboutWhatGoes = hazard.kind === "loosened" ? hazard.of !== "wider-condition" : hazard.kind === "grant" && hazard.of === "left-out-before";
  return lines.map(({ path, before, after }) => [path, after, isAboutWhatGoes && before]);
}
function isLoss({ hazard, spots: [spot] }) {
  return hazard.kind !== "unexplained-change" && spot !== void 0 && !spot.node && /delete|replace/.test(spot.action);
}

// src/judge/offences.ts
function identityOf(kind, { unit, address, action, attribute, value }) {
  return [kind, unit, address, action, attribute, value].join("\n");
}
function isGated(settings) {
  return Object.entries(settings).some(
    ([name, value]) => value !== void 0 && (name.startsWith("max-") || name === "fail-on-risk" || name === "reviewed")
  );
}
var COUNTERS = [
  ["max-outlier-units", (evidence, open) => byUnit(outliersIn(evidence, open))],
  ["max-outlier-groups", outlierGroups],
  ["max-outlier-lines", outlierLines],
  [
    "max-destroys",
    (evidence, open) => losses(evidence, open, (risk, isReplacement) => risk.severity !== "low" || !isReplacement)
  ],
  ["max-replaces", (evidence, open) => losses(evidence, open, (_, isReplacement) => isReplacement)],
  [
    "max-changed-units",
    ({ units: units2, marks }, open) => byUnit(units2.flatMap((unit) => changesIn(unit, marks, open)))
  ],
  ["fail-on-risk", graveRisks],
  ["reviewed", notAsReviewed],
  [
    "allow-unreadable",
    ({ units: units2 }) => ({
      offenders: units2.filter(({ plan: plan2 }) => !isSound(plan2)).map(({ name, plan: plan2 }) => ({
        unit: name,
        identity: `${plan2.status}
${name}`,
        version: JSON.stringify([
          plan2.problem,
          plan2.errors.map(({ title }) => title),
          plan2.changes.map(({ address, action }) => [address, action]),
          ...plan2.apply ? [plan2.apply.status, plan2.apply.halfDone] : []
        ])
      }))
    })
  ]
];
function offencesOf(evidence, settings, acceptances, fingerprintOf2) {
  const open = (kind, spots) => spots.flatMap(
    (spot) => subjectsAt(spot).filter((subject) => !acceptances.reasonFor(subject, spot)).map((subject) => ({
      unit: subject.unit,
      identity: identityOf(kind, subject),
      version: fingerprintOf2(spot),
      spot
    }))
  );
  return (isGated(settings) ? COUNTERS : []).flatMap(([limit2, counter]) => {
    const value = settings[limit2];
    if (value === void 0 || value === true) return [];
    const { offenders, count = offenders.length } = counter(evidence, open, settings);
    return count > (typeof value === "number" ? value : 0) ? [{ limit: limit2, count, offenders }] : [];
  });
}
function byUnit(offenders) {
  return { offenders, count: unique(offenders.map(({ unit }) => unit)).length };
}
function outliersIn({ findings }, open) {
  return open("finding", findings.flatMap(spotsOf));
}
function losses({ risks }, open, counts) {
  const isReplacement = ({ action }) => action !== "absent" && kindOf(action) === "replace";
  const lost = risks.filter((risk) => isLoss(risk) && risk.hazard.kind !== "access-block-destroyed");
  const offenders = lost.flatMap(
    (risk) => open(
      risk.rule,
      risk.spots.filter((spot) => counts(risk, isReplacement(spot)))
    )
  );
  return { offenders, count: new Set(offenders.map(({ spot }) => spot?.change)).size };
}
function changesIn({ name: unit, plan: plan2 }, marks, open) {
  const { outputs } = plan2;
  const isPending = (change) => marks.preexisting.get(change) === "whole";
  const isLeftOut = (change) => marks.ignoredChanges.has(change) || isPending(change);
  const pending = new Set(plan2.changes.filter(isPending).map(({ address }) => address));
  const drift = driftThatMatters(plan2).flatMap(
    ({ change: { address } }) => pending.has(address) ? [] : address
  );
  const removesOutputs = outputs.some(({ action }) => action === "delete");
  if (drift.length === 0 && !changesBeyond(plan2, isLeftOut, removesOutputs)) return [];
  const changes = plan2.changes.filter((change) => !isLeftOut(change));
  const spots = [
    ...changes.map((change) => spotOf(unit, change)),
    ...[...drift, ...changes.length ? [] : outputs.map(({ name }) => name)].map((address) => ({
      unit,
      address,
      action: "no-op"
    }))
  ];
  return spots.length ? open("change", spots) : [{ unit, identity: `change
${unit}` }];
}
function notAsReviewed({ review }) {
  const outcomes = review?.outcomes.filter(({ kind }) => kind !== "same") ?? [];
  return {
    offenders: outcomes.map(({ unit, kind, now }) => ({
      unit,
      identity: `${kind}
${unit}`,
      version: JSON.stringify(now.flatMap(subjectsAt))
    }))
  };
}
function graveRisks({ risks }, open, settings) {
  const threshold = SEVERITIES.indexOf(settings["fail-on-risk"] ?? "high");
  const grave = risks.filter((risk) => SEVERITIES.indexOf(risk.severity) <= threshold).map((risk) => open(risk.rule, risk.spots));
  return { offenders: grave.flat(), count: grave.filter((offenders) => offenders.length).length };
}
function outlierGroups(evidence, open) {
  const keys = new Set(evidence.groups.filter((group) => group.outlier).map((group) => group.key));
  const groupOf = ({ spot }) => (spot?.change && evidence.marks.groupKeys.get(spot.change)) ?? "";
  const offenders = outliersIn(evidence, open).filter((offender) => keys.has(groupOf(offender)));
  return { offenders, count: groupBy(offenders, groupOf).size };
}
function outlierLines(evidence, open) {
  const { groupKeys, oddNodes } = evidence.marks;
  const linesOfSpot = (spot) => {
    const group = spot?.change && groupKeys.get(spot.change);
    const lines = spot?.lacks ? linesAt(spot.lacks) : spot?.change && linesAt({ ...spot, node: spot.node ?? spot.change.diff }).filter(
      ({ nodes }) => nodes.some((node) => oddNodes.has(node))
    );
    return (lines ?? []).map(
      ({ path, label, before, after }) => JSON.stringify([group, !spot?.lacks, path, label, before, after])
    );
  };
  const offenders = outliersIn(evidence, open).filter(({ spot }) => linesOfSpot(spot).length);
  return { offenders, count: new Set(unique(offenders.map(({ spot }) => spot)).flatMap(linesOfSpot)).size };
}

// src/judge/gate.ts
var DAYS_OFFERED = 30;
var DAY = 864e5;
var OUTLIER_LIMITS = ["max-outlier-units", "max-outlier-groups", "max-outlier-lines"];
function decisionOf(offences, families, settings, { label, isExcused, failure, fixable, now }) {
  const unexcused = offences.flatMap((offence) => offence.offenders).filter((offender) => !isExcused?.(offender));
  const isClean = offences.length === 0 && !failure;
  const byLabel = isExcused !== void 0 && unexcused.length === 0 && !failure;
  const excusedBy = isClean ? void 0 : byLabel ? "override-label" : settings["warn-only"] ? "warn-only" : void 0;
  const passed = isClean || excusedBy !== void 0;
  const isNoneJudged = families.length > 0 && !families.some((family) => family.judged);
  return {
    passed,
    active: isGated(settings),
    failure,
    exceeded: offences.map(({ limit: limit2, count, offenders }) => ({
      limit: limit2,
      value: JSON.stringify(settings[limit2]).replaceAll('"', ""),
      count,
      units: sortedUnique(offenders.map(({ unit }) => unit))
    })),
    excusedBy,
    label,
    uncovered: isExcused && sortedUnique(unexcused.map(({ unit }) => unit)),
    idleLimits: isNoneJudged ? OUTLIER_LIMITS.filter((limit2) => settings[limit2] !== void 0) : [],
    acceptable: passed ? [] : [
      ...new Map(
        unexcused.flatMap(
          ({ spot, version }) => spot && !(spot.change && fixable.has(spot.change)) ? [[spot, { spot, fingerprint: version }]] : []
        )
      ).values()
    ],
    acceptableUntil: new Date(now.getTime() + DAYS_OFFERED * DAY).toISOString().slice(0, 10)
  };
}

// src/diff/effects.ts
function effectsOf({ action, diff }, ignored, placing) {
  const effects = [];
  const visit3 = (node, position, inJson) => {
    const { kind, children, only, before, after } = node;
    if (!isChanged(node) || ignored.has(node)) return;
    if (kind === "unknown") effects.push({ node, position, after: UNKNOWN });
    else if (only) effects.push({ node, position, after: only });
    else if (!children) {
      const [old, next] = [before, after].map((side) => isEmpty(side) && !inJson ? void 0 : side);
      if (old !== next || kind === "sensitive") effects.push({ node, position, before: old, after: next });
    } else {
      const isSet2 = kind === "list" && isUnordered(node);
      let index = 0;
      for (const child of children) {
        const isPlaced = child.children ? placing === "exact" || inJson : placing === "exact" && !isSet2;
        const isElement = kind === "list" || kind === "text";
        const name = inJson && child.action === "update" && placing === "names" ? void 0 : nameOfElement(child);
        const step = child.key ?? (isElement ? name ?? (isPlaced ? index : "") : "");
        visit3(child, `${position}
${step}`, inJson || kind === "json");
        if (child.action !== "delete") index += child.count ?? 1;
      }
    }
  };
  if (action === "delete")
    for (const id of diff.children?.filter(({ key }) => key === "id") ?? []) visit3(id, "id", false);
  else visit3(diff, "", false);
  return effects;
}
function keyOf({ position, before, after }) {
  return JSON.stringify([position, before, after]);
}
function unmatched(effects, others2, keyFor = keyOf) {
  const partners = groupBy(others2, keyFor);
  return effects.filter((effect) => partners.get(keyFor(effect))?.pop() === void 0);
}
function identityOf2({ address, deposed }) {
  return deposed ? `${address} deposed` : address;
}
function operationOf({ action, movedFrom, importing, forgetsOld }) {
  return JSON.stringify([action, movedFrom, importing, forgetsOld]);
}
var TIME = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*(?:Z|[+-]\d\d:?\d\d)?/g;
function isDeadline(path) {
  return /expir|until|(?:^|[\n._])(?:end|start)/i.test(path);
}
function timeless({ position, after }) {
  return isDeadline(position) ? after : after?.replace(TIME, "time");
}

// src/judge/history.ts
var FINGERPRINT_LENGTH = 8;
var MOST_FINGERPRINTS = 1e3;
var MOST_ENTRIES = 300;
var MOST_PLANS = 1e3;
function fingerprint(text2) {
  const digest = digestOf(text2).subarray(0, FINGERPRINT_LENGTH * 3 / 4);
  return btoa(String.fromCharCode(...digest));
}
var Timeline = class {
  constructor(report, offences, history) {
    this.report = report;
    this.history = history;
    const offenders = offences.flatMap((offence) => offence.offenders);
    this.unversioned = new Map(
      history.previous?.hasVersions ? [] : offenders.map((offender) => [versionedOf(offender), offender.identity])
    );
    this.identities = unique([...offenders.map(versionedOf), ...this.concerns().flatMap(identitiesOf)]);
    this.kept = new Set(this.identities.slice(0, MOST_FINGERPRINTS));
    this.plans = report.units.length > MOST_PLANS ? void 0 : new Map(report.units.map((unit) => [unit.name, fingerprint(contentOf2(unit, report.marks))]));
    this.overflow = fingerprint(this.identities.slice(MOST_FINGERPRINTS).join("\n\n"));
  }
  report;
  history;
  identities;
  /** Stands for the fingerprints that there is no room for: it holds only while none of them changes. */
  overflow;
  kept;
  plans;
  /** What a memory without versions knows each offender by. */
  unversioned;
  /** Whether it had been reported, just as it is, when the label was last applied. */
  isExcused(offender) {
    return (this.firstSeen(versionedOf(offender)) ?? this.history.reportedAt ?? Infinity) <= (this.history.labelledAt ?? -Infinity);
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
        changedPlans: this.changedPlans(),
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
    const undecided = this.isWhole() ? [] : this.history.previous?.entries ?? [];
    return {
      seen,
      hasVersions: true,
      plans: this.plans && [...this.plans.values()],
      entries: unique([...this.concerns().slice(0, MOST_ENTRIES).map(entryOf), ...undecided]).slice(
        0,
        MOST_ENTRIES
      )
    };
  }
  changedPlans() {
    const known = this.history.previous?.plans && new Set(this.history.previous.plans);
    return known && this.plans && [...this.plans].flatMap(([name, digest]) => known.has(digest) ? [] : name);
  }
  /** While a plan is unreadable, nothing is known to be gone. */
  isWhole() {
    return this.report.units.every(({ plan: plan2 }) => isReadable(plan2));
  }
  concerns() {
    return [...this.report.findings, ...this.report.risks.filter((risk) => risk.severity !== "low")];
  }
  firstSeen(identity) {
    const seen = this.history.previous?.seen;
    return seen && (seen[fingerprint(this.unversioned.get(identity) ?? identity)] ?? (this.kept.has(identity) ? void 0 : seen[this.overflow]));
  }
};
function contentOf2({ name, plan: plan2 }, { ignoredChanges, ignoredNodes }) {
  const changes = plan2.changes.filter((change) => !ignoredChanges.has(change)).map(
    (change) => JSON.stringify([
      change.address,
      operationOf(change),
      effectsOf(change, ignoredNodes, "exact").map((effect) => [
        effect.position,
        effect.before,
        timeless(effect)
      ])
    ])
  );
  return JSON.stringify([name, plan2.status, plan2.outputs, plan2.invocations, changes.sort()]);
}
function versionedOf({ identity, version }) {
  return version === void 0 ? identity : `${identity}
${version}`;
}
function identitiesOf(concern) {
  return spotsOf(concern).flatMap(subjectsAt).map((subject) => identityOf("rule" in concern ? concern.rule : "finding", subject));
}
function entryOf(concern) {
  const [first] = spotsOf(concern).slice(0, 1).flatMap(subjectsAt);
  const what = "rule" in concern ? [concern.rule, { code: concern.group }] : [findingKindOf(concern), sortedUnique(concern.mismatches.flat().map(({ group }) => group))];
  return fingerprint(JSON.stringify([what, first?.action, first?.attribute, first?.value]));
}

// src/diff/ignored.ts
function ignoredIn(units2, entries) {
  const ignored = { changes: /* @__PURE__ */ new Set(), nodes: /* @__PURE__ */ new Set(), lines: 0 };
  const rules = entries.map(({ address, attribute, unit }) => ({
    address: addressGlob(address),
    attribute: attribute === void 0 ? void 0 : attributeGlob(attribute),
    unit: listMatcher(unit, unitGlob)
  }));
  for (const { name, plan: plan2 } of units2) {
    const ofUnit = rules.filter((rule) => rule.unit(name));
    for (const change of ofUnit.length ? plan2.changes : []) note(ignored, change, ofUnit);
  }
  return ignored;
}
function note(ignored, change, rules) {
  const matching2 = rules.filter((rule) => rule.address(change.address));
  if (matching2.length === 0) return;
  const isWhole = matching2.some((rule) => !rule.attribute);
  const lines = isWhole ? [] : linesOf(change.diff);
  const named2 = lines.filter((line) => matching2.some((rule) => rule.attribute?.(attributeName(line))));
  for (const node of named2.flatMap((line) => line.nodes)) ignored.nodes.add(node);
  ignored.lines += named2.length;
  const isNoise = change.action === "update" && named2.length > 0 && named2.length === lines.length;
  if (isWhole || isNoise) ignored.changes.add(change);
}

// src/judge/review.ts
function reviewOf(units2, { source, units: reviewed }, settings) {
  const ignored = ignoredIn([...units2, ...reviewed], settings.ignore);
  const plans = new Map(reviewed.map(({ name, plan: plan2 }) => [name, plan2]));
  const planned = new Set(units2.map(({ name }) => name));
  return {
    source,
    outcomes: units2.map((unit) => outcomeOf(unit, plans.get(unit.name), ignored)),
    unplanned: reviewed.filter(({ name, plan: plan2 }) => !planned.has(name) && plan2.status !== "no-changes").map(({ name }) => ({ unit: name }))
  };
}
function outcomeOf({ name: unit, plan: plan2 }, reviewed, ignored) {
  const changesIn2 = ({ changes }) => changes.filter((change) => !ignored.changes.has(change) || isDestructive(change.action));
  const unreviewed = (because) => ({
    unit,
    kind: "unreviewed",
    because,
    now: changesIn2(plan2).map((change) => spotOf(unit, change)),
    then: []
  });
  if (!isReadable(plan2)) return unreviewed("unreadable-now");
  if (reviewed && !isReadable(reviewed)) return unreviewed("unreadable-then");
  const outcome = { unit, kind: "same", now: [], then: [] };
  if (changesIn2(plan2).length + sideEffectsOf(plan2).length === 0) return outcome;
  if (!reviewed) return unreviewed("absent");
  const effectsIn = (change) => ignored.changes.has(change) ? [] : effectsOf(change, ignored.nodes, plan2.form === reviewed.form ? "exact" : "names");
  const theirs = groupBy(changesIn2(reviewed), identityOf2);
  const spotsAt = (change, effects) => effects.map(({ node }) => spotOf(unit, change, node));
  for (const change of changesIn2(plan2)) {
    const approved = theirs.get(identityOf2(change))?.shift();
    if (!approved || operationOf(approved) !== operationOf(change)) {
      outcome.now.push(spotOf(unit, change));
      if (approved) outcome.then.push(spotOf(unit, approved));
      continue;
    }
    const [now, then] = [effectsIn(change), effectsIn(approved)];
    outcome.now = outcome.now.concat(spotsAt(change, unmatched(now, then)));
    outcome.then = outcome.then.concat(spotsAt(approved, unmatched(then, now)));
    outcome.hasHidden ||= plan2.form === "stream" || now.some(({ after = "" }) => after !== UNKNOWN && isOpaque(after));
  }
  for (const change of [...theirs.values()].flat()) outcome.then.push(spotOf(unit, change));
  const approvedEffects = new Set(sideEffectsOf(reviewed));
  for (const address of sideEffectsOf(plan2).filter((sideEffect) => !approvedEffects.has(sideEffect)))
    outcome.now.push({ unit, address, action: "no-op" });
  return outcome.now.length + outcome.then.length ? { ...outcome, kind: "different" } : outcome;
}
function sideEffectsOf({ changes, outputs, invocations }) {
  const withAction = outputs.filter(({ action }) => action === "delete" || changes.length === 0);
  return unique([
    ...withAction.map(({ name }) => `output.${name}`),
    ...invocations ? [`${invocations} invoked actions`] : []
  ]);
}

// src/judge/slips.ts
function unanchoredGlobsIn(settings, units2) {
  const matchesAny = (glob) => units2.some(unitGlob(glob));
  return ["rules", "accept", "ignore"].flatMap(
    (setting) => unique(
      settings[setting].flatMap(({ unit = [] }) => globsIn(unit)).map((glob) => glob.replace(/^!(?!\()|^\.\//, ""))
    ).filter((glob) => !matchesAny(glob) && matchesAny(`**/${glob}`)).map((glob) => ({ setting, glob }))
  );
}
function reasonlessEntriesIn({ accept }) {
  return unique(
    accept.filter(({ reason }) => reason.trim() === OFFERED_REASON).map(({ address }) => String(address))
  );
}

// src/judge/judge.ts
function judge(units2, stacked, { settings, causes: causes2, notices, now, failure, history, baseline, reviewed }) {
  const { groups: groups2, recipe: recipe2, excused: excused2, variations, explanations, families, ignored } = stacked;
  const fingerprintOf2 = fingerprinter(stacked.marks.ignoredNodes);
  const acceptances = acceptancesOf(settings.accept, now.toISOString().slice(0, 10), fingerprintOf2);
  const review = reviewed && reviewOf(units2, reviewed, settings);
  const uses = usesOf(units2);
  const evidence = {
    ...stacked,
    units: units2,
    risks: risksOf(units2, stacked, settings, causes2, uses),
    review
  };
  const offences = offencesOf(evidence, settings, acceptances, fingerprintOf2);
  const timeline = history && new Timeline(evidence, offences, history);
  const isExcused = timeline && history.labelledAt !== void 0 ? (offender) => timeline.isExcused(offender) : void 0;
  const { findings, risks, sinceLast: sinceLast2 } = timeline?.marked() ?? { ...evidence, sinceLast: void 0 };
  const verdict2 = {
    units: units2,
    groups: groups2,
    recipe: recipe2,
    excused: excused2,
    variations,
    explanations,
    families,
    ignored,
    findings: findings.map((finding) => withAcceptance(finding, acceptances)),
    risks: risks.map((risk) => withAcceptance(risk, acceptances)),
    causes: causeSummariesOf(causes2),
    unplanned: causes2?.unplanned.filter(({ isMissed }) => !isMissed).map(({ path }) => path) ?? [],
    unpatched: causes2?.unpatched ?? [],
    unanchoredGlobs: unanchoredGlobsIn(
      settings,
      units2.map(({ name }) => name)
    ),
    reasonlessEntries: reasonlessEntriesIn(settings),
    readers: readersOf(units2, uses),
    expiredEntries: acceptances.expired,
    notices,
    sinceLast: sinceLast2,
    baseline: baseline && { ...baseline, hoursOld: hoursSince(baseline.endedAt, now) },
    review,
    decision: decisionOf(offences, families, settings, {
      label: history && settings["override-label"],
      isExcused,
      failure,
      fixable: movableIn(stacked),
      now
    })
  };
  return { verdict: verdict2, memory: timeline?.memory(Math.floor(now.getTime() / 1e3)) };
}
var HOUR = 36e5;
function hoursSince(time, now) {
  return time === void 0 ? void 0 : Math.max(0, Math.floor((now.getTime() - Date.parse(time)) / HOUR));
}
function movableIn({ findings }) {
  const movable = findings.filter(
    ({ diagnosis }) => diagnosis && "moves" in diagnosis && diagnosis.moves.length > 0 && !("isRenamed" in diagnosis && diagnosis.isRenamed)
  );
  return new Set(movable.flatMap(spotsOf).flatMap(({ change }) => change ?? []));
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
function rosterOf(units2, expected) {
  if (units2.length > LIMITS.units) throw new UserError(PAST_LIMIT.units);
  const absent = absentFrom(units2, expected).map((name) => ({
    name,
    plan: emptyPlan("missing", "It is in `expected-units`, but no plan for it was found.")
  }));
  const tieBreak = ({ url, plan: plan2 }) => JSON.stringify([
    url,
    plan2.status,
    plan2.changes.map(({ address, action, diff }) => [address, action, diff])
  ]);
  const sorted2 = [...units2, ...absent].sort(
    (a, b) => compareText(a.name, b.name) || compareText(tieBreak(a), tieBreak(b))
  );
  const given = new Set(sorted2.map((unit) => unit.name));
  const uses = /* @__PURE__ */ new Map();
  return sorted2.map((unit) => {
    let use = (uses.get(unit.name) ?? 0) + 1;
    while (use > 1 && given.has(`${unit.name} #${use}`)) use++;
    uses.set(unit.name, use);
    return use === 1 ? unit : { ...unit, name: `${unit.name} #${use}` };
  }).sort((a, b) => compareText(a.name, b.name));
}
function absentFrom(units2, expected) {
  const wanted = new Set(expected.map((name) => name.replace(/^\.\/|\/$/g, "")));
  const unmatched2 = units2.filter((unit) => !wanted.delete(unit.name));
  if (wanted.size === 0 || unmatched2.length === 0) return [...wanted];
  const bySpelling = /* @__PURE__ */ new Map();
  for (const other of wanted)
    for (const spelling of [...endingsOf(other), other.replaceAll("/", "-")])
      append(bySpelling, spelling, other);
  for (const { name, directory } of unmatched2) {
    const alike = [
      ...bySpelling.get(name) ?? [],
      ...endingsOf(name),
      ...directory === void 0 ? [] : [directory]
    ];
    const matches = unique(alike.filter((other) => wanted.has(other)));
    if (matches.length === 1) wanted.delete(matches[0] ?? "");
  }
  return [...wanted];
}
function endingsOf(path) {
  const endings = [];
  for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1))
    endings.push(path.slice(slash + 1));
  return endings;
}

// src/redact/copier.ts
function fields(copiers) {
  const keys = Object.keys(copiers);
  return (data) => {
    const copy = {};
    for (const key of keys) {
      const value = data[key];
      if (value !== void 0 && value !== null) copy[key] = copiers[key](value);
    }
    return copy;
  };
}
function kinds(copiers) {
  return (data) => ({
    ...fields(copiers[data.kind])(data),
    kind: data.kind
  });
}
function each(copier) {
  return (items) => items.map((item) => copier(item));
}
function fixed(value) {
  return value;
}
function verbatim(text2) {
  return text2;
}
function dropped() {
  return void 0;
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
  words.forEach((word2, index) => {
    add(word2);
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
    (word2) => ({ have: "has", do: "does", go: "goes", switch: "switches", match: "matches" })[word2] ?? `${word2}s`
  );
}
function figure(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, one, many = `${one}s`) {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

// src/redact/titles.ts
var WORD = /^(?:[A-Za-z][a-z]{0,15}|[A-Z][A-Z\d]{1,4}|(?:[A-Z][a-z]{2,12}){1,3}[A-Z]{0,3})[.,]?$/;
function withoutValues(title) {
  const words = title.split(" ");
  const first = words.findIndex((word2) => !WORD.test(word2));
  if (first < 0) return title;
  const last = words[first] ?? "";
  const endsClause = last.endsWith(":") && WORD.test(last.slice(0, -1));
  return [...words.slice(0, endsClause ? first + 1 : first), HIDDEN].join(" ");
}

// src/redact/plans.ts
var MOST_ERRORS = 10;
var LONGEST_TITLE = 300;
var LONGEST_DETAIL = 1500;
function planCopier({ name, text: text2, change }, showsValues) {
  const titleOf2 = (title) => text2(showsValues ? title : withoutValues(title));
  const message = (detail) => showsValues ? shortened(text2(detail), LONGEST_DETAIL) : "";
  const problemOf2 = (problem, title = "") => (title ? problem.split(quoted(title)) : [problem]).map(text2).join(quoted(titleOf2(title)));
  const diagnostics = each(
    fields({ title: (title) => shortened(titleOf2(title), LONGEST_TITLE), detail: message })
  );
  const errors3 = (all) => diagnostics(all.slice(0, MOST_ERRORS));
  const driftOf = ({ change: drifted, attributes: attributes3, isUndone }) => {
    const { diff, ...rest } = change(drifted);
    const keys = new Set(attributes3.map(name));
    const children = diff.children?.filter(({ key }) => keys.has(key));
    return { ...rest, isUndone: isUndone || void 0, diff: { ...diff, children } };
  };
  return (plan2) => fields({
    status: fixed,
    problem: (problem) => shortened(problemOf2(problem, plan2.errors[0]?.title), LONGEST_DETAIL),
    form: fixed,
    tool: verbatim,
    version: verbatim,
    summary: verbatim,
    changes: each(change),
    drift: (addresses) => sortedUnique(addresses.map(name)),
    drifted: () => driftThatMatters(plan2).map(driftOf).sort((a, b) => compareText(a.address, b.address)),
    outputs: each(fields({ name, action: fixed })),
    oldOutputs: dropped,
    remoteOutputs: dropped,
    errors: errors3,
    warnings: diagnostics,
    failedChecks: each(fields({ name, message })),
    notices: each((notice) => shortened(name(notice), LONGEST_DETAIL)),
    partial: each(verbatim),
    invocations: fixed,
    stateSize: fixed,
    inState: dropped,
    untouched: dropped,
    dependents: each(name),
    apply: fields({
      status: fixed,
      added: fixed,
      changed: fixed,
      destroyed: fixed,
      errors: errors3,
      halfDone: each(fields({ address: name, state: fixed }))
    })
  })(plan2);
}

// src/model/secret-set.ts
var SHORTEST_PART = 8;
var SecretSet = class {
  whole = /* @__PURE__ */ new Set();
  /** Lengths and not secrets, since thousands of secrets may start alike. */
  lengthsByStart = /* @__PURE__ */ new Map();
  /** Adds a secret, and the spellings that it has in JSON, in YAML, in a URL and in base64. */
  add(secret) {
    if (secret === "" || this.whole.has(secret)) return;
    this.whole.add(secret);
    if (secret.length < SHORTEST_PART) return;
    for (const spelling of spellingsOf3(secret)) {
      const start = spelling.slice(0, SHORTEST_PART);
      this.whole.add(spelling);
      this.lengthsByStart.set(
        start,
        (this.lengthsByStart.get(start) ?? /* @__PURE__ */ new Set()).add(spelling.length)
      );
    }
  }
  has(text2) {
    return this.whole.has(text2);
  }
  /** Replaces each occurrence of a secret that is long enough. Overlapping ones go together. */
  replaceIn(text2, placeholder) {
    if (this.lengthsByStart.size === 0) return text2;
    let result = "";
    let copied = 0;
    for (let at = 0; at + SHORTEST_PART <= text2.length; at++) {
      for (const length of this.lengthsByStart.get(text2.slice(at, at + SHORTEST_PART)) ?? []) {
        const end = at + length;
        if (end <= copied || end > text2.length || !this.whole.has(text2.slice(at, end))) continue;
        if (at >= copied) result += text2.slice(copied, at) + placeholder;
        copied = end;
      }
    }
    return result + text2.slice(copied);
  }
};
function spellingsOf3(secret) {
  const inJson = JSON.stringify(secret).slice(1, -1);
  const inGoJson = inJson.replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  const inUrl = encodeURIComponent(withoutHalfCharacters(secret));
  const bytes = !/[\u0080-\uffff]/.test(secret) ? secret : inUrl.replace(/%(..)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const inBase64 = [0, 1, 2].map(
    (skipped) => btoa(bytes.slice(skipped, bytes.length - (bytes.length - skipped) % 3))
  );
  return [secret, inJson, inGoJson, secret.replaceAll("'", "''"), inUrl, btoa(bytes), ...inBase64].filter(
    (spelling) => spelling.length >= SHORTEST_PART
  );
}

// src/redact/harmless.ts
var POINTER = /^(?:arn:|projects\/|\/subscriptions\/|alias\/|https:\/\/[\w.-]+\.vault\.azure\.net\/|@Microsoft\.KeyVault\(|op:\/\/|\/(?:var\/)?run\/secrets\/|ssh-(?:rsa|ed25519) )/i;
var PLACEHOLDER = /^(?:\$[A-Z_]+[A-Z\d_]*|\$\{[\w.]+\}|\$\([\w-]+(?:\)| .*)?|\$?\{\{.*\}\})$/;
var SETTING = /^(?:true|false|null|none|required|optional|enabled|disabled|aws_iam|cognito_user_pools|custom|jwt|\d{1,3}(?:ms|[smhd])?|[|>][+-]?|[[{])$/i;
var PLAIN = /^(?:.{0,7}$|[A-Z]?[a-z]{1,12}$|v?\d[\d.:/, -]*$|[a-z][a-z\d-]*\.[a-z\d.:/-]+$|-|\/[a-z]|[a-z]+:\/\/)/;
function isReference(value) {
  return POINTER.test(value) || PLACEHOLDER.test(value) || SETTING.test(value);
}
function isPlain(value) {
  return PLAIN.test(value);
}

// src/redact/assignments.ts
var QUOTE = String.raw`\\{0,7}["']`;
var NAME = String.raw`[\w.-]{1,100}`;
var INTRODUCTIONS = [
  // "name": "password", "value": …
  String.raw`(?:[Nn]ame|[Kk]ey)(?:${QUOTE})? ?[:=] ?(?:${QUOTE})?(${NAME})(?:${QUOTE})?, ?(?:${QUOTE})?\w{0,20}[Vv]alue(?:${QUOTE})? ?[:=] ?`,
  // password=…, "password":…, password: …, var.password is "…"
  String.raw`(?<![\w.-])(${NAME})(?:${QUOTE}\]? {0,40}(?:=>|[:=])| {0,40}(?:=>|:?=(?!=))|:(?=[ \t"'])|(?<=Authorization|-Key|-Token):| is(?= "))[ \t]{0,40}`,
  // --password …, "--password", …
  String.raw`(?<![\w.-])(--?[\w.-]{1,60})(?<!-stdin)(?: {1,40}|${QUOTE}, ?)(?!(?:${QUOTE})?-)`,
  String.raw`<(${NAME})>(?!<)`
].map((source) => new RegExp(source, "g"));
var LOGINS = [
  /((?:^| )(?:-u|--user)[ =]\\?["']?[\w.@-]{1,60}:)(?!\d+(?!\S))[^\s"'\\$]{4}[^\s"'\\]*/g,
  /(\b(?:mysql\w{0,5}|mariadb)\b[^\n|;&]{0,200}? -p["']?)[^\s"'$]+/g,
  /(\b(?:sshpass|(?:docker|az|registry) login)\b[^\n|;&]{0,200}? -p ?["']?)[^\s"'$]+/g
];
var OPENING_QUOTE = new RegExp(QUOTE, "y");
var SCHEME = /(?:Basic|Bearer|Token|Digest|Negotiate|ApiKey|GenieKey|Splunk|SSWS|Bot) /iy;
var END_OF_WORD = /[\s"']|\\["'n]|[;&,](?=[\s"'\\]|[\w. -]{1,40}=|$)/g;
var END_OF_LINE = /\n/g;
function withoutAssigned(text2, names) {
  if (!/=(?!=?"?$)|[:<]|(?:^|[ "'])-| is "/.test(text2)) return text2;
  const hidden = INTRODUCTIONS.reduce((result, pattern2) => hideAfter(pattern2, result, names), text2);
  return / -[pu]|--user|^-u/.test(hidden) ? LOGINS.reduce((result, login) => result.replace(login, `$1${HIDDEN}`), hidden) : hidden;
}
function hideAfter(introduction, text2, names) {
  let result = "";
  let copied = 0;
  introduction.lastIndex = 0;
  for (let match = introduction.exec(text2); match; match = introduction.exec(text2)) {
    if (!names.read(match[1] ?? "").isSecret) continue;
    const [start, end] = extentOfValue(text2, match);
    const value = text2.slice(start, end);
    introduction.lastIndex = end;
    if (value === "" || isReference(value) || /^\$?\{\{/.test(value) || isErased(text2, start, end)) continue;
    result += text2.slice(copied, start) + HIDDEN;
    copied = end;
  }
  return result + text2.slice(copied);
}
function isErased(text2, start, end) {
  return [SENSITIVE, HIDDEN].some((mark) => text2.startsWith(mark, start) && end <= start + mark.length);
}
function extentOfValue(text2, { 0: introduction, index }) {
  const start = index + introduction.length;
  const upTo = (end, from = start) => {
    end.lastIndex = from;
    return [from, end.exec(text2)?.index ?? text2.length];
  };
  const matchAtStart = (pattern2) => {
    pattern2.lastIndex = start;
    return pattern2.exec(text2)?.[0] ?? "";
  };
  if (introduction.startsWith("<")) return upTo(/</g);
  const quote = matchAtStart(OPENING_QUOTE);
  if (quote) return [start + quote.length, closingOf(quote, text2, start + quote.length)];
  if (text2[start] === "[") return upTo(/\]/g, start + 1);
  if (text2[start] === "{" && text2[start + 1] !== "{") return upTo(/\}/g, start + 1);
  const scheme = matchAtStart(SCHEME);
  if (scheme) return upTo(END_OF_WORD, start + scheme.length);
  const previous = text2[index - 1] ?? "\n";
  if (previous === ";") return upTo(/[;"\n]/g);
  if (/^[\w.-]+:[ \t]/.test(introduction)) {
    if (previous === '"' || previous === "'") return upTo(/\\?["'\n]/g);
    if (/\n *$/.test(`
${text2.slice(Math.max(0, index - 40), index)}`)) return upTo(END_OF_LINE);
  }
  return upTo(END_OF_WORD);
}
function closingOf(quote, text2, from) {
  let at = text2.indexOf(quote, from);
  while (at > from && text2[at - 1] === "\\") at = text2.indexOf(quote, at + quote.length);
  return at < 0 ? text2.length : at;
}

// src/redact/base64.ts
var RUN = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{12}[A-Za-z\d+/]*={0,2}/g;
function decodedText(encoded) {
  const digits = encoded.replace(/==?$/, "");
  if (digits.length % 4 === 1 || /[^A-Za-z\d+/]/.test(digits)) return void 0;
  const bytes = atob(digits);
  return /[^\t\n\r -~\x80-\xff]/.test(bytes) ? void 0 : bytes;
}
function withoutEncoded(text2, holdsSecret2, placeholder) {
  return text2.replace(RUN, (run) => {
    const decoded = decodedText(run);
    return decoded !== void 0 && holdsSecret2(decoded) ? placeholder : run;
  });
}

// src/redact/context.ts
var LINES_AROUND = 2;
var MEMBERS_THAT_NAME = 3;
var LONGEST_THAT_NAMES = 40;
function contextOf(node, isElement) {
  const children = node.children ?? [];
  if (node.kind === "text") return linesAround(node);
  if (node.kind === "list") {
    const isBesideChange = (index) => [index - 1, index + 1].some((at) => children[at] && isChanged(children[at]));
    return new Set(children.filter((child, index) => child.kind === "scalar" && isBesideChange(index)));
  }
  if (node.kind !== "object") return new Set(children);
  const naming = namingMemberOf(node);
  const isShort = (member) => !isChanged(member) && member.kind === "scalar" && !isEmpty(member.after) && member.after !== "false" && (member.after?.length ?? 0) <= LONGEST_THAT_NAMES;
  const telling = isElement && !naming ? children.filter(isShort).slice(0, MEMBERS_THAT_NAME) : [];
  return /* @__PURE__ */ new Set([
    ...children.filter((child) => child === naming || child.key === "id" || child.key === "Effect"),
    ...children.filter((child) => naming && child.key === "value" && isShort(child)),
    ...telling
  ]);
}
function linesAround(text2) {
  const lines = text2.children ?? [];
  const kept = /* @__PURE__ */ new Set();
  lines.forEach((line, index) => {
    if (isChanged(line))
      for (const near of lines.slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND + 1))
        kept.add(near);
  });
  for (const side of ["before", "after"])
    for (const line of outlineOf(text2, side).reverse())
      if (line.parent && kept.has(line.node)) kept.add(line.parent.node);
  return kept;
}

// src/redact/masks.ts
var INNER_VALUES = [
  /(?<=")[^"\n]+(?=")/g,
  /(?<=')[^'\n]+(?=')/g,
  /(?<=`)[^`\n]+(?=`)/g,
  /(?<=[[(])[^[\]()\n]+(?=[\])])/g,
  /(?<=: |= ?)\S.*/g,
  /(?!- )\S.*/g
];
var MOST_STEPS = 10;
var Masks = class {
  all;
  anchored;
  constructor(sources) {
    this.all = sources.map((source) => new RegExp(source, "g"));
    this.anchored = this.all.filter(({ source }) => /(?<![[\\])\^|(?<!\\)\$/.test(source));
  }
  hideIn(text2) {
    return INNER_VALUES.reduce((result, inner) => this.hideInEach(inner, result), hide(this.all, text2));
  }
  /** A message may hold a value without quotes, and a path a key between its dots. */
  hideInWordsOf(text2) {
    return [/[^\s,;.:](?:[^\s,;]*[^\s,;.:])?/g, /[^\s.[\]]+/g].reduce(
      (result, word2) => this.hideInEach(word2, result),
      this.hideIn(text2)
    );
  }
  /** A name in a path may have dots of its own, so any run of steps may be one value. */
  hideInPath(path) {
    const steps = path.split(".");
    for (let from = 0; from < steps.length && this.anchored.length; from++)
      for (let to = Math.min(steps.length, from + MOST_STEPS); to > from + 1; to--) {
        const name = steps.slice(from, to).join(".");
        if (hide(this.anchored, name) === HIDDEN) steps.splice(from, to - from, HIDDEN);
      }
    return this.hideInWordsOf(steps.join("."));
  }
  hideInEach(part, text2) {
    if (this.anchored.length === 0) return text2;
    return text2.replace(part, (inner) => /^\(?hidden\)?$/.test(inner) ? inner : hide(this.anchored, inner));
  }
};
function hide(masks, text2) {
  return masks.reduce((result, mask) => result.replace(mask, (match) => match && HIDDEN), text2);
}

// src/redact/secret-names.ts
var SECRET_WORDS = /(?:^| )(?:\w*(?:password|passwd|passphrase|secret|token|apikey)|(?<!proxy )pass(?! through| role)|pwd|psk|cred|credential|dsn|authorization|(?:api|access|private|secret|account|master|signing|encryption|license|shared|auth|client|primary|secondary|ssh|app|routing|integration|service|subscription|functions?) ?key|connection ?string|webhook url|dockerconfigjson|(?:basic auth|cookie)(?=$))s?\d*(?: |$)/;
var KEY_VARIABLE = /^(?!.*(?:PUBLIC|KMS|PARTITION|SORT|HASH|RANGE|OBJECT|S3|CACHE|TAG|ROUTING)_KEY$)[A-Z\d_]+_KEY$/;
var ABOUT_A_SECRET = /(?:^| )(?:arns?|name|names|ref|from|path|file|param|parameter|version|length|ttl|validity|type|enabled|required|policy|algorithm|days|hours|seconds|minutes|rotation|endpoint|uri|mode|count|units?|expiry|expiration|description|permissions|scopes?|audiences?|issuer|claims?|region|namespace|provider|lifetime|duration|timeout|interval|limit|size|image|repository|token url|(?:key|kms|project|vault) id|(?:existing|pull) secrets?|(?:max|min) tokens)$/;
var HOST = /^[a-z\d.-]{1,200}\.(?:com|io|org|net|dev|sh)[:/]/;
var LONGEST_NAME2 = 300;
var SecretNames = class {
  read = remembered((key) => {
    const parts = key.replace(HOST, "").split(".").filter((part) => !/^value$/i.test(part)).map((part) => part.slice(-LONGEST_NAME2));
    const last = parts.at(-1) ?? "";
    return {
      isSecret: isSecretName(last),
      holdsSecrets: parts.some(isSecretName),
      isAbout: ABOUT_A_SECRET.test(wordsOf(last).join(" "))
    };
  });
  /** Whether this argument of a command says that the next one is a secret. */
  isSecretFlag(argument) {
    return /^--?[\w.-]{1,60}$/.test(argument) && !/^--no-|-stdin$/.test(argument) && this.read(argument).isSecret;
  }
};
function isSecretName(name) {
  const words = wordsOf(name).join(" ");
  return (SECRET_WORDS.test(words) || KEY_VARIABLE.test(name)) && !ABOUT_A_SECRET.test(words);
}

// src/redact/manifests.ts
var DATA_KEYS = /* @__PURE__ */ new Set(["data", "stringData", "binaryData"]);
var KIND_SECRET = /^\s*(?:- )?["']?kind["']?: *["']?Secret["']?,?\s*(?:#|$)/;
function isDataOfSecret(object, member) {
  if (!DATA_KEYS.has(member.key ?? "")) return false;
  const kind = memberOf(object, "kind");
  if (kind) return kind.before === '"Secret"' || kind.after === '"Secret"';
  if (!object.children?.some((child) => child.kind === "hidden")) return false;
  const isEncoded = (value) => value.kind === "scalar" && /^[ -~\n]{4}/.test(decodedText(unquoted(valueOf(value) ?? "")) ?? "");
  return member.key === "stringData" || (member.children ?? []).some(isEncoded);
}
function linesOfSecretData(text2) {
  const found2 = /* @__PURE__ */ new Set();
  if (!text2.children?.some((line) => KIND_SECRET.test(valueOf(line) ?? ""))) return found2;
  for (const side of ["before", "after"]) {
    const lines = outlineOf(text2, side);
    const owners = /* @__PURE__ */ new Map();
    const secrets = /* @__PURE__ */ new Set();
    let document = 0;
    for (const line of lines) {
      const raw = valueOf(line.node) ?? "";
      if (/^\s*---\s*(?:#|$)/.test(raw)) document++;
      owners.set(line, line.isItem ? line : line.parent ?? document);
      if (KIND_SECRET.test(raw)) secrets.add(owners.get(line));
    }
    for (const line of lines) {
      const isData = DATA_KEYS.has(line.key ?? "") && secrets.has(owners.get(line));
      if (isData || line.parent && found2.has(line.parent.node)) found2.add(line.node);
    }
  }
  return found2;
}

// src/redact/secret-values.ts
var IN_THE_OPEN = { isNamedSecret: false, isUnderSecret: false, isAboutSecret: false };
var AFTER_SECRET_FLAG = { ...IN_THE_OPEN, isNamedSecret: true };
var SECRET_DATA = { ...IN_THE_OPEN, isSecretData: true };
var OWN_KEY = /^\s*(?:- |export )?(?:["']?[\w./-]{1,60}["']? *(?::(?: +|$)|= *(?=[^=])))?/;
var COMMAND = /^(?:\w*(?:args|arguments)|commands?|cmd|entry_?point)$/i;
function standingsBelow(node, standing, names) {
  if (standing.isSecretData) return () => standing;
  const under = (key, above = standing) => {
    if (!key || /^value$/i.test(key)) return above;
    const { isSecret, holdsSecrets, isAbout } = names.read(key);
    return {
      isNamedSecret: isSecret,
      isUnderSecret: above.isUnderSecret || holdsSecrets,
      isAboutSecret: isAbout
    };
  };
  if (node.kind === "text") {
    const [keyPaths, data, flagged] = [
      keyPathsOf(node),
      linesOfSecretData(node),
      afterFlags(node, standing, names)
    ];
    return (line) => data.has(line) ? SECRET_DATA : flagged.get(line) ?? under(keyPaths.get(line));
  }
  if (node.kind === "list") {
    const flagged = afterFlags(node, standing, names);
    return (element) => flagged.get(element) ?? standing;
  }
  if (node.kind !== "object") return () => standing;
  return (member) => {
    const { key = "" } = member;
    if (isDataOfSecret(node, member)) return SECRET_DATA;
    if (!/value$/i.test(key)) return under(key);
    const naming = namingMemberOf(node);
    if (!naming) return hasLostName(node, key) ? { ...under(key), isNameless: true } : under(key);
    const pairNames = [naming.before, nameOfElement(node)].map(
      (name) => under(name && unquoted(name), under(key))
    );
    return pairNames.find((pairName) => pairName.isNamedSecret) ?? pairNames[1] ?? standing;
  };
}
function hasLostName(pair, valueKey) {
  const hidesMembers = pair.children?.some(({ kind }) => kind === "hidden") ?? false;
  return hidesMembers && pair.key === void 0 && /^(?:parameter_?|header_?)?value$/i.test(valueKey);
}
function afterFlags(node, standing, names) {
  const found2 = /* @__PURE__ */ new Map();
  for (const side of ["before", "after"]) {
    let next;
    for (const child of node.children ?? []) {
      if (!existsOn(side, child)) continue;
      const printed = child[side] ?? "";
      const argument = next || printed.includes("-") ? bareValueOf(child, printed).replace(/ \\$/, "") : "";
      if (next && !child.children && !argument.startsWith("-")) found2.set(child, next);
      if (child.kind === "hidden")
        next = COMMAND.test(node.key ?? "") ? { ...standing, isNameless: true } : void 0;
      else next = names.isSecretFlag(argument) ? AFTER_SECRET_FLAG : void 0;
    }
  }
  return found2;
}
function keyOfLine(line) {
  return OWN_KEY.exec(line)?.[0] ?? "";
}
function bareValueOf({ kind }, printed) {
  if (kind !== "line") return unquoted(printed);
  const value = printed.slice(keyOfLine(printed).length).trim();
  return /^(["']).*\1,?$/.test(value) ? value.slice(1, value.endsWith(",") ? -2 : -1) : value;
}
function isSecretAt(standing, node, printed) {
  const { isNamedSecret, isUnderSecret, isAboutSecret, isSecretData, isNameless } = standing;
  const isByName = isNamedSecret || isUnderSecret && !isAboutSecret;
  if (!isByName && !isSecretData && !isNameless) return false;
  const bare = bareValueOf(node, printed);
  return bare !== "" && !isReference(bare) && (isByName || isSecretData === true || !isPlain(bare));
}
function collectSecrets(node, standing, names, add) {
  if (standing.isNamedSecret && node.kind !== "sensitive") {
    for (const printed of node.kind === "unknown" ? [node.before] : [node.before, node.after])
      if (printed && isSecretAt(standing, node, printed)) add(bareValueOf(node, printed));
  }
  if (!node.children) return;
  const standingOf = standingsBelow(node, standing, names);
  for (const child of node.children)
    if (isChanged(child) || !child.children) collectSecrets(child, standingOf(child), names, add);
}

// src/redact/shared-elements.ts
var SharedElements = class {
  latest = /* @__PURE__ */ new Map();
  resource = 0;
  /** Within one resource every node stays its own, since nodes are told apart by identity there. */
  startResource() {
    this.resource++;
  }
  /** An equal copy from an earlier resource, or else this one. */
  shared(copy) {
    const { kind, place, key, only, outlier, ignored } = copy;
    if (kind !== "scalar" || place === void 0 || key !== void 0 || only || outlier || ignored)
      return copy;
    const earlier = this.latest.get(place);
    const isEqual = earlier !== void 0 && earlier.resource !== this.resource && earlier.copy.action === copy.action && earlier.copy.before === copy.before && earlier.copy.after === copy.after;
    const kept = isEqual ? earlier.copy : copy;
    this.latest.set(place, { copy: kept, resource: this.resource });
    return kept;
  }
};

// src/redact/tokens.ts
var ALPHANUMERIC = /[A-Za-z\d]/;
var HEX = /[a-f\d]/;
var BASE64 = /[\w+/=-]/;
var DOTTED_PARTS = /(?:\.[\w-]+){0,4}/;
var SHAPES = {
  GitHub: { sign: /gh[pousr]_/, of: ALPHANUMERIC },
  "GitHub installation": { sign: /ghs_\d{1,20}_/, least: 8, tail: DOTTED_PARTS },
  "GitHub fine-grained": { sign: /github_pat_/ },
  GitLab: { sign: /gl(?:pat|ptt|rt|dt|ft|cbt|imt|oas|soat|ffct|agent)-|GR1348941/, tail: DOTTED_PARTS },
  AWS: { sign: /A[KS]IA/, least: 16, of: /[A-Z\d]/ },
  Alibaba: { sign: /LTAI/, of: ALPHANUMERIC },
  "Google API key": { sign: /AIza/, least: 35 },
  "Google OAuth": { sign: /ya29\.(?:c\.)?|GOCSPX-/ },
  "Entra client secret": { lead: /[\w~.]{3}\d/, sign: /Q~/, least: 31, of: /[\w~.-]/ },
  "Azure key": { sign: /(?:Account|SharedAccess)Key=/, of: BASE64, keepsSign: true },
  "signed URL": { sign: /[?&](?:sig|X-(?:Amz|Goog)-Signature)=/, of: /[\w%+/=-]/, keepsSign: true },
  Slack: { sign: /xox[abeprs]-|xapp-\d-/, least: 10 },
  "Slack webhook": {
    sign: /hooks\.slack\.com\/(?:services|workflows|triggers)\//,
    of: /[\w/]/,
    keepsSign: true
  },
  "Discord webhook": { sign: /discord(?:app)?\.com\/api\/webhooks\//, of: /[\w/-]/, keepsSign: true },
  "Teams webhook": { sign: /webhook\.office\.com\/webhookb2\//, of: /[\w/@-]/, keepsSign: true },
  Stripe: { sign: /[sr]k_(?:live|test)_|whsec_/, least: 16, of: /[A-Za-z\d+/]/ },
  "OpenAI, Anthropic": { sign: /sk-(?:proj|svcacct|admin|ant)-/ },
  "Hugging Face": { sign: /hf_/, least: 34, of: ALPHANUMERIC },
  npm: { sign: /npm_/, least: 36, of: ALPHANUMERIC },
  PyPI: { sign: /pypi-AgE/ },
  "Docker Hub": { sign: /dckr_[po]at_/ },
  Vault: { sign: /hv[sbr]\./ },
  "HCP Terraform": { lead: /[A-Za-z\d]{14}/, sign: /\.atlasv1\./ },
  DigitalOcean: { sign: /do[opr]_v1_/, of: HEX },
  Databricks: { sign: /dapi/, least: 32, of: HEX },
  Doppler: { sign: /dp\.(?:pt|st|sa|ct)\./, of: /[\w.-]/ },
  Dynatrace: { sign: /dt0c01\./, tail: DOTTED_PARTS },
  Grafana: { sign: /glsa_|glc_|eyJrIjoi/, least: 32, of: BASE64 },
  Heroku: { sign: /HRKU-/ },
  Pulumi: { sign: /pul-/, least: 40, of: HEX },
  Shopify: { sign: /shp(?:at|ca|pa|ss)_/, of: HEX },
  Tailscale: { sign: /tskey-(?:auth|api|client)-/ },
  "1Password": { sign: /ops_eyJ/, of: BASE64 },
  age: { sign: /AGE-SECRET-KEY-1/ },
  SendGrid: { sign: /SG\./, tail: /\.[\w-]{30}[\w-]*/ },
  JWT: { sign: /eyJ/, least: 8, tail: /\.eyJ[\w-]+\.[\w-]*/ },
  bearer: { sign: /[Bb]earer /, of: /[\w.~+/=-]/, keepsSign: true },
  "private key": {
    sign: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY/,
    least: 0,
    tail: /[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/
  }
};
function patternOf({ sign, least = 20, of = /[\w-]/, lead, tail, keepsSign }) {
  const opening = `${lead?.source ?? ""}(?:${sign.source})`;
  const notAfter = tail ? "[\\w-]" : "[A-Za-z\\d]";
  const boundary = least ? `(?<!${notAfter})` : "";
  const body = `${of.source}{${least}}${of.source}*${tail?.source ?? ""}`;
  return (keepsSign ? `(?<=${opening})` : boundary + opening) + body;
}
var MAY_HOLD_TOKEN = new RegExp(
  Object.values(SHAPES).map(({ sign }) => sign.source).join("|")
);
var PATTERNS = Object.values(SHAPES).map((shape) => [shape.sign, new RegExp(patternOf(shape), "g")]);
function withoutTokens(text2) {
  if (!MAY_HOLD_TOKEN.test(text2)) return text2;
  return PATTERNS.reduce(
    (result, [sign, pattern2]) => sign.test(result) ? result.replace(pattern2, SENSITIVE) : result,
    text2
  );
}

// src/redact/url-passwords.ts
var AFTER_USER = /(:\/\/(?!git@)[^\s/:?#"[]{0,100}:)((?:(?!:\/\/)[^\s"]){1,500})/g;
var PORT = /^\d{1,5}(?:[/?#,;]|$)/;
var KEY_AS_USER = /(:\/\/)[A-Za-z\d]{32,200}(?=@)/g;
var BEFORE_SOCKET = /((?<![\w.-])[\w.-]{1,60}:)(?!\/\/)[^\s"]{1,200}(?=@(?:tcp|unix)\()/g;
function withoutUrlPasswords(text2) {
  if (!text2.includes("@")) return text2;
  const erased = text2.replace(KEY_AS_USER, `$1${SENSITIVE}`).replace(AFTER_USER, (whole, user, rest) => {
    const end = PORT.test(rest) ? -1 : endOfPassword(rest);
    return end > 0 ? user + SENSITIVE + rest.slice(end) : whole;
  });
  return /@(?:tcp|unix)\(/.test(erased) ? erased.replace(BEFORE_SOCKET, `$1${SENSITIVE}`) : erased;
}
function endOfPassword(rest) {
  const first = rest.indexOf("@");
  if (first < 0) return first;
  const query = rest.slice(first).search(/\?[\w.-]{1,40}=/);
  return rest.lastIndexOf("@", query < 0 ? void 0 : first + query);
}

// src/redact/redactor.ts
var Redactor = class {
  /** `wanted` nodes are kept even if they do not change. */
  constructor(changes, settings, marks, wanted) {
    this.settings = settings;
    this.marks = marks;
    this.wanted = wanted;
    this.masks = new Masks(settings.mask);
    this.hidesSomeWhole = !settings["show-values"] || changes.some(({ unmarked }) => unmarked);
    for (const { diff } of changes)
      collectSecrets(diff, IN_THE_OPEN, this.names, (secret) => this.known.add(unescaped(secret)));
  }
  settings;
  marks;
  wanted;
  /** The copy of each node that something points at. */
  copies = /* @__PURE__ */ new Map();
  names = new SecretNames();
  known = new SecretSet();
  elements = new SharedElements();
  masks;
  hidesSomeWhole;
  /** For an address or a key, which is no value. */
  name = remembered(
    (raw) => this.masks.hideInWordsOf(withoutUrlPasswords(withoutTokens(raw)))
  );
  /** For a message, which may quote a value. */
  text = remembered((raw) => this.masks.hideInWordsOf(this.withoutSecrets(raw)));
  line = remembered((raw) => this.masks.hideIn(this.withoutSecrets(raw)));
  /** A string is searched as it reads, without the escapes that it is printed with. */
  scalar = remembered((printed) => {
    if (!printed.startsWith('"')) return this.line(printed);
    const raw = unescaped(unquoted(printed));
    const unmasked = this.withoutSecrets(raw);
    const shown = this.masks.hideIn(unmasked);
    if (shown !== unmasked) return JSON.stringify(shown);
    return this.masks.hideIn(shown === raw ? printed : JSON.stringify(shown));
  });
  /** A tie's path goes through the names of elements, which are values. Only its last step is surely a key. */
  path = remembered(
    (raw) => this.hidesSomeWhole && raw.includes(".") ? HIDDEN + this.name(raw.slice(raw.lastIndexOf("."))) : this.masks.hideInPath(this.withoutSecrets(raw))
  );
  change = remembered((change) => {
    const { name, marks, settings } = this;
    const group = marks.groupKeys.get(change);
    this.elements.startResource();
    const copy = fields({
      address: name,
      action: fixed,
      forcedBy: each(name),
      movedFrom: name,
      importing: fixed,
      deposed: fixed,
      reason: name,
      forgetsOld: fixed,
      diff: (diff) => this.node(diff, IN_THE_OPEN, !settings["show-values"] || change.unmarked === true, false),
      unmarked: dropped,
      group: dropped,
      ignored: dropped,
      preexisting: dropped,
      isUndone: dropped
    })(change);
    return {
      ...copy,
      group: group && name(group),
      ignored: marks.ignoredChanges.has(change) || void 0,
      preexisting: marks.preexisting.get(change)
    };
  });
  withoutSecrets(text2) {
    const inClear = (clear) => withoutAssigned(this.known.replaceIn(withoutUrlPasswords(withoutTokens(clear)), HIDDEN), this.names);
    const holdsSecret2 = (decoded) => inClear(decoded) !== decoded;
    return inClear(withoutEncoded(text2, holdsSecret2, HIDDEN));
  }
  node(node, standing, hidesAll, isElement) {
    const { kind, action, key, children, count, only, areBlocks: areBlocks2 } = node;
    const copy = { kind, action };
    if (key !== void 0) copy.key = this.name(key);
    const before = kind === "unknown" && children ? wholeLine(node, "").before : node.before;
    if (before !== void 0) copy.before = this.value(node, before, standing, hidesAll);
    if (kind === "unknown" && children?.[0]?.kind === "list" && copy.before && !isOpaque(copy.before) && copy.before !== ELIDED)
      copy.before = `[${copy.before}]`;
    if (node.after !== void 0) copy.after = this.value(node, node.after, standing, hidesAll);
    if (children && kind !== "unknown") copy.children = this.children(node, standing, hidesAll, isElement);
    if (count) copy.count = count;
    if (only) copy.only = only;
    if (areBlocks2) copy.areBlocks = true;
    const place = this.marks.places.get(node);
    if (place !== void 0) copy.place = place;
    if (this.marks.oddNodes.has(node)) copy.outlier = true;
    if (this.marks.ignoredNodes.has(node)) copy.ignored = true;
    if (!this.wanted.has(node)) return isElement ? this.elements.shared(copy) : copy;
    this.copies.set(node, copy);
    return copy;
  }
  children(node, standing, hidesAll, isElement) {
    const all = node.children ?? [];
    const standingOf = standingsBelow(node, standing, this.names);
    const context = all.every(isChanged) || hidesAll ? void 0 : contextOf(node, isElement);
    const keyLines = node.kind === "text" ? linesOfPrivateKeys(all) : void 0;
    const copies = [];
    let unchanged = 0;
    const addHidden = () => {
      if (unchanged) copies.push({ kind: "hidden", action: "no-op", count: unchanged });
      unchanged = 0;
    };
    for (const child of all) {
      if (!isChanged(child) && !this.wanted.has(child) && (child.kind === "hidden" || !context?.has(child))) {
        unchanged += child.count ?? 1;
        continue;
      }
      if (node.kind !== "object") addHidden();
      const copy = this.node(child, standingOf(child), hidesAll, node.kind === "list");
      if (keyLines?.has(child)) for (const side of ["before", "after"]) copy[side] &&= SENSITIVE;
      copies.push(copy);
    }
    addHidden();
    return copies;
  }
  value(node, printed, standing, hidesAll) {
    if (printed === UNKNOWN || printed === SENSITIVE || printed === ELIDED || isEmpty(printed) || printed === "")
      return printed;
    if (hidesAll) return HIDDEN;
    if (isSecretAt(standing, node, printed))
      return (node.kind === "line" ? this.name(keyOfLine(printed)) : "") + HIDDEN;
    const shown = node.kind === "line" ? this.line(printed) : this.scalar(printed);
    return shown === `"${SENSITIVE}"` ? SENSITIVE : shown;
  }
};
function unescaped(content) {
  if (!content.includes("\\")) return content;
  try {
    return JSON.parse(`"${content}"`);
  } catch {
    return content;
  }
}
function linesOfPrivateKeys(lines) {
  let isInside2 = false;
  return new Set(
    lines.filter(({ before, after = before ?? "" }) => {
      const wasInside = isInside2 || /-----BEGIN [A-Z ]*PRIVATE KEY/.test(after);
      isInside2 = wasInside && !after.includes("-----END ");
      return wasInside;
    })
  );
}

// src/redact/concerns.ts
var units = each(verbatim);
function judged({ name }) {
  return { accepted: fields({ units, reason: name }), isNew: fixed };
}
function comparedFields(leaves) {
  const { name, path, spot } = leaves;
  const explained = fields({ by: fixed, tie: fields({ path, relation: fixed }) });
  const peers = fields({ count: fixed, cohort: name, example: spot, areAlike: fixed });
  const common = { group: name, spot, peers };
  const ofOperation = { ...common, operation: fixed, isOfTags: fixed };
  const mismatch = kinds({
    "extra-operation": ofOperation,
    "lacking-operation": ofOperation,
    "other-operation": { ...common, operation: fixed, theirs: fixed },
    "replacement-order": common,
    "extra-edit": common,
    "lacking-edit": common,
    "old-value": common,
    "other-element": common,
    value: { ...common, explained, source: spot },
    position: { ...common, neighbour: spot, side: fixed }
  });
  const variation = fields({
    kind: fixed,
    group: name,
    about: fixed,
    sides: each(fields({ units, cohorts: each(name), example: spot, isVaried: fixed })),
    areIdentifiers: fixed
  });
  const examples = each(fields({ spot, count: fixed }));
  const diagnosis = diagnosisCopier(leaves);
  const source = fields({ file: name, line: fixed, url: name });
  return {
    findings: each(
      fields({
        mismatches: each(each(mismatch)),
        isIdle: fixed,
        diagnosis,
        source,
        ...judged(leaves)
      })
    ),
    recipe: each(
      fields({
        operation: fixed,
        units,
        types: each(name),
        outcomes: examples,
        starts: examples,
        variation,
        diagnosis
      })
    ),
    excused: each(
      fields({ excuse: verbatim, reason: verbatim, units, addresses: each(name), attribute: path, source })
    ),
    variations: each(variation),
    explanations: each(fields({ place: fixed, explained }))
  };
}
function diagnosisCopier({ name, spot }) {
  const moves = each(fields({ from: name, to: name }));
  return kinds({
    "missing-move": {
      pairs: each(fields({ old: spot, next: spot })),
      moves,
      movers: fixed,
      isRenamed: fixed
    },
    "index-shift": { shifts: each(fields({ taker: spot, giver: spot })), moves },
    "missing-import": { imports: each(fields({ address: name, id: spot })) },
    "empty-state": { creates: fixed },
    "other-unit": { unit: verbatim, name: spot },
    downgrade: { values: each(spot) },
    "reverts-drift": { values: each(spot) },
    "left-out": {},
    "not-edited": {}
  });
}
function riskCopier(leaves) {
  const { name, spot } = leaves;
  const hazard = kinds({
    loss: {},
    forget: {},
    public: {},
    "public-address": {},
    "allow-list-removed": {},
    "access-block-destroyed": {},
    "tag-removed": {},
    "open-range": { ports: each(spot), isRange: fixed, isPing: fixed, isDirectionHidden: fixed },
    grant: { of: fixed, isEffectHidden: fixed },
    loosened: { of: fixed, isEffectHidden: fixed },
    "switched-off": { protection: fixed },
    unchecked: { because: fixed },
    "own-rule": { message: name, showsValue: fixed },
    "mixed-account": { path: name, others: each(name) },
    "renamed-unit": { path: name },
    "deleted-without-plan": {},
    "edited-without-plan": {},
    "unexplained-change": { resources: each(name) },
    "output-in-use": { output: name, readers: units, isUncertain: fixed },
    "guard-removed": { path: name, guard: fixed }
  });
  return fields({
    rule: verbatim,
    severity: fixed,
    hazard,
    group: name,
    spots: each(spot),
    total: fixed,
    hasDrifted: fixed,
    ...judged(leaves)
  });
}

// src/redact/verdict.ts
function verdictCopier(leaves, plan2) {
  const { name, spot } = leaves;
  const units2 = each(verbatim);
  const source = { name, url: name, branch: name, endedAt: verbatim, pullRequest: fixed };
  return fields({
    units: each(fields({ name: verbatim, plan: plan2, url: verbatim, directory: verbatim, cause: fixed })),
    ...comparedFields(leaves),
    groups: each(
      fields({
        key: name,
        units: units2,
        total: fixed,
        outlier: fixed,
        flagged: units2,
        actions: each(fields({ action: fixed, units: units2 }))
      })
    ),
    families: each(fields({ units: units2, judged: fixed })),
    ignored: fields({ changes: fixed, lines: fixed }),
    risks: each(riskCopier(leaves)),
    causes: each(fields({ cause: fixed, file: name, units: units2 })),
    unplanned: each(name),
    unpatched: each(name),
    unanchoredGlobs: each(fields({ setting: fixed, glob: verbatim })),
    reasonlessEntries: each(name),
    readers: each(
      fields({
        unit: verbatim,
        readers: each(fields({ unit: verbatim, outputs: each(name), isUncertain: fixed }))
      })
    ),
    expiredEntries: each(fields({ address: name, until: verbatim })),
    notices: each(name),
    sinceLast: fields({ added: fixed, gone: fixed, changedPlans: units2 }),
    baseline: fields({ ...source, hoursOld: fixed }),
    review: fields({
      source: fields(source),
      outcomes: each(
        fields({
          unit: verbatim,
          kind: fixed,
          because: fixed,
          now: each(spot),
          then: each(spot),
          hasHidden: fixed
        })
      ),
      unplanned: each(fields({ unit: verbatim }))
    }),
    decision: fields({
      passed: fixed,
      active: fixed,
      failure: name,
      exceeded: each(fields({ limit: fixed, value: verbatim, count: fixed, units: units2 })),
      excusedBy: fixed,
      label: name,
      uncovered: units2,
      idleLimits: each(verbatim),
      acceptable: each(fields({ spot, fingerprint: verbatim })),
      acceptableUntil: verbatim
    })
  });
}

// src/redact/redact.ts
function redact(verdict2, marks, settings) {
  const reviewed = new Set(
    verdict2.review?.outcomes.flatMap(({ then }) => then.flatMap(({ change: change2 }) => change2 ?? []))
  );
  const changes = [...verdict2.units.flatMap(({ plan: plan2 }) => [...plan2.changes, ...plan2.drifted]), ...reviewed];
  const redactor = new Redactor(changes, settings, marks, nodesPointedAt(verdict2));
  const { name, path, change } = redactor;
  const spot = (original) => fields({
    unit: verbatim,
    address: name,
    action: fixed,
    change,
    // A node that has no copy, such as a part of what becomes unknown, is told by the one around it.
    node: () => trailTo(original).map((node) => redactor.copies.get(node)).findLast(Boolean),
    lacks: spot
  })(original);
  return verdictCopier({ name, path, spot }, planCopier(redactor, settings["show-values"]))(verdict2);
}
function nodesPointedAt(verdict2) {
  const nodes = /* @__PURE__ */ new Set();
  const note2 = (spot) => {
    for (const node of trailTo(spot)) nodes.add(node);
    if (spot.node?.action === "no-op") for (const entry of spot.node.children ?? []) nodes.add(entry);
    if (spot.lacks) note2(spot.lacks);
    return spot;
  };
  verdictCopier({ name: verbatim, path: verbatim, spot: note2 }, (plan2) => plan2)(verdict2);
  return nodes;
}

// src/diff/inline.ts
function inlineOf(node, side) {
  const children = node.children?.filter((child) => child.kind !== "hidden" && existsOn(side, child));
  if (!children?.length) return node[side] ?? (node.kind === "list" ? "[]" : "{}");
  const inner = children.map((child) => inlineOf(child, side));
  if (node.kind === "list") return `[${(isUnordered(node) ? inner.sort() : inner).join(", ")}]`;
  if (node.kind === "text") return JSON.stringify(inner.join("\n"));
  if (node.kind !== "object") return inner.join();
  const members = children.flatMap(
    ({ key = "" }, index) => isEmpty(inner[index]) ? [] : `${key} = ${inner[index] ?? ""}`
  );
  return `{ ${members.join(", ")} }`;
}

// src/render/words/explanations.ts
var EXPLANATIONS = {
  constant: "the same",
  "own-name": "own name",
  cohort: "by cohort",
  "instance-key": "by instance",
  "other-value": "follows",
  tiers: "a few sizes",
  free: "each its own",
  "old-value": "from different old values",
  "not-comparable": "not comparable"
};
var NUANCES = {
  whitespace: "only whitespace changes",
  "line-ends": "only the line ends change",
  order: "only the order changes",
  null: "only a null changes",
  secret: "only a secret in it changes",
  "becomes-sensitive": "the value is unchanged, and only becomes sensitive",
  "stops-being-sensitive": "the value is unchanged, and only stops being sensitive"
};
var MOST_COHORTS = 4;
var LONGEST_VALUE = 40;
function explanationInWords(varies, tie, variation) {
  const words = EXPLANATIONS[varies];
  if (varies === "other-value") return `${words} ${tie?.path ?? "its old value"}`;
  const sides = varies === "cohort" && variation?.sides || [];
  const told = sides.map(
    ({ cohorts = [], example }) => `${cohorts.map((cohort2) => cohort2 || "the rest").join(", ")} ${example?.node?.after ?? ""}`
  ).sort();
  return told.length && told.length <= MOST_COHORTS && told.every((text2) => text2.length <= LONGEST_VALUE) ? `${words}: ${told.join("; ")}` : words;
}

// src/render/words/values.ts
var LONGEST_WHOLE = 72;
var LONGEST_DIFFERENCE = 240;
var MARGIN2 = 24;
var WORD_START = /(?<=[^\p{L}\p{N}])[\p{L}\p{N}]/u;
var WORD_END = /^.*[\p{L}\p{N}](?=[^\p{L}\p{N}])/su;
function excerptsOf(values, longestWhole = LONGEST_WHOLE) {
  if (values.every((value) => value.length <= longestWhole)) return values;
  if (new Set(values).size === 1)
    return values.map((value) => withoutMiddle(value, Math.max(longestWhole, LONGEST_DIFFERENCE / 2)));
  const { start, end } = sharedEnds(values);
  return values.map((value) => {
    const [head, tail] = [value.slice(0, start), value.slice(value.length - end)];
    const middle = withoutMiddle(value.slice(start, value.length - end), LONGEST_DIFFERENCE);
    const quote = value.startsWith('"') && value.endsWith('"') ? '"' : "";
    return (head.length > MARGIN2 * 1.5 ? `${quote}\u2026${endOf(head, MARGIN2)}` : head) + middle + (tail.length > MARGIN2 * 1.5 ? `${startOf(tail, MARGIN2)}\u2026${quote}` : tail);
  });
}
function withoutMiddle(text2, most) {
  if (text2.length <= most) return text2;
  const [head, tail] = [startOf(text2, Math.floor(most / 2)), endOf(text2, Math.floor(most / 2))];
  return head && tail ? `${head}\u2026${tail}` : shortened(text2, most);
}
function startOf(text2, most) {
  return WORD_END.exec(text2.slice(0, most + 1))?.[0] ?? "";
}
function endOf(text2, most) {
  const end = text2.slice(-most - 1);
  const at = end.search(WORD_START);
  return at > 0 ? end.slice(at) : "";
}

// src/render/words/edits.ts
var LONGEST_LABEL = 48;
var KEY_AND_VALUE = /^\s*["']?[\w./-]+["']?: (.*)/;
function editsAt(spot) {
  const within2 = (node, parent) => {
    const isWhole = !node.children || node.only !== void 0 || parent?.kind === "list" && node.action !== "update";
    return isWhole ? [node] : (node.children ?? []).filter(isChanged).flatMap((child) => within2(child, node));
  };
  const nodes = spot.node ? within2(spot.node, trailTo(spot).at(-2)) : [];
  const edits = nodes.map((node) => editAt({ ...spot, node })).filter(({ before, after, only }) => only ?? !(isEmpty(before) && after === void 0));
  const distinct = [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()];
  const isDefault = ({ before, after }) => Number(after === void 0 && /^(?:0|false)$/.test(before ?? ""));
  distinct.sort((a, b) => isDefault(a) - isDefault(b));
  return distinct.length || !spot.node ? distinct : [editAt(spot)];
}
function editAt(spot) {
  const trail = trailTo(spot);
  const [node, parent] = [trail.at(-1), trail.at(-2)];
  const isTag = trail.length <= 4 && isTagMap(parent?.key) && parent?.kind === "object";
  const edit = { name: isTag ? node.key ?? "" : nameOf(trail), isElement: false, isTag, only: node.only };
  if (node.kind === "line" && parent) {
    const { before, after } = linesAt(spot)[0] ?? node;
    const path = keyPathsOf(parent).get(node);
    const [old, next] = [before, after].map((line) => line && KEY_AND_VALUE.exec(line)?.[1]);
    const name2 = path ? `${edit.name}: ${path}` : edit.name;
    return path && (next ?? old) !== void 0 && old !== next ? { ...edit, name: name2, before: old, after: next } : {
      ...edit,
      name: withoutOwnKey(name2, after ?? before),
      isElement: true,
      before: before === after ? void 0 : before,
      after
    };
  }
  if (node.only) return edit;
  if (parent?.kind !== "list" || node.children && node.action === "update")
    return {
      ...edit,
      before: isEmpty(node.before) || node.before === node.after && !isChanged(node) ? void 0 : node.before,
      after: node.after ?? (node.children && ELIDED)
    };
  const name = nameOf(trail.slice(0, -1));
  const side = node.action === "delete" ? "before" : "after";
  return { ...edit, name, isElement: true, [side]: elementInWords(node, side) };
}
function withoutOwnKey(name, line = "") {
  const [, above = name, key = ""] = /^(.*)(?:: |\.)([^.]+)$/.exec(name) ?? [];
  return key && line.includes(key) ? above : name;
}
function elementInWords(element, side) {
  const name = nameOfElement(element);
  const value = element.children?.find(({ key = "" }) => PAIR_VALUE.test(key));
  const known = element.children?.filter(({ kind }) => kind !== "unknown");
  if (name === void 0 || !isPairElement(element) || !value)
    return inlineOf({ ...element, children: known?.length ? known : element.children }, side);
  return side === "before" ? name : `${name} = ${inlineOf(value, side)}`;
}
function nameOf(trail) {
  const steps = trail.map((node, index) => {
    const parent = trail[index - 1];
    if (node.key !== void 0) {
      if (parent && trail[index - 2]?.kind === "list" && node.key === "value" && isPairElement(parent))
        return "";
      return /^[\w:/-]+$/.test(node.key) ? `.${node.key}` : `[${JSON.stringify(node.key)}]`;
    }
    const label = parent?.kind === "list" && node.kind === "object" ? labelOf(node, parent, trail[index + 1]) : void 0;
    return label === void 0 ? "" : `[${label}]`;
  });
  return steps.join("").replace(/^\./, "");
}
function labelOf(element, list2, inside) {
  const siblings = (list2.children ?? []).filter((other) => other !== element);
  const name = nameOfElement(element);
  if (name !== void 0)
    return name === HIDDEN || list2.key === "metadata" && siblings.length === 0 ? void 0 : name;
  const textOf3 = (member2) => inlineOf(member2, member2.action === "delete" ? "before" : "after");
  const isTelling = (member2) => member2 !== inside && member2.kind !== "hidden" && (member2.kind === "scalar" || member2.action !== "update") && textOf3(member2).length <= LONGEST_LABEL && !textOf3(member2).includes(HIDDEN) && !siblings.some(
    (other) => other.children?.some((own) => own.key === member2.key && textOf3(own) === textOf3(member2))
  );
  const member = siblings.length ? element.children?.find(isTelling) : void 0;
  if (member) return `${member.key ?? ""} = ${unquoted(textOf3(member).replace(/^\[(.*)\]$/, "$1"))}`;
  const ahead = (list2.children ?? []).slice(0, list2.children?.indexOf(element));
  return siblings.length && !list2.areBlocks ? String(sum(ahead, (other) => other.action === "delete" ? 0 : other.count ?? 1)) : void 0;
}
function subjectInWords({ name, isTag }) {
  return isTag ? say`the tag ${code(name)}` : [code(name)];
}
function editInWords(edit, showsOld = true) {
  const subject = subjectInWords(edit);
  const { isElement, isTag, only } = edit;
  const [before, after] = pairOf(showsOld || edit.after === void 0 ? edit.before : void 0, edit.after);
  if (only) return ["change", say`${subject} (${NUANCES[only]})`];
  if (after === void 0)
    return isElement ? ["remove", say`${code(before ?? "")} from ${subject}`] : [
      "remove",
      say`${subject}${before && before !== HIDDEN && showsOld ? say` (it was ${code(before)})` : ""}`
    ];
  if (isElement)
    return before ? ["change", say`${code(before)} to ${code(after)} in ${subject}`] : ["add", say`${code(after)} to ${subject}`];
  if (after === UNKNOWN) return ["change", say`${subject} to a value not known until apply`];
  if (after === ELIDED || after === before) return ["change", subject];
  if (before === void 0)
    return isTag && edit.before === void 0 ? ["add", say`${subject} = ${code(after)}`] : ["set", say`${subject} to ${code(after)}`];
  return ["change", say`${subject} from ${code(before)} to ${code(after)}`];
}
function pairOf(before, after) {
  const cut = excerptsOf([before ?? [], after ?? []].flat());
  return [before === void 0 ? void 0 : cut[0], after === void 0 ? void 0 : cut.at(-1)];
}

// src/render/words/operations.ts
function verbFor(operation) {
  return operation === "delete" ? "destroy" : operation;
}
function verbOf(action) {
  const kind = kindOf(action);
  return kind === "no-op" ? "keep" : verbFor(kind);
}
function verbOfChange({ action, movedFrom }) {
  return action === "no-op" ? movedFrom ? "move" : "import" : verbOf(action);
}
function orderInWords(action) {
  if (action === "delete-then-create") return "destroyed first, then created";
  return action === "create-then-delete" ? "created first, then destroyed" : void 0;
}
function actionInWords(action) {
  const order = orderInWords(action);
  return action === "update" ? "update in place" : order ? `replace (${order})` : verbOf(action);
}

// src/render/words/diagnoses.ts
var MOST_TOLD = 2;
function diagnosisInWords(diagnosis, mismatches) {
  switch (diagnosis.kind) {
    case "missing-move":
      return missingMoveInWords(diagnosis);
    case "index-shift":
      return indexShiftInWords(diagnosis);
    case "empty-state":
      return say`looks as if it was planned against ${strong("an empty state")}: it creates all ${counted(diagnosis.creates, "resource")} and has none. Check its workspace and backend key`;
    case "missing-import":
      return say`${mismatches()}. It looks like ${strong("a missing import")}`;
    case "other-unit":
      return say`looks as if it was planned with ${strong("another unit's variables")}, those of ${code(diagnosis.unit)}: it ${mismatches()}. Check its variables file`;
    case "downgrade":
      return say`looks like ${strong("a downgrade")}: it takes ${some(diagnosis.values, (spot) => say`${editInWords(editAt(spot))[1]} in ${code(spot.address)}`)}`;
    case "reverts-drift":
      return say`${mismatches()}. That looks like ${strong("undoing a change made outside Terraform")}`;
    case "not-edited":
      return say`${mismatches()}, although ${strong("no file of its own is edited")}: the edit reaches further than it looks, or an earlier merge was not applied`;
    case "left-out":
      return say`${mismatches()}. It looks ${strong("left out")}: check the version that it pins`;
  }
}
function missingMoveInWords({
  pairs: pairs2,
  moves,
  movers,
  isRenamed
}) {
  const lost = listed(
    pairs2.map(({ old }) => old.address),
    1
  );
  const [move] = moves;
  const where = moves.length === 1 && move ? say`as ${code(move.to)}` : "under new addresses";
  const again = pairs2.length > 1 && moves.length === 1 && move ? say`in ${code(move.to)}` : where;
  const peers = movers ? `, where ${movers === 1 ? "one other" : counted(movers, "other")} ${agreeing(movers, "move")}` : "";
  const caveat = isRenamed ? ". Its name changes too, which may still replace it" : "";
  const them = pairs2.length > 1 ? "them" : "it";
  return say`looks as if ${strong("a moved block is missing")}: it ${strong("destroys")} ${lost} and creates ${them} again ${again}${peers && `${peers} ${them}`}${caveat}`;
}
function indexShiftInWords({ shifts, moves }) {
  const [first, second] = shifts;
  const isSwap = shifts.length === 2 && first?.taker.address === second?.giver.address && second?.taker.address === first?.giver.address;
  const told = isSwap ? say`${listed(shifts.map(({ taker }) => taker.address))} swap ${listed(excerptsOf(shifts.map(({ taker }) => editAt(taker).before ?? "")))}` : some(shifts, ({ taker, giver }) => {
    const edit = editAt(taker);
    const [next = "", old] = excerptsOf([edit.after ?? "", edit.before ?? []].flat());
    return say`the existing ${code(next)} is at ${code(giver.address)}, but ${code(taker.address)} would get that ${subjectInWords(edit)}${old ? say` in place of ${code(old)}` : ""}`;
  });
  const touched = [
    ...new Map(shifts.flatMap(({ taker, giver }) => [taker, giver]).map((own) => [own.address, own])).values()
  ];
  const losses2 = ["replace", "delete"].flatMap((action) => {
    const count = touched.filter(({ change }) => change && kindOf(change.action) === action).length;
    return count ? [say`${strong(agreeing(1, verbOf(action)))} ${counted(count, "resource")}`] : [];
  });
  const cause = moves.length ? "two moved blocks are crossed" : "an index has shifted";
  const advice = moves.length ? "" : say`. Keep the order of the list, or use ${code("for_each")}`;
  return say`looks as if ${strong(cause)}: ${told}${losses2.length ? say`. That ${joined(losses2, " and ")}` : ""}${advice}`;
}
function some(items, inWords4) {
  const rest = items.length > MOST_TOLD ? [[counted(items.length - MOST_TOLD, "more", "more")]] : [];
  return joined([...items.slice(0, MOST_TOLD).map(inWords4), ...rest], ", and ");
}
function fixFor(diagnosis) {
  const blocks = "moves" in diagnosis ? diagnosis.moves.map(movedBlock) : diagnosis.kind === "missing-import" ? diagnosis.imports.map(
    ({ address, id }) => `import {
  to = ${address}
  id = ${id.node?.after ?? HIDDEN}
}`
  ) : diagnosis.kind === "reverts-drift" ? diagnosis.values.flatMap(valueToKeep) : [];
  return unique(blocks.filter((block) => !block.includes(HIDDEN))).join("\n\n") || void 0;
}
function movedBlock({ from, to }) {
  return `moved {
  from = ${from}
  to   = ${to}
}`;
}
function valueToKeep({ address, node }) {
  const { key, before } = node ?? {};
  return key && before && !isOpaque(before) ? [`# To keep it, in ${address}:
${key} = ${before}`] : [];
}

// src/render/words/differences.ts
var ORDER2 = ["split", "not-comparable", "cohort", "too-few"];
var MOST_SIDES = 4;
var LONGEST_VALUE2 = 48;
function differencesOf(variations) {
  const distinct = groupBy(
    variations,
    ({ kind, group, about, sides }) => JSON.stringify([kind, group, about, sides.map(({ units: units2, example }) => [units2, example?.node?.place])])
  );
  return Array.from(distinct.values(), ([first]) => {
    const variation = first;
    const { kind, group, sides, areIdentifiers } = variation;
    const detail = variationInWords(variation);
    const example = sides[0]?.example;
    return {
      kind,
      group,
      cohorts: kind === "cohort" ? sortedUnique(sides.flatMap(({ cohorts = [] }) => cohorts)) : void 0,
      identifier: areIdentifiers && example ? editAt(example).name : void 0,
      isOptional: isOptional(variation) || void 0,
      message: plainText(detail),
      detail
    };
  }).sort(
    (a, b) => ORDER2.indexOf(a.kind) - ORDER2.indexOf(b.kind) || compareText(a.group ?? "", b.group ?? "")
  );
}
function isOptional({ kind, about, sides: [first] }) {
  const { action, node } = first?.example ?? {};
  if (action === "read" || about === "edit" && node?.kind === "unknown") return true;
  if (kind === "cohort")
    return ["update", "read", "move", "import"].includes(about) || about === "create" && (first?.cohorts?.length ?? 0) > MOST_SIDES;
  const isPresence = about !== "value" && about !== "position" && about !== "replacement-order";
  const isInRecipe = about !== "edit" || first?.example?.action !== "create";
  return kind === "split" && isPresence && isInRecipe && (first?.units.length ?? 0) > 1 && about !== "delete" && about !== "replace";
}
function variationInWords({ kind, group, about, sides }) {
  const [first, second] = sides;
  const resource = code(group);
  const edit = first.example?.node && (about === "value" ? editAt(first.example) : editsAt(first.example)[0]);
  const subject = say`${edit ? subjectInWords(edit) : ""} of ${resource}`;
  if (kind === "not-comparable")
    return say`${subject} is masked or sensitive in ${listed(first.units)}, so it could not be compared there`;
  if (about === "value") return say`${subject} is ${valuesInWords(sides)}`;
  if (about === "position")
    return say`${subject} changes in one place in ${whoOf(first)}, and in another in ${whoOf(second ?? first)}`;
  const isOfMany = edit && first.units.length > 1 && !edit.isElement && edit.after !== void 0;
  const [verb, object] = edit ? isOfMany ? ["change", subjectInWords(edit)] : editInWords(edit, false) : about === "replacement-order" || about === "edit" ? ["destroy", say`${resource} before creating its replacement`] : [verbFor(about), [resource]];
  const what = say`${object}${edit ? say` in ${resource}` : ""}`;
  if (first.cohorts && !first.cohorts.includes(""))
    return say`Only ${whoOf(first)} ${agreeing(first.cohorts.length, verb)} ${what} (${counted(first.units.length, "unit")})`;
  const lacking = second?.units.length ? say`; ${listed(second.units, 2)} ${agreeing(second.units.length, "do not")}` : "";
  return say`${listed(first.units, 2)} ${agreeing(first.units.length, verb)} ${what}${lacking}`;
}
function whoOf({ units: units2, cohorts }) {
  return cohorts ? listed(cohorts, 2, (cohort2) => cohort2 === "" ? "the rest" : code(cohort2)) : listed(units2, 2);
}
function valuesInWords(sides) {
  const shown = sides.toSorted((a, b) => compareText(a.cohorts?.[0] ?? "", b.cohorts?.[0] ?? "")).slice(0, MOST_SIDES);
  const values = excerptsOf(
    shown.map(
      ({ example }) => (example && (editAt(example).isElement ? valueOf(editAt(example)) : editAt(example).after)) ?? "null"
    ),
    LONGEST_VALUE2
  );
  const cohorts = sides.flatMap((side) => side.cohorts ?? []);
  const arePlain = new Set(cohorts).size === cohorts.length && sides.every((side) => (side.cohorts?.length ?? 0) <= MOST_SIDES);
  const told = shown.map(
    (side, index) => say`${side.isVaried ? "a value of its own, such as " : ""}${code(values[index] ?? "")} in ${arePlain ? whoOf(side) : listed(side.units, 1)}`
  );
  return joined(
    sides.length > shown.length ? [...told, [counted(sides.length - shown.length, "more value")]] : told,
    sides[0]?.cohorts && arePlain ? ", " : "; "
  );
}

// src/render/words/findings.ts
var MOST_TOLD2 = 3;
var LONGEST_LIST = 100;
function findingSentence(units2, detail) {
  return say`${listed(units2, 5)}${units2.length > 1 ? ": each" : ""} ${detail}.`;
}
function findingInWords(finding) {
  const mismatches = () => mismatchesInWords(finding);
  const { diagnosis, source } = finding;
  const [{ spot, peers }] = finding.mismatches.flat();
  const copied = () => say`${spot.node ? doing(editsAt(spot), 1) : agreeing(1, verbFor(operationsOf(spot.change)[0] ?? "update"))} ${spot.node ? "in " : ""}${code(spot.address)}, as ${code(peers.example?.unit ?? "")} does`;
  const words = diagnosis ? diagnosisInWords(diagnosis, diagnosis.kind === "not-edited" ? copied : mismatches) : mismatches();
  return source ? say`${words}. See ${placeOf(source)}` : words;
}
function placeOf({ file, line, url }) {
  return { code: `${file}:${line}`, url };
}
function mismatchesInWords({ mismatches: all, isIdle }) {
  const [mismatches = []] = all;
  const [first] = mismatches;
  if (isIdle)
    return say`${strong("changes nothing")}; ${others(first.peers)} change ${listed(unique(mismatches.map(({ group }) => group)), 2)}`;
  const nameOf3 = ({ spot, group }) => all.length > 1 && all.some((own) => own.every((other) => other.spot.address !== spot.address)) ? group : spot.address;
  const alike = [...groupBy(mismatches, topicOf).values()];
  const told = alike.slice(0, MOST_TOLD2).map((same2) => mismatchInWords(same2[0], listed(unique(same2.map(nameOf3)), MOST_TOLD2)));
  const rest = alike.length > told.length ? `. It differs in ${counted(alike.length - told.length, "more way")}` : "";
  return say`${joined(told, ". It ")}${rest}`;
}
function topicOf(mismatch) {
  const { kind, spot } = mismatch;
  if (kind === "position") return `${kind} ${editAt(spot).name}`;
  const edits = editsAt(spot.lacks ?? spot).map(({ name, after, before }) => [name, after ?? before]);
  return JSON.stringify([
    kind,
    "operation" in mismatch && mismatch.operation,
    spot.node ? edits : [edits, spot.change?.forcedBy]
  ]);
}
function mismatchInWords(mismatch, resources) {
  const { spot, peers } = mismatch;
  switch (mismatch.kind) {
    case "extra-operation":
      return say`${strong(agreeing(1, verbFor(mismatch.operation)))} ${resources}${whyLost(spot)}; ${noneDo(peers)}`;
    case "other-operation":
      return say`${strong(agreeing(1, verbFor(mismatch.operation)))} ${resources}${whyLost(spot)}; ${theyDo(peers, verbFor(mismatch.theirs))} it`;
    case "lacking-operation":
      if (mismatch.isOfTags) return say`${strong("does not")} change its tags; ${theyDo(peers, "do")}`;
      return say`${strong("does not")} ${verbFor(mismatch.operation)} ${peers.areAlike === false ? say`any ${code(parseAddress(spot.address).type)}` : resources}; ${theyDo(peers, "do")}`;
    case "replacement-order":
      return spot.action === "delete-then-create" ? say`${strong("destroys")} ${resources} before it creates the new one; ${theyDo(peers, "create")} the new one first` : say`creates the new ${resources} before it destroys the old one; ${theyDo(peers, "destroy")} it first`;
    case "extra-edit":
      return say`also ${doing(editsAt(spot), 1)} in ${resources}; ${noneDo(peers)}`;
    case "lacking-edit":
      return say`${strong("does not")} ${doing(editsAt(spot.lacks ?? spot), 0, false)} in ${resources}; ${theyDo(peers, "do")}`;
    case "other-element":
      return say`${doing(editsAt(spot), 1)} in ${resources}; ${theyDo(peers, "do")} so in another element${otherElement(spot, peers.example)}`;
    case "position":
      return positionInWords(mismatch, resources);
    default:
      return valueInWords(mismatch, resources);
  }
}
function doing(edits, count, showsOld = true) {
  const told = edits.slice(0, MOST_TOLD2).map((edit) => {
    const [verb, object] = editInWords(edit, showsOld);
    return say`${verb === "remove" && count ? strong(agreeing(count, verb)) : agreeing(count, verb)} ${object}`;
  });
  return joined(
    edits.length > told.length ? [...told, [counted(edits.length - told.length, "more", "more")]] : told,
    " and "
  );
}
function otherElement(spot, example) {
  const [own, theirs] = [spot, example].map((at) => at && editsAt(at)[0]?.name);
  return theirs && theirs !== own ? say`, ${code(theirs)}` : [];
}
function whyLost(spot) {
  const { change } = spot;
  if (!change || kindOf(change.action) !== "replace")
    return change?.reason && change.action === "delete" ? say` (${change.reason})` : [];
  const forcing = linesOf(change.diff).find(
    ({ path, after }) => forcesReplacement(change, path) && after !== UNKNOWN
  );
  const [, edit] = forcing ? editInWords(editAt({ ...spot, node: forcing.nodes.at(-1) })) : [];
  const why = edit ? say`, forced by a change of ${edit}` : change.forcedBy ? say`, forced by ${listed(change.forcedBy)}` : "";
  const remarks2 = [change.reason ?? [], orderInWords(change.action) ?? []].flat();
  return say`${why}${remarks2.length ? ` (${remarks2.join("; ")})` : ""}`;
}
function positionInWords({ spot, neighbour, side, peers }, resources) {
  const [own, beside] = [editAt(spot), editAt(neighbour)];
  const [list2, theirs] = [spot, peers.example ?? spot].map((at) => trailTo(at).at(-2));
  const [order = "", usual = ""] = [list2, theirs].map(
    (node) => node?.kind === "list" ? inlineOf(node, "after") : ""
  );
  if (order && order !== usual && Math.max(order.length, usual.length) <= LONGEST_LIST)
    return say`has ${code(own.name)} of ${resources} in ${strong("another order")}, ${code(order)}; ${theyDo(peers, "have")} ${code(usual)}`;
  const [value = "", other = ""] = [own, beside].flatMap((edit) => excerptsOf([(valueOf(edit) ?? "").trim()]));
  return say`puts ${code(value)} ${strong(side)} ${code(other)} in ${code(own.name)} of ${resources}; ${theyDo(peers, "put")} it ${side === "after" ? "before" : "after"}`;
}
function valueInWords(mismatch, resources) {
  const { spot, peers } = mismatch;
  const own = editAt(spot);
  const theirs = peers.example && editAt(peers.example);
  const [after = "", peersAfter = ""] = excerptsOf([own, theirs ?? own].map((edit) => valueOf(edit) ?? ""));
  const isPlain2 = own.after !== void 0 && own.after !== UNKNOWN && !own.only && !spot.node?.children;
  const isAgainstOld = isPlain2 && own.before !== void 0 && !own.isElement;
  const [before = "", afterBeside = ""] = isAgainstOld ? excerptsOf([own.before ?? "", own.after ?? ""]) : [];
  const does = !isPlain2 ? doing(editsAt(spot), 1) : own.isElement ? say`adds ${code(after)} to ${subjectInWords(own)}` : isAgainstOld && before !== afterBeside ? say`changes ${subjectInWords(own)} from ${code(before)} to ${code(afterBeside.length > after.length ? afterBeside : after)}` : say`sets ${subjectInWords(own)} to ${code(after)}`;
  const start = say`${does} in ${resources}`;
  if (!theirs || !peers.example) return say`${start}; ${noneDo(peers)}`;
  const peer = code(peers.example.unit);
  if (mismatch.kind === "old-value" || mismatch.kind === "value" && mismatch.source && mismatch.explained.tie?.path === void 0) {
    const [from = "", to] = excerptsOf([theirs.before ?? [], theirs.after ?? []].flat());
    return say`${start}; ${theyDo(peers, "go")} another way, such as from ${code(from)}${to ? say` to ${code(to)}` : ""} in ${peer}`;
  }
  if (mismatch.kind === "value" && mismatch.source && editAt(mismatch.source).before !== ELIDED) {
    const source = editAt(mismatch.source);
    const [, value = ""] = excerptsOf([after, source.before ?? source.after ?? ""]);
    const relation = mismatch.explained.tie?.relation === "repeats" ? "agree" : "go together";
    return say`${start}, though ${code(source.name)} ${source.before === void 0 ? "is" : "was"} ${code(value)}; in ${others(peers)} the two ${relation}`;
  }
  if (theirs.after === void 0 || theirs.after === UNKNOWN || peers.example.node?.children)
    return say`${start}; ${others(peers)} ${doing(editsAt(peers.example), peers.count, false)}`;
  const verb = theirs.isElement ? "add" : "set";
  if (after === peersAfter && isPlain2) return say`${start}; ${theyDo(peers, verb)} another value`;
  const whose = mismatch.kind === "value" && mismatch.explained.by === "own-name" ? "one with their own name" : "other values";
  return peers.areAlike ? say`${start}; ${theyDo(peers, verb)} ${code(peersAfter)}` : say`${start}; ${theyDo(peers, verb)} ${whose}, such as ${code(peersAfter)} in ${peer}`;
}
function others({ count, cohort: cohort2 }) {
  const who = count === 1 ? "one other" : counted(count, "other");
  return cohort2 ? say`${who} in ${code(cohort2)}` : [who];
}
function theyDo(peers, verb) {
  return say`${others(peers)} ${agreeing(peers.count, verb)}`;
}
function noneDo(peers) {
  return theyDo(peers, "do not");
}

// node_modules/yaml/browser/dist/nodes/identity.js
var ALIAS = /* @__PURE__ */ Symbol.for("yaml.alias");
var DOC = /* @__PURE__ */ Symbol.for("yaml.document");
var MAP = /* @__PURE__ */ Symbol.for("yaml.map");
var PAIR = /* @__PURE__ */ Symbol.for("yaml.pair");
var SCALAR = /* @__PURE__ */ Symbol.for("yaml.scalar");
var SEQ = /* @__PURE__ */ Symbol.for("yaml.seq");
var NODE_TYPE = /* @__PURE__ */ Symbol.for("yaml.node.type");
var isAlias = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === ALIAS;
var isDocument = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === DOC;
var isMap = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === MAP;
var isPair2 = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === PAIR;
var isScalar = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SCALAR;
var isSeq = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SEQ;
function isCollection(node) {
  if (node && typeof node === "object")
    switch (node[NODE_TYPE]) {
      case MAP:
      case SEQ:
        return true;
    }
  return false;
}
function isNode(node) {
  if (node && typeof node === "object")
    switch (node[NODE_TYPE]) {
      case ALIAS:
      case MAP:
      case SCALAR:
      case SEQ:
        return true;
    }
  return false;
}
var hasAnchor = (node) => (isScalar(node) || isCollection(node)) && !!node.anchor;

// node_modules/yaml/browser/dist/visit.js
var BREAK = /* @__PURE__ */ Symbol("break visit");
var SKIP = /* @__PURE__ */ Symbol("skip children");
var REMOVE = /* @__PURE__ */ Symbol("remove node");
function visit(node, visitor) {
  const visitor_ = initVisitor(visitor);
  if (isDocument(node)) {
    const cd = visit_(null, node.contents, visitor_, Object.freeze([node]));
    if (cd === REMOVE)
      node.contents = null;
  } else
    visit_(null, node, visitor_, Object.freeze([]));
}
visit.BREAK = BREAK;
visit.SKIP = SKIP;
visit.REMOVE = REMOVE;
function visit_(key, node, visitor, path) {
  const ctrl = callVisitor(key, node, visitor, path);
  if (isNode(ctrl) || isPair2(ctrl)) {
    replaceNode(key, path, ctrl);
    return visit_(key, ctrl, visitor, path);
  }
  if (typeof ctrl !== "symbol") {
    if (isCollection(node)) {
      path = Object.freeze(path.concat(node));
      for (let i = 0; i < node.items.length; ++i) {
        const ci = visit_(i, node.items[i], visitor, path);
        if (typeof ci === "number")
          i = ci - 1;
        else if (ci === BREAK)
          return BREAK;
        else if (ci === REMOVE) {
          node.items.splice(i, 1);
          i -= 1;
        }
      }
    } else if (isPair2(node)) {
      path = Object.freeze(path.concat(node));
      const ck = visit_("key", node.key, visitor, path);
      if (ck === BREAK)
        return BREAK;
      else if (ck === REMOVE)
        node.key = null;
      const cv = visit_("value", node.value, visitor, path);
      if (cv === BREAK)
        return BREAK;
      else if (cv === REMOVE)
        node.value = null;
    }
  }
  return ctrl;
}
async function visitAsync(node, visitor) {
  const visitor_ = initVisitor(visitor);
  if (isDocument(node)) {
    const cd = await visitAsync_(null, node.contents, visitor_, Object.freeze([node]));
    if (cd === REMOVE)
      node.contents = null;
  } else
    await visitAsync_(null, node, visitor_, Object.freeze([]));
}
visitAsync.BREAK = BREAK;
visitAsync.SKIP = SKIP;
visitAsync.REMOVE = REMOVE;
async function visitAsync_(key, node, visitor, path) {
  const ctrl = await callVisitor(key, node, visitor, path);
  if (isNode(ctrl) || isPair2(ctrl)) {
    replaceNode(key, path, ctrl);
    return visitAsync_(key, ctrl, visitor, path);
  }
  if (typeof ctrl !== "symbol") {
    if (isCollection(node)) {
      path = Object.freeze(path.concat(node));
      for (let i = 0; i < node.items.length; ++i) {
        const ci = await visitAsync_(i, node.items[i], visitor, path);
        if (typeof ci === "number")
          i = ci - 1;
        else if (ci === BREAK)
          return BREAK;
        else if (ci === REMOVE) {
          node.items.splice(i, 1);
          i -= 1;
        }
      }
    } else if (isPair2(node)) {
      path = Object.freeze(path.concat(node));
      const ck = await visitAsync_("key", node.key, visitor, path);
      if (ck === BREAK)
        return BREAK;
      else if (ck === REMOVE)
        node.key = null;
      const cv = await visitAsync_("value", node.value, visitor, path);
      if (cv === BREAK)
        return BREAK;
      else if (cv === REMOVE)
        node.value = null;
    }
  }
  return ctrl;
}
function initVisitor(visitor) {
  if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) {
    return Object.assign({
      Alias: visitor.Node,
      Map: visitor.Node,
      Scalar: visitor.Node,
      Seq: visitor.Node
    }, visitor.Value && {
      Map: visitor.Value,
      Scalar: visitor.Value,
      Seq: visitor.Value
    }, visitor.Collection && {
      Map: visitor.Collection,
      Seq: visitor.Collection
    }, visitor);
  }
  return visitor;
}
function callVisitor(key, node, visitor, path) {
  if (typeof visitor === "function")
    return visitor(key, node, path);
  if (isMap(node))
    return visitor.Map?.(key, node, path);
  if (isSeq(node))
    return visitor.Seq?.(key, node, path);
  if (isPair2(node))
    return visitor.Pair?.(key, node, path);
  if (isScalar(node))
    return visitor.Scalar?.(key, node, path);
  if (isAlias(node))
    return visitor.Alias?.(key, node, path);
  return void 0;
}
function replaceNode(key, path, node) {
  const parent = path[path.length - 1];
  if (isCollection(parent)) {
    parent.items[key] = node;
  } else if (isPair2(parent)) {
    if (key === "key")
      parent.key = node;
    else
      parent.value = node;
  } else if (isDocument(parent)) {
    parent.contents = node;
  } else {
    const pt = isAlias(parent) ? "alias" : "scalar";
    throw new Error(`Cannot replace node with ${pt} parent`);
  }
}

// node_modules/yaml/browser/dist/doc/directives.js
var escapeChars = {
  "!": "%21",
  ",": "%2C",
  "[": "%5B",
  "]": "%5D",
  "{": "%7B",
  "}": "%7D"
};
var escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
var Directives = class _Directives {
  constructor(yaml, tags) {
    this.docStart = null;
    this.docEnd = false;
    this.yaml = Object.assign({}, _Directives.defaultYaml, yaml);
    this.tags = Object.assign({}, _Directives.defaultTags, tags);
  }
  clone() {
    const copy = new _Directives(this.yaml, this.tags);
    copy.docStart = this.docStart;
    return copy;
  }
  /**
   * During parsing, get a Directives instance for the current document and
   * update the stream state according to the current version's spec.
   */
  atDocument() {
    const res = new _Directives(this.yaml, this.tags);
    switch (this.yaml.version) {
      case "1.1":
        this.atNextDocument = true;
        break;
      case "1.2":
        this.atNextDocument = false;
        this.yaml = {
          explicit: _Directives.defaultYaml.explicit,
          version: "1.2"
        };
        this.tags = Object.assign({}, _Directives.defaultTags);
        break;
    }
    return res;
  }
  /**
   * @param onError - May be called even if the action was successful
   * @returns `true` on success
   */
  add(line, onError) {
    if (this.atNextDocument) {
      this.yaml = { explicit: _Directives.defaultYaml.explicit, version: "1.1" };
      this.tags = Object.assign({}, _Directives.defaultTags);
      this.atNextDocument = false;
    }
    const parts = line.trim().split(/[ \t]+/);
    const name = parts.shift();
    switch (name) {
      case "%TAG": {
        if (parts.length !== 2) {
          onError(0, "%TAG directive should contain exactly two parts");
          if (parts.length < 2)
            return false;
        }
        const [handle, prefix] = parts;
        this.tags[handle] = prefix;
        return true;
      }
      case "%YAML": {
        this.yaml.explicit = true;
        if (parts.length !== 1) {
          onError(0, "%YAML directive should contain exactly one part");
          return false;
        }
        const [version] = parts;
        if (version === "1.1" || version === "1.2") {
          this.yaml.version = version;
          return true;
        } else {
          const isValid = /^\d+\.\d+$/.test(version);
          onError(6, `Unsupported YAML version ${version}`, isValid);
          return false;
        }
      }
      default:
        onError(0, `Unknown directive ${name}`, true);
        return false;
    }
  }
  /**
   * Resolves a tag, matching handles to those defined in %TAG directives.
   *
   * @returns Resolved tag, which may also be the non-specific tag `'!'` or a
   *   `'!local'` tag, or `null` if unresolvable.
   */
  tagName(source, onError) {
    if (source === "!")
      return "!";
    if (source[0] !== "!") {
      onError(`Not a valid tag: ${source}`);
      return null;
    }
    if (source[1] === "<") {
      const verbatim2 = source.slice(2, -1);
      if (verbatim2 === "!" || verbatim2 === "!!") {
        onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
        return null;
      }
      if (source[source.length - 1] !== ">")
        onError("Verbatim tags must end with a >");
      return verbatim2;
    }
    const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
    if (!suffix)
      onError(`The ${source} tag has no suffix`);
    const prefix = this.tags[handle];
    if (prefix) {
      try {
        return prefix + decodeURIComponent(suffix);
      } catch (error) {
        onError(String(error));
        return null;
      }
    }
    if (handle === "!")
      return source;
    onError(`Could not resolve tag: ${source}`);
    return null;
  }
  /**
   * Given a fully resolved tag, returns its printable string form,
   * taking into account current tag prefixes and defaults.
   */
  tagString(tag) {
    for (const [handle, prefix] of Object.entries(this.tags)) {
      if (tag.startsWith(prefix))
        return handle + escapeTagName(tag.substring(prefix.length));
    }
    return tag[0] === "!" ? tag : `!<${tag}>`;
  }
  toString(doc) {
    const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
    const tagEntries = Object.entries(this.tags);
    let tagNames;
    if (doc && tagEntries.length > 0 && isNode(doc.contents)) {
      const tags = {};
      visit(doc.contents, (_key, node) => {
        if (isNode(node) && node.tag)
          tags[node.tag] = true;
      });
      tagNames = Object.keys(tags);
    } else
      tagNames = [];
    for (const [handle, prefix] of tagEntries) {
      if (handle === "!!" && prefix === "tag:yaml.org,2002:")
        continue;
      if (!doc || tagNames.some((tn) => tn.startsWith(prefix)))
        lines.push(`%TAG ${handle} ${prefix}`);
    }
    return lines.join("\n");
  }
};
Directives.defaultYaml = { explicit: false, version: "1.2" };
Directives.defaultTags = { "!!": "tag:yaml.org,2002:" };

// node_modules/yaml/browser/dist/doc/anchors.js
function anchorIsValid(anchor) {
  if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
    const sa = JSON.stringify(anchor);
    const msg = `Anchor must not contain whitespace or control characters: ${sa}`;
    throw new Error(msg);
  }
  return true;
}
function anchorNames(root) {
  const anchors = /* @__PURE__ */ new Set();
  visit(root, {
    Value(_key, node) {
      if (node.anchor)
        anchors.add(node.anchor);
    }
  });
  return anchors;
}
function findNewAnchor(prefix, exclude) {
  for (let i = 1; true; ++i) {
    const name = `${prefix}${i}`;
    if (!exclude.has(name))
      return name;
  }
}
function createNodeAnchors(doc, prefix) {
  const aliasObjects = [];
  const sourceObjects = /* @__PURE__ */ new Map();
  let prevAnchors = null;
  return {
    onAnchor: (source) => {
      aliasObjects.push(source);
      prevAnchors ?? (prevAnchors = anchorNames(doc));
      const anchor = findNewAnchor(prefix, prevAnchors);
      prevAnchors.add(anchor);
      return anchor;
    },
    /**
     * With circular references, the source node is only resolved after all
     * of its child nodes are. This is why anchors are set only after all of
     * the nodes have been created.
     */
    setAnchors: () => {
      for (const source of aliasObjects) {
        const ref = sourceObjects.get(source);
        if (typeof ref === "object" && ref.anchor && (isScalar(ref.node) || isCollection(ref.node))) {
          ref.node.anchor = ref.anchor;
        } else {
          const error = new Error("Failed to resolve repeated object (this should not happen)");
          error.source = source;
          throw error;
        }
      }
    },
    sourceObjects
  };
}

// node_modules/yaml/browser/dist/doc/applyReviver.js
function applyReviver(reviver, obj, key, val) {
  if (val && typeof val === "object") {
    if (Array.isArray(val)) {
      for (let i = 0, len = val.length; i < len; ++i) {
        const v0 = val[i];
        const v1 = applyReviver(reviver, val, String(i), v0);
        if (v1 === void 0)
          delete val[i];
        else if (v1 !== v0)
          val[i] = v1;
      }
    } else if (val instanceof Map) {
      for (const k of Array.from(val.keys())) {
        const v0 = val.get(k);
        const v1 = applyReviver(reviver, val, k, v0);
        if (v1 === void 0)
          val.delete(k);
        else if (v1 !== v0)
          val.set(k, v1);
      }
    } else if (val instanceof Set) {
      for (const v0 of Array.from(val)) {
        const v1 = applyReviver(reviver, val, v0, v0);
        if (v1 === void 0)
          val.delete(v0);
        else if (v1 !== v0) {
          val.delete(v0);
          val.add(v1);
        }
      }
    } else {
      for (const [k, v0] of Object.entries(val)) {
        const v1 = applyReviver(reviver, val, k, v0);
        if (v1 === void 0)
          delete val[k];
        else if (v1 !== v0)
          val[k] = v1;
      }
    }
  }
  return reviver.call(obj, key, val);
}

// node_modules/yaml/browser/dist/nodes/toJS.js
function toJS(value, arg, ctx) {
  if (Array.isArray(value))
    return value.map((v, i) => toJS(v, String(i), ctx));
  if (value && typeof value.toJSON === "function") {
    if (!ctx || !hasAnchor(value))
      return value.toJSON(arg, ctx);
    const data = { aliasCount: 0, count: 1, res: void 0 };
    ctx.anchors.set(value, data);
    ctx.onCreate = (res2) => {
      data.res = res2;
      delete ctx.onCreate;
    };
    const res = value.toJSON(arg, ctx);
    if (ctx.onCreate)
      ctx.onCreate(res);
    return res;
  }
  if (typeof value === "bigint" && !ctx?.keep)
    return Number(value);
  return value;
}

// node_modules/yaml/browser/dist/nodes/Node.js
var NodeBase = class {
  constructor(type) {
    Object.defineProperty(this, NODE_TYPE, { value: type });
  }
  /** Create a copy of this node.  */
  clone() {
    const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
    if (this.range)
      copy.range = this.range.slice();
    return copy;
  }
  /** A plain JavaScript representation of this node. */
  toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
    if (!isDocument(doc))
      throw new TypeError("A document argument is required");
    const ctx = {
      anchors: /* @__PURE__ */ new Map(),
      doc,
      keep: true,
      mapAsMap: mapAsMap === true,
      mapKeyWarned: false,
      maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
    };
    const res = toJS(this, "", ctx);
    if (typeof onAnchor === "function")
      for (const { count, res: res2 } of ctx.anchors.values())
        onAnchor(res2, count);
    return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
  }
};

// node_modules/yaml/browser/dist/nodes/Alias.js
var Alias = class extends NodeBase {
  constructor(source) {
    super(ALIAS);
    this.source = source;
    Object.defineProperty(this, "tag", {
      set() {
        throw new Error("Alias nodes cannot have tags");
      }
    });
  }
  /**
   * Resolve the value of this alias within `doc`, finding the last
   * instance of the `source` anchor before this node.
   */
  resolve(doc, ctx) {
    if (ctx?.maxAliasCount === 0)
      throw new ReferenceError("Alias resolution is disabled");
    let nodes;
    if (ctx?.aliasResolveCache) {
      nodes = ctx.aliasResolveCache;
    } else {
      nodes = [];
      visit(doc, {
        Node: (_key, node) => {
          if (isAlias(node) || hasAnchor(node))
            nodes.push(node);
        }
      });
      if (ctx)
        ctx.aliasResolveCache = nodes;
    }
    let found2 = void 0;
    for (const node of nodes) {
      if (node === this)
        break;
      if (node.anchor === this.source)
        found2 = node;
    }
    if (found2 && ctx) {
      const { anchors, doc: doc2, maxAliasCount } = ctx;
      let data = anchors.get(found2);
      if (!data) {
        toJS(found2, null, ctx);
        data = anchors.get(found2);
      }
      if (data?.res === void 0) {
        const msg = "This should not happen: Alias anchor was not resolved?";
        throw new ReferenceError(msg);
      }
      if (maxAliasCount >= 0) {
        data.count += 1;
        if (data.aliasCount === 0)
          data.aliasCount = getAliasCount(doc2, found2, anchors);
        if (data.count * data.aliasCount > maxAliasCount) {
          const msg = "Excessive alias count indicates a resource exhaustion attack";
          throw new ReferenceError(msg);
        }
      }
    }
    return found2;
  }
  toJSON(_arg, ctx) {
    if (!ctx)
      return { source: this.source };
    const source = this.resolve(ctx.doc, ctx);
    if (!source) {
      const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
      throw new ReferenceError(msg);
    }
    return ctx.anchors.get(source).res;
  }
  toString(ctx, _onComment, _onChompKeep) {
    const src = `*${this.source}`;
    if (ctx) {
      anchorIsValid(this.source);
      if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
        const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
        throw new Error(msg);
      }
      if (ctx.implicitKey)
        return `${src} `;
    }
    return src;
  }
};
function getAliasCount(doc, node, anchors) {
  if (isAlias(node)) {
    const source = node.resolve(doc);
    const anchor = anchors && source && anchors.get(source);
    return anchor ? anchor.count * anchor.aliasCount : 0;
  } else if (isCollection(node)) {
    let count = 0;
    for (const item of node.items) {
      const c = getAliasCount(doc, item, anchors);
      if (c > count)
        count = c;
    }
    return count;
  } else if (isPair2(node)) {
    const kc = getAliasCount(doc, node.key, anchors);
    const vc = getAliasCount(doc, node.value, anchors);
    return Math.max(kc, vc);
  }
  return 1;
}

// node_modules/yaml/browser/dist/nodes/Scalar.js
var isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
var Scalar = class extends NodeBase {
  constructor(value) {
    super(SCALAR);
    this.value = value;
  }
  toJSON(arg, ctx) {
    return ctx?.keep ? this.value : toJS(this.value, arg, ctx);
  }
  toString() {
    return String(this.value);
  }
};
Scalar.BLOCK_FOLDED = "BLOCK_FOLDED";
Scalar.BLOCK_LITERAL = "BLOCK_LITERAL";
Scalar.PLAIN = "PLAIN";
Scalar.QUOTE_DOUBLE = "QUOTE_DOUBLE";
Scalar.QUOTE_SINGLE = "QUOTE_SINGLE";

// node_modules/yaml/browser/dist/doc/createNode.js
var defaultTagPrefix = "tag:yaml.org,2002:";
function findTagObject(value, tagName, tags) {
  if (tagName) {
    const match = tags.filter((t) => t.tag === tagName);
    const tagObj = match.find((t) => !t.format) ?? match[0];
    if (!tagObj)
      throw new Error(`Tag ${tagName} not found`);
    return tagObj;
  }
  return tags.find((t) => t.identify?.(value) && !t.format);
}
function createNode(value, tagName, ctx) {
  if (isDocument(value))
    value = value.contents;
  if (isNode(value))
    return value;
  if (isPair2(value)) {
    const map2 = ctx.schema[MAP].createNode?.(ctx.schema, null, ctx);
    map2.items.push(value);
    return map2;
  }
  if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) {
    value = value.valueOf();
  }
  const { aliasDuplicateObjects, onAnchor, onTagObj, schema: schema4, sourceObjects } = ctx;
  let ref = void 0;
  if (aliasDuplicateObjects && value && typeof value === "object") {
    ref = sourceObjects.get(value);
    if (ref) {
      ref.anchor ?? (ref.anchor = onAnchor(value));
      return new Alias(ref.anchor);
    } else {
      ref = { anchor: null, node: null };
      sourceObjects.set(value, ref);
    }
  }
  if (tagName?.startsWith("!!"))
    tagName = defaultTagPrefix + tagName.slice(2);
  let tagObj = findTagObject(value, tagName, schema4.tags);
  if (!tagObj) {
    if (value && typeof value.toJSON === "function") {
      value = value.toJSON();
    }
    if (!value || typeof value !== "object") {
      const node2 = new Scalar(value);
      if (ref)
        ref.node = node2;
      return node2;
    }
    tagObj = value instanceof Map ? schema4[MAP] : Symbol.iterator in Object(value) ? schema4[SEQ] : schema4[MAP];
  }
  if (onTagObj) {
    onTagObj(tagObj);
    delete ctx.onTagObj;
  }
  const node = tagObj?.createNode ? tagObj.createNode(ctx.schema, value, ctx) : typeof tagObj?.nodeClass?.from === "function" ? tagObj.nodeClass.from(ctx.schema, value, ctx) : new Scalar(value);
  if (tagName)
    node.tag = tagName;
  else if (!tagObj.default)
    node.tag = tagObj.tag;
  if (ref)
    ref.node = node;
  return node;
}

// node_modules/yaml/browser/dist/nodes/Collection.js
function collectionFromPath(schema4, path, value) {
  let v = value;
  for (let i = path.length - 1; i >= 0; --i) {
    const k = path[i];
    if (typeof k === "number" && Number.isInteger(k) && k >= 0) {
      const a = [];
      a[k] = v;
      v = a;
    } else {
      v = /* @__PURE__ */ new Map([[k, v]]);
    }
  }
  return createNode(v, void 0, {
    aliasDuplicateObjects: false,
    keepUndefined: false,
    onAnchor: () => {
      throw new Error("This should not happen, please report a bug.");
    },
    schema: schema4,
    sourceObjects: /* @__PURE__ */ new Map()
  });
}
var isEmptyPath = (path) => path == null || typeof path === "object" && !!path[Symbol.iterator]().next().done;
var Collection = class extends NodeBase {
  constructor(type, schema4) {
    super(type);
    Object.defineProperty(this, "schema", {
      value: schema4,
      configurable: true,
      enumerable: false,
      writable: true
    });
  }
  /**
   * Create a copy of this collection.
   *
   * @param schema - If defined, overwrites the original's schema
   */
  clone(schema4) {
    const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
    if (schema4)
      copy.schema = schema4;
    copy.items = copy.items.map((it) => isNode(it) || isPair2(it) ? it.clone(schema4) : it);
    if (this.range)
      copy.range = this.range.slice();
    return copy;
  }
  /**
   * Adds a value to the collection. For `!!map` and `!!omap` the value must
   * be a Pair instance or a `{ key, value }` object, which may not have a key
   * that already exists in the map.
   */
  addIn(path, value) {
    if (isEmptyPath(path))
      this.add(value);
    else {
      const [key, ...rest] = path;
      const node = this.get(key, true);
      if (isCollection(node))
        node.addIn(rest, value);
      else if (node === void 0 && this.schema)
        this.set(key, collectionFromPath(this.schema, rest, value));
      else
        throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
    }
  }
  /**
   * Removes a value from the collection.
   * @returns `true` if the item was found and removed.
   */
  deleteIn(path) {
    const [key, ...rest] = path;
    if (rest.length === 0)
      return this.delete(key);
    const node = this.get(key, true);
    if (isCollection(node))
      return node.deleteIn(rest);
    else
      throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
  }
  /**
   * Returns item at `key`, or `undefined` if not found. By default unwraps
   * scalar values from their surrounding node; to disable set `keepScalar` to
   * `true` (collections are always returned intact).
   */
  getIn(path, keepScalar) {
    const [key, ...rest] = path;
    const node = this.get(key, true);
    if (rest.length === 0)
      return !keepScalar && isScalar(node) ? node.value : node;
    else
      return isCollection(node) ? node.getIn(rest, keepScalar) : void 0;
  }
  hasAllNullValues(allowScalar) {
    return this.items.every((node) => {
      if (!isPair2(node))
        return false;
      const n = node.value;
      return n == null || allowScalar && isScalar(n) && n.value == null && !n.commentBefore && !n.comment && !n.tag;
    });
  }
  /**
   * Checks if the collection includes a value with the key `key`.
   */
  hasIn(path) {
    const [key, ...rest] = path;
    if (rest.length === 0)
      return this.has(key);
    const node = this.get(key, true);
    return isCollection(node) ? node.hasIn(rest) : false;
  }
  /**
   * Sets a value in this collection. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   */
  setIn(path, value) {
    const [key, ...rest] = path;
    if (rest.length === 0) {
      this.set(key, value);
    } else {
      const node = this.get(key, true);
      if (isCollection(node))
        node.setIn(rest, value);
      else if (node === void 0 && this.schema)
        this.set(key, collectionFromPath(this.schema, rest, value));
      else
        throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
    }
  }
};

// node_modules/yaml/browser/dist/stringify/stringifyComment.js
var stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
function indentComment(comment, indent) {
  if (/^\n+$/.test(comment))
    return comment.substring(1);
  return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
}
var lineComment = (str, indent, comment) => str.endsWith("\n") ? indentComment(comment, indent) : comment.includes("\n") ? "\n" + indentComment(comment, indent) : (str.endsWith(" ") ? "" : " ") + comment;

// node_modules/yaml/browser/dist/stringify/foldFlowLines.js
var FOLD_FLOW = "flow";
var FOLD_BLOCK = "block";
var FOLD_QUOTED = "quoted";
function foldFlowLines(text2, indent, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
  if (!lineWidth || lineWidth < 0)
    return text2;
  if (lineWidth < minContentWidth)
    minContentWidth = 0;
  const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
  if (text2.length <= endStep)
    return text2;
  const folds = [];
  const escapedFolds = {};
  let end = lineWidth - indent.length;
  if (typeof indentAtStart === "number") {
    if (indentAtStart > lineWidth - Math.max(2, minContentWidth))
      folds.push(0);
    else
      end = lineWidth - indentAtStart;
  }
  let split = void 0;
  let prev = void 0;
  let overflow = false;
  let i = -1;
  let escStart = -1;
  let escEnd = -1;
  if (mode === FOLD_BLOCK) {
    i = consumeMoreIndentedLines(text2, i, indent.length);
    if (i !== -1)
      end = i + endStep;
  }
  for (let ch; ch = text2[i += 1]; ) {
    if (mode === FOLD_QUOTED && ch === "\\") {
      escStart = i;
      switch (text2[i + 1]) {
        case "x":
          i += 3;
          break;
        case "u":
          i += 5;
          break;
        case "U":
          i += 9;
          break;
        default:
          i += 1;
      }
      escEnd = i;
    }
    if (ch === "\n") {
      if (mode === FOLD_BLOCK)
        i = consumeMoreIndentedLines(text2, i, indent.length);
      end = i + indent.length + endStep;
      split = void 0;
    } else {
      if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
        const next = text2[i + 1];
        if (next && next !== " " && next !== "\n" && next !== "	")
          split = i;
      }
      if (i >= end) {
        if (split) {
          folds.push(split);
          end = split + endStep;
          split = void 0;
        } else if (mode === FOLD_QUOTED) {
          while (prev === " " || prev === "	") {
            prev = ch;
            ch = text2[i += 1];
            overflow = true;
          }
          const j = i > escEnd + 1 ? i - 2 : escStart - 1;
          if (escapedFolds[j])
            return text2;
          folds.push(j);
          escapedFolds[j] = true;
          end = j + endStep;
          split = void 0;
        } else {
          overflow = true;
        }
      }
    }
    prev = ch;
  }
  if (overflow && onOverflow)
    onOverflow();
  if (folds.length === 0)
    return text2;
  if (onFold)
    onFold();
  let res = text2.slice(0, folds[0]);
  for (let i2 = 0; i2 < folds.length; ++i2) {
    const fold2 = folds[i2];
    const end2 = folds[i2 + 1] || text2.length;
    if (fold2 === 0)
      res = `
${indent}${text2.slice(0, end2)}`;
    else {
      if (mode === FOLD_QUOTED && escapedFolds[fold2])
        res += `${text2[fold2]}\\`;
      res += `
${indent}${text2.slice(fold2 + 1, end2)}`;
    }
  }
  return res;
}
function consumeMoreIndentedLines(text2, i, indent) {
  let end = i;
  let start = i + 1;
  let ch = text2[start];
  while (ch === " " || ch === "	") {
    if (i < start + indent) {
      ch = text2[++i];
    } else {
      do {
        ch = text2[++i];
      } while (ch && ch !== "\n");
      end = i;
      start = i + 1;
      ch = text2[start];
    }
  }
  return end;
}

// node_modules/yaml/browser/dist/stringify/stringifyString.js
var getFoldOptions = (ctx, isBlock) => ({
  indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
  lineWidth: ctx.options.lineWidth,
  minContentWidth: ctx.options.minContentWidth
});
var containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
function lineLengthOverLimit(str, lineWidth, indentLength) {
  if (!lineWidth || lineWidth < 0)
    return false;
  const limit2 = lineWidth - indentLength;
  const strLen = str.length;
  if (strLen <= limit2)
    return false;
  for (let i = 0, start = 0; i < strLen; ++i) {
    if (str[i] === "\n") {
      if (i - start > limit2)
        return true;
      start = i + 1;
      if (strLen - start <= limit2)
        return false;
    }
  }
  return true;
}
function doubleQuotedString(value, ctx) {
  const json = JSON.stringify(value);
  if (ctx.options.doubleQuotedAsJSON)
    return json;
  const { implicitKey } = ctx;
  const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
  const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
  let str = "";
  let start = 0;
  for (let i = 0, ch = json[i]; ch; ch = json[++i]) {
    if (ch === " " && json[i + 1] === "\\" && json[i + 2] === "n") {
      str += json.slice(start, i) + "\\ ";
      i += 1;
      start = i;
      ch = "\\";
    }
    if (ch === "\\")
      switch (json[i + 1]) {
        case "u":
          {
            str += json.slice(start, i);
            const code2 = json.substr(i + 2, 4);
            switch (code2) {
              case "0000":
                str += "\\0";
                break;
              case "0007":
                str += "\\a";
                break;
              case "000b":
                str += "\\v";
                break;
              case "001b":
                str += "\\e";
                break;
              case "0085":
                str += "\\N";
                break;
              case "00a0":
                str += "\\_";
                break;
              case "2028":
                str += "\\L";
                break;
              case "2029":
                str += "\\P";
                break;
              default:
                if (code2.substr(0, 2) === "00")
                  str += "\\x" + code2.substr(2);
                else
                  str += json.substr(i, 6);
            }
            i += 5;
            start = i + 1;
          }
          break;
        case "n":
          if (implicitKey || json[i + 2] === '"' || json.length < minMultiLineLength) {
            i += 1;
          } else {
            str += json.slice(start, i) + "\n\n";
            while (json[i + 2] === "\\" && json[i + 3] === "n" && json[i + 4] !== '"') {
              str += "\n";
              i += 2;
            }
            str += indent;
            if (json[i + 2] === " ")
              str += "\\";
            i += 1;
            start = i + 1;
          }
          break;
        default:
          i += 1;
      }
  }
  str = start ? str + json.slice(start) : json;
  return implicitKey ? str : foldFlowLines(str, indent, FOLD_QUOTED, getFoldOptions(ctx, false));
}
function singleQuotedString(value, ctx) {
  if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value))
    return doubleQuotedString(value, ctx);
  const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
  const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&
${indent}`) + "'";
  return ctx.implicitKey ? res : foldFlowLines(res, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function quotedString(value, ctx) {
  const { singleQuote } = ctx.options;
  let qs;
  if (singleQuote === false)
    qs = doubleQuotedString;
  else {
    const hasDouble = value.includes('"');
    const hasSingle = value.includes("'");
    if (hasDouble && !hasSingle)
      qs = singleQuotedString;
    else if (hasSingle && !hasDouble)
      qs = doubleQuotedString;
    else
      qs = singleQuote ? singleQuotedString : doubleQuotedString;
  }
  return qs(value, ctx);
}
var blockEndNewlines;
try {
  blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
} catch {
  blockEndNewlines = /\n+(?!\n|$)/g;
}
function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
  const { blockQuote, commentString, lineWidth } = ctx.options;
  if (!blockQuote || /\n[\t ]+$/.test(value)) {
    return quotedString(value, ctx);
  }
  const indent = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
  const literal2 = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.BLOCK_FOLDED ? false : type === Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent.length);
  if (!value)
    return literal2 ? "|\n" : ">\n";
  let chomp;
  let endStart;
  for (endStart = value.length; endStart > 0; --endStart) {
    const ch = value[endStart - 1];
    if (ch !== "\n" && ch !== "	" && ch !== " ")
      break;
  }
  let end = value.substring(endStart);
  const endNlPos = end.indexOf("\n");
  if (endNlPos === -1) {
    chomp = "-";
  } else if (value === end || endNlPos !== end.length - 1) {
    chomp = "+";
    if (onChompKeep)
      onChompKeep();
  } else {
    chomp = "";
  }
  if (end) {
    value = value.slice(0, -end.length);
    if (end[end.length - 1] === "\n")
      end = end.slice(0, -1);
    end = end.replace(blockEndNewlines, `$&${indent}`);
  }
  let startWithSpace = false;
  let startEnd;
  let startNlPos = -1;
  for (startEnd = 0; startEnd < value.length; ++startEnd) {
    const ch = value[startEnd];
    if (ch === " ")
      startWithSpace = true;
    else if (ch === "\n")
      startNlPos = startEnd;
    else
      break;
  }
  let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
  if (start) {
    value = value.substring(start.length);
    start = start.replace(/\n+/g, `$&${indent}`);
  }
  const indentSize = indent ? "2" : "1";
  let header = (startWithSpace ? indentSize : "") + chomp;
  if (comment) {
    header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
    if (onComment)
      onComment();
  }
  if (!literal2) {
    const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent}`);
    let literalFallback = false;
    const foldOptions = getFoldOptions(ctx, true);
    if (blockQuote !== "folded" && type !== Scalar.BLOCK_FOLDED) {
      foldOptions.onOverflow = () => {
        literalFallback = true;
      };
    }
    const body = foldFlowLines(`${start}${foldedValue}${end}`, indent, FOLD_BLOCK, foldOptions);
    if (!literalFallback)
      return `>${header}
${indent}${body}`;
  }
  value = value.replace(/\n+/g, `$&${indent}`);
  return `|${header}
${indent}${start}${value}${end}`;
}
function plainString(item, ctx, onComment, onChompKeep) {
  const { type, value } = item;
  const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
  if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) {
    return quotedString(value, ctx);
  }
  if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) {
    return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
  }
  if (!implicitKey && !inFlow && type !== Scalar.PLAIN && value.includes("\n")) {
    return blockString(item, ctx, onComment, onChompKeep);
  }
  if (containsDocumentMarker(value)) {
    if (indent === "") {
      ctx.forceBlockIndent = true;
      return blockString(item, ctx, onComment, onChompKeep);
    } else if (implicitKey && indent === indentStep) {
      return quotedString(value, ctx);
    }
  }
  const str = value.replace(/\n+/g, `$&
${indent}`);
  if (actualString) {
    const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.test(str);
    const { compat, tags } = ctx.doc.schema;
    if (tags.some(test) || compat?.some(test))
      return quotedString(value, ctx);
  }
  return implicitKey ? str : foldFlowLines(str, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function stringifyString(item, ctx, onComment, onChompKeep) {
  const { implicitKey, inFlow } = ctx;
  const ss = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
  let { type } = item;
  if (type !== Scalar.QUOTE_DOUBLE) {
    if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value))
      type = Scalar.QUOTE_DOUBLE;
  }
  const _stringify2 = (_type) => {
    switch (_type) {
      case Scalar.BLOCK_FOLDED:
      case Scalar.BLOCK_LITERAL:
        return implicitKey || inFlow ? quotedString(ss.value, ctx) : blockString(ss, ctx, onComment, onChompKeep);
      case Scalar.QUOTE_DOUBLE:
        return doubleQuotedString(ss.value, ctx);
      case Scalar.QUOTE_SINGLE:
        return singleQuotedString(ss.value, ctx);
      case Scalar.PLAIN:
        return plainString(ss, ctx, onComment, onChompKeep);
      default:
        return null;
    }
  };
  let res = _stringify2(type);
  if (res === null) {
    const { defaultKeyType, defaultStringType } = ctx.options;
    const t = implicitKey && defaultKeyType || defaultStringType;
    res = _stringify2(t);
    if (res === null)
      throw new Error(`Unsupported default string type ${t}`);
  }
  return res;
}

// node_modules/yaml/browser/dist/stringify/stringify.js
function createStringifyContext(doc, options) {
  const opt = Object.assign({
    blockQuote: true,
    commentString: stringifyComment,
    defaultKeyType: null,
    defaultStringType: "PLAIN",
    directives: null,
    doubleQuotedAsJSON: false,
    doubleQuotedMinMultiLineLength: 40,
    falseStr: "false",
    flowCollectionPadding: true,
    indentSeq: true,
    lineWidth: 80,
    minContentWidth: 20,
    nullStr: "null",
    simpleKeys: false,
    singleQuote: null,
    trailingComma: false,
    trueStr: "true",
    verifyAliasOrder: true
  }, doc.schema.toStringOptions, options);
  let inFlow;
  switch (opt.collectionStyle) {
    case "block":
      inFlow = false;
      break;
    case "flow":
      inFlow = true;
      break;
    default:
      inFlow = null;
  }
  return {
    anchors: /* @__PURE__ */ new Set(),
    doc,
    flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
    indent: "",
    indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
    inFlow,
    options: opt
  };
}
function getTagObject(tags, item) {
  if (item.tag) {
    const match = tags.filter((t) => t.tag === item.tag);
    if (match.length > 0)
      return match.find((t) => t.format === item.format) ?? match[0];
  }
  let tagObj = void 0;
  let obj;
  if (isScalar(item)) {
    obj = item.value;
    let match = tags.filter((t) => t.identify?.(obj));
    if (match.length > 1) {
      const testMatch = match.filter((t) => t.test);
      if (testMatch.length > 0)
        match = testMatch;
    }
    tagObj = match.find((t) => t.format === item.format) ?? match.find((t) => !t.format);
  } else {
    obj = item;
    tagObj = tags.find((t) => t.nodeClass && obj instanceof t.nodeClass);
  }
  if (!tagObj) {
    const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
    throw new Error(`Tag not resolved for ${name} value`);
  }
  return tagObj;
}
function stringifyProps(node, tagObj, { anchors, doc }) {
  if (!doc.directives)
    return "";
  const props = [];
  const anchor = (isScalar(node) || isCollection(node)) && node.anchor;
  if (anchor && anchorIsValid(anchor)) {
    anchors.add(anchor);
    props.push(`&${anchor}`);
  }
  const tag = node.tag ?? (tagObj.default ? null : tagObj.tag);
  if (tag)
    props.push(doc.directives.tagString(tag));
  return props.join(" ");
}
function stringify(item, ctx, onComment, onChompKeep) {
  if (isPair2(item))
    return item.toString(ctx, onComment, onChompKeep);
  if (isAlias(item)) {
    if (ctx.doc.directives)
      return item.toString(ctx);
    if (ctx.resolvedAliases?.has(item)) {
      throw new TypeError(`Cannot stringify circular structure without alias nodes`);
    } else {
      if (ctx.resolvedAliases)
        ctx.resolvedAliases.add(item);
      else
        ctx.resolvedAliases = /* @__PURE__ */ new Set([item]);
      item = item.resolve(ctx.doc);
    }
  }
  let tagObj = void 0;
  const node = isNode(item) ? item : ctx.doc.createNode(item, { onTagObj: (o) => tagObj = o });
  tagObj ?? (tagObj = getTagObject(ctx.doc.schema.tags, node));
  const props = stringifyProps(node, tagObj, ctx);
  if (props.length > 0)
    ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
  const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node, ctx, onComment, onChompKeep) : isScalar(node) ? stringifyString(node, ctx, onComment, onChompKeep) : node.toString(ctx, onComment, onChompKeep);
  if (!props)
    return str;
  return isScalar(node) || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}
${ctx.indent}${str}`;
}

// node_modules/yaml/browser/dist/stringify/stringifyPair.js
function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
  const { allNullValues, doc, indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
  let keyComment = isNode(key) && key.comment || null;
  if (simpleKeys) {
    if (keyComment) {
      throw new Error("With simple keys, key nodes cannot have comments");
    }
    if (isCollection(key) || !isNode(key) && typeof key === "object") {
      const msg = "With simple keys, collection cannot be used as a key value";
      throw new Error(msg);
    }
  }
  let explicitKey = !simpleKeys && (!key || keyComment && value == null && !ctx.inFlow || isCollection(key) || (isScalar(key) ? key.type === Scalar.BLOCK_FOLDED || key.type === Scalar.BLOCK_LITERAL : typeof key === "object"));
  ctx = Object.assign({}, ctx, {
    allNullValues: false,
    implicitKey: !explicitKey && (simpleKeys || !allNullValues),
    indent: indent + indentStep
  });
  let keyCommentDone = false;
  let chompKeep = false;
  let str = stringify(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
  if (!explicitKey && !ctx.inFlow && str.length > 1024) {
    if (simpleKeys)
      throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
    explicitKey = true;
  }
  if (ctx.inFlow) {
    if (allNullValues || value == null) {
      if (keyCommentDone && onComment)
        onComment();
      return str === "" ? "?" : explicitKey ? `? ${str}` : str;
    }
  } else if (allNullValues && !simpleKeys || value == null && explicitKey) {
    str = `? ${str}`;
    if (keyComment && !keyCommentDone) {
      str += lineComment(str, ctx.indent, commentString(keyComment));
    } else if (chompKeep && onChompKeep)
      onChompKeep();
    return str;
  }
  if (keyCommentDone)
    keyComment = null;
  if (explicitKey) {
    if (keyComment)
      str += lineComment(str, ctx.indent, commentString(keyComment));
    str = `? ${str}
${indent}:`;
  } else {
    str = `${str}:`;
    if (keyComment)
      str += lineComment(str, ctx.indent, commentString(keyComment));
  }
  let vsb, vcb, valueComment;
  if (isNode(value)) {
    vsb = !!value.spaceBefore;
    vcb = value.commentBefore;
    valueComment = value.comment;
  } else {
    vsb = false;
    vcb = null;
    valueComment = null;
    if (value && typeof value === "object")
      value = doc.createNode(value);
  }
  ctx.implicitKey = false;
  if (!explicitKey && !keyComment && isScalar(value))
    ctx.indentAtStart = str.length + 1;
  chompKeep = false;
  if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && isSeq(value) && !value.flow && !value.tag && !value.anchor) {
    ctx.indent = ctx.indent.substring(2);
  }
  let valueCommentDone = false;
  const valueStr = stringify(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
  let ws = " ";
  if (keyComment || vsb || vcb) {
    ws = vsb ? "\n" : "";
    if (vcb) {
      const cs = commentString(vcb);
      ws += `
${indentComment(cs, ctx.indent)}`;
    }
    if (valueStr === "" && !ctx.inFlow) {
      if (ws === "\n" && valueComment)
        ws = "\n\n";
    } else {
      ws += `
${ctx.indent}`;
    }
  } else if (!explicitKey && isCollection(value)) {
    const vs0 = valueStr[0];
    const nl0 = valueStr.indexOf("\n");
    const hasNewline = nl0 !== -1;
    const flow = ctx.inFlow ?? value.flow ?? value.items.length === 0;
    if (hasNewline || !flow) {
      let hasPropsLine = false;
      if (hasNewline && (vs0 === "&" || vs0 === "!")) {
        let sp0 = valueStr.indexOf(" ");
        if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") {
          sp0 = valueStr.indexOf(" ", sp0 + 1);
        }
        if (sp0 === -1 || nl0 < sp0)
          hasPropsLine = true;
      }
      if (!hasPropsLine)
        ws = `
${ctx.indent}`;
    }
  } else if (valueStr === "" || valueStr[0] === "\n") {
    ws = "";
  }
  str += ws + valueStr;
  if (ctx.inFlow) {
    if (valueCommentDone && onComment)
      onComment();
  } else if (valueComment && !valueCommentDone) {
    str += lineComment(str, ctx.indent, commentString(valueComment));
  } else if (chompKeep && onChompKeep) {
    onChompKeep();
  }
  return str;
}

// node_modules/yaml/browser/dist/log.js
function warn(logLevel, warning2) {
  if (logLevel === "debug" || logLevel === "warn") {
    console.warn(warning2);
  }
}

// node_modules/yaml/browser/dist/schema/yaml-1.1/merge.js
var MERGE_KEY = "<<";
var merge = {
  identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
  default: "key",
  tag: "tag:yaml.org,2002:merge",
  test: /^<<$/,
  resolve: () => Object.assign(new Scalar(Symbol(MERGE_KEY)), {
    addToJSMap: addMergeToJSMap
  }),
  stringify: () => MERGE_KEY
};
var isMergeKey = (ctx, key) => (merge.identify(key) || isScalar(key) && (!key.type || key.type === Scalar.PLAIN) && merge.identify(key.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge.tag && tag.default);
function addMergeToJSMap(ctx, map2, value) {
  const source = resolveAliasValue(ctx, value);
  if (isSeq(source))
    for (const it of source.items)
      mergeValue(ctx, map2, it);
  else if (Array.isArray(source))
    for (const it of source)
      mergeValue(ctx, map2, it);
  else
    mergeValue(ctx, map2, source);
}
function mergeValue(ctx, map2, value) {
  const source = resolveAliasValue(ctx, value);
  if (!isMap(source))
    throw new Error("Merge sources must be maps or map aliases");
  const srcMap = source.toJSON(null, ctx, Map);
  for (const [key, value2] of srcMap) {
    if (map2 instanceof Map) {
      if (!map2.has(key))
        map2.set(key, value2);
    } else if (map2 instanceof Set) {
      map2.add(key);
    } else if (!Object.prototype.hasOwnProperty.call(map2, key)) {
      Object.defineProperty(map2, key, {
        value: value2,
        writable: true,
        enumerable: true,
        configurable: true
      });
    }
  }
  return map2;
}
function resolveAliasValue(ctx, value) {
  return ctx && isAlias(value) ? value.resolve(ctx.doc, ctx) : value;
}

// node_modules/yaml/browser/dist/nodes/addPairToJSMap.js
function addPairToJSMap(ctx, map2, { key, value }) {
  if (isNode(key) && key.addToJSMap)
    key.addToJSMap(ctx, map2, value);
  else if (isMergeKey(ctx, key))
    addMergeToJSMap(ctx, map2, value);
  else {
    const jsKey = toJS(key, "", ctx);
    if (map2 instanceof Map) {
      map2.set(jsKey, toJS(value, jsKey, ctx));
    } else if (map2 instanceof Set) {
      map2.add(jsKey);
    } else {
      const stringKey = stringifyKey(key, jsKey, ctx);
      const jsValue = toJS(value, stringKey, ctx);
      if (stringKey in map2)
        Object.defineProperty(map2, stringKey, {
          value: jsValue,
          writable: true,
          enumerable: true,
          configurable: true
        });
      else
        map2[stringKey] = jsValue;
    }
  }
  return map2;
}
function stringifyKey(key, jsKey, ctx) {
  if (jsKey === null)
    return "";
  if (typeof jsKey !== "object")
    return String(jsKey);
  if (isNode(key) && ctx?.doc) {
    const strCtx = createStringifyContext(ctx.doc, {});
    strCtx.anchors = /* @__PURE__ */ new Set();
    for (const node of ctx.anchors.keys())
      strCtx.anchors.add(node.anchor);
    strCtx.inFlow = true;
    strCtx.inStringifyKey = true;
    const strKey = key.toString(strCtx);
    if (!ctx.mapKeyWarned) {
      let jsonStr = JSON.stringify(strKey);
      if (jsonStr.length > 40)
        jsonStr = jsonStr.substring(0, 36) + '..."';
      warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
      ctx.mapKeyWarned = true;
    }
    return strKey;
  }
  return JSON.stringify(jsKey);
}

// node_modules/yaml/browser/dist/nodes/Pair.js
function createPair(key, value, ctx) {
  const k = createNode(key, void 0, ctx);
  const v = createNode(value, void 0, ctx);
  return new Pair(k, v);
}
var Pair = class _Pair {
  constructor(key, value = null) {
    Object.defineProperty(this, NODE_TYPE, { value: PAIR });
    this.key = key;
    this.value = value;
  }
  clone(schema4) {
    let { key, value } = this;
    if (isNode(key))
      key = key.clone(schema4);
    if (isNode(value))
      value = value.clone(schema4);
    return new _Pair(key, value);
  }
  toJSON(_, ctx) {
    const pair = ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
    return addPairToJSMap(ctx, pair, this);
  }
  toString(ctx, onComment, onChompKeep) {
    return ctx?.doc ? stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
  }
};

// node_modules/yaml/browser/dist/stringify/stringifyCollection.js
function stringifyCollection(collection2, ctx, options) {
  const flow = ctx.inFlow ?? collection2.flow;
  const stringify4 = flow ? stringifyFlowCollection : stringifyBlockCollection;
  return stringify4(collection2, ctx, options);
}
function stringifyBlockCollection({ comment, items }, ctx, { blockItemPrefix, flowChars, itemIndent, onChompKeep, onComment }) {
  const { indent, options: { commentString } } = ctx;
  const itemCtx = Object.assign({}, ctx, { indent: itemIndent, type: null });
  let chompKeep = false;
  const lines = [];
  for (let i = 0; i < items.length; ++i) {
    const item = items[i];
    let comment2 = null;
    if (isNode(item)) {
      if (!chompKeep && item.spaceBefore)
        lines.push("");
      addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
      if (item.comment)
        comment2 = item.comment;
    } else if (isPair2(item)) {
      const ik = isNode(item.key) ? item.key : null;
      if (ik) {
        if (!chompKeep && ik.spaceBefore)
          lines.push("");
        addCommentBefore(ctx, lines, ik.commentBefore, chompKeep);
      }
    }
    chompKeep = false;
    let str2 = stringify(item, itemCtx, () => comment2 = null, () => chompKeep = true);
    if (comment2)
      str2 += lineComment(str2, itemIndent, commentString(comment2));
    if (chompKeep && comment2)
      chompKeep = false;
    lines.push(blockItemPrefix + str2);
  }
  let str;
  if (lines.length === 0) {
    str = flowChars.start + flowChars.end;
  } else {
    str = lines[0];
    for (let i = 1; i < lines.length; ++i) {
      const line = lines[i];
      str += line ? `
${indent}${line}` : "\n";
    }
  }
  if (comment) {
    str += "\n" + indentComment(commentString(comment), indent);
    if (onComment)
      onComment();
  } else if (chompKeep && onChompKeep)
    onChompKeep();
  return str;
}
function stringifyFlowCollection({ items }, ctx, { flowChars, itemIndent }) {
  const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
  itemIndent += indentStep;
  const itemCtx = Object.assign({}, ctx, {
    indent: itemIndent,
    inFlow: true,
    type: null
  });
  let reqNewline = false;
  let linesAtValue = 0;
  const lines = [];
  for (let i = 0; i < items.length; ++i) {
    const item = items[i];
    let comment = null;
    if (isNode(item)) {
      if (item.spaceBefore)
        lines.push("");
      addCommentBefore(ctx, lines, item.commentBefore, false);
      if (item.comment)
        comment = item.comment;
    } else if (isPair2(item)) {
      const ik = isNode(item.key) ? item.key : null;
      if (ik) {
        if (ik.spaceBefore)
          lines.push("");
        addCommentBefore(ctx, lines, ik.commentBefore, false);
        if (ik.comment)
          reqNewline = true;
      }
      const iv = isNode(item.value) ? item.value : null;
      if (iv) {
        if (iv.comment)
          comment = iv.comment;
        if (iv.commentBefore)
          reqNewline = true;
      } else if (item.value == null && ik?.comment) {
        comment = ik.comment;
      }
    }
    if (comment)
      reqNewline = true;
    let str = stringify(item, itemCtx, () => comment = null);
    reqNewline || (reqNewline = lines.length > linesAtValue || str.includes("\n"));
    if (i < items.length - 1) {
      str += ",";
    } else if (ctx.options.trailingComma) {
      if (ctx.options.lineWidth > 0) {
        reqNewline || (reqNewline = lines.reduce((sum2, line) => sum2 + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth);
      }
      if (reqNewline) {
        str += ",";
      }
    }
    if (comment)
      str += lineComment(str, itemIndent, commentString(comment));
    lines.push(str);
    linesAtValue = lines.length;
  }
  const { start, end } = flowChars;
  if (lines.length === 0) {
    return start + end;
  } else {
    if (!reqNewline) {
      const len = lines.reduce((sum2, line) => sum2 + line.length + 2, 2);
      reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
    }
    if (reqNewline) {
      let str = start;
      for (const line of lines)
        str += line ? `
${indentStep}${indent}${line}` : "\n";
      return `${str}
${indent}${end}`;
    } else {
      return `${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`;
    }
  }
}
function addCommentBefore({ indent, options: { commentString } }, lines, comment, chompKeep) {
  if (comment && chompKeep)
    comment = comment.replace(/^\n+/, "");
  if (comment) {
    const ic = indentComment(commentString(comment), indent);
    lines.push(ic.trimStart());
  }
}

// node_modules/yaml/browser/dist/nodes/YAMLMap.js
function findPair(items, key) {
  const k = isScalar(key) ? key.value : key;
  for (const it of items) {
    if (isPair2(it)) {
      if (it.key === key || it.key === k)
        return it;
      if (isScalar(it.key) && it.key.value === k)
        return it;
    }
  }
  return void 0;
}
var YAMLMap = class extends Collection {
  static get tagName() {
    return "tag:yaml.org,2002:map";
  }
  constructor(schema4) {
    super(MAP, schema4);
    this.items = [];
  }
  /**
   * A generic collection parsing method that can be extended
   * to other node classes that inherit from YAMLMap
   */
  static from(schema4, obj, ctx) {
    const { keepUndefined, replacer } = ctx;
    const map2 = new this(schema4);
    const add = (key, value) => {
      if (typeof replacer === "function")
        value = replacer.call(obj, key, value);
      else if (Array.isArray(replacer) && !replacer.includes(key))
        return;
      if (value !== void 0 || keepUndefined)
        map2.items.push(createPair(key, value, ctx));
    };
    if (obj instanceof Map) {
      for (const [key, value] of obj)
        add(key, value);
    } else if (obj && typeof obj === "object") {
      for (const key of Object.keys(obj))
        add(key, obj[key]);
    }
    if (typeof schema4.sortMapEntries === "function") {
      map2.items.sort(schema4.sortMapEntries);
    }
    return map2;
  }
  /**
   * Adds a value to the collection.
   *
   * @param overwrite - If not set `true`, using a key that is already in the
   *   collection will throw. Otherwise, overwrites the previous value.
   */
  add(pair, overwrite) {
    let _pair;
    if (isPair2(pair))
      _pair = pair;
    else if (!pair || typeof pair !== "object" || !("key" in pair)) {
      _pair = new Pair(pair, pair?.value);
    } else
      _pair = new Pair(pair.key, pair.value);
    const prev = findPair(this.items, _pair.key);
    const sortEntries = this.schema?.sortMapEntries;
    if (prev) {
      if (!overwrite)
        throw new Error(`Key ${_pair.key} already set`);
      if (isScalar(prev.value) && isScalarValue(_pair.value))
        prev.value.value = _pair.value;
      else
        prev.value = _pair.value;
    } else if (sortEntries) {
      const i = this.items.findIndex((item) => sortEntries(_pair, item) < 0);
      if (i === -1)
        this.items.push(_pair);
      else
        this.items.splice(i, 0, _pair);
    } else {
      this.items.push(_pair);
    }
  }
  delete(key) {
    const it = findPair(this.items, key);
    if (!it)
      return false;
    const del = this.items.splice(this.items.indexOf(it), 1);
    return del.length > 0;
  }
  get(key, keepScalar) {
    const it = findPair(this.items, key);
    const node = it?.value;
    return (!keepScalar && isScalar(node) ? node.value : node) ?? void 0;
  }
  has(key) {
    return !!findPair(this.items, key);
  }
  set(key, value) {
    this.add(new Pair(key, value), true);
  }
  /**
   * @param ctx - Conversion context, originally set in Document#toJS()
   * @param {Class} Type - If set, forces the returned collection type
   * @returns Instance of Type, Map, or Object
   */
  toJSON(_, ctx, Type) {
    const map2 = Type ? new Type() : ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
    if (ctx?.onCreate)
      ctx.onCreate(map2);
    for (const item of this.items)
      addPairToJSMap(ctx, map2, item);
    return map2;
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx)
      return JSON.stringify(this);
    for (const item of this.items) {
      if (!isPair2(item))
        throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
    }
    if (!ctx.allNullValues && this.hasAllNullValues(false))
      ctx = Object.assign({}, ctx, { allNullValues: true });
    return stringifyCollection(this, ctx, {
      blockItemPrefix: "",
      flowChars: { start: "{", end: "}" },
      itemIndent: ctx.indent || "",
      onChompKeep,
      onComment
    });
  }
};

// node_modules/yaml/browser/dist/schema/common/map.js
var map = {
  collection: "map",
  default: true,
  nodeClass: YAMLMap,
  tag: "tag:yaml.org,2002:map",
  resolve(map2, onError) {
    if (!isMap(map2))
      onError("Expected a mapping for this tag");
    return map2;
  },
  createNode: (schema4, obj, ctx) => YAMLMap.from(schema4, obj, ctx)
};

// node_modules/yaml/browser/dist/nodes/YAMLSeq.js
var YAMLSeq = class extends Collection {
  static get tagName() {
    return "tag:yaml.org,2002:seq";
  }
  constructor(schema4) {
    super(SEQ, schema4);
    this.items = [];
  }
  add(value) {
    this.items.push(value);
  }
  /**
   * Removes a value from the collection.
   *
   * `key` must contain a representation of an integer for this to succeed.
   * It may be wrapped in a `Scalar`.
   *
   * @returns `true` if the item was found and removed.
   */
  delete(key) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number")
      return false;
    const del = this.items.splice(idx, 1);
    return del.length > 0;
  }
  get(key, keepScalar) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number")
      return void 0;
    const it = this.items[idx];
    return !keepScalar && isScalar(it) ? it.value : it;
  }
  /**
   * Checks if the collection includes a value with the key `key`.
   *
   * `key` must contain a representation of an integer for this to succeed.
   * It may be wrapped in a `Scalar`.
   */
  has(key) {
    const idx = asItemIndex(key);
    return typeof idx === "number" && idx < this.items.length;
  }
  /**
   * Sets a value in this collection. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   *
   * If `key` does not contain a representation of an integer, this will throw.
   * It may be wrapped in a `Scalar`.
   */
  set(key, value) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number")
      throw new Error(`Expected a valid index, not ${key}.`);
    const prev = this.items[idx];
    if (isScalar(prev) && isScalarValue(value))
      prev.value = value;
    else
      this.items[idx] = value;
  }
  toJSON(_, ctx) {
    const seq2 = [];
    if (ctx?.onCreate)
      ctx.onCreate(seq2);
    let i = 0;
    for (const item of this.items)
      seq2.push(toJS(item, String(i++), ctx));
    return seq2;
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx)
      return JSON.stringify(this);
    return stringifyCollection(this, ctx, {
      blockItemPrefix: "- ",
      flowChars: { start: "[", end: "]" },
      itemIndent: (ctx.indent || "") + "  ",
      onChompKeep,
      onComment
    });
  }
  static from(schema4, obj, ctx) {
    const { replacer } = ctx;
    const seq2 = new this(schema4);
    if (obj && Symbol.iterator in Object(obj)) {
      let i = 0;
      for (let it of obj) {
        if (typeof replacer === "function") {
          const key = obj instanceof Set ? it : String(i++);
          it = replacer.call(obj, key, it);
        }
        seq2.items.push(createNode(it, void 0, ctx));
      }
    }
    return seq2;
  }
};
function asItemIndex(key) {
  let idx = isScalar(key) ? key.value : key;
  if (idx && typeof idx === "string")
    idx = Number(idx);
  return typeof idx === "number" && Number.isInteger(idx) && idx >= 0 ? idx : null;
}

// node_modules/yaml/browser/dist/schema/common/seq.js
var seq = {
  collection: "seq",
  default: true,
  nodeClass: YAMLSeq,
  tag: "tag:yaml.org,2002:seq",
  resolve(seq2, onError) {
    if (!isSeq(seq2))
      onError("Expected a sequence for this tag");
    return seq2;
  },
  createNode: (schema4, obj, ctx) => YAMLSeq.from(schema4, obj, ctx)
};

// node_modules/yaml/browser/dist/schema/common/string.js
var string = {
  identify: (value) => typeof value === "string",
  default: true,
  tag: "tag:yaml.org,2002:str",
  resolve: (str) => str,
  stringify(item, ctx, onComment, onChompKeep) {
    ctx = Object.assign({ actualString: true }, ctx);
    return stringifyString(item, ctx, onComment, onChompKeep);
  }
};

// node_modules/yaml/browser/dist/schema/common/null.js
var nullTag = {
  identify: (value) => value == null,
  createNode: () => new Scalar(null),
  default: true,
  tag: "tag:yaml.org,2002:null",
  test: /^(?:~|[Nn]ull|NULL)?$/,
  resolve: () => new Scalar(null),
  stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test.test(source) ? source : ctx.options.nullStr
};

// node_modules/yaml/browser/dist/schema/core/bool.js
var boolTag = {
  identify: (value) => typeof value === "boolean",
  default: true,
  tag: "tag:yaml.org,2002:bool",
  test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
  resolve: (str) => new Scalar(str[0] === "t" || str[0] === "T"),
  stringify({ source, value }, ctx) {
    if (source && boolTag.test.test(source)) {
      const sv = source[0] === "t" || source[0] === "T";
      if (value === sv)
        return source;
    }
    return value ? ctx.options.trueStr : ctx.options.falseStr;
  }
};

// node_modules/yaml/browser/dist/stringify/stringifyNumber.js
function stringifyNumber({ format, minFractionDigits, tag, value }) {
  if (typeof value === "bigint")
    return String(value);
  const num = typeof value === "number" ? value : Number(value);
  if (!isFinite(num))
    return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
  let n = Object.is(value, -0) ? "-0" : JSON.stringify(value);
  if (!format && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n) && !n.includes("e")) {
    let i = n.indexOf(".");
    if (i < 0) {
      i = n.length;
      n += ".";
    }
    let d = minFractionDigits - (n.length - i - 1);
    while (d-- > 0)
      n += "0";
  }
  return n;
}

// node_modules/yaml/browser/dist/schema/core/float.js
var floatNaN = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
  resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
  stringify: stringifyNumber
};
var floatExp = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  format: "EXP",
  test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
  resolve: (str) => parseFloat(str),
  stringify(node) {
    const num = Number(node.value);
    return isFinite(num) ? num.toExponential() : stringifyNumber(node);
  }
};
var float = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
  resolve(str) {
    const node = new Scalar(parseFloat(str));
    const dot = str.indexOf(".");
    if (dot !== -1 && str[str.length - 1] === "0")
      node.minFractionDigits = str.length - dot - 1;
    return node;
  },
  stringify: stringifyNumber
};

// node_modules/yaml/browser/dist/schema/core/int.js
var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
var intResolve = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
function intStringify(node, radix, prefix) {
  const { value } = node;
  if (intIdentify(value) && value >= 0)
    return prefix + value.toString(radix);
  return stringifyNumber(node);
}
var intOct = {
  identify: (value) => intIdentify(value) && value >= 0,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "OCT",
  test: /^0o[0-7]+$/,
  resolve: (str, _onError, opt) => intResolve(str, 2, 8, opt),
  stringify: (node) => intStringify(node, 8, "0o")
};
var int = {
  identify: intIdentify,
  default: true,
  tag: "tag:yaml.org,2002:int",
  test: /^[-+]?[0-9]+$/,
  resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
  stringify: stringifyNumber
};
var intHex = {
  identify: (value) => intIdentify(value) && value >= 0,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "HEX",
  test: /^0x[0-9a-fA-F]+$/,
  resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
  stringify: (node) => intStringify(node, 16, "0x")
};

// node_modules/yaml/browser/dist/schema/core/schema.js
var schema = [
  map,
  seq,
  string,
  nullTag,
  boolTag,
  intOct,
  int,
  intHex,
  floatNaN,
  floatExp,
  float
];

// node_modules/yaml/browser/dist/schema/json/schema.js
function intIdentify2(value) {
  return typeof value === "bigint" || Number.isInteger(value);
}
var stringifyJSON = ({ value }) => JSON.stringify(value);
var jsonScalars = [
  {
    identify: (value) => typeof value === "string",
    default: true,
    tag: "tag:yaml.org,2002:str",
    resolve: (str) => str,
    stringify: stringifyJSON
  },
  {
    identify: (value) => value == null,
    createNode: () => new Scalar(null),
    default: true,
    tag: "tag:yaml.org,2002:null",
    test: /^null$/,
    resolve: () => null,
    stringify: stringifyJSON
  },
  {
    identify: (value) => typeof value === "boolean",
    default: true,
    tag: "tag:yaml.org,2002:bool",
    test: /^true$|^false$/,
    resolve: (str) => str === "true",
    stringify: stringifyJSON
  },
  {
    identify: intIdentify2,
    default: true,
    tag: "tag:yaml.org,2002:int",
    test: /^-?(?:0|[1-9][0-9]*)$/,
    resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
    stringify: ({ value }) => intIdentify2(value) ? value.toString() : JSON.stringify(value)
  },
  {
    identify: (value) => typeof value === "number",
    default: true,
    tag: "tag:yaml.org,2002:float",
    test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
    resolve: (str) => parseFloat(str),
    stringify: stringifyJSON
  }
];
var jsonError = {
  default: true,
  tag: "",
  test: /^/,
  resolve(str, onError) {
    onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
    return str;
  }
};
var schema2 = [map, seq].concat(jsonScalars, jsonError);

// node_modules/yaml/browser/dist/schema/yaml-1.1/binary.js
var binary = {
  identify: (value) => value instanceof Uint8Array,
  // Buffer inherits from Uint8Array
  default: false,
  tag: "tag:yaml.org,2002:binary",
  /**
   * Returns a Buffer in node and an Uint8Array in browsers
   *
   * To use the resulting buffer as an image, you'll want to do something like:
   *
   *   const blob = new Blob([buffer], { type: 'image/jpeg' })
   *   document.querySelector('#photo').src = URL.createObjectURL(blob)
   */
  resolve(src, onError) {
    if (typeof atob === "function") {
      const str = atob(src.replace(/[\n\r]/g, ""));
      const buffer = new Uint8Array(str.length);
      for (let i = 0; i < str.length; ++i)
        buffer[i] = str.charCodeAt(i);
      return buffer;
    } else {
      onError("This environment does not support reading binary tags; either Buffer or atob is required");
      return src;
    }
  },
  stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
    if (!value)
      return "";
    const buf = value;
    let str;
    if (typeof btoa === "function") {
      let s = "";
      for (let i = 0; i < buf.length; ++i)
        s += String.fromCharCode(buf[i]);
      str = btoa(s);
    } else {
      throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
    }
    type ?? (type = Scalar.BLOCK_LITERAL);
    if (type !== Scalar.QUOTE_DOUBLE) {
      const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
      const n = Math.ceil(str.length / lineWidth);
      const lines = new Array(n);
      for (let i = 0, o = 0; i < n; ++i, o += lineWidth) {
        lines[i] = str.substr(o, lineWidth);
      }
      str = lines.join(type === Scalar.BLOCK_LITERAL ? "\n" : " ");
    }
    return stringifyString({ comment, type, value: str }, ctx, onComment, onChompKeep);
  }
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/pairs.js
function resolvePairs(seq2, onError) {
  if (isSeq(seq2)) {
    for (let i = 0; i < seq2.items.length; ++i) {
      let item = seq2.items[i];
      if (isPair2(item))
        continue;
      else if (isMap(item)) {
        if (item.items.length > 1)
          onError("Each pair must have its own sequence indicator");
        const pair = item.items[0] || new Pair(new Scalar(null));
        if (item.commentBefore)
          pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}
${pair.key.commentBefore}` : item.commentBefore;
        if (item.comment) {
          const cn = pair.value ?? pair.key;
          cn.comment = cn.comment ? `${item.comment}
${cn.comment}` : item.comment;
        }
        item = pair;
      }
      seq2.items[i] = isPair2(item) ? item : new Pair(item);
    }
  } else
    onError("Expected a sequence for this tag");
  return seq2;
}
function createPairs(schema4, iterable, ctx) {
  const { replacer } = ctx;
  const pairs2 = new YAMLSeq(schema4);
  pairs2.tag = "tag:yaml.org,2002:pairs";
  let i = 0;
  if (iterable && Symbol.iterator in Object(iterable))
    for (let it of iterable) {
      if (typeof replacer === "function")
        it = replacer.call(iterable, String(i++), it);
      let key, value;
      if (Array.isArray(it)) {
        if (it.length === 2) {
          key = it[0];
          value = it[1];
        } else
          throw new TypeError(`Expected [key, value] tuple: ${it}`);
      } else if (it && it instanceof Object) {
        const keys = Object.keys(it);
        if (keys.length === 1) {
          key = keys[0];
          value = it[key];
        } else {
          throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
        }
      } else {
        key = it;
      }
      pairs2.items.push(createPair(key, value, ctx));
    }
  return pairs2;
}
var pairs = {
  collection: "seq",
  default: false,
  tag: "tag:yaml.org,2002:pairs",
  resolve: resolvePairs,
  createNode: createPairs
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/omap.js
var YAMLOMap = class _YAMLOMap extends YAMLSeq {
  constructor() {
    super();
    this.add = YAMLMap.prototype.add.bind(this);
    this.delete = YAMLMap.prototype.delete.bind(this);
    this.get = YAMLMap.prototype.get.bind(this);
    this.has = YAMLMap.prototype.has.bind(this);
    this.set = YAMLMap.prototype.set.bind(this);
    this.tag = _YAMLOMap.tag;
  }
  /**
   * If `ctx` is given, the return type is actually `Map<unknown, unknown>`,
   * but TypeScript won't allow widening the signature of a child method.
   */
  toJSON(_, ctx) {
    if (!ctx)
      return super.toJSON(_);
    const map2 = /* @__PURE__ */ new Map();
    if (ctx?.onCreate)
      ctx.onCreate(map2);
    for (const pair of this.items) {
      let key, value;
      if (isPair2(pair)) {
        key = toJS(pair.key, "", ctx);
        value = toJS(pair.value, key, ctx);
      } else {
        key = toJS(pair, "", ctx);
      }
      if (map2.has(key))
        throw new Error("Ordered maps must not include duplicate keys");
      map2.set(key, value);
    }
    return map2;
  }
  static from(schema4, iterable, ctx) {
    const pairs2 = createPairs(schema4, iterable, ctx);
    const omap2 = new this();
    omap2.items = pairs2.items;
    return omap2;
  }
};
YAMLOMap.tag = "tag:yaml.org,2002:omap";
var omap = {
  collection: "seq",
  identify: (value) => value instanceof Map,
  nodeClass: YAMLOMap,
  default: false,
  tag: "tag:yaml.org,2002:omap",
  resolve(seq2, onError) {
    const pairs2 = resolvePairs(seq2, onError);
    const seenKeys = [];
    for (const { key } of pairs2.items) {
      if (isScalar(key)) {
        if (seenKeys.includes(key.value)) {
          onError(`Ordered maps must not include duplicate keys: ${key.value}`);
        } else {
          seenKeys.push(key.value);
        }
      }
    }
    return Object.assign(new YAMLOMap(), pairs2);
  },
  createNode: (schema4, iterable, ctx) => YAMLOMap.from(schema4, iterable, ctx)
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/bool.js
function boolStringify({ value, source }, ctx) {
  const boolObj = value ? trueTag : falseTag;
  if (source && boolObj.test.test(source))
    return source;
  return value ? ctx.options.trueStr : ctx.options.falseStr;
}
var trueTag = {
  identify: (value) => value === true,
  default: true,
  tag: "tag:yaml.org,2002:bool",
  test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
  resolve: () => new Scalar(true),
  stringify: boolStringify
};
var falseTag = {
  identify: (value) => value === false,
  default: true,
  tag: "tag:yaml.org,2002:bool",
  test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
  resolve: () => new Scalar(false),
  stringify: boolStringify
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/float.js
var floatNaN2 = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
  resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
  stringify: stringifyNumber
};
var floatExp2 = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  format: "EXP",
  test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
  resolve: (str) => parseFloat(str.replace(/_/g, "")),
  stringify(node) {
    const num = Number(node.value);
    return isFinite(num) ? num.toExponential() : stringifyNumber(node);
  }
};
var float2 = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
  resolve(str) {
    const node = new Scalar(parseFloat(str.replace(/_/g, "")));
    const dot = str.indexOf(".");
    if (dot !== -1) {
      const f = str.substring(dot + 1).replace(/_/g, "");
      if (f[f.length - 1] === "0")
        node.minFractionDigits = f.length;
    }
    return node;
  },
  stringify: stringifyNumber
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/int.js
var intIdentify3 = (value) => typeof value === "bigint" || Number.isInteger(value);
function intResolve2(str, offset, radix, { intAsBigInt }) {
  const sign = str[0];
  if (sign === "-" || sign === "+")
    offset += 1;
  str = str.substring(offset).replace(/_/g, "");
  if (intAsBigInt) {
    switch (radix) {
      case 2:
        str = `0b${str}`;
        break;
      case 8:
        str = `0o${str}`;
        break;
      case 16:
        str = `0x${str}`;
        break;
    }
    const n2 = BigInt(str);
    return sign === "-" ? BigInt(-1) * n2 : n2;
  }
  const n = parseInt(str, radix);
  return sign === "-" ? -1 * n : n;
}
function intStringify2(node, radix, prefix) {
  const { value } = node;
  if (intIdentify3(value)) {
    const str = value.toString(radix);
    return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
  }
  return stringifyNumber(node);
}
var intBin = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "BIN",
  test: /^[-+]?0b[0-1_]+$/,
  resolve: (str, _onError, opt) => intResolve2(str, 2, 2, opt),
  stringify: (node) => intStringify2(node, 2, "0b")
};
var intOct2 = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "OCT",
  test: /^[-+]?0[0-7_]+$/,
  resolve: (str, _onError, opt) => intResolve2(str, 1, 8, opt),
  stringify: (node) => intStringify2(node, 8, "0")
};
var int2 = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  test: /^[-+]?[0-9][0-9_]*$/,
  resolve: (str, _onError, opt) => intResolve2(str, 0, 10, opt),
  stringify: stringifyNumber
};
var intHex2 = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "HEX",
  test: /^[-+]?0x[0-9a-fA-F_]+$/,
  resolve: (str, _onError, opt) => intResolve2(str, 2, 16, opt),
  stringify: (node) => intStringify2(node, 16, "0x")
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/set.js
var YAMLSet = class _YAMLSet extends YAMLMap {
  constructor(schema4) {
    super(schema4);
    this.tag = _YAMLSet.tag;
  }
  add(key) {
    let pair;
    if (isPair2(key))
      pair = key;
    else if (key && typeof key === "object" && "key" in key && "value" in key && key.value === null)
      pair = new Pair(key.key, null);
    else
      pair = new Pair(key, null);
    const prev = findPair(this.items, pair.key);
    if (!prev)
      this.items.push(pair);
  }
  /**
   * If `keepPair` is `true`, returns the Pair matching `key`.
   * Otherwise, returns the value of that Pair's key.
   */
  get(key, keepPair) {
    const pair = findPair(this.items, key);
    return !keepPair && isPair2(pair) ? isScalar(pair.key) ? pair.key.value : pair.key : pair;
  }
  set(key, value) {
    if (typeof value !== "boolean")
      throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
    const prev = findPair(this.items, key);
    if (prev && !value) {
      this.items.splice(this.items.indexOf(prev), 1);
    } else if (!prev && value) {
      this.items.push(new Pair(key));
    }
  }
  toJSON(_, ctx) {
    return super.toJSON(_, ctx, Set);
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx)
      return JSON.stringify(this);
    if (this.hasAllNullValues(true))
      return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
    else
      throw new Error("Set items must all have null values");
  }
  static from(schema4, iterable, ctx) {
    const { replacer } = ctx;
    const set2 = new this(schema4);
    if (iterable && Symbol.iterator in Object(iterable))
      for (let value of iterable) {
        if (typeof replacer === "function")
          value = replacer.call(iterable, value, value);
        set2.items.push(createPair(value, null, ctx));
      }
    return set2;
  }
};
YAMLSet.tag = "tag:yaml.org,2002:set";
var set = {
  collection: "map",
  identify: (value) => value instanceof Set,
  nodeClass: YAMLSet,
  default: false,
  tag: "tag:yaml.org,2002:set",
  createNode: (schema4, iterable, ctx) => YAMLSet.from(schema4, iterable, ctx),
  resolve(map2, onError) {
    if (isMap(map2)) {
      if (map2.hasAllNullValues(true))
        return Object.assign(new YAMLSet(), map2);
      else
        onError("Set items must all have null values");
    } else
      onError("Expected a mapping for this tag");
    return map2;
  }
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/timestamp.js
function parseSexagesimal(str, asBigInt) {
  const sign = str[0];
  const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
  const num = (n) => asBigInt ? BigInt(n) : Number(n);
  const res = parts.replace(/_/g, "").split(":").reduce((res2, p) => res2 * num(60) + num(p), num(0));
  return sign === "-" ? num(-1) * res : res;
}
function stringifySexagesimal(node) {
  let { value } = node;
  let num = (n) => n;
  if (typeof value === "bigint")
    num = (n) => BigInt(n);
  else if (isNaN(value) || !isFinite(value))
    return stringifyNumber(node);
  let sign = "";
  if (value < 0) {
    sign = "-";
    value *= num(-1);
  }
  const _60 = num(60);
  const parts = [value % _60];
  if (value < 60) {
    parts.unshift(0);
  } else {
    value = (value - parts[0]) / _60;
    parts.unshift(value % _60);
    if (value >= 60) {
      value = (value - parts[0]) / _60;
      parts.unshift(value);
    }
  }
  return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
}
var intTime = {
  identify: (value) => typeof value === "bigint" || Number.isInteger(value),
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "TIME",
  test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
  resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
  stringify: stringifySexagesimal
};
var floatTime = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  format: "TIME",
  test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
  resolve: (str) => parseSexagesimal(str, false),
  stringify: stringifySexagesimal
};
var timestamp = {
  identify: (value) => value instanceof Date,
  default: true,
  tag: "tag:yaml.org,2002:timestamp",
  // If the time zone is omitted, the timestamp is assumed to be specified in UTC. The time part
  // may be omitted altogether, resulting in a date format. In such a case, the time part is
  // assumed to be 00:00:00Z (start of day, UTC).
  test: RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),
  resolve(str) {
    const match = str.match(timestamp.test);
    if (!match)
      throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
    const [, year, month, day, hour, minute, second] = match.map(Number);
    const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
    let date = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
    const tz = match[8];
    if (tz && tz !== "Z") {
      let d = parseSexagesimal(tz, false);
      if (Math.abs(d) < 30)
        d *= 60;
      date -= 6e4 * d;
    }
    return new Date(date);
  },
  stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/schema.js
var schema3 = [
  map,
  seq,
  string,
  nullTag,
  trueTag,
  falseTag,
  intBin,
  intOct2,
  int2,
  intHex2,
  floatNaN2,
  floatExp2,
  float2,
  binary,
  merge,
  omap,
  pairs,
  set,
  intTime,
  floatTime,
  timestamp
];

// node_modules/yaml/browser/dist/schema/tags.js
var schemas = /* @__PURE__ */ new Map([
  ["core", schema],
  ["failsafe", [map, seq, string]],
  ["json", schema2],
  ["yaml11", schema3],
  ["yaml-1.1", schema3]
]);
var tagsByName = {
  binary,
  bool: boolTag,
  float,
  floatExp,
  floatNaN,
  floatTime,
  int,
  intHex,
  intOct,
  intTime,
  map,
  merge,
  null: nullTag,
  omap,
  pairs,
  seq,
  set,
  timestamp
};
var coreKnownTags = {
  "tag:yaml.org,2002:binary": binary,
  "tag:yaml.org,2002:merge": merge,
  "tag:yaml.org,2002:omap": omap,
  "tag:yaml.org,2002:pairs": pairs,
  "tag:yaml.org,2002:set": set,
  "tag:yaml.org,2002:timestamp": timestamp
};
function getTags(customTags, schemaName, addMergeTag) {
  const schemaTags = schemas.get(schemaName);
  if (schemaTags && !customTags) {
    return addMergeTag && !schemaTags.includes(merge) ? schemaTags.concat(merge) : schemaTags.slice();
  }
  let tags = schemaTags;
  if (!tags) {
    if (Array.isArray(customTags))
      tags = [];
    else {
      const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
      throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
    }
  }
  if (Array.isArray(customTags)) {
    for (const tag of customTags)
      tags = tags.concat(tag);
  } else if (typeof customTags === "function") {
    tags = customTags(tags.slice());
  }
  if (addMergeTag)
    tags = tags.concat(merge);
  return tags.reduce((tags2, tag) => {
    const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
    if (!tagObj) {
      const tagName = JSON.stringify(tag);
      const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
      throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
    }
    if (!tags2.includes(tagObj))
      tags2.push(tagObj);
    return tags2;
  }, []);
}

// node_modules/yaml/browser/dist/schema/Schema.js
var sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
var Schema = class _Schema {
  constructor({ compat, customTags, merge: merge2, resolveKnownTags, schema: schema4, sortMapEntries, toStringDefaults }) {
    this.compat = Array.isArray(compat) ? getTags(compat, "compat") : compat ? getTags(null, compat) : null;
    this.name = typeof schema4 === "string" && schema4 || "core";
    this.knownTags = resolveKnownTags ? coreKnownTags : {};
    this.tags = getTags(customTags, this.name, merge2);
    this.toStringOptions = toStringDefaults ?? null;
    Object.defineProperty(this, MAP, { value: map });
    Object.defineProperty(this, SCALAR, { value: string });
    Object.defineProperty(this, SEQ, { value: seq });
    this.sortMapEntries = typeof sortMapEntries === "function" ? sortMapEntries : sortMapEntries === true ? sortMapEntriesByKey : null;
  }
  clone() {
    const copy = Object.create(_Schema.prototype, Object.getOwnPropertyDescriptors(this));
    copy.tags = this.tags.slice();
    return copy;
  }
};

// node_modules/yaml/browser/dist/stringify/stringifyDocument.js
function stringifyDocument(doc, options) {
  const lines = [];
  let hasDirectives = options.directives === true;
  if (options.directives !== false && doc.directives) {
    const dir = doc.directives.toString(doc);
    if (dir) {
      lines.push(dir);
      hasDirectives = true;
    } else if (doc.directives.docStart)
      hasDirectives = true;
  }
  if (hasDirectives)
    lines.push("---");
  const ctx = createStringifyContext(doc, options);
  const { commentString } = ctx.options;
  if (doc.commentBefore) {
    if (lines.length !== 1)
      lines.unshift("");
    const cs = commentString(doc.commentBefore);
    lines.unshift(indentComment(cs, ""));
  }
  let chompKeep = false;
  let contentComment = null;
  if (doc.contents) {
    if (isNode(doc.contents)) {
      if (doc.contents.spaceBefore && hasDirectives)
        lines.push("");
      if (doc.contents.commentBefore) {
        const cs = commentString(doc.contents.commentBefore);
        lines.push(indentComment(cs, ""));
      }
      ctx.forceBlockIndent = !!doc.comment;
      contentComment = doc.contents.comment;
    }
    const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
    let body = stringify(doc.contents, ctx, () => contentComment = null, onChompKeep);
    if (contentComment)
      body += lineComment(body, "", commentString(contentComment));
    if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") {
      lines[lines.length - 1] = `--- ${body}`;
    } else
      lines.push(body);
  } else {
    lines.push(stringify(doc.contents, ctx));
  }
  if (doc.directives?.docEnd) {
    if (doc.comment) {
      const cs = commentString(doc.comment);
      if (cs.includes("\n")) {
        lines.push("...");
        lines.push(indentComment(cs, ""));
      } else {
        lines.push(`... ${cs}`);
      }
    } else {
      lines.push("...");
    }
  } else {
    let dc = doc.comment;
    if (dc && chompKeep)
      dc = dc.replace(/^\n+/, "");
    if (dc) {
      if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "")
        lines.push("");
      lines.push(indentComment(commentString(dc), ""));
    }
  }
  return lines.join("\n") + "\n";
}

// node_modules/yaml/browser/dist/doc/Document.js
var Document = class _Document {
  constructor(value, replacer, options) {
    this.commentBefore = null;
    this.comment = null;
    this.errors = [];
    this.warnings = [];
    Object.defineProperty(this, NODE_TYPE, { value: DOC });
    let _replacer = null;
    if (typeof replacer === "function" || Array.isArray(replacer)) {
      _replacer = replacer;
    } else if (options === void 0 && replacer) {
      options = replacer;
      replacer = void 0;
    }
    const opt = Object.assign({
      intAsBigInt: false,
      keepSourceTokens: false,
      logLevel: "warn",
      prettyErrors: true,
      strict: true,
      stringKeys: false,
      uniqueKeys: true,
      version: "1.2"
    }, options);
    this.options = opt;
    let { version } = opt;
    if (options?._directives) {
      this.directives = options._directives.atDocument();
      if (this.directives.yaml.explicit)
        version = this.directives.yaml.version;
    } else
      this.directives = new Directives({ version });
    this.setSchema(version, options);
    this.contents = value === void 0 ? null : this.createNode(value, _replacer, options);
  }
  /**
   * Create a deep copy of this Document and its contents.
   *
   * Custom Node values that inherit from `Object` still refer to their original instances.
   */
  clone() {
    const copy = Object.create(_Document.prototype, {
      [NODE_TYPE]: { value: DOC }
    });
    copy.commentBefore = this.commentBefore;
    copy.comment = this.comment;
    copy.errors = this.errors.slice();
    copy.warnings = this.warnings.slice();
    copy.options = Object.assign({}, this.options);
    if (this.directives)
      copy.directives = this.directives.clone();
    copy.schema = this.schema.clone();
    copy.contents = isNode(this.contents) ? this.contents.clone(copy.schema) : this.contents;
    if (this.range)
      copy.range = this.range.slice();
    return copy;
  }
  /** Adds a value to the document. */
  add(value) {
    if (assertCollection(this.contents))
      this.contents.add(value);
  }
  /** Adds a value to the document. */
  addIn(path, value) {
    if (assertCollection(this.contents))
      this.contents.addIn(path, value);
  }
  /**
   * Create a new `Alias` node, ensuring that the target `node` has the required anchor.
   *
   * If `node` already has an anchor, `name` is ignored.
   * Otherwise, the `node.anchor` value will be set to `name`,
   * or if an anchor with that name is already present in the document,
   * `name` will be used as a prefix for a new unique anchor.
   * If `name` is undefined, the generated anchor will use 'a' as a prefix.
   */
  createAlias(node, name) {
    if (!node.anchor) {
      const prev = anchorNames(this);
      node.anchor = // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
      !name || prev.has(name) ? findNewAnchor(name || "a", prev) : name;
    }
    return new Alias(node.anchor);
  }
  createNode(value, replacer, options) {
    let _replacer = void 0;
    if (typeof replacer === "function") {
      value = replacer.call({ "": value }, "", value);
      _replacer = replacer;
    } else if (Array.isArray(replacer)) {
      const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
      const asStr = replacer.filter(keyToStr).map(String);
      if (asStr.length > 0)
        replacer = replacer.concat(asStr);
      _replacer = replacer;
    } else if (options === void 0 && replacer) {
      options = replacer;
      replacer = void 0;
    }
    const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
    const { onAnchor, setAnchors, sourceObjects } = createNodeAnchors(
      this,
      // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
      anchorPrefix || "a"
    );
    const ctx = {
      aliasDuplicateObjects: aliasDuplicateObjects ?? true,
      keepUndefined: keepUndefined ?? false,
      onAnchor,
      onTagObj,
      replacer: _replacer,
      schema: this.schema,
      sourceObjects
    };
    const node = createNode(value, tag, ctx);
    if (flow && isCollection(node))
      node.flow = true;
    setAnchors();
    return node;
  }
  /**
   * Convert a key and a value into a `Pair` using the current schema,
   * recursively wrapping all values as `Scalar` or `Collection` nodes.
   */
  createPair(key, value, options = {}) {
    const k = this.createNode(key, null, options);
    const v = this.createNode(value, null, options);
    return new Pair(k, v);
  }
  /**
   * Removes a value from the document.
   * @returns `true` if the item was found and removed.
   */
  delete(key) {
    return assertCollection(this.contents) ? this.contents.delete(key) : false;
  }
  /**
   * Removes a value from the document.
   * @returns `true` if the item was found and removed.
   */
  deleteIn(path) {
    if (isEmptyPath(path)) {
      if (this.contents == null)
        return false;
      this.contents = null;
      return true;
    }
    return assertCollection(this.contents) ? this.contents.deleteIn(path) : false;
  }
  /**
   * Returns item at `key`, or `undefined` if not found. By default unwraps
   * scalar values from their surrounding node; to disable set `keepScalar` to
   * `true` (collections are always returned intact).
   */
  get(key, keepScalar) {
    return isCollection(this.contents) ? this.contents.get(key, keepScalar) : void 0;
  }
  /**
   * Returns item at `path`, or `undefined` if not found. By default unwraps
   * scalar values from their surrounding node; to disable set `keepScalar` to
   * `true` (collections are always returned intact).
   */
  getIn(path, keepScalar) {
    if (isEmptyPath(path))
      return !keepScalar && isScalar(this.contents) ? this.contents.value : this.contents;
    return isCollection(this.contents) ? this.contents.getIn(path, keepScalar) : void 0;
  }
  /**
   * Checks if the document includes a value with the key `key`.
   */
  has(key) {
    return isCollection(this.contents) ? this.contents.has(key) : false;
  }
  /**
   * Checks if the document includes a value at `path`.
   */
  hasIn(path) {
    if (isEmptyPath(path))
      return this.contents !== void 0;
    return isCollection(this.contents) ? this.contents.hasIn(path) : false;
  }
  /**
   * Sets a value in this document. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   */
  set(key, value) {
    if (this.contents == null) {
      this.contents = collectionFromPath(this.schema, [key], value);
    } else if (assertCollection(this.contents)) {
      this.contents.set(key, value);
    }
  }
  /**
   * Sets a value in this document. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   */
  setIn(path, value) {
    if (isEmptyPath(path)) {
      this.contents = value;
    } else if (this.contents == null) {
      this.contents = collectionFromPath(this.schema, Array.from(path), value);
    } else if (assertCollection(this.contents)) {
      this.contents.setIn(path, value);
    }
  }
  /**
   * Change the YAML version and schema used by the document.
   * A `null` version disables support for directives, explicit tags, anchors, and aliases.
   * It also requires the `schema` option to be given as a `Schema` instance value.
   *
   * Overrides all previously set schema options.
   */
  setSchema(version, options = {}) {
    if (typeof version === "number")
      version = String(version);
    let opt;
    switch (version) {
      case "1.1":
        if (this.directives)
          this.directives.yaml.version = "1.1";
        else
          this.directives = new Directives({ version: "1.1" });
        opt = { resolveKnownTags: false, schema: "yaml-1.1" };
        break;
      case "1.2":
      case "next":
        if (this.directives)
          this.directives.yaml.version = version;
        else
          this.directives = new Directives({ version });
        opt = { resolveKnownTags: true, schema: "core" };
        break;
      case null:
        if (this.directives)
          delete this.directives;
        opt = null;
        break;
      default: {
        const sv = JSON.stringify(version);
        throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
      }
    }
    if (options.schema instanceof Object)
      this.schema = options.schema;
    else if (opt)
      this.schema = new Schema(Object.assign(opt, options));
    else
      throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
  }
  // json & jsonArg are only used from toJSON()
  toJS({ json, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
    const ctx = {
      anchors: /* @__PURE__ */ new Map(),
      doc: this,
      keep: !json,
      mapAsMap: mapAsMap === true,
      mapKeyWarned: false,
      maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
    };
    const res = toJS(this.contents, jsonArg ?? "", ctx);
    if (typeof onAnchor === "function")
      for (const { count, res: res2 } of ctx.anchors.values())
        onAnchor(res2, count);
    return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
  }
  /**
   * A JSON representation of the document `contents`.
   *
   * @param jsonArg Used by `JSON.stringify` to indicate the array index or
   *   property name.
   */
  toJSON(jsonArg, onAnchor) {
    return this.toJS({ json: true, jsonArg, mapAsMap: false, onAnchor });
  }
  /** A YAML representation of the document. */
  toString(options = {}) {
    if (this.errors.length > 0)
      throw new Error("Document with errors cannot be stringified");
    if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
      const s = JSON.stringify(options.indent);
      throw new Error(`"indent" option must be a positive integer, not ${s}`);
    }
    return stringifyDocument(this, options);
  }
};
function assertCollection(contents) {
  if (isCollection(contents))
    return true;
  throw new Error("Expected a YAML collection as document contents");
}

// node_modules/yaml/browser/dist/parse/cst-visit.js
var BREAK2 = /* @__PURE__ */ Symbol("break visit");
var SKIP2 = /* @__PURE__ */ Symbol("skip children");
var REMOVE2 = /* @__PURE__ */ Symbol("remove item");
function visit2(cst, visitor) {
  if ("type" in cst && cst.type === "document")
    cst = { start: cst.start, value: cst.value };
  _visit(Object.freeze([]), cst, visitor);
}
visit2.BREAK = BREAK2;
visit2.SKIP = SKIP2;
visit2.REMOVE = REMOVE2;
visit2.itemAtPath = (cst, path) => {
  let item = cst;
  for (const [field, index] of path) {
    const tok = item?.[field];
    if (tok && "items" in tok) {
      item = tok.items[index];
    } else
      return void 0;
  }
  return item;
};
visit2.parentCollection = (cst, path) => {
  const parent = visit2.itemAtPath(cst, path.slice(0, -1));
  const field = path[path.length - 1][0];
  const coll = parent?.[field];
  if (coll && "items" in coll)
    return coll;
  throw new Error("Parent collection not found");
};
function _visit(path, item, visitor) {
  let ctrl = visitor(item, path);
  if (typeof ctrl === "symbol")
    return ctrl;
  for (const field of ["key", "value"]) {
    const token = item[field];
    if (token && "items" in token) {
      for (let i = 0; i < token.items.length; ++i) {
        const ci = _visit(Object.freeze(path.concat([[field, i]])), token.items[i], visitor);
        if (typeof ci === "number")
          i = ci - 1;
        else if (ci === BREAK2)
          return BREAK2;
        else if (ci === REMOVE2) {
          token.items.splice(i, 1);
          i -= 1;
        }
      }
      if (typeof ctrl === "function" && field === "key")
        ctrl = ctrl(item, path);
    }
  }
  return typeof ctrl === "function" ? ctrl(item, path) : ctrl;
}

// node_modules/yaml/browser/dist/parse/lexer.js
var hexDigits = new Set("0123456789ABCDEFabcdef");
var tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
var flowIndicatorChars = new Set(",[]{}");
var invalidAnchorChars = new Set(" ,[]{}\n\r	");

// src/render/words/accept-entries.ts
var LONGEST_VALUE3 = 80;
var UNPRINTABLE = new RegExp([HIDDEN, SENSITIVE].map((text2) => text2.replace(/[()]/g, "\\$&")).join("|"), "g");
var STYLE = {
  defaultStringType: "QUOTE_DOUBLE",
  defaultKeyType: "PLAIN",
  flowCollectionPadding: false,
  lineWidth: 0
};
function acceptYamlFor({ acceptable, acceptableUntil }) {
  const alike = groupBy(
    acceptable,
    ({ spot, fingerprint: fingerprint2 }) => [spot.address, spot.action, fingerprint2 === void 0].join("\n")
  );
  const entries = Array.from(alike.values(), (same2) => {
    const [{ spot }] = same2;
    const subjects = same2.flatMap((offender) => subjectsAt(offender.spot));
    const attribute = ifPlain(subjects.map((subject) => subject.attribute));
    return {
      unit: oneOrList(same2.map((offender) => offender.spot.unit.replace(/[*?[\]{}()!,|+@\\]/g, "\\$&"))),
      address: asGlob(spot.address),
      action: spot.action,
      attribute,
      value: attribute && ifPlain(subjects.map(({ value }) => value && unquoted(value))),
      fingerprint: oneOrList(same2.flatMap(({ fingerprint: fingerprint2 }) => fingerprint2 ?? [])),
      reason: OFFERED_REASON,
      until: acceptableUntil
    };
  });
  if (entries.length === 0) return void 0;
  const document = new Document({ accept: entries });
  const entryList = document.get("accept");
  visit(document, { Seq: (_, list2) => void (list2.flow = list2 !== entryList) });
  return document.toString(STYLE).trimEnd();
}
function oneOrList(items) {
  const distinct = sortedUnique(items);
  return distinct.length > 1 ? distinct : distinct[0];
}
function ifPlain(texts) {
  const [text2, ...others2] = unique(texts);
  const isPlain2 = text2 !== void 0 && text2.length <= LONGEST_VALUE3 && asGlob(text2) === text2 && !/^[!"(]|,/.test(text2);
  return others2.length === 0 && isPlain2 ? text2 : void 0;
}
function asGlob(address) {
  return address.replace(/"(?:[^"\\]|\\.)*"/g, (key) => key.replace(/[[\]*]/g, "?")).replace(UNPRINTABLE, "*");
}

// src/render/words/gate.ts
var NOUNS = {
  "max-outlier-units": "outlier unit",
  "max-outlier-groups": "outlier group",
  "max-outlier-lines": "outlier line",
  "max-destroys": "destroy",
  "max-replaces": "replacement",
  "max-changed-units": "changed or drifted unit",
  "fail-on-risk": "risk",
  "allow-unreadable": "unreadable unit"
};
function gateOf(decision, hasBrokenApply = false) {
  const { passed, active, failure, exceeded, excusedBy } = decision;
  const nouns = hasBrokenApply ? { ...NOUNS, "allow-unreadable": "unreadable or half-applied unit" } : NOUNS;
  const details = [...failure ? [fromMessage(failure)] : [], ...exceeded.map((one) => reasonFor(one, nouns))];
  const acceptYaml = acceptYamlFor(decision);
  return {
    passed,
    reasons: details.map(plainText),
    details,
    active,
    excusedBy,
    advice: adviceOf(decision, hasBrokenApply),
    acceptYaml
  };
}
function reasonFor({ limit: limit2, value, count, units: units2 }, nouns) {
  if (limit2 === "reviewed")
    return say`${counted(count, "unit")} ${count > 1 ? "are" : "is"} not as reviewed: ${listed(units2, 5)}.`;
  return say`${counted(count, nouns[limit2] ?? limit2)}, and ${code(limit2)} is ${value}: ${listed(units2, 5)}.`;
}
function adviceOf({ passed, exceeded, excusedBy, label, uncovered: uncovered2, idleLimits, acceptable }, hasBrokenApply) {
  const advice = [];
  if (!passed && exceeded.length) {
    const ways = [
      exceeded.some(({ limit: limit2 }) => limit2 === "allow-unreadable") ? hasBrokenApply ? "plan and apply those units again" : "run the unreadable plans again" : exceeded.some(({ limit: limit2 }) => limit2 === "reviewed") ? "have these plans reviewed in a new pull request" : "fix the plans",
      ...acceptable.length ? ["accept what is intended in the config"] : []
    ];
    const relabel = label === void 0 ? "" : say`, or ${uncovered2 ? "remove and add again" : "add"} the label ${code(label)} and re-run this job`;
    if (uncovered2)
      advice.push(
        say`The label ${code(label ?? "")} does not cover what was reported after it was applied, in ${listed(uncovered2)}.`
      );
    advice.push(say`To proceed, ${ways.join(" or ")}${relabel}.`);
  }
  if (excusedBy === "warn-only") advice.push(say`It passes because ${code("warn-only")} is set.`);
  else if (excusedBy)
    advice.push(say`It passes because the label ${code(label ?? "")} was applied after this was reported.`);
  if (idleLimits.length)
    advice.push(say`${listed(idleLimits)} checked nothing: no plan has enough peers to be compared with.`);
  return advice;
}
function noticesOf(verdict2) {
  const { notices, unplanned: unplanned2, unpatched, unanchoredGlobs, reasonlessEntries, expiredEntries } = verdict2;
  const some2 = (paths) => plainText(
    listed(
      paths.map((path) => path.replaceAll("`", "'")),
      5
    )
  );
  const ifAny = (paths, notice) => paths.length ? [notice] : [];
  return [
    ...notices,
    ...ifAny(
      unplanned2,
      `This pull request changes ${some2(unplanned2)}, but the run has no plan for ${unplanned2.length > 1 ? "them" : "it"}.`
    ),
    ...ifAny(
      unpatched,
      `GitHub gives no diff of ${some2(unpatched)}, so nothing there counts as asked for, and a \`prevent_destroy\` removed there would go unnoticed.`
    ),
    ...unanchoredGlobs.map(
      ({ setting, glob }) => `In ${quoted(setting)}, the glob ${quoted(glob)} matches no unit. Write ${quoted(`**/${glob}`)}.`
    ),
    ...ifAny(
      reasonlessEntries,
      `The \`accept\` entry for ${some2(reasonlessEntries)} still has the placeholder for its \`reason\`. Write why the change is fine.`
    ),
    ...expiredEntries.map(
      ({ address, until }) => `The \`accept\` entry for ${quoted(address)} ran out on ${until}, and no longer counts.`
    )
  ];
}

// src/render/words/recipe.ts
var MOST_VALUES = 3;
function editsOf(recipe2) {
  const told = recipe2.map((edit) => ({ edit, detail: recipeEditInWords(edit) }));
  return Array.from(groupBy(told, ({ detail }) => plainText(detail)).values(), (same2) => {
    const [{ edit, detail }] = same2;
    const units2 = sortedUnique(same2.flatMap((own) => own.edit.units));
    const { operation, diagnosis, outcomes, variation } = edit;
    return {
      message: plainText(say`${counted(units2.length, "unit")} ${detail}.`),
      units: units2,
      detail,
      operation: diagnosis || outcomes[0]?.spot.node ? void 0 : operation,
      types: edit.types,
      difference: variation && (isBrief(variation) || outcomes.length <= MOST_VALUES) ? plainText(variationInWords(variation)) : void 0,
      diagnosis: diagnosis && { kind: diagnosis.kind, fix: fixFor(diagnosis) }
    };
  });
}
function isBrief({ sides }) {
  return sides.length <= MOST_VALUES && sides.every(({ cohorts = [] }) => cohorts.length <= MOST_VALUES);
}
function recipeEditInWords(edit) {
  const { outcomes, types, diagnosis, units: units2 } = edit;
  if (diagnosis)
    return say`share a fault: ${code(units2[0] ?? "")}, for one, ${diagnosisInWords(diagnosis, () => [])}`;
  if (!outcomes[0]?.spot.node) return operationInWords(edit);
  const where = types.length > 1 ? `on ${counted(types.length, "resource type")}` : say`in ${code(types[0] ?? "")}`;
  return attributeInWords(edit, where);
}
function operationInWords({ operation, outcomes, types, units: units2 }) {
  const isLoss2 = isDestructive(operation);
  const verb = isLoss2 ? strong(verbFor(operation)) : verbFor(operation);
  const isEverywhere = ({ count }) => count === units2.length;
  const [usual, ...rest] = outcomes;
  const { address, change } = usual.spot;
  if (operation === "move")
    return say`move ${code(change?.movedFrom ?? "")} to ${code(address)}${rest.length ? ", or the like" : ""}`;
  if (outcomes.length <= MOST_VALUES && outcomes.every(isEverywhere))
    return say`${verb} ${listed(outcomes.map(({ spot }) => spot.address))}`;
  if (!isLoss2) return say`${verb} ${code(types[0] ?? "")}`;
  const others2 = rest.slice(0, MOST_VALUES - 1).map((own) => say`${code(own.spot.address)} in ${whoHas(own)}`);
  return say`${verb} ${code(usual.spot.address)}${isEverywhere(usual) ? "" : say` in ${whoHas(usual)}`}, ${joined(others2, ", ")}${outcomes.length > MOST_VALUES ? " and more" : ""}`;
}
function attributeInWords({ outcomes, starts, variation }, where) {
  const editOf3 = ({ spot }) => editsAt(spot)[0];
  const [first] = outcomes;
  const edit = editOf3(first);
  const distinct = unique(outcomes.map(editOf3).map(({ before, after }) => after ?? before));
  if (variation && isBrief(variation) && edit.after !== void 0)
    return say`${edit.isElement ? "add to" : "set"} ${subjectInWords(edit)} ${where}${edit.isElement ? ":" : " to"} ${valuesInWords(variation.sides)}`;
  const isVaried = distinct.length > 1 && edit.after !== ELIDED;
  if (isVaried && (edit.after !== void 0 || edit.isElement))
    return variedInWords(outcomes, outcomes.map(editOf3), where);
  const olds = unique(starts.flatMap((start2) => editOf3(start2).before ?? []));
  const hasOneStart = starts.length === 1;
  const [verb, object] = editInWords(edit, hasOneStart);
  const start = say`${verb === "remove" ? strong(verb) : verb} ${object} ${where}`;
  if (hasOneStart || edit.after === void 0 || olds.length === 0 || olds.includes(HIDDEN)) return start;
  const shown = excerptsOf(olds.slice(0, MOST_VALUES)).map(code);
  return say`${start}, from ${joined(shown, olds.length > 2 ? ", " : " or ")}${olds.length > MOST_VALUES ? " and others" : ""}`;
}
function variedInWords(outcomes, edits, where) {
  const [edit] = edits;
  const values = excerptsOf(edits.map(({ before = "", after = before }) => after));
  const verb = edit.after === void 0 ? say`${strong("remove")} from` : edit.isElement ? "add to" : "set";
  const told = outcomes.map((own, at) => say`${code(values[at] ?? "")} in ${whoHas(own)}`);
  const start = say`${verb} ${subjectInWords(edit)} ${where}`;
  return outcomes.length > MOST_VALUES ? say`${start}: various values, such as ${told[0] ?? ""}` : say`${start}: ${joined(told, ", ")}`;
}
function whoHas({ spot, count }) {
  return [count > 1 ? counted(count, "unit") : code(spot.unit)];
}

// src/render/words/review.ts
var MOST_TOLD3 = 4;
var REASONS = {
  absent: "it was not in the reviewed run",
  "unreadable-then": "its reviewed plan could not be read",
  "unreadable-now": "its plan could not be read"
};
function reviewInWords({ source, outcomes, unplanned: unplanned2 }) {
  return {
    ...source,
    differences: outcomes.filter(({ kind }) => kind !== "same").map(differenceOf),
    unplanned: unplanned2.map(({ unit }) => unit),
    unverified: outcomes.filter(({ hasHidden }) => hasHidden).map(({ unit }) => unit)
  };
}
function differenceOf({
  unit,
  because,
  now,
  then
}) {
  const [own, approved] = [spotsInWords(now), because ? [REASONS[because]] : spotsInWords(then)];
  return {
    unit,
    now: own,
    then: approved,
    message: plainText(say`${code(unit)} now: ${own}. Reviewed: ${approved}.`)
  };
}
function spotsInWords(spots) {
  const told = spots.slice(0, MOST_TOLD3 * 2).map(spotInWords);
  const distinct = Array.from(groupBy(told, plainText).values(), ([first = []]) => first);
  const rest = spots.length - told.length;
  return distinct.length ? joined([...distinct, ...rest ? [[`and ${counted(rest, "more change")}`]] : []], "; ") : ["\u2014"];
}
function spotInWords(spot) {
  const { address, change, node } = spot;
  const [edit] = node && change?.action !== "delete" ? editsAt(spot) : [];
  if (edit) {
    const [verb2, object] = editInWords(edit);
    return say`${agreeing(1, verb2)} ${object} in ${code(address)}`;
  }
  if (!change) return say`changes ${code(address)}`;
  const verb = verbOfChange(change);
  return say`${strong(agreeing(1, verb))} ${code(address)}${node ? say` (${code(node.before ?? "")})` : ""}`;
}

// src/render/words/permissions.ts
var WILDCARDS = {
  "every-action": "every action",
  "one-service": "all of a service's actions",
  "every-resource": "access to every resource",
  anyone: "access to anyone",
  "every-right": "an administrator's role"
};
var UNLESS_A_DENIAL = ", unless the statement is a denial, which the text does not show";
var MOST_NAMED = 5;
function grantInWords({ of, isEffectHidden }, spot, resource) {
  const gained = entriesAt(spot, "after");
  const what = () => {
    switch (of) {
      case "every-other-action":
        return say`every action but ${gained} in ${resource}`;
      case "left-out-before":
        return say`${entriesAt(spot, "before")}, which it left out before, in ${resource}`;
      case "on-every-resource":
        return say`${gained} on every resource in ${resource}`;
      case "to-anyone":
        return say`${gained} to anyone in ${resource}`;
      case "new-administrator":
        return say`${gained} an administrator's role in ${resource}`;
      default:
        return say`${WILDCARDS[of] ?? ""} in ${resource} (${settingAt(spot)})`;
    }
  };
  return say`${what()}${isEffectHidden ? UNLESS_A_DENIAL : ""}`;
}
function looseningInWords({ of, isEffectHidden }, spot, resource) {
  const caveat = isEffectHidden ? UNLESS_A_DENIAL : "";
  switch (of) {
    case "effect":
      return ["turn", say`a denial into an allowance in ${resource} (${settingAt(spot)})`];
    case "denied-action":
      return isEffectHidden ? [
        "move",
        say`${entriesAt(spot, "before")} to another statement of ${resource}; the text does not show whether it leaves a denial`
      ] : [
        "stop denying",
        say`${keyAt(spot) === "NotAction" ? "every action but " : ""}${entriesAt(spot, "before")} in ${resource}`
      ];
    case "exception":
      return ["narrow", say`a denial in ${resource} (${settingAt(spot)})`];
    case "condition":
      return ["drop", say`the condition ${code(keyAt(spot))} from ${resource}${caveat}`];
    case "wider-condition":
      return [
        "widen",
        say`the condition ${code(keyAt(spot))} of ${resource} to ${entriesAt(spot, "after")}${caveat}`
      ];
  }
}
function keyAt(spot) {
  return trailTo(spot).findLast(({ key }) => key !== void 0)?.key ?? "";
}
function settingAt(spot) {
  const lines = linesAt(spot);
  const line = lines.find(({ after }) => after !== void 0);
  const key = keyAt({ ...spot, node: (line ?? lines[0])?.nodes.at(-1) });
  return line ? code(`${key} = ${excerptsOf([line.after ?? ""])[0] ?? ""}`) : say`${code(key)} loses ${entriesAt(spot, "before")}`;
}
function entriesAt({ node }, side) {
  const leavesOf = (own) => own.children?.flatMap(leavesOf) ?? (own[side] === void 0 ? [] : [own]);
  const all = node ? leavesOf(node) : [];
  const entries = (all.some(isChanged) ? all.filter(isChanged) : all).flatMap(
    (own) => excerptsOf([own[side] ?? ""])
  );
  return listed(unique(entries.map(unquoted)), MOST_NAMED);
}

// src/render/words/risks.ts
var ORDERS = {
  "delete-then-create": ", destroyed first, so it is gone until the new one is ready",
  "create-then-delete": ", created first, then the old one destroyed"
};
var PROTECTIONS = {
  deletion: "deletion protection of",
  backups: "backups of",
  "spare-backups": "the backups that would outlive",
  "point-in-time-recovery": "point-in-time recovery of",
  "final-snapshot": "the final snapshot of",
  versioning: "versioning of",
  "soft-delete": "recovery after a delete in",
  "retention-lock": "the retention lock of",
  encryption: "encryption of",
  "own-key": "the encryption key of",
  key: "the key",
  "key-rotation": "rotation of the key",
  tls: "the requirement of TLS in",
  "audit-log": "auditing in",
  "branch-protection": "a branch protection in",
  "secret-scanning": "secret scanning of",
  "public-access-block": "a public-access block of",
  firewall: "the firewall of",
  condition: "the condition on",
  "sign-in": "a sign-in check of",
  "metadata-token": "the token that guards the credentials of"
};
var UNSEEN = {
  unknown: "unknown until apply",
  "hidden-value": "to a value that the plan does not show",
  "hidden-source": "for a source that the plan does not show",
  "hidden-statement": "in a statement that the text shows only in part",
  "hidden-entries": "without showing whether any entry is left"
};
function riskSentence(units2, total, detail) {
  return say`${units2.length === 1 ? code(units2[0] ?? "") : `${units2.length}/${total}`} ${detail}.`;
}
function riskInWords(risk) {
  const { spots, group, hasDrifted } = risk;
  const units2 = new Set(spots.map(({ unit }) => unit)).size;
  const instances = new Set(spots.map(({ unit, address }) => `${unit}
${address}`)).size;
  const [verb, object] = hazardInWords(risk, [code((instances === 1 ? spots[0]?.address : group) ?? "")]);
  return say`${strong(agreeing(units2, verb))} ${object}${hasDrifted ? "; it was changed outside Terraform" : ""}${instances > units2 && group ? say` (${instances} instances)` : ""}`;
}
function hazardInWords({ rule, hazard, spots }, resource) {
  const spot = spots[0];
  const [line = { path: "", nodes: [] }] = linesAt(spot);
  const setting = settingsIn(hazard.kind === "switched-off" ? spots : [spot]);
  switch (hazard.kind) {
    case "loss":
      return lossInWords(spot, resource);
    case "forget":
      return ["forget", say`${resource}, which goes on existing outside Terraform${whyOf(spot)}`];
    case "open-range": {
      const ports = hazard.ports.map(({ node }) => unquoted(node?.after ?? HIDDEN));
      const which = ports.length && !ports.includes(HIDDEN) ? say`${ports.length > 1 ? "ports" : "port"} ${code(ports.join(hazard.isRange ? "-" : ", "))} of ` : "";
      const caveat = hazard.isDirectionHidden ? ", unless it is an egress rule, which the text does not show" : "";
      return [
        "open",
        say`${which}${resource} to ${hazard.isPing ? "pings from " : ""}the world (${setting})${caveat}`
      ];
    }
    case "public":
      return ["open", say`${resource} to the world (${setting})`];
    case "public-address":
      return ["give", say`${resource} a public address (${setting})`];
    case "allow-list-removed":
      return ["open", say`${resource} to the world: its allow-list ${code(pathTo(spot))} is removed`];
    case "grant":
      return ["grant", grantInWords(hazard, spot, resource)];
    case "loosened":
      return looseningInWords(hazard, spot, resource);
    case "switched-off":
      if (hazard.protection === "emptiness-check")
        return ["let", say`a destroy delete the contents of ${resource} (${setting})`];
      if (hazard.protection === "history")
        return ["keep", say`only a day of the history of ${resource} (${setting})`];
      return ["switch off", say`${PROTECTIONS[hazard.protection]} ${resource} (${setting})`];
    case "access-block-destroyed":
      return ["remove", say`the public-access block ${resource}`];
    case "tag-removed":
      return ["remove", say`the tag ${code(spot.node?.key ?? "")} from ${resource}`];
    case "unchecked":
      return [
        hazard.because === "unknown" ? "leave" : "change",
        say`${code(pathTo(spot))} of ${resource} ${UNSEEN[hazard.because]}, so ${code(rule)} could not be checked`
      ];
    case "own-rule": {
      const remark = hazard.message ? [`: ${hazard.message}`] : say`, against the rule ${code(rule)}`;
      const [verb, object] = spot.node ? [
        line.after === void 0 ? "remove" : "set",
        say`${code(attributeName(line))} of ${resource}${hazard.showsValue ? say` to ${code(excerptsOf([line.after ?? ""])[0] ?? "")}` : ""}`
      ] : lossInWords(spot, resource);
      return [verb, say`${object}${remark}`];
    }
    case "mixed-account":
      return [
        "belong",
        say`to the new account ${code(hazard.path)}, which must be alone in its pull request; it also changes ${listed(hazard.others)}`
      ];
    case "renamed-unit":
      return [
        "create",
        say`everything anew after the rename from ${code(hazard.path)}: its state did not move with it`
      ];
    case "deleted-without-plan":
      return ["have", ["no destroy plan although it is deleted, so its resources stay behind"]];
    case "edited-without-plan":
      return [
        "have",
        ["no plan in this run, although the pull request edits it and units like it are planned"]
      ];
    case "unexplained-change":
      return [
        "change",
        say`${listed(hazard.resources)}, which no edited file explains and which will be applied too`
      ];
    case "output-in-use":
      return [
        "remove",
        say`the output ${code(hazard.output)}, which ${listed(hazard.readers)} ${hazard.isUncertain ? "may still read" : `still ${agreeing(hazard.readers.length, "read")}`}`
      ];
    case "guard-removed":
      return [
        "run",
        say`with ${code(hazard.guard)} ${hazard.guard === "prevent_destroy" ? "removed" : "added"} in ${code(hazard.path)}`
      ];
  }
}
function settingsIn(spots) {
  const lines = spots.flatMap((spot) => linesAt(spot).slice(0, 1));
  return listed(unique(lines.map(({ path, after = "null" }) => `${path} = ${excerptsOf([after])[0] ?? ""}`)));
}
function lossInWords(spot, resource) {
  const { action = "update", deposed } = spot.change ?? {};
  const why = isDestructive(action) ? whyOf(spot) : "";
  return [
    verbOf(action),
    say`${deposed ? "a deposed object of " : ""}${resource}${ORDERS[action] ?? ""}${why}`
  ];
}
function whyOf({ change }) {
  const { forcedBy, reason } = change ?? {};
  return say`${forcedBy ? say`; forced by ${listed(forcedBy)}` : ""}${reason ? say` (${code(reason)})` : ""}`;
}

// src/model/own-name.ts
var OWN = "\uE000";
var TOKEN = /([\p{L}\p{N}]+)/u;
var ASCII_TOKEN = /([A-Za-z\d]+)/;
var JOINERS = new Set("-_./ ");
var NUMBER = /^\d+$/;
var SHORTEST_INNER_WORD = 3;
var LONGEST_TEXT = 1e3;
var TEMPLATES_TRIED = 4;
var NAME_LIMITS = [24, 30, 32, 63, 64];
function spellingOf(name) {
  const words = wordsOf(name);
  const pieces = words.join(" ").match(/\d+|[^\d ]+/g) ?? [];
  const numberAfter = /* @__PURE__ */ new Map();
  pieces.forEach((piece, index) => NUMBER.test(piece) && append(numberAfter, pieces[index - 1] ?? "", piece));
  return { words: [.../* @__PURE__ */ new Set([...words, ...pieces])].sort((a, b) => b.length - a.length), numberAfter };
}
var OwnName = class {
  /** `plain` is the same name without a module's or an instance's words, which may be in a value by chance. */
  constructor(text2, plain) {
    this.text = text2;
    this.plain = plain;
  }
  text;
  plain;
  read;
  /** Longest first. */
  get words() {
    return this.spelling.words;
  }
  /** Every resource has a name, and few are ever asked for theirs. */
  get spelling() {
    return this.read ??= spellingOf(this.text);
  }
  /** Whether the text is nothing but own words. A name that is too long for its place may be cut short. */
  covers(text2, mayBeCut = false) {
    const tokens = text2.toLowerCase().split(/[-_./ ]/);
    return tokens.every(
      (token, index) => this.spells(token, tokens[index - 1] ?? "", mayBeCut && index === tokens.length - 1 && text2.length > 8)
    );
  }
  /** The text with each run of own words replaced. `inWords` also looks inside words, as in `stbillingprod`. */
  template(text2, inWords4) {
    return this.templateOf(piecesOf(text2), inWords4);
  }
  /** The text and its two templates, as far as they differ. */
  formsOf(text2) {
    const forms = this.plain?.formsOf(text2) ?? [text2];
    const lower = text2.toLowerCase();
    if (text2.length > LONGEST_TEXT || !this.words.some((word2) => lower.includes(word2))) return forms;
    const pieces = piecesOf(text2);
    for (const inWords4 of this.mayBeInside(lower) ? [false, true] : [false]) {
      const form = this.templateOf(pieces, inWords4);
      if (!forms.includes(form)) forms.push(form);
    }
    return forms;
  }
  /** Whether the text fills the template, or as much of it as a provider's limit on names has room for. */
  fits(text2, template) {
    if (this.fills(text2, template)) return true;
    const quote = text2.endsWith('"') ? '"' : "";
    if (!NAME_LIMITS.includes(text2.length - 2 * quote.length)) return false;
    const shortest = template.lastIndexOf(OWN) + 1;
    for (let end = shortest; end < template.length - quote.length; end++)
      if (this.fills(text2, template.slice(0, end) + quote)) return true;
    return false;
  }
  templateOf(pieces, inWords4) {
    const parts = [];
    let previous = "";
    let endsInOwn = false;
    for (let at = 1; at < pieces.length; at += 2) {
      const gap = pieces[at - 1] ?? "";
      const token = pieces[at] ?? "";
      const lower = token.toLowerCase();
      const continues2 = endsInOwn && JOINERS.has(gap);
      const isOwn = this.spells(lower, continues2 ? previous : "", false);
      const form = isOwn ? OWN : inWords4 ? this.withinWord(token, lower) : token;
      if (continues2 && form.startsWith(OWN)) parts.push(form.slice(1));
      else parts.push(gap, form);
      endsInOwn = form.endsWith(OWN);
      previous = lower;
    }
    parts.push(pieces.at(-1) ?? "");
    return parts.join("");
  }
  fills(text2, template) {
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
    const { words, numberAfter } = this.spelling;
    const word2 = words.find((candidate) => candidate[0] === token[0] && token.startsWith(candidate));
    if (word2 === void 0 && !mayBeCut) return false;
    if (NUMBER.test(token))
      return words.includes(token) && (numberAfter.get(previous || " ")?.includes(token) ?? true);
    if (word2 === void 0)
      return words.some((candidate) => candidate.startsWith(token) && !/\d/.test(candidate));
    return word2 === token || this.spells(token.slice(word2.length), word2, mayBeCut);
  }
  mayBeInside(lower) {
    return this.words.some((word2) => word2.length >= SHORTEST_INNER_WORD && lower.includes(word2));
  }
  withinWord(token, lower) {
    if (lower.length !== token.length || !this.mayBeInside(lower)) return token;
    let result = "";
    for (let at = 0; at < token.length; ) {
      const shortest = result.endsWith(OWN) ? 1 : SHORTEST_INNER_WORD;
      const word2 = this.words.find(
        (candidate) => candidate.length >= shortest && lower.startsWith(candidate, at)
      );
      if (!word2) result += token[at] ?? "";
      else if (!result.endsWith(OWN)) result += OWN;
      at += word2?.length ?? 1;
    }
    return result;
  }
};
function piecesOf(text2) {
  return text2.split(isAscii(text2) ? ASCII_TOKEN : TOKEN);
}
function generalised(texts, owns) {
  const support = /* @__PURE__ */ new Map();
  const back = (form, text2) => {
    const entry = support.get(form);
    if (!entry) return void support.set(form, { count: 1, first: text2, varies: false });
    entry.count++;
    entry.varies ||= text2 !== entry.first;
  };
  if (texts.every((text2) => text2 === texts[0])) return [...texts];
  const forms = texts.map((text2, index) => {
    const candidates = owns[index]?.formsOf(text2) ?? [text2];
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

// src/render/report/pattern.ts
var LONGEST_CHOICE = 48;
var MOST_SAMPLED = 400;
var SEPARATOR = /([:/])/;
var MOST_PARTS = 40;
function patternOf2(rows, side, ownNameOf2) {
  const step = Math.ceil(rows.length / MOST_SAMPLED);
  const first = rows[0]?.line[side];
  const differing = rows.find((row) => row.line[side] !== first);
  const sample = [...rows.filter((_, index) => index % step === 0), ...differing ? [differing] : []];
  const values = sample.map((row) => row.line[side]);
  if (values.every((value) => value === values[0])) return values[0];
  const forms = unique(
    generalised(
      values.map((value) => value ?? "null"),
      sample.map(({ unit, change }) => ownNameOf2([unit, ...parseAddress(change.address).keys].join("/")))
    ).map(readable)
  );
  const choice = forms.sort((a, b) => a.length - b.length || compareText(a, b)).join(" | ");
  if (forms.length === 1 || forms.length <= 4 && choice.length <= LONGEST_CHOICE) return choice;
  const split = forms.map((form) => form.split(SEPARATOR));
  const [parts = []] = split;
  if (parts.length > MOST_PARTS || split.some((other) => other.length !== parts.length))
    return sharedPart(forms);
  return parts.map((_, at) => sharedPart(unique(split.map((other) => other[at] ?? "")))).join("").replace(/…+/g, "\u2026");
}
function sharedPart(texts) {
  const { start, end } = sharedEnds(texts);
  const [first = ""] = texts;
  return texts.length === 1 ? first : `${first.slice(0, start)}\u2026${first.slice(first.length - end)}`;
}

// src/render/report/group-lines.ts
var GroupLines = class {
  byGroup = /* @__PURE__ */ new Map();
  explanations;
  variations;
  ownNameOf = remembered((name) => new OwnName(name));
  constructor({ explanations, variations }) {
    this.explanations = new Map(explanations.map(({ place, explained }) => [place, explained]));
    const ofValues = variations.filter(({ about }) => about === "value");
    this.variations = new Map(
      ofValues.map((variation) => [variation.sides[0]?.example?.node?.place ?? -1, variation])
    );
  }
  add(unit, change, lines) {
    for (const line of change.ignored ? [] : withoutEchoes(lines))
      if (!line.nodes.some((node) => node.ignored)) append(this.byGroup, change.group, { unit, change, line });
  }
  of(group) {
    const alike = groupBy(this.byGroup.get(group) ?? [], ({ change, line }) => {
      const place = placeOf2(line) ?? `${line.path} ${line.label ?? ""} ${line.nodes[0]?.key === void 0 ? (line.before ?? "") + (line.after ?? "") : ""}`;
      return `${kindOf(change.action)} ${isOdd(line)} ${line.after === void 0} ${place}`;
    });
    return [...alike.values()].flatMap((same2) => this.stacked(same2)).sort(byPlace);
  }
  stacked(all) {
    const [{ line: first }] = all;
    const distinct = all.length === 1 ? [all] : [...groupBy(all, ({ line }) => `${line.before ?? ""}
${line.after ?? ""}`).values()];
    const isMany = all.some(({ unit }) => unit !== all[0]?.unit);
    const isVeiled = isMany && all.every(({ line }) => isOpaque(line.after ?? line.before ?? ""));
    const variation = this.variations.get(placeOf2(first));
    const isVerbatim = !isMany || isOdd(first) || distinct.length === 1 || variation && variation.kind !== "cohort";
    const explained = this.explanations.get(placeOf2(first));
    const isOldOnly = all.every(({ line }) => line.after === first.after);
    const varies = isVeiled ? "not-comparable" : isVerbatim ? void 0 : isOldOnly ? "old-value" : explained?.by ?? "free";
    const explanation = varies && explanationInWords(varies, explained?.tie, variation);
    if (isVerbatim) return distinct.map((same2) => ({ ...lineOf(same2), varies, explanation }));
    return [
      {
        ...lineOf(all),
        before: patternOf2(all, "before", this.ownNameOf),
        after: patternOf2(all, "after", this.ownNameOf),
        varies,
        explanation
      }
    ];
  }
};
function placeOf2({ nodes }) {
  return nodes.at(-1)?.place;
}
function isOdd({ nodes }) {
  return nodes.some((node) => node.outlier);
}
function lineOf(same2) {
  const [{ line }] = same2;
  const { path, label, inText, before, after, only } = line;
  return {
    path,
    label,
    inText,
    before,
    after,
    only,
    action: mostCommon(same2.map(({ change }) => change.action)) ?? "update",
    units: sortedUnique(same2.map(({ unit }) => unit)),
    outlier: isOdd(line),
    forcesReplacement: same2.some(({ change }) => forcesReplacement(change, path)) || void 0
  };
}
function withoutEchoes(lines) {
  const isEcho3 = (line) => {
    if (!/^(?:tags_all|\w+_labels)\./.test(line.path)) return false;
    const original = line.path.replace(/^tags_all\./, "tags.").replace(/^(?:effective|terraform)_labels\./, "labels.");
    return original !== line.path && lines.some(
      ({ path, before, after }) => path === original && before === line.before && after === line.after
    );
  };
  return lines.filter((line) => !isEcho3(line));
}
function byPlace(a, b) {
  return compareText(a.path, b.path) || compareText(a.label ?? "", b.label ?? "") || Number(a.after !== void 0) - Number(b.after !== void 0) || b.units.length - a.units.length || compareText(a.after ?? a.before ?? "", b.after ?? b.before ?? "");
}

// src/render/report/shared-lines.ts
var SharedLines = class {
  latest = /* @__PURE__ */ new Map();
  of(diff) {
    return linesOf(diff).map((leaf2) => {
      const { path, label, inText, before, after, only, nodes } = leaf2;
      const place = nodes.length === 1 ? nodes[0]?.place : void 0;
      const earlier = place === void 0 ? void 0 : this.latest.get(place);
      if (earlier && earlier.leaf.nodes[0] === nodes[0] && earlier.leaf.path === path && earlier.leaf.label === label)
        return earlier;
      const line = { leaf: leaf2, flat: { path, label, inText, before, after, only } };
      if (place !== void 0) this.latest.set(place, line);
      return line;
    });
  }
};

// src/render/report/report.ts
function reportOf(verdict2, { header, footer }) {
  const findings = verdict2.findings.map(findingOf);
  const outliers = new Set(findings.flatMap((finding) => finding.units));
  const groupLines = new GroupLines(verdict2);
  const readers = new Map(verdict2.readers.map((entry) => [entry.unit, entry.readers]));
  const sharedLines = new SharedLines();
  const units2 = verdict2.units.map((unit, at) => ({
    ...unitOf(unit, outliers.has(unit.name), sharedLines, groupLines),
    readers: readers.get(unit.name),
    review: verdict2.review?.outcomes[at]?.kind
  }));
  return {
    schemaVersion: 1,
    header,
    footer,
    totals: countChanges(units2.filter(isReadable).flatMap((unit) => unit.changes)),
    units: units2,
    groups: verdict2.groups.map((group) => ({ ...group, lines: groupLines.of(group.key) })),
    edits: editsOf(verdict2.recipe),
    findings,
    excused: verdict2.excused,
    differences: differencesOf(verdict2.variations),
    families: verdict2.families,
    risks: verdict2.risks.map(riskOf2),
    causes: verdict2.causes,
    ignored: verdict2.ignored,
    notices: noticesOf(verdict2),
    sinceLast: verdict2.sinceLast,
    baseline: verdict2.baseline,
    reviewed: verdict2.review && reviewInWords(verdict2.review),
    gate: gateOf(
      verdict2.decision,
      units2.some(({ apply }) => apply && apply !== "complete")
    )
  };
}
function unitOf({ name, plan: plan2, url, cause }, outlier, sharedLines, groupLines) {
  const changes = plan2.changes.toSorted((a, b) => compareText(a.address, b.address) || Number(a.deposed ?? 0) - Number(b.deposed ?? 0)).map((change) => {
    const lines = sharedLines.of(change.diff);
    groupLines.add(
      name,
      change,
      lines.map(({ leaf: leaf2 }) => leaf2)
    );
    return { ...change, lines: lines.map(({ flat }) => flat) };
  });
  const destroyedOrReplaced = changes.filter((change) => isDestructive(change.action)).length;
  return {
    name,
    status: plan2.status,
    outlier,
    counts: countChanges(changes),
    changes,
    drift: plan2.drift,
    drifted: plan2.drifted.map(({ address, action, isUndone, diff }) => ({
      address,
      isGone: action === "delete" || void 0,
      isUndone,
      diff
    })),
    outputs: plan2.outputs.map((output) => output.name),
    removedOutputs: plan2.outputs.filter((output) => output.action === "delete").map((output) => output.name),
    invocations: plan2.invocations,
    blastRadius: isReadable(plan2) ? { inState: plan2.stateSize, destroyedOrReplaced, dependents: plan2.dependents } : void 0,
    cause,
    url,
    problem: plan2.problem,
    summary: plan2.summary,
    tool: [plan2.tool, plan2.version].filter(Boolean).join(" ") || void 0,
    apply: plan2.apply?.status,
    applied: plan2.apply && {
      added: plan2.apply.added,
      changed: plan2.apply.changed,
      destroyed: plan2.apply.destroyed,
      errors: plan2.apply.errors,
      halfDone: plan2.apply.halfDone
    },
    errors: plan2.errors,
    failedChecks: plan2.failedChecks,
    warnings: sortedUnique(plan2.warnings.map(({ title }) => title)),
    notices: plan2.notices,
    partial: plan2.partial
  };
}
function concernOf(raw, detail, sentence) {
  const spots = spotsOf(raw);
  const units2 = sortedUnique(spots.map(({ unit }) => unit));
  return {
    units: units2,
    addresses: sortedUnique(spots.map(({ address }) => address)),
    message: plainText(sentence(units2)),
    detail,
    subjects: spots.flatMap(subjectsAt),
    accepted: raw.accepted,
    isNew: raw.isNew
  };
}
function findingOf(raw) {
  const detail = findingInWords(raw);
  return {
    kind: findingKindOf(raw),
    groups: sortedUnique(raw.mismatches.flat().map(({ group }) => group)),
    ...concernOf(raw, detail, (units2) => findingSentence(units2, detail)),
    diagnosis: raw.diagnosis && { kind: raw.diagnosis.kind, fix: fixFor(raw.diagnosis) },
    source: raw.source && { file: raw.source.file, line: raw.source.line },
    sourceUrl: raw.source?.url
  };
}
function riskOf2(raw) {
  const { rule, severity, total, hazard } = raw;
  const detail = riskInWords(raw);
  return {
    rule,
    severity,
    total,
    unchecked: hazard.kind === "unchecked" || void 0,
    ...concernOf(raw, detail, (units2) => riskSentence(units2, total, detail))
  };
}

// src/stack/facts/baseline.ts
var CHECKSUM = /^"(?:[\da-f]{32,}|[\w+/]{43}=)"$/i;
function pendingIn(units2, baseline, ignored) {
  const pending = { changes: /* @__PURE__ */ new Map(), nodes: /* @__PURE__ */ new Set(), actions: /* @__PURE__ */ new Set() };
  const plans = new Map(baseline.filter(({ plan: plan2 }) => isReadable(plan2)).map(({ name, plan: plan2 }) => [name, plan2]));
  for (const { name, plan: plan2 } of units2) {
    const theirs = new Map(plans.get(name)?.changes.map((change) => [identityOf2(change), change]));
    for (const change of plan2.changes) {
      const base = theirs.get(identityOf2(change));
      if (!base) continue;
      const [now, then] = [change, base].map((side) => effectsOf(side, ignored, "names"));
      const changing = new Set(then.map(({ position }) => position));
      const fresh = new Set(
        unmatched(now, then, looseKeyOf).filter(
          (effect) => effect.after !== UNKNOWN || !changing.has(effect.position)
        )
      );
      const old = now.filter((effect) => !fresh.has(effect));
      const isSameAction = operationOf(change) === operationOf(base);
      if (isSameAction) pending.actions.add(change);
      if (isSameAction && fresh.size === 0) pending.changes.set(change, "whole");
      else if (old.length) {
        pending.changes.set(change, "part");
        for (const { node } of old) pending.nodes.add(node);
      }
    }
  }
  return pending;
}
function looseKeyOf(effect) {
  const { position, before, after = "" } = effect;
  return JSON.stringify([position, before, CHECKSUM.test(after) ? "checksum" : timeless(effect)]);
}

// src/model/identifiers.ts
var UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/;
var HEXADECIMAL = /\b(?=[a-f]{0,64}\d)[\da-f]{8}[\da-f]*\b/;
var IP_ADDRESS = /\b\d{1,3}(?:\.\d{1,3}){3}\b/;
var IDENTIFIER = new RegExp(`${UUID.source}|${IP_ADDRESS.source}|${HEXADECIMAL.source}`, "gi");
var UNIQUE = new RegExp(`${UUID.source}|\\b[a-z]+-${HEXADECIMAL.source}|:\\d{12}:`);
function holdsIdentifier(text2) {
  return text2.search(IDENTIFIER) >= 0;
}
function holdsUniqueIdentifier(text2) {
  return UNIQUE.test(text2);
}
function isIdentifier(text2) {
  return withoutIdentifiers(text2) === "#";
}
function withoutIdentifiers(text2) {
  return text2.replace(IDENTIFIER, "#");
}

// src/stack/facts/fact.ts
function ownNameOf({ unit, resource }) {
  return (resource ?? unit).ownName;
}
function unitsOf(facts2) {
  const units2 = /* @__PURE__ */ new Set();
  for (const { unit } of facts2) units2.add(unit);
  return units2;
}
function namesOf(facts2) {
  return Array.from(unitsOf(facts2), (unit) => unit.name).sort();
}
function spotAt({ resource, branch }) {
  return spotOf(resource.unit.name, resource.change, branch && nodesOf(branch)[0]);
}
function nodesOf({ node, children }) {
  return node.kind === "line" && children?.length ? children.flatMap(nodesOf) : [node];
}

// src/stack/patterns/question.ts
function bestOf(question, explainers) {
  let best;
  for (const explainer of explainers) {
    if (best?.predicts && best.exceptions.length === 0) break;
    const explanation = explainer(question, best);
    if (explanation && explanation.cost < (best?.cost ?? Infinity)) best = explanation;
  }
  return best ?? { by: "free", cost: Infinity, exceptions: [], predicts: false };
}
var talliesByQuestion = /* @__PURE__ */ new WeakMap();
var unitsByFacts = /* @__PURE__ */ new WeakMap();
function talliesOf(question, indexes2) {
  if (indexes2) return talliesAt(question, indexes2);
  const tallies = talliesByQuestion.get(question) ?? talliesAt(question, question.answers.keys());
  talliesByQuestion.set(question, tallies);
  return tallies;
}
function talliesAt({ facts: facts2, answers }, indexes2) {
  const tallies = /* @__PURE__ */ new Map();
  for (const index of indexes2) {
    const answer = answers[index] ?? "";
    const tally = tallies.get(answer);
    if (!tally) tallies.set(answer, { answer, indexes: [index], units: 1 });
    else {
      if (facts2[tally.indexes.at(-1) ?? 0]?.unit !== facts2[index]?.unit) tally.units++;
      tally.indexes.push(index);
    }
  }
  return [...tallies.values()].sort((a, b) => b.units - a.units || compareText(a.answer, b.answer));
}
function unitsAt({ facts: facts2 }, indexes2) {
  if (!indexes2) {
    const count = unitsByFacts.get(facts2) ?? unitsOf(facts2).size;
    unitsByFacts.set(facts2, count);
    return count;
  }
  const units2 = /* @__PURE__ */ new Set();
  for (const index of indexes2) units2.add(facts2[index]?.unit);
  return units2.size;
}
function exceptionUnits(question, exceptions) {
  return unitsAt(
    question,
    exceptions.map((exception) => exception.index)
  );
}
var EXCEPTIONS = { always: 3, ofMany: 0.25, atMost: 0.6 };
function mostExceptions(units2, { share, fewestPeers }) {
  if (units2 < fewestPeers) return 0;
  const { always, ofMany, atMost } = EXCEPTIONS;
  const most = Math.min(atMost * share * units2, Math.max(always, ofMany * share * units2));
  return Math.max(1, Math.floor(Number(most.toFixed(6))));
}
function kindOfSplit(units2, { fewestPeers }) {
  return units2 < fewestPeers ? "too-few" : "split";
}

// src/stack/differences.ts
function noteWhoHas({ variations }, {
  scope,
  facts: facts2,
  holders,
  explanation
}, about, example) {
  if (!explanation || explanation.by === "constant" || explanation.by === "instance-key") return;
  const having = unitsOf(holders);
  const lacking = facts2.filter(({ unit }) => !having.has(unit));
  if (lacking.length === 0) return;
  const dimension = explanation.predicts ? explanation.dimension : void 0;
  const odd = new Set(explanation.exceptions.map(({ index }) => facts2[index]));
  const [have, lack] = [[...holders], lacking].map((side) => {
    const usual = side.filter((fact) => !dimension || !odd.has(fact));
    return {
      units: namesOf(usual),
      cohorts: dimension && [...countBy(usual, (fact) => dimension.cohortOf(fact)).keys()].sort()
    };
  });
  variations.push({
    kind: dimension ? "cohort" : kindOfSplit(unitsOf(facts2).size, scope),
    group: example.resource.group,
    about,
    sides: [{ ...have, example: spotAt(example) }, lack]
  });
}
function noteIncomparable({ variations }, hidden, clear) {
  variations.push(variationOf("not-comparable", [hidden, clear]));
}
function noteValues({ variations }, scope, facts2, side, { whole, parts }) {
  const dimension = [whole, ...whole.predicts ? [] : parts].find(({ by }) => by === "cohort")?.dimension;
  if (dimension) {
    const sides = whole.dimension ? byValue(facts2, side) : [...groupBy(facts2, (fact) => dimension.cohortOf(fact)).values()];
    const areIdentifiers = sides.every(([first]) => holdsIdentifier(first?.branch[side] ?? ""));
    variations.push({ ...variationOf("cohort", sides, dimension), areIdentifiers });
  } else if (whole.isSplit && whole.by !== "instance-key" && parts.every((part) => !part.predicts || part.by === "constant"))
    variations.push(variationOf(kindOfSplit(unitsOf(facts2).size, scope), byValue(facts2, side)));
}
function byValue(facts2, side) {
  const forms = generalised(
    facts2.map(({ branch }) => branch[side] ?? ""),
    facts2.map(ownNameOf)
  );
  return Array.from(
    groupBy(facts2.keys(), (index) => forms[index]).values(),
    (indexes2) => indexes2.map((index) => facts2[index])
  ).sort((a, b) => b.length - a.length);
}
function variationOf(kind, sides, dimension) {
  return {
    kind,
    group: sides[0]?.[0]?.resource.group ?? "",
    about: "value",
    sides: sides.map((facts2) => ({
      units: namesOf(facts2),
      cohorts: dimension && sortedUnique(facts2.map((fact) => dimension.cohortOf(fact))),
      example: spotAt(facts2[0]),
      isVaried: new Set(facts2.map(({ branch }) => valueOf(branch))).size > 1
    }))
  };
}

// src/stack/patterns/cost.ts
var ANSWER_COST = 8;
var SURPRISE_COST = 3;
var EXCEPTION_COST = 2;
function exceptionCost(exceptions, units2) {
  let cost = exceptions ? SURPRISE_COST : 0;
  for (let count = 1; count <= exceptions; count++) cost += Math.log2(units2 / count) + EXCEPTION_COST;
  return cost;
}
function assignmentCost(counts) {
  const all = [...counts];
  const total = sum(all, (count) => count);
  return sum(all, (count) => count * Math.log2(total / count));
}
function unexplainedCost(tallies) {
  return tallies.length * ANSWER_COST + assignmentCost(tallies.map((tally) => tally.units)) + SURPRISE_COST;
}

// src/stack/patterns/chance.ts
var KEPT_PER_BREAK = 6;
function isBeyondChance(breaking, keeping) {
  return keeping >= breaking * KEPT_PER_BREAK;
}

// src/stack/patterns/cohorts.ts
var THE_REST = "";
var DEEPEST2 = 5;
var MOST_WORDS = 24;
var MOST_CROSSED = 5;
var COSTS = { place: 1, word: 4, crossed: 6 };
function dimensionsOf(units2) {
  const wordsIn2 = remembered(wordsOf);
  const names = units2.map((unit) => unit.name.split(/[/:]/).map((segment) => wordsIn2(segment)));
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
    byEnvironment(units2)
  ]);
  const byWord = useful(holders.slice(0, MOST_WORDS).map((holder) => labelled([holder], names.length)));
  const coarsest = byPlace2.toSorted((a, b) => new Set(a).size - new Set(b).size).slice(0, MOST_CROSSED);
  const crossed = useful(
    coarsest.flatMap(
      (a, at) => coarsest.slice(at + 1).map((b) => a.map((label, index) => [label, b[index]].filter(Boolean).join(" + ")))
    )
  );
  const indexOf = new Map(units2.map((unit, index) => [unit, index]));
  const priced = (all, base) => all.map((labels, rank) => ({
    cost: base + Math.log2(rank + 1),
    cohortOf: (fact) => labels[indexOf.get(fact.unit) ?? -1] ?? THE_REST
  }));
  return [...priced(byPlace2, COSTS.place), ...priced(byWord, COSTS.word), ...priced(crossed, COSTS.crossed)];
}
function byEnvironment(units2) {
  const environments = units2.map((unit) => unit.environment);
  const labels = new Map(
    Array.from(
      groupBy(environments, (environment) => environment?.rank),
      ([rank, alike]) => [
        rank,
        sortedUnique(alike.flatMap((environment) => environment?.word ?? [])).join("|")
      ]
    )
  );
  return environments.map((environment) => labels.get(environment?.rank) ?? THE_REST);
}
function* bySegment(names) {
  const deepest = names.reduce((most, segments) => Math.max(most, segments.length), 0);
  for (let depth = 0; depth < Math.min(deepest, DEEPEST2); depth++) {
    for (const at of [depth, -depth - 1]) yield names.map((segments) => segments.at(at)?.join("-") ?? THE_REST);
  }
}
function* byExclusiveWords(holders, units2) {
  for (const seed of holders.slice(0, MOST_CROSSED)) {
    const taken = new Set(seed[1]);
    const chosen = [seed];
    for (const holder of holders) {
      if (holder[1].some((index) => taken.has(index))) continue;
      chosen.push(holder);
      for (const index of holder[1]) taken.add(index);
    }
    if (taken.size * 2 > units2) yield labelled(chosen, units2);
  }
}
function holdersByWord(names) {
  const holders = /* @__PURE__ */ new Map();
  names.forEach((segments, index) => {
    const words = segments.flatMap((segment) => [
      segment.join("-"),
      ...segment.filter((word2) => !/^\d{1,2}$/.test(word2))
    ]);
    for (const word2 of new Set(words)) append(holders, word2, index);
  });
  return [...holders].filter(([, indexes2]) => indexes2.length > 1 && indexes2.length < names.length).sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b.length - a.length || compareText(a, b));
}
function labelled(holders, units2) {
  const labels = new Array(units2).fill(THE_REST);
  for (const [word2, indexes2] of holders) for (const index of indexes2) labels[index] = word2;
  return labels;
}
function signatureOf(labels) {
  const sizes = countBy(labels, (label) => label);
  const inCohorts = [...sizes.values()].filter((size) => size > 1);
  if (inCohorts.length < 2 || sum(inCohorts, (size) => size) * 2 < labels.length) return void 0;
  const numbers = new Map([...sizes.keys()].map((label, number2) => [label, number2]));
  return labels.map((label) => numbers.get(label)).join();
}

// src/stack/patterns/quantity.ts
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

// src/stack/patterns/tiers.ts
var MOST_TIERS = 4;
var SMALLEST_TIER = 3;
var tiers = (question, best) => {
  if (best) return void 0;
  const tallies = talliesOf(question);
  const exceptions = outsideTiers(question, tallies);
  if (!exceptions) return void 0;
  const strays = new Set(exceptions.map(({ index }) => question.answers[index]));
  return {
    by: "tiers",
    predicts: false,
    isSplit: tallies.length - strays.size === 2,
    cost: unexplainedCost(tallies),
    exceptions
  };
};
function outsideTiers(question, tallies) {
  const units2 = sum(tallies, (tally) => tally.units);
  const common = tallies.filter(
    (tally) => tally.units >= SMALLEST_TIER && tally.units > mostExceptions(units2, question.scope) / 2
  );
  const rare = tallies.slice(common.length);
  const rareUnits = sum(rare, (tally) => tally.units);
  if (common.length < 2 || common.length > MOST_TIERS) return void 0;
  if (rareUnits && (!isBeyondChance(rareUnits, common.at(-1)?.units ?? 0) || rareUnits > mostExceptions(units2, question.scope)))
    return void 0;
  const peers = common.flatMap((tally) => tally.indexes);
  return rare.flatMap((tally) => tally.indexes.map((index) => ({ index, peers })));
}

// src/stack/patterns/cohort.ts
var RESOURCE_COST = 2;
var WITHIN_UNITS = [
  { cost: RESOURCE_COST, cohortOf: ({ resource }) => resource?.instanceKey ?? "" },
  { cost: RESOURCE_COST, cohortOf: ({ resource }) => resource?.group ?? "" }
];
var cohort = (question, best) => {
  const found2 = bestPartition(
    question,
    [...question.scope.dimensions(), ...WITHIN_UNITS],
    best?.cost,
    best?.predicts
  );
  if (!found2?.dimension) return void 0;
  return WITHIN_UNITS.includes(found2.dimension) ? asInstanceKey(question, found2) : found2;
};
function byResource(question) {
  const found2 = bestPartition(question, WITHIN_UNITS, Infinity, true);
  return found2 && asInstanceKey(question, found2);
}
function asInstanceKey(question, explanation) {
  return {
    ...explanation,
    by: "instance-key",
    exceptions: explanation.exceptions.filter(({ peers }) => unitsAt(question, peers) + 1 >= question.scope.fewestPeers).map(({ index, peers }) => ({ index, peers }))
  };
}
function bestPartition(question, dimensions, ceiling = Infinity, mustPredict = false) {
  const distinct = new Set(question.answers).size;
  if (distinct === question.answers.length) return void 0;
  const units2 = unitsAt(question);
  let best;
  for (const dimension of dimensions) {
    const floor = dimension.cost + distinct * ANSWER_COST;
    if (floor >= (best?.cost ?? ceiling)) continue;
    const explanation = explainedBy(question, dimension, units2, distinct);
    if (explanation && (explanation.predicts || !mustPredict) && floor + explanation.cost < (best?.cost ?? ceiling))
      best = { ...explanation, cost: floor + explanation.cost };
  }
  return best;
}
function explainedBy(question, dimension, units2, distinct) {
  const { facts: facts2 } = question;
  const cohorts = groupBy(facts2.keys(), (index) => dimension.cohortOf(facts2[index]));
  if (cohorts.size < 2) return void 0;
  const most = mostExceptions(units2, question.scope);
  const exceptions = [];
  const usual = [];
  const lone = [];
  const isCommon = ({ answer, units: here }) => talliesOf(question).some((tally) => tally.answer === answer && tally.units > here);
  let cost = 0;
  let mixedUnits = 0;
  let isSplit = false;
  for (const [cohort2, indexes2] of cohorts) {
    const tallies = talliesOf(question, indexes2);
    const [top, ...rest] = tallies;
    const restUnits = sum(rest, (tally) => tally.units);
    if (rest.length === 0 && top.units === 1) lone.push(top);
    else if (restUnits < top.units && restUnits <= most) {
      usual.push(top);
      const isWeak = distinct > MOST_TIERS ? !isBeyondChance(restUnits, top.units) : top.units + 1 < question.scope.fewestPeers;
      const mayBeChance = cohort2 === THE_REST ? !isBeyondChance(restUnits, top.units) : isWeak && rest.every(isCommon);
      for (const index of mayBeChance ? [] : rest.flatMap((tally) => tally.indexes))
        exceptions.push({ index, peers: top.indexes, cohort: cohort2 });
      if (mayBeChance) cost += exceptionCost(restUnits, units2);
    } else {
      cost += assignmentCost(tallies.map((tally) => tally.units)) + tallies.length * (Math.log2(distinct) + 1);
      for (const exception of outsideTiers(question, tallies) ?? []) exceptions.push({ ...exception, cohort: cohort2 });
      mixedUnits += top.units + restUnits;
      isSplit ||= tallies.length === 2;
    }
  }
  if (lone.length * 2 > units2 || mixedUnits && cohorts.size - lone.length < 2) return void 0;
  const usualAnswers = countBy(usual, (tally) => tally.answer);
  const peers = lone.length ? usual.flatMap((tally) => tally.indexes) : [];
  for (const tally of lone) {
    if (!usualAnswers.has(tally.answer) && eachHasItsOwn(tally, usual, usualAnswers.size)) continue;
    if (usualAnswers.has(tally.answer) || mixedUnits) cost += SURPRISE_COST;
    else for (const index of tally.indexes) exceptions.push({ index, peers });
  }
  const oddUnits = exceptionUnits(question, exceptions);
  if (oddUnits > most || usualAnswers.size < 2 && !mixedUnits) return void 0;
  cost += assignmentCost(countBy([...usual, ...lone], (tally) => tally.answer).values()) + exceptionCost(oddUnits, units2);
  return { by: "cohort", predicts: mixedUnits === 0, isSplit, cost, exceptions, dimension };
}
function eachHasItsOwn({ answer }, usual, distinct) {
  return distinct > MOST_TIERS || distinct === usual.length && distinct > 1 && !quantityOf(answer);
}

// src/stack/patterns/constant.ts
var constant = (question) => {
  const tallies = talliesOf(question);
  const units2 = unitsAt(question);
  const universal = tallies.filter((tally) => tally.units === units2);
  const perResource = universal.length > 1 && byResource(question);
  if (perResource) return perResource;
  const usual = universal.length ? universal : tallies.slice(0, 1);
  const odd = tallies.slice(usual.length).flatMap((tally) => tally.indexes);
  const oddUnits = unitsAt(question, odd);
  if (oddUnits > mostExceptions(units2, question.scope) || oddUnits >= (usual[0]?.units ?? 1)) return void 0;
  const peers = usual.flatMap((tally) => tally.indexes);
  return {
    by: "constant",
    predicts: true,
    cost: tallies.length * ANSWER_COST + exceptionCost(oddUnits, units2),
    exceptions: odd.map((index) => ({ index, peers }))
  };
};

// src/stack/patterns/free.ts
var SHAPES2 = {
  id: { test: isIdentifier },
  number: /^-?\d+(?:\.\d+)?$/,
  version: /^v?\d+\.\d+/,
  "no wildcard": /^[^*]+$/
};
var FAR = 3;
var free = (question, best) => {
  if (best) return void 0;
  const tallies = talliesOf(question);
  const units2 = unitsAt(question);
  const texts = question.answers.map(unquoted);
  const isFew = (odd2) => {
    const count = unitsAt(question, odd2);
    return count <= mostExceptions(units2, question.scope) && isBeyondChance(count, units2 - count);
  };
  const breaks = tallies.length <= 2 ? [] : [...shapeBreaks(texts), question.about === "value" ? rangeBreaks(texts) : []];
  const odd = new Set(breaks.filter(isFew).flat());
  const peers = [...texts.keys()].filter((index) => !odd.has(index));
  return {
    by: "free",
    predicts: false,
    isSplit: tallies.length <= 2 || (tallies[0]?.units ?? 0) * 2 >= units2,
    cost: unexplainedCost(tallies),
    exceptions: [...odd].map((index) => ({ index, peers }))
  };
};
function shapeBreaks(texts) {
  const unlike = (traits, usual = mostCommon(traits)) => [...traits.keys()].filter((index) => traits[index] !== usual);
  return [
    ...Object.values(SHAPES2).map(
      (shape) => unlike(
        texts.map((text2) => shape.test(text2)),
        true
      )
    ),
    unlike(texts.map((text2) => text2.replace(/[^:/@]/g, "")))
  ];
}
function rangeBreaks(texts) {
  const amounts = amountsOf(texts) ?? [];
  const sorted2 = [...new Set(amounts)].sort((a, b) => a - b);
  const ratio2 = (a, b) => (Math.max(a, b) + 1) / (Math.min(a, b) + 1);
  const isFar = (amount, nearest, furthest) => ratio2(amount, nearest) > Math.max(FAR, ratio2(nearest, furthest));
  const [lowest = 0, low = 0] = sorted2;
  const [high = 0, highest = 0] = sorted2.slice(-2);
  const odd = [isFar(lowest, low, highest) && lowest, isFar(highest, high, lowest) && highest];
  return [...amounts.keys()].filter((index) => odd.includes(amounts[index] ?? NaN));
}

// src/stack/patterns/sources.ts
var MOST_TRIED = 150;
var scalarsByResource = /* @__PURE__ */ new WeakMap();
function otherValuesAround({ resource, branch }) {
  const others2 = [
    {
      isSettled: true,
      find: (peer) => peer.resource && peer.branch && found(peer.resource, peer.branch.node, peer.branch.before)
    }
  ];
  const add = (path, node, nodeIn) => {
    for (const side of node === branch?.node ? [] : sidesOf(node)) {
      const find = (fact) => {
        const [holder, counterpart] = nodeIn(fact);
        return holder && counterpart && counterpart !== fact.branch?.node ? found(holder, counterpart, counterpart[side]) : void 0;
      };
      others2.push({ path, isSettled: side === "before", find });
    }
  };
  const siblings = branch?.object === resource?.change.diff ? [] : branch?.object?.children ?? [];
  for (const node of siblings.slice(0, MOST_TRIED))
    add(node.key ?? "", node, (peer) => [peer.resource, memberOf(peer.branch?.object, node.key ?? "")]);
  for (const [path, node] of scalarsOf(resource)) {
    if (others2.length >= MOST_TRIED) return others2;
    add(path, node, (peer) => [peer.resource, scalarsOf(peer.resource).get(path)]);
  }
  return others2;
}
function sidesOf(node) {
  const sides = isChanged(node) ? ["before", "after"] : ["before"];
  return sides.filter((side) => node[side] !== void 0);
}
function found(resource, node, printed) {
  return printed === void 0 || isOpaque(printed) ? void 0 : { resource, node, value: unquoted(printed) };
}
function scalarsOf(resource) {
  const known = resource && scalarsByResource.get(resource);
  if (known || !resource) return known ?? /* @__PURE__ */ new Map();
  const scalars = /* @__PURE__ */ new Map();
  const visit3 = (node, path, wantsChanged) => {
    if (scalars.size >= MOST_TRIED || wantsChanged && !isChanged(node)) return;
    if (!node.children && node.before !== node.after === wantsChanged && !scalars.has(path))
      scalars.set(path, node);
    for (const child of node.kind === "text" ? [] : node.children ?? []) {
      const step = node.kind === "list" ? nameOfElement(child) : child.key;
      visit3(child, [path, step].filter(Boolean).join("."), wantsChanged);
    }
  };
  for (const wantsChanged of [true, false]) visit3(resource.change.diff, "", wantsChanged);
  scalarsByResource.set(resource, scalars);
  return scalars;
}

// src/stack/patterns/other-value.ts
var TRIAL_SIZE = 24;
var repeats = (answer, other) => {
  for (let at = answer ? other.indexOf(answer) : -1; at >= 0; at = other.indexOf(answer, at + 1))
    if (!WORD_CHARACTER.test(`${other[at - 1] ?? ""}${other[at + answer.length] ?? ""}`)) return "repeats";
  return void 0;
};
var ratio = (answer, other) => {
  const [a, b] = [answer, other].map(quantityOf);
  return a?.amount && b?.amount && a.unit === b.unit ? (a.amount / b.amount).toPrecision(6) : void 0;
};
var RELATIONS = [
  { relation: "repeats", measure: repeats },
  { relation: "ratio", measure: ratio }
];
var otherValue = (question, best) => {
  if (!best || question.about === "fact") return void 0;
  const oddUnits = ({ exceptions }) => exceptionUnits(question, exceptions);
  const ties = tiesOf(question).sort(
    (a, b) => Number(b.predicts) - Number(a.predicts) || oddUnits(a) - oddUnits(b)
  );
  if (best.predicts) return ties.find((tie2) => tie2.predicts && oddUnits(tie2) < oddUnits(best));
  const [tie] = ties;
  if (!tie || tie.predicts) return tie;
  const flagged = new Set(best.exceptions.map((exception) => exception.index));
  return {
    ...tie,
    ...flagged.size > 0 && { by: best.by },
    exceptions: [...best.exceptions, ...tie.exceptions.filter(({ index }) => !flagged.has(index))],
    isSplit: best.isSplit
  };
};
function ifMostHaveOne(indexes2, resultAt) {
  const results = [];
  let without2 = 0;
  for (const index of indexes2) {
    const result = resultAt(index);
    if (result === void 0 && ++without2 * 2 >= indexes2.length) return void 0;
    results.push(result);
  }
  return results;
}
function tiesOf(question) {
  const { facts: facts2 } = question;
  const answers = question.answers.map(unquoted);
  const tallies = talliesOf(question).slice(0, TRIAL_SIZE / 2);
  const trial = tallies.flatMap((tally) => tally.indexes.slice(0, Math.ceil(TRIAL_SIZE / tallies.length)));
  const usual = tallies[0] && tallies[0].units > 1 ? unquoted(tallies[0].answer) : "";
  const most = mostExceptions(unitsAt(question), question.scope);
  const areAmounts = trial.filter((index) => quantityOf(answers[index] ?? "")).length * 2 > trial.length;
  const relations = RELATIONS.filter(({ measure }) => areAmounts || measure === repeats);
  const ties = [];
  for (const other of otherValuesAround(facts2[trial[0] ?? 0])) {
    const valueAt2 = (index) => other.find(facts2[index])?.value;
    for (const { relation, measure } of relations) {
      const measured = (index, value) => {
        const answer = answers[index] ?? "";
        const result = value === void 0 ? void 0 : measure(answer, value);
        const isAmbiguous2 = result && measure === repeats && answer !== usual && repeats(usual, value ?? "");
        return isAmbiguous2 ? void 0 : result;
      };
      const results = ifMostHaveOne(trial, (index) => measured(index, valueAt2(index)));
      if (!results) continue;
      const common = mostCommon(results.filter((result) => result !== void 0));
      const held = trial.filter((_, at) => common !== void 0 && results[at] === common);
      if (held.length * 2 <= trial.length || new Set(held.map((index) => answers[index])).size < 2) continue;
      const [peers, broken] = [[], []];
      for (const index of facts2.keys())
        (measured(index, valueAt2(index)) === common ? peers : broken).push(index);
      if (unitsAt(question, broken) > most) continue;
      const checked = broken.filter((index) => valueAt2(index) !== void 0);
      const predicts = other.isSettled && checked.length === broken.length;
      const exceptions = checked.map((index) => ({
        index,
        peers,
        source: other.find(facts2[index])
      }));
      ties.push({ by: "other-value", tie: { path: other.path, relation }, cost: 0, predicts, exceptions });
      if (predicts && exceptions.length === 0) return ties;
    }
  }
  return ties;
}

// src/stack/patterns/own-name.ts
var ownName = (question, best) => {
  if (question.about === "fact") return void 0;
  const answers = generalised(question.answers, question.facts.map(ownNameOf));
  if (answers.every((answer, index) => answer === question.answers[index])) return void 0;
  const explanation = bestOf({ ...question, answers }, [constant, tiers, free, cohort]);
  if (explanation.by === "free")
    return best?.by === "free" && explanation.isSplit ? { ...explanation, exceptions: best.exceptions } : void 0;
  return {
    ...explanation,
    by: explanation.by === "constant" ? "own-name" : explanation.by,
    cost: explanation.cost + 1
  };
};

// src/stack/patterns/explain.ts
var EXPLAINERS = [constant, tiers, free, ownName, cohort, otherValue];
var EVIDENT = [constant, ownName];
function explain(question) {
  if (question.answers.every((answer) => answer === question.answers[0]))
    return { by: "constant", cost: 0, exceptions: [], predicts: true };
  if (unitsAt(question) >= question.scope.fewestPeers) return bestOf(question, EXPLAINERS);
  const explanation = bestOf(question, EVIDENT);
  return explanation.by === "constant" || explanation.by === "own-name" ? explanation : { by: "free", cost: 0, exceptions: [], predicts: false, isSplit: true };
}

// src/stack/patterns/exceptions.ts
function whoHas2(scope, facts2, holders, units2 = scope.units.length) {
  if (holders.size === 0 || holders.size === facts2.length) return { extra: [], lacking: [] };
  const few = [...unitsOf(holders)];
  const mayBeNorm = few.length + 1 >= scope.fewestPeers && few.every((unit) => unit.environment && unit.environment.rank === few[0]?.environment?.rank);
  if (few.length <= mostExceptions(units2, scope) && !mayBeNorm) {
    const [alike, others2] = [[...holders], remembered(() => facts2.filter((fact) => !holders.has(fact)))];
    return {
      extra: alike.map((fact) => ({ fact, alike, exceptions: alike, peers: () => others2(void 0), scope })),
      lacking: []
    };
  }
  const question = {
    scope,
    facts: facts2,
    about: "fact",
    answers: facts2.map((fact) => String(holders.has(fact)))
  };
  const explanation = explain(question);
  const odd = odditiesOf(question, exceptionsTo(question, explanation)).filter(standsOutInCohort);
  return {
    extra: odd.filter(({ fact }) => holders.has(fact)),
    lacking: odd.filter(({ fact }) => !holders.has(fact)),
    explanation
  };
}
function standsOutInCohort({ cohort: cohort2, peers, exceptions, scope }) {
  if (cohort2 === void 0) return true;
  const keeping = unitsOf(peers()).size;
  return unitsOf(exceptions).size === 1 ? keeping + 1 >= scope.fewestPeers : keeping > scope.fewestPeers;
}
function exceptionsTo(question, explanation) {
  const few = explanation.by === "cohort" ? constant(question, void 0) : void 0;
  return few?.by === "constant" && explanation.exceptions.length === 0 ? few.exceptions : explanation.exceptions;
}
function odditiesOf({ scope, facts: facts2, answers }, exceptions) {
  const factsAt = remembered((indexes2) => indexes2.map((index) => facts2[index]));
  const all = exceptions.map(({ index }) => index);
  const byAnswer = groupBy(all, (index) => answers[index]);
  return exceptions.map(({ index, peers, cohort: cohort2 }) => ({
    fact: facts2[index],
    alike: factsAt(byAnswer.get(answers[index]) ?? []),
    exceptions: factsAt(all),
    peers: () => factsAt(peers),
    cohort: cohort2 || void 0,
    scope
  }));
}

// src/stack/candidates/elements.ts
function otherElements(comparison, scope, place) {
  const facts2 = place.facts.filter(
    ({ branch }) => branch.list && branch.action === "update" && branch.name === void 0
  );
  if (facts2.every(({ branch }) => branch.list?.nodes.length === 1)) return;
  const counts = countBy(
    facts2.flatMap(({ branch, resource }) => [...new Set(unchangedIn(branch.node, "", resource.ownName))]),
    (value) => value
  );
  const resemblance = (element, { resource }) => sum(
    unchangedIn(element, "", resource.ownName),
    (value) => Number((counts.get(value) ?? 0) * 2 > facts2.length)
  );
  const holders = new Set(
    facts2.filter((fact) => {
      const changed = resemblance(fact.branch.node, fact);
      return fact.branch.list?.nodes.some((sibling) => resemblance(sibling, fact) > changed);
    })
  );
  const { extra, explanation } = whoHas2(scope, facts2, holders);
  for (const oddity of extra) comparison.candidates.push({ ...oddity, kind: "other-element" });
  noteWhoHas(comparison, { scope, facts: facts2, holders, explanation }, "position", facts2[0]);
}
function unchangedIn(node, path, ownName2) {
  if (node.children)
    return node.children.flatMap((child) => unchangedIn(child, `${path}${child.key ?? ""} `, ownName2));
  return isChanged(node) || node.after === void 0 ? [] : [path.trimEnd() + ownName2.template(node.after, false)];
}

// src/stack/candidates/sequence.ts
var Sequence = class {
  nodes;
  identities;
  /** A set of strings is printed in their order, which therefore means nothing. */
  isSorted;
  indexes;
  compared;
  constructor(all, ownName2, places) {
    const nodes = all.filter((node) => existsOn("after", node) && node.kind !== "hidden");
    this.nodes = nodes.length < all.length ? nodes : all;
    this.identities = nodes.map(
      (node) => places.get(node) ?? `=${ownName2.template(inlineOf(node, "after"), false)}`
    );
    this.isSorted = nodes.every(
      ({ kind, after = "" }, index) => kind === "scalar" && (nodes[index - 1]?.after ?? "").slice(0, -1) <= after.slice(0, -1)
    );
  }
  indexOf(wanted) {
    this.indexes ??= new Map(this.nodes.map((node, index) => [node, index]));
    return this.indexes.get(wanted) ?? 0;
  }
  /** Whether both have the same elements in the same order. It is asked again for each element. */
  isLike(other) {
    if (this.compared?.other !== other) {
      const [ours, theirs] = [this.identities, other.identities];
      const isLike = ours.length === theirs.length && ours.every((identity, index) => identity === theirs[index]);
      this.compared = { other, isLike };
    }
    return this.compared.isLike;
  }
};

// src/stack/candidates/positions.ts
var sequences = /* @__PURE__ */ new WeakMap();
function oddPositions(comparison, scope, place) {
  const { places } = comparison;
  const facts2 = place.facts.filter(({ branch }) => branch.list?.isOrdered && branch.action === "create");
  const units2 = unitsOf(facts2).size;
  if (units2 < 2 || new Set(facts2.map(({ parent }) => parent)).size < facts2.length) return;
  const first = sequenceOf(facts2[0], places);
  if (facts2.every((fact) => sequenceOf(fact, places).isLike(first))) return;
  const all = facts2.map((fact) => {
    const sequence = sequenceOf(fact, places);
    return { fact, sequence, index: sequence.indexOf(fact.branch.node) };
  });
  if (all.every(({ sequence }) => sequence.isSorted)) return;
  const [previous, next] = [-1, 1].map((step) => {
    const neighbours = all.map(({ sequence, index }) => sequence.identities[index + step]);
    const usual2 = mostCommon(neighbours);
    return neighbours.filter((neighbour) => neighbour === usual2).length * 2 >= neighbours.length ? usual2 : void 0;
  });
  const usual = all.find(
    ({ sequence: { identities }, index }) => (!previous || identities[index - 1] === previous) && (!next || identities[index + 1] === next)
  );
  const odd = all.flatMap(({ fact, sequence, index }) => {
    const at = misplacedNeighbour(sequence.identities, index, previous, next);
    const node = sequence.nodes[at];
    if (!node || !usual) return [];
    const theirs = usual.sequence.nodes[usual.sequence.identities.indexOf(sequence.identities[at] ?? "")];
    const areEqual = (ours, other) => ours.kind !== "object" || other !== void 0 && inlineOf(ours, "after") === inlineOf(other, "after");
    return areEqual(node, theirs) && areEqual(fact.branch.node, usual.fact.branch.node) ? [{ fact, node, side: at < index ? "after" : "before" }] : [];
  });
  const misplaced = new Map(odd.map(({ fact, ...how }) => [fact, how]));
  const holders = new Set(misplaced.keys());
  const { extra, explanation } = whoHas2(scope, facts2, holders, units2);
  noteWhoHas(comparison, { scope, facts: facts2, holders, explanation }, "position", facts2[0]);
  for (const oddity of extra) {
    const { unit, resource } = oddity.fact;
    const { node, side } = misplaced.get(oddity.fact);
    comparison.candidates.push({
      ...oddity,
      kind: "position",
      neighbour: spotOf(unit.name, resource.change, node),
      side
    });
  }
}
function misplacedNeighbour(identities, index, previous, next) {
  if ((!previous || identities[index - 1] === previous) && (!next || identities[index + 1] === next))
    return -1;
  if (previous && identities.indexOf(previous) > index) return identities.indexOf(previous);
  if (next && identities.includes(next) && identities.lastIndexOf(next) < index)
    return identities.lastIndexOf(next);
  const gap = identities.findIndex((identity, at) => identity === previous && identities[at + 1] === next);
  const isBeside = identities[index - 1] === previous || identities[index + 1] === next;
  return gap < 0 || !previous || !next || isBeside ? -1 : gap < index ? gap + 1 : gap;
}
function sequenceOf({ branch, resource }, places) {
  const all = branch.list?.nodes ?? [];
  const known = sequences.get(all);
  if (known) return known;
  const sequence = new Sequence(all, resource.ownName, places);
  sequences.set(all, sequence);
  return sequence;
}

// src/stack/patterns/direction.ts
var VERSION = /(?<![\d.])\d+(?:\.\d+){1,2}(?![\d.]*\d)/;
function versionIn(text2) {
  return VERSION.exec(text2)?.[0];
}
function versionStep(before, after) {
  const [old, next] = [before, after].map((text2) => versionIn(text2)?.split(".").map(Number));
  if (!old || !next || before.replace(VERSION, "") !== after.replace(VERSION, "")) return 0;
  const at = old.findIndex((part, index) => part !== next[index]);
  return at < 0 || next[at] === void 0 ? 0 : Math.sign((next[at] ?? 0) - (old[at] ?? 0));
}
function directionOf(before, after) {
  if (before === void 0 || after === void 0) return 0;
  const [old, next] = [before, after].map(quantityOf);
  const step = before.startsWith('"') || !old ? versionStep(before, after) : 0;
  return step || (old && old.unit === next?.unit ? Math.sign(next.amount - old.amount) : 0);
}

// src/stack/patterns/insertions.ts
var TOKEN2 = /[\w.-]+|[<>!=*]+/g;
var FEWEST_TOKENS = 4;
var LONGEST_VALUE4 = 2e3;
function oddInsertions(question) {
  const tokensOf2 = (text2 = "") => text2.length > LONGEST_VALUE4 ? [] : text2.match(TOKEN2) ?? [];
  const news = [];
  const added = [];
  for (const { branch } of question.facts) {
    const [old, next] = [new Set(tokensOf2(branch?.before)), tokensOf2(branch?.after)];
    const fresh = next.filter((token) => !old.has(token));
    if (next.length < FEWEST_TOKENS || fresh.length * 2 > next.length) return [];
    news.push(next);
    added.push(fresh);
  }
  const explanation = explain({ ...question, about: "fact", answers: added.map((tokens) => tokens.join(" ")) });
  if (!explanation.predicts) return [];
  return explanation.exceptions.flatMap((exception) => {
    const name = ownNameOf(question.facts[exception.index]);
    const isUsual = (token) => exception.peers.filter((peer) => news[peer]?.includes(token)).length * 2 > exception.peers.length;
    const unusual = (added[exception.index] ?? []).filter(
      (token) => !isUsual(token) && name.template(token, true) === token
    );
    const isAloneInIt = unusual.length > 0 && unitsAt(question, exception.peers) >= question.scope.fewestPeers;
    return isAloneInIt ? [{ ...exception, explanation }] : [];
  });
}

// src/stack/patterns/parts.ts
var SPLITS = [
  /(?:[\p{L}\p{N}_-]|(?<=\d)\.(?=\d))+|\*/gu,
  /(?<![\d.])v?\d+\.\d+(?:\.\d+)?(?![\d.])|[\p{L}\p{N}]+/gu
];
var INDIVISIBLE = /^(?:\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?|[\w+/-]{20,}={1,2})$/i;
var LONGEST_VALUE5 = 2e3;
var MOST_PARTS2 = 60;
var LONGEST_BY_CHANCE = 5;
function explainValue(question, depth = 0) {
  const whole = explain(question);
  const ofWhole = whole.exceptions.map((exception) => ({ ...exception, explanation: whole }));
  const isSettled = whole.predicts && ofWhole.length === 0;
  const asked = isSettled || unitsAt(question) < question.scope.fewestPeers ? [] : partsOf(question, depth);
  const answered = asked.map(({ indexes: indexes2, question: part, depth: next }) => ({
    indexes: indexes2,
    part,
    ...explainValue(part, next)
  }));
  const parts = answered.flatMap((part) => [part.whole, ...part.parts]);
  const areAllOwn = new Set(question.answers).size * 2 > unitsAt(question);
  const ofParts = answered.flatMap(({ indexes: indexes2, part, exceptions }) => {
    const inWhole = remembered((peers) => peers.map((peer) => indexes2[peer] ?? 0));
    return exceptions.filter((exception) => whole.predicts || isOddPart(exception, part, areAllOwn)).map((exception) => ({
      ...exception,
      index: indexes2[exception.index] ?? 0,
      peers: inWhole(exception.peers)
    }));
  });
  const all = whole.predicts ? ofWhole : [...ofWhole, ...ofParts];
  return {
    whole,
    parts,
    exceptions: [...new Map(all.map((exception) => [exception.index, exception])).values()]
  };
}
function partsOf(question, depth) {
  const split = SPLITS[depth];
  if (!split) return [];
  const tokens = question.facts.map(
    (fact, index) => tokensOf(unquoted(question.answers[index] ?? ""), split, ownNameOf(fact))
  );
  if (tokens.every((pieces) => pieces.length <= 1))
    return tokens.some((pieces) => pieces.length) ? partsOf(question, depth + 1) : [];
  return [...groupBy(tokens.keys(), (index) => tokens[index]?.length ?? 0)].filter(([, indexes2]) => unitsAt(question, indexes2) >= question.scope.fewestPeers).flatMap(([length, indexes2]) => {
    const facts2 = indexes2.map((index) => question.facts[index]);
    return Array.from({ length }, (_, position) => indexes2.map((index) => tokens[index]?.[position] ?? "")).filter((answers) => answers.some((answer) => answer !== answers[0])).map((answers) => ({
      indexes: indexes2,
      question: { ...question, facts: facts2, answers, about: "part" },
      depth: depth + 1
    }));
  });
}
function isOddPart({ explanation, peers }, part, areAllOwn) {
  if (explanation.predicts && explanation.by !== "constant") return true;
  const isLong = (part.answers[peers[0] ?? 0]?.length ?? 0) > LONGEST_BY_CHANCE;
  return areAllOwn && (isLong || isBeyondChance(exceptionUnits(part, explanation.exceptions), unitsAt(part, peers)));
}
function tokensOf(text2, split, ownName2) {
  if (text2.length > LONGEST_VALUE5 || INDIVISIBLE.test(text2) || isIdentifier(text2) && text2.includes("-"))
    return [];
  const tokens = [];
  let run = -1;
  let end = 0;
  for (const { 0: token, index } of text2.matchAll(split)) {
    const continues2 = run >= 0 && index === end + 1 && ownName2.covers(text2.slice(run, index + token.length));
    end = index + token.length;
    if (continues2) tokens[tokens.length - 1] = text2.slice(run, end);
    else {
      tokens.push(token);
      run = /\p{L}/u.test(token) && ownName2.covers(token) ? index : -1;
    }
  }
  return tokens.length > MOST_PARTS2 ? [] : tokens;
}

// src/stack/candidates/values.ts
function oddValues(comparison, scope, place) {
  const { facts: facts2 } = place;
  const [{ branch: first }] = facts2;
  if (facts2.every(({ branch }) => branch.before === first.before && branch.after === first.after)) return;
  const byOutcome = groupBy(facts2, ({ branch }) => outcomeOf2(branch));
  if (byOutcome.size > 1) {
    const { oddities, explanation } = ask(scope, facts2, outcomeOf2);
    for (const oddity of oddities)
      comparison.candidates.push({ ...oddity, kind: "value", explained: { by: "constant" } });
    if (explanation.by !== "constant")
      noteValues(comparison, scope, facts2, "after", { whole: explanation, parts: [] });
  }
  const byVisibility = groupBy(
    byOutcome.get("set") ?? [],
    ({ branch: { after = "" } }) => after === SENSITIVE ? "hidden" : isOpaque(after) ? "masked" : "clear"
  );
  const [clear = [], masked = [], hidden = []] = ["clear", "masked", "hidden"].map(
    (key) => byVisibility.get(key)
  );
  if (clear.length && masked.length + hidden.length)
    noteIncomparable(comparison, [...masked, ...hidden], clear);
  for (const alike of [clear, masked]) compare(comparison, scope, { ...place, facts: alike }, "after");
  const dropped2 = (byOutcome.get("removed") ?? []).filter(
    ({ branch }) => branch.list && branch.name === void 0
  );
  if (dropped2.some(({ parent }) => !parent?.branch.children?.some(({ action }) => action === "create")))
    compare(comparison, scope, { ...place, facts: dropped2 }, "before");
}
function outcomeOf2({ children, after }) {
  return children ? "nested" : after === void 0 ? "removed" : after === UNKNOWN ? "unknown" : "set";
}
function ask(scope, facts2, answerOf) {
  const question = {
    scope,
    facts: facts2,
    about: "fact",
    answers: facts2.map(({ branch }) => answerOf(branch))
  };
  const explanation = explain(question);
  return {
    explanation,
    oddities: explanation.predicts ? odditiesOf(question, exceptionsTo(question, explanation)) : []
  };
}
function compare(comparison, scope, { facts: facts2, number: number2 }, side) {
  const units2 = unitsOf(facts2).size;
  if (units2 < 2) return;
  const question = {
    scope,
    facts: facts2,
    about: "value",
    answers: facts2.map(({ branch }) => branch[side] ?? "")
  };
  const explained = explainValue(question);
  const { whole } = explained;
  if (whole.by !== "constant") comparison.explanations.set(number2, { by: whole.by, tie: whole.tie });
  const isAccountedFor = whole.predicts && whole.by !== "cohort";
  const isAmongFew = units2 < scope.fewestPeers && comparison.changed.length >= scope.fewestPeers;
  const found2 = [
    ...isAccountedFor || side === "before" ? [] : oddInsertions(question),
    ...isAmongFew && side === "after" ? widerAlone(facts2) : [],
    ...explained.exceptions.length ? explained.exceptions : exceptionsTo(question, whole).map((exception) => ({ ...exception, explanation: whole }))
  ];
  const exceptions = [...new Map(found2.map((exception) => [exception.index, exception])).values()];
  odditiesOf(question, exceptions).forEach((oddity, index) => {
    const { explanation, source } = exceptions[index];
    comparison.candidates.push({
      ...oddity,
      kind: "value",
      explained: { by: explanation.by, tie: source && explanation.tie },
      source: source && spotOf(oddity.fact.unit.name, source.resource.change, source.node)
    });
  });
  const odd = new Set(explained.exceptions.map(({ index }) => facts2[index]));
  const usual = facts2.filter((fact) => !odd.has(fact));
  noteValues(comparison, scope, usual, side, explained);
  const directed = whole.predicts ? usual.filter(({ branch }) => directionOf(branch.before, branch.after)) : [];
  for (const oddity of ask(scope, directed, ({ before, after }) => String(directionOf(before, after))).oddities)
    comparison.candidates.push({ ...oddity, kind: "old-value" });
}
function widerAlone(facts2) {
  const narrownessAt = (index) => {
    const { after = "" } = facts2[index].branch;
    return /^"(?:[\w-]+:)?\*"$/.test(after) ? 0 : prefixLengthOf(after) ?? Infinity;
  };
  const [widest, peers, third] = [...groupBy(facts2.keys(), narrownessAt)].sort(([a], [b]) => a - b).map(([, indexes2]) => indexes2);
  const unitsAt2 = (indexes2) => unitsOf(indexes2.map((index) => facts2[index])).size;
  if (!widest || !peers || third || unitsAt2(widest) > 1 || unitsAt2(peers) < 2) return [];
  return widest.map((index) => ({
    index,
    peers,
    explanation: { by: "constant", cost: 0, exceptions: [], predicts: true }
  }));
}

// src/stack/candidates/edits.ts
var SHARE_WITH_OWN_ENTRIES = 1 / 3;
function oddEdits(comparison) {
  const everyone = comparison.changed.map((unit) => ({ unit }));
  const wholeScope = comparison.scopeOf(everyone);
  for (const overlay of comparison.overlays) {
    const scope = comparison.scopeOf(overlay.roots);
    const visit3 = (parents, places) => {
      const units2 = unitsOf(parents).size;
      if (units2 >= scope.fewestPeers) whoEdits(comparison, overlay, scope, parents, places);
      else for (const place of places) editOfFew(comparison, wholeScope, everyone, place, units2);
      for (const place of places) {
        if (unitsOf(place.facts).size > 1) {
          oddValues(comparison, scope, place);
          oddPositions(comparison, scope, place);
          otherElements(comparison, scope, place);
        }
        if (place.children.length)
          visit3(
            place.facts.filter(({ branch }) => branch.children),
            place.children
          );
      }
    };
    visit3(overlay.roots, overlay.children);
  }
}
function whoEdits(comparison, overlay, scope, parents, places) {
  const units2 = unitsOf(parents).size;
  const most = mostExceptions(units2, scope);
  const rare = places.filter(({ facts: facts2 }) => unitsOf(facts2).size <= most).flatMap(({ facts: facts2 }) => facts2);
  const isAmongOwn = parents !== overlay.roots && unitsOf(rare).size > Math.max(most, units2 * SHARE_WITH_OWN_ENTRIES);
  for (const { facts: edits, path } of places) {
    const holders = new Set(edits.map(({ parent }) => parent));
    const { extra, lacking, explanation } = whoHas2(scope, parents, holders, units2);
    noteWhoHas(comparison, { scope, facts: parents, holders, explanation }, "edit", edits[0]);
    const editors = extra.length && unitsOf(edits).size;
    const oddityOf = new Map(extra.map((oddity) => [oddity.fact, oddity]));
    for (const edit of extra.length ? edits : []) {
      const oddity = oddityOf.get(edit.parent);
      if (oddity)
        comparison.candidates.push({ ...oddity, kind: "extra-edit", edit, path, editors, isAmongOwn });
    }
    for (const oddity of lacking) {
      const isAdditional = overlay.additional.has(oddity.fact.resource);
      comparison.candidates.push({ ...oddity, kind: "lacking-edit", theirs: edits, path, isAdditional });
    }
  }
}
function editOfFew(comparison, scope, everyone, { facts: facts2, path }, units2) {
  const editors = unitsOf(facts2);
  const { parent } = facts2[0];
  const isInside2 = parent?.parent !== void 0;
  if (isInside2 && (editors.size === units2 || parent.branch.action !== "update")) return;
  if (editors.size > mostExceptions(everyone.length, scope)) return;
  const others2 = remembered(() => everyone.filter(({ unit }) => !editors.has(unit)));
  for (const edit of facts2.filter(({ resource }) => resource.change.action === "update"))
    comparison.candidates.push({
      kind: "extra-edit",
      edit,
      path,
      fact: edit,
      editors: editors.size,
      alike: facts2,
      exceptions: facts2,
      peers: () => others2(void 0),
      scope
    });
}

// src/stack/peers/likeness.ts
var MOST_CANDIDATES = 40;
function likeness(a, b) {
  const others2 = new Set(b);
  return a.length + b.length ? a.filter((item) => others2.has(item)).length / Math.max(a.length, b.length) : 1;
}

// src/stack/candidates/mismatches.ts
function nearestTo(fact, peers) {
  return maxBy(
    peers.slice(0, MOST_CANDIDATES),
    ({ unit, resource, branch }) => unit === fact.unit ? -1 : 2 * Number(branch?.before === fact.branch?.before) + Number(resource?.instanceKey === fact.resource?.instanceKey)
  );
}
function mismatchesOf(candidates) {
  const unitsAmong = remembered((peers) => unitsOf(peers));
  const agree2 = remembered(
    (peers) => new Set(peers.map(({ branch }) => branch && valueOf(branch))).size === 1
  );
  return candidates.flatMap((candidate) => {
    const others2 = unitsAmong(candidate.peers());
    const peers = {
      count: others2.size - Number(others2.has(candidate.fact.unit)),
      cohort: candidate.cohort
    };
    const unit = candidate.fact.unit.name;
    switch (candidate.kind) {
      case "extra-operation": {
        const { kind, operation, resource } = candidate;
        return { kind, operation, group: resource.group, spot: spotAt({ resource }), peers };
      }
      case "lacking-operation": {
        const { kind, operation, theirs } = candidate;
        const group = mostCommon(theirs.map((resource) => resource.group)) ?? "";
        const usual = theirs.filter((resource) => resource.group === group);
        const address = mostCommon(usual.map(({ change }) => change.address)) ?? group;
        return {
          kind,
          operation,
          isOfTags: theirs.some(({ type }) => type !== usual[0]?.type),
          group,
          spot: { unit, address, action: "absent" },
          peers: {
            ...peers,
            example: spotAt({ resource: usual[0] }),
            areAlike: usual.length * 2 > others2.size
          }
        };
      }
      case "extra-edit": {
        const { branch, resource } = candidate.edit;
        return nodesOf(branch).map((node) => ({
          kind: "extra-edit",
          group: resource.group,
          spot: spotOf(unit, resource.change, node),
          peers
        }));
      }
      case "lacking-edit": {
        const { fact: fact2, theirs } = candidate;
        const peer2 = nearestTo(fact2, candidate.peers());
        const example = spotAt(theirs.find(({ parent }) => parent === peer2) ?? theirs[0]);
        const spot = { ...spotAt({ resource: fact2.resource }), lacks: example };
        return { kind: "lacking-edit", group: fact2.resource.group, spot, peers: { ...peers, example } };
      }
    }
    const { fact } = candidate;
    const peer = fact.branch && nearestTo(fact, candidate.peers());
    const common = {
      group: fact.resource.group,
      spot: spotAt(fact),
      peers: { ...peers, example: peer && spotAt(peer), areAlike: agree2(candidate.peers()) }
    };
    switch (candidate.kind) {
      case "other-operation":
        return { ...common, kind: candidate.kind, operation: candidate.operation, theirs: candidate.theirs };
      case "value":
        return { ...common, kind: candidate.kind, explained: candidate.explained, source: candidate.source };
      case "position":
        return { ...common, kind: candidate.kind, neighbour: candidate.neighbour, side: candidate.side };
      default:
        return { ...common, kind: candidate.kind };
    }
  });
}

// src/stack/facts/predecessor.ts
function withPredecessor(elements) {
  const [removed, added] = ["delete", "create"].map(
    (action) => elements.filter((element) => element.action === action && !element.children && element.name === void 0)
  );
  if (removed.length === 1 && added[0] && added.length === 1) added[0].before = removed[0]?.before;
  return elements;
}

// src/stack/facts/text-branches.ts
function textBranchesOf(text2, isLeftOut) {
  const root = [];
  const sides = { before: outlineOf(text2, "before"), after: outlineOf(text2, "after") };
  const isYaml = looksLikeYaml(sides.after.length ? sides.after : sides.before);
  for (const side of ["before", "after"]) {
    const lines = isYaml ? withDocuments(sides[side]) : sides[side].map(asPlainLine);
    addLines(root, lines, side, (line) => isChanged(line) && !isLeftOut(line));
  }
  return finished(root);
}
function looksLikeYaml(lines) {
  const outermost = lines.filter(({ parent, node }) => !parent && !/^\s*(?:#|---)/.test(valueOf(node) ?? ""));
  return outermost.filter((line) => line.isMapping || line.isItem).length * 2 > outermost.length;
}
function asPlainLine({ node }) {
  return { node, isMapping: false, isItem: false };
}
function withDocuments(lines) {
  let document = 0;
  lines.forEach((line, index) => {
    if (index > 0 && valueOf(line.node) === "---") document++;
    else if (document && !line.parent && line.isMapping) line.key = `${line.key ?? ""} ${document}`;
  });
  return lines;
}
function addLines(root, lines, side, isCompared) {
  const below = groupBy(lines, (line) => line.parent);
  const listUnder = remembered((parent) => ({
    nodes: (below.get(parent) ?? []).map((line) => line.node),
    isOrdered: !below.get(parent)?.some((item) => item.name && below.get(item)?.some(({ key }) => key === "value"))
  }));
  const childrenOf = remembered((line) => {
    if (!line) return root;
    const { node, key, isItem, parent } = line;
    const siblings = childrenOf(parent);
    const name = line.name ?? (isChanged(node) ? void 0 : valueOf(node)?.trim());
    const known = siblings.find(
      (other) => isItem ? name !== void 0 && other.name === name : other.children && other.key === key
    );
    if (known?.children) {
      known.action = "update";
      return known.children;
    }
    const children = [];
    const action = isChanged(node) ? node.action : "update";
    siblings.push({ node, action, children, ...isItem ? { name, list: listUnder(parent) } : { key } });
    return children;
  });
  for (const line of lines.filter(({ node }) => isCompared(node))) {
    const { node, key, isMapping: isMapping2, isItem, parent } = line;
    const raw = valueOf(node) ?? "";
    if (!isMapping2) {
      const siblings = childrenOf(below.has(line) ? line : parent);
      siblings.push({ node, action: node.action, [side]: isItem ? raw.trim() : raw, list: listUnder(parent) });
      continue;
    }
    const isOutOfLine = !isItem && indentOf(line) !== indentOf(below.get(parent)?.[0] ?? line);
    const value = isOutOfLine ? raw : raw.slice(raw.indexOf(":") + 1).trim();
    if (isItem) setValue(childrenOf(line), key, node, side, value);
    else if (!below.has(line)) setValue(childrenOf(parent), key, node, side, value);
    else if (value || !below.get(line)?.some((inner) => isChanged(inner.node)))
      setValue(childrenOf(line), "", node, side, value);
  }
}
function indentOf({ node }) {
  return (valueOf(node) ?? "").search(/\S/);
}
function setValue(siblings, key, node, side, value) {
  const alike = siblings.filter((other) => !other.children && other.key?.split("\n")[0] === key);
  const old = side === "after" ? alike.find((other) => other.after === void 0) : void 0;
  if (old) Object.assign(old, { node, oldNode: old.node, action: "update", after: value });
  else
    siblings.push({
      node,
      action: node.action,
      key: alike.length ? `${key ?? ""}
${alike.length}` : key,
      [side]: value
    });
}
function finished(branches) {
  for (const branch of branches) if (branch.children) finished(branch.children);
  withPredecessor(branches.filter((branch) => branch.list));
  return branches;
}

// src/stack/facts/branches.ts
var TAGS = "tags";
function branchesOf(change, ignored) {
  if (change.action === "delete") return [];
  const followsFromAction = ({ before, after }, path) => kindOf(change.action) !== "update" && (after === UNKNOWN || after === void 0 && (before === "false" || before === "0")) && !forcesReplacement(change, path);
  const isLeftOut = (node, path) => ignored.has(node) || followsFromAction(node, path);
  const branches = membersOf(change.diff, { isLeftOut, path: "" });
  const maps = branches.filter(holdsTags);
  const [first] = maps;
  if (!first) return withLabelsOnTop(branches);
  const tags = new Map(
    maps.flatMap((map2) => map2.children ?? []).reverse().map((tag) => [tag.key, tag])
  );
  return [
    ...branches.filter((branch) => !maps.includes(branch)),
    { ...first, key: TAGS, children: [...tags.values()].reverse() }
  ];
}
function holdsTags({ key = "", node }) {
  return isTagMap(key) && node.kind === "object";
}
function withLabelsOnTop(branches) {
  const membersIn = ({ children = [] }) => children.length === 1 && children[0]?.list ? children[0].children ?? [] : [];
  const [block, second] = branches.filter((branch) => membersIn(branch).some(holdsTags));
  const [element] = block?.children ?? [];
  const labels = element?.children?.find(holdsTags);
  if (!block || second || !element || !labels) return branches;
  const rest = membersIn(block).filter((member) => member !== labels);
  return [
    ...branches.filter((branch) => branch !== block),
    ...rest.length ? [{ ...block, children: [{ ...element, children: rest }] }] : [],
    { ...labels, key: TAGS }
  ];
}
function membersOf(object, context, except) {
  const branches = [];
  for (const node of object.children ?? []) {
    if (!isChanged(node) || node === except) continue;
    const { key = "" } = node;
    const branch = branchOf(node, {
      isLeftOut: context.isLeftOut,
      path: context.path ? `${context.path}.${key}` : key,
      keepsEmpty: context.keepsEmpty === true || isTagMap(key)
    });
    if (!branch) continue;
    const isBareSetMember = isPolicySet(key) && (node.kind === "scalar" || node.kind === "object" && key === "Statement");
    branches.push({ ...isBareSetMember ? asSet(node, branch, context) : branch, key, object });
  }
  return branches;
}
function asSet(node, branch, context) {
  const list2 = { nodes: [node], isOrdered: false };
  const { action, before, after } = branch;
  const children = action === "update" && !branch.children ? [
    { node, action: "delete", before, list: list2 },
    { node, action: "create", before, after, list: list2 }
  ] : [{ ...elementOf(node, context) ?? branch, list: list2 }];
  return { node, action, children };
}
function branchOf(node, context) {
  const { kind, action, only, children = [] } = node;
  const holding = (inner) => inner.length ? { node, action, children: inner } : void 0;
  if (only === "order" || only === "null" || only === "whitespace" && kind === "json") return void 0;
  if (only) return context.isLeftOut(node, context.path) ? void 0 : { node, action, after: only };
  if (kind === "object") return holding(membersOf(node, context));
  if (kind === "list") return holding(elementsOf(node, context));
  if (kind === "text") return holding(textBranchesOf(node, (line) => context.isLeftOut(line, context.path)));
  if (kind === "json" || kind === "retyped") {
    const inner = branchOf(children.at(-1), {
      ...context,
      keepsEmpty: kind === "json" || context.keepsEmpty
    });
    return inner ?? (kind === "retyped" ? branchOf(children[0], context) : void 0);
  }
  const before = isEmpty(node.before) ? void 0 : node.before;
  const isWritten = context.keepsEmpty === true && (action === "create" || before !== void 0);
  const after = isEmpty(node.after) && !isWritten ? void 0 : node.after;
  return (before ?? after) === void 0 || context.isLeftOut(node, context.path) ? void 0 : { node, action, before, after };
}
function elementsOf(node, context) {
  const list2 = { nodes: node.children ?? [], isOrdered: !isUnordered(node) };
  const elements = [];
  for (const child of list2.nodes) {
    const element = isChanged(child) ? elementOf(child, context) : void 0;
    if (!element) continue;
    const { node: elementNode, action, before, after } = element;
    const isPlain2 = !element.children && element.name === void 0;
    elements.push(
      isPlain2 ? { node: elementNode, action, before, after, list: list2 } : Object.assign(element, { list: list2 })
    );
  }
  return withPredecessor(elements);
}
function elementOf(node, context) {
  const { action } = node;
  if (!node.children)
    return branchOf(node, { isLeftOut: context.isLeftOut, path: context.path, keepsEmpty: true });
  const naming = /(?:^|\.)metadata$/.test(context.path) ? void 0 : namingMemberOf(node);
  const name = naming && naming.action !== "update" ? unquoted(valueOf(naming) ?? "") : void 0;
  const whole = branchOf(node, context);
  if (!whole) return void 0;
  if (action === "delete") return { node, action, name, before: name ?? inlineOf(node, "before") };
  if (name === void 0) return whole;
  const children = whole.children?.filter((child) => child.node !== naming);
  return children?.length ? { node, action, name, children } : { node, action, name, after: name };
}

// src/stack/peers/elements.ts
var LEAST_LIKENESS = 0.3;
var LONGEST_READ = 500;
function alignedAcrossUnits(facts2) {
  const lists = countBy(facts2, (fact) => fact.parent).size;
  let order;
  const rankOf2 = (fact) => (order ??= new Map(facts2.map((same2, index) => [same2, index]))).get(fact) ?? 0;
  const kindOf2 = ({ branch: { name, action } }) => name !== void 0 ? "named" : action === "delete" ? "removed" : "other";
  return [...groupBy(facts2, kindOf2)].flatMap(
    ([kind, alike]) => aligned(alike, lists).map(({ form, forms, facts: same2 }) => [
      `${kind} ${form}`,
      forms > 1 ? same2.sort((a, b) => rankOf2(a) - rankOf2(b)) : same2
    ])
  );
}
function aligned(facts2, lists) {
  const forms = formsOf(facts2, lists);
  const byForm = [...groupBy(facts2.keys(), (index) => forms[index] ?? "")];
  byForm.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(a, b));
  const elements = [];
  const open = [];
  for (const [form, indexes2] of byForm) {
    const same2 = indexes2.map((index) => facts2[index]);
    const holders = new Set(same2.map((fact) => fact.parent));
    const isEverywhere = holders.size === lists;
    const words = isEverywhere ? [] : wordsOf(
      withoutIdentifiers(textOf(same2[0].branch).slice(0, LONGEST_READ)).replaceAll(
        "#",
        "id"
      )
    );
    const likenessTo = (other) => words.length <= 1 && other.words.length <= 1 ? LEAST_LIKENESS : likeness(words, other.words);
    const isBeside = (other) => same2.some((fact) => other.lists.has(fact.parent));
    const candidates = isEverywhere ? [] : open.filter(
      (other) => likenessTo(other) >= LEAST_LIKENESS && (!isBeside(other) || isEachItsOwn(other, holders.size)) && mayBeRenamed(same2, other, lists)
    );
    const match = maxBy(candidates, (other) => likenessTo(other) + Number(!isBeside(other)) / LONGEST_READ);
    if (match) {
      for (const fact of same2) match.facts.push(fact);
      for (const { unit } of same2) match.units.add(unit);
      for (const list2 of holders) match.lists.add(list2);
      match.forms++;
      continue;
    }
    const element = {
      form,
      words,
      facts: same2,
      units: isEverywhere ? /* @__PURE__ */ new Set() : unitsOf(same2),
      lists: isEverywhere ? /* @__PURE__ */ new Set() : holders,
      forms: 1
    };
    elements.push(element);
    if (!isEverywhere && open.length < MOST_CANDIDATES) open.push(element);
  }
  return elements;
}
function formsOf(facts2, lists) {
  const texts = facts2.map(({ branch }) => branch.name ?? textOf(branch));
  const counts = countBy(texts, (text2) => text2);
  const rare = [...texts.keys()].filter((index) => (counts.get(texts[index] ?? "") ?? 0) < lists);
  generalised(
    rare.map((index) => texts[index] ?? ""),
    rare.map((index) => facts2[index].resource.ownName)
  ).forEach((form, at) => texts[rare[at] ?? 0] = form);
  let seen = /* @__PURE__ */ new Map();
  return texts.map((text2, index) => {
    if (facts2[index]?.parent !== facts2[index - 1]?.parent) seen = /* @__PURE__ */ new Map();
    const earlier = seen.get(text2) ?? 0;
    seen.set(text2, earlier + 1);
    return earlier ? `${text2}
${earlier}` : text2;
  });
}
function textOf({ key, children, before, after, list: list2 }) {
  const inner = children?.map(textOf);
  const text2 = inner ? `(${(children?.[0]?.list?.isOrdered ? inner : inner.sort()).join(" ")})` : after ?? before ?? "";
  return list2 || key === void 0 ? text2 : `${key} ${text2}`;
}
function isEachItsOwn({ forms, facts: facts2, units: units2 }, newcomers = 1) {
  return newcomers === 1 && forms * 2 > facts2.length && units2.size > 2;
}
function mayBeRenamed(facts2, other, lists) {
  const theirs = other.facts[0]?.branch;
  if (theirs?.name === void 0) return true;
  if (isPair((theirs.node.children ?? []).flatMap(({ key }) => key ?? []))) return false;
  const areNamesFree = other.facts.filter(({ branch }) => branch.name === theirs.name).length * 2 <= lists && other.forms * 2 > other.facts.length;
  return areNamesFree || facts2.every(
    ({ branch: { action, list: list2 } }) => action === "update" && list2?.nodes.every((node) => node.kind === "object" && nameOfElement(node) !== theirs.name)
  );
}

// src/stack/peers/places.ts
function placesUnder(parents, above) {
  const attributes3 = [];
  const elements = [];
  for (const parent of parents)
    for (const branch of parent.branch.children ?? [])
      (branch.key === void 0 ? elements : attributes3).push({
        unit: parent.unit,
        resource: parent.resource,
        branch,
        parent
      });
  const aligned2 = [
    ...byKey(attributes3, parents.length),
    ...elements.length ? alignedAcrossUnits(elements) : []
  ];
  return aligned2.map(([step, alike]) => {
    const path = `${above}
${step}`;
    const holding = alike.filter(({ branch }) => branch.children);
    return { path, number: 0, facts: alike, children: holding.length ? placesUnder(holding, path) : [] };
  });
}
function* everyPlace(holders) {
  for (const { children } of holders)
    for (const place of children) {
      yield place;
      yield* everyPlace([place]);
    }
}
function byKey(facts2, parents) {
  const keyOf4 = ({ branch }) => branch.key ?? "";
  const asWritten = groupBy(facts2, keyOf4);
  const isRare = (alike = []) => alike.length * 2 <= parents;
  if (![...asWritten.values()].some(isRare)) return asWritten;
  const rare = facts2.filter((fact) => isRare(asWritten.get(keyOf4(fact))));
  const forms = generalised(
    rare.map(keyOf4),
    rare.map(({ resource }) => resource.ownName)
  );
  const formOf = new Map(rare.map((fact, index) => [fact, forms[index]]));
  return groupBy(facts2, (fact) => formOf.get(fact) ?? keyOf4(fact));
}

// src/stack/peers/roles.ts
var LEAST_LIKENESS2 = 0.3;
function rolesOf(resources, fewestPeers) {
  const comparable = resources.filter(({ change }) => change.action !== "delete" && change.action !== "no-op");
  return [...groupBy(comparable, kindOfResource).values()].flatMap((alike) => rolesAmong(alike, fewestPeers));
}
function kindOfResource({ type, group, change }) {
  const kind = kindOf(change.action);
  return kind === "read" ? `read ${group}` : `${kind === "replace" ? "update" : kind} ${type}`;
}
function rolesAmong(resources, fewestPeers) {
  const namesakes = Array.from(
    groupBy(resources, (resource) => resource.group),
    ([group, members]) => ({ group, members, units: unitsOf(members) })
  );
  namesakes.sort((a, b) => b.units.size - a.units.size || compareText(a.group, b.group));
  const roles = [];
  for (const { members, units: units2 } of namesakes) {
    const attributes3 = usualAttributesOf(members);
    const isRare = units2.size < fewestPeers;
    const isBeside = (role2) => [...units2].some((unit) => role2.units.has(unit));
    const candidates = roles.slice(0, MOST_CANDIDATES).filter((role2) => likeness(attributes3, role2.attributes) >= LEAST_LIKENESS2 && (isRare || !isBeside(role2)));
    const role = maxBy(candidates, (other) => likeness(attributes3, other.attributes) + Number(!isBeside(other)));
    if (!role) {
      roles.push({ resources: members, additional: /* @__PURE__ */ new Set(), units: units2, attributes: attributes3 });
      continue;
    }
    for (const resource of members) {
      if (role.units.has(resource.unit)) role.additional.add(resource);
      role.resources.push(resource);
    }
    for (const unit of units2) role.units.add(unit);
  }
  for (const role of roles) role.resources.sort((a, b) => compareText(a.unit.name, b.unit.name));
  return roles;
}
function usualAttributesOf(resources) {
  const counts = countBy(
    resources.flatMap((resource) => resource.branches),
    (branch) => branch.key ?? ""
  );
  const highest = maxBy(counts.values(), (count) => count) ?? 0;
  return [...counts].filter(([, count]) => count * 2 >= highest).map(([key]) => key);
}

// src/stack/peers/overlays.ts
function overlaysOf(units2, fewestPeers) {
  const resources = units2.flatMap((unit) => unit.resources);
  const overlays = [
    ...rolesOf(resources, fewestPeers).map((role) => {
      const [{ type, change }] = role.resources;
      const path = `${kindOf(change.action) === "replace" ? "update" : change.action} ${type}`;
      return overlayOf(
        role,
        path,
        (resource) => resource.branches.filter((branch) => !isPooled(resource, branch))
      );
    }),
    overlayOf({ resources: resources.filter(pooledTagsOf), additional: /* @__PURE__ */ new Set() }, TAGS, pooledTagsOf)
  ];
  let number2 = 0;
  for (const place of everyPlace(overlays)) place.number = ++number2;
  return overlays;
}
function pooledTagsOf(resource) {
  return resource.branches.find((branch) => isPooled(resource, branch))?.children;
}
function isPooled({ change }, { key, children }) {
  return key === TAGS && children !== void 0 && change.action !== "create" && change.action !== "read";
}
function overlayOf(role, path, editsIn) {
  const roots = role.resources.map((resource) => {
    const node = resource.change.diff;
    return {
      unit: resource.unit,
      resource,
      branch: { node, action: node.action, children: editsIn(resource) }
    };
  });
  return { ...role, roots, children: placesUnder(roots, path) };
}

// src/stack/candidates/instances.ts
function oddInstances(comparison, operation, byUnit2) {
  if (byUnit2.size < 2 || operation === "read") return;
  const resources = [...byUnit2.values()].flat();
  const factOf = new Map(Array.from(byUnit2.keys(), (unit) => [unit, { unit }]));
  const facts2 = [...factOf.values()];
  const scope = comparison.scopeOf(facts2);
  const usualCount = mostCommon(Array.from(byUnit2.values(), (ofUnit) => ofUnit.length)) ?? 1;
  const surplusOf = ({ unit }) => (byUnit2.get(unit)?.length ?? 0) - usualCount;
  const forms = generalised(
    resources.map(({ group, instanceKey }) => `${group} ${instanceKey}`),
    resources.map(({ unit }) => unit.ownName)
  );
  const instances = Array.from(
    groupBy(resources.keys(), (index) => forms[index]).values(),
    (indexes2) => indexes2.map((index) => resources[index])
  );
  const isUsual = (some2 = []) => unitsOf(some2).size * 2 > byUnit2.size;
  const byGroup = groupBy(resources, ({ group }) => group);
  const usualGroups = new Set([...byGroup.keys()].filter((group) => isUsual(byGroup.get(group))));
  const hasUsualInstances = instances.some(isUsual);
  for (const same2 of instances) {
    const { group } = same2[0];
    const holders = new Set(same2.map(({ unit }) => factOf.get(unit)));
    const { extra, lacking } = whoHas2(scope, facts2, holders);
    for (const oddity of extra) {
      const among = usualGroups.has(group) ? "key" : "name";
      const isOdd2 = surplusOf(oddity.fact) > 0 || among === "key" && hasUsualInstances && isDestructive(operation);
      for (const resource of isOdd2 ? same2.filter(({ unit }) => unit === oddity.fact.unit) : [])
        comparison.candidates.push({ ...oddity, kind: "extra-operation", operation, resource, among });
    }
    for (const oddity of lacking.filter(({ fact }) => surplusOf(fact) < 0)) {
      const among = byUnit2.get(oddity.fact.unit)?.some((resource) => resource.group === group) ? "key" : "name";
      comparison.candidates.push({ ...oddity, kind: "lacking-operation", operation, theirs: same2, among });
    }
  }
}

// src/stack/candidates/operations.ts
function oddOperations(comparison) {
  const { changed, units: units2, thresholds, candidates } = comparison;
  const factOf = new Map(units2.map((unit) => [unit, { unit }]));
  const factsOf2 = (some2) => Array.from(some2, (unit) => factOf.get(unit));
  const everyone = factsOf2(changed);
  const wholeScope = comparison.scopeOf(everyone);
  for (const [operation, resources] of operationsByType(changed)) {
    const byUnit2 = groupBy(resources, (resource) => resource.unit);
    const holders = new Set(factsOf2(byUnit2.keys()));
    const isRare = holders.size <= Math.min(mostExceptions(changed.length, thresholds), thresholds.fewestPeers - 1);
    const able = isRare ? void 0 : thoseWhoCould(comparison, operation, resources);
    const facts2 = able ? factsOf2(able) : everyone;
    const scope = able ? comparison.scopeOf(facts2) : wholeScope;
    const { extra, lacking, explanation } = whoHas2(scope, facts2, holders);
    noteWhoHas(comparison, { scope, facts: facts2, holders, explanation }, operation, {
      resource: resources[0]
    });
    for (const oddity of extra)
      for (const resource of byUnit2.get(oddity.fact.unit) ?? [])
        if (operation !== "update" || resource.change.action === "update" && !resource.change.diff.children?.length)
          candidates.push({ ...oddity, kind: "extra-operation", operation, resource, among: "type" });
    const lack = { kind: "lacking-operation", operation, theirs: resources, among: "type" };
    for (const oddity of lacking) candidates.push({ ...oddity, ...lack });
    if (able && holders.size * 2 > units2.length) {
      const [alike, peers] = [factsOf2(units2.filter((unit) => !able.has(unit))), [...holders]];
      for (const fact of alike)
        candidates.push({
          ...lack,
          fact,
          alike,
          exceptions: alike,
          peers: () => peers,
          scope,
          isUnlike: true
        });
    }
    oddInstances(comparison, operation, byUnit2);
  }
  const all = changed.flatMap((unit) => unit.resources.map((resource) => ({ unit, resource })));
  for (const namesakes of groupBy(all, ({ resource }) => resource.group).values())
    otherOperations(comparison, namesakes);
  const replaced = all.filter(({ resource }) => resource.change.action.includes("-then-"));
  for (const ofType of groupBy(replaced, ({ resource }) => resource.type).values())
    otherOrder(comparison, ofType);
}
function operationsByType(units2) {
  const byKey2 = /* @__PURE__ */ new Map();
  for (const resource of units2.flatMap((unit) => unit.resources)) {
    const operations = operationsOf(resource.change);
    if (operations[0] === "replace" && resource.branches.length) operations.push("update");
    for (const operation of operations) append(byKey2, `${operation} ${resource.type}`, resource);
    if (pooledTagsOf(resource)) append(byKey2, "update *", resource);
  }
  return Array.from(byKey2, ([key, resources]) => [
    key.split(" ")[0],
    resources
  ]).filter(
    ([operation, resources]) => resources.some(({ change }) => operationsOf(change).includes(operation))
  );
}
function thoseWhoCould(comparison, operation, resources) {
  const holders = unitsOf(resources);
  const types = new Set(resources.map(({ type }) => type));
  const [first, ...rest] = [...holders].filter((unit) => unit.has.size > 0);
  const moved = new Set(first?.resources.flatMap(({ name, change }) => change.movedFrom ? name : []));
  const shared = [...first?.has.keys() ?? []].filter(
    (trait2) => !moved.has(trait2) && rest.every((unit) => unit.has.has(trait2))
  );
  const rarest = (traits) => maxBy(traits, (trait2) => -comparison.ownersOf(trait2));
  const trait = rarest(shared);
  const otherTrait = rarest(shared.filter((one) => !types.has(one.split(".")[0] ?? "")));
  const family = comparison.familyOf.get(resources[0]?.unit);
  const names = new Set(resources.map(({ name }) => name));
  const could = (unit) => {
    if (operation === "create" && [...names].some((name) => unit.has.has(name))) return false;
    if (unit.isStateKnown && trait !== void 0) return unit.has.has(trait);
    if (unit.isStateKnown && operation !== "create") return [...types].some((type) => unit.has.has(type));
    const itsFamily = comparison.familyOf.get(unit);
    if (!itsFamily) return true;
    return (itsFamily === family || itsFamily.length === 1) && (otherTrait === void 0 || unit.has.has(otherTrait));
  };
  return new Set(comparison.units.filter((unit) => holders.has(unit) || could(unit)));
}
function otherOperations(comparison, facts2) {
  const byOperation = groupBy(facts2, ({ resource }) => operationsOf(resource.change)[0] ?? "update");
  if (byOperation.size < 2) return;
  const scope = comparison.scopeOf(facts2);
  const [theirs, usual] = maxBy(byOperation, ([, same2]) => unitsOf(same2).size);
  const usualUnits = unitsOf(usual);
  for (const [operation, alike] of byOperation) {
    const isLoss2 = isDestructive(operation);
    if (operation === theirs || !isLoss2 && operation !== "create" && operation !== "forget") continue;
    const { extra, explanation } = whoHas2(scope, facts2, new Set(alike));
    const isWholeCohort2 = isLoss2 && theirs === "update" && explanation?.by === "cohort";
    for (const fact of isWholeCohort2 ? alike : extra.map((oddity) => oddity.fact))
      if (isLoss2 || !usualUnits.has(fact.unit))
        comparison.candidates.push({
          kind: "other-operation",
          operation,
          theirs,
          fact,
          alike,
          exceptions: alike,
          peers: () => usual,
          scope
        });
  }
}
function otherOrder(comparison, facts2) {
  const holders = new Set(facts2.filter(({ resource }) => resource.change.action === "delete-then-create"));
  const [first] = holders;
  if (!first) return;
  const scope = comparison.scopeOf(facts2);
  const { extra, lacking, explanation } = whoHas2(scope, facts2, holders);
  noteWhoHas(comparison, { scope, facts: facts2, holders, explanation }, "replacement-order", first);
  for (const oddity of [...extra, ...lacking])
    comparison.candidates.push({ ...oddity, kind: "replacement-order" });
}

// src/stack/candidates/candidate.ts
function resourceOf(candidate) {
  if (candidate.kind === "extra-operation") return candidate.resource;
  return (editOf(candidate) ?? candidate.fact).resource;
}
function editOf(candidate) {
  if (candidate.kind === "extra-edit") return candidate.edit;
  return candidate.kind !== "lacking-edit" && candidate.fact.branch ? candidate.fact : void 0;
}
function operationOf2(candidate) {
  return "operation" in candidate ? candidate.operation : void 0;
}

// src/stack/diagnoses/suspect.ts
var NAMING = /(?:^|\.)(?:name|Name|bucket|(?:\w+_)?identifier|(?:function|table|alarm|cluster)_name)$/;

// src/stack/requests/matching.ts
var COMMON = /^(?:true|false|null|yes|no|on|off|enabled|disabled|none|default|auto|all|\*|[01]|)$/i;
var NOTHING = /^(?:null|false|0|)$/;
var FILLER = /* @__PURE__ */ new Set(["is", "in", "to", "on", "of", "use", "enable", "enabled", "create", "aws", "this"]);
var SHORTEST_UNIQUE = 5;
function askedIn(changes, assignments) {
  const asked = /* @__PURE__ */ new Map();
  const edits = changes.filter(({ action }) => action !== "create" && action !== "delete" && action !== "read").flatMap(({ diff }) => linesOf(diff)).filter(({ before = "", after = "" }) => !isOpaque(before) && !isOpaque(after));
  const dropped2 = new Set(edits.map(({ path, before = "" }) => `${path}
${unquoted(before)}`));
  const created = changes.filter(({ action }) => action === "create");
  for (const assignment of assignments) {
    const fitting = edits.filter((line) => fits2(assignment, line, dropped2));
    const named2 = fitting.filter((line) => isNamed2(assignment, line));
    const meant = [fitting, named2].find(
      (lines) => isUnique(assignment) || unique(lines.map(attributeOf)).length === 1
    );
    for (const target of [
      ...(meant ?? []).flatMap(({ nodes }) => nodes),
      ...created.filter((change) => declares(assignment, change))
    ])
      if (!asked.has(target)) asked.set(target, assignment);
  }
  return asked;
}
function attributeOf({ path, label = "" }) {
  return `${path.slice(path.lastIndexOf(".") + 1)} ${label}`.toLowerCase();
}
function isUnique({ value = "", oldValues }) {
  return oldValues.length > 0 && value.length >= SHORTEST_UNIQUE && !/^\d+$/.test(value) && !COMMON.test(value);
}
function sharesWord(key, name) {
  const stemsOf = (text2) => wordsOf(text2).filter((word2) => !FILLER.has(word2)).map((word2) => word2.replace(/s$/, ""));
  const stems = stemsOf(name);
  return key === name || stemsOf(key).some((stem) => stems.includes(stem));
}
function isNamed2({ key }, { path, label = "" }) {
  return sharesWord(key, `${path} ${label}`.trim());
}
function fits2(assignment, line, dropped2) {
  const { value, oldValues } = assignment;
  const [before, after] = [line.before, line.after].map((side) => side && unquoted(side));
  if (value === void 0 || after === void 0) {
    const isTakenOut = before !== void 0 && oldValues.includes(before);
    return isTakenOut && (isNamed2(assignment, line) || !(/^\d+$/.test(before) || COMMON.test(before)));
  }
  const [inPlan, inPatch] = [around(after, value), around(value, after)];
  const showsOld = oldValues.some(
    (old) => before === void 0 ? dropped2.has(`${line.path}
${old}`) : inPlan ? before === inPlan.join(old) : old === inPatch?.join(before)
  );
  if (!inPlan && !inPatch) return false;
  if (oldValues.length && !showsOld && !(before === void 0 && oldValues.every((old) => NOTHING.test(old))))
    return false;
  if (inPlan && before !== void 0 && !(before.startsWith(inPlan[0]) && before.endsWith(inPlan[1])))
    return false;
  const matched = inPlan ? value : after;
  if (isNamed2(assignment, line)) return true;
  return !COMMON.test(matched) && (showsOld || inPlan !== void 0 && matched.length > 1);
}
function around(text2, word2) {
  if (word2 === "") return text2 === "" ? ["", ""] : void 0;
  for (let at = text2.indexOf(word2); at >= 0; at = text2.indexOf(word2, at + 1)) {
    const [start, end] = [text2.slice(0, at), text2.slice(at + word2.length)];
    if (!/(?:\w|\d\.)$/.test(start.slice(-2)) && !/^(?:\w|\.\d)/.test(end)) return [start, end];
  }
  return void 0;
}
function declares({ key, value }, { address, diff }) {
  if (value === void 0) return false;
  const { modules, resource, keys } = parseAddress(address);
  const [type = "", name = ""] = resource.split(".");
  if (key === "resource") return modules.length === 0 && value === name;
  if (key === "module") return modules[0] === value;
  if (value === "true") return sharesWord(key, `${type} ${name} ${modules.slice(1).join(" ")}`);
  if (COMMON.test(value) || /^\d+$/.test(value)) return false;
  return keys.includes(value) || (diff.children ?? []).some((node) => NAMING.test(node.key ?? "") && node.after === `"${value}"`);
}

// src/stack/requests/requests.ts
var Requests = class {
  byName;
  askedOf = remembered(
    (unit) => askedIn(
      unit.resources.map(({ change }) => change),
      unit.request?.assignments ?? []
    )
  );
  constructor(units2) {
    this.byName = new Map(
      units2.filter((unit) => unit.request?.assignments.length).map((unit) => [unit.name, unit])
    );
  }
  /** For each line at a spot, what asks for it. Of a replacement, those are the lines that force it. */
  assignmentsAt(spot) {
    const { change, node } = spot;
    const unit = this.byName.get(spot.unit);
    if (!unit || !change || spot.lacks) return [];
    const asked = this.askedOf(unit);
    if (change.action === "create") return node ? [] : [asked.get(change)];
    const lines = node ? linesAt(spot) : linesOf(change.diff).filter(({ path }) => forcesReplacement(change, path));
    return lines.filter(({ after }) => after !== UNKNOWN).map(({ nodes: [first] }) => first && asked.get(first));
  }
  /** The line behind what a unit does at a spot, or behind a part of it. */
  sourceOf(spot) {
    return this.assignmentsAt(spot).find(Boolean)?.source;
  }
  sourceFor(candidate) {
    const subject = candidate.kind === "extra-operation" ? candidate : editOf(candidate);
    return subject && this.sourceOf(spotAt(subject));
  }
  asksForAll(spot) {
    const assignments = this.assignmentsAt(spot);
    return assignments.length > 0 && assignments.every(Boolean);
  }
  /** The unit's own file says what it does, and that is no slip in an edit that is made in many files. */
  isAskedFor(candidate) {
    if (candidate.kind === "extra-operation")
      return candidate.operation === "create" && this.asksForAll(spotAt(candidate));
    const edit = editOf(candidate);
    if (!edit || !this.asksForAll(spotAt(edit))) return false;
    if (candidate.kind !== "value") return true;
    const peers = candidate.peers();
    if (!isMost(peers, (peer) => this.sourceOf(spotAt(peer)) !== void 0)) return true;
    const { before = "", after = "" } = edit.branch;
    return versionStep(before, after) > 0 && !isMost(peers, ({ branch }) => branch.before === before);
  }
};
function isMost(items, holds2) {
  return sum(items, (item) => Number(holds2(item))) * 2 > items.length;
}
function isNotAskedOf(candidate) {
  const { request } = candidate.fact.unit;
  if (!candidate.kind.startsWith("lacking") || !request || request.isReached) return false;
  const peers = [...unitsOf(candidate.peers())];
  const written = peers.map((peer) => peer.request?.assignments ?? []);
  if (request.isEdited) {
    const keys = new Set(request.assignments.map(({ key }) => key));
    if (keys.size === 0 || isMost(written, (theirs) => theirs.length === 0 || theirs.some(({ key }) => keys.has(key))))
      return false;
  }
  const { scope } = candidate;
  const reached = new Set(peers.map(({ environment }) => environment?.rank));
  const isEverywhere = scope.units.every(({ environment }) => reached.has(environment?.rank)) && scope.units.length - peers.length <= mostExceptions(scope.units.length, scope);
  return !isEverywhere || !isOneEdit(written);
}
function isOneEdit(written) {
  const textsOf = (assignments) => unique(assignments.map(({ key, value = "" }) => `${key}
${value}`));
  const counts = countBy(written.flatMap(textsOf), (text2) => text2);
  return isMost(
    written,
    (theirs) => theirs.length === 0 || textsOf(theirs).some((text2) => (counts.get(text2) ?? 0) > 1)
  );
}

// src/stack/excuses/cohorts.ts
function isWholeCohort({ fact, alike, scope }) {
  const units2 = unitsOf(alike);
  return units2.size > 1 && scope.dimensions().some((dimension) => {
    const cohort2 = dimension.cohortOf(fact);
    const isMember = (unit) => dimension.cohortOf({ unit }) === cohort2;
    if (cohort2 === THE_REST || scope.units.some((unit) => !units2.has(unit) && isMember(unit))) return false;
    return unique([...units2].filter(isMember).map(({ name }) => serviceOf(name))).length > 1;
  });
}
function isWholeService({ fact, exceptions, scope }) {
  const odd = unitsOf(exceptions);
  if (odd.size < 2) return false;
  const service = serviceOf(fact.unit.name);
  const siblings = scope.units.filter(({ name }) => serviceOf(name) === service);
  return siblings.length > 1 && siblings.every((unit) => odd.has(unit));
}
function isOnlyProduction({ fact, scope }) {
  const isProduction = (unit) => unit.environment?.rank === 0;
  return isProduction(fact.unit) && scope.units.filter(isProduction).length === 1;
}
function isOnePerEnvironment(units2) {
  const ranks = units2.flatMap(({ environment }) => environment?.rank ?? []);
  return ranks.length * 2 > units2.length && new Set(ranks).size === ranks.length;
}

// src/stack/excuses/sizes.ts
var SIZE = /(?:^|_)(?:size|class|tier|sku(?:_name)?|(?:instance|machine|node)_type)$/;
var AMOUNT = /(?<![\w.])\d+(?:\.\d+)?(?![\d.])/g;
function areAlike(edits, blank) {
  const [ours, theirs] = generalised(
    edits.map(({ branch }) => blank(branch.after ?? "")),
    edits.map(ownNameOf)
  );
  return ours === theirs;
}
function ratioTo(edit, peer) {
  if (!areAlike([edit, peer], (value) => withoutIdentifiers(value).replace(AMOUNT, ""))) return void 0;
  const [ours = [], theirs = []] = [edit, peer].map(
    ({ branch }) => withoutIdentifiers(branch.after ?? "").match(AMOUNT) ?? []
  );
  const ratios = ours.flatMap(
    (amount, index) => amount === theirs[index] ? [] : Number(amount) / Number(theirs[index])
  );
  return ratios.length === 1 ? ratios[0] : void 0;
}
function isLargerOrElsewhere(edit, peer) {
  const { key = "", before, after = "" } = edit.branch;
  const ratio2 = ratioTo(edit, peer);
  if (ratio2 !== void 0) return ratio2 > 1 && directionOf(before, after) >= 0;
  if (SIZE.test(key)) return before !== peer.branch.before;
  return areAlike([edit, peer], (value) => withoutIdentifiers(value).replace(/(?:non-?)?prod\b/g, ""));
}

// src/stack/excuses/permanent-diffs.ts
var TIMESTAMP = /^"\d{4}-\d\d-\d\dT[\d:.]+Z"$/;
var HOLDS_NOTHING = ["null_resource", "terraform_data"];
function isPermanentDiff(spot) {
  const { change, node } = spot;
  if (!change) return false;
  if (node?.kind === "sensitive" && node.action === "create") return linesOf(change.diff).some(isNewTime);
  const lines = node ? linesAt(spot) : HOLDS_NOTHING.includes(parseAddress(change.address).type) ? linesOf(change.diff).filter(({ path }) => forcesReplacement(change, path)) : [];
  return lines.length > 0 && lines.every((line) => isNewTime(line) || isRespelt(line) || /(?:^|\.)etag$/.test(line.path));
}
function isNewTime({ path, before = "", after = "" }) {
  return TIMESTAMP.test(before) && (after === UNKNOWN || TIMESTAMP.test(after)) && !isDeadline(path);
}
function isRespelt({ path, before, after, inText }) {
  if (before === void 0 || after === void 0 || before === after || inText) return false;
  const plain = (value) => path.endsWith("_id") ? value.toLowerCase() : value.replace(/ +/g, " ");
  return plain(before) === plain(after);
}

// src/model/value-digest.ts
function hashOfValue(type, key, printed) {
  const text2 = `${type} ${key} ${printed}`;
  let hash = 2166136261;
  for (let at = 0; at < text2.length; at++) hash = Math.imul(hash ^ text2.charCodeAt(at), 16777619);
  return hash;
}

// src/stack/excuses/state.ts
var IDENTITY = /^(?:id|arn|name|identifier|project)$/;
function unchangedAt({ branch }, edit) {
  const { key } = edit.branch;
  const inner = branch?.node.kind === "json" ? branch.node.children?.[0] : branch?.node;
  return (inner?.children ?? []).filter(
    (node) => node.key === key && !isChanged(node) && node.after !== void 0
  );
}
function hasResultOf(fact, edit) {
  const { key = "", after = "" } = edit.branch;
  return fact.branch ? unchangedAt(fact, edit).some((node) => node.after === after) : fact.unit.untouched?.includes(hashOfValue(edit.resource.type, key, after)) ?? false;
}
function hasUpdateOf({ untouched }, theirs) {
  if (!untouched) return false;
  const results = theirs.flatMap(
    ({ type, change }) => unique(
      linesOf(change.diff).flatMap(
        ({ path, nodes, after }) => after === void 0 || nodes.at(-1)?.kind !== "scalar" ? [] : hashOfValue(type, nodes.at(-1)?.key ?? path.split(".").at(-1) ?? "", after)
      )
    )
  );
  const usual = [...countBy(results, (hash) => hash)].filter(([, count]) => count * 2 > theirs.length);
  return usual.length > 0 && usual.every(([hash]) => untouched.includes(hash));
}
function followsOwnNames({ unit, branch }, peers) {
  const theirs = unique(peers.map((peer) => peer.branch.after ?? ""));
  if (theirs.length < 2) return false;
  const usual = countBy(
    theirs.flatMap((value) => unique(wordsOf(value))),
    (word2) => word2
  );
  const unusual = wordsOf(branch.after ?? "").filter((word2) => (usual.get(word2) ?? 0) * 2 <= theirs.length);
  const known = /* @__PURE__ */ new Set([
    ...unit.ownName.words,
    ...unit.resources.flatMap(({ change }) => [
      ...wordsOf(change.address),
      ...(change.diff.children ?? []).flatMap(
        ({ key = "", before = "" }) => IDENTITY.test(key) ? wordsOf(before) : []
      )
    ])
  ]);
  return unusual.some((word2) => !unit.ownName.words.includes(word2)) && unusual.every((word2) => known.has(word2) && !/^\d{1,5}$/.test(word2));
}
function isDoneToEach(candidate) {
  const { resource, operation, among } = candidate;
  const doneIn = (unit) => unit.resources.filter(
    (other) => other.name === resource.name && operationsOf(other.change).includes(operation)
  );
  const peers = candidate.peers().map(({ unit }) => unit).filter((unit) => doneIn(unit).length);
  const keepsNone = (unit) => doneIn(unit).length >= (unit.has.get(resource.name) ?? 0);
  if (peers.length === 0 || ![resource.unit, ...peers].every(keepsNone)) return false;
  if (new Set(peers.map((unit) => doneIn(unit).length)).size > 1) return true;
  if (isOnlyProduction(candidate)) return true;
  return among === "key" ? peers.every((unit) => unit.isStateKnown) : hasCompanions(resource);
}
function hasCompanions({ unit, change }) {
  const callOf = (address) => parseAddress(address).modules[0];
  const call = callOf(change.address);
  return call !== void 0 && sum(unit.resources, (other) => Number(callOf(other.change.address) === call)) > 1;
}

// src/stack/excuses/versions.ts
var RUNS_ON = /engine|image|runtime|database|kubernetes|cluster|node/i;
var LETS_IN = /\*|\d\/\d/;
function startingVersions({ overlays, changed }) {
  const versions = /* @__PURE__ */ new Map();
  for (const { facts: facts2 } of everyPlace(overlays)) {
    const raised = facts2.filter(
      ({ branch: { key = "", before, after } }) => before && after && versionStep(before, after) > 0 && !RUNS_ON.test(key)
    );
    if (unitsOf(raised).size * 2 <= changed.length) continue;
    const startOf2 = ({ branch }) => versionIn(branch.before ?? "") ?? "";
    const usual = mostCommon(raised.map(startOf2)) ?? "";
    for (const fact of raised) {
      const step = versionStep(startOf2(fact), usual);
      if (step) versions.set(fact.unit, step > 0 ? "behind" : "ahead");
    }
  }
  return versions;
}
function onlyGains(edit) {
  return linesAt(spotAt(edit)).every(
    ({ path, before, after }) => before === void 0 ? !LETS_IN.test(after ?? "") : directionOf(before, after) > 0 || after === "true" && /enable/.test(path) && !/public/.test(path)
  );
}

// src/stack/excuses/table.ts
var NEXT_SIZE = { least: 1.25, most: 2 };
var EXCUSES = [
  {
    name: "pending",
    reason: "The base branch plans it too.",
    holds(candidate, { pending }) {
      const resource = operationOf2(candidate) && resourceOf(candidate);
      return resource !== void 0 && pending.has(resource.change);
    }
  },
  {
    name: "permanent-diff",
    reason: "It shows in every plan: a new time, an etag, or a value that the API spells another way.",
    holds: (candidate) => candidate.kind === "extra-edit" && isPermanentDiff(spotAt(candidate.edit)) || candidate.kind === "extra-operation" && isPermanentDiff(spotAt(candidate))
  },
  {
    name: "no-effect",
    reason: "It only moves, imports or reads something, or leaves a value unknown until apply.",
    holds(candidate) {
      const isUnknown = ({ branch }) => branch.after === UNKNOWN;
      return ["move", "import", "read"].includes(operationOf2(candidate) ?? "") || resourceOf(candidate)?.change.action === "read" || candidate.kind === "extra-edit" && isUnknown(candidate.edit) || candidate.kind === "lacking-edit" && candidate.theirs.every(isUnknown);
    }
  },
  {
    name: "asked-for",
    reason: "The pull request writes it in one of the unit\u2019s own files.",
    holds: (candidate, { requests, hasDiagnosis }) => requests.isAskedFor(candidate) && !hasDiagnosis(candidate)
  },
  {
    name: "promotion",
    reason: "The pull request makes this edit in other units\u2019 files, and not in nearly all of every environment.",
    holds: isNotAskedOf
  },
  {
    name: "not-from-this-diff",
    reason: "No changed file reaches the unit, so it is reported as the risk `unexplained-change`.",
    holds(candidate, { unexplained }) {
      const change = candidate.kind.startsWith("lacking") ? void 0 : resourceOf(candidate)?.change;
      return change !== void 0 && unexplained.has(change) && !isDestructive(change.action);
    }
  },
  {
    name: "no-norm",
    reason: "The other units change nothing, or nothing in common.",
    holds({ kind, alike }, { comparison }) {
      const odd = unitsOf(alike);
      const others2 = (family) => family.length - sum(odd, (unit) => Number(comparison.familyOf.get(unit) === family));
      return kind.startsWith("extra") && comparison.families.slice(0, odd.size + 1).every((family) => others2(family) < 2);
    }
  },
  {
    name: "faulty-norm",
    reason: "What the others do and it does not is a fault of theirs.",
    holds(candidate, { faulty }) {
      if (candidate.kind !== "lacking-operation" && candidate.kind !== "other-operation") return false;
      const theirs = candidate.kind === "lacking-operation" ? candidate.theirs : candidate.peers().map(({ resource }) => resource);
      return sum(theirs, ({ change }) => Number(faulty.has(change))) * 2 > theirs.length;
    }
  },
  {
    name: "has-it-already",
    reason: "It has already what the others get, or gets what they have already.",
    holds(candidate, { versions }) {
      const { fact } = candidate;
      if (candidate.kind === "extra-edit") {
        const { edit, peers } = candidate;
        const telling = peers().filter((peer) => !peer.branch || unchangedAt(peer, edit).length);
        return telling.length > 1 && sum(telling, (peer) => Number(hasResultOf(peer, edit))) * 2 > telling.length;
      }
      if (candidate.kind === "lacking-edit")
        return candidate.theirs.some((edit) => hasResultOf(fact, edit)) || versions.get(fact.unit) === "ahead" && !unchangedAt(fact, candidate.theirs[0]).length;
      if (candidate.kind !== "lacking-operation") return false;
      const { operation, theirs } = candidate;
      if (versions.get(fact.unit) === "ahead") return true;
      if (operation === "create") return theirs.some(({ name }) => fact.unit.has.has(name));
      return operation !== "delete" && hasUpdateOf(fact.unit, theirs);
    }
  },
  {
    name: "has-none",
    reason: "It has no such resource to change, or is another kind of unit.",
    holds(candidate) {
      if (candidate.kind !== "lacking-operation") return false;
      const {
        fact: { unit },
        theirs,
        operation,
        among,
        cohort: cohort2,
        isUnlike = false
      } = candidate;
      const hasOne = theirs.some(({ type, name }) => unit.has.has(among === "type" ? type : name));
      return isUnlike || operation !== "create" && !hasOne && (unit.isStateKnown || cohort2 !== void 0 || among !== "type");
    }
  },
  {
    name: "own-instances",
    reason: "Instance keys, and how many there are, are each unit\u2019s own.",
    holds: (candidate) => candidate.kind === "lacking-operation" ? candidate.among === "key" : candidate.kind === "extra-operation" && candidate.among !== "type" && !isDestructive(candidate.operation)
  },
  {
    name: "done-to-each",
    reason: "The others destroy or replace every such resource of theirs too.",
    holds: (candidate) => candidate.kind === "extra-operation" && candidate.among !== "type" && isDoneToEach(candidate)
  },
  {
    name: "other-resource",
    reason: "It makes the shared edit too, on another resource of the type or on one more.",
    holds(candidate, { comparison }) {
      if (candidate.kind === "lacking-edit") {
        const { fact, theirs, path: path2, isAdditional } = candidate;
        const isNamesake = sum(theirs, ({ resource }) => Number(resource.name === fact.resource.name)) * 2 > theirs.length;
        const hasOthers = fact.unit.byGroup.get(fact.resource.group)?.length !== 1;
        return isAdditional || (hasOthers || !isNamesake) && comparison.editorsOf(path2).has(fact.unit);
      }
      if (candidate.kind !== "extra-edit") return false;
      const { path, editors, scope } = candidate;
      return comparison.editorsOf(path).size > Math.max(editors, mostExceptions(scope.units.length, scope));
    }
  },
  {
    name: "own-entries",
    reason: "Most units have entries of their own in that map or list.",
    holds: (candidate) => candidate.kind === "extra-edit" && candidate.isAmongOwn === true
  },
  {
    name: "all-that-have-it",
    reason: "Only a few units have such a resource, and all of them make the edit.",
    holds(candidate, { comparison }) {
      const units2 = unitsOf(candidate.alike).size;
      return candidate.kind === "extra-edit" && units2 > 1 && comparison.ownersOf(candidate.edit.resource.type) <= units2;
    }
  },
  {
    name: "optional-feature",
    reason: "Like another unit, it only adds what was absent, or leaves out a resource that is behind a `count`.",
    holds: (candidate) => unitsOf(candidate.alike).size > 1 && (onlyAdds(candidate) || leavesOutOption(candidate))
  },
  {
    name: "catching-up",
    reason: "It starts from an older version than most, and gains what the versions between added.",
    holds(candidate, { versions }) {
      if (versions.get(candidate.fact.unit) !== "behind") return false;
      if (candidate.kind !== "extra-edit") return candidate.kind === "old-value" || onlyAdds(candidate);
      const { edit, alike } = candidate;
      const leavesTheirs = candidate.peers().every((peer) => unchangedAt(peer, edit).some(({ after }) => after === edit.branch.before));
      return !leavesTheirs && (onlyGains(edit) || sum(unitsOf(alike), (unit) => Number(versions.get(unit) === "behind")) > 1);
    }
  },
  {
    name: "whole-cohort",
    reason: "All of its environment, region or team does the same.",
    holds: (candidate) => candidate.kind !== "other-operation" && isWholeCohort(candidate)
  },
  {
    name: "service-setting",
    reason: "Its service differs in every environment, in something that is the service\u2019s own.",
    holds: (candidate, { comparison }) => isWholeService(candidate) && isServicesOwn(candidate, comparison)
  },
  {
    name: "own-environment",
    reason: "Each unit is another environment, and may have features that the others do not, or lack theirs.",
    holds(candidate, { comparison }) {
      if (!isOnePerEnvironment(comparison.units)) return false;
      if (candidate.kind !== "value") return candidate.kind.startsWith("lacking") || onlyAdds(candidate);
      const { before, after } = candidate.fact.branch;
      return before === void 0 && (!isOnlyProduction(candidate) || /^"?true"?$/.test(after ?? ""));
    }
  },
  {
    name: "only-production",
    reason: "The only production unit may be larger than the rest, and in another account.",
    holds: (candidate) => isOnlyProduction(candidate) && againstPeer(candidate, isLargerOrElsewhere)
  },
  {
    name: "own-start",
    reason: "It ends where the others do, and like another unit it starts from the other side of that value.",
    holds: ({ kind, alike }) => kind === "old-value" && unitsOf(alike).size > 1
  },
  {
    name: "own-naming",
    reason: "Each unit has a value of its own there, and what is unusual in this one is in the names that it has already.",
    holds: (candidate) => candidate.kind === "value" && followsOwnNames(candidate.fact, candidate.peers())
  },
  {
    name: "next-size",
    reason: "A new amount is larger than the others\u2019, and at most twice as large.",
    holds: (candidate) => againstPeer(candidate, (edit, peer) => {
      const ratio2 = ratioTo(edit, peer) ?? 0;
      return edit.branch.before === void 0 && ratio2 >= NEXT_SIZE.least && ratio2 <= NEXT_SIZE.most;
    })
  }
];
function againstPeer(candidate, test) {
  const peer = candidate.kind === "value" ? nearestTo(candidate.fact, candidate.peers()) : void 0;
  return peer !== void 0 && test(candidate.fact, peer);
}
function isServicesOwn(candidate, comparison) {
  if (candidate.kind.startsWith("lacking")) return candidate.fact.unit.resources.length > 0;
  const [resource, edit] = [resourceOf(candidate), editOf(candidate)];
  if (!resource || resource.change.action === "delete") return false;
  if (candidate.kind === "value") {
    const { before } = candidate.fact.branch;
    return before === void 0 || !candidate.peers().some(({ branch }) => branch.before === before);
  }
  const isOneOfSeveral = (resource.unit.has.get(resource.name) ?? 0) > 1;
  if (isOneOfSeveral || comparison.ownersOf(resource.name) <= unitsOf(candidate.exceptions).size) return true;
  if (!edit || !trailTo(spotAt(edit)).some((node) => node.kind === "json" || nameOfElement(node) !== void 0))
    return false;
  return linesAt(spotAt(edit)).every(
    ({ before, after }) => after !== void 0 && directionOf(before, after) >= 0 && !/^"?(?:true|false)"?$/.test(before ?? "")
  );
}
function leavesOutOption(candidate) {
  if (candidate.kind !== "lacking-operation" || candidate.operation !== "create") return false;
  return candidate.fact.unit.resources.length > 0 && candidate.theirs.every(({ change }) => change.address.includes("[0]"));
}
function onlyAdds(candidate) {
  if (candidate.kind === "extra-operation") return candidate.operation === "create";
  const edit = candidate.kind === "extra-edit" ? editOf(candidate) : void 0;
  return edit !== void 0 && linesAt(spotAt(edit)).every(({ before }) => before === void 0);
}

// src/stack/decide.ts
function decide(candidates, circumstances) {
  const byExcuse = groupBy(
    candidates,
    (candidate) => EXCUSES.find((excuse) => excuse.holds(candidate, circumstances))
  );
  const excused2 = EXCUSES.flatMap((row) => {
    const subjects = (byExcuse.get(row) ?? []).map((candidate) => ({
      ...subjectOf(candidate),
      source: row.name === "asked-for" ? circumstances.requests.sourceFor(candidate) : void 0
    }));
    return Array.from(
      groupBy(
        subjects,
        ({ group, attribute = "", source }) => [group, attribute, source?.file, source?.line].join("\n")
      )
    ).sort(([a], [b]) => compareText(a, b)).map(([, same2]) => ({
      excuse: row.name,
      reason: row.reason,
      units: sortedUnique(same2.map(({ unit }) => unit)),
      addresses: sortedUnique(same2.map(({ address }) => address)),
      attribute: same2[0]?.attribute,
      source: same2[0]?.source
    }));
  });
  return { odd: byExcuse.get(void 0) ?? [], excused: excused2 };
}
function subjectOf(candidate) {
  const edit = candidate.kind === "lacking-edit" ? candidate.theirs[0] : editOf(candidate);
  const resource = candidate.kind === "lacking-operation" ? candidate.theirs[0] : resourceOf(candidate);
  return {
    unit: candidate.fact.unit.name,
    group: resource?.group ?? "",
    address: resource?.change.address ?? "",
    attribute: edit && pathTo(spotAt(edit))
  };
}

// src/stack/peers/families.ts
function familiesOf(units2) {
  const leaders = /* @__PURE__ */ new Map();
  const leaderOf = (item) => {
    let leader = item;
    for (let next; (next = leaders.get(leader)) !== void 0; ) leader = next;
    if (leader !== item) leaders.set(item, leader);
    return leader;
  };
  for (const unit of units2) {
    for (const topic of new Set(unit.resources.flatMap(topicsOf))) {
      const [ours, theirs] = [leaderOf(unit), leaderOf(topic)];
      if (ours !== theirs) leaders.set(ours, theirs);
    }
  }
  return [...groupBy(units2, leaderOf).values()].sort(
    (a, b) => b.length - a.length || compareText(a[0]?.name ?? "", b[0]?.name ?? "")
  );
}
function topicsOf({ type, change, branches }) {
  const tags = change.action === "update" ? branches.find((branch) => branch.key === TAGS)?.children : void 0;
  return [type, ...(tags ?? []).map((tag) => `tag ${tag.key ?? ""}`)];
}

// src/stack/comparison.ts
var Comparison = class {
  constructor(units2, thresholds) {
    this.units = units2;
    this.thresholds = thresholds;
    this.changed = units2.filter((unit) => unit.resources.length);
    this.families = familiesOf(this.changed);
    this.familyOf = new Map(this.families.flatMap((family) => family.map((unit) => [unit, family])));
    this.overlays = this.changed.length > 1 ? overlaysOf(this.changed, thresholds.fewestPeers) : [];
    for (const { path, facts: facts2, number: number2 } of everyPlace(this.overlays)) {
      append(this.factsByPath, path, facts2);
      for (const { branch } of facts2)
        this.places.set(branch.node, number2).set(branch.oldNode ?? branch.node, number2);
    }
    this.traits = countBy(
      units2.flatMap((unit) => [...unit.has.keys()]),
      (trait) => trait
    );
  }
  units;
  thresholds;
  changed;
  families;
  familyOf;
  overlays;
  candidates = [];
  variations = [];
  /** Why the values of a place differ, by the place's number. */
  explanations = /* @__PURE__ */ new Map();
  /** The number of each node's place. */
  places = /* @__PURE__ */ new Map();
  factsByPath = /* @__PURE__ */ new Map();
  dimensionsByNames = /* @__PURE__ */ new Map();
  traits;
  /** The units that make an edit, in whichever resource of the type. */
  editorsOf = remembered((path) => unitsOf(this.factsByPath.get(path)?.flat() ?? []));
  /** How many units are seen to have a `TYPE` or a `TYPE.NAME`. */
  ownersOf(trait) {
    return this.traits.get(trait) ?? 0;
  }
  /** The cohorts are found among the units that are asked, and only once a question needs them. */
  scopeOf(facts2) {
    const units2 = [...unitsOf(facts2)];
    const dimensions = remembered(() => {
      const names = units2.map((unit) => unit.name).join("\n");
      const found2 = this.dimensionsByNames.get(names) ?? dimensionsOf(units2);
      this.dimensionsByNames.set(names, found2);
      return found2;
    });
    return { ...this.thresholds, units: units2, dimensions: () => dimensions(void 0) };
  }
};

// src/stack/diagnoses/creates.ts
function emptyState(units2) {
  const doPlansShowState = units2.some((unit) => unit.isStateKnown && unit.has.size > 0);
  const doMostExist = units2.filter((unit) => unit.has.size > 0).length * 2 > units2.length;
  return ({ unit, plan: plan2, mismatches }) => {
    const creates = plan2.changes.filter(({ action }) => action === "create").length;
    const isEmpty2 = unit.has.size === 0 && !plan2.stateSize && creates > (doPlansShowState ? 0 : 1);
    return isEmpty2 && doMostExist && mismatches.some(({ spot }) => spot.action === "create") ? { diagnosis: { kind: "empty-state", creates }, mismatches } : void 0;
  };
}
function missingImport(units2) {
  const byGroup = remembered(
    () => groupBy(
      units2.flatMap((unit) => unit.resources),
      ({ group }) => group
    )
  );
  const idKeyOf = remembered(
    (group) => mostCommon(
      (byGroup(void 0).get(group) ?? []).flatMap(({ change: { diff } }) => {
        const id = memberOf(diff, "id")?.before;
        return (diff.children ?? []).flatMap(
          ({ key = "", before }) => id && key !== "id" && before === id ? key : []
        );
      })
    )
  );
  return ({ mismatches }) => {
    const created = mismatches.filter(
      (mismatch) => mismatch.kind === "other-operation" && mismatch.operation === "create" && !isDestructive(mismatch.theirs) && hasName(mismatch.spot)
    );
    if (created.length === 0) return void 0;
    const changes = new Set(created.map(({ spot }) => spot.change));
    const imports = created.flatMap(({ group, spot: { unit, address, change } }) => {
      const id = change && memberOf(change.diff, idKeyOf(group) ?? "");
      return id?.kind === "scalar" && change ? { address, id: spotOf(unit, change, id) } : [];
    });
    return {
      diagnosis: { kind: "missing-import", imports },
      mismatches: mismatches.filter(({ spot }) => changes.has(spot.change))
    };
  };
}
function hasName({ change }) {
  return change?.diff.children?.some(({ key = "" }) => NAMING.test(key)) ?? false;
}

// src/stack/diagnoses/downgrade.ts
var HOLDS_VERSION = /version|image|chart|runtime|release|(?:^|[._])(?:tag|ref)$/i;
var FULL_VERSION = /\d\.\d+\.\d/;
function downgrade(ignored) {
  return ({ unit, mismatches }) => {
    const lowered = unit.resources.filter(({ change }) => change.diff.action === "update").flatMap(
      ({ change, group }) => linesOf(change.diff).filter((line) => isLowered(line) && !line.nodes.some((node) => ignored.has(node))).map(({ nodes: nodes2 }) => ({ nodes: nodes2, group, spot: spotOf(unit.name, change, nodes2.at(-1)) }))
    );
    if (lowered.length === 0) return void 0;
    const nodes = new Set(lowered.flatMap((lowering) => lowering.nodes));
    return {
      diagnosis: { kind: "downgrade", values: lowered.map(({ spot }) => spot) },
      mismatches: [
        ...mismatches.filter(({ spot }) => nodes.has(spot.node)),
        ...lowered.map(({ group, spot }) => ({
          kind: "old-value",
          group,
          spot,
          peers: { count: 0 }
        }))
      ]
    };
  };
}
function isLowered({ path, label = "", before, after }) {
  if (before === void 0 || after === void 0) return false;
  if (path.endsWith("_version")) return directionOf(before, after) < 0;
  const isVersion = HOLDS_VERSION.test(label || path) || FULL_VERSION.test(after);
  return isVersion && versionStep(before, after) < 0;
}

// src/stack/diagnoses/index-shift.ts
var indexShift = ({ unit, mismatches }) => {
  const siblings = groupBy(
    unit.resources.filter(({ change, instanceKey }) => change.movedFrom ?? instanceKey),
    ({ change }) => withoutKeys(change.movedFrom ?? change.address)
  );
  const shifts = [...siblings.values()].filter((instances) => instances.length > 1).flatMap(shiftsAmong);
  if (shifts.length === 0) return void 0;
  const resources = unique(shifts.flatMap(({ taker, giver }) => [taker, giver]));
  const changes = new Set(resources.map(({ change }) => change));
  const at = ({ change }, node) => spotOf(unit.name, change, node);
  return {
    diagnosis: {
      kind: "index-shift",
      shifts: shifts.map(({ taker, giver, node }) => ({ taker: at(taker, node), giver: at(giver) })),
      moves: shifts.flatMap(
        ({ taker, giver: { change } }) => change.movedFrom ? { from: change.movedFrom, to: taker.change.address } : []
      )
    },
    mismatches: [
      ...resources.map((resource) => ({
        kind: "extra-operation",
        operation: operationsOf(resource.change)[0] ?? "update",
        group: resource.group,
        spot: spotAt({ resource }),
        peers: { count: 0 }
      })),
      ...mismatches.filter(({ spot }) => changes.has(spot.change))
    ]
  };
};
function shiftsAmong(resources) {
  const identities = new Set(
    resources.flatMap(
      ({ change }) => (change.diff.children ?? []).flatMap(
        ({ key = "", action }) => action === "update" && (NAMING.test(key) || forcesReplacement(change, key)) ? key : []
      )
    )
  );
  if (identities.size === 0) return [];
  const values = resources.flatMap(
    (resource) => (resource.change.diff.children ?? []).filter(({ key = "", kind }) => kind === "scalar" && identities.has(key)).map((node) => ({ resource, node }))
  );
  const holders = groupBy(values, ({ node }) => `${node.key ?? ""} ${node.before ?? ""}`);
  const takers = groupBy(values, ({ node }) => `${node.key ?? ""} ${node.after ?? ""}`);
  const shifts = [...takers].flatMap(([value, [taking, rival]]) => {
    const [giving, second] = holders.get(value) ?? [];
    if (!taking?.node.after || !giving || rival || second || isOpaque(taking.node.after)) return [];
    const [taker, giver] = [taking.resource, giving.resource];
    const isMove = taker.change.action === "create" && giver.change.action === "delete";
    return taker === giver || isMove ? [] : [{ taker, giver, node: taking.node }];
  });
  return [...groupBy(shifts, ({ taker }) => taker).values()].flatMap(
    // Of the values that a resource takes, its name tells most, and else the longest.
    (taken) => maxBy(taken, ({ node }) => NAMING.test(node.key ?? "") ? Infinity : node.after?.length ?? 0) ?? []
  );
}

// src/stack/diagnoses/left-out.ts
function leftOut(recipe2) {
  const most = recipe2[0]?.units.length ?? 0;
  const makers = new Set(recipe2.filter(({ units: units2 }) => units2.length * 2 > most).flatMap(({ units: units2 }) => units2));
  return ({ unit, mismatches }) => {
    const lacking = mismatches.filter(({ kind }) => kind.startsWith("lacking"));
    const groups2 = new Set(lacking.map(({ group }) => group));
    const doesOtherwise = unit.resources.some(({ group, change }) => groups2.has(group) && change.action !== "update") || mismatches.some(({ kind, group }) => kind === "extra-edit" && groups2.has(group));
    return lacking.length && most && !doesOtherwise && !makers.has(unit.name) ? { diagnosis: { kind: "left-out" }, mismatches: lacking } : void 0;
  };
}

// src/stack/diagnoses/moved-blocks.ts
var MODULE_STEP = /^module\.[^.[]+(?:\[(?:"(?:[^"\\]|\\.)*"|\d+)\])?\./;
function moduleMovesOf({ old, next }) {
  const [from, to] = [old.change.address, next.change.address];
  return modulesAround(from).flatMap((module) => {
    const inside = from.slice(module.length);
    const target = modulesAround(to).find((outer) => outer + inside === to);
    return target ? { from: module, to: target } : [];
  });
}
function modulesAround(address) {
  const modules = [];
  for (let end = 0, step; step = MODULE_STEP.exec(address.slice(end))?.[0]; end += step.length)
    modules.push(address.slice(0, end + step.length - 1));
  return modules;
}
function keyOf2({ from, to }) {
  return `${from}
${to}`;
}
function movesOf(pairs2, { plan: plan2 }) {
  const destroyed = countBy(
    plan2.changes.filter(({ action }) => action === "delete"),
    ({ address }) => withoutLastKey(address)
  );
  const staying = [
    ...[...plan2.inState ?? []].flatMap(
      ([address, count]) => count > (destroyed.get(address) ?? 0) ? address : []
    ),
    ...plan2.changes.filter(({ action }) => !["create", "read", "delete"].includes(action)).map(({ address }) => address)
  ];
  const isVacant = remembered((module) => !staying.some((address) => address.startsWith(`${module}.`)));
  const movesWhole = remembered((key) => {
    const [from = "", to = ""] = key.split("\n");
    return isVacant(from) && isVacant(to) && pairs2.every(
      (pair) => !pair.old.change.address.startsWith(`${from}.`) || moduleMovesOf(pair).some((move) => keyOf2(move) === key)
    );
  });
  const moves = pairs2.map(
    (pair) => moduleMovesOf(pair).find((move) => movesWhole(keyOf2(move))) ?? {
      from: pair.old.change.address,
      to: pair.next.change.address
    }
  );
  return [...new Map(moves.map((move) => [keyOf2(move), move])).values()];
}

// src/stack/diagnoses/same-object.ts
var BELONGING = /(?:^|_)(?:id|arn|url|name|role|type|location|region|zone|namespace|project|key|bucket)$/;
var SHORTEST_TELLING = 12;
var attributes = /* @__PURE__ */ new WeakMap();
function attributesOf2(resource, side) {
  const known = attributes.get(resource) ?? new Map(
    (resource.change.diff.children ?? []).map((node) => [node.key ?? "", inlineOf(node, side)]).filter(([key, value]) => !isEmpty(value) && !/^(?:tags|labels)/.test(key))
  );
  attributes.set(resource, known);
  return known;
}
function compared(old, next) {
  const before = attributesOf2(old, "before");
  const keys = { equal: [], other: [], unseen: [] };
  for (const [key, value] of attributesOf2(next, "after"))
    if (before.has(key))
      keys[value.includes(UNKNOWN) || isOpaque(value) ? "unseen" : before.get(key) === value ? "equal" : "other"].push(key);
  return keys;
}
function areOneObject(old, next) {
  const { equal, other, unseen } = compared(old, next);
  if (other.some((key) => NAMING.test(key) || BELONGING.test(key))) return false;
  if (equal.some((key) => NAMING.test(key))) return equal.length >= other.length;
  return other.length === 0 && !unseen.some((key) => key !== "id" && key !== "arn" && BELONGING.test(key)) && equal.some((key) => (attributesOf2(next, "after").get(key)?.length ?? 0) >= SHORTEST_TELLING);
}
function haveOtherNames(old, next) {
  return compared(old, next).other.some((key) => NAMING.test(key));
}
function isRenaming(old, next) {
  const { equal, other } = compared(old, next);
  const key = other.find((differing) => NAMING.test(differing)) ?? "";
  const before = unquoted(attributesOf2(old, "before").get(key) ?? "");
  const after = unquoted(attributesOf2(next, "after").get(key) ?? "");
  return key !== "" && (before.includes(after) || after.includes(before)) && equal.length > other.length && parseAddress(old.change.address).resource === parseAddress(next.change.address).resource;
}

// src/stack/diagnoses/missing-move.ts
var MOST_COMPARISONS = 1e4;
function missingMove(units2) {
  const moved = units2.flatMap((unit) => unit.resources.filter(({ change }) => change.movedFrom));
  const movedInto = groupBy(moved, ({ group }) => group);
  const peersMoves = new Set(moved.map(({ change }) => `${change.movedFrom ?? ""}
${change.address}`));
  return (suspect) => {
    const pairs2 = pairsIn(suspect, [
      ({ old, next }) => areOneObject(old, next),
      ({ old, next }) => peersMoves.has(`${old.change.address}
${next.change.address}`) && !haveOtherNames(old, next),
      ({ old, next }) => movedInto.has(next.group) && !haveOtherNames(old, next)
    ]);
    if (pairs2.length === 0) return void 0;
    const resources = pairs2.flatMap(({ old, next }) => [old, next]);
    const changes = new Set(resources.map(({ change }) => change));
    const groups2 = new Set(resources.map(({ group }) => group));
    const lost = pairs2.map(({ old }) => ({
      kind: "extra-operation",
      operation: "delete",
      group: old.group,
      spot: spotAt({ resource: old }),
      peers: { count: 0 }
    }));
    return {
      diagnosis: {
        kind: "missing-move",
        pairs: pairs2.map(({ old, next }) => ({
          old: spotAt({ resource: old }),
          next: spotAt({ resource: next })
        })),
        moves: movesOf(pairs2, suspect),
        movers: [...unitsOf(pairs2.flatMap(({ next }) => movedInto.get(next.group) ?? []))].filter(
          (unit) => unit !== suspect.unit
        ).length,
        isRenamed: pairs2.some((pair) => pair.isRenamed)
      },
      mismatches: [
        ...lost,
        ...suspect.mismatches.filter(
          ({ spot, group }) => spot.change ? changes.has(spot.change) : groups2.has(group)
        )
      ]
    };
  };
}
function pairsIn({ unit, mismatches }, signs) {
  const destroyed = unit.resources.filter(({ change }) => change.action === "delete" && !change.deposed);
  if (destroyed.length === 0) return [];
  const created = groupBy(
    unit.resources.filter(({ change }) => change.action === "create"),
    ({ type }) => type
  );
  let open = [...groupBy(destroyed, ({ type }) => type)].flatMap(([type, olds]) => {
    const nexts = created.get(type) ?? [];
    return olds.length * nexts.length > MOST_COMPARISONS ? [] : olds.flatMap((old) => nexts.map((next) => ({ old, next })));
  });
  const pairs2 = [];
  const take = (isMatch, isRenamed) => {
    const matches = open.filter(isMatch);
    const [byOld, byNext] = [groupBy(matches, ({ old }) => old), groupBy(matches, ({ next }) => next)];
    const sure = matches.filter(
      ({ old, next }) => byOld.get(old)?.length === 1 && byNext.get(next)?.length === 1
    );
    const taken = new Set(sure.flatMap(({ old, next }) => [old, next]));
    for (const pair of sure) pairs2.push({ ...pair, isRenamed });
    open = open.filter(({ old, next }) => !taken.has(old) && !taken.has(next));
  };
  for (const sign of signs) take(sign);
  const flagged = new Set(mismatches.map(({ spot }) => spot.change));
  take(({ old, next }) => flagged.has(old.change) && isRenaming(old, next), true);
  const modules = new Set(pairs2.flatMap((pair) => moduleMovesOf(pair).map(keyOf2)));
  take((pair) => moduleMovesOf(pair).some((move) => modules.has(keyOf2(move))));
  return pairs2;
}

// src/stack/diagnoses/not-edited.ts
function notEdited(copies) {
  return ({ unit, mismatches }) => {
    const same2 = copies.get(unit.name) ?? [];
    const changes = new Set(same2.map(({ spot }) => spot.change));
    const alsoOdd = mismatches.filter(({ spot }) => changes.has(spot.change));
    return same2.length ? { diagnosis: { kind: "not-edited" }, mismatches: [...same2, ...alsoOdd] } : void 0;
  };
}

// src/stack/diagnoses/other-unit.ts
function otherUnit(units2) {
  const keyOf4 = (words) => sortedUnique(words).join(" ");
  const byWords = groupBy(units2, ({ name }) => keyOf4(wordsOf(name)));
  return ({ unit, mismatches }) => {
    const ownWords = wordsOf(unit.name);
    const turnsInto = ({
      before = "",
      after = ""
    }) => {
      const [old, next] = [wordsOf(before), wordsOf(after)];
      const kept = ownWords.filter((word2) => !old.includes(word2) || next.includes(word2));
      const gained = next.filter((word2) => !old.includes(word2));
      return kept.length < ownWords.length && gained.length ? byWords.get(keyOf4([...kept, ...gained]))?.[0]?.name : void 0;
    };
    const turned = unique(mismatches.flatMap(({ spot }) => spot.change ?? [])).flatMap(
      (change) => linesOf(change.diff).flatMap((line) => {
        const other = turnsInto(line);
        return other === void 0 ? [] : { change, line, other };
      })
    );
    const named2 = turned.find(({ line }) => NAMING.test(line.path));
    if (!named2) return void 0;
    const changes = new Set(
      turned.filter(({ other }) => other === named2.other).map(({ change }) => change)
    );
    return {
      diagnosis: {
        kind: "other-unit",
        unit: named2.other,
        name: spotOf(unit.name, named2.change, named2.line.nodes.at(-1))
      },
      mismatches: mismatches.filter(({ spot }) => changes.has(spot.change))
    };
  };
}

// src/stack/diagnoses/reverts-drift.ts
var revertsDrift = ({ plan: plan2, mismatches }) => {
  const undoes2 = (spot) => {
    const { change, node } = spot;
    const undoing2 = change ? undoneBy(plan2, change) : [];
    if (!change || !node) return change !== void 0 && undoing2.includes(change.diff);
    return linesAt(spot).some(({ nodes }) => nodes.some((leaf2) => undoing2.includes(leaf2)));
  };
  const reverts = mismatches.filter(({ spot }) => undoes2(spot));
  return reverts.length ? { diagnosis: { kind: "reverts-drift", values: reverts.map(({ spot }) => spot) }, mismatches: reverts } : void 0;
};

// src/stack/diagnoses/diagnose.ts
function faultyChanges(units2, plans, ignored) {
  const found2 = [indexShift, missingMove(units2), downgrade(ignored)].flatMap(
    (diagnoser) => units2.flatMap((unit) => diagnoser({ unit, plan: plans.get(unit.name), mismatches: [] }) ?? [])
  );
  const spots = found2.flatMap(({ diagnosis, mismatches }) => [
    ...mismatches.map(({ spot }) => spot),
    ...diagnosis.kind === "missing-move" ? diagnosis.pairs.map(({ next }) => next) : []
  ]);
  return new Set(spots.flatMap(({ change }) => change ?? []));
}
function diagnosisTest(units2, plans) {
  const diagnosers = [otherUnit(units2), revertsDrift, missingImport(units2)];
  return (unit, mismatches) => diagnosers.some((diagnoser) => diagnoser({ unit, plan: plans.get(unit.name), mismatches }));
}
function diagnose(units2, plans, mismatches, { recipe: recipe2, ignored, copies }) {
  const diagnosers = [
    emptyState(units2),
    indexShift,
    missingMove(units2),
    otherUnit(units2),
    downgrade(ignored),
    notEdited(copies),
    revertsDrift,
    missingImport(units2),
    leftOut(recipe2)
  ];
  const open = groupBy(mismatches, ({ spot }) => spot.unit);
  const result = { diagnosed: [], unexplained: [], shared: [] };
  for (const diagnoser of diagnosers) {
    const found2 = units2.flatMap(
      (unit) => diagnoser({ unit, plan: plans.get(unit.name), mismatches: open.get(unit.name) ?? [] }) ?? []
    );
    for (const [type, alike] of groupBy(found2, typeOf)) {
      const peers = units2.filter(({ resources }) => resources.some((resource) => resource.type === type));
      if (alike.length > 1 && alike.length * 2 > peers.length && alike.some(needsNoPeers) && !alike.some(isDoneRightElsewhere)) {
        result.shared.push(asEdit(alike, type));
        continue;
      }
      for (const diagnosed of alike) {
        const [claimed, unit] = [new Set(diagnosed.mismatches), unitOf2(diagnosed)];
        const rest = open.get(unit)?.filter((mismatch) => !claimed.has(mismatch)) ?? [];
        const consequences = new Set(rest.filter(followsFrom(diagnosed.mismatches)));
        open.set(
          unit,
          rest.filter((mismatch) => !consequences.has(mismatch))
        );
        result.diagnosed.push({ ...diagnosed, mismatches: [...diagnosed.mismatches, ...consequences] });
      }
    }
  }
  return { ...result, unexplained: [...open.values()].flat() };
}
function followsFrom(causes2) {
  const renewed = causes2.filter(({ spot: { action } }) => action !== "update" && action !== "absent");
  const groups2 = new Set(renewed.map(({ group }) => group));
  return ({ kind, group, spot: { action, node } }) => groups2.size > 0 && (action === "read" || node?.kind === "unknown" || kind === "lacking-operation" && groups2.has(group));
}
function isDoneRightElsewhere({ diagnosis }) {
  return diagnosis.kind === "missing-move" && diagnosis.movers > 0;
}
function needsNoPeers({ mismatches }) {
  return mismatches.every(({ peers }) => peers.count === 0);
}
function unitOf2({ mismatches }) {
  return mismatches[0]?.spot.unit ?? "";
}
function typeOf({ mismatches }) {
  return parseAddress(mismatches[0]?.spot.address ?? "").type;
}
function asEdit(alike, type) {
  return {
    operation: "update",
    units: sortedUnique(alike.map(unitOf2)),
    types: [type],
    outcomes: [],
    starts: [],
    diagnosis: alike[0]?.diagnosis
  };
}

// src/stack/findings.ts
function findingsOf({ diagnosed, unexplained }, plans, requests) {
  const causes2 = [
    ...diagnosed.map((cause) => ({ ...cause, mismatches: withoutConsequences(cause.mismatches) })),
    ...[...groupBy(unexplained, ({ spot }) => spot.unit).values()].flatMap(
      (all) => byCause(withoutConsequences(all)).map((mismatches) => ({ mismatches }))
    )
  ];
  const ofUnits = causes2.map(({ mismatches, diagnosis }) => ({
    mismatches: mismatches.sort((a, b) => rankOf(a) - rankOf(b)),
    isIdle: plans.get(mismatches[0]?.spot.unit ?? "")?.changes.length === 0,
    diagnosis,
    source: mismatches.map(({ spot }) => requests.sourceOf(spot)).find(Boolean)
  }));
  const alike = groupBy(
    ofUnits,
    (cause) => cause.source || cause.diagnosis && !["left-out", "not-edited"].includes(cause.diagnosis.kind) ? cause : JSON.stringify([cause.isIdle, cause.diagnosis, cause.mismatches.map(contentOf3)])
  );
  return Array.from(alike.values(), (same2) => ({
    ...same2[0],
    mismatches: same2.map((cause) => cause.mismatches)
  })).sort((a, b) => {
    const [first, second] = [a, b].map((finding) => finding.mismatches[0]?.[0]);
    return rankOf(first) - rankOf(second) || a.mismatches.length - b.mismatches.length || compareText(first.spot.unit, second.spot.unit) || compareText(first.spot.address, second.spot.address);
  });
}
function withoutConsequences(mismatches) {
  const instead = mismatches.filter(({ kind }) => kind === "other-operation");
  const [otherAddresses, otherGroups] = [
    new Set(instead.map(({ spot }) => spot.change)),
    new Set(instead.map(({ group }) => group))
  ];
  const lost = new Set(mismatches.filter((mismatch) => rankOf(mismatch) <= 1).map(({ spot }) => spot.change));
  const kept = mismatches.filter(({ kind, spot, group }) => {
    if (kind === "extra-operation") return !otherAddresses.has(spot.change);
    if (kind === "lacking-operation") return !otherGroups.has(group);
    if (!spot.change || !lost.has(spot.change)) return true;
    const { change } = spot;
    return kind !== "lacking-edit" && !linesAt(spot).some(({ path }) => forcesReplacement(change, path));
  });
  const byPlace2 = groupBy(
    kept,
    ({ kind, spot, peers }) => spot.node ?? (kind === "lacking-edit" ? void 0 : spot.change) ?? peers.example?.node ?? peers.example?.change
  );
  return [...byPlace2.values()].flatMap((same2) => same2[0]?.kind === "lacking-edit" ? same2 : same2.slice(0, 1));
}
function byCause(mismatches) {
  const causeOf = ({ kind, group, spot }) => kind === "lacking-operation" ? kind : kind === "extra-operation" && (spot.action === "create" || spot.action === "delete") ? spot.action : group;
  const byResource2 = [...groupBy(mismatches, causeOf).values()];
  const editsOf2 = (inResource) => inResource.every(({ spot }) => spot.node) ? [
    ...new Set(
      inResource.flatMap(({ spot }) => linesAt(spot)).map(({ path, after }) => `${path.replace(/^[^.]*\./, "")} ${after ?? ""}`)
    )
  ].sort().join("\n") : inResource;
  return Array.from(groupBy(byResource2, editsOf2).values(), (same2) => same2.flat());
}
function contentOf3({ kind, group, spot, peers }) {
  const linesIn = (place) => place && linesAt(place).map(({ path, label, before, after }) => [path, label, before, after]);
  const { action, forcedBy, reason } = spot.change ?? {};
  const key = spot.address.slice(spot.address.indexOf("["));
  return [
    kind,
    group,
    key.startsWith("[") && key,
    action,
    forcedBy,
    reason,
    peers.count,
    peers.cohort,
    linesIn(spot),
    linesIn(peers.example)
  ];
}
function rankOf(mismatch) {
  if (mismatch.kind === "extra-operation" || mismatch.kind === "other-operation")
    return mismatch.operation === "delete" ? 0 : mismatch.operation === "replace" ? 1 : 2;
  return mismatch.kind === "replacement-order" ? 2 : mismatch.kind.startsWith("lacking") ? 4 : 3;
}

// src/stack/groups/groups.ts
function groupsOf(resources, mismatches, peersOf) {
  const mismatchesIn = groupBy(mismatches, ({ group }) => group);
  const groups2 = Array.from(
    groupBy(resources, ({ group }) => group),
    ([key, members]) => {
      const found2 = mismatchesIn.get(key) ?? [];
      const units2 = namesOf(members);
      const flagged = sortedUnique(found2.map(({ spot }) => spot.unit));
      const doing2 = new Set(
        found2.filter(({ kind }) => !kind.startsWith("lacking")).map(({ spot }) => spot.unit)
      );
      const total = sum(unique(members.map(({ unit }) => peersOf(unit))), (peers) => peers.length);
      return {
        key,
        units: units2,
        total: Math.max(total, (/* @__PURE__ */ new Set([...units2, ...flagged])).size),
        outlier: (units2.length * 2 < total || found2.some(({ kind }) => kind === "extra-operation")) && units2.every((name) => doing2.has(name)),
        flagged,
        actions: Array.from(
          groupBy(members, ({ change }) => change.action),
          ([action, alike]) => ({ action, units: namesOf(alike) })
        ).sort((a, b) => b.units.length - a.units.length || worstFirst(a, b))
      };
    }
  );
  const worstOf = ({ actions }) => Math.min(...actions.map(({ action }) => WORST_FIRST.indexOf(action)));
  return groups2.sort(
    (a, b) => Number(b.outlier) - Number(a.outlier) || a.units.length - b.units.length || Number(b.flagged.length > 0) - Number(a.flagged.length > 0) || worstOf(a) - worstOf(b) || compareText(a.key, b.key)
  );
}
function oddNodesOf({ kind, spot }) {
  const { change } = spot;
  if (spot.node) return [spot.node, ...linesAt(spot).flatMap((line) => line.nodes)];
  if (!change || !kind.endsWith("-operation") || change.action === "delete") return [];
  const isOdd2 = kindOf(change.action) === "replace" ? ({ path }) => forcesReplacement(change, path) : ({ after }) => kind === "other-operation" && after !== UNKNOWN;
  return linesOf(change.diff).filter(isOdd2).flatMap((line) => line.nodes);
}

// src/stack/groups/keys.ts
function groupKeysOf(units2) {
  const holdings = /* @__PURE__ */ new Map();
  const parsed = remembered(parseAddress);
  const addressOf = (change) => parsed(change.address);
  for (const { plan: plan2 } of units2) {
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

// src/stack/literal.ts
function compareLiterally(units2, total, { share, fewestPeers }, ignored) {
  const groups2 = groupBy(
    units2.flatMap((unit) => unit.resources),
    (resource) => resource.group
  );
  return [...groups2].flatMap(([group, resources]) => {
    const count = unitsOf(resources).size;
    const rare = (count < total * share ? resources : []).map((resource) => ({
      kind: "extra-operation",
      operation: operationsOf(resource.change)[0] ?? "update",
      group,
      spot: spotAt({ resource }),
      peers: { count: total - count }
    }));
    const lines = resources.flatMap(
      ({ unit, change }) => linesOf(change.diff).filter(({ nodes }) => !nodes.some((node) => ignored.has(node))).map((line) => ({ unit, change, line }))
    );
    const alike = groupBy(
      lines,
      ({ line }) => [line.path, line.inText ? "" : line.label, line.before, line.after].join("\n")
    );
    const odd = [...alike.values()].flatMap((same2) => {
      const lineCount = unitsOf(same2).size;
      const isOdd2 = count > 1 && (lineCount < count * share || lineCount === 1 && count >= fewestPeers);
      return (isOdd2 ? same2 : []).map(({ unit, change, line }) => ({
        kind: "extra-edit",
        group,
        spot: spotOf(unit.name, change, line.nodes.at(-1)),
        peers: { count: count - lineCount }
      }));
    });
    return [...rare, ...odd];
  });
}

// src/stack/recipe.ts
var MOST_EXAMPLES = 4;
function recipeOf(units2, overlays, variations, odd) {
  const byCohort = new Map(
    variations.filter(({ kind, about, areIdentifiers }) => kind === "cohort" && about === "value" && !areIdentifiers).map((variation) => [variation.sides[0]?.example?.node, variation])
  );
  const ofAttributes = attributeEdits(overlays, odd).filter(isShared);
  const told = new Set(ofAttributes.flat().map(({ resource }) => resource));
  const ofOperations = /* @__PURE__ */ new Map();
  for (const resource of units2.flatMap((unit) => unit.resources))
    for (const operation of operationsOf(resource.change))
      if (operation !== "read" && !(operation === "update" && told.has(resource)))
        append(ofOperations, `${operation} ${resource.type}`, { unit: resource.unit, resource });
  const edits = [
    ...[...ofOperations].filter(([, members]) => isShared(members)).sort(([a], [b]) => compareText(a, b)).map(([key, members]) => ({
      ...editOf2(members, ({ resource }) => resource.change.address),
      operation: key.split(" ")[0]
    })),
    ...ofAttributes.map((members) => ({
      ...editOf2(
        members,
        ({ branch }) => branch?.after ?? (branch?.children ? inlineOf(branch.node, "after") : branch?.before)
      ),
      starts: examplesOf(members, ({ branch }) => branch?.before),
      variation: members.map(({ branch }) => byCohort.get(branch?.node)).find(Boolean)
    }))
  ];
  return edits.sort((a, b) => b.units.length - a.units.length);
}
function isShared(instances) {
  return unitsOf(instances).size > 1;
}
function attributeEdits(overlays, odd) {
  const edits = /* @__PURE__ */ new Map();
  const visit3 = ({ path, facts: facts2, children }, done) => {
    for (const fact of facts2) {
      const { branch, parent } = fact;
      const isWhole = !branch.children || branch.list !== void 0 && branch.action !== "update";
      if (done.has(parent?.branch) || odd.has(branch.node)) done.add(branch);
      else if (isWhole) {
        done.add(branch);
        if (branch.after !== UNKNOWN) append(edits, `${path}
${String(isRemoval(branch))}`, fact);
      }
    }
    for (const child of children) visit3(child, done);
  };
  for (const { resources, children: places } of overlays) {
    const action = resources[0]?.change.action;
    if (action !== "create" && action !== "read") for (const place of places) visit3(place, /* @__PURE__ */ new Set());
  }
  return [...edits.values()];
}
function isRemoval({ after, children }) {
  return after === void 0 && !children;
}
function editOf2(instances, outcomeOf3) {
  return {
    operation: "update",
    units: namesOf(instances),
    types: sortedUnique(instances.map(({ resource }) => resource.type)),
    outcomes: examplesOf(instances, outcomeOf3),
    starts: []
  };
}
function examplesOf(instances, valueOf2) {
  return Array.from(groupBy(instances, valueOf2).values(), (members) => ({
    members,
    count: unitsOf(members).size
  })).sort((a, b) => b.count - a.count).slice(0, MOST_EXAMPLES).map(({ members, count }) => ({ spot: spotAt(members[0]), count }));
}

// src/stack/requests/unedited.ts
function deedsOf(unit, ignored) {
  return unit.resources.flatMap((resource) => {
    const { change, name } = resource;
    const [operation = "read"] = operationsOf(change);
    const deeds = operation === "update" ? linesOf(change.diff).filter(
      ({ after, only, nodes }) => after !== UNKNOWN && (!only || only === "secret") && !nodes.some((node) => ignored.has(node))
    ).map(({ path, label = "", before, after, nodes }) => ({
      spot: spotOf(unit.name, change, nodes.at(-1)),
      subject: `${name} ${path} ${label}`,
      value: after ?? `- ${before ?? ""}`
    })) : [{ spot: spotOf(unit.name, change), subject: `${name} ${operation}`, value: "" }];
    const isReal = ({ spot }) => !["read", "move", "import"].includes(operation) && !isPermanentDiff(spot);
    return deeds.filter(isReal).map((deed) => ({ ...deed, unit, resource }));
  });
}
function uneditedIn(units2, ignored) {
  const found2 = { copies: /* @__PURE__ */ new Map(), unexplained: /* @__PURE__ */ new Map() };
  const deedsIn = (areUntouched) => units2.filter(({ request }) => isUntouched(request) === areUntouched).flatMap((unit) => deedsOf(unit, ignored));
  const deeds = deedsIn(true);
  const requested = groupBy(deeds.length ? deedsIn(false) : [], ({ subject }) => subject);
  for (const deed of deeds) {
    const { unit, resource, spot, subject } = deed;
    const theirs = (requested.get(subject) ?? []).slice(0, MOST_CANDIDATES).filter((other) => isSame(deed, other));
    const common = {
      group: resource.group,
      spot,
      peers: { count: unitsOf(theirs).size, example: theirs[0]?.spot }
    };
    const [operation = "update"] = operationsOf(resource.change);
    if (theirs.length === 0) found2.unexplained.set(resource.change, spotOf(unit.name, resource.change));
    else
      append(
        found2.copies,
        unit.name,
        spot.node ? { ...common, kind: "extra-edit" } : { ...common, kind: "extra-operation", operation }
      );
  }
  return found2;
}
function isSame(...deeds) {
  const [one, other] = generalised(
    deeds.map(({ value }) => value),
    deeds.map(({ resource }) => resource.ownName)
  );
  return one === other;
}

// src/stack/facts/rollout.ts
function rolloutOf(units2, groups2, leftOut3, requests) {
  const rollout = { units: [], expected: [] };
  const environments = environmentsOf(units2.map(({ name }) => name));
  const parsed = remembered(parseAddress);
  for (const { name, plan: plan2, cause } of units2) {
    const has = /* @__PURE__ */ new Map();
    for (const [address, count] of stateOf(plan2))
      for (const trait of [parsed(address).type, parsed(address).resource])
        has.set(trait, (has.get(trait) ?? 0) + count);
    const spelt = withSpellings(name);
    const ownName2 = new OwnName(spelt);
    const ownWith = remembered(
      (words) => words ? new OwnName(`${spelt}/${words}`, ownName2) : ownName2
    );
    const unitOf3 = () => ({
      name,
      ownName: ownName2,
      environment: environments.get(name),
      resources: [],
      byGroup: /* @__PURE__ */ new Map(),
      has,
      isStateKnown: plan2.inState !== void 0,
      untouched: plan2.untouched,
      request: requests.get(name)
    });
    const [compared2, expected] = [unitOf3(), unitOf3()];
    const purpose = expectedAction(cause);
    for (const change of plan2.changes.toSorted((a, b) => compareText(a.address, b.address))) {
      if (leftOut3.changes.has(change)) continue;
      const unit = change.action === purpose || purpose && change.action === "read" ? expected : compared2;
      const { type, resource: typeAndName, keys, modules } = parsed(change.address);
      const instanceKey = keys.join("/");
      const resource = {
        unit,
        change,
        type,
        name: typeAndName,
        group: groups2.get(change) ?? change.address,
        instanceKey,
        ownName: ownWith([...modules.slice(0, 1), ...keys].join("/")),
        branches: units2.length > 1 ? branchesOf(change, leftOut3.nodes) : []
      };
      unit.resources.push(resource);
      append(unit.byGroup, resource.group, resource);
    }
    if (expected.resources.length) rollout.expected.push(expected);
    if (compared2.resources.length || expected.resources.length === 0 && !purpose)
      rollout.units.push(compared2);
  }
  return rollout;
}
function stateOf({ inState, changes }) {
  const existing = changes.filter(({ action }) => action !== "create" && action !== "read");
  return new Map([...countBy(existing, ({ address }) => withoutLastKey(address)), ...inState ?? []]);
}

// src/stack/stack.ts
function stack(units2, settings, baseline = [], asked = /* @__PURE__ */ new Map()) {
  const readable2 = units2.filter((unit) => isReadable(unit.plan));
  const groupKeys = groupKeysOf(readable2);
  const ignored = ignoredIn(readable2, settings.ignore);
  const pending = pendingIn(readable2, baseline, ignored.nodes);
  const whole = [...pending.changes].flatMap(([change, extent]) => extent === "whole" ? change : []);
  const leftOut3 = {
    changes: /* @__PURE__ */ new Set([...ignored.changes, ...whole]),
    nodes: /* @__PURE__ */ new Set([...ignored.nodes, ...pending.nodes])
  };
  const rollout = rolloutOf(readable2, groupKeys, leftOut3, asked);
  const thresholds = { share: settings["outlier-share"], fewestPeers: settings["lone-line-min"] };
  const comparison = new Comparison(rollout.units, thresholds);
  const { changed, overlays, variations } = comparison;
  const isLiteral = settings.compare === "literal";
  const withChanges = new Set(
    readable2.filter(({ plan: plan2 }) => plan2.status === "changes").map(({ name }) => name)
  );
  const literalPeers = rollout.units.filter(({ name }) => withChanges.has(name));
  const plans = new Map(readable2.map(({ name, plan: plan2 }) => [name, plan2]));
  const requests = new Requests(rollout.units);
  const { copies, unexplained } = uneditedIn(rollout.units, leftOut3.nodes);
  const isDiagnosed = diagnosisTest(rollout.units, plans);
  const { odd, excused: excused2 } = isLiteral ? {
    odd: compareLiterally(changed, literalPeers.length, thresholds, leftOut3.nodes).filter(
      ({ kind, spot: { change } }) => !(kind === "extra-operation" && change && pending.actions.has(change))
    ),
    excused: []
  } : compare2(comparison, {
    comparison,
    pending: pending.actions,
    faulty: faultyChanges(rollout.units, plans, leftOut3.nodes),
    requests,
    unexplained,
    hasDiagnosis: (candidate) => isDiagnosed(candidate.fact.unit, mismatchesOf([candidate])),
    versions: startingVersions(comparison)
  });
  const recipe2 = recipeOf(changed, overlays, variations, new Set(odd.flatMap(oddNodesOf)));
  const diagnoses = isLiteral ? { diagnosed: [], unexplained: odd, shared: [] } : diagnose(rollout.units, plans, odd, { recipe: recipe2, ignored: leftOut3.nodes, copies });
  const mismatches = [...diagnoses.diagnosed.flatMap((cause) => cause.mismatches), ...diagnoses.unexplained];
  const families = isLiteral ? [changed].filter((all) => all.length) : comparison.families;
  const shownAsPeers = new Set(mismatches.flatMap(({ peers }) => peers.example?.unit ?? []));
  return {
    marks: {
      groupKeys,
      ignoredChanges: ignored.changes,
      ignoredNodes: ignored.nodes,
      preexisting: pending.changes,
      places: comparison.places,
      oddNodes: new Set(mismatches.flatMap(oddNodesOf))
    },
    ignored: { changes: ignored.changes.size, lines: ignored.lines },
    explanations: Array.from(comparison.explanations, ([place, pattern2]) => ({ place, explained: pattern2 })),
    groups: groupsOf(
      [...changed, ...rollout.expected].flatMap((unit) => unit.resources),
      mismatches,
      (unit) => isLiteral && comparison.familyOf.has(unit) ? literalPeers : comparison.familyOf.get(unit) ?? [unit]
    ),
    recipe: [...recipe2, ...diagnoses.shared].sort((a, b) => b.units.length - a.units.length),
    findings: findingsOf(diagnoses, plans, requests),
    unexplained: [...unexplained.values()],
    excused: excused2,
    variations,
    families: families.map((family) => ({
      units: family.map((unit) => unit.name),
      judged: family.length >= (isLiteral ? 2 : thresholds.fewestPeers) || family.some(({ name }) => shownAsPeers.has(name))
    }))
  };
}
function compare2(comparison, circumstances) {
  if (comparison.changed.length > 1) {
    oddOperations(comparison);
    oddEdits(comparison);
  }
  const { odd, excused: excused2 } = decide(comparison.candidates, circumstances);
  return { odd: mismatchesOf(odd), excused: excused2 };
}

// src/analyse.ts
function analyse({
  units: given,
  settings,
  now,
  notices = [],
  failure,
  pullRequest,
  history,
  baseline,
  reviewed
}) {
  const roster = rosterOf(given, settings["expected-units"]);
  const causes2 = pullRequest && causesOf(roster, pullRequest, settings.changes);
  const units2 = roster.map((unit) => ({ ...unit, cause: causes2?.ofUnit.get(unit.name)?.cause }));
  const stacked = stack(units2, settings, baseline && rosterOf(baseline.units, []), causes2?.requests);
  const unchecked = settings.reviewed !== void 0 && !reviewed ? "The reviewed plans were not read, so nothing was checked against them." : void 0;
  const { verdict: verdict2, memory } = judge(units2, stacked, {
    settings,
    causes: causes2,
    notices,
    now,
    failure: failure ?? unchecked,
    history,
    baseline: baseline?.source,
    reviewed: reviewed && { ...reviewed, units: rosterOf(reviewed.units, []) }
  });
  return { report: reportOf(redact(verdict2, stacked.marks, settings), settings), memory };
}

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// src/logs/lines/decoder.ts
function decoderFor(start) {
  return new TextDecoder(getBOMEncoding(start) ?? "utf-8");
}

// node_modules/strip-ansi/node_modules/ansi-regex/index.js
var ST = String.raw`(?:\u001B\u005C|\u009C)`;
var stringControls = String.raw`\u0018\u001A\u001B\u0080-\u009F`;
var osc = String.raw`(?:\u001B\]|\u009D)[^\u0007${stringControls}]*(?:\u0007|${ST})`;
var controlString = String.raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${stringControls}]*${ST}`;
var linuxPalette = String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${ST})?`;
var csi = String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`;
var escape = String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`;
var pattern = `${linuxPalette}|${osc}|${controlString}|${csi}|${escape}`;
function ansiRegex({ onlyFirst = false } = {}) {
  return new RegExp(pattern, onlyFirst ? void 0 : "g");
}

// node_modules/strip-ansi/index.js
var regex = ansiRegex();
function stripAnsi(string3) {
  if (typeof string3 !== "string") {
    throw new TypeError(`Expected a \`string\`, got \`${typeof string3}\``);
  }
  if (!string3.includes("\x1B") && !string3.includes("\x9B")) {
    return string3;
  }
  return string3.replace(regex, "");
}

// src/parse/colour.ts
var BUILDKITE_TIME = /\x1b_bk;t=\d+\x07/g;
function withoutColour(text2) {
  return text2.includes("\x1B") ? stripAnsi(text2.replace(BUILDKITE_TIME, "")) : text2;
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
function unescaped2(quoted2) {
  const content = quoted2.slice(1, quoted2.endsWith('"') ? -1 : void 0);
  if (!content.includes("\\")) return content;
  try {
    return JSON.parse(`"${content}"`);
  } catch {
    return content.replace(
      GO_ESCAPE,
      (_, escape2) => escape2.length > 1 ? String.fromCodePoint(parseInt(escape2.slice(1), 16)) : ESCAPES[escape2] ?? escape2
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
function textOf2(value) {
  return typeof value === "string" ? value : void 0;
}
function childOf(parent, key) {
  const isCollection2 = isObject(parent) || Array.isArray(parent);
  return isCollection2 && Object.hasOwn(parent, key) ? parent[key] : void 0;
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

// src/logs/lines/line-splitter.ts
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

// src/parse/literal-pattern.ts
function literalPattern(texts) {
  const escaped2 = texts.map((text2) => text2.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\n$/, "$"));
  return `(?:${escaped2.join("|")})`;
}

// src/logs/lines/lost-colour.ts
var STAND_IN = /[←␛\uFFFD?]|\^\[|ESC|\\(?:e|033|x1[bB]|u001[bB])|#033|&#27;|/.source;
var TERRAFORMS_CODES = new RegExp(
  `^[^"]{0,300}?(${STAND_IN})\\[(?:0m\\1\\[1m|1m {2}# |3\\dm[-+~\u2577\u2502]\\1\\[0m|1m\\1\\[3\\dm)`
);
var LostColour = class {
  /** A value in a plan's body may hold such text, so it shows nothing. */
  constructor(isInBody) {
    this.isInBody = isInBody;
  }
  isInBody;
  code;
  strip(line) {
    if (!this.code) {
      if (!line.includes("[0m") || this.isInBody()) return line;
      const standIn = TERRAFORMS_CODES.exec(line)?.[1];
      if (standIn === void 0) return line;
      this.code = new RegExp(`${standIn && literalPattern([standIn])}\\[\\d{1,3}(?:;\\d{0,3}){0,5}m`, "g");
    }
    return line.replace(this.code, "");
  }
};

// src/parse/checks.ts
var CHECK_FAILED = "Check block assertion failed";
var PLACE = /^on .*, in check "([^"]+)":$/;
var OTHER_LINES = /^(?:on .* line \d+.*:|with \S+,|\(and .* elsewhere\))$/;
function failedChecksIn(warnings2) {
  return warnings2.filter(({ title }) => title === CHECK_FAILED).map(({ detail }) => {
    const lines = detail.split("\n");
    const [label] = lines.flatMap((line) => PLACE.exec(line)?.[1] ?? []);
    const message = lines.filter((line) => !PLACE.test(line) && !OTHER_LINES.test(line)).join("\n");
    return { name: label && `check.${label}`, message };
  });
}

// src/parse/detached.ts
function detached(text2) {
  return ` ${text2}`.slice(1);
}

// src/parse/text/diagnostics.ts
var BARS = ["\u2502", "\xE2\u201D\u201A", "\u0393\xF6\xE9", "\xD4\xF6\xE9", "???", "?", "\uFFFD"];
var EDGES = ["\u2577", "\u2575", "\xE2\u2022\xB7", "\xE2\u2022\xB5", "\u0393\xF2\u2556", "\u0393\xF2\u2561", "???", "?", "\uFFFD"];
var SEVERITIES2 = ["Error", "Warning"];
var DIAGNOSTIC_STARTS = [...SEVERITIES2.map((severity) => `${severity}: `), ...BARS, ...EDGES];
var BAR = new RegExp(`^${literalPattern(BARS)} ?`);
var BOX_EDGE = new RegExp(`^${literalPattern(EDGES)}$`);
var MAY_BE_ONE = new RegExp(`^${literalPattern(DIAGNOSTIC_STARTS)}`);
var TITLE = new RegExp(`^(${literalPattern(SEVERITIES2)}): (.+)`, "s");
var NOT_TERRAFORMS = /^(?:Process completed with exit code|\w+ exited with code|The operation was canceled)/;
var SOURCE_LINE = /^(?:\d+:|[├│]|\()/;
var MOST_DETAIL_LINES = 8;
var DiagnosticReader = class {
  /** Terragrunt drops the empty lines between paragraphs. */
  constructor(hasEmptyLines) {
    this.hasEmptyLines = hasEmptyLines;
  }
  hasEmptyLines;
  /** An unboxed message may still be going on, and its text may imitate a plan's. */
  mayContinue = false;
  current;
  detailLines = 0;
  sawGap = false;
  sawProse = false;
  get isCollecting() {
    return this.current !== void 0;
  }
  /** A failed check always has a message, which its author may start with `Error:`. */
  get awaitsCheckMessage() {
    return this.mayContinue && this.current?.title === CHECK_FAILED && this.current.detail !== "" && !this.sawProse;
  }
  /** A new diagnostic; true for another line of a box; false for anything else. */
  read(text2) {
    if (!MAY_BE_ONE.test(text2)) return false;
    if (BOX_EDGE.test(text2)) {
      this.end();
      return true;
    }
    const bar = BAR.exec(text2)?.[0];
    if (bar !== void 0 && this.mayContinue && !/^\S+ (?:Error|Warning): /.test(text2)) return true;
    const content = text2.slice(bar?.length ?? 0);
    const [, severity, title] = TITLE.exec(content) ?? [];
    if (title && NOT_TERRAFORMS.test(title)) {
      this.end();
      return true;
    }
    if (title && bar === void 0 && this.awaitsCheckMessage) {
      this.addDetail(content, false);
      return true;
    }
    if (title && (bar === void 0 || !this.current)) {
      this.end();
      this.current = { title: detached(title).trim(), detail: "" };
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
  }
  addDetail(text2, boxed) {
    const { current } = this;
    if (!current) return;
    const isOver = text2 === "" ? this.sawProse : this.hasEmptyLines && !this.sawGap;
    if (isOver && !boxed) this.current = void 0;
    else if (text2 === "") this.sawGap = true;
    else if (!SOURCE_LINE.test(text2) && this.detailLines++ < MOST_DETAIL_LINES) {
      this.sawProse ||= !/^(?:with|on) /.test(text2);
      current.detail += `${current.detail && "\n"}${detached(text2)}`;
    }
  }
};

// src/parse/text/summary.ts
var SUMMARY_START = "Plan: ";
var CLAUSES = /((?:[\d*]+ to [a-z]+(?:, |\.))+)(?<=\.)(?: Actions: (\d+) to invoke\.)?/;
var SUMMARY = new RegExp(`^${SUMMARY_START}${CLAUSES.source}`);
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

// src/parse/reasons.ts
var REASONS2 = {
  tainted: "tainted",
  request: "requested with -replace",
  triggers: "replace_triggered_by",
  no_resource_config: "not in configuration",
  no_module: "its module is not in configuration",
  wrong_repetition: "count or for_each was added or removed",
  count_index: "index is out of range for count",
  each_key: "key is not in for_each map",
  no_move_target: "moved to an address that is not in configuration",
  enabled_false: "enabled is false",
  config_unknown: "config refers to values not yet known",
  dependency_pending: "depends on a resource or a module with changes pending",
  check_nested: "config will be reloaded to verify a check block"
};
var BY_CODE = new Map(
  Object.entries({ ...REASONS2, requested: REASONS2.request, replace_triggered_by: REASONS2.triggers })
);
function reasonInWords(code2) {
  const bare = code2?.replace(/^\w+?_(?:because|by)_/, "");
  if (bare === void 0 || bare === "cannot_update") return void 0;
  return BY_CODE.get(bare) ?? bare.replaceAll("_", " ");
}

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
  { sentence: /^is tainted, so (?:it )?must be replaced$/, meaning: "replace", reason: REASONS2.tainted },
  { sentence: /^will be replaced, as requested$/, meaning: "replace", reason: REASONS2.request },
  {
    sentence: /^will be replaced due to changes in replace_triggered_by$/,
    meaning: "replace",
    reason: REASONS2.triggers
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
var NOTES = [
  [/ was moved to .*, which is not in configuration$/, REASONS2.no_move_target],
  [/^module\..* is not in configuration$/, REASONS2.no_module],
  [/ is not in configuration$/, REASONS2.no_resource_config],
  [/ is out of range for count$/, REASONS2.count_index],
  [/ is not in for_each map$/, REASONS2.each_key],
  [/^resource (?:uses|does not use) /, REASONS2.wrong_repetition]
];
var TEST_START = /^\S+\.(?:tf|tofu)test\.(?:hcl|json)\.\.\. (?:in progress|pass|fail)$/;
var TEST_END = /^(?:Success!|Failure!|Executed 0 tests)/;
var TOOLS = ["Terraform", "OpenTofu"];
var byAnyTool = (words) => TOOLS.map((tool) => `${tool} ${words}`);
var LANDMARKS = [
  ["drift", ["Note: Objects have changed outside of "]],
  ["refresh-only", ["This is a refresh-only plan"]],
  ["deferred", ["Note: This is a partial plan"]],
  ["legend", [...byAnyTool("used the selected providers"), "An execution plan has been generated"]],
  ["actions", byAnyTool("will perform the following actions:")],
  ["failing-actions", byAnyTool("planned the following actions, but")],
  ["invocations", byAnyTool("will invoke the following action")],
  ["outputs", ["Changes to Outputs:"]],
  ["outputs-only", ["You can apply this plan to save"]],
  [
    "no-changes",
    [
      "No changes. Your infrastructure",
      "No changes. No objects",
      "No changes. Infrastructure is up",
      "This plan does nothing.\n"
    ]
  ],
  ["nothing-yet", ["No current changes. This plan requires"]],
  ["failed", ["Planning failed.", "**Plan Failed**", "**Plan Error**"]],
  [
    "footer",
    [
      "Saved the plan to:",
      "This plan was saved to:",
      "Note: You didn't use",
      "Note: You didn't specify",
      "Do you want to",
      "Do you really want to"
    ]
  ],
  [
    "starting",
    [
      "Refreshing Terraform state in-memory",
      "Running plan in HCP",
      "Running plan in Terraform",
      "Running plan in the remote"
    ]
  ],
  [
    "other-command",
    [
      "Initializing the backend",
      "Initializing modules",
      "Initializing provider",
      "Apply complete!",
      "Destroy complete!",
      "Import successful!",
      "Outputs:\n"
    ]
  ]
];
var ANY_LANDMARK = new RegExp(
  `^(?:${LANDMARKS.map(([, starts]) => `(${literalPattern(starts)})`).join("|")})`
);
function landmarkIn(text2) {
  const groups2 = ANY_LANDMARK.exec(text2);
  return groups2 ? LANDMARKS[groups2.indexOf(groups2[0], 1) - 1]?.[0] : void 0;
}

// src/parse/text/line-starts.ts
var PROGRESS_MARK = "...";
var REFRESHING = `: Refreshing state${PROGRESS_MARK}`;
var WARNING_LIST = "Warnings:";
var HEADER_START = "# ";
var LINE_STARTS = [
  ...LANDMARKS.flatMap(([, starts]) => starts),
  ...TOOLS.map((tool) => `${tool} v`),
  ...DIAGNOSTIC_STARTS,
  WARNING_LIST,
  HEADER_START,
  SUMMARY_START
].map((start) => start.trimEnd());

// src/logs/prefixes/anchors.ts
var startsOf = (...wanted) => LANDMARKS.flatMap(([landmark, starts]) => wanted.includes(landmark) ? starts : []);
var SENTENCES = [
  ...startsOf("drift", "legend", "actions", "failing-actions", "outputs", "starting"),
  "Planning failed. ",
  '{"format_version"',
  '{"@level":"info"'
];
var VERDICTS = startsOf("no-changes");
var SET_UP = ["Initializing the backend...", "Initializing modules...", "Acquiring state lock. "];
var TERRAGRUNT = /\d\d:\d\d:\d\d\.\d{3} (?:STD(?:OUT|ERR) |INFO +(?:The (?:stack at|runner at|following units)|- Unit ))/;
var PROGRESS = /: (?:Refreshing state|Reading|Preparing import|Creating|Modifying|Destroying)\.\.\./;
var ANCHOR = new RegExp(
  `(${literalPattern(VERDICTS)})|(${literalPattern(SET_UP)})|(${PROGRESS.source})|${literalPattern(SENTENCES)}|${TERRAGRUNT.source}`
);
var LAST_ADDRESS = new RegExp(`(?<=^|[\\s|:>\\]])${ADDRESS}(?: \\(deposed[^)]*\\))?$`, "u");
var SEARCHED = 600;
var WEAK_ANCHOR = /^(?:╷$|(?:│ )?Error: |Plan: \d+ to )/;
var ANCHOR_MARKS = [
  "Terraform ",
  "OpenTofu ",
  "No changes.",
  "Changes to O",
  "An execution",
  "Objects have",
  "Acquiring state",
  "Initializing ",
  "Running plan",
  "Plan",
  "Error: ",
  "Entering ",
  '{"',
  "STD",
  "INFO "
];
function anchorIn(line) {
  const match = ANCHOR.exec(line.length > SEARCHED ? line.slice(0, SEARCHED) : line);
  if (!match) return void 0;
  const [, verdict2, setUp, progress] = match;
  if (!progress) return { at: match.index, kind: verdict2 ? "verdict" : setUp ? "set-up" : "sentence" };
  const before = line.slice(0, match.index);
  const at = /[\s|:>]|^\[/.test(before) ? before.search(LAST_ADDRESS) : 0;
  return at < 0 ? void 0 : { at, kind: "progress" };
}

// src/logs/runner/step-header.ts
var HEADER_FIELD = /^(?:shell: |with:$|env:$)/;
var PLAN_COMMAND = /\b(?:terraform|tofu|terragrunt|terramate|atmos|tfcmt|make|just|task)(?:-bin)?\s(?:.{0,300}\s)?plan(?:-all)?(?![\w./-])/;
var APPLY_COMMAND = /\b(?:terraform|tofu|terragrunt)(?:-bin)?\s(?:.{0,300}\s)?apply(?![\w./-])/;
var PLAN_SCRIPT = /^(?:(?:ba)?sh )?\S*\bplan\S*\.(?:sh|py|ps1)\b|^[\w.-]+\/[\w./-]*(?:terraform|tofu|tf|tfaction)[-/]plan@/;
var PROGRAM = /^(?:\w+=\S* )*(?:(?:(?:ba|z)?sh|python3?|node|pwsh) (?:-\S+ )*([^\s-]\S*)|(\.{0,2}\/\S+|\S+\.(?:sh|py|ps1)\b|(?:make|just|task|npm run) \S+))/;
var INIT = /\b(?:terraform|tofu|terragrunt)\s(?:.{0,300}\s)?(?:init|workspace)\b(?!.*-backend=false)/;
var LOGIN = /\b(?:auth|login|credentials|assume-role|setup-(?:terraform|opentofu))\b/;
var LOOP = /\bfor \w+ in (?!1 |\$\(seq|\{1)|\bwhile read\b|\bxargs\b|-exec(?:dir)? /;
var PLANS_MANY = /\b(?:terragrunt|terramate|atmos|make|just|task|parallel)\s/;
var REPRINT = /\b(?:show|apply|cat|tfcmt)\s/;
var PARALLEL = /--parallel\b|\bxargs .{0,100}-P|\bmake .{0,100}-j|^parallel |\s&(?:\s|$)/;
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
  const expanded = (word2) => pathOf(
    word2?.replace(/["']/g, "").replace(/\$\{?(\w+)\}?/g, (whole, name) => variables.get(name) ?? whole)
  );
  const variable = (pattern2) => expanded([...variables].find(([key]) => pattern2.test(key))?.[1]);
  const isPlanAction = /^\S+@/.test(title) && (runsPlan(title) || /\bplan\b/.test(variables.get("command") ?? variables.get("tg_command") ?? ""));
  const isLocalAction = isActionOfRepository(title, lines);
  let here = {
    directory: variable(DIRECTORY_KEY) ?? (isPlanAction ? variable(/^path$/) : isLocalAction ? void 0 : outer.directory),
    workspace: variable(WORKSPACE_KEY) ?? (isLocalAction ? void 0 : outer.workspace)
  };
  const targets = [];
  for (const command of script) {
    const argument = (pattern2) => expanded(pattern2.exec(command)?.[1]);
    here = {
      directory: argument(/^\(?(?:cd|pushd) (\S+)/) ?? here.directory,
      workspace: argument(/workspace (?:select|new) (?:-\S+ )*(\S+)/) ?? argument(/\bTF_WORKSPACE=(\S+)/) ?? here.workspace
    };
    const directory = argument(/(?:-chdir=|working-dir[= ]|-var target:)(\S+)/) ?? here.directory;
    const varFile = argument(/.*-var-file[= ](\S+)/)?.replace(/^.*\/|\.tfvars.*$/g, "");
    if (runsPlan(command) || /\b(?:terraform|tofu) .{0,300}\b(?:show|apply)\b/.test(command))
      targets.push({ directory, workspace: here.workspace ?? varFile });
  }
  const commands = script.filter((command) => !/^(?:echo|#)/.test(command));
  const planCommands = commands.filter(runsPlan);
  const loops = script.some((command) => LOOP.test(command));
  const program = commands.map(programOf).find(Boolean);
  const has = (pattern2) => commands.some((command) => pattern2.test(command));
  return {
    runsPlan: isPlanAction || planCommands.length > 0,
    runsApply: has(APPLY_COMMAND),
    loops,
    plansOnce: isPlanAction || planCommands.length <= 1 && !loops && !program && !has(PLANS_MANY) && targets.length > 0,
    reprints: program !== void 0 || has(REPRINT),
    isParallel: has(PARALLEL),
    targets: targets.length ? targets : [here],
    command: detached(title),
    isScript: lines.some((line) => line.startsWith("shell: ")),
    program,
    prepares: has(INIT) ? "init" : has(LOGIN) ? "login" : void 0,
    detailsExitCode: planCommands.length === 1 && !loops && !program && lines.some((line) => line.includes("-detailed-exitcode"))
  };
}
function programOf(command) {
  const [, interpreted, direct] = PROGRAM.exec(command) ?? [];
  const program = interpreted ?? direct;
  return program && detached(program);
}
function titleOf(text2) {
  const rest = text2.slice(0, 300).replace(/-chdir=/, "").replace(GENERIC_WORDS, " ").trim().split(/\s+/);
  return pathOf(
    rest.find((word2) => word2.includes("/")) ?? rest.filter((word2) => /[\p{L}\d]/u.test(word2)).join("/")
  );
}
function pathOf(text2) {
  const path = text2?.replace(/^\/home\/runner\/work\/[^/]+\/[^/]+\/|^\/github\/workspace\/|^\.?\/|\/$/g, "");
  return path && PATH.test(path) && !/^(?:[./-]+|default)$/.test(path) ? detached(path) : void 0;
}

// src/logs/plans/announcements.ts
var TERRAMATE_STACK = "terramate: Entering stack in ";
var PLAN_WORDS = ["Planning ", "Plan for ", "Running plan for "];
var LOOP_WORDS = ["Working ", "Processing ", "Running ", "Entering ", "Checking ", "Executing "];
var NOUNS2 = ["Directory", "Environment", "Stack", "Workspace", "Component", "Project", "Account"];
var WORKSPACE_WORDS = ['Switched to workspace "', 'Created and switched to workspace "'];
var PLANNERS = ["terraform ", "tofu "];
var ANNOUNCEMENT_STARTS = [
  TERRAMATE_STACK,
  ...PLAN_WORDS,
  ...LOOP_WORDS,
  ...NOUNS2.map((noun) => `${noun}: `),
  ...WORKSPACE_WORDS,
  ...PLANNERS,
  "Terraform plan ",
  "make:",
  "make[",
  "/"
];
var NAME2 = /[`'"]?([\w./@-]*\w)\/?[`'"]?/.source;
var RULE = /(?:[=>#*-]{2,}|[^\p{ASCII}\p{L}│╷╵]{1,40}) ?/u.source;
var END = /[ .:=<#*─━═-]*$/.source;
var FILLER2 = `(?:(?:terraform|tofu|plan|planning|on|in|for|${NOUNS2.join("|")}|dir|env|folder|module):? ){0,4}`;
var unicode = (source) => new RegExp(source, "u");
var FORMS = [
  // Atlantis
  {
    pattern: /^#{1,3} (?:\d+\. )?(?:project: \S+ )?dir: `([^`]+)`(?: workspace: `(?!default`)([^`]+)`)?/,
    promisesPlan: true
  },
  { pattern: unicode(`^${TERRAMATE_STACK}(\\S+)`), promisesPlan: true, mayOverlap: true },
  { pattern: /^(\/\S*) \(script:\d+ job:[\d.]+\)> /, promisesPlan: true, mayOverlap: true },
  {
    pattern: unicode(`^(?:${RULE})?${literalPattern(PLAN_WORDS)}${FILLER2}${NAME2}${END}`),
    promisesPlan: true
  },
  { pattern: /^make(?:\[\d+\])?: Entering directory [`'‘]([^'’]+)['’]$/, isHint: true },
  // A command that make or `set -x` echoes.
  { pattern: /^(?:[+$>]+ )?(?:terraform|tofu) -chdir=(\S+) plan\b/, isHint: true, promisesPlan: true },
  { pattern: unicode(`^${literalPattern(WORKSPACE_WORDS)}([^"]+)"`), isHint: true, isWorkspace: true },
  {
    pattern: unicode(
      `^(?:(?:${RULE})?${literalPattern([...LOOP_WORDS, "Terraform plan "])}|${RULE}|(?=${literalPattern(NOUNS2)}: ))${caseless(FILLER2)}${NAME2}${END}`
    ),
    isHint: true
  }
];
var ANY_FORM = unicode(FORMS.map(({ pattern: pattern2 }) => pattern2.source).join("|"));
var LONGEST_LINE = 400;
var NOT_A_UNIT = /^(?:failed|failures?|errors?|complete|completed|done|finished|succeeded|success|successful|started|skipped|summary|results?|comment|changes|all|init|validate|fmt|stdout|stderr)$/i;
function caseless(source) {
  return source.replace(/\b[a-z](?=[a-z])/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);
}
function announcementIn(text2) {
  if (text2.length > LONGEST_LINE || !ANY_FORM.test(text2)) return void 0;
  for (const [index, { pattern: pattern2, ...traits }] of FORMS.entries()) {
    const [line, ...groups2] = pattern2.exec(text2) ?? [];
    if (line === void 0) continue;
    const path = groups2.filter(Boolean).join("/");
    const name = /^[./]$|^default$/.test(path) ? traits.isWorkspace ? "default" : "." : titleOf(path);
    if (name === void 0 || NOT_A_UNIT.test(name)) return void 0;
    const words = index === FORMS.length - 1 ? wordsAround(line, path) : "";
    return { promisesPlan: /\bplan/i.test(words), ...traits, name, shape: `${index} ${words}` };
  }
  return void 0;
}
function groupAnnouncement(text2) {
  const name = titleOf(text2);
  if (name === void 0 || NOT_A_UNIT.test(name)) return void 0;
  const words = wordsAround(text2.slice(0, LONGEST_LINE), name);
  return { name, shape: `group ${words}`, promisesPlan: /\bplan/i.test(words) };
}
function wordsAround(line, name) {
  return detached(
    line.replace(name, " ").match(/\p{L}+/gu)?.join(" ") ?? ""
  );
}

// src/logs/runner/runner-log.ts
var BYTE_ORDER_MARK = 65279;
var TIMESTAMP2 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{1,9}Z(?: |$)/;
var USUAL_TIMESTAMP_LENGTH = 29;
var TAG = /^(?:##\[([\w-]+)[^\]]*\]|::([\w-]+)(?: [^:]*)?::|\[(command)\])/;
var JOB_NAME = "Complete job name: ";
var CLOSING_LINES = ["Post job cleanup.", "Cleaning up orphan processes"];
var RUNNER_STARTS = [JOB_NAME, ...CLOSING_LINES, ...ANNOUNCEMENT_STARTS];
var LONGEST_HEADER = 3e3;
var SCRIPT_ENDED = /^(?:Process completed with exit code|The (?:operation|runner|action|job) )/;
var EXIT_2 = /^(?:Process completed with exit|\w+ exited with) code 2\b/;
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
  /** The first is the runner's own set-up. */
  steps = [{ targets: [] }];
  hasTimestamps = false;
  stampLength = USUAL_TIMESTAMP_LENGTH;
  lineNumber = 0;
  /** The directory and workspace given to the latest local action, whose inner steps do not print them again. */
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
    if (start && start < line.length) this.stampLength = start;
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
    const first = text2[0];
    if ((first === "#" || first === ":" || first === "[") && this.addTagged(text2, lineNumber)) return;
    this.sink.output(text2, lineNumber);
  }
  addUnwrapped(text2, lineNumber) {
    const first = text2[0] ?? " ";
    if (first === " ") return this.sink.line(text2, lineNumber);
    if ("#:[".includes(first) && this.addTagged(text2, lineNumber)) return;
    this.noteRunnerLine(text2);
    const announcement = announcementIn(text2);
    if (announcement && !announcement.isHint) this.sink.title(announcement.name);
    if (announcement) this.sink.announce(announcement);
    this.sink.line(text2, lineNumber);
  }
  startGroup(text2) {
    const title = titleOf(text2);
    this.sink.title(title, title === void 0 ? detached(text2.slice(0, 300)) : void 0);
    const announcement = groupAnnouncement(text2);
    if (announcement) this.sink.announce(announcement);
  }
  noteRunnerLine(text2) {
    if (text2.startsWith(JOB_NAME)) this.jobName ??= detached(text2.slice(JOB_NAME.length));
    if (!CLOSING_LINES.includes(text2)) return;
    this.sawEnd = true;
    this.startStep({ runsPlan: false, targets: [] });
  }
  startStep(step) {
    this.steps.push(step);
    this.sink.step(step);
  }
  noteError(message) {
    const step = this.steps.at(-1);
    if (!step) return;
    if (EXIT_2.test(message)) step.failure ??= "exit-2";
    else if (!step.isScript || SCRIPT_ENDED.test(message)) step.failure ??= "other";
  }
  addTagged(text2, lineNumber) {
    const [prefix, ...names] = TAG.exec(text2) ?? [];
    if (prefix === void 0) return false;
    const tag = names.join("");
    const rest = text2.slice(prefix.length);
    if (prefix === "##[error]") this.noteError(rest);
    if (prefix === "##[group]" && rest.startsWith("Run ") && lineNumber === this.lineNumber)
      this.header = {
        title: rest.slice("Run ".length),
        lines: [],
        firstLine: lineNumber + 1,
        isCertain: false
      };
    else if (tag === "group") this.startGroup(rest);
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
      return this.startStep(step);
    }
    this.startGroup(header.title);
    header.lines.forEach((line, index) => this.addOutput(line, header.firstLine + index));
    this.sink.title(void 0);
  }
};
function timestampLength(line) {
  if (line[10] !== "T" || line[4] !== "-") return 0;
  if (line[27] === "Z" && line[28] === " " && line[19] === ".") return USUAL_TIMESTAMP_LENGTH;
  return TIMESTAMP2.exec(line)?.[0].length ?? 0;
}

// src/logs/terragrunt/record.ts
var DEFAULT_FORMAT = /^\d\d:\d\d:\d\d\.\d{3} (STDOUT|STDERR|INFO|WARN|ERROR|DEBUG|TRACE) {1,3}?(?: *\[(.{1,500}?)\](?: |$))?(?: *([\w./-]{0,200}(?:terraform|tofu)[\w.-]{0,40}):(?: |$))?/;
var WRAPPER = /^ *(?!(?:Plan|Error|Warnings?|Note|Outputs):)[\w./-]{1,200}:(?: |$)(?!(?:Refreshing state|Reading|Preparing import|Opening|Closing)\.\.\.|\w+ complete after|Still )/;
var KEY_VALUE_FORMAT = /^time=\S+ level=(\w+)(?: prefix=(.{0,500}?))?(?: (?:binary|tf-path)=(\S+))?(?: tf-command-args=.{0,500}?)? msg=/;
var BARE_LEVELS = ["INFO", "WARN", "ERRO", "DEBU"];
var BARE_FORMAT = new RegExp(`^(${BARE_LEVELS.join("|")})\\[\\d{4,}\\] `);
var KEY_VALUE_START = "time=";
var RECORD_STARTS = [KEY_VALUE_START, ...BARE_LEVELS];
function parseRecord(line) {
  if (line[4] === "[") return parseBareRecord(line);
  const first = line[0] ?? "";
  if (first === "{" || first === "*") return parseJsonRecord(line);
  const pattern2 = line.startsWith(KEY_VALUE_START) ? KEY_VALUE_FORMAT : line[2] === ":" ? DEFAULT_FORMAT : void 0;
  const match = pattern2?.exec(line);
  if (!match) return void 0;
  const [start, levelName = "", unit, binary2] = match;
  const level = levelName.toLowerCase();
  const mayNameWrapper = pattern2 === DEFAULT_FORMAT && binary2 === void 0 && level.startsWith("std");
  const prefix = start + (mayNameWrapper && WRAPPER.exec(line.slice(start.length))?.[0] || "");
  const relayed = binary2 !== void 0 || level.startsWith("std");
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
  const level = textOf2(record.level) ?? "";
  const isChunk = "tf-path" in record || level.startsWith("std");
  const isLine = "executedCommandArgs" in record;
  return {
    level: isLine ? "stdout" : level,
    unit: textOf2(record.prefix) ?? textOf2(record["working-dir"]),
    relayed: isChunk || isLine,
    text: isChunk ? record.msg : withoutColour(record.msg),
    isChunk
  };
}

// src/logs/lines/skimmer.ts
var [ESCAPE, BELL, BRACKET, SPACE, DASH, COLON, LETTER_M, LETTER_T, LETTER_Z] = Array.from(
  "\x1B\x07[ -:mTZ",
  (character) => character.charCodeAt(0)
);
var BEFORE_MARK = REFRESHING.slice(0, -PROGRESS_MARK.length);
var WANTED_STARTS = [...LINE_STARTS, ...RUNNER_STARTS, ...RECORD_STARTS];
var HARMLESS_STARTS = new Set(
  Array.from("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/.").filter((character) => !WANTED_STARTS.some((start) => start.startsWith(character))).map((character) => character.charCodeAt(0))
);
var WANTED_WORDS = unique(WANTED_STARTS.flatMap((start) => /^[A-Za-z]+[ :]?/.exec(start) ?? []));
var HARMLESS_WORD = new RegExp(`(?!${literalPattern(WANTED_WORDS)})[A-Za-z]{2,}[ :._]`, "y");
var Skimmer = class {
  constructor(reader) {
    this.reader = reader;
  }
  reader;
  text = "";
  /** Where the next `...` and the next `data.` are, so that the chunk is searched once for each. */
  dots = -1;
  data = -1;
  /** The same for the next words that may show a prefix. */
  anchor = -1;
  marks = [];
  startChunk(text2) {
    this.text = text2;
    this.dots = this.data = this.anchor = -1;
    this.marks = [];
  }
  /** Returns the start of the first line from `from` that must be read. */
  skip(from) {
    const state = this.reader.state();
    if (state === "busy") return from;
    const { text: text2 } = this;
    const stampLength = this.reader.stampLength();
    let [start, lines] = [from, 0];
    for (let end; (end = text2.indexOf("\n", start)) > start + stampLength; start = end + 1, lines++) {
      const isStamped = text2.charCodeAt(start + 10) === LETTER_T && text2.charCodeAt(start + 13) === COLON;
      if (stampLength ? !isStamped || text2.charCodeAt(start + stampLength - 2) !== LETTER_Z : isStamped) break;
      const first = this.firstWord(start + stampLength, end);
      if (!this.isHarmless(first, end)) break;
      if (this.dots < start) this.dots = this.next(PROGRESS_MARK, start);
      if (this.dots > end) {
        if (this.anchor < start) this.anchor = this.nextAnchor(start);
        if (this.anchor < end) break;
        continue;
      }
      if (this.data < start) this.data = this.next("data.", start);
      if (state !== "refreshing" || this.data < this.dots || !text2.startsWith(BEFORE_MARK, this.dots - BEFORE_MARK.length))
        break;
      this.reader.refreshed(text2.slice(first, this.dots - BEFORE_MARK.length));
    }
    if (lines) this.reader.skipped(lines);
    return start;
  }
  next(wanted, from) {
    const at = this.text.indexOf(wanted, from);
    return at < 0 ? this.text.length : at;
  }
  nextAnchor(from) {
    let nearest = this.text.length;
    ANCHOR_MARKS.forEach((mark, index) => {
      let at = this.marks[index] ?? -1;
      if (at < from) at = this.marks[index] = this.next(mark, from);
      nearest = Math.min(nearest, at);
    });
    return nearest;
  }
  /** Passes over colour and indentation. */
  firstWord(from, end) {
    const { text: text2 } = this;
    let at = from;
    for (let code2; at < end; at++) {
      code2 = text2.charCodeAt(at);
      if (code2 === ESCAPE) {
        const last = text2.charCodeAt(at + 1) === BRACKET ? LETTER_M : BELL;
        while (at < end && text2.charCodeAt(at) !== last) at++;
      } else if (code2 !== SPACE && !(code2 === DASH && text2.charCodeAt(at + 1) === SPACE && at === from)) break;
    }
    return at;
  }
  isHarmless(at, end) {
    const { text: text2 } = this;
    if (at >= end || text2.charCodeAt(at + 2) === COLON) return false;
    HARMLESS_WORD.lastIndex = at;
    return HARMLESS_STARTS.has(text2.charCodeAt(at)) || HARMLESS_WORD.test(text2);
  }
};

// src/logs/terragrunt/failures.ts
function withFailures(plans, queue) {
  const unaccounted = (all) => queue.countedAsFailed - all.filter(({ plan: plan2 }) => !isSound(plan2)).length;
  const failing = (all, units2, problem2) => all.map(
    (logged) => isSound(logged.plan) && units2.has(logged.label.unit ?? "") ? { ...logged, plan: { ...logged.plan, status: "failed", problem: problem2 } } : logged
  );
  const hooked = failing(
    plans,
    queue.hookFailed,
    "One of its Terragrunt hooks failed. Its log has the error."
  );
  const named2 = unaccounted(hooked) > 0 ? failing(hooked, queue.failed, "Terragrunt counts it as failed. Its log has the error.") : hooked;
  const rest = unaccounted(named2);
  if (rest <= 0 || plans.length === 0) return named2;
  const problem = `Terragrunt counts ${counted(rest, "more unit")} as failed than the plans show, and the log does not say which.`;
  return [...named2, { plan: { ...emptyPlan("failed", problem), form: "text" }, label: {} }];
}

// src/logs/plans/fingerprint.ts
function outlineOf2({ changes }) {
  return changes.map((change) => `${kindOf(change.action)} ${change.address}`).sort().join("\n");
}
function fingerprintOf({ status, changes, outputs }) {
  const described = changes.map(({ address, action, diff }) => JSON.stringify([address, action, diff]));
  return JSON.stringify([status, described.sort(), outputs]);
}

// src/logs/plans/announced.ts
var MOST_SERIES = 50;
var MOST_NAMES = 20;
function labelFromAnnouncements(attempts, marks) {
  const marksOf = groupBy(marks, (mark) => mark.step);
  return [...groupBy(attempts, (attempt) => attempt.step)].flatMap(([step, printed]) => {
    if (printed.some(({ label }) => label.unit !== void 0)) return [];
    const all = [...groupBy(marksOf.get(step) ?? [], (mark) => mark.shape).values()].filter((alike) => unique(alike.map((mark) => mark.name)).length > 1).slice(0, MOST_SERIES).map((alike) => seriesOf(alike, printed)).filter(({ held }) => [...held.values()].flat().some(isPlan));
    const titles = all.filter(({ marks: marks2 }) => !marks2[0]?.isHint);
    const hints = all.filter((series) => series.marks[0]?.isHint && precedesEveryPlan(series, printed));
    const best = maxBy(hints, ({ held, marks: marks2 }) => held.size + (marks2[0]?.isWorkspace ? 0 : 0.5));
    const named2 = unique(printed.filter(isPlan).map(({ label }) => label.title)).length;
    const isBetter = best && (titles.length === 0 || best.held.size > named2);
    if (isBetter) labelFromHints(best);
    return (isBetter && titles.length === 0 ? [best] : titles).map((series) => owedBy(series, step, printed));
  });
}
function unplanned(owed, attempts) {
  const named2 = new Set(attempts.map(({ label }) => label.title));
  return owed.flatMap(({ step, marks, areMixed }) => {
    const standIn = (label, problem2) => ({
      plan: { ...emptyPlan("incomplete", problem2), form: "text" },
      stateIds: /* @__PURE__ */ new Map(),
      label,
      step
    });
    if (!areMixed)
      return marks.filter(({ name }) => !named2.has(name) && named2.add(name)).map(
        ({ name, isWorkspace }) => standIn(
          isWorkspace ? { workspace: name } : { title: name },
          "The log announces it, but holds no plan for it. It may have been killed or skipped."
        )
      );
    const printed = attempts.filter((attempt) => attempt.step === step);
    const names = plainText(listed(marks.map(({ name }) => name).sort(), MOST_NAMES));
    printed[0]?.plan.notices.push(`${names} ran at once, and the log does not say whose plan is whose.`);
    const problem = `${names} ran at once, but the log holds only ${counted(printed.length, "plan")} and does not say whose.`;
    return marks.slice(printed.length).map(() => standIn({}, problem));
  });
}
function isPlan({ errorOnly }) {
  return !errorOnly;
}
function seriesOf(marks, printed) {
  const held = /* @__PURE__ */ new Map();
  let next = 0;
  for (const attempt of printed) {
    while ((marks[next]?.index ?? Infinity) < (attempt.marksBefore ?? 0)) next++;
    const mark = marks[next - 1];
    if (mark && (mark.isHint || mark.name === attempt.label.title)) append(held, mark, attempt);
  }
  return { marks, held };
}
function precedesEveryPlan({ held }, printed) {
  return [...held.values()].flat().filter(isPlan).length === printed.filter(isPlan).length;
}
function labelFromHints({ held }) {
  for (const [{ name, isWorkspace }, attempts] of held) {
    const printed = attempts.filter(({ plan: plan2, savedApply }) => isReadable(plan2) && !savedApply);
    if (unique(printed.map(({ plan: plan2 }) => outlineOf2(plan2))).length > 1) continue;
    for (const { label } of attempts) {
      if (isWorkspace) label.workspace = name;
      else label.title = label.title && !name.includes(label.title) ? `${label.title}/${name}` : name;
    }
  }
}
function owedBy({ marks, held }, step, printed) {
  const planned = new Set([...held].flatMap(([{ name }, attempts]) => attempts.some(isPlan) ? name : []));
  const folders = new Set([...planned].map(folderOf));
  const isUnit = ({ name, promisesPlan = false, isWorkspace, shape }) => {
    const isSibling = folders.has(folderOf(name));
    if (isSibling && name.includes("/")) return true;
    if (shape.startsWith("group"))
      return promisesPlan && isSibling && (step.loops === true || planned.size > 1);
    return promisesPlan || isSibling && planned.size > 1 && Boolean(isWorkspace ?? step.loops);
  };
  const heard = new Set([...held.keys()].map((mark) => mark.name));
  const units2 = marks.filter((mark) => planned.has(mark.name) || isUnit(mark));
  const silent = units2.filter((mark) => !heard.has(mark.name));
  const distinct = (some2) => [...new Map(some2.map((mark) => [mark.name, mark])).values()];
  if (!runsAhead(silent, held, step)) {
    for (const attempt of [...held.values()].flat()) attempt.isAnnounced = true;
    for (const mark of distinct(units2.filter(({ name }) => !planned.has(name)))) {
      const [error] = held.get(mark) ?? [];
      if (error) error.isOwnUnit = true;
    }
    return { step, marks: distinct(silent), areMixed: false };
  }
  for (const { label } of [...held.values()].flat()) label.title = label.workspace = void 0;
  const names = distinct(units2);
  const form = printed.find(isPlan)?.plan.form;
  const whole = printed.filter(({ plan: plan2 }) => isReadable(plan2) && plan2.form === form);
  for (const attempt of whole.slice(0, names.length)) attempt.isOwnUnit = true;
  return { step, marks: names, areMixed: true };
}
function runsAhead([first], held, step) {
  if (!first) return false;
  const counts = [...held].map(([mark, attempts]) => ({ mark, count: attempts.filter(isPlan).length }));
  const later = counts.filter(({ mark }) => mark.index > first.index);
  if (later.length && (first.mayOverlap || step.isParallel)) return true;
  const planning = counts.filter(({ count }) => count > 0);
  const usual = planning.length > 1 ? planning.reduce((least, { count }) => Math.min(least, count), Infinity) : 1;
  return later.some(({ count }) => count > usual);
}
function folderOf(name) {
  return name.slice(0, Math.max(name.indexOf("/"), 0));
}

// src/parse/apply.ts
var UNDER_WAY = { create: "creating", update: "modifying", delete: "destroying" };
var ApplyProgress = class {
  errors = [];
  /** From the line that ends an apply that worked. A figure that GitHub masked is absent. */
  totals;
  /** For each address, what was begun, in order, and whether it ended. */
  steps = /* @__PURE__ */ new Map();
  get addresses() {
    return [...this.steps.keys()];
  }
  hasBegun(address, operation) {
    return this.steps.get(address)?.has(operation) ?? false;
  }
  note(address, operation, isDone) {
    const steps = this.steps.get(address);
    if (steps) steps.set(operation, isDone);
    else this.steps.set(detached(address), /* @__PURE__ */ new Map([[operation, isDone]]));
  }
  /** The changes as far as the progress shows them, for a plan that was not printed. */
  changes() {
    return Array.from(this.steps, ([address, steps]) => {
      const [first = "update"] = steps.keys();
      const isReplaced = steps.has("create") && steps.has("delete");
      const order = first === "create" ? "create-then-delete" : "delete-then-create";
      return { address, action: isReplaced ? order : first, diff: NO_DIFF };
    });
  }
  /** Only `planned` can tell a destroy from the first half of a replacement. */
  outcome(planned) {
    const { totals: totals2, errors: errors3 } = this;
    const done = (operation) => [...this.steps.values()].filter((steps) => steps.get(operation)).length;
    return {
      status: totals2 ? "complete" : errors3.length ? "failed" : "incomplete",
      added: totals2?.added ?? done("create"),
      changed: totals2?.changed ?? done("update"),
      destroyed: totals2?.destroyed ?? done("delete"),
      errors: errors3,
      halfDone: totals2 ? [] : this.halfDone(planned)
    };
  }
  halfDone(planned) {
    const replaced = new Set(
      planned.filter(({ action }) => kindOf(action) === "replace").map(({ address }) => address)
    );
    return [...this.steps].flatMap(([address, steps]) => {
      const [open] = [...steps].find(([, isDone]) => !isDone) ?? [];
      if (open === "create" && steps.get("delete")) return [{ address, state: "not-created-again" }];
      if (open) return [{ address, state: UNDER_WAY[open] }];
      if (!replaced.has(address) || steps.size > 1) return [];
      return [{ address, state: steps.has("delete") ? "not-created-again" : "old-not-destroyed" }];
    }).sort((a, b) => compareText(a.address, b.address));
  }
};

// src/logs/plans/printed-again.ts
function isPrintedAgain(first, later) {
  const { step, label } = later;
  if (label.unit !== void 0 || hasGeneratedId(later)) return true;
  if ((first.stateIds.size > 0 || first.hasFooter) && later.stateIds.size === 0 && !later.hasFooter) {
    if (first.hasFooter || step === first.step || !step.runsPlan) return true;
  }
  const isNamedAlike = ["title", "directory", "workspace"].some(
    (field) => label[field] !== void 0 && label[field] === first.label[field]
  );
  if (step !== first.step) return isNamedAlike || step.runsPlan === false && !plansUnseen(later, first);
  if (step.plansOnce) return true;
  if (!step.loops && first.heading && later.heading && first.heading !== later.heading) return true;
  if (!isNamedAlike) return false;
  if (first.marksBefore !== later.marksBefore && label.title !== void 0 && label.title === first.label.title)
    return later.isAnnounced === true || !step.loops;
  if (step.loops && !step.reprints) return false;
  return later.isAnnounced === true || step.targets.length > 1 && !step.loops;
}
function plansUnseen({ step }, first) {
  return step.program !== void 0 && step.program === first.step.program;
}
function hasGeneratedId({ stateIds, plan: plan2 }) {
  const changed = plan2.changes.flatMap(({ diff }) => memberOf(diff, "id")?.before ?? []);
  return [...stateIds.values(), ...changed].some((id) => !isOpaque(id) && holdsUniqueIdentifier(id));
}

// src/logs/plans/repeats.ts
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
  const unnamedIn = countBy(whole, ({ label, step }) => saysAnything(label) ? void 0 : step);
  const failures = /* @__PURE__ */ new Map();
  for (const attempt of attempts.filter(({ plan: plan2 }) => !isReadable(plan2))) {
    const relatives = (byUnit2.get(attempt.label.unit) ?? []).slice(0, MOST_CANDIDATES2).filter((other) => sameLabel(attempt.label, other.label));
    const later = relatives.filter((other) => (order.get(other) ?? 0) > (order.get(attempt) ?? 0));
    const retry = later.find((other) => isRetry(attempt, other, relatives.length));
    const key = JSON.stringify([
      attempt.label,
      attempt.plan.problem,
      attempt.plan.errors,
      [...attempt.stateIds].sort(),
      // Each turn of a loop may fail with the same words.
      attempt.step.loops && !attempt.step.reprints && !(attempt.label.unit ?? attempt.label.title) && order.get(attempt)
    ]);
    if (distinct.has(attempt)) kept.add(attempt);
    else if (attempt.errorOnly ? isOtherError(
      attempt,
      whole.length > 0,
      (lastOfStep.get(attempt.step) ?? -1) > (order.get(attempt) ?? 0) || (unnamedIn.get(attempt.step) ?? 0) > 1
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
    const outline2 = outlineOf2(plan2);
    const candidates = distinct.has(attempt) ? [] : (byOutline.get(`${label.unit ?? ""}
${outline2}`) ?? []).slice(-MOST_CANDIDATES2);
    const related = candidates.filter(
      (other) => sameLabel(label, other.label) && sameState(attempt, other) && !areTwoApplies(other, attempt)
    );
    const inThisForm = (other) => printings.get(other)?.find((printed) => printed.form === plan2.form);
    const original = related.find(
      (other) => fingerprint2(inThisForm(other) ?? plan2) === fingerprint2(plan2) && inThisForm(other) && (other.plan.form !== plan2.form || isPrintedAgain(other, attempt))
    ) ?? related.find((other) => (!inThisForm(other) || isHeadersOnly(attempt)) && !idsConflict(other.plan, plan2));
    if (original) {
      append(printings, original, plan2);
      original.plan = combined(original.plan, plan2);
      continue;
    }
    kept.push(attempt);
    printings.set(attempt, [plan2]);
    for (const unit of unique([label.unit ?? "", ""])) append(byOutline, `${unit}
${outline2}`, attempt);
  }
  return kept;
}
function areTwoApplies(first, { plan: plan2, label, stateIds }) {
  if (!first.plan.apply || !plan2.apply || first.plan.apply.status === plan2.apply.status) return false;
  return stateIds.size === 0 && !saysAnything(label);
}
function isHeadersOnly({ plan: plan2, step }) {
  return step.runsPlan === false && plan2.changes.length > 0 && plan2.changes.every((change) => !change.diff.children?.length);
}
function combined(first, second) {
  const json = [first, second].find((plan2) => plan2.form === "json");
  const told = [first, second].find((plan2) => plan2.form === "text") ?? first;
  const detailed = json && !json.changes.some((change) => change.unmarked) ? json : told;
  const other = told === first ? second : first;
  return {
    ...told,
    changes: detailed.changes,
    version: json?.version ?? told.version,
    stateSize: json?.stateSize ?? first.stateSize ?? second.stateSize,
    inState: json?.inState ?? first.inState ?? second.inState,
    untouched: json?.untouched,
    dependents: json?.dependents,
    apply: second.apply ?? first.apply,
    warnings: told.warnings.length ? told.warnings : other.warnings,
    failedChecks: json?.failedChecks ?? told.failedChecks ?? other.failedChecks,
    partial: sortedUnique(told.partial.length ? told.partial : other.partial)
  };
}
function saysAnything(label) {
  return Object.values(label).some(Boolean);
}
function sameLabel(a, b) {
  const fields2 = ["unit", "title", "directory", "workspace"];
  return fields2.every((field) => a[field] === void 0 || b[field] === void 0 || a[field] === b[field]);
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
    plan2.changes.flatMap(({ address, diff, deposed }) => {
      const id = deposed ? void 0 : memberOf(diff, "id")?.before;
      return id !== void 0 && !isOpaque(id) ? [[address, id]] : [];
    })
  );
  const others2 = idsOf(b);
  return [...idsOf(a)].some(([address, id]) => (others2.get(address) ?? id) !== id);
}
function isOtherError({ step, afterwards, label }, logHasPlans, isAmongPlans) {
  return !isAmongPlans && (Boolean(afterwards && !step.loops) || logHasPlans && step.runsPlan === false && label.unit === void 0);
}
function isEcho(attempt, relatives) {
  const { plan: plan2, step } = attempt;
  if (plan2.status !== "incomplete") return false;
  const isFromPlanner = relatives.some((other) => other.step === step || plansUnseen(attempt, other));
  if (plan2.form === "json" && plan2.changes.length === 0)
    return relatives.some((other) => !isFromPlanner || other.plan.form !== "json");
  if (step.runsPlan !== false && plan2.changes.length > 0) return false;
  if (isFromPlanner && !relatives.some((other) => sameState(attempt, other))) return false;
  const addresses = plan2.changes.map((change) => change.address);
  return relatives.some(({ plan: whole }) => {
    if (plan2.summary !== void 0) return plan2.summary === whole.summary;
    const known = new Set(whole.changes.map((change) => change.address));
    return step.runsPlan === false && addresses.every((address) => known.has(address));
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
  const title = failure.status === "failed" ? `An earlier try failed: ${failure.errors[0]?.title ?? "no error was logged"}` : "An earlier try was cut off";
  success.plan.warnings = [...success.plan.warnings, { title, detail: "" }];
  const isKnownToBeSame = step === success.step || stateIds.size > 0 || saysAnything(label);
  if (!isKnownToBeSame) success.presumedTry = failure;
}

// src/logs/plans/applies.ts
var REFUSED = /^Saved plan (?:is stale|does not match)/;
function withAppliesPlaced(attempts, distinct) {
  const refusals = attempts.filter(isRefusal);
  for (const attempt of refusals) {
    const progress = attempt.savedApply = new ApplyProgress();
    progress.errors.push(...attempt.plan.errors);
  }
  const applies2 = attempts.filter(({ savedApply }) => savedApply);
  if (applies2.length === 0) return withoutRepeats(attempts, distinct);
  const plans = withoutRepeats(
    attempts.filter(({ savedApply }) => !savedApply),
    distinct
  );
  const order = new Map(attempts.map((attempt, index) => [attempt, index]));
  const byUnit2 = groupBy(plans, ({ label }) => label.unit);
  const alone = applies2.filter((apply) => {
    const earlier = (byUnit2.get(apply.label.unit) ?? []).filter(
      (plan2) => (order.get(plan2) ?? 0) < (order.get(apply) ?? 0)
    );
    return !joinToPlan(apply, earlier) && !isEcho2(apply, attempts);
  });
  for (const attempt of alone) {
    if (!REFUSED.test(attempt.plan.errors[0]?.title ?? "") || attempt.plan.apply) continue;
    attempt.plan = { ...attempt.plan, apply: attempt.savedApply?.outcome([]) };
    attempt.errorOnly = false;
  }
  const kept = /* @__PURE__ */ new Set([...plans.filter((attempt) => !isOtherCommands(attempt)), ...alone]);
  return attempts.filter((attempt) => kept.has(attempt));
}
function joinToPlan({ savedApply, label }, plans) {
  if (!savedApply) return false;
  const { addresses } = savedApply;
  const open = plans.filter(
    (other) => isReadable(other.plan) && other.plan.apply?.status !== "complete" && // The group around the only plan need not be called as the one around its apply.
    sameLabel(plans.length === 1 ? { ...label, title: void 0 } : label, other.label)
  );
  const fits3 = ({ plan: plan2 }) => {
    const planned = new Set(plan2.changes.map(({ address }) => address));
    if (addresses.length) return addresses.every((address) => planned.has(address));
    return !savedApply.totals || hasTotals(plan2, savedApply);
  };
  const host = open.find((other) => !other.plan.apply && fits3(other)) ?? (label.unit === void 0 ? void 0 : open.find(fits3));
  if (host) host.plan = { ...host.plan, apply: savedApply.outcome(host.plan.changes) };
  return host !== void 0;
}
function hasTotals({ changes }, { totals: totals2 = {} }) {
  const { add, change, replace, destroy } = countChanges(changes);
  const { added = 0, changed = 0, destroyed = 0 } = totals2;
  return added === add + replace && changed === change && destroyed === destroy + replace;
}
function isRefusal({ errorOnly, plan: plan2, step }) {
  if (!errorOnly) return false;
  return REFUSED.test(plan2.errors[0]?.title ?? "") || step.runsApply === true && !step.runsPlan;
}
function isEcho2({ savedApply, plan: plan2 }, attempts) {
  if (!savedApply?.totals || savedApply.addresses.length) return false;
  const told = JSON.stringify(plan2.apply);
  return !isReadable(plan2) && attempts.some((other) => isReadable(other.plan) && JSON.stringify(other.plan.apply) === told);
}
function isOtherCommands({ errorOnly, isOwnUnit, step, label }) {
  return Boolean(errorOnly) && !isOwnUnit && step.runsPlan === false && !step.loops && label.unit === void 0;
}

// src/logs/plans/late-errors.ts
var OWN_ERROR = /plan file|sav(?:e|ing) (?:the )?plan|releasing the state lock|cannot be destroyed|condition failed|polic(?:y|ies)|sensitive|asking for approval/i;
function withLateErrorsPlaced(attempts) {
  const plansIn = countBy(
    attempts.filter(({ errorOnly, plan: plan2 }) => !errorOnly && plan2.form === "text"),
    (attempt) => attempt.step
  );
  const holders = countBy(attempts, ({ errorOnly, label }) => errorOnly ? void 0 : label.title);
  return attempts.filter((attempt, index) => {
    const before = attempts[index - 1];
    if (!attempt.followsPlan || !before) return true;
    const { step, label, plan: plan2 } = attempt;
    const hasSeveral = step.loops === true || !step.plansOnce && (plansIn.get(step) ?? 0) > 1;
    const isNamed3 = (label.unit ?? label.workspace) !== void 0 || label.title !== void 0 && (holders.get(label.title) ?? 0) < Math.max(plansIn.get(step) ?? 0, 2);
    if (hasSeveral && !isNamed3 && !plan2.errors.some(({ title }) => OWN_ERROR.test(title)))
      return attempt.isOwnUnit = true;
    before.plan = { ...before.plan, status: "failed", errors: plan2.errors, problem: plan2.problem };
    return false;
  });
}

// src/logs/plans/log-plans.ts
function plansOf(found2, queue, ranPlan, marks = []) {
  const owed = labelFromAnnouncements(found2, marks);
  const printed = withLateErrorsPlaced(found2);
  labelFromSteps(printed);
  shortenAbsolutePaths(printed, queue);
  const attempts = withoutHookErrors(printed);
  const hasPlanned = attempts.length > 0 || ranPlan || queue.saidPlan;
  const named2 = new Set(attempts.flatMap((attempt) => attempt.label.unit ?? []));
  const silent = hasPlanned ? unique([...queue.units, ...queue.failed]).filter((unit) => !named2.has(unit)) : [];
  const unnamed = attempts.filter((attempt) => attempt.label.unit === void 0);
  const mayBeUnnamed = (unit) => unnamed.length > 0 && !queue.blocked.has(unit);
  const [mayHaveRun, neverRan] = [silent.filter(mayBeUnnamed), silent.filter((unit) => !mayBeUnnamed(unit))];
  const places = Math.max(mayHaveRun.length, hasPlanned ? queue.counted - named2.size - neverRan.length : 0);
  const standIns = unnamed.filter(
    ({ errorOnly, plan: plan2, step }) => !errorOnly && plan2.form === unnamed[0]?.plan.form && step === unnamed[0]?.step
  );
  const distinct = /* @__PURE__ */ new Set([...standIns.slice(0, places), ...attempts.filter(({ isOwnUnit }) => isOwnUnit)]);
  const kept = withAppliesPlaced(attempts, distinct);
  const plans = [...kept, ...unplanned(owed, kept)].map(
    ({ plan: plan2, label, errorOnly, presumedTry, savedApply }) => ({
      plan: plan2,
      label,
      presumedTry,
      savedApply,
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
  return withFailures(plans, queue);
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

// src/logs/plans/log-state.ts
var MOST_MARKS = 1e5;
function noteAnnouncement(log, announcement) {
  const marks = log.marks ??= [];
  if (marks.length < MOST_MARKS) marks.push({ ...announcement, step: log.step, index: marks.length });
}
function sinkInto(log, unit) {
  const here = () => ({
    label: unit === void 0 ? { title: log.title } : { unit },
    step: log.step,
    heading: log.heading,
    marksBefore: log.marks?.length
  });
  let start = here();
  return {
    begin: () => start = here(),
    add: (parsed) => log.attempts.push({ ...start, label: { ...start.label }, ...parsed }),
    wrongKind: (kind) => log.wrongKind ??= kind
  };
}

// src/parse/draft.ts
var DEFERRED = "changes deferred to a later plan";
var DATA_SOURCE = /^(?:module\.[^.[]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\.)*data\./;
var MASKED_TEXT = "GitHub has masked signs or words of this plan as `***`, because a secret is that short or has such a line. Change the secret, or upload the plan as an artifact.";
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
  /** Its first error came after its last line. */
  hasLateErrors = false;
  hasFooter = false;
  /** GitHub has masked some of Terraform's own signs or words. */
  isMasked = false;
  apply;
  /** Its apply came without a whole plan before it. */
  isSaved = false;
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
  countRefresh(address) {
    const inState = this.plan.inState ??= /* @__PURE__ */ new Map();
    const resource = withoutLastKey(address);
    const count = inState.get(resource);
    inState.set(count ? resource : detached(resource), (count ?? 0) + 1);
    this.plan.stateSize = (this.plan.stateSize ?? 0) + 1;
  }
  addRefresh(address, id) {
    if (!this.started) this.hasPrefix = /^[^"\s]*\s/.test(address);
    this.started = true;
    if (DATA_SOURCE.test(address)) return;
    this.countRefresh(address);
    if (this.stateIds.size < IDS_KEPT) this.stateIds.set(detached(address), detached(id));
  }
  /** Wording that may hide a change, which makes the plan incomplete. */
  addUnknown(lineNumber, wording) {
    const quote = wording === void 0 ? "" : `: ${quoted(detached(wording))}`;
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
  beginApply() {
    if (!this.apply) this.isSaved = !this.concluded;
    this.started = this.concluded = this.closed = true;
    return this.apply ??= new ApplyProgress();
  }
  finish() {
    const { plan: plan2, apply } = this;
    if (!apply) return this.judged();
    const isUnlisted = this.isSaved && plan2.changes.length === 0;
    if (isUnlisted) plan2.changes = apply.changes();
    const { status, added, changed, destroyed } = plan2.apply = apply.outcome(plan2.changes);
    if (!isUnlisted) return this.judged();
    if (status !== "complete")
      return { ...this.judged(), status, problem: "The log has only a part of its apply, and no plan." };
    if (plan2.changes.length) this.addNotice("The log has its apply and no plan, so no values are known.");
    else if (added + changed + destroyed)
      this.addFlaw("The log has only the last line of its apply, and no plan.");
    return this.judged();
  }
  judged() {
    const { plan: plan2 } = this;
    plan2.drift = sortedUnique(plan2.drift);
    plan2.outputs.sort((a, b) => compareText(a.name, b.name));
    if (plan2.warnings.some((warning2) => /targeting is in effect/i.test(warning2.title)))
      plan2.partial.push("planned with -target");
    const failedChecks = failedChecksIn(plan2.warnings);
    if (failedChecks.length) plan2.failedChecks = failedChecks;
    if (plan2.errors.length || this.announcedFailure)
      return { ...plan2, status: "failed", problem: failureInWords(plan2.errors[0]) };
    const problem = [this.flaw, this.concluded ? this.mismatch() : this.cutOff()].filter(Boolean).join(" ");
    if (problem) return { ...plan2, status: "incomplete", problem: this.isMasked ? MASKED_TEXT : problem };
    return { ...plan2, status: statusOfWhole(plan2) };
  }
  cutOff() {
    if (this.hasPrefix && !this.opened)
      return "Each line has a prefix that planstack could not take off. Give the raw log.";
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
    const inWords4 = (figures2) => keys.filter((key) => key !== "import" || totals2.import || read.import).map((key) => `${figures2[key] ?? 0} to ${key}`).join(", ");
    const cause = changes.length ? "" : " Its resources may have been filtered out of the log.";
    return `Terraform counts ${inWords4(totals2)}, but planstack read ${inWords4(read)}.${cause} Trust Terraform's numbers, and read this plan in its log.`;
  }
};
function statusOfWhole({ changes, outputs, invocations }) {
  return changes.length || outputs.length || invocations ? "changes" : "no-changes";
}
function failureInWords(error) {
  if (!error) return "Terraform reported that planning failed, but the error is not in the log.";
  const title = quoted(error.title);
  if (/state lock/i.test(error.title))
    return `The state lock could not be acquired; another run may hold it: ${title}`;
  if (!/cannot be destroyed/i.test(error.title)) return `Planning stopped with the error ${title}.`;
  const address = /Resource (?:instance )?(\S+) has/.exec(error.detail)?.[1];
  return `The plan would destroy ${address ? quoted(address) : "a resource"}, which \`prevent_destroy\` protects: ${title}`;
}

// src/parse/drafts.ts
var Drafts = class {
  constructor(sink) {
    this.sink = sink;
  }
  sink;
  open;
  /** From a version line, which comes before the plans that it is about. */
  tool = {};
  afterwards = false;
  current() {
    if (!this.open) this.sink.begin();
    return this.open ??= new PlanDraft();
  }
  get isApplying() {
    return this.open?.apply !== void 0 && !this.open.apply.totals;
  }
  /** The apply that a line of text belongs to: one that begins this step, or else the last line. */
  applying(step) {
    if (this.open && !continues(this.open, step)) this.finish();
    return this.current().beginApply();
  }
  /** `afterwards`: the plan was complete, so an error that comes next is not its own. */
  finish({ afterwards = false } = {}) {
    const draft = this.open;
    if (draft && (draft.started || draft.plan.errors.length)) {
      const late = draft.hasLateErrors && !draft.announcedFailure ? draft.plan.errors.splice(0) : [];
      const plan2 = draft.finish();
      const isOwnTool = !plan2.tool || plan2.tool === this.tool.tool;
      this.sink.add({
        plan: isOwnTool && !plan2.version ? { ...plan2, ...this.tool } : plan2,
        stateIds: draft.stateIds,
        errorOnly: !draft.started,
        afterwards: this.afterwards && !draft.started,
        hasFooter: draft.hasFooter,
        savedApply: draft.isSaved ? draft.apply : void 0
      });
      if (late.length) this.addLateErrors(late);
    }
    this.open = void 0;
    this.afterwards = afterwards;
  }
  /** Only the log around them can tell whose they are. */
  addLateErrors(errors3) {
    const failure = new PlanDraft();
    failure.plan.errors = errors3;
    this.sink.add({ plan: failure.finish(), stateIds: failure.stateIds, errorOnly: true, followsPlan: true });
  }
  /** `import` and `refresh` print the same progress as a plan does. */
  discardIfOnlyRefresh() {
    if (this.open && !this.open.isOver && !this.open.opened) this.open = void 0;
  }
  addWhole(plan2) {
    this.sink.begin();
    this.sink.add({ plan: plan2, stateIds: /* @__PURE__ */ new Map() });
  }
};
function continues(draft, step) {
  const { apply, plan: plan2 } = draft;
  if (!apply) {
    if (plan2.errors.length || draft.announcedFailure) return false;
    return draft.concluded ? !draft.hasFooter : !draft.opened && plan2.changes.length === 0;
  }
  if (apply.totals) return false;
  if (apply.errors.length === 0) return true;
  return step !== void 0 && !apply.hasBegun(step.address, step.operation) && apply.errors.some(({ detail }) => detail.startsWith(`with ${step.address},`));
}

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
      rest = rest.slice(end).trimStart();
      if (!rest.startsWith("{")) break;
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

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan2) {
        components = this.expandDiscarded(components, plan2, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan2 = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan2 ? plan2.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan2 ? plan2.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan2) {
      maxEditLength -= plan2.discard.discardedOld + plan2.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan2, options) {
    const { prefixLen, discard } = plan2;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array2) {
    const ret = [];
    for (let i = 0; i < array2.length; i++) {
      if (array2[i]) {
        ret.push(array2[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/diff/sequences.ts
var MOST_MOVES = 1e3;
function pairInOrder(old, next) {
  const sharedWith = (sequence, other) => {
    const present = new Set(other);
    return [...sequence.keys()].filter((index) => sequence[index] !== void 0 && present.has(sequence[index]));
  };
  const [from, to] = [sharedWith(old, next), sharedWith(next, old)];
  const runs = diffArrays(from, to, { comparator: (a, b) => old[a] === next[b], maxEditLength: MOST_MOVES });
  const partners = [];
  let [oldAt, newAt] = [0, 0];
  for (const { added, removed, count } of runs ?? []) {
    if (!added && !removed)
      for (let step = 0; step < count; step++) partners[to[newAt + step] ?? 0] = from[oldAt + step];
    if (!added) oldAt += count;
    if (!removed) newAt += count;
  }
  return partners;
}
function pairAnywhere(old, next) {
  const waiting = groupBy([...old.keys()].reverse(), (index) => old[index]);
  return next.map((item) => item === void 0 ? void 0 : waiting.get(item)?.pop());
}
function merged(old, next, partners) {
  if (old.length === 0) return next.map((item) => [void 0, item]);
  const kept = new Set(partners);
  const rows = [];
  let passed = 0;
  const addRemoved = (until) => {
    for (; passed < old.length && (passed <= until || !kept.has(passed)); passed++)
      if (!kept.has(passed)) rows.push([old[passed], void 0]);
  };
  addRemoved(-1);
  next.forEach((item, index) => {
    const partner = partners[index];
    rows.push([partner === void 0 ? void 0 : old[partner], item]);
    if (partner !== void 0) addRemoved(partner);
  });
  return rows;
}

// src/diff/align.ts
var LEAST_LIKENESS3 = 0.5;
var MOST_COMPARED = 1e4;
function alignElements(old, next, key) {
  const partners = [];
  const taken = /* @__PURE__ */ new Set();
  const pairBy = (identityOf4, pair = pairAnywhere) => {
    const found2 = pair(
      old.map((value, index) => taken.has(index) ? void 0 : identityOf4(value)),
      next.map((value, index) => partners[index] === void 0 ? identityOf4(value) : void 0)
    );
    found2.forEach((partner, index) => {
      if (partner === void 0) return;
      partners[index] = partner;
      taken.add(partner);
    });
  };
  pairBy((value) => value.pair !== void 0 && hidesSomething(value) ? String(value.pair) : void 0);
  const content = remembered(contentOf4);
  const isOrdered = !isSet(key) && !next.some(isNameAndValue);
  pairBy(content, isOrdered ? pairInOrder : pairAnywhere);
  const leftOld = new Set(old.filter((_, index) => !taken.has(index)).map(content));
  const moved = new Set(
    next.filter((value, index) => partners[index] === void 0 && leftOld.has(content(value))).map(content)
  );
  const isOpen = (value) => value.kind !== "scalar" && !moved.has(content(value));
  pairBy((value) => isOpen(value) ? nameOf2(value) : void 0);
  const mayChange = (value) => isOpen(value) && !isNameAndValue(value);
  for (const [from, to] of likeliestFirst(
    [...old.entries()].filter(([index, value]) => !taken.has(index) && mayChange(value)),
    [...next.entries()].filter(([index, value]) => partners[index] === void 0 && mayChange(value))
  )) {
    if (taken.has(from) || partners[to] !== void 0) continue;
    partners[to] = from;
    taken.add(from);
  }
  const isAlone = old.length === 1 && next.length === 1;
  pairBy((value) => mayChange(value) && (isAlone || value.kind !== "object") ? value.kind : void 0);
  return partners;
}
function likeliestFirst(old, next) {
  if (old.length * next.length > MOST_COMPARED || old.length * next.length === 0) return [];
  const factsIn = remembered((value) => new Set(factsOf(value, "")));
  const likeness2 = (a, b) => [...a].filter((fact) => b.has(fact)).length / Math.max(a.size, b.size);
  return old.flatMap(([from, a]) => next.map(([to, b]) => ({ from, to, share: likeness2(factsIn(a), factsIn(b)) }))).filter(({ share }) => share >= LEAST_LIKENESS3).sort((a, b) => b.share - a.share).map(({ from, to }) => [from, to]);
}
function factsOf(value, path) {
  if (value.kind === "scalar") return isEmpty(value.printed) ? [] : [path + value.printed];
  if (value.kind === "text") return value.lines.map((line) => path + line);
  if (value.kind === "json") return factsOf(value.value, path);
  if (value.kind === "list") return value.items.flatMap((item) => factsOf(item, path));
  if (value.kind !== "object") return [];
  return [...value.members].flatMap(([key, member]) => factsOf(member, `${path}${key}
`));
}
function contentOf4(value) {
  switch (value.kind) {
    case "scalar":
      return value.printed;
    case "text":
      return JSON.stringify(value.lines);
    case "json":
      return `(${contentOf4(value.value)})`;
    case "list":
      return `[${value.items.map(contentOf4).join()}]`;
    case "object": {
      const members = [...value.members].sort(([a], [b]) => compareText(a, b));
      return `{${members.map(([key, member]) => JSON.stringify(key) + contentOf4(member)).join()}}`;
    }
    default:
      return `${value.kind} ${value.spelling ?? ""}`;
  }
}
function hidesSomething(value) {
  if (value.kind === "json") return hidesSomething(value.value);
  if (value.kind === "list") return value.items.some(hidesSomething);
  if (value.kind !== "object") return value.kind === "hidden" || value.kind === "sensitive";
  return value.hidden !== void 0 || [...value.members.values()].some(hidesSomething);
}
function isNameAndValue(value) {
  return value.kind === "object" && isPair([...value.members.keys()]);
}
function nameOf2(value) {
  if (value.kind !== "object") return void 0;
  const name = value.members.get(namingKeyAmong([...value.members.keys()]) ?? "");
  return name?.kind === "scalar" && !isEmpty(name.printed) ? name.printed : void 0;
}

// src/diff/diff.ts
function diffOf(before, after) {
  return before ?? after ? nodeOf(before, after, void 0) : NO_DIFF;
}
function nodeOf(before, after, key) {
  const node = unkeyedNodeOf(before, after, key);
  if (key !== void 0) node.key = key;
  if (before && after && !isChanged(node) && before.spelling !== after.spelling) {
    node.action = "update";
    node.only = nuanceOf(before, after);
  }
  return node;
}
function unkeyedNodeOf(before, after, key) {
  if (after?.kind === "unknown") return unknownNode(before);
  const [old, next] = [inShapeOf(after, before, key), inShapeOf(before, after, key)];
  if (old && next && old.kind !== next.kind)
    return {
      kind: "retyped",
      action: "update",
      children: [nodeOf(before, void 0, void 0), nodeOf(void 0, after, void 0)]
    };
  const action = !old ? "create" : next ? "no-op" : "delete";
  const container2 = (kind, children) => ({
    kind,
    action: action === "no-op" && children.some(isChanged) ? "update" : action,
    children
  });
  const value = next ?? old;
  switch (value.kind) {
    case "object":
      return container2("object", membersOf2(old, next));
    case "list":
      return listNode(old, next, key, container2);
    case "json":
      return container2("json", [nodeOf(old?.value, next?.value, void 0)]);
    case "text":
      return container2("text", linesOf2(old?.lines ?? [], next?.lines ?? []));
    case "hidden":
      return { kind: "hidden", action: "no-op", count: value.count };
    case "sensitive":
      return sensitiveNode(old, next);
    default:
      return leaf("scalar", old?.printed, next?.printed);
  }
}
function inShapeOf(other, value, key) {
  if (other?.kind === "list" && value && value.kind !== "list" && isPolicySet(key))
    return { kind: "list", items: value.kind === "scalar" && isEmpty(value.printed) ? [] : [value] };
  if (value?.kind !== "scalar" || !other || other.kind === "scalar") return value;
  if (other.kind === "list" && value.printed === "[]") return { kind: "list", items: [] };
  if (other.kind === "object" && value.printed === "{}") return { kind: "object", members: /* @__PURE__ */ new Map() };
  if (isEmpty(value.printed) && other.kind !== "list" && other.kind !== "object") return void 0;
  const isString = other.kind === "text" && value.printed.startsWith('"');
  return isString ? { kind: "text", lines: [JSON.parse(value.printed)] } : value;
}
function leaf(kind, before, after) {
  if (before === void 0) return { kind, action: "create", after };
  if (after === void 0) return { kind, action: "delete", before };
  return { kind, action: before === after ? "no-op" : "update", before, after };
}
function unknownNode(before) {
  if (!before || before.kind === "scalar") return leaf("unknown", before?.printed, UNKNOWN);
  return {
    kind: "unknown",
    action: "update",
    after: UNKNOWN,
    children: [nodeOf(before, void 0, void 0)]
  };
}
function sensitiveNode(old, next) {
  const node = leaf("sensitive", old && SENSITIVE, next && SENSITIVE);
  if (!old || !next) return node;
  if (old.spelling !== next.spelling) return { ...node, action: "update" };
  if (old.isMarked === next.isMarked) return node;
  return { ...node, action: "update", only: next.isMarked ? "becomes-sensitive" : "stops-being-sensitive" };
}
function membersOf2(old, next) {
  const keys = sortedUnique([...old?.members.keys() ?? [], ...next?.members.keys() ?? []]);
  const members = keys.map((key) => nodeOf(old?.members.get(key), next?.members.get(key), key));
  const count = next?.hidden ?? old?.hidden;
  if (count) members.push({ kind: "hidden", action: "no-op", count });
  return members;
}
function listNode(old, next, key, container2) {
  const [from, to] = [old?.items ?? [], next?.items ?? []];
  const partners = from.length && to.length ? alignElements(from, to, key) : [];
  const node = container2(
    "list",
    merged(from, to, partners).map(([before, after]) => nodeOf(before, after, void 0))
  );
  if (old?.areBlocks ?? next?.areBlocks) node.areBlocks = true;
  const isReordered = !isChanged(node) && partners.some((partner, index) => partner !== index);
  return isReordered ? { ...node, action: "update", only: "order" } : node;
}
function linesOf2(old, next) {
  const partners = old.length && next.length ? pairInOrder(old, next) : [];
  return merged(old, next, partners).map(([before, after]) => leaf("line", before, after));
}
function nuanceOf(before, after) {
  if (after.kind === "object" || after.kind === "scalar" && after.printed === "{}") return "null";
  const areEqualWithout = (pattern2) => before.spelling?.replace(pattern2, "") === after.spelling?.replace(pattern2, "");
  if (areEqualWithout(/\r/g)) return "line-ends";
  return areEqualWithout(/\s/g) || !holdsSecret(after) ? "whitespace" : "secret";
}
function holdsSecret(value) {
  if (value.kind === "text") return value.lines.some(isOpaque);
  if (value.kind === "json") return holdsSecret(value.value);
  if (value.kind === "list") return value.items.some(holdsSecret);
  if (value.kind === "object") return [...value.members.values()].some(holdsSecret);
  return value.kind === "scalar" && isOpaque(value.printed);
}

// src/parse/json/checks.ts
function failedChecksOf(document, secrets) {
  return failedAmong(document.checks).filter((check2) => objectOf(check2.address).kind === "check").flatMap((check2) => {
    const instances = failedAmong(check2.instances);
    return (instances.length ? instances : [check2]).flatMap(({ address, problems }) => {
      const name = textOf2(objectOf(address).to_display ?? objectOf(check2.address).to_display);
      const messages = arrayOf(problems).flatMap((problem) => textOf2(objectOf(problem).message) ?? []);
      return (messages.length ? messages : [""]).map((message) => ({
        name,
        message: secrets.replaceIn(message, SENSITIVE)
      }));
    });
  });
}
function failedAmong(entries) {
  return arrayOf(entries).map(objectOf).filter(({ status }) => status === "fail");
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
    const address = prefix + (textOf2(resource.address) ?? "");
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
    const address = withoutKeys(textOf2(resource.address) ?? "");
    for (const dependency of arrayOf(resource.depends_on)) append(graph.users, String(dependency), address);
  }
  for (const child of arrayOf(module.child_modules)) addState(graph, objectOf(child));
}
function referencesIn(expression) {
  if (typeof expression !== "object" || expression === null) return [];
  return Object.entries(expression).flatMap(([key, inner]) => {
    if (key === "constant_value") return [];
    return key === "references" ? arrayOf(inner).flatMap((item) => textOf2(item) ?? []) : referencesIn(inner);
  });
}

// src/parse/json/remote-outputs.ts
var READERS = /* @__PURE__ */ new Map([
  ["terraform_remote_state", ["outputs"]],
  ["tfe_outputs", ["nonsensitive_values", "values"]]
]);
function oldOutputsOf(document) {
  const changes = Object.entries(objectOf(document.output_changes));
  return hashed(changes.map(([name, change]) => [name, objectOf(change).before]));
}
function remoteOutputsOf(document) {
  const root = objectOf(document.configuration).root_module;
  if (root === void 0) return void 0;
  const known = remembered(() => ({
    references: referencesOf(objectOf(root), ""),
    strings: new Set(
      stringsIn(arrayOf(document.resource_changes).map((entry) => objectOf(objectOf(entry).change).after))
    )
  }));
  return resourcesOf(objectOf(objectOf(objectOf(document.prior_state).values).root_module)).flatMap(
    (resource) => {
      const attributes3 = resource.mode === "data" ? READERS.get(textOf2(resource.type) ?? "") : void 0;
      if (!attributes3) return [];
      const { references, strings } = known(void 0);
      const address = withoutKeys(textOf2(resource.address) ?? "");
      const outputs = attributes3.flatMap(
        (attribute) => Object.entries(objectOf(objectOf(resource.values)[attribute]))
      );
      const isUsed = (name) => attributes3.some((attribute) => references.includes(`${address}.${attribute}.${name}`));
      return {
        values: hashed(outputs),
        used: outputs.map(([name]) => name).filter(isUsed),
        mayUse: outputs.filter(([, value]) => stringsIn(value).some((text2) => strings.has(text2))).map(([name]) => name)
      };
    }
  );
}
function hashed(outputs) {
  return new Map(
    outputs.flatMap(
      ([name, value]) => value == null ? [] : [[name, hashOfValue("output", name, JSON.stringify(value))]]
    )
  );
}
function resourcesOf(module) {
  return [
    ...arrayOf(module.resources).map(objectOf),
    ...arrayOf(module.child_modules).map(objectOf).flatMap(resourcesOf)
  ];
}
function referencesOf({ module_calls: calls, ...rest }, prefix) {
  const inner = Object.entries(objectOf(calls)).map(
    ([name, call]) => ({ name, ...objectOf(call) })
  );
  return [
    ...referencesIn([rest, inner.map((call) => ({ ...call, module: void 0 }))]).map(
      (reference) => prefix + withoutKeys(reference.replace(/(?<=\.outputs|values)\["([^"]*)"\]/, ".$1"))
    ),
    ...inner.flatMap(({ name, module }) => referencesOf(objectOf(module), `${prefix}module.${name}.`))
  ];
}
function stringsIn(value) {
  if (typeof value === "string") return value ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

// src/parse/json/marked-values.ts
var MEMBER = /(?<![\w.-])([\w.-]{1,100})["']?(?: ?= ?|: |:(?=")) {0,40}(?:"((?:[^"\\\n]|\\.){1,4000})"|'([^'\n]{1,4000})'|([^\s"'[{].*))/g;
var SECRET_KEY = /(?:password|passwd|secret|token|(?:api|access|private)_?key)$/i;
var GENERATED = /[A-Za-z]\d{1,20}[A-Za-z]{1,20}\d|[A-Za-z]{6}\d/;
var NEVER_SECRET = /^(?:arn:|-----|[\d.:]+\/\d+$|[a-z\d-]+:[A-Z*][A-Za-z*]*$|\d{4}-\d\d-\d\d$)/;
var MarkedValues = class extends SecretSet {
  pieces = /* @__PURE__ */ new Set();
  addString(value) {
    if (this.has(value)) return;
    this.add(value);
    this.add(value.trim());
    if (!isDocument2(value)) return;
    for (const [, key = "", double, single, bare] of value.matchAll(MEMBER))
      this.addPiece(key, (double ?? single ?? bare ?? "").trim());
    for (const line of value.split("\n")) if (line.search(MEMBER) < 0) this.addPiece("", contentOf5(line));
    for (const [, element = ""] of value.matchAll(/[[,] ?"([^"\\\n]*)"(?=[,\]])/g)) this.addPiece("", element);
  }
  replaceIn(text2, placeholder) {
    const erased = super.replaceIn(text2, placeholder);
    if (this.pieces.size === 0 || !isDocument2(text2)) return erased;
    const erase = (whole, key, leaf2) => {
      const at = whole.lastIndexOf(leaf2);
      return this.pieces.has(`${key}=${leaf2}`) ? whole.slice(0, at) + placeholder + whole.slice(at + leaf2.length) : whole;
    };
    return erased.replace(
      MEMBER,
      (whole, key, ...leaves) => erase(whole, key, (leaves[0] ?? leaves[1] ?? leaves[2] ?? "").trim())
    ).replace(/.+/g, (line) => erase(line, "", contentOf5(line)));
  }
  addPiece(key, leaf2) {
    if (leaf2.length < SHORTEST_PART || NEVER_SECRET.test(leaf2) || /[:[{]$/.test(leaf2)) return;
    if (SECRET_KEY.test(key) || !/[\s.]/.test(leaf2) && GENERATED.test(leaf2)) this.add(leaf2);
    else this.pieces.add(`${key}=${leaf2}`);
  }
};
function isDocument2(text2) {
  return text2.startsWith("{") || text2.startsWith("[") || text2.includes("\n");
}
function contentOf5(line) {
  return line.trim().replace(/^- /, "");
}

// src/parse/json/sensitive.ts
var SHORTEST_SECRET_NUMBER = 4;
function sensitiveValuesOf(document) {
  const secrets = new MarkedValues();
  const collect2 = (value, mask) => {
    if (!mask || value === null) return;
    const number2 = numberText(value);
    if (typeof value === "object") {
      for (const [key, item] of Object.entries(value))
        collect2(item, mask === true ? true : childOf(mask, key));
    } else if (mask !== true) return;
    else if (number2 !== void 0) secrets.add(number2.length < SHORTEST_SECRET_NUMBER ? "" : number2);
    else if (typeof value === "string") secrets.addString(value);
  };
  const resources = [document.resource_changes, document.resource_drift].flatMap(arrayOf);
  const changes = [
    ...resources.map((entry) => objectOf(entry).change),
    ...Object.values(objectOf(document.output_changes))
  ];
  for (const change of changes.map(objectOf)) {
    collect2(change.before, change.before_sensitive);
    collect2(change.after, change.after_sensitive);
    collect2(change.before, change.after_sensitive);
    collect2(change.after, change.before_sensitive);
  }
  const visitModule = (module) => {
    for (const resource of arrayOf(module.resources).map(objectOf))
      collect2(resource.values, resource.sensitive_values);
    for (const child of arrayOf(module.child_modules)) visitModule(objectOf(child));
  };
  for (const state of [document.planned_values, objectOf(document.prior_state).values].map(objectOf)) {
    visitModule(objectOf(state.root_module));
    for (const output of Object.values(objectOf(state.outputs)).map(objectOf))
      collect2(output.value, output.sensitive);
  }
  const declared = objectOf(objectOf(objectOf(document.configuration).root_module).variables);
  for (const [name, variable] of Object.entries(objectOf(document.variables)))
    collect2(objectOf(variable).value, objectOf(declared[name]).sensitive);
  return secrets;
}

// src/parse/values.ts
function scalarValue(printed) {
  return { kind: "scalar", printed };
}
function listValue(items) {
  if (items.length === 0) return scalarValue("[]");
  return { kind: "list", items: items.map((item) => item ?? scalarValue("null")) };
}
function objectValue(entries) {
  const members = /* @__PURE__ */ new Map();
  let nulls;
  for (const [key, value] of entries)
    if (value) members.set(key, value);
    else nulls = `${nulls ?? ""} ${key}`;
  return members.size ? { kind: "object", members, spelling: nulls } : { kind: "scalar", printed: "{}", spelling: nulls };
}
function checkDepth(depth) {
  if (depth > LIMITS.nesting) throw new UserError(PAST_LIMIT.nesting);
}
function stringValue(raw, depth, secrets) {
  if (secrets?.has(raw)) return { kind: "scalar", printed: SENSITIVE, spelling: raw };
  const visible = secrets?.replaceIn(raw, SENSITIVE) ?? raw;
  const embedded = visible.startsWith("{") || visible.startsWith("[") ? parseJson(visible) : void 0;
  const value = embedded === void 0 ? void 0 : plainValue(embedded, depth, secrets);
  if (value) return { kind: "json", value, spelling: raw };
  if (visible.includes("\n")) {
    const lines = withoutColour(visible).trim().split("\n");
    return { kind: "text", lines: lines.map((line) => line.trimEnd()), spelling: raw };
  }
  const printed = JSON.stringify(visible);
  return visible === raw ? scalarValue(printed) : { kind: "scalar", printed, spelling: raw };
}
function plainValue(json, depth, secrets) {
  checkDepth(depth);
  const literal2 = typeof json === "boolean" ? String(json) : numberText(json);
  if (literal2 !== void 0)
    return secrets?.has(literal2) ? { ...scalarValue(SENSITIVE), spelling: literal2 } : scalarValue(literal2);
  if (typeof json === "string") return stringValue(json, depth, secrets);
  if (Array.isArray(json)) return listValue(json.map((item) => plainValue(item, depth + 1, secrets)));
  if (!isObject(json)) return void 0;
  return objectValue(
    Object.entries(json).map(([key, item]) => [
      secrets?.replaceIn(key, SENSITIVE) ?? key,
      plainValue(item, depth + 1, secrets)
    ])
  );
}

// src/parse/json/sides.ts
function sidesOf2(change, secrets) {
  const { before, after, after_unknown, before_sensitive, after_sensitive } = change;
  const old = { value: before, unknown: false, mask: before_sensitive, otherMask: after_sensitive };
  const next = { value: after, unknown: after_unknown, mask: after_sensitive, otherMask: before_sensitive };
  return [asResource(valueAt(old, 0, secrets)), asResource(valueAt(next, 0, secrets))];
}
function asResource(value) {
  if (value?.kind === "sensitive") return { kind: "object", members: /* @__PURE__ */ new Map([["*", value]]) };
  if (value?.kind !== "object") return value && { kind: "object", members: /* @__PURE__ */ new Map() };
  for (const [key, member] of value.members)
    if (member.kind === "scalar" && member.printed === '""') value.members.delete(key);
  return { kind: "object", members: value.members };
}
function valueAt(place, depth, secrets) {
  checkDepth(depth);
  const { value, unknown, mask, otherMask } = place;
  if (mask === true || otherMask === true) {
    if ((value == null || value === "") && unknown !== true) return void 0;
    const spelling = unknown === true ? UNKNOWN : JSON.stringify(value);
    return { kind: "sensitive", isMarked: mask === true, spelling };
  }
  if (unknown === true) return { kind: "unknown" };
  const shape = value ?? unknown;
  if (typeof shape !== "object" || value == null && !JSON.stringify(shape).includes("true") || !(unknown || mask || otherMask))
    return plainValue(value, depth, secrets);
  const child = (key) => valueAt(
    {
      value: childOf(value, key),
      unknown: childOf(unknown, key),
      mask: childOf(mask, key),
      otherMask: childOf(otherMask, key)
    },
    depth + 1,
    secrets
  );
  const keys = [.../* @__PURE__ */ new Set([...Object.keys(value ?? {}), ...Object.keys(unknown ?? {})])];
  if (!isObject(shape)) return listValue(keys.map(child));
  return objectValue(keys.map((key) => [secrets.replaceIn(key, SENSITIVE), child(key)]));
}

// src/parse/json/untouched.ts
var LONGEST_VALUE6 = 200;
function untouchedValuesOf(entries) {
  const hashes = /* @__PURE__ */ new Set();
  for (const entry of entries) {
    const { actions, after } = objectOf(entry.change);
    if (entry.mode !== "managed" || arrayOf(actions).join() !== "no-op") continue;
    const { type } = parseAddress(textOf2(entry.address) ?? "");
    const values = [["", after]];
    for (const [key, value] of values) {
      const printed = typeof value === "boolean" || typeof value === "string" && value.length <= LONGEST_VALUE6 ? JSON.stringify(value) : numberText(value);
      if (printed !== void 0) hashes.add(hashOfValue(type, key, printed));
      else if (Array.isArray(value)) for (const item of value) values.push([key, item]);
      else if (isObject(value)) for (const member of Object.entries(value)) values.push(member);
    }
  }
  return Int32Array.from(hashes);
}

// src/parse/json/plan.ts
var ACTIONS2 = /* @__PURE__ */ new Map([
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
  const plan2 = { ...emptyPlan("changes"), form: "json", version: textOf2(document.terraform_version) };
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
  plan2.drifted = arrayOf(document.resource_drift).flatMap((entry) => changeOf(objectOf(entry), secrets) ?? []);
  plan2.drift = sortedUnique(
    plan2.drifted.filter(({ action, diff }) => action === "delete" || linesOf(diff).some(hasValue)).map(({ address }) => address)
  );
  plan2.outputs = outputsOf(document);
  plan2.oldOutputs = oldOutputsOf(document);
  plan2.remoteOutputs = remoteOutputsOf(document);
  plan2.invocations = arrayOf(document.action_invocations).length;
  plan2.stateSize = stateSizeOf(document, entries);
  const existing = entries.flatMap(
    (entry) => entry.mode === "managed" && objectOf(entry.change).before != null ? textOf2(entry.address) ?? [] : []
  );
  if (plan2.stateSize !== void 0 || entries.some((entry) => actionsOf(entry) === "no-op"))
    plan2.inState = countBy(existing, withoutLastKey);
  plan2.untouched = untouchedValuesOf(entries);
  plan2.dependents = dependentsOf(document, plan2.changes);
  const provider = entries.map((entry) => textOf2(entry.provider_name)).find((name) => name?.startsWith("registry."));
  if (provider) plan2.tool = provider.startsWith("registry.opentofu") ? "OpenTofu" : "Terraform";
  addCaveats(plan2, document);
  const failedChecks = failedChecksOf(document, secrets);
  if (failedChecks.length) plan2.failedChecks = failedChecks;
  if (document.errored === true)
    return {
      ...plan2,
      status: "failed",
      problem: "Terraform marked this plan as errored. Its log has the error."
    };
  return { ...plan2, status: plan2.problem ? "incomplete" : statusOfWhole(plan2) };
}
function hasValue({ before, after }) {
  return !isEmpty(before) || !isEmpty(after);
}
function actionsOf(entry) {
  return arrayOf(objectOf(entry.change).actions).flatMap((action) => textOf2(action) ?? "?").join();
}
function changeOf(entry, secrets) {
  const address = textOf2(entry.address);
  const actions = actionsOf(entry);
  const action = ACTIONS2.get(actions);
  if (!address || !action) return void 0;
  const details = objectOf(entry.change);
  const hasValues = action !== "no-op" && action !== "forget";
  const [before, after] = hasValues ? sidesOf2(details, secrets) : [];
  const erased = (text2) => secrets.replaceIn(text2, SENSITIVE);
  const change = { address, action, diff: diffOf(before, after) };
  const forcedBy = arrayOf(details.replace_paths).map(
    (path) => erased(
      arrayOf(path).flatMap((step) => textOf2(step) ?? []).join(".")
    )
  );
  const movedFrom = textOf2(entry.previous_address);
  const reason = reasonInWords(textOf2(entry.action_reason));
  if (forcedBy.length) change.forcedBy = sortedUnique(forcedBy);
  if (movedFrom && movedFrom !== address) change.movedFrom = movedFrom;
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
  const callsAllNew = /^0\.1[23]\./.test(textOf2(document.terraform_version) ?? "");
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
  const format = textOf2(document.format_version);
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

// src/parse/json/kept-objects.ts
function settleKeptObjects(draft) {
  const { plan: plan2, totals: totals2 } = draft;
  if (totals2?.add === void 0 || totals2.destroy === void 0) return;
  const { add, replace, destroy } = countChanges(plan2.changes);
  const kept = destroy + replace - totals2.destroy;
  const uncounted = add + replace - totals2.add;
  const known = plan2.changes.filter(({ forgetsOld }) => forgetsOld).length;
  if (kept < 0 || kept > replace || ![0, kept, known, kept + known].includes(uncounted)) return;
  totals2.add += uncounted;
  if (kept === replace) {
    for (const change of plan2.changes.filter(({ action }) => action === "replace"))
      Object.assign(change, { action: "create", forgetsOld: true });
  } else if (kept) {
    totals2.destroy += kept;
    draft.addNotice(
      `Of its ${counted(replace, "replacement")}, ${kept} will keep the old object. The stream does not say which, so all count as destroying it.`
    );
  }
}

// src/parse/json/stream.ts
var ACTIONS3 = /* @__PURE__ */ new Map([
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
var APPLIES = ["apply", "destroy"];
function isStreamEvent(document) {
  return "@level" in document && typeof document.type === "string";
}
function addStreamEvent(draft, event, lineNumber) {
  const { plan: plan2 } = draft;
  const change = objectOf(event.change);
  const addressIn = (resource) => textOf2(objectOf(resource).addr) ?? "";
  plan2.form = "stream";
  switch (event.type) {
    case "version":
      plan2.tool = event.tofu ? "OpenTofu" : "Terraform";
      plan2.version = textOf2(event.tofu ?? event.terraform);
      break;
    case "refresh_start":
      draft.addRefresh(addressIn(objectOf(event.hook).resource), textOf2(objectOf(event.hook).id_value) ?? "");
      break;
    case "resource_drift":
      draft.started = true;
      plan2.drift.push(addressIn(change.resource));
      if (change.action !== "move" && change.action !== "noop")
        plan2.drifted.push(
          changeOf2(addressIn(change.resource), change.action === "delete" ? "delete" : "update", change)
        );
      break;
    case "planned_change": {
      const action = ACTIONS3.get(textOf2(change.action) ?? "");
      draft.started = true;
      if (change.action === "open") break;
      if (action) plan2.changes.push(changeOf2(addressIn(change.resource), action, change));
      else draft.addUnknown(lineNumber, textOf2(change.action));
      break;
    }
    case "change_summary":
      addSummary(draft, objectOf(event.changes), textOf2(event["@message"]));
      break;
    case "outputs":
      if (!draft.closed) plan2.outputs.push(...outputsOf2(objectOf(event.outputs)));
      break;
    case "apply_start":
    case "apply_complete": {
      const { action, resource } = objectOf(event.hook);
      if (action === "create" || action === "update" || action === "delete")
        draft.beginApply().note(addressIn(resource), action, event.type === "apply_complete");
      else if (draft.concluded) draft.closed = true;
      break;
    }
    case "diagnostic": {
      const { severity, summary, detail, snippet } = objectOf(event.diagnostic);
      const diagnostic = {
        title: textOf2(summary) ?? "",
        detail: textOf2(detail) ?? ""
      };
      const block = textOf2(objectOf(snippet).context);
      if (block && diagnostic.title === CHECK_FAILED)
        diagnostic.detail = `on a line, in ${block}:
${diagnostic.detail}`;
      if (!draft.closed) plan2[severity === "error" ? "errors" : "warnings"].push(diagnostic);
      else if (severity === "error" && !draft.apply?.totals) draft.beginApply().errors.push(diagnostic);
    }
  }
}
function addSummary(draft, figures2, message) {
  const count = (key) => typeof figures2[key] === "number" ? figures2[key] : void 0;
  const [add, change, destroy] = ["add", "change", "remove"].map(count);
  if (APPLIES.includes(textOf2(figures2.operation) ?? ""))
    draft.beginApply().totals = { added: add, changed: change, destroyed: destroy };
  else if (draft.concluded) draft.closed = true;
  else {
    draft.totals = { add, change, destroy, import: count("import") };
    draft.plan.invocations = count("action_invocation") ?? 0;
    draft.plan.summary = message;
    draft.started = draft.opened = draft.concluded = true;
    settleKeptObjects(draft);
  }
}
function changeOf2(address, action, details) {
  const change = { address, action, diff: NO_DIFF };
  const movedFrom = textOf2(objectOf(details.previous_resource).addr);
  const reason = reasonInWords(textOf2(details.reason));
  if (movedFrom) change.movedFrom = movedFrom;
  if (details.importing || details.action === "import") change.importing = true;
  if (reason) change.reason = reason;
  if (details.action === "noop" && !movedFrom && !change.importing)
    return { ...change, action: "create", forgetsOld: true };
  return change;
}
function outputsOf2(outputs) {
  return Object.entries(outputs).flatMap(([name, output]) => {
    const { action } = objectOf(output);
    return action === "create" || action === "update" || action === "delete" ? [{ name, action }] : [];
  });
}

// src/parse/text/applying.ts
var STEP2 = new RegExp(
  `^\\s*(${ADDRESS})(?: \\([^)]*\\))?: (?:(Creating|Modifying|Destroying)\\.\\.\\.|(Creation|Modifications|Destruction) complete)`,
  "u"
);
var PROVISIONER = new RegExp(`^\\s*${ADDRESS} \\((?!deposed)[a-z-]+\\):`, "u");
var END2 = /^\s*(?:Apply|Destroy) complete! Resources: /;
var MAY_BE_ONE2 = /: (?:Creat|Modif|Destr)| complete! /;
var SEARCHED2 = 2e3;
function addApplyLine(drafts, whole) {
  const line = whole.slice(0, SEARCHED2);
  if (drafts.isApplying && PROVISIONER.test(line)) return true;
  if (!MAY_BE_ONE2.test(line)) return false;
  if (END2.test(line)) {
    drafts.applying().totals = totalsIn(line);
    return true;
  }
  const [, address, begun, ended] = STEP2.exec(line) ?? [];
  if (!address) return false;
  const operation = operationOf3(begun ?? ended ?? "");
  if (begun) drafts.applying({ address, operation }).note(address, operation, false);
  else if (drafts.isApplying) drafts.open?.apply?.note(address, operation, true);
  return true;
}
function operationOf3(word2) {
  return word2.startsWith("C") ? "create" : word2.startsWith("M") ? "update" : "delete";
}
function totalsIn(line) {
  return Object.fromEntries(
    Array.from(line.matchAll(/ (\d+) (added|changed|destroyed)/g), ([, count, key = ""]) => [
      key,
      Number(count)
    ])
  );
}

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
  marking;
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
    if (!glyph && BODY_COMMENT.test(text2)) return this.addComment(text2, column, lineNumber);
    const part = partOf2(text2);
    const isCloser = !glyph && (CLOSER.test(text2) || MASKED_CLOSER.test(part.text));
    const bodyColumn = this.entries[0]?.column ?? Infinity;
    if (isCloser && column < bodyColumn && (this.open.length === 0 || column < bodyColumn - 2))
      return this.isClosed = true;
    if (column <= this.leftmost) return false;
    if (isCloser && this.close(part, column)) return true;
    while ((this.open.at(-1)?.column ?? -1) >= column) this.open.pop();
    const parent = this.open.at(-1)?.parts.at(-1);
    const entry = { glyph, column, lineNumber, parts: [], marking: this.marking };
    this.marking = void 0;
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
  addComment(text2, column, lineNumber) {
    const part = this.open.findLast((entry) => entry.column < column)?.parts.at(-1);
    if (part) part.hasContent = true;
    if (part && text2.startsWith("# At least one")) part.sensitive = true;
    if (/^# (?:display in UI|after applying)/.test(text2))
      this.marking = { isMarked: text2.startsWith("# display"), isValueUnchanged: text2.endsWith("unchanged.") };
    if (!text2.startsWith("# (")) return true;
    const hidden = parseInt(text2.slice("# (".length)) || 1;
    const siblings = part?.children ?? (this.entries.length ? this.entries : void 0);
    siblings?.push({ glyph: "", column, lineNumber, parts: [], hidden });
    return true;
  }
  addToHeredoc(entry, line) {
    const lines = entry.parts.at(-1)?.heredoc ?? [];
    const indent = line.length - line.trimStart().length;
    const content = entry.column + 4;
    if (indent >= entry.column - 2 && indent <= entry.column + 1 && line.startsWith("EOT", indent)) {
      this.open.pop();
      this.continueWith(entry, partOf2(line.slice(indent)));
    } else if (/^ *(?:[-+~!] *)?$/.test(line.slice(0, content)) && (line.length >= content - 1 || line === "")) {
      lines.push({ glyph: line.slice(0, content).trim(), text: line.slice(content) });
    } else {
      const last = lines.at(-1);
      if (last) last.text += `\r${line}`;
    }
    return true;
  }
};
function partOf2(line) {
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
var WITHHELD = /^\((?:sensitive|ephemeral)/;
var EMPTY = { "[]": "[]", "[": "[]", "{}": "{}", "{": "{}", "******": "{}" };
function sidesOf3(entries, remarks2) {
  return collection(entries, "{", { path: "", encoded: false, depth: 0, remarks: remarks2 });
}
function keyOf3(entry) {
  const text2 = entry.parts[0]?.text ?? "";
  if (text2.startsWith('"')) {
    const end = endOfString(text2, 1);
    const equals = /^ *= ?/.exec(text2.slice(end));
    return equals ? { key: unescaped2(text2.slice(0, end)), value: text2.slice(end + equals[0].length) } : { value: text2 };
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
function collection(entries, opener, place) {
  const keyed = entries.map((entry) => ({ entry, ...keyOf3(entry) }));
  const isList = place.depth > 0 && /[[(]$/.test(opener) && keyed.every(({ key }) => key === void 0);
  const [old, next] = [new Collected(isList), new Collected(isList)];
  keyed.forEach(({ entry, key, isBlock, value }, index) => {
    if (entry.hidden) {
      for (const side of [old, next]) side.addHidden(entry.hidden, index);
      return;
    }
    const path = key === void 0 || place.encoded ? place.path : place.path ? `${place.path}.${key}` : key;
    if (key === void 0 && !isList) place.remarks.unknown.push(entry);
    const { before, after } = entrySides(entry, value, {
      path,
      encoded: place.encoded,
      depth: place.depth + 1,
      remarks: place.remarks
    });
    const pair = before && after && (isList || isBlock) ? index : void 0;
    if (before) old.add(key, pair === void 0 ? before : { ...before, pair }, isBlock);
    if (after) next.add(key, pair === void 0 ? after : { ...after, pair }, isBlock);
  });
  return { before: old.valueAt(place), after: next.valueAt(place) };
}
var Collected = class {
  constructor(isList) {
    this.isList = isList;
  }
  isList;
  items = [];
  members = /* @__PURE__ */ new Map();
  hidden;
  add(key, item, isBlock = false) {
    if (key === void 0) return void this.items.push(item);
    const earlier = this.members.get(key);
    if (!isBlock || item.kind === "unknown") this.members.set(key, item);
    else if (earlier?.kind === "list") earlier.items.push(item);
    else this.members.set(key, { kind: "list", items: [item], areBlocks: true });
  }
  addHidden(count, pair) {
    if (this.isList) this.items.push({ kind: "hidden", count, pair });
    else this.hidden = (this.hidden ?? 0) + count;
  }
  valueAt({ depth }) {
    const { isList, items, members, hidden } = this;
    if (isList) return items.length ? { kind: "list", items } : scalarValue("[]");
    return members.size || hidden || depth === 0 ? { kind: "object", members, hidden } : scalarValue("{}");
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
      last = isContainer && at === texts.length - 1 ? container(part, place) : bothSides(scalar(texts[at] ?? "", entry, place));
      first ??= last;
    }
  });
  const before = entry.glyph === "+" ? void 0 : first?.before;
  const after = entry.glyph === "-" ? void 0 : last?.after;
  const showsHow = entry.parts.some((part) => part.children.some(hasGlyph)) || before?.kind === "scalar" && after?.kind === "scalar" && before.printed !== after.printed;
  return before && after && entry.glyph && !showsHow ? markedAsChanged(before, after, entry) : { before, after };
}
function hasGlyph({ glyph, parts }) {
  const isNull = /= null(?: -> null)?$/.test(parts[0]?.text.slice(-20) ?? "");
  return glyph !== "" && !isNull || parts.some((part) => part.children.some(hasGlyph));
}
function markedAsChanged(before, after, { marking, parts }) {
  if (before.kind === "sensitive" && after.kind === "sensitive" && marking?.isValueUnchanged)
    return {
      before: { ...before, isMarked: !marking.isMarked },
      after: { ...after, isMarked: marking.isMarked }
    };
  const areLinesMarked = parts[0]?.heredoc?.some((line) => line.glyph);
  return {
    before: { ...before, spelling: "" },
    after: { ...after, spelling: areLinesMarked ? "\r" : "other" }
  };
}
function bothSides(value) {
  return { before: value?.kind === "unknown" ? void 0 : value, after: value };
}
function termsOf(text2) {
  const arrow = text2.indexOf(" -> ", text2.startsWith('"') ? endOfString(text2, 1) : 0);
  return arrow < 0 ? [text2] : [text2.slice(0, arrow), text2.slice(arrow + 4)];
}
function container(part, place) {
  if (part.sensitive) return bothSides({ kind: "sensitive", isMarked: true });
  const { heredoc } = part;
  if (heredoc) {
    const without2 = (glyph) => stringValue(
      heredoc.flatMap((line) => line.glyph === glyph ? [] : `${line.text}
`).join(""),
      place.depth
    );
    return { before: without2("+"), after: without2("-") };
  }
  if (!part.text.endsWith("jsonencode(")) return collection(part.children, part.text, place);
  const { before, after } = collection(part.children, part.text, { ...place, encoded: true });
  const encoded = (value) => {
    const only = value?.kind === "list" ? value.items[0] : value?.kind === "object" ? value : void 0;
    return only && { kind: "json", value: only };
  };
  return { before: encoded(before), after: encoded(after) };
}
function scalar(text2, entry, place) {
  if (text2.startsWith('"')) return stringValue(unescaped2(text2), place.depth);
  if (text2 === "null") return keyOf3(entry).value === text2 && !keyOf3(entry).key ? scalarValue(text2) : void 0;
  if (text2.startsWith("(write-only")) return void 0;
  if (Object.hasOwn(EMPTY, text2)) return scalarValue(EMPTY[text2] ?? text2);
  if (text2 === UNKNOWN) return { kind: "unknown" };
  if (WITHHELD.test(text2)) return { kind: "sensitive", isMarked: true };
  if (LITERAL.test(text2))
    return scalarValue(/^-?\d+\.\d{0,30}0$/.test(text2) ? text2.replace(/\.?0+$/, "") : text2);
  if (text2.startsWith("jsonencode(") && text2.endsWith(")")) {
    const inner = text2.slice("jsonencode(".length, -1).replaceAll("jsonencode(", "");
    const value = scalar(inner === "***" ? "{}" : inner, entry, place);
    return value && { kind: "json", value };
  }
  if (text2.includes("***")) return scalarValue("***");
  place.remarks.unknown.push(entry);
  return void 0;
}

// src/parse/text/outputs.ts
var ACTIONS4 = { "+": "create", "-": "delete" };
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
      const name = keyOf3(entry).key;
      return name && entry.glyph ? [{ name, action: ACTIONS4[entry.glyph] ?? "update" }] : [];
    });
    if (!this.body.isBalanced) draft.addFlaw("The log ends in the middle of the changes to outputs.");
    else if (outputs.length === 0) draft.addFlaw("Outputs change, but the log does not show which.");
    draft.plan.outputs = [...draft.plan.outputs, ...outputs];
  }
};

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
    address: detached(address),
    sentence: detached(sentence),
    deposed: sentence !== rest,
    wording
  };
}
var NO_BODIES = "its attributes were filtered out of the log, so they could not be compared";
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
    if (meaning === "drift" || this.isDrift) {
      draft.plan.drift.push(header.address);
      draft.plan.drifted.push(this.toDrift(header));
    } else if (meaning === "deferred") draft.plan.partial = [DEFERRED];
    else if (meaning !== "invocation") {
      const byGlyph = GLYPH_ACTIONS.get(this.glyph);
      const action = meaning === "replace" && byGlyph?.includes("-then-") ? byGlyph : meaning ?? byGlyph;
      if (action === "update" && !this.body && !draft.plan.partial.includes(NO_BODIES))
        draft.plan.partial.push(NO_BODIES);
      if (action) draft.plan.changes.push(this.toChange(header, action, draft));
    }
  }
  /** Unknown wording in drift hides no planned change, so it is no flaw. */
  toDrift({ address, sentence, wording }) {
    const { before, after } = sidesOf3(this.body?.entries ?? [], { forcedBy: [], unknown: [] });
    const isGone = sentence.endsWith("deleted");
    return {
      address: wording?.sentence.exec(sentence)?.groups?.movedTo ?? address,
      action: isGone ? "delete" : "update",
      diff: diffOf(before, isGone ? void 0 : after)
    };
  }
  toChange(header, action, draft) {
    const remarks2 = { forcedBy: [], unknown: [] };
    const { before, after } = action === "no-op" || action === "forget" ? {} : sidesOf3(this.body?.entries ?? [], remarks2);
    for (const { glyph, lineNumber } of new Set(remarks2.unknown)) {
      if (glyph && this.body?.isClosed) draft.addUnknown(lineNumber);
      else if (this.body?.isClosed)
        draft.addNotice(`Unknown wording on line ${lineNumber}, inside ${quoted(header.address)}.`);
    }
    const movedTo = header.wording?.sentence.exec(header.sentence)?.groups?.movedTo;
    const isNew = action === "create" || action === "read";
    const change = {
      address: movedTo ?? header.address,
      action,
      diff: diffOf(
        isNew && !header.wording?.forgetsOld ? void 0 : before,
        action === "delete" ? void 0 : after
      )
    };
    if (remarks2.forcedBy.length) change.forcedBy = sortedUnique(remarks2.forcedBy);
    if (movedTo) change.movedFrom = header.address;
    if (header.wording?.importing) change.importing = true;
    if (header.deposed) change.deposed = true;
    if (header.wording?.reason) change.reason = header.wording.reason;
    if (header.wording?.forgetsOld) change.forgetsOld = true;
    for (const note2 of this.notes) addNote(change, note2);
    return change;
  }
};
function addNote(change, note2) {
  if (note2.startsWith("moved from ")) change.movedFrom = note2.slice("moved from ".length);
  else if (/^(?:imported from|will be imported|config will be generated)/.test(note2)) change.importing = true;
  else {
    const reason = note2.replace(/^because /, "");
    change.reason ??= NOTES.find(([pattern2]) => pattern2.test(reason))?.[1] ?? reason;
  }
}

// src/parse/text/scanner.ts
var MAY_MATTER = new RegExp(`^\\s*${literalPattern(LINE_STARTS)}`);
var VERSION2 = new RegExp(`^(${literalPattern(TOOLS)}) v(\\d+\\.\\d+\\.\\d+[\\w.-]*)$`);
var MASKED_SYNTAX = /^ *(?:\*{3}[ /]\S|# \S+ .*\*{3}|Plan: .*\*{3})/;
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
  inTest = false;
  diagnostics;
  get inBody() {
    return this.block !== void 0 || this.outputs !== void 0;
  }
  get isIdle() {
    return !this.drafts.isApplying && !this.inBody && !this.inTest && this.isQuiet && !this.diagnostics.mayContinue;
  }
  get isQuiet() {
    return this.section === "none" && !this.diagnostics.isCollecting && !this.inWarningList;
  }
  add(line, lineNumber) {
    if (this.section !== "none" && MASKED_SYNTAX.test(line)) this.drafts.current().isMasked = true;
    if (this.inBody && this.addToBody(line, lineNumber)) return;
    if (line === "" && !this.diagnostics.isCollecting) return;
    const refresh = line.indexOf(REFRESHING);
    if (this.isOfTest(line, refresh > 0)) return;
    if ((refresh < 0 || this.drafts.isApplying) && this.addToApply(line)) return;
    if (refresh > 0 && !this.inBody) return this.addRefresh(line, refresh);
    if (this.isQuiet && !MAY_MATTER.test(line)) return this.noteProgress(line);
    const text2 = line.trim();
    const diagnostic = this.diagnostics.read(text2);
    if (typeof diagnostic === "object") return this.addDiagnostic(diagnostic);
    if (diagnostic || this.addListedWarning(text2)) return;
    const landmark = landmarkIn(text2);
    if (landmark) return this.reach(landmark, text2);
    if (!this.inUntrustedText() && this.addPlanLine(line, text2, lineNumber)) return;
    const version = VERSION2.exec(text2);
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
    this.inTest = false;
    this.diagnostics.end();
    this.drafts.finish();
  }
  /** A test neither refreshes nor initializes, so either ends one whose last line is lost. */
  isOfTest(line, isRefresh) {
    if (this.inTest)
      return this.inTest = !isRefresh && !TEST_END.test(line) && !line.startsWith("Initializing ");
    if (isRefresh || !line.includes("test.") || !this.isQuiet || !TEST_START.test(line)) return false;
    this.finish();
    return this.inTest = true;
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
  addToApply(line) {
    if (this.inBody || !addApplyLine(this.drafts, line)) return false;
    this.section = "none";
    this.inWarningList = false;
    this.diagnostics.end();
    return true;
  }
  addRefresh(line, at) {
    const draft = this.drafts.open;
    if (draft && (this.section !== "none" || draft.isOver)) this.finish();
    if (this.diagnostics.mayContinue) this.diagnostics.end();
    this.drafts.current().addRefresh(line.slice(0, at).trimStart(), line.slice(at + REFRESHING.length));
  }
  noteProgress(line) {
    const draft = this.drafts.open;
    if (!draft?.started && /: (?:Reading|Preparing import)\.\.\./.test(line))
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
    if (this.drafts.isApplying) return void this.drafts.open?.apply?.errors.push(diagnostic);
    if (this.drafts.open?.closed) this.drafts.finish({ afterwards: true });
    const draft = this.drafts.current();
    if (severity === "errors" && draft.plan.errors.length === 0) draft.hasLateErrors = draft.concluded;
    draft.plan[severity].push(diagnostic);
  }
  /** Reads the list that `-compact-warnings` prints. */
  addListedWarning(text2) {
    if (text2 === WARNING_LIST) return this.inWarningList = true;
    if (!this.inWarningList) return false;
    if (text2.startsWith("- "))
      this.drafts.current().plan.warnings.push({ title: detached(text2.slice(2)), detail: "" });
    return this.inWarningList = /^(?:- |on |\(|$)/.test(text2);
  }
  reach(landmark, text2) {
    const previous = this.drafts.open;
    if (landmark === "other-command" || landmark === "footer") {
      if (landmark === "other-command" && !text2.startsWith("Initializing")) this.drafts.discardIfOnlyRefresh();
      if (previous && landmark === "footer") previous.hasFooter = true;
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
    if (landmark === "deferred" || landmark === "nothing-yet") draft.plan.partial = [DEFERRED];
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
  constructor(sink, hasEmptyLines = true) {
    this.sink = sink;
    this.drafts = new Drafts(sink);
    this.text = new TextScanner(this.drafts, hasEmptyLines);
    this.json = new JsonCollector({
      document: (document) => this.addDocument(document),
      broken: (line) => this.addBroken(
        `The JSON plan that starts on line ${line} is cut off or damaged. Run \`terraform show -json\` again.`
      )
    });
  }
  sink;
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
  countRefresh(address) {
    this.drafts.current().countRefresh(address);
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
    if (kind === "plan") {
      this.text.finish();
      this.drafts.addWhole(readJsonPlan(document));
    } else if (kind) this.sink.wrongKind(kind);
  }
  addMaskedJson(line) {
    const isPlan2 = line.startsWith('***"format_version"') && line.includes('"planned_values"');
    const isEvent = line.startsWith('***"@level"') && line.includes('"type":"change_summary"');
    if (isPlan2 || isEvent) this.addBroken(MASKED_JSON);
    return isPlan2 || isEvent;
  }
  addBroken(problem) {
    this.text.finish();
    this.drafts.addWhole({ ...emptyPlan("incomplete", problem), form: "json" });
  }
};

// src/logs/lines/streams.ts
var Streams = class extends Map {
  constructor(newReader) {
    super();
    this.newReader = newReader;
  }
  newReader;
  of(name) {
    const known = this.get(name);
    if (known) return known;
    if (this.size > LIMITS.units) throw new UserError(PAST_LIMIT.units);
    const kept = name && detached(name);
    const reader = this.newReader(kept);
    this.set(kept, reader);
    return reader;
  }
};

// src/logs/terragrunt/queue.ts
var ANNOUNCEMENT = /^(?:The (?:stack|runner) at (.+)|Unit queue) will be processed(?:.*? for (?:command )?(\w+))?|^The following units will be run/;
var ENTRY = /^(?:- (?:Module|Unit) |[│\s]*[├╰└]── )(.+?)(?: \(excluded: .*)?$/;
var DID_NOT_RUN = /^(?:Dependency \S+ of (?:module|unit) (.+?) just finished with an error|\s*\* Unit '(.+?)' did not run)/;
var RUN_SUMMARY = /^\S{1,8} Run Summary +(\d+) units?\b/;
var OUTCOME = /^ +(Excluded|Failed|Early Exits) +\(?(\d+)\)?\s*$/;
var HOOK_FAILED = /^(?:Hook .* (?:exited with|failed)|Error running hook)/;
var PLANNING_COMMANDS = ["plan", "show", "apply", "destroy"];
var Queue = class {
  units = /* @__PURE__ */ new Set();
  blocked = /* @__PURE__ */ new Set();
  failed = /* @__PURE__ */ new Set();
  /** Units whose hook failed, which may be after a whole plan. */
  hookFailed = /* @__PURE__ */ new Set();
  /** Units planned with mock outputs; the empty name stands for a run of one unit. */
  mocked = /* @__PURE__ */ new Set();
  /** Whether it said that it would plan. Version 1.0 does not say. */
  saidPlan = false;
  /** How many units its closing summary counts, which is there even when the list is not. */
  counted = 0;
  /** How many of them it counts as failed or stopped early. */
  countedAsFailed = 0;
  settled = { units: 0, failed: 0, counted: 0, countedAsFailed: 0 };
  root = "";
  isListing = false;
  isOtherCommand = false;
  /** Reads the first line of a message. */
  addMessage(text2, level, unit) {
    const [announcement, root, command] = ANNOUNCEMENT.exec(text2) ?? [];
    if (announcement) {
      this.root = detached(root ?? "");
      this.isOtherCommand = command !== void 0 && !PLANNING_COMMANDS.includes(command);
      this.saidPlan ||= command === "plan";
    }
    this.isListing = announcement !== void 0 || unit === void 0 && text2.startsWith("- Unit ");
    if (text2.includes("mock outputs provided")) this.mocked.add(unit ?? "");
    if (level === "error" && unit !== void 0) this.failed.add(unit);
    if (level === "error" && unit !== void 0 && HOOK_FAILED.test(text2)) this.hookFailed.add(unit);
    this.addContinuation(text2);
  }
  /** Reads a line without a prefix. Returns true if it is part of the list of units. */
  addContinuation(text2) {
    const [, named2, absolute] = DID_NOT_RUN.exec(text2) ?? [];
    const blocked = this.nameOf(named2 ?? absolute);
    if (blocked) this.blocked.add(blocked);
    if (!this.isListing) return false;
    const unit = this.nameOf(ENTRY.exec(text2.trimEnd())?.[1], false);
    if (unit && !this.isOtherCommand) this.units.add(unit);
    this.isListing = unit !== void 0 || /^(?:Group \d+|\.|The .*|Unit queue .*|)\s*$/.test(text2);
    return this.isListing;
  }
  /** Reads a line of the closing summary. Returns true for its first. */
  addSummary(text2) {
    const [, total] = RUN_SUMMARY.exec(text2) ?? [];
    const [, outcome, count] = OUTCOME.exec(text2) ?? [];
    if (total) [this.counted, this.countedAsFailed] = [Math.min(Number(total), LIMITS.units), 0];
    else if (outcome === "Excluded") this.counted -= Number(count);
    else if (outcome) this.countedAsFailed = Math.min(this.countedAsFailed + Number(count), this.counted);
    return total !== void 0;
  }
  /** Ends a step. If it ran only `init` or `validate`, the units that it queued are dropped: they owe no plan. */
  endStep(hasPlanned) {
    if (!hasPlanned) {
      for (const unit of [...this.units].slice(this.settled.units)) this.units.delete(unit);
      for (const unit of [...this.failed].slice(this.settled.failed)) this.failed.delete(unit);
    }
    this.counted = Math.max(hasPlanned ? this.counted : 0, this.settled.counted);
    if (!hasPlanned) this.countedAsFailed = this.settled.countedAsFailed;
    const { counted: counted2, countedAsFailed } = this;
    this.settled = { units: this.units.size, failed: this.failed.size, counted: counted2, countedAsFailed };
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

// src/logs/terragrunt/rejoin.ts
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
    if (held && !opensActions(held.line) && isRestOf(held.line, line)) {
      held.line = withoutColour(held.line + line);
    } else {
      this.flush();
      if (!held && !opensActions(line)) return this.onLine(line, lineNumber);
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
function opensActions(line) {
  const landmark = landmarkIn(line);
  return landmark === "actions" || landmark === "failing-actions";
}
function isRestOf(previous, line) {
  if (previous === "") return false;
  if (previous.trim() !== "")
    return !STARTS_A_LINE.test(line) || /^ {0,2}(?:#|[-+~<][/=]?[-+]?) ?$/.test(previous);
  const isEmptyHeredocLine = previous.length >= SHALLOWEST_HEREDOC && previous.length % 4 === 0 && line.startsWith(" ".repeat(8));
  return !isEmptyHeredocLine;
}

// src/logs/terragrunt/splitter.ts
var REPEATS_ERROR = /Failed to execute|invocation failed|errors? occurred|finished with an error/;
var BRACKET_PREFIX = /^\[([^\s\]]{1,500})\](?: |$)/;
var UNIT_PATH = /^[\w.-]*\/[\w./-]*[a-z][\w./-]*$/i;
var UnitSplitter = class {
  constructor(log) {
    this.log = log;
    this.forwarded = this.plain = new OutputStream(sinkInto(log));
  }
  log;
  queue = new Queue();
  relays = new Streams((unit) => this.newRelay(unit));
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
  countRefresh(address) {
    this.plain.countRefresh(address);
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
      this.relays.of(this.unitNamed(prefix[1])).stream.add(line.slice(prefix[0].length), lineNumber);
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
    if (!this.isTerragrunt) return UNIT_PATH.test(path);
    return path.includes("/") || this.queue.units.has(path);
  }
  addRecord({ level, unit: path, relayed, text: text2, isChunk }) {
    const unit = this.unitNamed(path);
    this.isTerragrunt = true;
    this.repeating = void 0;
    if (!relayed) return this.addMessage(text2, level, unit);
    const { stream, lines, chunks } = this.relays.of(unit);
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
      this.relays.of(unit).stream.add(first, this.lineNumber);
    if (first.startsWith("No units discovered")) this.log.step.foundNoUnits = true;
    if (first.startsWith("Retrieved output from")) this.forwarded = this.relays.of(unit).stream;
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
  newRelay(unit) {
    const stream = new OutputStream(sinkInto(this.log, unit), false);
    return { stream, lines: new LineRejoiner((line, number2) => stream.add(line, number2)), chunks: /* @__PURE__ */ new Map() };
  }
};

// src/logs/prefixes/shape.ts
var CALENDAR = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
var WORD_CHARACTER2 = "[\\p{L}\\w./@-]";
var word = (pattern2) => `(?:${pattern2})(?!${WORD_CHARACTER2})`;
var LEVELS = "stdout|stderr|out|err|info|warn|warning|error|debug|trace|notice";
var VOLATILE = [
  `(?:${CALENDAR},? +)?(?:\\d\\d? ${CALENDAR} \\d{4}|${CALENDAR} +\\d\\d?(?:,? \\d{4})?),?(?= \\d\\d?:)`,
  "\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4}(?:[T_-](?=\\d\\d:)|(?![\\w-]))",
  "\\d\\d?:\\d\\d(?::\\d\\d)?(?:[.,]\\d+)?(?:Z| ?[+-]\\d\\d:?\\d\\d)?(?: [AP]M)?(?: (?:GMT|UTC|[A-Z]{1,2}[SDE]T)(?: \\d{4})?)?",
  // Elapsed time, or the time since 1970.
  word("\\+?\\d+(?:\\.\\d+)?m?s|\\d+\\.\\d+|\\d{10}|\\d{13}"),
  // GitLab's mark of the stream.
  word("\\d\\d[OE]"),
  word(`${LEVELS}|${LEVELS.toUpperCase()}|Info|Information`)
].map((source) => ({ source, pattern: new RegExp(source, "uy") }));
var WORD2 = new RegExp(`[./@]*[\\p{L}\\w]${WORD_CHARACTER2}*`, "uy");
var LONGEST = 300;
var NEVER_A_PREFIX = /["'`{]|^\s*(?:\++ |[-~!] |[│╷╵])|\b(?:echo|grep|printf) |-exec\)|\b(?:Error|Warning): /;
function shapeOf(prefix) {
  const text2 = prefix.trimEnd();
  if (!text2 || prefix.length > LONGEST || NEVER_A_PREFIX.test(prefix) || !/[\s|:>\]]$/.test(prefix))
    return void 0;
  const parts = [];
  for (let at = 0; at < text2.length; ) {
    const lengthOf = (pattern2) => {
      pattern2.lastIndex = at;
      return pattern2.exec(text2)?.[0].length ?? 0;
    };
    const volatile = VOLATILE.find(({ pattern: pattern2 }) => lengthOf(pattern2));
    const [source, length] = volatile ? [volatile.source, lengthOf(volatile.pattern)] : lengthOf(WORD2) ? [`(${word(`${WORD_CHARACTER2}+`)})`, lengthOf(WORD2)] : lengthOf(/[ \t]+/y) ? ["[ \\t]+", lengthOf(/[ \t]+/y)] : literalAt(text2, at);
    parts.push(volatile && at && !/\s/.test(text2[at - 1] ?? "") ? ` {0,8}${source}` : source);
    if (volatile && /[\])]/.test(text2[at + length] ?? "")) parts.push(" {0,8}");
    at += length;
  }
  return new RegExp(`^${parts.join("")}`, "u");
}
function literalAt(text2, at) {
  const code2 = text2.codePointAt(at) ?? 0;
  return [`\\u{${code2.toString(16)}}`, code2 > 65535 ? 2 : 1];
}
function fit(shape, text2) {
  const match = shape.exec(text2);
  if (!match) return void 0;
  return { end: match[0].length, name: match.length === 2 ? match[1] ?? "" : match.slice(1).join(" ") };
}

// src/logs/prefixes/prefixes.ts
var MOST_SHAPES = 24;
var MOST_EARLY_LINES = 50;
var MATTERS_EARLY = /Error: |Planning |[Pp]lan for |Entering /;
var Prefixes = class {
  constructor(unnamed, speakers, addUnnamed) {
    this.unnamed = unnamed;
    this.speakers = speakers;
    this.addUnnamed = addUnnamed;
  }
  unnamed;
  speakers;
  addUnnamed;
  /** Longest first, as one may start with another. */
  shapes = [];
  /** Lines that may turn out to have a prefix, once a later line shows it. */
  early = [];
  /** Some wrappers name only the first line of each piece of output, and indent the rest to match. */
  hanging;
  sawPlainPlan = false;
  get isActive() {
    return this.shapes.length > 0;
  }
  /** Another step has another wrapper. */
  forget() {
    this.shapes = [];
    this.early = [];
    this.hanging = void 0;
  }
  add(line, lineNumber) {
    if (this.isActive ? this.addPrefixed(line, lineNumber) : this.learn(line, line, lineNumber)) return;
    this.addUnnamed(line, lineNumber);
  }
  find(text2) {
    for (const { shape, known } of this.shapes) {
      const fitted = fit(shape, text2);
      const prefix = fitted && known.get(fitted.name);
      if (!prefix) continue;
      let start = fitted.end;
      while (start < fitted.end + prefix.gap && (text2[start] === " " || text2[start] === "	")) start++;
      if (start > fitted.end || !prefix.gap || start === text2.length)
        return { gap: prefix.gap, speaker: prefix.speaker, hanging: prefix.hanging, start };
    }
    return void 0;
  }
  addPrefixed(line, lineNumber) {
    const { hanging } = this;
    if (hanging && (line.startsWith(hanging.indent) || line.trim() === "")) {
      hanging.speaker.add(line.slice(hanging.indent.length), lineNumber);
      return true;
    }
    this.hanging = void 0;
    const found2 = this.find(line);
    const text2 = found2 ? line.slice(found2.start) : line;
    if (!found2?.speaker?.inBody && this.learn(line, text2, lineNumber)) return true;
    if (found2) this.deliver(line, found2, lineNumber);
    return found2 !== void 0;
  }
  deliver(line, found2, lineNumber) {
    const { speaker, hanging, start } = found2;
    const text2 = line.slice(start);
    if (!speaker) return this.addUnnamed(text2, lineNumber);
    this.hanging = hanging;
    speaker.add(hanging && text2.startsWith("# ") ? `  ${text2}` : text2, lineNumber);
  }
  /** Takes the line if it shows a new prefix. `text` is what the known ones leave of it. */
  learn(line, text2, lineNumber) {
    if (this.unnamed.inBody && (text2[0] === " " || text2 === "" || !this.isActive)) return false;
    if (text2[0] === " " && !this.isActive && this.unnamed.state === "busy") return false;
    const anchor = anchorIn(text2);
    if (anchor?.at === 0 && anchor.kind !== "set-up") this.sawPlainPlan = true;
    if (anchor?.at === 0 || this.isTerragrunts(text2)) return false;
    if (!anchor) return this.learnName(line, text2, lineNumber);
    if (!text2.slice(0, anchor.at).trim()) return false;
    const prefix = line.slice(0, line.length - text2.length + anchor.at);
    const shape = shapeOf(prefix);
    const fitted = shape && fit(shape, prefix);
    if (!fitted) return false;
    let entry = this.shapes.find((other) => other.shape.source === shape.source);
    if (!entry && (this.shapes.length >= MOST_SHAPES || !this.showsShape(anchor))) return false;
    const isNew = !entry;
    if (!entry) {
      this.shapes.push(entry = { shape, known: /* @__PURE__ */ new Map() });
      this.shapes.sort((a, b) => b.shape.source.length - a.shape.source.length);
    }
    const known = this.remember(entry.known, fitted, prefix.length);
    if (isNew) this.replayEarly();
    this.deliver(line, { ...known, start: prefix.length }, lineNumber);
    return true;
  }
  showsShape({ kind }) {
    if (kind === "verdict") return !this.sawPlainPlan;
    return kind !== "progress" || this.unnamed.state !== "refreshing";
  }
  /** A unit that fails at once prints nothing but its error. */
  learnName(line, text2, lineNumber) {
    if (text2 === line && MATTERS_EARLY.test(line) && this.early.length < MOST_EARLY_LINES)
      this.early.push([detached(line.slice(0, 2e3)), lineNumber]);
    if (!this.isActive || WEAK_ANCHOR.test(text2)) return false;
    for (const { shape, known } of this.shapes) {
      const fitted = fit(shape, line);
      if (!fitted?.name || known.has(fitted.name)) continue;
      const rest = line.slice(fitted.end).trimStart();
      if (!WEAK_ANCHOR.test(rest)) continue;
      const start = line.length - rest.length;
      if (this.early.at(-1)?.[1] === lineNumber) this.early.pop();
      this.deliver(line, { ...this.remember(known, fitted, start), start }, lineNumber);
      return true;
    }
    return false;
  }
  remember(known, { name, end }, width) {
    const gap = width - end;
    const speaker = name ? this.speakers.named(name) : void 0;
    const prefix = {
      gap,
      speaker,
      hanging: speaker && gap > 1 ? { speaker, indent: " ".repeat(width) } : void 0
    };
    known.set(detached(name), prefix);
    return prefix;
  }
  replayEarly() {
    const { early } = this;
    this.early = [];
    for (const [line, lineNumber] of early) this.addPrefixed(line, lineNumber);
  }
  isTerragrunts(text2) {
    const name = text2[0] === "[" ? BRACKET_PREFIX.exec(text2)?.[1] : void 0;
    if (name === void 0) return text2[0] === "{" || parseRecord(text2) !== void 0;
    return UNIT_PATH.test(name) || this.unnamed.queue.units.has(name);
  }
};

// src/logs/jobs/job-names.ts
var GENERIC = /^(?:terraform|opentofu|tofu|terragrunt|tf|plans?|planning|run|for|in|[^\p{L}\p{N}]*)$/iu;
var GENERIC_AFFIX = /^(?:(?:terraform|tofu|terragrunt|tf|plan)[-_:])+|(?:[-_](?:terraform|tf))?[-_]plan$|:$/gi;
function parseJobName(name) {
  const values = [];
  const base = name.replace(/ \((.*?)(?:\)|\.\.\.)(?= \/ |$)/gs, (_, list2) => {
    values.push(...list2.split(", "));
    return "";
  });
  return { base, values, isCut: /\.\.\.(?: \/ |$)/.test(name) };
}
function baseOf({ name }) {
  return parseJobName(name).base;
}
function distinctWords(base) {
  return base.split(/\s+/).map((word2) => word2.replace(/^[[(]|[\]),]$/g, "").replace(GENERIC_AFFIX, "")).filter((word2) => !GENERIC.test(word2));
}
function labelsOf(names) {
  const parsed = names.map(parseJobName);
  const labels = /* @__PURE__ */ new Map();
  for (const legs of groupBy(
    parsed.filter(({ values }) => values.length),
    ({ base }) => base
  ).values()) {
    const axes = axesToKeep(legs.map(({ values }) => values));
    for (const leg of legs)
      labels.set(
        leg,
        leg.values.filter((_, axis) => axes(axis)).map(tidy).join("/")
      );
  }
  const ownWords = (job, among) => {
    const isShared2 = (word2) => among.length > 1 && among.every(({ base }) => base.includes(word2)) && !word2.includes("/");
    const words = distinctWords(job.base);
    const telling = words.filter((word2) => !isShared2(word2));
    return (telling.length || job.values.length ? telling : words).map(tidy).join("/");
  };
  const custom = parsed.filter(({ values }) => values.length === 0);
  for (const job of custom) labels.set(job, ownWords(job, custom));
  const bases = new Map(
    [...groupBy(parsed, (job) => labels.get(job))].map(([label, jobs]) => [
      label,
      countBy(jobs, ({ base }) => base).size
    ])
  );
  const colliding = new Set(
    parsed.filter((job) => (bases.get(labels.get(job)) ?? 0) > 1).map(({ base }) => base)
  );
  const rivals = [
    ...new Map(parsed.filter(({ base }) => colliding.has(base)).map((job) => [job.base, job])).values()
  ];
  return parsed.map(
    (job) => [job.values.length && colliding.has(job.base) ? ownWords(job, rivals) : "", labels.get(job)].filter(Boolean).join("/")
  );
}
function axesToKeep(legs) {
  const width = legs[0]?.length ?? 0;
  if (legs.some((values) => values.length !== width)) return () => true;
  const distinct = Array.from({ length: width }, (_, axis) => new Set(legs.map((values) => values[axis])).size);
  const isPath = (axis) => legs.some((values) => values[axis]?.includes("/"));
  const path = distinct.findIndex((count, axis) => count === legs.length && isPath(axis));
  if (path >= 0) return (axis) => axis === path;
  return distinct.some((count) => count > 1) ? (axis) => (distinct[axis] ?? 0) > 1 || isPath(axis) : () => true;
}
function tidy(value) {
  return value.replace(/^\.\/|\/$/g, "") || value;
}

// src/logs/units/names.ts
var GENERIC_NAME = /(?:^|\/)(?:plan|tfplan|output|stdout)$/i;
var PLAN_EXTENSION = /(?:\.(?:txt|json|jsonl|ndjson|log|out|stdout|tfplan|plan))+$/i;
function nameByPattern(text2, pattern2) {
  const match = pattern2 === void 0 ? null : new RegExp(pattern2).exec(text2);
  return match && (match.length > 1 ? match.slice(1).filter(Boolean).join("/") : match[0]) || void 0;
}
function nameOfFile(path, unitPattern) {
  const bare = path.replace(PLAN_EXTENSION.test(path) ? PLAN_EXTENSION : /(?<=[^/])\.[a-z]{1,5}$/i, "");
  return nameByPattern(path, unitPattern) ?? (bare.replace(GENERIC_NAME, "") || bare || path);
}
function isGenericName(path) {
  return path.replace(PLAN_EXTENSION, "").replace(GENERIC_NAME, "") === "";
}
function namesOfJobs(jobs, unitPattern) {
  const labels = labelsOf(jobs.map((job) => job.name));
  const uses = countBy(labels, (label) => label);
  return jobs.map((job, index) => {
    const label = labels[index] ?? "";
    const { values, isCut } = parseJobName(job.name);
    const [only, ...more] = job.reading?.plans ?? [];
    const fromLog = more.length ? "" : [only?.label.directory, only?.label.workspace].filter(Boolean).join(":");
    const isWeak = label === "" || isCut || (uses.get(label) ?? 0) > 1 || values.length === 0 && jobs.length === 1;
    return nameByPattern(job.name, unitPattern) ?? (isWeak && fromLog || label || job.name);
  });
}
function namesOfTasks(names) {
  const words = names.map((name) => name.split(" "));
  const shared = new Set(words[0]?.filter((word2) => words.every((others2) => others2.includes(word2))));
  const short = words.map((name) => name.filter((word2) => !shared.has(word2)).join("/"));
  return short.includes("") || new Set(short).size < short.length ? words.map((name) => name.join("/")) : short;
}
function unitsOf2(logs) {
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
    const units2 = log.plans.map(({ plan: plan2, label }, index) => {
      const labelled2 = inner[index];
      const name = labelled2 === void 0 ? `${log.name}${isNumbered ? ` #${++number2}` : ""}` : collides ? `${log.name}/${labelled2}` : labelled2;
      const directory = [label.directory, label.unit].filter(Boolean).join("/");
      return { name, plan: plan2, url: log.url, directory: directory || void 0 };
    });
    return log.rest ? [...units2, { name: restOf(log.name), plan: log.rest, url: log.url }] : units2;
  });
}
function restOf(name) {
  return `${name} (rest)`;
}
function skippedUnits(skipped) {
  return Array.from(skipped, ([job, plan2]) => {
    const bare = job.name.replace(/\s*\(?\$\{\{.*\}\}\)?/, "");
    return { name: parseJobName(bare).values.join("/") || bare || job.name, url: job.url, plan: plan2 };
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

// src/logs/prefixes/speakers.ts
var SET_UP2 = /^(?:Initializing (?:the backend|modules)|Acquiring state lock)/;
var NO_PLAN = "Terraform started under this name, as under the others, but the log holds no plan for it.";
var Speaker = class {
  log;
  units;
  /** The step in which it last set Terraform up. */
  setUpIn;
  lines = 0;
  constructor(outer) {
    this.log = { step: outer.step, title: outer.title, attempts: [] };
    this.units = new UnitSplitter(this.log);
  }
  get inBody() {
    return this.units.inBody;
  }
  add(line, lineNumber) {
    this.lines++;
    if (SET_UP2.test(line)) this.setUpIn = this.log.step;
    this.units.add(line, lineNumber);
  }
};
var Speakers = class {
  constructor(log) {
    this.log = log;
  }
  log;
  all = new Streams(() => new Speaker(this.log));
  active = /* @__PURE__ */ new Set();
  named(name) {
    const speaker = this.all.of(name);
    this.active.add(speaker);
    speaker.log.step = this.log.step;
    speaker.log.title = this.log.title;
    return speaker;
  }
  /** A name that is the same for every unit, such as a container's, leaves it to the groups to tell them apart. */
  retitle() {
    const [only] = this.active;
    if (!only || this.active.size > 1 || only.log.title === this.log.title) return;
    if (this.log.title !== void 0 && !only.inBody) only.units.finishUnprefixed();
    only.log.title = this.log.title;
  }
  finish() {
    for (const { units: units2 } of this.active) units2.finish();
    this.active.clear();
  }
  /**
   * Adds what was printed under each name to the log's attempts. A name that ran a Terragrunt queue is
   * checked against that queue, so its plans are returned instead.
   */
  settle(steps, ranPlan) {
    if (this.all.size === 0) return [];
    this.dropStrays();
    this.addSilent();
    const holders = [...this.all].filter(([, speaker]) => speaker.log.attempts.length || hasQueue(speaker));
    const names = namesOfTasks(holders.map(([name]) => name));
    const queued = holders.flatMap(([, speaker], index) => {
      const { attempts } = speaker.log;
      const plans = hasQueue(speaker) ? plansOf(attempts, speaker.units.queue, ranPlan) : void 0;
      if (holders.length > 1)
        for (const held of plans ?? attempts)
          held.label = { ...held.label, unit: [names[index], held.label.unit].filter(Boolean).join("/") };
      for (const attempt of attempts)
        if (plans) attempt.step.printedPlan ||= !attempt.errorOnly;
        else this.log.attempts.push(attempt);
      return plans ?? [];
    });
    const order = new Map(steps.map((step, index) => [step, index]));
    this.log.attempts.sort((a, b) => (order.get(a.step) ?? 0) - (order.get(b.step) ?? 0));
    return queued;
  }
  /** `echo "Result: $plan"` puts a word before one line only, and the rest of that plan is there without it. */
  dropStrays() {
    const plain = new Set(this.log.attempts.filter(({ errorOnly }) => !errorOnly).map(({ step }) => step));
    for (const { log, lines } of this.all.values())
      if (lines === 1 && log.attempts.every(({ plan: plan2, step }) => plan2.status === "incomplete" && plain.has(step)))
        log.attempts.length = 0;
  }
  /** Where others went on from their set-up to a plan, a name that did not is owed one. */
  addSilent() {
    const speakers = [...this.all.values()];
    const planned = new Set(speakers.filter(({ log }) => log.attempts.length).map(({ setUpIn }) => setUpIn));
    for (const speaker of speakers) {
      const { log, setUpIn: step } = speaker;
      if (!step || log.attempts.length || hasQueue(speaker) || !planned.has(step)) continue;
      log.attempts.push(silentAttempt(step));
    }
  }
};
function silentAttempt(step) {
  const plan2 = { ...emptyPlan("incomplete", NO_PLAN), form: "text" };
  return { plan: plan2, label: {}, step, stateIds: /* @__PURE__ */ new Map() };
}
function hasQueue({ units: { queue } }) {
  return queue.units.size + queue.failed.size + queue.mocked.size + queue.counted > 0;
}

// src/logs/log-reader.ts
var START_KEPT = 1e3;
var STARTS_AS_TERRAFORM = /Initializing (?:the backend|modules|provider)|Acquiring state lock|^(?:Terraform|OpenTofu) us|: Refresh/;
var CRASH = /^panic: |(?:terraform|tofu|terragrunt): (?:command )?not found|^ *Enter a value:|^[\d:.]{12} ERROR /m;
var LogReader = class {
  log = { step: { targets: [] }, attempts: [] };
  units = new UnitSplitter(this.log);
  speakers = new Speakers(this.log);
  prefixes = new Prefixes(
    this.units,
    this.speakers,
    (text2, lineNumber) => this.runner.addUnwrapped(text2, lineNumber)
  );
  runner = new RunnerLog({
    output: (text2, lineNumber) => this.prefixes.add(text2, lineNumber),
    line: (text2, lineNumber) => this.units.add(text2, lineNumber),
    step: (step) => {
      this.units.finish();
      this.speakers.finish();
      this.prefixes.forget();
      this.log.step = step;
      this.log.title = this.log.heading = void 0;
    },
    title: (title, heading) => {
      if (title !== void 0 && title !== this.log.title && !this.units.inBody) this.units.finishUnprefixed();
      this.log.title = title;
      this.speakers.retitle();
      this.log.heading = heading;
    },
    announce: (announcement) => {
      if (announcement.isHint && !this.units.inBody) this.units.finishUnprefixed();
      noteAnnouncement(this.log, announcement);
    }
  });
  skimmer = new Skimmer({
    state: () => this.runner.isIdle && !this.prefixes.isActive ? this.units.state : "busy",
    stampLength: () => this.runner.hasTimestamps ? this.runner.stampLength : 0,
    skipped: (lines) => this.runner.lineNumber += lines,
    refreshed: (address) => this.units.countRefresh(address)
  });
  colour = new LostColour(() => this.units.inBody);
  lines = new LineSplitter((line) => this.runner.add(this.colour.strip(line)), this.skimmer);
  start = "";
  lastCharacter = "";
  write(text2) {
    if (this.start.length < START_KEPT) {
      this.start = (this.start + text2).trimStart().slice(0, START_KEPT);
      checkDocumentDepth(/^\[*/.exec(this.start)?.[0].length ?? 0);
    }
    this.lastCharacter = text2.trimEnd().at(-1) ?? this.lastCharacter;
    this.lines.write(text2);
  }
  end() {
    this.lines.end();
    this.runner.end();
    this.units.finish();
    this.speakers.finish();
    const { hasTimestamps: isJobLog, jobName, ranPlan, steps, sawEnd } = this.runner;
    const { attempts, wrongKind } = this.log;
    const looksBroken = [STARTS_AS_TERRAFORM, CRASH].some((start) => start.test(withoutColour(this.start))) || this.start.startsWith("{") && this.lastCharacter !== "}";
    const queued = this.speakers.settle(steps, ranPlan);
    const plans = [...plansOf(attempts, this.units.queue, ranPlan, this.log.marks), ...queued];
    for (const { step, errorOnly } of attempts) step.printedPlan ||= !errorOnly;
    const asked = [...steps, this.log.step].filter((step) => step.runsPlan || step.foundNoUnits);
    const hasNothingToPlan = plans.length === 0 && asked.length > 0 && asked.every((step) => step.foundNoUnits);
    return {
      plans,
      printed: attempts.length + queued.length,
      wrongKind,
      isEmpty: this.start === "" && !wrongKind,
      looksBroken,
      hasNothingToPlan,
      isJobLog,
      jobName,
      ranPlan,
      steps,
      sawEnd
    };
  }
};

// src/logs/reading.ts
function refusedReading(refusal) {
  return { plans: [], printed: 0, refusal };
}

// src/logs/jobs/log-archive.ts
function jobNameInArchive(path) {
  return /^-?\d+_([^/]+)\.txt$/.exec(path)?.[1];
}
var NAME_KEPT = 60;
function bareName(name = "") {
  return name.replace(/[^\p{L}\p{N}]/gu, "").slice(0, NAME_KEPT);
}
function stepsOfLogs(logs) {
  const jobs = new Set(logs.map((path) => bareName(jobNameInArchive(path))));
  return (path) => {
    const [, folder, step] = /^([^/]+)\/(-?\d+_[^/]+|system)\.txt$/.exec(path) ?? [];
    return folder !== void 0 && (step === "system" ? logs.length > 0 : jobs.has(bareName(folder)));
  };
}
function jobFromLog(path, reading) {
  const name = reading.jobName ?? jobNameInArchive(path) ?? path;
  return { name, status: "completed", conclusion: conclusionOf(reading), steps: [], reading };
}
function conclusionOf({ steps }) {
  return steps?.some((step) => step.failure) ? "failure" : "success";
}

// src/logs/jobs/planners.ts
var PLAN = /(?:^|[^a-z])plan(?:s|ning)?(?![a-z]|\.(?:json|txt|out))/i;
var HANDLES_PLAN = /^(?:post|upload|download|comment|report|show|publish|update|check) (?!.*\band\b)|plans?[ _-](?:comment|report|summary|status)$/i;
var TOOL = /\b(?:terraform|tofu|terragrunt)\b/i;
var OTHER_COMMAND = /\b(?:set ?up|install|cache|init|fmt|format|validate|lint|docs|test|show|apply)\b/i;
var RUNNERS_STEP = /^(?:Set up job|Complete job|Post .*)$/;
function saysPlan(name) {
  const last = name.split(" / ").at(-1) ?? "";
  return PLAN.test(last) && !HANDLES_PLAN.test(last);
}
function stepSaysPlan(name) {
  return saysPlan(name) || TOOL.test(name) && !OTHER_COMMAND.test(name) && !HANDLES_PLAN.test(name);
}
function ownSteps(job) {
  return job.steps.filter((name) => !RUNNERS_STEP.test(name));
}
var Planners = class {
  bases;
  stepLists;
  frames;
  logs;
  constructor(jobs) {
    const custom = jobs.filter((job) => baseOf(job) === job.name);
    this.bases = new Set(jobs.map(baseOf));
    this.stepLists = new Set(custom.filter((job) => ownSteps(job).length).map((job) => job.steps.join("\n")));
    this.frames = new Set(custom.map(frameOf));
    this.logs = jobs.map((job) => commandsOf(job.reading?.steps));
  }
  get isEmpty() {
    return this.bases.size === 0;
  }
  /** It has the matrix name of one, or the very same steps. */
  hasLeg(job) {
    return this.bases.has(baseOf(job)) || this.stepLists.has(job.steps.join("\n"));
  }
  /** `Terraform prod` beside `Terraform dev`, or `prod/api` beside `dev/api`. */
  hasNamesake(job) {
    return this.frames.has(frameOf(job));
  }
  /** Its log is the start of one of theirs. */
  startAs(job) {
    const commands = commandsOf(job.reading?.steps);
    return this.logs.some((steps) => commands.every((step, index) => step.command === steps[index]?.command));
  }
  ran({ command }) {
    return this.logs.some((steps) => steps.some((step) => step.command === command));
  }
  /** The script or action that this command starts has printed a plan. */
  planWith(command = "") {
    const startedBy = (text2 = "") => programOf(text2) ?? /^\S+@/.exec(text2)?.[0];
    const program = startedBy(command);
    return program !== void 0 && this.logs.some((steps) => steps.some((step) => step.printedPlan && startedBy(step.command) === program));
  }
};
function commandsOf(steps = []) {
  return steps.filter((step) => step.command !== void 0);
}
function frameOf(job) {
  const base = baseOf(job);
  return distinctWords(base).reduce((frame, word2) => frame.replace(word2, word2.includes("/") ? "*/" : "*"), base).replace(/\*\/?(?:\W+\*\/?)+/g, "* *").replace(/(?<=\w.*)\*[/ *]*|\*[/ *]*(?=.*\w)/g, "*");
}

// src/logs/jobs/doubt.ts
var SAVES = /upload|artifact/i;
function isMeantToPlan(job, planners) {
  return planners.hasLeg(job) || saysPlan(baseOf(job)) || job.steps.some(stepSaysPlan);
}
function mayHavePlanned(job, planners) {
  const listed2 = ownSteps(job);
  const isNamesake = planners.hasNamesake(job) || planners.isEmpty && baseOf(job) !== job.name;
  const failed = job.reading?.steps?.filter((step) => step.failure) ?? [];
  const last = failed.at(-1) ?? job.reading?.steps?.findLast((step) => step.command);
  const commands = listed2.map((name) => name.replace(/^Run /, ""));
  if (commands.some((command) => planners.planWith(command) || isNamesake && programOf(command))) return true;
  if (!last?.command) return listed2.length === 0;
  return last.prepares === "init" || planners.planWith(last.command) || listed2.length === 0 && planners.startAs(job) || isNamesake && (mayLeadToPlan(last) || planners.ran(last));
}
function failedAfterPlans(job, planners, mustSave) {
  const { steps = [], sawEnd } = job.reading ?? {};
  const lastPlan = steps.findLastIndex((step) => step.runsPlan || step.printedPlan);
  const lastFailure = steps.findLastIndex((step) => step.failure);
  const isNeeded = (name = "") => mustSave && SAVES.test(name) || planners.planWith(name.replace(/^Run /, ""));
  const isHarmless = (step) => step.failure === "exit-2" && step.detailsExitCode ? true : !mayLeadToPlan(step) && !isNeeded(step.command);
  return lastFailure >= 0 && // A failure that the job went on from does not say why it ended.
  (lastFailure >= lastPlan || job.conclusion === "failure" && sawEnd === true) && steps.every((step) => !step.failure || isHarmless(step)) && !steps.slice(lastPlan + 1).some((step) => step.prepares === "init") && !job.skippedSteps?.some((name) => stepSaysPlan(name) || isNeeded(name));
}
function mayHidePlan(job, planners) {
  const steps = job.reading?.steps ?? [];
  const isMeant = isMeantToPlan(job, planners) || steps.some((step) => step.prepares);
  return isMeant && (!job.reading?.isJobLog || steps.some((step) => step.program));
}
function ranTerraformUnseen({ reading }) {
  const steps = reading?.steps ?? [];
  const init = steps.findIndex((step) => step.prepares === "init");
  return reading?.looksBroken === true || init >= 0 && steps.slice(init).some((step) => step.program);
}
function mayLeadToPlan(step) {
  return Boolean(step.runsPlan !== false || step.printedPlan || step.program || step.prepares);
}

// src/logs/jobs/jobs.ts
function hasFailed({ status, conclusion }) {
  return status === "completed" && !["success", "skipped", "neutral", void 0].includes(conclusion);
}
function isGreen(job) {
  return job.status === "completed" && job.conclusion !== "skipped" && !hasFailed(job);
}
function printsPlan(job) {
  return job.reading?.plans.some((plan2) => !plan2.errorOnly) ?? false;
}
function endingOf({ conclusion = "" }) {
  const endings = {
    cancelled: "was cancelled",
    timed_out: "timed out",
    failure: "failed"
  };
  return endings[conclusion] ?? `ended as ${quoted(conclusion)}`;
}
function jobsInWords(jobs) {
  return plainText(listed(jobs.map((job) => job.name.replaceAll("`", "'")).sort()));
}

// src/logs/jobs/account.ts
var NOTICES = {
  "failed-later": (jobs) => `${jobsInWords(jobs)} did not pass, but left nothing unplanned.`,
  "no-units": (jobs) => `Terragrunt found no units to plan in ${jobsInWords(jobs)}.`,
  "idle-leg": (jobs) => `Left out ${counted(jobs.length, "job")} of the plan matrix that ran no plan: ${jobsInWords(jobs)}.`,
  unfinished: (jobs) => `Left out ${jobsInWords(jobs)}, which had not finished and shows no step that plans.`,
  "other-work": (jobs) => `Left out ${jobsInWords(jobs)}, which shows no step that plans.`
};
var FOLLOWS_PLANS = /(?:^|[^a-z])(?:apply|deploy|release|publish|notify|comment|report)(?![a-z])/i;
var UNFINISHED = "Its job had not finished. Add that job to the `needs` of the job that runs planstack, or leave it out with `jobs`.";
var CUT = "The log of its job is cut off, so a plan may be lost. Run the job again.";
var MUST_REACH_LOG = "The plan must reach the log: do not redirect it to a file, or use `plan-files` or `artifacts`.";
var NOT_HELD = {
  logs: `Its job passed, but no plan is in its log. ${MUST_REACH_LOG}`,
  uploads: "Its job passed, but saved no plan, or its artifact has expired. Run it again, save a plan also when nothing changes, or leave the job out with `jobs`."
};
function accountOf(holdings) {
  const { all, held } = holdings;
  const planners = new Planners(
    holdings.jobs.filter((job) => held.has(job) || printsPlan(job) || job.reading?.ranPlan)
  );
  const isJob = (job) => !job.isCheckRun || job.reading?.isJobLog === true || printsPlan(job) || planners.hasLeg(job);
  const started = holdings.jobs.filter((job) => job.conclusion !== "skipped" && isJob(job));
  const logsEnd = holdings.source === "uploads" || all.some((job) => job.reading?.sawEnd);
  const entries = new Map(
    started.map((job) => {
      const isCut = job.reading?.sawEnd === false && (logsEnd || job.steps.includes("Complete job"));
      const plans = held.get(job);
      const context = { ...holdings, planners, isCut };
      return [job, plans ? entryForRest(job, plans, context) : entryForPlanless(job, context)];
    })
  );
  const gaps = new Map(
    [...entries].flatMap(([job, entry]) => typeof entry === "object" ? [[job, entry]] : [])
  );
  const notices = Object.entries(NOTICES).flatMap(([reason, inWords4]) => {
    const jobs = started.filter((job) => entries.get(job) === reason);
    return jobs.length ? [inWords4(jobs)] : [];
  });
  const failed = all.filter((job) => hasFailed(job) && isJob(job));
  const hasPlanned = held.size > 0 || holdings.hasOtherPlans === true || started.some((job) => printsPlan(job) || job.reading?.ranPlan);
  const skipped = skippedPlans(holdings, planners, hasPlanned);
  if (failed.length && skipped.length) {
    const cause = `${jobsInWords(failed)} failed or was cancelled`;
    const failure = hasPlanned ? void 0 : `The plans did not run, because ${cause}. Fix that and run the workflow again.`;
    const problem = failure ?? `Its job was skipped, and ${cause}.`;
    const plans = new Map(skipped.map((job) => [job, emptyPlan("missing", problem)]));
    return { gaps, skipped: plans, notices, hasNothingToPlan: false, failure };
  }
  const wereSkipped = !hasPlanned && skipped.length > 0 && (skipped.some((job) => saysPlan(baseOf(job))) || !started.some((job) => mayHidePlan(job, planners)));
  if (wereSkipped && gaps.size === 0) notices.push(`No plans ran: ${jobsInWords(skipped)} was skipped.`);
  const hasNothingToPlan = gaps.size === 0 && (wereSkipped || [...entries.values()].includes("no-units"));
  return { gaps, skipped: /* @__PURE__ */ new Map(), notices, hasNothingToPlan };
}
function entryForRest(job, plans, { source, planners, isCut }) {
  if (job.status !== "completed") return emptyPlan("missing", UNFINISHED);
  const isTold = (job.conclusion === "failure" ? plans : plans.slice(-1)).some((plan2) => !isSound(plan2));
  if (isTold) return void 0;
  if (hasFailed(job)) {
    const areAllHeld = plans.length >= (job.reading?.plans.length ?? 0);
    return areAllHeld && failedAfterPlans(job, planners, source === "uploads") ? "failed-later" : emptyPlan(
      "missing",
      `Its job ${endingOf(job)} after ${counted(plans.length, "plan")}, and may have had more to plan. Run it again.`
    );
  }
  if (source === "uploads") return void 0;
  if (isCut && job.reading?.isJobLog) return emptyPlan("incomplete", CUT);
  const planned = job.reading?.steps?.filter((step) => step.runsPlan && step.isScript && !step.foundNoUnits) ?? [];
  const directories = unique(planned.flatMap((step) => step.targets[0]?.directory ?? []));
  return directories.length > plans.length ? emptyPlan(
    "missing",
    `Its job planned ${directories.length} directories, but its log has ${counted(plans.length, "plan")}. Do not redirect a plan to a file.`
  ) : void 0;
}
function entryForPlanless(job, { source, planners, held, areChosen, isCut }) {
  const { reading } = job;
  const isMeant = areChosen || isMeantToPlan(job, planners);
  const hasPlanned = reading?.ranPlan === true || printsPlan(job);
  if (isGreen(job)) {
    const isWhole = reading && !reading.refusal && !reading.isEmpty && !isCut;
    if (isWhole && reading.hasNothingToPlan) return "no-units";
    const mayHaveHidden = source === "uploads" ? isMeant && mayHidePlan(job, planners) : planners.hasLeg(job) && ranTerraformUnseen(job);
    if (isWhole && !hasPlanned && !mayHaveHidden) return planners.hasLeg(job) ? "idle-leg" : void 0;
    if (source === "uploads" && !isMeant && !hasPlanned) return void 0;
  }
  const comesLater = job.status === "waiting" ? FOLLOWS_PLANS.test(baseOf(job)) : job.status !== "completed" && /^(?:report|planstack)$/i.test(job.name) && held.size > 0 && !planners.hasNamesake(job);
  const isCutShort = isGreen(job) && reading && job.steps.length === 0;
  if (hasPlanned || isMeant || isCutShort || mayHavePlanned(job, planners) && !comesLater)
    return unreadablePlan(job, source);
  return job.status === "completed" ? "other-work" : "unfinished";
}
function skippedPlans({ jobs, areChosen }, planners, hasPlanned) {
  return jobs.filter(
    (job) => job.conclusion === "skipped" && (areChosen || isMeantToPlan(job, planners) || (!hasPlanned || planners.hasNamesake(job)) && !FOLLOWS_PLANS.test(baseOf(job)))
  );
}
function unreadablePlan(job, source) {
  const { reading, unavailable } = job;
  if (job.status !== "completed") return emptyPlan("missing", UNFINISHED);
  if (source === "logs" && reading?.refusal) return emptyPlan("incomplete", reading.refusal);
  const lost = source === "logs" ? unavailable : void 0;
  if (!hasFailed(job)) return emptyPlan("missing", lost ?? NOT_HELD[source]);
  const ending = `Its job ${endingOf(job)}`;
  return emptyPlan(
    source === "logs" && reading && job.conclusion === "failure" ? "failed" : "missing",
    lost ? `${ending}. ${lost}` : `${ending} before a plan was ${source === "logs" ? "made" : "saved"}.`
  );
}

// src/logs/jobs/appliers.ts
function withAppliersJoined(jobs) {
  const onlyApplies = ({ reading }) => Boolean(reading?.plans.length && reading.plans.every(({ savedApply }) => savedApply));
  if (!jobs.some(onlyApplies)) return jobs;
  const planners = groupBy(
    jobs.filter((job) => job.reading?.plans.length && !onlyApplies(job)),
    subjectOf2
  );
  const joined2 = /* @__PURE__ */ new Map();
  for (const job of jobs.filter(onlyApplies)) {
    const [planner, another] = planners.get(subjectOf2(job)) ?? [];
    if (!planner?.reading || another || joined2.has(planner)) continue;
    const plans = planner.reading.plans.map((plan2) => ({ ...plan2 }));
    if (!job.reading?.plans.every((apply) => joinToPlan(apply, plans))) continue;
    joined2.set(planner, { ...planner, url: job.url, reading: { ...planner.reading, plans } });
    joined2.set(job, void 0);
  }
  return jobs.flatMap((job) => joined2.has(job) ? joined2.get(job) ?? [] : job);
}
function subjectOf2({ name }) {
  const { values } = parseJobName(name);
  if (values.length) return values.join("\n");
  return name.toLowerCase().split(/[^\p{L}\d]+/u).filter((word2) => !/^(?:plan|apply|deploy|terraform|tofu|tf|)$/.test(word2)).join("\n");
}

// src/logs/jobs/repeaters.ts
function repeatersOf(jobs) {
  const sizes = groupBy(jobs, baseOf);
  const suspects = jobs.filter(
    (job) => (job.reading?.printed ?? 0) > 1 && !job.reading?.ranPlan && sizes.get(baseOf(job))?.length === 1
  );
  if (suspects.length === 0) return /* @__PURE__ */ new Set();
  const printsOf = (job) => job.reading?.plans.filter(({ plan: plan2 }) => isReadable(plan2)).map(({ plan: plan2 }) => fingerprintOf(plan2)) ?? [];
  const printers = /* @__PURE__ */ new Map();
  for (const job of jobs) for (const print of new Set(printsOf(job))) append(printers, print, job);
  return new Set(
    suspects.filter((job) => {
      const isSource = (other) => {
        const [started, theirs, planner] = [job.startedAt ?? "", other.startedAt ?? "", new Planners([other])];
        const isEarlier = suspects.includes(other) ? theirs < started : theirs <= started;
        return isEarlier && !planner.hasLeg(job) && !job.reading?.steps?.some((step) => planner.planWith(step.command));
      };
      const sources = printsOf(job).map((print) => printers.get(print)?.filter(isSource) ?? []);
      return sources.every((found2) => found2.length > 0) && new Set(sources.flat()).size > 1;
    })
  );
}

// src/logs/units/from-jobs.ts
function unitsFromJobs(jobs, { unitPattern, isChosen } = {}) {
  const chosen = withAppliersJoined(jobs.filter((job) => isChosen?.(job.name) ?? true));
  const repeaters = repeatersOf(chosen.filter(printsPlan));
  const originals = chosen.filter((job) => !repeaters.has(job));
  const held = new Map(originals.filter(printsPlan).map((job) => [job, plansOf2(job).map(({ plan: plan2 }) => plan2)]));
  const account = accountOf({
    source: "logs",
    all: jobs,
    jobs: originals,
    held,
    areChosen: isChosen !== void 0
  });
  const { gaps, notices, failure } = account;
  const planJobs = originals.filter((job) => held.has(job) || gaps.has(job));
  const isSilent = (job) => isGreen(job) && job.reading?.plans.length === 0 && !job.reading.refusal;
  if (planJobs.every(isSilent) && !account.hasNothingToPlan && !failure)
    throw new UserError(noPlanIn(chosen, isChosen !== void 0));
  const names = namesOfJobs(planJobs, unitPattern);
  const logs = planJobs.map((job, index) => {
    const [plans, gap] = [plansOf2(job), gaps.get(job)];
    const log = { name: names[index] ?? job.name, url: job.url };
    return held.has(job) ? { ...log, plans, rest: gap } : { ...log, plans: plans.length ? plans : unlabelled(gap) };
  });
  return { units: [...unitsOf2(logs), ...skippedUnits(account.skipped)], notices, failure };
}
function plansOf2(job) {
  const plans = job.reading?.plans ?? [];
  return hasFailed(job) ? [...plans.flatMap(({ presumedTry }) => unlabelled(presumedTry)), ...plans] : plans;
}
function unlabelled(plan2) {
  return plan2 ? [{ plan: plan2, label: {} }] : [];
}
function noPlanIn(chosen, isFiltered) {
  if (chosen.every((job) => job.conclusion === "skipped")) {
    return isFiltered ? "No job matches `jobs`. Its globs are matched against whole job names, such as `plan (*)`." : "Found no plan: the run has no other job. Run planstack in a job of its own that `needs` the plan jobs, or use `plan-files`.";
  }
  const running = chosen.filter((job) => job.status !== "completed");
  const hint = running.length ? ` ${jobsInWords(running)} had not finished: add the plan jobs to \`needs\`.` : "";
  return `Found no plan in the logs of ${jobsInWords(chosen.filter((job) => job.conclusion !== "skipped"))}. ${MUST_REACH_LOG}${hint}`;
}

// src/logs/run-reader.ts
var COLUMNS = /^\uFEFF?([^\t\n]{1,500})\t[^\t\n]{0,500}\t/;
var FIRST_LINE = new RegExp(`${COLUMNS.source}\\uFEFF?\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z `);
function hasJobColumns(start) {
  return FIRST_LINE.test(start);
}
var RunReader = class {
  jobs = new Streams(() => new LogReader());
  lines = new LineSplitter((line) => this.add(line));
  job = "";
  write(text2) {
    this.lines.write(text2);
  }
  end() {
    this.lines.end();
    const jobs = Array.from(this.jobs, ([name, reader]) => jobFromLog(name, reader.end()));
    const { units: units2, notices, failure } = unitsFromJobs(jobs);
    const plans = units2.map(({ name, plan: plan2 }) => ({ plan: plan2, label: { unit: name } }));
    if (failure) plans.push({ plan: emptyPlan("incomplete", failure), label: {} });
    plans[0]?.plan.notices.push(...notices);
    return { plans, printed: sum(jobs, ({ reading }) => reading?.printed ?? 0) };
  }
  add(line) {
    const [columns = "", job] = COLUMNS.exec(line) ?? [];
    const hasColumns = job !== void 0 && (job === this.job || hasJobColumns(line));
    if (hasColumns) this.job = job;
    this.jobs.of(this.job).write(`${hasColumns ? line.slice(columns.length) : line}
`);
  }
};

// src/logs/units/zips.ts
var BAD_ZIP = "It is a damaged or encrypted zip archive. Download or create it again.";
var BAD_ENTRY = `Its entry cannot be unpacked. ${BAD_ZIP}`;
function startsAsZip(text2) {
  return text2.startsWith("PK");
}

// src/logs/reader.ts
var LONGEST_START = 1e3;
var BINARY_PLAN = { plans: [], printed: 0, wrongKind: "binary-plan" };
var PlanReader = class {
  decoder;
  size = 0;
  /** The text that has come before its first line shows which reader it needs. */
  start = "";
  reader;
  result;
  /** True once more input cannot change the result, so that the caller may stop. */
  get isDone() {
    return this.result !== void 0;
  }
  write(chunk) {
    this.unlessDone(() => {
      this.size += chunk.length;
      if (this.size > LIMITS.fileBytes) throw new UserError(PAST_LIMIT.file);
      const text2 = typeof chunk === "string" ? chunk : (this.decoder ??= decoderFor(chunk)).decode(chunk, { stream: true });
      if (this.reader) return this.reader.write(text2);
      this.start += text2;
      if (startsAsZip(this.start)) this.result = BINARY_PLAN;
      else if (text2.includes("\n") || this.start.length > LONGEST_START) this.begin();
    });
  }
  end() {
    this.unlessDone(() => {
      const reader = this.reader ?? this.begin();
      reader.write(this.decoder?.decode() ?? "");
      this.result = reader.end();
    });
    return this.result;
  }
  begin() {
    this.reader = hasJobColumns(this.start) ? new RunReader() : new LogReader();
    this.reader.write(this.start);
    this.start = "";
    return this.reader;
  }
  unlessDone(work) {
    try {
      if (!this.isDone) work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.result = refusedReading(error.message);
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

// src/logs/units/from-files.ts
var NEVER_A_PLAN = /\.(?:md|markdown|rst|tf|tfvars|hcl|ya?ml|toml|html?|css|[cm]?[jt]sx?|py|go|sh|ps1|png|jpe?g|gif|svg|pdf|gz|tgz|exe|lock)$/i;
var SIDE_FILE = /(?:^|\/)(?:\.|stderr\b)[^/]*$|(?:^|[/._-])(?:init|stderr)(?:\.\w+)?$/i;
var GIVE_A_PLAN = "Give what `terraform plan` or `terraform show -json` printed.";
function mayHoldPlan(path) {
  return !NEVER_A_PLAN.test(path) && !/(?:^|\/)(?:\._|__MACOSX\/)/.test(path);
}
function unitsFromFiles(files, unitPattern, mustHoldPlan = true) {
  const nameOf3 = ({ path }) => nameOfFile(path, unitPattern);
  const holders = files.filter((file) => file.reading?.plans.length);
  const [names, extensions] = [new Set(holders.map(nameOf3)), new Set(holders.map(extensionOf))];
  const sorted2 = groupBy(
    files,
    (file) => file.reading?.plans.length ? "plans" : fateOf(file, {
      hasPlanBeside: names.has(nameOf3(file)),
      isInUnit: names.has(file.path.replace(/\/?[^/]*$/, "")),
      isLikePlans: extensions.has(extensionOf(file))
    })
  );
  const [plans = [], unreadable2 = [], wrong = [], idle = [], other = []] = ["plans", "unreadable", "wrong", "idle", "other"].map((fate) => sorted2.get(fate));
  const complaint2 = (file) => `${quoted(file.path)}: ${problemOf(file.reading)}`;
  if (plans.length + idle.length === 0 && mustHoldPlan) {
    const reasons = [...unreadable2, ...wrong].slice(0, 10).map(complaint2);
    throw new UserError(
      reasons.join("\n") || `Found no plan in ${counted(files.length, "file")}. ${GIVE_A_PLAN}`
    );
  }
  const kept = [...[...groupBy(plans, nameOf3).values()].flatMap(asOneUnit), ...unreadable2];
  const uses = countBy(kept, nameOf3);
  const logs = kept.map((file) => ({
    name: uses.get(nameOf3(file)) === 1 ? nameOf3(file) : file.path,
    plans: file.reading?.plans.length ? file.reading.plans : [{ plan: emptyPlan("incomplete", problemOf(file.reading)), label: {} }],
    rest: restIn(file)
  }));
  const notices = Array.from(
    groupBy(wrong, (file) => problemOf(file.reading)),
    ([problem, alike]) => `Skipped ${pathsInWords(alike)}. ${problem}`
  ).sort();
  if (idle.length) notices.push(`Terragrunt found no units to plan in ${pathsInWords(idle)}.`);
  if (other.length)
    notices.push(`Skipped ${counted(other.length, "file")} with no plan: ${pathsInWords(other)}.`);
  return { units: unitsOf2(logs), notices };
}
function restIn({ path, reading }) {
  if (!reading?.isJobLog || reading.plans.length === 0) return void 0;
  const job = jobFromLog(path, reading);
  const held = /* @__PURE__ */ new Map([[job, reading.plans.map(({ plan: plan2 }) => plan2)]]);
  return accountOf({ source: "logs", all: [job], jobs: [job], held, areChosen: true }).gaps.get(job);
}
function asOneUnit(files) {
  const [first, second, ...more] = files.flatMap((file2) => file2.reading?.plans ?? []);
  const [file] = files;
  if (!file?.reading || !first || !second || more.length || files.length !== 2) return files;
  const areGeneric = files.every(({ path }) => isGenericName(path.slice(path.lastIndexOf("/") + 1)));
  const areTwoForms = first.plan.form !== second.plan.form && [first, second].every(({ plan: plan2 }) => isReadable(plan2));
  if (!areGeneric || !areTwoForms || outlineOf2(first.plan) !== outlineOf2(second.plan)) return files;
  const [text2, other] = first.plan.form === "text" ? [first, second] : [second, first];
  return [
    { ...file, reading: { ...file.reading, plans: [{ ...text2, plan: combined(text2.plan, other.plan) }] } }
  ];
}
function extensionOf({ path }) {
  return /\.[^./]*$/.exec(path)?.[0] ?? "";
}
function fateOf({ path, reading, isExplicit, isMatched }, { hasPlanBeside, isInUnit, isLikePlans }) {
  if (!reading) return "other";
  if (reading.refusal) return "unreadable";
  if (reading.hasNothingToPlan && !reading.looksBroken) return "idle";
  const isPlanName = /(?:^|\/)(?:plan|tfplan)$/i.test(path.replace(PLAN_EXTENSION, "")) && !hasPlanBeside;
  const isSideFile = hasPlanBeside || SIDE_FILE.test(path) || !isLikePlans && /(?:^|\/)init\b[^/]*$/i.test(path);
  const isOwed = isMatched && !isSideFile && !isInUnit && (isLikePlans || isExplicit || reading.wrongKind === "binary-plan");
  if (reading.wrongKind) return isOwed || isPlanName && path.includes("/") ? "unreadable" : "wrong";
  const isBroken = PLAN_EXTENSION.test(path) && !isSideFile && (reading.isEmpty || reading.looksBroken);
  return isExplicit || isPlanName || isOwed || isBroken ? "unreadable" : "other";
}
function problemOf(reading) {
  if (reading?.refusal) return reading.refusal;
  if (reading?.wrongKind) return WRONG_FILES[reading.wrongKind];
  if (reading?.isEmpty) return "The file is empty. Check that the command that wrote it succeeded.";
  return reading?.looksBroken ? "It is cut off or damaged before any plan, or its command crashed. Run the plan again." : `It holds no plan. ${GIVE_A_PLAN}`;
}
function pathsInWords(files) {
  return plainText(listed(files.map((file) => file.path.replaceAll("`", "'")).sort()));
}

// src/logs/units/from-inputs.ts
function unitsFromInputs(inputs, settings, onProgress) {
  const logs = readInputs(inputs.filter(isNamedAsJob), onProgress);
  const rest = othersIn(inputs, isRunArchive(logs) ? logs : []);
  return unitsFromReadFiles([...logs, ...readInputs(rest, onProgress)], settings);
}
function unitsFromReadFiles(files, settings) {
  const logs = files.filter(isNamedAsJob);
  if (!isRunArchive(logs)) return unitsFromFiles(files, settings["unit-pattern"]);
  const beside = unitsFromFiles(othersIn(files, logs), settings["unit-pattern"], false);
  const jobs = logs.flatMap(({ path, reading }) => reading ? jobFromLog(path, reading) : []);
  try {
    const { units: units2, notices, failure } = unitsFromJobs(jobs, jobOptionsOf(settings));
    return { units: [...units2, ...beside.units], notices: [...notices, ...beside.notices], failure };
  } catch (error) {
    if (!(error instanceof UserError) || !beside.units.some((unit) => isReadable(unit.plan))) throw error;
    return { ...beside, notices: [error.message, ...beside.notices] };
  }
}
function isNamedAsJob({ path }) {
  return jobNameInArchive(path) !== void 0;
}
function isRunArchive(logs) {
  return logs.some(({ reading }) => reading?.isJobLog);
}
function othersIn(files, logs) {
  const isRepeated = stepsOfLogs(logs.map(({ path }) => path));
  return files.filter((file) => !isNamedAsJob(file) && !isRepeated(file.path));
}
function readInputs(inputs, onProgress) {
  let plans = 0;
  return inputs.map(({ read, ...file }, index) => {
    const reading = file.isExplicit || mayHoldPlan(file.path) ? read() : void 0;
    plans += reading?.plans.length ?? 0;
    if (plans > LIMITS.units) throw new UserError(PAST_LIMIT.units);
    onProgress?.(index + 1, inputs.length);
    return { ...file, reading };
  });
}
function jobOptionsOf(settings) {
  return {
    unitPattern: settings["unit-pattern"],
    isChosen: settings.jobs.length ? anyOf(settings.jobs, textGlob) : void 0
  };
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
function _standardSchema(schema4) {
  schema4["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema4["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema4;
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
function getFallback(schema4, dataset, config$1) {
  return typeof schema4.fallback === "function" ? schema4.fallback(dataset, config$1) : schema4.fallback;
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema4, dataset, config$1) {
  return typeof schema4.default === "function" ? schema4.default(dataset, config$1) : schema4.default;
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
function string2(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string2,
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
      for (const schema4 of this.options) {
        const optionDataset = schema4["~run"]({ value: dataset.value }, config$1);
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
function safeParse(schema4, input, config$1) {
  const dataset = schema4["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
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
var text = (expected = "some text") => pipe(string2(expected), nonEmpty(expected));
var shortText = (most) => pipe(string2("some text"), maxLength(most, `at most ${most} characters`));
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
var RUN2 = "a workflow's file name, a run id or a path";
var DATE = "a date such as 2027-01-31";
var ACTIONS5 = [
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
var RUN_REFERENCE = union([text(RUN2), wholeNumber(1)], RUN2);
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
  action: oneOrMore(oneOf(ACTIONS5), `one of ${ACTIONS5.join(", ")}`),
  attribute: oneOrMore(TEXT_GLOB, "a glob"),
  value: oneOrMore(union([string2(), number(), boolean()]), "a value or a glob")
};
var IGNORE_ENTRY = mapping({
  address: TEXT_GLOB,
  attribute: optional(TEXT_GLOB),
  unit: optional(PATH_GLOB)
});
var RULE2 = mapping({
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
  fingerprint: oneOrMore(text(), "the fingerprint that a report gave, in quotes"),
  reason: pipe(text(), maxLength(300, "at most 300 characters")),
  until: optional(
    pipe(
      string2(DATE),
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
    description: "Units that must have a plan; any without one is reported as missing. A JSON array works too."
  },
  baseline: {
    form: "text",
    schema: RUN_REFERENCE,
    description: "The base branch's plans: a workflow's file name (for its latest finished run there), a run id, or a path. A change that they have too makes no unit an outlier, but keeps its risks."
  },
  reviewed: {
    form: "text",
    schema: RUN_REFERENCE,
    description: "The approved plans: a workflow's file name (for its run for the merged pull request's last commit), a run id, or a path. The check fails if a unit plans anything else."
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
    description: "When to comment: `always`, `on-changes`, `on-findings` or `never`. Ignored changes and harmless drift do not count as changes."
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
    description: "`explain` allows differences that follow a pattern, such as the unit's name or environment. `literal` flags whatever few units have."
  },
  "outlier-share": {
    form: "number",
    schema: pipe(
      number("a number from 0 to 1"),
      minValue(0, "a number from 0 to 1"),
      maxValue(1, "a number from 0 to 1")
    ),
    description: "A change can be an outlier only if less than this share of the units make it. Lower it to flag less."
  },
  "lone-line-min": {
    form: "number",
    schema: wholeNumber(1),
    description: "How many units must be compared before one that differs can be an outlier."
  },
  ignore: {
    form: "list",
    schema: listOf(IGNORE_ENTRY),
    description: "Changes to leave out of the comparison, as `ADDRESS [ATTRIBUTE [UNIT]]` globs. Their risks are still reported."
  },
  mask: {
    form: "list",
    schema: listOf(PATTERN),
    description: "Regular expressions whose matches are never printed."
  },
  "show-values": { form: "switch", schema: SWITCH, description: "`false` prints attribute names only." },
  "max-outlier-units": limit("Fail when more units than this are outliers."),
  "max-outlier-groups": limit(
    "Fail when more resources than this are outliers. The same resource in several units counts once."
  ),
  "max-outlier-lines": limit(
    "Fail when more diff lines than this are outliers. The same line in several units counts once."
  ),
  "max-destroys": limit("Fail above this many destroys. A replacement counts too, unless its risk is low."),
  "max-replaces": limit("Fail above this many replacements."),
  "max-changed-units": limit(
    "Fail when more units than this have changes that `ignore` does not name, or drift that matters."
  ),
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
    schema: listOf(RULE2),
    description: "Risks of your own, and other severities for the built-in ones."
  },
  accept: {
    form: "config",
    schema: listOf(ACCEPTANCE),
    description: "Known findings and risks that should not fail the check. They stay visible."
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
    Object.entries(DEFINITIONS).map(([name, { schema: schema4, description: description2 }]) => [
      name,
      optional(pipe(schema4, description(description2)))
    ])
  )
});

// src/settings/shorthands.ts
var CHOICES = ["comment", "comment-method", "compare", "fail-on-risk", "severity", "action"];
var RUNS = ["baseline", "reviewed"];
var INNER_FORMS = {
  version: "number",
  removed: "switch",
  "account-factory": "switch",
  "any-unit-file": "switch"
};
function withShorthands(data) {
  if (!isMapping(data)) return data;
  const isSetting3 = (name) => Object.hasOwn(DEFINITIONS, name);
  const entries = Object.entries(data).filter(([name, value]) => value !== null || !isSetting3(name));
  return Object.fromEntries(
    entries.map(([name, value]) => {
      const form = isSetting3(name) ? DEFINITIONS[name].form : INNER_FORMS[name];
      const items = form === "list" && typeof value === "string" ? itemsOf(value, name) : asMeant(value, name, form);
      return [name, name === "ignore" && Array.isArray(items) ? items.map(ignoreEntryOf) : items];
    })
  );
}
function asMeant(value, key, form) {
  if (Array.isArray(value))
    return value.flatMap(
      (item) => key === "action" ? asMeant(item, key, form) : [asMeant(item, key, form)]
    );
  if (isMapping(value))
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, asMeant(inner, name, INNER_FORMS[name])])
    );
  if (RUNS.includes(key) && Number.isSafeInteger(value) && Number(value) > 0) return String(value);
  if (typeof value !== "string") return value;
  const word2 = value.trim().toLowerCase();
  if (form === "number") return /^-?(?:\d+\.?\d*|\.\d+)$/.test(word2) ? Number(word2) : value;
  if (form === "switch") return word2 === "true" || (word2 === "false" ? false : value);
  if (key === "action" && word2.includes(",")) return word2.split(/\s*,\s*/);
  return CHOICES.includes(key) ? word2 : value;
}
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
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

// src/settings/resolve.ts
function resolveSettings(...layers) {
  const given = layers.flatMap((layer) => Object.entries(layer).filter(([, value]) => value !== void 0));
  const options = Object.fromEntries(given);
  return { ...DEFAULTS, ...options, changes: { ...DEFAULTS.changes, ...options.changes } };
}
function checkedOptions(data, placeOf3) {
  const result = safeParse(CONFIG_SCHEMA, withShorthands(data), { abortPipeEarly: true });
  if (result.success) return result.output;
  throw new UserError(
    result.issues.slice(0, 5).map((issue) => complaint(issue, placeOf3)).join("\n")
  );
}
function complaint(issue, placeOf3) {
  const path = issue.path?.map((step) => step.key) ?? [];
  if (issue.path?.at(-1)?.origin === "key") {
    const key = quoted(String(path.at(-1)));
    const fault = issue.expected === "never" ? `the key ${key} is unknown` : `the key ${key} is missing`;
    return `${placeOf3(path)}: ${fault}. Expected ${issue.message}.`;
  }
  const given = typeof issue.input === "string" ? issue.input : JSON.stringify(issue.input ?? null) ?? typeof issue.input;
  return `${placeOf3(path)} is ${quoted(shortened(given, 120))}. Expected ${issue.message}.`;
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
  plans: Infinity,
  lines: Infinity,
  notable: Infinity,
  ordinary: Infinity,
  text: 2e3,
  offer: Infinity,
  links: "all",
  exhaustive: true
};
var READABLE = { ...EVERYTHING, names: 4, text: 300, exhaustive: false };
var SHEDDING = [
  { rows: 2e3, diffs: 500, consensus: 1e3, plans: 3e3, lines: 2e3, ordinary: 5e3 },
  { plans: 500 },
  { plans: 50 },
  { consensus: 100, plans: 1, lines: 400 },
  { consensus: 20, plans: 0, lines: 150 },
  { consensus: 0 },
  { rows: 400, diffs: 100, lines: 60, ordinary: 1e3, links: "notable" },
  { rows: 200, diffs: 25, lines: 30, ordinary: 300 },
  { rows: 100, diffs: 5, lines: 15 },
  { diffs: 0, ordinary: 0 },
  { rows: 40, offer: 0 },
  { links: "none" },
  { rows: 15, names: 2 },
  { rows: 5, notable: 1e3, text: 160 },
  { notable: 250 },
  { rows: 3, notable: 25, text: 80 },
  { rows: 1, names: 1, notable: 2, text: 30 }
];
function levelsFrom(most) {
  let level = most;
  return SHEDDING.flatMap((step, at) => {
    const next = { ...level, ...step, plans: Math.min(level.plans, step.plans ?? Infinity) };
    const shedsNothing = at > 0 && JSON.stringify(next) === JSON.stringify(level);
    level = next;
    return shedsNothing ? [] : next;
  });
}

// src/render/printable.ts
var INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Surrogate}\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;
var SHORT_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
function printable(text2) {
  const escape2 = (character) => SHORT_ESCAPES[character] ?? unicodeEscape(character);
  return text2.replace(INVISIBLE, escape2).replaceAll("##[", "## [");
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
function printableDiffLine({ sign, text: text2 }, longestValue2) {
  return `${sign} ${printable(shortened(text2, longestValue2 * 2))}${sign === "@@" ? " @@" : ""}`;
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

// src/render/report-index.ts
var MANY_NAMES = 5;
var diffs = /* @__PURE__ */ new WeakMap();
var ReportIndex = class {
  constructor(report, detail) {
    this.report = report;
    this.detail = detail;
    this.byName = new Map(report.units.map((unit) => [unit.name, unit]));
    this.judged = new Set(report.families.flatMap((family) => family.judged ? family.units : []));
    this.loners = report.families.flatMap(
      ({ units: units2 }) => units2.length === 1 ? units2.flatMap((name) => this.byName.get(name) ?? []) : []
    );
    this.changedCount = report.units.filter(countsAsChanged).length;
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
  changedCount;
  unreadable;
  seriousRisks;
  /** The units that have a serious risk. */
  risky;
  byName;
  risksByUnit;
  byGroup;
  isAnyJudged(names) {
    return names.some((name) => this.judged.has(name));
  }
  unitNamed(name) {
    return this.byName.get(name);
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
      this.report.units.filter(isReadable).flatMap(
        ({ name, changes }) => changes.filter(({ ignored, preexisting }) => !ignored && preexisting !== "whole").map((change) => ({ unit: name, change }))
      ),
      ({ change }) => change.group
    );
    return this.byGroup.get(group) ?? [];
  }
  risksIn(unit) {
    this.risksByUnit ??= groupBy(
      this.report.risks.flatMap((risk) => risk.subjects.map((subject) => ({ ...subject, risk }))),
      (subject) => subject.unit
    );
    return this.risksByUnit.get(unit) ?? [];
  }
  remembered(name, linesOf4) {
    const known = diffs.get(this.report) ?? /* @__PURE__ */ new Map();
    diffs.set(this.report, known);
    const key = `${name} ${String(this.detail.exhaustive)}`;
    const lines = known.get(key) ?? linesOf4();
    known.set(key, lines);
    return lines;
  }
  /** How many of a kind of line the first screen has room for. The page shows them all. */
  roomFor(most) {
    return this.detail.exhaustive ? Infinity : Math.min(most, this.detail.rows);
  }
  /** For a row that no unit may be missing from. */
  manyUnits(names) {
    return this.units(names, this.detail.names * MANY_NAMES);
  }
  /** The first items in words, and how many are left out. */
  some(items, inWords4, most = this.detail.rows) {
    const shown = items.slice(0, most).map(inWords4);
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

// src/render/sections/lines.ts
var LONGEST_VALUE7 = 100;
function longestValue({ exhaustive, text: text2 }) {
  return exhaustive ? text2 : Math.min(text2, LONGEST_VALUE7);
}
function valuesInWords2(lines, most) {
  const whole = most > LONGEST_VALUE7 ? most : Math.min(most, LONGEST_VALUE7 / 2);
  const [olds, news] = ["before", "after"].map((side) => {
    const values = unique(lines.flatMap((line) => line[side] ?? []));
    const cut = values.length > 1 ? contrasted(values, most, whole) : [];
    return new Map(cut.map((text2, index) => [values[index], text2]));
  });
  return lines.map(({ before, after, only }) => {
    if (only) return `${after ?? ""}   # ${NUANCES[only]}`;
    const own = contrasted([before ?? [], after ?? []].flat(), most, whole);
    const [old, next] = [olds?.get(before) ?? own[0] ?? "", news?.get(after) ?? own.at(-1) ?? ""];
    if (before === void 0) return next;
    if (after === void 0) return `${old} -> null`;
    return old === next ? own.join(" -> ") : `${old} -> ${next}`;
  });
}

// src/render/sections/drift.ts
var FIRST_DRIFTS = 10;
var FIRST_VALUES = 3;
function driftLines(index, units2, where) {
  const all = units2.flatMap(
    (unit) => driftIn(unit).map((drift) => ({ ...drift, unit: unit.name, lines: linesOf(drift.diff) }))
  );
  const distinct = groupBy(
    all,
    ({ address, isGone, isUndone, lines }) => JSON.stringify([
      address,
      isGone,
      isUndone,
      lines.map((own) => [attributeName(own), own.before, own.after])
    ])
  );
  return index.some(
    [...distinct.values()].sort((a, b) => a.length - b.length),
    (alike) => {
      const [drift] = alike;
      const place = where ? say` in ${where(unique(alike.map(({ unit }) => unit)))}` : "";
      return say`${strong("Drift:")} ${code(drift.address)}${place}${inWords(index, drift, drift.lines)}`;
    },
    index.roomFor(FIRST_DRIFTS)
  );
}
function inWords(index, { isGone, isUndone }, lines) {
  if (isGone) return [` was deleted outside Terraform.${isUndone ? " The plan creates it again." : ""}`];
  if (lines.length === 0) return [" was changed outside Terraform."];
  const valueInWords2 = (line) => {
    const sides = [line.before ?? "null", line.after ?? "null"];
    const [old = "", next = old] = contrasted(sides, longestValue(index.detail));
    return say`${code(attributeName(line))} ${code(old)} → ${code(next)}`;
  };
  const values = index.some(lines, valueInWords2, index.detail.exhaustive ? Infinity : FIRST_VALUES);
  return say` was changed outside Terraform: ${joined(values, ", ")}. The plan ${isUndone ? "undoes" : "does not undo"} it.`;
}

// src/render/sections/notes.ts
var FIRST_NOTES = 10;
function unitsBy(units2, thingsOf) {
  const holders = /* @__PURE__ */ new Map();
  for (const unit of units2) for (const thing of unique(thingsOf(unit))) append(holders, thing, unit.name);
  return [...holders].sort(([, a], [, b]) => b.length - a.length);
}
function checkLines(index, units2, where) {
  const all = units2.flatMap((unit) => (unit.failedChecks ?? []).map((check2) => ({ ...check2, unit: unit.name })));
  const distinct = groupBy(all, ({ name, message }) => JSON.stringify([name, message]));
  return index.some(
    [...distinct.values()].sort((a, b) => a.length - b.length),
    (alike) => {
      const [{ name, message }] = alike;
      const place = where ? say` in ${where(unique(alike.map(({ unit }) => unit)))}` : "";
      const why = message ? say`: ${code(message.replace(/\s+/g, " "))}` : "";
      return say`${strong("Failed check")}${name ? say` ${code(name)}` : ""}${place}${why}`;
    },
    index.roomFor(FIRST_NOTES)
  );
}
function caveats(index) {
  const { units: units2 } = index.report;
  const partial = unitsBy(units2, (unit) => unit.partial);
  const noticed = units2.filter((unit) => unit.notices.length);
  const noticeOf = ({ name, notices: [first = "", ...rest] }) => say`${index.unit(name)}: ${fromMessage(first)}${rest.length ? ` And ${counted(rest.length, "more notice")}.` : ""}`;
  return list([
    ...checkLines(index, units2, (names) => index.units(names)),
    ...index.some(
      partial,
      ([why, names]) => say`${strong("Partial plan")} in ${index.units(names, index.detail.names * 3)}: ${why}`
    ),
    ...index.some(noticed, noticeOf, index.roomFor(FIRST_NOTES))
  ]);
}
function sideEffects(index) {
  const units2 = index.report.units.filter(isReadable);
  const where = (names) => names.length === units2.length && names.length > 2 ? say`all ${names.length}` : index.units(names);
  const line = (title, thingsOf) => {
    const things = index.some(
      unitsBy(units2, thingsOf),
      ([thing, names]) => say`${code(thing)} in ${where(names)}`,
      index.detail.exhaustive ? Infinity : index.detail.names
    );
    return things.length ? [say`${strong(`${title}:`)} ${joined(things, "; ")}`] : [];
  };
  const invoking = units2.filter((unit) => unit.invocations).map((unit) => unit.name);
  return list([
    ...driftLines(index, units2, where),
    ...line("Outputs removed", (unit) => unit.removedOutputs),
    ...line("Outputs changed", (unit) => unit.outputs.filter((name) => !unit.removedOutputs.includes(name))),
    ...units2.flatMap(
      ({ name, readers = [] }) => readers.map(
        ({ unit, outputs, isUncertain }) => say`${index.unit(unit)} ${isUncertain ? "may read" : "reads"} ${listed(outputs)} of ${index.unit(name)}, and was planned with the old value`
      )
    ),
    ...units2.some((unit) => unit.outputs.length && !unit.readers) ? [["Which units read these outputs is not known: only plan JSON tells"]] : [],
    ...invoking.length ? [say`${strong("Actions invoked")} by ${index.units(invoking)}`] : []
  ]);
}
function totals(index) {
  const { totals: counts, units: units2, findings } = index.report;
  const idle = units2.filter((unit) => unit.status === "no-changes").length;
  if (!units2.some((unit) => unit.status === "changes")) return [];
  const figures2 = paragraph(say`${fourFigures(counts)}${idle ? ` \xB7 ${counted(idle, "unit")} unchanged` : ""}`);
  const isAgreed = index.judged.size > 0 && findings.length === 0 && index.unreadable.length === 0;
  return isAgreed ? [figures2, quiet(["No plan stands out from its peers. That does not show that they are right."])] : [figures2];
}
function remarks(index) {
  const { notices, ignored } = index.report;
  const amounts = [
    ignored.changes && counted(ignored.changes, "change"),
    ignored.lines && counted(ignored.lines, "line")
  ].filter(Boolean);
  const ignoring = amounts.length ? [say`${code("ignore")} left ${amounts.join(" and ")} out of the comparison.`] : [];
  return [
    ...index.some(notices, fromMessage, index.roomFor(FIRST_NOTES)).map(paragraph),
    ...ignoring.map(quiet)
  ];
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
function errors(index) {
  const failed = index.unreadable.filter((unit) => unit.errors.length);
  const alike = [...groupBy(failed, (unit) => JSON.stringify(unit.errors)).values()].slice(
    0,
    index.detail.diffs
  );
  const blocks = alike.flatMap((same2) => [
    paragraph(index.units(same2.map((unit) => unit.name))),
    ...errorBlocks(index, same2[0])
  ]);
  return fold(say`Errors in ${counted(failed.length, "unit")}`, blocks);
}
function hasBlastRadius({ blastRadius }) {
  return Boolean(blastRadius?.destroyedOrReplaced) && (blastRadius?.inState ?? blastRadius?.dependents) !== void 0;
}
function blastRadiusInWords({ detail }, { blastRadius }) {
  const { inState, destroyedOrReplaced = 0, dependents } = blastRadius ?? {};
  const depending = dependents?.length ? say`${counted(dependents.length, "dependent")}: ${listed(dependents, detail.names)}` : ["no dependents"];
  return [
    ...inState === void 0 ? [] : [say`${inState} in the state`],
    say`${destroyedOrReplaced} destroyed or replaced`,
    ...dependents ? [depending] : []
  ];
}
function blastRadii(index) {
  const losing = index.report.units.filter(hasBlastRadius);
  const alike = [...groupBy(losing, (unit) => JSON.stringify(unit.blastRadius)).values()];
  const inWords4 = (same2) => say`${index.units(same2.map((unit) => unit.name))}: ${joined(blastRadiusInWords(index, same2[0]), "; ")}`;
  return fold(
    say`Blast radius of ${counted(losing.length, "unit")}`,
    list(index.some(alike, inWords4, Math.min(index.detail.rows, index.detail.diffs)))
  );
}
function warnings(index) {
  const { units: units2 } = index.report;
  const stacked = unitsBy(units2, (unit) => unit.warnings);
  const inWords4 = ([title, names]) => say`${names.length}/${units2.length} ${code(title)}${names.length < units2.length ? say` in ${listed(names, index.detail.names)}` : ""}`;
  return fold([counted(stacked.length, "warning")], list(index.some(stacked, inWords4)));
}
function causes(index) {
  const { causes: all, units: units2 } = index.report;
  if (all.length === 0 || all[0]?.units.length === units2.length) return [];
  const isEdit = ({ cause }) => cause === "unit-added" || cause === "unit-changed";
  const inWords4 = ({ cause, file, units: names }) => {
    const which = names.length <= 2 && file === void 0 ? say` (${listed(names)})` : "";
    return say`${names.length} ${OWN_CAUSES[cause] ?? say`${cause === "account-added" ? "in the new account" : "by"} ${code(file ?? "")}`}${which}`;
  };
  const edits = joined(all.filter(isEdit).map(inWords4), " and ");
  const unknown = units2.length - sum(all, (entry) => entry.units.length);
  const parts = [
    ...index.some(
      all.filter((entry) => !isEdit(entry)),
      inWords4,
      index.detail.names * 2
    ),
    ...edits.length ? [edits] : [],
    ...unknown ? [say`${unknown} for no changed file`] : []
  ];
  return fold(["Why they ran"], list(parts));
}
function allUnits(index) {
  const { detail, report, risky } = index;
  const concernOf2 = (unit) => !isReadable(unit) ? "could not be read" : unit.outlier ? "differ" : risky.has(unit.name) ? "have a risk" : void 0;
  const byConcern = groupBy(report.units, concernOf2);
  const row = (title, units2, most, isLinked) => {
    const names = units2.map((unit) => unit.name);
    return [
      say`${units2.length}`,
      [title],
      most < 1 ? [] : isLinked ? index.units(names, Math.floor(most)) : listed(names, Math.floor(most))
    ];
  };
  const notable = ["could not be read", "differ", "have a risk"].flatMap((title) => {
    const units2 = byConcern.get(title);
    return units2 ? [row(title, units2, detail.notable, true)] : [];
  });
  const ordinary = [...groupBy(byConcern.get(void 0) ?? [], countsInWords)].sort(
    ([, a], [, b]) => b.length - a.length
  );
  const share = detail.ordinary / (byConcern.get(void 0)?.length ?? 1);
  const rest = index.rows(
    ordinary,
    "kind",
    ([title, units2]) => row(title, units2, Math.ceil(units2.length * share), detail.links === "all")
  );
  return fold(
    report.units.length === 2 ? ["Both units"] : say`All ${report.units.length} units`,
    table(["Units", "Plan", "Names"], [...notable, ...rest])
  );
}

// src/render/sections/applies.ts
var STATES = {
  creating: "its creation did not finish",
  modifying: "its update did not finish",
  destroying: "its destruction did not finish",
  "not-created-again": "destroyed, and the new one is missing or unfinished",
  "old-not-destroyed": "created, and the old one not destroyed"
};
var PARTICULARS = /\((?:[^()]|\([^()]*\))*\)|"[^"]*"|Request ?ID: [^\s,]+|[\w./:-]*\d[\w./:-]{7,}/gi;
function appliesInWords(units2) {
  if (!units2.some((unit) => unit.apply)) return void 0;
  const [only, second] = units2;
  if (only && !second) {
    if (only.apply === "complete") return `applied: ${doneInWords(only) || "no resources changed"}`;
    return only.apply === "failed" ? "the apply failed" : "the apply did not finish";
  }
  const share = (words, counts) => {
    const count = units2.filter(counts).length;
    return count ? [`${figure(count)} ${words}`] : [];
  };
  const applied = units2.filter((unit) => unit.apply === "complete").length;
  return [
    `${figure(applied)} of ${figure(units2.length)} applied`,
    ...share("failed", (unit) => unit.apply === "failed"),
    ...share("did not finish", (unit) => unit.apply === "incomplete"),
    ...share("not applied", (unit) => !unit.apply && unit.status === "changes"),
    ...share("with no changes", (unit) => !unit.apply && unit.status === "no-changes"),
    ...share("could not be read", (unit) => !unit.apply && !isReadable(unit))
  ].join(", ");
}
function applies(index) {
  const { units: units2 } = index.report;
  if (!units2.some((unit) => unit.apply)) return [];
  const broken = units2.filter(({ apply }) => apply === "failed" || apply === "incomplete");
  const left = units2.filter((unit) => !unit.apply && unit.status === "changes");
  return [
    ...broken.length ? [warning(index, broken)] : [],
    ...errors2(index, broken),
    ...halfDone(index, broken),
    ...left.length ? [paragraph(say`Planned, with no apply in the log: ${named(index, left)}.`)] : []
  ];
}
function applyErrors(index) {
  const shown = errorsAlike(index.report.units).slice(0, index.detail.rows);
  const blocks = shown.flatMap(
    ([first]) => first?.detail ? [
      paragraph([index.unit(first.name)]),
      { kind: "code", language: "text", text: `${first.title}
${first.detail}` }
    ] : []
  );
  return fold(say`Errors of the apply`, blocks);
}
function warning(index, broken) {
  const [only, second] = index.report.units;
  const failed = broken.filter(({ apply }) => apply === "failed");
  const cut = broken.filter(({ apply }) => apply === "incomplete");
  const lines = [];
  if (only && !second) {
    const ending = failed.length ? "The apply failed" : "The log ends before the apply does";
    lines.push(say`${strong(ending)}. Done by then: ${doneInWords(only) || "nothing"}.`);
  } else {
    const applied = (some2) => counted(some2.length, "apply", "applies");
    if (failed.length) lines.push(say`${strong(`${applied(failed)} failed`)}: ${named(index, failed)}.`);
    if (cut.length) lines.push(say`${strong(`${applied(cut)} did not finish`)}: ${named(index, cut)}.`);
  }
  if (cut.length) lines.push(say`An apply that was killed may leave its state locked, or behind what exists.`);
  return { kind: "alert", tone: "caution", lines: [...lines, say`Plan again to see what is left to do.`] };
}
function errorsAlike(units2) {
  const all = units2.flatMap(({ name, applied }) => applied?.errors.map((error) => ({ name, ...error })) ?? []);
  return [...groupBy(all, ({ title }) => title.replace(PARTICULARS, "")).values()].sort(
    (a, b) => b.length - a.length
  );
}
function errors2(index, broken) {
  const rows = index.rows(errorsAlike(broken), "error", (alike) => {
    const [first = "", ...others2] = unique(alike.map(({ title }) => title));
    return [
      say`${code(first)}${others2.length ? ` and ${figure(others2.length)} like it` : ""}`,
      ...unitCell(index, alike)
    ];
  });
  return table(["Error", ...unitColumn(index)], rows);
}
function halfDone(index, broken) {
  const all = broken.flatMap(({ name, applied }) => applied?.halfDone.map((one) => ({ name, ...one })) ?? []);
  const isGone = ({ state }) => Number(state === "not-created-again");
  all.sort((a, b) => isGone(b) - isGone(a));
  const alike = [...groupBy(all, ({ address, state }) => `${state} ${address}`).values()];
  const rows = index.rows(alike, "resource", (same2) => {
    const [{ address, state }] = same2;
    return [[code(address)], [STATES[state]], ...unitCell(index, same2)];
  });
  return table(["Left half done", "How", ...unitColumn(index)], rows);
}
function unitColumn({ report }) {
  return report.units.length > 1 ? ["Units"] : [];
}
function unitCell(index, units2) {
  return unitColumn(index).map(() => named(index, units2));
}
function named(index, units2) {
  return index.manyUnits(unique(units2.map(({ name }) => name)));
}
function doneInWords({ applied }) {
  return ["added", "changed", "destroyed"].flatMap((key) => applied?.[key] ? `${figure(applied[key])} ${key}` : []).join(", ");
}

// src/render/sections/read-risks.ts
function amongReadPlans(index, risks) {
  const unread = new Set(index.unreadable.map((unit) => unit.name));
  if (unread.size === 0) return risks;
  const totals2 = new Map(index.report.groups.map((group) => [group.key, group.total]));
  return risks.map((risk) => {
    const units2 = risk.units.filter((name) => !unread.has(name));
    const others2 = risk.units.length - units2.length;
    const first = risk.subjects.find(({ unit }) => !unread.has(unit));
    if (others2 === 0 || !first) return risk;
    const change = index.unitNamed(first.unit)?.changes.find(({ address }) => address === first.address);
    const total = Math.max(units2.length, totals2.get(change?.group ?? "") ?? 0);
    return { ...risk, units: units2, total, detail: say`${risk.detail} (also in ${counted(others2, "unread plan")})` };
  });
}

// src/render/sections/small.ts
var MOST_IN_SMALL = 3;
function changedUnits({ report }) {
  return report.units.filter(countsAsChanged);
}
function isSmall(index) {
  return index.changedCount <= MOST_IN_SMALL;
}

// src/render/sections/concerns.ts
var FIRST_FINDINGS = 15;
var FIRST_LOW_RISKS = 3;
var MOST_DESTROYS_APART = 3;
var OPEN_FIXES = 3;
var LONGEST_OPEN_FIX = 14;
var FINDINGS_HEAD = ["Unit", "How it differs"];
function concerns(index) {
  const { findings, units: units2 } = index.report;
  const first = findings.slice(0, firstCount(index));
  const told = new Map(
    first.map((finding) => [finding, index.seriousRisks.filter((risk) => isSameEvent(finding, risk))])
  );
  const covered = new Set([...told.values()].flat());
  const isInPlan = (risk) => units2.length === 1 && units2.every(isReadable) && isLifecycle(risk) && !risk.accepted && !risk.isNew;
  const risks = amongReadPlans(
    index,
    index.report.risks.filter((risk) => !covered.has(risk) && !isInPlan(risk))
  );
  const findingRows = [...groupBy(first, (finding) => finding.units.join("\n")).values()].map(
    (own) => findingRow(index, own, (finding) => told.get(finding)?.[0])
  );
  if (findings.length > first.length)
    findingRows.push([say`and ${findings.length - first.length} more`, ["folded below"]]);
  const riskRows = index.rows(
    withDestroysTogether(
      index,
      risks.filter((risk) => risk.severity !== "low")
    ),
    "risk",
    (risk) => [
      [risk.severity === "high" ? strong("high") : risk.severity],
      whoHas3(index, risk),
      annotated(index, risk, risk.detail)
    ]
  );
  const low = risks.filter((risk) => risk.severity === "low" && !isFolded(index, risk));
  return [
    ...table(FINDINGS_HEAD, findingRows),
    ...fixes(index, [...index.report.edits ?? [], ...first]),
    ...table(["Risk", "Units", "Change"], riskRows),
    ...quietLine(index, low)
  ];
}
function isFolded(index, { severity, unchecked, units: units2, rule }) {
  const isInRecipe = index.report.edits !== void 0 && !isSmall(index) && (rule === "tag-removed" || rule === "replace" && units2.length > 1);
  return severity === "low" && (unchecked === true || isInRecipe);
}
function lesserRisks(index) {
  const folded = amongReadPlans(
    index,
    index.report.risks.filter((risk) => isFolded(index, risk))
  );
  const unchecked = folded.filter((risk) => risk.unchecked).length;
  const title = [
    folded.length > unchecked && counted(folded.length - unchecked, "low risk"),
    unchecked && `${counted(unchecked, "rule")} that could not be checked`
  ];
  return fold([title.filter(Boolean).join(", and ")], list(index.some(folded, lowRiskInWords)));
}
function furtherFindings(index) {
  const rest = index.report.findings.slice(firstCount(index));
  const rows = index.rows(rest, "finding", (finding) => findingRow(index, [finding]));
  return fold([counted(rest.length, "more finding")], table(FINDINGS_HEAD, rows));
}
function isLifecycle({ rule }) {
  return rule === "destroy" || rule === "replace" || rule === "forget";
}
function firstCount({ detail }) {
  return Math.min(FIRST_FINDINGS, detail.rows);
}
function isSameEvent(finding, risk) {
  const isPlain2 = (risk.rule === "destroy" || risk.rule === "replace") && (finding.kind === "resource" || finding.kind === "action");
  if (!isPlain2 || risk.subjects.length > finding.subjects.length) return false;
  if (risk.severity === "high" && !risk.addresses.every((address) => finding.message.includes(address)))
    return false;
  const keyOf4 = ({ unit, address, action }) => `${unit}
${address}
${action}`;
  const own = new Set(finding.subjects.map(keyOf4));
  return risk.subjects.every((subject) => own.has(keyOf4(subject)));
}
function findingRow(index, findings, riskOf3) {
  const [{ units: units2 }] = findings;
  const sentences = findings.map((finding, at) => {
    const risk = riskOf3?.(finding);
    const danger = risk ? say`. ${strong(risk.severity === "high" ? "High risk" : "Medium risk")}` : "";
    const subject = units2.length > 1 ? at ? "Each " : "each " : at ? "It " : "";
    return annotated(
      index,
      { ...finding, isNew: finding.isNew ?? risk?.isNew },
      say`${subject}${finding.detail}${danger}`
    );
  });
  const isEdited = units2.every((name) => editsUnit(index.unitNamed(name)?.cause));
  return [
    say`${index.units(units2, index.detail.names * 2)}${isEdited ? " (edited)" : ""}`,
    joined(sentences, ". ")
  ];
}
function fixes(index, diagnosed) {
  const byFix = groupBy(diagnosed, ({ diagnosis }) => diagnosis?.fix ?? "");
  byFix.delete("");
  return [...byFix].slice(0, index.detail.diffs).flatMap(
    ([text2, alike], at) => fold(
      say`${alike[0]?.diagnosis?.kind === "index-shift" ? "To fix it, replace the crossed blocks in" : "To fix it, add this to"} ${listed(unique(alike.flatMap(({ units: units2 }) => units2)))}`,
      text2.length > index.detail.offer ? [paragraph(say`It is in the JSON report, as ${code("diagnosis.fix")}.`)] : [{ kind: "code", language: "hcl", text: text2 }],
      at < OPEN_FIXES && text2.split("\n").length <= LONGEST_OPEN_FIX
    )
  );
}
function annotated(index, { isNew, accepted, units: units2 }, text2) {
  const where = accepted && accepted.units.length < units2.length ? say` in ${listed(accepted.units, index.detail.names)}` : "";
  return say`${isNew ? say`${strong("New:")} ` : ""}${text2}${accepted ? say` (${strong("accepted")}${where}: ${accepted.reason})` : ""}`;
}
function whoHas3(index, { units: units2, total }) {
  if (units2.length <= 3) return index.units(units2);
  const share = strong(`${figure(units2.length)}/${figure(total)}`);
  return units2.length === index.report.units.length ? [share] : say`${share}: ${index.units(units2)}`;
}
function withDestroysTogether(index, risks) {
  const alike = groupBy(
    risks,
    (risk) => risk.rule === "destroy" && !risk.accepted ? [risk.severity, risk.isNew, ...risk.units].join("\n") : risk
  );
  return [...alike.values()].flatMap((same2) => {
    const [first] = same2;
    if (same2.length <= MOST_DESTROYS_APART) return same2;
    const addresses = unique(same2.flatMap((risk) => risk.addresses));
    const names = listed(addresses, first.severity === "high" ? index.detail.rows : index.detail.names * 3);
    return {
      ...first,
      detail: say`${strong(agreeing(first.units.length, "destroy"))} ${counted(addresses.length, "resource")}: ${names}`
    };
  });
}
function lowRiskInWords({ units: units2, total, detail }) {
  const who = units2.length === 1 ? code(units2[0] ?? "") : `${figure(units2.length)}/${figure(total)}`;
  return say`${who} ${detail.map((piece) => typeof piece === "object" && "strong" in piece ? piece.strong : piece)}`;
}
function quietLine(index, risks) {
  const most = index.roomFor(FIRST_LOW_RISKS);
  return risks.length ? [quiet(say`Low risk: ${joined(index.some(risks, lowRiskInWords, most), " \xB7 ")}.`)] : [];
}

// src/render/sections/recipe.ts
var FIRST_EDITS = 7;
var OPERATIONS_IN_A_LINE = 3;
function recipe(index) {
  return list(
    linesOf3(index).slice(0, firstCount2(index)).map((edits, at, all) => inWords2(index, edits, all[at - 1]))
  );
}
function furtherEdits(index) {
  const rest = linesOf3(index).slice(firstCount2(index));
  return fold(
    [`${counted(rest.length, "more edit")} that units share`],
    list(index.some(rest, (edits) => inWords2(index, edits)))
  );
}
function shownEdits(index) {
  return linesOf3(index).slice(0, firstCount2(index)).flat();
}
function firstCount2({ detail }) {
  return Math.min(FIRST_EDITS, detail.rows);
}
function linesOf3({ report: { edits = [] } }) {
  const ranked2 = edits.toSorted(
    (a, b) => Number(b.diagnosis !== void 0) - Number(a.diagnosis !== void 0)
  );
  return [...groupBy(ranked2, (edit) => edit.operation ? edit.units.join("\n") : edit).values()].flatMap(
    (alike) => Array.from(
      { length: Math.ceil(alike.length / OPERATIONS_IN_A_LINE) },
      (_, line) => alike.slice(line * OPERATIONS_IN_A_LINE, (line + 1) * OPERATIONS_IN_A_LINE)
    )
  );
}
function inWords2(index, edits, previous) {
  const [{ units: units2 }] = edits;
  const read = index.report.units.length - index.unreadable.length;
  const who = units2.length === read ? [strong(read === 2 ? "Both" : `All ${figure(read)}`)] : units2.length <= 3 ? previous?.[0]?.units.join() === units2.join() ? ["They"] : index.units(units2) : [strong(`${figure(units2.length)} of ${figure(read)}`)];
  const [move, ...moves] = edits.filter(({ operation }) => operation === "move");
  if (move && moves.length === edits.length - 1 && moves.length)
    return say`${who} ${move.detail}, and ${counted(moves.length, "more resource type")}`;
  return say`${who} ${joined(
    edits.map(({ detail }) => detail),
    "; "
  )}`;
}

// src/render/sections/differences.ts
var FIRST_DIFFERENCES = 5;
var TITLES = {
  cohort: "By cohort",
  split: "Not all alike",
  "too-few": "Not all alike",
  "not-comparable": "Not comparable"
};
function differences(index) {
  const { first } = sorted(index);
  return list([...first.map(inWords3), ...ofIdentifiers(index), ...withoutPeers(index)]);
}
function furtherDifferences(index) {
  const { rest } = sorted(index);
  return fold([`${counted(rest.length, "more difference")} between units`], list(index.some(rest, inWords3)));
}
function sorted(index) {
  const { differences: all, groups: groups2 } = index.report;
  const inTable = new Set(groups2.filter((group) => !index.isAnyJudged(group.units)).map((group) => group.key));
  const inRecipe = new Set(isSmall(index) ? [] : shownEdits(index).flatMap((edit) => edit.difference ?? []));
  const told = all.filter(
    ({ kind, identifier, group = "", message }) => !identifier && !inRecipe.has(message) && !(kind === "too-few" && inTable.has(group))
  );
  const facts2 = [
    ...groupBy(
      told,
      ({ kind, group, detail }) => JSON.stringify([kind, detail.filter((piece) => !isGroup(piece, group))])
    ).values()
  ];
  const first = facts2.filter(([own]) => !own?.isOptional).slice(0, index.roomFor(FIRST_DIFFERENCES));
  const shown = new Set(first);
  return { first, rest: facts2.filter((fact) => !shown.has(fact)) };
}
function isGroup(piece, group) {
  return typeof piece === "object" && "code" in piece && piece.code === group;
}
function inWords3(alike) {
  const [{ kind, group, detail }] = alike;
  const groups2 = listed(unique(alike.flatMap((own) => own.group ?? [])), 2);
  return say`${strong(`${TITLES[kind]}:`)} ${detail.flatMap((piece) => isGroup(piece, group) ? groups2 : piece)}`;
}
function ofIdentifiers({ report, detail }) {
  const all = report.differences.filter(({ identifier }) => identifier);
  if (all.length === 0) return [];
  const coarsest = maxBy(all, ({ cohorts = [] }) => -cohorts.length)?.cohorts?.filter(Boolean) ?? [];
  const attributes3 = listed(unique(all.flatMap(({ identifier }) => identifier ?? [])), detail.names);
  return [
    say`${strong("By cohort:")} the ids in ${attributes3} differ among ${listed(coarsest, detail.names)}`
  ];
}
function withoutPeers(index) {
  const loners = index.loners.map((unit) => unit.name);
  return loners.length && !isSmall(index) ? [
    say`${strong("No peers to compare:")} ${index.units(loners)} ${agreeing(loners.length, "change")} what no other unit does, so read ${loners.length === 1 ? "its plan" : "their plans"} below`
  ] : [];
}

// src/render/sections/excused.ts
function excused(index) {
  const { excused: all = [] } = index.report;
  const inWords4 = ({ units: units2, addresses, attribute }) => say`${index.units(units2)}: ${attribute ? say`${code(attribute)} of ` : ""}${listed(addresses, 2)}`;
  const blocks = [...groupBy(all, ({ excuse }) => excuse)].flatMap(([excuse, alike]) => [
    paragraph(say`${code(excuse)}: ${alike[0]?.reason ?? ""}`),
    ...list(index.some(alike, inWords4, Math.min(index.detail.rows, index.detail.diffs)))
  ]);
  return fold([`${counted(all.length, "difference")} let pass, and why`], blocks);
}
function askedFor(index) {
  const inWords4 = ({ units: units2, addresses, attribute, source }) => {
    const change = index.unitNamed(units2[0] ?? "")?.changes.find(({ address }) => address === addresses[0]);
    const line = change?.lines.find(({ path }) => path === attribute);
    const edit = line ? say`${code(`${line.path} = ${line.before ?? "null"} -> ${line.after ?? "null"}`)} in ` : "";
    return say`${index.units(units2)}: ${edit}${listed(addresses, 2)}, as asked for in ${source ? placeOf(source) : ""}`;
  };
  return list(index.some(index.report.excused?.filter(({ source }) => source) ?? [], inWords4));
}

// src/render/notation/lines.ts
var SIGNS = { "+": "+", "-": "-", "~": "!", " ": " " };
var INDENT = "    ";
function indented(depth, glyph, text2, notes = []) {
  return `${INDENT.repeat(depth)}${glyph} ${text2}${notes.length ? `  # ${notes.join("; ")}` : ""}`;
}
function notesOf({ notes, isForcing }) {
  return isForcing ? ["forces replacement", ...notes] : notes;
}
function linesOfRows(rows, depth = 0, isInFlagged = false) {
  return rows.flatMap((row) => {
    const { glyph, text: text2, closing: closing2, children = [] } = row;
    const isFlagged2 = isInFlagged || row.node.outlier === true;
    return [
      { sign: SIGNS[glyph], text: indented(depth, glyph, text2, notesOf(row)), isFlagged: isFlagged2 },
      ...linesOfRows(children, depth + 1, isFlagged2),
      ...closing2 ? [{ sign: " ", text: indented(depth, " ", closing2), isFlagged: isFlagged2 }] : []
    ];
  });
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

// src/render/notation/rows.ts
var GLYPHS = { create: "+", delete: "-", update: "~", "no-op": " " };
var NO_NOTES = [];
var BRACKETS = { object: ["{", "}"], list: ["[", "]"], text: ["<<-EOT", "EOT"] };
function rowsOf(change, longest) {
  return membersOf3(change.diff?.children ?? change.lines.map(asNode), { change, path: "", longest });
}
function asNode(line) {
  const { before, after, only } = line;
  const action = before === void 0 ? "create" : after === void 0 ? "delete" : "update";
  return { kind: "scalar", action, key: attributeName(line), before, after, only };
}
function membersOf3(nodes, at) {
  return nodes.flatMap((node) => {
    if (node.kind === "hidden" || saysNothing(node, at)) return [];
    const { key = "" } = node;
    const { change, path, longest, inJson } = at;
    const own = { change, path: path ? `${path}.${key}` : key, longest, inJson };
    const name = (at.change.diff ? /^[\w-]+$/ : /^[\w.[\]-]+$/).test(key) ? key : JSON.stringify(key);
    const rows = areBlocks(node, at) ? (node.children ?? []).flatMap(
      (block) => block.kind === "hidden" ? [] : rowsFor(block, `${name} `, own)
    ) : rowsFor(node, `${name} = `, own);
    const isForcing = forcesReplacement(at.change, own.path) && !forcesReplacement(at.change, at.path);
    return isForcing ? rows.map((row) => isChanged(row.node) ? { ...row, isForcing } : row) : rows;
  });
}
function saysNothing(node, { change, inJson }) {
  return change.action !== "update" && !inJson && !node.children?.length && !node.only && isEmpty(node.before) && isEmpty(node.after);
}
function areBlocks({ kind, children = [], only }, { inJson }) {
  if (kind !== "list" || inJson || only) return false;
  const shown = children.filter((child) => child.kind !== "hidden");
  return shown.length > 0 && shown.every((child) => child.kind === "object");
}
function rowsFor(node, lead, at) {
  const { kind, action, only, children } = node;
  const [glyph, notes] = [GLYPHS[action], only ? [NUANCES[only]] : NO_NOTES];
  const leaf2 = (text2) => [{ node, glyph, text: text2, notes }];
  if (kind === "hidden") return leaf2(`# (${counted(node.count ?? 1, `unchanged ${lead}`)} hidden)`);
  if (only) return leaf2(lead + (children ? ELIDED : valueOf(node) ?? ELIDED));
  if (kind === "retyped") return (children ?? []).flatMap((side) => rowsFor(side, lead, at));
  if (kind === "json")
    return (children ?? []).flatMap((inner2) => rowsFor(inner2, `${lead}jsonencode(`, { ...at, inJson: true })).map((own) => own.closing ? { ...own, closing: `${own.closing})` } : { ...own, text: `${own.text})` });
  if (!children?.length || kind !== "object" && kind !== "list" && kind !== "text")
    return leaf2(lead + valuesOf(node, lead !== "" && !at.inJson, at.longest));
  const [opening, closing2] = BRACKETS[kind];
  const noun = kind === "text" ? "line" : "element";
  const inner = kind === "object" ? membersOf3(children, at) : children.flatMap((child) => rowsFor(child, child.kind === "hidden" ? noun : "", at));
  return [{ node, glyph, text: lead + opening, notes, closing: closing2, children: inner }];
}
function valuesOf({ kind, action, before, after }, isAttribute, longest) {
  const empty = kind === "list" ? "[]" : kind === "object" ? "{}" : kind === "line" ? "" : "null";
  const sides = action === "update" && before !== void 0 && (kind !== "sensitive" || before !== after) ? [before, after ?? "null"] : [(action === "delete" ? before : after) ?? empty];
  const text2 = excerptsOf(sides, longest).join(" -> ");
  return action === "delete" && isAttribute && kind !== "sensitive" ? `${text2} -> null` : text2;
}
function holds(row, isWanted) {
  return isWanted(row) || (row.children?.some((child) => holds(child, isWanted)) ?? false);
}

// src/render/notation/slots.ts
function slotsOf(lists) {
  const head = { slot: [] };
  const byIdentity = /* @__PURE__ */ new Map();
  for (const list2 of lists) {
    const { unit, rows } = list2;
    let previous = head;
    for (const row of rows) {
      const identity = identityOf3(row);
      const recurring = byIdentity.get(identity) ?? { links: [], list: list2, seen: 0 };
      if (recurring.links.length === 0) byIdentity.set(identity, recurring);
      if (recurring.list !== list2) {
        recurring.list = list2;
        recurring.seen = 0;
      }
      let link = recurring.links[recurring.seen++];
      if (!link) {
        link = previous.next = { slot: [], next: previous.next };
        recurring.links.push(link);
      }
      link.slot.push({ unit, row });
      previous = link;
    }
  }
  const slots = [];
  for (let link = head.next; link; link = link.next) slots.push(link.slot);
  return slots;
}
function identityOf3({ node, text: text2, glyph, children }) {
  const kind = `${children ? "nested" : "leaf"} ${String(isChanged(node))}`;
  if (node.key !== void 0) return `${kind} key ${node.key}`;
  if (node.kind === "hidden") return "hidden";
  const isAligned = node.place !== void 0 && isChanged(node) && !text2.includes("jsonencode(");
  return isAligned ? `${kind} ${glyph} ${node.place ?? 0}` : `${kind} ${text2}`;
}

// src/render/notation/stacked.ts
var MOST_VALUES2 = 3;
var MOST_NAMES2 = 3;
var COLUMNS2 = 105;
function stackedLines(lists, stacking) {
  const changed = lists.map(({ unit, rows }) => ({ unit, rows: rows.filter(({ node }) => isChanged(node)) }));
  return new Printer(stacking, new Set(lists.map(({ unit }) => unit)).size).slots(
    slotsOf(changed),
    0,
    lists.length,
    false
  );
}
function isFlagged({ node }) {
  return node.outlier === true;
}
function unitsOf3(held) {
  return sortedUnique(held.map(({ unit }) => unit));
}
function fewOf(names) {
  const rest = names.length - MOST_NAMES2;
  return names.slice(0, MOST_NAMES2).join(", ") + (rest > 0 ? ` and ${figure(rest)} more` : "");
}
var Printer = class {
  constructor(stacking, holders) {
    this.stacking = stacking;
    this.holders = holders;
    this.blank = " ".repeat(figure(stacking.total).length * 2 + 1);
  }
  stacking;
  holders;
  blank;
  /** `holders` is how many resources have what holds these slots. `isInOdd`: that is flagged as a whole. */
  slots(slots, depth, holders, isInOdd) {
    const isFocused = this.stacking.isFocused && !isInOdd;
    return slots.flatMap((slot) => {
      const [{ row }] = slot;
      if (!isChanged(row.node))
        return isFocused && !namesElement(row) ? [] : this.context(slot, depth, holders);
      if (isFocused && !slot.some((held) => holds(held.row, isFlagged))) return [];
      return row.children ? this.nested(slot, depth, isInOdd) : this.leaves(slot, depth, isInOdd);
    });
  }
  context(slot, depth, holders) {
    if (slot.length * 2 <= holders) return [];
    const { row } = commonestFirst(slot)[0]?.[0];
    const text2 = row.children ? `${row.text} \u2026 ${row.closing ?? ""}` : row.text;
    return [{ sign: "#", text: `${this.blank} ${indented(depth, " ", text2)}` }];
  }
  nested(slot, depth, isInOdd) {
    const { row } = commonestFirst(slot)[0]?.[0];
    const isOdd2 = isInOdd || slot.every((held) => isFlagged(held.row));
    const sign = isOdd2 || this.stacking.isOdd ? SIGNS[row.glyph] : "#";
    const inner = slotsOf(slot.map(({ unit, row: own }) => ({ unit, rows: own.children ?? [] })));
    const notes = [...notesOf(row), ...isOdd2 && !isInOdd && this.holders > 1 ? [fewOf(unitsOf3(slot))] : []];
    return [
      {
        sign,
        text: `${this.blank} ${indented(depth, row.glyph, row.text, notes)}`,
        units: isOdd2 ? unitsOf3(slot) : void 0
      },
      ...this.slots(inner, depth + 1, slot.length, isOdd2),
      ...this.stacking.isFocused ? [] : [{ sign: "#", text: `${this.blank} ${indented(depth, " ", row.closing ?? "")}` }]
    ];
  }
  leaves(slot, depth, isInOdd) {
    const byFlag = groupBy(slot, ({ row }) => isFlagged(row) && !isInOdd);
    const sides = [
      ...[...groupBy(byFlag.get(false) ?? [], ({ row }) => row.glyph).values()].map((held) => ({
        held,
        isOdd: false
      })),
      { held: byFlag.get(true) ?? [], isOdd: true }
    ];
    return sides.flatMap(({ held, isOdd: isOdd2 }) => {
      const variants = commonestFirst(held);
      const isVaried = !isOdd2 && (variants.length > MOST_VALUES2 || variants.length > 1 && this.stacking.isFocused);
      return (isVaried ? [variants.flat()] : variants).flatMap((own) => {
        const units2 = unitsOf3(own);
        const [{ unit, row }] = own;
        const isRare = !isInOdd && units2.length <= MOST_NAMES2 && units2.length * 2 <= this.stacking.total;
        const note2 = isVaried ? `in ${unit}; ${counted(variants.length, "value")}` : (isOdd2 || isRare) && units2.length < this.holders ? fewOf(units2) : void 0;
        const sign = isOdd2 || isInOdd || this.stacking.isOdd ? SIGNS[row.glyph] : "#";
        const share = `${figure(units2.length)}/${figure(this.stacking.total)}`.padStart(this.blank.length);
        const lineWith = (notes) => ({
          sign,
          text: `${share} ${indented(depth, row.glyph, row.text, notes)}`,
          units: units2
        });
        const line = lineWith([...notesOf(row), ...note2 ? [note2] : []]);
        return isOdd2 && note2 && line.text.length > COLUMNS2 ? [
          lineWith(notesOf(row)),
          { sign, text: `${this.blank} ${indented(depth, " ", `# ${note2}`)}`, units: units2 }
        ] : [line];
      });
    });
  }
};
function namesElement({ node: { key, kind } }) {
  return kind === "scalar" && key !== void 0;
}
function commonestFirst(held) {
  return [...groupBy(held, ({ row }) => row.glyph + row.text).values()].sort((a, b) => b.length - a.length);
}

// src/render/sections/group-diff.ts
var LONGEST_VALUE8 = 110;
var ATTRIBUTES_THAT_TELL = 3;
function groupDiff(index, group, isFocused = false) {
  const lines = index.remembered(`${group.key} ${String(isFocused)}`, () => {
    const byKind = groupBy(index.changesIn(group.key), ({ change }) => kindOf(change.action));
    const kinds2 = unique(group.actions.map(({ action }) => kindOf(action)));
    return [
      ...kinds2.flatMap((kind) => sectionOf(index, group, kind, byKind.get(kind) ?? [], isFocused)),
      ...absencesIn(index, group)
    ];
  });
  return within(lines, index.detail.lines);
}
function absencesIn({ report }, { key, flagged }) {
  const absences = flagged.length ? report.findings.filter(({ kind, groups: groups2 }) => kind === "absence" && groups2.includes(key)) : [];
  return absences.map(({ units: units2, subjects }) => {
    const attributes3 = unique(subjects.flatMap(({ attribute }) => attribute ?? []));
    return {
      sign: "!",
      text: `not in ${fewOf(units2)}: ${attributes3.length ? fewOf(attributes3) : "all of this"}`,
      units: units2
    };
  });
}
function verbIn(index, { key }, action) {
  if (action !== "no-op") return verbOf(action);
  const idle = index.changesIn(key).filter(({ change }) => change.action === action);
  return sortedUnique(idle.map(({ change }) => verbOfChange(change))).join(" or ");
}
function sectionOf(index, group, kind, changes, isFocused) {
  const actions = group.actions.filter(({ action }) => kindOf(action) === kind);
  const holders = unique(actions.flatMap(({ units: units2 }) => units2));
  const titles = actions.map(({ action, units: units2 }) => {
    const words = action === "no-op" ? verbIn(index, group, action) : actionInWords(action);
    const names = units2.length <= MOST_NAMES2 && units2.length < group.total ? `: ${units2.join(", ")}` : "";
    return { sign: "@@", text: `${words}, ${counted(units2.length, "unit")}${names}` };
  });
  const flagged = new Set(group.flagged);
  const isOddAction = holders.every((name) => flagged.has(name)) && (group.outlier || holders.length < group.units.length);
  const isOdd2 = isOddAction || !index.isAnyJudged(group.units);
  const { exhaustive, text: text2 } = index.detail;
  const lists = changes.map(({ unit, change }) => {
    const rows = rowsOf(change, exhaustive ? text2 : LONGEST_VALUE8);
    return { unit, rows: exhaustive || kind === "update" ? rows : withoutConsequences2(rows) };
  });
  const hasFlag = lists.some(({ rows }) => rows.some((row) => holds(row, ({ node }) => node.outlier === true)));
  const total = group.outlier ? group.total : group.units.length;
  const stacking = { total, isOdd: isOdd2, isFocused: isFocused && hasFlag && kind !== "create" };
  const remarks2 = remarksOn(changes, isOddAction ? group.key : void 0);
  if (!isFocused || stacking.isFocused) return [...titles, ...remarks2, ...stackedLines(lists, stacking)];
  if (!hasFlag && !isOddAction) return [];
  const telling = lists.map(({ unit, rows }) => ({ unit, rows: mostTelling(rows) }));
  const rest = (lists[0]?.rows.length ?? 0) - (telling[0]?.rows.length ?? 0);
  const more = rest ? [{ sign: "#", text: `and ${counted(rest, "more attribute")}` }] : [];
  return [...titles, ...remarks2, ...stackedLines(telling, stacking), ...more];
}
function withoutConsequences2(rows) {
  return rows.flatMap((row) => {
    const { node, isForcing, children } = row;
    if (isForcing || node.outlier) return row;
    if (node.kind === "unknown" || node.action === "delete" && /^(?:false|0)$/.test(node.before ?? ""))
      return [];
    if (!children) return row;
    const kept = withoutConsequences2(children);
    return kept.some(({ glyph }) => glyph !== " ") ? { ...row, children: kept } : [];
  });
}
function mostTelling(rows) {
  const id = unquoted(valueOf(rows.find(({ node }) => node.key === "id")?.node ?? {}) ?? "");
  const isNaming = ({ node: { key } }) => key === "id" || key === "name";
  const isDerived = (row) => !isNaming(row) && id.length > 1 && row.text.includes(id);
  const rankOf2 = (row) => isNaming(row) ? 0 : row.closing === "]" ? 1 : row.closing ? 3 : 2;
  return rows.filter((row) => !isDerived(row)).sort((a, b) => rankOf2(a) - rankOf2(b)).slice(0, ATTRIBUTES_THAT_TELL);
}
function remarksOn(all, key) {
  const changes = all.map(({ change }) => change);
  const origins = sortedUnique(changes.flatMap((change) => change.movedFrom ?? []));
  const remarks2 = [
    ...key && changes.some(({ address }) => address !== key) ? [fewOf(sortedUnique(changes.map(({ address }) => address)))] : [],
    ...origins.slice(0, 1).map(
      (origin) => `moved from ${origin}${origins.length > 1 ? ` and ${figure(origins.length - 1)} more` : ""}`
    ),
    ...changes.some((change) => change.importing) ? ["imported"] : [],
    ...unique(changes.flatMap((change) => change.reason ?? [])).slice(0, MOST_NAMES2)
  ];
  return remarks2.length ? [{ sign: "#", text: remarks2.join("; ") }] : [];
}

// src/render/sections/groups.ts
var LONGEST_OPEN = 10;
var MOST_FOLDS = 3;
var SAID_IN_FULL = ["missing-move", "index-shift", "missing-import", "empty-state", "left-out"];
function groups(index) {
  const { detail, report } = index;
  const loners = new Set(index.loners.map((unit) => unit.name));
  const stacked = report.groups.filter((group) => !group.units.every((name) => loners.has(name)));
  const notes = groupBy(report.differences, (difference) => difference.group);
  const foldOf = (group, lines, open2) => fold(groupTitle(index, group, notes.get(group.key)), [{ kind: "diff", lines }], open2);
  const opened = groupsToOpen(index, stacked).slice(0, detail.diffs);
  const isWhole = (group) => groupDiff(index, group).length <= LONGEST_OPEN;
  const open = opened.flatMap(
    (group) => foldOf(group, within(groupDiff(index, group, !isWhole(group)), LONGEST_OPEN), true)
  );
  const done = new Set(opened.filter(isWhole));
  const byNeed = groupBy(
    stacked.filter((group) => !done.has(group)),
    (group) => needsLook(index, group, notes.get(group.key))
  );
  const [odd = [], usual = []] = [byNeed.get(true), byNeed.get(false)];
  const shown = [...odd.slice(0, detail.diffs), ...usual.slice(0, detail.consensus)];
  const folds = shown.flatMap((group) => foldOf(group, groupDiff(index, group), false));
  const isRepeated = opened.length > done.size;
  const title = say`The stack: ${counted(shown.length, done.size ? "more resource" : "resource")}${isRepeated ? ", in full" : ""}`;
  return [
    ...open,
    ...folds.length > MOST_FOLDS || isRepeated ? fold(title, folds) : folds,
    ...withoutDiffs(index, [...odd.slice(detail.diffs), ...usual.slice(detail.consensus)])
  ];
}
function groupsToOpen({ report }, stacked) {
  const byKey2 = new Map(stacked.map((group) => [group.key, group]));
  const served = /* @__PURE__ */ new Set();
  const keys = report.findings.flatMap(({ units: units2, groups: own, addresses, diagnosis }) => {
    if (units2.every((unit) => served.has(unit))) return [];
    for (const unit of units2) served.add(unit);
    if (diagnosis && SAID_IN_FULL.includes(diagnosis.kind)) return [];
    return own.find((key) => addresses[0]?.includes(key)) ?? own.slice(0, 1);
  });
  return unique(keys).flatMap((key) => byKey2.get(key) ?? []);
}
function needsLook(index, group, notes = []) {
  const isUnjudged = index.judged.size === 0 || notes.some(({ kind }) => kind === "split" || kind === "too-few");
  return group.outlier || group.flagged.length > 0 || isUnjudged;
}
function groupTitle(index, group, notes = []) {
  const state = stateOf2(index, group, notes);
  return say`${groupCount(index, group)}${state && `; ${state}`}`;
}
function groupCount(index, group) {
  const verbs = unique(group.actions.map(({ action }) => verbIn(index, group, action)));
  const badge = strong(`${figure(group.units.length)}/${figure(group.total)}`);
  return say`${badge} ${code(group.key)}: ${verbs.join(", ") || "no change"}`;
}
function stateOf2(index, { outlier, flagged, lines, units: units2 }, notes) {
  const has = (kind) => notes.some((note2) => note2.kind === kind);
  if (outlier && flagged.length === units2.length) return "an outlier";
  if (flagged.length) return `${counted(flagged.length, "unit")} ${agreeing(flagged.length, "differ")}`;
  if (has("split") || has("too-few")) return "not all alike";
  if (has("cohort")) return "differs by cohort";
  if (units2.length === 1 || !index.isAnyJudged(units2)) return "";
  const explanations = unique(lines.flatMap((line) => line.varies ?? (line.explanation ? "free" : [])));
  const seen = explanations.filter((explanation) => explanation !== "not-comparable");
  if (seen.some((explanation) => explanation !== "own-name") || lines.some((line) => line.units.length < units2.length))
    return "values vary";
  const same2 = seen.length ? "the same but for their own names" : "the same";
  return seen.length < explanations.length ? `${same2}, where comparable` : seen.length ? same2 : `${same2} everywhere`;
}
function withoutDiffs({ detail }, rest) {
  if (rest.length === 0) return [];
  const title = say`${counted(rest.length, "more resource")}, without diffs`;
  const names = listed(
    rest.map((group) => group.key),
    Math.min(detail.ordinary, detail.rows)
  );
  return detail.ordinary ? fold(title, [paragraph(names)]) : [paragraph(say`${title}.`)];
}

// src/render/sections/headline.ts
function headline(index) {
  const { reviewed, units: units2 } = index.report;
  const count = reviewed?.differences.length;
  if (!count) return ofPlans(index) + (reviewed ? ", as reviewed" : "");
  const who = units2.length > 1 ? `${figure(count)} of ${figure(units2.length)} ` : "";
  return [`${who}not as reviewed`, risksInWords(index)].filter(Boolean).join(", ");
}
function ofPlans(index) {
  const { units: units2 } = index.report;
  const [only] = units2;
  if (!only) return index.report.gate.reasons.length ? "no plan could be read" : "no plans ran";
  const risks = risksInWords(index);
  const applied = appliesInWords(units2);
  if (units2.length === 1) return [applied ?? onePlan(only), risks].filter(Boolean).join(", with ");
  const all = figure(units2.length);
  const outliers = units2.filter((unit) => unit.outlier).length;
  if (applied)
    return [applied, outliers && `${figure(outliers)} ${agreeing(outliers, "differ")}`, risks].filter(Boolean).join(", ");
  const unread = index.unreadable.length;
  const drifted = units2.filter(hasDrift).length;
  const isGrave = index.seriousRisks[0]?.severity === "high";
  const parts = [
    outliers && `${figure(outliers)} of ${all} ${agreeing(outliers, "differ")}`,
    unread && `${figure(unread)}${outliers ? "" : ` of ${all}`} could not be read`,
    isGrave && (outliers || unread ? risks : `${risks} in ${riskyShare(index)}`),
    !outliers && !isGrave && unread < units2.length && agreement(index),
    !isGrave && risks,
    drifted && `${figure(drifted)} drifted`
  ];
  return parts.filter(Boolean).join(", ");
}
function onePlan(unit) {
  if (!isReadable(unit)) return unit.status === "failed" ? "the plan failed" : "the plan could not be read";
  if (!countsAsChanged(unit)) {
    const idle = unit.status === "changes" ? `only ${leftOutIn([unit])} changes` : "no changes";
    if (hasDrift(unit)) return `${idle}, but drift`;
    if (unit.status === "changes") return idle;
  }
  const main = countsInWords({ ...unit, changes: [], invocations: 0 });
  return Object.values(unit.counts).some(Boolean) ? main : countsInWords(unit);
}
function leftOutIn(units2) {
  const changes = units2.flatMap((unit) => unit.changes);
  return [
    changes.some((own) => own.ignored) && "ignored",
    changes.some((own) => own.preexisting) && "already pending"
  ].filter(Boolean).join(" or ");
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
function agreement(index) {
  const { units: units2, families, differences: differences2, excused: excused2 = [] } = index.report;
  const read = units2.length - index.unreadable.length;
  const changed = index.changedCount;
  const everyone = read < units2.length ? read === 1 ? "the other" : `the other ${figure(read)}` : read === 2 ? "both" : `all ${figure(read)}`;
  const unless = units2.some((unit) => unit.status === "changes") ? ` but ${leftOutIn(units2)} ones` : "";
  if (changed === 0)
    return `no changes${unless} in ${everyone.replace("both", "either").replace("all", "any of the")}`;
  const who = changed === read ? everyone : `${figure(changed)} of ${figure(read)}`;
  const change = `${who} ${agreeing(changed, "change")}`;
  const compared2 = index.judged.size;
  if (changed === 1 || families.length === 0) return change;
  if (compared2 === 0)
    return `${change}, ${index.loners.length === families.length ? "with no peers to compare" : "too few to judge"}`;
  if (excused2.length || differences2.some(({ kind }) => kind === "split")) return `${change}, not all alike`;
  const cohorts = maxBy(
    differences2.filter(({ cohorts: all }) => all),
    ({ cohorts: all = [], identifier }) => identifier ? -all.length : all.length
  )?.cohorts?.length;
  const kinds2 = families.filter((family) => family.judged).length;
  const within2 = cohorts ? ` within ${counted(cohorts, "cohort")}` : kinds2 > 1 ? ` within ${counted(kinds2, "family", "families")}` : "";
  if (compared2 < changed)
    return `${figure(compared2)} agree${within2}, ${figure(changed - compared2)} not compared`;
  return changed === read ? `${who} agree${within2}` : `${change}, and agree${within2}`;
}

// src/render/sections/other-runs.ts
var FIRST_PENDING = 3;
var HOURS_IN_A_DAY = 24;
function againstReview(index) {
  const { reviewed } = index.report;
  if (!reviewed) return [];
  const { differences: differences2, unplanned: unplanned2, unverified, pullRequest } = reviewed;
  const alike = [...groupBy(differences2, ({ now, then }) => `${plainText(now)}
${plainText(then)}`).values()];
  const rows = index.rows(alike, "difference", (same2) => [
    index.units(
      same2.map(({ unit }) => unit),
      index.detail.names * 2
    ),
    same2[0]?.now ?? [],
    same2[0]?.then ?? []
  ]);
  const whose = say`${sourceInWords(reviewed)}${pullRequest ? `, of pull request ${pullRequest}` : ""}`;
  return [
    paragraph(
      differences2.length ? say`Against what was reviewed in ${whose}:` : say`Every unit plans what was reviewed in ${whose}, or nothing.`
    ),
    ...table(["Unit", "Only now", "Only in the review"], rows),
    ...list([
      ...unverified.length ? [say`${strong("Not verified:")} the hidden values in ${index.units(unverified)}`] : [],
      ...unplanned2.length ? [say`${strong("Reviewed, but not planned now:")} ${listed(unplanned2, index.detail.names * 3)}`] : []
    ])
  ];
}
function alreadyPending(index) {
  const { baseline } = index.report;
  if (!baseline) return [];
  const pending = pendingByAddress(index);
  const where = baseline.branch ? code(baseline.branch) : "the base branch";
  const source = say`${sourceInWords(baseline)}${baseline.hoursOld === void 0 ? "" : `, ${ageInWords(baseline.hoursOld)}`}`;
  if (pending.length === 0) return [paragraph(say`None of this is pending on ${where} already (${source}).`)];
  const told = index.some(
    pending,
    (own) => pendingInWords(index, own),
    Math.min(FIRST_PENDING, index.detail.rows)
  );
  return [
    paragraph(
      say`${strong("Already pending")} on ${where} (${source}), and applied with this: ${joined(told, "; ")}.`
    )
  ];
}
function furtherPending(index) {
  const pending = pendingByAddress(index);
  return pending.length > FIRST_PENDING ? fold(
    [
      `${counted(pending.length, "resource")} that ${agreeing(pending.length, "have")} changes pending already`
    ],
    list(index.some(pending, (own) => pendingInWords(index, own)))
  ) : [];
}
function pendingByAddress({ report }) {
  return report.baseline ? unitsBy(
    report.units,
    ({ changes }) => changes.flatMap(({ address, preexisting }) => preexisting ? address : [])
  ) : [];
}
function pendingInWords(index, [address, units2]) {
  return say`${code(address)} in ${index.units(units2, 2)}`;
}
function sourceInWords({ name, url }) {
  return [url ? { link: name, url } : code(name)];
}
function ageInWords(hours) {
  if (hours < 1) return "under an hour old";
  const days = Math.floor(hours / HOURS_IN_A_DAY);
  return `${days > 1 ? counted(days, "day") : counted(hours, "hour")} old`;
}

// src/render/sections/plan.ts
var LONGEST_OPEN_DIFF = 80;
function plan(index, unit, isAlone) {
  if (!isAlone && index.detail.diffs) return [...aboutPlan(index, unit), ...attributes2(index, unit, isAlone)];
  const rows = index.rows(ranked(index, unit), "resource", ({ change, severity }) => [
    verbCell(change),
    [code(change.address)],
    notesOn(index, change, severity)
  ]);
  const hasNotes = rows.some(([, , notes]) => notes?.length);
  return [
    ...trouble(unit, isAlone),
    ...isAlone ? [
      paragraph(
        say`${index.unit(unit.name)}${unit.tool?.match(/\d/) ? say`, planned with ${code(unit.tool)}` : ""}`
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
    ...facts(index, unit),
    ...errorBlocks(index, unit),
    ...attributes2(index, unit, isAlone)
  ];
}
function aboutPlan(index, unit) {
  return [...trouble(unit, false), ...facts(index, unit), ...errorBlocks(index, unit)];
}
function severitiesOf(index, { name }) {
  const own = index.risksIn(name).filter(({ risk }) => isLifecycle(risk));
  return new Map(own.toReversed().map(({ risk, address }) => [address, risk.severity]));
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
function verbCell(change) {
  const verb = verbOfChange(change);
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
    notes.filter((note2) => Array.isArray(note2) && note2.length > 0),
    "; "
  );
}
function facts(index, unit) {
  const { rows } = index.detail;
  const named2 = (title, names) => names.length ? [say`${strong(`${title}:`)} ${listed(names, rows)}`] : [];
  const removed = new Set(unit.removedOutputs);
  return list([
    ...checkLines(index, [unit]),
    ...unit.partial.map((why) => say`${strong("Partial plan:")} ${why}`),
    ...index.some(unit.notices, fromMessage),
    ...hasBlastRadius(unit) ? [say`${strong("Blast radius:")} ${joined(blastRadiusInWords(index, unit), "; ")}`] : [],
    ...driftLines(index, [unit]),
    ...named2("Outputs removed", unit.removedOutputs),
    ...named2(
      "Outputs changed",
      unit.outputs.filter((name) => !removed.has(name))
    ),
    ...unit.invocations ? [say`${strong("Invokes")} ${counted(unit.invocations, "action")}`] : [],
    ...named2("Warnings", unit.warnings)
  ]);
}
function ranked(index, unit) {
  const severities = severitiesOf(index, unit);
  const rankOf2 = (change) => SEVERITIES.indexOf(severities.get(change.address) ?? "low");
  return unit.changes.toSorted((a, b) => rankOf2(a) - rankOf2(b) || worstFirst(a, b)).map((change) => ({ change, severity: severities.get(change.address) }));
}
function planDiff(index, unit) {
  const { lines, text: text2 } = index.detail;
  const all = ranked(index, unit).slice(0, lines).flatMap(({ change }) => {
    const { address, action, movedFrom, importing, deposed, reason } = change;
    const remarks2 = [
      action !== "no-op" && actionInWords(action),
      deposed && "deposed",
      movedFrom && `moved from ${movedFrom}`,
      importing && "imported",
      reason,
      change.preexisting && (change.preexisting === "whole" ? "already pending" : "in part already pending")
    ];
    return [
      { sign: "@@", text: `${address}: ${remarks2.filter(Boolean).join("; ")}` },
      ...linesOfRows(rowsOf(change, text2))
    ];
  });
  return within(all, lines);
}
function attributes2(index, unit, isAlone) {
  if (index.detail.diffs === 0 || unit.changes.length === 0) return [];
  const lines = planDiff(index, unit);
  const diff = { kind: "diff", lines };
  return isAlone ? fold(["The changes"], [diff], lines.length <= LONGEST_OPEN_DIFF) : [diff];
}

// src/render/sections/side-by-side.ts
var MOST_COLUMNS = 8;
var LONGEST_VALUE9 = 48;
var MOST_VALUES3 = 5;
var NOTHING2 = ["\u2014"];
function sideBySide(index) {
  const { families, groups: groups2 } = index.report;
  const few = families.filter(({ judged: judged2, units: units2 }) => !judged2 && units2.length > 1).slice(0, index.detail.diffs);
  const groupsOf2 = /* @__PURE__ */ new Map();
  for (const group of few.length ? groups2 : []) for (const name of group.units) append(groupsOf2, name, group);
  return few.flatMap(({ units: units2 }) => {
    const columns = units2.slice(0, MOST_COLUMNS);
    const own = new Set(columns.flatMap((name) => groupsOf2.get(name) ?? []));
    const rows = [...own].flatMap((group) => rowsOf2(index, group, columns));
    const who = say`${index.units(units2)}`;
    if (rows.length === 0) return [paragraph(say`${who} plan the same, but for their own names.`)];
    const head = ["", ...columns.map((name) => [index.unit(name)])];
    return [
      paragraph(
        say`${who} differ in ${counted(rows.length, "way")}, and are too few for any to be an outlier.`
      ),
      ...table(
        head,
        index.rows(rows, "difference", (row) => row)
      )
    ];
  });
}
function rowsOf2(index, { key, actions, lines, units: units2 }, columns) {
  const doings = columns.map(
    (name) => actions.filter((entry) => entry.units.includes(name)).map(({ action }) => actionInWords(action)).join(", ")
  );
  const rows = new Set(doings).size > 1 ? [[[code(key)], ...doings.map((words) => words ? [words] : NOTHING2)]] : [];
  const holders = columns.filter((name) => units2.includes(name));
  const isTelling = (line) => line.action !== "delete" && (line.action === "update" || line.after !== UNKNOWN);
  const differing = lines.filter(
    (line) => isTelling(line) && holders.some((name) => line.units.includes(name)) && !holders.every((name) => line.units.includes(name))
  );
  const own = index.changesIn(key).flatMap(({ unit, change }) => change.lines.map((line) => ({ ...line, unit })));
  const byName = groupBy(own, attributeName);
  for (const name of unique(differing.map(attributeName))) {
    const alike = byName.get(name) ?? [];
    const values = valuesInWords2(alike, LONGEST_VALUE9);
    const cellOf2 = (unit) => joined(
      unique(values.filter((_, at) => alike[at]?.unit === unit)).slice(0, MOST_VALUES3).map(code),
      ", "
    );
    rows.push([
      say`${code(name)} of ${code(key)}`,
      ...columns.map(cellOf2).map((cell) => cell.length ? cell : NOTHING2)
    ]);
  }
  return rows;
}

// src/render/sections/unreadable.ts
function unreadable(index) {
  const units2 = index.unreadable;
  if (units2.length === 0) return [];
  const alike = [...groupBy(units2, ({ status, problem }) => `${status} ${problem ?? ""}`).values()];
  const rows = index.rows(alike, "reason", (same2) => {
    const [{ status, problem = "" }] = same2;
    const names = same2.map((unit) => unit.name);
    return [index.manyUnits(names), say`${strong(status)}: ${fromMessage(problem)}`];
  });
  const warning2 = say`${strong(`${counted(units2.length, "plan")} could not be read`)}. ${units2.length === 1 ? "It is" : "They are"} in neither the comparison nor the totals.`;
  return [{ kind: "alert", tone: "warning", lines: [warning2] }, ...table(["Unit", "Why"], rows)];
}

// src/render/sections/verdict.ts
function verdict(index) {
  return [...gate(index), ...sinceLast(index)];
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
function sinceLast(index) {
  const { sinceLast: { added = 0, gone = 0, changedPlans } = {}, units: units2 } = index.report;
  const news = [
    added && counted(added, "new finding or risk", "new findings or risks"),
    gone && `${added ? gone : counted(gone, "finding or risk", "findings or risks")} gone`
  ].filter(Boolean);
  const sentences = [
    ...news.length ? [[news.join(", ")]] : [],
    ...changedPlans ? [plansInWords(index, changedPlans, units2.length - changedPlans.length)] : []
  ];
  return sentences.length ? [paragraph(say`Since the last report: ${joined(sentences, "; ")}.`)] : [];
}
function plansInWords(index, changed, same2) {
  if (changed.length === 0) return ["no plan has changed"];
  const names = index.manyUnits(changed);
  return say`the plan${changed.length > 1 ? "s" : ""} of ${names} changed${same2 ? `, and ${counted(same2, "other")} did not` : ""}`;
}
function acceptOffer({ report, detail }) {
  const text2 = report.gate.acceptYaml;
  if (!text2) return [];
  if (text2.length > detail.offer)
    return [
      paragraph(
        say`Intended? The ${code("accept")} entries to paste are too long for this place. They are in the job summary if they fit, and in the JSON report as ${code("gate.acceptYaml")}.`
      )
    ];
  return fold(
    say`Intended? Add this to the ${code("config")}. It counts only once it is on the base branch`,
    [{ kind: "code", language: "yaml", text: text2 }]
  );
}

// src/render/sections/whole-plans.ts
var OPEN_LINES = { one: 80, several: 20, besideStack: 12 };
function unstackedPlans(index) {
  const rankOf2 = ({ name, cause, outlier }) => 4 * Number(editsUnit(cause) || cause === "unit-added") + 2 * Number(outlier) + Number(index.risky.has(name));
  const units2 = (isSmall(index) ? changedUnits(index) : index.loners).toSorted(
    (a, b) => rankOf2(b) - rankOf2(a)
  );
  let room = isSmall(index) ? OPEN_LINES[units2.length > 1 ? "several" : "one"] : OPEN_LINES.besideStack;
  const folds = units2.slice(0, index.detail.diffs).flatMap((unit) => {
    const { length } = planDiff(index, unit);
    const fits3 = length <= room;
    if (fits3) room -= length;
    return planFold(index, unit, fits3);
  });
  return units2.length > MOST_IN_SMALL ? fold([`${counted(units2.length, "plan")} with no peers`], folds) : folds;
}
function stackedPlans(index) {
  const { plans } = index.detail;
  const loners = new Set(index.loners);
  const units2 = changedUnits(index).filter((unit) => !loners.has(unit));
  if (plans === 0 || units2.length === 0) return [];
  const usual = maxBy(
    groupBy(
      units2.filter(({ outlier }) => !outlier),
      countsInWords
    ).values(),
    (alike) => alike.length
  )?.[0];
  if (plans === 1)
    return usual ? fold(say`A typical plan: ${index.unit(usual.name)}`, plan(index, usual, false)) : [];
  const shown = units2.toSorted((a, b) => Number(b.outlier) - Number(a.outlier)).slice(0, plans);
  return fold(
    [shown.length < units2.length ? `${shown.length} of the plans` : "Every plan"],
    shown.flatMap((unit) => planFold(index, unit, false))
  );
}
function planFold(index, unit, open) {
  const edited = editsUnit(unit.cause) ? " (edited)" : "";
  return fold(say`${index.unit(unit.name)}${edited}: ${countsInWords(unit)}`, plan(index, unit, false), open);
}

// src/render/outline.ts
function outline(report, detail) {
  const index = new ReportIndex(report, detail);
  if (report.units.length <= 1)
    return [
      ...firstScreen(index),
      ...applyErrors(index),
      ...lesserRisks(index),
      ...acceptOffer(index),
      ...causes(index)
    ];
  return [
    ...firstScreen(index),
    ...unstackedPlans(index),
    ...isSmall(index) ? [] : groups(index),
    ...further(index),
    ...isSmall(index) ? [] : stackedPlans(index),
    ...appendix(index),
    ...allUnits(index)
  ];
}
function firstScreen(index) {
  const [only, second] = index.report.units;
  const opening = [
    { kind: "heading", text: say`${index.report.header}: ${headline(index)}` },
    ...verdict(index),
    ...againstReview(index),
    ...applies(index)
  ];
  if (only && !second)
    return [
      ...opening,
      ...concerns(index),
      ...alreadyPending(index),
      ...remarks(index),
      ...plan(index, only, true)
    ];
  return [
    ...opening,
    ...unreadable(index),
    ...isSmall(index) ? [] : recipe(index),
    ...concerns(index),
    ...askedFor(index),
    ...caveats(index),
    ...differences(index),
    ...sideBySide(index),
    ...sideEffects(index),
    ...alreadyPending(index),
    ...totals(index),
    ...remarks(index)
  ];
}
function further(index) {
  return [
    ...furtherFindings(index),
    ...isSmall(index) ? [] : furtherEdits(index),
    ...furtherDifferences(index),
    ...excused(index),
    ...lesserRisks(index),
    ...furtherPending(index)
  ];
}
function appendix(index) {
  return [
    ...applyErrors(index),
    ...errors(index),
    ...blastRadii(index),
    ...acceptOffer(index),
    ...warnings(index),
    ...causes(index)
  ];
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
var LONGEST_OFFER = 1e4;
var LONGEST_SMALL_PRINT = 80;
var SUMMARY_BYTES = 1048576;
function renderMarkdown(report, { target = "comment", reserved = 0, ...origin } = {}) {
  const isComment = target === "comment";
  const room = (isComment ? COMMENT_CHARACTERS : SUMMARY_BYTES) - reserved;
  const sizeOf = (text3) => isComment ? text3.length : new TextEncoder().encode(text3).length;
  const levels = levelsFrom({
    ...READABLE,
    ...isComment && { links: "notable", plans: 1, offer: LONGEST_OFFER }
  });
  let text2 = "";
  for (const [level, detail] of levels.entries()) {
    const blocks = [
      ...outline(report, detail),
      ...level ? [quiet(leftOut2(detail, isComment))] : [],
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
function leftOut2({ consensus, diffs: diffs2 }, isComment) {
  const what = diffs2 === 0 ? "all diffs, and the rows and names that are only counted above" : `${consensus ? "some" : "the"} plans and consensus diffs, and the lines and rows that are only counted above`;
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
        return block.quiet && plainText(block.text).length <= LONGEST_SMALL_PRINT ? `<sub>${text2(block.text)}</sub>` : text2(block.text);
      case "list":
        return block.items.map((item) => `- ${text2(item)}`).join("\n");
      case "table":
        return markdownTable(
          [block.head, ...block.rows].map((row) => row.map((cell) => text2(cell, "cell"))),
          { alignDelimiters: false }
        );
      case "diff":
        return fenced("diff", block.lines.map((line) => printableDiffLine(line, longest)).join("\n"));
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

// node_modules/get-east-asian-width/lookup-data.js
var ambiguousMinimalCodePoint = 161;
var ambiguousMaximumCodePoint = 1114109;
var ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];
var fullwidthMinimalCodePoint = 12288;
var fullwidthMaximumCodePoint = 65510;
var fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];
var wideMinimalCodePoint = 4352;
var wideMaximumCodePoint = 262141;
var wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

// node_modules/get-east-asian-width/utilities.js
var isInRange = (ranges, codePoint) => {
  let low = 0;
  let high = Math.floor(ranges.length / 2) - 1;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    const i = mid * 2;
    if (codePoint < ranges[i]) {
      high = mid - 1;
    } else if (codePoint > ranges[i + 1]) {
      low = mid + 1;
    } else {
      return true;
    }
  }
  return false;
};

// node_modules/get-east-asian-width/lookup.js
var commonCjkCodePoint = 19968;
var [wideFastPathStart, wideFastPathEnd] = /* @__PURE__ */ findWideFastPathRange(wideRanges);
function findWideFastPathRange(ranges) {
  let fastPathStart = ranges[0];
  let fastPathEnd = ranges[1];
  for (let index = 0; index < ranges.length; index += 2) {
    const start = ranges[index];
    const end = ranges[index + 1];
    if (commonCjkCodePoint >= start && commonCjkCodePoint <= end) {
      return [start, end];
    }
    if (end - start > fastPathEnd - fastPathStart) {
      fastPathStart = start;
      fastPathEnd = end;
    }
  }
  return [fastPathStart, fastPathEnd];
}
var isAmbiguous = (codePoint) => {
  if (codePoint < ambiguousMinimalCodePoint || codePoint > ambiguousMaximumCodePoint) {
    return false;
  }
  return isInRange(ambiguousRanges, codePoint);
};
var isFullwidth = (codePoint) => {
  if (codePoint < fullwidthMinimalCodePoint || codePoint > fullwidthMaximumCodePoint) {
    return false;
  }
  return isInRange(fullwidthRanges, codePoint);
};
var isWide = (codePoint) => {
  if (codePoint >= wideFastPathStart && codePoint <= wideFastPathEnd) {
    return true;
  }
  if (codePoint < wideMinimalCodePoint || codePoint > wideMaximumCodePoint) {
    return false;
  }
  return isInRange(wideRanges, codePoint);
};

// node_modules/get-east-asian-width/index.js
function validate(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate(codePoint);
  if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) {
    return 2;
  }
  return 1;
}

// node_modules/string-width/index.js
var segmenter = new Intl.Segmenter();
var visibleCharacterRegex = new RegExp("[^\\p{Default_Ignorable_Code_Point}\\p{Control}\\p{Format}\\p{Nonspacing_Mark}\\p{Enclosing_Mark}\\p{Surrogate}]", "v");
var spacingMarkRegex = new RegExp("\\p{Spacing_Mark}", "v");
var rgiEmojiRegex = new RegExp("^\\p{RGI_Emoji}$", "v");
var unqualifiedKeycapRegex = /^[\d#*]\u20E3$/;
var extendedPictographicRegex = /\p{Extended_Pictographic}/gu;
function isDoubleWidthNonRgiEmojiSequence(segment) {
  if (segment.length > 50) {
    return false;
  }
  if (unqualifiedKeycapRegex.test(segment)) {
    return true;
  }
  if (segment.includes("\u200D")) {
    const pictographics = segment.match(extendedPictographicRegex);
    return pictographics !== null && pictographics.length >= 2;
  }
  return false;
}
function baseVisible(segment) {
  const index = segment.search(visibleCharacterRegex);
  return index === -1 ? void 0 : segment.slice(index);
}
function isHangulLeadingJamo(codePoint) {
  return codePoint >= 4352 && codePoint <= 4447 || codePoint >= 43360 && codePoint <= 43388;
}
function isHangulVowelJamo(codePoint) {
  return codePoint >= 4448 && codePoint <= 4519 || codePoint >= 55216 && codePoint <= 55238;
}
function isHangulTrailingJamo(codePoint) {
  return codePoint >= 4520 && codePoint <= 4607 || codePoint >= 55243 && codePoint <= 55291;
}
function isHangulJamo(codePoint) {
  return isHangulLeadingJamo(codePoint) || isHangulVowelJamo(codePoint) || isHangulTrailingJamo(codePoint);
}
function hangulClusterWidth(visibleSegment, eastAsianWidthOptions) {
  const codePoints = [];
  for (const character of visibleSegment) {
    if (!visibleCharacterRegex.test(character)) {
      continue;
    }
    codePoints.push(character.codePointAt(0));
  }
  if (codePoints.length === 0) {
    return void 0;
  }
  let width = 0;
  for (let index = 0; index < codePoints.length; index++) {
    const codePoint = codePoints[index];
    if (!isHangulJamo(codePoint)) {
      if (width === 0) {
        return void 0;
      }
      for (let remaining = index; remaining < codePoints.length; remaining++) {
        width += eastAsianWidth(codePoints[remaining], eastAsianWidthOptions);
      }
      return width;
    }
    if (isHangulLeadingJamo(codePoint) && isHangulVowelJamo(codePoints[index + 1])) {
      width += 2;
      index += isHangulTrailingJamo(codePoints[index + 2]) ? 2 : 1;
      continue;
    }
    width += eastAsianWidth(codePoint, eastAsianWidthOptions);
  }
  return width;
}
function trailingWidth(visibleSegment, eastAsianWidthOptions) {
  let extra = 0;
  let first = true;
  for (const character of visibleSegment) {
    if (first) {
      first = false;
      continue;
    }
    if (spacingMarkRegex.test(character) || character >= "\uFF00" && character <= "\uFFEF") {
      extra += eastAsianWidth(character.codePointAt(0), eastAsianWidthOptions);
    }
  }
  return extra;
}
function stringWidth(input, options = {}) {
  if (typeof input !== "string" || input.length === 0) {
    return 0;
  }
  const {
    ambiguousIsNarrow = true,
    countAnsiEscapeCodes = false
  } = options;
  let string3 = input;
  if (!countAnsiEscapeCodes && (string3.includes("\x1B") || string3.includes("\x9B"))) {
    string3 = stripAnsi(string3);
  }
  if (string3.length === 0) {
    return 0;
  }
  if (/^[\u0020-\u007E]*$/.test(string3)) {
    return string3.length;
  }
  let width = 0;
  const eastAsianWidthOptions = { ambiguousAsWide: !ambiguousIsNarrow };
  for (const { segment } of segmenter.segment(string3)) {
    const visibleSegment = baseVisible(segment);
    if (visibleSegment === void 0) {
      continue;
    }
    if (rgiEmojiRegex.test(segment) || isDoubleWidthNonRgiEmojiSequence(segment)) {
      width += 2;
      continue;
    }
    const hangulWidth = hangulClusterWidth(visibleSegment, eastAsianWidthOptions);
    if (hangulWidth !== void 0) {
      width += hangulWidth;
      continue;
    }
    const codePoint = visibleSegment.codePointAt(0);
    width += eastAsianWidth(codePoint, eastAsianWidthOptions);
    width += trailingWidth(visibleSegment, eastAsianWidthOptions);
  }
  return width;
}

// src/render/terminal.ts
var same = (text2) => text2;
var PLAIN2 = {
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
  " ": "gray",
  "#": "gray",
  "@@": "magenta"
};
var WIDEST_COLUMN = { wrapped: 44, unwrapped: 100 };
var NARROWEST_COLUMN = 8;
var GAP = "  ";
function renderText(report, { colours = PLAIN2, fit: fit2, ...origin } = {}) {
  const blocks = [...outline(report, { ...READABLE, plans: 0 }), ...closing(report, origin)];
  return withoutCommands(`${new Printer2(colours, fit2).blocks(blocks, "").join("\n\n")}
`);
}
var Printer2 = class _Printer {
  constructor(colours, fit2) {
    this.colours = colours;
    this.fit = fit2;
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
          block.quiet ? colours.gray(this.phrase(block.text, PLAIN2)) : this.phrase(block.text),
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
        const title = block.open ? this.phrase(block.summary) : colours.gray(this.phrase(block.summary, PLAIN2));
        const inner = block.open ? this : new _Printer({ ...PLAIN2, gray: colours.gray, magenta: colours.gray }, this.fit);
        return `${this.wrapped(title, indent)}
${inner.blocks(block.blocks, indent + GAP).join("\n\n")}`;
      }
    }
  }
  diffLine(line, indent) {
    const text2 = this.colours[SIGN_COLOURS[line.sign]](printableDiffLine(line, READABLE.text));
    return this.wrapped(text2, indent, `${indent}    `);
  }
  table(head, rows, indent) {
    const all = [head, ...rows];
    const room = (this.fit?.width ?? Infinity) - indent.length - GAP.length * (head.length - 1);
    const natural = head.map(
      (_, column) => all.reduce((most, row) => Math.max(most, stringWidth(this.phrase(row[column] ?? [], PLAIN2))), 0)
    );
    const widths = natural.slice(0, -1).map(
      (width) => Math.min(
        width,
        WIDEST_COLUMN[this.fit ? "wrapped" : "unwrapped"],
        Math.max(NARROWEST_COLUMN, Math.floor(room / head.length))
      )
    );
    widths.push(
      Math.max(
        NARROWEST_COLUMN,
        widths.reduce((left, width) => left - width, room)
      )
    );
    const printRow = (row, index) => {
      const cells = row.map((cell, column) => {
        const text2 = index ? this.phrase(cell) : this.colours.gray(this.phrase(cell, PLAIN2));
        return (this.fit?.wrap(text2, widths[column] ?? 0) ?? text2).split("\n");
      });
      const height = Math.max(...cells.map((lines) => lines.length));
      const lineAt = (at) => cells.map(
        (lines, column) => column < row.length - 1 ? padded(lines[at] ?? "", widths[column] ?? 0) : lines[at] ?? ""
      ).join(GAP);
      return Array.from({ length: height }, (_, at) => (indent + lineAt(at)).trimEnd()).join("\n");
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
  return text2 + " ".repeat(Math.max(0, width - stringWidth(text2)));
}

// src/library.ts
var OTHER_RUNS = ["baseline", "reviewed"];
function stackPlans(files, options = {}, changedFiles, now = /* @__PURE__ */ new Date()) {
  const plain = { ...options };
  for (const key of OTHER_RUNS) if (Array.isArray(plain[key])) plain[key] = key;
  const settings = resolveSettings(checkedOptions(plain, (path) => `The option ${quoted(path.join("."))}`));
  const [baseline, reviewed] = OTHER_RUNS.map((key) => {
    const [given, name] = [filesOfOtherRun(options[key], files), settings[key]];
    return name !== void 0 && given.length ? { source: { name }, units: unitsIn(given, settings).units } : void 0;
  });
  const found2 = unitsIn(
    files.filter((file) => !OTHER_RUNS.some((key) => isInFolder(file, options[key]))),
    settings
  );
  const missing = settings.baseline !== void 0 && !baseline ? ["`baseline` names no file, so every change counts as new."] : [];
  return analyse({
    ...found2,
    notices: [...found2.notices, ...missing],
    settings,
    baseline,
    reviewed,
    pullRequest: changedFiles && { files: changedFiles },
    now
  }).report;
}
function unitsIn(files, settings) {
  return unitsFromInputs(
    files.map(({ path, content }) => ({ path, isExplicit: true, read: () => readWhole(content) })),
    settings
  );
}
function filesOfOtherRun(option, files) {
  if (typeof option !== "string") return option ?? [];
  return files.filter((file) => isInFolder(file, option)).map((file) => ({ ...file, path: file.path.slice(option.length).replace(/^\//, "") }));
}
function isInFolder({ path }, folder) {
  return typeof folder === "string" && path.startsWith(folder.replace(/\/?$/, "/"));
}
export {
  UserError,
  renderMarkdown,
  renderText,
  stackPlans
};
