"use strict";
let node_worker_threads = require("node:worker_threads");
// src/support/cancellable.ts
async function cancellably(file, work) {
	if (!node_worker_threads.isMainThread) return work();
	const worker = new node_worker_threads.Worker(file, {
		argv: process.argv.slice(2),
		env: node_worker_threads.SHARE_ENV
	});
	const { supervise } = await Promise.resolve().then(() => require("./supervise.js"));
	supervise(worker);
}
Object.defineProperty(exports, "cancellably", {
	enumerable: true,
	get: function() {
		return cancellably;
	}
});
