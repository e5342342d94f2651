import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  bearerScheme,
  readSchemes,
  readSecurity
} from "./chunk-SST3CFEQ.js";
import {
  FORM,
  JSON_TYPE,
  MULTIPART,
  allowsNull,
  bareMediaType,
  indexed,
  isJsonType,
  isStreamType,
  normaliseBasePath,
  normalisePath,
  parameterNames,
  preferredType,
  typesOf
} from "./chunk-2FIYUDRB.js";
import {
  fromPointer,
  toJson,
  toPointer
} from "./chunk-UTVLOXQ2.js";
import {
  decoded,
  isInside
} from "./chunk-Q4DVGTL5.js";
import {
  parseDocument
} from "./chunk-OMLVUBLZ.js";
import {
  readText
} from "./chunk-MYTJS3IC.js";
import {
  GateError,
  messageOf,
  quoted
} from "./chunk-5FYQS2ST.js";
import {
  groupBy,
  isDictionary,
  lazy,
  own,
  remember,
  uniqueBy
} from "./chunk-3ESDE3PB.js";

// src/spec/load.ts
import { createHash } from "node:crypto";
import fs2 from "node:fs";
import path3 from "node:path";

// src/spec/files.ts
import fs from "node:fs";
import path from "node:path";

// src/spec/identifiers.ts
import { pathToFileURL } from "node:url";
function eachObject(value, visit, keys = []) {
  if (typeof value !== "object" || value === null) return;
  if (isDictionary(value)) visit(value, keys);
  for (const key of Object.keys(value)) {
    const inner = value[key];
    if (typeof inner !== "object") continue;
    keys.push(key);
    eachObject(inner, visit, keys);
    keys.pop();
  }
}
function baseUriAt(file, root, keys) {
  let [base, value] = [pathToFileURL(file).href, root];
  for (const key of [...keys, ""]) {
    const id = isDictionary(value) ? value.$id : void 0;
    if (typeof id === "string" && URL.canParse(id, base)) base = new URL(id, base).href.replace(/#.*/s, "");
    value = value?.[key];
  }
  return base;
}
var indexes = /* @__PURE__ */ new WeakMap();
function identifiersIn(files) {
  const known = indexes.get(files);
  if (known) return known;
  const found = /* @__PURE__ */ new Map();
  for (const [file, document] of files) {
    if (typeof document === "string") continue;
    eachObject(document.value, ({ $id, $anchor, $dynamicAnchor }, keys) => {
      const names = [
        ...typeof $id === "string" ? [""] : [],
        ...[$anchor, $dynamicAnchor].flatMap((each) => typeof each === "string" ? `#${each}` : [])
      ];
      for (const name of names) found.set(`${baseUriAt(file, document.value, keys)}${name}`, { file, keys: [...keys] });
    });
  }
  indexes.set(files, found);
  return found;
}

// src/spec/files.ts
function readReferenced(file, repository, read) {
  if (!isInside(repository, fs.existsSync(file) ? fs.realpathSync(file) : file)) return "leads outside the repository";
  try {
    return read(file, path.relative(repository, file));
  } catch (error) {
    return `cannot be read (${messageOf(error).replace(/\.$/, "")})`;
  }
}
async function gatherFiles(file, root, repository, read) {
  const files = /* @__PURE__ */ new Map([[file, root]]);
  const { swagger: _version, ...rest } = root.value;
  const scanned = /* @__PURE__ */ new Set();
  if (!namesOtherFiles(rest)) return files;
  const { default: parser } = await import("./lib-L46BZ6EP.js");
  for (let api = rest; api; ) {
    const whole = { paths: {}, ...api, openapi: "3.0.3", info: { title: "", version: "" }, servers: [] };
    await parser.resolve(file, whole, confinedTo(files, repository, read)).catch(() => {
    });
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
      found.push(
        ...addresses.filter((each) => /^[^:]+\.(ya?ml|json)$/.test(each)).map((each) => path.resolve(path.dirname(file), decoded(each)))
      );
    });
  }
  return found;
}
function confinedTo(files, repository, reader) {
  const read = ({ url }) => {
    const referenced = decoded(url.replace(/^file:\/\//, ""));
    if (!path.isAbsolute(referenced)) return {};
    const document = files.get(referenced) ?? readReferenced(referenced, repository, reader);
    files.set(referenced, document);
    return typeof document === "object" && document.value || {};
  };
  const options = {
    continueOnError: true,
    resolve: { file: false, http: false, confined: { order: 1, canRead: true, read } },
    parse: { parsed: { order: 0, canParse: true, allowEmpty: true, parse: ({ data }) => data } }
  };
  return options;
}

// src/spec/node.ts
import path2 from "node:path";
var MOST_HOPS = 64;
var targets = /* @__PURE__ */ new WeakMap();
var SpecNode = class _SpecNode {
  constructor(files, file, keys, value, unreadable) {
    this.files = files;
    this.file = file;
    this.keys = keys;
    this.value = value;
    this.unreadable = unreadable;
  }
  files;
  file;
  keys;
  value;
  unreadable;
  knownId;
  get id() {
    this.knownId ??= `${this.file}#${toPointer(this.keys)}`;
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
    return isDictionary(this.value) ? own(this.value, key) : void 0;
  }
  get(key) {
    return new _SpecNode(this.files, this.file, [...this.keys, key], this.raw(key));
  }
  /** This place with a value that the model put together from what stands there. */
  holding(value) {
    return new _SpecNode(this.files, this.file, this.keys, value);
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
    return isDictionary(this.value) ? Object.keys(this.value).map((key) => [key, this.get(key)]) : [];
  }
  items() {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.get(String(index))) : [];
  }
  get ref() {
    const ref = this.raw("$ref");
    return typeof ref === "string" ? ref : void 0;
  }
  /** Follows `$ref` for as long as there is one. */
  resolved(hops = 0) {
    const { ref } = this;
    if (ref === void 0) return this;
    return hops > MOST_HOPS ? this.broken(ref, "leads only to itself") : this.follow(ref, hops).resolved(hops + 1);
  }
  /** One hop, relative to this node's file. */
  follow(ref, hops = 0) {
    const [known, key] = [remember(targets, this.files, () => /* @__PURE__ */ new Map()), `${this.file}
${ref}`];
    const inFile = known.get(key) ?? this.followPath(ref, hops);
    if (inFile.unreadable) return this.followIdentifier(ref, hops) ?? inFile;
    known.set(key, inFile);
    return inFile;
  }
  followIdentifier(ref, hops) {
    const rootOf = (file) => {
      const document = this.files.get(file);
      return new _SpecNode(this.files, file, [], typeof document === "object" ? document.value : void 0);
    };
    const base = baseUriAt(this.file, rootOf(this.file).value, this.keys);
    if (!URL.canParse(ref, base)) return void 0;
    const [address = "", fragment = ""] = new URL(ref, base).href.split("#");
    const isAnchor = fragment !== "" && !fragment.startsWith("/");
    const named = identifiersIn(this.files).get(isAnchor ? `${address}#${fragment}` : address);
    return named && rootOf(named.file).descend([...named.keys, ...isAnchor ? [] : fromPointer(decoded(fragment))], hops);
  }
  followPath(ref, hops) {
    const [address = "", ...fragment] = ref.split("#");
    if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(address)) return this.broken(ref, "is remote, and is never fetched");
    const file = address ? path2.resolve(path2.dirname(this.file), decoded(address).replaceAll("\\", "/")) : this.file;
    const document = this.files.get(file) ?? "could not be read";
    if (typeof document === "string") return this.broken(ref, document);
    const pointer = fragment.join("#").replace(/^(?=[^/])/, "/");
    const root = new _SpecNode(this.files, file, [], document.value);
    const found = root.descend(fromPointer(decoded(pointer)), hops) ?? root.descend(fromPointer(pointer), hops);
    return found ?? this.broken(ref, "points at nothing");
  }
  descend(keys, hops) {
    const [key, ...rest] = keys;
    if (key === void 0) return this;
    if (this.raw(key) !== void 0) return this.get(key).descend(rest, hops);
    if (this.raw(keys.join("/")) !== void 0) return this.get(keys.join("/"));
    return this.ref && hops < MOST_HOPS ? this.follow(this.ref, hops + 1).descend(keys, hops + 1) : void 0;
  }
  broken(ref, why) {
    const message = `The $ref ${quoted(ref)} in ${path2.basename(this.file)}, line ${this.line}, ${why}. Point it at a definition in the repository.`;
    return new _SpecNode(this.files, this.file, this.keys, void 0, message);
  }
};

