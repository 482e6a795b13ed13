import { createRequire as requireFrom } from 'node:module'
const require = requireFrom(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x2) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x2, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x2)(function(x2) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x2 + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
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
          const i2 = slashes[idx];
          const value2 = input.slice(n2, i2);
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
          if (i2 >= start) {
            parts.push(value2);
            prevIndex = i2;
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
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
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
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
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
      for (let i2 = 0; i2 < values.length; i2++) {
        for (let j = i2 + 1; j < values.length; j++) {
          const a = values[i2];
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
      let escaped = false;
      for (let i2 = 1; i2 < pattern2.length; i2++) {
        const ch = pattern2[i2];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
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
            if (requireEnd === true && i2 !== pattern2.length - 1) {
              return;
            }
            return {
              type: pattern2[0],
              body: pattern2.slice(2, i2),
              end: i2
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
      const max2 = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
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
        const literal = normalizeSimpleBranch(branch);
        if (literal && literal.length === 1) {
          safeChars.push(literal);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max2) {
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
      const max2 = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max2) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max2}`);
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
      const stack = [];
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
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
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
        const literal = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal;
          open.output = safeOutput || utils.escapeRegex(literal);
          for (let i2 = token.tokensIndex + 1; i2 < tokens.length; i2++) {
            tokens[i2].value = "";
            tokens[i2].output = "";
            delete tokens[i2].suffix;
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
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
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
            for (let i2 = arr.length - 1; i2 >= 0; i2--) {
              tokens.pop();
              if (arr[i2].type === "brace") {
                break;
              }
              if (arr[i2].type !== "dots") {
                range.unshift(arr[i2].value);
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
          if (brace && stack[stack.length - 1] === "braces") {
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
      const max2 = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max2) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max2}`);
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
    var picomatch3 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch3(input, options, returnState));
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
      const regex2 = isState ? picomatch3.compileRe(glob, options) : picomatch3.makeRe(glob, options, false, true);
      const state = regex2.state;
      delete regex2.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch3(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch3.test(input, regex2, options, { glob, posix });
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
    picomatch3.test = (input, regex2, options, { glob, posix } = {}) => {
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
          match = picomatch3.matchBase(input, regex2, options, posix);
        } else {
          match = regex2.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch3.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex2 = glob instanceof RegExp ? glob : picomatch3.makeRe(glob, options);
      return regex2.test(utils.basename(input, { windows: posix }));
    };
    picomatch3.isMatch = (str, patterns, options) => picomatch3(patterns, options)(str);
    picomatch3.parse = (pattern2, options) => {
      if (Array.isArray(pattern2)) return pattern2.map((p) => picomatch3.parse(p, options));
      return parse(pattern2, { ...options, fastpaths: false });
    };
    picomatch3.scan = (input, options) => scan(input, options);
    picomatch3.compileRe = (state, options, returnOutput = false, returnState = false) => {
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
      const regex2 = picomatch3.toRegex(source, options);
      if (returnState === true) {
        regex2.state = state;
      }
      return regex2;
    };
    picomatch3.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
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
      return picomatch3.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch3.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err2) {
        if (options && options.debug === true) throw err2;
        return /$^/;
      }
    };
    picomatch3.constants = constants;
    module.exports = picomatch3;
  }
});

// node_modules/picomatch/posix.js
var require_posix = __commonJS({
  "node_modules/picomatch/posix.js"(exports, module) {
    "use strict";
    module.exports = require_picomatch();
  }
});

// node_modules/adm-zip/util/constants.js
var require_constants2 = __commonJS({
  "node_modules/adm-zip/util/constants.js"(exports, module) {
    module.exports = {
      /* The local file header */
      LOCHDR: 30,
      // LOC header size
      LOCSIG: 67324752,
      // "PK\003\004"
      LOCVER: 4,
      // version needed to extract
      LOCFLG: 6,
      // general purpose bit flag
      LOCHOW: 8,
      // compression method
      LOCTIM: 10,
      // modification time (2 bytes time, 2 bytes date)
      LOCCRC: 14,
      // uncompressed file crc-32 value
      LOCSIZ: 18,
      // compressed size
      LOCLEN: 22,
      // uncompressed size
      LOCNAM: 26,
      // filename length
      LOCEXT: 28,
      // extra field length
      /* The Data descriptor */
      EXTSIG: 134695760,
      // "PK\007\008"
      EXTHDR: 16,
      // EXT header size
      EXTCRC: 4,
      // uncompressed file crc-32 value
      EXTSIZ: 8,
      // compressed size
      EXTLEN: 12,
      // uncompressed size
      /* The central directory file header */
      CENHDR: 46,
      // CEN header size
      CENSIG: 33639248,
      // "PK\001\002"
      CENVEM: 4,
      // version made by
      CENVER: 6,
      // version needed to extract
      CENFLG: 8,
      // encrypt, decrypt flags
      CENHOW: 10,
      // compression method
      CENTIM: 12,
      // modification time (2 bytes time, 2 bytes date)
      CENCRC: 16,
      // uncompressed file crc-32 value
      CENSIZ: 20,
      // compressed size
      CENLEN: 24,
      // uncompressed size
      CENNAM: 28,
      // filename length
      CENEXT: 30,
      // extra field length
      CENCOM: 32,
      // file comment length
      CENDSK: 34,
      // volume number start
      CENATT: 36,
      // internal file attributes
      CENATX: 38,
      // external file attributes (host system dependent)
      CENOFF: 42,
      // LOC header offset
      /* The entries in the end of central directory */
      ENDHDR: 22,
      // END header size
      ENDSIG: 101010256,
      // "PK\005\006"
      ENDSUB: 8,
      // number of entries on this disk
      ENDTOT: 10,
      // total number of entries
      ENDSIZ: 12,
      // central directory size in bytes
      ENDOFF: 16,
      // offset of first CEN header
      ENDCOM: 20,
      // zip file comment length
      END64HDR: 20,
      // zip64 END header size
      END64SIG: 117853008,
      // zip64 Locator signature, "PK\006\007"
      END64START: 4,
      // number of the disk with the start of the zip64
      END64OFF: 8,
      // relative offset of the zip64 end of central directory
      END64NUMDISKS: 16,
      // total number of disks
      ZIP64SIG: 101075792,
      // zip64 signature, "PK\006\006"
      ZIP64HDR: 56,
      // zip64 record minimum size
      ZIP64LEAD: 12,
      // leading bytes at the start of the record, not counted by the value stored in ZIP64SIZE
      ZIP64SIZE: 4,
      // zip64 size of the central directory record
      ZIP64VEM: 12,
      // zip64 version made by
      ZIP64VER: 14,
      // zip64 version needed to extract
      ZIP64DSK: 16,
      // zip64 number of this disk
      ZIP64DSKDIR: 20,
      // number of the disk with the start of the record directory
      ZIP64SUB: 24,
      // number of entries on this disk
      ZIP64TOT: 32,
      // total number of entries
      ZIP64SIZB: 40,
      // zip64 central directory size in bytes
      ZIP64OFF: 48,
      // offset of start of central directory with respect to the starting disk number
      ZIP64EXTRA: 56,
      // extensible data sector
      /* Compression methods */
      STORED: 0,
      // no compression
      SHRUNK: 1,
      // shrunk
      REDUCED1: 2,
      // reduced with compression factor 1
      REDUCED2: 3,
      // reduced with compression factor 2
      REDUCED3: 4,
      // reduced with compression factor 3
      REDUCED4: 5,
      // reduced with compression factor 4
      IMPLODED: 6,
      // imploded
      // 7 reserved for Tokenizing compression algorithm
      DEFLATED: 8,
      // deflated
      ENHANCED_DEFLATED: 9,
      // enhanced deflated
      PKWARE: 10,
      // PKWare DCL imploded
      // 11 reserved by PKWARE
      BZIP2: 12,
      //  compressed using BZIP2
      // 13 reserved by PKWARE
      LZMA: 14,
      // LZMA
      // 15-17 reserved by PKWARE
      IBM_TERSE: 18,
      // compressed using IBM TERSE
      IBM_LZ77: 19,
      // IBM LZ77 z
      AES_ENCRYPT: 99,
      // WinZIP AES encryption method
      /* General purpose bit flag */
      // values can obtained with expression 2**bitnr
      FLG_ENC: 1,
      // Bit 0: encrypted file
      FLG_COMP1: 2,
      // Bit 1, compression option
      FLG_COMP2: 4,
      // Bit 2, compression option
      FLG_DESC: 8,
      // Bit 3, data descriptor
      FLG_ENH: 16,
      // Bit 4, enhanced deflating
      FLG_PATCH: 32,
      // Bit 5, indicates that the file is compressed patched data.
      FLG_STR: 64,
      // Bit 6, strong encryption (patented)
      // Bits 7-10: Currently unused.
      FLG_EFS: 2048,
      // Bit 11: Language encoding flag (EFS)
      // Bit 12: Reserved by PKWARE for enhanced compression.
      // Bit 13: encrypted the Central Directory (patented).
      // Bits 14-15: Reserved by PKWARE.
      FLG_MSK: 4096,
      // mask header values
      /* Load type */
      FILE: 2,
      BUFFER: 1,
      NONE: 0,
      /* 4.5 Extensible data fields */
      EF_ID: 0,
      EF_SIZE: 2,
      /* Header IDs */
      ID_ZIP64: 1,
      ID_AVINFO: 7,
      ID_PFS: 8,
      ID_OS2: 9,
      ID_NTFS: 10,
      ID_OPENVMS: 12,
      ID_UNIX: 13,
      ID_FORK: 14,
      ID_PATCH: 15,
      ID_X509_PKCS7: 20,
      ID_X509_CERTID_F: 21,
      ID_X509_CERTID_C: 22,
      ID_STRONGENC: 23,
      ID_RECORD_MGT: 24,
      ID_X509_PKCS7_RL: 25,
      ID_IBM1: 101,
      ID_IBM2: 102,
      ID_POSZIP: 18064,
      EF_ZIP64_OR_32: 4294967295,
      EF_ZIP64_OR_16: 65535,
      EF_ZIP64_SUNCOMP: 0,
      EF_ZIP64_SCOMP: 8,
      EF_ZIP64_RHO: 16,
      EF_ZIP64_DSN: 24
    };
  }
});

// node_modules/adm-zip/util/errors.js
var require_errors = __commonJS({
  "node_modules/adm-zip/util/errors.js"(exports) {
    var errors = {
      /* Header error messages */
      INVALID_LOC: "Invalid LOC header (bad signature)",
      INVALID_CEN: "Invalid CEN header (bad signature)",
      INVALID_END: "Invalid END header (bad signature)",
      /* Descriptor */
      DESCRIPTOR_NOT_EXIST: "No descriptor present",
      DESCRIPTOR_UNKNOWN: "Unknown descriptor format",
      DESCRIPTOR_FAULTY: "Descriptor data is malformed",
      /* ZipEntry error messages*/
      NO_DATA: "Nothing to decompress",
      BAD_CRC: "CRC32 checksum failed {0}",
      MAX_OUTPUT_EXCEEDED: "Decompressed data exceeds the declared uncompressed size",
      FILE_IN_THE_WAY: "There is a file in the way: {0}",
      UNKNOWN_METHOD: "Invalid/unsupported compression method",
      /* Inflater error messages */
      AVAIL_DATA: "inflate::Available inflate data did not terminate",
      INVALID_DISTANCE: "inflate::Invalid literal/length or distance code in fixed or dynamic block",
      TO_MANY_CODES: "inflate::Dynamic block code description: too many length or distance codes",
      INVALID_REPEAT_LEN: "inflate::Dynamic block code description: repeat more than specified lengths",
      INVALID_REPEAT_FIRST: "inflate::Dynamic block code description: repeat lengths with no first length",
      INCOMPLETE_CODES: "inflate::Dynamic block code description: code lengths codes incomplete",
      INVALID_DYN_DISTANCE: "inflate::Dynamic block code description: invalid distance code lengths",
      INVALID_CODES_LEN: "inflate::Dynamic block code description: invalid literal/length code lengths",
      INVALID_STORE_BLOCK: "inflate::Stored block length did not match one's complement",
      INVALID_BLOCK_TYPE: "inflate::Invalid block type (type == 3)",
      /* ADM-ZIP error messages */
      CANT_EXTRACT_FILE: "Could not extract the file",
      CANT_OVERRIDE: "Target file already exists",
      DISK_ENTRY_TOO_LARGE: "Number of disk entries is too large",
      NO_ZIP: "No zip file was loaded",
      NO_ENTRY: "Entry doesn't exist",
      DUPLICATE_ENTRY: "Duplicate entry name {0}",
      DIRECTORY_CONTENT_ERROR: "A directory cannot have content",
      FILE_NOT_FOUND: 'File not found: "{0}"',
      NOT_IMPLEMENTED: "Not implemented",
      INVALID_FILENAME: "Invalid filename",
      INVALID_FORMAT: "Invalid or unsupported zip format. No END header found",
      ZIP64_VALUE_TOO_LARGE: "Zip64 value exceeds the maximum safe integer",
      INVALID_PASS_PARAM: "Incompatible password parameter",
      WRONG_PASSWORD: "Wrong Password",
      /* ADM-ZIP */
      COMMENT_TOO_LONG: "Comment is too long",
      // Comment can be max 65535 bytes long (NOTE: some non-US characters may take more space)
      EXTRA_FIELD_PARSE_ERROR: "Extra field parsing error"
    };
    function E(message) {
      return function(...args) {
        if (args.length) {
          message = message.replace(/\{(\d)\}/g, (_, n) => args[n] || "");
        }
        return new Error("ADM-ZIP: " + message);
      };
    }
    for (const msg of Object.keys(errors)) {
      exports[msg] = E(errors[msg]);
    }
  }
});

// node_modules/adm-zip/util/utils.js
var require_utils2 = __commonJS({
  "node_modules/adm-zip/util/utils.js"(exports, module) {
    var fsystem = __require("fs");
    var pth = __require("path");
    var Constants = require_constants2();
    var Errors = require_errors();
    var isWin = typeof process === "object" && "win32" === process.platform;
    var is_Obj = (obj) => typeof obj === "object" && obj !== null;
    var crcTable = new Uint32Array(256).map((t, c) => {
      for (let k = 0; k < 8; k++) {
        if ((c & 1) !== 0) {
          c = 3988292384 ^ c >>> 1;
        } else {
          c >>>= 1;
        }
      }
      return c >>> 0;
    });
    function Utils(opts) {
      this.sep = pth.sep;
      this.fs = fsystem;
      if (is_Obj(opts)) {
        if (is_Obj(opts.fs) && typeof opts.fs.statSync === "function") {
          this.fs = opts.fs;
        }
      }
    }
    module.exports = Utils;
    Utils.prototype.makeDir = function(folder) {
      const self = this;
      function mkdirSync(fpath) {
        let resolvedPath = fpath.split(self.sep)[0];
        fpath.split(self.sep).forEach(function(name) {
          if (!name || name.substr(-1, 1) === ":") return;
          resolvedPath += self.sep + name;
          var stat;
          try {
            stat = self.fs.statSync(resolvedPath);
          } catch (e) {
            if (e.message && e.message.startsWith("ENOENT")) {
              self.fs.mkdirSync(resolvedPath);
            } else {
              throw e;
            }
          }
          if (stat && stat.isFile()) throw Errors.FILE_IN_THE_WAY(`"${resolvedPath}"`);
        });
      }
      mkdirSync(folder);
    };
    Utils.prototype.writeFileTo = function(path, content, overwrite, attr) {
      const self = this;
      if (self.fs.existsSync(path)) {
        if (!overwrite) return false;
        var stat = self.fs.statSync(path);
        if (stat.isDirectory()) {
          return false;
        }
      }
      var folder = pth.dirname(path);
      if (!self.fs.existsSync(folder)) {
        self.makeDir(folder);
      }
      var fd2;
      try {
        fd2 = self.fs.openSync(path, "w", 438);
      } catch (e) {
        self.fs.chmodSync(path, 438);
        fd2 = self.fs.openSync(path, "w", 438);
      }
      if (fd2) {
        try {
          self.fs.writeSync(fd2, content, 0, content.length, 0);
        } finally {
          self.fs.closeSync(fd2);
        }
      }
      self.fs.chmodSync(path, attr || 438);
      return true;
    };
    Utils.prototype.writeFileToAsync = function(path, content, overwrite, attr, callback) {
      if (typeof attr === "function") {
        callback = attr;
        attr = void 0;
      }
      const self = this;
      self.fs.exists(path, function(exist) {
        if (exist && !overwrite) return callback(false);
        self.fs.stat(path, function(err2, stat) {
          if (exist && stat && stat.isDirectory()) {
            return callback(false);
          }
          var folder = pth.dirname(path);
          self.fs.exists(folder, function(exists) {
            if (!exists) {
              try {
                self.makeDir(folder);
              } catch (e) {
                return callback(false);
              }
            }
            const writeToFd = function(fd2) {
              self.fs.write(fd2, content, 0, content.length, 0, function(writeErr) {
                self.fs.close(fd2, function() {
                  if (writeErr) return callback(false);
                  self.fs.chmod(path, attr || 438, function() {
                    callback(true);
                  });
                });
              });
            };
            self.fs.open(path, "w", 438, function(err3, fd2) {
              if (err3) {
                self.fs.chmod(path, 438, function() {
                  self.fs.open(path, "w", 438, function(retryErr, fd3) {
                    if (retryErr || !fd3) return callback(false);
                    writeToFd(fd3);
                  });
                });
              } else if (fd2) {
                writeToFd(fd2);
              } else {
                callback(false);
              }
            });
          });
        });
      });
    };
    Utils.prototype.assertPathSafe = function(root, target) {
      const self = this;
      if (typeof self.fs.lstatSync !== "function") return;
      const resolvedRoot = pth.resolve(root);
      const resolvedTarget = pth.resolve(target);
      if (resolvedTarget === resolvedRoot) return;
      const rel = pth.relative(resolvedRoot, resolvedTarget);
      if (!rel || rel === ".." || rel.startsWith(".." + pth.sep) || pth.isAbsolute(rel)) return;
      let cur = resolvedRoot;
      for (const part of rel.split(pth.sep)) {
        if (!part || part === ".") continue;
        cur = pth.join(cur, part);
        let stat;
        try {
          stat = self.fs.lstatSync(cur);
        } catch (e) {
          break;
        }
        if (stat.isSymbolicLink()) throw Errors.FILE_IN_THE_WAY(`"${cur}"`);
      }
    };
    Utils.prototype.findFiles = function(path) {
      const self = this;
      const canLstat = typeof self.fs.lstatSync === "function";
      const rootReal = self.fs.realpathSync(path);
      function escapesRoot(p) {
        if (!canLstat) return false;
        if (!self.fs.lstatSync(p).isSymbolicLink()) return false;
        let real;
        try {
          real = self.fs.realpathSync(p);
        } catch (e) {
          return true;
        }
        return !(real === rootReal || real.startsWith(rootReal + pth.sep));
      }
      function findSync(dir, pattern2, recursive, visited) {
        if (typeof pattern2 === "boolean") {
          recursive = pattern2;
          pattern2 = void 0;
        }
        let files = [];
        self.fs.readdirSync(dir).forEach(function(file) {
          const path2 = pth.join(dir, file);
          if (escapesRoot(path2)) return;
          const stat = self.fs.statSync(path2);
          if (!pattern2 || pattern2.test(path2)) {
            files.push(pth.normalize(path2) + (stat.isDirectory() ? self.sep : ""));
          }
          if (stat.isDirectory() && recursive) {
            const realDir = self.fs.realpathSync(path2);
            if (!visited.has(realDir)) {
              visited.add(realDir);
              files = files.concat(findSync(path2, pattern2, recursive, visited));
            }
          }
        });
        return files;
      }
      return findSync(path, void 0, true, /* @__PURE__ */ new Set([rootReal]));
    };
    Utils.prototype.findFilesAsync = function(dir, cb) {
      const self = this;
      const results = [];
      let finished = false;
      const finish = function(err2) {
        if (finished) return;
        finished = true;
        cb(err2, err2 ? void 0 : results);
      };
      const canLstat = typeof self.fs.lstat === "function";
      let rootReal = null;
      const escapesRoot = function(file, cb2) {
        if (!canLstat) return cb2(null, false);
        self.fs.lstat(file, function(err2, lst) {
          if (err2) return cb2(err2);
          if (!lst || !lst.isSymbolicLink()) return cb2(null, false);
          self.fs.realpath(file, function(err3, real) {
            if (err3) return cb2(null, true);
            cb2(null, !(real === rootReal || real.startsWith(rootReal + pth.sep)));
          });
        });
      };
      const walk = function(dir2, visited, done) {
        self.fs.readdir(dir2, function(err2, list) {
          if (err2) return done(err2);
          let pending = list.length;
          if (!pending) return done();
          list.forEach(function(name) {
            const file = pth.join(dir2, name);
            escapesRoot(file, function(err3, escapes) {
              if (err3) return done(err3);
              if (escapes) {
                if (!--pending) done();
                return;
              }
              self.fs.stat(file, function(err4, stat) {
                if (err4) return done(err4);
                if (!stat) {
                  if (!--pending) done();
                  return;
                }
                results.push(pth.normalize(file) + (stat.isDirectory() ? self.sep : ""));
                if (!stat.isDirectory()) {
                  if (!--pending) done();
                  return;
                }
                self.fs.realpath(file, function(err5, realDir) {
                  if (err5) return done(err5);
                  if (visited.has(realDir)) {
                    if (!--pending) done();
                    return;
                  }
                  visited.add(realDir);
                  walk(file, visited, function(err6) {
                    if (err6) return done(err6);
                    if (!--pending) done();
                  });
                });
              });
            });
          });
        });
      };
      self.fs.realpath(dir, function(err2, realDir) {
        if (err2) return finish(err2);
        rootReal = realDir;
        walk(dir, /* @__PURE__ */ new Set([realDir]), finish);
      });
    };
    Utils.prototype.getAttributes = function() {
    };
    Utils.prototype.setAttributes = function() {
    };
    Utils.crc32update = function(crc, byte) {
      return crcTable[(crc ^ byte) & 255] ^ crc >>> 8;
    };
    Utils.crc32 = function(buf) {
      if (typeof buf === "string") {
        buf = Buffer.from(buf, "utf8");
      }
      let len = buf.length;
      let crc = ~0;
      for (let off = 0; off < len; ) crc = Utils.crc32update(crc, buf[off++]);
      return ~crc >>> 0;
    };
    Utils.methodToString = function(method) {
      switch (method) {
        case Constants.STORED:
          return "STORED (" + method + ")";
        case Constants.DEFLATED:
          return "DEFLATED (" + method + ")";
        default:
          return "UNSUPPORTED (" + method + ")";
      }
    };
    Utils.canonical = function(path) {
      if (!path) return "";
      const safeSuffix = pth.posix.normalize("/" + path.split("\\").join("/"));
      return pth.join(".", safeSuffix);
    };
    Utils.zipnamefix = function(path) {
      if (!path) return "";
      const safeSuffix = pth.posix.normalize("/" + path.split("\\").join("/"));
      return pth.posix.join(".", safeSuffix);
    };
    Utils.findLast = function(arr, callback) {
      if (!Array.isArray(arr)) throw new TypeError("arr is not array");
      const len = arr.length >>> 0;
      for (let i2 = len - 1; i2 >= 0; i2--) {
        if (callback(arr[i2], i2, arr)) {
          return arr[i2];
        }
      }
      return void 0;
    };
    Utils.sanitize = function(prefix, name) {
      prefix = pth.resolve(pth.normalize(prefix));
      var parts = name.split("/");
      for (var i2 = 0, l = parts.length; i2 < l; i2++) {
        var path = pth.normalize(pth.join(prefix, parts.slice(i2, l).join(pth.sep)));
        if (path === prefix || path.startsWith(prefix + pth.sep)) {
          return path;
        }
      }
      return pth.normalize(pth.join(prefix, pth.basename(name)));
    };
    Utils.toBuffer = function toBuffer(input, encoder) {
      if (Buffer.isBuffer(input)) {
        return input;
      } else if (input instanceof Uint8Array) {
        return Buffer.from(input);
      } else {
        return typeof input === "string" ? encoder(input) : Buffer.alloc(0);
      }
    };
    Utils.readBigUInt64LE = function(buffer2, index) {
      const lo = buffer2.readUInt32LE(index);
      const hi = buffer2.readUInt32LE(index + 4);
      const value = hi * 4294967296 + lo;
      if (value > Number.MAX_SAFE_INTEGER) {
        throw Errors.ZIP64_VALUE_TOO_LARGE();
      }
      return value;
    };
    Utils.writeBigUInt64LE = function(buffer2, value, index) {
      const lo = value >>> 0;
      const hi = Math.floor(value / 4294967296) >>> 0;
      buffer2.writeUInt32LE(lo, index);
      buffer2.writeUInt32LE(hi, index + 4);
    };
    Utils.fromDOS2Date = function(val) {
      return new Date((val >> 25 & 127) + 1980, Math.max((val >> 21 & 15) - 1, 0), Math.max(val >> 16 & 31, 1), val >> 11 & 31, val >> 5 & 63, (val & 31) << 1);
    };
    Utils.fromDate2DOS = function(val) {
      let date = 0;
      let time = 0;
      if (val.getFullYear() > 1979) {
        date = (val.getFullYear() - 1980 & 127) << 9 | val.getMonth() + 1 << 5 | val.getDate();
        time = val.getHours() << 11 | val.getMinutes() << 5 | val.getSeconds() >> 1;
      }
      return date << 16 | time;
    };
    Utils.isWin = isWin;
    Utils.crcTable = crcTable;
  }
});

// node_modules/adm-zip/util/fattr.js
var require_fattr = __commonJS({
  "node_modules/adm-zip/util/fattr.js"(exports, module) {
    var pth = __require("path");
    module.exports = function(path, { fs }) {
      var _path = path || "", _obj = newAttr(), _stat = null;
      function newAttr() {
        return {
          directory: false,
          readonly: false,
          hidden: false,
          executable: false,
          mtime: 0,
          atime: 0
        };
      }
      if (_path && fs.existsSync(_path)) {
        _stat = fs.statSync(_path);
        _obj.directory = _stat.isDirectory();
        _obj.mtime = _stat.mtime;
        _obj.atime = _stat.atime;
        _obj.executable = (73 & _stat.mode) !== 0;
        _obj.readonly = (128 & _stat.mode) === 0;
        _obj.hidden = pth.basename(_path)[0] === ".";
      } else {
        console.warn("Invalid path: " + _path);
      }
      return {
        get directory() {
          return _obj.directory;
        },
        get readOnly() {
          return _obj.readonly;
        },
        get hidden() {
          return _obj.hidden;
        },
        get mtime() {
          return _obj.mtime;
        },
        get atime() {
          return _obj.atime;
        },
        get executable() {
          return _obj.executable;
        },
        decodeAttributes: function() {
        },
        encodeAttributes: function() {
        },
        toJSON: function() {
          return {
            path: _path,
            isDirectory: _obj.directory,
            isReadOnly: _obj.readonly,
            isHidden: _obj.hidden,
            isExecutable: _obj.executable,
            mTime: _obj.mtime,
            aTime: _obj.atime
          };
        },
        toString: function() {
          return JSON.stringify(this.toJSON(), null, "	");
        }
      };
    };
  }
});

// node_modules/adm-zip/util/decoder.js
var require_decoder = __commonJS({
  "node_modules/adm-zip/util/decoder.js"(exports, module) {
    module.exports = {
      efs: true,
      encode: (data) => Buffer.from(data, "utf8"),
      decode: (data) => data.toString("utf8")
    };
  }
});

// node_modules/adm-zip/util/index.js
var require_util = __commonJS({
  "node_modules/adm-zip/util/index.js"(exports, module) {
    module.exports = require_utils2();
    module.exports.Constants = require_constants2();
    module.exports.Errors = require_errors();
    module.exports.FileAttr = require_fattr();
    module.exports.decoder = require_decoder();
  }
});

