#!/usr/bin/env node
import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  cancellably
} from "./chunks/chunk-JVOJWQA3.js";
import "./chunks/chunk-LPDJXHJL.js";

// src/cli/index.ts
await cancellably(import.meta.url, async () => {
  const { runCli } = await import("./chunks/run-PQPECJC4.js");
  process.exitCode = await runCli(process.argv.slice(2));
});