// src/spec/inputs.ts
var MOST_OTHER_BODIES = 2;
var PLACES = ["path", "query", "header", "cookie"];
var COLLECTION_STYLES = { ssv: "spaceDelimited", tsv: "tabDelimited", pipes: "pipeDelimited" };
function readInputs(source, path4) {
  const listed = [source.node, ...source.pathItems].flatMap((holder) => holder.get("parameters").items());
  const declared = uniqueBy(
    listed.map((each) => each.resolved()),
    (each) => each.unreadable ?? `${placeOf(each)} ${each.text("name")}`
  );
  const named = parameterNames(path4);
  const parameters = declared.flatMap((node) => readParameter(node, source) ?? []).filter((each) => each.in !== "path" || named.includes(each.name));
  for (const name of named.filter((each) => !parameters.some((known) => known.in === "path" && known.name === each))) {
    parameters.push({
      name,
      in: "path",
      required: true,
      shape: source.shapes.of([]),
      examples: [],
      style: "simple",
      explode: false
    });
  }
  const requestBody = source.node.get("requestBody").resolved();
  const body = readRequestBody(requestBody, source.shapes) ?? readSwaggerBody(declared, source);
  const needed = [
    source.node,
    ...declared,
    requestBody,
    body?.shape,
    ...parameters.filter((each) => each.required).map((each) => each.shape)
  ];
  return { parameters, body, unreadable: needed.find((each) => each?.unreadable)?.unreadable };
}
var placeOf = (parameter) => parameter.text("in")?.toLowerCase();
function examplesOf(node) {
  const named = node.get("examples").entries().map(([, example]) => example.resolved());
  const values = named.map((example) => example.raw("dataValue") ?? example.raw("value"));
  return [node.raw("example"), node.raw("x-example"), ...values].filter((each) => each !== void 0 && each !== null);
}
function serialisationOf(node, fallback, isSwagger) {
  if (isSwagger) {
    const format = node.text("collectionFormat") ?? "csv";
    return { style: COLLECTION_STYLES[format] ?? fallback, explode: format === "multi" };
  }
  const style = node.text("style") ?? fallback;
  return {
    style,
    explode: node.get("explode").exists ? node.isTrue("explode") : style === "form" || style === "cookie"
  };
}
function readParameter(node, { shapes, isSwagger }) {
  const name = node.text("name");
  const isQueryString = placeOf(node) === "querystring";
  const place = isQueryString ? "query" : PLACES.find((each) => each === placeOf(node));
  if (!name || !place || place === "header" && /^(content-type|content-length)$/i.test(name)) return void 0;
  const [mediaType, media] = node.get("content").entries()[0] ?? [];
  const schema = (media?.resolved() ?? node).get("schema");
  const ignored = place === "header" && !isSwagger && /^(accept|authorization)$/i.test(name);
  return {
    name,
    node,
    ignored,
    in: place,
    required: place === "path" || node.isTrue("required"),
    shape: shapes.of([schema.exists ? schema : node]),
    examples: examplesOf(media ?? node),
    ...serialisationOf(node, place === "query" || place === "cookie" ? "form" : "simple", isSwagger),
    ...mediaType && isJsonType(mediaType) && { style: "json" }
  };
}
function readRequestBody(node, shapes) {
  const offered = node.get("content").entries().map(([name]) => name);
  const preferred = preferredType(offered);
  const others = offered.filter((each) => each !== preferred && !/xml/.test(each)).slice(0, MOST_OTHER_BODIES);
  return preferred ? { ...readContent(node, preferred, shapes), others: others.map((each) => readContent(node, each, shapes)) } : void 0;
}
function readContent(node, mediaType, shapes) {
  const media = node.get("content").get(mediaType).resolved();
  const encodings = media.get("encoding").entries();
  return {
    mediaType,
    required: node.isTrue("required"),
    shape: shapes.of([media.get("schema")]),
    examples: examplesOf(media),
    encodings: new Map(
      encodings.map(([name, each]) => [
        name,
        {
          ...serialisationOf(each, "form", false),
          contentType: each.text("contentType"),
          hasStyle: each.get("style").exists || each.get("explode").exists
        }
      ])
    )
  };
}
function readSwaggerBody(declared, { root, node, shapes }) {
  const consumes = (node.get("consumes").exists ? node : root).texts("consumes").filter((each) => each.includes("/"));
  const body = declared.find((each) => placeOf(each) === "body");
  if (body) {
    const shape = shapes.of([body.get("schema").exists ? body.get("schema") : body]);
    const mediaType = preferredType(consumes) ?? JSON_TYPE;
    return { mediaType, required: body.isTrue("required"), shape, examples: examplesOf(body), encodings: /* @__PURE__ */ new Map() };
  }
  const fields = declared.filter((each) => placeOf(each) === "formdata").map((each) => [each.text("name") ?? "", each]);
  if (fields.length === 0) return void 0;
  const required = fields.filter(([, field]) => field.isTrue("required")).map(([name]) => name);
  const form = {
    type: "object",
    required,
    properties: Object.fromEntries(fields.map(([name, field]) => [name, field.value]))
  };
  const offered = consumes.map(bareMediaType);
  const needsMultipart = fields.some(([, field]) => field.text("type") === "file") || offered.includes(MULTIPART) && !offered.includes(FORM);
  return {
    mediaType: needsMultipart ? MULTIPART : FORM,
    required: required.length > 0,
    shape: shapes.of([node.get("parameters").holding(form)]),
    examples: [],
    encodings: new Map(fields.map(([name, field]) => [name, serialisationOf(field, "form", true)]))
  };
}

