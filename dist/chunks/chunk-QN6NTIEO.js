import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  GateError,
  ITEMS,
  KINDS,
  LIMITS,
  MIB,
  NOTHING_JUDGED,
  OPTIONS,
  Planner,
  RUNTIME_FOLDER,
  STANDARD_INPUT,
  TEMPLATES,
  TESTS_FILE,
  asGateError,
  buildEnvironment,
  causeOf,
  childEnvironment,
  comparesBy,
  configSchema,
  count,
  counterpartOf,
  decoded,
  digits,
  driftsOf,
  errorResult,
  escapePattern,
  expandVariables,
  failed,
  fieldKeyOf,
  fieldsAlong,
  goBytes,
  goComment,
  goText,
  holdsSecret,
  inputsOf,
  isIdName,
  isInside,
  isSecretName,
  keyed,
  keysAt,
  kindNamed,
  lessonsFor,
  letters,
  likelyMeant,
  loadSpec,
  locationOf,
  markNew,
  nameableFieldsOf,
  namesOf,
  normalisePath,
  number,
  occursMoreThan,
  optionsSchema,
  outlineOf,
  parseDocument,
  parseJson,
  parseOperation,
  parsePatch,
  passwordsIn,
  phrase,
  plain,
  quoted,
  readText,
  render,
  renderDriver,
  renderRuntime,
  renderTest,
  renderTests,
  responseOf,
  runRound,
  runnerTokens,
  sectionsSchema,
  servicePackageOf,
  shorten,
  showLocation,
  showPath,
  shownBy,
  snake,
  startGroup,
  stepsOf,
  stopInlining,
  successShapesOf,
  suggestion,
  sweep,
  teach,
  thoroughKinds,
  time,
  toClaim,
  toJson,
  toPointer,
  uriOf,
  withFindings,
  words,
  writeFiles
} from "./chunk-XRF5GMTH.js";
import {
  groupBy,
  hold,
  isDictionary,
  lazy,
  mapValues,
  own,
  remember,
  uniqueBy
} from "./chunk-IRRJSHAR.js";
import {
  dump,
  init_js_yaml
} from "./chunk-C5E7YINH.js";
import {
  __commonJS,
  __toESM
} from "./chunk-LPDJXHJL.js";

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
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path23, { windows } = {}) => {
      const segs = path23.split(windows ? /[\\/]/ : "/");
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
    var constants2 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants2;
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
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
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
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants2.DEFAULT_MAX_EXTGLOB_RECURSION;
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
      const PLATFORM_CHARS = constants2.globChars(opts.windows);
      const EXTGLOB_CHARS = constants2.extglobChars(PLATFORM_CHARS);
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
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count2 = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count2++;
        }
        if (count2 % 2 === 0) {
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
        if (tok.value || tok.output) append(tok);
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
          const open2 = tokens[token.tokensIndex];
          open2.type = "text";
          open2.value = literal;
          open2.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open2.output;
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
                const posix2 = POSIX_REGEX_SOURCE[rest2];
                if (posix2) {
                  prev.value = pre + posix2;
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
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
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
          append({ value });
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
          const open2 = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open2);
          push(open2);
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
      } = constants2.globChars(opts.windows);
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
    var constants2 = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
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
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix2 = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix: posix2 });
        const result = { glob, state, regex, posix: posix2, input, output, match, isMatch };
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
    picomatch2.test = (input, regex, options, { glob, posix: posix2 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix2 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix2);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix2 = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix2 }));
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
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append}`;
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
    picomatch2.constants = constants2;
    module.exports = picomatch2;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch2(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch2, pico);
    module.exports = picomatch2;
  }
});

// src/gate/accept.ts
var spelling = (name) => (namesOf(name.trim()).join(".") || name.trim()).toLowerCase();
function applyAccepts(results, entries, finder) {
  const byTopic = groupBy(
    entries.length > 0 ? results : [],
    ({ claim, operation = "" }) => `${claim.kind} ${outlineOf(operation)}`
  );
  return entries.map((entry2) => {
    const named = parseOperation(entry2.operation);
    const operation = finder?.find(named)?.key ?? `${named.method} ${finder?.withoutBase(normalisePath(named.path ?? ""))}`;
    const detail = spelling(entry2.detail ?? "");
    const names = (subject) => detail === "" || `.${spelling(subject)}`.endsWith(`.${detail}`);
    let applied = false;
    const topic = byTopic.get(`${snake(entry2.kind)} ${outlineOf(operation)}`) ?? [];
    for (const result of topic) {
      const isThisClaim = detail === "" || detail === spelling(result.claim.detail);
      const matching = result.findings.filter(
        (finding) => isThisClaim || names(finding.subject) || aliasesOf(finding).some((each) => each.toLowerCase() === detail)
      );
      for (const finding of matching) finding.accepted = true;
      const isUnverifiable2 = result.verdict === "error" || result.verdict === "unsupported";
      result.accepted ||= isUnverifiable2 ? isThisClaim : result.findings.length > 0 && result.findings.every((each) => each.accepted);
      applied ||= matching.length > 0 || isUnverifiable2 && isThisClaim;
    }
    const kind = kindNamed(snake(entry2.kind));
    const isGone = finder !== void 0 && !finder.find(named) && !kind?.operation && !kind?.comparesBy;
    return { entry: entry2, applied, stale: !applied && (isGone || wasLookedFor(detail, topic)) };
  });
}
function wasLookedFor(detail, topic) {
  const covering = topic.filter(
    ({ claim }) => detail === "" ? claim.swept || claim.detail === "" : claim.detail === "" || `.${spelling(claim.detail)}`.endsWith(`.${detail}`)
  );
  return covering.length > 0 && covering.every(({ verdict }) => verdict === "refuted" || verdict === "confirmed");
}
function aliasesOf({ part, rule, expected, actual, input, standIn }) {
  if (part === "body" || part === "header") return standIn ? [standIn] : [];
  const { keyword, values = [], schemes = [], names = actual.names ?? [] } = expected;
  const ofAccess = rule === "credentials_demanded" ? "public" : schemes.length > 0 && "required";
  return [
    keyword,
    ofAccess,
    input?.in,
    ...values,
    ...schemes.flat(),
    ...names.flatMap((each) => each.split(" "))
  ].flatMap((each) => each || []);
}

// src/gate/decide.ts
var isUnverifiable = ({ verdict }) => verdict === "error" || verdict === "unsupported";
function decide(judgement, root, options) {
  const { results, problem, finder } = judgement;
  const accepts = applyAccepts(results, problem ? [] : options?.accept ?? [], finder);
  const drifts = driftsOf(judgement, options);
  const isExcused = ({ reason, accepted }) => accepted || reason === "skipped" || reason === "not_observed";
  const failingUnverifiable = options?.["fail-on-unverifiable"] ? results.filter((each) => isUnverifiable(each) && !isExcused(each)) : [];
  const exitCode = problem ? 2 : failingUnverifiable.length > 0 || drifts.some(({ standing }) => standing === "failing") ? 1 : 0;
  const conclusion = exitCode > 0 ? "failure" : results.every(({ verdict }) => verdict === "refuted") ? "success" : "neutral";
  return { ...judgement, options, root, drifts, accepts, failingUnverifiable, conclusion, exitCode };
}

// src/report/comparisons.ts
import { STATUS_CODES } from "node:http";
var MOST_LISTED = 8;
var listed = (names = [], show = quoted) => [...names.slice(0, MOST_LISTED).map(show), ...names.length > MOST_LISTED ? ["\u2026"] : []].join(", ");
var statusLine = (status = 0) => `${status} ${STATUS_CODES[status] ?? ""}`.trim();
var placeOf = (path23 = []) => path23.length === 0 ? "the body" : quoted(showPath(path23));
function typesOf({ types = [] }) {
  const named = (type) => type === "null" ? type : type === "fraction" ? "a number with a fraction" : `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`;
  return types.map(named).join(" or ");
}
var inputOf = ({ input }) => `${input?.in === "body" ? "the field" : `the ${input?.in} parameter`} ${quoted(input?.name ?? "")}`;
function ruleOf(seen) {
  const { keyword = "", values = [] } = seen.expected;
  if (keyword === "required" || keyword === "optional") return `${inputOf(seen)} as ${keyword}`;
  if (keyword === "enum") return `the values ${listed(values, String)} for ${inputOf(seen)}`;
  if (keyword === "pattern") return `the pattern ${values[0]} for ${inputOf(seen)}`;
  return `${keyword.startsWith("exclusive") ? `an ${words(keyword).join(" ")}` : `a ${keyword}`} of ${values[0]} for ${inputOf(seen)}`;
}
function probeOf({ expected: { keyword = "" }, actual: { values } }) {
  if (!values) return keyword === "pattern" ? "text that does not match" : "a request without it";
  return `${keyword.endsWith("Length") ? "a length of" : keyword.endsWith("Items") ? "a list of" : "the value"} ${values[0]}`;
}
var subjectOf = ({ part, subject, path: path23 }) => part === "header" ? `the header ${quoted(subject)}` : placeOf(path23);
function wrongType(seen) {
  const [sent] = seen.actual.types ?? [];
  const observed = sent === "text" ? "the body is not JSON" : sent === "empty" ? "the body is empty" : `the response has ${sent ? typesOf(seen.actual) : "other text in it"}`;
  return [`${subjectOf(seen)} as ${typesOf(seen.expected)}${seen.rule === "wrong_body" ? " in JSON" : ""}`, observed];
}
var probed = (seen) => [ruleOf(seen), `${probeOf(seen)} gets ${statusLine(seen.status)}`];
var secured = ({ expected }) => `that ${expected.schemes?.map((names) => names.join(" and ")).join(" or ")} is required`;
function outside(seen) {
  const { keyword = "", values = [] } = seen.expected;
  const rule = keyword === "enum" ? `one of ${listed(values)}` : keyword === "format" ? `a ${values[0]}` : `within the ${keyword} ${values[0]}`;
  const [sent] = seen.actual.values ?? [];
  return [
    `${subjectOf(seen)} as ${rule}`,
    `the response has ${sent === void 0 ? "a value that is not" : quoted(sent)}`
  ];
}
var onBase = ([documented, observed]) => [
  `${documented}, which the base commit sends`,
  `here ${observed}`
];
var NO_ANSWER = {
  crashed: "the handler panics or the process ends",
  timed_out: "no answer comes"
};
var againstBase = (what) => ({ expected, actual, status }) => [
  `${what}, and the base commit answers ${statusLine(Number(expected.values?.[0]))}`,
  `here ${NO_ANSWER[actual.keyword ?? ""] ?? `the same request gets ${statusLine(status)}`}`
];
function inItsPlace(seen) {
  const { others = [] } = seen;
  const meant = likelyMeant(fieldKeyOf(seen), others);
  if (meant) return ` (did you mean ${quoted(meant)}?)`;
  return others.length > 0 && others.length <= 3 ? ` (it has the undocumented ${listed(others)})` : "";
}
var BREACHES = {
  renamed: (seen) => [subjectOf(seen), `the response has ${quoted(seen.standIn ?? "")} instead`],
  missing: (seen) => [
    `${subjectOf(seen)}${seen.expected.required ? " as required" : ""}`,
    `the response lacks it${inItsPlace(seen)}`
  ],
  dropped: (seen) => [subjectOf(seen), `the response lacks it, and so does the Go struct behind it${inItsPlace(seen)}`],
  wrapped: ({ expected, actual, path: path23 }) => [
    `${listed(expected.names)} in ${placeOf(path23?.slice(0, -1))}`,
    `the response has none of these, only ${listed(actual.names)}`
  ],
  undocumented: (seen) => [`no ${subjectOf(seen)}`, "the response has it"],
  wrong_type: wrongType,
  wrong_body: wrongType,
  null: wrongType,
  wrong_media_type: ({ expected, actual }) => [
    `the Content-Type ${expected.values?.join(" or ")}`,
    `the response has ${actual.values?.[0] || "none"}`
  ],
  undocumented_success: ({ expected, status }) => [
    expected.values ? `the status ${expected.values.join(" or ")}` : "no success status",
    `a valid request gets ${statusLine(status)}`
  ],
  undocumented_error: ({ status }) => [`no ${status} response`, `the service answers ${statusLine(status)}`],
  open: (seen) => [secured(seen), "a request without credentials succeeds"],
  any_credentials_pass: (seen) => [secured(seen), "a request with made-up credentials succeeds"],
  scheme_not_needed: (seen) => [secured(seen), `a request without ${seen.actual.names} succeeds`],
  credentials_demanded: ({ status }) => [
    "the operation as public",
    `it answers ${statusLine(status)} unless credentials are sent`
  ],
  valid_rejected: probed,
  invalid_accepted: probed,
  other_default: (seen) => [ruleOf(seen), `with it left out, the response shows ${seen.actual.values?.[0]}`],
  ignored: (seen) => [inputOf(seen), "the response echoes the same value whatever is sent"],
  filter_ignored: (seen) => [`${inputOf(seen)} as a filter`, "two values get the same list, which has items with both"],
  page_size_ignored: (seen) => [`${inputOf(seen)} as the page size`, "a size of 1 gets more than one item"],
  write_only: (seen) => [`${subjectOf(seen)} as writeOnly`, "the response has a value for it"],
  outside,
  value_changed: (seen) => onBase(outside(seen)),
  type_changed: (seen) => onBase(wrongType(seen)),
  no_longer_sent: (seen) => [
    `${subjectOf(seen)}, which the base commit sends`,
    `the response lacks it here${inItsPlace(seen)}`
  ],
  now_fails: againstBase("a success"),
  route_gone: (seen) => [
    againstBase("the operation")(seen)[0],
    `here it gets ${statusLine(seen.status)}, as for a route that does not exist`
  ],
  status_changed: againstBase("a success"),
  error_changed: againstBase("an error"),
  unknown_id_found: againstBase("an error for an unknown id"),
  not_routed: ({ expected, status }) => [
    `${expected.names}`,
    `the service answers ${statusLine(status)}, as for a route that does not exist`
  ],
  not_documented: ({ actual }) => [`no ${actual.names}`, "the service has that route"]
};
var KEPT = {
  valid_accepted: (seen) => `The spec documents ${ruleOf(seen)}, and ${probeOf(seen)} is accepted.`,
  invalid_rejected: (seen) => `The spec documents ${ruleOf(seen)}, and ${probeOf(seen)} is rejected.`,
  default_applied: (seen) => `The response shows ${ruleOf(seen)}.`,
  echoed: (seen) => `The response echoes what was sent for ${inputOf(seen)}.`
};
function entryFor(table, { rule }) {
  const entry2 = own(table, rule);
  if (!entry2) throw new Error(`no words for the rule ${rule}`);
  return entry2;
}
function wordingOf(breach) {
  const [documented, observed] = entryFor(BREACHES, breach)(breach);
  return { documented, observed };
}
function sentenceOf(breach) {
  const { documented, observed } = wordingOf(breach);
  return `The spec documents ${documented}; ${observed}.`;
}
function messageFor({ message, kept, aside, findings: [first] }) {
  if (first) return sentenceOf(first);
  const said = kept ? entryFor(KEPT, kept)(kept) : message;
  if (aside?.kind) return `${said} But ${quoted(aside.subject)} breaks another promise: claim ${aside.kind}.`;
  return aside ? `${said} With ${aside.option}, sending ${quoted(aside.subject)} would be drift.` : said;
}
function contrastOf(finding, base) {
  const { part, rule, onBase: onBase2, expected, actual, status, standIn } = finding;
  if (part !== "body" && part !== "header") {
    const before = COMPARED.includes(rule) ? Number(expected.values?.[0]) : onBase2?.status;
    return before && before !== status ? `${before} on ${base}, ${status || "no answer"} here` : void 0;
  }
  if (!onBase2?.sent && !COMPARED.includes(rule)) return void 0;
  const subject = subjectOf(finding);
  if (standIn) return `${subject} on ${base}, ${quoted(standIn)} here`;
  if (["missing", "dropped", "no_longer_sent", "wrapped"].includes(rule))
    return `${subject} is sent on ${base}, and not here`;
  const keptItsType = finding.breaksClients || rule === "type_changed";
  return keptItsType && expected.types && actual.types ? `${subject} is ${typesOf(expected)} on ${base}, ${typesOf(actual)} here` : void 0;
}
var COMPARED = [
  "now_fails",
  "route_gone",
  "status_changed",
  "error_changed",
  "unknown_id_found",
  "no_longer_sent",
  "type_changed"
];
function firstVersionCauseOf(found) {
  const finding = { ...found, others: void 0 };
  const { part, rule, expected, actual, standIn } = finding;
  if (part !== "body" || rule === "wrong_body") return sentenceOf(finding);
  if (rule === "wrapped") return listed(actual.names);
  if (expected.types) return `${typesOf(expected)}the response has ${typesOf(actual)}${fieldKeyOf(finding)}`;
  return standIn ? `${fieldKeyOf(finding)} ${standIn}` : fieldKeyOf(finding);
}

// src/report/words.ts
function countsOf(results) {
  const counts = { confirmed: 0, refuted: 0, unsupported: 0, error: 0 };
  for (const { verdict } of results) counts[verdict]++;
  return counts;
}
var isAboutChange = ({ options }) => options?.["only-new"] ?? false;
var reachedIn = ({ reach }) => reach.filter(({ reached }) => reached).length;
var isMostlyBlind = (run) => reachedIn(run) < run.reach.length / 2;
var isOld = ({ finding }) => finding.isNew === false;
function baseName({ options }) {
  const name = options?.base?.replace(/^(refs\/(heads|remotes)\/)?(origin\/)?/, "") ?? "";
  return /^[\w./-]{1,40}$/.test(name) && !/^([\da-f]{7,}|HEAD)$/.test(name) ? name : "the base";
}
function headline(run) {
  const { problem, results, failingUnverifiable, change } = run;
  const drifts = run.drifts.filter((each) => !isOld(each));
  const drift = isAboutChange(run) ? "new drift" : "drift";
  const failing = drifts.filter(({ standing }) => standing === "failing").length;
  const unverifiable2 = results.filter(isUnverifiable).length;
  const asides = results.filter(hasAside).length;
  if (problem) return "The gate could not run";
  if (failing > 0) return `${count(failing, drift)} from the spec confirmed`;
  if (failingUnverifiable.length > 0) return `${count(failingUnverifiable.length, "claim")} could not be verified`;
  if (drifts.length > 0) return `${count(drifts.length, drift)} confirmed, and let through`;
  if (results.length === 0) return "No claims, so nothing was checked";
  if (change?.unchecked.length)
    return `No ${drift}, but ${count(change.unchecked.length, "operation")} of this change could not be checked`;
  if (asides > 0) return `No ${drift} confirmed, but ${count(asides, "refuted claim")} may point at other drift`;
  if (isAboutChange(run) && isMostlyBlind(run))
    return `No new drift, but the gate reached only ${reachedIn(run)} of ${count(run.reach.length, "operation")}`;
  if (isAboutChange(run))
    return unverifiable2 < results.length ? "No new drift" : "No new drift, but no claim could be verified";
  return unverifiable2 > 0 ? `No drift confirmed, but ${count(unverifiable2, "claim")} could not be verified` : "No drift: every claim was refuted";
}
var hasAside = ({ claim, aside }) => aside !== void 0 && !claim.swept;
function tally({ results, reach, skipped, drifts }) {
  const { confirmed, refuted, unsupported, error } = countsOf(results);
  const old = drifts.filter(isOld).length;
  const causes = old > 0 && old === drifts.length ? " as old drift" : "";
  const claims = `${count(results.length, "claim")}: ${number(confirmed)} confirmed${causes}, ${number(refuted)} refuted, ${number(unsupported + error)} unverifiable.`;
  const operations = uniqueBy([
    ...reach.map(({ key }) => key),
    ...results.flatMap(
      ({ reason, operation = "" }) => reason === "skipped" && skipped.includes(operation) ? operation : []
    )
  ]);
  return operations.length > 0 ? `${claims} Reached ${number(reach.filter(({ reached }) => reached).length)} of ${count(operations.length, "operation")}.` : claims;
}
var STANDING_TITLES = {
  failing: "Confirmed drift",
  minor: "Confirmed, but below fail-on",
  allowed: "Breaking, and let through by allow-breaking",
  old: "Already on the base commit",
  accepted: "Accepted in the config file"
};
var titleOf = ({ kind }) => kindNamed(kind)?.title ?? kind;
function operationsOf({ sightings }, most = 5) {
  const all = uniqueBy(sightings.map(({ operation }) => operation));
  return { shown: all.slice(0, most), more: all.length > most ? ` and ${all.length - most} more` : "" };
}
function describe(drift) {
  const { shown, more } = operationsOf(drift);
  return `${shown.join(", ")}${more}: ${sentenceOf(drift.finding)}`;
}
var ADVICE = {
  unsupported_kind: "No test can show this kind of claim.",
  invalid_claim: "Give each claim a kind and an operation.",
  not_in_spec: "The spec lacks what is claimed, or cannot be read there. Check the claim and the $refs.",
  build_failed: "Make the service build; the log has the errors.",
  start_failed: "Give the service what it needs to start; the log has its output.",
  not_reached: "No request got through. The log has what was sent, and the config that would help.",
  not_observed: "The response did not show it. Seed data with setup, or set require-optional.",
  crashed: "The handler panicked or ended the process. Fix it, or skip the operation.",
  timed_out: "Raise timeout, or skip the operation.",
  skipped: "The config file skips the operation."
};
function unverifiableByReason(results) {
  const groups = [...groupBy(results.filter(isUnverifiable), ({ reason }) => reason)];
  return groups.map(([reason, results2]) => ({ reason, results: results2, advice: ADVICE[reason] })).sort((a, b) => b.results.length - a.results.length);
}
function inert(text) {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => character === "	" ? character : " ").replaceAll("##[", "## [");
}

// src/report/advice.ts
function obstaclesOf(run) {
  const undecided = new Set(run.results.filter(({ verdict }) => verdict === "error").map(({ operation }) => operation));
  const byKey = new Map([...run.causes ?? [], ...run.reach].map((each) => [each.key, each]));
  const unreached2 = run.reach.filter(({ key, reached }) => !reached && undecided.has(key)).sort((a, b) => a.key < b.key ? -1 : 1);
  const rootOf = (each) => {
    const root = byKey.get(each.waitsOn ?? "");
    return root && !root.reached ? root : each;
  };
  const groups = groupBy(unreached2, (each) => {
    const { key, wall, status, unrouted, guessed } = rootOf(each);
    if (wall) return wall;
    if (isRefusal(status) && !run.logins?.includes(key)) return `${status}`;
    return unrouted && !guessed ? "unrouted" : key;
  });
  return [...groups.values()].map((group) => {
    const example = rootOf(group[0]);
    const others = group.some(({ key }) => key !== example.key);
    const waiting = run.logins?.includes(example.key) ? `the login, ${example.key}` : example.key;
    const { cause, ...rest } = remedyFor(example, run);
    const [is, waits] = group.length === 1 ? ["is", "waits"] : ["are", "wait"];
    const heading = `${count(group.length, "operation")} ${cause || !others ? `${is} ${cause ?? "not reached"}` : `${waits} on ${waiting}`}`;
    return { operations: group.map(({ key }) => key), example, heading, ...rest };
  }).sort((a, b) => b.operations.length - a.operations.length);
}
var isRefusal = (status) => status === 401 || status === 403;
function remedyFor(unreached2, { schemeFor, reach, logins = [] }) {
  const { key, status = 0, guessed = [], unrouted, request, answer = "", wall } = unreached2;
  const giving = (names, value) => ({
    operations: { [key]: { values: Object.fromEntries(names.map((name) => [name, value])) } }
  });
  if (wall) return { cause: "behind a wall", advice: wall };
  if (!request || status === 0)
    return {
      advice: "It hangs or ends the service. Fix the handler, or skip it.",
      config: { operations: { [key]: { skip: true } } }
    };
  if (status >= 500 && guessed.length === 0)
    return {
      advice: "The service fails on it. Its log may name what it lacks; start that with services: or before-start."
    };
  if (isRefusal(status)) {
    const [scheme, ownSecrets] = [schemeFor(key), secretsIn(request)];
    if (logins.includes(key))
      return {
        advice: "Give it an account that exists.",
        config: giving(inputsIn(request).slice(0, 4), "THAT OF A TEST ACCOUNT")
      };
    if (ownSecrets.length > 0 && (!scheme || scheme.guessed))
      return { advice: "Give it a secret that it accepts.", config: giving(ownSecrets, "ONE THAT IS ACCEPTED") };
    const config = scheme ? { credentials: [`${scheme.name}=\${API_CREDENTIAL}`] } : { headers: { Authorization: "Bearer ${API_TOKEN}" } };
    return { cause: `refused with ${status}`, advice: "Give credentials that may do this, or a login.", config };
  }
  if (status === 412 || status === 428) return { advice: "It wants a precondition.", config: giving(["If-Match"], "*") };
  if (guessed.length > 0)
    return {
      advice: "Nothing gave it an id. Create one under setup, or name one.",
      config: giving(guessed, "ONE THAT EXISTS")
    };
  if (unrouted) {
    return reach.some(({ reached }) => reached) ? { cause: "not routed", advice: "Register the route, or take the operation out of the spec." } : { cause: "not routed", advice: "The paths may have a prefix.", config: { "base-path": "/the/real/prefix" } };
  }
  const suspects = suspectsIn(request, answer);
  if (suspects.length > 0)
    return { advice: "Give it values that it accepts.", config: giving(suspects, "ONE THAT IS ACCEPTED") };
  return /^P/.test(request.method) ? { advice: "It may want a body.", config: giving(["A_FIELD_OF_ITS_BODY"], "ITS VALUE") } : { advice: "It takes no input, so it needs other data or settings. Use setup, before-start or args." };
}
function inputsIn({ path: path23, form = [], body = "" }) {
  const inQuery = [...new URLSearchParams(path23.split("?")[1]).keys()];
  const inBody = [...body.matchAll(/"([^"\\]+)":(?![{])/g)].map(([, name = ""]) => name);
  return uniqueBy([...inBody, ...form.map(({ name }) => name), ...inQuery]);
}
function suspectsIn(request, answer) {
  const sent = inputsIn(request);
  const named = sent.filter((name) => answer.toLowerCase().includes(name.toLowerCase()));
  return (named.length > 0 ? named : sent).slice(0, 4);
}
function secretsIn(request) {
  const signatures = (request.headers ?? []).map(({ name }) => name).filter((name) => /signature/i.test(name));
  return [...inputsIn({ ...request, path: "" }).filter(isSecretName), ...signatures];
}

// src/report/change.ts
var UNCHECKED = {
  new: "is new, and was not reached",
  changed: "has changed, and was not reached",
  lost: "was reached only on the base commit",
  unreadable: "can no longer be read from the spec"
};
var whyUnchecked = ({ why, advice }) => `${UNCHECKED[why]}. ${advice}`;
function harmlessChanges({ change }) {
  if (!change) return [];
  const fields = [
    ...groupBy(change.addedFields, ({ subject, documented }) => `${documented} ${subject.split(".").at(-1)}`).values()
  ];
  return [
    ...change.addedOperations.map((key) => `Added ${quoted(key)}`),
    ...fields.map((alike) => {
      const [{ subject, documented, operation }] = alike;
      const others = uniqueBy(alike.map((each) => each.operation)).length - 1;
      return `Added the ${documented ? "" : "undocumented "}field ${quoted(subject)} to ${quoted(operation)}${others > 0 ? ` and ${others} more` : ""}`;
    }),
    ...change.fixed.map(
      ({ operation, finding }) => `Fixed: ${quoted(operation)} now has ${wordingOf(finding).documented}`
    )
  ];
}
function failingUnverifiableOf({ failingUnverifiable, results }) {
  const groups = groupBy(
    failingUnverifiable,
    ({ operation, reason, claim }) => `${operation ?? results.findIndex((each) => each.claim === claim)} ${reason}`
  );
  return [...groups.values()].map((alike) => {
    const [first] = alike;
    const kinds = uniqueBy(alike.flatMap(({ claim }) => kindNamed(claim.kind)?.name ?? []));
    const name = first.operation ? quoted(first.operation) : `Claim ${results.indexOf(first) + 1}`;
    return `${name}: ${first.reason}${kinds.length > 0 ? ` (${kinds.join(", ")})` : ""}`;
  });
}
function adviceOn({ remedy, kind, location, finding }) {
  if (!remedy || "hunk" in remedy) return void 0;
  if ("generator" in remedy)
    return `The spec is written by ${remedy.generator.name}. Change the code, or else ${remedy.generator.source}, and generate it again.`;
  if ("sharedWith" in remedy)
    return `Change the code. Its schema is shared with ${remedy.sharedWith.slice(0, 3).map(quoted).join(", ")}, where this drift was not seen.`;
  const place = quoted(`${location.file}:${location.line}`);
  if (finding.part === "credentials" && finding.rule !== "credentials_demanded")
    return "Change the code, not the spec: put the route behind its authentication.";
  const undo = finding.changedAt ? `The likely cause is the edit at ${place}.` : `Look first at ${place}.`;
  const allowedBy = kindNamed(kind)?.allowedBy;
  return `Change the code, not the spec. ${undo}${allowedBy ? ` If the break is meant, set ${allowedBy}.` : ""}`;
}
function wordingsOf({ sightings }) {
  const all = uniqueBy(sightings, ({ operation }) => operation);
  const differ = uniqueBy(all, ({ finding: { expected, others } }) => toJson([expected, others])).length > 1;
  return differ ? all.map(({ operation, finding }) => ({ operation, ...wordingOf(finding) })) : [];
}
var requestLine = ({ method, path: path23, body = "" }) => shorten(`${method} ${path23} ${body}`.trim(), 300);

// src/report/commands.ts
init_js_yaml();

// src/support/text-finder.ts
var ANCHOR_LENGTH = 8;
var TextFinder = class {
  byAnchor = /* @__PURE__ */ new Map();
  scanners;
  add(text) {
    const anchors = (text.match(/[a-z\d]+/gi) ?? []).map((run) => run.slice(-ANCHOR_LENGTH));
    const crowd = (anchor) => this.byAnchor.get(anchor)?.length ?? 0;
    const [best = ""] = anchors.sort((a, b) => crowd(a) - crowd(b) || b.length - a.length);
    const pattern = lazy(() => new RegExp(inAnyEncoding(text), "g"));
    remember(this.byAnchor, best, () => []).push({ length: text.length, pattern });
    this.scanners = void 0;
  }
  mayBeIn(text) {
    return this.likelyIn(text).length > 0;
  }
  /** The longest goes first, since it may hold another. */
  replaceIn(text, replacement) {
    return this.likelyIn(text).sort((a, b) => b.length - a.length).reduce((rest, { pattern }) => rest.replace(pattern(), replacement), text);
  }
  likelyIn(text) {
    this.scanners ??= [...groupBy([...this.byAnchor.keys()].filter(Boolean), ({ length }) => length).values()].map(
      (anchors) => new RegExp(anchors.sort().join("|"), "g")
    );
    const found = /* @__PURE__ */ new Set([""]);
    for (const scanner of this.scanners) {
      for (let match = scanner.exec(text); match; match = scanner.exec(text)) {
        found.add(match[0]);
        scanner.lastIndex = match.index + 1;
      }
    }
    return [...found].flatMap((anchor) => this.byAnchor.get(anchor) ?? []);
  }
};
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;" };
function inAnyEncoding(secret) {
  const eitherCase = (hex) => hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  return secret.replace(/[^a-zA-Z\d]/gu, (character) => {
    const units = character.split("").map((unit) => `\\\\{1,2}u${eitherCase(unit.charCodeAt(0).toString(16).padStart(4, "0"))}`);
    const forms = [
      `\\\\{0,3}${escapePattern(character)}`,
      [...Buffer.from(character)].map((byte) => `%(?:25)?${eitherCase(byte.toString(16).padStart(2, "0"))}`).join(""),
      units.join(""),
      escapePattern(JSON.stringify(character).slice(1, -1)),
      `&#${character.codePointAt(0)};`,
      ENTITIES[character],
      { " ": "\\+|%2B", "+": " " }[character]
    ];
    return `(?:${forms.filter(Boolean).join("|")})`;
  });
}

