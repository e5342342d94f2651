import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  cancellably
} from "./chunks/chunk-H22NOZRF.js";
import "./chunks/chunk-UGAKH4TY.js";
import "./chunks/chunk-SJOZPT45.js";
import "./chunks/chunk-LPDJXHJL.js";

// src/action/index.ts
await cancellably(import.meta.url, async () => (await import("./chunks/run-UCARZ34P.js")).runAction());
