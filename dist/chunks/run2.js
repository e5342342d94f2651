"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_verify = require("./verify.js");
let node_util = require("node:util");
// src/cli/flags.ts
var FORMAT = {
	name: "format",
	type: "text",
	description: "text, or json to print verdicts.json and nothing else. Default: text."
};
var FLAGS = [...require_verify.OPTIONS.filter(({ actionOnly }) => !actionOnly), FORMAT];
var SEE_HELP = "Run `contract-gate --help`.";
var HELP = `Confirms claims of OpenAPI drift by running a generated test against a Go service.

Usage:
  contract-gate verify --spec FILE (--claims FILE | --claims-json JSON | --sweep-kinds all) [options]
  contract-gate fix [options]     verify, and apply to the spec the edits that are proved to clear drift
  contract-gate init [options]    find the spec and the service, try them, and write a workflow and config file
  contract-gate --help | --version

Options (a list is a repeated flag):
${FLAGS.map(({ name, type, description }) => `  ${`--${name}${type === "switch" ? "" : ` ${type.toUpperCase()}`}`.padEnd(26)}${description}`).join("\n")}

Exit status: 0 the gate passes, 1 it fails, 2 it could not work.`;
function parseCommandLine(args) {
	const options = Object.fromEntries(FLAGS.map(({ name, type }) => [name, { type: type === "switch" ? "boolean" : "string" }]));
	const { tokens } = (0, node_util.parseArgs)({
		args,
		options,
		strict: false,
		tokens: true
	});
	const line = {
		help: false,
		version: false,
		format: "text",
		given: {}
	};
	let previous;
	const set = ({ name, type }, value) => {
		if (name === "format") {
			const format = String(value).toLowerCase();
			if (format !== "text" && format !== "json") throw new require_verify.GateError("--format must be text or json.", SEE_HELP);
			line.format = format;
		} else line.given[name] = type === "list" ? [...line.given[name] ?? [], String(value)] : value;
	};
	for (const token of tokens) {
		if (token.kind === "option-terminator") continue;
		if (token.kind === "positional") {
			if (line.command && (previous?.name === "claims" || previous?.type === "switch" && /^(true|false)$/i.test(token.value))) set(previous, token.value);
			else if (line.command) throw new require_verify.GateError(`There is a stray argument after ${previous ? `--${previous.name}` : line.command}.`, `Repeat a flag for each item of a list. ${SEE_HELP}`);
			else line.command = token.value;
		} else if ([
			"help",
			"h",
			"version",
			"v"
		].includes(token.name)) line[token.name.startsWith("h") ? "help" : "version"] = true;
		else {
			previous = FLAGS.find(({ name }) => name === token.name);
			if (!previous) throw new require_verify.GateError(`Unknown flag ${token.rawName}.`, require_verify.suggestion(token.rawName, FLAGS.map(({ name }) => `--${name}`)) || SEE_HELP);
			const lacksValue = token.value === void 0 || !token.inlineValue && previous.name !== "args" && token.value.startsWith("--");
			if (previous.type !== "switch" && lacksValue) throw new require_verify.GateError(`${token.rawName} needs a value.`, SEE_HELP);
			set(previous, token.value ?? true);
		}
	}
	return line;
}
// src/cli/run.ts
var COMMANDS = {
	async verify(given, host, format) {
		const run = await require_verify.verify(given, host);
		return (await Promise.resolve().then(() => require("./results2.js"))).printResults(run, host, format);
	},
	fix: async (given, host) => (await Promise.resolve().then(() => require("./fix.js"))).fix(given, host),
	init: async (given, host) => (await Promise.resolve().then(() => require("./init.js"))).init(given, host)
};
async function runCli(args) {
	const host = new require_verify.Host((line) => console.error(require_verify.inert(line)), () => Promise.resolve().then(() => require("./results2.js")));
	try {
		const { command, help, version, format, given } = parseCommandLine(args);
		if (version || help || !command || command === "help") {
			console.log(version ? "1.0.0" : HELP);
			return version || help || command ? 0 : 2;
		}
		const run = Object.hasOwn(COMMANDS, command) ? COMMANDS[command] : void 0;
		if (!run) throw new require_verify.GateError("Unknown command.", require_verify.suggestion(command, Object.keys(COMMANDS)));
		return await run(given, host, format);
	} catch (error) {
		const { message, tip } = host.explain(error);
		console.error([`Error: ${message}`, tip].map((line) => require_verify.inert(host.secrets.hide(line))).join("\n"));
		return 2;
	}
}
exports.runCli = runCli;
