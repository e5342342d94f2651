"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_render = require("./render.js");
const require_verify = require("./verify.js");
const require_leftovers = require("./leftovers.js");
const require_templates = require("./templates.js");
const require_terminal = require("./terminal.js");
let node_crypto = require("node:crypto");
const require_decide = require("./decide.js");
const require_kinds = require("./kinds.js");
const require_media_types = require("./media-types.js");
const require_libesm = require("./libesm.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/report/kept-tests.ts
var SUPPORT = "contract_kept_support_test.go";
var PRESENT = "object|array|string|number|integer|boolean|null";
var SUCCESS = "[23]..";
var call = (name, ...texts) => `${name}(${texts.map(require_render.goText).join(", ")})`;
var wantStatus = (pattern) => [call("wantStatus", pattern)];
function expectationOf({ part, rule, subject, path = [], expected, status, input }) {
	const sameResponse = wantStatus(status < 400 ? SUCCESS : String(status));
	if (part === "body") {
		const types = expected.types?.map((type) => type === "number" ? "number|integer" : type).join("|");
		if (expected.keyword) return void 0;
		return [...sameResponse, call("wantType", rule === "undocumented" || rule === "write_only" ? "absent" : types ?? PRESENT, ...path)];
	}
	if (part === "header") {
		const mediaTypes = expected.values?.map((each) => `${require_verify.escapePattern(each).replaceAll("\\*", ".*")}(;.*)?`).join("|");
		const typed = expected.types?.map((type) => ({
			integer: "[-\\d, |]+",
			number: "[-\\d.e, |]+",
			boolean: "(?i:true|false)"
		})[type] ?? ".+");
		return [...sameResponse, call("wantHeader", subject, mediaTypes ?? typed?.join("|") ?? ".+")];
	}
	if (expected.schemes) return wantStatus("401|403");
	if (rule === "undocumented_success") return expected.values && wantStatus(expected.values.join("|").replace(/X/g, "."));
	if (rule === "undocumented_error") return wantStatus(`[23]..|4[^${String(status)[1]}].|4.[^${String(status)[2]}]`);
	if (part === "status") return wantStatus(expected.values?.[0] ?? SUCCESS);
	if (rule === "not_documented") return wantStatus("404|405");
	if (rule === "invalid_accepted") return wantStatus("4..");
	return input && rule !== "valid_rejected" ? void 0 : wantStatus(SUCCESS);
}
function statementsOf({ method, target, headers = [], basicAuth, body = "", values = [] }) {
	const define = (early) => values.filter(({ from }) => (from === "random" || from === "days") === early).map(({ name, from, key }) => call("define", name, from, key));
	const sent = [...headers.map(({ name, value }) => `${name}: ${value}`), ...basicAuth ? [`basic: ${basicAuth}`] : []];
	const request = [
		require_render.goText(method),
		require_render.goText(target),
		require_render.goBytes(Buffer.from(body, "base64")),
		...sent.map(require_render.goText)
	];
	return [
		...define(true),
		`send(${request.join(", ")})`,
		...define(false)
	];
}
function keptTestsOf({ drifts, service, options }) {
	if (!service || !options?.keep) return new Map();
	const { target, plan } = service;
	const packageName = require_render.servicePackageOf(target);
	const args = plan.args.map((text) => text.map((part) => "text" in part ? part.text : `\${${"name" in part ? part.name : ""}}`).join(""));
	const tests = require_leftovers.uniqueBy(drifts, ({ test }) => test.name).flatMap((drift) => {
		const { finding, test } = drift;
		const expectation = expectationOf(finding);
		if (!expectation || !finding.replay) return [];
		const name = test.name.replace("TestContract", "TestKept");
		const view = {
			packageName,
			name,
			drift: require_render.goComment(require_terminal.describe(drift)),
			documentedAt: require_render.goComment(require_verify.showLocation(finding.spec)),
			start: target.handler ?? "main",
			arguments: [node_path.default.relative(target.package.Dir, options.directory) || ".", ...args].map(require_render.goText).join(", "),
			statements: [...finding.replay.flatMap(statementsOf), ...expectation]
		};
		return [[`${require_verify.snake(name.replace("TestKept", "contract"))}_kept_test.go`, require_render.render("kept", view)]];
	});
	const support = (require_templates.TEMPLATES[`kept/${SUPPORT}`] ?? "").replace("package kept", `package ${packageName}`);
	return new Map(tests.length > 0 ? [...tests, [SUPPORT, support]] : []);
}
// src/report/sarif.ts
var physical = ({ file, line }) => ({ physicalLocation: {
	artifactLocation: { uri: require_verify.uriOf(file) },
	region: { startLine: line }
} });
function fingerprintsOf({ kind, finding, sightings }) {
	const [first] = sightings.map(({ operation, subject }) => `${require_media_types.outlineOf(operation)} ${subject}`).sort();
	const hash = (cause) => (0, node_crypto.createHash)("sha256").update([
		kind,
		finding.rule,
		cause,
		first
	].join("\n")).digest("hex").slice(0, 32);
	return {
		"contractGate/v1": hash(require_terminal.firstVersionCauseOf(finding)),
		"contractGate/v2": hash(require_decide.causeOf(finding))
	};
}
function messageOf(drift) {
	const errors = require_terminal.errorResponsesOf(drift);
	return errors ? `${require_terminal.describe(drift)} Response: ${errors}.` : require_terminal.describe(drift);
}
function sarifOf({ drifts, problem }) {
	const rules = require_kinds.KINDS.map(({ name, title, advice }) => ({
		id: name,
		shortDescription: { text: title },
		fullDescription: { text: `${title}, as a generated test of the real handler showed.` },
		help: { text: advice }
	}));
	const results = drifts.filter(({ standing }) => standing !== "accepted" && standing !== "allowed").map((drift) => ({
		ruleId: drift.kind,
		level: drift.standing === "failing" ? "error" : "warning",
		message: { text: messageOf(drift).replace(/\]\(/g, "] (") },
		locations: [physical(drift.location)],
		relatedLocations: [{
			id: 1,
			...physical(drift.finding.spec),
			message: { text: "Documented here" }
		}],
		partialFingerprints: fingerprintsOf(drift),
		...drift.finding.isNew !== void 0 && { baselineState: drift.finding.isNew ? "new" : "unchanged" },
		properties: {
			severity: drift.severity,
			endpoint: drift.sightings[0]?.operation
		}
	}));
	return {
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: "Contract Gate",
				version: "1.0.0",
				rules
			} },
			invocations: [{ executionSuccessful: !problem }],
			results
		}]
	};
}
// src/report/markdown.ts
function fenceFor(text, shortest) {
	const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
	return "`".repeat(Math.max(shortest, longest + 1));
}
function code(text) {
	const line = require_verify.inert(require_verify.shorten(text, 300)).trim() || "\"\"";
	const [fence, padding] = [fenceFor(line, 1), line.includes("`") ? " " : ""];
	return `${fence}${padding}${line}${padding}${fence}`;
}
function plainText(text) {
	return require_verify.inert(text).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`).replace(/[\\`*_[\]|~$!]|:(?=\S)|(?<=www)\./gi, "\\$&").replace(/@|(?<!&)#/g, "$&⁠");
}
function prose(text) {
	return require_verify.shorten(text, 1e3).split(/"([^"]+)"(?!")/).map((piece, index) => index % 2 ? code(piece) : plainText(piece)).join("");
}
function block(language, text) {
	const fence = fenceFor(text, 3);
	return `${fence}${language}\n${text.split("\n").map(require_verify.inert).join("\n")}\n${fence}`;
}
function folded(title, ...parts) {
	return `<details><summary>${title}</summary>\n\n${parts.join("\n\n")}\n\n</details>`;
}
// src/report/summary.ts
var STAGES = [...[
	200,
	20,
	5,
	0
].map((withEvidence) => ({
	withEvidence,
	listed: 2e3
})), ...[
	1e3,
	400,
	200,
	100,
	50,
	20,
	5,
	1
].map((listed) => ({
	withEvidence: 0,
	listed
}))];
var MOST_BULLETS = 50;
var ICONS = {
	success: "✅",
	neutral: "⚠️",
	failure: "❌"
};
function summaryOf(run, mostBytes, linkTo) {
	let text = "";
	for (const stage of STAGES) {
		text = render(run, stage, linkTo);
		if (Buffer.byteLength(text) <= mostBytes) break;
	}
	return text;
}
function render(run, stage, linkTo) {
	const { problem, notes } = run;
	const [drifts, old] = [run.drifts.filter((each) => !require_terminal.isOld(each)), run.drifts.filter(require_terminal.isOld)];
	const listed = drifts.slice(0, stage.listed);
	const sections = [...require_leftovers.groupBy(listed, ({ standing }) => standing)].flatMap(([standing, each]) => [...standing === "failing" ? [] : [`### ${require_terminal.STANDING_TITLES[standing]}`], ...each.map((drift) => entry(drift, run, listed.indexOf(drift) < stage.withEvidence, linkTo))]);
	const unaccepted = listed.filter(({ standing }) => standing !== "accepted").slice(0, stage.withEvidence);
	const list = (title, lines) => lines.length > 0 ? [`### ${title}`, bullets(lines, stage)] : [];
	const unchecked = run.change?.unchecked.map((each) => `${code(each.operation)} ${prose(require_terminal.whyUnchecked(each))}`) ?? [];
	const asides = run.results.filter(require_terminal.hasAside).map((each) => `${code(each.operation ?? "")}: ${prose(require_terminal.messageFor(each))}`);
	const rest = [...unverifiable(run), ...list("Not reached", unreached(run))];
	const isQuiet = require_terminal.isAboutChange(run) && !problem && !require_terminal.isMostlyBlind(run);
	return `${[
		`## ${isQuiet && run.exitCode === 0 && drifts.length + unchecked.length === 0 ? ICONS.success : ICONS[run.conclusion]} ${require_terminal.headline(run)}`,
		problem ? `${plainText(require_verify.shorten(problem.message, 1e3))} ${plainText(require_verify.shorten(problem.tip, 1e3))}` : "",
		run.results.length > 0 && !isQuiet ? require_terminal.tally(run) : "",
		...sections,
		leftOut(drifts.length, stage),
		unaccepted.length > 0 ? folded("Accept this drift in contract-gate.yml", block("yaml", require_terminal.acceptEntriesFor(unaccepted))) : "",
		...list("Not checked in this change", unchecked),
		...list("Failing, by fail-on-unverifiable", require_terminal.failingUnverifiableOf(run).map(prose)),
		...list("Refuted, but worth a look", require_leftovers.uniqueBy(asides)),
		...list("Changed, and harmless", require_terminal.harmlessChanges(run).map(prose)),
		run.results.length > 0 && isQuiet ? require_terminal.tally(run) : "",
		old.length > 0 ? folded(`${require_verify.count(old.length, "old drift")}: ${require_terminal.STANDING_TITLES.old.toLowerCase()}`, oldDrift(old, stage)) : "",
		...isQuiet && rest.length > 0 ? [folded("What could not be verified", ...rest)] : rest,
		run.patch ? "`spec.patch` holds the edits to the spec that are shown here, and `contract-gate fix` applies them." : "",
		...switchedOff(run, stage),
		...notes.slice(0, 10).map((note) => `Note: ${plainText(require_verify.shorten(note, 1e3))}`)
	].filter(Boolean).join("\n\n")}\n`;
}
function bullets(lines, { listed }) {
	const most = Math.min(listed, MOST_BULLETS);
	return [...lines.slice(0, most), ...lines.length > most ? [`and ${lines.length - most} more`] : []].map((each) => `- ${each}`).join("\n");
}
var hunkOf = ({ remedy }) => remedy && "hunk" in remedy ? [block("diff", require_verify.shorten(remedy.hunk.replaceAll("\r", "").trimEnd(), 3e3))] : [];
function oldDrift(drifts, stage) {
	return bullets(drifts.map((drift, index) => {
		const { shown, more } = require_terminal.operationsOf(drift);
		const line = `${shown.map(code).join(", ")}${more}: ${prose(require_terminal.sentenceOf(drift.finding))}`;
		return index < stage.withEvidence && drift.remedy && "hunk" in drift.remedy ? `${line} ${code(changedPart(drift))}` : line;
	}), stage);
}
function changedPart({ remedy }) {
	return (remedy && "hunk" in remedy ? require_libesm.parsePatch(remedy.hunk).flatMap(({ hunks }) => hunks.flatMap((each) => each.lines)) : []).filter((each) => /^[+-]/.test(each)).map((each) => `${each[0]} ${each.slice(1).trim()}`).join("  ");
}
function unreached(run) {
	return require_terminal.obstaclesOf(run).map(({ heading, operations, advice }) => {
		const named = require_verify.listed(operations.map(code), MOST_BULLETS);
		return `${plainText(heading)}: ${named}. ${plainText(advice)}`;
	});
}
function entry(drift, run, withEvidence, linkTo) {
	const { finding, location, severity, test } = drift;
	const { options } = run;
	const [contrast, advice, errors] = [
		require_terminal.contrastOf(finding, require_terminal.baseName(run)),
		require_terminal.adviceOn(drift),
		require_terminal.errorResponsesOf(drift)
	];
	const { shown, more } = require_terminal.operationsOf(drift);
	const { documented, observed } = require_terminal.wordingOf(finding);
	const link = (to) => linkTo ? `[${code(`${to.file}:${to.line}`).replace(/[[\]]/g, " ")}](${linkTo(to)})` : code(`${to.file}:${to.line}`);
	const isInSpec = location.file === finding.spec.file && location.line === finding.spec.line;
	const lines = [
		`#### ${shown.map(code).join(", ")}${more}${contrast ? `: ${prose(contrast)}` : ""} · ${severity}`,
		"",
		...errors ? [`- **Response:** ${errors}`] : [],
		`- **Documented:** ${prose(documented)} · ${link(finding.spec)}`,
		`- **Observed:** ${prose(observed)}${isInSpec ? "" : ` · ${link(location)}`}`,
		...require_terminal.wordingsOf(drift).slice(1, MOST_BULLETS).map((each) => `- **On ${code(each.operation)}:** documented ${prose(each.documented)}; ${prose(each.observed)}`),
		...contrast || finding.isNew ? [`- **Request:** ${code(require_terminal.requestLine(finding.request))}`] : [],
		...advice ? [`- **Fix:** ${prose(advice)}`] : [],
		...drift.behind.length > 0 ? [`- **Not reached because of it:** ${drift.behind.slice(0, 30).map(code).join(", ")}`] : []
	];
	if (!withEvidence || !options) return lines.join("\n");
	const evidence = [
		block("sh", require_terminal.curlFor(finding.request)),
		block("go", require_verify.shorten(require_render.renderTest(test), 6e3)),
		block("sh", require_terminal.rerunFor(drift, options))
	];
	const fix = hunkOf(drift).flatMap((hunk) => [
		"If the service is right, this edit to the spec clears it:",
		"",
		hunk,
		""
	]);
	return [
		...lines,
		"",
		...fix,
		folded("The request, the test, and how to rerun it", ...evidence)
	].join("\n");
}
function leftOut(drifts, { listed, withEvidence }) {
	const missing = [drifts > listed ? require_verify.count(drifts - listed, "more drift") : "", drifts > withEvidence ? `the request, test and accept entry of ${withEvidence > 0 ? `all but the first ${withEvidence}` : "each drift"}` : ""].filter(Boolean);
	return missing.length > 0 ? `*Left out to fit: ${missing.join(", and ")}. \`verdicts.json\` and \`tests/\` hold everything.*` : "";
}
function unverifiable({ results }) {
	const rows = require_terminal.unverifiableByReason(results).map(({ reason, results, advice }) => `| ${results.length} | \`${reason}\` | ${plainText(advice)} |`);
	return rows.length > 0 ? ["### Unverifiable", [
		"| Claims | Reason | What to do |",
		"|--:|---|---|",
		...rows
	].join("\n")] : [];
}
function switchedOff({ skipped, accepts }, { listed }) {
	const lines = [...skipped.map((key) => `- Skipped: ${code(key)}`), ...accepts.map(({ entry: { operation, kind, detail, why }, applied, stale }) => {
		const what = [
			operation,
			kind,
			...detail ? [detail] : []
		].map(code).join(" ");
		return applied ? `- Accepted: ${what}${why ? `, because: ${plainText(require_verify.shorten(why, 300))}` : ""}` : stale ? `- No longer matches any drift, and can go: accept ${what}` : `- Accepted, and not checked in this run: ${what}`;
	})];
	const rest = lines.length > listed ? [`- and ${lines.length - listed} more, left out to fit`] : [];
	return lines.length > 0 ? ["### Switched off in the config file", [...lines.slice(0, listed), ...rest].join("\n")] : [];
}
// src/report/verdicts.ts
var FORMAT = 1;
function verdictsOf({ results, reach, problem }) {
	return {
		version: FORMAT,
		summary: require_terminal.countsOf(results),
		...problem && { problem: `${problem.message} ${problem.tip}` },
		operations: reach.map(({ key, reached, status }) => ({
			operation: key,
			reached,
			status
		})).sort((a, b) => a.operation < b.operation ? -1 : 1),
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
		message: require_terminal.messageFor(result),
		severity,
		operation,
		location: first && require_decide.locationOf(result, first),
		spec,
		new: first?.isNew === void 0 ? void 0 : findings.some(({ isNew }) => isNew),
		accepted: accepted || void 0,
		test: test?.name,
		request,
		response: status ? { status } : void 0,
		drift: first && findings.map((each) => ({
			subject: each.subject,
			...require_terminal.wordingOf(each)
		}))
	};
}
// src/report/files.ts
var JOB_SUMMARY_BYTES = require_verify.MIB - 1024;
var verdictsText = (run, secrets) => `${secrets.hideInJson(verdictsOf(run))}\n`;
function writeOutputs(run, secrets, summary = summaryOf(run, JOB_SUMMARY_BYTES)) {
	const chosen = run.options?.["output-dir"];
	if (!run.options || run.problem && run.results.length === 0 && !chosen) return void 0;
	const folder = chosen ? node_path.default.resolve(run.options.directory, chosen) : require_verify.temporaryFolder();
	node_fs.default.rmSync(node_path.default.join(folder, "tests", require_render.RUNTIME_FOLDER), {
		recursive: true,
		force: true
	});
	node_fs.default.rmSync(node_path.default.join(folder, "spec.patch"), { force: true });
	const generated = (under, files = new Map()) => [...files].map(([name, text]) => [`${under}/${name}`, name.endsWith(".go") && name.includes("/") ? text : secrets.hideIn(text)]);
	require_verify.writeFiles(folder, [
		...[...keptTestsOf(run)].map(([name, text]) => [`keep/${name}`, secrets.hideIn(text)]),
		["verdicts.json", verdictsText(run, secrets)],
		["results.sarif", `${secrets.hideInJson(sarifOf(run))}\n`],
		["summary.md", secrets.hideIn(summary)],
		...run.patch ? [["spec.patch", run.patch.text]] : [],
		...generated("tests", run.files),
		...generated("tests-of-base", run.filesOfBase)
	]);
	return {
		folder,
		verdicts: node_path.default.join(folder, "verdicts.json"),
		sarif: node_path.default.join(folder, "results.sarif")
	};
}
Object.defineProperty(exports, "JOB_SUMMARY_BYTES", {
	enumerable: true,
	get: function() {
		return JOB_SUMMARY_BYTES;
	}
});
Object.defineProperty(exports, "summaryOf", {
	enumerable: true,
	get: function() {
		return summaryOf;
	}
});
Object.defineProperty(exports, "verdictsText", {
	enumerable: true,
	get: function() {
		return verdictsText;
	}
});
Object.defineProperty(exports, "writeOutputs", {
	enumerable: true,
	get: function() {
		return writeOutputs;
	}
});
