import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  FULL,
  SPARSE,
  STYLES,
  configuredValue,
  draft,
  findAccountFlow,
  headersOf,
  planCredentials,
  scriptOf,
  stylesFor
} from "./chunk-2F4ZVB4G.js";
import {
  OperationFinder
} from "./chunk-C6ETPOBY.js";
import {
  NOTHING_JUDGED,
  splitAtVariables,
  variable
} from "./chunk-EDIJAT4I.js";
import {
  childEnvironment
} from "./chunk-PEUGLI4N.js";
import {
  ResultMaker,
  causeOf,
  errorResult,
  responseOf
} from "./chunk-U3OKBGNF.js";
import {
  ACCOUNT_NAMES,
  Catalogue,
  ID,
  JOB,
  KINDS,
  OPERATIONAL,
  OTHER_KEY,
  OTHER_USER,
  OWN_VALUES,
  PASSWORD,
  PASSWORD_NAMES,
  Phrase,
  SELF_EVIDENT,
  TOKEN_NAMES,
  WEAK_NAMES,
  comparesBy,
  endsLogin,
  fieldsOf,
  fillsFor,
  fits,
  hasJointRules,
  inputsOf,
  isCreate,
  isDisruptive,
  isIdName,
  isRecord,
  kindNamed,
  lastNoun,
  literal,
  mayNotAnswerSoon,
  namesOf,
  nearestFirst,
  nounOf,
  phrase,
  preparationFor,
  previewOf,
  serialise,
  stemOf,
  textOf,
  valueAt,
  valueRulesOf,
  writesFor
} from "./chunk-X3TD6LTH.js";
import {
  parseOperation
} from "./chunk-2OB6TMWE.js";
import {
  ABOUT_SECRET_NAMES,
  CSRF_NAMES,
  SECRET_NAMES,
  isCsrfName,
  isSecretName,
  passwordsIn
} from "./chunk-L66W4MNE.js";
import {
  isParameter,
  isRead,
  normaliseBasePath,
  normalisePath,
  outlineOf,
  parameterNames,
  segmentsOf
} from "./chunk-2FIYUDRB.js";
import {
  fromPointer,
  toJson
} from "./chunk-UTVLOXQ2.js";
import {
  KEPT_OUTPUT,
  endOf,
  startGroup
} from "./chunk-MPBRLNHS.js";
import {
  DRIVER_TEST,
  PLAN_FILE,
  TESTS_FILE,
  isRows,
  renderRuntime,
  renderTests
} from "./chunk-ELLYQSRV.js";
import {
  decoded,
  showLocation
} from "./chunk-Q4DVGTL5.js";
import {
  writeFiles
} from "./chunk-MYTJS3IC.js";
import {
  GateError,
  LIMITS,
  Unverifiable,
  count,
  escapePattern,
  explain,
  pascal,
  plain,
  quoted,
  snake,
  suggestion,
  words
} from "./chunk-5FYQS2ST.js";
import {
  firstOf,
  groupBy,
  isDictionary,
  lazy,
  mapValues,
  remember,
  uniqueBy
} from "./chunk-3ESDE3PB.js";

// src/requests/configured.ts
var Variables = class {
  constructor(environment, secrets) {
    this.environment = environment;
    this.secrets = secrets;
  }
  environment;
  secrets;
  /** What the tests need, by name. */
  values = {};
  /** Gives a secret a variable of its own, named after `label`. */
  hold(label, secret) {
    const stem = `CONTRACT_GATE_${snake(label).toUpperCase().replace(/\W/g, "")}`;
    let name = stem;
    for (let n = 2; (this.values[name] ?? secret) !== secret; n++) name = `${stem}_${n}`;
    this.values[name] = secret;
    this.secrets.add(secret);
    return { gap: "variable", name };
  }
  /** For a secret that the tests get only as part of another. */
  conceal(secret) {
    this.secrets.add(secret);
  }
  /** Holds text that has a known secret or a password in it. */
  holdIfSecret(label, text, isSecret = false) {
    const passwords = passwordsIn(text);
    for (const each of passwords) this.secrets.add(each);
    return text !== "" && (isSecret || passwords.length > 0 || this.secrets.hideIn(text) !== text) ? phrase(this.hold(label, text)) : text;
  }
  /** A value of the config file. `captured` gives what an earlier set-up request captured under a name. */
  fromConfig(value, name, captured) {
    if (Array.isArray(value)) return value.map((each) => this.fromConfig(each, name, captured));
    if (isDictionary(value)) return mapValues(value, (each, key2) => this.fromConfig(each, key2, captured));
    if (typeof value === "number" && isSecretName(name)) return new Phrase([this.hold(name, String(value))], true);
    if (typeof value !== "string") return value ?? null;
    const pieces = splitAtVariables(value);
    const whole = pieces.length === 1 ? this.holdIfSecret(name, value, isSecretName(name)) : phrase(...pieces.map((piece, index) => index % 2 ? captured?.(piece) ?? this.read(piece) : piece));
    const key = isSecretName(name) && !isCsrfName(name) && !PASSWORD.test(snake(name));
    return key && whole instanceof Phrase ? phrase(...whole.parts.map((part) => "gap" in part && part.gap === "variable" ? { ...part, key } : part)) : whole;
  }
  read(name) {
    this.values[name] = variable(name, this.environment);
    this.secrets.add(this.values[name]);
    return { gap: "variable", name };
  }
};

// src/requests/drafts.ts
var Drafts = class {
  constructor(make) {
    this.make = make;
  }
  make;
  made = [];
  in(style) {
    const alike = this.made.find((each) => agree(style, each.style, each.asked));
    if (alike) return alike.draft;
    let asked = /* @__PURE__ */ new Set();
    const watched = new Proxy(style, {
      get(_, key) {
        if (asked !== "everything") asked.add(key);
        return style[key];
      },
      // Reads of a spread copy go past the proxy, so every key counts.
      ownKeys() {
        asked = "everything";
        return Reflect.ownKeys(style);
      }
    });
    const draft2 = this.make(watched);
    this.made.push({ style, asked, draft: draft2 });
    return draft2;
  }
};
function agree(one, other, asked) {
  for (const key of asked === "everything" ? Object.keys({ ...one, ...other }) : asked)
    if (one[key] !== other[key]) return false;
  return true;
}

// src/requests/variation.ts
function isAsMeant(operation, input, from, varied, valid) {
  const root = input.parameter ? void 0 : operation.inputs().body?.shape;
  if (!root) return true;
  const holders = [{ path: [], shape: root, required: true }, ...fieldsOf(root).fields].filter(
    ({ path: path6 }) => path6.length < input.path.length && path6.every((key, index) => key === input.path[index])
  );
  return holders.filter(({ shape }) => shape.union() || hasJointRules(shape)).every((holder) => {
    const [before = null, after = null] = [from, varied].map((each) => valueAt(each, holder));
    if (!fits(holder.shape, before)) return false;
    return valid ? staysValid(holder.shape, input.path[holder.path.length], before, after) : !fits(holder.shape, after);
  });
}
function staysValid(shape, key, before, after) {
  const discriminator = shape.union()?.discriminator;
  if (!discriminator) return fits(shape, after);
  return key !== discriminator && shape.alternatives().every((each) => !fits(each, before) || fits(each, after));
}

