"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_files = require("./files.js");
const require_verify = require("./verify.js");
const require_terminal = require("./terminal.js");
// src/cli/results.ts
function printResults(run, host, format) {
	const print = run.problem || format === "json" ? console.error : console.log;
	print(host.secrets.hideIn(require_terminal.terminalText(run)));
	const written = require_files.writeOutputs(run, host.secrets);
	if (written) print(require_verify.inert(`Results and tests are in ${written.folder}`));
	if (format === "json") process.stdout.write(require_files.verdictsText(run, host.secrets));
	return run.exitCode;
}
exports.printResults = printResults;
