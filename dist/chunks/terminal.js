"use strict";
const require_leftovers = require("./leftovers.js");
const require_verify = require("./verify.js");
const require_decide = require("./decide.js");
const require_kinds = require("./kinds.js");
let node_http = require("node:http");
const require_js_yaml = require("./js-yaml.js");
// src/report/comparisons.ts
var MOST_LISTED = 8;
var listed = (names = [], show = require_verify.quoted) => require_verify.listed(names.map(show), MOST_LISTED);
var statusLine = (status = 0) => `${status} ${node_http.STATUS_CODES[status] ?? ""}`.trim();
var placeOf = (path = []) => path.length === 0 ? "the body" : require_verify.quoted(require_kinds.showPath(path));
function typesOf({ types = [] }) {
	const named = (type) => type === "null" ? type : type === "fraction" ? "a number with a fraction" : `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`;
	return types.map(named).join(" or ");
}
var inputOf = ({ input }) => `${input?.in === "body" ? "the field" : `the ${input?.in} parameter`} ${require_verify.quoted(input?.name ?? "")}`;
function ruleOf(seen) {
	const { keyword = "", values = [] } = seen.expected;
	if (keyword === "required" || keyword === "optional") return `${inputOf(seen)} as ${keyword}`;
	if (keyword === "enum") return `the values ${listed(values, String)} for ${inputOf(seen)}`;
	if (keyword === "pattern") return `the pattern ${values[0]} for ${inputOf(seen)}`;
	return `${keyword.startsWith("exclusive") ? `an ${require_verify.words(keyword).join(" ")}` : `a ${keyword}`} of ${values[0]} for ${inputOf(seen)}`;
}
function probeOf({ expected: { keyword = "" }, actual: { values } }) {
	if (!values) return keyword === "pattern" ? "text that does not match" : "a request without it";
	return `${keyword.endsWith("Length") ? "a length of" : keyword.endsWith("Items") ? "a list of" : "the value"} ${values[0]}`;
}
var subjectOf = ({ part, subject, path }) => part === "header" ? `the header ${require_verify.quoted(subject)}` : placeOf(path);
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
	return [`${subjectOf(seen)} as ${rule}`, `the response has ${sent === void 0 ? "a value that is not" : require_verify.quoted(sent)}`];
}
var onBase = ([documented, observed]) => [`${documented}, which the base commit sends`, `here ${observed}`];
var NO_ANSWER = {
	crashed: "the handler panics or the process ends",
	timed_out: "no answer comes"
};
var againstBase = (what) => ({ expected, actual, status }) => [`${what}, and the base commit answers ${statusLine(Number(expected.values?.[0]))}`, `here ${NO_ANSWER[actual.keyword ?? ""] ?? `the same request gets ${statusLine(status)}`}`];
function inItsPlace(seen) {
	const { others = [] } = seen;
	const meant = require_verify.likelyMeant(require_decide.fieldKeyOf(seen), others);
	if (meant) return ` (did you mean ${require_verify.quoted(meant)}?)`;
	return others.length > 0 && others.length <= 3 ? ` (it has the undocumented ${listed(others)})` : "";
}
var BREACHES = {
	renamed: (seen) => [subjectOf(seen), `the response has ${require_verify.quoted(seen.standIn ?? "")} instead`],
	missing: (seen) => [`${subjectOf(seen)}${seen.expected.required ? " as required" : ""}`, `the response lacks it${inItsPlace(seen)}`],
	dropped: (seen) => [subjectOf(seen), `the response lacks it, and so does the Go struct behind it${inItsPlace(seen)}`],
	wrapped: ({ expected, actual, path }) => [`${listed(expected.names)} in ${placeOf(path?.slice(0, -1))}`, `the response has none of these, only ${listed(actual.names)}`],
	undocumented: (seen) => [`no ${subjectOf(seen)}`, "the response has it"],
	wrong_type: wrongType,
	wrong_body: wrongType,
	null: wrongType,
	wrong_media_type: ({ expected, actual }) => [`the Content-Type ${expected.values?.join(" or ")}`, `the response has ${actual.values?.[0] || "none"}`],
	undocumented_success: ({ expected, status }) => [expected.values ? `the status ${expected.values.join(" or ")}` : "no success status", `a valid request gets ${statusLine(status)}`],
	undocumented_error: ({ status }) => [`no ${status} response`, `the service answers ${statusLine(status)}`],
	open: (seen) => [secured(seen), "a request without credentials succeeds"],
	any_credentials_pass: (seen) => [secured(seen), "a request with made-up credentials succeeds"],
	scheme_not_needed: (seen) => [secured(seen), `a request without ${seen.actual.names} succeeds`],
	credentials_demanded: ({ status }) => ["the operation as public", `it answers ${statusLine(status)} unless credentials are sent`],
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
	no_longer_sent: (seen) => [`${subjectOf(seen)}, which the base commit sends`, `the ${(seen.status ?? 0) >= 400 ? `${seen.status} ` : ""}response lacks it here${inItsPlace(seen)}`],
	now_fails: againstBase("a success"),
	route_gone: (seen) => [againstBase("the operation")(seen)[0], `here it gets ${statusLine(seen.status)}, as for a route that does not exist`],
	status_changed: againstBase("a success"),
	error_changed: againstBase("an error"),
	unknown_id_found: againstBase("an error for an unknown id"),
	not_routed: ({ expected, status }) => [`${expected.names}`, `the service answers ${statusLine(status)}, as for a route that does not exist`],
	not_documented: ({ actual }) => [`no ${actual.names}`, "the service has that route"]
};
var KEPT = {
	valid_accepted: (seen) => `The spec documents ${ruleOf(seen)}, and ${probeOf(seen)} is accepted.`,
	invalid_rejected: (seen) => `The spec documents ${ruleOf(seen)}, and ${probeOf(seen)} is rejected.`,
	default_applied: (seen) => `The response shows ${ruleOf(seen)}.`,
	echoed: (seen) => `The response echoes what was sent for ${inputOf(seen)}.`
};
function entryFor(table, { rule }) {
	const entry = require_leftovers.own(table, rule);
	if (!entry) throw new Error(`no words for the rule ${rule}`);
	return entry;
}
function wordingOf(breach) {
	const [documented, observed] = entryFor(BREACHES, breach)(breach);
	return {
		documented,
		observed
	};
}
function sentenceOf(breach) {
	const { documented, observed } = wordingOf(breach);
	return `The spec documents ${documented}; ${observed}.`;
}
function messageFor({ message, kept, aside, findings: [first] }) {
	if (first) return sentenceOf(first);
	const said = kept ? entryFor(KEPT, kept)(kept) : message;
	if (aside?.kind) return `${said} But ${require_verify.quoted(aside.subject)} breaks another promise: claim ${aside.kind}.`;
	return aside ? `${said} With ${aside.option}, sending ${require_verify.quoted(aside.subject)} would be drift.` : said;
}
function contrastOf(finding, base) {
	const { part, rule, onBase, expected, actual, status, standIn } = finding;
	if (part !== "body" && part !== "header") {
		const before = COMPARED.includes(rule) ? Number(expected.values?.[0]) : onBase?.status;
		return before && before !== status ? `${before} on ${base}, ${status || "no answer"} here` : void 0;
	}
	if (!onBase?.sent && !COMPARED.includes(rule)) return void 0;
	const subject = subjectOf(finding);
	if (standIn) return `${subject} on ${base}, ${require_verify.quoted(standIn)} here`;
	if ([
		"missing",
		"dropped",
		"no_longer_sent",
		"wrapped"
	].includes(rule)) return `${subject} is sent on ${base}, and not here`;
	return (finding.breaksClients || rule === "type_changed") && expected.types && actual.types ? `${subject} is ${typesOf(expected)} on ${base}, ${typesOf(actual)} here` : void 0;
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
	const finding = {
		...found,
		others: void 0
	};
	const { part, rule, expected, actual, standIn } = finding;
	if (part !== "body" || rule === "wrong_body") return sentenceOf(finding);
	if (rule === "wrapped") return listed(actual.names);
	if (expected.types) return `${typesOf(expected)}the response has ${typesOf(actual)}${require_decide.fieldKeyOf(finding)}`;
	return standIn ? `${require_decide.fieldKeyOf(finding)} ${standIn}` : require_decide.fieldKeyOf(finding);
}
// src/report/change.ts
var UNCHECKED = {
	new: "is new, and was not reached",
	changed: "has changed, and was not reached",
	lost: "was reached only on the base commit",
	unreadable: "can no longer be read from the spec",
	input: "has lost an input, and no test shows whether it is still read"
};
var whyUnchecked = ({ why, advice }) => `${UNCHECKED[why]}. ${advice}`;
function harmlessChanges({ change }) {
	if (!change) return [];
	const fields = [...require_leftovers.groupBy(change.addedFields, ({ subject, documented }) => `${documented} ${subject.split(".").at(-1)}`).values()];
	return [
		...change.addedOperations.map((key) => `Added ${require_verify.quoted(key)}`),
		...fields.map((alike) => {
			const [{ subject, documented, operation }] = alike;
			const others = require_leftovers.uniqueBy(alike.map((each) => each.operation)).length - 1;
			return `Added the ${documented ? "" : "undocumented "}field ${require_verify.quoted(subject)} to ${require_verify.quoted(operation)}${others > 0 ? ` and ${others} more` : ""}`;
		}),
		...change.fixed.map(({ operation, finding }) => `Fixed: ${require_verify.quoted(operation)} now has ${wordingOf(finding).documented}`)
	];
}
function failingUnverifiableOf({ failingUnverifiable, results }) {
	return [...require_leftovers.groupBy(failingUnverifiable, ({ operation, reason, claim }) => `${operation ?? results.findIndex((each) => each.claim === claim)} ${reason}`).values()].map((alike) => {
		const [first] = alike;
		const kinds = require_leftovers.uniqueBy(alike.flatMap(({ claim }) => require_kinds.kindNamed(claim.kind)?.name ?? []));
		return `${first.operation ? require_verify.quoted(first.operation) : `Claim ${results.indexOf(first) + 1}`}: ${first.reason}${kinds.length > 0 ? ` (${kinds.join(", ")})` : ""}`;
	});
}
function adviceOn({ remedy, kind, location, finding }) {
	if (!remedy || "hunk" in remedy) return void 0;
	if ("generator" in remedy) return `The spec is written by ${remedy.generator.name}. Change the code, or else ${remedy.generator.source}, and generate it again.`;
	if ("sharedWith" in remedy) return `Change the code. Its schema is shared with ${remedy.sharedWith.slice(0, 3).map(require_verify.quoted).join(", ")}, where this drift was not seen.`;
	const place = require_verify.quoted(`${location.file}:${location.line}`);
	if (finding.part === "credentials" && finding.rule !== "credentials_demanded") return "Change the code, not the spec: put the route behind its authentication.";
	const undo = finding.changedAt ? `The likely cause is the edit at ${place}.` : `Look first at ${place}.`;
	const allowedBy = require_kinds.kindNamed(kind)?.allowedBy;
	return `Change the code, not the spec. ${undo}${allowedBy ? ` If the break is meant, set ${allowedBy}.` : ""}`;
}
function wordingsOf({ sightings }) {
	const all = require_leftovers.uniqueBy(sightings, ({ operation }) => operation);
	return require_leftovers.uniqueBy(all, ({ finding: { expected, others } }) => require_verify.toJson([expected, others])).length > 1 ? all.map(({ operation, finding }) => ({
		operation,
		...wordingOf(finding)
	})) : [];
}
function errorResponsesOf({ sightings }) {
	if (!sightings.some(({ finding }) => require_decide.responseOf(finding))) return void 0;
	return require_leftovers.uniqueBy(sightings.map(({ finding }) => finding.status)).sort((a, b) => a - b).map(statusLine).join(", ");
}
var requestLine = ({ method, path, body = "" }) => require_verify.shorten(`${method} ${path} ${body}`.trim(), 300);
// src/report/words.ts
require_js_yaml.init_js_yaml();
function countsOf(results) {
	const counts = {
		confirmed: 0,
		refuted: 0,
		unsupported: 0,
		error: 0
	};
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
	const unverifiable = results.filter(require_decide.isUnverifiable).length;
	const asides = results.filter(hasAside).length;
	if (problem) return "The gate could not run";
	if (failing > 0) return `${require_verify.count(failing, drift)} from the spec confirmed`;
	if (failingUnverifiable.length > 0) return `${require_verify.count(failingUnverifiable.length, "claim")} could not be verified`;
	if (drifts.length > 0) return `${require_verify.count(drifts.length, drift)} confirmed, and let through`;
	if (results.length === 0) return "No claims, so nothing was checked";
	if (change?.unchecked.length) return `No ${drift}, but ${require_verify.count(change.unchecked.length, "operation")} of this change could not be checked`;
	if (asides > 0) return `No ${drift} confirmed, but ${require_verify.count(asides, "refuted claim")} may point at other drift`;
	if (isAboutChange(run) && isMostlyBlind(run)) return `No new drift, but the gate reached only ${reachedIn(run)} of ${require_verify.count(run.reach.length, "operation")}`;
	if (isAboutChange(run)) return unverifiable < results.length ? "No new drift" : "No new drift, but no claim could be verified";
	return unverifiable > 0 ? `No drift confirmed, but ${require_verify.count(unverifiable, "claim")} could not be verified` : "No drift: every claim was refuted";
}
var hasAside = ({ claim, aside }) => aside !== void 0 && !claim.swept;
function tally({ results, reach, skipped, drifts }) {
	const { confirmed, refuted, unsupported, error } = countsOf(results);
	const old = drifts.filter(isOld).length;
	const causes = old > 0 && old === drifts.length ? " as old drift" : "";
	const claims = `${require_verify.count(results.length, "claim")}: ${require_verify.number(confirmed)} confirmed${causes}, ${require_verify.number(refuted)} refuted, ${require_verify.number(unsupported + error)} unverifiable.`;
	const operations = require_leftovers.uniqueBy([...reach.map(({ key }) => key), ...results.flatMap(({ reason, operation = "" }) => reason === "skipped" && skipped.includes(operation) ? operation : [])]);
	return operations.length > 0 ? `${claims} Reached ${require_verify.number(reach.filter(({ reached }) => reached).length)} of ${require_verify.count(operations.length, "operation")}.` : claims;
}
var STANDING_TITLES = {
	failing: "Confirmed drift",
	minor: "Confirmed, but below fail-on",
	allowed: "Breaking, and let through by allow-breaking",
	old: "Already on the base commit",
	accepted: "Accepted in the config file"
};
var titleOf = ({ kind }) => require_kinds.kindNamed(kind)?.title ?? kind;
function operationsOf({ sightings }, most = 5) {
	const all = require_leftovers.uniqueBy(sightings.map(({ operation }) => operation));
	return {
		shown: all.slice(0, most),
		more: all.length > most ? ` and ${all.length - most} more` : ""
	};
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
	return [...require_leftovers.groupBy(results.filter(require_decide.isUnverifiable), ({ reason }) => reason)].map(([reason, results]) => ({
		reason,
		results,
		advice: ADVICE[reason]
	})).sort((a, b) => b.results.length - a.results.length);
}
// src/report/advice.ts
function obstaclesOf(run) {
	const undecided = new Set(run.results.filter(({ verdict }) => verdict === "error").map(({ operation }) => operation));
	const byKey = new Map([...run.causes ?? [], ...run.reach].map((each) => [each.key, each]));
	const unreached = run.reach.filter(({ key, reached }) => !reached && undecided.has(key)).sort((a, b) => a.key < b.key ? -1 : 1);
	const rootOf = (each) => {
		const root = byKey.get(require_decide.blockerOf(each) ?? "");
		return root && !root.reached ? root : each;
	};
	return [...require_leftovers.groupBy(unreached, (each) => {
		const { key, wall, status, unrouted, guessed } = rootOf(each);
		if (wall) return wall;
		if (require_decide.isRefusal(status) && !run.logins?.includes(key)) return `${status}`;
		return unrouted && !guessed ? "unrouted" : key;
	}).values()].map((group) => {
		const example = rootOf(group[0]);
		const others = group.some(({ key }) => key !== example.key);
		const waiting = run.logins?.includes(example.key) ? `the login, ${example.key}` : example.key;
		const { cause, ...rest } = remedyFor(example, run);
		const [is, waits] = group.length === 1 ? ["is", "waits"] : ["are", "wait"];
		const heading = `${require_verify.count(group.length, "operation")} ${cause || !others ? `${is} ${cause ?? "not reached"}` : `${waits} on ${waiting}`}`;
		return {
			operations: group.map(({ key }) => key),
			example,
			heading,
			...rest
		};
	}).sort((a, b) => b.operations.length - a.operations.length);
}
function remedyFor(unreached, { schemeFor, reach, logins = [] }) {
	const { key, status = 0, guessed = [], unrouted, request, answer = "", wall } = unreached;
	const giving = (names, value) => ({ operations: { [key]: { values: Object.fromEntries(names.map((name) => [name, value])) } } });
	if (wall) return {
		cause: "behind a wall",
		advice: wall
	};
	if (!request || status === 0) return {
		advice: "It hangs or ends the service. Fix the handler, or skip it.",
		config: { operations: { [key]: { skip: true } } }
	};
	if (status >= 500 && guessed.length === 0) return { advice: "The service fails on it. Its log may name what it lacks; start that with services: or before-start." };
	if (require_decide.isRefusal(status)) {
		const [scheme, ownSecrets] = [schemeFor(key), secretsIn(request)];
		if (logins.includes(key)) return {
			advice: "Give it an account that exists.",
			config: giving(inputsIn(request).slice(0, 4), "THAT OF A TEST ACCOUNT")
		};
		if (ownSecrets.length > 0 && (!scheme || scheme.guessed)) return {
			advice: "Give it a secret that it accepts.",
			config: giving(ownSecrets, "ONE THAT IS ACCEPTED")
		};
		const config = scheme ? { credentials: [`${scheme.name}=\${API_CREDENTIAL}`] } : { headers: { Authorization: "Bearer ${API_TOKEN}" } };
		return {
			cause: `refused with ${status}`,
			advice: "Give credentials that may do this, or a login.",
			config
		};
	}
	if (status === 406) return { advice: "It sends none of the media types that were asked for. Document those that it does." };
	if (status === 412 || status === 428) return {
		advice: "It wants a precondition.",
		config: giving(["If-Match"], "*")
	};
	if (guessed.length > 0) return {
		advice: "Nothing gave it an id. Create one under setup, or name one.",
		config: giving(guessed, "ONE THAT EXISTS")
	};
	if (unrouted) return reach.some(({ reached }) => reached) ? {
		cause: "not routed",
		advice: "Register the route, or take the operation out of the spec."
	} : {
		cause: "not routed",
		advice: "The paths may have a prefix.",
		config: { "base-path": "/the/real/prefix" }
	};
	const suspects = suspectsIn(request, answer);
	if (suspects.length > 0) return {
		advice: "Give it values that it accepts.",
		config: giving(suspects, "ONE THAT IS ACCEPTED")
	};
	return /^P/.test(request.method) ? {
		advice: "It may want a body.",
		config: giving(["A_FIELD_OF_ITS_BODY"], "ITS VALUE")
	} : { advice: "It was sent no input. It may need values, or other data or settings: setup, before-start or args." };
}
var queryOf = ({ path }) => new URLSearchParams(path.split("?")[1]);
function inputsIn(request, query = queryOf(request)) {
	const { form = [], body = "" } = request;
	const inBody = [...body.matchAll(/"([^"\\]+)":(?![{])/g)].map(([, name = ""]) => name);
	return require_leftovers.uniqueBy([
		...inBody,
		...form.map(({ name }) => name),
		...query.keys()
	]);
}
function suspectsIn(request, answer) {
	const query = queryOf(request);
	const sent = inputsIn(request, query);
	const named = sent.filter((name) => answer.toLowerCase().includes(name.toLowerCase()));
	return (named.length > 0 ? named : sent.filter((name) => query.get(name) !== "***")).slice(0, 4);
}
function secretsIn(request) {
	const signatures = (request.headers ?? []).map(({ name }) => name).filter((name) => /signature/i.test(name));
	return [...inputsIn(request, new URLSearchParams()).filter(require_verify.isSecretName), ...signatures];
}
// src/report/commands.ts
var shellWord = (text) => /^[\w./:=@,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
function curlFor({ method, path, headers = [], form = [], body }) {
	const isMultipart = headers.some(({ value }) => value.startsWith("multipart/"));
	const sentHeaders = headers.filter(({ name }) => !(isMultipart && name === "Content-Type"));
	return [
		`curl -i${/[[{]/.test(path) ? "g" : ""} ${method === "HEAD" ? "--head" : `-X ${shellWord(method)}`} "$SERVICE_URL"${shellWord(path)}`,
		...sentHeaders.map(({ name, value }) => `-H ${shellWord(`${name}: ${value}`)}`),
		...form.map(({ name, value, file }) => `${file ? "-F" : isMultipart ? "--form-string" : "--data-urlencode"} ${shellWord(`${name}=${file ? "@" : ""}${value}`)}`),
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
	const { method, path } = test.operation;
	const detail = finding.rule === "wrong_body" ? "" : finding.subject;
	const claim = {
		kind,
		method: method.toLowerCase(),
		path,
		...detail && { detail },
		...status && { status }
	};
	const shown = (name, text) => name === "credentials" ? text.replace(/=.*/s, `=***`) : text;
	const flags = REPEATED.filter((name) => options.given[name] !== void 0).flatMap((name) => [options[name] ?? []].flat().flatMap((value, index) => {
		if (typeof value === "boolean") return value ? `--${name}` : [];
		if (name === "args") return `--args="$ARG_${index + 1}"`;
		if (name === "before-start") return "--before-start \"$BEFORE_START\"";
		const text = shown(name, String(value));
		return `--${name}${text.startsWith("-") ? "=" : " "}${shellWord(text)}`;
	}));
	const alone = [
		...options.sweep ? ["--sweep=false"] : [],
		...options["sweep-kinds"].length > 0 ? ["--sweep-kinds=none"] : [],
		...require_kinds.kindNamed(kind)?.comparesBy && options.base ? [`--base ${shellWord(options.base)}`] : [],
		"--claims /dev/stdin"
	];
	return `${[
		"contract-gate verify",
		...flags,
		...alone
	].join(" ")} <<'CLAIM'\n${JSON.stringify(claim)}\nCLAIM`;
}
function asConfig(config, blockDepth = 2) {
	return require_js_yaml.dump(config, {
		lineWidth: -1,
		flowLevel: blockDepth,
		flowBracketPadding: true,
		quoteStyle: "double",
		noRefs: true,
		skipInvalid: true
	}).trimEnd();
}
function acceptEntriesFor(drifts) {
	const entries = drifts.flatMap(({ sightings }) => sightings.map(({ operation, subject, kind }) => ({
		operation,
		kind,
		...subject && { detail: subject },
		why: "known drift"
	})));
	return asConfig({ accept: require_leftovers.uniqueBy(entries, (each) => JSON.stringify(each)) });
}
// src/report/terminal.ts
var MOST_UNREACHED = 100;
var MOST_MESSAGES = 3;
function terminalText(run) {
	const isQuiet = isAboutChange(run) && !run.problem;
	const old = run.drifts.filter(isOld).length;
	const list = (title, lines) => lines.length > 0 ? [title, ...lines.slice(0, MOST_UNREACHED).map((each) => `  ${each}`)] : [];
	return asLog([
		isQuiet ? [`${headline(run)}.`] : [],
		...[...require_leftovers.groupBy(run.drifts.filter((each) => !isOld(each)), ({ standing }) => standing)].flatMap(([standing, drifts]) => [[STANDING_TITLES[standing]], ...drifts.map((each) => driftBlock(each, run))]),
		list("Not checked in this change", run.change?.unchecked.map((each) => `${each.operation} ${whyUnchecked(each)}`) ?? []),
		list("Failing, by fail-on-unverifiable", failingUnverifiableOf(run)),
		list("Refuted, but worth a look", require_leftovers.uniqueBy(run.results.filter(hasAside).map((each) => `${each.operation}: ${messageFor(each)}`))),
		list("Changed, and harmless", harmlessChanges(run)),
		...unreachedBlocks(run, isQuiet && !isMostlyBlind(run)),
		run.problem ? problemBlock(run.problem) : isQuiet && run.results.every(({ claim }) => claim.swept) ? [] : unverifiableBlock(run),
		Object.keys(run.discovered).length > 0 && !isQuiet ? ["Worked out, as it will be on each run:", ...indented(asConfig(run.discovered, 4), 2)] : [],
		[...run.notes, ...staleAccepts(run)].map((note) => `Note: ${note}`),
		[
			...old > 0 ? [`${STANDING_TITLES.old}: ${require_verify.count(old, "drift")}, listed in summary.md.`] : [],
			...run.patch ? ["spec.patch corrects the spec where that is proved to clear drift. `contract-gate fix` applies it."] : [],
			...run.problem ? [] : [...isQuiet ? [] : [`${headline(run)}.`], tally(run)]
		]
	].filter((block) => block.length > 0).flatMap((block) => ["", ...block]));
}
var asLog = (lines) => lines.map((line) => require_verify.inert(line).replace(/^(\s*)::/, "$1: :")).join("\n");
function staleAccepts({ accepts }) {
	return accepts.filter(({ stale }) => stale).map(({ entry }) => `The accept entry for ${[
		entry.operation,
		entry.kind,
		entry.detail
	].filter(Boolean).join(", ")} no longer matches any drift. Remove it if that is fixed.`);
}
var indented = (text, by) => text.split("\n").map((line) => `${" ".repeat(by)}${line}`);
function driftBlock(drift, run) {
	const [contrast, advice, errors] = [
		contrastOf(drift.finding, baseName(run)),
		adviceOn(drift),
		errorResponsesOf(drift)
	];
	const { finding, location, severity, kind } = drift;
	const { shown, more } = operationsOf(drift);
	const { documented, observed } = wordingOf(finding);
	const places = require_leftovers.uniqueBy([location, finding.spec].map(({ file, line }) => `${file}:${line}`));
	return [
		`  ✗ ${shown.join(", ")}${more}${contrast ? `: ${contrast}` : ""}  (${kind}, ${severity})`,
		...errors ? [`    response    ${errors}`] : [],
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
	const block = ({ heading, operations, example, advice, config }) => {
		const { key, request, status, answer } = example;
		const logged = (run.logs?.get(key) ?? "").split(/\r?\n/).filter((line) => line.trim()).slice(-6);
		return [
			`  ? ${operations.length > 1 || operations[0] !== key ? `${heading}: ` : ""}${operations.slice(0, MOST_UNREACHED).join(", ")}`,
			`    sent  ${request?.method} ${require_verify.shorten(`${request?.path} ${request?.body ?? ""}`.trim(), 400)}`,
			`    got   ${[status, answer].filter(Boolean).join(" ")}`,
			...logged.map((line) => `    log   ${unmatched(line)}`),
			`    try   ${advice}`,
			...config ? indented(asConfig(config), 10) : []
		];
	};
	const rest = obstacles.length > MOST_UNREACHED ? [[`  and ${obstacles.length - MOST_UNREACHED} more, in verdicts.json`]] : [];
	return obstacles.length > 0 ? [
		["Not reached", ...brief],
		...obstacles.filter((each) => !isBrief(each)).slice(0, MOST_UNREACHED).map(block),
		...rest
	] : [];
}
var unmatched = (line) => require_verify.shorten(line, 500).replace(/(\.go(:\d+)*): /g, "$1 ");
function unverifiableBlock({ results }) {
	const lines = unverifiableByReason(results).flatMap(({ reason, results, advice }) => {
		const messages = reason === "invalid_claim" || reason === "not_observed" ? require_leftovers.uniqueBy(results.map(({ operation, message }) => `${operation ? `${operation}: ` : ""}${message}`)) : [];
		return [`  ${require_verify.count(results.length, "claim")} ${reason}. ${advice}`, ...messages.slice(0, MOST_MESSAGES).map((each) => `    ${each}`)];
	});
	return lines.length > 0 ? ["Unverifiable (verdicts.json says why for each)", ...lines] : [];
}
function problemBlock({ message, tip, output = "" }) {
	const last = output.trimEnd().split(/\r?\n/).slice(-30).filter(Boolean);
	return [
		`Error: ${message}`,
		...last.map((line) => `  | ${unmatched(line)}`),
		tip
	];
}
Object.defineProperty(exports, "STANDING_TITLES", {
	enumerable: true,
	get: function() {
		return STANDING_TITLES;
	}
});
Object.defineProperty(exports, "acceptEntriesFor", {
	enumerable: true,
	get: function() {
		return acceptEntriesFor;
	}
});
Object.defineProperty(exports, "adviceOn", {
	enumerable: true,
	get: function() {
		return adviceOn;
	}
});
Object.defineProperty(exports, "asConfig", {
	enumerable: true,
	get: function() {
		return asConfig;
	}
});
Object.defineProperty(exports, "asLog", {
	enumerable: true,
	get: function() {
		return asLog;
	}
});
Object.defineProperty(exports, "baseName", {
	enumerable: true,
	get: function() {
		return baseName;
	}
});
Object.defineProperty(exports, "contrastOf", {
	enumerable: true,
	get: function() {
		return contrastOf;
	}
});
Object.defineProperty(exports, "countsOf", {
	enumerable: true,
	get: function() {
		return countsOf;
	}
});
Object.defineProperty(exports, "curlFor", {
	enumerable: true,
	get: function() {
		return curlFor;
	}
});
Object.defineProperty(exports, "describe", {
	enumerable: true,
	get: function() {
		return describe;
	}
});
Object.defineProperty(exports, "driftBlock", {
	enumerable: true,
	get: function() {
		return driftBlock;
	}
});
Object.defineProperty(exports, "errorResponsesOf", {
	enumerable: true,
	get: function() {
		return errorResponsesOf;
	}
});
Object.defineProperty(exports, "failingUnverifiableOf", {
	enumerable: true,
	get: function() {
		return failingUnverifiableOf;
	}
});
Object.defineProperty(exports, "firstVersionCauseOf", {
	enumerable: true,
	get: function() {
		return firstVersionCauseOf;
	}
});
Object.defineProperty(exports, "harmlessChanges", {
	enumerable: true,
	get: function() {
		return harmlessChanges;
	}
});
Object.defineProperty(exports, "hasAside", {
	enumerable: true,
	get: function() {
		return hasAside;
	}
});
Object.defineProperty(exports, "headline", {
	enumerable: true,
	get: function() {
		return headline;
	}
});
Object.defineProperty(exports, "isAboutChange", {
	enumerable: true,
	get: function() {
		return isAboutChange;
	}
});
Object.defineProperty(exports, "isMostlyBlind", {
	enumerable: true,
	get: function() {
		return isMostlyBlind;
	}
});
Object.defineProperty(exports, "isOld", {
	enumerable: true,
	get: function() {
		return isOld;
	}
});
Object.defineProperty(exports, "messageFor", {
	enumerable: true,
	get: function() {
		return messageFor;
	}
});
Object.defineProperty(exports, "obstaclesOf", {
	enumerable: true,
	get: function() {
		return obstaclesOf;
	}
});
Object.defineProperty(exports, "operationsOf", {
	enumerable: true,
	get: function() {
		return operationsOf;
	}
});
Object.defineProperty(exports, "requestLine", {
	enumerable: true,
	get: function() {
		return requestLine;
	}
});
Object.defineProperty(exports, "rerunFor", {
	enumerable: true,
	get: function() {
		return rerunFor;
	}
});
Object.defineProperty(exports, "sentenceOf", {
	enumerable: true,
	get: function() {
		return sentenceOf;
	}
});
Object.defineProperty(exports, "staleAccepts", {
	enumerable: true,
	get: function() {
		return staleAccepts;
	}
});
Object.defineProperty(exports, "tally", {
	enumerable: true,
	get: function() {
		return tally;
	}
});
Object.defineProperty(exports, "terminalText", {
	enumerable: true,
	get: function() {
		return terminalText;
	}
});
Object.defineProperty(exports, "titleOf", {
	enumerable: true,
	get: function() {
		return titleOf;
	}
});
Object.defineProperty(exports, "unverifiableByReason", {
	enumerable: true,
	get: function() {
		return unverifiableByReason;
	}
});
Object.defineProperty(exports, "whyUnchecked", {
	enumerable: true,
	get: function() {
		return whyUnchecked;
	}
});
Object.defineProperty(exports, "wordingOf", {
	enumerable: true,
	get: function() {
		return wordingOf;
	}
});
Object.defineProperty(exports, "wordingsOf", {
	enumerable: true,
	get: function() {
		return wordingsOf;
	}
});
