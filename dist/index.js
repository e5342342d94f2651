import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  cancellably
} from "./chunks/chunk-MANOK6ML.js";
import "./chunks/chunk-IRRJSHAR.js";
import "./chunks/chunk-LPDJXHJL.js";

// src/action/index.ts
await cancellably(import.meta.url, async () => (await import("./chunks/run-RAYIVLI2.js")).runAction());