// src/steps/requests.ts
var UNLIKE_STYLES = [SPARSE, FULL, ...STYLES.filter(({ laterMember, learned }) => laterMember || learned)];
var FEW_STYLES = [SPARSE, FULL, ...STYLES.filter(({ learned }) => learned)];
var isWide = (operation) => inputsOf(operation).length > 40;
var MOST_BRANCHES = 6;
var Requests = class {
  constructor(settings) {
    this.settings = settings;
  }
  settings;
  valid = /* @__PURE__ */ new Map();
  branches = /* @__PURE__ */ new Map();
  drafts = /* @__PURE__ */ new Map();
  controls = /* @__PURE__ */ new Map();
  pairs = /* @__PURE__ */ new Map();
  sources = /* @__PURE__ */ new WeakMap();
  /** Valid requests, to try in turn. */
  of(operation) {
    return remember(this.valid, operation, () => {
      const styles = uniqueBy(stylesFor(this.settings, operation), (style) => this.draftIn(operation, style));
      const written = styles.map((style) => this.write(operation, this.draftIn(operation, style)));
      const requests = uniqueBy(written, (each) => JSON.stringify(each)).map((request) => {
        const index = written.indexOf(request);
        return Object.assign(
          request,
          { variant: String(STYLES.indexOf(styles[index] ?? FULL)) },
          styles[index] === SPARSE && { sparse: true }
        );
      });
      return requests.some((each) => !each.invalid) ? requests.filter((each) => !each.invalid) : requests;
    });
  }
  /** A valid request for each branch of the body's unions but the first, since each may get its own kind of answer. */
  ofOtherBranches(operation) {
    return remember(this.branches, operation, () => {
      const shapes = [operation.inputs().body?.shape, ...inputsOf(operation).map(({ shape }) => shape)];
      const kindsOf = (shape) => shape?.union()?.variants.filter((each) => each.properties().size > 0).length;
      const branches = Math.min(MOST_BRANCHES, Math.max(...shapes.map((each) => kindsOf(each) ?? 0)));
      const written = Array.from(
        { length: branches },
        (_, branch) => this.write(operation, draft(this.settings, operation, { ...FULL, branch }))
      );
      return uniqueBy(written, (each) => JSON.stringify(each)).slice(1).filter(({ invalid }) => !invalid);
    });
  }
  /** Controls with their probes, which differ from them in one input and are themselves `valid` or not. */
  pairsFor(id, operation, input, { valid, insist }, vary) {
    return remember(this.pairs, id, () => {
      const pairs = this.draftsWith(
        operation,
        input,
        isWide(operation) ? FEW_STYLES : insist ? UNLIKE_STYLES : void 0
      ).flatMap((from) => {
        const { control = from, probe } = vary(from) ?? {};
        const isSound = probe && isAsMeant(operation, input, from, probe, valid) && (control === from || isAsMeant(operation, input, from, control, true));
        return isSound ? { from, control, probe } : [];
      });
      const filled = pairs.filter(({ probe: { body } }) => !(valid && isRecord(body) && Object.keys(body).length === 0));
      const written = (filled.length > 0 ? filled : pairs).map(({ from, control, probe }) => {
        const varying = (each) => Object.assign(this.write(operation, each), each !== from && { varies: input.parameter?.name });
        return {
          control: control === from ? remember(this.controls, from, () => varying(from)) : varying(control),
          probe: varying(probe)
        };
      });
      const distinct = uniqueBy(written, (each) => JSON.stringify(each));
      for (const [index, { probe }] of distinct.entries()) probe.variant = String(index);
      return distinct;
    });
  }
  /** Valid drafts that hold the input. The sparse one comes first, since there it depends on the fewest others. */
  draftsWith(operation, input, wanted = STYLES) {
    const including = input.path.join("\n");
    const styles = uniqueBy([SPARSE, ...stylesFor(this.settings, operation)]).filter(
      (each) => wanted.includes(each) && each.otherBody === void 0
    );
    const drafts = styles.map((style) => {
      const plain2 = this.draftIn(operation, style);
      return valueAt(plain2, input) === void 0 ? this.draftIn(operation, style, including) : plain2;
    });
    return uniqueBy(drafts).filter((each) => each.valid && valueAt(each, input) !== void 0);
  }
  draftIn(operation, style, including) {
    const none = () => new Drafts((each) => draft(this.settings, operation, each));
    const byInput = remember(this.drafts, operation, () => /* @__PURE__ */ new Map());
    return remember(byInput, including, none).in(including === void 0 ? style : { including, ...style });
  }
  /** Whether only certain values of the input will do: it is configured, or names a resource or an account. */
  isLookedUp(operation, input) {
    const slot = { name: input.path.at(-1) ?? "", in: input.parameter?.in ?? "body" };
    const isFetched = (part) => "gap" in part && (part.gap === "id" || part.gap === "password");
    return configuredValue(this.settings, operation, slot, input.shape) !== void 0 || this.draftsWith(operation, input, isWide(operation) ? FEW_STYLES : void 0).some(
      (each) => textOf(valueAt(each, input) ?? null).some(isFetched)
    );
  }
  write(operation, request) {
    const written = serialise(operation, request, this.settings.spec.schemes);
    this.sources.set(written, request);
    return written;
  }
  /** What a request was written from. One that is broken on purpose has none. */
  draftOf(request) {
    return this.sources.get(request);
  }
};
function withBody(request, text) {
  return {
    ...request,
    body: { encoding: "text", mediaType: request.body?.mediaType ?? "application/json", text: literal(text) }
  };
}

