import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  ANY_KEY,
  ITEMS,
  kindNamed,
  showPath
} from "./chunk-X3TD6LTH.js";
import {
  isInside
} from "./chunk-Q4DVGTL5.js";
import {
  SEVERITIES
} from "./chunk-7PLPX4F6.js";
import {
  LIMITS
} from "./chunk-5FYQS2ST.js";
import {
  groupBy,
  memoised,
  remember,
  uniqueBy
} from "./chunk-3ESDE3PB.js";

// src/gate/results.ts
import fs from "node:fs";
import path from "node:path";
var rankOf = (severity) => SEVERITIES.indexOf(severity);
function severityOf({ kind, severity = "low" }) {
  const least = kindNamed(kind)?.severity ?? "high";
  return rankOf(severity) > rankOf(least) ? severity : least;
}
function errorResult(claim, reason, message) {
  return { claim, verdict: "error", reason, message, severity: severityOf(claim), findings: [] };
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
    const { claim, operation } = intent;
    const where = { operation: operation?.key, spec: operation && this.spec.locate(operation.node) };
    if ("unverifiable" in intent) {
      const { reason, message } = intent.unverifiable;
      return { ...errorResult(claim, reason, message), ...where, undecidable: reason === "not_observed" };
    }
    const common = { claim, severity: severityOf(claim), ...where };
    if ("unsupported" in intent)
      return {
        ...common,
        verdict: "unsupported",
        reason: "unsupported_kind",
        message: intent.unsupported,
        findings: []
      };
    const outcome = outcomes.get(intent.test.name);
    if (!outcome) return { ...errorResult(claim, instead.reason, instead.message), ...where, test: intent.test };
    const { breaches = [], test: _name, quotesService: _quotes, ...said } = outcome;
    const findings = breaches.map(
      ({ place, code, ...breach }) => ({
        ...breach,
        functions: breach.functions?.map((each) => ({ ...each, file: path.relative(this.root, each.file) })),
        spec: this.spec.locate(this.places[place] ?? intent.test.operation.node),
        code: code && isInside(this.root, code.file) ? { file: path.relative(this.root, code.file), line: code.line } : void 0
      })
    );
    const claimedAt = findings.length > 0 ? this.claimedAt(claim) : void 0;
    return { test: intent.test, findings, claimedAt, ...common, ...said, spec: findings[0]?.spec ?? where.spec };
  }
  claimedAt({ file, line = 0 }) {
    if (!file || file.includes("\0") || !Number.isInteger(line) || line < 1) return void 0;
    const candidates = [this.directory, this.root].map((from) => path.resolve(from, file.replaceAll("\\", "/")));
    const found = candidates.filter(fs.existsSync).map((each) => fs.realpathSync(each)).filter((each) => each.endsWith(".go") || this.spec.files.includes(each)).find((each) => isInside(this.root, each) && line <= this.lineCount(each));
    return found ? { file: path.relative(this.root, found), line } : void 0;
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
var fieldKeyOf = ({ path: path2 = [] }) => path2.findLast((key) => key !== ITEMS)?.replace(ANY_KEY, "") ?? "";
function causeOf(finding) {
  const { part, rule, subject, input, expected, actual, standIn } = finding;
  if (part !== "body") return JSON.stringify([rule, subject, input, expected, actual, standIn]);
  return JSON.stringify([rule, rule === "wrapped" ? "" : fieldKeyOf(finding), expected.types, actual, standIn]);
}
var placeOf = ({ rule, path: path2 = [], subject }) => rule === "wrapped" ? showPath(path2.slice(0, -1)) : subject;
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
    (operation) => (byOperation.get(operation) ?? []).map(({ finding }) => finding).filter(isCause)
  );
  const onOneOperation = groupBy(seen, ({ result: { operation }, finding }) => {
    const root = rootOf(finding, causesOn(operation));
    return [operation, responseOf(root), causeOf(root), placeOf(root), finding.accepted, finding.isNew].join("\n");
  });
  const byCause = /* @__PURE__ */ new Map();
  const drifts = [];
  for (const alike of onOneOperation.values()) {
    const { result, finding } = alike.find((each) => each.result.claimedAt) ?? alike.find((each) => isCause(each.finding)) ?? alike[0];
    const { claim, operation = "", test } = result;
    if (!test) continue;
    const severity = alike.map((each) => each.result.severity).reduce((a, b) => rankOf(b) > rankOf(a) ? b : a);
    const standing = standingOf(claim, finding, severity, options);
    const location = locationOf(result, finding);
    const places = [
      result.claimedAt ?? finding.code ?? finding.spec,
      ...result.claimedAt || !isOfResponse(finding) ? [] : [finding.spec]
    ];
    const causes = places.map(({ file, line }) => [causeOf(finding), standing, file, line].join("\n"));
    let drift = causes.map((cause) => byCause.get(cause)).find(Boolean);
    if (!drift) {
      drift = {
        kind: claim.kind,
        severity,
        standing,
        sightings: [],
        behind: [],
        finding,
        location,
        test,
        status: claim.status
      };
      drifts.push(drift);
    }
    for (const cause of causes) byCause.set(cause, drift);
    for (const each of uniqueBy([{ result, finding }, ...alike], (one) => one.result.claim.kind))
      drift.sightings.push({
        operation,
        subject: each.finding.subject,
        kind: each.result.claim.kind,
        finding: each.finding
      });
    if (finding.part === "status" || finding.part === "route")
      drift.behind.push(
        ...reach.filter(({ waitsOn }) => waitsOn === operation).map(({ key }) => key).sort()
      );
    if (rankOf(severity) > rankOf(drift.severity)) drift.severity = severity;
  }
  return drifts.sort(
    (a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) || rankOf(b.severity) - rankOf(a.severity)
  );
}

export {
  errorResult,
  ResultMaker,
  withFindings,
  locationOf,
  responseOf,
  fieldKeyOf,
  causeOf,
  driftsOf
};