// node_modules/adm-zip/headers/entryHeader.js
var require_entryHeader = __commonJS({
  "node_modules/adm-zip/headers/entryHeader.js"(exports, module) {
    var Utils = require_util();
    var Constants = Utils.Constants;
    module.exports = function() {
      var _verMade = 20, _version = 10, _flags = 0, _method = 0, _time = 0, _crc = 0, _compressedSize = 0, _size = 0, _fnameLen = 0, _extraLen = 0, _comLen = 0, _diskStart = 0, _inattr = 0, _attr = 0, _offset = 0;
      _verMade |= Utils.isWin ? 2560 : 768;
      _flags |= Constants.FLG_EFS;
      const _localHeader = {
        extraLen: 0
      };
      const uint32 = (val) => Math.max(0, val) >>> 0;
      const uint16 = (val) => Math.max(0, val) & 65535;
      const uint8 = (val) => Math.max(0, val) & 255;
      _time = Utils.fromDate2DOS(/* @__PURE__ */ new Date());
      return {
        get made() {
          return _verMade;
        },
        set made(val) {
          _verMade = val;
        },
        get version() {
          return _version;
        },
        set version(val) {
          _version = val;
        },
        get flags() {
          return _flags;
        },
        set flags(val) {
          _flags = val;
        },
        get flags_efs() {
          return (_flags & Constants.FLG_EFS) > 0;
        },
        set flags_efs(val) {
          if (val) {
            _flags |= Constants.FLG_EFS;
          } else {
            _flags &= ~Constants.FLG_EFS;
          }
        },
        get flags_desc() {
          return (_flags & Constants.FLG_DESC) > 0;
        },
        set flags_desc(val) {
          if (val) {
            _flags |= Constants.FLG_DESC;
          } else {
            _flags &= ~Constants.FLG_DESC;
          }
        },
        get method() {
          return _method;
        },
        set method(val) {
          switch (val) {
            case Constants.STORED:
              this.version = 10;
              break;
            case Constants.DEFLATED:
            default:
              this.version = 20;
          }
          _method = val;
        },
        get time() {
          return Utils.fromDOS2Date(this.timeval);
        },
        set time(val) {
          val = new Date(val);
          this.timeval = Utils.fromDate2DOS(val);
        },
        get timeval() {
          return _time;
        },
        set timeval(val) {
          _time = uint32(val);
        },
        get timeHighByte() {
          return uint8(_time >>> 8);
        },
        get crc() {
          return _crc;
        },
        set crc(val) {
          _crc = uint32(val);
        },
        get compressedSize() {
          return _compressedSize;
        },
        set compressedSize(val) {
          _compressedSize = uint32(val);
        },
        get size() {
          return _size;
        },
        set size(val) {
          _size = uint32(val);
        },
        get fileNameLength() {
          return _fnameLen;
        },
        set fileNameLength(val) {
          _fnameLen = val;
        },
        get extraLength() {
          return _extraLen;
        },
        set extraLength(val) {
          _extraLen = val;
        },
        get extraLocalLength() {
          return _localHeader.extraLen;
        },
        set extraLocalLength(val) {
          _localHeader.extraLen = val;
        },
        get commentLength() {
          return _comLen;
        },
        set commentLength(val) {
          _comLen = val;
        },
        get diskNumStart() {
          return _diskStart;
        },
        set diskNumStart(val) {
          _diskStart = uint32(val);
        },
        get inAttr() {
          return _inattr;
        },
        set inAttr(val) {
          _inattr = uint32(val);
        },
        get attr() {
          return _attr;
        },
        set attr(val) {
          _attr = uint32(val);
        },
        // get Unix file permissions
        get fileAttr() {
          return (_attr || 0) >> 16 & 511;
        },
        get offset() {
          return _offset;
        },
        set offset(val) {
          _offset = uint32(val);
        },
        get encrypted() {
          return (_flags & Constants.FLG_ENC) === Constants.FLG_ENC;
        },
        get centralHeaderSize() {
          return Constants.CENHDR + _fnameLen + _extraLen + _comLen;
        },
        get realDataOffset() {
          return _offset + Constants.LOCHDR + _localHeader.fnameLen + _localHeader.extraLen;
        },
        get localHeader() {
          return _localHeader;
        },
        loadLocalHeaderFromBinary: function(input) {
          if (_offset < 0 || _offset + Constants.LOCHDR > input.length) {
            throw Utils.Errors.INVALID_LOC();
          }
          var data = input.slice(_offset, _offset + Constants.LOCHDR);
          if (data.readUInt32LE(0) !== Constants.LOCSIG) {
            throw Utils.Errors.INVALID_LOC();
          }
          _localHeader.version = data.readUInt16LE(Constants.LOCVER);
          _localHeader.flags = data.readUInt16LE(Constants.LOCFLG);
          _localHeader.flags_desc = (_localHeader.flags & Constants.FLG_DESC) > 0;
          _localHeader.method = data.readUInt16LE(Constants.LOCHOW);
          _localHeader.time = data.readUInt32LE(Constants.LOCTIM);
          _localHeader.crc = data.readUInt32LE(Constants.LOCCRC);
          _localHeader.compressedSize = data.readUInt32LE(Constants.LOCSIZ);
          _localHeader.size = data.readUInt32LE(Constants.LOCLEN);
          _localHeader.fnameLen = data.readUInt16LE(Constants.LOCNAM);
          _localHeader.extraLen = data.readUInt16LE(Constants.LOCEXT);
          const extraStart = _offset + Constants.LOCHDR + _localHeader.fnameLen;
          const extraEnd = extraStart + _localHeader.extraLen;
          return input.slice(extraStart, extraEnd);
        },
        loadFromBinary: function(data) {
          if (data.length !== Constants.CENHDR || data.readUInt32LE(0) !== Constants.CENSIG) {
            throw Utils.Errors.INVALID_CEN();
          }
          _verMade = data.readUInt16LE(Constants.CENVEM);
          _version = data.readUInt16LE(Constants.CENVER);
          _flags = data.readUInt16LE(Constants.CENFLG);
          _method = data.readUInt16LE(Constants.CENHOW);
          _time = data.readUInt32LE(Constants.CENTIM);
          _crc = data.readUInt32LE(Constants.CENCRC);
          _compressedSize = data.readUInt32LE(Constants.CENSIZ);
          _size = data.readUInt32LE(Constants.CENLEN);
          _fnameLen = data.readUInt16LE(Constants.CENNAM);
          _extraLen = data.readUInt16LE(Constants.CENEXT);
          _comLen = data.readUInt16LE(Constants.CENCOM);
          _diskStart = data.readUInt16LE(Constants.CENDSK);
          _inattr = data.readUInt16LE(Constants.CENATT);
          _attr = data.readUInt32LE(Constants.CENATX);
          _offset = data.readUInt32LE(Constants.CENOFF);
        },
        localHeaderToBinary: function() {
          var data = Buffer.alloc(Constants.LOCHDR);
          data.writeUInt32LE(Constants.LOCSIG, 0);
          data.writeUInt16LE(_version, Constants.LOCVER);
          data.writeUInt16LE(_flags & ~Constants.FLG_DESC, Constants.LOCFLG);
          data.writeUInt16LE(_method, Constants.LOCHOW);
          data.writeUInt32LE(_time, Constants.LOCTIM);
          data.writeUInt32LE(_crc, Constants.LOCCRC);
          data.writeUInt32LE(_compressedSize, Constants.LOCSIZ);
          data.writeUInt32LE(_size, Constants.LOCLEN);
          data.writeUInt16LE(_fnameLen, Constants.LOCNAM);
          data.writeUInt16LE(_localHeader.extraLen, Constants.LOCEXT);
          return data;
        },
        centralHeaderToBinary: function() {
          var data = Buffer.alloc(Constants.CENHDR + _fnameLen + _extraLen + _comLen);
          data.writeUInt32LE(Constants.CENSIG, 0);
          data.writeUInt16LE(_verMade, Constants.CENVEM);
          data.writeUInt16LE(_version, Constants.CENVER);
          data.writeUInt16LE(_flags & ~Constants.FLG_DESC, Constants.CENFLG);
          data.writeUInt16LE(_method, Constants.CENHOW);
          data.writeUInt32LE(_time, Constants.CENTIM);
          data.writeUInt32LE(_crc, Constants.CENCRC);
          data.writeUInt32LE(_compressedSize, Constants.CENSIZ);
          data.writeUInt32LE(_size, Constants.CENLEN);
          data.writeUInt16LE(_fnameLen, Constants.CENNAM);
          data.writeUInt16LE(_extraLen, Constants.CENEXT);
          data.writeUInt16LE(_comLen, Constants.CENCOM);
          data.writeUInt16LE(_diskStart, Constants.CENDSK);
          data.writeUInt16LE(_inattr, Constants.CENATT);
          data.writeUInt32LE(_attr, Constants.CENATX);
          data.writeUInt32LE(_offset, Constants.CENOFF);
          return data;
        },
        toJSON: function() {
          const bytes = function(nr) {
            return nr + " bytes";
          };
          return {
            made: _verMade,
            version: _version,
            flags: _flags,
            method: Utils.methodToString(_method),
            time: this.time,
            crc: "0x" + _crc.toString(16).toUpperCase(),
            compressedSize: bytes(_compressedSize),
            size: bytes(_size),
            fileNameLength: bytes(_fnameLen),
            extraLength: bytes(_extraLen),
            commentLength: bytes(_comLen),
            diskNumStart: _diskStart,
            inAttr: _inattr,
            attr: _attr,
            offset: _offset,
            centralHeaderSize: bytes(Constants.CENHDR + _fnameLen + _extraLen + _comLen)
          };
        },
        toString: function() {
          return JSON.stringify(this.toJSON(), null, "	");
        }
      };
    };
  }
});

// node_modules/adm-zip/headers/mainHeader.js
var require_mainHeader = __commonJS({
  "node_modules/adm-zip/headers/mainHeader.js"(exports, module) {
    var Utils = require_util();
    var Constants = Utils.Constants;
    module.exports = function() {
      var _volumeEntries = 0, _totalEntries = 0, _size = 0, _offset = 0, _commentLength = 0;
      const needsZip64 = () => _volumeEntries > Constants.EF_ZIP64_OR_16 || _totalEntries > Constants.EF_ZIP64_OR_16 || _size > Constants.EF_ZIP64_OR_32 || _offset > Constants.EF_ZIP64_OR_32;
      return {
        get diskEntries() {
          return _volumeEntries;
        },
        set diskEntries(val) {
          _volumeEntries = _totalEntries = val;
        },
        get totalEntries() {
          return _totalEntries;
        },
        set totalEntries(val) {
          _totalEntries = _volumeEntries = val;
        },
        get size() {
          return _size;
        },
        set size(val) {
          _size = val;
        },
        get offset() {
          return _offset;
        },
        set offset(val) {
          _offset = val;
        },
        get commentLength() {
          return _commentLength;
        },
        set commentLength(val) {
          _commentLength = val;
        },
        get mainHeaderSize() {
          return (needsZip64() ? Constants.ZIP64HDR + Constants.END64HDR : 0) + Constants.ENDHDR + _commentLength;
        },
        loadFromBinary: function(data) {
          if ((data.length !== Constants.ENDHDR || data.readUInt32LE(0) !== Constants.ENDSIG) && (data.length < Constants.ZIP64HDR || data.readUInt32LE(0) !== Constants.ZIP64SIG)) {
            throw Utils.Errors.INVALID_END();
          }
          if (data.readUInt32LE(0) === Constants.ENDSIG) {
            _volumeEntries = data.readUInt16LE(Constants.ENDSUB);
            _totalEntries = data.readUInt16LE(Constants.ENDTOT);
            _size = data.readUInt32LE(Constants.ENDSIZ);
            _offset = data.readUInt32LE(Constants.ENDOFF);
            _commentLength = data.readUInt16LE(Constants.ENDCOM);
          } else {
            _volumeEntries = Utils.readBigUInt64LE(data, Constants.ZIP64SUB);
            _totalEntries = Utils.readBigUInt64LE(data, Constants.ZIP64TOT);
            _size = Utils.readBigUInt64LE(data, Constants.ZIP64SIZB);
            _offset = Utils.readBigUInt64LE(data, Constants.ZIP64OFF);
            _commentLength = 0;
          }
        },
        toBinary: function() {
          if (!needsZip64()) {
            var b = Buffer.alloc(Constants.ENDHDR + _commentLength);
            b.writeUInt32LE(Constants.ENDSIG, 0);
            b.writeUInt32LE(0, 4);
            b.writeUInt16LE(_volumeEntries, Constants.ENDSUB);
            b.writeUInt16LE(_totalEntries, Constants.ENDTOT);
            b.writeUInt32LE(_size, Constants.ENDSIZ);
            b.writeUInt32LE(_offset, Constants.ENDOFF);
            b.writeUInt16LE(_commentLength, Constants.ENDCOM);
            b.fill(" ", Constants.ENDHDR);
            return b;
          }
          var b = Buffer.alloc(this.mainHeaderSize);
          let offset = 0;
          b.writeUInt32LE(Constants.ZIP64SIG, offset);
          Utils.writeBigUInt64LE(b, Constants.ZIP64HDR - Constants.ZIP64LEAD, offset + Constants.ZIP64SIZE);
          b.writeUInt16LE(45, offset + Constants.ZIP64VEM);
          b.writeUInt16LE(45, offset + Constants.ZIP64VER);
          b.writeUInt32LE(0, offset + Constants.ZIP64DSK);
          b.writeUInt32LE(0, offset + Constants.ZIP64DSKDIR);
          Utils.writeBigUInt64LE(b, _volumeEntries, offset + Constants.ZIP64SUB);
          Utils.writeBigUInt64LE(b, _totalEntries, offset + Constants.ZIP64TOT);
          Utils.writeBigUInt64LE(b, _size, offset + Constants.ZIP64SIZB);
          Utils.writeBigUInt64LE(b, _offset, offset + Constants.ZIP64OFF);
          const zip64EndOffset = _offset + _size;
          offset += Constants.ZIP64HDR;
          b.writeUInt32LE(Constants.END64SIG, offset);
          b.writeUInt32LE(0, offset + Constants.END64START);
          Utils.writeBigUInt64LE(b, zip64EndOffset, offset + Constants.END64OFF);
          b.writeUInt32LE(1, offset + Constants.END64NUMDISKS);
          offset += Constants.END64HDR;
          b.writeUInt32LE(Constants.ENDSIG, offset);
          b.writeUInt32LE(0, offset + 4);
          b.writeUInt16LE(Math.min(_volumeEntries, Constants.EF_ZIP64_OR_16), offset + Constants.ENDSUB);
          b.writeUInt16LE(Math.min(_totalEntries, Constants.EF_ZIP64_OR_16), offset + Constants.ENDTOT);
          b.writeUInt32LE(Math.min(_size, Constants.EF_ZIP64_OR_32), offset + Constants.ENDSIZ);
          b.writeUInt32LE(Math.min(_offset, Constants.EF_ZIP64_OR_32), offset + Constants.ENDOFF);
          b.writeUInt16LE(_commentLength, offset + Constants.ENDCOM);
          b.fill(" ", offset + Constants.ENDHDR);
          return b;
        },
        toJSON: function() {
          const offset = function(nr, len) {
            let offs = nr.toString(16).toUpperCase();
            while (offs.length < len) offs = "0" + offs;
            return "0x" + offs;
          };
          return {
            diskEntries: _volumeEntries,
            totalEntries: _totalEntries,
            size: _size + " bytes",
            offset: offset(_offset, 4),
            commentLength: _commentLength
          };
        },
        toString: function() {
          return JSON.stringify(this.toJSON(), null, "	");
        }
      };
    };
  }
});

// node_modules/adm-zip/headers/index.js
var require_headers = __commonJS({
  "node_modules/adm-zip/headers/index.js"(exports) {
    exports.EntryHeader = require_entryHeader();
    exports.MainHeader = require_mainHeader();
  }
});

// node_modules/adm-zip/methods/deflater.js
var require_deflater = __commonJS({
  "node_modules/adm-zip/methods/deflater.js"(exports, module) {
    module.exports = function(inbuf) {
      var zlib = __require("zlib");
      var opts = { chunkSize: (parseInt(inbuf.length / 1024) + 1) * 1024 };
      return {
        deflate: function() {
          return zlib.deflateRawSync(inbuf, opts);
        },
        deflateAsync: function(callback) {
          var tmp = zlib.createDeflateRaw(opts), parts = [], total = 0;
          tmp.on("data", function(data) {
            parts.push(data);
            total += data.length;
          });
          tmp.on("end", function() {
            var buf = Buffer.alloc(total), written = 0;
            buf.fill(0);
            for (var i2 = 0; i2 < parts.length; i2++) {
              var part = parts[i2];
              part.copy(buf, written);
              written += part.length;
            }
            callback && callback(buf);
          });
          tmp.end(inbuf);
        }
      };
    };
  }
});

// node_modules/adm-zip/methods/inflater.js
var require_inflater = __commonJS({
  "node_modules/adm-zip/methods/inflater.js"(exports, module) {
    var version = +(process?.versions?.node ?? "").split(".")[0] || 0;
    var Errors = require_errors();
    module.exports = function(inbuf, expectedLength) {
      var zlib = __require("zlib");
      const maxOutputLength = expectedLength > 0 ? expectedLength : 1;
      const option = version >= 15 ? { maxOutputLength } : {};
      return {
        inflate: function() {
          return zlib.inflateRawSync(inbuf, option);
        },
        inflateAsync: function(callback) {
          var tmp = zlib.createInflateRaw(option), parts = [], total = 0, done = false;
          const fail = function(err2) {
            if (done) return;
            done = true;
            tmp.destroy();
            callback && callback(Buffer.alloc(0), err2);
          };
          tmp.on("error", function(err2) {
            fail(err2);
          });
          tmp.on("data", function(data) {
            if (done) return;
            total += data.length;
            if (total > maxOutputLength) {
              return fail(Errors.MAX_OUTPUT_EXCEEDED());
            }
            parts.push(data);
          });
          tmp.on("end", function() {
            if (done) return;
            done = true;
            var buf = Buffer.alloc(total), written = 0;
            buf.fill(0);
            for (var i2 = 0; i2 < parts.length; i2++) {
              var part = parts[i2];
              part.copy(buf, written);
              written += part.length;
            }
            callback && callback(buf);
          });
          tmp.end(inbuf);
        }
      };
    };
  }
});

// node_modules/adm-zip/methods/zipcrypto.js
var require_zipcrypto = __commonJS({
  "node_modules/adm-zip/methods/zipcrypto.js"(exports, module) {
    "use strict";
    var { randomFillSync } = __require("crypto");
    var Errors = require_errors();
    var crctable = new Uint32Array(256).map((t, crc) => {
      for (let j = 0; j < 8; j++) {
        if (0 !== (crc & 1)) {
          crc = crc >>> 1 ^ 3988292384;
        } else {
          crc >>>= 1;
        }
      }
      return crc >>> 0;
    });
    var uMul = (a, b) => Math.imul(a, b) >>> 0;
    var crc32update = (pCrc32, bval) => {
      return crctable[(pCrc32 ^ bval) & 255] ^ pCrc32 >>> 8;
    };
    var genSalt = () => {
      if ("function" === typeof randomFillSync) {
        return randomFillSync(Buffer.alloc(12));
      } else {
        return genSalt.node();
      }
    };
    genSalt.node = () => {
      const salt = Buffer.alloc(12);
      const len = salt.length;
      for (let i2 = 0; i2 < len; i2++) salt[i2] = Math.random() * 256 & 255;
      return salt;
    };
    var config = {
      genSalt
    };
    function Initkeys(pw) {
      const pass = Buffer.isBuffer(pw) ? pw : Buffer.from(pw);
      this.keys = new Uint32Array([305419896, 591751049, 878082192]);
      for (let i2 = 0; i2 < pass.length; i2++) {
        this.updateKeys(pass[i2]);
      }
    }
    Initkeys.prototype.updateKeys = function(byteValue) {
      const keys = this.keys;
      keys[0] = crc32update(keys[0], byteValue);
      keys[1] += keys[0] & 255;
      keys[1] = uMul(keys[1], 134775813) + 1;
      keys[2] = crc32update(keys[2], keys[1] >>> 24);
      return byteValue;
    };
    Initkeys.prototype.next = function() {
      const k = (this.keys[2] | 2) >>> 0;
      return uMul(k, k ^ 1) >> 8 & 255;
    };
    function make_decrypter(pwd) {
      const keys = new Initkeys(pwd);
      return function(data) {
        const result = Buffer.alloc(data.length);
        let pos = 0;
        for (let c of data) {
          result[pos++] = keys.updateKeys(c ^ keys.next());
        }
        return result;
      };
    }
    function make_encrypter(pwd) {
      const keys = new Initkeys(pwd);
      return function(data, result, pos = 0) {
        if (!result) result = Buffer.alloc(data.length);
        for (let c of data) {
          const k = keys.next();
          result[pos++] = c ^ k;
          keys.updateKeys(c);
        }
        return result;
      };
    }
    function decrypt(data, header, pwd) {
      if (!data || !Buffer.isBuffer(data) || data.length < 12) {
        return Buffer.alloc(0);
      }
      const decrypter = make_decrypter(pwd);
      const salt = decrypter(data.slice(0, 12));
      const verifyByte = (header.flags & 8) === 8 ? header.timeHighByte : header.crc >>> 24;
      if (salt[11] !== verifyByte) {
        throw Errors.WRONG_PASSWORD();
      }
      return decrypter(data.slice(12));
    }
    function _salter(data) {
      if (Buffer.isBuffer(data) && data.length >= 12) {
        config.genSalt = function() {
          return data.slice(0, 12);
        };
      } else if (data === "node") {
        config.genSalt = genSalt.node;
      } else {
        config.genSalt = genSalt;
      }
    }
    function encrypt(data, header, pwd, oldlike = false) {
      if (data == null) data = Buffer.alloc(0);
      if (!Buffer.isBuffer(data)) data = Buffer.from(data.toString());
      const encrypter = make_encrypter(pwd);
      const salt = config.genSalt();
      salt[11] = header.crc >>> 24 & 255;
      if (oldlike) salt[10] = header.crc >>> 16 & 255;
      const result = Buffer.alloc(data.length + 12);
      encrypter(salt, result);
      return encrypter(data, result, 12);
    }
    module.exports = { decrypt, encrypt, _salter };
  }
});

// node_modules/adm-zip/methods/index.js
var require_methods = __commonJS({
  "node_modules/adm-zip/methods/index.js"(exports) {
    exports.Deflater = require_deflater();
    exports.Inflater = require_inflater();
    exports.ZipCrypto = require_zipcrypto();
  }
});

// node_modules/adm-zip/zipEntry.js
var require_zipEntry = __commonJS({
  "node_modules/adm-zip/zipEntry.js"(exports, module) {
    var Utils = require_util();
    var Headers = require_headers();
    var Constants = Utils.Constants;
    var Methods = require_methods();
    module.exports = function(options, input) {
      var _centralHeader = new Headers.EntryHeader(), _entryName = Buffer.alloc(0), _comment = Buffer.alloc(0), _isDirectory = false, uncompressedData = null, _extra = Buffer.alloc(0), _extralocal = Buffer.alloc(0), _efs = true;
      const opts = options;
      const decoder = typeof opts.decoder === "object" ? opts.decoder : Utils.decoder;
      _efs = decoder.hasOwnProperty("efs") ? decoder.efs : false;
      function getCompressedDataFromZip() {
        if (!input || !(input instanceof Uint8Array)) {
          return Buffer.alloc(0);
        }
        _extralocal = _centralHeader.loadLocalHeaderFromBinary(input);
        const dataOffset = _centralHeader.realDataOffset;
        const dataEnd = dataOffset + _centralHeader.compressedSize;
        if (dataOffset < 0 || dataEnd < dataOffset || dataEnd > input.length) {
          throw Utils.Errors.INVALID_LOC();
        }
        return input.slice(dataOffset, dataEnd);
      }
      function crc32OK(data) {
        const expectedCrc = _centralHeader.flags_desc || _centralHeader.localHeader.flags_desc ? _centralHeader.crc : _centralHeader.localHeader.crc;
        return Utils.crc32(data) === expectedCrc;
      }
      function decompress(async, callback, pass) {
        if (typeof callback === "undefined" && typeof async === "string") {
          pass = async;
          async = void 0;
        }
        if (_isDirectory) {
          if (async && callback) {
            callback(Buffer.alloc(0), Utils.Errors.DIRECTORY_CONTENT_ERROR());
          }
          return Buffer.alloc(0);
        }
        var compressedData;
        try {
          compressedData = getCompressedDataFromZip();
          if (compressedData.length === 0) {
            if (async && callback) callback(compressedData);
            return compressedData;
          }
          if (_centralHeader.encrypted) {
            if ("string" !== typeof pass && !Buffer.isBuffer(pass)) {
              throw Utils.Errors.INVALID_PASS_PARAM();
            }
            compressedData = Methods.ZipCrypto.decrypt(compressedData, _centralHeader, pass);
          }
        } catch (err2) {
          if (async && callback) {
            callback(Buffer.alloc(0), err2);
            return Buffer.alloc(0);
          }
          throw err2;
        }
        var data;
        switch (_centralHeader.method) {
          case Utils.Constants.STORED:
            data = Buffer.alloc(compressedData.length);
            compressedData.copy(data);
            if (!crc32OK(data)) {
              if (async && callback) callback(data, Utils.Errors.BAD_CRC());
              throw Utils.Errors.BAD_CRC();
            } else {
              if (async && callback) callback(data);
              return data;
            }
          case Utils.Constants.DEFLATED:
            var inflater = new Methods.Inflater(compressedData, _centralHeader.size);
            if (!async) {
              data = inflater.inflate();
              if (!crc32OK(data)) {
                throw Utils.Errors.BAD_CRC(`"${decoder.decode(_entryName)}"`);
              }
              return data;
            } else {
              inflater.inflateAsync(function(result, err2) {
                if (!callback) return;
                if (err2) {
                  callback(Buffer.alloc(0), err2);
                } else if (!crc32OK(result)) {
                  callback(result, Utils.Errors.BAD_CRC());
                } else {
                  callback(result);
                }
              });
            }
            break;
          default:
            if (async && callback) callback(Buffer.alloc(0), Utils.Errors.UNKNOWN_METHOD());
            throw Utils.Errors.UNKNOWN_METHOD();
        }
      }
      function compress(async, callback) {
        if ((!uncompressedData || !uncompressedData.length) && Buffer.isBuffer(input)) {
          if (async && callback) callback(getCompressedDataFromZip());
          return getCompressedDataFromZip();
        }
        if (uncompressedData.length && !_isDirectory) {
          var compressedData;
          switch (_centralHeader.method) {
            case Utils.Constants.STORED:
              _centralHeader.compressedSize = _centralHeader.size;
              compressedData = Buffer.alloc(uncompressedData.length);
              uncompressedData.copy(compressedData);
              if (async && callback) callback(compressedData);
              return compressedData;
            default:
            case Utils.Constants.DEFLATED:
              var deflater = new Methods.Deflater(uncompressedData);
              if (!async) {
                var deflated = deflater.deflate();
                _centralHeader.compressedSize = deflated.length;
                return deflated;
              } else {
                deflater.deflateAsync(function(data) {
                  compressedData = Buffer.alloc(data.length);
                  _centralHeader.compressedSize = data.length;
                  data.copy(compressedData);
                  callback && callback(compressedData);
                });
              }
              deflater = null;
              break;
          }
        } else if (async && callback) {
          callback(Buffer.alloc(0));
        } else {
          return Buffer.alloc(0);
        }
      }
      function readUInt64LE(buffer2, offset) {
        return Utils.readBigUInt64LE(buffer2, offset);
      }
      function parseExtra(data) {
        try {
          var offset = 0;
          var signature, size, part;
          while (offset + 4 < data.length) {
            signature = data.readUInt16LE(offset);
            offset += 2;
            size = data.readUInt16LE(offset);
            offset += 2;
            part = data.slice(offset, offset + size);
            offset += size;
            if (Constants.ID_ZIP64 === signature) {
              parseZip64ExtendedInformation(part);
            }
          }
        } catch (error) {
          throw Utils.Errors.EXTRA_FIELD_PARSE_ERROR();
        }
      }
      function parseZip64ExtendedInformation(data) {
        var size, compressedSize, offset, diskNumStart;
        if (data.length >= Constants.EF_ZIP64_SCOMP) {
          size = readUInt64LE(data, Constants.EF_ZIP64_SUNCOMP);
          if (_centralHeader.size === Constants.EF_ZIP64_OR_32) {
            _centralHeader.size = size;
          }
        }
        if (data.length >= Constants.EF_ZIP64_RHO) {
          compressedSize = readUInt64LE(data, Constants.EF_ZIP64_SCOMP);
          if (_centralHeader.compressedSize === Constants.EF_ZIP64_OR_32) {
            _centralHeader.compressedSize = compressedSize;
          }
        }
        if (data.length >= Constants.EF_ZIP64_DSN) {
          offset = readUInt64LE(data, Constants.EF_ZIP64_RHO);
          if (_centralHeader.offset === Constants.EF_ZIP64_OR_32) {
            _centralHeader.offset = offset;
          }
        }
        if (data.length >= Constants.EF_ZIP64_DSN + 4) {
          diskNumStart = data.readUInt32LE(Constants.EF_ZIP64_DSN);
          if (_centralHeader.diskNumStart === Constants.EF_ZIP64_OR_16) {
            _centralHeader.diskNumStart = diskNumStart;
          }
        }
      }
      return {
        get entryName() {
          return decoder.decode(_entryName);
        },
        get rawEntryName() {
          return _entryName;
        },
        set entryName(val) {
          _entryName = Utils.toBuffer(val, decoder.encode);
          var lastChar = _entryName[_entryName.length - 1];
          _isDirectory = lastChar === 47 || lastChar === 92;
          _centralHeader.fileNameLength = _entryName.length;
        },
        get efs() {
          if (typeof _efs === "function") {
            return _efs(this.entryName);
          } else {
            return _efs;
          }
        },
        get extra() {
          return _extra;
        },
        set extra(val) {
          _extra = val;
          _centralHeader.extraLength = val.length;
          parseExtra(val);
        },
        get comment() {
          return decoder.decode(_comment);
        },
        set comment(val) {
          _comment = Utils.toBuffer(val, decoder.encode);
          _centralHeader.commentLength = _comment.length;
          if (_comment.length > 65535) throw Utils.Errors.COMMENT_TOO_LONG();
        },
        get name() {
          const n = decoder.decode(_entryName);
          return _isDirectory ? n.replace(/[/\\]$/, "").split("/").pop() : n.split("/").pop();
        },
        get isDirectory() {
          return _isDirectory;
        },
        getCompressedData: function() {
          return compress(false, null);
        },
        getCompressedDataAsync: function(callback) {
          compress(true, callback);
        },
        setData: function(value) {
          uncompressedData = Utils.toBuffer(value, Utils.decoder.encode);
          if (!_isDirectory && uncompressedData.length) {
            _centralHeader.size = uncompressedData.length;
            _centralHeader.method = Utils.Constants.DEFLATED;
            _centralHeader.crc = Utils.crc32(value);
            _centralHeader.changed = true;
          } else {
            _centralHeader.method = Utils.Constants.STORED;
          }
        },
        getData: function(pass) {
          if (_centralHeader.changed) {
            return uncompressedData;
          } else {
            return decompress(false, null, pass);
          }
        },
        getDataAsync: function(callback, pass) {
          if (_centralHeader.changed) {
            callback(uncompressedData);
          } else {
            decompress(true, callback, pass);
          }
        },
        set attr(attr) {
          _centralHeader.attr = attr;
        },
        get attr() {
          return _centralHeader.attr;
        },
        set header(data) {
          _centralHeader.loadFromBinary(data);
        },
        get header() {
          return _centralHeader;
        },
        packCentralHeader: function() {
          _centralHeader.flags_efs = this.efs;
          _centralHeader.extraLength = _extra.length;
          var header = _centralHeader.centralHeaderToBinary();
          var addpos = Utils.Constants.CENHDR;
          _entryName.copy(header, addpos);
          addpos += _entryName.length;
          _extra.copy(header, addpos);
          addpos += _centralHeader.extraLength;
          _comment.copy(header, addpos);
          return header;
        },
        packLocalHeader: function() {
          let addpos = 0;
          _centralHeader.flags_efs = this.efs;
          _centralHeader.extraLocalLength = _extralocal.length;
          const localHeaderBuf = _centralHeader.localHeaderToBinary();
          const localHeader = Buffer.alloc(localHeaderBuf.length + _entryName.length + _centralHeader.extraLocalLength);
          localHeaderBuf.copy(localHeader, addpos);
          addpos += localHeaderBuf.length;
          _entryName.copy(localHeader, addpos);
          addpos += _entryName.length;
          _extralocal.copy(localHeader, addpos);
          addpos += _extralocal.length;
          return localHeader;
        },
        toJSON: function() {
          const bytes = function(nr) {
            return "<" + (nr && nr.length + " bytes buffer" || "null") + ">";
          };
          return {
            entryName: this.entryName,
            name: this.name,
            comment: this.comment,
            isDirectory: this.isDirectory,
            header: _centralHeader.toJSON(),
            compressedData: bytes(input),
            data: bytes(uncompressedData)
          };
        },
        toString: function() {
          return JSON.stringify(this.toJSON(), null, "	");
        }
      };
    };
  }
});

