"use strict";
// src/action/index.ts
require("./chunks/cancellable.js").cancellably(__filename, async () => (await Promise.resolve().then(() => require("./chunks/run.js"))).runAction());
