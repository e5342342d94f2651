"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_verify = require("./verify.js");
const require_leftovers = require("./leftovers.js");
const require_media_types = require("./media-types.js");
let node_v8 = require("node:v8");
const require_equal$1 = require("./equal.js");
var MOST_FIELDS = 2e3;
var MOST_BY_EVERY_PATH = 200;
var childrenOf = require_leftovers.memoised((shape) => {
	const alternatives = shape.alternatives();
	const requiredInAll = (name) => alternatives.every((each) => each.properties().get(name)?.required || each.types.includes("null"));
	return alternatives.flatMap((each) => [
		...[...each.properties().values()].map(({ name, shape, node }) => ({
			path: [name],
			node,
			shape,
			required: requiredInAll(name)
		})),
		...[each.items(), ...each.tuple()].flatMap((items) => items ? {
			path: ["[]"],
			shape: items,
			required: false
		} : []),
		...[each.values()].flatMap((values) => values ? {
			path: ["*"],
			shape: values,
			required: false
		} : [])
	]);
});
var listed = new Map();
function fieldsOf(root) {
	return require_leftovers.remember(listed, root, () => {
		const fields = [];
		const queue = [{
			path: [],
			above: [root],
			shape: root
		}];
		const entered = new Set([root]);
		let complete = true;
		for (const { path, above, shape } of queue) {
			if (fields.length >= MOST_FIELDS) return {
				fields,
				complete: false
			};
			for (const child of childrenOf(shape)) {
				const field = {
					...child,
					path: [...path, ...child.path]
				};
				fields.push(field);
				if (above.includes(child.shape) || fields.length > MOST_BY_EVERY_PATH && entered.has(child.shape)) complete = false;
				else queue.push({
					...field,
					above: [...above, child.shape]
				});
				entered.add(child.shape);
			}
		}
		return {
			fields,
			complete
		};
	});
}
function showPath(path) {
	return path.map((key, index) => key === "[]" || index === 0 ? key : `.${key}`).join("") || "$";
}
var keysOf = require_leftovers.memoised((name) => {
	const bare = name.replace(/^(\$|#)(?=$|[./[])/, "");
	if (bare.startsWith("/")) return bare.split("/").slice(1).filter(Boolean).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
	return bare.replace(/\[(\d*|\*)\]/g, `.[]`).replace(/\[["']?([^\]"']+)["']?\]/g, ".$1").split(".").filter(Boolean);
});
var namesOf = (path) => keysOf(path).filter((key) => key !== "[]" && !/^\d+$/.test(key));
function fieldsAlong(root, path) {
	const found = [];
	for (const key of path) {
		const child = childrenOf(found.at(-1)?.shape ?? root).find((each) => each.path[0] === key);
		if (!child) break;
		found.push(child);
	}
	return found;
}
var shapesUnder = require_leftovers.memoised((root) => {
	const found = new Set(root.alternatives());
	for (const shape of found) for (const each of childrenOf(shape).flatMap((child) => child.shape.alternatives())) found.add(each);
	return found;
});
var isRecursive = require_leftovers.memoised((root) => {
	const found = new Set(childrenOf(root).map(({ shape }) => shape));
	for (const shape of found) {
		if (shape === root) return true;
		for (const child of childrenOf(shape)) found.add(child.shape);
	}
	return false;
});
// src/requests/value.ts
var Phrase = class {
	parts;
	bare;
	sample;
	constructor(parts, bare = false, sample) {
		this.parts = parts;
		this.bare = bare;
		this.sample = sample;
	}
};
var Upload = class {
	file;
	constructor(file) {
		this.file = file;
	}
};
var isRecord = (value) => require_leftovers.isDictionary(value);
function phrase(...pieces) {
	return new Phrase(pieces.filter(Boolean).map((piece) => typeof piece === "string" ? { text: piece } : piece));
}
var numeric = (...pieces) => new Phrase(phrase(...pieces).parts, true);
var fresh = (alphabet) => (length, name) => ({
	gap: "fresh",
	alphabet,
	length,
	name
});
var letters = fresh("abcdefghijklmnopqrstuvwxyz");
var digits = fresh("1234567890");
var hex = fresh("0123456789abcdef");
var time = (days, layout) => new Phrase([{
	gap: "time",
	days,
	layout
}], layout === "unix");
var uuid = () => phrase(hex(8), "-", hex(4), "-4", hex(3), "-a", hex(3), "-", hex(12));
function textOf(value) {
	return value instanceof Phrase ? value.parts : [{ text: value === null || value instanceof Upload ? "" : String(value) }];
}
function sampleOf(value, end = 0) {
	if (value instanceof Phrase) {
		const text = value.sample ?? sampleText(value.parts, end);
		return value.bare ? Number(text) : text;
	}
	if (value instanceof Upload) return value.file.name;
	if (Array.isArray(value)) return value.map((item, index) => sampleOf(item, index % 2 ? ~end : end));
	if (isRecord(value)) return require_leftovers.mapValues(value, (each) => sampleOf(each, end));
	return typeof value === "bigint" ? Number(value) : value;
}
function sampleText(parts, end) {
	return parts.map((part) => "text" in part ? part.text : sampleGap(part, end)).join("");
}
function sampleGap(gap, end) {
	switch (gap.gap) {
		case "fresh": return (gap.alphabet.at(end) ?? "").repeat(gap.length);
		case "pick": return gap.choices.at(end) ?? "";
		case "time": return {
			"date-time": "2030-01-02T00:00:00Z",
			date: "2030-01-02",
			unix: "1893542400"
		}[gap.layout];
		case "variable": return "";
		default: return sampleText(gap.fallback, end);
	}
}
function repeatable(value, name) {
	if (!(value instanceof Phrase)) return value;
	return new Phrase(value.parts.map((part, index) => "gap" in part && part.gap === "fresh" ? {
		...part,
		name: part.name ?? `${name} ${index}`
	} : part), value.bare, value.sample);
}
// src/requests/inputs.ts
var inputsOf = require_leftovers.memoised((operation) => {
	const { parameters, body } = operation.inputs();
	const fields = body ? fieldsOf(body.shape).fields : [];
	const readOnly = fields.filter(({ shape }) => shape.is("readOnly"));
	const isWritable = ({ path }) => !readOnly.some((each) => each.path.every((key, index) => key === path[index]));
	return [...parameters.filter(({ ignored }) => !ignored).map((parameter) => ({
		path: [parameter.name],
		shape: parameter.shape,
		required: parameter.required,
		parameter,
		node: parameter.node
	})), ...fields.filter((each) => each.path.at(-1) !== "[]" && !each.path.includes("*") && isWritable(each))];
});
var nameOf = (input) => showPath(input.path);
function valueAt(draft, { path, parameter }) {
	if (parameter) return draft.parameters.get(parameter);
	return path.reduce((value, key) => {
		if (key === "[]") return Array.isArray(value) ? value[0] : void 0;
		return isRecord(value) && Object.hasOwn(value, key) ? value[key] : void 0;
	}, draft.body);
}
function withInput(draft, { path, parameter }, value) {
	if (!parameter) return {
		...draft,
		body: replaced(draft.body, path, value)
	};
	const parameters = new Map(draft.parameters);
	if (value === void 0) parameters.delete(parameter);
	else parameters.set(parameter, value);
	return {
		...draft,
		parameters
	};
}
function replaced(within, [key, ...rest], value) {
	if (key === void 0) return value;
	if (Array.isArray(within)) return within.map((item) => replaced(item, rest, value) ?? item);
	if (!isRecord(within)) return within;
	const entries = Object.entries(within).map(([name, each]) => [name, name === key ? replaced(each, rest, value) : each]);
	return Object.fromEntries(entries.filter((entry) => entry[1] !== void 0));
}
// src/kinds/shared/rows.ts
var requestRow = (step, { steps }) => ({
	Step: step,
	Sends: steps.preview(step)
});
var requestRows = (ids, planning) => ({
	of: "Request",
	rows: ids.map((step) => requestRow(step, planning))
});
function promiseCells(shape, node, { spec }) {
	return {
		Type: require_leftovers.uniqueBy([...shape.alternatives().flatMap((each) => each.types), ...shape.nullable ? ["null"] : []]).join(" or "),
		Spec: lineOf(node ?? shape.parts[0], spec)
	};
}
var lineOf = (node, spec) => node && require_verify.showLocation(spec.locate(node));
var inputCells = (input, { spec }) => ({
	Input: nameOf(input),
	In: input.parameter?.in ?? "body",
	Spec: lineOf(input.node, spec)
});
// src/kinds/auth-mismatch.ts
var auth = {
	name: "auth_mismatch",
	severity: "critical",
	title: "Authentication differs from the spec",
	advice: "Put the route behind the documented authentication, or correct the operation's security.",
	inPlainSweep: true,
	raise: () => [{}],
	plan(_claim, operation, planning) {
		const { steps, spec } = planning;
		const anonymous = steps.anonymous(operation);
		if (require_media_types.isPublic(operation)) {
			const secrets = inputsOf(operation).filter(({ path }) => require_verify.isSecretName(path.at(-1) ?? ""));
			return {
				subject: "",
				fields: {
					TakesCredential: operation.inputs().parameters.some((each) => each.required && each.in !== "path" && require_verify.isSecretName(each.name)),
					HoldsPassword: secrets.some((each) => !each.parameter || each.required),
					Requests: requestRows([anonymous], planning)
				}
			};
		}
		if (operation.security.some((names) => names.every((name) => spec.schemes.some((each) => each.name === name && each.type === "certificate")))) throw new require_verify.Unverifiable("not_reached", "Client certificates are checked before the handler, where the gate cannot see them.");
		const madeUp = operation.security.map((names) => steps.madeUp(operation, names));
		return {
			subject: "",
			fields: {
				Security: {
					of: "Requirement",
					rows: operation.security.map((Schemes) => ({ Schemes }))
				},
				Partial: {
					of: "Partial",
					rows: partialRows(operation, planning)
				},
				Requests: requestRows([anonymous, ...madeUp], planning)
			}
		};
	}
};
function partialRows(operation, planning) {
	const placeOf = (name) => planning.spec.schemes.find((each) => each.name === name)?.key.toLowerCase();
	return operation.security.flatMap((names) => names.flatMap((Without) => {
		const held = names.filter((each) => each !== Without);
		const isEnough = operation.security.some((others) => others.every((each) => held.includes(each)));
		if (held.length === 0 || isEnough || held.some((each) => placeOf(each) === placeOf(Without))) return [];
		return {
			Without,
			...requestRow(planning.steps.holdingOnly(operation, held), planning)
		};
	}));
}
// node_modules/ajv/dist/compile/codegen/code.js
var require_code$1 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.regexpCode = exports.getEsmExportName = exports.getProperty = exports.safeStringify = exports.stringify = exports.strConcat = exports.addCodeArg = exports.str = exports._ = exports.nil = exports._Code = exports.Name = exports.IDENTIFIER = exports._CodeOrName = void 0;
	var _CodeOrName = class {};
	exports._CodeOrName = _CodeOrName;
	exports.IDENTIFIER = /^[a-z$_][a-z$_0-9]*$/i;
	var Name = class extends _CodeOrName {
		constructor(s) {
			super();
			if (!exports.IDENTIFIER.test(s)) throw new Error("CodeGen: name must be a valid identifier");
			this.str = s;
		}
		toString() {
			return this.str;
		}
		emptyStr() {
			return false;
		}
		get names() {
			return { [this.str]: 1 };
		}
	};
	exports.Name = Name;
	var _Code = class extends _CodeOrName {
		constructor(code) {
			super();
			this._items = typeof code === "string" ? [code] : code;
		}
		toString() {
			return this.str;
		}
		emptyStr() {
			if (this._items.length > 1) return false;
			const item = this._items[0];
			return item === "" || item === "\"\"";
		}
		get str() {
			var _a;
			return (_a = this._str) !== null && _a !== void 0 ? _a : this._str = this._items.reduce((s, c) => `${s}${c}`, "");
		}
		get names() {
			var _a;
			return (_a = this._names) !== null && _a !== void 0 ? _a : this._names = this._items.reduce((names, c) => {
				if (c instanceof Name) names[c.str] = (names[c.str] || 0) + 1;
				return names;
			}, {});
		}
	};
	exports._Code = _Code;
	exports.nil = new _Code("");
	function _(strs, ...args) {
		const code = [strs[0]];
		let i = 0;
		while (i < args.length) {
			addCodeArg(code, args[i]);
			code.push(strs[++i]);
		}
		return new _Code(code);
	}
	exports._ = _;
	var plus = new _Code("+");
	function str(strs, ...args) {
		const expr = [safeStringify(strs[0])];
		let i = 0;
		while (i < args.length) {
			expr.push(plus);
			addCodeArg(expr, args[i]);
			expr.push(plus, safeStringify(strs[++i]));
		}
		optimize(expr);
		return new _Code(expr);
	}
	exports.str = str;
	function addCodeArg(code, arg) {
		if (arg instanceof _Code) code.push(...arg._items);
		else if (arg instanceof Name) code.push(arg);
		else code.push(interpolate(arg));
	}
	exports.addCodeArg = addCodeArg;
	function optimize(expr) {
		let i = 1;
		while (i < expr.length - 1) {
			if (expr[i] === plus) {
				const res = mergeExprItems(expr[i - 1], expr[i + 1]);
				if (res !== void 0) {
					expr.splice(i - 1, 3, res);
					continue;
				}
				expr[i++] = "+";
			}
			i++;
		}
	}
	function mergeExprItems(a, b) {
		if (b === "\"\"") return a;
		if (a === "\"\"") return b;
		if (typeof a == "string") {
			if (b instanceof Name || a[a.length - 1] !== "\"") return;
			if (typeof b != "string") return `${a.slice(0, -1)}${b}"`;
			if (b[0] === "\"") return a.slice(0, -1) + b.slice(1);
			return;
		}
		if (typeof b == "string" && b[0] === "\"" && !(a instanceof Name)) return `"${a}${b.slice(1)}`;
	}
	function strConcat(c1, c2) {
		return c2.emptyStr() ? c1 : c1.emptyStr() ? c2 : str`${c1}${c2}`;
	}
	exports.strConcat = strConcat;
	function interpolate(x) {
		return typeof x == "number" || typeof x == "boolean" || x === null ? x : safeStringify(Array.isArray(x) ? x.join(",") : x);
	}
	function stringify(x) {
		return new _Code(safeStringify(x));
	}
	exports.stringify = stringify;
	function safeStringify(x) {
		return JSON.stringify(x).replace(/\u2028/g, "\\u2028").replace(/\u2029/g, "\\u2029");
	}
	exports.safeStringify = safeStringify;
	function getProperty(key) {
		return typeof key == "string" && exports.IDENTIFIER.test(key) ? new _Code(`.${key}`) : _`[${key}]`;
	}
	exports.getProperty = getProperty;
	function getEsmExportName(key) {
		if (typeof key == "string" && exports.IDENTIFIER.test(key)) return new _Code(`${key}`);
		throw new Error(`CodeGen: invalid export name: ${key}, use explicit $id name mapping`);
	}
	exports.getEsmExportName = getEsmExportName;
	function regexpCode(rx) {
		return new _Code(rx.toString());
	}
	exports.regexpCode = regexpCode;
}));
// node_modules/ajv/dist/compile/codegen/scope.js
var require_scope = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.ValueScope = exports.ValueScopeName = exports.Scope = exports.varKinds = exports.UsedValueState = void 0;
	var code_1 = require_code$1();
	var ValueError = class extends Error {
		constructor(name) {
			super(`CodeGen: "code" for ${name} not defined`);
			this.value = name.value;
		}
	};
	var UsedValueState;
	(function(UsedValueState) {
		UsedValueState[UsedValueState["Started"] = 0] = "Started";
		UsedValueState[UsedValueState["Completed"] = 1] = "Completed";
	})(UsedValueState || (exports.UsedValueState = UsedValueState = {}));
	exports.varKinds = {
		const: new code_1.Name("const"),
		let: new code_1.Name("let"),
		var: new code_1.Name("var")
	};
	var Scope = class {
		constructor({ prefixes, parent } = {}) {
			this._names = {};
			this._prefixes = prefixes;
			this._parent = parent;
		}
		toName(nameOrPrefix) {
			return nameOrPrefix instanceof code_1.Name ? nameOrPrefix : this.name(nameOrPrefix);
		}
		name(prefix) {
			return new code_1.Name(this._newName(prefix));
		}
		_newName(prefix) {
			const ng = this._names[prefix] || this._nameGroup(prefix);
			return `${prefix}${ng.index++}`;
		}
		_nameGroup(prefix) {
			var _a, _b;
			if (((_b = (_a = this._parent) === null || _a === void 0 ? void 0 : _a._prefixes) === null || _b === void 0 ? void 0 : _b.has(prefix)) || this._prefixes && !this._prefixes.has(prefix)) throw new Error(`CodeGen: prefix "${prefix}" is not allowed in this scope`);
			return this._names[prefix] = {
				prefix,
				index: 0
			};
		}
	};
	exports.Scope = Scope;
	var ValueScopeName = class extends code_1.Name {
		constructor(prefix, nameStr) {
			super(nameStr);
			this.prefix = prefix;
		}
		setValue(value, { property, itemIndex }) {
			this.value = value;
			this.scopePath = (0, code_1._)`.${new code_1.Name(property)}[${itemIndex}]`;
		}
	};
	exports.ValueScopeName = ValueScopeName;
	var line = (0, code_1._)`\n`;
	var ValueScope = class extends Scope {
		constructor(opts) {
			super(opts);
			this._values = {};
			this._scope = opts.scope;
			this.opts = {
				...opts,
				_n: opts.lines ? line : code_1.nil
			};
		}
		get() {
			return this._scope;
		}
		name(prefix) {
			return new ValueScopeName(prefix, this._newName(prefix));
		}
		value(nameOrPrefix, value) {
			var _a;
			if (value.ref === void 0) throw new Error("CodeGen: ref must be passed in value");
			const name = this.toName(nameOrPrefix);
			const { prefix } = name;
			const valueKey = (_a = value.key) !== null && _a !== void 0 ? _a : value.ref;
			let vs = this._values[prefix];
			if (vs) {
				const _name = vs.get(valueKey);
				if (_name) return _name;
			} else vs = this._values[prefix] = new Map();
			vs.set(valueKey, name);
			const s = this._scope[prefix] || (this._scope[prefix] = []);
			const itemIndex = s.length;
			s[itemIndex] = value.ref;
			name.setValue(value, {
				property: prefix,
				itemIndex
			});
			return name;
		}
		getValue(prefix, keyOrRef) {
			const vs = this._values[prefix];
			if (!vs) return;
			return vs.get(keyOrRef);
		}
		scopeRefs(scopeName, values = this._values) {
			return this._reduceValues(values, (name) => {
				if (name.scopePath === void 0) throw new Error(`CodeGen: name "${name}" has no value`);
				return (0, code_1._)`${scopeName}${name.scopePath}`;
			});
		}
		scopeCode(values = this._values, usedValues, getCode) {
			return this._reduceValues(values, (name) => {
				if (name.value === void 0) throw new Error(`CodeGen: name "${name}" has no value`);
				return name.value.code;
			}, usedValues, getCode);
		}
		_reduceValues(values, valueCode, usedValues = {}, getCode) {
			let code = code_1.nil;
			for (const prefix in values) {
				const vs = values[prefix];
				if (!vs) continue;
				const nameSet = usedValues[prefix] = usedValues[prefix] || new Map();
				vs.forEach((name) => {
					if (nameSet.has(name)) return;
					nameSet.set(name, UsedValueState.Started);
					let c = valueCode(name);
					if (c) {
						const def = this.opts.es5 ? exports.varKinds.var : exports.varKinds.const;
						code = (0, code_1._)`${code}${def} ${name} = ${c};${this.opts._n}`;
					} else if (c = getCode === null || getCode === void 0 ? void 0 : getCode(name)) code = (0, code_1._)`${code}${c}${this.opts._n}`;
					else throw new ValueError(name);
					nameSet.set(name, UsedValueState.Completed);
				});
			}
			return code;
		}
	};
	exports.ValueScope = ValueScope;
}));
// node_modules/ajv/dist/compile/codegen/index.js
var require_codegen = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.or = exports.and = exports.not = exports.CodeGen = exports.operators = exports.varKinds = exports.ValueScopeName = exports.ValueScope = exports.Scope = exports.Name = exports.regexpCode = exports.stringify = exports.getProperty = exports.nil = exports.strConcat = exports.str = exports._ = void 0;
	var code_1 = require_code$1();
	var scope_1 = require_scope();
	var code_2 = require_code$1();
	Object.defineProperty(exports, "_", {
		enumerable: true,
		get: function() {
			return code_2._;
		}
	});
	Object.defineProperty(exports, "str", {
		enumerable: true,
		get: function() {
			return code_2.str;
		}
	});
	Object.defineProperty(exports, "strConcat", {
		enumerable: true,
		get: function() {
			return code_2.strConcat;
		}
	});
	Object.defineProperty(exports, "nil", {
		enumerable: true,
		get: function() {
			return code_2.nil;
		}
	});
	Object.defineProperty(exports, "getProperty", {
		enumerable: true,
		get: function() {
			return code_2.getProperty;
		}
	});
	Object.defineProperty(exports, "stringify", {
		enumerable: true,
		get: function() {
			return code_2.stringify;
		}
	});
	Object.defineProperty(exports, "regexpCode", {
		enumerable: true,
		get: function() {
			return code_2.regexpCode;
		}
	});
	Object.defineProperty(exports, "Name", {
		enumerable: true,
		get: function() {
			return code_2.Name;
		}
	});
	var scope_2 = require_scope();
	Object.defineProperty(exports, "Scope", {
		enumerable: true,
		get: function() {
			return scope_2.Scope;
		}
	});
	Object.defineProperty(exports, "ValueScope", {
		enumerable: true,
		get: function() {
			return scope_2.ValueScope;
		}
	});
	Object.defineProperty(exports, "ValueScopeName", {
		enumerable: true,
		get: function() {
			return scope_2.ValueScopeName;
		}
	});
	Object.defineProperty(exports, "varKinds", {
		enumerable: true,
		get: function() {
			return scope_2.varKinds;
		}
	});
	exports.operators = {
		GT: new code_1._Code(">"),
		GTE: new code_1._Code(">="),
		LT: new code_1._Code("<"),
		LTE: new code_1._Code("<="),
		EQ: new code_1._Code("==="),
		NEQ: new code_1._Code("!=="),
		NOT: new code_1._Code("!"),
		OR: new code_1._Code("||"),
		AND: new code_1._Code("&&"),
		ADD: new code_1._Code("+")
	};
	var Node = class {
		optimizeNodes() {
			return this;
		}
		optimizeNames(_names, _constants) {
			return this;
		}
	};
	var Def = class extends Node {
		constructor(varKind, name, rhs) {
			super();
			this.varKind = varKind;
			this.name = name;
			this.rhs = rhs;
		}
		render({ es5, _n }) {
			const varKind = es5 ? scope_1.varKinds.var : this.varKind;
			const rhs = this.rhs === void 0 ? "" : ` = ${this.rhs}`;
			return `${varKind} ${this.name}${rhs};` + _n;
		}
		optimizeNames(names, constants) {
			if (!names[this.name.str]) return;
			if (this.rhs) this.rhs = optimizeExpr(this.rhs, names, constants);
			return this;
		}
		get names() {
			return this.rhs instanceof code_1._CodeOrName ? this.rhs.names : {};
		}
	};
	var Assign = class extends Node {
		constructor(lhs, rhs, sideEffects) {
			super();
			this.lhs = lhs;
			this.rhs = rhs;
			this.sideEffects = sideEffects;
		}
		render({ _n }) {
			return `${this.lhs} = ${this.rhs};` + _n;
		}
		optimizeNames(names, constants) {
			if (this.lhs instanceof code_1.Name && !names[this.lhs.str] && !this.sideEffects) return;
			this.rhs = optimizeExpr(this.rhs, names, constants);
			return this;
		}
		get names() {
			return addExprNames(this.lhs instanceof code_1.Name ? {} : { ...this.lhs.names }, this.rhs);
		}
	};
	var AssignOp = class extends Assign {
		constructor(lhs, op, rhs, sideEffects) {
			super(lhs, rhs, sideEffects);
			this.op = op;
		}
		render({ _n }) {
			return `${this.lhs} ${this.op}= ${this.rhs};` + _n;
		}
	};
	var Label = class extends Node {
		constructor(label) {
			super();
			this.label = label;
			this.names = {};
		}
		render({ _n }) {
			return `${this.label}:` + _n;
		}
	};
	var Break = class extends Node {
		constructor(label) {
			super();
			this.label = label;
			this.names = {};
		}
		render({ _n }) {
			return `break${this.label ? ` ${this.label}` : ""};` + _n;
		}
	};
	var Throw = class extends Node {
		constructor(error) {
			super();
			this.error = error;
		}
		render({ _n }) {
			return `throw ${this.error};` + _n;
		}
		get names() {
			return this.error.names;
		}
	};
	var AnyCode = class extends Node {
		constructor(code) {
			super();
			this.code = code;
		}
		render({ _n }) {
			return `${this.code};` + _n;
		}
		optimizeNodes() {
			return `${this.code}` ? this : void 0;
		}
		optimizeNames(names, constants) {
			this.code = optimizeExpr(this.code, names, constants);
			return this;
		}
		get names() {
			return this.code instanceof code_1._CodeOrName ? this.code.names : {};
		}
	};
	var ParentNode = class extends Node {
		constructor(nodes = []) {
			super();
			this.nodes = nodes;
		}
		render(opts) {
			return this.nodes.reduce((code, n) => code + n.render(opts), "");
		}
		optimizeNodes() {
			const { nodes } = this;
			let i = nodes.length;
			while (i--) {
				const n = nodes[i].optimizeNodes();
				if (Array.isArray(n)) nodes.splice(i, 1, ...n);
				else if (n) nodes[i] = n;
				else nodes.splice(i, 1);
			}
			return nodes.length > 0 ? this : void 0;
		}
		optimizeNames(names, constants) {
			const { nodes } = this;
			let i = nodes.length;
			while (i--) {
				const n = nodes[i];
				if (n.optimizeNames(names, constants)) continue;
				subtractNames(names, n.names);
				nodes.splice(i, 1);
			}
			return nodes.length > 0 ? this : void 0;
		}
		get names() {
			return this.nodes.reduce((names, n) => addNames(names, n.names), {});
		}
	};
	var BlockNode = class extends ParentNode {
		render(opts) {
			return "{" + opts._n + super.render(opts) + "}" + opts._n;
		}
	};
	var Root = class extends ParentNode {};
	var Else = class extends BlockNode {};
	Else.kind = "else";
	var If = class If extends BlockNode {
		constructor(condition, nodes) {
			super(nodes);
			this.condition = condition;
		}
		render(opts) {
			let code = `if(${this.condition})` + super.render(opts);
			if (this.else) code += "else " + this.else.render(opts);
			return code;
		}
		optimizeNodes() {
			super.optimizeNodes();
			const cond = this.condition;
			if (cond === true) return this.nodes;
			let e = this.else;
			if (e) {
				const ns = e.optimizeNodes();
				e = this.else = Array.isArray(ns) ? new Else(ns) : ns;
			}
			if (e) {
				if (cond === false) return e instanceof If ? e : e.nodes;
				if (this.nodes.length) return this;
				return new If(not(cond), e instanceof If ? [e] : e.nodes);
			}
			if (cond === false || !this.nodes.length) return void 0;
			return this;
		}
		optimizeNames(names, constants) {
			var _a;
			this.else = (_a = this.else) === null || _a === void 0 ? void 0 : _a.optimizeNames(names, constants);
			if (!(super.optimizeNames(names, constants) || this.else)) return;
			this.condition = optimizeExpr(this.condition, names, constants);
			return this;
		}
		get names() {
			const names = super.names;
			addExprNames(names, this.condition);
			if (this.else) addNames(names, this.else.names);
			return names;
		}
	};
	If.kind = "if";
	var For = class extends BlockNode {};
	For.kind = "for";
	var ForLoop = class extends For {
		constructor(iteration) {
			super();
			this.iteration = iteration;
		}
		render(opts) {
			return `for(${this.iteration})` + super.render(opts);
		}
		optimizeNames(names, constants) {
			if (!super.optimizeNames(names, constants)) return;
			this.iteration = optimizeExpr(this.iteration, names, constants);
			return this;
		}
		get names() {
			return addNames(super.names, this.iteration.names);
		}
	};
	var ForRange = class extends For {
		constructor(varKind, name, from, to) {
			super();
			this.varKind = varKind;
			this.name = name;
			this.from = from;
			this.to = to;
		}
		render(opts) {
			const varKind = opts.es5 ? scope_1.varKinds.var : this.varKind;
			const { name, from, to } = this;
			return `for(${varKind} ${name}=${from}; ${name}<${to}; ${name}++)` + super.render(opts);
		}
		get names() {
			return addExprNames(addExprNames(super.names, this.from), this.to);
		}
	};
	var ForIter = class extends For {
		constructor(loop, varKind, name, iterable) {
			super();
			this.loop = loop;
			this.varKind = varKind;
			this.name = name;
			this.iterable = iterable;
		}
		render(opts) {
			return `for(${this.varKind} ${this.name} ${this.loop} ${this.iterable})` + super.render(opts);
		}
		optimizeNames(names, constants) {
			if (!super.optimizeNames(names, constants)) return;
			this.iterable = optimizeExpr(this.iterable, names, constants);
			return this;
		}
		get names() {
			return addNames(super.names, this.iterable.names);
		}
	};
	var Func = class extends BlockNode {
		constructor(name, args, async) {
			super();
			this.name = name;
			this.args = args;
			this.async = async;
		}
		render(opts) {
			return `${this.async ? "async " : ""}function ${this.name}(${this.args})` + super.render(opts);
		}
	};
	Func.kind = "func";
	var Return = class extends ParentNode {
		render(opts) {
			return "return " + super.render(opts);
		}
	};
	Return.kind = "return";
	var Try = class extends BlockNode {
		render(opts) {
			let code = "try" + super.render(opts);
			if (this.catch) code += this.catch.render(opts);
			if (this.finally) code += this.finally.render(opts);
			return code;
		}
		optimizeNodes() {
			var _a, _b;
			super.optimizeNodes();
			(_a = this.catch) === null || _a === void 0 || _a.optimizeNodes();
			(_b = this.finally) === null || _b === void 0 || _b.optimizeNodes();
			return this;
		}
		optimizeNames(names, constants) {
			var _a, _b;
			super.optimizeNames(names, constants);
			(_a = this.catch) === null || _a === void 0 || _a.optimizeNames(names, constants);
			(_b = this.finally) === null || _b === void 0 || _b.optimizeNames(names, constants);
			return this;
		}
		get names() {
			const names = super.names;
			if (this.catch) addNames(names, this.catch.names);
			if (this.finally) addNames(names, this.finally.names);
			return names;
		}
	};
	var Catch = class extends BlockNode {
		constructor(error) {
			super();
			this.error = error;
		}
		render(opts) {
			return `catch(${this.error})` + super.render(opts);
		}
	};
	Catch.kind = "catch";
	var Finally = class extends BlockNode {
		render(opts) {
			return "finally" + super.render(opts);
		}
	};
	Finally.kind = "finally";
	var CodeGen = class {
		constructor(extScope, opts = {}) {
			this._values = {};
			this._blockStarts = [];
			this._constants = {};
			this.opts = {
				...opts,
				_n: opts.lines ? "\n" : ""
			};
			this._extScope = extScope;
			this._scope = new scope_1.Scope({ parent: extScope });
			this._nodes = [new Root()];
		}
		toString() {
			return this._root.render(this.opts);
		}
		name(prefix) {
			return this._scope.name(prefix);
		}
		scopeName(prefix) {
			return this._extScope.name(prefix);
		}
		scopeValue(prefixOrName, value) {
			const name = this._extScope.value(prefixOrName, value);
			(this._values[name.prefix] || (this._values[name.prefix] = new Set())).add(name);
			return name;
		}
		getScopeValue(prefix, keyOrRef) {
			return this._extScope.getValue(prefix, keyOrRef);
		}
		scopeRefs(scopeName) {
			return this._extScope.scopeRefs(scopeName, this._values);
		}
		scopeCode() {
			return this._extScope.scopeCode(this._values);
		}
		_def(varKind, nameOrPrefix, rhs, constant) {
			const name = this._scope.toName(nameOrPrefix);
			if (rhs !== void 0 && constant) this._constants[name.str] = rhs;
			this._leafNode(new Def(varKind, name, rhs));
			return name;
		}
		const(nameOrPrefix, rhs, _constant) {
			return this._def(scope_1.varKinds.const, nameOrPrefix, rhs, _constant);
		}
		let(nameOrPrefix, rhs, _constant) {
			return this._def(scope_1.varKinds.let, nameOrPrefix, rhs, _constant);
		}
		var(nameOrPrefix, rhs, _constant) {
			return this._def(scope_1.varKinds.var, nameOrPrefix, rhs, _constant);
		}
		assign(lhs, rhs, sideEffects) {
			return this._leafNode(new Assign(lhs, rhs, sideEffects));
		}
		add(lhs, rhs) {
			return this._leafNode(new AssignOp(lhs, exports.operators.ADD, rhs));
		}
		code(c) {
			if (typeof c == "function") c();
			else if (c !== code_1.nil) this._leafNode(new AnyCode(c));
			return this;
		}
		object(...keyValues) {
			const code = ["{"];
			for (const [key, value] of keyValues) {
				if (code.length > 1) code.push(",");
				code.push(key);
				if (key !== value || this.opts.es5) {
					code.push(":");
					(0, code_1.addCodeArg)(code, value);
				}
			}
			code.push("}");
			return new code_1._Code(code);
		}
		if(condition, thenBody, elseBody) {
			this._blockNode(new If(condition));
			if (thenBody && elseBody) this.code(thenBody).else().code(elseBody).endIf();
			else if (thenBody) this.code(thenBody).endIf();
			else if (elseBody) throw new Error("CodeGen: \"else\" body without \"then\" body");
			return this;
		}
		elseIf(condition) {
			return this._elseNode(new If(condition));
		}
		else() {
			return this._elseNode(new Else());
		}
		endIf() {
			return this._endBlockNode(If, Else);
		}
		_for(node, forBody) {
			this._blockNode(node);
			if (forBody) this.code(forBody).endFor();
			return this;
		}
		for(iteration, forBody) {
			return this._for(new ForLoop(iteration), forBody);
		}
		forRange(nameOrPrefix, from, to, forBody, varKind = this.opts.es5 ? scope_1.varKinds.var : scope_1.varKinds.let) {
			const name = this._scope.toName(nameOrPrefix);
			return this._for(new ForRange(varKind, name, from, to), () => forBody(name));
		}
		forOf(nameOrPrefix, iterable, forBody, varKind = scope_1.varKinds.const) {
			const name = this._scope.toName(nameOrPrefix);
			if (this.opts.es5) {
				const arr = iterable instanceof code_1.Name ? iterable : this.var("_arr", iterable);
				return this.forRange("_i", 0, (0, code_1._)`${arr}.length`, (i) => {
					this.var(name, (0, code_1._)`${arr}[${i}]`);
					forBody(name);
				});
			}
			return this._for(new ForIter("of", varKind, name, iterable), () => forBody(name));
		}
		forIn(nameOrPrefix, obj, forBody, varKind = this.opts.es5 ? scope_1.varKinds.var : scope_1.varKinds.const) {
			if (this.opts.ownProperties) return this.forOf(nameOrPrefix, (0, code_1._)`Object.keys(${obj})`, forBody);
			const name = this._scope.toName(nameOrPrefix);
			return this._for(new ForIter("in", varKind, name, obj), () => forBody(name));
		}
		endFor() {
			return this._endBlockNode(For);
		}
		label(label) {
			return this._leafNode(new Label(label));
		}
		break(label) {
			return this._leafNode(new Break(label));
		}
		return(value) {
			const node = new Return();
			this._blockNode(node);
			this.code(value);
			if (node.nodes.length !== 1) throw new Error("CodeGen: \"return\" should have one node");
			return this._endBlockNode(Return);
		}
		try(tryBody, catchCode, finallyCode) {
			if (!catchCode && !finallyCode) throw new Error("CodeGen: \"try\" without \"catch\" and \"finally\"");
			const node = new Try();
			this._blockNode(node);
			this.code(tryBody);
			if (catchCode) {
				const error = this.name("e");
				this._currNode = node.catch = new Catch(error);
				catchCode(error);
			}
			if (finallyCode) {
				this._currNode = node.finally = new Finally();
				this.code(finallyCode);
			}
			return this._endBlockNode(Catch, Finally);
		}
		throw(error) {
			return this._leafNode(new Throw(error));
		}
		block(body, nodeCount) {
			this._blockStarts.push(this._nodes.length);
			if (body) this.code(body).endBlock(nodeCount);
			return this;
		}
		endBlock(nodeCount) {
			const len = this._blockStarts.pop();
			if (len === void 0) throw new Error("CodeGen: not in self-balancing block");
			const toClose = this._nodes.length - len;
			if (toClose < 0 || nodeCount !== void 0 && toClose !== nodeCount) throw new Error(`CodeGen: wrong number of nodes: ${toClose} vs ${nodeCount} expected`);
			this._nodes.length = len;
			return this;
		}
		func(name, args = code_1.nil, async, funcBody) {
			this._blockNode(new Func(name, args, async));
			if (funcBody) this.code(funcBody).endFunc();
			return this;
		}
		endFunc() {
			return this._endBlockNode(Func);
		}
		optimize(n = 1) {
			while (n-- > 0) {
				this._root.optimizeNodes();
				this._root.optimizeNames(this._root.names, this._constants);
			}
		}
		_leafNode(node) {
			this._currNode.nodes.push(node);
			return this;
		}
		_blockNode(node) {
			this._currNode.nodes.push(node);
			this._nodes.push(node);
		}
		_endBlockNode(N1, N2) {
			const n = this._currNode;
			if (n instanceof N1 || N2 && n instanceof N2) {
				this._nodes.pop();
				return this;
			}
			throw new Error(`CodeGen: not in block "${N2 ? `${N1.kind}/${N2.kind}` : N1.kind}"`);
		}
		_elseNode(node) {
			const n = this._currNode;
			if (!(n instanceof If)) throw new Error("CodeGen: \"else\" without \"if\"");
			this._currNode = n.else = node;
			return this;
		}
		get _root() {
			return this._nodes[0];
		}
		get _currNode() {
			const ns = this._nodes;
			return ns[ns.length - 1];
		}
		set _currNode(node) {
			const ns = this._nodes;
			ns[ns.length - 1] = node;
		}
	};
	exports.CodeGen = CodeGen;
	function addNames(names, from) {
		for (const n in from) names[n] = (names[n] || 0) + (from[n] || 0);
		return names;
	}
	function addExprNames(names, from) {
		return from instanceof code_1._CodeOrName ? addNames(names, from.names) : names;
	}
	function optimizeExpr(expr, names, constants) {
		if (expr instanceof code_1.Name) return replaceName(expr);
		if (!canOptimize(expr)) return expr;
		return new code_1._Code(expr._items.reduce((items, c) => {
			if (c instanceof code_1.Name) c = replaceName(c);
			if (c instanceof code_1._Code) items.push(...c._items);
			else items.push(c);
			return items;
		}, []));
		function replaceName(n) {
			const c = constants[n.str];
			if (c === void 0 || names[n.str] !== 1) return n;
			delete names[n.str];
			return c;
		}
		function canOptimize(e) {
			return e instanceof code_1._Code && e._items.some((c) => c instanceof code_1.Name && names[c.str] === 1 && constants[c.str] !== void 0);
		}
	}
	function subtractNames(names, from) {
		for (const n in from) names[n] = (names[n] || 0) - (from[n] || 0);
	}
	function not(x) {
		return typeof x == "boolean" || typeof x == "number" || x === null ? !x : (0, code_1._)`!${par(x)}`;
	}
	exports.not = not;
	var andCode = mappend(exports.operators.AND);
	function and(...args) {
		return args.reduce(andCode);
	}
	exports.and = and;
	var orCode = mappend(exports.operators.OR);
	function or(...args) {
		return args.reduce(orCode);
	}
	exports.or = or;
	function mappend(op) {
		return (x, y) => x === code_1.nil ? y : y === code_1.nil ? x : (0, code_1._)`${par(x)} ${op} ${par(y)}`;
	}
	function par(x) {
		return x instanceof code_1.Name ? x : (0, code_1._)`(${x})`;
	}
}));
// node_modules/ajv/dist/compile/util.js
var require_util = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.checkStrictMode = exports.getErrorPath = exports.Type = exports.useFunc = exports.setEvaluated = exports.evaluatedPropsToName = exports.mergeEvaluated = exports.eachItem = exports.unescapeJsonPointer = exports.escapeJsonPointer = exports.escapeFragment = exports.unescapeFragment = exports.schemaRefOrVal = exports.schemaHasRulesButRef = exports.schemaHasRules = exports.checkUnknownRules = exports.alwaysValidSchema = exports.toHash = void 0;
	var codegen_1 = require_codegen();
	var code_1 = require_code$1();
	function toHash(arr) {
		const hash = {};
		for (const item of arr) hash[item] = true;
		return hash;
	}
	exports.toHash = toHash;
	function alwaysValidSchema(it, schema) {
		if (typeof schema == "boolean") return schema;
		if (Object.keys(schema).length === 0) return true;
		checkUnknownRules(it, schema);
		return !schemaHasRules(schema, it.self.RULES.all);
	}
	exports.alwaysValidSchema = alwaysValidSchema;
	function checkUnknownRules(it, schema = it.schema) {
		const { opts, self } = it;
		if (!opts.strictSchema) return;
		if (typeof schema === "boolean") return;
		const rules = self.RULES.keywords;
		for (const key in schema) if (!rules[key]) checkStrictMode(it, `unknown keyword: "${key}"`);
	}
	exports.checkUnknownRules = checkUnknownRules;
	function schemaHasRules(schema, rules) {
		if (typeof schema == "boolean") return !schema;
		for (const key in schema) if (rules[key]) return true;
		return false;
	}
	exports.schemaHasRules = schemaHasRules;
	function schemaHasRulesButRef(schema, RULES) {
		if (typeof schema == "boolean") return !schema;
		for (const key in schema) if (key !== "$ref" && RULES.all[key]) return true;
		return false;
	}
	exports.schemaHasRulesButRef = schemaHasRulesButRef;
	function schemaRefOrVal({ topSchemaRef, schemaPath }, schema, keyword, $data) {
		if (!$data) {
			if (typeof schema == "number" || typeof schema == "boolean") return schema;
			if (typeof schema == "string") return (0, codegen_1._)`${schema}`;
		}
		return (0, codegen_1._)`${topSchemaRef}${schemaPath}${(0, codegen_1.getProperty)(keyword)}`;
	}
	exports.schemaRefOrVal = schemaRefOrVal;
	function unescapeFragment(str) {
		return unescapeJsonPointer(decodeURIComponent(str));
	}
	exports.unescapeFragment = unescapeFragment;
	function escapeFragment(str) {
		return encodeURIComponent(escapeJsonPointer(str));
	}
	exports.escapeFragment = escapeFragment;
	function escapeJsonPointer(str) {
		if (typeof str == "number") return `${str}`;
		return str.replace(/~/g, "~0").replace(/\//g, "~1");
	}
	exports.escapeJsonPointer = escapeJsonPointer;
	function unescapeJsonPointer(str) {
		return str.replace(/~1/g, "/").replace(/~0/g, "~");
	}
	exports.unescapeJsonPointer = unescapeJsonPointer;
	function eachItem(xs, f) {
		if (Array.isArray(xs)) for (const x of xs) f(x);
		else f(xs);
	}
	exports.eachItem = eachItem;
	function makeMergeEvaluated({ mergeNames, mergeToName, mergeValues, resultToName }) {
		return (gen, from, to, toName) => {
			const res = to === void 0 ? from : to instanceof codegen_1.Name ? (from instanceof codegen_1.Name ? mergeNames(gen, from, to) : mergeToName(gen, from, to), to) : from instanceof codegen_1.Name ? (mergeToName(gen, to, from), from) : mergeValues(from, to);
			return toName === codegen_1.Name && !(res instanceof codegen_1.Name) ? resultToName(gen, res) : res;
		};
	}
	exports.mergeEvaluated = {
		props: makeMergeEvaluated({
			mergeNames: (gen, from, to) => gen.if((0, codegen_1._)`${to} !== true && ${from} !== undefined`, () => {
				gen.if((0, codegen_1._)`${from} === true`, () => gen.assign(to, true), () => gen.assign(to, (0, codegen_1._)`${to} || {}`).code((0, codegen_1._)`Object.assign(${to}, ${from})`));
			}),
			mergeToName: (gen, from, to) => gen.if((0, codegen_1._)`${to} !== true`, () => {
				if (from === true) gen.assign(to, true);
				else {
					gen.assign(to, (0, codegen_1._)`${to} || {}`);
					setEvaluated(gen, to, from);
				}
			}),
			mergeValues: (from, to) => from === true ? true : {
				...from,
				...to
			},
			resultToName: evaluatedPropsToName
		}),
		items: makeMergeEvaluated({
			mergeNames: (gen, from, to) => gen.if((0, codegen_1._)`${to} !== true && ${from} !== undefined`, () => gen.assign(to, (0, codegen_1._)`${from} === true ? true : ${to} > ${from} ? ${to} : ${from}`)),
			mergeToName: (gen, from, to) => gen.if((0, codegen_1._)`${to} !== true`, () => gen.assign(to, from === true ? true : (0, codegen_1._)`${to} > ${from} ? ${to} : ${from}`)),
			mergeValues: (from, to) => from === true ? true : Math.max(from, to),
			resultToName: (gen, items) => gen.var("items", items)
		})
	};
	function evaluatedPropsToName(gen, ps) {
		if (ps === true) return gen.var("props", true);
		const props = gen.var("props", (0, codegen_1._)`{}`);
		if (ps !== void 0) setEvaluated(gen, props, ps);
		return props;
	}
	exports.evaluatedPropsToName = evaluatedPropsToName;
	function setEvaluated(gen, props, ps) {
		Object.keys(ps).forEach((p) => gen.assign((0, codegen_1._)`${props}${(0, codegen_1.getProperty)(p)}`, true));
	}
	exports.setEvaluated = setEvaluated;
	var snippets = {};
	function useFunc(gen, f) {
		return gen.scopeValue("func", {
			ref: f,
			code: snippets[f.code] || (snippets[f.code] = new code_1._Code(f.code))
		});
	}
	exports.useFunc = useFunc;
	var Type;
	(function(Type) {
		Type[Type["Num"] = 0] = "Num";
		Type[Type["Str"] = 1] = "Str";
	})(Type || (exports.Type = Type = {}));
	function getErrorPath(dataProp, dataPropType, jsPropertySyntax) {
		if (dataProp instanceof codegen_1.Name) {
			const isNumber = dataPropType === Type.Num;
			return jsPropertySyntax ? isNumber ? (0, codegen_1._)`"[" + ${dataProp} + "]"` : (0, codegen_1._)`"['" + ${dataProp} + "']"` : isNumber ? (0, codegen_1._)`"/" + ${dataProp}` : (0, codegen_1._)`"/" + ${dataProp}.replace(/~/g, "~0").replace(/\\//g, "~1")`;
		}
		return jsPropertySyntax ? (0, codegen_1.getProperty)(dataProp).toString() : "/" + escapeJsonPointer(dataProp);
	}
	exports.getErrorPath = getErrorPath;
	function checkStrictMode(it, msg, mode = it.opts.strictSchema) {
		if (!mode) return;
		msg = `strict mode: ${msg}`;
		if (mode === true) throw new Error(msg);
		it.self.logger.warn(msg);
	}
	exports.checkStrictMode = checkStrictMode;
}));
// node_modules/ajv/dist/compile/names.js
var require_names = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	exports.default = {
		data: new codegen_1.Name("data"),
		valCxt: new codegen_1.Name("valCxt"),
		instancePath: new codegen_1.Name("instancePath"),
		parentData: new codegen_1.Name("parentData"),
		parentDataProperty: new codegen_1.Name("parentDataProperty"),
		rootData: new codegen_1.Name("rootData"),
		dynamicAnchors: new codegen_1.Name("dynamicAnchors"),
		vErrors: new codegen_1.Name("vErrors"),
		errors: new codegen_1.Name("errors"),
		this: new codegen_1.Name("this"),
		self: new codegen_1.Name("self"),
		scope: new codegen_1.Name("scope"),
		json: new codegen_1.Name("json"),
		jsonPos: new codegen_1.Name("jsonPos"),
		jsonLen: new codegen_1.Name("jsonLen"),
		jsonPart: new codegen_1.Name("jsonPart")
	};
}));
// node_modules/ajv/dist/compile/errors.js
var require_errors = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.extendErrors = exports.resetErrorsCount = exports.reportExtraError = exports.reportError = exports.keyword$DataError = exports.keywordError = void 0;
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var names_1 = require_names();
	exports.keywordError = { message: ({ keyword }) => (0, codegen_1.str)`must pass "${keyword}" keyword validation` };
	exports.keyword$DataError = { message: ({ keyword, schemaType }) => schemaType ? (0, codegen_1.str)`"${keyword}" keyword must be ${schemaType} ($data)` : (0, codegen_1.str)`"${keyword}" keyword is invalid ($data)` };
	function reportError(cxt, error = exports.keywordError, errorPaths, overrideAllErrors) {
		const { it } = cxt;
		const { gen, compositeRule, allErrors } = it;
		const errObj = errorObjectCode(cxt, error, errorPaths);
		if (overrideAllErrors !== null && overrideAllErrors !== void 0 ? overrideAllErrors : compositeRule || allErrors) addError(gen, errObj);
		else returnErrors(it, (0, codegen_1._)`[${errObj}]`);
	}
	exports.reportError = reportError;
	function reportExtraError(cxt, error = exports.keywordError, errorPaths) {
		const { it } = cxt;
		const { gen, compositeRule, allErrors } = it;
		addError(gen, errorObjectCode(cxt, error, errorPaths));
		if (!(compositeRule || allErrors)) returnErrors(it, names_1.default.vErrors);
	}
	exports.reportExtraError = reportExtraError;
	function resetErrorsCount(gen, errsCount) {
		gen.assign(names_1.default.errors, errsCount);
		gen.if((0, codegen_1._)`${names_1.default.vErrors} !== null`, () => gen.if(errsCount, () => gen.assign((0, codegen_1._)`${names_1.default.vErrors}.length`, errsCount), () => gen.assign(names_1.default.vErrors, null)));
	}
	exports.resetErrorsCount = resetErrorsCount;
	function extendErrors({ gen, keyword, schemaValue, data, errsCount, it }) {
		if (errsCount === void 0) throw new Error("ajv implementation error");
		const err = gen.name("err");
		gen.forRange("i", errsCount, names_1.default.errors, (i) => {
			gen.const(err, (0, codegen_1._)`${names_1.default.vErrors}[${i}]`);
			gen.if((0, codegen_1._)`${err}.instancePath === undefined`, () => gen.assign((0, codegen_1._)`${err}.instancePath`, (0, codegen_1.strConcat)(names_1.default.instancePath, it.errorPath)));
			gen.assign((0, codegen_1._)`${err}.schemaPath`, (0, codegen_1.str)`${it.errSchemaPath}/${keyword}`);
			if (it.opts.verbose) {
				gen.assign((0, codegen_1._)`${err}.schema`, schemaValue);
				gen.assign((0, codegen_1._)`${err}.data`, data);
			}
		});
	}
	exports.extendErrors = extendErrors;
	function addError(gen, errObj) {
		const err = gen.const("err", errObj);
		gen.if((0, codegen_1._)`${names_1.default.vErrors} === null`, () => gen.assign(names_1.default.vErrors, (0, codegen_1._)`[${err}]`), (0, codegen_1._)`${names_1.default.vErrors}.push(${err})`);
		gen.code((0, codegen_1._)`${names_1.default.errors}++`);
	}
	function returnErrors(it, errs) {
		const { gen, validateName, schemaEnv } = it;
		if (schemaEnv.$async) gen.throw((0, codegen_1._)`new ${it.ValidationError}(${errs})`);
		else {
			gen.assign((0, codegen_1._)`${validateName}.errors`, errs);
			gen.return(false);
		}
	}
	var E = {
		keyword: new codegen_1.Name("keyword"),
		schemaPath: new codegen_1.Name("schemaPath"),
		params: new codegen_1.Name("params"),
		propertyName: new codegen_1.Name("propertyName"),
		message: new codegen_1.Name("message"),
		schema: new codegen_1.Name("schema"),
		parentSchema: new codegen_1.Name("parentSchema")
	};
	function errorObjectCode(cxt, error, errorPaths) {
		const { createErrors } = cxt.it;
		if (createErrors === false) return (0, codegen_1._)`{}`;
		return errorObject(cxt, error, errorPaths);
	}
	function errorObject(cxt, error, errorPaths = {}) {
		const { gen, it } = cxt;
		const keyValues = [errorInstancePath(it, errorPaths), errorSchemaPath(cxt, errorPaths)];
		extraErrorProps(cxt, error, keyValues);
		return gen.object(...keyValues);
	}
	function errorInstancePath({ errorPath }, { instancePath }) {
		const instPath = instancePath ? (0, codegen_1.str)`${errorPath}${(0, util_1.getErrorPath)(instancePath, util_1.Type.Str)}` : errorPath;
		return [names_1.default.instancePath, (0, codegen_1.strConcat)(names_1.default.instancePath, instPath)];
	}
	function errorSchemaPath({ keyword, it: { errSchemaPath } }, { schemaPath, parentSchema }) {
		let schPath = parentSchema ? errSchemaPath : (0, codegen_1.str)`${errSchemaPath}/${keyword}`;
		if (schemaPath) schPath = (0, codegen_1.str)`${schPath}${(0, util_1.getErrorPath)(schemaPath, util_1.Type.Str)}`;
		return [E.schemaPath, schPath];
	}
	function extraErrorProps(cxt, { params, message }, keyValues) {
		const { keyword, data, schemaValue, it } = cxt;
		const { opts, propertyName, topSchemaRef, schemaPath } = it;
		keyValues.push([E.keyword, keyword], [E.params, typeof params == "function" ? params(cxt) : params || (0, codegen_1._)`{}`]);
		if (opts.messages) keyValues.push([E.message, typeof message == "function" ? message(cxt) : message]);
		if (opts.verbose) keyValues.push([E.schema, schemaValue], [E.parentSchema, (0, codegen_1._)`${topSchemaRef}${schemaPath}`], [names_1.default.data, data]);
		if (propertyName) keyValues.push([E.propertyName, propertyName]);
	}
}));
// node_modules/ajv/dist/compile/validate/boolSchema.js
var require_boolSchema = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.boolOrEmptySchema = exports.topBoolOrEmptySchema = void 0;
	var errors_1 = require_errors();
	var codegen_1 = require_codegen();
	var names_1 = require_names();
	var boolError = { message: "boolean schema is false" };
	function topBoolOrEmptySchema(it) {
		const { gen, schema, validateName } = it;
		if (schema === false) falseSchemaError(it, false);
		else if (typeof schema == "object" && schema.$async === true) gen.return(names_1.default.data);
		else {
			gen.assign((0, codegen_1._)`${validateName}.errors`, null);
			gen.return(true);
		}
	}
	exports.topBoolOrEmptySchema = topBoolOrEmptySchema;
	function boolOrEmptySchema(it, valid) {
		const { gen, schema } = it;
		if (schema === false) {
			gen.var(valid, false);
			falseSchemaError(it);
		} else gen.var(valid, true);
	}
	exports.boolOrEmptySchema = boolOrEmptySchema;
	function falseSchemaError(it, overrideAllErrors) {
		const { gen, data } = it;
		const cxt = {
			gen,
			keyword: "false schema",
			data,
			schema: false,
			schemaCode: false,
			schemaValue: false,
			params: {},
			it
		};
		(0, errors_1.reportError)(cxt, boolError, void 0, overrideAllErrors);
	}
}));
// node_modules/ajv/dist/compile/rules.js
var require_rules = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.getRules = exports.isJSONType = void 0;
	var jsonTypes = new Set([
		"string",
		"number",
		"integer",
		"boolean",
		"null",
		"object",
		"array"
	]);
	function isJSONType(x) {
		return typeof x == "string" && jsonTypes.has(x);
	}
	exports.isJSONType = isJSONType;
	function getRules() {
		const groups = {
			number: {
				type: "number",
				rules: []
			},
			string: {
				type: "string",
				rules: []
			},
			array: {
				type: "array",
				rules: []
			},
			object: {
				type: "object",
				rules: []
			}
		};
		return {
			types: {
				...groups,
				integer: true,
				boolean: true,
				null: true
			},
			rules: [
				{ rules: [] },
				groups.number,
				groups.string,
				groups.array,
				groups.object
			],
			post: { rules: [] },
			all: {},
			keywords: {}
		};
	}
	exports.getRules = getRules;
}));
// node_modules/ajv/dist/compile/validate/applicability.js
var require_applicability = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.shouldUseRule = exports.shouldUseGroup = exports.schemaHasRulesForType = void 0;
	function schemaHasRulesForType({ schema, self }, type) {
		const group = self.RULES.types[type];
		return group && group !== true && shouldUseGroup(schema, group);
	}
	exports.schemaHasRulesForType = schemaHasRulesForType;
	function shouldUseGroup(schema, group) {
		return group.rules.some((rule) => shouldUseRule(schema, rule));
	}
	exports.shouldUseGroup = shouldUseGroup;
	function shouldUseRule(schema, rule) {
		var _a;
		return schema[rule.keyword] !== void 0 || ((_a = rule.definition.implements) === null || _a === void 0 ? void 0 : _a.some((kwd) => schema[kwd] !== void 0));
	}
	exports.shouldUseRule = shouldUseRule;
}));
// node_modules/ajv/dist/compile/validate/dataType.js
var require_dataType = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.reportTypeError = exports.checkDataTypes = exports.checkDataType = exports.coerceAndCheckDataType = exports.getJSONTypes = exports.getSchemaTypes = exports.DataType = void 0;
	var rules_1 = require_rules();
	var applicability_1 = require_applicability();
	var errors_1 = require_errors();
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var DataType;
	(function(DataType) {
		DataType[DataType["Correct"] = 0] = "Correct";
		DataType[DataType["Wrong"] = 1] = "Wrong";
	})(DataType || (exports.DataType = DataType = {}));
	function getSchemaTypes(schema) {
		const types = getJSONTypes(schema.type);
		if (types.includes("null")) {
			if (schema.nullable === false) throw new Error("type: null contradicts nullable: false");
		} else {
			if (!types.length && schema.nullable !== void 0) throw new Error("\"nullable\" cannot be used without \"type\"");
			if (schema.nullable === true) types.push("null");
		}
		return types;
	}
	exports.getSchemaTypes = getSchemaTypes;
	function getJSONTypes(ts) {
		const types = Array.isArray(ts) ? ts : ts ? [ts] : [];
		if (types.every(rules_1.isJSONType)) return types;
		throw new Error("type must be JSONType or JSONType[]: " + types.join(","));
	}
	exports.getJSONTypes = getJSONTypes;
	function coerceAndCheckDataType(it, types) {
		const { gen, data, opts } = it;
		const coerceTo = coerceToTypes(types, opts.coerceTypes);
		const checkTypes = types.length > 0 && !(coerceTo.length === 0 && types.length === 1 && (0, applicability_1.schemaHasRulesForType)(it, types[0]));
		if (checkTypes) {
			const wrongType = checkDataTypes(types, data, opts.strictNumbers, DataType.Wrong);
			gen.if(wrongType, () => {
				if (coerceTo.length) coerceData(it, types, coerceTo);
				else reportTypeError(it);
			});
		}
		return checkTypes;
	}
	exports.coerceAndCheckDataType = coerceAndCheckDataType;
	var COERCIBLE = new Set([
		"string",
		"number",
		"integer",
		"boolean",
		"null"
	]);
	function coerceToTypes(types, coerceTypes) {
		return coerceTypes ? types.filter((t) => COERCIBLE.has(t) || coerceTypes === "array" && t === "array") : [];
	}
	function coerceData(it, types, coerceTo) {
		const { gen, data, opts } = it;
		const dataType = gen.let("dataType", (0, codegen_1._)`typeof ${data}`);
		const coerced = gen.let("coerced", (0, codegen_1._)`undefined`);
		if (opts.coerceTypes === "array") gen.if((0, codegen_1._)`${dataType} == 'object' && Array.isArray(${data}) && ${data}.length == 1`, () => gen.assign(data, (0, codegen_1._)`${data}[0]`).assign(dataType, (0, codegen_1._)`typeof ${data}`).if(checkDataTypes(types, data, opts.strictNumbers), () => gen.assign(coerced, data)));
		gen.if((0, codegen_1._)`${coerced} !== undefined`);
		for (const t of coerceTo) if (COERCIBLE.has(t) || t === "array" && opts.coerceTypes === "array") coerceSpecificType(t);
		gen.else();
		reportTypeError(it);
		gen.endIf();
		gen.if((0, codegen_1._)`${coerced} !== undefined`, () => {
			gen.assign(data, coerced);
			assignParentData(it, coerced);
		});
		function coerceSpecificType(t) {
			switch (t) {
				case "string":
					gen.elseIf((0, codegen_1._)`${dataType} == "number" || ${dataType} == "boolean"`).assign(coerced, (0, codegen_1._)`"" + ${data}`).elseIf((0, codegen_1._)`${data} === null`).assign(coerced, (0, codegen_1._)`""`);
					return;
				case "number":
					gen.elseIf((0, codegen_1._)`${dataType} == "boolean" || ${data} === null
              || (${dataType} == "string" && ${data} && ${data} == +${data})`).assign(coerced, (0, codegen_1._)`+${data}`);
					return;
				case "integer":
					gen.elseIf((0, codegen_1._)`${dataType} === "boolean" || ${data} === null
              || (${dataType} === "string" && ${data} && ${data} == +${data} && !(${data} % 1))`).assign(coerced, (0, codegen_1._)`+${data}`);
					return;
				case "boolean":
					gen.elseIf((0, codegen_1._)`${data} === "false" || ${data} === 0 || ${data} === null`).assign(coerced, false).elseIf((0, codegen_1._)`${data} === "true" || ${data} === 1`).assign(coerced, true);
					return;
				case "null":
					gen.elseIf((0, codegen_1._)`${data} === "" || ${data} === 0 || ${data} === false`);
					gen.assign(coerced, null);
					return;
				case "array": gen.elseIf((0, codegen_1._)`${dataType} === "string" || ${dataType} === "number"
              || ${dataType} === "boolean" || ${data} === null`).assign(coerced, (0, codegen_1._)`[${data}]`);
			}
		}
	}
	function assignParentData({ gen, parentData, parentDataProperty }, expr) {
		gen.if((0, codegen_1._)`${parentData} !== undefined`, () => gen.assign((0, codegen_1._)`${parentData}[${parentDataProperty}]`, expr));
	}
	function checkDataType(dataType, data, strictNums, correct = DataType.Correct) {
		const EQ = correct === DataType.Correct ? codegen_1.operators.EQ : codegen_1.operators.NEQ;
		let cond;
		switch (dataType) {
			case "null": return (0, codegen_1._)`${data} ${EQ} null`;
			case "array":
				cond = (0, codegen_1._)`Array.isArray(${data})`;
				break;
			case "object":
				cond = (0, codegen_1._)`${data} && typeof ${data} == "object" && !Array.isArray(${data})`;
				break;
			case "integer":
				cond = numCond((0, codegen_1._)`!(${data} % 1) && !isNaN(${data})`);
				break;
			case "number":
				cond = numCond();
				break;
			default: return (0, codegen_1._)`typeof ${data} ${EQ} ${dataType}`;
		}
		return correct === DataType.Correct ? cond : (0, codegen_1.not)(cond);
		function numCond(_cond = codegen_1.nil) {
			return (0, codegen_1.and)((0, codegen_1._)`typeof ${data} == "number"`, _cond, strictNums ? (0, codegen_1._)`isFinite(${data})` : codegen_1.nil);
		}
	}
	exports.checkDataType = checkDataType;
	function checkDataTypes(dataTypes, data, strictNums, correct) {
		if (dataTypes.length === 1) return checkDataType(dataTypes[0], data, strictNums, correct);
		let cond;
		const types = (0, util_1.toHash)(dataTypes);
		if (types.array && types.object) {
			const notObj = (0, codegen_1._)`typeof ${data} != "object"`;
			cond = types.null ? notObj : (0, codegen_1._)`!${data} || ${notObj}`;
			delete types.null;
			delete types.array;
			delete types.object;
		} else cond = codegen_1.nil;
		if (types.number) delete types.integer;
		for (const t in types) cond = (0, codegen_1.and)(cond, checkDataType(t, data, strictNums, correct));
		return cond;
	}
	exports.checkDataTypes = checkDataTypes;
	var typeError = {
		message: ({ schema }) => `must be ${schema}`,
		params: ({ schema, schemaValue }) => typeof schema == "string" ? (0, codegen_1._)`{type: ${schema}}` : (0, codegen_1._)`{type: ${schemaValue}}`
	};
	function reportTypeError(it) {
		const cxt = getTypeErrorContext(it);
		(0, errors_1.reportError)(cxt, typeError);
	}
	exports.reportTypeError = reportTypeError;
	function getTypeErrorContext(it) {
		const { gen, data, schema } = it;
		const schemaCode = (0, util_1.schemaRefOrVal)(it, schema, "type");
		return {
			gen,
			keyword: "type",
			data,
			schema: schema.type,
			schemaCode,
			schemaValue: schemaCode,
			parentSchema: schema,
			params: {},
			it
		};
	}
}));
// node_modules/ajv/dist/compile/validate/defaults.js
var require_defaults = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.assignDefaults = void 0;
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	function assignDefaults(it, ty) {
		const { properties, items } = it.schema;
		if (ty === "object" && properties) for (const key in properties) assignDefault(it, key, properties[key].default);
		else if (ty === "array" && Array.isArray(items)) items.forEach((sch, i) => assignDefault(it, i, sch.default));
	}
	exports.assignDefaults = assignDefaults;
	function assignDefault(it, prop, defaultValue) {
		const { gen, compositeRule, data, opts } = it;
		if (defaultValue === void 0) return;
		const childData = (0, codegen_1._)`${data}${(0, codegen_1.getProperty)(prop)}`;
		if (compositeRule) {
			(0, util_1.checkStrictMode)(it, `default is ignored for: ${childData}`);
			return;
		}
		let condition = (0, codegen_1._)`${childData} === undefined`;
		if (opts.useDefaults === "empty") condition = (0, codegen_1._)`${condition} || ${childData} === null || ${childData} === ""`;
		gen.if(condition, (0, codegen_1._)`${childData} = ${(0, codegen_1.stringify)(defaultValue)}`);
	}
}));
// node_modules/ajv/dist/vocabularies/code.js
var require_code = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.validateUnion = exports.validateArray = exports.usePattern = exports.callValidateCode = exports.schemaProperties = exports.allSchemaProperties = exports.noPropertyInData = exports.propertyInData = exports.isOwnProperty = exports.hasPropFunc = exports.reportMissingProp = exports.checkMissingProp = exports.checkReportMissingProp = void 0;
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var names_1 = require_names();
	var util_2 = require_util();
	function checkReportMissingProp(cxt, prop) {
		const { gen, data, it } = cxt;
		gen.if(noPropertyInData(gen, data, prop, it.opts.ownProperties), () => {
			cxt.setParams({ missingProperty: (0, codegen_1._)`${prop}` }, true);
			cxt.error();
		});
	}
	exports.checkReportMissingProp = checkReportMissingProp;
	function checkMissingProp({ gen, data, it: { opts } }, properties, missing) {
		return (0, codegen_1.or)(...properties.map((prop) => (0, codegen_1.and)(noPropertyInData(gen, data, prop, opts.ownProperties), (0, codegen_1._)`${missing} = ${prop}`)));
	}
	exports.checkMissingProp = checkMissingProp;
	function reportMissingProp(cxt, missing) {
		cxt.setParams({ missingProperty: missing }, true);
		cxt.error();
	}
	exports.reportMissingProp = reportMissingProp;
	function hasPropFunc(gen) {
		return gen.scopeValue("func", {
			ref: Object.prototype.hasOwnProperty,
			code: (0, codegen_1._)`Object.prototype.hasOwnProperty`
		});
	}
	exports.hasPropFunc = hasPropFunc;
	function isOwnProperty(gen, data, property) {
		return (0, codegen_1._)`${hasPropFunc(gen)}.call(${data}, ${property})`;
	}
	exports.isOwnProperty = isOwnProperty;
	function propertyInData(gen, data, property, ownProperties) {
		const cond = (0, codegen_1._)`${data}${(0, codegen_1.getProperty)(property)} !== undefined`;
		return ownProperties ? (0, codegen_1._)`${cond} && ${isOwnProperty(gen, data, property)}` : cond;
	}
	exports.propertyInData = propertyInData;
	function noPropertyInData(gen, data, property, ownProperties) {
		const cond = (0, codegen_1._)`${data}${(0, codegen_1.getProperty)(property)} === undefined`;
		return ownProperties ? (0, codegen_1.or)(cond, (0, codegen_1.not)(isOwnProperty(gen, data, property))) : cond;
	}
	exports.noPropertyInData = noPropertyInData;
	function allSchemaProperties(schemaMap) {
		return schemaMap ? Object.keys(schemaMap).filter((p) => p !== "__proto__") : [];
	}
	exports.allSchemaProperties = allSchemaProperties;
	function schemaProperties(it, schemaMap) {
		return allSchemaProperties(schemaMap).filter((p) => !(0, util_1.alwaysValidSchema)(it, schemaMap[p]));
	}
	exports.schemaProperties = schemaProperties;
	function callValidateCode({ schemaCode, data, it: { gen, topSchemaRef, schemaPath, errorPath }, it }, func, context, passSchema) {
		const dataAndSchema = passSchema ? (0, codegen_1._)`${schemaCode}, ${data}, ${topSchemaRef}${schemaPath}` : data;
		const valCxt = [
			[names_1.default.instancePath, (0, codegen_1.strConcat)(names_1.default.instancePath, errorPath)],
			[names_1.default.parentData, it.parentData],
			[names_1.default.parentDataProperty, it.parentDataProperty],
			[names_1.default.rootData, names_1.default.rootData]
		];
		if (it.opts.dynamicRef) valCxt.push([names_1.default.dynamicAnchors, names_1.default.dynamicAnchors]);
		const args = (0, codegen_1._)`${dataAndSchema}, ${gen.object(...valCxt)}`;
		return context !== codegen_1.nil ? (0, codegen_1._)`${func}.call(${context}, ${args})` : (0, codegen_1._)`${func}(${args})`;
	}
	exports.callValidateCode = callValidateCode;
	var newRegExp = (0, codegen_1._)`new RegExp`;
	function usePattern({ gen, it: { opts } }, pattern) {
		const u = opts.unicodeRegExp ? "u" : "";
		const { regExp } = opts.code;
		const rx = regExp(pattern, u);
		return gen.scopeValue("pattern", {
			key: rx.toString(),
			ref: rx,
			code: (0, codegen_1._)`${regExp.code === "new RegExp" ? newRegExp : (0, util_2.useFunc)(gen, regExp)}(${pattern}, ${u})`
		});
	}
	exports.usePattern = usePattern;
	function validateArray(cxt) {
		const { gen, data, keyword, it } = cxt;
		const valid = gen.name("valid");
		if (it.allErrors) {
			const validArr = gen.let("valid", true);
			validateItems(() => gen.assign(validArr, false));
			return validArr;
		}
		gen.var(valid, true);
		validateItems(() => gen.break());
		return valid;
		function validateItems(notValid) {
			const len = gen.const("len", (0, codegen_1._)`${data}.length`);
			gen.forRange("i", 0, len, (i) => {
				cxt.subschema({
					keyword,
					dataProp: i,
					dataPropType: util_1.Type.Num
				}, valid);
				gen.if((0, codegen_1.not)(valid), notValid);
			});
		}
	}
	exports.validateArray = validateArray;
	function validateUnion(cxt) {
		const { gen, schema, keyword, it } = cxt;
		if (!Array.isArray(schema)) throw new Error("ajv implementation error");
		if (schema.some((sch) => (0, util_1.alwaysValidSchema)(it, sch)) && !it.opts.unevaluated) return;
		const valid = gen.let("valid", false);
		const schValid = gen.name("_valid");
		gen.block(() => schema.forEach((_sch, i) => {
			const schCxt = cxt.subschema({
				keyword,
				schemaProp: i,
				compositeRule: true
			}, schValid);
			gen.assign(valid, (0, codegen_1._)`${valid} || ${schValid}`);
			if (!cxt.mergeValidEvaluated(schCxt, schValid)) gen.if((0, codegen_1.not)(valid));
		}));
		cxt.result(valid, () => cxt.reset(), () => cxt.error(true));
	}
	exports.validateUnion = validateUnion;
}));
// node_modules/ajv/dist/compile/validate/keyword.js
var require_keyword = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.validateKeywordUsage = exports.validSchemaType = exports.funcKeywordCode = exports.macroKeywordCode = void 0;
	var codegen_1 = require_codegen();
	var names_1 = require_names();
	var code_1 = require_code();
	var errors_1 = require_errors();
	function macroKeywordCode(cxt, def) {
		const { gen, keyword, schema, parentSchema, it } = cxt;
		const macroSchema = def.macro.call(it.self, schema, parentSchema, it);
		const schemaRef = useKeyword(gen, keyword, macroSchema);
		if (it.opts.validateSchema !== false) it.self.validateSchema(macroSchema, true);
		const valid = gen.name("valid");
		cxt.subschema({
			schema: macroSchema,
			schemaPath: codegen_1.nil,
			errSchemaPath: `${it.errSchemaPath}/${keyword}`,
			topSchemaRef: schemaRef,
			compositeRule: true
		}, valid);
		cxt.pass(valid, () => cxt.error(true));
	}
	exports.macroKeywordCode = macroKeywordCode;
	function funcKeywordCode(cxt, def) {
		var _a;
		const { gen, keyword, schema, parentSchema, $data, it } = cxt;
		checkAsyncKeyword(it, def);
		const validateRef = useKeyword(gen, keyword, !$data && def.compile ? def.compile.call(it.self, schema, parentSchema, it) : def.validate);
		const valid = gen.let("valid");
		cxt.block$data(valid, validateKeyword);
		cxt.ok((_a = def.valid) !== null && _a !== void 0 ? _a : valid);
		function validateKeyword() {
			if (def.errors === false) {
				assignValid();
				if (def.modifying) modifyData(cxt);
				reportErrs(() => cxt.error());
			} else {
				const ruleErrs = def.async ? validateAsync() : validateSync();
				if (def.modifying) modifyData(cxt);
				reportErrs(() => addErrs(cxt, ruleErrs));
			}
		}
		function validateAsync() {
			const ruleErrs = gen.let("ruleErrs", null);
			gen.try(() => assignValid((0, codegen_1._)`await `), (e) => gen.assign(valid, false).if((0, codegen_1._)`${e} instanceof ${it.ValidationError}`, () => gen.assign(ruleErrs, (0, codegen_1._)`${e}.errors`), () => gen.throw(e)));
			return ruleErrs;
		}
		function validateSync() {
			const validateErrs = (0, codegen_1._)`${validateRef}.errors`;
			gen.assign(validateErrs, null);
			assignValid(codegen_1.nil);
			return validateErrs;
		}
		function assignValid(_await = def.async ? (0, codegen_1._)`await ` : codegen_1.nil) {
			const passCxt = it.opts.passContext ? names_1.default.this : names_1.default.self;
			const passSchema = !("compile" in def && !$data || def.schema === false);
			gen.assign(valid, (0, codegen_1._)`${_await}${(0, code_1.callValidateCode)(cxt, validateRef, passCxt, passSchema)}`, def.modifying);
		}
		function reportErrs(errors) {
			var _a;
			gen.if((0, codegen_1.not)((_a = def.valid) !== null && _a !== void 0 ? _a : valid), errors);
		}
	}
	exports.funcKeywordCode = funcKeywordCode;
	function modifyData(cxt) {
		const { gen, data, it } = cxt;
		gen.if(it.parentData, () => gen.assign(data, (0, codegen_1._)`${it.parentData}[${it.parentDataProperty}]`));
	}
	function addErrs(cxt, errs) {
		const { gen } = cxt;
		gen.if((0, codegen_1._)`Array.isArray(${errs})`, () => {
			gen.assign(names_1.default.vErrors, (0, codegen_1._)`${names_1.default.vErrors} === null ? ${errs} : ${names_1.default.vErrors}.concat(${errs})`).assign(names_1.default.errors, (0, codegen_1._)`${names_1.default.vErrors}.length`);
			(0, errors_1.extendErrors)(cxt);
		}, () => cxt.error());
	}
	function checkAsyncKeyword({ schemaEnv }, def) {
		if (def.async && !schemaEnv.$async) throw new Error("async keyword in sync schema");
	}
	function useKeyword(gen, keyword, result) {
		if (result === void 0) throw new Error(`keyword "${keyword}" failed to compile`);
		return gen.scopeValue("keyword", typeof result == "function" ? { ref: result } : {
			ref: result,
			code: (0, codegen_1.stringify)(result)
		});
	}
	function validSchemaType(schema, schemaType, allowUndefined = false) {
		return !schemaType.length || schemaType.some((st) => st === "array" ? Array.isArray(schema) : st === "object" ? schema && typeof schema == "object" && !Array.isArray(schema) : typeof schema == st || allowUndefined && typeof schema == "undefined");
	}
	exports.validSchemaType = validSchemaType;
	function validateKeywordUsage({ schema, opts, self, errSchemaPath }, def, keyword) {
		if (Array.isArray(def.keyword) ? !def.keyword.includes(keyword) : def.keyword !== keyword) throw new Error("ajv implementation error");
		const deps = def.dependencies;
		if (deps === null || deps === void 0 ? void 0 : deps.some((kwd) => !Object.prototype.hasOwnProperty.call(schema, kwd))) throw new Error(`parent schema must have dependencies of ${keyword}: ${deps.join(",")}`);
		if (def.validateSchema) {
			if (!def.validateSchema(schema[keyword])) {
				const msg = `keyword "${keyword}" value is invalid at path "${errSchemaPath}": ` + self.errorsText(def.validateSchema.errors);
				if (opts.validateSchema === "log") self.logger.error(msg);
				else throw new Error(msg);
			}
		}
	}
	exports.validateKeywordUsage = validateKeywordUsage;
}));
// node_modules/ajv/dist/compile/validate/subschema.js
var require_subschema = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.extendSubschemaMode = exports.extendSubschemaData = exports.getSubschema = void 0;
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	function getSubschema(it, { keyword, schemaProp, schema, schemaPath, errSchemaPath, topSchemaRef }) {
		if (keyword !== void 0 && schema !== void 0) throw new Error("both \"keyword\" and \"schema\" passed, only one allowed");
		if (keyword !== void 0) {
			const sch = it.schema[keyword];
			return schemaProp === void 0 ? {
				schema: sch,
				schemaPath: (0, codegen_1._)`${it.schemaPath}${(0, codegen_1.getProperty)(keyword)}`,
				errSchemaPath: `${it.errSchemaPath}/${keyword}`
			} : {
				schema: sch[schemaProp],
				schemaPath: (0, codegen_1._)`${it.schemaPath}${(0, codegen_1.getProperty)(keyword)}${(0, codegen_1.getProperty)(schemaProp)}`,
				errSchemaPath: `${it.errSchemaPath}/${keyword}/${(0, util_1.escapeFragment)(schemaProp)}`
			};
		}
		if (schema !== void 0) {
			if (schemaPath === void 0 || errSchemaPath === void 0 || topSchemaRef === void 0) throw new Error("\"schemaPath\", \"errSchemaPath\" and \"topSchemaRef\" are required with \"schema\"");
			return {
				schema,
				schemaPath,
				topSchemaRef,
				errSchemaPath
			};
		}
		throw new Error("either \"keyword\" or \"schema\" must be passed");
	}
	exports.getSubschema = getSubschema;
	function extendSubschemaData(subschema, it, { dataProp, dataPropType: dpType, data, dataTypes, propertyName }) {
		if (data !== void 0 && dataProp !== void 0) throw new Error("both \"data\" and \"dataProp\" passed, only one allowed");
		const { gen } = it;
		if (dataProp !== void 0) {
			const { errorPath, dataPathArr, opts } = it;
			dataContextProps(gen.let("data", (0, codegen_1._)`${it.data}${(0, codegen_1.getProperty)(dataProp)}`, true));
			subschema.errorPath = (0, codegen_1.str)`${errorPath}${(0, util_1.getErrorPath)(dataProp, dpType, opts.jsPropertySyntax)}`;
			subschema.parentDataProperty = (0, codegen_1._)`${dataProp}`;
			subschema.dataPathArr = [...dataPathArr, subschema.parentDataProperty];
		}
		if (data !== void 0) {
			dataContextProps(data instanceof codegen_1.Name ? data : gen.let("data", data, true));
			if (propertyName !== void 0) subschema.propertyName = propertyName;
		}
		if (dataTypes) subschema.dataTypes = dataTypes;
		function dataContextProps(_nextData) {
			subschema.data = _nextData;
			subschema.dataLevel = it.dataLevel + 1;
			subschema.dataTypes = [];
			it.definedProperties = new Set();
			subschema.parentData = it.data;
			subschema.dataNames = [...it.dataNames, _nextData];
		}
	}
	exports.extendSubschemaData = extendSubschemaData;
	function extendSubschemaMode(subschema, { jtdDiscriminator, jtdMetadata, compositeRule, createErrors, allErrors }) {
		if (compositeRule !== void 0) subschema.compositeRule = compositeRule;
		if (createErrors !== void 0) subschema.createErrors = createErrors;
		if (allErrors !== void 0) subschema.allErrors = allErrors;
		subschema.jtdDiscriminator = jtdDiscriminator;
		subschema.jtdMetadata = jtdMetadata;
	}
	exports.extendSubschemaMode = extendSubschemaMode;
}));
// node_modules/json-schema-traverse/index.js
var require_json_schema_traverse = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var traverse = module.exports = function(schema, opts, cb) {
		if (typeof opts == "function") {
			cb = opts;
			opts = {};
		}
		cb = opts.cb || cb;
		var pre = typeof cb == "function" ? cb : cb.pre || function() {};
		var post = cb.post || function() {};
		_traverse(opts, pre, post, schema, "", schema);
	};
	traverse.keywords = {
		additionalItems: true,
		items: true,
		contains: true,
		additionalProperties: true,
		propertyNames: true,
		not: true,
		if: true,
		then: true,
		else: true
	};
	traverse.arrayKeywords = {
		items: true,
		allOf: true,
		anyOf: true,
		oneOf: true
	};
	traverse.propsKeywords = {
		$defs: true,
		definitions: true,
		properties: true,
		patternProperties: true,
		dependencies: true
	};
	traverse.skipKeywords = {
		default: true,
		enum: true,
		const: true,
		required: true,
		maximum: true,
		minimum: true,
		exclusiveMaximum: true,
		exclusiveMinimum: true,
		multipleOf: true,
		maxLength: true,
		minLength: true,
		pattern: true,
		format: true,
		maxItems: true,
		minItems: true,
		uniqueItems: true,
		maxProperties: true,
		minProperties: true
	};
	function _traverse(opts, pre, post, schema, jsonPtr, rootSchema, parentJsonPtr, parentKeyword, parentSchema, keyIndex) {
		if (schema && typeof schema == "object" && !Array.isArray(schema)) {
			pre(schema, jsonPtr, rootSchema, parentJsonPtr, parentKeyword, parentSchema, keyIndex);
			for (var key in schema) {
				var sch = schema[key];
				if (Array.isArray(sch)) {
					if (key in traverse.arrayKeywords) for (var i = 0; i < sch.length; i++) _traverse(opts, pre, post, sch[i], jsonPtr + "/" + key + "/" + i, rootSchema, jsonPtr, key, schema, i);
				} else if (key in traverse.propsKeywords) {
					if (sch && typeof sch == "object") for (var prop in sch) _traverse(opts, pre, post, sch[prop], jsonPtr + "/" + key + "/" + escapeJsonPtr(prop), rootSchema, jsonPtr, key, schema, prop);
				} else if (key in traverse.keywords || opts.allKeys && !(key in traverse.skipKeywords)) _traverse(opts, pre, post, sch, jsonPtr + "/" + key, rootSchema, jsonPtr, key, schema);
			}
			post(schema, jsonPtr, rootSchema, parentJsonPtr, parentKeyword, parentSchema, keyIndex);
		}
	}
	function escapeJsonPtr(str) {
		return str.replace(/~/g, "~0").replace(/\//g, "~1");
	}
}));
// node_modules/ajv/dist/compile/resolve.js
var require_resolve = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.getSchemaRefs = exports.resolveUrl = exports.normalizeId = exports._getFullPath = exports.getFullPath = exports.inlineRef = void 0;
	var util_1 = require_util();
	var equal = require_equal$1.require_fast_deep_equal();
	var traverse = require_json_schema_traverse();
	var SIMPLE_INLINED = new Set([
		"type",
		"format",
		"pattern",
		"maxLength",
		"minLength",
		"maxProperties",
		"minProperties",
		"maxItems",
		"minItems",
		"maximum",
		"minimum",
		"uniqueItems",
		"multipleOf",
		"required",
		"enum",
		"const"
	]);
	function inlineRef(schema, limit = true) {
		if (typeof schema == "boolean") return true;
		if (limit === true) return !hasRef(schema);
		if (!limit) return false;
		return countKeys(schema) <= limit;
	}
	exports.inlineRef = inlineRef;
	var REF_KEYWORDS = new Set([
		"$ref",
		"$recursiveRef",
		"$recursiveAnchor",
		"$dynamicRef",
		"$dynamicAnchor"
	]);
	function hasRef(schema) {
		for (const key in schema) {
			if (REF_KEYWORDS.has(key)) return true;
			const sch = schema[key];
			if (Array.isArray(sch) && sch.some(hasRef)) return true;
			if (typeof sch == "object" && hasRef(sch)) return true;
		}
		return false;
	}
	function countKeys(schema) {
		let count = 0;
		for (const key in schema) {
			if (key === "$ref") return 1e400;
			count++;
			if (SIMPLE_INLINED.has(key)) continue;
			if (typeof schema[key] == "object") (0, util_1.eachItem)(schema[key], (sch) => count += countKeys(sch));
			if (count === 1e400) return 1e400;
		}
		return count;
	}
	function getFullPath(resolver, id = "", normalize) {
		if (normalize !== false) id = normalizeId(id);
		return _getFullPath(resolver, resolver.parse(id));
	}
	exports.getFullPath = getFullPath;
	function _getFullPath(resolver, p) {
		return resolver.serialize(p).split("#")[0] + "#";
	}
	exports._getFullPath = _getFullPath;
	var TRAILING_SLASH_HASH = /#\/?$/;
	function normalizeId(id) {
		return id ? id.replace(TRAILING_SLASH_HASH, "") : "";
	}
	exports.normalizeId = normalizeId;
	function resolveUrl(resolver, baseId, id) {
		id = normalizeId(id);
		return resolver.resolve(baseId, id);
	}
	exports.resolveUrl = resolveUrl;
	var ANCHOR = /^[a-z_][-a-z0-9._]*$/i;
	function getSchemaRefs(schema, baseId) {
		if (typeof schema == "boolean") return {};
		const { schemaId, uriResolver } = this.opts;
		const schId = normalizeId(schema[schemaId] || baseId);
		const baseIds = { "": schId };
		const pathPrefix = getFullPath(uriResolver, schId, false);
		const localRefs = {};
		const schemaRefs = new Set();
		traverse(schema, { allKeys: true }, (sch, jsonPtr, _, parentJsonPtr) => {
			if (parentJsonPtr === void 0) return;
			const fullPath = pathPrefix + jsonPtr;
			let innerBaseId = baseIds[parentJsonPtr];
			if (typeof sch[schemaId] == "string") innerBaseId = addRef.call(this, sch[schemaId]);
			addAnchor.call(this, sch.$anchor);
			addAnchor.call(this, sch.$dynamicAnchor);
			baseIds[jsonPtr] = innerBaseId;
			function addRef(ref) {
				const _resolve = this.opts.uriResolver.resolve;
				ref = normalizeId(innerBaseId ? _resolve(innerBaseId, ref) : ref);
				if (schemaRefs.has(ref)) throw ambiguos(ref);
				schemaRefs.add(ref);
				let schOrRef = this.refs[ref];
				if (typeof schOrRef == "string") schOrRef = this.refs[schOrRef];
				if (typeof schOrRef == "object") checkAmbiguosRef(sch, schOrRef.schema, ref);
				else if (ref !== normalizeId(fullPath)) {
					if (ref[0] === "#") {
						checkAmbiguosRef(sch, localRefs[ref], ref);
						localRefs[ref] = sch;
					} else this.refs[ref] = fullPath;
				}
				return ref;
			}
			function addAnchor(anchor) {
				if (typeof anchor == "string") {
					if (!ANCHOR.test(anchor)) throw new Error(`invalid anchor "${anchor}"`);
					addRef.call(this, `#${anchor}`);
				}
			}
		});
		return localRefs;
		function checkAmbiguosRef(sch1, sch2, ref) {
			if (sch2 !== void 0 && !equal(sch1, sch2)) throw ambiguos(ref);
		}
		function ambiguos(ref) {
			return new Error(`reference "${ref}" resolves to more than one schema`);
		}
	}
	exports.getSchemaRefs = getSchemaRefs;
}));
// node_modules/ajv/dist/compile/validate/index.js
var require_validate = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.getData = exports.KeywordCxt = exports.validateFunctionCode = void 0;
	var boolSchema_1 = require_boolSchema();
	var dataType_1 = require_dataType();
	var applicability_1 = require_applicability();
	var dataType_2 = require_dataType();
	var defaults_1 = require_defaults();
	var keyword_1 = require_keyword();
	var subschema_1 = require_subschema();
	var codegen_1 = require_codegen();
	var names_1 = require_names();
	var resolve_1 = require_resolve();
	var util_1 = require_util();
	var errors_1 = require_errors();
	function validateFunctionCode(it) {
		if (isSchemaObj(it)) {
			checkKeywords(it);
			if (schemaCxtHasRules(it)) {
				topSchemaObjCode(it);
				return;
			}
		}
		validateFunction(it, () => (0, boolSchema_1.topBoolOrEmptySchema)(it));
	}
	exports.validateFunctionCode = validateFunctionCode;
	function validateFunction({ gen, validateName, schema, schemaEnv, opts }, body) {
		if (opts.code.es5) gen.func(validateName, (0, codegen_1._)`${names_1.default.data}, ${names_1.default.valCxt}`, schemaEnv.$async, () => {
			gen.code((0, codegen_1._)`"use strict"; ${funcSourceUrl(schema, opts)}`);
			destructureValCxtES5(gen, opts);
			gen.code(body);
		});
		else gen.func(validateName, (0, codegen_1._)`${names_1.default.data}, ${destructureValCxt(opts)}`, schemaEnv.$async, () => gen.code(funcSourceUrl(schema, opts)).code(body));
	}
	function destructureValCxt(opts) {
		return (0, codegen_1._)`{${names_1.default.instancePath}="", ${names_1.default.parentData}, ${names_1.default.parentDataProperty}, ${names_1.default.rootData}=${names_1.default.data}${opts.dynamicRef ? (0, codegen_1._)`, ${names_1.default.dynamicAnchors}={}` : codegen_1.nil}}={}`;
	}
	function destructureValCxtES5(gen, opts) {
		gen.if(names_1.default.valCxt, () => {
			gen.var(names_1.default.instancePath, (0, codegen_1._)`${names_1.default.valCxt}.${names_1.default.instancePath}`);
			gen.var(names_1.default.parentData, (0, codegen_1._)`${names_1.default.valCxt}.${names_1.default.parentData}`);
			gen.var(names_1.default.parentDataProperty, (0, codegen_1._)`${names_1.default.valCxt}.${names_1.default.parentDataProperty}`);
			gen.var(names_1.default.rootData, (0, codegen_1._)`${names_1.default.valCxt}.${names_1.default.rootData}`);
			if (opts.dynamicRef) gen.var(names_1.default.dynamicAnchors, (0, codegen_1._)`${names_1.default.valCxt}.${names_1.default.dynamicAnchors}`);
		}, () => {
			gen.var(names_1.default.instancePath, (0, codegen_1._)`""`);
			gen.var(names_1.default.parentData, (0, codegen_1._)`undefined`);
			gen.var(names_1.default.parentDataProperty, (0, codegen_1._)`undefined`);
			gen.var(names_1.default.rootData, names_1.default.data);
			if (opts.dynamicRef) gen.var(names_1.default.dynamicAnchors, (0, codegen_1._)`{}`);
		});
	}
	function topSchemaObjCode(it) {
		const { schema, opts, gen } = it;
		validateFunction(it, () => {
			if (opts.$comment && schema.$comment) commentKeyword(it);
			checkNoDefault(it);
			gen.let(names_1.default.vErrors, null);
			gen.let(names_1.default.errors, 0);
			if (opts.unevaluated) resetEvaluated(it);
			typeAndKeywords(it);
			returnResults(it);
		});
	}
	function resetEvaluated(it) {
		const { gen, validateName } = it;
		it.evaluated = gen.const("evaluated", (0, codegen_1._)`${validateName}.evaluated`);
		gen.if((0, codegen_1._)`${it.evaluated}.dynamicProps`, () => gen.assign((0, codegen_1._)`${it.evaluated}.props`, (0, codegen_1._)`undefined`));
		gen.if((0, codegen_1._)`${it.evaluated}.dynamicItems`, () => gen.assign((0, codegen_1._)`${it.evaluated}.items`, (0, codegen_1._)`undefined`));
	}
	function funcSourceUrl(schema, opts) {
		const schId = typeof schema == "object" && schema[opts.schemaId];
		return schId && (opts.code.source || opts.code.process) ? (0, codegen_1._)`/*# sourceURL=${schId} */` : codegen_1.nil;
	}
	function subschemaCode(it, valid) {
		if (isSchemaObj(it)) {
			checkKeywords(it);
			if (schemaCxtHasRules(it)) {
				subSchemaObjCode(it, valid);
				return;
			}
		}
		(0, boolSchema_1.boolOrEmptySchema)(it, valid);
	}
	function schemaCxtHasRules({ schema, self }) {
		if (typeof schema == "boolean") return !schema;
		for (const key in schema) if (self.RULES.all[key]) return true;
		return false;
	}
	function isSchemaObj(it) {
		return typeof it.schema != "boolean";
	}
	function subSchemaObjCode(it, valid) {
		const { schema, gen, opts } = it;
		if (opts.$comment && schema.$comment) commentKeyword(it);
		updateContext(it);
		checkAsyncSchema(it);
		const errsCount = gen.const("_errs", names_1.default.errors);
		typeAndKeywords(it, errsCount);
		gen.var(valid, (0, codegen_1._)`${errsCount} === ${names_1.default.errors}`);
	}
	function checkKeywords(it) {
		(0, util_1.checkUnknownRules)(it);
		checkRefsAndKeywords(it);
	}
	function typeAndKeywords(it, errsCount) {
		if (it.opts.jtd) return schemaKeywords(it, [], false, errsCount);
		const types = (0, dataType_1.getSchemaTypes)(it.schema);
		schemaKeywords(it, types, !(0, dataType_1.coerceAndCheckDataType)(it, types), errsCount);
	}
	function checkRefsAndKeywords(it) {
		const { schema, errSchemaPath, opts, self } = it;
		if (schema.$ref && opts.ignoreKeywordsWithRef && (0, util_1.schemaHasRulesButRef)(schema, self.RULES)) self.logger.warn(`$ref: keywords ignored in schema at path "${errSchemaPath}"`);
	}
	function checkNoDefault(it) {
		const { schema, opts } = it;
		if (schema.default !== void 0 && opts.useDefaults && opts.strictSchema) (0, util_1.checkStrictMode)(it, "default is ignored in the schema root");
	}
	function updateContext(it) {
		const schId = it.schema[it.opts.schemaId];
		if (schId) it.baseId = (0, resolve_1.resolveUrl)(it.opts.uriResolver, it.baseId, schId);
	}
	function checkAsyncSchema(it) {
		if (it.schema.$async && !it.schemaEnv.$async) throw new Error("async schema in sync schema");
	}
	function commentKeyword({ gen, schemaEnv, schema, errSchemaPath, opts }) {
		const msg = schema.$comment;
		if (opts.$comment === true) gen.code((0, codegen_1._)`${names_1.default.self}.logger.log(${msg})`);
		else if (typeof opts.$comment == "function") {
			const schemaPath = (0, codegen_1.str)`${errSchemaPath}/$comment`;
			const rootName = gen.scopeValue("root", { ref: schemaEnv.root });
			gen.code((0, codegen_1._)`${names_1.default.self}.opts.$comment(${msg}, ${schemaPath}, ${rootName}.schema)`);
		}
	}
	function returnResults(it) {
		const { gen, schemaEnv, validateName, ValidationError, opts } = it;
		if (schemaEnv.$async) gen.if((0, codegen_1._)`${names_1.default.errors} === 0`, () => gen.return(names_1.default.data), () => gen.throw((0, codegen_1._)`new ${ValidationError}(${names_1.default.vErrors})`));
		else {
			gen.assign((0, codegen_1._)`${validateName}.errors`, names_1.default.vErrors);
			if (opts.unevaluated) assignEvaluated(it);
			gen.return((0, codegen_1._)`${names_1.default.errors} === 0`);
		}
	}
	function assignEvaluated({ gen, evaluated, props, items }) {
		if (props instanceof codegen_1.Name) gen.assign((0, codegen_1._)`${evaluated}.props`, props);
		if (items instanceof codegen_1.Name) gen.assign((0, codegen_1._)`${evaluated}.items`, items);
	}
	function schemaKeywords(it, types, typeErrors, errsCount) {
		const { gen, schema, data, allErrors, opts, self } = it;
		const { RULES } = self;
		if (schema.$ref && (opts.ignoreKeywordsWithRef || !(0, util_1.schemaHasRulesButRef)(schema, RULES))) {
			gen.block(() => keywordCode(it, "$ref", RULES.all.$ref.definition));
			return;
		}
		if (!opts.jtd) checkStrictTypes(it, types);
		gen.block(() => {
			for (const group of RULES.rules) groupKeywords(group);
			groupKeywords(RULES.post);
		});
		function groupKeywords(group) {
			if (!(0, applicability_1.shouldUseGroup)(schema, group)) return;
			if (group.type) {
				gen.if((0, dataType_2.checkDataType)(group.type, data, opts.strictNumbers));
				iterateKeywords(it, group);
				if (types.length === 1 && types[0] === group.type && typeErrors) {
					gen.else();
					(0, dataType_2.reportTypeError)(it);
				}
				gen.endIf();
			} else iterateKeywords(it, group);
			if (!allErrors) gen.if((0, codegen_1._)`${names_1.default.errors} === ${errsCount || 0}`);
		}
	}
	function iterateKeywords(it, group) {
		const { gen, schema, opts: { useDefaults } } = it;
		if (useDefaults) (0, defaults_1.assignDefaults)(it, group.type);
		gen.block(() => {
			for (const rule of group.rules) if ((0, applicability_1.shouldUseRule)(schema, rule)) keywordCode(it, rule.keyword, rule.definition, group.type);
		});
	}
	function checkStrictTypes(it, types) {
		if (it.schemaEnv.meta || !it.opts.strictTypes) return;
		checkContextTypes(it, types);
		if (!it.opts.allowUnionTypes) checkMultipleTypes(it, types);
		checkKeywordTypes(it, it.dataTypes);
	}
	function checkContextTypes(it, types) {
		if (!types.length) return;
		if (!it.dataTypes.length) {
			it.dataTypes = types;
			return;
		}
		types.forEach((t) => {
			if (!includesType(it.dataTypes, t)) strictTypesError(it, `type "${t}" not allowed by context "${it.dataTypes.join(",")}"`);
		});
		narrowSchemaTypes(it, types);
	}
	function checkMultipleTypes(it, ts) {
		if (ts.length > 1 && !(ts.length === 2 && ts.includes("null"))) strictTypesError(it, "use allowUnionTypes to allow union type keyword");
	}
	function checkKeywordTypes(it, ts) {
		const rules = it.self.RULES.all;
		for (const keyword in rules) {
			const rule = rules[keyword];
			if (typeof rule == "object" && (0, applicability_1.shouldUseRule)(it.schema, rule)) {
				const { type } = rule.definition;
				if (type.length && !type.some((t) => hasApplicableType(ts, t))) strictTypesError(it, `missing type "${type.join(",")}" for keyword "${keyword}"`);
			}
		}
	}
	function hasApplicableType(schTs, kwdT) {
		return schTs.includes(kwdT) || kwdT === "number" && schTs.includes("integer");
	}
	function includesType(ts, t) {
		return ts.includes(t) || t === "integer" && ts.includes("number");
	}
	function narrowSchemaTypes(it, withTypes) {
		const ts = [];
		for (const t of it.dataTypes) if (includesType(withTypes, t)) ts.push(t);
		else if (withTypes.includes("integer") && t === "number") ts.push("integer");
		it.dataTypes = ts;
	}
	function strictTypesError(it, msg) {
		const schemaPath = it.schemaEnv.baseId + it.errSchemaPath;
		msg += ` at "${schemaPath}" (strictTypes)`;
		(0, util_1.checkStrictMode)(it, msg, it.opts.strictTypes);
	}
	var KeywordCxt = class {
		constructor(it, def, keyword) {
			(0, keyword_1.validateKeywordUsage)(it, def, keyword);
			this.gen = it.gen;
			this.allErrors = it.allErrors;
			this.keyword = keyword;
			this.data = it.data;
			this.schema = it.schema[keyword];
			this.$data = def.$data && it.opts.$data && this.schema && this.schema.$data;
			this.schemaValue = (0, util_1.schemaRefOrVal)(it, this.schema, keyword, this.$data);
			this.schemaType = def.schemaType;
			this.parentSchema = it.schema;
			this.params = {};
			this.it = it;
			this.def = def;
			if (this.$data) this.schemaCode = it.gen.const("vSchema", getData(this.$data, it));
			else {
				this.schemaCode = this.schemaValue;
				if (!(0, keyword_1.validSchemaType)(this.schema, def.schemaType, def.allowUndefined)) throw new Error(`${keyword} value must be ${JSON.stringify(def.schemaType)}`);
			}
			if ("code" in def ? def.trackErrors : def.errors !== false) this.errsCount = it.gen.const("_errs", names_1.default.errors);
		}
		result(condition, successAction, failAction) {
			this.failResult((0, codegen_1.not)(condition), successAction, failAction);
		}
		failResult(condition, successAction, failAction) {
			this.gen.if(condition);
			if (failAction) failAction();
			else this.error();
			if (successAction) {
				this.gen.else();
				successAction();
				if (this.allErrors) this.gen.endIf();
			} else if (this.allErrors) this.gen.endIf();
			else this.gen.else();
		}
		pass(condition, failAction) {
			this.failResult((0, codegen_1.not)(condition), void 0, failAction);
		}
		fail(condition) {
			if (condition === void 0) {
				this.error();
				if (!this.allErrors) this.gen.if(false);
				return;
			}
			this.gen.if(condition);
			this.error();
			if (this.allErrors) this.gen.endIf();
			else this.gen.else();
		}
		fail$data(condition) {
			if (!this.$data) return this.fail(condition);
			const { schemaCode } = this;
			this.fail((0, codegen_1._)`${schemaCode} !== undefined && (${(0, codegen_1.or)(this.invalid$data(), condition)})`);
		}
		error(append, errorParams, errorPaths) {
			if (errorParams) {
				this.setParams(errorParams);
				this._error(append, errorPaths);
				this.setParams({});
				return;
			}
			this._error(append, errorPaths);
		}
		_error(append, errorPaths) {
			(append ? errors_1.reportExtraError : errors_1.reportError)(this, this.def.error, errorPaths);
		}
		$dataError() {
			(0, errors_1.reportError)(this, this.def.$dataError || errors_1.keyword$DataError);
		}
		reset() {
			if (this.errsCount === void 0) throw new Error("add \"trackErrors\" to keyword definition");
			(0, errors_1.resetErrorsCount)(this.gen, this.errsCount);
		}
		ok(cond) {
			if (!this.allErrors) this.gen.if(cond);
		}
		setParams(obj, assign) {
			if (assign) Object.assign(this.params, obj);
			else this.params = obj;
		}
		block$data(valid, codeBlock, $dataValid = codegen_1.nil) {
			this.gen.block(() => {
				this.check$data(valid, $dataValid);
				codeBlock();
			});
		}
		check$data(valid = codegen_1.nil, $dataValid = codegen_1.nil) {
			if (!this.$data) return;
			const { gen, schemaCode, schemaType, def } = this;
			gen.if((0, codegen_1.or)((0, codegen_1._)`${schemaCode} === undefined`, $dataValid));
			if (valid !== codegen_1.nil) gen.assign(valid, true);
			if (schemaType.length || def.validateSchema) {
				gen.elseIf(this.invalid$data());
				this.$dataError();
				if (valid !== codegen_1.nil) gen.assign(valid, false);
			}
			gen.else();
		}
		invalid$data() {
			const { gen, schemaCode, schemaType, def, it } = this;
			return (0, codegen_1.or)(wrong$DataType(), invalid$DataSchema());
			function wrong$DataType() {
				if (schemaType.length) {
					if (!(schemaCode instanceof codegen_1.Name)) throw new Error("ajv implementation error");
					const st = Array.isArray(schemaType) ? schemaType : [schemaType];
					return (0, codegen_1._)`${(0, dataType_2.checkDataTypes)(st, schemaCode, it.opts.strictNumbers, dataType_2.DataType.Wrong)}`;
				}
				return codegen_1.nil;
			}
			function invalid$DataSchema() {
				if (def.validateSchema) {
					const validateSchemaRef = gen.scopeValue("validate$data", { ref: def.validateSchema });
					return (0, codegen_1._)`!${validateSchemaRef}(${schemaCode})`;
				}
				return codegen_1.nil;
			}
		}
		subschema(appl, valid) {
			const subschema = (0, subschema_1.getSubschema)(this.it, appl);
			(0, subschema_1.extendSubschemaData)(subschema, this.it, appl);
			(0, subschema_1.extendSubschemaMode)(subschema, appl);
			const nextContext = {
				...this.it,
				...subschema,
				items: void 0,
				props: void 0
			};
			subschemaCode(nextContext, valid);
			return nextContext;
		}
		mergeEvaluated(schemaCxt, toName) {
			const { it, gen } = this;
			if (!it.opts.unevaluated) return;
			if (it.props !== true && schemaCxt.props !== void 0) it.props = util_1.mergeEvaluated.props(gen, schemaCxt.props, it.props, toName);
			if (it.items !== true && schemaCxt.items !== void 0) it.items = util_1.mergeEvaluated.items(gen, schemaCxt.items, it.items, toName);
		}
		mergeValidEvaluated(schemaCxt, valid) {
			const { it, gen } = this;
			if (it.opts.unevaluated && (it.props !== true || it.items !== true)) {
				gen.if(valid, () => this.mergeEvaluated(schemaCxt, codegen_1.Name));
				return true;
			}
		}
	};
	exports.KeywordCxt = KeywordCxt;
	function keywordCode(it, keyword, def, ruleType) {
		const cxt = new KeywordCxt(it, def, keyword);
		if ("code" in def) def.code(cxt, ruleType);
		else if (cxt.$data && def.validate) (0, keyword_1.funcKeywordCode)(cxt, def);
		else if ("macro" in def) (0, keyword_1.macroKeywordCode)(cxt, def);
		else if (def.compile || def.validate) (0, keyword_1.funcKeywordCode)(cxt, def);
	}
	var JSON_POINTER = /^\/(?:[^~]|~0|~1)*$/;
	var RELATIVE_JSON_POINTER = /^([0-9]+)(#|\/(?:[^~]|~0|~1)*)?$/;
	function getData($data, { dataLevel, dataNames, dataPathArr }) {
		let jsonPointer;
		let data;
		if ($data === "") return names_1.default.rootData;
		if ($data[0] === "/") {
			if (!JSON_POINTER.test($data)) throw new Error(`Invalid JSON-pointer: ${$data}`);
			jsonPointer = $data;
			data = names_1.default.rootData;
		} else {
			const matches = RELATIVE_JSON_POINTER.exec($data);
			if (!matches) throw new Error(`Invalid JSON-pointer: ${$data}`);
			const up = +matches[1];
			jsonPointer = matches[2];
			if (jsonPointer === "#") {
				if (up >= dataLevel) throw new Error(errorMsg("property/index", up));
				return dataPathArr[dataLevel - up];
			}
			if (up > dataLevel) throw new Error(errorMsg("data", up));
			data = dataNames[dataLevel - up];
			if (!jsonPointer) return data;
		}
		let expr = data;
		const segments = jsonPointer.split("/");
		for (const segment of segments) if (segment) {
			data = (0, codegen_1._)`${data}${(0, codegen_1.getProperty)((0, util_1.unescapeJsonPointer)(segment))}`;
			expr = (0, codegen_1._)`${expr} && ${data}`;
		}
		return expr;
		function errorMsg(pointerType, up) {
			return `Cannot access ${pointerType} ${up} levels up, current level is ${dataLevel}`;
		}
	}
	exports.getData = getData;
}));
// node_modules/ajv/dist/runtime/validation_error.js
var require_validation_error = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var ValidationError = class extends Error {
		constructor(errors) {
			super("validation failed");
			this.errors = errors;
			this.ajv = this.validation = true;
		}
	};
	exports.default = ValidationError;
}));
// node_modules/ajv/dist/compile/ref_error.js
var require_ref_error = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var resolve_1 = require_resolve();
	var MissingRefError = class extends Error {
		constructor(resolver, baseId, ref, msg) {
			super(msg || `can't resolve reference ${ref} from id ${baseId}`);
			this.missingRef = (0, resolve_1.resolveUrl)(resolver, baseId, ref);
			this.missingSchema = (0, resolve_1.normalizeId)((0, resolve_1.getFullPath)(resolver, this.missingRef));
		}
	};
	exports.default = MissingRefError;
}));
// node_modules/ajv/dist/compile/index.js
var require_compile = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.resolveSchema = exports.getCompilingSchema = exports.resolveRef = exports.compileSchema = exports.SchemaEnv = void 0;
	var codegen_1 = require_codegen();
	var validation_error_1 = require_validation_error();
	var names_1 = require_names();
	var resolve_1 = require_resolve();
	var util_1 = require_util();
	var validate_1 = require_validate();
	var SchemaEnv = class {
		constructor(env) {
			var _a;
			this.refs = {};
			this.dynamicAnchors = {};
			let schema;
			if (typeof env.schema == "object") schema = env.schema;
			this.schema = env.schema;
			this.schemaId = env.schemaId;
			this.root = env.root || this;
			this.baseId = (_a = env.baseId) !== null && _a !== void 0 ? _a : (0, resolve_1.normalizeId)(schema === null || schema === void 0 ? void 0 : schema[env.schemaId || "$id"]);
			this.schemaPath = env.schemaPath;
			this.localRefs = env.localRefs;
			this.meta = env.meta;
			this.$async = schema === null || schema === void 0 ? void 0 : schema.$async;
			this.refs = {};
		}
	};
	exports.SchemaEnv = SchemaEnv;
	function compileSchema(sch) {
		const _sch = getCompilingSchema.call(this, sch);
		if (_sch) return _sch;
		const rootId = (0, resolve_1.getFullPath)(this.opts.uriResolver, sch.root.baseId);
		const { es5, lines } = this.opts.code;
		const { ownProperties } = this.opts;
		const gen = new codegen_1.CodeGen(this.scope, {
			es5,
			lines,
			ownProperties
		});
		let _ValidationError;
		if (sch.$async) _ValidationError = gen.scopeValue("Error", {
			ref: validation_error_1.default,
			code: (0, codegen_1._)`require("ajv/dist/runtime/validation_error").default`
		});
		const validateName = gen.scopeName("validate");
		sch.validateName = validateName;
		const schemaCxt = {
			gen,
			allErrors: this.opts.allErrors,
			data: names_1.default.data,
			parentData: names_1.default.parentData,
			parentDataProperty: names_1.default.parentDataProperty,
			dataNames: [names_1.default.data],
			dataPathArr: [codegen_1.nil],
			dataLevel: 0,
			dataTypes: [],
			definedProperties: new Set(),
			topSchemaRef: gen.scopeValue("schema", this.opts.code.source === true ? {
				ref: sch.schema,
				code: (0, codegen_1.stringify)(sch.schema)
			} : { ref: sch.schema }),
			validateName,
			ValidationError: _ValidationError,
			schema: sch.schema,
			schemaEnv: sch,
			rootId,
			baseId: sch.baseId || rootId,
			schemaPath: codegen_1.nil,
			errSchemaPath: sch.schemaPath || (this.opts.jtd ? "" : "#"),
			errorPath: (0, codegen_1._)`""`,
			opts: this.opts,
			self: this
		};
		let sourceCode;
		try {
			this._compilations.add(sch);
			(0, validate_1.validateFunctionCode)(schemaCxt);
			gen.optimize(this.opts.code.optimize);
			const validateCode = gen.toString();
			sourceCode = `${gen.scopeRefs(names_1.default.scope)}return ${validateCode}`;
			if (this.opts.code.process) sourceCode = this.opts.code.process(sourceCode, sch);
			const validate = new Function(`${names_1.default.self}`, `${names_1.default.scope}`, sourceCode)(this, this.scope.get());
			this.scope.value(validateName, { ref: validate });
			validate.errors = null;
			validate.schema = sch.schema;
			validate.schemaEnv = sch;
			if (sch.$async) validate.$async = true;
			if (this.opts.code.source === true) validate.source = {
				validateName,
				validateCode,
				scopeValues: gen._values
			};
			if (this.opts.unevaluated) {
				const { props, items } = schemaCxt;
				validate.evaluated = {
					props: props instanceof codegen_1.Name ? void 0 : props,
					items: items instanceof codegen_1.Name ? void 0 : items,
					dynamicProps: props instanceof codegen_1.Name,
					dynamicItems: items instanceof codegen_1.Name
				};
				if (validate.source) validate.source.evaluated = (0, codegen_1.stringify)(validate.evaluated);
			}
			sch.validate = validate;
			return sch;
		} catch (e) {
			delete sch.validate;
			delete sch.validateName;
			if (sourceCode) this.logger.error("Error compiling schema, function code:", sourceCode);
			throw e;
		} finally {
			this._compilations.delete(sch);
		}
	}
	exports.compileSchema = compileSchema;
	function resolveRef(root, baseId, ref) {
		var _a;
		ref = (0, resolve_1.resolveUrl)(this.opts.uriResolver, baseId, ref);
		const schOrFunc = root.refs[ref];
		if (schOrFunc) return schOrFunc;
		let _sch = resolve.call(this, root, ref);
		if (_sch === void 0) {
			const schema = (_a = root.localRefs) === null || _a === void 0 ? void 0 : _a[ref];
			const { schemaId } = this.opts;
			if (schema) _sch = new SchemaEnv({
				schema,
				schemaId,
				root,
				baseId
			});
		}
		if (_sch === void 0) return;
		return root.refs[ref] = inlineOrCompile.call(this, _sch);
	}
	exports.resolveRef = resolveRef;
	function inlineOrCompile(sch) {
		if ((0, resolve_1.inlineRef)(sch.schema, this.opts.inlineRefs)) return sch.schema;
		return sch.validate ? sch : compileSchema.call(this, sch);
	}
	function getCompilingSchema(schEnv) {
		for (const sch of this._compilations) if (sameSchemaEnv(sch, schEnv)) return sch;
	}
	exports.getCompilingSchema = getCompilingSchema;
	function sameSchemaEnv(s1, s2) {
		return s1.schema === s2.schema && s1.root === s2.root && s1.baseId === s2.baseId;
	}
	function resolve(root, ref) {
		let sch;
		while (typeof (sch = this.refs[ref]) == "string") ref = sch;
		return sch || this.schemas[ref] || resolveSchema.call(this, root, ref);
	}
	function resolveSchema(root, ref) {
		const p = this.opts.uriResolver.parse(ref);
		const refPath = (0, resolve_1._getFullPath)(this.opts.uriResolver, p);
		let baseId = (0, resolve_1.getFullPath)(this.opts.uriResolver, root.baseId, void 0);
		if (Object.keys(root.schema).length > 0 && refPath === baseId) return getJsonPointer.call(this, p, root);
		const id = (0, resolve_1.normalizeId)(refPath);
		const schOrRef = this.refs[id] || this.schemas[id];
		if (typeof schOrRef == "string") {
			const sch = resolveSchema.call(this, root, schOrRef);
			if (typeof (sch === null || sch === void 0 ? void 0 : sch.schema) !== "object") return;
			return getJsonPointer.call(this, p, sch);
		}
		if (typeof (schOrRef === null || schOrRef === void 0 ? void 0 : schOrRef.schema) !== "object") return;
		if (!schOrRef.validate) compileSchema.call(this, schOrRef);
		if (id === (0, resolve_1.normalizeId)(ref)) {
			const { schema } = schOrRef;
			const { schemaId } = this.opts;
			const schId = schema[schemaId];
			if (schId) baseId = (0, resolve_1.resolveUrl)(this.opts.uriResolver, baseId, schId);
			return new SchemaEnv({
				schema,
				schemaId,
				root,
				baseId
			});
		}
		return getJsonPointer.call(this, p, schOrRef);
	}
	exports.resolveSchema = resolveSchema;
	var PREVENT_SCOPE_CHANGE = new Set([
		"properties",
		"patternProperties",
		"enum",
		"dependencies",
		"definitions"
	]);
	function getJsonPointer(parsedRef, { baseId, schema, root }) {
		var _a;
		if (((_a = parsedRef.fragment) === null || _a === void 0 ? void 0 : _a[0]) !== "/") return;
		for (const part of parsedRef.fragment.slice(1).split("/")) {
			if (typeof schema === "boolean") return;
			const partSchema = schema[(0, util_1.unescapeFragment)(part)];
			if (partSchema === void 0) return;
			schema = partSchema;
			const schId = typeof schema === "object" && schema[this.opts.schemaId];
			if (!PREVENT_SCOPE_CHANGE.has(part) && schId) baseId = (0, resolve_1.resolveUrl)(this.opts.uriResolver, baseId, schId);
		}
		let env;
		if (typeof schema != "boolean" && schema.$ref && !(0, util_1.schemaHasRulesButRef)(schema, this.RULES)) {
			const $ref = (0, resolve_1.resolveUrl)(this.opts.uriResolver, baseId, schema.$ref);
			env = resolveSchema.call(this, root, $ref);
		}
		const { schemaId } = this.opts;
		env = env || new SchemaEnv({
			schema,
			schemaId,
			root,
			baseId
		});
		if (env.schema !== env.root.schema) return env;
	}
}));
// node_modules/ajv/dist/refs/data.json
var require_data = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"$id": "https://raw.githubusercontent.com/ajv-validator/ajv/master/lib/refs/data.json#",
		"description": "Meta-schema for $data reference (JSON AnySchema extension proposal)",
		"type": "object",
		"required": ["$data"],
		"properties": { "$data": {
			"type": "string",
			"anyOf": [{ "format": "relative-json-pointer" }, { "format": "json-pointer" }]
		} },
		"additionalProperties": false
	};
}));
// node_modules/fast-uri/lib/utils.js
var require_utils = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var isUUID = RegExp.prototype.test.bind(/^[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}$/iu);
	var isIPv4 = RegExp.prototype.test.bind(/^(?:(?:25[0-5]|2[0-4]\d|1\d{2}|[1-9]\d|\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d{2}|[1-9]\d|\d)$/u);
	var isPort = RegExp.prototype.test.bind(/^\d*$/u);
	var isHexPair = RegExp.prototype.test.bind(/^[\da-f]{2}$/iu);
	var isUnreserved = RegExp.prototype.test.bind(/^[\da-z\-._~]$/iu);
	var isPathCharacter = RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:@/]$/u);
	var isQueryFragmentCharacter = RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:@/?]$/u);
	var isUserinfoCharacter = RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:]$/u);
	var BYTE_HEX = new Array(256);
	{
		const HEX_DIGITS = "0123456789ABCDEF";
		for (let i = 0; i < 256; i++) BYTE_HEX[i] = "%" + HEX_DIGITS[i >> 4] + HEX_DIGITS[i & 15];
	}
	function percentEncodeNonAscii(cp) {
		if (cp < 2048) return BYTE_HEX[192 | cp >> 6] + BYTE_HEX[128 | cp & 63];
		if (cp < 65536) return BYTE_HEX[224 | cp >> 12] + BYTE_HEX[128 | cp >> 6 & 63] + BYTE_HEX[128 | cp & 63];
		return BYTE_HEX[240 | cp >> 18] + BYTE_HEX[128 | cp >> 12 & 63] + BYTE_HEX[128 | cp >> 6 & 63] + BYTE_HEX[128 | cp & 63];
	}
	function stringArrayToHexStripped(input) {
		let acc = "";
		let code = 0;
		let i = 0;
		for (i = 0; i < input.length; i++) {
			code = input[i].charCodeAt(0);
			if (code === 48) continue;
			if (!(code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102)) return "";
			acc += input[i];
			break;
		}
		for (i += 1; i < input.length; i++) {
			code = input[i].charCodeAt(0);
			if (!(code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102)) return "";
			acc += input[i];
		}
		return acc;
	}
	var isHextet = RegExp.prototype.test.bind(/^[\dA-Fa-f]{1,4}$/);
	var isIPvFuture = RegExp.prototype.test.bind(/^[vV][\dA-Fa-f]+\.[A-Za-z\d\-._~!$&'()*+,;=:]+$/);
	var isZoneCharacter = RegExp.prototype.test.bind(/^[A-Za-z\d\-._~]$/);
	var nonSimpleDomain = RegExp.prototype.test.bind(/[^!"$&'()*+,\-.;=_`a-z{}~]/u);
	function isZoneIdentifier(zone) {
		if (zone.length === 0) return false;
		for (let i = 0; i < zone.length; i++) {
			if (isZoneCharacter(zone[i])) continue;
			if (zone[i] === "%" && i + 2 < zone.length && isHexPair(zone.slice(i + 1, i + 3))) {
				i += 2;
				continue;
			}
			return false;
		}
		return true;
	}
	function compressIPv6ZeroRun(hextets) {
		let bestStart = -1;
		let bestLength = 0;
		let runStart = -1;
		let runLength = 0;
		for (let i = 0; i < hextets.length; i++) if (hextets[i] === "0") {
			if (runStart === -1) runStart = i;
			runLength++;
			if (runLength > bestLength) {
				bestLength = runLength;
				bestStart = runStart;
			}
		} else {
			runStart = -1;
			runLength = 0;
		}
		if (bestLength < 2) return hextets.join(":");
		const head = hextets.slice(0, bestStart).join(":");
		const tail = hextets.slice(bestStart + bestLength).join(":");
		return head + "::" + tail;
	}
	function normalizeIPv6Address(input) {
		const compression = input.indexOf("::");
		if (compression !== -1 && input.indexOf("::", compression + 1) !== -1) return void 0;
		const left = compression === -1 ? input.split(":") : input.slice(0, compression).split(":");
		const right = compression === -1 ? [] : input.slice(compression + 2).split(":");
		if (compression !== -1) {
			if (left.length === 1 && left[0] === "") left.length = 0;
			if (right.length === 1 && right[0] === "") right.length = 0;
		}
		const parts = left.concat(right);
		let hextetCount = 0;
		for (let i = 0; i < parts.length; i++) {
			const part = parts[i];
			if (part === "") return void 0;
			if (part.indexOf(".") !== -1) {
				if (i !== parts.length - 1 || compression !== -1 && right.length === 0 || !isIPv4(part)) return void 0;
				hextetCount += 2;
				continue;
			}
			if (!isHextet(part)) return void 0;
			parts[i] = parseInt(part, 16).toString(16);
			hextetCount++;
		}
		if (compression === -1) {
			if (hextetCount !== 8) return void 0;
			return compressIPv6ZeroRun(parts);
		}
		if (hextetCount >= 8) return void 0;
		const expanded = parts.slice(0, left.length);
		for (let i = hextetCount; i < 8; i++) expanded.push("0");
		for (let i = left.length; i < parts.length; i++) expanded.push(parts[i]);
		return compressIPv6ZeroRun(expanded);
	}
	function normalizeIPv6(host) {
		const bracketed = host[0] === "[" && host[host.length - 1] === "]";
		if ((host[0] === "[" || host[host.length - 1] === "]") && !bracketed) return {
			host,
			isIPV6: false,
			error: true
		};
		let input = bracketed ? host.slice(1, -1) : host;
		if (bracketed && isIPvFuture(input)) {
			input = input.toLowerCase();
			return {
				host: `[${input}]`,
				escapedHost: input,
				isIPV6: false,
				isIPVFuture: true
			};
		}
		if (findToken(input, ":") < 2) return {
			host,
			isIPV6: false,
			error: bracketed
		};
		let zoneIdentifier = "";
		const zoneSeparator = input.indexOf("%");
		if (zoneSeparator !== -1) {
			const separatorLength = input.slice(zoneSeparator, zoneSeparator + 3).toLowerCase() === "%25" ? 3 : 1;
			zoneIdentifier = input.slice(zoneSeparator + separatorLength);
			if (!isZoneIdentifier(zoneIdentifier)) return {
				host,
				isIPV6: false,
				error: true
			};
			input = input.slice(0, zoneSeparator);
		}
		const address = normalizeIPv6Address(input);
		if (address === void 0) return {
			host,
			isIPV6: false,
			error: true
		};
		return {
			host: address + (zoneIdentifier ? "%" + zoneIdentifier : ""),
			escapedHost: address + (zoneIdentifier ? "%25" + zoneIdentifier : ""),
			isIPV6: true
		};
	}
	function findToken(str, token) {
		let ind = 0;
		for (let i = 0; i < str.length; i++) if (str[i] === token) ind++;
		return ind;
	}
	function removeDotSegments(path) {
		let input = path;
		const output = [];
		let nextSlash = -1;
		let len = 0;
		while (len = input.length) {
			if (len === 1) {
				if (input === ".") break;
				else if (input === "/") {
					output.push("/");
					break;
				} else {
					output.push(input);
					break;
				}
			} else if (len === 2) {
				if (input[0] === ".") {
					if (input[1] === ".") break;
					else if (input[1] === "/") {
						input = input.slice(2);
						continue;
					}
				} else if (input[0] === "/") {
					if (input[1] === "." || input[1] === "/") {
						output.push("/");
						break;
					}
				}
			} else if (len === 3) {
				if (input === "/..") {
					if (output.length !== 0) output.pop();
					output.push("/");
					break;
				}
			}
			if (input[0] === ".") {
				if (input[1] === ".") {
					if (input[2] === "/") {
						input = input.slice(3);
						continue;
					}
				} else if (input[1] === "/") {
					input = input.slice(2);
					continue;
				}
			} else if (input[0] === "/") {
				if (input[1] === ".") {
					if (input[2] === "/") {
						input = input.slice(2);
						continue;
					} else if (input[2] === ".") {
						if (input[3] === "/") {
							input = input.slice(3);
							if (output.length !== 0) output.pop();
							continue;
						}
					}
				}
			}
			if ((nextSlash = input.indexOf("/", 1)) === -1) {
				output.push(input);
				break;
			} else {
				output.push(input.slice(0, nextSlash));
				input = input.slice(nextSlash);
			}
		}
		return output.join("");
	}
	function removeDotSegmentsRelative(path) {
		if (path === "" || path[0] === "/") return removeDotSegments(path);
		const segments = path.split("/");
		const last = segments.length - 1;
		const output = [];
		let trailingDirectory = false;
		for (let i = 0; i <= last; i++) {
			const segment = segments[i];
			if (segment === "." || segment === "..") {
				if (segment === "..") {
					if (output.length !== 0 && output[output.length - 1] !== "..") output.pop();
					else output.push("..");
				}
				trailingDirectory = i === last;
			} else output.push(segment);
		}
		if (trailingDirectory && output[output.length - 1] !== "..") output.push("");
		if (output.length === 0 || output[0] === "" || output[0].includes(":")) output.unshift(".");
		return output.join("/");
	}
	var HOST_DELIMS = {
		"@": "%40",
		"/": "%2F",
		"?": "%3F",
		"#": "%23",
		":": "%3A"
	};
	var HOST_DELIM_RE = /[@/?#:]/g;
	var HOST_DELIM_NO_COLON_RE = /[@/?#]/g;
	function reescapeHostDelimiters(host, isIP) {
		const re = isIP ? HOST_DELIM_NO_COLON_RE : HOST_DELIM_RE;
		re.lastIndex = 0;
		return host.replace(re, (ch) => HOST_DELIMS[ch]);
	}
	function normalizePercentEncoding(input, decodeUnreserved = false) {
		if (input.indexOf("%") === -1) return input;
		let output = "";
		for (let i = 0; i < input.length; i++) {
			if (input[i] === "%" && i + 2 < input.length) {
				const hex = input.slice(i + 1, i + 3);
				if (isHexPair(hex)) {
					const normalizedHex = hex.toUpperCase();
					const decoded = String.fromCharCode(parseInt(normalizedHex, 16));
					if (decodeUnreserved && isUnreserved(decoded)) output += decoded;
					else output += "%" + normalizedHex;
					i += 2;
					continue;
				}
			}
			output += input[i];
		}
		return output;
	}
	function normalizePathEncoding(input) {
		let output = "";
		for (let i = 0; i < input.length; i++) {
			const ch = input[i];
			if (ch === "%" && i + 2 < input.length) {
				const hex = input.slice(i + 1, i + 3);
				if (isHexPair(hex)) {
					const normalizedHex = hex.toUpperCase();
					const decoded = String.fromCharCode(parseInt(normalizedHex, 16));
					if (decoded !== "." && isUnreserved(decoded)) output += decoded;
					else output += "%" + normalizedHex;
					i += 2;
					continue;
				}
			}
			if (isPathCharacter(ch)) output += ch;
			else {
				const code = input.charCodeAt(i);
				if (code < 128) output += isEscapeSafe(code) ? ch : BYTE_HEX[code];
				else if (code < 55296 || code > 57343) output += percentEncodeNonAscii(code);
				else if (code <= 56319 && i + 1 < input.length) {
					const low = input.charCodeAt(i + 1);
					if (low >= 56320 && low <= 57343) {
						output += percentEncodeNonAscii(65536 + (code - 55296 << 10) + (low - 56320));
						i++;
					} else output += percentEncodeNonAscii(65533);
				} else output += percentEncodeNonAscii(65533);
			}
		}
		return output;
	}
	function serializePathEncoding(input, pathNoScheme = false) {
		let output = "";
		let firstSegment = pathNoScheme && input[0] !== "/";
		for (let i = 0; i < input.length; i++) {
			const ch = input[i];
			if (ch === "%" && i + 2 < input.length) {
				const hex = input.slice(i + 1, i + 3);
				if (isHexPair(hex)) {
					output += "%" + hex.toUpperCase();
					i += 2;
					continue;
				}
			}
			if (ch === "/") firstSegment = false;
			if (isPathCharacter(ch) && (ch !== ":" || !firstSegment)) output += ch;
			else {
				const code = input.charCodeAt(i);
				if (code < 128) output += BYTE_HEX[code];
				else if (code < 55296 || code > 57343) output += percentEncodeNonAscii(code);
				else if (code <= 56319 && i + 1 < input.length) {
					const low = input.charCodeAt(i + 1);
					if (low >= 56320 && low <= 57343) {
						output += percentEncodeNonAscii(65536 + (code - 55296 << 10) + (low - 56320));
						i++;
					} else output += percentEncodeNonAscii(65533);
				} else output += percentEncodeNonAscii(65533);
			}
		}
		return output;
	}
	function encodeComponent(input, isAllowed) {
		let output = "";
		for (let i = 0; i < input.length; i++) {
			const ch = input[i];
			if (ch === "%" && i + 2 < input.length) {
				const hex = input.slice(i + 1, i + 3);
				if (isHexPair(hex)) {
					output += "%" + hex.toUpperCase();
					i += 2;
					continue;
				}
			}
			if (isAllowed(ch)) output += ch;
			else {
				const code = input.charCodeAt(i);
				if (code < 128) output += BYTE_HEX[code];
				else if (code < 55296 || code > 57343) output += percentEncodeNonAscii(code);
				else if (code <= 56319 && i + 1 < input.length) {
					const low = input.charCodeAt(i + 1);
					if (low >= 56320 && low <= 57343) {
						output += percentEncodeNonAscii(65536 + (code - 55296 << 10) + (low - 56320));
						i++;
					} else output += percentEncodeNonAscii(65533);
				} else output += percentEncodeNonAscii(65533);
			}
		}
		return output;
	}
	function encodeUserinfo(input) {
		return encodeComponent(input, isUserinfoCharacter);
	}
	function encodeQuery(input) {
		return encodeComponent(input, isQueryFragmentCharacter);
	}
	function encodeFragment(input) {
		return encodeComponent(input, isQueryFragmentCharacter);
	}
	function isEscapeSafe(cp) {
		return cp >= 48 && cp <= 57 || cp >= 65 && cp <= 90 || cp >= 97 && cp <= 122 || cp === 42 || cp === 43 || cp === 45 || cp === 46 || cp === 47 || cp === 64 || cp === 95;
	}
	function normalizeQueryFragmentEncoding(input) {
		let output = "";
		for (let i = 0; i < input.length; i++) {
			const ch = input[i];
			if (ch === "%" && i + 2 < input.length) {
				const hex = input.slice(i + 1, i + 3);
				if (isHexPair(hex)) {
					const normalizedHex = hex.toUpperCase();
					const decoded = String.fromCharCode(parseInt(normalizedHex, 16));
					if (isUnreserved(decoded)) output += decoded;
					else output += "%" + normalizedHex;
					i += 2;
					continue;
				}
			}
			if (isQueryFragmentCharacter(ch)) output += ch;
			else {
				const code = input.charCodeAt(i);
				if (code < 128) output += isEscapeSafe(code) ? ch : BYTE_HEX[code];
				else if (code < 55296 || code > 57343) output += percentEncodeNonAscii(code);
				else if (code <= 56319 && i + 1 < input.length) {
					const low = input.charCodeAt(i + 1);
					if (low >= 56320 && low <= 57343) {
						output += percentEncodeNonAscii(65536 + (code - 55296 << 10) + (low - 56320));
						i++;
					} else output += percentEncodeNonAscii(65533);
				} else output += percentEncodeNonAscii(65533);
			}
		}
		return output;
	}
	function escapePreservingEscapes(input) {
		let output = "";
		for (let i = 0; i < input.length; i++) {
			if (input[i] === "%" && i + 2 < input.length) {
				const hex = input.slice(i + 1, i + 3);
				if (isHexPair(hex)) {
					output += "%" + hex.toUpperCase();
					i += 2;
					continue;
				}
			}
			output += escape(input[i]);
		}
		return output;
	}
	function recomposeAuthority(component) {
		const uriTokens = [];
		if (component.userinfo !== void 0) {
			uriTokens.push(encodeUserinfo(component.userinfo));
			uriTokens.push("@");
		}
		if (component.host !== void 0) {
			let host = component.host;
			if (!isIPv4(host)) {
				let ipV6res = normalizeIPv6(host);
				if (ipV6res.isIPV6 !== true && ipV6res.isIPVFuture !== true) {
					host = normalizePercentEncoding(host, true);
					ipV6res = normalizeIPv6(host);
				}
				if (ipV6res.isIPV6 === true || ipV6res.isIPVFuture === true) host = `[${ipV6res.escapedHost}]`;
				else host = reescapeHostDelimiters(host, false);
			}
			uriTokens.push(host);
		}
		if (typeof component.port === "number" || typeof component.port === "string") {
			const port = String(component.port);
			if (!isPort(port)) throw new TypeError("URI port is malformed.");
			uriTokens.push(":");
			uriTokens.push(port);
		}
		return uriTokens.length ? uriTokens.join("") : void 0;
	}
	module.exports = {
		nonSimpleDomain,
		recomposeAuthority,
		reescapeHostDelimiters,
		normalizePercentEncoding,
		normalizePathEncoding,
		serializePathEncoding,
		normalizeQueryFragmentEncoding,
		encodeUserinfo,
		encodeQuery,
		encodeFragment,
		escapePreservingEscapes,
		removeDotSegments,
		removeDotSegmentsRelative,
		isIPv4,
		isUUID,
		normalizeIPv6,
		stringArrayToHexStripped
	};
}));
// node_modules/fast-uri/lib/schemes.js
var require_schemes = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var { isUUID } = require_utils();
	var URN_REG = /^([\da-z][\d\-a-z]{0,31}):((?:[\w!$'()*+,\-./:;=@]|%[\da-f]{2})+)$/iu;
	var supportedSchemeNames = [
		"http",
		"https",
		"ws",
		"wss",
		"urn",
		"urn:uuid"
	];
	function isValidSchemeName(name) {
		return supportedSchemeNames.indexOf(name) !== -1;
	}
	function wsIsSecure(wsComponent) {
		if (wsComponent.secure === true) return true;
		else if (wsComponent.secure === false) return false;
		else if (wsComponent.scheme) return wsComponent.scheme.length === 3 && (wsComponent.scheme[0] === "w" || wsComponent.scheme[0] === "W") && (wsComponent.scheme[1] === "s" || wsComponent.scheme[1] === "S") && (wsComponent.scheme[2] === "s" || wsComponent.scheme[2] === "S");
		else return false;
	}
	function httpParse(component) {
		if (!component.host) component.error = component.error || "HTTP URIs must have a host.";
		return component;
	}
	function httpSerialize(component) {
		const secure = String(component.scheme).toLowerCase() === "https";
		if (component.port === (secure ? 443 : 80) || component.port === "") component.port = void 0;
		if (!component.path) component.path = "/";
		return component;
	}
	function wsParse(wsComponent) {
		wsComponent.secure = wsIsSecure(wsComponent);
		wsComponent.resourceName = (wsComponent.path || "/") + (wsComponent.query ? "?" + wsComponent.query : "");
		wsComponent.path = void 0;
		wsComponent.query = void 0;
		return wsComponent;
	}
	function wsSerialize(wsComponent) {
		if (wsComponent.port === (wsIsSecure(wsComponent) ? 443 : 80) || wsComponent.port === "") wsComponent.port = void 0;
		if (typeof wsComponent.secure === "boolean") {
			wsComponent.scheme = wsComponent.secure ? "wss" : "ws";
			wsComponent.secure = void 0;
		}
		if (wsComponent.resourceName) {
			const queryIndex = wsComponent.resourceName.indexOf("?");
			const path = queryIndex === -1 ? wsComponent.resourceName : wsComponent.resourceName.slice(0, queryIndex);
			wsComponent.path = path && path !== "/" ? path : void 0;
			wsComponent.query = queryIndex === -1 ? void 0 : wsComponent.resourceName.slice(queryIndex + 1);
			wsComponent.resourceName = void 0;
		}
		wsComponent.fragment = void 0;
		return wsComponent;
	}
	function urnParse(urnComponent, options) {
		if (!urnComponent.path) {
			urnComponent.error = "URN can not be parsed";
			return urnComponent;
		}
		const matches = urnComponent.path.match(URN_REG);
		if (matches && matches[0] === urnComponent.path) {
			const scheme = options.scheme || urnComponent.scheme || "urn";
			urnComponent.nid = matches[1].toLowerCase();
			urnComponent.nss = matches[2];
			const schemeHandler = getSchemeHandler(`${scheme}:${options.nid || urnComponent.nid}`);
			urnComponent.path = void 0;
			if (schemeHandler) urnComponent = schemeHandler.parse(urnComponent, options);
		} else urnComponent.error = urnComponent.error || "URN can not be parsed.";
		return urnComponent;
	}
	function urnSerialize(urnComponent, options) {
		if (urnComponent.nid === void 0) throw new Error("URN without nid cannot be serialized");
		const scheme = options.scheme || urnComponent.scheme || "urn";
		const nid = urnComponent.nid.toLowerCase();
		const schemeHandler = getSchemeHandler(`${scheme}:${options.nid || nid}`);
		if (schemeHandler) urnComponent = schemeHandler.serialize(urnComponent, options);
		const uriComponent = urnComponent;
		const nss = urnComponent.nss;
		uriComponent.path = `${nid || options.nid}:${nss}`;
		options.skipEscape = true;
		return uriComponent;
	}
	function urnuuidParse(urnComponent, options) {
		const uuidComponent = urnComponent;
		uuidComponent.uuid = uuidComponent.nss;
		uuidComponent.nss = void 0;
		if (!options.tolerant && (!uuidComponent.uuid || !isUUID(uuidComponent.uuid))) uuidComponent.error = uuidComponent.error || "UUID is not valid.";
		return uuidComponent;
	}
	function urnuuidSerialize(uuidComponent) {
		const urnComponent = uuidComponent;
		urnComponent.nss = (uuidComponent.uuid || "").toLowerCase();
		return urnComponent;
	}
	var http = {
		scheme: "http",
		domainHost: true,
		parse: httpParse,
		serialize: httpSerialize
	};
	var https = {
		scheme: "https",
		domainHost: http.domainHost,
		parse: httpParse,
		serialize: httpSerialize
	};
	var ws = {
		scheme: "ws",
		domainHost: true,
		parse: wsParse,
		serialize: wsSerialize
	};
	var SCHEMES = {
		http,
		https,
		ws,
		wss: {
			scheme: "wss",
			domainHost: ws.domainHost,
			parse: ws.parse,
			serialize: ws.serialize
		},
		urn: {
			scheme: "urn",
			parse: urnParse,
			serialize: urnSerialize,
			skipNormalize: true
		},
		"urn:uuid": {
			scheme: "urn:uuid",
			parse: urnuuidParse,
			serialize: urnuuidSerialize,
			skipNormalize: true
		}
	};
	Object.setPrototypeOf(SCHEMES, null);
	function getSchemeHandler(scheme) {
		return scheme && (SCHEMES[scheme] || SCHEMES[scheme.toLowerCase()]) || void 0;
	}
	module.exports = {
		wsIsSecure,
		SCHEMES,
		isValidSchemeName,
		getSchemeHandler
	};
}));
// node_modules/fast-uri/index.js
var require_fast_uri = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var { normalizeIPv6, removeDotSegments, removeDotSegmentsRelative, recomposeAuthority, normalizePercentEncoding, normalizePathEncoding, serializePathEncoding, normalizeQueryFragmentEncoding, encodeQuery, encodeFragment, reescapeHostDelimiters, isIPv4, nonSimpleDomain } = require_utils();
	var { SCHEMES, getSchemeHandler } = require_schemes();
	var VALID_SCHEME = /^[A-Za-z][A-Za-z0-9+.-]*$/u;
	var MALFORMED_SCHEME_ERROR = "URI scheme is malformed.";
	var MALFORMED_HOST_ERROR = "URI host is malformed.";
	var FORBIDDEN_DOMAIN_HOST_CHARACTER = /[\0-\x20"#/:<>?@[\\\]^`{|}\x7F]/u;
	function validateScheme(scheme) {
		const stringScheme = String(scheme);
		if (!VALID_SCHEME.test(stringScheme)) throw new TypeError(MALFORMED_SCHEME_ERROR);
		return stringScheme;
	}
	function normalize(uri, options) {
		if (typeof uri === "string") uri = normalizeString(uri, options);
		else if (typeof uri === "object") uri = parse(serialize(uri, options), options);
		return uri;
	}
	function resolve(baseURI, relativeURI, options) {
		const schemelessOptions = options ? Object.assign({ scheme: "null" }, options) : { scheme: "null" };
		const { parsed: baseParsed, malformedAuthorityOrPort: baseMalformed, malformedPercentEncoding: baseMalformedPercentEncoding, malformedSchemeSpecific: baseMalformedSchemeSpecific, malformedHost: baseMalformedHost, malformedScheme: baseMalformedScheme } = parseWithStatus(baseURI, schemelessOptions);
		const { parsed: relativeParsed, malformedAuthorityOrPort: relativeMalformed, malformedPercentEncoding: relativeMalformedPercentEncoding, malformedSchemeSpecific: relativeMalformedSchemeSpecific, malformedHost: relativeMalformedHost, malformedScheme: relativeMalformedScheme } = parseWithStatus(relativeURI, schemelessOptions);
		if (baseMalformed || relativeMalformed || baseMalformedPercentEncoding || relativeMalformedPercentEncoding || baseMalformedSchemeSpecific || relativeMalformedSchemeSpecific || baseMalformedHost || relativeMalformedHost || baseMalformedScheme || relativeMalformedScheme) throw new Error(baseParsed.error || relativeParsed.error || "URI is malformed.");
		const resolved = resolveComponent(baseParsed, relativeParsed, schemelessOptions, true);
		const resolvedSchemeHandler = getSchemeHandler(options && options.scheme || resolved.scheme);
		const resolvedHost = resolved.host;
		const resolvedHostIsIP = resolvedHost !== void 0 && resolvedHost !== "" && (isIPv4(resolvedHost) || normalizeIPv6(resolvedHost).isIPV6);
		if (hasForbiddenDomainHost(resolved, options || {}, resolvedSchemeHandler, resolvedHostIsIP)) throw new Error(MALFORMED_HOST_ERROR);
		canonicalizeHost(resolved, options || {}, resolvedSchemeHandler, resolvedHostIsIP);
		const encodedASCIIHost = resolvedHost && resolvedHost.indexOf("%") !== -1 && !/\P{ASCII}/u.test(resolvedHost);
		if (resolved.error && !encodedASCIIHost) throw new Error(resolved.error);
		schemelessOptions.skipEscape = true;
		return serialize(resolved, schemelessOptions);
	}
	function resolveComponent(base, relative, options, skipNormalization) {
		const target = {};
		if (!skipNormalization) {
			base = parse(serialize(base, options), options);
			relative = parse(serialize(relative, options), options);
		}
		options = options || {};
		if (!options.tolerant && relative.scheme) {
			target.scheme = relative.scheme;
			target.userinfo = relative.userinfo;
			target.host = relative.host;
			target.port = relative.port;
			target.path = removeDotSegments(relative.path || "");
			target.query = relative.query;
		} else {
			if (relative.userinfo !== void 0 || relative.host !== void 0 || relative.port !== void 0) {
				target.userinfo = relative.userinfo;
				target.host = relative.host;
				target.port = relative.port;
				target.path = removeDotSegments(relative.path || "");
				target.query = relative.query;
			} else {
				if (!relative.path) {
					target.path = base.path;
					if (relative.query !== void 0) target.query = relative.query;
					else target.query = base.query;
				} else {
					if (relative.path[0] === "/") target.path = removeDotSegments(relative.path);
					else {
						const baseHasAuthority = base.userinfo !== void 0 || base.host !== void 0 || base.port !== void 0;
						if (baseHasAuthority && !base.path) target.path = "/" + relative.path;
						else if (!base.path) target.path = relative.path;
						else target.path = base.path.slice(0, base.path.lastIndexOf("/") + 1) + relative.path;
						target.path = base.scheme === void 0 && !baseHasAuthority && target.path[0] !== "/" ? removeDotSegmentsRelative(target.path) : removeDotSegments(target.path);
					}
					target.query = relative.query;
				}
				target.userinfo = base.userinfo;
				target.host = base.host;
				target.port = base.port;
			}
			target.scheme = base.scheme;
		}
		target.fragment = relative.fragment;
		return target;
	}
	function equal(uriA, uriB, options) {
		const normalizedA = normalizeComparableURI(uriA, options);
		const normalizedB = normalizeComparableURI(uriB, options);
		return normalizedA !== void 0 && normalizedB !== void 0 && normalizedA === normalizedB;
	}
	function serialize(cmpts, opts) {
		const component = {
			host: cmpts.host,
			scheme: cmpts.scheme,
			userinfo: cmpts.userinfo,
			port: cmpts.port,
			path: cmpts.path,
			query: cmpts.query,
			nid: cmpts.nid,
			nss: cmpts.nss,
			uuid: cmpts.uuid,
			fragment: cmpts.fragment,
			reference: cmpts.reference,
			resourceName: cmpts.resourceName,
			secure: cmpts.secure,
			error: ""
		};
		const options = Object.assign({}, opts);
		const uriTokens = [];
		if (component.scheme) component.scheme = validateScheme(component.scheme);
		const schemeHandler = getSchemeHandler(options.scheme || component.scheme);
		if (schemeHandler && schemeHandler.serialize) schemeHandler.serialize(component, options);
		const hasAuthority = component.userinfo !== void 0 || component.host !== void 0 || component.port !== void 0;
		const schemelessReference = (component.scheme === void 0 || options.reference === "suffix") && !hasAuthority;
		const pathNoScheme = !options.skipEscape && schemelessReference;
		if (component.path !== void 0) {
			if (!options.skipEscape) component.path = serializePathEncoding(component.path, pathNoScheme);
			else component.path = normalizePercentEncoding(component.path);
		}
		if (options.reference !== "suffix" && component.scheme) {
			component.scheme = validateScheme(component.scheme);
			uriTokens.push(component.scheme, ":");
		}
		const authority = recomposeAuthority(component);
		if (authority !== void 0) {
			if (options.reference !== "suffix") uriTokens.push("//");
			uriTokens.push(authority);
			if (component.path && component.path[0] !== "/") uriTokens.push("/");
		}
		if (component.path !== void 0) {
			let s = component.path;
			if (!options.absolutePath && (!schemeHandler || !schemeHandler.absolutePath)) s = schemelessReference && s[0] !== "/" ? removeDotSegmentsRelative(s) : removeDotSegments(s);
			if (schemelessReference) s = serializePathEncoding(s, true);
			if (authority === void 0 && s[0] === "/" && s[1] === "/") s = "/%2F" + s.slice(2);
			uriTokens.push(s);
		}
		if (component.query !== void 0) uriTokens.push("?", encodeQuery(component.query));
		if (component.fragment !== void 0) uriTokens.push("#", encodeFragment(component.fragment));
		return uriTokens.join("");
	}
	var URI_PARSE = /^(?:([^#/:?]+):)?(?:\/\/((?:([^#/?@]*)@)?(\[[^#/?\]]+\]|[^#/:?]*)(?::(\d*))?))?([^#?]*)(?:\?([^#]*))?(?:#((?:.|[\n\r])*))?/u;
	var AUTHORITY_PREFIX = /^(?:[^#/:?]+:)?\/\/([^/?#]*)/;
	var AUTHORITY_INTRODUCER_REGION = /^(?:[^#/:?]+:)?([/\\\t\n\r]*)/;
	function getParseError(parsed, matches) {
		if (matches[2] !== void 0 && parsed.path && parsed.path[0] !== "/") return "URI path must start with \"/\" when authority is present.";
		if (typeof parsed.port === "number" && (parsed.port < 0 || parsed.port > 65535)) return "URI port is malformed.";
	}
	function hasMalformedPercentEncoding(component) {
		if (component === void 0) return false;
		let percent = component.indexOf("%");
		while (percent !== -1) {
			if (percent + 2 >= component.length || !/^[\da-f]{2}$/iu.test(component.slice(percent + 1, percent + 3))) return true;
			percent = component.indexOf("%", percent + 3);
		}
		return false;
	}
	function isIPLiteral(host) {
		return host[0] === "[" && host[host.length - 1] === "]";
	}
	function hasMalformedComponentPercentEncoding(matches) {
		const host = matches[4];
		return hasMalformedPercentEncoding(matches[3]) || host !== void 0 && !isIPLiteral(host) && hasMalformedPercentEncoding(host) || hasMalformedPercentEncoding(matches[6]) || hasMalformedPercentEncoding(matches[7]) || hasMalformedPercentEncoding(matches[8]);
	}
	function canonicalizeHost(parsed, options, schemeHandler, isIP) {
		if (hasForbiddenDomainHost(parsed, options, schemeHandler, isIP)) {
			parsed.error = parsed.error || MALFORMED_HOST_ERROR;
			return true;
		}
		if (!options.unicodeSupport && (!schemeHandler || !schemeHandler.unicodeSupport) && parsed.host && !isIPLiteral(parsed.host) && (options.domainHost || schemeHandler && schemeHandler.domainHost) && isIP === false && nonSimpleDomain(parsed.host)) {
			let url;
			try {
				url = new URL("http://" + parsed.host);
			} catch (e) {
				parsed.error = parsed.error || "Host's domain name can not be converted to ASCII: " + e;
				return true;
			}
			if (!isHostOnlyURL(url)) {
				parsed.error = parsed.error || MALFORMED_HOST_ERROR;
				return true;
			}
			parsed.host = url.hostname;
		}
		return false;
	}
	function hasForbiddenDomainHost(parsed, options, schemeHandler, isIP) {
		return Boolean(parsed.host && isIP === false && !isIPLiteral(parsed.host) && (options.domainHost || schemeHandler && schemeHandler.domainHost) && FORBIDDEN_DOMAIN_HOST_CHARACTER.test(parsed.host));
	}
	function isHostOnlyURL(url) {
		return url.username === "" && url.password === "" && url.port === "" && url.pathname === "/" && url.search === "" && url.hash === "" && url.hostname !== "";
	}
	function parseWithStatus(uri, opts) {
		const options = Object.assign({}, opts);
		const parsed = {
			scheme: void 0,
			userinfo: void 0,
			host: "",
			port: void 0,
			path: "",
			query: void 0,
			fragment: void 0
		};
		let malformedAuthorityOrPort = false;
		let malformedPercentEncoding = false;
		let malformedSchemeSpecific = false;
		let malformedHost = false;
		let malformedIPLiteral = false;
		let malformedScheme = false;
		let isIP = false;
		if (options.reference === "suffix") {
			if (options.scheme) uri = options.scheme + ":" + uri;
			else uri = "//" + uri;
		}
		const authorityMatch = uri.match(AUTHORITY_PREFIX);
		if (authorityMatch !== null && authorityMatch[1].indexOf("\\") !== -1) {
			parsed.error = "URI authority must not contain a literal backslash.";
			malformedAuthorityOrPort = true;
		}
		const introducerMatch = uri.match(AUTHORITY_INTRODUCER_REGION);
		if (introducerMatch !== null) {
			const region = introducerMatch[1];
			const normalizedRegion = region.replace(/[\t\n\r]/g, "");
			if (normalizedRegion.length >= 2) {
				if (normalizedRegion.slice(0, 2) !== "//") {
					parsed.error = parsed.error || "URI authority must not contain a literal backslash.";
					malformedAuthorityOrPort = true;
				} else if (region.length !== normalizedRegion.length) {
					parsed.error = parsed.error || "URI authority introducer must not contain whitespace.";
					malformedAuthorityOrPort = true;
				}
			}
		}
		const matches = uri.match(URI_PARSE);
		if (matches) {
			parsed.scheme = matches[1];
			parsed.userinfo = matches[3];
			parsed.host = matches[4];
			parsed.port = parseInt(matches[5], 10);
			parsed.path = matches[6] || "";
			parsed.query = matches[7];
			parsed.fragment = matches[8];
			if (parsed.scheme !== void 0) {
				if (VALID_SCHEME.test(parsed.scheme)) parsed.scheme = parsed.scheme.toLowerCase();
				else {
					parsed.error = parsed.error || MALFORMED_SCHEME_ERROR;
					malformedScheme = true;
				}
			}
			malformedPercentEncoding = hasMalformedComponentPercentEncoding(matches);
			if (malformedPercentEncoding) parsed.error = parsed.error || "URI contains malformed percent-encoding.";
			if (isNaN(parsed.port)) parsed.port = matches[5];
			const parseError = getParseError(parsed, matches);
			if (parseError !== void 0) {
				parsed.error = parsed.error || parseError;
				malformedAuthorityOrPort = true;
			}
			if (parsed.host) {
				if (isIPv4(parsed.host) === false) {
					const bracketedIPLiteral = isIPLiteral(parsed.host);
					const hasIPLiteralBracket = parsed.host.indexOf("[") !== -1 || parsed.host.indexOf("]") !== -1;
					const ipv6result = normalizeIPv6(parsed.host);
					isIP = ipv6result.isIPV6 || ipv6result.isIPVFuture === true;
					malformedIPLiteral = hasIPLiteralBracket && (!bracketedIPLiteral || ipv6result.error === true);
					parsed.host = isIP ? ipv6result.host : ipv6result.host.toLowerCase();
					if (malformedIPLiteral) {
						parsed.error = parsed.error || MALFORMED_HOST_ERROR;
						malformedAuthorityOrPort = true;
					}
				} else isIP = true;
			}
			if (parsed.scheme === void 0 && parsed.userinfo === void 0 && parsed.host === void 0 && parsed.port === void 0 && parsed.query === void 0 && !parsed.path) parsed.reference = "same-document";
			else if (parsed.scheme === void 0) parsed.reference = "relative";
			else if (parsed.fragment === void 0) parsed.reference = "absolute";
			else parsed.reference = "uri";
			if (options.reference && options.reference !== "suffix" && options.reference !== parsed.reference) parsed.error = parsed.error || "URI is not a " + options.reference + " reference.";
			const schemeHandler = getSchemeHandler(options.scheme || parsed.scheme);
			if (!malformedIPLiteral) malformedHost = canonicalizeHost(parsed, options, schemeHandler, isIP);
			if (uri.indexOf("%") !== -1 && parsed.host !== void 0 && !malformedIPLiteral) {
				let host = isIP ? parsed.host : normalizePercentEncoding(parsed.host, true);
				if (!isIP) host = normalizePercentEncoding(host.toLowerCase());
				parsed.host = isIP || options.scheme !== "null" ? reescapeHostDelimiters(host, isIP) : host;
			}
			if (!schemeHandler || schemeHandler && !schemeHandler.skipNormalize) {
				if (parsed.path) parsed.path = normalizePathEncoding(parsed.path);
				if (parsed.query) parsed.query = normalizeQueryFragmentEncoding(parsed.query);
				if (parsed.fragment) parsed.fragment = normalizeQueryFragmentEncoding(parsed.fragment);
			}
			if (schemeHandler && schemeHandler.parse) {
				schemeHandler.parse(parsed, options);
				if (schemeHandler === SCHEMES.urn && parsed.nid === void 0) malformedSchemeSpecific = true;
			}
		} else parsed.error = parsed.error || "URI can not be parsed.";
		return {
			parsed,
			malformedAuthorityOrPort,
			malformedPercentEncoding,
			malformedSchemeSpecific,
			malformedHost,
			malformedScheme
		};
	}
	function parse(uri, opts) {
		return parseWithStatus(uri, opts).parsed;
	}
	function normalizeString(uri, opts) {
		return normalizeStringWithStatus(uri, opts).normalized;
	}
	function normalizeStringWithStatus(uri, opts) {
		const { parsed, malformedAuthorityOrPort, malformedPercentEncoding, malformedSchemeSpecific, malformedHost, malformedScheme } = parseWithStatus(uri, opts);
		return {
			normalized: malformedAuthorityOrPort || malformedPercentEncoding || malformedSchemeSpecific || malformedHost || malformedScheme ? uri : serialize(parsed, opts),
			malformedAuthorityOrPort,
			malformedPercentEncoding,
			malformedSchemeSpecific,
			malformedHost,
			malformedScheme
		};
	}
	function normalizeComparableURI(uri, opts) {
		if (typeof uri !== "string" && typeof uri !== "object") return;
		let value;
		try {
			value = typeof uri === "string" ? uri : serialize(uri, opts);
		} catch {
			return;
		}
		const { normalized, malformedAuthorityOrPort, malformedPercentEncoding, malformedSchemeSpecific, malformedHost, malformedScheme } = normalizeStringWithStatus(value, opts);
		return malformedAuthorityOrPort || malformedPercentEncoding || malformedSchemeSpecific || malformedHost || malformedScheme ? void 0 : normalized;
	}
	var fastUri = {
		SCHEMES,
		normalize,
		resolve,
		resolveComponent,
		equal,
		serialize,
		parse
	};
	module.exports = fastUri;
	module.exports.default = fastUri;
	module.exports.fastUri = fastUri;
}));
// node_modules/ajv/dist/runtime/uri.js
var require_uri = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var uri = require_fast_uri();
	uri.code = "require(\"ajv/dist/runtime/uri\").default";
	exports.default = uri;
}));
// node_modules/ajv/dist/core.js
var require_core$2 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.CodeGen = exports.Name = exports.nil = exports.stringify = exports.str = exports._ = exports.KeywordCxt = void 0;
	var validate_1 = require_validate();
	Object.defineProperty(exports, "KeywordCxt", {
		enumerable: true,
		get: function() {
			return validate_1.KeywordCxt;
		}
	});
	var codegen_1 = require_codegen();
	Object.defineProperty(exports, "_", {
		enumerable: true,
		get: function() {
			return codegen_1._;
		}
	});
	Object.defineProperty(exports, "str", {
		enumerable: true,
		get: function() {
			return codegen_1.str;
		}
	});
	Object.defineProperty(exports, "stringify", {
		enumerable: true,
		get: function() {
			return codegen_1.stringify;
		}
	});
	Object.defineProperty(exports, "nil", {
		enumerable: true,
		get: function() {
			return codegen_1.nil;
		}
	});
	Object.defineProperty(exports, "Name", {
		enumerable: true,
		get: function() {
			return codegen_1.Name;
		}
	});
	Object.defineProperty(exports, "CodeGen", {
		enumerable: true,
		get: function() {
			return codegen_1.CodeGen;
		}
	});
	var validation_error_1 = require_validation_error();
	var ref_error_1 = require_ref_error();
	var rules_1 = require_rules();
	var compile_1 = require_compile();
	var codegen_2 = require_codegen();
	var resolve_1 = require_resolve();
	var dataType_1 = require_dataType();
	var util_1 = require_util();
	var $dataRefSchema = require_data();
	var uri_1 = require_uri();
	var defaultRegExp = (str, flags) => new RegExp(str, flags);
	defaultRegExp.code = "new RegExp";
	var META_IGNORE_OPTIONS = [
		"removeAdditional",
		"useDefaults",
		"coerceTypes"
	];
	var EXT_SCOPE_NAMES = new Set([
		"validate",
		"serialize",
		"parse",
		"wrapper",
		"root",
		"schema",
		"keyword",
		"pattern",
		"formats",
		"validate$data",
		"func",
		"obj",
		"Error"
	]);
	var removedOptions = {
		errorDataPath: "",
		format: "`validateFormats: false` can be used instead.",
		nullable: "\"nullable\" keyword is supported by default.",
		jsonPointers: "Deprecated jsPropertySyntax can be used instead.",
		extendRefs: "Deprecated ignoreKeywordsWithRef can be used instead.",
		missingRefs: "Pass empty schema with $id that should be ignored to ajv.addSchema.",
		processCode: "Use option `code: {process: (code, schemaEnv: object) => string}`",
		sourceCode: "Use option `code: {source: true}`",
		strictDefaults: "It is default now, see option `strict`.",
		strictKeywords: "It is default now, see option `strict`.",
		uniqueItems: "\"uniqueItems\" keyword is always validated.",
		unknownFormats: "Disable strict mode or pass `true` to `ajv.addFormat` (or `formats` option).",
		cache: "Map is used as cache, schema object as key.",
		serialize: "Map is used as cache, schema object as key.",
		ajvErrors: "It is default now."
	};
	var deprecatedOptions = {
		ignoreKeywordsWithRef: "",
		jsPropertySyntax: "",
		unicode: "\"minLength\"/\"maxLength\" account for unicode characters by default."
	};
	var MAX_EXPRESSION = 200;
	function requiredOptions(o) {
		var _a, _b, _c, _d, _e, _f, _g, _h, _j, _k, _l, _m, _o, _p, _q, _r, _s, _t, _u, _v, _w, _x, _y, _z, _0;
		const s = o.strict;
		const _optz = (_a = o.code) === null || _a === void 0 ? void 0 : _a.optimize;
		const optimize = _optz === true || _optz === void 0 ? 1 : _optz || 0;
		const regExp = (_c = (_b = o.code) === null || _b === void 0 ? void 0 : _b.regExp) !== null && _c !== void 0 ? _c : defaultRegExp;
		const uriResolver = (_d = o.uriResolver) !== null && _d !== void 0 ? _d : uri_1.default;
		return {
			strictSchema: (_f = (_e = o.strictSchema) !== null && _e !== void 0 ? _e : s) !== null && _f !== void 0 ? _f : true,
			strictNumbers: (_h = (_g = o.strictNumbers) !== null && _g !== void 0 ? _g : s) !== null && _h !== void 0 ? _h : true,
			strictTypes: (_k = (_j = o.strictTypes) !== null && _j !== void 0 ? _j : s) !== null && _k !== void 0 ? _k : "log",
			strictTuples: (_m = (_l = o.strictTuples) !== null && _l !== void 0 ? _l : s) !== null && _m !== void 0 ? _m : "log",
			strictRequired: (_p = (_o = o.strictRequired) !== null && _o !== void 0 ? _o : s) !== null && _p !== void 0 ? _p : false,
			code: o.code ? {
				...o.code,
				optimize,
				regExp
			} : {
				optimize,
				regExp
			},
			loopRequired: (_q = o.loopRequired) !== null && _q !== void 0 ? _q : MAX_EXPRESSION,
			loopEnum: (_r = o.loopEnum) !== null && _r !== void 0 ? _r : MAX_EXPRESSION,
			meta: (_s = o.meta) !== null && _s !== void 0 ? _s : true,
			messages: (_t = o.messages) !== null && _t !== void 0 ? _t : true,
			inlineRefs: (_u = o.inlineRefs) !== null && _u !== void 0 ? _u : true,
			schemaId: (_v = o.schemaId) !== null && _v !== void 0 ? _v : "$id",
			addUsedSchema: (_w = o.addUsedSchema) !== null && _w !== void 0 ? _w : true,
			validateSchema: (_x = o.validateSchema) !== null && _x !== void 0 ? _x : true,
			validateFormats: (_y = o.validateFormats) !== null && _y !== void 0 ? _y : true,
			unicodeRegExp: (_z = o.unicodeRegExp) !== null && _z !== void 0 ? _z : true,
			int32range: (_0 = o.int32range) !== null && _0 !== void 0 ? _0 : true,
			uriResolver
		};
	}
	var Ajv = class {
		constructor(opts = {}) {
			this.schemas = {};
			this.refs = {};
			this.formats = Object.create(null);
			this._compilations = new Set();
			this._loading = {};
			this._cache = new Map();
			opts = this.opts = {
				...opts,
				...requiredOptions(opts)
			};
			const { es5, lines } = this.opts.code;
			this.scope = new codegen_2.ValueScope({
				scope: {},
				prefixes: EXT_SCOPE_NAMES,
				es5,
				lines
			});
			this.logger = getLogger(opts.logger);
			const formatOpt = opts.validateFormats;
			opts.validateFormats = false;
			this.RULES = (0, rules_1.getRules)();
			checkOptions.call(this, removedOptions, opts, "NOT SUPPORTED");
			checkOptions.call(this, deprecatedOptions, opts, "DEPRECATED", "warn");
			this._metaOpts = getMetaSchemaOptions.call(this);
			if (opts.formats) addInitialFormats.call(this);
			this._addVocabularies();
			this._addDefaultMetaSchema();
			if (opts.keywords) addInitialKeywords.call(this, opts.keywords);
			if (typeof opts.meta == "object") this.addMetaSchema(opts.meta);
			addInitialSchemas.call(this);
			opts.validateFormats = formatOpt;
		}
		_addVocabularies() {
			this.addKeyword("$async");
		}
		_addDefaultMetaSchema() {
			const { $data, meta, schemaId } = this.opts;
			let _dataRefSchema = $dataRefSchema;
			if (schemaId === "id") {
				_dataRefSchema = { ...$dataRefSchema };
				_dataRefSchema.id = _dataRefSchema.$id;
				delete _dataRefSchema.$id;
			}
			if (meta && $data) this.addMetaSchema(_dataRefSchema, _dataRefSchema[schemaId], false);
		}
		defaultMeta() {
			const { meta, schemaId } = this.opts;
			return this.opts.defaultMeta = typeof meta == "object" ? meta[schemaId] || meta : void 0;
		}
		validate(schemaKeyRef, data) {
			let v;
			if (typeof schemaKeyRef == "string") {
				v = this.getSchema(schemaKeyRef);
				if (!v) throw new Error(`no schema with key or ref "${schemaKeyRef}"`);
			} else v = this.compile(schemaKeyRef);
			const valid = v(data);
			if (!("$async" in v)) this.errors = v.errors;
			return valid;
		}
		compile(schema, _meta) {
			const sch = this._addSchema(schema, _meta);
			return sch.validate || this._compileSchemaEnv(sch);
		}
		compileAsync(schema, meta) {
			if (typeof this.opts.loadSchema != "function") throw new Error("options.loadSchema should be a function");
			const { loadSchema } = this.opts;
			return runCompileAsync.call(this, schema, meta);
			async function runCompileAsync(_schema, _meta) {
				await loadMetaSchema.call(this, _schema.$schema);
				const sch = this._addSchema(_schema, _meta);
				return sch.validate || _compileAsync.call(this, sch);
			}
			async function loadMetaSchema($ref) {
				if ($ref && !this.getSchema($ref)) await runCompileAsync.call(this, { $ref }, true);
			}
			async function _compileAsync(sch) {
				try {
					return this._compileSchemaEnv(sch);
				} catch (e) {
					if (!(e instanceof ref_error_1.default)) throw e;
					checkLoaded.call(this, e);
					await loadMissingSchema.call(this, e.missingSchema);
					return _compileAsync.call(this, sch);
				}
			}
			function checkLoaded({ missingSchema: ref, missingRef }) {
				if (this.refs[ref]) throw new Error(`AnySchema ${ref} is loaded but ${missingRef} cannot be resolved`);
			}
			async function loadMissingSchema(ref) {
				const _schema = await _loadSchema.call(this, ref);
				if (!this.refs[ref]) await loadMetaSchema.call(this, _schema.$schema);
				if (!this.refs[ref]) this.addSchema(_schema, ref, meta);
			}
			async function _loadSchema(ref) {
				const p = this._loading[ref];
				if (p) return p;
				try {
					return await (this._loading[ref] = loadSchema(ref));
				} finally {
					delete this._loading[ref];
				}
			}
		}
		addSchema(schema, key, _meta, _validateSchema = this.opts.validateSchema) {
			if (Array.isArray(schema)) {
				for (const sch of schema) this.addSchema(sch, void 0, _meta, _validateSchema);
				return this;
			}
			let id;
			if (typeof schema === "object") {
				const { schemaId } = this.opts;
				id = schema[schemaId];
				if (id !== void 0 && typeof id != "string") throw new Error(`schema ${schemaId} must be string`);
			}
			key = (0, resolve_1.normalizeId)(key || id);
			this._checkUnique(key);
			this.schemas[key] = this._addSchema(schema, _meta, key, _validateSchema, true);
			return this;
		}
		addMetaSchema(schema, key, _validateSchema = this.opts.validateSchema) {
			this.addSchema(schema, key, true, _validateSchema);
			return this;
		}
		validateSchema(schema, throwOrLogError) {
			if (typeof schema == "boolean") return true;
			let $schema;
			$schema = schema.$schema;
			if ($schema !== void 0 && typeof $schema != "string") throw new Error("$schema must be a string");
			$schema = $schema || this.opts.defaultMeta || this.defaultMeta();
			if (!$schema) {
				this.logger.warn("meta-schema not available");
				this.errors = null;
				return true;
			}
			const valid = this.validate($schema, schema);
			if (!valid && throwOrLogError) {
				const message = "schema is invalid: " + this.errorsText();
				if (this.opts.validateSchema === "log") this.logger.error(message);
				else throw new Error(message);
			}
			return valid;
		}
		getSchema(keyRef) {
			let sch;
			while (typeof (sch = getSchEnv.call(this, keyRef)) == "string") keyRef = sch;
			if (sch === void 0) {
				const { schemaId } = this.opts;
				const root = new compile_1.SchemaEnv({
					schema: {},
					schemaId
				});
				sch = compile_1.resolveSchema.call(this, root, keyRef);
				if (!sch) return;
				this.refs[keyRef] = sch;
			}
			return sch.validate || this._compileSchemaEnv(sch);
		}
		removeSchema(schemaKeyRef) {
			if (schemaKeyRef instanceof RegExp) {
				this._removeAllSchemas(this.schemas, schemaKeyRef);
				this._removeAllSchemas(this.refs, schemaKeyRef);
				return this;
			}
			switch (typeof schemaKeyRef) {
				case "undefined":
					this._removeAllSchemas(this.schemas);
					this._removeAllSchemas(this.refs);
					this._cache.clear();
					return this;
				case "string": {
					const sch = getSchEnv.call(this, schemaKeyRef);
					if (typeof sch == "object") this._cache.delete(sch.schema);
					delete this.schemas[schemaKeyRef];
					delete this.refs[schemaKeyRef];
					return this;
				}
				case "object": {
					const cacheKey = schemaKeyRef;
					this._cache.delete(cacheKey);
					let id = schemaKeyRef[this.opts.schemaId];
					if (id) {
						id = (0, resolve_1.normalizeId)(id);
						delete this.schemas[id];
						delete this.refs[id];
					}
					return this;
				}
				default: throw new Error("ajv.removeSchema: invalid parameter");
			}
		}
		addVocabulary(definitions) {
			for (const def of definitions) this.addKeyword(def);
			return this;
		}
		addKeyword(kwdOrDef, def) {
			let keyword;
			if (typeof kwdOrDef == "string") {
				keyword = kwdOrDef;
				if (typeof def == "object") {
					this.logger.warn("these parameters are deprecated, see docs for addKeyword");
					def.keyword = keyword;
				}
			} else if (typeof kwdOrDef == "object" && def === void 0) {
				def = kwdOrDef;
				keyword = def.keyword;
				if (Array.isArray(keyword) && !keyword.length) throw new Error("addKeywords: keyword must be string or non-empty array");
			} else throw new Error("invalid addKeywords parameters");
			checkKeyword.call(this, keyword, def);
			if (!def) {
				(0, util_1.eachItem)(keyword, (kwd) => addRule.call(this, kwd));
				return this;
			}
			keywordMetaschema.call(this, def);
			const definition = {
				...def,
				type: (0, dataType_1.getJSONTypes)(def.type),
				schemaType: (0, dataType_1.getJSONTypes)(def.schemaType)
			};
			(0, util_1.eachItem)(keyword, definition.type.length === 0 ? (k) => addRule.call(this, k, definition) : (k) => definition.type.forEach((t) => addRule.call(this, k, definition, t)));
			return this;
		}
		getKeyword(keyword) {
			const rule = this.RULES.all[keyword];
			return typeof rule == "object" ? rule.definition : !!rule;
		}
		removeKeyword(keyword) {
			const { RULES } = this;
			delete RULES.keywords[keyword];
			delete RULES.all[keyword];
			for (const group of RULES.rules) {
				const i = group.rules.findIndex((rule) => rule.keyword === keyword);
				if (i >= 0) group.rules.splice(i, 1);
			}
			return this;
		}
		addFormat(name, format) {
			if (typeof format == "string") format = new RegExp(format);
			this.formats[name] = format;
			return this;
		}
		errorsText(errors = this.errors, { separator = ", ", dataVar = "data" } = {}) {
			if (!errors || errors.length === 0) return "No errors";
			return errors.map((e) => `${dataVar}${e.instancePath} ${e.message}`).reduce((text, msg) => text + separator + msg);
		}
		$dataMetaSchema(metaSchema, keywordsJsonPointers) {
			const rules = this.RULES.all;
			metaSchema = JSON.parse(JSON.stringify(metaSchema));
			for (const jsonPointer of keywordsJsonPointers) {
				const segments = jsonPointer.split("/").slice(1);
				let keywords = metaSchema;
				for (const seg of segments) keywords = keywords[seg];
				for (const key in rules) {
					const rule = rules[key];
					if (typeof rule != "object") continue;
					const { $data } = rule.definition;
					const schema = keywords[key];
					if ($data && schema) keywords[key] = schemaOrData(schema);
				}
			}
			return metaSchema;
		}
		_removeAllSchemas(schemas, regex) {
			for (const keyRef in schemas) {
				const sch = schemas[keyRef];
				if (!regex || regex.test(keyRef)) {
					if (typeof sch == "string") delete schemas[keyRef];
					else if (sch && !sch.meta) {
						this._cache.delete(sch.schema);
						delete schemas[keyRef];
					}
				}
			}
		}
		_addSchema(schema, meta, baseId, validateSchema = this.opts.validateSchema, addSchema = this.opts.addUsedSchema) {
			let id;
			const { schemaId } = this.opts;
			if (typeof schema == "object") id = schema[schemaId];
			else if (this.opts.jtd) throw new Error("schema must be object");
			else if (typeof schema != "boolean") throw new Error("schema must be object or boolean");
			let sch = this._cache.get(schema);
			if (sch !== void 0) return sch;
			baseId = (0, resolve_1.normalizeId)(id || baseId);
			const localRefs = resolve_1.getSchemaRefs.call(this, schema, baseId);
			sch = new compile_1.SchemaEnv({
				schema,
				schemaId,
				meta,
				baseId,
				localRefs
			});
			this._cache.set(sch.schema, sch);
			if (addSchema && !baseId.startsWith("#")) {
				if (baseId) this._checkUnique(baseId);
				this.refs[baseId] = sch;
			}
			if (validateSchema) this.validateSchema(schema, true);
			return sch;
		}
		_checkUnique(id) {
			if (this.schemas[id] || this.refs[id]) throw new Error(`schema with key or id "${id}" already exists`);
		}
		_compileSchemaEnv(sch) {
			if (sch.meta) this._compileMetaSchema(sch);
			else compile_1.compileSchema.call(this, sch);
			if (!sch.validate) throw new Error("ajv implementation error");
			return sch.validate;
		}
		_compileMetaSchema(sch) {
			const currentOpts = this.opts;
			this.opts = this._metaOpts;
			try {
				compile_1.compileSchema.call(this, sch);
			} finally {
				this.opts = currentOpts;
			}
		}
	};
	Ajv.ValidationError = validation_error_1.default;
	Ajv.MissingRefError = ref_error_1.default;
	exports.default = Ajv;
	function checkOptions(checkOpts, options, msg, log = "error") {
		for (const key in checkOpts) {
			const opt = key;
			if (opt in options) this.logger[log](`${msg}: option ${key}. ${checkOpts[opt]}`);
		}
	}
	function getSchEnv(keyRef) {
		keyRef = (0, resolve_1.normalizeId)(keyRef);
		return this.schemas[keyRef] || this.refs[keyRef];
	}
	function addInitialSchemas() {
		const optsSchemas = this.opts.schemas;
		if (!optsSchemas) return;
		if (Array.isArray(optsSchemas)) this.addSchema(optsSchemas);
		else for (const key in optsSchemas) this.addSchema(optsSchemas[key], key);
	}
	function addInitialFormats() {
		for (const name in this.opts.formats) {
			const format = this.opts.formats[name];
			if (format) this.addFormat(name, format);
		}
	}
	function addInitialKeywords(defs) {
		if (Array.isArray(defs)) {
			this.addVocabulary(defs);
			return;
		}
		this.logger.warn("keywords option as map is deprecated, pass array");
		for (const keyword in defs) {
			const def = defs[keyword];
			if (!def.keyword) def.keyword = keyword;
			this.addKeyword(def);
		}
	}
	function getMetaSchemaOptions() {
		const metaOpts = { ...this.opts };
		for (const opt of META_IGNORE_OPTIONS) delete metaOpts[opt];
		return metaOpts;
	}
	var noLogs = {
		log() {},
		warn() {},
		error() {}
	};
	function getLogger(logger) {
		if (logger === false) return noLogs;
		if (logger === void 0) return console;
		if (logger.log && logger.warn && logger.error) return logger;
		throw new Error("logger must implement log, warn and error methods");
	}
	var KEYWORD_NAME = /^[a-z_$][a-z0-9_$:-]*$/i;
	function checkKeyword(keyword, def) {
		const { RULES } = this;
		(0, util_1.eachItem)(keyword, (kwd) => {
			if (RULES.keywords[kwd]) throw new Error(`Keyword ${kwd} is already defined`);
			if (!KEYWORD_NAME.test(kwd)) throw new Error(`Keyword ${kwd} has invalid name`);
		});
		if (!def) return;
		if (def.$data && !("code" in def || "validate" in def)) throw new Error("$data keyword must have \"code\" or \"validate\" function");
	}
	function addRule(keyword, definition, dataType) {
		var _a;
		const post = definition === null || definition === void 0 ? void 0 : definition.post;
		if (dataType && post) throw new Error("keyword with \"post\" flag cannot have \"type\"");
		const { RULES } = this;
		let ruleGroup = post ? RULES.post : RULES.rules.find(({ type: t }) => t === dataType);
		if (!ruleGroup) {
			ruleGroup = {
				type: dataType,
				rules: []
			};
			RULES.rules.push(ruleGroup);
		}
		RULES.keywords[keyword] = true;
		if (!definition) return;
		const rule = {
			keyword,
			definition: {
				...definition,
				type: (0, dataType_1.getJSONTypes)(definition.type),
				schemaType: (0, dataType_1.getJSONTypes)(definition.schemaType)
			}
		};
		if (definition.before) addBeforeRule.call(this, ruleGroup, rule, definition.before);
		else ruleGroup.rules.push(rule);
		RULES.all[keyword] = rule;
		(_a = definition.implements) === null || _a === void 0 || _a.forEach((kwd) => this.addKeyword(kwd));
	}
	function addBeforeRule(ruleGroup, rule, before) {
		const i = ruleGroup.rules.findIndex((_rule) => _rule.keyword === before);
		if (i >= 0) ruleGroup.rules.splice(i, 0, rule);
		else {
			ruleGroup.rules.push(rule);
			this.logger.warn(`rule ${before} is not defined`);
		}
	}
	function keywordMetaschema(def) {
		let { metaSchema } = def;
		if (metaSchema === void 0) return;
		if (def.$data && this.opts.$data) metaSchema = schemaOrData(metaSchema);
		def.validateSchema = this.compile(metaSchema, true);
	}
	var $dataRef = { $ref: "https://raw.githubusercontent.com/ajv-validator/ajv/master/lib/refs/data.json#" };
	function schemaOrData(schema) {
		return { anyOf: [schema, $dataRef] };
	}
}));
// node_modules/ajv/dist/vocabularies/core/id.js
var require_id = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.default = {
		keyword: "id",
		code() {
			throw new Error("NOT SUPPORTED: keyword \"id\", use \"$id\" for schema ID");
		}
	};
}));
// node_modules/ajv/dist/vocabularies/core/ref.js
var require_ref = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.callRef = exports.getValidate = void 0;
	var ref_error_1 = require_ref_error();
	var code_1 = require_code();
	var codegen_1 = require_codegen();
	var names_1 = require_names();
	var compile_1 = require_compile();
	var util_1 = require_util();
	var def = {
		keyword: "$ref",
		schemaType: "string",
		code(cxt) {
			const { gen, schema: $ref, it } = cxt;
			const { baseId, schemaEnv: env, validateName, opts, self } = it;
			const { root } = env;
			if (($ref === "#" || $ref === "#/") && baseId === root.baseId) return callRootRef();
			const schOrEnv = compile_1.resolveRef.call(self, root, baseId, $ref);
			if (schOrEnv === void 0) throw new ref_error_1.default(it.opts.uriResolver, baseId, $ref);
			if (schOrEnv instanceof compile_1.SchemaEnv) return callValidate(schOrEnv);
			return inlineRefSchema(schOrEnv);
			function callRootRef() {
				if (env === root) return callRef(cxt, validateName, env, env.$async);
				const rootName = gen.scopeValue("root", { ref: root });
				return callRef(cxt, (0, codegen_1._)`${rootName}.validate`, root, root.$async);
			}
			function callValidate(sch) {
				callRef(cxt, getValidate(cxt, sch), sch, sch.$async);
			}
			function inlineRefSchema(sch) {
				const schName = gen.scopeValue("schema", opts.code.source === true ? {
					ref: sch,
					code: (0, codegen_1.stringify)(sch)
				} : { ref: sch });
				const valid = gen.name("valid");
				const schCxt = cxt.subschema({
					schema: sch,
					dataTypes: [],
					schemaPath: codegen_1.nil,
					topSchemaRef: schName,
					errSchemaPath: $ref
				}, valid);
				cxt.mergeEvaluated(schCxt);
				cxt.ok(valid);
			}
		}
	};
	function getValidate(cxt, sch) {
		const { gen } = cxt;
		return sch.validate ? gen.scopeValue("validate", { ref: sch.validate }) : (0, codegen_1._)`${gen.scopeValue("wrapper", { ref: sch })}.validate`;
	}
	exports.getValidate = getValidate;
	function callRef(cxt, v, sch, $async) {
		const { gen, it } = cxt;
		const { allErrors, schemaEnv: env, opts } = it;
		const passCxt = opts.passContext ? names_1.default.this : codegen_1.nil;
		if ($async) callAsyncRef();
		else callSyncRef();
		function callAsyncRef() {
			if (!env.$async) throw new Error("async schema referenced by sync schema");
			const valid = gen.let("valid");
			gen.try(() => {
				gen.code((0, codegen_1._)`await ${(0, code_1.callValidateCode)(cxt, v, passCxt)}`);
				addEvaluatedFrom(v);
				if (!allErrors) gen.assign(valid, true);
			}, (e) => {
				gen.if((0, codegen_1._)`!(${e} instanceof ${it.ValidationError})`, () => gen.throw(e));
				addErrorsFrom(e);
				if (!allErrors) gen.assign(valid, false);
			});
			cxt.ok(valid);
		}
		function callSyncRef() {
			cxt.result((0, code_1.callValidateCode)(cxt, v, passCxt), () => addEvaluatedFrom(v), () => addErrorsFrom(v));
		}
		function addErrorsFrom(source) {
			const errs = (0, codegen_1._)`${source}.errors`;
			gen.assign(names_1.default.vErrors, (0, codegen_1._)`${names_1.default.vErrors} === null ? ${errs} : ${names_1.default.vErrors}.concat(${errs})`);
			gen.assign(names_1.default.errors, (0, codegen_1._)`${names_1.default.vErrors}.length`);
		}
		function addEvaluatedFrom(source) {
			var _a;
			if (!it.opts.unevaluated) return;
			const schEvaluated = (_a = sch === null || sch === void 0 ? void 0 : sch.validate) === null || _a === void 0 ? void 0 : _a.evaluated;
			if (it.props !== true) {
				if (schEvaluated && !schEvaluated.dynamicProps) {
					if (schEvaluated.props !== void 0) it.props = util_1.mergeEvaluated.props(gen, schEvaluated.props, it.props);
				} else {
					const props = gen.var("props", (0, codegen_1._)`${source}.evaluated.props`);
					it.props = util_1.mergeEvaluated.props(gen, props, it.props, codegen_1.Name);
				}
			}
			if (it.items !== true) {
				if (schEvaluated && !schEvaluated.dynamicItems) {
					if (schEvaluated.items !== void 0) it.items = util_1.mergeEvaluated.items(gen, schEvaluated.items, it.items);
				} else {
					const items = gen.var("items", (0, codegen_1._)`${source}.evaluated.items`);
					it.items = util_1.mergeEvaluated.items(gen, items, it.items, codegen_1.Name);
				}
			}
		}
	}
	exports.callRef = callRef;
	exports.default = def;
}));
// node_modules/ajv/dist/vocabularies/core/index.js
var require_core$1 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var id_1 = require_id();
	var ref_1 = require_ref();
	exports.default = [
		"$schema",
		"$id",
		"$defs",
		"$vocabulary",
		{ keyword: "$comment" },
		"definitions",
		id_1.default,
		ref_1.default
	];
}));
// node_modules/ajv/dist/vocabularies/validation/limitNumber.js
var require_limitNumber = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var ops = codegen_1.operators;
	var KWDs = {
		maximum: {
			okStr: "<=",
			ok: ops.LTE,
			fail: ops.GT
		},
		minimum: {
			okStr: ">=",
			ok: ops.GTE,
			fail: ops.LT
		},
		exclusiveMaximum: {
			okStr: "<",
			ok: ops.LT,
			fail: ops.GTE
		},
		exclusiveMinimum: {
			okStr: ">",
			ok: ops.GT,
			fail: ops.LTE
		}
	};
	exports.default = {
		keyword: Object.keys(KWDs),
		type: "number",
		schemaType: "number",
		$data: true,
		error: {
			message: ({ keyword, schemaCode }) => (0, codegen_1.str)`must be ${KWDs[keyword].okStr} ${schemaCode}`,
			params: ({ keyword, schemaCode }) => (0, codegen_1._)`{comparison: ${KWDs[keyword].okStr}, limit: ${schemaCode}}`
		},
		code(cxt) {
			const { keyword, data, schemaCode } = cxt;
			cxt.fail$data((0, codegen_1._)`${data} ${KWDs[keyword].fail} ${schemaCode} || isNaN(${data})`);
		}
	};
}));
// node_modules/ajv/dist/vocabularies/validation/multipleOf.js
var require_multipleOf = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	exports.default = {
		keyword: "multipleOf",
		type: "number",
		schemaType: "number",
		$data: true,
		error: {
			message: ({ schemaCode }) => (0, codegen_1.str)`must be multiple of ${schemaCode}`,
			params: ({ schemaCode }) => (0, codegen_1._)`{multipleOf: ${schemaCode}}`
		},
		code(cxt) {
			const { gen, data, schemaCode, it } = cxt;
			const prec = it.opts.multipleOfPrecision;
			const res = gen.let("res");
			const invalid = prec ? (0, codegen_1._)`Math.abs(Math.round(${res}) - ${res}) > 1e-${prec}` : (0, codegen_1._)`${res} !== parseInt(${res})`;
			cxt.fail$data((0, codegen_1._)`(${schemaCode} === 0 || (${res} = ${data}/${schemaCode}, ${invalid}))`);
		}
	};
}));
// node_modules/ajv/dist/runtime/ucs2length.js
var require_ucs2length = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function ucs2length(str) {
		const len = str.length;
		let length = 0;
		let pos = 0;
		let value;
		while (pos < len) {
			length++;
			value = str.charCodeAt(pos++);
			if (value >= 55296 && value <= 56319 && pos < len) {
				value = str.charCodeAt(pos);
				if ((value & 64512) === 56320) pos++;
			}
		}
		return length;
	}
	exports.default = ucs2length;
	ucs2length.code = "require(\"ajv/dist/runtime/ucs2length\").default";
}));
// node_modules/ajv/dist/vocabularies/validation/limitLength.js
var require_limitLength = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var ucs2length_1 = require_ucs2length();
	exports.default = {
		keyword: ["maxLength", "minLength"],
		type: "string",
		schemaType: "number",
		$data: true,
		error: {
			message({ keyword, schemaCode }) {
				const comp = keyword === "maxLength" ? "more" : "fewer";
				return (0, codegen_1.str)`must NOT have ${comp} than ${schemaCode} characters`;
			},
			params: ({ schemaCode }) => (0, codegen_1._)`{limit: ${schemaCode}}`
		},
		code(cxt) {
			const { keyword, data, schemaCode, it } = cxt;
			const op = keyword === "maxLength" ? codegen_1.operators.GT : codegen_1.operators.LT;
			const len = it.opts.unicode === false ? (0, codegen_1._)`${data}.length` : (0, codegen_1._)`${(0, util_1.useFunc)(cxt.gen, ucs2length_1.default)}(${data})`;
			cxt.fail$data((0, codegen_1._)`${len} ${op} ${schemaCode}`);
		}
	};
}));
// node_modules/ajv/dist/vocabularies/validation/pattern.js
var require_pattern = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var code_1 = require_code();
	var util_1 = require_util();
	var codegen_1 = require_codegen();
	exports.default = {
		keyword: "pattern",
		type: "string",
		schemaType: "string",
		$data: true,
		error: {
			message: ({ schemaCode }) => (0, codegen_1.str)`must match pattern "${schemaCode}"`,
			params: ({ schemaCode }) => (0, codegen_1._)`{pattern: ${schemaCode}}`
		},
		code(cxt) {
			const { gen, data, $data, schema, schemaCode, it } = cxt;
			const u = it.opts.unicodeRegExp ? "u" : "";
			if ($data) {
				const { regExp } = it.opts.code;
				const regExpCode = regExp.code === "new RegExp" ? (0, codegen_1._)`new RegExp` : (0, util_1.useFunc)(gen, regExp);
				const valid = gen.let("valid");
				gen.try(() => gen.assign(valid, (0, codegen_1._)`${regExpCode}(${schemaCode}, ${u}).test(${data})`), () => gen.assign(valid, false));
				cxt.fail$data((0, codegen_1._)`!${valid}`);
			} else {
				const regExp = (0, code_1.usePattern)(cxt, schema);
				cxt.fail$data((0, codegen_1._)`!${regExp}.test(${data})`);
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/validation/limitProperties.js
var require_limitProperties = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	exports.default = {
		keyword: ["maxProperties", "minProperties"],
		type: "object",
		schemaType: "number",
		$data: true,
		error: {
			message({ keyword, schemaCode }) {
				const comp = keyword === "maxProperties" ? "more" : "fewer";
				return (0, codegen_1.str)`must NOT have ${comp} than ${schemaCode} properties`;
			},
			params: ({ schemaCode }) => (0, codegen_1._)`{limit: ${schemaCode}}`
		},
		code(cxt) {
			const { keyword, data, schemaCode } = cxt;
			const op = keyword === "maxProperties" ? codegen_1.operators.GT : codegen_1.operators.LT;
			cxt.fail$data((0, codegen_1._)`Object.keys(${data}).length ${op} ${schemaCode}`);
		}
	};
}));
// node_modules/ajv/dist/vocabularies/validation/required.js
var require_required = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var code_1 = require_code();
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	exports.default = {
		keyword: "required",
		type: "object",
		schemaType: "array",
		$data: true,
		error: {
			message: ({ params: { missingProperty } }) => (0, codegen_1.str)`must have required property '${missingProperty}'`,
			params: ({ params: { missingProperty } }) => (0, codegen_1._)`{missingProperty: ${missingProperty}}`
		},
		code(cxt) {
			const { gen, schema, schemaCode, data, $data, it } = cxt;
			const { opts } = it;
			if (!$data && schema.length === 0) return;
			const useLoop = schema.length >= opts.loopRequired;
			if (it.allErrors) allErrorsMode();
			else exitOnErrorMode();
			if (opts.strictRequired) {
				const props = cxt.parentSchema.properties;
				const { definedProperties } = cxt.it;
				for (const requiredKey of schema) if ((props === null || props === void 0 ? void 0 : props[requiredKey]) === void 0 && !definedProperties.has(requiredKey)) {
					const msg = `required property "${requiredKey}" is not defined at "${it.schemaEnv.baseId + it.errSchemaPath}" (strictRequired)`;
					(0, util_1.checkStrictMode)(it, msg, it.opts.strictRequired);
				}
			}
			function allErrorsMode() {
				if (useLoop || $data) cxt.block$data(codegen_1.nil, loopAllRequired);
				else for (const prop of schema) (0, code_1.checkReportMissingProp)(cxt, prop);
			}
			function exitOnErrorMode() {
				const missing = gen.let("missing");
				if (useLoop || $data) {
					const valid = gen.let("valid", true);
					cxt.block$data(valid, () => loopUntilMissing(missing, valid));
					cxt.ok(valid);
				} else {
					gen.if((0, code_1.checkMissingProp)(cxt, schema, missing));
					(0, code_1.reportMissingProp)(cxt, missing);
					gen.else();
				}
			}
			function loopAllRequired() {
				gen.forOf("prop", schemaCode, (prop) => {
					cxt.setParams({ missingProperty: prop });
					gen.if((0, code_1.noPropertyInData)(gen, data, prop, opts.ownProperties), () => cxt.error());
				});
			}
			function loopUntilMissing(missing, valid) {
				cxt.setParams({ missingProperty: missing });
				gen.forOf(missing, schemaCode, () => {
					gen.assign(valid, (0, code_1.propertyInData)(gen, data, missing, opts.ownProperties));
					gen.if((0, codegen_1.not)(valid), () => {
						cxt.error();
						gen.break();
					});
				}, codegen_1.nil);
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/validation/limitItems.js
var require_limitItems = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	exports.default = {
		keyword: ["maxItems", "minItems"],
		type: "array",
		schemaType: "number",
		$data: true,
		error: {
			message({ keyword, schemaCode }) {
				const comp = keyword === "maxItems" ? "more" : "fewer";
				return (0, codegen_1.str)`must NOT have ${comp} than ${schemaCode} items`;
			},
			params: ({ schemaCode }) => (0, codegen_1._)`{limit: ${schemaCode}}`
		},
		code(cxt) {
			const { keyword, data, schemaCode } = cxt;
			const op = keyword === "maxItems" ? codegen_1.operators.GT : codegen_1.operators.LT;
			cxt.fail$data((0, codegen_1._)`${data}.length ${op} ${schemaCode}`);
		}
	};
}));
// node_modules/ajv/dist/vocabularies/validation/uniqueItems.js
var require_uniqueItems = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var dataType_1 = require_dataType();
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var equal_1 = require_equal$1.require_equal();
	exports.default = {
		keyword: "uniqueItems",
		type: "array",
		schemaType: "boolean",
		$data: true,
		error: {
			message: ({ params: { i, j } }) => (0, codegen_1.str)`must NOT have duplicate items (items ## ${j} and ${i} are identical)`,
			params: ({ params: { i, j } }) => (0, codegen_1._)`{i: ${i}, j: ${j}}`
		},
		code(cxt) {
			const { gen, data, $data, schema, parentSchema, schemaCode, it } = cxt;
			if (!$data && !schema) return;
			const valid = gen.let("valid");
			const itemTypes = parentSchema.items ? (0, dataType_1.getSchemaTypes)(parentSchema.items) : [];
			cxt.block$data(valid, validateUniqueItems, (0, codegen_1._)`${schemaCode} === false`);
			cxt.ok(valid);
			function validateUniqueItems() {
				const i = gen.let("i", (0, codegen_1._)`${data}.length`);
				const j = gen.let("j");
				cxt.setParams({
					i,
					j
				});
				gen.assign(valid, true);
				gen.if((0, codegen_1._)`${i} > 1`, () => (canOptimize() ? loopN : loopN2)(i, j));
			}
			function canOptimize() {
				return itemTypes.length > 0 && !itemTypes.some((t) => t === "object" || t === "array");
			}
			function loopN(i, j) {
				const item = gen.name("item");
				const wrongType = (0, dataType_1.checkDataTypes)(itemTypes, item, it.opts.strictNumbers, dataType_1.DataType.Wrong);
				const indices = gen.const("indices", (0, codegen_1._)`{}`);
				gen.for((0, codegen_1._)`;${i}--;`, () => {
					gen.let(item, (0, codegen_1._)`${data}[${i}]`);
					gen.if(wrongType, (0, codegen_1._)`continue`);
					if (itemTypes.length > 1) gen.if((0, codegen_1._)`typeof ${item} == "string"`, (0, codegen_1._)`${item} += "_"`);
					gen.if((0, codegen_1._)`typeof ${indices}[${item}] == "number"`, () => {
						gen.assign(j, (0, codegen_1._)`${indices}[${item}]`);
						cxt.error();
						gen.assign(valid, false).break();
					}).code((0, codegen_1._)`${indices}[${item}] = ${i}`);
				});
			}
			function loopN2(i, j) {
				const eql = (0, util_1.useFunc)(gen, equal_1.default);
				const outer = gen.name("outer");
				gen.label(outer).for((0, codegen_1._)`;${i}--;`, () => gen.for((0, codegen_1._)`${j} = ${i}; ${j}--;`, () => gen.if((0, codegen_1._)`${eql}(${data}[${i}], ${data}[${j}])`, () => {
					cxt.error();
					gen.assign(valid, false).break(outer);
				})));
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/validation/const.js
var require_const = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var equal_1 = require_equal$1.require_equal();
	exports.default = {
		keyword: "const",
		$data: true,
		error: {
			message: "must be equal to constant",
			params: ({ schemaCode }) => (0, codegen_1._)`{allowedValue: ${schemaCode}}`
		},
		code(cxt) {
			const { gen, data, $data, schemaCode, schema } = cxt;
			if ($data || schema && typeof schema == "object") cxt.fail$data((0, codegen_1._)`!${(0, util_1.useFunc)(gen, equal_1.default)}(${data}, ${schemaCode})`);
			else cxt.fail((0, codegen_1._)`${schema} !== ${data}`);
		}
	};
}));
// node_modules/ajv/dist/vocabularies/validation/enum.js
var require_enum = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var equal_1 = require_equal$1.require_equal();
	exports.default = {
		keyword: "enum",
		schemaType: "array",
		$data: true,
		error: {
			message: "must be equal to one of the allowed values",
			params: ({ schemaCode }) => (0, codegen_1._)`{allowedValues: ${schemaCode}}`
		},
		code(cxt) {
			const { gen, data, $data, schema, schemaCode, it } = cxt;
			if (!$data && schema.length === 0) throw new Error("enum must have non-empty array");
			const useLoop = schema.length >= it.opts.loopEnum;
			let eql;
			const getEql = () => eql !== null && eql !== void 0 ? eql : eql = (0, util_1.useFunc)(gen, equal_1.default);
			let valid;
			if (useLoop || $data) {
				valid = gen.let("valid");
				cxt.block$data(valid, loopEnum);
			} else {
				if (!Array.isArray(schema)) throw new Error("ajv implementation error");
				const vSchema = gen.const("vSchema", schemaCode);
				valid = (0, codegen_1.or)(...schema.map((_x, i) => equalCode(vSchema, i)));
			}
			cxt.pass(valid);
			function loopEnum() {
				gen.assign(valid, false);
				gen.forOf("v", schemaCode, (v) => gen.if((0, codegen_1._)`${getEql()}(${data}, ${v})`, () => gen.assign(valid, true).break()));
			}
			function equalCode(vSchema, i) {
				const sch = schema[i];
				return typeof sch === "object" && sch !== null ? (0, codegen_1._)`${getEql()}(${data}, ${vSchema}[${i}])` : (0, codegen_1._)`${data} === ${sch}`;
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/validation/index.js
var require_validation$1 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var limitNumber_1 = require_limitNumber();
	var multipleOf_1 = require_multipleOf();
	var limitLength_1 = require_limitLength();
	var pattern_1 = require_pattern();
	var limitProperties_1 = require_limitProperties();
	var required_1 = require_required();
	var limitItems_1 = require_limitItems();
	var uniqueItems_1 = require_uniqueItems();
	var const_1 = require_const();
	var enum_1 = require_enum();
	exports.default = [
		limitNumber_1.default,
		multipleOf_1.default,
		limitLength_1.default,
		pattern_1.default,
		limitProperties_1.default,
		required_1.default,
		limitItems_1.default,
		uniqueItems_1.default,
		{
			keyword: "type",
			schemaType: ["string", "array"]
		},
		{
			keyword: "nullable",
			schemaType: "boolean"
		},
		const_1.default,
		enum_1.default
	];
}));
// node_modules/ajv/dist/vocabularies/applicator/additionalItems.js
var require_additionalItems = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.validateAdditionalItems = void 0;
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var def = {
		keyword: "additionalItems",
		type: "array",
		schemaType: ["boolean", "object"],
		before: "uniqueItems",
		error: {
			message: ({ params: { len } }) => (0, codegen_1.str)`must NOT have more than ${len} items`,
			params: ({ params: { len } }) => (0, codegen_1._)`{limit: ${len}}`
		},
		code(cxt) {
			const { parentSchema, it } = cxt;
			const { items } = parentSchema;
			if (!Array.isArray(items)) {
				(0, util_1.checkStrictMode)(it, "\"additionalItems\" is ignored when \"items\" is not an array of schemas");
				return;
			}
			validateAdditionalItems(cxt, items);
		}
	};
	function validateAdditionalItems(cxt, items) {
		const { gen, schema, data, keyword, it } = cxt;
		it.items = true;
		const len = gen.const("len", (0, codegen_1._)`${data}.length`);
		if (schema === false) {
			cxt.setParams({ len: items.length });
			cxt.pass((0, codegen_1._)`${len} <= ${items.length}`);
		} else if (typeof schema == "object" && !(0, util_1.alwaysValidSchema)(it, schema)) {
			const valid = gen.var("valid", (0, codegen_1._)`${len} <= ${items.length}`);
			gen.if((0, codegen_1.not)(valid), () => validateItems(valid));
			cxt.ok(valid);
		}
		function validateItems(valid) {
			gen.forRange("i", items.length, len, (i) => {
				cxt.subschema({
					keyword,
					dataProp: i,
					dataPropType: util_1.Type.Num
				}, valid);
				if (!it.allErrors) gen.if((0, codegen_1.not)(valid), () => gen.break());
			});
		}
	}
	exports.validateAdditionalItems = validateAdditionalItems;
	exports.default = def;
}));
// node_modules/ajv/dist/vocabularies/applicator/items.js
var require_items = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.validateTuple = void 0;
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var code_1 = require_code();
	var def = {
		keyword: "items",
		type: "array",
		schemaType: [
			"object",
			"array",
			"boolean"
		],
		before: "uniqueItems",
		code(cxt) {
			const { schema, it } = cxt;
			if (Array.isArray(schema)) return validateTuple(cxt, "additionalItems", schema);
			it.items = true;
			if ((0, util_1.alwaysValidSchema)(it, schema)) return;
			cxt.ok((0, code_1.validateArray)(cxt));
		}
	};
	function validateTuple(cxt, extraItems, schArr = cxt.schema) {
		const { gen, parentSchema, data, keyword, it } = cxt;
		checkStrictTuple(parentSchema);
		if (it.opts.unevaluated && schArr.length && it.items !== true) it.items = util_1.mergeEvaluated.items(gen, schArr.length, it.items);
		const valid = gen.name("valid");
		const len = gen.const("len", (0, codegen_1._)`${data}.length`);
		schArr.forEach((sch, i) => {
			if ((0, util_1.alwaysValidSchema)(it, sch)) return;
			gen.if((0, codegen_1._)`${len} > ${i}`, () => cxt.subschema({
				keyword,
				schemaProp: i,
				dataProp: i
			}, valid));
			cxt.ok(valid);
		});
		function checkStrictTuple(sch) {
			const { opts, errSchemaPath } = it;
			const l = schArr.length;
			const fullTuple = l === sch.minItems && (l === sch.maxItems || sch[extraItems] === false);
			if (opts.strictTuples && !fullTuple) {
				const msg = `"${keyword}" is ${l}-tuple, but minItems or maxItems/${extraItems} are not specified or different at path "${errSchemaPath}"`;
				(0, util_1.checkStrictMode)(it, msg, opts.strictTuples);
			}
		}
	}
	exports.validateTuple = validateTuple;
	exports.default = def;
}));
// node_modules/ajv/dist/vocabularies/applicator/prefixItems.js
var require_prefixItems = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var items_1 = require_items();
	exports.default = {
		keyword: "prefixItems",
		type: "array",
		schemaType: ["array"],
		before: "uniqueItems",
		code: (cxt) => (0, items_1.validateTuple)(cxt, "items")
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/items2020.js
var require_items2020 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var code_1 = require_code();
	var additionalItems_1 = require_additionalItems();
	exports.default = {
		keyword: "items",
		type: "array",
		schemaType: ["object", "boolean"],
		before: "uniqueItems",
		error: {
			message: ({ params: { len } }) => (0, codegen_1.str)`must NOT have more than ${len} items`,
			params: ({ params: { len } }) => (0, codegen_1._)`{limit: ${len}}`
		},
		code(cxt) {
			const { schema, parentSchema, it } = cxt;
			const { prefixItems } = parentSchema;
			it.items = true;
			if ((0, util_1.alwaysValidSchema)(it, schema)) return;
			if (prefixItems) (0, additionalItems_1.validateAdditionalItems)(cxt, prefixItems);
			else cxt.ok((0, code_1.validateArray)(cxt));
		}
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/contains.js
var require_contains = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	exports.default = {
		keyword: "contains",
		type: "array",
		schemaType: ["object", "boolean"],
		before: "uniqueItems",
		trackErrors: true,
		error: {
			message: ({ params: { min, max } }) => max === void 0 ? (0, codegen_1.str)`must contain at least ${min} valid item(s)` : (0, codegen_1.str)`must contain at least ${min} and no more than ${max} valid item(s)`,
			params: ({ params: { min, max } }) => max === void 0 ? (0, codegen_1._)`{minContains: ${min}}` : (0, codegen_1._)`{minContains: ${min}, maxContains: ${max}}`
		},
		code(cxt) {
			const { gen, schema, parentSchema, data, it } = cxt;
			let min;
			let max;
			const { minContains, maxContains } = parentSchema;
			if (it.opts.next) {
				min = minContains === void 0 ? 1 : minContains;
				max = maxContains;
			} else min = 1;
			const len = gen.const("len", (0, codegen_1._)`${data}.length`);
			cxt.setParams({
				min,
				max
			});
			if (max === void 0 && min === 0) {
				(0, util_1.checkStrictMode)(it, `"minContains" == 0 without "maxContains": "contains" keyword ignored`);
				return;
			}
			if (max !== void 0 && min > max) {
				(0, util_1.checkStrictMode)(it, `"minContains" > "maxContains" is always invalid`);
				cxt.fail();
				return;
			}
			if ((0, util_1.alwaysValidSchema)(it, schema)) {
				let cond = (0, codegen_1._)`${len} >= ${min}`;
				if (max !== void 0) cond = (0, codegen_1._)`${cond} && ${len} <= ${max}`;
				cxt.pass(cond);
				return;
			}
			it.items = true;
			const valid = gen.name("valid");
			if (max === void 0 && min === 1) validateItems(valid, () => gen.if(valid, () => gen.break()));
			else if (min === 0) {
				gen.let(valid, true);
				if (max !== void 0) gen.if((0, codegen_1._)`${data}.length > 0`, validateItemsWithCount);
			} else {
				gen.let(valid, false);
				validateItemsWithCount();
			}
			cxt.result(valid, () => cxt.reset());
			function validateItemsWithCount() {
				const schValid = gen.name("_valid");
				const count = gen.let("count", 0);
				validateItems(schValid, () => gen.if(schValid, () => checkLimits(count)));
			}
			function validateItems(_valid, block) {
				gen.forRange("i", 0, len, (i) => {
					cxt.subschema({
						keyword: "contains",
						dataProp: i,
						dataPropType: util_1.Type.Num,
						compositeRule: true
					}, _valid);
					block();
				});
			}
			function checkLimits(count) {
				gen.code((0, codegen_1._)`${count}++`);
				if (max === void 0) gen.if((0, codegen_1._)`${count} >= ${min}`, () => gen.assign(valid, true).break());
				else {
					gen.if((0, codegen_1._)`${count} > ${max}`, () => gen.assign(valid, false).break());
					if (min === 1) gen.assign(valid, true);
					else gen.if((0, codegen_1._)`${count} >= ${min}`, () => gen.assign(valid, true));
				}
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/dependencies.js
var require_dependencies = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.validateSchemaDeps = exports.validatePropertyDeps = exports.error = void 0;
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var code_1 = require_code();
	exports.error = {
		message: ({ params: { property, depsCount, deps } }) => {
			const property_ies = depsCount === 1 ? "property" : "properties";
			return (0, codegen_1.str)`must have ${property_ies} ${deps} when property ${property} is present`;
		},
		params: ({ params: { property, depsCount, deps, missingProperty } }) => (0, codegen_1._)`{property: ${property},
    missingProperty: ${missingProperty},
    depsCount: ${depsCount},
    deps: ${deps}}`
	};
	var def = {
		keyword: "dependencies",
		type: "object",
		schemaType: "object",
		error: exports.error,
		code(cxt) {
			const [propDeps, schDeps] = splitDependencies(cxt);
			validatePropertyDeps(cxt, propDeps);
			validateSchemaDeps(cxt, schDeps);
		}
	};
	function splitDependencies({ schema }) {
		const propertyDeps = {};
		const schemaDeps = {};
		for (const key in schema) {
			if (key === "__proto__") continue;
			const deps = Array.isArray(schema[key]) ? propertyDeps : schemaDeps;
			deps[key] = schema[key];
		}
		return [propertyDeps, schemaDeps];
	}
	function validatePropertyDeps(cxt, propertyDeps = cxt.schema) {
		const { gen, data, it } = cxt;
		if (Object.keys(propertyDeps).length === 0) return;
		const missing = gen.let("missing");
		for (const prop in propertyDeps) {
			const deps = propertyDeps[prop];
			if (deps.length === 0) continue;
			const hasProperty = (0, code_1.propertyInData)(gen, data, prop, it.opts.ownProperties);
			cxt.setParams({
				property: prop,
				depsCount: deps.length,
				deps: deps.join(", ")
			});
			if (it.allErrors) gen.if(hasProperty, () => {
				for (const depProp of deps) (0, code_1.checkReportMissingProp)(cxt, depProp);
			});
			else {
				gen.if((0, codegen_1._)`${hasProperty} && (${(0, code_1.checkMissingProp)(cxt, deps, missing)})`);
				(0, code_1.reportMissingProp)(cxt, missing);
				gen.else();
			}
		}
	}
	exports.validatePropertyDeps = validatePropertyDeps;
	function validateSchemaDeps(cxt, schemaDeps = cxt.schema) {
		const { gen, data, keyword, it } = cxt;
		const valid = gen.name("valid");
		for (const prop in schemaDeps) {
			if ((0, util_1.alwaysValidSchema)(it, schemaDeps[prop])) continue;
			gen.if((0, code_1.propertyInData)(gen, data, prop, it.opts.ownProperties), () => {
				const schCxt = cxt.subschema({
					keyword,
					schemaProp: prop
				}, valid);
				cxt.mergeValidEvaluated(schCxt, valid);
			}, () => gen.var(valid, true));
			cxt.ok(valid);
		}
	}
	exports.validateSchemaDeps = validateSchemaDeps;
	exports.default = def;
}));
// node_modules/ajv/dist/vocabularies/applicator/propertyNames.js
var require_propertyNames = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	exports.default = {
		keyword: "propertyNames",
		type: "object",
		schemaType: ["object", "boolean"],
		error: {
			message: "property name must be valid",
			params: ({ params }) => (0, codegen_1._)`{propertyName: ${params.propertyName}}`
		},
		code(cxt) {
			const { gen, schema, data, it } = cxt;
			if ((0, util_1.alwaysValidSchema)(it, schema)) return;
			const valid = gen.name("valid");
			gen.forIn("key", data, (key) => {
				cxt.setParams({ propertyName: key });
				cxt.subschema({
					keyword: "propertyNames",
					data: key,
					dataTypes: ["string"],
					propertyName: key,
					compositeRule: true
				}, valid);
				gen.if((0, codegen_1.not)(valid), () => {
					cxt.error(true);
					if (!it.allErrors) gen.break();
				});
			});
			cxt.ok(valid);
		}
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/additionalProperties.js
var require_additionalProperties = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var code_1 = require_code();
	var codegen_1 = require_codegen();
	var names_1 = require_names();
	var util_1 = require_util();
	exports.default = {
		keyword: "additionalProperties",
		type: ["object"],
		schemaType: ["boolean", "object"],
		allowUndefined: true,
		trackErrors: true,
		error: {
			message: "must NOT have additional properties",
			params: ({ params }) => (0, codegen_1._)`{additionalProperty: ${params.additionalProperty}}`
		},
		code(cxt) {
			const { gen, schema, parentSchema, data, errsCount, it } = cxt;
			if (!errsCount) throw new Error("ajv implementation error");
			const { allErrors, opts } = it;
			it.props = true;
			if (opts.removeAdditional !== "all" && (0, util_1.alwaysValidSchema)(it, schema)) return;
			const props = (0, code_1.allSchemaProperties)(parentSchema.properties);
			const patProps = (0, code_1.allSchemaProperties)(parentSchema.patternProperties);
			checkAdditionalProperties();
			cxt.ok((0, codegen_1._)`${errsCount} === ${names_1.default.errors}`);
			function checkAdditionalProperties() {
				gen.forIn("key", data, (key) => {
					if (!props.length && !patProps.length) additionalPropertyCode(key);
					else gen.if(isAdditional(key), () => additionalPropertyCode(key));
				});
			}
			function isAdditional(key) {
				let definedProp;
				if (props.length > 8) {
					const propsSchema = (0, util_1.schemaRefOrVal)(it, parentSchema.properties, "properties");
					definedProp = (0, code_1.isOwnProperty)(gen, propsSchema, key);
				} else if (props.length) definedProp = (0, codegen_1.or)(...props.map((p) => (0, codegen_1._)`${key} === ${p}`));
				else definedProp = codegen_1.nil;
				if (patProps.length) definedProp = (0, codegen_1.or)(definedProp, ...patProps.map((p) => (0, codegen_1._)`${(0, code_1.usePattern)(cxt, p)}.test(${key})`));
				return (0, codegen_1.not)(definedProp);
			}
			function deleteAdditional(key) {
				gen.code((0, codegen_1._)`delete ${data}[${key}]`);
			}
			function additionalPropertyCode(key) {
				if (opts.removeAdditional === "all" || opts.removeAdditional && schema === false) {
					deleteAdditional(key);
					return;
				}
				if (schema === false) {
					cxt.setParams({ additionalProperty: key });
					cxt.error();
					if (!allErrors) gen.break();
					return;
				}
				if (typeof schema == "object" && !(0, util_1.alwaysValidSchema)(it, schema)) {
					const valid = gen.name("valid");
					if (opts.removeAdditional === "failing") {
						applyAdditionalSchema(key, valid, false);
						gen.if((0, codegen_1.not)(valid), () => {
							cxt.reset();
							deleteAdditional(key);
						});
					} else {
						applyAdditionalSchema(key, valid);
						if (!allErrors) gen.if((0, codegen_1.not)(valid), () => gen.break());
					}
				}
			}
			function applyAdditionalSchema(key, valid, errors) {
				const subschema = {
					keyword: "additionalProperties",
					dataProp: key,
					dataPropType: util_1.Type.Str
				};
				if (errors === false) Object.assign(subschema, {
					compositeRule: true,
					createErrors: false,
					allErrors: false
				});
				cxt.subschema(subschema, valid);
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/properties.js
var require_properties = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var validate_1 = require_validate();
	var code_1 = require_code();
	var util_1 = require_util();
	var additionalProperties_1 = require_additionalProperties();
	exports.default = {
		keyword: "properties",
		type: "object",
		schemaType: "object",
		code(cxt) {
			const { gen, schema, parentSchema, data, it } = cxt;
			if (it.opts.removeAdditional === "all" && parentSchema.additionalProperties === void 0) additionalProperties_1.default.code(new validate_1.KeywordCxt(it, additionalProperties_1.default, "additionalProperties"));
			const allProps = (0, code_1.allSchemaProperties)(schema);
			for (const prop of allProps) it.definedProperties.add(prop);
			if (it.opts.unevaluated && allProps.length && it.props !== true) it.props = util_1.mergeEvaluated.props(gen, (0, util_1.toHash)(allProps), it.props);
			const properties = allProps.filter((p) => !(0, util_1.alwaysValidSchema)(it, schema[p]));
			if (properties.length === 0) return;
			const valid = gen.name("valid");
			for (const prop of properties) {
				if (hasDefault(prop)) applyPropertySchema(prop);
				else {
					gen.if((0, code_1.propertyInData)(gen, data, prop, it.opts.ownProperties));
					applyPropertySchema(prop);
					if (!it.allErrors) gen.else().var(valid, true);
					gen.endIf();
				}
				cxt.it.definedProperties.add(prop);
				cxt.ok(valid);
			}
			function hasDefault(prop) {
				return it.opts.useDefaults && !it.compositeRule && schema[prop].default !== void 0;
			}
			function applyPropertySchema(prop) {
				cxt.subschema({
					keyword: "properties",
					schemaProp: prop,
					dataProp: prop
				}, valid);
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/patternProperties.js
var require_patternProperties = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var code_1 = require_code();
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var util_2 = require_util();
	exports.default = {
		keyword: "patternProperties",
		type: "object",
		schemaType: "object",
		code(cxt) {
			const { gen, schema, data, parentSchema, it } = cxt;
			const { opts } = it;
			const patterns = (0, code_1.allSchemaProperties)(schema);
			const alwaysValidPatterns = patterns.filter((p) => (0, util_1.alwaysValidSchema)(it, schema[p]));
			if (patterns.length === 0 || alwaysValidPatterns.length === patterns.length && (!it.opts.unevaluated || it.props === true)) return;
			const checkProperties = opts.strictSchema && !opts.allowMatchingProperties && parentSchema.properties;
			const valid = gen.name("valid");
			if (it.props !== true && !(it.props instanceof codegen_1.Name)) it.props = (0, util_2.evaluatedPropsToName)(gen, it.props);
			const { props } = it;
			validatePatternProperties();
			function validatePatternProperties() {
				for (const pat of patterns) {
					if (checkProperties) checkMatchingProperties(pat);
					if (it.allErrors) validateProperties(pat);
					else {
						gen.var(valid, true);
						validateProperties(pat);
						gen.if(valid);
					}
				}
			}
			function checkMatchingProperties(pat) {
				for (const prop in checkProperties) if (new RegExp(pat).test(prop)) (0, util_1.checkStrictMode)(it, `property ${prop} matches pattern ${pat} (use allowMatchingProperties)`);
			}
			function validateProperties(pat) {
				gen.forIn("key", data, (key) => {
					gen.if((0, codegen_1._)`${(0, code_1.usePattern)(cxt, pat)}.test(${key})`, () => {
						const alwaysValid = alwaysValidPatterns.includes(pat);
						if (!alwaysValid) cxt.subschema({
							keyword: "patternProperties",
							schemaProp: pat,
							dataProp: key,
							dataPropType: util_2.Type.Str
						}, valid);
						if (it.opts.unevaluated && props !== true) gen.assign((0, codegen_1._)`${props}[${key}]`, true);
						else if (!alwaysValid && !it.allErrors) gen.if((0, codegen_1.not)(valid), () => gen.break());
					});
				});
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/not.js
var require_not = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var util_1 = require_util();
	exports.default = {
		keyword: "not",
		schemaType: ["object", "boolean"],
		trackErrors: true,
		code(cxt) {
			const { gen, schema, it } = cxt;
			if ((0, util_1.alwaysValidSchema)(it, schema)) {
				cxt.fail();
				return;
			}
			const valid = gen.name("valid");
			cxt.subschema({
				keyword: "not",
				compositeRule: true,
				createErrors: false,
				allErrors: false
			}, valid);
			cxt.failResult(valid, () => cxt.reset(), () => cxt.error());
		},
		error: { message: "must NOT be valid" }
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/anyOf.js
var require_anyOf = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.default = {
		keyword: "anyOf",
		schemaType: "array",
		trackErrors: true,
		code: require_code().validateUnion,
		error: { message: "must match a schema in anyOf" }
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/oneOf.js
var require_oneOf = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	exports.default = {
		keyword: "oneOf",
		schemaType: "array",
		trackErrors: true,
		error: {
			message: "must match exactly one schema in oneOf",
			params: ({ params }) => (0, codegen_1._)`{passingSchemas: ${params.passing}}`
		},
		code(cxt) {
			const { gen, schema, parentSchema, it } = cxt;
			if (!Array.isArray(schema)) throw new Error("ajv implementation error");
			if (it.opts.discriminator && parentSchema.discriminator) return;
			const schArr = schema;
			const valid = gen.let("valid", false);
			const passing = gen.let("passing", null);
			const schValid = gen.name("_valid");
			cxt.setParams({ passing });
			gen.block(validateOneOf);
			cxt.result(valid, () => cxt.reset(), () => cxt.error(true));
			function validateOneOf() {
				schArr.forEach((sch, i) => {
					let schCxt;
					if ((0, util_1.alwaysValidSchema)(it, sch)) gen.var(schValid, true);
					else schCxt = cxt.subschema({
						keyword: "oneOf",
						schemaProp: i,
						compositeRule: true
					}, schValid);
					if (i > 0) gen.if((0, codegen_1._)`${schValid} && ${valid}`).assign(valid, false).assign(passing, (0, codegen_1._)`[${passing}, ${i}]`).else();
					gen.if(schValid, () => {
						gen.assign(valid, true);
						gen.assign(passing, i);
						if (schCxt) cxt.mergeEvaluated(schCxt, codegen_1.Name);
					});
				});
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/allOf.js
var require_allOf = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var util_1 = require_util();
	exports.default = {
		keyword: "allOf",
		schemaType: "array",
		code(cxt) {
			const { gen, schema, it } = cxt;
			if (!Array.isArray(schema)) throw new Error("ajv implementation error");
			const valid = gen.name("valid");
			schema.forEach((sch, i) => {
				if ((0, util_1.alwaysValidSchema)(it, sch)) return;
				const schCxt = cxt.subschema({
					keyword: "allOf",
					schemaProp: i
				}, valid);
				cxt.ok(valid);
				cxt.mergeEvaluated(schCxt);
			});
		}
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/if.js
var require_if = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	function hasSchema(it, keyword) {
		const schema = it.schema[keyword];
		return schema !== void 0 && !(0, util_1.alwaysValidSchema)(it, schema);
	}
	exports.default = {
		keyword: "if",
		schemaType: ["object", "boolean"],
		trackErrors: true,
		error: {
			message: ({ params }) => (0, codegen_1.str)`must match "${params.ifClause}" schema`,
			params: ({ params }) => (0, codegen_1._)`{failingKeyword: ${params.ifClause}}`
		},
		code(cxt) {
			const { gen, parentSchema, it } = cxt;
			if (parentSchema.then === void 0 && parentSchema.else === void 0) (0, util_1.checkStrictMode)(it, "\"if\" without \"then\" and \"else\" is ignored");
			const hasThen = hasSchema(it, "then");
			const hasElse = hasSchema(it, "else");
			if (!hasThen && !hasElse) return;
			const valid = gen.let("valid", true);
			const schValid = gen.name("_valid");
			validateIf();
			cxt.reset();
			if (hasThen && hasElse) {
				const ifClause = gen.let("ifClause");
				cxt.setParams({ ifClause });
				gen.if(schValid, validateClause("then", ifClause), validateClause("else", ifClause));
			} else if (hasThen) gen.if(schValid, validateClause("then"));
			else gen.if((0, codegen_1.not)(schValid), validateClause("else"));
			cxt.pass(valid, () => cxt.error(true));
			function validateIf() {
				const schCxt = cxt.subschema({
					keyword: "if",
					compositeRule: true,
					createErrors: false,
					allErrors: false
				}, schValid);
				cxt.mergeEvaluated(schCxt);
			}
			function validateClause(keyword, ifClause) {
				return () => {
					const schCxt = cxt.subschema({ keyword }, schValid);
					gen.assign(valid, schValid);
					cxt.mergeValidEvaluated(schCxt, valid);
					if (ifClause) gen.assign(ifClause, (0, codegen_1._)`${keyword}`);
					else cxt.setParams({ ifClause: keyword });
				};
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/thenElse.js
var require_thenElse = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var util_1 = require_util();
	exports.default = {
		keyword: ["then", "else"],
		schemaType: ["object", "boolean"],
		code({ keyword, parentSchema, it }) {
			if (parentSchema.if === void 0) (0, util_1.checkStrictMode)(it, `"${keyword}" without "if" is ignored`);
		}
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/index.js
var require_applicator$1 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var additionalItems_1 = require_additionalItems();
	var prefixItems_1 = require_prefixItems();
	var items_1 = require_items();
	var items2020_1 = require_items2020();
	var contains_1 = require_contains();
	var dependencies_1 = require_dependencies();
	var propertyNames_1 = require_propertyNames();
	var additionalProperties_1 = require_additionalProperties();
	var properties_1 = require_properties();
	var patternProperties_1 = require_patternProperties();
	var not_1 = require_not();
	var anyOf_1 = require_anyOf();
	var oneOf_1 = require_oneOf();
	var allOf_1 = require_allOf();
	var if_1 = require_if();
	var thenElse_1 = require_thenElse();
	function getApplicator(draft2020 = false) {
		const applicator = [
			not_1.default,
			anyOf_1.default,
			oneOf_1.default,
			allOf_1.default,
			if_1.default,
			thenElse_1.default,
			propertyNames_1.default,
			additionalProperties_1.default,
			dependencies_1.default,
			properties_1.default,
			patternProperties_1.default
		];
		if (draft2020) applicator.push(prefixItems_1.default, items2020_1.default);
		else applicator.push(additionalItems_1.default, items_1.default);
		applicator.push(contains_1.default);
		return applicator;
	}
	exports.default = getApplicator;
}));
// node_modules/ajv/dist/vocabularies/dynamic/dynamicAnchor.js
var require_dynamicAnchor = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.dynamicAnchor = void 0;
	var codegen_1 = require_codegen();
	var names_1 = require_names();
	var compile_1 = require_compile();
	var ref_1 = require_ref();
	var def = {
		keyword: "$dynamicAnchor",
		schemaType: "string",
		code: (cxt) => dynamicAnchor(cxt, cxt.schema)
	};
	function dynamicAnchor(cxt, anchor) {
		const { gen, it } = cxt;
		it.schemaEnv.root.dynamicAnchors[anchor] = true;
		const v = (0, codegen_1._)`${names_1.default.dynamicAnchors}${(0, codegen_1.getProperty)(anchor)}`;
		const validate = it.errSchemaPath === "#" ? it.validateName : _getValidate(cxt);
		gen.if((0, codegen_1._)`!${v}`, () => gen.assign(v, validate));
	}
	exports.dynamicAnchor = dynamicAnchor;
	function _getValidate(cxt) {
		const { schemaEnv, schema, self } = cxt.it;
		const { root, baseId, localRefs, meta } = schemaEnv.root;
		const { schemaId } = self.opts;
		const sch = new compile_1.SchemaEnv({
			schema,
			schemaId,
			root,
			baseId,
			localRefs,
			meta
		});
		compile_1.compileSchema.call(self, sch);
		return (0, ref_1.getValidate)(cxt, sch);
	}
	exports.default = def;
}));
// node_modules/ajv/dist/vocabularies/dynamic/dynamicRef.js
var require_dynamicRef = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.dynamicRef = void 0;
	var codegen_1 = require_codegen();
	var names_1 = require_names();
	var ref_1 = require_ref();
	var def = {
		keyword: "$dynamicRef",
		schemaType: "string",
		code: (cxt) => dynamicRef(cxt, cxt.schema)
	};
	function dynamicRef(cxt, ref) {
		const { gen, keyword, it } = cxt;
		if (ref[0] !== "#") throw new Error(`"${keyword}" only supports hash fragment reference`);
		const anchor = ref.slice(1);
		if (it.allErrors) _dynamicRef();
		else {
			const valid = gen.let("valid", false);
			_dynamicRef(valid);
			cxt.ok(valid);
		}
		function _dynamicRef(valid) {
			if (it.schemaEnv.root.dynamicAnchors[anchor]) {
				const v = gen.let("_v", (0, codegen_1._)`${names_1.default.dynamicAnchors}${(0, codegen_1.getProperty)(anchor)}`);
				gen.if(v, _callRef(v, valid), _callRef(it.validateName, valid));
			} else _callRef(it.validateName, valid)();
		}
		function _callRef(validate, valid) {
			return valid ? () => gen.block(() => {
				(0, ref_1.callRef)(cxt, validate);
				gen.let(valid, true);
			}) : () => (0, ref_1.callRef)(cxt, validate);
		}
	}
	exports.dynamicRef = dynamicRef;
	exports.default = def;
}));
// node_modules/ajv/dist/vocabularies/dynamic/recursiveAnchor.js
var require_recursiveAnchor = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var dynamicAnchor_1 = require_dynamicAnchor();
	var util_1 = require_util();
	exports.default = {
		keyword: "$recursiveAnchor",
		schemaType: "boolean",
		code(cxt) {
			if (cxt.schema) (0, dynamicAnchor_1.dynamicAnchor)(cxt, "");
			else (0, util_1.checkStrictMode)(cxt.it, "$recursiveAnchor: false is ignored");
		}
	};
}));
// node_modules/ajv/dist/vocabularies/dynamic/recursiveRef.js
var require_recursiveRef = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var dynamicRef_1 = require_dynamicRef();
	exports.default = {
		keyword: "$recursiveRef",
		schemaType: "string",
		code: (cxt) => (0, dynamicRef_1.dynamicRef)(cxt, cxt.schema)
	};
}));
// node_modules/ajv/dist/vocabularies/dynamic/index.js
var require_dynamic = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var dynamicAnchor_1 = require_dynamicAnchor();
	var dynamicRef_1 = require_dynamicRef();
	var recursiveAnchor_1 = require_recursiveAnchor();
	var recursiveRef_1 = require_recursiveRef();
	exports.default = [
		dynamicAnchor_1.default,
		dynamicRef_1.default,
		recursiveAnchor_1.default,
		recursiveRef_1.default
	];
}));
// node_modules/ajv/dist/vocabularies/validation/dependentRequired.js
var require_dependentRequired = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var dependencies_1 = require_dependencies();
	exports.default = {
		keyword: "dependentRequired",
		type: "object",
		schemaType: "object",
		error: dependencies_1.error,
		code: (cxt) => (0, dependencies_1.validatePropertyDeps)(cxt)
	};
}));
// node_modules/ajv/dist/vocabularies/applicator/dependentSchemas.js
var require_dependentSchemas = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var dependencies_1 = require_dependencies();
	exports.default = {
		keyword: "dependentSchemas",
		type: "object",
		schemaType: "object",
		code: (cxt) => (0, dependencies_1.validateSchemaDeps)(cxt)
	};
}));
// node_modules/ajv/dist/vocabularies/validation/limitContains.js
var require_limitContains = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var util_1 = require_util();
	exports.default = {
		keyword: ["maxContains", "minContains"],
		type: "array",
		schemaType: "number",
		code({ keyword, parentSchema, it }) {
			if (parentSchema.contains === void 0) (0, util_1.checkStrictMode)(it, `"${keyword}" without "contains" is ignored`);
		}
	};
}));
// node_modules/ajv/dist/vocabularies/next.js
var require_next = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var dependentRequired_1 = require_dependentRequired();
	var dependentSchemas_1 = require_dependentSchemas();
	var limitContains_1 = require_limitContains();
	exports.default = [
		dependentRequired_1.default,
		dependentSchemas_1.default,
		limitContains_1.default
	];
}));
// node_modules/ajv/dist/vocabularies/unevaluated/unevaluatedProperties.js
var require_unevaluatedProperties = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	var names_1 = require_names();
	exports.default = {
		keyword: "unevaluatedProperties",
		type: "object",
		schemaType: ["boolean", "object"],
		trackErrors: true,
		error: {
			message: "must NOT have unevaluated properties",
			params: ({ params }) => (0, codegen_1._)`{unevaluatedProperty: ${params.unevaluatedProperty}}`
		},
		code(cxt) {
			const { gen, schema, data, errsCount, it } = cxt;
			if (!errsCount) throw new Error("ajv implementation error");
			const { allErrors, props } = it;
			if (props instanceof codegen_1.Name) gen.if((0, codegen_1._)`${props} !== true`, () => gen.forIn("key", data, (key) => gen.if(unevaluatedDynamic(props, key), () => unevaluatedPropCode(key))));
			else if (props !== true) gen.forIn("key", data, (key) => props === void 0 ? unevaluatedPropCode(key) : gen.if(unevaluatedStatic(props, key), () => unevaluatedPropCode(key)));
			it.props = true;
			cxt.ok((0, codegen_1._)`${errsCount} === ${names_1.default.errors}`);
			function unevaluatedPropCode(key) {
				if (schema === false) {
					cxt.setParams({ unevaluatedProperty: key });
					cxt.error();
					if (!allErrors) gen.break();
					return;
				}
				if (!(0, util_1.alwaysValidSchema)(it, schema)) {
					const valid = gen.name("valid");
					cxt.subschema({
						keyword: "unevaluatedProperties",
						dataProp: key,
						dataPropType: util_1.Type.Str
					}, valid);
					if (!allErrors) gen.if((0, codegen_1.not)(valid), () => gen.break());
				}
			}
			function unevaluatedDynamic(evaluatedProps, key) {
				return (0, codegen_1._)`!${evaluatedProps} || !${evaluatedProps}[${key}]`;
			}
			function unevaluatedStatic(evaluatedProps, key) {
				const ps = [];
				for (const p in evaluatedProps) if (evaluatedProps[p] === true) ps.push((0, codegen_1._)`${key} !== ${p}`);
				return (0, codegen_1.and)(...ps);
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/unevaluated/unevaluatedItems.js
var require_unevaluatedItems = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var util_1 = require_util();
	exports.default = {
		keyword: "unevaluatedItems",
		type: "array",
		schemaType: ["boolean", "object"],
		error: {
			message: ({ params: { len } }) => (0, codegen_1.str)`must NOT have more than ${len} items`,
			params: ({ params: { len } }) => (0, codegen_1._)`{limit: ${len}}`
		},
		code(cxt) {
			const { gen, schema, data, it } = cxt;
			const items = it.items || 0;
			if (items === true) return;
			const len = gen.const("len", (0, codegen_1._)`${data}.length`);
			if (schema === false) {
				cxt.setParams({ len: items });
				cxt.fail((0, codegen_1._)`${len} > ${items}`);
			} else if (typeof schema == "object" && !(0, util_1.alwaysValidSchema)(it, schema)) {
				const valid = gen.var("valid", (0, codegen_1._)`${len} <= ${items}`);
				gen.if((0, codegen_1.not)(valid), () => validateItems(valid, items));
				cxt.ok(valid);
			}
			it.items = true;
			function validateItems(valid, from) {
				gen.forRange("i", from, len, (i) => {
					cxt.subschema({
						keyword: "unevaluatedItems",
						dataProp: i,
						dataPropType: util_1.Type.Num
					}, valid);
					if (!it.allErrors) gen.if((0, codegen_1.not)(valid), () => gen.break());
				});
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/unevaluated/index.js
var require_unevaluated$1 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var unevaluatedProperties_1 = require_unevaluatedProperties();
	var unevaluatedItems_1 = require_unevaluatedItems();
	exports.default = [unevaluatedProperties_1.default, unevaluatedItems_1.default];
}));
// node_modules/ajv/dist/vocabularies/format/format.js
var require_format$1 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	exports.default = {
		keyword: "format",
		type: ["number", "string"],
		schemaType: "string",
		$data: true,
		error: {
			message: ({ schemaCode }) => (0, codegen_1.str)`must match format "${schemaCode}"`,
			params: ({ schemaCode }) => (0, codegen_1._)`{format: ${schemaCode}}`
		},
		code(cxt, ruleType) {
			const { gen, data, $data, schema, schemaCode, it } = cxt;
			const { opts, errSchemaPath, schemaEnv, self } = it;
			if (!opts.validateFormats) return;
			if ($data) validate$DataFormat();
			else validateFormat();
			function validate$DataFormat() {
				const fmts = gen.scopeValue("formats", {
					ref: self.formats,
					code: opts.code.formats
				});
				const fDef = gen.const("fDef", (0, codegen_1._)`${fmts}[${schemaCode}]`);
				const fType = gen.let("fType");
				const format = gen.let("format");
				gen.if((0, codegen_1._)`typeof ${fDef} == "object" && !(${fDef} instanceof RegExp)`, () => gen.assign(fType, (0, codegen_1._)`${fDef}.type || "string"`).assign(format, (0, codegen_1._)`${fDef}.validate`), () => gen.assign(fType, (0, codegen_1._)`"string"`).assign(format, fDef));
				cxt.fail$data((0, codegen_1.or)(unknownFmt(), invalidFmt()));
				function unknownFmt() {
					if (opts.strictSchema === false) return codegen_1.nil;
					return (0, codegen_1._)`${schemaCode} && !${format}`;
				}
				function invalidFmt() {
					const callFormat = schemaEnv.$async ? (0, codegen_1._)`(${fDef}.async ? await ${format}(${data}) : ${format}(${data}))` : (0, codegen_1._)`${format}(${data})`;
					const validData = (0, codegen_1._)`(typeof ${format} == "function" ? ${callFormat} : ${format}.test(${data}))`;
					return (0, codegen_1._)`${format} && ${format} !== true && ${fType} === ${ruleType} && !${validData}`;
				}
			}
			function validateFormat() {
				const formatDef = self.formats[schema];
				if (!formatDef) {
					unknownFormat();
					return;
				}
				if (formatDef === true) return;
				const [fmtType, format, fmtRef] = getFormat(formatDef);
				if (fmtType === ruleType) cxt.pass(validCondition());
				function unknownFormat() {
					if (opts.strictSchema === false) {
						self.logger.warn(unknownMsg());
						return;
					}
					throw new Error(unknownMsg());
					function unknownMsg() {
						return `unknown format "${schema}" ignored in schema at path "${errSchemaPath}"`;
					}
				}
				function getFormat(fmtDef) {
					const code = fmtDef instanceof RegExp ? (0, codegen_1.regexpCode)(fmtDef) : opts.code.formats ? (0, codegen_1._)`${opts.code.formats}${(0, codegen_1.getProperty)(schema)}` : void 0;
					const fmt = gen.scopeValue("formats", {
						key: schema,
						ref: fmtDef,
						code
					});
					if (typeof fmtDef == "object" && !(fmtDef instanceof RegExp)) return [
						fmtDef.type || "string",
						fmtDef.validate,
						(0, codegen_1._)`${fmt}.validate`
					];
					return [
						"string",
						fmtDef,
						fmt
					];
				}
				function validCondition() {
					if (typeof formatDef == "object" && !(formatDef instanceof RegExp) && formatDef.async) {
						if (!schemaEnv.$async) throw new Error("async format in sync schema");
						return (0, codegen_1._)`await ${fmtRef}(${data})`;
					}
					return typeof format == "function" ? (0, codegen_1._)`${fmtRef}(${data})` : (0, codegen_1._)`${fmtRef}.test(${data})`;
				}
			}
		}
	};
}));
// node_modules/ajv/dist/vocabularies/format/index.js
var require_format = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.default = [require_format$1().default];
}));
// node_modules/ajv/dist/vocabularies/metadata.js
var require_metadata = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.contentVocabulary = exports.metadataVocabulary = void 0;
	exports.metadataVocabulary = [
		"title",
		"description",
		"default",
		"deprecated",
		"readOnly",
		"writeOnly",
		"examples"
	];
	exports.contentVocabulary = [
		"contentMediaType",
		"contentEncoding",
		"contentSchema"
	];
}));
// node_modules/ajv/dist/vocabularies/draft2020.js
var require_draft2020 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var core_1 = require_core$1();
	var validation_1 = require_validation$1();
	var applicator_1 = require_applicator$1();
	var dynamic_1 = require_dynamic();
	var next_1 = require_next();
	var unevaluated_1 = require_unevaluated$1();
	var format_1 = require_format();
	var metadata_1 = require_metadata();
	exports.default = [
		dynamic_1.default,
		core_1.default,
		validation_1.default,
		(0, applicator_1.default)(true),
		format_1.default,
		metadata_1.metadataVocabulary,
		metadata_1.contentVocabulary,
		next_1.default,
		unevaluated_1.default
	];
}));
// node_modules/ajv/dist/vocabularies/discriminator/types.js
var require_types = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.DiscrError = void 0;
	var DiscrError;
	(function(DiscrError) {
		DiscrError["Tag"] = "tag";
		DiscrError["Mapping"] = "mapping";
	})(DiscrError || (exports.DiscrError = DiscrError = {}));
}));
// node_modules/ajv/dist/vocabularies/discriminator/index.js
var require_discriminator = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var codegen_1 = require_codegen();
	var types_1 = require_types();
	var compile_1 = require_compile();
	var ref_error_1 = require_ref_error();
	var util_1 = require_util();
	exports.default = {
		keyword: "discriminator",
		type: "object",
		schemaType: "object",
		error: {
			message: ({ params: { discrError, tagName } }) => discrError === types_1.DiscrError.Tag ? `tag "${tagName}" must be string` : `value of tag "${tagName}" must be in oneOf`,
			params: ({ params: { discrError, tag, tagName } }) => (0, codegen_1._)`{error: ${discrError}, tag: ${tagName}, tagValue: ${tag}}`
		},
		code(cxt) {
			const { gen, data, schema, parentSchema, it } = cxt;
			const { oneOf } = parentSchema;
			if (!it.opts.discriminator) throw new Error("discriminator: requires discriminator option");
			const tagName = schema.propertyName;
			if (typeof tagName != "string") throw new Error("discriminator: requires propertyName");
			if (schema.mapping) throw new Error("discriminator: mapping is not supported");
			if (!oneOf) throw new Error("discriminator: requires oneOf keyword");
			const valid = gen.let("valid", false);
			const tag = gen.const("tag", (0, codegen_1._)`${data}${(0, codegen_1.getProperty)(tagName)}`);
			gen.if((0, codegen_1._)`typeof ${tag} == "string"`, () => validateMapping(), () => cxt.error(false, {
				discrError: types_1.DiscrError.Tag,
				tag,
				tagName
			}));
			cxt.ok(valid);
			function validateMapping() {
				const mapping = getMapping();
				gen.if(false);
				for (const tagValue in mapping) {
					gen.elseIf((0, codegen_1._)`${tag} === ${tagValue}`);
					gen.assign(valid, applyTagSchema(mapping[tagValue]));
				}
				gen.else();
				cxt.error(false, {
					discrError: types_1.DiscrError.Mapping,
					tag,
					tagName
				});
				gen.endIf();
			}
			function applyTagSchema(schemaProp) {
				const _valid = gen.name("valid");
				const schCxt = cxt.subschema({
					keyword: "oneOf",
					schemaProp
				}, _valid);
				cxt.mergeEvaluated(schCxt, codegen_1.Name);
				return _valid;
			}
			function getMapping() {
				var _a;
				const oneOfMapping = {};
				const topRequired = hasRequired(parentSchema);
				let tagRequired = true;
				for (let i = 0; i < oneOf.length; i++) {
					let sch = oneOf[i];
					if ((sch === null || sch === void 0 ? void 0 : sch.$ref) && !(0, util_1.schemaHasRulesButRef)(sch, it.self.RULES)) {
						const ref = sch.$ref;
						sch = compile_1.resolveRef.call(it.self, it.schemaEnv.root, it.baseId, ref);
						if (sch instanceof compile_1.SchemaEnv) sch = sch.schema;
						if (sch === void 0) throw new ref_error_1.default(it.opts.uriResolver, it.baseId, ref);
					}
					const propSch = (_a = sch === null || sch === void 0 ? void 0 : sch.properties) === null || _a === void 0 ? void 0 : _a[tagName];
					if (typeof propSch != "object") throw new Error(`discriminator: oneOf subschemas (or referenced schemas) must have "properties/${tagName}"`);
					tagRequired = tagRequired && (topRequired || hasRequired(sch));
					addMappings(propSch, i);
				}
				if (!tagRequired) throw new Error(`discriminator: "${tagName}" must be required`);
				return oneOfMapping;
				function hasRequired({ required }) {
					return Array.isArray(required) && required.includes(tagName);
				}
				function addMappings(sch, i) {
					if (sch.const) addMapping(sch.const, i);
					else if (sch.enum) for (const tagValue of sch.enum) addMapping(tagValue, i);
					else throw new Error(`discriminator: "properties/${tagName}" must have "const" or "enum"`);
				}
				function addMapping(tagValue, i) {
					if (typeof tagValue != "string" || tagValue in oneOfMapping) throw new Error(`discriminator: "${tagName}" values must be unique strings`);
					oneOfMapping[tagValue] = i;
				}
			}
		}
	};
}));
// node_modules/ajv/dist/refs/json-schema-2020-12/schema.json
var require_schema = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"$id": "https://json-schema.org/draft/2020-12/schema",
		"$vocabulary": {
			"https://json-schema.org/draft/2020-12/vocab/core": true,
			"https://json-schema.org/draft/2020-12/vocab/applicator": true,
			"https://json-schema.org/draft/2020-12/vocab/unevaluated": true,
			"https://json-schema.org/draft/2020-12/vocab/validation": true,
			"https://json-schema.org/draft/2020-12/vocab/meta-data": true,
			"https://json-schema.org/draft/2020-12/vocab/format-annotation": true,
			"https://json-schema.org/draft/2020-12/vocab/content": true
		},
		"$dynamicAnchor": "meta",
		"title": "Core and Validation specifications meta-schema",
		"allOf": [
			{ "$ref": "meta/core" },
			{ "$ref": "meta/applicator" },
			{ "$ref": "meta/unevaluated" },
			{ "$ref": "meta/validation" },
			{ "$ref": "meta/meta-data" },
			{ "$ref": "meta/format-annotation" },
			{ "$ref": "meta/content" }
		],
		"type": ["object", "boolean"],
		"$comment": "This meta-schema also defines keywords that have appeared in previous drafts in order to prevent incompatible extensions as they remain in common use.",
		"properties": {
			"definitions": {
				"$comment": "\"definitions\" has been replaced by \"$defs\".",
				"type": "object",
				"additionalProperties": { "$dynamicRef": "#meta" },
				"deprecated": true,
				"default": {}
			},
			"dependencies": {
				"$comment": "\"dependencies\" has been split and replaced by \"dependentSchemas\" and \"dependentRequired\" in order to serve their differing semantics.",
				"type": "object",
				"additionalProperties": { "anyOf": [{ "$dynamicRef": "#meta" }, { "$ref": "meta/validation#/$defs/stringArray" }] },
				"deprecated": true,
				"default": {}
			},
			"$recursiveAnchor": {
				"$comment": "\"$recursiveAnchor\" has been replaced by \"$dynamicAnchor\".",
				"$ref": "meta/core#/$defs/anchorString",
				"deprecated": true
			},
			"$recursiveRef": {
				"$comment": "\"$recursiveRef\" has been replaced by \"$dynamicRef\".",
				"$ref": "meta/core#/$defs/uriReferenceString",
				"deprecated": true
			}
		}
	};
}));
// node_modules/ajv/dist/refs/json-schema-2020-12/meta/applicator.json
var require_applicator = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"$id": "https://json-schema.org/draft/2020-12/meta/applicator",
		"$vocabulary": { "https://json-schema.org/draft/2020-12/vocab/applicator": true },
		"$dynamicAnchor": "meta",
		"title": "Applicator vocabulary meta-schema",
		"type": ["object", "boolean"],
		"properties": {
			"prefixItems": { "$ref": "#/$defs/schemaArray" },
			"items": { "$dynamicRef": "#meta" },
			"contains": { "$dynamicRef": "#meta" },
			"additionalProperties": { "$dynamicRef": "#meta" },
			"properties": {
				"type": "object",
				"additionalProperties": { "$dynamicRef": "#meta" },
				"default": {}
			},
			"patternProperties": {
				"type": "object",
				"additionalProperties": { "$dynamicRef": "#meta" },
				"propertyNames": { "format": "regex" },
				"default": {}
			},
			"dependentSchemas": {
				"type": "object",
				"additionalProperties": { "$dynamicRef": "#meta" },
				"default": {}
			},
			"propertyNames": { "$dynamicRef": "#meta" },
			"if": { "$dynamicRef": "#meta" },
			"then": { "$dynamicRef": "#meta" },
			"else": { "$dynamicRef": "#meta" },
			"allOf": { "$ref": "#/$defs/schemaArray" },
			"anyOf": { "$ref": "#/$defs/schemaArray" },
			"oneOf": { "$ref": "#/$defs/schemaArray" },
			"not": { "$dynamicRef": "#meta" }
		},
		"$defs": { "schemaArray": {
			"type": "array",
			"minItems": 1,
			"items": { "$dynamicRef": "#meta" }
		} }
	};
}));
// node_modules/ajv/dist/refs/json-schema-2020-12/meta/unevaluated.json
var require_unevaluated = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"$id": "https://json-schema.org/draft/2020-12/meta/unevaluated",
		"$vocabulary": { "https://json-schema.org/draft/2020-12/vocab/unevaluated": true },
		"$dynamicAnchor": "meta",
		"title": "Unevaluated applicator vocabulary meta-schema",
		"type": ["object", "boolean"],
		"properties": {
			"unevaluatedItems": { "$dynamicRef": "#meta" },
			"unevaluatedProperties": { "$dynamicRef": "#meta" }
		}
	};
}));
// node_modules/ajv/dist/refs/json-schema-2020-12/meta/content.json
var require_content = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"$id": "https://json-schema.org/draft/2020-12/meta/content",
		"$vocabulary": { "https://json-schema.org/draft/2020-12/vocab/content": true },
		"$dynamicAnchor": "meta",
		"title": "Content vocabulary meta-schema",
		"type": ["object", "boolean"],
		"properties": {
			"contentEncoding": { "type": "string" },
			"contentMediaType": { "type": "string" },
			"contentSchema": { "$dynamicRef": "#meta" }
		}
	};
}));
// node_modules/ajv/dist/refs/json-schema-2020-12/meta/core.json
var require_core = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"$id": "https://json-schema.org/draft/2020-12/meta/core",
		"$vocabulary": { "https://json-schema.org/draft/2020-12/vocab/core": true },
		"$dynamicAnchor": "meta",
		"title": "Core vocabulary meta-schema",
		"type": ["object", "boolean"],
		"properties": {
			"$id": {
				"$ref": "#/$defs/uriReferenceString",
				"$comment": "Non-empty fragments not allowed.",
				"pattern": "^[^#]*#?$"
			},
			"$schema": { "$ref": "#/$defs/uriString" },
			"$ref": { "$ref": "#/$defs/uriReferenceString" },
			"$anchor": { "$ref": "#/$defs/anchorString" },
			"$dynamicRef": { "$ref": "#/$defs/uriReferenceString" },
			"$dynamicAnchor": { "$ref": "#/$defs/anchorString" },
			"$vocabulary": {
				"type": "object",
				"propertyNames": { "$ref": "#/$defs/uriString" },
				"additionalProperties": { "type": "boolean" }
			},
			"$comment": { "type": "string" },
			"$defs": {
				"type": "object",
				"additionalProperties": { "$dynamicRef": "#meta" }
			}
		},
		"$defs": {
			"anchorString": {
				"type": "string",
				"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
			},
			"uriString": {
				"type": "string",
				"format": "uri"
			},
			"uriReferenceString": {
				"type": "string",
				"format": "uri-reference"
			}
		}
	};
}));
// node_modules/ajv/dist/refs/json-schema-2020-12/meta/format-annotation.json
var require_format_annotation = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"$id": "https://json-schema.org/draft/2020-12/meta/format-annotation",
		"$vocabulary": { "https://json-schema.org/draft/2020-12/vocab/format-annotation": true },
		"$dynamicAnchor": "meta",
		"title": "Format vocabulary meta-schema for annotation results",
		"type": ["object", "boolean"],
		"properties": { "format": { "type": "string" } }
	};
}));
// node_modules/ajv/dist/refs/json-schema-2020-12/meta/meta-data.json
var require_meta_data = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"$id": "https://json-schema.org/draft/2020-12/meta/meta-data",
		"$vocabulary": { "https://json-schema.org/draft/2020-12/vocab/meta-data": true },
		"$dynamicAnchor": "meta",
		"title": "Meta-data vocabulary meta-schema",
		"type": ["object", "boolean"],
		"properties": {
			"title": { "type": "string" },
			"description": { "type": "string" },
			"default": true,
			"deprecated": {
				"type": "boolean",
				"default": false
			},
			"readOnly": {
				"type": "boolean",
				"default": false
			},
			"writeOnly": {
				"type": "boolean",
				"default": false
			},
			"examples": {
				"type": "array",
				"items": true
			}
		}
	};
}));
// node_modules/ajv/dist/refs/json-schema-2020-12/meta/validation.json
var require_validation = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"$id": "https://json-schema.org/draft/2020-12/meta/validation",
		"$vocabulary": { "https://json-schema.org/draft/2020-12/vocab/validation": true },
		"$dynamicAnchor": "meta",
		"title": "Validation vocabulary meta-schema",
		"type": ["object", "boolean"],
		"properties": {
			"type": { "anyOf": [{ "$ref": "#/$defs/simpleTypes" }, {
				"type": "array",
				"items": { "$ref": "#/$defs/simpleTypes" },
				"minItems": 1,
				"uniqueItems": true
			}] },
			"const": true,
			"enum": {
				"type": "array",
				"items": true
			},
			"multipleOf": {
				"type": "number",
				"exclusiveMinimum": 0
			},
			"maximum": { "type": "number" },
			"exclusiveMaximum": { "type": "number" },
			"minimum": { "type": "number" },
			"exclusiveMinimum": { "type": "number" },
			"maxLength": { "$ref": "#/$defs/nonNegativeInteger" },
			"minLength": { "$ref": "#/$defs/nonNegativeIntegerDefault0" },
			"pattern": {
				"type": "string",
				"format": "regex"
			},
			"maxItems": { "$ref": "#/$defs/nonNegativeInteger" },
			"minItems": { "$ref": "#/$defs/nonNegativeIntegerDefault0" },
			"uniqueItems": {
				"type": "boolean",
				"default": false
			},
			"maxContains": { "$ref": "#/$defs/nonNegativeInteger" },
			"minContains": {
				"$ref": "#/$defs/nonNegativeInteger",
				"default": 1
			},
			"maxProperties": { "$ref": "#/$defs/nonNegativeInteger" },
			"minProperties": { "$ref": "#/$defs/nonNegativeIntegerDefault0" },
			"required": { "$ref": "#/$defs/stringArray" },
			"dependentRequired": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/stringArray" }
			}
		},
		"$defs": {
			"nonNegativeInteger": {
				"type": "integer",
				"minimum": 0
			},
			"nonNegativeIntegerDefault0": {
				"$ref": "#/$defs/nonNegativeInteger",
				"default": 0
			},
			"simpleTypes": { "enum": [
				"array",
				"boolean",
				"integer",
				"null",
				"number",
				"object",
				"string"
			] },
			"stringArray": {
				"type": "array",
				"items": { "type": "string" },
				"uniqueItems": true,
				"default": []
			}
		}
	};
}));
// node_modules/ajv/dist/refs/json-schema-2020-12/index.js
var require_json_schema_2020_12 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var metaSchema = require_schema();
	var applicator = require_applicator();
	var unevaluated = require_unevaluated();
	var content = require_content();
	var core = require_core();
	var format = require_format_annotation();
	var metadata = require_meta_data();
	var validation = require_validation();
	var META_SUPPORT_DATA = ["/properties"];
	function addMetaSchema2020($data) {
		[
			metaSchema,
			applicator,
			unevaluated,
			content,
			core,
			with$data(this, format),
			metadata,
			with$data(this, validation)
		].forEach((sch) => this.addMetaSchema(sch, void 0, false));
		return this;
		function with$data(ajv, sch) {
			return $data ? ajv.$dataMetaSchema(sch, META_SUPPORT_DATA) : sch;
		}
	}
	exports.default = addMetaSchema2020;
}));
// node_modules/ajv/dist/2020.js
var require__2020 = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.MissingRefError = exports.ValidationError = exports.CodeGen = exports.Name = exports.nil = exports.stringify = exports.str = exports._ = exports.KeywordCxt = exports.Ajv2020 = void 0;
	var core_1 = require_core$2();
	var draft2020_1 = require_draft2020();
	var discriminator_1 = require_discriminator();
	var json_schema_2020_12_1 = require_json_schema_2020_12();
	var META_SCHEMA_ID = "https://json-schema.org/draft/2020-12/schema";
	var Ajv2020 = class extends core_1.default {
		constructor(opts = {}) {
			super({
				...opts,
				dynamicRef: true,
				next: true,
				unevaluated: true
			});
		}
		_addVocabularies() {
			super._addVocabularies();
			draft2020_1.default.forEach((v) => this.addVocabulary(v));
			if (this.opts.discriminator) this.addKeyword(discriminator_1.default);
		}
		_addDefaultMetaSchema() {
			super._addDefaultMetaSchema();
			const { $data, meta } = this.opts;
			if (!meta) return;
			json_schema_2020_12_1.default.call(this, $data);
			this.refs["http://json-schema.org/schema"] = META_SCHEMA_ID;
		}
		defaultMeta() {
			return this.opts.defaultMeta = super.defaultMeta() || (this.getSchema(META_SCHEMA_ID) ? META_SCHEMA_ID : void 0);
		}
	};
	exports.Ajv2020 = Ajv2020;
	module.exports = exports = Ajv2020;
	module.exports.Ajv2020 = Ajv2020;
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.default = Ajv2020;
	var validate_1 = require_validate();
	Object.defineProperty(exports, "KeywordCxt", {
		enumerable: true,
		get: function() {
			return validate_1.KeywordCxt;
		}
	});
	var codegen_1 = require_codegen();
	Object.defineProperty(exports, "_", {
		enumerable: true,
		get: function() {
			return codegen_1._;
		}
	});
	Object.defineProperty(exports, "str", {
		enumerable: true,
		get: function() {
			return codegen_1.str;
		}
	});
	Object.defineProperty(exports, "stringify", {
		enumerable: true,
		get: function() {
			return codegen_1.stringify;
		}
	});
	Object.defineProperty(exports, "nil", {
		enumerable: true,
		get: function() {
			return codegen_1.nil;
		}
	});
	Object.defineProperty(exports, "Name", {
		enumerable: true,
		get: function() {
			return codegen_1.Name;
		}
	});
	Object.defineProperty(exports, "CodeGen", {
		enumerable: true,
		get: function() {
			return codegen_1.CodeGen;
		}
	});
	var validation_error_1 = require_validation_error();
	Object.defineProperty(exports, "ValidationError", {
		enumerable: true,
		get: function() {
			return validation_error_1.default;
		}
	});
	var ref_error_1 = require_ref_error();
	Object.defineProperty(exports, "MissingRefError", {
		enumerable: true,
		get: function() {
			return ref_error_1.default;
		}
	});
}));
// node_modules/ajv-formats/dist/formats.js
var require_formats = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.formatNames = exports.fastFormats = exports.fullFormats = void 0;
	function fmtDef(validate, compare) {
		return {
			validate,
			compare
		};
	}
	exports.fullFormats = {
		date: fmtDef(date, compareDate),
		time: fmtDef(getTime(true), compareTime),
		"date-time": fmtDef(getDateTime(true), compareDateTime),
		"iso-time": fmtDef(getTime(), compareIsoTime),
		"iso-date-time": fmtDef(getDateTime(), compareIsoDateTime),
		duration: /^P(?!$)((\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+S)?)?|(\d+W)?)$/,
		uri,
		"uri-reference": /^(?:[a-z][a-z0-9+\-.]*:)?(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i,
		"uri-template": /^(?:(?:[^\x00-\x20"'<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i,
		url: /^(?:https?|ftp):\/\/(?:\S+(?::\S*)?@)?(?:(?!(?:10|127)(?:\.\d{1,3}){3})(?!(?:169\.254|192\.168)(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)(?:\.(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu,
		email: /^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*@(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/i,
		hostname: /^(?=.{1,253}\.?$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*\.?$/i,
		ipv4: /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/,
		ipv6: /^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i,
		regex,
		uuid: /^(?:urn:uuid:)?[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i,
		"json-pointer": /^(?:\/(?:[^~/]|~0|~1)*)*$/,
		"json-pointer-uri-fragment": /^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i,
		"relative-json-pointer": /^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/,
		byte,
		int32: {
			type: "number",
			validate: validateInt32
		},
		int64: {
			type: "number",
			validate: validateInt64
		},
		float: {
			type: "number",
			validate: validateNumber
		},
		double: {
			type: "number",
			validate: validateNumber
		},
		password: true,
		binary: true
	};
	exports.fastFormats = {
		...exports.fullFormats,
		date: fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d$/, compareDate),
		time: fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i, compareTime),
		"date-time": fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\dt(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i, compareDateTime),
		"iso-time": fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i, compareIsoTime),
		"iso-date-time": fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d[t\s](?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i, compareIsoDateTime),
		uri: /^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/)?[^\s]*$/i,
		"uri-reference": /^(?:(?:[a-z][a-z0-9+\-.]*:)?\/?\/)?(?:[^\\\s#][^\s#]*)?(?:#[^\\\s]*)?$/i,
		email: /^[a-z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)*$/i
	};
	exports.formatNames = Object.keys(exports.fullFormats);
	function isLeapYear(year) {
		return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
	}
	var DATE = /^(\d\d\d\d)-(\d\d)-(\d\d)$/;
	var DAYS = [
		0,
		31,
		28,
		31,
		30,
		31,
		30,
		31,
		31,
		30,
		31,
		30,
		31
	];
	function date(str) {
		const matches = DATE.exec(str);
		if (!matches) return false;
		const year = +matches[1];
		const month = +matches[2];
		const day = +matches[3];
		return month >= 1 && month <= 12 && day >= 1 && day <= (month === 2 && isLeapYear(year) ? 29 : DAYS[month]);
	}
	function compareDate(d1, d2) {
		if (!(d1 && d2)) return void 0;
		if (d1 > d2) return 1;
		if (d1 < d2) return -1;
		return 0;
	}
	var TIME = /^(\d\d):(\d\d):(\d\d(?:\.\d+)?)(z|([+-])(\d\d)(?::?(\d\d))?)?$/i;
	function getTime(strictTimeZone) {
		return function time(str) {
			const matches = TIME.exec(str);
			if (!matches) return false;
			const hr = +matches[1];
			const min = +matches[2];
			const sec = +matches[3];
			const tz = matches[4];
			const tzSign = matches[5] === "-" ? -1 : 1;
			const tzH = +(matches[6] || 0);
			const tzM = +(matches[7] || 0);
			if (tzH > 23 || tzM > 59 || strictTimeZone && !tz) return false;
			if (hr <= 23 && min <= 59 && sec < 60) return true;
			const utcMin = min - tzM * tzSign;
			const utcHr = hr - tzH * tzSign - (utcMin < 0 ? 1 : 0);
			return (utcHr === 23 || utcHr === -1) && (utcMin === 59 || utcMin === -1) && sec < 61;
		};
	}
	function compareTime(s1, s2) {
		if (!(s1 && s2)) return void 0;
		const t1 = new Date("2020-01-01T" + s1).valueOf();
		const t2 = new Date("2020-01-01T" + s2).valueOf();
		if (!(t1 && t2)) return void 0;
		return t1 - t2;
	}
	function compareIsoTime(t1, t2) {
		if (!(t1 && t2)) return void 0;
		const a1 = TIME.exec(t1);
		const a2 = TIME.exec(t2);
		if (!(a1 && a2)) return void 0;
		t1 = a1[1] + a1[2] + a1[3];
		t2 = a2[1] + a2[2] + a2[3];
		if (t1 > t2) return 1;
		if (t1 < t2) return -1;
		return 0;
	}
	var DATE_TIME_SEPARATOR = /t|\s/i;
	function getDateTime(strictTimeZone) {
		const time = getTime(strictTimeZone);
		return function date_time(str) {
			const dateTime = str.split(DATE_TIME_SEPARATOR);
			return dateTime.length === 2 && date(dateTime[0]) && time(dateTime[1]);
		};
	}
	function compareDateTime(dt1, dt2) {
		if (!(dt1 && dt2)) return void 0;
		const d1 = new Date(dt1).valueOf();
		const d2 = new Date(dt2).valueOf();
		if (!(d1 && d2)) return void 0;
		return d1 - d2;
	}
	function compareIsoDateTime(dt1, dt2) {
		if (!(dt1 && dt2)) return void 0;
		const [d1, t1] = dt1.split(DATE_TIME_SEPARATOR);
		const [d2, t2] = dt2.split(DATE_TIME_SEPARATOR);
		const res = compareDate(d1, d2);
		if (res === void 0) return void 0;
		return res || compareTime(t1, t2);
	}
	var NOT_URI_FRAGMENT = /\/|:/;
	var URI = /^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
	function uri(str) {
		return NOT_URI_FRAGMENT.test(str) && URI.test(str);
	}
	var BYTE = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/gm;
	function byte(str) {
		BYTE.lastIndex = 0;
		return BYTE.test(str);
	}
	var MIN_INT32 = -(2 ** 31);
	var MAX_INT32 = 2 ** 31 - 1;
	function validateInt32(value) {
		return Number.isInteger(value) && value <= MAX_INT32 && value >= MIN_INT32;
	}
	function validateInt64(value) {
		return Number.isInteger(value);
	}
	function validateNumber() {
		return true;
	}
	var Z_ANCHOR = /[^\\]\\Z/;
	function regex(str) {
		if (Z_ANCHOR.test(str)) return false;
		try {
			new RegExp(str);
			return true;
		} catch (e) {
			return false;
		}
	}
}));
// node_modules/ajv/dist/vocabularies/draft7.js
var require_draft7 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var core_1 = require_core$1();
	var validation_1 = require_validation$1();
	var applicator_1 = require_applicator$1();
	var format_1 = require_format();
	var metadata_1 = require_metadata();
	exports.default = [
		core_1.default,
		validation_1.default,
		(0, applicator_1.default)(),
		format_1.default,
		metadata_1.metadataVocabulary,
		metadata_1.contentVocabulary
	];
}));
// node_modules/ajv/dist/refs/json-schema-draft-07.json
var require_json_schema_draft_07 = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"$schema": "http://json-schema.org/draft-07/schema#",
		"$id": "http://json-schema.org/draft-07/schema#",
		"title": "Core schema meta-schema",
		"definitions": {
			"schemaArray": {
				"type": "array",
				"minItems": 1,
				"items": { "$ref": "#" }
			},
			"nonNegativeInteger": {
				"type": "integer",
				"minimum": 0
			},
			"nonNegativeIntegerDefault0": { "allOf": [{ "$ref": "#/definitions/nonNegativeInteger" }, { "default": 0 }] },
			"simpleTypes": { "enum": [
				"array",
				"boolean",
				"integer",
				"null",
				"number",
				"object",
				"string"
			] },
			"stringArray": {
				"type": "array",
				"items": { "type": "string" },
				"uniqueItems": true,
				"default": []
			}
		},
		"type": ["object", "boolean"],
		"properties": {
			"$id": {
				"type": "string",
				"format": "uri-reference"
			},
			"$schema": {
				"type": "string",
				"format": "uri"
			},
			"$ref": {
				"type": "string",
				"format": "uri-reference"
			},
			"$comment": { "type": "string" },
			"title": { "type": "string" },
			"description": { "type": "string" },
			"default": true,
			"readOnly": {
				"type": "boolean",
				"default": false
			},
			"examples": {
				"type": "array",
				"items": true
			},
			"multipleOf": {
				"type": "number",
				"exclusiveMinimum": 0
			},
			"maximum": { "type": "number" },
			"exclusiveMaximum": { "type": "number" },
			"minimum": { "type": "number" },
			"exclusiveMinimum": { "type": "number" },
			"maxLength": { "$ref": "#/definitions/nonNegativeInteger" },
			"minLength": { "$ref": "#/definitions/nonNegativeIntegerDefault0" },
			"pattern": {
				"type": "string",
				"format": "regex"
			},
			"additionalItems": { "$ref": "#" },
			"items": {
				"anyOf": [{ "$ref": "#" }, { "$ref": "#/definitions/schemaArray" }],
				"default": true
			},
			"maxItems": { "$ref": "#/definitions/nonNegativeInteger" },
			"minItems": { "$ref": "#/definitions/nonNegativeIntegerDefault0" },
			"uniqueItems": {
				"type": "boolean",
				"default": false
			},
			"contains": { "$ref": "#" },
			"maxProperties": { "$ref": "#/definitions/nonNegativeInteger" },
			"minProperties": { "$ref": "#/definitions/nonNegativeIntegerDefault0" },
			"required": { "$ref": "#/definitions/stringArray" },
			"additionalProperties": { "$ref": "#" },
			"definitions": {
				"type": "object",
				"additionalProperties": { "$ref": "#" },
				"default": {}
			},
			"properties": {
				"type": "object",
				"additionalProperties": { "$ref": "#" },
				"default": {}
			},
			"patternProperties": {
				"type": "object",
				"additionalProperties": { "$ref": "#" },
				"propertyNames": { "format": "regex" },
				"default": {}
			},
			"dependencies": {
				"type": "object",
				"additionalProperties": { "anyOf": [{ "$ref": "#" }, { "$ref": "#/definitions/stringArray" }] }
			},
			"propertyNames": { "$ref": "#" },
			"const": true,
			"enum": {
				"type": "array",
				"items": true,
				"minItems": 1,
				"uniqueItems": true
			},
			"type": { "anyOf": [{ "$ref": "#/definitions/simpleTypes" }, {
				"type": "array",
				"items": { "$ref": "#/definitions/simpleTypes" },
				"minItems": 1,
				"uniqueItems": true
			}] },
			"format": { "type": "string" },
			"contentMediaType": { "type": "string" },
			"contentEncoding": { "type": "string" },
			"if": { "$ref": "#" },
			"then": { "$ref": "#" },
			"else": { "$ref": "#" },
			"allOf": { "$ref": "#/definitions/schemaArray" },
			"anyOf": { "$ref": "#/definitions/schemaArray" },
			"oneOf": { "$ref": "#/definitions/schemaArray" },
			"not": { "$ref": "#" }
		},
		"default": true
	};
}));
// node_modules/ajv/dist/ajv.js
var require_ajv = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.MissingRefError = exports.ValidationError = exports.CodeGen = exports.Name = exports.nil = exports.stringify = exports.str = exports._ = exports.KeywordCxt = exports.Ajv = void 0;
	var core_1 = require_core$2();
	var draft7_1 = require_draft7();
	var discriminator_1 = require_discriminator();
	var draft7MetaSchema = require_json_schema_draft_07();
	var META_SUPPORT_DATA = ["/properties"];
	var META_SCHEMA_ID = "http://json-schema.org/draft-07/schema";
	var Ajv = class extends core_1.default {
		_addVocabularies() {
			super._addVocabularies();
			draft7_1.default.forEach((v) => this.addVocabulary(v));
			if (this.opts.discriminator) this.addKeyword(discriminator_1.default);
		}
		_addDefaultMetaSchema() {
			super._addDefaultMetaSchema();
			if (!this.opts.meta) return;
			const metaSchema = this.opts.$data ? this.$dataMetaSchema(draft7MetaSchema, META_SUPPORT_DATA) : draft7MetaSchema;
			this.addMetaSchema(metaSchema, META_SCHEMA_ID, false);
			this.refs["http://json-schema.org/schema"] = META_SCHEMA_ID;
		}
		defaultMeta() {
			return this.opts.defaultMeta = super.defaultMeta() || (this.getSchema(META_SCHEMA_ID) ? META_SCHEMA_ID : void 0);
		}
	};
	exports.Ajv = Ajv;
	module.exports = exports = Ajv;
	module.exports.Ajv = Ajv;
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.default = Ajv;
	var validate_1 = require_validate();
	Object.defineProperty(exports, "KeywordCxt", {
		enumerable: true,
		get: function() {
			return validate_1.KeywordCxt;
		}
	});
	var codegen_1 = require_codegen();
	Object.defineProperty(exports, "_", {
		enumerable: true,
		get: function() {
			return codegen_1._;
		}
	});
	Object.defineProperty(exports, "str", {
		enumerable: true,
		get: function() {
			return codegen_1.str;
		}
	});
	Object.defineProperty(exports, "stringify", {
		enumerable: true,
		get: function() {
			return codegen_1.stringify;
		}
	});
	Object.defineProperty(exports, "nil", {
		enumerable: true,
		get: function() {
			return codegen_1.nil;
		}
	});
	Object.defineProperty(exports, "Name", {
		enumerable: true,
		get: function() {
			return codegen_1.Name;
		}
	});
	Object.defineProperty(exports, "CodeGen", {
		enumerable: true,
		get: function() {
			return codegen_1.CodeGen;
		}
	});
	var validation_error_1 = require_validation_error();
	Object.defineProperty(exports, "ValidationError", {
		enumerable: true,
		get: function() {
			return validation_error_1.default;
		}
	});
	var ref_error_1 = require_ref_error();
	Object.defineProperty(exports, "MissingRefError", {
		enumerable: true,
		get: function() {
			return ref_error_1.default;
		}
	});
}));
// node_modules/ajv-formats/dist/limit.js
var require_limit = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.formatLimitDefinition = void 0;
	var ajv_1 = require_ajv();
	var codegen_1 = require_codegen();
	var ops = codegen_1.operators;
	var KWDs = {
		formatMaximum: {
			okStr: "<=",
			ok: ops.LTE,
			fail: ops.GT
		},
		formatMinimum: {
			okStr: ">=",
			ok: ops.GTE,
			fail: ops.LT
		},
		formatExclusiveMaximum: {
			okStr: "<",
			ok: ops.LT,
			fail: ops.GTE
		},
		formatExclusiveMinimum: {
			okStr: ">",
			ok: ops.GT,
			fail: ops.LTE
		}
	};
	exports.formatLimitDefinition = {
		keyword: Object.keys(KWDs),
		type: "string",
		schemaType: "string",
		$data: true,
		error: {
			message: ({ keyword, schemaCode }) => (0, codegen_1.str)`should be ${KWDs[keyword].okStr} ${schemaCode}`,
			params: ({ keyword, schemaCode }) => (0, codegen_1._)`{comparison: ${KWDs[keyword].okStr}, limit: ${schemaCode}}`
		},
		code(cxt) {
			const { gen, data, schemaCode, keyword, it } = cxt;
			const { opts, self } = it;
			if (!opts.validateFormats) return;
			const fCxt = new ajv_1.KeywordCxt(it, self.RULES.all.format.definition, "format");
			if (fCxt.$data) validate$DataFormat();
			else validateFormat();
			function validate$DataFormat() {
				const fmts = gen.scopeValue("formats", {
					ref: self.formats,
					code: opts.code.formats
				});
				const fmt = gen.const("fmt", (0, codegen_1._)`${fmts}[${fCxt.schemaCode}]`);
				cxt.fail$data((0, codegen_1.or)((0, codegen_1._)`typeof ${fmt} != "object"`, (0, codegen_1._)`${fmt} instanceof RegExp`, (0, codegen_1._)`typeof ${fmt}.compare != "function"`, compareCode(fmt)));
			}
			function validateFormat() {
				const format = fCxt.schema;
				const fmtDef = self.formats[format];
				if (!fmtDef || fmtDef === true) return;
				if (typeof fmtDef != "object" || fmtDef instanceof RegExp || typeof fmtDef.compare != "function") throw new Error(`"${keyword}": format "${format}" does not define "compare" function`);
				const fmt = gen.scopeValue("formats", {
					key: format,
					ref: fmtDef,
					code: opts.code.formats ? (0, codegen_1._)`${opts.code.formats}${(0, codegen_1.getProperty)(format)}` : void 0
				});
				cxt.fail$data(compareCode(fmt));
			}
			function compareCode(fmt) {
				return (0, codegen_1._)`${fmt}.compare(${data}, ${schemaCode}) ${KWDs[keyword].fail} 0`;
			}
		},
		dependencies: ["format"]
	};
	var formatLimitPlugin = (ajv) => {
		ajv.addKeyword(exports.formatLimitDefinition);
		return ajv;
	};
	exports.default = formatLimitPlugin;
}));
// node_modules/ajv-formats/dist/index.js
var require_dist = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var formats_1 = require_formats();
	var limit_1 = require_limit();
	var codegen_1 = require_codegen();
	var fullName = new codegen_1.Name("fullFormats");
	var fastName = new codegen_1.Name("fastFormats");
	var formatsPlugin = (ajv, opts = { keywords: true }) => {
		if (Array.isArray(opts)) {
			addFormats(ajv, opts, formats_1.fullFormats, fullName);
			return ajv;
		}
		const [formats, exportName] = opts.mode === "fast" ? [formats_1.fastFormats, fastName] : [formats_1.fullFormats, fullName];
		addFormats(ajv, opts.formats || formats_1.formatNames, formats, exportName);
		if (opts.keywords) (0, limit_1.default)(ajv);
		return ajv;
	};
	formatsPlugin.get = (name, mode = "full") => {
		const f = (mode === "fast" ? formats_1.fastFormats : formats_1.fullFormats)[name];
		if (!f) throw new Error(`Unknown format "${name}"`);
		return f;
	};
	function addFormats(ajv, list, fs, exportName) {
		var _a;
		var _b;
		(_a = (_b = ajv.opts.code).formats) !== null && _a !== void 0 || (_b.formats = (0, codegen_1._)`require("ajv-formats/dist/formats").${exportName}`);
		for (const f of list) ajv.addFormat(f, fs[f]);
	}
	module.exports = exports = formatsPlugin;
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.default = formatsPlugin;
}));
// src/requests/json-schema.ts
var import__2020 = require__2020();
var import_dist = require_rolldown_runtime.__toESM(require_dist(), 1);
var COPIED = [...[
	"format",
	"pattern",
	"enum",
	"const",
	"multipleOf",
	"minLength",
	"maxLength",
	"minItems",
	"maxItems",
	"uniqueItems"
], ...[
	"minProperties",
	"maxProperties",
	"minContains",
	"maxContains",
	"dependentRequired"
]];
function jsonSchemaOf(shape, sample) {
	const readOnly = [...shape.properties().values()].filter((each) => each.shape.is("readOnly")).map(({ name }) => name);
	const parts = shape.parts.map((part) => ownKeywords(part, [sample], shape.parts, readOnly));
	const [only = {}] = parts;
	return parts.length > 1 ? { allOf: parts } : only;
}
function convert(node, samples, above = [], readOnly = []) {
	if (node.value === false) return false;
	if (samples.length === 0 || !require_leftovers.isDictionary(node.value) || above.some((each) => each.id === node.id)) return true;
	const merged = [...node.get("allOf").items(), ...node.ref === void 0 ? [] : [node.follow(node.ref)]];
	const unsent = [...readOnly, ...readOnlyNames([node, ...merged])];
	const schema = ownKeywords(node, samples, [...above, node], unsent);
	return merged.length === 0 ? schema : { allOf: [schema, ...merged.map((each) => convert(each, samples, [...above, node], unsent))] };
}
function readOnlyNames(nodes) {
	return nodes.flatMap((node) => node.get("properties").entries()).filter(([, each]) => each.isTrue("readOnly") || each.resolved().isTrue("readOnly")).map(([name]) => name);
}
function ownKeywords(node, samples, above, readOnly) {
	const schema = {
		...bounds(node, "minimum", "exclusiveMinimum"),
		...bounds(node, "maximum", "exclusiveMaximum")
	};
	for (const keyword of COPIED.filter((each) => node.raw(each) !== void 0)) schema[keyword] = JSON.parse(require_verify.toJson(node.raw(keyword)));
	const types = require_media_types.typesOf([node]);
	if (types.length > 0) schema.type = require_media_types.allowsNull(node) ? [...new Set([...types, "null"])] : types.length > 1 ? types : types[0];
	if (schema.type === "string" && Array.isArray(schema.enum)) schema.enum = schema.enum.map(String);
	for (const keyword of ["oneOf", "anyOf"].filter((each) => node.raw(each))) schema[keyword] = node.get(keyword).items().map((branch) => convert(branch, samples, above, readOnly));
	for (const keyword of [
		"not",
		"if",
		"then",
		"else"
	].filter((each) => node.raw(each) !== void 0)) schema[keyword] = convert(node.get(keyword), samples, above);
	return {
		...schema,
		...objectKeywords(node, samples.filter(require_leftovers.isDictionary), readOnly),
		...arrayKeywords(node, samples.filter(Array.isArray))
	};
}
function bounds(node, inclusive, exclusive) {
	const asNumber = (keyword) => ["number", "bigint"].includes(typeof node.raw(keyword)) ? Number(node.raw(keyword)) : void 0;
	if (node.raw(exclusive) === true) return { [exclusive]: asNumber(inclusive) };
	return {
		[inclusive]: asNumber(inclusive),
		[exclusive]: asNumber(exclusive)
	};
}
function objectKeywords(node, objects, readOnly) {
	if (objects.length === 0) return {};
	const sent = node.get("properties").entries().filter(([name]) => objects.some((each) => Object.hasOwn(each, name)));
	const valuesAt = (name) => objects.map((each) => require_leftovers.own(each, name)).filter((each) => each !== void 0);
	const everyValue = objects.flatMap(Object.values);
	const byKey = (keyword, samples) => require_leftovers.mapValues(Object.fromEntries(node.get(keyword).entries()), (each) => convert(each, samples));
	return {
		required: Array.isArray(node.raw("required")) ? node.texts("required").filter((name) => !readOnly.includes(name)) : [],
		properties: Object.fromEntries(sent.map(([name, each]) => [name, convert(each, valuesAt(name))])),
		patternProperties: byKey("patternProperties", everyValue),
		dependentSchemas: byKey("dependentSchemas", objects),
		additionalProperties: convert(node.get("additionalProperties"), everyValue),
		propertyNames: convert(node.get("propertyNames"), objects.flatMap(Object.keys))
	};
}
function arrayKeywords(node, arrays) {
	if (arrays.length === 0) return {};
	const items = arrays.flat();
	const positions = [...node.get("prefixItems").items(), ...node.get("items").items()];
	return {
		items: convert(node.get("items"), items),
		...positions.length > 0 && { prefixItems: positions.map((each) => convert(each, items)) },
		...node.get("contains").exists && { contains: convert(node.get("contains"), [...items, null]) }
	};
}
// src/requests/validity.ts
function toRegExp(pattern) {
	const [, flags = "", rest = ""] = pattern.match(/^(?:\(\?([ism]+)\))?(.*)$/s) ?? [];
	return new RegExp(rest.replace(/^\\A/, "^").replace(/\\z$/, "$"), /\\p\{/i.test(rest) ? `${flags}u` : flags);
}
var ajv = require_leftovers.lazy(() => {
	(0, node_v8.setFlagsFromString)("--enable-experimental-regexp_engine-on-excessive-backtracks");
	const regExp = Object.assign(toRegExp, { code: "toRegExp" });
	return (0, import_dist.default)(new import__2020.Ajv2020({
		strict: false,
		meta: false,
		validateSchema: false,
		logger: false,
		multipleOfPrecision: 9,
		code: {
			regExp,
			optimize: false
		}
	}));
});
var compiled = new Map();
function validatorOf(schema) {
	return require_leftovers.remember(compiled, JSON.stringify(schema), () => {
		try {
			return ajv().compile(schema);
		} catch {
			return;
		}
	});
}
var JOINT_RULES = [
	"not",
	"if",
	"dependentRequired",
	"dependentSchemas",
	"minProperties",
	"maxProperties",
	"propertyNames",
	"patternProperties",
	"contains",
	"uniqueItems",
	"maxItems"
];
var hasJointRules = (shape) => JOINT_RULES.some((rule) => shape.all(rule).length > 0);
var BEYOND_TYPE = /^(format|pattern|enum|const|m(in|ax)[A-Z]\w+|m(in|ax)imum|exclusive\w+|multipleOf|oneOf|anyOf|not|if|contains|uniqueItems)$/;
var asksMoreThanType = require_leftovers.memoised((shape) => shape.parts.some((part) => require_leftovers.isDictionary(part.value) && Object.keys(part.value).some((key) => BEYOND_TYPE.test(key))));
var scalarValidatorOf = require_leftovers.memoised((shape) => validatorOf(jsonSchemaOf(shape, "")));
function fits(shape, value) {
	const samples = [sampleOf(value, 0), sampleOf(value, -1)];
	const [sample] = samples;
	if (typeof sample !== "object" && !asksMoreThanType(shape)) return shape.types.length === 0 || shape.types.some((type) => type === typeof sample || type === "integer" && Number.isInteger(sample));
	const validate = typeof sample === "object" ? validatorOf(jsonSchemaOf(shape, sample)) : scalarValidatorOf(shape);
	return validate !== void 0 && samples.every((each) => validate(each));
}
// src/requests/counterparts.ts
var keyOf = (input) => `${input.parameter?.in ?? "body"} ${input.parameter?.in === "header" ? nameOf(input).toLowerCase() : nameOf(input)}`;
function paired(operation, other) {
	const theirs = new Map(inputsOf(other).map((each) => [keyOf(each), each]));
	return inputsOf(operation).filter(({ parameter }) => parameter?.in !== "path").map((each) => [each, theirs.get(keyOf(each))]);
}
function unknownTo(other, request, operation) {
	return paired(operation, other).flatMap(([input, theirs]) => {
		const value = valueAt(request, input);
		return value === void 0 || theirs && (isRecord(value) || fits(theirs.shape, value) || !fits(input.shape, value)) ? [] : input;
	});
}
var isValidByBoth = (request, operation, other) => unknownTo(other, request, operation).length === 0;
function withoutNewInputs(request, operation, other) {
	const shape = (request.media ?? operation.inputs().body)?.shape;
	const isWhole = ({ body }) => !shape || body === void 0 || fits(shape, body);
	return unknownTo(other, request, operation).reduce((rest, input) => {
		const less = withInput(rest, input, void 0);
		return input.required || isWhole(rest) && !isWhole(less) ? rest : less;
	}, request);
}
var isDeprecated = ({ shape, parameter }) => shape.is("deprecated") || parameter?.node?.isTrue("deprecated");
function lostInputs(older, newer) {
	const lost = paired(older, newer).flatMap(([input, theirs]) => theirs ? [] : input);
	const holds = (outer, { path }) => !outer.parameter && outer.path.length < path.length && outer.path.every((key, index) => key === path[index]);
	return lost.filter((input) => !isDeprecated(input) && !lost.some((outer) => holds(outer, input)));
}
function sendsDeprecated(request, operation) {
	return inputsOf(operation).some((input) => isDeprecated(input) && !input.required && valueAt(request, input) !== void 0);
}
// src/requests/bounds.ts
var isNumber = (value) => typeof value === "number" || typeof value === "bigint";
function boundOf(shape, side) {
	const exclusive = side === "minimum" ? "exclusiveMinimum" : "exclusiveMaximum";
	return shape.parts.flatMap((part) => [{
		value: part.raw(exclusive),
		exclusive: true
	}, {
		value: part.raw(side),
		exclusive: part.raw(exclusive) === true
	}].filter((each) => isNumber(each.value))).sort((a, b) => (side === "minimum" ? 1 : -1) * (Number(b.value) - Number(a.value)))[0];
}
function sizeOf(shape, keyword) {
	const sizes = shape.all(keyword).filter(isNumber).map(Number);
	return sizes.length === 0 ? void 0 : keyword.startsWith("min") ? Math.max(...sizes) : Math.min(...sizes);
}
function shift(value, by) {
	if (typeof value === "bigint") return value + BigInt(Math.sign(by) * Math.ceil(Math.abs(by)));
	const moved = value + by;
	return Number.isInteger(value) && Number.isInteger(by) && !Number.isSafeInteger(moved) ? BigInt(value) + BigInt(by) : Number(moved.toPrecision(16));
}
var membersOf$1 = require_leftovers.memoised((shape) => {
	const members = [...shape.all("const"), ...shape.all("enum").flat()].filter((each) => each !== null);
	return shape.types.join() === "string" ? members.map(String) : members;
});
// src/requests/value-rules.ts
var FORMATS_WITH_ONE_GRAMMAR = [
	"date-time",
	"date",
	"uuid",
	"int32",
	"byte",
	"ipv4",
	"ipv6"
];
var SIZES = [
	"minLength",
	"maxLength",
	"minItems",
	"maxItems"
];
var boundKeyword = (side, { exclusive }) => exclusive ? `exclusive${side.replace("m", "M")}` : side;
var valueRulesOf = require_leftovers.memoised(({ binding }) => {
	const all = (keyword) => binding.map((part) => part.raw(keyword)).filter((each) => each !== void 0);
	const members = all("x-extensible-enum").length > 0 || binding.some((part) => part.get("x-ms-enum").isTrue("modelAsString")) ? [] : [...all("const"), ...all("enum").flat()].filter((each) => typeof each !== "object");
	const rules = {
		enum: require_leftovers.uniqueBy(members.map(String)),
		patterns: all("pattern").map(String),
		format: all("format").map(String).find((each) => FORMATS_WITH_ONE_GRAMMAR.includes(each)) ?? "",
		bounds: [...["minimum", "maximum"].flatMap((side) => {
			const bound = boundOf({ parts: binding }, side);
			return bound ? {
				keyword: boundKeyword(side, bound),
				value: String(bound.value)
			} : [];
		}), ...SIZES.flatMap((keyword) => all(keyword).filter(Number.isInteger).map((value) => ({
			keyword,
			value: String(value)
		})))]
	};
	return Object.values(rules).some(({ length }) => length > 0) ? rules : void 0;
});
// src/conventions/inputs.ts
var PAGE_SIZE = /^(limit|per_?page|page_?(size|limit)|max_(results|items)|items_per_page|top)$/;
var MAYBE_PAGE_SIZE = /^(size|count)$/;
var PAGE = /^(page|page_(number|no)|offset)$/;
var DEPENDS_ON_STATE = /(^|_)(amount|price|total|balance|quantity|qty|stock|status|state|stage|phase|role|roles|scope|permissions?|currency|page|offset|position|index|version|min|max|start|end|from|to|year|month|day)(_|$)/;
var SOMETIMES_REQUIRED = /\b(required|mandatory|needed)\b|\b(either|one of|at least one)\b/i;
var NOT_IN_ENUM = "not-in-the-enum";
var OWN_VALUES = `^gatex*[a-z]{8}|^${NOT_IN_ENUM}$`;
// node_modules/pluralize/pluralize.js
var require_pluralize = require_rolldown_runtime.__commonJSMin(((exports, module, this$1) => {
	var define;
	(function(root, pluralize) {
		if (typeof require === "function" && typeof exports === "object" && typeof module === "object") module.exports = pluralize();
		else if (typeof define === "function" && define.amd) define(function() {
			return pluralize();
		});
		else root.pluralize = pluralize();
	})(this$1, function() {
		var pluralRules = [];
		var singularRules = [];
		var uncountables = {};
		var irregularPlurals = {};
		var irregularSingles = {};
		function sanitizeRule(rule) {
			if (typeof rule === "string") return new RegExp("^" + rule + "$", "i");
			return rule;
		}
		function restoreCase(word, token) {
			if (word === token) return token;
			if (word === word.toLowerCase()) return token.toLowerCase();
			if (word === word.toUpperCase()) return token.toUpperCase();
			if (word[0] === word[0].toUpperCase()) return token.charAt(0).toUpperCase() + token.substr(1).toLowerCase();
			return token.toLowerCase();
		}
		function interpolate(str, args) {
			return str.replace(/\$(\d{1,2})/g, function(match, index) {
				return args[index] || "";
			});
		}
		function replace(word, rule) {
			return word.replace(rule[0], function(match, index) {
				var result = interpolate(rule[1], arguments);
				if (match === "") return restoreCase(word[index - 1], result);
				return restoreCase(match, result);
			});
		}
		function sanitizeWord(token, word, rules) {
			if (!token.length || uncountables.hasOwnProperty(token)) return word;
			var len = rules.length;
			while (len--) {
				var rule = rules[len];
				if (rule[0].test(word)) return replace(word, rule);
			}
			return word;
		}
		function replaceWord(replaceMap, keepMap, rules) {
			return function(word) {
				var token = word.toLowerCase();
				if (keepMap.hasOwnProperty(token)) return restoreCase(word, token);
				if (replaceMap.hasOwnProperty(token)) return restoreCase(word, replaceMap[token]);
				return sanitizeWord(token, word, rules);
			};
		}
		function checkWord(replaceMap, keepMap, rules, bool) {
			return function(word) {
				var token = word.toLowerCase();
				if (keepMap.hasOwnProperty(token)) return true;
				if (replaceMap.hasOwnProperty(token)) return false;
				return sanitizeWord(token, token, rules) === token;
			};
		}
		function pluralize(word, count, inclusive) {
			var pluralized = count === 1 ? pluralize.singular(word) : pluralize.plural(word);
			return (inclusive ? count + " " : "") + pluralized;
		}
		pluralize.plural = replaceWord(irregularSingles, irregularPlurals, pluralRules);
		pluralize.isPlural = checkWord(irregularSingles, irregularPlurals, pluralRules);
		pluralize.singular = replaceWord(irregularPlurals, irregularSingles, singularRules);
		pluralize.isSingular = checkWord(irregularPlurals, irregularSingles, singularRules);
		pluralize.addPluralRule = function(rule, replacement) {
			pluralRules.push([sanitizeRule(rule), replacement]);
		};
		pluralize.addSingularRule = function(rule, replacement) {
			singularRules.push([sanitizeRule(rule), replacement]);
		};
		pluralize.addUncountableRule = function(word) {
			if (typeof word === "string") {
				uncountables[word.toLowerCase()] = true;
				return;
			}
			pluralize.addPluralRule(word, "$0");
			pluralize.addSingularRule(word, "$0");
		};
		pluralize.addIrregularRule = function(single, plural) {
			plural = plural.toLowerCase();
			single = single.toLowerCase();
			irregularSingles[single] = plural;
			irregularPlurals[plural] = single;
		};
		[
			["I", "we"],
			["me", "us"],
			["he", "they"],
			["she", "they"],
			["them", "them"],
			["myself", "ourselves"],
			["yourself", "yourselves"],
			["itself", "themselves"],
			["herself", "themselves"],
			["himself", "themselves"],
			["themself", "themselves"],
			["is", "are"],
			["was", "were"],
			["has", "have"],
			["this", "these"],
			["that", "those"],
			["echo", "echoes"],
			["dingo", "dingoes"],
			["volcano", "volcanoes"],
			["tornado", "tornadoes"],
			["torpedo", "torpedoes"],
			["genus", "genera"],
			["viscus", "viscera"],
			["stigma", "stigmata"],
			["stoma", "stomata"],
			["dogma", "dogmata"],
			["lemma", "lemmata"],
			["schema", "schemata"],
			["anathema", "anathemata"],
			["ox", "oxen"],
			["axe", "axes"],
			["die", "dice"],
			["yes", "yeses"],
			["foot", "feet"],
			["eave", "eaves"],
			["goose", "geese"],
			["tooth", "teeth"],
			["quiz", "quizzes"],
			["human", "humans"],
			["proof", "proofs"],
			["carve", "carves"],
			["valve", "valves"],
			["looey", "looies"],
			["thief", "thieves"],
			["groove", "grooves"],
			["pickaxe", "pickaxes"],
			["passerby", "passersby"]
		].forEach(function(rule) {
			return pluralize.addIrregularRule(rule[0], rule[1]);
		});
		[
			[/s?$/i, "s"],
			[/[^\u0000-\u007F]$/i, "$0"],
			[/([^aeiou]ese)$/i, "$1"],
			[/(ax|test)is$/i, "$1es"],
			[/(alias|[^aou]us|t[lm]as|gas|ris)$/i, "$1es"],
			[/(e[mn]u)s?$/i, "$1s"],
			[/([^l]ias|[aeiou]las|[ejzr]as|[iu]am)$/i, "$1"],
			[/(alumn|syllab|vir|radi|nucle|fung|cact|stimul|termin|bacill|foc|uter|loc|strat)(?:us|i)$/i, "$1i"],
			[/(alumn|alg|vertebr)(?:a|ae)$/i, "$1ae"],
			[/(seraph|cherub)(?:im)?$/i, "$1im"],
			[/(her|at|gr)o$/i, "$1oes"],
			[/(agend|addend|millenni|dat|extrem|bacteri|desiderat|strat|candelabr|errat|ov|symposi|curricul|automat|quor)(?:a|um)$/i, "$1a"],
			[/(apheli|hyperbat|periheli|asyndet|noumen|phenomen|criteri|organ|prolegomen|hedr|automat)(?:a|on)$/i, "$1a"],
			[/sis$/i, "ses"],
			[/(?:(kni|wi|li)fe|(ar|l|ea|eo|oa|hoo)f)$/i, "$1$2ves"],
			[/([^aeiouy]|qu)y$/i, "$1ies"],
			[/([^ch][ieo][ln])ey$/i, "$1ies"],
			[/(x|ch|ss|sh|zz)$/i, "$1es"],
			[/(matr|cod|mur|sil|vert|ind|append)(?:ix|ex)$/i, "$1ices"],
			[/\b((?:tit)?m|l)(?:ice|ouse)$/i, "$1ice"],
			[/(pe)(?:rson|ople)$/i, "$1ople"],
			[/(child)(?:ren)?$/i, "$1ren"],
			[/eaux$/i, "$0"],
			[/m[ae]n$/i, "men"],
			["thou", "you"]
		].forEach(function(rule) {
			return pluralize.addPluralRule(rule[0], rule[1]);
		});
		[
			[/s$/i, ""],
			[/(ss)$/i, "$1"],
			[/(wi|kni|(?:after|half|high|low|mid|non|night|[^\w]|^)li)ves$/i, "$1fe"],
			[/(ar|(?:wo|[ae])l|[eo][ao])ves$/i, "$1f"],
			[/ies$/i, "y"],
			[/\b([pl]|zomb|(?:neck|cross)?t|coll|faer|food|gen|goon|group|lass|talk|goal|cut)ies$/i, "$1ie"],
			[/\b(mon|smil)ies$/i, "$1ey"],
			[/\b((?:tit)?m|l)ice$/i, "$1ouse"],
			[/(seraph|cherub)im$/i, "$1"],
			[/(x|ch|ss|sh|zz|tto|go|cho|alias|[^aou]us|t[lm]as|gas|(?:her|at|gr)o|[aeiou]ris)(?:es)?$/i, "$1"],
			[/(analy|diagno|parenthe|progno|synop|the|empha|cri|ne)(?:sis|ses)$/i, "$1sis"],
			[/(movie|twelve|abuse|e[mn]u)s$/i, "$1"],
			[/(test)(?:is|es)$/i, "$1is"],
			[/(alumn|syllab|vir|radi|nucle|fung|cact|stimul|termin|bacill|foc|uter|loc|strat)(?:us|i)$/i, "$1us"],
			[/(agend|addend|millenni|dat|extrem|bacteri|desiderat|strat|candelabr|errat|ov|symposi|curricul|quor)a$/i, "$1um"],
			[/(apheli|hyperbat|periheli|asyndet|noumen|phenomen|criteri|organ|prolegomen|hedr|automat)a$/i, "$1on"],
			[/(alumn|alg|vertebr)ae$/i, "$1a"],
			[/(cod|mur|sil|vert|ind)ices$/i, "$1ex"],
			[/(matr|append)ices$/i, "$1ix"],
			[/(pe)(rson|ople)$/i, "$1rson"],
			[/(child)ren$/i, "$1"],
			[/(eau)x?$/i, "$1"],
			[/men$/i, "man"]
		].forEach(function(rule) {
			return pluralize.addSingularRule(rule[0], rule[1]);
		});
		[
			"adulthood",
			"advice",
			"agenda",
			"aid",
			"aircraft",
			"alcohol",
			"ammo",
			"analytics",
			"anime",
			"athletics",
			"audio",
			"bison",
			"blood",
			"bream",
			"buffalo",
			"butter",
			"carp",
			"cash",
			"chassis",
			"chess",
			"clothing",
			"cod",
			"commerce",
			"cooperation",
			"corps",
			"debris",
			"diabetes",
			"digestion",
			"elk",
			"energy",
			"equipment",
			"excretion",
			"expertise",
			"firmware",
			"flounder",
			"fun",
			"gallows",
			"garbage",
			"graffiti",
			"hardware",
			"headquarters",
			"health",
			"herpes",
			"highjinks",
			"homework",
			"housework",
			"information",
			"jeans",
			"justice",
			"kudos",
			"labour",
			"literature",
			"machinery",
			"mackerel",
			"mail",
			"media",
			"mews",
			"moose",
			"music",
			"mud",
			"manga",
			"news",
			"only",
			"personnel",
			"pike",
			"plankton",
			"pliers",
			"police",
			"pollution",
			"premises",
			"rain",
			"research",
			"rice",
			"salmon",
			"scissors",
			"series",
			"sewage",
			"shambles",
			"shrimp",
			"software",
			"species",
			"staff",
			"swine",
			"tennis",
			"traffic",
			"transportation",
			"trout",
			"tuna",
			"wealth",
			"welfare",
			"whiting",
			"wildebeest",
			"wildlife",
			"you",
			/pok[eé]mon$/i,
			/[^aeiou]ese$/i,
			/deer$/i,
			/fish$/i,
			/measles$/i,
			/o[iu]s$/i,
			/pox$/i,
			/sheep$/i
		].forEach(pluralize.addUncountableRule);
		return pluralize;
	});
}));
// src/conventions/accounts.ts
var import_pluralize = require_rolldown_runtime.__toESM(require_pluralize(), 1);
var PASSWORD = /(^|_)(password|passwd|passphrase|pass|pwd)(_?(confirm\w*|again|repeat|\d))?$/;
var LOGIN = /(^|_)(log_?in|sign_?in|authenticate|authentication|auth|sessions?|tokens?)$/;
var REGISTER = /(^|_)(register|registrations?|sign_?up|users?|accounts?|members?|customers?)$/;
var IDENTITY = /^(user_?name|user|login|identifier|identity|account|e?_?mail(_address)?|name|phone|handle)$/;
var ENDS_LOGIN = /(^|_)(log_?out|log_?off|sign_?out|revoke|refresh|rotate|password|deactivate)(_|$)/;
var SELF = /^(me|self|user|account|profile|current_user|sessions?|tokens?)$/;
var CALLER_HEADER = /(^|_)(user(?!_agent)|username|userid|uid|e?mail|login|identity|principal|subject|caller|actor|consumer|roles?|groups|scopes?|admin)(_|$)/;
var LOGOUT = /(^|_)(log_?out|log_?off|sign_?out)(_|$)/;
var PASSWORD_NAMES = [
	"password",
	"pass",
	"passwd",
	"pwd"
];
var ACCOUNT_NAMES = [
	"username",
	"user",
	"login",
	"email",
	"name"
];
var TOKEN_NAMES = "accesstoken token jwt authtoken bearertoken jwttoken idtoken sessiontoken apikey apitoken session sessionid access key".split(" ");
var PLAINLY_LOGIN = /log_?in|sign_?in/;
var SUMMARY_OF_LOGIN = /^(log|sign)s?_?in(_|$)/;
var GUEST_LOGIN = /(^|_)(auth|sessions?|tokens?)_(guest|anonymous)$|(^|_)(guest|anonymous)_(auth|sessions?|tokens?)$/;
var CONFIRMATION = /(^|_)(confirm(ed|ation)?|verif(y|ied|ication)|activat(ed?|ion))(_|$)/;
var CONFIRMATION_NAMES = [
	"verificationcode",
	"confirmationcode",
	"activationcode",
	"verificationtoken",
	"confirmationtoken",
	"activationtoken",
	"code",
	"token",
	"otp"
];
var ROLE = /(^|_)(roles?|user_type|account_type|access_level)$/;
var STRONG_ROLES = [
	/super|root/i,
	/admin/i,
	/owner/i,
	/manager|moderator|staff/i,
	/editor|write|seller|author/i
];
var ACCOUNT_FIELD = /(^|_)(username|handle|login|email)$/;
var OTHER_USER = /(^|_)(user|username|member|friend|followee|follower|recipient|receiver|assignee|invitee|participant|profile)$/;
// src/conventions/operations.ts
var CREATE_VERB = /^(create|new|add|register|upload)$/i;
var DISRUPTIVE = /(^|_)(panic|exit|quit|crash|kill|shutdown|stop|restart|reload|reset|purge|flush|clear|disable|fault|maintenance)(_|$)/;
var SLOW = /(^|_)(hang|sleep|slow|delay|wait|poll|watch|stream|ws|socket|endless|pprof|trace)(_|$)/;
var SLOW_TO_READ = /(^|_)events(_|$)/;
var OPERATIONAL = /health|ready|live|ping|metrics|version|status/i;
var BESIDE_THE_API = /(^|_)(healthz?|healthcheck|readyz?|readiness|livez?|liveness|ping|metrics|version|debug|pprof|vars|docs?|redoc|swagger\w*|openapi|static|assets|favicon|robots|well_known)(_|$)/;
// src/requests/roles.ts
var nounOf = require_leftovers.memoised((name) => import_pluralize.default.singular(require_verify.plain(name)));
var fixedSegments = (path) => require_media_types.segmentsOf(path).filter((segment) => !require_media_types.isParameter(segment));
var spelled = require_leftovers.memoised((operation) => require_verify.snake(`${fixedSegments(operation.path).join(" ")} ${operation.operationId ?? ""}`));
var endsLogin = require_leftovers.memoised((operation) => {
	const isAboutSelf = SELF.test(require_verify.snake(require_media_types.segmentsOf(operation.path).at(-1) ?? "")) && !operation.path.includes("{");
	if (require_media_types.isRead(operation)) return LOGOUT.test(spelled(operation));
	return ENDS_LOGIN.test(spelled(operation)) || isAboutSelf && operation.method !== "POST";
});
function isDisruptive(operation) {
	return operation.method === "DELETE" && !operation.path.includes("{") || DISRUPTIVE.test(spelled(operation));
}
function mayNotAnswerSoon(operation) {
	return SLOW.test(spelled(operation)) || require_media_types.isRead(operation) && SLOW_TO_READ.test(spelled(operation));
}
function isCreate(operation) {
	const last = require_media_types.segmentsOf(operation.path).at(-1) ?? "";
	return operation.method === "POST" && !require_media_types.isParameter(last) && (CREATE_VERB.test(last) || nounOf(last) !== require_verify.plain(last));
}
// src/requests/uploads.ts
var text = (content) => Buffer.from(content).toString("base64");
var FILES = [
	{
		hint: /jpe?g/,
		name: "sample.jpg",
		mediaType: "image/jpeg",
		content: "/9j/2wCEAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDIBCQkJDAsMGA0NGDIhHCEyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMv/AAAsIAAgACAEBEQD/xADSAAABBQEBAQEBAQAAAAAAAAAAAQIDBAUGBwgJCgsQAAIBAwMCBAMFBQQEAAABfQECAwAEEQUSITFBBhNRYQcicRQygZGhCCNCscEVUtHwJDNicoIJChYXGBkaJSYnKCkqNDU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6g4SFhoeIiYqSk5SVlpeYmZqio6Slpqeoqaqys7S1tre4ubrCw8TFxsfIycrS09TV1tfY2drh4uPk5ebn6Onq8fLz9PX29/j5+v/aAAgBAQAAPwAr/9k="
	},
	{
		hint: /gif\b/,
		name: "sample.gif",
		mediaType: "image/gif",
		content: "R0lGODlhCAAIAIAAAICAgAAAACwAAAAACAAIAAACB4SPqcvtXQAAOw=="
	},
	{
		hint: /png|image|photo|picture|avatar|logo|icon|cover|thumbnail/,
		name: "sample.png",
		mediaType: "image/png",
		content: "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAAAAADhZOFXAAAAFUlEQVR4nGJpYIAAJgaKGIAAAAD//ybgAJPJUWHdAAAAAElFTkSuQmCC"
	},
	{
		hint: /pdf|document|invoice|resume|contract/,
		name: "sample.pdf",
		mediaType: "application/pdf",
		content: text("%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 72 72]>>endobj\nxref\n0 4\n0000000000 65535 f \n0000000009 00000 n \n0000000052 00000 n \n0000000101 00000 n \ntrailer<</Size 4/Root 1 0 R>>\nstartxref\n162\n%%EOF\n")
	},
	{
		hint: /csv|spreadsheet/,
		name: "sample.csv",
		mediaType: "text/csv",
		content: text("name,amount\nexample,100\n")
	},
	{
		hint: /zip|archive/,
		name: "sample.zip",
		mediaType: "application/zip",
		content: "UEsDBBQACAAIAAAAAAAAAAAAAAAAAAAAAAAKAAAAc2FtcGxlLnR4dHJUKE7MLchJVUjLzEnV4wIEAAD//1BLBwjqCCfDFQAAAA8AAABQSwECFAAUAAgACAAAAAAA6ggnwxUAAAAPAAAACgAAAAAAAAAAAAAAAAAAAAAAc2FtcGxlLnR4dFBLBQYAAAAAAQABADgAAABNAAAAAAA="
	},
	{
		hint: /json/,
		name: "sample.json",
		mediaType: "application/json",
		content: text("{}\n")
	},
	{
		hint: /text|txt/,
		name: "sample.txt",
		mediaType: "text/plain",
		content: text("A sample file.\n")
	}
];
var WITHOUT_HINT = [
	"sample.png",
	"sample.txt",
	"sample.pdf"
];
function uploadFor(hints, choice) {
	const hinted = hints.flatMap((said) => FILES.filter(({ hint }) => hint.test(said?.toLowerCase() ?? "")));
	const ranked = [...new Set([...hinted, ...WITHOUT_HINT.flatMap((name) => FILES.filter((each) => each.name === name))])];
	const { name, mediaType, content } = ranked[choice % ranked.length];
	return new Upload({
		name,
		mediaType,
		content
	});
}
// src/requests/serialise.ts
var DELIMITERS = {
	spaceDelimited: " ",
	pipeDelimited: "|",
	tabDelimited: "	"
};
var literal = (text) => [{ text }];
function join(texts, separator = "") {
	const joined = [];
	const add = (part) => {
		const last = joined.at(-1);
		if ("text" in part && last && "text" in last) joined[joined.length - 1] = { text: last.text + part.text };
		else joined.push(part);
	};
	for (const [index, text] of texts.entries()) {
		if (index > 0) add({ text: separator });
		text.forEach(add);
	}
	return joined;
}
function jsonText(value) {
	const wrap = (open, inside, close) => join([
		literal(open),
		inside,
		literal(close)
	]);
	if (value instanceof Upload) return literal(JSON.stringify(value.file.content));
	if (value instanceof Phrase && value.bare) return value.parts.map((part) => "text" in part || part.gap === "fresh" ? part : {
		...part,
		bare: true
	});
	if (value instanceof Phrase) return wrap("\"", value.parts.map((part) => "text" in part ? { text: JSON.stringify(part.text).slice(1, -1) } : part), "\"");
	if (Array.isArray(value)) return wrap("[", join(value.map(jsonText), ","), "]");
	if (!isRecord(value)) return literal(require_verify.toJson(value));
	return wrap("{", join(Object.entries(value).map(([key, each]) => join([literal(`${JSON.stringify(key)}:`), jsonText(each)])), ","), "}");
}
var scalarText = (value) => Array.isArray(value) || isRecord(value) ? jsonText(value) : textOf(value);
function membersOf(value, explode, write = scalarText) {
	if (Array.isArray(value)) return value.map(write);
	if (!isRecord(value)) return [write(value)];
	return Object.entries(value).map(([key, each]) => join([write(key), write(each)], explode ? "=" : ","));
}
function formPairs(name, value, { style, explode }) {
	const nested = (key, each) => formPairs(key, each, {
		style,
		explode: true
	});
	if (value instanceof Upload) return [{
		name,
		value: [],
		file: value.file
	}];
	if (style === "json") return [{
		name,
		value: jsonText(value)
	}];
	if (isRecord(value) && style === "deepObject") return Object.entries(value).flatMap(([key, each]) => nested(`${name}[${key}]`, each));
	if (isRecord(value) && explode) return Object.entries(value).flatMap(([key, each]) => nested(key, each));
	if (Array.isArray(value) && (explode || value[0] instanceof Upload)) return value.flatMap((each) => isRecord(each) ? [{
		name,
		value: jsonText(each)
	}] : nested(name, each));
	return [{
		name,
		value: join(membersOf(value, false), DELIMITERS[style] ?? ",")
	}];
}
function pathText(name, value, { style, explode }) {
	const write = (each) => scalarText(each).map((part) => "text" in part ? { text: require_verify.encoded(part.text).replace(/^\.+$/, (dots) => "%2E".repeat(dots.length)) } : part);
	const members = membersOf(value, explode, write);
	if (style === "label") return join([literal("."), join(members, explode ? "." : ",")]);
	if (style !== "matrix") return join(members, require_verify.encoded(DELIMITERS[style] ?? "") || ",");
	const start = explode && isRecord(value) ? ";" : `;${require_verify.encoded(name)}=`;
	return join([literal(start), join(members, explode ? start : ",")]);
}
function serialiseBody(value, body) {
	const mediaType = require_media_types.bareMediaType(body.mediaType);
	if (value instanceof Upload && mediaType === "multipart/form-data") return serialiseBody({ file: value }, body);
	if (value instanceof Upload) {
		const { file } = /^(image|text)\/|pdf|zip/.test(mediaType) ? uploadFor([mediaType], 0) : value;
		return {
			encoding: "file",
			mediaType: mediaType.includes("*") ? file.mediaType : mediaType,
			file
		};
	}
	if (isRecord(value) && (mediaType === "application/x-www-form-urlencoded" || mediaType.startsWith("multipart/"))) {
		const fields = Object.entries(value).flatMap(([name, each]) => {
			const { contentType, hasStyle, ...styled } = body.encodings.get(name) ?? {
				style: "form",
				explode: true
			};
			const partType = contentType?.split(",")[0]?.trim();
			const holdsObject = [each].flat().some(isRecord);
			const asJson = !hasStyle && !(each instanceof Upload) && (partType ? /json$/.test(partType) : holdsObject && mediaType !== "application/x-www-form-urlencoded");
			return (asJson && Array.isArray(each) && mediaType !== "application/x-www-form-urlencoded" && holdsObject ? each : [each]).flatMap((part) => formPairs(name, part, asJson ? {
				style: "json",
				explode: false
			} : styled)).map((pair) => ({
				...pair,
				mediaType: asJson ? partType ?? "application/json" : hasStyle ? void 0 : partType
			}));
		});
		return {
			encoding: mediaType === "application/x-www-form-urlencoded" ? "form" : "multipart",
			mediaType,
			fields
		};
	}
	if (!require_media_types.isJsonType(mediaType) && !isRecord(value) && !Array.isArray(value)) return {
		encoding: "text",
		mediaType,
		text: textOf(value)
	};
	return {
		encoding: "json",
		mediaType: mediaType.includes("*") ? require_media_types.JSON_TYPE : body.mediaType,
		text: jsonText(value)
	};
}
function isCredential(name, schemes) {
	return require_verify.isSecretName(name) && !require_verify.isCsrfName(name) || schemes.some(({ key }) => key.toLowerCase() === name.toLowerCase());
}
function serialise(operation, { parameters, body, media, valid }, schemes) {
	const entries = [...parameters];
	const pairsIn = (place) => entries.filter(([parameter]) => parameter.in === place).flatMap(([parameter, value]) => {
		if (place !== "header" || parameter.style === "json") return formPairs(parameter.name, value, parameter);
		return [{
			name: parameter.name,
			value: join(membersOf(value, parameter.explode), DELIMITERS[parameter.style] ?? ",")
		}];
	}).map((pair) => isCredential(pair.name, schemes) ? {
		...pair,
		secret: true
	} : pair);
	const path = operation.path.split(/\{([^{}]+)\}/).map((piece, index) => {
		const [parameter, value] = entries.find(([each]) => index % 2 === 1 && each.in === "path" && each.name === piece) ?? [];
		if (!parameter || value === void 0) return {
			name: "",
			value: literal(piece.replace(/[^\w/.~:@!$&'()*+,;=%-]+|%(?![\da-f]{2})/gi, require_verify.encoded))
		};
		return {
			name: piece,
			value: pathText(piece, value, parameter)
		};
	});
	const accepted = require_media_types.preferredType(require_media_types.successesOf(operation).flatMap(({ mediaTypes }) => mediaTypes));
	const documentedBody = media ?? operation.inputs().body ?? {
		mediaType: "application/json",
		encodings: new Map()
	};
	return {
		method: operation.method,
		path,
		query: pairsIn("query"),
		headers: [...accepted ? [{
			name: "Accept",
			value: literal(accepted)
		}] : [], ...pairsIn("header")],
		cookies: pairsIn("cookie"),
		...body !== void 0 && { body: serialiseBody(body, documentedBody) },
		...!valid && { invalid: true }
	};
}
// src/conventions/ids.ts
var ID = /^(id|ids|uuid|uid|guid)$/;
var OTHER_KEY = /^(key|slug|code|name|ref|reference|number)$/;
var SELF_EVIDENT = /^(username|login|handle|slug|hash|sku|email|fingerprint)$/;
var WEAK_NAMES = [
	"id",
	"uuid",
	"uid",
	"slug",
	"key",
	"code",
	"hash",
	"reference",
	"number",
	"name"
];
var JOB = /^(job|task|operation)$/;
var isIdName = (name) => ID.test(require_verify.words(name).at(-1) ?? "");
var namesKey = (name) => [OTHER_KEY, SELF_EVIDENT].some((each) => each.test(require_verify.words(name).at(-1) ?? ""));
var LOOKS_LIKE_ID = /^(\d+|[\da-f-]{20,}|[a-z]+[_-][a-z]*\d\w*)$/i;
var stemOf = (name) => require_verify.words(name).slice(0, isIdName(name) ? -1 : void 0).join("_");
// src/requests/families.ts
var moments = (days) => [
	time(days, "date-time"),
	time(days, "date"),
	time(days, "unix")
];
var fixed = (...values) => () => values;
var email = () => phrase("gate", letters(8), "@example.com");
var password = () => [
	phrase("Gate-7", letters(10, "password"), "!Z"),
	phrase("Gate7", letters(7, "short password")),
	phrase("Ga7!", letters(4, "shortest password"))
];
var FAMILIES = [
	{
		names: PASSWORD,
		values: password
	},
	{
		names: /(^|_)e?_?mail(_address)?$|^(recipient|sender)$/,
		values: () => [email()],
		unique: true
	},
	{
		names: /(^|_)(phone|mobile|msisdn|telephone|tel|cell)(_(number|no))?$/,
		values: () => [
			phrase("+1202555", digits(4)),
			phrase("0803", digits(7)),
			phrase("202555", digits(4))
		]
	},
	{
		names: /(^|_)(url|uri|link|href|website|homepage|callback|webhook|endpoint|avatar|image|logo)$/,
		values: () => [phrase("https://example.com/", letters(8))],
		unique: true
	},
	{
		names: /(^|_)(user_?name|login|handle|nick_?name|user)$/,
		values: () => [phrase("gate", letters(8)), phrase("g", letters(5))],
		unique: true
	},
	{
		names: /(^|_)(bvn|nin)$/,
		values: () => [phrase("22", digits(9)), numeric("22", digits(9))]
	},
	{
		names: /(^|_)iban$/,
		values: fixed("DE89370400440532013000")
	},
	{
		names: /(^|_)(bic|swift)(_code)?$/,
		values: fixed("DEUTDEFF")
	},
	{
		names: /(^|_)(card(_(number|no))?|pan)$/,
		values: fixed("4242424242424242")
	},
	{
		names: /(^|_)(cvv|cvc)2?$/,
		values: fixed("123", 123)
	},
	{
		names: /(^|_)(account_(number|no)|nuban)$/,
		values: () => [phrase("1", digits(9))]
	},
	{
		names: /(^|_)routing_number$/,
		values: fixed("021000021")
	},
	{
		names: /(^|_)sort_code$/,
		values: fixed("200000")
	},
	{
		names: /(^|_)bank_code$/,
		values: fixed("058")
	},
	{
		names: /(^|_)(otp|verification_code)$/,
		values: () => [phrase(digits(6))]
	},
	{
		names: /(^|_)pin$/,
		values: () => [phrase(digits(4)), phrase(digits(6))]
	},
	{
		names: /(^|_)isbn(_?13)?$/,
		values: fixed("9780306406157")
	},
	{
		names: /(^|_)(country|nationality)(_(code|iso))?$/,
		values: fixed("US", "USA")
	},
	{
		names: /(^|_)(currency|ccy)(_code)?$/,
		values: fixed("USD", "EUR", "usd")
	},
	{
		names: /(^|_)(locale|language|lang)(_code)?$/,
		values: fixed("en", "en-US")
	},
	{
		names: /(^|_)(time_?zone|tz)$/,
		values: fixed("UTC")
	},
	{
		names: /(^|_)(zip|postal|post)_?code$|^zip$/,
		values: fixed("10001", 10001)
	},
	{
		names: /(^|_)colou?r$/,
		values: fixed("#336699", "blue")
	},
	{
		names: /(^|_)(ip|ip_address|ip_addr)$/,
		values: fixed("192.0.2.1")
	},
	{
		names: /(^|_)cidr$/,
		values: fixed("192.0.2.0/24")
	},
	{
		names: /(^|_)(host|host_?name|domain)$/,
		values: () => [phrase(letters(8), ".example.com")],
		unique: true
	},
	{
		names: /(^|_)(cron|schedule)$/,
		values: fixed("0 0 * * *")
	},
	{
		names: /(^|_)(mime|content|media)_type$/,
		values: fixed("text/plain")
	},
	{
		names: /(^|_)file_?name$/,
		values: () => [phrase(letters(8), ".txt")],
		unique: true
	},
	{
		names: /(^|_)json$/,
		values: fixed("{}")
	},
	{
		names: /(^|_)version$/,
		values: fixed("1.0.0", 1)
	},
	{
		names: /(^|_)(amount|price|total|balance|cost|fee)(_(cents|minor|kobo))?$/,
		values: fixed("100.00", "100", 100)
	},
	{
		names: /(^|_)(percent|percentage)$/,
		values: fixed(100, "100")
	},
	{
		names: /(^|_)(limit|per_page|page_size|size)$/,
		values: fixed(10, "10")
	},
	{
		names: /(^|_)(offset|skip)$/,
		values: fixed(0, "0")
	},
	{
		names: /(^|_)(quantity|qty|count|page|seconds|number)$/,
		values: fixed(1, "1")
	},
	{
		names: /(^|_)(duration|ttl|interval|timeout|expires_in)$/,
		values: fixed("1h", 3600)
	},
	{
		names: /(^|_)age$/,
		values: fixed(30)
	},
	{
		names: /(^|_)exp(iry|iration)?_year$/,
		values: fixed(2040, "2040")
	},
	{
		names: /(^|_)year$/,
		values: fixed(2020, "2020")
	},
	{
		names: /(^|_)month$/,
		values: fixed(12, "12")
	},
	{
		names: /(^|_)port$/,
		values: fixed(8080, "8080")
	},
	{
		names: /(^|_)(lat|latitude)$/,
		values: fixed(51.5, "51.5")
	},
	{
		names: /(^|_)(lon|lng|longitude)$/,
		values: fixed(.12, "0.12")
	},
	{
		names: /(^|_)(status|http)_code$/,
		values: fixed(200, "200")
	},
	{
		names: /(^|_)(dob|birthday|birthdate|birth|born)(_|$)/,
		values: fixed("1990-05-17", "1990-05-17T00:00:00Z")
	},
	{
		names: /(^|_)(starts?|begins?|from|check_?in|departure|valid_from)_?(date|day|on)$|^date_from$|^check_?in$/,
		values: ({ isFilter }) => [time(isFilter ? -30 : 2, "date"), ...moments(2)]
	},
	{
		names: /(^|_)(ends?|to|due|expiry|expiration|check_?out|return|arrival)_?(date|day|on)$|^date_to$|^check_?out$/,
		values: () => [time(5, "date"), ...moments(5)]
	},
	{
		names: /^(start|starts|begin|begins|since|after)$|(^|_)(start(s|ed)?|begins?|opens?)_?(at|time|ts)$|_(from|after|since|start)$|^not_before$/,
		values: ({ isFilter }) => moments(isFilter ? -30 : 2)
	},
	{
		names: /^(end|ends|until|before|deadline|due|expires|expiry|expiration)$|(^|_)(end(s|ed)?|finish(es|ed)?|closes?|expires?|expiry|due)_?(at|time|ts)$|_(to|until|before|end)$/,
		values: () => moments(5)
	},
	{
		names: /(^|_)(created|updated|modified|occurred|issued|published)(_(at|on|time))?$|(^|_)timestamp$/,
		values: () => moments(-1)
	},
	{
		names: /(^|_)(date|day)$/,
		values: () => [time(2, "date"), ...moments(2)]
	},
	{
		names: /_at$|(^|_)(time|datetime|when)$/,
		values: () => moments(2)
	},
	{
		names: /(^|_)(uuid|guid|idempotency_key|(request|correlation|trace)_id)$/,
		values: () => [uuid()],
		unique: true
	},
	{
		names: /(^|_)(hash|sha|checksum|digest)$/,
		values: () => [phrase(hex(40)), phrase(hex(64))]
	},
	{
		names: /(^|_)(first|given|last|family|sur)_?name$/,
		values: fixed("Example"),
		prose: true
	},
	{
		names: /(^|_)(name|title|slug|key|sku|reference|ref|label|alias|external_id)$/,
		values: () => [],
		unique: true,
		prose: true
	}
];
var familyOf = require_leftovers.memoised((name) => FAMILIES.find(({ names }) => names.test(require_verify.snake(name))));
function momentsFor(name, isFilter) {
	if (/^(from|min)(_|$)/.test(require_verify.snake(name))) return moments(isFilter ? -30 : 2);
	return moments(/^(to|max)(_|$)/.test(require_verify.snake(name)) ? 5 : 3);
}
var FORMATS = {
	email: () => [email()],
	password,
	uuid: () => [uuid()],
	uri: () => [phrase("https://example.com/", letters(8))],
	url: () => [phrase("https://example.com/", letters(8))],
	"uri-reference": fixed("/example"),
	hostname: fixed("example.com"),
	ipv4: fixed("192.0.2.1"),
	ipv6: fixed("2001:db8::1"),
	time: fixed("12:00:00Z"),
	duration: fixed("PT1H"),
	byte: fixed("Z2F0ZQ=="),
	decimal: fixed("100.00", 100),
	int32: fixed("1"),
	int64: fixed("1"),
	uint64: fixed("1")
};
// node_modules/json-schema-faker/dist/index.js
function hn(e) {
	let n = e | 0;
	return () => {
		n = n + 0x6d2b79f5 | 0;
		let t = Math.imul(n ^ n >>> 15, 1 | n);
		return t = t + Math.imul(t ^ t >>> 7, 61 | t) ^ t, ((t ^ t >>> 14) >>> 0) / 4294967296;
	};
}
function Q(e) {
	let n = hn(e), t = 0, r = {
		next() {
			return t++, n();
		},
		int(o, s) {
			return o + Math.floor(r.next() * (s - o + 1));
		},
		bool(o = .5) {
			return r.next() < o;
		},
		pick(o) {
			return o[r.int(0, o.length - 1)];
		},
		shuffle(o) {
			let s = [...o];
			for (let i = s.length - 1; i > 0; i--) {
				let a = r.int(0, i);
				[s[i], s[a]] = [s[a], s[i]];
			}
			return s;
		},
		fork() {
			return Q(Math.floor(r.next() * 4294967296));
		}
	};
	return r;
}
function Oe(e) {
	return null;
}
function we(e) {
	return e.random.bool();
}
function K(e, n, t = !1) {
	let r = -1e3, o = 1e3, s = !1, i = !1;
	if (e.minimum !== void 0) r = e.minimum;
	if (e.maximum !== void 0) o = e.maximum;
	if (e.exclusiveMinimum !== void 0) r = e.exclusiveMinimum, s = !0;
	if (e.exclusiveMaximum !== void 0) o = e.exclusiveMaximum, i = !0;
	if (e.multipleOf !== void 0) return yn(e.multipleOf, r, o, s, i, n);
	if (t) {
		let l = s ? Math.floor(r) + 1 : Math.ceil(r), b = i ? Math.ceil(o) - 1 : Math.floor(o);
		return n.random.int(l, b);
	}
	let a = s ? r + Number.EPSILON : r, f = i ? o - Number.EPSILON : o;
	return a + n.random.next() * (f - a);
}
function yn(e, n, t, r, o, s) {
	let i = Math.ceil(n / e), a = Math.floor(t / e);
	if (r && i * e === n) i++;
	if (o && a * e === t) a--;
	if (i > a) return i * e;
	return s.random.int(i, a) * e;
}
function xe(e, n) {
	if (e.autoIncrement) {
		let t = e.initialOffset ?? 1, r = gn(n.path), o = n.autoIncrementCounters ?? new Map(), i = (o.get(r) ?? t - 1) + 1;
		if (o.set(r, i), n.autoIncrementCounters) n.autoIncrementCounters.set(r, i);
		return i;
	}
	return K(e, n, !0);
}
function gn(e) {
	let n = new Set([
		"items",
		"prefixItems",
		"contains",
		"additionalItems"
	]), t = e.split("/").filter((r) => r !== "");
	return t.filter((r, o) => {
		let s = t[o - 1];
		return !(/^\d+$/.test(r) && s !== void 0 && n.has(s));
	}).join("/");
}
function X(e, n) {
	return F(ke(e, 0).node, n);
}
function F(e, n) {
	switch (e.type) {
		case "literal": return e.value;
		case "dot": return n.pick([..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!@#%&*()-_=+[]{}|;:',.<>/? "]);
		case "anchor": return "";
		case "charClass": return bn(e, n);
		case "sequence": return e.nodes.map((t) => F(t, n)).join("");
		case "alternation": return F(n.pick(e.branches), n);
		case "quantifier": {
			let t = n.int(e.min, Math.min(e.max, e.min + 5));
			return Array.from({ length: t }, () => F(e.node, n)).join("");
		}
		case "group": return F(e.node, n);
	}
}
function bn(e, n) {
	if (!e.negated) return n.pick(e.chars);
	let t = new Set(e.chars), r = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!@#%&*()-_=+[]{}|;:',.<>/? "].filter((o) => !t.has(o));
	return r.length > 0 ? n.pick(r) : "a";
}
function ke(e, n) {
	let t = [], r = [];
	while (n < e.length) {
		let s = e[n];
		if (s === ")") break;
		if (s === "|") {
			t.push(je(r)), r = [], n++;
			continue;
		}
		if (s === "(") {
			let f = n + 1;
			if (e[f] === "?") if (e[f + 1] === ":") f += 2;
			else if (e[f + 1] === "=" || e[f + 1] === "!") {
				let S = 1, O = f;
				while (O < e.length && S > 0) {
					if (O++, e[O] === "(") S++;
					if (e[O] === ")") S--;
				}
				n = O + 1;
				continue;
			} else {
				f += 2;
				while (f < e.length && e[f] !== ">") f++;
				f++;
			}
			let l = ke(e, f), b = {
				type: "group",
				node: l.node
			};
			n = l.pos + 1;
			let w = q(e, n, b);
			r.push(w.node), n = w.pos;
			continue;
		}
		if (s === "[") {
			let f = On(e, n), l = q(e, f.pos, f.node);
			r.push(l.node), n = l.pos;
			continue;
		}
		if (s === ".") {
			let f = { type: "dot" };
			n++;
			let l = q(e, n, f);
			r.push(l.node), n = l.pos;
			continue;
		}
		if (s === "^" || s === "$") {
			r.push({ type: "anchor" }), n++;
			continue;
		}
		if (s === "\\") {
			n++;
			let f = Sn(e, n);
			n = f.pos;
			let l = q(e, n, f.node);
			r.push(l.node), n = l.pos;
			continue;
		}
		let i = {
			type: "literal",
			value: s
		};
		n++;
		let a = q(e, n, i);
		r.push(a.node), n = a.pos;
	}
	return t.push(je(r)), {
		node: t.length === 1 ? t[0] : {
			type: "alternation",
			branches: t
		},
		pos: n
	};
}
function je(e) {
	if (e.length === 0) return {
		type: "literal",
		value: ""
	};
	if (e.length === 1) return e[0];
	return {
		type: "sequence",
		nodes: e
	};
}
function Sn(e, n) {
	let t = e[n];
	switch (n++, t) {
		case "d": return {
			node: {
				type: "charClass",
				chars: [..."0123456789"],
				negated: !1
			},
			pos: n
		};
		case "D": return {
			node: {
				type: "charClass",
				chars: [..."0123456789"],
				negated: !0
			},
			pos: n
		};
		case "w": return {
			node: {
				type: "charClass",
				chars: [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"],
				negated: !1
			},
			pos: n
		};
		case "W": return {
			node: {
				type: "charClass",
				chars: [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"],
				negated: !0
			},
			pos: n
		};
		case "s": return {
			node: {
				type: "charClass",
				chars: [...` 	
`],
				negated: !1
			},
			pos: n
		};
		case "S": return {
			node: {
				type: "charClass",
				chars: [...` 	
`],
				negated: !0
			},
			pos: n
		};
		case "b":
		case "B": return {
			node: { type: "anchor" },
			pos: n
		};
		default: return {
			node: {
				type: "literal",
				value: t
			},
			pos: n
		};
	}
}
function On(e, n) {
	n++;
	let t = !1;
	if (e[n] === "^") t = !0, n++;
	let r = [];
	while (n < e.length && e[n] !== "]") {
		if (e[n] === "\\" && n + 1 < e.length) {
			n++;
			let o = e[n];
			switch (o) {
				case "d":
					r.push(..."0123456789");
					break;
				case "w":
					r.push(..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
					break;
				case "s":
					r.push(...` 	
`);
					break;
				default: r.push(o);
			}
			n++;
			continue;
		}
		if (n + 2 < e.length && e[n + 1] === "-" && e[n + 2] !== "]") {
			let o = e.charCodeAt(n), s = e.charCodeAt(n + 2);
			for (let i = o; i <= s; i++) r.push(String.fromCharCode(i));
			n += 3;
			continue;
		}
		r.push(e[n]), n++;
	}
	return n++, {
		node: {
			type: "charClass",
			chars: r,
			negated: t
		},
		pos: n
	};
}
function q(e, n, t) {
	if (n >= e.length) return {
		node: t,
		pos: n
	};
	let r = e[n], o, s;
	switch (r) {
		case "*":
			o = 0, s = 5, n++;
			break;
		case "+":
			o = 1, s = 5, n++;
			break;
		case "?":
			o = 0, s = 1, n++;
			break;
		case "{": {
			let i = wn(e, n);
			if (i) o = i.min, s = i.max, n = i.pos;
			else return {
				node: t,
				pos: n
			};
			break;
		}
		default: return {
			node: t,
			pos: n
		};
	}
	if (n < e.length && (e[n] === "?" || e[n] === "+")) n++;
	return {
		node: {
			type: "quantifier",
			node: t,
			min: o,
			max: s
		},
		pos: n
	};
}
function wn(e, n) {
	let t = e.slice(n).match(/^\{(\d+)(?:,(\d*))?\}/);
	if (!t) return null;
	let r = parseInt(t[1], 10), o;
	if (t[2] === void 0) o = r;
	else if (t[2] === "") o = r + 5;
	else o = parseInt(t[2], 10);
	return {
		min: r,
		max: o,
		pos: n + t[0].length
	};
}
function v(e) {
	return e < 10 ? `0${e}` : `${e}`;
}
function Je(e, n) {
	return new Date(e, n, 0).getDate();
}
var Re = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
function xn(e) {
	if (e === "^" || e === "$" || e === "^$") return !1;
	return !0;
}
function Pe(e, n) {
	if (e.format) {
		if (e.format === "date-time" && (n.minDateTime !== void 0 || n.maxDateTime !== void 0)) return jn(n);
		let i = n.formatRegistry.get(e.format);
		if (i) {
			let a = i(n.random), f = n.minLength ?? e.minLength, l = n.maxLength ?? e.maxLength;
			if (f !== void 0 && a.length < f) return ee(a, f, n);
			if (l !== void 0 && a.length > l) return a.slice(0, l);
			return a;
		}
	}
	if (e.pattern) {
		let i = n.minLength ?? e.minLength, a = n.maxLength ?? e.maxLength;
		for (let w = 0; w < 50; w++) {
			let S = X(e.pattern, n.random);
			if (i !== void 0 && S.length < i) continue;
			if (a !== void 0 && S.length > a) continue;
			return S;
		}
		let l = X(e.pattern, n.random), b = xn(e.pattern);
		if (i !== void 0 && l.length < i) {
			if (b) return ee(l, i, n);
		}
		if (a !== void 0 && l.length > a) return l.slice(0, a);
		return l;
	}
	let t = e.minLength ?? 0, r = e.maxLength ?? Math.max(t + 10, 10), o = n.random.int(t, r), s = "";
	for (let i = 0; i < o; i++) s += n.random.pick([...Re]);
	if (n.maxLength !== void 0 && s.length > n.maxLength) s = s.slice(0, n.maxLength);
	if (n.minLength !== void 0 && s.length < n.minLength) s = ee(s, n.minLength, n);
	return s;
}
function ee(e, n, t) {
	while (e.length < n) e += t.random.pick([...Re]);
	return e;
}
function jn(e) {
	let n = e.minDateTime ? new Date(e.minDateTime) : new Date("1970-01-01"), t = e.maxDateTime ? new Date(e.maxDateTime) : new Date(), r = n.getTime(), o = t.getTime(), s = r + e.random.next() * (o - r), i = new Date(s);
	return `${i.getFullYear()}-${v(i.getMonth() + 1)}-${v(i.getDate())}T01:01:01.0Z`;
}
function ne(e, n) {
	if (e.const !== void 0) return structuredClone(e.const);
	if (e.enum !== void 0 && e.enum.length > 0) {
		let t = e.enum;
		if (e.minimum !== void 0 || e.maximum !== void 0 || e.exclusiveMinimum !== void 0 || e.exclusiveMaximum !== void 0 || e.multipleOf !== void 0) {
			let o = e.exclusiveMinimum ?? e.minimum ?? -1 / 0, s = e.exclusiveMaximum ?? e.maximum ?? 1 / 0, i = e.exclusiveMinimum !== void 0, a = e.exclusiveMaximum !== void 0;
			t = t.filter((f) => {
				if (typeof f !== "number") return !0;
				if (!(i ? f > o : f >= o) || !(a ? f < s : f <= s)) return !1;
				if (e.multipleOf !== void 0) {
					let w = e.multipleOf, S = w.toString().includes(".") ? w.toString().split(".")[1].length : 0, O = Math.pow(10, S);
					if (Math.round(f * O) % Math.round(w * O) !== 0) return !1;
				}
				return !0;
			});
		}
		if (e.minLength !== void 0 || e.maxLength !== void 0) {
			let o = e.minLength ?? 0, s = e.maxLength ?? 1 / 0;
			t = t.filter((i) => {
				if (typeof i !== "string") return !0;
				return i.length >= o && i.length <= s;
			});
		}
		if (e.minItems !== void 0 || e.maxItems !== void 0) {
			let o = e.minItems ?? 0, s = e.maxItems ?? 1 / 0;
			t = t.filter((i) => {
				if (!Array.isArray(i)) return !0;
				return i.length >= o && i.length <= s;
			});
		}
		if (e.minProperties !== void 0 || e.maxProperties !== void 0) {
			let o = e.minProperties ?? 0, s = e.maxProperties ?? 1 / 0;
			t = t.filter((i) => {
				if (typeof i !== "object" || i === null || Array.isArray(i)) return !0;
				return Object.keys(i).length >= o && Object.keys(i).length <= s;
			});
		}
		if (t.length === 0) {
			let o = [];
			if (e.minLength !== void 0) o.push(`minLength: ${e.minLength}`);
			if (e.maxLength !== void 0) o.push(`maxLength: ${e.maxLength}`);
			if (e.minItems !== void 0) o.push(`minItems: ${e.minItems}`);
			if (e.maxItems !== void 0) o.push(`maxItems: ${e.maxItems}`);
			if (e.minProperties !== void 0) o.push(`minProperties: ${e.minProperties}`);
			if (e.maxProperties !== void 0) o.push(`maxProperties: ${e.maxProperties}`);
			if (e.minimum !== void 0) o.push(`minimum: ${e.minimum}`);
			if (e.maximum !== void 0) o.push(`maximum: ${e.maximum}`);
			if (e.exclusiveMinimum !== void 0) o.push(`exclusiveMinimum: ${e.exclusiveMinimum}`);
			if (e.exclusiveMaximum !== void 0) o.push(`exclusiveMaximum: ${e.exclusiveMaximum}`);
			if (e.multipleOf !== void 0) o.push(`multipleOf: ${e.multipleOf}`);
			throw Error(`enum values conflict with constraints [${o.join(", ")}] at ${n.path}`);
		}
		let r = n.random.pick(t);
		return typeof r === "object" && r !== null ? structuredClone(r) : r;
	}
	throw Error(`generateEnumConst called without enum or const at ${n.path}`);
}
function T(e) {
	return typeof e === "object" && e !== null && "then" in e && typeof e.then === "function";
}
var Ce = Symbol("walkCall");
function j(e, n) {
	return {
		[Ce]: !0,
		schema: e,
		ctx: n
	};
}
function $e(e) {
	return typeof e === "object" && e !== null && Ce in e;
}
function H(e, n) {
	e.push({
		gen: n,
		sent: void 0,
		hasThrown: !1,
		threw: void 0
	});
}
function Ge(e) {
	let n = e[e.length - 1], t;
	try {
		t = n.hasThrown ? n.gen.throw(n.threw) : n.gen.next(n.sent);
	} catch (r) {
		if (e.pop(), e.length === 0) throw r;
		let o = e[e.length - 1];
		o.hasThrown = !0, o.threw = r;
		return;
	}
	return n.hasThrown = !1, t;
}
async function ve(e, n) {
	let t = [];
	H(t, e);
	for (;;) {
		let r = Ge(t);
		if (r === void 0) continue;
		if (r.done) {
			if (t.pop(), t.length === 0) return r.value;
			t[t.length - 1].sent = r.value;
			continue;
		}
		if ($e(r.value)) {
			H(t, n(r.value.schema, r.value.ctx));
			continue;
		}
		let o = t[t.length - 1];
		try {
			o.sent = await r.value;
		} catch (s) {
			o.hasThrown = !0, o.threw = s;
		}
	}
}
function Ie(e, n) {
	let t = [];
	H(t, e);
	for (;;) {
		let r = Ge(t);
		if (r === void 0) continue;
		if (r.done) {
			if (t.pop(), t.length === 0) return r.value;
			t[t.length - 1].sent = r.value;
			continue;
		}
		if ($e(r.value)) {
			H(t, n(r.value.schema, r.value.ctx));
			continue;
		}
		if (T(r.value)) throw Error("generateSync() encountered an unexpected asynchronous operation.");
		t[t.length - 1].sent = r.value;
	}
}
function C(e) {
	let n = {};
	for (let t of e) {
		if (typeof t === "boolean") {
			if (!t) return { not: {} };
			continue;
		}
		Me(n, t);
	}
	return n;
}
function Ae(e, n) {
	if (typeof e === "boolean" || typeof n === "boolean") return {};
	if (typeof e !== "object" || e === null) return typeof n === "object" && n !== null ? n : {};
	if (typeof n !== "object" || n === null) return e;
	let t = { ...e };
	return Me(t, n), t;
}
function Me(e, n) {
	if (n.type !== void 0) if (e.type === void 0) e.type = n.type;
	else e.type = kn(e.type, n.type);
	if (n.minimum !== void 0) e.minimum = e.minimum !== void 0 ? Math.max(e.minimum, n.minimum) : n.minimum;
	if (n.maximum !== void 0) e.maximum = e.maximum !== void 0 ? Math.min(e.maximum, n.maximum) : n.maximum;
	if (n.exclusiveMinimum !== void 0) e.exclusiveMinimum = e.exclusiveMinimum !== void 0 ? Math.max(e.exclusiveMinimum, n.exclusiveMinimum) : n.exclusiveMinimum;
	if (n.exclusiveMaximum !== void 0) e.exclusiveMaximum = e.exclusiveMaximum !== void 0 ? Math.min(e.exclusiveMaximum, n.exclusiveMaximum) : n.exclusiveMaximum;
	if (n.multipleOf !== void 0) e.multipleOf = n.multipleOf;
	if (n.minLength !== void 0) e.minLength = e.minLength !== void 0 ? Math.max(e.minLength, n.minLength) : n.minLength;
	if (n.maxLength !== void 0) e.maxLength = e.maxLength !== void 0 ? Math.min(e.maxLength, n.maxLength) : n.maxLength;
	if (n.pattern !== void 0) e.pattern = n.pattern;
	if (n.format !== void 0) e.format = n.format;
	if (n.minItems !== void 0) e.minItems = e.minItems !== void 0 ? Math.max(e.minItems, n.minItems) : n.minItems;
	if (n.maxItems !== void 0) e.maxItems = e.maxItems !== void 0 ? Math.min(e.maxItems, n.maxItems) : n.maxItems;
	if (n.uniqueItems) e.uniqueItems = !0;
	if (n.items !== void 0) e.items = n.items;
	if (n.prefixItems !== void 0) if (e.prefixItems === void 0) e.prefixItems = n.prefixItems;
	else {
		let t = [], r = Math.max(e.prefixItems.length, n.prefixItems.length);
		for (let o = 0; o < r; o++) {
			let s = e.prefixItems[o], i = n.prefixItems[o];
			if (s !== void 0 && i !== void 0) t.push(Ae(s, i));
			else if (s !== void 0) t.push(s);
			else if (i !== void 0) t.push(i);
		}
		e.prefixItems = t;
	}
	if (n.contains !== void 0) if (e.containsAll !== void 0) e.containsAll = [...e.containsAll, n.contains];
	else if (e.contains !== void 0) e.containsAll = [e.contains, n.contains], delete e.contains;
	else e.contains = n.contains;
	if (n.properties) e.properties = Jn(e.properties ?? {}, n.properties);
	if (n.required) e.required = [...new Set([...e.required ?? [], ...n.required])];
	if (n.additionalProperties !== void 0) e.additionalProperties = n.additionalProperties;
	if (n.patternProperties) e.patternProperties = {
		...e.patternProperties ?? {},
		...n.patternProperties
	};
	if (n.minProperties !== void 0) e.minProperties = e.minProperties !== void 0 ? Math.max(e.minProperties, n.minProperties) : n.minProperties;
	if (n.maxProperties !== void 0) e.maxProperties = e.maxProperties !== void 0 ? Math.min(e.maxProperties, n.maxProperties) : n.maxProperties;
	if (n.const !== void 0) e.const = n.const;
	if (n.enum !== void 0) if (e.enum !== void 0) {
		let t = new Set(n.enum.map((r) => JSON.stringify(r)));
		e.enum = e.enum.filter((r) => t.has(JSON.stringify(r)));
	} else e.enum = n.enum;
	if (n.$ref) e.$ref = n.$ref;
	if (n.$defs) e.$defs = {
		...e.$defs ?? {},
		...n.$defs
	};
	if (n.allOf) e.allOf = [...e.allOf ?? [], ...n.allOf];
	if (n.anyOf) e.anyOf = n.anyOf;
	if (n.oneOf) e.oneOf = n.oneOf;
}
function kn(e, n) {
	let t = Array.isArray(e) ? e : [e], r = Array.isArray(n) ? n : [n], o = t.filter((s) => r.includes(s));
	if (o.length === 0) return t[0];
	if (o.length === 1) return o[0];
	return o;
}
function Jn(e, n) {
	let t = { ...e };
	for (let [r, o] of Object.entries(n)) {
		let s = e[r];
		if (s === void 0) t[r] = o;
		else if (typeof s === "object" && typeof o === "object") t[r] = Ae(s, o);
		else t[r] = o;
	}
	return t;
}
var L = new Set([
	"$schema",
	"$id",
	"$ref",
	"$defs",
	"$anchor",
	"$dynamicRef",
	"$dynamicAnchor",
	"$vocabulary",
	"$comment",
	"type",
	"enum",
	"const",
	"minimum",
	"maximum",
	"exclusiveMinimum",
	"exclusiveMaximum",
	"multipleOf",
	"minLength",
	"maxLength",
	"pattern",
	"format",
	"contentEncoding",
	"contentMediaType",
	"contentSchema",
	"items",
	"prefixItems",
	"contains",
	"minItems",
	"maxItems",
	"uniqueItems",
	"minContains",
	"maxContains",
	"properties",
	"required",
	"additionalProperties",
	"patternProperties",
	"minProperties",
	"maxProperties",
	"propertyNames",
	"dependentRequired",
	"dependentSchemas",
	"allOf",
	"anyOf",
	"oneOf",
	"not",
	"if",
	"then",
	"else",
	"faker",
	"chance",
	"jsonPath",
	"template",
	"default",
	"examples",
	"description",
	"title",
	"readOnly",
	"writeOnly",
	"deprecated"
]);
function B(e) {
	if (typeof e !== "object" || e === null) return !1;
	return Object.keys(e).some((t) => L.has(t));
}
function z(e) {
	if (e.properties) return e.properties;
	if (e.type === "object" || e.type === void 0) {
		let n = {}, t = !1;
		for (let [r, o] of Object.entries(e)) {
			if (L.has(r)) continue;
			if (B(o)) n[r] = o, t = !0;
			else n[r] = { const: o }, t = !0;
		}
		if (t) return n;
	}
	return {};
}
function te(e, n) {
	if (e.required) return e.required;
	if (e.properties === void 0 && Object.keys(n).length > 0) return Object.keys(n);
	return [];
}
function re(e, n) {
	let t = e.alwaysFakeOptionals ?? !1, r = e.fixedProbabilities ?? !1, o = e.optionalsProbability ?? .5, s;
	if (r && !t && n.length > 0) {
		let i = Math.round(n.length * o);
		s = new Set(n.slice(0, i));
	}
	return (i) => {
		if (t) return !0;
		if (s) return s.has(i);
		return e.random.bool(o);
	};
}
function Ee(e) {
	return typeof e === "object" && e !== null && !Array.isArray(e);
}
function Rn(e) {
	return e.replace(/~/g, "~0").replace(/\//g, "~1");
}
function I(e, n) {
	let t = Rn(n), r = e.outputPath === "/" ? `/${t}` : `${e.outputPath}/${t}`, o = e.path === "/" ? `/${t}` : `${e.path}/${t}`;
	return {
		...e,
		path: o,
		outputPath: r
	};
}
function Pn(e) {
	let n = z(e);
	if (Object.keys(n).length > 0) return n;
	if (Array.isArray(e.allOf)) {
		let t = {};
		for (let r of e.allOf) {
			if (typeof r !== "object" || r === null) continue;
			let o = z(r);
			Object.assign(t, o);
		}
		return t;
	}
	return {};
}
function Cn(e, n) {
	let t = te(e, n);
	if (t.length > 0) return t;
	if (Array.isArray(e.allOf)) {
		let r = [];
		for (let o of e.allOf) {
			if (typeof o !== "object" || o === null) continue;
			let s = o;
			if (Array.isArray(s.required)) r.push(...s.required);
		}
		if (r.length > 0) return [...new Set(r)];
	}
	return [];
}
function $n(e, n, t) {
	if (!Ee(e) || typeof n !== "object" || n === null) return e;
	return De(e, n, t);
}
function De(e, n, t) {
	if (t.alwaysFakeOptionals === !0) return e;
	let r = Pn(n);
	if (Object.keys(r).length === 0) return e;
	let o = Cn(n, r), s = new Set(o), i = new Set(Object.keys(r)), f = re(t, [...i].filter((O) => !s.has(O))), l = new Set([...i, ...Object.keys(e)]), b = t.path === "/" ? "/properties" : `${t.path}/properties`, w = {
		...t,
		depth: t.depth + 1,
		path: b
	}, S = {};
	for (let O of l) {
		if (!(O in e)) continue;
		let J = I(w, O), P = r[O] ?? !0;
		if (!(i.has(O) && !s.has(O)) || f(O)) S[O] = $n(e[O], P, J);
	}
	return S;
}
function Y(e, n, t) {
	if (!t.filterExampleDefaults || !Ee(e)) return e;
	return De(e, n, t);
}
function Te(e, n) {
	if (typeof n !== "object" || n === null) return !1;
	let t = n;
	if (t.const !== void 0) return e === t.const;
	if (t.enum !== void 0) return t.enum.some((r) => r === e);
	return !1;
}
function Ne(e, n) {
	let t = [];
	for (let [r, o] of Object.entries(n.patternProperties ?? {})) try {
		if (new RegExp(r).test(e)) t.push(o);
	} catch {}
	return t;
}
function Le(e, n, t) {
	if (typeof n !== "object" || n === null) return n;
	let r = Ne(e, t);
	return r.length > 0 ? C([n, ...r]) : n;
}
function U(e) {
	if (typeof e === "boolean") return !e;
	if (typeof e !== "object" || e === null) return !1;
	if (e.not === !0 || typeof e.not === "object" && e.not !== null && Object.keys(e.not).length === 0) return !0;
	return !1;
}
function oe(e) {
	let n = [];
	if (e.dependentRequired) {
		for (let [t, r] of Object.entries(e.dependentRequired)) if (Array.isArray(r)) n.push([t, r.filter((o) => typeof o === "string")]);
	}
	if (e.dependencies) {
		for (let [t, r] of Object.entries(e.dependencies)) if (Array.isArray(r)) n.push([t, r.filter((o) => typeof o === "string")]);
	}
	return n;
}
function Gn(e) {
	let n = [];
	if (e.dependencies) {
		for (let [t, r] of Object.entries(e.dependencies)) if (!Array.isArray(r)) n.push([t, r]);
	}
	if (e.dependentSchemas) for (let [t, r] of Object.entries(e.dependentSchemas)) n.push([t, r]);
	return n;
}
function* vn(e, n, t, r, o, s, i = { type: "string" }) {
	if (t[s] !== void 0) return;
	let a = n[s];
	if (a === void 0 && e.patternProperties) {
		let b = [];
		for (let [w, S] of Object.entries(e.patternProperties)) try {
			if (new RegExp(w).test(s)) b.push(S);
		} catch {}
		if (b.length > 0) a = b.length === 1 ? b[0] : C(b);
	}
	if (a === void 0) {
		if (e.additionalProperties === !1) return;
		a = e.additionalProperties !== void 0 && e.additionalProperties !== !0 ? e.additionalProperties : i;
	}
	if (U(a)) return;
	let f = I(o, s), l = yield j(a, f);
	if (l !== void 0) t[s] = l, r.add(s);
}
function* qe(e, n) {
	let t = z(e), r = te(e, t);
	if (n.depth >= n.maxDepth) {
		let m = new Set(r);
		for (let [u, p] of oe(e)) if (m.has(u)) for (let c of p) m.add(c);
		if (m.size === 0) return {};
		let y = {};
		for (let u of m) {
			let p = t[u];
			if (p && typeof p === "object" && p !== null) {
				let c = p;
				if (c.const !== void 0) y[u] = c.const;
				else if (c.default !== void 0) y[u] = c.default;
				else if (c.enum !== void 0 && c.enum.length > 0) y[u] = c.enum[0];
				else y[u] = Mn(c.type);
			} else y[u] = null;
		}
		return y;
	}
	if (e.additionalProperties === !1) {
		let m = Object.keys(t).length > 0, y = e.patternProperties && Object.keys(e.patternProperties).length > 0, u = new Set(Object.keys(t)), c = [...new Set(r)].filter((g) => !u.has(g));
		if ((e.minProperties ?? 0) > 0 && !m && !y) throw Error(`missing properties for ${e.minProperties} in ${n.path}: additionalProperties is false but no properties or patternProperties defined`);
		if (c.length > 0 && !y && !m) throw Error(`missing properties for ${c.join(", ")} in ${n.path}: additionalProperties is false but required properties not defined in properties`);
	}
	let o = n.path === "/" ? "/properties" : `${n.path}/properties`, s = {
		...n,
		depth: n.depth + 1,
		path: o
	}, i = {}, a = new Set(), f = new Set(), l = new Set(r);
	for (let [m, y] of oe(e)) if (l.has(m)) for (let u of y) l.add(u);
	let b = n.fillProperties ?? !0, S = re(n, Object.keys(t).filter((m) => !l.has(m)));
	if (Object.keys(t).length > 0) for (let [m, y] of Object.entries(t)) {
		if (U(y)) continue;
		a.add(m);
		let u = I(s, m), p = l.has(m), c = typeof y === "object" && y !== null && y.type === "object", g = Le(m, y, e);
		if (p) {
			let h = yield j(g, u);
			if (h !== void 0) i[m] = h;
		} else if (S(m)) {
			let h = yield j(g, u);
			if (h !== void 0) i[m] = h;
		} else if (c && !b) {
			let h = y.required ?? [];
			if (h.length > 0) {
				let d = {};
				for (let x of h) {
					let A = yield j((y.properties ?? {})[x] ?? {}, I(u, x));
					if (A !== void 0) d[x] = A;
				}
				i[m] = d;
			}
		}
	}
	for (let m of l) {
		if (i[m] !== void 0 || a.has(m)) continue;
		if (e.patternProperties) {
			let y = [];
			for (let [u, p] of Object.entries(e.patternProperties)) if (new RegExp(u).test(m)) y.push(p);
			if (y.length > 0) {
				let c = yield j(y.length === 1 ? y[0] : C(y), I(s, m));
				if (c !== void 0) i[m] = c;
				a.add(m);
			}
		}
		if (!a.has(m)) {
			let y = e.additionalProperties ?? !0;
			if (y !== !1) {
				let u = I(s, m), p = yield j(y === !0 ? {} : y, u);
				if (p !== void 0) i[m] = p;
				a.add(m);
			}
		}
	}
	function* O() {
		let m = Object.keys(i).length, y = !0;
		while (y) {
			y = !1;
			for (let [u, p] of oe(e)) {
				if (i[u] === void 0) continue;
				for (let c of p) {
					let g = i[c];
					if (yield* vn(e, t, i, a, s, c), g === void 0 && i[c] !== void 0) y = !0;
					if (i[c] !== void 0) l.add(c);
				}
			}
		}
		for (let [u, p] of Gn(e)) if (i[u] !== void 0 && !a.has(u + "_dep")) {
			if (a.add(u + "_dep"), typeof p === "boolean") continue;
			let c = p.oneOf ?? p.anyOf ?? p.allOf ?? [p], g = null;
			for (let d of c) {
				if (typeof d !== "object" || d === null) continue;
				let { properties: x, not: k } = d;
				if (x && x[u]) {
					let R = x[u];
					if (Te(i[u], R)) {
						g = d;
						break;
					}
				}
				if (k?.properties) {
					let R = k.properties[u];
					if (R) {
						if (!Te(i[u], R)) {
							g = d;
							break;
						}
					}
				}
			}
			if (!g && c.length > 0 && typeof c[0] === "object") g = c[0];
			if (g?.not) {
				let d = g.not;
				if (d.required && Array.isArray(d.required)) for (let x of d.required) delete i[x], f.add(x);
			}
			let h = new Set();
			if (g?.required) for (let d of g.required) {
				if (d === u) continue;
				if (i[d] !== void 0) continue;
				h.add(d);
				let R = yield j(g.properties?.[d] ?? t[d] ?? { type: "object" }, I(s, d));
				if (R !== void 0) i[d] = R;
			}
			if (g && g.properties) for (let [d, x] of Object.entries(g.properties)) {
				if (d === u) continue;
				if (h.has(d)) continue;
				let R = yield j(x, I(s, d));
				if (R !== void 0) i[d] = R;
			}
		}
		if (Object.keys(i).length > m) yield* O();
	}
	yield* O();
	let J = e.minProperties ?? 0, P = e.maxProperties;
	if (Object.keys(i).length < J) {
		let m = n.random.shuffle(Object.keys(t).filter((c) => !(c in i) && !f.has(c) && !U(t[c])));
		for (let c of m) {
			if (Object.keys(i).length >= J) break;
			let g = I(s, c), h = yield j(Le(c, t[c], e), g);
			if (h !== void 0) i[c] = h;
		}
		let y = e.additionalProperties, u = y === void 0 || y === !0 ? { type: "string" } : y, p = e.propertyNames;
		if (typeof p === "object" && p !== null) {
			let c = 0, g = 1e3;
			while (Object.keys(i).length < J && c < g) {
				c++;
				let h = String(yield j({ allOf: [{ type: "string" }, p] }, s));
				if (h in i || h in t || f.has(h)) continue;
				let d = Ne(h, e), x = d.length > 0 ? C(d) : u;
				if (U(x)) continue;
				let R = yield j(x, I(s, h));
				if (R !== void 0) i[h] = R;
				a.add(h);
			}
		}
		if (p === void 0 || p === !0) {
			if (e.patternProperties && Object.keys(e.patternProperties).length > 0) {
				let c = Object.entries(e.patternProperties), g = 0, h = 1e3;
				while (Object.keys(i).length < J && g < h) {
					g++;
					let [d, x] = n.random.pick(c), k = An(d, n);
					if (k && !i[k]) {
						let A = yield j(x, I(s, k));
						if (A !== void 0) i[k] = A;
						a.add(k);
					}
				}
			}
			if (Object.keys(i).length < J && u !== !1) {
				let c = 0, g = 1e3;
				while (Object.keys(i).length < J && c < g) {
					c++;
					let h = `prop${n.random.int(0, 99999)}`;
					if (!i[h]) {
						let x = yield j(u, I(s, h));
						if (x !== void 0) i[h] = x;
						a.add(h);
					}
				}
			}
		}
		if (yield* O(), Object.keys(i).length < J) {
			let c = Object.keys(t).join(", ");
			throw Error(`properties '${c}' were not found while ${p !== void 0 && p !== !0 ? "propertyNames allows too few keys" : "additionalProperties is false"} in ${n.path}`);
		}
	}
	if (P !== void 0 && Object.keys(i).length > P) {
		let y = Object.keys(i).filter((u) => !l.has(u));
		n.random.shuffle(y);
		while (Object.keys(i).length > P && y.length > 0) {
			let u = y.pop();
			delete i[u];
		}
	}
	if (n.pruneProperties && n.pruneProperties.length > 0) ie(i, n.pruneProperties);
	return In(i, t), i;
}
function In(e, n) {
	for (let [t, r] of Object.entries(n)) {
		if (typeof r !== "object" || r === null) continue;
		let o = r;
		if (o.template === void 0) continue;
		let s = o.template;
		if (typeof s !== "string") continue;
		e[t] = s.replace(/#\{(\w+)\}/g, (a, f) => {
			let l = e[f];
			return l !== void 0 ? String(l) : "";
		});
	}
}
function An(e, n) {
	let t = e.match(/^\^([a-zA-Z]+)(\.\*|\(\?\:.*\))?/);
	if (t) {
		let f = t[1], l = t[2];
		if (l === ".*" || l?.includes("?:")) {
			let b = n.random.int(0, 10), S = "";
			for (let O = 0; O < b; O++) S += n.random.pick("abcdefghijklmnopqrstuvwxyz".split(""));
			return f + S;
		}
		return f;
	}
	let r = e.match(/(.*\*)?([a-zA-Z]+)\$$/);
	if (r) {
		let f = r[2], l = n.random.int(1, 10), w = "";
		for (let S = 0; S < l; S++) w += n.random.pick("abcdefghijklmnopqrstuvwxyz".split(""));
		return w + f;
	}
	let o = e.match(/^\^([a-zA-Z]+)\$$/);
	if (o) return o[1];
	let s = n.random.int(3, 10), i = "abcdefghijklmnopqrstuvwxyz", a = "";
	for (let f = 0; f < s; f++) a += n.random.pick(i.split(""));
	try {
		if (new RegExp(e).test(a)) return a;
	} catch {}
	return null;
}
function ie(e, n) {
	if (typeof e !== "object" || e === null) return;
	if (Array.isArray(e)) {
		for (let r of e) ie(r, n);
		return;
	}
	let t = e;
	for (let r of Object.keys(t)) if (n.includes(r)) delete t[r];
	else ie(t[r], n);
}
function Mn(e) {
	switch (Array.isArray(e) ? e[0] : e) {
		case "string": return "";
		case "number":
		case "integer": return 0;
		case "boolean": return !1;
		case "null": return null;
		case "array": return [];
		case "object": return {};
		default: return null;
	}
}
function se(e, n) {
	if (!n || n === "") return e;
	if (typeof e !== "object" || e === null) throw Error(`Cannot resolve fragment "${n}" in non-object schema`);
	if (n.startsWith("/")) return Ln(e, n);
	throw Error(`Unsupported fragment type: ${n}. Only JSON pointers (starting with /) are supported.`);
}
function Ln(e, n) {
	if (n === "" || n === "/") return e;
	let t = n.slice(1).split("/"), r = e;
	for (let o of t) {
		let s = o.replace(/~1/g, "/").replace(/~0/g, "~");
		if (typeof r !== "object" || r === null) throw Error(`Cannot resolve JSON pointer "${n}": not an object at "${s}"`);
		if (Array.isArray(r)) {
			let i = parseInt(s, 10);
			if (isNaN(i) || i < 0 || i >= r.length) throw Error(`Cannot resolve JSON pointer "${n}": invalid array index "${s}"`);
			r = r[i];
		} else {
			if (!(s in r)) throw Error(`Cannot resolve JSON pointer "${n}": property "${s}" not found`);
			r = r[s];
		}
	}
	return r;
}
function* We(e, n) {
	let t = n.refResolver(e);
	if (n.__sync && T(t)) throw Promise.resolve(t).catch(() => {}), Error(`Cannot use async refResolver in generateSync(): resolving '${e}' returned a Promise`);
	return yield t;
}
function Ve(e) {
	let n = new Map();
	if (typeof e === "boolean") return n;
	if (e.$id && typeof e === "object") {
		let t = e, r = t.$id, { $id: o, ...s } = t;
		n.set(r, s);
	}
	if (e.$defs) for (let [t, r] of Object.entries(e.$defs)) n.set(`#/$defs/${t}`, r);
	return n;
}
function* M(e, n) {
	let t = e.$ref;
	if (!t) return {
		schema: e,
		ctx: n
	};
	let r = n.refDepth + 1;
	if (n.refDepthMax !== void 0 && r >= n.refDepthMax) return {
		schema: {},
		ctx: {
			...n,
			refDepthReached: !0
		}
	};
	if (n.refStack.has(t)) {
		if (n.refDepthMax !== void 0) {
			if (n.refDepth >= n.refDepthMax) return {
				schema: {},
				ctx: {
					...n,
					refDepthReached: !0
				}
			};
		} else if (n.depth >= n.maxDepth) return {
			schema: { type: "null" },
			ctx: n
		};
	}
	let o, s;
	if (t.startsWith("#/")) {
		if (o = n.refRegistry.get(t), o === void 0 && t.length > 2) {
			let w = n.refRegistry.get("#");
			if (w !== void 0 && typeof w === "object") try {
				o = se(w, t.slice(1));
			} catch {}
		}
		if (o === void 0 && n.refResolver) {
			if (o = yield* We(t, n), o !== void 0) n.refRegistry.set(t, o);
		}
	} else if (t === "#") o = n.refRegistry.get("#") ?? {};
	else if (o = n.refRegistry.get(t), o === void 0 && n.refResolver) {
		s = yield* We(t, n);
		let w = t.indexOf("#");
		if (w !== -1) {
			let S = t.slice(w + 1);
			if (S) o = se(s, S);
			else o = s;
		} else o = s;
		if (s && typeof s === "object" && s !== null) {
			let S = s;
			if (S.$defs) for (let [O, J] of Object.entries(S.$defs)) n.refRegistry.set(`#/$defs/${O}`, J);
		}
	} else if (o === void 0 && n.__sync) throw Error(`Remote $ref '${t}' cannot be resolved in generateSync(); pre-resolve refs or use generate()`);
	if (o === void 0) throw Error(`Unresolved $ref: ${t}`);
	let i = new Set([
		"description",
		"title",
		"$comment",
		"readOnly",
		"writeOnly",
		"deprecated"
	]), { $ref: a, ...f } = e, l = Object.fromEntries(Object.entries(f).filter(([w]) => !i.has(w)));
	if (Object.keys(l).length > 0 && typeof o === "object" && o !== null) o = {
		...o,
		...l
	};
	let b = {
		...n,
		refStack: new Set([...n.refStack, t]),
		refDepth: n.refDepth + 1
	};
	return {
		schema: o,
		ctx: b
	};
}
function Ke(e, n) {
	if (typeof e === "boolean") return;
	n.set("#", e), ae(e, "#", n);
}
function ae(e, n, t) {
	if (e.$id) {
		let { $id: r, ...o } = e;
		t.set(r, o);
	}
	if (e.$defs) for (let [r, o] of Object.entries(e.$defs)) {
		let s = `${n}/$defs/${r}`;
		if (t.set(s, o), typeof o === "object" && o !== null) ae(o, s, t);
	}
	if (e.properties) {
		for (let [r, o] of Object.entries(e.properties)) if (typeof o === "object" && o !== null) ae(o, `${n}/properties/${r}`, t);
	}
}
function* He(e, n) {
	if (n.depth >= n.maxDepth) {
		let u = e.minItems ?? 0;
		return u > 0 ? Array.from({ length: u }, () => null) : [];
	}
	if (n.refDepthReached) {
		let u = e.minItems ?? 0;
		return u > 0 ? Array.from({ length: u }, () => null) : [];
	}
	if (e.items === !1 && (e.minItems ?? 0) > 0) {
		let u = e.prefixItems?.length ?? 0;
		if ((e.minItems ?? 0) > u) throw Error(`missing items for ${e.minItems} in ${n.path}: items is false but minItems (${e.minItems}) exceeds prefixItems count (${u})`);
	}
	let t = n.path === "/" ? "/items" : `${n.path}/items`, r = {
		...n,
		depth: n.depth + 1,
		path: t
	}, o = [], s = n.refDepthMax, i = n.minItems ?? e.minItems ?? 0, a = n.maxItems ?? e.maxItems ?? Math.max(i, n.maxDefaultItems);
	if (e.maxItems !== void 0 && a > e.maxItems) a = e.maxItems;
	if (e.minItems !== void 0 && i < e.minItems) i = e.minItems;
	if (a < i) if (e.maxItems !== void 0) i = a;
	else a = i;
	if (n.alwaysFakeOptionals) a = Math.max(i, a);
	let f = e.uniqueItems ? new Set() : null;
	function* l(u, p) {
		let c = yield j(u, p);
		if (c === void 0) return "omitted";
		if (f) {
			let g = JSON.stringify(c);
			if (f.has(g)) {
				for (let h = 0; h < 50; h++) {
					if (c = yield j(u, E(r, o.length)), c === void 0) continue;
					let d = JSON.stringify(c);
					if (!f.has(d)) return f.add(d), o.push(c), "added";
				}
				return "failed";
			}
			f.add(g);
		}
		return o.push(c), "added";
	}
	if (e.prefixItems) for (let u = 0; u < e.prefixItems.length && o.length < a; u++) {
		let p = E(r, u);
		if ((yield* l(e.prefixItems[u], p)) === "failed") break;
	}
	let b;
	if (s !== void 0 && n.refDepth >= s - 1) {
		let u = e.minItems ?? 0;
		return u > 0 ? Array.from({ length: u }, () => null) : [];
	}
	let w = n.alwaysFakeOptionals ?? !1, S = n.fixedProbabilities ?? !1, O = n.optionalsProbability ?? .5;
	if (w) b = a;
	else if (S) {
		let u = a - Math.max(i, o.length), p = Math.round(u * O);
		b = Math.max(i, o.length) + p;
	} else b = n.random.int(Math.max(i, o.length), a);
	let J = e.prefixItems !== void 0, P = e.additionalItems !== void 0, m;
	if (J) {
		if (P) m = e.additionalItems;
		else if (e.items !== void 0) m = e.items;
	} else m = e.items;
	if (m !== !1 && m !== void 0) {
		let u = m ?? {}, p = 0, c = Math.max(b * 20, 50);
		while (o.length < b) {
			let g = yield* l(u, E(r, o.length));
			if (g === "added") {
				p = 0;
				continue;
			}
			if (p++, g === "failed" || p >= c) break;
		}
	}
	function* y(u) {
		if (typeof m !== "object" || m === null) return u;
		if (typeof u !== "object" || u === null) return u;
		let p = yield* M(m, n), c = yield* M(u, n);
		if (p.ctx.refDepthReached || c.ctx.refDepthReached) return u;
		let g = p.schema, h = c.schema, d = C([g, h]);
		for (let [x, k] of Object.entries(h)) if (!(x in d)) d[x] = k;
		return d;
	}
	if (e.contains) {
		let u = yield* y(e.contains), p = e.minContains ?? 1, c = e.maxContains ?? Math.max(p, 1), g = n.random.int(p, c);
		for (let h = 0; h < g; h++) {
			let d = yield j(u, E(r, o.length));
			if (d === void 0) continue;
			if (f) {
				let x = JSON.stringify(d);
				if (f.has(x)) {
					let k = !1;
					for (let R = 0; R < 50; R++) {
						if (d = yield j(u, E(r, o.length)), d === void 0) continue;
						let A = JSON.stringify(d);
						if (!f.has(A)) {
							f.add(A), k = !0;
							break;
						}
					}
					if (!k) continue;
				} else f.add(x);
			}
			if (o.length < a) {
				let x = n.random.int(0, o.length);
				o.splice(x, 0, d);
			} else if (o.length > 0) {
				let x = n.random.int(0, o.length - 1);
				o[x] = d;
			}
		}
		while (o.length > a) o.pop();
	}
	if (e.containsAll) {
		let u = new Set();
		for (let p of e.containsAll) {
			let c = yield* y(p), g = yield j(c, E(r, o.length));
			if (g === void 0) continue;
			if (f) {
				let h = JSON.stringify(g);
				if (f.has(h)) {
					let d = !1;
					for (let x = 0; x < 50; x++) {
						if (g = yield j(c, E(r, o.length)), g === void 0) continue;
						let k = JSON.stringify(g);
						if (!f.has(k)) {
							f.add(k), d = !0;
							break;
						}
					}
					if (!d) continue;
				} else f.add(h);
			}
			if (o.length < a) {
				let h = n.random.int(0, o.length);
				o.splice(h, 0, g);
				let d = new Set();
				for (let x of u) d.add(x >= h ? x + 1 : x);
				u.clear();
				for (let x of d) u.add(x);
				u.add(h);
			} else if (o.length > 0) {
				let h = Array.from({ length: o.length }, (d, x) => x).filter((d) => !u.has(d));
				if (h.length > 0) {
					let d = h[n.random.int(0, h.length - 1)];
					o[d] = g, u.add(d);
				} else o.push(g), u.add(o.length - 1);
			}
		}
		while (o.length > a) o.pop();
	}
	if (e.uniqueItems && o.length > 0) return yield* Nn(o, e, r, i, a, f);
	return o;
}
function* Nn(e, n, t, r, o, s) {
	let i = n.items ?? {}, a = 0, f = 100;
	while (e.length < r && a < f) {
		a++;
		let l = yield j(i, E(t, e.length));
		if (l === void 0) continue;
		let b = JSON.stringify(l);
		if (!s.has(b)) s.add(b), e.push(l);
	}
	while (e.length > o) e.pop();
	return e;
}
function E(e, n) {
	let t = e.outputPath === "/" ? `/${n}` : `${e.outputPath}/${n}`;
	return {
		...e,
		path: `${e.path}/${n}`,
		outputPath: t
	};
}
function N(e) {
	return typeof e === "object" && e !== null ? e : void 0;
}
function D(e) {
	let n = N(e);
	if (!n) return;
	if (n.const !== void 0) return [n.const];
	if (Array.isArray(n.enum)) return n.enum;
}
function Z(e, n) {
	let t = JSON.stringify(n);
	return e.some((r) => JSON.stringify(r) === t);
}
function Be(e, n) {
	let { const: t, enum: r, ...o } = N(e) ?? {};
	return {
		...o,
		enum: n
	};
}
function qn(e, n) {
	if (n.if === !1 || n.then === !1) return;
	let t = N(n.if);
	if (!t) return C([e, n.then ?? !0]);
	let r = {};
	for (let [s, i] of Object.entries(t.properties ?? {})) {
		let a = D(i), f = D(e.properties?.[s]);
		if (a && f) {
			let l = f.filter((b) => Z(a, b));
			if (l.length === 0) return;
			r[s] = Be(i, l);
		} else r[s] = i;
	}
	for (let s of t.required ?? []) if (e.properties?.[s] === !1) return;
	let o = C([
		e,
		{
			...t,
			properties: r
		},
		n.then ?? !0
	]);
	for (let [s, i] of Object.entries(t.properties ?? {})) {
		let a = D(i), f = D(o.properties?.[s]);
		if (a && f && !f.every((l) => Z(a, l))) return;
	}
	for (let s of t.required ?? []) if (o.properties?.[s] === !1) return;
	return o;
}
function Fn(e, n, t) {
	if (n.if === !0 || n.else === !1) return;
	let r = N(n.if);
	if (!r) return C([e, n.else ?? !0]);
	let o = new Set(e.required ?? []), s = [];
	for (let [i, a] of Object.entries(r.properties ?? {})) {
		let f = D(a), l = e.properties?.[i];
		if (!f || l === !1) continue;
		let b = D(l), w = (S) => {
			let O = D(S.properties?.[i]);
			return O === void 0 || !O.some((J) => Z(f, J));
		};
		if (b) {
			let S = b.filter((O) => !Z(f, O));
			if (S.length === 0) continue;
			s.push({
				schema: {
					...e,
					properties: {
						...e.properties,
						[i]: Be(l, S)
					},
					required: [...o, i]
				},
				holds: w
			});
		} else if (N(l)?.not === void 0) s.push({
			schema: {
				...e,
				properties: {
					...e.properties,
					[i]: {
						...N(l),
						not: { enum: f }
					}
				},
				required: [...o, i]
			},
			holds: (S) => D(S.properties?.[i]) === void 0 ? N(S.properties?.[i])?.not !== void 0 : w(S)
		});
	}
	for (let i of r.required ?? []) {
		if (o.has(i)) continue;
		s.push({
			schema: {
				...e,
				properties: {
					...e.properties,
					[i]: !1
				}
			},
			holds: (a) => a.properties?.[i] === !1 && !a.required?.includes(i)
		});
	}
	for (let i of t.shuffle(s)) {
		let a = C([i.schema, n.else ?? !0]);
		if (i.holds(a)) return a;
	}
}
function fe(e, n, t) {
	let r = [qn(e, n), Fn(e, n, t)].filter((o) => o !== void 0);
	return r.length > 1 && t.bool() ? r.reverse() : r;
}
function* ze(e, n) {
	if (!e.$ref) return e;
	return (yield* M(e, n)).schema;
}
function* _n(e, n) {
	let t = [];
	for (let r of e) if (typeof r === "object" && r !== null && "$ref" in r) {
		let o = yield* ze(r, n);
		t.push(o);
	} else if (typeof r === "object" && r !== null) t.push(r);
	return t;
}
function* Ye(e, n) {
	let { allOf: t, anyOf: r, oneOf: o, not: s, if: i, then: a, else: f, ...l } = e;
	if (t) {
		let b = yield* _n(t, n), w = [];
		if (i !== void 0) w.push({
			if: i,
			then: a,
			else: f
		});
		let O = C([l, ...b.map((P) => {
			if (P.if === void 0) return P;
			let { if: m, then: y, else: u, ...p } = P;
			return w.push({
				if: m,
				then: y,
				else: u
			}), p;
		})]);
		if (w.length === 0) return yield j(O, n);
		let J = [];
		for (let P of w) J.push(yield* Ue(P, n));
		for (let P of [0, 1]) {
			let m = O;
			for (let y of J) {
				let u = fe(m, y, n.random), p = u[P] ?? u[0];
				if (p) m = p;
			}
			try {
				return yield j(m, n);
			} catch {}
		}
		return yield j(O, n);
	}
	if (o) {
		let b = n.random.shuffle([...o]), w = l.required ?? [];
		for (let p of b) {
			let c = typeof p === "object" && p !== null ? p : {};
			if (c.$ref) c = (yield* M(c, n)).schema;
			let g = c.required ?? [], h = [...new Set([...w, ...g])], x = C([{
				...l,
				required: h
			}, c]), k = {
				...n,
				optionalsProbability: 0,
				alwaysFakeOptionals: !1
			};
			try {
				return yield j(x, k);
			} catch {}
		}
		let S = o[0], O = typeof S === "object" && S !== null ? S : {};
		if (O.$ref) O = (yield* M(O, n)).schema;
		let J = O.required ?? [], P = [...new Set([...w, ...J])];
		return yield j(C([{
			...l,
			required: P
		}, O]), {
			...n,
			optionalsProbability: 0,
			alwaysFakeOptionals: !1
		});
	}
	if (r) {
		let b = n.random.shuffle([...r]);
		for (let O of b) {
			let J = C([l, O]);
			try {
				return yield j(J, n);
			} catch {}
		}
		return yield j(C([l, r[0]]), n);
	}
	if (i !== void 0) return yield* Wn(l, i, a, f, n);
	if (s) return yield* Vn(l, s, n);
	return yield j(l, n);
}
function* Wn(e, n, t, r, o) {
	let s = yield* Ue({
		if: n,
		then: t,
		else: r
	}, o);
	for (let i of fe(e, s, o.random)) try {
		return yield j(i, o);
	} catch {}
	return yield j(e, o);
}
function* Ue(e, n) {
	let t = { ...e };
	for (let r of [
		"if",
		"then",
		"else"
	]) {
		let o = e[r];
		if (typeof o === "object" && o !== null) try {
			t[r] = yield* ze(o, n);
		} catch {
			t[r] = !1;
		}
	}
	return t;
}
function* Vn(e, n, t) {
	if (typeof n === "boolean") {
		if (n === !0) throw Error(`Cannot generate value for 'not: true' at ${t.path}`);
		return yield j(e, t);
	}
	if (n.type && !n.enum && !n.const) {
		let r = Array.isArray(n.type) ? [...n.type] : [n.type];
		if (r.includes("number")) r.push("integer");
		let i = (e.type === void 0 ? [
			"string",
			"number",
			"integer",
			"boolean",
			"null",
			"object",
			"array"
		] : Array.isArray(e.type) ? e.type : [e.type]).filter((a) => !r.includes(a));
		if (i.length > 0) return yield j(C([e, { type: t.random.pick(i) }]), t);
		if (Object.keys(n).every((a) => a === "type")) throw Error(`Cannot generate value for 'not: { type: ${JSON.stringify(n.type)} }' with type ${JSON.stringify(e.type)} at ${t.path}`);
	}
	if (n.const !== void 0 || n.enum !== void 0) {
		let r = n.enum ?? [n.const], o = new Set(r.map((s) => JSON.stringify(s)));
		for (let s = 0; s < 20; s++) {
			let i = yield j(e, t);
			if (!o.has(JSON.stringify(i))) return i;
		}
	}
	return yield j(e, t);
}
var Ze = class {
	extensions = new Map();
	define(e, n) {
		this.extensions.set(e, {
			callback: n,
			context: {}
		});
	}
	has(e) {
		return this.extensions.has(e);
	}
	reset(e) {
		if (e) {
			let n = this.extensions.get(e);
			if (n) n.context = {}, this.extensions.delete(e);
		} else this.extensions.clear();
	}
	keys() {
		return this.extensions.keys();
	}
	*generateGen(e, n) {
		let t = Object.keys(e);
		for (let r = t.length - 1; r >= 0; r--) {
			let o = t[r], s = o.startsWith("x-") ? o.slice(2) : o, i = this.extensions.get(s);
			if (i) {
				let a = e[o], f = i.callback.call(i.context, a, e, n);
				if (n.__sync && T(f)) throw Promise.resolve(f).catch(() => {}), Error(`Cannot use async extension '${s}' in generateSync()`);
				let l = yield f;
				if (l !== void 0) return l;
			}
		}
	}
	getContext(e) {
		return this.extensions.get(e)?.context;
	}
};
var ue = new Ze();
function* en(e, n) {
	return yield* ue.generateGen(e, n);
}
var Kn = [
	"string",
	"number",
	"integer",
	"boolean",
	"null",
	"object",
	"array"
];
function nn(e, n, t) {
	if (e.faker !== void 0 && e.chance !== void 0) throw Error(`ambiguous generator: both faker and chance are defined in ${n.path}`);
	if (e.faker !== void 0) try {
		let o = rn(Hn(e.faker, n), t ?? e.type, n.path);
		if (typeof o === "string" && e.format) return tn(o, e.format, n);
		return o;
	} catch {}
	if (e.chance !== void 0) try {
		let o = rn(Bn(e.chance, n), t ?? e.type, n.path);
		if (typeof o === "string" && e.format) return tn(o, e.format, n);
		return o;
	} catch {}
}
function tn(e, n, t) {
	if (n === "date") {
		let r = typeof e === "string" ? new Date(e) : e;
		if (r instanceof Date && !isNaN(r.getTime())) return `${r.getFullYear()}-${v(r.getMonth() + 1)}-${v(r.getDate())}`;
		if (typeof e === "string") {
			let o = Date.parse(e);
			if (!isNaN(o)) {
				let s = new Date(o);
				return `${s.getFullYear()}-${v(s.getMonth() + 1)}-${v(s.getDate())}`;
			}
		}
	}
	if (n === "date-time") {
		let r = typeof e === "string" ? new Date(e) : e;
		if (r instanceof Date && !isNaN(r.getTime())) return r.toISOString();
		if (typeof e === "string" && Date.parse(e)) return new Date(e).toISOString();
	}
	return e;
}
function rn(e, n, t) {
	if (n === void 0) return e;
	let r = Array.isArray(n) ? n[0] : n;
	switch (r) {
		case "string": return e === null ? "null" : e === void 0 ? "undefined" : String(e);
		case "number":
		case "integer":
			let o = Number(e);
			return r === "integer" ? Math.floor(o) : o;
		case "boolean": return Boolean(e);
		case "null": return null;
		default: return e;
	}
}
function Hn(e, n) {
	if (!n.extensions?.faker) {
		let i = typeof e === "string" ? e : JSON.stringify(e);
		throw Error(`cannot resolve faker-generator for ${i} in ${n.path}`);
	}
	let t, r;
	if (typeof e === "object" && e !== null) {
		let i = e, a = Object.keys(i);
		if (a.length > 0) t = a[0], r = i[t];
		else throw Error(`cannot resolve faker-generator for ${JSON.stringify(e)} in ${n.path}`);
	} else t = e;
	let o = t.split("."), s = n.extensions.faker;
	for (let i of o) try {
		s = s[i];
	} catch {
		throw Error(`failed to resolve .${i} (${t})`);
	}
	if (typeof s === "function") return r ? s(...r) : s();
	else throw Error(`cannot resolve faker-generator for ${t} in ${n.path}`);
}
function Bn(e, n) {
	if (!n.extensions?.chance) {
		let t = typeof e === "string" ? e : Object.keys(e)[0];
		throw Error(`cannot resolve chance-generator for ${t} in ${n.path}`);
	}
	if (typeof e === "string") {
		let t = n.extensions.chance[e];
		if (typeof t === "function") return t.call(n.extensions.chance);
		throw Error(`cannot resolve chance-generator for ${e} in ${n.path}`);
	}
	if (typeof e === "object" && e !== null) {
		let t = e, r = Object.keys(t)[0], o = t[r], s = n.extensions.chance[r];
		if (typeof s === "function") return o ? s.call(n.extensions.chance, o) : s.call(n.extensions.chance);
	}
	throw Error(`cannot resolve chance-generator in ${n.path}`);
}
function zn(e, n) {
	let t = e.path === "/" ? `/${n}` : `${e.path}/${n}`;
	return {
		...e,
		depth: e.depth + 1,
		path: t,
		refDepthReached: e.refDepthReached
	};
}
function* G(e, n, t) {
	if (!t.outputTransform) return e;
	let r = t.outputTransform(e, n, t.outputPath);
	if (t.__sync && T(r)) throw Promise.resolve(r).catch(() => {}), Error("Cannot use async outputTransform in generateSync()");
	return yield r;
}
function* _(e, n) {
	if (e === !0) return yield* _({}, n);
	if (e === !1) throw Error(`Cannot generate value for 'false' schema at ${n.path}`);
	let t = null;
	if (typeof e === "object" && e !== null && e.$defs) {
		t = [];
		for (let [r, o] of Object.entries(e.$defs)) {
			let s = `#/$defs/${r}`;
			t.push([s, n.refRegistry.has(s) ? n.refRegistry.get(s) : void 0]), n.refRegistry.set(s, o);
		}
	}
	try {
		return yield* Yn(e, n);
	} finally {
		if (t) for (let [r, o] of t) if (o === void 0) n.refRegistry.delete(r);
		else n.refRegistry.set(r, o);
	}
}
function* Yn(e, n) {
	if (n.propAliases) {
		let i = null;
		for (let [a, f] of Object.entries(n.propAliases)) if (a in e && !(f in e)) {
			if (!i) i = { ...e };
			i[f] = i[a], delete i[a];
		}
		if (i) e = i;
	}
	let t;
	if (Array.isArray(e.type)) {
		let i = e.type;
		t = n.random.pick(i);
		let a = {
			...n,
			resolvedType: t
		}, f = nn(e, a, t);
		if (f !== void 0) {
			if (typeof f === "string" && a.maxLength !== void 0 && f.length > a.maxLength) return yield* G(f.slice(0, a.maxLength), e, a);
			return yield* G(f, e, a);
		}
	} else {
		let i = nn(e, n, t);
		if (i !== void 0) {
			if (typeof i === "string" && n.maxLength !== void 0 && i.length > n.maxLength) return yield* G(i.slice(0, n.maxLength), e, n);
			return yield* G(i, e, n);
		}
	}
	let r = {
		...n,
		proceed: (i, a) => (n.__sync ? ce : le)(i, {
			...n,
			...a
		})
	}, o = yield* en(e, r);
	if (o !== void 0) return yield* G(o, e, r);
	if (e.$ref) {
		let i = yield* M(e, n);
		return yield j(i.schema, zn(i.ctx, "$ref"));
	}
	if (e.allOf || e.anyOf || e.oneOf || e.not || e.if) return yield* Ye(e, n);
	if (e.const !== void 0) return yield* G(ne(e, n), e, n);
	if (n.useDefaultValue && e.default !== void 0) return yield* G(Y(e.default, e, n), e, n);
	if (e.enum !== void 0) return yield* G(ne(e, n), e, n);
	if (n.useExamplesValue) {
		if (Array.isArray(e.examples) && e.examples.length > 0) return yield* G(Y(n.random.pick(e.examples), e, n), e, n);
		if (e.example !== void 0) return yield* G(Y(e.example, e, n), e, n);
	}
	let s = Un(e, n);
	if (s === null) {
		if (n.failOnInvalidTypes === !1) {
			if (n.defaultInvalidTypeProduct !== void 0) {
				let i = n.defaultInvalidTypeProduct;
				if (typeof i === "string") return Qn(i);
				return i;
			}
			return null;
		}
		throw Error(`unknown primitive ${e.type} in ${n.path}/type`);
	}
	switch (s) {
		case "null": return yield* G(Oe(n), e, n);
		case "boolean": return yield* G(we(n), e, n);
		case "number": return yield* G(K(e, n), e, n);
		case "integer": return yield* G(xe(e, n), e, n);
		case "string": return yield* G(Pe(e, n), e, n);
		case "object": return yield* G(yield* qe(e, n), e, n);
		case "array": return yield* G(yield* He(e, n), e, n);
		default: throw Error(`Unknown type: ${s} at ${n.path}`);
	}
}
function Un(e, n) {
	if (n.resolvedType !== void 0) return n.resolvedType;
	if (typeof e.type === "string") {
		if (![
			"string",
			"number",
			"integer",
			"boolean",
			"null",
			"object",
			"array"
		].includes(e.type)) return null;
		return e.type;
	}
	if (Array.isArray(e.type)) return n.random.pick(e.type);
	if (e.properties || e.required || e.additionalProperties !== void 0 || e.patternProperties || e.minProperties !== void 0 || e.maxProperties !== void 0) return "object";
	if (Zn(e)) return "object";
	if (e.items || e.prefixItems || e.contains || e.minItems !== void 0 || e.maxItems !== void 0 || e.uniqueItems) return "array";
	if (e.minimum !== void 0 || e.maximum !== void 0 || e.exclusiveMinimum !== void 0 || e.exclusiveMaximum !== void 0 || e.multipleOf !== void 0) return "number";
	if (e.minLength !== void 0 || e.maxLength !== void 0 || e.pattern || e.format || e.faker !== void 0 || e.chance !== void 0) return "string";
	return n.random.pick(Kn);
}
function Zn(e) {
	if (e.properties || e.type === "object" || e.type === "array") return !1;
	for (let n of Object.keys(e)) {
		if (L.has(n)) continue;
		let t = e[n];
		if (typeof t === "object" && t !== null && !Array.isArray(t)) return !0;
	}
	return !1;
}
function Qn(e) {
	switch (e) {
		case "string": return "";
		case "number":
		case "integer": return 0;
		case "boolean": return !1;
		case "null": return null;
		case "object": return {};
		case "array": return [];
		default: return null;
	}
}
function le(e, n) {
	return ve(_(e, n), _);
}
function ce(e, n) {
	return Ie(_(e, n), _);
}
function on(e) {
	return `${de(e)}T${pe(e)}`;
}
function de(e) {
	let n = e.int(2e3, 2030), t = e.int(1, 12), r = Je(n, t), o = e.int(1, r);
	return `${n}-${v(t)}-${v(o)}`;
}
function pe(e) {
	let n = e.int(0, 23), t = e.int(0, 59), r = e.int(0, 59);
	return `${v(n)}:${v(t)}:${v(r)}Z`;
}
var Xn = [
	"alice",
	"bob",
	"charlie",
	"dave",
	"eve",
	"frank",
	"grace",
	"heidi"
], et = [
	"example.com",
	"test.org",
	"demo.net",
	"sample.io"
];
function me(e) {
	return `${e.pick(Xn)}${e.int(1, 999)}@${e.pick(et)}`;
}
var nt = ["https"], tt = [
	"example.com",
	"test.org",
	"demo.net"
], rt = [
	"api",
	"v1",
	"users",
	"items",
	"data",
	"resource"
];
function W(e) {
	let n = e.pick(nt), t = e.pick(tt), r = e.int(1, 3), o = [];
	for (let s = 0; s < r; s++) o.push(e.pick(rt));
	return `${n}://${t}/${o.join("/")}`;
}
var ot = [
	"alpha",
	"beta",
	"gamma",
	"delta",
	"echo",
	"fox",
	"golf",
	"hotel"
], it = [
	"com",
	"org",
	"net",
	"io",
	"dev"
];
function he(e) {
	let n = e.int(1, 3), t = [];
	for (let r = 0; r < n; r++) t.push(e.pick(ot));
	return t.push(e.pick(it)), t.join(".");
}
function sn(e) {
	return `${e.int(1, 254)}.${e.int(0, 255)}.${e.int(0, 255)}.${e.int(1, 254)}`;
}
function an(e) {
	let n = [];
	for (let t = 0; t < 8; t++) n.push(e.int(0, 65535).toString(16));
	return n.join(":");
}
function fn(e) {
	let n = (t) => {
		let r = "";
		for (let o = 0; o < t; o++) r += e.int(0, 15).toString(16);
		return r;
	};
	return `${n(8)}-${n(4)}-4${n(3)}-${[
		"8",
		"9",
		"a",
		"b"
	][e.int(0, 3)]}${n(3)}-${n(12)}`;
}
var st = [
	"foo",
	"bar",
	"baz",
	"items",
	"0",
	"1",
	"2",
	"name",
	"value"
];
function ye(e) {
	let n = e.int(1, 4), t = [];
	for (let r = 0; r < n; r++) t.push(e.pick(st));
	return "/" + t.join("/");
}
function un(e) {
	let n = ["P"], t = e.bool(), r = e.bool();
	if (t) {
		if (e.bool()) n.push(`${e.int(0, 100)}Y`);
		if (e.bool()) n.push(`${e.int(0, 12)}M`);
		if (e.bool()) n.push(`${e.int(0, 30)}D`);
	}
	if (r) {
		if (n.push("T"), e.bool()) n.push(`${e.int(0, 23)}H`);
		if (e.bool()) n.push(`${e.int(0, 59)}M`);
		if (e.bool()) n.push(`${e.int(0, 59)}S`);
	}
	if (n.length === 1 || n.length === 2 && n[1] === "T") n.push("0D");
	return n.join("");
}
var at = new Map([
	["date-time", on],
	["date", de],
	["time", pe],
	["duration", un],
	["email", me],
	["idn-email", me],
	["uri", W],
	["uri-reference", W],
	["iri", W],
	["iri-reference", W],
	["hostname", he],
	["idn-hostname", he],
	["ipv4", sn],
	["ipv6", an],
	["uuid", fn],
	["json-pointer", ye],
	["relative-json-pointer", (e) => `${e.int(0, 5)}${ye(e)}`]
]);
function ge(e) {
	let n = new Map(at);
	if (e) for (let [t, r] of Object.entries(e)) n.set(t, r);
	return n;
}
function cn(e, n) {
	if (!e.startsWith("$")) throw Error(`Invalid JSONPath: ${e} (must start with $)`);
	let t = ft(e), r = [n];
	for (let o of t) {
		let s = [];
		if (o === "") {
			for (let i of r) be(i, s);
			s.push(...r), r = s;
			continue;
		}
		for (let i of r) {
			if (i === null || i === void 0) continue;
			if (o.startsWith("q:")) {
				let a = o.slice(2);
				if (typeof i === "object" && i !== null && a in i) s.push(i[a]);
			} else if (o === "*") {
				if (Array.isArray(i)) s.push(...i);
			} else if (/^\d+$/.test(o)) {
				let a = parseInt(o, 10);
				if (Array.isArray(i) && a < i.length) s.push(i[a]);
			} else if (typeof i === "object" && i !== null && o in i) s.push(i[o]);
		}
		r = s;
	}
	return r;
}
function be(e, n) {
	if (e === null || e === void 0) return;
	if (Array.isArray(e)) for (let t of e) n.push(t), be(t, n);
	else if (typeof e === "object") for (let t of Object.values(e)) n.push(t), be(t, n);
}
function ft(e) {
	if (!e.startsWith("$")) throw Error(`Invalid JSONPath: ${e}`);
	let n = [], t = e.slice(1);
	while (t.length > 0) if (t.startsWith(".")) {
		if (t = t.slice(1), t.startsWith(".")) t = t.slice(1), n.push("");
		let r = t.match(/^([a-zA-Z_][a-zA-Z0-9_]*)/);
		if (r) n.push(r[1]), t = t.slice(r[1].length);
		else break;
	} else if (t.startsWith("[")) {
		let r = t.indexOf("]");
		if (r === -1) break;
		let o = t.slice(1, r), s = ut(o), i = o[0] === "\"" || o[0] === "'";
		n.push(i ? `q:${s}` : s), t = t.slice(r + 1);
	} else break;
	return n;
}
function ut(e) {
	let n = e[0];
	if ((n === "\"" || n === "'") && e[e.length - 1] === n) return e.slice(1, -1).replace(/\\(["'\\])/g, "$1");
	return e;
}
function lt(e) {
	if (e.properties) return e.properties;
	if (e.type === "object" || e.type === void 0) {
		let n = {}, t = !1;
		for (let [r, o] of Object.entries(e)) {
			if (L.has(r)) continue;
			if (B(o)) n[r] = o, t = !0;
			else n[r] = { const: o }, t = !0;
		}
		if (t) return n;
	}
	return {};
}
function V(e, n, t, r) {
	if (!t.resolveJsonPath) return e;
	let o = r ?? e;
	if (n === !0 || n === !1) return e;
	if (n.$ref) return e;
	let s = n;
	if (s.allOf || s.anyOf || s.oneOf) return e;
	if (typeof e === "object" && e !== null && !Array.isArray(e)) {
		let i = { ...e }, a = lt(s);
		for (let [f, l] of Object.entries(a)) if (f in i) {
			let b = i[f];
			if (typeof l === "object" && l !== null && "jsonPath" in l && typeof l.jsonPath === "string") {
				let w = cn(l.jsonPath, o);
				if (w.length > 0) i[f] = t.random.pick(w);
			} else i[f] = V(b, l, t, o);
		}
		return i;
	}
	if (Array.isArray(e) && s.items) return e.map((i) => V(i, s.items, t, o));
	return e;
}
var pn = ge(), dn = new Set(["https://json-schema.org/draft/2020-12/schema", "https://json-schema.org/draft/2019-09/schema"]);
function mn(e, n) {
	if (n?.validateSchemaVersion === !0 && !n?.propAliases) {
		if (typeof e === "object" && e !== null && "$schema" in e) {
			let b = e.$schema;
			if (typeof b === "string" && !dn.has(b)) throw Error(`Unsupported JSON Schema version: ${b}. Supported versions: ${[...dn].join(", ")}`);
		}
	}
	let t = ht(n), r = Q(n?.seed ?? 1), o = t.propAliases ? mt(e, t.propAliases) : e, s = Ve(o);
	Ke(o, s);
	let i = t.formats ? ge(t.formats) : new Map(pn), a = t.refDepthMin ?? t.refDepth, f = t.refDepthMax ?? t.refDepth;
	if (a !== void 0 && f !== void 0 && a > f) throw Error(`refDepthMin (${a}) cannot be greater than refDepthMax (${f})`);
	return {
		schema_: o,
		normalizedOptions: t,
		ctx: {
			random: r,
			maxDepth: t.maxDepth ?? (f ? f + 20 : 5),
			maxDefaultItems: t.maxDefaultItems ?? 3,
			optionalsProbability: t.optionalsProbability ?? .5,
			depth: 0,
			refRegistry: s,
			refStack: new Set(),
			formatRegistry: i,
			minItems: t.minItems,
			maxItems: t.maxItems,
			minLength: t.minLength,
			maxLength: t.maxLength,
			useDefaultValue: t.useDefaultValue,
			path: "/",
			outputPath: "/",
			alwaysFakeOptionals: t.alwaysFakeOptionals,
			fixedProbabilities: t.fixedProbabilities,
			fillProperties: t.fillProperties,
			extensions: t.extensions,
			resolveJsonPath: t.resolveJsonPath,
			autoIncrementCounters: new Map(),
			refDepth: 0,
			refDepthMin: a,
			refDepthMax: f,
			useExamplesValue: t.useExamplesValue,
			filterExampleDefaults: t.filterExampleDefaults ?? !1,
			pruneProperties: t.pruneProperties,
			failOnInvalidTypes: t.failOnInvalidTypes,
			defaultInvalidTypeProduct: t.defaultInvalidTypeProduct,
			minDateTime: t.minDateTime,
			maxDateTime: t.maxDateTime,
			propAliases: t.propAliases,
			outputTransform: t.outputTransform
		}
	};
}
function ct(e, n) {
	let { schema_: t, normalizedOptions: r, ctx: o } = mn(e, n);
	o.__sync = !0, o.refResolver = r.refResolver;
	let s = ce(t, o);
	if (r.resolveJsonPath) return V(s, e, o, s);
	return s;
}
function mt(e, n) {
	if (typeof e !== "object" || e === null) return e;
	let t = e, r = null;
	for (let [o, s] of Object.entries(n)) if (o in t && !(s in t)) {
		if (!r) r = { ...t };
		r[s] = r[o], delete r[o];
	}
	return r ?? e;
}
function ht(e) {
	if (!e) return {};
	let n = e, t = { ...e };
	if (n.requiredOnly === !0 && t.optionalsProbability === void 0) t = {
		...t,
		optionalsProbability: 0,
		alwaysFakeOptionals: !1
	};
	if (n.ignoreProperties && n.ignoreProperties.length > 0) t = {
		...t,
		outputTransform: yt(t.outputTransform, gt(n.ignoreProperties))
	};
	return t;
}
function yt(e, n) {
	if (!e) return n;
	if (!n) return e;
	return (t, r, o) => {
		let s = e(t, r, o);
		if (s && typeof s === "object" && "then" in s && typeof s.then === "function") return s.then((i) => n(i, r, o));
		return n(s, r, o);
	};
}
function gt(e) {
	return (n, t, r) => {
		if (r === "/") return n;
		let o = bt(r.slice(r.lastIndexOf("/") + 1));
		return e.some((i) => {
			if (typeof i === "string") return i === o;
			if (i instanceof RegExp) return i.test(o);
			return i(t);
		}) ? void 0 : n;
	};
}
function bt(e) {
	return e.replace(/~1/g, "/").replace(/~0/g, "~");
}
// src/requests/scalars.ts
var LONGEST_TEXT = 1e5;
function scalarFor(shape, wish) {
	for (const [origin, candidates] of candidatesFor(shape, wish)) {
		const fitting = candidates().flatMap((each) => hasContrary(each) && wish.style.contrary ? contraryTo(each) : [each]).filter((each) => fits(shape, each));
		if (fitting.length === 0) continue;
		wish.noteOrigin?.(origin);
		return chosenOf(fitting, wish.style);
	}
}
var chosenOf = (values, style) => values[values.length > 1 ? Math.min(style.choice, values.length - 1) : 0];
var DAYS_BACK = 30;
var hasContrary = (value) => value instanceof Phrase ? value.parts.some((part) => "gap" in part && part.gap === "time") : value === 0 || value === "0" || value === false;
function contraryTo(value) {
	if (!(value instanceof Phrase)) return [];
	return [new Phrase(value.parts.map((part) => "gap" in part && part.gap === "time" ? {
		...part,
		days: part.days + (part.days > 0 ? -30 : DAYS_BACK)
	} : part), value.bare)];
}
function candidatesFor(shape, wish) {
	const family = familyOf(wish.name);
	const { style } = wish;
	const typed = wish.examples.flatMap((each) => asType(each, shape));
	const examples = typed.length > 0 && style.useExamples !== "never" ? typed : [];
	const freshens = examples.length > 0 && !wish.isFilter && style.useExamples === "freshened";
	const members = membersOf$1(shape);
	const isDate = /^date(-?time)?$/.test(shape.format);
	const ofName = family?.values(wish) ?? [];
	const isStale = freshens && (isDate || ofName.length > 0) && examples.some((each) => /^20\d\d-\d\d-\d\d/.test(String(each))) && !/birth|dob/i.test(wish.name);
	const isUnique = freshens && (family?.unique || /^(email|uuid)$/.test(shape.format));
	return [
		["its example, made unique", () => isUnique ? examples.flatMap(freshened).slice(0, 1) : []],
		["its example or default", () => isStale ? [] : examples.slice(0, 1)],
		["its example or default", () => isStale ? [] : examples.slice(1)],
		["its enum", () => members.slice(members.length > 1 && style.laterMember ? 1 : 0, 8)],
		["its name", () => shape.types.length === 0 ? ofName.slice(0, 1) : ofName],
		["its format", () => isDate ? momentsFor(wish.name, wish.isFilter).slice(0, 2) : require_leftovers.own(FORMATS, shape.format)?.() ?? []],
		["its type and bounds", () => plainValues(shape)],
		["its schema", () => faked(shape, wish)],
		["its example or default", () => examples]
	];
}
function asType(example, shape) {
	const [type] = shape.types;
	if (example === null || example === "" || typeof example === "object") return [];
	if (type === "string") return [String(example)];
	if (typeof example !== "string" || !type) return [example];
	if (type === "boolean") return /^(true|false)$/.test(example) ? [example === "true"] : [];
	return /^-?\d{1,15}(\.\d+)?$/.test(example) ? [Number(example)] : [];
}
function freshened(example) {
	if (typeof example !== "string") return [];
	if (/^[\da-f]{8}-[\da-f-]{27}$/i.test(example)) return [uuid()];
	const [, before = "", after = ""] = example.match(/^([^@\s]+)(@[^@\s]+)$/) ?? example.match(/^(.+)(\.[a-z]{2,4})$/s) ?? ["", example];
	return /^\w+:\/\//.test(example) ? [] : [phrase(before, /\d$/.test(before) ? digits(6) : letters(6), after)];
}
function textOfLength(length) {
	const fresh = Math.min(length, 8);
	return length === 0 ? "" : phrase("gate".padEnd(length - fresh, "x").slice(0, length - fresh), letters(fresh));
}
function plainValues(shape) {
	const [type = "string"] = shape.types;
	if (type === "boolean") return [true, false];
	if (type === "null") return [null];
	if (type === "string") {
		const length = Math.max(sizeOf(shape, "minLength") ?? 0, Math.min(12, sizeOf(shape, "maxLength") ?? 12));
		if (length > 1e5) return [];
		const isRuled = shape.all("pattern").length > 0 && shape.all("minLength").length > 0 && length > 1;
		return [textOfLength(length), ...isRuled ? [
			phrase("1", digits(length - 1)),
			"G".repeat(length),
			"a".repeat(length)
		] : []];
	}
	const [low, high] = [boundOf(shape, "minimum"), boundOf(shape, "maximum")];
	const step = Number(shape.all("multipleOf")[0] ?? 1);
	const multiple = (Math.floor(Number(low?.value ?? 0) / step) + 1) * step;
	return require_leftovers.uniqueBy([
		...[
			1,
			2,
			100
		],
		...low ? [low.value, shift(low.value, 1)] : [],
		...high ? [shift(high.value, -1), high.value] : [],
		...[multiple, (Number(low?.value) + Number(high?.value)) / 2].filter(Number.isFinite)
	]);
}
function unknownId(shape, wish) {
	const candidates = shape.types.length === 0 ? [numeric("9", digits(8))] : [
		numeric("9", digits(8)),
		uuid(),
		phrase("9", digits(8)),
		textOfLength(12)
	];
	const highest = boundOf(shape, "maximum")?.value;
	const chosen = chosenOf([...candidates, ...highest === void 0 ? [] : [highest]].filter((each) => fits(shape, each)), wish.style);
	if (shape.types.length === 0 && chosen instanceof Phrase) return wish.style.choice === 0 ? uuid() : phrase(...chosen.parts);
	return chosen ?? scalarFor(shape, {
		...wish,
		examples: []
	});
}
var FAKED_CHOICES = 24;
var fakedBySchema = new Map();
function faked(shape, wish) {
	const schema = jsonSchemaOf(shape, "");
	const values = require_leftovers.remember(fakedBySchema, JSON.stringify(schema), () => require_leftovers.uniqueBy(Array.from({ length: FAKED_CHOICES }, (_, seed) => fake(schema, seed + 1)).flat()).filter((each) => fits(shape, each)));
	const texts = values.filter((each) => typeof each === "string" && each !== "");
	return texts.length > 1 && !wish.isFilter ? [phrase({
		gap: "pick",
		choices: texts
	})] : texts.length > 0 ? texts : values;
}
function fake(schema, seed) {
	if (/"minLength":\d{6}|"min(Items|Properties)":\d{4}|\{\d{5}/.test(JSON.stringify(schema))) return [];
	try {
		return [ct(JSON.parse(JSON.stringify(schema).replaceAll("\"pattern\":\"(?i)", "\"pattern\":\"")), {
			seed,
			maxDepth: 6,
			maxDefaultItems: 2
		})];
	} catch {
		return [];
	}
}
function fakeLike(shape, invalid) {
	const schema = jsonSchemaOf(shape, sampleOf(invalid));
	return [
		1,
		2,
		3
	].flatMap((seed) => fake(schema, seed)).find((each) => fits(shape, each));
}
// src/kinds/shared/boundaries.ts
var MOST_MEMBERS = 300;
var SHOWN_MEMBERS = 9;
var MOST_ITEMS = 1e3;
var longestFor = ({ parameter }) => parameter ? 4e3 : LONGEST_TEXT;
var namesResource = ({ path, parameter }) => parameter?.in === "path" || isIdName(path.at(-1) ?? "");
function rulesTooLarge(input) {
	const [length = 0, items = 0] = ["maxLength", "maxItems"].map((keyword) => sizeOf(input.shape, keyword));
	const members = membersOf$1(input.shape).length;
	return [
		...length >= longestFor(input) ? [`a maxLength of ${length}`] : [],
		...items >= MOST_ITEMS ? [`a maxItems of ${items}`] : [],
		...members > MOST_MEMBERS ? [`${members} values`] : []
	];
}
function boundariesOf(input) {
	return [
		...ofNumber(input),
		...ofLength(input),
		...ofItems(input),
		...ofEnum(input),
		...ofPattern(input)
	].map((each) => ({
		...each,
		from(control) {
			const value = each.from(control);
			return value !== void 0 && (typeof value === "bigint" || fits(input.shape, value) === each.valid) ? value : void 0;
		}
	}));
}
function ofNumber(input) {
	const { shape } = input;
	const isInteger = shape.types[0] === "integer";
	const step = Number(shape.all("multipleOf")[0] ?? (isInteger ? 1 : .01));
	return ["minimum", "maximum"].flatMap((side) => {
		const bound = boundOf(shape, side);
		if (!bound || !/integer|number/.test(shape.types.join())) return [];
		const outward = side === "minimum" ? -step : step;
		const keyword = boundKeyword(side, bound);
		const at = (value, valid) => ({
			keyword,
			documented: [String(bound.value)],
			probe: String(value),
			valid,
			from: () => value
		});
		const outside = at(bound.exclusive ? bound.value : shift(bound.value, outward), false);
		if (namesResource(input) || bound.exclusive && !isInteger) return [outside];
		return [at(bound.exclusive ? shift(bound.value, -outward) : bound.value, true), outside];
	});
}
function ofLength(input) {
	const { shape, path, parameter } = input;
	const name = path.at(-1) ?? "";
	const family = familyOf(name);
	const isPassword = PASSWORD.test(require_verify.snake(name));
	return sizes(sizeOf(shape, "minLength"), sizeOf(shape, "maxLength")).filter(({ size, valid }) => size <= longestFor(input) && !(valid && namesResource(input)) && (size > 0 || !parameter && !valid)).map(({ size, valid, side, bound }) => ({
		keyword: `${side}Length`,
		documented: [String(bound)],
		probe: String(size),
		valid,
		mayMeanMore: !isPassword && Boolean(family && !family.prose || shape.format),
		from: (control) => withLength(control, size, isPassword)
	}));
}
function withLength(control, length, isPassword) {
	const sample = String(sampleOf(control));
	const spare = length - sample.length;
	if (spare === 0) return control;
	if (isPassword && length >= 5) return phrase("Ga7!", letters(length - 4));
	if (/^\d+$/.test(sample) && length > 0) return phrase(digits(length));
	if (spare > 0 && /^https?:\/\/[^?#]+$/.test(sample)) return phrase(...textOf(control), "/".padEnd(spare, "x"));
	if (length < 24 || !/^[^@\s]+@[^@\s]+$/.test(sample)) return textOfLength(length);
	const labels = "x".repeat(length - 24).replace(/(x{40})x/g, "$1.");
	return phrase(letters(10), "@", labels, "x.example.com");
}
function ofItems({ shape, path, parameter }) {
	return sizes(sizeOf(shape, "minItems"), sizeOf(shape, "maxItems")).filter(({ size, valid }) => size <= MOST_ITEMS && (size > 0 || !parameter) && !(valid && size > 1 && isIdName(path.at(-1) ?? ""))).map(({ size, valid, side, bound }) => ({
		keyword: `${side}Items`,
		documented: [String(bound)],
		probe: String(size),
		valid,
		from: (control) => Array.isArray(control) && control.length > 0 ? Array.from({ length: size }, (_, index) => itemAt(control, index)) : void 0
	}));
}
function itemAt(control, index) {
	const [first = null] = control;
	if (index < control.length) return control[index] ?? null;
	return typeof first === "number" ? first + index : first;
}
function sizes(least, most) {
	return [...least ? [least, least - 1].map((size) => ({
		size,
		valid: size === least,
		side: "min",
		bound: least
	})) : [], ...most === void 0 ? [] : [most, most + 1].map((size) => ({
		size,
		valid: size === most,
		side: "max",
		bound: most
	}))];
}
function ofEnum({ shape }) {
	const members = membersOf$1(shape).filter((each) => typeof each === "string" || typeof each === "number");
	if (members.length === 0) return [];
	const outsider = typeof members[0] === "number" ? Math.max(...members.map(Number)) + 1 : NOT_IN_ENUM;
	return [...members.slice(0, MOST_MEMBERS), outsider].map((value) => ({
		keyword: "enum",
		documented: members.slice(0, SHOWN_MEMBERS).map(String),
		probe: JSON.stringify(value),
		valid: value !== outsider,
		from: () => value
	}));
}
function ofPattern({ shape }) {
	const [pattern] = shape.all("pattern");
	if (typeof pattern !== "string") return [];
	const from = (control) => {
		const { length } = String(sampleOf(control));
		const alike = [
			"a",
			"1",
			"!"
		].map((character) => character.repeat(length));
		const candidates = [
			phrase(...textOf(control), "!"),
			phrase("!", ...textOf(control)),
			...alike,
			"!"
		];
		const longest = sizeOf(shape, "maxLength") ?? Number.POSITIVE_INFINITY;
		const breaksOnlyPattern = (text) => text.length >= (sizeOf(shape, "minLength") ?? 0) && text.length <= longest && !fits(shape, text);
		return fits(shape, control) ? candidates.find((each) => breaksOnlyPattern(String(sampleOf(each)))) : void 0;
	};
	return [{
		keyword: "pattern",
		documented: [pattern],
		valid: false,
		from
	}];
}
// src/kinds/shared/detail.ts
var MOST_NAMES = 60;
var QUOTED = /(?<![\p{L}\p{N}])(?:"([^"\n]+)"|'([^'\n]+)'|`([^`\n]+)`|“([^”\n]+)”|‘([^’\n]+)’)(?![\p{L}\p{N}])/gu;
function mentionsIn(detail, isKnown) {
	const text = detail.slice(0, 4e3);
	if (isKnown(text)) return {
		names: [text],
		areWords: false
	};
	const quoted = [...text.matchAll(QUOTED)].map((match) => match.slice(1).join("").trim());
	if (quoted.length > 0) return {
		names: require_leftovers.uniqueBy(quoted).slice(0, MOST_NAMES),
		areWords: false
	};
	const words = (text.match(/[\p{L}\p{N}\p{M}_$@/[\]*~.-]+/gu) ?? []).map((word) => isKnown(word) ? word : word.replace(/^\*+(?!\.)|(?<!\.)\*+$|[.-]+$/g, ""));
	const names = require_leftovers.uniqueBy(words.filter(Boolean));
	const knownFirst = [...names.filter(isKnown), ...names.filter((each) => !isKnown(each))];
	return {
		names: names.length > 0 ? knownFirst.slice(0, MOST_NAMES) : [text],
		areWords: names.length > 1
	};
}
function statusesIn(detail) {
	return require_leftovers.uniqueBy(detail.replace(/\b([1-5])00[-–]\d99\b/g, "$1XX").match(/(?<![\w./-])[1-5](\d\d|xx)(?![\w/]|\.\d)/gi) ?? []).map((each) => each.toUpperCase());
}
var spelling = require_leftovers.memoised((name) => namesOf(name).join(".") || name);
var spellingOf = require_leftovers.memoised((input) => spelling(nameOf(input)));
function claimedInputs({ detail }, operation) {
	const inputs = inputsOf(operation);
	if (detail === "") return inputs.slice(0, 100);
	const named = (name) => {
		const is = (text = "", { parameter }) => text === spelling(name) || text === name || parameter?.in === "header" && text.toLowerCase() === name.toLowerCase();
		const exact = inputs.filter((each) => is(spellingOf(each), each) || is(`${each.parameter?.in ?? "body"}.${spellingOf(each)}`, each));
		return exact.length > 0 ? exact : inputs.filter((each) => is(each.path.at(-1), each));
	};
	const found = mentionsIn(detail, (name) => named(name).length > 0).names.flatMap(named);
	if (found.length > 0) return [...new Set(found)];
	throw new require_verify.Unverifiable("not_in_spec", `${operation.key} documents no such input. ${require_verify.suggestion(detail, inputs.map(nameOf)) || "Check the claim's detail."}`);
}
var describe = (input) => `${input.parameter ? `the ${input.parameter.in} parameter` : "the field"} ${require_verify.quoted(nameOf(input))}`;
function probeTable(inputs, rows, whyNone, planning) {
	const runnable = rows.flatMap(({ Step, ...cells }) => Step === void 0 ? [] : {
		...cells,
		...requestRow(Step, planning)
	});
	if (runnable.length === 0) throw new require_verify.Unverifiable("not_observed", whyNone);
	return {
		subject: inputs.length === 1 && inputs[0] ? nameOf(inputs[0]) : "inputs",
		rows: runnable
	};
}
// src/kinds/shared/probes.ts
var MOST_SWEPT = 40;
var SHORTEST_UNIQUE = 4;
var sweptInputsOf = require_leftovers.memoised((operation) => {
	if (isDisruptive(operation) || mayNotAnswerSoon(operation)) return [];
	const root = operation.inputs().body?.shape;
	const isOutermost = ({ path }) => !root || [root, ...fieldsAlong(root, path.slice(0, -1)).map(({ shape }) => shape)].filter((each) => each.properties().size > 0 && isRecursive(each)).length < 2;
	return inputsOf(operation).slice(0, 160).filter(isOutermost).slice(0, MOST_SWEPT);
});
var namingInput = (input) => ({ detail: nameOf(input) });
function isPageSize({ parameter }, operation) {
	const name = parameter?.in === "query" ? require_verify.snake(parameter.name) : "";
	return PAGE_SIZE.test(name) || MAYBE_PAGE_SIZE.test(name) && operation.inputs().parameters.some((each) => PAGE.test(require_verify.snake(each.name)));
}
function omissionProbes(operation, input, wary, planning) {
	const { parameter, required, shape } = input;
	if (parameter && (parameter.in === "path" || isCredential(parameter.name, planning.spec.schemes))) return [];
	const described = [...shape.all("description"), input.node?.text("description")].join(" ");
	const probing = {
		valid: !required,
		insist: wary && !required
	};
	const Step = planning.steps.trial(operation, input, `without ${describe(input)}`, probing, (control) => ({ probe: withInput(control, input, void 0) }));
	return [{
		...inputCells(input, planning),
		Keyword: required ? "required" : "optional",
		Valid: !required,
		MayMeanMore: wary && !required && SOMETIMES_REQUIRED.test(described),
		Wary: wary && !required,
		Step
	}];
}
function boundProbes(operation, input, wary, planning) {
	const { steps } = planning;
	const probes = boundariesOf(input).map((boundary) => {
		const { keyword, probe, valid, from } = boundary;
		const vary = (control) => {
			const value = from(valueAt(control, input) ?? null);
			return value === void 0 ? void 0 : { probe: withInput(control, input, value) };
		};
		const label = `with ${probe ?? "other text"} for the ${keyword} of ${describe(input)}`;
		return {
			...boundary,
			step: steps.trial(operation, input, label, {
				valid,
				insist: wary && valid
			}, vary)
		};
	});
	const invalid = probes.filter(({ valid, step }) => !valid && step);
	function neighboursOf(keyword) {
		const next = invalid.find((each) => each.keyword === keyword)?.step;
		const other = invalid.find((each) => each.keyword !== keyword)?.step ?? steps.provocations(operation).find(({ by }) => by === "broken body")?.step;
		return next && !DEPENDS_ON_STATE.test(require_verify.snake(input.path.at(-1) ?? "")) ? [next, ...other ? [other] : []] : [];
	}
	return probes.map(({ keyword, documented, probe, valid, mayMeanMore, step }) => {
		const isUnknowable = valid && (mayMeanMore || steps.requests.isLookedUp(operation, input));
		const isOnlyForm = keyword.endsWith("Length") ? Number(probe) >= SHORTEST_UNIQUE : isPageSize(input, operation);
		const isDoubtful = wary && valid && !isUnknowable && !isOnlyForm;
		return {
			...inputCells(input, planning),
			Keyword: keyword,
			Documented: documented,
			Value: probe,
			Valid: valid,
			MayMeanMore: isUnknowable || isDoubtful,
			RefusedLike: isDoubtful ? neighboursOf(keyword) : [],
			Wary: wary && valid,
			Step: step
		};
	});
}
function newBoundSteps(operation, newer, { steps }) {
	const swept = new Set(sweptInputsOf(operation));
	return paired(operation, newer).flatMap(([input, theirs]) => {
		return (theirs && swept.has(input) ? boundariesOf(theirs).filter(({ valid }) => !valid) : []).flatMap(({ keyword, probe, from }) => {
			const vary = (control) => {
				const value = from(valueAt(control, input) ?? null);
				return value !== void 0 && fits(input.shape, value) ? { probe: withInput(control, input, value) } : void 0;
			};
			const label = `with ${probe ?? "other text"} for the new ${keyword} of ${describe(input)}`;
			return steps.trial(operation, input, label, { valid: true }, vary) ?? [];
		});
	});
}
// src/kinds/shared/errors.ts
var NEVER_PROVOKED = /^4(02|05|06|08|09|12|13|15|23|28|29)$/;
function provokableErrorsOf(operation) {
	const successes = require_media_types.successesOf(operation);
	return operation.responses().filter((each) => /^[4d]/.test(each.status) && !NEVER_PROVOKED.test(each.status) && !successes.includes(each));
}
function provokingSteps({ swept, send }, operation, { steps }) {
	if (send) return [steps.asSent(operation)];
	const provocations = steps.provocations(operation);
	if (swept !== "thorough") return [...steps.valid(operation).slice(0, 1), ...provocations.map(({ step }) => step)];
	return provocations.filter(({ by }) => by !== "no credentials" || !require_media_types.isPublic(operation)).map(({ step }) => step);
}
function invalidParameterSteps(operation, planning) {
	for (const input of sweptInputsOf(operation).filter(({ parameter }) => parameter?.in === "query")) {
		const invalid = [...boundProbes(operation, input, true, planning), ...omissionProbes(operation, input, true, planning)].find(({ Valid, Step }) => !Valid && Step);
		if (invalid?.Step) return [invalid.Step];
	}
	return [];
}
function requireSome(steps) {
	if (steps.length > 0) return steps;
	throw new require_verify.Unverifiable("not_observed", "The operation takes no credentials, id or body with which to provoke an error.");
}
// src/kinds/shared/responses.ts
function refuseServerError(status) {
	if (/^[15]/.test(status)) throw new require_verify.Unverifiable("not_reached", `The gate provokes no ${status}, and a 5xx proves nothing. Claim a 2xx, 3xx or 4xx.`);
}
function chooseResponses(claim, operation, planning) {
	const status = claim.status ?? statusInSentence(claim.detail, operation);
	const documented = status === void 0 ? require_media_types.successesOf(operation) : responsesFor(operation, status);
	if (documented.length === 0) throw new require_verify.Unverifiable("not_in_spec", `The spec documents no ${status ?? "success"} response for ${operation.key}. Check the claim's status.`);
	const unreadable = documented.find(({ node }) => node.unreadable)?.node.unreadable;
	if (unreadable) throw new require_verify.Unverifiable("not_in_spec", unreadable);
	if (status) refuseServerError(status);
	return {
		documented,
		fields: {
			Status: status,
			Requests: requestRows(status === void 0 || /^[23]/.test(status) ? planning.steps.valid(operation) : requireSome([...provokingSteps(claim, operation, planning), ...claim.swept ? invalidParameterSteps(operation, planning) : []]), planning)
		}
	};
}
function responsesFor(operation, status) {
	const isMeant = (listed) => listed === status || status.endsWith("XX") && listed[0] === status[0];
	const listed = operation.responses().filter((each) => isMeant(each.status));
	return listed.length > 0 || status === "default" ? listed : [require_media_types.responseFor(operation, status) ?? []].flat();
}
function statusInSentence(detail, operation) {
	const [status, another] = /\s/.test(detail) ? statusesIn(detail.replace(/(["`]).*?\1/g, "")) : [];
	const isListed = (named) => responsesFor(operation, named).some((each) => each.status !== "default");
	return status?.startsWith("4") && !another && isListed(status) ? status : void 0;
}
// src/kinds/shared/selectors.ts
function selectorsFor(detail, roots) {
	const [root] = roots;
	if (detail === "") return [];
	return root && roots.length === 1 ? selectorsUnder(root)(detail) : select(detail, roots);
}
var selectorsUnder = require_leftovers.memoised((root) => require_leftovers.memoised((detail) => select(detail, [root])));
function select(detail, roots) {
	const find = require_leftovers.memoised((name) => documented(name, roots));
	const isKnown = (name) => find(name) !== void 0;
	const { names, areWords } = mentionsIn(detail, isKnown);
	const known = names.flatMap((name) => find(name) ?? []);
	const unknown = names.filter((name) => !isKnown(name) && !(areWords && known.length > 0 && /^\p{L}\p{Ll}*$/u.test(name))).map((name) => {
		const keys = namesOf(name);
		return { pointer: require_verify.toPointer(keys.length > 0 ? keys : [name]).slice(1) };
	});
	return require_leftovers.uniqueBy([...known, ...unknown], ({ pointer }) => pointer);
}
function documented(name, roots) {
	const keys = keysOf(name);
	if (keys.length === 0) {
		const field = roots[0] && {
			path: [],
			shape: roots[0],
			required: false
		};
		return /^[$/#]$/.test(name) ? {
			pointer: "",
			field
		} : void 0;
	}
	const all = require_leftovers.lazy(() => require_leftovers.uniqueBy(roots.flatMap((root) => [...shapesUnder(root)].flatMap(childrenOf))));
	const isHolder = (key = "") => /^(response|body|res|json)$/i.test(key) || /^\p{Lu}/u.test(key) && [...roots, ...all().map(({ shape }) => shape)].some((shape) => shape.name && require_verify.plain(shape.name).endsWith(require_verify.plain(key)));
	const spellings = [
		[name],
		keys,
		...keys.length > 1 && isHolder(keys[0]) ? [keys.slice(1)] : []
	];
	for (const spelling of spellings) {
		const exact = roots.flatMap((root) => descend(root, spelling, false));
		if (exact.length > 0) return selector(exact, true);
	}
	for (const spelling of spellings) {
		const anywhere = require_leftovers.uniqueBy(all().map(({ shape }) => shape)).flatMap((holder) => descend(holder, spelling, false));
		if (anywhere.length > 0) return selector(anywhere, false);
	}
}
function selector(found, anchored) {
	const pointer = require_verify.toPointer(found[0]?.path ?? []);
	const required = found.some((each) => each.required && !each.shape.is("writeOnly"));
	return {
		field: found[0],
		required,
		pointer: anchored ? pointer : pointer.slice(1)
	};
}
function descend(shape, keys, isInside, listsPassed = 0) {
	const [key = ""] = keys;
	return childrenOf(shape).flatMap((child) => {
		const [step = ""] = child.path;
		const onward = (taken, name) => {
			if (taken === keys.length) return [{
				...child,
				path: step === "[]" ? ["[]"] : name
			}];
			return descend(child.shape, keys.slice(taken), true).map((each) => ({
				...each,
				path: [...name, ...each.path]
			}));
		};
		if (step === "[]") {
			if (key === "[]" || key === "*" || /^\d+$/.test(key) && (isInside || keys.length > 1)) return onward(1, []);
			return listsPassed < 3 ? descend(child.shape, keys, isInside, listsPassed + 1) : [];
		}
		if (step === "*") return isInside || keys.length > 1 || key === "*" ? onward(1, [key]) : [];
		const taken = keys.findIndex((_, index) => keys.slice(0, index + 1).join(".") === step) + 1;
		return taken > 0 ? onward(taken, [step]) : [];
	});
}
// src/kinds/shared/bodies.ts
function planBodyTest(claim, operation, planning) {
	const { documented, fields } = chooseResponses(claim, operation, planning);
	const selectors = selectorsFor(claim.detail, documented.flatMap(require_media_types.shapesOf));
	const rows = selectors.map(({ pointer, field, required }) => ({
		Path: pointer,
		Required: required,
		...field ? promiseCells(field.shape, field.node, planning) : { Undocumented: true }
	}));
	return {
		subject: `${claim.status ?? ""} ${selectors[0]?.pointer ?? "all"}`,
		fields: {
			Schema: selectors.length === 0 && lineOf(documented[0]?.shape?.parts[0], planning.spec),
			...fields,
			Fields: {
				of: "Field",
				rows
			}
		}
	};
}
var successShapesOf = (operation) => require_media_types.successesOf(operation).flatMap(require_media_types.shapesOf);
var MOST_NAMED = 50;
var nameableFieldsOf = require_leftovers.memoised((root) => {
	const fields = [];
	const paths = new Map([[root, []]]);
	let complete = true;
	for (const [holder, above] of paths) {
		for (const child of childrenOf(holder)) {
			const field = {
				...child,
				path: [...above, ...child.path]
			};
			if (!paths.has(child.shape)) paths.set(child.shape, field.path);
			else if (childrenOf(child.shape).length > 0) complete = false;
			if (child.path[0] !== "[]" && !child.shape.is("writeOnly")) fields.push(field);
		}
		if (fields.length > MOST_NAMED) {
			const depthOf = ({ path }) => path.filter((key) => key !== "[]").length;
			return {
				fields: fields.filter((each) => depthOf(each) === 1).slice(0, MOST_NAMED),
				complete: false
			};
		}
	}
	return {
		fields,
		complete
	};
});
var naming = ({ path }) => ({ detail: showPath(path) });
var errorBodiesOf = (operation, { thorough }) => thorough ? provokableErrorsOf(operation).flatMap(({ status, shape }) => shape ? { status } : []) : [];
// src/requests/preview.ts
var LONGEST_PREVIEW = 400;
function previewOfPart(part) {
	if ("text" in part) return part.text;
	switch (part.gap) {
		case "fresh": return "<random>";
		case "pick": return part.choices[0] ?? "";
		case "time": return `<today${part.days < 0 ? "" : "+"}${part.days}d>`;
		case "variable": return `<$${part.name}>`;
		case "password": return "<password>";
		case "id": return `<${part.input}>`;
	}
}
var previewOfText = (text) => text.map(previewOfPart).join("");
var previewOfPairs = (pairs, between, separator) => pairs.map(({ name, value, file }) => `${name}${between}${file?.name ?? previewOfText(value)}`).join(separator);
function previewOf({ method, path, query, headers, cookies, body }) {
	const target = `${previewOfText(path.flatMap(({ value }) => value))}${query.length > 0 ? "?" : ""}${previewOfPairs(query, "=", "&")}`;
	const others = previewOfPairs([...headers.filter(({ name }) => name !== "Accept"), ...cookies], ": ", "; ");
	const content = body && ("text" in body ? previewOfText(body.text) : "fields" in body ? previewOfPairs(body.fields, "=", "&") : body.file.name);
	return require_verify.shorten([
		method,
		target,
		others && `(${others})`,
		content
	].filter(Boolean).join(" "), LONGEST_PREVIEW);
}
// src/kinds/shared/controls.ts
function baselineOf({ baseline }) {
	if (baseline) return baseline;
	throw new require_verify.Unverifiable("not_observed", "There is no base commit to compare with. Set base to a git revision.");
}
function controlsOf(operation, planning, furtherValid = []) {
	const { steps } = planning;
	const { answers } = baselineOf(planning);
	const probes = sweptInputsOf(operation).flatMap((input) => [...omissionProbes(operation, input, true, planning), ...boundProbes(operation, input, true, planning)]);
	return [
		...[...steps.valid(operation), ...furtherValid].map((step) => ({
			step,
			valid: true
		})),
		...steps.provocations(operation).map(({ step, by }) => ({
			step,
			valid: by === "no credentials" && require_media_types.isPublic(operation),
			provokedBy: by
		})),
		...probes.flatMap(({ Step, Valid }) => Step ? {
			step: Step,
			valid: Valid
		} : [])
	].flatMap(({ step, valid, provokedBy }) => (answers.get(step) ?? []).flatMap((answer) => {
		const { status, variant } = answer;
		const request = steps.requestsOf(step).find((each) => (each.variant ?? "") === variant);
		const isDocumented = valid ? status < 400 : status >= 400 && status < 500 && require_media_types.responseFor(operation, String(status));
		return request && isDocumented ? {
			answer,
			request,
			draft: steps.requests.draftOf(request),
			valid,
			provokedBy
		} : [];
	}));
}
function controlRows(controls, operation) {
	return {
		of: "Control",
		rows: controls.map(({ answer, request, valid, provokedBy }) => ({
			Step: answer.step,
			Variant: answer.variant,
			Sends: previewOf(request),
			Valid: valid,
			OnBase: answer.status,
			UnknownID: provokedBy === "unknown id" && operation.method === "GET" && operation.path.includes("{"),
			WithCredentials: answer.withCredentials,
			Guessed: answer.guessed
		}))
	};
}
function sentFields(controls) {
	const all = controls.flatMap(({ answer }) => answer.fields ?? []);
	return [...require_leftovers.groupBy(all, ({ path }) => require_verify.toPointer(path))].map(([pointer, seen]) => ({
		path: seen[0].path,
		pointer,
		zero: seen.every(({ zero }) => zero),
		off: seen.some(({ off }) => off),
		displaced: seen.every(({ displaced }) => displaced) || void 0
	}));
}
var sentHeaders = (controls) => require_leftovers.uniqueBy(controls.flatMap(({ answer }) => answer.headers ?? []));
// src/kinds/breaking-change.ts
var breakingChange = {
	name: "breaking_change",
	severity: "high",
	title: "A change breaks existing clients",
	advice: "Keep what the base commit's spec promised beside the new form. If the break is meant, accept it or set allow-breaking.",
	comparesBy: "base",
	allowedBy: "allow-breaking",
	raise: () => [{}],
	plan(_claim, operation, planning) {
		const { otherSpec = planning.spec } = baselineOf(planning);
		const onHead = require_media_types.counterpartOf(operation, otherSpec);
		if (/^(draft|alpha)$/i.test(operation.node.text("x-stability-level") ?? "") || !onHead && operation.node.isTrue("deprecated")) throw new require_verify.Unverifiable("not_observed", `The base's spec gives clients no promise that ${operation.key} stays.`);
		const all = controlsOf(operation, planning, onHead && onHead !== operation ? newBoundSteps(operation, onHead, planning) : []).filter(({ draft }) => !(draft && sendsDeprecated(draft, operation)));
		const controls = all.filter(({ valid }) => valid);
		const provoked = all.filter(({ valid }) => !valid);
		const errors = onHead ? errorFieldsInQuestion(provoked, operation, onHead) : [];
		const provoking = provoked.filter(({ answer }) => errors.some(({ Status }) => Status === answer.status));
		const isDeprecated = (name) => require_media_types.successesOf(operation).some(({ headers }) => headers.some((each) => each.name === name && each.node.resolved().isTrue("deprecated")));
		const sent = [...sentFields(controls).map((field) => ({
			Path: field.pointer,
			Displaced: field.displaced,
			...promiseOf(field, operation, onHead)
		})), ...sentHeaders(controls).flatMap((Header) => isDeprecated(Header) ? [] : { Header })];
		return {
			subject: "",
			fields: {
				Controls: controlRows([...controls, ...provoking], operation),
				Sent: {
					of: "Sent",
					rows: sent
				},
				Errors: {
					of: "ErrorField",
					rows: errors
				}
			}
		};
	}
};
var along = (roots, path) => roots.map((root) => fieldsAlong(root, path)).find(({ length }) => length === path.length);
function errorFieldsInQuestion(provoked, operation, onHead) {
	return [...require_leftovers.groupBy(provoked, ({ answer }) => answer.status)].flatMap(([Status, controls]) => {
		const schemasOf = (each) => [require_media_types.responseFor(each, String(Status)) ?? []].flat().flatMap(require_media_types.shapesOf);
		return sentFields(controls).flatMap(({ path, pointer, zero, displaced }) => {
			const [before = [], after] = [operation, onHead].map((each) => along(schemasOf(each), path));
			const isKept = after?.at(-1)?.shape.types.join() === before.at(-1)?.shape.types.join();
			return zero || isKept || before.some(({ shape }) => shape.is("deprecated")) ? [] : {
				Status,
				Path: pointer,
				Displaced: displaced
			};
		});
	});
}
function promiseOf({ path, zero, off }, operation, onHead) {
	const [before = [], after] = [operation, onHead].map((each) => each && along(successShapesOf(each), path));
	const [was, is] = [before.at(-1), after?.at(-1)];
	const [oldRules, newRules] = [was, is].map((field) => field && valueRulesOf(field.shape));
	const mayBeOmitted = zero && is !== void 0 && !(was?.required && !is.required);
	const lostMember = newRules?.enum.length && oldRules?.enum.some((member) => !newRules.enum.includes(member));
	return {
		MayGo: mayBeOmitted || before.some(({ shape }) => shape.is("deprecated")),
		Keeps: off ? [] : [...lostMember ? ["enum"] : [], ...oldRules?.format && oldRules.format !== newRules?.format ? ["format"] : []]
	};
}
// src/kinds/shared/distinct-values.ts
function distinctValues({ shape, path, parameter }) {
	const name = path.at(-1) ?? "";
	if (parameter?.in === "path" || isIdName(name) || /object|array/.test(shape.types.join())) return [];
	const [fallback] = shape.all("default");
	const low = boundOf(shape, "minimum")?.value ?? 0;
	const numbers = /integer|number/.test(shape.types.join()) ? [
		2,
		3,
		4,
		1
	].map((by) => shift(low, by)) : [];
	const others = [0, 1].flatMap((choice) => scalarFor(shape, {
		name,
		examples: [],
		style: {
			useExamples: "never",
			choice
		},
		isFilter: true
	}) ?? []);
	const valid = require_leftovers.uniqueBy([
		...membersOf$1(shape),
		...numbers,
		...others
	], (each) => require_verify.toJson(each)).filter((each) => fits(shape, each));
	return [...valid.filter((each) => each !== fallback), ...valid.filter((each) => each === fallback)];
}
var membersAsText = ({ shape }) => membersOf$1(shape).map(String);
function mayBeEchoed({ path }, operation) {
	const name = require_verify.plain(path.at(-1) ?? "");
	return successShapesOf(operation).some((root) => fieldsOf(root).fields.some((field) => !field.path.includes("[]") && require_verify.plain(field.path.at(-1) ?? "") === name));
}
// src/kinds/shared/echo-cells.ts
var echoCells = (input, operation, planning) => ({
	...inputCells(input, planning),
	Key: input.path.at(-1),
	Members: membersAsText(input),
	Others: otherOptionalParameters(input, operation)
});
function otherOptionalParameters({ parameter }, operation) {
	return (parameter?.in === "query" ? operation.inputs().parameters.filter((each) => each.in === "query") : []).filter((each) => each !== parameter && !each.required).map(({ name }) => name);
}
// src/kinds/default-value-mismatch.ts
var hasDefault = ({ required, shape }) => !required && !["undefined", "object"].includes(typeof shape.all("default")[0]);
var defaultValue = {
	name: "default_value_mismatch",
	severity: "low",
	aboutInputs: true,
	title: "A default differs from the spec",
	advice: "Apply the documented default, or change the spec.",
	raise: (operation) => sweptInputsOf(operation).filter((input) => hasDefault(input) && mayBeEchoed(input, operation)).map(namingInput),
	plan(claim, operation, planning) {
		const { steps } = planning;
		const inputs = claimedInputs(claim, operation).filter((input) => hasDefault(input) && (input.parameter || operation.method !== "PATCH"));
		const { subject, rows } = probeTable(inputs, inputs.map((input) => {
			const expected = String(input.shape.all("default")[0]);
			const [other] = distinctValues(input);
			const vary = (draft) => ({
				control: other === void 0 ? draft : withInput(draft, input, other),
				probe: withInput(draft, input, void 0)
			});
			const Step = steps.trial(operation, input, `with the default for ${describe(input)}`, { valid: true }, vary);
			return {
				...echoCells(input, operation, planning),
				Default: expected,
				Step
			};
		}), "The spec gives no scalar default to an optional input of this name, or it is a field that a PATCH may leave as it is.", planning);
		return {
			subject,
			fields: { Inputs: {
				of: "Echoed",
				rows
			} }
		};
	}
};
// src/kinds/operation-regressed.ts
var operationRegressed = {
	name: "operation_regressed",
	severity: "high",
	title: "An operation no longer works as on the base commit",
	advice: "Mend the code: the base commit answers this request as documented, and the spec still promises that.",
	comparesBy: "head",
	raise: () => [{}],
	plan(_claim, operation, planning) {
		const { otherSpec } = baselineOf(planning);
		const controls = controlsOf(operation, planning).filter((each) => !otherSpec || isKnownToBase(each, operation, otherSpec, planning));
		const successes = controls.filter(({ valid }) => valid);
		const sent = [...sentFields(successes).flatMap(({ pointer, zero, displaced }) => zero || pointer === "" ? [] : {
			Path: pointer,
			Displaced: displaced
		}), ...sentHeaders(successes).map((Header) => ({ Header }))];
		return {
			subject: "",
			fields: {
				Controls: controlRows(controls, operation),
				Sent: {
					of: "Sent",
					rows: sent
				}
			}
		};
	}
};
function isKnownToBase({ answer, draft, valid, provokedBy }, operation, base, { spec, steps }) {
	const isOld = (each, request) => {
		const old = require_media_types.counterpartOf(each, base);
		return old !== void 0 && (!request || isValidByBoth(request, each, old));
	};
	const earlier = (answer.after ?? []).flatMap((key) => require_media_types.counterpartOf({ key }, spec) ?? []);
	const old = require_media_types.counterpartOf(operation, base);
	if (!old || valid && provokedBy === "no credentials" && !require_media_types.isPublic(old)) return false;
	return isOld(operation, valid ? draft : void 0) && earlier.every((each) => steps.requests.of(each).slice(0, 1).every((request) => isOld(each, steps.requests.draftOf(request))));
}
// src/requests/catalogue.ts
var MOST_NAMESAKES = 2;
var Catalogue = class {
	spec;
	skipped;
	operations;
	constructor(spec, skipped) {
		this.spec = spec;
		this.skipped = skipped;
		this.operations = spec.operations.filter((each) => !skipped.has(each));
	}
	at(path, ...methods) {
		const found = this.spec.operationsAt(path).filter((each) => !this.skipped.has(each));
		return methods.flatMap((method) => found.filter((each) => each.method === method));
	}
	named(noun, method, near) {
		return nearestFirst(this.collectionsByNoun(method).get(noun) ?? [], near).slice(0, MOST_NAMESAKES);
	}
	holding(name, near, isWanted = (_) => true) {
		return nearestFirst((this.byField().get(require_verify.plain(name))?.map(([, each]) => each) ?? []).filter(isWanted), near).slice(0, MOST_NAMESAKES);
	}
	taking(name, near) {
		return nearestFirst(this.byInput().get(require_verify.plain(name))?.map(([, each]) => each) ?? [], near).slice(0, MOST_NAMESAKES);
	}
	collectionsByNoun = require_leftovers.memoised((method) => {
		const collections = this.operations.filter((each) => each.method === method && !require_media_types.isParameter(require_media_types.segmentsOf(each.path).at(-1) ?? ""));
		return require_leftovers.groupBy(collections, (each) => nounOf(lastNoun(each.path)));
	});
	byInput = require_leftovers.lazy(() => {
		const entries = this.operations.filter((each) => isCreate(each) && !endsLogin(each) && !isDisruptive(each)).flatMap((each) => [...each.inputs().body?.shape.properties().keys() ?? []].map((name) => [require_verify.plain(name), each]));
		return require_leftovers.groupBy(entries, ([name]) => name);
	});
	byField = require_leftovers.lazy(() => {
		const entries = this.operations.filter((each) => each.method === "POST" && !endsLogin(each) && !isDisruptive(each)).flatMap((operation) => {
			const names = require_media_types.successesOf(operation).flatMap(({ shape }) => shape ?? []).flatMap((shape) => [shape, ...[...shape.properties().values()].map((each) => each.shape)].slice(0, 4)).flatMap((shape) => [...shape.properties().keys()].map(require_verify.plain));
			return [...new Set(names)].map((name) => [name, operation]);
		});
		return require_leftovers.groupBy(entries, ([name]) => name);
	});
};
function lastNoun(path) {
	return require_media_types.segmentsOf(path).findLast((each) => !require_media_types.isParameter(each) && !CREATE_VERB.test(each) && !/^(list|all)$/i.test(each)) ?? "";
}
function nearestFirst(operations, near) {
	const wanted = require_media_types.segmentsOf(require_media_types.outlineOf(near));
	const distance = ({ path }) => {
		const segments = require_media_types.segmentsOf(require_media_types.outlineOf(path));
		const differs = segments.findIndex((segment, index) => segment !== wanted[index]);
		const shared = differs < 0 ? segments.length : differs;
		return 100 * segments.slice(shared).filter(require_media_types.isParameter).length - 10 * shared + segments.length;
	};
	return operations.toSorted((a, b) => distance(a) - distance(b));
}
function listsOf(operation) {
	const lists = require_media_types.successesOf(operation).flatMap(({ shape }) => shape ?? []).flatMap((shape) => fieldsOf(shape).fields).filter(({ path, shape }) => path.at(-1) === "[]" && path.length <= 3 && !/string|number|integer|boolean/.test(shape.types.join()));
	return [...new Set(lists.map(({ path }) => path.at(-2) ?? ""))];
}
// src/steps/fills.ts
var MOST_GUESSES = 6;
function fillsFor(operation, catalogue) {
	const lists = listsOf(operation);
	const isHarmless = (each) => !endsLogin(each) && !isDisruptive(each);
	const endsInId = require_media_types.isParameter(require_media_types.segmentsOf(operation.path).at(-1) ?? "");
	const same = require_media_types.successesOf(operation).some(({ shape }) => shape) && !endsInId ? catalogue.at(operation.path, "POST") : [];
	const below = lists.flatMap((name) => catalogue.named(nounOf(name), "POST", operation.path).slice(0, 1));
	const namesake = lists.length > 0 && !endsInId && same.length === 0 ? catalogue.named(nounOf(lastNoun(operation.path)), "POST", operation.path) : [];
	const found = require_leftovers.uniqueBy([
		...same,
		...below,
		...namesake
	]).filter(isHarmless);
	if (found.length > 0 || lists.length === 0) return found;
	const isWithin = (each) => require_media_types.outlineOf(operation.path).startsWith(require_media_types.outlineOf(each.path.slice(0, each.path.lastIndexOf("}") + 1)));
	return nearestFirst(catalogue.operations.filter((each) => isCreate(each) && isWithin(each)), operation.path).filter(isHarmless).slice(0, MOST_GUESSES);
}
function preparationFor(operation, { catalogue, account }) {
	if (operation === account.login && account.confirm) return [account.confirm];
	return operation.method === "DELETE" && operation.path.includes("{") && !require_media_types.isParameter(require_media_types.segmentsOf(operation.path).at(-1) ?? "") ? catalogue.at(operation.path, "POST", "PUT").slice(0, 1) : [];
}
function writesFor(operation, catalogue) {
	return operation.method === "GET" ? catalogue.at(operation.path, "PUT", "POST").filter((each) => !endsLogin(each) && !isDisruptive(each)).slice(0, 1) : [];
}
// src/kinds/request-param-mismatch.ts
var requestParam = {
	name: "request_param_mismatch",
	severity: "high",
	aboutInputs: true,
	title: "A parameter is ignored",
	advice: "Read the parameter under its documented name and in its documented place, or change the spec.",
	raise: (operation) => sweptInputsOf(operation).filter((input) => input.parameter?.in === "query" && (mayBeEchoed(input, operation) || listDecidedBy(input, operation))).map(namingInput),
	plan(claim, operation, planning) {
		const { steps } = planning;
		const inputs = claimedInputs(claim, operation).filter(({ parameter }) => parameter || claim.detail !== "");
		const lists = inputs.flatMap((input) => listingRows(input, operation, planning));
		const echoed = inputs.filter((input) => !claim.swept || mayBeEchoed(input, operation));
		if (echoed.length === 0 && lists.length > 0) return {
			subject: claim.detail,
			fields: { Lists: {
				of: "Listing",
				rows: lists
			} }
		};
		const { subject, rows } = probeTable(inputs, echoed.map((input) => {
			const [first, second = first] = distinctValues(input);
			const vary = (draft) => ({
				control: first === void 0 ? draft : withInput(draft, input, first),
				probe: second === void 0 ? draft : withInput(draft, input, second)
			});
			const Step = steps.trial(operation, input, `with two values for ${describe(input)}`, { valid: true }, vary);
			return {
				...echoCells(input, operation, planning),
				Step
			};
		}), "The operation has no parameter that a valid request could vary.", planning);
		return {
			subject,
			fields: {
				Inputs: {
					of: "Echoed",
					rows
				},
				Lists: {
					of: "Listing",
					rows: lists
				}
			}
		};
	}
};
var MOST_FILTER_VALUES = 4;
function listDecidedBy(input, operation) {
	const lists = (operation.method === "GET" && input.parameter?.in === "query" ? successShapesOf(operation).flatMap((root) => fieldsOf(root).fields) : []).filter(({ path }) => path.indexOf("[]") === path.length - 1 && path.length <= 3 && !path.includes("*"));
	const [items] = lists;
	if (!items || lists.length > 1) return void 0;
	const list = items.path.slice(0, -1);
	if (isPageSize(input, operation)) return fits(input.shape, 1) ? { list } : void 0;
	const members = membersAsText(input);
	const field = [...items.shape.properties().values()].find(({ name }) => require_verify.plain(name) === require_verify.plain(nameOf(input)));
	return (field ? membersOf$1(field.shape).filter((each) => members.includes(String(each))) : []).length > 1 ? {
		list,
		field: field?.name
	} : void 0;
}
function listingRows(input, operation, planning) {
	const { steps } = planning;
	const { requests } = steps;
	const decided = listDecidedBy(input, operation);
	const [read] = requests.draftsWith(operation, input);
	if (!decided || !read) return [];
	const [create] = fillsFor(operation, requests.settings.catalogue);
	const values = decided.field ? membersOf$1(input.shape).slice(0, MOST_FILTER_VALUES) : [1];
	const settable = create && inputsOf(create).find(({ path }) => path.length <= 2 && path.at(-1) === decided.field);
	const creating = (value) => {
		if (!create) return [];
		const [from] = settable && value !== void 0 && fits(settable.shape, value) ? requests.draftsWith(create, settable) : [];
		return [{
			operation: create.key,
			request: settable && from && requests.write(create, withInput(from, settable, value))
		}];
	};
	const before = (decided.field ? values : [void 0, void 0]).flatMap(creating);
	const series = values.map((value) => requests.write(operation, withInput(read, input, value)));
	const step = steps.series(operation, `with ${decided.field ? "each value" : "1"} for ${describe(input)}`, before, series);
	const { Input, Spec } = inputCells(input, planning);
	return [{
		Input,
		Spec,
		List: require_verify.toPointer(decided.list),
		Field: decided.field,
		...requestRow(step, planning)
	}];
}
// src/kinds/request-required-mismatch.ts
var requestRequired = {
	name: "request_required_mismatch",
	severity: "high",
	aboutInputs: true,
	title: "A required input differs from the spec",
	advice: "Demand exactly the inputs that the spec requires, or change the spec.",
	raise: (operation) => sweptInputsOf(operation).map(namingInput),
	plan(claim, operation, planning) {
		const inputs = claimedInputs(claim, operation);
		const { subject, rows } = probeTable(inputs, inputs.flatMap((input) => omissionProbes(operation, input, claim.swept !== void 0, planning)), "No valid request can leave this input out. For a credential, claim auth_mismatch.", planning);
		return {
			subject,
			fields: { Probes: {
				of: "Probe",
				rows
			} }
		};
	}
};
// src/kinds/response-field-mismatch.ts
var responseField = {
	name: "response_field_mismatch",
	severity: "high",
	title: "A response field differs from the spec",
	advice: "Send the field under its documented name, or change the spec.",
	inPlainSweep: true,
	raise: (operation, sweep) => [...successShapesOf(operation).flatMap((root) => {
		const { fields, complete } = nameableFieldsOf(root);
		const forbids = (shape) => shape.extraKeys === "forbidden" || sweep.thorough && shape.is("writeOnly");
		return [...!complete || sweep.forbidUndocumented || [...shapesUnder(root)].some(forbids) ? [{}] : [], ...fields.filter(({ path }) => path.at(-1) !== "*").map(naming)];
	}), ...errorBodiesOf(operation, sweep)],
	plan(claim, operation, planning) {
		const { subject, fields } = planBodyTest(claim, operation, planning);
		return {
			subject,
			fields: {
				SparesWriteOnly: claim.swept === "plain",
				...fields
			}
		};
	}
};
// src/kinds/response-header-mismatch.ts
var responseHeader = {
	name: "response_header_mismatch",
	severity: "high",
	title: "A response header differs from the spec",
	advice: "Set the documented header before the status is written, or change the spec.",
	inPlainSweep: true,
	raise: (operation, { thorough }) => [...require_media_types.successesOf(operation).flatMap(({ status, headers, mediaTypes }) => [...headers.map(({ name }) => ({ detail: name })), ...mediaTypes.length > 0 && status !== "204" ? [{ detail: "Content-Type" }] : []]), ...(thorough ? provokableErrorsOf(operation) : []).flatMap(({ status, headers, shape }) => [...headers.filter(({ node }) => node.keys.at(-1) !== "description").map(({ name }) => ({
		status,
		detail: name
	})), ...shape ? [{
		status,
		detail: "Content-Type"
	}] : []])],
	plan(claim, operation, planning) {
		const { documented, fields } = chooseResponses(claim, operation, planning);
		const promised = documented.flatMap(({ headers }) => headers);
		const names = headersNamedBy(claim.detail, promised);
		const rows = names.map((name) => {
			if (name === "Content-Type") return {
				Name: name,
				Type: require_leftovers.uniqueBy(documented.flatMap((each) => each.mediaTypes)).join(" or "),
				Spec: lineOf(documented[0]?.node, planning.spec)
			};
			const header = promised.find((each) => each.name.toLowerCase() === name.toLowerCase());
			return {
				Name: name,
				Required: header?.required,
				...header && promiseCells(header.shape, header.node, planning)
			};
		});
		return {
			subject: `${claim.status ?? ""} ${names[0] ?? "all"}`,
			fields: {
				...fields,
				Headers: {
					of: "Header",
					rows
				}
			}
		};
	}
};
function headersNamedBy(detail, promised) {
	if (detail === "") return [];
	const known = ["content-type", ...promised.map(({ name }) => name.toLowerCase())];
	const isKnown = (name) => known.includes(name.toLowerCase());
	const { names, areWords } = mentionsIn(detail.replace(/content.type/gi, "Content-Type"), isKnown);
	if (!names.some(isKnown) && names.some((name) => /^(application|text|image)\/[\w.+-]+$/.test(name))) return ["Content-Type"];
	const likely = names.filter((name) => !areWords || isKnown(name) || name.includes("-"));
	return likely.length > 0 ? likely : [detail.slice(0, 200)];
}
// src/kinds/response-type-mismatch.ts
var responseType = {
	name: "response_type_mismatch",
	severity: "high",
	title: "A response type differs from the spec",
	advice: "Send the documented JSON type, or change the spec. A nil slice is sent as null.",
	inPlainSweep: true,
	raise: (operation, sweep) => [...successShapesOf(operation).flatMap((root) => {
		const { fields, complete } = nameableFieldsOf(root);
		return [complete ? { detail: "$" } : {}, ...fields.map(naming)];
	}), ...errorBodiesOf(operation, sweep)],
	plan: planBodyTest
};
// src/kinds/response-value-mismatch.ts
var hasRules = (root) => root !== void 0 && [...shapesUnder(root)].some(valueRulesOf);
var responseValue = {
	name: "response_value_mismatch",
	severity: "medium",
	title: "A response value differs from the spec",
	advice: "Send a value within the documented enum, bounds, pattern and format, or change the spec. Go's zero value counts.",
	raise: (operation) => [...successShapesOf(operation).some(hasRules) ? [{}] : [], ...provokableErrorsOf(operation).flatMap(({ status, shape }) => hasRules(shape) ? { status } : [])],
	plan: planBodyTest
};
// src/kinds/route-missing-from-code.ts
var routeMissingFromCode = {
	name: "route_missing_from_code",
	severity: "high",
	title: "A documented route is missing",
	advice: "Register the route, or remove the operation from the spec.",
	raise: () => [{}],
	plan: (_claim, operation, planning) => ({
		subject: "",
		fields: {
			OtherHost: operation.otherHost,
			Requests: requestRows(planning.steps.route(operation), planning)
		}
	})
};
// src/kinds/shared/source-routes.ts
var isWildcard = (pattern) => /\*|\.\.\.\}|\{\w+:\.[*+]\}/.test(pattern);
function undocumentedRoutes(routes, spec) {
	const patterns = routes.filter(({ method, path }) => path.startsWith("/") && !isWildcard(path) && (method !== "" || !path.endsWith("/"))).map(({ method, path }) => ({
		method,
		path: require_media_types.normalisePath(path.replace("{$}", ""))
	}));
	const base = basePathIn(patterns, spec);
	const documented = require_leftovers.groupBy(spec.operations, ({ path }) => require_media_types.segmentsOf(path).length);
	const within = spec.operations.every(({ path }) => path.startsWith("/api/") || OPERATIONAL.test(path)) ? "/api" : "";
	const lacking = patterns.filter(({ path }) => path.startsWith(`${base}${within}/`)).map(({ method, path }) => ({
		method,
		path: path.slice(base.length)
	})).filter(({ method, path }) => {
		const isServed = (each) => (method === "" || each.method === method) && require_media_types.fitsTemplate(path, each.path.replace(/\{[^{}]*\}/g, "{}"));
		return path !== "/" && !path.includes(".") && !BESIDE_THE_API.test(require_verify.snake(fixedSegments(path).join(" "))) && !documented.get(require_media_types.segmentsOf(path).length)?.some(isServed);
	}).map(({ method, path }) => ({
		method: method || "GET",
		path
	}));
	return require_leftovers.uniqueBy(lacking, ({ method, path }) => `${method} ${require_media_types.outlineOf(path)}`);
}
function basePathIn(patterns, spec) {
	const documented = new Set(spec.operations.map(({ path }) => require_media_types.outlineOf(path)));
	const prefixes = require_leftovers.uniqueBy(patterns, ({ path }) => require_media_types.outlineOf(path)).flatMap(({ path }) => {
		const segments = require_media_types.segmentsOf(path);
		return segments.flatMap((_, at) => documented.has(require_media_types.outlineOf(segments.slice(at).join("/"))) ? require_media_types.normaliseBasePath(segments.slice(0, at).join("/")) : []);
	});
	const counts = require_leftovers.groupBy(prefixes, (each) => each);
	const countOf = (prefix) => counts.get(prefix)?.length ?? 0;
	return [spec.basePaths[0] ?? "", ...counts.keys()].reduce((best, each) => countOf(each) > countOf(best) ? each : best);
}
// src/kinds/route-missing-from-spec.ts
var routeMissingFromSpec = {
	name: "route_missing_from_spec",
	severity: "high",
	title: "A route is undocumented",
	advice: "Add the operation to the spec, or remove the route.",
	raiseFromRoutes: (routes, spec) => undocumentedRoutes(routes, spec).map(({ method, path }) => ({
		method: method.toLowerCase(),
		path
	})),
	operation(claim, spec, finder) {
		const documented = finder.find(claim);
		const path = claim.path && finder.withoutBase(require_media_types.normalisePath(claim.path));
		if (documented && !(path && (endsInWordForParameter(path, documented) || hasMisfit(path, documented)))) return documented;
		if (!path || !claim.method?.match(/^[A-Z]+$/)) throw new require_verify.Unverifiable("invalid_claim", "A route that the spec lacks has no operationId. Give \"method\" and \"path\".");
		const unreadable = finder.whyUnreadable(path);
		if (unreadable) throw new require_verify.Unverifiable("not_in_spec", unreadable);
		if (documented && !require_media_types.isRead(documented) && !hasMisfit(path, documented)) throw new require_verify.Unverifiable("not_observed", `The path may be ${documented.key} with another's id. Check it by hand.`);
		if (claim.method === "HEAD" && finder.find({
			...claim,
			method: "GET"
		})) throw new require_verify.Unverifiable("not_observed", "The spec has a GET here, and routers answer HEAD wherever they do GET.");
		return spec.improvise(claim.method, claim.swept ? path : withParameters(path, /^(PUT|PATCH|DELETE)$/.test(claim.method), spec));
	},
	plan(claim, operation, planning) {
		const { spec, steps } = planning;
		const isFromSource = claim.swept && !operation.documented;
		const { finder, skipped } = steps.requests.settings;
		const read = operation.documented ? void 0 : finder.find({
			method: "GET",
			path: operation.path
		});
		if (read && skipped.has(read) && (isFromSource || operation.method === "GET")) throw new require_verify.Unverifiable("skipped", `The path may be ${read.key}, which the config file skips.`);
		const asGet = {
			...operation,
			method: "GET"
		};
		if (isFromSource && (isDisruptive(asGet) || endsLogin(asGet) || mayNotAnswerSoon(asGet))) throw new require_verify.Unverifiable("not_observed", "By its name, a GET of this route might end or stall the service.");
		const lookalike = spec.operations.find((each) => !operation.documented && each.method === operation.method && require_media_types.fitsTemplate(each.path, operation.path));
		return {
			subject: "",
			fields: {
				Lookalike: lookalike?.key,
				...isFromSource && {
					FoundInSource: true,
					Method: operation.method
				},
				Requests: requestRows(isFromSource ? [steps.lookAt(operation)] : steps.route(operation), planning),
				LookalikeRequests: requestRows(lookalike ? steps.valid(lookalike).slice(0, 1) : [], planning)
			}
		};
	}
};
function endsInWordForParameter(path, documented) {
	const [typed, template] = [require_media_types.segmentsOf(path), require_media_types.segmentsOf(documented.path)];
	return typed.length === template.length && /^[a-z_-]+$/i.test(typed.at(-1) ?? "") && require_media_types.isParameter(template.at(-1) ?? "") && template.every((segment, index) => require_media_types.isParameter(segment) || segment === typed[index]);
}
function withParameters(path, changes, spec) {
	const segments = require_media_types.segmentsOf(path);
	const isSpecsParameter = (index) => {
		const candidates = spec.operations.filter((each) => !isMisfit(segments[index] ?? "", index, each)).map((each) => require_media_types.segmentsOf(each.path)).filter((each) => segments.slice(0, index).every((segment, at) => each[at] === segment || require_media_types.isParameter(each[at] ?? "")));
		return (changes || index < segments.length - 1) && candidates.some((each) => require_media_types.isParameter(each[index] ?? "")) && !candidates.some((each) => each[index] === segments[index]);
	};
	return `/${segments.map((segment, index) => index > 0 && !require_media_types.isParameter(segment) && (LOOKS_LIKE_ID.test(segment) || isSpecsParameter(index)) ? `{${segments[index - 1]?.replace(/\W|s$/g, "")}Id}` : segment).join("/")}`;
}
function isMisfit(segment, index, operation) {
	const name = require_media_types.segmentsOf(operation.path)[index]?.match(/^\{([^{}]+)\}$/)?.[1];
	const shape = operation.inputs().parameters.find((each) => each.in === "path" && each.name === name)?.shape;
	if (!shape || require_media_types.isParameter(segment) || LOOKS_LIKE_ID.test(segment)) return false;
	return !fits(shape, segment) && !fits(shape, Number(segment) || segment);
}
var hasMisfit = (path, operation) => require_media_types.segmentsOf(path).some((segment, index) => isMisfit(segment, index, operation));
// src/kinds/index.ts
var KINDS = [
	responseField,
	responseType,
	{
		name: "status_code_mismatch",
		severity: "medium",
		title: "A success status differs from the spec",
		advice: "Answer with a documented status, or add this one to the spec.",
		inPlainSweep: true,
		raise: () => [{}],
		plan(claim, operation, planning) {
			const named = claim.status ? [claim.status] : statusesIn(claim.detail);
			const [status] = named;
			if (status && named.every((each) => /^[45]/.test(each))) return {
				subject: status,
				fields: chooseResponses({
					...claim,
					status
				}, operation, planning).fields
			};
			if (operation.responses().length === 0) throw new require_verify.Unverifiable("not_in_spec", `The spec documents no response for ${operation.key}. Add one.`);
			return {
				subject: "",
				fields: {
					Successes: require_media_types.successesOf(operation).map((each) => each.status),
					Requests: requestRows(planning.steps.valid(operation), planning)
				}
			};
		}
	},
	responseHeader,
	auth,
	requestRequired,
	{
		name: "validation_mismatch",
		severity: "medium",
		aboutInputs: true,
		title: "Validation differs from the spec",
		advice: "Enforce the documented bounds, or change the spec.",
		raise: (operation) => sweptInputsOf(operation).filter((input) => boundariesOf(input).length > 0).map(namingInput),
		plan(claim, operation, planning) {
			const inputs = claimedInputs(claim, operation);
			const trials = inputs.flatMap((input) => boundProbes(operation, input, claim.swept !== void 0, planning));
			const { subject, rows } = probeTable(inputs, trials, "The spec gives this input no bound, enum or pattern that a request could probe.", planning);
			const Untested = inputs.flatMap((input) => rulesTooLarge(input).map((rule) => `The spec documents ${rule} for ${describe(input)}, which is more than the gate probes. Test it by hand.`));
			const unprobed = [...require_leftovers.groupBy(trials, ({ Input, Keyword }) => `the ${Keyword} of ${require_verify.quoted(String(Input))}`)].filter(([, each]) => !each.some(({ Step }) => Step));
			Untested.push(...unprobed.map(([rule]) => `No request could be made that probes ${rule}. Test it by hand.`));
			return {
				subject,
				fields: {
					Untested,
					Probes: {
						of: "Probe",
						rows
					}
				}
			};
		}
	},
	defaultValue,
	requestParam,
	{
		name: "undocumented_status",
		severity: "medium",
		title: "An error status is undocumented",
		advice: "Add the status to the operation's responses, or answer with a documented one.",
		raise: (operation) => operation.responses().some(({ status }) => /^(4XX|default)$/.test(status)) ? [] : [{}],
		plan(claim, operation, planning) {
			const named = claim.status ? [claim.status] : statusesIn(claim.detail);
			const statuses = named.filter((each) => each.startsWith("4"));
			if (named.length > 0 && statuses.length === 0) {
				named.forEach(refuseServerError);
				throw new require_verify.Unverifiable("invalid_claim", "undocumented_status is about a 4xx. For a success, claim status_code_mismatch.");
			}
			const claimed = [
				statuses.filter((status) => !operation.responses().some((each) => each.status === status)),
				statuses,
				["4XX"]
			].find((each) => each.length > 0) ?? [];
			return {
				subject: claimed.join(" "),
				fields: {
					Statuses: claimed,
					Requests: requestRows(requireSome(provokingSteps(claim, operation, planning)), planning)
				}
			};
		}
	},
	routeMissingFromCode,
	routeMissingFromSpec,
	responseValue,
	operationRegressed,
	breakingChange
];
var BY_NAME = new Map(KINDS.map((each) => [each.name, each]));
var kindNamed = (name) => BY_NAME.get(name);
var comparesBy = ({ kind }) => kindNamed(kind)?.comparesBy;
Object.defineProperty(exports, "ACCOUNT_FIELD", {
	enumerable: true,
	get: function() {
		return ACCOUNT_FIELD;
	}
});
Object.defineProperty(exports, "ACCOUNT_NAMES", {
	enumerable: true,
	get: function() {
		return ACCOUNT_NAMES;
	}
});
Object.defineProperty(exports, "CALLER_HEADER", {
	enumerable: true,
	get: function() {
		return CALLER_HEADER;
	}
});
Object.defineProperty(exports, "CONFIRMATION", {
	enumerable: true,
	get: function() {
		return CONFIRMATION;
	}
});
Object.defineProperty(exports, "CONFIRMATION_NAMES", {
	enumerable: true,
	get: function() {
		return CONFIRMATION_NAMES;
	}
});
Object.defineProperty(exports, "Catalogue", {
	enumerable: true,
	get: function() {
		return Catalogue;
	}
});
Object.defineProperty(exports, "GUEST_LOGIN", {
	enumerable: true,
	get: function() {
		return GUEST_LOGIN;
	}
});
Object.defineProperty(exports, "ID", {
	enumerable: true,
	get: function() {
		return ID;
	}
});
Object.defineProperty(exports, "IDENTITY", {
	enumerable: true,
	get: function() {
		return IDENTITY;
	}
});
Object.defineProperty(exports, "JOB", {
	enumerable: true,
	get: function() {
		return JOB;
	}
});
Object.defineProperty(exports, "KINDS", {
	enumerable: true,
	get: function() {
		return KINDS;
	}
});
Object.defineProperty(exports, "LOGIN", {
	enumerable: true,
	get: function() {
		return LOGIN;
	}
});
Object.defineProperty(exports, "OPERATIONAL", {
	enumerable: true,
	get: function() {
		return OPERATIONAL;
	}
});
Object.defineProperty(exports, "OTHER_KEY", {
	enumerable: true,
	get: function() {
		return OTHER_KEY;
	}
});
Object.defineProperty(exports, "OTHER_USER", {
	enumerable: true,
	get: function() {
		return OTHER_USER;
	}
});
Object.defineProperty(exports, "OWN_VALUES", {
	enumerable: true,
	get: function() {
		return OWN_VALUES;
	}
});
Object.defineProperty(exports, "PASSWORD", {
	enumerable: true,
	get: function() {
		return PASSWORD;
	}
});
Object.defineProperty(exports, "PASSWORD_NAMES", {
	enumerable: true,
	get: function() {
		return PASSWORD_NAMES;
	}
});
Object.defineProperty(exports, "PLAINLY_LOGIN", {
	enumerable: true,
	get: function() {
		return PLAINLY_LOGIN;
	}
});
Object.defineProperty(exports, "Phrase", {
	enumerable: true,
	get: function() {
		return Phrase;
	}
});
Object.defineProperty(exports, "REGISTER", {
	enumerable: true,
	get: function() {
		return REGISTER;
	}
});
Object.defineProperty(exports, "ROLE", {
	enumerable: true,
	get: function() {
		return ROLE;
	}
});
Object.defineProperty(exports, "SELF_EVIDENT", {
	enumerable: true,
	get: function() {
		return SELF_EVIDENT;
	}
});
Object.defineProperty(exports, "STRONG_ROLES", {
	enumerable: true,
	get: function() {
		return STRONG_ROLES;
	}
});
Object.defineProperty(exports, "SUMMARY_OF_LOGIN", {
	enumerable: true,
	get: function() {
		return SUMMARY_OF_LOGIN;
	}
});
Object.defineProperty(exports, "TOKEN_NAMES", {
	enumerable: true,
	get: function() {
		return TOKEN_NAMES;
	}
});
Object.defineProperty(exports, "WEAK_NAMES", {
	enumerable: true,
	get: function() {
		return WEAK_NAMES;
	}
});
Object.defineProperty(exports, "boundOf", {
	enumerable: true,
	get: function() {
		return boundOf;
	}
});
Object.defineProperty(exports, "childrenOf", {
	enumerable: true,
	get: function() {
		return childrenOf;
	}
});
Object.defineProperty(exports, "comparesBy", {
	enumerable: true,
	get: function() {
		return comparesBy;
	}
});
Object.defineProperty(exports, "digits", {
	enumerable: true,
	get: function() {
		return digits;
	}
});
Object.defineProperty(exports, "endsLogin", {
	enumerable: true,
	get: function() {
		return endsLogin;
	}
});
Object.defineProperty(exports, "fakeLike", {
	enumerable: true,
	get: function() {
		return fakeLike;
	}
});
Object.defineProperty(exports, "familyOf", {
	enumerable: true,
	get: function() {
		return familyOf;
	}
});
Object.defineProperty(exports, "fieldsAlong", {
	enumerable: true,
	get: function() {
		return fieldsAlong;
	}
});
Object.defineProperty(exports, "fieldsOf", {
	enumerable: true,
	get: function() {
		return fieldsOf;
	}
});
Object.defineProperty(exports, "fillsFor", {
	enumerable: true,
	get: function() {
		return fillsFor;
	}
});
Object.defineProperty(exports, "fits", {
	enumerable: true,
	get: function() {
		return fits;
	}
});
Object.defineProperty(exports, "fixedSegments", {
	enumerable: true,
	get: function() {
		return fixedSegments;
	}
});
Object.defineProperty(exports, "hasJointRules", {
	enumerable: true,
	get: function() {
		return hasJointRules;
	}
});
Object.defineProperty(exports, "inputsOf", {
	enumerable: true,
	get: function() {
		return inputsOf;
	}
});
Object.defineProperty(exports, "isCreate", {
	enumerable: true,
	get: function() {
		return isCreate;
	}
});
Object.defineProperty(exports, "isCredential", {
	enumerable: true,
	get: function() {
		return isCredential;
	}
});
Object.defineProperty(exports, "isDisruptive", {
	enumerable: true,
	get: function() {
		return isDisruptive;
	}
});
Object.defineProperty(exports, "isIdName", {
	enumerable: true,
	get: function() {
		return isIdName;
	}
});
Object.defineProperty(exports, "isRecord", {
	enumerable: true,
	get: function() {
		return isRecord;
	}
});
Object.defineProperty(exports, "isRecursive", {
	enumerable: true,
	get: function() {
		return isRecursive;
	}
});
Object.defineProperty(exports, "kindNamed", {
	enumerable: true,
	get: function() {
		return kindNamed;
	}
});
Object.defineProperty(exports, "lastNoun", {
	enumerable: true,
	get: function() {
		return lastNoun;
	}
});
Object.defineProperty(exports, "letters", {
	enumerable: true,
	get: function() {
		return letters;
	}
});
Object.defineProperty(exports, "literal", {
	enumerable: true,
	get: function() {
		return literal;
	}
});
Object.defineProperty(exports, "lostInputs", {
	enumerable: true,
	get: function() {
		return lostInputs;
	}
});
Object.defineProperty(exports, "mayNotAnswerSoon", {
	enumerable: true,
	get: function() {
		return mayNotAnswerSoon;
	}
});
Object.defineProperty(exports, "membersOf", {
	enumerable: true,
	get: function() {
		return membersOf$1;
	}
});
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf;
	}
});
Object.defineProperty(exports, "nameableFieldsOf", {
	enumerable: true,
	get: function() {
		return nameableFieldsOf;
	}
});
Object.defineProperty(exports, "namesKey", {
	enumerable: true,
	get: function() {
		return namesKey;
	}
});
Object.defineProperty(exports, "namesOf", {
	enumerable: true,
	get: function() {
		return namesOf;
	}
});
Object.defineProperty(exports, "nearestFirst", {
	enumerable: true,
	get: function() {
		return nearestFirst;
	}
});
Object.defineProperty(exports, "nounOf", {
	enumerable: true,
	get: function() {
		return nounOf;
	}
});
Object.defineProperty(exports, "phrase", {
	enumerable: true,
	get: function() {
		return phrase;
	}
});
Object.defineProperty(exports, "preparationFor", {
	enumerable: true,
	get: function() {
		return preparationFor;
	}
});
Object.defineProperty(exports, "previewOf", {
	enumerable: true,
	get: function() {
		return previewOf;
	}
});
Object.defineProperty(exports, "repeatable", {
	enumerable: true,
	get: function() {
		return repeatable;
	}
});
Object.defineProperty(exports, "scalarFor", {
	enumerable: true,
	get: function() {
		return scalarFor;
	}
});
Object.defineProperty(exports, "serialise", {
	enumerable: true,
	get: function() {
		return serialise;
	}
});
Object.defineProperty(exports, "serialiseBody", {
	enumerable: true,
	get: function() {
		return serialiseBody;
	}
});
Object.defineProperty(exports, "shapesUnder", {
	enumerable: true,
	get: function() {
		return shapesUnder;
	}
});
Object.defineProperty(exports, "shift", {
	enumerable: true,
	get: function() {
		return shift;
	}
});
Object.defineProperty(exports, "showPath", {
	enumerable: true,
	get: function() {
		return showPath;
	}
});
Object.defineProperty(exports, "sizeOf", {
	enumerable: true,
	get: function() {
		return sizeOf;
	}
});
Object.defineProperty(exports, "stemOf", {
	enumerable: true,
	get: function() {
		return stemOf;
	}
});
Object.defineProperty(exports, "successShapesOf", {
	enumerable: true,
	get: function() {
		return successShapesOf;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf;
	}
});
Object.defineProperty(exports, "time", {
	enumerable: true,
	get: function() {
		return time;
	}
});
Object.defineProperty(exports, "unknownId", {
	enumerable: true,
	get: function() {
		return unknownId;
	}
});
Object.defineProperty(exports, "uploadFor", {
	enumerable: true,
	get: function() {
		return uploadFor;
	}
});
Object.defineProperty(exports, "valueAt", {
	enumerable: true,
	get: function() {
		return valueAt;
	}
});
Object.defineProperty(exports, "valueRulesOf", {
	enumerable: true,
	get: function() {
		return valueRulesOf;
	}
});
Object.defineProperty(exports, "withoutNewInputs", {
	enumerable: true,
	get: function() {
		return withoutNewInputs;
	}
});
Object.defineProperty(exports, "writesFor", {
	enumerable: true,
	get: function() {
		return writesFor;
	}
});
