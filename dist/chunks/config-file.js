"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_leftovers = require("./leftovers.js");
const require_document = require("./document.js");
const require_verify = require("./verify.js");
const require_config_schema = require("./config-schema.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/options/config-file.ts
var config_file_exports = require_rolldown_runtime.__exportAll({ readConfig: () => readConfig });
function readConfig(directory, name) {
	const text = require_verify.readText(node_path.default.resolve(directory, name), name);
	if (text.trim() === "") return {};
	const { value, lineOf } = require_document.parseDocument(text, name);
	if (value === null) return {};
	if (!require_leftovers.isDictionary(value)) throw new require_verify.GateError(`${name} is not a mapping of keys to values.`, "See docs/options.md.");
	const given = Object.fromEntries(Object.entries(value).filter(([key, each]) => each !== null && key !== "$schema"));
	const issues = require_config_schema.configSchema.safeParse(given).error?.issues ?? [];
	const issue = issues.find((each) => each.code === "unrecognized_keys") ?? issues[0];
	if (!issue) return given;
	const keys = issue.path.map(String);
	if (issue.code !== "unrecognized_keys") {
		const where = `${name}, line ${lineOf(keys)}`;
		throw new require_verify.GateError(`${where}: ${keys.join(".")}: ${issue.message}.`, "See docs/options.md for its form.");
	}
	const [key = ""] = issue.keys;
	const where = `${name}, line ${lineOf([...keys, key])}`;
	if (keys.length === 0 && require_verify.OPTIONS.some((each) => each.name === key)) throw new require_verify.GateError(`${where}: ${key} is not allowed in the config file.`, "Give it as an input or a flag.");
	throw new require_verify.GateError(`${where}: unknown key ${require_verify.quoted(key)}.`, require_verify.suggestion(key, require_config_schema.keysAt(keys)) || "See docs/options.md.");
}
Object.defineProperty(exports, "config_file_exports", {
	enumerable: true,
	get: function() {
		return config_file_exports;
	}
});
Object.defineProperty(exports, "readConfig", {
	enumerable: true,
	get: function() {
		return readConfig;
	}
});
