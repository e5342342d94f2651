import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  toJson
} from "./chunk-UTVLOXQ2.js";
import {
  escapePattern
} from "./chunk-5FYQS2ST.js";
import {
  groupBy,
  isDictionary,
  lazy,
  mapValues,
  remember
} from "./chunk-3ESDE3PB.js";

// src/report/inert.ts
function inert(text) {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => character === "	" ? character : " ").replaceAll("##[", "## [");
}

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

export {
  inert,
  MASK,
  Secrets
};