// src/support/secrets.ts
var MASK = "***";
var Secrets = class {
  values = /* @__PURE__ */ new Set();
  all = new TextFinder();
  distinctive = new TextFinder();
  add(secret) {
    if (secret.trim().length < 3 || this.values.has(secret)) return;
    this.values.add(secret);
    this.all.add(secret);
    if (isDistinctive(secret)) this.distinctive.add(secret);
  }
  /** For text that the service or another program wrote. */
  hide(text) {
    return this.all.replaceIn(text, MASK);
  }
  /** For data that also holds names: a password such as `admin` must not rewrite the path `/admin`. */
  hideIn(data) {
    const walk = (value) => {
      if (typeof value === "string") return this.distinctive.replaceIn(value, MASK);
      if (Array.isArray(value)) return value.map(walk);
      return isDictionary(value) ? mapValues(value, walk) : value;
    };
    return this.distinctive.mayBeIn(textsOf(data).join("\n")) ? walk(data) : data;
  }
  /** The data of `hideIn`, as indented JSON. */
  hideInJson(data) {
    const text = toJson(data, 2);
    return this.distinctive.mayBeIn(text) ? toJson(this.hideIn(data), 2) : text;
  }
};
function textsOf(value, texts = []) {
  if (typeof value === "string") texts.push(value);
  else if (Array.isArray(value) || isDictionary(value)) for (const each of Object.values(value)) textsOf(each, texts);
  return texts;
}
function isDistinctive(secret) {
  return secret.length >= 16 || secret.length >= 6 && /[^a-z]/i.test(secret);
}

// src/report/commands.ts
var shellWord = (text) => /^[\w./:=@,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
function curlFor({ method, path: path23, headers = [], form = [], body }) {
  const isMultipart = headers.some(({ value }) => value.startsWith("multipart/"));
  const sentHeaders = headers.filter(({ name }) => !(isMultipart && name === "Content-Type"));
  return [
    `curl -i${/[[{]/.test(path23) ? "g" : ""} ${method === "HEAD" ? "--head" : `-X ${shellWord(method)}`} "$SERVICE_URL"${shellWord(path23)}`,
    ...sentHeaders.map(({ name, value }) => `-H ${shellWord(`${name}: ${value}`)}`),
    ...form.map(
      ({ name, value, file }) => `${file ? "-F" : isMultipart ? "--form-string" : "--data-urlencode"} ${shellWord(`${name}=${file ? "@" : ""}${value}`)}`
    ),
    ...body ? [`--data-raw ${shellWord(body)}`] : []
  ].join(" \\\n  ");
}
var REPEATED = [
  "working-directory",
  "spec",
  "config",
  "package",
  "handler",
  "args",
  "before-start",
  "build-tags",
  "base-path",
  "require-optional",
  "forbid-undocumented",
  "timeout",
  "start-timeout",
  "credentials"
];
function rerunFor({ kind, finding, test, status }, options) {
  const { method, path: path23 } = test.operation;
  const detail = finding.rule === "wrong_body" ? "" : finding.subject;
  const claim = { kind, method: method.toLowerCase(), path: path23, ...detail && { detail }, ...status && { status } };
  const shown = (name, text) => name === "credentials" ? text.replace(/=.*/s, `=${MASK}`) : text;
  const flags = REPEATED.filter((name) => options.given[name] !== void 0).flatMap(
    (name) => [options[name] ?? []].flat().flatMap((value, index) => {
      if (typeof value === "boolean") return value ? `--${name}` : [];
      if (name === "args") return `--args="$ARG_${index + 1}"`;
      if (name === "before-start") return '--before-start "$BEFORE_START"';
      const text = shown(name, String(value));
      return `--${name}${text.startsWith("-") ? "=" : " "}${shellWord(text)}`;
    })
  );
  const alone = [
    ...options.sweep ? ["--sweep=false"] : [],
    ...options["sweep-kinds"].length > 0 ? ["--sweep-kinds=none"] : [],
    ...kindNamed(kind)?.comparesBy && options.base ? [`--base ${shellWord(options.base)}`] : [],
    "--claims /dev/stdin"
  ];
  return `${["contract-gate verify", ...flags, ...alone].join(" ")} <<'CLAIM'
${JSON.stringify(claim)}
CLAIM`;
}
function asConfig(config, blockDepth = 2) {
  const layout = { lineWidth: -1, flowLevel: blockDepth, flowBracketPadding: true, quoteStyle: "double" };
  return dump(config, { ...layout, noRefs: true, skipInvalid: true }).trimEnd();
}
function acceptEntriesFor(drifts) {
  const entries = drifts.flatMap(
    ({ sightings }) => sightings.map(({ operation, subject, kind }) => ({
      operation,
      kind,
      ...subject && { detail: subject },
      why: "known drift"
    }))
  );
  return asConfig({ accept: uniqueBy(entries, (each) => JSON.stringify(each)) });
}

// src/report/markdown.ts
function fenceFor(text, shortest) {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(shortest, longest + 1));
}
function code(text) {
  const line = inert(shorten(text, 300)).trim() || '""';
  const [fence, padding] = [fenceFor(line, 1), line.includes("`") ? " " : ""];
  return `${fence}${padding}${line}${padding}${fence}`;
}
function plainText(text) {
  return inert(text).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`).replace(/[\\`*_[\]|~$!]|:(?=\S)|(?<=www)\./gi, "\\$&").replace(/@|(?<!&)#/g, "$&\u2060");
}
function prose(text) {
  const pieces = shorten(text, 1e3).split(/"([^"]+)"(?!")/);
  return pieces.map((piece, index) => index % 2 ? code(piece) : plainText(piece)).join("");
}
function block(language, text) {
  const fence = fenceFor(text, 3);
  return `${fence}${language}
${text.split("\n").map(inert).join("\n")}
${fence}`;
}
function folded(title, ...parts) {
  return `<details><summary>${title}</summary>

${parts.join("\n\n")}

</details>`;
}

// src/report/summary.ts
var STAGES = [
  ...[200, 20, 5, 0].map((withEvidence) => ({ withEvidence, listed: 2e3 })),
  ...[1e3, 400, 200, 100, 50, 20, 5, 1].map((listed2) => ({ withEvidence: 0, listed: listed2 }))
];
var MOST_BULLETS = 50;
var ICONS = { success: "\u2705", neutral: "\u26A0\uFE0F", failure: "\u274C" };
function summaryOf(run, mostBytes, linkTo) {
  let text = "";
  for (const stage of STAGES) {
    text = render2(run, stage, linkTo);
    if (Buffer.byteLength(text) <= mostBytes) break;
  }
  return text;
}
function render2(run, stage, linkTo) {
  const { problem, notes } = run;
  const [drifts, old] = [run.drifts.filter((each) => !isOld(each)), run.drifts.filter(isOld)];
  const listed2 = drifts.slice(0, stage.listed);
  const sections = [...groupBy(listed2, ({ standing }) => standing)].flatMap(([standing, each]) => [
    ...standing === "failing" ? [] : [`### ${STANDING_TITLES[standing]}`],
    ...each.map((drift) => entry(drift, run, listed2.indexOf(drift) < stage.withEvidence, linkTo))
  ]);
  const unaccepted = listed2.filter(({ standing }) => standing !== "accepted").slice(0, stage.withEvidence);
  const list = (title, lines) => lines.length > 0 ? [`### ${title}`, bullets(lines, stage)] : [];
  const unchecked = run.change?.unchecked.map((each) => `${code(each.operation)} ${prose(whyUnchecked(each))}`) ?? [];
  const asides = run.results.filter(hasAside).map((each) => `${code(each.operation ?? "")}: ${prose(messageFor(each))}`);
  const rest = [...unverifiable(run), ...list("Not reached", unreached(run))];
  const isQuiet = isAboutChange(run) && !problem && !isMostlyBlind(run);
  const parts = [
    `## ${isQuiet && run.exitCode === 0 && drifts.length + unchecked.length === 0 ? ICONS.success : ICONS[run.conclusion]} ${headline(run)}`,
    problem ? `${plainText(shorten(problem.message, 1e3))} ${plainText(shorten(problem.tip, 1e3))}` : "",
    run.results.length > 0 && !isQuiet ? tally(run) : "",
    ...sections,
    leftOut(drifts.length, stage),
    unaccepted.length > 0 ? folded("Accept this drift in contract-gate.yml", block("yaml", acceptEntriesFor(unaccepted))) : "",
    ...list("Not checked in this change", unchecked),
    ...list("Failing, by fail-on-unverifiable", failingUnverifiableOf(run).map(prose)),
    ...list("Refuted, but worth a look", uniqueBy(asides)),
    ...list("Changed, and harmless", harmlessChanges(run).map(prose)),
    run.results.length > 0 && isQuiet ? tally(run) : "",
    old.length > 0 ? folded(`${count(old.length, "old drift")}: ${STANDING_TITLES.old.toLowerCase()}`, oldDrift(old, stage)) : "",
    ...isQuiet && rest.length > 0 ? [folded("What could not be verified", ...rest)] : rest,
    run.patch ? "`spec.patch` holds the edits to the spec that are shown here, and `contract-gate fix` applies them." : "",
    ...switchedOff(run, stage),
    ...notes.slice(0, 10).map((note) => `Note: ${plainText(shorten(note, 1e3))}`)
  ];
  return `${parts.filter(Boolean).join("\n\n")}
`;
}
function bullets(lines, { listed: listed2 }) {
  const most = Math.min(listed2, MOST_BULLETS);
  return [...lines.slice(0, most), ...lines.length > most ? [`and ${lines.length - most} more`] : []].map((each) => `- ${each}`).join("\n");
}
var hunkOf = ({ remedy }) => remedy && "hunk" in remedy ? [block("diff", shorten(remedy.hunk.replaceAll("\r", "").trimEnd(), 3e3))] : [];
function oldDrift(drifts, stage) {
  const lines = drifts.map((drift, index) => {
    const { shown, more } = operationsOf(drift);
    const line = `${shown.map(code).join(", ")}${more}: ${prose(sentenceOf(drift.finding))}`;
    const isShown = index < stage.withEvidence && drift.remedy && "hunk" in drift.remedy;
    return isShown ? `${line} ${code(changedPart(drift))}` : line;
  });
  return bullets(lines, stage);
}
function changedPart({ remedy }) {
  const lines = remedy && "hunk" in remedy ? parsePatch(remedy.hunk).flatMap(({ hunks }) => hunks.flatMap((each) => each.lines)) : [];
  return lines.filter((each) => /^[+-]/.test(each)).map((each) => `${each[0]} ${each.slice(1).trim()}`).join("  ");
}
function unreached(run) {
  return obstaclesOf(run).map(({ heading, operations, advice }) => {
    const named = `${operations.slice(0, MOST_BULLETS).map(code).join(", ")}${operations.length > MOST_BULLETS ? ", \u2026" : ""}`;
    return `${plainText(heading)}: ${named}. ${plainText(advice)}`;
  });
}
function entry(drift, run, withEvidence, linkTo) {
  const { finding, location, severity, test } = drift;
  const { options } = run;
  const [contrast, advice] = [contrastOf(finding, baseName(run)), adviceOn(drift)];
  const { shown, more } = operationsOf(drift);
  const { documented, observed } = wordingOf(finding);
  const link = (to) => linkTo ? `[${code(`${to.file}:${to.line}`).replace(/[[\]]/g, " ")}](${linkTo(to)})` : code(`${to.file}:${to.line}`);
  const isInSpec = location.file === finding.spec.file && location.line === finding.spec.line;
  const lines = [
    `#### ${shown.map(code).join(", ")}${more}${contrast ? `: ${prose(contrast)}` : ""} \xB7 ${severity}`,
    "",
    `- **Documented:** ${prose(documented)} \xB7 ${link(finding.spec)}`,
    `- **Observed:** ${prose(observed)}${isInSpec ? "" : ` \xB7 ${link(location)}`}`,
    ...wordingsOf(drift).slice(1, MOST_BULLETS).map((each) => `- **On ${code(each.operation)}:** documented ${prose(each.documented)}; ${prose(each.observed)}`),
    ...contrast || finding.isNew ? [`- **Request:** ${code(requestLine(finding.request))}`] : [],
    ...advice ? [`- **Fix:** ${prose(advice)}`] : [],
    ...drift.behind.length > 0 ? [`- **Not reached because of it:** ${drift.behind.slice(0, 30).map(code).join(", ")}`] : []
  ];
  if (!withEvidence || !options) return lines.join("\n");
  const evidence = [
    block("sh", curlFor(finding.request)),
    block("go", shorten(renderTest(test), 6e3)),
    block("sh", rerunFor(drift, options))
  ];
  const fix = hunkOf(drift).flatMap((hunk) => [
    "If the service is right, this edit to the spec clears it:",
    "",
    hunk,
    ""
  ]);
  return [...lines, "", ...fix, folded("The request, the test, and how to rerun it", ...evidence)].join("\n");
}
function leftOut(drifts, { listed: listed2, withEvidence }) {
  const missing = [
    drifts > listed2 ? count(drifts - listed2, "more drift") : "",
    drifts > withEvidence ? `the request, test and accept entry of ${withEvidence > 0 ? `all but the first ${withEvidence}` : "each drift"}` : ""
  ].filter(Boolean);
  return missing.length > 0 ? `*Left out to fit: ${missing.join(", and ")}. \`verdicts.json\` and \`tests/\` hold everything.*` : "";
}
function unverifiable({ results }) {
  const rows = unverifiableByReason(results).map(
    ({ reason, results: results2, advice }) => `| ${results2.length} | \`${reason}\` | ${plainText(advice)} |`
  );
  return rows.length > 0 ? ["### Unverifiable", ["| Claims | Reason | What to do |", "|--:|---|---|", ...rows].join("\n")] : [];
}
function switchedOff({ skipped, accepts }, { listed: listed2 }) {
  const lines = [
    ...skipped.map((key) => `- Skipped: ${code(key)}`),
    ...accepts.map(({ entry: { operation, kind, detail, why }, applied, stale }) => {
      const what = [operation, kind, ...detail ? [detail] : []].map(code).join(" ");
      return applied ? `- Accepted: ${what}${why ? `, because: ${plainText(shorten(why, 300))}` : ""}` : stale ? `- No longer matches any drift, and can go: accept ${what}` : `- Accepted, and not checked in this run: ${what}`;
    })
  ];
  const rest = lines.length > listed2 ? [`- and ${lines.length - listed2} more, left out to fit`] : [];
  return lines.length > 0 ? ["### Switched off in the config file", [...lines.slice(0, listed2), ...rest].join("\n")] : [];
}

// src/report/files.ts
import fs2 from "node:fs";
import path3 from "node:path";

// src/support/scratch.ts
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
function temporaryFolder() {
  return fs.realpathSync(fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), "contract-gate-")));
}
async function withScratch(use) {
  const folder = temporaryFolder();
  const remove = hold({ folder });
  try {
    return await use(folder);
  } finally {
    remove();
  }
}

// src/report/kept-tests.ts
import path2 from "node:path";
var SUPPORT = "contract_kept_support_test.go";
var PRESENT = "object|array|string|number|integer|boolean|null";
var SUCCESS = "[23]..";
var call = (name, ...texts) => `${name}(${texts.map(goText).join(", ")})`;
var wantStatus = (pattern) => [call("wantStatus", pattern)];
function expectationOf({ part, rule, subject, path: path23 = [], expected, status, input }) {
  const sameResponse = wantStatus(status < 400 ? SUCCESS : String(status));
  if (part === "body") {
    const types = expected.types?.map((type) => type === "number" ? "number|integer" : type).join("|");
    if (expected.keyword) return void 0;
    return [
      ...sameResponse,
      call("wantType", rule === "undocumented" || rule === "write_only" ? "absent" : types ?? PRESENT, ...path23)
    ];
  }
  if (part === "header") {
    const mediaTypes = expected.values?.map((each) => `${escapePattern(each).replaceAll("\\*", ".*")}(;.*)?`).join("|");
    const typed = expected.types?.map(
      (type) => ({ integer: "[-\\d, |]+", number: "[-\\d.e, |]+", boolean: "(?i:true|false)" })[type] ?? ".+"
    );
    return [...sameResponse, call("wantHeader", subject, mediaTypes ?? typed?.join("|") ?? ".+")];
  }
  if (expected.schemes) return wantStatus("401|403");
  if (rule === "undocumented_success")
    return expected.values && wantStatus(expected.values.join("|").replace(/X/g, "."));
  if (rule === "undocumented_error") return wantStatus(`[23]..|4[^${String(status)[1]}].|4.[^${String(status)[2]}]`);
  if (part === "status") return wantStatus(expected.values?.[0] ?? SUCCESS);
  if (rule === "not_documented") return wantStatus("404|405");
  if (rule === "invalid_accepted") return wantStatus("4..");
  return input && rule !== "valid_rejected" ? void 0 : wantStatus(SUCCESS);
}
function statementsOf({ method, target, headers = [], basicAuth, body = "", values = [] }) {
  const define = (early) => values.filter(({ from }) => (from === "random" || from === "days") === early).map(({ name, from, key }) => call("define", name, from, key));
  const sent = [...headers.map(({ name, value }) => `${name}: ${value}`), ...basicAuth ? [`basic: ${basicAuth}`] : []];
  const request = [goText(method), goText(target), goBytes(Buffer.from(body, "base64")), ...sent.map(goText)];
  return [...define(true), `send(${request.join(", ")})`, ...define(false)];
}
function keptTestsOf({ drifts, service, options }) {
  if (!service || !options?.keep) return /* @__PURE__ */ new Map();
  const { target, plan } = service;
  const packageName = servicePackageOf(target);
  const args = plan.args.map(
    (text) => text.map((part) => "text" in part ? part.text : `\${${"name" in part ? part.name : ""}}`).join("")
  );
  const tests = uniqueBy(drifts, ({ test }) => test.name).flatMap((drift) => {
    const { finding, test } = drift;
    const expectation = expectationOf(finding);
    if (!expectation || !finding.replay) return [];
    const name = test.name.replace("TestContract", "TestKept");
    const view = {
      packageName,
      name,
      drift: goComment(describe(drift)),
      documentedAt: goComment(showLocation(finding.spec)),
      start: target.handler ?? "main",
      arguments: [path2.relative(target.package.Dir, options.directory) || ".", ...args].map(goText).join(", "),
      statements: [...finding.replay.flatMap(statementsOf), ...expectation]
    };
    return [[`${snake(name.replace("TestKept", "contract"))}_kept_test.go`, render("kept", view)]];
  });
  const support = (TEMPLATES[`kept/${SUPPORT}`] ?? "").replace("package kept", `package ${packageName}`);
  return new Map(tests.length > 0 ? [...tests, [SUPPORT, support]] : []);
}

