import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  ACCOUNT_FIELD,
  CALLER_HEADER,
  CONFIRMATION,
  CONFIRMATION_NAMES,
  GUEST_LOGIN,
  IDENTITY,
  LOGIN,
  OTHER_USER,
  PASSWORD,
  PLAINLY_LOGIN,
  Phrase,
  REGISTER,
  ROLE,
  STRONG_ROLES,
  SUMMARY_OF_LOGIN,
  boundOf,
  childrenOf,
  endsLogin,
  fakeLike,
  familyOf,
  fieldsOf,
  fits,
  fixedSegments,
  hasJointRules,
  inputsOf,
  isCreate,
  isCredential,
  isIdName,
  isRecord,
  isRecursive,
  lastNoun,
  membersOf,
  namesKey,
  nounOf,
  phrase,
  repeatable,
  scalarFor,
  serialise,
  serialiseBody,
  shift,
  showPath,
  sizeOf,
  stemOf,
  textOf,
  unknownId,
  uploadFor,
  withoutNewInputs
} from "./chunk-X3TD6LTH.js";
import {
  parseOperation
} from "./chunk-2OB6TMWE.js";
import {
  isCsrfName,
  isSecretName
} from "./chunk-L66W4MNE.js";
import {
  bearerScheme
} from "./chunk-SST3CFEQ.js";
import {
  JSON_TYPE,
  counterpartOf,
  isJsonType,
  isParameter,
  isPublic,
  isRead,
  normalisePath,
  outlineOf,
  segmentsOf,
  successesOf
} from "./chunk-2FIYUDRB.js";
import {
  toPointer
} from "./chunk-UTVLOXQ2.js";
import {
  GateError,
  plain,
  quoted,
  snake,
  suggestion
} from "./chunk-5FYQS2ST.js";
import {
  groupBy,
  isDictionary,
  memoised,
  own,
  remember,
  uniqueBy
} from "./chunk-3ESDE3PB.js";

// src/requests/account.ts
function bodyFields(operation) {
  const shape = operation.inputs().body?.shape;
  return shape ? fieldsOf(shape).fields.filter(({ path }) => path.length <= 3).map(({ path }) => path.at(-1) ?? "") : [];
}
var letsInWithoutPassword = ({ path, node }) => GUEST_LOGIN.test(snake(path)) || SUMMARY_OF_LOGIN.test(snake(node.text("summary") ?? ""));
function findAccountFlow(operations) {
  const posts = operations.filter((each) => each.method === "POST" && !each.path.includes("{"));
  const changesPassword = (each) => !isPublic(each) && endsLogin(each);
  const spellings = memoised(
    (each) => [fixedSegments(each.path).at(-1) ?? "", each.operationId ?? ""].map(snake)
  );
  const best = (names, explicit, other) => {
    const rank = (each) => 2 * Number(isPublic(each)) + Number(spellings(each).some((name) => explicit.test(name)));
    return posts.filter((each) => each !== other && spellings(each).some((name) => names.test(name)) && !changesPassword(each)).filter((each) => bodyFields(each).some((name) => PASSWORD.test(snake(name)))).sort((a, b) => rank(b) - rank(a))[0];
  };
  const login = best(LOGIN, PLAINLY_LOGIN) ?? posts.find((each) => spellings(each).some((name) => PLAINLY_LOGIN.test(name)) && each.inputs().body) ?? posts.find((each) => isPublic(each) && letsInWithoutPassword(each) && !endsLogin(each));
  const withPassword = best(REGISTER, /regist|sign_?up/, login);
  const hasPassword = login && bodyFields(login).some((name) => PASSWORD.test(snake(name)));
  const register = withPassword ?? (login && !hasPassword ? posts.find((each) => each !== login && isPublic(each) && spellings(each).some((name) => REGISTER.test(name))) : void 0);
  const confirms = (each) => isPublic(each) && CONFIRMATION.test(snake(`${fixedSegments(each.path).join(" ")} ${each.operationId ?? ""}`)) && !endsLogin(each) && !/resend|reset/i.test(each.path);
  return { login, hasPassword, register, confirm: register && login && operations.find(confirms) };
}
function registeredAs(register, name) {
  const fields = bodyFields(register);
  const kind = [PASSWORD, IDENTITY].find((each) => each.test(snake(name)));
  if (!kind) return void 0;
  const alike = fields.filter((each) => kind.test(snake(each)));
  return fields.find((each) => plain(each) === plain(name)) ?? alike.find((each) => /user|mail/i.test(each)) ?? alike[0];
}
function strongestRole(name, shape) {
  if (!ROLE.test(snake(name))) return void 0;
  const members = membersOf(shape).map(String);
  const offered = members.length > 0 ? members : ["admin"].filter((each) => fits(shape, each));
  return STRONG_ROLES.flatMap((strong) => offered.filter((each) => strong.test(each)))[0];
}

