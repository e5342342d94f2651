"use strict";
const require_json_parser = require("./json-parser.js");
const require_verify = require("./verify.js");
const require_js_yaml = require("./js-yaml.js");
const require_leftovers = require("./leftovers.js");
let node_v8 = require("node:v8");
let node_vm = require("node:vm");
// src/support/engine.ts
require_js_yaml.init_js_yaml();
function shareCores() {
	(0, node_v8.setFlagsFromString)("--no-turbo-inlining");
	(0, node_v8.setFlagsFromString)("--no-parallel-scavenge");
}
function collectGarbage() {
	(0, node_v8.setFlagsFromString)("--expose-gc");
	(0, node_vm.runInNewContext)("gc()");
}
// src/support/yaml-outline.ts
var YamlOutline = class {
	source;
	name;
	ends;
	offsets;
	types;
	keyEnds;
	decodedKeys = new Map();
	anchors = new Map();
	aliasTargets = new Map();
	children = new Map();
	lineOfOffset;
	values = 0;
	aliased = 0;
	constructor(events, source, name) {
		this.source = source;
		this.name = name;
		this.lineOfOffset = require_json_parser.lineFinder(source);
		this.ends = new Uint32Array(events.length);
		this.offsets = new Int32Array(events.length);
		this.types = new Uint8Array(events.length);
		this.keyEnds = new Uint32Array(events.length);
		this.keepPlaces(events);
		if (events.length > 0) this.measure(events, 1, 0);
		const afterFirst = (this.ends[1] ?? 0) + 1;
		const second = this.offsets.subarray(afterFirst).findIndex((offset) => offset >= 0);
		if (second >= 0) throw require_json_parser.syntaxError(name, this.lineAt(afterFirst + second), "it holds more than one document");
	}
	lineOf(keys) {
		let found = {
			key: 1,
			value: 1
		};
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
	measure(events, at, level) {
		const { anchorStart = -1, anchorEnd } = events[at];
		const type = this.types[at];
		const anchorName = anchorStart >= 0 ? this.source.slice(anchorStart, anchorEnd) : "";
		const anchor = anchorName && type !== require_js_yaml.EVENT_ID.ALIAS ? { at } : void 0;
		if (anchor) this.anchors.set(anchorName, anchor);
		const valuesBefore = this.values++;
		let depth = type === require_js_yaml.EVENT_ID.ALIAS ? this.expand(at, anchorName) : 0;
		let end = at + 1;
		if (type === require_js_yaml.EVENT_ID.MAPPING || type === require_js_yaml.EVENT_ID.SEQUENCE) {
			depth = 1;
			for (let nth = 0; this.types[end] !== require_js_yaml.EVENT_ID.POP; end = this.ends[end] ?? 0, nth++) {
				if (type === require_js_yaml.EVENT_ID.MAPPING && nth % 2 === 0) this.noteKey(events[end], end);
				depth = Math.max(depth, this.measure(events, end, level + 1) + 1);
			}
			end++;
		}
		if (level + depth > require_verify.LIMITS.nesting) throw require_json_parser.nestingError(this.name, this.lineAt(at));
		this.ends[at] = end;
		if (anchor) anchor.extent = {
			values: this.values - valuesBefore,
			depth
		};
		return depth;
	}
	noteKey(event, at) {
		if (event?.type !== require_js_yaml.EVENT_ID.SCALAR) return;
		if (event.fast) this.keyEnds[at] = event.valueEnd;
		else this.decodedKeys.set(at, require_js_yaml.getScalarValue(this.source, event));
	}
	keyAt(at) {
		return this.decodedKeys.get(at) ?? this.source.slice(this.offsets[at], this.keyEnds[at]);
	}
	expand(at, alias) {
		const { at: target, extent } = this.anchors.get(alias) ?? {};
		if (!target || !extent) {
			const fault = target ? "contains itself" : "has no anchor above it";
			throw require_json_parser.syntaxError(this.name, this.lineAt(at), `the alias *${alias} ${fault}`);
		}
		this.aliasTargets.set(at, target);
		this.values += extent.values - 1;
		this.aliased += extent.values;
		if (this.aliased <= require_verify.LIMITS.aliasedValues) return extent.depth;
		throw new require_verify.GateError(`The YAML aliases in ${this.name} pass the limit of ${require_verify.number(require_verify.LIMITS.aliasedValues)} values at line ${this.lineAt(at)}.`, "Use fewer aliases of aliases; in a spec, use $ref.");
	}
	childrenOf(parent) {
		return require_leftovers.remember(this.children, parent, () => {
			const found = new Map();
			const isMapping = this.types[parent] === require_js_yaml.EVENT_ID.MAPPING;
			for (let key = parent + 1, index = 0; key < (this.ends[parent] ?? 0) - 1; index++) {
				const value = isMapping ? this.ends[key] ?? 0 : key;
				if (!isMapping) found.set(String(index), {
					key,
					value
				});
				else if (this.types[key] === require_js_yaml.EVENT_ID.SCALAR) found.set(this.keyAt(key), {
					key,
					value
				});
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
	const lineAt = require_json_parser.lineFinder(source);
	function piece(start, end) {
		const { value, lineOf } = parse(source.slice(start, end));
		if (!require_leftovers.isDictionary(value)) throw new Error("The piece is no mapping.");
		return {
			value,
			lineOf: (keys) => lineAt(start) + lineOf(keys) - 1
		};
	}
	function mapping(from, end, outer) {
		const [, before, indent = ""] = source.slice(from, end).match(FIRST_KEY) ?? [];
		if (before === void 0 || outer.some((each) => each >= indent.length)) return void 0;
		const first = from + before.length;
		if (outer.length === 0 && TIES.test(source.slice(before.match(/^---/m)?.index ?? 0))) return void 0;
		const laterKeys = source.slice(first, end).matchAll(new RegExp(`\n${indent}${KEY}`, "g"));
		return joined(gathered(first, [...Array.from(laterKeys, ({ index }) => first + index + 1), end], pieceLength).map(([start, stop]) => stop - start > pieceLength && nested(start, stop, [...outer, indent.length]) || piece(start, stop)));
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
		return;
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
	const holders = new Map();
	for (const piece of pieces) for (const key of Object.keys(piece.value)) holders.set(key, piece);
	return {
		value: Object.fromEntries(pieces.flatMap(({ value }) => Object.entries(value))),
		lineOf: (keys) => holders.get(keys[0])?.lineOf(keys) ?? pieces[0]?.lineOf([]) ?? 1
	};
}
// src/support/yaml.ts
require_js_yaml.init_js_yaml();
var schema = require_js_yaml.CORE_SCHEMA.withTags(require_js_yaml.mergeTag, {
	...require_js_yaml.mapTag,
	addPair(mapping, key, value) {
		require_leftovers.makeRoomFor(key, mapping);
		return require_js_yaml.mapTag.addPair(mapping, key, value);
	}
}, require_js_yaml.defineScalarTag(require_js_yaml.intCoreTag.tagName, {
	...require_js_yaml.intCoreTag,
	resolve: (source, ...rest) => /^-?\d{16,40}$/.test(source) ? require_json_parser.exactInteger(BigInt(source)) : require_js_yaml.intCoreTag.resolve(source, ...rest)
}), require_js_yaml.defineScalarTag("", {
	matchByTagPrefix: true,
	resolve: (source) => source,
	identify: () => false
}));
var PIECE_LENGTH = 32768;
var LARGE_FILE = 8 * require_verify.MIB;
function parseYaml(source, name, pieceLength = PIECE_LENGTH) {
	if (require_verify.occursMoreThan(source, /(?:[^\n,]*[\n,]){1000}/y, require_verify.LIMITS.values / 1e3 - 1) && require_verify.occursMoreThan(source, /[\n,]/g, require_verify.LIMITS.values)) throw require_json_parser.valuesError(name);
	const parse = (piece) => parsePiece(piece, name);
	const inPieces = source.length > 8 * pieceLength ? parseInPieces(source, parse, pieceLength) : void 0;
	if (inPieces) return inPieces;
	const document = parseWhole(source, name);
	if (source.length > LARGE_FILE) collectGarbage();
	return document;
}
function parsePiece(source, name) {
	const outlined = require_leftovers.lazy(() => parseWhole(source, name));
	return {
		value: constructed(require_js_yaml.parseEvents(source, { maxDepth: require_verify.LIMITS.nesting / 4 }), source, 0),
		lineOf: (keys) => outlined().lineOf(keys)
	};
}
var constructed = (events, source, maxAliases = -1) => require_js_yaml.constructFromEvents(events, {
	source,
	schema,
	json: true,
	maxAliases,
	maxTotalMergeKeys: -1
})[0] ?? null;
function parseWhole(source, name, isIndented = false) {
	try {
		const events = require_js_yaml.parseEvents(source, { maxDepth: 2 * require_verify.LIMITS.nesting });
		const outline = new YamlOutline(events, source, name);
		return {
			value: constructed(events, source),
			lineOf: (keys) => outline.lineOf(keys)
		};
	} catch (error) {
		if (!(error instanceof require_js_yaml.YAMLException)) throw error;
		const indented = error.reason === "deficient indentation" && !isIndented && source.replace(/^[ \t]*[}\]][}\], \t]*(#.*)?$/gm, "    $&");
		if (indented) return parseWhole(indented, name, true);
		const line = (error.mark?.line ?? 0) + 1;
		throw error.reason.includes("maxDepth") ? require_json_parser.nestingError(name, line) : require_json_parser.syntaxError(name, line, error.reason);
	}
}
// src/support/document.ts
var MISHAPS = [
	[/\0/, "it holds a NUL character; save it as UTF-8 text"],
	[/^\s*```/, "it is inside a Markdown code fence; remove the lines with ```"],
	[/\u00a0(?<=^[\w-]+:\u00a0)/m, "a no-break space follows the colon; type a plain space"]
];
function parseDocument(text, name, onItem) {
	if (text.trim() === "") throw new require_verify.GateError(`${name} is empty.`, "Check the step that writes it.");
	for (const [mishap, what] of MISHAPS) {
		const found = mishap.exec(text);
		if (found) throw require_json_parser.syntaxError(name, text.slice(0, found.index + found[0].length).split("\n").length, what);
	}
	if (!/\.ya?ml$/i.test(name) && /^\s*([[{]|\/[/*])/.test(text)) return require_json_parser.parseJson(text, name, 1, onItem);
	return parseYaml(text, name);
}
Object.defineProperty(exports, "parseDocument", {
	enumerable: true,
	get: function() {
		return parseDocument;
	}
});
Object.defineProperty(exports, "shareCores", {
	enumerable: true,
	get: function() {
		return shareCores;
	}
});