// src/spec/responses.ts
function readResponses(source, sentHeaders) {
  const responses = source.node.get("responses").resolved();
  const listed = responses.unreadable ? [["default", responses]] : responses.entries();
  return listed.map(([key, node]) => [key.trim().toUpperCase().replace("DEFAULT", "default"), node]).filter(([status]) => /^([1-5](\d\d|XX)|default)$/.test(status)).sort(([a], [b]) => a < b ? -1 : 1).map(([status, reference]) => {
    const node = reference.resolved();
    const described = /^[2d]/.test(status) ? describedHeaders(source, sentHeaders) : [];
    const headers = uniqueBy([...readHeaders(node, source), ...described], (each) => each.name.toLowerCase());
    return { status, node, headers, ...readContent2(node, source) };
  });
}
var SEPARATORS = { ssv: " ", tsv: "	", pipes: "|" };
function readContent2(node, source) {
  if (node.unreadable) return { mediaTypes: [], contents: [], shape: source.shapes.of([node]) };
  const listed = source.isSwagger ? (source.node.get("produces").exists ? source.node : source.root).texts("produces") : node.get("content").entries().map(([name]) => name);
  const offered = listed.filter((each) => each.includes("/"));
  const contentOf = (mediaType) => {
    const media = source.isSwagger ? node : node.get("content").get(mediaType).resolved();
    const schema = media.get(media.get("itemSchema").exists ? "itemSchema" : "schema");
    const shape2 = schema.exists ? source.shapes.of([schema]) : void 0;
    const words = [node, schema, source.node].flatMap((each) => PROSE.flatMap((key) => each.text(key) ?? [])).join("\n");
    const stream = isStreamType(mediaType) || isJsonType(mediaType) && SPEAKS_OF_A_STREAM.test(words);
    const mayBeJson = source.isSwagger || isJsonType(mediaType) || stream;
    return { mediaType, shape: mayBeJson && shape2?.format !== "binary" ? shape2 : void 0, stream };
  };
  const contents = offered.map(contentOf);
  const likeliest = preferredType(offered.filter((each) => isJsonType(each) || isStreamType(each)));
  const shape = offered.length === 0 || likeliest ? contentOf(likeliest ?? listed[0] ?? JSON_TYPE).shape : void 0;
  return { mediaTypes: uniqueBy(offered.map(bareMediaType)), contents, shape };
}
var PROSE = ["title", "summary", "description"];
var SPEAKS_OF_A_STREAM = /^streams? \w|\b(streaming|streamed|stream (of|result)|as a stream|newline.delimited|ndjson|json lines|one (\w+ ){1,3}(per|a) line)\b/im;
function readHeaders(response, { shapes, isSwagger }) {
  const listed = response.get("headers").entries().filter(([name]) => name.toLowerCase() !== "content-type");
  return listed.map(([name, node]) => {
    const header = node.resolved();
    const shape = shapes.of([header.get("schema").exists ? header.get("schema") : header]);
    const separator = own(SEPARATORS, header.text("collectionFormat") ?? "") ?? ",";
    return { name, node, shape, separator, required: !isSwagger && header.isTrue("required") };
  });
}
function describedHeaders({ node, shapes }, sentHeaders) {
  const found = node.text("description")?.matchAll(/(header:? )?([`"']?)(?<![\w-])(X(?:-[A-Za-z\d]+)+)(?![\w*-])([`"']? (response )?header)?/g) ?? [];
  const names = [...found].flatMap(
    ([, before, quote, name = "", after]) => before || quote || after || !/^X-([a-z]+|Ray|Axis)$/.test(name) ? name : []
  );
  return names.filter((name) => !sentHeaders.some((sent) => sent.toLowerCase() === name.toLowerCase())).map((name) => ({ name, node: node.get("description"), shape: shapes.of([]), required: false }));
}

// src/spec/servers.ts
var ORIGIN = /^(?:[^/]*:)?\/\/([^/]*)|^(localhost|[^/]*[.:][^/]*)(?=\/|$)/;
function serverUrls(holder) {
  return holder.get("servers").items().map(
    (server) => (server.text("url") ?? "").replace(/\{([^{}]+)\}/g, (_, name) => {
      const variable = server.get("variables").get(name);
      return variable.text("default") ?? variable.texts("enum")[0] ?? "";
    })
  );
}
var hostOf = (url) => url.match(ORIGIN)?.slice(1).join("").toLowerCase() ?? "";
var serverPaths = (holder) => uniqueBy(serverUrls(holder).map((url) => normaliseBasePath(url.replace(ORIGIN, ""))));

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
    security: readSecurity(node, root),
    inputs: lazy(() => readInputs(source, route)),
    responses: lazy(() => readResponses(source, sentHeadersOf(operation, source)))
  };
  return operation;
}
var hasServers = (node) => node.raw("servers") && node.get("servers").items().length > 0;
function otherHostOf(withServers, root) {
  const hosts = serverUrls(withServers).map(hostOf);
  return hosts.some((host) => host === "" || serverUrls(root).map(hostOf).includes(host)) ? void 0 : hosts[0];
}
var sentHeadersOf = ({ inputs }, { schemes }) => [
  ...inputs().parameters.map(({ name }) => name),
  ...schemes.map(({ key }) => key)
];

// src/spec/unions.ts
function mappingOf(part) {
  const mapping = part.get("discriminator").get("mapping");
  return mapping.entries().map(([tag, { value }]) => {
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
  const tags = /* @__PURE__ */ new Map();
  if (!holder || !discriminator) return { discriminator, tags };
  const mapping = mappingOf(holder);
  variants.forEach((variant, index) => {
    const target = branches[index]?.resolved();
    const tagShape = variant.properties().get(discriminator)?.shape;
    const fixed = [
      ...tagShape?.all("const") ?? [],
      ...tagShape?.all("enum").filter((each) => Array.isArray(each) && each.length === 1) ?? []
    ];
    const mapped = mapping.filter(([, each]) => each.id === target?.id).map(([tag]) => tag);
    for (const tag of mapped) tags.set(tag, variant);
    for (const tag of [...fixed.map(String), ...branches[index]?.ref ? target?.keys.slice(-1) ?? [] : []]) {
      if (!tags.has(tag)) tags.set(tag, variant);
    }
  });
  return { discriminator, tags };
}

// src/spec/shape.ts
var MOST_VARIANTS = 4096;
var Shapes = class {
  /** Before 3.1 the siblings of a `$ref` have no force, so they may loosen a promise but not add one. */
  constructor(siblingsBind) {
    this.siblingsBind = siblingsBind;
  }
  siblingsBind;
  known = /* @__PURE__ */ new Map();
  of(nodes, settled = []) {
    const parts = /* @__PURE__ */ new Map();
    const seen = /* @__PURE__ */ new Set();
    for (const queue = [...nodes].reverse(); queue.length > 0; ) {
      const node = queue.pop();
      if (node.unreadable) parts.set(`unreadable ${node.id}`, node);
      if (!isDictionary(node.value) || seen.has(node.id)) continue;
      seen.add(node.id);
      if (Object.keys(node.value).some((key2) => key2 !== "$ref" && key2 !== "description")) parts.set(node.id, node);
      queue.push(...node.get("allOf").items().reverse());
      const end = node.resolved();
      if (node.ref !== void 0) queue.push(end.unreadable ? end : node.follow(node.ref));
    }
    const key = [...parts.keys(), ...settled].join("\n");
    return remember(this.known, key, () => new Shape(this, [...parts.values()], settled));
  }
};
var Shape = class _Shape {
  constructor(shapes, parts, settled) {
    this.shapes = shapes;
    this.parts = parts;
    this.settled = settled;
    this.binding = parts.filter((part) => shapes.siblingsBind || part.ref === void 0);
    this.types = typesOf(this.binding);
    this.nullable = parts.some(allowsNull);
  }
  shapes;
  parts;
  settled;
  types;
  nullable;
  /** The parts whose keywords have force. */
  binding;
  /** The name of the last definition that it merges, such as `Payout`. */
  get name() {
    const named = this.parts.filter(
      ({ keys }) => keys.length === 1 || /^(schemas|definitions|\$defs)$/.test(keys.at(-2) ?? "")
    );
    return named[0]?.keys.at(-1);
  }
  get unreadable() {
    return this.whyUnreadable();
  }
  whyUnreadable = lazy(() => {
    const combinations = this.parts.reduce((product, part) => product * Math.max(1, branchesOf(part).length), 1);
    if (combinations > MOST_VARIANTS)
      return `A schema combines more than ${MOST_VARIANTS} oneOf and anyOf branches. Simplify it.`;
    return this.parts.find((part) => part.unreadable)?.unreadable;
  });
  /** The shape that allows anything. */
  blank() {
    return this.shapes.of([]);
  }
  /** This shape with more rules, which stand nowhere in the spec. */
  narrowed(rules) {
    return new _Shape(this.shapes, [new SpecNode(/* @__PURE__ */ new Map(), "", [toJson(rules)], rules), ...this.parts], this.settled);
  }
  /** Every value that the parts give a keyword, outermost first. */
  all(keyword) {
    return this.parts.map((part) => part.raw(keyword)).filter((value) => value !== void 0);
  }
  is(flag) {
    return this.parts.some((part) => part.isTrue(flag));
  }
  get format() {
    return this.all("type").includes("file") ? "binary" : String(this.all("format")[0] ?? "").toLowerCase();
  }
  properties = lazy(() => {
    const required = new Map(
      this.binding.flatMap((part) => part.texts("required").map((name) => [name, part.get("required")]))
    );
    const declared = groupBy(
      this.parts.flatMap((part) => part.get("properties").entries()),
      ([name]) => name
    );
    const found = uniqueBy([...declared.keys(), ...required.keys()]).map((name) => {
      const nodes = declared.get(name)?.map(([, node2]) => node2) ?? [];
      const node = nodes.at(-1) ?? required.get(name);
      return { name, node, shape: this.shapes.of(nodes), required: required.has(name) };
    });
    return new Map(found.map((property) => [property.name, property]));
  });
  items = lazy(() => this.inner(["items"]));
  /** The schema of a map's values. */
  values = lazy(() => this.inner(["additionalProperties", "unevaluatedProperties"]));
  tuple = lazy(() => {
    const positions = this.parts.flatMap((part) => [part.get("prefixItems").items(), part.get("items").items()]);
    return (positions.find((each) => each.length > 0) ?? []).map((node) => this.shapes.of([node]));
  });
  /** What it says of keys that it does not name. Conditions and subtypes may add keys that are not modelled. */
  get extraKeys() {
    const rules = (parts) => parts.flatMap((part) => [part.raw("additionalProperties"), part.raw("unevaluatedProperties")]);
    if (this.all("if").length + this.all("dependentSchemas").length > 0) return "allowed";
    if (rules(this.binding).includes(false)) return "forbidden";
    const mayBeSubtype = this.settled.length === 0 && this.parts[0]?.raw("discriminator") !== void 0;
    return mayBeSubtype || rules(this.parts).some(Boolean) ? "allowed" : "unspecified";
  }
  /** Several branches of an `anyOf` may match at once, so the keys of the others are documented too. */
  keysOfOtherBranches() {
    const others = this.parts.filter(({ id }) => this.settled.includes(id)).flatMap((part) => part.raw("oneOf") ? [] : part.get("anyOf").items());
    const isClosedByItself = this.binding.some((part) => part.raw("additionalProperties") === false);
    const keys = others.flatMap((branch) => this.shapes.of([branch]).alternatives()).flatMap((each) => [...each.properties().keys()]);
    return isClosedByItself ? [] : uniqueBy(keys).filter((key) => !this.properties().has(key));
  }
  /** The first `oneOf` or `anyOf` that is still open. Each variant holds the rest of this shape too. */
  union = lazy(() => {
    const merged = new Set(this.parts.map((part2) => part2.id));
    const isOpen = (part2) => !this.settled.includes(part2.id) && branchesOf(part2).length > 0 && !branchesOf(part2).some(
      (branch) => branch !== part2 && merged.has(branch.resolved().id) && branch.resolved().id !== part2.id
    );
    const part = this.unreadable ? void 0 : this.parts.find(isOpen);
    if (!part) return void 0;
    const branches = branchesOf(part);
    const variants = branches.map((branch) => this.shapes.of([branch, ...this.parts], [...this.settled, part.id]));
    return {
      variants,
      ...tagsOf(
        this.parts.find((each) => each.get("discriminator").exists),
        branches,
        variants
      )
    };
  });
  /** The shapes that a value may end up with, once every union is decided. */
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
  const read = ({ url }) => toJson(contentOf(decoded(url.replace(/^file:\/\//, ""))));
  const options = {
    dereference: { circular: "ignore" },
    resolve: { file: false, http: false, known: { order: 1, canRead: true, read } }
  };
  const { default: parser } = await import("./lib-L46BZ6EP.js");
  try {
    await parser.validate(root.file, JSON.parse(toJson(root.value)), options);
    return void 0;
  } catch (error) {
    const { details, code } = error;
    if (code) return void 0;
    const [deepest] = (details ?? []).filter(({ keyword, params }) => !/Of$|^if$/.test(keyword) && params.missingProperty !== "$ref").sort((a, b) => b.instancePath.length - a.instancePath.length);
    if (!deepest) return { node: root, what: messageOf(error).replace(/\s+/g, " ") };
    const extra = deepest.params.additionalProperty ?? deepest.params.unevaluatedProperty;
    const keys = [...fromPointer(deepest.instancePath.replace(/^#/, "")), ...extra ? [extra] : []];
    const node = keys.reduce((at, key) => (at.raw(key) === void 0 ? at.resolved() : at).get(key), root);
    return { node, what: `${quoted(keys.at(-1) ?? "the spec")} ${extra ? "is not allowed there" : deepest.message}` };
  }
}

// src/spec/load.ts
var METHODS = ["GET", "HEAD", "OPTIONS", "QUERY", "POST", "PUT", "PATCH", "DELETE", "TRACE"];
async function loadSpec(name, directory, repository, edited = /* @__PURE__ */ new Map()) {
  const textOf = (absolute, shown) => {
    const text = edited.size > 0 ? edited.get(fs2.realpathSync(absolute)) : void 0;
    return text?.replace(/^\ufeff/, "") ?? readText(absolute, shown);
  };
  const read = (absolute, shown) => parseDocument(textOf(absolute, shown), shown);
  const rootText = textOf(path3.resolve(directory, name), name);
  const document = parseDocument(rootText, name);
  const file = fs2.realpathSync(path3.resolve(directory, name));
  const top = isDictionary(document.value) ? document.value : {};
  const dialect = String(top.swagger ?? top.openapi);
  if (!/^(2(\.0)*$|3(\.[012]\b|$))/.test(dialect)) {
    const found = dialect === "undefined" ? 'has no "openapi" or "swagger" key' : `has the version ${dialect}`;
    throw new GateError(`${name} ${found}.`, "Give the root file of a Swagger 2.0 or OpenAPI 3.0, 3.1 or 3.2 spec.");
  }
  const files = await gatherFiles(file, document, isInside(repository, file) ? repository : path3.dirname(file), read);
  const root = new SpecNode(files, file, [], top);
  const [isSwagger, shapes] = [dialect.startsWith("2"), new Shapes(/^3\.[12]/.test(dialect))];
  const declared = readSchemes(root);
  const { unreadable } = root.get("paths").resolved();
  if (unreadable) throw new GateError(`The paths of ${name} cannot be read.`, unreadable);
  const paths = root.get("paths").resolved().entries().filter(([key]) => !key.startsWith("x-"));
  const unreadablePaths = /* @__PURE__ */ new Map();
  const operations = paths.flatMap(([key, reference]) => {
    const pathItem = reference.resolved();
    const route = normalisePath(key);
    if (pathItem.unreadable) unreadablePaths.set(route, pathItem.unreadable);
    const pathItems = reference === pathItem ? [pathItem] : uniqueBy([reference, pathItem], ({ id }) => id);
    const own2 = pathItems.flatMap((each) => [
      ...each.entries().filter(([method]) => METHODS.includes(method.toUpperCase())),
      ...each.get("additionalOperations").entries()
    ]);
    return own2.map(
      ([method, node]) => readOperation(method, route, { root, isSwagger, shapes, schemes: declared, pathItems, node: node.resolved() })
    );
  });
  const undeclared = uniqueBy(operations.map((each) => each.security)).flat(2).filter((each) => !declared.some(({ name: name2 }) => name2 === each));
  const locations = /* @__PURE__ */ new Map();
  const nowhere = root.get("paths").holding(void 0);
  return {
    isSwagger,
    version: root.get("info").text("version") ?? "",
    basePaths: isSwagger ? [normaliseBasePath(root.text("basePath") ?? "")] : serverPaths(root),
    ...indexed(uniqueBy(operations, (each) => each.key)),
    unreadablePaths,
    files: [...files.keys()],
    digest: lazy(
      () => createHash("sha256").update(toJson([...files.values()].map((each) => typeof each === "string" ? null : each.value))).digest("hex")
    ),
    root,
    rootText,
    pathsNode: nowhere,
    validate: () => firstFault(root, files).then(
      (fault) => fault && {
        what: fault.what,
        at: { file: path3.relative(repository, fault.node.file), line: fault.node.line }
      }
    ),
    locate: (node) => remember(locations, node, () => ({ file: path3.relative(repository, node.file), line: node.line })),
    schemes: [...declared, ...uniqueBy(undeclared).map(bearerScheme)],
    improvise: (method, template) => ({
      ...readOperation(method, normalisePath(template), {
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

export {
  METHODS,
  loadSpec
};
