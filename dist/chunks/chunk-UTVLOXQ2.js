import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  memoised
} from "./chunk-3ESDE3PB.js";

// src/support/json.ts
import { randomUUID } from "node:crypto";
var BIGINT = randomUUID();
function toJson(value, indent) {
  try {
    return JSON.stringify(value, null, indent);
  } catch {
    return withBigints(value, indent);
  }
}
function withBigints(value, indent) {
  const marked = JSON.stringify(value, (_key, each) => typeof each === "bigint" ? `${BIGINT}${each}` : each, indent);
  return marked.replace(new RegExp(`"${BIGINT}(-?\\d+)"`, "g"), "$1");
}
var escapeKey = memoised((key) => key.replaceAll("~", "~0").replaceAll("/", "~1"));
function toPointer(keys) {
  return keys.reduce((pointer, key) => `${pointer}/${escapeKey(key)}`, "");
}
function fromPointer(pointer) {
  const keys = pointer.split("/").slice(1);
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export {
  toJson,
  toPointer,
  fromPointer
};
