import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  cancellably
} from "./chunks/chunk-LYJQ5PU2.js";
import "./chunks/chunk-SGFDXRL5.js";
import "./chunks/chunk-LPDJXHJL.js";

// src/action/index.ts
await cancellably(import.meta.url, async () => (await import("./chunks/run-WPHK777J.js")).runAction());
