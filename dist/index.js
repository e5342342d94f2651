import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  cancellably
} from "./chunks/chunk-C6W3I3MZ.js";
import "./chunks/chunk-7YK76Y3M.js";
import {
  init_define_TEMPLATES
} from "./chunks/chunk-6ZQK5S7A.js";

// src/action/index.ts
init_define_TEMPLATES();
await cancellably(import.meta.url, async () => (await import("./chunks/run-TVZH5S4G.js")).runAction());