// src/requests/special-values.ts
var isBare = (shape) => /^(integer|number|boolean)$/.test(shape.types[0] ?? "");
function configuredValue(known, operation, { name }, shape) {
  for (const values of known.valuesFor(operation)) {
    const key = Object.hasOwn(values, name) ? name : Object.keys(values).find((each) => plain(each) === plain(name));
    if (key === void 0) continue;
    const given = own(values, key);
    const value = known.variables.fromConfig(
      shape.types[0] === "string" && typeof given === "number" ? String(given) : given,
      name,
      (each) => known.resources.capturedGap(each)
    );
    const typed = value instanceof Phrase && shape.types.length > 0 ? new Phrase(value.parts, isBare(shape)) : value;
    return shape.types[0] === "array" && !Array.isArray(typed) && typed !== null ? [typed] : typed;
  }
  return void 0;
}
function referenceFor(known, operation, slot, shape) {
  if (membersOf(shape).length > 0 || shape.types[0] === "boolean") return void 0;
  const { register, login, confirm } = known.account;
  if (register && operation === confirm && !registeredAs(register, slot.name)) {
    const sources = [
      {
        via: "named",
        operation: register.key,
        names: [slot.name, ...isIdName(slot.name) ? ["id"] : CONFIRMATION_NAMES],
        own: true
      }
    ];
    return { key: known.resources.add(`confirmation ${slot.name}`, { sources }), own: false };
  }
  if (slot.in === "path") return known.resources.forPath(operation, slot.name);
  const field = register && (operation === login || operation === confirm) ? registeredAs(register, slot.name) : void 0;
  if (register && field) {
    const key = known.resources.add(`account ${field}`, {
      sources: [{ via: "sent", operation: register.key, name: field, own: true }]
    });
    return { key, own: false };
  }
  if (slot.in === "header" && plain(slot.name) === "ifmatch") return known.resources.forVersion(operation);
  const issued = login && operation !== login && plain(slot.name) === "refreshtoken" && pointerTo(slot.name, login);
  if (login && issued) {
    const sources = [{ via: "pointer", operation: login.key, pointer: issued, own: true }];
    return { key: known.resources.add("refresh token", { sources }), own: false };
  }
  const reference = known.resources.forField(
    operation,
    slot.in === "header" ? slot.name.replace(/^x-/i, "") : slot.name,
    slot.parent
  );
  return reference && !known.resources.comesFrom(reference, operation) ? reference : void 0;
}
function ownAccountFor({ account, resources }, operation, { name }) {
  const flow = [account.login, account.register].flatMap((each) => each ?? []);
  const isReturned = flow.some((each) => returnedBy(each).some(({ path }) => plain(path.at(-1) ?? "") === plain(name)));
  const isOfUser = OTHER_USER.test(stemOf(name) || nounOf(lastNoun(operation.path.split(`{${name}}`)[0] ?? "")));
  if (flow.length === 0 || flow.includes(operation) || operation.method === "DELETE" || isSecretName(name))
    return void 0;
  if (!isOfUser && !(isReturned && plain(name) !== "id" && (isIdName(name) || IDENTITY.test(snake(name)))))
    return void 0;
  const names = [name, ...isIdName(name) ? ["userid", "id"] : []];
  return {
    key: resources.add(`own account ${names}`, { sources: [{ via: "account", names, own: false }] }),
    own: false
  };
}
function otherAccountFor({ account, resources }, operation, name) {
  const { register, confirm, login } = account;
  if (!register || operation.method !== "POST" || [register, confirm, login].includes(operation)) return void 0;
  const kind = snake(name).match(ACCOUNT_FIELD)?.[2] ?? (OTHER_USER.test(snake(name)) ? "username" : void 0);
  const field = kind && registeredAs(register, kind);
  if (!field) return void 0;
  const sources = [{ via: "sent", operation: register.key, name: field, own: true }];
  return { key: resources.add(`other account ${field}`, { sources }), own: false };
}
var returnedBy = memoised(
  (operation) => successesOf(operation).flatMap((each) => each.shape ? fieldsOf(each.shape).fields : [])
);
function pointerTo(name, operation) {
  const field = returnedBy(operation).find(({ path }) => plain(path.at(-1) ?? "") === plain(name));
  return field && toPointer(field.path);
}
function idOf(reference, slot, shape, fallback) {
  const bare = shape.types.length > 0 ? isBare(shape) : !isSecretName(slot.name) && slot.in === "body";
  return new Phrase(
    [{ gap: "id", name: reference.key, input: slot.name, own: reference.own, fallback: textOf(fallback) }],
    bare
  );
}
function wantsCurrentPassword(operation, { name }, style) {
  if (!PASSWORD.test(snake(name))) return false;
  return /^(old|current|existing)/.test(snake(name)) || endsLogin(operation) && (style.choice === 0 || !/new|confirm/i.test(name));
}
function borrowedExamples(operation, { name, in: place }, shape) {
  if (place !== "body" || membersOf(shape).length > 0) return [];
  return (shallowFieldsOf(operation).get(name) ?? []).flatMap((each) => membersOf(each.shape));
}
var shallowFieldsOf = memoised(
  (operation) => groupBy(
    returnedBy(operation).filter(({ path }) => path.length <= 2),
    ({ path }) => path.at(-1)
  )
);

