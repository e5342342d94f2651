"use strict";
const require_config_schema = require("./config-schema.js");
const require_leftovers = require("./leftovers.js");
const require_verify = require("./verify.js");
const require_json_parser = require("./json-parser.js");
// src/claims/send.ts
var sendSchema = require_config_schema.strictObject({
	values: require_config_schema.record(require_config_schema.string(), require_config_schema.unknown()).optional(),
	body: require_config_schema.unknown().optional(),
	before: require_config_schema.array(require_config_schema.requestSchema).max(20).optional()
});
var withoutNulls = (value) => require_leftovers.isDictionary(value) ? Object.fromEntries(Object.entries(value).filter(([, each]) => each !== null)) : value;
function readSend(given) {
	let value = given;
	try {
		if (typeof given === "string" && /^\s*\{/.test(given)) value = require_json_parser.parseJson(given, "send").value;
	} catch {
		return { problem: "The claim's \"send\" is not valid JSON." };
	}
	if (!require_leftovers.isDictionary(value)) return {};
	const before = Array.isArray(value.before) ? value.before.map(withoutNulls) : value.before;
	const parsed = sendSchema.safeParse(withoutNulls({
		...value,
		before
	}));
	if (parsed.success) return Object.values(parsed.data).some((each) => each !== void 0) ? { send: parsed.data } : {};
	const [issue] = parsed.error.issues;
	const where = ["send", ...issue?.path ?? []].join(".");
	return { problem: `The claim's ${require_verify.quoted(where)} is malformed: ${issue?.message}. It takes values, body and before.` };
}
// src/claims/claim.ts
function keyed(entry) {
	if (Object.keys(entry).every((key) => key === require_verify.plain(key))) return entry;
	const exactLast = Object.entries(entry).sort(([a], [b]) => Number(a === require_verify.plain(a)) - Number(b === require_verify.plain(b)));
	return Object.fromEntries(exactLast.map(([key, value]) => [require_verify.plain(key), value]));
}
function textOf(value) {
	return [
		"string",
		"number",
		"bigint"
	].includes(typeof value) && String(value).trim() || void 0;
}
function parseOperation(text) {
	const [, method, path] = text.trim().match(/^([a-z]+)\s+(\S.*)$/is) ?? [];
	if (path?.includes("/")) return {
		method: method?.toUpperCase(),
		path
	};
	return text.includes("/") ? { path: text } : { operationId: text.trim() };
}
function toClaim(given, entry = given) {
	if (!require_leftovers.isDictionary(entry)) return {
		given,
		kind: "",
		detail: "",
		problem: "A claim must be an object with a kind, a method and a path."
	};
	const keys = keyed(entry);
	const joined = parseOperation(textOf(keys.path) ?? textOf(keys.endpoint) ?? textOf(keys.operation) ?? "");
	const { send, problem } = readSend(keys.send);
	const claim = {
		given,
		send,
		kind: require_verify.snake(textOf(keys.kind) ?? ""),
		method: textOf(keys.method)?.toUpperCase() ?? joined.method,
		path: joined.path ?? textOf(keys.path),
		operationId: textOf(keys.operationid) ?? (joined.operationId || void 0),
		detail: textOf(keys.detail) ?? "",
		status: textOf(keys.status)?.replace(/^([1-5])00\s*(-|–|to)\s*\d99\b/, "$1XX")?.match(/^([1-5](\d\d|xx)|default)\b/i)?.[0].toUpperCase().replace("DEFAULT", "default"),
		severity: require_config_schema.SEVERITIES.find((each) => each === textOf(keys.severity)?.toLowerCase()),
		...placeOf(keys)
	};
	claim.problem = problemOf(claim, keys) ?? problem;
	return claim;
}
function placeOf(keys) {
	const file = textOf(keys.file);
	if (file && keys.line !== void 0) return {
		file,
		line: Number(textOf(keys.line))
	};
	const [, path, line] = (file ?? textOf(keys.evidence))?.match(/^`?([^:\n`]{1,1000}):(\d+)/) ?? [];
	return {
		file: path,
		line: Number(line)
	};
}
function problemOf(claim, keys) {
	if (!claim.kind) return "The claim has no \"kind\". Add one, such as response_field_mismatch.";
	if (!(claim.method && claim.path) && !claim.operationId) return "The claim names no operation. Give \"method\" and \"path\", or \"operationId\".";
	if (typeof keys.detail === "boolean" || typeof keys.detail === "object" && keys.detail !== null) return "The claim's \"detail\" is not text. Give one name, path or sentence, and write a claim for each.";
	return typeof keys.status === "number" && !claim.status ? "The claim's \"status\" is no HTTP status." : void 0;
}
Object.defineProperty(exports, "keyed", {
	enumerable: true,
	get: function() {
		return keyed;
	}
});
Object.defineProperty(exports, "parseOperation", {
	enumerable: true,
	get: function() {
		return parseOperation;
	}
});
Object.defineProperty(exports, "toClaim", {
	enumerable: true,
	get: function() {
		return toClaim;
	}
});
