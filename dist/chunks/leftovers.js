"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_worker_threads = require("node:worker_threads");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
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
	const groups = new Map();
	for (const item of items) {
		const key = keyOf(item);
		if (!groups.get(key)?.push(item)) groups.set(key, [item]);
	}
	return groups;
}
function uniqueBy(items, keyOf = (item) => item) {
	const seen = new Set();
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
	const cache = new Map();
	return (key) => remember(cache, key, compute);
}
// src/support/leftovers.ts
var held = new Map();
function note({ leftover, isGone }) {
	if (isGone) held.delete(JSON.stringify(leftover));
	else held.set(JSON.stringify(leftover), leftover);
}
function tell(notice) {
	note(notice);
	node_worker_threads.parentPort?.postMessage({ contractGate: notice });
}
function hold(leftover) {
	tell({
		leftover,
		isGone: false
	});
	return () => {
		if (!held.has(JSON.stringify(leftover))) return;
		discard(leftover);
		forget(leftover);
	};
}
var forget = (leftover) => tell({
	leftover,
	isGone: true
});
function discardAll() {
	const all = [...held.values()];
	held.clear();
	for (const each of [...all.filter((one) => "mark" in one), ...all.filter((one) => "folder" in one)]) discard(each);
}
process.on("exit", discardAll);
function discard(leftover) {
	const steps = "folder" in leftover ? [() => node_fs.default.rmSync(leftover.folder, {
		recursive: true,
		force: true,
		maxRetries: 2
	})] : [...descendantsOf(leftover.mark), ...leftover.group ? [-leftover.group] : []].map((each) => () => process.kill(each, "SIGKILL"));
	for (const step of steps) try {
		step();
	} catch {}
}
var MARK = "CONTRACT_GATE_GROUP";
function descendantsOf(mark) {
	const read = (file) => {
		try {
			return node_fs.default.readFileSync(file, "latin1");
		} catch {
			return "";
		}
	};
	const all = node_fs.default.existsSync("/proc/self") ? node_fs.default.readdirSync("/proc").map(Number).filter(Number.isInteger) : [];
	const found = new Set(all.filter((each) => read(`/proc/${each}/environ`).includes(`${MARK}=${mark}`)));
	const parents = found.size > 0 ? groupBy(all, (each) => Number(read(`/proc/${each}/status`).match(/^PPid:\s*(\d+)/m)?.[1])) : void 0;
	for (const each of found) for (const child of parents?.get(each) ?? []) found.add(child);
	return found;
}
Object.defineProperty(exports, "MARK", {
	enumerable: true,
	get: function() {
		return MARK;
	}
});
Object.defineProperty(exports, "discardAll", {
	enumerable: true,
	get: function() {
		return discardAll;
	}
});
Object.defineProperty(exports, "firstOf", {
	enumerable: true,
	get: function() {
		return firstOf;
	}
});
Object.defineProperty(exports, "forget", {
	enumerable: true,
	get: function() {
		return forget;
	}
});
Object.defineProperty(exports, "groupBy", {
	enumerable: true,
	get: function() {
		return groupBy;
	}
});
Object.defineProperty(exports, "hold", {
	enumerable: true,
	get: function() {
		return hold;
	}
});
Object.defineProperty(exports, "isDictionary", {
	enumerable: true,
	get: function() {
		return isDictionary;
	}
});
Object.defineProperty(exports, "lazy", {
	enumerable: true,
	get: function() {
		return lazy;
	}
});
Object.defineProperty(exports, "makeRoomFor", {
	enumerable: true,
	get: function() {
		return makeRoomFor;
	}
});
Object.defineProperty(exports, "mapValues", {
	enumerable: true,
	get: function() {
		return mapValues;
	}
});
Object.defineProperty(exports, "memoised", {
	enumerable: true,
	get: function() {
		return memoised;
	}
});
Object.defineProperty(exports, "note", {
	enumerable: true,
	get: function() {
		return note;
	}
});
Object.defineProperty(exports, "own", {
	enumerable: true,
	get: function() {
		return own;
	}
});
Object.defineProperty(exports, "remember", {
	enumerable: true,
	get: function() {
		return remember;
	}
});
Object.defineProperty(exports, "uniqueBy", {
	enumerable: true,
	get: function() {
		return uniqueBy;
	}
});