// src/requests/leaves.ts
var SHORT_RANGE = 1e6;
var Leaves = class {
  constructor(known, operation, style, lessonAt, invalid) {
    this.known = known;
    this.operation = operation;
    this.style = style;
    this.lessonAt = lessonAt;
    this.invalid = invalid;
  }
  known;
  operation;
  style;
  lessonAt;
  invalid;
  /** A registration may have one field twice, inside an envelope and beside it, and both must agree. */
  ofAccount = /* @__PURE__ */ new Map();
  value(shape, at) {
    const { operation, known, style } = this;
    const wish = {
      name: at.name,
      style,
      examples: [...at.examples, ...borrowedExamples(operation, at, shape)],
      isFilter: isRead(operation) || at.in !== "body" && !isCreate(operation),
      noteOrigin: (origin) => reference || this.noteOrigin(at, origin)
    };
    const isRegistration = operation === known.account.register;
    const role = isRegistration && style.fields === "all" && style.useExamples === "freshened" ? strongestRole(at.name, shape) : void 0;
    if (role !== void 0 && !style.learned && shape.types[0] === "string") return role;
    const reference = at.name ? this.reference(shape, at) : void 0;
    const isId = membersOf(shape).length === 0 && (at.in === "path" || isIdName(at.name));
    const isTarget = at.in === "path" ? operation.path.split("{").at(-1)?.startsWith(`${at.name}}`) : !operation.path.includes("{");
    if (style.unknownId && isId && isTarget) return unknownId(shape, wish) ?? this.invalid("unknown");
    const mustBeUnknown = isId && !isRead(operation) && (at.in === "path" || reference?.own || operation.method !== "POST" || at.name.toLowerCase() === "id");
    const highest = mustBeUnknown && at.in === "path" ? boundOf(shape, "maximum")?.value : void 0;
    const outside = highest !== void 0 && highest < SHORT_RANGE ? shift(highest, 1) : void 0;
    if (outside !== void 0 && !reference) return this.invalid(outside);
    const value = outside ?? (mustBeUnknown ? unknownId(shape, wish) : scalarFor(shape, wish)) ?? (shape.nullable ? null : this.invalid("x"));
    const hidden = this.withoutSecret(value, at);
    if (reference) return idOf(reference, at, shape, hidden);
    if (isRegistration && at.in === "body" && [IDENTITY, PASSWORD].some((each) => each.test(snake(at.name)))) {
      return this.shared(shape, at.name, hidden);
    }
    return wantsCurrentPassword(operation, at, style) ? phrase({ gap: "password", fallback: textOf(hidden) }) : hidden;
  }
  shared(shape, name, own2) {
    const first = remember(this.ofAccount, name, () => repeatable(own2, name));
    return fits(shape, first) ? first : own2;
  }
  reference(shape, at) {
    const { known, operation, style } = this;
    const isFree = membersOf(shape).length === 0 && shape.types[0] !== "boolean";
    const named = referenceFor(known, operation, at, shape);
    const found = named && style.item ? known.resources.another(named, style.item) : named;
    const other = isFree && style.otherAccount ? otherAccountFor(known, operation, at.name) : void 0;
    const lacksSource = !found || known.resources.all.get(found.key)?.sources.every(({ unsure }) => unsure);
    const own2 = isFree && (style.ownAccount || lacksSource && at.in === "path") ? ownAccountFor(known, operation, at) : void 0;
    const isNeededFilter = at.in === "query" && isFree && isRead(operation) && style.useExamples === "freshened" && // A name such as `from` tells a value, but one such as `teamSlug` only tells what a value looks like.
    (!familyOf(at.name) || namesKey(at.name)) && (this.lessonAt(at.path)?.include || operation.inputs().parameters.some(({ name, required }) => required && name === at.name));
    return own2 ?? found ?? other ?? (isNeededFilter ? known.resources.forFilter(operation, at.name) : void 0);
  }
  /** The example of a password may be the real one. */
  withoutSecret(value, at) {
    const isExample = typeof value === "string" && isSecretName(at.name) && at.examples.includes(value) && value.length > 3;
    return isExample && !/_?type$/i.test(at.name) ? new Phrase([this.known.variables.hold(`example ${at.name}`, value)], false, value) : value;
  }
  noteOrigin(at, origin) {
    this.known.origins?.add(`${this.operation.key}: ${quoted(showPath(at.path))} comes from ${origin}`);
  }
};

