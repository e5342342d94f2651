import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  STANDING_TITLES,
  acceptEntriesFor,
  adviceOn,
  baseName,
  contrastOf,
  countsOf,
  curlFor,
  describe,
  failingUnverifiableOf,
  firstVersionCauseOf,
  harmlessChanges,
  hasAside,
  headline,
  isAboutChange,
  isMostlyBlind,
  isOld,
  messageFor,
  obstaclesOf,
  operationsOf,
  requestLine,
  rerunFor,
  sentenceOf,
  tally,
  unverifiableByReason,
  whyUnchecked,
  wordingOf,
  wordingsOf
} from "./chunk-TTON7GOW.js";
import {
  parsePatch
} from "./chunk-HXTDS7VW.js";
import {
  causeOf,
  locationOf
} from "./chunk-U3OKBGNF.js";
import {
  KINDS
} from "./chunk-X3TD6LTH.js";
import {
  inert
} from "./chunk-5VBGYRJU.js";
import {
  temporaryFolder
} from "./chunk-YKQ5HIIO.js";
import {
  outlineOf
} from "./chunk-2FIYUDRB.js";
import {
  RUNTIME_FOLDER,
  goBytes,
  goComment,
  goText,
  render,
  renderTest,
  servicePackageOf
} from "./chunk-ELLYQSRV.js";
import {
  showLocation,
  uriOf
} from "./chunk-Q4DVGTL5.js";
import {
  TEMPLATES
} from "./chunk-FBXYQPSI.js";
import {
  writeFiles
} from "./chunk-MYTJS3IC.js";
import {
  MIB,
  count,
  escapePattern,
  listed,
  shorten,
  snake
} from "./chunk-5FYQS2ST.js";
import {
  groupBy,
  uniqueBy
} from "./chunk-3ESDE3PB.js";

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
    const named = listed(operations.map(code), MOST_BULLETS);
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
import fs from "node:fs";
import path2 from "node:path";

// src/report/kept-tests.ts
import path from "node:path";
var SUPPORT = "contract_kept_support_test.go";
var PRESENT = "object|array|string|number|integer|boolean|null";
var SUCCESS = "[23]..";
var call = (name, ...texts) => `${name}(${texts.map(goText).join(", ")})`;
var wantStatus = (pattern) => [call("wantStatus", pattern)];
function expectationOf({ part, rule, subject, path: path3 = [], expected, status, input }) {
  const sameResponse = wantStatus(status < 400 ? SUCCESS : String(status));
  if (part === "body") {
    const types = expected.types?.map((type) => type === "number" ? "number|integer" : type).join("|");
    if (expected.keyword) return void 0;
    return [
      ...sameResponse,
      call("wantType", rule === "undocumented" || rule === "write_only" ? "absent" : types ?? PRESENT, ...path3)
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
      arguments: [path.relative(target.package.Dir, options.directory) || ".", ...args].map(goText).join(", "),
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
  const folder = chosen ? path2.resolve(run.options.directory, chosen) : temporaryFolder();
  fs.rmSync(path2.join(folder, "tests", RUNTIME_FOLDER), { recursive: true, force: true });
  fs.rmSync(path2.join(folder, "spec.patch"), { force: true });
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
  return { folder, verdicts: path2.join(folder, "verdicts.json"), sarif: path2.join(folder, "results.sarif") };
}

export {
  summaryOf,
  JOB_SUMMARY_BYTES,
  verdictsText,
  writeOutputs
};
