"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_claim = require("./claim.js");
const require_kinds = require("./kinds.js");
const require_media_types = require("./media-types.js");
const require_leftovers = require("./leftovers.js");
const require_verify = require("./verify.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_config_schema = require("./config-schema.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/protocol/records.ts
var blockerOf = ({ waitsOn, longShot }) => longShot ? void 0 : waitsOn;
var isRefusal = (status) => status === 401 || status === 403;
// src/gate/results.ts
var rankOf = (severity) => require_config_schema.SEVERITIES.indexOf(severity);
function severityOf({ kind, severity = "low" }) {
	const least = require_kinds.kindNamed(kind)?.severity ?? "high";
	return rankOf(severity) > rankOf(least) ? severity : least;
}
function errorResult(claim, reason, message) {
	return {
		claim,
		verdict: "error",
		reason,
		message,
		severity: severityOf(claim),
		findings: []
	};
}
var ResultMaker = class {
	root;
	directory;
	places;
	spec;
	lineCounts = new Map();
	constructor(root, directory, places, spec) {
		this.root = root;
		this.directory = directory;
		this.places = places;
		this.spec = spec;
	}
	result(intent, outcomes, instead) {
		const { claim, operation } = intent;
		const where = {
			operation: operation?.key,
			spec: operation && this.spec.locate(operation.node)
		};
		if ("unverifiable" in intent) {
			const { reason, message } = intent.unverifiable;
			return {
				...errorResult(claim, reason, message),
				...where,
				undecidable: reason === "not_observed"
			};
		}
		const common = {
			claim,
			severity: severityOf(claim),
			...where
		};
		if ("unsupported" in intent) return {
			...common,
			verdict: "unsupported",
			reason: "unsupported_kind",
			message: intent.unsupported,
			findings: []
		};
		const outcome = outcomes.get(intent.test.name);
		if (!outcome) return {
			...errorResult(claim, instead.reason, instead.message),
			...where,
			test: intent.test
		};
		const { breaches = [], test: _name, quotesService: _quotes, ...said } = outcome;
		const findings = breaches.map(({ place, code, ...breach }) => ({
			...breach,
			functions: breach.functions?.map((each) => ({
				...each,
				file: node_path.default.relative(this.root, each.file)
			})),
			spec: this.spec.locate(this.places[place] ?? intent.test.operation.node),
			code: code && require_verify.isInside(this.root, code.file) ? {
				file: node_path.default.relative(this.root, code.file),
				line: code.line
			} : void 0
		}));
		const claimedAt = findings.length > 0 ? this.claimedAt(claim) : void 0;
		return {
			test: intent.test,
			findings,
			claimedAt,
			...common,
			...said,
			spec: findings[0]?.spec ?? where.spec
		};
	}
	claimedAt({ file, line = 0 }) {
		if (!file || file.includes("\0") || !Number.isInteger(line) || line < 1) return void 0;
		const found = [this.directory, this.root].map((from) => node_path.default.resolve(from, file.replaceAll("\\", "/"))).filter(node_fs.default.existsSync).map((each) => node_fs.default.realpathSync(each)).filter((each) => each.endsWith(".go") || this.spec.files.includes(each)).find((each) => require_verify.isInside(this.root, each) && line <= this.lineCount(each));
		return found ? {
			file: node_path.default.relative(this.root, found),
			line
		} : void 0;
	}
	lineCount(file) {
		return require_leftovers.remember(this.lineCounts, file, () => {
			const stats = node_fs.default.statSync(file);
			return stats.isFile() && stats.size <= require_verify.LIMITS.fileBytes ? node_fs.default.readFileSync(file, "latin1").replace(/\n$/, "").split("\n").length : 0;
		});
	}
};
function withFindings(result, findings, otherwise) {
	const [first] = findings;
	if (!first) return {
		...result,
		verdict: "error",
		reason: "not_reached",
		message: otherwise,
		findings
	};
	return {
		...result,
		findings,
		reason: first.rule,
		request: first.request,
		status: first.status,
		spec: first.spec
	};
}
// src/gate/drifts.ts
var STANDINGS = [
	"failing",
	"minor",
	"allowed",
	"old",
	"accepted"
];
function standingOf({ kind }, finding, severity, options) {
	const [allowedBy, failOn] = [require_kinds.kindNamed(kind)?.allowedBy, options?.["fail-on"] ?? "low"];
	if (finding.accepted) return "accepted";
	if (finding.isNew === false) return "old";
	if (allowedBy && options?.[allowedBy]) return "allowed";
	return failOn !== "none" && rankOf(severity) >= rankOf(failOn) ? "failing" : "minor";
}
var locationOf = ({ claimedAt }, finding) => claimedAt ?? finding.changedAt ?? finding.code ?? finding.spec;
var isOfResponse = ({ part }) => part === "body" || part === "header";
var responseOf = (finding) => isOfResponse(finding) && finding.status >= 400 ? String(finding.status) : "";
var fieldKeyOf = ({ path = [] }) => path.findLast((key) => key !== "[]")?.replace("*", "") ?? "";
function causeOf(finding) {
	const { part, rule, subject, input, expected, actual, standIn } = finding;
	if (part !== "body") return JSON.stringify([
		rule,
		subject,
		input,
		expected,
		actual,
		standIn
	]);
	return JSON.stringify([
		rule,
		rule === "wrapped" ? "" : fieldKeyOf(finding),
		expected.types,
		actual,
		standIn
	]);
}
var placeOf = ({ rule, path = [], subject }) => rule === "wrapped" ? require_kinds.showPath(path.slice(0, -1)) : subject;
var PAIRS = [[({ rule }) => rule === "credentials_demanded", ({ rule, status }) => rule === "undocumented_error" && isRefusal(status)], [({ rule }) => rule === "wrong_body", ({ rule }) => rule === "wrong_media_type"]];
var isCause = (finding) => PAIRS.some(([cause]) => cause(finding));
function rootOf(finding, siblings) {
	const [cause] = PAIRS.find(([, symptom]) => symptom(finding)) ?? [];
	return (cause && siblings.find((each) => cause(each) && responseOf(each) === responseOf(finding))) ?? finding;
}
function driftsOf({ results, reach }, options) {
	const seen = results.flatMap((result) => result.findings.map((finding) => ({
		result,
		finding
	})));
	const byOperation = require_leftovers.groupBy(seen, ({ result }) => result.operation);
	const causesOn = require_leftovers.memoised((operation) => (byOperation.get(operation) ?? []).map(({ finding }) => finding).filter(isCause));
	const onOneOperation = require_leftovers.groupBy(seen, ({ result: { operation }, finding }) => {
		const root = rootOf(finding, causesOn(operation));
		return [
			operation,
			responseOf(root),
			causeOf(root),
			placeOf(root),
			finding.accepted,
			finding.isNew
		].join("\n");
	});
	const byCause = new Map();
	const drifts = [];
	for (const alike of onOneOperation.values()) {
		const { result, finding } = alike.find((each) => each.result.claimedAt) ?? alike.find((each) => isCause(each.finding)) ?? alike[0];
		const { claim, operation = "", test } = result;
		if (!test) continue;
		const severity = alike.map((each) => each.result.severity).reduce((a, b) => rankOf(b) > rankOf(a) ? b : a);
		const standing = standingOf(claim, finding, severity, options);
		const location = locationOf(result, finding);
		const causes = [result.claimedAt ?? finding.code ?? finding.spec, ...result.claimedAt || !isOfResponse(finding) ? [] : [finding.spec]].map(({ file, line }) => [
			causeOf(finding),
			standing,
			file,
			line
		].join("\n"));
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
		for (const each of require_leftovers.uniqueBy([{
			result,
			finding
		}, ...alike], (one) => one.result.claim.kind)) drift.sightings.push({
			operation,
			subject: each.finding.subject,
			kind: each.result.claim.kind,
			finding: each.finding
		});
		if (finding.part === "status" || finding.part === "route") drift.behind.push(...reach.filter((each) => blockerOf(each) === operation).map(({ key }) => key).sort());
		if (rankOf(severity) > rankOf(drift.severity)) drift.severity = severity;
	}
	return drifts.sort((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) || rankOf(b.severity) - rankOf(a.severity));
}
// src/gate/accept.ts
var spelling = (name) => (require_kinds.namesOf(name.trim()).join(".") || name.trim()).toLowerCase();
function applyAccepts(results, entries, finder) {
	const byTopic = require_leftovers.groupBy(entries.length > 0 ? results : [], ({ claim, operation = "" }) => `${claim.kind} ${require_media_types.outlineOf(operation)}`);
	return entries.map((entry) => {
		const named = require_claim.parseOperation(entry.operation);
		const operation = finder?.find(named)?.key ?? `${named.method} ${finder?.withoutBase(require_media_types.normalisePath(named.path ?? ""))}`;
		const detail = spelling(entry.detail ?? "");
		const names = (subject) => detail === "" || `.${spelling(subject)}`.endsWith(`.${detail}`);
		let applied = false;
		const topic = byTopic.get(`${require_verify.snake(entry.kind)} ${require_media_types.outlineOf(operation)}`) ?? [];
		for (const result of topic) {
			const isThisClaim = detail === "" || detail === spelling(result.claim.detail);
			const matching = result.findings.filter((finding) => isThisClaim || names(finding.subject) || aliasesOf(finding).some((each) => each.toLowerCase() === detail));
			for (const finding of matching) finding.accepted = true;
			const isUnverifiable = result.verdict === "error" || result.verdict === "unsupported";
			result.accepted ||= isUnverifiable ? isThisClaim : result.findings.length > 0 && result.findings.every((each) => each.accepted);
			applied ||= matching.length > 0 || isUnverifiable && isThisClaim;
		}
		const kind = require_kinds.kindNamed(require_verify.snake(entry.kind));
		const isGone = finder !== void 0 && !finder.find(named) && !kind?.operation && !kind?.comparesBy;
		return {
			entry,
			applied,
			stale: !applied && (isGone || wasLookedFor(detail, topic))
		};
	});
}
function wasLookedFor(detail, topic) {
	const covering = topic.filter(({ claim }) => detail === "" ? claim.swept || claim.detail === "" : claim.detail === "" || `.${spelling(claim.detail)}`.endsWith(`.${detail}`));
	return covering.length > 0 && covering.every(({ verdict }) => verdict === "refuted" || verdict === "confirmed");
}
function aliasesOf({ part, rule, expected, actual, input, standIn }) {
	if (part === "body" || part === "header") return standIn ? [standIn] : [];
	const { keyword, values = [], schemes = [], names = actual.names ?? [] } = expected;
	return [
		keyword,
		rule === "credentials_demanded" ? "public" : schemes.length > 0 && "required",
		input?.in,
		...values,
		...schemes.flat(),
		...names.flatMap((each) => each.split(" "))
	].flatMap((each) => each || []);
}
// src/gate/decide.ts
var decide_exports = require_rolldown_runtime.__exportAll({ decide: () => decide });
var isUnverifiable = ({ verdict }) => verdict === "error" || verdict === "unsupported";
function decide(judgement, root, options) {
	const { results, problem, finder } = judgement;
	const accepts = applyAccepts(results, problem ? [] : options?.accept ?? [], finder);
	const drifts = driftsOf(judgement, options);
	const isExcused = ({ reason, accepted }) => accepted || reason === "skipped" || reason === "not_observed";
	const failingUnverifiable = options?.["fail-on-unverifiable"] ? results.filter((each) => isUnverifiable(each) && !isExcused(each)) : [];
	const exitCode = problem ? 2 : failingUnverifiable.length > 0 || drifts.some(({ standing }) => standing === "failing") ? 1 : 0;
	const conclusion = exitCode > 0 ? "failure" : results.every(({ verdict }) => verdict === "refuted") ? "success" : "neutral";
	return {
		...judgement,
		options,
		root,
		drifts,
		accepts,
		failingUnverifiable,
		conclusion,
		exitCode
	};
}
Object.defineProperty(exports, "ResultMaker", {
	enumerable: true,
	get: function() {
		return ResultMaker;
	}
});
Object.defineProperty(exports, "blockerOf", {
	enumerable: true,
	get: function() {
		return blockerOf;
	}
});
Object.defineProperty(exports, "causeOf", {
	enumerable: true,
	get: function() {
		return causeOf;
	}
});
Object.defineProperty(exports, "decide", {
	enumerable: true,
	get: function() {
		return decide;
	}
});
Object.defineProperty(exports, "decide_exports", {
	enumerable: true,
	get: function() {
		return decide_exports;
	}
});
Object.defineProperty(exports, "errorResult", {
	enumerable: true,
	get: function() {
		return errorResult;
	}
});
Object.defineProperty(exports, "fieldKeyOf", {
	enumerable: true,
	get: function() {
		return fieldKeyOf;
	}
});
Object.defineProperty(exports, "isRefusal", {
	enumerable: true,
	get: function() {
		return isRefusal;
	}
});
Object.defineProperty(exports, "isUnverifiable", {
	enumerable: true,
	get: function() {
		return isUnverifiable;
	}
});
Object.defineProperty(exports, "locationOf", {
	enumerable: true,
	get: function() {
		return locationOf;
	}
});
Object.defineProperty(exports, "responseOf", {
	enumerable: true,
	get: function() {
		return responseOf;
	}
});
Object.defineProperty(exports, "withFindings", {
	enumerable: true,
	get: function() {
		return withFindings;
	}
});