// node_modules/adm-zip/zipFile.js
var require_zipFile = __commonJS({
  "node_modules/adm-zip/zipFile.js"(exports, module) {
    var ZipEntry = require_zipEntry();
    var Headers = require_headers();
    var Utils = require_util();
    module.exports = function(inBuffer, options) {
      var entryList = [], entryTable = /* @__PURE__ */ Object.create(null), _comment = Buffer.alloc(0), mainHeader = new Headers.MainHeader(), loadedEntries = false;
      var password = null;
      const temporary = /* @__PURE__ */ new Set();
      const opts = options;
      const { noSort, decoder } = opts;
      if (inBuffer) {
        readMainHeader(opts.readEntries);
      } else {
        loadedEntries = true;
      }
      function makeTemporaryFolders() {
        const foldersList = /* @__PURE__ */ new Set();
        for (const elem of Object.keys(entryTable)) {
          const elements = elem.split("/");
          elements.pop();
          if (!elements.length) continue;
          for (let i2 = 0; i2 < elements.length; i2++) {
            const sub = elements.slice(0, i2 + 1).join("/") + "/";
            foldersList.add(sub);
          }
        }
        for (const elem of foldersList) {
          if (!(elem in entryTable)) {
            const tempfolder = new ZipEntry(opts);
            tempfolder.entryName = elem;
            tempfolder.attr = 16;
            tempfolder.temporary = true;
            entryList.push(tempfolder);
            entryTable[tempfolder.entryName] = tempfolder;
            temporary.add(tempfolder);
          }
        }
      }
      function readEntries() {
        loadedEntries = true;
        entryTable = /* @__PURE__ */ Object.create(null);
        if (mainHeader.diskEntries > (inBuffer.length - mainHeader.offset) / Utils.Constants.CENHDR) {
          throw Utils.Errors.DISK_ENTRY_TOO_LARGE();
        }
        entryList = new Array(mainHeader.diskEntries);
        var index = mainHeader.offset;
        for (var i2 = 0; i2 < entryList.length; i2++) {
          var tmp = index, entry = new ZipEntry(opts, inBuffer);
          entry.header = inBuffer.slice(tmp, tmp += Utils.Constants.CENHDR);
          entry.entryName = inBuffer.slice(tmp, tmp += entry.header.fileNameLength);
          if (entry.header.extraLength) {
            entry.extra = inBuffer.slice(tmp, tmp += entry.header.extraLength);
          }
          if (entry.header.commentLength) entry.comment = inBuffer.slice(tmp, tmp + entry.header.commentLength);
          index += entry.header.centralHeaderSize;
          if (entry.entryName in entryTable) {
            throw Utils.Errors.DUPLICATE_ENTRY(`"${entry.entryName}"`);
          }
          entryList[i2] = entry;
          entryTable[entry.entryName] = entry;
        }
        temporary.clear();
        makeTemporaryFolders();
      }
      function readMainHeader(readNow) {
        var i2 = inBuffer.length - Utils.Constants.ENDHDR, max2 = Math.max(0, i2 - 65535), n = max2, endStart = inBuffer.length, endOffset = -1, commentEnd = 0;
        const trailingSpace = typeof opts.trailingSpace === "boolean" ? opts.trailingSpace : false;
        if (trailingSpace) max2 = 0;
        for (i2; i2 >= n; i2--) {
          if (inBuffer[i2] !== 80) continue;
          if (inBuffer.readUInt32LE(i2) === Utils.Constants.ENDSIG) {
            endOffset = i2;
            commentEnd = i2;
            endStart = i2 + Utils.Constants.ENDHDR;
            n = i2 - Utils.Constants.END64HDR;
            continue;
          }
          if (inBuffer.readUInt32LE(i2) === Utils.Constants.END64SIG) {
            n = max2;
            continue;
          }
          if (inBuffer.readUInt32LE(i2) === Utils.Constants.ZIP64SIG) {
            endOffset = i2;
            endStart = i2 + Utils.readBigUInt64LE(inBuffer, i2 + Utils.Constants.ZIP64SIZE) + Utils.Constants.ZIP64LEAD;
            break;
          }
        }
        if (endOffset == -1) throw Utils.Errors.INVALID_FORMAT();
        mainHeader.loadFromBinary(inBuffer.slice(endOffset, endStart));
        if (mainHeader.commentLength) {
          _comment = inBuffer.slice(commentEnd + Utils.Constants.ENDHDR);
        }
        if (readNow) readEntries();
      }
      function sortEntries() {
        if (entryList.length > 1 && !noSort) {
          entryList = entryList.map((entry) => ({ entry, key: entry.entryName.toLowerCase() })).sort((a, b) => a.key.localeCompare(b.key)).map((pair) => pair.entry);
        }
      }
      return {
        /**
         * Returns an array of ZipEntry objects existent in the current opened archive
         * @return Array
         */
        get entries() {
          if (!loadedEntries) {
            readEntries();
          }
          return entryList.filter((e) => !temporary.has(e));
        },
        /**
         * Archive comment
         * @return {String}
         */
        get comment() {
          return decoder.decode(_comment);
        },
        set comment(val) {
          _comment = Utils.toBuffer(val, decoder.encode);
          mainHeader.commentLength = _comment.length;
        },
        getEntryCount: function() {
          if (!loadedEntries) {
            return mainHeader.diskEntries;
          }
          return entryList.length;
        },
        forEach: function(callback) {
          this.entries.forEach(callback);
        },
        /**
         * Returns a reference to the entry with the given name or null if entry is inexistent
         *
         * @param entryName
         * @return ZipEntry
         */
        getEntry: function(entryName) {
          if (!loadedEntries) {
            readEntries();
          }
          return entryTable[entryName] || null;
        },
        /**
         * Adds the given entry to the entry list
         *
         * @param entry
         */
        setEntry: function(entry) {
          if (!loadedEntries) {
            readEntries();
          }
          entryList.push(entry);
          entryTable[entry.entryName] = entry;
          mainHeader.totalEntries = entryList.length;
        },
        /**
         * Removes the file with the given name from the entry list.
         *
         * If the entry is a directory, then all nested files and directories will be removed
         * @param entryName
         * @returns {void}
         */
        deleteFile: function(entryName, withsubfolders = true) {
          if (!loadedEntries) {
            readEntries();
          }
          const entry = entryTable[entryName];
          const list = this.getEntryChildren(entry, withsubfolders).map((child) => child.entryName);
          list.forEach(this.deleteEntry);
        },
        /**
         * Removes the entry with the given name from the entry list.
         *
         * @param {string} entryName
         * @returns {void}
         */
        deleteEntry: function(entryName) {
          if (!loadedEntries) {
            readEntries();
          }
          const entry = entryTable[entryName];
          const index = entryList.indexOf(entry);
          if (index >= 0) {
            entryList.splice(index, 1);
            delete entryTable[entryName];
            mainHeader.totalEntries = entryList.length;
          }
        },
        /**
         *  Iterates and returns all nested files and directories of the given entry
         *
         * @param entry
         * @return Array
         */
        getEntryChildren: function(entry, subfolders = true) {
          if (!loadedEntries) {
            readEntries();
          }
          if (typeof entry === "object") {
            if (entry.isDirectory && subfolders) {
              const list = [];
              const name = entry.entryName;
              for (const zipEntry of entryList) {
                if (zipEntry.entryName.startsWith(name)) {
                  list.push(zipEntry);
                }
              }
              return list;
            } else {
              return [entry];
            }
          }
          return [];
        },
        /**
         *  How many child elements entry has
         *
         * @param {ZipEntry} entry
         * @return {integer}
         */
        getChildCount: function(entry) {
          if (entry && entry.isDirectory) {
            const list = this.getEntryChildren(entry);
            return list.includes(entry) ? list.length - 1 : list.length;
          }
          return 0;
        },
        /**
         * Returns the zip file
         *
         * @return Buffer
         */
        compressToBuffer: function() {
          if (!loadedEntries) {
            readEntries();
          }
          sortEntries();
          const dataBlock = [];
          const headerBlocks = [];
          let totalSize = 0;
          let dindex = 0;
          mainHeader.size = 0;
          mainHeader.offset = 0;
          let totalEntries = 0;
          for (const entry of this.entries) {
            const compressedData = entry.getCompressedData();
            entry.header.offset = dindex;
            const localHeader = entry.packLocalHeader();
            const dataLength = localHeader.length + compressedData.length;
            dindex += dataLength;
            dataBlock.push(localHeader);
            dataBlock.push(compressedData);
            const centralHeader = entry.packCentralHeader();
            headerBlocks.push(centralHeader);
            mainHeader.size += centralHeader.length;
            totalSize += dataLength + centralHeader.length;
            totalEntries++;
          }
          totalSize += mainHeader.mainHeaderSize;
          mainHeader.offset = dindex;
          mainHeader.totalEntries = totalEntries;
          dindex = 0;
          const outBuffer = Buffer.alloc(totalSize);
          for (const content of dataBlock) {
            content.copy(outBuffer, dindex);
            dindex += content.length;
          }
          for (const content of headerBlocks) {
            content.copy(outBuffer, dindex);
            dindex += content.length;
          }
          const mh = mainHeader.toBinary();
          if (_comment) {
            _comment.copy(mh, mh.length - _comment.length);
          }
          mh.copy(outBuffer, dindex);
          inBuffer = outBuffer;
          loadedEntries = false;
          return outBuffer;
        },
        toAsyncBuffer: function(onSuccess, onFail, onItemStart, onItemEnd) {
          try {
            if (!loadedEntries) {
              readEntries();
            }
            sortEntries();
            const dataBlock = [];
            const centralHeaders = [];
            let totalSize = 0;
            let dindex = 0;
            let totalEntries = 0;
            mainHeader.size = 0;
            mainHeader.offset = 0;
            const compress2Buffer = function(entryLists) {
              if (entryLists.length > 0) {
                const entry = entryLists.shift();
                const name = entry.entryName + entry.extra.toString();
                if (onItemStart) onItemStart(name);
                entry.getCompressedDataAsync(function(compressedData) {
                  if (onItemEnd) onItemEnd(name);
                  entry.header.offset = dindex;
                  const localHeader = entry.packLocalHeader();
                  const dataLength = localHeader.length + compressedData.length;
                  dindex += dataLength;
                  dataBlock.push(localHeader);
                  dataBlock.push(compressedData);
                  const centalHeader = entry.packCentralHeader();
                  centralHeaders.push(centalHeader);
                  mainHeader.size += centalHeader.length;
                  totalSize += dataLength + centalHeader.length;
                  totalEntries++;
                  compress2Buffer(entryLists);
                });
              } else {
                totalSize += mainHeader.mainHeaderSize;
                mainHeader.offset = dindex;
                mainHeader.totalEntries = totalEntries;
                dindex = 0;
                const outBuffer = Buffer.alloc(totalSize);
                dataBlock.forEach(function(content) {
                  content.copy(outBuffer, dindex);
                  dindex += content.length;
                });
                centralHeaders.forEach(function(content) {
                  content.copy(outBuffer, dindex);
                  dindex += content.length;
                });
                const mh = mainHeader.toBinary();
                if (_comment) {
                  _comment.copy(mh, mh.length - _comment.length);
                }
                mh.copy(outBuffer, dindex);
                inBuffer = outBuffer;
                loadedEntries = false;
                onSuccess(outBuffer);
              }
            };
            compress2Buffer(Array.from(this.entries));
          } catch (e) {
            onFail(e);
          }
        }
      };
    };
  }
});

// node_modules/adm-zip/adm-zip.js
var require_adm_zip = __commonJS({
  "node_modules/adm-zip/adm-zip.js"(exports, module) {
    var Utils = require_util();
    var pth = __require("path");
    var ZipEntry = require_zipEntry();
    var ZipFile = require_zipFile();
    var get_Bool = (...val) => Utils.findLast(val, (c) => typeof c === "boolean");
    var get_Str = (...val) => Utils.findLast(val, (c) => typeof c === "string");
    var get_Fun = (...val) => Utils.findLast(val, (c) => typeof c === "function");
    var defaultOptions = {
      // option "noSort" : if true it disables files sorting
      noSort: false,
      // read entries during load (initial loading may be slower)
      readEntries: false,
      // default method is none
      method: Utils.Constants.NONE,
      // file system
      fs: null
    };
    module.exports = function(input, options) {
      let inBuffer = null;
      const opts = Object.assign(/* @__PURE__ */ Object.create(null), defaultOptions);
      if (input && "object" === typeof input) {
        if (!(input instanceof Uint8Array)) {
          Object.assign(opts, input);
          input = opts.input ? opts.input : void 0;
          if (opts.input) delete opts.input;
        }
        if (Buffer.isBuffer(input)) {
          inBuffer = input;
          opts.method = Utils.Constants.BUFFER;
          input = void 0;
        }
      }
      Object.assign(opts, options);
      const filetools = new Utils(opts);
      const applyDirAttributes = (dirEntries) => {
        dirEntries.filter((d) => d.attr).sort((a, b) => b.path.length - a.path.length).forEach((d) => filetools.fs.chmodSync(d.path, d.attr));
      };
      if (typeof opts.decoder !== "object" || typeof opts.decoder.encode !== "function" || typeof opts.decoder.decode !== "function") {
        opts.decoder = Utils.decoder;
      }
      if (input && "string" === typeof input) {
        if (filetools.fs.existsSync(input)) {
          opts.method = Utils.Constants.FILE;
          opts.filename = input;
          inBuffer = filetools.fs.readFileSync(input);
        } else {
          throw Utils.Errors.INVALID_FILENAME();
        }
      }
      const _zip = new ZipFile(inBuffer, opts);
      const { canonical, sanitize, zipnamefix } = Utils;
      function getEntry(entry) {
        if (entry && _zip) {
          var item;
          if (typeof entry === "string") item = _zip.getEntry(pth.posix.normalize(entry));
          if (typeof entry === "object" && typeof entry.entryName !== "undefined" && typeof entry.header !== "undefined") item = _zip.getEntry(entry.entryName);
          if (item) {
            return item;
          }
        }
        return null;
      }
      function fixPath(zipPath) {
        const { join, normalize, sep: sep3 } = pth.posix;
        return join(pth.isAbsolute(zipPath) ? "/" : ".", normalize(sep3 + zipPath.split("\\").join(sep3) + sep3));
      }
      function filenameFilter(filterfn) {
        if (filterfn instanceof RegExp) {
          return /* @__PURE__ */ (function(rx) {
            return function(filename) {
              return rx.test(filename);
            };
          })(filterfn);
        } else if ("function" !== typeof filterfn) {
          return () => true;
        }
        return filterfn;
      }
      const relativePath = (local, entry) => {
        let lastChar = entry.slice(-1);
        lastChar = lastChar === filetools.sep ? filetools.sep : "";
        return pth.relative(local, entry) + lastChar;
      };
      return {
        /**
         * Extracts the given entry from the archive and returns the content as a Buffer object
         * @param {ZipEntry|string} entry ZipEntry object or String with the full path of the entry
         * @param {Buffer|string} [pass] - password
         * @return Buffer or Null in case of error
         */
        readFile: function(entry, pass) {
          var item = getEntry(entry);
          return item && item.getData(pass) || null;
        },
        /**
         * Returns how many child elements has on entry (directories) on files it is always 0
         * @param {ZipEntry|string} entry ZipEntry object or String with the full path of the entry
         * @returns {integer}
         */
        childCount: function(entry) {
          const item = getEntry(entry);
          if (item) {
            return _zip.getChildCount(item);
          }
        },
        /**
         * Asynchronous readFile
         * @param {ZipEntry|string} entry ZipEntry object or String with the full path of the entry
         * @param {callback} callback
         *
         * @return Buffer or Null in case of error
         */
        readFileAsync: function(entry, callback) {
          var item = getEntry(entry);
          if (item) {
            item.getDataAsync(callback);
          } else {
            callback(null, "getEntry failed for:" + entry);
          }
        },
        /**
         * Extracts the given entry from the archive and returns the content as plain text in the given encoding
         * @param {ZipEntry|string} entry - ZipEntry object or String with the full path of the entry
         * @param {string} encoding - Optional. If no encoding is specified utf8 is used
         *
         * @return String
         */
        readAsText: function(entry, encoding) {
          var item = getEntry(entry);
          if (item) {
            var data = item.getData();
            if (data && data.length) {
              return data.toString(encoding || "utf8");
            }
          }
          return "";
        },
        /**
         * Asynchronous readAsText
         * @param {ZipEntry|string} entry ZipEntry object or String with the full path of the entry
         * @param {callback} callback
         * @param {string} [encoding] - Optional. If no encoding is specified utf8 is used
         *
         * @return String
         */
        readAsTextAsync: function(entry, callback, encoding) {
          var item = getEntry(entry);
          if (item) {
            item.getDataAsync(function(data, err2) {
              if (err2) {
                callback(data, err2);
                return;
              }
              if (data && data.length) {
                callback(data.toString(encoding || "utf8"));
              } else {
                callback("");
              }
            });
          } else {
            callback("");
          }
        },
        /**
         * Remove the entry from the file or the entry and all it's nested directories and files if the given entry is a directory
         *
         * @param {ZipEntry|string} entry
         * @param {boolean} withsubfolders
         * @returns {void}
         */
        deleteFile: function(entry, withsubfolders = true) {
          var item = getEntry(entry);
          if (item) {
            _zip.deleteFile(item.entryName, withsubfolders);
          }
        },
        /**
         * Remove the entry from the file or directory without affecting any nested entries
         *
         * @param {ZipEntry|string} entry
         * @returns {void}
         */
        deleteEntry: function(entry) {
          var item = getEntry(entry);
          if (item) {
            _zip.deleteEntry(item.entryName);
          }
        },
        /**
         * Adds a comment to the zip. The zip must be rewritten after adding the comment.
         *
         * @param {string} comment
         */
        addZipComment: function(comment) {
          _zip.comment = comment;
        },
        /**
         * Returns the zip comment
         *
         * @return String
         */
        getZipComment: function() {
          return _zip.comment || "";
        },
        /**
         * Adds a comment to a specified zipEntry. The zip must be rewritten after adding the comment
         * The comment cannot exceed 65535 characters in length
         *
         * @param {ZipEntry} entry
         * @param {string} comment
         */
        addZipEntryComment: function(entry, comment) {
          var item = getEntry(entry);
          if (item) {
            item.comment = comment;
          }
        },
        /**
         * Returns the comment of the specified entry
         *
         * @param {ZipEntry} entry
         * @return String
         */
        getZipEntryComment: function(entry) {
          var item = getEntry(entry);
          if (item) {
            return item.comment || "";
          }
          return "";
        },
        /**
         * Updates the content of an existing entry inside the archive. The zip must be rewritten after updating the content
         *
         * @param {ZipEntry} entry
         * @param {Buffer} content
         */
        updateFile: function(entry, content) {
          var item = getEntry(entry);
          if (item) {
            item.setData(content);
          }
        },
        /**
         * Adds a file from the disk to the archive
         *
         * @param {string} localPath File to add to zip
         * @param {string} [zipPath] Optional path inside the zip
         * @param {string} [zipName] Optional name for the file
         * @param {string} [comment] Optional file comment
         */
        addLocalFile: function(localPath, zipPath, zipName, comment) {
          if (filetools.fs.existsSync(localPath)) {
            zipPath = zipPath ? fixPath(zipPath) : "";
            const p = pth.win32.basename(pth.win32.normalize(localPath));
            zipPath += zipName ? zipName : p;
            const _attr = filetools.fs.statSync(localPath);
            const data = _attr.isFile() ? filetools.fs.readFileSync(localPath) : Buffer.alloc(0);
            if (_attr.isDirectory()) zipPath += filetools.sep;
            this.addFile(zipPath, data, comment, _attr);
          } else {
            throw Utils.Errors.FILE_NOT_FOUND(localPath);
          }
        },
        /**
         * Callback for showing if everything was done.
         *
         * @callback doneCallback
         * @param {Error} err - Error object
         * @param {boolean} done - was request fully completed
         */
        /**
         * Adds a file from the disk to the archive
         *
         * @param {(object|string)} options - options object, if it is string it us used as localPath.
         * @param {string} options.localPath - Local path to the file.
         * @param {string} [options.comment] - Optional file comment.
         * @param {string} [options.zipPath] - Optional path inside the zip
         * @param {string} [options.zipName] - Optional name for the file
         * @param {doneCallback} callback - The callback that handles the response.
         */
        addLocalFileAsync: function(options2, callback) {
          options2 = typeof options2 === "object" ? options2 : { localPath: options2 };
          const localPath = pth.resolve(options2.localPath);
          const { comment } = options2;
          let { zipPath, zipName } = options2;
          const self = this;
          filetools.fs.stat(localPath, function(err2, stats) {
            if (err2) return callback(err2, false);
            zipPath = zipPath ? fixPath(zipPath) : "";
            const p = pth.win32.basename(pth.win32.normalize(localPath));
            zipPath += zipName ? zipName : p;
            if (stats.isFile()) {
              filetools.fs.readFile(localPath, function(err3, data) {
                if (err3) return callback(err3, false);
                self.addFile(zipPath, data, comment, stats);
                return setImmediate(callback, void 0, true);
              });
            } else if (stats.isDirectory()) {
              zipPath += filetools.sep;
              self.addFile(zipPath, Buffer.alloc(0), comment, stats);
              return setImmediate(callback, void 0, true);
            }
          });
        },
        /**
         * Adds a local directory and all its nested files and directories to the archive
         *
         * @param {string} localPath - local path to the folder
         * @param {string} [zipPath] - optional path inside zip
         * @param {(RegExp|function)} [filter] - optional RegExp or Function if files match will be included.
         */
        addLocalFolder: function(localPath, zipPath, filter) {
          filter = filenameFilter(filter);
          zipPath = zipPath ? fixPath(zipPath) : "";
          localPath = pth.normalize(localPath);
          if (filetools.fs.existsSync(localPath)) {
            const items = filetools.findFiles(localPath);
            const self = this;
            if (items.length) {
              for (const filepath of items) {
                const p = pth.join(zipPath, relativePath(localPath, filepath));
                if (filter(p)) {
                  self.addLocalFile(filepath, pth.dirname(p));
                }
              }
            }
          } else {
            throw Utils.Errors.FILE_NOT_FOUND(localPath);
          }
        },
        /**
         * Asynchronous addLocalFolder
         * @param {string} localPath
         * @param {callback} callback
         * @param {string} [zipPath] optional path inside zip
         * @param {RegExp|function} [filter] optional RegExp or Function if files match will
         *               be included.
         */
        addLocalFolderAsync: function(localPath, callback, zipPath, filter) {
          filter = filenameFilter(filter);
          zipPath = zipPath ? fixPath(zipPath) : "";
          localPath = pth.normalize(localPath);
          var self = this;
          filetools.fs.open(localPath, "r", function(err2) {
            if (err2 && err2.code === "ENOENT") {
              callback(void 0, Utils.Errors.FILE_NOT_FOUND(localPath));
            } else if (err2) {
              callback(void 0, err2);
            } else {
              var items = filetools.findFiles(localPath);
              var i2 = -1;
              var next = function() {
                i2 += 1;
                if (i2 < items.length) {
                  var filepath = items[i2];
                  var p = relativePath(localPath, filepath).split("\\").join("/");
                  p = p.normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(/[^\x20-\x7E]/g, "");
                  if (filter(p)) {
                    filetools.fs.stat(filepath, function(er0, stats) {
                      if (er0) callback(void 0, er0);
                      if (stats.isFile()) {
                        filetools.fs.readFile(filepath, function(er1, data) {
                          if (er1) {
                            callback(void 0, er1);
                          } else {
                            self.addFile(zipPath + p, data, "", stats);
                            next();
                          }
                        });
                      } else {
                        self.addFile(zipPath + p + "/", Buffer.alloc(0), "", stats);
                        next();
                      }
                    });
                  } else {
                    process.nextTick(() => {
                      next();
                    });
                  }
                } else {
                  callback(true, void 0);
                }
              };
              next();
            }
          });
        },
        /**
         * Adds a local directory and all its nested files and directories to the archive
         *
         * @param {object | string} options - options object, if it is string it us used as localPath.
         * @param {string} options.localPath - Local path to the folder.
         * @param {string} [options.zipPath] - optional path inside zip.
         * @param {RegExp|function} [options.filter] - optional RegExp or Function if files match will be included.
         * @param {function|string} [options.namefix] - optional function to help fix filename
         * @param {doneCallback} callback - The callback that handles the response.
         *
         */
        addLocalFolderAsync2: function(options2, callback) {
          const self = this;
          options2 = typeof options2 === "object" ? options2 : { localPath: options2 };
          const localPath = pth.resolve(options2.localPath);
          let { zipPath, filter, namefix } = options2;
          if (filter instanceof RegExp) {
            filter = /* @__PURE__ */ (function(rx) {
              return function(filename) {
                return rx.test(filename);
              };
            })(filter);
          } else if ("function" !== typeof filter) {
            filter = function() {
              return true;
            };
          }
          zipPath = zipPath ? fixPath(zipPath) : "";
          if (namefix === "latin1") {
            namefix = (str) => str.normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(/[^\x20-\x7E]/g, "");
          }
          if (typeof namefix !== "function") namefix = (str) => str;
          const relPathFix = (entry) => pth.join(zipPath, namefix(relativePath(localPath, entry)));
          const fileNameFix = (entry) => pth.win32.basename(pth.win32.normalize(namefix(entry)));
          filetools.fs.open(localPath, "r", function(err2) {
            if (err2 && err2.code === "ENOENT") {
              callback(Utils.Errors.FILE_NOT_FOUND(localPath), false);
            } else if (err2) {
              callback(err2, false);
            } else {
              filetools.findFilesAsync(localPath, function(err3, fileEntries) {
                if (err3) return callback(err3, false);
                fileEntries = fileEntries.filter((dir) => filter(relPathFix(dir)));
                if (!fileEntries.length) return callback(void 0, true);
                setImmediate(
                  fileEntries.reverse().reduce(function(next, entry) {
                    return function(err4, done) {
                      if (err4 || done === false) return setImmediate(next, err4, false);
                      self.addLocalFileAsync(
                        {
                          localPath: entry,
                          zipPath: pth.dirname(relPathFix(entry)),
                          zipName: fileNameFix(entry)
                        },
                        next
                      );
                    };
                  }, callback)
                );
              });
            }
          });
        },
        /**
         * Adds a local directory and all its nested files and directories to the archive
         *
         * @param {string} localPath - path where files will be extracted
         * @param {object} props - optional properties
         * @param {string} [props.zipPath] - optional path inside zip
         * @param {RegExp|function} [props.filter] - optional RegExp or Function if files match will be included.
         * @param {function|string} [props.namefix] - optional function to help fix filename
         */
        addLocalFolderPromise: function(localPath, props) {
          return new Promise((resolve2, reject) => {
            this.addLocalFolderAsync2(Object.assign({ localPath }, props), (err2, done) => {
              if (err2) return reject(err2);
              if (done) resolve2(this);
            });
          });
        },
        /**
         * Allows you to create a entry (file or directory) in the zip file.
         * If you want to create a directory the entryName must end in / and a null buffer should be provided.
         * Comment and attributes are optional
         *
         * @param {string} entryName
         * @param {Buffer | string} content - file content as buffer or utf8 coded string
         * @param {string} [comment] - file comment
         * @param {number | object} [attr] - number as unix file permissions, object as filesystem Stats object
         */
        addFile: function(entryName, content, comment, attr) {
          entryName = zipnamefix(entryName);
          let entry = getEntry(entryName);
          const update = entry != null;
          if (!update) {
            entry = new ZipEntry(opts);
            entry.entryName = entryName;
          }
          entry.comment = comment || "";
          const isStat = "object" === typeof attr && attr instanceof filetools.fs.Stats;
          if (isStat) {
            entry.header.time = attr.mtime;
          }
          var fileattr = entry.isDirectory ? 16 : 0;
          let unix = entry.isDirectory ? 16384 : 32768;
          if (isStat) {
            unix |= 4095 & attr.mode;
          } else if ("number" === typeof attr) {
            unix |= 4095 & attr;
          } else {
            unix |= entry.isDirectory ? 493 : 420;
          }
          fileattr = (fileattr | unix << 16) >>> 0;
          entry.attr = fileattr;
          entry.setData(content);
          if (!update) _zip.setEntry(entry);
          return entry;
        },
        /**
         * Returns an array of ZipEntry objects representing the files and folders inside the archive
         *
         * @param {string} [password]
         * @returns Array
         */
        getEntries: function(password) {
          _zip.password = password;
          return _zip ? _zip.entries : [];
        },
        /**
         * Returns a ZipEntry object representing the file or folder specified by ``name``.
         *
         * @param {string} name
         * @return ZipEntry
         */
        getEntry: function(name) {
          return getEntry(name);
        },
        getEntryCount: function() {
          return _zip.getEntryCount();
        },
        forEach: function(callback) {
          return _zip.forEach(callback);
        },
        /**
         * Extracts the given entry to the given targetPath
         * If the entry is a directory inside the archive, the entire directory and it's subdirectories will be extracted
         *
         * @param {string|ZipEntry} entry - ZipEntry object or String with the full path of the entry
         * @param {string} targetPath - Target folder where to write the file
         * @param {boolean} [maintainEntryPath=true] - If maintainEntryPath is true and the entry is inside a folder, the entry folder will be created in targetPath as well. Default is TRUE
         * @param {boolean} [overwrite=false] - If the file already exists at the target path, the file will be overwriten if this is true.
         * @param {boolean} [keepOriginalPermission=false] - The file will be set as the permission from the entry if this is true.
         * @param {string} [outFileName] - String If set will override the filename of the extracted file (Only works if the entry is a file)
         *
         * @return Boolean
         */
        extractEntryTo: function(entry, targetPath, maintainEntryPath, overwrite, keepOriginalPermission, outFileName) {
          overwrite = get_Bool(false, overwrite);
          keepOriginalPermission = get_Bool(false, keepOriginalPermission);
          maintainEntryPath = get_Bool(true, maintainEntryPath);
          outFileName = get_Str(keepOriginalPermission, outFileName);
          var item = getEntry(entry);
          if (!item) {
            throw Utils.Errors.NO_ENTRY();
          }
          var entryName = canonical(item.entryName);
          var target = sanitize(targetPath, outFileName && !item.isDirectory ? canonical(outFileName) : maintainEntryPath ? entryName : pth.basename(entryName));
          if (item.isDirectory) {
            var children = _zip.getEntryChildren(item);
            children.forEach(function(child) {
              if (child.isDirectory) return;
              var content2 = child.getData();
              if (!content2) {
                throw Utils.Errors.CANT_EXTRACT_FILE();
              }
              var name = canonical(maintainEntryPath ? child.entryName : child.entryName.substring(item.entryName.length));
              var childName = sanitize(targetPath, name);
              filetools.assertPathSafe(targetPath, childName);
              const fileAttr2 = keepOriginalPermission ? child.header.fileAttr : void 0;
              filetools.writeFileTo(childName, content2, overwrite, fileAttr2);
            });
            return true;
          }
          var content = item.getData(_zip.password);
          if (!content) throw Utils.Errors.CANT_EXTRACT_FILE();
          filetools.assertPathSafe(targetPath, target);
          if (filetools.fs.existsSync(target) && !overwrite) {
            throw Utils.Errors.CANT_OVERRIDE();
          }
          const fileAttr = keepOriginalPermission ? entry.header.fileAttr : void 0;
          filetools.writeFileTo(target, content, overwrite, fileAttr);
          return true;
        },
        /**
         * Test the archive
         * @param {string} [pass]
         */
        test: function(pass) {
          if (!_zip) {
            return false;
          }
          for (var entry of _zip.entries) {
            try {
              if (entry.isDirectory) {
                continue;
              }
              var content = entry.getData(pass);
              if (!content) {
                return false;
              }
            } catch (err2) {
              return false;
            }
          }
          return true;
        },
        /**
         * Extracts the entire archive to the given location
         *
         * @param {string} targetPath Target location
         * @param {boolean} [overwrite=false] If the file already exists at the target path, the file will be overwriten if this is true.
         *                  Default is FALSE
         * @param {boolean} [keepOriginalPermission=false] The file will be set as the permission from the entry if this is true.
         *                  Default is FALSE
         * @param {string|Buffer} [pass] password
         */
        extractAllTo: function(targetPath, overwrite, keepOriginalPermission, pass) {
          keepOriginalPermission = get_Bool(false, keepOriginalPermission);
          pass = get_Str(keepOriginalPermission, pass);
          overwrite = get_Bool(false, overwrite);
          if (!_zip) throw Utils.Errors.NO_ZIP();
          const dirEntries = [];
          _zip.entries.forEach(function(entry) {
            var entryName = sanitize(targetPath, canonical(entry.entryName));
            filetools.assertPathSafe(targetPath, entryName);
            if (entry.isDirectory) {
              filetools.makeDir(entryName);
              if (keepOriginalPermission) dirEntries.push({ path: entryName, attr: entry.header.fileAttr });
              return;
            }
            var content = entry.getData(pass);
            if (!content) {
              throw Utils.Errors.CANT_EXTRACT_FILE();
            }
            const fileAttr = keepOriginalPermission ? entry.header.fileAttr : void 0;
            filetools.writeFileTo(entryName, content, overwrite, fileAttr);
            try {
              filetools.fs.utimesSync(entryName, entry.header.time, entry.header.time);
            } catch (err2) {
            }
          });
          applyDirAttributes(dirEntries);
        },
        /**
         * Asynchronous extractAllTo
         *
         * @param {string} targetPath Target location
         * @param {boolean} [overwrite=false] If the file already exists at the target path, the file will be overwriten if this is true.
         *                  Default is FALSE
         * @param {boolean} [keepOriginalPermission=false] The file will be set as the permission from the entry if this is true.
         *                  Default is FALSE
         * @param {function} callback The callback will be executed when all entries are extracted successfully or any error is thrown.
         */
        extractAllToAsync: function(targetPath, overwrite, keepOriginalPermission, callback) {
          callback = get_Fun(overwrite, keepOriginalPermission, callback);
          keepOriginalPermission = get_Bool(false, keepOriginalPermission);
          overwrite = get_Bool(false, overwrite);
          if (!callback) {
            return new Promise((resolve2, reject) => {
              this.extractAllToAsync(targetPath, overwrite, keepOriginalPermission, function(err2) {
                if (err2) {
                  reject(err2);
                } else {
                  resolve2(this);
                }
              });
            });
          }
          if (!_zip) {
            callback(Utils.Errors.NO_ZIP());
            return;
          }
          targetPath = pth.resolve(targetPath);
          const getPath = (entry) => sanitize(targetPath, pth.normalize(canonical(entry.entryName)));
          const getError = (msg, file) => new Error(msg + ': "' + file + '"');
          const dirEntries = [];
          const fileEntries = [];
          _zip.entries.forEach((e) => {
            if (e.isDirectory) {
              dirEntries.push(e);
            } else {
              fileEntries.push(e);
            }
          });
          const deferredDirAttr = [];
          for (const entry of dirEntries) {
            const dirPath = getPath(entry);
            const dirAttr = keepOriginalPermission ? entry.header.fileAttr : void 0;
            try {
              filetools.assertPathSafe(targetPath, dirPath);
              filetools.makeDir(dirPath);
            } catch (er) {
              callback(getError("Unable to create folder", dirPath));
              continue;
            }
            if (dirAttr) deferredDirAttr.push({ path: dirPath, attr: dirAttr });
            try {
              filetools.fs.utimesSync(dirPath, entry.header.time, entry.header.time);
            } catch (er) {
            }
          }
          const done = (err2) => {
            if (!err2) {
              try {
                applyDirAttributes(deferredDirAttr);
              } catch (er) {
                return callback(getError("Unable to set folder permissions", er.path || ""));
              }
            }
            callback(err2);
          };
          fileEntries.reverse().reduce(function(next, entry) {
            return function(err2) {
              if (err2) {
                next(err2);
              } else {
                const entryName = pth.normalize(canonical(entry.entryName));
                const filePath = sanitize(targetPath, entryName);
                try {
                  filetools.assertPathSafe(targetPath, filePath);
                } catch (er) {
                  return next(er);
                }
                entry.getDataAsync(function(content, err_1) {
                  if (err_1) {
                    next(err_1);
                  } else if (!content) {
                    next(Utils.Errors.CANT_EXTRACT_FILE());
                  } else {
                    const fileAttr = keepOriginalPermission ? entry.header.fileAttr : void 0;
                    filetools.writeFileToAsync(filePath, content, overwrite, fileAttr, function(succ) {
                      if (!succ) {
                        return next(getError("Unable to write file", filePath));
                      }
                      filetools.fs.utimes(filePath, entry.header.time, entry.header.time, function() {
                        next();
                      });
                    });
                  }
                });
              }
            };
          }, done)();
        },
        /**
         * Writes the newly created zip file to disk at the specified location or if a zip was opened and no ``targetFileName`` is provided, it will overwrite the opened zip
         *
         * @param {string} targetFileName
         * @param {function} callback
         */
        writeZip: function(targetFileName, callback) {
          if (arguments.length === 1) {
            if (typeof targetFileName === "function") {
              callback = targetFileName;
              targetFileName = "";
            }
          }
          if (!targetFileName && opts.filename) {
            targetFileName = opts.filename;
          }
          if (!targetFileName) return;
          var zipData = _zip.compressToBuffer();
          if (zipData) {
            var ok = filetools.writeFileTo(targetFileName, zipData, true);
            if (typeof callback === "function") callback(!ok ? new Error("failed") : null, "");
          }
        },
        /**
                 *
                 * @param {string} targetFileName
                 * @param {object} [props]
                 * @param {boolean} [props.overwrite=true] If the file already exists at the target path, the file will be overwriten if this is true.
                 * @param {boolean} [props.perm] The file will be set as the permission from the entry if this is true.
        
                 * @returns {Promise<void>}
                 */
        writeZipPromise: function(targetFileName, props) {
          const { overwrite, perm } = Object.assign({ overwrite: true }, props);
          return new Promise((resolve2, reject) => {
            if (!targetFileName && opts.filename) targetFileName = opts.filename;
            if (!targetFileName) reject("ADM-ZIP: ZIP File Name Missing");
            this.toBufferPromise().then((zipData) => {
              const ret = (done) => done ? resolve2(done) : reject("ADM-ZIP: Wasn't able to write zip file");
              filetools.writeFileToAsync(targetFileName, zipData, overwrite, perm, ret);
            }, reject);
          });
        },
        /**
         * @returns {Promise<Buffer>} A promise to the Buffer.
         */
        toBufferPromise: function() {
          return new Promise((resolve2, reject) => {
            _zip.toAsyncBuffer(resolve2, reject);
          });
        },
        /**
         * Returns the content of the entire zip file as a Buffer object
         *
         * @prop {function} [onSuccess]
         * @prop {function} [onFail]
         * @prop {function} [onItemStart]
         * @prop {function} [onItemEnd]
         * @returns {Buffer}
         */
        toBuffer: function(onSuccess, onFail, onItemStart, onItemEnd) {
          if (typeof onSuccess === "function") {
            _zip.toAsyncBuffer(onSuccess, onFail, onItemStart, onItemEnd);
            return null;
          }
          return _zip.compressToBuffer();
        }
      };
    };
  }
});