// src/report/sarif.ts
import { createHash } from "node:crypto";
var physical = ({ file, line }) => ({
  physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } }
});
function fingerprintsOf({ kind, finding, sightings }) {
  const [first] = sightings.map(({ operation, subject }) => `${outlineOf(operation)} ${subject}`).sort();
  const hash = (cause) => createHash("sha256").update([kind, finding.rule, cause, first].join("\n")).digest("hex").slice(0, 32);
  return { "contractGate/v1": hash(firstVersionCauseOf(finding)), "contractGate/v2": hash(causeOf(finding)) };
}
function sarifOf({ drifts, problem }) {
  const rules = KINDS.map(({ name, title, advice }) => ({
    id: name,
    shortDescription: { text: title },
    fullDescription: { text: `${title}, as a generated test of the real handler showed.` },
    help: { text: advice }
  }));
  const results = drifts.filter(({ standing }) => standing !== "accepted" && standing !== "allowed").map((drift) => ({
    ruleId: drift.kind,
    level: drift.standing === "failing" ? "error" : "warning",
    // In SARIF, square brackets make a link.
    message: { text: describe(drift).replace(/\]\(/g, "] (") },
    locations: [physical(drift.location)],
    relatedLocations: [{ id: 1, ...physical(drift.finding.spec), message: { text: "Documented here" } }],
    partialFingerprints: fingerprintsOf(drift),
    ...drift.finding.isNew !== void 0 && { baselineState: drift.finding.isNew ? "new" : "unchanged" },
    properties: { severity: drift.severity, endpoint: drift.sightings[0]?.operation }
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Contract Gate", version: "1.0.0", rules } },
        invocations: [{ executionSuccessful: !problem }],
        results
      }
    ]
  };
}

// src/report/verdicts.ts
var FORMAT = 1;
function verdictsOf({ results, reach, problem }) {
  return {
    version: FORMAT,
    summary: countsOf(results),
    ...problem && { problem: `${problem.message} ${problem.tip}` },
    operations: reach.map(({ key, reached, status }) => ({ operation: key, reached, status })).sort((a, b) => a.operation < b.operation ? -1 : 1),
    results: results.map(stored)
  };
}
function stored(result) {
  const { claim, verdict, reason, severity, operation, spec, test, request, status, findings, accepted } = result;
  const [first] = findings;
  return {
    claim: claim.given ?? null,
    verdict,
    reason,
    message: messageFor(result),
    severity,
    operation,
    location: first && locationOf(result, first),
    spec,
    new: first?.isNew === void 0 ? void 0 : findings.some(({ isNew }) => isNew),
    accepted: accepted || void 0,
    test: test?.name,
    request,
    response: status ? { status } : void 0,
    drift: first && findings.map((each) => ({ subject: each.subject, ...wordingOf(each) }))
  };
}

// src/report/files.ts
var JOB_SUMMARY_BYTES = MIB - 1024;
var verdictsText = (run, secrets) => `${secrets.hideInJson(verdictsOf(run))}
`;
function writeOutputs(run, secrets, summary = summaryOf(run, JOB_SUMMARY_BYTES)) {
  const chosen = run.options?.["output-dir"];
  if (!run.options || run.problem && run.results.length === 0 && !chosen) return void 0;
  const folder = chosen ? path3.resolve(run.options.directory, chosen) : temporaryFolder();
  fs2.rmSync(path3.join(folder, "tests", RUNTIME_FOLDER), { recursive: true, force: true });
  fs2.rmSync(path3.join(folder, "spec.patch"), { force: true });
  const generated = (under, files = /* @__PURE__ */ new Map()) => [...files].map(
    ([name, text]) => [`${under}/${name}`, name.endsWith(".go") && name.includes("/") ? text : secrets.hideIn(text)]
  );
  writeFiles(folder, [
    ...[...keptTestsOf(run)].map(([name, text]) => [`keep/${name}`, secrets.hideIn(text)]),
    ["verdicts.json", verdictsText(run, secrets)],
    ["results.sarif", `${secrets.hideInJson(sarifOf(run))}
`],
    ["summary.md", secrets.hideIn(summary)],
    ...run.patch ? [["spec.patch", run.patch.text]] : [],
    ...generated("tests", run.files),
    ...generated("tests-of-base", run.filesOfBase)
  ]);
  return { folder, verdicts: path3.join(folder, "verdicts.json"), sarif: path3.join(folder, "results.sarif") };
}

// src/report/terminal.ts
var LAST_OUTPUT_LINES = 30;
var MOST_UNREACHED = 100;
var LOG_LINES = 6;
var MOST_MESSAGES = 3;
function terminalText(run) {
  const isQuiet = isAboutChange(run) && !run.problem;
  const old = run.drifts.filter(isOld).length;
  const list = (title, lines) => lines.length > 0 ? [title, ...lines.slice(0, MOST_UNREACHED).map((each) => `  ${each}`)] : [];
  const blocks = [
    isQuiet ? [`${headline(run)}.`] : [],
    ...[
      ...groupBy(
        run.drifts.filter((each) => !isOld(each)),
        ({ standing }) => standing
      )
    ].flatMap(([standing, drifts]) => [[STANDING_TITLES[standing]], ...drifts.map((each) => driftBlock(each, run))]),
    list(
      "Not checked in this change",
      run.change?.unchecked.map((each) => `${each.operation} ${whyUnchecked(each)}`) ?? []
    ),
    list("Failing, by fail-on-unverifiable", failingUnverifiableOf(run)),
    list(
      "Refuted, but worth a look",
      uniqueBy(run.results.filter(hasAside).map((each) => `${each.operation}: ${messageFor(each)}`))
    ),
    list("Changed, and harmless", harmlessChanges(run)),
    ...unreachedBlocks(run, isQuiet && !isMostlyBlind(run)),
    run.problem ? problemBlock(run.problem) : isQuiet && run.results.every(({ claim }) => claim.swept) ? [] : unverifiableBlock(run),
    Object.keys(run.discovered).length > 0 && !isQuiet ? ["Worked out, as it will be on each run:", ...indented(asConfig(run.discovered, 4), 2)] : [],
    [...run.notes, ...staleAccepts(run)].map((note) => `Note: ${note}`),
    [
      ...old > 0 ? [`${STANDING_TITLES.old}: ${count(old, "drift")}, listed in summary.md.`] : [],
      ...run.patch ? ["spec.patch corrects the spec where that is proved to clear drift. `contract-gate fix` applies it."] : [],
      ...run.problem ? [] : [...isQuiet ? [] : [`${headline(run)}.`], tally(run)]
    ]
  ];
  return asLog(blocks.filter((block2) => block2.length > 0).flatMap((block2) => ["", ...block2]));
}
var asLog = (lines) => lines.map((line) => inert(line).replace(/^(\s*)::/, "$1: :")).join("\n");
function staleAccepts({ accepts }) {
  return accepts.filter(({ stale }) => stale).map(
    ({ entry: entry2 }) => `The accept entry for ${[entry2.operation, entry2.kind, entry2.detail].filter(Boolean).join(", ")} no longer matches any drift. Remove it if that is fixed.`
  );
}
var indented = (text, by) => text.split("\n").map((line) => `${" ".repeat(by)}${line}`);
function driftBlock(drift, run) {
  const [contrast, advice] = [contrastOf(drift.finding, baseName(run)), adviceOn(drift)];
  const { finding, location, severity, kind } = drift;
  const { shown, more } = operationsOf(drift);
  const { documented, observed } = wordingOf(finding);
  const places = uniqueBy([location, finding.spec].map(({ file, line }) => `${file}:${line}`));
  return [
    `  \u2717 ${shown.join(", ")}${more}${contrast ? `: ${contrast}` : ""}  (${kind}, ${severity})`,
    `    documented  ${documented}`,
    `    observed    ${observed}`,
    ...wordingsOf(drift).slice(1, MOST_UNREACHED).map((each) => `    also        ${each.operation}: ${each.documented}; ${each.observed}`),
    ...contrast || finding.isNew ? [`    request     ${requestLine(finding.request)}`] : [],
    `    at          ${places.join(", ")}`,
    ...advice ? [`    fix         ${advice}`] : [],
    ...drift.behind.length > 0 ? [`    holds up    ${drift.behind.slice(0, 30).join(", ")}`] : []
  ];
}
function unreachedBlocks(run, isQuiet) {
  const obstacles = obstaclesOf(run);
  const ofChange = new Set(run.change?.unchecked.map(({ operation }) => operation));
  const isBrief = ({ operations }) => isQuiet && !operations.some((key) => ofChange.has(key));
  const brief = obstacles.filter(isBrief).slice(0, MOST_UNREACHED).map(({ operations, advice }) => `  ? ${operations.slice(0, MOST_UNREACHED).join(", ")}. ${advice}`);
  const block2 = ({ heading, operations, example, advice, config }) => {
    const { key, request, status, answer } = example;
    const logged = (run.logs?.get(key) ?? "").split(/\r?\n/).filter((line) => line.trim()).slice(-LOG_LINES);
    return [
      `  ? ${operations.length > 1 || operations[0] !== key ? `${heading}: ` : ""}${operations.slice(0, MOST_UNREACHED).join(", ")}`,
      `    sent  ${request?.method} ${shorten(`${request?.path} ${request?.body ?? ""}`.trim(), 400)}`,
      `    got   ${[status, answer].filter(Boolean).join(" ")}`,
      ...logged.map((line) => `    log   ${unmatched(line)}`),
      `    try   ${advice}`,
      ...config ? indented(asConfig(config), 10) : []
    ];
  };
  const rest = obstacles.length > MOST_UNREACHED ? [[`  and ${obstacles.length - MOST_UNREACHED} more, in verdicts.json`]] : [];
  return obstacles.length > 0 ? [
    ["Not reached", ...brief],
    ...obstacles.filter((each) => !isBrief(each)).slice(0, MOST_UNREACHED).map(block2),
    ...rest
  ] : [];
}
var unmatched = (line) => shorten(line, 500).replace(/(\.go(:\d+)*): /g, "$1 ");
function unverifiableBlock({ results }) {
  const lines = unverifiableByReason(results).flatMap(({ reason, results: results2, advice }) => {
    const isOfTheGate = reason === "invalid_claim" || reason === "not_observed";
    const messages = isOfTheGate ? uniqueBy(results2.map(({ operation, message }) => `${operation ? `${operation}: ` : ""}${message}`)) : [];
    return [
      `  ${count(results2.length, "claim")} ${reason}. ${advice}`,
      ...messages.slice(0, MOST_MESSAGES).map((each) => `    ${each}`)
    ];
  });
  return lines.length > 0 ? ["Unverifiable (verdicts.json says why for each)", ...lines] : [];
}
function problemBlock({ message, tip, output = "" }) {
  const last = output.trimEnd().split(/\r?\n/).slice(-LAST_OUTPUT_LINES).filter(Boolean);
  return [`Error: ${message}`, ...last.map((line) => `  | ${unmatched(line)}`), tip];
}

// src/support/host.ts
var Host = class {
  constructor(progress) {
    this.progress = progress;
  }
  progress;
  secrets = new Secrets();
  debugging = false;
  rounds = 0;
  nextRound() {
    return this.rounds++;
  }
  debug(text) {
    if (!this.debugging) return;
    for (const line of this.secrets.hide(text).split("\n")) this.progress(`debug: ${line}`);
  }
  async timed(stage, work) {
    const began = performance.now();
    try {
      return await work();
    } finally {
      this.debug(`${stage} took ${Math.round(performance.now() - began)} ms`);
    }
  }
  /** Words an error for the user, and keeps the stack of a fault in the gate for `debug`. */
  explain(error) {
    const { message, tip, output, trace } = asGateError(error);
    if (trace) this.debug(trace);
    return new GateError(this.secrets.hideIn(message), tip, output && this.secrets.hide(output));
  }
};

// src/claims/read.ts
import fs3 from "node:fs";
import path4 from "node:path";

// node_modules/tinyglobby/dist/index.mjs
import { readdir, readdirSync, realpath, realpathSync, stat, statSync } from "fs";
import { isAbsolute, posix, resolve as resolve2 } from "path";
import { fileURLToPath } from "url";

// node_modules/fdir/dist/index.mjs
import { createRequire } from "module";
import { basename, dirname, normalize, relative, resolve, sep } from "path";
import * as nativeFs from "fs";
var __require = /* @__PURE__ */ createRequire(import.meta.url);
function cleanPath(path23) {
  let normalized = normalize(path23);
  if (normalized.length > 1 && normalized[normalized.length - 1] === sep) normalized = normalized.substring(0, normalized.length - 1);
  return normalized;
}
var SLASHES_REGEX = /[\\/]/g;
function convertSlashes(path23, separator) {
  return path23.replace(SLASHES_REGEX, separator);
}
var WINDOWS_ROOT_DIR_REGEX = /^[a-z]:[\\/]$/i;
function isRootDirectory(path23) {
  return path23 === "/" || WINDOWS_ROOT_DIR_REGEX.test(path23);
}
function normalizePath(path23, options) {
  const { resolvePaths, normalizePath: normalizePath$1, pathSeparator } = options;
  const pathNeedsCleaning = process.platform === "win32" && path23.includes("/") || path23.startsWith(".");
  if (resolvePaths) path23 = resolve(path23);
  if (normalizePath$1 || pathNeedsCleaning) path23 = cleanPath(path23);
  if (path23 === ".") return "";
  const needsSeperator = path23[path23.length - 1] !== pathSeparator;
  return convertSlashes(needsSeperator ? path23 + pathSeparator : path23, pathSeparator);
}
function joinPathWithBasePath(filename, directoryPath) {
  return directoryPath + filename;
}
function joinPathWithRelativePath(root, options) {
  return function(filename, directoryPath) {
    const sameRoot = directoryPath.startsWith(root);
    if (sameRoot) return directoryPath.slice(root.length) + filename;
    else return convertSlashes(relative(root, directoryPath), options.pathSeparator) + options.pathSeparator + filename;
  };
}
function joinPath(filename) {
  return filename;
}
function joinDirectoryPath(filename, directoryPath, separator) {
  return directoryPath + filename + separator;
}
function build$7(root, options) {
  const { relativePaths, includeBasePath } = options;
  return relativePaths && root ? joinPathWithRelativePath(root, options) : includeBasePath ? joinPathWithBasePath : joinPath;
}
function pushDirectoryWithRelativePath(root) {
  return function(directoryPath, paths) {
    paths.push(directoryPath.substring(root.length) || ".");
  };
}
function pushDirectoryFilterWithRelativePath(root) {
  return function(directoryPath, paths, filters) {
    const relativePath = directoryPath.substring(root.length) || ".";
    if (filters.every((filter) => filter(relativePath, true))) paths.push(relativePath);
  };
}
var pushDirectory = (directoryPath, paths) => {
  paths.push(directoryPath || ".");
};
var pushDirectoryFilter = (directoryPath, paths, filters) => {
  const path23 = directoryPath || ".";
  if (filters.every((filter) => filter(path23, true))) paths.push(path23);
};
var empty$2 = () => {
};
function build$6(root, options) {
  const { includeDirs, filters, relativePaths } = options;
  if (!includeDirs) return empty$2;
  if (relativePaths) return filters && filters.length ? pushDirectoryFilterWithRelativePath(root) : pushDirectoryWithRelativePath(root);
  return filters && filters.length ? pushDirectoryFilter : pushDirectory;
}
var pushFileFilterAndCount = (filename, _paths, counts, filters) => {
  if (filters.every((filter) => filter(filename, false))) counts.files++;
};
var pushFileFilter = (filename, paths, _counts, filters) => {
  if (filters.every((filter) => filter(filename, false))) paths.push(filename);
};
var pushFileCount = (_filename, _paths, counts, _filters) => {
  counts.files++;
};
var pushFile = (filename, paths) => {
  paths.push(filename);
};
var empty$1 = () => {
};
function build$5(options) {
  const { excludeFiles, filters, onlyCounts } = options;
  if (excludeFiles) return empty$1;
  if (filters && filters.length) return onlyCounts ? pushFileFilterAndCount : pushFileFilter;
  else if (onlyCounts) return pushFileCount;
  else return pushFile;
}
var getArray = (paths) => {
  return paths;
};
var getArrayGroup = () => {
  return [""].slice(0, 0);
};
function build$4(options) {
  return options.group ? getArrayGroup : getArray;
}
var groupFiles = (groups, directory, files) => {
  groups.push({
    directory,
    files,
    dir: directory
  });
};
var empty = () => {
};
function build$3(options) {
  return options.group ? groupFiles : empty;
}
var resolveSymlinksAsync = function(path23, state, callback$1) {
  const { queue, fs: fs17, options: { suppressErrors } } = state;
  queue.enqueue();
  fs17.realpath(path23, (error, resolvedPath) => {
    if (error) return queue.dequeue(suppressErrors ? null : error, state);
    fs17.stat(resolvedPath, (error$1, stat3) => {
      if (error$1) return queue.dequeue(suppressErrors ? null : error$1, state);
      if (stat3.isDirectory() && isRecursive(path23, resolvedPath, state)) return queue.dequeue(null, state);
      callback$1(stat3, resolvedPath);
      queue.dequeue(null, state);
    });
  });
};
var resolveSymlinks = function(path23, state, callback$1) {
  const { queue, fs: fs17, options: { suppressErrors } } = state;
  queue.enqueue();
  try {
    const resolvedPath = fs17.realpathSync(path23);
    const stat3 = fs17.statSync(resolvedPath);
    if (stat3.isDirectory() && isRecursive(path23, resolvedPath, state)) return;
    callback$1(stat3, resolvedPath);
  } catch (e) {
    if (!suppressErrors) throw e;
  }
};
function build$2(options, isSynchronous) {
  if (!options.resolveSymlinks || options.excludeSymlinks) return null;
  return isSynchronous ? resolveSymlinks : resolveSymlinksAsync;
}
function isRecursive(path23, resolved, state) {
  if (state.options.useRealPaths) return isRecursiveUsingRealPaths(resolved, state);
  let parent = dirname(path23);
  let depth = 1;
  while (parent !== state.root && depth < 2) {
    const resolvedPath = state.symlinks.get(parent);
    const isSameRoot = !!resolvedPath && (resolvedPath === resolved || resolvedPath.startsWith(resolved) || resolved.startsWith(resolvedPath));
    if (isSameRoot) depth++;
    else parent = dirname(parent);
  }
  state.symlinks.set(path23, resolved);
  return depth > 1;
}
function isRecursiveUsingRealPaths(resolved, state) {
  return state.visited.includes(resolved + state.options.pathSeparator);
}
var onlyCountsSync = (state) => {
  return state.counts;
};
var groupsSync = (state) => {
  return state.groups;
};
var defaultSync = (state) => {
  return state.paths;
};
var limitFilesSync = (state) => {
  return state.paths.slice(0, state.options.maxFiles);
};
var onlyCountsAsync = (state, error, callback$1) => {
  report(error, callback$1, state.counts, state.options.suppressErrors);
  return null;
};
var defaultAsync = (state, error, callback$1) => {
  report(error, callback$1, state.paths, state.options.suppressErrors);
  return null;
};
var limitFilesAsync = (state, error, callback$1) => {
  report(error, callback$1, state.paths.slice(0, state.options.maxFiles), state.options.suppressErrors);
  return null;
};
var groupsAsync = (state, error, callback$1) => {
  report(error, callback$1, state.groups, state.options.suppressErrors);
  return null;
};
function report(error, callback$1, output, suppressErrors) {
  if (error && !suppressErrors) callback$1(error, output);
  else callback$1(null, output);
}
function build$1(options, isSynchronous) {
  const { onlyCounts, group, maxFiles } = options;
  if (onlyCounts) return isSynchronous ? onlyCountsSync : onlyCountsAsync;
  else if (group) return isSynchronous ? groupsSync : groupsAsync;
  else if (maxFiles) return isSynchronous ? limitFilesSync : limitFilesAsync;
  else return isSynchronous ? defaultSync : defaultAsync;
}
var readdirOpts = { withFileTypes: true };
var walkAsync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
  state.queue.enqueue();
  if (currentDepth < 0) return state.queue.dequeue(null, state);
  const { fs: fs17 } = state;
  state.visited.push(crawlPath);
  state.counts.directories++;
  fs17.readdir(crawlPath || ".", readdirOpts, (error, entries = []) => {
    callback$1(entries, directoryPath, currentDepth);
    state.queue.dequeue(state.options.suppressErrors ? null : error, state);
  });
};
var walkSync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
  const { fs: fs17 } = state;
  if (currentDepth < 0) return;
  state.visited.push(crawlPath);
  state.counts.directories++;
  let entries = [];
  try {
    entries = fs17.readdirSync(crawlPath || ".", readdirOpts);
  } catch (e) {
    if (!state.options.suppressErrors) throw e;
  }
  callback$1(entries, directoryPath, currentDepth);
};
function build(isSynchronous) {
  return isSynchronous ? walkSync : walkAsync;
}
var Queue = class {
  count = 0;
  constructor(onQueueEmpty) {
    this.onQueueEmpty = onQueueEmpty;
  }
  enqueue() {
    this.count++;
    return this.count;
  }
  dequeue(error, output) {
    if (this.onQueueEmpty && (--this.count <= 0 || error)) {
      this.onQueueEmpty(error, output);
      if (error) {
        output.controller.abort();
        this.onQueueEmpty = void 0;
      }
    }
  }
};
var Counter = class {
  _files = 0;
  _directories = 0;
  set files(num) {
    this._files = num;
  }
  get files() {
    return this._files;
  }
  set directories(num) {
    this._directories = num;
  }
  get directories() {
    return this._directories;
  }
  /**
  * @deprecated use `directories` instead
  */
  /* c8 ignore next 3 */
  get dirs() {
    return this._directories;
  }
};
var Aborter = class {
  aborted = false;
  abort() {
    this.aborted = true;
  }
};
var Walker = class {
  root;
  isSynchronous;
  state;
  joinPath;
  pushDirectory;
  pushFile;
  getArray;
  groupFiles;
  resolveSymlink;
  walkDirectory;
  callbackInvoker;
  constructor(root, options, callback$1) {
    this.isSynchronous = !callback$1;
    this.callbackInvoker = build$1(options, this.isSynchronous);
    this.root = normalizePath(root, options);
    this.state = {
      root: isRootDirectory(this.root) ? this.root : this.root.slice(0, -1),
      paths: [""].slice(0, 0),
      groups: [],
      counts: new Counter(),
      options,
      queue: new Queue((error, state) => this.callbackInvoker(state, error, callback$1)),
      symlinks: /* @__PURE__ */ new Map(),
      visited: [""].slice(0, 0),
      controller: new Aborter(),
      fs: options.fs || nativeFs
    };
    this.joinPath = build$7(this.root, options);
    this.pushDirectory = build$6(this.root, options);
    this.pushFile = build$5(options);
    this.getArray = build$4(options);
    this.groupFiles = build$3(options);
    this.resolveSymlink = build$2(options, this.isSynchronous);
    this.walkDirectory = build(this.isSynchronous);
  }
  start() {
    this.pushDirectory(this.root, this.state.paths, this.state.options.filters);
    this.walkDirectory(this.state, this.root, this.root, this.state.options.maxDepth, this.walk);
    return this.isSynchronous ? this.callbackInvoker(this.state, null) : null;
  }
  walk = (entries, directoryPath, depth) => {
    const { paths, options: { filters, resolveSymlinks: resolveSymlinks$1, excludeSymlinks, exclude, maxFiles, signal, useRealPaths, pathSeparator }, controller } = this.state;
    if (controller.aborted || signal && signal.aborted || maxFiles && paths.length > maxFiles) return;
    const files = this.getArray(this.state.paths);
    for (let i = 0; i < entries.length; ++i) {
      const entry2 = entries[i];
      if (entry2.isFile() || entry2.isSymbolicLink() && !resolveSymlinks$1 && !excludeSymlinks) {
        const filename = this.joinPath(entry2.name, directoryPath);
        this.pushFile(filename, files, this.state.counts, filters);
      } else if (entry2.isDirectory()) {
        let path23 = joinDirectoryPath(entry2.name, directoryPath, this.state.options.pathSeparator);
        if (exclude && exclude(entry2.name, path23)) continue;
        this.pushDirectory(path23, paths, filters);
        this.walkDirectory(this.state, path23, path23, depth - 1, this.walk);
      } else if (this.resolveSymlink && entry2.isSymbolicLink()) {
        let path23 = joinPathWithBasePath(entry2.name, directoryPath);
        this.resolveSymlink(path23, this.state, (stat3, resolvedPath) => {
          if (stat3.isDirectory()) {
            resolvedPath = normalizePath(resolvedPath, this.state.options);
            if (exclude && exclude(entry2.name, useRealPaths ? resolvedPath : path23 + pathSeparator)) return;
            this.walkDirectory(this.state, resolvedPath, useRealPaths ? resolvedPath : path23 + pathSeparator, depth - 1, this.walk);
          } else {
            resolvedPath = useRealPaths ? resolvedPath : path23;
            const filename = basename(resolvedPath);
            const directoryPath$1 = normalizePath(dirname(resolvedPath), this.state.options);
            resolvedPath = this.joinPath(filename, directoryPath$1);
            this.pushFile(resolvedPath, files, this.state.counts, filters);
          }
        });
      }
    }
    this.groupFiles(this.state.groups, directoryPath, files);
  };
};
function promise(root, options) {
  return new Promise((resolve$1, reject) => {
    callback(root, options, (err, output) => {
      if (err) return reject(err);
      resolve$1(output);
    });
  });
}
function callback(root, options, callback$1) {
  let walker = new Walker(root, options, callback$1);
  walker.start();
}
function sync(root, options) {
  const walker = new Walker(root, options);
  return walker.start();
}
var APIBuilder = class {
  constructor(root, options) {
    this.root = root;
    this.options = options;
  }
  withPromise() {
    return promise(this.root, this.options);
  }
  withCallback(cb) {
    callback(this.root, this.options, cb);
  }
  sync() {
    return sync(this.root, this.options);
  }
};
var pm = null;
try {
  __require.resolve("picomatch");
  pm = __require("picomatch");
} catch {
}
var Builder = class {
  globCache = {};
  options = {
    maxDepth: Infinity,
    suppressErrors: true,
    pathSeparator: sep,
    filters: []
  };
  globFunction;
  constructor(options) {
    this.options = {
      ...this.options,
      ...options
    };
    this.globFunction = this.options.globFunction;
  }
  group() {
    this.options.group = true;
    return this;
  }
  withPathSeparator(separator) {
    this.options.pathSeparator = separator;
    return this;
  }
  withBasePath() {
    this.options.includeBasePath = true;
    return this;
  }
  withRelativePaths() {
    this.options.relativePaths = true;
    return this;
  }
  withDirs() {
    this.options.includeDirs = true;
    return this;
  }
  withMaxDepth(depth) {
    this.options.maxDepth = depth;
    return this;
  }
  withMaxFiles(limit) {
    this.options.maxFiles = limit;
    return this;
  }
  withFullPaths() {
    this.options.resolvePaths = true;
    this.options.includeBasePath = true;
    return this;
  }
  withErrors() {
    this.options.suppressErrors = false;
    return this;
  }
  withSymlinks({ resolvePaths = true } = {}) {
    this.options.resolveSymlinks = true;
    this.options.useRealPaths = resolvePaths;
    return this.withFullPaths();
  }
  withAbortSignal(signal) {
    this.options.signal = signal;
    return this;
  }
  normalize() {
    this.options.normalizePath = true;
    return this;
  }
  filter(predicate) {
    this.options.filters.push(predicate);
    return this;
  }
  onlyDirs() {
    this.options.excludeFiles = true;
    this.options.includeDirs = true;
    return this;
  }
  exclude(predicate) {
    this.options.exclude = predicate;
    return this;
  }
  onlyCounts() {
    this.options.onlyCounts = true;
    return this;
  }
  crawl(root) {
    return new APIBuilder(root || ".", this.options);
  }
  withGlobFunction(fn) {
    this.globFunction = fn;
    return this;
  }
  /**
  * @deprecated Pass options using the constructor instead:
  * ```ts
  * new fdir(options).crawl("/path/to/root");
  * ```
  * This method will be removed in v7.0
  */
  /* c8 ignore next 4 */
  crawlWithOptions(root, options) {
    this.options = {
      ...this.options,
      ...options
    };
    return new APIBuilder(root || ".", this.options);
  }
  glob(...patterns) {
    if (this.globFunction) return this.globWithOptions(patterns);
    return this.globWithOptions(patterns, ...[{ dot: true }]);
  }
  globWithOptions(patterns, ...options) {
    const globFn = this.globFunction || pm;
    if (!globFn) throw new Error("Please specify a glob function to use glob matching.");
    var isMatch = this.globCache[patterns.join("\0")];
    if (!isMatch) {
      isMatch = globFn(patterns, ...options);
      this.globCache[patterns.join("\0")] = isMatch;
    }
    this.options.filters.push((path23) => isMatch(path23));
    return this;
  }
};

