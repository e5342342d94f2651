import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  driftsOf
} from "./chunk-U3OKBGNF.js";
import {
  kindNamed,
  namesOf
} from "./chunk-X3TD6LTH.js";
import {
  parseOperation
} from "./chunk-2OB6TMWE.js";
import {
  normalisePath,
  outlineOf
} from "./chunk-2FIYUDRB.js";
import {
  snake
} from "./chunk-5FYQS2ST.js";
import {
  groupBy
} from "./chunk-3ESDE3PB.js";

// src/gate/accept.ts
var spelling = (name) => (namesOf(name.trim()).join(".") || name.trim()).toLowerCase();
function applyAccepts(results, entries, finder) {
  const byTopic = groupBy(
    entries.length > 0 ? results : [],
    ({ claim, operation = "" }) => `${claim.kind} ${outlineOf(operation)}`
  );
  return entries.map((entry) => {
    const named = parseOperation(entry.operation);
    const operation = finder?.find(named)?.key ?? `${named.method} ${finder?.withoutBase(normalisePath(named.path ?? ""))}`;
    const detail = spelling(entry.detail ?? "");
    const names = (subject) => detail === "" || `.${spelling(subject)}`.endsWith(`.${detail}`);
    let applied = false;
    const topic = byTopic.get(`${snake(entry.kind)} ${outlineOf(operation)}`) ?? [];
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
    const kind = kindNamed(snake(entry.kind));
    const isGone = finder !== void 0 && !finder.find(named) && !kind?.operation && !kind?.comparesBy;
    return { entry, applied, stale: !applied && (isGone || wasLookedFor(detail, topic)) };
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

export {
  isUnverifiable,
  decide
};
