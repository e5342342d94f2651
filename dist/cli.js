#!/usr/bin/env node
import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  cancellably
} from "./chunks/chunk-MANOK6ML.js";
import "./chunks/chunk-IRRJSHAR.js";
import "./chunks/chunk-LPDJXHJL.js";

// src/cli/index.ts
await cancellably(import.meta.url, async () => {
  const { runCli } = await import("./chunks/run-V3U4H7C4.js");
  process.exitCode = await runCli(process.argv.slice(2));
});
