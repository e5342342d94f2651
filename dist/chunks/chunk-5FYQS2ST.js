import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  memoised
} from "./chunk-3ESDE3PB.js";

// src/support/errors.ts
var GateError = class extends Error {
  constructor(message, tip, output, trace) {
    super(message);
    this.tip = tip;
    this.output = output;
    this.trace = trace;
  }
  tip;
  output;
  trace;
};
var Unverifiable = class extends Error {
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
  reason;
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function asGateError(error) {
  if (error instanceof GateError) return error;
  if (error instanceof Error && "syscall" in error) {
    return new GateError(error.message, "Check that the path exists and that this user may use it.");
  }
  return new GateError(
    `Contract Gate failed: ${messageOf(error)}`,
    "This is a fault in the gate. Please report it, with the stack that debug shows.",
    void 0,
    error instanceof Error ? error.stack : void 0
  );
}
var explain = ({ message, tip }) => `${message} ${tip}`;

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};
var closest = (str, arr) => {
  let min_distance = Infinity;
  let min_index = 0;
  for (let i = 0; i < arr.length; i++) {
    const dist = distance(str, arr[i]);
    if (dist < min_distance) {
      min_distance = dist;
      min_index = i;
    }
  }
  return arr[min_index];
};

// src/support/words.ts
var words = memoised(
  (name) => name.replace(new RegExp("([\\p{Ll}\\d])(\\p{Lu})", "gu"), "$1 $2").replace(new RegExp("(\\p{Lu})(\\p{Lu}(?!s$)\\p{Ll})", "gu"), "$1 $2").toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean)
);
var plain = memoised((name) => words(name).join(""));
var snake = memoised((name) => words(name).join("_"));
function shorten(text, most) {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var quoted = (text) => `"${shorten(text, 200)}"`;
var number = (amount) => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
function count(amount, noun, plural = `${noun}s`) {
  return `${number(amount)} ${amount === 1 ? noun : plural}`;
}
var listed = (items, most) => `${items.slice(0, most).join(", ")}${items.length > most ? ` and ${number(items.length - most)} more` : ""}`;
function suggestion(typed, names) {
  if (names.length === 0) return "";
  const start = typed.slice(0, 200);
  const nearest = names.find((name) => plain(name) === plain(start)) ?? closest(start, names);
  if (distance(plain(start), plain(nearest)) <= Math.max(2, start.length / 3)) return `Did you mean ${quoted(nearest)}?`;
  return names.length <= 12 ? `Use one of: ${names.join(", ")}.` : "";
}
var escapePattern = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
var pascal = memoised((text) => {
  const ascii = words(text.slice(0, 200)).map((word) => word.normalize("NFKD").replace(/[^a-z\d]/g, ""));
  return ascii.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("").slice(0, 60);
});
function likelyMeant(typed, names = []) {
  const nearest = names.length > 0 ? closest(typed, names) : void 0;
  return nearest && distance(plain(typed), plain(nearest)) <= Math.min(2, (typed.length - 1) / 2) ? nearest : void 0;
}
function occursMoreThan(text, pattern, most) {
  let found = 0;
  while (found <= most && pattern.test(text)) found++;
  return found > most;
}

// src/support/limits.ts
var MIB = 2 ** 20;
var LIMITS = {
  fileBytes: 64 * MIB,
  nesting: 200,
  /** Values that YAML aliases may add to a file. */
  aliasedValues: 2e6,
  /** In one file. Each costs memory whatever its size. */
  values: 5e6,
  claims: 1e5,
  responseBytes: 16 * MIB,
  /** Of the service's stdout and stderr. */
  outputBytes: 32 * MIB
};

export {
  GateError,
  Unverifiable,
  messageOf,
  asGateError,
  explain,
  closest,
  words,
  plain,
  snake,
  shorten,
  quoted,
  number,
  count,
  listed,
  suggestion,
  escapePattern,
  pascal,
  likelyMeant,
  occursMoreThan,
  MIB,
  LIMITS
};
