"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_verify = require("./verify.js");
const require_leftovers = require("./leftovers.js");
const require_kinds = require("./kinds.js");
const require_media_types = require("./media-types.js");
const require_claim = require("./claim.js");
const require_dist = require("./dist.js");
const require_security = require("./security.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/spec/find.ts
function specsIn(cwd) {
	const isSpec = (file) => node_fs.default.statSync(node_path.default.join(cwd, file)).size <= require_verify.LIMITS.fileBytes && /(^|[{,\xbf])\s*["']?(openapi|swagger)["']?\s*:\s*["']?[23]/m.test(node_fs.default.readFileSync(node_path.default.join(cwd, file), "latin1"));
	const found = require_dist.globSync("**/*.{yaml,yml,json}", {
		cwd,
		ignore: ["**/{node_modules,vendor,testdata}/**"]
	}).filter(isSpec);
	return require_leftovers.uniqueBy(found.sort().reverse(), (file) => file.replace(/\.\w+$/, ""));
}
// src/requests/account.ts
function bodyFields(operation) {
	const shape = operation.inputs().body?.shape;
	return shape ? require_kinds.fieldsOf(shape).fields.filter(({ path }) => path.length <= 3).map(({ path }) => path.at(-1) ?? "") : [];
}
var letsInWithoutPassword = ({ path, node }) => require_kinds.GUEST_LOGIN.test(require_verify.snake(path)) || require_kinds.SUMMARY_OF_LOGIN.test(require_verify.snake(node.text("summary") ?? ""));
function findAccountFlow(operations) {
	const posts = operations.filter((each) => each.method === "POST" && !each.path.includes("{"));
	const changesPassword = (each) => !require_media_types.isPublic(each) && require_kinds.endsLogin(each);
	const spellings = require_leftovers.memoised((each) => [require_kinds.fixedSegments(each.path).at(-1) ?? "", each.operationId ?? ""].map(require_verify.snake));
	const best = (names, explicit, other) => {
		const rank = (each) => 2 * Number(require_media_types.isPublic(each)) + Number(spellings(each).some((name) => explicit.test(name)));
		return posts.filter((each) => each !== other && spellings(each).some((name) => names.test(name)) && !changesPassword(each)).filter((each) => bodyFields(each).some((name) => require_kinds.PASSWORD.test(require_verify.snake(name)))).sort((a, b) => rank(b) - rank(a))[0];
	};
	const login = best(require_kinds.LOGIN, require_kinds.PLAINLY_LOGIN) ?? posts.find((each) => spellings(each).some((name) => require_kinds.PLAINLY_LOGIN.test(name)) && each.inputs().body) ?? posts.find((each) => require_media_types.isPublic(each) && letsInWithoutPassword(each) && !require_kinds.endsLogin(each));
	const withPassword = best(require_kinds.REGISTER, /regist|sign_?up/, login);
	const hasPassword = login && bodyFields(login).some((name) => require_kinds.PASSWORD.test(require_verify.snake(name)));
	const register = withPassword ?? (login && !hasPassword ? posts.find((each) => each !== login && require_media_types.isPublic(each) && spellings(each).some((name) => require_kinds.REGISTER.test(name))) : void 0);
	const confirms = (each) => require_media_types.isPublic(each) && require_kinds.CONFIRMATION.test(require_verify.snake(`${require_kinds.fixedSegments(each.path).join(" ")} ${each.operationId ?? ""}`)) && !require_kinds.endsLogin(each) && !/resend|reset/i.test(each.path);
	return {
		login,
		hasPassword,
		register,
		confirm: register && login && operations.find(confirms)
	};
}
function registeredAs(register, name) {
	const fields = bodyFields(register);
	const kind = [require_kinds.PASSWORD, require_kinds.IDENTITY].find((each) => each.test(require_verify.snake(name)));
	if (!kind) return void 0;
	const alike = fields.filter((each) => kind.test(require_verify.snake(each)));
	return fields.find((each) => require_verify.plain(each) === require_verify.plain(name)) ?? alike.find((each) => /user|mail/i.test(each)) ?? alike[0];
}
function strongestRole(name, shape) {
	if (!require_kinds.ROLE.test(require_verify.snake(name))) return void 0;
	const members = require_kinds.membersOf(shape).map(String);
	const offered = members.length > 0 ? members : ["admin"].filter((each) => require_kinds.fits(shape, each));
	return require_kinds.STRONG_ROLES.flatMap((strong) => offered.filter((each) => strong.test(each)))[0];
}
// src/requests/special-values.ts
var isBare = (shape) => /^(integer|number|boolean)$/.test(shape.types[0] ?? "");
function configuredValue(known, operation, { name }, shape) {
	for (const values of known.valuesFor(operation)) {
		const key = Object.hasOwn(values, name) ? name : Object.keys(values).find((each) => require_verify.plain(each) === require_verify.plain(name));
		if (key === void 0) continue;
		const given = require_leftovers.own(values, key);
		const value = known.variables.fromConfig(shape.types[0] === "string" && typeof given === "number" ? String(given) : given, name, (each) => known.resources.capturedGap(each));
		const typed = value instanceof require_kinds.Phrase && shape.types.length > 0 ? new require_kinds.Phrase(value.parts, isBare(shape)) : value;
		return shape.types[0] === "array" && !Array.isArray(typed) && typed !== null ? [typed] : typed;
	}
}
function referenceFor(known, operation, slot, shape) {
	if (require_kinds.membersOf(shape).length > 0 || shape.types[0] === "boolean") return void 0;
	const { register, login, confirm } = known.account;
	if (register && operation === confirm && !registeredAs(register, slot.name)) {
		const sources = [{
			via: "named",
			operation: register.key,
			names: [slot.name, ...require_kinds.isIdName(slot.name) ? ["id"] : require_kinds.CONFIRMATION_NAMES],
			own: true
		}];
		return {
			key: known.resources.add(`confirmation ${slot.name}`, { sources }),
			own: false
		};
	}
	if (slot.in === "path") return known.resources.forPath(operation, slot.name);
	const field = register && (operation === login || operation === confirm) ? registeredAs(register, slot.name) : void 0;
	if (register && field) return {
		key: known.resources.add(`account ${field}`, { sources: [{
			via: "sent",
			operation: register.key,
			name: field,
			own: true
		}] }),
		own: false
	};
	if (slot.in === "header" && require_verify.plain(slot.name) === "ifmatch") return known.resources.forVersion(operation);
	const issued = login && operation !== login && require_verify.plain(slot.name) === "refreshtoken" && pointerTo(slot.name, login);
	if (login && issued) {
		const sources = [{
			via: "pointer",
			operation: login.key,
			pointer: issued,
			own: true
		}];
		return {
			key: known.resources.add("refresh token", { sources }),
			own: false
		};
	}
	const reference = known.resources.forField(operation, slot.in === "header" ? slot.name.replace(/^x-/i, "") : slot.name, slot.parent);
	return reference && !known.resources.comesFrom(reference, operation) ? reference : void 0;
}
function ownAccountFor({ account, resources }, operation, { name }) {
	const flow = [account.login, account.register].flatMap((each) => each ?? []);
	const isReturned = flow.some((each) => returnedBy(each).some(({ path }) => require_verify.plain(path.at(-1) ?? "") === require_verify.plain(name)));
	const isOfUser = require_kinds.OTHER_USER.test(require_kinds.stemOf(name) || require_kinds.nounOf(require_kinds.lastNoun(operation.path.split(`{${name}}`)[0] ?? "")));
	if (flow.length === 0 || flow.includes(operation) || operation.method === "DELETE" || require_verify.isSecretName(name)) return void 0;
	if (!isOfUser && !(isReturned && require_verify.plain(name) !== "id" && (require_kinds.isIdName(name) || require_kinds.IDENTITY.test(require_verify.snake(name))))) return void 0;
	const names = [name, ...require_kinds.isIdName(name) ? ["userid", "id"] : []];
	return {
		key: resources.add(`own account ${names}`, { sources: [{
			via: "account",
			names,
			own: false
		}] }),
		own: false
	};
}
function otherAccountFor({ account, resources }, operation, name) {
	const { register, confirm, login } = account;
	if (!register || operation.method !== "POST" || [
		register,
		confirm,
		login
	].includes(operation)) return void 0;
	const kind = require_verify.snake(name).match(require_kinds.ACCOUNT_FIELD)?.[2] ?? (require_kinds.OTHER_USER.test(require_verify.snake(name)) ? "username" : void 0);
	const field = kind && registeredAs(register, kind);
	if (!field) return void 0;
	const sources = [{
		via: "sent",
		operation: register.key,
		name: field,
		own: true
	}];
	return {
		key: resources.add(`other account ${field}`, { sources }),
		own: false
	};
}
var returnedBy = require_leftovers.memoised((operation) => require_media_types.successesOf(operation).flatMap((each) => each.shape ? require_kinds.fieldsOf(each.shape).fields : []));
function pointerTo(name, operation) {
	const field = returnedBy(operation).find(({ path }) => require_verify.plain(path.at(-1) ?? "") === require_verify.plain(name));
	return field && require_verify.toPointer(field.path);
}
function idOf(reference, slot, shape, fallback) {
	const bare = shape.types.length > 0 ? isBare(shape) : !require_verify.isSecretName(slot.name) && slot.in === "body";
	return new require_kinds.Phrase([{
		gap: "id",
		name: reference.key,
		input: slot.name,
		own: reference.own,
		fallback: require_kinds.textOf(fallback)
	}], bare);
}
function wantsCurrentPassword(operation, { name }, style) {
	if (!require_kinds.PASSWORD.test(require_verify.snake(name))) return false;
	return /^(old|current|existing)/.test(require_verify.snake(name)) || require_kinds.endsLogin(operation) && (style.choice === 0 || !/new|confirm/i.test(name));
}
function borrowedExamples(operation, { name, in: place }, shape) {
	if (place !== "body" || require_kinds.membersOf(shape).length > 0) return [];
	return (shallowFieldsOf(operation).get(name) ?? []).flatMap((each) => require_kinds.membersOf(each.shape));
}
var shallowFieldsOf = require_leftovers.memoised((operation) => require_leftovers.groupBy(returnedBy(operation).filter(({ path }) => path.length <= 2), ({ path }) => path.at(-1)));
// src/requests/leaves.ts
var SHORT_RANGE = 1e6;
var Leaves = class {
	known;
	operation;
	style;
	lessonAt;
	invalid;
	ofAccount = new Map();
	constructor(known, operation, style, lessonAt, invalid) {
		this.known = known;
		this.operation = operation;
		this.style = style;
		this.lessonAt = lessonAt;
		this.invalid = invalid;
	}
	value(shape, at) {
		const { operation, known, style } = this;
		const wish = {
			name: at.name,
			style,
			examples: [...at.examples, ...borrowedExamples(operation, at, shape)],
			isFilter: require_media_types.isRead(operation) || at.in !== "body" && !require_kinds.isCreate(operation),
			noteOrigin: (origin) => reference || this.noteOrigin(at, origin)
		};
		const isRegistration = operation === known.account.register;
		const role = isRegistration && style.fields === "all" && style.useExamples === "freshened" ? strongestRole(at.name, shape) : void 0;
		if (role !== void 0 && !style.learned && shape.types[0] === "string") return role;
		const reference = at.name ? this.reference(shape, at) : void 0;
		const isId = require_kinds.membersOf(shape).length === 0 && (at.in === "path" || require_kinds.isIdName(at.name));
		const isTarget = at.in === "path" ? operation.path.split("{").at(-1)?.startsWith(`${at.name}}`) : !operation.path.includes("{");
		if (style.unknownId && isId && isTarget) return require_kinds.unknownId(shape, wish) ?? this.invalid("unknown");
		const mustBeUnknown = isId && !require_media_types.isRead(operation) && (at.in === "path" || reference?.own || operation.method !== "POST" || at.name.toLowerCase() === "id");
		const highest = mustBeUnknown && at.in === "path" ? require_kinds.boundOf(shape, "maximum")?.value : void 0;
		const outside = highest !== void 0 && highest < SHORT_RANGE ? require_kinds.shift(highest, 1) : void 0;
		if (outside !== void 0 && !reference) return this.invalid(outside);
		const value = outside ?? (mustBeUnknown ? require_kinds.unknownId(shape, wish) : require_kinds.scalarFor(shape, wish)) ?? (shape.nullable ? null : this.invalid("x"));
		const hidden = this.withoutSecret(value, at);
		if (reference) return idOf(reference, at, shape, hidden);
		if (isRegistration && at.in === "body" && [require_kinds.IDENTITY, require_kinds.PASSWORD].some((each) => each.test(require_verify.snake(at.name)))) return this.shared(shape, at.name, hidden);
		return wantsCurrentPassword(operation, at, style) ? require_kinds.phrase({
			gap: "password",
			fallback: require_kinds.textOf(hidden)
		}) : hidden;
	}
	shared(shape, name, own) {
		const first = require_leftovers.remember(this.ofAccount, name, () => require_kinds.repeatable(own, name));
		return require_kinds.fits(shape, first) ? first : own;
	}
	reference(shape, at) {
		const { known, operation, style } = this;
		const isFree = require_kinds.membersOf(shape).length === 0 && shape.types[0] !== "boolean";
		const named = referenceFor(known, operation, at, shape);
		const found = named && style.item ? known.resources.another(named, style.item) : named;
		const other = isFree && style.otherAccount ? otherAccountFor(known, operation, at.name) : void 0;
		const lacksSource = !found || known.resources.all.get(found.key)?.sources.every(({ unsure }) => unsure);
		const own = isFree && (style.ownAccount || lacksSource && at.in === "path") ? ownAccountFor(known, operation, at) : void 0;
		const isNeededFilter = at.in === "query" && isFree && require_media_types.isRead(operation) && style.useExamples === "freshened" && (!require_kinds.familyOf(at.name) || require_kinds.namesKey(at.name)) && (this.lessonAt(at.path)?.include || operation.inputs().parameters.some(({ name, required }) => required && name === at.name));
		return own ?? found ?? other ?? (isNeededFilter ? known.resources.forFilter(operation, at.name) : void 0);
	}
	withoutSecret(value, at) {
		return typeof value === "string" && require_verify.isSecretName(at.name) && at.examples.includes(value) && value.length > 3 && !/_?type$/i.test(at.name) ? new require_kinds.Phrase([this.known.variables.hold(`example ${at.name}`, value)], false, value) : value;
	}
	noteOrigin(at, origin) {
		this.known.origins?.add(`${this.operation.key}: ${require_verify.quoted(require_kinds.showPath(at.path))} comes from ${origin}`);
	}
};
// src/requests/lessons.ts
var NONE = new Map();
var lessonsFor = (lessons, { key }) => lessons.get(require_media_types.outlineOf(key)) ?? NONE;
function teach(lessons, operation, path, lesson) {
	const ofOperation = require_leftovers.remember(lessons, require_media_types.outlineOf(operation.key), () => new Map());
	const known = ofOperation.get(path.join("\n"));
	const merged = {
		...known,
		...lesson,
		schema: {
			...known?.schema,
			...lesson.schema
		}
	};
	if (merged.include) merged.omit = void 0;
	ofOperation.set(path.join("\n"), merged);
}
// src/requests/synthesis.ts
var DEEPEST_OPTIONAL = 3;
var DEEPEST = 12;
var MOST_VALUES = 3e3;
var Synthesis = class Synthesis {
	known;
	operation;
	style;
	valid = true;
	spent = 0;
	leaves;
	constructor(known, operation, style) {
		this.known = known;
		this.operation = operation;
		this.style = style;
		this.leaves = new Leaves(known, operation, style, (path) => this.lessonAt(path), (value) => this.invalid(value));
	}
	input(slot, shape, examples) {
		const { name, parent } = slot;
		return this.value(shape, {
			name,
			in: slot.in,
			parent,
			path: slot.in === "body" ? [] : [name],
			above: [],
			examples
		});
	}
	isAskedFor(path) {
		if (this.style.including === void 0 && !this.style.learned) return false;
		const needed = [...this.lessons].flatMap(([key, { include }]) => include ? key : []);
		return [this.style.including, ...needed].some((each) => `${each}\n`.startsWith(`${path.join("\n")}\n`));
	}
	get lessons() {
		return this.style.learned ? lessonsFor(this.known.lessons, this.operation) : new Map();
	}
	lessonAt(path) {
		return this.style.learned && this.lessons.get(path.join("\n"));
	}
	isConfigured(slot, shape) {
		return configuredValue(this.known, this.operation, slot, shape) !== void 0;
	}
	get sendsJson() {
		return require_media_types.isJsonType(this.operation.inputs().body?.mediaType ?? "");
	}
	value(documented, at) {
		const lesson = this.lessonAt(at.path);
		const shape = lesson?.schema && !documented.union() ? documented.narrowed(lesson.schema) : documented;
		const configured = at.name && at.path.at(-1) !== "[]" ? configuredValue(this.known, this.operation, at, shape) : void 0;
		if (configured !== void 0) {
			this.leaves.noteOrigin(at, "the config file");
			return configured;
		}
		if (lesson?.value !== void 0 && require_kinds.fits(documented, lesson.value)) return lesson.value;
		if (shape.unreadable || at.above.length > DEEPEST || this.spent++ > MOST_VALUES) return this.invalid(null);
		const examples = [
			...at.examples,
			...shape.all("example"),
			...shape.all("x-example"),
			...shape.all("examples").flat(),
			...shape.all("default")
		];
		const inside = {
			...at,
			examples,
			above: [...at.above, documented]
		};
		if (shape.union()) return this.variant(shape, at);
		const [member] = require_kinds.membersOf(shape);
		if (typeof member === "object") return this.checked(shape, member);
		switch (kindOf(shape, at, examples, this.sendsJson)) {
			case "object": return this.jointlyChecked(shape, this.object(shape, inside));
			case "array": return this.jointlyChecked(shape, this.array(shape, inside));
			case "file": return require_kinds.uploadFor([
				this.operation.inputs().body?.encodings.get(at.name)?.contentType,
				...shape.all("contentMediaType").map(String),
				at.name,
				...shape.all("description").map(String),
				this.operation.path
			], this.style.choice);
			default: return this.leaves.value(shape, inside);
		}
	}
	variant(shape, at) {
		const { variants = [], tags, discriminator } = shape.union() ?? {};
		const readable = variants.filter((each) => each.types[0] !== "null" && !each.unreadable);
		const saysNothing = (each) => each.types[0] === "object" && each.properties().size === 0 && !each.values() && !each.union();
		const overlaps = readable.some(saysNothing) && readable.some((each) => each.properties().size > 0);
		const usable = overlaps ? readable.filter((each) => !saysNothing(each)) : readable;
		const start = (this.style.branch ?? this.style.choice) % (usable.length || 1);
		const wasValid = this.valid;
		let first;
		for (const variant of [...usable.slice(start), ...usable.slice(0, start)].slice(0, 6)) {
			this.valid = true;
			const value = this.value(variant, at);
			const tag = [...tags ?? []].find(([, tagged]) => tagged === variant)?.[0];
			if (discriminator && tag !== void 0 && require_kinds.isRecord(value)) value[discriminator] = tag;
			if (this.valid && (overlaps || require_kinds.fits(shape, value))) {
				this.valid = wasValid;
				return value;
			}
			first ??= value;
		}
		return this.invalid(first ?? null);
	}
	object(shape, at) {
		const example = this.ifUsed(at.examples.find(require_leftovers.isDictionary));
		const writable = [...shape.properties().values()].filter((each) => !each.shape.is("readOnly"));
		const placeOf = ({ name }) => ({
			...at,
			name,
			parent: at.name || void 0,
			path: [...at.path, name],
			examples: [example && require_leftovers.own(example, name)].filter((each) => each !== void 0)
		});
		const chosen = writable.filter((each) => each.required || this.sendsOptional(each, placeOf(each), example));
		const least = require_kinds.sizeOf(shape, "minProperties") ?? 0;
		const sent = require_leftovers.uniqueBy([...chosen, ...writable]).slice(0, Math.max(least, chosen.length));
		const object = Object.fromEntries(writable.filter((each) => sent.includes(each)).map((each) => [each.name, this.value(each.shape, placeOf(each))]));
		for (const [key, { undocumented, schema = {} }] of shape.extraKeys === "forbidden" ? [] : this.lessons) {
			const path = key.split("\n");
			const name = path.at(-1) ?? "";
			if (undocumented && path.slice(0, -1).join() === at.path.join()) object[name] = this.value(shape.blank().narrowed(schema), {
				...at,
				name,
				path,
				examples: []
			});
		}
		const values = shape.values() ?? (at.in === "query" ? shape.blank() : void 0);
		if (writable.length === 0 && example && require_kinds.fits(shape, example)) return example;
		if (!values || writable.length > 0 || at.above.includes(values) && least === 0) return object;
		const keys = Array.from({ length: Math.min(Math.max(least, 1), 50) }, (_, index) => `name${index || ""}`);
		return Object.fromEntries(keys.map((key) => [key, this.value(values, {
			...at,
			name: "",
			path: [...at.path, key],
			examples: []
		})]));
	}
	sendsOptional({ name, shape }, at, example) {
		if (this.isAskedFor(at.path) || this.isConfigured(at, shape)) return true;
		if (this.lessonAt(at.path)?.omit) return false;
		const { fields } = this.style;
		const inner = shape.items() ?? shape;
		if (fields === "none" || shape.unreadable || inner.unreadable || at.above.length > DEEPEST_OPTIONAL || this.spent > MOST_VALUES / 10) return false;
		if (at.above.includes(inner) || shape.all("deprecated").includes(true) || example && !Object.hasOwn(example, name)) return false;
		if (require_kinds.isRecursive(inner) && at.above.filter((each) => each.properties().size > 0 && require_kinds.isRecursive(each)).length > 1) return false;
		const isScalar = !/object|array/.test(kindOf(shape, at, [], this.sendsJson));
		const refers = referenceFor(this.known, this.operation, at, inner) !== void 0;
		if (require_kinds.isIdName(name) && !refers) return false;
		return fields === "all" || isScalar && !refers;
	}
	array(shape, at) {
		const example = this.ifUsed(at.examples.find(Array.isArray));
		const items = shape.items();
		const least = Math.max(require_kinds.sizeOf(shape, "minItems") ?? 0, shape.tuple().length);
		const repeats = require_kinds.isIdName(at.name) && !(example && this.style.useExamples === "verbatim");
		const wanted = items && (at.above.includes(items) || items.unreadable) ? 0 : Math.min(example?.length || 1, repeats ? 1 : 20);
		const length = Math.min(Math.max(least, wanted), require_kinds.sizeOf(shape, "maxItems") ?? MOST_VALUES, MOST_VALUES);
		if (length < least) this.valid = false;
		const examples = example ?? at.examples.flatMap((each) => typeof each === "string" ? each.split(",") : []);
		return Array.from({ length }, (_, index) => {
			const itemShape = shape.tuple()[index] ?? items;
			if (!itemShape) return examples[index] ?? `item${index + 1}`;
			const place = {
				...at,
				path: [...at.path, "[]"],
				examples: examples.slice(index, index + 1)
			};
			if (index === 0 || examples.length > index) return this.value(itemShape, place);
			const { choice } = this.style;
			const item = index < least ? index : void 0;
			const other = new Synthesis(this.known, this.operation, {
				...this.style,
				choice: choice + index,
				item
			});
			other.spent = this.spent;
			const made = other.value(itemShape, place);
			this.valid &&= other.valid;
			this.spent = other.spent;
			return made;
		});
	}
	ifUsed(example) {
		return example && this.style.useExamples !== "never" ? example : void 0;
	}
	jointlyChecked(shape, value) {
		if (!require_kinds.hasJointRules(shape) || require_kinds.fits(shape, value)) return value;
		return require_kinds.fakeLike(shape, value) ?? this.invalid(value);
	}
	checked(shape, value) {
		return require_kinds.fits(shape, value) ? value : this.invalid(value);
	}
	invalid(value) {
		this.valid = false;
		return value;
	}
};
function kindOf(shape, at, examples, inJson) {
	const [type] = shape.types;
	const isRaw = shape.all("contentMediaType").length > 0 && (!type || !inJson && shape.all("contentEncoding").length === 0);
	if (at.in === "body" && (shape.format === "binary" || isRaw)) return "file";
	if (type) return type === "object" || type === "array" ? type : "scalar";
	if (shape.items() || Array.isArray(examples[0])) return "array";
	const isWholeBody = at.in === "body" && at.path.length === 0;
	return shape.properties().size > 0 || shape.values() || require_leftovers.isDictionary(examples[0]) || isWholeBody ? "object" : "scalar";
}
// src/requests/draft.ts
function draft(known, operation, style) {
	const synthesis = new Synthesis(known, operation, style);
	const { parameters, body: preferred } = operation.inputs();
	const media = style.otherBody === void 0 ? void 0 : preferred?.others?.[style.otherBody];
	const body = media ?? preferred;
	const isSent = (each) => synthesis.isConfigured(each, each.shape) || !each.ignored && !(synthesis.lessonAt([each.name])?.omit && !each.required) && (each.required || synthesis.isAskedFor([each.name]) || style.optionalParameters && !each.shape.unreadable);
	const values = parameters.filter(isSent).map((each) => [each, synthesis.input(each, each.shape, each.examples)]);
	const built = body && (body.required || !require_media_types.isRead(operation)) ? synthesis.input({
		name: "",
		in: "body"
	}, body.shape, body.examples) : void 0;
	const content = (built === void 0 || require_kinds.isRecord(built) && body?.shape.alternatives().every((each) => each.properties().size === 0) ? configuredBody(known, operation) : void 0) ?? built;
	const drafted = {
		parameters: new Map(values),
		body: content,
		media,
		valid: synthesis.valid
	};
	if (known.claimed?.operation === operation) return asClaimed(drafted, known, known.claimed.body, body);
	const older = known.olderSpec && require_media_types.counterpartOf(operation, known.olderSpec);
	return older ? require_kinds.withoutNewInputs(drafted, operation, older) : drafted;
}
function asClaimed(drafted, known, given, documented) {
	const body = given === void 0 ? drafted.body : known.variables.fromConfig(given, "", (name) => known.resources.capturedGap(name));
	const isAllowed = body === void 0 || documented !== void 0 && require_kinds.fits(documented.shape, body);
	return {
		...drafted,
		body,
		valid: isAllowed && [...drafted.parameters].every(([{ shape }, value]) => require_kinds.fits(shape, value))
	};
}
function configuredBody(known, operation) {
	const { parameters } = operation.inputs();
	const fields = known.valuesFor(operation).slice(0, -1).flatMap((values) => Object.entries(values)).filter(([name]) => !parameters.some((each) => require_verify.plain(each.name) === require_verify.plain(name)));
	return fields.length > 0 && !require_media_types.isRead(operation) ? known.variables.fromConfig(Object.fromEntries(fields), "", (name) => known.resources.capturedGap(name)) : void 0;
}
// src/requests/style.ts
var FULL = {
	fields: "all",
	useExamples: "freshened",
	choice: 0
};
var SPARSE = {
	fields: "none",
	useExamples: "freshened",
	choice: 0
};
var STYLES = [
	FULL,
	SPARSE,
	{
		fields: "all",
		useExamples: "verbatim",
		choice: 0
	},
	{
		fields: "simple",
		useExamples: "never",
		choice: 0
	},
	{
		fields: "all",
		useExamples: "freshened",
		choice: 0,
		laterMember: true
	},
	{
		fields: "all",
		useExamples: "never",
		choice: 1,
		optionalParameters: true
	},
	{
		fields: "none",
		useExamples: "never",
		choice: 1
	},
	{
		fields: "all",
		useExamples: "freshened",
		choice: 0,
		optionalParameters: true
	},
	{
		fields: "simple",
		useExamples: "never",
		choice: 2
	},
	{
		fields: "none",
		useExamples: "freshened",
		choice: 0,
		contrary: true
	},
	{
		fields: "all",
		useExamples: "freshened",
		choice: 0,
		contrary: true
	},
	{
		fields: "simple",
		useExamples: "freshened",
		choice: 0,
		ownAccount: true
	},
	...[0, 1].map((otherBody) => ({
		fields: "simple",
		useExamples: "verbatim",
		choice: 0,
		otherBody
	})),
	...["all", "none"].map((fields) => ({
		fields,
		useExamples: "freshened",
		choice: 0,
		learned: true
	})),
	{
		fields: "simple",
		useExamples: "freshened",
		choice: 0,
		otherAccount: true
	}
];
function stylesFor(known, operation) {
	const { parameters, body } = operation.inputs();
	const takesFields = body !== void 0 || parameters.some(({ shape }) => require_kinds.childrenOf(shape).length > 0 || shape.union());
	const hasLessons = lessonsFor(known.lessons, operation).size > 0;
	const applies = ({ learned, otherBody, ownAccount, otherAccount }) => {
		if (learned) return hasLessons;
		if (otherBody !== void 0) return body?.others?.[otherBody];
		if (ownAccount) return known.account.login;
		if (otherAccount) return require_kinds.inputsOf(operation).some(({ path }) => otherAccountFor(known, operation, path.at(-1) ?? ""));
		return parameters.length > 0 || body;
	};
	const alike = likenessesFor(takesFields, parameters.some(({ required }) => !required));
	return require_leftovers.uniqueBy(STYLES.filter((style) => style === FULL || applies(style)), (style) => alike.get(style));
}
var likenesses = new Map();
function likenessesFor(takesFields, hasOptional) {
	const whatMatters = (style) => JSON.stringify({
		...style,
		fields: takesFields ? style.fields : void 0,
		optionalParameters: hasOptional ? style.optionalParameters : void 0
	});
	return require_leftovers.remember(likenesses, `${takesFields} ${hasOptional}`, () => new Map(STYLES.map((style) => [style, whatMatters(style)])));
}
// src/plan/scripts.ts
function headersOf(headers, { variables, spec, resources }) {
	const captured = (name) => resources.capturedGap(name);
	return Object.entries(headers).flatMap(([name, text]) => /^cookie$/i.test(name) && require_verify.isCsrfName(text) ? text.split(/;\s*/).map((cookie) => [name, cookie]) : [[name, text]]).map(([name, text]) => {
		if (require_verify.isCsrfName(/^cookie$/i.test(name) ? text.replace(/=.*/s, "") : name) && !spec.schemes.some(({ key }) => key === name)) return {
			name,
			value: require_kinds.textOf(text.includes("${") ? variables.fromConfig(text, "csrf", captured) : variables.holdIfSecret(name, text, true))
		};
		const secret = require_kinds.isCredential(name, spec.schemes) || /(^|-)key$/i.test(name) || /^(bearer|basic|token) /i.test(text);
		const bare = text.match(/^\w+ ([^\s$]+)$/)?.[1];
		if (secret && bare) variables.conceal(bare);
		const value = secret && !text.includes("${") ? variables.holdIfSecret(name, text, true) : variables.fromConfig(text, name, captured);
		const mayBeKey = value instanceof require_kinds.Phrase && !/tenant|org|account|workspace|project|version|region/i.test(name);
		const unsure = !secret && (mayBeKey || require_kinds.CALLER_HEADER.test(require_verify.snake(name)));
		return {
			name,
			value: require_kinds.textOf(value),
			...(secret || unsure) && { secret: true },
			...unsure && { unsure }
		};
	});
}
function scriptOf(configured, settings) {
	const { spec, finder, variables, resources } = settings;
	const named = require_claim.parseOperation(configured.operation);
	const found = finder.find(named);
	const path = named.path && require_media_types.normalisePath(named.path);
	const parameters = (template) => require_media_types.segmentsOf(template).filter(require_media_types.isParameter).length;
	const operation = found && (!path || parameters(path) === parameters(found.path)) ? found : named.method && path ? spec.improvise(named.method, finder.withoutBase(path)) : void 0;
	if (!operation) throw new require_verify.GateError(`The config file has a request for ${configured.operation}.`, finder.explainMiss(named));
	const query = [...new URLSearchParams(named.path?.match(/\?(.*)/s)?.[1])];
	const script = {
		operation: operation.key,
		capture: configured.capture
	};
	if (configured.body === void 0 && !configured.headers && query.length === 0) return {
		script,
		operation
	};
	const captured = (name) => resources.capturedGap(name);
	const drafted = draft(settings, operation, FULL);
	const body = configured.body === void 0 ? drafted.body : variables.fromConfig(configured.body, "", captured);
	const request = require_kinds.serialise(operation, {
		...drafted,
		body,
		valid: true
	}, spec.schemes);
	const documented = operation.inputs().body;
	const mediaType = Object.entries(configured.headers ?? {}).find(([name]) => /^content-type$/i.test(name))?.[1];
	if (typeof configured.body === "string" && !(documented?.shape.types[0] === "string" && require_media_types.isJsonType(documented.mediaType))) {
		const likely = /^\s*[[{]/.test(configured.body) ? require_media_types.JSON_TYPE : "text/plain";
		request.body = {
			encoding: "text",
			mediaType: mediaType ?? documented?.mediaType ?? likely,
			text: require_kinds.textOf(body ?? "")
		};
	} else if (mediaType && body !== void 0) request.body = require_kinds.serialiseBody(body, {
		mediaType,
		encodings: documented?.encodings ?? new Map()
	});
	request.headers.push(...headersOf(configured.headers ?? {}, settings));
	request.query.push(...query.map(([name, value]) => ({
		name,
		value: require_kinds.textOf(variables.fromConfig(value, name, captured))
	})));
	return {
		script: {
			...script,
			request
		},
		operation
	};
}
// src/plan/credentials.ts
var UNDECLARED = "BearerAuth";
function parseCredential(entry, position) {
	const [, name, secret = ""] = entry.trim().match(/^([^=]+?)\s*=\s*(.*)$/s) ?? [];
	if (!name) throw new require_verify.GateError(`credentials: entry ${position + 1} has no scheme name.`, "Write it as SchemeName=value.");
	return {
		name,
		secret
	};
}
function prefixesOf({ type, prefix, key, in: place }, isGiven) {
	if (type === "basic") return ["Basic "];
	if (type === "bearer" && isGiven) return [prefix ?? "Bearer "];
	if (place !== "header") return [""];
	if (key.toLowerCase() !== "authorization") return isGiven ? [""] : ["", prefix ?? "Bearer "];
	return require_leftovers.uniqueBy([
		...isGiven ? [""] : [],
		prefix ?? "Bearer ",
		"Bearer ",
		"Token ",
		"",
		"JWT "
	]);
}
function planned(scheme, isGiven = false) {
	return {
		name: scheme.name,
		in: scheme.in,
		key: scheme.key,
		basic: scheme.type === "basic",
		prefixes: prefixesOf(scheme, isGiven)
	};
}
function planCredentials(settings, strict) {
	const { spec, options, variables, account } = settings;
	const declared = spec.schemes.filter(({ type }) => type !== "certificate");
	const schemes = new Map(declared.map((each) => [each.name, planned(each)]));
	const named = (name) => declared.find((each) => each.name === name) ?? declared.find((each) => each.name.toLowerCase() === name.toLowerCase());
	const names = declared.map(({ name }) => name);
	const undeclared = (name) => ({
		...require_security.bearerScheme(name),
		type: "key"
	});
	for (const [position, { name, secret }] of options.credentials.map(parseCredential).entries()) {
		const scheme = named(name) ?? (declared.length === 0 ? {
			...require_security.bearerScheme(name),
			.../basic/i.test(name) && { type: "basic" }
		} : void 0);
		if (!scheme && strict) throw new require_verify.GateError(`credentials: entry ${position + 1} names no security scheme of the spec.`, require_verify.suggestion(name, names) || "Check its name.");
		if (!scheme || secret === "") continue;
		if (scheme.type === "basic" && !secret.includes(":")) throw new require_verify.GateError(`credentials: ${scheme.name} is basic authentication.`, `Write it as ${scheme.name}=user:password.`);
		variables.conceal(scheme.type === "basic" ? secret.slice(secret.indexOf(":") + 1) : secret.replace(/^\w+ /, ""));
		schemes.set(scheme.name, {
			...planned(scheme, true),
			variable: variables.hold(scheme.name, secret).name
		});
	}
	const operations = [];
	const logins = Object.entries(options.login).map(([name, { requests, token, prefix, header }]) => {
		const scheme = named(name);
		if (!scheme && !header && token !== void 0 && declared.length > 0 && strict) throw new require_verify.GateError(`The config file has a login for ${require_verify.quoted(name)}, which the spec does not declare.`, `${require_verify.suggestion(name, names)} Or give it a header.`.trim());
		const placed = planned({
			...scheme ?? undeclared(name),
			...header && {
				in: "header",
				key: header
			}
		});
		schemes.set(placed.name, prefix === void 0 ? placed : {
			...placed,
			prefixes: [prefix]
		});
		const scripts = requests.map((each) => scriptOf(each, settings));
		operations.push(...scripts.map(({ operation }) => operation));
		return {
			schemes: [placed.name],
			requests: scripts.map(({ script }) => script),
			token
		};
	});
	const flow = [
		account.register,
		account.confirm,
		account.login
	].flatMap((each) => each ?? []);
	if (logins.length === 0 && flow.length > 0) {
		if (schemes.size === 0 && account.login) schemes.set(UNDECLARED, planned(undeclared(UNDECLARED)));
		const open = [...schemes.values()].filter((each) => !each.variable);
		if (open.length > 0 && (account.hasPassword || open.length === schemes.size)) {
			logins.push({
				schemes: open.map(({ name }) => name),
				requests: flow.map(({ key }) => ({ operation: key })),
				guessed: true
			});
			operations.push(...flow);
		}
	}
	return {
		schemes: [...schemes.values()],
		logins,
		operations
	};
}
Object.defineProperty(exports, "FULL", {
	enumerable: true,
	get: function() {
		return FULL;
	}
});
Object.defineProperty(exports, "SPARSE", {
	enumerable: true,
	get: function() {
		return SPARSE;
	}
});
Object.defineProperty(exports, "STYLES", {
	enumerable: true,
	get: function() {
		return STYLES;
	}
});
Object.defineProperty(exports, "configuredValue", {
	enumerable: true,
	get: function() {
		return configuredValue;
	}
});
Object.defineProperty(exports, "draft", {
	enumerable: true,
	get: function() {
		return draft;
	}
});
Object.defineProperty(exports, "findAccountFlow", {
	enumerable: true,
	get: function() {
		return findAccountFlow;
	}
});
Object.defineProperty(exports, "headersOf", {
	enumerable: true,
	get: function() {
		return headersOf;
	}
});
Object.defineProperty(exports, "lessonsFor", {
	enumerable: true,
	get: function() {
		return lessonsFor;
	}
});
Object.defineProperty(exports, "parseCredential", {
	enumerable: true,
	get: function() {
		return parseCredential;
	}
});
Object.defineProperty(exports, "planCredentials", {
	enumerable: true,
	get: function() {
		return planCredentials;
	}
});
Object.defineProperty(exports, "scriptOf", {
	enumerable: true,
	get: function() {
		return scriptOf;
	}
});
Object.defineProperty(exports, "specsIn", {
	enumerable: true,
	get: function() {
		return specsIn;
	}
});
Object.defineProperty(exports, "stylesFor", {
	enumerable: true,
	get: function() {
		return stylesFor;
	}
});
Object.defineProperty(exports, "teach", {
	enumerable: true,
	get: function() {
		return teach;
	}
});
