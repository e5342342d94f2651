"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_dist = require("./dist.js");
const require_leftovers = require("./leftovers.js");
const require_document = require("./document.js");
const require_verify = require("./verify.js");
const require_json_parser = require("./json-parser.js");
const require_claim = require("./claim.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/claims/sarif.ts
function isSarif(value) {
	return require_leftovers.isDictionary(value) && Array.isArray(value.runs) && value.findings === void 0 && value.claims === void 0;
}
function claimsOfSarif({ runs }) {
	return runs.flatMap((run) => run?.results ?? []).map((given) => require_claim.toClaim(given, require_leftovers.isDictionary(given) ? entryOf(given) : given));
}
function entryOf({ ruleId, rule, message, properties, locations }) {
	const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
	return {
		...require_leftovers.isDictionary(properties) && properties,
		kind: ruleId ?? rule?.id,
		detail: message?.text,
		file: typeof artifactLocation?.uri === "string" ? require_verify.decoded(artifactLocation.uri.replace(/^file:\/\//, "")) : void 0,
		line: region?.startLine
	};
}
// src/claims/read.ts
function readClaims(patterns, inline, directory) {
	const claims = require_leftovers.uniqueBy(patterns.flatMap((pattern) => filesOf(pattern, directory)), (name) => node_path.default.resolve(directory, name)).flatMap((name) => name === "-" ? parseClaims(require_verify.readText(0, "standard input"), "standard input") : parseClaims(require_verify.readText(node_path.default.resolve(directory, name), name), name));
	const all = inline === void 0 ? claims : claims.concat(parseClaims(inline, "claims-json"));
	if (all.length <= require_verify.LIMITS.claims) return all;
	throw tooMany(require_verify.number(all.length));
}
var tooMany = (found) => new require_verify.GateError(`There are ${found} claims, which is over the limit of ${require_verify.number(require_verify.LIMITS.claims)}.`, "Split them over several jobs.");
var MOST_READ = 2 * require_verify.LIMITS.claims;
function refuseUnread() {
	throw tooMany(`more than ${require_verify.number(MOST_READ)}`);
}
function filesOf(pattern, cwd) {
	if (pattern === "-" || node_fs.default.existsSync(node_path.default.resolve(cwd, pattern))) return [pattern];
	const matches = require_dist.globSync(pattern, {
		cwd,
		dot: true,
		expandDirectories: false
	}).sort();
	if (matches.length > 0) return matches;
	throw new require_verify.GateError(`No claims file matches ${pattern}.`, "Paths are relative to working-directory. Check the step that writes it.");
}
function parseClaims(text, name) {
	const [indent = ""] = text.match(/^ *(?=- )/m) ?? [];
	const entry = isJsonLines(text) ? /\S[^\n]*/g : new RegExp(`^${indent}- `, "gm");
	if (require_verify.occursMoreThan(text, entry, MOST_READ)) refuseUnread();
	const documents = isJsonLines(text) ? text.split("\n").flatMap((line, index) => line.trim() ? require_json_parser.parseJson(line, name, index + 1) : []) : [require_document.parseDocument(text, name, (items) => items > MOST_READ && refuseUnread())];
	return documents.flatMap(({ value, lineOf }) => {
		if (Array.isArray(value)) return value.map((entry) => require_claim.toClaim(entry));
		if (isSarif(value)) return claimsOfSarif(value);
		const single = require_claim.toClaim(value);
		if (!single.problem) return [single];
		const { findings, claims, kind } = require_leftovers.isDictionary(value) ? require_claim.keyed(value) : {};
		const lists = [findings, claims].filter((each) => each === null || Array.isArray(each));
		if (lists.length > 0) return lists.flatMap((list) => list ?? []).map((entry) => require_claim.toClaim(entry));
		if (kind !== void 0 || documents.length > 1) return [single];
		throw new require_verify.GateError(`${name}, line ${lineOf([])}: found neither a list under "findings" or "claims" nor a "kind".`, "Write { \"findings\": [] } for no claims. See docs/claims.md.");
	});
}
function isJsonLines(text) {
	return /^\s*\{[^\n]*\}[ \t\r]*\n\s*\S/.test(text) && !/^\s*[^\n]*\n\s*[},/]/.test(text);
}
exports.readClaims = readClaims;
