#!/usr/bin/env node
import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  cancellably
} from "./chunks/chunk-C6W3I3MZ.js";
import "./chunks/chunk-7YK76Y3M.js";
import {
  init_define_TEMPLATES
} from "./chunks/chunk-6ZQK5S7A.js";

// src/cli/index.ts
init_define_TEMPLATES();
await cancellably(import.meta.url, async () => {
  const { runCli } = await import("./chunks/run-II5FPJXT.js");
  process.exitCode = await runCli(process.argv.slice(2));
});
