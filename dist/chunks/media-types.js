"use strict";
const require_verify = require("./verify.js");
const require_leftovers = require("./leftovers.js");
// src/spec/paths.ts
function normalisePath(path) {
	return `/${path.trim().replace(/^[a-z][a-z\d+.-]*:\/\/[^/]*/i, "").replace(/[?#].*$/s, "").replace(/^\/+/, "")}`.replace(/\/[:*](\w+)/g, "/{$1}").replace(/<(?:\w+:)?(\w+)>|\{\{(\w+)\}\}|\{(\w+)(?:\.\.\.|:[^/]*)\}/g, "{$1$2$3}");
}
function normaliseBasePath(path) {
	return normalisePath(path).replace(/\/+$/, "");
}
var segmentsOf = require_leftovers.memoised((path) => path.split("/").filter(Boolean));
var isParameter = (segment) => segment.includes("{");
var parameterNames = (path) => [...path.matchAll(/\{([^{}]+)\}/g)].map((match) => match[1]);
var outlineOf = require_leftovers.memoised((path) => `/${path}/`.replace(/\{[^{}]*\}/g, "{}").replace(/\/{2,}/g, "/").slice(0, -1) || "/");
function fitsTemplate(template, path) {
	const [wanted, typed] = [segmentsOf(template), segmentsOf(path)];
	return wanted.length === typed.length && wanted.every((segment, index) => segmentFits(segment, typed[index] ?? ""));
}
function segmentFits(template, typed) {
	if (!isParameter(template)) return template.toLowerCase() === typed.toLowerCase();
	return new RegExp(`^${template.split(/\{[^{}]*\}/).map(require_verify.escapePattern).join(".+")}$`).test(typed);
}
// src/spec/model.ts
var isRead = (operation) => [
	"GET",
	"HEAD",
	"OPTIONS",
	"QUERY"
].includes(operation.method);
var isPublic = ({ security }) => security.length === 0 || security.some((names) => names.length === 0);
var successesOf = require_leftovers.memoised((operation) => {
	const listsSuccess = operation.responses().some(({ status }) => status.startsWith("2"));
	return operation.responses().filter(({ status }) => /^[23]/.test(status) || status === "default" && !listsSuccess);
});
function responseFor(operation, status) {
	const named = (name) => operation.responses().find((each) => each.status === name);
	return named(status) ?? named(`${status[0]}XX`) ?? (status.startsWith("2") ? successesOf(operation)[0] : named("default"));
}
function indexed(operations) {
	const byOutline = require_leftovers.lazy(() => require_leftovers.groupBy(operations, ({ path }) => outlineOf(path)));
	return {
		operations,
		operationsAt: (path) => byOutline().get(outlineOf(path)) ?? []
	};
}
function counterpartOf({ key }, other) {
	const space = key.indexOf(" ");
	return other.operationsAt(key.slice(space + 1)).findLast(({ method }) => method === key.slice(0, space));
}
var shapesOf = ({ shape, contents }) => shape ? require_leftovers.uniqueBy([shape, ...contents.flatMap((each) => each.shape ?? [])]) : [];
// src/spec/types.ts
var TYPE_NAMES = {
	object: "object",
	array: "array",
	string: "string",
	number: "number",
	integer: "integer",
	boolean: "boolean",
	null: "null",
	int: "integer",
	int32: "integer",
	int64: "integer",
	float: "number",
	float64: "number",
	double: "number",
	bool: "boolean",
	file: "string"
};
function declaredTypes(part) {
	if (part.raw("type") === void 0) return [];
	const names = [part.raw("type")].flat().map((name) => require_leftovers.own(TYPE_NAMES, String(name).toLowerCase()));
	return names.every((name) => name !== void 0) ? names : [];
}
function allowsNull(part) {
	const listed = part.raw("enum");
	return [
		"nullable",
		"x-nullable",
		"x-isnullable"
	].some((flag) => part.isTrue(flag)) || declaredTypes(part).includes("null") || Array.isArray(listed) && listed.includes(null);
}
function typesOf(parts) {
	const declared = parts.map(declaredTypes).filter((types) => types.length > 0);
	const any = require_leftovers.uniqueBy(declared.flat());
	const allows = (types, type) => types.includes(type) || type === "integer" && types.includes("number");
	const shared = any.filter((type) => declared.every((types) => allows(types, type)));
	const types = shared.length > 0 ? shared : any;
	return types.length > 1 ? types.filter((type) => type !== "null") : types;
}
// src/spec/media-types.ts
var bareMediaType = require_leftovers.memoised((mediaType) => (mediaType.split(";")[0] ?? "").trim().toLowerCase());
var isJsonType = (mediaType) => /[/+]json$|^(\*|application)\/\*$/.test(bareMediaType(mediaType));
var FORM = "application/x-www-form-urlencoded";
var MULTIPART = "multipart/form-data";
var JSON_TYPE = "application/json";
function preferredType(offered) {
	const find = (wanted) => offered.find((each) => bareMediaType(each) === wanted);
	return find("application/json") ?? offered.find(isJsonType) ?? find("application/x-www-form-urlencoded") ?? find("multipart/form-data") ?? offered[0];
}
var isStreamType = (mediaType) => /[/+](x-)?(ndjson|jsonl|jsonlines|json-seq|json-stream|stream\+json)$/.test(bareMediaType(mediaType)) || /json\s*;(.*;)?\s*stream(ing)?\s*=(?!\s*"?false)/i.test(mediaType);
Object.defineProperty(exports, "FORM", {
	enumerable: true,
	get: function() {
		return FORM;
	}
});
Object.defineProperty(exports, "JSON_TYPE", {
	enumerable: true,
	get: function() {
		return JSON_TYPE;
	}
});
Object.defineProperty(exports, "MULTIPART", {
	enumerable: true,
	get: function() {
		return MULTIPART;
	}
});
Object.defineProperty(exports, "allowsNull", {
	enumerable: true,
	get: function() {
		return allowsNull;
	}
});
Object.defineProperty(exports, "bareMediaType", {
	enumerable: true,
	get: function() {
		return bareMediaType;
	}
});
Object.defineProperty(exports, "counterpartOf", {
	enumerable: true,
	get: function() {
		return counterpartOf;
	}
});
Object.defineProperty(exports, "fitsTemplate", {
	enumerable: true,
	get: function() {
		return fitsTemplate;
	}
});
Object.defineProperty(exports, "indexed", {
	enumerable: true,
	get: function() {
		return indexed;
	}
});
Object.defineProperty(exports, "isJsonType", {
	enumerable: true,
	get: function() {
		return isJsonType;
	}
});
Object.defineProperty(exports, "isParameter", {
	enumerable: true,
	get: function() {
		return isParameter;
	}
});
Object.defineProperty(exports, "isPublic", {
	enumerable: true,
	get: function() {
		return isPublic;
	}
});
Object.defineProperty(exports, "isRead", {
	enumerable: true,
	get: function() {
		return isRead;
	}
});
Object.defineProperty(exports, "isStreamType", {
	enumerable: true,
	get: function() {
		return isStreamType;
	}
});
Object.defineProperty(exports, "normaliseBasePath", {
	enumerable: true,
	get: function() {
		return normaliseBasePath;
	}
});
Object.defineProperty(exports, "normalisePath", {
	enumerable: true,
	get: function() {
		return normalisePath;
	}
});
Object.defineProperty(exports, "outlineOf", {
	enumerable: true,
	get: function() {
		return outlineOf;
	}
});
Object.defineProperty(exports, "parameterNames", {
	enumerable: true,
	get: function() {
		return parameterNames;
	}
});
Object.defineProperty(exports, "preferredType", {
	enumerable: true,
	get: function() {
		return preferredType;
	}
});
Object.defineProperty(exports, "responseFor", {
	enumerable: true,
	get: function() {
		return responseFor;
	}
});
Object.defineProperty(exports, "segmentsOf", {
	enumerable: true,
	get: function() {
		return segmentsOf;
	}
});
Object.defineProperty(exports, "shapesOf", {
	enumerable: true,
	get: function() {
		return shapesOf;
	}
});
Object.defineProperty(exports, "successesOf", {
	enumerable: true,
	get: function() {
		return successesOf;
	}
});
Object.defineProperty(exports, "typesOf", {
	enumerable: true,
	get: function() {
		return typesOf;
	}
});
