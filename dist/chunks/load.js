"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_leftovers = require("./leftovers.js");
const require_document = require("./document.js");
const require_verify = require("./verify.js");
let node_url = require("node:url");
const require_media_types = require("./media-types.js");
const require_security = require("./security.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/spec/identifiers.ts
function eachObject(value, visit, keys = []) {
	if (typeof value !== "object" || value === null) return;
	if (require_leftovers.isDictionary(value)) visit(value, keys);
	for (const key of Object.keys(value)) {
		const inner = value[key];
		if (typeof inner !== "object") continue;
		keys.push(key);
		eachObject(inner, visit, keys);
		keys.pop();
	}
}
function baseUriAt(file, root, keys) {
	let [base, value] = [(0, node_url.pathToFileURL)(file).href, root];
	for (const key of [...keys, ""]) {
		const id = require_leftovers.isDictionary(value) ? value.$id : void 0;
		if (typeof id === "string" && URL.canParse(id, base)) base = new URL(id, base).href.replace(/#.*/s, "");
		value = value?.[key];
	}
	return base;
}
var indexes = new WeakMap();
function identifiersIn(files) {
	const known = indexes.get(files);
	if (known) return known;
	const found = new Map();
	for (const [file, document] of files) {
		if (typeof document === "string") continue;
		eachObject(document.value, ({ $id, $anchor, $dynamicAnchor }, keys) => {
			const names = [...typeof $id === "string" ? [""] : [], ...[$anchor, $dynamicAnchor].flatMap((each) => typeof each === "string" ? `#${each}` : [])];
			for (const name of names) found.set(`${baseUriAt(file, document.value, keys)}${name}`, {
				file,
				keys: [...keys]
			});
		});
	}
	indexes.set(files, found);
	return found;
}
// src/spec/files.ts
function readReferenced(file, repository, read) {
	if (!require_verify.isInside(repository, node_fs.default.existsSync(file) ? node_fs.default.realpathSync(file) : file)) return "leads outside the repository";
	try {
		return read(file, node_path.default.relative(repository, file));
	} catch (error) {
		return `cannot be read (${require_verify.messageOf(error).replace(/\.$/, "")})`;
	}
}
async function gatherFiles(file, root, repository, read) {
	const files = new Map([[file, root]]);
	const { swagger: _version, ...rest } = root.value;
	const scanned = new Set();
	if (!namesOtherFiles(rest)) return files;
	const { default: parser } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./lib.js").default, 1));
	for (let api = rest; api;) {
		const whole = {
			paths: {},
			...api,
			openapi: "3.0.3",
			info: {
				title: "",
				version: ""
			},
			servers: []
		};
		await parser.resolve(file, whole, confinedTo(files, repository, read)).catch(() => {});
		const mapped = mappedFiles(files, scanned).filter((each) => !files.has(each));
		api = mapped.length > 0 ? { "x-mapped": mapped.map((each) => ({ $ref: encodeURI(each) })) } : void 0;
	}
	return files;
}
function namesOtherFiles(value) {
	const leadsOut = (ref) => typeof ref === "string" && !ref.startsWith("#");
	let found = false;
	eachObject(value, (object, keys) => {
		found ||= leadsOut(object.$ref) || keys.at(-1) === "mapping" && Object.values(object).some(leadsOut);
	});
	return found;
}
function mappedFiles(files, scanned) {
	const found = [];
	for (const [file, document] of files) {
		if (typeof document === "string" || scanned.has(file)) continue;
		scanned.add(file);
		eachObject(document.value, (object, keys) => {
			if (keys.at(-1) !== "mapping" || keys.at(-2) !== "discriminator") return;
			const addresses = Object.values(object).map((ref) => String(ref).replace(/#.*/s, ""));
			found.push(...addresses.filter((each) => /^[^:]+\.(ya?ml|json)$/.test(each)).map((each) => node_path.default.resolve(node_path.default.dirname(file), require_verify.decoded(each))));
		});
	}
	return found;
}
function confinedTo(files, repository, reader) {
	const read = ({ url }) => {
		const referenced = require_verify.decoded(url.replace(/^file:\/\//, ""));
		if (!node_path.default.isAbsolute(referenced)) return {};
		const document = files.get(referenced) ?? readReferenced(referenced, repository, reader);
		files.set(referenced, document);
		return typeof document === "object" && document.value || {};
	};
	return {
		continueOnError: true,
		resolve: {
			file: false,
			http: false,
			confined: {
				order: 1,
				canRead: true,
				read
			}
		},
		parse: { parsed: {
			order: 0,
			canParse: true,
			allowEmpty: true,
			parse: ({ data }) => data
		} }
	};
}
// src/spec/node.ts
var MOST_HOPS = 64;
var targets = new WeakMap();
var SpecNode = class SpecNode {
	files;
	file;
	keys;
	value;
	unreadable;
	knownId;
	constructor(files, file, keys, value, unreadable) {
		this.files = files;
		this.file = file;
		this.keys = keys;
		this.value = value;
		this.unreadable = unreadable;
	}
	get id() {
		this.knownId ??= `${this.file}#${require_verify.toPointer(this.keys)}`;
		return this.knownId;
	}
	get exists() {
		return this.value !== void 0 && this.value !== null;
	}
	get line() {
		const document = this.files.get(this.file);
		return typeof document === "object" ? document.lineOf(this.keys) : 1;
	}
	raw(key) {
		if (Array.isArray(this.value)) return /^\d+$/.test(key) ? this.value[Number(key)] : void 0;
		return require_leftovers.isDictionary(this.value) ? require_leftovers.own(this.value, key) : void 0;
	}
	get(key) {
		return new SpecNode(this.files, this.file, [...this.keys, key], this.raw(key));
	}
	holding(value) {
		return new SpecNode(this.files, this.file, this.keys, value);
	}
	text(key) {
		const value = this.raw(key);
		return typeof value === "string" || typeof value === "number" ? String(value) : void 0;
	}
	texts(key) {
		return [this.raw(key)].flat().flatMap((each) => typeof each === "string" || typeof each === "number" ? String(each) : []);
	}
	isTrue(key) {
		return this.raw(key) === true || this.raw(key) === "true";
	}
	entries() {
		return require_leftovers.isDictionary(this.value) ? Object.keys(this.value).map((key) => [key, this.get(key)]) : [];
	}
	items() {
		return Array.isArray(this.value) ? this.value.map((_, index) => this.get(String(index))) : [];
	}
	get ref() {
		const ref = this.raw("$ref");
		return typeof ref === "string" ? ref : void 0;
	}
	resolved(hops = 0) {
		const { ref } = this;
		if (ref === void 0) return this;
		return hops > MOST_HOPS ? this.broken(ref, "leads only to itself") : this.follow(ref, hops).resolved(hops + 1);
	}
	follow(ref, hops = 0) {
		const [known, key] = [require_leftovers.remember(targets, this.files, () => new Map()), `${this.file}\n${ref}`];
		const inFile = known.get(key) ?? this.followPath(ref, hops);
		if (inFile.unreadable) return this.followIdentifier(ref, hops) ?? inFile;
		known.set(key, inFile);
		return inFile;
	}
	followIdentifier(ref, hops) {
		const rootOf = (file) => {
			const document = this.files.get(file);
			return new SpecNode(this.files, file, [], typeof document === "object" ? document.value : void 0);
		};
		const base = baseUriAt(this.file, rootOf(this.file).value, this.keys);
		if (!URL.canParse(ref, base)) return void 0;
		const [address = "", fragment = ""] = new URL(ref, base).href.split("#");
		const isAnchor = fragment !== "" && !fragment.startsWith("/");
		const named = identifiersIn(this.files).get(isAnchor ? `${address}#${fragment}` : address);
		return named && rootOf(named.file).descend([...named.keys, ...isAnchor ? [] : require_verify.fromPointer(require_verify.decoded(fragment))], hops);
	}
	followPath(ref, hops) {
		const [address = "", ...fragment] = ref.split("#");
		if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(address)) return this.broken(ref, "is remote, and is never fetched");
		const file = address ? node_path.default.resolve(node_path.default.dirname(this.file), require_verify.decoded(address).replaceAll("\\", "/")) : this.file;
		const document = this.files.get(file) ?? "could not be read";
		if (typeof document === "string") return this.broken(ref, document);
		const pointer = fragment.join("#").replace(/^(?=[^/])/, "/");
		const root = new SpecNode(this.files, file, [], document.value);
		return root.descend(require_verify.fromPointer(require_verify.decoded(pointer)), hops) ?? root.descend(require_verify.fromPointer(pointer), hops) ?? this.broken(ref, "points at nothing");
	}
	descend(keys, hops) {
		const [key, ...rest] = keys;
		if (key === void 0) return this;
		if (this.raw(key) !== void 0) return this.get(key).descend(rest, hops);
		if (this.raw(keys.join("/")) !== void 0) return this.get(keys.join("/"));
		return this.ref && hops < MOST_HOPS ? this.follow(this.ref, hops + 1).descend(keys, hops + 1) : void 0;
	}
	broken(ref, why) {
		const message = `The $ref ${require_verify.quoted(ref)} in ${node_path.default.basename(this.file)}, line ${this.line}, ${why}. Point it at a definition in the repository.`;
		return new SpecNode(this.files, this.file, this.keys, void 0, message);
	}
};
// src/spec/inputs.ts
var MOST_OTHER_BODIES = 2;
var PLACES = [
	"path",
	"query",
	"header",
	"cookie"
];
var COLLECTION_STYLES = {
	ssv: "spaceDelimited",
	tsv: "tabDelimited",
	pipes: "pipeDelimited"
};
function readInputs(source, path) {
	const listed = [source.node, ...source.pathItems].flatMap((holder) => holder.get("parameters").items());
	const declared = require_leftovers.uniqueBy(listed.map((each) => each.resolved()), (each) => each.unreadable ?? `${placeOf(each)} ${each.text("name")}`);
	const named = require_media_types.parameterNames(path);
	const parameters = declared.flatMap((node) => readParameter(node, source) ?? []).filter((each) => each.in !== "path" || named.includes(each.name));
	for (const name of named.filter((each) => !parameters.some((known) => known.in === "path" && known.name === each))) parameters.push({
		name,
		in: "path",
		required: true,
		shape: source.shapes.of([]),
		examples: [],
		style: "simple",
		explode: false
	});
	const requestBody = source.node.get("requestBody").resolved();
	const body = readRequestBody(requestBody, source.shapes) ?? readSwaggerBody(declared, source);
	return {
		parameters,
		body,
		unreadable: [
			source.node,
			...declared,
			requestBody,
			body?.shape,
			...parameters.filter((each) => each.required).map((each) => each.shape)
		].find((each) => each?.unreadable)?.unreadable
	};
}
var placeOf = (parameter) => parameter.text("in")?.toLowerCase();
function examplesOf(node) {
	const values = node.get("examples").entries().map(([, example]) => example.resolved()).map((example) => example.raw("dataValue") ?? example.raw("value"));
	return [
		node.raw("example"),
		node.raw("x-example"),
		...values
	].filter((each) => each !== void 0 && each !== null);
}
function serialisationOf(node, fallback, isSwagger) {
	if (isSwagger) {
		const format = node.text("collectionFormat") ?? "csv";
		return {
			style: COLLECTION_STYLES[format] ?? fallback,
			explode: format === "multi"
		};
	}
	const style = node.text("style") ?? fallback;
	return {
		style,
		explode: node.get("explode").exists ? node.isTrue("explode") : style === "form" || style === "cookie"
	};
}
function readParameter(node, { shapes, isSwagger }) {
	const name = node.text("name");
	const place = placeOf(node) === "querystring" ? "query" : PLACES.find((each) => each === placeOf(node));
	if (!name || !place || place === "header" && /^(content-type|content-length)$/i.test(name)) return void 0;
	const [mediaType, media] = node.get("content").entries()[0] ?? [];
	const schema = (media?.resolved() ?? node).get("schema");
	return {
		name,
		node,
		ignored: place === "header" && !isSwagger && /^(accept|authorization)$/i.test(name),
		in: place,
		required: place === "path" || node.isTrue("required"),
		shape: shapes.of([schema.exists ? schema : node]),
		examples: examplesOf(media ?? node),
		...serialisationOf(node, place === "query" || place === "cookie" ? "form" : "simple", isSwagger),
		...mediaType && require_media_types.isJsonType(mediaType) && { style: "json" }
	};
}
function readRequestBody(node, shapes) {
	const offered = node.get("content").entries().map(([name]) => name);
	const preferred = require_media_types.preferredType(offered);
	const others = offered.filter((each) => each !== preferred && !/xml/.test(each)).slice(0, MOST_OTHER_BODIES);
	return preferred ? {
		...readContent$1(node, preferred, shapes),
		others: others.map((each) => readContent$1(node, each, shapes))
	} : void 0;
}
function readContent$1(node, mediaType, shapes) {
	const media = node.get("content").get(mediaType).resolved();
	const encodings = media.get("encoding").entries();
	return {
		mediaType,
		required: node.isTrue("required"),
		shape: shapes.of([media.get("schema")]),
		examples: examplesOf(media),
		encodings: new Map(encodings.map(([name, each]) => [name, {
			...serialisationOf(each, "form", false),
			contentType: each.text("contentType"),
			hasStyle: each.get("style").exists || each.get("explode").exists
		}]))
	};
}
function readSwaggerBody(declared, { root, node, shapes }) {
	const consumes = (node.get("consumes").exists ? node : root).texts("consumes").filter((each) => each.includes("/"));
	const body = declared.find((each) => placeOf(each) === "body");
	if (body) {
		const shape = shapes.of([body.get("schema").exists ? body.get("schema") : body]);
		return {
			mediaType: require_media_types.preferredType(consumes) ?? "application/json",
			required: body.isTrue("required"),
			shape,
			examples: examplesOf(body),
			encodings: new Map()
		};
	}
	const fields = declared.filter((each) => placeOf(each) === "formdata").map((each) => [each.text("name") ?? "", each]);
	if (fields.length === 0) return void 0;
	const required = fields.filter(([, field]) => field.isTrue("required")).map(([name]) => name);
	const form = {
		type: "object",
		required,
		properties: Object.fromEntries(fields.map(([name, field]) => [name, field.value]))
	};
	const offered = consumes.map(require_media_types.bareMediaType);
	return {
		mediaType: fields.some(([, field]) => field.text("type") === "file") || offered.includes("multipart/form-data") && !offered.includes("application/x-www-form-urlencoded") ? require_media_types.MULTIPART : require_media_types.FORM,
		required: required.length > 0,
		shape: shapes.of([node.get("parameters").holding(form)]),
		examples: [],
		encodings: new Map(fields.map(([name, field]) => [name, serialisationOf(field, "form", true)]))
	};
}
// src/spec/responses.ts
function readResponses(source, sentHeaders) {
	const responses = source.node.get("responses").resolved();
	return (responses.unreadable ? [["default", responses]] : responses.entries()).map(([key, node]) => [key.trim().toUpperCase().replace("DEFAULT", "default"), node]).filter(([status]) => /^([1-5](\d\d|XX)|default)$/.test(status)).sort(([a], [b]) => a < b ? -1 : 1).map(([status, reference]) => {
		const node = reference.resolved();
		const described = /^[2d]/.test(status) ? describedHeaders(source, sentHeaders) : [];
		return {
			status,
			node,
			headers: require_leftovers.uniqueBy([...readHeaders(node, source), ...described], (each) => each.name.toLowerCase()),
			...readContent(node, source)
		};
	});
}
var SEPARATORS = {
	ssv: " ",
	tsv: "	",
	pipes: "|"
};
function readContent(node, source) {
	if (node.unreadable) return {
		mediaTypes: [],
		contents: [],
		shape: source.shapes.of([node])
	};
	const listed = source.isSwagger ? (source.node.get("produces").exists ? source.node : source.root).texts("produces") : node.get("content").entries().map(([name]) => name);
	const offered = listed.filter((each) => each.includes("/"));
	const contentOf = (mediaType) => {
		const media = source.isSwagger ? node : node.get("content").get(mediaType).resolved();
		const schema = media.get(media.get("itemSchema").exists ? "itemSchema" : "schema");
		const shape = schema.exists ? source.shapes.of([schema]) : void 0;
		const words = [
			node,
			schema,
			source.node
		].flatMap((each) => PROSE.flatMap((key) => each.text(key) ?? [])).join("\n");
		const stream = require_media_types.isStreamType(mediaType) || require_media_types.isJsonType(mediaType) && SPEAKS_OF_A_STREAM.test(words);
		return {
			mediaType,
			shape: (source.isSwagger || require_media_types.isJsonType(mediaType) || stream) && shape?.format !== "binary" ? shape : void 0,
			stream
		};
	};
	const contents = offered.map(contentOf);
	const likeliest = require_media_types.preferredType(offered.filter((each) => require_media_types.isJsonType(each) || require_media_types.isStreamType(each)));
	const shape = offered.length === 0 || likeliest ? contentOf(likeliest ?? listed[0] ?? "application/json").shape : void 0;
	return {
		mediaTypes: require_leftovers.uniqueBy(offered.map(require_media_types.bareMediaType)),
		contents,
		shape
	};
}
var PROSE = [
	"title",
	"summary",
	"description"
];
var SPEAKS_OF_A_STREAM = /^streams? \w|\b(streaming|streamed|stream (of|result)|as a stream|newline.delimited|ndjson|json lines|one (\w+ ){1,3}(per|a) line)\b/im;
function readHeaders(response, { shapes, isSwagger }) {
	return response.get("headers").entries().filter(([name]) => name.toLowerCase() !== "content-type").map(([name, node]) => {
		const header = node.resolved();
		return {
			name,
			node,
			shape: shapes.of([header.get("schema").exists ? header.get("schema") : header]),
			separator: require_leftovers.own(SEPARATORS, header.text("collectionFormat") ?? "") ?? ",",
			required: !isSwagger && header.isTrue("required")
		};
	});
}
function describedHeaders({ node, shapes }, sentHeaders) {
	return [...node.text("description")?.matchAll(/(header:? )?([`"']?)(?<![\w-])(X(?:-[A-Za-z\d]+)+)(?![\w*-])([`"']? (response )?header)?/g) ?? []].flatMap(([, before, quote, name = "", after]) => before || quote || after || !/^X-([a-z]+|Ray|Axis)$/.test(name) ? name : []).filter((name) => !sentHeaders.some((sent) => sent.toLowerCase() === name.toLowerCase())).map((name) => ({
		name,
		node: node.get("description"),
		shape: shapes.of([]),
		required: false
	}));
}
// src/spec/servers.ts
var ORIGIN = /^(?:[^/]*:)?\/\/([^/]*)|^(localhost|[^/]*[.:][^/]*)(?=\/|$)/;
function serverUrls(holder) {
	return holder.get("servers").items().map((server) => (server.text("url") ?? "").replace(/\{([^{}]+)\}/g, (_, name) => {
		const variable = server.get("variables").get(name);
		return variable.text("default") ?? variable.texts("enum")[0] ?? "";
	}));
}
var hostOf = (url) => url.match(ORIGIN)?.slice(1).join("").toLowerCase() ?? "";
var serverPaths = (holder) => require_leftovers.uniqueBy(serverUrls(holder).map((url) => require_media_types.normaliseBasePath(url.replace(ORIGIN, ""))));
// src/spec/operation.ts
function readOperation(verb, route, source) {
	const method = verb.toUpperCase();
	const { node, pathItems, root } = source;
	const withServers = hasServers(node) ? node : pathItems.find(hasServers);
	const operation = {
		key: `${method} ${route}`,
		method,
		path: route,
		operationId: node.text("operationId"),
		documented: true,
		node,
		basePath: withServers && serverPaths(withServers)[0],
		otherHost: withServers && otherHostOf(withServers, root),
		security: require_security.readSecurity(node, root),
		inputs: require_leftovers.lazy(() => readInputs(source, route)),
		responses: require_leftovers.lazy(() => readResponses(source, sentHeadersOf(operation, source)))
	};
	return operation;
}
var hasServers = (node) => node.raw("servers") && node.get("servers").items().length > 0;
function otherHostOf(withServers, root) {
	const hosts = serverUrls(withServers).map(hostOf);
	return hosts.some((host) => host === "" || serverUrls(root).map(hostOf).includes(host)) ? void 0 : hosts[0];
}
var sentHeadersOf = ({ inputs }, { schemes }) => [...inputs().parameters.map(({ name }) => name), ...schemes.map(({ key }) => key)];
// src/spec/unions.ts
function mappingOf(part) {
	return part.get("discriminator").get("mapping").entries().map(([tag, { value }]) => {
		const ref = String(value);
		return [tag, part.follow(/[#/]|\.(ya?ml|json)$/.test(ref) ? ref : `#/components/schemas/${ref}`).resolved()];
	});
}
function branchesOf(part) {
	if (part.raw("oneOf")) return part.get("oneOf").items();
	if (part.raw("anyOf")) return part.get("anyOf").items();
	const subtypes = part.raw("discriminator") ? mappingOf(part).map(([, target]) => target) : [];
	return subtypes.length > 0 ? [...subtypes, part] : [];
}
function tagsOf(holder, branches, variants) {
	const discriminator = holder?.get("discriminator").text("propertyName");
	const tags = new Map();
	if (!holder || !discriminator) return {
		discriminator,
		tags
	};
	const mapping = mappingOf(holder);
	variants.forEach((variant, index) => {
		const target = branches[index]?.resolved();
		const tagShape = variant.properties().get(discriminator)?.shape;
		const fixed = [...tagShape?.all("const") ?? [], ...tagShape?.all("enum").filter((each) => Array.isArray(each) && each.length === 1) ?? []];
		const mapped = mapping.filter(([, each]) => each.id === target?.id).map(([tag]) => tag);
		for (const tag of mapped) tags.set(tag, variant);
		for (const tag of [...fixed.map(String), ...branches[index]?.ref ? target?.keys.slice(-1) ?? [] : []]) if (!tags.has(tag)) tags.set(tag, variant);
	});
	return {
		discriminator,
		tags
	};
}
// src/spec/shape.ts
var MOST_VARIANTS = 4096;
var Shapes = class {
	siblingsBind;
	known = new Map();
	constructor(siblingsBind) {
		this.siblingsBind = siblingsBind;
	}
	of(nodes, settled = []) {
		const parts = new Map();
		const seen = new Set();
		for (const queue = [...nodes].reverse(); queue.length > 0;) {
			const node = queue.pop();
			if (node.unreadable) parts.set(`unreadable ${node.id}`, node);
			if (!require_leftovers.isDictionary(node.value) || seen.has(node.id)) continue;
			seen.add(node.id);
			if (Object.keys(node.value).some((key) => key !== "$ref" && key !== "description")) parts.set(node.id, node);
			queue.push(...node.get("allOf").items().reverse());
			const end = node.resolved();
			if (node.ref !== void 0) queue.push(end.unreadable ? end : node.follow(node.ref));
		}
		const key = [...parts.keys(), ...settled].join("\n");
		return require_leftovers.remember(this.known, key, () => new Shape(this, [...parts.values()], settled));
	}
};
var Shape = class Shape {
	shapes;
	parts;
	settled;
	types;
	nullable;
	binding;
	constructor(shapes, parts, settled) {
		this.shapes = shapes;
		this.parts = parts;
		this.settled = settled;
		this.binding = parts.filter((part) => shapes.siblingsBind || part.ref === void 0);
		this.types = require_media_types.typesOf(this.binding);
		this.nullable = parts.some(require_media_types.allowsNull);
	}
	get name() {
		return this.parts.filter(({ keys }) => keys.length === 1 || /^(schemas|definitions|\$defs)$/.test(keys.at(-2) ?? ""))[0]?.keys.at(-1);
	}
	get unreadable() {
		return this.whyUnreadable();
	}
	whyUnreadable = require_leftovers.lazy(() => {
		if (this.parts.reduce((product, part) => product * Math.max(1, branchesOf(part).length), 1) > MOST_VARIANTS) return `A schema combines more than ${MOST_VARIANTS} oneOf and anyOf branches. Simplify it.`;
		return this.parts.find((part) => part.unreadable)?.unreadable;
	});
	blank() {
		return this.shapes.of([]);
	}
	narrowed(rules) {
		return new Shape(this.shapes, [new SpecNode(new Map(), "", [require_verify.toJson(rules)], rules), ...this.parts], this.settled);
	}
	all(keyword) {
		return this.parts.map((part) => part.raw(keyword)).filter((value) => value !== void 0);
	}
	is(flag) {
		return this.parts.some((part) => part.isTrue(flag));
	}
	get format() {
		return this.all("type").includes("file") ? "binary" : String(this.all("format")[0] ?? "").toLowerCase();
	}
	properties = require_leftovers.lazy(() => {
		const required = new Map(this.binding.flatMap((part) => part.texts("required").map((name) => [name, part.get("required")])));
		const declared = require_leftovers.groupBy(this.parts.flatMap((part) => part.get("properties").entries()), ([name]) => name);
		const found = require_leftovers.uniqueBy([...declared.keys(), ...required.keys()]).map((name) => {
			const nodes = declared.get(name)?.map(([, node]) => node) ?? [];
			return {
				name,
				node: nodes.at(-1) ?? required.get(name),
				shape: this.shapes.of(nodes),
				required: required.has(name)
			};
		});
		return new Map(found.map((property) => [property.name, property]));
	});
	items = require_leftovers.lazy(() => this.inner(["items"]));
	values = require_leftovers.lazy(() => this.inner(["additionalProperties", "unevaluatedProperties"]));
	tuple = require_leftovers.lazy(() => {
		return (this.parts.flatMap((part) => [part.get("prefixItems").items(), part.get("items").items()]).find((each) => each.length > 0) ?? []).map((node) => this.shapes.of([node]));
	});
	get extraKeys() {
		const rules = (parts) => parts.flatMap((part) => [part.raw("additionalProperties"), part.raw("unevaluatedProperties")]);
		if (this.all("if").length + this.all("dependentSchemas").length > 0) return "allowed";
		if (rules(this.binding).includes(false)) return "forbidden";
		return this.settled.length === 0 && this.parts[0]?.raw("discriminator") !== void 0 || rules(this.parts).some(Boolean) ? "allowed" : "unspecified";
	}
	keysOfOtherBranches() {
		const others = this.parts.filter(({ id }) => this.settled.includes(id)).flatMap((part) => part.raw("oneOf") ? [] : part.get("anyOf").items());
		const isClosedByItself = this.binding.some((part) => part.raw("additionalProperties") === false);
		const keys = others.flatMap((branch) => this.shapes.of([branch]).alternatives()).flatMap((each) => [...each.properties().keys()]);
		return isClosedByItself ? [] : require_leftovers.uniqueBy(keys).filter((key) => !this.properties().has(key));
	}
	union = require_leftovers.lazy(() => {
		const merged = new Set(this.parts.map((part) => part.id));
		const isOpen = (part) => !this.settled.includes(part.id) && branchesOf(part).length > 0 && !branchesOf(part).some((branch) => branch !== part && merged.has(branch.resolved().id) && branch.resolved().id !== part.id);
		const part = this.unreadable ? void 0 : this.parts.find(isOpen);
		if (!part) return void 0;
		const branches = branchesOf(part);
		const variants = branches.map((branch) => this.shapes.of([branch, ...this.parts], [...this.settled, part.id]));
		return {
			variants,
			...tagsOf(this.parts.find((each) => each.get("discriminator").exists), branches, variants)
		};
	});
	alternatives() {
		return this.union()?.variants.flatMap((variant) => variant.alternatives()) ?? [this];
	}
	inner(keywords) {
		const nodes = this.parts.flatMap((part) => keywords.map((keyword) => part.get(keyword)));
		const shape = this.shapes.of(nodes);
		return shape.parts.length > 0 ? shape : void 0;
	}
};
// src/spec/validate.ts
var MOST_OBJECTS = 2e4;
var MOST_PATHS = MOST_OBJECTS / 4;
async function firstFault(root, files) {
	if (Object.keys(root.raw("paths") ?? {}).length > MOST_PATHS) return void 0;
	let objects = 0;
	const contentOf = (file) => {
		const document = files.get(file);
		return typeof document === "object" ? document.value : {};
	};
	for (const file of files.keys()) eachObject(contentOf(file), () => objects++);
	if (objects > MOST_OBJECTS || root.text("openapi")?.startsWith("3.2")) return void 0;
	const read = ({ url }) => require_verify.toJson(contentOf(require_verify.decoded(url.replace(/^file:\/\//, ""))));
	const options = {
		dereference: { circular: "ignore" },
		resolve: {
			file: false,
			http: false,
			known: {
				order: 1,
				canRead: true,
				read
			}
		}
	};
	const { default: parser } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./lib.js").default, 1));
	try {
		await parser.validate(root.file, JSON.parse(require_verify.toJson(root.value)), options);
		return;
	} catch (error) {
		const { details, code } = error;
		if (code) return void 0;
		const [deepest] = (details ?? []).filter(({ keyword, params }) => !/Of$|^if$/.test(keyword) && params.missingProperty !== "$ref").sort((a, b) => b.instancePath.length - a.instancePath.length);
		if (!deepest) return {
			node: root,
			what: require_verify.messageOf(error).replace(/\s+/g, " ")
		};
		const extra = deepest.params.additionalProperty ?? deepest.params.unevaluatedProperty;
		const keys = [...require_verify.fromPointer(deepest.instancePath.replace(/^#/, "")), ...extra ? [extra] : []];
		const node = nodeAt(keys, root);
		return {
			node,
			what: `${subjectOf(keys, root)} ${extra ? "is not allowed there" : faultOf(deepest, node)}`
		};
	}
}
function subjectOf(keys, root) {
	return Array.isArray(nodeAt(keys.slice(0, -1), root).resolved().value) ? `an item of ${require_verify.quoted(keys.at(-2) ?? "")}` : require_verify.quoted(keys.at(-1) ?? "the spec");
}
function faultOf({ keyword, message }, node) {
	if (keyword !== "not") return message;
	return typeof node.value === "object" ? "has keys that exclude each other" : "is not allowed there";
}
var nodeAt = (keys, root) => keys.reduce((at, key) => (at.raw(key) === void 0 ? at.resolved() : at).get(key), root);
// src/spec/load.ts
var load_exports = require_rolldown_runtime.__exportAll({ loadSpec: () => loadSpec });
var METHODS = [
	"GET",
	"HEAD",
	"OPTIONS",
	"QUERY",
	"POST",
	"PUT",
	"PATCH",
	"DELETE",
	"TRACE"
];
async function loadSpec(name, directory, repository, edited = new Map()) {
	const textOf = (absolute, shown) => {
		return (edited.size > 0 ? edited.get(node_fs.default.realpathSync(absolute)) : void 0)?.replace(/^\ufeff/, "") ?? require_verify.readText(absolute, shown);
	};
	const read = (absolute, shown) => require_document.parseDocument(textOf(absolute, shown), shown);
	const rootText = textOf(node_path.default.resolve(directory, name), name);
	const document = require_document.parseDocument(rootText, name);
	const file = node_fs.default.realpathSync(node_path.default.resolve(directory, name));
	const top = require_leftovers.isDictionary(document.value) ? document.value : {};
	const dialect = String(top.swagger ?? top.openapi);
	if (!/^(2(\.0)*$|3(\.[012]\b|$))/.test(dialect)) {
		const found = dialect === "undefined" ? "has no \"openapi\" or \"swagger\" key" : `has the version ${dialect}`;
		throw new require_verify.GateError(`${name} ${found}.`, "Give the root file of a Swagger 2.0 or OpenAPI 3.0, 3.1 or 3.2 spec.");
	}
	const files = await gatherFiles(file, document, require_verify.isInside(repository, file) ? repository : node_path.default.dirname(file), read);
	const root = new SpecNode(files, file, [], top);
	const [isSwagger, shapes] = [dialect.startsWith("2"), new Shapes(/^3\.[12]/.test(dialect))];
	const declared = require_security.readSchemes(root);
	const { unreadable } = root.get("paths").resolved();
	if (unreadable) throw new require_verify.GateError(`The paths of ${name} cannot be read.`, unreadable);
	const paths = root.get("paths").resolved().entries().filter(([key]) => !key.startsWith("x-"));
	const unreadablePaths = new Map();
	const operations = paths.flatMap(([key, reference]) => {
		const pathItem = reference.resolved();
		const route = require_media_types.normalisePath(key);
		if (pathItem.unreadable) unreadablePaths.set(route, pathItem.unreadable);
		const pathItems = reference === pathItem ? [pathItem] : require_leftovers.uniqueBy([reference, pathItem], ({ id }) => id);
		return pathItems.flatMap((each) => [...each.entries().filter(([method]) => METHODS.includes(method.toUpperCase())), ...each.get("additionalOperations").entries()]).map(([method, node]) => readOperation(method, route, {
			root,
			isSwagger,
			shapes,
			schemes: declared,
			pathItems,
			node: node.resolved()
		}));
	});
	const undeclared = require_leftovers.uniqueBy(operations.map((each) => each.security)).flat(2).filter((each) => !declared.some(({ name }) => name === each));
	const locations = new Map();
	const nowhere = root.get("paths").holding(void 0);
	return {
		isSwagger,
		version: root.get("info").text("version") ?? "",
		basePaths: isSwagger ? [require_media_types.normaliseBasePath(root.text("basePath") ?? "")] : serverPaths(root),
		...require_media_types.indexed(require_leftovers.uniqueBy(operations, (each) => each.key)),
		unreadablePaths,
		files: [...files.keys()],
		digest: require_leftovers.lazy(() => (0, node_crypto.createHash)("sha256").update(require_verify.toJson([...files.values()].map((each) => typeof each === "string" ? null : each.value))).digest("hex")),
		root,
		rootText,
		pathsNode: nowhere,
		validate: () => firstFault(root, files).then((fault) => fault && {
			what: fault.what,
			at: {
				file: node_path.default.relative(repository, fault.node.file),
				line: fault.node.line
			}
		}),
		locate: (node) => require_leftovers.remember(locations, node, () => ({
			file: node_path.default.relative(repository, node.file),
			line: node.line
		})),
		schemes: [...declared, ...require_leftovers.uniqueBy(undeclared).map(require_security.bearerScheme)],
		improvise: (method, template) => ({
			...readOperation(method, require_media_types.normalisePath(template), {
				root,
				isSwagger,
				shapes,
				schemes: declared,
				pathItems: [],
				node: nowhere
			}),
			documented: false
		})
	};
}
Object.defineProperty(exports, "loadSpec", {
	enumerable: true,
	get: function() {
		return loadSpec;
	}
});
Object.defineProperty(exports, "load_exports", {
	enumerable: true,
	get: function() {
		return load_exports;
	}
});
