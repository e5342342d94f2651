import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  exactInteger,
  lineFinder,
  nestingError,
  parseJson,
  syntaxError,
  valuesError
} from "./chunk-WXVCRVYT.js";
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
} from "./chunk-DUMJS2IO.js";
import {
  GateError,
  LIMITS,
  MIB,
  number,
  occursMoreThan
} from "./chunk-5FYQS2ST.js";
import {
  isDictionary,
  lazy,
  makeRoomFor,
  remember
} from "./chunk-3ESDE3PB.js";

// src/support/yaml.ts
init_js_yaml();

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

// src/support/yaml-outline.ts
init_js_yaml();
var YamlOutline = class {
  constructor(events, source, name) {
    this.source = source;
    this.name = name;
    this.lineOfOffset = lineFinder(source);
    this.ends = new Uint32Array(events.length);
    this.offsets = new Int32Array(events.length);
    this.types = new Uint8Array(events.length);
    this.keyEnds = new Uint32Array(events.length);
    this.keepPlaces(events);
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
  lineOfOffset;
  /** How many values have been measured, and how many of those came through aliases. */
  values = 0;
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
  keepPlaces(events) {
    for (let at = 0; at < events.length; at++) {
      const { type = 0, start, valueStart, anchorStart } = events[at];
      this.offsets[at] = start ?? valueStart ?? anchorStart ?? -1;
      this.types[at] = type;
    }
  }
  /** Adds the node's values to the count, and gives how many levels it has. */
  measure(events, at, level) {
    const { anchorStart = -1, anchorEnd } = events[at];
    const type = this.types[at];
    const anchorName = anchorStart >= 0 ? this.source.slice(anchorStart, anchorEnd) : "";
    const anchor = anchorName && type !== EVENT_ID.ALIAS ? { at } : void 0;
    if (anchor) this.anchors.set(anchorName, anchor);
    const valuesBefore = this.values++;
    let depth = type === EVENT_ID.ALIAS ? this.expand(at, anchorName) : 0;
    let end = at + 1;
    if (type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE) {
      depth = 1;
      for (let nth = 0; this.types[end] !== EVENT_ID.POP; end = this.ends[end] ?? 0, nth++) {
        if (type === EVENT_ID.MAPPING && nth % 2 === 0) this.noteKey(events[end], end);
        depth = Math.max(depth, this.measure(events, end, level + 1) + 1);
      }
      end++;
    }
    if (level + depth > LIMITS.nesting) throw nestingError(this.name, this.lineAt(at));
    this.ends[at] = end;
    if (anchor) anchor.extent = { values: this.values - valuesBefore, depth };
    return depth;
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
    this.values += extent.values - 1;
    this.aliased += extent.values;
    if (this.aliased <= LIMITS.aliasedValues) return extent.depth;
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
    return this.lineOfOffset(this.offsets[at] ?? -1);
  }
};

// src/support/yaml-pieces.ts
var MOST_LEVELS = 3;
var KEY = String.raw`(?:"[^"\\\r\n]*"|'[^'\r\n]*'|[\w/$][^\s#]*):(?=\s)`;
var FIRST_KEY = new RegExp(String.raw`^((?:(?: *(?:#[^\r\n]*)?|---)\r?\n){0,1000})( *)${KEY}`);
var KEY_ALONE = new RegExp(String.raw`^ *${KEY}\r?\n`);
var TIES = /&[^\s&](?<=[\s[{,]..)|<<|[\r\n](?:%|\.\.\.|---)/;
function parseInPieces(source, parse, pieceLength) {
  const lineAt = lineFinder(source);
  function piece(start, end) {
    const { value, lineOf } = parse(source.slice(start, end));
    if (!isDictionary(value)) throw new Error("The piece is no mapping.");
    return { value, lineOf: (keys) => lineAt(start) + lineOf(keys) - 1 };
  }
  function mapping(from, end, outer) {
    const [, before, indent = ""] = source.slice(from, end).match(FIRST_KEY) ?? [];
    if (before === void 0 || outer.some((each) => each >= indent.length)) return void 0;
    const first = from + before.length;
    if (outer.length === 0 && TIES.test(source.slice(before.match(/^---/m)?.index ?? 0))) return void 0;
    const laterKeys = source.slice(first, end).matchAll(new RegExp(`
${indent}${KEY}`, "g"));
    const entryEnds = [...Array.from(laterKeys, ({ index }) => first + index + 1), end];
    const pieces = gathered(first, entryEnds, pieceLength).map(
      ([start, stop]) => stop - start > pieceLength && nested(start, stop, [...outer, indent.length]) || piece(start, stop)
    );
    return joined(pieces);
  }
  function nested(start, end, outer) {
    const [line] = outer.length < MOST_LEVELS && source.slice(start, end).match(KEY_ALONE) || [];
    const inner = line && mapping(start + line.length, end, outer);
    if (!inner) return void 0;
    const [key = ""] = Object.keys(piece(start, start + line.length).value);
    const isInner = (keys) => keys[1] !== void 0 && Object.hasOwn(inner.value, keys[1]);
    return {
      value: { [key]: inner.value },
      lineOf: (keys) => isInner(keys) ? inner.lineOf(keys.slice(1)) : lineAt(start)
    };
  }
  try {
    return mapping(0, source.length, []);
  } catch {
    return void 0;
  }
}
function gathered(first, entryEnds, length) {
  const ranges = [];
  for (const end of entryEnds) {
    const last = ranges.at(-1);
    if (last && end - last[0] <= length) last[1] = end;
    else ranges.push([last?.[1] ?? first, end]);
  }
  return ranges;
}
function joined(pieces) {
  const holders = /* @__PURE__ */ new Map();
  for (const piece of pieces) for (const key of Object.keys(piece.value)) holders.set(key, piece);
  return {
    value: Object.fromEntries(pieces.flatMap(({ value }) => Object.entries(value))),
    lineOf: (keys) => holders.get(keys[0])?.lineOf(keys) ?? pieces[0]?.lineOf([]) ?? 1
  };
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
var PIECE_LENGTH = 32 * 1024;
var LARGE_FILE = 8 * MIB;
function parseYaml(source, name, pieceLength = PIECE_LENGTH) {
  const isNearLimit = occursMoreThan(source, /(?:[^\n,]*[\n,]){1000}/y, LIMITS.values / 1e3 - 1);
  if (isNearLimit && occursMoreThan(source, /[\n,]/g, LIMITS.values)) throw valuesError(name);
  const parse = (piece) => parsePiece(piece, name);
  const inPieces = source.length > 8 * pieceLength ? parseInPieces(source, parse, pieceLength) : void 0;
  if (inPieces) return inPieces;
  const document = parseWhole(source, name);
  if (source.length > LARGE_FILE) collectGarbage();
  return document;
}
function parsePiece(source, name) {
  const outlined = lazy(() => parseWhole(source, name));
  const value = constructed(parseEvents(source, { maxDepth: LIMITS.nesting / 4 }), source, 0);
  return { value, lineOf: (keys) => outlined().lineOf(keys) };
}
var constructed = (events, source, maxAliases = -1) => constructFromEvents(events, { source, schema, json: true, maxAliases, maxTotalMergeKeys: -1 })[0] ?? null;
function parseWhole(source, name, isIndented = false) {
  try {
    const events = parseEvents(source, { maxDepth: 2 * LIMITS.nesting });
    const outline = new YamlOutline(events, source, name);
    return { value: constructed(events, source), lineOf: (keys) => outline.lineOf(keys) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const indented = error.reason === "deficient indentation" && !isIndented && source.replace(/^[ \t]*[}\]][}\], \t]*(#.*)?$/gm, "    $&");
    if (indented) return parseWhole(indented, name, true);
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
function parseDocument(text, name, onItem) {
  if (text.trim() === "") throw new GateError(`${name} is empty.`, "Check the step that writes it.");
  for (const [mishap, what] of MISHAPS) {
    const found = mishap.exec(text);
    if (found) throw syntaxError(name, text.slice(0, found.index + found[0].length).split("\n").length, what);
  }
  if (!/\.ya?ml$/i.test(name) && /^\s*([[{]|\/[/*])/.test(text)) return parseJson(text, name, 1, onItem);
  return parseYaml(text, name);
}

export {
  stopInlining,
  parseDocument
};