// node_modules/tinyglobby/dist/index.mjs
var import_picomatch = __toESM(require_picomatch2(), 1);
var isReadonlyArray = Array.isArray;
var BACKSLASHES = /\\/g;
var DRIVE_RELATIVE_PATH = /^[A-Za-z]:$/;
var isWin = process.platform === "win32";
var ONLY_PARENT_DIRECTORIES = /^(\/?\.\.)+$/;
function getPartialMatcher(patterns, options = {}) {
  const patternsCount = patterns.length;
  const patternsParts = Array(patternsCount);
  const matchers = Array(patternsCount);
  let i, j;
  for (i = 0; i < patternsCount; i++) {
    const parts = splitPattern(patterns[i]);
    patternsParts[i] = parts;
    const partsCount = parts.length;
    const partMatchers = Array(partsCount);
    for (j = 0; j < partsCount; j++) partMatchers[j] = (0, import_picomatch.default)(parts[j], options);
    matchers[i] = partMatchers;
  }
  return (input) => {
    const inputParts = input.split("/");
    if (inputParts[0] === ".." && ONLY_PARENT_DIRECTORIES.test(input)) return true;
    for (i = 0; i < patternsCount; i++) {
      const patternParts = patternsParts[i];
      const matcher = matchers[i];
      const inputPatternCount = inputParts.length;
      const minParts = Math.min(inputPatternCount, patternParts.length);
      j = 0;
      while (j < minParts) {
        const part = patternParts[j];
        if (part.includes("/")) return true;
        if (!matcher[j](inputParts[j])) break;
        if (!options.noglobstar && part === "**") return true;
        j++;
      }
      if (j === inputPatternCount) return true;
    }
    return false;
  };
}
var WIN32_ROOT_DIR = /^[A-Z]:\/$/i;
var isRoot = isWin ? (p) => WIN32_ROOT_DIR.test(p) : (p) => p === "/";
function buildFormat(cwd, root, absolute) {
  if (cwd === root || root.startsWith(`${cwd}/`)) {
    if (absolute) {
      const start = cwd.length + +!isRoot(cwd);
      return (p, isDir) => p.slice(start, isDir ? -1 : void 0) || ".";
    }
    const prefix = root.slice(cwd.length + 1);
    if (prefix) return (p, isDir) => {
      if (p === ".") return prefix;
      const result = `${prefix}/${p}`;
      return isDir ? result.slice(0, -1) : result;
    };
    return (p, isDir) => isDir && p !== "." ? p.slice(0, -1) : p;
  }
  if (absolute) return (p) => posix.relative(cwd, p) || ".";
  return (p) => posix.relative(cwd, `${root}/${p}`) || ".";
}
function buildRelative(cwd, root) {
  if (root.startsWith(`${cwd}/`)) {
    const prefix = root.slice(cwd.length + 1);
    return (p) => `${prefix}/${p}`;
  }
  return (p) => {
    const result = posix.relative(cwd, `${root}/${p}`);
    return p[p.length - 1] === "/" && result !== "" ? `${result}/` : result || ".";
  };
}
function ensureNonDriveRelativePath(path23) {
  return path23.replace(DRIVE_RELATIVE_PATH, (match) => `${match}/`);
}
var splitPatternOptions = { parts: true };
function splitPattern(path23) {
  var _result$parts;
  const result = import_picomatch.default.scan(path23, splitPatternOptions);
  return ((_result$parts = result.parts) === null || _result$parts === void 0 ? void 0 : _result$parts.length) ? result.parts : [path23];
}
var POSIX_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g;
var WIN32_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g;
var escapePosixPath = (path23) => path23.replace(POSIX_UNESCAPED_GLOB_SYMBOLS, "\\$&");
var escapeWin32Path = (path23) => path23.replace(WIN32_UNESCAPED_GLOB_SYMBOLS, "\\$&");
var escapePath = isWin ? escapeWin32Path : escapePosixPath;
function isDynamicPattern(pattern, options) {
  if ((options === null || options === void 0 ? void 0 : options.caseSensitiveMatch) === false) return true;
  const scan = import_picomatch.default.scan(pattern);
  return scan.isGlob || scan.negated;
}
function log(...tasks) {
  console.log(`[tinyglobby ${(/* @__PURE__ */ new Date()).toLocaleTimeString("es")}]`, ...tasks);
}
function ensureStringArray(value) {
  return typeof value === "string" ? [value] : value !== null && value !== void 0 ? value : [];
}
var PARENT_DIRECTORY = /^(\/?\.\.)+/;
var ESCAPING_BACKSLASHES = /\\(?=[()[\]{}!*+?@|])/g;
function normalizePattern(pattern, opts, props, isIgnore) {
  var _PARENT_DIRECTORY$exe;
  const cwd = opts.cwd;
  let result = pattern;
  if (pattern[pattern.length - 1] === "/") result = pattern.slice(0, -1);
  if (result[result.length - 1] !== "*" && opts.expandDirectories) result += "/**";
  const escapedCwd = escapePath(cwd);
  result = isAbsolute(result.replace(ESCAPING_BACKSLASHES, "")) ? posix.relative(escapedCwd, result) : posix.normalize(result);
  const parentDir = (_PARENT_DIRECTORY$exe = PARENT_DIRECTORY.exec(result)) === null || _PARENT_DIRECTORY$exe === void 0 ? void 0 : _PARENT_DIRECTORY$exe[0];
  const parts = splitPattern(result);
  if (parentDir) {
    const n = (parentDir.length + 1) / 3;
    let i = 0;
    const cwdParts = escapedCwd.split("/");
    while (i < n && parts[i + n] === cwdParts[cwdParts.length + i - n]) {
      result = result.slice(0, (n - i - 1) * 3) + result.slice((n - i) * 3 + parts[i + n].length + 1) || ".";
      i++;
    }
    const potentialRoot = posix.join(cwd, parentDir.slice(i * 3));
    if (potentialRoot[0] !== "." && props.root.length > potentialRoot.length) {
      props.root = ensureNonDriveRelativePath(potentialRoot);
      props.depthOffset = -n + i;
    }
  }
  if (!isIgnore && props.depthOffset >= 0) {
    var _props$commonPath;
    (_props$commonPath = props.commonPath) !== null && _props$commonPath !== void 0 || (props.commonPath = parts);
    const newCommonPath = [];
    const length = Math.min(props.commonPath.length, parts.length);
    for (let i = 0; i < length; i++) {
      const part = parts[i];
      if (part === "**" && !parts[i + 1]) {
        newCommonPath.pop();
        break;
      }
      if (i === parts.length - 1 || part !== props.commonPath[i] || isDynamicPattern(part)) break;
      newCommonPath.push(part);
    }
    props.depthOffset = newCommonPath.length;
    props.commonPath = newCommonPath;
    props.root = ensureNonDriveRelativePath(newCommonPath.length > 0 ? posix.join(cwd, ...newCommonPath) : cwd);
  }
  return result;
}
function processPatterns(options, patterns, props) {
  const matchPatterns = [];
  const ignorePatterns = [];
  for (const pattern of options.ignore) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") ignorePatterns.push(normalizePattern(pattern, options, props, true));
  }
  for (const pattern of patterns) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") matchPatterns.push(normalizePattern(pattern, options, props, false));
    else if (pattern[1] !== "!" || pattern[2] === "(") ignorePatterns.push(normalizePattern(pattern.slice(1), options, props, true));
  }
  return {
    match: matchPatterns,
    ignore: ignorePatterns
  };
}
function buildCrawler(options, patterns) {
  const cwd = options.cwd;
  const props = {
    root: cwd,
    depthOffset: 0
  };
  const processed = processPatterns(options, patterns, props);
  if (options.debug) log("internal processing patterns:", processed);
  const { absolute, caseSensitiveMatch, debug, dot, followSymbolicLinks, onlyDirectories } = options;
  const root = props.root.replace(BACKSLASHES, "");
  const matchOptions = {
    dot,
    nobrace: options.braceExpansion === false,
    nocase: !caseSensitiveMatch,
    noextglob: options.extglob === false,
    noglobstar: options.globstar === false,
    posix: true
  };
  const matcher = (0, import_picomatch.default)(processed.match, matchOptions);
  const ignore = (0, import_picomatch.default)(processed.ignore, matchOptions);
  const partialMatcher = getPartialMatcher(processed.match, matchOptions);
  const format = buildFormat(cwd, root, absolute);
  const excludeFormatter = absolute ? format : buildFormat(cwd, root, true);
  const excludePredicate = (_, p) => {
    const relativePath = excludeFormatter(p, true);
    return relativePath !== "." && !partialMatcher(relativePath) || ignore(relativePath);
  };
  let maxDepth;
  if (options.deep !== void 0) maxDepth = Math.round(options.deep - props.depthOffset);
  const crawler = new Builder({
    filters: [debug ? (p, isDirectory2) => {
      const path23 = format(p, isDirectory2);
      const matches = matcher(path23) && !ignore(path23);
      if (matches) log(`matched ${path23}`);
      return matches;
    } : (p, isDirectory2) => {
      const path23 = format(p, isDirectory2);
      return matcher(path23) && !ignore(path23);
    }],
    exclude: debug ? (_, p) => {
      const skipped = excludePredicate(_, p);
      log(`${skipped ? "skipped" : "crawling"} ${p}`);
      return skipped;
    } : excludePredicate,
    fs: options.fs,
    pathSeparator: "/",
    relativePaths: !absolute,
    resolvePaths: absolute,
    includeBasePath: absolute,
    resolveSymlinks: followSymbolicLinks,
    excludeSymlinks: !followSymbolicLinks,
    excludeFiles: onlyDirectories,
    includeDirs: onlyDirectories || !options.onlyFiles,
    maxDepth,
    signal: options.signal
  }).crawl(root);
  if (options.debug) log("internal properties:", {
    ...props,
    root
  });
  return [crawler, cwd !== root && !absolute && buildRelative(cwd, root)];
}
function formatPaths(paths, mapper) {
  if (mapper) for (let i = paths.length - 1; i >= 0; i--) paths[i] = mapper(paths[i]);
  return paths;
}
var defaultOptions = {
  caseSensitiveMatch: true,
  debug: !!process.env.TINYGLOBBY_DEBUG,
  expandDirectories: true,
  followSymbolicLinks: true,
  onlyFiles: true
};
function getOptions(options) {
  const opts = Object.assign({}, options);
  for (const key in defaultOptions) if (opts[key] === void 0) Object.assign(opts, { [key]: defaultOptions[key] });
  opts.cwd = (opts.cwd instanceof URL ? fileURLToPath(opts.cwd) : resolve2(opts.cwd || process.cwd())).replace(BACKSLASHES, "/");
  opts.ignore = ensureStringArray(opts.ignore);
  opts.fs && (opts.fs = {
    readdir: opts.fs.readdir || readdir,
    readdirSync: opts.fs.readdirSync || readdirSync,
    realpath: opts.fs.realpath || realpath,
    realpathSync: opts.fs.realpathSync || realpathSync,
    stat: opts.fs.stat || stat,
    statSync: opts.fs.statSync || statSync
  });
  if (opts.debug) log("globbing with options:", opts);
  return opts;
}
function getCrawler(globInput, inputOptions = {}) {
  var _ref;
  if (globInput && (inputOptions === null || inputOptions === void 0 ? void 0 : inputOptions.patterns)) throw new Error("Cannot pass patterns as both an argument and an option");
  const isModern = isReadonlyArray(globInput) || typeof globInput === "string";
  const patterns = ensureStringArray((_ref = isModern ? globInput : globInput.patterns) !== null && _ref !== void 0 ? _ref : "**/*");
  const options = getOptions(isModern ? inputOptions : globInput);
  return patterns.length > 0 ? buildCrawler(options, patterns) : [];
}
function globSync(globInput, options) {
  const [crawler, relative3] = getCrawler(globInput, options);
  return crawler ? formatPaths(crawler.sync(), relative3) : [];
}

