import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  CORE_SCHEMA,
  EVENT_ID,
  YAMLException,
  constructFromEvents,
  defineScalarTag,
  getScalarValue,
  init_js_yaml,
  intCoreTag,
  mapTag,
  mergeTag,
  parseEvents
} from "./chunk-RSTRQSAD.js";
import {
  exactInteger,
  nestingError,
  parseJson,
  syntaxError,
  valuesError
} from "./chunk-7EZ7Q3BY.js";
import {
  GateError,
  LIMITS,
  MIB,
  number,
  occursMoreThan
} from "./chunk-XIJ6TPRD.js";
import {
  makeRoomFor,
  remember
} from "./chunk-SJOZPT45.js";

// src/support/engine.ts
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
function stopInlining() {
  setFlagsFromString("--no-turbo-inlining");
}
function collectGarbage() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}

// src/support/yaml.ts
init_js_yaml();

// src/support/yaml-outline.ts
init_js_yaml();
var YamlOutline = class {
  constructor(events, source, name) {
    this.source = source;
    this.name = name;
    this.ends = new Uint32Array(events.length);
    this.offsets = new Int32Array(events.length);
    this.types = new Uint8Array(events.length);
    this.keyEnds = new Uint32Array(events.length);
    for (let at = 0; at < events.length; at++) {
      const { type = 0, start, valueStart, anchorStart } = events[at];
      this.offsets[at] = start ?? valueStart ?? anchorStart ?? -1;
      this.types[at] = type;
    }
    if (events.length > 0) this.measure(events, 1, 0);
    const afterFirst = (this.ends[1] ?? 0) + 1;
    const second = this.offsets.subarray(afterFirst).findIndex((offset) => offset >= 0);
    if (second >= 0) throw syntaxError(name, this.lineAt(afterFirst + second), "it holds more than one document");
  }
  source;
  name;
  /** For each node's first event, the index after its last. */
  ends;
  // The events take ten times the file's size, so only these few numbers of each are kept.
  offsets;
  types;
  /** Where a key's text ends in the source. One with escapes or several lines is in `decodedKeys`. */
  keyEnds;
  decodedKeys = /* @__PURE__ */ new Map();
  anchors = /* @__PURE__ */ new Map();
  aliasTargets = /* @__PURE__ */ new Map();
  children = /* @__PURE__ */ new Map();
  lineBreaks;
  aliased = 0;
  lineOf(keys) {
    let found = { key: 1, value: 1 };
    for (const key of keys) {
      const child = this.childrenOf(this.aliasTargets.get(found.value) ?? found.value).get(key);
      if (!child) break;
      found = child;
    }
    return this.lineAt(found.key);
  }
  measure(events, at, level) {
    const event = events[at];
    const anchorName = event && "anchorStart" in event && event.anchorStart >= 0 && this.source.slice(event.anchorStart, event.anchorEnd);
    const anchor = { at };
    let [extent, end] = [{ values: 1, depth: 0 }, at + 1];
    if (event?.type === EVENT_ID.ALIAS) extent = this.expand(at, anchorName || "");
    else if (anchorName) this.anchors.set(anchorName, anchor);
    if (event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE) {
      extent.depth = 1;
      for (let nth = 0; this.types[end] !== EVENT_ID.POP; end = this.ends[end] ?? 0, nth++) {
        if (event.type === EVENT_ID.MAPPING && nth % 2 === 0) this.noteKey(events[end], end);
        const { values, depth } = this.measure(events, end, level + 1);
        extent.values += values;
        extent.depth = Math.max(extent.depth, depth + 1);
      }
      end++;
    }
    if (level + extent.depth > LIMITS.nesting) throw nestingError(this.name, this.lineAt(at));
    this.ends[at] = end;
    anchor.extent = extent;
    return extent;
  }
  noteKey(event, at) {
    if (event?.type !== EVENT_ID.SCALAR) return;
    if (event.fast) this.keyEnds[at] = event.valueEnd;
    else this.decodedKeys.set(at, getScalarValue(this.source, event));
  }
  keyAt(at) {
    return this.decodedKeys.get(at) ?? this.source.slice(this.offsets[at], this.keyEnds[at]);
  }
  expand(at, alias) {
    const { at: target, extent } = this.anchors.get(alias) ?? {};
    if (!target || !extent) {
      const fault = target ? "contains itself" : "has no anchor above it";
      throw syntaxError(this.name, this.lineAt(at), `the alias *${alias} ${fault}`);
    }
    this.aliasTargets.set(at, target);
    this.aliased += extent.values;
    if (this.aliased <= LIMITS.aliasedValues) return extent;
    throw new GateError(
      `The YAML aliases in ${this.name} pass the limit of ${number(LIMITS.aliasedValues)} values at line ${this.lineAt(at)}.`,
      "Use fewer aliases of aliases; in a spec, use $ref."
    );
  }
  childrenOf(parent) {
    return remember(this.children, parent, () => {
      const found = /* @__PURE__ */ new Map();
      const isMapping = this.types[parent] === EVENT_ID.MAPPING;
      for (let key = parent + 1, index = 0; key < (this.ends[parent] ?? 0) - 1; index++) {
        const value = isMapping ? this.ends[key] ?? 0 : key;
        if (!isMapping) found.set(String(index), { key, value });
        else if (this.types[key] === EVENT_ID.SCALAR) found.set(this.keyAt(key), { key, value });
        key = this.ends[value] ?? 0;
      }
      return found;
    });
  }
  lineAt(at) {
    this.lineBreaks ??= lineBreaksIn(this.source);
    const [offset, breaks] = [this.offsets[at] ?? -1, this.lineBreaks];
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = low + high >> 1;
      if ((breaks[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  }
};
function lineBreaksIn(text) {
  const [pattern, found] = [/\r\n?|\n/g, []];
  while (pattern.test(text)) found.push(pattern.lastIndex - 1);
  return found;
}

// src/support/yaml.ts
var schema = CORE_SCHEMA.withTags(
  mergeTag,
  {
    ...mapTag,
    addPair(mapping, key, value) {
      makeRoomFor(key, mapping);
      return mapTag.addPair(mapping, key, value);
    }
  },
  defineScalarTag(intCoreTag.tagName, {
    ...intCoreTag,
    resolve: (source, ...rest) => /^-?\d{16,40}$/.test(source) ? exactInteger(BigInt(source)) : intCoreTag.resolve(source, ...rest)
  }),
  // Generators tag dates and bytes, which a request needs as the text that they are.
  defineScalarTag("", { matchByTagPrefix: true, resolve: (source) => source, identify: () => false })
);
function parseYaml(source, name, isIndented = false) {
  if (occursMoreThan(source, /[\n,]/g, LIMITS.values)) throw valuesError(name);
  try {
    const events = parseEvents(source, { maxDepth: 2 * LIMITS.nesting });
    const outline = new YamlOutline(events, source, name);
    const [value = null] = constructFromEvents(events, { source, schema, json: true, maxTotalMergeKeys: -1 });
    return { value, lineOf: (keys) => outline.lineOf(keys) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const indented = error.reason === "deficient indentation" && !isIndented && source.replace(/^[ \t]*[}\]][}\], \t]*(#.*)?$/gm, "    $&");
    if (indented) return parseYaml(indented, name, true);
    const line = (error.mark?.line ?? 0) + 1;
    throw error.reason.includes("maxDepth") ? nestingError(name, line) : syntaxError(name, line, error.reason);
  }
}

// src/support/document.ts
var MISHAPS = [
  [/\0/, "it holds a NUL character; save it as UTF-8 text"],
  [/^\s*```/, "it is inside a Markdown code fence; remove the lines with ```"],
  [/\u00a0(?<=^[\w-]+:\u00a0)/m, "a no-break space follows the colon; type a plain space"]
];
var LARGE_YAML = 8 * MIB;
function parseDocument(text, name, onItem) {
  if (text.trim() === "") throw new GateError(`${name} is empty.`, "Check the step that writes it.");
  for (const [mishap, what] of MISHAPS) {
    const found = mishap.exec(text);
    if (found) throw syntaxError(name, text.slice(0, found.index + found[0].length).split("\n").length, what);
  }
  if (!/\.ya?ml$/i.test(name) && /^\s*([[{]|\/[/*])/.test(text)) return parseJson(text, name, 1, onItem);
  const document = parseYaml(text, name);
  if (text.length > LARGE_YAML) collectGarbage();
  return document;
}

export {
  stopInlining,
  parseDocument
};