// src/cli/terminal.ts
import { buffer } from "node:stream/consumers";

// src/files/disk.ts
import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync
} from "node:fs";
import { sep } from "node:path";

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x2) {
  if (x2 instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x2 instanceof SharedArrayBuffer) return true;
  if (!x2 || typeof x2.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x2);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x2) {
  if (x2 instanceof Uint8Array) return x2;
  if (ArrayBuffer.isView(x2)) return new Uint8Array(x2.buffer, x2.byteOffset, x2.byteLength);
  if (isAnyArrayBuffer(x2)) {
    if ("detached" in x2) return x2.detached === true ? new Uint8Array() : new Uint8Array(x2);
    try {
      return new Uint8Array(x2);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u82 = fromSource(input);
  if (u82.length >= 3 && u82[0] === 239 && u82[1] === 187 && u82[2] === 191) return "utf-8";
  if (u82.length < 2) return null;
  if (u82[0] === 255 && u82[1] === 254) return "utf-16le";
  if (u82[0] === 254 && u82[1] === 255) return "utf-16be";
  return null;
}

// src/logs/lines/decoder.ts
function decoderFor(start) {
  return new TextDecoder(getBOMEncoding(start) ?? "utf-8");
}
function textOf(bytes) {
  return decoderFor(bytes).decode(bytes);
}

// src/model/errors.ts
var UserError = class extends Error {
  name = "UserError";
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/model/limits.ts
var MIB = 1024 * 1024;
var LIMITS = {
  fileBytes: 256 * MIB,
  jsonBytes: 128 * MIB,
  archiveBytes: 2048 * MIB,
  /** Larger base64 stays encoded. No cloud takes more user data. */
  decodedBytes: MIB / 4,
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
function stripAnsi(string) {
  if (typeof string !== "string") {
    throw new TypeError(`Expected a \`string\`, got \`${typeof string}\``);
  }
  if (!string.includes("\x1B") && !string.includes("\x9B")) {
    return string;
  }
  return string.replace(regex, "");
}

// src/parse/colour.ts
var BUILDKITE_TIME = /\x1b_bk;t=\d+\x07/g;
function withoutColour(text) {
  return text.includes("\x1B") ? stripAnsi(text.replace(BUILDKITE_TIME, "")) : text;
}

// src/parse/quoted.ts
var ESCAPES = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
var GO_ESCAPE = /\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/gs;
function endOfString(text, afterOpeningQuote) {
  for (let quote = text.indexOf('"', afterOpeningQuote); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}
function unescaped(quoted2) {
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
function parseJson(text) {
  const exact = withExactNumbers(text);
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
  const text = String(value);
  return text.includes("e") ? value.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 17 }) : text;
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
  const isCollection = isObject(parent) || Array.isArray(parent);
  return isCollection && Object.hasOwn(parent, key) ? parent[key] : void 0;
}
function checkDocumentDepth(depth) {
  if (depth > LIMITS.nesting + ENVELOPE_DEPTH) throw new UserError(PAST_LIMIT.nesting);
}
function withExactNumbers(text) {
  const structure = /["[\]{}]|-?\d[\d.eE+-]*/g;
  let result = "";
  let copied = 0;
  let depth = 0;
  for (let match = structure.exec(text); match; match = structure.exec(text)) {
    const [token] = match;
    if (token === '"') structure.lastIndex = endOfString(text, structure.lastIndex);
    else if (token === "]" || token === "}") depth--;
    else if (token === "[" || token === "{") checkDocumentDepth(++depth);
    else if (token.length > LONGEST_SAFE_NUMBER && !/e/i.test(token)) {
      result += text.slice(copied, match.index) + JSON.stringify(EXACT_NUMBER + token);
      copied = structure.lastIndex;
    }
  }
  return result + text.slice(copied);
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
  write(text) {
    let start = 0;
    this.skimmer?.startChunk(text);
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      this.emit(start ? text.slice(start, end) : this.pending + text.slice(0, end));
      start = this.skimmer?.skip(end + 1) ?? end + 1;
    }
    this.sawLineFeed ||= start > 0;
    this.pending = start ? text.slice(start) : this.pending + text;
    if (this.pending.length > LIMITS.jsonBytes) throw new UserError(PAST_LIMIT.json);
  }
  end() {
    const lines = this.sawLineFeed ? [this.pending] : this.pending.split("\r");
    this.pending = "";
    if (lines.at(-1) === "") lines.pop();
    for (const line of lines) this.emit(line);
  }
  emit(line) {
    const text = withoutColour(line);
    let end = text.length;
    while (text.charCodeAt(end - 1) === CARRIAGE_RETURN) end--;
    this.onLine(end < text.length ? text.slice(0, end) : text);
  }
};

// src/parse/literal-pattern.ts
function literalPattern(texts) {
  const escaped = texts.map((text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\n$/, "$"));
  return `(?:${escaped.join("|")})`;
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

// src/model/collections.ts
function groupBy(items, keyOf2) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) append(groups, keyOf2(item), item);
  return groups;
}
function append(lists, key, item) {
  const list = lists.get(key);
  if (list) list.push(item);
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

// src/parse/checks.ts
var CHECK_FAILED = "Check block assertion failed";
var PLACE = /^on .*, in check "([^"]+)":$/;
var OTHER_LINES = /^(?:on .* line \d+.*:|with \S+,|\(and .* elsewhere\))$/;
function failedChecksIn(warnings) {
  return warnings.filter(({ title }) => title === CHECK_FAILED).map(({ detail }) => {
    const lines = detail.split("\n");
    const [label] = lines.flatMap((line) => PLACE.exec(line)?.[1] ?? []);
    const message = lines.filter((line) => !PLACE.test(line) && !OTHER_LINES.test(line)).join("\n");
    return { name: label && `check.${label}`, message };
  });
}

// src/parse/detached.ts
function detached(text) {
  return ` ${text}`.slice(1);
}

// src/parse/text/diagnostics.ts
var BARS = ["\u2502", "\xE2\u201D\u201A", "\u0393\xF6\xE9", "\xD4\xF6\xE9", "???", "?", "\uFFFD"];
var EDGES = ["\u2577", "\u2575", "\xE2\u2022\xB7", "\xE2\u2022\xB5", "\u0393\xF2\u2556", "\u0393\xF2\u2561", "???", "?", "\uFFFD"];
var SEVERITIES = ["Error", "Warning"];
var DIAGNOSTIC_STARTS = [...SEVERITIES.map((severity) => `${severity}: `), ...BARS, ...EDGES];
var BAR = new RegExp(`^${literalPattern(BARS)} ?`);
var BOX_EDGE = new RegExp(`^${literalPattern(EDGES)}$`);
var MAY_BE_ONE = new RegExp(`^${literalPattern(DIAGNOSTIC_STARTS)}`);
var TITLE = new RegExp(`^(${literalPattern(SEVERITIES)}): (.+)`, "s");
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
  read(text) {
    if (!MAY_BE_ONE.test(text)) return false;
    if (BOX_EDGE.test(text)) {
      this.end();
      return true;
    }
    const bar = BAR.exec(text)?.[0];
    if (bar !== void 0 && this.mayContinue && !/^\S+ (?:Error|Warning): /.test(text)) return true;
    const content = text.slice(bar?.length ?? 0);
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
  offer(text) {
    if (this.mayContinue) this.addDetail(text, false);
  }
  end() {
    this.current = void 0;
    this.detailLines = 0;
    this.mayContinue = this.sawGap = this.sawProse = false;
  }
  addDetail(text, boxed) {
    const { current } = this;
    if (!current) return;
    const isOver = text === "" ? this.sawProse : this.hasEmptyLines && !this.sawGap;
    if (isOver && !boxed) this.current = void 0;
    else if (text === "") this.sawGap = true;
    else if (!SOURCE_LINE.test(text) && this.detailLines++ < MOST_DETAIL_LINES) {
      this.sawProse ||= !/^(?:with|on) /.test(text);
      current.detail += `${current.detail && "\n"}${detached(text)}`;
    }
  }
};

// src/parse/text/summary.ts
var SUMMARY_START = "Plan: ";
var CLAUSES = /((?:[\d*]+ to [a-z]+(?:, |\.))+)(?<=\.)(?: Actions: (\d+) to invoke\.)?/;
var SUMMARY = new RegExp(`^${SUMMARY_START}${CLAUSES.source}`);
var COUNTED = ["add", "change", "destroy", "import", "forget"];
function readSummary(draft, text, lineNumber) {
  const [whole = "", clauses = "", invocations] = SUMMARY.exec(text) ?? [];
  const totals = { import: 0 };
  for (const clause of clauses.slice(0, -1).split(/, |\./)) {
    const [count = "", verb] = clause.split(" to ");
    const key = COUNTED.find((name) => name === verb);
    if (key) totals[key] = count.includes("*") ? void 0 : Number(count);
    else
      draft.addNotice(
        `Unknown wording on line ${lineNumber}: the \`Plan:\` line also counts \`${count} to ${verb ?? ""}\`.`
      );
  }
  if (whole !== text)
    draft.addNotice(`Unknown wording on line ${lineNumber}, after the \`Plan:\` line's counts.`);
  draft.totals = totals;
  draft.plan.summary = detached(whole);
  draft.plan.invocations = Number(invocations ?? 0);
}

// src/parse/reasons.ts
var REASONS = {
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
  Object.entries({ ...REASONS, requested: REASONS.request, replace_triggered_by: REASONS.triggers })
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
  { sentence: /^is tainted, so (?:it )?must be replaced$/, meaning: "replace", reason: REASONS.tainted },
  { sentence: /^will be replaced, as requested$/, meaning: "replace", reason: REASONS.request },
  {
    sentence: /^will be replaced due to changes in replace_triggered_by$/,
    meaning: "replace",
    reason: REASONS.triggers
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
  [/ was moved to .*, which is not in configuration$/, REASONS.no_move_target],
  [/^module\..* is not in configuration$/, REASONS.no_module],
  [/ is not in configuration$/, REASONS.no_resource_config],
  [/ is out of range for count$/, REASONS.count_index],
  [/ is not in for_each map$/, REASONS.each_key],
  [/^resource (?:uses|does not use) /, REASONS.wrong_repetition]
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
function landmarkIn(text) {
  const groups = ANY_LANDMARK.exec(text);
  return groups ? LANDMARKS[groups.indexOf(groups[0], 1) - 1]?.[0] : void 0;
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
function lastKeyOf(address) {
  return address.slice(withoutLastKey(address).length);
}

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
  const [, verdict, setUp, progress2] = match;
  if (!progress2) return { at: match.index, kind: verdict ? "verdict" : setUp ? "set-up" : "sentence" };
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
function titleOf(text) {
  const rest = text.slice(0, 300).replace(/-chdir=/, "").replace(GENERIC_WORDS, " ").trim().split(/\s+/);
  return pathOf(
    rest.find((word2) => word2.includes("/")) ?? rest.filter((word2) => /[\p{L}\d]/u.test(word2)).join("/")
  );
}
function pathOf(text) {
  const path = text?.replace(/^\/home\/runner\/work\/[^/]+\/[^/]+\/|^\/github\/workspace\/|^\.?\/|\/$/g, "");
  return path && PATH.test(path) && !/^(?:[./-]+|default)$/.test(path) ? detached(path) : void 0;
}

// src/logs/plans/announcements.ts
var TERRAMATE_STACK = "terramate: Entering stack in ";
var PLAN_WORDS = ["Planning ", "Plan for ", "Running plan for "];
var LOOP_WORDS = ["Working ", "Processing ", "Running ", "Entering ", "Checking ", "Executing "];
var NOUNS = ["Directory", "Environment", "Stack", "Workspace", "Component", "Project", "Account"];
var WORKSPACE_WORDS = ['Switched to workspace "', 'Created and switched to workspace "'];
var PLANNERS = ["terraform ", "tofu "];
var ANNOUNCEMENT_STARTS = [
  TERRAMATE_STACK,
  ...PLAN_WORDS,
  ...LOOP_WORDS,
  ...NOUNS.map((noun) => `${noun}: `),
  ...WORKSPACE_WORDS,
  ...PLANNERS,
  "Terraform plan ",
  "make:",
  "make[",
  "/"
];
var NAME = /[`'"]?([\w./@-]*\w)\/?[`'"]?/.source;
var RULE = /(?:[=>#*-]{2,}|[^\p{ASCII}\p{L}│╷╵]{1,40}) ?/u.source;
var END = /[ .:=<#*─━═-]*$/.source;
var FILLER = `(?:(?:terraform|tofu|plan|planning|on|in|for|${NOUNS.join("|")}|dir|env|folder|module):? ){0,4}`;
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
    pattern: unicode(`^(?:${RULE})?${literalPattern(PLAN_WORDS)}${FILLER}${NAME}${END}`),
    promisesPlan: true
  },
  { pattern: /^make(?:\[\d+\])?: Entering directory [`'‘]([^'’]+)['’]$/, isHint: true },
  // A command that make or `set -x` echoes.
  { pattern: /^(?:[+$>]+ )?(?:terraform|tofu) -chdir=(\S+) plan\b/, isHint: true, promisesPlan: true },
  { pattern: unicode(`^${literalPattern(WORKSPACE_WORDS)}([^"]+)"`), isHint: true, isWorkspace: true },
  {
    pattern: unicode(
      `^(?:(?:${RULE})?${literalPattern([...LOOP_WORDS, "Terraform plan "])}|${RULE}|(?=${literalPattern(NOUNS)}: ))${caseless(FILLER)}${NAME}${END}`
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
function announcementIn(text) {
  if (text.length > LONGEST_LINE || !ANY_FORM.test(text)) return void 0;
  for (const [index, { pattern: pattern2, ...traits }] of FORMS.entries()) {
    const [line, ...groups] = pattern2.exec(text) ?? [];
    if (line === void 0) continue;
    const path = groups.filter(Boolean).join("/");
    const name = /^[./]$|^default$/.test(path) ? traits.isWorkspace ? "default" : "." : titleOf(path);
    if (name === void 0 || NOT_A_UNIT.test(name)) return void 0;
    const words = index === FORMS.length - 1 ? wordsAround(line, path) : "";
    return { promisesPlan: /\bplan/i.test(words), ...traits, name, shape: `${index} ${words}` };
  }
  return void 0;
}
function groupAnnouncement(text) {
  const name = titleOf(text);
  if (name === void 0 || NOT_A_UNIT.test(name)) return void 0;
  const words = wordsAround(text.slice(0, LONGEST_LINE), name);
  return { name, shape: `group ${words}`, promisesPlan: /\bplan/i.test(words) };
}
function wordsAround(line, name) {
  return detached(
    line.replace(name, " ").match(new RegExp("\\p{L}+", "gu"))?.join(" ") ?? ""
  );
}

// src/logs/runner/runner-log.ts
var BYTE_ORDER_MARK = 65279;
var TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{1,9}Z(?: |$)/;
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
    let text = start ? line.slice(start) : line;
    if ((text[0] === " " || text[0] === "\xA0") && text.includes("\xA0"))
      text = text.replaceAll("\xA0", " ");
    if (text[0] === "	") text = text.replace(/^\t+/, (tabs) => " ".repeat(4 * tabs.length));
    if (this.header) this.addToHeader(text);
    else this.addOutput(text, this.lineNumber);
  }
  end() {
    if (this.header) this.endHeader();
  }
  addOutput(text, lineNumber) {
    const first = text[0];
    if ((first === "#" || first === ":" || first === "[") && this.addTagged(text, lineNumber)) return;
    this.sink.output(text, lineNumber);
  }
  addUnwrapped(text, lineNumber) {
    const first = text[0] ?? " ";
    if (first === " ") return this.sink.line(text, lineNumber);
    if ("#:[".includes(first) && this.addTagged(text, lineNumber)) return;
    this.noteRunnerLine(text);
    const announcement = announcementIn(text);
    if (announcement && !announcement.isHint) this.sink.title(announcement.name);
    if (announcement) this.sink.announce(announcement);
    this.sink.line(text, lineNumber);
  }
  startGroup(text) {
    const title = titleOf(text);
    this.sink.title(title, title === void 0 ? detached(text.slice(0, 300)) : void 0);
    const announcement = groupAnnouncement(text);
    if (announcement) this.sink.announce(announcement);
  }
  noteRunnerLine(text) {
    if (text.startsWith(JOB_NAME)) this.jobName ??= detached(text.slice(JOB_NAME.length));
    if (!CLOSING_LINES.includes(text)) return;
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
  addTagged(text, lineNumber) {
    const [prefix, ...names] = TAG.exec(text) ?? [];
    if (prefix === void 0) return false;
    const tag = names.join("");
    const rest = text.slice(prefix.length);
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
  addToHeader(text) {
    const { header } = this;
    if (!header) return;
    if (text === "##[endgroup]") return this.endHeader();
    if (!header.isCertain && (text.startsWith("##[group]") || header.lines.length >= LONGEST_HEADER)) {
      this.endHeader();
      return this.addOutput(text, this.lineNumber);
    }
    header.isCertain ||= HEADER_FIELD.test(text) || header.lines.length === 0 && text === header.title;
    if (header.lines.length < LONGEST_HEADER) header.lines.push(header.isCertain ? text.slice(0, 2e3) : text);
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
  return TIMESTAMP.exec(line)?.[0].length ?? 0;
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
  const [start, levelName = "", unit, binary] = match;
  const level = levelName.toLowerCase();
  const mayNameWrapper = pattern2 === DEFAULT_FORMAT && binary === void 0 && level.startsWith("std");
  const prefix = start + (mayNameWrapper && WRAPPER.exec(line.slice(start.length))?.[0] || "");
  const relayed = binary !== void 0 || level.startsWith("std");
  const text = line.slice(prefix.length);
  return { level, unit, relayed, text: relayed ? text : text.trimStart() };
}
function parseBareRecord(line) {
  const [prefix, level = ""] = BARE_FORMAT.exec(line) ?? [];
  if (prefix === void 0) return void 0;
  const [text = "", unit] = line.slice(prefix.length).split("prefix=[");
  return {
    level: level === "ERRO" ? "error" : level.toLowerCase(),
    unit: unit?.split("]")[0],
    relayed: false,
    text: text.trim()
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
  startChunk(text) {
    this.text = text;
    this.dots = this.data = this.anchor = -1;
    this.marks = [];
  }
  /** Returns the start of the first line from `from` that must be read. */
  skip(from) {
    const state = this.reader.state();
    if (state === "busy") return from;
    const { text } = this;
    const stampLength = this.reader.stampLength();
    let [start, lines] = [from, 0];
    for (let end; (end = text.indexOf("\n", start)) > start + stampLength; start = end + 1, lines++) {
      const isStamped = text.charCodeAt(start + 10) === LETTER_T && text.charCodeAt(start + 13) === COLON;
      if (stampLength ? !isStamped || text.charCodeAt(start + stampLength - 2) !== LETTER_Z : isStamped) break;
      const first = this.firstWord(start + stampLength, end);
      if (!this.isHarmless(first, end)) break;
      if (this.dots < start) this.dots = this.next(PROGRESS_MARK, start);
      if (this.dots > end) {
        if (this.anchor < start) this.anchor = this.nextAnchor(start);
        if (this.anchor < end) break;
        continue;
      }
      if (this.data < start) this.data = this.next("data.", start);
      if (state !== "refreshing" || this.data < this.dots || !text.startsWith(BEFORE_MARK, this.dots - BEFORE_MARK.length))
        break;
      this.reader.refreshed(text.slice(first, this.dots - BEFORE_MARK.length));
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
    const { text } = this;
    let at = from;
    for (let code2; at < end; at++) {
      code2 = text.charCodeAt(at);
      if (code2 === ESCAPE) {
        const last = text.charCodeAt(at + 1) === BRACKET ? LETTER_M : BELL;
        while (at < end && text.charCodeAt(at) !== last) at++;
      } else if (code2 !== SPACE && !(code2 === DASH && text.charCodeAt(at + 1) === SPACE && at === from)) break;
    }
    return at;
  }
  isHarmless(at, end) {
    const { text } = this;
    if (at >= end || text.charCodeAt(at + 2) === COLON) return false;
    HARMLESS_WORD.lastIndex = at;
    return HARMLESS_STARTS.has(text.charCodeAt(at)) || HARMLESS_WORD.test(text);
  }
};

// src/model/excerpt.ts
var WORD_CHARACTER = /[\p{L}\p{N}]/u;
var MARGIN = 14;
function shortened(text, most) {
  if (text.length <= most) return text;
  const tail = Math.floor(most / 3);
  return withoutHalfCharacters(`${text.slice(0, most - tail - 1)}\u2026${text.slice(-tail)}`);
}
function sharedEnds(texts) {
  const [first = ""] = texts;
  const shortest = texts.reduce((least, text) => Math.min(least, text.length), first.length);
  const splitsWord = (text, at) => WORD_CHARACTER.test(text[at - 1] ?? "") && WORD_CHARACTER.test(text[at] ?? "");
  let start = shortest;
  for (const text of texts) {
    let same = 0;
    while (same < start && text[same] === first[same]) same++;
    start = same;
  }
  while (start > 0 && texts.some((text) => splitsWord(text, start))) start--;
  let end = shortest - start;
  for (const text of texts) {
    let same = 0;
    while (same < end && text.at(-same - 1) === first.at(-same - 1)) same++;
    end = same;
  }
  while (end > 0 && texts.some((text) => splitsWord(text, text.length - end))) end--;
  return { start, end };
}
function contrasted(texts, most, keptWhole = most) {
  if (texts.every((text) => text.length <= keptWhole)) return [...texts];
  if (new Set(texts).size === 1) return texts.map((text) => shortened(text, most));
  const { start, end } = sharedEnds(texts);
  return texts.map((text) => {
    const from = start > MARGIN + 2 ? start - MARGIN : 0;
    const to = end > MARGIN + 2 ? text.length - end + MARGIN : text.length;
    const excerpt = `${from ? "\u2026" : ""}${text.slice(from, to)}${to < text.length ? "\u2026" : ""}`;
    return shortened(withoutHalfCharacters(excerpt), most);
  });
}
function withoutHalfCharacters(text) {
  return text.replace(new RegExp("\\p{Surrogate}", "gu"), "");
}

// src/model/phrase.ts
var NEW_LINE = { newLine: true };
function code(text) {
  return { code: text };
}
function strong(text) {
  return { strong: text };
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
  const text = (piece) => {
    if (typeof piece === "string") return piece;
    if ("newLine" in piece) return " ";
    if ("code" in piece) return `\`${piece.code}\``;
    return "strong" in piece ? piece.strong : piece.link;
  };
  return phrase.map(text).join("");
}
function fromMessage(message) {
  return message.split("`").map((text, index) => index % 2 ? code(text) : text);
}
function quoted(text) {
  return `\`${text.replaceAll("`", "'")}\``;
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
function isSound(plan) {
  return isReadable(plan) && (plan.apply?.status ?? "complete") === "complete";
}

// src/logs/terragrunt/failures.ts
function withFailures(plans, queue) {
  const unaccounted = (all) => queue.countedAsFailed - all.filter(({ plan }) => !isSound(plan)).length;
  const failing = (all, units, problem2) => all.map(
    (logged) => isSound(logged.plan) && units.has(logged.label.unit ?? "") ? { ...logged, plan: { ...logged.plan, status: "failed", problem: problem2 } } : logged
  );
  const hooked = failing(
    plans,
    queue.hookFailed,
    "One of its Terragrunt hooks failed. Its log has the error."
  );
  const named = unaccounted(hooked) > 0 ? failing(hooked, queue.failed, "Terragrunt counts it as failed. Its log has the error.") : hooked;
  const rest = unaccounted(named);
  if (rest <= 0 || plans.length === 0) return named;
  const problem = `Terragrunt counts ${counted(rest, "more unit")} as failed than the plans show, and the log does not say which.`;
  return [...named, { plan: { ...emptyPlan("failed", problem), form: "text" }, label: {} }];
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

// src/logs/plans/fingerprint.ts
function outlineOf({ changes }) {
  return changes.map((change) => `${kindOf(change.action)} ${change.address}`).sort().join("\n");
}
function fingerprintOf({ status, changes, outputs }) {
  const described = changes.map(({ address, action, diff }) => JSON.stringify([address, action, diff]));
  return JSON.stringify([status, described.sort(), outputs.map(({ name, action }) => [name, action])]);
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
    const named = unique(printed.filter(isPlan).map(({ label }) => label.title)).length;
    const isBetter = best && (titles.length === 0 || best.held.size > named);
    if (isBetter) labelFromHints(best);
    return (isBetter && titles.length === 0 ? [best] : titles).map((series) => owedBy(series, step, printed));
  });
}
function unplanned(owed, attempts) {
  const named = new Set(attempts.map(({ label }) => label.title));
  return owed.flatMap(({ step, marks, areMixed }) => {
    const standIn = (label, problem2) => ({
      plan: { ...emptyPlan("incomplete", problem2), form: "text" },
      stateIds: /* @__PURE__ */ new Map(),
      label,
      step
    });
    if (!areMixed)
      return marks.filter(({ name }) => !named.has(name) && named.add(name)).map(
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
    const printed = attempts.filter(({ plan, savedApply }) => isReadable(plan) && !savedApply);
    if (unique(printed.map(({ plan }) => outlineOf(plan))).length > 1) continue;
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
  const units = marks.filter((mark) => planned.has(mark.name) || isUnit(mark));
  const silent = units.filter((mark) => !heard.has(mark.name));
  const distinct = (some) => [...new Map(some.map((mark) => [mark.name, mark])).values()];
  if (!runsAhead(silent, held, step)) {
    for (const attempt of [...held.values()].flat()) attempt.isAnnounced = true;
    for (const mark of distinct(units.filter(({ name }) => !planned.has(name)))) {
      const [error] = held.get(mark) ?? [];
      if (error) error.isOwnUnit = true;
    }
    return { step, marks: distinct(silent), areMixed: false };
  }
  for (const { label } of [...held.values()].flat()) label.title = label.workspace = void 0;
  const names = distinct(units);
  const form = printed.find(isPlan)?.plan.form;
  const whole = printed.filter(({ plan }) => isReadable(plan) && plan.form === form);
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
    const { totals, errors } = this;
    const done = (operation) => [...this.steps.values()].filter((steps) => steps.get(operation)).length;
    return {
      status: totals ? "complete" : errors.length ? "failed" : "incomplete",
      added: totals?.added ?? done("create"),
      changed: totals?.changed ?? done("update"),
      destroyed: totals?.destroyed ?? done("delete"),
      errors,
      halfDone: totals ? [] : this.halfDone(planned)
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

// src/model/value.ts
var UNKNOWN = "(known after apply)";
var SENSITIVE = "(sensitive value)";
var HIDDEN = "(hidden)";
var ELIDED = "(\u2026)";
var MASKED = "***";
function isOpaque(printed) {
  return printed === UNKNOWN || printed.includes(SENSITIVE) || printed.includes(MASKED);
}
function isHidden(printed = "") {
  return printed.includes(HIDDEN) || printed.includes(SENSITIVE) || printed.includes(MASKED);
}
function isEmpty(printed) {
  return printed === void 0 || printed === '""' || printed === "[]" || printed === "{}";
}
function unquoted(printed) {
  return printed.length > 1 && printed.startsWith('"') && printed.endsWith('"') ? printed.slice(1, -1) : printed;
}

// src/model/identifiers.ts
var UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/;
var HEXADECIMAL = /\b(?=[a-f]{0,64}\d)[\da-f]{8}[\da-f]*\b/;
var IP_ADDRESS = /\b\d{1,3}(?:\.\d{1,3}){3}\b/;
var IDENTIFIER = new RegExp(`${UUID.source}|${IP_ADDRESS.source}|${HEXADECIMAL.source}`, "gi");
var UNIQUE = new RegExp(`${UUID.source}|\\b[a-z]+-${HEXADECIMAL.source}|:\\d{12}:`);
function holdsUniqueIdentifier(text) {
  return UNIQUE.test(text);
}
function isIdentifier(text) {
  return withoutIdentifiers(text) === "#";
}
function withoutIdentifiers(text) {
  return text.replace(IDENTIFIER, "#");
}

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
function hasGeneratedId({ stateIds, plan }) {
  const changed = plan.changes.flatMap(({ diff }) => memberOf(diff, "id")?.before ?? []);
  return [...stateIds.values(), ...changed].some((id) => !isOpaque(id) && holdsUniqueIdentifier(id));
}

// src/logs/plans/repeats.ts
var MOST_CANDIDATES = 200;
function withoutRepeats(attempts, distinct) {
  if (attempts.length === 1 && !attempts[0]?.errorOnly) return attempts;
  const whole = mergeWhole(
    attempts.filter((attempt) => isReadable(attempt.plan)),
    distinct
  );
  const kept = new Set(whole);
  const byUnit = groupBy(whole, (attempt) => attempt.label.unit);
  const order = new Map(attempts.map((attempt, index) => [attempt, index]));
  const lastOfStep = new Map(whole.map((attempt) => [attempt.step, order.get(attempt) ?? 0]));
  const unnamedIn = countBy(whole, ({ label, step }) => saysAnything(label) ? void 0 : step);
  const failures = /* @__PURE__ */ new Map();
  for (const attempt of attempts.filter(({ plan }) => !isReadable(plan))) {
    const relatives = (byUnit.get(attempt.label.unit) ?? []).slice(0, MOST_CANDIDATES).filter((other) => sameLabel(attempt.label, other.label));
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
    [...failures.values()].filter(({ plan }) => plan.errors.length).flatMap(({ label }) => label.title ?? [])
  );
  for (const attempt of failures.values()) {
    if (attempt.plan.status !== "failed" || attempt.plan.errors.length || !explained.has(attempt.label.title ?? ""))
      kept.add(attempt);
  }
  return attempts.filter((attempt) => kept.has(attempt));
}
function mergeWhole(attempts, distinct) {
  if (attempts.length < 2) return attempts;
  const fingerprint = remembered(fingerprintOf);
  const kept = [];
  const byOutline = /* @__PURE__ */ new Map();
  const printings = /* @__PURE__ */ new Map();
  for (const attempt of attempts) {
    const { plan, label } = attempt;
    const outline = outlineOf(plan);
    const candidates = distinct.has(attempt) ? [] : (byOutline.get(`${label.unit ?? ""}
${outline}`) ?? []).slice(-MOST_CANDIDATES);
    const related = candidates.filter(
      (other) => sameLabel(label, other.label) && sameState(attempt, other) && !areTwoApplies(other, attempt)
    );
    const inThisForm = (other) => printings.get(other)?.find((printed) => printed.form === plan.form);
    const original = related.find(
      (other) => fingerprint(inThisForm(other) ?? plan) === fingerprint(plan) && inThisForm(other) && (other.plan.form !== plan.form || isPrintedAgain(other, attempt))
    ) ?? related.find((other) => (!inThisForm(other) || isHeadersOnly(attempt)) && !idsConflict(other.plan, plan));
    if (original) {
      append(printings, original, plan);
      original.plan = combined(original.plan, plan);
      continue;
    }
    kept.push(attempt);
    printings.set(attempt, [plan]);
    for (const unit of unique([label.unit ?? "", ""])) append(byOutline, `${unit}
${outline}`, attempt);
  }
  return kept;
}
function areTwoApplies(first, { plan, label, stateIds }) {
  if (!first.plan.apply || !plan.apply || first.plan.apply.status === plan.apply.status) return false;
  return stateIds.size === 0 && !saysAnything(label);
}
function isHeadersOnly({ plan, step }) {
  return step.runsPlan === false && plan.changes.length > 0 && plan.changes.every((change) => !change.diff.children?.length);
}
function combined(first, second) {
  const json = [first, second].find((plan) => plan.form === "json");
  const told = [first, second].find((plan) => plan.form === "text") ?? first;
  const detailed = json && !json.changes.some((change) => change.unmarked) ? json : told;
  const other = told === first ? second : first;
  const outputDiffs = new Map(detailed.outputs.map(({ name, diff }) => [name, diff]));
  return {
    ...told,
    changes: detailed.changes,
    outputs: told.outputs.map((output) => ({ ...output, diff: outputDiffs.get(output.name) })),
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
  const idsOf = (plan) => new Map(
    plan.changes.flatMap(({ address, diff, deposed }) => {
      const id = deposed ? void 0 : memberOf(diff, "id")?.before;
      return id !== void 0 && !isOpaque(id) ? [[address, id]] : [];
    })
  );
  const others = idsOf(b);
  return [...idsOf(a)].some(([address, id]) => (others.get(address) ?? id) !== id);
}
function isOtherError({ step, afterwards, label }, logHasPlans, isAmongPlans) {
  return !isAmongPlans && (Boolean(afterwards && !step.loops) || logHasPlans && step.runsPlan === false && label.unit === void 0);
}
function isEcho(attempt, relatives) {
  const { plan, step } = attempt;
  if (plan.status !== "incomplete") return false;
  const isFromPlanner = relatives.some((other) => other.step === step || plansUnseen(attempt, other));
  if (plan.form === "json" && plan.changes.length === 0)
    return relatives.some((other) => !isFromPlanner || other.plan.form !== "json");
  if (step.runsPlan !== false && plan.changes.length > 0) return false;
  if (isFromPlanner && !relatives.some((other) => sameState(attempt, other))) return false;
  const addresses = plan.changes.map((change) => change.address);
  return relatives.some(({ plan: whole }) => {
    if (plan.summary !== void 0) return plan.summary === whole.summary;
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
    const progress2 = attempt.savedApply = new ApplyProgress();
    progress2.errors.push(...attempt.plan.errors);
  }
  const applies = attempts.filter(({ savedApply }) => savedApply);
  if (applies.length === 0) return withoutRepeats(attempts, distinct);
  const plans = withoutRepeats(
    attempts.filter(({ savedApply }) => !savedApply),
    distinct
  );
  const order = new Map(attempts.map((attempt, index) => [attempt, index]));
  const byUnit = groupBy(plans, ({ label }) => label.unit);
  const alone = applies.filter((apply) => {
    const earlier = (byUnit.get(apply.label.unit) ?? []).filter(
      (plan) => (order.get(plan) ?? 0) < (order.get(apply) ?? 0)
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
  const fits = ({ plan }) => {
    const planned = new Set(plan.changes.map(({ address }) => address));
    if (addresses.length) return addresses.every((address) => planned.has(address));
    return !savedApply.totals || hasTotals(plan, savedApply);
  };
  const host = open.find((other) => !other.plan.apply && fits(other)) ?? (label.unit === void 0 ? void 0 : open.find(fits));
  if (host) host.plan = { ...host.plan, apply: savedApply.outcome(host.plan.changes) };
  return host !== void 0;
}
function hasTotals({ changes }, { totals = {} }) {
  const { add, change, replace, destroy } = countChanges(changes);
  const { added = 0, changed = 0, destroyed = 0 } = totals;
  return added === add + replace && changed === change && destroyed === destroy + replace;
}
function isRefusal({ errorOnly, plan, step }) {
  if (!errorOnly) return false;
  return REFUSED.test(plan.errors[0]?.title ?? "") || step.runsApply === true && !step.runsPlan;
}
function isEcho2({ savedApply, plan }, attempts) {
  if (!savedApply?.totals || savedApply.addresses.length) return false;
  const told = JSON.stringify(plan.apply);
  return !isReadable(plan) && attempts.some((other) => isReadable(other.plan) && JSON.stringify(other.plan.apply) === told);
}
function isOtherCommands({ errorOnly, isOwnUnit, step, label }) {
  return Boolean(errorOnly) && !isOwnUnit && step.runsPlan === false && !step.loops && label.unit === void 0;
}

// src/logs/plans/late-errors.ts
var OWN_ERROR = /plan file|sav(?:e|ing) (?:the )?plan|releasing the state lock|cannot be destroyed|condition failed|polic(?:y|ies)|sensitive|asking for approval/i;
function withLateErrorsPlaced(attempts) {
  const plansIn = countBy(
    attempts.filter(({ errorOnly, plan }) => !errorOnly && plan.form === "text"),
    (attempt) => attempt.step
  );
  const holders = countBy(attempts, ({ errorOnly, label }) => errorOnly ? void 0 : label.title);
  return attempts.filter((attempt, index) => {
    const before = attempts[index - 1];
    if (!attempt.followsPlan || !before) return true;
    const { step, label, plan } = attempt;
    const hasSeveral = step.loops === true || !step.plansOnce && (plansIn.get(step) ?? 0) > 1;
    const isNamed = (label.unit ?? label.workspace) !== void 0 || label.title !== void 0 && (holders.get(label.title) ?? 0) < Math.max(plansIn.get(step) ?? 0, 2);
    if (hasSeveral && !isNamed && !plan.errors.some(({ title }) => OWN_ERROR.test(title)))
      return attempt.isOwnUnit = true;
    before.plan = { ...before.plan, status: "failed", errors: plan.errors, problem: plan.problem };
    return false;
  });
}

// src/logs/plans/log-plans.ts
function plansOf(found, queue, ranPlan, marks = []) {
  const owed = labelFromAnnouncements(found, marks);
  const printed = withLateErrorsPlaced(found);
  labelFromSteps(printed);
  shortenAbsolutePaths(printed, queue);
  const attempts = withoutHookErrors(printed);
  const hasPlanned = attempts.length > 0 || ranPlan || queue.saidPlan;
  const named = new Set(attempts.flatMap((attempt) => attempt.label.unit ?? []));
  const silent = hasPlanned ? unique([...queue.units, ...queue.failed]).filter((unit) => !named.has(unit)) : [];
  const unnamed = attempts.filter((attempt) => attempt.label.unit === void 0);
  const mayBeUnnamed = (unit) => unnamed.length > 0 && !queue.blocked.has(unit);
  const [mayHaveRun, neverRan] = [silent.filter(mayBeUnnamed), silent.filter((unit) => !mayBeUnnamed(unit))];
  const places = Math.max(mayHaveRun.length, hasPlanned ? queue.counted - named.size - neverRan.length : 0);
  const standIns = unnamed.filter(
    ({ errorOnly, plan, step }) => !errorOnly && plan.form === unnamed[0]?.plan.form && step === unnamed[0]?.step
  );
  const distinct = /* @__PURE__ */ new Set([...standIns.slice(0, places), ...attempts.filter(({ isOwnUnit }) => isOwnUnit)]);
  const kept = withAppliesPlaced(attempts, distinct);
  const plans = [...kept, ...unplanned(owed, kept)].map(
    ({ plan, label, errorOnly, presumedTry, savedApply }) => ({
      plan,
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
  for (const { plan, label } of plans) {
    if (isReadable(plan) && mocked.has(label.unit ?? ""))
      plan.partial = [...plan.partial, "planned with mock outputs of a dependency"];
  }
  const unplaced = [...mocked].filter((unit) => unit && !plans.some(({ label }) => label.unit === unit));
  const unnamed = plans.find(({ label }) => label.unit === void 0);
  if (unplaced.length)
    unnamed?.plan.notices.push(
      `Terragrunt planned ${unplaced.map(quoted).join(", ")} with mock outputs, and the log does not say which plan that is.`
    );
}
function neverPlanned(unit, queue) {
  const plan = queue.blocked.has(unit) ? emptyPlan("incomplete", "It never ran, because a unit that it depends on failed.") : queue.failed.has(unit) ? emptyPlan("failed", "Terragrunt failed before Terraform could plan it. Its log has the error.") : emptyPlan("incomplete", "Terragrunt queued it, but the log holds no plan for it.");
  return { ...plan, form: "text" };
}
function labelFromSteps(attempts) {
  for (const [{ targets }, ofStep] of groupBy(attempts, (attempt) => attempt.step)) {
    if (targets.length === 0) continue;
    const agreed = (field) => {
      const values = unique(targets.map((target) => target[field]));
      return values.length === 1 ? values[0] : void 0;
    };
    const distinct = [...new Map(targets.map((target) => [JSON.stringify(target), target])).values()];
    const inOrder = [targets, distinct].find((list) => list.length === ofStep.length);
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
    const { plan, apply } = this;
    if (!apply) return this.judged();
    const isUnlisted = this.isSaved && plan.changes.length === 0;
    if (isUnlisted) plan.changes = apply.changes();
    const { status, added, changed, destroyed } = plan.apply = apply.outcome(plan.changes);
    if (!isUnlisted) return this.judged();
    if (status !== "complete")
      return { ...this.judged(), status, problem: "The log has only a part of its apply, and no plan." };
    if (plan.changes.length) this.addNotice("The log has its apply and no plan, so no values are known.");
    else if (added + changed + destroyed)
      this.addFlaw("The log has only the last line of its apply, and no plan.");
    return this.judged();
  }
  judged() {
    const { plan } = this;
    plan.drift = sortedUnique(plan.drift);
    plan.outputs.sort((a, b) => compareText(a.name, b.name));
    if (plan.warnings.some((warning) => /targeting is in effect/i.test(warning.title)))
      plan.partial.push("planned with -target");
    const failedChecks = failedChecksIn(plan.warnings);
    if (failedChecks.length) plan.failedChecks = failedChecks;
    if (plan.errors.length || this.announcedFailure)
      return { ...plan, status: "failed", problem: failureInWords(plan.errors[0]) };
    const problem = [this.flaw, this.concluded ? this.mismatch() : this.cutOff()].filter(Boolean).join(" ");
    if (problem) return { ...plan, status: "incomplete", problem: this.isMasked ? MASKED_TEXT : problem };
    return { ...plan, status: statusOfWhole(plan) };
  }
  cutOff() {
    if (this.hasPrefix && !this.opened)
      return "Each line has a prefix that planstack could not take off. Give the raw log.";
    if (this.totals) return this.mismatch() ?? "Only the summary line is there, without the plan.";
    if (this.plan.outputs.length) return "Only changed outputs are there, without the rest of the plan.";
    return this.opened || this.plan.changes.length ? "The log ends in the middle of the plan, before its `Plan:` line." : "Planning started, but the log ends before the plan.";
  }
  mismatch() {
    const { totals } = this;
    if (!totals) return void 0;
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
    if (totals.forget === read.forget + leftBehind) read.forget = totals.forget;
    const keys = ["import", "add", "change", "destroy", "forget"].filter(
      (key) => totals[key] !== void 0
    );
    if (keys.every((key) => totals[key] === read[key])) return void 0;
    const inWords = (figures) => keys.filter((key) => key !== "import" || totals.import || read.import).map((key) => `${figures[key] ?? 0} to ${key}`).join(", ");
    const cause = changes.length ? "" : " Its resources may have been filtered out of the log.";
    return `Terraform counts ${inWords(totals)}, but planstack read ${inWords(read)}.${cause} Trust Terraform's numbers, and read this plan in its log.`;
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
      const plan = draft.finish();
      const isOwnTool = !plan.tool || plan.tool === this.tool.tool;
      this.sink.add({
        plan: isOwnTool && !plan.version ? { ...plan, ...this.tool } : plan,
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
  addLateErrors(errors) {
    const failure = new PlanDraft();
    failure.plan.errors = errors;
    this.sink.add({ plan: failure.finish(), stateIds: failure.stateIds, errorOnly: true, followsPlan: true });
  }
  /** `import` and `refresh` print the same progress as a plan does. */
  discardIfOnlyRefresh() {
    if (this.open && !this.open.isOver && !this.open.opened) this.open = void 0;
  }
  addWhole(plan) {
    this.sink.begin();
    this.sink.add({ plan, stateIds: /* @__PURE__ */ new Map() });
  }
};
function continues(draft, step) {
  const { apply, plan } = draft;
  if (!apply) {
    if (plan.errors.length || draft.announcedFailure) return false;
    return draft.concluded ? !draft.hasFooter : !draft.opened && plan.changes.length === 0;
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
    const text = this.lines.join("\n");
    this.lines = [];
    this.size = this.depth = 0;
    if (!(OF_INTEREST.test(text) && this.deliver(text)) && OF_A_PLAN.test(text))
      this.sink.broken(this.startLine);
  }
  deliver(text) {
    const document = parseJson(text.trimStart());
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
function isUnordered(list) {
  return isSet(list.key) || (list.children ?? []).some(isPairElement);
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
    var _a2;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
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
    const maxExecutionTime = (_a2 = options.timeout) !== null && _a2 !== void 0 ? _a2 : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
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
    for (let i2 = prefixLen; i2 < oldNormalized.length; i2++) {
      oldValues.add(oldNormalized[i2]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i2 = prefixLen; i2 < newNormalized.length; i2++) {
      newValues.add(newNormalized[i2]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i2 = prefixLen; i2 < norm.length; i2++) {
        if (!Number.isNaN(norm[i2]) && otherValues.has(norm[i2])) {
          skNorm.push(norm[i2]);
          skToOrig.push(i2);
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
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i2 = 0; i2 < count; i2++) {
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
        for (let i2 = 0; i2 < component.count; i2++) {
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
  removeEmpty(array) {
    const ret = [];
    for (let i2 = 0; i2 < array.length; i2++) {
      if (array[i2]) {
        ret.push(array[i2]);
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
          value = value.map(function(value2, i2) {
            const oldValue = oldTokens[oldPos + i2];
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

// node_modules/diff/libesm/patch/parse.js
function parsePatch(uniDiff) {
  const diffstr = uniDiff.split(/\n/), list = [];
  if (diffstr[diffstr.length - 1] == "") {
    diffstr.pop();
  }
  const isWindowsPatch = diffstr.length > 0 && diffstr.every((line) => line.endsWith("\r"));
  let i2 = 0;
  function isGitDiffHeader(line) {
    return /^diff --git /.test(line);
  }
  function isDiffHeader(line) {
    return isGitDiffHeader(line) || /^Index:\s/.test(line) || /^diff(?: -r \w+)+\s/.test(line);
  }
  function isFileHeader(line) {
    return /^(---|\+\+\+)\s/.test(line);
  }
  function isHunkHeader(line) {
    return /^@@\s/.test(line);
  }
  function isEmailSignatureSeparator(line) {
    return line === "-- ";
  }
  function parseIndex() {
    var _a2;
    const index = {};
    index.hunks = [];
    list.push(index);
    let seenDiffHeader = false;
    while (i2 < diffstr.length) {
      const line = diffstr[i2];
      if (isFileHeader(line) || isHunkHeader(line)) {
        break;
      }
      if (isGitDiffHeader(line)) {
        if (seenDiffHeader) {
          return;
        }
        seenDiffHeader = true;
        index.isGit = true;
        const paths = parseGitDiffHeader(line);
        if (paths) {
          index.oldFileName = paths.oldFileName;
          index.newFileName = paths.newFileName;
        }
        i2++;
        while (i2 < diffstr.length) {
          const extLine = diffstr[i2];
          if (isFileHeader(extLine) || isHunkHeader(extLine) || isDiffHeader(extLine)) {
            break;
          }
          const renameFromMatch = /^rename from (.*)/.exec(extLine);
          if (renameFromMatch) {
            index.oldFileName = "a/" + unquoteIfQuoted(renameFromMatch[1]);
            index.isRename = true;
          }
          const renameToMatch = /^rename to (.*)/.exec(extLine);
          if (renameToMatch) {
            index.newFileName = "b/" + unquoteIfQuoted(renameToMatch[1]);
            index.isRename = true;
          }
          const copyFromMatch = /^copy from (.*)/.exec(extLine);
          if (copyFromMatch) {
            index.oldFileName = "a/" + unquoteIfQuoted(copyFromMatch[1]);
            index.isCopy = true;
          }
          const copyToMatch = /^copy to (.*)/.exec(extLine);
          if (copyToMatch) {
            index.newFileName = "b/" + unquoteIfQuoted(copyToMatch[1]);
            index.isCopy = true;
          }
          const newFileModeMatch = /^new file mode (\d+)/.exec(extLine);
          if (newFileModeMatch) {
            index.isCreate = true;
            index.newMode = newFileModeMatch[1];
          }
          const deletedFileModeMatch = /^deleted file mode (\d+)/.exec(extLine);
          if (deletedFileModeMatch) {
            index.isDelete = true;
            index.oldMode = deletedFileModeMatch[1];
          }
          const oldModeMatch = /^old mode (\d+)/.exec(extLine);
          if (oldModeMatch) {
            index.oldMode = oldModeMatch[1];
          }
          const newModeMatch = /^new mode (\d+)/.exec(extLine);
          if (newModeMatch) {
            index.newMode = newModeMatch[1];
          }
          if (/^Binary files /.test(extLine)) {
            index.isBinary = true;
          }
          i2++;
        }
        continue;
      } else if (isDiffHeader(line)) {
        if (seenDiffHeader) {
          return;
        }
        seenDiffHeader = true;
        const headerMatch = /^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line);
        if (headerMatch) {
          index.index = unquoteIfQuoted(line.substring(headerMatch[0].length).trim());
        }
      }
      i2++;
    }
    parseFileHeader(index);
    parseFileHeader(index);
    if (index.oldFileName === void 0 !== (index.newFileName === void 0)) {
      throw new Error("Missing " + (index.oldFileName !== void 0 ? '"+++ ..."' : '"--- ..."') + " file header for " + ((_a2 = index.oldFileName) !== null && _a2 !== void 0 ? _a2 : index.newFileName));
    }
    while (i2 < diffstr.length) {
      const line = diffstr[i2];
      if (isDiffHeader(line) || isFileHeader(line) || /^===================================================================/.test(line)) {
        break;
      } else if (isHunkHeader(line)) {
        index.hunks.push(parseHunk());
      } else {
        i2++;
      }
    }
  }
  function parseGitDiffHeader(line) {
    const rest = line.substring("diff --git ".length);
    if (rest.startsWith('"')) {
      const oldPath = parseQuotedFileName(rest);
      if (oldPath === null) {
        return null;
      }
      const afterOld = rest.substring(oldPath.rawLength + 1);
      let newFileName;
      if (afterOld.startsWith('"')) {
        const newPath = parseQuotedFileName(afterOld);
        if (newPath === null) {
          return null;
        }
        newFileName = newPath.fileName;
      } else {
        newFileName = afterOld;
      }
      return {
        oldFileName: oldPath.fileName,
        newFileName
      };
    }
    const quoteIdx = rest.indexOf('"');
    if (quoteIdx > 0) {
      const oldFileName = rest.substring(0, quoteIdx - 1);
      const newPath = parseQuotedFileName(rest.substring(quoteIdx));
      if (newPath === null) {
        return null;
      }
      return {
        oldFileName,
        newFileName: newPath.fileName
      };
    }
    if (rest.startsWith("a/")) {
      const splits = [];
      let idx = 0;
      while (true) {
        idx = rest.indexOf(" b/", idx + 1);
        if (idx === -1) {
          break;
        }
        splits.push(idx);
      }
      if (splits.length > 0) {
        const mid = splits[Math.floor(splits.length / 2)];
        return {
          oldFileName: rest.substring(0, mid),
          newFileName: rest.substring(mid + 1)
        };
      }
    }
    return null;
  }
  function unquoteIfQuoted(s) {
    if (s.startsWith('"')) {
      const parsed = parseQuotedFileName(s);
      if (parsed) {
        return parsed.fileName;
      }
    }
    return s;
  }
  function parseQuotedFileName(s) {
    if (!s.startsWith('"')) {
      return null;
    }
    let result = "";
    let j = 1;
    while (j < s.length) {
      if (s[j] === '"') {
        return { fileName: result, rawLength: j + 1 };
      }
      if (s[j] === "\\" && j + 1 < s.length) {
        j++;
        switch (s[j]) {
          case "a":
            result += "\x07";
            break;
          case "b":
            result += "\b";
            break;
          case "f":
            result += "\f";
            break;
          case "n":
            result += "\n";
            break;
          case "r":
            result += "\r";
            break;
          case "t":
            result += "	";
            break;
          case "v":
            result += "\v";
            break;
          case "\\":
            result += "\\";
            break;
          case '"':
            result += '"';
            break;
          case "0":
          case "1":
          case "2":
          case "3":
          case "4":
          case "5":
          case "6":
          case "7": {
            if (j + 2 >= s.length || s[j + 1] < "0" || s[j + 1] > "7" || s[j + 2] < "0" || s[j + 2] > "7") {
              return null;
            }
            const bytes = [parseInt(s.substring(j, j + 3), 8)];
            j += 3;
            while (s[j] === "\\" && s[j + 1] >= "0" && s[j + 1] <= "7") {
              if (j + 3 >= s.length || s[j + 2] < "0" || s[j + 2] > "7" || s[j + 3] < "0" || s[j + 3] > "7") {
                return null;
              }
              bytes.push(parseInt(s.substring(j + 1, j + 4), 8));
              j += 4;
            }
            result += new TextDecoder("utf-8", { ignoreBOM: true }).decode(new Uint8Array(bytes));
            continue;
          }
          // Note that in C, there are also three kinds of hex escape sequences:
          // - \xhh
          // - \uhhhh
          // - \Uhhhhhhhh
          // We do not bother to parse them here because, so far as we know,
          // they are never emitted by any tools that generate unified diff
          // format diffs, and so for now jsdiff does not consider them legal.
          default:
            return null;
        }
      } else {
        result += s[j];
      }
      j++;
    }
    return null;
  }
  function parseFileHeader(index) {
    const fileHeaderMatch = /^(---|\+\+\+)\s+/.exec(diffstr[i2]);
    if (fileHeaderMatch) {
      const prefix = fileHeaderMatch[1], data = diffstr[i2].substring(3).trim().split("	", 2), header = (data[1] || "").trim();
      let fileName = data[0];
      if (fileName.startsWith('"')) {
        fileName = unquoteIfQuoted(fileName);
      } else {
        fileName = fileName.replace(/\\\\/g, "\\");
      }
      if (prefix === "---") {
        index.oldFileName = fileName;
        index.oldHeader = header;
      } else {
        index.newFileName = fileName;
        index.newHeader = header;
      }
      i2++;
    }
  }
  function parseHunk() {
    var _a2;
    const chunkHeaderIndex = i2, chunkHeaderLine = diffstr[i2++], chunkHeader = chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/);
    const hunk = {
      oldStart: +chunkHeader[1],
      oldLines: typeof chunkHeader[2] === "undefined" ? 1 : +chunkHeader[2],
      newStart: +chunkHeader[3],
      newLines: typeof chunkHeader[4] === "undefined" ? 1 : +chunkHeader[4],
      lines: []
    };
    if (hunk.oldLines === 0) {
      hunk.oldStart += 1;
    }
    if (hunk.newLines === 0) {
      hunk.newStart += 1;
    }
    let addCount = 0, removeCount = 0;
    for (; i2 < diffstr.length && (removeCount < hunk.oldLines || addCount < hunk.newLines || ((_a2 = diffstr[i2]) === null || _a2 === void 0 ? void 0 : _a2.startsWith("\\"))); i2++) {
      const isBlankContextLine = diffstr[i2] === "" || isWindowsPatch && diffstr[i2] === "\r";
      const operation = isBlankContextLine ? " " : diffstr[i2][0];
      if (operation === "+" || operation === "-" || operation === " " || operation === "\\") {
        hunk.lines.push(diffstr[i2]);
        if (operation === "+") {
          addCount++;
        } else if (operation === "-") {
          removeCount++;
        } else if (operation === " ") {
          addCount++;
          removeCount++;
        }
      } else {
        throw new Error(`Hunk at line ${chunkHeaderIndex + 1} contained invalid line ${diffstr[i2]}`);
      }
    }
    if (!addCount && hunk.newLines === 1) {
      hunk.newLines = 0;
    }
    if (!removeCount && hunk.oldLines === 1) {
      hunk.oldLines = 0;
    }
    if (addCount !== hunk.newLines) {
      throw new Error(`New line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.newLines} but got ${addCount}`);
    }
    if (removeCount !== hunk.oldLines) {
      throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.oldLines} but got ${removeCount}`);
    }
    if (i2 < diffstr.length && diffstr[i2] && /^[+ -]/.test(diffstr[i2]) && !isFileHeader(diffstr[i2]) && !isEmailSignatureSeparator(diffstr[i2])) {
      throw new Error("Hunk at line " + (chunkHeaderIndex + 1) + " has more lines than expected (expected " + hunk.oldLines + " old lines and " + hunk.newLines + " new lines)");
    }
    return hunk;
  }
  while (i2 < diffstr.length) {
    parseIndex();
  }
  return list;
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
var LEAST_LIKENESS = 0.5;
var MOST_COMPARED = 1e4;
function alignElements(old, next, key) {
  const partners = [];
  const taken = /* @__PURE__ */ new Set();
  const pairBy = (identityOf, pair = pairAnywhere) => {
    const found = pair(
      old.map((value, index) => taken.has(index) ? void 0 : identityOf(value)),
      next.map((value, index) => partners[index] === void 0 ? identityOf(value) : void 0)
    );
    found.forEach((partner, index) => {
      if (partner === void 0) return;
      partners[index] = partner;
      taken.add(partner);
    });
  };
  pairBy((value) => value.pair !== void 0 && hidesSomething(value) ? String(value.pair) : void 0);
  const content = remembered(contentOf);
  const isOrdered = !isSet(key) && !next.some(isNameAndValue);
  pairBy(content, isOrdered ? pairInOrder : pairAnywhere);
  const leftOld = new Set(old.filter((_, index) => !taken.has(index)).map(content));
  const moved = new Set(
    next.filter((value, index) => partners[index] === void 0 && leftOld.has(content(value))).map(content)
  );
  const isOpen = (value) => value.kind !== "scalar" && !moved.has(content(value));
  pairBy((value) => isOpen(value) ? nameOf(value) : void 0);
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
  const likeness = (a, b) => [...a].filter((fact) => b.has(fact)).length / Math.max(a.size, b.size);
  return old.flatMap(([from, a]) => next.map(([to, b]) => ({ from, to, share: likeness(factsIn(a), factsIn(b)) }))).filter(({ share }) => share >= LEAST_LIKENESS).sort((a, b) => b.share - a.share).map(({ from, to }) => [from, to]);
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
function contentOf(value) {
  switch (value.kind) {
    case "scalar":
      return value.printed;
    case "text":
      return JSON.stringify(value.lines);
    case "json":
      return `(${contentOf(value.value)})`;
    case "list":
      return `[${value.items.map(contentOf).join()}]`;
    case "object": {
      const members = [...value.members].sort(([a], [b]) => compareText(a, b));
      return `{${members.map(([key, member]) => JSON.stringify(key) + contentOf(member)).join()}}`;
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
function nameOf(value) {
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
      return container2("object", membersOf(old, next));
    case "list":
      return listNode(old, next, key, container2);
    case "json":
      return container2("json", [nodeOf(old?.value, next?.value, void 0)]);
    case "text":
      return container2("text", linesOf(old?.lines ?? [], next?.lines ?? []));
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
function membersOf(old, next) {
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
function linesOf(old, next) {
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

// src/diff/outline.ts
var KEY = /^\s*(?:- |export )?["']?([\w./-]{1,100})["']? *(?:(:)(?:\s|$)|=)/;
var LONGEST_NAME = 100;
var DEEPEST = 12;
function outlineOf2(text, side) {
  const open = [];
  const lines = [];
  for (const node of text.children ?? []) {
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
function keyPathsOf(text) {
  const paths = /* @__PURE__ */ new Map();
  for (const side of ["before", "after"]) {
    for (const line of outlineOf2(text, side)) {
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
function linesOf2(diff) {
  const lines = [];
  for (const attribute of diff.children ?? []) {
    if (!isChanged(attribute)) continue;
    const found = [];
    collect(attribute, { path: attribute.key ?? "" }, found, false);
    if (found.length === 0 && diff.action === "update") lines.push(slightestLine(attribute, ""));
    for (const alike of sortedGroups(found, ({ at }) => at.path)) addOfOnePath(alike, lines);
  }
  return lines;
}
function sortedGroups(found, keyOf2) {
  const first = found[0] && keyOf2(found[0]);
  if (found.every((entry) => keyOf2(entry) === first)) return found.length ? [found] : [];
  return [...groupBy(found, keyOf2)].sort(([a = ""], [b = ""]) => compareText(a, b)).map(([, alike]) => alike);
}
function collect(node, at, found, isElement) {
  const { kind, children, only } = node;
  if (!isChanged(node)) return;
  if (only || !children || kind === "unknown") {
    const line = wholeLine(node, at.path);
    if (line.before !== void 0 && isEmpty(line.before)) delete line.before;
    if (line.after !== void 0 && isEmpty(line.after)) delete line.after;
    if (valueOf(line) !== void 0) found.push({ at, line });
  } else if (kind === "text") {
    const keyPaths = keyPathsOf(node);
    for (const line of children.filter((child) => isChanged(child) && keyPaths.has(child)))
      found.push({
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
      const isNamed = name !== void 0 && name !== HIDDEN && child !== naming;
      const isPairValue = isNamed && /value$/i.test(child.key ?? "") && PAIR_VALUE.test(child.key ?? "");
      collect(
        child,
        isNamed ? { path, name, isPairValue } : { path, name: at.name, isPairValue: at.isPairValue },
        found,
        false
      );
    }
  } else for (const child of children) collect(child, at, found, isElement || kind === "list");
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
function addOfOnePath(found, lines) {
  const isReplacement = found.length === 2 && found.every(({ at }) => !at.isPairValue) && found.some(({ line }) => line.after === void 0) && found.some(({ line }) => line.before === void 0);
  const byName = isReplacement ? [found] : sortedGroups(found, ({ at }) => at.name);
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
    const text = old.before?.trimStart() ?? "";
    const likeness = ({ after = "" }) => sharedStart(text, after.trimStart());
    const best = maxBy(
      [...added].filter(({ after }) => after !== old.before || after === HIDDEN),
      likeness
    );
    if (!best || !isOneForOne && likeness(best) < Math.min(SHARED_START, text.length / 2)) continue;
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

// src/model/words.ts
function isAscii(text) {
  return /^[ -~]*$/.test(text);
}
function wordsOf(name) {
  if (isAscii(name))
    return name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z\d]+/g) ?? [];
  return name.replace(new RegExp("(\\p{Ll})(\\p{Lu})", "gu"), "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

// src/secrets/secret-names.ts
var SECRET_WORDS = /(?:^| )(?:\w*(?:password|passwd|passphrase|secret|token|apikey)|(?<!proxy )pass(?! through| role)|pwd|psk|cred|credential|dsn|authorization|(?:api|access|private|secret|account|master|signing|encryption|license|shared|auth|client|primary|secondary|ssh|app|routing|integration|service|subscription|functions?) ?key|connection ?string|webhook url|dockerconfigjson|(?:basic auth|cookie)(?=$))s?\d*(?: |$)/;
var KEY_VARIABLE = /^(?!.*(?:PUBLIC|KMS|PARTITION|SORT|HASH|RANGE|OBJECT|S3|CACHE|TAG|ROUTING)_KEY$)[A-Z\d_]+_KEY$/;
var ABOUT_A_SECRET = /(?:^| )(?:arns?|name|names|ref|from|path|file|param|parameter|version|length|ttl|validity|type|enabled|required|policy|algorithm|days|hours|seconds|minutes|rotation|endpoint|uri|mode|count|units?|expiry|expiration|description|permissions|scopes?|audiences?|issuer|claims?|region|namespace|provider|lifetime|duration|timeout|interval|limit|size|strategy|method|format|status|source|location|behaviou?r|schedule|period|window|frequency|max age|prevention|protection|usage|spec|tier|image|repository|token url|(?:key|kms|project|vault) id|(?:existing|pull) secrets?|(?:max|min) tokens)$/;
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

// src/secrets/commonplace.ts
var SIDE = "(?:(?:north|south)(?:east|west)?|east|west|central)";
var AZURE_AREA = "(?:us|europe|asia|uk|uae|india|japan|korea|australia|canada|brazil|france|germany|norway|sweden|switzerland|poland|italy|spain|mexico|israel|qatar|southafrica)";
var REGION = new RegExp(
  `^(?:${[
    `[a-z]{2}(?:-gov|-iso[a-z]?)?-${SIDE}-\\d[a-z]?`,
    `(?:us|europe|asia|australia|africa|me|(?:north|south)america)-${SIDE}\\d\\d?(?:-[a-z])?`,
    `${SIDE}(?:central)?${AZURE_AREA}\\d?`,
    `${AZURE_AREA}${SIDE}(?:central)?\\d?`
  ].join("|")})$`
);
function isCommonplace(value) {
  return value === "true" || value === "false" || REGION.test(value);
}

// src/secrets/harmless.ts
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

// src/secrets/base64.ts
var RUN = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{12}[A-Za-z\d+/]*={0,2}/g;
function decodedText(encoded) {
  const digits = encoded.replace(/==?$/, "");
  if (digits.length % 4 === 1 || /[^A-Za-z\d+/]/.test(digits)) return void 0;
  const bytes = atob(digits);
  return /[^\t\n\r -~\x80-\xff]/.test(bytes) ? void 0 : bytes;
}
function withoutEncoded(text, holdsSecret2, placeholder) {
  return text.replace(RUN, (run) => {
    const decoded2 = decodedText(run);
    return decoded2 !== void 0 && holdsSecret2(decoded2) ? placeholder : run;
  });
}

// src/secrets/manifests.ts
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
function linesOfSecretData(text) {
  const found = /* @__PURE__ */ new Set();
  if (!text.children?.some((line) => KIND_SECRET.test(valueOf(line) ?? ""))) return found;
  for (const side of ["before", "after"]) {
    const lines = outlineOf2(text, side);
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
      if (isData || line.parent && found.has(line.parent.node)) found.add(line.node);
    }
  }
  return found;
}

// src/secrets/secret-values.ts
var IN_THE_OPEN = { isNamedSecret: false, isUnderSecret: false, isAboutSecret: false };
var AFTER_SECRET_FLAG = { ...IN_THE_OPEN, isNamedSecret: true };
var SECRET_DATA = { ...IN_THE_OPEN, isSecretData: true };
var OWN_KEY = /^\s*(?:- |export )?(?:["']?[\w./-]{1,60}["']? *(?::(?: +|$)|= *(?=[^=])))?/;
var COMMAND = /^(?:\w*(?:args|arguments)|commands?|cmd|entry_?point)$/i;
function standingsBelow(node, standing, names) {
  if (standing.isSecretData) return () => standing;
  const under = (key, above = standing) => {
    if (!key || /^value$/i.test(key)) return above;
    const { isSecret: isSecret2, holdsSecrets, isAbout } = names.read(key);
    return {
      isNamedSecret: isSecret2,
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
  const found = /* @__PURE__ */ new Map();
  for (const side of ["before", "after"]) {
    let next;
    for (const child of node.children ?? []) {
      if (!existsOn(side, child)) continue;
      const printed = child[side] ?? "";
      const argument = next || printed.includes("-") ? bareValueOf(child, printed).replace(/ \\$/, "") : "";
      if (next && !child.children && !argument.startsWith("-")) found.set(child, next);
      if (child.kind === "hidden")
        next = COMMAND.test(node.key ?? "") ? { ...standing, isNameless: true } : void 0;
      else next = names.isSecretFlag(argument) ? AFTER_SECRET_FLAG : void 0;
    }
  }
  return found;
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
      if (printed && isSecretAt(standing, node, printed) && !isCommonplace(bareValueOf(node, printed)))
        add(bareValueOf(node, printed));
  }
  if (!node.children) return;
  const standingOf = standingsBelow(node, standing, names);
  for (const child of node.children)
    if (isChanged(child) || !child.children) collectSecrets(child, standingOf(child), names, add);
}

// node_modules/fflate/esm/browser.js
var u8 = Uint8Array;
var u16 = Uint16Array;
var i32 = Int32Array;
var fleb = new u8([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  1,
  1,
  2,
  2,
  2,
  2,
  3,
  3,
  3,
  3,
  4,
  4,
  4,
  4,
  5,
  5,
  5,
  5,
  0,
  /* unused */
  0,
  0,
  /* impossible */
  0
]);
var fdeb = new u8([
  0,
  0,
  0,
  0,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  5,
  6,
  6,
  7,
  7,
  8,
  8,
  9,
  9,
  10,
  10,
  11,
  11,
  12,
  12,
  13,
  13,
  /* unused */
  0,
  0
]);
var clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
var freb = function(eb, start) {
  var b = new u16(31);
  for (var i2 = 0; i2 < 31; ++i2) {
    b[i2] = start += 1 << eb[i2 - 1];
  }
  var r = new i32(b[30]);
  for (var i2 = 1; i2 < 30; ++i2) {
    for (var j = b[i2]; j < b[i2 + 1]; ++j) {
      r[j] = j - b[i2] << 5 | i2;
    }
  }
  return { b, r };
};
var _a = freb(fleb, 2);
var fl = _a.b;
var revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0);
var fd = _b.b;
var revfd = _b.r;
var rev = new u16(32768);
for (i = 0; i < 32768; ++i) {
  x = (i & 43690) >> 1 | (i & 21845) << 1;
  x = (x & 52428) >> 2 | (x & 13107) << 2;
  x = (x & 61680) >> 4 | (x & 3855) << 4;
  rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var x;
var i;
var hMap = (function(cd, mb, r) {
  var s = cd.length;
  var i2 = 0;
  var l = new u16(mb);
  for (; i2 < s; ++i2) {
    if (cd[i2])
      ++l[cd[i2] - 1];
  }
  var le = new u16(mb);
  for (i2 = 1; i2 < mb; ++i2) {
    le[i2] = le[i2 - 1] + l[i2 - 1] << 1;
  }
  var co;
  if (r) {
    co = new u16(1 << mb);
    var rvb = 15 - mb;
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        var sv = i2 << 4 | cd[i2];
        var r_1 = mb - cd[i2];
        var v = le[cd[i2] - 1]++ << r_1;
        for (var m = v | (1 << r_1) - 1; v <= m; ++v) {
          co[rev[v] >> rvb] = sv;
        }
      }
    }
  } else {
    co = new u16(s);
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        co[i2] = rev[le[cd[i2] - 1]++] >> 15 - cd[i2];
      }
    }
  }
  return co;
});
var flt = new u8(288);
for (i = 0; i < 144; ++i)
  flt[i] = 8;
var i;
for (i = 144; i < 256; ++i)
  flt[i] = 9;
var i;
for (i = 256; i < 280; ++i)
  flt[i] = 7;
var i;
for (i = 280; i < 288; ++i)
  flt[i] = 8;
var i;
var fdt = new u8(32);
for (i = 0; i < 32; ++i)
  fdt[i] = 5;
var i;
var flrm = /* @__PURE__ */ hMap(flt, 9, 1);
var fdrm = /* @__PURE__ */ hMap(fdt, 5, 1);
var max = function(a) {
  var m = a[0];
  for (var i2 = 1; i2 < a.length; ++i2) {
    if (a[i2] > m)
      m = a[i2];
  }
  return m;
};
var bits = function(d, p, m) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
};
var bits16 = function(d, p) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
};
var shft = function(p) {
  return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  return new u8(v.subarray(s, e));
};
var ec = [
  "unexpected EOF",
  "invalid block type",
  "invalid length/literal",
  "invalid distance",
  "stream finished",
  "no stream handler",
  ,
  // determined by compression function
  "no callback",
  "invalid UTF-8 data",
  "invalid extra field",
  "date not in range 1980-2099",
  "filename too long",
  "stream finishing",
  "invalid zip data",
  // determined by unknown compression method
  "comment too long"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var inflt = function(dat, st, buf, dict) {
  var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
  var noBuf = !buf, fst = st.i;
  var resize = noBuf || fst != 2;
  var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
  if (!sl || final && !lm)
    return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
  if (noBuf)
    buf = new u8(sl * 3);
  var cbuf = function(l2) {
    var bl = buf.length;
    if (l2 > bl) {
      var nbuf = new u8(Math.max(bl * 2, l2));
      nbuf.set(buf);
      buf = nbuf;
    }
  };
  do {
    if (!lm) {
      final = bits(dat, pos, 1);
      var type = bits(dat, pos + 1, 3);
      pos += 3;
      if (!type) {
        var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
        if (t > sl) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + l);
        buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
        st.b = bt += l, st.p = pos = t * 8, st.f = final;
        continue;
      } else if (type == 1)
        lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
      else if (type == 2) {
        var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
        var tl = hLit + bits(dat, pos + 5, 31) + 1;
        pos += 14;
        var ldt = new u8(tl);
        var clt = new u8(19);
        for (var i2 = 0; i2 < hcLen; ++i2) {
          clt[clim[i2]] = bits(dat, pos + i2 * 3, 7);
        }
        pos += hcLen * 3;
        var clb = max(clt), clbmsk = (1 << clb) - 1;
        var clm = hMap(clt, clb, 1);
        for (var i2 = 0; i2 < tl; ) {
          var r = clm[bits(dat, pos, clbmsk)];
          pos += r & 15;
          var s = r >> 4;
          if (s < 16) {
            ldt[i2++] = s;
          } else {
            var c = 0, n = 0;
            if (s == 16)
              n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i2 - 1];
            else if (s == 17)
              n = 3 + bits(dat, pos, 7), pos += 3;
            else if (s == 18)
              n = 11 + bits(dat, pos, 127), pos += 7;
            while (n--)
              ldt[i2++] = c;
          }
        }
        var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
        lbt = max(lt);
        dbt = max(dt);
        lm = hMap(lt, lbt, 1);
        dm = hMap(dt, dbt, 1);
      } else
        err(1);
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
    }
    if (resize)
      cbuf(bt + 131072);
    var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
    var lpos = pos;
    for (; ; lpos = pos) {
      var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
      pos += c & 15;
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
      if (!c)
        err(2);
      if (sym < 256)
        buf[bt++] = sym;
      else if (sym == 256) {
        lpos = pos, lm = null;
        break;
      } else {
        var add = sym - 254;
        if (sym > 264) {
          var i2 = sym - 257, b = fleb[i2];
          add = bits(dat, pos, (1 << b) - 1) + fl[i2];
          pos += b;
        }
        var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
        if (!d)
          err(3);
        pos += d & 15;
        var dt = fd[dsym];
        if (dsym > 3) {
          var b = fdeb[dsym];
          dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
        }
        if (pos > tbts) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + 131072);
        var end = bt + add;
        if (bt < dt) {
          var shift = dl - dt, dend = Math.min(dt, end);
          if (shift + bt < 0)
            err(3);
          for (; bt < dend; ++bt)
            buf[bt] = dict[shift + bt];
        }
        for (; bt < end; ++bt)
          buf[bt] = buf[bt - dt];
      }
    }
    st.l = lm, st.p = lpos, st.b = bt, st.f = final;
    if (lm)
      final = 1, st.m = lbt, st.d = dm, st.n = dbt;
  } while (!final && (resize || bt < buf.length));
  return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
};
var et = /* @__PURE__ */ new u8(0);
var gzs = function(d) {
  if (d[0] != 31 || d[1] != 139 || d[2] != 8)
    err(6, "invalid gzip data");
  var flg = d[3];
  var st = 10;
  if (flg & 4)
    st += (d[10] | d[11] << 8) + 2;
  for (var zs = (flg >> 3 & 1) + (flg >> 4 & 1); zs > 0; zs -= !d[st++])
    ;
  return st + (flg & 2);
};
var gzl = function(d) {
  var l = d.length;
  return (d[l - 4] | d[l - 3] << 8 | d[l - 2] << 16 | d[l - 1] << 24) >>> 0;
};
function gunzipSync(data, opts) {
  var st = gzs(data), sc = data.length - st - 8, su = gzl(data);
  if (sc < 0 || su > sc * 1032)
    err(6, "invalid gzip data");
  return inflt(data.subarray(st, -8), { i: 2 }, opts && opts.out || new u8(su), opts && opts.dictionary);
}
var td = typeof TextDecoder != "undefined" && /* @__PURE__ */ new TextDecoder();
var tds = 0;
try {
  td.decode(et, { stream: true });
  tds = 1;
} catch (e) {
}

// src/parse/base64.ts
var MOST_GROWTH = 100;
var GZIP_START = "\x8B\b";
function decoded(encoded) {
  const digits = encoded.replace(/\r?\n/g, "");
  if (digits.length % 4 || digits.length / 4 * 3 > LIMITS.decodedBytes) return void 0;
  if (!/^[A-Za-z\d+/]+={0,2}$/.test(digits)) return void 0;
  const binary = atob(digits);
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const encoding = binary.startsWith(GZIP_START) ? "base64gzip" : "base64";
  const text = textOf3(bytes, encoding);
  if (!text?.trim() || new RegExp("(?![\\t\\n\\r])\\p{Cc}", "u").test(text)) return void 0;
  return text.replace(/[^\n,[{]+/g, "").length > digits.length ? void 0 : { text, encoding };
}
function textOf3(bytes, encoding) {
  try {
    const plain = encoding === "base64" ? bytes : gunzipped(bytes);
    return plain && new TextDecoder("utf-8", { fatal: true }).decode(plain);
  } catch {
    return void 0;
  }
}
function gunzipped(bytes) {
  const size = new DataView(bytes.buffer).getUint32(bytes.length - 4, true);
  if (size > Math.min(LIMITS.decodedBytes, bytes.length * MOST_GROWTH)) return void 0;
  const plain = gunzipSync(bytes, { out: new Uint8Array(size + 1) });
  return plain.length === size ? plain : void 0;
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
  const literal = typeof json === "boolean" ? String(json) : numberText(json);
  if (literal !== void 0)
    return secrets?.has(literal) ? { ...scalarValue(SENSITIVE), spelling: literal } : scalarValue(literal);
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

// src/parse/encoded.ts
var SIDES = ["before", "after"];
var KEY_MATERIAL = /\b(?:secrets?|secretsmanager|sensitive|keys?|keystore|keytab|kubeconfig|certs?|certificates?|auths?|plaintext)\b/;
var SAYS_ENCODED = /base64|b64|(?:user|custom).?data/i;
var SHORTEST = 8;
function decodedDiffOf(sides, address, secrets) {
  const diff = diffOf(sides.before, sides.after);
  if (!holdsCandidate(diff) || namesKeyMaterial(address && parseAddress(address).type)) return diff;
  const names = new SecretNames();
  const spellings = {
    before: spellingsIn(secrets && sides.before),
    after: spellingsIn(secrets && sides.after)
  };
  const visit = (node, standing, path) => {
    if (!isChanged(node) || node.kind === "unknown" || isSecret(standing) || namesKeyMaterial(node.key))
      return node;
    if (node.kind === "scalar" || node.kind === "text")
      return (isCandidate(node) ? decodedNode(node, path, spellings, secrets) : void 0) ?? node;
    if (!node.children) return node;
    const standingOf = standingsBelow(node, standing, names);
    node.children = node.children.map((child) => visit(child, standingOf(child), `${path}.${child.key ?? ""}`));
    return node;
  };
  return visit(diff, IN_THE_OPEN, "");
}
function namesKeyMaterial(name = "") {
  return KEY_MATERIAL.test(wordsOf(name).join(" "));
}
function isSecret({ isNamedSecret, isUnderSecret, isSecretData, isNameless }) {
  return isNamedSecret || isUnderSecret || isSecretData === true || isNameless === true;
}
function holdsCandidate(node) {
  return isChanged(node) && (isCandidate(node) || (node.children?.some(holdsCandidate) ?? false));
}
function isCandidate(node) {
  return SIDES.some((side) => {
    const start = node.kind === "text" ? node.children?.find((line) => existsOn(side, line)) : node;
    const printed = unquoted(start?.[side] ?? "");
    if (printed.includes(SENSITIVE)) return start?.kind !== "sensitive";
    return printed.length >= SHORTEST && printed.length % 4 === 0 && !/[^A-Za-z\d+/=]/.test(printed);
  });
}
function spellingsIn(side) {
  const spellings = /* @__PURE__ */ new Map();
  const values = side ? [side] : [];
  for (const value of values) {
    if (value.kind === "json") values.push(value.value);
    else if (value.kind === "list") for (const item of value.items) values.push(item);
    else if (value.kind === "object") for (const member of value.members.values()) values.push(member);
    else if ((value.kind === "scalar" || value.kind === "text") && value.spelling !== void 0) {
      const reading = value.kind === "text" ? value.lines.join("\n") : value.printed;
      const isAlone = !spellings.has(reading) || spellings.get(reading) === value.spelling;
      spellings.set(reading, isAlone ? value.spelling : void 0);
    }
  }
  return spellings;
}
function stringOn(side, node, spellings) {
  if (node.kind === "text") {
    const reading = (node.children ?? []).flatMap((line) => line[side] ?? []).join("\n");
    return reading ? spellings.get(reading) ?? `${reading}
` : void 0;
  }
  const printed = node[side];
  if (printed === SENSITIVE || !printed?.startsWith('"')) return printed;
  return spellings.get(printed) ?? JSON.parse(printed);
}
function decodedNode(node, path, spellings, secrets) {
  const strings = SIDES.map((side) => stringOn(side, node, spellings[side]));
  const found = strings.map((string) => string ? decoded(string) : void 0);
  const texts = found.filter((one) => one !== void 0);
  const last = texts.at(-1);
  if (!last || !(SAYS_ENCODED.test(path) || texts.some(readsAsDocument))) return void 0;
  if (texts.some(({ text }) => text.startsWith("-----BEGIN") || secrets?.has(text.trim()))) return void 0;
  const [before, after] = strings.map((string, at) => documentOf(found[at]?.text ?? string, secrets));
  const opened = { ...diffOf(before, after), encoding: last.encoding, undecoded: node };
  if (node.key !== void 0) opened.key = node.key;
  return isChanged(opened) ? opened : { ...opened, action: "update", only: "encoding" };
}
function readsAsDocument({ text }) {
  return /\S\s+\S|^[[{<]/.test(text);
}
function documentOf(text, secrets) {
  return text ? stringValue(`${text}
`, 0, secrets) : void 0;
}

// src/parse/json/checks.ts
function failedChecksOf(document, secrets) {
  return failedAmong(document.checks).filter((check) => objectOf(check.address).kind === "check").flatMap((check) => {
    const instances = failedAmong(check.instances);
    return (instances.length ? instances : [check]).flatMap(({ address, problems }) => {
      const name = textOf2(objectOf(address).to_display ?? objectOf(check.address).to_display);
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

// src/parse/output-diff.ts
function outputDiffOf(name, before, after, secrets) {
  const holding = (value) => ({
    kind: "object",
    members: new Map(value && [[name, value]])
  });
  const diff = decodedDiffOf({ before: holding(before), after: holding(after) }, void 0, secrets);
  return isChanged(diff) ? diff : void 0;
}

// src/parse/json/sides.ts
function sidesOf(change, secrets) {
  const [before, after] = valuesOf(change, secrets);
  return [asResource(before), asResource(after)];
}
function valuesOf(change, secrets) {
  const { before, after, after_unknown, before_sensitive, after_sensitive } = change;
  const old = { value: before, unknown: false, mask: before_sensitive, otherMask: after_sensitive };
  const next = { value: after, unknown: after_unknown, mask: after_sensitive, otherMask: before_sensitive };
  return [valueAt(old, 0, secrets), valueAt(next, 0, secrets)];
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
    const spelling2 = unknown === true ? UNKNOWN : JSON.stringify(value);
    return { kind: "sensitive", isMarked: mask === true, spelling: spelling2 };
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

// src/parse/json/outputs.ts
function outputsOf(document, secrets) {
  const prior = objectOf(objectOf(objectOf(document.prior_state).values).outputs);
  const planned = objectOf(document.planned_values).outputs;
  const callsAllNew = /^0\.1[23]\./.test(textOf2(document.terraform_version) ?? "");
  return Object.entries(objectOf(document.output_changes)).flatMap(([name, entry]) => {
    const change = objectOf(entry);
    const action = arrayOf(change.actions).map(textOf2).join();
    if (action === "no-op") return [];
    if (callsAllNew && name in prior && JSON.stringify(objectOf(prior[name]).value) === JSON.stringify(change.after))
      return [];
    const output = {
      name,
      action: action === "create" || action === "delete" ? action : "update"
    };
    if (!("before_sensitive" in change || "after_sensitive" in change)) return [output];
    const isMarkedIn = (outputs) => objectOf(childOf(outputs, name)).sensitive === true;
    const [before, after] = valuesOf(
      {
        ...change,
        before_sensitive: isMarkedIn(prior) || change.before_sensitive,
        after_sensitive: isMarkedIn(planned) || change.after_sensitive
      },
      secrets
    );
    return [{ ...output, diff: outputDiffOf(name, before, after, secrets) }];
  }).sort((a, b) => compareText(a.name, b.name));
}

// src/model/value-digest.ts
function hashOfValue(type, key, printed) {
  const text = `${type} ${key} ${printed}`;
  let hash = 2166136261;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
  return hash;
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
      const attributes = resource.mode === "data" ? READERS.get(textOf2(resource.type) ?? "") : void 0;
      if (!attributes) return [];
      const { references, strings } = known(void 0);
      const address = withoutKeys(textOf2(resource.address) ?? "");
      const outputs = attributes.flatMap(
        (attribute) => Object.entries(objectOf(objectOf(resource.values)[attribute]))
      );
      const isUsed = (name) => attributes.some((attribute) => references.includes(`${address}.${attribute}.${name}`));
      return {
        values: hashed(outputs),
        used: outputs.map(([name]) => name).filter(isUsed),
        mayUse: outputs.filter(([, value]) => stringsIn(value).some((text) => strings.has(text))).map(([name]) => name)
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
  const inner = Object.entries(objectOf(calls)).map(([name, call]) => [name, objectOf(call)]);
  return [
    ...referencesIn([rest, inner.map(([, call]) => ({ ...call, module: void 0 }))]).map(
      (reference) => prefix + withoutKeys(reference.replace(/(?<=\.outputs|values)\["([^"]*)"\]/, ".$1"))
    ),
    ...inner.flatMap(([name, call]) => referencesOf(objectOf(call.module), `${prefix}module.${name}.`))
  ];
}
function stringsIn(value) {
  if (typeof value === "string") return value ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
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
    for (const spelling2 of spellingsOf(secret)) {
      const start = spelling2.slice(0, SHORTEST_PART);
      this.whole.add(spelling2);
      this.lengthsByStart.set(
        start,
        (this.lengthsByStart.get(start) ?? /* @__PURE__ */ new Set()).add(spelling2.length)
      );
    }
  }
  has(text) {
    return this.whole.has(text);
  }
  /** Replaces each occurrence of a secret that is long enough. Overlapping ones go together. */
  replaceIn(text, placeholder) {
    if (this.lengthsByStart.size === 0) return text;
    let result = "";
    let copied = 0;
    for (let at = 0; at + SHORTEST_PART <= text.length; at++) {
      for (const length of this.lengthsByStart.get(text.slice(at, at + SHORTEST_PART)) ?? []) {
        const end = at + length;
        if (end <= copied || end > text.length || !this.whole.has(text.slice(at, end))) continue;
        if (at >= copied) result += text.slice(copied, at) + placeholder;
        copied = end;
      }
    }
    return result + text.slice(copied);
  }
};
function spellingsOf(secret) {
  const inJson = JSON.stringify(secret).slice(1, -1);
  const inGoJson = inJson.replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  const inUrl = encodeURIComponent(withoutHalfCharacters(secret));
  const bytes = !/[\u0080-\uffff]/.test(secret) ? secret : inUrl.replace(/%(..)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const inBase64 = [0, 1, 2].map(
    (skipped) => btoa(bytes.slice(skipped, bytes.length - (bytes.length - skipped) % 3))
  );
  return [secret, inJson, inGoJson, secret.replaceAll("'", "''"), inUrl, btoa(bytes), ...inBase64].filter(
    (spelling2) => spelling2.length >= SHORTEST_PART
  );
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
    if (!isDocument(value)) return;
    for (const [, key = "", double, single, bare] of value.matchAll(MEMBER))
      this.addPiece(key, (double ?? single ?? bare ?? "").trim());
    for (const line of value.split("\n")) if (line.search(MEMBER) < 0) this.addPiece("", contentOf2(line));
    for (const [, element = ""] of value.matchAll(/[[,] ?"([^"\\\n]*)"(?=[,\]])/g)) this.addPiece("", element);
  }
  replaceIn(text, placeholder) {
    const erased = super.replaceIn(text, placeholder);
    if (this.pieces.size === 0 || !isDocument(text)) return erased;
    const erase = (whole, key, leaf2) => {
      const at = whole.lastIndexOf(leaf2);
      return this.pieces.has(`${key}=${leaf2}`) ? whole.slice(0, at) + placeholder + whole.slice(at + leaf2.length) : whole;
    };
    return erased.replace(
      MEMBER,
      (whole, key, ...leaves) => erase(whole, key, (leaves[0] ?? leaves[1] ?? leaves[2] ?? "").trim())
    ).replace(/.+/g, (line) => erase(line, "", contentOf2(line)));
  }
  addPiece(key, leaf2) {
    if (leaf2.length < SHORTEST_PART || NEVER_SECRET.test(leaf2) || isCommonplace(leaf2) || /[:[{]$/.test(leaf2))
      return;
    if (SECRET_KEY.test(key) || !/[\s.]/.test(leaf2) && GENERATED.test(leaf2)) this.add(leaf2);
    else this.pieces.add(`${key}=${leaf2}`);
  }
};
function isDocument(text) {
  return text.startsWith("{") || text.startsWith("[") || text.includes("\n");
}
function contentOf2(line) {
  return line.trim().replace(/^- /, "");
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

// src/parse/json/open-words.ts
var WORD = /^[A-Za-z][a-z]{1,19}$/;
var NAMING_KEYS2 = ["name", "namespace", "tags", "labels"];
var OpenWords = class {
  constructor(document) {
    this.document = document;
  }
  document;
  words;
  has(value) {
    if (!WORD.test(value)) return false;
    return environmentOf(value) !== void 0 || (this.words ??= wordsInNames(this.document)).has(value);
  }
};
function wordsInNames(document) {
  const words = /* @__PURE__ */ new Set();
  const add = (value) => {
    for (const word2 of textOf2(value)?.split(/[^A-Za-z\d]+/) ?? []) words.add(word2);
  };
  for (const entry of arrayOf(document.resource_changes).map(objectOf)) {
    add(entry.address);
    const { after, after_sensitive } = objectOf(entry.change);
    for (const key of after_sensitive === true ? [] : NAMING_KEYS2) {
      const [value, mask] = [childOf(after, key), childOf(after_sensitive, key)];
      if (mask === true) continue;
      add(value);
      for (const [tag, text] of Object.entries(objectOf(value))) if (!childOf(mask, tag)) add(text);
    }
  }
  return words;
}

// src/parse/json/sensitive.ts
var SHORTEST_SECRET_NUMBER = 4;
var PASSWORD = /pass|pwd/i;
function sensitiveValuesOf(document) {
  const secrets = new MarkedValues();
  const openWords = new OpenWords(document);
  const isOpen = (value, isPassword) => isCommonplace(value) || !isPassword && openWords.has(value);
  const collect2 = (value, mask, isPassword) => {
    if (!mask || value === null) return;
    const number = numberText(value);
    if (typeof value === "object") {
      for (const [key, item] of Object.entries(value))
        collect2(item, mask === true ? true : childOf(mask, key), isPassword || PASSWORD.test(key));
    } else if (mask !== true) return;
    else if (number !== void 0) secrets.add(number.length < SHORTEST_SECRET_NUMBER ? "" : number);
    else if (typeof value === "string" && !isOpen(value, isPassword)) secrets.addString(value);
  };
  const resources = [document.resource_changes, document.resource_drift].flatMap(arrayOf);
  const changes = [
    ...resources.map(objectOf).map((entry) => [textOf2(entry.address) ?? "", entry.change]),
    ...Object.entries(objectOf(document.output_changes))
  ];
  for (const [name, change] of changes) {
    const { before, after, before_sensitive, after_sensitive } = objectOf(change);
    for (const mask of [before_sensitive, after_sensitive])
      for (const value of [before, after]) collect2(value, mask, PASSWORD.test(name));
  }
  const visitModule = (module) => {
    for (const resource of arrayOf(module.resources).map(objectOf))
      collect2(resource.values, resource.sensitive_values, PASSWORD.test(textOf2(resource.address) ?? ""));
    for (const child of arrayOf(module.child_modules)) visitModule(objectOf(child));
  };
  for (const state of [document.planned_values, objectOf(document.prior_state).values].map(objectOf)) {
    visitModule(objectOf(state.root_module));
    for (const [name, output] of Object.entries(objectOf(state.outputs)))
      collect2(objectOf(output).value, objectOf(output).sensitive, PASSWORD.test(name));
  }
  const declared = objectOf(objectOf(objectOf(document.configuration).root_module).variables);
  for (const [name, variable] of Object.entries(objectOf(document.variables)))
    collect2(objectOf(variable).value, objectOf(declared[name]).sensitive, PASSWORD.test(name));
  return secrets;
}

// src/parse/json/untouched.ts
var LONGEST_VALUE = 200;
function untouchedValuesOf(entries) {
  const hashes = /* @__PURE__ */ new Set();
  for (const entry of entries) {
    const { actions, after } = objectOf(entry.change);
    if (entry.mode !== "managed" || arrayOf(actions).join() !== "no-op") continue;
    const { type } = parseAddress(textOf2(entry.address) ?? "");
    const values = [["", after]];
    for (const [key, value] of values) {
      const printed = typeof value === "boolean" || typeof value === "string" && value.length <= LONGEST_VALUE ? JSON.stringify(value) : numberText(value);
      if (printed !== void 0) hashes.add(hashOfValue(type, key, printed));
      else if (Array.isArray(value)) for (const item of value) values.push([key, item]);
      else if (isObject(value)) for (const member of Object.entries(value)) values.push(member);
    }
  }
  return Int32Array.from(hashes);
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
  const plan = { ...emptyPlan("changes"), form: "json", version: textOf2(document.terraform_version) };
  const secrets = sensitiveValuesOf(document);
  const entries = arrayOf(document.resource_changes).map(objectOf);
  if (!Array.isArray(document.resource_changes ?? [])) plan.problem = "Its `resource_changes` is not a list.";
  entries.forEach((entry, index) => {
    if (entry.mode === "ephemeral") return;
    const change = changeOf(entry, secrets);
    if (!change)
      plan.problem ??= `Entry ${index + 1} of \`resource_changes\` has no address, or an unknown action: ${quoted(actionsOf(entry))}.`;
    else if (isShown(change, entry)) plan.changes.push(change);
  });
  plan.drifted = arrayOf(document.resource_drift).flatMap((entry) => changeOf(objectOf(entry), secrets) ?? []);
  plan.drift = sortedUnique(
    plan.drifted.filter(({ action, diff }) => action === "delete" || linesOf2(diff).some(hasValue)).map(({ address }) => address)
  );
  plan.outputs = outputsOf(document, secrets);
  plan.oldOutputs = oldOutputsOf(document);
  plan.remoteOutputs = remoteOutputsOf(document);
  plan.invocations = arrayOf(document.action_invocations).length;
  plan.stateSize = stateSizeOf(document, entries);
  const existing = entries.flatMap(
    (entry) => entry.mode === "managed" && objectOf(entry.change).before != null ? textOf2(entry.address) ?? [] : []
  );
  if (plan.stateSize !== void 0 || entries.some((entry) => actionsOf(entry) === "no-op"))
    plan.inState = countBy(existing, withoutLastKey);
  plan.untouched = untouchedValuesOf(entries);
  plan.dependents = dependentsOf(document, plan.changes);
  const provider = entries.map((entry) => textOf2(entry.provider_name)).find((name) => name?.startsWith("registry."));
  if (provider) plan.tool = provider.startsWith("registry.opentofu") ? "OpenTofu" : "Terraform";
  addCaveats(plan, document);
  const failedChecks = failedChecksOf(document, secrets);
  if (failedChecks.length) plan.failedChecks = failedChecks;
  if (document.errored === true)
    return {
      ...plan,
      status: "failed",
      problem: "Terraform marked this plan as errored. Its log has the error."
    };
  return { ...plan, status: plan.problem ? "incomplete" : statusOfWhole(plan) };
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
  const action = ACTIONS.get(actions);
  if (!address || !action) return void 0;
  const details = objectOf(entry.change);
  const hasValues = action !== "no-op" && action !== "forget";
  const [before, after] = hasValues ? sidesOf(details, secrets) : [];
  const erased = (text) => secrets.replaceIn(text, SENSITIVE);
  const isUnmarked = !("before_sensitive" in details || "after_sensitive" in details);
  const diff = isUnmarked ? diffOf(before, after) : decodedDiffOf({ before, after }, address, secrets);
  const change = { address, action, diff };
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
  if (isUnmarked) change.unmarked = true;
  return change;
}
function isShown(change, entry) {
  if (change.action === "no-op") return Boolean(change.movedFrom ?? change.importing);
  return !(entry.mode === "data" && change.action === "delete");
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
function addCaveats(plan, document) {
  const format = textOf2(document.format_version);
  if (format && !/^[01]\./.test(format))
    plan.notices.push(
      `Its JSON format version, ${quoted(format)}, is unknown to planstack. It was read as 1.x, so check it against Terraform's own output.`
    );
  const deferred = arrayOf(document.deferred_changes).length;
  if (deferred) plan.partial.push(`${counted(deferred, "change")} deferred to a later plan`);
  else if (document.complete === false && document.errored !== true)
    plan.partial.push("Terraform marks it as not complete, as it does under -target");
  if (arrayOf(document.checks).some((check) => objectOf(check).status === "fail"))
    plan.warnings.push({ title: "A check failed", detail: "" });
}

// src/parse/json/kept-objects.ts
function settleKeptObjects(draft) {
  const { plan, totals } = draft;
  if (totals?.add === void 0 || totals.destroy === void 0) return;
  const { add, replace, destroy } = countChanges(plan.changes);
  const kept = destroy + replace - totals.destroy;
  const uncounted = add + replace - totals.add;
  const known = plan.changes.filter(({ forgetsOld }) => forgetsOld).length;
  if (kept < 0 || kept > replace || ![0, kept, known, kept + known].includes(uncounted)) return;
  totals.add += uncounted;
  if (kept === replace) {
    for (const change of plan.changes.filter(({ action }) => action === "replace"))
      Object.assign(change, { action: "create", forgetsOld: true });
  } else if (kept) {
    totals.destroy += kept;
    draft.addNotice(
      `Of its ${counted(replace, "replacement")}, ${kept} will keep the old object. The stream does not say which, so all count as destroying it.`
    );
  }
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
var APPLIES = ["apply", "destroy"];
function isStreamEvent(document) {
  return "@level" in document && typeof document.type === "string";
}
function addStreamEvent(draft, event, lineNumber) {
  const { plan } = draft;
  const change = objectOf(event.change);
  const addressIn = (resource) => textOf2(objectOf(resource).addr) ?? "";
  plan.form = "stream";
  switch (event.type) {
    case "version":
      plan.tool = event.tofu ? "OpenTofu" : "Terraform";
      plan.version = textOf2(event.tofu ?? event.terraform);
      break;
    case "refresh_start":
      draft.addRefresh(addressIn(objectOf(event.hook).resource), textOf2(objectOf(event.hook).id_value) ?? "");
      break;
    case "resource_drift":
      draft.started = true;
      plan.drift.push(addressIn(change.resource));
      if (change.action !== "move" && change.action !== "noop")
        plan.drifted.push(
          changeOf2(addressIn(change.resource), change.action === "delete" ? "delete" : "update", change)
        );
      break;
    case "planned_change": {
      const action = ACTIONS2.get(textOf2(change.action) ?? "");
      draft.started = true;
      if (change.action === "open") break;
      if (action) plan.changes.push(changeOf2(addressIn(change.resource), action, change));
      else draft.addUnknown(lineNumber, textOf2(change.action));
      break;
    }
    case "change_summary":
      addSummary(draft, objectOf(event.changes), textOf2(event["@message"]));
      break;
    case "outputs":
      if (!draft.closed) plan.outputs.push(...outputsOf2(objectOf(event.outputs)));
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
      if (!draft.closed) plan[severity === "error" ? "errors" : "warnings"].push(diagnostic);
      else if (severity === "error" && !draft.apply?.totals) draft.beginApply().errors.push(diagnostic);
    }
  }
}
function addSummary(draft, figures, message) {
  const count = (key) => typeof figures[key] === "number" ? figures[key] : void 0;
  const [add, change, destroy] = ["add", "change", "remove"].map(count);
  if (APPLIES.includes(textOf2(figures.operation) ?? ""))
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
  const operation = operationOf(begun ?? ended ?? "");
  if (begun) drafts.applying({ address, operation }).note(address, operation, false);
  else if (drafts.isApplying) drafts.open?.apply?.note(address, operation, true);
  return true;
}
function operationOf(word2) {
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
    const text = line.slice(column);
    if (!glyph && BODY_COMMENT.test(text)) return this.addComment(text, column, lineNumber);
    const part = partOf(text);
    const isCloser = !glyph && (CLOSER.test(text) || MASKED_CLOSER.test(part.text));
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
  addComment(text, column, lineNumber) {
    const part = this.open.findLast((entry) => entry.column < column)?.parts.at(-1);
    if (part) part.hasContent = true;
    if (part && text.startsWith("# At least one")) part.sensitive = true;
    if (/^# (?:display in UI|after applying)/.test(text))
      this.marking = { isMarked: text.startsWith("# display"), isValueUnchanged: text.endsWith("unchanged.") };
    if (!text.startsWith("# (")) return true;
    const hidden = parseInt(text.slice("# (".length)) || 1;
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
  let text = line;
  let forces = false;
  const mayHaveSuffix = text.endsWith(",") || text.includes(" # ");
  for (let suffix; mayHaveSuffix && (suffix = SUFFIXES.find((candidate) => text.endsWith(candidate))); ) {
    forces ||= FORCING.includes(suffix);
    text = text.slice(0, -suffix.length).trimEnd();
  }
  return { text, forces, children: [] };
}

// src/parse/text/sides.ts
var BLOCK = /^([\w\u0080-\uffff-]+)((?: "[^"]*")*) +(\{\}?|\*{3,6}|\(known after apply\))$/;
var BARE_KEY = /^([^\s"{[(<][^"=]{0,500}?) +=(?: |$)/;
var LITERAL = /^(?:true|false|[-+\d.e*]+)$/;
var WITHHELD = /^\((?:sensitive|ephemeral)/;
var EMPTY = { "[]": "[]", "[": "[]", "{}": "{}", "{": "{}", "******": "{}" };
function sidesOf2(entries, remarks) {
  return collection(entries, "{", { path: "", encoded: false, depth: 0, remarks });
}
function keyOf(entry) {
  const text = entry.parts[0]?.text ?? "";
  if (text.startsWith('"')) {
    const end = endOfString(text, 1);
    const equals = /^ *= ?/.exec(text.slice(end));
    return equals ? { key: unescaped(text.slice(0, end)), value: text.slice(end + equals[0].length) } : { value: text };
  }
  const bare = BARE_KEY.exec(text);
  if (bare) return { key: bare[1], value: text.slice(bare[0].length) };
  const [, name, label = "", opener = ""] = BLOCK.exec(text) ?? [];
  if (!name) return { value: text };
  return {
    key: name + label.replace(/ "([^"]*)"/g, ".$1"),
    isBlock: true,
    value: opener === "***" ? "{" : opener
  };
}
function collection(entries, opener, place) {
  const keyed = entries.map((entry) => ({ entry, ...keyOf(entry) }));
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
function termsOf(text) {
  const arrow = text.indexOf(" -> ", text.startsWith('"') ? endOfString(text, 1) : 0);
  return arrow < 0 ? [text] : [text.slice(0, arrow), text.slice(arrow + 4)];
}
function container(part, place) {
  if (part.sensitive) return bothSides({ kind: "sensitive", isMarked: true });
  const { heredoc } = part;
  if (heredoc) {
    const without = (glyph) => stringValue(
      heredoc.flatMap((line) => line.glyph === glyph ? [] : `${line.text}
`).join(""),
      place.depth
    );
    return { before: without("+"), after: without("-") };
  }
  if (!part.text.endsWith("jsonencode(")) return collection(part.children, part.text, place);
  const { before, after } = collection(part.children, part.text, { ...place, encoded: true });
  const encoded = (value) => {
    const only = value?.kind === "list" ? value.items[0] : value?.kind === "object" ? value : void 0;
    return only && { kind: "json", value: only };
  };
  return { before: encoded(before), after: encoded(after) };
}
function scalar(text, entry, place) {
  if (text.startsWith('"')) return stringValue(unescaped(text), place.depth);
  if (text === "null") return keyOf(entry).value === text && !keyOf(entry).key ? scalarValue(text) : void 0;
  if (text.startsWith("(write-only")) return void 0;
  if (Object.hasOwn(EMPTY, text)) return scalarValue(EMPTY[text] ?? text);
  if (text === UNKNOWN) return { kind: "unknown" };
  if (WITHHELD.test(text)) return { kind: "sensitive", isMarked: true };
  if (LITERAL.test(text))
    return scalarValue(/^-?\d+\.\d{0,30}0$/.test(text) ? text.replace(/\.?0+$/, "") : text);
  if (text.startsWith("jsonencode(") && text.endsWith(")")) {
    const inner = text.slice("jsonencode(".length, -1).replaceAll("jsonencode(", "");
    const value = scalar(inner === "***" ? "{}" : inner, entry, place);
    return value && { kind: "json", value };
  }
  if (text.includes("***")) return scalarValue("***");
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
      if (!name || !entry.glyph) return [];
      const diff = this.body.isBalanced ? diffOfEntry(name, entry) : void 0;
      return [{ name, action: ACTIONS3[entry.glyph] ?? "update", diff }];
    });
    if (!this.body.isBalanced) draft.addFlaw("The log ends in the middle of the changes to outputs.");
    else if (outputs.length === 0) draft.addFlaw("Outputs change, but the log does not show which.");
    draft.plan.outputs = [...draft.plan.outputs, ...outputs];
  }
};
function diffOfEntry(name, entry) {
  const remarks = { forcedBy: [], unknown: [] };
  const { before, after } = sidesOf2([entry], remarks);
  const valueIn = (side) => side?.kind === "object" ? side.members.get(name) : void 0;
  return remarks.unknown.length ? void 0 : outputDiffOf(name, valueIn(before), valueIn(after));
}

// src/parse/text/resource.ts
var BLOCK_OPENER = /^( *)(?:([-+~.!?<=/]{1,3}) +)?(?:resource|data|action|ephemeral) +"[^"]*" +"[^"]*" +(\{\}?|\*\*\*)/;
function parseHeader(text) {
  if (!text.startsWith("# ") || text.startsWith("# (")) return void 0;
  let end = 2;
  while (end < text.length && text[end] !== " ")
    end = text[end] === '"' ? endOfString(text, end + 1) : end + 1;
  const address = text.slice(2, end);
  if (!/^[a-z_*\u00c0-\uffff][^\s:"]*\.[a-z_*\u00c0-\uffff]/i.test(address.replace(/\[.*\]/s, "")))
    return void 0;
  const rest = text.slice(end + 1);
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
    const text = line.trim();
    const [opener, indent = "", glyph = "", brace] = BLOCK_OPENER.exec(line) ?? [];
    if (opener) {
      this.glyph = glyph;
      this.body = new Outline(indent.length + 1);
      this.body.isClosed = brace === "{}";
    } else if (/^(?:# )?\(.*\)$/.test(text)) this.notes.push(detached(text.slice(text.indexOf("(") + 1, -1)));
    else if (text.startsWith("# imported using")) this.notes.push("imported from an identity");
    else if (text !== "" && (!text.startsWith("#") || parseHeader(text))) return false;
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
    const { before, after } = sidesOf2(this.body?.entries ?? [], { forcedBy: [], unknown: [] });
    const isGone = sentence.endsWith("deleted");
    return {
      address: wording?.sentence.exec(sentence)?.groups?.movedTo ?? address,
      action: isGone ? "delete" : "update",
      diff: decodedDiffOf({ before, after: isGone ? void 0 : after }, address)
    };
  }
  toChange(header, action, draft) {
    const remarks = { forcedBy: [], unknown: [] };
    const { before, after } = action === "no-op" || action === "forget" ? {} : sidesOf2(this.body?.entries ?? [], remarks);
    for (const { glyph, lineNumber } of new Set(remarks.unknown)) {
      if (glyph && this.body?.isClosed) draft.addUnknown(lineNumber);
      else if (this.body?.isClosed)
        draft.addNotice(`Unknown wording on line ${lineNumber}, inside ${quoted(header.address)}.`);
    }
    const movedTo = header.wording?.sentence.exec(header.sentence)?.groups?.movedTo;
    const isNew = action === "create" || action === "read";
    const change = {
      address: movedTo ?? header.address,
      action,
      diff: decodedDiffOf(
        {
          before: isNew && !header.wording?.forgetsOld ? void 0 : before,
          after: action === "delete" ? void 0 : after
        },
        header.address
      )
    };
    if (remarks.forcedBy.length) change.forcedBy = sortedUnique(remarks.forcedBy);
    if (movedTo) change.movedFrom = header.address;
    if (header.wording?.importing) change.importing = true;
    if (header.deposed) change.deposed = true;
    if (header.wording?.reason) change.reason = header.wording.reason;
    if (header.wording?.forgetsOld) change.forgetsOld = true;
    for (const note of this.notes) addNote(change, note);
    return change;
  }
};
function addNote(change, note) {
  if (note.startsWith("moved from ")) change.movedFrom = note.slice("moved from ".length);
  else if (/^(?:imported from|will be imported|config will be generated)/.test(note)) change.importing = true;
  else {
    const reason = note.replace(/^because /, "");
    change.reason ??= NOTES.find(([pattern2]) => pattern2.test(reason))?.[1] ?? reason;
  }
}

// src/parse/text/scanner.ts
var MAY_MATTER = new RegExp(`^\\s*${literalPattern(LINE_STARTS)}`);
var VERSION = new RegExp(`^(${literalPattern(TOOLS)}) v(\\d+\\.\\d+\\.\\d+[\\w.-]*)$`);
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
    const text = line.trim();
    const diagnostic = this.diagnostics.read(text);
    if (typeof diagnostic === "object") return this.addDiagnostic(diagnostic);
    if (diagnostic || this.addListedWarning(text)) return;
    const landmark = landmarkIn(text);
    if (landmark) return this.reach(landmark, text);
    if (!this.inUntrustedText() && this.addPlanLine(line, text, lineNumber)) return;
    const version = VERSION.exec(text);
    if (version) this.drafts.tool = { tool: detached(version[1] ?? ""), version: detached(version[2] ?? "") };
    else if (this.diagnostics.mayContinue) this.diagnostics.offer(text);
    else if (this.section === "actions" && text && !HARMLESS.test(text))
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
  addPlanLine(line, text, lineNumber) {
    const header = parseHeader(text);
    if (header && (header.wording ?? this.section === "actions") && !/^(?:module\..*\.)?action\.[^ ]*$/.test(text.slice(2)))
      this.startResource(header, lineNumber);
    else if (SUMMARY.test(text)) this.addSummary(text, lineNumber);
    else if (this.section !== "none" && BLOCK_OPENER.test(line)) {
      this.endUnclosed(lineNumber);
      if (!text.startsWith("action "))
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
  addSummary(text, lineNumber) {
    this.endUnclosed(lineNumber);
    if (this.drafts.open?.concluded) {
      if (this.drafts.open.plan.summary === text) return;
      this.finish();
    }
    const draft = this.drafts.current();
    readSummary(draft, text, lineNumber);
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
  addListedWarning(text) {
    if (text === WARNING_LIST) return this.inWarningList = true;
    if (!this.inWarningList) return false;
    if (text.startsWith("- "))
      this.drafts.current().plan.warnings.push({ title: detached(text.slice(2)), detail: "" });
    return this.inWarningList = /^(?:- |on |\(|$)/.test(text);
  }
  reach(landmark, text) {
    const previous = this.drafts.open;
    if (landmark === "other-command" || landmark === "footer") {
      if (landmark === "other-command" && !text.startsWith("Initializing")) this.drafts.discardIfOnlyRefresh();
      if (previous && landmark === "footer") previous.hasFooter = true;
      if (previous?.concluded && !text.startsWith("Initializing")) previous.closed = true;
      else if (previous?.isOver || previous?.opened) this.finish();
      this.diagnostics.end();
      return;
    }
    if (previous && this.startsAnotherPlan(landmark)) this.finish();
    this.endBody();
    this.diagnostics.end();
    const draft = this.drafts.current();
    draft.started = true;
    const tool = /\b(?:Terraform|OpenTofu)\b/.exec(text)?.[0];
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
  addMessage(text, level, unit) {
    const [announcement, root, command] = ANNOUNCEMENT.exec(text) ?? [];
    if (announcement) {
      this.root = detached(root ?? "");
      this.isOtherCommand = command !== void 0 && !PLANNING_COMMANDS.includes(command);
      this.saidPlan ||= command === "plan";
    }
    this.isListing = announcement !== void 0 || unit === void 0 && text.startsWith("- Unit ");
    if (text.includes("mock outputs provided")) this.mocked.add(unit ?? "");
    if (level === "error" && unit !== void 0) this.failed.add(unit);
    if (level === "error" && unit !== void 0 && HOOK_FAILED.test(text)) this.hookFailed.add(unit);
    this.addContinuation(text);
  }
  /** Reads a line without a prefix. Returns true if it is part of the list of units. */
  addContinuation(text) {
    const [, named, absolute] = DID_NOT_RUN.exec(text) ?? [];
    const blocked = this.nameOf(named ?? absolute);
    if (blocked) this.blocked.add(blocked);
    if (!this.isListing) return false;
    const unit = this.nameOf(ENTRY.exec(text.trimEnd())?.[1], false);
    if (unit && !this.isOtherCommand) this.units.add(unit);
    this.isListing = unit !== void 0 || /^(?:Group \d+|\.|The .*|Unit queue .*|)\s*$/.test(text);
    return this.isListing;
  }
  /** Reads a line of the closing summary. Returns true for its first. */
  addSummary(text) {
    const [, total] = RUN_SUMMARY.exec(text) ?? [];
    const [, outcome, count] = OUTCOME.exec(text) ?? [];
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
  addRecord({ level, unit: path, relayed, text, isChunk }) {
    const unit = this.unitNamed(path);
    this.isTerragrunt = true;
    this.repeating = void 0;
    if (!relayed) return this.addMessage(text, level, unit);
    const { stream, lines, chunks } = this.relays.of(unit);
    this.relaysPlans ||= level === "stdout";
    if (isChunk) {
      const splitter = chunks.get(level) ?? new LineSplitter((line) => stream.add(line, this.lineNumber));
      chunks.set(level, splitter);
      splitter.write(text);
    } else if (level === "stdout") lines.add(text, this.lineNumber);
    else {
      lines.flush();
      stream.add(text, this.lineNumber);
    }
  }
  addMessage(text, level, unit) {
    const [first = "", ...rest] = text.split("\n");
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
    return { stream, lines: new LineRejoiner((line, number) => stream.add(line, number)), chunks: /* @__PURE__ */ new Map() };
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
  const text = prefix.trimEnd();
  if (!text || prefix.length > LONGEST || NEVER_A_PREFIX.test(prefix) || !/[\s|:>\]]$/.test(prefix))
    return void 0;
  const parts = [];
  for (let at = 0; at < text.length; ) {
    const lengthOf = (pattern2) => {
      pattern2.lastIndex = at;
      return pattern2.exec(text)?.[0].length ?? 0;
    };
    const volatile = VOLATILE.find(({ pattern: pattern2 }) => lengthOf(pattern2));
    const [source, length] = volatile ? [volatile.source, lengthOf(volatile.pattern)] : lengthOf(WORD2) ? [`(${word(`${WORD_CHARACTER2}+`)})`, lengthOf(WORD2)] : lengthOf(/[ \t]+/y) ? ["[ \\t]+", lengthOf(/[ \t]+/y)] : literalAt(text, at);
    parts.push(volatile && at && !/\s/.test(text[at - 1] ?? "") ? ` {0,8}${source}` : source);
    if (volatile && /[\])]/.test(text[at + length] ?? "")) parts.push(" {0,8}");
    at += length;
  }
  return new RegExp(`^${parts.join("")}`, "u");
}
function literalAt(text, at) {
  const code2 = text.codePointAt(at) ?? 0;
  return [`\\u{${code2.toString(16)}}`, code2 > 65535 ? 2 : 1];
}
function fit(shape, text) {
  const match = shape.exec(text);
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
  find(text) {
    for (const { shape, known } of this.shapes) {
      const fitted = fit(shape, text);
      const prefix = fitted && known.get(fitted.name);
      if (!prefix) continue;
      let start = fitted.end;
      while (start < fitted.end + prefix.gap && (text[start] === " " || text[start] === "	")) start++;
      if (start > fitted.end || !prefix.gap || start === text.length)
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
    const found = this.find(line);
    const text = found ? line.slice(found.start) : line;
    if (!found?.speaker?.inBody && this.learn(line, text, lineNumber)) return true;
    if (found) this.deliver(line, found, lineNumber);
    return found !== void 0;
  }
  deliver(line, found, lineNumber) {
    const { speaker, hanging, start } = found;
    const text = line.slice(start);
    if (!speaker) return this.addUnnamed(text, lineNumber);
    this.hanging = hanging;
    speaker.add(hanging && text.startsWith("# ") ? `  ${text}` : text, lineNumber);
  }
  /** Takes the line if it shows a new prefix. `text` is what the known ones leave of it. */
  learn(line, text, lineNumber) {
    if (this.unnamed.inBody && (text[0] === " " || text === "" || !this.isActive)) return false;
    if (text[0] === " " && !this.isActive && this.unnamed.state === "busy") return false;
    const anchor = anchorIn(text);
    if (anchor?.at === 0 && anchor.kind !== "set-up") this.sawPlainPlan = true;
    if (anchor?.at === 0 || this.isTerragrunts(text)) return false;
    if (!anchor) return this.learnName(line, text, lineNumber);
    if (!text.slice(0, anchor.at).trim()) return false;
    const prefix = line.slice(0, line.length - text.length + anchor.at);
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
  learnName(line, text, lineNumber) {
    if (text === line && MATTERS_EARLY.test(line) && this.early.length < MOST_EARLY_LINES)
      this.early.push([detached(line.slice(0, 2e3)), lineNumber]);
    if (!this.isActive || WEAK_ANCHOR.test(text)) return false;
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
  isTerragrunts(text) {
    const name = text[0] === "[" ? BRACKET_PREFIX.exec(text)?.[1] : void 0;
    if (name === void 0) return text[0] === "{" || parseRecord(text) !== void 0;
    return UNIT_PATH.test(name) || this.unnamed.queue.units.has(name);
  }
};

// src/logs/jobs/job-names.ts
var GENERIC = /^(?:terraform|opentofu|tofu|terragrunt|tf|plans?|planning|run|for|in|[^\p{L}\p{N}]*)$/iu;
var GENERIC_AFFIX = /^(?:(?:terraform|tofu|terragrunt|tf|plan)[-_:])+|(?:[-_](?:terraform|tf))?[-_]plan$|:$/gi;
function parseJobName(name) {
  const values = [];
  const base = name.replace(/ \((.*?)(?:\)|\.\.\.)(?= \/ |$)/gs, (_, list) => {
    values.push(...list.split(", "));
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
    const isShared = (word2) => among.length > 1 && among.every(({ base }) => base.includes(word2)) && !word2.includes("/");
    const words = distinctWords(job.base);
    const telling = words.filter((word2) => !isShared(word2));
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
function nameByPattern(text, pattern2) {
  const match = pattern2 === void 0 ? null : new RegExp(pattern2).exec(text);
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
function nameOfArtifact(artifact, job) {
  return !artifact.includes("/") && spelling(artifact).includes(spelling(job)) ? job : artifact;
}
function spelling(name) {
  return ` ${wordsOf(name).join(" ")} `;
}
function namesOfTasks(names) {
  const words = names.map((name) => name.split(" "));
  const shared = new Set(words[0]?.filter((word2) => words.every((others) => others.includes(word2))));
  const short = words.map((name) => name.filter((word2) => !shared.has(word2)).join("/"));
  return short.includes("") || new Set(short).size < short.length ? words.map((name) => name.join("/")) : short;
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
    let number = 0;
    const units = log.plans.map(({ plan, label }, index) => {
      const labelled = inner[index];
      const name = labelled === void 0 ? `${log.name}${isNumbered ? ` #${++number}` : ""}` : collides ? `${log.name}/${labelled}` : labelled;
      const directory = [label.directory, label.unit].filter(Boolean).join("/");
      return { name, plan, url: log.url, directory: directory || void 0 };
    });
    return log.rest ? [...units, { name: restOf(log.name), plan: log.rest, url: log.url }] : units;
  });
}
function restOf(name) {
  return `${name} (rest)`;
}
function skippedUnits(skipped) {
  return Array.from(skipped, ([job, plan]) => {
    const bare = job.name.replace(/\s*\(?\$\{\{.*\}\}\)?/, "");
    return { name: parseJobName(bare).values.join("/") || bare || job.name, url: job.url, plan };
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
function withoutCommonFolder(paths) {
  const [first = []] = paths;
  let depth = 0;
  while (paths.length && paths.every((path) => depth < path.length - 1 && path[depth] === first[depth])) depth++;
  return paths.map((path) => path.slice(depth));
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
    for (const { units } of this.active) units.finish();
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
      if (lines === 1 && log.attempts.every(({ plan, step }) => plan.status === "incomplete" && plain.has(step)))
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
  const plan = { ...emptyPlan("incomplete", NO_PLAN), form: "text" };
  return { plan, label: {}, step, stateIds: /* @__PURE__ */ new Map() };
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
    (text, lineNumber) => this.runner.addUnwrapped(text, lineNumber)
  );
  runner = new RunnerLog({
    output: (text, lineNumber) => this.prefixes.add(text, lineNumber),
    line: (text, lineNumber) => this.units.add(text, lineNumber),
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
  write(text) {
    if (this.start.length < START_KEPT) {
      this.start = (this.start + text).trimStart().slice(0, START_KEPT);
      checkDocumentDepth(/^\[*/.exec(this.start)?.[0].length ?? 0);
    }
    this.lastCharacter = text.trimEnd().at(-1) ?? this.lastCharacter;
    this.lines.write(text);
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
    const startedBy = (text = "") => programOf(text) ?? /^\S+@/.exec(text)?.[0];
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
  return job.reading?.plans.some((plan) => !plan.errorOnly) ?? false;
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
  const notices = Object.entries(NOTICES).flatMap(([reason, inWords]) => {
    const jobs = started.filter((job) => entries.get(job) === reason);
    return jobs.length ? [inWords(jobs)] : [];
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
  const isTold = (job.conclusion === "failure" ? plans : plans.slice(-1)).some((plan) => !isSound(plan));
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
    subjectOf
  );
  const joined2 = /* @__PURE__ */ new Map();
  for (const job of jobs.filter(onlyApplies)) {
    const [planner, another] = planners.get(subjectOf(job)) ?? [];
    if (!planner?.reading || another || joined2.has(planner)) continue;
    const plans = planner.reading.plans.map((plan) => ({ ...plan }));
    if (!job.reading?.plans.every((apply) => joinToPlan(apply, plans))) continue;
    joined2.set(planner, { ...planner, url: job.url, reading: { ...planner.reading, plans } });
    joined2.set(job, void 0);
  }
  return jobs.flatMap((job) => joined2.has(job) ? joined2.get(job) ?? [] : job);
}
function subjectOf({ name }) {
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
  const printsOf = (job) => job.reading?.plans.filter(({ plan }) => isReadable(plan)).map(({ plan }) => fingerprintOf(plan)) ?? [];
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
      return sources.every((found) => found.length > 0) && new Set(sources.flat()).size > 1;
    })
  );
}

// src/logs/units/from-jobs.ts
function unitsFromJobs(jobs, { unitPattern, isChosen } = {}) {
  const chosen = withAppliersJoined(jobs.filter((job) => isChosen?.(job.name) ?? true));
  const repeaters = repeatersOf(chosen.filter(printsPlan));
  const originals = chosen.filter((job) => !repeaters.has(job));
  const held = new Map(originals.filter(printsPlan).map((job) => [job, plansOf2(job).map(({ plan }) => plan)]));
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
  return { units: [...unitsOf(logs), ...skippedUnits(account.skipped)], notices, failure };
}
function plansOf2(job) {
  const plans = job.reading?.plans ?? [];
  return hasFailed(job) ? [...plans.flatMap(({ presumedTry }) => unlabelled(presumedTry)), ...plans] : plans;
}
function unlabelled(plan) {
  return plan ? [{ plan, label: {} }] : [];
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
  write(text) {
    this.lines.write(text);
  }
  end() {
    this.lines.end();
    const jobs = Array.from(this.jobs, ([name, reader]) => jobFromLog(name, reader.end()));
    const { units, notices, failure } = unitsFromJobs(jobs);
    const plans = units.map(({ name, plan }) => ({ plan, label: { unit: name } }));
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
var ZIP = /\.zip$/i;
var BAD_ZIP = "It is a damaged or encrypted zip archive. Download or create it again.";
var BAD_ENTRY = `Its entry cannot be unpacked. ${BAD_ZIP}`;
var NESTED_ZIP = "It is an archive inside an archive. Unpack it first.";
function isBinaryPlan(entryNames) {
  return entryNames.includes("tfplan") && entryNames.includes("tfstate");
}
function pathOfEntry(name) {
  return name.replaceAll("\\", "/").replace(/^\.?\//, "");
}
function startsAsZip(text) {
  return text.startsWith("PK");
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
  write(chunk2) {
    this.unlessDone(() => {
      this.size += chunk2.length;
      if (this.size > LIMITS.fileBytes) throw new UserError(PAST_LIMIT.file);
      const text = typeof chunk2 === "string" ? chunk2 : (this.decoder ??= decoderFor(chunk2)).decode(chunk2, { stream: true });
      if (this.reader) return this.reader.write(text);
      this.start += text;
      if (startsAsZip(this.start)) this.result = BINARY_PLAN;
      else if (text.includes("\n") || this.start.length > LONGEST_START) this.begin();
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
async function readStream(chunks) {
  const reader = new PlanReader();
  for await (const chunk2 of chunks) {
    reader.write(chunk2);
    if (reader.isDone) break;
  }
  return reader.end();
}

// src/logs/units/from-files.ts
var NEVER_A_PLAN = /\.(?:md|markdown|rst|tf|tfvars|hcl|ya?ml|toml|html?|css|[cm]?[jt]sx?|py|go|sh|ps1|png|jpe?g|gif|svg|pdf|gz|tgz|exe|lock)$/i;
var SIDE_FILE = /(?:^|\/)(?:\.|stderr\b)[^/]*$|(?:^|[/._-])(?:init|stderr)(?:\.\w+)?$/i;
var GIVE_A_PLAN = "Give what `terraform plan` or `terraform show -json` printed.";
var NEVER_ENTERED = /* @__PURE__ */ new Set([".git", ".terraform", "node_modules"]);
function mayHoldPlan(path) {
  return !NEVER_A_PLAN.test(path) && !/(?:^|\/)(?:\._|__MACOSX\/)/.test(path);
}
function unitsFromFiles(files, unitPattern, mustHoldPlan = true) {
  const nameOf2 = ({ path }) => nameOfFile(path, unitPattern);
  const holders = files.filter((file) => file.reading?.plans.length);
  const [names, extensions] = [new Set(holders.map(nameOf2)), new Set(holders.map(extensionOf))];
  const sorted = groupBy(
    files,
    (file) => file.reading?.plans.length ? "plans" : fateOf(file, {
      hasPlanBeside: names.has(nameOf2(file)),
      isInUnit: names.has(file.path.replace(/\/?[^/]*$/, "")),
      isLikePlans: extensions.has(extensionOf(file))
    })
  );
  const [plans = [], unreadable = [], wrong = [], idle = [], other = []] = ["plans", "unreadable", "wrong", "idle", "other"].map((fate) => sorted.get(fate));
  const complaint = (file) => `${quoted(file.path)}: ${problemOf(file.reading)}`;
  if (plans.length + idle.length === 0 && mustHoldPlan) {
    const reasons = [...unreadable, ...wrong].slice(0, 10).map(complaint);
    throw new UserError(
      reasons.join("\n") || `Found no plan in ${counted(files.length, "file")}. ${GIVE_A_PLAN}`
    );
  }
  const kept = [...[...groupBy(plans, nameOf2).values()].flatMap(asOneUnit), ...unreadable];
  const uses = countBy(kept, nameOf2);
  const logs = kept.map((file) => ({
    name: uses.get(nameOf2(file)) === 1 ? nameOf2(file) : file.path,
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
  return { units: unitsOf(logs), notices };
}
function restIn({ path, reading }) {
  if (!reading?.isJobLog || reading.plans.length === 0) return void 0;
  const job = jobFromLog(path, reading);
  const held = /* @__PURE__ */ new Map([[job, reading.plans.map(({ plan }) => plan)]]);
  return accountOf({ source: "logs", all: [job], jobs: [job], held, areChosen: true }).gaps.get(job);
}
function asOneUnit(files) {
  const [first, second, ...more] = files.flatMap((file2) => file2.reading?.plans ?? []);
  const [file] = files;
  if (!file?.reading || !first || !second || more.length || files.length !== 2) return files;
  const areGeneric = files.every(({ path }) => isGenericName(path.slice(path.lastIndexOf("/") + 1)));
  const areTwoForms = first.plan.form !== second.plan.form && [first, second].every(({ plan }) => isReadable(plan));
  if (!areGeneric || !areTwoForms || outlineOf(first.plan) !== outlineOf(second.plan)) return files;
  const [text, other] = first.plan.form === "text" ? [first, second] : [second, first];
  return [
    { ...file, reading: { ...file.reading, plans: [{ ...text, plan: combined(text.plan, other.plan) }] } }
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

// src/files/disk.ts
var REASONS2 = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EACCES: "permission is denied",
  EISDIR: "it is a folder"
};
var chunk = Buffer.allocUnsafe(64 * 1024);
function reasonOf(error) {
  return REASONS2[error.code ?? ""] ?? messageOf(error);
}
function withPath(path, work) {
  try {
    return work(path);
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`Cannot read ${quoted(path)}: ${reasonOf(error)}. Check the path.`);
  }
}
function filesIn(folder, above = []) {
  const real = withPath(folder, (path) => realpathSync(path));
  if (above.includes(real)) return [];
  const entries = withPath(folder, (path) => readdirSync(path, { withFileTypes: true }));
  return entries.flatMap((entry) => {
    const path = folder + sep + entry.name;
    const kind = entry.isSymbolicLink() ? statOf(path) ?? entry : entry;
    if (!kind.isDirectory()) return kind.isFile() || kind.isSymbolicLink() ? [entry.name] : [];
    return NEVER_ENTERED.has(entry.name) ? [] : filesIn(path, [...above, real]).map((file) => `${entry.name}/${file}`);
  });
}
function statOf(path) {
  try {
    return statSync(path);
  } catch {
    return void 0;
  }
}
function readFile(path) {
  let file;
  try {
    file = openSync(path, "r");
    if (fstatSync(file).size > LIMITS.fileBytes) return refusedReading(PAST_LIMIT.file);
    const reader = new PlanReader();
    for (let size; !reader.isDone && (size = readSync(file, chunk)) > 0; )
      reader.write(chunk.subarray(0, size));
    return reader.end();
  } catch (error) {
    if (!error.syscall) throw error;
    return refusedReading(`It cannot be read: ${reasonOf(error)}.`);
  } finally {
    if (file !== void 0) closeSync(file);
  }
}
function readText(path) {
  return textOf(withPath(path, (file) => readFileSync(file)));
}

// src/render/printable.ts
var INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Surrogate}\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;
var SHORT_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
function printable(text) {
  const escape2 = (character) => SHORT_ESCAPES[character] ?? unicodeEscape(character);
  return text.replace(INVISIBLE, escape2).replaceAll("##[", "## [");
}
function unicodeEscape(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function withoutCommands(lines) {
  return lines.replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}
function printableLines(text) {
  return withoutCommands(text.split("\n").map(printable).join("\n"));
}
function isWebUrl(url) {
  return url !== void 0 && /^https?:\/\/[^\s]+$/.test(url);
}
function printableDiffLine({ sign, text }, longestValue) {
  return `${sign} ${printable(shortened(text, longestValue * 2))}${sign === "@@" ? " @@" : ""}`;
}

// src/cli/terminal.ts
var QUIET_AT_FIRST = 1e3;
var REDRAW = 100;
var NEW_LINE2 = 5e3;
var CLEAR_LINE = "\r\x1B[K";
function tell({ stderr }, message) {
  stderr.write(`${stderr.isTTY ? CLEAR_LINE : ""}${printableLines(message)}
`);
}
async function textAt(path, { stdin }) {
  return path === "-" ? textOf(await buffer(stdin)) : readText(path);
}
function wantsColour({ stdout, env }) {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : env.TERM !== "dumb" && Boolean(stdout.isTTY);
}
function progress({ stderr, clock }, verb, quietFor = QUIET_AT_FIRST) {
  let next = clock.now() + quietFor;
  let isShown2 = false;
  return (done, total) => {
    const now = clock.now();
    const text = `${verb} ${figure(done)} of ${figure(total)}`;
    if (done === total && isShown2) stderr.write(stderr.isTTY ? CLEAR_LINE : `${text}
`);
    else if (now >= next && done < total) {
      stderr.write(stderr.isTTY ? CLEAR_LINE + text : `${text}
`);
      next = now + (stderr.isTTY ? REDRAW : NEW_LINE2);
      isShown2 = true;
    }
  };
}

// src/files/paths.ts
var import_posix2 = __toESM(require_posix(), 1);
import { readFileSync as readFileSync2, statSync as statSync2 } from "node:fs";
import { resolve, sep as sep2 } from "node:path";

// src/model/globs.ts
var import_posix = __toESM(require_posix(), 1);
var PLAIN_PATH = /^[\w-]+(?:\/[\w-]+)*$/;
function pathGlob(glob) {
  if (PLAIN_PATH.test(glob)) return (text) => text === glob;
  const matches = (0, import_posix.default)(glob, { dot: true, strictBrackets: true });
  return (text) => matches(text);
}
function textGlob(glob) {
  if (!/[*?]/.test(glob)) return (text) => text === glob;
  const escaped = glob.replace(/[.+^${}()|[\]\\]/g, "\\$&");
  const pattern2 = new RegExp(`^${escaped.replaceAll("?", ".").replace(/\*+/g, ".*")}$`, "s");
  return (text) => pattern2.test(text);
}
var spellingsOf2 = rememberedOnce(
  (address) => unique([address, withoutKeys(address), parseAddress(address).resource])
);
function addressGlob(glob) {
  const matches = textGlob(glob);
  return (address) => spellingsOf2(address).some(matches);
}
function attributeGlob(glob) {
  const matchers = [glob, `${glob}.*`, `${glob}[*`].map(textGlob);
  return (path) => matchers.some((matches) => matches(path));
}
function anyOf(globs, compile) {
  const matchers = [globs ?? []].flat().map((glob) => compile(glob));
  return (text) => matchers.length === 0 || matchers.some((matches) => matches(text));
}
function unitGlob(glob) {
  const matches = pathGlob(glob.replace(/^\.\//, "").replace(/\/$/, "/**"));
  const literal = glob.replace(/\\(.)/g, "$1");
  return (name) => name === glob || name === literal || matches(name);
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
  return (text) => (given.includes(text) || isWanted(text)) && !isUnwanted(text);
}
function eitherOf(matchers) {
  const [only, second] = matchers;
  return only && !second ? only : (text) => matchers.some((matches) => matches(text));
}

// src/files/archive.ts
var import_adm_zip = __toESM(require_adm_zip(), 1);
function inputsInArchive(bytes, name) {
  const entries = entriesOf(bytes, name);
  if (isBinaryPlan(entries.map((entry) => entry.entryName))) return void 0;
  if (sum(entries, (entry) => entry.header.size) > LIMITS.archiveBytes)
    throw new UserError(`${quoted(name)}: ${PAST_LIMIT.archive}`);
  return entries.map((entry) => ({
    path: pathOfEntry(entry.entryName),
    read: () => readEntry(entry)
  }));
}
function entriesOf(bytes, name) {
  try {
    return new import_adm_zip.default(bytes).getEntries().filter((entry) => !entry.isDirectory);
  } catch {
    throw new UserError(`${quoted(name)}: ${BAD_ZIP}`);
  }
}
function readEntry(entry) {
  if (entry.header.size > LIMITS.fileBytes) return refusedReading(PAST_LIMIT.file);
  let bytes;
  try {
    bytes = entry.header.size ? entry.getData() : Buffer.alloc(0);
  } catch {
    return refusedReading(BAD_ENTRY);
  }
  return ZIP.test(entry.entryName) ? refusedReading(NESTED_ZIP) : readWhole(bytes);
}

// src/files/paths.ts
var ABSENT = "`plan-files` names it, but there is no such file. Check the path, and the step that writes it.";
function inputsAt(paths) {
  return inputsOf(
    paths.map(
      (path) => withPath(path, (file) => statSync2(file)).isDirectory() ? { path, files: filesIn(path) } : { path }
    )
  );
}
function inputsMatching(globs, root) {
  const slashed = (...steps) => resolve(...steps).replaceAll(sep2, "/");
  const excluded = globs.filter((glob) => glob.startsWith("!")).map((glob) => pathGlob(slashed(root, glob.slice(1))));
  const places = globs.flatMap((glob) => {
    const { base, glob: rest } = import_posix2.default.scan(glob);
    const path = resolve(root, base);
    if (glob.startsWith("!")) return [];
    const kind = statOf(path);
    if (!kind?.isDirectory()) return rest ? [] : [{ path, isAbsent: !kind }];
    const files = filesIn(path).filter(pathGlob(rest || "**"));
    return [{ path, files: files.filter((file) => !excluded.some((matches) => matches(slashed(path, file)))) }];
  });
  return inputsOf(places).map((input) => ({ ...input, isMatched: true }));
}
function inputsOf(all) {
  const stepsOf = ({ path, files }) => (files ? `${resolve(path)}${sep2}` : resolve(path).replace(ZIP, sep2)).split(sep2);
  const names = withoutCommonFolder(all.map(stepsOf)).map((steps) => steps.join("/"));
  const inputs = all.flatMap(({ path, files, isAbsent }, index) => {
    const name = names[index] ?? path;
    if (files) return inputsInFolder(path, files, name);
    if (isAbsent) return [{ path: name, isExplicit: true, isAbsent, read: () => refusedReading(ABSENT) }];
    if (ZIP.test(path)) return inputsInZip(path, name, all.length === 1);
    return [{ path: name, isExplicit: true, read: () => readFile(path) }];
  });
  return [...new Map(inputs.map((input) => [input.path, input])).values()];
}
function inputsInFolder(folder, files, prefix) {
  return files.flatMap((file) => {
    const path = folder + sep2 + file;
    return ZIP.test(file) ? inputsInZip(path, prefix + file.replace(ZIP, "/"), false) : [{ path: prefix + file, read: () => readFile(path) }];
  });
}
function inputsInZip(path, prefix, isAlone) {
  const name = prefix.replace(/\/$/, "") || path;
  try {
    if (withPath(path, (file) => statSync2(file)).size >= LIMITS.archiveBytes)
      throw new UserError(`${quoted(path)}: ${PAST_LIMIT.archive}`);
    const inside = inputsInArchive(
      withPath(path, (file) => readFileSync2(file)),
      path
    );
    return inside?.map((input) => ({ ...input, path: prefix + input.path })) ?? [
      { path: name, isExplicit: true, read: () => readFile(path) }
    ];
  } catch (error) {
    if (isAlone || !(error instanceof UserError)) throw error;
    return [{ path: name, read: () => refusedReading(error.message) }];
  }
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
    const { units, notices, failure } = unitsFromJobs(jobs, jobOptionsOf(settings));
    return { units: [...units, ...beside.units], notices: [...notices, ...beside.notices], failure };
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

export {
  __require,
  __commonJS,
  __toESM,
  UserError,
  messageOf,
  NEW_LINE,
  code,
  strong,
  say,
  joined,
  listed,
  plainText,
  fromMessage,
  quoted,
  agreeing,
  figure,
  counted,
  WORD_CHARACTER,
  shortened,
  sharedEnds,
  contrasted,
  withoutKeys,
  parseAddress,
  withoutLastKey,
  lastKeyOf,
  groupBy,
  append,
  countBy,
  maxBy,
  mostCommon,
  sum,
  unique,
  sortedUnique,
  compareText,
  remembered,
  pathGlob,
  textGlob,
  addressGlob,
  attributeGlob,
  anyOf,
  unitGlob,
  globsIn,
  listMatcher,
  LIMITS,
  PAST_LIMIT,
  stripAnsi,
  emptyPlan,
  isReadable,
  forcesReplacement,
  isSound,
  WORST_FIRST,
  kindOf,
  operationsOf,
  isDestructive,
  worstFirst,
  countChanges,
  NO_DIFF,
  isChanged,
  existsOn,
  memberOf,
  valueOf,
  attributeName,
  UNKNOWN,
  SENSITIVE,
  HIDDEN,
  ELIDED,
  isOpaque,
  isHidden,
  isEmpty,
  unquoted,
  isIdentifier,
  withoutIdentifiers,
  PAIR_VALUE,
  isPolicySet,
  isPair,
  isPairElement,
  isUnordered,
  namingMemberOf,
  nameOfElement,
  parsePatch,
  outlineOf2 as outlineOf,
  keyPathsOf,
  linesOf2 as linesOf,
  wholeLine,
  isAscii,
  wordsOf,
  SecretNames,
  isReference,
  withoutEncoded,
  IN_THE_OPEN,
  standingsBelow,
  keyOfLine,
  isSecretAt,
  collectSecrets,
  hashOfValue,
  SecretSet,
  environmentOf,
  environmentsOf,
  serviceOf,
  plainWordsOf,
  withSpellings,
  baseOf,
  nameByPattern,
  isGenericName,
  namesOfJobs,
  nameOfArtifact,
  spelling,
  restOf,
  skippedUnits,
  jobNameInArchive,
  bareName,
  conclusionOf,
  stepSaysPlan,
  ownSteps,
  Planners,
  isMeantToPlan,
  hasFailed,
  isGreen,
  jobsInWords,
  accountOf,
  unreadablePlan,
  unitsFromJobs,
  startsAsZip,
  readWhole,
  readStream,
  unitsFromFiles,
  reasonOf,
  filesIn,
  statOf,
  printable,
  unicodeEscape,
  withoutCommands,
  printableLines,
  isWebUrl,
  printableDiffLine,
  tell,
  textAt,
  wantsColour,
  progress,
  inputsInArchive,
  inputsAt,
  inputsMatching,
  unitsFromInputs,
  readInputs,
  jobOptionsOf
};
