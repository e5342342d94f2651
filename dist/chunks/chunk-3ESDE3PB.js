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
  const computed = compute(key);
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
  return (key) => remember(cache, key, compute);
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
  memoised
};