// src/requests/lessons.ts
var NONE = /* @__PURE__ */ new Map();
var lessonsFor = (lessons, { key }) => lessons.get(outlineOf(key)) ?? NONE;
function teach(lessons, operation, path, lesson) {
  const ofOperation = remember(lessons, outlineOf(operation.key), () => /* @__PURE__ */ new Map());
  const known = ofOperation.get(path.join("\n"));
  const merged = { ...known, ...lesson, schema: { ...known?.schema, ...lesson.schema } };
  if (merged.include) merged.omit = void 0;
  ofOperation.set(path.join("\n"), merged);
}

// src/requests/synthesis.ts
var DEEPEST_OPTIONAL = 3;
var DEEPEST = 12;
var MOST_VALUES = 3e3;
var Synthesis = class _Synthesis {
  constructor(known, operation, style) {
    this.known = known;
    this.operation = operation;
    this.style = style;
    this.leaves = new Leaves(
      known,
      operation,
      style,
      (path) => this.lessonAt(path),
      (value) => this.invalid(value)
    );
  }
  known;
  operation;
  style;
  valid = true;
  spent = 0;
  leaves;
  input(slot, shape, examples) {
    const { name, parent } = slot;
    return this.value(shape, { name, in: slot.in, parent, path: slot.in === "body" ? [] : [name], above: [], examples });
  }
  isAskedFor(path) {
    if (this.style.including === void 0 && !this.style.learned) return false;
    const needed = [...this.lessons].flatMap(([key, { include }]) => include ? key : []);
    return [this.style.including, ...needed].some((each) => `${each}
`.startsWith(`${path.join("\n")}
`));
  }
  get lessons() {
    return this.style.learned ? lessonsFor(this.known.lessons, this.operation) : /* @__PURE__ */ new Map();
  }
  lessonAt(path) {
    return this.style.learned && this.lessons.get(path.join("\n"));
  }
  isConfigured(slot, shape) {
    return configuredValue(this.known, this.operation, slot, shape) !== void 0;
  }
  get sendsJson() {
    return isJsonType(this.operation.inputs().body?.mediaType ?? "");
  }
  value(documented, at) {
    const lesson = this.lessonAt(at.path);
    const shape = lesson?.schema && !documented.union() ? documented.narrowed(lesson.schema) : documented;
    const configured = at.name && at.path.at(-1) !== "[]" ? configuredValue(this.known, this.operation, at, shape) : void 0;
    if (configured !== void 0) {
      this.leaves.noteOrigin(at, "the config file");
      return configured;
    }
    if (lesson?.value !== void 0 && fits(documented, lesson.value)) return lesson.value;
    if (shape.unreadable || at.above.length > DEEPEST || this.spent++ > MOST_VALUES) return this.invalid(null);
    const examples = [
      ...at.examples,
      ...shape.all("example"),
      ...shape.all("x-example"),
      ...shape.all("examples").flat(),
      ...shape.all("default")
    ];
    const inside = { ...at, examples, above: [...at.above, documented] };
    if (shape.union()) return this.variant(shape, at);
    const [member] = membersOf(shape);
    if (typeof member === "object") return this.checked(shape, member);
    switch (kindOf(shape, at, examples, this.sendsJson)) {
      case "object":
        return this.jointlyChecked(shape, this.object(shape, inside));
      case "array":
        return this.jointlyChecked(shape, this.array(shape, inside));
      case "file":
        return uploadFor(
          [
            this.operation.inputs().body?.encodings.get(at.name)?.contentType,
            ...shape.all("contentMediaType").map(String),
            at.name,
            ...shape.all("description").map(String),
            this.operation.path
          ],
          this.style.choice
        );
      default:
        return this.leaves.value(shape, inside);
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
      if (discriminator && tag !== void 0 && isRecord(value)) value[discriminator] = tag;
      if (this.valid && (overlaps || fits(shape, value))) {
        this.valid = wasValid;
        return value;
      }
      first ??= value;
    }
    return this.invalid(first ?? null);
  }
  object(shape, at) {
    const example = this.ifUsed(at.examples.find(isDictionary));
    const writable = [...shape.properties().values()].filter((each) => !each.shape.is("readOnly"));
    const placeOf = ({ name }) => ({
      ...at,
      name,
      parent: at.name || void 0,
      path: [...at.path, name],
      examples: [example && own(example, name)].filter((each) => each !== void 0)
    });
    const chosen = writable.filter((each) => each.required || this.sendsOptional(each, placeOf(each), example));
    const least = sizeOf(shape, "minProperties") ?? 0;
    const sent = uniqueBy([...chosen, ...writable]).slice(0, Math.max(least, chosen.length));
    const object = Object.fromEntries(
      writable.filter((each) => sent.includes(each)).map((each) => [each.name, this.value(each.shape, placeOf(each))])
    );
    for (const [key, { undocumented, schema = {} }] of shape.extraKeys === "forbidden" ? [] : this.lessons) {
      const path = key.split("\n");
      const name = path.at(-1) ?? "";
      if (undocumented && path.slice(0, -1).join() === at.path.join())
        object[name] = this.value(shape.blank().narrowed(schema), { ...at, name, path, examples: [] });
    }
    const values = shape.values() ?? (at.in === "query" ? shape.blank() : void 0);
    if (writable.length === 0 && example && fits(shape, example)) return example;
    if (!values || writable.length > 0 || at.above.includes(values) && least === 0) return object;
    const keys = Array.from({ length: Math.min(Math.max(least, 1), 50) }, (_, index) => `name${index || ""}`);
    return Object.fromEntries(
      keys.map((key) => [key, this.value(values, { ...at, name: "", path: [...at.path, key], examples: [] })])
    );
  }
  sendsOptional({ name, shape }, at, example) {
    if (this.isAskedFor(at.path) || this.isConfigured(at, shape)) return true;
    if (this.lessonAt(at.path)?.omit) return false;
    const { fields } = this.style;
    const inner = shape.items() ?? shape;
    if (fields === "none" || shape.unreadable || inner.unreadable || at.above.length > DEEPEST_OPTIONAL || this.spent > MOST_VALUES / 10)
      return false;
    if (at.above.includes(inner) || shape.all("deprecated").includes(true) || example && !Object.hasOwn(example, name))
      return false;
    if (isRecursive(inner) && at.above.filter((each) => each.properties().size > 0 && isRecursive(each)).length > 1)
      return false;
    const isScalar = !/object|array/.test(kindOf(shape, at, [], this.sendsJson));
    const refers = referenceFor(this.known, this.operation, at, inner) !== void 0;
    if (isIdName(name) && !refers) return false;
    return fields === "all" || isScalar && !refers;
  }
  array(shape, at) {
    const example = this.ifUsed(at.examples.find(Array.isArray));
    const items = shape.items();
    const least = Math.max(sizeOf(shape, "minItems") ?? 0, shape.tuple().length);
    const repeats = isIdName(at.name) && !(example && this.style.useExamples === "verbatim");
    const wanted = items && (at.above.includes(items) || items.unreadable) ? 0 : Math.min(example?.length || 1, repeats ? 1 : 20);
    const length = Math.min(Math.max(least, wanted), sizeOf(shape, "maxItems") ?? MOST_VALUES, MOST_VALUES);
    if (length < least) this.valid = false;
    const examples = example ?? at.examples.flatMap((each) => typeof each === "string" ? each.split(",") : []);
    return Array.from({ length }, (_, index) => {
      const itemShape = shape.tuple()[index] ?? items;
      if (!itemShape) return examples[index] ?? `item${index + 1}`;
      const place = { ...at, path: [...at.path, "[]"], examples: examples.slice(index, index + 1) };
      if (index === 0 || examples.length > index) return this.value(itemShape, place);
      const { choice } = this.style;
      const item = index < least ? index : void 0;
      const other = new _Synthesis(this.known, this.operation, { ...this.style, choice: choice + index, item });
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
    if (!hasJointRules(shape) || fits(shape, value)) return value;
    return fakeLike(shape, value) ?? this.invalid(value);
  }
  checked(shape, value) {
    return fits(shape, value) ? value : this.invalid(value);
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
  return shape.properties().size > 0 || shape.values() || isDictionary(examples[0]) || isWholeBody ? "object" : "scalar";
}

// src/requests/draft.ts
function draft(known, operation, style) {
  const synthesis = new Synthesis(known, operation, style);
  const { parameters, body: preferred } = operation.inputs();
  const media = style.otherBody === void 0 ? void 0 : preferred?.others?.[style.otherBody];
  const body = media ?? preferred;
  const isSent = (each) => synthesis.isConfigured(each, each.shape) || !each.ignored && !(synthesis.lessonAt([each.name])?.omit && !each.required) && (each.required || synthesis.isAskedFor([each.name]) || style.optionalParameters && !each.shape.unreadable);
  const values = parameters.filter(isSent).map((each) => [each, synthesis.input(each, each.shape, each.examples)]);
  const sendsBody = body && (body.required || !isRead(operation));
  const built = sendsBody ? synthesis.input({ name: "", in: "body" }, body.shape, body.examples) : void 0;
  const namesNoField = built === void 0 || isRecord(built) && body?.shape.alternatives().every((each) => each.properties().size === 0);
  const content = (namesNoField ? configuredBody(known, operation) : void 0) ?? built;
  const drafted = { parameters: new Map(values), body: content, media, valid: synthesis.valid };
  if (known.claimed?.operation === operation) return asClaimed(drafted, known, known.claimed.body, body);
  const older = known.olderSpec && counterpartOf(operation, known.olderSpec);
  return older ? withoutNewInputs(drafted, operation, older) : drafted;
}
function asClaimed(drafted, known, given, documented) {
  const body = given === void 0 ? drafted.body : known.variables.fromConfig(given, "", (name) => known.resources.capturedGap(name));
  const isAllowed = body === void 0 || documented !== void 0 && fits(documented.shape, body);
  return {
    ...drafted,
    body,
    valid: isAllowed && [...drafted.parameters].every(([{ shape }, value]) => fits(shape, value))
  };
}
function configuredBody(known, operation) {
  const { parameters } = operation.inputs();
  const given = known.valuesFor(operation).slice(0, -1).flatMap((values) => Object.entries(values));
  const fields = given.filter(([name]) => !parameters.some((each) => plain(each.name) === plain(name)));
  return fields.length > 0 && !isRead(operation) ? known.variables.fromConfig(Object.fromEntries(fields), "", (name) => known.resources.capturedGap(name)) : void 0;
}

// src/requests/style.ts
var FULL = { fields: "all", useExamples: "freshened", choice: 0 };
var SPARSE = { fields: "none", useExamples: "freshened", choice: 0 };
var STYLES = [
  FULL,
  SPARSE,
  { fields: "all", useExamples: "verbatim", choice: 0 },
  { fields: "simple", useExamples: "never", choice: 0 },
  { fields: "all", useExamples: "freshened", choice: 0, laterMember: true },
  { fields: "all", useExamples: "never", choice: 1, optionalParameters: true },
  { fields: "none", useExamples: "never", choice: 1 },
  { fields: "all", useExamples: "freshened", choice: 0, optionalParameters: true },
  { fields: "simple", useExamples: "never", choice: 2 },
  { fields: "none", useExamples: "freshened", choice: 0, contrary: true },
  { fields: "all", useExamples: "freshened", choice: 0, contrary: true },
  { fields: "simple", useExamples: "freshened", choice: 0, ownAccount: true },
  ...[0, 1].map((otherBody) => ({ fields: "simple", useExamples: "verbatim", choice: 0, otherBody })),
  ...["all", "none"].map(
    (fields) => ({ fields, useExamples: "freshened", choice: 0, learned: true })
  ),
  { fields: "simple", useExamples: "freshened", choice: 0, otherAccount: true }
];
function stylesFor(known, operation) {
  const { parameters, body } = operation.inputs();
  const takesFields = body !== void 0 || parameters.some(({ shape }) => childrenOf(shape).length > 0 || shape.union());
  const hasLessons = lessonsFor(known.lessons, operation).size > 0;
  const applies = ({ learned, otherBody, ownAccount, otherAccount }) => {
    if (learned) return hasLessons;
    if (otherBody !== void 0) return body?.others?.[otherBody];
    if (ownAccount) return known.account.login;
    if (otherAccount)
      return inputsOf(operation).some(({ path }) => otherAccountFor(known, operation, path.at(-1) ?? ""));
    return parameters.length > 0 || body;
  };
  const hasOptional = parameters.some(({ required }) => !required);
  const alike = likenessesFor(takesFields, hasOptional);
  return uniqueBy(
    STYLES.filter((style) => style === FULL || applies(style)),
    (style) => alike.get(style)
  );
}
var likenesses = /* @__PURE__ */ new Map();
function likenessesFor(takesFields, hasOptional) {
  const whatMatters = (style) => JSON.stringify({
    ...style,
    fields: takesFields ? style.fields : void 0,
    optionalParameters: hasOptional ? style.optionalParameters : void 0
  });
  return remember(
    likenesses,
    `${takesFields} ${hasOptional}`,
    () => new Map(STYLES.map((style) => [style, whatMatters(style)]))
  );
}

// src/plan/scripts.ts
function headersOf(headers, { variables, spec, resources }) {
  const captured = (name) => resources.capturedGap(name);
  const entries = Object.entries(headers).flatMap(
    ([name, text]) => /^cookie$/i.test(name) && isCsrfName(text) ? text.split(/;\s*/).map((cookie) => [name, cookie]) : [[name, text]]
  );
  return entries.map(([name, text]) => {
    if (isCsrfName(/^cookie$/i.test(name) ? text.replace(/=.*/s, "") : name) && !spec.schemes.some(({ key }) => key === name)) {
      return {
        name,
        value: textOf(
          text.includes("${") ? variables.fromConfig(text, "csrf", captured) : variables.holdIfSecret(name, text, true)
        )
      };
    }
    const secret = isCredential(name, spec.schemes) || /(^|-)key$/i.test(name) || /^(bearer|basic|token) /i.test(text);
    const bare = text.match(/^\w+ ([^\s$]+)$/)?.[1];
    if (secret && bare) variables.conceal(bare);
    const value = secret && !text.includes("${") ? variables.holdIfSecret(name, text, true) : variables.fromConfig(text, name, captured);
    const mayBeKey = value instanceof Phrase && !/tenant|org|account|workspace|project|version|region/i.test(name);
    const unsure = !secret && (mayBeKey || CALLER_HEADER.test(snake(name)));
    return { name, value: textOf(value), ...(secret || unsure) && { secret: true }, ...unsure && { unsure } };
  });
}
function scriptOf(configured, settings) {
  const { spec, finder, variables, resources } = settings;
  const named = parseOperation(configured.operation);
  const found = finder.find(named);
  const path = named.path && normalisePath(named.path);
  const parameters = (template) => segmentsOf(template).filter(isParameter).length;
  const isAsDocumented = found && (!path || parameters(path) === parameters(found.path));
  const operation = isAsDocumented ? found : named.method && path ? spec.improvise(named.method, finder.withoutBase(path)) : void 0;
  if (!operation)
    throw new GateError(`The config file has a request for ${configured.operation}.`, finder.explainMiss(named));
  const query = [...new URLSearchParams(named.path?.match(/\?(.*)/s)?.[1])];
  const script = { operation: operation.key, capture: configured.capture };
  if (configured.body === void 0 && !configured.headers && query.length === 0) return { script, operation };
  const captured = (name) => resources.capturedGap(name);
  const drafted = draft(settings, operation, FULL);
  const body = configured.body === void 0 ? drafted.body : variables.fromConfig(configured.body, "", captured);
  const request = serialise(operation, { ...drafted, body, valid: true }, spec.schemes);
  const documented = operation.inputs().body;
  const mediaType = Object.entries(configured.headers ?? {}).find(([name]) => /^content-type$/i.test(name))?.[1];
  if (typeof configured.body === "string" && !(documented?.shape.types[0] === "string" && isJsonType(documented.mediaType))) {
    const likely = /^\s*[[{]/.test(configured.body) ? JSON_TYPE : "text/plain";
    request.body = {
      encoding: "text",
      mediaType: mediaType ?? documented?.mediaType ?? likely,
      text: textOf(body ?? "")
    };
  } else if (mediaType && body !== void 0) {
    request.body = serialiseBody(body, { mediaType, encodings: documented?.encodings ?? /* @__PURE__ */ new Map() });
  }
  request.headers.push(...headersOf(configured.headers ?? {}, settings));
  request.query.push(
    ...query.map(([name, value]) => ({ name, value: textOf(variables.fromConfig(value, name, captured)) }))
  );
  return { script: { ...script, request }, operation };
}

// src/plan/credentials.ts
var UNDECLARED = "BearerAuth";
function parseCredential(entry, position) {
  const [, name, secret = ""] = entry.trim().match(/^([^=]+?)\s*=\s*(.*)$/s) ?? [];
  if (!name)
    throw new GateError(`credentials: entry ${position + 1} has no scheme name.`, "Write it as SchemeName=value.");
  return { name, secret };
}
function prefixesOf({ type, prefix, key, in: place }, isGiven) {
  if (type === "basic") return ["Basic "];
  if (type === "bearer" && isGiven) return [prefix ?? "Bearer "];
  if (place !== "header") return [""];
  if (key.toLowerCase() !== "authorization") return isGiven ? [""] : ["", prefix ?? "Bearer "];
  return uniqueBy([...isGiven ? [""] : [], prefix ?? "Bearer ", "Bearer ", "Token ", "", "JWT "]);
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
  const undeclared = (name) => ({ ...bearerScheme(name), type: "key" });
  for (const [position, { name, secret }] of options.credentials.map(parseCredential).entries()) {
    const scheme = named(name) ?? (declared.length === 0 ? { ...bearerScheme(name), .../basic/i.test(name) && { type: "basic" } } : void 0);
    if (!scheme && strict) {
      throw new GateError(
        `credentials: entry ${position + 1} names no security scheme of the spec.`,
        suggestion(name, names) || "Check its name."
      );
    }
    if (!scheme || secret === "") continue;
    if (scheme.type === "basic" && !secret.includes(":")) {
      throw new GateError(
        `credentials: ${scheme.name} is basic authentication.`,
        `Write it as ${scheme.name}=user:password.`
      );
    }
    variables.conceal(scheme.type === "basic" ? secret.slice(secret.indexOf(":") + 1) : secret.replace(/^\w+ /, ""));
    schemes.set(scheme.name, { ...planned(scheme, true), variable: variables.hold(scheme.name, secret).name });
  }
  const operations = [];
  const logins = Object.entries(options.login).map(([name, { requests, token, prefix, header }]) => {
    const scheme = named(name);
    if (!scheme && !header && token !== void 0 && declared.length > 0 && strict) {
      throw new GateError(
        `The config file has a login for ${quoted(name)}, which the spec does not declare.`,
        `${suggestion(name, names)} Or give it a header.`.trim()
      );
    }
    const placed = planned({ ...scheme ?? undeclared(name), ...header && { in: "header", key: header } });
    schemes.set(placed.name, prefix === void 0 ? placed : { ...placed, prefixes: [prefix] });
    const scripts = requests.map((each) => scriptOf(each, settings));
    operations.push(...scripts.map(({ operation }) => operation));
    return { schemes: [placed.name], requests: scripts.map(({ script }) => script), token };
  });
  const flow = [account.register, account.confirm, account.login].flatMap((each) => each ?? []);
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
  return { schemes: [...schemes.values()], logins, operations };
}

export {
  findAccountFlow,
  configuredValue,
  lessonsFor,
  teach,
  draft,
  FULL,
  SPARSE,
  STYLES,
  stylesFor,
  headersOf,
  scriptOf,
  parseCredential,
  planCredentials
};