// src/claims/sarif.ts
function isSarif(value) {
  return isDictionary(value) && Array.isArray(value.runs) && value.findings === void 0 && value.claims === void 0;
}
function claimsOfSarif({ runs }) {
  return runs.flatMap((run) => run?.results ?? []).map((given) => toClaim(given, isDictionary(given) ? entryOf(given) : given));
}
function entryOf({ ruleId, rule, message, properties, locations }) {
  const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
  return {
    ...isDictionary(properties) && properties,
    kind: ruleId ?? rule?.id,
    detail: message?.text,
    file: typeof artifactLocation?.uri === "string" ? decoded(artifactLocation.uri.replace(/^file:\/\//, "")) : void 0,
    line: region?.startLine
  };
}

// src/claims/read.ts
function readClaims(patterns, inline, directory) {
  const files = uniqueBy(
    patterns.flatMap((pattern) => filesOf(pattern, directory)),
    (name) => path4.resolve(directory, name)
  );
  const claims = files.flatMap(
    (name) => name === "-" ? parseClaims(readText(STANDARD_INPUT, "standard input"), "standard input") : parseClaims(readText(path4.resolve(directory, name), name), name)
  );
  const all = inline === void 0 ? claims : claims.concat(parseClaims(inline, "claims-json"));
  if (all.length <= LIMITS.claims) return all;
  throw tooMany(number(all.length));
}
var tooMany = (found) => new GateError(
  `There are ${found} claims, which is over the limit of ${number(LIMITS.claims)}.`,
  "Split them over several jobs."
);
var MOST_READ = 2 * LIMITS.claims;
function refuseUnread() {
  throw tooMany(`more than ${number(MOST_READ)}`);
}
function filesOf(pattern, cwd) {
  if (pattern === "-" || fs3.existsSync(path4.resolve(cwd, pattern))) return [pattern];
  const matches = globSync(pattern, { cwd, dot: true, expandDirectories: false }).sort();
  if (matches.length > 0) return matches;
  throw new GateError(
    `No claims file matches ${pattern}.`,
    "Paths are relative to working-directory. Check the step that writes it."
  );
}
function parseClaims(text, name) {
  const [indent = ""] = text.match(/^ *(?=- )/m) ?? [];
  const entry2 = isJsonLines(text) ? /\S[^\n]*/g : new RegExp(`^${indent}- `, "gm");
  if (occursMoreThan(text, entry2, MOST_READ)) refuseUnread();
  const documents = isJsonLines(text) ? text.split("\n").flatMap((line, index) => line.trim() ? parseJson(line, name, index + 1) : []) : [parseDocument(text, name, (items) => items > MOST_READ && refuseUnread())];
  return documents.flatMap(({ value, lineOf }) => {
    if (Array.isArray(value)) return value.map((entry3) => toClaim(entry3));
    if (isSarif(value)) return claimsOfSarif(value);
    const single = toClaim(value);
    if (!single.problem) return [single];
    const { findings, claims, kind } = isDictionary(value) ? keyed(value) : {};
    const lists = [findings, claims].filter((each) => each === null || Array.isArray(each));
    if (lists.length > 0) return lists.flatMap((list) => list ?? []).map((entry3) => toClaim(entry3));
    if (kind !== void 0 || documents.length > 1) return [single];
    throw new GateError(
      `${name}, line ${lineOf([])}: found neither a list under "findings" or "claims" nor a "kind".`,
      'Write { "findings": [] } for no claims. See docs/claims.md.'
    );
  });
}
function isJsonLines(text) {
  return /^\s*\{[^\n]*\}[ \t\r]*\n\s*\S/.test(text) && !/^\s*[^\n]*\n\s*[},/]/.test(text);
}

// src/gate/checkout.ts
import path15 from "node:path";
import { setImmediate, setTimeout as setTimeout2 } from "node:timers/promises";

// src/go/build.ts
import path12 from "node:path";

// src/go/embed-redirect.ts
import path5 from "node:path";
var WRAPPER = `previous=
for argument; do
  if [ "$previous" = -embedcfg ]; then "$CONTRACT_GATE_NODE" "$0.cjs" "$argument" || exit; fi
  previous=$argument
done
exec "$@"
`;
var REDIRECT = `const fs = require('node:fs')
const { Replace } = require(process.env.CONTRACT_GATE_OVERLAY)
const config = JSON.parse(fs.readFileSync(process.argv[2], 'utf8'))
for (const [name, file] of Object.entries(config.Files)) config.Files[name] = Replace[file] || file
fs.writeFileSync(process.argv[2], JSON.stringify(config))
`;
function redirectEmbeds(scratch, overlay) {
  writeFiles(scratch, [
    ["redirect", WRAPPER],
    ["redirect.cjs", REDIRECT]
  ]);
  return {
    flag: `-toolexec=/bin/sh "${path5.join(scratch, "redirect")}"`,
    env: { CONTRACT_GATE_NODE: process.execPath, CONTRACT_GATE_OVERLAY: overlay }
  };
}

// src/go/embeds.ts
import fs6 from "node:fs";
import path10 from "node:path";

// src/go/packages.ts
import fs5 from "node:fs";
import path9 from "node:path";

// node_modules/@actions/exec/lib/exec.js
import { StringDecoder } from "string_decoder";

// node_modules/@actions/exec/lib/toolrunner.js
import * as os2 from "os";
import * as events from "events";
import * as child from "child_process";
import * as path8 from "path";

// node_modules/@actions/io/lib/io.js
import * as path7 from "path";

// node_modules/@actions/io/lib/io-util.js
import * as fs4 from "fs";
import * as path6 from "path";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve4) {
      resolve4(value);
    });
  }
  return new (P || (P = Promise))(function(resolve4, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve4(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { chmod, copyFile, lstat, mkdir, open, readdir: readdir2, rename, rm, rmdir, stat: stat2, symlink, unlink } = fs4.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs4.constants.O_RDONLY;
function exists(fsPath) {
  return __awaiter(this, void 0, void 0, function* () {
    try {
      yield stat2(fsPath);
    } catch (err) {
      if (err.code === "ENOENT") {
        return false;
      }
      throw err;
    }
    return true;
  });
}
function isRooted(p) {
  p = normalizeSeparators(p);
  if (!p) {
    throw new Error('isRooted() parameter "p" cannot be empty');
  }
  if (IS_WINDOWS) {
    return p.startsWith("\\") || /^[A-Z]:/i.test(p);
  }
  return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
  return __awaiter(this, void 0, void 0, function* () {
    let stats = void 0;
    try {
      stats = yield stat2(filePath);
    } catch (err) {
      if (err.code !== "ENOENT") {
        console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
      }
    }
    if (stats && stats.isFile()) {
      if (IS_WINDOWS) {
        const upperExt = path6.extname(filePath).toUpperCase();
        if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) {
          return filePath;
        }
      } else {
        if (isUnixExecutable(stats)) {
          return filePath;
        }
      }
    }
    const originalFilePath = filePath;
    for (const extension of extensions) {
      filePath = originalFilePath + extension;
      stats = void 0;
      try {
        stats = yield stat2(filePath);
      } catch (err) {
        if (err.code !== "ENOENT") {
          console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
        }
      }
      if (stats && stats.isFile()) {
        if (IS_WINDOWS) {
          try {
            const directory = path6.dirname(filePath);
            const upperName = path6.basename(filePath).toUpperCase();
            for (const actualName of yield readdir2(directory)) {
              if (upperName === actualName.toUpperCase()) {
                filePath = path6.join(directory, actualName);
                break;
              }
            }
          } catch (err) {
            console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
          }
          return filePath;
        } else {
          if (isUnixExecutable(stats)) {
            return filePath;
          }
        }
      }
    }
    return "";
  });
}
function normalizeSeparators(p) {
  p = p || "";
  if (IS_WINDOWS) {
    p = p.replace(/\//g, "\\");
    return p.replace(/\\\\+/g, "\\");
  }
  return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
  return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}

// node_modules/@actions/io/lib/io.js
var __awaiter2 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve4) {
      resolve4(value);
    });
  }
  return new (P || (P = Promise))(function(resolve4, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve4(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function which(tool, check) {
  return __awaiter2(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    if (check) {
      const result = yield which(tool, false);
      if (!result) {
        if (IS_WINDOWS) {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
        } else {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
        }
      }
      return result;
    }
    const matches = yield findInPath(tool);
    if (matches && matches.length > 0) {
      return matches[0];
    }
    return "";
  });
}
function findInPath(tool) {
  return __awaiter2(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    const extensions = [];
    if (IS_WINDOWS && process.env["PATHEXT"]) {
      for (const extension of process.env["PATHEXT"].split(path7.delimiter)) {
        if (extension) {
          extensions.push(extension);
        }
      }
    }
    if (isRooted(tool)) {
      const filePath = yield tryGetExecutablePath(tool, extensions);
      if (filePath) {
        return [filePath];
      }
      return [];
    }
    if (tool.includes(path7.sep)) {
      return [];
    }
    const directories = [];
    if (process.env.PATH) {
      for (const p of process.env.PATH.split(path7.delimiter)) {
        if (p) {
          directories.push(p);
        }
      }
    }
    const matches = [];
    for (const directory of directories) {
      const filePath = yield tryGetExecutablePath(path7.join(directory, tool), extensions);
      if (filePath) {
        matches.push(filePath);
      }
    }
    return matches;
  });
}

// node_modules/@actions/exec/lib/toolrunner.js
import { setTimeout } from "timers";
var __awaiter3 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve4) {
      resolve4(value);
    });
  }
  return new (P || (P = Promise))(function(resolve4, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve4(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var IS_WINDOWS2 = process.platform === "win32";
var ToolRunner = class extends events.EventEmitter {
  constructor(toolPath, args, options) {
    super();
    if (!toolPath) {
      throw new Error("Parameter 'toolPath' cannot be null or empty.");
    }
    this.toolPath = toolPath;
    this.args = args || [];
    this.options = options || {};
  }
  _debug(message) {
    if (this.options.listeners && this.options.listeners.debug) {
      this.options.listeners.debug(message);
    }
  }
  _getCommandString(options, noPrefix) {
    const toolPath = this._getSpawnFileName();
    const args = this._getSpawnArgs(options);
    let cmd = noPrefix ? "" : "[command]";
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        cmd += toolPath;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else if (options.windowsVerbatimArguments) {
        cmd += `"${toolPath}"`;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else {
        cmd += this._windowsQuoteCmdArg(toolPath);
        for (const a of args) {
          cmd += ` ${this._windowsQuoteCmdArg(a)}`;
        }
      }
    } else {
      cmd += toolPath;
      for (const a of args) {
        cmd += ` ${a}`;
      }
    }
    return cmd;
  }
  _processLineBuffer(data, strBuffer, onLine) {
    try {
      let s = strBuffer + data.toString();
      let n = s.indexOf(os2.EOL);
      while (n > -1) {
        const line = s.substring(0, n);
        onLine(line);
        s = s.substring(n + os2.EOL.length);
        n = s.indexOf(os2.EOL);
      }
      return s;
    } catch (err) {
      this._debug(`error processing line. Failed with error ${err}`);
      return "";
    }
  }
  _getSpawnFileName() {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        return process.env["COMSPEC"] || "cmd.exe";
      }
    }
    return this.toolPath;
  }
  _getSpawnArgs(options) {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
        for (const a of this.args) {
          argline += " ";
          argline += options.windowsVerbatimArguments ? a : this._windowsQuoteCmdArg(a);
        }
        argline += '"';
        return [argline];
      }
    }
    return this.args;
  }
  _endsWith(str, end) {
    return str.endsWith(end);
  }
  _isCmdFile() {
    const upperToolPath = this.toolPath.toUpperCase();
    return this._endsWith(upperToolPath, ".CMD") || this._endsWith(upperToolPath, ".BAT");
  }
  _windowsQuoteCmdArg(arg) {
    if (!this._isCmdFile()) {
      return this._uvQuoteCmdArg(arg);
    }
    if (!arg) {
      return '""';
    }
    const cmdSpecialChars = [
      " ",
      "	",
      "&",
      "(",
      ")",
      "[",
      "]",
      "{",
      "}",
      "^",
      "=",
      ";",
      "!",
      "'",
      "+",
      ",",
      "`",
      "~",
      "|",
      "<",
      ">",
      '"'
    ];
    let needsQuotes = false;
    for (const char of arg) {
      if (cmdSpecialChars.some((x) => x === char)) {
        needsQuotes = true;
        break;
      }
    }
    if (!needsQuotes) {
      return arg;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += '"';
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _uvQuoteCmdArg(arg) {
    if (!arg) {
      return '""';
    }
    if (!arg.includes(" ") && !arg.includes("	") && !arg.includes('"')) {
      return arg;
    }
    if (!arg.includes('"') && !arg.includes("\\")) {
      return `"${arg}"`;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += "\\";
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _cloneExecOptions(options) {
    options = options || {};
    const result = {
      cwd: options.cwd || process.cwd(),
      env: options.env || process.env,
      silent: options.silent || false,
      windowsVerbatimArguments: options.windowsVerbatimArguments || false,
      failOnStdErr: options.failOnStdErr || false,
      ignoreReturnCode: options.ignoreReturnCode || false,
      delay: options.delay || 1e4
    };
    result.outStream = options.outStream || process.stdout;
    result.errStream = options.errStream || process.stderr;
    return result;
  }
  _getSpawnOptions(options, toolPath) {
    options = options || {};
    const result = {};
    result.cwd = options.cwd;
    result.env = options.env;
    result["windowsVerbatimArguments"] = options.windowsVerbatimArguments || this._isCmdFile();
    if (options.windowsVerbatimArguments) {
      result.argv0 = `"${toolPath}"`;
    }
    return result;
  }
  /**
   * Exec a tool.
   * Output will be streamed to the live console.
   * Returns promise with return code
   *
   * @param     tool     path to tool to exec
   * @param     options  optional exec options.  See ExecOptions
   * @returns   number
   */
  exec() {
    return __awaiter3(this, void 0, void 0, function* () {
      if (!isRooted(this.toolPath) && (this.toolPath.includes("/") || IS_WINDOWS2 && this.toolPath.includes("\\"))) {
        this.toolPath = path8.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
      }
      this.toolPath = yield which(this.toolPath, true);
      return new Promise((resolve4, reject) => __awaiter3(this, void 0, void 0, function* () {
        this._debug(`exec tool: ${this.toolPath}`);
        this._debug("arguments:");
        for (const arg of this.args) {
          this._debug(`   ${arg}`);
        }
        const optionsNonNull = this._cloneExecOptions(this.options);
        if (!optionsNonNull.silent && optionsNonNull.outStream) {
          optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os2.EOL);
        }
        const state = new ExecState(optionsNonNull, this.toolPath);
        state.on("debug", (message) => {
          this._debug(message);
        });
        if (this.options.cwd && !(yield exists(this.options.cwd))) {
          return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
        }
        const fileName = this._getSpawnFileName();
        const cp = child.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
        let stdbuffer = "";
        if (cp.stdout) {
          cp.stdout.on("data", (data) => {
            if (this.options.listeners && this.options.listeners.stdout) {
              this.options.listeners.stdout(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.outStream) {
              optionsNonNull.outStream.write(data);
            }
            stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.stdline) {
                this.options.listeners.stdline(line);
              }
            });
          });
        }
        let errbuffer = "";
        if (cp.stderr) {
          cp.stderr.on("data", (data) => {
            state.processStderr = true;
            if (this.options.listeners && this.options.listeners.stderr) {
              this.options.listeners.stderr(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.errStream && optionsNonNull.outStream) {
              const s = optionsNonNull.failOnStdErr ? optionsNonNull.errStream : optionsNonNull.outStream;
              s.write(data);
            }
            errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.errline) {
                this.options.listeners.errline(line);
              }
            });
          });
        }
        cp.on("error", (err) => {
          state.processError = err.message;
          state.processExited = true;
          state.processClosed = true;
          state.CheckComplete();
        });
        cp.on("exit", (code2) => {
          state.processExitCode = code2;
          state.processExited = true;
          this._debug(`Exit code ${code2} received from tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        cp.on("close", (code2) => {
          state.processExitCode = code2;
          state.processExited = true;
          state.processClosed = true;
          this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        state.on("done", (error, exitCode) => {
          if (stdbuffer.length > 0) {
            this.emit("stdline", stdbuffer);
          }
          if (errbuffer.length > 0) {
            this.emit("errline", errbuffer);
          }
          cp.removeAllListeners();
          if (error) {
            reject(error);
          } else {
            resolve4(exitCode);
          }
        });
        if (this.options.input) {
          if (!cp.stdin) {
            throw new Error("child process missing stdin");
          }
          cp.stdin.end(this.options.input);
        }
      }));
    });
  }
};
function argStringToArray(argString) {
  const args = [];
  let inQuotes = false;
  let escaped = false;
  let arg = "";
  function append(c) {
    if (escaped && c !== '"') {
      arg += "\\";
    }
    arg += c;
    escaped = false;
  }
  for (let i = 0; i < argString.length; i++) {
    const c = argString.charAt(i);
    if (c === '"') {
      if (!escaped) {
        inQuotes = !inQuotes;
      } else {
        append(c);
      }
      continue;
    }
    if (c === "\\" && escaped) {
      append(c);
      continue;
    }
    if (c === "\\" && inQuotes) {
      escaped = true;
      continue;
    }
    if (c === " " && !inQuotes) {
      if (arg.length > 0) {
        args.push(arg);
        arg = "";
      }
      continue;
    }
    append(c);
  }
  if (arg.length > 0) {
    args.push(arg.trim());
  }
  return args;
}
var ExecState = class _ExecState extends events.EventEmitter {
  constructor(options, toolPath) {
    super();
    this.processClosed = false;
    this.processError = "";
    this.processExitCode = 0;
    this.processExited = false;
    this.processStderr = false;
    this.delay = 1e4;
    this.done = false;
    this.timeout = null;
    if (!toolPath) {
      throw new Error("toolPath must not be empty");
    }
    this.options = options;
    this.toolPath = toolPath;
    if (options.delay) {
      this.delay = options.delay;
    }
  }
  CheckComplete() {
    if (this.done) {
      return;
    }
    if (this.processClosed) {
      this._setResult();
    } else if (this.processExited) {
      this.timeout = setTimeout(_ExecState.HandleTimeout, this.delay, this);
    }
  }
  _debug(message) {
    this.emit("debug", message);
  }
  _setResult() {
    let error;
    if (this.processExited) {
      if (this.processError) {
        error = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
      } else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
        error = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
      } else if (this.processStderr && this.options.failOnStdErr) {
        error = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
      }
    }
    if (this.timeout) {
      clearTimeout(this.timeout);
      this.timeout = null;
    }
    this.done = true;
    this.emit("done", error, this.processExitCode);
  }
  static HandleTimeout(state) {
    if (state.done) {
      return;
    }
    if (!state.processClosed && state.processExited) {
      const message = `The STDIO streams did not close within ${state.delay / 1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
      state._debug(message);
    }
    state._setResult();
  }
};

// node_modules/@actions/exec/lib/exec.js
var __awaiter4 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve4) {
      resolve4(value);
    });
  }
  return new (P || (P = Promise))(function(resolve4, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve4(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function exec(commandLine, args, options) {
  return __awaiter4(this, void 0, void 0, function* () {
    const commandArgs = argStringToArray(commandLine);
    if (commandArgs.length === 0) {
      throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
    }
    const toolPath = commandArgs[0];
    args = commandArgs.slice(1).concat(args || []);
    const runner = new ToolRunner(toolPath, args, options);
    return runner.exec();
  });
}
function getExecOutput(commandLine, args, options) {
  return __awaiter4(this, void 0, void 0, function* () {
    var _a, _b;
    let stdout = "";
    let stderr = "";
    const stdoutDecoder = new StringDecoder("utf8");
    const stderrDecoder = new StringDecoder("utf8");
    const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
    const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
    const stdErrListener = (data) => {
      stderr += stderrDecoder.write(data);
      if (originalStdErrListener) {
        originalStdErrListener(data);
      }
    };
    const stdOutListener = (data) => {
      stdout += stdoutDecoder.write(data);
      if (originalStdoutListener) {
        originalStdoutListener(data);
      }
    };
    const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), { stdout: stdOutListener, stderr: stdErrListener });
    const exitCode = yield exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
    stdout += stdoutDecoder.end();
    stderr += stderrDecoder.end();
    return {
      exitCode,
      stdout,
      stderr
    };
  });
}

// src/support/command.ts
function ask(program, args, cwd, env, input) {
  return getExecOutput(`"${program}"`, args, {
    cwd,
    env,
    input: input ? Buffer.from(input) : void 0,
    silent: true,
    ignoreReturnCode: true
  });
}

// src/go/packages.ts
var FIELDS = "ImportPath,Name,Dir,Standard,DepOnly,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,Imports,TestImports,XTestImports,EmbedPatterns,EmbedFiles,Module,Error";
async function listPackages(chosen, directory, go, env) {
  const patterns = chosen ? [patternFor(chosen, directory)] : await everyPackage(directory, go, env);
  const answer = await ask(
    "go",
    ["list", "-e", "-deps", `-json=${FIELDS}`, ...go.flags, "--", ...patterns],
    directory,
    env
  );
  if (answer.exitCode !== 0)
    throw new GateError(
      "Go cannot list the packages.",
      "Check that `go build ./...` works in working-directory.",
      answer.stderr
    );
  return JSON.parse(`[${answer.stdout.replace(/^\}\n(?=\{)/gm, "},")}]`);
}
function patternFor(chosen, directory) {
  const folder = path9.resolve(directory, chosen.replace(/(^|\/)[^/]+\.go$/, "$1"));
  return fs5.existsSync(folder) ? folder : chosen;
}
async function everyPackage(directory, go, env) {
  if (!go.isWorkspaceRoot) return ["./..."];
  const { stdout } = await ask("go", ["list", "-m", "-f", "{{.Dir}}"], directory, env);
  return stdout.trim().split("\n").map((folder) => `${folder}/...`);
}
function importedBy(importPaths, all) {
  const byPath = new Map(all.map((each) => [each.ImportPath, each]));
  const reached = new Set(importPaths);
  for (const importPath of reached) {
    for (const each of byPath.get(importPath)?.Imports ?? []) reached.add(each);
  }
  return all.filter(({ ImportPath }) => reached.has(ImportPath));
}
var pathsIn = ({ Dir = "" }, files = []) => files.map((file) => path9.join(Dir, file));
var filesOf2 = (each) => pathsIn(each, [...each.GoFiles ?? [], ...each.CgoFiles ?? []]);

// src/go/embeds.ts
var PAGE = "<!doctype html>\n<html><head><title>Stand-in</title></head><body></body></html>\n";
var FRONT_END_FILE = /\.(html?|css|m?js|map|ico|png|svg|jpe?g|webp|woff2?|ttf|webmanifest)$|(^|\/)manifest\.json$/;
async function standInsFor({ linked, inspector }) {
  const files = (await Promise.all(linked.filter((each) => each.Module?.Main).map((each) => missingIn(each, inspector)))).flat();
  return new Map(
    files.map((file) => [file, /\.html?$/.test(file) ? PAGE : /(json|manifest)$/.test(file) ? "{}\n" : ""])
  );
}
function fileMatching(pattern) {
  const file = pattern.replace(/(^|\/)\*+(\.\*)?$/, "$1index.html").replace(/\*+/g, "index");
  return path10.extname(file) ? file : `${file}/index.html`;
}
async function missingIn(each, inspector) {
  const { Dir = "", EmbedPatterns = [] } = each;
  const missing = EmbedPatterns.map((pattern) => pattern.replace(/^all:/, "")).filter((pattern) => !pattern.includes("..") && globSync([pattern, `${pattern}/**`], { cwd: Dir }).length === 0).map(fileMatching);
  const facts = await inspector.facts(missing.length > 0 ? filesOf2(each) : []);
  const literals = Object.values(facts).flatMap(
    ({ strings = [] }) => strings.filter((text) => /^\w[\w./-]+$/.test(text))
  );
  const folders = missing.map((file) => path10.dirname(file)).filter((folder) => folder !== ".");
  const named = folders.flatMap(
    (folder) => literals.filter((file) => !file.includes("..")).map((file) => file.startsWith(`${folder}/`) ? file : `${folder}/${file}`)
  );
  const files = [...missing, ...named].filter((file) => FRONT_END_FILE.test(file)).map((file) => path10.join(Dir, file));
  return files.filter((file) => !fs6.existsSync(file));
}

// src/go/twin.ts
import fs7 from "node:fs";
import path11 from "node:path";
function disguiseOf({ linked, go, package: { Dir } }, { root, otherRoot, differing, isInert }) {
  const seenAs = (file) => isInside(root, file) ? path11.join(otherRoot, path11.relative(root, file)) : file;
  const own2 = linked.filter((each) => each.Dir && isInside(root, each.Dir));
  const embedded = own2.flatMap((each) => pathsIn(each, each.EmbedFiles));
  const isSafe = (file) => !embedded.includes(path11.join(root, file)) && (file.endsWith(".go") || isInert(file));
  const isPlain = own2.every((each) => !each.Error && !each.CgoFiles && fs7.existsSync(seenAs(each.Dir ?? "")));
  const embedsElse = embedded.some((file) => !fs7.existsSync(seenAs(file)));
  if (go.trimsPaths || !isPlain || embedsElse || !differing.every(isSafe) || !isInside(root, Dir)) return void 0;
  const sources = differing.filter((file) => file.endsWith(".go")).map((file) => path11.join(root, file));
  return { seenAs, replaced: sources.map((file) => [seenAs(file), fs7.existsSync(file) ? file : ""]) };
}

// src/go/build.ts
var GCFLAGS = "-gcflags=-N -l -dwarf=false";
async function build2(target, scratch, env, signal, twin) {
  const standIns = await standInsFor(target);
  const buildAs = (disguise2) => compile(target, standIns, disguise2, scratch, env, signal);
  const disguise = twin && standIns.size === 0 && target.testFiles.size === 0 ? disguiseOf(target, twin) : void 0;
  if (!disguise) return buildAs();
  const [first, second] = twin?.mayChange ? [void 0, disguise] : [disguise, void 0];
  return buildAs(first).catch(() => buildAs(second));
}
async function compile(target, standIns, disguise, scratch, env, signal) {
  signal.throwIfAborted();
  const Dir = disguise?.seenAs(target.package.Dir) ?? target.package.Dir;
  const added = [
    ...renderRuntime(target),
    ["contract_gate_driver_test.go", renderDriver(target)],
    ...target.testFiles,
    ...standIns
  ].map(([file, source], index) => ({ seenAs: path12.resolve(Dir, file), name: `overlay/${index}`, source }));
  const hidden = globSync(["*_test.go", `${RUNTIME_FOLDER}/**/*.go`], { cwd: Dir, absolute: true });
  const Replace = Object.fromEntries([
    ...disguise?.replaced ?? [],
    ...hidden.map((file) => [file, ""]),
    ...added.map(({ seenAs, name }) => [seenAs, path12.join(scratch, name)])
  ]);
  writeFiles(scratch, [
    ...added.map(({ name, source }) => [name, source]),
    ["overlay.json", JSON.stringify({ Replace })]
  ]);
  const binary = path12.join(scratch, "service");
  const overlay = path12.join(scratch, "overlay.json");
  const redirect = standIns.size > 0 && !target.go.embedsFromOverlay ? redirectEmbeds(scratch, overlay) : void 0;
  const usersFlags = target.go.ldflags.replace(
    /(-X[= ]['"]?)main\./g,
    (_, flag) => `${flag}${target.package.ImportPath}.`
  );
  const ldflags = `-ldflags=-s -w ${usersFlags}${target.go.checksLinkname && !target.handler ? " -checklinkname=0" : ""}`;
  const args = [
    "test",
    "-c",
    "-vet=off",
    ...target.go.setsGcflags ? [] : [GCFLAGS],
    ldflags,
    ...target.go.flags,
    ...redirect ? [redirect.flag] : [],
    "-overlay",
    overlay,
    "-o",
    binary,
    "."
  ];
  const group = startGroup("go", args, Dir, { ...env, ...redirect?.env });
  signal.addEventListener("abort", group.kill);
  const { succeeded, output } = await group.ended;
  group.kill();
  if (succeeded) return { target, binary, standIns: [...standIns.keys()], seenAs: disguise?.seenAs };
  const said = added.reduce(
    (text, { seenAs, name }) => text.replaceAll(`${path12.join(scratch, name)}:`, `${path12.relative(Dir, seenAs)}:`),
    output
  );
  throw new GateError(`The package ${target.relativePath} did not build.`, buildTip(said), said);
}
function buildTip(output) {
  if (/no matching files found|no embeddable files/.test(output)) return "Generate what it embeds in an earlier step.";
  if (/go\.sum|updates to go\.mod|inconsistent vendoring/.test(output))
    return "Run `go mod tidy`, or `go mod vendor`, and commit the result.";
  if (/build constraints exclude|undefined: main/.test(output))
    return "Set build-tags, and CGO_ENABLED if it needs cgo.";
  if (/testHookServerServe/.test(output))
    return "This Go no longer lets the gate find the servers of main(). Set handler.";
  return "Fix the errors above. If it needs generated code or build tags, add that step or set build-tags.";
}

// src/go/target.ts
import path14 from "node:path";

// src/go/candidates.ts
var SERVERS = [
  "ListenAndServe",
  "ListenAndServeTLS",
  "http.Serve",
  "http.ServeTLS",
  "http.Server",
  "gin.Default",
  "gin.New",
  "echo.New",
  "fiber.New"
];
var STARTS = /^(listen|serve|run|start|exec|main)/i;
var NOT_THE_SERVICE = /\/(_?examples?|tools|hack|scripts|tests?|e2e|mocks?|demo)(\/|$)/;
async function servingMains(listed2, all, inspector) {
  const mains = listed2.filter((each) => each.Name === "main" && filesOf2(each).length > 0);
  if (mains.length < 2) return mains;
  const facts = await inspector.facts(all.filter((each) => each.Module?.Main).flatMap(filesOf2));
  const linkedTo = (main) => importedBy([main.ImportPath], all);
  const serves = (file) => facts[file]?.mentions?.some((name) => SERVERS.includes(name));
  const tests = [
    (main) => linkedTo(main).some(({ ImportPath }) => ImportPath === "net/http"),
    (main) => linkedTo(main).flatMap(filesOf2).some(serves),
    (main) => filesOf2(main).some((file) => facts[file]?.calls?.some((name) => STARTS.test(name))),
    ({ ImportPath }) => !NOT_THE_SERVICE.test(ImportPath)
  ];
  return tests.reduce((left, test) => {
    const passing = left.filter(test);
    return passing.length > 0 ? passing : left;
  }, mains);
}

// src/go/handler.ts
import fs8 from "node:fs";
var allFilesOf = (each) => [
  ...filesOf2(each),
  ...pathsIn(each, each.TestGoFiles),
  ...pathsIn(each, each.XTestGoFiles)
];
var declaredIn = (each, facts) => allFilesOf(each).flatMap((file) => facts[file]?.declares ?? []);
function filesNeededFor(name, files, facts) {
  const needed = /* @__PURE__ */ new Map();
  const wanted = /* @__PURE__ */ new Set([name]);
  for (const each of wanted) {
    if (/^(init|_|Test.*)$/.test(each)) continue;
    for (const file of files.filter((file2) => !needed.has(file2) && facts[file2]?.declares?.includes(each))) {
      needed.set(file, withoutTestMain(file, facts[file]?.testMain));
      for (const mention of facts[file]?.mentions ?? []) wanted.add(mention);
    }
  }
  return needed;
}
function withoutTestMain(file, offset) {
  const bytes = fs8.readFileSync(file);
  if (offset) bytes.write("_".padEnd("TestMain".length), offset);
  return bytes.toString();
}

// src/go/inspect.ts
import fs9 from "node:fs";
import path13 from "node:path";
var FOLDER = "inspect";
var Inspector = class {
  constructor(go, scratch) {
    this.go = go;
    this.scratch = scratch;
  }
  go;
  scratch;
  /** By absolute path. */
  async facts(files) {
    return files.length > 0 ? (await this.ask({ files })).files : {};
  }
  async routes(files) {
    return (await this.ask({ files, routes: true })).routes ?? [];
  }
  get home() {
    return fs9.realpathSync(this.go.homes.GOCACHE ?? this.scratch);
  }
  async ask(request) {
    const env = { ...childEnvironment(), GOWORK: "off", GOFLAGS: `-buildvcs=false -trimpath=${this.go.trimsPaths}` };
    const args = ["run", "-ldflags=-s -w", "-overlay", this.overlay(), `./${FOLDER}`];
    const answer = await ask("go", args, this.home, env, JSON.stringify(request));
    if (answer.exitCode !== 0)
      throw new GateError("Go cannot run a program.", "Check the Go installation.", answer.stderr);
    return JSON.parse(answer.stdout);
  }
  /** Go reuses a program that it has built in the same folder, so the source is made to appear in one that never moves. */
  overlay = lazy(() => {
    const folder = path13.join(this.scratch, "inspector");
    const sources = Object.entries(TEMPLATES).filter(([file]) => file.startsWith(`${FOLDER}/`));
    const files = [...sources, ["go.mod", "module contractgate\n\ngo 1.21\n"]];
    const Replace = Object.fromEntries(files.map(([file]) => [path13.join(this.home, file), path13.join(folder, file)]));
    writeFiles(folder, [...files, ["inspect.json", JSON.stringify({ Replace })]]);
    return path13.join(folder, "inspect.json");
  });
};

// src/go/toolchain.ts
var OLDEST_MINOR = 21;
var CHECKS_LINKNAME = 23;
var EMBEDS_FROM_OVERLAY = 25;
async function findToolchain(directory, tags, env) {
  const setUp = `Add actions/setup-go before this step, or install Go 1.${OLDEST_MINOR} or later.`;
  const names = ["GOVERSION", "GOMOD", "GOWORK", "GOFLAGS", "GOCACHE", "GOMODCACHE", "GOPATH", "GOENV"];
  const answer = await ask("go", ["env", "-json", ...names], directory, env).catch(() => {
    throw new GateError("Go is not on the PATH.", setUp);
  });
  if (answer.exitCode !== 0) throw new GateError("go env failed.", `Check go.mod. ${setUp}`, answer.stderr);
  const { GOVERSION = "", GOMOD = "", GOWORK = "", GOFLAGS = "", ...homes } = JSON.parse(answer.stdout);
  const minor = Number(GOVERSION.match(/go1\.(\d+)/)?.[1] ?? 0);
  if (minor < OLDEST_MINOR) throw new GateError(`${GOVERSION || "This Go"} is too old.`, setUp);
  const hasModule = GOMOD.endsWith("go.mod");
  if (!hasModule && !GOWORK.endsWith(".work")) {
    throw new GateError(
      "There is no go.mod in the working directory or above it.",
      "Set working-directory to the Go module's folder."
    );
  }
  return {
    checksLinkname: minor >= CHECKS_LINKNAME,
    embedsFromOverlay: minor >= EMBEDS_FROM_OVERLAY,
    trimsPaths: /-trimpath(=(true|1))?(\s|$)/.test(GOFLAGS),
    ldflags: [...GOFLAGS.matchAll(/(["'])--?ldflags=(.*?)\1|--?ldflags=(\S*)/g)].map(([, , inQuotes, bare]) => (inQuotes ?? bare ?? "").replace(/^[^-=]+=/, "")).at(-1) ?? "",
    setsGcflags: GOFLAGS.includes("-gcflags="),
    // -mod=mod would let Go rewrite go.mod in the checkout.
    flags: [
      "-buildvcs=false",
      ...tags.length > 0 ? [`-tags=${tags.join(",")}`] : [],
      ...GOFLAGS.includes("-mod=mod") ? ["-mod=readonly"] : []
    ],
    homes,
    isWorkspaceRoot: !hasModule
  };
}

// src/go/target.ts
async function findTarget(options, env, scratch) {
  const { directory, handler } = options;
  if (handler && !/^[\p{L}_][\p{L}\w]*(\.[\p{L}_][\p{L}\w]*)*$/u.test(handler)) {
    throw new GateError(
      `handler: ${quoted(handler)} is not a Go name.`,
      "Give the bare name of a function or variable, such as newRouter."
    );
  }
  const go = await findToolchain(directory, options["build-tags"], env);
  const all = await listPackages(options.package, directory, go, env);
  const relative3 = ({ Dir = "" }) => path14.relative(directory, Dir).replace(/^(?=[^.])/, "./") || ".";
  const listed2 = all.filter((each) => !each.DepOnly && each.Name && each.Dir);
  const [name] = handler?.split(".") ?? [];
  const inspector = new Inspector(go, scratch);
  const facts = await inspector.facts(name ? listed2.flatMap(allFilesOf) : []);
  const candidates = options.package ? listed2 : name ? listed2.filter((each) => declaredIn(each, facts).includes(name)) : await servingMains(listed2, all, inspector);
  const [chosen] = candidates;
  if (!chosen || candidates.length > 1) throw noSingleTarget(options, candidates.map(relative3), all);
  if (!handler && chosen.Name !== "main") {
    throw new GateError(
      `The package ${relative3(chosen)} has no main().`,
      "Name a main package, or set handler to what builds the router."
    );
  }
  const inTests = (files = []) => filesNeededFor(name ?? "", pathsIn(chosen, files), facts);
  const [internal, external] = [inTests(chosen.TestGoFiles), inTests(chosen.XTestGoFiles)];
  const isExternal = internal.size === 0 && external.size > 0;
  const testFiles = isExternal ? external : internal;
  const names = declaredIn(chosen, facts);
  if (name && !names.includes(name)) {
    throw new GateError(
      `The package ${relative3(chosen)} declares no ${name}.`,
      suggestion(name, names) || "Check handler, package and build-tags."
    );
  }
  const testImports = testFiles.size > 0 ? [...chosen.TestImports ?? [], ...chosen.XTestImports ?? []] : [];
  const linked = importedBy([chosen.ImportPath, ...testImports], all);
  return {
    go,
    inspector,
    package: chosen,
    relativePath: relative3(chosen),
    linked,
    handler,
    isExternal,
    testFiles
  };
}
function noSingleTarget(options, candidates, all) {
  if (candidates.length > 1) {
    return new GateError(
      "Several packages could be the service.",
      `Set package to one of: ${candidates.slice(0, 30).join(", ")}.`
    );
  }
  const said = all.find((each) => !each.DepOnly && each.Error)?.Error?.Err;
  if (options.package)
    return new GateError(`There is no Go package ${options.package}.`, "Check package and build-tags.", said);
  if (options.handler)
    return new GateError(`No package declares ${options.handler}.`, "Check handler and build-tags.", said);
  return new GateError(
    "The module has no main package.",
    "Set package, and set handler to what builds the router.",
    said
  );
}

// src/gate/checkout.ts
var HEARING_MS = 20;
var Checkout = class {
  constructor(options, root, host, scratch, twin) {
    this.options = options;
    this.root = root;
    this.host = host;
    this.scratch = scratch;
    this.twin = twin;
  }
  options;
  root;
  host;
  scratch;
  twin;
  cancellation = new AbortController();
  /** How many servers the program starts, once a round has waited for them all. */
  servers;
  /** Work that can be done while the gate waits for the build or the service. */
  whileWaiting;
  spec = lazy(
    () => this.host.timed("Loading the spec", () => loadSpec(this.options.spec, this.options.directory, this.root))
  );
  target = lazy(
    () => this.host.timed("Finding the package", () => findTarget(this.options, buildEnvironment(), this.scratch))
  );
  build = lazy(async () => {
    const target = await this.target();
    await this.twin?.built();
    this.cancellation.signal.throwIfAborted();
    this.host.progress(`Building ${target.package.ImportPath}`);
    return this.host.timed(
      "Building",
      () => build2(target, this.scratch, buildEnvironment(), this.cancellation.signal, this.twin)
    );
  });
  /** The routes that the module's own source registers. */
  async routes() {
    const { inspector, linked } = await this.target();
    return this.host.timed(
      "Finding routes",
      () => inspector.routes(linked.filter(({ Module }) => Module?.Main).flatMap(filesOf2))
    );
  }
  /** The module's structs that have rules for a validator. */
  structs = lazy(async () => {
    const { inspector, linked } = await this.target();
    const facts = await inspector.facts(linked.filter(({ Module }) => Module?.Main).flatMap(filesOf2));
    return Object.values(facts).flatMap(({ structs = [] }) => structs);
  });
  /** Marks the moment before the service first runs. */
  markStart = lazy(() => {
    writeFiles(this.scratch, [["start", ""]]);
    return path15.join(this.scratch, "start");
  });
  /** A note on what the service wrote into the checkout, which a later step could commit or trip over. */
  async filesWritten() {
    const passedOver = [
      "(",
      "-name",
      ".git",
      "-o",
      "-name",
      "node_modules",
      "-o",
      "-path",
      path15.join(path15.dirname(this.scratch), "contract-gate-*"),
      ")",
      "-prune",
      "-o"
    ];
    const args = [this.root, ...passedOver, "-type", "f", "-newer", this.markStart(), "-print0"];
    const found = await ask("find", args, this.root, childEnvironment()).catch(() => void 0);
    const files = (found?.stdout.split("\0") ?? []).filter(Boolean).map((file) => path15.relative(this.root, file)).sort();
    const listed2 = `${files.slice(0, 5).join(", ")}${files.length > 5 ? ", \u2026" : ""}`;
    return files.length > 0 ? [
      `While the service ran, ${count(files.length, "file")} changed in the checkout: ${listed2}. Point its data at a temporary folder, such as $HOME.`
    ] : [];
  }
  /** Lets Go build while the spec is read and planned. Whoever asks for the build later gets its error. */
  async startBuild() {
    this.build().catch(() => {
    });
    await this.target().catch(() => {
    });
    await setImmediate();
  }
  /** Waits until the gate has nothing to do but wait. A build that is already done gets to start the service first. */
  async whenWaiting() {
    await Promise.race([this.build().catch(() => {
    }), setTimeout2(HEARING_MS)]);
    await setImmediate();
  }
  /** Ends a build that nothing came to need. */
  close() {
    this.cancellation.abort();
  }
};
function withCheckout(options, root, host, use) {
  return withScratch(async (scratch) => {
    const checkout = new Checkout(options, root, host, scratch);
    try {
      return await use(checkout);
    } finally {
      checkout.close();
    }
  });
}

// src/gate/base.ts
import fs16 from "node:fs";
import path21 from "node:path";

// src/git/lines.ts
function lineBefore(diff, line) {
  let offset = 0;
  for (const hunk of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)) {
    const [oldStart = 0, oldCount = 1, newStart = 0, newCount = 1] = hunk.slice(1).map((each) => each === void 0 ? void 0 : Number(each));
    if (line < newStart || newCount === 0 && line === newStart) break;
    if (line < newStart + newCount) return Math.max(1, oldStart + Math.min(line - newStart, Math.max(oldCount - 1, 0)));
    offset += oldCount - newCount;
  }
  return line + offset;
}
var isNewFile = (diff) => /^new file mode/m.test(diff);
function changedLinesIn(diff, file) {
  return (parsePatch(diff)[0]?.hunks ?? []).flatMap(({ newStart, lines }) => {
    const marked = (sign) => lines.filter((each) => each.startsWith(sign)).map((each) => each.slice(1));
    const [added, removed] = [marked("+"), marked("-")];
    const hunk = Math.max(1, added.length > 0 ? newStart : newStart - 1);
    return (added.length > 0 ? added : [""]).map((text, index) => ({
      file,
      line: hunk + index,
      text,
      removed: index < added.length - 1 ? removed[index] ?? "" : removed.slice(index).join("\n"),
      hunk
    }));
  });
}

// src/git/side-store.ts
import fs11 from "node:fs";
import path16 from "node:path";

// src/git/repository.ts
import fs10 from "node:fs";
async function git(args, cwd, extra = {}, input) {
  const env = {
    ...buildEnvironment(),
    GIT_TERMINAL_PROMPT: "0",
    GIT_OPTIONAL_LOCKS: "0",
    GIT_LITERAL_PATHSPECS: "1",
    ...extra
  };
  const answer = await ask("git", ["-c", "safe.directory=*", ...args], cwd, env, input).catch(() => void 0);
  return answer?.exitCode === 0 ? answer.stdout.replace(/\n$/, "") : void 0;
}
async function repositoryRoot(directory) {
  const root = await git(["rev-parse", "--show-toplevel"], directory);
  return root ? fs10.realpathSync(root) : void 0;
}
async function defaultBranch(root) {
  const remote = await git(["symbolic-ref", "--short", "refs/remotes/origin/HEAD"], root);
  const local = await git(
    ["for-each-ref", "--count=1", "--format=%(refname:short)", "refs/heads/main", "refs/heads/master"],
    root
  );
  return remote?.replace(/^origin\//, "") || local || "main";
}

// src/git/side-store.ts
var ANCESTOR_DEPTH = 50;
var DEEPENINGS = [50, 2e3];
var FETCH_ONLY_OBJECTS = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--refmap="];
var FETCH_SETTINGS = "^(remote\\.origin|http|credential|url|protocol)\\.|^core\\.sshcommand$";
var SideStore = class _SideStore {
  constructor(root, scratch, access) {
    this.root = root;
    this.scratch = scratch;
    this.access = access;
    this.store = path16.join(scratch, "git");
  }
  root;
  scratch;
  access;
  /** A bare repository that borrows the checkout's objects. A shallow fetch must write to one. */
  store;
  complete = /* @__PURE__ */ new Set();
  static async open(root, scratch, access) {
    const side = new _SideStore(root, scratch, access);
    const inGit = async (name) => path16.resolve(root, await git(["rev-parse", "--git-path", name], root) ?? name);
    const [objects, shallow] = await Promise.all([inGit("objects"), inGit("shallow")]);
    await git(["init", "--quiet", "--bare", "--template=", side.store], scratch);
    writeFiles(side.store, [["objects/info/alternates", `${objects}
`]]);
    if (fs11.existsSync(shallow)) fs11.copyFileSync(shallow, path16.join(side.store, "shallow"));
    return side;
  }
  /** The commit of a revision, fetched from origin if the clone lacks it. */
  async commit(revision) {
    const local = await this.known(revision);
    if (local || revision.startsWith("-")) return local;
    const [, name = "", ancestry = ""] = revision.match(/^([^~^]*)(.*)$/s) ?? [];
    const tip = /^[\da-f]{40,64}$/.test(name) ? name : await this.known(name) ?? await this.remote(name);
    if (!tip) return void 0;
    await this.fetch([`--depth=${ancestry ? ANCESTOR_DEPTH : 1}`, "origin", tip]);
    return this.known(`${tip}${ancestry}`);
  }
  /** The commit's parents, which a shallow clone hides from all but its text. */
  async parentsOf(commit) {
    const [header = ""] = (await this.git(["cat-file", "commit", commit]) ?? "").split("\n\n");
    return header.match(/(?<=^parent )\w+/gm) ?? [];
  }
  /** Where the checkout's history and the commit's part. A shallow clone is deepened until that shows. */
  async mergeBase(commit) {
    const head = await this.known("HEAD");
    if (!head || (await this.parentsOf(head)).includes(commit)) return commit;
    for (const depth of DEEPENINGS) {
      const found = await this.git(["merge-base", head, commit]);
      if (found || !fs11.existsSync(path16.join(this.store, "shallow"))) return found;
      for (const tip of [commit, head]) await this.fetch([`--depth=${depth}`, "origin", tip]);
    }
    return this.git(["merge-base", head, commit]);
  }
  /** The files in which the checkout differs from the commit, each with its path there if it has moved. */
  async changesSince(commit) {
    await this.fetchMissingFiles(commit);
    const listed2 = await this.git(["diff", "--name-status", "-z", "--find-renames", commit, "--"]);
    const untracked = await this.git(["ls-files", "-z", "--others", "--exclude-standard"]);
    if (listed2 === void 0 || untracked === void 0) return void 0;
    const changed = [...listed2.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0|\w\0([^\0]+)\0/g)];
    return [
      ...changed.map(([, movedFrom, to, file = ""]) => ({ file: to ?? file, movedFrom })),
      ...untracked.split("\0").filter(Boolean).map((file) => ({ file }))
    ];
  }
  /** Writes a commit's files into a new folder, and gives that. */
  async checkOut(commit) {
    const folder = path16.join(this.scratch, "checkout");
    await this.fetchMissingFiles(commit);
    const index = { GIT_INDEX_FILE: path16.join(this.scratch, "index") };
    if (await this.git(["read-tree", "--no-sparse-checkout", commit], index) === void 0) return void 0;
    return await this.git(["checkout-index", "--all", `--prefix=${folder}/`], index) === void 0 ? void 0 : folder;
  }
  /** How a file of the checkout differs from the commit's, with no context lines. */
  async diff(commit, file) {
    await this.fetchMissingFiles(commit);
    return this.git(["diff-index", "--patch", "--unified=0", "--no-ext-diff", commit, "--", file]);
  }
  known(revision) {
    return this.git(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }
  async remote(name) {
    const short = name.replace(/^(refs\/remotes\/)?origin\//, "");
    const listed2 = await this.withRemote([
      "ls-remote",
      "origin",
      `refs/heads/${short}`,
      `refs/tags/${short}`,
      .../^(HEAD$|refs\/)/.test(short) ? [short] : []
    ]);
    return listed2?.match(/^[\da-f]+/)?.[0];
  }
  /** A partial clone would fetch them by itself, one request for each. */
  async fetchMissingFiles(commit) {
    if (this.complete.has(commit)) return;
    this.complete.add(commit);
    const listed2 = await this.git(["rev-list", "--objects", "--missing=print", `${commit}^{tree}`]);
    const missing = listed2?.match(/(?<=^\?)\w+/gm);
    if (missing) await this.fetch(["--no-filter", "--stdin", "origin"], `${missing.join("\n")}
`);
  }
  async fetch(what, input) {
    await this.withRemote(
      [...input ? ["-c", "fetch.negotiationAlgorithm=noop"] : [], "fetch", ...FETCH_ONLY_OBJECTS, ...what],
      input
    );
  }
  /** Runs git on the store, with the checkout's way to origin. */
  async withRemote(args, input) {
    const listed2 = await git(["config", "--local", "--includes", "--null", "--get-regexp", FETCH_SETTINGS], this.root);
    const settings = (listed2 ?? "").split("\0").filter(Boolean);
    if (this.access && !settings.some((each) => /^http\..*extraheader\n/.test(each))) {
      const basic = Buffer.from(`x-access-token:${this.access.token}`).toString("base64");
      settings.push(`http.${this.access.server}/.extraheader
AUTHORIZATION: basic ${basic}`);
    }
    const env = { GIT_DIR: this.store };
    let index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    for (const [key = "", ...value] of settings.map((each) => each.split("\n"))) {
      env[`GIT_CONFIG_KEY_${index}`] = key;
      env[`GIT_CONFIG_VALUE_${index}`] = value.join("\n");
      env.GIT_CONFIG_COUNT = String(++index);
    }
    return git(args, this.root, env, input);
  }
  /** Runs git in the checkout, with what was fetched in view. */
  git(args, extra = {}) {
    const [objects, shallow] = [path16.join(this.store, "objects"), path16.join(this.store, "shallow")];
    return git(args, this.root, { GIT_OBJECT_DIRECTORY: objects, GIT_SHALLOW_FILE: shallow, ...extra });
  }
};

// src/options/config-file.ts
import fs12 from "node:fs";
import path17 from "node:path";
var CONFIG_FILE = "contract-gate.yml";
var configFileIn = (directory) => [CONFIG_FILE, "contract-gate.yaml"].find((each) => fs12.existsSync(path17.join(directory, each)));
function readConfig(directory, chosen) {
  const name = chosen ?? configFileIn(directory);
  const text = name ? readText(path17.resolve(directory, name), name) : "";
  if (!name || text.trim() === "") return {};
  const { value, lineOf } = parseDocument(text, name);
  if (value === null) return {};
  if (!isDictionary(value)) throw new GateError(`${name} is not a mapping of keys to values.`, "See docs/options.md.");
  const given = Object.fromEntries(Object.entries(value).filter(([key2, each]) => each !== null && key2 !== "$schema"));
  const issues = configSchema.safeParse(given).error?.issues ?? [];
  const issue = issues.find((each) => each.code === "unrecognized_keys") ?? issues[0];
  if (!issue) return given;
  const keys = issue.path.map(String);
  if (issue.code !== "unrecognized_keys") {
    const where2 = `${name}, line ${lineOf(keys)}`;
    throw new GateError(`${where2}: ${keys.join(".")}: ${issue.message}.`, "See docs/options.md for its form.");
  }
  const [key = ""] = issue.keys;
  const where = `${name}, line ${lineOf([...keys, key])}`;
  if (keys.length === 0 && OPTIONS.some((each) => each.name === key)) {
    throw new GateError(`${where}: ${key} is not allowed in the config file.`, "Give it as an input or a flag.");
  }
  throw new GateError(`${where}: unknown key ${quoted(key)}.`, suggestion(key, keysAt(keys)) || "See docs/options.md.");
}

// src/gate/base-options.ts
import fs15 from "node:fs";
import path20 from "node:path";
import { isDeepStrictEqual } from "node:util";

// src/options/resolve.ts
import fs13 from "node:fs";
import path18 from "node:path";
function workingDirectory(chosen, from = ".") {
  const directory = path18.resolve(from, typeof chosen === "string" ? chosen : ".");
  if (fs13.statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return fs13.realpathSync(directory);
  throw new GateError(`working-directory: there is no folder ${chosen}.`, "Name the folder that holds go.mod.");
}
var splitAll = (items) => items.flatMap((each) => each.split(/[\s,]+/)).filter(Boolean);
function resolveOptions(raw) {
  const given = Object.fromEntries(Object.entries(raw).filter(([, value]) => String(value ?? "").trim()));
  const start = workingDirectory(given["working-directory"]);
  const config = readConfig(start, given.config?.toString());
  const parsed = optionsSchema.safeParse({ ...mapValues(config, expandOption), ...given });
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new GateError(`${String(issue?.path[0])}: ${issue?.message}.`, "See docs/options.md, or run with --help.");
  }
  const { spec, ...values } = parsed.data;
  if (!spec) throw new GateError("No spec was given.", "Set spec to the OpenAPI file, or run `contract-gate init`.");
  const sweepKinds = splitAll(values["sweep-kinds"]).map(snake).filter((each) => each !== "none");
  if (values.claims.length === 0 && !values["claims-json"] && !values.sweep && sweepKinds.length === 0) {
    throw new GateError("There is nothing to check.", "Give claims or claims-json, or set sweep-kinds to all.");
  }
  return {
    ...values,
    ...sectionsSchema.parse(config),
    "build-tags": splitAll(values["build-tags"]),
    "sweep-kinds": sweepKinds,
    spec,
    directory: given["working-directory"] ? start : workingDirectory(values["working-directory"]),
    given
  };
}
function expandOption(value, name) {
  if (name === "before-start") return value;
  if (Array.isArray(value)) return value.map((each) => expandOption(each, name));
  return typeof value === "string" ? expandVariables(value, childEnvironment()) : value;
}

// src/spec/find.ts
import fs14 from "node:fs";
import path19 from "node:path";
function specsIn(cwd) {
  const isSpec = (file) => fs14.statSync(path19.join(cwd, file)).size <= LIMITS.fileBytes && /(^|[{,\xbf])\s*["']?(openapi|swagger)["']?\s*:\s*["']?[23]/m.test(fs14.readFileSync(path19.join(cwd, file), "latin1"));
  const found = globSync("**/*.{yaml,yml,json}", { cwd, ignore: ["**/{node_modules,vendor,testdata}/**"] }).filter(
    isSpec
  );
  return uniqueBy(found.sort().reverse(), (file) => file.replace(/\.\w+$/, ""));
}

// src/gate/base-options.ts
var GIVING_WAY = [["handler"], ["handler", "package"], ["handler", "package", "args", "before-start"]];
var strictnessOf = (head) => ({
  "require-optional": head["require-optional"],
  "forbid-undocumented": head["forbid-undocumented"],
  "sweep-kinds": head["sweep-kinds"],
  debug: head.debug,
  keep: false
});
function waysToRun(head, root, baseRoot, changes) {
  const onBase2 = (file) => {
    const absolute = path20.resolve(head.directory, file);
    const real = fs15.existsSync(absolute) ? fs15.realpathSync(absolute) : absolute;
    const relative3 = path20.relative(root, real);
    return isInside(root, real) ? path20.join(baseRoot, changes.find((each) => each.file === relative3)?.movedFrom ?? relative3) : real;
  };
  const directory = [path20.dirname(onBase2("go.mod")), onBase2(".")].find(fs15.existsSync);
  if (!directory) return { ways: [] };
  const specIn = (...files) => {
    const found = files.find(fs15.existsSync) ?? specsIn(directory).map((each) => path20.join(directory, each))[0];
    return path20.relative(directory, found ?? files[0] ?? "");
  };
  const inPackage = head.package && path20.isAbsolute(head.package) && { package: onBase2(head.package) };
  const borrowed = { ...head, directory, spec: specIn(onBase2(head.spec)), keep: false, ...inPackage };
  const start = workingDirectory(head.given["working-directory"]);
  const config = head.given.config ? path20.resolve(start, String(head.given.config)) : path20.join(start, configFileIn(start) ?? CONFIG_FILE);
  const ownConfig = [onBase2(config), path20.join(directory, configFileIn(directory) ?? CONFIG_FILE)].find(fs15.existsSync);
  const isSame = ownConfig && fs15.existsSync(config) && fs15.readFileSync(ownConfig).equals(fs15.readFileSync(config));
  const own2 = (without) => {
    if (!ownConfig || isSame) return [];
    try {
      const given = {
        ...head.given,
        ...head.given.package && inPackage,
        ...Object.fromEntries(without.map((name) => [name, void 0]))
      };
      const placed = { ...given, "working-directory": directory, config: ownConfig, sweep: true };
      const { spec: named } = readConfig(directory, ownConfig);
      const specs = [onBase2(head.spec), ...typeof named === "string" ? [path20.resolve(directory, named)] : []];
      return [
        {
          ...resolveOptions({ ...placed, spec: specIn(...head.given.spec ? specs : specs.toReversed()) }),
          ...strictnessOf(head)
        }
      ];
    } catch {
      return [];
    }
  };
  const less = (without) => ({
    ...borrowed,
    ...Object.fromEntries(without.map((name) => [name, name === "args" ? [] : void 0]))
  });
  const owns = [[], ...GIVING_WAY].flatMap(own2);
  const ways = uniqueBy(
    [...owns, borrowed, ...GIVING_WAY.map(less)],
    ({ given: _given, ...rest }) => toJson(Object.entries(rest).sort())
  );
  const [first] = owns;
  const program = first && {
    package: first.package,
    handler: first.handler,
    args: first.args,
    "before-start": first["before-start"],
    spec: first.spec
  };
  return { ways, withHeadsConfig: program && { ...borrowed, ...program } };
}
function saySame(one, other) {
  const placeless = (options) => ({ ...options, given: {}, directory: "", spec: "" });
  return isDeepStrictEqual(placeless(one), placeless(other));
}
function withSchemesOf(spec, other, options) {
  const renamed = (name) => {
    const theirs = other.schemes.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (!theirs || spec.schemes.some((each) => each.name === theirs.name)) return name;
    const unshared = spec.schemes.filter((each) => !other.schemes.some((known) => known.name === each.name));
    return (unshared.find((each) => each.in === theirs.in && each.key === theirs.key) ?? unshared.find((each) => each.type === theirs.type))?.name ?? name;
  };
  return {
    ...options,
    credentials: options.credentials.map((entry2) => entry2.replace(/^[^=]+/, (name) => renamed(name.trim()))),
    login: Object.fromEntries(Object.entries(options.login).map(([name, login]) => [renamed(name), login]))
  };
}

// src/gate/base.ts
var INERT = /\.(md|markdown|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CODEOWNERS|README|CHANGELOG|\.gitignore|\.editorconfig)[^/]*$|^\.github\//;
var MOST_DIFFED = 300;
var Base = class {
  constructor(ways, withHeadsConfig, twin, scratch, host, changedLines) {
    this.ways = ways;
    this.withHeadsConfig = withHeadsConfig;
    this.twin = twin;
    this.scratch = scratch;
    this.host = host;
    this.changedLines = changedLines;
  }
  ways;
  withHeadsConfig;
  twin;
  scratch;
  host;
  changedLines;
  checkouts = /* @__PURE__ */ new Map();
  /** Gives the checkout that is tried first. */
  async startBuild() {
    const [checkout] = this.ways.slice(0, 1).map((options) => this.checkoutFor(options));
    await checkout?.startBuild();
    return checkout;
  }
  /** Tries each way in turn until the base runs, and otherwise gives the first one's problem. */
  async judge(roundFor, head, ways = this.ways) {
    const { lessons } = head;
    let first;
    for (const options of ways) {
      const checkout = this.checkoutFor(options);
      try {
        const own2 = await checkout.spec();
        const ownPlanner = lazy(
          () => new Planner(own2, withSchemesOf(own2, head.spec, options), this.host.secrets, false, lessons)
        );
        const isAlike = own2.digest() === head.spec.digest() && saySame(options, head.checkout.options);
        const { spec, planner } = isAlike ? head : { spec: own2, planner: ownPlanner };
        const judgement = await runRound({ ...roundFor(spec), planner }, checkout);
        if (!judgement.problem) return { checkout, spec, planner, lessons, judgement };
        first ??= judgement.problem;
      } catch (error) {
        first ??= this.host.explain(error);
      }
    }
    return first ?? new GateError("It has no spec.", "");
  }
  close() {
    for (const each of this.checkouts.values()) each.close();
  }
  checkoutFor(options) {
    return remember(
      this.checkouts,
      options,
      () => new Checkout(options, this.twin.root, this.host, fs16.mkdtempSync(path21.join(this.scratch, "build-")), this.twin)
    );
  }
};
function withBase(head, spec, event, use) {
  return withScratch(async (scratch) => {
    let found;
    try {
      return await use(
        async () => found ??= await head.host.timed("Finding the base", () => findBase(head, spec, event, scratch))
      );
    } finally {
      if (found instanceof Base) found.close();
    }
  });
}
async function findBase(head, spec, event, scratch) {
  const { options, root, host } = head;
  const none = (why) => ({ unchanged: false, why });
  if (!options.base) return none("Set base to a git revision, such as origin/main.");
  const store = await SideStore.open(root, scratch, event.access);
  const commit = await baseCommit(store, options.base, event);
  const changes = commit ? await store.changesSince(commit) : void 0;
  if (changes && await areInert(changes, head, spec)) return { unchanged: true };
  const baseRoot = commit && await store.checkOut(commit);
  if (!commit || !baseRoot)
    return none(`Git can neither find nor fetch ${options.base}. Check it, or check out with fetch-depth: 0.`);
  const { ways, withHeadsConfig } = waysToRun(options, root, baseRoot, changes ?? []);
  const twin = {
    root: baseRoot,
    otherRoot: root,
    differing: changes?.flatMap(({ file, movedFrom }) => [file, movedFrom ?? file]) ?? ["go.mod"],
    mayChange: Boolean(options["before-start"]),
    built: () => head.build().catch(() => {
    }),
    isInert: (file) => INERT.test(file) || spec.files.includes(path21.join(root, file))
  };
  const changedLines = async () => {
    const files = (changes ?? []).map(({ file }) => file).filter((file) => /(?<!_test)\.go$/.test(file) || spec.files.includes(path21.join(root, file))).filter((file) => !/(^|\/)vendor\//.test(file) && fs16.existsSync(path21.join(root, file)));
    const diffs = [];
    for (const file of files.slice(0, MOST_DIFFED))
      diffs.push(changedLinesIn(await store.diff(commit, file) ?? "", file));
    return diffs.flat();
  };
  return ways.length > 0 ? new Base(ways, withHeadsConfig, twin, scratch, host, changedLines) : none("It does not have the working directory.");
}
async function baseCommit(store, revision, { pullRequest }) {
  const [first, second] = pullRequest?.base === revision ? await store.parentsOf("HEAD") : [];
  if (first && second === pullRequest?.head) return store.commit(first);
  const named = await store.commit(revision);
  return named && (await store.mergeBase(named) ?? named);
}
async function areInert(changes, { root, options, target }, spec) {
  const outputs = options["output-dir"] && path21.resolve(options.directory, options["output-dir"]);
  const files = changes.flatMap(({ file, movedFrom }) => [file, movedFrom ?? file]).filter(
    (file) => !(outputs && outputs !== options.directory && isInside(outputs, path21.join(root, file)) && !file.endsWith(".go"))
  );
  if (!files.every((file) => INERT.test(file))) return false;
  const linked = (await target().catch(() => void 0))?.linked ?? [];
  const used = [
    ...spec.files,
    path21.resolve(options.directory, options.config ?? CONFIG_FILE),
    ...linked.flatMap((each) => pathsIn(each, each.EmbedFiles))
  ];
  return !files.some((file) => used.includes(path21.join(root, file)));
}

// src/gate/blame.ts
function overlap(earlier, later) {
  if (later.part !== "status") {
    const covers = earlier.path && later.path && earlier.path.every((key, index) => key === later.path?.[index]);
    return earlier.part === later.part && (covers || earlier.subject === later.subject) && responseOf(earlier) === responseOf(later);
  }
  const isAboutStatus = earlier.part !== "body" && earlier.part !== "header";
  return isAboutStatus && earlier.status === later.status;
}
var failsOutright = ({ part, rule }) => part === "route" || part === "status" && (rule === "now_fails" || rule === "route_gone");
function mayCause(cause, effect) {
  const key = fieldKeyOf(cause);
  const spoilsLater = cause.part === "body" && cause.status < 400 && (isIdName(key) || isSecretName(key));
  return failsOutright(cause) || spoilsLater && effect.status >= 400;
}
function blameCauses(results) {
  const byOperation = groupBy(
    results.filter(({ verdict }) => verdict === "confirmed"),
    ({ operation = "" }) => outlineOf(operation)
  );
  const rank = ({ claim }) => [void 0, "head", "base"].indexOf(comparesBy(claim));
  const newOn = (operation) => (byOperation.get(outlineOf(operation)) ?? []).flatMap(
    ({ findings }) => findings.filter(({ isNew }) => isNew !== false)
  );
  const causeOf2 = (finding, isRoot2) => finding.after?.find((operation) => newOn(operation).some((cause) => mayCause(cause, finding) && isRoot2(cause)));
  const rootCauseOf = (finding) => causeOf2(finding, (cause) => !causeOf2(cause, () => true));
  return results.map((result) => {
    if (result.verdict !== "confirmed" || !comparesBy(result.claim)) return result;
    const earlier = (byOperation.get(outlineOf(result.operation ?? "")) ?? []).filter((each) => rank(each) < rank(result)).flatMap(({ findings }) => findings.filter(({ isNew }) => isNew !== false));
    const own2 = result.findings.filter((each) => !rootCauseOf(each));
    if (own2.length === 0)
      return withFindings(result, [], `It waits on ${result.findings.map(rootCauseOf)[0]}, which this change broke.`);
    const unreported = own2.filter((finding) => !earlier.some((each) => overlap(each, finding)));
    if (!result.claim.swept) return withFindings(result, own2, "");
    return {
      ...withFindings(result, unreported, "It is reported as drift from the spec."),
      undecidable: unreported.length === 0
    };
  });
}

// src/gate/comparison.ts
var TRIES = 8;
var NOTHING = { results: [], notes: [] };
function plannerFor(runsOn, madeFrom) {
  return lazy(() => {
    const [own2, theirs] = [runsOn.checkout.options, madeFrom.checkout.options];
    const skipped = Object.entries(own2.operations).filter(([, { skip }]) => skip);
    const options = {
      ...own2,
      values: theirs.values,
      operations: { ...theirs.operations, ...Object.fromEntries(skipped) },
      headers: mapValues(theirs.headers, (value, name) => own2.headers[name] ?? value)
    };
    return new Planner(
      madeFrom.spec,
      withSchemesOf(madeFrom.spec, runsOn.spec, options),
      runsOn.checkout.host.secrets,
      false,
      runsOn.lessons
    );
  });
}
var requestsKey = ({ spec, checkout: { options } }) => toJson([spec.digest(), options.values, options.operations, Object.keys(options.headers)]);
var baselineFrom = ({ learned }, otherSpec) => ({
  answers: groupBy(learned.answers, ({ step }) => step),
  otherSpec
});
function pinnedTo({ learned: { basePath } }, head) {
  return basePath === void 0 || basePath === head.judgement.learned.basePath ? void 0 : { basePaths: [basePath] };
}
async function compareByHeadSpec(head, base, claims) {
  if (claims.length === 0) return NOTHING;
  const isAlike = requestsKey(head) === requestsKey(base);
  const planner = isAlike ? base.planner : plannerFor(base, head);
  const otherSpec = head.spec.digest() === base.spec.digest() ? void 0 : base.spec;
  const onBase2 = isAlike ? base.judgement : await runRound({ planner, claims, baseline: { answers: /* @__PURE__ */ new Map() }, plan: { summarise: true } }, base.checkout);
  if (onBase2.problem) return notCompared(claims, onBase2.problem);
  const baseline = baselineFrom(onBase2, otherSpec);
  const plan = head.spec.basePaths[0] === base.spec.basePaths[0] ? pinnedTo(onBase2, head) : void 0;
  const round = { claims, baseline, plan };
  const replayOf = plan ? void 0 : head.judgement;
  const asked = replayOf ? claims : head.judgement.results.map(({ claim }) => claim);
  const first = await runRound({ ...round, claims: asked, planner: head.planner, replayOf }, head.checkout);
  const results = await recheck(first, round, { ...base, planner }, head);
  return { ...results, files: replayOf ? filesWithTestsOf(first, replayOf) : first.files };
}
function filesWithTestsOf(later, { files, service }) {
  if (!service) return later.files;
  const byName = new Map([...service.tests, ...later.service?.tests ?? []].map((each) => [each.name, each]));
  return new Map(files).set(TESTS_FILE, renderTests([...byName.values()], service.target));
}
async function compareByBaseSpec(head, base, claims) {
  if (claims.length === 0) return NOTHING;
  const round = { claims, baseline: baselineFrom(base.judgement, head.spec), plan: pinnedTo(base.judgement, head) };
  const planner = plannerFor(head, base);
  const first = await runRound({ ...round, planner }, head.checkout);
  const { results, notes } = await recheck(first, round, base, { ...head, planner });
  const files = results.some(({ verdict }) => verdict === "confirmed") ? first.files : void 0;
  return { results: results.map((each) => inHeadSpec(each, head.spec)), notes, files };
}
async function recheck(first, round, base, head) {
  if (first.problem) return notCompared(round.claims, first.problem);
  const wanted = new Set(round.claims);
  const results = first.results.filter(({ claim }) => wanted.has(claim)).map(withoutComparison);
  const failing = results.filter(({ verdict }) => verdict === "confirmed");
  if (failing.length === 0) return { results, notes: [] };
  const steps = new Set(failing.flatMap(({ findings }) => findings.map(({ step }) => step)));
  const repeat = { claims: new Set(failing.map(({ claim }) => claim)), steps, tries: TRIES };
  const onBase2 = await runRound({ ...round, plan: void 0, planner: base.planner, repeat }, base.checkout);
  const again = await runRound({ ...round, planner: head.planner, repeat }, head.checkout);
  const findingsIn = (judged, claim) => judged.results.find((each) => each.claim === claim)?.findings ?? [];
  const isLike = (a) => (b) => a.rule === b.rule && a.part === b.part && a.subject === b.subject && a.status === b.status;
  const settled = (result) => {
    const findings = result.findings.filter(
      (each) => !onBase2.problem && !findingsIn(onBase2, result.claim).some(isLike(each)) && findingsIn(again, result.claim).some((later) => isLike(each)(later) && !later.intermittent)
    );
    const marked = head.checkout.options["only-new"] ? findings.map((each) => ({ ...each, isNew: true })) : findings;
    return withFindings(
      result,
      marked,
      "It failed here once, but not each time, or on the base commit too. Let before-start reset the data."
    );
  };
  return { results: results.map((each) => each.verdict === "confirmed" ? settled(each) : each), notes: [] };
}
function withoutComparison(result) {
  const hasRows = result.test && stepsOf(result.test).length > 0;
  return result.test && !hasRows ? { ...result, reason: "not_reached", undecidable: true } : result;
}
function notCompared(claims, problem) {
  const message = `The same requests could not be run on both commits. ${problem.message}`;
  return {
    results: claims.map((claim) => ({ ...errorResult(claim, "not_observed", message), undecidable: true })),
    notes: [message]
  };
}
function inHeadSpec(result, spec) {
  const operation = counterpartOf({ key: result.operation ?? "" }, spec);
  const located = ({ path: path23 = [] }) => {
    const field = operation && successShapesOf(operation).flatMap((root) => fieldsAlong(root, path23)).findLast(({ node }) => node);
    return spec.locate(field?.node ?? operation?.node ?? spec.pathsNode);
  };
  const findings = result.findings.map((each) => ({ ...each, spec: located(each) }));
  return { ...result, operation: operation?.key ?? result.operation, spec: findings[0]?.spec ?? located({}), findings };
}

// src/gate/culprit.ts
import path22 from "node:path";
var isGo = ({ file }) => file.endsWith(".go");
var isCode = ({ text, removed }) => /^\s*(?!\/\/|#)\S/m.test(`${text}
${removed}`);
var termsOf = (text) => text.match(/[\p{L}\p{N}_-]+/gu)?.map(plain) ?? [];
function culpritOf(finding, operation, changed, extentOf) {
  const { code: code2, spec, functions = [], part, status } = finding;
  const lines = changed.filter(isCode);
  const [inGo, inSpec] = [lines.filter(isGo), lines.filter((each) => !isGo(each))];
  const names = [
    fieldKeyOf(finding),
    part === "header" && finding.subject,
    finding.standIn,
    finding.input?.name.split(".").at(-1)
  ].flatMap((each) => each ? plain(each) : []);
  const namesIt = ({ text, removed }) => termsOf(`${text} ${removed}`).some((term) => names.includes(term));
  const within = (among, file, from, to) => among.filter((each) => each.file === file && from <= each.line && each.line <= to);
  const isGuardOrRoute = part === "credentials" || part === "route" || [401, 403, 405].includes(status) || finding.rule === "route_gone";
  const inFunctions = functions.flatMap(({ file, from, to }) => within(inGo, file, from, to));
  const inPromise = within(inSpec, spec.file, spec.line, extentOf(spec));
  const candidates = [
    isGuardOrRoute ? routeLines(operation, inGo) : [],
    code2 ? within(inGo, code2.file, code2.line, code2.line) : [],
    inFunctions.filter(namesIt),
    inGo.filter((each) => each.file === code2?.file && namesIt(each)),
    inGo.filter(namesIt),
    inPromise.filter(namesIt),
    inSpec.filter(namesIt),
    inPromise,
    inFunctions,
    uniqueBy(lines, ({ file, hunk }) => `${file}:${hunk}`).length === 1 ? lines : []
  ];
  const [found] = candidates.flat();
  if (found) return { file: found.file, line: found.line };
  return inGo.length === 0 && inSpec.length > 0 ? spec : void 0;
}
function routeLines({ method, path: template }, lines) {
  const outline = (route) => route.replace(/\{[^}]*\}|[:*]\w+/g, "*").replace(/\/$/, "");
  const registers = (text) => [...text.matchAll(/["`](?:[A-Z]+ +)?(\/[^"`]+)["`]/g)].some(
    ([, route = ""]) => outline(template).endsWith(outline(route)) || outline(route).endsWith(outline(template))
  );
  const hasMethod = (text) => registers(text) && words(text).includes(method.toLowerCase());
  return [hasMethod, registers].flatMap((test) => [
    ...lines.filter(({ text }) => test(text)),
    ...lines.filter(({ removed }) => test(removed))
  ]);
}
function extentsIn(root) {
  const depths = /* @__PURE__ */ new Map();
  return ({ file, line }) => {
    const all = remember(
      depths,
      file,
      () => readText(path22.join(root, file), file).split("\n").map((each) => each.search(/\S/))
    );
    const next = all.findIndex((depth, index) => index >= line && depth >= 0 && depth <= (all[line - 1] ?? 0));
    return next < 0 ? all.length : next;
  };
}

// src/gate/differences.ts
async function traceNewDrift(results, head, old, base) {
  const isNew = (finding, { claim }) => finding.isNew || comparesBy(claim) !== void 0;
  const found = results.flatMap(
    (result) => result.findings.filter((each) => isNew(each, result)).map((finding) => ({ result, finding }))
  );
  if (found.length === 0) return;
  const [changed, extentOf] = [await base.changedLines(), extentsIn(head.checkout.root)];
  const answers = groupBy(old.judgement.learned.answers, ({ step }) => step);
  const kept = new Set(old.judgement.results.flatMap(({ claim, verdict }) => verdict === "refuted" ? claim : []));
  const looksForBreaks = thoroughKinds(head.checkout.options).some((kind) => kind.comparesBy);
  for (const { result, finding } of found) {
    if (result.test) finding.changedAt = culpritOf(finding, result.test.operation, changed, extentOf);
    const there = answers.get(finding.step) ?? [];
    const sends = ({ fields = [], headers = [] }) => finding.part === "header" ? headers.includes(finding.subject) : fields.some(({ path: path23 }) => showPath(path23) === showPath(finding.path ?? []));
    const answer = there.find(({ status }) => status === finding.status) ?? there.at(-1);
    if (answer) finding.onBase = { status: answer.status, sent: there.some(sends) };
    const isInSpec = finding.changedAt && !finding.changedAt.file.endsWith(".go");
    finding.breaksClients = looksForBreaks && kept.has(result.claim) && !isInSpec && finding.rule !== "undocumented_error";
  }
}
function changeOf(results, head, old) {
  const isSameSpec = head.spec.digest() === old.spec.digest();
  const before = (operation) => counterpartOf(operation, old.spec);
  const differs = (operation) => !isSameSpec && signatureOf(operation) !== signatureOf(before(operation));
  const reachedIn2 = ({ judgement }) => new Set(judgement.reach.flatMap(({ key, reached: reached2 }) => reached2 ? key : []));
  const [reached, reachedBefore] = [reachedIn2(head), reachedIn2(old)];
  const byOperation = groupBy(results, ({ operation }) => operation);
  const wasUnreadable = new Set(
    old.judgement.results.flatMap(
      ({ reason, operation = "" }) => reason === "not_in_spec" ? outlineOf(operation) : []
    )
  );
  const hasNewDrift = (key = "") => byOperation.get(key)?.some(({ findings }) => findings.some(({ isNew }) => isNew !== false));
  const waitsOn = new Map(head.judgement.reach.map((each) => [each.key, each.waitsOn]));
  const unchecked = head.spec.operations.flatMap((operation) => {
    const { key } = operation;
    const errors = byOperation.get(key)?.filter(({ verdict, undecidable }) => verdict === "error" && !undecidable) ?? [];
    const entry2 = (why, cause = errors[0]) => cause ? [{ operation: key, why, location: head.spec.locate(operation.node), advice: cause.message }] : [];
    const unreadable = errors.find(({ reason, claim }) => reason === "not_in_spec" && claim.swept);
    if (unreadable && !wasUnreadable.has(outlineOf(key))) return entry2("unreadable", unreadable);
    if (reached.has(key) || hasNewDrift(key) || hasNewDrift(waitsOn.get(key))) return [];
    if (!before(operation)) return entry2("new");
    return reachedBefore.has(before(operation)?.key ?? "") ? entry2("lost") : differs(operation) ? entry2("changed") : [];
  });
  const added = head.spec.operations.filter((each) => !before(each) && reached.has(each.key) && !hasNewDrift(each.key));
  const harmless = head.spec.operations.filter((each) => before(each) && !hasNewDrift(each.key));
  const undocumented = [head, old].map(undocumentedIn);
  const addedFields = harmless.flatMap((operation) => {
    const [now, then] = undocumented.map((byOutline) => byOutline.get(outlineOf(operation.key)));
    const [documented, documentedBefore] = differs(operation) ? [operation, before(operation)].map(fieldNamesOf) : [];
    const isNew = (subject) => !then?.has(subject) && !documentedBefore?.has(subject);
    return [
      ...[...documented ?? []].filter((each) => !documentedBefore?.has(each)).map((subject) => ({ subject, documented: true })),
      ...[...(then && now) ?? []].filter(isNew).map((subject) => ({ subject, documented: false }))
    ].map((each) => ({ operation: operation.key, ...each }));
  });
  return { unchecked, addedOperations: added.map(({ key }) => key), addedFields, fixed: fixedIn(results, old) };
}
function fixedIn(results, { judgement }) {
  const refuted = new Set(results.flatMap(({ claim, verdict }) => verdict === "refuted" ? claim : []));
  const isStillThere = shownBy(results);
  const fixed = judgement.results.flatMap(
    (result) => result.findings.filter((finding) => refuted.has(result.claim) && !isStillThere(result, finding)).map((finding) => ({ operation: result.operation ?? "", finding }))
  );
  return uniqueBy(fixed, ({ finding }) => causeOf(finding));
}
function undocumentedIn({ judgement: { learned, service } }) {
  const operationOf = new Map(service?.plan.steps.map(({ id, operation }) => [id, outlineOf(operation)]));
  const byOutline = groupBy(
    learned.answers.filter(({ status }) => status < 300),
    ({ step }) => operationOf.get(step) ?? ""
  );
  return new Map(
    [...byOutline].map(([key, answers]) => [key, new Set(answers.flatMap(({ undocumented = [] }) => undocumented))])
  );
}
var fieldNamesOf = (operation) => new Set(
  (operation ? successShapesOf(operation) : []).flatMap(
    (root) => nameableFieldsOf(root).fields.map(({ path: path23 }) => showPath(path23))
  )
);
function signatureOf(operation) {
  const seen = /* @__PURE__ */ new Set();
  const queue = operation ? [operation.node] : [];
  const parts = [toJson(operation?.security ?? [])];
  for (const node of queue) {
    const target = node.resolved();
    if (seen.has(target.id)) continue;
    seen.add(target.id);
    const entries = target.entries().filter(([key, { value }]) => !(/^(description|summary|title)$/.test(key) && typeof value === "string"));
    parts.push(typeof target.value === "object" ? entries.map(([key]) => key).join() : String(target.value));
    queue.push(...entries.map(([, each]) => each), ...target.items());
  }
  return parts.join("\n");
}

// src/gate/change.ts
async function judgeChange(head, base, compares) {
  const { options, host } = head.checkout;
  const { judgement } = head;
  if (!(base instanceof Base)) return withoutBase(head, base, compares);
  if (judgement.problem)
    return judgement.results.some(({ reason }) => reason === "not_reached") ? blameConfiguredRequest(head, base) : judgement;
  host.progress(`Comparing with ${options.base}`);
  const claims = judgement.results.map(({ claim }) => claim);
  const given = claims.filter((claim) => comparesBy(claim) === "base");
  const differs = (spec) => spec.digest() !== head.spec.digest();
  const ofBaseSpec = /* @__PURE__ */ new Map();
  const claimsOf = (spec) => remember(ofBaseSpec, spec, () => [...given, ...differs(spec) ? sweep(spec, options, [], "base") : []]);
  const roundFor = (spec) => ({
    claims: uniqueBy([...claims, ...claimsOf(spec)]),
    baseline: { answers: /* @__PURE__ */ new Map(), otherSpec: differs(spec) ? head.spec : void 0 },
    plan: { summarise: true, behindEnvelopes: true }
  });
  const old = await base.judge(roundFor, head);
  if (old instanceof GateError) return withoutBase(head, { unchanged: false, why: old.message }, compares);
  const notes = options["only-new"] ? await markNew(head, old, base) : [];
  const regressions = await compareByHeadSpec(
    head,
    old,
    claims.filter((claim) => comparesBy(claim) === "head")
  );
  const breaks = await compareByBaseSpec(head, old, claimsOf(old.spec));
  const compared = new Map([...regressions.results, ...breaks.results].map((each) => [each.claim, each]));
  const results = blameCauses([
    ...judgement.results.map((each) => compared.get(each.claim) ?? each),
    ...breaks.results.filter(({ claim }) => claim.swept)
  ]);
  await traceNewDrift(results, head, old, base);
  return {
    ...judgement,
    results,
    change: changeOf(results, head, old),
    files: regressions.files ?? judgement.files,
    filesOfBase: breaks.files,
    notes: [...judgement.notes, ...notes, ...regressions.notes, ...breaks.notes]
  };
}
function withoutBase({ judgement, checkout }, base, compares) {
  const findings = checkout.options["only-new"] ? judgement.results.flatMap((each) => each.findings) : [];
  for (const finding of findings) finding.isNew = !base.unchanged;
  const message = base.unchanged ? "Neither the program, the spec nor the config has changed." : `There is no base commit to compare with. ${base.why}`;
  const results = judgement.results.map(
    (each) => comparesBy(each.claim) ? { ...errorResult(each.claim, "not_observed", message), operation: each.operation, undecidable: true } : each
  );
  const effects = [
    findings.length > 0 && "all drift counts as new",
    compares && "regressions and breaking changes were not looked for"
  ].filter(Boolean);
  const notes = base.unchanged || judgement.problem ? [] : [`The base commit could not be judged, so ${effects.join(", and ")}. ${base.why}`];
  return { ...judgement, results, notes: [...judgement.notes, ...notes] };
}
async function blameConfiguredRequest(head, base) {
  const { judgement } = head;
  const { problem, results } = judgement;
  const claims = results.map(({ claim }) => claim).filter((claim) => !comparesBy(claim));
  const old = await base.judge(() => ({ claims }), head);
  if (!problem || old instanceof GateError) return judgement;
  const message = `This change broke it: ${problem.message} On the base commit it works.`;
  return {
    ...judgement,
    problem: new GateError(message, "Mend the service, or the config file if the change is meant.", problem.output)
  };
}

// src/learning/rules.ts
var sortOf = (shape) => {
  const [type] = shape.types;
  return type === "integer" || type === "number" ? "number" : type === "array" || type === "boolean" ? type : "string";
};
var BOUNDS = {
  string: ["minLength", "maxLength"],
  number: ["minimum", "maximum"],
  array: ["minItems", "maxItems"],
  boolean: []
};
var FORMATS = {
  email: "email",
  url: "uri",
  uri: "uri",
  http_url: "uri",
  uuid: "uuid",
  uuid4: "uuid",
  ip: "ipv4",
  ipv4: "ipv4",
  ipv6: "ipv6",
  hostname: "hostname",
  fqdn: "hostname",
  base64: "byte"
};
var PATTERNS = {
  alpha: "^[a-z]+$",
  alphanum: "^[a-z\\d]+$",
  numeric: "^[1-9]\\d*$",
  number: "^[1-9]\\d*$",
  lowercase: "^[a-z]+$",
  uppercase: "^[A-Z]+$",
  hexadecimal: "^[\\da-f]+$"
};
var VALUES = {
  e164: () => phrase("+1202555", digits(4)),
  hexcolor: () => "#336699",
  iso3166_1_alpha2: () => "US",
  iso3166_1_alpha3: () => "USA",
  iso4217: () => "USD",
  timezone: () => "UTC",
  cidr: () => "192.0.2.0/24",
  mac: () => "00:00:5e:00:53:01",
  isbn: () => "9780306406157",
  isbn13: () => "9780306406157",
  isbn10: () => "0306406152",
  credit_card: () => "4242424242424242",
  bcp47_language_tag: () => "en",
  cron: () => "0 0 * * *",
  ulid: () => phrase("01ARZ3NDEKTSV4RRFF", digits(8)),
  json: () => "{}",
  semver: () => "1.0.0",
  latitude: () => 51.5,
  longitude: () => 0.12,
  future: () => time(30, "date-time"),
  past: () => time(-30, "date-time"),
  unique: () => phrase("gate", letters(8))
};
function inLayout(layout) {
  if (layout === "2006-01-02") return time(2, "date");
  if (layout.startsWith("2006-01-02T15:04:05Z")) return time(2, "date-time");
  return layout.replace("2006", "2030").replace(/Z07:?00/, "Z").replace(/-07(:?00)$/, "+00$1");
}
function lessonOf(rule, argument, sort) {
  const [least, most] = BOUNDS[sort];
  const bound = (keyword, value2) => keyword && Number.isFinite(value2) ? { schema: { [keyword]: value2 } } : void 0;
  const given = argument === void 0 ? void 0 : Number(argument);
  const typed = (text) => sort === "number" ? Number(text) : text;
  switch (rule) {
    case "required":
      return { include: true, schema: sort === "array" ? { minItems: 1 } : { not: { enum: [0, false, ""] } } };
    case "min":
    case "gte":
      return bound(least, given ?? (sort === "array" ? 2 : 24));
    case "gt":
      return bound(least, (given ?? 0) + 1);
    case "max":
    case "lte":
      return bound(most, given ?? (sort === "string" ? 5 : 1));
    case "lt":
      return bound(most, (given ?? 2) - 1);
    case "len":
      return least && most && given ? { schema: { [least]: given, [most]: given } } : void 0;
    case "eq":
    case "oneof":
      return argument ? {
        value: sort === "boolean" ? argument === "true" : typed(argument.match(/'([^']*)'|\S+/)?.findLast(Boolean) ?? "")
      } : void 0;
    case "datetime":
      return argument ? { value: inLayout(argument) } : void 0;
    case "startswith":
    case "contains":
    case "containsany":
      return argument ? { value: phrase(argument, letters(6)) } : void 0;
    case "endswith":
      return argument ? { value: phrase(letters(6), argument) } : void 0;
    case "pattern":
      return { schema: { pattern: argument } };
  }
  const [format, pattern, value] = [own(FORMATS, rule), own(PATTERNS, rule), own(VALUES, rule)];
  return format ? { schema: { format } } : pattern ? { schema: { pattern } } : value && { value: value() };
}

// src/learning/refusals.ts
var NAMING = /^(field|name|loc|location|pointer|param|parameter|path|property|key|source|instancepath)$/;
function complaintsIn(text) {
  const found = [];
  const visit = (value, context) => {
    if (typeof value === "string") {
      for (const each of value.split(/\n|; |,? and (?=\S+ (?:is|must|should) )| \| /))
        found.push([...context, each].join(" "));
    } else if (Array.isArray(value)) {
      for (const each of value) visit(each, context);
    } else if (isDictionary(value)) {
      const entries = Object.entries(value);
      const names = entries.flatMap(
        ([key, each]) => NAMING.test(plain(key)) ? [each].flat().filter((name) => typeof name === "string") : []
      );
      const { tag, param } = value;
      if (typeof tag === "string") found.push(`${names[0]} '${tag}${param ? `=${param}` : ""}' tag`);
      for (const [key, each] of entries)
        visit(each, [...NAMING.test(plain(key)) ? [] : names, ...WRAPPERS.test(plain(key)) ? [] : [key]]);
    }
  };
  try {
    visit(JSON.parse(text), []);
  } catch {
    visit(text, []);
  }
  return found.slice(0, 200).map((each) => each.slice(0, 1e3));
}
var WRAPPERS = /^(errors?|messages?|msg|details?|title|reason|description|problem|errormessage|code|status|type|body)$/;
var NUMBER = "(-?\\d+(?:\\.\\d+)?)";
var sayings = (pairs) => pairs.map(([rule, source]) => [rule, new RegExp(source.replaceAll("#", NUMBER), "i")]);
var SAYINGS = sayings([
  ["min", "between # and"],
  ["max", "between \\S+ and #"],
  ["len", "(?:exactly|length must be|must be) #(?= char| digit|$)"],
  [
    "min",
    "(?:at least|no less than|greater than or equal to|>=|min(?:imum)?(?: \\w+){0,3}(?: of| is)?:?|less than minimum) #"
  ],
  [
    "max",
    "(?:at most|no more than|no greater than|less than or equal to|<=|max(?:imum)?(?: \\w+){0,3}(?: of| is)?:?|not exceed|greater than maximum) #"
  ],
  ["gt", "(?:(?:must|should) be (?:greater|more|longer) than|>) #"],
  ["lt", "(?:(?:must|should) be (?:less|shorter) than|<) #"],
  ["gt", "positive"],
  [
    "oneof",
    "(?:one of|allowed values(?: are)?|must be either|must be in)[^\\w]*(?:the (?:following|allowed values)\\W*)?([\\w.-]+)"
  ],
  ["pattern", "(?:match|matches)(?: the)?(?: pattern| regular expression| regex)?:? [\"'`]?(\\^.*\\$)"],
  ["datetime", ' as "([^"]*(?:2006|15:04)[^"]*)"'],
  [
    "required",
    "required|missing|blank|(?:not|n't|cannot) be (?:empty|null)|must be (?:set|provided|specified)|not set"
  ],
  ["email", "valid e-?mail|format.{0,12}email|type email"],
  ["url", "valid (?:http )?ur[li]|format.{0,12}ur[li]"],
  ["uuid", "uuid"],
  ["e164", "e\\.?164"],
  ["alphanum", "alphanumeric|letters and (?:digits|numbers)"],
  ["numeric", "digits only|only digits|numeric"],
  ["future", "future(?<!not be in the future)|not be in the past"],
  ["past", "not be in the future|(?<!not )be in the past"],
  ["unique", "already (?:exists|taken|in use)|be unique|duplicate"]
]);
var LAYOUT = /\b(?:YYYY|DD|HH)(?:[-/.: T]?(?:YYYY|MM|DD|HH|SS))+\b/i;
function rulesIn(complaint) {
  const [, tag, argument] = complaint.match(/'(\w+)(?:=([^']*))?' tag/) ?? [];
  if (tag) return [[tag, argument]];
  const layout = complaint.match(LAYOUT)?.[0].toUpperCase();
  const reference = layout?.replace("HH:MM", "15:04").replace(/YYYY|MM|DD|SS/g, (part) => ({ YYYY: "2006", MM: "01", DD: "02" })[part] ?? "05");
  return [
    ...SAYINGS.flatMap(([rule, saying]) => {
      const found = complaint.match(saying);
      return found ? [[rule, found[1]]] : [];
    }),
    ...reference ? [["datetime", reference]] : []
  ];
}
function inputNamedBy(complaint, inputs, sent) {
  const said = ` ${words(complaint.replace(/(?:\w+(?:\[\d+\])?[./])+(?=\w)/g, "")).join(" ")} `;
  const nameOf = ({ path: path23 }) => path23.at(-1) ?? "";
  const at = (input) => Math.min(
    ...[words(nameOf(input)).join(" "), plain(nameOf(input))].map((name) => `${said}${name} `.indexOf(` ${name} `))
  );
  const named = inputs.filter((each) => at(each) < said.length - 1).sort((a, b) => at(a) - at(b) || nameOf(b).length - nameOf(a).length);
  const quotes = (input) => complaint.includes(`"${own(sent, plain(nameOf(input)))}"`);
  return inputs.find(quotes) ?? named[0];
}
function lessonsIn({ text, sent = {} }, operation) {
  const inputs = inputsOf(operation);
  return complaintsIn(text).flatMap((complaint) => {
    const input = inputNamedBy(complaint, inputs, sent);
    const rules = rulesIn(complaint);
    if (!input) {
      const name = rules.some(([rule]) => rule === "required") && complaint.match(/(?:for '|field:? ["'`]|property ["'`]?|^(?=\w+:? (?:is|cannot) ))(\w+)/)?.[1];
      return name && operation.inputs().body ? [[[name], { undocumented: true }]] : [];
    }
    const lessons = rules.flatMap(([rule, argument]) => lessonOf(rule, argument, sortOf(input.shape)) ?? []);
    return (lessons.length > 0 || input.required ? lessons : [{ omit: true }]).map((lesson) => [
      input.path,
      lesson
    ]);
  });
}

// src/learning/tags.ts
var JSON_TYPES = [
  [/^u?int/, "integer"],
  [/^float/, "number"],
  [/^bool$/, "boolean"],
  [/^\[\]$/, "array"]
];
var tagsIn = (rules) => rules.split(",").map((each) => each.split("|")[0]?.split(/=(.*)/s) ?? []);
function lessonsFromTags(structs, operation) {
  const inputs = inputsOf(operation).filter(({ parameter }) => !parameter || parameter.in === "query");
  const objects = groupBy(inputs, ({ path: path23, parameter }) => parameter ? "query" : toPointer(path23.slice(0, -1)));
  return [...objects.values()].flatMap((siblings) => {
    const [{ path: path23, parameter }] = siblings;
    return (bestFit(structs, siblings) ?? []).flatMap(({ key, type, rules = "" }) => {
      const input = siblings.find((each) => plain(each.path.at(-1) ?? "") === plain(key));
      const [tags = [], ofItems = []] = rules.split(/,?\bdive\b/).map(tagsIn);
      if (!input && (parameter || !tags.some(([rule]) => rule === "required"))) return [];
      const schema = {
        type: JSON_TYPES.find(([pattern]) => pattern.test(type))?.[1] ?? "string",
        ...type === "Time" && { format: "date-time" }
      };
      const sort = sortOf(input?.shape ?? siblings[0].shape.blank().narrowed(schema));
      const lessons = [
        ...input ? [] : [{ undocumented: true, schema }],
        ...tags.flatMap(([rule = "", argument]) => lessonOf(rule, argument, sort) ?? [])
      ];
      const items = input?.shape.items();
      const forItems = items?.properties().size === 0 ? ofItems.flatMap(([rule = "", argument]) => lessonOf(rule, argument, sortOf(items)) ?? []) : [];
      const at = input?.path ?? [...path23.slice(0, -1), key];
      return [
        ...lessons.map((lesson) => [at, lesson]),
        ...forItems.map((lesson) => [[...at, ITEMS], lesson])
      ];
    });
  });
}
function bestFit(structs, inputs) {
  const names = new Set(inputs.map(({ path: path23 }) => plain(path23.at(-1) ?? "")));
  const likeness = (fields) => {
    const shared = fields.filter(({ key }) => names.has(plain(key))).length;
    return shared / (names.size + fields.length - shared);
  };
  return structs.filter((each) => likeness(each) >= 0.5).sort((a, b) => likeness(b) - likeness(a))[0];
}

// src/gate/learn.ts
var MOST_ROUNDS = 6;
var MAY_BE_MENDED = [400, 409, 422, 500];
async function runAndLearn(round, spec, checkout) {
  const { options, host } = checkout;
  const plannerWith = (lessons2) => lazy(() => new Planner(spec, options, host.secrets, true, lessons2));
  const untaught = /* @__PURE__ */ new Map();
  const planner = plannerWith(untaught);
  const first = await runRound({ ...round, planner }, checkout);
  const lessons = /* @__PURE__ */ new Map();
  const known = new Map(first.reach.map((each) => [each.key, each]));
  const operationOf = (key) => counterpartOf({ key: key ?? "" }, spec) ?? [];
  let hasGained = false;
  for (let rounds = 0, latest = first; rounds < MOST_ROUNDS && !latest.problem; rounds++) {
    const taught2 = await learnFrom(latest.reach, lessons, spec, checkout);
    const unheard = latest.reach.flatMap(
      ({ reached, waitsOn }) => !reached && waitsOn && !known.has(waitsOn) ? operationOf(waitsOn) : []
    );
    const unblocked = [...known.values()].flatMap(
      ({ key, reached, waitsOn }) => !reached && known.get(waitsOn ?? "")?.reached && hasGained ? operationOf(key) : []
    );
    const reach = uniqueBy([...taught2, ...unheard, ...unblocked]);
    if (reach.length === 0) break;
    host.progress(`Trying ${count(reach.length, "operation")} again with what the service has said`);
    latest = await runRound({ planner: plannerWith(lessons), claims: [], reach }, checkout);
    for (const each of latest.reach) {
      hasGained ||= each.reached && lessons.size > 0;
      known.set(
        each.key,
        each.reached ? each : { ...each, waitsOn: known.get(each.waitsOn ?? "")?.reached ? void 0 : each.waitsOn }
      );
    }
  }
  const claimed = new Set(first.reach.map(({ key }) => key));
  const causes = [...known.values()].filter(({ key }) => !claimed.has(key));
  if (!hasGained) return { checkout, spec, planner, lessons: untaught, judgement: { ...first, causes } };
  const taught = plannerWith(lessons);
  const last = await runRound({ ...round, planner: taught }, checkout);
  if (last.problem) return { checkout, spec, planner, lessons: untaught, judgement: first };
  const results = last.results.map(
    (each, index) => each.verdict !== "confirmed" && first.results[index]?.verdict === "confirmed" ? first.results[index] : each
  );
  return { checkout, spec, planner: taught, lessons, judgement: { ...last, results, causes } };
}
async function learnFrom(reach, lessons, spec, checkout) {
  const taught = [];
  for (const { key, refusals = [], waitsOn, wall } of reach) {
    const mendable = refusals.filter(({ status }) => MAY_BE_MENDED.includes(status));
    const operation = mendable.length > 0 && counterpartOf({ key }, spec);
    if (!operation || waitsOn || wall) continue;
    const fromTags = mendable.some(({ status }) => status < 500) ? lessonsFromTags(await checkout.structs(), operation) : [];
    const before = toJson([...lessonsFor(lessons, operation)]);
    for (const [path23, lesson] of [...mendable.flatMap((each) => lessonsIn(each, operation)), ...fromTags])
      teach(lessons, operation, path23, lesson);
    const after = [...lessonsFor(lessons, operation)];
    if (toJson(after) === before) continue;
    taught.push(operation);
    for (const [path23, lesson] of after)
      checkout.host.debug(`${key}: learned of ${quoted(showPath(path23.split("\n")))}: ${toJson(lesson)}`);
  }
  return taught;
}

// src/gate/judge.ts
async function judge(given, head, event) {
  const { options, host } = head;
  const sweeps = options.sweep || thoroughKinds(options).length > 0;
  if (given.length > 0 || sweeps) await head.startBuild();
  const routes = thoroughKinds(options).some((kind) => kind.raiseFromRoutes) ? head.routes().catch(() => []) : [];
  let spec;
  try {
    spec = await head.spec();
  } catch (error) {
    return failed(given, "not_in_spec", host.explain(error));
  }
  stopInlining();
  const validate = lazy(() => host.timed("Validating the spec", spec.validate));
  const compares = given.some(comparesBy) || thoroughKinds(options).some((kind) => kind.comparesBy);
  const judgement = await withBase(head, spec, event, async (finding) => {
    const base = compares ? await finding() : void 0;
    const last = base instanceof Base && await base.startBuild() || head;
    last.whileWaiting = validate;
    const claims = [...given, ...sweep(spec, options, await routes)];
    const baseline = base instanceof Base ? { answers: /* @__PURE__ */ new Map() } : void 0;
    const side = await runAndLearn({ claims, baseline, plan: { summarise: baseline !== void 0 } }, spec, head);
    const hasDrift = options["only-new"] && side.judgement.results.some(({ verdict }) => verdict === "confirmed");
    const judged = compares || hasDrift ? await judgeChange(side, await finding(), compares) : side.judgement;
    return { ...judged, learned: { ...judged.learned, lessons: side.lessons } };
  });
  const fault = await validate();
  const notes = [
    ...judgement.notes,
    ...fault ? [
      `The spec is not valid at ${showLocation(fault.at)}: ${shorten(fault.what, 300)}. The gate reads it all the same.`
    ] : [],
    ...await head.filesWritten()
  ];
  return requireReach(withoutUndecidable({ ...judgement, notes }), options);
}
function withoutUndecidable(judgement) {
  const isInVain = ({ claim, undecidable }) => claim.swept === "thorough" && undecidable;
  const routes = judgement.results.filter((each) => isInVain(each) && kindNamed(each.claim.kind)?.raiseFromRoutes);
  const named = routes.slice(0, MOST_NAMED).map(({ claim }) => `${claim.method} ${claim.path}`).join(", ");
  const note = `The source has ${count(routes.length, "route")} that the spec lacks and that no GET can prove: ${named}${routes.length > MOST_NAMED ? ", \u2026" : "."}`;
  return {
    ...judgement,
    results: judgement.results.filter((each) => !isInVain(each)),
    notes: routes.length > 0 ? [...judgement.notes, note] : judgement.notes
  };
}
var MOST_NAMED = 20;
function requireReach(judgement, options) {
  const { problem, reach, results } = judgement;
  const hasRegression = results.some(({ claim, verdict }) => comparesBy(claim) && verdict === "confirmed");
  if (problem || options["sweep-kinds"].length === 0 || hasRegression || reach.some(({ reached }) => reached))
    return judgement;
  return {
    ...judgement,
    problem: new GateError("No operation was reached, so nothing was checked.", likeliestCause(reach))
  };
}
function likeliestCause(reach) {
  const causes = reach.map(({ status = 0, unrouted, waitsOn, wall }) => {
    if (wall) return wall;
    if (unrouted) return "The paths answer as if they did not exist. Set base-path.";
    if (waitsOn) return `They wait on ${waitsOn}, which fails. Give it values, or write a login or a setup.`;
    if (status === 401 || status === 403)
      return "The requests are refused. Give credentials, or a login in the config file.";
    if (status >= 400 && status < 500)
      return "The requests are rejected. Give values or headers that the service accepts.";
    return "The service fails or gives no answer. Start what it depends on, with services: or before-start.";
  });
  const [commonest] = [...groupBy(causes, (each) => each).values()].sort((a, b) => b.length - a.length);
  return commonest?.[0] ?? "The spec has no operation that is not skipped.";
}

// src/verify/verify.ts
async function verify(given, host, event = {}) {
  const { secrets } = host;
  let options;
  let run;
  try {
    learnEnvironment(secrets);
    learnCredentials([given.credentials ?? []].flat().map(String), secrets);
    options = resolveOptions(given);
    host.debugging = options.debug;
    thoroughKinds(options);
    learnCredentials(options.credentials, secrets);
    for (const each of passwordsIn(options["before-start"] ?? "")) secrets.add(each);
    const claims = readClaims(options.claims, options["claims-json"], options.directory).map((each) => ({
      ...each,
      detail: secrets.hideIn(each.detail)
    }));
    const root = await repositoryRoot(options.directory) ?? options.directory;
    run = await withCheckout(options, root, host, async (head) => {
      const decided = decide(await judge(claims, head, event), root, head.options);
      if (decided.problem || decided.drifts.length === 0) return decided;
      const { withRemedies } = await import("./remedies-AU7HEJBE.js");
      return host.timed("Proving the patch", () => withRemedies(decided, head));
    });
  } catch (error) {
    run = decide({ ...NOTHING_JUDGED, problem: host.explain(error) }, process.cwd(), options);
  }
  return { ...run, problem: run.problem && host.explain(run.problem) };
}
function learnEnvironment(secrets) {
  const inEnvironment = Object.entries(childEnvironment()).flatMap(
    ([name, value]) => holdsSecret(name) && !value.startsWith("/") ? value : passwordsIn(value)
  );
  for (const each of [...runnerTokens(), ...inEnvironment.filter(({ length }) => length >= 8)]) secrets.add(each);
}
function learnCredentials(credentials, secrets) {
  for (const each of credentials) secrets.add(each.slice(each.indexOf("=") + 1).trim());
}

export {
  contrastOf,
  whyUnchecked,
  countsOf,
  isOld,
  baseName,
  headline,
  STANDING_TITLES,
  titleOf,
  describe,
  inert,
  withScratch,
  obstaclesOf,
  asConfig,
  summaryOf,
  JOB_SUMMARY_BYTES,
  verdictsText,
  writeOutputs,
  terminalText,
  asLog,
  staleAccepts,
  driftBlock,
  Host,
  filesOf2 as filesOf,
  Inspector,
  lineBefore,
  isNewFile,
  repositoryRoot,
  defaultBranch,
  SideStore,
  CONFIG_FILE,
  configFileIn,
  readConfig,
  workingDirectory,
  specsIn,
  verify
};