// src/requests/links.ts
function readLinks(operations) {
  const found = operations.filter(mayHaveLinks).flatMap((from) => {
    const responses = from.node.get("responses").entries().filter(([status]) => status.startsWith("2"));
    const links = responses.flatMap(
      ([, response]) => response.resolved().get("links").entries().map(([, link]) => link.resolved())
    );
    return links.flatMap(
      (link) => link.get("parameters").entries().flatMap(([name, { value }]) => {
        const source = sourceOf(String(value), from);
        return source ? { key: `${targetOf(link)}
${name.replace(/^(path|query|header)\./, "")}`, source } : [];
      })
    );
  });
  const byKey = groupBy(found, ({ key }) => key);
  return (target, parameter) => [target.operationId, target.key].flatMap((name) => byKey.get(`${name}
${parameter}`) ?? []).map(({ source }) => source);
}
function mayHaveLinks({ node }) {
  const responses = Object.values(node.raw("responses") ?? {});
  return responses.some((each) => isDictionary(each) && ("links" in each || "$ref" in each));
}
function targetOf(link) {
  const [, path6 = "", method = ""] = fromPointer(decoded(link.text("operationRef") ?? "").replace(/^[^#]*#/, ""));
  return link.text("operationId") ?? `${method.toUpperCase()} ${normalisePath(path6)}`;
}
function sourceOf(expression, from) {
  const common = { operation: from.key, own: !isRead(from) };
  const pointer = expression.match(/^\$response\.body#(.*)/)?.[1];
  if (pointer !== void 0) return { ...common, via: "pointer", pointer };
  const header = expression.match(/^\$response\.header\.(.+)/)?.[1];
  if (header) return { ...common, via: "header", name: header };
  const sent = expression.match(/^\$request\.(?:body#.*\/|\w+\.)(.+)/)?.[1];
  return sent ? { ...common, via: "sent", name: sent } : void 0;
}

// src/requests/resources.ts
var MOST_OF_A_KIND = 5;
var startsJob = (operation) => operation.method === "POST" && !isDisruptive(operation) && operation.responses().some(({ status }) => status === "202");
var Resources = class {
  constructor(catalogue, captures, registration) {
    this.catalogue = catalogue;
    this.captures = captures;
    this.registration = registration;
  }
  catalogue;
  captures;
  registration;
  all = /* @__PURE__ */ new Map();
  links = lazy(() => readLinks(this.catalogue.operations));
  ofPaths = /* @__PURE__ */ new Map();
  /** Even with no source, so that the runtime knows the value to be made up. */
  forPath(operation, name) {
    return remember(this.ofPaths, `${operation.key} ${name}`, () => this.findForPath(operation, name));
  }
  findForPath(operation, name) {
    const segments = segmentsOf(operation.path);
    const index = segments.findIndex((segment) => segment.includes(`{${name}}`));
    const collection = `/${segments.slice(0, index).join("/")}`;
    const chosen = this.catalogue.at(`${collection}/${segments[index]}`, "PUT", "POST").map((each) => {
      const ownName = segmentsOf(each.path)[index]?.match(/\{([^{}]+)\}/)?.[1] ?? name;
      return { via: "sent", operation: each.key, name: ownName, own: true };
    });
    const key = this.register(collection, name, operation, { chosen }) ?? this.add("unknown", { sources: [] });
    return { key, own: !isRead(operation) };
  }
  /** For a query parameter or a body field. `parent` is the field that holds it. */
  forField(operation, name, parent) {
    const parts = words(name);
    const [suffix = ""] = parts.slice(-1);
    const changes = !isRead(operation) && !isCreate(operation) && operation.method !== "POST";
    const given = [...this.captured([name]), ...this.links()(operation, name)];
    if (given.length > 0 && !isIdName(name))
      return { key: this.add(`${operation.key} ${name}`, { sources: given }), own: false };
    if (!ID.test(suffix) && !(OTHER_KEY.test(suffix) && parts.length > 1)) return void 0;
    const stem = parts.length > 1 ? parts.slice(0, -1) : words(parent ?? "");
    for (let dropped = 0; dropped < stem.length; dropped++) {
      const noun = nounOf(stem.slice(dropped).join(" "));
      const collection = this.collectionOf(noun, operation, ID.test(suffix));
      const key = collection && this.register(collection, `${noun}_${suffix.replace(/^ids$/, "id")}`, operation, {
        qualifier: stem.slice(0, dropped).join(""),
        given
      });
      if (key)
        return {
          key,
          own: !isRead(operation) && (changes || !isCreate(operation)) && !operation.path.includes("{") && noun === this.nounAt(operation) || operation.method === "DELETE"
        };
    }
    if (!ID.test(suffix)) return void 0;
    if (parts.length > 1) {
      const key = this.register("", name.replace(/s$/, ""), operation, { given });
      return key ? { key, own: operation.method === "DELETE" } : void 0;
    }
    return this.forBareId(operation);
  }
  /** For `If-Match`: the ETag that reading the same path gives. */
  forVersion(operation) {
    const [read] = this.catalogue.at(operation.path, "GET");
    if (!read || read === operation) return void 0;
    const sources = [{ via: "header", operation: read.key, name: "ETag", own: true }];
    return { key: this.add(`version of ${read.key}`, { sources }), own: false };
  }
  /** Whether getting this id would take a call of the operation itself. */
  comesFrom({ key }, operation) {
    return this.all.get(key)?.sources.some((each) => each.via === "create" && each.operation === operation.key) ?? false;
  }
  add(key, resource) {
    if (!this.all.has(key)) this.all.set(key, { noun: "", names: [], weakNames: [], ...resource });
    return key;
  }
  /** The same kind of resource, made anew for a later item of a list. */
  another(reference, item) {
    const resource = this.all.get(reference.key);
    if (!resource || item >= MOST_OF_A_KIND) return reference;
    return { ...reference, key: this.add(`${reference.key} ${item + 1}`, { ...resource, separate: true }) };
  }
  /** For a request of a claim, which is planned after the config file's. */
  expectCapture(name) {
    this.captures.push({ name, own: true });
  }
  /** What `${name}` stands for in the config file, if a request there captures it. */
  capturedGap(name) {
    const sources = this.captured([name]);
    return sources.length > 0 ? { gap: "id", name: this.add(`captured ${name}`, { sources }), input: name, own: false, fallback: [] } : void 0;
  }
  /** For a filter that a read must have: the resource that it is named after, or what a create sent under its name. */
  forFilter(operation, name) {
    const byNoun = this.forField(operation, `${name} id`);
    const sources = this.catalogue.taking(name, operation.path).map((each) => ({ via: "sent", operation: each.key, name, own: true }));
    return sources.length > 0 ? { key: this.add(`filter ${name} of ${operation.key}`, { sources }), own: false } : byNoun;
  }
  captured(names) {
    const found = this.captures.filter(({ name }) => names.some((each) => plain(each) === plain(name)));
    return found.map(({ name, own }) => ({ via: "capture", name, own }));
  }
  /** A field named `id` means the resource that the path is about. */
  forBareId(operation) {
    const segments = segmentsOf(operation.path);
    const last = segments.at(-1)?.match(/^\{([^{}]+)\}$/)?.[1];
    if (last) return isIdName(last) ? this.forPath(operation, last) : void 0;
    for (let length = segments.length; length > 0 && !isParameter(segments[length - 1] ?? ""); length--) {
      const collection = `/${segments.slice(0, length).join("/")}`;
      const isAction = operation.method === "POST" && length === segments.length && !isCreate(operation);
      const key = isAction ? void 0 : this.register(collection, "id", operation);
      if (key) return { key, own: !isRead(operation) };
    }
    return void 0;
  }
  nounAt(operation) {
    const segments = segmentsOf(operation.path);
    return segments.map(nounOf).findLast((noun) => this.collectionOf(noun, operation, false)) ?? "";
  }
  collectionOf(noun, near, listWillDo) {
    const [found] = [
      ...this.catalogue.named(noun, "POST", near.path),
      ...listWillDo ? this.catalogue.named(noun, "GET", near.path) : []
    ];
    const segments = segmentsOf(found?.path ?? "");
    const end = segments.findLastIndex((segment) => nounOf(segment) === noun);
    if (found) return `/${segments.slice(0, end + 1).join("/")}`;
    return this.captured([`${noun}Id`]).length > 0 ? `/${noun}` : void 0;
  }
  register(collection, name, near, extra = {}) {
    const noun = nounOf(lastNoun(collection));
    const isId = isIdName(name);
    const stem = nounOf(words(name).slice(0, -1).join(" "));
    const suffix = words(name).at(-1) ?? "";
    const isPlainId = suffix === "id" && (stem === "" || stem === noun);
    const names = uniqueBy(
      isPlainId ? [`${noun}id`, "id"] : [plain(name), ...stem && (isId || OTHER_KEY.test(suffix)) ? [suffix] : []]
    );
    const linked = [...extra.given ?? [], ...near.documented ? this.links()(near, name) : []];
    const sources = uniqueBy(
      [
        ...this.captured([name, ...isId ? [`${noun}Id`] : []]),
        ...linked,
        ...this.sourcesOf(collection, name, near, extra.chosen ?? [])
      ],
      (each) => JSON.stringify(each)
    );
    if (sources.length === 0) return void 0;
    const key = `${outlineOf(collection)} ${extra.qualifier ?? ""}${names[0]}`;
    const known = this.all.get(key);
    const isSame2 = !known || JSON.stringify(known.sources) === JSON.stringify(sources);
    const resource = {
      noun: noun || stem,
      names,
      weakNames: [`${noun}id`, ...WEAK_NAMES],
      sources,
      ...extra.qualifier && { separate: true }
    };
    return this.add(isSame2 ? key : `${key} for ${near.key}`, resource);
  }
  sourcesOf(collection, name, near, chosen) {
    const { catalogue } = this;
    const isKey = isIdName(name) || SELF_EVIDENT.test(plain(name));
    const nouns = uniqueBy([nounOf(words(name).slice(0, -1).join(" ")), nounOf(lastNoun(collection))]).filter(Boolean);
    const here = (method, verbs) => collection ? ["", ...verbs].flatMap((verb) => catalogue.at(`${collection}/${verb}`, method)) : [];
    const elsewhere = (method) => nouns.flatMap((noun) => catalogue.named(noun, method, collection || near.path));
    const first = (...options) => options.reduce((found, next) => found.length > 0 ? found : next(), []);
    const creates = first(
      () => here("POST", ["create", "new", "add", "register", "upload"]),
      () => isKey ? elsewhere("POST") : [],
      () => isKey && words(name).length + Number(!isIdName(name)) > 1 ? catalogue.holding(name, near.path) : [],
      () => isKey && nouns.some((noun) => JOB.test(noun)) ? nearestFirst(catalogue.operations.filter(startsJob), near.path).slice(0, 3) : []
    );
    const lists = first(
      () => here("GET", ["list", "all"]),
      () => isKey ? elsewhere("GET") : []
    );
    return [
      ...creates.map(
        (each) => ({
          via: "create",
          operation: each.key,
          list: (catalogue.at(each.path, "GET")[0] ?? lists[0])?.key,
          own: true
        })
      ),
      ...chosen,
      ...lists.map((each) => ({ via: "list", operation: each.key, own: false })),
      ...creates.length > 0 ? [] : this.lastResorts(collection, name, near)
    ];
  }
  /** For what no create is named after: a second account, a POST named by a verb, or a field that a create sends. */
  lastResorts(collection, name, near) {
    const { catalogue, registration } = this;
    if (registration && registration !== near && OTHER_USER.test(stemOf(name) || nounOf(lastNoun(collection)))) {
      return [
        {
          via: "named",
          operation: registration.key,
          names: [name, ...isIdName(name) ? ["userid", "id"] : ["username"]],
          own: true
        }
      ];
    }
    const others = (found) => collection ? found.filter((each) => each !== near && each !== registration) : [];
    if (!isIdName(name))
      return others(catalogue.taking(name, near.path)).map((each) => ({
        via: "sent",
        operation: each.key,
        name,
        own: true,
        unsure: true
      }));
    const byVerb = catalogue.holding(
      "id",
      near.path,
      (each) => !isCreate(each) && !each.path.includes("{") && catalogue.at(`${each.path}/{id}`, "GET", "DELETE").length === 0
    );
    return others(byVerb).map((each) => ({ via: "create", operation: each.key, own: true, unsure: true }));
  }
};

// src/steps/settings.ts
function readSettings(spec, options, finder, variables, strict, lessons = /* @__PURE__ */ new Map(), olderSpec) {
  const configured = Object.entries(options.operations).flatMap(([name, settings]) => {
    const operation = finder.find(parseOperation(name));
    if (operation) return [{ operation, ...settings }];
    if (!strict) return [];
    throw new GateError(`The config file has ${name} under operations.`, finder.explainMiss(parseOperation(name)));
  });
  const skipped = new Set(configured.filter(({ skip }) => skip).map(({ operation }) => operation));
  const catalogue = new Catalogue(spec, skipped);
  const account = findAccountFlow(catalogue.operations);
  const scripts = [...options.setup, ...Object.values(options.login).flatMap(({ requests }) => requests)];
  const captures = scripts.flatMap(({ operation, capture = {} }) => {
    const named = parseOperation(operation);
    const own = (named.method ?? finder.find(named)?.method) !== "GET";
    return Object.keys(capture).map((name) => ({ name, own }));
  });
  return {
    spec,
    options,
    finder,
    variables,
    catalogue,
    skipped,
    origins: options.debug ? /* @__PURE__ */ new Set() : void 0,
    resources: new Resources(catalogue, captures, account.register),
    account,
    lessons,
    olderSpec,
    valuesFor: (operation) => [
      ...configured.filter((each) => each.operation === operation).map(({ values }) => values ?? {}),
      options.values
    ]
  };
}

// src/protocol/wire.ts
var resourcesInTexts = (texts) => new Set(texts.flat().flatMap((part) => "gap" in part && part.gap === "id" ? part.name : []));
function resourcesIn(requests) {
  return resourcesInTexts(
    requests.flatMap(({ path: path6, query, headers, cookies, body }) => [
      ...[...path6, ...query, ...headers, ...cookies, ...body && "fields" in body ? body.fields : []].map(
        ({ value }) => value
      ),
      body && "text" in body ? body.text : []
    ])
  );
}

// src/steps/steps.ts
var PHASES = [
  "first look",
  "short lists",
  "reads",
  "creates",
  "changes",
  "deletes",
  "as claims say",
  "probes of writes",
  "disruptions",
  "ends of a login"
];
function phaseOf(operation) {
  if (endsLogin(operation)) return "ends of a login";
  if (isDisruptive(operation)) return "disruptions";
  if (isRead(operation)) return "reads";
  return operation.method === "POST" ? "creates" : operation.method === "DELETE" ? "deletes" : "changes";
}
var Steps = class _Steps {
  constructor(requests, sent, operations = /* @__PURE__ */ new Map(), routesInQuestion = /* @__PURE__ */ new Set(), foundInSource = /* @__PURE__ */ new Set(), steps = /* @__PURE__ */ new Map(), previews = /* @__PURE__ */ new Map()) {
    this.requests = requests;
    this.sent = sent;
    this.operations = operations;
    this.routesInQuestion = routesInQuestion;
    this.foundInSource = foundInSource;
    this.steps = steps;
    this.previews = previews;
  }
  requests;
  sent;
  operations;
  routesInQuestion;
  foundInSource;
  steps;
  previews;
  validSteps = /* @__PURE__ */ new Map();
  provoking = /* @__PURE__ */ new Map();
  /** Adds to the same plan, but with a claim's own requests. */
  sending(requests, sent) {
    return new _Steps(
      requests,
      sent,
      this.operations,
      this.routesInQuestion,
      this.foundInSource,
      this.steps,
      this.previews
    );
  }
  /** The claim's first request and no other, whether or not the spec allows it. */
  asSent(operation) {
    const send = { before: this.sent?.before ?? [], requests: this.requests.of(operation).slice(0, 1) };
    return this.add(operation, "once", { send });
  }
  /** Valid requests; for a list, both before and after it is filled. */
  valid(operation) {
    return remember(this.validSteps, operation, () => {
      if (this.sent && this.requests.of(operation).every(({ invalid }) => invalid))
        throw new Unverifiable(
          "not_reached",
          'The spec does not allow what "send" holds, and only a valid request can show this. Correct it.'
        );
      const fill = isRead(operation) ? fillsFor(operation, this.requests.settings.catalogue).map(({ key }) => key) : [];
      const createsNothing = phaseOf(operation) === "reads" && resourcesIn(this.requests.of(operation).slice(0, 1)).size === 0;
      if (!createsNothing) return [this.add(operation, "", { fill }), ...this.otherBranches(operation)];
      const firstLook = this.add(operation, "", {}, "first look");
      return fill.length > 0 ? [firstLook, this.add(operation, "after a create", { fill })] : [firstLook];
    });
  }
  otherBranches(operation) {
    const isWanted = !this.sent && !isRead(operation) && this.requests.settings.options["sweep-kinds"].length > 0;
    return (isWanted ? this.requests.ofOtherBranches(operation) : []).map(
      (request, index) => this.add(operation, `in branch ${index + 2}`, { series: [request] })
    );
  }
  /** A valid request whose answer is also compared with that of a made-up path beside it. */
  route(operation) {
    this.routesInQuestion.add(operation);
    return this.valid(operation).slice(0, 1);
  }
  /** A GET of a route that the source has, whatever the route's own method. */
  lookAt(operation) {
    this.routesInQuestion.add(operation);
    this.foundInSource.add(operation);
    const series = this.requests.of(operation).slice(0, 1).map((each) => ({ ...each, method: "GET", body: void 0 }));
    return this.add(operation, "by a GET", { series }, "reads");
  }
  anonymous(operation) {
    return this.add(operation, "without credentials", { credentials: "none" });
  }
  madeUp(operation, schemes) {
    return this.add(operation, `with a made-up ${schemes.join(" and ")}`, { credentials: "made-up", madeUp: schemes });
  }
  holdingOnly(operation, held) {
    return this.add(operation, `with only ${held.join(" and ")}`, { credentials: "some", held });
  }
  provocations(operation) {
    return remember(this.provoking, operation, () => {
      const { requests } = this;
      const [control] = requests.of(operation);
      if (!control) return [];
      const [unknown, known] = [{ ...FULL, unknownId: true }, FULL].map(
        (style) => requests.write(operation, draft(requests.settings, operation, style))
      );
      const probes = [
        ["unknown id", JSON.stringify(unknown) === JSON.stringify(known) ? void 0 : unknown],
        ["broken body", control.body && withBody(control, '{"')],
        ["empty body", control.body?.encoding === "json" ? withBody(control, "{}") : void 0]
      ];
      const provoking = probes.flatMap(
        ([by, probe]) => probe ? {
          by,
          step: this.add(operation, `with ${by === "broken body" ? "a" : "an"} ${by}`, {
            pairs: [{ control, probe }]
          })
        } : []
      );
      return [{ by: "no credentials", step: this.anonymous(operation) }, ...provoking];
    });
  }
  /** A probe that differs from a valid request in one input. Gives nothing if no such pair can be made. */
  trial(operation, input, label, probing, vary) {
    const name = `${label}${probing.valid ? "" : ", which is invalid"}${probing.insist ? ", in several requests" : ""}`;
    const pairs = this.requests.pairsFor(`${operation.key} ${name}`, operation, input, probing, vary);
    return pairs.length > 0 ? this.add(operation, name, { pairs, insist: probing.insist }) : void 0;
  }
  /** Reads of a list, early enough for its first page to hold what `before` creates. */
  series(operation, label, before, series) {
    return this.add(operation, label, { before, series }, "short lists");
  }
  /** The requests that a step may send for its own sake, and not as controls. */
  requestsOf(id) {
    const { pairs, series, send, operation = "" } = this.steps.get(id) ?? {};
    return pairs?.map(({ probe }) => probe) ?? series ?? send?.requests ?? this.requests.of(this.operations.get(operation));
  }
  /** The first request that a step tries, for the reader of a test. */
  preview(id) {
    return remember(this.previews, id, () => this.requestsOf(id).slice(0, 1).map(previewOf).join());
  }
  inOrder() {
    return [...this.steps.values()].sort((a, b) => a.phase - b.phase || (a.id < b.id ? -1 : 1));
  }
  add(operation, label, step, ownPhase = phaseOf(operation)) {
    const { sent } = this;
    const id = [operation.key, label, sent && `as claim ${sent.label} says`].filter(Boolean).join(" ");
    const send = sent && { before: sent.before, requests: this.requests.of(operation) };
    const isLate = PHASES.indexOf(ownPhase) > PHASES.indexOf("probes of writes");
    const mayBeInvalid = step.pairs !== void 0 || (send?.requests.some(({ invalid }) => invalid) ?? false);
    const mayPollute = mayBeInvalid && ["creates", "changes", "deletes"].includes(ownPhase);
    const phase = mayPollute ? "probes of writes" : sent && !isLate ? "as claims say" : ownPhase;
    this.operations.set(operation.key, operation);
    this.steps.set(id, { id, operation: operation.key, phase: PHASES.indexOf(phase), mayPollute, send, ...step });
    return id;
  }
};

// src/conventions/bodies.ts
var ENVELOPE_KEYS = "data result results item items payload message response body value content resource record records embedded attributes metadata".split(
  " "
);
var ENVELOPE_FIELDS = "status code message error success result type kind object version id name".split(" ");
var TALLY_NAMES = ["count", "total", "size", "length"];
var LAST_PAGE_NAMES = ["pages", "totalpages", "pagecount", "numpages", "lastpage"];
var CURSOR_NAMES = "cursor since sinceid maxid minid lastid after before startingafter endingbefore marker bookmark continue continuation next nextcursor nextmarker".split(" ");

// src/conventions/index.ts
var CONVENTIONS = {
  secretNames: SECRET_NAMES,
  aboutSecretNames: ABOUT_SECRET_NAMES,
  csrfNames: CSRF_NAMES,
  tokenNames: TOKEN_NAMES,
  passwordNames: PASSWORD_NAMES,
  accountNames: ACCOUNT_NAMES,
  envelopeKeys: ENVELOPE_KEYS,
  envelopeFields: ENVELOPE_FIELDS,
  tallyNames: TALLY_NAMES,
  ownValues: OWN_VALUES,
  lastPageNames: LAST_PAGE_NAMES,
  cursorNames: CURSOR_NAMES
};

// src/plan/base-paths.ts
function basePathsOf({ spec, options }) {
  if (options["base-path"] !== void 0) return [normaliseBasePath(options["base-path"])];
  const version = `/v${spec.version.match(/\d+/)?.[0] ?? 1}`;
  const [documented = ""] = spec.basePaths;
  const common = ["/api", ...uniqueBy([version, "/v1", "/v2", "/v3"]).flatMap((each) => [`/api${each}`, each]), "/rest"];
  return uniqueBy([
    documented,
    ...spec.basePaths,
    "",
    `/api${documented}`,
    documented.replace(/^\/[^/]*/, ""),
    ...common
  ]);
}
function basePathProbesOf(settings) {
  const isSafe = (each) => each.path !== "/" && each.basePath === void 0 && !endsLogin(each) && !isDisruptive(each) && !mayNotAnswerSoon(each);
  const first = (most, method, hasWantedPath) => firstOf(
    settings.catalogue.operations,
    most,
    (each) => each.method === method && hasWantedPath(each.path) && isSafe(each)
  );
  const isPlain = (path6) => !path6.includes("{");
  const reads = [
    ...first(5, "GET", (path6) => isPlain(path6) && !OPERATIONAL.test(path6)),
    // These often stand outside the base path, so they are asked last.
    ...first(5, "GET", (path6) => isPlain(path6) && OPERATIONAL.test(path6))
  ];
  const posts = first(20, "POST", isPlain).filter((each) => each.inputs().body);
  const { login } = settings.account;
  const bare = (operation) => ({
    ...serialise(operation, { parameters: /* @__PURE__ */ new Map(), valid: true }, []),
    path: [
      {
        name: "",
        value: literal(encodeURI(Buffer.from(operation.path.replace(/\{[^{}]*\}/g, "987654321")).toString()))
      }
    ]
  });
  return [
    ...[...reads.slice(0, 5), ...first(2, "GET", (path6) => !isPlain(path6))].map(bare),
    ...uniqueBy([...login ? [login] : [], ...posts]).slice(0, 3).map((each) => withBody(bare(each), '{"'))
  ];
}
function madeUpDepthOf({ operations }) {
  const open = new Set(
    operations.map(({ path: path6 }) => segmentsOf(path6)).flatMap((each) => each.every(isParameter) ? each.length : [])
  );
  let depth = 0;
  while (open.has(depth + 1)) depth++;
  return depth;
}

// src/plan/schemas.ts
var SchemaTable = class {
  places = [];
  ids = /* @__PURE__ */ new Map();
  homes = [];
  place(node) {
    return this.places.push(node) - 1;
  }
  /** With `judged` false, only the status is needed, to tell a documented redirect. */
  response({ status, node, mediaTypes, contents, shape, headers }, judged) {
    return {
      status,
      place: this.place(node),
      mediaTypes,
      contents: (judged ? contents : []).map((each) => ({
        ...each,
        shape: void 0,
        schema: each.shape && this.id(each.shape, node)
      })),
      schema: judged && shape ? this.id(shape, node) : void 0,
      headers: (judged ? headers : []).map(({ name, node: node2, required, shape: shape2, separator }) => {
        const list = shape2.types[0] === "array";
        return {
          name,
          place: this.place(node2),
          required,
          separator: list ? separator : void 0,
          types: (list ? shape2.items() : shape2)?.types ?? []
        };
      })
    };
  }
  /** Iterating the map also visits the shapes that describing an earlier one adds. */
  finish() {
    const schemas = [];
    for (const [shape, id] of this.ids)
      schemas.push(this.describe(shape, shape.parts[0] ?? this.homes[id]));
    return schemas;
  }
  id(shape, home) {
    return remember(this.ids, shape, () => this.homes.push(home) - 1);
  }
  describe(shape, node) {
    const idOf = (inner) => this.id(inner, node);
    const common = { name: shape.name, place: this.place(node), nullable: shape.nullable || void 0 };
    if (shape.unreadable) return { ...common, unreadable: shape.unreadable };
    const union = shape.union();
    if (union) {
      const mapping = Object.fromEntries([...union.tags].map(([tag, variant]) => [tag, idOf(variant)]));
      return { ...common, variants: union.variants.map(idOf), discriminator: union.discriminator, mapping };
    }
    const [items, values] = [shape.items(), shape.values()];
    return {
      ...common,
      types: shape.types,
      rules: valueRulesOf(shape),
      properties: [...shape.properties().values()].map(({ name, node: node2, shape: shape2, required }) => ({
        name,
        place: this.place(node2),
        schema: this.id(shape2, node2),
        required,
        writeOnly: shape2.is("writeOnly")
      })),
      patterns: [
        ...shape.parts.flatMap((part) => part.get("patternProperties").entries()).map(([pattern]) => pattern),
        ...shape.keysOfOtherBranches().map((key) => `^${escapePattern(key)}$`)
      ],
      items: items && idOf(items),
      tuple: shape.tuple().map(idOf),
      values: values && idOf(values),
      closed: shape.extraKeys === "forbidden" || void 0,
      open: shape.extraKeys === "allowed" || void 0
    };
  }
};

// src/plan/assemble.ts
function assemble(settings, steps, strict) {
  const { spec, options, variables } = settings;
  const { schemes, logins, operations: ofLogins } = planCredentials(settings, strict);
  const setup = options.setup.map((each) => scriptOf(each, settings));
  const ordered = steps.inOrder();
  const table = new SchemaTable();
  const documented = new Map(spec.operations.map((each) => [each.key, each]));
  const needed = new Map(
    [...steps.operations.values(), ...ofLogins, ...setup.map(({ operation }) => operation)].map((each) => [
      each.key,
      each
    ])
  );
  const need = (key) => {
    const operation = documented.get(key ?? "");
    if (operation && !needed.has(operation.key)) needed.set(operation.key, operation);
  };
  const resources = {};
  const needResourcesOf = (requests) => {
    for (const key of resourcesIn(requests)) {
      resources[key] = settings.resources.all.get(key);
      for (const source of resources[key].sources) {
        if ("operation" in source) need(source.operation);
        if ("list" in source) need(source.list);
      }
    }
  };
  const before = ordered.flatMap(({ before: before2 = [], send }) => [...before2, ...send?.before ?? []]);
  for (const key of [...ordered.flatMap(({ fill = [] }) => fill), ...before.map(({ operation }) => operation)])
    need(key);
  const scripts = [...logins.flatMap(({ requests }) => requests), ...setup.map(({ script }) => script), ...before];
  needResourcesOf(
    ordered.flatMap(({ pairs = [], series = [], send }) => [
      ...send?.requests ?? [],
      ...series,
      ...pairs.flatMap(({ control, probe }) => [control, probe])
    ])
  );
  needResourcesOf(scripts.flatMap(({ request }) => request ?? []));
  const headers = headersOf(options.headers, settings);
  needResourcesOf([{ method: "", path: [], query: [], cookies: [], headers }]);
  const configured = (operation) => logins.flatMap(({ requests }) => requests.slice(-1)).flatMap(
    (each) => each.operation === operation.key && each.request ? { ...each.request, variant: "configured" } : []
  );
  const operations = {};
  for (const [key, operation] of needed) {
    const requests = [...configured(operation), ...steps.requests.of(operation)];
    const prepare = preparationFor(operation, settings).map((each) => each.key);
    const ifUnreached = steps.operations.has(key) ? writesFor(operation, settings.catalogue).map((each) => each.key) : [];
    for (const each of [...prepare, ...ifUnreached]) need(each);
    needResourcesOf(requests);
    operations[key] = {
      key,
      place: table.place(operation.node),
      documented: operation.documented,
      routeInQuestion: steps.routesInQuestion.has(operation),
      foundInSource: steps.foundInSource.has(operation),
      endsLogin: endsLogin(operation),
      basePath: options["base-path"] === void 0 ? operation.basePath : void 0,
      security: operation.security,
      requests,
      prepare,
      ifUnreached,
      responses: operation.responses().map((each) => table.response(each, steps.operations.has(key)))
    };
  }
  const plan = {
    args: options.args.map((each, index) => {
      const flag = each.match(/^-+([\w.-]+)=/)?.[1] ?? options.args[index - 1]?.match(/^-+([\w.-]+)$/)?.[1];
      const isSecret = flag !== void 0 && isSecretName(flag) && !/^-[^=]*$|(^|=)(true|false)$/.test(each);
      if (isSecret) variables.conceal(each.replace(/^-+[\w.-]+=/, ""));
      return textOf(variables.holdIfSecret(`arg ${index + 1}`, each, isSecret));
    }),
    buildTags: options["build-tags"],
    timeoutSeconds: options.timeout,
    limits: {
      responseBytes: LIMITS.responseBytes,
      nesting: LIMITS.nesting,
      startSeconds: Math.ceil(options["start-timeout"])
    },
    conventions: CONVENTIONS,
    debug: options.debug,
    replays: options.keep,
    requireOptional: options["require-optional"],
    forbidUndocumented: options["forbid-undocumented"],
    behindEnvelopes: options["sweep-kinds"].length > 0,
    lenientNull: spec.isSwagger,
    madeUpDepth: madeUpDepthOf(spec),
    basePaths: basePathsOf(settings),
    basePathProbes: basePathProbesOf(settings),
    headers,
    schemes,
    logins,
    setup: setup.map(({ script }) => script),
    operations,
    resources,
    schemas: table.finish(),
    steps: ordered
  };
  return { plan: { ...plan, variables: Object.keys(variables.values) }, places: table.places };
}

// src/plan/send.ts
import { createHash } from "node:crypto";
function stepsSending(send, operation, steps) {
  const { settings } = steps.requests;
  const label = createHash("sha256").update(toJson(send)).digest("hex").slice(0, 8);
  const captures = /* @__PURE__ */ new Map();
  const own = (value) => withOwnCaptures(value, captures, settings);
  const before = (send.before ?? []).map((request) => {
    requireDocumented(request.operation, settings);
    own([...new URLSearchParams(request.operation.match(/\?(.*)/s)?.[1]).values()]);
    const filled = own({ ...request, capture: void 0 });
    const capture = Object.entries(request.capture ?? {}).map(([name, pointer]) => {
      captures.set(name, `${name}_of_${label}`);
      settings.resources.expectCapture(`${name}_of_${label}`);
      return [`${name}_of_${label}`, pointer];
    });
    const planned = scriptOf({ ...filled, capture: Object.fromEntries(capture) }, settings);
    if (planned.operation.documented) return planned.script;
    throw new Unverifiable(
      "invalid_claim",
      'Write each path of "send.before" as the spec has it, with its {parameters}. They name what the run has created.'
    );
  });
  const captured = Object.fromEntries([...captures].map(([name, unique]) => [name, `\${${unique}}`]));
  refuseForeignTarget(send, operation);
  const values = { ...captured, ...own(send.values) };
  const requests = new Requests({
    ...settings,
    claimed: { operation, body: own(send.body) },
    valuesFor: (each) => [...each === operation ? [values] : [], ...settings.valuesFor(each)]
  });
  return steps.sending(requests, { label, before });
}
function refuseForeignTarget({ values = {} }, { method, path: template }) {
  const inPath = parameterNames(template).map(plain);
  const isLiteral = ([name, value]) => inPath.includes(plain(name)) && !/^\$\{\w+\}$/.test(String(value));
  if (/^(PUT|PATCH|DELETE)$/.test(method) && Object.entries(values).some(isLiteral))
    throw new Unverifiable(
      "invalid_claim",
      `"send" names what to ${method}. Create it under "before", and use a capture.`
    );
}
function requireDocumented(name, { finder, skipped }) {
  const operation = finder.find(parseOperation(name));
  if (!operation)
    throw new Unverifiable(
      "invalid_claim",
      `"send.before" may hold only documented requests. ${finder.explainMiss(parseOperation(name))}`
    );
  if (skipped.has(operation))
    throw new Unverifiable("skipped", `The config file skips ${operation.key}, which "send.before" needs.`);
}
function withOwnCaptures(value, captures, settings) {
  if (Array.isArray(value)) return value.map((each) => withOwnCaptures(each, captures, settings));
  if (isDictionary(value)) return mapValues(value, (each) => withOwnCaptures(each, captures, settings));
  if (typeof value !== "string") return value;
  const reference = (name) => {
    if (captures.has(name) || settings.resources.capturedGap(name)) return `\${${captures.get(name) ?? name}}`;
    throw new Unverifiable("invalid_claim", `"send" reads \${${name}}, which no earlier request captures.`);
  };
  return splitAtVariables(value).map((piece, index) => index % 2 ? reference(piece) : piece).join("");
}
function withoutClaimedInput(send, { detail }) {
  const isClaimed = (name) => plain(name) === plain(namesOf(detail).at(-1) ?? "");
  return { ...send, values: Object.fromEntries(Object.entries(send.values ?? {}).filter(([name]) => !isClaimed(name))) };
}

// src/plan/tests.ts
function planTests(claims, settings, planning) {
  const tests = /* @__PURE__ */ new Map();
  const uses = /* @__PURE__ */ new Map();
  function nameFor(operation, kind, subject) {
    const stem = ["TestContract", operation.key, kind.replace(/^response_|_mismatch$/g, ""), subject].map(pascal).filter(Boolean).join("_");
    const earlier = uses.get(stem) ?? 0;
    uses.set(stem, earlier + 1);
    return earlier === 0 ? stem : `${stem}__${earlier + 1}`;
  }
  function identityOf(kind, { key }, table) {
    const subject = `${kind}
${key}
${table.subject}`;
    const first = tests.get(subject)?.table;
    return !first || JSON.stringify(first) === JSON.stringify(table) ? subject : JSON.stringify([subject, table]);
  }
  return claims.map((claim) => {
    let operation;
    try {
      if (claim.problem) throw new Unverifiable("invalid_claim", claim.problem);
      const kind = kindNamed(claim.kind);
      if (!kind) return { claim, operation: settings.finder.find(claim), unsupported: whyUnsupported(claim.kind) };
      const found = kind.operation?.(claim, settings.spec, settings.finder) ?? settings.finder.find(claim);
      if (!found) throw new Unverifiable("not_in_spec", settings.finder.explainMiss(claim));
      operation = found;
      refuseIfUntestable(found, settings);
      const steps = claim.send ? stepsSending(kind.aboutInputs ? withoutClaimedInput(claim.send, claim) : claim.send, found, planning.steps) : planning.steps;
      const table = kind.plan(claim, found, { ...planning, steps });
      const test = remember(tests, identityOf(kind.name, found, table), () => ({
        name: nameFor(found, kind.name, table.subject),
        kind: kind.name,
        operation: found,
        documentedAt: settings.spec.locate(found.node),
        table
      }));
      return { claim, operation, test };
    } catch (error) {
      if (error instanceof Unverifiable) return { claim, operation, unverifiable: error };
      throw error;
    }
  });
}
function refuseIfUntestable(operation, { skipped }) {
  if (skipped.has(operation))
    throw new Unverifiable("skipped", `The config file skips ${operation.key}. Remove its skip to have it judged.`);
  const { unreadable } = operation.inputs();
  if (unreadable) throw new Unverifiable("not_in_spec", unreadable);
}
function whyUnsupported(kind) {
  const nearest = suggestion(
    kind,
    KINDS.map(({ name }) => name)
  );
  return `No test can show the kind ${quoted(kind)}. ${nearest.startsWith("Did") ? nearest : "docs/verdicts.md lists the kinds."}`;
}
function stepsOf({ table }) {
  const rows = Object.values(table.fields).flatMap((field) => isRows(field) ? field.rows : []);
  return rows.flatMap(({ Step }) => typeof Step === "string" ? Step : []);
}

// src/plan/plan.ts
var Planner = class {
  /** Unless `strict`, what the options name and the spec lacks is passed over, as it must be for another commit's spec. */
  constructor(spec, options, secrets, strict, lessons, olderSpec) {
    this.strict = strict;
    const variables = new Variables(childEnvironment(), secrets);
    this.settings = readSettings(
      spec,
      options,
      new OperationFinder(spec, options["base-path"]),
      variables,
      strict,
      lessons,
      olderSpec
    );
    this.requests = new Requests(this.settings);
  }
  strict;
  settings;
  requests;
  latest;
  /** The operations of `reach` get their valid requests, with no test. */
  plan(claims, baseline, reach = []) {
    const answers = baseline?.answers.size === 0 ? "none yet" : baseline?.answers;
    const asked = [answers, baseline?.otherSpec, ...claims, ...reach];
    const before = this.latest?.asked;
    if (!this.latest || before?.length !== asked.length || asked.some((each, index) => each !== before[index]))
      this.latest = { asked, planned: this.planAnew(claims, baseline, reach) };
    return this.latest.planned;
  }
  planAnew(claims, baseline, reach) {
    const { settings } = this;
    const steps = new Steps(this.requests);
    for (const operation of reach) steps.valid(operation);
    const intents = planTests(claims, settings, { spec: settings.spec, steps, baseline });
    const tests = uniqueBy(intents.flatMap((each) => "test" in each ? each.test : []));
    return { ...assemble(settings, steps, this.strict), settings, intents, tests };
  }
};

// src/gate/round.ts
import path5 from "node:path";

// src/go/run.ts
import fs3 from "node:fs";
import path3 from "node:path";

// src/go/launch.ts
import fs2 from "node:fs";
import path2 from "node:path";

// src/protocol/records.ts
function parseRecords(text) {
  return text.split("\n").flatMap((line) => {
    try {
      return JSON.parse(line);
    } catch {
      return [];
    }
  });
}

// src/go/service-log.ts
import fs from "node:fs";
import path from "node:path";
var ServiceLog = class {
  descriptor;
  wasEmptied = false;
  constructor(folder) {
    this.descriptor = fs.openSync(path.join(folder, "output.log"), "a+", 384);
    fs.ftruncateSync(this.descriptor);
  }
  /** Keeps a flood of output from filling the disk. */
  trim() {
    if (fs.fstatSync(this.descriptor).size <= LIMITS.outputBytes) return;
    fs.ftruncateSync(this.descriptor);
    this.wasEmptied = true;
  }
  /** Gives the end of the output. */
  close() {
    const start = Math.max(0, fs.fstatSync(this.descriptor).size - KEPT_OUTPUT);
    const bytes = Buffer.alloc(KEPT_OUTPUT);
    const text = bytes.toString("utf8", 0, fs.readSync(this.descriptor, bytes, 0, KEPT_OUTPUT, start));
    fs.closeSync(this.descriptor);
    return start > 0 || this.wasEmptied ? endOf(text) : text;
  }
};

// src/go/launch.ts
var POLL_MS = 250;
var START_GRACE_SECONDS = 2;
var STALL_GRACE_SECONDS = 60;
async function launch(binary, { folder, signal }, options, env, onSteps) {
  signal.throwIfAborted();
  const [recordsFile, journalFile] = [path2.join(folder, "records.jsonl"), path2.join(folder, "journal.jsonl")];
  fs2.writeFileSync(recordsFile, "", { mode: 384 });
  const log = new ServiceLog(folder);
  const group = startGroup(
    binary,
    [`-test.run=^${DRIVER_TEST}$`],
    options.directory,
    { ...env, CONTRACT_GATE_RUN: folder },
    { keepStdin: true, outputTo: log.descriptor }
  );
  signal.addEventListener("abort", group.kill);
  let [written, changedAt, stalled] = [0, Date.now(), false];
  const watchdog = setInterval(() => {
    log.trim();
    const records = fs2.readFileSync(recordsFile, "latin1");
    const size = records.length + (fs2.statSync(journalFile, { throwIfNoEntry: false })?.size ?? 0);
    if (size !== written && records) [written, changedAt] = [size, Date.now()];
    const patience = records ? 2 * options.timeout + STALL_GRACE_SECONDS : options["start-timeout"] + START_GRACE_SECONDS;
    stalled ||= Date.now() - changedAt > 1e3 * patience;
    if (stalled) group.kill();
    else if (records) onSteps(records.split('\n{"step"').length - 1);
  }, POLL_MS);
  const { output } = await group.ended;
  clearInterval(watchdog);
  signal.removeEventListener("abort", group.kill);
  group.kill();
  const logged = log.close();
  signal.throwIfAborted();
  return { records: parseRecords(fs2.readFileSync(recordsFile).toString()), output: output + logged, stalled };
}

// src/go/start-error.ts
var START_TIPS = [
  [
    /address already in use|bind: permission denied/i,
    "Its port cannot be used. Free it, or choose another with args or an environment variable."
  ],
  [
    /usage|unknown (command|flag)|available commands|flag provided but|required flag|subcommand/i,
    "It seems to want arguments. Set args, such as `serve`."
  ],
  [
    /connection refused|dial (tcp|unix)|no such host|could not connect/i,
    "It seems to need another service. Start that first, with `services:` or before-start."
  ],
  [/not set|environment|\benv\b|is required/i, "It seems to want an environment variable. Set it in the step's env."],
  [
    /no such file|does not exist|not found/i,
    "It seems to want a file. Check working-directory, or create the file with before-start."
  ]
];
function lastTip(output) {
  const lines = output.split("\n").reverse().filter((line) => !/^\t|\)$/.test(line));
  return lines.map((line) => START_TIPS.find(([symptom]) => symptom.test(line))?.[1]).find(Boolean);
}
function startError({ output, stalled }, said, options, target) {
  const why = said ?? (stalled ? `it served nothing within the limit of ${options["start-timeout"]} seconds` : "it ended before it served HTTP");
  const own = output.replace(/^(PASS|FAIL|--- FAIL: TestContractGate.*)\n/gm, "");
  const usesFiber = !target.handler && target.linked.some(({ ImportPath }) => /valyala\/fasthttp$/.test(ImportPath));
  const tip = lastTip(own) ?? (usesFiber ? "Fiber and fasthttp do not serve through net/http. Set handler to a function that wraps the app in its adaptor." : void 0) ?? (target.handler ? "Check that handler gives an http.Handler or an *http.Server." : "Give it what it needs with args, env or before-start, raise start-timeout, or set handler.");
  return new GateError(`The service did not start: ${why}.`, tip, own);
}

// src/go/run.ts
var MOST_IDLE_LAUNCHES = 24;
var BEFORE_START_LIMIT_SECONDS = 600;
async function runTests(request) {
  const { build, plan, tests, replayOf } = request;
  const folder = fs3.mkdtempSync(path3.join(path3.dirname(build.binary), "run-"));
  const packages = build.target.linked.map(
    ({ Imports: _imports, ...each }) => JSON.stringify({ BuiltIn: each.Dir && build.seenAs?.(each.Dir), ...each })
  );
  writeFiles(folder, [
    [path3.basename(PLAN_FILE), plan],
    ["packages.json", packages.join("\n")]
  ]);
  const handedOver = tests.then((source) => {
    writeFiles(folder, [["unfinished", source]]);
    fs3.renameSync(path3.join(folder, "unfinished"), path3.join(folder, TESTS_FILE));
  });
  const failure = new AbortController();
  handedOver.catch((error) => failure.abort(error));
  const place = { folder, signal: failure.signal };
  const ran = await (replayOf ? replay(request, place, replayOf) : runLive(request, place));
  await handedOver;
  return ran;
}
async function replay({ build, options, env }, place, earlier) {
  const { folder } = place;
  fs3.symlinkSync(path3.join(earlier, "journal.jsonl"), path3.join(folder, "journal.jsonl"));
  const replayEnv = { ...build.target.go.homes, ...env, ...freshHome(folder), CONTRACT_GATE_REPLAY: "1" };
  const { records } = await launch(build.binary, place, options, replayEnv, () => {
  });
  return { records };
}
async function runLive({ build: { binary, target }, options, env, host }, place) {
  const { folder } = place;
  const records = [];
  let why = "";
  const preparations = [];
  const stop = (reason, error) => ({ records, stopped: { reason, error } });
  try {
    for (let launches = 0, idle = 0; idle < MOST_IDLE_LAUNCHES; launches++) {
      host.progress(launches === 0 ? "Starting the service" : `Restarting the service, because ${why}`);
      const serviceEnv = { ...target.go.homes, ...env, ...freshHome(folder) };
      const failure = await beforeStart(options, serviceEnv, preparations);
      if (failure && launches === 0) return stop("start_failed", failure);
      const ended = await launch(binary, place, options, serviceEnv, stepReporter(host.progress));
      for (const each of ended.records) records.push(each);
      for (const { secret } of ended.records) if (secret) host.secrets.add(secret);
      for (const { debug } of ended.records) if (debug) host.debug(debug);
      const fatal = ended.records.find((each) => each.fatal)?.fatal;
      if (fatal?.reason === "not_reached") {
        const answer = ended.records.findLast((each) => each.refusal)?.refusal;
        return stop(fatal.reason, new GateError(sentence(fatal.message), "Correct it in the config file.", answer));
      }
      if (fatal || !records.some((each) => each.started))
        return stop("start_failed", startError(ended, fatal?.message, options, target));
      if (ended.records.some((each) => each.finished)) break;
      why = whyRestarted(ended);
      idle = ended.records.some((each) => each.step) ? 0 : idle + (ended.records.some((each) => each.started) ? 1 : MOST_IDLE_LAUNCHES / 3);
    }
    return { records, folder };
  } finally {
    for (const each of preparations) each.kill();
  }
}
function whyRestarted({ records, stalled }) {
  return records.find((each) => each.restart)?.restart ?? (stalled ? "it made no progress" : "its process ended");
}
function freshHome(folder) {
  const home = fs3.mkdtempSync(path3.join(folder, "home-"));
  const under = (name) => path3.join(home, name);
  return {
    HOME: home,
    XDG_CONFIG_HOME: under(".config"),
    XDG_DATA_HOME: under(".local/share"),
    XDG_STATE_HOME: under(".local/state"),
    XDG_CACHE_HOME: under(".cache")
  };
}
async function beforeStart(options, env, running) {
  if (!options["before-start"]) return void 0;
  const shell = fs3.existsSync("/bin/bash") ? "/bin/bash" : "sh";
  const group = startGroup(shell, ["-e", "-c", options["before-start"]], options.directory, env);
  running.push(group);
  const deadline = setTimeout(group.kill, 1e3 * BEFORE_START_LIMIT_SECONDS);
  const { succeeded, output } = await group.ended;
  clearTimeout(deadline);
  const tip = `It must succeed within ${BEFORE_START_LIMIT_SECONDS} seconds, also when it is run again.`;
  return succeeded ? void 0 : new GateError("before-start failed.", tip, output);
}
function stepReporter(progress) {
  const everyMs = 5e3;
  let reportedAt = Date.now();
  return (done) => {
    if (Date.now() - reportedAt < everyMs) return;
    reportedAt = Date.now();
    progress(done > 0 ? `Sending requests: ${count(done, "step")} done` : "Waiting for the service");
  };
}
var sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}`.replace(/\.?$/, ".");

// src/gate/reconcile.ts
import path4 from "node:path";

// src/gate/discoveries.ts
function discoveriesOf(records, plan, target, spec, options) {
  const basePath = records.findLast((each) => each.basePath !== void 0)?.basePath;
  const isNews = basePath !== void 0 && options["base-path"] === void 0 && basePath !== (spec.basePaths[0] ?? "");
  const login = guessedLogin(records, plan, spec);
  return {
    ...!options.package && target.relativePath !== "." && { package: target.relativePath },
    ...isNews && { "base-path": basePath || "/" },
    ...login && { login }
  };
}
function guessedLogin(records, plan, spec) {
  const guessed = plan.logins.find((each) => each.guessed);
  const used = records.flatMap((each) => each.login ?? []);
  const token = used.findLast((each) => each.token !== void 0)?.token;
  const scheme = plan.schemes.find(({ name, basic }) => guessed?.schemes.includes(name) && !basic);
  if (!guessed || !scheme || token === void 0) return void 0;
  const prefix = scheme.prefixes[used.findLast((each) => each.prefixes)?.prefixes?.[scheme.name] ?? 0];
  const isDeclared = spec.schemes.some(({ name }) => name === scheme.name);
  return { [scheme.name]: { requests: guessed.requests, token, prefix, ...!isDeclared && { header: scheme.key } } };
}

// src/gate/reconcile.ts
var UNFINISHED = {
  reason: "crashed",
  message: "The service kept ending before this test could run. Skip the operation that ends it."
};
function reconcile(planned, execution, { root, options, host }) {
  const { intents, places, settings, plan, tests } = planned;
  const { records, stopped, target, files = /* @__PURE__ */ new Map(), standIns = [] } = execution;
  const { secrets } = host;
  const outcomes = /* @__PURE__ */ new Map();
  const reach = /* @__PURE__ */ new Map();
  for (const { outcome, operation } of records) {
    if (outcome) {
      const hidden = secrets.hideIn(outcome);
      outcomes.set(outcome.test, outcome.quotesService ? { ...hidden, message: secrets.hide(outcome.message) } : hidden);
    } else if (operation) {
      reach.set(operation.key, {
        ...secrets.hideIn(operation),
        answer: operation.answer && secrets.hide(operation.answer)
      });
    }
  }
  const results = new ResultMaker(root, options.directory, places, settings.spec);
  const instead = stopped ? { reason: stopped.reason, message: explain(stopped.error) } : UNFINISHED;
  return {
    results: intents.map((intent) => results.result(intent, outcomes, instead)),
    problem: stopped?.error,
    files,
    service: target && { target, plan, tests },
    reach: [...reach.values()],
    skipped: [...settings.skipped].map(({ key }) => key),
    discovered: target ? discoveriesOf(records, plan, target, settings.spec, options) : {},
    schemeFor: (key) => schemeFor(key, settings.spec),
    finder: settings.finder,
    logs: new Map(records.flatMap(({ log }) => log ? [[log.label, secrets.hide(log.text)]] : [])),
    logins: plan.logins.flatMap(({ requests }) => requests.map(({ operation }) => operation)),
    learned: {
      answers: records.flatMap(({ answer }) => answer ?? []),
      basePath: records.findLast((each) => each.basePath !== void 0)?.basePath,
      folder: execution.folder
    },
    notes: standIns.map(
      (file) => `An empty ${path4.relative(root, file)} stood in for a go:embed whose files are missing.`
    )
  };
}
function schemeFor(key, { operations, schemes }) {
  const documented = operations.find((each) => each.key === key)?.security.flat()[0];
  const name = documented ?? schemes[0]?.name;
  return name ? { name, guessed: !documented } : void 0;
}

// src/gate/round.ts
async function runRound(round, checkout) {
  const { host } = checkout;
  let planned;
  try {
    planned = await host.timed("Planning", () => round.planner().plan(round.claims, round.baseline, round.reach));
  } catch (error) {
    return failed(round.claims, "start_failed", host.explain(error));
  }
  for (const origin of planned.settings.origins ?? []) host.debug(origin);
  planned.settings.origins?.clear();
  const execution = planned.tests.length > 0 || round.reach ? await execute(planned, round, checkout) : { records: [] };
  checkout.servers ??= execution.records.find((each) => each.servers)?.servers;
  return host.timed("Reconciling", () => reconcile(planned, execution, checkout));
}
async function execute(planned, round, checkout) {
  const { options, host } = checkout;
  let execution = { records: [] };
  try {
    const target = await checkout.target();
    const plan = {
      workingDirectory: path5.relative(target.package.Dir, options.directory),
      round: host.nextRound(),
      servers: checkout.servers,
      summarise: false,
      asides: round.claims.some(({ swept }) => !swept),
      ...planned.plan,
      ...round.plan,
      steps: withRepeats(planned, round)
    };
    const planText = `${JSON.stringify(plan)}
`;
    const tests = checkout.whenWaiting().then(() => renderTests(planned.tests, target));
    const running = checkout.build().then(async (build) => {
      const env = { ...childEnvironment(), ...planned.settings.variables.values };
      checkout.markStart();
      const request = { build, plan: planText, tests, options, env, host, replayOf: round.replayOf?.learned.folder };
      return { standIns: build.standIns, ...await host.timed("Running", () => runTests(request)) };
    });
    const waiting = tests.then(() => checkout.whileWaiting.splice(0).map((work) => setImmediate(work)));
    await Promise.allSettled([waiting, running]);
    const files = new Map([[TESTS_FILE, await tests], [PLAN_FILE, planText], ...renderRuntime(target)]);
    execution = { ...execution, target, files };
    return { ...execution, ...await running };
  } catch (error) {
    return { ...execution, stopped: { reason: "build_failed", error: host.explain(error) } };
  }
}
function withRepeats({ plan, intents }, { repeat }) {
  if (!repeat) return plan.steps;
  const ofClaims = intents.flatMap(
    (each) => "test" in each && repeat.claims.has(each.claim) ? stepsOf(each.test) : []
  );
  const repeated = new Set(ofClaims.filter((id) => repeat.steps?.has(id) ?? true));
  return plan.steps.map((step) => repeated.has(step.id) ? { ...step, tries: repeat.tries } : step);
}
function failed(claims, reason, problem) {
  return { ...NOTHING_JUDGED, problem, results: claims.map((claim) => errorResult(claim, reason, explain(problem))) };
}

// src/gate/only-new.ts
var TRIES = 30;
var FREE_TEXT = 3;
var ABSENT = ["missing", "dropped", "renamed", "wrapped"];
var placeOf = ({ claim, operation = "" }, finding) => JSON.stringify([
  claim.kind,
  outlineOf(operation),
  responseOf(finding),
  finding.part,
  finding.subject,
  finding.input?.in
]);
var causeInSchema = (finding) => `${causeOf(finding)} ${showLocation(finding.spec)}`;
function isSame(head, base, allOnBase) {
  if (ABSENT.includes(head.rule)) {
    const isHidden = head.behindEnvelope && !base.behindEnvelope;
    return ABSENT.includes(base.rule) && !isHidden && (!base.standIn || base.standIn === head.standIn);
  }
  if (base.rule === "open") return head.expected.schemes !== void 0;
  const keywordOf = ({ expected }) => expected.keyword?.replace("exclusiveM", "m");
  if (head.rule !== base.rule || keywordOf(head) !== keywordOf(base)) return false;
  const typeOf = ({ actual }) => actual.types?.join().replace("fraction", "number");
  if (head.actual.types) return typeOf(head) === typeOf(base);
  const isAboutWords = keywordOf(head) === "enum" && head.rule !== "invalid_accepted" && (head.input || allOnBase.length < FREE_TEXT);
  const valueMatters = isAboutWords || head.rule === "wrong_media_type" || head.rule === "other_default";
  return !valueMatters || head.actual.values?.join() === base.actual.values?.join();
}
function shownBy(results) {
  const all = results.flatMap(
    (result) => result.findings.map((finding) => ({ place: placeOf(result, finding), finding }))
  );
  const byPlace = groupBy(all, ({ place }) => place);
  return (result, finding) => {
    const there = byPlace.get(placeOf(result, finding))?.map((each) => each.finding) ?? [];
    return there.some((each) => isSame(finding, each, there));
  };
}
async function markNew(head, old, base) {
  const { results } = head.judgement;
  const claims = results.map(({ claim }) => claim).filter((claim) => !comparesBy(claim));
  let suspects = results.flatMap((result) => result.findings.map((finding) => ({ result, finding })));
  for (const { finding } of suspects) finding.isNew = false;
  const repeat = () => ({ claims: new Set(suspects.map(({ result }) => result.claim)), tries: TRIES });
  const clear = ({ results: results2 }) => {
    const isShown = shownBy(results2);
    suspects = suspects.filter(({ result, finding }) => !isShown(result, finding));
  };
  const confirm = (isNew) => {
    for (const each of suspects) each.finding.isNew = isNew(each);
    suspects = suspects.filter(({ finding }) => !finding.isNew);
  };
  clear(old.judgement);
  const unknownToBase = new Set(
    old.judgement.results.filter(({ reason }) => reason === "not_in_spec").map(({ claim }) => claim)
  );
  const unsettled = new Set(suspects.map(({ finding }) => finding));
  const ofOldDrift = new Set(
    results.flatMap(({ findings }) => findings.filter((each) => each.part === "body" && !unsettled.has(each))).map(causeInSchema)
  );
  suspects = suspects.filter(
    ({ result, finding }) => !(unknownToBase.has(result.claim) && ofOldDrift.has(causeInSchema(finding)))
  );
  confirm(({ result }) => unknownToBase.has(result.claim));
  const plan = { behindEnvelopes: true };
  if (suspects.length > 0) clear(await runRound({ planner: old.planner, claims, plan, repeat: repeat() }, old.checkout));
  if (suspects.length > 0 && base.withHeadsConfig) {
    const second = await base.judge(() => ({ claims, plan, repeat: repeat() }), head, [base.withHeadsConfig]);
    if (!(second instanceof GateError)) clear(second.judgement);
  }
  if (suspects.length === 0) return [];
  const again = await runRound({ planner: head.planner, claims, repeat: repeat() }, head.checkout);
  const showsAgain = shownBy(again.results);
  confirm(({ result, finding }) => again.problem !== void 0 || showsAgain(result, finding));
  const operations = uniqueBy(suspects.map(({ result }) => result.operation)).slice(0, 10).join(", ");
  return suspects.length > 0 ? [
    `Drift on ${operations} showed only on data that the base could not be given, so it does not count as new. Let before-start reset the data.`
  ] : [];
}

export {
  stepsOf,
  Planner,
  runRound,
  failed,
  shownBy,
  markNew
};
