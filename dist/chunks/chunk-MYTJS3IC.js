import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  GateError,
  LIMITS,
  MIB
} from "./chunk-5FYQS2ST.js";
import {
  memoised
} from "./chunk-3ESDE3PB.js";

// src/support/text-file.ts
import fs from "node:fs";
import path from "node:path";

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// src/support/text-file.ts
var STANDARD_INPUT = 0;
function readText(file, name) {
  const stats = file === STANDARD_INPUT ? fs.fstatSync(file) : fs.statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) {
    throw new GateError(`There is no file ${name}.`, "Paths are relative to working-directory.");
  }
  const bytes = stats.size > LIMITS.fileBytes ? void 0 : fs.readFileSync(file);
  if (!bytes || bytes.length > LIMITS.fileBytes) {
    throw new GateError(`${name} is over the limit of ${LIMITS.fileBytes / MIB} MiB.`, "Split it into several files.");
  }
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new GateError(`${name} is not UTF-8 text.`, "Save it with the UTF-8 encoding.");
  }
}
function writeFiles(folder, files) {
  const makeFolder = memoised((each) => fs.mkdirSync(each, { recursive: true }));
  for (const [name, text] of files) {
    const file = path.join(folder, name);
    makeFolder(path.dirname(file));
    fs.writeFileSync(file, text);
  }
}

export {
  STANDARD_INPUT,
  readText,
  writeFiles
};
