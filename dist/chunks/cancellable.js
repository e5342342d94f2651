"use strict";
let node_worker_threads = require("node:worker_threads");
// src/support/cancellable.ts
async function cancellably(file, work) {
	if (!node_worker_threads.isMainThread) return toTheEnd(work);
	const worker = new node_worker_threads.Worker(file, {
		argv: process.argv.slice(2),
		env: node_worker_threads.SHARE_ENV
	});
	const { supervise } = await Promise.resolve().then(() => require("./supervise.js"));
	supervise(worker);
}
async function toTheEnd(work) {
	const fail = () => {
		console.error("Error: Contract Gate stopped before it had an answer. This is a fault in the gate. Please report it.");
		process.exitCode = 2;
	};
	process.once("beforeExit", fail);
	await work();
	process.off("beforeExit", fail);
}
Object.defineProperty(exports, "cancellably", {
	enumerable: true,
	get: function() {
		return cancellably;
	}
});
