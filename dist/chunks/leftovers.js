"use strict";
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esmMin = (fn, res, err) => () => {
	if (err) throw err[0];
	try {
		return fn && (res = fn(fn = 0)), res;
	} catch (e) {
		throw err = [e], e;
	}
};
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
var __toCommonJS = (mod) => __hasOwnProp.call(mod, "module.exports") ? mod["module.exports"] : __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var __requireESM = (() => {
	var cache = new WeakMap();
	return (mod) => {
		var value = cache.get(mod);
		if (value) return value;
		value = __toCommonJS(mod);
		cache.set(mod, value);
		return value;
	};
})();
let node_fs = require("node:fs");
let node_worker_threads = require("node:worker_threads");
node_fs = __toESM(node_fs, 1);
// src/support/collections.ts
function isDictionary(value) {
	if (typeof value !== "object" || value === null) return false;
	return Object.getPrototypeOf(value) === Object.prototype;
}
function own(dictionary, key) {
	return Object.hasOwn(dictionary, key) ? dictionary[key] : void 0;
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
function memoisedWeakly(compute) {
	const cache = new WeakMap();
	return (key) => remember(cache, key, compute);
}
// src/support/leftovers.ts
const held = new Map();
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
const forget = (leftover) => tell({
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
const MARK = "CONTRACT_GATE_GROUP";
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
Object.defineProperty(exports, "__commonJSMin", {
	enumerable: true,
	get: function() {
		return __commonJSMin;
	}
});
Object.defineProperty(exports, "__esmMin", {
	enumerable: true,
	get: function() {
		return __esmMin;
	}
});
Object.defineProperty(exports, "__exportAll", {
	enumerable: true,
	get: function() {
		return __exportAll;
	}
});
Object.defineProperty(exports, "__requireESM", {
	enumerable: true,
	get: function() {
		return __requireESM;
	}
});
Object.defineProperty(exports, "__toESM", {
	enumerable: true,
	get: function() {
		return __toESM;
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
Object.defineProperty(exports, "memoisedWeakly", {
	enumerable: true,
	get: function() {
		return memoisedWeakly;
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
