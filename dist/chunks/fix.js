"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
const require_terminal = require("./terminal.js");
const require_verify = require("./verify.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/cli/fix.ts
async function fix(given, host) {
	const chooses = given.claims || given["claims-json"] || given.sweep || given["sweep-kinds"];
	const run = await require_verify.verify(chooses ? given : {
		...given,
		"sweep-kinds": "all"
	}, host);
	const isMended = ({ remedy }) => remedy !== void 0 && "hunk" in remedy;
	const left = run.drifts.filter((each) => !isMended(each));
	if (run.problem) {
		console.error(host.secrets.hideIn(require_terminal.terminalText(run)));
		return run.exitCode;
	}
	for (const [file, text] of run.patch?.files ?? []) node_fs.default.writeFileSync(file, text);
	const lines = [
		...run.patch?.text.trimEnd().split(/\r?\n/) ?? [],
		...left.flatMap((each) => ["", ...require_terminal.driftBlock(each, run)]),
		"",
		`The spec was corrected for ${require_verify.count(run.drifts.length - left.length, "drift")}, and ${require_verify.number(left.length)} ${left.length === 1 ? "is" : "are"} left.`
	];
	console.log(host.secrets.hideIn(require_terminal.asLog(lines)));
	return left.some(({ standing }) => standing === "failing") ? 1 : 0;
}
exports.fix = fix;
