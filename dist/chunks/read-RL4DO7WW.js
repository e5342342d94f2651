import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  keyed,
  toClaim
} from "./chunk-2OB6TMWE.js";
import {
  globSync
} from "./chunk-RNZNE72G.js";
import {
  decoded
} from "./chunk-Q4DVGTL5.js";
import "./chunk-7PLPX4F6.js";
import {
  parseDocument
} from "./chunk-OMLVUBLZ.js";
import {
  parseJson
} from "./chunk-WXVCRVYT.js";
import "./chunk-DUMJS2IO.js";
import {
  STANDARD_INPUT,
  readText
} from "./chunk-MYTJS3IC.js";
import {
  GateError,
  LIMITS,
  number,
  occursMoreThan
} from "./chunk-5FYQS2ST.js";
import {
  isDictionary,
  uniqueBy
} from "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";

// src/claims/read.ts
import fs from "node:fs";
import path from "node:path";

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
    (name) => path.resolve(directory, name)
  );
  const claims = files.flatMap(
    (name) => name === "-" ? parseClaims(readText(STANDARD_INPUT, "standard input"), "standard input") : parseClaims(readText(path.resolve(directory, name), name), name)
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
  if (pattern === "-" || fs.existsSync(path.resolve(cwd, pattern))) return [pattern];
  const matches = globSync(pattern, { cwd, dot: true, expandDirectories: false }).sort();
  if (matches.length > 0) return matches;
  throw new GateError(
    `No claims file matches ${pattern}.`,
    "Paths are relative to working-directory. Check the step that writes it."
  );
}
function parseClaims(text, name) {
  const [indent = ""] = text.match(/^ *(?=- )/m) ?? [];
  const entry = isJsonLines(text) ? /\S[^\n]*/g : new RegExp(`^${indent}- `, "gm");
  if (occursMoreThan(text, entry, MOST_READ)) refuseUnread();
  const documents = isJsonLines(text) ? text.split("\n").flatMap((line, index) => line.trim() ? parseJson(line, name, index + 1) : []) : [parseDocument(text, name, (items) => items > MOST_READ && refuseUnread())];
  return documents.flatMap(({ value, lineOf }) => {
    if (Array.isArray(value)) return value.map((entry2) => toClaim(entry2));
    if (isSarif(value)) return claimsOfSarif(value);
    const single = toClaim(value);
    if (!single.problem) return [single];
    const { findings, claims, kind } = isDictionary(value) ? keyed(value) : {};
    const lists = [findings, claims].filter((each) => each === null || Array.isArray(each));
    if (lists.length > 0) return lists.flatMap((list) => list ?? []).map((entry2) => toClaim(entry2));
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
export {
  parseClaims,
  readClaims
};
