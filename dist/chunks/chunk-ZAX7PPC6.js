import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  resolveOptions,
  withCheckout
} from "./chunk-VMSUYXX6.js";
import {
  repositoryRoot
} from "./chunk-MUBERTK3.js";
import {
  globSync
} from "./chunk-22GAU74R.js";
import {
  NOTHING_JUDGED
} from "./chunk-2QKKKSPX.js";
import {
  childEnvironment,
  runnerTokens
} from "./chunk-PEUGLI4N.js";
import {
  parseDocument
} from "./chunk-4O6SJCGQ.js";
import {
  STANDARD_INPUT,
  readText
} from "./chunk-DBTL6D7C.js";
import {
  holdsSecret,
  keyed,
  passwordsIn,
  toClaim
} from "./chunk-7SELMAXG.js";
import {
  parseJson
} from "./chunk-7EZ7Q3BY.js";
import {
  GateError,
  LIMITS,
  decoded,
  number,
  occursMoreThan
} from "./chunk-XIJ6TPRD.js";
import {
  isDictionary,
  uniqueBy
} from "./chunk-SJOZPT45.js";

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
    if (options["sweep-kinds"].some((name) => name !== "all")) (await import("./sweep-QEDB2VRY.js")).thoroughKinds(options);
    learnCredentials(options.credentials, secrets);
    for (const each of passwordsIn(options["before-start"] ?? "")) secrets.add(each);
    const findingRoot = repositoryRoot(options.directory);
    const claims = readClaims(options.claims, options["claims-json"], options.directory).map((each) => ({
      ...each,
      detail: secrets.hideIn(each.detail)
    }));
    const root = await findingRoot ?? options.directory;
    run = await withCheckout(options, root, host, async (head) => {
      if (claims.length > 0 || head.options.sweep || head.options["sweep-kinds"].length > 0) await head.startBuild();
      const { conclude } = await import("./conclude-UKQBC7VB.js");
      return conclude(claims, head, event);
    });
  } catch (error) {
    const { decide } = await import("./decide-2OKNWVSU.js");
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
  verify
};
