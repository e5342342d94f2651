import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  escapePattern
} from "./chunk-5FYQS2ST.js";
import {
  groupBy,
  lazy,
  memoised,
  own,
  uniqueBy
} from "./chunk-3ESDE3PB.js";

// src/spec/paths.ts
function normalisePath(path) {
  const bare = path.trim().replace(/^[a-z][a-z\d+.-]*:\/\/[^/]*/i, "").replace(/[?#].*$/s, "");
  return `/${bare.replace(/^\/+/, "")}`.replace(/\/[:*](\w+)/g, "/{$1}").replace(/<(?:\w+:)?(\w+)>|\{\{(\w+)\}\}|\{(\w+)(?:\.\.\.|:[^/]*)\}/g, "{$1$2$3}");
}
function normaliseBasePath(path) {
  return normalisePath(path).replace(/\/+$/, "");
}
var segmentsOf = memoised((path) => path.split("/").filter(Boolean));
var isParameter = (segment) => segment.includes("{");
var parameterNames = (path) => [...path.matchAll(/\{([^{}]+)\}/g)].map((match) => match[1]);
var outlineOf = memoised(
  (path) => `/${path}/`.replace(/\{[^{}]*\}/g, "{}").replace(/\/{2,}/g, "/").slice(0, -1) || "/"
);
function fitsTemplate(template, path) {
  const [wanted, typed] = [segmentsOf(template), segmentsOf(path)];
  return wanted.length === typed.length && wanted.every((segment, index) => segmentFits(segment, typed[index] ?? ""));
}
function segmentFits(template, typed) {
  if (!isParameter(template)) return template.toLowerCase() === typed.toLowerCase();
  return new RegExp(
    `^${template.split(/\{[^{}]*\}/).map(escapePattern).join(".+")}$`
  ).test(typed);
}

// src/spec/model.ts
var isRead = (operation) => ["GET", "HEAD", "OPTIONS", "QUERY"].includes(operation.method);
var isPublic = ({ security }) => security.length === 0 || security.some((names) => names.length === 0);
var successesOf = memoised((operation) => {
  const listsSuccess = operation.responses().some(({ status }) => status.startsWith("2"));
  return operation.responses().filter(({ status }) => /^[23]/.test(status) || status === "default" && !listsSuccess);
});
function responseFor(operation, status) {
  const named = (name) => operation.responses().find((each) => each.status === name);
  const listed = named(status) ?? named(`${status[0]}XX`);
  return listed ?? (status.startsWith("2") ? successesOf(operation)[0] : named("default"));
}
function indexed(operations) {
  const byOutline = lazy(() => groupBy(operations, ({ path }) => outlineOf(path)));
  return { operations, operationsAt: (path) => byOutline().get(outlineOf(path)) ?? [] };
}
function counterpartOf({ key }, other) {
  const space = key.indexOf(" ");
  return other.operationsAt(key.slice(space + 1)).findLast(({ method }) => method === key.slice(0, space));
}
var shapesOf = ({ shape, contents }) => shape ? uniqueBy([shape, ...contents.flatMap((each) => each.shape ?? [])]) : [];

// src/spec/media-types.ts
var bareMediaType = memoised((mediaType) => (mediaType.split(";")[0] ?? "").trim().toLowerCase());
var isJsonType = (mediaType) => /[/+]json$|^(\*|application)\/\*$/.test(bareMediaType(mediaType));
var FORM = "application/x-www-form-urlencoded";
var MULTIPART = "multipart/form-data";
var JSON_TYPE = "application/json";
function preferredType(offered) {
  const find = (wanted) => offered.find((each) => bareMediaType(each) === wanted);
  return find(JSON_TYPE) ?? offered.find(isJsonType) ?? find(FORM) ?? find(MULTIPART) ?? offered[0];
}
var isStreamType = (mediaType) => /[/+](x-)?(ndjson|jsonl|jsonlines|json-seq|json-stream|stream\+json)$/.test(bareMediaType(mediaType)) || /json\s*;(.*;)?\s*stream(ing)?\s*=(?!\s*"?false)/i.test(mediaType);

// src/spec/types.ts
var TYPE_NAMES = {
  ...{
    object: "object",
    array: "array",
    string: "string",
    number: "number",
    integer: "integer",
    boolean: "boolean",
    null: "null"
  },
  ...{
    int: "integer",
    int32: "integer",
    int64: "integer",
    float: "number",
    float64: "number",
    double: "number",
    bool: "boolean"
  },
  file: "string"
};
function declaredTypes(part) {
  if (part.raw("type") === void 0) return [];
  const names = [part.raw("type")].flat().map((name) => own(TYPE_NAMES, String(name).toLowerCase()));
  return names.every((name) => name !== void 0) ? names : [];
}
function allowsNull(part) {
  const listed = part.raw("enum");
  return ["nullable", "x-nullable", "x-isnullable"].some((flag) => part.isTrue(flag)) || declaredTypes(part).includes("null") || Array.isArray(listed) && listed.includes(null);
}
function typesOf(parts) {
  const declared = parts.map(declaredTypes).filter((types2) => types2.length > 0);
  const any = uniqueBy(declared.flat());
  const allows = (types2, type) => types2.includes(type) || type === "integer" && types2.includes("number");
  const shared = any.filter((type) => declared.every((types2) => allows(types2, type)));
  const types = shared.length > 0 ? shared : any;
  return types.length > 1 ? types.filter((type) => type !== "null") : types;
}

export {
  normalisePath,
  normaliseBasePath,
  segmentsOf,
  isParameter,
  parameterNames,
  outlineOf,
  fitsTemplate,
  isRead,
  isPublic,
  successesOf,
  responseFor,
  indexed,
  counterpartOf,
  shapesOf,
  bareMediaType,
  isJsonType,
  FORM,
  MULTIPART,
  JSON_TYPE,
  preferredType,
  isStreamType,
  allowsNull,
  typesOf
};
