#!/usr/bin/env node
"use strict";
// src/cli/index.ts
require("./chunks/cancellable.js").cancellably(__filename, async () => {
	const { runCli } = await Promise.resolve().then(() => require("./chunks/run2.js"));
	process.exitCode = await runCli(process.argv.slice(2));
});
