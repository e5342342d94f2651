"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_timers_promises = require("node:timers/promises");
const require_leftovers = require("./leftovers.js");
// src/support/supervise.ts
const EXIT_STATUSES = {
	SIGHUP: 129,
	SIGINT: 130,
	SIGTERM: 143
};
const PATIENCE_MS = 1e3;
function supervise(worker) {
	worker.on("message", ({ contractGate }) => require_leftovers.note(contractGate));
	worker.on("error", (error) => {
		console.error(`Error: ${error.message}. If the gate ran out of memory, narrow the sweep with operation or sweep-kinds.`);
		process.exit(2);
	});
	worker.on("exit", (status) => {
		process.exitCode = status;
	});
	for (const [signal, status] of Object.entries(EXIT_STATUSES)) process.once(signal, async () => {
		const hasEnded = await Promise.race([worker.terminate().then(() => true), (0, node_timers_promises.setTimeout)(PATIENCE_MS, false)]);
		require_leftovers.discardAll();
		if (hasEnded) process.exit(status);
		process.kill(process.pid, signal);
	});
}
exports.supervise = supervise;
