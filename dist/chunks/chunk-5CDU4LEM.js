import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  groupBy
} from "./chunk-3ESDE3PB.js";

// src/support/leftovers.ts
import fs from "node:fs";
import { parentPort } from "node:worker_threads";
var held = /* @__PURE__ */ new Map();
function note({ leftover, isGone }) {
  if (isGone) held.delete(JSON.stringify(leftover));
  else held.set(JSON.stringify(leftover), leftover);
}
function tell(notice) {
  note(notice);
  parentPort?.postMessage({ contractGate: notice });
}
function hold(leftover) {
  tell({ leftover, isGone: false });
  return () => {
    if (!held.has(JSON.stringify(leftover))) return;
    discard(leftover);
    forget(leftover);
  };
}
var forget = (leftover) => tell({ leftover, isGone: true });
function discardAll() {
  const all = [...held.values()];
  held.clear();
  for (const each of [...all.filter((one) => "mark" in one), ...all.filter((one) => "folder" in one)]) discard(each);
}
process.on("exit", discardAll);
function discard(leftover) {
  const steps = "folder" in leftover ? [() => fs.rmSync(leftover.folder, { recursive: true, force: true, maxRetries: 2 })] : [...descendantsOf(leftover.mark), ...leftover.group ? [-leftover.group] : []].map(
    (each) => () => process.kill(each, "SIGKILL")
  );
  for (const step of steps) {
    try {
      step();
    } catch {
    }
  }
}
var MARK = "CONTRACT_GATE_GROUP";
function descendantsOf(mark) {
  const read = (file) => {
    try {
      return fs.readFileSync(file, "latin1");
    } catch {
      return "";
    }
  };
  const all = fs.existsSync("/proc/self") ? fs.readdirSync("/proc").map(Number).filter(Number.isInteger) : [];
  const found = new Set(all.filter((each) => read(`/proc/${each}/environ`).includes(`${MARK}=${mark}`)));
  const parents = found.size > 0 ? groupBy(all, (each) => Number(read(`/proc/${each}/status`).match(/^PPid:\s*(\d+)/m)?.[1])) : void 0;
  for (const each of found) for (const child of parents?.get(each) ?? []) found.add(child);
  return found;
}

export {
  note,
  hold,
  forget,
  discardAll,
  discard,
  MARK
};
