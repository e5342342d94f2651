import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  MARK,
  firstOf,
  groupBy,
  hold,
  isDictionary,
  lazy,
  makeRoomFor,
  mapValues,
  memoised,
  own,
  remember,
  uniqueBy
} from "./chunk-7YK76Y3M.js";
import {
  CORE_SCHEMA,
  EVENT_ID,
  YAMLException,
  constructFromEvents,
  defineScalarTag,
  getScalarValue,
  init_js_yaml,
  intCoreTag,
  mapTag,
  mergeTag,
  parseEvents,
  require__,
  require_applicator,
  require_codegen,
  require_core,
  require_core2,
  require_discriminator,
  require_format,
  require_metadata,
  require_ref_error,
  require_validate,
  require_validation,
  require_validation_error
} from "./chunk-NZM3BAVF.js";
import {
  __commonJS,
  __export,
  __require,
  __toESM,
  define_TEMPLATES_default,
  init_define_TEMPLATES
} from "./chunk-6ZQK5S7A.js";

// node_modules/ajv-formats/dist/formats.js
var require_formats = __commonJS({
  "node_modules/ajv-formats/dist/formats.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.formatNames = exports.fastFormats = exports.fullFormats = void 0;
    function fmtDef(validate2, compare) {
      return { validate: validate2, compare };
    }
    exports.fullFormats = {
      // date: http://tools.ietf.org/html/rfc3339#section-5.6
      date: fmtDef(date3, compareDate),
      // date-time: http://tools.ietf.org/html/rfc3339#section-5.6
      time: fmtDef(getTime(true), compareTime),
      "date-time": fmtDef(getDateTime(true), compareDateTime),
      "iso-time": fmtDef(getTime(), compareIsoTime),
      "iso-date-time": fmtDef(getDateTime(), compareIsoDateTime),
      // duration: https://tools.ietf.org/html/rfc3339#appendix-A
      duration: /^P(?!$)((\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+S)?)?|(\d+W)?)$/,
      uri,
      "uri-reference": /^(?:[a-z][a-z0-9+\-.]*:)?(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i,
      // uri-template: https://tools.ietf.org/html/rfc6570
      "uri-template": /^(?:(?:[^\x00-\x20"'<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i,
      // For the source: https://gist.github.com/dperini/729294
      // For test cases: https://mathiasbynens.be/demo/url-regex
      url: /^(?:https?|ftp):\/\/(?:\S+(?::\S*)?@)?(?:(?!(?:10|127)(?:\.\d{1,3}){3})(?!(?:169\.254|192\.168)(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)(?:\.(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu,
      email: /^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*@(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/i,
      hostname: /^(?=.{1,253}\.?$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*\.?$/i,
      // optimized https://www.safaribooksonline.com/library/view/regular-expressions-cookbook/9780596802837/ch07s16.html
      ipv4: /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/,
      ipv6: /^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i,
      regex,
      // uuid: http://tools.ietf.org/html/rfc4122
      uuid: /^(?:urn:uuid:)?[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i,
      // JSON-pointer: https://tools.ietf.org/html/rfc6901
      // uri fragment: https://tools.ietf.org/html/rfc3986#appendix-A
      "json-pointer": /^(?:\/(?:[^~/]|~0|~1)*)*$/,
      "json-pointer-uri-fragment": /^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i,
      // relative JSON-pointer: http://tools.ietf.org/html/draft-luff-relative-json-pointer-00
      "relative-json-pointer": /^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/,
      // the following formats are used by the openapi specification: https://spec.openapis.org/oas/v3.0.0#data-types
      // byte: https://github.com/miguelmota/is-base64
      byte,
      // signed 32 bit integer
      int32: { type: "number", validate: validateInt32 },
      // signed 64 bit integer
      int64: { type: "number", validate: validateInt64 },
      // C-type float
      float: { type: "number", validate: validateNumber },
      // C-type double
      double: { type: "number", validate: validateNumber },
      // hint to the UI to hide input strings
      password: true,
      // unchecked string payload
      binary: true
    };
    exports.fastFormats = {
      ...exports.fullFormats,
      date: fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d$/, compareDate),
      time: fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i, compareTime),
      "date-time": fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\dt(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i, compareDateTime),
      "iso-time": fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i, compareIsoTime),
      "iso-date-time": fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d[t\s](?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i, compareIsoDateTime),
      // uri: https://github.com/mafintosh/is-my-json-valid/blob/master/formats.js
      uri: /^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/)?[^\s]*$/i,
      "uri-reference": /^(?:(?:[a-z][a-z0-9+\-.]*:)?\/?\/)?(?:[^\\\s#][^\s#]*)?(?:#[^\\\s]*)?$/i,
      // email (sources from jsen validator):
      // http://stackoverflow.com/questions/201323/using-a-regular-expression-to-validate-an-email-address#answer-8829363
      // http://www.w3.org/TR/html5/forms.html#valid-e-mail-address (search for 'wilful violation')
      email: /^[a-z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)*$/i
    };
    exports.formatNames = Object.keys(exports.fullFormats);
    function isLeapYear(year) {
      return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
    }
    var DATE = /^(\d\d\d\d)-(\d\d)-(\d\d)$/;
    var DAYS = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    function date3(str) {
      const matches = DATE.exec(str);
      if (!matches)
        return false;
      const year = +matches[1];
      const month = +matches[2];
      const day = +matches[3];
      return month >= 1 && month <= 12 && day >= 1 && day <= (month === 2 && isLeapYear(year) ? 29 : DAYS[month]);
    }
    function compareDate(d1, d2) {
      if (!(d1 && d2))
        return void 0;
      if (d1 > d2)
        return 1;
      if (d1 < d2)
        return -1;
      return 0;
    }
    var TIME = /^(\d\d):(\d\d):(\d\d(?:\.\d+)?)(z|([+-])(\d\d)(?::?(\d\d))?)?$/i;
    function getTime(strictTimeZone) {
      return function time3(str) {
        const matches = TIME.exec(str);
        if (!matches)
          return false;
        const hr = +matches[1];
        const min = +matches[2];
        const sec = +matches[3];
        const tz = matches[4];
        const tzSign = matches[5] === "-" ? -1 : 1;
        const tzH = +(matches[6] || 0);
        const tzM = +(matches[7] || 0);
        if (tzH > 23 || tzM > 59 || strictTimeZone && !tz)
          return false;
        if (hr <= 23 && min <= 59 && sec < 60)
          return true;
        const utcMin = min - tzM * tzSign;
        const utcHr = hr - tzH * tzSign - (utcMin < 0 ? 1 : 0);
        return (utcHr === 23 || utcHr === -1) && (utcMin === 59 || utcMin === -1) && sec < 61;
      };
    }
    function compareTime(s1, s2) {
      if (!(s1 && s2))
        return void 0;
      const t1 = (/* @__PURE__ */ new Date("2020-01-01T" + s1)).valueOf();
      const t2 = (/* @__PURE__ */ new Date("2020-01-01T" + s2)).valueOf();
      if (!(t1 && t2))
        return void 0;
      return t1 - t2;
    }
    function compareIsoTime(t1, t2) {
      if (!(t1 && t2))
        return void 0;
      const a1 = TIME.exec(t1);
      const a2 = TIME.exec(t2);
      if (!(a1 && a2))
        return void 0;
      t1 = a1[1] + a1[2] + a1[3];
      t2 = a2[1] + a2[2] + a2[3];
      if (t1 > t2)
        return 1;
      if (t1 < t2)
        return -1;
      return 0;
    }
    var DATE_TIME_SEPARATOR = /t|\s/i;
    function getDateTime(strictTimeZone) {
      const time3 = getTime(strictTimeZone);
      return function date_time(str) {
        const dateTime = str.split(DATE_TIME_SEPARATOR);
        return dateTime.length === 2 && date3(dateTime[0]) && time3(dateTime[1]);
      };
    }
    function compareDateTime(dt1, dt2) {
      if (!(dt1 && dt2))
        return void 0;
      const d1 = new Date(dt1).valueOf();
      const d2 = new Date(dt2).valueOf();
      if (!(d1 && d2))
        return void 0;
      return d1 - d2;
    }
    function compareIsoDateTime(dt1, dt2) {
      if (!(dt1 && dt2))
        return void 0;
      const [d1, t1] = dt1.split(DATE_TIME_SEPARATOR);
      const [d2, t2] = dt2.split(DATE_TIME_SEPARATOR);
      const res = compareDate(d1, d2);
      if (res === void 0)
        return void 0;
      return res || compareTime(t1, t2);
    }
    var NOT_URI_FRAGMENT = /\/|:/;
    var URI = /^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
    function uri(str) {
      return NOT_URI_FRAGMENT.test(str) && URI.test(str);
    }
    var BYTE = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/gm;
    function byte(str) {
      BYTE.lastIndex = 0;
      return BYTE.test(str);
    }
    var MIN_INT32 = -(2 ** 31);
    var MAX_INT32 = 2 ** 31 - 1;
    function validateInt32(value) {
      return Number.isInteger(value) && value <= MAX_INT32 && value >= MIN_INT32;
    }
    function validateInt64(value) {
      return Number.isInteger(value);
    }
    function validateNumber() {
      return true;
    }
    var Z_ANCHOR = /[^\\]\\Z/;
    function regex(str) {
      if (Z_ANCHOR.test(str))
        return false;
      try {
        new RegExp(str);
        return true;
      } catch (e) {
        return false;
      }
    }
  }
});

// node_modules/ajv/dist/vocabularies/draft7.js
var require_draft7 = __commonJS({
  "node_modules/ajv/dist/vocabularies/draft7.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    Object.defineProperty(exports, "__esModule", { value: true });
    var core_1 = require_core2();
    var validation_1 = require_validation();
    var applicator_1 = require_applicator();
    var format_1 = require_format();
    var metadata_1 = require_metadata();
    var draft7Vocabularies = [
      core_1.default,
      validation_1.default,
      (0, applicator_1.default)(),
      format_1.default,
      metadata_1.metadataVocabulary,
      metadata_1.contentVocabulary
    ];
    exports.default = draft7Vocabularies;
  }
});

// node_modules/ajv/dist/refs/json-schema-draft-07.json
var require_json_schema_draft_07 = __commonJS({
  "node_modules/ajv/dist/refs/json-schema-draft-07.json"(exports, module) {
    module.exports = {
      $schema: "http://json-schema.org/draft-07/schema#",
      $id: "http://json-schema.org/draft-07/schema#",
      title: "Core schema meta-schema",
      definitions: {
        schemaArray: {
          type: "array",
          minItems: 1,
          items: { $ref: "#" }
        },
        nonNegativeInteger: {
          type: "integer",
          minimum: 0
        },
        nonNegativeIntegerDefault0: {
          allOf: [{ $ref: "#/definitions/nonNegativeInteger" }, { default: 0 }]
        },
        simpleTypes: {
          enum: ["array", "boolean", "integer", "null", "number", "object", "string"]
        },
        stringArray: {
          type: "array",
          items: { type: "string" },
          uniqueItems: true,
          default: []
        }
      },
      type: ["object", "boolean"],
      properties: {
        $id: {
          type: "string",
          format: "uri-reference"
        },
        $schema: {
          type: "string",
          format: "uri"
        },
        $ref: {
          type: "string",
          format: "uri-reference"
        },
        $comment: {
          type: "string"
        },
        title: {
          type: "string"
        },
        description: {
          type: "string"
        },
        default: true,
        readOnly: {
          type: "boolean",
          default: false
        },
        examples: {
          type: "array",
          items: true
        },
        multipleOf: {
          type: "number",
          exclusiveMinimum: 0
        },
        maximum: {
          type: "number"
        },
        exclusiveMaximum: {
          type: "number"
        },
        minimum: {
          type: "number"
        },
        exclusiveMinimum: {
          type: "number"
        },
        maxLength: { $ref: "#/definitions/nonNegativeInteger" },
        minLength: { $ref: "#/definitions/nonNegativeIntegerDefault0" },
        pattern: {
          type: "string",
          format: "regex"
        },
        additionalItems: { $ref: "#" },
        items: {
          anyOf: [{ $ref: "#" }, { $ref: "#/definitions/schemaArray" }],
          default: true
        },
        maxItems: { $ref: "#/definitions/nonNegativeInteger" },
        minItems: { $ref: "#/definitions/nonNegativeIntegerDefault0" },
        uniqueItems: {
          type: "boolean",
          default: false
        },
        contains: { $ref: "#" },
        maxProperties: { $ref: "#/definitions/nonNegativeInteger" },
        minProperties: { $ref: "#/definitions/nonNegativeIntegerDefault0" },
        required: { $ref: "#/definitions/stringArray" },
        additionalProperties: { $ref: "#" },
        definitions: {
          type: "object",
          additionalProperties: { $ref: "#" },
          default: {}
        },
        properties: {
          type: "object",
          additionalProperties: { $ref: "#" },
          default: {}
        },
        patternProperties: {
          type: "object",
          additionalProperties: { $ref: "#" },
          propertyNames: { format: "regex" },
          default: {}
        },
        dependencies: {
          type: "object",
          additionalProperties: {
            anyOf: [{ $ref: "#" }, { $ref: "#/definitions/stringArray" }]
          }
        },
        propertyNames: { $ref: "#" },
        const: true,
        enum: {
          type: "array",
          items: true,
          minItems: 1,
          uniqueItems: true
        },
        type: {
          anyOf: [
            { $ref: "#/definitions/simpleTypes" },
            {
              type: "array",
              items: { $ref: "#/definitions/simpleTypes" },
              minItems: 1,
              uniqueItems: true
            }
          ]
        },
        format: { type: "string" },
        contentMediaType: { type: "string" },
        contentEncoding: { type: "string" },
        if: { $ref: "#" },
        then: { $ref: "#" },
        else: { $ref: "#" },
        allOf: { $ref: "#/definitions/schemaArray" },
        anyOf: { $ref: "#/definitions/schemaArray" },
        oneOf: { $ref: "#/definitions/schemaArray" },
        not: { $ref: "#" }
      },
      default: true
    };
  }
});

// node_modules/ajv/dist/ajv.js
var require_ajv = __commonJS({
  "node_modules/ajv/dist/ajv.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.MissingRefError = exports.ValidationError = exports.CodeGen = exports.Name = exports.nil = exports.stringify = exports.str = exports._ = exports.KeywordCxt = exports.Ajv = void 0;
    var core_1 = require_core();
    var draft7_1 = require_draft7();
    var discriminator_1 = require_discriminator();
    var draft7MetaSchema = require_json_schema_draft_07();
    var META_SUPPORT_DATA = ["/properties"];
    var META_SCHEMA_ID = "http://json-schema.org/draft-07/schema";
    var Ajv = class extends core_1.default {
      _addVocabularies() {
        super._addVocabularies();
        draft7_1.default.forEach((v2) => this.addVocabulary(v2));
        if (this.opts.discriminator)
          this.addKeyword(discriminator_1.default);
      }
      _addDefaultMetaSchema() {
        super._addDefaultMetaSchema();
        if (!this.opts.meta)
          return;
        const metaSchema = this.opts.$data ? this.$dataMetaSchema(draft7MetaSchema, META_SUPPORT_DATA) : draft7MetaSchema;
        this.addMetaSchema(metaSchema, META_SCHEMA_ID, false);
        this.refs["http://json-schema.org/schema"] = META_SCHEMA_ID;
      }
      defaultMeta() {
        return this.opts.defaultMeta = super.defaultMeta() || (this.getSchema(META_SCHEMA_ID) ? META_SCHEMA_ID : void 0);
      }
    };
    exports.Ajv = Ajv;
    module.exports = exports = Ajv;
    module.exports.Ajv = Ajv;
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.default = Ajv;
    var validate_1 = require_validate();
    Object.defineProperty(exports, "KeywordCxt", { enumerable: true, get: function() {
      return validate_1.KeywordCxt;
    } });
    var codegen_1 = require_codegen();
    Object.defineProperty(exports, "_", { enumerable: true, get: function() {
      return codegen_1._;
    } });
    Object.defineProperty(exports, "str", { enumerable: true, get: function() {
      return codegen_1.str;
    } });
    Object.defineProperty(exports, "stringify", { enumerable: true, get: function() {
      return codegen_1.stringify;
    } });
    Object.defineProperty(exports, "nil", { enumerable: true, get: function() {
      return codegen_1.nil;
    } });
    Object.defineProperty(exports, "Name", { enumerable: true, get: function() {
      return codegen_1.Name;
    } });
    Object.defineProperty(exports, "CodeGen", { enumerable: true, get: function() {
      return codegen_1.CodeGen;
    } });
    var validation_error_1 = require_validation_error();
    Object.defineProperty(exports, "ValidationError", { enumerable: true, get: function() {
      return validation_error_1.default;
    } });
    var ref_error_1 = require_ref_error();
    Object.defineProperty(exports, "MissingRefError", { enumerable: true, get: function() {
      return ref_error_1.default;
    } });
  }
});

// node_modules/ajv-formats/dist/limit.js
var require_limit = __commonJS({
  "node_modules/ajv-formats/dist/limit.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.formatLimitDefinition = void 0;
    var ajv_1 = require_ajv();
    var codegen_1 = require_codegen();
    var ops = codegen_1.operators;
    var KWDs = {
      formatMaximum: { okStr: "<=", ok: ops.LTE, fail: ops.GT },
      formatMinimum: { okStr: ">=", ok: ops.GTE, fail: ops.LT },
      formatExclusiveMaximum: { okStr: "<", ok: ops.LT, fail: ops.GTE },
      formatExclusiveMinimum: { okStr: ">", ok: ops.GT, fail: ops.LTE }
    };
    var error2 = {
      message: ({ keyword, schemaCode }) => (0, codegen_1.str)`should be ${KWDs[keyword].okStr} ${schemaCode}`,
      params: ({ keyword, schemaCode }) => (0, codegen_1._)`{comparison: ${KWDs[keyword].okStr}, limit: ${schemaCode}}`
    };
    exports.formatLimitDefinition = {
      keyword: Object.keys(KWDs),
      type: "string",
      schemaType: "string",
      $data: true,
      error: error2,
      code(cxt) {
        const { gen, data, schemaCode, keyword, it: it2 } = cxt;
        const { opts, self } = it2;
        if (!opts.validateFormats)
          return;
        const fCxt = new ajv_1.KeywordCxt(it2, self.RULES.all.format.definition, "format");
        if (fCxt.$data)
          validate$DataFormat();
        else
          validateFormat();
        function validate$DataFormat() {
          const fmts = gen.scopeValue("formats", {
            ref: self.formats,
            code: opts.code.formats
          });
          const fmt = gen.const("fmt", (0, codegen_1._)`${fmts}[${fCxt.schemaCode}]`);
          cxt.fail$data((0, codegen_1.or)((0, codegen_1._)`typeof ${fmt} != "object"`, (0, codegen_1._)`${fmt} instanceof RegExp`, (0, codegen_1._)`typeof ${fmt}.compare != "function"`, compareCode(fmt)));
        }
        function validateFormat() {
          const format2 = fCxt.schema;
          const fmtDef = self.formats[format2];
          if (!fmtDef || fmtDef === true)
            return;
          if (typeof fmtDef != "object" || fmtDef instanceof RegExp || typeof fmtDef.compare != "function") {
            throw new Error(`"${keyword}": format "${format2}" does not define "compare" function`);
          }
          const fmt = gen.scopeValue("formats", {
            key: format2,
            ref: fmtDef,
            code: opts.code.formats ? (0, codegen_1._)`${opts.code.formats}${(0, codegen_1.getProperty)(format2)}` : void 0
          });
          cxt.fail$data(compareCode(fmt));
        }
        function compareCode(fmt) {
          return (0, codegen_1._)`${fmt}.compare(${data}, ${schemaCode}) ${KWDs[keyword].fail} 0`;
        }
      },
      dependencies: ["format"]
    };
    var formatLimitPlugin = (ajv2) => {
      ajv2.addKeyword(exports.formatLimitDefinition);
      return ajv2;
    };
    exports.default = formatLimitPlugin;
  }
});

// node_modules/ajv-formats/dist/index.js
var require_dist = __commonJS({
  "node_modules/ajv-formats/dist/index.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    Object.defineProperty(exports, "__esModule", { value: true });
    var formats_1 = require_formats();
    var limit_1 = require_limit();
    var codegen_1 = require_codegen();
    var fullName = new codegen_1.Name("fullFormats");
    var fastName = new codegen_1.Name("fastFormats");
    var formatsPlugin = (ajv2, opts = { keywords: true }) => {
      if (Array.isArray(opts)) {
        addFormats2(ajv2, opts, formats_1.fullFormats, fullName);
        return ajv2;
      }
      const [formats, exportName] = opts.mode === "fast" ? [formats_1.fastFormats, fastName] : [formats_1.fullFormats, fullName];
      const list2 = opts.formats || formats_1.formatNames;
      addFormats2(ajv2, list2, formats, exportName);
      if (opts.keywords)
        (0, limit_1.default)(ajv2);
      return ajv2;
    };
    formatsPlugin.get = (name, mode = "full") => {
      const formats = mode === "fast" ? formats_1.fastFormats : formats_1.fullFormats;
      const f = formats[name];
      if (!f)
        throw new Error(`Unknown format "${name}"`);
      return f;
    };
    function addFormats2(ajv2, list2, fs8, exportName) {
      var _a3;
      var _b;
      (_a3 = (_b = ajv2.opts.code).formats) !== null && _a3 !== void 0 ? _a3 : _b.formats = (0, codegen_1._)`require("ajv-formats/dist/formats").${exportName}`;
      for (const f of list2)
        ajv2.addFormat(f, fs8[f]);
    }
    module.exports = exports = formatsPlugin;
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.default = formatsPlugin;
  }
});

// node_modules/pluralize/pluralize.js
var require_pluralize = __commonJS({
  "node_modules/pluralize/pluralize.js"(exports, module) {
    init_define_TEMPLATES();
    (function(root, pluralize2) {
      if (typeof __require === "function" && typeof exports === "object" && typeof module === "object") {
        module.exports = pluralize2();
      } else if (typeof define === "function" && define.amd) {
        define(function() {
          return pluralize2();
        });
      } else {
        root.pluralize = pluralize2();
      }
    })(exports, function() {
      var pluralRules = [];
      var singularRules = [];
      var uncountables = {};
      var irregularPlurals = {};
      var irregularSingles = {};
      function sanitizeRule(rule) {
        if (typeof rule === "string") {
          return new RegExp("^" + rule + "$", "i");
        }
        return rule;
      }
      function restoreCase(word, token) {
        if (word === token) return token;
        if (word === word.toLowerCase()) return token.toLowerCase();
        if (word === word.toUpperCase()) return token.toUpperCase();
        if (word[0] === word[0].toUpperCase()) {
          return token.charAt(0).toUpperCase() + token.substr(1).toLowerCase();
        }
        return token.toLowerCase();
      }
      function interpolate(str, args) {
        return str.replace(/\$(\d{1,2})/g, function(match, index) {
          return args[index] || "";
        });
      }
      function replace(word, rule) {
        return word.replace(rule[0], function(match, index) {
          var result = interpolate(rule[1], arguments);
          if (match === "") {
            return restoreCase(word[index - 1], result);
          }
          return restoreCase(match, result);
        });
      }
      function sanitizeWord(token, word, rules) {
        if (!token.length || uncountables.hasOwnProperty(token)) {
          return word;
        }
        var len = rules.length;
        while (len--) {
          var rule = rules[len];
          if (rule[0].test(word)) return replace(word, rule);
        }
        return word;
      }
      function replaceWord(replaceMap, keepMap, rules) {
        return function(word) {
          var token = word.toLowerCase();
          if (keepMap.hasOwnProperty(token)) {
            return restoreCase(word, token);
          }
          if (replaceMap.hasOwnProperty(token)) {
            return restoreCase(word, replaceMap[token]);
          }
          return sanitizeWord(token, word, rules);
        };
      }
      function checkWord(replaceMap, keepMap, rules, bool) {
        return function(word) {
          var token = word.toLowerCase();
          if (keepMap.hasOwnProperty(token)) return true;
          if (replaceMap.hasOwnProperty(token)) return false;
          return sanitizeWord(token, token, rules) === token;
        };
      }
      function pluralize2(word, count2, inclusive) {
        var pluralized = count2 === 1 ? pluralize2.singular(word) : pluralize2.plural(word);
        return (inclusive ? count2 + " " : "") + pluralized;
      }
      pluralize2.plural = replaceWord(
        irregularSingles,
        irregularPlurals,
        pluralRules
      );
      pluralize2.isPlural = checkWord(
        irregularSingles,
        irregularPlurals,
        pluralRules
      );
      pluralize2.singular = replaceWord(
        irregularPlurals,
        irregularSingles,
        singularRules
      );
      pluralize2.isSingular = checkWord(
        irregularPlurals,
        irregularSingles,
        singularRules
      );
      pluralize2.addPluralRule = function(rule, replacement) {
        pluralRules.push([sanitizeRule(rule), replacement]);
      };
      pluralize2.addSingularRule = function(rule, replacement) {
        singularRules.push([sanitizeRule(rule), replacement]);
      };
      pluralize2.addUncountableRule = function(word) {
        if (typeof word === "string") {
          uncountables[word.toLowerCase()] = true;
          return;
        }
        pluralize2.addPluralRule(word, "$0");
        pluralize2.addSingularRule(word, "$0");
      };
      pluralize2.addIrregularRule = function(single, plural) {
        plural = plural.toLowerCase();
        single = single.toLowerCase();
        irregularSingles[single] = plural;
        irregularPlurals[plural] = single;
      };
      [
        // Pronouns.
        ["I", "we"],
        ["me", "us"],
        ["he", "they"],
        ["she", "they"],
        ["them", "them"],
        ["myself", "ourselves"],
        ["yourself", "yourselves"],
        ["itself", "themselves"],
        ["herself", "themselves"],
        ["himself", "themselves"],
        ["themself", "themselves"],
        ["is", "are"],
        ["was", "were"],
        ["has", "have"],
        ["this", "these"],
        ["that", "those"],
        // Words ending in with a consonant and `o`.
        ["echo", "echoes"],
        ["dingo", "dingoes"],
        ["volcano", "volcanoes"],
        ["tornado", "tornadoes"],
        ["torpedo", "torpedoes"],
        // Ends with `us`.
        ["genus", "genera"],
        ["viscus", "viscera"],
        // Ends with `ma`.
        ["stigma", "stigmata"],
        ["stoma", "stomata"],
        ["dogma", "dogmata"],
        ["lemma", "lemmata"],
        ["schema", "schemata"],
        ["anathema", "anathemata"],
        // Other irregular rules.
        ["ox", "oxen"],
        ["axe", "axes"],
        ["die", "dice"],
        ["yes", "yeses"],
        ["foot", "feet"],
        ["eave", "eaves"],
        ["goose", "geese"],
        ["tooth", "teeth"],
        ["quiz", "quizzes"],
        ["human", "humans"],
        ["proof", "proofs"],
        ["carve", "carves"],
        ["valve", "valves"],
        ["looey", "looies"],
        ["thief", "thieves"],
        ["groove", "grooves"],
        ["pickaxe", "pickaxes"],
        ["passerby", "passersby"]
      ].forEach(function(rule) {
        return pluralize2.addIrregularRule(rule[0], rule[1]);
      });
      [
        [/s?$/i, "s"],
        [/[^\u0000-\u007F]$/i, "$0"],
        [/([^aeiou]ese)$/i, "$1"],
        [/(ax|test)is$/i, "$1es"],
        [/(alias|[^aou]us|t[lm]as|gas|ris)$/i, "$1es"],
        [/(e[mn]u)s?$/i, "$1s"],
        [/([^l]ias|[aeiou]las|[ejzr]as|[iu]am)$/i, "$1"],
        [/(alumn|syllab|vir|radi|nucle|fung|cact|stimul|termin|bacill|foc|uter|loc|strat)(?:us|i)$/i, "$1i"],
        [/(alumn|alg|vertebr)(?:a|ae)$/i, "$1ae"],
        [/(seraph|cherub)(?:im)?$/i, "$1im"],
        [/(her|at|gr)o$/i, "$1oes"],
        [/(agend|addend|millenni|dat|extrem|bacteri|desiderat|strat|candelabr|errat|ov|symposi|curricul|automat|quor)(?:a|um)$/i, "$1a"],
        [/(apheli|hyperbat|periheli|asyndet|noumen|phenomen|criteri|organ|prolegomen|hedr|automat)(?:a|on)$/i, "$1a"],
        [/sis$/i, "ses"],
        [/(?:(kni|wi|li)fe|(ar|l|ea|eo|oa|hoo)f)$/i, "$1$2ves"],
        [/([^aeiouy]|qu)y$/i, "$1ies"],
        [/([^ch][ieo][ln])ey$/i, "$1ies"],
        [/(x|ch|ss|sh|zz)$/i, "$1es"],
        [/(matr|cod|mur|sil|vert|ind|append)(?:ix|ex)$/i, "$1ices"],
        [/\b((?:tit)?m|l)(?:ice|ouse)$/i, "$1ice"],
        [/(pe)(?:rson|ople)$/i, "$1ople"],
        [/(child)(?:ren)?$/i, "$1ren"],
        [/eaux$/i, "$0"],
        [/m[ae]n$/i, "men"],
        ["thou", "you"]
      ].forEach(function(rule) {
        return pluralize2.addPluralRule(rule[0], rule[1]);
      });
      [
        [/s$/i, ""],
        [/(ss)$/i, "$1"],
        [/(wi|kni|(?:after|half|high|low|mid|non|night|[^\w]|^)li)ves$/i, "$1fe"],
        [/(ar|(?:wo|[ae])l|[eo][ao])ves$/i, "$1f"],
        [/ies$/i, "y"],
        [/\b([pl]|zomb|(?:neck|cross)?t|coll|faer|food|gen|goon|group|lass|talk|goal|cut)ies$/i, "$1ie"],
        [/\b(mon|smil)ies$/i, "$1ey"],
        [/\b((?:tit)?m|l)ice$/i, "$1ouse"],
        [/(seraph|cherub)im$/i, "$1"],
        [/(x|ch|ss|sh|zz|tto|go|cho|alias|[^aou]us|t[lm]as|gas|(?:her|at|gr)o|[aeiou]ris)(?:es)?$/i, "$1"],
        [/(analy|diagno|parenthe|progno|synop|the|empha|cri|ne)(?:sis|ses)$/i, "$1sis"],
        [/(movie|twelve|abuse|e[mn]u)s$/i, "$1"],
        [/(test)(?:is|es)$/i, "$1is"],
        [/(alumn|syllab|vir|radi|nucle|fung|cact|stimul|termin|bacill|foc|uter|loc|strat)(?:us|i)$/i, "$1us"],
        [/(agend|addend|millenni|dat|extrem|bacteri|desiderat|strat|candelabr|errat|ov|symposi|curricul|quor)a$/i, "$1um"],
        [/(apheli|hyperbat|periheli|asyndet|noumen|phenomen|criteri|organ|prolegomen|hedr|automat)a$/i, "$1on"],
        [/(alumn|alg|vertebr)ae$/i, "$1a"],
        [/(cod|mur|sil|vert|ind)ices$/i, "$1ex"],
        [/(matr|append)ices$/i, "$1ix"],
        [/(pe)(rson|ople)$/i, "$1rson"],
        [/(child)ren$/i, "$1"],
        [/(eau)x?$/i, "$1"],
        [/men$/i, "man"]
      ].forEach(function(rule) {
        return pluralize2.addSingularRule(rule[0], rule[1]);
      });
      [
        // Singular words with no plurals.
        "adulthood",
        "advice",
        "agenda",
        "aid",
        "aircraft",
        "alcohol",
        "ammo",
        "analytics",
        "anime",
        "athletics",
        "audio",
        "bison",
        "blood",
        "bream",
        "buffalo",
        "butter",
        "carp",
        "cash",
        "chassis",
        "chess",
        "clothing",
        "cod",
        "commerce",
        "cooperation",
        "corps",
        "debris",
        "diabetes",
        "digestion",
        "elk",
        "energy",
        "equipment",
        "excretion",
        "expertise",
        "firmware",
        "flounder",
        "fun",
        "gallows",
        "garbage",
        "graffiti",
        "hardware",
        "headquarters",
        "health",
        "herpes",
        "highjinks",
        "homework",
        "housework",
        "information",
        "jeans",
        "justice",
        "kudos",
        "labour",
        "literature",
        "machinery",
        "mackerel",
        "mail",
        "media",
        "mews",
        "moose",
        "music",
        "mud",
        "manga",
        "news",
        "only",
        "personnel",
        "pike",
        "plankton",
        "pliers",
        "police",
        "pollution",
        "premises",
        "rain",
        "research",
        "rice",
        "salmon",
        "scissors",
        "series",
        "sewage",
        "shambles",
        "shrimp",
        "software",
        "species",
        "staff",
        "swine",
        "tennis",
        "traffic",
        "transportation",
        "trout",
        "tuna",
        "wealth",
        "welfare",
        "whiting",
        "wildebeest",
        "wildlife",
        "you",
        /pok[eé]mon$/i,
        // Regexes.
        /[^aeiou]ese$/i,
        // "chinese", "japanese"
        /deer$/i,
        // "deer", "reindeer"
        /fish$/i,
        // "fish", "blowfish", "angelfish"
        /measles$/i,
        /o[iu]s$/i,
        // "carnivorous"
        /pox$/i,
        // "chickpox", "smallpox"
        /sheep$/i
      ].forEach(pluralize2.addUncountableRule);
      return pluralize2;
    });
  }
});

// node_modules/handlebars/dist/cjs/handlebars/utils.js
var require_utils = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/utils.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.extend = extend2;
    exports.indexOf = indexOf;
    exports.escapeExpression = escapeExpression;
    exports.isEmpty = isEmpty;
    exports.createFrame = createFrame;
    exports.blockParams = blockParams;
    exports.appendContextPath = appendContextPath;
    var escape = {
      "&": "&amp;",
      "<": "&lt;",
      ">": "&gt;",
      '"': "&quot;",
      "'": "&#x27;",
      "`": "&#x60;",
      "=": "&#x3D;"
    };
    var badChars = /[&<>"'`=]/g;
    var possible = /[&<>"'`=]/;
    function escapeChar(chr) {
      return escape[chr];
    }
    function extend2(obj) {
      for (var i = 1; i < arguments.length; i++) {
        for (var key in arguments[i]) {
          if (Object.prototype.hasOwnProperty.call(arguments[i], key)) {
            obj[key] = arguments[i][key];
          }
        }
      }
      return obj;
    }
    var toString = Object.prototype.toString;
    exports.toString = toString;
    var isFunction = function isFunction2(value) {
      return typeof value === "function";
    };
    if (isFunction(/x/)) {
      exports.isFunction = isFunction = function(value) {
        return typeof value === "function" && toString.call(value) === "[object Function]";
      };
    }
    exports.isFunction = isFunction;
    var isArray = Array.isArray || function(value) {
      return value && typeof value === "object" ? toString.call(value) === "[object Array]" : false;
    };
    exports.isArray = isArray;
    function indexOf(array2, value) {
      for (var i = 0, len = array2.length; i < len; i++) {
        if (array2[i] === value) {
          return i;
        }
      }
      return -1;
    }
    function escapeExpression(string4) {
      if (typeof string4 !== "string") {
        if (string4 && typeof string4.toHTML === "function") {
          return string4.toHTML();
        } else if (string4 == null) {
          return "";
        } else if (!string4) {
          return string4 + "";
        }
        string4 = "" + string4;
      }
      if (!possible.test(string4)) {
        return string4;
      }
      return string4.replace(badChars, escapeChar);
    }
    function isEmpty(value) {
      if (!value && value !== 0) {
        return true;
      } else if (isArray(value) && value.length === 0) {
        return true;
      } else {
        return false;
      }
    }
    function createFrame(object2) {
      var frame = extend2({}, object2);
      frame._parent = object2;
      return frame;
    }
    function blockParams(params, ids) {
      params.path = ids;
      return params;
    }
    function appendContextPath(contextPath, id) {
      return (contextPath ? contextPath + "." : "") + id;
    }
  }
});

// node_modules/handlebars/dist/cjs/handlebars/exception.js
var require_exception = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/exception.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    var errorProps = ["description", "fileName", "lineNumber", "endLineNumber", "message", "name", "number", "stack"];
    function Exception(message, node2) {
      var loc = node2 && node2.loc, line = void 0, endLineNumber = void 0, column = void 0, endColumn = void 0;
      if (loc && loc.start) {
        line = loc.start.line;
        column = loc.start.column;
        if (loc.end) {
          endLineNumber = loc.end.line;
          endColumn = loc.end.column;
        }
        message += " - " + line + ":" + column;
      }
      var tmp = Error.prototype.constructor.call(this, message);
      for (var idx = 0; idx < errorProps.length; idx++) {
        this[errorProps[idx]] = tmp[errorProps[idx]];
      }
      if (Error.captureStackTrace) {
        Error.captureStackTrace(this, Exception);
      }
      try {
        if (loc) {
          this.lineNumber = line;
          this.endLineNumber = endLineNumber;
          if (Object.defineProperty) {
            Object.defineProperty(this, "column", {
              value: column,
              enumerable: true
            });
            Object.defineProperty(this, "endColumn", {
              value: endColumn,
              enumerable: true
            });
          } else {
            this.column = column;
            this.endColumn = endColumn;
          }
        }
      } catch (nop) {
      }
    }
    Exception.prototype = new Error();
    exports["default"] = Exception;
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/helpers/block-helper-missing.js
var require_block_helper_missing = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/helpers/block-helper-missing.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    var _utils = require_utils();
    exports["default"] = function(instance) {
      instance.registerHelper("blockHelperMissing", function(context, options) {
        var inverse = options.inverse, fn2 = options.fn;
        if (context === true) {
          return fn2(this);
        } else if (context === false || context == null) {
          return inverse(this);
        } else if (_utils.isArray(context)) {
          if (context.length > 0) {
            if (options.ids) {
              options.ids = [options.name];
            }
            return instance.helpers.each(context, options);
          } else {
            return inverse(this);
          }
        } else {
          if (options.data && options.ids) {
            var data = _utils.createFrame(options.data);
            data.contextPath = _utils.appendContextPath(options.data.contextPath, options.name);
            options = { data };
          }
          return fn2(context, options);
        }
      });
    };
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/helpers/each.js
var require_each = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/helpers/each.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _utils = require_utils();
    var _exception = require_exception();
    var _exception2 = _interopRequireDefault(_exception);
    function closeIterator(iterator) {
      try {
        var _close = iterator["return"];
        if (_utils.isFunction(_close)) {
          _close.call(iterator);
        }
      } catch (closeError) {
      }
    }
    exports["default"] = function(instance) {
      instance.registerHelper("each", function(context, options) {
        if (!options) {
          throw new _exception2["default"]("Must pass iterator to #each");
        }
        var fn2 = options.fn, inverse = options.inverse, i = 0, ret = "", data = void 0, contextPath = void 0;
        if (options.data && options.ids) {
          contextPath = _utils.appendContextPath(options.data.contextPath, options.ids[0]) + ".";
        }
        if (_utils.isFunction(context)) {
          context = context.call(this);
        }
        if (options.data) {
          data = _utils.createFrame(options.data);
        }
        function execIteration(field, index, last, value) {
          if (data) {
            data.key = field;
            data.index = index;
            data.first = index === 0;
            data.last = !!last;
            if (contextPath) {
              data.contextPath = contextPath + field;
            }
          }
          ret = ret + fn2(value, {
            data,
            blockParams: _utils.blockParams([value, field], [contextPath + field, null])
          });
        }
        if (context && typeof context === "object") {
          if (_utils.isArray(context)) {
            for (var j2 = context.length; i < j2; i++) {
              if (i in context) {
                execIteration(i, i, i === context.length - 1, context[i]);
              }
            }
          } else if (typeof Symbol === "function" && context[Symbol.iterator]) {
            var iterator = context[Symbol.iterator]();
            var current = iterator.next();
            while (!current.done) {
              var next = iterator.next();
              try {
                execIteration(i, i, next.done, current.value);
              } catch (e) {
                if (!next.done) {
                  closeIterator(iterator);
                }
                throw e;
              }
              current = next;
              i++;
            }
          } else {
            (function() {
              var priorKey = void 0;
              Object.keys(context).forEach(function(key) {
                if (priorKey !== void 0) {
                  execIteration(priorKey, i - 1, false, context[priorKey]);
                }
                priorKey = key;
                i++;
              });
              if (priorKey !== void 0) {
                execIteration(priorKey, i - 1, true, context[priorKey]);
              }
            })();
          }
        }
        if (i === 0) {
          ret = inverse(this);
        }
        return ret;
      });
    };
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/helpers/helper-missing.js
var require_helper_missing = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/helpers/helper-missing.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _exception = require_exception();
    var _exception2 = _interopRequireDefault(_exception);
    exports["default"] = function(instance) {
      instance.registerHelper("helperMissing", function() {
        if (arguments.length === 1) {
          return void 0;
        } else {
          throw new _exception2["default"]('Missing helper: "' + arguments[arguments.length - 1].name + '"');
        }
      });
    };
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/helpers/if.js
var require_if = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/helpers/if.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _utils = require_utils();
    var _exception = require_exception();
    var _exception2 = _interopRequireDefault(_exception);
    exports["default"] = function(instance) {
      instance.registerHelper("if", function(conditional, options) {
        if (arguments.length != 2) {
          throw new _exception2["default"]("#if requires exactly one argument");
        }
        if (_utils.isFunction(conditional)) {
          conditional = conditional.call(this);
        }
        if (!options.hash.includeZero && !conditional || _utils.isEmpty(conditional)) {
          return options.inverse(this);
        } else {
          return options.fn(this);
        }
      });
      instance.registerHelper("unless", function(conditional, options) {
        if (arguments.length != 2) {
          throw new _exception2["default"]("#unless requires exactly one argument");
        }
        return instance.helpers["if"].call(this, conditional, {
          fn: options.inverse,
          inverse: options.fn,
          hash: options.hash
        });
      });
    };
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/helpers/log.js
var require_log = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/helpers/log.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports["default"] = function(instance) {
      instance.registerHelper("log", function() {
        var args = [void 0], options = arguments[arguments.length - 1];
        for (var i = 0; i < arguments.length - 1; i++) {
          args.push(arguments[i]);
        }
        var level = 1;
        if (options.hash.level != null) {
          level = options.hash.level;
        } else if (options.data && options.data.level != null) {
          level = options.data.level;
        }
        args[0] = level;
        instance.log.apply(instance, args);
      });
    };
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/helpers/lookup.js
var require_lookup = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/helpers/lookup.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports["default"] = function(instance) {
      instance.registerHelper("lookup", function(obj, field, options) {
        if (!obj) {
          return obj;
        }
        return options.lookupProperty(obj, field);
      });
    };
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/helpers/with.js
var require_with = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/helpers/with.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _utils = require_utils();
    var _exception = require_exception();
    var _exception2 = _interopRequireDefault(_exception);
    exports["default"] = function(instance) {
      instance.registerHelper("with", function(context, options) {
        if (arguments.length != 2) {
          throw new _exception2["default"]("#with requires exactly one argument");
        }
        if (_utils.isFunction(context)) {
          context = context.call(this);
        }
        var fn2 = options.fn;
        if (!_utils.isEmpty(context)) {
          var data = options.data;
          if (options.data && options.ids) {
            data = _utils.createFrame(options.data);
            data.contextPath = _utils.appendContextPath(options.data.contextPath, options.ids[0]);
          }
          return fn2(context, {
            data,
            blockParams: _utils.blockParams([context], [data && data.contextPath])
          });
        } else {
          return options.inverse(this);
        }
      });
    };
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/helpers.js
var require_helpers = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/helpers.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.registerDefaultHelpers = registerDefaultHelpers;
    exports.moveHelperToHooks = moveHelperToHooks;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _helpersBlockHelperMissing = require_block_helper_missing();
    var _helpersBlockHelperMissing2 = _interopRequireDefault(_helpersBlockHelperMissing);
    var _helpersEach = require_each();
    var _helpersEach2 = _interopRequireDefault(_helpersEach);
    var _helpersHelperMissing = require_helper_missing();
    var _helpersHelperMissing2 = _interopRequireDefault(_helpersHelperMissing);
    var _helpersIf = require_if();
    var _helpersIf2 = _interopRequireDefault(_helpersIf);
    var _helpersLog = require_log();
    var _helpersLog2 = _interopRequireDefault(_helpersLog);
    var _helpersLookup = require_lookup();
    var _helpersLookup2 = _interopRequireDefault(_helpersLookup);
    var _helpersWith = require_with();
    var _helpersWith2 = _interopRequireDefault(_helpersWith);
    function registerDefaultHelpers(instance) {
      _helpersBlockHelperMissing2["default"](instance);
      _helpersEach2["default"](instance);
      _helpersHelperMissing2["default"](instance);
      _helpersIf2["default"](instance);
      _helpersLog2["default"](instance);
      _helpersLookup2["default"](instance);
      _helpersWith2["default"](instance);
    }
    function moveHelperToHooks(instance, helperName, keepHelper) {
      if (instance.helpers[helperName]) {
        instance.hooks[helperName] = instance.helpers[helperName];
        if (!keepHelper) {
          instance.helpers[helperName] = void 0;
        }
      }
    }
  }
});

// node_modules/handlebars/dist/cjs/handlebars/decorators/inline.js
var require_inline = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/decorators/inline.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    var _utils = require_utils();
    exports["default"] = function(instance) {
      instance.registerDecorator("inline", function(fn2, props, container, options) {
        var ret = fn2;
        if (!props.partials) {
          props.partials = {};
          ret = function(context, options2) {
            var original = container.partials;
            container.partials = _utils.extend({}, original, props.partials);
            var ret2 = fn2(context, options2);
            container.partials = original;
            return ret2;
          };
        }
        props.partials[options.args[0]] = options.fn;
        return ret;
      });
    };
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/decorators.js
var require_decorators = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/decorators.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.registerDefaultDecorators = registerDefaultDecorators;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _decoratorsInline = require_inline();
    var _decoratorsInline2 = _interopRequireDefault(_decoratorsInline);
    function registerDefaultDecorators(instance) {
      _decoratorsInline2["default"](instance);
    }
  }
});

// node_modules/handlebars/dist/cjs/handlebars/logger.js
var require_logger = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/logger.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    var _utils = require_utils();
    var logger = {
      methodMap: ["debug", "info", "warn", "error"],
      level: "info",
      // Maps a given level value to the `methodMap` indexes above.
      lookupLevel: function lookupLevel(level) {
        if (typeof level === "string") {
          var levelMap = _utils.indexOf(logger.methodMap, level.toLowerCase());
          if (levelMap >= 0) {
            level = levelMap;
          } else {
            level = parseInt(level, 10);
          }
        }
        return level;
      },
      // Can be overridden in the host environment
      log: function log(level) {
        level = logger.lookupLevel(level);
        if (typeof console !== "undefined" && logger.lookupLevel(logger.level) <= level) {
          var method = logger.methodMap[level];
          if (!console[method]) {
            method = "log";
          }
          for (var _len = arguments.length, message = Array(_len > 1 ? _len - 1 : 0), _key = 1; _key < _len; _key++) {
            message[_key - 1] = arguments[_key];
          }
          console[method].apply(console, message);
        }
      }
    };
    exports["default"] = logger;
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/internal/proto-access.js
var require_proto_access = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/internal/proto-access.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.createProtoAccessControl = createProtoAccessControl;
    exports.resultIsAllowed = resultIsAllowed;
    exports.isPrototypeConstructor = isPrototypeConstructor;
    exports.resetLoggedProperties = resetLoggedProperties;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _utils = require_utils();
    var _logger = require_logger();
    var _logger2 = _interopRequireDefault(_logger);
    var loggedProperties = /* @__PURE__ */ Object.create(null);
    function createProtoAccessControl(runtimeOptions) {
      var propertyWhiteList = /* @__PURE__ */ Object.create(null);
      propertyWhiteList["__proto__"] = false;
      _utils.extend(propertyWhiteList, runtimeOptions.allowedProtoProperties);
      var methodWhiteList = /* @__PURE__ */ Object.create(null);
      methodWhiteList["constructor"] = false;
      methodWhiteList["__defineGetter__"] = false;
      methodWhiteList["__defineSetter__"] = false;
      methodWhiteList["__lookupGetter__"] = false;
      methodWhiteList["__lookupSetter__"] = false;
      _utils.extend(methodWhiteList, runtimeOptions.allowedProtoMethods);
      return {
        properties: {
          whitelist: propertyWhiteList,
          defaultValue: runtimeOptions.allowProtoPropertiesByDefault
        },
        methods: {
          whitelist: methodWhiteList,
          defaultValue: runtimeOptions.allowProtoMethodsByDefault
        }
      };
    }
    function resultIsAllowed(result, protoAccessControl, propertyName) {
      if (typeof result === "function") {
        return checkWhiteList(protoAccessControl.methods, propertyName);
      } else {
        return checkWhiteList(protoAccessControl.properties, propertyName);
      }
    }
    function isPrototypeConstructor(parent, propertyName, result) {
      return propertyName === "constructor" && typeof result === "function" && parent === result.prototype;
    }
    function checkWhiteList(protoAccessControlForType, propertyName) {
      if (protoAccessControlForType.whitelist[propertyName] !== void 0) {
        return protoAccessControlForType.whitelist[propertyName] === true;
      }
      if (protoAccessControlForType.defaultValue !== void 0) {
        return protoAccessControlForType.defaultValue;
      }
      logUnexpecedPropertyAccessOnce(propertyName);
      return false;
    }
    function logUnexpecedPropertyAccessOnce(propertyName) {
      if (loggedProperties[propertyName] !== true) {
        loggedProperties[propertyName] = true;
        _logger2["default"].log("error", 'Handlebars: Access has been denied to resolve the property "' + propertyName + '" because it is not an "own property" of its parent.\nYou can add a runtime option to disable the check or this warning:\nSee https://handlebarsjs.com/api-reference/runtime-options.html#options-to-control-prototype-access for details');
      }
    }
    function resetLoggedProperties() {
      Object.keys(loggedProperties).forEach(function(propertyName) {
        delete loggedProperties[propertyName];
      });
    }
  }
});

// node_modules/handlebars/dist/cjs/handlebars/base.js
var require_base = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/base.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.HandlebarsEnvironment = HandlebarsEnvironment;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _utils = require_utils();
    var _exception = require_exception();
    var _exception2 = _interopRequireDefault(_exception);
    var _helpers = require_helpers();
    var _decorators = require_decorators();
    var _logger = require_logger();
    var _logger2 = _interopRequireDefault(_logger);
    var _internalProtoAccess = require_proto_access();
    var VERSION = "4.7.10";
    exports.VERSION = VERSION;
    var COMPILER_REVISION = 8;
    exports.COMPILER_REVISION = COMPILER_REVISION;
    var LAST_COMPATIBLE_COMPILER_REVISION = 7;
    exports.LAST_COMPATIBLE_COMPILER_REVISION = LAST_COMPATIBLE_COMPILER_REVISION;
    var REVISION_CHANGES = {
      1: "<= 1.0.rc.2",
      // 1.0.rc.2 is actually rev2 but doesn't report it
      2: "== 1.0.0-rc.3",
      3: "== 1.0.0-rc.4",
      4: "== 1.x.x",
      5: "== 2.0.0-alpha.x",
      6: ">= 2.0.0-beta.1",
      7: ">= 4.0.0 <4.3.0",
      8: ">= 4.3.0"
    };
    exports.REVISION_CHANGES = REVISION_CHANGES;
    var objectType = "[object Object]";
    function HandlebarsEnvironment(helpers, partials, decorators) {
      this.helpers = helpers || {};
      this.partials = partials || {};
      this.decorators = decorators || {};
      _helpers.registerDefaultHelpers(this);
      _decorators.registerDefaultDecorators(this);
    }
    HandlebarsEnvironment.prototype = {
      constructor: HandlebarsEnvironment,
      logger: _logger2["default"],
      log: _logger2["default"].log,
      registerHelper: function registerHelper(name, fn2) {
        if (_utils.toString.call(name) === objectType) {
          if (fn2) {
            throw new _exception2["default"]("Arg not supported with multiple helpers");
          }
          _utils.extend(this.helpers, name);
        } else {
          this.helpers[name] = fn2;
        }
      },
      unregisterHelper: function unregisterHelper(name) {
        delete this.helpers[name];
      },
      registerPartial: function registerPartial(name, partial2) {
        if (_utils.toString.call(name) === objectType) {
          _utils.extend(this.partials, name);
        } else {
          if (typeof partial2 === "undefined") {
            throw new _exception2["default"]('Attempting to register a partial called "' + name + '" as undefined');
          }
          this.partials[name] = partial2;
        }
      },
      unregisterPartial: function unregisterPartial(name) {
        delete this.partials[name];
      },
      registerDecorator: function registerDecorator(name, fn2) {
        if (_utils.toString.call(name) === objectType) {
          if (fn2) {
            throw new _exception2["default"]("Arg not supported with multiple decorators");
          }
          _utils.extend(this.decorators, name);
        } else {
          this.decorators[name] = fn2;
        }
      },
      unregisterDecorator: function unregisterDecorator(name) {
        delete this.decorators[name];
      },
      /**
       * Reset the memory of illegal property accesses that have already been logged.
       * @deprecated should only be used in handlebars test-cases
       */
      resetLoggedPropertyAccesses: function resetLoggedPropertyAccesses() {
        _internalProtoAccess.resetLoggedProperties();
      }
    };
    var log = _logger2["default"].log;
    exports.log = log;
    exports.createFrame = _utils.createFrame;
    exports.logger = _logger2["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/safe-string.js
var require_safe_string = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/safe-string.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    function SafeString(string4) {
      this.string = string4;
    }
    SafeString.prototype.toString = SafeString.prototype.toHTML = function() {
      return "" + this.string;
    };
    exports["default"] = SafeString;
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/internal/wrapHelper.js
var require_wrapHelper = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/internal/wrapHelper.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.wrapHelper = wrapHelper;
    function wrapHelper(helper, transformOptionsFn) {
      if (typeof helper !== "function") {
        return helper;
      }
      var wrapper = function wrapper2() {
        var options = arguments[arguments.length - 1];
        arguments[arguments.length - 1] = transformOptionsFn(options);
        return helper.apply(this, arguments);
      };
      return wrapper;
    }
  }
});

// node_modules/handlebars/dist/cjs/handlebars/runtime.js
var require_runtime = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/runtime.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.checkRevision = checkRevision;
    exports.template = template;
    exports.wrapProgram = wrapProgram;
    exports.resolvePartial = resolvePartial;
    exports.invokePartial = invokePartial;
    exports.noop = noop;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    function _interopRequireWildcard(obj) {
      if (obj && obj.__esModule) {
        return obj;
      } else {
        var newObj = {};
        if (obj != null) {
          for (var key in obj) {
            if (Object.prototype.hasOwnProperty.call(obj, key)) newObj[key] = obj[key];
          }
        }
        newObj["default"] = obj;
        return newObj;
      }
    }
    var _utils = require_utils();
    var Utils = _interopRequireWildcard(_utils);
    var _exception = require_exception();
    var _exception2 = _interopRequireDefault(_exception);
    var _base = require_base();
    var _helpers = require_helpers();
    var _internalWrapHelper = require_wrapHelper();
    var _internalProtoAccess = require_proto_access();
    function checkRevision(compilerInfo) {
      var compilerRevision = compilerInfo && compilerInfo[0] || 1, currentRevision = _base.COMPILER_REVISION;
      if (compilerRevision >= _base.LAST_COMPATIBLE_COMPILER_REVISION && compilerRevision <= _base.COMPILER_REVISION) {
        return;
      }
      if (compilerRevision < _base.LAST_COMPATIBLE_COMPILER_REVISION) {
        var runtimeVersions = _base.REVISION_CHANGES[currentRevision], compilerVersions = _base.REVISION_CHANGES[compilerRevision];
        throw new _exception2["default"]("Template was precompiled with an older version of Handlebars than the current runtime. Please update your precompiler to a newer version (" + runtimeVersions + ") or downgrade your runtime to an older version (" + compilerVersions + ").");
      } else {
        throw new _exception2["default"]("Template was precompiled with a newer version of Handlebars than the current runtime. Please update your runtime to a newer version (" + compilerInfo[1] + ").");
      }
    }
    function template(templateSpec, env) {
      if (!env) {
        throw new _exception2["default"]("No environment passed to template");
      }
      if (!templateSpec || !templateSpec.main) {
        throw new _exception2["default"]("Unknown template object: " + typeof templateSpec);
      }
      templateSpec.main.decorator = templateSpec.main_d;
      env.VM.checkRevision(templateSpec.compiler);
      var templateWasPrecompiledWithCompilerV7 = templateSpec.compiler && templateSpec.compiler[0] === 7;
      function invokePartialWrapper(partial2, context, options) {
        if (options.hash) {
          context = Utils.extend({}, context, options.hash);
          if (options.ids) {
            options.ids[0] = true;
          }
        }
        partial2 = env.VM.resolvePartial.call(this, partial2, context, options);
        options.hooks = this.hooks;
        options.protoAccessControl = this.protoAccessControl;
        var result = env.VM.invokePartial.call(this, partial2, context, options);
        if (result == null && Utils.isFunction(partial2)) {
          throw new _exception2["default"]("The partial " + options.name + " returned no output: partials must return a string");
        }
        if (result == null && env.compile) {
          if (typeof partial2 !== "string") {
            throw new _exception2["default"]("The partial " + options.name + " could not be compiled: partials must be strings or functions returning strings");
          }
          options.partials[options.name] = env.compile(partial2, templateSpec.compilerOptions, env);
          result = options.partials[options.name](context, options);
        }
        if (result != null) {
          if (options.indent) {
            var lines = result.split("\n");
            for (var i = 0, l = lines.length; i < l; i++) {
              if (!lines[i] && i + 1 === l) {
                break;
              }
              lines[i] = options.indent + lines[i];
            }
            result = lines.join("\n");
          }
          return result;
        } else {
          throw new _exception2["default"]("The partial " + options.name + " could not be compiled when running in runtime-only mode");
        }
      }
      var container = {
        strict: function strict(obj, name, loc) {
          if (!obj || !(name in obj)) {
            throw new _exception2["default"]('"' + name + '" not defined in ' + obj, {
              loc
            });
          }
          return container.lookupProperty(obj, name);
        },
        lookupProperty: function lookupProperty(parent, propertyName) {
          var result = parent[propertyName];
          if (result == null) {
            return result;
          }
          if (Object.prototype.hasOwnProperty.call(parent, propertyName) && !_internalProtoAccess.isPrototypeConstructor(parent, propertyName, result)) {
            return result;
          }
          if (_internalProtoAccess.resultIsAllowed(result, container.protoAccessControl, propertyName)) {
            return result;
          }
          return void 0;
        },
        lookup: function lookup(depths, name) {
          var len = depths.length;
          for (var i = 0; i < len; i++) {
            var result = depths[i] && container.lookupProperty(depths[i], name);
            if (result != null) {
              return result;
            }
          }
        },
        lambda: function lambda(current, context) {
          return typeof current === "function" ? current.call(context) : current;
        },
        escapeExpression: Utils.escapeExpression,
        invokePartial: invokePartialWrapper,
        fn: function fn2(i) {
          var ret2 = templateSpec[i];
          ret2.decorator = templateSpec[i + "_d"];
          return ret2;
        },
        programs: [],
        program: function program(i, data, declaredBlockParams, blockParams, depths) {
          var programWrapper = this.programs[i], fn2 = this.fn(i);
          if (data || depths || blockParams || declaredBlockParams) {
            programWrapper = wrapProgram(this, i, fn2, data, declaredBlockParams, blockParams, depths);
          } else if (!programWrapper) {
            programWrapper = this.programs[i] = wrapProgram(this, i, fn2);
          }
          return programWrapper;
        },
        data: function data(value, depth) {
          while (value && depth--) {
            value = value._parent;
          }
          return value;
        },
        mergeIfNeeded: function mergeIfNeeded(param, common) {
          var obj = param || common;
          if (param && common && param !== common) {
            obj = Utils.extend({}, common, param);
          }
          return obj;
        },
        // An empty object to use as replacement for null-contexts
        nullContext: Object.seal({}),
        noop: env.VM.noop,
        compilerInfo: templateSpec.compiler
      };
      function ret(context) {
        var options = arguments.length <= 1 || arguments[1] === void 0 ? {} : arguments[1];
        var data = options.data;
        ret._setup(options);
        if (!options.partial && templateSpec.useData) {
          data = initData(context, data);
        }
        var depths = void 0, blockParams = templateSpec.useBlockParams ? [] : void 0;
        if (templateSpec.useDepths) {
          if (options.depths) {
            depths = context != options.depths[0] ? [context].concat(options.depths) : options.depths;
          } else {
            depths = [context];
          }
        }
        function main(context2) {
          return "" + templateSpec.main(container, context2, container.helpers, container.partials, data, blockParams, depths);
        }
        main = executeDecorators(templateSpec.main, main, container, options.depths || [], data, blockParams);
        return main(context, options);
      }
      ret.isTop = true;
      ret._setup = function(options) {
        if (!options.partial) {
          var mergedHelpers = {};
          addHelpers(mergedHelpers, env.helpers, container);
          addHelpers(mergedHelpers, options.helpers, container);
          container.helpers = mergedHelpers;
          if (templateSpec.usePartial) {
            container.partials = container.mergeIfNeeded(options.partials, env.partials);
          }
          if (templateSpec.usePartial || templateSpec.useDecorators) {
            container.decorators = Utils.extend({}, env.decorators, options.decorators);
          }
          container.hooks = {};
          container.protoAccessControl = _internalProtoAccess.createProtoAccessControl(options);
          var keepHelperInHelpers = options.allowCallsToHelperMissing || templateWasPrecompiledWithCompilerV7;
          _helpers.moveHelperToHooks(container, "helperMissing", keepHelperInHelpers);
          _helpers.moveHelperToHooks(container, "blockHelperMissing", keepHelperInHelpers);
        } else {
          container.protoAccessControl = options.protoAccessControl;
          container.helpers = options.helpers;
          container.partials = options.partials;
          container.decorators = options.decorators;
          container.hooks = options.hooks;
        }
      };
      ret._child = function(i, data, blockParams, depths) {
        if (templateSpec.useBlockParams && !blockParams) {
          throw new _exception2["default"]("must pass block params");
        }
        if (templateSpec.useDepths && !depths) {
          throw new _exception2["default"]("must pass parent depths");
        }
        return wrapProgram(container, i, templateSpec[i], data, 0, blockParams, depths);
      };
      return ret;
    }
    function wrapProgram(container, i, fn2, data, declaredBlockParams, blockParams, depths) {
      function prog(context) {
        var options = arguments.length <= 1 || arguments[1] === void 0 ? {} : arguments[1];
        var currentDepths = depths;
        if (depths && context != depths[0] && !(context === container.nullContext && depths[0] === null)) {
          currentDepths = [context].concat(depths);
        }
        return fn2(container, context, container.helpers, container.partials, options.data || data, blockParams && [options.blockParams].concat(blockParams), currentDepths);
      }
      prog = executeDecorators(fn2, prog, container, depths, data, blockParams);
      prog.program = i;
      prog.depth = depths ? depths.length : 0;
      prog.blockParams = declaredBlockParams || 0;
      return prog;
    }
    function resolvePartial(partial2, context, options) {
      if (!partial2) {
        if (options.name === "@partial-block") {
          partial2 = lookupOwnProperty(options.data, "partial-block");
        } else {
          partial2 = lookupOwnProperty(options.partials, options.name);
        }
      } else if (typeof partial2 !== "function" && !options.name) {
        options.name = partial2;
        partial2 = lookupOwnProperty(options.partials, partial2);
      }
      return partial2;
    }
    function invokePartial(partial2, context, options) {
      var currentPartialBlock = lookupOwnProperty(options.data, "partial-block");
      options.partial = true;
      if (options.ids) {
        options.data.contextPath = options.ids[0] || options.data.contextPath;
      }
      var partialBlock = void 0;
      if (options.fn && options.fn !== noop) {
        (function() {
          options.data = _base.createFrame(options.data);
          var fn2 = options.fn;
          partialBlock = options.data["partial-block"] = function partialBlockWrapper(context2) {
            var options2 = arguments.length <= 1 || arguments[1] === void 0 ? {} : arguments[1];
            options2.data = _base.createFrame(options2.data);
            options2.data["partial-block"] = currentPartialBlock;
            return fn2(context2, options2);
          };
          if (fn2.partials) {
            options.partials = Utils.extend({}, options.partials, fn2.partials);
          }
        })();
      }
      if (partial2 === void 0 && partialBlock) {
        partial2 = partialBlock;
      }
      if (partial2 === void 0) {
        throw new _exception2["default"]("The partial " + options.name + " could not be found");
      } else if (partial2 instanceof Function) {
        return partial2(context, options);
      }
    }
    function noop() {
      return "";
    }
    function lookupOwnProperty(obj, name) {
      if (obj && Object.prototype.hasOwnProperty.call(obj, name)) {
        return obj[name];
      }
    }
    function initData(context, data) {
      if (!data || !("root" in data)) {
        data = data ? _base.createFrame(data) : {};
        data.root = context;
      }
      return data;
    }
    function executeDecorators(fn2, prog, container, depths, data, blockParams) {
      if (fn2.decorator) {
        var props = {};
        prog = fn2.decorator(prog, props, container, depths && depths[0], data, blockParams, depths);
        Utils.extend(prog, props);
      }
      return prog;
    }
    function addHelpers(mergedHelpers, helpers, container) {
      if (!helpers) return;
      Object.keys(helpers).forEach(function(helperName) {
        var helper = helpers[helperName];
        mergedHelpers[helperName] = passLookupPropertyOption(helper, container);
      });
    }
    function passLookupPropertyOption(helper, container) {
      var lookupProperty = container.lookupProperty;
      return _internalWrapHelper.wrapHelper(helper, function(options) {
        options.lookupProperty = lookupProperty;
        return options;
      });
    }
  }
});

// node_modules/handlebars/dist/cjs/handlebars/no-conflict.js
var require_no_conflict = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/no-conflict.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports["default"] = function(Handlebars2) {
      (function() {
        if (typeof globalThis === "object") return;
        Object.prototype.__defineGetter__("__magic__", function() {
          return this;
        });
        __magic__.globalThis = __magic__;
        delete Object.prototype.__magic__;
      })();
      var $Handlebars = globalThis.Handlebars;
      Handlebars2.noConflict = function() {
        if (globalThis.Handlebars === Handlebars2) {
          globalThis.Handlebars = $Handlebars;
        }
        return Handlebars2;
      };
    };
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars.runtime.js
var require_handlebars_runtime = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars.runtime.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    function _interopRequireWildcard(obj) {
      if (obj && obj.__esModule) {
        return obj;
      } else {
        var newObj = {};
        if (obj != null) {
          for (var key in obj) {
            if (Object.prototype.hasOwnProperty.call(obj, key)) newObj[key] = obj[key];
          }
        }
        newObj["default"] = obj;
        return newObj;
      }
    }
    var _handlebarsBase = require_base();
    var base = _interopRequireWildcard(_handlebarsBase);
    var _handlebarsSafeString = require_safe_string();
    var _handlebarsSafeString2 = _interopRequireDefault(_handlebarsSafeString);
    var _handlebarsException = require_exception();
    var _handlebarsException2 = _interopRequireDefault(_handlebarsException);
    var _handlebarsUtils = require_utils();
    var Utils = _interopRequireWildcard(_handlebarsUtils);
    var _handlebarsRuntime = require_runtime();
    var runtime = _interopRequireWildcard(_handlebarsRuntime);
    var _handlebarsNoConflict = require_no_conflict();
    var _handlebarsNoConflict2 = _interopRequireDefault(_handlebarsNoConflict);
    function create() {
      var hb = new base.HandlebarsEnvironment();
      Utils.extend(hb, base);
      hb.SafeString = _handlebarsSafeString2["default"];
      hb.Exception = _handlebarsException2["default"];
      hb.Utils = Utils;
      hb.escapeExpression = Utils.escapeExpression;
      hb.VM = runtime;
      hb.template = function(spec) {
        return runtime.template(spec, hb);
      };
      return hb;
    }
    var inst = create();
    inst.create = create;
    _handlebarsNoConflict2["default"](inst);
    inst["default"] = inst;
    exports["default"] = inst;
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/compiler/ast.js
var require_ast = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/compiler/ast.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    var AST = {
      // Public API used to evaluate derived attributes regarding AST nodes
      helpers: {
        // a mustache is definitely a helper if:
        // * it is an eligible helper, and
        // * it has at least one parameter or hash segment
        helperExpression: function helperExpression(node2) {
          return node2.type === "SubExpression" || (node2.type === "MustacheStatement" || node2.type === "BlockStatement") && !!(node2.params && node2.params.length || node2.hash);
        },
        scopedId: function scopedId(path12) {
          return /^\.|this\b/.test(path12.original);
        },
        // an ID is simple if it only has one part, and that part is not
        // `..` or `this`.
        simpleId: function simpleId(path12) {
          return path12.parts.length === 1 && !AST.helpers.scopedId(path12) && !path12.depth;
        }
      }
    };
    exports["default"] = AST;
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/compiler/parser.js
var require_parser = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/compiler/parser.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    var handlebars = (function() {
      var parser = {
        trace: function trace() {
        },
        yy: {},
        symbols_: { "error": 2, "root": 3, "program": 4, "EOF": 5, "program_repetition0": 6, "statement": 7, "mustache": 8, "block": 9, "rawBlock": 10, "partial": 11, "partialBlock": 12, "content": 13, "COMMENT": 14, "CONTENT": 15, "openRawBlock": 16, "rawBlock_repetition0": 17, "END_RAW_BLOCK": 18, "OPEN_RAW_BLOCK": 19, "helperName": 20, "openRawBlock_repetition0": 21, "openRawBlock_option0": 22, "CLOSE_RAW_BLOCK": 23, "openBlock": 24, "block_option0": 25, "closeBlock": 26, "openInverse": 27, "block_option1": 28, "OPEN_BLOCK": 29, "openBlock_repetition0": 30, "openBlock_option0": 31, "openBlock_option1": 32, "CLOSE": 33, "OPEN_INVERSE": 34, "openInverse_repetition0": 35, "openInverse_option0": 36, "openInverse_option1": 37, "openInverseChain": 38, "OPEN_INVERSE_CHAIN": 39, "openInverseChain_repetition0": 40, "openInverseChain_option0": 41, "openInverseChain_option1": 42, "inverseAndProgram": 43, "INVERSE": 44, "inverseChain": 45, "inverseChain_option0": 46, "OPEN_ENDBLOCK": 47, "OPEN": 48, "mustache_repetition0": 49, "mustache_option0": 50, "OPEN_UNESCAPED": 51, "mustache_repetition1": 52, "mustache_option1": 53, "CLOSE_UNESCAPED": 54, "OPEN_PARTIAL": 55, "partialName": 56, "partial_repetition0": 57, "partial_option0": 58, "openPartialBlock": 59, "OPEN_PARTIAL_BLOCK": 60, "openPartialBlock_repetition0": 61, "openPartialBlock_option0": 62, "param": 63, "sexpr": 64, "OPEN_SEXPR": 65, "sexpr_repetition0": 66, "sexpr_option0": 67, "CLOSE_SEXPR": 68, "hash": 69, "hash_repetition_plus0": 70, "hashSegment": 71, "ID": 72, "EQUALS": 73, "blockParams": 74, "OPEN_BLOCK_PARAMS": 75, "blockParams_repetition_plus0": 76, "CLOSE_BLOCK_PARAMS": 77, "path": 78, "dataName": 79, "STRING": 80, "NUMBER": 81, "BOOLEAN": 82, "UNDEFINED": 83, "NULL": 84, "DATA": 85, "pathSegments": 86, "SEP": 87, "$accept": 0, "$end": 1 },
        terminals_: { 2: "error", 5: "EOF", 14: "COMMENT", 15: "CONTENT", 18: "END_RAW_BLOCK", 19: "OPEN_RAW_BLOCK", 23: "CLOSE_RAW_BLOCK", 29: "OPEN_BLOCK", 33: "CLOSE", 34: "OPEN_INVERSE", 39: "OPEN_INVERSE_CHAIN", 44: "INVERSE", 47: "OPEN_ENDBLOCK", 48: "OPEN", 51: "OPEN_UNESCAPED", 54: "CLOSE_UNESCAPED", 55: "OPEN_PARTIAL", 60: "OPEN_PARTIAL_BLOCK", 65: "OPEN_SEXPR", 68: "CLOSE_SEXPR", 72: "ID", 73: "EQUALS", 75: "OPEN_BLOCK_PARAMS", 77: "CLOSE_BLOCK_PARAMS", 80: "STRING", 81: "NUMBER", 82: "BOOLEAN", 83: "UNDEFINED", 84: "NULL", 85: "DATA", 87: "SEP" },
        productions_: [0, [3, 2], [4, 1], [7, 1], [7, 1], [7, 1], [7, 1], [7, 1], [7, 1], [7, 1], [13, 1], [10, 3], [16, 5], [9, 4], [9, 4], [24, 6], [27, 6], [38, 6], [43, 2], [45, 3], [45, 1], [26, 3], [8, 5], [8, 5], [11, 5], [12, 3], [59, 5], [63, 1], [63, 1], [64, 5], [69, 1], [71, 3], [74, 3], [20, 1], [20, 1], [20, 1], [20, 1], [20, 1], [20, 1], [20, 1], [56, 1], [56, 1], [79, 2], [78, 1], [86, 3], [86, 1], [6, 0], [6, 2], [17, 0], [17, 2], [21, 0], [21, 2], [22, 0], [22, 1], [25, 0], [25, 1], [28, 0], [28, 1], [30, 0], [30, 2], [31, 0], [31, 1], [32, 0], [32, 1], [35, 0], [35, 2], [36, 0], [36, 1], [37, 0], [37, 1], [40, 0], [40, 2], [41, 0], [41, 1], [42, 0], [42, 1], [46, 0], [46, 1], [49, 0], [49, 2], [50, 0], [50, 1], [52, 0], [52, 2], [53, 0], [53, 1], [57, 0], [57, 2], [58, 0], [58, 1], [61, 0], [61, 2], [62, 0], [62, 1], [66, 0], [66, 2], [67, 0], [67, 1], [70, 1], [70, 2], [76, 1], [76, 2]],
        performAction: function anonymous(yytext, yyleng, yylineno, yy, yystate, $$, _$) {
          var $0 = $$.length - 1;
          switch (yystate) {
            case 1:
              return $$[$0 - 1];
              break;
            case 2:
              this.$ = yy.prepareProgram($$[$0]);
              break;
            case 3:
              this.$ = $$[$0];
              break;
            case 4:
              this.$ = $$[$0];
              break;
            case 5:
              this.$ = $$[$0];
              break;
            case 6:
              this.$ = $$[$0];
              break;
            case 7:
              this.$ = $$[$0];
              break;
            case 8:
              this.$ = $$[$0];
              break;
            case 9:
              this.$ = {
                type: "CommentStatement",
                value: yy.stripComment($$[$0]),
                strip: yy.stripFlags($$[$0], $$[$0]),
                loc: yy.locInfo(this._$)
              };
              break;
            case 10:
              this.$ = {
                type: "ContentStatement",
                original: $$[$0],
                value: $$[$0],
                loc: yy.locInfo(this._$)
              };
              break;
            case 11:
              this.$ = yy.prepareRawBlock($$[$0 - 2], $$[$0 - 1], $$[$0], this._$);
              break;
            case 12:
              this.$ = { path: $$[$0 - 3], params: $$[$0 - 2], hash: $$[$0 - 1] };
              break;
            case 13:
              this.$ = yy.prepareBlock($$[$0 - 3], $$[$0 - 2], $$[$0 - 1], $$[$0], false, this._$);
              break;
            case 14:
              this.$ = yy.prepareBlock($$[$0 - 3], $$[$0 - 2], $$[$0 - 1], $$[$0], true, this._$);
              break;
            case 15:
              this.$ = { open: $$[$0 - 5], path: $$[$0 - 4], params: $$[$0 - 3], hash: $$[$0 - 2], blockParams: $$[$0 - 1], strip: yy.stripFlags($$[$0 - 5], $$[$0]) };
              break;
            case 16:
              this.$ = { path: $$[$0 - 4], params: $$[$0 - 3], hash: $$[$0 - 2], blockParams: $$[$0 - 1], strip: yy.stripFlags($$[$0 - 5], $$[$0]) };
              break;
            case 17:
              this.$ = { path: $$[$0 - 4], params: $$[$0 - 3], hash: $$[$0 - 2], blockParams: $$[$0 - 1], strip: yy.stripFlags($$[$0 - 5], $$[$0]) };
              break;
            case 18:
              this.$ = { strip: yy.stripFlags($$[$0 - 1], $$[$0 - 1]), program: $$[$0] };
              break;
            case 19:
              var inverse = yy.prepareBlock($$[$0 - 2], $$[$0 - 1], $$[$0], $$[$0], false, this._$), program = yy.prepareProgram([inverse], $$[$0 - 1].loc);
              program.chained = true;
              this.$ = { strip: $$[$0 - 2].strip, program, chain: true };
              break;
            case 20:
              this.$ = $$[$0];
              break;
            case 21:
              this.$ = { path: $$[$0 - 1], strip: yy.stripFlags($$[$0 - 2], $$[$0]) };
              break;
            case 22:
              this.$ = yy.prepareMustache($$[$0 - 3], $$[$0 - 2], $$[$0 - 1], $$[$0 - 4], yy.stripFlags($$[$0 - 4], $$[$0]), this._$);
              break;
            case 23:
              this.$ = yy.prepareMustache($$[$0 - 3], $$[$0 - 2], $$[$0 - 1], $$[$0 - 4], yy.stripFlags($$[$0 - 4], $$[$0]), this._$);
              break;
            case 24:
              this.$ = {
                type: "PartialStatement",
                name: $$[$0 - 3],
                params: $$[$0 - 2],
                hash: $$[$0 - 1],
                indent: "",
                strip: yy.stripFlags($$[$0 - 4], $$[$0]),
                loc: yy.locInfo(this._$)
              };
              break;
            case 25:
              this.$ = yy.preparePartialBlock($$[$0 - 2], $$[$0 - 1], $$[$0], this._$);
              break;
            case 26:
              this.$ = { path: $$[$0 - 3], params: $$[$0 - 2], hash: $$[$0 - 1], strip: yy.stripFlags($$[$0 - 4], $$[$0]) };
              break;
            case 27:
              this.$ = $$[$0];
              break;
            case 28:
              this.$ = $$[$0];
              break;
            case 29:
              this.$ = {
                type: "SubExpression",
                path: $$[$0 - 3],
                params: $$[$0 - 2],
                hash: $$[$0 - 1],
                loc: yy.locInfo(this._$)
              };
              break;
            case 30:
              this.$ = { type: "Hash", pairs: $$[$0], loc: yy.locInfo(this._$) };
              break;
            case 31:
              this.$ = { type: "HashPair", key: yy.id($$[$0 - 2]), value: $$[$0], loc: yy.locInfo(this._$) };
              break;
            case 32:
              this.$ = yy.id($$[$0 - 1]);
              break;
            case 33:
              this.$ = $$[$0];
              break;
            case 34:
              this.$ = $$[$0];
              break;
            case 35:
              this.$ = { type: "StringLiteral", value: $$[$0], original: $$[$0], loc: yy.locInfo(this._$) };
              break;
            case 36:
              this.$ = { type: "NumberLiteral", value: Number($$[$0]), original: Number($$[$0]), loc: yy.locInfo(this._$) };
              break;
            case 37:
              this.$ = { type: "BooleanLiteral", value: $$[$0] === "true", original: $$[$0] === "true", loc: yy.locInfo(this._$) };
              break;
            case 38:
              this.$ = { type: "UndefinedLiteral", original: void 0, value: void 0, loc: yy.locInfo(this._$) };
              break;
            case 39:
              this.$ = { type: "NullLiteral", original: null, value: null, loc: yy.locInfo(this._$) };
              break;
            case 40:
              this.$ = $$[$0];
              break;
            case 41:
              this.$ = $$[$0];
              break;
            case 42:
              this.$ = yy.preparePath(true, $$[$0], this._$);
              break;
            case 43:
              this.$ = yy.preparePath(false, $$[$0], this._$);
              break;
            case 44:
              $$[$0 - 2].push({ part: yy.id($$[$0]), original: $$[$0], separator: $$[$0 - 1] });
              this.$ = $$[$0 - 2];
              break;
            case 45:
              this.$ = [{ part: yy.id($$[$0]), original: $$[$0] }];
              break;
            case 46:
              this.$ = [];
              break;
            case 47:
              $$[$0 - 1].push($$[$0]);
              break;
            case 48:
              this.$ = [];
              break;
            case 49:
              $$[$0 - 1].push($$[$0]);
              break;
            case 50:
              this.$ = [];
              break;
            case 51:
              $$[$0 - 1].push($$[$0]);
              break;
            case 58:
              this.$ = [];
              break;
            case 59:
              $$[$0 - 1].push($$[$0]);
              break;
            case 64:
              this.$ = [];
              break;
            case 65:
              $$[$0 - 1].push($$[$0]);
              break;
            case 70:
              this.$ = [];
              break;
            case 71:
              $$[$0 - 1].push($$[$0]);
              break;
            case 78:
              this.$ = [];
              break;
            case 79:
              $$[$0 - 1].push($$[$0]);
              break;
            case 82:
              this.$ = [];
              break;
            case 83:
              $$[$0 - 1].push($$[$0]);
              break;
            case 86:
              this.$ = [];
              break;
            case 87:
              $$[$0 - 1].push($$[$0]);
              break;
            case 90:
              this.$ = [];
              break;
            case 91:
              $$[$0 - 1].push($$[$0]);
              break;
            case 94:
              this.$ = [];
              break;
            case 95:
              $$[$0 - 1].push($$[$0]);
              break;
            case 98:
              this.$ = [$$[$0]];
              break;
            case 99:
              $$[$0 - 1].push($$[$0]);
              break;
            case 100:
              this.$ = [$$[$0]];
              break;
            case 101:
              $$[$0 - 1].push($$[$0]);
              break;
          }
        },
        table: [{ 3: 1, 4: 2, 5: [2, 46], 6: 3, 14: [2, 46], 15: [2, 46], 19: [2, 46], 29: [2, 46], 34: [2, 46], 48: [2, 46], 51: [2, 46], 55: [2, 46], 60: [2, 46] }, { 1: [3] }, { 5: [1, 4] }, { 5: [2, 2], 7: 5, 8: 6, 9: 7, 10: 8, 11: 9, 12: 10, 13: 11, 14: [1, 12], 15: [1, 20], 16: 17, 19: [1, 23], 24: 15, 27: 16, 29: [1, 21], 34: [1, 22], 39: [2, 2], 44: [2, 2], 47: [2, 2], 48: [1, 13], 51: [1, 14], 55: [1, 18], 59: 19, 60: [1, 24] }, { 1: [2, 1] }, { 5: [2, 47], 14: [2, 47], 15: [2, 47], 19: [2, 47], 29: [2, 47], 34: [2, 47], 39: [2, 47], 44: [2, 47], 47: [2, 47], 48: [2, 47], 51: [2, 47], 55: [2, 47], 60: [2, 47] }, { 5: [2, 3], 14: [2, 3], 15: [2, 3], 19: [2, 3], 29: [2, 3], 34: [2, 3], 39: [2, 3], 44: [2, 3], 47: [2, 3], 48: [2, 3], 51: [2, 3], 55: [2, 3], 60: [2, 3] }, { 5: [2, 4], 14: [2, 4], 15: [2, 4], 19: [2, 4], 29: [2, 4], 34: [2, 4], 39: [2, 4], 44: [2, 4], 47: [2, 4], 48: [2, 4], 51: [2, 4], 55: [2, 4], 60: [2, 4] }, { 5: [2, 5], 14: [2, 5], 15: [2, 5], 19: [2, 5], 29: [2, 5], 34: [2, 5], 39: [2, 5], 44: [2, 5], 47: [2, 5], 48: [2, 5], 51: [2, 5], 55: [2, 5], 60: [2, 5] }, { 5: [2, 6], 14: [2, 6], 15: [2, 6], 19: [2, 6], 29: [2, 6], 34: [2, 6], 39: [2, 6], 44: [2, 6], 47: [2, 6], 48: [2, 6], 51: [2, 6], 55: [2, 6], 60: [2, 6] }, { 5: [2, 7], 14: [2, 7], 15: [2, 7], 19: [2, 7], 29: [2, 7], 34: [2, 7], 39: [2, 7], 44: [2, 7], 47: [2, 7], 48: [2, 7], 51: [2, 7], 55: [2, 7], 60: [2, 7] }, { 5: [2, 8], 14: [2, 8], 15: [2, 8], 19: [2, 8], 29: [2, 8], 34: [2, 8], 39: [2, 8], 44: [2, 8], 47: [2, 8], 48: [2, 8], 51: [2, 8], 55: [2, 8], 60: [2, 8] }, { 5: [2, 9], 14: [2, 9], 15: [2, 9], 19: [2, 9], 29: [2, 9], 34: [2, 9], 39: [2, 9], 44: [2, 9], 47: [2, 9], 48: [2, 9], 51: [2, 9], 55: [2, 9], 60: [2, 9] }, { 20: 25, 72: [1, 35], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 20: 36, 72: [1, 35], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 4: 37, 6: 3, 14: [2, 46], 15: [2, 46], 19: [2, 46], 29: [2, 46], 34: [2, 46], 39: [2, 46], 44: [2, 46], 47: [2, 46], 48: [2, 46], 51: [2, 46], 55: [2, 46], 60: [2, 46] }, { 4: 38, 6: 3, 14: [2, 46], 15: [2, 46], 19: [2, 46], 29: [2, 46], 34: [2, 46], 44: [2, 46], 47: [2, 46], 48: [2, 46], 51: [2, 46], 55: [2, 46], 60: [2, 46] }, { 15: [2, 48], 17: 39, 18: [2, 48] }, { 20: 41, 56: 40, 64: 42, 65: [1, 43], 72: [1, 35], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 4: 44, 6: 3, 14: [2, 46], 15: [2, 46], 19: [2, 46], 29: [2, 46], 34: [2, 46], 47: [2, 46], 48: [2, 46], 51: [2, 46], 55: [2, 46], 60: [2, 46] }, { 5: [2, 10], 14: [2, 10], 15: [2, 10], 18: [2, 10], 19: [2, 10], 29: [2, 10], 34: [2, 10], 39: [2, 10], 44: [2, 10], 47: [2, 10], 48: [2, 10], 51: [2, 10], 55: [2, 10], 60: [2, 10] }, { 20: 45, 72: [1, 35], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 20: 46, 72: [1, 35], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 20: 47, 72: [1, 35], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 20: 41, 56: 48, 64: 42, 65: [1, 43], 72: [1, 35], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 33: [2, 78], 49: 49, 65: [2, 78], 72: [2, 78], 80: [2, 78], 81: [2, 78], 82: [2, 78], 83: [2, 78], 84: [2, 78], 85: [2, 78] }, { 23: [2, 33], 33: [2, 33], 54: [2, 33], 65: [2, 33], 68: [2, 33], 72: [2, 33], 75: [2, 33], 80: [2, 33], 81: [2, 33], 82: [2, 33], 83: [2, 33], 84: [2, 33], 85: [2, 33] }, { 23: [2, 34], 33: [2, 34], 54: [2, 34], 65: [2, 34], 68: [2, 34], 72: [2, 34], 75: [2, 34], 80: [2, 34], 81: [2, 34], 82: [2, 34], 83: [2, 34], 84: [2, 34], 85: [2, 34] }, { 23: [2, 35], 33: [2, 35], 54: [2, 35], 65: [2, 35], 68: [2, 35], 72: [2, 35], 75: [2, 35], 80: [2, 35], 81: [2, 35], 82: [2, 35], 83: [2, 35], 84: [2, 35], 85: [2, 35] }, { 23: [2, 36], 33: [2, 36], 54: [2, 36], 65: [2, 36], 68: [2, 36], 72: [2, 36], 75: [2, 36], 80: [2, 36], 81: [2, 36], 82: [2, 36], 83: [2, 36], 84: [2, 36], 85: [2, 36] }, { 23: [2, 37], 33: [2, 37], 54: [2, 37], 65: [2, 37], 68: [2, 37], 72: [2, 37], 75: [2, 37], 80: [2, 37], 81: [2, 37], 82: [2, 37], 83: [2, 37], 84: [2, 37], 85: [2, 37] }, { 23: [2, 38], 33: [2, 38], 54: [2, 38], 65: [2, 38], 68: [2, 38], 72: [2, 38], 75: [2, 38], 80: [2, 38], 81: [2, 38], 82: [2, 38], 83: [2, 38], 84: [2, 38], 85: [2, 38] }, { 23: [2, 39], 33: [2, 39], 54: [2, 39], 65: [2, 39], 68: [2, 39], 72: [2, 39], 75: [2, 39], 80: [2, 39], 81: [2, 39], 82: [2, 39], 83: [2, 39], 84: [2, 39], 85: [2, 39] }, { 23: [2, 43], 33: [2, 43], 54: [2, 43], 65: [2, 43], 68: [2, 43], 72: [2, 43], 75: [2, 43], 80: [2, 43], 81: [2, 43], 82: [2, 43], 83: [2, 43], 84: [2, 43], 85: [2, 43], 87: [1, 50] }, { 72: [1, 35], 86: 51 }, { 23: [2, 45], 33: [2, 45], 54: [2, 45], 65: [2, 45], 68: [2, 45], 72: [2, 45], 75: [2, 45], 80: [2, 45], 81: [2, 45], 82: [2, 45], 83: [2, 45], 84: [2, 45], 85: [2, 45], 87: [2, 45] }, { 52: 52, 54: [2, 82], 65: [2, 82], 72: [2, 82], 80: [2, 82], 81: [2, 82], 82: [2, 82], 83: [2, 82], 84: [2, 82], 85: [2, 82] }, { 25: 53, 38: 55, 39: [1, 57], 43: 56, 44: [1, 58], 45: 54, 47: [2, 54] }, { 28: 59, 43: 60, 44: [1, 58], 47: [2, 56] }, { 13: 62, 15: [1, 20], 18: [1, 61] }, { 33: [2, 86], 57: 63, 65: [2, 86], 72: [2, 86], 80: [2, 86], 81: [2, 86], 82: [2, 86], 83: [2, 86], 84: [2, 86], 85: [2, 86] }, { 33: [2, 40], 65: [2, 40], 72: [2, 40], 80: [2, 40], 81: [2, 40], 82: [2, 40], 83: [2, 40], 84: [2, 40], 85: [2, 40] }, { 33: [2, 41], 65: [2, 41], 72: [2, 41], 80: [2, 41], 81: [2, 41], 82: [2, 41], 83: [2, 41], 84: [2, 41], 85: [2, 41] }, { 20: 64, 72: [1, 35], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 26: 65, 47: [1, 66] }, { 30: 67, 33: [2, 58], 65: [2, 58], 72: [2, 58], 75: [2, 58], 80: [2, 58], 81: [2, 58], 82: [2, 58], 83: [2, 58], 84: [2, 58], 85: [2, 58] }, { 33: [2, 64], 35: 68, 65: [2, 64], 72: [2, 64], 75: [2, 64], 80: [2, 64], 81: [2, 64], 82: [2, 64], 83: [2, 64], 84: [2, 64], 85: [2, 64] }, { 21: 69, 23: [2, 50], 65: [2, 50], 72: [2, 50], 80: [2, 50], 81: [2, 50], 82: [2, 50], 83: [2, 50], 84: [2, 50], 85: [2, 50] }, { 33: [2, 90], 61: 70, 65: [2, 90], 72: [2, 90], 80: [2, 90], 81: [2, 90], 82: [2, 90], 83: [2, 90], 84: [2, 90], 85: [2, 90] }, { 20: 74, 33: [2, 80], 50: 71, 63: 72, 64: 75, 65: [1, 43], 69: 73, 70: 76, 71: 77, 72: [1, 78], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 72: [1, 79] }, { 23: [2, 42], 33: [2, 42], 54: [2, 42], 65: [2, 42], 68: [2, 42], 72: [2, 42], 75: [2, 42], 80: [2, 42], 81: [2, 42], 82: [2, 42], 83: [2, 42], 84: [2, 42], 85: [2, 42], 87: [1, 50] }, { 20: 74, 53: 80, 54: [2, 84], 63: 81, 64: 75, 65: [1, 43], 69: 82, 70: 76, 71: 77, 72: [1, 78], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 26: 83, 47: [1, 66] }, { 47: [2, 55] }, { 4: 84, 6: 3, 14: [2, 46], 15: [2, 46], 19: [2, 46], 29: [2, 46], 34: [2, 46], 39: [2, 46], 44: [2, 46], 47: [2, 46], 48: [2, 46], 51: [2, 46], 55: [2, 46], 60: [2, 46] }, { 47: [2, 20] }, { 20: 85, 72: [1, 35], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 4: 86, 6: 3, 14: [2, 46], 15: [2, 46], 19: [2, 46], 29: [2, 46], 34: [2, 46], 47: [2, 46], 48: [2, 46], 51: [2, 46], 55: [2, 46], 60: [2, 46] }, { 26: 87, 47: [1, 66] }, { 47: [2, 57] }, { 5: [2, 11], 14: [2, 11], 15: [2, 11], 19: [2, 11], 29: [2, 11], 34: [2, 11], 39: [2, 11], 44: [2, 11], 47: [2, 11], 48: [2, 11], 51: [2, 11], 55: [2, 11], 60: [2, 11] }, { 15: [2, 49], 18: [2, 49] }, { 20: 74, 33: [2, 88], 58: 88, 63: 89, 64: 75, 65: [1, 43], 69: 90, 70: 76, 71: 77, 72: [1, 78], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 65: [2, 94], 66: 91, 68: [2, 94], 72: [2, 94], 80: [2, 94], 81: [2, 94], 82: [2, 94], 83: [2, 94], 84: [2, 94], 85: [2, 94] }, { 5: [2, 25], 14: [2, 25], 15: [2, 25], 19: [2, 25], 29: [2, 25], 34: [2, 25], 39: [2, 25], 44: [2, 25], 47: [2, 25], 48: [2, 25], 51: [2, 25], 55: [2, 25], 60: [2, 25] }, { 20: 92, 72: [1, 35], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 20: 74, 31: 93, 33: [2, 60], 63: 94, 64: 75, 65: [1, 43], 69: 95, 70: 76, 71: 77, 72: [1, 78], 75: [2, 60], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 20: 74, 33: [2, 66], 36: 96, 63: 97, 64: 75, 65: [1, 43], 69: 98, 70: 76, 71: 77, 72: [1, 78], 75: [2, 66], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 20: 74, 22: 99, 23: [2, 52], 63: 100, 64: 75, 65: [1, 43], 69: 101, 70: 76, 71: 77, 72: [1, 78], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 20: 74, 33: [2, 92], 62: 102, 63: 103, 64: 75, 65: [1, 43], 69: 104, 70: 76, 71: 77, 72: [1, 78], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 33: [1, 105] }, { 33: [2, 79], 65: [2, 79], 72: [2, 79], 80: [2, 79], 81: [2, 79], 82: [2, 79], 83: [2, 79], 84: [2, 79], 85: [2, 79] }, { 33: [2, 81] }, { 23: [2, 27], 33: [2, 27], 54: [2, 27], 65: [2, 27], 68: [2, 27], 72: [2, 27], 75: [2, 27], 80: [2, 27], 81: [2, 27], 82: [2, 27], 83: [2, 27], 84: [2, 27], 85: [2, 27] }, { 23: [2, 28], 33: [2, 28], 54: [2, 28], 65: [2, 28], 68: [2, 28], 72: [2, 28], 75: [2, 28], 80: [2, 28], 81: [2, 28], 82: [2, 28], 83: [2, 28], 84: [2, 28], 85: [2, 28] }, { 23: [2, 30], 33: [2, 30], 54: [2, 30], 68: [2, 30], 71: 106, 72: [1, 107], 75: [2, 30] }, { 23: [2, 98], 33: [2, 98], 54: [2, 98], 68: [2, 98], 72: [2, 98], 75: [2, 98] }, { 23: [2, 45], 33: [2, 45], 54: [2, 45], 65: [2, 45], 68: [2, 45], 72: [2, 45], 73: [1, 108], 75: [2, 45], 80: [2, 45], 81: [2, 45], 82: [2, 45], 83: [2, 45], 84: [2, 45], 85: [2, 45], 87: [2, 45] }, { 23: [2, 44], 33: [2, 44], 54: [2, 44], 65: [2, 44], 68: [2, 44], 72: [2, 44], 75: [2, 44], 80: [2, 44], 81: [2, 44], 82: [2, 44], 83: [2, 44], 84: [2, 44], 85: [2, 44], 87: [2, 44] }, { 54: [1, 109] }, { 54: [2, 83], 65: [2, 83], 72: [2, 83], 80: [2, 83], 81: [2, 83], 82: [2, 83], 83: [2, 83], 84: [2, 83], 85: [2, 83] }, { 54: [2, 85] }, { 5: [2, 13], 14: [2, 13], 15: [2, 13], 19: [2, 13], 29: [2, 13], 34: [2, 13], 39: [2, 13], 44: [2, 13], 47: [2, 13], 48: [2, 13], 51: [2, 13], 55: [2, 13], 60: [2, 13] }, { 38: 55, 39: [1, 57], 43: 56, 44: [1, 58], 45: 111, 46: 110, 47: [2, 76] }, { 33: [2, 70], 40: 112, 65: [2, 70], 72: [2, 70], 75: [2, 70], 80: [2, 70], 81: [2, 70], 82: [2, 70], 83: [2, 70], 84: [2, 70], 85: [2, 70] }, { 47: [2, 18] }, { 5: [2, 14], 14: [2, 14], 15: [2, 14], 19: [2, 14], 29: [2, 14], 34: [2, 14], 39: [2, 14], 44: [2, 14], 47: [2, 14], 48: [2, 14], 51: [2, 14], 55: [2, 14], 60: [2, 14] }, { 33: [1, 113] }, { 33: [2, 87], 65: [2, 87], 72: [2, 87], 80: [2, 87], 81: [2, 87], 82: [2, 87], 83: [2, 87], 84: [2, 87], 85: [2, 87] }, { 33: [2, 89] }, { 20: 74, 63: 115, 64: 75, 65: [1, 43], 67: 114, 68: [2, 96], 69: 116, 70: 76, 71: 77, 72: [1, 78], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 33: [1, 117] }, { 32: 118, 33: [2, 62], 74: 119, 75: [1, 120] }, { 33: [2, 59], 65: [2, 59], 72: [2, 59], 75: [2, 59], 80: [2, 59], 81: [2, 59], 82: [2, 59], 83: [2, 59], 84: [2, 59], 85: [2, 59] }, { 33: [2, 61], 75: [2, 61] }, { 33: [2, 68], 37: 121, 74: 122, 75: [1, 120] }, { 33: [2, 65], 65: [2, 65], 72: [2, 65], 75: [2, 65], 80: [2, 65], 81: [2, 65], 82: [2, 65], 83: [2, 65], 84: [2, 65], 85: [2, 65] }, { 33: [2, 67], 75: [2, 67] }, { 23: [1, 123] }, { 23: [2, 51], 65: [2, 51], 72: [2, 51], 80: [2, 51], 81: [2, 51], 82: [2, 51], 83: [2, 51], 84: [2, 51], 85: [2, 51] }, { 23: [2, 53] }, { 33: [1, 124] }, { 33: [2, 91], 65: [2, 91], 72: [2, 91], 80: [2, 91], 81: [2, 91], 82: [2, 91], 83: [2, 91], 84: [2, 91], 85: [2, 91] }, { 33: [2, 93] }, { 5: [2, 22], 14: [2, 22], 15: [2, 22], 19: [2, 22], 29: [2, 22], 34: [2, 22], 39: [2, 22], 44: [2, 22], 47: [2, 22], 48: [2, 22], 51: [2, 22], 55: [2, 22], 60: [2, 22] }, { 23: [2, 99], 33: [2, 99], 54: [2, 99], 68: [2, 99], 72: [2, 99], 75: [2, 99] }, { 73: [1, 108] }, { 20: 74, 63: 125, 64: 75, 65: [1, 43], 72: [1, 35], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 5: [2, 23], 14: [2, 23], 15: [2, 23], 19: [2, 23], 29: [2, 23], 34: [2, 23], 39: [2, 23], 44: [2, 23], 47: [2, 23], 48: [2, 23], 51: [2, 23], 55: [2, 23], 60: [2, 23] }, { 47: [2, 19] }, { 47: [2, 77] }, { 20: 74, 33: [2, 72], 41: 126, 63: 127, 64: 75, 65: [1, 43], 69: 128, 70: 76, 71: 77, 72: [1, 78], 75: [2, 72], 78: 26, 79: 27, 80: [1, 28], 81: [1, 29], 82: [1, 30], 83: [1, 31], 84: [1, 32], 85: [1, 34], 86: 33 }, { 5: [2, 24], 14: [2, 24], 15: [2, 24], 19: [2, 24], 29: [2, 24], 34: [2, 24], 39: [2, 24], 44: [2, 24], 47: [2, 24], 48: [2, 24], 51: [2, 24], 55: [2, 24], 60: [2, 24] }, { 68: [1, 129] }, { 65: [2, 95], 68: [2, 95], 72: [2, 95], 80: [2, 95], 81: [2, 95], 82: [2, 95], 83: [2, 95], 84: [2, 95], 85: [2, 95] }, { 68: [2, 97] }, { 5: [2, 21], 14: [2, 21], 15: [2, 21], 19: [2, 21], 29: [2, 21], 34: [2, 21], 39: [2, 21], 44: [2, 21], 47: [2, 21], 48: [2, 21], 51: [2, 21], 55: [2, 21], 60: [2, 21] }, { 33: [1, 130] }, { 33: [2, 63] }, { 72: [1, 132], 76: 131 }, { 33: [1, 133] }, { 33: [2, 69] }, { 15: [2, 12], 18: [2, 12] }, { 14: [2, 26], 15: [2, 26], 19: [2, 26], 29: [2, 26], 34: [2, 26], 47: [2, 26], 48: [2, 26], 51: [2, 26], 55: [2, 26], 60: [2, 26] }, { 23: [2, 31], 33: [2, 31], 54: [2, 31], 68: [2, 31], 72: [2, 31], 75: [2, 31] }, { 33: [2, 74], 42: 134, 74: 135, 75: [1, 120] }, { 33: [2, 71], 65: [2, 71], 72: [2, 71], 75: [2, 71], 80: [2, 71], 81: [2, 71], 82: [2, 71], 83: [2, 71], 84: [2, 71], 85: [2, 71] }, { 33: [2, 73], 75: [2, 73] }, { 23: [2, 29], 33: [2, 29], 54: [2, 29], 65: [2, 29], 68: [2, 29], 72: [2, 29], 75: [2, 29], 80: [2, 29], 81: [2, 29], 82: [2, 29], 83: [2, 29], 84: [2, 29], 85: [2, 29] }, { 14: [2, 15], 15: [2, 15], 19: [2, 15], 29: [2, 15], 34: [2, 15], 39: [2, 15], 44: [2, 15], 47: [2, 15], 48: [2, 15], 51: [2, 15], 55: [2, 15], 60: [2, 15] }, { 72: [1, 137], 77: [1, 136] }, { 72: [2, 100], 77: [2, 100] }, { 14: [2, 16], 15: [2, 16], 19: [2, 16], 29: [2, 16], 34: [2, 16], 44: [2, 16], 47: [2, 16], 48: [2, 16], 51: [2, 16], 55: [2, 16], 60: [2, 16] }, { 33: [1, 138] }, { 33: [2, 75] }, { 33: [2, 32] }, { 72: [2, 101], 77: [2, 101] }, { 14: [2, 17], 15: [2, 17], 19: [2, 17], 29: [2, 17], 34: [2, 17], 39: [2, 17], 44: [2, 17], 47: [2, 17], 48: [2, 17], 51: [2, 17], 55: [2, 17], 60: [2, 17] }],
        defaultActions: { 4: [2, 1], 54: [2, 55], 56: [2, 20], 60: [2, 57], 73: [2, 81], 82: [2, 85], 86: [2, 18], 90: [2, 89], 101: [2, 53], 104: [2, 93], 110: [2, 19], 111: [2, 77], 116: [2, 97], 119: [2, 63], 122: [2, 69], 135: [2, 75], 136: [2, 32] },
        parseError: function parseError(str, hash) {
          throw new Error(str);
        },
        parse: function parse3(input) {
          var self = this, stack = [0], vstack = [null], lstack = [], table = this.table, yytext = "", yylineno = 0, yyleng = 0, recovering = 0, TERROR = 2, EOF = 1;
          this.lexer.setInput(input);
          this.lexer.yy = this.yy;
          this.yy.lexer = this.lexer;
          this.yy.parser = this;
          if (typeof this.lexer.yylloc == "undefined") this.lexer.yylloc = {};
          var yyloc = this.lexer.yylloc;
          lstack.push(yyloc);
          var ranges = this.lexer.options && this.lexer.options.ranges;
          if (typeof this.yy.parseError === "function") this.parseError = this.yy.parseError;
          function popStack(n) {
            stack.length = stack.length - 2 * n;
            vstack.length = vstack.length - n;
            lstack.length = lstack.length - n;
          }
          function lex() {
            var token;
            token = self.lexer.lex() || 1;
            if (typeof token !== "number") {
              token = self.symbols_[token] || token;
            }
            return token;
          }
          var symbol, preErrorSymbol, state, action, a, r, yyval = {}, p, len, newState, expected;
          while (true) {
            state = stack[stack.length - 1];
            if (this.defaultActions[state]) {
              action = this.defaultActions[state];
            } else {
              if (symbol === null || typeof symbol == "undefined") {
                symbol = lex();
              }
              action = table[state] && table[state][symbol];
            }
            if (typeof action === "undefined" || !action.length || !action[0]) {
              var errStr = "";
              if (!recovering) {
                expected = [];
                for (p in table[state]) if (this.terminals_[p] && p > 2) {
                  expected.push("'" + this.terminals_[p] + "'");
                }
                if (this.lexer.showPosition) {
                  errStr = "Parse error on line " + (yylineno + 1) + ":\n" + this.lexer.showPosition() + "\nExpecting " + expected.join(", ") + ", got '" + (this.terminals_[symbol] || symbol) + "'";
                } else {
                  errStr = "Parse error on line " + (yylineno + 1) + ": Unexpected " + (symbol == 1 ? "end of input" : "'" + (this.terminals_[symbol] || symbol) + "'");
                }
                this.parseError(errStr, { text: this.lexer.match, token: this.terminals_[symbol] || symbol, line: this.lexer.yylineno, loc: yyloc, expected });
              }
            }
            if (action[0] instanceof Array && action.length > 1) {
              throw new Error("Parse Error: multiple actions possible at state: " + state + ", token: " + symbol);
            }
            switch (action[0]) {
              case 1:
                stack.push(symbol);
                vstack.push(this.lexer.yytext);
                lstack.push(this.lexer.yylloc);
                stack.push(action[1]);
                symbol = null;
                if (!preErrorSymbol) {
                  yyleng = this.lexer.yyleng;
                  yytext = this.lexer.yytext;
                  yylineno = this.lexer.yylineno;
                  yyloc = this.lexer.yylloc;
                  if (recovering > 0) recovering--;
                } else {
                  symbol = preErrorSymbol;
                  preErrorSymbol = null;
                }
                break;
              case 2:
                len = this.productions_[action[1]][1];
                yyval.$ = vstack[vstack.length - len];
                yyval._$ = { first_line: lstack[lstack.length - (len || 1)].first_line, last_line: lstack[lstack.length - 1].last_line, first_column: lstack[lstack.length - (len || 1)].first_column, last_column: lstack[lstack.length - 1].last_column };
                if (ranges) {
                  yyval._$.range = [lstack[lstack.length - (len || 1)].range[0], lstack[lstack.length - 1].range[1]];
                }
                r = this.performAction.call(yyval, yytext, yyleng, yylineno, this.yy, action[1], vstack, lstack);
                if (typeof r !== "undefined") {
                  return r;
                }
                if (len) {
                  stack = stack.slice(0, -1 * len * 2);
                  vstack = vstack.slice(0, -1 * len);
                  lstack = lstack.slice(0, -1 * len);
                }
                stack.push(this.productions_[action[1]][0]);
                vstack.push(yyval.$);
                lstack.push(yyval._$);
                newState = table[stack[stack.length - 2]][stack[stack.length - 1]];
                stack.push(newState);
                break;
              case 3:
                return true;
            }
          }
          return true;
        }
      };
      var lexer = (function() {
        var lexer2 = {
          EOF: 1,
          parseError: function parseError(str, hash) {
            if (this.yy.parser) {
              this.yy.parser.parseError(str, hash);
            } else {
              throw new Error(str);
            }
          },
          setInput: function setInput(input) {
            this._input = input;
            this._more = this._less = this.done = false;
            this.yylineno = this.yyleng = 0;
            this.yytext = this.matched = this.match = "";
            this.conditionStack = ["INITIAL"];
            this.yylloc = { first_line: 1, first_column: 0, last_line: 1, last_column: 0 };
            if (this.options.ranges) this.yylloc.range = [0, 0];
            this.offset = 0;
            return this;
          },
          input: function input() {
            var ch = this._input[0];
            this.yytext += ch;
            this.yyleng++;
            this.offset++;
            this.match += ch;
            this.matched += ch;
            var lines = ch.match(/(?:\r\n?|\n).*/g);
            if (lines) {
              this.yylineno++;
              this.yylloc.last_line++;
            } else {
              this.yylloc.last_column++;
            }
            if (this.options.ranges) this.yylloc.range[1]++;
            this._input = this._input.slice(1);
            return ch;
          },
          unput: function unput(ch) {
            var len = ch.length;
            var lines = ch.split(/(?:\r\n?|\n)/g);
            this._input = ch + this._input;
            this.yytext = this.yytext.substr(0, this.yytext.length - len - 1);
            this.offset -= len;
            var oldLines = this.match.split(/(?:\r\n?|\n)/g);
            this.match = this.match.substr(0, this.match.length - 1);
            this.matched = this.matched.substr(0, this.matched.length - 1);
            if (lines.length - 1) this.yylineno -= lines.length - 1;
            var r = this.yylloc.range;
            this.yylloc = {
              first_line: this.yylloc.first_line,
              last_line: this.yylineno + 1,
              first_column: this.yylloc.first_column,
              last_column: lines ? (lines.length === oldLines.length ? this.yylloc.first_column : 0) + oldLines[oldLines.length - lines.length].length - lines[0].length : this.yylloc.first_column - len
            };
            if (this.options.ranges) {
              this.yylloc.range = [r[0], r[0] + this.yyleng - len];
            }
            return this;
          },
          more: function more() {
            this._more = true;
            return this;
          },
          less: function less(n) {
            this.unput(this.match.slice(n));
          },
          pastInput: function pastInput() {
            var past = this.matched.substr(0, this.matched.length - this.match.length);
            return (past.length > 20 ? "..." : "") + past.substr(-20).replace(/\n/g, "");
          },
          upcomingInput: function upcomingInput() {
            var next = this.match;
            if (next.length < 20) {
              next += this._input.substr(0, 20 - next.length);
            }
            return (next.substr(0, 20) + (next.length > 20 ? "..." : "")).replace(/\n/g, "");
          },
          showPosition: function showPosition() {
            var pre = this.pastInput();
            var c = new Array(pre.length + 1).join("-");
            return pre + this.upcomingInput() + "\n" + c + "^";
          },
          next: function next() {
            if (this.done) {
              return this.EOF;
            }
            if (!this._input) this.done = true;
            var token, match, tempMatch, index, col, lines;
            if (!this._more) {
              this.yytext = "";
              this.match = "";
            }
            var rules = this._currentRules();
            for (var i = 0; i < rules.length; i++) {
              tempMatch = this._input.match(this.rules[rules[i]]);
              if (tempMatch && (!match || tempMatch[0].length > match[0].length)) {
                match = tempMatch;
                index = i;
                if (!this.options.flex) break;
              }
            }
            if (match) {
              lines = match[0].match(/(?:\r\n?|\n).*/g);
              if (lines) this.yylineno += lines.length;
              this.yylloc = {
                first_line: this.yylloc.last_line,
                last_line: this.yylineno + 1,
                first_column: this.yylloc.last_column,
                last_column: lines ? lines[lines.length - 1].length - lines[lines.length - 1].match(/\r?\n?/)[0].length : this.yylloc.last_column + match[0].length
              };
              this.yytext += match[0];
              this.match += match[0];
              this.matches = match;
              this.yyleng = this.yytext.length;
              if (this.options.ranges) {
                this.yylloc.range = [this.offset, this.offset += this.yyleng];
              }
              this._more = false;
              this._input = this._input.slice(match[0].length);
              this.matched += match[0];
              token = this.performAction.call(this, this.yy, this, rules[index], this.conditionStack[this.conditionStack.length - 1]);
              if (this.done && this._input) this.done = false;
              if (token) return token;
              else return;
            }
            if (this._input === "") {
              return this.EOF;
            } else {
              return this.parseError("Lexical error on line " + (this.yylineno + 1) + ". Unrecognized text.\n" + this.showPosition(), { text: "", token: null, line: this.yylineno });
            }
          },
          lex: function lex() {
            var r = this.next();
            if (typeof r !== "undefined") {
              return r;
            } else {
              return this.lex();
            }
          },
          begin: function begin(condition) {
            this.conditionStack.push(condition);
          },
          popState: function popState() {
            return this.conditionStack.pop();
          },
          _currentRules: function _currentRules() {
            return this.conditions[this.conditionStack[this.conditionStack.length - 1]].rules;
          },
          topState: function topState() {
            return this.conditionStack[this.conditionStack.length - 2];
          },
          pushState: function begin(condition) {
            this.begin(condition);
          }
        };
        lexer2.options = {};
        lexer2.performAction = function anonymous(yy, yy_, $avoiding_name_collisions, YY_START) {
          function strip(start, end) {
            return yy_.yytext = yy_.yytext.substring(start, yy_.yyleng - end + start);
          }
          var YYSTATE = YY_START;
          switch ($avoiding_name_collisions) {
            case 0:
              if (yy_.yytext.slice(-2) === "\\\\") {
                strip(0, 1);
                this.begin("mu");
              } else if (yy_.yytext.slice(-1) === "\\") {
                strip(0, 1);
                this.begin("emu");
              } else {
                this.begin("mu");
              }
              if (yy_.yytext) return 15;
              break;
            case 1:
              return 15;
              break;
            case 2:
              this.popState();
              return 15;
              break;
            case 3:
              this.begin("raw");
              return 15;
              break;
            case 4:
              this.popState();
              if (this.conditionStack[this.conditionStack.length - 1] === "raw") {
                return 15;
              } else {
                strip(5, 9);
                return "END_RAW_BLOCK";
              }
              break;
            case 5:
              return 15;
              break;
            case 6:
              this.popState();
              return 14;
              break;
            case 7:
              return 65;
              break;
            case 8:
              return 68;
              break;
            case 9:
              return 19;
              break;
            case 10:
              this.popState();
              this.begin("raw");
              return 23;
              break;
            case 11:
              return 55;
              break;
            case 12:
              return 60;
              break;
            case 13:
              return 29;
              break;
            case 14:
              return 47;
              break;
            case 15:
              this.popState();
              return 44;
              break;
            case 16:
              this.popState();
              return 44;
              break;
            case 17:
              return 34;
              break;
            case 18:
              return 39;
              break;
            case 19:
              return 51;
              break;
            case 20:
              return 48;
              break;
            case 21:
              this.unput(yy_.yytext);
              this.popState();
              this.begin("com");
              break;
            case 22:
              this.popState();
              return 14;
              break;
            case 23:
              return 48;
              break;
            case 24:
              return 73;
              break;
            case 25:
              return 72;
              break;
            case 26:
              return 72;
              break;
            case 27:
              return 87;
              break;
            case 28:
              break;
            case 29:
              this.popState();
              return 54;
              break;
            case 30:
              this.popState();
              return 33;
              break;
            case 31:
              yy_.yytext = strip(1, 2).replace(/\\"/g, '"');
              return 80;
              break;
            case 32:
              yy_.yytext = strip(1, 2).replace(/\\'/g, "'");
              return 80;
              break;
            case 33:
              return 85;
              break;
            case 34:
              return 82;
              break;
            case 35:
              return 82;
              break;
            case 36:
              return 83;
              break;
            case 37:
              return 84;
              break;
            case 38:
              return 81;
              break;
            case 39:
              return 75;
              break;
            case 40:
              return 77;
              break;
            case 41:
              return 72;
              break;
            case 42:
              yy_.yytext = yy_.yytext.replace(/\\([\\\]])/g, "$1");
              return 72;
              break;
            case 43:
              return "INVALID";
              break;
            case 44:
              return 5;
              break;
          }
        };
        lexer2.rules = [/^(?:[^\x00]*?(?=(\{\{)))/, /^(?:[^\x00]+)/, /^(?:[^\x00]{2,}?(?=(\{\{|\\\{\{|\\\\\{\{|$)))/, /^(?:\{\{\{\{(?=[^\/]))/, /^(?:\{\{\{\{\/[^\s!"#%-,\.\/;->@\[-\^`\{-~]+(?=[=}\s\/.])\}\}\}\})/, /^(?:[^\x00]+?(?=(\{\{\{\{)))/, /^(?:[\s\S]*?--(~)?\}\})/, /^(?:\()/, /^(?:\))/, /^(?:\{\{\{\{)/, /^(?:\}\}\}\})/, /^(?:\{\{(~)?>)/, /^(?:\{\{(~)?#>)/, /^(?:\{\{(~)?#\*?)/, /^(?:\{\{(~)?\/)/, /^(?:\{\{(~)?\^\s*(~)?\}\})/, /^(?:\{\{(~)?\s*else\s*(~)?\}\})/, /^(?:\{\{(~)?\^)/, /^(?:\{\{(~)?\s*else\b)/, /^(?:\{\{(~)?\{)/, /^(?:\{\{(~)?&)/, /^(?:\{\{(~)?!--)/, /^(?:\{\{(~)?![\s\S]*?\}\})/, /^(?:\{\{(~)?\*?)/, /^(?:=)/, /^(?:\.\.)/, /^(?:\.(?=([=~}\s\/.)|])))/, /^(?:[\/.])/, /^(?:\s+)/, /^(?:\}(~)?\}\})/, /^(?:(~)?\}\})/, /^(?:"(\\["]|[^"])*")/, /^(?:'(\\[']|[^'])*')/, /^(?:@)/, /^(?:true(?=([~}\s)])))/, /^(?:false(?=([~}\s)])))/, /^(?:undefined(?=([~}\s)])))/, /^(?:null(?=([~}\s)])))/, /^(?:-?[0-9]+(?:\.[0-9]+)?(?=([~}\s)])))/, /^(?:as\s+\|)/, /^(?:\|)/, /^(?:([^\s!"#%-,\.\/;->@\[-\^`\{-~]+(?=([=~}\s\/.)|]))))/, /^(?:\[(\\\]|[^\]])*\])/, /^(?:.)/, /^(?:$)/];
        lexer2.conditions = { "mu": { "rules": [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44], "inclusive": false }, "emu": { "rules": [2], "inclusive": false }, "com": { "rules": [6], "inclusive": false }, "raw": { "rules": [3, 4, 5], "inclusive": false }, "INITIAL": { "rules": [0, 1, 44], "inclusive": true } };
        return lexer2;
      })();
      parser.lexer = lexer;
      function Parser() {
        this.yy = {};
      }
      Parser.prototype = parser;
      parser.Parser = Parser;
      return new Parser();
    })();
    exports["default"] = handlebars;
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/compiler/node-types.js
var require_node_types = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/compiler/node-types.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    var NODE_TYPES = ["Program", "BlockStatement", "DecoratorBlock", "PartialStatement", "PartialBlockStatement", "Decorator", "MustacheStatement", "ContentStatement", "CommentStatement", "SubExpression", "PathExpression", "StringLiteral", "NumberLiteral", "BooleanLiteral", "UndefinedLiteral", "NullLiteral", "Hash", "HashPair"];
    exports.NODE_TYPES = NODE_TYPES;
  }
});

// node_modules/handlebars/dist/cjs/handlebars/compiler/visitor.js
var require_visitor = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/compiler/visitor.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _exception = require_exception();
    var _exception2 = _interopRequireDefault(_exception);
    var _utils = require_utils();
    var _nodeTypes = require_node_types();
    function Visitor() {
      this.parents = [];
    }
    function isDispatchable(visitor, type) {
      return _utils.indexOf(_nodeTypes.NODE_TYPES, type) !== -1 || !(type in Visitor.prototype) && typeof visitor[type] === "function";
    }
    Visitor.prototype = {
      constructor: Visitor,
      mutating: false,
      // Visits a given value. If mutating, will replace the value if necessary.
      acceptKey: function acceptKey(node2, name) {
        var value = this.accept(node2[name]);
        if (this.mutating) {
          if (value && !isDispatchable(this, value.type)) {
            throw new _exception2["default"]('Unexpected node type "' + value.type + '" found when accepting ' + name + " on " + node2.type);
          }
          node2[name] = value;
        }
      },
      // Performs an accept operation with added sanity check to ensure
      // required keys are not removed.
      acceptRequired: function acceptRequired(node2, name) {
        this.acceptKey(node2, name);
        if (!node2[name]) {
          throw new _exception2["default"](node2.type + " requires " + name);
        }
      },
      // Traverses a given array. If mutating, empty respnses will be removed
      // for child elements.
      acceptArray: function acceptArray(array2) {
        for (var i = 0, l = array2.length; i < l; i++) {
          this.acceptKey(array2, i);
          if (!array2[i]) {
            array2.splice(i, 1);
            i--;
            l--;
          }
        }
      },
      accept: function accept2(object2) {
        if (!object2) {
          return;
        }
        if (!isDispatchable(this, object2.type) || !this[object2.type]) {
          throw new _exception2["default"]("Unknown type: " + object2.type, object2);
        }
        if (this.current) {
          this.parents.unshift(this.current);
        }
        this.current = object2;
        var ret = this[object2.type](object2);
        this.current = this.parents.shift();
        if (!this.mutating || ret) {
          return ret;
        } else if (ret !== false) {
          return object2;
        }
      },
      Program: function Program(program) {
        this.acceptArray(program.body);
      },
      MustacheStatement: visitSubExpression,
      Decorator: visitSubExpression,
      BlockStatement: visitBlock,
      DecoratorBlock: visitBlock,
      PartialStatement: visitPartial,
      PartialBlockStatement: function PartialBlockStatement(partial2) {
        visitPartial.call(this, partial2);
        this.acceptKey(partial2, "program");
      },
      ContentStatement: function ContentStatement() {
      },
      CommentStatement: function CommentStatement() {
      },
      SubExpression: visitSubExpression,
      PathExpression: function PathExpression() {
      },
      StringLiteral: function StringLiteral() {
      },
      NumberLiteral: function NumberLiteral() {
      },
      BooleanLiteral: function BooleanLiteral() {
      },
      UndefinedLiteral: function UndefinedLiteral() {
      },
      NullLiteral: function NullLiteral() {
      },
      Hash: function Hash(hash) {
        this.acceptArray(hash.pairs);
      },
      HashPair: function HashPair(pair) {
        this.acceptRequired(pair, "value");
      }
    };
    function visitSubExpression(mustache) {
      this.acceptRequired(mustache, "path");
      this.acceptArray(mustache.params);
      this.acceptKey(mustache, "hash");
    }
    function visitBlock(block) {
      visitSubExpression.call(this, block);
      this.acceptKey(block, "program");
      this.acceptKey(block, "inverse");
    }
    function visitPartial(partial2) {
      this.acceptRequired(partial2, "name");
      this.acceptArray(partial2.params);
      this.acceptKey(partial2, "hash");
    }
    exports["default"] = Visitor;
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/compiler/whitespace-control.js
var require_whitespace_control = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/compiler/whitespace-control.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _visitor = require_visitor();
    var _visitor2 = _interopRequireDefault(_visitor);
    function WhitespaceControl() {
      var options = arguments.length <= 0 || arguments[0] === void 0 ? {} : arguments[0];
      this.options = options;
    }
    WhitespaceControl.prototype = new _visitor2["default"]();
    WhitespaceControl.prototype.Program = function(program) {
      var doStandalone = !this.options.ignoreStandalone;
      var isRoot = !this.isRootSeen;
      this.isRootSeen = true;
      var body = program.body;
      for (var i = 0, l = body.length; i < l; i++) {
        var current = body[i], strip = this.accept(current);
        if (!strip) {
          continue;
        }
        var _isPrevWhitespace = isPrevWhitespace(body, i, isRoot), _isNextWhitespace = isNextWhitespace(body, i, isRoot), openStandalone = strip.openStandalone && _isPrevWhitespace, closeStandalone = strip.closeStandalone && _isNextWhitespace, inlineStandalone = strip.inlineStandalone && _isPrevWhitespace && _isNextWhitespace;
        if (strip.close) {
          omitRight(body, i, true);
        }
        if (strip.open) {
          omitLeft(body, i, true);
        }
        if (doStandalone && inlineStandalone) {
          omitRight(body, i);
          if (omitLeft(body, i)) {
            if (current.type === "PartialStatement") {
              current.indent = /(?:^|[^ \t])([ \t]+)$/.exec(body[i - 1].original)[1];
            }
          }
        }
        if (doStandalone && openStandalone) {
          omitRight((current.program || current.inverse).body);
          omitLeft(body, i);
        }
        if (doStandalone && closeStandalone) {
          omitRight(body, i);
          omitLeft((current.inverse || current.program).body);
        }
      }
      return program;
    };
    WhitespaceControl.prototype.BlockStatement = WhitespaceControl.prototype.DecoratorBlock = WhitespaceControl.prototype.PartialBlockStatement = function(block) {
      this.accept(block.program);
      this.accept(block.inverse);
      var program = block.program || block.inverse, inverse = block.program && block.inverse, firstInverse = inverse, lastInverse = inverse;
      if (inverse && inverse.chained) {
        firstInverse = inverse.body[0].program;
        while (lastInverse.chained) {
          lastInverse = lastInverse.body[lastInverse.body.length - 1].program;
        }
      }
      var strip = {
        open: block.openStrip.open,
        close: block.closeStrip.close,
        // Determine the standalone candiacy. Basically flag our content as being possibly standalone
        // so our parent can determine if we actually are standalone
        openStandalone: isNextWhitespace(program.body),
        closeStandalone: isPrevWhitespace((firstInverse || program).body)
      };
      if (block.openStrip.close) {
        omitRight(program.body, null, true);
      }
      if (inverse) {
        var inverseStrip = block.inverseStrip;
        if (inverseStrip.open) {
          omitLeft(program.body, null, true);
        }
        if (inverseStrip.close) {
          omitRight(firstInverse.body, null, true);
        }
        if (block.closeStrip.open) {
          omitLeft(lastInverse.body, null, true);
        }
        if (!this.options.ignoreStandalone && isPrevWhitespace(program.body) && isNextWhitespace(firstInverse.body)) {
          omitLeft(program.body);
          omitRight(firstInverse.body);
        }
      } else if (block.closeStrip.open) {
        omitLeft(program.body, null, true);
      }
      return strip;
    };
    WhitespaceControl.prototype.Decorator = WhitespaceControl.prototype.MustacheStatement = function(mustache) {
      return mustache.strip;
    };
    WhitespaceControl.prototype.PartialStatement = WhitespaceControl.prototype.CommentStatement = function(node2) {
      var strip = node2.strip || {};
      return {
        inlineStandalone: true,
        open: strip.open,
        close: strip.close
      };
    };
    function isPrevWhitespace(body, i, isRoot) {
      if (i === void 0) {
        i = body.length;
      }
      var prev = body[i - 1], sibling = body[i - 2];
      if (!prev) {
        return isRoot;
      }
      if (prev.type === "ContentStatement") {
        return (sibling || !isRoot ? /(?:^|\S)[^\S\n]*\n\s*$/ : /^\s*$|(?:^|\S)[^\S\n]*\n\s*$/).test(prev.original);
      }
    }
    function isNextWhitespace(body, i, isRoot) {
      if (i === void 0) {
        i = -1;
      }
      var next = body[i + 1], sibling = body[i + 2];
      if (!next) {
        return isRoot;
      }
      if (next.type === "ContentStatement") {
        return (sibling || !isRoot ? /^\s*?\r?\n/ : /^\s*?(\r?\n|$)/).test(next.original);
      }
    }
    function omitRight(body, i, multiple) {
      var current = body[i == null ? 0 : i + 1];
      if (!current || current.type !== "ContentStatement" || !multiple && current.rightStripped) {
        return;
      }
      var original = current.value;
      current.value = current.value.replace(multiple ? /^\s+/ : /^[ \t]*\r?\n?/, "");
      current.rightStripped = current.value !== original;
    }
    function omitLeft(body, i, multiple) {
      var current = body[i == null ? body.length - 1 : i - 1];
      if (!current || current.type !== "ContentStatement" || !multiple && current.leftStripped) {
        return;
      }
      var original = current.value;
      current.value = current.value.replace(multiple ? /(^|\S)\s+$/ : /(^|[^ \t])[ \t]+$/, "$1");
      current.leftStripped = current.value !== original;
      return current.leftStripped;
    }
    exports["default"] = WhitespaceControl;
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/compiler/helpers.js
var require_helpers2 = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/compiler/helpers.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.SourceLocation = SourceLocation;
    exports.id = id;
    exports.stripFlags = stripFlags;
    exports.stripComment = stripComment;
    exports.preparePath = preparePath;
    exports.prepareMustache = prepareMustache;
    exports.prepareRawBlock = prepareRawBlock;
    exports.prepareBlock = prepareBlock;
    exports.prepareProgram = prepareProgram;
    exports.preparePartialBlock = preparePartialBlock;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _exception = require_exception();
    var _exception2 = _interopRequireDefault(_exception);
    function validateClose(open2, close) {
      close = close.path ? close.path.original : close;
      if (open2.path.original !== close) {
        var errorNode = { loc: open2.path.loc };
        throw new _exception2["default"](open2.path.original + " doesn't match " + close, errorNode);
      }
    }
    function SourceLocation(source, locInfo) {
      this.source = source;
      this.start = {
        line: locInfo.first_line,
        column: locInfo.first_column
      };
      this.end = {
        line: locInfo.last_line,
        column: locInfo.last_column
      };
    }
    function id(token) {
      if (/^\[.*\]$/.test(token)) {
        return token.substring(1, token.length - 1);
      } else {
        return token;
      }
    }
    function stripFlags(open2, close) {
      return {
        open: open2.charAt(2) === "~",
        close: close.charAt(close.length - 3) === "~"
      };
    }
    function stripComment(comment) {
      return comment.replace(/^\{\{~?!-?-?/, "").replace(/-?-?~?\}\}$/, "");
    }
    function preparePath(data, parts, loc) {
      loc = this.locInfo(loc);
      var original = data ? "@" : "", dig = [], depth = 0;
      for (var i = 0, l = parts.length; i < l; i++) {
        var part = parts[i].part, isLiteral = parts[i].original !== part;
        original += (parts[i].separator || "") + part;
        if (!isLiteral && (part === ".." || part === "." || part === "this")) {
          if (dig.length > 0) {
            throw new _exception2["default"]("Invalid path: " + original, { loc });
          } else if (part === "..") {
            depth++;
          }
        } else {
          dig.push(part);
        }
      }
      return {
        type: "PathExpression",
        data,
        depth,
        parts: dig,
        original,
        loc
      };
    }
    function prepareMustache(path12, params, hash, open2, strip, locInfo) {
      var escapeFlag = open2.charAt(3) || open2.charAt(2), escaped = escapeFlag !== "{" && escapeFlag !== "&";
      var decorator = /\*/.test(open2);
      return {
        type: decorator ? "Decorator" : "MustacheStatement",
        path: path12,
        params,
        hash,
        escaped,
        strip,
        loc: this.locInfo(locInfo)
      };
    }
    function prepareRawBlock(openRawBlock, contents, close, locInfo) {
      validateClose(openRawBlock, close);
      locInfo = this.locInfo(locInfo);
      var program = {
        type: "Program",
        body: contents,
        strip: {},
        loc: locInfo
      };
      return {
        type: "BlockStatement",
        path: openRawBlock.path,
        params: openRawBlock.params,
        hash: openRawBlock.hash,
        program,
        openStrip: {},
        inverseStrip: {},
        closeStrip: {},
        loc: locInfo
      };
    }
    function prepareBlock(openBlock, program, inverseAndProgram, close, inverted, locInfo) {
      if (close && close.path) {
        validateClose(openBlock, close);
      }
      var decorator = /\*/.test(openBlock.open);
      program.blockParams = openBlock.blockParams;
      var inverse = void 0, inverseStrip = void 0;
      if (inverseAndProgram) {
        if (decorator) {
          throw new _exception2["default"]("Unexpected inverse block on decorator", inverseAndProgram);
        }
        if (inverseAndProgram.chain) {
          inverseAndProgram.program.body[0].closeStrip = close.strip;
        }
        inverseStrip = inverseAndProgram.strip;
        inverse = inverseAndProgram.program;
      }
      if (inverted) {
        inverted = inverse;
        inverse = program;
        program = inverted;
      }
      return {
        type: decorator ? "DecoratorBlock" : "BlockStatement",
        path: openBlock.path,
        params: openBlock.params,
        hash: openBlock.hash,
        program,
        inverse,
        openStrip: openBlock.strip,
        inverseStrip,
        closeStrip: close && close.strip,
        loc: this.locInfo(locInfo)
      };
    }
    function prepareProgram(statements, loc) {
      if (!loc && statements.length) {
        var firstLoc = statements[0].loc, lastLoc = statements[statements.length - 1].loc;
        if (firstLoc && lastLoc) {
          loc = {
            source: firstLoc.source,
            start: {
              line: firstLoc.start.line,
              column: firstLoc.start.column
            },
            end: {
              line: lastLoc.end.line,
              column: lastLoc.end.column
            }
          };
        }
      }
      return {
        type: "Program",
        body: statements,
        strip: {},
        loc
      };
    }
    function preparePartialBlock(open2, program, close, locInfo) {
      validateClose(open2, close);
      return {
        type: "PartialBlockStatement",
        name: open2.path,
        params: open2.params,
        hash: open2.hash,
        program,
        openStrip: open2.strip,
        closeStrip: close && close.strip,
        loc: this.locInfo(locInfo)
      };
    }
  }
});

// node_modules/handlebars/dist/cjs/handlebars/compiler/base.js
var require_base2 = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/compiler/base.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.parseWithoutProcessing = parseWithoutProcessing;
    exports.parse = parse3;
    function _interopRequireWildcard(obj) {
      if (obj && obj.__esModule) {
        return obj;
      } else {
        var newObj = {};
        if (obj != null) {
          for (var key in obj) {
            if (Object.prototype.hasOwnProperty.call(obj, key)) newObj[key] = obj[key];
          }
        }
        newObj["default"] = obj;
        return newObj;
      }
    }
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _parser = require_parser();
    var _parser2 = _interopRequireDefault(_parser);
    var _whitespaceControl = require_whitespace_control();
    var _whitespaceControl2 = _interopRequireDefault(_whitespaceControl);
    var _helpers = require_helpers2();
    var Helpers = _interopRequireWildcard(_helpers);
    var _utils = require_utils();
    exports.parser = _parser2["default"];
    var yy = {};
    _utils.extend(yy, Helpers);
    function parseWithoutProcessing(input, options) {
      if (input.type === "Program") {
        return input;
      }
      _parser2["default"].yy = yy;
      yy.locInfo = function(locInfo) {
        return new yy.SourceLocation(options && options.srcName, locInfo);
      };
      var ast = _parser2["default"].parse(input);
      return ast;
    }
    function parse3(input, options) {
      var ast = parseWithoutProcessing(input, options);
      var strip = new _whitespaceControl2["default"](options);
      return strip.accept(ast);
    }
  }
});

// node_modules/handlebars/dist/cjs/handlebars/compiler/compiler.js
var require_compiler = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/compiler/compiler.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.Compiler = Compiler;
    exports.precompile = precompile;
    exports.compile = compile2;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _exception = require_exception();
    var _exception2 = _interopRequireDefault(_exception);
    var _utils = require_utils();
    var _ast = require_ast();
    var _ast2 = _interopRequireDefault(_ast);
    var _nodeTypes = require_node_types();
    var slice = [].slice;
    function Compiler() {
    }
    Compiler.prototype = {
      compiler: Compiler,
      equals: function equals(other) {
        var len = this.opcodes.length;
        if (other.opcodes.length !== len) {
          return false;
        }
        for (var i = 0; i < len; i++) {
          var opcode = this.opcodes[i], otherOpcode = other.opcodes[i];
          if (opcode.opcode !== otherOpcode.opcode || !argEquals(opcode.args, otherOpcode.args)) {
            return false;
          }
        }
        len = this.children.length;
        for (var i = 0; i < len; i++) {
          if (!this.children[i].equals(other.children[i])) {
            return false;
          }
        }
        return true;
      },
      guid: 0,
      compile: function compile3(program, options) {
        this.sourceNode = [];
        this.opcodes = [];
        this.children = [];
        this.options = options;
        this.stringParams = options.stringParams;
        this.trackIds = options.trackIds;
        options.blockParams = options.blockParams || [];
        options.knownHelpers = _utils.extend(/* @__PURE__ */ Object.create(null), {
          helperMissing: true,
          blockHelperMissing: true,
          each: true,
          "if": true,
          unless: true,
          "with": true,
          log: true,
          lookup: true
        }, options.knownHelpers);
        return this.accept(program);
      },
      compileProgram: function compileProgram(program) {
        var childCompiler = new this.compiler(), result = childCompiler.compile(program, this.options), guid2 = this.guid++;
        this.usePartial = this.usePartial || result.usePartial;
        this.children[guid2] = result;
        this.useDepths = this.useDepths || result.useDepths;
        return guid2;
      },
      accept: function accept2(node2) {
        if (_utils.indexOf(_nodeTypes.NODE_TYPES, node2.type) === -1 || !this[node2.type]) {
          throw new _exception2["default"]("Unknown type: " + node2.type, node2);
        }
        this.sourceNode.unshift(node2);
        var ret = this[node2.type](node2);
        this.sourceNode.shift();
        return ret;
      },
      Program: function Program(program) {
        validateBlockParams(program);
        this.options.blockParams.unshift(program.blockParams);
        var body = program.body, bodyLength = body.length;
        for (var i = 0; i < bodyLength; i++) {
          this.accept(body[i]);
        }
        this.options.blockParams.shift();
        this.isSimple = bodyLength === 1;
        this.blockParams = program.blockParams ? program.blockParams.length : 0;
        return this;
      },
      BlockStatement: function BlockStatement(block) {
        transformLiteralToPath(block);
        var program = block.program, inverse = block.inverse;
        program = program && this.compileProgram(program);
        inverse = inverse && this.compileProgram(inverse);
        var type = this.classifySexpr(block);
        if (type === "helper") {
          this.helperSexpr(block, program, inverse);
        } else if (type === "simple") {
          this.simpleSexpr(block);
          this.opcode("pushProgram", program);
          this.opcode("pushProgram", inverse);
          this.opcode("emptyHash");
          this.opcode("blockValue", block.path.original);
        } else {
          this.ambiguousSexpr(block, program, inverse);
          this.opcode("pushProgram", program);
          this.opcode("pushProgram", inverse);
          this.opcode("emptyHash");
          this.opcode("ambiguousBlockValue");
        }
        this.opcode("append");
      },
      DecoratorBlock: function DecoratorBlock(decorator) {
        var program = decorator.program && this.compileProgram(decorator.program);
        var params = this.setupFullMustacheParams(decorator, program, void 0), path12 = decorator.path;
        this.useDecorators = true;
        this.opcode("registerDecorator", params.length, path12.original);
      },
      PartialStatement: function PartialStatement(partial2) {
        this.usePartial = true;
        var program = partial2.program;
        if (program) {
          program = this.compileProgram(partial2.program);
        }
        var params = partial2.params;
        if (params.length > 1) {
          throw new _exception2["default"]("Unsupported number of partial arguments: " + params.length, partial2);
        } else if (!params.length) {
          if (this.options.explicitPartialContext) {
            this.opcode("pushLiteral", "undefined");
          } else {
            params.push({ type: "PathExpression", parts: [], depth: 0 });
          }
        }
        var partialName = partial2.name.original, isDynamic = partial2.name.type === "SubExpression";
        if (isDynamic) {
          this.accept(partial2.name);
        }
        this.setupFullMustacheParams(partial2, program, void 0, true);
        var indent = partial2.indent || "";
        if (this.options.preventIndent && indent) {
          this.opcode("appendContent", indent);
          indent = "";
        }
        this.opcode("invokePartial", isDynamic, partialName, indent);
        this.opcode("append");
      },
      PartialBlockStatement: function PartialBlockStatement(partialBlock) {
        this.PartialStatement(partialBlock);
      },
      MustacheStatement: function MustacheStatement(mustache) {
        this.SubExpression(mustache);
        if (mustache.escaped && !this.options.noEscape) {
          this.opcode("appendEscaped");
        } else {
          this.opcode("append");
        }
      },
      Decorator: function Decorator(decorator) {
        this.DecoratorBlock(decorator);
      },
      ContentStatement: function ContentStatement(content) {
        if (content.value != null && typeof content.value !== "string") {
          throw invalidAst(content, "value must be a string");
        }
        if (content.value) {
          this.opcode("appendContent", content.value);
        }
      },
      CommentStatement: function CommentStatement() {
      },
      SubExpression: function SubExpression(sexpr) {
        transformLiteralToPath(sexpr);
        var type = this.classifySexpr(sexpr);
        if (type === "simple") {
          this.simpleSexpr(sexpr);
        } else if (type === "helper") {
          this.helperSexpr(sexpr);
        } else {
          this.ambiguousSexpr(sexpr);
        }
      },
      ambiguousSexpr: function ambiguousSexpr(sexpr, program, inverse) {
        var path12 = sexpr.path, name = path12.parts[0], isBlock = program != null || inverse != null;
        this.opcode("getContext", validateDepth(path12));
        this.opcode("pushProgram", program);
        this.opcode("pushProgram", inverse);
        path12.strict = true;
        this.accept(path12);
        this.opcode("invokeAmbiguous", name, isBlock);
      },
      simpleSexpr: function simpleSexpr(sexpr) {
        var path12 = sexpr.path;
        path12.strict = true;
        this.accept(path12);
        this.opcode("resolvePossibleLambda");
      },
      helperSexpr: function helperSexpr(sexpr, program, inverse) {
        var params = this.setupFullMustacheParams(sexpr, program, inverse), path12 = sexpr.path, name = path12.parts[0];
        if (this.options.knownHelpers[name]) {
          this.opcode("invokeKnownHelper", params.length, name);
        } else if (this.options.knownHelpersOnly) {
          throw new _exception2["default"]("You specified knownHelpersOnly, but used the unknown helper " + name, sexpr);
        } else {
          path12.strict = true;
          path12.falsy = true;
          this.accept(path12);
          this.opcode("invokeHelper", params.length, path12.original, _ast2["default"].helpers.simpleId(path12));
        }
      },
      PathExpression: function PathExpression(path12) {
        var depth = validateDepth(path12);
        var parts = validateParts(path12);
        this.addDepth(depth);
        this.opcode("getContext", depth);
        var name = parts[0], scoped = _ast2["default"].helpers.scopedId(path12), blockParamId = !depth && !scoped && this.blockParamIndex(name);
        if (blockParamId) {
          this.opcode("lookupBlockParam", blockParamId, parts);
        } else if (!name) {
          this.opcode("pushContext");
        } else if (path12.data) {
          this.options.data = true;
          this.opcode("lookupData", depth, parts, path12.strict);
        } else {
          this.opcode("lookupOnContext", parts, path12.falsy, path12.strict, scoped);
        }
      },
      StringLiteral: function StringLiteral(string4) {
        validateLiteral(string4);
        this.opcode("pushString", string4.value);
      },
      NumberLiteral: function NumberLiteral(number5) {
        validateLiteral(number5);
        this.opcode("pushLiteral", number5.value);
      },
      BooleanLiteral: function BooleanLiteral(bool) {
        validateLiteral(bool);
        this.opcode("pushLiteral", bool.value);
      },
      UndefinedLiteral: function UndefinedLiteral() {
        this.opcode("pushLiteral", "undefined");
      },
      NullLiteral: function NullLiteral() {
        this.opcode("pushLiteral", "null");
      },
      Hash: function Hash(hash) {
        var pairs = hash.pairs, i = 0, l = void 0;
        if (!_utils.isArray(pairs)) {
          throw invalidAst(hash, "pairs must be an array");
        }
        l = pairs.length;
        for (var j2 = 0; j2 < l; j2++) {
          if (!pairs[j2] || typeof pairs[j2].key !== "string") {
            throw invalidAst(hash, "pair keys must be strings");
          }
        }
        this.opcode("pushHash");
        for (; i < l; i++) {
          this.pushParam(pairs[i].value);
        }
        while (i--) {
          this.opcode("assignToHash", pairs[i].key);
        }
        this.opcode("popHash");
      },
      // HELPERS
      opcode: function opcode(name) {
        this.opcodes.push({
          opcode: name,
          args: slice.call(arguments, 1),
          loc: this.sourceNode[0].loc
        });
      },
      addDepth: function addDepth(depth) {
        if (!depth) {
          return;
        }
        this.useDepths = true;
      },
      classifySexpr: function classifySexpr(sexpr) {
        validateParts(sexpr.path);
        var isSimple = _ast2["default"].helpers.simpleId(sexpr.path);
        var isBlockParam = isSimple && !!this.blockParamIndex(sexpr.path.parts[0]);
        var isHelper = !isBlockParam && _ast2["default"].helpers.helperExpression(sexpr);
        var isEligible = !isBlockParam && (isHelper || isSimple);
        if (isEligible && !isHelper) {
          var _name = sexpr.path.parts[0], options = this.options;
          if (options.knownHelpers[_name]) {
            isHelper = true;
          } else if (options.knownHelpersOnly) {
            isEligible = false;
          }
        }
        if (isHelper) {
          return "helper";
        } else if (isEligible) {
          return "ambiguous";
        } else {
          return "simple";
        }
      },
      pushParams: function pushParams(params) {
        for (var i = 0, l = params.length; i < l; i++) {
          this.pushParam(params[i]);
        }
      },
      pushParam: function pushParam(val) {
        validateLiteral(val);
        var value = val.value != null ? val.value : val.original || "";
        var depth = validateDepth(val);
        if (this.stringParams) {
          if (typeof value !== "number" && typeof value !== "boolean") {
            value = String(value);
          }
          if (value.replace) {
            value = value.replace(/^(\.?\.\/)*/g, "").replace(/\//g, ".");
          }
          if (depth) {
            this.addDepth(depth);
          }
          this.opcode("getContext", depth);
          this.opcode("pushStringParam", value, val.type);
          if (val.type === "SubExpression") {
            this.accept(val);
          }
        } else {
          if (this.trackIds) {
            var blockParamIndex = void 0;
            if (val.parts && !_ast2["default"].helpers.scopedId(val) && !depth) {
              blockParamIndex = this.blockParamIndex(validateParts(val)[0]);
            }
            if (blockParamIndex) {
              var blockParamChild = val.parts.slice(1).join(".");
              this.opcode("pushId", "BlockParam", blockParamIndex, blockParamChild);
            } else {
              value = val.original || value;
              if (value.replace) {
                value = value.replace(/^this(?:\.|$)/, "").replace(/^\.\//, "").replace(/^\.$/, "");
              }
              this.opcode("pushId", val.type, value);
            }
          }
          this.accept(val);
        }
      },
      setupFullMustacheParams: function setupFullMustacheParams(sexpr, program, inverse, omitEmpty) {
        var params = sexpr.params;
        this.pushParams(params);
        this.opcode("pushProgram", program);
        this.opcode("pushProgram", inverse);
        if (sexpr.hash) {
          this.accept(sexpr.hash);
        } else {
          this.opcode("emptyHash", omitEmpty);
        }
        return params;
      },
      blockParamIndex: function blockParamIndex(name) {
        for (var depth = 0, len = this.options.blockParams.length; depth < len; depth++) {
          var blockParams = this.options.blockParams[depth], param = blockParams && _utils.indexOf(blockParams, name);
          if (blockParams && param >= 0) {
            return [depth, param];
          }
        }
      }
    };
    function precompile(input, options, env) {
      if (input == null || typeof input !== "string" && input.type !== "Program") {
        throw new _exception2["default"]("You must pass a string or Handlebars AST to Handlebars.precompile. You passed " + input);
      }
      options = options || {};
      if (!("data" in options)) {
        options.data = true;
      }
      if (options.compat) {
        options.useDepths = true;
      }
      var ast = env.parse(input, options), environment = new env.Compiler().compile(ast, options);
      return new env.JavaScriptCompiler().compile(environment, options);
    }
    function compile2(input, options, env) {
      if (options === void 0) options = {};
      if (input == null || typeof input !== "string" && input.type !== "Program") {
        throw new _exception2["default"]("You must pass a string or Handlebars AST to Handlebars.compile. You passed " + input);
      }
      options = _utils.extend({}, options);
      if (!("data" in options)) {
        options.data = true;
      }
      if (options.compat) {
        options.useDepths = true;
      }
      var compiled3 = void 0;
      function compileInput() {
        var ast = env.parse(input, options), environment = new env.Compiler().compile(ast, options), templateSpec = new env.JavaScriptCompiler().compile(environment, options, void 0, true);
        return env.template(templateSpec);
      }
      function ret(context, execOptions) {
        if (!compiled3) {
          compiled3 = compileInput();
        }
        return compiled3.call(this, context, execOptions);
      }
      ret._setup = function(setupOptions) {
        if (!compiled3) {
          compiled3 = compileInput();
        }
        return compiled3._setup(setupOptions);
      };
      ret._child = function(i, data, blockParams, depths) {
        if (!compiled3) {
          compiled3 = compileInput();
        }
        return compiled3._child(i, data, blockParams, depths);
      };
      return ret;
    }
    function invalidAst(node2, message) {
      return new _exception2["default"]("Invalid AST: " + node2.type + " " + message, node2);
    }
    function validateDepth(node2) {
      var depth = node2.depth;
      if (depth == null) {
        return 0;
      }
      if (typeof depth !== "number" || !isFinite(depth) || Math.floor(depth) !== depth || depth < 0) {
        throw invalidAst(node2, "depth must be a non-negative integer");
      }
      return depth;
    }
    function validateLiteral(node2) {
      var value = node2.value;
      if (node2.type === "StringLiteral" && typeof value !== "string") {
        throw invalidAst(node2, "value must be a string");
      } else if (node2.type === "NumberLiteral" && typeof value !== "number") {
        throw invalidAst(node2, "value must be a number");
      } else if (node2.type === "BooleanLiteral" && typeof value !== "boolean") {
        throw invalidAst(node2, "value must be a boolean");
      }
    }
    function validateStringArray(node2, value, name) {
      if (!_utils.isArray(value)) {
        throw invalidAst(node2, name + " must be an array");
      }
      for (var i = 0; i < value.length; i++) {
        if (typeof value[i] !== "string") {
          throw invalidAst(node2, name + " must only contain strings");
        }
      }
      return value;
    }
    function validateParts(path12) {
      return validateStringArray(path12, path12.parts, "parts");
    }
    function validateBlockParams(program) {
      if (program.blockParams != null) {
        validateStringArray(program, program.blockParams, "blockParams");
      }
    }
    function argEquals(a, b) {
      if (a === b) {
        return true;
      }
      if (_utils.isArray(a) && _utils.isArray(b) && a.length === b.length) {
        for (var i = 0; i < a.length; i++) {
          if (!argEquals(a[i], b[i])) {
            return false;
          }
        }
        return true;
      }
    }
    function transformLiteralToPath(sexpr) {
      if (!sexpr.path.parts) {
        var literal2 = sexpr.path;
        sexpr.path = {
          type: "PathExpression",
          data: false,
          depth: 0,
          parts: [literal2.original + ""],
          original: literal2.original + "",
          loc: literal2.loc
        };
      }
    }
  }
});

// node_modules/source-map/lib/base64.js
var require_base64 = __commonJS({
  "node_modules/source-map/lib/base64.js"(exports) {
    init_define_TEMPLATES();
    var intToCharMap = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split("");
    exports.encode = function(number5) {
      if (0 <= number5 && number5 < intToCharMap.length) {
        return intToCharMap[number5];
      }
      throw new TypeError("Must be between 0 and 63: " + number5);
    };
    exports.decode = function(charCode) {
      var bigA = 65;
      var bigZ = 90;
      var littleA = 97;
      var littleZ = 122;
      var zero = 48;
      var nine = 57;
      var plus = 43;
      var slash = 47;
      var littleOffset = 26;
      var numberOffset = 52;
      if (bigA <= charCode && charCode <= bigZ) {
        return charCode - bigA;
      }
      if (littleA <= charCode && charCode <= littleZ) {
        return charCode - littleA + littleOffset;
      }
      if (zero <= charCode && charCode <= nine) {
        return charCode - zero + numberOffset;
      }
      if (charCode == plus) {
        return 62;
      }
      if (charCode == slash) {
        return 63;
      }
      return -1;
    };
  }
});

// node_modules/source-map/lib/base64-vlq.js
var require_base64_vlq = __commonJS({
  "node_modules/source-map/lib/base64-vlq.js"(exports) {
    init_define_TEMPLATES();
    var base642 = require_base64();
    var VLQ_BASE_SHIFT = 5;
    var VLQ_BASE = 1 << VLQ_BASE_SHIFT;
    var VLQ_BASE_MASK = VLQ_BASE - 1;
    var VLQ_CONTINUATION_BIT = VLQ_BASE;
    function toVLQSigned(aValue) {
      return aValue < 0 ? (-aValue << 1) + 1 : (aValue << 1) + 0;
    }
    function fromVLQSigned(aValue) {
      var isNegative = (aValue & 1) === 1;
      var shifted = aValue >> 1;
      return isNegative ? -shifted : shifted;
    }
    exports.encode = function base64VLQ_encode(aValue) {
      var encoded2 = "";
      var digit;
      var vlq = toVLQSigned(aValue);
      do {
        digit = vlq & VLQ_BASE_MASK;
        vlq >>>= VLQ_BASE_SHIFT;
        if (vlq > 0) {
          digit |= VLQ_CONTINUATION_BIT;
        }
        encoded2 += base642.encode(digit);
      } while (vlq > 0);
      return encoded2;
    };
    exports.decode = function base64VLQ_decode(aStr, aIndex, aOutParam) {
      var strLen = aStr.length;
      var result = 0;
      var shift2 = 0;
      var continuation, digit;
      do {
        if (aIndex >= strLen) {
          throw new Error("Expected more digits in base 64 VLQ value.");
        }
        digit = base642.decode(aStr.charCodeAt(aIndex++));
        if (digit === -1) {
          throw new Error("Invalid base64 digit: " + aStr.charAt(aIndex - 1));
        }
        continuation = !!(digit & VLQ_CONTINUATION_BIT);
        digit &= VLQ_BASE_MASK;
        result = result + (digit << shift2);
        shift2 += VLQ_BASE_SHIFT;
      } while (continuation);
      aOutParam.value = fromVLQSigned(result);
      aOutParam.rest = aIndex;
    };
  }
});

// node_modules/source-map/lib/util.js
var require_util = __commonJS({
  "node_modules/source-map/lib/util.js"(exports) {
    init_define_TEMPLATES();
    function getArg(aArgs, aName, aDefaultValue) {
      if (aName in aArgs) {
        return aArgs[aName];
      } else if (arguments.length === 3) {
        return aDefaultValue;
      } else {
        throw new Error('"' + aName + '" is a required argument.');
      }
    }
    exports.getArg = getArg;
    var urlRegexp = /^(?:([\w+\-.]+):)?\/\/(?:(\w+:\w+)@)?([\w.-]*)(?::(\d+))?(.*)$/;
    var dataUrlRegexp = /^data:.+\,.+$/;
    function urlParse(aUrl) {
      var match = aUrl.match(urlRegexp);
      if (!match) {
        return null;
      }
      return {
        scheme: match[1],
        auth: match[2],
        host: match[3],
        port: match[4],
        path: match[5]
      };
    }
    exports.urlParse = urlParse;
    function urlGenerate(aParsedUrl) {
      var url = "";
      if (aParsedUrl.scheme) {
        url += aParsedUrl.scheme + ":";
      }
      url += "//";
      if (aParsedUrl.auth) {
        url += aParsedUrl.auth + "@";
      }
      if (aParsedUrl.host) {
        url += aParsedUrl.host;
      }
      if (aParsedUrl.port) {
        url += ":" + aParsedUrl.port;
      }
      if (aParsedUrl.path) {
        url += aParsedUrl.path;
      }
      return url;
    }
    exports.urlGenerate = urlGenerate;
    function normalize(aPath) {
      var path12 = aPath;
      var url = urlParse(aPath);
      if (url) {
        if (!url.path) {
          return aPath;
        }
        path12 = url.path;
      }
      var isAbsolute = exports.isAbsolute(path12);
      var parts = path12.split(/\/+/);
      for (var part, up = 0, i = parts.length - 1; i >= 0; i--) {
        part = parts[i];
        if (part === ".") {
          parts.splice(i, 1);
        } else if (part === "..") {
          up++;
        } else if (up > 0) {
          if (part === "") {
            parts.splice(i + 1, up);
            up = 0;
          } else {
            parts.splice(i, 2);
            up--;
          }
        }
      }
      path12 = parts.join("/");
      if (path12 === "") {
        path12 = isAbsolute ? "/" : ".";
      }
      if (url) {
        url.path = path12;
        return urlGenerate(url);
      }
      return path12;
    }
    exports.normalize = normalize;
    function join2(aRoot, aPath) {
      if (aRoot === "") {
        aRoot = ".";
      }
      if (aPath === "") {
        aPath = ".";
      }
      var aPathUrl = urlParse(aPath);
      var aRootUrl = urlParse(aRoot);
      if (aRootUrl) {
        aRoot = aRootUrl.path || "/";
      }
      if (aPathUrl && !aPathUrl.scheme) {
        if (aRootUrl) {
          aPathUrl.scheme = aRootUrl.scheme;
        }
        return urlGenerate(aPathUrl);
      }
      if (aPathUrl || aPath.match(dataUrlRegexp)) {
        return aPath;
      }
      if (aRootUrl && !aRootUrl.host && !aRootUrl.path) {
        aRootUrl.host = aPath;
        return urlGenerate(aRootUrl);
      }
      var joined = aPath.charAt(0) === "/" ? aPath : normalize(aRoot.replace(/\/+$/, "") + "/" + aPath);
      if (aRootUrl) {
        aRootUrl.path = joined;
        return urlGenerate(aRootUrl);
      }
      return joined;
    }
    exports.join = join2;
    exports.isAbsolute = function(aPath) {
      return aPath.charAt(0) === "/" || urlRegexp.test(aPath);
    };
    function relative(aRoot, aPath) {
      if (aRoot === "") {
        aRoot = ".";
      }
      aRoot = aRoot.replace(/\/$/, "");
      var level = 0;
      while (aPath.indexOf(aRoot + "/") !== 0) {
        var index = aRoot.lastIndexOf("/");
        if (index < 0) {
          return aPath;
        }
        aRoot = aRoot.slice(0, index);
        if (aRoot.match(/^([^\/]+:\/)?\/*$/)) {
          return aPath;
        }
        ++level;
      }
      return Array(level + 1).join("../") + aPath.substr(aRoot.length + 1);
    }
    exports.relative = relative;
    var supportsNullProto = (function() {
      var obj = /* @__PURE__ */ Object.create(null);
      return !("__proto__" in obj);
    })();
    function identity(s) {
      return s;
    }
    function toSetString(aStr) {
      if (isProtoString(aStr)) {
        return "$" + aStr;
      }
      return aStr;
    }
    exports.toSetString = supportsNullProto ? identity : toSetString;
    function fromSetString(aStr) {
      if (isProtoString(aStr)) {
        return aStr.slice(1);
      }
      return aStr;
    }
    exports.fromSetString = supportsNullProto ? identity : fromSetString;
    function isProtoString(s) {
      if (!s) {
        return false;
      }
      var length = s.length;
      if (length < 9) {
        return false;
      }
      if (s.charCodeAt(length - 1) !== 95 || s.charCodeAt(length - 2) !== 95 || s.charCodeAt(length - 3) !== 111 || s.charCodeAt(length - 4) !== 116 || s.charCodeAt(length - 5) !== 111 || s.charCodeAt(length - 6) !== 114 || s.charCodeAt(length - 7) !== 112 || s.charCodeAt(length - 8) !== 95 || s.charCodeAt(length - 9) !== 95) {
        return false;
      }
      for (var i = length - 10; i >= 0; i--) {
        if (s.charCodeAt(i) !== 36) {
          return false;
        }
      }
      return true;
    }
    function compareByOriginalPositions(mappingA, mappingB, onlyCompareOriginal) {
      var cmp = strcmp(mappingA.source, mappingB.source);
      if (cmp !== 0) {
        return cmp;
      }
      cmp = mappingA.originalLine - mappingB.originalLine;
      if (cmp !== 0) {
        return cmp;
      }
      cmp = mappingA.originalColumn - mappingB.originalColumn;
      if (cmp !== 0 || onlyCompareOriginal) {
        return cmp;
      }
      cmp = mappingA.generatedColumn - mappingB.generatedColumn;
      if (cmp !== 0) {
        return cmp;
      }
      cmp = mappingA.generatedLine - mappingB.generatedLine;
      if (cmp !== 0) {
        return cmp;
      }
      return strcmp(mappingA.name, mappingB.name);
    }
    exports.compareByOriginalPositions = compareByOriginalPositions;
    function compareByGeneratedPositionsDeflated(mappingA, mappingB, onlyCompareGenerated) {
      var cmp = mappingA.generatedLine - mappingB.generatedLine;
      if (cmp !== 0) {
        return cmp;
      }
      cmp = mappingA.generatedColumn - mappingB.generatedColumn;
      if (cmp !== 0 || onlyCompareGenerated) {
        return cmp;
      }
      cmp = strcmp(mappingA.source, mappingB.source);
      if (cmp !== 0) {
        return cmp;
      }
      cmp = mappingA.originalLine - mappingB.originalLine;
      if (cmp !== 0) {
        return cmp;
      }
      cmp = mappingA.originalColumn - mappingB.originalColumn;
      if (cmp !== 0) {
        return cmp;
      }
      return strcmp(mappingA.name, mappingB.name);
    }
    exports.compareByGeneratedPositionsDeflated = compareByGeneratedPositionsDeflated;
    function strcmp(aStr1, aStr2) {
      if (aStr1 === aStr2) {
        return 0;
      }
      if (aStr1 === null) {
        return 1;
      }
      if (aStr2 === null) {
        return -1;
      }
      if (aStr1 > aStr2) {
        return 1;
      }
      return -1;
    }
    function compareByGeneratedPositionsInflated(mappingA, mappingB) {
      var cmp = mappingA.generatedLine - mappingB.generatedLine;
      if (cmp !== 0) {
        return cmp;
      }
      cmp = mappingA.generatedColumn - mappingB.generatedColumn;
      if (cmp !== 0) {
        return cmp;
      }
      cmp = strcmp(mappingA.source, mappingB.source);
      if (cmp !== 0) {
        return cmp;
      }
      cmp = mappingA.originalLine - mappingB.originalLine;
      if (cmp !== 0) {
        return cmp;
      }
      cmp = mappingA.originalColumn - mappingB.originalColumn;
      if (cmp !== 0) {
        return cmp;
      }
      return strcmp(mappingA.name, mappingB.name);
    }
    exports.compareByGeneratedPositionsInflated = compareByGeneratedPositionsInflated;
    function parseSourceMapInput(str) {
      return JSON.parse(str.replace(/^\)]}'[^\n]*\n/, ""));
    }
    exports.parseSourceMapInput = parseSourceMapInput;
    function computeSourceURL(sourceRoot, sourceURL, sourceMapURL) {
      sourceURL = sourceURL || "";
      if (sourceRoot) {
        if (sourceRoot[sourceRoot.length - 1] !== "/" && sourceURL[0] !== "/") {
          sourceRoot += "/";
        }
        sourceURL = sourceRoot + sourceURL;
      }
      if (sourceMapURL) {
        var parsed = urlParse(sourceMapURL);
        if (!parsed) {
          throw new Error("sourceMapURL could not be parsed");
        }
        if (parsed.path) {
          var index = parsed.path.lastIndexOf("/");
          if (index >= 0) {
            parsed.path = parsed.path.substring(0, index + 1);
          }
        }
        sourceURL = join2(urlGenerate(parsed), sourceURL);
      }
      return normalize(sourceURL);
    }
    exports.computeSourceURL = computeSourceURL;
  }
});

// node_modules/source-map/lib/array-set.js
var require_array_set = __commonJS({
  "node_modules/source-map/lib/array-set.js"(exports) {
    init_define_TEMPLATES();
    var util = require_util();
    var has = Object.prototype.hasOwnProperty;
    var hasNativeMap = typeof Map !== "undefined";
    function ArraySet() {
      this._array = [];
      this._set = hasNativeMap ? /* @__PURE__ */ new Map() : /* @__PURE__ */ Object.create(null);
    }
    ArraySet.fromArray = function ArraySet_fromArray(aArray, aAllowDuplicates) {
      var set = new ArraySet();
      for (var i = 0, len = aArray.length; i < len; i++) {
        set.add(aArray[i], aAllowDuplicates);
      }
      return set;
    };
    ArraySet.prototype.size = function ArraySet_size() {
      return hasNativeMap ? this._set.size : Object.getOwnPropertyNames(this._set).length;
    };
    ArraySet.prototype.add = function ArraySet_add(aStr, aAllowDuplicates) {
      var sStr = hasNativeMap ? aStr : util.toSetString(aStr);
      var isDuplicate = hasNativeMap ? this.has(aStr) : has.call(this._set, sStr);
      var idx = this._array.length;
      if (!isDuplicate || aAllowDuplicates) {
        this._array.push(aStr);
      }
      if (!isDuplicate) {
        if (hasNativeMap) {
          this._set.set(aStr, idx);
        } else {
          this._set[sStr] = idx;
        }
      }
    };
    ArraySet.prototype.has = function ArraySet_has(aStr) {
      if (hasNativeMap) {
        return this._set.has(aStr);
      } else {
        var sStr = util.toSetString(aStr);
        return has.call(this._set, sStr);
      }
    };
    ArraySet.prototype.indexOf = function ArraySet_indexOf(aStr) {
      if (hasNativeMap) {
        var idx = this._set.get(aStr);
        if (idx >= 0) {
          return idx;
        }
      } else {
        var sStr = util.toSetString(aStr);
        if (has.call(this._set, sStr)) {
          return this._set[sStr];
        }
      }
      throw new Error('"' + aStr + '" is not in the set.');
    };
    ArraySet.prototype.at = function ArraySet_at(aIdx) {
      if (aIdx >= 0 && aIdx < this._array.length) {
        return this._array[aIdx];
      }
      throw new Error("No element indexed by " + aIdx);
    };
    ArraySet.prototype.toArray = function ArraySet_toArray() {
      return this._array.slice();
    };
    exports.ArraySet = ArraySet;
  }
});

// node_modules/source-map/lib/mapping-list.js
var require_mapping_list = __commonJS({
  "node_modules/source-map/lib/mapping-list.js"(exports) {
    init_define_TEMPLATES();
    var util = require_util();
    function generatedPositionAfter(mappingA, mappingB) {
      var lineA = mappingA.generatedLine;
      var lineB = mappingB.generatedLine;
      var columnA = mappingA.generatedColumn;
      var columnB = mappingB.generatedColumn;
      return lineB > lineA || lineB == lineA && columnB >= columnA || util.compareByGeneratedPositionsInflated(mappingA, mappingB) <= 0;
    }
    function MappingList() {
      this._array = [];
      this._sorted = true;
      this._last = { generatedLine: -1, generatedColumn: 0 };
    }
    MappingList.prototype.unsortedForEach = function MappingList_forEach(aCallback, aThisArg) {
      this._array.forEach(aCallback, aThisArg);
    };
    MappingList.prototype.add = function MappingList_add(aMapping) {
      if (generatedPositionAfter(this._last, aMapping)) {
        this._last = aMapping;
        this._array.push(aMapping);
      } else {
        this._sorted = false;
        this._array.push(aMapping);
      }
    };
    MappingList.prototype.toArray = function MappingList_toArray() {
      if (!this._sorted) {
        this._array.sort(util.compareByGeneratedPositionsInflated);
        this._sorted = true;
      }
      return this._array;
    };
    exports.MappingList = MappingList;
  }
});

// node_modules/source-map/lib/source-map-generator.js
var require_source_map_generator = __commonJS({
  "node_modules/source-map/lib/source-map-generator.js"(exports) {
    init_define_TEMPLATES();
    var base64VLQ = require_base64_vlq();
    var util = require_util();
    var ArraySet = require_array_set().ArraySet;
    var MappingList = require_mapping_list().MappingList;
    function SourceMapGenerator(aArgs) {
      if (!aArgs) {
        aArgs = {};
      }
      this._file = util.getArg(aArgs, "file", null);
      this._sourceRoot = util.getArg(aArgs, "sourceRoot", null);
      this._skipValidation = util.getArg(aArgs, "skipValidation", false);
      this._sources = new ArraySet();
      this._names = new ArraySet();
      this._mappings = new MappingList();
      this._sourcesContents = null;
    }
    SourceMapGenerator.prototype._version = 3;
    SourceMapGenerator.fromSourceMap = function SourceMapGenerator_fromSourceMap(aSourceMapConsumer) {
      var sourceRoot = aSourceMapConsumer.sourceRoot;
      var generator = new SourceMapGenerator({
        file: aSourceMapConsumer.file,
        sourceRoot
      });
      aSourceMapConsumer.eachMapping(function(mapping) {
        var newMapping = {
          generated: {
            line: mapping.generatedLine,
            column: mapping.generatedColumn
          }
        };
        if (mapping.source != null) {
          newMapping.source = mapping.source;
          if (sourceRoot != null) {
            newMapping.source = util.relative(sourceRoot, newMapping.source);
          }
          newMapping.original = {
            line: mapping.originalLine,
            column: mapping.originalColumn
          };
          if (mapping.name != null) {
            newMapping.name = mapping.name;
          }
        }
        generator.addMapping(newMapping);
      });
      aSourceMapConsumer.sources.forEach(function(sourceFile) {
        var sourceRelative = sourceFile;
        if (sourceRoot !== null) {
          sourceRelative = util.relative(sourceRoot, sourceFile);
        }
        if (!generator._sources.has(sourceRelative)) {
          generator._sources.add(sourceRelative);
        }
        var content = aSourceMapConsumer.sourceContentFor(sourceFile);
        if (content != null) {
          generator.setSourceContent(sourceFile, content);
        }
      });
      return generator;
    };
    SourceMapGenerator.prototype.addMapping = function SourceMapGenerator_addMapping(aArgs) {
      var generated = util.getArg(aArgs, "generated");
      var original = util.getArg(aArgs, "original", null);
      var source = util.getArg(aArgs, "source", null);
      var name = util.getArg(aArgs, "name", null);
      if (!this._skipValidation) {
        this._validateMapping(generated, original, source, name);
      }
      if (source != null) {
        source = String(source);
        if (!this._sources.has(source)) {
          this._sources.add(source);
        }
      }
      if (name != null) {
        name = String(name);
        if (!this._names.has(name)) {
          this._names.add(name);
        }
      }
      this._mappings.add({
        generatedLine: generated.line,
        generatedColumn: generated.column,
        originalLine: original != null && original.line,
        originalColumn: original != null && original.column,
        source,
        name
      });
    };
    SourceMapGenerator.prototype.setSourceContent = function SourceMapGenerator_setSourceContent(aSourceFile, aSourceContent) {
      var source = aSourceFile;
      if (this._sourceRoot != null) {
        source = util.relative(this._sourceRoot, source);
      }
      if (aSourceContent != null) {
        if (!this._sourcesContents) {
          this._sourcesContents = /* @__PURE__ */ Object.create(null);
        }
        this._sourcesContents[util.toSetString(source)] = aSourceContent;
      } else if (this._sourcesContents) {
        delete this._sourcesContents[util.toSetString(source)];
        if (Object.keys(this._sourcesContents).length === 0) {
          this._sourcesContents = null;
        }
      }
    };
    SourceMapGenerator.prototype.applySourceMap = function SourceMapGenerator_applySourceMap(aSourceMapConsumer, aSourceFile, aSourceMapPath) {
      var sourceFile = aSourceFile;
      if (aSourceFile == null) {
        if (aSourceMapConsumer.file == null) {
          throw new Error(
            `SourceMapGenerator.prototype.applySourceMap requires either an explicit source file, or the source map's "file" property. Both were omitted.`
          );
        }
        sourceFile = aSourceMapConsumer.file;
      }
      var sourceRoot = this._sourceRoot;
      if (sourceRoot != null) {
        sourceFile = util.relative(sourceRoot, sourceFile);
      }
      var newSources = new ArraySet();
      var newNames = new ArraySet();
      this._mappings.unsortedForEach(function(mapping) {
        if (mapping.source === sourceFile && mapping.originalLine != null) {
          var original = aSourceMapConsumer.originalPositionFor({
            line: mapping.originalLine,
            column: mapping.originalColumn
          });
          if (original.source != null) {
            mapping.source = original.source;
            if (aSourceMapPath != null) {
              mapping.source = util.join(aSourceMapPath, mapping.source);
            }
            if (sourceRoot != null) {
              mapping.source = util.relative(sourceRoot, mapping.source);
            }
            mapping.originalLine = original.line;
            mapping.originalColumn = original.column;
            if (original.name != null) {
              mapping.name = original.name;
            }
          }
        }
        var source = mapping.source;
        if (source != null && !newSources.has(source)) {
          newSources.add(source);
        }
        var name = mapping.name;
        if (name != null && !newNames.has(name)) {
          newNames.add(name);
        }
      }, this);
      this._sources = newSources;
      this._names = newNames;
      aSourceMapConsumer.sources.forEach(function(sourceFile2) {
        var content = aSourceMapConsumer.sourceContentFor(sourceFile2);
        if (content != null) {
          if (aSourceMapPath != null) {
            sourceFile2 = util.join(aSourceMapPath, sourceFile2);
          }
          if (sourceRoot != null) {
            sourceFile2 = util.relative(sourceRoot, sourceFile2);
          }
          this.setSourceContent(sourceFile2, content);
        }
      }, this);
    };
    SourceMapGenerator.prototype._validateMapping = function SourceMapGenerator_validateMapping(aGenerated, aOriginal, aSource, aName) {
      if (aOriginal && typeof aOriginal.line !== "number" && typeof aOriginal.column !== "number") {
        throw new Error(
          "original.line and original.column are not numbers -- you probably meant to omit the original mapping entirely and only map the generated position. If so, pass null for the original mapping instead of an object with empty or null values."
        );
      }
      if (aGenerated && "line" in aGenerated && "column" in aGenerated && aGenerated.line > 0 && aGenerated.column >= 0 && !aOriginal && !aSource && !aName) {
        return;
      } else if (aGenerated && "line" in aGenerated && "column" in aGenerated && aOriginal && "line" in aOriginal && "column" in aOriginal && aGenerated.line > 0 && aGenerated.column >= 0 && aOriginal.line > 0 && aOriginal.column >= 0 && aSource) {
        return;
      } else {
        throw new Error("Invalid mapping: " + JSON.stringify({
          generated: aGenerated,
          source: aSource,
          original: aOriginal,
          name: aName
        }));
      }
    };
    SourceMapGenerator.prototype._serializeMappings = function SourceMapGenerator_serializeMappings() {
      var previousGeneratedColumn = 0;
      var previousGeneratedLine = 1;
      var previousOriginalColumn = 0;
      var previousOriginalLine = 0;
      var previousName = 0;
      var previousSource = 0;
      var result = "";
      var next;
      var mapping;
      var nameIdx;
      var sourceIdx;
      var mappings = this._mappings.toArray();
      for (var i = 0, len = mappings.length; i < len; i++) {
        mapping = mappings[i];
        next = "";
        if (mapping.generatedLine !== previousGeneratedLine) {
          previousGeneratedColumn = 0;
          while (mapping.generatedLine !== previousGeneratedLine) {
            next += ";";
            previousGeneratedLine++;
          }
        } else {
          if (i > 0) {
            if (!util.compareByGeneratedPositionsInflated(mapping, mappings[i - 1])) {
              continue;
            }
            next += ",";
          }
        }
        next += base64VLQ.encode(mapping.generatedColumn - previousGeneratedColumn);
        previousGeneratedColumn = mapping.generatedColumn;
        if (mapping.source != null) {
          sourceIdx = this._sources.indexOf(mapping.source);
          next += base64VLQ.encode(sourceIdx - previousSource);
          previousSource = sourceIdx;
          next += base64VLQ.encode(mapping.originalLine - 1 - previousOriginalLine);
          previousOriginalLine = mapping.originalLine - 1;
          next += base64VLQ.encode(mapping.originalColumn - previousOriginalColumn);
          previousOriginalColumn = mapping.originalColumn;
          if (mapping.name != null) {
            nameIdx = this._names.indexOf(mapping.name);
            next += base64VLQ.encode(nameIdx - previousName);
            previousName = nameIdx;
          }
        }
        result += next;
      }
      return result;
    };
    SourceMapGenerator.prototype._generateSourcesContent = function SourceMapGenerator_generateSourcesContent(aSources, aSourceRoot) {
      return aSources.map(function(source) {
        if (!this._sourcesContents) {
          return null;
        }
        if (aSourceRoot != null) {
          source = util.relative(aSourceRoot, source);
        }
        var key = util.toSetString(source);
        return Object.prototype.hasOwnProperty.call(this._sourcesContents, key) ? this._sourcesContents[key] : null;
      }, this);
    };
    SourceMapGenerator.prototype.toJSON = function SourceMapGenerator_toJSON() {
      var map = {
        version: this._version,
        sources: this._sources.toArray(),
        names: this._names.toArray(),
        mappings: this._serializeMappings()
      };
      if (this._file != null) {
        map.file = this._file;
      }
      if (this._sourceRoot != null) {
        map.sourceRoot = this._sourceRoot;
      }
      if (this._sourcesContents) {
        map.sourcesContent = this._generateSourcesContent(map.sources, map.sourceRoot);
      }
      return map;
    };
    SourceMapGenerator.prototype.toString = function SourceMapGenerator_toString() {
      return JSON.stringify(this.toJSON());
    };
    exports.SourceMapGenerator = SourceMapGenerator;
  }
});

// node_modules/source-map/lib/binary-search.js
var require_binary_search = __commonJS({
  "node_modules/source-map/lib/binary-search.js"(exports) {
    init_define_TEMPLATES();
    exports.GREATEST_LOWER_BOUND = 1;
    exports.LEAST_UPPER_BOUND = 2;
    function recursiveSearch(aLow, aHigh, aNeedle, aHaystack, aCompare, aBias) {
      var mid = Math.floor((aHigh - aLow) / 2) + aLow;
      var cmp = aCompare(aNeedle, aHaystack[mid], true);
      if (cmp === 0) {
        return mid;
      } else if (cmp > 0) {
        if (aHigh - mid > 1) {
          return recursiveSearch(mid, aHigh, aNeedle, aHaystack, aCompare, aBias);
        }
        if (aBias == exports.LEAST_UPPER_BOUND) {
          return aHigh < aHaystack.length ? aHigh : -1;
        } else {
          return mid;
        }
      } else {
        if (mid - aLow > 1) {
          return recursiveSearch(aLow, mid, aNeedle, aHaystack, aCompare, aBias);
        }
        if (aBias == exports.LEAST_UPPER_BOUND) {
          return mid;
        } else {
          return aLow < 0 ? -1 : aLow;
        }
      }
    }
    exports.search = function search(aNeedle, aHaystack, aCompare, aBias) {
      if (aHaystack.length === 0) {
        return -1;
      }
      var index = recursiveSearch(
        -1,
        aHaystack.length,
        aNeedle,
        aHaystack,
        aCompare,
        aBias || exports.GREATEST_LOWER_BOUND
      );
      if (index < 0) {
        return -1;
      }
      while (index - 1 >= 0) {
        if (aCompare(aHaystack[index], aHaystack[index - 1], true) !== 0) {
          break;
        }
        --index;
      }
      return index;
    };
  }
});

// node_modules/source-map/lib/quick-sort.js
var require_quick_sort = __commonJS({
  "node_modules/source-map/lib/quick-sort.js"(exports) {
    init_define_TEMPLATES();
    function swap(ary, x, y) {
      var temp = ary[x];
      ary[x] = ary[y];
      ary[y] = temp;
    }
    function randomIntInRange(low, high) {
      return Math.round(low + Math.random() * (high - low));
    }
    function doQuickSort(ary, comparator, p, r) {
      if (p < r) {
        var pivotIndex = randomIntInRange(p, r);
        var i = p - 1;
        swap(ary, pivotIndex, r);
        var pivot = ary[r];
        for (var j2 = p; j2 < r; j2++) {
          if (comparator(ary[j2], pivot) <= 0) {
            i += 1;
            swap(ary, i, j2);
          }
        }
        swap(ary, i + 1, j2);
        var q2 = i + 1;
        doQuickSort(ary, comparator, p, q2 - 1);
        doQuickSort(ary, comparator, q2 + 1, r);
      }
    }
    exports.quickSort = function(ary, comparator) {
      doQuickSort(ary, comparator, 0, ary.length - 1);
    };
  }
});

// node_modules/source-map/lib/source-map-consumer.js
var require_source_map_consumer = __commonJS({
  "node_modules/source-map/lib/source-map-consumer.js"(exports) {
    init_define_TEMPLATES();
    var util = require_util();
    var binarySearch = require_binary_search();
    var ArraySet = require_array_set().ArraySet;
    var base64VLQ = require_base64_vlq();
    var quickSort = require_quick_sort().quickSort;
    function SourceMapConsumer(aSourceMap, aSourceMapURL) {
      var sourceMap = aSourceMap;
      if (typeof aSourceMap === "string") {
        sourceMap = util.parseSourceMapInput(aSourceMap);
      }
      return sourceMap.sections != null ? new IndexedSourceMapConsumer(sourceMap, aSourceMapURL) : new BasicSourceMapConsumer(sourceMap, aSourceMapURL);
    }
    SourceMapConsumer.fromSourceMap = function(aSourceMap, aSourceMapURL) {
      return BasicSourceMapConsumer.fromSourceMap(aSourceMap, aSourceMapURL);
    };
    SourceMapConsumer.prototype._version = 3;
    SourceMapConsumer.prototype.__generatedMappings = null;
    Object.defineProperty(SourceMapConsumer.prototype, "_generatedMappings", {
      configurable: true,
      enumerable: true,
      get: function() {
        if (!this.__generatedMappings) {
          this._parseMappings(this._mappings, this.sourceRoot);
        }
        return this.__generatedMappings;
      }
    });
    SourceMapConsumer.prototype.__originalMappings = null;
    Object.defineProperty(SourceMapConsumer.prototype, "_originalMappings", {
      configurable: true,
      enumerable: true,
      get: function() {
        if (!this.__originalMappings) {
          this._parseMappings(this._mappings, this.sourceRoot);
        }
        return this.__originalMappings;
      }
    });
    SourceMapConsumer.prototype._charIsMappingSeparator = function SourceMapConsumer_charIsMappingSeparator(aStr, index) {
      var c = aStr.charAt(index);
      return c === ";" || c === ",";
    };
    SourceMapConsumer.prototype._parseMappings = function SourceMapConsumer_parseMappings(aStr, aSourceRoot) {
      throw new Error("Subclasses must implement _parseMappings");
    };
    SourceMapConsumer.GENERATED_ORDER = 1;
    SourceMapConsumer.ORIGINAL_ORDER = 2;
    SourceMapConsumer.GREATEST_LOWER_BOUND = 1;
    SourceMapConsumer.LEAST_UPPER_BOUND = 2;
    SourceMapConsumer.prototype.eachMapping = function SourceMapConsumer_eachMapping(aCallback, aContext, aOrder) {
      var context = aContext || null;
      var order = aOrder || SourceMapConsumer.GENERATED_ORDER;
      var mappings;
      switch (order) {
        case SourceMapConsumer.GENERATED_ORDER:
          mappings = this._generatedMappings;
          break;
        case SourceMapConsumer.ORIGINAL_ORDER:
          mappings = this._originalMappings;
          break;
        default:
          throw new Error("Unknown order of iteration.");
      }
      var sourceRoot = this.sourceRoot;
      mappings.map(function(mapping) {
        var source = mapping.source === null ? null : this._sources.at(mapping.source);
        source = util.computeSourceURL(sourceRoot, source, this._sourceMapURL);
        return {
          source,
          generatedLine: mapping.generatedLine,
          generatedColumn: mapping.generatedColumn,
          originalLine: mapping.originalLine,
          originalColumn: mapping.originalColumn,
          name: mapping.name === null ? null : this._names.at(mapping.name)
        };
      }, this).forEach(aCallback, context);
    };
    SourceMapConsumer.prototype.allGeneratedPositionsFor = function SourceMapConsumer_allGeneratedPositionsFor(aArgs) {
      var line = util.getArg(aArgs, "line");
      var needle = {
        source: util.getArg(aArgs, "source"),
        originalLine: line,
        originalColumn: util.getArg(aArgs, "column", 0)
      };
      needle.source = this._findSourceIndex(needle.source);
      if (needle.source < 0) {
        return [];
      }
      var mappings = [];
      var index = this._findMapping(
        needle,
        this._originalMappings,
        "originalLine",
        "originalColumn",
        util.compareByOriginalPositions,
        binarySearch.LEAST_UPPER_BOUND
      );
      if (index >= 0) {
        var mapping = this._originalMappings[index];
        if (aArgs.column === void 0) {
          var originalLine = mapping.originalLine;
          while (mapping && mapping.originalLine === originalLine) {
            mappings.push({
              line: util.getArg(mapping, "generatedLine", null),
              column: util.getArg(mapping, "generatedColumn", null),
              lastColumn: util.getArg(mapping, "lastGeneratedColumn", null)
            });
            mapping = this._originalMappings[++index];
          }
        } else {
          var originalColumn = mapping.originalColumn;
          while (mapping && mapping.originalLine === line && mapping.originalColumn == originalColumn) {
            mappings.push({
              line: util.getArg(mapping, "generatedLine", null),
              column: util.getArg(mapping, "generatedColumn", null),
              lastColumn: util.getArg(mapping, "lastGeneratedColumn", null)
            });
            mapping = this._originalMappings[++index];
          }
        }
      }
      return mappings;
    };
    exports.SourceMapConsumer = SourceMapConsumer;
    function BasicSourceMapConsumer(aSourceMap, aSourceMapURL) {
      var sourceMap = aSourceMap;
      if (typeof aSourceMap === "string") {
        sourceMap = util.parseSourceMapInput(aSourceMap);
      }
      var version2 = util.getArg(sourceMap, "version");
      var sources = util.getArg(sourceMap, "sources");
      var names = util.getArg(sourceMap, "names", []);
      var sourceRoot = util.getArg(sourceMap, "sourceRoot", null);
      var sourcesContent = util.getArg(sourceMap, "sourcesContent", null);
      var mappings = util.getArg(sourceMap, "mappings");
      var file = util.getArg(sourceMap, "file", null);
      if (version2 != this._version) {
        throw new Error("Unsupported version: " + version2);
      }
      if (sourceRoot) {
        sourceRoot = util.normalize(sourceRoot);
      }
      sources = sources.map(String).map(util.normalize).map(function(source) {
        return sourceRoot && util.isAbsolute(sourceRoot) && util.isAbsolute(source) ? util.relative(sourceRoot, source) : source;
      });
      this._names = ArraySet.fromArray(names.map(String), true);
      this._sources = ArraySet.fromArray(sources, true);
      this._absoluteSources = this._sources.toArray().map(function(s) {
        return util.computeSourceURL(sourceRoot, s, aSourceMapURL);
      });
      this.sourceRoot = sourceRoot;
      this.sourcesContent = sourcesContent;
      this._mappings = mappings;
      this._sourceMapURL = aSourceMapURL;
      this.file = file;
    }
    BasicSourceMapConsumer.prototype = Object.create(SourceMapConsumer.prototype);
    BasicSourceMapConsumer.prototype.consumer = SourceMapConsumer;
    BasicSourceMapConsumer.prototype._findSourceIndex = function(aSource) {
      var relativeSource = aSource;
      if (this.sourceRoot != null) {
        relativeSource = util.relative(this.sourceRoot, relativeSource);
      }
      if (this._sources.has(relativeSource)) {
        return this._sources.indexOf(relativeSource);
      }
      var i;
      for (i = 0; i < this._absoluteSources.length; ++i) {
        if (this._absoluteSources[i] == aSource) {
          return i;
        }
      }
      return -1;
    };
    BasicSourceMapConsumer.fromSourceMap = function SourceMapConsumer_fromSourceMap(aSourceMap, aSourceMapURL) {
      var smc = Object.create(BasicSourceMapConsumer.prototype);
      var names = smc._names = ArraySet.fromArray(aSourceMap._names.toArray(), true);
      var sources = smc._sources = ArraySet.fromArray(aSourceMap._sources.toArray(), true);
      smc.sourceRoot = aSourceMap._sourceRoot;
      smc.sourcesContent = aSourceMap._generateSourcesContent(
        smc._sources.toArray(),
        smc.sourceRoot
      );
      smc.file = aSourceMap._file;
      smc._sourceMapURL = aSourceMapURL;
      smc._absoluteSources = smc._sources.toArray().map(function(s) {
        return util.computeSourceURL(smc.sourceRoot, s, aSourceMapURL);
      });
      var generatedMappings = aSourceMap._mappings.toArray().slice();
      var destGeneratedMappings = smc.__generatedMappings = [];
      var destOriginalMappings = smc.__originalMappings = [];
      for (var i = 0, length = generatedMappings.length; i < length; i++) {
        var srcMapping = generatedMappings[i];
        var destMapping = new Mapping();
        destMapping.generatedLine = srcMapping.generatedLine;
        destMapping.generatedColumn = srcMapping.generatedColumn;
        if (srcMapping.source) {
          destMapping.source = sources.indexOf(srcMapping.source);
          destMapping.originalLine = srcMapping.originalLine;
          destMapping.originalColumn = srcMapping.originalColumn;
          if (srcMapping.name) {
            destMapping.name = names.indexOf(srcMapping.name);
          }
          destOriginalMappings.push(destMapping);
        }
        destGeneratedMappings.push(destMapping);
      }
      quickSort(smc.__originalMappings, util.compareByOriginalPositions);
      return smc;
    };
    BasicSourceMapConsumer.prototype._version = 3;
    Object.defineProperty(BasicSourceMapConsumer.prototype, "sources", {
      get: function() {
        return this._absoluteSources.slice();
      }
    });
    function Mapping() {
      this.generatedLine = 0;
      this.generatedColumn = 0;
      this.source = null;
      this.originalLine = null;
      this.originalColumn = null;
      this.name = null;
    }
    BasicSourceMapConsumer.prototype._parseMappings = function SourceMapConsumer_parseMappings(aStr, aSourceRoot) {
      var generatedLine = 1;
      var previousGeneratedColumn = 0;
      var previousOriginalLine = 0;
      var previousOriginalColumn = 0;
      var previousSource = 0;
      var previousName = 0;
      var length = aStr.length;
      var index = 0;
      var cachedSegments = {};
      var temp = {};
      var originalMappings = [];
      var generatedMappings = [];
      var mapping, str, segment, end, value;
      while (index < length) {
        if (aStr.charAt(index) === ";") {
          generatedLine++;
          index++;
          previousGeneratedColumn = 0;
        } else if (aStr.charAt(index) === ",") {
          index++;
        } else {
          mapping = new Mapping();
          mapping.generatedLine = generatedLine;
          for (end = index; end < length; end++) {
            if (this._charIsMappingSeparator(aStr, end)) {
              break;
            }
          }
          str = aStr.slice(index, end);
          segment = cachedSegments[str];
          if (segment) {
            index += str.length;
          } else {
            segment = [];
            while (index < end) {
              base64VLQ.decode(aStr, index, temp);
              value = temp.value;
              index = temp.rest;
              segment.push(value);
            }
            if (segment.length === 2) {
              throw new Error("Found a source, but no line and column");
            }
            if (segment.length === 3) {
              throw new Error("Found a source and line, but no column");
            }
            cachedSegments[str] = segment;
          }
          mapping.generatedColumn = previousGeneratedColumn + segment[0];
          previousGeneratedColumn = mapping.generatedColumn;
          if (segment.length > 1) {
            mapping.source = previousSource + segment[1];
            previousSource += segment[1];
            mapping.originalLine = previousOriginalLine + segment[2];
            previousOriginalLine = mapping.originalLine;
            mapping.originalLine += 1;
            mapping.originalColumn = previousOriginalColumn + segment[3];
            previousOriginalColumn = mapping.originalColumn;
            if (segment.length > 4) {
              mapping.name = previousName + segment[4];
              previousName += segment[4];
            }
          }
          generatedMappings.push(mapping);
          if (typeof mapping.originalLine === "number") {
            originalMappings.push(mapping);
          }
        }
      }
      quickSort(generatedMappings, util.compareByGeneratedPositionsDeflated);
      this.__generatedMappings = generatedMappings;
      quickSort(originalMappings, util.compareByOriginalPositions);
      this.__originalMappings = originalMappings;
    };
    BasicSourceMapConsumer.prototype._findMapping = function SourceMapConsumer_findMapping(aNeedle, aMappings, aLineName, aColumnName, aComparator, aBias) {
      if (aNeedle[aLineName] <= 0) {
        throw new TypeError("Line must be greater than or equal to 1, got " + aNeedle[aLineName]);
      }
      if (aNeedle[aColumnName] < 0) {
        throw new TypeError("Column must be greater than or equal to 0, got " + aNeedle[aColumnName]);
      }
      return binarySearch.search(aNeedle, aMappings, aComparator, aBias);
    };
    BasicSourceMapConsumer.prototype.computeColumnSpans = function SourceMapConsumer_computeColumnSpans() {
      for (var index = 0; index < this._generatedMappings.length; ++index) {
        var mapping = this._generatedMappings[index];
        if (index + 1 < this._generatedMappings.length) {
          var nextMapping = this._generatedMappings[index + 1];
          if (mapping.generatedLine === nextMapping.generatedLine) {
            mapping.lastGeneratedColumn = nextMapping.generatedColumn - 1;
            continue;
          }
        }
        mapping.lastGeneratedColumn = Infinity;
      }
    };
    BasicSourceMapConsumer.prototype.originalPositionFor = function SourceMapConsumer_originalPositionFor(aArgs) {
      var needle = {
        generatedLine: util.getArg(aArgs, "line"),
        generatedColumn: util.getArg(aArgs, "column")
      };
      var index = this._findMapping(
        needle,
        this._generatedMappings,
        "generatedLine",
        "generatedColumn",
        util.compareByGeneratedPositionsDeflated,
        util.getArg(aArgs, "bias", SourceMapConsumer.GREATEST_LOWER_BOUND)
      );
      if (index >= 0) {
        var mapping = this._generatedMappings[index];
        if (mapping.generatedLine === needle.generatedLine) {
          var source = util.getArg(mapping, "source", null);
          if (source !== null) {
            source = this._sources.at(source);
            source = util.computeSourceURL(this.sourceRoot, source, this._sourceMapURL);
          }
          var name = util.getArg(mapping, "name", null);
          if (name !== null) {
            name = this._names.at(name);
          }
          return {
            source,
            line: util.getArg(mapping, "originalLine", null),
            column: util.getArg(mapping, "originalColumn", null),
            name
          };
        }
      }
      return {
        source: null,
        line: null,
        column: null,
        name: null
      };
    };
    BasicSourceMapConsumer.prototype.hasContentsOfAllSources = function BasicSourceMapConsumer_hasContentsOfAllSources() {
      if (!this.sourcesContent) {
        return false;
      }
      return this.sourcesContent.length >= this._sources.size() && !this.sourcesContent.some(function(sc) {
        return sc == null;
      });
    };
    BasicSourceMapConsumer.prototype.sourceContentFor = function SourceMapConsumer_sourceContentFor(aSource, nullOnMissing) {
      if (!this.sourcesContent) {
        return null;
      }
      var index = this._findSourceIndex(aSource);
      if (index >= 0) {
        return this.sourcesContent[index];
      }
      var relativeSource = aSource;
      if (this.sourceRoot != null) {
        relativeSource = util.relative(this.sourceRoot, relativeSource);
      }
      var url;
      if (this.sourceRoot != null && (url = util.urlParse(this.sourceRoot))) {
        var fileUriAbsPath = relativeSource.replace(/^file:\/\//, "");
        if (url.scheme == "file" && this._sources.has(fileUriAbsPath)) {
          return this.sourcesContent[this._sources.indexOf(fileUriAbsPath)];
        }
        if ((!url.path || url.path == "/") && this._sources.has("/" + relativeSource)) {
          return this.sourcesContent[this._sources.indexOf("/" + relativeSource)];
        }
      }
      if (nullOnMissing) {
        return null;
      } else {
        throw new Error('"' + relativeSource + '" is not in the SourceMap.');
      }
    };
    BasicSourceMapConsumer.prototype.generatedPositionFor = function SourceMapConsumer_generatedPositionFor(aArgs) {
      var source = util.getArg(aArgs, "source");
      source = this._findSourceIndex(source);
      if (source < 0) {
        return {
          line: null,
          column: null,
          lastColumn: null
        };
      }
      var needle = {
        source,
        originalLine: util.getArg(aArgs, "line"),
        originalColumn: util.getArg(aArgs, "column")
      };
      var index = this._findMapping(
        needle,
        this._originalMappings,
        "originalLine",
        "originalColumn",
        util.compareByOriginalPositions,
        util.getArg(aArgs, "bias", SourceMapConsumer.GREATEST_LOWER_BOUND)
      );
      if (index >= 0) {
        var mapping = this._originalMappings[index];
        if (mapping.source === needle.source) {
          return {
            line: util.getArg(mapping, "generatedLine", null),
            column: util.getArg(mapping, "generatedColumn", null),
            lastColumn: util.getArg(mapping, "lastGeneratedColumn", null)
          };
        }
      }
      return {
        line: null,
        column: null,
        lastColumn: null
      };
    };
    exports.BasicSourceMapConsumer = BasicSourceMapConsumer;
    function IndexedSourceMapConsumer(aSourceMap, aSourceMapURL) {
      var sourceMap = aSourceMap;
      if (typeof aSourceMap === "string") {
        sourceMap = util.parseSourceMapInput(aSourceMap);
      }
      var version2 = util.getArg(sourceMap, "version");
      var sections = util.getArg(sourceMap, "sections");
      if (version2 != this._version) {
        throw new Error("Unsupported version: " + version2);
      }
      this._sources = new ArraySet();
      this._names = new ArraySet();
      var lastOffset = {
        line: -1,
        column: 0
      };
      this._sections = sections.map(function(s) {
        if (s.url) {
          throw new Error("Support for url field in sections not implemented.");
        }
        var offset = util.getArg(s, "offset");
        var offsetLine = util.getArg(offset, "line");
        var offsetColumn = util.getArg(offset, "column");
        if (offsetLine < lastOffset.line || offsetLine === lastOffset.line && offsetColumn < lastOffset.column) {
          throw new Error("Section offsets must be ordered and non-overlapping.");
        }
        lastOffset = offset;
        return {
          generatedOffset: {
            // The offset fields are 0-based, but we use 1-based indices when
            // encoding/decoding from VLQ.
            generatedLine: offsetLine + 1,
            generatedColumn: offsetColumn + 1
          },
          consumer: new SourceMapConsumer(util.getArg(s, "map"), aSourceMapURL)
        };
      });
    }
    IndexedSourceMapConsumer.prototype = Object.create(SourceMapConsumer.prototype);
    IndexedSourceMapConsumer.prototype.constructor = SourceMapConsumer;
    IndexedSourceMapConsumer.prototype._version = 3;
    Object.defineProperty(IndexedSourceMapConsumer.prototype, "sources", {
      get: function() {
        var sources = [];
        for (var i = 0; i < this._sections.length; i++) {
          for (var j2 = 0; j2 < this._sections[i].consumer.sources.length; j2++) {
            sources.push(this._sections[i].consumer.sources[j2]);
          }
        }
        return sources;
      }
    });
    IndexedSourceMapConsumer.prototype.originalPositionFor = function IndexedSourceMapConsumer_originalPositionFor(aArgs) {
      var needle = {
        generatedLine: util.getArg(aArgs, "line"),
        generatedColumn: util.getArg(aArgs, "column")
      };
      var sectionIndex = binarySearch.search(
        needle,
        this._sections,
        function(needle2, section2) {
          var cmp = needle2.generatedLine - section2.generatedOffset.generatedLine;
          if (cmp) {
            return cmp;
          }
          return needle2.generatedColumn - section2.generatedOffset.generatedColumn;
        }
      );
      var section = this._sections[sectionIndex];
      if (!section) {
        return {
          source: null,
          line: null,
          column: null,
          name: null
        };
      }
      return section.consumer.originalPositionFor({
        line: needle.generatedLine - (section.generatedOffset.generatedLine - 1),
        column: needle.generatedColumn - (section.generatedOffset.generatedLine === needle.generatedLine ? section.generatedOffset.generatedColumn - 1 : 0),
        bias: aArgs.bias
      });
    };
    IndexedSourceMapConsumer.prototype.hasContentsOfAllSources = function IndexedSourceMapConsumer_hasContentsOfAllSources() {
      return this._sections.every(function(s) {
        return s.consumer.hasContentsOfAllSources();
      });
    };
    IndexedSourceMapConsumer.prototype.sourceContentFor = function IndexedSourceMapConsumer_sourceContentFor(aSource, nullOnMissing) {
      for (var i = 0; i < this._sections.length; i++) {
        var section = this._sections[i];
        var content = section.consumer.sourceContentFor(aSource, true);
        if (content) {
          return content;
        }
      }
      if (nullOnMissing) {
        return null;
      } else {
        throw new Error('"' + aSource + '" is not in the SourceMap.');
      }
    };
    IndexedSourceMapConsumer.prototype.generatedPositionFor = function IndexedSourceMapConsumer_generatedPositionFor(aArgs) {
      for (var i = 0; i < this._sections.length; i++) {
        var section = this._sections[i];
        if (section.consumer._findSourceIndex(util.getArg(aArgs, "source")) === -1) {
          continue;
        }
        var generatedPosition = section.consumer.generatedPositionFor(aArgs);
        if (generatedPosition) {
          var ret = {
            line: generatedPosition.line + (section.generatedOffset.generatedLine - 1),
            column: generatedPosition.column + (section.generatedOffset.generatedLine === generatedPosition.line ? section.generatedOffset.generatedColumn - 1 : 0)
          };
          return ret;
        }
      }
      return {
        line: null,
        column: null
      };
    };
    IndexedSourceMapConsumer.prototype._parseMappings = function IndexedSourceMapConsumer_parseMappings(aStr, aSourceRoot) {
      this.__generatedMappings = [];
      this.__originalMappings = [];
      for (var i = 0; i < this._sections.length; i++) {
        var section = this._sections[i];
        var sectionMappings = section.consumer._generatedMappings;
        for (var j2 = 0; j2 < sectionMappings.length; j2++) {
          var mapping = sectionMappings[j2];
          var source = section.consumer._sources.at(mapping.source);
          source = util.computeSourceURL(section.consumer.sourceRoot, source, this._sourceMapURL);
          this._sources.add(source);
          source = this._sources.indexOf(source);
          var name = null;
          if (mapping.name) {
            name = section.consumer._names.at(mapping.name);
            this._names.add(name);
            name = this._names.indexOf(name);
          }
          var adjustedMapping = {
            source,
            generatedLine: mapping.generatedLine + (section.generatedOffset.generatedLine - 1),
            generatedColumn: mapping.generatedColumn + (section.generatedOffset.generatedLine === mapping.generatedLine ? section.generatedOffset.generatedColumn - 1 : 0),
            originalLine: mapping.originalLine,
            originalColumn: mapping.originalColumn,
            name
          };
          this.__generatedMappings.push(adjustedMapping);
          if (typeof adjustedMapping.originalLine === "number") {
            this.__originalMappings.push(adjustedMapping);
          }
        }
      }
      quickSort(this.__generatedMappings, util.compareByGeneratedPositionsDeflated);
      quickSort(this.__originalMappings, util.compareByOriginalPositions);
    };
    exports.IndexedSourceMapConsumer = IndexedSourceMapConsumer;
  }
});

// node_modules/source-map/lib/source-node.js
var require_source_node = __commonJS({
  "node_modules/source-map/lib/source-node.js"(exports) {
    init_define_TEMPLATES();
    var SourceMapGenerator = require_source_map_generator().SourceMapGenerator;
    var util = require_util();
    var REGEX_NEWLINE = /(\r?\n)/;
    var NEWLINE_CODE = 10;
    var isSourceNode = "$$$isSourceNode$$$";
    function SourceNode(aLine, aColumn, aSource, aChunks, aName) {
      this.children = [];
      this.sourceContents = {};
      this.line = aLine == null ? null : aLine;
      this.column = aColumn == null ? null : aColumn;
      this.source = aSource == null ? null : aSource;
      this.name = aName == null ? null : aName;
      this[isSourceNode] = true;
      if (aChunks != null) this.add(aChunks);
    }
    SourceNode.fromStringWithSourceMap = function SourceNode_fromStringWithSourceMap(aGeneratedCode, aSourceMapConsumer, aRelativePath) {
      var node2 = new SourceNode();
      var remainingLines = aGeneratedCode.split(REGEX_NEWLINE);
      var remainingLinesIndex = 0;
      var shiftNextLine = function() {
        var lineContents = getNextLine();
        var newLine = getNextLine() || "";
        return lineContents + newLine;
        function getNextLine() {
          return remainingLinesIndex < remainingLines.length ? remainingLines[remainingLinesIndex++] : void 0;
        }
      };
      var lastGeneratedLine = 1, lastGeneratedColumn = 0;
      var lastMapping = null;
      aSourceMapConsumer.eachMapping(function(mapping) {
        if (lastMapping !== null) {
          if (lastGeneratedLine < mapping.generatedLine) {
            addMappingWithCode(lastMapping, shiftNextLine());
            lastGeneratedLine++;
            lastGeneratedColumn = 0;
          } else {
            var nextLine = remainingLines[remainingLinesIndex] || "";
            var code = nextLine.substr(0, mapping.generatedColumn - lastGeneratedColumn);
            remainingLines[remainingLinesIndex] = nextLine.substr(mapping.generatedColumn - lastGeneratedColumn);
            lastGeneratedColumn = mapping.generatedColumn;
            addMappingWithCode(lastMapping, code);
            lastMapping = mapping;
            return;
          }
        }
        while (lastGeneratedLine < mapping.generatedLine) {
          node2.add(shiftNextLine());
          lastGeneratedLine++;
        }
        if (lastGeneratedColumn < mapping.generatedColumn) {
          var nextLine = remainingLines[remainingLinesIndex] || "";
          node2.add(nextLine.substr(0, mapping.generatedColumn));
          remainingLines[remainingLinesIndex] = nextLine.substr(mapping.generatedColumn);
          lastGeneratedColumn = mapping.generatedColumn;
        }
        lastMapping = mapping;
      }, this);
      if (remainingLinesIndex < remainingLines.length) {
        if (lastMapping) {
          addMappingWithCode(lastMapping, shiftNextLine());
        }
        node2.add(remainingLines.splice(remainingLinesIndex).join(""));
      }
      aSourceMapConsumer.sources.forEach(function(sourceFile) {
        var content = aSourceMapConsumer.sourceContentFor(sourceFile);
        if (content != null) {
          if (aRelativePath != null) {
            sourceFile = util.join(aRelativePath, sourceFile);
          }
          node2.setSourceContent(sourceFile, content);
        }
      });
      return node2;
      function addMappingWithCode(mapping, code) {
        if (mapping === null || mapping.source === void 0) {
          node2.add(code);
        } else {
          var source = aRelativePath ? util.join(aRelativePath, mapping.source) : mapping.source;
          node2.add(new SourceNode(
            mapping.originalLine,
            mapping.originalColumn,
            source,
            code,
            mapping.name
          ));
        }
      }
    };
    SourceNode.prototype.add = function SourceNode_add(aChunk) {
      if (Array.isArray(aChunk)) {
        aChunk.forEach(function(chunk) {
          this.add(chunk);
        }, this);
      } else if (aChunk[isSourceNode] || typeof aChunk === "string") {
        if (aChunk) {
          this.children.push(aChunk);
        }
      } else {
        throw new TypeError(
          "Expected a SourceNode, string, or an array of SourceNodes and strings. Got " + aChunk
        );
      }
      return this;
    };
    SourceNode.prototype.prepend = function SourceNode_prepend(aChunk) {
      if (Array.isArray(aChunk)) {
        for (var i = aChunk.length - 1; i >= 0; i--) {
          this.prepend(aChunk[i]);
        }
      } else if (aChunk[isSourceNode] || typeof aChunk === "string") {
        this.children.unshift(aChunk);
      } else {
        throw new TypeError(
          "Expected a SourceNode, string, or an array of SourceNodes and strings. Got " + aChunk
        );
      }
      return this;
    };
    SourceNode.prototype.walk = function SourceNode_walk(aFn) {
      var chunk;
      for (var i = 0, len = this.children.length; i < len; i++) {
        chunk = this.children[i];
        if (chunk[isSourceNode]) {
          chunk.walk(aFn);
        } else {
          if (chunk !== "") {
            aFn(chunk, {
              source: this.source,
              line: this.line,
              column: this.column,
              name: this.name
            });
          }
        }
      }
    };
    SourceNode.prototype.join = function SourceNode_join(aSep) {
      var newChildren;
      var i;
      var len = this.children.length;
      if (len > 0) {
        newChildren = [];
        for (i = 0; i < len - 1; i++) {
          newChildren.push(this.children[i]);
          newChildren.push(aSep);
        }
        newChildren.push(this.children[i]);
        this.children = newChildren;
      }
      return this;
    };
    SourceNode.prototype.replaceRight = function SourceNode_replaceRight(aPattern, aReplacement) {
      var lastChild = this.children[this.children.length - 1];
      if (lastChild[isSourceNode]) {
        lastChild.replaceRight(aPattern, aReplacement);
      } else if (typeof lastChild === "string") {
        this.children[this.children.length - 1] = lastChild.replace(aPattern, aReplacement);
      } else {
        this.children.push("".replace(aPattern, aReplacement));
      }
      return this;
    };
    SourceNode.prototype.setSourceContent = function SourceNode_setSourceContent(aSourceFile, aSourceContent) {
      this.sourceContents[util.toSetString(aSourceFile)] = aSourceContent;
    };
    SourceNode.prototype.walkSourceContents = function SourceNode_walkSourceContents(aFn) {
      for (var i = 0, len = this.children.length; i < len; i++) {
        if (this.children[i][isSourceNode]) {
          this.children[i].walkSourceContents(aFn);
        }
      }
      var sources = Object.keys(this.sourceContents);
      for (var i = 0, len = sources.length; i < len; i++) {
        aFn(util.fromSetString(sources[i]), this.sourceContents[sources[i]]);
      }
    };
    SourceNode.prototype.toString = function SourceNode_toString() {
      var str = "";
      this.walk(function(chunk) {
        str += chunk;
      });
      return str;
    };
    SourceNode.prototype.toStringWithSourceMap = function SourceNode_toStringWithSourceMap(aArgs) {
      var generated = {
        code: "",
        line: 1,
        column: 0
      };
      var map = new SourceMapGenerator(aArgs);
      var sourceMappingActive = false;
      var lastOriginalSource = null;
      var lastOriginalLine = null;
      var lastOriginalColumn = null;
      var lastOriginalName = null;
      this.walk(function(chunk, original) {
        generated.code += chunk;
        if (original.source !== null && original.line !== null && original.column !== null) {
          if (lastOriginalSource !== original.source || lastOriginalLine !== original.line || lastOriginalColumn !== original.column || lastOriginalName !== original.name) {
            map.addMapping({
              source: original.source,
              original: {
                line: original.line,
                column: original.column
              },
              generated: {
                line: generated.line,
                column: generated.column
              },
              name: original.name
            });
          }
          lastOriginalSource = original.source;
          lastOriginalLine = original.line;
          lastOriginalColumn = original.column;
          lastOriginalName = original.name;
          sourceMappingActive = true;
        } else if (sourceMappingActive) {
          map.addMapping({
            generated: {
              line: generated.line,
              column: generated.column
            }
          });
          lastOriginalSource = null;
          sourceMappingActive = false;
        }
        for (var idx = 0, length = chunk.length; idx < length; idx++) {
          if (chunk.charCodeAt(idx) === NEWLINE_CODE) {
            generated.line++;
            generated.column = 0;
            if (idx + 1 === length) {
              lastOriginalSource = null;
              sourceMappingActive = false;
            } else if (sourceMappingActive) {
              map.addMapping({
                source: original.source,
                original: {
                  line: original.line,
                  column: original.column
                },
                generated: {
                  line: generated.line,
                  column: generated.column
                },
                name: original.name
              });
            }
          } else {
            generated.column++;
          }
        }
      });
      this.walkSourceContents(function(sourceFile, sourceContent) {
        map.setSourceContent(sourceFile, sourceContent);
      });
      return { code: generated.code, map };
    };
    exports.SourceNode = SourceNode;
  }
});

// node_modules/source-map/source-map.js
var require_source_map = __commonJS({
  "node_modules/source-map/source-map.js"(exports) {
    init_define_TEMPLATES();
    exports.SourceMapGenerator = require_source_map_generator().SourceMapGenerator;
    exports.SourceMapConsumer = require_source_map_consumer().SourceMapConsumer;
    exports.SourceNode = require_source_node().SourceNode;
  }
});

// node_modules/handlebars/dist/cjs/handlebars/compiler/code-gen.js
var require_code_gen = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/compiler/code-gen.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.safeJsonLiteral = safeJsonLiteral;
    var _utils = require_utils();
    var NEEDS_ESCAPING = /[\x00-\x1f\\"\u2028\u2029<\ud800-\udfff]/;
    var SCRIPT_DELIMITERS = /<(?=!--|\/?script)/gi;
    function escapeScriptDelimiters(code) {
      return code.replace(SCRIPT_DELIMITERS, "\\u003C");
    }
    function escapeSurrogate(surrogate) {
      return "\\u" + surrogate.charCodeAt(0).toString(16);
    }
    function safeJsonLiteral(value) {
      return escapeScriptDelimiters(JSON.stringify(value).replace(/\u2028/g, "\\u2028").replace(/\u2029/g, "\\u2029").replace(/[\ud800-\udfff]/g, escapeSurrogate));
    }
    var SourceNode = void 0;
    try {
      if (typeof define !== "function" || !define.amd) {
        SourceMap = require_source_map();
        SourceNode = SourceMap.SourceNode;
      }
    } catch (err) {
    }
    var SourceMap;
    if (!SourceNode) {
      SourceNode = function(line, column, srcFile, chunks) {
        this.src = "";
        if (chunks) {
          this.add(chunks);
        }
      };
      SourceNode.prototype = {
        add: function add(chunks) {
          if (_utils.isArray(chunks)) {
            chunks = chunks.join("");
          }
          this.src += chunks;
        },
        prepend: function prepend(chunks) {
          if (_utils.isArray(chunks)) {
            chunks = chunks.join("");
          }
          this.src = chunks + this.src;
        },
        toStringWithSourceMap: function toStringWithSourceMap() {
          return { code: this.toString() };
        },
        toString: function toString() {
          return this.src;
        }
      };
    }
    function castChunk(chunk, codeGen, loc) {
      if (_utils.isArray(chunk)) {
        var ret = [];
        for (var i = 0, len = chunk.length; i < len; i++) {
          ret.push(codeGen.wrap(chunk[i], loc));
        }
        return ret;
      } else if (typeof chunk === "boolean" || typeof chunk === "number") {
        return chunk + "";
      }
      return chunk;
    }
    function CodeGen(srcFile) {
      this.srcFile = srcFile;
      this.source = [];
    }
    CodeGen.prototype = {
      isEmpty: function isEmpty() {
        return !this.source.length;
      },
      prepend: function prepend(source, loc) {
        this.source.unshift(this.wrap(source, loc));
      },
      push: function push(source, loc) {
        this.source.push(this.wrap(source, loc));
      },
      merge: function merge2() {
        var source = this.empty();
        this.each(function(line) {
          source.add(["  ", line, "\n"]);
        });
        return source;
      },
      each: function each(iter) {
        for (var i = 0, len = this.source.length; i < len; i++) {
          iter(this.source[i]);
        }
      },
      empty: function empty() {
        var loc = this.currentLocation || { start: {} };
        return new SourceNode(loc.start.line, loc.start.column, this.srcFile);
      },
      wrap: function wrap(chunk) {
        var loc = arguments.length <= 1 || arguments[1] === void 0 ? this.currentLocation || { start: {} } : arguments[1];
        if (chunk instanceof SourceNode) {
          return chunk;
        }
        chunk = castChunk(chunk, this, loc);
        return new SourceNode(loc.start.line, loc.start.column, this.srcFile, chunk);
      },
      functionCall: function functionCall(fn2, type, params) {
        params = this.generateList(params);
        return this.wrap([fn2, type ? "." + type + "(" : "(", params, ")"]);
      },
      quotedString: function quotedString(str) {
        str = str + "";
        if (!NEEDS_ESCAPING.test(str)) {
          return '"' + str + '"';
        }
        return safeJsonLiteral(str);
      },
      objectLiteral: function objectLiteral(obj) {
        var _this = this;
        var pairs = [];
        Object.keys(obj).forEach(function(key) {
          var value = castChunk(obj[key], _this);
          if (value !== "undefined") {
            pairs.push([_this.quotedString(key), ":", value]);
          }
        });
        var ret = this.generateList(pairs);
        ret.prepend("{");
        ret.add("}");
        return ret;
      },
      generateList: function generateList(entries) {
        var ret = this.empty();
        for (var i = 0, len = entries.length; i < len; i++) {
          if (i) {
            ret.add(",");
          }
          ret.add(castChunk(entries[i], this));
        }
        return ret;
      },
      generateArray: function generateArray(entries) {
        var ret = this.generateList(entries);
        ret.prepend("[");
        ret.add("]");
        return ret;
      }
    };
    exports["default"] = CodeGen;
  }
});

// node_modules/handlebars/dist/cjs/handlebars/compiler/javascript-compiler.js
var require_javascript_compiler = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/compiler/javascript-compiler.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _base = require_base();
    var _exception = require_exception();
    var _exception2 = _interopRequireDefault(_exception);
    var _utils = require_utils();
    var _codeGen = require_code_gen();
    var _codeGen2 = _interopRequireDefault(_codeGen);
    function Literal(value) {
      this.value = value;
    }
    function JavaScriptCompiler() {
    }
    JavaScriptCompiler.prototype = {
      // PUBLIC API: You can override these methods in a subclass to provide
      // alternative compiled forms for name lookup and buffering semantics
      nameLookup: function nameLookup(parent, name) {
        return this.internalNameLookup(parent, name);
      },
      depthedLookup: function depthedLookup(name) {
        return [this.aliasable("container.lookup"), "(depths, ", this.quotedString(name), ")"];
      },
      compilerInfo: function compilerInfo() {
        var revision = _base.COMPILER_REVISION, versions = _base.REVISION_CHANGES[revision];
        return [revision, versions];
      },
      appendToBuffer: function appendToBuffer(source, location, explicit) {
        if (!_utils.isArray(source)) {
          source = [source];
        }
        source = this.source.wrap(source, location);
        if (this.environment.isSimple) {
          return ["return ", source, ";"];
        } else if (explicit) {
          return ["buffer += ", source, ";"];
        } else {
          source.appendToBuffer = true;
          return source;
        }
      },
      initializeBuffer: function initializeBuffer() {
        return this.quotedString("");
      },
      // END PUBLIC API
      internalNameLookup: function internalNameLookup(parent, name) {
        this.lookupPropertyFunctionIsUsed = true;
        return ["lookupProperty(", parent, ",", this.quotedString(name), ")"];
      },
      lookupPropertyFunctionIsUsed: false,
      compile: function compile2(environment, options, context, asObject) {
        this.environment = environment;
        this.options = options;
        this.stringParams = this.options.stringParams;
        this.trackIds = this.options.trackIds;
        this.precompile = !asObject;
        this.name = this.environment.name;
        this.isChild = !!context;
        this.context = context || {
          decorators: [],
          programs: [],
          environments: []
        };
        this.preamble();
        this.stackSlot = 0;
        this.stackVars = [];
        this.aliases = {};
        this.registers = { list: [] };
        this.hashes = [];
        this.compileStack = [];
        this.inlineStack = [];
        this.blockParams = [];
        this.compileChildren(environment, options);
        this.useDepths = this.useDepths || environment.useDepths || environment.useDecorators || this.options.compat;
        this.useBlockParams = this.useBlockParams || environment.useBlockParams;
        var opcodes = environment.opcodes, opcode = void 0, firstLoc = void 0, i = void 0, l = void 0;
        for (i = 0, l = opcodes.length; i < l; i++) {
          opcode = opcodes[i];
          this.source.currentLocation = opcode.loc;
          firstLoc = firstLoc || opcode.loc;
          this[opcode.opcode].apply(this, opcode.args);
        }
        this.source.currentLocation = firstLoc;
        this.pushSource("");
        if (this.stackSlot || this.inlineStack.length || this.compileStack.length) {
          throw new _exception2["default"]("Compile completed with content left on stack");
        }
        if (!this.decorators.isEmpty()) {
          this.useDecorators = true;
          this.decorators.prepend(["var decorators = container.decorators, ", this.lookupPropertyFunctionVarDeclaration(), ";\n"]);
          this.decorators.push("return fn;");
          if (asObject) {
            this.decorators = Function.apply(this, ["fn", "props", "container", "depth0", "data", "blockParams", "depths", this.decorators.merge()]);
          } else {
            this.decorators.prepend("function(fn, props, container, depth0, data, blockParams, depths) {\n");
            this.decorators.push("}\n");
            this.decorators = this.decorators.merge();
          }
        } else {
          this.decorators = void 0;
        }
        var fn2 = this.createFunctionContext(asObject);
        if (!this.isChild) {
          var ret = {
            compiler: this.compilerInfo(),
            main: fn2
          };
          if (this.decorators) {
            ret.main_d = this.decorators;
            ret.useDecorators = true;
          }
          var _context = this.context;
          var programs = _context.programs;
          var decorators = _context.decorators;
          for (i = 0, l = programs.length; i < l; i++) {
            ret[i] = programs[i];
            if (decorators[i]) {
              ret[i + "_d"] = decorators[i];
              ret.useDecorators = true;
            }
          }
          if (this.environment.usePartial) {
            ret.usePartial = true;
          }
          if (this.options.data) {
            ret.useData = true;
          }
          if (this.useDepths) {
            ret.useDepths = true;
          }
          if (this.useBlockParams) {
            ret.useBlockParams = true;
          }
          if (this.options.compat) {
            ret.compat = true;
          }
          if (!asObject) {
            ret.compiler = JSON.stringify(ret.compiler);
            this.source.currentLocation = { start: { line: 1, column: 0 } };
            ret = this.objectLiteral(ret);
            if (options.srcName) {
              ret = ret.toStringWithSourceMap({ file: options.destName });
              ret.map = ret.map && ret.map.toString();
            } else {
              ret = ret.toString();
            }
          } else {
            ret.compilerOptions = this.options;
          }
          return ret;
        } else {
          return fn2;
        }
      },
      preamble: function preamble() {
        this.lastContext = 0;
        this.source = new _codeGen2["default"](this.options.srcName);
        this.decorators = new _codeGen2["default"](this.options.srcName);
      },
      createFunctionContext: function createFunctionContext(asObject) {
        var _this = this;
        var varDeclarations = "";
        var locals = this.stackVars.concat(this.registers.list);
        if (locals.length > 0) {
          varDeclarations += ", " + locals.join(", ");
        }
        var aliasCount = 0;
        Object.keys(this.aliases).forEach(function(alias) {
          var node2 = _this.aliases[alias];
          if (node2.children && node2.referenceCount > 1) {
            varDeclarations += ", alias" + ++aliasCount + "=" + alias;
            node2.children[0] = "alias" + aliasCount;
          }
        });
        if (this.lookupPropertyFunctionIsUsed) {
          varDeclarations += ", " + this.lookupPropertyFunctionVarDeclaration();
        }
        var params = ["container", "depth0", "helpers", "partials", "data"];
        if (this.useBlockParams || this.useDepths) {
          params.push("blockParams");
        }
        if (this.useDepths) {
          params.push("depths");
        }
        var source = this.mergeSource(varDeclarations);
        if (asObject) {
          params.push(source);
          return Function.apply(this, params);
        } else {
          return this.source.wrap(["function(", params.join(","), ") {\n  ", source, "}"]);
        }
      },
      mergeSource: function mergeSource(varDeclarations) {
        var isSimple = this.environment.isSimple, appendOnly = !this.forceBuffer, appendFirst = void 0, sourceSeen = void 0, bufferStart = void 0, bufferEnd = void 0;
        this.source.each(function(line) {
          if (line.appendToBuffer) {
            if (bufferStart) {
              line.prepend("  + ");
            } else {
              bufferStart = line;
            }
            bufferEnd = line;
          } else {
            if (bufferStart) {
              if (!sourceSeen) {
                appendFirst = true;
              } else {
                bufferStart.prepend("buffer += ");
              }
              bufferEnd.add(";");
              bufferStart = bufferEnd = void 0;
            }
            sourceSeen = true;
            if (!isSimple) {
              appendOnly = false;
            }
          }
        });
        if (appendOnly) {
          if (bufferStart) {
            bufferStart.prepend("return ");
            bufferEnd.add(";");
          } else if (!sourceSeen) {
            this.source.push('return "";');
          }
        } else {
          varDeclarations += ", buffer = " + (appendFirst ? "" : this.initializeBuffer());
          if (bufferStart) {
            bufferStart.prepend("return buffer + ");
            bufferEnd.add(";");
          } else {
            this.source.push("return buffer;");
          }
        }
        if (varDeclarations) {
          this.source.prepend("var " + varDeclarations.substring(2) + (appendFirst ? "" : ";\n"));
        }
        return this.source.merge();
      },
      lookupPropertyFunctionVarDeclaration: function lookupPropertyFunctionVarDeclaration() {
        return "\n      lookupProperty = container.lookupProperty || function(parent, propertyName) {\n        if (Object.prototype.hasOwnProperty.call(parent, propertyName)) {\n          return parent[propertyName];\n        }\n        return undefined\n    }\n    ".trim();
      },
      // [blockValue]
      //
      // On stack, before: hash, inverse, program, value
      // On stack, after: return value of blockHelperMissing
      //
      // The purpose of this opcode is to take a block of the form
      // `{{#this.foo}}...{{/this.foo}}`, resolve the value of `foo`, and
      // replace it on the stack with the result of properly
      // invoking blockHelperMissing.
      blockValue: function blockValue(name) {
        var blockHelperMissing = this.aliasable("container.hooks.blockHelperMissing"), params = [this.contextName(0)];
        this.setupHelperArgs(name, 0, params);
        var blockName = this.popStack();
        params.splice(1, 0, blockName);
        this.push(this.source.functionCall(blockHelperMissing, "call", params));
      },
      // [ambiguousBlockValue]
      //
      // On stack, before: hash, inverse, program, value
      // Compiler value, before: lastHelper=value of last found helper, if any
      // On stack, after, if no lastHelper: same as [blockValue]
      // On stack, after, if lastHelper: value
      ambiguousBlockValue: function ambiguousBlockValue() {
        var blockHelperMissing = this.aliasable("container.hooks.blockHelperMissing"), params = [this.contextName(0)];
        this.setupHelperArgs("", 0, params, true);
        this.flushInline();
        var current = this.topStack();
        params.splice(1, 0, current);
        this.pushSource(["if (!", this.lastHelper, ") { ", current, " = ", this.source.functionCall(blockHelperMissing, "call", params), "}"]);
      },
      // [appendContent]
      //
      // On stack, before: ...
      // On stack, after: ...
      //
      // Appends the string value of `content` to the current buffer
      appendContent: function appendContent(content) {
        if (this.pendingContent) {
          content = this.pendingContent + content;
        } else {
          this.pendingLocation = this.source.currentLocation;
        }
        this.pendingContent = content;
      },
      // [append]
      //
      // On stack, before: value, ...
      // On stack, after: ...
      //
      // Coerces `value` to a String and appends it to the current buffer.
      //
      // If `value` is truthy, or 0, it is coerced into a string and appended
      // Otherwise, the empty string is appended
      append: function append() {
        if (this.isInline()) {
          this.replaceStack(function(current) {
            return [" != null ? ", current, ' : ""'];
          });
          this.pushSource(this.appendToBuffer(this.popStack()));
        } else {
          var local = this.popStack();
          this.pushSource(["if (", local, " != null) { ", this.appendToBuffer(local, void 0, true), " }"]);
          if (this.environment.isSimple) {
            this.pushSource(["else { ", this.appendToBuffer("''", void 0, true), " }"]);
          }
        }
      },
      // [appendEscaped]
      //
      // On stack, before: value, ...
      // On stack, after: ...
      //
      // Escape `value` and append it to the buffer
      appendEscaped: function appendEscaped() {
        this.pushSource(this.appendToBuffer([this.aliasable("container.escapeExpression"), "(", this.popStack(), ")"]));
      },
      // [getContext]
      //
      // On stack, before: ...
      // On stack, after: ...
      // Compiler value, after: lastContext=depth
      //
      // Set the value of the `lastContext` compiler value to the depth
      getContext: function getContext(depth) {
        this.lastContext = depth;
      },
      // [pushContext]
      //
      // On stack, before: ...
      // On stack, after: currentContext, ...
      //
      // Pushes the value of the current context onto the stack.
      pushContext: function pushContext() {
        this.pushStackLiteral(this.contextName(this.lastContext));
      },
      // [lookupOnContext]
      //
      // On stack, before: ...
      // On stack, after: currentContext[name], ...
      //
      // Looks up the value of `name` on the current context and pushes
      // it onto the stack.
      lookupOnContext: function lookupOnContext(parts, falsy, strict, scoped) {
        var i = 0;
        if (!scoped && this.options.compat && !this.lastContext) {
          this.push(this.depthedLookup(parts[i++]));
        } else {
          this.pushContext();
        }
        this.resolvePath("context", parts, i, falsy, strict);
      },
      // [lookupBlockParam]
      //
      // On stack, before: ...
      // On stack, after: blockParam[name], ...
      //
      // Looks up the value of `parts` on the given block param and pushes
      // it onto the stack.
      lookupBlockParam: function lookupBlockParam(blockParamId, parts) {
        this.useBlockParams = true;
        this.push(["blockParams[", blockParamId[0], "][", blockParamId[1], "]"]);
        this.resolvePath("context", parts, 1);
      },
      // [lookupData]
      //
      // On stack, before: ...
      // On stack, after: data, ...
      //
      // Push the data lookup operator
      lookupData: function lookupData(depth, parts, strict) {
        if (!depth) {
          this.pushStackLiteral("data");
        } else {
          this.pushStackLiteral("container.data(data, " + depth + ")");
        }
        this.resolvePath("data", parts, 0, true, strict);
      },
      resolvePath: function resolvePath(type, parts, startPartIndex, falsy, strict) {
        var _this2 = this;
        if (this.options.strict || this.options.assumeObjects) {
          this.push(strictLookup(this.options.strict && strict, this, parts, startPartIndex, type));
          return;
        }
        var len = parts.length;
        var _loop = function(i2) {
          _this2.replaceStack(function(current) {
            var lookup = _this2.nameLookup(current, parts[i2], type);
            if (!falsy) {
              return [" != null ? ", lookup, " : ", current];
            } else {
              return [" && ", lookup];
            }
          });
        };
        for (var i = startPartIndex; i < len; i++) {
          _loop(i);
        }
      },
      // [resolvePossibleLambda]
      //
      // On stack, before: value, ...
      // On stack, after: resolved value, ...
      //
      // If the `value` is a lambda, replace it on the stack by
      // the return value of the lambda
      resolvePossibleLambda: function resolvePossibleLambda() {
        this.push([this.aliasable("container.lambda"), "(", this.popStack(), ", ", this.contextName(0), ")"]);
      },
      // [pushStringParam]
      //
      // On stack, before: ...
      // On stack, after: string, currentContext, ...
      //
      // This opcode is designed for use in string mode, which
      // provides the string value of a parameter along with its
      // depth rather than resolving it immediately.
      pushStringParam: function pushStringParam(string4, type) {
        this.pushContext();
        this.pushString(type);
        if (type !== "SubExpression") {
          if (typeof string4 === "string") {
            this.pushString(string4);
          } else {
            this.pushStackLiteral(string4);
          }
        }
      },
      emptyHash: function emptyHash(omitEmpty) {
        if (this.trackIds) {
          this.push("{}");
        }
        if (this.stringParams) {
          this.push("{}");
          this.push("{}");
        }
        this.pushStackLiteral(omitEmpty ? "undefined" : "{}");
      },
      pushHash: function pushHash() {
        if (this.hash) {
          this.hashes.push(this.hash);
        }
        this.hash = { values: {}, types: [], contexts: [], ids: [] };
      },
      popHash: function popHash() {
        var hash = this.hash;
        this.hash = this.hashes.pop();
        if (this.trackIds) {
          this.push(this.objectLiteral(hash.ids));
        }
        if (this.stringParams) {
          this.push(this.objectLiteral(hash.contexts));
          this.push(this.objectLiteral(hash.types));
        }
        this.push(this.objectLiteral(hash.values));
      },
      // [pushString]
      //
      // On stack, before: ...
      // On stack, after: quotedString(string), ...
      //
      // Push a quoted version of `string` onto the stack
      pushString: function pushString(string4) {
        this.pushStackLiteral(this.quotedString(string4));
      },
      // [pushLiteral]
      //
      // On stack, before: ...
      // On stack, after: value, ...
      //
      // Pushes a value onto the stack. This operation prevents
      // the compiler from creating a temporary variable to hold
      // it.
      pushLiteral: function pushLiteral(value) {
        this.pushStackLiteral(value);
      },
      // [pushProgram]
      //
      // On stack, before: ...
      // On stack, after: program(guid), ...
      //
      // Push a program expression onto the stack. This takes
      // a compile-time guid and converts it into a runtime-accessible
      // expression.
      pushProgram: function pushProgram(guid2) {
        if (guid2 != null) {
          this.pushStackLiteral(this.programExpression(guid2));
        } else {
          this.pushStackLiteral(null);
        }
      },
      // [registerDecorator]
      //
      // On stack, before: hash, program, params..., ...
      // On stack, after: ...
      //
      // Pops off the decorator's parameters, invokes the decorator,
      // and inserts the decorator into the decorators list.
      registerDecorator: function registerDecorator(paramSize, name) {
        var foundDecorator = this.nameLookup("decorators", name, "decorator"), options = this.setupHelperArgs(name, paramSize);
        this.decorators.push(["var decorator = ", foundDecorator, ";"]);
        this.decorators.push(['if (typeof decorator !== "function") { throw new Error(', this.quotedString('Missing decorator: "' + name + '"'), "); }"]);
        this.decorators.push(["fn = ", this.decorators.functionCall("decorator", "", ["fn", "props", "container", options]), " || fn;"]);
      },
      // [invokeHelper]
      //
      // On stack, before: hash, inverse, program, params..., ...
      // On stack, after: result of helper invocation
      //
      // Pops off the helper's parameters, invokes the helper,
      // and pushes the helper's return value onto the stack.
      //
      // If the helper is not found, `helperMissing` is called.
      invokeHelper: function invokeHelper(paramSize, name, isSimple) {
        var nonHelper = this.popStack(), helper = this.setupHelper(paramSize, name);
        var possibleFunctionCalls = [];
        if (isSimple) {
          possibleFunctionCalls.push(helper.name);
        }
        possibleFunctionCalls.push(nonHelper);
        if (!this.options.strict) {
          possibleFunctionCalls.push(this.aliasable("container.hooks.helperMissing"));
        }
        var functionLookupCode = ["(", this.itemsSeparatedBy(possibleFunctionCalls, "||"), ")"];
        var functionCall = this.source.functionCall(functionLookupCode, "call", helper.callParams);
        this.push(functionCall);
      },
      itemsSeparatedBy: function itemsSeparatedBy(items, separator) {
        var result = [];
        result.push(items[0]);
        for (var i = 1; i < items.length; i++) {
          result.push(separator, items[i]);
        }
        return result;
      },
      // [invokeKnownHelper]
      //
      // On stack, before: hash, inverse, program, params..., ...
      // On stack, after: result of helper invocation
      //
      // This operation is used when the helper is known to exist,
      // so a `helperMissing` fallback is not required.
      invokeKnownHelper: function invokeKnownHelper(paramSize, name) {
        var helper = this.setupHelper(paramSize, name);
        this.push(this.source.functionCall(helper.name, "call", helper.callParams));
      },
      // [invokeAmbiguous]
      //
      // On stack, before: hash, inverse, program, params..., ...
      // On stack, after: result of disambiguation
      //
      // This operation is used when an expression like `{{foo}}`
      // is provided, but we don't know at compile-time whether it
      // is a helper or a path.
      //
      // This operation emits more code than the other options,
      // and can be avoided by passing the `knownHelpers` and
      // `knownHelpersOnly` flags at compile-time.
      invokeAmbiguous: function invokeAmbiguous(name, helperCall) {
        this.useRegister("helper");
        var nonHelper = this.popStack();
        this.emptyHash();
        var helper = this.setupHelper(0, name, helperCall);
        var helperName = this.lastHelper = this.nameLookup("helpers", name, "helper");
        var lookup = ["(", "(helper = ", helperName, " || ", nonHelper, ")"];
        if (!this.options.strict) {
          lookup[0] = "(helper = ";
          lookup.push(" != null ? helper : ", this.aliasable("container.hooks.helperMissing"));
        }
        this.push(["(", lookup, helper.paramsInit ? ["),(", helper.paramsInit] : [], "),", "(typeof helper === ", this.aliasable('"function"'), " ? ", this.source.functionCall("helper", "call", helper.callParams), " : helper))"]);
      },
      // [invokePartial]
      //
      // On stack, before: context, ...
      // On stack after: result of partial invocation
      //
      // This operation pops off a context, invokes a partial with that context,
      // and pushes the result of the invocation back.
      invokePartial: function invokePartial(isDynamic, name, indent) {
        var params = [], options = this.setupParams(name, 1, params);
        if (isDynamic) {
          name = this.popStack();
          delete options.name;
        }
        if (indent) {
          options.indent = this.quotedString(indent);
        }
        options.helpers = "helpers";
        options.partials = "partials";
        options.decorators = "container.decorators";
        if (!isDynamic) {
          params.unshift(this.nameLookup("partials", name, "partial"));
        } else {
          params.unshift(name);
        }
        if (this.options.compat) {
          options.depths = "depths";
        }
        options = this.objectLiteral(options);
        params.push(options);
        this.push(this.source.functionCall("container.invokePartial", "", params));
      },
      // [assignToHash]
      //
      // On stack, before: value, ..., hash, ...
      // On stack, after: ..., hash, ...
      //
      // Pops a value off the stack and assigns it to the current hash
      assignToHash: function assignToHash(key) {
        var value = this.popStack(), context = void 0, type = void 0, id = void 0;
        if (this.trackIds) {
          id = this.popStack();
        }
        if (this.stringParams) {
          type = this.popStack();
          context = this.popStack();
        }
        var hash = this.hash;
        if (context) {
          hash.contexts[key] = context;
        }
        if (type) {
          hash.types[key] = type;
        }
        if (id) {
          hash.ids[key] = id;
        }
        hash.values[key] = value;
      },
      pushId: function pushId(type, name, child) {
        if (type === "BlockParam") {
          this.pushStackLiteral("blockParams[" + name[0] + "].path[" + name[1] + "]" + (child ? " + " + this.quotedString("." + child) : ""));
        } else if (type === "PathExpression") {
          this.pushString(name);
        } else if (type === "SubExpression") {
          this.pushStackLiteral("true");
        } else {
          this.pushStackLiteral("null");
        }
      },
      // HELPERS
      compiler: JavaScriptCompiler,
      compileChildren: function compileChildren(environment, options) {
        var children = environment.children, child = void 0, compiler = void 0;
        for (var i = 0, l = children.length; i < l; i++) {
          child = children[i];
          compiler = new this.compiler();
          var existing = this.matchExistingProgram(child);
          if (existing == null) {
            var index = this.context.programs.push("") - 1;
            child.index = index;
            child.name = "program" + index;
            this.context.programs[index] = compiler.compile(child, options, this.context, !this.precompile);
            this.context.decorators[index] = compiler.decorators;
            this.context.environments[index] = child;
            this.useDepths = this.useDepths || compiler.useDepths;
            this.useBlockParams = this.useBlockParams || compiler.useBlockParams;
            child.useDepths = this.useDepths;
            child.useBlockParams = this.useBlockParams;
          } else {
            child.index = existing.index;
            child.name = "program" + existing.index;
            this.useDepths = this.useDepths || existing.useDepths;
            this.useBlockParams = this.useBlockParams || existing.useBlockParams;
          }
        }
      },
      matchExistingProgram: function matchExistingProgram(child) {
        for (var i = 0, len = this.context.environments.length; i < len; i++) {
          var environment = this.context.environments[i];
          if (environment && environment.equals(child)) {
            return environment;
          }
        }
      },
      programExpression: function programExpression(guid2) {
        var child = this.environment.children[guid2], programParams = [child.index, "data", child.blockParams];
        if (this.useBlockParams || this.useDepths) {
          programParams.push("blockParams");
        }
        if (this.useDepths) {
          programParams.push("depths");
        }
        return "container.program(" + programParams.join(", ") + ")";
      },
      useRegister: function useRegister(name) {
        if (!this.registers[name]) {
          this.registers[name] = true;
          this.registers.list.push(name);
        }
      },
      push: function push(expr) {
        if (!(expr instanceof Literal)) {
          expr = this.source.wrap(expr);
        }
        this.inlineStack.push(expr);
        return expr;
      },
      pushStackLiteral: function pushStackLiteral(item) {
        this.push(new Literal(item));
      },
      pushSource: function pushSource(source) {
        if (this.pendingContent) {
          this.source.push(this.appendToBuffer(this.source.quotedString(this.pendingContent), this.pendingLocation));
          this.pendingContent = void 0;
        }
        if (source) {
          this.source.push(source);
        }
      },
      replaceStack: function replaceStack(callback) {
        var prefix = ["("], stack = void 0, createdStack = void 0, usedLiteral = void 0;
        if (!this.isInline()) {
          throw new _exception2["default"]("replaceStack on non-inline");
        }
        var top = this.popStack(true);
        if (top instanceof Literal) {
          stack = [top.value];
          prefix = ["(", stack];
          usedLiteral = true;
        } else {
          createdStack = true;
          var _name = this.incrStack();
          prefix = ["((", this.push(_name), " = ", top, ")"];
          stack = this.topStack();
        }
        var item = callback.call(this, stack);
        if (!usedLiteral) {
          this.popStack();
        }
        if (createdStack) {
          this.stackSlot--;
        }
        this.push(prefix.concat(item, ")"));
      },
      incrStack: function incrStack() {
        this.stackSlot++;
        if (this.stackSlot > this.stackVars.length) {
          this.stackVars.push("stack" + this.stackSlot);
        }
        return this.topStackName();
      },
      topStackName: function topStackName() {
        return "stack" + this.stackSlot;
      },
      flushInline: function flushInline() {
        var inlineStack = this.inlineStack;
        this.inlineStack = [];
        for (var i = 0, len = inlineStack.length; i < len; i++) {
          var entry = inlineStack[i];
          if (entry instanceof Literal) {
            this.compileStack.push(entry);
          } else {
            var stack = this.incrStack();
            this.pushSource([stack, " = ", entry, ";"]);
            this.compileStack.push(stack);
          }
        }
      },
      isInline: function isInline() {
        return this.inlineStack.length;
      },
      popStack: function popStack(wrapped) {
        var inline = this.isInline(), item = (inline ? this.inlineStack : this.compileStack).pop();
        if (!wrapped && item instanceof Literal) {
          return item.value;
        } else {
          if (!inline) {
            if (!this.stackSlot) {
              throw new _exception2["default"]("Invalid stack pop");
            }
            this.stackSlot--;
          }
          return item;
        }
      },
      topStack: function topStack() {
        var stack = this.isInline() ? this.inlineStack : this.compileStack, item = stack[stack.length - 1];
        if (item instanceof Literal) {
          return item.value;
        } else {
          return item;
        }
      },
      contextName: function contextName(context) {
        if (this.useDepths && context) {
          return "depths[" + context + "]";
        } else {
          return "depth" + context;
        }
      },
      quotedString: function quotedString(str) {
        return this.source.quotedString(str);
      },
      objectLiteral: function objectLiteral(obj) {
        return this.source.objectLiteral(obj);
      },
      aliasable: function aliasable(name) {
        var ret = this.aliases[name];
        if (ret) {
          ret.referenceCount++;
          return ret;
        }
        ret = this.aliases[name] = this.source.wrap(name);
        ret.aliasable = true;
        ret.referenceCount = 1;
        return ret;
      },
      setupHelper: function setupHelper(paramSize, name, blockHelper) {
        var params = [], paramsInit = this.setupHelperArgs(name, paramSize, params, blockHelper);
        var foundHelper = this.nameLookup("helpers", name, "helper"), callContext = this.aliasable(this.contextName(0) + " != null ? " + this.contextName(0) + " : (container.nullContext || {})");
        return {
          params,
          paramsInit,
          name: foundHelper,
          callParams: [callContext].concat(params)
        };
      },
      setupParams: function setupParams(helper, paramSize, params) {
        var options = {}, contexts = [], types2 = [], ids = [], objectArgs = !params, param = void 0;
        if (objectArgs) {
          params = [];
        }
        options.name = this.quotedString(helper);
        options.hash = this.popStack();
        if (this.trackIds) {
          options.hashIds = this.popStack();
        }
        if (this.stringParams) {
          options.hashTypes = this.popStack();
          options.hashContexts = this.popStack();
        }
        var inverse = this.popStack(), program = this.popStack();
        if (program || inverse) {
          options.fn = program || "container.noop";
          options.inverse = inverse || "container.noop";
        }
        var i = paramSize;
        while (i--) {
          param = this.popStack();
          params[i] = param;
          if (this.trackIds) {
            ids[i] = this.popStack();
          }
          if (this.stringParams) {
            types2[i] = this.popStack();
            contexts[i] = this.popStack();
          }
        }
        if (objectArgs) {
          options.args = this.source.generateArray(params);
        }
        if (this.trackIds) {
          options.ids = this.source.generateArray(ids);
        }
        if (this.stringParams) {
          options.types = this.source.generateArray(types2);
          options.contexts = this.source.generateArray(contexts);
        }
        if (this.options.data) {
          options.data = "data";
        }
        if (this.useBlockParams) {
          options.blockParams = "blockParams";
        }
        return options;
      },
      setupHelperArgs: function setupHelperArgs(helper, paramSize, params, useRegister) {
        var options = this.setupParams(helper, paramSize, params);
        options.loc = locationLiteral(this);
        options = this.objectLiteral(options);
        if (useRegister) {
          this.useRegister("options");
          params.push("options");
          return ["options=", options];
        } else if (params) {
          params.push(options);
          return "";
        } else {
          return options;
        }
      }
    };
    (function() {
      var reservedWords = "break else new var case finally return void catch for switch while continue function this with default if throw delete in try do instanceof typeof abstract enum int short boolean export interface static byte extends long super char final native synchronized class float package throws const goto private transient debugger implements protected volatile double import public let yield await null true false".split(" ");
      var compilerWords = JavaScriptCompiler.RESERVED_WORDS = {};
      for (var i = 0, l = reservedWords.length; i < l; i++) {
        compilerWords[reservedWords[i]] = true;
      }
    })();
    JavaScriptCompiler.isValidJavaScriptVariableName = function(name) {
      return !JavaScriptCompiler.RESERVED_WORDS[name] && /^[a-zA-Z_$][0-9a-zA-Z_$]*$/.test(name);
    };
    function locationLiteral(compiler) {
      var loc = compiler.source.currentLocation;
      return loc ? _codeGen.safeJsonLiteral(loc) : "undefined";
    }
    function strictLookup(requireTerminal, compiler, parts, startPartIndex, type) {
      var stack = compiler.popStack(), len = parts.length;
      if (requireTerminal) {
        len--;
      }
      for (var i = startPartIndex; i < len; i++) {
        stack = compiler.nameLookup(stack, parts[i], type);
      }
      if (requireTerminal) {
        return [compiler.aliasable("container.strict"), "(", stack, ", ", compiler.quotedString(parts[len]), ", ", locationLiteral(compiler), " )"];
      } else {
        return stack;
      }
    }
    exports["default"] = JavaScriptCompiler;
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars.js
var require_handlebars = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars.js"(exports, module) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _handlebarsRuntime = require_handlebars_runtime();
    var _handlebarsRuntime2 = _interopRequireDefault(_handlebarsRuntime);
    var _handlebarsCompilerAst = require_ast();
    var _handlebarsCompilerAst2 = _interopRequireDefault(_handlebarsCompilerAst);
    var _handlebarsCompilerBase = require_base2();
    var _handlebarsCompilerCompiler = require_compiler();
    var _handlebarsCompilerJavascriptCompiler = require_javascript_compiler();
    var _handlebarsCompilerJavascriptCompiler2 = _interopRequireDefault(_handlebarsCompilerJavascriptCompiler);
    var _handlebarsCompilerVisitor = require_visitor();
    var _handlebarsCompilerVisitor2 = _interopRequireDefault(_handlebarsCompilerVisitor);
    var _handlebarsNoConflict = require_no_conflict();
    var _handlebarsNoConflict2 = _interopRequireDefault(_handlebarsNoConflict);
    var _create = _handlebarsRuntime2["default"].create;
    function create() {
      var hb = _create();
      hb.compile = function(input, options) {
        return _handlebarsCompilerCompiler.compile(input, options, hb);
      };
      hb.precompile = function(input, options) {
        return _handlebarsCompilerCompiler.precompile(input, options, hb);
      };
      hb.AST = _handlebarsCompilerAst2["default"];
      hb.Compiler = _handlebarsCompilerCompiler.Compiler;
      hb.JavaScriptCompiler = _handlebarsCompilerJavascriptCompiler2["default"];
      hb.Parser = _handlebarsCompilerBase.parser;
      hb.parse = _handlebarsCompilerBase.parse;
      hb.parseWithoutProcessing = _handlebarsCompilerBase.parseWithoutProcessing;
      return hb;
    }
    var inst = create();
    inst.create = create;
    _handlebarsNoConflict2["default"](inst);
    inst.Visitor = _handlebarsCompilerVisitor2["default"];
    inst["default"] = inst;
    exports["default"] = inst;
    module.exports = exports["default"];
  }
});

// node_modules/handlebars/dist/cjs/handlebars/compiler/printer.js
var require_printer = __commonJS({
  "node_modules/handlebars/dist/cjs/handlebars/compiler/printer.js"(exports) {
    "use strict";
    init_define_TEMPLATES();
    exports.__esModule = true;
    exports.print = print;
    exports.PrintVisitor = PrintVisitor;
    function _interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { "default": obj };
    }
    var _visitor = require_visitor();
    var _visitor2 = _interopRequireDefault(_visitor);
    function print(ast) {
      return new PrintVisitor().accept(ast);
    }
    function PrintVisitor() {
      this.padding = 0;
    }
    PrintVisitor.prototype = new _visitor2["default"]();
    PrintVisitor.prototype.pad = function(string4) {
      var out = "";
      for (var i = 0, l = this.padding; i < l; i++) {
        out += "  ";
      }
      out += string4 + "\n";
      return out;
    };
    PrintVisitor.prototype.Program = function(program) {
      var out = "", body = program.body, i = void 0, l = void 0;
      if (program.blockParams) {
        var blockParams = "BLOCK PARAMS: [";
        for (i = 0, l = program.blockParams.length; i < l; i++) {
          blockParams += " " + program.blockParams[i];
        }
        blockParams += " ]";
        out += this.pad(blockParams);
      }
      for (i = 0, l = body.length; i < l; i++) {
        out += this.accept(body[i]);
      }
      this.padding--;
      return out;
    };
    PrintVisitor.prototype.MustacheStatement = function(mustache) {
      return this.pad("{{ " + this.SubExpression(mustache) + " }}");
    };
    PrintVisitor.prototype.Decorator = function(mustache) {
      return this.pad("{{ DIRECTIVE " + this.SubExpression(mustache) + " }}");
    };
    PrintVisitor.prototype.BlockStatement = PrintVisitor.prototype.DecoratorBlock = function(block) {
      var out = "";
      out += this.pad((block.type === "DecoratorBlock" ? "DIRECTIVE " : "") + "BLOCK:");
      this.padding++;
      out += this.pad(this.SubExpression(block));
      if (block.program) {
        out += this.pad("PROGRAM:");
        this.padding++;
        out += this.accept(block.program);
        this.padding--;
      }
      if (block.inverse) {
        if (block.program) {
          this.padding++;
        }
        out += this.pad("{{^}}");
        this.padding++;
        out += this.accept(block.inverse);
        this.padding--;
        if (block.program) {
          this.padding--;
        }
      }
      this.padding--;
      return out;
    };
    PrintVisitor.prototype.PartialStatement = function(partial2) {
      var content = "PARTIAL:" + partial2.name.original;
      if (partial2.params[0]) {
        content += " " + this.accept(partial2.params[0]);
      }
      if (partial2.hash) {
        content += " " + this.accept(partial2.hash);
      }
      return this.pad("{{> " + content + " }}");
    };
    PrintVisitor.prototype.PartialBlockStatement = function(partial2) {
      var content = "PARTIAL BLOCK:" + partial2.name.original;
      if (partial2.params[0]) {
        content += " " + this.accept(partial2.params[0]);
      }
      if (partial2.hash) {
        content += " " + this.accept(partial2.hash);
      }
      content += " " + this.pad("PROGRAM:");
      this.padding++;
      content += this.accept(partial2.program);
      this.padding--;
      return this.pad("{{> " + content + " }}");
    };
    PrintVisitor.prototype.ContentStatement = function(content) {
      return this.pad("CONTENT[ '" + content.value + "' ]");
    };
    PrintVisitor.prototype.CommentStatement = function(comment) {
      return this.pad("{{! '" + comment.value + "' }}");
    };
    PrintVisitor.prototype.SubExpression = function(sexpr) {
      var params = sexpr.params, paramStrings = [], hash = void 0;
      for (var i = 0, l = params.length; i < l; i++) {
        paramStrings.push(this.accept(params[i]));
      }
      params = "[" + paramStrings.join(", ") + "]";
      hash = sexpr.hash ? " " + this.accept(sexpr.hash) : "";
      return this.accept(sexpr.path) + " " + params + hash;
    };
    PrintVisitor.prototype.PathExpression = function(id) {
      var path12 = id.parts.join("/");
      return (id.data ? "@" : "") + "PATH:" + path12;
    };
    PrintVisitor.prototype.StringLiteral = function(string4) {
      return '"' + string4.value + '"';
    };
    PrintVisitor.prototype.NumberLiteral = function(number5) {
      return "NUMBER{" + number5.value + "}";
    };
    PrintVisitor.prototype.BooleanLiteral = function(bool) {
      return "BOOLEAN{" + bool.value + "}";
    };
    PrintVisitor.prototype.UndefinedLiteral = function() {
      return "UNDEFINED";
    };
    PrintVisitor.prototype.NullLiteral = function() {
      return "NULL";
    };
    PrintVisitor.prototype.Hash = function(hash) {
      var pairs = hash.pairs, joinedPairs = [];
      for (var i = 0, l = pairs.length; i < l; i++) {
        joinedPairs.push(this.accept(pairs[i]));
      }
      return "HASH{" + joinedPairs.join(", ") + "}";
    };
    PrintVisitor.prototype.HashPair = function(pair) {
      return pair.key + "=" + this.accept(pair.value);
    };
  }
});

// node_modules/handlebars/lib/index.js
var require_lib = __commonJS({
  "node_modules/handlebars/lib/index.js"(exports, module) {
    init_define_TEMPLATES();
    var handlebars = require_handlebars()["default"];
    var printer = require_printer();
    handlebars.PrintVisitor = printer.PrintVisitor;
    handlebars.print = printer.print;
    module.exports = handlebars;
    function extension(module2, filename) {
      var fs8 = __require("fs");
      var templateString = fs8.readFileSync(filename, "utf8");
      module2.exports = handlebars.compile(templateString);
    }
    if (typeof __require !== "undefined" && __require.extensions) {
      __require.extensions[".handlebars"] = extension;
      __require.extensions[".hbs"] = extension;
    }
  }
});

// src/support/words.ts
init_define_TEMPLATES();

// node_modules/fastest-levenshtein/esm/mod.js
init_define_TEMPLATES();
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j2 = 0;
  for (; j2 < vsize - 1; j2++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j2 * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j2 * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};
var closest = (str, arr) => {
  let min_distance = Infinity;
  let min_index = 0;
  for (let i = 0; i < arr.length; i++) {
    const dist = distance(str, arr[i]);
    if (dist < min_distance) {
      min_distance = dist;
      min_index = i;
    }
  }
  return arr[min_index];
};

// src/support/words.ts
var split = /* @__PURE__ */ new Map();
function words(name) {
  return remember(
    split,
    name,
    () => name.replace(new RegExp("([\\p{Ll}\\d])(\\p{Lu})", "gu"), "$1 $2").replace(new RegExp("(\\p{Lu})(\\p{Lu}(?!s$)\\p{Ll})", "gu"), "$1 $2").toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean)
  );
}
var plain = (name) => words(name).join("");
var snake = (name) => words(name).join("_");
function shorten(text3, most) {
  return text3.length <= most ? text3 : `${text3.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var quoted = (text3) => `"${shorten(text3, 200)}"`;
var number = (amount) => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
function count(amount, noun, plural = `${noun}s`) {
  return `${number(amount)} ${amount === 1 ? noun : plural}`;
}
function suggestion(typed, names) {
  if (names.length === 0) return "";
  const start = typed.slice(0, 200);
  const nearest = names.find((name) => plain(name) === plain(start)) ?? closest(start, names);
  if (distance(plain(start), plain(nearest)) <= Math.max(2, start.length / 3)) return `Did you mean ${quoted(nearest)}?`;
  return names.length <= 12 ? `Use one of: ${names.join(", ")}.` : "";
}
var escapePattern = (text3) => text3.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
var pascal = memoised((text3) => {
  const ascii = words(text3.slice(0, 200)).map((word) => word.normalize("NFKD").replace(/[^a-z\d]/g, ""));
  return ascii.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("").slice(0, 60);
});
function likelyMeant(typed, names = []) {
  const nearest = names.length > 0 ? closest(typed, names) : void 0;
  return nearest && distance(plain(typed), plain(nearest)) <= Math.min(2, (typed.length - 1) / 2) ? nearest : void 0;
}
function occursMoreThan(text3, pattern, most) {
  let found = 0;
  while (found <= most && pattern.test(text3)) found++;
  return found > most;
}

// src/spec/fields.ts
init_define_TEMPLATES();
var ITEMS = "[]";
var ANY_KEY = "*";
var MOST_FIELDS = 2e3;
var MOST_BY_EVERY_PATH = 200;
var childrenOf = memoised((shape) => {
  const alternatives = shape.alternatives();
  const requiredInAll = (name) => alternatives.every((each) => each.properties().get(name)?.required || each.types.includes("null"));
  return alternatives.flatMap((each) => [
    ...[...each.properties().values()].map(({ name, shape: shape2, node: node2 }) => ({
      path: [name],
      node: node2,
      shape: shape2,
      required: requiredInAll(name)
    })),
    ...[each.items(), ...each.tuple()].flatMap(
      (items) => items ? { path: [ITEMS], shape: items, required: false } : []
    ),
    ...[each.values()].flatMap((values2) => values2 ? { path: [ANY_KEY], shape: values2, required: false } : [])
  ]);
});
var listed = /* @__PURE__ */ new Map();
function fieldsOf(root) {
  return remember(listed, root, () => {
    const fields = [];
    const queue = [{ path: [], above: [root], shape: root }];
    const entered = /* @__PURE__ */ new Set([root]);
    let complete = true;
    for (const { path: path12, above, shape } of queue) {
      if (fields.length >= MOST_FIELDS) return { fields, complete: false };
      for (const child of childrenOf(shape)) {
        const field = { ...child, path: [...path12, ...child.path] };
        fields.push(field);
        if (above.includes(child.shape) || fields.length > MOST_BY_EVERY_PATH && entered.has(child.shape))
          complete = false;
        else queue.push({ ...field, above: [...above, child.shape] });
        entered.add(child.shape);
      }
    }
    return { fields, complete };
  });
}
function showPath(path12) {
  return path12.map((key, index) => key === ITEMS || index === 0 ? key : `.${key}`).join("") || "$";
}
var keysOf = memoised((name) => {
  const bare = name.replace(/^(\$|#)(?=$|[./[])/, "");
  if (bare.startsWith("/"))
    return bare.split("/").slice(1).filter(Boolean).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  return bare.replace(/\[(\d*|\*)\]/g, `.${ITEMS}`).replace(/\[["']?([^\]"']+)["']?\]/g, ".$1").split(".").filter(Boolean);
});
var namesOf = (path12) => keysOf(path12).filter((key) => key !== ITEMS && !/^\d+$/.test(key));
function fieldsAlong(root, path12) {
  const found = [];
  for (const key of path12) {
    const child = childrenOf(found.at(-1)?.shape ?? root).find((each) => each.path[0] === key);
    if (!child) break;
    found.push(child);
  }
  return found;
}
var shapesUnder = memoised((root) => {
  const found = new Set(root.alternatives());
  for (const shape of found) {
    for (const each of childrenOf(shape).flatMap((child) => child.shape.alternatives())) found.add(each);
  }
  return found;
});
var isRecursive = memoised((root) => {
  const found = new Set(childrenOf(root).map(({ shape }) => shape));
  for (const shape of found) {
    if (shape === root) return true;
    for (const child of childrenOf(shape)) found.add(child.shape);
  }
  return false;
});

// src/spec/model.ts
init_define_TEMPLATES();
var isRead = (operation2) => ["GET", "HEAD", "OPTIONS", "QUERY"].includes(operation2.method);
var isPublic = ({ security }) => security.length === 0 || security.some((names) => names.length === 0);
function successesOf(operation2) {
  const listsSuccess = operation2.responses().some(({ status }) => status.startsWith("2"));
  return operation2.responses().filter(({ status }) => /^[23]/.test(status) || status === "default" && !listsSuccess);
}
function responseFor(operation2, status) {
  const named = (name) => operation2.responses().find((each) => each.status === name);
  const listed2 = named(status) ?? named(`${status[0]}XX`);
  return listed2 ?? (status.startsWith("2") ? successesOf(operation2)[0] : named("default"));
}
function counterpartOf({ key }, other) {
  const space = key.indexOf(" ");
  return other.operationsAt(key.slice(space + 1)).findLast(({ method }) => method === key.slice(0, space));
}
var shapesOf = ({ shape, contents }) => shape ? uniqueBy([shape, ...contents.flatMap((each) => each.shape ?? [])]) : [];

// src/support/errors.ts
init_define_TEMPLATES();
var GateError = class extends Error {
  constructor(message, tip, output, trace) {
    super(message);
    this.tip = tip;
    this.output = output;
    this.trace = trace;
  }
  tip;
  output;
  trace;
};
var Unverifiable = class extends Error {
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
  reason;
};
function messageOf(error2) {
  return error2 instanceof Error ? error2.message : String(error2);
}
function asGateError(error2) {
  if (error2 instanceof GateError) return error2;
  if (error2 instanceof Error && "syscall" in error2) {
    return new GateError(error2.message, "Check that the path exists and that this user may use it.");
  }
  return new GateError(
    `Contract Gate failed: ${messageOf(error2)}`,
    "This is a fault in the gate. Please report it, with the stack that debug shows.",
    void 0,
    error2 instanceof Error ? error2.stack : void 0
  );
}
var explain = ({ message, tip }) => `${message} ${tip}`;

// src/support/paths.ts
init_define_TEMPLATES();
import path from "node:path";
function isInside(folder, file) {
  const relative = path.relative(folder, file);
  return relative !== ".." && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}
var encoded = (text3) => encodeURIComponent(Buffer.from(text3).toString());
function decoded(text3) {
  try {
    return decodeURIComponent(text3);
  } catch {
    return text3;
  }
}
var uriOf = (file) => file.split("/").map((part) => encoded(part).replaceAll("(", "%28").replaceAll(")", "%29")).join("/");
var showLocation = ({ file, line }) => `${file}:${line}`;

// src/support/limits.ts
init_define_TEMPLATES();
var MIB = 2 ** 20;
var LIMITS = {
  fileBytes: 64 * MIB,
  nesting: 200,
  /** Values that YAML aliases may add to a file. */
  aliasedValues: 2e6,
  /** In one file. Each costs memory whatever its size. */
  values: 5e6,
  claims: 1e5,
  responseBytes: 16 * MIB
};

// src/support/json.ts
init_define_TEMPLATES();
import { randomUUID } from "node:crypto";

// node_modules/jsonc-parser/lib/esm/main.js
init_define_TEMPLATES();

// node_modules/jsonc-parser/lib/esm/impl/format.js
init_define_TEMPLATES();

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
init_define_TEMPLATES();
function createScanner(text3, ignoreTrivia = false) {
  const len = text3.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count2, exact) {
    let digits2 = 0;
    let value2 = 0;
    while (digits2 < count2 || !exact) {
      let ch = text3.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits2++;
    }
    if (digits2 < count2) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text3.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text3.length && text3.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
        while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text3.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text3.length && (text3.charCodeAt(pos) === 69 || text3.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text3.length && text3.charCodeAt(pos) === 43 || text3.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
        while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text3.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text3.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text3.charCodeAt(pos);
      if (ch === 34) {
        result += text3.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text3.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text3.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text3.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text3.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text3.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text3.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text3.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text3.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text3.substring(start, pos);
          return token = 12;
        }
        if (text3.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text3.charCodeAt(pos);
            if (ch === 42 && text3.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text3.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text3.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text3.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text3.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text3.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
init_define_TEMPLATES();
var cachedSpaces = new Array(20).fill(0).map((_2, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_2, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_2, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};

// node_modules/jsonc-parser/lib/esm/impl/edit.js
init_define_TEMPLATES();

// node_modules/jsonc-parser/lib/esm/impl/parser.js
init_define_TEMPLATES();
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parseTree(text3, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep, offset, length) => {
      if (currentParent.type === "property") {
        if (sep === ":") {
          currentParent.colonOffset = offset;
        } else if (sep === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error2, offset, length) => {
      errors.push({ error: error2, offset, length });
    }
  };
  visit(text3, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function findNodeAtLocation(root, path12) {
  if (!root) {
    return void 0;
  }
  let node2 = root;
  for (let segment of path12) {
    if (typeof segment === "string") {
      if (node2.type !== "object" || !Array.isArray(node2.children)) {
        return void 0;
      }
      let found = false;
      for (const propertyNode of node2.children) {
        if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
          node2 = propertyNode.children[1];
          found = true;
          break;
        }
      }
      if (!found) {
        return void 0;
      }
    } else {
      const index = segment;
      if (node2.type !== "array" || index < 0 || !Array.isArray(node2.children) || index >= node2.children.length) {
        return void 0;
      }
      node2 = node2.children[index];
    }
  }
  return node2;
}
function visit(text3, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text3, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error2, skipUntilAfter = [], skipUntil = []) {
    onError(error2);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parseTree2 = parseTree;
var findNodeAtLocation2 = findNodeAtLocation;
var visit2 = visit;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}

// src/support/document-types.ts
init_define_TEMPLATES();
function syntaxError(name, line, what) {
  return new GateError(`Cannot parse ${name}, line ${line}: ${what}.`, "Correct that line, or the step that writes it.");
}
function nestingError(name, line) {
  return new GateError(
    `${name}, line ${line}, is nested deeper than the limit of ${LIMITS.nesting} levels.`,
    "Flatten it; in a spec, move the inner part behind a $ref."
  );
}
function valuesError(name) {
  return new GateError(`${name} is over the limit of ${number(LIMITS.values)} values.`, "Split it into several files.");
}
function exactInteger(value) {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

// src/support/json.ts
function parseJson(text3, name, firstLine = 1, onItem) {
  const lines = /* @__PURE__ */ new Map();
  const top = [];
  const open2 = [top];
  let [key, values2] = ["", 0];
  function add(value) {
    if (++values2 > LIMITS.values) throw valuesError(name);
    const parent = open2[open2.length - 1] ?? top;
    if (Array.isArray(parent) && open2.length <= 3) onItem?.(parent.length + 1);
    if (Array.isArray(parent)) return void parent.push(value);
    makeRoomFor(key, parent);
    if (key !== "__proto__") parent[key] = value;
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  }
  function begin(container, line) {
    add(container);
    lines.set(container, line + firstLine);
    if (open2.push(container) > LIMITS.nesting + 1) throw nestingError(name, line + firstLine);
  }
  visit2(
    text3,
    {
      onObjectBegin: (_offset, _length2, line) => begin({}, line),
      onArrayBegin: (_offset, _length2, line) => begin([], line),
      onObjectEnd: () => void open2.pop(),
      onArrayEnd: () => void open2.pop(),
      onObjectProperty: (property) => {
        key = property;
      },
      onLiteralValue: (value, offset, length) => {
        const digits2 = typeof value === "number" && length > 15 ? text3.slice(offset, offset + length) : "";
        add(/^-?\d{1,40}$/.test(digits2) ? exactInteger(BigInt(digits2)) : value);
      },
      onError: (code, _offset, _length2, line) => {
        throw syntaxError(name, line + firstLine, words(printParseErrorCode(code)).join(" "));
      }
    },
    { allowTrailingComma: true }
  );
  return {
    value: top[0],
    lineOf(keys) {
      let value = top[0];
      let line = lines.get(value) ?? firstLine;
      for (const each of keys) {
        value = value?.[each];
        line = lines.get(value) ?? line;
      }
      return line;
    }
  };
}
var BIGINT = randomUUID();
function toJson(value, indent) {
  try {
    return JSON.stringify(value, null, indent);
  } catch {
    return withBigints(value, indent);
  }
}
function withBigints(value, indent) {
  const marked = JSON.stringify(value, (_key, each) => typeof each === "bigint" ? `${BIGINT}${each}` : each, indent);
  return marked.replace(new RegExp(`"${BIGINT}(-?\\d+)"`, "g"), "$1");
}
var escapeKey = memoised((key) => key.replaceAll("~", "~0").replaceAll("/", "~1"));
function toPointer(keys) {
  return keys.reduce((pointer2, key) => `${pointer2}/${escapeKey(key)}`, "");
}
function fromPointer(pointer2) {
  const keys = pointer2.split("/").slice(1);
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

// src/kinds/index.ts
init_define_TEMPLATES();

// src/kinds/auth-mismatch.ts
init_define_TEMPLATES();

// src/conventions/secrets.ts
init_define_TEMPLATES();
var SECRET_NAMES = "(^|_)(pass|password|passwd|passphrase|passcode|pwd|secret|token|jwt|auth|authorization|cookie|credentials?|session|signature|otp|pin|cvv|cvc|apikey|(api|access|private|license|subscription)_key)(_|$)";
var secretName = new RegExp(SECRET_NAMES);
var ABOUT_SECRET_NAMES = "_(type|ttl|length|enabled|required|mode|method|provider|issuer|count|expiry|expires(_in|_at)?)$";
var aboutSecretName = new RegExp(ABOUT_SECRET_NAMES);
var isSecretName = (name) => secretName.test(snake(name)) && !aboutSecretName.test(snake(name));
var CSRF_NAMES = "csrf|xsrf|forgery";
var isCsrfName = (name) => new RegExp(CSRF_NAMES, "i").test(name);
function passwordsIn(command) {
  const text3 = command.slice(0, 8e3);
  const inAddress = [...text3.matchAll(/(?:^|[\s='"/])[\w.-]*:([^/@\s]+)@/g)].map(([, password2 = ""]) => password2);
  const named = [...text3.matchAll(/(?<![\w.-])(?=(?:-+([\w.-]+) +|([\w.-]+)=)["']?([^-$\s"'&;][^\s"'&;]*))/g)].flatMap(
    ([, flag2, key, value = ""]) => holdsSecret(flag2 ?? key ?? "") && !/^(true|false)$/.test(value) ? value : []
  );
  return [...inAddress, ...named];
}
var ABOUT_A_SECRET = /^(name|header|url|uri|type|mode|method|path|file|dir|provider|issuer|domain|ttl|length|enabled)$/;
var holdsSecret = (name) => isSecretName(name) && !ABOUT_A_SECRET.test(snake(name).split("_").at(-1) ?? "");

// src/requests/inputs.ts
init_define_TEMPLATES();

// src/requests/value.ts
init_define_TEMPLATES();
var Phrase = class {
  constructor(parts, bare = false, sample) {
    this.parts = parts;
    this.bare = bare;
    this.sample = sample;
  }
  parts;
  bare;
  sample;
};
var Upload = class {
  constructor(file) {
    this.file = file;
  }
  file;
};
var isRecord = (value) => isDictionary(value);
function phrase(...pieces) {
  return new Phrase(pieces.filter(Boolean).map((piece) => typeof piece === "string" ? { text: piece } : piece));
}
var numeric = (...pieces) => new Phrase(phrase(...pieces).parts, true);
var fresh = (alphabet) => (length, name) => ({ gap: "fresh", alphabet, length, name });
var letters = fresh("abcdefghijklmnopqrstuvwxyz");
var digits = fresh("1234567890");
var hex = fresh("0123456789abcdef");
var time = (days, layout) => new Phrase([{ gap: "time", days, layout }], layout === "unix");
var uuid = () => phrase(hex(8), "-", hex(4), "-4", hex(3), "-a", hex(3), "-", hex(12));
function textOf(value) {
  return value instanceof Phrase ? value.parts : [{ text: value === null || value instanceof Upload ? "" : String(value) }];
}
function sampleOf(value, end = 0) {
  if (value instanceof Phrase) {
    const text3 = value.sample ?? sampleText(value.parts, end);
    return value.bare ? Number(text3) : text3;
  }
  if (value instanceof Upload) return value.file.name;
  if (Array.isArray(value)) return value.map((item, index) => sampleOf(item, index % 2 ? ~end : end));
  if (isRecord(value)) return mapValues(value, (each) => sampleOf(each, end));
  return typeof value === "bigint" ? Number(value) : value;
}
function sampleText(parts, end) {
  return parts.map((part) => "text" in part ? part.text : sampleGap(part, end)).join("");
}
function sampleGap(gap, end) {
  switch (gap.gap) {
    case "fresh":
      return (gap.alphabet.at(end) ?? "").repeat(gap.length);
    case "pick":
      return gap.choices.at(end) ?? "";
    case "time":
      return { "date-time": "2030-01-02T00:00:00Z", date: "2030-01-02", unix: "1893542400" }[gap.layout];
    case "variable":
      return "";
    default:
      return sampleText(gap.fallback, end);
  }
}
function repeatable(value, name) {
  if (!(value instanceof Phrase)) return value;
  const parts = value.parts.map(
    (part, index) => "gap" in part && part.gap === "fresh" ? { ...part, name: part.name ?? `${name} ${index}` } : part
  );
  return new Phrase(parts, value.bare, value.sample);
}

// src/requests/inputs.ts
var inputsOf = memoised((operation2) => {
  const { parameters, body } = operation2.inputs();
  const fields = body ? fieldsOf(body.shape).fields : [];
  const readOnly = fields.filter(({ shape }) => shape.is("readOnly"));
  const isWritable = ({ path: path12 }) => !readOnly.some((each) => each.path.every((key, index) => key === path12[index]));
  return [
    ...parameters.filter(({ ignored }) => !ignored).map((parameter) => ({
      path: [parameter.name],
      shape: parameter.shape,
      required: parameter.required,
      parameter,
      node: parameter.node
    })),
    ...fields.filter((each) => each.path.at(-1) !== ITEMS && !each.path.includes("*") && isWritable(each))
  ];
});
var nameOf = (input) => showPath(input.path);
function valueAt(draft2, { path: path12, parameter }) {
  if (parameter) return draft2.parameters.get(parameter);
  return path12.reduce((value, key) => {
    if (key === ITEMS) return Array.isArray(value) ? value[0] : void 0;
    return isRecord(value) && Object.hasOwn(value, key) ? value[key] : void 0;
  }, draft2.body);
}
function withInput(draft2, { path: path12, parameter }, value) {
  if (!parameter) return { ...draft2, body: replaced(draft2.body, path12, value) };
  const parameters = new Map(draft2.parameters);
  if (value === void 0) parameters.delete(parameter);
  else parameters.set(parameter, value);
  return { ...draft2, parameters };
}
function replaced(within, [key, ...rest], value) {
  if (key === void 0) return value;
  if (Array.isArray(within)) return within.map((item) => replaced(item, rest, value) ?? item);
  if (!isRecord(within)) return within;
  const entries = Object.entries(within).map(
    ([name, each]) => [name, name === key ? replaced(each, rest, value) : each]
  );
  return Object.fromEntries(entries.filter((entry) => entry[1] !== void 0));
}

// src/kinds/shared/rows.ts
init_define_TEMPLATES();
var requestRow = (step, { steps }) => ({ Step: step, Sends: steps.preview(step) });
var requestRows = (ids, planning) => ({
  of: "Request",
  rows: ids.map((step) => requestRow(step, planning))
});
function promiseCells(shape, node2, { spec }) {
  const types2 = uniqueBy([...shape.alternatives().flatMap((each) => each.types), ...shape.nullable ? ["null"] : []]);
  return { Type: types2.join(" or "), Spec: lineOf(node2 ?? shape.parts[0], spec) };
}
var lineOf = (node2, spec) => node2 && showLocation(spec.locate(node2));
var inputCells = (input, { spec }) => ({
  Input: nameOf(input),
  In: input.parameter?.in ?? "body",
  Spec: lineOf(input.node, spec)
});

// src/kinds/auth-mismatch.ts
var auth = {
  name: "auth_mismatch",
  severity: "critical",
  title: "Authentication differs from the spec",
  advice: "Put the route behind the documented authentication, or correct the operation's security.",
  inPlainSweep: true,
  raise: () => [{}],
  plan(_claim, operation2, planning) {
    const { steps, spec } = planning;
    const anonymous = steps.anonymous(operation2);
    if (isPublic(operation2)) {
      const secrets = inputsOf(operation2).filter(({ path: path12 }) => isSecretName(path12.at(-1) ?? ""));
      const fields = {
        TakesCredential: operation2.inputs().parameters.some((each) => each.required && each.in !== "path" && isSecretName(each.name)),
        HoldsPassword: secrets.some((each) => !each.parameter || each.required),
        Requests: requestRows([anonymous], planning)
      };
      return { subject: "", fields };
    }
    if (operation2.security.some(
      (names) => names.every((name) => spec.schemes.some((each) => each.name === name && each.type === "certificate"))
    )) {
      throw new Unverifiable(
        "not_reached",
        "Client certificates are checked before the handler, where the gate cannot see them."
      );
    }
    const madeUp = operation2.security.map((names) => steps.madeUp(operation2, names));
    const Security = { of: "Requirement", rows: operation2.security.map((Schemes) => ({ Schemes })) };
    return {
      subject: "",
      fields: {
        Security,
        Partial: { of: "Partial", rows: partialRows(operation2, planning) },
        Requests: requestRows([anonymous, ...madeUp], planning)
      }
    };
  }
};
function partialRows(operation2, planning) {
  const placeOf5 = (name) => planning.spec.schemes.find((each) => each.name === name)?.key.toLowerCase();
  return operation2.security.flatMap(
    (names) => names.flatMap((Without) => {
      const held = names.filter((each) => each !== Without);
      const isEnough = operation2.security.some((others) => others.every((each) => held.includes(each)));
      if (held.length === 0 || isEnough || held.some((each) => placeOf5(each) === placeOf5(Without))) return [];
      return { Without, ...requestRow(planning.steps.holdingOnly(operation2, held), planning) };
    })
  );
}

// src/kinds/breaking-change.ts
init_define_TEMPLATES();

// src/requests/counterparts.ts
init_define_TEMPLATES();

// src/requests/validity.ts
init_define_TEMPLATES();
var import__ = __toESM(require__(), 1);
var import_ajv_formats = __toESM(require_dist(), 1);
import { setFlagsFromString } from "node:v8";

// src/requests/json-schema.ts
init_define_TEMPLATES();

// src/spec/types.ts
init_define_TEMPLATES();
var TYPE_NAMES = {
  ...{
    object: "object",
    array: "array",
    string: "string",
    number: "number",
    integer: "integer",
    boolean: "boolean",
    null: "null"
  },
  ...{
    int: "integer",
    int32: "integer",
    int64: "integer",
    float: "number",
    float64: "number",
    double: "number",
    bool: "boolean"
  },
  file: "string"
};
function declaredTypes(part) {
  if (part.raw("type") === void 0) return [];
  const names = [part.raw("type")].flat().map((name) => own(TYPE_NAMES, String(name).toLowerCase()));
  return names.every((name) => name !== void 0) ? names : [];
}
function allowsNull(part) {
  const listed2 = part.raw("enum");
  return ["nullable", "x-nullable", "x-isnullable"].some((flag2) => part.isTrue(flag2)) || declaredTypes(part).includes("null") || Array.isArray(listed2) && listed2.includes(null);
}
function typesOf(parts) {
  const declared = parts.map(declaredTypes).filter((types3) => types3.length > 0);
  const any = uniqueBy(declared.flat());
  const allows = (types3, type) => types3.includes(type) || type === "integer" && types3.includes("number");
  const shared = any.filter((type) => declared.every((types3) => allows(types3, type)));
  const types2 = shared.length > 0 ? shared : any;
  return types2.length > 1 ? types2.filter((type) => type !== "null") : types2;
}

// src/requests/json-schema.ts
var COPIED = [
  ...[
    "format",
    "pattern",
    "enum",
    "const",
    "multipleOf",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "uniqueItems"
  ],
  ...["minProperties", "maxProperties", "minContains", "maxContains", "dependentRequired"]
];
function jsonSchemaOf(shape, sample) {
  const readOnly = [...shape.properties().values()].filter((each) => each.shape.is("readOnly")).map(({ name }) => name);
  const parts = shape.parts.map((part) => ownKeywords(part, [sample], shape.parts, readOnly));
  const [only = {}] = parts;
  return parts.length > 1 ? { allOf: parts } : only;
}
function convert(node2, samples, above = [], readOnly = []) {
  if (node2.value === false) return false;
  if (samples.length === 0 || !isDictionary(node2.value) || above.some((each) => each.id === node2.id)) return true;
  const merged = [...node2.get("allOf").items(), ...node2.ref === void 0 ? [] : [node2.follow(node2.ref)]];
  const unsent = [...readOnly, ...readOnlyNames([node2, ...merged])];
  const schema2 = ownKeywords(node2, samples, [...above, node2], unsent);
  return merged.length === 0 ? schema2 : { allOf: [schema2, ...merged.map((each) => convert(each, samples, [...above, node2], unsent))] };
}
function readOnlyNames(nodes) {
  const properties = nodes.flatMap((node2) => node2.get("properties").entries());
  return properties.filter(([, each]) => each.isTrue("readOnly") || each.resolved().isTrue("readOnly")).map(([name]) => name);
}
function ownKeywords(node2, samples, above, readOnly) {
  const schema2 = {
    ...bounds(node2, "minimum", "exclusiveMinimum"),
    ...bounds(node2, "maximum", "exclusiveMaximum")
  };
  for (const keyword of COPIED.filter((each) => node2.raw(each) !== void 0))
    schema2[keyword] = JSON.parse(toJson(node2.raw(keyword)));
  const types2 = typesOf([node2]);
  if (types2.length > 0)
    schema2.type = allowsNull(node2) ? [.../* @__PURE__ */ new Set([...types2, "null"])] : types2.length > 1 ? types2 : types2[0];
  if (schema2.type === "string" && Array.isArray(schema2.enum)) schema2.enum = schema2.enum.map(String);
  for (const keyword of ["oneOf", "anyOf"].filter((each) => node2.raw(each))) {
    schema2[keyword] = node2.get(keyword).items().map((branch) => convert(branch, samples, above, readOnly));
  }
  for (const keyword of ["not", "if", "then", "else"].filter((each) => node2.raw(each) !== void 0)) {
    schema2[keyword] = convert(node2.get(keyword), samples, above);
  }
  return {
    ...schema2,
    ...objectKeywords(node2, samples.filter(isDictionary), readOnly),
    ...arrayKeywords(node2, samples.filter(Array.isArray))
  };
}
function bounds(node2, inclusive, exclusive) {
  const asNumber = (keyword) => ["number", "bigint"].includes(typeof node2.raw(keyword)) ? Number(node2.raw(keyword)) : void 0;
  if (node2.raw(exclusive) === true) return { [exclusive]: asNumber(inclusive) };
  return { [inclusive]: asNumber(inclusive), [exclusive]: asNumber(exclusive) };
}
function objectKeywords(node2, objects, readOnly) {
  if (objects.length === 0) return {};
  const sent = node2.get("properties").entries().filter(([name]) => objects.some((each) => Object.hasOwn(each, name)));
  const valuesAt = (name) => objects.map((each) => own(each, name)).filter((each) => each !== void 0);
  const everyValue = objects.flatMap(Object.values);
  const byKey = (keyword, samples) => mapValues(Object.fromEntries(node2.get(keyword).entries()), (each) => convert(each, samples));
  return {
    required: Array.isArray(node2.raw("required")) ? node2.texts("required").filter((name) => !readOnly.includes(name)) : [],
    properties: Object.fromEntries(sent.map(([name, each]) => [name, convert(each, valuesAt(name))])),
    patternProperties: byKey("patternProperties", everyValue),
    dependentSchemas: byKey("dependentSchemas", objects),
    additionalProperties: convert(node2.get("additionalProperties"), everyValue),
    propertyNames: convert(node2.get("propertyNames"), objects.flatMap(Object.keys))
  };
}
function arrayKeywords(node2, arrays) {
  if (arrays.length === 0) return {};
  const items = arrays.flat();
  const positions = [...node2.get("prefixItems").items(), ...node2.get("items").items()];
  return {
    items: convert(node2.get("items"), items),
    ...positions.length > 0 && { prefixItems: positions.map((each) => convert(each, items)) },
    ...node2.get("contains").exists && { contains: convert(node2.get("contains"), [...items, null]) }
  };
}

// src/requests/validity.ts
function toRegExp(pattern) {
  const [, flags = "", rest = ""] = pattern.match(/^(?:\(\?([ism]+)\))?(.*)$/s) ?? [];
  return new RegExp(rest.replace(/^\\A/, "^").replace(/\\z$/, "$"), /\\p\{/i.test(rest) ? `${flags}u` : flags);
}
var ajv = lazy(() => {
  setFlagsFromString("--enable-experimental-regexp_engine-on-excessive-backtracks");
  const regExp = Object.assign(toRegExp, { code: "toRegExp" });
  const options = { strict: false, meta: false, validateSchema: false, logger: false, multipleOfPrecision: 9 };
  return (0, import_ajv_formats.default)(new import__.Ajv2020({ ...options, code: { regExp, optimize: false } }));
});
var compiled = /* @__PURE__ */ new Map();
function validatorOf(schema2) {
  return remember(compiled, JSON.stringify(schema2), () => {
    try {
      return ajv().compile(schema2);
    } catch {
      return void 0;
    }
  });
}
var JOINT_RULES = [
  "not",
  "if",
  "dependentRequired",
  "dependentSchemas",
  "minProperties",
  "maxProperties",
  "propertyNames",
  "patternProperties",
  "contains",
  "uniqueItems",
  "maxItems"
];
var hasJointRules = (shape) => JOINT_RULES.some((rule) => shape.all(rule).length > 0);
var BEYOND_TYPE = /^(format|pattern|enum|const|m(in|ax)[A-Z]\w+|m(in|ax)imum|exclusive\w+|multipleOf|oneOf|anyOf|not|if|contains|uniqueItems)$/;
var asksMoreThanType = memoised(
  (shape) => shape.parts.some((part) => isDictionary(part.value) && Object.keys(part.value).some((key) => BEYOND_TYPE.test(key)))
);
var scalarValidatorOf = memoised((shape) => validatorOf(jsonSchemaOf(shape, "")));
function fits(shape, value) {
  const samples = [sampleOf(value, 0), sampleOf(value, -1)];
  const [sample] = samples;
  if (typeof sample !== "object" && !asksMoreThanType(shape)) {
    return shape.types.length === 0 || shape.types.some((type) => type === typeof sample || type === "integer" && Number.isInteger(sample));
  }
  const validate2 = typeof sample === "object" ? validatorOf(jsonSchemaOf(shape, sample)) : scalarValidatorOf(shape);
  return validate2 !== void 0 && samples.every((each) => validate2(each));
}

// src/requests/counterparts.ts
var keyOf = (input) => `${input.parameter?.in ?? "body"} ${input.parameter?.in === "header" ? nameOf(input).toLowerCase() : nameOf(input)}`;
function paired(operation2, other) {
  const theirs = new Map(inputsOf(other).map((each) => [keyOf(each), each]));
  return inputsOf(operation2).filter(({ parameter }) => parameter?.in !== "path").map((each) => [each, theirs.get(keyOf(each))]);
}
function isValidByBoth(request2, operation2, other) {
  return paired(operation2, other).every(([input, theirs]) => {
    const value = valueAt(request2, input);
    return value === void 0 || theirs && (isRecord(value) || fits(theirs.shape, value) || !fits(input.shape, value));
  });
}
function sendsDeprecated(request2, operation2) {
  const isDeprecated = ({ shape, parameter }) => shape.is("deprecated") || parameter?.node?.isTrue("deprecated");
  return inputsOf(operation2).some(
    (input) => isDeprecated(input) && !input.required && valueAt(request2, input) !== void 0
  );
}

// src/requests/value-rules.ts
init_define_TEMPLATES();

// src/requests/bounds.ts
init_define_TEMPLATES();
var isNumber = (value) => typeof value === "number" || typeof value === "bigint";
function boundOf(shape, side) {
  const exclusive = side === "minimum" ? "exclusiveMinimum" : "exclusiveMaximum";
  const bounds2 = shape.parts.flatMap(
    (part) => [
      { value: part.raw(exclusive), exclusive: true },
      { value: part.raw(side), exclusive: part.raw(exclusive) === true }
    ].filter((each) => isNumber(each.value))
  );
  return bounds2.sort((a, b) => (side === "minimum" ? 1 : -1) * (Number(b.value) - Number(a.value)))[0];
}
function sizeOf(shape, keyword) {
  const sizes2 = shape.all(keyword).filter(isNumber).map(Number);
  return sizes2.length === 0 ? void 0 : keyword.startsWith("min") ? Math.max(...sizes2) : Math.min(...sizes2);
}
function shift(value, by) {
  if (typeof value === "bigint") return value + BigInt(Math.sign(by) * Math.ceil(Math.abs(by)));
  const moved = value + by;
  return Number.isInteger(value) && Number.isInteger(by) && !Number.isSafeInteger(moved) ? BigInt(value) + BigInt(by) : Number(moved.toPrecision(16));
}
var membersOf = memoised((shape) => {
  const members2 = [...shape.all("const"), ...shape.all("enum").flat()].filter((each) => each !== null);
  return shape.types.join() === "string" ? members2.map(String) : members2;
});

// src/requests/value-rules.ts
var FORMATS_WITH_ONE_GRAMMAR = ["date-time", "date", "uuid", "int32", "byte", "ipv4", "ipv6"];
var SIZES = ["minLength", "maxLength", "minItems", "maxItems"];
var boundKeyword = (side, { exclusive }) => exclusive ? `exclusive${side.replace("m", "M")}` : side;
var valueRulesOf = memoised(({ binding }) => {
  const all = (keyword) => binding.map((part) => part.raw(keyword)).filter((each) => each !== void 0);
  const isExtensible = all("x-extensible-enum").length > 0 || binding.some((part) => part.get("x-ms-enum").isTrue("modelAsString"));
  const members2 = isExtensible ? [] : [...all("const"), ...all("enum").flat()].filter((each) => typeof each !== "object");
  const rules = {
    enum: uniqueBy(members2.map(String)),
    patterns: all("pattern").map(String),
    format: all("format").map(String).find((each) => FORMATS_WITH_ONE_GRAMMAR.includes(each)) ?? "",
    bounds: [
      ...["minimum", "maximum"].flatMap((side) => {
        const bound = boundOf({ parts: binding }, side);
        return bound ? { keyword: boundKeyword(side, bound), value: String(bound.value) } : [];
      }),
      ...SIZES.flatMap(
        (keyword) => all(keyword).filter(Number.isInteger).map((value) => ({ keyword, value: String(value) }))
      )
    ]
  };
  return Object.values(rules).some(({ length }) => length > 0) ? rules : void 0;
});

// src/kinds/shared/bodies.ts
init_define_TEMPLATES();

// src/kinds/shared/errors.ts
init_define_TEMPLATES();

// src/kinds/shared/probes.ts
init_define_TEMPLATES();

// src/conventions/inputs.ts
init_define_TEMPLATES();
var PAGE_SIZE = /^(limit|per_?page|page_?(size|limit)|max_(results|items)|items_per_page|top)$/;
var MAYBE_PAGE_SIZE = /^(size|count)$/;
var PAGE = /^(page|page_(number|no)|offset)$/;
var DEPENDS_ON_STATE = /(^|_)(amount|price|total|balance|quantity|qty|stock|status|state|stage|phase|role|roles|scope|permissions?|currency|page|offset|position|index|version|min|max|start|end|from|to|year|month|day)(_|$)/;
var SOMETIMES_REQUIRED = /\b(required|mandatory|needed)\b|\b(either|one of|at least one)\b/i;
var NOT_IN_ENUM = "not-in-the-enum";
var OWN_VALUES = `^gatex*[a-z]{8}|^${NOT_IN_ENUM}$`;

// src/requests/roles.ts
init_define_TEMPLATES();
var import_pluralize = __toESM(require_pluralize(), 1);

// src/conventions/accounts.ts
init_define_TEMPLATES();
var PASSWORD = /(^|_)(password|passwd|passphrase|pass|pwd)(_?(confirm\w*|again|repeat|\d))?$/;
var LOGIN = /(^|_)(log_?in|sign_?in|authenticate|authentication|auth|sessions?|tokens?)$/;
var REGISTER = /(^|_)(register|registrations?|sign_?up|users?|accounts?|members?|customers?)$/;
var IDENTITY = /^(user_?name|user|login|identifier|identity|account|e?_?mail(_address)?|name|phone|handle)$/;
var ENDS_LOGIN = /(^|_)(log_?out|log_?off|sign_?out|revoke|refresh|rotate|password|deactivate)(_|$)/;
var SELF = /^(me|self|user|account|profile|current_user|sessions?|tokens?)$/;
var CALLER_HEADER = /(^|_)(user(?!_agent)|username|userid|uid|e?mail|login|identity|principal|subject|caller|actor|consumer|roles?|groups|scopes?|admin)(_|$)/;
var LOGOUT = /(^|_)(log_?out|log_?off|sign_?out)(_|$)/;
var PASSWORD_NAMES = ["password", "pass", "passwd", "pwd"];
var ACCOUNT_NAMES = ["username", "user", "login", "email", "name"];
var TOKEN_NAMES = "accesstoken token jwt authtoken bearertoken jwttoken idtoken sessiontoken apikey apitoken session sessionid access key".split(
  " "
);
var PLAINLY_LOGIN = /log_?in|sign_?in/;
var SUMMARY_OF_LOGIN = /^(log|sign)s?_?in(_|$)/;
var GUEST_LOGIN = /(^|_)(auth|sessions?|tokens?)_(guest|anonymous)$|(^|_)(guest|anonymous)_(auth|sessions?|tokens?)$/;
var CONFIRMATION = /(^|_)(confirm(ed|ation)?|verif(y|ied|ication)|activat(ed?|ion))(_|$)/;
var CONFIRMATION_NAMES = [
  "verificationcode",
  "confirmationcode",
  "activationcode",
  "verificationtoken",
  "confirmationtoken",
  "activationtoken",
  "code",
  "token",
  "otp"
];
var ROLE = /(^|_)(roles?|user_type|account_type|access_level)$/;
var STRONG_ROLES = [
  /super|root/i,
  /admin/i,
  /owner/i,
  /manager|moderator|staff/i,
  /editor|write|seller|author/i
];
var ACCOUNT_FIELD = /(^|_)(username|handle|login|email)$/;
var OTHER_USER = /(^|_)(user|username|member|friend|followee|follower|recipient|receiver|assignee|invitee|participant|profile)$/;

// src/conventions/operations.ts
init_define_TEMPLATES();
var CREATE_VERB = /^(create|new|add|register|upload)$/i;
var DISRUPTIVE = /(^|_)(panic|exit|quit|crash|kill|shutdown|stop|restart|reload|reset|purge|flush|clear|disable|fault|maintenance)(_|$)/;
var SLOW = /(^|_)(hang|sleep|slow|delay|wait|poll|watch|stream|events|ws|socket|endless|pprof|trace)(_|$)/;
var OPERATIONAL = /health|ready|live|ping|metrics|version|status/i;
var BESIDE_THE_API = /(^|_)(healthz?|healthcheck|readyz?|readiness|livez?|liveness|ping|metrics|version|debug|pprof|vars|docs?|redoc|swagger\w*|openapi|static|assets|favicon|robots|well_known)(_|$)/;

// src/spec/paths.ts
init_define_TEMPLATES();
function normalisePath(path12) {
  const bare = path12.trim().replace(/^[a-z][a-z\d+.-]*:\/\/[^/]*/i, "").replace(/[?#].*$/s, "");
  return `/${bare.replace(/^\/+/, "")}`.replace(/\/[:*](\w+)/g, "/{$1}").replace(/<(?:\w+:)?(\w+)>|\{\{(\w+)\}\}|\{(\w+)(?:\.\.\.|:[^/]*)\}/g, "{$1$2$3}");
}
function normaliseBasePath(path12) {
  return normalisePath(path12).replace(/\/+$/, "");
}
var segmentsOf = memoised((path12) => path12.split("/").filter(Boolean));
var isParameter = (segment) => segment.includes("{");
var parameterNames = (path12) => [...path12.matchAll(/\{([^{}]+)\}/g)].map((match) => match[1]);
var outlineOf = memoised(
  (path12) => `/${path12.replace(/\{[^{}]*\}/g, "{}").split("/").filter(Boolean).join("/")}`
);
function fitsTemplate(template, path12) {
  const [wanted, typed] = [segmentsOf(template), segmentsOf(path12)];
  return wanted.length === typed.length && wanted.every((segment, index) => segmentFits(segment, typed[index] ?? ""));
}
function segmentFits(template, typed) {
  if (!isParameter(template)) return template.toLowerCase() === typed.toLowerCase();
  return new RegExp(
    `^${template.split(/\{[^{}]*\}/).map(escapePattern).join(".+")}$`
  ).test(typed);
}

// src/requests/roles.ts
var nouns = /* @__PURE__ */ new Map();
var nounOf = (name) => remember(nouns, name, () => import_pluralize.default.singular(plain(name)));
var fixedSegments = (path12) => segmentsOf(path12).filter((segment) => !isParameter(segment));
var spelled = (operation2) => snake(`${fixedSegments(operation2.path).join(" ")} ${operation2.operationId ?? ""}`);
function endsLogin(operation2) {
  const isAboutSelf = SELF.test(snake(segmentsOf(operation2.path).at(-1) ?? "")) && !operation2.path.includes("{");
  if (isRead(operation2)) return LOGOUT.test(spelled(operation2));
  return ENDS_LOGIN.test(spelled(operation2)) || isAboutSelf && operation2.method !== "POST";
}
function isDisruptive(operation2) {
  const emptiesCollection = operation2.method === "DELETE" && !operation2.path.includes("{");
  return emptiesCollection || DISRUPTIVE.test(spelled(operation2));
}
function mayNotAnswerSoon(operation2) {
  return SLOW.test(spelled(operation2));
}
function isCreate(operation2) {
  const last = segmentsOf(operation2.path).at(-1) ?? "";
  return operation2.method === "POST" && !isParameter(last) && (CREATE_VERB.test(last) || nounOf(last) !== plain(last));
}

// src/requests/serialise.ts
init_define_TEMPLATES();

// src/spec/media-types.ts
init_define_TEMPLATES();
var bareMediaType = (mediaType) => (mediaType.split(";")[0] ?? "").trim().toLowerCase();
var isJsonType = (mediaType) => /[/+]json$|^(\*|application)\/\*$/.test(bareMediaType(mediaType));
var FORM = "application/x-www-form-urlencoded";
var MULTIPART = "multipart/form-data";
var JSON_TYPE = "application/json";
function preferredType(offered) {
  const find = (wanted) => offered.find((each) => bareMediaType(each) === wanted);
  return find(JSON_TYPE) ?? offered.find(isJsonType) ?? find(FORM) ?? find(MULTIPART) ?? offered[0];
}
var isStreamType = (mediaType) => /[/+](x-)?(ndjson|jsonl|jsonlines|json-seq|json-stream|stream\+json)$/.test(bareMediaType(mediaType)) || /json\s*;(.*;)?\s*stream(ing)?\s*=(?!\s*"?false)/i.test(mediaType);

// src/requests/uploads.ts
init_define_TEMPLATES();
var text = (content) => Buffer.from(content).toString("base64");
var PDF = "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 72 72]>>endobj\nxref\n0 4\n0000000000 65535 f \n0000000009 00000 n \n0000000052 00000 n \n0000000101 00000 n \ntrailer<</Size 4/Root 1 0 R>>\nstartxref\n162\n%%EOF\n";
var FILES = [
  {
    hint: /jpe?g/,
    name: "sample.jpg",
    mediaType: "image/jpeg",
    content: "/9j/2wCEAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDIBCQkJDAsMGA0NGDIhHCEyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMv/AAAsIAAgACAEBEQD/xADSAAABBQEBAQEBAQAAAAAAAAAAAQIDBAUGBwgJCgsQAAIBAwMCBAMFBQQEAAABfQECAwAEEQUSITFBBhNRYQcicRQygZGhCCNCscEVUtHwJDNicoIJChYXGBkaJSYnKCkqNDU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6g4SFhoeIiYqSk5SVlpeYmZqio6Slpqeoqaqys7S1tre4ubrCw8TFxsfIycrS09TV1tfY2drh4uPk5ebn6Onq8fLz9PX29/j5+v/aAAgBAQAAPwAr/9k="
  },
  {
    hint: /gif\b/,
    name: "sample.gif",
    mediaType: "image/gif",
    content: "R0lGODlhCAAIAIAAAICAgAAAACwAAAAACAAIAAACB4SPqcvtXQAAOw=="
  },
  {
    hint: /png|image|photo|picture|avatar|logo|icon|cover|thumbnail/,
    name: "sample.png",
    mediaType: "image/png",
    content: "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAAAAADhZOFXAAAAFUlEQVR4nGJpYIAAJgaKGIAAAAD//ybgAJPJUWHdAAAAAElFTkSuQmCC"
  },
  {
    hint: /pdf|document|invoice|resume|contract/,
    name: "sample.pdf",
    mediaType: "application/pdf",
    content: text(PDF)
  },
  { hint: /csv|spreadsheet/, name: "sample.csv", mediaType: "text/csv", content: text("name,amount\nexample,100\n") },
  {
    hint: /zip|archive/,
    name: "sample.zip",
    mediaType: "application/zip",
    content: "UEsDBBQACAAIAAAAAAAAAAAAAAAAAAAAAAAKAAAAc2FtcGxlLnR4dHJUKE7MLchJVUjLzEnV4wIEAAD//1BLBwjqCCfDFQAAAA8AAABQSwECFAAUAAgACAAAAAAA6ggnwxUAAAAPAAAACgAAAAAAAAAAAAAAAAAAAAAAc2FtcGxlLnR4dFBLBQYAAAAAAQABADgAAABNAAAAAAA="
  },
  { hint: /json/, name: "sample.json", mediaType: "application/json", content: text("{}\n") },
  { hint: /text|txt/, name: "sample.txt", mediaType: "text/plain", content: text("A sample file.\n") }
];
var WITHOUT_HINT = ["sample.png", "sample.txt", "sample.pdf"];
function uploadFor(hints, choice) {
  const hinted = hints.flatMap((said) => FILES.filter(({ hint }) => hint.test(said?.toLowerCase() ?? "")));
  const ranked = [
    .../* @__PURE__ */ new Set([...hinted, ...WITHOUT_HINT.flatMap((name2) => FILES.filter((each) => each.name === name2))])
  ];
  const { name, mediaType, content } = ranked[choice % ranked.length];
  return new Upload({ name, mediaType, content });
}

// src/requests/serialise.ts
var DELIMITERS = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "	" };
var literal = (text3) => [{ text: text3 }];
function join(texts, separator = "") {
  const joined = [];
  const add = (part) => {
    const last = joined.at(-1);
    if ("text" in part && last && "text" in last) joined[joined.length - 1] = { text: last.text + part.text };
    else joined.push(part);
  };
  for (const [index, text3] of texts.entries()) {
    if (index > 0) add({ text: separator });
    text3.forEach(add);
  }
  return joined;
}
function jsonText(value) {
  const wrap = (open2, inside, close) => join([literal(open2), inside, literal(close)]);
  if (value instanceof Upload) return literal(JSON.stringify(value.file.content));
  if (value instanceof Phrase && value.bare) {
    return value.parts.map((part) => "text" in part || part.gap === "fresh" ? part : { ...part, bare: true });
  }
  if (value instanceof Phrase) {
    return wrap(
      '"',
      value.parts.map((part) => "text" in part ? { text: JSON.stringify(part.text).slice(1, -1) } : part),
      '"'
    );
  }
  if (Array.isArray(value)) return wrap("[", join(value.map(jsonText), ","), "]");
  if (!isRecord(value)) return literal(toJson(value));
  const fields = Object.entries(value).map(([key, each]) => join([literal(`${JSON.stringify(key)}:`), jsonText(each)]));
  return wrap("{", join(fields, ","), "}");
}
var scalarText = (value) => Array.isArray(value) || isRecord(value) ? jsonText(value) : textOf(value);
function membersOf2(value, explode, write = scalarText) {
  if (Array.isArray(value)) return value.map(write);
  if (!isRecord(value)) return [write(value)];
  return Object.entries(value).map(([key, each]) => join([write(key), write(each)], explode ? "=" : ","));
}
function formPairs(name, value, { style, explode }) {
  const nested = (key, each) => formPairs(key, each, { style, explode: true });
  if (value instanceof Upload) return [{ name, value: [], file: value.file }];
  if (style === "json") return [{ name, value: jsonText(value) }];
  if (isRecord(value) && style === "deepObject")
    return Object.entries(value).flatMap(([key, each]) => nested(`${name}[${key}]`, each));
  if (isRecord(value) && explode) return Object.entries(value).flatMap(([key, each]) => nested(key, each));
  if (Array.isArray(value) && (explode || value[0] instanceof Upload)) {
    return value.flatMap((each) => isRecord(each) ? [{ name, value: jsonText(each) }] : nested(name, each));
  }
  return [{ name, value: join(membersOf2(value, false), DELIMITERS[style] ?? ",") }];
}
function pathText(name, value, { style, explode }) {
  const write = (each) => scalarText(each).map(
    (part) => "text" in part ? { text: encoded(part.text).replace(/^\.+$/, (dots) => "%2E".repeat(dots.length)) } : part
  );
  const members2 = membersOf2(value, explode, write);
  if (style === "label") return join([literal("."), join(members2, explode ? "." : ",")]);
  if (style !== "matrix") return join(members2, encoded(DELIMITERS[style] ?? "") || ",");
  const start = explode && isRecord(value) ? ";" : `;${encoded(name)}=`;
  return join([literal(start), join(members2, explode ? start : ",")]);
}
function serialiseBody(value, body) {
  const mediaType = bareMediaType(body.mediaType);
  if (value instanceof Upload && mediaType === MULTIPART) return serialiseBody({ file: value }, body);
  if (value instanceof Upload) {
    const { file } = /^(image|text)\/|pdf|zip/.test(mediaType) ? uploadFor([mediaType], 0) : value;
    return { encoding: "file", mediaType: mediaType.includes("*") ? file.mediaType : mediaType, file };
  }
  if (isRecord(value) && (mediaType === FORM || mediaType.startsWith("multipart/"))) {
    const fields = Object.entries(value).flatMap(([name, each]) => {
      const { contentType, hasStyle, ...styled } = body.encodings.get(name) ?? { style: "form", explode: true };
      const partType = contentType?.split(",")[0]?.trim();
      const holdsObject = [each].flat().some(isRecord);
      const asJson = !hasStyle && !(each instanceof Upload) && (partType ? /json$/.test(partType) : holdsObject && mediaType !== FORM);
      const parts = asJson && Array.isArray(each) && mediaType !== FORM && holdsObject ? each : [each];
      const pairs = parts.flatMap((part) => formPairs(name, part, asJson ? { style: "json", explode: false } : styled));
      return pairs.map((pair) => ({
        ...pair,
        mediaType: asJson ? partType ?? JSON_TYPE : hasStyle ? void 0 : partType
      }));
    });
    return { encoding: mediaType === FORM ? "form" : "multipart", mediaType, fields };
  }
  if (!isJsonType(mediaType) && !isRecord(value) && !Array.isArray(value))
    return { encoding: "text", mediaType, text: textOf(value) };
  return { encoding: "json", mediaType: mediaType.includes("*") ? JSON_TYPE : body.mediaType, text: jsonText(value) };
}
function isCredential(name, schemes) {
  return isSecretName(name) && !isCsrfName(name) || schemes.some(({ key }) => key.toLowerCase() === name.toLowerCase());
}
function serialise(operation2, { parameters, body, media, valid }, schemes) {
  const entries = [...parameters];
  const pairsIn = (place) => entries.filter(([parameter]) => parameter.in === place).flatMap(([parameter, value]) => {
    if (place !== "header" || parameter.style === "json") return formPairs(parameter.name, value, parameter);
    return [
      {
        name: parameter.name,
        value: join(membersOf2(value, parameter.explode), DELIMITERS[parameter.style] ?? ",")
      }
    ];
  }).map((pair) => isCredential(pair.name, schemes) ? { ...pair, secret: true } : pair);
  const path12 = operation2.path.split(/\{([^{}]+)\}/).map((piece, index) => {
    const [parameter, value] = entries.find(([each]) => index % 2 === 1 && each.in === "path" && each.name === piece) ?? [];
    if (!parameter || value === void 0)
      return { name: "", value: literal(piece.replace(/[^\w/.~:@!$&'()*+,;=%-]+|%(?![\da-f]{2})/gi, encoded)) };
    return { name: piece, value: pathText(piece, value, parameter) };
  });
  const accepted = preferredType(successesOf(operation2).flatMap(({ mediaTypes }) => mediaTypes));
  const documentedBody = media ?? operation2.inputs().body ?? { mediaType: JSON_TYPE, encodings: /* @__PURE__ */ new Map() };
  return {
    method: operation2.method,
    path: path12,
    query: pairsIn("query"),
    headers: [...accepted ? [{ name: "Accept", value: literal(accepted) }] : [], ...pairsIn("header")],
    cookies: pairsIn("cookie"),
    ...body !== void 0 && { body: serialiseBody(body, documentedBody) },
    ...!valid && { invalid: true }
  };
}

// src/kinds/shared/boundaries.ts
init_define_TEMPLATES();

// src/conventions/ids.ts
init_define_TEMPLATES();
var ID = /^(id|ids|uuid|uid|guid)$/;
var OTHER_KEY = /^(key|slug|code|name|ref|reference|number)$/;
var SELF_EVIDENT = /^(username|login|handle|slug|hash|sku|email|fingerprint)$/;
var WEAK_NAMES = ["id", "uuid", "uid", "slug", "key", "code", "hash", "reference", "number", "name"];
var JOB = /^(job|task|operation)$/;
var isIdName = (name) => ID.test(words(name).at(-1) ?? "");
var namesKey = (name) => [OTHER_KEY, SELF_EVIDENT].some((each) => each.test(words(name).at(-1) ?? ""));
var LOOKS_LIKE_ID = /^(\d+|[\da-f-]{20,}|[a-z]+[_-][a-z]*\d\w*)$/i;
var stemOf = (name) => words(name).slice(0, isIdName(name) ? -1 : void 0).join("_");

// src/requests/families.ts
init_define_TEMPLATES();
var moments = (days) => [time(days, "date-time"), time(days, "date"), time(days, "unix")];
var fixed = (...values2) => () => values2;
var email = () => phrase("gate", letters(8), "@example.com");
var password = () => [
  phrase("Gate-7", letters(10, "password"), "!Z"),
  phrase("Gate7", letters(7, "short password")),
  phrase("Ga7!", letters(4, "shortest password"))
];
var FAMILIES = [
  { names: PASSWORD, values: password },
  { names: /(^|_)e?_?mail(_address)?$|^(recipient|sender)$/, values: () => [email()], unique: true },
  {
    names: /(^|_)(phone|mobile|msisdn|telephone|tel|cell)(_(number|no))?$/,
    values: () => [phrase("+1202555", digits(4)), phrase("0803", digits(7)), phrase("202555", digits(4))]
  },
  {
    names: /(^|_)(url|uri|link|href|website|homepage|callback|webhook|endpoint|avatar|image|logo)$/,
    values: () => [phrase("https://example.com/", letters(8))],
    unique: true
  },
  {
    names: /(^|_)(user_?name|login|handle|nick_?name|user)$/,
    values: () => [phrase("gate", letters(8)), phrase("g", letters(5))],
    unique: true
  },
  { names: /(^|_)(bvn|nin)$/, values: () => [phrase("22", digits(9)), numeric("22", digits(9))] },
  { names: /(^|_)iban$/, values: fixed("DE89370400440532013000") },
  { names: /(^|_)(bic|swift)(_code)?$/, values: fixed("DEUTDEFF") },
  { names: /(^|_)(card(_(number|no))?|pan)$/, values: fixed("4242424242424242") },
  { names: /(^|_)(cvv|cvc)2?$/, values: fixed("123", 123) },
  { names: /(^|_)(account_(number|no)|nuban)$/, values: () => [phrase("1", digits(9))] },
  { names: /(^|_)routing_number$/, values: fixed("021000021") },
  { names: /(^|_)sort_code$/, values: fixed("200000") },
  { names: /(^|_)bank_code$/, values: fixed("058") },
  { names: /(^|_)(otp|verification_code)$/, values: () => [phrase(digits(6))] },
  { names: /(^|_)pin$/, values: () => [phrase(digits(4)), phrase(digits(6))] },
  { names: /(^|_)isbn(_?13)?$/, values: fixed("9780306406157") },
  { names: /(^|_)(country|nationality)(_(code|iso))?$/, values: fixed("US", "USA") },
  { names: /(^|_)(currency|ccy)(_code)?$/, values: fixed("USD", "EUR", "usd") },
  { names: /(^|_)(locale|language|lang)(_code)?$/, values: fixed("en", "en-US") },
  { names: /(^|_)(time_?zone|tz)$/, values: fixed("UTC") },
  { names: /(^|_)(zip|postal|post)_?code$|^zip$/, values: fixed("10001", 10001) },
  { names: /(^|_)colou?r$/, values: fixed("#336699", "blue") },
  { names: /(^|_)(ip|ip_address|ip_addr)$/, values: fixed("192.0.2.1") },
  { names: /(^|_)cidr$/, values: fixed("192.0.2.0/24") },
  { names: /(^|_)(host|host_?name|domain)$/, values: () => [phrase(letters(8), ".example.com")], unique: true },
  { names: /(^|_)(cron|schedule)$/, values: fixed("0 0 * * *") },
  { names: /(^|_)(mime|content|media)_type$/, values: fixed("text/plain") },
  { names: /(^|_)file_?name$/, values: () => [phrase(letters(8), ".txt")], unique: true },
  { names: /(^|_)json$/, values: fixed("{}") },
  { names: /(^|_)version$/, values: fixed("1.0.0", 1) },
  { names: /(^|_)(amount|price|total|balance|cost|fee)(_(cents|minor|kobo))?$/, values: fixed("100.00", "100", 100) },
  { names: /(^|_)(percent|percentage)$/, values: fixed(100, "100") },
  { names: /(^|_)(limit|per_page|page_size|size)$/, values: fixed(10, "10") },
  { names: /(^|_)(offset|skip)$/, values: fixed(0, "0") },
  { names: /(^|_)(quantity|qty|count|page|seconds|number)$/, values: fixed(1, "1") },
  { names: /(^|_)(duration|ttl|interval|timeout|expires_in)$/, values: fixed("1h", 3600) },
  { names: /(^|_)age$/, values: fixed(30) },
  { names: /(^|_)exp(iry|iration)?_year$/, values: fixed(2040, "2040") },
  { names: /(^|_)year$/, values: fixed(2020, "2020") },
  { names: /(^|_)month$/, values: fixed(12, "12") },
  { names: /(^|_)port$/, values: fixed(8080, "8080") },
  { names: /(^|_)(lat|latitude)$/, values: fixed(51.5, "51.5") },
  { names: /(^|_)(lon|lng|longitude)$/, values: fixed(0.12, "0.12") },
  { names: /(^|_)(status|http)_code$/, values: fixed(200, "200") },
  { names: /(^|_)(dob|birthday|birthdate|birth|born)(_|$)/, values: fixed("1990-05-17", "1990-05-17T00:00:00Z") },
  {
    names: /(^|_)(starts?|begins?|from|check_?in|departure|valid_from)_?(date|day|on)$|^date_from$|^check_?in$/,
    values: ({ isFilter }) => [time(isFilter ? -30 : 2, "date"), ...moments(2)]
  },
  {
    names: /(^|_)(ends?|to|due|expiry|expiration|check_?out|return|arrival)_?(date|day|on)$|^date_to$|^check_?out$/,
    values: () => [time(5, "date"), ...moments(5)]
  },
  {
    names: /^(start|starts|begin|begins|since|after)$|(^|_)(start(s|ed)?|begins?|opens?)_?(at|time|ts)$|_(from|after|since|start)$|^not_before$/,
    values: ({ isFilter }) => moments(isFilter ? -30 : 2)
  },
  {
    names: /^(end|ends|until|before|deadline|due|expires|expiry|expiration)$|(^|_)(end(s|ed)?|finish(es|ed)?|closes?|expires?|expiry|due)_?(at|time|ts)$|_(to|until|before|end)$/,
    values: () => moments(5)
  },
  {
    names: /(^|_)(created|updated|modified|occurred|issued|published)(_(at|on|time))?$|(^|_)timestamp$/,
    values: () => moments(-1)
  },
  { names: /(^|_)(date|day)$/, values: () => [time(2, "date"), ...moments(2)] },
  { names: /_at$|(^|_)(time|datetime|when)$/, values: () => moments(2) },
  { names: /(^|_)(uuid|guid|idempotency_key|(request|correlation|trace)_id)$/, values: () => [uuid()], unique: true },
  { names: /(^|_)(hash|sha|checksum|digest)$/, values: () => [phrase(hex(40)), phrase(hex(64))] },
  { names: /(^|_)(first|given|last|family|sur)_?name$/, values: fixed("Example"), prose: true },
  {
    names: /(^|_)(name|title|slug|key|sku|reference|ref|label|alias|external_id)$/,
    values: () => [],
    unique: true,
    prose: true
  }
];
var familyOf = memoised((name) => FAMILIES.find(({ names }) => names.test(snake(name))));
function momentsFor(name, isFilter) {
  if (/^(from|min)(_|$)/.test(snake(name))) return moments(isFilter ? -30 : 2);
  return moments(/^(to|max)(_|$)/.test(snake(name)) ? 5 : 3);
}
var FORMATS = {
  email: () => [email()],
  password,
  uuid: () => [uuid()],
  uri: () => [phrase("https://example.com/", letters(8))],
  url: () => [phrase("https://example.com/", letters(8))],
  "uri-reference": fixed("/example"),
  hostname: fixed("example.com"),
  ipv4: fixed("192.0.2.1"),
  ipv6: fixed("2001:db8::1"),
  time: fixed("12:00:00Z"),
  duration: fixed("PT1H"),
  byte: fixed("Z2F0ZQ=="),
  decimal: fixed("100.00", 100),
  int32: fixed("1"),
  int64: fixed("1"),
  uint64: fixed("1")
};

// src/requests/scalars.ts
init_define_TEMPLATES();

// node_modules/json-schema-faker/dist/index.js
init_define_TEMPLATES();
function hn(e) {
  let n = e | 0;
  return () => {
    n = n + 1831565813 | 0;
    let t = Math.imul(n ^ n >>> 15, 1 | n);
    return t = t + Math.imul(t ^ t >>> 7, 61 | t) ^ t, ((t ^ t >>> 14) >>> 0) / 4294967296;
  };
}
function Q(e) {
  let n = hn(e), t = 0, r = { next() {
    return t++, n();
  }, int(o, s) {
    return o + Math.floor(r.next() * (s - o + 1));
  }, bool(o = 0.5) {
    return r.next() < o;
  }, pick(o) {
    return o[r.int(0, o.length - 1)];
  }, shuffle(o) {
    let s = [...o];
    for (let i = s.length - 1; i > 0; i--) {
      let a = r.int(0, i);
      [s[i], s[a]] = [s[a], s[i]];
    }
    return s;
  }, fork() {
    let o = Math.floor(r.next() * 4294967296);
    return Q(o);
  } };
  return r;
}
function Oe(e) {
  return null;
}
function we(e) {
  return e.random.bool();
}
function K(e, n, t = false) {
  let r = -1e3, o = 1e3, s = false, i = false;
  if (e.minimum !== void 0) r = e.minimum;
  if (e.maximum !== void 0) o = e.maximum;
  if (e.exclusiveMinimum !== void 0) r = e.exclusiveMinimum, s = true;
  if (e.exclusiveMaximum !== void 0) o = e.exclusiveMaximum, i = true;
  if (e.multipleOf !== void 0) return yn(e.multipleOf, r, o, s, i, n);
  if (t) {
    let l = s ? Math.floor(r) + 1 : Math.ceil(r), b = i ? Math.ceil(o) - 1 : Math.floor(o);
    return n.random.int(l, b);
  }
  let a = s ? r + Number.EPSILON : r, f = i ? o - Number.EPSILON : o;
  return a + n.random.next() * (f - a);
}
function yn(e, n, t, r, o, s) {
  let i = Math.ceil(n / e), a = Math.floor(t / e);
  if (r && i * e === n) i++;
  if (o && a * e === t) a--;
  if (i > a) return i * e;
  return s.random.int(i, a) * e;
}
function xe(e, n) {
  if (e.autoIncrement) {
    let t = e.initialOffset ?? 1, r = gn(n.path), o = n.autoIncrementCounters ?? /* @__PURE__ */ new Map(), i = (o.get(r) ?? t - 1) + 1;
    if (o.set(r, i), n.autoIncrementCounters) n.autoIncrementCounters.set(r, i);
    return i;
  }
  return K(e, n, true);
}
function gn(e) {
  let n = /* @__PURE__ */ new Set(["items", "prefixItems", "contains", "additionalItems"]), t = e.split("/").filter((r) => r !== "");
  return t.filter((r, o) => {
    let s = t[o - 1];
    return !(/^\d+$/.test(r) && s !== void 0 && n.has(s));
  }).join("/");
}
function X(e, n) {
  let t = ke(e, 0);
  return F(t.node, n);
}
function F(e, n) {
  switch (e.type) {
    case "literal":
      return e.value;
    case "dot":
      return n.pick([..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!@#%&*()-_=+[]{}|;:',.<>/? "]);
    case "anchor":
      return "";
    case "charClass":
      return bn(e, n);
    case "sequence":
      return e.nodes.map((t) => F(t, n)).join("");
    case "alternation":
      return F(n.pick(e.branches), n);
    case "quantifier": {
      let t = n.int(e.min, Math.min(e.max, e.min + 5));
      return Array.from({ length: t }, () => F(e.node, n)).join("");
    }
    case "group":
      return F(e.node, n);
  }
}
function bn(e, n) {
  if (!e.negated) return n.pick(e.chars);
  let t = new Set(e.chars), r = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!@#%&*()-_=+[]{}|;:',.<>/? "].filter((o) => !t.has(o));
  return r.length > 0 ? n.pick(r) : "a";
}
function ke(e, n) {
  let t = [], r = [];
  while (n < e.length) {
    let s = e[n];
    if (s === ")") break;
    if (s === "|") {
      t.push(je(r)), r = [], n++;
      continue;
    }
    if (s === "(") {
      let f = n + 1;
      if (e[f] === "?") if (e[f + 1] === ":") f += 2;
      else if (e[f + 1] === "=" || e[f + 1] === "!") {
        let S = 1, O = f;
        while (O < e.length && S > 0) {
          if (O++, e[O] === "(") S++;
          if (e[O] === ")") S--;
        }
        n = O + 1;
        continue;
      } else {
        f += 2;
        while (f < e.length && e[f] !== ">") f++;
        f++;
      }
      let l = ke(e, f), b = { type: "group", node: l.node };
      n = l.pos + 1;
      let w = q(e, n, b);
      r.push(w.node), n = w.pos;
      continue;
    }
    if (s === "[") {
      let f = On(e, n), l = q(e, f.pos, f.node);
      r.push(l.node), n = l.pos;
      continue;
    }
    if (s === ".") {
      let f = { type: "dot" };
      n++;
      let l = q(e, n, f);
      r.push(l.node), n = l.pos;
      continue;
    }
    if (s === "^" || s === "$") {
      r.push({ type: "anchor" }), n++;
      continue;
    }
    if (s === "\\") {
      n++;
      let f = Sn(e, n);
      n = f.pos;
      let l = q(e, n, f.node);
      r.push(l.node), n = l.pos;
      continue;
    }
    let i = { type: "literal", value: s };
    n++;
    let a = q(e, n, i);
    r.push(a.node), n = a.pos;
  }
  return t.push(je(r)), { node: t.length === 1 ? t[0] : { type: "alternation", branches: t }, pos: n };
}
function je(e) {
  if (e.length === 0) return { type: "literal", value: "" };
  if (e.length === 1) return e[0];
  return { type: "sequence", nodes: e };
}
function Sn(e, n) {
  let t = e[n];
  switch (n++, t) {
    case "d":
      return { node: { type: "charClass", chars: [..."0123456789"], negated: false }, pos: n };
    case "D":
      return { node: { type: "charClass", chars: [..."0123456789"], negated: true }, pos: n };
    case "w":
      return { node: { type: "charClass", chars: [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"], negated: false }, pos: n };
    case "W":
      return { node: { type: "charClass", chars: [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"], negated: true }, pos: n };
    case "s":
      return { node: { type: "charClass", chars: [...` 	
`], negated: false }, pos: n };
    case "S":
      return { node: { type: "charClass", chars: [...` 	
`], negated: true }, pos: n };
    case "b":
    case "B":
      return { node: { type: "anchor" }, pos: n };
    default:
      return { node: { type: "literal", value: t }, pos: n };
  }
}
function On(e, n) {
  n++;
  let t = false;
  if (e[n] === "^") t = true, n++;
  let r = [];
  while (n < e.length && e[n] !== "]") {
    if (e[n] === "\\" && n + 1 < e.length) {
      n++;
      let o = e[n];
      switch (o) {
        case "d":
          r.push(..."0123456789");
          break;
        case "w":
          r.push(..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
          break;
        case "s":
          r.push(...` 	
`);
          break;
        default:
          r.push(o);
      }
      n++;
      continue;
    }
    if (n + 2 < e.length && e[n + 1] === "-" && e[n + 2] !== "]") {
      let o = e.charCodeAt(n), s = e.charCodeAt(n + 2);
      for (let i = o; i <= s; i++) r.push(String.fromCharCode(i));
      n += 3;
      continue;
    }
    r.push(e[n]), n++;
  }
  return n++, { node: { type: "charClass", chars: r, negated: t }, pos: n };
}
function q(e, n, t) {
  if (n >= e.length) return { node: t, pos: n };
  let r = e[n], o, s;
  switch (r) {
    case "*":
      o = 0, s = 5, n++;
      break;
    case "+":
      o = 1, s = 5, n++;
      break;
    case "?":
      o = 0, s = 1, n++;
      break;
    case "{": {
      let i = wn(e, n);
      if (i) o = i.min, s = i.max, n = i.pos;
      else return { node: t, pos: n };
      break;
    }
    default:
      return { node: t, pos: n };
  }
  if (n < e.length && (e[n] === "?" || e[n] === "+")) n++;
  return { node: { type: "quantifier", node: t, min: o, max: s }, pos: n };
}
function wn(e, n) {
  let t = e.slice(n).match(/^\{(\d+)(?:,(\d*))?\}/);
  if (!t) return null;
  let r = parseInt(t[1], 10), o;
  if (t[2] === void 0) o = r;
  else if (t[2] === "") o = r + 5;
  else o = parseInt(t[2], 10);
  return { min: r, max: o, pos: n + t[0].length };
}
function v(e) {
  return e < 10 ? `0${e}` : `${e}`;
}
function Je(e, n) {
  return new Date(e, n, 0).getDate();
}
var Re = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
function xn(e) {
  if (e === "^" || e === "$" || e === "^$") return false;
  return true;
}
function Pe(e, n) {
  if (e.format) {
    if (e.format === "date-time" && (n.minDateTime !== void 0 || n.maxDateTime !== void 0)) return jn(n);
    let i = n.formatRegistry.get(e.format);
    if (i) {
      let a = i(n.random), f = n.minLength ?? e.minLength, l = n.maxLength ?? e.maxLength;
      if (f !== void 0 && a.length < f) return ee(a, f, n);
      if (l !== void 0 && a.length > l) return a.slice(0, l);
      return a;
    }
  }
  if (e.pattern) {
    let i = n.minLength ?? e.minLength, a = n.maxLength ?? e.maxLength, f = 50;
    for (let w = 0; w < 50; w++) {
      let S = X(e.pattern, n.random);
      if (i !== void 0 && S.length < i) continue;
      if (a !== void 0 && S.length > a) continue;
      return S;
    }
    let l = X(e.pattern, n.random), b = xn(e.pattern);
    if (i !== void 0 && l.length < i) {
      if (b) return ee(l, i, n);
    }
    if (a !== void 0 && l.length > a) return l.slice(0, a);
    return l;
  }
  let t = e.minLength ?? 0, r = e.maxLength ?? Math.max(t + 10, 10), o = n.random.int(t, r), s = "";
  for (let i = 0; i < o; i++) s += n.random.pick([...Re]);
  if (n.maxLength !== void 0 && s.length > n.maxLength) s = s.slice(0, n.maxLength);
  if (n.minLength !== void 0 && s.length < n.minLength) s = ee(s, n.minLength, n);
  return s;
}
function ee(e, n, t) {
  while (e.length < n) e += t.random.pick([...Re]);
  return e;
}
function jn(e) {
  let n = e.minDateTime ? new Date(e.minDateTime) : /* @__PURE__ */ new Date("1970-01-01"), t = e.maxDateTime ? new Date(e.maxDateTime) : /* @__PURE__ */ new Date(), r = n.getTime(), o = t.getTime(), s = r + e.random.next() * (o - r), i = new Date(s), a = i.getFullYear(), f = v(i.getMonth() + 1), l = v(i.getDate());
  return `${a}-${f}-${l}T01:01:01.0Z`;
}
function ne(e, n) {
  if (e.const !== void 0) return structuredClone(e.const);
  if (e.enum !== void 0 && e.enum.length > 0) {
    let t = e.enum;
    if (e.minimum !== void 0 || e.maximum !== void 0 || e.exclusiveMinimum !== void 0 || e.exclusiveMaximum !== void 0 || e.multipleOf !== void 0) {
      let o = e.exclusiveMinimum ?? e.minimum ?? -1 / 0, s = e.exclusiveMaximum ?? e.maximum ?? 1 / 0, i = e.exclusiveMinimum !== void 0, a = e.exclusiveMaximum !== void 0;
      t = t.filter((f) => {
        if (typeof f !== "number") return true;
        let l = i ? f > o : f >= o, b = a ? f < s : f <= s;
        if (!l || !b) return false;
        if (e.multipleOf !== void 0) {
          let w = e.multipleOf, S = w.toString().includes(".") ? w.toString().split(".")[1].length : 0, O = Math.pow(10, S), J = Math.round(f * O), P = Math.round(w * O);
          if (J % P !== 0) return false;
        }
        return true;
      });
    }
    if (e.minLength !== void 0 || e.maxLength !== void 0) {
      let o = e.minLength ?? 0, s = e.maxLength ?? 1 / 0;
      t = t.filter((i) => {
        if (typeof i !== "string") return true;
        return i.length >= o && i.length <= s;
      });
    }
    if (e.minItems !== void 0 || e.maxItems !== void 0) {
      let o = e.minItems ?? 0, s = e.maxItems ?? 1 / 0;
      t = t.filter((i) => {
        if (!Array.isArray(i)) return true;
        return i.length >= o && i.length <= s;
      });
    }
    if (e.minProperties !== void 0 || e.maxProperties !== void 0) {
      let o = e.minProperties ?? 0, s = e.maxProperties ?? 1 / 0;
      t = t.filter((i) => {
        if (typeof i !== "object" || i === null || Array.isArray(i)) return true;
        return Object.keys(i).length >= o && Object.keys(i).length <= s;
      });
    }
    if (t.length === 0) {
      let o = [];
      if (e.minLength !== void 0) o.push(`minLength: ${e.minLength}`);
      if (e.maxLength !== void 0) o.push(`maxLength: ${e.maxLength}`);
      if (e.minItems !== void 0) o.push(`minItems: ${e.minItems}`);
      if (e.maxItems !== void 0) o.push(`maxItems: ${e.maxItems}`);
      if (e.minProperties !== void 0) o.push(`minProperties: ${e.minProperties}`);
      if (e.maxProperties !== void 0) o.push(`maxProperties: ${e.maxProperties}`);
      if (e.minimum !== void 0) o.push(`minimum: ${e.minimum}`);
      if (e.maximum !== void 0) o.push(`maximum: ${e.maximum}`);
      if (e.exclusiveMinimum !== void 0) o.push(`exclusiveMinimum: ${e.exclusiveMinimum}`);
      if (e.exclusiveMaximum !== void 0) o.push(`exclusiveMaximum: ${e.exclusiveMaximum}`);
      if (e.multipleOf !== void 0) o.push(`multipleOf: ${e.multipleOf}`);
      throw Error(`enum values conflict with constraints [${o.join(", ")}] at ${n.path}`);
    }
    let r = n.random.pick(t);
    return typeof r === "object" && r !== null ? structuredClone(r) : r;
  }
  throw Error(`generateEnumConst called without enum or const at ${n.path}`);
}
function T(e) {
  return typeof e === "object" && e !== null && "then" in e && typeof e.then === "function";
}
var Ce = /* @__PURE__ */ Symbol("walkCall");
function j(e, n) {
  return { [Ce]: true, schema: e, ctx: n };
}
function $e(e) {
  return typeof e === "object" && e !== null && Ce in e;
}
function H(e, n) {
  e.push({ gen: n, sent: void 0, hasThrown: false, threw: void 0 });
}
function Ge(e) {
  let n = e[e.length - 1], t;
  try {
    t = n.hasThrown ? n.gen.throw(n.threw) : n.gen.next(n.sent);
  } catch (r) {
    if (e.pop(), e.length === 0) throw r;
    let o = e[e.length - 1];
    o.hasThrown = true, o.threw = r;
    return;
  }
  return n.hasThrown = false, t;
}
async function ve(e, n) {
  let t = [];
  H(t, e);
  for (; ; ) {
    let r = Ge(t);
    if (r === void 0) continue;
    if (r.done) {
      if (t.pop(), t.length === 0) return r.value;
      t[t.length - 1].sent = r.value;
      continue;
    }
    if ($e(r.value)) {
      H(t, n(r.value.schema, r.value.ctx));
      continue;
    }
    let o = t[t.length - 1];
    try {
      o.sent = await r.value;
    } catch (s) {
      o.hasThrown = true, o.threw = s;
    }
  }
}
function Ie(e, n) {
  let t = [];
  H(t, e);
  for (; ; ) {
    let r = Ge(t);
    if (r === void 0) continue;
    if (r.done) {
      if (t.pop(), t.length === 0) return r.value;
      t[t.length - 1].sent = r.value;
      continue;
    }
    if ($e(r.value)) {
      H(t, n(r.value.schema, r.value.ctx));
      continue;
    }
    if (T(r.value)) throw Error("generateSync() encountered an unexpected asynchronous operation.");
    t[t.length - 1].sent = r.value;
  }
}
function C(e) {
  let n = {};
  for (let t of e) {
    if (typeof t === "boolean") {
      if (!t) return { not: {} };
      continue;
    }
    Me(n, t);
  }
  return n;
}
function Ae(e, n) {
  if (typeof e === "boolean" || typeof n === "boolean") return {};
  if (typeof e !== "object" || e === null) return typeof n === "object" && n !== null ? n : {};
  if (typeof n !== "object" || n === null) return e;
  let t = { ...e };
  return Me(t, n), t;
}
function Me(e, n) {
  if (n.type !== void 0) if (e.type === void 0) e.type = n.type;
  else e.type = kn(e.type, n.type);
  if (n.minimum !== void 0) e.minimum = e.minimum !== void 0 ? Math.max(e.minimum, n.minimum) : n.minimum;
  if (n.maximum !== void 0) e.maximum = e.maximum !== void 0 ? Math.min(e.maximum, n.maximum) : n.maximum;
  if (n.exclusiveMinimum !== void 0) e.exclusiveMinimum = e.exclusiveMinimum !== void 0 ? Math.max(e.exclusiveMinimum, n.exclusiveMinimum) : n.exclusiveMinimum;
  if (n.exclusiveMaximum !== void 0) e.exclusiveMaximum = e.exclusiveMaximum !== void 0 ? Math.min(e.exclusiveMaximum, n.exclusiveMaximum) : n.exclusiveMaximum;
  if (n.multipleOf !== void 0) e.multipleOf = n.multipleOf;
  if (n.minLength !== void 0) e.minLength = e.minLength !== void 0 ? Math.max(e.minLength, n.minLength) : n.minLength;
  if (n.maxLength !== void 0) e.maxLength = e.maxLength !== void 0 ? Math.min(e.maxLength, n.maxLength) : n.maxLength;
  if (n.pattern !== void 0) e.pattern = n.pattern;
  if (n.format !== void 0) e.format = n.format;
  if (n.minItems !== void 0) e.minItems = e.minItems !== void 0 ? Math.max(e.minItems, n.minItems) : n.minItems;
  if (n.maxItems !== void 0) e.maxItems = e.maxItems !== void 0 ? Math.min(e.maxItems, n.maxItems) : n.maxItems;
  if (n.uniqueItems) e.uniqueItems = true;
  if (n.items !== void 0) e.items = n.items;
  if (n.prefixItems !== void 0) if (e.prefixItems === void 0) e.prefixItems = n.prefixItems;
  else {
    let t = [], r = Math.max(e.prefixItems.length, n.prefixItems.length);
    for (let o = 0; o < r; o++) {
      let s = e.prefixItems[o], i = n.prefixItems[o];
      if (s !== void 0 && i !== void 0) t.push(Ae(s, i));
      else if (s !== void 0) t.push(s);
      else if (i !== void 0) t.push(i);
    }
    e.prefixItems = t;
  }
  if (n.contains !== void 0) if (e.containsAll !== void 0) e.containsAll = [...e.containsAll, n.contains];
  else if (e.contains !== void 0) e.containsAll = [e.contains, n.contains], delete e.contains;
  else e.contains = n.contains;
  if (n.properties) e.properties = Jn(e.properties ?? {}, n.properties);
  if (n.required) e.required = [.../* @__PURE__ */ new Set([...e.required ?? [], ...n.required])];
  if (n.additionalProperties !== void 0) e.additionalProperties = n.additionalProperties;
  if (n.patternProperties) e.patternProperties = { ...e.patternProperties ?? {}, ...n.patternProperties };
  if (n.minProperties !== void 0) e.minProperties = e.minProperties !== void 0 ? Math.max(e.minProperties, n.minProperties) : n.minProperties;
  if (n.maxProperties !== void 0) e.maxProperties = e.maxProperties !== void 0 ? Math.min(e.maxProperties, n.maxProperties) : n.maxProperties;
  if (n.const !== void 0) e.const = n.const;
  if (n.enum !== void 0) if (e.enum !== void 0) {
    let t = new Set(n.enum.map((r) => JSON.stringify(r)));
    e.enum = e.enum.filter((r) => t.has(JSON.stringify(r)));
  } else e.enum = n.enum;
  if (n.$ref) e.$ref = n.$ref;
  if (n.$defs) e.$defs = { ...e.$defs ?? {}, ...n.$defs };
  if (n.allOf) e.allOf = [...e.allOf ?? [], ...n.allOf];
  if (n.anyOf) e.anyOf = n.anyOf;
  if (n.oneOf) e.oneOf = n.oneOf;
}
function kn(e, n) {
  let t = Array.isArray(e) ? e : [e], r = Array.isArray(n) ? n : [n], o = t.filter((s) => r.includes(s));
  if (o.length === 0) return t[0];
  if (o.length === 1) return o[0];
  return o;
}
function Jn(e, n) {
  let t = { ...e };
  for (let [r, o] of Object.entries(n)) {
    let s = e[r];
    if (s === void 0) t[r] = o;
    else if (typeof s === "object" && typeof o === "object") t[r] = Ae(s, o);
    else t[r] = o;
  }
  return t;
}
var L = /* @__PURE__ */ new Set(["$schema", "$id", "$ref", "$defs", "$anchor", "$dynamicRef", "$dynamicAnchor", "$vocabulary", "$comment", "type", "enum", "const", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength", "pattern", "format", "contentEncoding", "contentMediaType", "contentSchema", "items", "prefixItems", "contains", "minItems", "maxItems", "uniqueItems", "minContains", "maxContains", "properties", "required", "additionalProperties", "patternProperties", "minProperties", "maxProperties", "propertyNames", "dependentRequired", "dependentSchemas", "allOf", "anyOf", "oneOf", "not", "if", "then", "else", "faker", "chance", "jsonPath", "template", "default", "examples", "description", "title", "readOnly", "writeOnly", "deprecated"]);
function B(e) {
  if (typeof e !== "object" || e === null) return false;
  return Object.keys(e).some((t) => L.has(t));
}
function z(e) {
  if (e.properties) return e.properties;
  if (e.type === "object" || e.type === void 0) {
    let n = {}, t = false;
    for (let [r, o] of Object.entries(e)) {
      if (L.has(r)) continue;
      if (B(o)) n[r] = o, t = true;
      else n[r] = { const: o }, t = true;
    }
    if (t) return n;
  }
  return {};
}
function te(e, n) {
  if (e.required) return e.required;
  if (e.properties === void 0 && Object.keys(n).length > 0) return Object.keys(n);
  return [];
}
function re(e, n) {
  let t = e.alwaysFakeOptionals ?? false, r = e.fixedProbabilities ?? false, o = e.optionalsProbability ?? 0.5, s;
  if (r && !t && n.length > 0) {
    let i = Math.round(n.length * o);
    s = new Set(n.slice(0, i));
  }
  return (i) => {
    if (t) return true;
    if (s) return s.has(i);
    return e.random.bool(o);
  };
}
function Ee(e) {
  return typeof e === "object" && e !== null && !Array.isArray(e);
}
function Rn(e) {
  return e.replace(/~/g, "~0").replace(/\//g, "~1");
}
function I(e, n) {
  let t = Rn(n), r = e.outputPath === "/" ? `/${t}` : `${e.outputPath}/${t}`, o = e.path === "/" ? `/${t}` : `${e.path}/${t}`;
  return { ...e, path: o, outputPath: r };
}
function Pn(e) {
  let n = z(e);
  if (Object.keys(n).length > 0) return n;
  if (Array.isArray(e.allOf)) {
    let t = {};
    for (let r of e.allOf) {
      if (typeof r !== "object" || r === null) continue;
      let o = z(r);
      Object.assign(t, o);
    }
    return t;
  }
  return {};
}
function Cn(e, n) {
  let t = te(e, n);
  if (t.length > 0) return t;
  if (Array.isArray(e.allOf)) {
    let r = [];
    for (let o of e.allOf) {
      if (typeof o !== "object" || o === null) continue;
      let s = o;
      if (Array.isArray(s.required)) r.push(...s.required);
    }
    if (r.length > 0) return [...new Set(r)];
  }
  return [];
}
function $n(e, n, t) {
  if (!Ee(e) || typeof n !== "object" || n === null) return e;
  return De(e, n, t);
}
function De(e, n, t) {
  if (t.alwaysFakeOptionals === true) return e;
  let r = Pn(n);
  if (Object.keys(r).length === 0) return e;
  let o = Cn(n, r), s = new Set(o), i = new Set(Object.keys(r)), a = [...i].filter((O) => !s.has(O)), f = re(t, a), l = /* @__PURE__ */ new Set([...i, ...Object.keys(e)]), b = t.path === "/" ? "/properties" : `${t.path}/properties`, w = { ...t, depth: t.depth + 1, path: b }, S = {};
  for (let O of l) {
    if (!(O in e)) continue;
    let J = I(w, O), P = r[O] ?? true;
    if (!(i.has(O) && !s.has(O)) || f(O)) S[O] = $n(e[O], P, J);
  }
  return S;
}
function Y(e, n, t) {
  if (!t.filterExampleDefaults || !Ee(e)) return e;
  return De(e, n, t);
}
function Te(e, n) {
  if (typeof n !== "object" || n === null) return false;
  let t = n;
  if (t.const !== void 0) return e === t.const;
  if (t.enum !== void 0) return t.enum.some((r) => r === e);
  return false;
}
function Ne(e, n) {
  let t = [];
  for (let [r, o] of Object.entries(n.patternProperties ?? {})) try {
    if (new RegExp(r).test(e)) t.push(o);
  } catch {
  }
  return t;
}
function Le(e, n, t) {
  if (typeof n !== "object" || n === null) return n;
  let r = Ne(e, t);
  return r.length > 0 ? C([n, ...r]) : n;
}
function U(e) {
  if (typeof e === "boolean") return !e;
  if (typeof e !== "object" || e === null) return false;
  if (e.not === true || typeof e.not === "object" && e.not !== null && Object.keys(e.not).length === 0) return true;
  return false;
}
function oe(e) {
  let n = [];
  if (e.dependentRequired) {
    for (let [t, r] of Object.entries(e.dependentRequired)) if (Array.isArray(r)) n.push([t, r.filter((o) => typeof o === "string")]);
  }
  if (e.dependencies) {
    for (let [t, r] of Object.entries(e.dependencies)) if (Array.isArray(r)) n.push([t, r.filter((o) => typeof o === "string")]);
  }
  return n;
}
function Gn(e) {
  let n = [];
  if (e.dependencies) {
    for (let [t, r] of Object.entries(e.dependencies)) if (!Array.isArray(r)) n.push([t, r]);
  }
  if (e.dependentSchemas) for (let [t, r] of Object.entries(e.dependentSchemas)) n.push([t, r]);
  return n;
}
function* vn(e, n, t, r, o, s, i = { type: "string" }) {
  if (t[s] !== void 0) return;
  let a = n[s];
  if (a === void 0 && e.patternProperties) {
    let b = [];
    for (let [w, S] of Object.entries(e.patternProperties)) try {
      if (new RegExp(w).test(s)) b.push(S);
    } catch {
    }
    if (b.length > 0) a = b.length === 1 ? b[0] : C(b);
  }
  if (a === void 0) {
    if (e.additionalProperties === false) return;
    a = e.additionalProperties !== void 0 && e.additionalProperties !== true ? e.additionalProperties : i;
  }
  if (U(a)) return;
  let f = I(o, s), l = yield j(a, f);
  if (l !== void 0) t[s] = l, r.add(s);
}
function* qe(e, n) {
  let t = z(e), r = te(e, t);
  if (n.depth >= n.maxDepth) {
    let m = new Set(r);
    for (let [u, p] of oe(e)) if (m.has(u)) for (let c of p) m.add(c);
    if (m.size === 0) return {};
    let y = {};
    for (let u of m) {
      let p = t[u];
      if (p && typeof p === "object" && p !== null) {
        let c = p;
        if (c.const !== void 0) y[u] = c.const;
        else if (c.default !== void 0) y[u] = c.default;
        else if (c.enum !== void 0 && c.enum.length > 0) y[u] = c.enum[0];
        else y[u] = Mn(c.type);
      } else y[u] = null;
    }
    return y;
  }
  if (e.additionalProperties === false) {
    let m = Object.keys(t).length > 0, y = e.patternProperties && Object.keys(e.patternProperties).length > 0, u = new Set(Object.keys(t)), c = [...new Set(r)].filter((g) => !u.has(g));
    if ((e.minProperties ?? 0) > 0 && !m && !y) throw Error(`missing properties for ${e.minProperties} in ${n.path}: additionalProperties is false but no properties or patternProperties defined`);
    if (c.length > 0 && !y && !m) throw Error(`missing properties for ${c.join(", ")} in ${n.path}: additionalProperties is false but required properties not defined in properties`);
  }
  let o = n.path === "/" ? "/properties" : `${n.path}/properties`, s = { ...n, depth: n.depth + 1, path: o }, i = {}, a = /* @__PURE__ */ new Set(), f = /* @__PURE__ */ new Set(), l = new Set(r);
  for (let [m, y] of oe(e)) if (l.has(m)) for (let u of y) l.add(u);
  let b = n.fillProperties ?? true, w = Object.keys(t).filter((m) => !l.has(m)), S = re(n, w);
  if (Object.keys(t).length > 0) for (let [m, y] of Object.entries(t)) {
    if (U(y)) continue;
    a.add(m);
    let u = I(s, m), p = l.has(m), c = typeof y === "object" && y !== null && y.type === "object", g = Le(m, y, e);
    if (p) {
      let h = yield j(g, u);
      if (h !== void 0) i[m] = h;
    } else if (S(m)) {
      let h = yield j(g, u);
      if (h !== void 0) i[m] = h;
    } else if (c && !b) {
      let h = y.required ?? [];
      if (h.length > 0) {
        let d = {};
        for (let x of h) {
          let k = (y.properties ?? {})[x] ?? {}, R = I(u, x), A = yield j(k, R);
          if (A !== void 0) d[x] = A;
        }
        i[m] = d;
      }
    }
  }
  for (let m of l) {
    if (i[m] !== void 0 || a.has(m)) continue;
    if (e.patternProperties) {
      let y = [];
      for (let [u, p] of Object.entries(e.patternProperties)) if (new RegExp(u).test(m)) y.push(p);
      if (y.length > 0) {
        let u = y.length === 1 ? y[0] : C(y), p = I(s, m), c = yield j(u, p);
        if (c !== void 0) i[m] = c;
        a.add(m);
      }
    }
    if (!a.has(m)) {
      let y = e.additionalProperties ?? true;
      if (y !== false) {
        let u = I(s, m), p = yield j(y === true ? {} : y, u);
        if (p !== void 0) i[m] = p;
        a.add(m);
      }
    }
  }
  function* O() {
    let m = Object.keys(i).length, y = true;
    while (y) {
      y = false;
      for (let [u, p] of oe(e)) {
        if (i[u] === void 0) continue;
        for (let c of p) {
          let g = i[c];
          if (yield* vn(e, t, i, a, s, c), g === void 0 && i[c] !== void 0) y = true;
          if (i[c] !== void 0) l.add(c);
        }
      }
    }
    for (let [u, p] of Gn(e)) if (i[u] !== void 0 && !a.has(u + "_dep")) {
      if (a.add(u + "_dep"), typeof p === "boolean") continue;
      let c = p.oneOf ?? p.anyOf ?? p.allOf ?? [p], g = null;
      for (let d of c) {
        if (typeof d !== "object" || d === null) continue;
        let { properties: x, not: k } = d;
        if (x && x[u]) {
          let R = x[u], A = i[u];
          if (Te(A, R)) {
            g = d;
            break;
          }
        }
        if (k?.properties) {
          let R = k.properties[u];
          if (R) {
            let A = i[u];
            if (!Te(A, R)) {
              g = d;
              break;
            }
          }
        }
      }
      if (!g && c.length > 0 && typeof c[0] === "object") g = c[0];
      if (g?.not) {
        let d = g.not;
        if (d.required && Array.isArray(d.required)) for (let x of d.required) delete i[x], f.add(x);
      }
      let h = /* @__PURE__ */ new Set();
      if (g?.required) for (let d of g.required) {
        if (d === u) continue;
        if (i[d] !== void 0) continue;
        h.add(d);
        let x = g.properties?.[d] ?? t[d] ?? { type: "object" }, k = I(s, d), R = yield j(x, k);
        if (R !== void 0) i[d] = R;
      }
      if (g && g.properties) for (let [d, x] of Object.entries(g.properties)) {
        if (d === u) continue;
        if (h.has(d)) continue;
        let k = I(s, d), R = yield j(x, k);
        if (R !== void 0) i[d] = R;
      }
    }
    if (Object.keys(i).length > m) yield* O();
  }
  yield* O();
  let J = e.minProperties ?? 0, P = e.maxProperties;
  if (Object.keys(i).length < J) {
    let m = n.random.shuffle(Object.keys(t).filter((c) => !(c in i) && !f.has(c) && !U(t[c])));
    for (let c of m) {
      if (Object.keys(i).length >= J) break;
      let g = I(s, c), h = yield j(Le(c, t[c], e), g);
      if (h !== void 0) i[c] = h;
    }
    let y = e.additionalProperties, u = y === void 0 || y === true ? { type: "string" } : y, p = e.propertyNames;
    if (typeof p === "object" && p !== null) {
      let c = 0, g = 1e3;
      while (Object.keys(i).length < J && c < g) {
        c++;
        let h = String(yield j({ allOf: [{ type: "string" }, p] }, s));
        if (h in i || h in t || f.has(h)) continue;
        let d = Ne(h, e), x = d.length > 0 ? C(d) : u;
        if (U(x)) continue;
        let k = I(s, h), R = yield j(x, k);
        if (R !== void 0) i[h] = R;
        a.add(h);
      }
    }
    if (p === void 0 || p === true) {
      if (e.patternProperties && Object.keys(e.patternProperties).length > 0) {
        let c = Object.entries(e.patternProperties), g = 0, h = 1e3;
        while (Object.keys(i).length < J && g < h) {
          g++;
          let [d, x] = n.random.pick(c), k = An(d, n);
          if (k && !i[k]) {
            let R = I(s, k), A = yield j(x, R);
            if (A !== void 0) i[k] = A;
            a.add(k);
          }
        }
      }
      if (Object.keys(i).length < J && u !== false) {
        let c = 0, g = 1e3;
        while (Object.keys(i).length < J && c < g) {
          c++;
          let h = `prop${n.random.int(0, 99999)}`;
          if (!i[h]) {
            let d = I(s, h), x = yield j(u, d);
            if (x !== void 0) i[h] = x;
            a.add(h);
          }
        }
      }
    }
    if (yield* O(), Object.keys(i).length < J) {
      let c = Object.keys(t).join(", ");
      throw Error(`properties '${c}' were not found while ${p !== void 0 && p !== true ? "propertyNames allows too few keys" : "additionalProperties is false"} in ${n.path}`);
    }
  }
  if (P !== void 0 && Object.keys(i).length > P) {
    let y = Object.keys(i).filter((u) => !l.has(u));
    n.random.shuffle(y);
    while (Object.keys(i).length > P && y.length > 0) {
      let u = y.pop();
      delete i[u];
    }
  }
  if (n.pruneProperties && n.pruneProperties.length > 0) ie(i, n.pruneProperties);
  return In(i, t), i;
}
function In(e, n) {
  for (let [t, r] of Object.entries(n)) {
    if (typeof r !== "object" || r === null) continue;
    let o = r;
    if (o.template === void 0) continue;
    let s = o.template;
    if (typeof s !== "string") continue;
    let i = s.replace(/#\{(\w+)\}/g, (a, f) => {
      let l = e[f];
      return l !== void 0 ? String(l) : "";
    });
    e[t] = i;
  }
}
function An(e, n) {
  let t = e.match(/^\^([a-zA-Z]+)(\.\*|\(\?\:.*\))?/);
  if (t) {
    let f = t[1], l = t[2];
    if (l === ".*" || l?.includes("?:")) {
      let b = n.random.int(0, 10), w = "abcdefghijklmnopqrstuvwxyz", S = "";
      for (let O = 0; O < b; O++) S += n.random.pick("abcdefghijklmnopqrstuvwxyz".split(""));
      return f + S;
    }
    return f;
  }
  let r = e.match(/(.*\*)?([a-zA-Z]+)\$$/);
  if (r) {
    let f = r[2], l = n.random.int(1, 10), b = "abcdefghijklmnopqrstuvwxyz", w = "";
    for (let S = 0; S < l; S++) w += n.random.pick("abcdefghijklmnopqrstuvwxyz".split(""));
    return w + f;
  }
  let o = e.match(/^\^([a-zA-Z]+)\$$/);
  if (o) return o[1];
  let s = n.random.int(3, 10), i = "abcdefghijklmnopqrstuvwxyz", a = "";
  for (let f = 0; f < s; f++) a += n.random.pick(i.split(""));
  try {
    if (new RegExp(e).test(a)) return a;
  } catch {
  }
  return null;
}
function ie(e, n) {
  if (typeof e !== "object" || e === null) return;
  if (Array.isArray(e)) {
    for (let r of e) ie(r, n);
    return;
  }
  let t = e;
  for (let r of Object.keys(t)) if (n.includes(r)) delete t[r];
  else ie(t[r], n);
}
function Mn(e) {
  switch (Array.isArray(e) ? e[0] : e) {
    case "string":
      return "";
    case "number":
    case "integer":
      return 0;
    case "boolean":
      return false;
    case "null":
      return null;
    case "array":
      return [];
    case "object":
      return {};
    default:
      return null;
  }
}
function se(e, n) {
  if (!n || n === "") return e;
  if (typeof e !== "object" || e === null) throw Error(`Cannot resolve fragment "${n}" in non-object schema`);
  if (n.startsWith("/")) return Ln(e, n);
  throw Error(`Unsupported fragment type: ${n}. Only JSON pointers (starting with /) are supported.`);
}
function Ln(e, n) {
  if (n === "" || n === "/") return e;
  let t = n.slice(1).split("/"), r = e;
  for (let o of t) {
    let s = o.replace(/~1/g, "/").replace(/~0/g, "~");
    if (typeof r !== "object" || r === null) throw Error(`Cannot resolve JSON pointer "${n}": not an object at "${s}"`);
    if (Array.isArray(r)) {
      let i = parseInt(s, 10);
      if (isNaN(i) || i < 0 || i >= r.length) throw Error(`Cannot resolve JSON pointer "${n}": invalid array index "${s}"`);
      r = r[i];
    } else {
      if (!(s in r)) throw Error(`Cannot resolve JSON pointer "${n}": property "${s}" not found`);
      r = r[s];
    }
  }
  return r;
}
function* We(e, n) {
  let t = n.refResolver(e);
  if (n.__sync && T(t)) throw Promise.resolve(t).catch(() => {
  }), Error(`Cannot use async refResolver in generateSync(): resolving '${e}' returned a Promise`);
  return yield t;
}
function Ve(e) {
  let n = /* @__PURE__ */ new Map();
  if (typeof e === "boolean") return n;
  if (e.$id && typeof e === "object") {
    let t = e, r = t.$id, { $id: o, ...s } = t;
    n.set(r, s);
  }
  if (e.$defs) for (let [t, r] of Object.entries(e.$defs)) n.set(`#/$defs/${t}`, r);
  return n;
}
function* M(e, n) {
  let t = e.$ref;
  if (!t) return { schema: e, ctx: n };
  let r = n.refDepth + 1;
  if (n.refDepthMax !== void 0 && r >= n.refDepthMax) return { schema: {}, ctx: { ...n, refDepthReached: true } };
  if (n.refStack.has(t)) {
    if (n.refDepthMax !== void 0) {
      if (n.refDepth >= n.refDepthMax) return { schema: {}, ctx: { ...n, refDepthReached: true } };
    } else if (n.depth >= n.maxDepth) return { schema: { type: "null" }, ctx: n };
  }
  let o, s;
  if (t.startsWith("#/")) {
    if (o = n.refRegistry.get(t), o === void 0 && t.length > 2) {
      let w = n.refRegistry.get("#");
      if (w !== void 0 && typeof w === "object") try {
        o = se(w, t.slice(1));
      } catch {
      }
    }
    if (o === void 0 && n.refResolver) {
      if (o = yield* We(t, n), o !== void 0) n.refRegistry.set(t, o);
    }
  } else if (t === "#") o = n.refRegistry.get("#") ?? {};
  else if (o = n.refRegistry.get(t), o === void 0 && n.refResolver) {
    s = yield* We(t, n);
    let w = t.indexOf("#");
    if (w !== -1) {
      let S = t.slice(w + 1);
      if (S) o = se(s, S);
      else o = s;
    } else o = s;
    if (s && typeof s === "object" && s !== null) {
      let S = s;
      if (S.$defs) for (let [O, J] of Object.entries(S.$defs)) n.refRegistry.set(`#/$defs/${O}`, J);
    }
  } else if (o === void 0 && n.__sync) throw Error(`Remote $ref '${t}' cannot be resolved in generateSync(); pre-resolve refs or use generate()`);
  if (o === void 0) throw Error(`Unresolved $ref: ${t}`);
  let i = /* @__PURE__ */ new Set(["description", "title", "$comment", "readOnly", "writeOnly", "deprecated"]), { $ref: a, ...f } = e, l = Object.fromEntries(Object.entries(f).filter(([w]) => !i.has(w)));
  if (Object.keys(l).length > 0 && typeof o === "object" && o !== null) o = { ...o, ...l };
  let b = { ...n, refStack: /* @__PURE__ */ new Set([...n.refStack, t]), refDepth: n.refDepth + 1 };
  return { schema: o, ctx: b };
}
function Ke(e, n) {
  if (typeof e === "boolean") return;
  n.set("#", e), ae(e, "#", n);
}
function ae(e, n, t) {
  if (e.$id) {
    let { $id: r, ...o } = e;
    t.set(r, o);
  }
  if (e.$defs) for (let [r, o] of Object.entries(e.$defs)) {
    let s = `${n}/$defs/${r}`;
    if (t.set(s, o), typeof o === "object" && o !== null) ae(o, s, t);
  }
  if (e.properties) {
    for (let [r, o] of Object.entries(e.properties)) if (typeof o === "object" && o !== null) ae(o, `${n}/properties/${r}`, t);
  }
}
function* He(e, n) {
  if (n.depth >= n.maxDepth) {
    let u = e.minItems ?? 0;
    return u > 0 ? Array.from({ length: u }, () => null) : [];
  }
  if (n.refDepthReached) {
    let u = e.minItems ?? 0;
    return u > 0 ? Array.from({ length: u }, () => null) : [];
  }
  if (e.items === false && (e.minItems ?? 0) > 0) {
    let u = e.prefixItems?.length ?? 0;
    if ((e.minItems ?? 0) > u) throw Error(`missing items for ${e.minItems} in ${n.path}: items is false but minItems (${e.minItems}) exceeds prefixItems count (${u})`);
  }
  let t = n.path === "/" ? "/items" : `${n.path}/items`, r = { ...n, depth: n.depth + 1, path: t }, o = [], s = n.refDepthMax, i = n.minItems ?? e.minItems ?? 0, a = n.maxItems ?? e.maxItems ?? Math.max(i, n.maxDefaultItems);
  if (e.maxItems !== void 0 && a > e.maxItems) a = e.maxItems;
  if (e.minItems !== void 0 && i < e.minItems) i = e.minItems;
  if (a < i) if (e.maxItems !== void 0) i = a;
  else a = i;
  if (n.alwaysFakeOptionals) a = Math.max(i, a);
  let f = e.uniqueItems ? /* @__PURE__ */ new Set() : null;
  function* l(u, p) {
    let c = yield j(u, p);
    if (c === void 0) return "omitted";
    if (f) {
      let g = JSON.stringify(c);
      if (f.has(g)) {
        for (let h = 0; h < 50; h++) {
          if (c = yield j(u, E(r, o.length)), c === void 0) continue;
          let d = JSON.stringify(c);
          if (!f.has(d)) return f.add(d), o.push(c), "added";
        }
        return "failed";
      }
      f.add(g);
    }
    return o.push(c), "added";
  }
  if (e.prefixItems) for (let u = 0; u < e.prefixItems.length && o.length < a; u++) {
    let p = E(r, u);
    if ((yield* l(e.prefixItems[u], p)) === "failed") break;
  }
  let b;
  if (s !== void 0 && n.refDepth >= s - 1) {
    let u = e.minItems ?? 0;
    return u > 0 ? Array.from({ length: u }, () => null) : [];
  }
  let w = n.alwaysFakeOptionals ?? false, S = n.fixedProbabilities ?? false, O = n.optionalsProbability ?? 0.5;
  if (w) b = a;
  else if (S) {
    let u = a - Math.max(i, o.length), p = Math.round(u * O);
    b = Math.max(i, o.length) + p;
  } else b = n.random.int(Math.max(i, o.length), a);
  let J = e.prefixItems !== void 0, P = e.additionalItems !== void 0, m;
  if (J) {
    if (P) m = e.additionalItems;
    else if (e.items !== void 0) m = e.items;
  } else m = e.items;
  if (m !== false && m !== void 0) {
    let u = m ?? {}, p = 0, c = Math.max(b * 20, 50);
    while (o.length < b) {
      let g = yield* l(u, E(r, o.length));
      if (g === "added") {
        p = 0;
        continue;
      }
      if (p++, g === "failed" || p >= c) break;
    }
  }
  function* y(u) {
    if (typeof m !== "object" || m === null) return u;
    if (typeof u !== "object" || u === null) return u;
    let p = yield* M(m, n), c = yield* M(u, n);
    if (p.ctx.refDepthReached || c.ctx.refDepthReached) return u;
    let g = p.schema, h = c.schema, d = C([g, h]);
    for (let [x, k] of Object.entries(h)) if (!(x in d)) d[x] = k;
    return d;
  }
  if (e.contains) {
    let u = yield* y(e.contains), p = e.minContains ?? 1, c = e.maxContains ?? Math.max(p, 1), g = n.random.int(p, c);
    for (let h = 0; h < g; h++) {
      let d = yield j(u, E(r, o.length));
      if (d === void 0) continue;
      if (f) {
        let x = JSON.stringify(d);
        if (f.has(x)) {
          let k = false;
          for (let R = 0; R < 50; R++) {
            if (d = yield j(u, E(r, o.length)), d === void 0) continue;
            let A = JSON.stringify(d);
            if (!f.has(A)) {
              f.add(A), k = true;
              break;
            }
          }
          if (!k) continue;
        } else f.add(x);
      }
      if (o.length < a) {
        let x = n.random.int(0, o.length);
        o.splice(x, 0, d);
      } else if (o.length > 0) {
        let x = n.random.int(0, o.length - 1);
        o[x] = d;
      }
    }
    while (o.length > a) o.pop();
  }
  if (e.containsAll) {
    let u = /* @__PURE__ */ new Set();
    for (let p of e.containsAll) {
      let c = yield* y(p), g = yield j(c, E(r, o.length));
      if (g === void 0) continue;
      if (f) {
        let h = JSON.stringify(g);
        if (f.has(h)) {
          let d = false;
          for (let x = 0; x < 50; x++) {
            if (g = yield j(c, E(r, o.length)), g === void 0) continue;
            let k = JSON.stringify(g);
            if (!f.has(k)) {
              f.add(k), d = true;
              break;
            }
          }
          if (!d) continue;
        } else f.add(h);
      }
      if (o.length < a) {
        let h = n.random.int(0, o.length);
        o.splice(h, 0, g);
        let d = /* @__PURE__ */ new Set();
        for (let x of u) d.add(x >= h ? x + 1 : x);
        u.clear();
        for (let x of d) u.add(x);
        u.add(h);
      } else if (o.length > 0) {
        let h = Array.from({ length: o.length }, (d, x) => x).filter((d) => !u.has(d));
        if (h.length > 0) {
          let d = h[n.random.int(0, h.length - 1)];
          o[d] = g, u.add(d);
        } else o.push(g), u.add(o.length - 1);
      }
    }
    while (o.length > a) o.pop();
  }
  if (e.uniqueItems && o.length > 0) return yield* Nn(o, e, r, i, a, f);
  return o;
}
function* Nn(e, n, t, r, o, s) {
  let i = n.items ?? {}, a = 0, f = 100;
  while (e.length < r && a < f) {
    a++;
    let l = yield j(i, E(t, e.length));
    if (l === void 0) continue;
    let b = JSON.stringify(l);
    if (!s.has(b)) s.add(b), e.push(l);
  }
  while (e.length > o) e.pop();
  return e;
}
function E(e, n) {
  let t = e.outputPath === "/" ? `/${n}` : `${e.outputPath}/${n}`;
  return { ...e, path: `${e.path}/${n}`, outputPath: t };
}
function N(e) {
  return typeof e === "object" && e !== null ? e : void 0;
}
function D(e) {
  let n = N(e);
  if (!n) return;
  if (n.const !== void 0) return [n.const];
  if (Array.isArray(n.enum)) return n.enum;
  return;
}
function Z(e, n) {
  let t = JSON.stringify(n);
  return e.some((r) => JSON.stringify(r) === t);
}
function Be(e, n) {
  let { const: t, enum: r, ...o } = N(e) ?? {};
  return { ...o, enum: n };
}
function qn(e, n) {
  if (n.if === false || n.then === false) return;
  let t = N(n.if);
  if (!t) return C([e, n.then ?? true]);
  let r = {};
  for (let [s, i] of Object.entries(t.properties ?? {})) {
    let a = D(i), f = D(e.properties?.[s]);
    if (a && f) {
      let l = f.filter((b) => Z(a, b));
      if (l.length === 0) return;
      r[s] = Be(i, l);
    } else r[s] = i;
  }
  for (let s of t.required ?? []) if (e.properties?.[s] === false) return;
  let o = C([e, { ...t, properties: r }, n.then ?? true]);
  for (let [s, i] of Object.entries(t.properties ?? {})) {
    let a = D(i), f = D(o.properties?.[s]);
    if (a && f && !f.every((l) => Z(a, l))) return;
  }
  for (let s of t.required ?? []) if (o.properties?.[s] === false) return;
  return o;
}
function Fn(e, n, t) {
  if (n.if === true || n.else === false) return;
  let r = N(n.if);
  if (!r) return C([e, n.else ?? true]);
  let o = new Set(e.required ?? []), s = [];
  for (let [i, a] of Object.entries(r.properties ?? {})) {
    let f = D(a), l = e.properties?.[i];
    if (!f || l === false) continue;
    let b = D(l), w = (S) => {
      let O = D(S.properties?.[i]);
      return O === void 0 || !O.some((J) => Z(f, J));
    };
    if (b) {
      let S = b.filter((O) => !Z(f, O));
      if (S.length === 0) continue;
      s.push({ schema: { ...e, properties: { ...e.properties, [i]: Be(l, S) }, required: [...o, i] }, holds: w });
    } else if (N(l)?.not === void 0) s.push({ schema: { ...e, properties: { ...e.properties, [i]: { ...N(l), not: { enum: f } } }, required: [...o, i] }, holds: (S) => D(S.properties?.[i]) === void 0 ? N(S.properties?.[i])?.not !== void 0 : w(S) });
  }
  for (let i of r.required ?? []) {
    if (o.has(i)) continue;
    s.push({ schema: { ...e, properties: { ...e.properties, [i]: false } }, holds: (a) => a.properties?.[i] === false && !a.required?.includes(i) });
  }
  for (let i of t.shuffle(s)) {
    let a = C([i.schema, n.else ?? true]);
    if (i.holds(a)) return a;
  }
  return;
}
function fe(e, n, t) {
  let r = [qn(e, n), Fn(e, n, t)].filter((o) => o !== void 0);
  return r.length > 1 && t.bool() ? r.reverse() : r;
}
function* ze(e, n) {
  if (!e.$ref) return e;
  return (yield* M(e, n)).schema;
}
function* _n(e, n) {
  let t = [];
  for (let r of e) if (typeof r === "object" && r !== null && "$ref" in r) {
    let o = yield* ze(r, n);
    t.push(o);
  } else if (typeof r === "object" && r !== null) t.push(r);
  return t;
}
function* Ye(e, n) {
  let { allOf: t, anyOf: r, oneOf: o, not: s, if: i, then: a, else: f, ...l } = e;
  if (t) {
    let b = yield* _n(t, n), w = [];
    if (i !== void 0) w.push({ if: i, then: a, else: f });
    let S = b.map((P) => {
      if (P.if === void 0) return P;
      let { if: m, then: y, else: u, ...p } = P;
      return w.push({ if: m, then: y, else: u }), p;
    }), O = C([l, ...S]);
    if (w.length === 0) return yield j(O, n);
    let J = [];
    for (let P of w) J.push(yield* Ue(P, n));
    for (let P of [0, 1]) {
      let m = O;
      for (let y of J) {
        let u = fe(m, y, n.random), p = u[P] ?? u[0];
        if (p) m = p;
      }
      try {
        return yield j(m, n);
      } catch {
      }
    }
    return yield j(O, n);
  }
  if (o) {
    let b = n.random.shuffle([...o]), w = l.required ?? [];
    for (let p of b) {
      let c = typeof p === "object" && p !== null ? p : {};
      if (c.$ref) c = (yield* M(c, n)).schema;
      let g = c.required ?? [], h = [.../* @__PURE__ */ new Set([...w, ...g])], d = { ...l, required: h }, x = C([d, c]), k = { ...n, optionalsProbability: 0, alwaysFakeOptionals: false };
      try {
        return yield j(x, k);
      } catch {
      }
    }
    let S = o[0], O = typeof S === "object" && S !== null ? S : {};
    if (O.$ref) O = (yield* M(O, n)).schema;
    let J = O.required ?? [], P = [.../* @__PURE__ */ new Set([...w, ...J])], m = { ...l, required: P }, y = C([m, O]), u = { ...n, optionalsProbability: 0, alwaysFakeOptionals: false };
    return yield j(y, u);
  }
  if (r) {
    let b = n.random.shuffle([...r]);
    for (let O of b) {
      let J = C([l, O]);
      try {
        return yield j(J, n);
      } catch {
      }
    }
    let w = r[0], S = C([l, w]);
    return yield j(S, n);
  }
  if (i !== void 0) return yield* Wn(l, i, a, f, n);
  if (s) return yield* Vn(l, s, n);
  return yield j(l, n);
}
function* Wn(e, n, t, r, o) {
  let s = yield* Ue({ if: n, then: t, else: r }, o);
  for (let i of fe(e, s, o.random)) try {
    return yield j(i, o);
  } catch {
  }
  return yield j(e, o);
}
function* Ue(e, n) {
  let t = { ...e };
  for (let r of ["if", "then", "else"]) {
    let o = e[r];
    if (typeof o === "object" && o !== null) try {
      t[r] = yield* ze(o, n);
    } catch {
      t[r] = false;
    }
  }
  return t;
}
function* Vn(e, n, t) {
  if (typeof n === "boolean") {
    if (n === true) throw Error(`Cannot generate value for 'not: true' at ${t.path}`);
    return yield j(e, t);
  }
  if (n.type && !n.enum && !n.const) {
    let r = Array.isArray(n.type) ? [...n.type] : [n.type];
    if (r.includes("number")) r.push("integer");
    let o = ["string", "number", "integer", "boolean", "null", "object", "array"], i = (e.type === void 0 ? o : Array.isArray(e.type) ? e.type : [e.type]).filter((a) => !r.includes(a));
    if (i.length > 0) {
      let a = t.random.pick(i), f = C([e, { type: a }]);
      return yield j(f, t);
    }
    if (Object.keys(n).every((a) => a === "type")) throw Error(`Cannot generate value for 'not: { type: ${JSON.stringify(n.type)} }' with type ${JSON.stringify(e.type)} at ${t.path}`);
  }
  if (n.const !== void 0 || n.enum !== void 0) {
    let r = n.enum ?? [n.const], o = new Set(r.map((s) => JSON.stringify(s)));
    for (let s = 0; s < 20; s++) {
      let i = yield j(e, t);
      if (!o.has(JSON.stringify(i))) return i;
    }
  }
  return yield j(e, t);
}
var Ze = class {
  extensions = /* @__PURE__ */ new Map();
  define(e, n) {
    this.extensions.set(e, { callback: n, context: {} });
  }
  has(e) {
    return this.extensions.has(e);
  }
  reset(e) {
    if (e) {
      let n = this.extensions.get(e);
      if (n) n.context = {}, this.extensions.delete(e);
    } else this.extensions.clear();
  }
  keys() {
    return this.extensions.keys();
  }
  *generateGen(e, n) {
    let t = Object.keys(e);
    for (let r = t.length - 1; r >= 0; r--) {
      let o = t[r], s = o.startsWith("x-") ? o.slice(2) : o, i = this.extensions.get(s);
      if (i) {
        let a = e[o], f = i.callback.call(i.context, a, e, n);
        if (n.__sync && T(f)) throw Promise.resolve(f).catch(() => {
        }), Error(`Cannot use async extension '${s}' in generateSync()`);
        let l = yield f;
        if (l !== void 0) return l;
      }
    }
    return;
  }
  getContext(e) {
    return this.extensions.get(e)?.context;
  }
};
var ue = new Ze();
function* en(e, n) {
  return yield* ue.generateGen(e, n);
}
var Kn = ["string", "number", "integer", "boolean", "null", "object", "array"];
function nn(e, n, t) {
  if (e.faker !== void 0 && e.chance !== void 0) throw Error(`ambiguous generator: both faker and chance are defined in ${n.path}`);
  if (e.faker !== void 0) try {
    let r = Hn(e.faker, n), o = rn(r, t ?? e.type, n.path);
    if (typeof o === "string" && e.format) return tn(o, e.format, n);
    return o;
  } catch {
  }
  if (e.chance !== void 0) try {
    let r = Bn(e.chance, n), o = rn(r, t ?? e.type, n.path);
    if (typeof o === "string" && e.format) return tn(o, e.format, n);
    return o;
  } catch {
  }
  return;
}
function tn(e, n, t) {
  if (n === "date") {
    let r = typeof e === "string" ? new Date(e) : e;
    if (r instanceof Date && !isNaN(r.getTime())) {
      let o = r.getFullYear(), s = v(r.getMonth() + 1), i = v(r.getDate());
      return `${o}-${s}-${i}`;
    }
    if (typeof e === "string") {
      let o = Date.parse(e);
      if (!isNaN(o)) {
        let s = new Date(o), i = s.getFullYear(), a = v(s.getMonth() + 1), f = v(s.getDate());
        return `${i}-${a}-${f}`;
      }
    }
  }
  if (n === "date-time") {
    let r = typeof e === "string" ? new Date(e) : e;
    if (r instanceof Date && !isNaN(r.getTime())) return r.toISOString();
    if (typeof e === "string" && Date.parse(e)) return new Date(e).toISOString();
  }
  return e;
}
function rn(e, n, t) {
  if (n === void 0) return e;
  let r = Array.isArray(n) ? n[0] : n;
  switch (r) {
    case "string":
      return e === null ? "null" : e === void 0 ? "undefined" : String(e);
    case "number":
    case "integer":
      let o = Number(e);
      return r === "integer" ? Math.floor(o) : o;
    case "boolean":
      return Boolean(e);
    case "null":
      return null;
    default:
      return e;
  }
}
function Hn(e, n) {
  if (!n.extensions?.faker) {
    let i = typeof e === "string" ? e : JSON.stringify(e);
    throw Error(`cannot resolve faker-generator for ${i} in ${n.path}`);
  }
  let t, r;
  if (typeof e === "object" && e !== null) {
    let i = e, a = Object.keys(i);
    if (a.length > 0) t = a[0], r = i[t];
    else throw Error(`cannot resolve faker-generator for ${JSON.stringify(e)} in ${n.path}`);
  } else t = e;
  let o = t.split("."), s = n.extensions.faker;
  for (let i of o) try {
    s = s[i];
  } catch {
    throw Error(`failed to resolve .${i} (${t})`);
  }
  if (typeof s === "function") return r ? s(...r) : s();
  else throw Error(`cannot resolve faker-generator for ${t} in ${n.path}`);
}
function Bn(e, n) {
  if (!n.extensions?.chance) {
    let t = typeof e === "string" ? e : Object.keys(e)[0];
    throw Error(`cannot resolve chance-generator for ${t} in ${n.path}`);
  }
  if (typeof e === "string") {
    let t = n.extensions.chance[e];
    if (typeof t === "function") return t.call(n.extensions.chance);
    throw Error(`cannot resolve chance-generator for ${e} in ${n.path}`);
  }
  if (typeof e === "object" && e !== null) {
    let t = e, r = Object.keys(t)[0], o = t[r], s = n.extensions.chance[r];
    if (typeof s === "function") return o ? s.call(n.extensions.chance, o) : s.call(n.extensions.chance);
  }
  throw Error(`cannot resolve chance-generator in ${n.path}`);
}
function zn(e, n) {
  let t = e.path === "/" ? `/${n}` : `${e.path}/${n}`;
  return { ...e, depth: e.depth + 1, path: t, refDepthReached: e.refDepthReached };
}
function* G(e, n, t) {
  if (!t.outputTransform) return e;
  let r = t.outputTransform(e, n, t.outputPath);
  if (t.__sync && T(r)) throw Promise.resolve(r).catch(() => {
  }), Error("Cannot use async outputTransform in generateSync()");
  return yield r;
}
function* _(e, n) {
  if (e === true) return yield* _({}, n);
  if (e === false) throw Error(`Cannot generate value for 'false' schema at ${n.path}`);
  let t = null;
  if (typeof e === "object" && e !== null && e.$defs) {
    t = [];
    for (let [r, o] of Object.entries(e.$defs)) {
      let s = `#/$defs/${r}`;
      t.push([s, n.refRegistry.has(s) ? n.refRegistry.get(s) : void 0]), n.refRegistry.set(s, o);
    }
  }
  try {
    return yield* Yn(e, n);
  } finally {
    if (t) for (let [r, o] of t) if (o === void 0) n.refRegistry.delete(r);
    else n.refRegistry.set(r, o);
  }
}
function* Yn(e, n) {
  if (n.propAliases) {
    let i = null;
    for (let [a, f] of Object.entries(n.propAliases)) if (a in e && !(f in e)) {
      if (!i) i = { ...e };
      i[f] = i[a], delete i[a];
    }
    if (i) e = i;
  }
  let t;
  if (Array.isArray(e.type)) {
    let i = e.type;
    t = n.random.pick(i);
    let a = { ...n, resolvedType: t }, f = nn(e, a, t);
    if (f !== void 0) {
      if (typeof f === "string" && a.maxLength !== void 0 && f.length > a.maxLength) return yield* G(f.slice(0, a.maxLength), e, a);
      return yield* G(f, e, a);
    }
  } else {
    let i = nn(e, n, t);
    if (i !== void 0) {
      if (typeof i === "string" && n.maxLength !== void 0 && i.length > n.maxLength) return yield* G(i.slice(0, n.maxLength), e, n);
      return yield* G(i, e, n);
    }
  }
  let r = { ...n, proceed: (i, a) => (n.__sync ? ce : le)(i, { ...n, ...a }) }, o = yield* en(e, r);
  if (o !== void 0) return yield* G(o, e, r);
  if (e.$ref) {
    let i = yield* M(e, n);
    return yield j(i.schema, zn(i.ctx, "$ref"));
  }
  if (e.allOf || e.anyOf || e.oneOf || e.not || e.if) return yield* Ye(e, n);
  if (e.const !== void 0) return yield* G(ne(e, n), e, n);
  if (n.useDefaultValue && e.default !== void 0) return yield* G(Y(e.default, e, n), e, n);
  if (e.enum !== void 0) return yield* G(ne(e, n), e, n);
  if (n.useExamplesValue) {
    if (Array.isArray(e.examples) && e.examples.length > 0) {
      let i = n.random.pick(e.examples);
      return yield* G(Y(i, e, n), e, n);
    }
    if (e.example !== void 0) return yield* G(Y(e.example, e, n), e, n);
  }
  let s = Un(e, n);
  if (s === null) {
    if (n.failOnInvalidTypes === false) {
      if (n.defaultInvalidTypeProduct !== void 0) {
        let i = n.defaultInvalidTypeProduct;
        if (typeof i === "string") return Qn(i);
        return i;
      }
      return null;
    }
    throw Error(`unknown primitive ${e.type} in ${n.path}/type`);
  }
  switch (s) {
    case "null":
      return yield* G(Oe(n), e, n);
    case "boolean":
      return yield* G(we(n), e, n);
    case "number":
      return yield* G(K(e, n), e, n);
    case "integer":
      return yield* G(xe(e, n), e, n);
    case "string":
      return yield* G(Pe(e, n), e, n);
    case "object":
      return yield* G(yield* qe(e, n), e, n);
    case "array":
      return yield* G(yield* He(e, n), e, n);
    default:
      throw Error(`Unknown type: ${s} at ${n.path}`);
  }
}
function Un(e, n) {
  if (n.resolvedType !== void 0) return n.resolvedType;
  if (typeof e.type === "string") {
    if (!["string", "number", "integer", "boolean", "null", "object", "array"].includes(e.type)) return null;
    return e.type;
  }
  if (Array.isArray(e.type)) return n.random.pick(e.type);
  if (e.properties || e.required || e.additionalProperties !== void 0 || e.patternProperties || e.minProperties !== void 0 || e.maxProperties !== void 0) return "object";
  if (Zn(e)) return "object";
  if (e.items || e.prefixItems || e.contains || e.minItems !== void 0 || e.maxItems !== void 0 || e.uniqueItems) return "array";
  if (e.minimum !== void 0 || e.maximum !== void 0 || e.exclusiveMinimum !== void 0 || e.exclusiveMaximum !== void 0 || e.multipleOf !== void 0) return "number";
  if (e.minLength !== void 0 || e.maxLength !== void 0 || e.pattern || e.format || e.faker !== void 0 || e.chance !== void 0) return "string";
  return n.random.pick(Kn);
}
function Zn(e) {
  if (e.properties || e.type === "object" || e.type === "array") return false;
  for (let n of Object.keys(e)) {
    if (L.has(n)) continue;
    let t = e[n];
    if (typeof t === "object" && t !== null && !Array.isArray(t)) return true;
  }
  return false;
}
function Qn(e) {
  switch (e) {
    case "string":
      return "";
    case "number":
    case "integer":
      return 0;
    case "boolean":
      return false;
    case "null":
      return null;
    case "object":
      return {};
    case "array":
      return [];
    default:
      return null;
  }
}
function le(e, n) {
  return ve(_(e, n), _);
}
function ce(e, n) {
  return Ie(_(e, n), _);
}
function on(e) {
  let n = de(e), t = pe(e);
  return `${n}T${t}`;
}
function de(e) {
  let n = e.int(2e3, 2030), t = e.int(1, 12), r = Je(n, t), o = e.int(1, r);
  return `${n}-${v(t)}-${v(o)}`;
}
function pe(e) {
  let n = e.int(0, 23), t = e.int(0, 59), r = e.int(0, 59);
  return `${v(n)}:${v(t)}:${v(r)}Z`;
}
var Xn = ["alice", "bob", "charlie", "dave", "eve", "frank", "grace", "heidi"];
var et = ["example.com", "test.org", "demo.net", "sample.io"];
function me(e) {
  let n = e.pick(Xn), t = e.int(1, 999), r = e.pick(et);
  return `${n}${t}@${r}`;
}
var nt = ["https"];
var tt = ["example.com", "test.org", "demo.net"];
var rt = ["api", "v1", "users", "items", "data", "resource"];
function W(e) {
  let n = e.pick(nt), t = e.pick(tt), r = e.int(1, 3), o = [];
  for (let s = 0; s < r; s++) o.push(e.pick(rt));
  return `${n}://${t}/${o.join("/")}`;
}
var ot = ["alpha", "beta", "gamma", "delta", "echo", "fox", "golf", "hotel"];
var it = ["com", "org", "net", "io", "dev"];
function he(e) {
  let n = e.int(1, 3), t = [];
  for (let r = 0; r < n; r++) t.push(e.pick(ot));
  return t.push(e.pick(it)), t.join(".");
}
function sn(e) {
  return `${e.int(1, 254)}.${e.int(0, 255)}.${e.int(0, 255)}.${e.int(1, 254)}`;
}
function an(e) {
  let n = [];
  for (let t = 0; t < 8; t++) n.push(e.int(0, 65535).toString(16));
  return n.join(":");
}
function fn(e) {
  let n = (t) => {
    let r = "";
    for (let o = 0; o < t; o++) r += e.int(0, 15).toString(16);
    return r;
  };
  return `${n(8)}-${n(4)}-4${n(3)}-${["8", "9", "a", "b"][e.int(0, 3)]}${n(3)}-${n(12)}`;
}
var st = ["foo", "bar", "baz", "items", "0", "1", "2", "name", "value"];
function ye(e) {
  let n = e.int(1, 4), t = [];
  for (let r = 0; r < n; r++) t.push(e.pick(st));
  return "/" + t.join("/");
}
function un(e) {
  let n = ["P"], t = e.bool(), r = e.bool();
  if (t) {
    if (e.bool()) n.push(`${e.int(0, 100)}Y`);
    if (e.bool()) n.push(`${e.int(0, 12)}M`);
    if (e.bool()) n.push(`${e.int(0, 30)}D`);
  }
  if (r) {
    if (n.push("T"), e.bool()) n.push(`${e.int(0, 23)}H`);
    if (e.bool()) n.push(`${e.int(0, 59)}M`);
    if (e.bool()) n.push(`${e.int(0, 59)}S`);
  }
  if (n.length === 1 || n.length === 2 && n[1] === "T") n.push("0D");
  return n.join("");
}
var at = /* @__PURE__ */ new Map([["date-time", on], ["date", de], ["time", pe], ["duration", un], ["email", me], ["idn-email", me], ["uri", W], ["uri-reference", W], ["iri", W], ["iri-reference", W], ["hostname", he], ["idn-hostname", he], ["ipv4", sn], ["ipv6", an], ["uuid", fn], ["json-pointer", ye], ["relative-json-pointer", (e) => `${e.int(0, 5)}${ye(e)}`]]);
function ge(e) {
  let n = new Map(at);
  if (e) for (let [t, r] of Object.entries(e)) n.set(t, r);
  return n;
}
function cn(e, n) {
  if (!e.startsWith("$")) throw Error(`Invalid JSONPath: ${e} (must start with $)`);
  let t = ft(e), r = [n];
  for (let o of t) {
    let s = [];
    if (o === "") {
      for (let i of r) be(i, s);
      s.push(...r), r = s;
      continue;
    }
    for (let i of r) {
      if (i === null || i === void 0) continue;
      if (o.startsWith("q:")) {
        let a = o.slice(2);
        if (typeof i === "object" && i !== null && a in i) s.push(i[a]);
      } else if (o === "*") {
        if (Array.isArray(i)) s.push(...i);
      } else if (/^\d+$/.test(o)) {
        let a = parseInt(o, 10);
        if (Array.isArray(i) && a < i.length) s.push(i[a]);
      } else if (typeof i === "object" && i !== null && o in i) s.push(i[o]);
    }
    r = s;
  }
  return r;
}
function be(e, n) {
  if (e === null || e === void 0) return;
  if (Array.isArray(e)) for (let t of e) n.push(t), be(t, n);
  else if (typeof e === "object") for (let t of Object.values(e)) n.push(t), be(t, n);
}
function ft(e) {
  if (!e.startsWith("$")) throw Error(`Invalid JSONPath: ${e}`);
  let n = [], t = e.slice(1);
  while (t.length > 0) if (t.startsWith(".")) {
    if (t = t.slice(1), t.startsWith(".")) t = t.slice(1), n.push("");
    let r = t.match(/^([a-zA-Z_][a-zA-Z0-9_]*)/);
    if (r) n.push(r[1]), t = t.slice(r[1].length);
    else break;
  } else if (t.startsWith("[")) {
    let r = t.indexOf("]");
    if (r === -1) break;
    let o = t.slice(1, r), s = ut(o), i = o[0] === '"' || o[0] === "'";
    n.push(i ? `q:${s}` : s), t = t.slice(r + 1);
  } else break;
  return n;
}
function ut(e) {
  let n = e[0];
  if ((n === '"' || n === "'") && e[e.length - 1] === n) return e.slice(1, -1).replace(/\\(["'\\])/g, "$1");
  return e;
}
function lt(e) {
  if (e.properties) return e.properties;
  if (e.type === "object" || e.type === void 0) {
    let n = {}, t = false;
    for (let [r, o] of Object.entries(e)) {
      if (L.has(r)) continue;
      if (B(o)) n[r] = o, t = true;
      else n[r] = { const: o }, t = true;
    }
    if (t) return n;
  }
  return {};
}
function V(e, n, t, r) {
  if (!t.resolveJsonPath) return e;
  let o = r ?? e;
  if (n === true || n === false) return e;
  if (n.$ref) return e;
  let s = n;
  if (s.allOf || s.anyOf || s.oneOf) return e;
  if (typeof e === "object" && e !== null && !Array.isArray(e)) {
    let i = { ...e }, a = lt(s);
    for (let [f, l] of Object.entries(a)) if (f in i) {
      let b = i[f];
      if (typeof l === "object" && l !== null && "jsonPath" in l && typeof l.jsonPath === "string") {
        let w = cn(l.jsonPath, o);
        if (w.length > 0) i[f] = t.random.pick(w);
      } else i[f] = V(b, l, t, o);
    }
    return i;
  }
  if (Array.isArray(e) && s.items) return e.map((i) => V(i, s.items, t, o));
  return e;
}
var pn = ge();
var dn = /* @__PURE__ */ new Set(["https://json-schema.org/draft/2020-12/schema", "https://json-schema.org/draft/2019-09/schema"]);
function mn(e, n) {
  if (n?.validateSchemaVersion === true && !n?.propAliases) {
    if (typeof e === "object" && e !== null && "$schema" in e) {
      let b = e.$schema;
      if (typeof b === "string" && !dn.has(b)) throw Error(`Unsupported JSON Schema version: ${b}. Supported versions: ${[...dn].join(", ")}`);
    }
  }
  let t = ht(n), r = Q(n?.seed ?? 1), o = t.propAliases ? mt(e, t.propAliases) : e, s = Ve(o);
  Ke(o, s);
  let i = t.formats ? ge(t.formats) : new Map(pn), a = t.refDepthMin ?? t.refDepth, f = t.refDepthMax ?? t.refDepth;
  if (a !== void 0 && f !== void 0 && a > f) throw Error(`refDepthMin (${a}) cannot be greater than refDepthMax (${f})`);
  let l = { random: r, maxDepth: t.maxDepth ?? (f ? f + 20 : 5), maxDefaultItems: t.maxDefaultItems ?? 3, optionalsProbability: t.optionalsProbability ?? 0.5, depth: 0, refRegistry: s, refStack: /* @__PURE__ */ new Set(), formatRegistry: i, minItems: t.minItems, maxItems: t.maxItems, minLength: t.minLength, maxLength: t.maxLength, useDefaultValue: t.useDefaultValue, path: "/", outputPath: "/", alwaysFakeOptionals: t.alwaysFakeOptionals, fixedProbabilities: t.fixedProbabilities, fillProperties: t.fillProperties, extensions: t.extensions, resolveJsonPath: t.resolveJsonPath, autoIncrementCounters: /* @__PURE__ */ new Map(), refDepth: 0, refDepthMin: a, refDepthMax: f, useExamplesValue: t.useExamplesValue, filterExampleDefaults: t.filterExampleDefaults ?? false, pruneProperties: t.pruneProperties, failOnInvalidTypes: t.failOnInvalidTypes, defaultInvalidTypeProduct: t.defaultInvalidTypeProduct, minDateTime: t.minDateTime, maxDateTime: t.maxDateTime, propAliases: t.propAliases, outputTransform: t.outputTransform };
  return { schema_: o, normalizedOptions: t, ctx: l };
}
function ct(e, n) {
  let { schema_: t, normalizedOptions: r, ctx: o } = mn(e, n);
  o.__sync = true, o.refResolver = r.refResolver;
  let s = ce(t, o);
  if (r.resolveJsonPath) return V(s, e, o, s);
  return s;
}
function mt(e, n) {
  if (typeof e !== "object" || e === null) return e;
  let t = e, r = null;
  for (let [o, s] of Object.entries(n)) if (o in t && !(s in t)) {
    if (!r) r = { ...t };
    r[s] = r[o], delete r[o];
  }
  return r ?? e;
}
function ht(e) {
  if (!e) return {};
  let n = e, t = { ...e };
  if (n.requiredOnly === true && t.optionalsProbability === void 0) t = { ...t, optionalsProbability: 0, alwaysFakeOptionals: false };
  if (n.ignoreProperties && n.ignoreProperties.length > 0) t = { ...t, outputTransform: yt(t.outputTransform, gt(n.ignoreProperties)) };
  return t;
}
function yt(e, n) {
  if (!e) return n;
  if (!n) return e;
  return (t, r, o) => {
    let s = e(t, r, o);
    if (s && typeof s === "object" && "then" in s && typeof s.then === "function") return s.then((i) => n(i, r, o));
    return n(s, r, o);
  };
}
function gt(e) {
  return (n, t, r) => {
    if (r === "/") return n;
    let o = bt(r.slice(r.lastIndexOf("/") + 1));
    return e.some((i) => {
      if (typeof i === "string") return i === o;
      if (i instanceof RegExp) return i.test(o);
      return i(t);
    }) ? void 0 : n;
  };
}
function bt(e) {
  return e.replace(/~1/g, "/").replace(/~0/g, "~");
}

// src/requests/scalars.ts
var LONGEST_TEXT = 1e5;
function scalarFor(shape, wish) {
  for (const [origin, candidates] of candidatesFor(shape, wish)) {
    const fitting = candidates().flatMap((each) => wish.contrary ? contraryTo(each) : [each]).filter((each) => fits(shape, each));
    if (fitting.length === 0) continue;
    wish.noteOrigin?.(origin);
    return fitting[Math.min(wish.choice, fitting.length - 1)];
  }
  return void 0;
}
var DAYS_BACK = 30;
function contraryTo(value) {
  if (!(value instanceof Phrase)) return value === 0 || value === "0" || value === false ? [] : [value];
  const parts = value.parts.map(
    (part) => "gap" in part && part.gap === "time" ? { ...part, days: part.days + (part.days > 0 ? -DAYS_BACK : DAYS_BACK) } : part
  );
  return [new Phrase(parts, value.bare)];
}
function candidatesFor(shape, wish) {
  const family = familyOf(wish.name);
  const examples = wish.useExamples === "never" ? [] : wish.examples.flatMap((each) => asType(each, shape));
  const freshens = wish.useExamples === "freshened" && !wish.isFilter;
  const members2 = membersOf(shape);
  const isDate = /^date(-?time)?$/.test(shape.format);
  const ofName = family?.values(wish) ?? [];
  const isStale = freshens && (isDate || ofName.length > 0) && examples.some((each) => /^20\d\d-\d\d-\d\d/.test(String(each))) && !/birth|dob/i.test(wish.name);
  const isUnique = freshens && (family?.unique || /^(email|uuid)$/.test(shape.format));
  return [
    ["its example, made unique", () => isUnique ? examples.flatMap(freshened).slice(0, 1) : []],
    ["its example or default", () => isStale ? [] : examples.slice(0, 1)],
    ["its example or default", () => isStale ? [] : examples.slice(1)],
    ["its enum", () => members2.slice(wish.laterMember && members2.length > 1 ? 1 : 0, 8)],
    ["its name", () => shape.types.length === 0 ? ofName.slice(0, 1) : ofName],
    [
      "its format",
      () => isDate ? momentsFor(wish.name, wish.isFilter).slice(0, 2) : own(FORMATS, shape.format)?.() ?? []
    ],
    ["its type and bounds", () => plainValues(shape)],
    ["its schema", () => faked(shape, wish)],
    ["its example or default", () => examples]
  ];
}
function asType(example, shape) {
  const [type] = shape.types;
  if (example === null || example === "" || typeof example === "object") return [];
  if (type === "string") return [String(example)];
  if (typeof example !== "string" || !type) return [example];
  if (type === "boolean") return /^(true|false)$/.test(example) ? [example === "true"] : [];
  return /^-?\d{1,15}(\.\d+)?$/.test(example) ? [Number(example)] : [];
}
function freshened(example) {
  if (typeof example !== "string") return [];
  if (/^[\da-f]{8}-[\da-f-]{27}$/i.test(example)) return [uuid()];
  const [, before = "", after = ""] = example.match(/^([^@\s]+)(@[^@\s]+)$/) ?? example.match(/^(.+)(\.[a-z]{2,4})$/s) ?? ["", example];
  return /^\w+:\/\//.test(example) ? [] : [phrase(before, /\d$/.test(before) ? digits(6) : letters(6), after)];
}
function textOfLength(length) {
  const fresh2 = Math.min(length, 8);
  return length === 0 ? "" : phrase("gate".padEnd(length - fresh2, "x").slice(0, length - fresh2), letters(fresh2));
}
function plainValues(shape) {
  const [type = "string"] = shape.types;
  if (type === "boolean") return [true, false];
  if (type === "null") return [null];
  if (type === "string") {
    const length = Math.max(sizeOf(shape, "minLength") ?? 0, Math.min(12, sizeOf(shape, "maxLength") ?? 12));
    if (length > LONGEST_TEXT) return [];
    const isRuled = shape.all("pattern").length > 0 && shape.all("minLength").length > 0 && length > 1;
    return [
      textOfLength(length),
      ...isRuled ? [phrase("1", digits(length - 1)), "G".repeat(length), "a".repeat(length)] : []
    ];
  }
  const [low, high] = [boundOf(shape, "minimum"), boundOf(shape, "maximum")];
  const step = Number(shape.all("multipleOf")[0] ?? 1);
  const multiple = (Math.floor(Number(low?.value ?? 0) / step) + 1) * step;
  return uniqueBy([
    ...[1, 2, 100],
    ...low ? [low.value, shift(low.value, 1)] : [],
    ...high ? [shift(high.value, -1), high.value] : [],
    ...[multiple, (Number(low?.value) + Number(high?.value)) / 2].filter(Number.isFinite)
  ]);
}
function unknownId(shape, wish) {
  const candidates = shape.types.length === 0 ? [numeric("9", digits(8))] : [numeric("9", digits(8)), uuid(), phrase("9", digits(8)), textOfLength(12)];
  const highest = boundOf(shape, "maximum")?.value;
  const found = [...candidates, ...highest === void 0 ? [] : [highest]].filter((each) => fits(shape, each));
  const chosen = found[Math.min(wish.choice, found.length - 1)];
  if (shape.types.length === 0 && chosen instanceof Phrase) return wish.choice === 0 ? uuid() : phrase(...chosen.parts);
  return chosen ?? scalarFor(shape, { ...wish, useExamples: "never" });
}
var FAKED_CHOICES = 24;
var fakedBySchema = /* @__PURE__ */ new Map();
function faked(shape, wish) {
  const schema2 = jsonSchemaOf(shape, "");
  const values2 = remember(
    fakedBySchema,
    JSON.stringify(schema2),
    () => uniqueBy(Array.from({ length: FAKED_CHOICES }, (_2, seed) => fake(schema2, seed + 1)).flat()).filter(
      (each) => fits(shape, each)
    )
  );
  const texts = values2.filter((each) => typeof each === "string" && each !== "");
  return texts.length > 1 && !wish.isFilter ? [phrase({ gap: "pick", choices: texts })] : texts.length > 0 ? texts : values2;
}
function fake(schema2, seed) {
  if (/"minLength":\d{6}|"min(Items|Properties)":\d{4}|\{\d{5}/.test(JSON.stringify(schema2))) return [];
  try {
    const cleaned = JSON.parse(JSON.stringify(schema2).replaceAll('"pattern":"(?i)', '"pattern":"'));
    return [ct(cleaned, { seed, maxDepth: 6, maxDefaultItems: 2 })];
  } catch {
    return [];
  }
}
function fakeLike(shape, invalid) {
  const schema2 = jsonSchemaOf(shape, sampleOf(invalid));
  return [1, 2, 3].flatMap((seed) => fake(schema2, seed)).find((each) => fits(shape, each));
}

// src/kinds/shared/boundaries.ts
var MOST_MEMBERS = 300;
var SHOWN_MEMBERS = 9;
var MOST_ITEMS = 1e3;
var longestFor = ({ parameter }) => parameter ? 4e3 : LONGEST_TEXT;
var namesResource = ({ path: path12, parameter }) => parameter?.in === "path" || isIdName(path12.at(-1) ?? "");
function rulesTooLarge(input) {
  const [length = 0, items = 0] = ["maxLength", "maxItems"].map((keyword) => sizeOf(input.shape, keyword));
  const members2 = membersOf(input.shape).length;
  return [
    ...length >= longestFor(input) ? [`a maxLength of ${length}`] : [],
    ...items >= MOST_ITEMS ? [`a maxItems of ${items}`] : [],
    ...members2 > MOST_MEMBERS ? [`${members2} values`] : []
  ];
}
function boundariesOf(input) {
  const boundaries = [...ofNumber(input), ...ofLength(input), ...ofItems(input), ...ofEnum(input), ...ofPattern(input)];
  return boundaries.map((each) => ({
    ...each,
    from(control) {
      const value = each.from(control);
      return value !== void 0 && (typeof value === "bigint" || fits(input.shape, value) === each.valid) ? value : void 0;
    }
  }));
}
function ofNumber(input) {
  const { shape } = input;
  const isInteger = shape.types[0] === "integer";
  const step = Number(shape.all("multipleOf")[0] ?? (isInteger ? 1 : 0.01));
  return ["minimum", "maximum"].flatMap((side) => {
    const bound = boundOf(shape, side);
    if (!bound || !/integer|number/.test(shape.types.join())) return [];
    const outward = side === "minimum" ? -step : step;
    const keyword = boundKeyword(side, bound);
    const at2 = (value, valid) => ({
      keyword,
      documented: [String(bound.value)],
      probe: String(value),
      valid,
      from: () => value
    });
    const outside = at2(bound.exclusive ? bound.value : shift(bound.value, outward), false);
    if (namesResource(input) || bound.exclusive && !isInteger) return [outside];
    return [at2(bound.exclusive ? shift(bound.value, -outward) : bound.value, true), outside];
  });
}
function ofLength(input) {
  const { shape, path: path12, parameter } = input;
  const name = path12.at(-1) ?? "";
  const family = familyOf(name);
  const isPassword = PASSWORD.test(snake(name));
  return sizes(sizeOf(shape, "minLength"), sizeOf(shape, "maxLength")).filter(
    ({ size, valid }) => size <= longestFor(input) && !(valid && namesResource(input)) && (size > 0 || !parameter && !valid)
  ).map(({ size, valid, side, bound }) => ({
    keyword: `${side}Length`,
    documented: [String(bound)],
    probe: String(size),
    valid,
    mayMeanMore: !isPassword && Boolean(family && !family.prose || shape.format),
    from: (control) => withLength(control, size, isPassword)
  }));
}
function withLength(control, length, isPassword) {
  const sample = String(sampleOf(control));
  const spare = length - sample.length;
  if (spare === 0) return control;
  if (isPassword && length >= 5) return phrase("Ga7!", letters(length - 4));
  if (/^\d+$/.test(sample) && length > 0) return phrase(digits(length));
  if (spare > 0 && /^https?:\/\/[^?#]+$/.test(sample)) return phrase(...textOf(control), "/".padEnd(spare, "x"));
  if (length < 24 || !/^[^@\s]+@[^@\s]+$/.test(sample)) return textOfLength(length);
  const labels = "x".repeat(length - 24).replace(/(x{40})x/g, "$1.");
  return phrase(letters(10), "@", labels, "x.example.com");
}
function ofItems({ shape, path: path12, parameter }) {
  return sizes(sizeOf(shape, "minItems"), sizeOf(shape, "maxItems")).filter(
    ({ size, valid }) => size <= MOST_ITEMS && (size > 0 || !parameter) && !(valid && size > 1 && isIdName(path12.at(-1) ?? ""))
  ).map(({ size, valid, side, bound }) => ({
    keyword: `${side}Items`,
    documented: [String(bound)],
    probe: String(size),
    valid,
    from: (control) => Array.isArray(control) && control.length > 0 ? Array.from({ length: size }, (_2, index) => itemAt(control, index)) : void 0
  }));
}
function itemAt(control, index) {
  const [first = null] = control;
  if (index < control.length) return control[index] ?? null;
  return typeof first === "number" ? first + index : first;
}
function sizes(least, most) {
  return [
    ...least ? [least, least - 1].map((size) => ({ size, valid: size === least, side: "min", bound: least })) : [],
    ...most === void 0 ? [] : [most, most + 1].map((size) => ({ size, valid: size === most, side: "max", bound: most }))
  ];
}
function ofEnum({ shape }) {
  const members2 = membersOf(shape).filter((each) => typeof each === "string" || typeof each === "number");
  if (members2.length === 0) return [];
  const outsider = typeof members2[0] === "number" ? Math.max(...members2.map(Number)) + 1 : NOT_IN_ENUM;
  return [...members2.slice(0, MOST_MEMBERS), outsider].map((value) => ({
    keyword: "enum",
    documented: members2.slice(0, SHOWN_MEMBERS).map(String),
    probe: JSON.stringify(value),
    valid: value !== outsider,
    from: () => value
  }));
}
function ofPattern({ shape }) {
  const [pattern] = shape.all("pattern");
  if (typeof pattern !== "string") return [];
  const from = (control) => {
    const { length } = String(sampleOf(control));
    const alike = ["a", "1", "!"].map((character) => character.repeat(length));
    const candidates = [phrase(...textOf(control), "!"), phrase("!", ...textOf(control)), ...alike, "!"];
    const longest = sizeOf(shape, "maxLength") ?? Number.POSITIVE_INFINITY;
    const breaksOnlyPattern = (text3) => text3.length >= (sizeOf(shape, "minLength") ?? 0) && text3.length <= longest && !fits(shape, text3);
    return fits(shape, control) ? candidates.find((each) => breaksOnlyPattern(String(sampleOf(each)))) : void 0;
  };
  return [{ keyword: "pattern", documented: [pattern], valid: false, from }];
}

// src/kinds/shared/claimed-inputs.ts
init_define_TEMPLATES();

// src/kinds/shared/detail.ts
init_define_TEMPLATES();
var MOST_NAMES = 60;
var QUOTED = /(?<![\p{L}\p{N}])(?:"([^"\n]+)"|'([^'\n]+)'|`([^`\n]+)`|“([^”\n]+)”|‘([^’\n]+)’)(?![\p{L}\p{N}])/gu;
function mentionsIn(detail, isKnown) {
  const text3 = detail.slice(0, 4e3);
  if (isKnown(text3)) return { names: [text3], areWords: false };
  const quoted2 = [...text3.matchAll(QUOTED)].map((match) => match.slice(1).join("").trim());
  if (quoted2.length > 0) return { names: uniqueBy(quoted2).slice(0, MOST_NAMES), areWords: false };
  const words2 = (text3.match(/[\p{L}\p{N}\p{M}_$@/[\]*~.-]+/gu) ?? []).map(
    (word) => isKnown(word) ? word : word.replace(/^\*+(?!\.)|(?<!\.)\*+$|[.-]+$/g, "")
  );
  const names = uniqueBy(words2.filter(Boolean));
  const knownFirst = [...names.filter(isKnown), ...names.filter((each) => !isKnown(each))];
  return { names: names.length > 0 ? knownFirst.slice(0, MOST_NAMES) : [text3], areWords: names.length > 1 };
}
function statusesIn(detail) {
  return uniqueBy(
    detail.replace(/\b([1-5])00[-–]\d99\b/g, "$1XX").match(/(?<![\w./-])[1-5](\d\d|xx)(?![\w/]|\.\d)/gi) ?? []
  ).map((each) => each.toUpperCase());
}

// src/kinds/shared/claimed-inputs.ts
var MOST_INPUTS = 100;
var spelling = memoised((name) => namesOf(name).join(".") || name);
var spellingOf = memoised((input) => spelling(nameOf(input)));
function claimedInputs({ detail }, operation2) {
  const inputs = inputsOf(operation2);
  if (detail === "") return inputs.slice(0, MOST_INPUTS);
  const named = (name) => {
    const is = (text3 = "", { parameter }) => text3 === spelling(name) || text3 === name || parameter?.in === "header" && text3.toLowerCase() === name.toLowerCase();
    const exact = inputs.filter(
      (each) => is(spellingOf(each), each) || is(`${each.parameter?.in ?? "body"}.${spellingOf(each)}`, each)
    );
    return exact.length > 0 ? exact : inputs.filter((each) => is(each.path.at(-1), each));
  };
  const found = mentionsIn(detail, (name) => named(name).length > 0).names.flatMap(named);
  if (found.length > 0) return [...new Set(found)];
  throw new Unverifiable(
    "not_in_spec",
    `${operation2.key} documents no such input. ${suggestion(detail, inputs.map(nameOf)) || "Check the claim's detail."}`
  );
}
var describe = (input) => `${input.parameter ? `the ${input.parameter.in} parameter` : "the field"} ${quoted(nameOf(input))}`;
function probeTable(inputs, rows, whyNone, planning) {
  const runnable = rows.flatMap(
    ({ Step, ...cells }) => Step === void 0 ? [] : { ...cells, ...requestRow(Step, planning) }
  );
  if (runnable.length === 0) throw new Unverifiable("not_observed", whyNone);
  return { subject: inputs.length === 1 && inputs[0] ? nameOf(inputs[0]) : "inputs", rows: runnable };
}

// src/kinds/shared/probes.ts
var MOST_SWEPT = 40;
var SHORTEST_UNIQUE = 4;
var sweptInputsOf = memoised((operation2) => {
  if (isDisruptive(operation2) || mayNotAnswerSoon(operation2)) return [];
  const root = operation2.inputs().body?.shape;
  const isOutermost = ({ path: path12 }) => !root || [root, ...fieldsAlong(root, path12.slice(0, -1)).map(({ shape }) => shape)].filter(
    (each) => each.properties().size > 0 && isRecursive(each)
  ).length < 2;
  return inputsOf(operation2).slice(0, 4 * MOST_SWEPT).filter(isOutermost).slice(0, MOST_SWEPT);
});
var namingInput = (input) => ({ detail: nameOf(input) });
function isPageSize({ parameter }, operation2) {
  const name = parameter?.in === "query" ? snake(parameter.name) : "";
  return PAGE_SIZE.test(name) || MAYBE_PAGE_SIZE.test(name) && operation2.inputs().parameters.some((each) => PAGE.test(snake(each.name)));
}
function omissionProbes(operation2, input, wary, planning) {
  const { parameter, required: required2, shape } = input;
  if (parameter && (parameter.in === "path" || isCredential(parameter.name, planning.spec.schemes))) return [];
  const described = [...shape.all("description"), input.node?.text("description")].join(" ");
  const probing = { valid: !required2, insist: wary && !required2 };
  const Step = planning.steps.trial(operation2, input, `without ${describe(input)}`, probing, (control) => ({
    probe: withInput(control, input, void 0)
  }));
  return [
    {
      ...inputCells(input, planning),
      Keyword: required2 ? "required" : "optional",
      Valid: !required2,
      MayMeanMore: wary && !required2 && SOMETIMES_REQUIRED.test(described),
      Wary: wary && !required2,
      Step
    }
  ];
}
function boundProbes(operation2, input, wary, planning) {
  const { steps } = planning;
  const probes = boundariesOf(input).map((boundary) => {
    const { keyword, probe, valid, from } = boundary;
    const vary = (control) => {
      const value = from(valueAt(control, input) ?? null);
      return value === void 0 ? void 0 : { probe: withInput(control, input, value) };
    };
    const label = `with ${probe ?? "other text"} for the ${keyword} of ${describe(input)}`;
    return { ...boundary, step: steps.trial(operation2, input, label, { valid, insist: wary && valid }, vary) };
  });
  const invalid = probes.filter(({ valid, step }) => !valid && step);
  function neighboursOf(keyword) {
    const next = invalid.find((each) => each.keyword === keyword)?.step;
    const other = invalid.find((each) => each.keyword !== keyword)?.step ?? steps.provocations(operation2).find(({ by }) => by === "broken body")?.step;
    return next && !DEPENDS_ON_STATE.test(snake(input.path.at(-1) ?? "")) ? [next, ...other ? [other] : []] : [];
  }
  return probes.map(({ keyword, documented: documented2, probe, valid, mayMeanMore, step }) => {
    const isUnknowable = valid && (mayMeanMore || steps.requests.isLookedUp(operation2, input));
    const isOnlyForm = keyword.endsWith("Length") ? Number(probe) >= SHORTEST_UNIQUE : isPageSize(input, operation2);
    const isDoubtful = wary && valid && !isUnknowable && !isOnlyForm;
    return {
      ...inputCells(input, planning),
      Keyword: keyword,
      Documented: documented2,
      Value: probe,
      Valid: valid,
      MayMeanMore: isUnknowable || isDoubtful,
      RefusedLike: isDoubtful ? neighboursOf(keyword) : [],
      Wary: wary && valid,
      Step: step
    };
  });
}

// src/kinds/shared/errors.ts
var NEVER_PROVOKED = /^4(02|05|06|08|09|12|13|15|23|28|29)$/;
function provokableErrorsOf(operation2) {
  const successes = successesOf(operation2);
  return operation2.responses().filter((each) => /^[4d]/.test(each.status) && !NEVER_PROVOKED.test(each.status) && !successes.includes(each));
}
function provokingSteps({ swept, send }, operation2, { steps }) {
  if (send) return [steps.asSent(operation2)];
  const provocations = steps.provocations(operation2);
  if (swept !== "thorough") return [...steps.valid(operation2).slice(0, 1), ...provocations.map(({ step }) => step)];
  return provocations.filter(({ by }) => by !== "no credentials" || !isPublic(operation2)).map(({ step }) => step);
}
function invalidParameterSteps(operation2, planning) {
  for (const input of sweptInputsOf(operation2).filter(({ parameter }) => parameter?.in === "query")) {
    const invalid = [
      ...boundProbes(operation2, input, true, planning),
      ...omissionProbes(operation2, input, true, planning)
    ].find(({ Valid, Step }) => !Valid && Step);
    if (invalid?.Step) return [invalid.Step];
  }
  return [];
}
function requireSome(steps) {
  if (steps.length > 0) return steps;
  throw new Unverifiable(
    "not_observed",
    "The operation takes no credentials, id or body with which to provoke an error."
  );
}

// src/kinds/shared/responses.ts
init_define_TEMPLATES();
function refuseServerError(status) {
  if (/^[15]/.test(status)) {
    throw new Unverifiable(
      "not_reached",
      `The gate provokes no ${status}, and a 5xx proves nothing. Claim a 2xx, 3xx or 4xx.`
    );
  }
}
function chooseResponses(claim2, operation2, planning) {
  const status = claim2.status ?? statusInSentence(claim2.detail, operation2);
  const documented2 = status === void 0 ? successesOf(operation2) : responsesFor(operation2, status);
  if (documented2.length === 0) {
    throw new Unverifiable(
      "not_in_spec",
      `The spec documents no ${status ?? "success"} response for ${operation2.key}. Check the claim's status.`
    );
  }
  const unreadable = documented2.find(({ node: node2 }) => node2.unreadable)?.node.unreadable;
  if (unreadable) throw new Unverifiable("not_in_spec", unreadable);
  if (status) refuseServerError(status);
  const isSuccess = status === void 0 || /^[23]/.test(status);
  const ids = isSuccess ? planning.steps.valid(operation2) : requireSome([
    ...provokingSteps(claim2, operation2, planning),
    ...claim2.swept ? invalidParameterSteps(operation2, planning) : []
  ]);
  return { documented: documented2, fields: { Status: status, Requests: requestRows(ids, planning) } };
}
function responsesFor(operation2, status) {
  const isMeant = (listed3) => listed3 === status || status.endsWith("XX") && listed3[0] === status[0];
  const listed2 = operation2.responses().filter((each) => isMeant(each.status));
  return listed2.length > 0 || status === "default" ? listed2 : [responseFor(operation2, status) ?? []].flat();
}
function statusInSentence(detail, operation2) {
  const [status, another] = /\s/.test(detail) ? statusesIn(detail.replace(/(["`]).*?\1/g, "")) : [];
  const isListed = (named) => responsesFor(operation2, named).some((each) => each.status !== "default");
  return status?.startsWith("4") && !another && isListed(status) ? status : void 0;
}

// src/kinds/shared/selectors.ts
init_define_TEMPLATES();
function selectorsFor(detail, roots) {
  if (detail === "") return [];
  const find = memoised((name) => documented(name, roots));
  const isKnown = (name) => find(name) !== void 0;
  const { names, areWords } = mentionsIn(detail, isKnown);
  const known = names.flatMap((name) => find(name) ?? []);
  const others = names.filter(
    (name) => !isKnown(name) && !(areWords && known.length > 0 && new RegExp("^\\p{L}\\p{Ll}*$", "u").test(name))
  );
  const unknown2 = others.map((name) => {
    const keys = namesOf(name);
    return { pointer: toPointer(keys.length > 0 ? keys : [name]).slice(1) };
  });
  return uniqueBy([...known, ...unknown2], ({ pointer: pointer2 }) => pointer2);
}
function documented(name, roots) {
  const keys = keysOf(name);
  if (keys.length === 0) {
    const field = roots[0] && { path: [], shape: roots[0], required: false };
    return /^[$/#]$/.test(name) ? { pointer: "", field } : void 0;
  }
  const all = lazy(() => uniqueBy(roots.flatMap((root) => [...shapesUnder(root)].flatMap(childrenOf))));
  const isHolder = (key = "") => /^(response|body|res|json)$/i.test(key) || new RegExp("^\\p{Lu}", "u").test(key) && [...roots, ...all().map(({ shape }) => shape)].some(
    (shape) => shape.name && plain(shape.name).endsWith(plain(key))
  );
  const spellings = [[name], keys, ...keys.length > 1 && isHolder(keys[0]) ? [keys.slice(1)] : []];
  for (const spelling2 of spellings) {
    const exact = roots.flatMap((root) => descend(root, spelling2, false));
    if (exact.length > 0) return selector(exact, true);
  }
  for (const spelling2 of spellings) {
    const holders = uniqueBy(all().map(({ shape }) => shape));
    const anywhere = holders.flatMap((holder) => descend(holder, spelling2, false));
    if (anywhere.length > 0) return selector(anywhere, false);
  }
  return void 0;
}
function selector(found, anchored) {
  const pointer2 = toPointer(found[0]?.path ?? []);
  const required2 = found.some((each) => each.required && !each.shape.is("writeOnly"));
  return { field: found[0], required: required2, pointer: anchored ? pointer2 : pointer2.slice(1) };
}
function descend(shape, keys, isInside2, listsPassed = 0) {
  const [key = ""] = keys;
  return childrenOf(shape).flatMap((child) => {
    const [step = ""] = child.path;
    const onward = (taken2, name) => {
      if (taken2 === keys.length) return [{ ...child, path: step === ITEMS ? [ITEMS] : name }];
      return descend(child.shape, keys.slice(taken2), true).map((each) => ({ ...each, path: [...name, ...each.path] }));
    };
    if (step === ITEMS) {
      if (key === ITEMS || key === ANY_KEY || /^\d+$/.test(key) && (isInside2 || keys.length > 1)) return onward(1, []);
      return listsPassed < 3 ? descend(child.shape, keys, isInside2, listsPassed + 1) : [];
    }
    if (step === ANY_KEY) return isInside2 || keys.length > 1 || key === ANY_KEY ? onward(1, [key]) : [];
    const taken = keys.findIndex((_2, index) => keys.slice(0, index + 1).join(".") === step) + 1;
    return taken > 0 ? onward(taken, [step]) : [];
  });
}

// src/kinds/shared/bodies.ts
function planBodyTest(claim2, operation2, planning) {
  const { documented: documented2, fields } = chooseResponses(claim2, operation2, planning);
  const selectors = selectorsFor(claim2.detail, documented2.flatMap(shapesOf));
  const rows = selectors.map(({ pointer: pointer2, field, required: required2 }) => ({
    Path: pointer2,
    Required: required2,
    ...field ? promiseCells(field.shape, field.node, planning) : { Undocumented: true }
  }));
  return {
    subject: `${claim2.status ?? ""} ${selectors[0]?.pointer ?? "all"}`,
    fields: {
      Schema: selectors.length === 0 && lineOf(documented2[0]?.shape?.parts[0], planning.spec),
      ...fields,
      Fields: { of: "Field", rows }
    }
  };
}
var successShapesOf = (operation2) => successesOf(operation2).flatMap(shapesOf);
var MOST_NAMED = 50;
var nameableFieldsOf = memoised((root) => {
  const fields = [];
  const paths = /* @__PURE__ */ new Map([[root, []]]);
  let complete = true;
  for (const [holder, above] of paths) {
    for (const child of childrenOf(holder)) {
      const field = { ...child, path: [...above, ...child.path] };
      if (!paths.has(child.shape)) paths.set(child.shape, field.path);
      else if (childrenOf(child.shape).length > 0) complete = false;
      if (child.path[0] !== ITEMS && !child.shape.is("writeOnly")) fields.push(field);
    }
    if (fields.length > MOST_NAMED) {
      const depthOf = ({ path: path12 }) => path12.filter((key) => key !== ITEMS).length;
      return { fields: fields.filter((each) => depthOf(each) === 1).slice(0, MOST_NAMED), complete: false };
    }
  }
  return { fields, complete };
});
var naming = ({ path: path12 }) => ({ detail: showPath(path12) });
var errorBodiesOf = (operation2, { thorough }) => thorough ? provokableErrorsOf(operation2).flatMap(({ status, shape }) => shape ? { status } : []) : [];

// src/kinds/shared/controls.ts
init_define_TEMPLATES();

// src/requests/preview.ts
init_define_TEMPLATES();
var LONGEST_PREVIEW = 400;
function previewOfPart(part) {
  if ("text" in part) return part.text;
  switch (part.gap) {
    case "fresh":
      return "<random>";
    case "pick":
      return part.choices[0] ?? "";
    case "time":
      return `<today${part.days < 0 ? "" : "+"}${part.days}d>`;
    case "variable":
      return `<$${part.name}>`;
    case "password":
      return "<password>";
    case "id":
      return `<${part.input}>`;
  }
}
var previewOfText = (text3) => text3.map(previewOfPart).join("");
var previewOfPairs = (pairs, between, separator) => pairs.map(({ name, value, file }) => `${name}${between}${file?.name ?? previewOfText(value)}`).join(separator);
function previewOf({ method, path: path12, query, headers, cookies, body }) {
  const target = `${previewOfText(path12.flatMap(({ value }) => value))}${query.length > 0 ? "?" : ""}${previewOfPairs(query, "=", "&")}`;
  const others = previewOfPairs([...headers.filter(({ name }) => name !== "Accept"), ...cookies], ": ", "; ");
  const content = body && ("text" in body ? previewOfText(body.text) : "fields" in body ? previewOfPairs(body.fields, "=", "&") : body.file.name);
  return shorten([method, target, others && `(${others})`, content].filter(Boolean).join(" "), LONGEST_PREVIEW);
}

// src/kinds/shared/controls.ts
function baselineOf({ baseline }) {
  if (baseline) return baseline;
  throw new Unverifiable("not_observed", "There is no base commit to compare with. Set base to a git revision.");
}
function controlsOf(operation2, planning) {
  const { steps } = planning;
  const { answers } = baselineOf(planning);
  const probes = sweptInputsOf(operation2).flatMap((input) => [
    ...omissionProbes(operation2, input, true, planning),
    ...boundProbes(operation2, input, true, planning)
  ]);
  const compared = [
    ...steps.valid(operation2).map((step) => ({ step, valid: true })),
    ...steps.provocations(operation2).map(({ step, by }) => ({ step, valid: by === "no credentials" && isPublic(operation2), provokedBy: by })),
    ...probes.flatMap(({ Step, Valid }) => Step ? { step: Step, valid: Valid } : [])
  ];
  return compared.flatMap(
    ({ step, valid, provokedBy }) => (answers.get(step) ?? []).flatMap((answer) => {
      const { status, variant } = answer;
      const request2 = steps.requestsOf(step).find((each) => (each.variant ?? "") === variant);
      const isDocumented = valid ? status < 400 : status >= 400 && status < 500 && responseFor(operation2, String(status));
      return request2 && isDocumented ? { answer, request: request2, draft: steps.requests.draftOf(request2), valid, provokedBy } : [];
    })
  );
}
function controlRows(controls, operation2) {
  const rows = controls.map(({ answer, request: request2, valid, provokedBy }) => ({
    Step: answer.step,
    Variant: answer.variant,
    Sends: previewOf(request2),
    Valid: valid,
    OnBase: answer.status,
    UnknownID: provokedBy === "unknown id" && operation2.method === "GET" && operation2.path.includes("{"),
    WithCredentials: answer.withCredentials,
    Guessed: answer.guessed
  }));
  return { of: "Control", rows };
}
function sentFields(controls) {
  const all = controls.flatMap(({ answer }) => answer.fields ?? []);
  return [...groupBy(all, ({ path: path12 }) => toPointer(path12))].map(([pointer2, seen]) => ({
    path: seen[0].path,
    pointer: pointer2,
    zero: seen.every(({ zero }) => zero),
    off: seen.some(({ off }) => off)
  }));
}
var sentHeaders = (controls) => uniqueBy(controls.flatMap(({ answer }) => answer.headers ?? []));

// src/kinds/breaking-change.ts
var breakingChange = {
  name: "breaking_change",
  severity: "high",
  title: "A change breaks existing clients",
  advice: "Keep what the base commit's spec promised beside the new form. If the break is meant, accept it or set allow-breaking.",
  comparesBy: "base",
  allowedBy: "allow-breaking",
  raise: () => [{}],
  // The operation is that of the base's spec, and the other spec is the head's.
  plan(_claim, operation2, planning) {
    const { otherSpec = planning.spec } = baselineOf(planning);
    const onHead = counterpartOf(operation2, otherSpec);
    if (/^(draft|alpha)$/i.test(operation2.node.text("x-stability-level") ?? "") || !onHead && operation2.node.isTrue("deprecated")) {
      throw new Unverifiable("not_observed", `The base's spec gives clients no promise that ${operation2.key} stays.`);
    }
    const controls = controlsOf(operation2, planning).filter(
      ({ valid, draft: draft2 }) => valid && !(draft2 && sendsDeprecated(draft2, operation2))
    );
    const isDeprecated = (name) => successesOf(operation2).some(
      ({ headers }) => headers.some((each) => each.name === name && each.node.resolved().isTrue("deprecated"))
    );
    const sent = [
      ...sentFields(controls).map((field) => ({ Path: field.pointer, ...promiseOf(field, operation2, onHead) })),
      ...sentHeaders(controls).flatMap((Header) => isDeprecated(Header) ? [] : { Header })
    ];
    return { subject: "", fields: { Controls: controlRows(controls, operation2), Sent: { of: "Sent", rows: sent } } };
  }
};
function promiseOf({ path: path12, zero, off }, operation2, onHead) {
  const along = (each) => (each ? successShapesOf(each) : []).map((root) => fieldsAlong(root, path12)).find(({ length }) => length === path12.length);
  const [before = [], after] = [along(operation2), along(onHead)];
  const [was, is] = [before.at(-1), after?.at(-1)];
  const [oldRules, newRules] = [was, is].map((field) => field && valueRulesOf(field.shape));
  const mayBeOmitted = zero && is !== void 0 && !(was?.required && !is.required);
  const lostMember = newRules?.enum.length && oldRules?.enum.some((member) => !newRules.enum.includes(member));
  return {
    MayGo: mayBeOmitted || before.some(({ shape }) => shape.is("deprecated")),
    Keeps: off ? [] : [
      ...lostMember ? ["enum"] : [],
      ...oldRules?.format && oldRules.format !== newRules?.format ? ["format"] : []
    ]
  };
}

// src/kinds/default-value-mismatch.ts
init_define_TEMPLATES();

// src/kinds/shared/distinct-values.ts
init_define_TEMPLATES();
function distinctValues({ shape, path: path12, parameter }) {
  const name = path12.at(-1) ?? "";
  if (parameter?.in === "path" || isIdName(name) || /object|array/.test(shape.types.join())) return [];
  const [fallback] = shape.all("default");
  const low = boundOf(shape, "minimum")?.value ?? 0;
  const numbers = /integer|number/.test(shape.types.join()) ? [2, 3, 4, 1].map((by) => shift(low, by)) : [];
  const others = [0, 1].flatMap(
    (choice) => scalarFor(shape, { name, examples: [], useExamples: "never", choice, isFilter: true }) ?? []
  );
  const valid = uniqueBy([...membersOf(shape), ...numbers, ...others], (each) => toJson(each)).filter(
    (each) => fits(shape, each)
  );
  return [...valid.filter((each) => each !== fallback), ...valid.filter((each) => each === fallback)];
}
var membersAsText = ({ shape }) => membersOf(shape).map(String);
function mayBeEchoed({ path: path12 }, operation2) {
  const name = plain(path12.at(-1) ?? "");
  return successShapesOf(operation2).some(
    (root) => fieldsOf(root).fields.some((field) => !field.path.includes(ITEMS) && plain(field.path.at(-1) ?? "") === name)
  );
}

// src/kinds/shared/echo-cells.ts
init_define_TEMPLATES();
var echoCells = (input, operation2, planning) => ({
  ...inputCells(input, planning),
  Key: input.path.at(-1),
  Members: membersAsText(input),
  Others: otherOptionalParameters(input, operation2)
});
function otherOptionalParameters({ parameter }, operation2) {
  const query = parameter?.in === "query" ? operation2.inputs().parameters.filter((each) => each.in === "query") : [];
  return query.filter((each) => each !== parameter && !each.required).map(({ name }) => name);
}

// src/kinds/default-value-mismatch.ts
var hasDefault = ({ required: required2, shape }) => !required2 && !["undefined", "object"].includes(typeof shape.all("default")[0]);
var defaultValue = {
  name: "default_value_mismatch",
  severity: "low",
  aboutInputs: true,
  title: "A default differs from the spec",
  advice: "Apply the documented default, or change the spec.",
  raise: (operation2) => sweptInputsOf(operation2).filter((input) => hasDefault(input) && mayBeEchoed(input, operation2)).map(namingInput),
  plan(claim2, operation2, planning) {
    const { steps } = planning;
    const inputs = claimedInputs(claim2, operation2).filter(
      (input) => hasDefault(input) && (input.parameter || operation2.method !== "PATCH")
    );
    const trials = inputs.map((input) => {
      const expected = String(input.shape.all("default")[0]);
      const [other] = distinctValues(input);
      const vary = (draft2) => ({
        control: other === void 0 ? draft2 : withInput(draft2, input, other),
        probe: withInput(draft2, input, void 0)
      });
      const Step = steps.trial(operation2, input, `with the default for ${describe(input)}`, { valid: true }, vary);
      return { ...echoCells(input, operation2, planning), Default: expected, Step };
    });
    const { subject, rows } = probeTable(
      inputs,
      trials,
      "The spec gives no scalar default to an optional input of this name, or it is a field that a PATCH may leave as it is.",
      planning
    );
    return { subject, fields: { Inputs: { of: "Echoed", rows } } };
  }
};

// src/kinds/operation-regressed.ts
init_define_TEMPLATES();
var operationRegressed = {
  name: "operation_regressed",
  severity: "high",
  title: "An operation no longer works as on the base commit",
  advice: "Mend the code: the base commit answers this request as documented, and the spec still promises that.",
  comparesBy: "head",
  raise: () => [{}],
  plan(_claim, operation2, planning) {
    const { otherSpec } = baselineOf(planning);
    const controls = controlsOf(operation2, planning).filter(
      (each) => !otherSpec || isKnownToBase(each, operation2, otherSpec, planning)
    );
    const sent = [
      ...sentFields(controls).flatMap(({ pointer: pointer2, zero }) => zero || pointer2 === "" ? [] : { Path: pointer2 }),
      ...sentHeaders(controls).map((Header) => ({ Header }))
    ];
    return { subject: "", fields: { Controls: controlRows(controls, operation2), Sent: { of: "Sent", rows: sent } } };
  }
};
function isKnownToBase({ answer, draft: draft2, valid, provokedBy }, operation2, base, { spec, steps }) {
  const isOld = (each, request2) => {
    const old2 = counterpartOf(each, base);
    return old2 !== void 0 && (!request2 || isValidByBoth(request2, each, old2));
  };
  const earlier = (answer.after ?? []).flatMap((key) => counterpartOf({ key }, spec) ?? []);
  const old = counterpartOf(operation2, base);
  if (!old || valid && provokedBy === "no credentials" && !isPublic(old)) return false;
  return isOld(operation2, valid ? draft2 : void 0) && earlier.every(
    (each) => steps.requests.of(each).slice(0, 1).every((request2) => isOld(each, steps.requests.draftOf(request2)))
  );
}

// src/kinds/request-param-mismatch.ts
init_define_TEMPLATES();

// src/steps/fills.ts
init_define_TEMPLATES();

// src/requests/catalogue.ts
init_define_TEMPLATES();
var MOST_NAMESAKES = 2;
var Catalogue = class {
  constructor(operations) {
    this.operations = operations;
    this.byOutline = groupBy(operations, (each) => outlineOf(each.path));
  }
  operations;
  byOutline;
  byNoun = lazy(() => groupBy(this.operations, (each) => nounOf(lastNoun(each.path))));
  at(path12, ...methods) {
    const found = this.byOutline.get(outlineOf(path12)) ?? [];
    return methods.flatMap((method) => found.filter((each) => each.method === method));
  }
  /** Operations on a collection of this noun, the nearest to `near` first. */
  named(noun, method, near) {
    const found = (this.byNoun().get(noun) ?? []).filter(
      (each) => each.method === method && !isParameter(segmentsOf(each.path).at(-1) ?? "")
    );
    return nearestFirst(found, near).slice(0, MOST_NAMESAKES);
  }
  /** The POSTs that return a field of this name. */
  holding(name, near, isWanted = (_2) => true) {
    const found = this.byField().get(plain(name))?.map(([, each]) => each) ?? [];
    return nearestFirst(found.filter(isWanted), near).slice(0, MOST_NAMESAKES);
  }
  /** The creates that take a field of this name. */
  taking(name, near) {
    return nearestFirst(
      this.byInput().get(plain(name))?.map(([, each]) => each) ?? [],
      near
    ).slice(0, MOST_NAMESAKES);
  }
  byInput = lazy(() => {
    const creates = this.operations.filter((each) => isCreate(each) && !endsLogin(each) && !isDisruptive(each));
    const entries = creates.flatMap(
      (each) => [...each.inputs().body?.shape.properties().keys() ?? []].map((name) => [plain(name), each])
    );
    return groupBy(entries, ([name]) => name);
  });
  byField = lazy(() => {
    const posts = this.operations.filter((each) => each.method === "POST" && !endsLogin(each) && !isDisruptive(each));
    const entries = posts.flatMap((operation2) => {
      const shapes = successesOf(operation2).flatMap(({ shape }) => shape ?? []);
      const shallow = shapes.flatMap(
        (shape) => [shape, ...[...shape.properties().values()].map((each) => each.shape)].slice(0, 4)
      );
      const names = shallow.flatMap((shape) => [...shape.properties().keys()].map(plain));
      return [...new Set(names)].map((name) => [name, operation2]);
    });
    return groupBy(entries, ([name]) => name);
  });
};
function lastNoun(path12) {
  return segmentsOf(path12).findLast((each) => !isParameter(each) && !CREATE_VERB.test(each) && !/^(list|all)$/i.test(each)) ?? "";
}
function nearestFirst(operations, near) {
  const wanted = segmentsOf(outlineOf(near));
  const distance2 = ({ path: path12 }) => {
    const segments = segmentsOf(outlineOf(path12));
    const differs = segments.findIndex((segment, index) => segment !== wanted[index]);
    const shared = differs < 0 ? segments.length : differs;
    return 100 * segments.slice(shared).filter(isParameter).length - 10 * shared + segments.length;
  };
  return operations.toSorted((a, b) => distance2(a) - distance2(b));
}
function listsOf(operation2) {
  const shapes = successesOf(operation2).flatMap(({ shape }) => shape ?? []);
  const lists = shapes.flatMap((shape) => fieldsOf(shape).fields).filter(
    ({ path: path12, shape }) => path12.at(-1) === "[]" && path12.length <= 3 && !/string|number|integer|boolean/.test(shape.types.join())
  );
  return [...new Set(lists.map(({ path: path12 }) => path12.at(-2) ?? ""))];
}

// src/steps/fills.ts
var MOST_GUESSES = 6;
function fillsFor(operation2, catalogue) {
  const lists = listsOf(operation2);
  const isHarmless = (each) => !endsLogin(each) && !isDisruptive(each);
  const endsInId = isParameter(segmentsOf(operation2.path).at(-1) ?? "");
  const returnsBody = successesOf(operation2).some(({ shape }) => shape);
  const same = returnsBody && !endsInId ? catalogue.at(operation2.path, "POST") : [];
  const below = lists.flatMap((name) => catalogue.named(nounOf(name), "POST", operation2.path).slice(0, 1));
  const namesake = lists.length > 0 && !endsInId && same.length === 0 ? catalogue.named(nounOf(lastNoun(operation2.path)), "POST", operation2.path) : [];
  const found = uniqueBy([...same, ...below, ...namesake]).filter(isHarmless);
  if (found.length > 0 || lists.length === 0) return found;
  const isWithin = (each) => outlineOf(operation2.path).startsWith(outlineOf(each.path.slice(0, each.path.lastIndexOf("}") + 1)));
  const creates = catalogue.operations.filter((each) => isCreate(each) && isWithin(each));
  return nearestFirst(creates, operation2.path).filter(isHarmless).slice(0, MOST_GUESSES);
}
function preparationFor(operation2, { catalogue, account }) {
  if (operation2 === account.login && account.confirm) return [account.confirm];
  const undoes = operation2.method === "DELETE" && operation2.path.includes("{") && !isParameter(segmentsOf(operation2.path).at(-1) ?? "");
  return undoes ? catalogue.at(operation2.path, "POST", "PUT").slice(0, 1) : [];
}
function writesFor(operation2, catalogue) {
  return operation2.method === "GET" ? catalogue.at(operation2.path, "PUT", "POST").filter((each) => !endsLogin(each) && !isDisruptive(each)).slice(0, 1) : [];
}

// src/kinds/request-param-mismatch.ts
var requestParam = {
  name: "request_param_mismatch",
  severity: "high",
  aboutInputs: true,
  title: "A parameter is ignored",
  advice: "Read the parameter under its documented name and in its documented place, or change the spec.",
  raise: (operation2) => sweptInputsOf(operation2).filter(
    (input) => input.parameter?.in === "query" && (mayBeEchoed(input, operation2) || listDecidedBy(input, operation2))
  ).map(namingInput),
  plan(claim2, operation2, planning) {
    const { steps } = planning;
    const inputs = claimedInputs(claim2, operation2).filter(({ parameter }) => parameter || claim2.detail !== "");
    const lists = inputs.flatMap((input) => listingRows(input, operation2, planning));
    const echoed = inputs.filter((input) => !claim2.swept || mayBeEchoed(input, operation2));
    if (echoed.length === 0 && lists.length > 0)
      return { subject: claim2.detail, fields: { Lists: { of: "Listing", rows: lists } } };
    const trials = echoed.map((input) => {
      const [first, second = first] = distinctValues(input);
      const vary = (draft2) => ({
        control: first === void 0 ? draft2 : withInput(draft2, input, first),
        probe: second === void 0 ? draft2 : withInput(draft2, input, second)
      });
      const Step = steps.trial(operation2, input, `with two values for ${describe(input)}`, { valid: true }, vary);
      return { ...echoCells(input, operation2, planning), Step };
    });
    const { subject, rows } = probeTable(
      inputs,
      trials,
      "The operation has no parameter that a valid request could vary.",
      planning
    );
    return { subject, fields: { Inputs: { of: "Echoed", rows }, Lists: { of: "Listing", rows: lists } } };
  }
};
var MOST_FILTER_VALUES = 4;
function listDecidedBy(input, operation2) {
  const fields = operation2.method === "GET" && input.parameter?.in === "query" ? successShapesOf(operation2).flatMap((root) => fieldsOf(root).fields) : [];
  const lists = fields.filter(
    ({ path: path12 }) => path12.indexOf(ITEMS) === path12.length - 1 && path12.length <= 3 && !path12.includes(ANY_KEY)
  );
  const [items] = lists;
  if (!items || lists.length > 1) return void 0;
  const list2 = items.path.slice(0, -1);
  if (isPageSize(input, operation2)) return fits(input.shape, 1) ? { list: list2 } : void 0;
  const members2 = membersAsText(input);
  const field = [...items.shape.properties().values()].find(({ name }) => plain(name) === plain(nameOf(input)));
  const shared = field ? membersOf(field.shape).filter((each) => members2.includes(String(each))) : [];
  return shared.length > 1 ? { list: list2, field: field?.name } : void 0;
}
function listingRows(input, operation2, planning) {
  const { steps } = planning;
  const { requests } = steps;
  const decided = listDecidedBy(input, operation2);
  const [read] = requests.draftsWith(operation2, input);
  if (!decided || !read) return [];
  const [create] = fillsFor(operation2, requests.settings.catalogue);
  const values2 = decided.field ? membersOf(input.shape).slice(0, MOST_FILTER_VALUES) : [1];
  const settable = create && inputsOf(create).find(({ path: path12 }) => path12.length <= 2 && path12.at(-1) === decided.field);
  const creating = (value) => {
    if (!create) return [];
    const [from] = settable && value !== void 0 && fits(settable.shape, value) ? requests.draftsWith(create, settable) : [];
    return [
      { operation: create.key, request: settable && from && requests.write(create, withInput(from, settable, value)) }
    ];
  };
  const before = (decided.field ? values2 : [void 0, void 0]).flatMap(creating);
  const series = values2.map((value) => requests.write(operation2, withInput(read, input, value)));
  const step = steps.series(
    operation2,
    `with ${decided.field ? "each value" : "1"} for ${describe(input)}`,
    before,
    series
  );
  const { Input, Spec } = inputCells(input, planning);
  return [{ Input, Spec, List: toPointer(decided.list), Field: decided.field, ...requestRow(step, planning) }];
}

// src/kinds/request-required-mismatch.ts
init_define_TEMPLATES();
var requestRequired = {
  name: "request_required_mismatch",
  severity: "high",
  aboutInputs: true,
  title: "A required input differs from the spec",
  advice: "Demand exactly the inputs that the spec requires, or change the spec.",
  raise: (operation2) => sweptInputsOf(operation2).map(namingInput),
  plan(claim2, operation2, planning) {
    const inputs = claimedInputs(claim2, operation2);
    const trials = inputs.flatMap((input) => omissionProbes(operation2, input, claim2.swept !== void 0, planning));
    const { subject, rows } = probeTable(
      inputs,
      trials,
      "No valid request can leave this input out. For a credential, claim auth_mismatch.",
      planning
    );
    return { subject, fields: { Probes: { of: "Probe", rows } } };
  }
};

// src/kinds/response-field-mismatch.ts
init_define_TEMPLATES();
var responseField = {
  name: "response_field_mismatch",
  severity: "high",
  title: "A response field differs from the spec",
  advice: "Send the field under its documented name, or change the spec.",
  inPlainSweep: true,
  raise: (operation2, sweep2) => [
    ...successShapesOf(operation2).flatMap((root) => {
      const { fields, complete } = nameableFieldsOf(root);
      const forbids = (shape) => shape.extraKeys === "forbidden" || sweep2.thorough && shape.is("writeOnly");
      const coversAll = !complete || sweep2.forbidUndocumented || [...shapesUnder(root)].some(forbids);
      return [...coversAll ? [{}] : [], ...fields.filter(({ path: path12 }) => path12.at(-1) !== ANY_KEY).map(naming)];
    }),
    ...errorBodiesOf(operation2, sweep2)
  ],
  plan(claim2, operation2, planning) {
    const { subject, fields } = planBodyTest(claim2, operation2, planning);
    return { subject, fields: { SparesWriteOnly: claim2.swept === "plain", ...fields } };
  }
};

// src/kinds/response-header-mismatch.ts
init_define_TEMPLATES();
var responseHeader = {
  name: "response_header_mismatch",
  severity: "high",
  title: "A response header differs from the spec",
  advice: "Set the documented header before the status is written, or change the spec.",
  inPlainSweep: true,
  raise: (operation2, { thorough }) => [
    ...successesOf(operation2).flatMap(({ status, headers, mediaTypes }) => [
      ...headers.map(({ name }) => ({ detail: name })),
      ...mediaTypes.length > 0 && status !== "204" ? [{ detail: "Content-Type" }] : []
    ]),
    ...(thorough ? provokableErrorsOf(operation2) : []).flatMap(({ status, headers, shape }) => [
      ...headers.filter(({ node: node2 }) => node2.keys.at(-1) !== "description").map(({ name }) => ({ status, detail: name })),
      ...shape ? [{ status, detail: "Content-Type" }] : []
    ])
  ],
  plan(claim2, operation2, planning) {
    const { documented: documented2, fields } = chooseResponses(claim2, operation2, planning);
    const promised = documented2.flatMap(({ headers }) => headers);
    const names = headersNamedBy(claim2.detail, promised);
    const rows = names.map((name) => {
      if (name === "Content-Type") {
        const mediaTypes = uniqueBy(documented2.flatMap((each) => each.mediaTypes));
        return { Name: name, Type: mediaTypes.join(" or "), Spec: lineOf(documented2[0]?.node, planning.spec) };
      }
      const header = promised.find((each) => each.name.toLowerCase() === name.toLowerCase());
      return {
        Name: name,
        Required: header?.required,
        ...header && promiseCells(header.shape, header.node, planning)
      };
    });
    return {
      subject: `${claim2.status ?? ""} ${names[0] ?? "all"}`,
      fields: { ...fields, Headers: { of: "Header", rows } }
    };
  }
};
function headersNamedBy(detail, promised) {
  if (detail === "") return [];
  const known = ["content-type", ...promised.map(({ name }) => name.toLowerCase())];
  const isKnown = (name) => known.includes(name.toLowerCase());
  const { names, areWords } = mentionsIn(detail.replace(/content.type/gi, "Content-Type"), isKnown);
  if (!names.some(isKnown) && names.some((name) => /^(application|text|image)\/[\w.+-]+$/.test(name)))
    return ["Content-Type"];
  const likely = names.filter((name) => !areWords || isKnown(name) || name.includes("-"));
  return likely.length > 0 ? likely : [detail.slice(0, 200)];
}

// src/kinds/response-type-mismatch.ts
init_define_TEMPLATES();
var responseType = {
  name: "response_type_mismatch",
  severity: "high",
  title: "A response type differs from the spec",
  advice: "Send the documented JSON type, or change the spec. A nil slice is sent as null.",
  inPlainSweep: true,
  raise: (operation2, sweep2) => [
    ...successShapesOf(operation2).flatMap((root) => {
      const { fields, complete } = nameableFieldsOf(root);
      return [complete ? { detail: "$" } : {}, ...fields.map(naming)];
    }),
    ...errorBodiesOf(operation2, sweep2)
  ],
  plan: planBodyTest
};

// src/kinds/response-value-mismatch.ts
init_define_TEMPLATES();
var hasRules = (root) => root !== void 0 && [...shapesUnder(root)].some(valueRulesOf);
var responseValue = {
  name: "response_value_mismatch",
  severity: "medium",
  title: "A response value differs from the spec",
  advice: "Send a value within the documented enum, bounds, pattern and format, or change the spec. Go's zero value counts.",
  raise: (operation2) => [
    ...successShapesOf(operation2).some(hasRules) ? [{}] : [],
    ...provokableErrorsOf(operation2).flatMap(({ status, shape }) => hasRules(shape) ? { status } : [])
  ],
  plan: planBodyTest
};

// src/kinds/route-missing-from-code.ts
init_define_TEMPLATES();
var routeMissingFromCode = {
  name: "route_missing_from_code",
  severity: "high",
  title: "A documented route is missing",
  advice: "Register the route, or remove the operation from the spec.",
  raise: () => [{}],
  plan: (_claim, operation2, planning) => ({
    subject: "",
    fields: { OtherHost: operation2.otherHost, Requests: requestRows(planning.steps.route(operation2), planning) }
  })
};

// src/kinds/route-missing-from-spec.ts
init_define_TEMPLATES();

// src/kinds/shared/source-routes.ts
init_define_TEMPLATES();
var isWildcard = (pattern) => /\*|\.\.\.\}|\{\w+:\.[*+]\}/.test(pattern);
function undocumentedRoutes(routes, spec) {
  const patterns = routes.filter(({ method, path: path12 }) => path12.startsWith("/") && !isWildcard(path12) && (method !== "" || !path12.endsWith("/"))).map(({ method, path: path12 }) => ({ method, path: normalisePath(path12.replace("{$}", "")) }));
  const base = basePathIn(patterns, spec);
  const documented2 = groupBy(spec.operations, ({ path: path12 }) => segmentsOf(path12).length);
  const within = spec.operations.every(({ path: path12 }) => path12.startsWith("/api/") || OPERATIONAL.test(path12)) ? "/api" : "";
  const lacking = patterns.filter(({ path: path12 }) => path12.startsWith(`${base}${within}/`)).map(({ method, path: path12 }) => ({ method, path: path12.slice(base.length) })).filter(({ method, path: path12 }) => {
    const isServed = (each) => (method === "" || each.method === method) && fitsTemplate(path12, each.path.replace(/\{[^{}]*\}/g, "{}"));
    return path12 !== "/" && !path12.includes(".") && !BESIDE_THE_API.test(snake(fixedSegments(path12).join(" "))) && !documented2.get(segmentsOf(path12).length)?.some(isServed);
  }).map(({ method, path: path12 }) => ({ method: method || "GET", path: path12 }));
  return uniqueBy(lacking, ({ method, path: path12 }) => `${method} ${outlineOf(path12)}`);
}
function basePathIn(patterns, spec) {
  const documented2 = new Set(spec.operations.map(({ path: path12 }) => outlineOf(path12)));
  const prefixes = uniqueBy(patterns, ({ path: path12 }) => outlineOf(path12)).flatMap(({ path: path12 }) => {
    const segments = segmentsOf(path12);
    return segments.flatMap(
      (_2, at2) => documented2.has(outlineOf(segments.slice(at2).join("/"))) ? normaliseBasePath(segments.slice(0, at2).join("/")) : []
    );
  });
  const counts = groupBy(prefixes, (each) => each);
  const countOf = (prefix) => counts.get(prefix)?.length ?? 0;
  return [spec.basePaths[0] ?? "", ...counts.keys()].reduce(
    (best, each) => countOf(each) > countOf(best) ? each : best
  );
}

// src/kinds/route-missing-from-spec.ts
var routeMissingFromSpec = {
  name: "route_missing_from_spec",
  severity: "high",
  title: "A route is undocumented",
  advice: "Add the operation to the spec, or remove the route.",
  raiseFromRoutes: (routes, spec) => undocumentedRoutes(routes, spec).map(({ method, path: path12 }) => ({ method: method.toLowerCase(), path: path12 })),
  operation(claim2, spec, finder) {
    const documented2 = finder.find(claim2);
    const path12 = claim2.path && finder.withoutBase(normalisePath(claim2.path));
    if (documented2 && !(path12 && (endsInWordForParameter(path12, documented2) || hasMisfit(path12, documented2))))
      return documented2;
    if (!path12 || !claim2.method?.match(/^[A-Z]+$/)) {
      throw new Unverifiable(
        "invalid_claim",
        'A route that the spec lacks has no operationId. Give "method" and "path".'
      );
    }
    const unreadable = finder.whyUnreadable(path12);
    if (unreadable) throw new Unverifiable("not_in_spec", unreadable);
    if (documented2 && !isRead(documented2) && !hasMisfit(path12, documented2)) {
      throw new Unverifiable("not_observed", `The path may be ${documented2.key} with another's id. Check it by hand.`);
    }
    if (claim2.method === "HEAD" && finder.find({ ...claim2, method: "GET" })) {
      throw new Unverifiable("not_observed", "The spec has a GET here, and routers answer HEAD wherever they do GET.");
    }
    return spec.improvise(
      claim2.method,
      claim2.swept ? path12 : withParameters(path12, /^(PUT|PATCH|DELETE)$/.test(claim2.method), spec)
    );
  },
  plan({ swept }, operation2, planning) {
    const { spec, steps } = planning;
    const { finder, skipped } = steps.requests.settings;
    const read = operation2.documented ? void 0 : finder.find({ method: "GET", path: operation2.path });
    if (read && skipped.has(read) && (swept || operation2.method === "GET")) {
      throw new Unverifiable("skipped", `The path may be ${read.key}, which the config file skips.`);
    }
    if (swept && (isDisruptive({ ...operation2, method: "GET" }) || endsLogin({ ...operation2, method: "GET" }) || mayNotAnswerSoon(operation2))) {
      throw new Unverifiable("not_observed", "By its name, a GET of this route might end or stall the service.");
    }
    const lookalike = spec.operations.find(
      (each) => !operation2.documented && each.method === operation2.method && fitsTemplate(each.path, operation2.path)
    );
    const fields = {
      Lookalike: lookalike?.key,
      ...swept && { FoundInSource: true, Method: operation2.method },
      Requests: requestRows(swept ? [steps.lookAt(operation2)] : steps.route(operation2), planning),
      LookalikeRequests: requestRows(lookalike ? steps.valid(lookalike).slice(0, 1) : [], planning)
    };
    return { subject: "", fields };
  }
};
function endsInWordForParameter(path12, documented2) {
  const [typed, template] = [segmentsOf(path12), segmentsOf(documented2.path)];
  return typed.length === template.length && /^[a-z_-]+$/i.test(typed.at(-1) ?? "") && isParameter(template.at(-1) ?? "") && template.every((segment, index) => isParameter(segment) || segment === typed[index]);
}
function withParameters(path12, changes, spec) {
  const segments = segmentsOf(path12);
  const isSpecsParameter = (index) => {
    const candidates = spec.operations.filter((each) => !isMisfit(segments[index] ?? "", index, each)).map((each) => segmentsOf(each.path)).filter(
      (each) => segments.slice(0, index).every((segment, at2) => each[at2] === segment || isParameter(each[at2] ?? ""))
    );
    return (changes || index < segments.length - 1) && candidates.some((each) => isParameter(each[index] ?? "")) && !candidates.some((each) => each[index] === segments[index]);
  };
  const general = segments.map(
    (segment, index) => index > 0 && !isParameter(segment) && (LOOKS_LIKE_ID.test(segment) || isSpecsParameter(index)) ? `{${segments[index - 1]?.replace(/\W|s$/g, "")}Id}` : segment
  );
  return `/${general.join("/")}`;
}
function isMisfit(segment, index, operation2) {
  const name = segmentsOf(operation2.path)[index]?.match(/^\{([^{}]+)\}$/)?.[1];
  const shape = operation2.inputs().parameters.find((each) => each.in === "path" && each.name === name)?.shape;
  if (!shape || isParameter(segment) || LOOKS_LIKE_ID.test(segment)) return false;
  return !fits(shape, segment) && !fits(shape, Number(segment) || segment);
}
var hasMisfit = (path12, operation2) => segmentsOf(path12).some((segment, index) => isMisfit(segment, index, operation2));

// src/kinds/status-code-mismatch.ts
init_define_TEMPLATES();
var statusCode = {
  name: "status_code_mismatch",
  severity: "medium",
  title: "A success status differs from the spec",
  advice: "Answer with a documented status, or add this one to the spec.",
  inPlainSweep: true,
  raise: () => [{}],
  plan(claim2, operation2, planning) {
    const named = claim2.status ? [claim2.status] : statusesIn(claim2.detail);
    const [status] = named;
    if (status && named.every((each) => /^[45]/.test(each))) {
      return { subject: status, fields: chooseResponses({ ...claim2, status }, operation2, planning).fields };
    }
    if (operation2.responses().length === 0) {
      throw new Unverifiable("not_in_spec", `The spec documents no response for ${operation2.key}. Add one.`);
    }
    const Successes = successesOf(operation2).map((each) => each.status);
    return { subject: "", fields: { Successes, Requests: requestRows(planning.steps.valid(operation2), planning) } };
  }
};

// src/kinds/undocumented-status.ts
init_define_TEMPLATES();
var undocumentedStatus = {
  name: "undocumented_status",
  severity: "medium",
  title: "An error status is undocumented",
  advice: "Add the status to the operation's responses, or answer with a documented one.",
  raise: (operation2) => operation2.responses().some(({ status }) => /^(4XX|default)$/.test(status)) ? [] : [{}],
  plan(claim2, operation2, planning) {
    const named = claim2.status ? [claim2.status] : statusesIn(claim2.detail);
    const statuses = named.filter((each) => each.startsWith("4"));
    if (named.length > 0 && statuses.length === 0) {
      named.forEach(refuseServerError);
      throw new Unverifiable(
        "invalid_claim",
        "undocumented_status is about a 4xx. For a success, claim status_code_mismatch."
      );
    }
    const unlisted = statuses.filter((status) => !operation2.responses().some((each) => each.status === status));
    const claimed = [unlisted, statuses, ["4XX"]].find((each) => each.length > 0) ?? [];
    return {
      subject: claimed.join(" "),
      fields: {
        Statuses: claimed,
        Requests: requestRows(requireSome(provokingSteps(claim2, operation2, planning)), planning)
      }
    };
  }
};

// src/kinds/validation-mismatch.ts
init_define_TEMPLATES();
var validation = {
  name: "validation_mismatch",
  severity: "medium",
  aboutInputs: true,
  title: "Validation differs from the spec",
  advice: "Enforce the documented bounds, or change the spec.",
  raise: (operation2) => sweptInputsOf(operation2).filter((input) => boundariesOf(input).length > 0).map(namingInput),
  plan(claim2, operation2, planning) {
    const inputs = claimedInputs(claim2, operation2);
    const trials = inputs.flatMap((input) => boundProbes(operation2, input, claim2.swept !== void 0, planning));
    const { subject, rows } = probeTable(
      inputs,
      trials,
      "The spec gives this input no bound, enum or pattern that a request could probe.",
      planning
    );
    const Untested = inputs.flatMap(
      (input) => rulesTooLarge(input).map(
        (rule) => `The spec documents ${rule} for ${describe(input)}, which is more than the gate probes. Test it by hand.`
      )
    );
    const unprobed = [...groupBy(trials, ({ Input, Keyword }) => `the ${Keyword} of ${quoted(String(Input))}`)].filter(
      ([, each]) => !each.some(({ Step }) => Step)
    );
    Untested.push(...unprobed.map(([rule]) => `No request could be made that probes ${rule}. Test it by hand.`));
    return { subject, fields: { Untested, Probes: { of: "Probe", rows } } };
  }
};

// src/kinds/index.ts
var KINDS = [
  responseField,
  responseType,
  statusCode,
  responseHeader,
  auth,
  requestRequired,
  validation,
  defaultValue,
  requestParam,
  undocumentedStatus,
  routeMissingFromCode,
  routeMissingFromSpec,
  responseValue,
  operationRegressed,
  breakingChange
];
var kindNamed = (name) => KINDS.find((each) => each.name === name);
var comparesBy = ({ kind }) => kindNamed(kind)?.comparesBy;

// src/gate/drifts.ts
init_define_TEMPLATES();

// src/gate/results.ts
init_define_TEMPLATES();
import fs from "node:fs";
import path2 from "node:path";

// src/options/schema.ts
init_define_TEMPLATES();

// node_modules/zod/v4/classic/external.js
init_define_TEMPLATES();

// node_modules/zod/v4/core/index.js
init_define_TEMPLATES();

// node_modules/zod/v4/core/core.js
init_define_TEMPLATES();

// node_modules/zod/v4/core/util.js
var util_exports = {};
__export(util_exports, {
  BIGINT_FORMAT_RANGES: () => BIGINT_FORMAT_RANGES,
  CONSTANT_CATCH: () => CONSTANT_CATCH,
  Class: () => Class,
  NUMBER_FORMAT_RANGES: () => NUMBER_FORMAT_RANGES,
  aborted: () => aborted,
  allowsEval: () => allowsEval,
  assert: () => assert,
  assertEqual: () => assertEqual,
  assertIs: () => assertIs,
  assertNever: () => assertNever,
  assertNotEqual: () => assertNotEqual,
  assignProp: () => assignProp,
  attachSchema: () => attachSchema,
  base64ToUint8Array: () => base64ToUint8Array,
  base64urlToUint8Array: () => base64urlToUint8Array,
  cached: () => cached,
  captureStackTrace: () => captureStackTrace,
  cleanEnum: () => cleanEnum,
  cleanRegex: () => cleanRegex,
  clone: () => clone,
  cloneDef: () => cloneDef,
  codePointLength: () => codePointLength,
  constantCatch: () => constantCatch,
  createTransparentProxy: () => createTransparentProxy,
  defineLazy: () => defineLazy,
  defineLazyInternal: () => defineLazyInternal,
  derived: () => derived,
  esc: () => esc,
  escapeRegex: () => escapeRegex,
  explicitlyAborted: () => explicitlyAborted,
  extend: () => extend,
  finalizeIssue: () => finalizeIssue,
  floatSafeRemainder: () => floatSafeRemainder,
  getElementAtPath: () => getElementAtPath,
  getEnumValues: () => getEnumValues,
  getLengthableOrigin: () => getLengthableOrigin,
  getParsedType: () => getParsedType,
  getSizableOrigin: () => getSizableOrigin,
  hexToUint8Array: () => hexToUint8Array,
  hide: () => hide,
  installLazyProp: () => installLazyProp,
  isObject: () => isObject,
  isPlainObject: () => isPlainObject,
  issue: () => issue,
  joinValues: () => joinValues,
  jsonStringifyReplacer: () => jsonStringifyReplacer,
  members: () => members,
  merge: () => merge,
  mergeDefs: () => mergeDefs,
  normalizeParams: () => normalizeParams,
  nullish: () => nullish,
  numKeys: () => numKeys,
  objectClone: () => objectClone,
  omit: () => omit,
  optionalKeys: () => optionalKeys,
  own: () => own2,
  parsedType: () => parsedType,
  partial: () => partial,
  pick: () => pick,
  prefixIssues: () => prefixIssues,
  primitiveTypes: () => primitiveTypes,
  promiseAllObject: () => promiseAllObject,
  propertyKeyTypes: () => propertyKeyTypes,
  randomString: () => randomString,
  rawShape: () => rawShape,
  required: () => required,
  safeExtend: () => safeExtend,
  shallowClone: () => shallowClone,
  sizeCaps: () => sizeCaps,
  slugify: () => slugify,
  stringifyPrimitive: () => stringifyPrimitive,
  toZod: () => toZod,
  uint8ArrayToBase64: () => uint8ArrayToBase64,
  uint8ArrayToBase64url: () => uint8ArrayToBase64url,
  uint8ArrayToHex: () => uint8ArrayToHex,
  unwrapMessage: () => unwrapMessage
});
init_define_TEMPLATES();
function assertEqual(val) {
  return val;
}
function assertNotEqual(val) {
  return val;
}
function toZod() {
  return (schema2) => schema2;
}
function assertIs(_arg) {
}
function assertNever(_x) {
  throw new Error("Unexpected value in exhaustive check");
}
function assert(_2) {
}
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v2) => typeof v2 === "number");
  const values2 = Object.entries(entries).filter(([k, _2]) => numericValues.indexOf(+k) === -1).map(([_2, v2]) => v2);
  return values2;
}
function joinValues(array2, separator = "|") {
  return array2.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_2, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
var Cached = class {
  constructor(getter) {
    this._getter = getter;
    this._value = void 0;
  }
  get value() {
    const getter = this._getter;
    if (getter !== void 0) {
      this._value = getter();
      this._getter = void 0;
    }
    return this._value;
  }
};
function cached(getter) {
  return new Cached(getter);
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function floatSafeRemainder(val, step) {
  const ratio = val / step;
  const roundedRatio = Math.round(ratio);
  const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
  if (Math.abs(ratio - roundedRatio) < tolerance)
    return 0;
  return ratio - roundedRatio;
}
var EVALUATING = /* @__PURE__ */ Symbol("evaluating");
function defineLazy(object2, key, getter) {
  let value = void 0;
  Object.defineProperty(object2, key, {
    get() {
      if (value === EVALUATING) {
        return void 0;
      }
      if (value === void 0) {
        value = EVALUATING;
        value = getter();
      }
      return value;
    },
    set(v2) {
      Object.defineProperty(object2, key, {
        value: v2
        // configurable: true,
      });
    },
    configurable: true
  });
}
function objectClone(obj) {
  return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target, prop, value) {
  Object.defineProperty(target, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
function rawShape(def) {
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema2) {
  return rawShape(schema2._zod.def) ?? schema2._zod.def.shape;
}
function deferProp(target, key, getter) {
  Object.defineProperty(target, key, {
    get() {
      const value = getter();
      assignProp(this, key, value);
      return value;
    },
    enumerable: true,
    configurable: true
  });
}
function putProp(target, key, value) {
  if (key in target)
    assignProp(target, key, value);
  else
    target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
  const raw = sourceShape(source);
  for (const key of keys) {
    const desc = Object.getOwnPropertyDescriptor(raw, key);
    if (!desc.enumerable)
      continue;
    if (desc.get) {
      deferProp(target, key, () => {
        const value = source._zod.def.shape[key];
        return wrap ? wrap(value, key) : value;
      });
    } else
      putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
  }
}
function mirrorProps(target, source) {
  for (const key of Reflect.ownKeys(source)) {
    const desc = Object.getOwnPropertyDescriptor(source, key);
    if (!desc.enumerable)
      continue;
    if (desc.get)
      deferProp(target, key, () => source[key]);
    else
      putProp(target, key, desc.value);
  }
}
function mergeDefs(...defs) {
  const mergedDescriptors = {};
  for (const def of defs) {
    const descriptors = Object.getOwnPropertyDescriptors(def);
    Object.assign(mergedDescriptors, descriptors);
  }
  return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema2) {
  return mergeDefs(schema2._zod.def);
}
function getElementAtPath(obj, path12) {
  if (!path12)
    return obj;
  return path12.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
  const keys = Object.keys(promisesObj);
  const promises = keys.map((key) => promisesObj[key]);
  return Promise.all(promises).then((results) => {
    const resolvedObj = {};
    for (let i = 0; i < keys.length; i++) {
      resolvedObj[keys[i]] = results[i];
    }
    return resolvedObj;
  });
}
function randomString(length = 10) {
  const chars = "abcdefghijklmnopqrstuvwxyz";
  let str = "";
  for (let i = 0; i < length; i++) {
    str += chars[Math.floor(Math.random() * chars.length)];
  }
  return str;
}
function esc(str) {
  return JSON.stringify(str);
}
function slugify(input) {
  return input.toLowerCase().trim().replace(/[^\w\s-]/g, "").replace(/[\s_-]+/g, "-").replace(/^-+|-+$/g, "");
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
var allowsEval = /* @__PURE__ */ cached(() => {
  if (globalConfig.jitless) {
    return false;
  }
  if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
    return false;
  }
  try {
    const F2 = Function;
    new F2("");
    return true;
  } catch (_2) {
    return false;
  }
});
function isPlainObject(o) {
  if (isObject(o) === false)
    return false;
  const ctor = o.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function shallowClone(o) {
  if (isPlainObject(o))
    return { ...o };
  if (Array.isArray(o))
    return [...o];
  if (o instanceof Map)
    return new Map(o);
  if (o instanceof Set)
    return new Set(o);
  return o;
}
function numKeys(data) {
  let keyCount = 0;
  for (const key in data) {
    if (Object.prototype.hasOwnProperty.call(data, key)) {
      keyCount++;
    }
  }
  return keyCount;
}
var getParsedType = (data) => {
  const t = typeof data;
  switch (t) {
    case "undefined":
      return "undefined";
    case "string":
      return "string";
    case "number":
      return Number.isNaN(data) ? "nan" : "number";
    case "boolean":
      return "boolean";
    case "function":
      return "function";
    case "bigint":
      return "bigint";
    case "symbol":
      return "symbol";
    case "object":
      if (Array.isArray(data)) {
        return "array";
      }
      if (data === null) {
        return "null";
      }
      if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
        return "promise";
      }
      if (typeof Map !== "undefined" && data instanceof Map) {
        return "map";
      }
      if (typeof Set !== "undefined" && data instanceof Set) {
        return "set";
      }
      if (typeof Date !== "undefined" && data instanceof Date) {
        return "date";
      }
      if (typeof File !== "undefined" && data instanceof File) {
        return "file";
      }
      return "object";
    default:
      throw new Error(`Unknown data type: ${t}`);
  }
};
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
var primitiveTypes = /* @__PURE__ */ new Set([
  "string",
  "number",
  "bigint",
  "boolean",
  "symbol",
  "undefined"
]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function createTransparentProxy(getter) {
  let target;
  return new Proxy({}, {
    get(_2, prop, receiver) {
      target ?? (target = getter());
      return Reflect.get(target, prop, receiver);
    },
    set(_2, prop, value, receiver) {
      target ?? (target = getter());
      return Reflect.set(target, prop, value, receiver);
    },
    has(_2, prop) {
      target ?? (target = getter());
      return Reflect.has(target, prop);
    },
    deleteProperty(_2, prop) {
      target ?? (target = getter());
      return Reflect.deleteProperty(target, prop);
    },
    ownKeys(_2) {
      target ?? (target = getter());
      return Reflect.ownKeys(target);
    },
    getOwnPropertyDescriptor(_2, prop) {
      target ?? (target = getter());
      return Reflect.getOwnPropertyDescriptor(target, prop);
    },
    defineProperty(_2, prop, descriptor) {
      target ?? (target = getter());
      return Reflect.defineProperty(target, prop, descriptor);
    }
  });
}
function stringifyPrimitive(value) {
  if (typeof value === "bigint")
    return value.toString() + "n";
  if (typeof value === "string")
    return `"${value}"`;
  return `${value}`;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
var NUMBER_FORMAT_RANGES = /* @__PURE__ */ (() => ({
  safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  int32: [-2147483648, 2147483647],
  uint32: [0, 4294967295],
  float32: [-34028234663852886e22, 34028234663852886e22],
  float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
var BIGINT_FORMAT_RANGES = {
  int64: [/* @__PURE__ */ BigInt("-9223372036854775808"), /* @__PURE__ */ BigInt("9223372036854775807")],
  uint64: [/* @__PURE__ */ BigInt(0), /* @__PURE__ */ BigInt("18446744073709551615")]
};
function pick(schema2, mask) {
  const currDef = schema2._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".pick() cannot be used on object schemas containing refinements");
  }
  const newShape = {};
  mirrorShape(newShape, schema2, maskedKeys(schema2, mask));
  return clone(schema2, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function maskedKeys(schema2, mask) {
  const raw = sourceShape(schema2);
  const keys = [];
  for (const key of Reflect.ownKeys(mask)) {
    if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
      throw new Error(`Unrecognized key: "${String(key)}"`);
    }
    if (mask[key])
      keys.push(key);
  }
  return keys;
}
function omit(schema2, mask) {
  const currDef = schema2._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".omit() cannot be used on object schemas containing refinements");
  }
  const omitted = new Set(maskedKeys(schema2, mask));
  const newShape = {};
  mirrorShape(newShape, schema2, Reflect.ownKeys(sourceShape(schema2)).filter((key) => !omitted.has(key)));
  return clone(schema2, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema2, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to extend: expected a plain object");
  }
  const checks = schema2._zod.def.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    const existingShape = sourceShape(schema2);
    for (const key of Reflect.ownKeys(shape)) {
      if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) {
        throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
      }
    }
  }
  return clone(schema2, mergeDefs(schema2._zod.def, { shape: extended(schema2, shape) }));
}
function extended(schema2, shape) {
  const newShape = {};
  mirrorShape(newShape, schema2, Reflect.ownKeys(sourceShape(schema2)));
  mirrorProps(newShape, shape);
  return newShape;
}
function safeExtend(schema2, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to safeExtend: expected a plain object");
  }
  return clone(schema2, mergeDefs(schema2._zod.def, { shape: extended(schema2, shape) }));
}
function merge(a, b) {
  if (!b?._zod?.def) {
    throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
  }
  if (a._zod.def.checks?.length) {
    throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
  }
  const newShape = {};
  mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
  mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
  const def = mergeDefs(a._zod.def, {
    shape: newShape,
    get catchall() {
      return b._zod.def.catchall;
    },
    checks: b._zod.def.checks ?? []
  });
  return clone(a, def);
}
function partial(Class2, schema2, mask, name = "partial") {
  const currDef = schema2._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
  }
  const selected = mask ? new Set(maskedKeys(schema2, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema2, Reflect.ownKeys(sourceShape(schema2)), Class2 && ((value, key) => selected && !selected.has(key) ? value : new Class2({ type: "optional", innerType: value })));
  return clone(schema2, mergeDefs(schema2._zod.def, { shape: newShape, checks: [] }));
}
function required(Class2, schema2, mask) {
  const selected = mask ? new Set(maskedKeys(schema2, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema2, Reflect.ownKeys(sourceShape(schema2)), (value, key) => (
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class2({ type: "nonoptional", innerType: value })
  ));
  return clone(schema2, mergeDefs(schema2._zod.def, { shape: newShape }));
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path12, issues) {
  return issues.map((iss) => {
    var _a3;
    (_a3 = iss).path ?? (_a3.path = []);
    iss.path.unshift(path12);
    return iss;
  });
}
function unwrapMessage(message) {
  return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check))
      break;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a3;
  for (let i = start; i < issues.length; i++) {
    (_a3 = issues[i]).schema ?? (_a3.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a3;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a3 = iss).schema ?? (_a3.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function getSizableOrigin(input) {
  if (input instanceof Set)
    return "set";
  if (input instanceof Map)
    return "map";
  if (input instanceof File)
    return "file";
  return "unknown";
}
var highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str))
    return units;
  let count2 = units;
  for (let i = 0; i < units - 1; i++) {
    if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
      count2--;
      i++;
    }
  }
  return count2;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input))
    return "array";
  if (typeof input === "string")
    return "string";
  return "unknown";
}
function parsedType(data) {
  const t = typeof data;
  switch (t) {
    case "number": {
      return Number.isNaN(data) ? "nan" : "number";
    }
    case "object": {
      if (data === null) {
        return "null";
      }
      if (Array.isArray(data)) {
        return "array";
      }
      const obj = data;
      if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
        return obj.constructor.name;
      }
    }
  }
  return t;
}
function issue(...args) {
  const [iss, input, inst] = args;
  if (typeof iss === "string") {
    return {
      message: iss,
      code: "custom",
      input,
      inst
    };
  }
  return { ...iss };
}
function cleanEnum(obj) {
  return Object.entries(obj).filter(([k, _2]) => {
    return Number.isNaN(Number.parseInt(k, 10));
  }).map((el) => el[1]);
}
function base64ToUint8Array(base642) {
  const binaryString = atob(base642);
  const bytes = new Uint8Array(binaryString.length);
  for (let i = 0; i < binaryString.length; i++) {
    bytes[i] = binaryString.charCodeAt(i);
  }
  return bytes;
}
function uint8ArrayToBase64(bytes) {
  let binaryString = "";
  for (let i = 0; i < bytes.length; i++) {
    binaryString += String.fromCharCode(bytes[i]);
  }
  return btoa(binaryString);
}
function base64urlToUint8Array(base64url2) {
  const base642 = base64url2.replace(/-/g, "+").replace(/_/g, "/");
  const padding = "=".repeat((4 - base642.length % 4) % 4);
  return base64ToUint8Array(base642 + padding);
}
function uint8ArrayToBase64url(bytes) {
  return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex2) {
  const cleanHex = hex2.replace(/^0x/, "");
  if (cleanHex.length % 2 !== 0) {
    throw new Error("Invalid hex string length");
  }
  const bytes = new Uint8Array(cleanHex.length / 2);
  for (let i = 0; i < cleanHex.length; i += 2) {
    bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
  }
  return bytes;
}
function uint8ArrayToHex(bytes) {
  return Array.from(bytes).map((b) => b.toString(16).padStart(2, "0")).join("");
}
var Class = class {
  constructor(..._args) {
  }
};
function members(proto, table) {
  for (const key in table) {
    const desc = Object.getOwnPropertyDescriptor(table, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own2(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own2(inst, key, value, false);
}
// @__NO_SIDE_EFFECTS__
function derived(computes, table) {
  for (const key in computes) {
    const compute = computes[key];
    Object.defineProperty(table, key, {
      configurable: true,
      enumerable: true,
      get() {
        return own2(this, key, compute(this));
      },
      set(value) {
        own2(this, key, value);
      }
    });
  }
  return table;
}
function defineBound(proto, key, fn2) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn2 : own2(this, key, fn2.bind(this));
    },
    set(value) {
      own2(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = {
  configurable: true,
  get() {
    broke = true;
    return void 0;
  }
};
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err) {
        delete this[key];
        broke = broke || outer;
        throw err;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}
var CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
  const fn2 = () => value;
  fn2[CONSTANT_CATCH] = true;
  return fn2;
}

// node_modules/zod/v4/core/core.js
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E2 = _E;
  if (E2) {
    const saved = E2.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E2.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E2.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name, initializer3, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _2;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name)) {
      return;
    }
    inst._zod.traits.add(name);
    initializer3(inst, def);
    if (initialized) {
      const own3 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own3;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target = up ?? own3;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _2.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k))
        continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name });
  function _2(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn2 of deferred) {
        fn2();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_2, "init", { value: init });
  Object.defineProperty(_2, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name);
    }
  });
  Object.defineProperty(_2, "name", { value: name });
  return _2;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
var $ZodEncodeError = class extends Error {
  constructor(name) {
    super(`Encountered unidirectional transform during encode: ${name}`);
    this.name = "ZodEncodeError";
  }
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}

// node_modules/zod/v4/core/parse.js
init_define_TEMPLATES();

// node_modules/zod/v4/core/errors.js
init_define_TEMPLATES();
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = {
  get: _getMessage,
  set: _setMessage,
  enumerable: true,
  configurable: true
};
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", {
      configurable: true,
      enumerable: false,
      get() {
        const value = () => this.message;
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
        return value;
      },
      set(value) {
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      }
    });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, {
  Parent: Error
});
function node(obj, key, make) {
  if (!Object.prototype.hasOwnProperty.call(obj, key)) {
    if (key === "__proto__") {
      Object.defineProperty(obj, key, { value: make(), writable: true, enumerable: true, configurable: true });
    } else {
      obj[key] = make();
    }
  }
  return obj[key];
}
function flattenError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = {};
  const formErrors = [];
  for (const sub of error2.issues) {
    if (sub.path.length > 0) {
      node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
    } else {
      formErrors.push(mapper(sub));
    }
  }
  return { formErrors, fieldErrors };
}
function formatError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = { _errors: [] };
  const processError = (error3, path12 = []) => {
    for (const issue2 of error3.issues) {
      if (issue2.code === "invalid_union" && issue2.errors.length) {
        issue2.errors.map((issues) => processError({ issues }, [...path12, ...issue2.path]));
      } else if (issue2.code === "invalid_key") {
        processError({ issues: issue2.issues }, [...path12, ...issue2.path]);
      } else if (issue2.code === "invalid_element") {
        processError({ issues: issue2.issues }, [...path12, ...issue2.path]);
      } else {
        const fullpath = [...path12, ...issue2.path];
        if (fullpath.length === 0) {
          fieldErrors._errors.push(mapper(issue2));
        } else {
          let curr = fieldErrors;
          let i = 0;
          while (i < fullpath.length) {
            const el = fullpath[i];
            const terminal = i === fullpath.length - 1;
            if (el === "_errors") {
              if (terminal)
                curr._errors.push(mapper(issue2));
              i++;
              continue;
            }
            if (!Object.prototype.hasOwnProperty.call(curr, el)) {
              Object.defineProperty(curr, el, {
                value: { _errors: [] },
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
            const node2 = curr[el];
            if (terminal) {
              node2._errors.push(mapper(issue2));
            }
            curr = node2;
            i++;
          }
        }
      }
    }
  };
  processError(error2);
  return fieldErrors;
}

// node_modules/zod/v4/core/parse.js
function finalizeParams(callee, params) {
  return { callee: params?.callee ?? callee, Err: params?.Err };
}
var _parse = (_Err) => {
  const fn2 = (schema2, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema2._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
      throw new $ZodAsyncError();
    }
    if (result.issues.length) {
      const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, _params?.callee ?? fn2);
      throw e;
    }
    return result.value;
  };
  return fn2;
};
var _parseAsync = (_Err) => {
  const fn2 = async (schema2, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema2._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
      result = await result;
    if (result.issues.length) {
      const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, params?.callee ?? fn2);
      throw e;
    }
    return result.value;
  };
  return fn2;
};
var _safeParse = (_Err) => (schema2, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result = schema2._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
function failure(Err, issues, ctx) {
  let error2;
  return {
    success: false,
    get error() {
      if (!error2) {
        error2 = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error2;
    },
    set error(e) {
      error2 = e;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _safeParseAsync = (_Err) => async (schema2, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result = schema2._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var COMPILE_INVALID = /* @__PURE__ */ Symbol.for("zod.compile.invalid");
var COMPILE_FALLBACK = /* @__PURE__ */ Symbol.for("zod.compile.fallback");
var validate = ((schema2, value, _ctx) => {
  const validator = schema2._zod.bag.validator;
  if (validator !== void 0) {
    if (validator(value) !== COMPILE_INVALID)
      return true;
    if (validator.definite === true && _ctx === void 0)
      return false;
  }
  return validateFallback(schema2, value, _ctx);
});
function validateFallback(schema2, value, _ctx) {
  const ctx = _ctx ? { ..._ctx, async: false, abortEarly: true } : { async: false, abortEarly: true };
  const fallbackRun = schema2._zod.bag.fallbackRun;
  let result;
  if (fallbackRun) {
    ctx[COMPILE_FALLBACK] = true;
    result = fallbackRun({ value, issues: [] }, ctx);
  } else {
    result = schema2._zod.run({ value, issues: [] }, ctx);
  }
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length === 0;
}
var validateAsync = async (schema2, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true, abortEarly: true } : { async: true, abortEarly: true };
  let result = schema2._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length === 0;
};
var _encode = (_Err) => {
  const parse3 = _parse(_Err);
  const fn2 = (schema2, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return parse3(schema2, value, ctx, finalizeParams(fn2, _params));
  };
  return fn2;
};
var _decode = (_Err) => {
  const parse3 = _parse(_Err);
  const fn2 = (schema2, value, _ctx, _params) => {
    return parse3(schema2, value, _ctx, finalizeParams(fn2, _params));
  };
  return fn2;
};
var _encodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn2 = async (schema2, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return await parseAsync2(schema2, value, ctx, finalizeParams(fn2, _params));
  };
  return fn2;
};
var _decodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn2 = async (schema2, value, _ctx, _params) => {
    return await parseAsync2(schema2, value, _ctx, finalizeParams(fn2, _params));
  };
  return fn2;
};
var _safeEncode = (_Err) => (schema2, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParse(_Err)(schema2, value, ctx);
};
var _safeDecode = (_Err) => (schema2, value, _ctx) => {
  return _safeParse(_Err)(schema2, value, _ctx);
};
var _safeEncodeAsync = (_Err) => async (schema2, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParseAsync(_Err)(schema2, value, ctx);
};
var _safeDecodeAsync = (_Err) => async (schema2, value, _ctx) => {
  return _safeParseAsync(_Err)(schema2, value, _ctx);
};

// node_modules/zod/v4/core/schemas.js
init_define_TEMPLATES();

// node_modules/zod/v4/core/checks.js
init_define_TEMPLATES();

// node_modules/zod/v4/core/regexes.js
init_define_TEMPLATES();
var cuid = /^[cC][0-9a-z]{6,}$/;
var cuid2 = /^[0-9a-z]+$/;
var ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
var xid = /^[0-9a-vA-V]{20}$/;
var ksuid = /^[A-Za-z0-9]{27}$/;
var nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
  return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
var duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
var guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
var uuid2 = (version2) => {
  if (!version2)
    return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
  return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version2}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
var email2 = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
var _emoji = `^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`;
function emoji() {
  return new RegExp(_emoji, "u");
}
var ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
var ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
var cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
var cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
var base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
var base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
var httpProtocol = /^https?$/;
var e164 = /^\+[1-9]\d{6,14}$/;
var dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
function anchor(source) {
  return new RegExp(`^${source}$`);
}
var date = /* @__PURE__ */ anchor(dateSource);
function timeSource(args) {
  const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
  const regex = typeof args.precision === "number" ? args.precision === -1 ? `${hhmm}` : args.precision === 0 ? `${hhmm}:[0-5]\\d` : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}` : args.seconds ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?` : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
  return regex;
}
function time2(args) {
  return new RegExp(`^${timeSource(args)}$`);
}
function datetime(args) {
  const opts = ["Z"];
  if (args.offset)
    opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
  const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
  const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
  return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
var anyString = /^[\s\S]{0,}$/;
var bigint = /^-?\d+n?$/;
var integer = /^-?\d+$/;
var number2 = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;
var lowercase = /^[^A-Z]*$/;
var uppercase = /^[^a-z]*$/;

// node_modules/zod/v4/core/checks.js
var $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
  var _a3;
  inst._zod ?? (inst._zod = {});
  inst._zod.def = def;
  (_a3 = inst._zod).onattach ?? (_a3.onattach = []);
});
var _whenHasLength = (payload) => {
  const val = payload.value;
  return !nullish(val) && val.length !== void 0;
};
var numericOriginMap = {
  number: "number",
  bigint: "bigint",
  object: "date"
};
var $ZodCheckLessThan = /* @__PURE__ */ $constructor("$ZodCheckLessThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_big",
      maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckGreaterThan = /* @__PURE__ */ $constructor("$ZodCheckGreaterThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_small",
      minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMultipleOf = /* @__PURE__ */ $constructor("$ZodCheckMultipleOf", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    if (typeof payload.value !== typeof def.value)
      throw new Error("Cannot mix number and bigint in multiple_of check.");
    const isMultiple = typeof payload.value === "bigint" ? (
      // `value % 0n` throws, and nothing is a multiple of zero — the number branch already fails this way via NaN
      def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
    ) : floatSafeRemainder(payload.value, def.value) === 0;
    if (isMultiple)
      return;
    payload.issues.push({
      origin: typeof payload.value,
      code: "not_multiple_of",
      divisor: def.value,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckNumberFormat = /* @__PURE__ */ $constructor("$ZodCheckNumberFormat", (inst, def) => {
  $ZodCheck.init(inst, def);
  def.format = def.format || "float64";
  const isInt = def.format?.includes("int");
  const origin = isInt ? "int" : "number";
  const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
  inst._zod.check = (payload) => {
    const input = payload.value;
    if (isInt) {
      if (!Number.isInteger(input)) {
        payload.issues.push({
          expected: origin,
          format: def.format,
          code: "invalid_type",
          continue: false,
          input,
          inst
        });
        return;
      }
      if (!Number.isSafeInteger(input)) {
        if (input > 0) {
          payload.issues.push({
            input,
            code: "too_big",
            maximum: Number.MAX_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        } else {
          payload.issues.push({
            input,
            code: "too_small",
            minimum: Number.MIN_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        }
        return;
      }
    }
    if (input < minimum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_small",
        minimum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
    if (input > maximum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_big",
        maximum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCheckMaxLength = /* @__PURE__ */ $constructor("$ZodCheckMaxLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units > def.maximum ? codePointLength(input) : units;
    if (length <= def.maximum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_big",
      maximum: def.maximum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMinLength = /* @__PURE__ */ $constructor("$ZodCheckMinLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units;
    if (length >= def.minimum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_small",
      minimum: def.minimum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLengthEquals = /* @__PURE__ */ $constructor("$ZodCheckLengthEquals", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.length && units <= def.length * 2 ? codePointLength(input) : units;
    if (length === def.length)
      return;
    const origin = getLengthableOrigin(input);
    const tooBig = length > def.length;
    payload.issues.push({
      origin,
      ...tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length },
      inclusive: true,
      exact: true,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStringFormat = /* @__PURE__ */ $constructor("$ZodCheckStringFormat", (inst, def) => {
  var _a3, _b;
  $ZodCheck.init(inst, def);
  if (def.pattern)
    (_a3 = inst._zod).check ?? (_a3.check = (payload) => {
      def.pattern.lastIndex = 0;
      if (def.pattern.test(payload.value))
        return;
      payload.issues.push({
        origin: "string",
        code: "invalid_format",
        format: def.format,
        input: payload.value,
        ...def.pattern ? { pattern: def.pattern.toString() } : {},
        inst,
        continue: !def.abort
      });
    });
  else
    (_b = inst._zod).check ?? (_b.check = () => {
    });
});
var $ZodCheckRegex = /* @__PURE__ */ $constructor("$ZodCheckRegex", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "regex",
      input: payload.value,
      pattern: def.pattern.toString(),
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLowerCase = /* @__PURE__ */ $constructor("$ZodCheckLowerCase", (inst, def) => {
  def.pattern ?? (def.pattern = lowercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckUpperCase = /* @__PURE__ */ $constructor("$ZodCheckUpperCase", (inst, def) => {
  def.pattern ?? (def.pattern = uppercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckIncludes = /* @__PURE__ */ $constructor("$ZodCheckIncludes", (inst, def) => {
  $ZodCheck.init(inst, def);
  const escapedRegex = escapeRegex(def.includes);
  const pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
  def.pattern = pattern;
  inst._zod.check = (payload) => {
    if (payload.value.includes(def.includes, def.position))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "includes",
      includes: def.includes,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStartsWith = /* @__PURE__ */ $constructor("$ZodCheckStartsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern = new RegExp(`^${escapeRegex(def.prefix)}.*`);
  def.pattern ?? (def.pattern = pattern);
  inst._zod.check = (payload) => {
    if (payload.value.startsWith(def.prefix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "starts_with",
      prefix: def.prefix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckEndsWith = /* @__PURE__ */ $constructor("$ZodCheckEndsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern = new RegExp(`.*${escapeRegex(def.suffix)}$`);
  def.pattern ?? (def.pattern = pattern);
  inst._zod.check = (payload) => {
    if (payload.value.endsWith(def.suffix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "ends_with",
      suffix: def.suffix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckOverwrite = /* @__PURE__ */ $constructor("$ZodCheckOverwrite", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    payload.value = def.tx(payload.value);
  };
});

// node_modules/zod/v4/core/doc.js
init_define_TEMPLATES();
var Doc = class {
  constructor(args = [], closed = {}) {
    this.content = [];
    this.indent = 0;
    this.args = args;
    this.closed = closed;
  }
  // the compiler catches a child's throw and keeps writing into this doc, so the indent has to unwind with it
  indented(fn2) {
    this.indent += 1;
    try {
      fn2(this);
    } finally {
      this.indent -= 1;
    }
  }
  write(arg) {
    if (typeof arg === "function") {
      arg(this, { execution: "sync" });
      arg(this, { execution: "async" });
      return;
    }
    const content = arg;
    const lines = content.split("\n").filter((x) => x);
    const minIndent = Math.min(...lines.map((x) => x.length - x.trimStart().length));
    const dedented = lines.map((x) => x.slice(minIndent)).map((x) => " ".repeat(this.indent * 2) + x);
    for (const line of dedented) {
      this.content.push(line);
    }
  }
  compile() {
    const F2 = Function;
    const content = this?.content ?? [``];
    const factory = new F2(...Object.keys(this.closed), `return function (${this.args.join(", ")}) {
${content.join("\n")}
};`);
    return factory(...Object.values(this.closed));
  }
};

// node_modules/zod/v4/core/versions.js
init_define_TEMPLATES();
var version = {
  major: 4,
  minor: 6,
  patch: 7
};

// node_modules/zod/v4/core/schemas.js
var $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
  var _a3;
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn2 of ch._zod.onattach) {
      fn2(inst);
    }
  }
  if (checks.length === 0) {
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred?.push(() => {
      inst._zod.run = inst._zod.parse;
    });
  } else {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo)
        return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload))
            continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun)
            continue;
        } else if (isAborted) {
          continue;
        }
        const currLen = payload.issues.length;
        const _2 = ch._zod.check(payload);
        if (_2 instanceof Promise && ctx?.async === false) {
          throw new $ZodAsyncError();
        }
        if (asyncResult || _2 instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _2;
            const nextLen = payload.issues.length;
            if (nextLen === currLen)
              return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted)
              isAborted = aborted(payload, currLen);
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen)
            continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted)
            isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary)) {
        canary.aborted = true;
        return canary;
      }
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result = inst._zod.parse(payload, ctx);
      if (result instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return result.then((result2) => runChecks(result2, checks, ctx));
      }
      return runChecks(result, checks, ctx);
    };
  }
}, {
  // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
  get "~standard"() {
    return hide(this, "~standard", standardProps(this));
  },
  set "~standard"(value) {
    own2(this, "~standard", value);
  }
});
var toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync2(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r instanceof Promise))
          return toStandardResult(r, ctx);
      } catch (_2) {
      }
      return validateAsync2(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
var $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _2) => {
    if (def.coerce)
      try {
        payload.value = String(payload.value);
      } catch (_3) {
      }
    if (typeof payload.value === "string")
      return payload;
    payload.issues.push({
      expected: "string",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodStringFormat = /* @__PURE__ */ $constructor("$ZodStringFormat", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  $ZodString.init(inst, def);
});
var $ZodGUID = /* @__PURE__ */ $constructor("$ZodGUID", (inst, def) => {
  def.pattern ?? (def.pattern = guid);
  $ZodStringFormat.init(inst, def);
});
var $ZodUUID = /* @__PURE__ */ $constructor("$ZodUUID", (inst, def) => {
  if (def.version) {
    const versionMap = {
      v1: 1,
      v2: 2,
      v3: 3,
      v4: 4,
      v5: 5,
      v6: 6,
      v7: 7,
      v8: 8
    };
    const v2 = versionMap[def.version];
    if (v2 === void 0)
      throw new Error(`Invalid UUID version: "${def.version}"`);
    def.pattern ?? (def.pattern = uuid2(v2));
  } else
    def.pattern ?? (def.pattern = uuid2());
  $ZodStringFormat.init(inst, def);
});
var $ZodEmail = /* @__PURE__ */ $constructor("$ZodEmail", (inst, def) => {
  def.pattern ?? (def.pattern = email2);
  $ZodStringFormat.init(inst, def);
});
var URL_BAD_FORMAT = 1;
var URL_UNPARSEABLE = 2;
function canParseURL(input) {
  try {
    if (typeof URL !== "undefined" && typeof URL.canParse === "function")
      return URL.canParse(input);
    new URL(input);
    return true;
  } catch {
    return false;
  }
}
function validateURL(trimmed, def) {
  if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
    return canParseURL(trimmed) || URL_UNPARSEABLE;
  }
  return parseURLObject(trimmed, def);
}
function parseURLObject(trimmed, def) {
  if (!def.normalize && def.protocol?.source === httpProtocol.source && !/^https?:\/\//i.test(trimmed)) {
    return URL_BAD_FORMAT;
  }
  try {
    if (typeof URL !== "undefined") {
      const URLStatic = URL;
      if (typeof URLStatic.parse === "function")
        return URLStatic.parse(trimmed) ?? URL_UNPARSEABLE;
    }
    return new URL(trimmed);
  } catch {
    return URL_UNPARSEABLE;
  }
}
var asciiTabOrNewline = /[\t\n\r]/g;
function stripTabAndNewline(value) {
  return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
  hostname.lastIndex = 0;
  return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
  protocol.lastIndex = 0;
  return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
var $ZodURL = /* @__PURE__ */ $constructor("$ZodURL", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    try {
      const trimmed = payload.value.trim();
      const url = validateURL(trimmed, def);
      if (url === URL_BAD_FORMAT) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid URL format",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === URL_UNPARSEABLE) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === true) {
        payload.value = stripTabAndNewline(trimmed);
        return;
      }
      if (def.hostname && !urlHostnameOk(url, def.hostname)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid hostname",
          pattern: def.hostname.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      if (def.protocol && !urlProtocolOk(url, def.protocol)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid protocol",
          pattern: def.protocol.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
      return;
    } catch (_2) {
      payload.issues.push({
        code: "invalid_format",
        format: "url",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodEmoji = /* @__PURE__ */ $constructor("$ZodEmoji", (inst, def) => {
  def.pattern ?? (def.pattern = emoji());
  $ZodStringFormat.init(inst, def);
});
var $ZodNanoID = /* @__PURE__ */ $constructor("$ZodNanoID", (inst, def) => {
  if (def.length !== void 0 && (!Number.isInteger(def.length) || def.length < 1))
    throw new Error(`Invalid nanoid length: ${def.length}`);
  def.pattern ?? (def.pattern = def.length === void 0 ? nanoid : nanoidOfLength(def.length));
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID = /* @__PURE__ */ $constructor("$ZodCUID", (inst, def) => {
  def.pattern ?? (def.pattern = cuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID2 = /* @__PURE__ */ $constructor("$ZodCUID2", (inst, def) => {
  def.pattern ?? (def.pattern = cuid2);
  $ZodStringFormat.init(inst, def);
});
var $ZodULID = /* @__PURE__ */ $constructor("$ZodULID", (inst, def) => {
  def.pattern ?? (def.pattern = ulid);
  $ZodStringFormat.init(inst, def);
});
var $ZodXID = /* @__PURE__ */ $constructor("$ZodXID", (inst, def) => {
  def.pattern ?? (def.pattern = xid);
  $ZodStringFormat.init(inst, def);
});
var $ZodKSUID = /* @__PURE__ */ $constructor("$ZodKSUID", (inst, def) => {
  def.pattern ?? (def.pattern = ksuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodISODateTime = /* @__PURE__ */ $constructor("$ZodISODateTime", (inst, def) => {
  def.pattern ?? (def.pattern = datetime(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODate = /* @__PURE__ */ $constructor("$ZodISODate", (inst, def) => {
  def.pattern ?? (def.pattern = date);
  $ZodStringFormat.init(inst, def);
});
var $ZodISOTime = /* @__PURE__ */ $constructor("$ZodISOTime", (inst, def) => {
  def.pattern ?? (def.pattern = time2(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODuration = /* @__PURE__ */ $constructor("$ZodISODuration", (inst, def) => {
  def.pattern ?? (def.pattern = duration);
  $ZodStringFormat.init(inst, def);
});
var $ZodIPv4 = /* @__PURE__ */ $constructor("$ZodIPv4", (inst, def) => {
  def.pattern ?? (def.pattern = ipv4);
  $ZodStringFormat.init(inst, def);
});
var ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
  if (!ipv6Alphabet.test(value))
    return false;
  return canParseURL(`http://[${value}]`);
}
var $ZodIPv6 = /* @__PURE__ */ $constructor("$ZodIPv6", (inst, def) => {
  def.pattern ?? (def.pattern = ipv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidIPv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "ipv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCIDRv4 = /* @__PURE__ */ $constructor("$ZodCIDRv4", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv4);
  $ZodStringFormat.init(inst, def);
});
function isValidCIDRv6(value) {
  const parts = value.split("/");
  if (parts.length !== 2)
    return false;
  const [address, prefix] = parts;
  if (!prefix)
    return false;
  const prefixNum = Number(prefix);
  if (`${prefixNum}` !== prefix)
    return false;
  if (prefixNum < 0 || prefixNum > 128)
    return false;
  return isValidIPv6(address);
}
var $ZodCIDRv6 = /* @__PURE__ */ $constructor("$ZodCIDRv6", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidCIDRv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "cidrv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
function isValidBase64(data) {
  if (data === "")
    return true;
  if (/\s/.test(data))
    return false;
  if (data.length % 4 !== 0)
    return false;
  try {
    atob(data);
    return true;
  } catch {
    return false;
  }
}
var base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
var $ZodBase64 = /* @__PURE__ */ $constructor("$ZodBase64", (inst, def) => {
  def.pattern ?? (def.pattern = base64Charset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
  if (!base64urlCharset.test(data))
    return false;
  const base642 = data.replace(/[-_]/g, (c) => c === "-" ? "+" : "/");
  const padded = base642.padEnd(Math.ceil(base642.length / 4) * 4, "=");
  return isValidBase64(padded);
}
var $ZodBase64URL = /* @__PURE__ */ $constructor("$ZodBase64URL", (inst, def) => {
  def.pattern ?? (def.pattern = base64urlCharset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64URL(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64url",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodE164 = /* @__PURE__ */ $constructor("$ZodE164", (inst, def) => {
  def.pattern ?? (def.pattern = e164);
  $ZodStringFormat.init(inst, def);
});
function isValidJWT(token, algorithm = null) {
  try {
    const tokensParts = token.split(".");
    if (tokensParts.length !== 3)
      return false;
    const [header] = tokensParts;
    if (!header)
      return false;
    const parsedHeader = JSON.parse(atob(header));
    if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
      return false;
    if (!parsedHeader.alg)
      return false;
    if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
      return false;
    return true;
  } catch {
    return false;
  }
}
var $ZodJWT = /* @__PURE__ */ $constructor("$ZodJWT", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidJWT(payload.value, def.alg))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "jwt",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number2;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Number(payload.value);
      } catch (_2) {
      }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({
      expected: "number",
      code: "invalid_type",
      input,
      inst,
      ...received ? { received } : {}
    });
    return payload;
  };
});
var $ZodNumberFormat = /* @__PURE__ */ $constructor("$ZodNumberFormat", (inst, def) => {
  $ZodCheckNumberFormat.init(inst, def);
  $ZodNumber.init(inst, def);
});
var $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Boolean(payload.value);
      } catch (_2) {
      }
    const input = payload.value;
    if (typeof input === "boolean")
      return payload;
    payload.issues.push({
      expected: "boolean",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
var $ZodBigInt = /* @__PURE__ */ $constructor("$ZodBigInt", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = bigint;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = BigInt(payload.value);
      } catch (_2) {
      }
    if (typeof payload.value === "bigint")
      return payload;
    payload.issues.push({
      expected: "bigint",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodUnknown = /* @__PURE__ */ $constructor("$ZodUnknown", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload) => payload;
});
var $ZodNever = /* @__PURE__ */ $constructor("$ZodNever", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    payload.issues.push({
      expected: "never",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodDate = /* @__PURE__ */ $constructor("$ZodDate", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce) {
      try {
        payload.value = new Date(payload.value);
      } catch (_err) {
      }
    }
    const input = payload.value;
    const isDate = input instanceof Date;
    const isValidDate = isDate && !Number.isNaN(input.getTime());
    if (isValidDate)
      return payload;
    payload.issues.push({
      expected: "date",
      code: "invalid_type",
      input,
      ...isDate ? { received: "Invalid Date" } : {},
      inst
    });
    return payload;
  };
});
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse3 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse3(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
var $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        expected: "array",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i = 0; i < input.length; i++) {
      const item = input[i];
      const result = def.element._zod.run({
        value: item,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        proms.push(result.then((result2) => handleArrayResult(result2, payload, i)));
      } else {
        handleArrayResult(result, payload, i);
        if (abortEarly && result.issues.length !== 0 && aborted(result))
          break;
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys),
    numKeys: keys.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t === "never")
        unrecognized.push(key);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key);
      continue;
    }
    const r = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r instanceof Promise) {
      proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  const _normalized = cached(() => normalizeDef(def));
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = {};
    for (const key in shape) {
      const field = shape[key]._zod;
      if (field.values) {
        if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
          assignProp(propValues, key, /* @__PURE__ */ new Set());
        }
        for (const v2 of field.values)
          propValues[key].add(v2);
        if (field.optin !== void 0)
          propValues[key].add(void 0);
      }
    }
    return propValues;
  });
  const isObject2 = isObject;
  const catchall = def.catchall;
  let value;
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject2(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const shape = value.shape;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen))
          break;
        seen = payload.issues.length;
      }
      if (key === "__proto__")
        continue;
      const el = shape[key];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const r = el._zod.run({ value: input[key], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
      } else {
        handlePropertyResult(r, payload, key, input, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
  };
});
var $ZodObjectJIT = /* @__PURE__ */ $constructor("$ZodObjectJIT", (inst, def) => {
  $ZodObject.init(inst, def);
  const superParse = inst._zod.parse;
  const _normalized = cached(() => normalizeDef(def));
  const memo2 = globalConfig.memoizer;
  const generateFastpass = (shape) => {
    const normalized = _normalized.value;
    const syms = normalized.symbolKeys;
    const doc = new Doc(["payload", "ctx"], { shape, inst, memo: memo2, syms });
    const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
    const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
    doc.write(`const input = payload.value;`);
    const ids = /* @__PURE__ */ Object.create(null);
    let counter = 0;
    for (const key of normalized.allKeys) {
      ids[key] = `key_${counter++}`;
    }
    doc.write(memo2 ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
    for (const key of normalized.allKeys) {
      if (key === "__proto__")
        continue;
      const id = ids[key];
      const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : esc(key);
      const isPresent = `${k} in input`;
      const schema2 = shape[key];
      const optin = schema2?._zod?.optin;
      const isOptionalIn = optin !== void 0;
      const isOptionalOut = schema2?._zod?.optout === "optional";
      doc.write(`const ${id} = ${parseStr(k)};`);
      if (isOptionalIn && isOptionalOut) {
        const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
        doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
      } else if (!isOptionalIn) {
        doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
      } else {
        doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
        if (optin === "defaulted") {
          doc.write(`newResult[${k}] = ${id}.value;`);
        } else {
          doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
        }
      }
    }
    doc.write(`payload.value = newResult;`);
    doc.write(`return payload;`);
    return doc.compile();
  };
  let fastpass;
  const isObject2 = isObject;
  const jit = !globalConfig.jitless;
  const allowsEval2 = allowsEval;
  const fastEnabled = jit && allowsEval2.value;
  const catchall = def.catchall;
  let value;
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject2(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
      if (!fastpass)
        fastpass = generateFastpass(def.shape);
      payload = fastpass(payload, ctx);
      if (!catchall)
        return payload;
      return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
    }
    return superParse(payload, ctx);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r) => !aborted(r));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
var $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o) => o._zod.values)) {
      return new Set(zod.def.options.flatMap((option2) => Array.from(option2._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o) => o._zod.pattern)) {
      const patterns = zod.def.options.map((o) => o._zod.pattern);
      return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
    }
    return void 0;
  });
  const first = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first) {
      return first(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option2 of def.options) {
      const result = option2._zod.run({
        value: payload.value,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        results.push(result);
        async = true;
      } else {
        if (result.issues.length === 0)
          return result;
        results.push(result);
      }
    }
    if (!async)
      return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
var $ZodIntersection = /* @__PURE__ */ $constructor("$ZodIntersection", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    const left = def.left._zod.run({ value: input, issues: [] }, ctx);
    const right = def.right._zod.run({ value: input, issues: [] }, ctx);
    const async = left instanceof Promise || right instanceof Promise;
    if (async) {
      return Promise.all([left, right]).then(([left2, right2]) => {
        return handleIntersectionResults(payload, left2, right2);
      });
    }
    return handleIntersectionResults(payload, left, right);
  };
});
function mergeValues(a, b) {
  if (a === b) {
    return { valid: true, data: a };
  }
  if (a instanceof Date && b instanceof Date && +a === +b) {
    return { valid: true, data: a };
  }
  if (isPlainObject(a) && isPlainObject(b)) {
    const bKeys = Object.keys(b);
    const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
    const newObj = { ...a, ...b };
    if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
      delete newObj.__proto__;
    for (const key of sharedKeys) {
      if (key === "__proto__")
        continue;
      const sharedValue = mergeValues(a[key], b[key]);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [key, ...sharedValue.mergeErrorPath]
        };
      }
      newObj[key] = sharedValue.data;
    }
    return { valid: true, data: newObj };
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) {
      return { valid: false, mergeErrorPath: [] };
    }
    const newArray = [];
    for (let index = 0; index < a.length; index++) {
      const itemA = a[index];
      const itemB = b[index];
      const sharedValue = mergeValues(itemA, itemB);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [index, ...sharedValue.mergeErrorPath]
        };
      }
      newArray.push(sharedValue.data);
    }
    return { valid: true, data: newArray };
  }
  return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result, left, right) {
  const unrecKeys = /* @__PURE__ */ new Map();
  let unrecIssue;
  const keyIssues = /* @__PURE__ */ new Map();
  const collect = (iss, side) => {
    let keys;
    if (iss.code === "unrecognized_keys" && !iss.path?.length) {
      unrecIssue ?? (unrecIssue = iss);
      keys = iss.keys;
    } else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
      const k = String(iss.path[0]);
      if (!keyIssues.has(k))
        keyIssues.set(k, iss);
      keys = [k];
    } else {
      return false;
    }
    for (const k of keys) {
      if (!unrecKeys.has(k))
        unrecKeys.set(k, {});
      unrecKeys.get(k)[side] = true;
    }
    return true;
  };
  for (const iss of left.issues) {
    if (!collect(iss, "l"))
      result.issues.push(iss);
  }
  for (const iss of right.issues) {
    if (!collect(iss, "r"))
      result.issues.push(iss);
  }
  const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
  if (bothKeys.length) {
    const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
    if (aggregated.length)
      result.issues.push({ ...unrecIssue, keys: aggregated });
    for (const k of bothKeys) {
      if (!aggregated.includes(k) && keyIssues.has(k))
        result.issues.push(keyIssues.get(k));
    }
  }
  const merged = mergeValues(left.value, right.value);
  if (!merged.valid) {
    if (aborted(result))
      return result;
    throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged.mergeErrorPath)}`);
  }
  result.value = merged.data;
  return result;
}
var $ZodRecord = /* @__PURE__ */ $constructor("$ZodRecord", (inst, def) => {
  $ZodType.init(inst, def);
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isPlainObject(input)) {
      payload.issues.push({
        expected: "record",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    const proms = [];
    const values2 = def.keyType._zod.values;
    if (values2 && !def.partial) {
      payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
      const recordKeys = /* @__PURE__ */ new Set();
      for (const key of values2) {
        if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
          recordKeys.add(typeof key === "number" ? key.toString() : key);
          if (key === "__proto__")
            continue;
          const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
          if (keyResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (keyResult.issues.length) {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
            continue;
          }
          const outKey = keyResult.value;
          if (outKey === "__proto__")
            continue;
          const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
          if (result instanceof Promise) {
            proms.push(result.then((result2) => {
              if (result2.issues.length) {
                payload.issues.push(...prefixIssues(key, result2.issues));
              }
              payload.value[outKey] = result2.value;
            }));
          } else {
            if (result.issues.length) {
              payload.issues.push(...prefixIssues(key, result.issues));
            }
            payload.value[outKey] = result.value;
          }
        }
      }
      let unrecognized;
      for (const key in input) {
        if (!recordKeys.has(key)) {
          if (def.mode === "loose") {
            if (key === "__proto__")
              continue;
            payload.value[key] = input[key];
          } else {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          }
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    } else {
      payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
      let unrecognized;
      for (const key of Reflect.ownKeys(input)) {
        if (key === "__proto__")
          continue;
        if (!Object.prototype.propertyIsEnumerable.call(input, key))
          continue;
        let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
        if (keyResult instanceof Promise) {
          throw new Error("Async schemas not supported in object keys currently");
        }
        const checkNumericKey = typeof key === "string" && number2.test(key) && keyResult.issues.length;
        if (checkNumericKey) {
          const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
          if (retryResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (retryResult.issues.length === 0) {
            keyResult = retryResult;
          }
        }
        if (keyResult.issues.length) {
          if (def.mode === "loose") {
            payload.value[key] = input[key];
          } else if (values2) {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          } else {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
          }
          continue;
        }
        const outKey = keyResult.value;
        if (outKey === "__proto__")
          continue;
        const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((result2) => {
            if (result2.issues.length) {
              payload.issues.push(...prefixIssues(key, result2.issues));
            }
            payload.value[outKey] = result2.value;
          }));
        } else {
          if (result.issues.length) {
            payload.issues.push(...prefixIssues(key, result.issues));
          }
          payload.value[outKey] = result.value;
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
});
var $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values2 = getEnumValues(def.entries);
  const valuesSet = new Set(values2);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: values2,
      input,
      inst
    });
    return payload;
  };
});
var $ZodTransform = /* @__PURE__ */ $constructor("$ZodTransform", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "optional";
  globalConfig.memoizer?.guard(inst);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    const _out = def.transform(payload.value, payload);
    if (ctx.async) {
      const output = _out instanceof Promise ? _out : Promise.resolve(_out);
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    if (_out instanceof Promise) {
      throw new $ZodAsyncError();
    }
    payload.value = _out;
    return payload;
  };
});
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values2 = zod.def.innerType._zod.values;
    return values2 ? /* @__PURE__ */ new Set([...values2, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted")
        return payload;
      const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise)
        return result.then((result2) => handleOptionalResult(payload, result2));
      return handleOptionalResult(payload, result);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodExactOptional = /* @__PURE__ */ $constructor("$ZodExactOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
  inst._zod.parse = (payload, ctx) => {
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNullable = /* @__PURE__ */ $constructor("$ZodNullable", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
  });
  defineLazyInternal(inst, "values", (zod) => {
    return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === null)
      return payload;
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodDefault = /* @__PURE__ */ $constructor("$ZodDefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
      return payload;
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleDefaultResult(result2, def));
    }
    return handleDefaultResult(result, def);
  };
});
function handleDefaultResult(payload, def) {
  if (payload.value === void 0) {
    payload.value = def.defaultValue;
  }
  return payload;
}
var $ZodPrefault = /* @__PURE__ */ $constructor("$ZodPrefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNonOptional = /* @__PURE__ */ $constructor("$ZodNonOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => {
    const v2 = zod.def.innerType._zod.values;
    return v2 ? new Set([...v2].filter((x) => x !== void 0)) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleNonOptionalResult(result2, inst));
    }
    return handleNonOptionalResult(result, inst);
  };
});
function handleNonOptionalResult(payload, inst) {
  if (!payload.issues.length && payload.value === void 0) {
    payload.issues.push({
      code: "invalid_type",
      expected: "nonoptional",
      input: payload.value,
      inst
    });
  }
  return payload;
}
function handleCatchResult(payload, result, def, ctx) {
  if (!result.issues.length) {
    payload.value = result.value;
    if (result.memo)
      payload.memo = true;
    return payload;
  }
  payload.value = def.catchValue({
    ...result,
    value: payload.value,
    error: {
      issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config()))
    },
    input: payload.value
  });
  return payload;
}
var $ZodCatch = /* @__PURE__ */ $constructor("$ZodCatch", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleCatchResult(payload, result2, def, ctx));
    }
    return handleCatchResult(payload, result, def, ctx);
  };
});
var $ZodPipe = /* @__PURE__ */ $constructor("$ZodPipe", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handlePipeResult(right2, def.in, ctx));
      }
      return handlePipeResult(right, def.in, ctx);
    }
    const left = def.in._zod.run(payload, ctx);
    if (left instanceof Promise) {
      return left.then((left2) => handlePipeResult(left2, def.out, ctx));
    }
    return handlePipeResult(left, def.out, ctx);
  };
});
function handlePipeResult(left, next, ctx) {
  if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
    left.aborted = true;
    return left;
  }
  return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
var $ZodCodec = /* @__PURE__ */ $constructor("$ZodCodec", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    const direction = ctx.direction || "forward";
    if (direction === "forward") {
      const left = def.in._zod.run(payload, ctx);
      if (left instanceof Promise) {
        return left.then((left2) => handleCodecAResult(left2, def, ctx));
      }
      return handleCodecAResult(left, def, ctx);
    } else {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handleCodecAResult(right2, def, ctx));
      }
      return handleCodecAResult(right, def, ctx);
    }
  };
});
function handleCodecAResult(result, def, ctx) {
  if (result.issues.length) {
    result.aborted = true;
    return result;
  }
  const direction = ctx.direction || "forward";
  if (direction === "forward") {
    const transformed = def.transform(result.value, result);
    if (transformed instanceof Promise) {
      return transformed.then((value) => handleCodecTxResult(result, value, def.out, ctx));
    }
    return handleCodecTxResult(result, transformed, def.out, ctx);
  } else {
    const transformed = def.reverseTransform(result.value, result);
    if (transformed instanceof Promise) {
      return transformed.then((value) => handleCodecTxResult(result, value, def.in, ctx));
    }
    return handleCodecTxResult(result, transformed, def.in, ctx);
  }
}
function handleCodecTxResult(left, value, nextSchema, ctx) {
  if (left.issues.length) {
    left.aborted = true;
    return left;
  }
  return nextSchema._zod.run({ value, issues: left.issues }, ctx);
}
var $ZodPreprocess = /* @__PURE__ */ $constructor("$ZodPreprocess", (inst, def) => {
  $ZodPipe.init(inst, def);
});
var $ZodReadonly = /* @__PURE__ */ $constructor("$ZodReadonly", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then(handleReadonlyResult);
    }
    return handleReadonlyResult(result);
  };
});
function handleReadonlyResult(payload) {
  if (!payload.memo)
    payload.value = Object.freeze(payload.value);
  return payload;
}
var $ZodCustom = /* @__PURE__ */ $constructor("$ZodCustom", (inst, def) => {
  $ZodCheck.init(inst, def);
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _2) => {
    return payload;
  };
  inst._zod.check = (payload) => {
    const input = payload.value;
    const r = def.fn(input);
    if (r instanceof Promise) {
      return r.then((r2) => handleRefineResult(r2, payload, input, inst));
    }
    handleRefineResult(r, payload, input, inst);
    return;
  };
});
function handleRefineResult(result, payload, input, inst) {
  if (!result) {
    const _iss = {
      code: "custom",
      input,
      inst,
      // incorporates params.error into issue reporting
      path: [...inst._zod.def.path ?? []],
      // incorporates params.error into issue reporting
      continue: !inst._zod.def.abort
      // params: inst._zod.def.params,
    };
    if (inst._zod.def.params)
      _iss.params = inst._zod.def.params;
    payload.issues.push(issue(_iss));
  }
}

// node_modules/zod/v4/core/memoizer.js
init_define_TEMPLATES();
var $ZodCyclicError = class extends Error {
  constructor() {
    super(`Cannot parse a reference cycle that closes through a transform`);
    this.name = "ZodCyclicError";
  }
};
var STATE = "~memo";
var NO_ISSUES = [];
function isRef(value) {
  return value !== null && typeof value === "object";
}
function cloneIssues(issues) {
  return issues.map((iss) => iss.path ? { ...iss, path: iss.path.slice() } : { ...iss });
}
var recursive = /* @__PURE__ */ new WeakMap();
var NONE = 0;
var ASSUMED = 1;
var PROVEN = 2;
function isRecursive2(inst, stack, resolve) {
  const cached2 = recursive.get(inst);
  if (cached2 !== void 0)
    return cached2 ? PROVEN : NONE;
  if (stack.has(inst))
    return PROVEN;
  stack.add(inst);
  let result = NONE;
  const check = (child) => {
    if (result !== PROVEN && child?._zod) {
      const answer = isRecursive2(child, stack, resolve);
      if (answer > result)
        result = answer;
    }
  };
  const shape = (sh, spread) => {
    let answer = NONE;
    for (const key of Reflect.ownKeys(sh)) {
      const desc = Object.getOwnPropertyDescriptor(sh, key);
      if (spread && !desc.enumerable)
        continue;
      const child = desc.get ? ASSUMED : desc.value?._zod ? isRecursive2(desc.value, stack, resolve) : NONE;
      if (child > answer)
        answer = child;
    }
    return answer;
  };
  const merge2 = (answer) => {
    if (answer > result)
      result = answer;
  };
  const def = inst._zod.def;
  const kind = def.type;
  switch (kind) {
    case "object": {
      const raw = rawShape(def);
      merge2(raw ? shape(raw, true) : ASSUMED);
      check(def.catchall);
      break;
    }
    case "array":
      check(def.element);
      break;
    case "tuple":
      for (const el of def.items)
        check(el);
      check(def.rest);
      break;
    case "record":
    case "map":
      check(def.keyType);
      check(def.valueType);
      break;
    case "set":
      check(def.valueType);
      break;
    case "union":
      for (const el of def.options)
        check(el);
      break;
    case "intersection":
      check(def.left);
      check(def.right);
      break;
    case "optional":
    case "nullable":
    case "default":
    case "prefault":
    case "catch":
    case "readonly":
    case "nonoptional":
    case "promise":
    case "success":
      check(def.innerType);
      break;
    case "pipe":
      check(def.in);
      check(def.out);
      break;
    case "function":
      check(def.input);
      check(def.output);
      break;
    // `$ZodLazy` caches its inner on the def, so a resolved edge is followed exactly
    case "lazy": {
      const inner = def._cachedInner ?? (resolve ? inst._zod.innerType : void 0);
      merge2(inner ? isRecursive2(inner, stack, false) : ASSUMED);
      break;
    }
    // a leaf by choice: `parts` are regex fragments, not data positions
    case "template_literal":
    // leaves
    case "string":
    case "number":
    case "int":
    case "boolean":
    case "bigint":
    case "symbol":
    case "undefined":
    case "null":
    case "void":
    case "never":
    case "any":
    case "unknown":
    case "date":
    case "nan":
    case "enum":
    case "literal":
    case "file":
    case "transform":
    case "custom":
      break;
    default: {
      kind;
      for (const key in def) {
        const desc = Object.getOwnPropertyDescriptor(def, key);
        if (!desc || desc.get)
          continue;
        const value = desc.value;
        if (!value || typeof value !== "object")
          continue;
        if (value._zod)
          check(value);
        else if (Array.isArray(value))
          for (const el of value)
            check(el);
      }
    }
  }
  stack.delete(inst);
  return settle(inst, result);
}
function settle(inst, answer) {
  if (answer !== ASSUMED)
    recursive.set(inst, answer === PROVEN);
  return answer;
}
function bucketFor(state, inst) {
  let bucket = state.buckets.get(inst);
  if (!bucket) {
    bucket = /* @__PURE__ */ new WeakMap();
    state.buckets.set(inst, bucket);
  }
  return bucket;
}
var handoff;
var open = [];
var memo = {
  alloc(_inst, payload, empty) {
    const bucket = handoff;
    if (!bucket)
      return empty;
    handoff = void 0;
    const entry = { value: empty, issues: null };
    bucket.set(payload.value, entry);
    open.push(entry);
    return empty;
  },
  guard(inst) {
    var _a3;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (ctx.direction !== "backward" && isBackEdge(ctx, payload.value))
          throw new $ZodCyclicError();
        return base(payload, ctx);
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  },
  attach(inst) {
    var _a3;
    let isRecursiveInst;
    let rechecked = false;
    let lastCtx;
    let lastBucket;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (isRecursiveInst === void 0) {
          const walked = isRecursive2(inst, /* @__PURE__ */ new Set(), false);
          if (walked === NONE) {
            inst._zod.parse = base;
            if (inst._zod.run === wrapped)
              inst._zod.run = base;
            return base(payload, ctx);
          }
          if (walked === PROVEN || rechecked)
            isRecursiveInst = true;
          else
            rechecked = true;
        }
        const input = payload.value;
        if (!isRef(input))
          return base(payload, ctx);
        let state = ctx[STATE];
        if (!state) {
          state = { buckets: /* @__PURE__ */ new WeakMap(), backEdges: void 0 };
          ctx[STATE] = state;
        }
        let bucket;
        if (lastCtx === ctx) {
          bucket = lastBucket;
        } else {
          bucket = bucketFor(state, inst);
          lastCtx = ctx;
          lastBucket = bucket;
        }
        const hit = bucket.get(input);
        if (hit) {
          payload.value = hit.value;
          if (hit.issues) {
            if (hit.issues.length)
              payload.issues.push(...cloneIssues(hit.issues));
          } else {
            payload.memo = true;
            state.backEdges ?? (state.backEdges = /* @__PURE__ */ new WeakSet());
            state.backEdges.add(hit.value);
          }
          return payload;
        }
        handoff = bucket;
        const depth = open.length;
        const result = base(payload, ctx);
        handoff = void 0;
        const entry = open.length > depth ? open.pop() : void 0;
        if (result instanceof Promise) {
          return result.then((r) => {
            if (entry)
              entry.issues = r.issues.length ? cloneIssues(r.issues) : NO_ISSUES;
            return r;
          });
        }
        if (entry)
          entry.issues = result.issues.length ? cloneIssues(result.issues) : NO_ISSUES;
        return result;
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  }
};
function memoizer() {
  return memo;
}
function isBackEdge(ctx, value) {
  const backEdges = ctx[STATE]?.backEdges;
  return backEdges !== void 0 && isRef(value) && backEdges.has(value);
}

// node_modules/zod/v4/locales/en.js
init_define_TEMPLATES();
var error = () => {
  const Sizable = {
    string: { unit: "characters", verb: "to have" },
    file: { unit: "bytes", verb: "to have" },
    array: { unit: "items", verb: "to have" },
    set: { unit: "items", verb: "to have" },
    map: { unit: "entries", verb: "to have" }
  };
  function getSizing(origin) {
    return Sizable[origin] ?? null;
  }
  const FormatDictionary = {
    regex: "input",
    email: "email address",
    url: "URL",
    emoji: "emoji",
    uuid: "UUID",
    uuidv4: "UUIDv4",
    uuidv6: "UUIDv6",
    nanoid: "nanoid",
    guid: "GUID",
    cuid: "cuid",
    cuid2: "cuid2",
    ulid: "ULID",
    xid: "XID",
    ksuid: "KSUID",
    datetime: "ISO datetime",
    date: "ISO date",
    time: "ISO time",
    duration: "ISO duration",
    ipv4: "IPv4 address",
    ipv6: "IPv6 address",
    mac: "MAC address",
    cidrv4: "IPv4 range",
    cidrv6: "IPv6 range",
    base64: "base64-encoded string",
    base64url: "base64url-encoded string",
    json_string: "JSON string",
    e164: "E.164 number",
    currency_code: "currency code",
    credit_card: "credit card number",
    iban: "IBAN",
    jwt: "JWT",
    template_literal: "input"
  };
  const TypeDictionary = {
    // Compatibility: "nan" -> "NaN" for display
    nan: "NaN"
    // All other type names omitted - they fall back to raw values via ?? operator
  };
  function getTypeName(type, input) {
    if (type === "number" && typeof input === "number" && !Number.isFinite(input)) {
      return String(input);
    }
    return TypeDictionary[type] ?? type;
  }
  return (issue2) => {
    switch (issue2.code) {
      case "invalid_type": {
        const expected = getTypeName(issue2.expected);
        const receivedType = parsedType(issue2.input);
        const received = getTypeName(receivedType, issue2.input);
        return `Invalid input: expected ${expected}, received ${received}`;
      }
      case "invalid_value":
        if (issue2.values.length === 1)
          return `Invalid input: expected ${stringifyPrimitive(issue2.values[0])}`;
        return `Invalid option: expected one of ${joinValues(issue2.values, "|")}`;
      case "too_big": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? "<=" : "<";
        const sizing = getSizing(issue2.origin);
        if (sizing)
          return `Too big: expected ${issue2.origin ?? "value"} to have ${adj}${issue2.maximum.toString()} ${sizing.unit ?? "elements"}`;
        return `Too big: expected ${issue2.origin ?? "value"} to be ${adj}${issue2.maximum.toString()}`;
      }
      case "too_small": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? ">=" : ">";
        const sizing = getSizing(issue2.origin);
        if (sizing) {
          return `Too small: expected ${issue2.origin} to have ${adj}${issue2.minimum.toString()} ${sizing.unit}`;
        }
        return `Too small: expected ${issue2.origin} to be ${adj}${issue2.minimum.toString()}`;
      }
      case "invalid_format": {
        const _issue = issue2;
        if (_issue.format === "starts_with") {
          return `Invalid string: must start with "${_issue.prefix}"`;
        }
        if (_issue.format === "ends_with")
          return `Invalid string: must end with "${_issue.suffix}"`;
        if (_issue.format === "includes")
          return `Invalid string: must include "${_issue.includes}"`;
        if (_issue.format === "regex")
          return `Invalid string: must match pattern ${_issue.pattern}`;
        return `Invalid ${FormatDictionary[_issue.format] ?? issue2.format}`;
      }
      case "not_multiple_of":
        return `Invalid number: must be a multiple of ${issue2.divisor}`;
      case "unrecognized_keys":
        return `Unrecognized key${issue2.keys.length > 1 ? "s" : ""}: ${joinValues(issue2.keys, ", ")}`;
      case "invalid_key":
        return `Invalid key in ${issue2.origin}`;
      case "invalid_union":
        if (issue2.options && Array.isArray(issue2.options) && issue2.options.length > 0) {
          const opts = issue2.options.map((o) => `'${o}'`).join(" | ");
          return `Invalid discriminator value. Expected ${opts}`;
        }
        if (issue2.inclusive === false) {
          return "Invalid input: more than one option matched";
        }
        return "Invalid input";
      case "invalid_element":
        return `Invalid value in ${issue2.origin}`;
      default:
        return `Invalid input`;
    }
  };
};
function en_default() {
  return {
    localeError: error()
  };
}

// node_modules/zod/v4/core/registries.js
init_define_TEMPLATES();
var _a2;
var $ZodRegistry = class {
  constructor() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
  }
  add(schema2, ..._meta) {
    const meta2 = _meta[0];
    this._map.set(schema2, meta2);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.set(meta2.id, schema2);
    }
    return this;
  }
  clear() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
    return this;
  }
  remove(schema2) {
    const meta2 = this._map.get(schema2);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.delete(meta2.id);
    }
    this._map.delete(schema2);
    return this;
  }
  get(schema2) {
    const p = schema2._zod.parent;
    if (p) {
      const pm = { ...this.get(p) ?? {} };
      delete pm.id;
      const f = { ...pm, ...this._map.get(schema2) };
      return Object.keys(f).length ? f : void 0;
    }
    return this._map.get(schema2);
  }
  has(schema2) {
    return this._map.has(schema2);
  }
};
function registry() {
  return new $ZodRegistry();
}
(_a2 = globalThis).__zod_globalRegistry ?? (_a2.__zod_globalRegistry = registry());
var globalRegistry = globalThis.__zod_globalRegistry;

// node_modules/zod/v4/core/api.js
init_define_TEMPLATES();
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedString(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", coerce: true, ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class2, params) {
  return new Class2({
    type: "string",
    format: "email",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class2, params) {
  return new Class2({
    type: "string",
    format: "guid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v4",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v6",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v7",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _url(Class2, params) {
  return new Class2({
    type: "string",
    format: "url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _emoji2(Class2, params) {
  return new Class2({
    type: "string",
    format: "emoji",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class2, params) {
  return new Class2({
    type: "string",
    format: "nanoid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid2",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ulid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class2, params) {
  return new Class2({
    type: "string",
    format: "xid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ksuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class2, params) {
  return new Class2({
    type: "string",
    format: "e164",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class2, params) {
  return new Class2({
    type: "string",
    format: "jwt",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "datetime",
    check: "string_format",
    offset: false,
    local: false,
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class2, params) {
  return new Class2({
    type: "string",
    format: "date",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "time",
    check: "string_format",
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class2, params) {
  return new Class2({
    type: "string",
    format: "duration",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _number(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedNumber(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", coerce: true, checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class2, params) {
  return new Class2({
    type: "number",
    check: "number_format",
    abort: false,
    format: "safeint",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class2, params) {
  return new Class2({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedBoolean(Class2, params) {
  return new Class2({
    type: "boolean",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedBigint(Class2, params) {
  return new Class2({
    type: "bigint",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class2) {
  return new Class2({
    type: "unknown"
  });
}
// @__NO_SIDE_EFFECTS__
function _never(Class2, params) {
  return new Class2({
    type: "never",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedDate(Class2, params) {
  return new Class2({
    type: "date",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
  return new $ZodCheckMultipleOf({
    check: "multiple_of",
    ...normalizeParams(params),
    value
  });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
  const ch = new $ZodCheckMaxLength({
    check: "max_length",
    ...normalizeParams(params),
    maximum
  });
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
  return new $ZodCheckMinLength({
    check: "min_length",
    ...normalizeParams(params),
    minimum
  });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
  return new $ZodCheckLengthEquals({
    check: "length_equals",
    ...normalizeParams(params),
    length
  });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
  return new $ZodCheckRegex({
    check: "string_format",
    format: "regex",
    ...normalizeParams(params),
    pattern
  });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
  return new $ZodCheckLowerCase({
    check: "string_format",
    format: "lowercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
  return new $ZodCheckUpperCase({
    check: "string_format",
    format: "uppercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
  return new $ZodCheckIncludes({
    check: "string_format",
    format: "includes",
    ...normalizeParams(params),
    includes
  });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
  return new $ZodCheckStartsWith({
    check: "string_format",
    format: "starts_with",
    ...normalizeParams(params),
    prefix
  });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
  return new $ZodCheckEndsWith({
    check: "string_format",
    format: "ends_with",
    ...normalizeParams(params),
    suffix
  });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
  return new $ZodCheckOverwrite({
    check: "overwrite",
    tx
  });
}
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
  return /* @__PURE__ */ _overwrite((input) => input.normalize(form));
}
// @__NO_SIDE_EFFECTS__
function _trim() {
  return /* @__PURE__ */ _overwrite((input) => input.trim());
}
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toLowerCase());
}
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toUpperCase());
}
// @__NO_SIDE_EFFECTS__
function _slugify() {
  return /* @__PURE__ */ _overwrite((input) => slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class2, element, params) {
  return new Class2({
    type: "array",
    element,
    // get element() {
    //   return element;
    // },
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _refine(Class2, fn2, _params) {
  const schema2 = new Class2({
    type: "custom",
    check: "custom",
    fn: fn2,
    ...normalizeParams(_params)
  });
  return schema2;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn2, params) {
  const ch = /* @__PURE__ */ _check((payload) => {
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(issue(issue2, payload.value, ch._zod.def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = ch);
        _issue.continue ?? (_issue.continue = !ch._zod.def.abort);
        payload.issues.push(issue(_issue));
      }
    };
    return fn2(payload.value, payload);
  }, params);
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn2, params) {
  const ch = new $ZodCheck({
    check: "custom",
    ...normalizeParams(params)
  });
  ch._zod.check = fn2;
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _stringbool(Classes, _params) {
  const params = normalizeParams(_params);
  let truthyArray = params.truthy ?? ["true", "1", "yes", "on", "y", "enabled"];
  let falsyArray = params.falsy ?? ["false", "0", "no", "off", "n", "disabled"];
  if (params.case !== "sensitive") {
    truthyArray = truthyArray.map((v2) => typeof v2 === "string" ? v2.toLowerCase() : v2);
    falsyArray = falsyArray.map((v2) => typeof v2 === "string" ? v2.toLowerCase() : v2);
  }
  const truthySet = new Set(truthyArray);
  const falsySet = new Set(falsyArray);
  const _Codec = Classes.Codec ?? $ZodCodec;
  const _Boolean = Classes.Boolean ?? $ZodBoolean;
  const _String = Classes.String ?? $ZodString;
  const stringSchema = new _String({ type: "string", error: params.error });
  const booleanSchema = new _Boolean({ type: "boolean", error: params.error });
  const codec = new _Codec({
    type: "pipe",
    in: stringSchema,
    out: booleanSchema,
    transform: ((input, payload) => {
      let data = input;
      if (params.case !== "sensitive")
        data = data.toLowerCase();
      if (truthySet.has(data)) {
        return true;
      } else if (falsySet.has(data)) {
        return false;
      } else {
        payload.issues.push({
          code: "invalid_value",
          expected: "stringbool",
          values: [...truthySet, ...falsySet],
          input: payload.value,
          inst: codec,
          continue: false
        });
        return {};
      }
    }),
    reverseTransform: ((input, _payload) => {
      if (input === true) {
        return truthyArray[0] || "true";
      } else {
        return falsyArray[0] || "false";
      }
    }),
    error: params.error
  });
  codec._zod.bag.truthy = truthyArray;
  codec._zod.bag.falsy = falsyArray;
  codec._zod.bag.case = params.case ?? "insensitive";
  return codec;
}

// node_modules/zod/v4/core/to-json-schema.js
init_define_TEMPLATES();
function assignProps(target, ...sources) {
  for (const source of sources) {
    for (const key of Reflect.ownKeys(source)) {
      if (Object.prototype.propertyIsEnumerable.call(source, key)) {
        assignProp(target, key, source[key]);
      }
    }
  }
  return target;
}
function initializeContext(params) {
  let target = params?.target ?? "draft-2020-12";
  if (target === "draft-4")
    target = "draft-04";
  if (target === "draft-7")
    target = "draft-07";
  return {
    processors: params.processors ?? {},
    metadataRegistry: params?.metadata ?? globalRegistry,
    target,
    unrepresentable: params?.unrepresentable ?? "throw",
    override: params?.override ?? (() => {
    }),
    io: params?.io ?? "output",
    counter: 0,
    seen: /* @__PURE__ */ new Map(),
    sharedDefsExtractedFor: void 0,
    sharedEmitDoneFor: void 0,
    cycles: params?.cycles ?? "ref",
    reused: params?.reused ?? "inline",
    intersections: [],
    deferred: [],
    external: params?.external ?? void 0
  };
}
function handleUnrepresentable(schema2, ctx, json, params, message) {
  const result = typeof ctx.unrepresentable === "function" ? ctx.unrepresentable({ zodSchema: schema2, path: params.path, message }) : ctx.unrepresentable;
  if (result === "any")
    return false;
  if (result === void 0 || result === "throw")
    throw new Error(message);
  Object.assign(json, result);
  return true;
}
function processSchema(schema2, ctx, _params = { path: [], schemaPath: [] }) {
  var _a3;
  const def = schema2._zod.def;
  const seen = ctx.seen.get(schema2);
  if (seen) {
    seen.count++;
    const isCycle = _params.schemaPath.includes(schema2);
    if (isCycle) {
      seen.cycle = _params.path;
    }
    return seen.schema;
  }
  const result = { schema: {}, count: 1, cycle: void 0, path: _params.path };
  ctx.seen.set(schema2, result);
  ctx.sharedDefsExtractedFor = void 0;
  ctx.sharedEmitDoneFor = void 0;
  const overrideSchema = schema2._zod.toJSONSchema?.();
  if (overrideSchema) {
    result.schema = overrideSchema;
  } else {
    const params = {
      ..._params,
      schemaPath: [..._params.schemaPath, schema2],
      path: _params.path
    };
    if (schema2._zod.processJSONSchema) {
      schema2._zod.processJSONSchema(ctx, result.schema, params);
    } else {
      const _json = result.schema;
      const processor = ctx.processors[def.type];
      if (!processor) {
        throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
      }
      processor(schema2, ctx, _json, params);
    }
    const parent = schema2._zod.parent;
    if (parent) {
      if (!result.ref)
        result.ref = parent;
      processSchema(parent, ctx, params);
      ctx.seen.get(parent).isParent = true;
    }
  }
  const meta2 = ctx.metadataRegistry.get(schema2);
  if (meta2)
    assignProps(result.schema, meta2);
  if (ctx.io === "input" && isTransforming(schema2)) {
    delete result.schema.examples;
    delete result.schema.default;
  }
  if (ctx.io === "input" && "_prefault" in result.schema)
    (_a3 = result.schema).default ?? (_a3.default = result.schema._prefault);
  delete result.schema._prefault;
  const _result = ctx.seen.get(schema2);
  return _result.schema;
}
function encodeJSONPointerSegment(segment) {
  return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function extractDefs(ctx, schema2) {
  const root = ctx.seen.get(schema2);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external)
    return;
  const idToSchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.entries()) {
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      const existing = idToSchema.get(id);
      if (existing && existing !== entry[0]) {
        throw new Error(`Duplicate schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
      }
      idToSchema.set(id, entry[0]);
    }
  }
  const makeURI = (entry) => {
    const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
    if (ctx.external) {
      const externalId = ctx.external.registry.get(entry[0])?.id;
      const uriGenerator = ctx.external.uri ?? ((id2) => id2);
      if (externalId) {
        return { ref: uriGenerator(externalId) };
      }
      const id = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
      entry[1].defId = id;
      return { defId: id, ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}` };
    }
    const uriPrefix = `#`;
    const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
    if (entry[1] === root && !entry[1].schema.id) {
      return { ref: uriPrefix };
    }
    const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
    return { defId, ref: defUriPrefix + encodeJSONPointerSegment(defId) };
  };
  const extractToDef = (entry) => {
    if (entry[1].schema.$ref) {
      return;
    }
    const seen = entry[1];
    const { ref, defId } = makeURI(entry);
    seen.def = { ...seen.schema };
    if (defId)
      seen.defId = defId;
    const schema3 = seen.schema;
    for (const key in schema3) {
      delete schema3[key];
    }
    schema3.$ref = ref;
  };
  if (ctx.cycles === "throw") {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.cycle) {
        throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`);
      }
    }
  }
  for (const entry of ctx.seen.entries()) {
    const seen = entry[1];
    if (schema2 === entry[0]) {
      extractToDef(entry);
      continue;
    }
    if (ctx.external) {
      const ext = ctx.external.registry.get(entry[0])?.id;
      if (schema2 !== entry[0] && ext) {
        extractToDef(entry);
        continue;
      }
    }
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      extractToDef(entry);
      continue;
    }
    if (seen.cycle) {
      extractToDef(entry);
      continue;
    }
    if (seen.count > 1) {
      if (ctx.reused === "ref") {
        extractToDef(entry);
      }
    }
  }
  if (ctx.external)
    ctx.sharedDefsExtractedFor = ctx.external;
}
function compactTypeUnion(schema2) {
  const options = schema2.anyOf;
  if (!Array.isArray(options) || options.length === 0 || schema2.type !== void 0)
    return;
  const types2 = [];
  for (const option2 of options) {
    if (!option2 || typeof option2 !== "object")
      return;
    compactTypeUnion(option2);
    const keys = Object.keys(option2);
    if (keys.length !== 1 || keys[0] !== "type")
      return;
    const type = option2.type;
    for (const member of Array.isArray(type) ? type : [type]) {
      if (typeof member !== "string")
        return;
      if (!types2.includes(member))
        types2.push(member);
    }
  }
  delete schema2.anyOf;
  schema2.type = types2.length === 1 ? types2[0] : types2;
}
var FOLDABLE_KEYS = /* @__PURE__ */ new Set(["type", "properties", "required", "additionalProperties"]);
var UNION_KEYS = ["oneOf", "anyOf"];
function undeclaredConstraint(member) {
  const extra = member.additionalProperties;
  if (extra === void 0 || extra === false || typeof extra !== "object" || extra === null)
    return null;
  return Object.keys(extra).length ? extra : null;
}
function foldObjects(members2) {
  const objects = [];
  for (const member of members2) {
    if (typeof member !== "object" || member.type !== "object")
      return null;
    for (const key in member) {
      if (!FOLDABLE_KEYS.has(key))
        return null;
    }
    objects.push(member);
  }
  const properties = {};
  const required2 = /* @__PURE__ */ new Set();
  for (const object2 of objects) {
    for (const key in object2.properties) {
      if (Object.prototype.hasOwnProperty.call(properties, key))
        continue;
      const parts = [];
      for (const other of objects) {
        const part = other.properties?.[key] ?? undeclaredConstraint(other);
        if (part === null || part === void 0)
          continue;
        if (!parts.some((seen) => JSON.stringify(seen) === JSON.stringify(part)))
          parts.push(part);
      }
      const merged = parts.length === 1 ? parts[0] : foldObjects(parts) ?? { allOf: parts };
      assignProp(properties, key, merged);
    }
    for (const key of object2.required ?? [])
      required2.add(key);
  }
  const folded = { type: "object", properties };
  if (required2.size)
    folded.required = [...required2];
  if (objects.every((object2) => object2.additionalProperties === false)) {
    folded.additionalProperties = false;
  } else {
    const constraints = [];
    for (const object2 of objects) {
      const constraint = undeclaredConstraint(object2);
      if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint)))
        constraints.push(constraint);
    }
    if (constraints.length === 1)
      folded.additionalProperties = constraints[0];
    else if (constraints.length > 1)
      folded.additionalProperties = { allOf: constraints };
  }
  return folded;
}
function foldIntersection(json) {
  const allOf = json.allOf;
  if (!Array.isArray(allOf) || allOf.length < 2)
    return;
  for (const key of FOLDABLE_KEYS)
    if (key in json)
      return;
  const unions = allOf.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
  let folded = null;
  if (!unions.length) {
    folded = foldObjects(allOf);
  } else {
    const union2 = unions[0];
    const keyword = UNION_KEYS.find((k) => Array.isArray(union2[k]));
    if (Object.keys(union2).length !== 1)
      return;
    const rest = allOf.filter((m) => m !== union2);
    const branches = union2[keyword].map((branch) => foldObjects([...rest, branch]));
    if (branches.some((b) => !b))
      return;
    folded = { [keyword]: branches };
  }
  if (!folded)
    return;
  delete json.allOf;
  assignProps(json, folded);
}
function finalize(ctx, schema2) {
  const root = ctx.seen.get(schema2);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  const flattenRef = (zodSchema) => {
    const seen = ctx.seen.get(zodSchema);
    if (seen.ref === null)
      return;
    const schema3 = seen.def ?? seen.schema;
    const _cached = { ...schema3 };
    const ref = seen.ref;
    seen.ref = null;
    if (ref) {
      flattenRef(ref);
      const refSeen = ctx.seen.get(ref);
      const refSchema = refSeen.schema;
      if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
        schema3.allOf = schema3.allOf ?? [];
        schema3.allOf.push(refSchema);
      } else {
        assignProps(schema3, refSchema);
      }
      assignProps(schema3, _cached);
      const isParentRef = zodSchema._zod.parent === ref;
      if (isParentRef) {
        for (const key in schema3) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (!(key in _cached)) {
            delete schema3[key];
          }
        }
      }
      if (refSchema.$ref && refSeen.def) {
        for (const key in schema3) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (key in refSeen.def && JSON.stringify(schema3[key]) === JSON.stringify(refSeen.def[key])) {
            delete schema3[key];
          }
        }
      }
    }
    const parent = zodSchema._zod.parent;
    if (parent && parent !== ref) {
      flattenRef(parent);
      const parentSeen = ctx.seen.get(parent);
      if (parentSeen?.schema.$ref) {
        schema3.$ref = parentSeen.schema.$ref;
        if (parentSeen.def) {
          for (const key in schema3) {
            if (key === "$ref" || key === "allOf")
              continue;
            if (key in parentSeen.def && JSON.stringify(schema3[key]) === JSON.stringify(parentSeen.def[key])) {
              delete schema3[key];
            }
          }
        }
      }
    }
    ctx.override({
      zodSchema,
      jsonSchema: schema3,
      path: seen.path ?? []
    });
  };
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of [...ctx.seen.entries()].reverse()) {
      flattenRef(entry[0]);
    }
    if (ctx.target !== "openapi-3.0") {
      for (const entry of ctx.seen.entries()) {
        compactTypeUnion(entry[1].def ?? entry[1].schema);
      }
    }
    for (const rewrite of ctx.deferred)
      rewrite();
    if (ctx.intersections.length) {
      const carriers = /* @__PURE__ */ new Map();
      for (const seen of ctx.seen.values()) {
        for (const json of [seen.schema, seen.def]) {
          const allOf = json?.allOf;
          if (!Array.isArray(allOf))
            continue;
          const existing = carriers.get(allOf);
          if (existing)
            existing.push(json);
          else
            carriers.set(allOf, [json]);
        }
      }
      for (const allOf of ctx.intersections) {
        for (const json of carriers.get(allOf) ?? [])
          foldIntersection(json);
      }
    }
  }
  const result = {};
  if (ctx.target === "draft-2020-12") {
    result.$schema = "https://json-schema.org/draft/2020-12/schema";
  } else if (ctx.target === "draft-07") {
    result.$schema = "http://json-schema.org/draft-07/schema#";
  } else if (ctx.target === "draft-04") {
    result.$schema = "http://json-schema.org/draft-04/schema#";
  } else if (ctx.target === "openapi-3.0") {
  } else {
  }
  if (ctx.external?.uri) {
    const id = ctx.external.registry.get(schema2)?.id;
    if (!id)
      throw new Error("Schema is missing an `id` property");
    result.$id = ctx.external.uri(id);
  }
  assignProps(result, root.defId ? root.schema : root.def ?? root.schema);
  const rootMetaId = ctx.metadataRegistry.get(schema2)?.id;
  if (rootMetaId !== void 0 && result.id === rootMetaId)
    delete result.id;
  const defs = ctx.external?.defs ?? {};
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.def && seen.defId) {
        if (seen.def.id === seen.defId)
          delete seen.def.id;
        assignProp(defs, seen.defId, seen.def);
      }
    }
  }
  if (ctx.external)
    ctx.sharedEmitDoneFor = ctx.external;
  if (ctx.external) {
  } else {
    if (Object.keys(defs).length > 0) {
      if (ctx.target === "draft-2020-12") {
        result.$defs = defs;
      } else {
        result.definitions = defs;
      }
    }
  }
  try {
    const finalized = JSON.parse(JSON.stringify(result));
    Object.defineProperty(finalized, "~standard", {
      value: {
        ...schema2["~standard"],
        jsonSchema: {
          input: createStandardJSONSchemaMethod(schema2, "input", ctx.processors),
          output: createStandardJSONSchemaMethod(schema2, "output", ctx.processors)
        }
      },
      enumerable: false,
      writable: false
    });
    return finalized;
  } catch (_err) {
    throw new Error("Error converting schema to JSON.");
  }
}
function isTransforming(_schema, _ctx) {
  const ctx = _ctx ?? { seen: /* @__PURE__ */ new Set() };
  if (ctx.seen.has(_schema))
    return false;
  ctx.seen.add(_schema);
  const def = _schema._zod.def;
  if (def.type === "transform")
    return true;
  if (def.type === "array")
    return isTransforming(def.element, ctx);
  if (def.type === "set")
    return isTransforming(def.valueType, ctx);
  if (def.type === "lazy")
    return isTransforming(def.getter(), ctx);
  if (def.type === "promise" || def.type === "optional" || def.type === "nonoptional" || def.type === "nullable" || def.type === "readonly" || def.type === "default" || def.type === "prefault" || def.type === "catch") {
    return isTransforming(def.innerType, ctx);
  }
  if (def.type === "intersection") {
    return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
  }
  if (def.type === "record" || def.type === "map") {
    return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
  }
  if (def.type === "pipe") {
    if (_schema._zod.traits.has("$ZodCodec"))
      return true;
    return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
  }
  if (def.type === "object") {
    for (const key in def.shape) {
      if (isTransforming(def.shape[key], ctx))
        return true;
    }
    return false;
  }
  if (def.type === "union") {
    for (const option2 of def.options) {
      if (isTransforming(option2, ctx))
        return true;
    }
    return false;
  }
  if (def.type === "tuple") {
    for (const item of def.items) {
      if (isTransforming(item, ctx))
        return true;
    }
    if (def.rest && isTransforming(def.rest, ctx))
      return true;
    return false;
  }
  return false;
}
var createToJSONSchemaMethod = (schema2, processors = {}) => (params) => {
  const ctx = initializeContext({ ...params, processors });
  processSchema(schema2, ctx);
  extractDefs(ctx, schema2);
  return finalize(ctx, schema2);
};
var createStandardJSONSchemaMethod = (schema2, io, processors = {}) => (params) => {
  const { libraryOptions, target } = params ?? {};
  const ctx = initializeContext({ ...libraryOptions ?? {}, target, io, processors });
  processSchema(schema2, ctx);
  extractDefs(ctx, schema2);
  return finalize(ctx, schema2);
};

// node_modules/zod/v4/core/json-schema-processors.js
init_define_TEMPLATES();
var narrowMin = (agg, key, value) => {
  if (agg[key] === void 0 || value > agg[key])
    agg[key] = value;
};
var narrowMax = (agg, key, value) => {
  if (agg[key] === void 0 || value < agg[key])
    agg[key] = value;
};
var narrowBoth = (agg, value) => {
  narrowMin(agg, "minimum", value);
  narrowMax(agg, "maximum", value);
};
var addDivisor = (agg, value) => {
  agg.multipleOf ?? (agg.multipleOf = []);
  if (!agg.multipleOf.includes(value))
    agg.multipleOf.push(value);
};
var addPattern = (agg, pattern) => {
  agg.patterns ?? (agg.patterns = /* @__PURE__ */ new Set());
  agg.patterns.add(pattern);
};
var intersectMime = (agg, mime) => {
  agg.mime = agg.mime ? agg.mime.filter((m) => mime.includes(m)) : [...mime];
};
var setFormat = (agg, format2) => {
  agg.format = format2;
  if (format2.includes("int"))
    agg.isInt = true;
};
var minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
var maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
var formatContributor = (ranges) => (agg, def) => {
  setFormat(agg, def.format);
  const [minimum, maximum] = ranges[def.format];
  narrowMin(agg, "minimum", minimum);
  narrowMax(agg, "maximum", maximum);
};
var contributors = {
  greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
  less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
  multiple_of: (agg, def) => addDivisor(agg, def.value),
  number_format: formatContributor(NUMBER_FORMAT_RANGES),
  bigint_format: formatContributor(BIGINT_FORMAT_RANGES),
  min_length: minContributor,
  max_length: maxContributor,
  length_equals: (agg, def) => narrowBoth(agg, def.length),
  min_size: minContributor,
  max_size: maxContributor,
  size_equals: (agg, def) => narrowBoth(agg, def.size),
  string_format: (agg, def) => {
    setFormat(agg, def.format);
    if (def.pattern)
      addPattern(agg, def.pattern);
    if (def.format === "base64" || def.format === "base64url")
      agg.contentEncoding = def.format;
    if (def.local || def.precision === -1)
      agg.laxFormat = true;
  },
  mime_type: (agg, def) => intersectMime(agg, def.mime)
};
function aggregateChecks(schema2) {
  const agg = {};
  const def = schema2._zod.def;
  const list2 = schema2._zod.traits.has("$ZodCheck") ? [schema2, ...def.checks ?? []] : def.checks ?? [];
  for (const ch of list2)
    contributors[ch._zod.def.check]?.(agg, ch._zod.def);
  const bag = schema2._zod.bag;
  if (bag.minimum !== void 0)
    narrowMin(agg, "minimum", bag.minimum);
  if (bag.exclusiveMinimum !== void 0)
    narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
  if (bag.maximum !== void 0)
    narrowMax(agg, "maximum", bag.maximum);
  if (bag.exclusiveMaximum !== void 0)
    narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
  if (bag.multipleOf !== void 0)
    addDivisor(agg, bag.multipleOf);
  if (bag.format !== void 0) {
    agg.format ?? (agg.format = bag.format);
    if (bag.format.includes("int"))
      agg.isInt = true;
  }
  if (bag.mime)
    intersectMime(agg, bag.mime);
  for (const pattern of bag.patterns ?? [])
    addPattern(agg, pattern);
  return agg;
}
var formatMap = {
  guid: "uuid",
  url: "uri",
  datetime: "date-time",
  json_string: "json-string",
  regex: ""
  // do not set
};
var exactPatterns = /* @__PURE__ */ new Map([
  [base64Charset, base64],
  [base64urlCharset, base64url]
]);
var exactPattern = (p) => exactPatterns.get(p) ?? p;
var stringProcessor = (schema2, ctx, _json, _params) => {
  const json = _json;
  json.type = "string";
  const { minimum, maximum, format: format2, patterns, contentEncoding, laxFormat } = aggregateChecks(schema2);
  if (typeof minimum === "number")
    json.minLength = minimum;
  if (typeof maximum === "number")
    json.maxLength = maximum;
  if (format2) {
    json.format = formatMap[format2] ?? format2;
    if (json.format === "")
      delete json.format;
    if (format2 === "time" || laxFormat) {
      delete json.format;
    }
  }
  if (contentEncoding)
    json.contentEncoding = contentEncoding;
  if (patterns && patterns.size > 0) {
    const patternList = [...patterns].map(exactPattern);
    if (patternList.length === 1)
      json.pattern = patternList[0].source;
    else if (patternList.length > 1) {
      json.allOf = [
        ...patternList.map((regex) => ({
          ...ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0" ? { type: "string" } : {},
          pattern: regex.source
        }))
      ];
    }
  }
};
var numberProcessor = (schema2, ctx, _json, params) => {
  const json = _json;
  const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema2);
  json.type = isInt ? "integer" : "number";
  const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
  const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
  const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
  if (exMin) {
    if (legacy) {
      json.minimum = exclusiveMinimum;
      json.exclusiveMinimum = true;
    } else {
      json.exclusiveMinimum = exclusiveMinimum;
    }
  } else if (typeof minimum === "number") {
    json.minimum = minimum;
  }
  if (exMax) {
    if (legacy) {
      json.maximum = exclusiveMaximum;
      json.exclusiveMaximum = true;
    } else {
      json.exclusiveMaximum = exclusiveMaximum;
    }
  } else if (typeof maximum === "number") {
    json.maximum = maximum;
  }
  if (multipleOf) {
    const divisors = /* @__PURE__ */ new Set();
    for (const divisor of multipleOf) {
      if (Number.isFinite(divisor) && divisor !== 0)
        divisors.add(Math.abs(divisor));
      else
        handleUnrepresentable(schema2, ctx, json, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
    }
    const [first, ...rest] = divisors;
    if (first !== void 0)
      json.multipleOf = first;
    if (rest.length)
      json.allOf = [...json.allOf ?? [], ...rest.map((m) => ({ multipleOf: m }))];
  }
};
var booleanProcessor = (_schema, _ctx, json, _params) => {
  json.type = "boolean";
};
var bigintProcessor = (schema2, ctx, json, params) => {
  handleUnrepresentable(schema2, ctx, json, params, "BigInt cannot be represented in JSON Schema");
};
var neverProcessor = (_schema, _ctx, json, _params) => {
  json.not = {};
};
var unknownProcessor = (_schema, _ctx, _json, _params) => {
};
var dateProcessor = (schema2, ctx, json, params) => {
  handleUnrepresentable(schema2, ctx, json, params, "Date cannot be represented in JSON Schema");
};
var enumProcessor = (schema2, _ctx, json, _params) => {
  const def = schema2._zod.def;
  const values2 = getEnumValues(def.entries);
  if (values2.length === 0) {
    json.not = {};
    return;
  }
  if (values2.every((v2) => typeof v2 === "number"))
    json.type = "number";
  if (values2.every((v2) => typeof v2 === "string"))
    json.type = "string";
  json.enum = values2;
};
var customProcessor = (schema2, ctx, json, params) => {
  handleUnrepresentable(schema2, ctx, json, params, "Custom types cannot be represented in JSON Schema");
};
var transformProcessor = (schema2, ctx, json, params) => {
  handleUnrepresentable(schema2, ctx, json, params, "Transforms cannot be represented in JSON Schema");
};
var arrayProcessor = (schema2, ctx, _json, params) => {
  const json = _json;
  const def = schema2._zod.def;
  const { minimum, maximum } = aggregateChecks(schema2);
  if (typeof minimum === "number")
    json.minItems = minimum;
  if (typeof maximum === "number")
    json.maxItems = maximum;
  json.type = "array";
  json.items = processSchema(def.element, ctx, {
    ...params,
    path: [...params.path, "items"]
  });
};
function inputOptin(schema2) {
  const def = schema2._zod.def;
  if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) {
    return inputOptin(def.out);
  }
  if (def.type === "catch") {
    return inputOptin(def.innerType);
  }
  return schema2._zod.optin;
}
var objectProcessor = (schema2, ctx, _json, params) => {
  const json = _json;
  const def = schema2._zod.def;
  const shape = def.shape;
  const symbolKeys = Object.getOwnPropertySymbols(shape);
  if (symbolKeys.length && handleUnrepresentable(schema2, ctx, json, params, "Symbol keys cannot be represented in JSON Schema")) {
    return;
  }
  json.type = "object";
  json.properties = {};
  for (const key in shape) {
    assignProp(json.properties, key, processSchema(shape[key], ctx, {
      ...params,
      path: [...params.path, "properties", key]
    }));
  }
  const requiredKeys = [];
  for (const key of Object.keys(shape)) {
    const field = def.shape[key];
    if (ctx.io === "input" ? inputOptin(field) === void 0 : field._zod.optout === void 0) {
      requiredKeys.push(key);
    }
  }
  if (requiredKeys.length > 0) {
    json.required = requiredKeys;
  }
  if (def.catchall?._zod.def.type === "never") {
    json.additionalProperties = false;
  } else if (!def.catchall) {
    if (ctx.io === "output")
      json.additionalProperties = false;
  } else if (def.catchall) {
    json.additionalProperties = processSchema(def.catchall, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
};
var unionProcessor = (schema2, ctx, json, params) => {
  const def = schema2._zod.def;
  const isExclusive = def.inclusive === false;
  const options = def.options.map((x, i) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, isExclusive ? "oneOf" : "anyOf", i]
  }));
  if (isExclusive) {
    json.oneOf = options;
  } else {
    json.anyOf = options;
  }
};
var intersectionProcessor = (schema2, ctx, json, params) => {
  const def = schema2._zod.def;
  const a = processSchema(def.left, ctx, {
    ...params,
    path: [...params.path, "allOf", 0]
  });
  const b = processSchema(def.right, ctx, {
    ...params,
    path: [...params.path, "allOf", 1]
  });
  const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
  const allOf = [
    ...isSimpleIntersection(a) ? a.allOf : [a],
    ...isSimpleIntersection(b) ? b.allOf : [b]
  ];
  json.allOf = allOf;
  ctx.intersections.push(allOf);
};
function stringifyKeyNames(bySchema, json, visited) {
  if (json.$ref) {
    if (visited.has(json))
      return json;
    visited.add(json);
    const def = bySchema.get(json)?.def;
    if (!def)
      return json;
    const inlined = stringifyKeyNames(bySchema, def, visited);
    return inlined === def ? json : inlined;
  }
  for (const keyword of ["anyOf", "oneOf"]) {
    const branches = json[keyword];
    if (!Array.isArray(branches))
      continue;
    const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
    if (mapped.some((branch, i) => branch !== branches[i]))
      json = { ...json, [keyword]: mapped };
  }
  const types2 = Array.isArray(json.type) ? json.type : [json.type];
  const numericType = !types2.includes("string") && types2.some((t) => t === "number" || t === "integer");
  const values2 = json.enum ?? (json.const !== void 0 ? [json.const] : void 0);
  if (!numericType && !values2?.some((v2) => typeof v2 === "number"))
    return json;
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format: format2, id, ...rest } = json;
  if (rest.enum)
    rest.enum = rest.enum.map((v2) => typeof v2 === "number" ? String(v2) : v2);
  else if (typeof rest.const === "number")
    rest.const = String(rest.const);
  if (!numericType)
    return rest;
  rest.type = "string";
  if (!values2)
    rest.pattern = (types2.includes("number") ? number2 : integer).source;
  return rest;
}
var pendingRecords = /* @__PURE__ */ new WeakMap();
function rewriteKeyNames(ctx) {
  const bySchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.values()) {
    if (entry.def && !bySchema.has(entry.schema))
      bySchema.set(entry.schema, entry);
  }
  const rewrites = /* @__PURE__ */ new Map();
  for (const record2 of pendingRecords.get(ctx) ?? []) {
    const seen = ctx.seen.get(record2);
    const names = (seen?.def ?? seen?.schema)?.propertyNames;
    if (!names || names === true || rewrites.has(names))
      continue;
    const rewritten = stringifyKeyNames(bySchema, names, /* @__PURE__ */ new Set());
    if (rewritten !== names)
      rewrites.set(names, rewritten);
  }
  if (!rewrites.size)
    return;
  for (const entry of ctx.seen.values()) {
    for (const carrier of [entry.schema, entry.def]) {
      const rewritten = carrier && rewrites.get(carrier.propertyNames);
      if (rewritten)
        carrier.propertyNames = rewritten;
    }
  }
}
var recordProcessor = (schema2, ctx, _json, params) => {
  const json = _json;
  const def = schema2._zod.def;
  json.type = "object";
  const keyType = def.keyType;
  const patterns = aggregateChecks(keyType).patterns;
  if (def.mode === "loose" && patterns && patterns.size > 0) {
    const valueSchema = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "patternProperties", "*"]
    });
    json.patternProperties = {};
    for (const pattern of patterns) {
      assignProp(json.patternProperties, exactPattern(pattern).source, valueSchema);
    }
  } else {
    if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
      json.propertyNames = processSchema(def.keyType, ctx, {
        ...params,
        path: [...params.path, "propertyNames"]
      });
      let pending = pendingRecords.get(ctx);
      if (!pending) {
        pending = [];
        pendingRecords.set(ctx, pending);
        ctx.deferred.push(() => rewriteKeyNames(ctx));
      }
      pending.push(schema2);
    }
    json.additionalProperties = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
  const keyValues = keyType._zod.values;
  const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== void 0;
  if (keyValues && !def.partial && !omittableOnInput) {
    const validKeyValues = [...keyValues].filter((v2) => typeof v2 === "string" || typeof v2 === "number");
    if (validKeyValues.length > 0) {
      json.required = validKeyValues.map(String);
    }
  }
};
var nullableProcessor = (schema2, ctx, json, params) => {
  const def = schema2._zod.def;
  const inner = processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema2);
  if (ctx.target === "openapi-3.0") {
    seen.ref = def.innerType;
    json.nullable = true;
  } else {
    json.anyOf = [inner, { type: "null" }];
  }
};
var nonoptionalProcessor = (schema2, ctx, _json, params) => {
  const def = schema2._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema2);
  seen.ref = def.innerType;
};
var UNREPRESENTABLE_DEFAULT = /* @__PURE__ */ Symbol();
function serializeDefaultValue(value, schema2, ctx, json, params) {
  let unrepresentable = false;
  const serialized = JSON.stringify(value, (_2, val) => {
    if (typeof val !== "bigint")
      return val;
    unrepresentable = true;
    return null;
  });
  if (!unrepresentable)
    return JSON.parse(serialized);
  handleUnrepresentable(schema2, ctx, json, params, "BigInt defaults cannot be represented in JSON Schema");
  return UNREPRESENTABLE_DEFAULT;
}
var defaultProcessor = (schema2, ctx, json, params) => {
  const def = schema2._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema2);
  seen.ref = def.innerType;
  const value = serializeDefaultValue(def.defaultValue, schema2, ctx, json, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json.default = value;
};
var prefaultProcessor = (schema2, ctx, json, params) => {
  const def = schema2._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema2);
  seen.ref = def.innerType;
  if (ctx.io !== "input")
    return;
  const value = serializeDefaultValue(def.defaultValue, schema2, ctx, json, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json._prefault = value;
};
var catchProcessor = (schema2, ctx, json, params) => {
  const def = schema2._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema2);
  seen.ref = def.innerType;
  let catchValue;
  try {
    catchValue = def.catchValue(void 0);
  } catch {
    handleUnrepresentable(schema2, ctx, json, params, "Dynamic catch values are not supported in JSON Schema");
    return;
  }
  json.default = catchValue;
};
var pipeProcessor = (schema2, ctx, _json, params) => {
  const def = schema2._zod.def;
  const inIsTransform = def.in._zod.traits.has("$ZodTransform");
  const innerType = ctx.io === "input" ? inIsTransform ? def.out : def.in : def.out;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema2);
  seen.ref = innerType;
};
var readonlyProcessor = (schema2, ctx, json, params) => {
  const def = schema2._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema2);
  seen.ref = def.innerType;
  json.readOnly = true;
};
var optionalProcessor = (schema2, ctx, _json, params) => {
  const def = schema2._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema2);
  seen.ref = def.innerType;
};

// node_modules/zod/v4/classic/schemas.js
init_define_TEMPLATES();

// node_modules/zod/v4/classic/checks.js
init_define_TEMPLATES();

// node_modules/zod/v4/classic/parse.js
init_define_TEMPLATES();

// node_modules/zod/v4/classic/errors.js
init_define_TEMPLATES();
var _installedErrorProtos = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
function _lazyMethod(proto, key, make) {
  Object.defineProperty(proto, key, {
    configurable: true,
    enumerable: false,
    get() {
      const value = make(this);
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
      return value;
    },
    set(value) {
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
    }
  });
}
var initializer2 = (inst, issues) => {
  $ZodError.init(inst, issues);
  inst.name = "ZodError";
  const proto = Object.getPrototypeOf(inst);
  if (_installedErrorProtos.has(proto))
    return;
  _installedErrorProtos.add(proto);
  _lazyMethod(proto, "format", (self) => (mapper) => formatError(self, mapper));
  _lazyMethod(proto, "flatten", (self) => (mapper) => flattenError(self, mapper));
  _lazyMethod(proto, "addIssue", (self) => (issue2) => {
    self.issues.push(issue2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  _lazyMethod(proto, "addIssues", (self) => (issues2) => {
    self.issues.push(...issues2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  Object.defineProperty(proto, "isEmpty", {
    configurable: true,
    enumerable: false,
    get() {
      return this.issues.length === 0;
    }
  });
};
var ZodRealError = /* @__PURE__ */ $constructor("ZodError", initializer2, void 0, {
  Parent: Error
});

// node_modules/zod/v4/classic/parse.js
var parse2 = /* @__PURE__ */ _parse(ZodRealError);
var parseAsync = /* @__PURE__ */ _parseAsync(ZodRealError);
var safeParse = /* @__PURE__ */ _safeParse(ZodRealError);
var safeParseAsync = /* @__PURE__ */ _safeParseAsync(ZodRealError);
var encode = /* @__PURE__ */ _encode(ZodRealError);
var decode = /* @__PURE__ */ _decode(ZodRealError);
var encodeAsync = /* @__PURE__ */ _encodeAsync(ZodRealError);
var decodeAsync = /* @__PURE__ */ _decodeAsync(ZodRealError);
var safeEncode = /* @__PURE__ */ _safeEncode(ZodRealError);
var safeDecode = /* @__PURE__ */ _safeDecode(ZodRealError);
var safeEncodeAsync = /* @__PURE__ */ _safeEncodeAsync(ZodRealError);
var safeDecodeAsync = /* @__PURE__ */ _safeDecodeAsync(ZodRealError);

// node_modules/zod/v4/classic/schemas.js
function _ensureDefaultLocale() {
  if (!globalConfig.localeError)
    config(en_default());
}
function _ensureDefaultMemoizer() {
  if (!globalConfig.memoizer)
    config({ memoizer: memoizer() });
}
var ZodType = /* @__PURE__ */ $constructor("ZodType", (inst, def) => {
  _ensureDefaultLocale();
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
  return inst;
}, {
  check(...chks) {
    const def = this.def;
    return this.clone(util_exports.mergeDefs(def, {
      checks: [
        ...def.checks ?? [],
        ...chks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }), { parent: true });
  },
  with(...chks) {
    return this.check(...chks);
  },
  clone(def, params) {
    return clone(this, def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  refine(check, params) {
    return this.check(refine(check, params));
  },
  superRefine(refinement, params) {
    return this.check(superRefine(refinement, params));
  },
  overwrite(fn2) {
    return this.check(_overwrite(fn2));
  },
  optional() {
    return optional(this);
  },
  exactOptional() {
    return exactOptional(this);
  },
  nullable() {
    return nullable(this);
  },
  nullish() {
    return optional(nullable(this));
  },
  nonoptional(params) {
    return nonoptional(this, params);
  },
  array() {
    return array(this);
  },
  or(arg) {
    return union([this, arg]);
  },
  and(arg) {
    return intersection(this, arg);
  },
  transform(tx) {
    return pipe(this, transform(tx));
  },
  default(d) {
    return _default(this, d);
  },
  prefault(d) {
    return prefault(this, d);
  },
  catch(params) {
    return _catch(this, params);
  },
  pipe(target) {
    return pipe(this, target);
  },
  readonly() {
    return readonly(this);
  },
  describe(description) {
    const cl = this.clone();
    globalRegistry.add(cl, { description });
    return cl;
  },
  meta(...args) {
    if (args.length === 0)
      return globalRegistry.get(this);
    const cl = this.clone();
    globalRegistry.add(cl, args[0]);
    return cl;
  },
  isOptional() {
    return this.safeParse(void 0).success;
  },
  isNullable() {
    return this.safeParse(null).success;
  },
  apply(fn2, ...args) {
    return args.length === 0 ? fn2(this) : fn2(this, ...args);
  },
  // Overrides core's `~standard` to add `jsonSchema`. Must stay a prototype entry: redefining it per instance demotes instances to dictionary mode.
  get "~standard"() {
    return util_exports.hide(this, "~standard", {
      ...standardProps(this),
      jsonSchema: {
        input: createStandardJSONSchemaMethod(this, "input"),
        output: createStandardJSONSchemaMethod(this, "output")
      }
    });
  },
  set "~standard"(value) {
    util_exports.own(this, "~standard", value);
  },
  parse: function _parse2(data, params) {
    return parse2(this, data, params, { callee: _parse2 });
  },
  parseAsync: async function _parseAsync2(data, params) {
    return await parseAsync(this, data, params, { callee: _parseAsync2 });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  async safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  // `spa` is an alias: same function object as `safeParseAsync`, as before.
  get spa() {
    return this?.safeParseAsync;
  },
  set spa(value) {
    util_exports.own(this, "spa", value);
  },
  validate(data, params) {
    return validate(this, data, params);
  },
  validateAsync(data, params) {
    return validateAsync(this, data, params);
  },
  encode: function _encode2(data, params) {
    return encode(this, data, params, { callee: _encode2 });
  },
  decode: function _decode2(data, params) {
    return decode(this, data, params, { callee: _decode2 });
  },
  encodeAsync: async function _encodeAsync2(data, params) {
    return await encodeAsync(this, data, params, { callee: _encodeAsync2 });
  },
  decodeAsync: async function _decodeAsync2(data, params) {
    return await decodeAsync(this, data, params, { callee: _decodeAsync2 });
  },
  safeEncode(data, params) {
    return safeEncode(this, data, params);
  },
  safeDecode(data, params) {
    return safeDecode(this, data, params);
  },
  async safeEncodeAsync(data, params) {
    return safeEncodeAsync(this, data, params);
  },
  async safeDecodeAsync(data, params) {
    return safeDecodeAsync(this, data, params);
  },
  toJSONSchema(params) {
    return createToJSONSchemaMethod(this, {})(params);
  },
  // Reads through to the registry on every access, so it must not cache.
  get description() {
    return globalRegistry.get(this)?.description;
  },
  // No setter: `schema._def = x` throws, as it did when `_def` was a non-writable own property.
  get _def() {
    return this._zod.def;
  }
});
var _ZodString = /* @__PURE__ */ $constructor(
  "_ZodString",
  (inst, def) => {
    $ZodString.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => stringProcessor(inst, ctx, json, params);
  },
  /* @__PURE__ */ util_exports.derived({
    format: (inst) => aggregateChecks(inst).format ?? null,
    minLength: (inst) => aggregateChecks(inst).minimum ?? null,
    maxLength: (inst) => aggregateChecks(inst).maximum ?? null
  }, {
    regex(...args) {
      return this.check(_regex(...args));
    },
    includes(...args) {
      return this.check(_includes(...args));
    },
    startsWith(...args) {
      return this.check(_startsWith(...args));
    },
    endsWith(...args) {
      return this.check(_endsWith(...args));
    },
    min(...args) {
      return this.check(_minLength(...args));
    },
    max(...args) {
      return this.check(_maxLength(...args));
    },
    length(...args) {
      return this.check(_length(...args));
    },
    nonempty(...args) {
      return this.check(_minLength(1, ...args));
    },
    lowercase(params) {
      return this.check(_lowercase(params));
    },
    uppercase(params) {
      return this.check(_uppercase(params));
    },
    trim() {
      return this.check(_trim());
    },
    normalize(...args) {
      return this.check(_normalize(...args));
    },
    toLowerCase() {
      return this.check(_toLowerCase());
    },
    toUpperCase() {
      return this.check(_toUpperCase());
    },
    slugify() {
      return this.check(_slugify());
    }
  })
);
var ZodString = /* @__PURE__ */ $constructor("ZodString", (inst, def) => {
  $ZodString.init(inst, def);
  _ZodString.init(inst, def);
}, {
  email(params) {
    return this.check(_email(ZodEmail, params));
  },
  url(params) {
    return this.check(_url(ZodURL, params));
  },
  jwt(params) {
    return this.check(_jwt(ZodJWT, params));
  },
  emoji(params) {
    return this.check(_emoji2(ZodEmoji, params));
  },
  guid(params) {
    return this.check(_guid(ZodGUID, params));
  },
  uuid(params) {
    return this.check(_uuid(ZodUUID, params));
  },
  uuidv4(params) {
    return this.check(_uuidv4(ZodUUID, params));
  },
  uuidv6(params) {
    return this.check(_uuidv6(ZodUUID, params));
  },
  uuidv7(params) {
    return this.check(_uuidv7(ZodUUID, params));
  },
  nanoid(params) {
    return this.check(_nanoid(ZodNanoID, params));
  },
  cuid(params) {
    return this.check(_cuid(ZodCUID, params));
  },
  cuid2(params) {
    return this.check(_cuid2(ZodCUID2, params));
  },
  ulid(params) {
    return this.check(_ulid(ZodULID, params));
  },
  base64(params) {
    return this.check(_base64(ZodBase64, params));
  },
  base64url(params) {
    return this.check(_base64url(ZodBase64URL, params));
  },
  xid(params) {
    return this.check(_xid(ZodXID, params));
  },
  ksuid(params) {
    return this.check(_ksuid(ZodKSUID, params));
  },
  ipv4(params) {
    return this.check(_ipv4(ZodIPv4, params));
  },
  ipv6(params) {
    return this.check(_ipv6(ZodIPv6, params));
  },
  cidrv4(params) {
    return this.check(_cidrv4(ZodCIDRv4, params));
  },
  cidrv6(params) {
    return this.check(_cidrv6(ZodCIDRv6, params));
  },
  e164(params) {
    return this.check(_e164(ZodE164, params));
  },
  datetime(params) {
    return this.check(_isoDateTime(ZodISODateTime, params));
  },
  date(params) {
    return this.check(_isoDate(ZodISODate, params));
  },
  time(params) {
    return this.check(_isoTime(ZodISOTime, params));
  },
  duration(params) {
    return this.check(_isoDuration(ZodISODuration, params));
  }
});
function string2(params) {
  return _string(ZodString, params);
}
var ZodStringFormat = /* @__PURE__ */ $constructor("ZodStringFormat", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  _ZodString.init(inst, def);
});
var ZodISODateTime = /* @__PURE__ */ $constructor("ZodISODateTime", (inst, def) => {
  $ZodISODateTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODate = /* @__PURE__ */ $constructor("ZodISODate", (inst, def) => {
  $ZodISODate.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISOTime = /* @__PURE__ */ $constructor("ZodISOTime", (inst, def) => {
  $ZodISOTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODuration = /* @__PURE__ */ $constructor("ZodISODuration", (inst, def) => {
  $ZodISODuration.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmail = /* @__PURE__ */ $constructor("ZodEmail", (inst, def) => {
  $ZodEmail.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodGUID = /* @__PURE__ */ $constructor("ZodGUID", (inst, def) => {
  $ZodGUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodUUID = /* @__PURE__ */ $constructor("ZodUUID", (inst, def) => {
  $ZodUUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodURL = /* @__PURE__ */ $constructor("ZodURL", (inst, def) => {
  $ZodURL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmoji = /* @__PURE__ */ $constructor("ZodEmoji", (inst, def) => {
  $ZodEmoji.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNanoID = /* @__PURE__ */ $constructor("ZodNanoID", (inst, def) => {
  $ZodNanoID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID = /* @__PURE__ */ $constructor("ZodCUID", (inst, def) => {
  $ZodCUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID2 = /* @__PURE__ */ $constructor("ZodCUID2", (inst, def) => {
  $ZodCUID2.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodULID = /* @__PURE__ */ $constructor("ZodULID", (inst, def) => {
  $ZodULID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodXID = /* @__PURE__ */ $constructor("ZodXID", (inst, def) => {
  $ZodXID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodKSUID = /* @__PURE__ */ $constructor("ZodKSUID", (inst, def) => {
  $ZodKSUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv4 = /* @__PURE__ */ $constructor("ZodIPv4", (inst, def) => {
  $ZodIPv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv6 = /* @__PURE__ */ $constructor("ZodIPv6", (inst, def) => {
  $ZodIPv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv4 = /* @__PURE__ */ $constructor("ZodCIDRv4", (inst, def) => {
  $ZodCIDRv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv6 = /* @__PURE__ */ $constructor("ZodCIDRv6", (inst, def) => {
  $ZodCIDRv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64 = /* @__PURE__ */ $constructor("ZodBase64", (inst, def) => {
  $ZodBase64.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64URL = /* @__PURE__ */ $constructor("ZodBase64URL", (inst, def) => {
  $ZodBase64URL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodE164 = /* @__PURE__ */ $constructor("ZodE164", (inst, def) => {
  $ZodE164.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodJWT = /* @__PURE__ */ $constructor("ZodJWT", (inst, def) => {
  $ZodJWT.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNumber = /* @__PURE__ */ $constructor(
  "ZodNumber",
  (inst, def) => {
    $ZodNumber.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => numberProcessor(inst, ctx, json, params);
    inst.isFinite = true;
  },
  /* @__PURE__ */ util_exports.derived({
    minValue: (inst) => {
      const { minimum, exclusiveMinimum } = aggregateChecks(inst);
      return Math.max(minimum ?? Number.NEGATIVE_INFINITY, exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
    },
    maxValue: (inst) => {
      const { maximum, exclusiveMaximum } = aggregateChecks(inst);
      return Math.min(maximum ?? Number.POSITIVE_INFINITY, exclusiveMaximum ?? Number.POSITIVE_INFINITY);
    },
    isInt: (inst) => {
      const { isInt, multipleOf } = aggregateChecks(inst);
      return !!isInt || !!multipleOf?.some(Number.isSafeInteger);
    },
    format: (inst) => aggregateChecks(inst).format ?? null
  }, {
    gt(value, params) {
      return this.check(_gt(value, params));
    },
    gte(value, params) {
      return this.check(_gte(value, params));
    },
    min(value, params) {
      return this.check(_gte(value, params));
    },
    lt(value, params) {
      return this.check(_lt(value, params));
    },
    lte(value, params) {
      return this.check(_lte(value, params));
    },
    max(value, params) {
      return this.check(_lte(value, params));
    },
    int(params) {
      return this.check(int(params));
    },
    safe(params) {
      return this.check(int(params));
    },
    positive(params) {
      return this.check(_gt(0, params));
    },
    nonnegative(params) {
      return this.check(_gte(0, params));
    },
    negative(params) {
      return this.check(_lt(0, params));
    },
    nonpositive(params) {
      return this.check(_lte(0, params));
    },
    multipleOf(value, params) {
      return this.check(_multipleOf(value, params));
    },
    step(value, params) {
      return this.check(_multipleOf(value, params));
    },
    finite() {
      return this;
    }
  })
);
function number3(params) {
  return _number(ZodNumber, params);
}
var ZodNumberFormat = /* @__PURE__ */ $constructor("ZodNumberFormat", (inst, def) => {
  $ZodNumberFormat.init(inst, def);
  ZodNumber.init(inst, def);
});
function int(params) {
  return _int(ZodNumberFormat, params);
}
var ZodBoolean = /* @__PURE__ */ $constructor("ZodBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => booleanProcessor(inst, ctx, json, params);
});
function boolean2(params) {
  return _boolean(ZodBoolean, params);
}
var ZodBigInt = /* @__PURE__ */ $constructor(
  "ZodBigInt",
  (inst, def) => {
    $ZodBigInt.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => bigintProcessor(inst, ctx, json, params);
  },
  /* @__PURE__ */ util_exports.derived({
    minValue: (inst) => aggregateChecks(inst).minimum ?? null,
    maxValue: (inst) => aggregateChecks(inst).maximum ?? null,
    format: (inst) => aggregateChecks(inst).format ?? null
  }, {
    gte(value, params) {
      return this.check(_gte(value, params));
    },
    min(value, params) {
      return this.check(_gte(value, params));
    },
    gt(value, params) {
      return this.check(_gt(value, params));
    },
    lt(value, params) {
      return this.check(_lt(value, params));
    },
    lte(value, params) {
      return this.check(_lte(value, params));
    },
    max(value, params) {
      return this.check(_lte(value, params));
    },
    positive(params) {
      return this.check(_gt(BigInt(0), params));
    },
    negative(params) {
      return this.check(_lt(BigInt(0), params));
    },
    nonpositive(params) {
      return this.check(_lte(BigInt(0), params));
    },
    nonnegative(params) {
      return this.check(_gte(BigInt(0), params));
    },
    multipleOf(value, params) {
      return this.check(_multipleOf(value, params));
    }
  })
);
var ZodUnknown = /* @__PURE__ */ $constructor("ZodUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => unknownProcessor(inst, ctx, json, params);
});
function unknown() {
  return _unknown(ZodUnknown);
}
var ZodNever = /* @__PURE__ */ $constructor("ZodNever", (inst, def) => {
  $ZodNever.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => neverProcessor(inst, ctx, json, params);
});
function never(params) {
  return _never(ZodNever, params);
}
var ZodDate = /* @__PURE__ */ $constructor(
  "ZodDate",
  (inst, def) => {
    $ZodDate.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => dateProcessor(inst, ctx, json, params);
    inst.min = (value, params) => inst.check(_gte(value, params));
    inst.max = (value, params) => inst.check(_lte(value, params));
  },
  /* @__PURE__ */ util_exports.derived({
    minDate: (inst) => {
      const { minimum } = aggregateChecks(inst);
      return minimum ? new Date(minimum) : null;
    },
    maxDate: (inst) => {
      const { maximum } = aggregateChecks(inst);
      return maximum ? new Date(maximum) : null;
    }
  }, {})
);
var ZodArray = /* @__PURE__ */ $constructor("ZodArray", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodArray.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => arrayProcessor(inst, ctx, json, params);
  inst.element = def.element;
}, {
  min(n, params) {
    return this.check(_minLength(n, params));
  },
  nonempty(params) {
    return this.check(_minLength(1, params));
  },
  max(n, params) {
    return this.check(_maxLength(n, params));
  },
  length(n, params) {
    return this.check(_length(n, params));
  },
  unwrap() {
    return this.element;
  }
});
function array(element, params) {
  return _array(ZodArray, element, params);
}
var ZodObject = /* @__PURE__ */ $constructor("ZodObject", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodObjectJIT.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => objectProcessor(inst, ctx, json, params);
  util_exports.installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
}, {
  keyof() {
    return _enum(Object.keys(this._zod.def.shape));
  },
  catchall(catchall) {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall }));
  },
  passthrough() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  loose() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  strict() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: never() }));
  },
  strip() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: void 0 }));
  },
  extend(incoming) {
    return util_exports.extend(this, incoming);
  },
  safeExtend(incoming) {
    return util_exports.safeExtend(this, incoming);
  },
  merge(other) {
    return util_exports.merge(this, other);
  },
  pick(mask) {
    return util_exports.pick(this, mask);
  },
  omit(mask) {
    return util_exports.omit(this, mask);
  },
  partial(...args) {
    return util_exports.partial(ZodOptional, this, args[0]);
  },
  exactPartial(...args) {
    return util_exports.partial(ZodExactOptional, this, args[0], "exactPartial");
  },
  required(...args) {
    return util_exports.required(ZodNonOptional, this, args[0]);
  }
});
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...util_exports.normalizeParams(params)
  };
  return new ZodObject(def);
}
function strictObject(shape, params) {
  return new ZodObject({
    type: "object",
    shape,
    catchall: never(),
    ...util_exports.normalizeParams(params)
  });
}
var ZodUnion = /* @__PURE__ */ $constructor("ZodUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => unionProcessor(inst, ctx, json, params);
  inst.options = def.options;
});
function union(options, params) {
  return new ZodUnion({
    type: "union",
    options,
    ...util_exports.normalizeParams(params)
  });
}
var ZodIntersection = /* @__PURE__ */ $constructor("ZodIntersection", (inst, def) => {
  $ZodIntersection.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => intersectionProcessor(inst, ctx, json, params);
});
function intersection(left, right) {
  return new ZodIntersection({
    type: "intersection",
    left,
    right
  });
}
var ZodRecord = /* @__PURE__ */ $constructor("ZodRecord", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodRecord.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => recordProcessor(inst, ctx, json, params);
  inst.keyType = def.keyType;
  inst.valueType = def.valueType;
});
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodRecord({
      type: "record",
      keyType: string2(),
      valueType: keyType,
      ...util_exports.normalizeParams(valueType)
    });
  }
  return new ZodRecord({
    type: "record",
    keyType,
    valueType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodEnum = /* @__PURE__ */ $constructor("ZodEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => enumProcessor(inst, ctx, json, params);
  inst.enum = def.entries;
  inst.options = [...inst._zod.values];
  const keys = new Set(Object.keys(def.entries));
  inst.extract = (values2, params) => {
    const newEntries = {};
    for (const value of values2) {
      if (keys.has(value)) {
        newEntries[value] = def.entries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
  inst.exclude = (values2, params) => {
    const newEntries = { ...def.entries };
    for (const value of values2) {
      if (keys.has(value)) {
        delete newEntries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
});
function _enum(values2, params) {
  const entries = Array.isArray(values2) ? Object.fromEntries(values2.map((v2) => [v2, v2])) : values2;
  return new ZodEnum({
    type: "enum",
    entries,
    ...util_exports.normalizeParams(params)
  });
}
var ZodTransform = /* @__PURE__ */ $constructor("ZodTransform", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodTransform.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => transformProcessor(inst, ctx, json, params);
  inst._zod.parse = (payload, _ctx) => {
    if (_ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(util_exports.issue(issue2, payload.value, def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = inst);
        payload.issues.push(util_exports.issue(_issue));
      }
    };
    const output = def.transform(payload.value, payload);
    if (output instanceof Promise) {
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    payload.value = output;
    return payload;
  };
});
function transform(fn2) {
  return new ZodTransform({
    type: "transform",
    transform: fn2
  });
}
var ZodOptional = /* @__PURE__ */ $constructor("ZodOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function optional(innerType) {
  return new ZodOptional({
    type: "optional",
    innerType
  });
}
var ZodExactOptional = /* @__PURE__ */ $constructor("ZodExactOptional", (inst, def) => {
  $ZodExactOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function exactOptional(innerType) {
  return new ZodExactOptional({
    type: "optional",
    innerType
  });
}
var ZodNullable = /* @__PURE__ */ $constructor("ZodNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => nullableProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nullable(innerType) {
  return new ZodNullable({
    type: "nullable",
    innerType
  });
}
var ZodDefault = /* @__PURE__ */ $constructor("ZodDefault", (inst, def) => {
  $ZodDefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => defaultProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeDefault = inst.unwrap;
});
function _default(innerType, defaultValue2) {
  return new ZodDefault({
    type: "default",
    innerType,
    get defaultValue() {
      return typeof defaultValue2 === "function" ? defaultValue2() : util_exports.shallowClone(defaultValue2);
    }
  });
}
var ZodPrefault = /* @__PURE__ */ $constructor("ZodPrefault", (inst, def) => {
  $ZodPrefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => prefaultProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function prefault(innerType, defaultValue2) {
  return new ZodPrefault({
    type: "prefault",
    innerType,
    get defaultValue() {
      return typeof defaultValue2 === "function" ? defaultValue2() : util_exports.shallowClone(defaultValue2);
    }
  });
}
var ZodNonOptional = /* @__PURE__ */ $constructor("ZodNonOptional", (inst, def) => {
  $ZodNonOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => nonoptionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nonoptional(innerType, params) {
  return new ZodNonOptional({
    type: "nonoptional",
    innerType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodCatch = /* @__PURE__ */ $constructor("ZodCatch", (inst, def) => {
  $ZodCatch.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => catchProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeCatch = inst.unwrap;
});
function _catch(innerType, catchValue) {
  return new ZodCatch({
    type: "catch",
    innerType,
    catchValue: typeof catchValue === "function" ? catchValue : util_exports.constantCatch(catchValue)
  });
}
var ZodPipe = /* @__PURE__ */ $constructor("ZodPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => pipeProcessor(inst, ctx, json, params);
  inst.in = def.in;
  inst.out = def.out;
});
function pipe(in_, out) {
  return new ZodPipe({
    type: "pipe",
    in: in_,
    out
    // ...util.normalizeParams(params),
  });
}
var ZodCodec = /* @__PURE__ */ $constructor("ZodCodec", (inst, def) => {
  ZodPipe.init(inst, def);
  $ZodCodec.init(inst, def);
});
var ZodPreprocess = /* @__PURE__ */ $constructor("ZodPreprocess", (inst, def) => {
  ZodPipe.init(inst, def);
  $ZodPreprocess.init(inst, def);
});
var ZodReadonly = /* @__PURE__ */ $constructor("ZodReadonly", (inst, def) => {
  $ZodReadonly.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => readonlyProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function readonly(innerType) {
  return new ZodReadonly({
    type: "readonly",
    innerType
  });
}
var ZodCustom = /* @__PURE__ */ $constructor("ZodCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => customProcessor(inst, ctx, json, params);
});
function refine(fn2, _params = {}) {
  return _refine(ZodCustom, fn2, _params);
}
function superRefine(fn2, params) {
  return _superRefine(fn2, params);
}
var stringbool = (...args) => _stringbool({
  Codec: ZodCodec,
  Boolean: ZodBoolean,
  String: ZodString
}, ...args);
function preprocess(fn2, schema2) {
  return new ZodPreprocess({
    type: "pipe",
    in: transform(fn2),
    out: schema2
  });
}

// node_modules/zod/v4/classic/coerce.js
var coerce_exports = {};
__export(coerce_exports, {
  bigint: () => bigint2,
  boolean: () => boolean3,
  date: () => date2,
  number: () => number4,
  string: () => string3
});
init_define_TEMPLATES();
function string3(params) {
  return _coercedString(ZodString, params);
}
function number4(params) {
  return _coercedNumber(ZodNumber, params);
}
function boolean3(params) {
  return _coercedBoolean(ZodBoolean, params);
}
function bigint2(params) {
  return _coercedBigint(ZodBigInt, params);
}
function date2(params) {
  return _coercedDate(ZodDate, params);
}

// src/options/schema.ts
var SEVERITIES = ["low", "medium", "high", "critical"];
var optionInfo = registry();
var lowerCase = (value) => typeof value === "string" ? value.trim().toLowerCase() : value;
var scalar = union([string2(), number3(), boolean2()], "expected text").transform(String);
var asList = (value) => Array.isArray(value) ? value : [value];
var types = {
  text: string2("expected text").optional(),
  list: union([array(scalar), scalar], "expected a list").transform(asList).pipe(array(string2())).default([]),
  switch: union([boolean2(), string2().trim().pipe(stringbool())], "expected true or false").default(false)
};
var seconds = (fallback) => coerce_exports.number("expected a number of seconds").positive("expected more than 0 seconds").max(3600).default(fallback);
function option(schema2, info) {
  const described = schema2.describe(info.description);
  optionInfo.add(described, info);
  return described;
}
var text2 = (description, rules) => option(types.text, { type: "text", description, ...rules });
var list = (description) => option(types.list, { type: "list", description });
var flag = (description, rules) => option(types.switch, { type: "switch", description, ...rules });
var optionsSchema = object({
  spec: text2("The Swagger 2.0 or OpenAPI 3.x file, in JSON or YAML. Required."),
  claims: list("Claim files or globs, or - for standard input."),
  "claims-json": text2("Claims inline, such as the output of an earlier step."),
  sweep: flag("Also raise a claim for every field, type, status, header and auth promise in the spec."),
  "sweep-kinds": list("The kinds for the sweep to raise, on errors too, or all."),
  operation: list('Narrows the sweep to these operations, such as "POST /payouts".'),
  "working-directory": text2("The Go module's folder, and the service's working directory. Default: the current one."),
  package: text2("The package under test. Default: the one main package that serves HTTP."),
  handler: text2("A function or variable in the package that gives the handler. Default: start main()."),
  args: list("Arguments for main()."),
  "before-start": text2("A shell command to run before each start of the service."),
  "build-tags": list("Go build tags."),
  "base-path": text2("The prefix of every path. Default: the spec's, checked against the service."),
  credentials: list("SchemeName=value, with the key, the bare bearer token or user:password."),
  config: text2("The config file. Default: contract-gate.yml, if present.", { notInConfig: true }),
  "require-optional": flag("A documented field or header must be sent, even an optional one."),
  "forbid-undocumented": flag("A field that is sent must be documented."),
  timeout: option(seconds(10), { type: "number", description: "Seconds for one request. Default: 10." }),
  "start-timeout": option(seconds(60), {
    type: "number",
    description: "Seconds for the service to start serving. Default: 60."
  }),
  "fail-on": option(preprocess(lowerCase, _enum([...SEVERITIES, "none"])).default("low"), {
    type: "text",
    description: "The least severity that fails the step: low, medium, high, critical or none. Default: low.",
    notInConfig: true
  }),
  "fail-on-unverifiable": flag(
    "An unverifiable claim fails the step too, unless it is skipped, not observed or accepted.",
    {
      notInConfig: true
    }
  ),
  "only-new": flag("Drift that the base commit has too does not fail the step.", { notInConfig: true }),
  base: text2("The git revision that the change is compared with. Default: the pull request's base.", {
    notInConfig: true
  }),
  "allow-breaking": flag("A breaking change is listed, and does not fail the step.", { notInConfig: true }),
  "output-dir": text2("Where the results and the generated tests are written. Default: a temporary folder."),
  keep: flag("Also write a small test for each drift into keep/, to commit beside the service."),
  debug: flag("Trace each request, answer and stage, with secrets hidden."),
  "github-token": text2("The token that creates the check run. Default: the job's.", {
    notInConfig: true,
    actionOnly: true
  }),
  "check-name": text2("The name of the check run. Default: Contract Gate.", { actionOnly: true })
});
var OPTIONS = Object.entries(optionsSchema.shape).map(([name, schema2]) => ({
  name,
  ...optionInfo.get(schema2)
}));

// src/gate/results.ts
var rankOf = (severity) => SEVERITIES.indexOf(severity);
function severityOf({ kind, severity = "low" }) {
  const least = kindNamed(kind)?.severity ?? "high";
  return rankOf(severity) > rankOf(least) ? severity : least;
}
function errorResult(claim2, reason, message) {
  return { claim: claim2, verdict: "error", reason, message, severity: severityOf(claim2), findings: [] };
}
var ResultMaker = class {
  constructor(root, directory, places, spec) {
    this.root = root;
    this.directory = directory;
    this.places = places;
    this.spec = spec;
  }
  root;
  directory;
  places;
  spec;
  lineCounts = /* @__PURE__ */ new Map();
  /** `instead` is for a test that has no outcome. */
  result(intent, outcomes, instead) {
    const { claim: claim2, operation: operation2 } = intent;
    const where = { operation: operation2?.key, spec: operation2 && this.spec.locate(operation2.node) };
    if ("unverifiable" in intent) {
      const { reason, message } = intent.unverifiable;
      return { ...errorResult(claim2, reason, message), ...where, undecidable: reason === "not_observed" };
    }
    const common = { claim: claim2, severity: severityOf(claim2), ...where };
    if ("unsupported" in intent)
      return {
        ...common,
        verdict: "unsupported",
        reason: "unsupported_kind",
        message: intent.unsupported,
        findings: []
      };
    const outcome = outcomes.get(intent.test.name);
    if (!outcome) return { ...errorResult(claim2, instead.reason, instead.message), ...where, test: intent.test };
    const { breaches = [], test: _name, quotesService: _quotes, ...said } = outcome;
    const findings = breaches.map(
      ({ place, code, ...breach }) => ({
        ...breach,
        functions: breach.functions?.map((each) => ({ ...each, file: path2.relative(this.root, each.file) })),
        spec: this.spec.locate(this.places[place] ?? intent.test.operation.node),
        code: code && isInside(this.root, code.file) ? { file: path2.relative(this.root, code.file), line: code.line } : void 0
      })
    );
    const claimedAt = findings.length > 0 ? this.claimedAt(claim2) : void 0;
    return { test: intent.test, findings, claimedAt, ...common, ...said, spec: findings[0]?.spec ?? where.spec };
  }
  claimedAt({ file, line = 0 }) {
    if (!file || file.includes("\0") || !Number.isInteger(line) || line < 1) return void 0;
    const candidates = [this.directory, this.root].map((from) => path2.resolve(from, file.replaceAll("\\", "/")));
    const found = candidates.filter(fs.existsSync).map((each) => fs.realpathSync(each)).filter((each) => each.endsWith(".go") || this.spec.files.includes(each)).find((each) => isInside(this.root, each) && line <= this.lineCount(each));
    return found ? { file: path2.relative(this.root, found), line } : void 0;
  }
  lineCount(file) {
    return remember(this.lineCounts, file, () => {
      const stats = fs.statSync(file);
      return stats.isFile() && stats.size <= LIMITS.fileBytes ? fs.readFileSync(file, "latin1").replace(/\n$/, "").split("\n").length : 0;
    });
  }
};
function withFindings(result, findings, otherwise) {
  const [first] = findings;
  if (!first) return { ...result, verdict: "error", reason: "not_reached", message: otherwise, findings };
  return { ...result, findings, reason: first.rule, request: first.request, status: first.status, spec: first.spec };
}

// src/gate/drifts.ts
var STANDINGS = ["failing", "minor", "allowed", "old", "accepted"];
function standingOf({ kind }, finding, severity, options) {
  const [allowedBy, failOn] = [kindNamed(kind)?.allowedBy, options?.["fail-on"] ?? "low"];
  if (finding.accepted) return "accepted";
  if (finding.isNew === false) return "old";
  if (allowedBy && options?.[allowedBy]) return "allowed";
  return failOn !== "none" && rankOf(severity) >= rankOf(failOn) ? "failing" : "minor";
}
var locationOf = ({ claimedAt }, finding) => claimedAt ?? finding.changedAt ?? finding.code ?? finding.spec;
var isOfResponse = ({ part }) => part === "body" || part === "header";
var responseOf = (finding) => isOfResponse(finding) && finding.status >= 400 ? String(finding.status) : "";
var fieldKeyOf = ({ path: path12 = [] }) => path12.findLast((key) => key !== ITEMS)?.replace(ANY_KEY, "") ?? "";
function causeOf(finding) {
  const { part, rule, subject, input, expected, actual, standIn } = finding;
  if (part !== "body") return JSON.stringify([rule, subject, input, expected, actual, standIn]);
  return JSON.stringify([rule, rule === "wrapped" ? "" : fieldKeyOf(finding), expected.types, actual, standIn]);
}
var placeOf = ({ rule, path: path12 = [], subject }) => rule === "wrapped" ? showPath(path12.slice(0, -1)) : subject;
var PAIRS = [
  [
    ({ rule }) => rule === "credentials_demanded",
    ({ rule, status }) => rule === "undocumented_error" && (status === 401 || status === 403)
  ],
  [({ rule }) => rule === "wrong_body", ({ rule }) => rule === "wrong_media_type"]
];
var isCause = (finding) => PAIRS.some(([cause]) => cause(finding));
function rootOf(finding, siblings) {
  const [cause] = PAIRS.find(([, symptom]) => symptom(finding)) ?? [];
  return (cause && siblings.find((each) => cause(each) && responseOf(each) === responseOf(finding))) ?? finding;
}
function driftsOf({ results, reach }, options) {
  const seen = results.flatMap((result) => result.findings.map((finding) => ({ result, finding })));
  const byOperation = groupBy(seen, ({ result }) => result.operation);
  const causesOn = memoised(
    (operation2) => (byOperation.get(operation2) ?? []).map(({ finding }) => finding).filter(isCause)
  );
  const onOneOperation = groupBy(seen, ({ result: { operation: operation2 }, finding }) => {
    const root = rootOf(finding, causesOn(operation2));
    return [operation2, responseOf(root), causeOf(root), placeOf(root), finding.accepted, finding.isNew].join("\n");
  });
  const byCause = /* @__PURE__ */ new Map();
  const drifts = [];
  for (const alike of onOneOperation.values()) {
    const { result, finding } = alike.find((each) => each.result.claimedAt) ?? alike.find((each) => isCause(each.finding)) ?? alike[0];
    const { claim: claim2, operation: operation2 = "", test } = result;
    if (!test) continue;
    const severity = alike.map((each) => each.result.severity).reduce((a, b) => rankOf(b) > rankOf(a) ? b : a);
    const standing = standingOf(claim2, finding, severity, options);
    const location = locationOf(result, finding);
    const places = [
      result.claimedAt ?? finding.code ?? finding.spec,
      ...result.claimedAt || !isOfResponse(finding) ? [] : [finding.spec]
    ];
    const causes = places.map(({ file, line }) => [causeOf(finding), standing, file, line].join("\n"));
    let drift = causes.map((cause) => byCause.get(cause)).find(Boolean);
    if (!drift) {
      drift = {
        kind: claim2.kind,
        severity,
        standing,
        sightings: [],
        behind: [],
        finding,
        location,
        test,
        status: claim2.status
      };
      drifts.push(drift);
    }
    for (const cause of causes) byCause.set(cause, drift);
    for (const each of uniqueBy([{ result, finding }, ...alike], (one) => one.result.claim.kind))
      drift.sightings.push({
        operation: operation2,
        subject: each.finding.subject,
        kind: each.result.claim.kind,
        finding: each.finding
      });
    if (finding.part === "status" || finding.part === "route")
      drift.behind.push(
        ...reach.filter(({ waitsOn }) => waitsOn === operation2).map(({ key }) => key).sort()
      );
    if (rankOf(severity) > rankOf(drift.severity)) drift.severity = severity;
  }
  return drifts.sort(
    (a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) || rankOf(b.severity) - rankOf(a.severity)
  );
}

// node_modules/diff/libesm/patch/create.js
init_define_TEMPLATES();

// node_modules/diff/libesm/diff/line.js
init_define_TEMPLATES();

// node_modules/diff/libesm/diff/base.js
init_define_TEMPLATES();

// node_modules/diff/libesm/util/yield.js
init_define_TEMPLATES();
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
    var _a3;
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
    const maxExecutionTime = (_a3 = options.timeout) !== null && _a3 !== void 0 ? _a3 : Infinity;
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
  addToPath(path12, added, removed, oldPosInc, options) {
    const last = path12.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path12.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path12.oldPos + oldPosInc,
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
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count2, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count2; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count2) {
        out.push({ added, removed, count: count2 });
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

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/patch/create.js
function needsQuoting(s) {
  if (s.startsWith(" ") || s.endsWith(" ")) {
    return true;
  }
  for (let i = 0; i < s.length; i++) {
    if (s[i] < " " || s[i] > "~" || s[i] === '"' || s[i] === "\\") {
      return true;
    }
  }
  return false;
}
function quoteFileNameIfNeeded(s) {
  if (!needsQuoting(s)) {
    return s;
  }
  let result = '"';
  const bytes = new TextEncoder().encode(s);
  let i = 0;
  while (i < bytes.length) {
    const b = bytes[i];
    if (b === 7) {
      result += "\\a";
    } else if (b === 8) {
      result += "\\b";
    } else if (b === 9) {
      result += "\\t";
    } else if (b === 10) {
      result += "\\n";
    } else if (b === 11) {
      result += "\\v";
    } else if (b === 12) {
      result += "\\f";
    } else if (b === 13) {
      result += "\\r";
    } else if (b === 34) {
      result += '\\"';
    } else if (b === 92) {
      result += "\\\\";
    } else if (b >= 32 && b <= 126) {
      result += String.fromCharCode(b);
    } else {
      result += "\\" + b.toString(8).padStart(3, "0");
    }
    i++;
  }
  result += '"';
  return result;
}
var INCLUDE_HEADERS = {
  includeIndex: true,
  includeUnderline: true,
  includeFileHeaders: true
};
var FILE_HEADERS_ONLY = {
  includeIndex: false,
  includeUnderline: false,
  includeFileHeaders: true
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function formatPatch(patch, headerOptions) {
  var _a3, _b, _c, _d, _e, _f;
  if (!headerOptions) {
    headerOptions = INCLUDE_HEADERS;
  }
  if (Array.isArray(patch)) {
    if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every((p) => p.isGit)) {
      throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");
    }
    return patch.map((p) => formatPatch(p, headerOptions)).join("\n");
  }
  const ret = [];
  if (patch.isGit) {
    headerOptions = INCLUDE_HEADERS;
    if (!patch.oldFileName) {
      throw new Error("oldFileName must be specified for Git patches");
    }
    if (!patch.newFileName) {
      throw new Error("newFileName must be specified for Git patches");
    }
    let gitOldName = patch.oldFileName;
    let gitNewName = patch.newFileName;
    if (patch.isCreate && gitOldName === "/dev/null") {
      gitOldName = gitNewName.replace(/^b\//, "a/");
    } else if (patch.isDelete && gitNewName === "/dev/null") {
      gitNewName = gitOldName.replace(/^a\//, "b/");
    }
    ret.push("diff --git " + quoteFileNameIfNeeded(gitOldName) + " " + quoteFileNameIfNeeded(gitNewName));
    if (patch.isDelete) {
      ret.push("deleted file mode " + ((_a3 = patch.oldMode) !== null && _a3 !== void 0 ? _a3 : "100644"));
    }
    if (patch.isCreate) {
      ret.push("new file mode " + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : "100644"));
    }
    if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
      ret.push("old mode " + patch.oldMode);
      ret.push("new mode " + patch.newMode);
    }
    if (patch.isRename) {
      ret.push("rename from " + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : "").replace(/^a\//, "")));
      ret.push("rename to " + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : "").replace(/^b\//, "")));
    }
    if (patch.isCopy) {
      ret.push("copy from " + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : "").replace(/^a\//, "")));
      ret.push("copy to " + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : "").replace(/^b\//, "")));
    }
    if (patch.isBinary) {
      const oldName = patch.isCreate ? "/dev/null" : patch.oldFileName;
      const newName = patch.isDelete ? "/dev/null" : patch.newFileName;
      ret.push("Binary files " + quoteFileNameIfNeeded(oldName) + " and " + quoteFileNameIfNeeded(newName) + " differ");
    }
  } else {
    if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== void 0) {
      ret.push("Index: " + quoteFileNameIfNeeded(patch.oldFileName));
    }
    if (headerOptions.includeUnderline) {
      ret.push("===================================================================");
    }
  }
  const hasHunks = patch.hunks.length > 0;
  if (headerOptions.includeFileHeaders && patch.oldFileName !== void 0 && patch.newFileName !== void 0 && (!patch.isGit || hasHunks)) {
    ret.push("--- " + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? "	" + patch.oldHeader : ""));
    ret.push("+++ " + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? "	" + patch.newHeader : ""));
  }
  for (let i = 0; i < patch.hunks.length; i++) {
    const hunk = patch.hunks[i];
    const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
    const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
    ret.push("@@ -" + oldStart + "," + hunk.oldLines + " +" + newStart + "," + hunk.newLines + " @@");
    for (const line of hunk.lines) {
      ret.push(line);
    }
  }
  return ret.join("\n") + "\n";
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  if (typeof options === "function") {
    options = { callback: options };
  }
  if (!(options === null || options === void 0 ? void 0 : options.callback)) {
    const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
    if (!patchObj) {
      return;
    }
    return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
  } else {
    const { callback } = options;
    structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
      ...options,
      callback: (patchObj) => {
        if (!patchObj) {
          callback(void 0);
        } else {
          callback(formatPatch(patchObj, options.headerOptions));
        }
      }
    });
  }
}
function splitLines(text3) {
  const hasTrailingNl = text3.endsWith("\n");
  const result = text3.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// node_modules/diff/libesm/index.js
init_define_TEMPLATES();

// node_modules/diff/libesm/patch/parse.js
init_define_TEMPLATES();
function parsePatch(uniDiff) {
  const diffstr = uniDiff.split(/\n/), list2 = [];
  if (diffstr[diffstr.length - 1] == "") {
    diffstr.pop();
  }
  const isWindowsPatch = diffstr.length > 0 && diffstr.every((line) => line.endsWith("\r"));
  let i = 0;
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
    var _a3;
    const index = {};
    index.hunks = [];
    list2.push(index);
    let seenDiffHeader = false;
    while (i < diffstr.length) {
      const line = diffstr[i];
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
        i++;
        while (i < diffstr.length) {
          const extLine = diffstr[i];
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
          i++;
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
      i++;
    }
    parseFileHeader(index);
    parseFileHeader(index);
    if (index.oldFileName === void 0 !== (index.newFileName === void 0)) {
      throw new Error("Missing " + (index.oldFileName !== void 0 ? '"+++ ..."' : '"--- ..."') + " file header for " + ((_a3 = index.oldFileName) !== null && _a3 !== void 0 ? _a3 : index.newFileName));
    }
    while (i < diffstr.length) {
      const line = diffstr[i];
      if (isDiffHeader(line) || isFileHeader(line) || /^===================================================================/.test(line)) {
        break;
      } else if (isHunkHeader(line)) {
        index.hunks.push(parseHunk());
      } else {
        i++;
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
    let j2 = 1;
    while (j2 < s.length) {
      if (s[j2] === '"') {
        return { fileName: result, rawLength: j2 + 1 };
      }
      if (s[j2] === "\\" && j2 + 1 < s.length) {
        j2++;
        switch (s[j2]) {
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
            if (j2 + 2 >= s.length || s[j2 + 1] < "0" || s[j2 + 1] > "7" || s[j2 + 2] < "0" || s[j2 + 2] > "7") {
              return null;
            }
            const bytes = [parseInt(s.substring(j2, j2 + 3), 8)];
            j2 += 3;
            while (s[j2] === "\\" && s[j2 + 1] >= "0" && s[j2 + 1] <= "7") {
              if (j2 + 3 >= s.length || s[j2 + 2] < "0" || s[j2 + 2] > "7" || s[j2 + 3] < "0" || s[j2 + 3] > "7") {
                return null;
              }
              bytes.push(parseInt(s.substring(j2 + 1, j2 + 4), 8));
              j2 += 4;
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
        result += s[j2];
      }
      j2++;
    }
    return null;
  }
  function parseFileHeader(index) {
    const fileHeaderMatch = /^(---|\+\+\+)\s+/.exec(diffstr[i]);
    if (fileHeaderMatch) {
      const prefix = fileHeaderMatch[1], data = diffstr[i].substring(3).trim().split("	", 2), header = (data[1] || "").trim();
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
      i++;
    }
  }
  function parseHunk() {
    var _a3;
    const chunkHeaderIndex = i, chunkHeaderLine = diffstr[i++], chunkHeader = chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/);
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
    for (; i < diffstr.length && (removeCount < hunk.oldLines || addCount < hunk.newLines || ((_a3 = diffstr[i]) === null || _a3 === void 0 ? void 0 : _a3.startsWith("\\"))); i++) {
      const isBlankContextLine = diffstr[i] === "" || isWindowsPatch && diffstr[i] === "\r";
      const operation2 = isBlankContextLine ? " " : diffstr[i][0];
      if (operation2 === "+" || operation2 === "-" || operation2 === " " || operation2 === "\\") {
        hunk.lines.push(diffstr[i]);
        if (operation2 === "+") {
          addCount++;
        } else if (operation2 === "-") {
          removeCount++;
        } else if (operation2 === " ") {
          addCount++;
          removeCount++;
        }
      } else {
        throw new Error(`Hunk at line ${chunkHeaderIndex + 1} contained invalid line ${diffstr[i]}`);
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
    if (i < diffstr.length && diffstr[i] && /^[+ -]/.test(diffstr[i]) && !isFileHeader(diffstr[i]) && !isEmailSignatureSeparator(diffstr[i])) {
      throw new Error("Hunk at line " + (chunkHeaderIndex + 1) + " has more lines than expected (expected " + hunk.oldLines + " old lines and " + hunk.newLines + " new lines)");
    }
    return hunk;
  }
  while (i < diffstr.length) {
    parseIndex();
  }
  return list2;
}

// src/go/render.ts
init_define_TEMPLATES();
var import_handlebars = __toESM(require_lib(), 1);

// src/kinds/kind.ts
init_define_TEMPLATES();
var isRows = (field) => typeof field === "object" && "rows" in field;

// src/go/literals.ts
init_define_TEMPLATES();
import { isUtf8 } from "node:buffer";
var NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/;
function goString(text3) {
  if (NEEDS_NO_ESCAPE.test(text3)) return `"${text3}"`;
  const unit = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(Buffer.from(text3).toString()).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g, unit);
}
var goText = (text3) => /^[ -_a-~]*$/.test(text3) && text3.includes('"') ? `\`${text3}\`` : goString(text3);
var goComment = (text3) => goString(text3).slice(1, -1).replaceAll('\\"', '"').trimEnd();
function goValue(cell) {
  if (Array.isArray(cell)) return `[]string{${cell.map(goText).join(", ")}}`;
  return typeof cell === "string" ? goText(cell) : String(cell);
}
function goFields(cells, aligned) {
  const set = Object.entries(cells).filter(([, cell]) => Array.isArray(cell) ? cell.length > 0 : cell);
  const width = aligned ? Math.max(...set.map(([name]) => name.length)) : 0;
  return set.map(([name, cell]) => `${`${name}:`.padEnd(width + 1)} ${goValue(cell)}`);
}
function goBytes(bytes) {
  if (isUtf8(bytes)) return goText(bytes.toString());
  return `"${bytes.toString("latin1").replace(/[^ !#-[\]-~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`)}"`;
}

// src/go/render.ts
var RUNTIME_FOLDER = "contractgate";
var PLAN_FILE = `${RUNTIME_FOLDER}/plan.json`;
var TESTS_FILE = "contract_gate_test.go";
var DRIVER_TEST = "TestContractGate";
var engine = lazy(() => {
  const handlebars = import_handlebars.default.create();
  handlebars.registerHelper("go", goString);
  return handlebars;
});
var compiled2 = /* @__PURE__ */ new Map();
function render(name, view) {
  const options = { noEscape: true, strict: true, preventIndent: true };
  return remember(compiled2, name, () => engine().compile(define_TEMPLATES_default[`${name}.hbs`], options))(view);
}
function renderTest({ name, kind, operation: operation2, documentedAt, table }) {
  const fields = Object.entries(table.fields);
  const cells = Object.fromEntries(fields.flatMap(([key, each]) => isRows(each) ? [] : [[key, each]]));
  const tables = fields.flatMap(
    ([key, each]) => isRows(each) && each.rows.length > 0 ? { name: key, rowType: each.of, rows: each.rows.map((row) => `{${goFields(row, false).join(", ")}}`) } : []
  );
  return render("test", {
    name,
    type: pascal(kind),
    operation: goComment(operation2.key),
    documentedAt: goComment(showLocation(documentedAt)),
    settings: goFields(cells, true),
    tables
  }).trimEnd();
}
var runtimePathOf = (target) => `${target.package.ImportPath}/${RUNTIME_FOLDER}`;
var servicePackageOf = ({ package: { Name }, isExternal }) => isExternal ? `${Name}_test` : Name;
var rendered = /* @__PURE__ */ new WeakMap();
function renderTests(tests, target) {
  const runtimePath = runtimePathOf(target);
  for (const test of tests) if (!rendered.has(test)) rendered.set(test, renderTest(test));
  const view = { packageName: target.package.Name, runtimePath, kindsPath: `${runtimePath}/kinds` };
  return render("tests", { tests: tests.map((test) => rendered.get(test)), ...view });
}
function renderRuntime(target) {
  const runtimePath = runtimePathOf(target);
  const runtime = Object.entries(define_TEMPLATES_default).filter(
    ([file]) => file.startsWith("runtime/") && !(target.handler && file.endsWith("/use_main.go"))
  );
  const copy = (source) => `${GENERATED}${source.replaceAll(`"${RUNTIME_FOLDER}/`, () => `"${runtimePath}/`)}`;
  return new Map([
    // Its name sorts late, so that the package's own init functions run before its one.
    [
      "zz_contract_gate_service_test.go",
      render("service", { packageName: servicePackageOf(target), runtimePath, handler: target.handler })
    ],
    ...runtime.map(([file, source]) => [file.replace("runtime", RUNTIME_FOLDER), copy(source)])
  ]);
}
var GENERATED = "// Code generated by Contract Gate. DO NOT EDIT.\n\n";
var renderDriver = (target) => render("driver", { packageName: target.package.Name, runtimePath: runtimePathOf(target), name: DRIVER_TEST });

// src/support/text-file.ts
init_define_TEMPLATES();
import fs2 from "node:fs";
import path3 from "node:path";

// node_modules/@exodus/bytes/encoding-lite.js
init_define_TEMPLATES();

// node_modules/@exodus/bytes/fallback/encoding.js
init_define_TEMPLATES();

// node_modules/@exodus/bytes/fallback/encoding.api.js
init_define_TEMPLATES();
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

// src/support/text-file.ts
var STANDARD_INPUT = 0;
function readText(file, name) {
  const stats = file === STANDARD_INPUT ? fs2.fstatSync(file) : fs2.statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) {
    throw new GateError(`There is no file ${name}.`, "Paths are relative to working-directory.");
  }
  const bytes = stats.size > LIMITS.fileBytes ? void 0 : fs2.readFileSync(file);
  if (!bytes || bytes.length > LIMITS.fileBytes) {
    throw new GateError(`${name} is over the limit of ${LIMITS.fileBytes / MIB} MiB.`, "Split it into several files.");
  }
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new GateError(`${name} is not UTF-8 text.`, "Save it with the UTF-8 encoding.");
  }
}
function writeFiles(folder, files) {
  for (const [name, text3] of files) {
    fs2.mkdirSync(path3.dirname(path3.join(folder, name)), { recursive: true });
    fs2.writeFileSync(path3.join(folder, name), text3);
  }
}

// src/support/environment.ts
init_define_TEMPLATES();
var OF_THE_RUNNER = /^(INPUT_|ACTIONS_|CONTRACT_GATE_(RUN|REPLAY)$|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/;
var TOKENS = [
  "INPUT_GITHUB-TOKEN",
  "GITHUB_TOKEN",
  "GH_TOKEN",
  "ACTIONS_RUNTIME_TOKEN",
  "ACTIONS_ID_TOKEN_REQUEST_TOKEN"
];
function runnerTokens() {
  return TOKENS.flatMap((name) => process.env[name] || []);
}
function buildEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).filter(
      (entry) => entry[1] !== void 0 && !OF_THE_RUNNER.test(entry[0])
    )
  );
}
function childEnvironment() {
  const tokens = runnerTokens();
  return Object.fromEntries(
    Object.entries(buildEnvironment()).filter(
      ([, value]) => !tokens.some((token) => value === token || token.length >= 16 && value.includes(token))
    )
  );
}

// src/spec/load.ts
init_define_TEMPLATES();
import { createHash } from "node:crypto";
import fs4 from "node:fs";
import path6 from "node:path";

// src/support/document.ts
init_define_TEMPLATES();

// src/support/engine.ts
init_define_TEMPLATES();
import { setFlagsFromString as setFlagsFromString2 } from "node:v8";
import { runInNewContext } from "node:vm";
function stopInlining() {
  setFlagsFromString2("--no-turbo-inlining");
}
function collectGarbage() {
  setFlagsFromString2("--expose-gc");
  runInNewContext("gc()");
}

// src/support/yaml.ts
init_define_TEMPLATES();
init_js_yaml();

// src/support/yaml-outline.ts
init_define_TEMPLATES();
init_js_yaml();
var YamlOutline = class {
  constructor(events, source, name) {
    this.source = source;
    this.name = name;
    this.ends = new Uint32Array(events.length);
    this.offsets = new Int32Array(events.length);
    this.types = new Uint8Array(events.length);
    this.keyEnds = new Uint32Array(events.length);
    for (let at2 = 0; at2 < events.length; at2++) {
      const { type = 0, start, valueStart, anchorStart } = events[at2];
      this.offsets[at2] = start ?? valueStart ?? anchorStart ?? -1;
      this.types[at2] = type;
    }
    if (events.length > 0) this.measure(events, 1, 0);
    const afterFirst = (this.ends[1] ?? 0) + 1;
    const second = this.offsets.subarray(afterFirst).findIndex((offset) => offset >= 0);
    if (second >= 0) throw syntaxError(name, this.lineAt(afterFirst + second), "it holds more than one document");
  }
  source;
  name;
  /** For each node's first event, the index after its last. */
  ends;
  // The events take ten times the file's size, so only these few numbers of each are kept.
  offsets;
  types;
  /** Where a key's text ends in the source. One with escapes or several lines is in `decodedKeys`. */
  keyEnds;
  decodedKeys = /* @__PURE__ */ new Map();
  anchors = /* @__PURE__ */ new Map();
  aliasTargets = /* @__PURE__ */ new Map();
  children = /* @__PURE__ */ new Map();
  lineBreaks;
  aliased = 0;
  lineOf(keys) {
    let found = { key: 1, value: 1 };
    for (const key of keys) {
      const child = this.childrenOf(this.aliasTargets.get(found.value) ?? found.value).get(key);
      if (!child) break;
      found = child;
    }
    return this.lineAt(found.key);
  }
  measure(events, at2, level) {
    const event = events[at2];
    const anchorName = event && "anchorStart" in event && event.anchorStart >= 0 && this.source.slice(event.anchorStart, event.anchorEnd);
    const anchor2 = { at: at2 };
    let [extent, end] = [{ values: 1, depth: 0 }, at2 + 1];
    if (event?.type === EVENT_ID.ALIAS) extent = this.expand(at2, anchorName || "");
    else if (anchorName) this.anchors.set(anchorName, anchor2);
    if (event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE) {
      extent.depth = 1;
      for (let nth = 0; this.types[end] !== EVENT_ID.POP; end = this.ends[end] ?? 0, nth++) {
        if (event.type === EVENT_ID.MAPPING && nth % 2 === 0) this.noteKey(events[end], end);
        const { values: values2, depth } = this.measure(events, end, level + 1);
        extent.values += values2;
        extent.depth = Math.max(extent.depth, depth + 1);
      }
      end++;
    }
    if (level + extent.depth > LIMITS.nesting) throw nestingError(this.name, this.lineAt(at2));
    this.ends[at2] = end;
    anchor2.extent = extent;
    return extent;
  }
  noteKey(event, at2) {
    if (event?.type !== EVENT_ID.SCALAR) return;
    if (event.fast) this.keyEnds[at2] = event.valueEnd;
    else this.decodedKeys.set(at2, getScalarValue(this.source, event));
  }
  keyAt(at2) {
    return this.decodedKeys.get(at2) ?? this.source.slice(this.offsets[at2], this.keyEnds[at2]);
  }
  expand(at2, alias) {
    const { at: target, extent } = this.anchors.get(alias) ?? {};
    if (!target || !extent) {
      const fault = target ? "contains itself" : "has no anchor above it";
      throw syntaxError(this.name, this.lineAt(at2), `the alias *${alias} ${fault}`);
    }
    this.aliasTargets.set(at2, target);
    this.aliased += extent.values;
    if (this.aliased <= LIMITS.aliasedValues) return extent;
    throw new GateError(
      `The YAML aliases in ${this.name} pass the limit of ${number(LIMITS.aliasedValues)} values at line ${this.lineAt(at2)}.`,
      "Use fewer aliases of aliases; in a spec, use $ref."
    );
  }
  childrenOf(parent) {
    return remember(this.children, parent, () => {
      const found = /* @__PURE__ */ new Map();
      const isMapping = this.types[parent] === EVENT_ID.MAPPING;
      for (let key = parent + 1, index = 0; key < (this.ends[parent] ?? 0) - 1; index++) {
        const value = isMapping ? this.ends[key] ?? 0 : key;
        if (!isMapping) found.set(String(index), { key, value });
        else if (this.types[key] === EVENT_ID.SCALAR) found.set(this.keyAt(key), { key, value });
        key = this.ends[value] ?? 0;
      }
      return found;
    });
  }
  lineAt(at2) {
    this.lineBreaks ??= lineBreaksIn(this.source);
    const [offset, breaks] = [this.offsets[at2] ?? -1, this.lineBreaks];
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = low + high >> 1;
      if ((breaks[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  }
};
function lineBreaksIn(text3) {
  const [pattern, found] = [/\r\n?|\n/g, []];
  while (pattern.test(text3)) found.push(pattern.lastIndex - 1);
  return found;
}

// src/support/yaml.ts
var schema = CORE_SCHEMA.withTags(
  mergeTag,
  {
    ...mapTag,
    addPair(mapping, key, value) {
      makeRoomFor(key, mapping);
      return mapTag.addPair(mapping, key, value);
    }
  },
  defineScalarTag(intCoreTag.tagName, {
    ...intCoreTag,
    resolve: (source, ...rest) => /^-?\d{16,40}$/.test(source) ? exactInteger(BigInt(source)) : intCoreTag.resolve(source, ...rest)
  }),
  // Generators tag dates and bytes, which a request needs as the text that they are.
  defineScalarTag("", { matchByTagPrefix: true, resolve: (source) => source, identify: () => false })
);
function parseYaml(source, name, isIndented = false) {
  if (occursMoreThan(source, /[\n,]/g, LIMITS.values)) throw valuesError(name);
  try {
    const events = parseEvents(source, { maxDepth: 2 * LIMITS.nesting });
    const outline = new YamlOutline(events, source, name);
    const [value = null] = constructFromEvents(events, { source, schema, json: true, maxTotalMergeKeys: -1 });
    return { value, lineOf: (keys) => outline.lineOf(keys) };
  } catch (error2) {
    if (!(error2 instanceof YAMLException)) throw error2;
    const indented = error2.reason === "deficient indentation" && !isIndented && source.replace(/^[ \t]*[}\]][}\], \t]*(#.*)?$/gm, "    $&");
    if (indented) return parseYaml(indented, name, true);
    const line = (error2.mark?.line ?? 0) + 1;
    throw error2.reason.includes("maxDepth") ? nestingError(name, line) : syntaxError(name, line, error2.reason);
  }
}

// src/support/document.ts
var MISHAPS = [
  [/\0/, "it holds a NUL character; save it as UTF-8 text"],
  [/^\s*```/, "it is inside a Markdown code fence; remove the lines with ```"],
  [/^[\w-]+:\u00a0/m, "a no-break space follows the colon; type a plain space"]
];
var LARGE_YAML = 8 * MIB;
function parseDocument(text3, name, onItem) {
  if (text3.trim() === "") throw new GateError(`${name} is empty.`, "Check the step that writes it.");
  for (const [mishap, what] of MISHAPS) {
    const found = mishap.exec(text3);
    if (found) throw syntaxError(name, text3.slice(0, found.index + found[0].length).split("\n").length, what);
  }
  if (!/\.ya?ml$/i.test(name) && /^\s*([[{]|\/[/*])/.test(text3)) return parseJson(text3, name, 1, onItem);
  const document = parseYaml(text3, name);
  if (text3.length > LARGE_YAML) collectGarbage();
  return document;
}

// src/spec/files.ts
init_define_TEMPLATES();
import fs3 from "node:fs";
import path4 from "node:path";

// src/spec/identifiers.ts
init_define_TEMPLATES();
import { pathToFileURL } from "node:url";
function eachObject(value, visit3, keys = []) {
  if (typeof value !== "object" || value === null) return;
  if (isDictionary(value)) visit3(value, keys);
  for (const key of Object.keys(value)) {
    const inner = value[key];
    if (typeof inner !== "object") continue;
    keys.push(key);
    eachObject(inner, visit3, keys);
    keys.pop();
  }
}
function baseUriAt(file, root, keys) {
  let [base, value] = [pathToFileURL(file).href, root];
  for (const key of [...keys, ""]) {
    const id = isDictionary(value) ? value.$id : void 0;
    if (typeof id === "string" && URL.canParse(id, base)) base = new URL(id, base).href.replace(/#.*/s, "");
    value = value?.[key];
  }
  return base;
}
var indexes = /* @__PURE__ */ new WeakMap();
function identifiersIn(files) {
  const known = indexes.get(files);
  if (known) return known;
  const found = /* @__PURE__ */ new Map();
  for (const [file, document] of files) {
    if (typeof document === "string") continue;
    eachObject(document.value, ({ $id, $anchor, $dynamicAnchor }, keys) => {
      const names = [
        ...typeof $id === "string" ? [""] : [],
        ...[$anchor, $dynamicAnchor].flatMap((each) => typeof each === "string" ? `#${each}` : [])
      ];
      for (const name of names) found.set(`${baseUriAt(file, document.value, keys)}${name}`, { file, keys: [...keys] });
    });
  }
  indexes.set(files, found);
  return found;
}

// src/spec/files.ts
function readReferenced(file, repository, read) {
  if (!isInside(repository, fs3.existsSync(file) ? fs3.realpathSync(file) : file)) return "leads outside the repository";
  try {
    return read(file, path4.relative(repository, file));
  } catch (error2) {
    return `cannot be read (${messageOf(error2).replace(/\.$/, "")})`;
  }
}
async function gatherFiles(file, root, repository, read) {
  const files = /* @__PURE__ */ new Map([[file, root]]);
  const { swagger: _version, ...rest } = root.value;
  const scanned = /* @__PURE__ */ new Set();
  if (!namesOtherFiles(rest)) return files;
  const { default: parser } = await import("./lib-MPNAQ7E3.js");
  for (let api = rest; api; ) {
    const whole = { paths: {}, ...api, openapi: "3.0.3", info: { title: "", version: "" }, servers: [] };
    await parser.resolve(file, whole, confinedTo(files, repository, read)).catch(() => {
    });
    const mapped = mappedFiles(files, scanned).filter((each) => !files.has(each));
    api = mapped.length > 0 ? { "x-mapped": mapped.map((each) => ({ $ref: encodeURI(each) })) } : void 0;
  }
  return files;
}
function namesOtherFiles(spec) {
  let found = false;
  eachObject(spec, (object2, keys) => {
    const references = keys.at(-1) === "mapping" ? Object.values(object2) : [object2.$ref];
    found ||= references.some((each) => typeof each === "string" && !each.startsWith("#"));
  });
  return found;
}
function mappedFiles(files, scanned) {
  const found = [];
  for (const [file, document] of files) {
    if (typeof document === "string" || scanned.has(file)) continue;
    scanned.add(file);
    eachObject(document.value, (object2, keys) => {
      if (keys.at(-1) !== "mapping" || keys.at(-2) !== "discriminator") return;
      const addresses = Object.values(object2).map((ref) => String(ref).replace(/#.*/s, ""));
      found.push(
        ...addresses.filter((each) => /^[^:]+\.(ya?ml|json)$/.test(each)).map((each) => path4.resolve(path4.dirname(file), decoded(each)))
      );
    });
  }
  return found;
}
function confinedTo(files, repository, reader) {
  const read = ({ url }) => {
    const referenced = decoded(url.replace(/^file:\/\//, ""));
    if (!path4.isAbsolute(referenced)) return {};
    const document = files.get(referenced) ?? readReferenced(referenced, repository, reader);
    files.set(referenced, document);
    return typeof document === "object" && document.value || {};
  };
  const options = {
    continueOnError: true,
    resolve: { file: false, http: false, confined: { order: 1, canRead: true, read } },
    parse: { parsed: { order: 0, canParse: true, allowEmpty: true, parse: ({ data }) => data } }
  };
  return options;
}

// src/spec/inputs.ts
init_define_TEMPLATES();
var MOST_OTHER_BODIES = 2;
var PLACES = ["path", "query", "header", "cookie"];
var COLLECTION_STYLES = { ssv: "spaceDelimited", tsv: "tabDelimited", pipes: "pipeDelimited" };
function readInputs(source, path12) {
  const listed2 = [source.node, ...source.pathItems].flatMap((holder) => holder.get("parameters").items());
  const declared = uniqueBy(
    listed2.map((each) => each.resolved()),
    (each) => each.unreadable ?? `${placeOf2(each)} ${each.text("name")}`
  );
  const named = parameterNames(path12);
  const parameters = declared.flatMap((node2) => readParameter(node2, source) ?? []).filter((each) => each.in !== "path" || named.includes(each.name));
  for (const name of named.filter((each) => !parameters.some((known) => known.in === "path" && known.name === each))) {
    parameters.push({
      name,
      in: "path",
      required: true,
      shape: source.shapes.of([]),
      examples: [],
      style: "simple",
      explode: false
    });
  }
  const requestBody = source.node.get("requestBody").resolved();
  const body = readRequestBody(requestBody, source.shapes) ?? readSwaggerBody(declared, source);
  const needed = [
    ...declared,
    requestBody,
    body?.shape,
    ...parameters.filter((each) => each.required).map((each) => each.shape)
  ];
  return { parameters, body, unreadable: needed.find((each) => each?.unreadable)?.unreadable };
}
var placeOf2 = (parameter) => parameter.text("in")?.toLowerCase();
function examplesOf(node2) {
  const named = node2.get("examples").entries().map(([, example]) => example.resolved());
  const values2 = named.map((example) => example.raw("dataValue") ?? example.raw("value"));
  return [node2.raw("example"), node2.raw("x-example"), ...values2].filter((each) => each !== void 0 && each !== null);
}
function serialisationOf(node2, fallback, isSwagger) {
  if (isSwagger) {
    const format2 = node2.text("collectionFormat") ?? "csv";
    return { style: COLLECTION_STYLES[format2] ?? fallback, explode: format2 === "multi" };
  }
  const style = node2.text("style") ?? fallback;
  return {
    style,
    explode: node2.get("explode").exists ? node2.isTrue("explode") : style === "form" || style === "cookie"
  };
}
function readParameter(node2, { shapes, isSwagger }) {
  const name = node2.text("name");
  const isQueryString = placeOf2(node2) === "querystring";
  const place = isQueryString ? "query" : PLACES.find((each) => each === placeOf2(node2));
  if (!name || !place || place === "header" && /^(content-type|content-length)$/i.test(name)) return void 0;
  const [mediaType, media] = node2.get("content").entries()[0] ?? [];
  const schema2 = (media?.resolved() ?? node2).get("schema");
  const ignored = place === "header" && !isSwagger && /^(accept|authorization)$/i.test(name);
  return {
    name,
    node: node2,
    ignored,
    in: place,
    required: place === "path" || node2.isTrue("required"),
    shape: shapes.of([schema2.exists ? schema2 : node2]),
    examples: examplesOf(media ?? node2),
    ...serialisationOf(node2, place === "query" || place === "cookie" ? "form" : "simple", isSwagger),
    ...mediaType && isJsonType(mediaType) && { style: "json" }
  };
}
function readRequestBody(node2, shapes) {
  const offered = node2.get("content").entries().map(([name]) => name);
  const preferred = preferredType(offered);
  const others = offered.filter((each) => each !== preferred && !/xml/.test(each)).slice(0, MOST_OTHER_BODIES);
  return preferred ? { ...readContent(node2, preferred, shapes), others: others.map((each) => readContent(node2, each, shapes)) } : void 0;
}
function readContent(node2, mediaType, shapes) {
  const media = node2.get("content").get(mediaType).resolved();
  const encodings = media.get("encoding").entries();
  return {
    mediaType,
    required: node2.isTrue("required"),
    shape: shapes.of([media.get("schema")]),
    examples: examplesOf(media),
    encodings: new Map(
      encodings.map(([name, each]) => [
        name,
        {
          ...serialisationOf(each, "form", false),
          contentType: each.text("contentType"),
          hasStyle: each.get("style").exists || each.get("explode").exists
        }
      ])
    )
  };
}
function readSwaggerBody(declared, { root, node: node2, shapes }) {
  const consumes = (node2.get("consumes").exists ? node2 : root).texts("consumes").filter((each) => each.includes("/"));
  const body = declared.find((each) => placeOf2(each) === "body");
  if (body) {
    const shape = shapes.of([body.get("schema").exists ? body.get("schema") : body]);
    const mediaType = preferredType(consumes) ?? JSON_TYPE;
    return { mediaType, required: body.isTrue("required"), shape, examples: examplesOf(body), encodings: /* @__PURE__ */ new Map() };
  }
  const fields = declared.filter((each) => placeOf2(each) === "formdata").map((each) => [each.text("name") ?? "", each]);
  if (fields.length === 0) return void 0;
  const required2 = fields.filter(([, field]) => field.isTrue("required")).map(([name]) => name);
  const form = {
    type: "object",
    required: required2,
    properties: Object.fromEntries(fields.map(([name, field]) => [name, field.value]))
  };
  const offered = consumes.map(bareMediaType);
  const needsMultipart = fields.some(([, field]) => field.text("type") === "file") || offered.includes(MULTIPART) && !offered.includes(FORM);
  return {
    mediaType: needsMultipart ? MULTIPART : FORM,
    required: required2.length > 0,
    shape: shapes.of([node2.get("parameters").holding(form)]),
    examples: [],
    encodings: new Map(fields.map(([name, field]) => [name, serialisationOf(field, "form", true)]))
  };
}

// src/spec/node.ts
init_define_TEMPLATES();
import path5 from "node:path";
var MOST_HOPS = 64;
var SpecNode = class _SpecNode {
  constructor(files, file, keys, value, unreadable) {
    this.files = files;
    this.file = file;
    this.keys = keys;
    this.value = value;
    this.unreadable = unreadable;
  }
  files;
  file;
  keys;
  value;
  unreadable;
  knownId;
  get id() {
    this.knownId ??= `${this.file}#${toPointer(this.keys)}`;
    return this.knownId;
  }
  get exists() {
    return this.value !== void 0 && this.value !== null;
  }
  get line() {
    const document = this.files.get(this.file);
    return typeof document === "object" ? document.lineOf(this.keys) : 1;
  }
  raw(key) {
    if (Array.isArray(this.value)) return /^\d+$/.test(key) ? this.value[Number(key)] : void 0;
    return isDictionary(this.value) ? own(this.value, key) : void 0;
  }
  get(key) {
    return new _SpecNode(this.files, this.file, [...this.keys, key], this.raw(key));
  }
  /** This place with a value that the model put together from what stands there. */
  holding(value) {
    return new _SpecNode(this.files, this.file, this.keys, value);
  }
  text(key) {
    const value = this.raw(key);
    return typeof value === "string" || typeof value === "number" ? String(value) : void 0;
  }
  texts(key) {
    return [this.raw(key)].flat().flatMap((each) => typeof each === "string" || typeof each === "number" ? String(each) : []);
  }
  isTrue(key) {
    return this.raw(key) === true || this.raw(key) === "true";
  }
  entries() {
    return isDictionary(this.value) ? Object.keys(this.value).map((key) => [key, this.get(key)]) : [];
  }
  items() {
    return Array.isArray(this.value) ? this.value.map((_2, index) => this.get(String(index))) : [];
  }
  get ref() {
    const ref = this.raw("$ref");
    return typeof ref === "string" ? ref : void 0;
  }
  /** Follows `$ref` for as long as there is one. */
  resolved(hops = 0) {
    const { ref } = this;
    if (ref === void 0) return this;
    return hops > MOST_HOPS ? this.broken(ref, "leads only to itself") : this.follow(ref, hops).resolved(hops + 1);
  }
  /** One hop, relative to this node's file. */
  follow(ref, hops = 0) {
    const inFile = this.followPath(ref, hops);
    return inFile.unreadable ? this.followIdentifier(ref, hops) ?? inFile : inFile;
  }
  followIdentifier(ref, hops) {
    const rootOf2 = (file) => {
      const document = this.files.get(file);
      return new _SpecNode(this.files, file, [], typeof document === "object" ? document.value : void 0);
    };
    const base = baseUriAt(this.file, rootOf2(this.file).value, this.keys);
    if (!URL.canParse(ref, base)) return void 0;
    const [address = "", fragment = ""] = new URL(ref, base).href.split("#");
    const isAnchor = fragment !== "" && !fragment.startsWith("/");
    const named = identifiersIn(this.files).get(isAnchor ? `${address}#${fragment}` : address);
    return named && rootOf2(named.file).descend([...named.keys, ...isAnchor ? [] : fromPointer(decoded(fragment))], hops);
  }
  followPath(ref, hops) {
    const [address = "", ...fragment] = ref.split("#");
    if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(address)) return this.broken(ref, "is remote, and is never fetched");
    const file = address ? path5.resolve(path5.dirname(this.file), decoded(address).replaceAll("\\", "/")) : this.file;
    const document = this.files.get(file) ?? "could not be read";
    if (typeof document === "string") return this.broken(ref, document);
    const pointer2 = fragment.join("#").replace(/^(?=[^/])/, "/");
    const root = new _SpecNode(this.files, file, [], document.value);
    const found = root.descend(fromPointer(decoded(pointer2)), hops) ?? root.descend(fromPointer(pointer2), hops);
    return found ?? this.broken(ref, "points at nothing");
  }
  descend(keys, hops) {
    const [key, ...rest] = keys;
    if (key === void 0) return this;
    if (this.raw(key) !== void 0) return this.get(key).descend(rest, hops);
    if (this.raw(keys.join("/")) !== void 0) return this.get(keys.join("/"));
    return this.ref && hops < MOST_HOPS ? this.follow(this.ref, hops + 1).descend(keys, hops + 1) : void 0;
  }
  broken(ref, why) {
    const message = `The $ref ${quoted(ref)} in ${path5.basename(this.file)}, line ${this.line}, ${why}. Point it at a definition in the repository.`;
    return new _SpecNode(this.files, this.file, this.keys, void 0, message);
  }
};

// src/spec/responses.ts
init_define_TEMPLATES();
function readResponses(source, sentHeaders2) {
  const responses = source.node.get("responses").resolved();
  const listed2 = responses.unreadable ? [["default", responses]] : responses.entries();
  return listed2.map(([key, node2]) => [key.trim().toUpperCase().replace("DEFAULT", "default"), node2]).filter(([status]) => /^([1-5](\d\d|XX)|default)$/.test(status)).sort(([a], [b]) => a < b ? -1 : 1).map(([status, reference]) => {
    const node2 = reference.resolved();
    const described = /^[2d]/.test(status) ? describedHeaders(source, sentHeaders2) : [];
    const headers = uniqueBy([...readHeaders(node2, source), ...described], (each) => each.name.toLowerCase());
    return { status, node: node2, headers, ...readContent2(node2, source) };
  });
}
var SEPARATORS = { ssv: " ", tsv: "	", pipes: "|" };
function readContent2(node2, source) {
  if (node2.unreadable) return { mediaTypes: [], contents: [], shape: source.shapes.of([node2]) };
  const listed2 = source.isSwagger ? (source.node.get("produces").exists ? source.node : source.root).texts("produces") : node2.get("content").entries().map(([name]) => name);
  const offered = listed2.filter((each) => each.includes("/"));
  const contentOf = (mediaType) => {
    const media = source.isSwagger ? node2 : node2.get("content").get(mediaType).resolved();
    const schema2 = media.get(media.get("itemSchema").exists ? "itemSchema" : "schema");
    const shape2 = schema2.exists ? source.shapes.of([schema2]) : void 0;
    const words2 = [node2, schema2, source.node].flatMap((each) => PROSE.flatMap((key) => each.text(key) ?? [])).join("\n");
    const stream = isStreamType(mediaType) || isJsonType(mediaType) && SPEAKS_OF_A_STREAM.test(words2);
    const mayBeJson = source.isSwagger || isJsonType(mediaType) || stream;
    return { mediaType, shape: mayBeJson && shape2?.format !== "binary" ? shape2 : void 0, stream };
  };
  const contents = offered.map(contentOf);
  const likeliest = preferredType(offered.filter((each) => isJsonType(each) || isStreamType(each)));
  const shape = offered.length === 0 || likeliest ? contentOf(likeliest ?? listed2[0] ?? JSON_TYPE).shape : void 0;
  return { mediaTypes: uniqueBy(offered.map(bareMediaType)), contents, shape };
}
var PROSE = ["title", "summary", "description"];
var SPEAKS_OF_A_STREAM = /^streams? \w|\b(streaming|streamed|stream (of|result)|as a stream|newline.delimited|ndjson|json lines|one (\w+ ){1,3}(per|a) line)\b/im;
function readHeaders(response, { shapes, isSwagger }) {
  const listed2 = response.get("headers").entries().filter(([name]) => name.toLowerCase() !== "content-type");
  return listed2.map(([name, node2]) => {
    const header = node2.resolved();
    const shape = shapes.of([header.get("schema").exists ? header.get("schema") : header]);
    const separator = own(SEPARATORS, header.text("collectionFormat") ?? "") ?? ",";
    return { name, node: node2, shape, separator, required: !isSwagger && header.isTrue("required") };
  });
}
function describedHeaders({ node: node2, shapes }, sentHeaders2) {
  const found = node2.text("description")?.matchAll(/(header:? )?([`"']?)(?<![\w-])(X(?:-[A-Za-z\d]+)+)(?![\w*-])([`"']? (response )?header)?/g) ?? [];
  const names = [...found].flatMap(
    ([, before, quote, name = "", after]) => before || quote || after || !/^X-([a-z]+|Ray|Axis)$/.test(name) ? name : []
  );
  return names.filter((name) => !sentHeaders2.some((sent) => sent.toLowerCase() === name.toLowerCase())).map((name) => ({ name, node: node2.get("description"), shape: shapes.of([]), required: false }));
}

// src/spec/security.ts
init_define_TEMPLATES();
var bearerScheme = (name) => ({
  name,
  type: "bearer",
  in: "header",
  key: "Authorization"
});
function readSchemes(root) {
  const declared = [root.get("securityDefinitions"), root.get("components").resolved().get("securitySchemes")];
  return declared.flatMap((each) => each.resolved().entries()).map(([name, node2]) => readScheme(name, node2.resolved()));
}
function readScheme(name, node2) {
  const [type, scheme] = [node2.text("type")?.toLowerCase(), node2.text("scheme")];
  if (type === "basic" || scheme?.toLowerCase() === "basic") return { ...bearerScheme(name), type: "basic" };
  if (type === "mutualtls") return { ...bearerScheme(name), type: "certificate" };
  if (type !== "apikey") {
    return { ...bearerScheme(name), ...scheme && scheme.toLowerCase() !== "bearer" && { prefix: `${scheme} ` } };
  }
  const place = ["query", "cookie"].find((each) => each === node2.text("in")?.toLowerCase()) ?? "header";
  const word = node2.text("description")?.match(/\b(Bearer|Token|JWT|ApiKey)\b/)?.[1];
  return { name, type: "key", in: place, key: node2.text("name") ?? "Authorization", prefix: word && `${word} ` };
}
function readSecurity(operation2, root) {
  return operation2.get("security").exists ? securityOf(operation2) : globalSecurityOf(root);
}
var globalSecurityOf = memoised(securityOf);
function securityOf(holder) {
  const security = holder.get("security");
  const requirements = Array.isArray(security.value) ? security.items() : security.exists ? [security] : [];
  return requirements.map(
    (each) => typeof each.value === "string" ? [each.value] : each.entries().map(([name]) => name)
  );
}

// src/spec/servers.ts
init_define_TEMPLATES();
var ORIGIN = /^(?:[^/]*:)?\/\/([^/]*)|^(localhost|[^/]*[.:][^/]*)(?=\/|$)/;
function serverUrls(holder) {
  return holder.get("servers").items().map(
    (server) => (server.text("url") ?? "").replace(/\{([^{}]+)\}/g, (_2, name) => {
      const variable2 = server.get("variables").get(name);
      return variable2.text("default") ?? variable2.texts("enum")[0] ?? "";
    })
  );
}
var hostOf = (url) => url.match(ORIGIN)?.slice(1).join("").toLowerCase() ?? "";
var serverPaths = (holder) => uniqueBy(serverUrls(holder).map((url) => normaliseBasePath(url.replace(ORIGIN, ""))));

// src/spec/shape.ts
init_define_TEMPLATES();

// src/spec/unions.ts
init_define_TEMPLATES();
function mappingOf(part) {
  const mapping = part.get("discriminator").get("mapping");
  return mapping.entries().map(([tag, { value }]) => {
    const ref = String(value);
    return [tag, part.follow(/[#/]|\.(ya?ml|json)$/.test(ref) ? ref : `#/components/schemas/${ref}`).resolved()];
  });
}
function branchesOf(part) {
  if (part.raw("oneOf")) return part.get("oneOf").items();
  if (part.raw("anyOf")) return part.get("anyOf").items();
  const subtypes = part.raw("discriminator") ? mappingOf(part).map(([, target]) => target) : [];
  return subtypes.length > 0 ? [...subtypes, part] : [];
}
function tagsOf(holder, branches, variants) {
  const discriminator = holder?.get("discriminator").text("propertyName");
  const tags = /* @__PURE__ */ new Map();
  if (!holder || !discriminator) return { discriminator, tags };
  const mapping = mappingOf(holder);
  variants.forEach((variant, index) => {
    const target = branches[index]?.resolved();
    const tagShape = variant.properties().get(discriminator)?.shape;
    const fixed2 = [
      ...tagShape?.all("const") ?? [],
      ...tagShape?.all("enum").filter((each) => Array.isArray(each) && each.length === 1) ?? []
    ];
    const mapped = mapping.filter(([, each]) => each.id === target?.id).map(([tag]) => tag);
    for (const tag of mapped) tags.set(tag, variant);
    for (const tag of [...fixed2.map(String), ...branches[index]?.ref ? target?.keys.slice(-1) ?? [] : []]) {
      if (!tags.has(tag)) tags.set(tag, variant);
    }
  });
  return { discriminator, tags };
}

// src/spec/shape.ts
var MOST_VARIANTS = 4096;
var Shapes = class {
  /** Before 3.1 the siblings of a `$ref` have no force, so they may loosen a promise but not add one. */
  constructor(siblingsBind) {
    this.siblingsBind = siblingsBind;
  }
  siblingsBind;
  known = /* @__PURE__ */ new Map();
  of(nodes, settled = []) {
    const parts = /* @__PURE__ */ new Map();
    const seen = /* @__PURE__ */ new Set();
    for (const queue = [...nodes].reverse(); queue.length > 0; ) {
      const node2 = queue.pop();
      if (node2.unreadable) parts.set(`unreadable ${node2.id}`, node2);
      if (!isDictionary(node2.value) || seen.has(node2.id)) continue;
      seen.add(node2.id);
      if (Object.keys(node2.value).some((key2) => key2 !== "$ref" && key2 !== "description")) parts.set(node2.id, node2);
      queue.push(...node2.get("allOf").items().reverse());
      const end = node2.resolved();
      if (node2.ref !== void 0) queue.push(end.unreadable ? end : node2.follow(node2.ref));
    }
    const key = [...parts.keys(), ...settled].join("\n");
    return remember(this.known, key, () => new Shape(this, [...parts.values()], settled));
  }
};
var Shape = class _Shape {
  constructor(shapes, parts, settled) {
    this.shapes = shapes;
    this.parts = parts;
    this.settled = settled;
    this.binding = parts.filter((part) => shapes.siblingsBind || part.ref === void 0);
    this.types = typesOf(this.binding);
    this.nullable = parts.some(allowsNull);
  }
  shapes;
  parts;
  settled;
  types;
  nullable;
  /** The parts whose keywords have force. */
  binding;
  /** The name of the last definition that it merges, such as `Payout`. */
  get name() {
    const named = this.parts.filter(
      ({ keys }) => keys.length === 1 || /^(schemas|definitions|\$defs)$/.test(keys.at(-2) ?? "")
    );
    return named[0]?.keys.at(-1);
  }
  get unreadable() {
    return this.whyUnreadable();
  }
  whyUnreadable = lazy(() => {
    const combinations = this.parts.reduce((product, part) => product * Math.max(1, branchesOf(part).length), 1);
    if (combinations > MOST_VARIANTS)
      return `A schema combines more than ${MOST_VARIANTS} oneOf and anyOf branches. Simplify it.`;
    return this.parts.find((part) => part.unreadable)?.unreadable;
  });
  /** The shape that allows anything. */
  blank() {
    return this.shapes.of([]);
  }
  /** This shape with more rules, which stand nowhere in the spec. */
  narrowed(rules) {
    return new _Shape(this.shapes, [new SpecNode(/* @__PURE__ */ new Map(), "", [toJson(rules)], rules), ...this.parts], this.settled);
  }
  /** Every value that the parts give a keyword, outermost first. */
  all(keyword) {
    return this.parts.map((part) => part.raw(keyword)).filter((value) => value !== void 0);
  }
  is(flag2) {
    return this.parts.some((part) => part.isTrue(flag2));
  }
  get format() {
    return this.all("type").includes("file") ? "binary" : String(this.all("format")[0] ?? "").toLowerCase();
  }
  properties = lazy(() => {
    const required2 = new Map(
      this.binding.flatMap((part) => part.texts("required").map((name) => [name, part.get("required")]))
    );
    const declared = groupBy(
      this.parts.flatMap((part) => part.get("properties").entries()),
      ([name]) => name
    );
    const found = uniqueBy([...declared.keys(), ...required2.keys()]).map((name) => {
      const nodes = declared.get(name)?.map(([, node3]) => node3) ?? [];
      const node2 = nodes.at(-1) ?? required2.get(name);
      return { name, node: node2, shape: this.shapes.of(nodes), required: required2.has(name) };
    });
    return new Map(found.map((property) => [property.name, property]));
  });
  items = lazy(() => this.inner(["items"]));
  /** The schema of a map's values. */
  values = lazy(() => this.inner(["additionalProperties", "unevaluatedProperties"]));
  tuple = lazy(() => {
    const positions = this.parts.flatMap((part) => [part.get("prefixItems").items(), part.get("items").items()]);
    return (positions.find((each) => each.length > 0) ?? []).map((node2) => this.shapes.of([node2]));
  });
  /** What it says of keys that it does not name. Conditions and subtypes may add keys that are not modelled. */
  get extraKeys() {
    const rules = (parts) => parts.flatMap((part) => [part.raw("additionalProperties"), part.raw("unevaluatedProperties")]);
    if (this.all("if").length + this.all("dependentSchemas").length > 0) return "allowed";
    if (rules(this.binding).includes(false)) return "forbidden";
    const mayBeSubtype = this.settled.length === 0 && this.parts[0]?.raw("discriminator") !== void 0;
    return mayBeSubtype || rules(this.parts).some(Boolean) ? "allowed" : "unspecified";
  }
  /** Several branches of an `anyOf` may match at once, so the keys of the others are documented too. */
  keysOfOtherBranches() {
    const others = this.parts.filter(({ id }) => this.settled.includes(id)).flatMap((part) => part.raw("oneOf") ? [] : part.get("anyOf").items());
    const isClosedByItself = this.binding.some((part) => part.raw("additionalProperties") === false);
    const keys = others.flatMap((branch) => this.shapes.of([branch]).alternatives()).flatMap((each) => [...each.properties().keys()]);
    return isClosedByItself ? [] : uniqueBy(keys).filter((key) => !this.properties().has(key));
  }
  /** The first `oneOf` or `anyOf` that is still open. Each variant holds the rest of this shape too. */
  union = lazy(() => {
    const merged = new Set(this.parts.map((part2) => part2.id));
    const isOpen = (part2) => !this.settled.includes(part2.id) && branchesOf(part2).length > 0 && !branchesOf(part2).some(
      (branch) => branch !== part2 && merged.has(branch.resolved().id) && branch.resolved().id !== part2.id
    );
    const part = this.unreadable ? void 0 : this.parts.find(isOpen);
    if (!part) return void 0;
    const branches = branchesOf(part);
    const variants = branches.map((branch) => this.shapes.of([branch, ...this.parts], [...this.settled, part.id]));
    return {
      variants,
      ...tagsOf(
        this.parts.find((each) => each.get("discriminator").exists),
        branches,
        variants
      )
    };
  });
  /** The shapes that a value may end up with, once every union is decided. */
  alternatives() {
    return this.union()?.variants.flatMap((variant) => variant.alternatives()) ?? [this];
  }
  inner(keywords) {
    const nodes = this.parts.flatMap((part) => keywords.map((keyword) => part.get(keyword)));
    const shape = this.shapes.of(nodes);
    return shape.parts.length > 0 ? shape : void 0;
  }
};

// src/spec/validate.ts
init_define_TEMPLATES();
var MOST_OBJECTS = 2e4;
var MOST_PATHS = MOST_OBJECTS / 4;
async function firstFault(root, files) {
  if (Object.keys(root.raw("paths") ?? {}).length > MOST_PATHS) return void 0;
  let objects = 0;
  const contentOf = (file) => {
    const document = files.get(file);
    return typeof document === "object" ? document.value : {};
  };
  for (const file of files.keys()) eachObject(contentOf(file), () => objects++);
  if (objects > MOST_OBJECTS || root.text("openapi")?.startsWith("3.2")) return void 0;
  const read = ({ url }) => toJson(contentOf(decoded(url.replace(/^file:\/\//, ""))));
  const options = {
    dereference: { circular: "ignore" },
    resolve: { file: false, http: false, known: { order: 1, canRead: true, read } }
  };
  const { default: parser } = await import("./lib-MPNAQ7E3.js");
  try {
    await parser.validate(root.file, JSON.parse(toJson(root.value)), options);
    return void 0;
  } catch (error2) {
    const { details, code } = error2;
    if (code) return void 0;
    const [deepest] = (details ?? []).filter(({ keyword, params }) => !/Of$|^if$/.test(keyword) && params.missingProperty !== "$ref").sort((a, b) => b.instancePath.length - a.instancePath.length);
    if (!deepest) return { node: root, what: messageOf(error2).replace(/\s+/g, " ") };
    const extra = deepest.params.additionalProperty ?? deepest.params.unevaluatedProperty;
    const keys = [...fromPointer(deepest.instancePath.replace(/^#/, "")), ...extra ? [extra] : []];
    const node2 = keys.reduce((at2, key) => (at2.raw(key) === void 0 ? at2.resolved() : at2).get(key), root);
    return { node: node2, what: `${quoted(keys.at(-1) ?? "the spec")} ${extra ? "is not allowed there" : deepest.message}` };
  }
}

// src/spec/load.ts
var METHODS = ["GET", "HEAD", "OPTIONS", "QUERY", "POST", "PUT", "PATCH", "DELETE", "TRACE"];
async function loadSpec(name, directory, repository, edited = /* @__PURE__ */ new Map()) {
  const read = (absolute, shown) => {
    const text3 = edited.size > 0 ? edited.get(fs4.realpathSync(absolute)) : void 0;
    return parseDocument(text3?.replace(/^\ufeff/, "") ?? readText(absolute, shown), shown);
  };
  const document = read(path6.resolve(directory, name), name);
  const file = fs4.realpathSync(path6.resolve(directory, name));
  const top = isDictionary(document.value) ? document.value : {};
  const dialect = String(top.swagger ?? top.openapi);
  if (!/^(2(\.0)*$|3(\.[012]\b|$))/.test(dialect)) {
    const found = dialect === "undefined" ? 'has no "openapi" or "swagger" key' : `has the version ${dialect}`;
    throw new GateError(`${name} ${found}.`, "Give the root file of a Swagger 2.0 or OpenAPI 3.0, 3.1 or 3.2 spec.");
  }
  const files = await gatherFiles(file, document, isInside(repository, file) ? repository : path6.dirname(file), read);
  const root = new SpecNode(files, file, [], top);
  const [isSwagger, shapes] = [dialect.startsWith("2"), new Shapes(/^3\.[12]/.test(dialect))];
  const declared = readSchemes(root);
  const { unreadable } = root.get("paths").resolved();
  if (unreadable) throw new GateError(`The paths of ${name} cannot be read.`, unreadable);
  const paths = root.get("paths").resolved().entries().filter(([key]) => !key.startsWith("x-"));
  const unreadablePaths = /* @__PURE__ */ new Map();
  const operations = paths.flatMap(([key, reference]) => {
    const pathItem = reference.resolved();
    const route = normalisePath(key);
    if (pathItem.unreadable) unreadablePaths.set(route, pathItem.unreadable);
    const pathItems = reference === pathItem ? [pathItem] : uniqueBy([reference, pathItem], ({ id }) => id);
    const own3 = pathItems.flatMap((each) => [
      ...each.entries().filter(([method]) => METHODS.includes(method.toUpperCase())),
      ...each.get("additionalOperations").entries()
    ]);
    return own3.map(
      ([method, node2]) => readOperation(method, route, { root, isSwagger, shapes, pathItems, node: node2.resolved() }, declared)
    );
  });
  const undeclared = uniqueBy(operations.map((each) => each.security)).flat(2).filter((each) => !declared.some(({ name: name2 }) => name2 === each));
  const distinct = uniqueBy(operations, (each) => each.key);
  const byOutline = lazy(() => groupBy(distinct, (each) => outlineOf(each.path)));
  const locations = /* @__PURE__ */ new Map();
  const nowhere = root.get("paths").holding(void 0);
  return {
    isSwagger,
    version: root.get("info").text("version") ?? "",
    basePaths: isSwagger ? [normaliseBasePath(root.text("basePath") ?? "")] : serverPaths(root),
    operations: distinct,
    operationsAt: (route) => byOutline().get(outlineOf(route)) ?? [],
    unreadablePaths,
    files: [...files.keys()],
    digest: lazy(
      () => createHash("sha256").update(toJson([...files.values()].map((each) => typeof each === "string" ? null : each.value))).digest("hex")
    ),
    root,
    pathsNode: nowhere,
    validate: () => firstFault(root, files).then(
      (fault) => fault && {
        what: fault.what,
        at: { file: path6.relative(repository, fault.node.file), line: fault.node.line }
      }
    ),
    locate: (node2) => remember(locations, node2, () => ({ file: path6.relative(repository, node2.file), line: node2.line })),
    schemes: [...declared, ...uniqueBy(undeclared).map(bearerScheme)],
    improvise: (method, template) => ({
      ...readOperation(
        method,
        normalisePath(template),
        { root, isSwagger, shapes, pathItems: [], node: nowhere },
        declared
      ),
      documented: false
    })
  };
}
function readOperation(verb, route, source, schemes) {
  const method = verb.toUpperCase();
  const { node: node2, pathItems, root } = source;
  const withServers = [node2, ...pathItems].find((each) => each.raw("servers") && each.get("servers").items().length > 0);
  const hosts = withServers ? serverUrls(withServers).map(hostOf) : [];
  const inputs = lazy(() => {
    const read = readInputs(source, route);
    return { ...read, unreadable: node2.unreadable ?? read.unreadable };
  });
  const sentHeaders2 = () => [...inputs().parameters.map(({ name }) => name), ...schemes.map(({ key }) => key)];
  return {
    key: `${method} ${route}`,
    method,
    path: route,
    operationId: node2.text("operationId"),
    documented: true,
    node: node2,
    basePath: withServers && serverPaths(withServers)[0],
    otherHost: hosts.some((host) => host === "" || serverUrls(root).map(hostOf).includes(host)) ? void 0 : hosts[0],
    security: readSecurity(node2, root),
    inputs,
    responses: lazy(() => readResponses(source, sentHeaders2()))
  };
}

// src/kinds/sweep.ts
init_define_TEMPLATES();

// src/claims/claim.ts
init_define_TEMPLATES();

// src/claims/send.ts
init_define_TEMPLATES();

// src/options/config-schema.ts
init_define_TEMPLATES();
var values = record(string2(), unknown()).describe("A value for any parameter or field of that name.");
var pointer = string2().regex(/^(\/.*)?$/s, "expected a JSON pointer, such as /data/token");
var operation = string2().describe('A method and a path, such as "POST /payouts", or an operationId.');
var request = {
  operation,
  body: unknown().optional().describe("The body. Without one, the request is built from the spec."),
  headers: record(string2(), scalar).optional(),
  capture: record(string2(), pointer).optional().describe("Names for values of the response.")
};
var login = strictObject({
  requests: array(strictObject(request)).min(1, "expected at least one request"),
  token: pointer.optional().describe("A JSON pointer into the last response. Omit it for a cookie."),
  prefix: string2().optional().describe('What stands before the token, such as "Token ".'),
  header: string2().optional().describe("The header for the token, where the spec declares no such scheme.")
});
var requestSchema = strictObject(request);
var accept = strictObject({ operation, kind: string2(), detail: scalar.optional(), why: scalar.optional() });
var sectionsSchema = object({
  values: values.default({}),
  headers: record(string2(), scalar).default({}).describe("Headers for every request."),
  operations: record(string2(), strictObject({ values: values.optional(), skip: boolean2().optional() })).default({}).describe("Settings for single operations."),
  login: record(string2(), login).default({}).describe("How to get credentials, by security scheme."),
  setup: array(requestSchema).default([]).describe("Requests to run after the login."),
  accept: array(accept).default([]).describe("Known drift, which is listed and does not fail the step.")
});
var inConfig = OPTIONS.filter((each) => !each.notInConfig).map(
  ({ name }) => [name, optionsSchema.shape[name]]
);
var configSchema = strictObject({
  ...Object.fromEntries(inConfig),
  ...sectionsSchema.shape
});
function keysAt(path12) {
  const [section] = path12;
  if (section === "operations") return ["values", "skip"];
  if (section === "login") return Object.keys(path12.length > 2 ? request : login.shape);
  return Object.keys(
    section === "setup" ? requestSchema.shape : section === "accept" ? accept.shape : configSchema.shape
  );
}

// src/claims/send.ts
var MOST_REQUESTS = 20;
var sendSchema = strictObject({
  values: record(string2(), unknown()).optional(),
  body: unknown().optional(),
  before: array(requestSchema).max(MOST_REQUESTS).optional()
});
var withoutNulls = (value) => isDictionary(value) ? Object.fromEntries(Object.entries(value).filter(([, each]) => each !== null)) : value;
function readSend(given) {
  let value = given;
  try {
    if (typeof given === "string" && /^\s*\{/.test(given)) value = parseJson(given, "send").value;
  } catch {
    return { problem: `The claim's "send" is not valid JSON.` };
  }
  if (!isDictionary(value)) return {};
  const before = Array.isArray(value.before) ? value.before.map(withoutNulls) : value.before;
  const parsed = sendSchema.safeParse(withoutNulls({ ...value, before }));
  if (parsed.success) return Object.values(parsed.data).some((each) => each !== void 0) ? { send: parsed.data } : {};
  const [issue2] = parsed.error.issues;
  const where = ["send", ...issue2?.path ?? []].join(".");
  return { problem: `The claim's ${quoted(where)} is malformed: ${issue2?.message}. It takes values, body and before.` };
}

// src/claims/claim.ts
function keyed(entry) {
  const exactLast = Object.entries(entry).sort(([a], [b]) => Number(a === plain(a)) - Number(b === plain(b)));
  return Object.fromEntries(exactLast.map(([key, value]) => [plain(key), value]));
}
function textOf2(value) {
  return ["string", "number", "bigint"].includes(typeof value) && String(value).trim() || void 0;
}
function parseOperation(text3) {
  const [, method, path12] = text3.trim().match(/^([a-z]+)\s+(\S.*)$/is) ?? [];
  if (path12?.includes("/")) return { method: method?.toUpperCase(), path: path12 };
  return text3.includes("/") ? { path: text3 } : { operationId: text3.trim() };
}
function toClaim(given, entry = given) {
  if (!isDictionary(entry))
    return { given, kind: "", detail: "", problem: "A claim must be an object with a kind, a method and a path." };
  const keys = keyed(entry);
  const joined = parseOperation(textOf2(keys.path) ?? textOf2(keys.endpoint) ?? textOf2(keys.operation) ?? "");
  const { send, problem } = readSend(keys.send);
  const claim2 = {
    given,
    send,
    kind: snake(textOf2(keys.kind) ?? ""),
    method: textOf2(keys.method)?.toUpperCase() ?? joined.method,
    path: joined.path ?? textOf2(keys.path),
    operationId: textOf2(keys.operationid) ?? (joined.operationId || void 0),
    detail: textOf2(keys.detail) ?? "",
    // Producers also use `status` for their own workflow, as in "open".
    status: textOf2(keys.status)?.replace(/^([1-5])00\s*(-|–|to)\s*\d99\b/, "$1XX")?.match(/^([1-5](\d\d|xx)|default)\b/i)?.[0].toUpperCase().replace("DEFAULT", "default"),
    severity: SEVERITIES.find((each) => each === textOf2(keys.severity)?.toLowerCase()),
    ...placeOf3(keys)
  };
  claim2.problem = problemOf(claim2, keys) ?? problem;
  return claim2;
}
function placeOf3(keys) {
  const file = textOf2(keys.file);
  if (file && keys.line !== void 0) return { file, line: Number(textOf2(keys.line)) };
  const [, path12, line] = (file ?? textOf2(keys.evidence))?.match(/^`?([^:\n`]{1,1000}):(\d+)/) ?? [];
  return { file: path12, line: Number(line) };
}
function problemOf(claim2, keys) {
  if (!claim2.kind) return 'The claim has no "kind". Add one, such as response_field_mismatch.';
  if (!(claim2.method && claim2.path) && !claim2.operationId) {
    return 'The claim names no operation. Give "method" and "path", or "operationId".';
  }
  if (typeof keys.detail === "boolean" || typeof keys.detail === "object" && keys.detail !== null) {
    return `The claim's "detail" is not text. Give one name, path or sentence, and write a claim for each.`;
  }
  return typeof keys.status === "number" && !claim2.status ? `The claim's "status" is no HTTP status.` : void 0;
}

// src/claims/operations.ts
init_define_TEMPLATES();
var COMMON_PREFIX = /^(\/api)?(\/v\d+)?(?=\/)/;
var OperationFinder = class {
  constructor(spec, basePath) {
    this.spec = spec;
    const own3 = spec.operations.flatMap((each) => each.basePath ?? []);
    this.basePaths = uniqueBy([...basePath ? [normaliseBasePath(basePath)] : [], ...spec.basePaths, ...own3]).filter(
      Boolean
    );
  }
  spec;
  byMethod = lazy(() => groupBy(this.spec.operations, (each) => each.method));
  found = /* @__PURE__ */ new Map();
  basePaths;
  find({ method, path: path12, operationId }) {
    return remember(this.found, [method, path12, operationId].join("\n"), () => {
      const byPath = method && path12 ? this.byPath(method, normalisePath(path12)) : void 0;
      return byPath ?? (operationId ? this.byId(operationId) : void 0);
    });
  }
  /** The path as the spec would write it. */
  withoutBase(path12) {
    const base = this.basePaths.find((each) => `${path12}/`.startsWith(`${each}/`));
    return path12.slice(base?.length ?? 0) || "/";
  }
  /** Says that there is no such operation, and which is nearest. */
  explainMiss({ method, path: path12, operationId }) {
    const unreadable = path12 && this.whyUnreadable(path12);
    if (unreadable) return unreadable;
    const typed = method && path12 ? `${method} ${normalisePath(path12)}` : operationId ?? path12 ?? "";
    const names = this.spec.operations.flatMap((each) => path12 ? each.key : each.operationId ?? []);
    return `The spec has no operation ${typed.slice(0, 200)}. ${suggestion(typed, names) || "Check the method and the path."}`;
  }
  /** Set where the spec has the path behind a `$ref` that cannot be followed. */
  whyUnreadable(path12) {
    return [...this.spec.unreadablePaths].find(
      ([template]) => fitsTemplate(template, this.withoutBase(normalisePath(path12)))
    )?.[1];
  }
  byId(id) {
    const { operations } = this.spec;
    return operations.find((each) => each.operationId === id) ?? operations.find((each) => each.operationId?.toLowerCase() === id.toLowerCase());
  }
  byPath(method, path12) {
    const guessesPrefix = this.basePaths.length === 0;
    const paths = uniqueBy([path12, this.withoutBase(path12), ...guessesPrefix ? [path12.replace(COMMON_PREFIX, "")] : []]);
    const alike = paths.flatMap((each) => this.spec.operationsAt(each)).filter((each) => each.method === method);
    const exact = alike.find((each) => paths.includes(each.path)) ?? alike[0];
    if (exact) return exact;
    const fitting = (this.byMethod().get(method) ?? []).filter(
      (each) => paths.some((typed) => fitsTemplate(each.path, typed))
    );
    const fixed2 = (each) => segmentsOf(each.path).filter((segment) => !isParameter(segment)).length;
    return fitting.sort((a, b) => fixed2(b) - fixed2(a))[0];
  }
};

// src/kinds/sweep.ts
function thoroughKinds({ "sweep-kinds": names }) {
  const known = ["all", ...KINDS.map(({ name }) => name)];
  const unknown2 = names.find((name) => !known.includes(name));
  if (unknown2 === void 0) return KINDS.filter(({ name }) => names.includes("all") || names.includes(name));
  throw new GateError(
    `sweep-kinds: there is no kind ${quoted(unknown2)}.`,
    `Did you mean ${quoted(closest(unknown2, known))}? docs/claims.md lists the kinds.`
  );
}
function sweep(spec, scope, routes, madeFrom = "head") {
  const thorough = thoroughKinds(scope);
  const kinds = KINDS.filter(
    (kind) => (thorough.includes(kind) || scope.sweep && kind.inPlainSweep) && (kind.comparesBy ?? "head") === madeFrom
  );
  const claimOf = (kind, raised) => ({
    swept: thorough.includes(kind) ? "thorough" : "plain",
    ...toClaim({ kind: kind.name, ...raised, source: "sweep" })
  });
  const ofOperations = operationsIn(spec, scope, madeFrom === "head").flatMap(
    (operation2) => kinds.flatMap((kind) => {
      const raised = kind.raise?.(operation2, {
        forbidUndocumented: scope["forbid-undocumented"],
        thorough: thorough.includes(kind)
      });
      return uniqueBy(raised ?? [], ({ status, detail }) => `${status} ${detail}`).map(
        (each) => claimOf(kind, { method: operation2.method.toLowerCase(), path: operation2.path, ...each })
      );
    })
  );
  if (scope.operation.length > 0) return ofOperations;
  return [
    ...ofOperations,
    ...kinds.flatMap((kind) => kind.raiseFromRoutes?.(routes, spec).map((each) => claimOf(kind, each)) ?? [])
  ];
}
function operationsIn(spec, scope, mustExist) {
  if (scope.operation.length === 0) return spec.operations;
  const finder = new OperationFinder(spec, scope["base-path"]);
  const found = scope.operation.flatMap((name) => {
    const operation2 = finder.find(parseOperation(name));
    if (operation2 || !mustExist) return operation2 ?? [];
    throw new GateError(`operation: the spec has no ${quoted(name)}.`, finder.explainMiss(parseOperation(name)));
  });
  return uniqueBy(found);
}

// src/plan/plan.ts
init_define_TEMPLATES();

// src/requests/configured.ts
init_define_TEMPLATES();

// src/options/variables.ts
init_define_TEMPLATES();
var splitAtVariables = (text3) => text3.split(/\$\{([A-Za-z_]\w*)\}/);
function variable(name, environment) {
  const value = own(environment, name);
  if (value !== void 0) return value;
  throw new GateError(
    `The config file reads \${${name}}, which is not set.`,
    "Set it in the step's env. The runner's own tokens cannot be read."
  );
}
function expandVariables(text3, environment) {
  return splitAtVariables(text3).map((piece, index) => index % 2 ? variable(piece, environment) : piece).join("");
}

// src/requests/configured.ts
var Variables = class {
  constructor(environment, secrets) {
    this.environment = environment;
    this.secrets = secrets;
  }
  environment;
  secrets;
  /** What the tests need, by name. */
  values = {};
  /** Gives a secret a variable of its own, named after `label`. */
  hold(label, secret) {
    const stem = `CONTRACT_GATE_${snake(label).toUpperCase().replace(/\W/g, "")}`;
    let name = stem;
    for (let n = 2; (this.values[name] ?? secret) !== secret; n++) name = `${stem}_${n}`;
    this.values[name] = secret;
    this.secrets.add(secret);
    return { gap: "variable", name };
  }
  /** For a secret that the tests get only as part of another. */
  conceal(secret) {
    this.secrets.add(secret);
  }
  /** Holds text that has a known secret or a password in it. */
  holdIfSecret(label, text3, isSecret = false) {
    const passwords = passwordsIn(text3);
    for (const each of passwords) this.secrets.add(each);
    return text3 !== "" && (isSecret || passwords.length > 0 || this.secrets.hideIn(text3) !== text3) ? phrase(this.hold(label, text3)) : text3;
  }
  /** A value of the config file. `captured` gives what an earlier set-up request captured under a name. */
  fromConfig(value, name, captured) {
    if (Array.isArray(value)) return value.map((each) => this.fromConfig(each, name, captured));
    if (isDictionary(value)) return mapValues(value, (each, key2) => this.fromConfig(each, key2, captured));
    if (typeof value === "number" && isSecretName(name)) return new Phrase([this.hold(name, String(value))], true);
    if (typeof value !== "string") return value ?? null;
    const pieces = splitAtVariables(value);
    const whole = pieces.length === 1 ? this.holdIfSecret(name, value, isSecretName(name)) : phrase(...pieces.map((piece, index) => index % 2 ? captured?.(piece) ?? this.read(piece) : piece));
    const key = isSecretName(name) && !isCsrfName(name) && !PASSWORD.test(snake(name));
    return key && whole instanceof Phrase ? phrase(...whole.parts.map((part) => "gap" in part && part.gap === "variable" ? { ...part, key } : part)) : whole;
  }
  read(name) {
    this.values[name] = variable(name, this.environment);
    this.secrets.add(this.values[name]);
    return { gap: "variable", name };
  }
};

// src/steps/requests.ts
init_define_TEMPLATES();

// src/requests/draft.ts
init_define_TEMPLATES();

// src/requests/synthesis.ts
init_define_TEMPLATES();

// src/requests/leaves.ts
init_define_TEMPLATES();

// src/requests/account.ts
init_define_TEMPLATES();
function bodyFields(operation2) {
  const shape = operation2.inputs().body?.shape;
  return shape ? fieldsOf(shape).fields.filter(({ path: path12 }) => path12.length <= 3).map(({ path: path12 }) => path12.at(-1) ?? "") : [];
}
var letsInWithoutPassword = ({ path: path12, node: node2 }) => GUEST_LOGIN.test(snake(path12)) || SUMMARY_OF_LOGIN.test(snake(node2.text("summary") ?? ""));
function findAccountFlow(operations) {
  const posts = operations.filter((each) => each.method === "POST" && !each.path.includes("{"));
  const changesPassword = (each) => !isPublic(each) && endsLogin(each);
  const spellings = memoised(
    (each) => [fixedSegments(each.path).at(-1) ?? "", each.operationId ?? ""].map(snake)
  );
  const best = (names, explicit, other) => {
    const rank = (each) => 2 * Number(isPublic(each)) + Number(spellings(each).some((name) => explicit.test(name)));
    return posts.filter((each) => each !== other && spellings(each).some((name) => names.test(name)) && !changesPassword(each)).filter((each) => bodyFields(each).some((name) => PASSWORD.test(snake(name)))).sort((a, b) => rank(b) - rank(a))[0];
  };
  const login2 = best(LOGIN, PLAINLY_LOGIN) ?? posts.find((each) => spellings(each).some((name) => PLAINLY_LOGIN.test(name)) && each.inputs().body) ?? posts.find((each) => isPublic(each) && letsInWithoutPassword(each) && !endsLogin(each));
  const withPassword = best(REGISTER, /regist|sign_?up/, login2);
  const hasPassword = login2 && bodyFields(login2).some((name) => PASSWORD.test(snake(name)));
  const register = withPassword ?? (login2 && !hasPassword ? posts.find((each) => each !== login2 && isPublic(each) && spellings(each).some((name) => REGISTER.test(name))) : void 0);
  const confirms = (each) => isPublic(each) && CONFIRMATION.test(snake(`${fixedSegments(each.path).join(" ")} ${each.operationId ?? ""}`)) && !endsLogin(each) && !/resend|reset/i.test(each.path);
  return { login: login2, hasPassword, register, confirm: register && login2 && operations.find(confirms) };
}
function registeredAs(register, name) {
  const fields = bodyFields(register);
  const kind = [PASSWORD, IDENTITY].find((each) => each.test(snake(name)));
  if (!kind) return void 0;
  const alike = fields.filter((each) => kind.test(snake(each)));
  return fields.find((each) => plain(each) === plain(name)) ?? alike.find((each) => /user|mail/i.test(each)) ?? alike[0];
}
function strongestRole(name, shape) {
  if (!ROLE.test(snake(name))) return void 0;
  const members2 = membersOf(shape).map(String);
  const offered = members2.length > 0 ? members2 : ["admin"].filter((each) => fits(shape, each));
  return STRONG_ROLES.flatMap((strong) => offered.filter((each) => strong.test(each)))[0];
}

// src/requests/special-values.ts
init_define_TEMPLATES();
var isBare = (shape) => /^(integer|number|boolean)$/.test(shape.types[0] ?? "");
function configuredValue(known, operation2, { name }, shape) {
  for (const values2 of known.valuesFor(operation2)) {
    const key = Object.hasOwn(values2, name) ? name : Object.keys(values2).find((each) => plain(each) === plain(name));
    if (key === void 0) continue;
    const given = own(values2, key);
    const value = known.variables.fromConfig(
      shape.types[0] === "string" && typeof given === "number" ? String(given) : given,
      name,
      (each) => known.resources.capturedGap(each)
    );
    const typed = value instanceof Phrase && shape.types.length > 0 ? new Phrase(value.parts, isBare(shape)) : value;
    return shape.types[0] === "array" && !Array.isArray(typed) && typed !== null ? [typed] : typed;
  }
  return void 0;
}
function referenceFor(known, operation2, slot, shape) {
  if (membersOf(shape).length > 0 || shape.types[0] === "boolean") return void 0;
  const { register, login: login2, confirm } = known.account;
  if (register && operation2 === confirm && !registeredAs(register, slot.name)) {
    const sources = [
      {
        via: "named",
        operation: register.key,
        names: [slot.name, ...isIdName(slot.name) ? ["id"] : CONFIRMATION_NAMES],
        own: true
      }
    ];
    return { key: known.resources.add(`confirmation ${slot.name}`, { sources }), own: false };
  }
  if (slot.in === "path") return known.resources.forPath(operation2, slot.name);
  const field = register && (operation2 === login2 || operation2 === confirm) ? registeredAs(register, slot.name) : void 0;
  if (register && field) {
    const key = known.resources.add(`account ${field}`, {
      sources: [{ via: "sent", operation: register.key, name: field, own: true }]
    });
    return { key, own: false };
  }
  if (slot.in === "header" && plain(slot.name) === "ifmatch") return known.resources.forVersion(operation2);
  const issued = login2 && operation2 !== login2 && plain(slot.name) === "refreshtoken" && pointerTo(slot.name, login2);
  if (login2 && issued) {
    const sources = [{ via: "pointer", operation: login2.key, pointer: issued, own: true }];
    return { key: known.resources.add("refresh token", { sources }), own: false };
  }
  const reference = known.resources.forField(
    operation2,
    slot.in === "header" ? slot.name.replace(/^x-/i, "") : slot.name,
    slot.parent
  );
  return reference && !known.resources.comesFrom(reference, operation2) ? reference : void 0;
}
function ownAccountFor({ account, resources }, operation2, { name }) {
  const flow = [account.login, account.register].flatMap((each) => each ?? []);
  const isReturned = flow.some((each) => returnedBy(each).some(({ path: path12 }) => plain(path12.at(-1) ?? "") === plain(name)));
  const isOfUser = OTHER_USER.test(stemOf(name) || nounOf(lastNoun(operation2.path.split(`{${name}}`)[0] ?? "")));
  if (flow.length === 0 || flow.includes(operation2) || operation2.method === "DELETE" || isSecretName(name))
    return void 0;
  if (!isOfUser && !(isReturned && plain(name) !== "id" && (isIdName(name) || IDENTITY.test(snake(name)))))
    return void 0;
  const names = [name, ...isIdName(name) ? ["userid", "id"] : []];
  return {
    key: resources.add(`own account ${names}`, { sources: [{ via: "account", names, own: false }] }),
    own: false
  };
}
function otherAccountFor({ account, resources }, operation2, name) {
  const { register, confirm, login: login2 } = account;
  if (!register || operation2.method !== "POST" || [register, confirm, login2].includes(operation2)) return void 0;
  const kind = snake(name).match(ACCOUNT_FIELD)?.[2] ?? (OTHER_USER.test(snake(name)) ? "username" : void 0);
  const field = kind && registeredAs(register, kind);
  if (!field) return void 0;
  const sources = [{ via: "sent", operation: register.key, name: field, own: true }];
  return { key: resources.add(`other account ${field}`, { sources }), own: false };
}
var returnedBy = memoised(
  (operation2) => successesOf(operation2).flatMap((each) => each.shape ? fieldsOf(each.shape).fields : [])
);
function pointerTo(name, operation2) {
  const field = returnedBy(operation2).find(({ path: path12 }) => plain(path12.at(-1) ?? "") === plain(name));
  return field && toPointer(field.path);
}
function idOf(reference, slot, shape, fallback) {
  const bare = shape.types.length > 0 ? isBare(shape) : !isSecretName(slot.name) && slot.in === "body";
  return new Phrase(
    [{ gap: "id", name: reference.key, input: slot.name, own: reference.own, fallback: textOf(fallback) }],
    bare
  );
}
function wantsCurrentPassword(operation2, { name }, choice) {
  if (!PASSWORD.test(snake(name))) return false;
  return /^(old|current|existing)/.test(snake(name)) || endsLogin(operation2) && (choice === 0 || !/new|confirm/i.test(name));
}
function borrowedExamples(operation2, { name, in: place }, shape) {
  if (place !== "body" || membersOf(shape).length > 0) return [];
  return (shallowFieldsOf(operation2).get(name) ?? []).flatMap((each) => membersOf(each.shape));
}
var shallowFieldsOf = memoised(
  (operation2) => groupBy(
    returnedBy(operation2).filter(({ path: path12 }) => path12.length <= 2),
    ({ path: path12 }) => path12.at(-1)
  )
);

// src/requests/leaves.ts
var SHORT_RANGE = 1e6;
var Leaves = class {
  constructor(known, operation2, style, lessonAt, invalid) {
    this.known = known;
    this.operation = operation2;
    this.style = style;
    this.lessonAt = lessonAt;
    this.invalid = invalid;
  }
  known;
  operation;
  style;
  lessonAt;
  invalid;
  /** A registration may have one field twice, inside an envelope and beside it, and both must agree. */
  ofAccount = /* @__PURE__ */ new Map();
  value(shape, at2) {
    const { operation: operation2, known, style } = this;
    const wish = {
      name: at2.name,
      useExamples: style.useExamples,
      choice: style.choice,
      laterMember: style.laterMember,
      contrary: style.contrary,
      examples: [...at2.examples, ...borrowedExamples(operation2, at2, shape)],
      isFilter: isRead(operation2) || at2.in !== "body" && !isCreate(operation2),
      noteOrigin: (origin) => reference || this.noteOrigin(at2, origin)
    };
    const isRegistration = operation2 === known.account.register;
    const role = isRegistration && style.fields === "all" && style.useExamples === "freshened" ? strongestRole(at2.name, shape) : void 0;
    if (role !== void 0 && !style.learned && shape.types[0] === "string") return role;
    const reference = at2.name ? this.reference(shape, at2) : void 0;
    const isId = membersOf(shape).length === 0 && (at2.in === "path" || isIdName(at2.name));
    const isTarget = at2.in === "path" ? operation2.path.split("{").at(-1)?.startsWith(`${at2.name}}`) : !operation2.path.includes("{");
    if (style.unknownId && isId && isTarget) return unknownId(shape, wish) ?? this.invalid("unknown");
    const mustBeUnknown = isId && !isRead(operation2) && (at2.in === "path" || reference?.own || operation2.method !== "POST" || at2.name.toLowerCase() === "id");
    const highest = mustBeUnknown && at2.in === "path" ? boundOf(shape, "maximum")?.value : void 0;
    const outside = highest !== void 0 && highest < SHORT_RANGE ? shift(highest, 1) : void 0;
    if (outside !== void 0 && !reference) return this.invalid(outside);
    const value = outside ?? (mustBeUnknown ? unknownId(shape, wish) : scalarFor(shape, wish)) ?? (shape.nullable ? null : this.invalid("x"));
    const hidden = this.withoutSecret(value, at2);
    if (reference) return idOf(reference, at2, shape, hidden);
    if (isRegistration && at2.in === "body" && [IDENTITY, PASSWORD].some((each) => each.test(snake(at2.name)))) {
      return this.shared(shape, at2.name, hidden);
    }
    return wantsCurrentPassword(operation2, at2, style.choice) ? phrase({ gap: "password", fallback: textOf(hidden) }) : hidden;
  }
  shared(shape, name, own3) {
    const first = remember(this.ofAccount, name, () => repeatable(own3, name));
    return fits(shape, first) ? first : own3;
  }
  reference(shape, at2) {
    const { known, operation: operation2, style } = this;
    const isFree = membersOf(shape).length === 0 && shape.types[0] !== "boolean";
    const named = referenceFor(known, operation2, at2, shape);
    const found = named && style.item ? known.resources.another(named, style.item) : named;
    const other = isFree && style.otherAccount ? otherAccountFor(known, operation2, at2.name) : void 0;
    const lacksSource = !found || known.resources.all.get(found.key)?.sources.every(({ unsure }) => unsure);
    const own3 = isFree && (style.ownAccount || lacksSource && at2.in === "path") ? ownAccountFor(known, operation2, at2) : void 0;
    const isNeededFilter = at2.in === "query" && isFree && isRead(operation2) && style.useExamples === "freshened" && // A name such as `from` tells a value, but one such as `teamSlug` only tells what a value looks like.
    (!familyOf(at2.name) || namesKey(at2.name)) && (this.lessonAt(at2.path)?.include || operation2.inputs().parameters.some(({ name, required: required2 }) => required2 && name === at2.name));
    return own3 ?? found ?? other ?? (isNeededFilter ? known.resources.forFilter(operation2, at2.name) : void 0);
  }
  /** The example of a password may be the real one. */
  withoutSecret(value, at2) {
    const isExample = typeof value === "string" && isSecretName(at2.name) && at2.examples.includes(value) && value.length > 3;
    return isExample && !/_?type$/i.test(at2.name) ? new Phrase([this.known.variables.hold(`example ${at2.name}`, value)], false, value) : value;
  }
  noteOrigin(at2, origin) {
    this.known.origins?.add(`${this.operation.key}: ${quoted(showPath(at2.path))} comes from ${origin}`);
  }
};

// src/requests/lessons.ts
init_define_TEMPLATES();
var NONE2 = /* @__PURE__ */ new Map();
var lessonsFor = (lessons, { key }) => lessons.get(outlineOf(key)) ?? NONE2;
function teach(lessons, operation2, path12, lesson) {
  const ofOperation = remember(lessons, outlineOf(operation2.key), () => /* @__PURE__ */ new Map());
  const known = ofOperation.get(path12.join("\n"));
  const merged = { ...known, ...lesson, schema: { ...known?.schema, ...lesson.schema } };
  if (merged.include) merged.omit = void 0;
  ofOperation.set(path12.join("\n"), merged);
}

// src/requests/synthesis.ts
var DEEPEST_OPTIONAL = 3;
var DEEPEST = 12;
var MOST_VALUES = 3e3;
var Synthesis = class _Synthesis {
  constructor(known, operation2, style) {
    this.known = known;
    this.operation = operation2;
    this.style = style;
    this.leaves = new Leaves(
      known,
      operation2,
      style,
      (path12) => this.lessonAt(path12),
      (value) => this.invalid(value)
    );
  }
  known;
  operation;
  style;
  valid = true;
  spent = 0;
  leaves;
  input(slot, shape, examples) {
    const { name, parent } = slot;
    return this.value(shape, { name, in: slot.in, parent, path: slot.in === "body" ? [] : [name], above: [], examples });
  }
  isAskedFor(path12) {
    const needed = [...this.lessons].flatMap(([key, { include }]) => include ? key : []);
    return [this.style.including, ...needed].some((each) => `${each}
`.startsWith(`${path12.join("\n")}
`));
  }
  get lessons() {
    return this.style.learned ? lessonsFor(this.known.lessons, this.operation) : /* @__PURE__ */ new Map();
  }
  lessonAt(path12) {
    return this.style.learned && this.lessons.get(path12.join("\n"));
  }
  isConfigured(slot, shape) {
    return configuredValue(this.known, this.operation, slot, shape) !== void 0;
  }
  get sendsJson() {
    return isJsonType(this.operation.inputs().body?.mediaType ?? "");
  }
  value(documented2, at2) {
    const lesson = this.lessonAt(at2.path);
    const shape = lesson?.schema && !documented2.union() ? documented2.narrowed(lesson.schema) : documented2;
    const configured = at2.name && at2.path.at(-1) !== "[]" ? configuredValue(this.known, this.operation, at2, shape) : void 0;
    if (configured !== void 0) {
      this.leaves.noteOrigin(at2, "the config file");
      return configured;
    }
    if (lesson?.value !== void 0 && fits(documented2, lesson.value)) return lesson.value;
    if (shape.unreadable || at2.above.length > DEEPEST || this.spent++ > MOST_VALUES) return this.invalid(null);
    const examples = [
      ...at2.examples,
      ...shape.all("example"),
      ...shape.all("x-example"),
      ...shape.all("examples").flat(),
      ...shape.all("default")
    ];
    const inside = { ...at2, examples, above: [...at2.above, documented2] };
    if (shape.union()) return this.variant(shape, at2);
    const [member] = membersOf(shape);
    if (typeof member === "object") return this.checked(shape, member);
    switch (kindOf(shape, at2, examples, this.sendsJson)) {
      case "object":
        return this.jointlyChecked(shape, this.object(shape, inside));
      case "array":
        return this.jointlyChecked(shape, this.array(shape, inside));
      case "file":
        return uploadFor(
          [
            this.operation.inputs().body?.encodings.get(at2.name)?.contentType,
            ...shape.all("contentMediaType").map(String),
            at2.name,
            ...shape.all("description").map(String),
            this.operation.path
          ],
          this.style.choice
        );
      default:
        return this.leaves.value(shape, inside);
    }
  }
  variant(shape, at2) {
    const { variants = [], tags, discriminator } = shape.union() ?? {};
    const readable = variants.filter((each) => each.types[0] !== "null" && !each.unreadable);
    const saysNothing = (each) => each.types[0] === "object" && each.properties().size === 0 && !each.values() && !each.union();
    const overlaps = readable.some(saysNothing) && readable.some((each) => each.properties().size > 0);
    const usable = overlaps ? readable.filter((each) => !saysNothing(each)) : readable;
    const start = (this.style.branch ?? this.style.choice) % (usable.length || 1);
    const wasValid = this.valid;
    let first;
    for (const variant of [...usable.slice(start), ...usable.slice(0, start)].slice(0, 6)) {
      this.valid = true;
      const value = this.value(variant, at2);
      const tag = [...tags ?? []].find(([, tagged]) => tagged === variant)?.[0];
      if (discriminator && tag !== void 0 && isRecord(value)) value[discriminator] = tag;
      if (this.valid && (overlaps || fits(shape, value))) {
        this.valid = wasValid;
        return value;
      }
      first ??= value;
    }
    return this.invalid(first ?? null);
  }
  object(shape, at2) {
    const example = this.style.useExamples === "never" ? void 0 : at2.examples.find(isDictionary);
    const writable = [...shape.properties().values()].filter((each) => !each.shape.is("readOnly"));
    const placeOf5 = ({ name }) => ({
      ...at2,
      name,
      parent: at2.name || void 0,
      path: [...at2.path, name],
      examples: [example && own(example, name)].filter((each) => each !== void 0)
    });
    const chosen = writable.filter((each) => each.required || this.sendsOptional(each, placeOf5(each), example));
    const least = sizeOf(shape, "minProperties") ?? 0;
    const sent = uniqueBy([...chosen, ...writable]).slice(0, Math.max(least, chosen.length));
    const object2 = Object.fromEntries(
      writable.filter((each) => sent.includes(each)).map((each) => [each.name, this.value(each.shape, placeOf5(each))])
    );
    for (const [key, { undocumented, schema: schema2 = {} }] of shape.extraKeys === "forbidden" ? [] : this.lessons) {
      const path12 = key.split("\n");
      const name = path12.at(-1) ?? "";
      if (undocumented && path12.slice(0, -1).join() === at2.path.join())
        object2[name] = this.value(shape.blank().narrowed(schema2), { ...at2, name, path: path12, examples: [] });
    }
    const values2 = shape.values() ?? (at2.in === "query" ? shape.blank() : void 0);
    if (writable.length === 0 && example && fits(shape, example)) return example;
    if (!values2 || writable.length > 0 || at2.above.includes(values2) && least === 0) return object2;
    const keys = Array.from({ length: Math.min(Math.max(least, 1), 50) }, (_2, index) => `name${index || ""}`);
    return Object.fromEntries(
      keys.map((key) => [key, this.value(values2, { ...at2, name: "", path: [...at2.path, key], examples: [] })])
    );
  }
  sendsOptional({ name, shape }, at2, example) {
    if (this.isAskedFor(at2.path) || this.isConfigured(at2, shape)) return true;
    if (this.lessonAt(at2.path)?.omit) return false;
    const { fields } = this.style;
    const inner = shape.items() ?? shape;
    if (fields === "none" || shape.unreadable || inner.unreadable || at2.above.length > DEEPEST_OPTIONAL || this.spent > MOST_VALUES / 10)
      return false;
    if (at2.above.includes(inner) || shape.all("deprecated").includes(true) || example && !Object.hasOwn(example, name))
      return false;
    if (isRecursive(inner) && at2.above.filter((each) => each.properties().size > 0 && isRecursive(each)).length > 1)
      return false;
    const isScalar = !/object|array/.test(kindOf(shape, at2, [], this.sendsJson));
    const refers = referenceFor(this.known, this.operation, at2, inner) !== void 0;
    if (isIdName(name) && !refers) return false;
    return fields === "all" || isScalar && !refers;
  }
  array(shape, at2) {
    const example = this.style.useExamples === "never" ? void 0 : at2.examples.find(Array.isArray);
    const items = shape.items();
    const least = Math.max(sizeOf(shape, "minItems") ?? 0, shape.tuple().length);
    const repeats = isIdName(at2.name) && !(example && this.style.useExamples === "verbatim");
    const wanted = items && (at2.above.includes(items) || items.unreadable) ? 0 : Math.min(example?.length || 1, repeats ? 1 : 20);
    const length = Math.min(Math.max(least, wanted), sizeOf(shape, "maxItems") ?? MOST_VALUES, MOST_VALUES);
    if (length < least) this.valid = false;
    const examples = example ?? at2.examples.flatMap((each) => typeof each === "string" ? each.split(",") : []);
    return Array.from({ length }, (_2, index) => {
      const itemShape = shape.tuple()[index] ?? items;
      if (!itemShape) return examples[index] ?? `item${index + 1}`;
      const place = { ...at2, path: [...at2.path, "[]"], examples: examples.slice(index, index + 1) };
      const { choice } = this.style;
      if (index === 0 || examples.length > index) return this.value(itemShape, place);
      const item = index < least ? index : void 0;
      const other = new _Synthesis(this.known, this.operation, { ...this.style, choice: choice + index, item });
      other.spent = this.spent;
      const made = other.value(itemShape, place);
      this.valid &&= other.valid;
      this.spent = other.spent;
      return made;
    });
  }
  jointlyChecked(shape, value) {
    if (!hasJointRules(shape) || fits(shape, value)) return value;
    return fakeLike(shape, value) ?? this.invalid(value);
  }
  checked(shape, value) {
    return fits(shape, value) ? value : this.invalid(value);
  }
  invalid(value) {
    this.valid = false;
    return value;
  }
};
function kindOf(shape, at2, examples, inJson) {
  const [type] = shape.types;
  const isRaw = shape.all("contentMediaType").length > 0 && (!type || !inJson && shape.all("contentEncoding").length === 0);
  if (at2.in === "body" && (shape.format === "binary" || isRaw)) return "file";
  if (type) return type === "object" || type === "array" ? type : "scalar";
  if (shape.items() || Array.isArray(examples[0])) return "array";
  const isWholeBody = at2.in === "body" && at2.path.length === 0;
  return shape.properties().size > 0 || shape.values() || isDictionary(examples[0]) || isWholeBody ? "object" : "scalar";
}

// src/requests/draft.ts
function draft(known, operation2, style) {
  const synthesis = new Synthesis(known, operation2, style);
  const { parameters, body: preferred } = operation2.inputs();
  const media = style.otherBody === void 0 ? void 0 : preferred?.others?.[style.otherBody];
  const body = media ?? preferred;
  const isSent = (each) => synthesis.isConfigured(each, each.shape) || !each.ignored && !(synthesis.lessonAt([each.name])?.omit && !each.required) && (each.required || synthesis.isAskedFor([each.name]) || style.optionalParameters && !each.shape.unreadable);
  const values2 = parameters.filter(isSent).map((each) => [each, synthesis.input(each, each.shape, each.examples)]);
  const sendsBody = body && (body.required || !isRead(operation2));
  const built = sendsBody ? synthesis.input({ name: "", in: "body" }, body.shape, body.examples) : void 0;
  const namesNoField = built === void 0 || isRecord(built) && body?.shape.alternatives().every((each) => each.properties().size === 0);
  const content = (namesNoField ? configuredBody(known, operation2) : void 0) ?? built;
  const drafted = { parameters: new Map(values2), body: content, media, valid: synthesis.valid };
  return known.claimed?.operation === operation2 ? asClaimed(drafted, known, known.claimed.body, body) : drafted;
}
function asClaimed(drafted, known, given, documented2) {
  const body = given === void 0 ? drafted.body : known.variables.fromConfig(given, "", (name) => known.resources.capturedGap(name));
  const isAllowed = body === void 0 || documented2 !== void 0 && fits(documented2.shape, body);
  return {
    ...drafted,
    body,
    valid: isAllowed && [...drafted.parameters].every(([{ shape }, value]) => fits(shape, value))
  };
}
function configuredBody(known, operation2) {
  const { parameters } = operation2.inputs();
  const given = known.valuesFor(operation2).slice(0, -1).flatMap((values2) => Object.entries(values2));
  const fields = given.filter(([name]) => !parameters.some((each) => plain(each.name) === plain(name)));
  return fields.length > 0 && !isRead(operation2) ? known.variables.fromConfig(Object.fromEntries(fields), "", (name) => known.resources.capturedGap(name)) : void 0;
}

// src/requests/style.ts
init_define_TEMPLATES();
var FULL = { fields: "all", useExamples: "freshened", choice: 0 };
var SPARSE = { fields: "none", useExamples: "freshened", choice: 0 };
var STYLES = [
  FULL,
  SPARSE,
  { fields: "all", useExamples: "verbatim", choice: 0 },
  { fields: "simple", useExamples: "never", choice: 0 },
  { fields: "all", useExamples: "freshened", choice: 0, laterMember: true },
  { fields: "all", useExamples: "never", choice: 1, optionalParameters: true },
  { fields: "none", useExamples: "never", choice: 1 },
  { fields: "all", useExamples: "freshened", choice: 0, optionalParameters: true },
  { fields: "simple", useExamples: "never", choice: 2 },
  { fields: "none", useExamples: "freshened", choice: 0, contrary: true },
  { fields: "all", useExamples: "freshened", choice: 0, contrary: true },
  { fields: "simple", useExamples: "freshened", choice: 0, ownAccount: true },
  ...[0, 1].map((otherBody) => ({ fields: "simple", useExamples: "verbatim", choice: 0, otherBody })),
  ...["all", "none"].map(
    (fields) => ({ fields, useExamples: "freshened", choice: 0, learned: true })
  ),
  { fields: "simple", useExamples: "freshened", choice: 0, otherAccount: true }
];
function stylesFor(known, operation2) {
  const { parameters, body } = operation2.inputs();
  const takesFields = body !== void 0 || parameters.some(({ shape }) => childrenOf(shape).length > 0 || shape.union());
  const hasLessons = lessonsFor(known.lessons, operation2).size > 0;
  const applies = ({ learned, otherBody, ownAccount, otherAccount }) => {
    if (learned) return hasLessons;
    if (otherBody !== void 0) return body?.others?.[otherBody];
    if (ownAccount) return known.account.login;
    if (otherAccount)
      return inputsOf(operation2).some(({ path: path12 }) => otherAccountFor(known, operation2, path12.at(-1) ?? ""));
    return parameters.length > 0 || body;
  };
  const hasOptional = parameters.some(({ required: required2 }) => !required2);
  const alike = likenessesFor(takesFields, hasOptional);
  return uniqueBy(
    STYLES.filter((style) => style === FULL || applies(style)),
    (style) => alike.get(style)
  );
}
var likenesses = /* @__PURE__ */ new Map();
function likenessesFor(takesFields, hasOptional) {
  const whatMatters = (style) => JSON.stringify({
    ...style,
    fields: takesFields ? style.fields : void 0,
    optionalParameters: hasOptional ? style.optionalParameters : void 0
  });
  return remember(
    likenesses,
    `${takesFields} ${hasOptional}`,
    () => new Map(STYLES.map((style) => [style, whatMatters(style)]))
  );
}

// src/requests/variation.ts
init_define_TEMPLATES();
function isAsMeant(operation2, input, from, varied, valid) {
  const root = input.parameter ? void 0 : operation2.inputs().body?.shape;
  if (!root) return true;
  const holders = [{ path: [], shape: root, required: true }, ...fieldsOf(root).fields].filter(
    ({ path: path12 }) => path12.length < input.path.length && path12.every((key, index) => key === input.path[index])
  );
  return holders.filter(({ shape }) => shape.union() || hasJointRules(shape)).every((holder) => {
    const [before = null, after = null] = [from, varied].map((each) => valueAt(each, holder));
    if (!fits(holder.shape, before)) return false;
    return valid ? staysValid(holder.shape, input.path[holder.path.length], before, after) : !fits(holder.shape, after);
  });
}
function staysValid(shape, key, before, after) {
  const discriminator = shape.union()?.discriminator;
  if (!discriminator) return fits(shape, after);
  return key !== discriminator && shape.alternatives().every((each) => !fits(each, before) || fits(each, after));
}

// src/steps/requests.ts
var UNLIKE_STYLES = [SPARSE, FULL, ...STYLES.filter(({ laterMember, learned }) => laterMember || learned)];
var FEW_STYLES = [SPARSE, FULL, ...STYLES.filter(({ learned }) => learned)];
var isWide = (operation2) => inputsOf(operation2).length > 40;
var MOST_BRANCHES = 6;
var Requests = class {
  constructor(settings) {
    this.settings = settings;
  }
  settings;
  valid = /* @__PURE__ */ new Map();
  branches = /* @__PURE__ */ new Map();
  drafts = /* @__PURE__ */ new Map();
  controls = /* @__PURE__ */ new Map();
  pairs = /* @__PURE__ */ new Map();
  sources = /* @__PURE__ */ new WeakMap();
  /** Valid requests, to try in turn. */
  of(operation2) {
    return remember(this.valid, operation2, () => {
      const styles = stylesFor(this.settings, operation2);
      const written = styles.map((style) => this.write(operation2, this.draftIn(operation2, style)));
      const requests = uniqueBy(written, (each) => JSON.stringify(each)).map((request2) => {
        const index = written.indexOf(request2);
        return Object.assign(
          request2,
          { variant: String(STYLES.indexOf(styles[index] ?? FULL)) },
          styles[index] === SPARSE && { sparse: true }
        );
      });
      return requests.some((each) => !each.invalid) ? requests.filter((each) => !each.invalid) : requests;
    });
  }
  /** A valid request for each branch of the body's unions but the first, since each may get its own kind of answer. */
  ofOtherBranches(operation2) {
    return remember(this.branches, operation2, () => {
      const shapes = [operation2.inputs().body?.shape, ...inputsOf(operation2).map(({ shape }) => shape)];
      const kindsOf = (shape) => shape?.union()?.variants.filter((each) => each.properties().size > 0).length;
      const branches = Math.min(MOST_BRANCHES, Math.max(...shapes.map((each) => kindsOf(each) ?? 0)));
      const written = Array.from(
        { length: branches },
        (_2, branch) => this.write(operation2, draft(this.settings, operation2, { ...FULL, branch }))
      );
      return uniqueBy(written, (each) => JSON.stringify(each)).slice(1).filter(({ invalid }) => !invalid);
    });
  }
  /** Controls with their probes, which differ from them in one input and are themselves `valid` or not. */
  pairsFor(id, operation2, input, { valid, insist }, vary) {
    return remember(this.pairs, id, () => {
      const pairs = this.draftsWith(
        operation2,
        input,
        isWide(operation2) ? FEW_STYLES : insist ? UNLIKE_STYLES : void 0
      ).flatMap((from) => {
        const { control = from, probe } = vary(from) ?? {};
        const isSound = probe && isAsMeant(operation2, input, from, probe, valid) && (control === from || isAsMeant(operation2, input, from, control, true));
        return isSound ? { from, control, probe } : [];
      });
      const filled = pairs.filter(({ probe: { body } }) => !(valid && isRecord(body) && Object.keys(body).length === 0));
      const written = (filled.length > 0 ? filled : pairs).map(({ from, control, probe }) => {
        const varying = (each) => each === from ? remember(this.controls, from, () => this.write(operation2, from)) : Object.assign(this.write(operation2, each), { varies: input.parameter?.name });
        return { control: varying(control), probe: varying(probe) };
      });
      const distinct = uniqueBy(written, (each) => JSON.stringify(each));
      for (const [index, { probe }] of distinct.entries()) probe.variant = String(index);
      return distinct;
    });
  }
  /** Valid drafts that hold the input. The sparse one comes first, since there it depends on the fewest others. */
  draftsWith(operation2, input, wanted = STYLES) {
    const including = input.path.join("\n");
    const styles = uniqueBy([SPARSE, ...stylesFor(this.settings, operation2)]).filter(
      (each) => wanted.includes(each) && each.otherBody === void 0
    );
    const drafts = styles.map((style) => {
      const plain2 = this.draftIn(operation2, style);
      return valueAt(plain2, input) === void 0 ? this.draftIn(operation2, style, including) : plain2;
    });
    return drafts.filter((each) => each.valid && valueAt(each, input) !== void 0);
  }
  draftIn(operation2, style, including) {
    return remember(
      this.drafts,
      `${operation2.key}
${STYLES.indexOf(style)}
${including}`,
      () => draft(this.settings, operation2, including === void 0 ? style : { including, ...style })
    );
  }
  /** Whether only certain values of the input will do: it is configured, or names a resource or an account. */
  isLookedUp(operation2, input) {
    const slot = { name: input.path.at(-1) ?? "", in: input.parameter?.in ?? "body" };
    const isFetched = (part) => "gap" in part && (part.gap === "id" || part.gap === "password");
    return configuredValue(this.settings, operation2, slot, input.shape) !== void 0 || this.draftsWith(operation2, input, isWide(operation2) ? FEW_STYLES : void 0).some(
      (each) => textOf(valueAt(each, input) ?? null).some(isFetched)
    );
  }
  write(operation2, request2) {
    const written = serialise(operation2, request2, this.settings.spec.schemes);
    this.sources.set(written, request2);
    return written;
  }
  /** What a request was written from. One that is broken on purpose has none. */
  draftOf(request2) {
    return this.sources.get(request2);
  }
};
function withBody(request2, text3) {
  return {
    ...request2,
    body: { encoding: "text", mediaType: request2.body?.mediaType ?? "application/json", text: literal(text3) }
  };
}

// src/steps/settings.ts
init_define_TEMPLATES();

// src/requests/resources.ts
init_define_TEMPLATES();

// src/requests/links.ts
init_define_TEMPLATES();
function readLinks(operations) {
  const found = operations.filter(mayHaveLinks).flatMap((from) => {
    const responses = from.node.get("responses").entries().filter(([status]) => status.startsWith("2"));
    const links = responses.flatMap(
      ([, response]) => response.resolved().get("links").entries().map(([, link]) => link.resolved())
    );
    return links.flatMap(
      (link) => link.get("parameters").entries().flatMap(([name, { value }]) => {
        const source = sourceOf(String(value), from);
        return source ? { key: `${targetOf(link)}
${name.replace(/^(path|query|header)\./, "")}`, source } : [];
      })
    );
  });
  const byKey = groupBy(found, ({ key }) => key);
  return (target, parameter) => [target.operationId, target.key].flatMap((name) => byKey.get(`${name}
${parameter}`) ?? []).map(({ source }) => source);
}
function mayHaveLinks({ node: node2 }) {
  const responses = Object.values(node2.raw("responses") ?? {});
  return responses.some((each) => isDictionary(each) && ("links" in each || "$ref" in each));
}
function targetOf(link) {
  const [, path12 = "", method = ""] = fromPointer(decoded(link.text("operationRef") ?? "").replace(/^[^#]*#/, ""));
  return link.text("operationId") ?? `${method.toUpperCase()} ${normalisePath(path12)}`;
}
function sourceOf(expression, from) {
  const common = { operation: from.key, own: !isRead(from) };
  const pointer2 = expression.match(/^\$response\.body#(.*)/)?.[1];
  if (pointer2 !== void 0) return { ...common, via: "pointer", pointer: pointer2 };
  const header = expression.match(/^\$response\.header\.(.+)/)?.[1];
  if (header) return { ...common, via: "header", name: header };
  const sent = expression.match(/^\$request\.(?:body#.*\/|\w+\.)(.+)/)?.[1];
  return sent ? { ...common, via: "sent", name: sent } : void 0;
}

// src/requests/resources.ts
var MOST_OF_A_KIND = 5;
var startsJob = (operation2) => operation2.method === "POST" && !isDisruptive(operation2) && operation2.responses().some(({ status }) => status === "202");
var Resources = class {
  constructor(catalogue, captures, registration) {
    this.catalogue = catalogue;
    this.captures = captures;
    this.registration = registration;
  }
  catalogue;
  captures;
  registration;
  all = /* @__PURE__ */ new Map();
  links = lazy(() => readLinks(this.catalogue.operations));
  ofPaths = /* @__PURE__ */ new Map();
  /** Even with no source, so that the runtime knows the value to be made up. */
  forPath(operation2, name) {
    return remember(this.ofPaths, `${operation2.key} ${name}`, () => this.findForPath(operation2, name));
  }
  findForPath(operation2, name) {
    const segments = segmentsOf(operation2.path);
    const index = segments.findIndex((segment) => segment.includes(`{${name}}`));
    const collection = `/${segments.slice(0, index).join("/")}`;
    const chosen = this.catalogue.at(`${collection}/${segments[index]}`, "PUT", "POST").map((each) => {
      const ownName = segmentsOf(each.path)[index]?.match(/\{([^{}]+)\}/)?.[1] ?? name;
      return { via: "sent", operation: each.key, name: ownName, own: true };
    });
    const key = this.register(collection, name, operation2, { chosen }) ?? this.add("unknown", { sources: [] });
    return { key, own: !isRead(operation2) };
  }
  /** For a query parameter or a body field. `parent` is the field that holds it. */
  forField(operation2, name, parent) {
    const parts = words(name);
    const [suffix = ""] = parts.slice(-1);
    const changes = !isRead(operation2) && !isCreate(operation2) && operation2.method !== "POST";
    const given = [...this.captured([name]), ...this.links()(operation2, name)];
    if (given.length > 0 && !isIdName(name))
      return { key: this.add(`${operation2.key} ${name}`, { sources: given }), own: false };
    if (!ID.test(suffix) && !(OTHER_KEY.test(suffix) && parts.length > 1)) return void 0;
    const stem = parts.length > 1 ? parts.slice(0, -1) : words(parent ?? "");
    for (let dropped = 0; dropped < stem.length; dropped++) {
      const noun = nounOf(stem.slice(dropped).join(" "));
      const collection = this.collectionOf(noun, operation2, ID.test(suffix));
      const key = collection && this.register(collection, `${noun}_${suffix.replace(/^ids$/, "id")}`, operation2, {
        qualifier: stem.slice(0, dropped).join(""),
        given
      });
      if (key)
        return {
          key,
          own: !isRead(operation2) && (changes || !isCreate(operation2)) && !operation2.path.includes("{") && noun === this.nounAt(operation2) || operation2.method === "DELETE"
        };
    }
    if (!ID.test(suffix)) return void 0;
    if (parts.length > 1) {
      const key = this.register("", name.replace(/s$/, ""), operation2, { given });
      return key ? { key, own: operation2.method === "DELETE" } : void 0;
    }
    return this.forBareId(operation2);
  }
  /** For `If-Match`: the ETag that reading the same path gives. */
  forVersion(operation2) {
    const [read] = this.catalogue.at(operation2.path, "GET");
    if (!read || read === operation2) return void 0;
    const sources = [{ via: "header", operation: read.key, name: "ETag", own: true }];
    return { key: this.add(`version of ${read.key}`, { sources }), own: false };
  }
  /** Whether getting this id would take a call of the operation itself. */
  comesFrom({ key }, operation2) {
    return this.all.get(key)?.sources.some((each) => each.via === "create" && each.operation === operation2.key) ?? false;
  }
  add(key, resource) {
    if (!this.all.has(key)) this.all.set(key, { noun: "", names: [], weakNames: [], ...resource });
    return key;
  }
  /** The same kind of resource, made anew for a later item of a list. */
  another(reference, item) {
    const resource = this.all.get(reference.key);
    if (!resource || item >= MOST_OF_A_KIND) return reference;
    return { ...reference, key: this.add(`${reference.key} ${item + 1}`, { ...resource, separate: true }) };
  }
  /** For a request of a claim, which is planned after the config file's. */
  expectCapture(name) {
    this.captures.push({ name, own: true });
  }
  /** What `${name}` stands for in the config file, if a request there captures it. */
  capturedGap(name) {
    const sources = this.captured([name]);
    return sources.length > 0 ? { gap: "id", name: this.add(`captured ${name}`, { sources }), input: name, own: false, fallback: [] } : void 0;
  }
  /** For a filter that a read must have: the resource that it is named after, or what a create sent under its name. */
  forFilter(operation2, name) {
    const byNoun = this.forField(operation2, `${name} id`);
    const sources = this.catalogue.taking(name, operation2.path).map((each) => ({ via: "sent", operation: each.key, name, own: true }));
    return sources.length > 0 ? { key: this.add(`filter ${name} of ${operation2.key}`, { sources }), own: false } : byNoun;
  }
  captured(names) {
    const found = this.captures.filter(({ name }) => names.some((each) => plain(each) === plain(name)));
    return found.map(({ name, own: own3 }) => ({ via: "capture", name, own: own3 }));
  }
  /** A field named `id` means the resource that the path is about. */
  forBareId(operation2) {
    const segments = segmentsOf(operation2.path);
    const last = segments.at(-1)?.match(/^\{([^{}]+)\}$/)?.[1];
    if (last) return isIdName(last) ? this.forPath(operation2, last) : void 0;
    for (let length = segments.length; length > 0 && !isParameter(segments[length - 1] ?? ""); length--) {
      const collection = `/${segments.slice(0, length).join("/")}`;
      const isAction = operation2.method === "POST" && length === segments.length && !isCreate(operation2);
      const key = isAction ? void 0 : this.register(collection, "id", operation2);
      if (key) return { key, own: !isRead(operation2) };
    }
    return void 0;
  }
  nounAt(operation2) {
    const segments = segmentsOf(operation2.path);
    return segments.map(nounOf).findLast((noun) => this.collectionOf(noun, operation2, false)) ?? "";
  }
  collectionOf(noun, near, listWillDo) {
    const [found] = [
      ...this.catalogue.named(noun, "POST", near.path),
      ...listWillDo ? this.catalogue.named(noun, "GET", near.path) : []
    ];
    const segments = segmentsOf(found?.path ?? "");
    const end = segments.findLastIndex((segment) => nounOf(segment) === noun);
    if (found) return `/${segments.slice(0, end + 1).join("/")}`;
    return this.captured([`${noun}Id`]).length > 0 ? `/${noun}` : void 0;
  }
  register(collection, name, near, extra = {}) {
    const noun = nounOf(lastNoun(collection));
    const isId = isIdName(name);
    const stem = nounOf(words(name).slice(0, -1).join(" "));
    const suffix = words(name).at(-1) ?? "";
    const isPlainId = suffix === "id" && (stem === "" || stem === noun);
    const names = uniqueBy(
      isPlainId ? [`${noun}id`, "id"] : [plain(name), ...stem && (isId || OTHER_KEY.test(suffix)) ? [suffix] : []]
    );
    const linked = [...extra.given ?? [], ...near.documented ? this.links()(near, name) : []];
    const sources = uniqueBy(
      [
        ...this.captured([name, ...isId ? [`${noun}Id`] : []]),
        ...linked,
        ...this.sourcesOf(collection, name, near, extra.chosen ?? [])
      ],
      (each) => JSON.stringify(each)
    );
    if (sources.length === 0) return void 0;
    const key = `${outlineOf(collection)} ${extra.qualifier ?? ""}${names[0]}`;
    const known = this.all.get(key);
    const isSame2 = !known || JSON.stringify(known.sources) === JSON.stringify(sources);
    const resource = {
      noun: noun || stem,
      names,
      weakNames: [`${noun}id`, ...WEAK_NAMES],
      sources,
      ...extra.qualifier && { separate: true }
    };
    return this.add(isSame2 ? key : `${key} for ${near.key}`, resource);
  }
  sourcesOf(collection, name, near, chosen) {
    const { catalogue } = this;
    const isKey = isIdName(name) || SELF_EVIDENT.test(plain(name));
    const nouns2 = uniqueBy([nounOf(words(name).slice(0, -1).join(" ")), nounOf(lastNoun(collection))]).filter(Boolean);
    const here = (method, verbs) => collection ? ["", ...verbs].flatMap((verb) => catalogue.at(`${collection}/${verb}`, method)) : [];
    const elsewhere = (method) => nouns2.flatMap((noun) => catalogue.named(noun, method, collection || near.path));
    const first = (...options) => options.reduce((found, next) => found.length > 0 ? found : next(), []);
    const creates = first(
      () => here("POST", ["create", "new", "add", "register", "upload"]),
      () => isKey ? elsewhere("POST") : [],
      () => isKey && words(name).length + Number(!isIdName(name)) > 1 ? catalogue.holding(name, near.path) : [],
      () => isKey && nouns2.some((noun) => JOB.test(noun)) ? nearestFirst(catalogue.operations.filter(startsJob), near.path).slice(0, 3) : []
    );
    const lists = first(
      () => here("GET", ["list", "all"]),
      () => isKey ? elsewhere("GET") : []
    );
    return [
      ...creates.map(
        (each) => ({
          via: "create",
          operation: each.key,
          list: (catalogue.at(each.path, "GET")[0] ?? lists[0])?.key,
          own: true
        })
      ),
      ...chosen,
      ...lists.map((each) => ({ via: "list", operation: each.key, own: false })),
      ...creates.length > 0 ? [] : this.lastResorts(collection, name, near)
    ];
  }
  /** For what no create is named after: a second account, a POST named by a verb, or a field that a create sends. */
  lastResorts(collection, name, near) {
    const { catalogue, registration } = this;
    if (registration && registration !== near && OTHER_USER.test(stemOf(name) || nounOf(lastNoun(collection)))) {
      return [
        {
          via: "named",
          operation: registration.key,
          names: [name, ...isIdName(name) ? ["userid", "id"] : ["username"]],
          own: true
        }
      ];
    }
    const others = (found) => collection ? found.filter((each) => each !== near && each !== registration) : [];
    if (!isIdName(name))
      return others(catalogue.taking(name, near.path)).map((each) => ({
        via: "sent",
        operation: each.key,
        name,
        own: true,
        unsure: true
      }));
    const byVerb = catalogue.holding(
      "id",
      near.path,
      (each) => !isCreate(each) && !each.path.includes("{") && catalogue.at(`${each.path}/{id}`, "GET", "DELETE").length === 0
    );
    return others(byVerb).map((each) => ({ via: "create", operation: each.key, own: true, unsure: true }));
  }
};

// src/steps/settings.ts
function readSettings(spec, options, finder, variables, strict, lessons = /* @__PURE__ */ new Map()) {
  const configured = Object.entries(options.operations).flatMap(([name, settings]) => {
    const operation2 = finder.find(parseOperation(name));
    if (operation2) return [{ operation: operation2, ...settings }];
    if (!strict) return [];
    throw new GateError(`The config file has ${name} under operations.`, finder.explainMiss(parseOperation(name)));
  });
  const skipped = new Set(configured.filter(({ skip }) => skip).map(({ operation: operation2 }) => operation2));
  const catalogue = new Catalogue(spec.operations.filter((each) => !skipped.has(each)));
  const account = findAccountFlow(catalogue.operations);
  const scripts = [...options.setup, ...Object.values(options.login).flatMap(({ requests }) => requests)];
  const captures = scripts.flatMap(({ operation: operation2, capture = {} }) => {
    const named = parseOperation(operation2);
    const own3 = (named.method ?? finder.find(named)?.method) !== "GET";
    return Object.keys(capture).map((name) => ({ name, own: own3 }));
  });
  return {
    spec,
    options,
    finder,
    variables,
    catalogue,
    skipped,
    origins: options.debug ? /* @__PURE__ */ new Set() : void 0,
    resources: new Resources(catalogue, captures, account.register),
    account,
    lessons,
    valuesFor: (operation2) => [
      ...configured.filter((each) => each.operation === operation2).map(({ values: values2 }) => values2 ?? {}),
      options.values
    ]
  };
}

// src/steps/steps.ts
init_define_TEMPLATES();

// src/protocol/wire.ts
init_define_TEMPLATES();
var resourcesInTexts = (texts) => new Set(texts.flat().flatMap((part) => "gap" in part && part.gap === "id" ? part.name : []));
function resourcesIn(requests) {
  return resourcesInTexts(
    requests.flatMap(({ path: path12, query, headers, cookies, body }) => [
      ...[...path12, ...query, ...headers, ...cookies, ...body && "fields" in body ? body.fields : []].map(
        ({ value }) => value
      ),
      body && "text" in body ? body.text : []
    ])
  );
}

// src/steps/steps.ts
var PHASES = [
  "first look",
  "short lists",
  "reads",
  "creates",
  "changes",
  "deletes",
  "as claims say",
  "probes of writes",
  "disruptions",
  "ends of a login"
];
function phaseOf(operation2) {
  if (endsLogin(operation2)) return "ends of a login";
  if (isDisruptive(operation2)) return "disruptions";
  if (isRead(operation2)) return "reads";
  return operation2.method === "POST" ? "creates" : operation2.method === "DELETE" ? "deletes" : "changes";
}
var Steps = class _Steps {
  constructor(requests, sent, operations = /* @__PURE__ */ new Map(), routesInQuestion = /* @__PURE__ */ new Set(), foundInSource = /* @__PURE__ */ new Set(), steps = /* @__PURE__ */ new Map(), previews = /* @__PURE__ */ new Map()) {
    this.requests = requests;
    this.sent = sent;
    this.operations = operations;
    this.routesInQuestion = routesInQuestion;
    this.foundInSource = foundInSource;
    this.steps = steps;
    this.previews = previews;
  }
  requests;
  sent;
  operations;
  routesInQuestion;
  foundInSource;
  steps;
  previews;
  validSteps = /* @__PURE__ */ new Map();
  provoking = /* @__PURE__ */ new Map();
  /** Adds to the same plan, but with a claim's own requests. */
  sending(requests, sent) {
    return new _Steps(
      requests,
      sent,
      this.operations,
      this.routesInQuestion,
      this.foundInSource,
      this.steps,
      this.previews
    );
  }
  /** The claim's first request and no other, whether or not the spec allows it. */
  asSent(operation2) {
    const send = { before: this.sent?.before ?? [], requests: this.requests.of(operation2).slice(0, 1) };
    return this.add(operation2, "once", { send });
  }
  /** Valid requests; for a list, both before and after it is filled. */
  valid(operation2) {
    return remember(this.validSteps, operation2, () => {
      if (this.sent && this.requests.of(operation2).every(({ invalid }) => invalid))
        throw new Unverifiable(
          "not_reached",
          'The spec does not allow what "send" holds, and only a valid request can show this. Correct it.'
        );
      const fill = isRead(operation2) ? fillsFor(operation2, this.requests.settings.catalogue).map(({ key }) => key) : [];
      const createsNothing = phaseOf(operation2) === "reads" && resourcesIn(this.requests.of(operation2).slice(0, 1)).size === 0;
      if (!createsNothing) return [this.add(operation2, "", { fill }), ...this.otherBranches(operation2)];
      const firstLook = this.add(operation2, "", {}, "first look");
      return fill.length > 0 ? [firstLook, this.add(operation2, "after a create", { fill })] : [firstLook];
    });
  }
  otherBranches(operation2) {
    const isWanted = !this.sent && !isRead(operation2) && this.requests.settings.options["sweep-kinds"].length > 0;
    return (isWanted ? this.requests.ofOtherBranches(operation2) : []).map(
      (request2, index) => this.add(operation2, `in branch ${index + 2}`, { series: [request2] })
    );
  }
  /** A valid request whose answer is also compared with that of a made-up path beside it. */
  route(operation2) {
    this.routesInQuestion.add(operation2);
    return this.valid(operation2).slice(0, 1);
  }
  /** A GET of a route that the source has, whatever the route's own method. */
  lookAt(operation2) {
    this.routesInQuestion.add(operation2);
    this.foundInSource.add(operation2);
    const series = this.requests.of(operation2).slice(0, 1).map((each) => ({ ...each, method: "GET", body: void 0 }));
    return this.add(operation2, "by a GET", { series }, "reads");
  }
  anonymous(operation2) {
    return this.add(operation2, "without credentials", { credentials: "none" });
  }
  madeUp(operation2, schemes) {
    return this.add(operation2, `with a made-up ${schemes.join(" and ")}`, { credentials: "made-up", madeUp: schemes });
  }
  holdingOnly(operation2, held) {
    return this.add(operation2, `with only ${held.join(" and ")}`, { credentials: "some", held });
  }
  provocations(operation2) {
    return remember(this.provoking, operation2, () => {
      const { requests } = this;
      const [control] = requests.of(operation2);
      if (!control) return [];
      const [unknown2, known] = [{ ...FULL, unknownId: true }, FULL].map(
        (style) => requests.write(operation2, draft(requests.settings, operation2, style))
      );
      const probes = [
        ["unknown id", JSON.stringify(unknown2) === JSON.stringify(known) ? void 0 : unknown2],
        ["broken body", control.body && withBody(control, '{"')],
        ["empty body", control.body?.encoding === "json" ? withBody(control, "{}") : void 0]
      ];
      const provoking = probes.flatMap(
        ([by, probe]) => probe ? {
          by,
          step: this.add(operation2, `with ${by === "broken body" ? "a" : "an"} ${by}`, {
            pairs: [{ control, probe }]
          })
        } : []
      );
      return [{ by: "no credentials", step: this.anonymous(operation2) }, ...provoking];
    });
  }
  /** A probe that differs from a valid request in one input. Gives nothing if no such pair can be made. */
  trial(operation2, input, label, probing, vary) {
    const name = `${label}${probing.valid ? "" : ", which is invalid"}${probing.insist ? ", in several requests" : ""}`;
    const pairs = this.requests.pairsFor(`${operation2.key} ${name}`, operation2, input, probing, vary);
    return pairs.length > 0 ? this.add(operation2, name, { pairs, insist: probing.insist }) : void 0;
  }
  /** Reads of a list, early enough for its first page to hold what `before` creates. */
  series(operation2, label, before, series) {
    return this.add(operation2, label, { before, series }, "short lists");
  }
  /** The requests that a step may send for its own sake, and not as controls. */
  requestsOf(id) {
    const { pairs, series, send, operation: operation2 = "" } = this.steps.get(id) ?? {};
    return pairs?.map(({ probe }) => probe) ?? series ?? send?.requests ?? this.requests.of(this.operations.get(operation2));
  }
  /** The first request that a step tries, for the reader of a test. */
  preview(id) {
    return remember(this.previews, id, () => this.requestsOf(id).slice(0, 1).map(previewOf).join());
  }
  inOrder() {
    return [...this.steps.values()].sort((a, b) => a.phase - b.phase || (a.id < b.id ? -1 : 1));
  }
  add(operation2, label, step, ownPhase = phaseOf(operation2)) {
    const { sent } = this;
    const id = [operation2.key, label, sent && `as claim ${sent.label} says`].filter(Boolean).join(" ");
    const send = sent && { before: sent.before, requests: this.requests.of(operation2) };
    const isLate = PHASES.indexOf(ownPhase) > PHASES.indexOf("probes of writes");
    const mayBeInvalid = step.pairs !== void 0 || (send?.requests.some(({ invalid }) => invalid) ?? false);
    const mayPollute = mayBeInvalid && ["creates", "changes", "deletes"].includes(ownPhase);
    const phase = mayPollute ? "probes of writes" : sent && !isLate ? "as claims say" : ownPhase;
    this.operations.set(operation2.key, operation2);
    this.steps.set(id, { id, operation: operation2.key, phase: PHASES.indexOf(phase), mayPollute, send, ...step });
    return id;
  }
};

// src/plan/assemble.ts
init_define_TEMPLATES();

// src/conventions/index.ts
init_define_TEMPLATES();

// src/conventions/bodies.ts
init_define_TEMPLATES();
var ENVELOPE_KEYS = "data result results item items payload message response body value content resource record records embedded attributes metadata".split(
  " "
);
var ENVELOPE_FIELDS = "status code message error success result type kind object version id name".split(" ");
var TALLY_NAMES = ["count", "total", "size", "length"];
var LAST_PAGE_NAMES = ["pages", "totalpages", "pagecount", "numpages", "lastpage"];
var CURSOR_NAMES = "cursor since sinceid maxid minid lastid after before startingafter endingbefore marker bookmark continue continuation next nextcursor nextmarker".split(" ");

// src/conventions/index.ts
var CONVENTIONS = {
  secretNames: SECRET_NAMES,
  aboutSecretNames: ABOUT_SECRET_NAMES,
  csrfNames: CSRF_NAMES,
  tokenNames: TOKEN_NAMES,
  passwordNames: PASSWORD_NAMES,
  accountNames: ACCOUNT_NAMES,
  envelopeKeys: ENVELOPE_KEYS,
  envelopeFields: ENVELOPE_FIELDS,
  tallyNames: TALLY_NAMES,
  ownValues: OWN_VALUES,
  lastPageNames: LAST_PAGE_NAMES,
  cursorNames: CURSOR_NAMES
};

// src/plan/base-paths.ts
init_define_TEMPLATES();
function basePathsOf({ spec, options }) {
  if (options["base-path"] !== void 0) return [normaliseBasePath(options["base-path"])];
  const version2 = `/v${spec.version.match(/\d+/)?.[0] ?? 1}`;
  const [documented2 = ""] = spec.basePaths;
  const common = ["/api", ...uniqueBy([version2, "/v1", "/v2", "/v3"]).flatMap((each) => [`/api${each}`, each]), "/rest"];
  return uniqueBy([
    documented2,
    ...spec.basePaths,
    "",
    `/api${documented2}`,
    documented2.replace(/^\/[^/]*/, ""),
    ...common
  ]);
}
function basePathProbesOf(settings) {
  const isSafe = (each) => each.path !== "/" && each.basePath === void 0 && !endsLogin(each) && !isDisruptive(each) && !mayNotAnswerSoon(each);
  const first = (most, method, hasWantedPath) => firstOf(
    settings.catalogue.operations,
    most,
    (each) => each.method === method && hasWantedPath(each.path) && isSafe(each)
  );
  const isPlain = (path12) => !path12.includes("{");
  const reads = [
    ...first(5, "GET", (path12) => isPlain(path12) && !OPERATIONAL.test(path12)),
    // These often stand outside the base path, so they are asked last.
    ...first(5, "GET", (path12) => isPlain(path12) && OPERATIONAL.test(path12))
  ];
  const posts = first(20, "POST", isPlain).filter((each) => each.inputs().body);
  const { login: login2 } = settings.account;
  const bare = (operation2) => ({
    ...serialise(operation2, { parameters: /* @__PURE__ */ new Map(), valid: true }, []),
    path: [
      {
        name: "",
        value: literal(encodeURI(Buffer.from(operation2.path.replace(/\{[^{}]*\}/g, "987654321")).toString()))
      }
    ]
  });
  return [
    ...[...reads.slice(0, 5), ...first(2, "GET", (path12) => !isPlain(path12))].map(bare),
    ...uniqueBy([...login2 ? [login2] : [], ...posts]).slice(0, 3).map((each) => withBody(bare(each), '{"'))
  ];
}
function madeUpDepthOf({ operations }) {
  const open2 = new Set(
    operations.map(({ path: path12 }) => segmentsOf(path12)).flatMap((each) => each.every(isParameter) ? each.length : [])
  );
  let depth = 0;
  while (open2.has(depth + 1)) depth++;
  return depth;
}

// src/plan/credentials.ts
init_define_TEMPLATES();

// src/plan/scripts.ts
init_define_TEMPLATES();
function headersOf(headers, { variables, spec, resources }) {
  const captured = (name) => resources.capturedGap(name);
  const entries = Object.entries(headers).flatMap(
    ([name, text3]) => /^cookie$/i.test(name) && isCsrfName(text3) ? text3.split(/;\s*/).map((cookie) => [name, cookie]) : [[name, text3]]
  );
  return entries.map(([name, text3]) => {
    if (isCsrfName(/^cookie$/i.test(name) ? text3.replace(/=.*/s, "") : name) && !spec.schemes.some(({ key }) => key === name)) {
      return {
        name,
        value: textOf(
          text3.includes("${") ? variables.fromConfig(text3, "csrf", captured) : variables.holdIfSecret(name, text3, true)
        )
      };
    }
    const secret = isCredential(name, spec.schemes) || /(^|-)key$/i.test(name) || /^(bearer|basic|token) /i.test(text3);
    const bare = text3.match(/^\w+ ([^\s$]+)$/)?.[1];
    if (secret && bare) variables.conceal(bare);
    const value = secret && !text3.includes("${") ? variables.holdIfSecret(name, text3, true) : variables.fromConfig(text3, name, captured);
    const mayBeKey = value instanceof Phrase && !/tenant|org|account|workspace|project|version|region/i.test(name);
    const unsure = !secret && (mayBeKey || CALLER_HEADER.test(snake(name)));
    return { name, value: textOf(value), ...(secret || unsure) && { secret: true }, ...unsure && { unsure } };
  });
}
function scriptOf(configured, settings) {
  const { spec, finder, variables, resources } = settings;
  const named = parseOperation(configured.operation);
  const found = finder.find(named);
  const path12 = named.path && normalisePath(named.path);
  const parameters = (template) => segmentsOf(template).filter(isParameter).length;
  const isAsDocumented = found && (!path12 || parameters(path12) === parameters(found.path));
  const operation2 = isAsDocumented ? found : named.method && path12 ? spec.improvise(named.method, finder.withoutBase(path12)) : void 0;
  if (!operation2)
    throw new GateError(`The config file has a request for ${configured.operation}.`, finder.explainMiss(named));
  const query = [...new URLSearchParams(named.path?.match(/\?(.*)/s)?.[1])];
  const script = { operation: operation2.key, capture: configured.capture };
  if (configured.body === void 0 && !configured.headers && query.length === 0) return { script, operation: operation2 };
  const captured = (name) => resources.capturedGap(name);
  const drafted = draft(settings, operation2, FULL);
  const body = configured.body === void 0 ? drafted.body : variables.fromConfig(configured.body, "", captured);
  const request2 = serialise(operation2, { ...drafted, body, valid: true }, spec.schemes);
  const documented2 = operation2.inputs().body;
  const mediaType = Object.entries(configured.headers ?? {}).find(([name]) => /^content-type$/i.test(name))?.[1];
  if (typeof configured.body === "string" && !(documented2?.shape.types[0] === "string" && isJsonType(documented2.mediaType))) {
    const likely = /^\s*[[{]/.test(configured.body) ? JSON_TYPE : "text/plain";
    request2.body = {
      encoding: "text",
      mediaType: mediaType ?? documented2?.mediaType ?? likely,
      text: textOf(body ?? "")
    };
  } else if (mediaType && body !== void 0) {
    request2.body = serialiseBody(body, { mediaType, encodings: documented2?.encodings ?? /* @__PURE__ */ new Map() });
  }
  request2.headers.push(...headersOf(configured.headers ?? {}, settings));
  request2.query.push(
    ...query.map(([name, value]) => ({ name, value: textOf(variables.fromConfig(value, name, captured)) }))
  );
  return { script: { ...script, request: request2 }, operation: operation2 };
}

// src/plan/credentials.ts
var UNDECLARED = "BearerAuth";
function parseCredential(entry, position) {
  const [, name, secret = ""] = entry.trim().match(/^([^=]+?)\s*=\s*(.*)$/s) ?? [];
  if (!name)
    throw new GateError(`credentials: entry ${position + 1} has no scheme name.`, "Write it as SchemeName=value.");
  return { name, secret };
}
function prefixesOf({ type, prefix, key, in: place }, isGiven) {
  if (type === "basic") return ["Basic "];
  if (type === "bearer" && isGiven) return [prefix ?? "Bearer "];
  if (place !== "header") return [""];
  if (key.toLowerCase() !== "authorization") return isGiven ? [""] : ["", prefix ?? "Bearer "];
  return uniqueBy([...isGiven ? [""] : [], prefix ?? "Bearer ", "Bearer ", "Token ", "", "JWT "]);
}
function planned(scheme, isGiven = false) {
  return {
    name: scheme.name,
    in: scheme.in,
    key: scheme.key,
    basic: scheme.type === "basic",
    prefixes: prefixesOf(scheme, isGiven)
  };
}
function planCredentials(settings, strict) {
  const { spec, options, variables, account } = settings;
  const declared = spec.schemes.filter(({ type }) => type !== "certificate");
  const schemes = new Map(declared.map((each) => [each.name, planned(each)]));
  const named = (name) => declared.find((each) => each.name === name) ?? declared.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const names = declared.map(({ name }) => name);
  const undeclared = (name) => ({ ...bearerScheme(name), type: "key" });
  for (const [position, { name, secret }] of options.credentials.map(parseCredential).entries()) {
    const scheme = named(name) ?? (declared.length === 0 ? { ...bearerScheme(name), .../basic/i.test(name) && { type: "basic" } } : void 0);
    if (!scheme && strict) {
      throw new GateError(
        `credentials: entry ${position + 1} names no security scheme of the spec.`,
        suggestion(name, names) || "Check its name."
      );
    }
    if (!scheme || secret === "") continue;
    if (scheme.type === "basic" && !secret.includes(":")) {
      throw new GateError(
        `credentials: ${scheme.name} is basic authentication.`,
        `Write it as ${scheme.name}=user:password.`
      );
    }
    variables.conceal(scheme.type === "basic" ? secret.slice(secret.indexOf(":") + 1) : secret.replace(/^\w+ /, ""));
    schemes.set(scheme.name, { ...planned(scheme, true), variable: variables.hold(scheme.name, secret).name });
  }
  const operations = [];
  const logins = Object.entries(options.login).map(([name, { requests, token, prefix, header }]) => {
    const scheme = named(name);
    if (!scheme && !header && token !== void 0 && declared.length > 0 && strict) {
      throw new GateError(
        `The config file has a login for ${quoted(name)}, which the spec does not declare.`,
        `${suggestion(name, names)} Or give it a header.`.trim()
      );
    }
    const placed = planned({ ...scheme ?? undeclared(name), ...header && { in: "header", key: header } });
    schemes.set(placed.name, prefix === void 0 ? placed : { ...placed, prefixes: [prefix] });
    const scripts = requests.map((each) => scriptOf(each, settings));
    operations.push(...scripts.map(({ operation: operation2 }) => operation2));
    return { schemes: [placed.name], requests: scripts.map(({ script }) => script), token };
  });
  const flow = [account.register, account.confirm, account.login].flatMap((each) => each ?? []);
  if (logins.length === 0 && flow.length > 0) {
    if (schemes.size === 0 && account.login) schemes.set(UNDECLARED, planned(undeclared(UNDECLARED)));
    const open2 = [...schemes.values()].filter((each) => !each.variable);
    if (open2.length > 0 && (account.hasPassword || open2.length === schemes.size)) {
      logins.push({
        schemes: open2.map(({ name }) => name),
        requests: flow.map(({ key }) => ({ operation: key })),
        guessed: true
      });
      operations.push(...flow);
    }
  }
  return { schemes: [...schemes.values()], logins, operations };
}

// src/plan/schemas.ts
init_define_TEMPLATES();
var SchemaTable = class {
  places = [];
  ids = /* @__PURE__ */ new Map();
  homes = [];
  place(node2) {
    return this.places.push(node2) - 1;
  }
  /** With `judged` false, only the status is needed, to tell a documented redirect. */
  response({ status, node: node2, mediaTypes, contents, shape, headers }, judged) {
    return {
      status,
      place: this.place(node2),
      mediaTypes,
      contents: (judged ? contents : []).map((each) => ({
        ...each,
        shape: void 0,
        schema: each.shape && this.id(each.shape, node2)
      })),
      schema: judged && shape ? this.id(shape, node2) : void 0,
      headers: (judged ? headers : []).map(({ name, node: node3, required: required2, shape: shape2, separator }) => {
        const list2 = shape2.types[0] === "array";
        return {
          name,
          place: this.place(node3),
          required: required2,
          separator: list2 ? separator : void 0,
          types: (list2 ? shape2.items() : shape2)?.types ?? []
        };
      })
    };
  }
  /** Iterating the map also visits the shapes that describing an earlier one adds. */
  finish() {
    const schemas = [];
    for (const [shape, id] of this.ids)
      schemas.push(this.describe(shape, shape.parts[0] ?? this.homes[id]));
    return schemas;
  }
  id(shape, home) {
    return remember(this.ids, shape, () => this.homes.push(home) - 1);
  }
  describe(shape, node2) {
    const idOf2 = (inner) => this.id(inner, node2);
    const common = { name: shape.name, place: this.place(node2), nullable: shape.nullable || void 0 };
    if (shape.unreadable) return { ...common, unreadable: shape.unreadable };
    const union2 = shape.union();
    if (union2) {
      const mapping = Object.fromEntries([...union2.tags].map(([tag, variant]) => [tag, idOf2(variant)]));
      return { ...common, variants: union2.variants.map(idOf2), discriminator: union2.discriminator, mapping };
    }
    const [items, values2] = [shape.items(), shape.values()];
    return {
      ...common,
      types: shape.types,
      rules: valueRulesOf(shape),
      properties: [...shape.properties().values()].map(({ name, node: node3, shape: shape2, required: required2 }) => ({
        name,
        place: this.place(node3),
        schema: this.id(shape2, node3),
        required: required2,
        writeOnly: shape2.is("writeOnly")
      })),
      patterns: [
        ...shape.parts.flatMap((part) => part.get("patternProperties").entries()).map(([pattern]) => pattern),
        ...shape.keysOfOtherBranches().map((key) => `^${escapePattern(key)}$`)
      ],
      items: items && idOf2(items),
      tuple: shape.tuple().map(idOf2),
      values: values2 && idOf2(values2),
      closed: shape.extraKeys === "forbidden" || void 0,
      open: shape.extraKeys === "allowed" || void 0
    };
  }
};

// src/plan/assemble.ts
function assemble(settings, steps, strict) {
  const { spec, options, variables } = settings;
  const { schemes, logins, operations: ofLogins } = planCredentials(settings, strict);
  const setup = options.setup.map((each) => scriptOf(each, settings));
  const ordered = steps.inOrder();
  const table = new SchemaTable();
  const documented2 = new Map(spec.operations.map((each) => [each.key, each]));
  const needed = new Map(
    [...steps.operations.values(), ...ofLogins, ...setup.map(({ operation: operation2 }) => operation2)].map((each) => [
      each.key,
      each
    ])
  );
  const need = (key) => {
    const operation2 = documented2.get(key ?? "");
    if (operation2 && !needed.has(operation2.key)) needed.set(operation2.key, operation2);
  };
  const resources = {};
  const needResourcesOf = (requests) => {
    for (const key of resourcesIn(requests)) {
      resources[key] = settings.resources.all.get(key);
      for (const source of resources[key].sources) {
        if ("operation" in source) need(source.operation);
        if ("list" in source) need(source.list);
      }
    }
  };
  const before = ordered.flatMap(({ before: before2 = [], send }) => [...before2, ...send?.before ?? []]);
  for (const key of [...ordered.flatMap(({ fill = [] }) => fill), ...before.map(({ operation: operation2 }) => operation2)])
    need(key);
  const scripts = [...logins.flatMap(({ requests }) => requests), ...setup.map(({ script }) => script), ...before];
  needResourcesOf(
    ordered.flatMap(({ pairs = [], series = [], send }) => [
      ...send?.requests ?? [],
      ...series,
      ...pairs.flatMap(({ control, probe }) => [control, probe])
    ])
  );
  needResourcesOf(scripts.flatMap(({ request: request2 }) => request2 ?? []));
  const headers = headersOf(options.headers, settings);
  needResourcesOf([{ method: "", path: [], query: [], cookies: [], headers }]);
  const configured = (operation2) => logins.flatMap(({ requests }) => requests.slice(-1)).flatMap(
    (each) => each.operation === operation2.key && each.request ? { ...each.request, variant: "configured" } : []
  );
  const operations = {};
  for (const [key, operation2] of needed) {
    const requests = [...configured(operation2), ...steps.requests.of(operation2)];
    const prepare = preparationFor(operation2, settings).map((each) => each.key);
    const ifUnreached = steps.operations.has(key) ? writesFor(operation2, settings.catalogue).map((each) => each.key) : [];
    for (const each of [...prepare, ...ifUnreached]) need(each);
    needResourcesOf(requests);
    operations[key] = {
      key,
      place: table.place(operation2.node),
      documented: operation2.documented,
      routeInQuestion: steps.routesInQuestion.has(operation2),
      foundInSource: steps.foundInSource.has(operation2),
      endsLogin: endsLogin(operation2),
      basePath: options["base-path"] === void 0 ? operation2.basePath : void 0,
      security: operation2.security,
      requests,
      prepare,
      ifUnreached,
      responses: operation2.responses().map((each) => table.response(each, steps.operations.has(key)))
    };
  }
  const plan = {
    args: options.args.map((each, index) => {
      const flag2 = each.match(/^-+([\w.-]+)=/)?.[1] ?? options.args[index - 1]?.match(/^-+([\w.-]+)$/)?.[1];
      const isSecret = flag2 !== void 0 && isSecretName(flag2) && !/^-[^=]*$|(^|=)(true|false)$/.test(each);
      if (isSecret) variables.conceal(each.replace(/^-+[\w.-]+=/, ""));
      return textOf(variables.holdIfSecret(`arg ${index + 1}`, each, isSecret));
    }),
    buildTags: options["build-tags"],
    timeoutSeconds: options.timeout,
    limits: {
      responseBytes: LIMITS.responseBytes,
      nesting: LIMITS.nesting,
      startSeconds: Math.ceil(options["start-timeout"])
    },
    conventions: CONVENTIONS,
    debug: options.debug,
    replays: options.keep,
    requireOptional: options["require-optional"],
    forbidUndocumented: options["forbid-undocumented"],
    behindEnvelopes: options["sweep-kinds"].length > 0,
    lenientNull: spec.isSwagger,
    madeUpDepth: madeUpDepthOf(spec),
    basePaths: basePathsOf(settings),
    basePathProbes: basePathProbesOf(settings),
    headers,
    schemes,
    logins,
    setup: setup.map(({ script }) => script),
    operations,
    resources,
    schemas: table.finish(),
    steps: ordered
  };
  return { plan: { ...plan, variables: Object.keys(variables.values) }, places: table.places };
}

// src/plan/tests.ts
init_define_TEMPLATES();

// src/plan/send.ts
init_define_TEMPLATES();
import { createHash as createHash2 } from "node:crypto";
function stepsSending(send, operation2, steps) {
  const { settings } = steps.requests;
  const label = createHash2("sha256").update(toJson(send)).digest("hex").slice(0, 8);
  const captures = /* @__PURE__ */ new Map();
  const own3 = (value) => withOwnCaptures(value, captures, settings);
  const before = (send.before ?? []).map((request2) => {
    requireDocumented(request2.operation, settings);
    own3([...new URLSearchParams(request2.operation.match(/\?(.*)/s)?.[1]).values()]);
    const filled = own3({ ...request2, capture: void 0 });
    const capture = Object.entries(request2.capture ?? {}).map(([name, pointer2]) => {
      captures.set(name, `${name}_of_${label}`);
      settings.resources.expectCapture(`${name}_of_${label}`);
      return [`${name}_of_${label}`, pointer2];
    });
    const planned2 = scriptOf({ ...filled, capture: Object.fromEntries(capture) }, settings);
    if (planned2.operation.documented) return planned2.script;
    throw new Unverifiable(
      "invalid_claim",
      'Write each path of "send.before" as the spec has it, with its {parameters}. They name what the run has created.'
    );
  });
  const captured = Object.fromEntries([...captures].map(([name, unique]) => [name, `\${${unique}}`]));
  refuseForeignTarget(send, operation2);
  const values2 = { ...captured, ...own3(send.values) };
  const requests = new Requests({
    ...settings,
    claimed: { operation: operation2, body: own3(send.body) },
    valuesFor: (each) => [...each === operation2 ? [values2] : [], ...settings.valuesFor(each)]
  });
  return steps.sending(requests, { label, before });
}
function refuseForeignTarget({ values: values2 = {} }, { method, path: template }) {
  const inPath = parameterNames(template).map(plain);
  const isLiteral = ([name, value]) => inPath.includes(plain(name)) && !/^\$\{\w+\}$/.test(String(value));
  if (/^(PUT|PATCH|DELETE)$/.test(method) && Object.entries(values2).some(isLiteral))
    throw new Unverifiable(
      "invalid_claim",
      `"send" names what to ${method}. Create it under "before", and use a capture.`
    );
}
function requireDocumented(name, { finder, skipped }) {
  const operation2 = finder.find(parseOperation(name));
  if (!operation2)
    throw new Unverifiable(
      "invalid_claim",
      `"send.before" may hold only documented requests. ${finder.explainMiss(parseOperation(name))}`
    );
  if (skipped.has(operation2))
    throw new Unverifiable("skipped", `The config file skips ${operation2.key}, which "send.before" needs.`);
}
function withOwnCaptures(value, captures, settings) {
  if (Array.isArray(value)) return value.map((each) => withOwnCaptures(each, captures, settings));
  if (isDictionary(value)) return mapValues(value, (each) => withOwnCaptures(each, captures, settings));
  if (typeof value !== "string") return value;
  const reference = (name) => {
    if (captures.has(name) || settings.resources.capturedGap(name)) return `\${${captures.get(name) ?? name}}`;
    throw new Unverifiable("invalid_claim", `"send" reads \${${name}}, which no earlier request captures.`);
  };
  return splitAtVariables(value).map((piece, index) => index % 2 ? reference(piece) : piece).join("");
}
function withoutClaimedInput(send, { detail }) {
  const isClaimed = (name) => plain(name) === plain(namesOf(detail).at(-1) ?? "");
  return { ...send, values: Object.fromEntries(Object.entries(send.values ?? {}).filter(([name]) => !isClaimed(name))) };
}

// src/plan/tests.ts
function planTests(claims, settings, planning) {
  const tests = /* @__PURE__ */ new Map();
  const uses = /* @__PURE__ */ new Map();
  function nameFor(operation2, kind, subject) {
    const stem = ["TestContract", operation2.key, kind.replace(/^response_|_mismatch$/g, ""), subject].map(pascal).filter(Boolean).join("_");
    const earlier = uses.get(stem) ?? 0;
    uses.set(stem, earlier + 1);
    return earlier === 0 ? stem : `${stem}__${earlier + 1}`;
  }
  function identityOf(kind, { key }, table) {
    const subject = `${kind}
${key}
${table.subject}`;
    const first = tests.get(subject)?.table;
    return !first || JSON.stringify(first) === JSON.stringify(table) ? subject : JSON.stringify([subject, table]);
  }
  return claims.map((claim2) => {
    let operation2;
    try {
      if (claim2.problem) throw new Unverifiable("invalid_claim", claim2.problem);
      const kind = kindNamed(claim2.kind);
      if (!kind) return { claim: claim2, operation: settings.finder.find(claim2), unsupported: whyUnsupported(claim2.kind) };
      const found = kind.operation?.(claim2, settings.spec, settings.finder) ?? settings.finder.find(claim2);
      if (!found) throw new Unverifiable("not_in_spec", settings.finder.explainMiss(claim2));
      operation2 = found;
      refuseIfUntestable(found, settings);
      const steps = claim2.send ? stepsSending(kind.aboutInputs ? withoutClaimedInput(claim2.send, claim2) : claim2.send, found, planning.steps) : planning.steps;
      const table = kind.plan(claim2, found, { ...planning, steps });
      const test = remember(tests, identityOf(kind.name, found, table), () => ({
        name: nameFor(found, kind.name, table.subject),
        kind: kind.name,
        operation: found,
        documentedAt: settings.spec.locate(found.node),
        table
      }));
      return { claim: claim2, operation: operation2, test };
    } catch (error2) {
      if (error2 instanceof Unverifiable) return { claim: claim2, operation: operation2, unverifiable: error2 };
      throw error2;
    }
  });
}
function refuseIfUntestable(operation2, { skipped }) {
  if (skipped.has(operation2))
    throw new Unverifiable("skipped", `The config file skips ${operation2.key}. Remove its skip to have it judged.`);
  const { unreadable } = operation2.inputs();
  if (unreadable) throw new Unverifiable("not_in_spec", unreadable);
}
function whyUnsupported(kind) {
  const nearest = suggestion(
    kind,
    KINDS.map(({ name }) => name)
  );
  return `No test can show the kind ${quoted(kind)}. ${nearest.startsWith("Did") ? nearest : "docs/verdicts.md lists the kinds."}`;
}
function stepsOf({ table }) {
  const rows = Object.values(table.fields).flatMap((field) => isRows(field) ? field.rows : []);
  return rows.flatMap(({ Step }) => typeof Step === "string" ? Step : []);
}

// src/plan/plan.ts
var Planner = class {
  /** Unless `strict`, what the options name and the spec lacks is passed over, as it must be for another commit's spec. */
  constructor(spec, options, secrets, strict, lessons) {
    this.strict = strict;
    const variables = new Variables(childEnvironment(), secrets);
    this.settings = readSettings(
      spec,
      options,
      new OperationFinder(spec, options["base-path"]),
      variables,
      strict,
      lessons
    );
    this.requests = new Requests(this.settings);
  }
  strict;
  settings;
  requests;
  latest;
  /** The operations of `reach` get their valid requests, with no test. */
  plan(claims, baseline, reach = []) {
    const answers = baseline?.answers.size === 0 ? "none yet" : baseline?.answers;
    const asked = [answers, baseline?.otherSpec, ...claims, ...reach];
    const before = this.latest?.asked;
    if (!this.latest || before?.length !== asked.length || asked.some((each, index) => each !== before[index]))
      this.latest = { asked, planned: this.planAnew(claims, baseline, reach) };
    return this.latest.planned;
  }
  planAnew(claims, baseline, reach) {
    const { settings } = this;
    const steps = new Steps(this.requests);
    for (const operation2 of reach) steps.valid(operation2);
    const intents = planTests(claims, settings, { spec: settings.spec, steps, baseline });
    const tests = uniqueBy(intents.flatMap((each) => "test" in each ? each.test : []));
    return { ...assemble(settings, steps, this.strict), settings, intents, tests };
  }
};

// src/gate/types.ts
init_define_TEMPLATES();
var NOTHING_JUDGED = {
  results: [],
  files: /* @__PURE__ */ new Map(),
  reach: [],
  skipped: [],
  discovered: {},
  schemeFor: () => void 0,
  notes: [],
  learned: { answers: [] }
};

// src/gate/round.ts
init_define_TEMPLATES();
import path11 from "node:path";

// src/go/run.ts
init_define_TEMPLATES();
import fs7 from "node:fs";
import path9 from "node:path";

// src/support/process-group.ts
init_define_TEMPLATES();
import { spawn } from "node:child_process";
import { randomUUID as randomUUID2 } from "node:crypto";
var KEPT_OUTPUT = 64 * 1024;
var LAST_OUTPUT_WAIT_MS = 100;
var endOf = (output) => output.slice(-KEPT_OUTPUT).replace(/^\S*/, "");
function startGroup(program, args, cwd, env, { keepStdin, outputTo } = {}) {
  const mark = randomUUID2();
  const child = spawn(program, args, {
    cwd,
    env: { ...env, [MARK]: mark },
    detached: true,
    stdio: [keepStdin ? "pipe" : "ignore", outputTo ?? "pipe", outputTo ?? "pipe", "pipe"]
  });
  const end = child.pid ? hold({ group: child.pid, mark }) : void 0;
  let output = "";
  const streams = [child.stdout, child.stderr].flatMap((stream) => stream ?? []);
  for (const stream of streams) {
    stream.setEncoding("utf8").on("data", (chunk) => {
      output += chunk;
      if (output.length > 2 * KEPT_OUTPUT) output = endOf(output);
    });
  }
  const drained = Promise.all(streams.map((stream) => new Promise((resolve) => stream.on("close", resolve))));
  const ended = new Promise((resolve) => {
    child.on("error", (error2) => resolve({ succeeded: false, output: error2.message }));
    child.on("exit", (code) => {
      const finish = () => {
        clearTimeout(patience);
        resolve({ succeeded: code === 0, output });
      };
      const patience = setTimeout(finish, LAST_OUTPUT_WAIT_MS);
      drained.then(finish);
    });
  });
  const kill = () => {
    end?.();
    for (const stream of child.stdio) stream?.destroy();
  };
  return { ended, kill };
}

// src/go/launch.ts
init_define_TEMPLATES();
import fs6 from "node:fs";
import path8 from "node:path";

// src/protocol/records.ts
init_define_TEMPLATES();
function parseRecords(text3) {
  return text3.split("\n").flatMap((line) => {
    try {
      return JSON.parse(line);
    } catch {
      return [];
    }
  });
}

// src/go/service-log.ts
init_define_TEMPLATES();
import fs5 from "node:fs";
import path7 from "node:path";
var LARGEST = 32 * MIB;
var ServiceLog = class {
  descriptor;
  wasEmptied = false;
  constructor(folder) {
    this.descriptor = fs5.openSync(path7.join(folder, "output.log"), "a+", 384);
    fs5.ftruncateSync(this.descriptor);
  }
  /** Keeps a flood of output from filling the disk. */
  trim() {
    if (fs5.fstatSync(this.descriptor).size <= LARGEST) return;
    fs5.ftruncateSync(this.descriptor);
    this.wasEmptied = true;
  }
  /** Gives the end of the output. */
  close() {
    const start = Math.max(0, fs5.fstatSync(this.descriptor).size - KEPT_OUTPUT);
    const bytes = Buffer.alloc(KEPT_OUTPUT);
    const text3 = bytes.toString("utf8", 0, fs5.readSync(this.descriptor, bytes, 0, KEPT_OUTPUT, start));
    fs5.closeSync(this.descriptor);
    return start > 0 || this.wasEmptied ? endOf(text3) : text3;
  }
};

// src/go/launch.ts
var POLL_MS = 250;
var START_GRACE_SECONDS = 2;
var STALL_GRACE_SECONDS = 60;
async function launch(binary, folder, options, env, onSteps) {
  const [recordsFile, journalFile] = [path8.join(folder, "records.jsonl"), path8.join(folder, "journal.jsonl")];
  fs6.writeFileSync(recordsFile, "", { mode: 384 });
  const log = new ServiceLog(folder);
  const group = startGroup(
    binary,
    [`-test.run=^${DRIVER_TEST}$`],
    options.directory,
    { ...env, CONTRACT_GATE_RUN: folder },
    { keepStdin: true, outputTo: log.descriptor }
  );
  let [written, changedAt, stalled] = [0, Date.now(), false];
  const watchdog = setInterval(() => {
    log.trim();
    const records = fs6.readFileSync(recordsFile, "latin1");
    const size = records.length + (fs6.statSync(journalFile, { throwIfNoEntry: false })?.size ?? 0);
    if (size !== written && records) [written, changedAt] = [size, Date.now()];
    const patience = records ? 2 * options.timeout + STALL_GRACE_SECONDS : options["start-timeout"] + START_GRACE_SECONDS;
    stalled ||= Date.now() - changedAt > 1e3 * patience;
    if (stalled) group.kill();
    else if (records) onSteps(records.split('\n{"step"').length - 1);
  }, POLL_MS);
  const { output } = await group.ended;
  clearInterval(watchdog);
  group.kill();
  return { records: parseRecords(fs6.readFileSync(recordsFile, "utf8")), output: output + log.close(), stalled };
}

// src/go/start-error.ts
init_define_TEMPLATES();
var START_TIPS = [
  [
    /address already in use|bind: permission denied/i,
    "Its port cannot be used. Free it, or choose another with args or an environment variable."
  ],
  [
    /usage|unknown (command|flag)|available commands|flag provided but|required flag|subcommand/i,
    "It seems to want arguments. Set args, such as `serve`."
  ],
  [
    /connection refused|dial (tcp|unix)|no such host|could not connect/i,
    "It seems to need another service. Start that first, with `services:` or before-start."
  ],
  [/not set|environment|\benv\b|is required/i, "It seems to want an environment variable. Set it in the step's env."],
  [
    /no such file|does not exist|not found/i,
    "It seems to want a file. Check working-directory, or create the file with before-start."
  ]
];
function lastTip(output) {
  const lines = output.split("\n").reverse().filter((line) => !/^\t|\)$/.test(line));
  return lines.map((line) => START_TIPS.find(([symptom]) => symptom.test(line))?.[1]).find(Boolean);
}
function startError({ output, stalled }, said, options, target) {
  const why = said ?? (stalled ? `it served nothing within the limit of ${options["start-timeout"]} seconds` : "it ended before it served HTTP");
  const own3 = output.replace(/^(PASS|FAIL|--- FAIL: TestContractGate.*)\n/gm, "");
  const usesFiber = !target.handler && target.linked.some(({ ImportPath }) => /valyala\/fasthttp$/.test(ImportPath));
  const tip = lastTip(own3) ?? (usesFiber ? "Fiber and fasthttp do not serve through net/http. Set handler to a function that wraps the app in its adaptor." : void 0) ?? (target.handler ? "Check that handler gives an http.Handler or an *http.Server." : "Give it what it needs with args, env or before-start, raise start-timeout, or set handler.");
  return new GateError(`The service did not start: ${why}.`, tip, own3);
}

// src/go/run.ts
var MOST_IDLE_LAUNCHES = 24;
var BEFORE_START_LIMIT_SECONDS = 600;
async function runTests(request2) {
  const { build, plan, tests, replayOf } = request2;
  const folder = fs7.mkdtempSync(path9.join(path9.dirname(build.binary), "run-"));
  const packages = build.target.linked.map(
    ({ Imports: _imports, ...each }) => JSON.stringify({ BuiltIn: each.Dir && build.seenAs?.(each.Dir), ...each })
  );
  writeFiles(folder, [
    [path9.basename(PLAN_FILE), plan],
    ["packages.json", packages.join("\n")]
  ]);
  const handedOver = tests.then((source) => {
    writeFiles(folder, [["unfinished", source]]);
    fs7.renameSync(path9.join(folder, "unfinished"), path9.join(folder, TESTS_FILE));
  });
  const [ran] = await Promise.all([replayOf ? replay(request2, folder, replayOf) : runLive(request2, folder), handedOver]);
  return ran;
}
async function replay({ build, options, env }, folder, earlier) {
  fs7.symlinkSync(path9.join(earlier, "journal.jsonl"), path9.join(folder, "journal.jsonl"));
  const replayEnv = { ...build.target.go.homes, ...env, ...freshHome(folder), CONTRACT_GATE_REPLAY: "1" };
  const { records } = await launch(build.binary, folder, options, replayEnv, () => {
  });
  return { records };
}
async function runLive({ build: { binary, target }, options, env, host }, folder) {
  const records = [];
  let why = "";
  const preparations = [];
  const stop = (reason, error2) => ({ records, stopped: { reason, error: error2 } });
  try {
    for (let launches = 0, idle = 0; idle < MOST_IDLE_LAUNCHES; launches++) {
      host.progress(launches === 0 ? "Starting the service" : `Restarting the service, because ${why}`);
      const serviceEnv = { ...target.go.homes, ...env, ...freshHome(folder) };
      const failure2 = await beforeStart(options, serviceEnv, preparations);
      if (failure2 && launches === 0) return stop("start_failed", failure2);
      const ended = await launch(binary, folder, options, serviceEnv, stepReporter(host.progress));
      for (const each of ended.records) records.push(each);
      for (const { secret } of ended.records) if (secret) host.secrets.add(secret);
      for (const { debug } of ended.records) if (debug) host.debug(debug);
      const fatal = ended.records.find((each) => each.fatal)?.fatal;
      if (fatal?.reason === "not_reached") {
        const answer = ended.records.findLast((each) => each.refusal)?.refusal;
        return stop(fatal.reason, new GateError(sentence(fatal.message), "Correct it in the config file.", answer));
      }
      if (fatal || !records.some((each) => each.started))
        return stop("start_failed", startError(ended, fatal?.message, options, target));
      if (ended.records.some((each) => each.finished)) break;
      why = whyRestarted(ended);
      idle = ended.records.some((each) => each.step) ? 0 : idle + (ended.records.some((each) => each.started) ? 1 : MOST_IDLE_LAUNCHES / 3);
    }
    return { records, folder };
  } finally {
    for (const each of preparations) each.kill();
  }
}
function whyRestarted({ records, stalled }) {
  return records.find((each) => each.restart)?.restart ?? (stalled ? "it made no progress" : "its process ended");
}
function freshHome(folder) {
  const home = fs7.mkdtempSync(path9.join(folder, "home-"));
  const under = (name) => path9.join(home, name);
  return {
    HOME: home,
    XDG_CONFIG_HOME: under(".config"),
    XDG_DATA_HOME: under(".local/share"),
    XDG_STATE_HOME: under(".local/state"),
    XDG_CACHE_HOME: under(".cache")
  };
}
async function beforeStart(options, env, running) {
  if (!options["before-start"]) return void 0;
  const shell = fs7.existsSync("/bin/bash") ? "/bin/bash" : "sh";
  const group = startGroup(shell, ["-e", "-c", options["before-start"]], options.directory, env);
  running.push(group);
  const deadline = setTimeout(group.kill, 1e3 * BEFORE_START_LIMIT_SECONDS);
  const { succeeded, output } = await group.ended;
  clearTimeout(deadline);
  const tip = `It must succeed within ${BEFORE_START_LIMIT_SECONDS} seconds, also when it is run again.`;
  return succeeded ? void 0 : new GateError("before-start failed.", tip, output);
}
function stepReporter(progress) {
  const everyMs = 5e3;
  let reportedAt = Date.now();
  return (done) => {
    if (Date.now() - reportedAt < everyMs) return;
    reportedAt = Date.now();
    progress(done > 0 ? `Sending requests: ${count(done, "step")} done` : "Waiting for the service");
  };
}
var sentence = (text3) => `${text3.charAt(0).toUpperCase()}${text3.slice(1)}`.replace(/\.?$/, ".");

// src/gate/reconcile.ts
init_define_TEMPLATES();
import path10 from "node:path";

// src/gate/discoveries.ts
init_define_TEMPLATES();
function discoveriesOf(records, plan, target, spec, options) {
  const basePath = records.findLast((each) => each.basePath !== void 0)?.basePath;
  const isNews = basePath !== void 0 && options["base-path"] === void 0 && basePath !== (spec.basePaths[0] ?? "");
  const login2 = guessedLogin(records, plan, spec);
  return {
    ...!options.package && target.relativePath !== "." && { package: target.relativePath },
    ...isNews && { "base-path": basePath || "/" },
    ...login2 && { login: login2 }
  };
}
function guessedLogin(records, plan, spec) {
  const guessed = plan.logins.find((each) => each.guessed);
  const used = records.flatMap((each) => each.login ?? []);
  const token = used.findLast((each) => each.token !== void 0)?.token;
  const scheme = plan.schemes.find(({ name, basic }) => guessed?.schemes.includes(name) && !basic);
  if (!guessed || !scheme || token === void 0) return void 0;
  const prefix = scheme.prefixes[used.findLast((each) => each.prefixes)?.prefixes?.[scheme.name] ?? 0];
  const isDeclared = spec.schemes.some(({ name }) => name === scheme.name);
  return { [scheme.name]: { requests: guessed.requests, token, prefix, ...!isDeclared && { header: scheme.key } } };
}

// src/gate/reconcile.ts
var UNFINISHED = {
  reason: "crashed",
  message: "The service kept ending before this test could run. Skip the operation that ends it."
};
function reconcile(planned2, execution, { root, options, host }) {
  const { intents, places, settings, plan, tests } = planned2;
  const { records, stopped, target, files = /* @__PURE__ */ new Map(), standIns = [] } = execution;
  const { secrets } = host;
  const outcomes = /* @__PURE__ */ new Map();
  const reach = /* @__PURE__ */ new Map();
  for (const { outcome, operation: operation2 } of records) {
    if (outcome) {
      outcomes.set(outcome.test, {
        ...secrets.hideIn(outcome),
        ...outcome.quotesService && { message: secrets.hide(outcome.message) }
      });
    } else if (operation2) {
      reach.set(operation2.key, {
        ...secrets.hideIn(operation2),
        answer: operation2.answer && secrets.hide(operation2.answer)
      });
    }
  }
  const results = new ResultMaker(root, options.directory, places, settings.spec);
  const instead = stopped ? { reason: stopped.reason, message: explain(stopped.error) } : UNFINISHED;
  return {
    results: intents.map((intent) => results.result(intent, outcomes, instead)),
    problem: stopped?.error,
    files,
    service: target && { target, plan, tests },
    reach: [...reach.values()],
    skipped: [...settings.skipped].map(({ key }) => key),
    discovered: target ? discoveriesOf(records, plan, target, settings.spec, options) : {},
    schemeFor: (key) => schemeFor(key, settings.spec),
    finder: settings.finder,
    logs: new Map(records.flatMap(({ log }) => log ? [[log.label, secrets.hide(log.text)]] : [])),
    logins: plan.logins.flatMap(({ requests }) => requests.map(({ operation: operation2 }) => operation2)),
    learned: {
      answers: records.flatMap(({ answer }) => answer ?? []),
      basePath: records.findLast((each) => each.basePath !== void 0)?.basePath,
      folder: execution.folder
    },
    notes: standIns.map(
      (file) => `An empty ${path10.relative(root, file)} stood in for a go:embed whose files are missing.`
    )
  };
}
function schemeFor(key, { operations, schemes }) {
  const documented2 = operations.find((each) => each.key === key)?.security.flat()[0];
  const name = documented2 ?? schemes[0]?.name;
  return name ? { name, guessed: !documented2 } : void 0;
}

// src/gate/round.ts
async function runRound(round, checkout) {
  const { host } = checkout;
  let planned2;
  try {
    planned2 = await host.timed("Planning", () => round.planner().plan(round.claims, round.baseline, round.reach));
  } catch (error2) {
    return failed(round.claims, "start_failed", host.explain(error2));
  }
  for (const origin of planned2.settings.origins ?? []) host.debug(origin);
  planned2.settings.origins?.clear();
  const execution = planned2.tests.length > 0 || round.reach ? await execute(planned2, round, checkout) : { records: [] };
  checkout.servers ??= execution.records.find((each) => each.servers)?.servers;
  return host.timed("Reconciling", () => reconcile(planned2, execution, checkout));
}
async function execute(planned2, round, checkout) {
  const { options, host } = checkout;
  let execution = { records: [] };
  try {
    const target = await checkout.target();
    const plan = {
      workingDirectory: path11.relative(target.package.Dir, options.directory),
      round: host.nextRound(),
      servers: checkout.servers,
      summarise: false,
      asides: round.claims.some(({ swept }) => !swept),
      ...planned2.plan,
      ...round.plan,
      steps: withRepeats(planned2, round)
    };
    const planText = `${JSON.stringify(plan)}
`;
    const tests = checkout.whenWaiting().then(() => renderTests(planned2.tests, target));
    const running = checkout.build().then(async (build) => {
      const env = { ...childEnvironment(), ...planned2.settings.variables.values };
      checkout.markStart();
      const request2 = { build, plan: planText, tests, options, env, host, replayOf: round.replayOf?.learned.folder };
      return { standIns: build.standIns, ...await host.timed("Running", () => runTests(request2)) };
    });
    running.catch(() => {
    });
    const files = new Map([[TESTS_FILE, await tests], [PLAN_FILE, planText], ...renderRuntime(target)]);
    execution = { ...execution, target, files };
    setImmediate(() => checkout.whileWaiting?.());
    return { ...execution, ...await running };
  } catch (error2) {
    return { ...execution, stopped: { reason: "build_failed", error: host.explain(error2) } };
  }
}
function withRepeats({ plan, intents }, { repeat }) {
  if (!repeat) return plan.steps;
  const ofClaims = intents.flatMap(
    (each) => "test" in each && repeat.claims.has(each.claim) ? stepsOf(each.test) : []
  );
  const repeated = new Set(ofClaims.filter((id) => repeat.steps?.has(id) ?? true));
  return plan.steps.map((step) => repeated.has(step.id) ? { ...step, tries: repeat.tries } : step);
}
function failed(claims, reason, problem) {
  return { ...NOTHING_JUDGED, problem, results: claims.map((claim2) => errorResult(claim2, reason, explain(problem))) };
}

// src/gate/only-new.ts
init_define_TEMPLATES();
var TRIES = 30;
var FREE_TEXT = 3;
var ABSENT = ["missing", "dropped", "renamed", "wrapped"];
var placeOf4 = ({ claim: claim2, operation: operation2 = "" }, finding) => JSON.stringify([
  claim2.kind,
  outlineOf(operation2),
  responseOf(finding),
  finding.part,
  finding.subject,
  finding.input?.in
]);
function isSame(head, base, allOnBase) {
  if (ABSENT.includes(head.rule)) {
    const isHidden = head.behindEnvelope && !base.behindEnvelope;
    return ABSENT.includes(base.rule) && !isHidden && (!base.standIn || base.standIn === head.standIn);
  }
  if (base.rule === "open") return head.expected.schemes !== void 0;
  const keywordOf = ({ expected }) => expected.keyword?.replace("exclusiveM", "m");
  if (head.rule !== base.rule || keywordOf(head) !== keywordOf(base)) return false;
  const typeOf = ({ actual }) => actual.types?.join().replace("fraction", "number");
  if (head.actual.types) return typeOf(head) === typeOf(base);
  const isAboutWords = keywordOf(head) === "enum" && head.rule !== "invalid_accepted" && (head.input || allOnBase.length < FREE_TEXT);
  const valueMatters = isAboutWords || head.rule === "wrong_media_type" || head.rule === "other_default";
  return !valueMatters || head.actual.values?.join() === base.actual.values?.join();
}
function shownBy(results) {
  const all = results.flatMap(
    (result) => result.findings.map((finding) => ({ place: placeOf4(result, finding), finding }))
  );
  const byPlace = groupBy(all, ({ place }) => place);
  return (result, finding) => {
    const there = byPlace.get(placeOf4(result, finding))?.map((each) => each.finding) ?? [];
    return there.some((each) => isSame(finding, each, there));
  };
}
async function markNew(head, old, base) {
  const { results } = head.judgement;
  const claims = results.map(({ claim: claim2 }) => claim2).filter((claim2) => !comparesBy(claim2));
  let suspects = results.flatMap((result) => result.findings.map((finding) => ({ result, finding })));
  for (const { finding } of suspects) finding.isNew = false;
  const repeat = () => ({ claims: new Set(suspects.map(({ result }) => result.claim)), tries: TRIES });
  const clear = ({ results: results2 }) => {
    const isShown = shownBy(results2);
    suspects = suspects.filter(({ result, finding }) => !isShown(result, finding));
  };
  const confirm = (isNew) => {
    for (const each of suspects) each.finding.isNew = isNew(each);
    suspects = suspects.filter(({ finding }) => !finding.isNew);
  };
  clear(old.judgement);
  const unknownToBase = new Set(
    old.judgement.results.filter(({ reason }) => reason === "not_in_spec").map(({ claim: claim2 }) => claim2)
  );
  confirm(({ result }) => unknownToBase.has(result.claim));
  const plan = { behindEnvelopes: true };
  if (suspects.length > 0) clear(await runRound({ planner: old.planner, claims, plan, repeat: repeat() }, old.checkout));
  if (suspects.length > 0 && base.withHeadsConfig) {
    const second = await base.judge(() => ({ claims, plan, repeat: repeat() }), head, [base.withHeadsConfig]);
    if (!(second instanceof GateError)) clear(second.judgement);
  }
  if (suspects.length === 0) return [];
  const again = await runRound({ planner: head.planner, claims, repeat: repeat() }, head.checkout);
  const showsAgain = shownBy(again.results);
  confirm(({ result, finding }) => again.problem !== void 0 || showsAgain(result, finding));
  const operations = uniqueBy(suspects.map(({ result }) => result.operation)).slice(0, 10).join(", ");
  return suspects.length > 0 ? [
    `Drift on ${operations} showed only on data that the base could not be given, so it does not count as new. Let before-start reset the data.`
  ] : [];
}

export {
  words,
  plain,
  snake,
  shorten,
  quoted,
  number,
  count,
  suggestion,
  escapePattern,
  likelyMeant,
  occursMoreThan,
  isSecretName,
  passwordsIn,
  holdsSecret,
  ITEMS,
  showPath,
  namesOf,
  fieldsAlong,
  shapesUnder,
  phrase,
  letters,
  digits,
  time,
  inputsOf,
  successesOf,
  responseFor,
  counterpartOf,
  shapesOf,
  GateError,
  messageOf,
  asGateError,
  isInside,
  decoded,
  uriOf,
  showLocation,
  parseTree2 as parseTree,
  findNodeAtLocation2 as findNodeAtLocation,
  MIB,
  LIMITS,
  parseJson,
  toJson,
  toPointer,
  normalisePath,
  outlineOf,
  isJsonType,
  isIdName,
  successShapesOf,
  nameableFieldsOf,
  KINDS,
  kindNamed,
  comparesBy,
  optionsSchema,
  OPTIONS,
  errorResult,
  withFindings,
  locationOf,
  responseOf,
  fieldKeyOf,
  causeOf,
  driftsOf,
  sectionsSchema,
  configSchema,
  keysAt,
  keyed,
  parseOperation,
  toClaim,
  goText,
  goComment,
  goBytes,
  RUNTIME_FOLDER,
  TESTS_FILE,
  render,
  renderTest,
  servicePackageOf,
  renderTests,
  renderRuntime,
  renderDriver,
  STANDARD_INPUT,
  readText,
  writeFiles,
  parsePatch,
  FILE_HEADERS_ONLY,
  createTwoFilesPatch,
  stopInlining,
  parseDocument,
  startGroup,
  runnerTokens,
  buildEnvironment,
  childEnvironment,
  loadSpec,
  thoroughKinds,
  sweep,
  expandVariables,
  lessonsFor,
  teach,
  parseCredential,
  stepsOf,
  Planner,
  NOTHING_JUDGED,
  runRound,
  failed,
  shownBy,
  markNew
};
