import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);

// src/support/collections.ts
function isDictionary(value) {
  if (typeof value !== "object" || value === null) return false;
  return Object.getPrototypeOf(value) === Object.prototype;
}
function own(dictionary, key) {
  return Object.hasOwn(dictionary, key) ? dictionary[key] : void 0;
}
var FAR_INDEX = 2 ** 30;
function makeRoomFor(key, dictionary) {
  const first = typeof key === "object" ? "" : String(key).charAt(0);
  if (first < "1" || first > "9" || FAR_INDEX in dictionary) return;
  dictionary[FAR_INDEX] = void 0;
  delete dictionary[FAR_INDEX];
}
function mapValues(dictionary, change) {
  return Object.fromEntries(Object.entries(dictionary).map(([key, value]) => [key, change(value, key)]));
}
function remember(cache, key, compute) {
  const known = cache.get(key);
  if (known !== void 0 || cache.has(key)) return known;
  const computed = compute();
  cache.set(key, computed);
  return computed;
}
function lazy(compute) {
  let box;
  return () => {
    box ??= [compute()];
    return box[0];
  };
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
function uniqueBy(items, keyOf = (item) => item) {
  const seen = /* @__PURE__ */ new Set();
  return [...items].filter((item) => {
    const key = keyOf(item);
    return !seen.has(key) && seen.add(key);
  });
}
function firstOf(items, most, isWanted) {
  const found = [];
  for (const item of items) if (isWanted(item) && found.push(item) === most) break;
  return found;
}
function memoised(compute) {
  const cache = /* @__PURE__ */ new Map();
  return (key) => remember(cache, key, () => compute(key));
}

// src/support/leftovers.ts
import fs from "node:fs";
import { parentPort } from "node:worker_threads";
var held = /* @__PURE__ */ new Map();
function note({ leftover, isGone }) {
  if (isGone) held.delete(JSON.stringify(leftover));
  else held.set(JSON.stringify(leftover), leftover);
}
function hold(leftover) {
  const tell = (isGone) => {
    note({ leftover, isGone });
    parentPort?.postMessage({ contractGate: { leftover, isGone } });
  };
  tell(false);
  return () => {
    if (!held.has(JSON.stringify(leftover))) return;
    discard(leftover);
    tell(true);
  };
}
function discardAll() {
  const all = [...held.values()];
  held.clear();
  for (const each of [...all.filter((one) => "group" in one), ...all.filter((one) => "folder" in one)]) discard(each);
}
process.on("exit", discardAll);
function discard(leftover) {
  const steps = "folder" in leftover ? [() => fs.rmSync(leftover.folder, { recursive: true, force: true, maxRetries: 2 })] : [...descendantsOf(leftover.mark), -leftover.group].map((each) => () => process.kill(each, "SIGKILL"));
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
  isDictionary,
  own,
  makeRoomFor,
  mapValues,
  remember,
  lazy,
  groupBy,
  uniqueBy,
  firstOf,
  memoised,
  note,
  hold,
  discardAll,
  MARK
};
