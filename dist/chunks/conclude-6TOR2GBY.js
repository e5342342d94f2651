import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  specsIn
} from "./chunk-2YEIAQN5.js";
import {
  Planner,
  failed,
  markNew,
  runRound,
  shownBy,
  stepsOf
} from "./chunk-OS5W3TQX.js";
import {
  lessonsFor,
  teach
} from "./chunk-2F4ZVB4G.js";
import {
  sweep,
  thoroughKinds
} from "./chunk-C6ETPOBY.js";
import {
  SideStore,
  changedLinesIn
} from "./chunk-TBK6NQQK.js";
import {
  Builder,
  CONFIG_FILE,
  Checkout,
  configFileIn,
  resolveOptions,
  workingDirectory
} from "./chunk-NSB7WWOA.js";
import "./chunk-EDIJAT4I.js";
import {
  ignoredFiles,
  submodulesOf
} from "./chunk-TBZP24RD.js";
import "./chunk-PEUGLI4N.js";
import {
  decide
} from "./chunk-I4PDDL2O.js";
import "./chunk-HXTDS7VW.js";
import {
  causeOf,
  errorResult,
  fieldKeyOf,
  responseOf,
  withFindings
} from "./chunk-U3OKBGNF.js";
import {
  ITEMS,
  comparesBy,
  digits,
  fieldsAlong,
  inputsOf,
  isIdName,
  kindNamed,
  letters,
  lostInputs,
  nameOf,
  nameableFieldsOf,
  phrase,
  showPath,
  successShapesOf,
  time
} from "./chunk-X3TD6LTH.js";
import "./chunk-2OB6TMWE.js";
import {
  withScratch
} from "./chunk-YKQ5HIIO.js";
import {
  isSecretName
} from "./chunk-L66W4MNE.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-SST3CFEQ.js";
import {
  counterpartOf,
  indexed,
  outlineOf
} from "./chunk-2FIYUDRB.js";
import {
  toJson,
  toPointer
} from "./chunk-UTVLOXQ2.js";
import "./chunk-MPBRLNHS.js";
import "./chunk-RNZNE72G.js";
import {
  filesOf,
  pathsIn
} from "./chunk-ZQSLTCTQ.js";
import "./chunk-NF3N5EHW.js";
import {
  TESTS_FILE,
  renderTests
} from "./chunk-ELLYQSRV.js";
import "./chunk-5CDU4LEM.js";
import {
  isInside,
  showLocation
} from "./chunk-Q4DVGTL5.js";
import "./chunk-FBXYQPSI.js";
import {
  readConfig
} from "./chunk-L2W4UD7W.js";
import "./chunk-7PLPX4F6.js";
import {
  stopInlining
} from "./chunk-OMLVUBLZ.js";
import "./chunk-WXVCRVYT.js";
import "./chunk-DUMJS2IO.js";
import {
  readText
} from "./chunk-MYTJS3IC.js";
import {
  GateError,
  count,
  listed,
  plain,
  quoted,
  shorten,
  words
} from "./chunk-5FYQS2ST.js";
import {
  groupBy,
  isDictionary,
  lazy,
  mapValues,
  own,
  remember,
  uniqueBy
} from "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";

// src/gate/base.ts
import fs4 from "node:fs";
import path4 from "node:path";

// src/spec/rebase.ts
function splitLike(other, spec) {
  const [[own2 = ""], [theirs = ""]] = [spec.basePaths, other.basePaths];
  if (own2 === theirs) return spec;
  const operations = spec.operations.map((each) => {
    const url = `${each.basePath ?? own2}${each.path}`;
    if (each.basePath !== void 0 || !`${url}/`.startsWith(`${theirs}/`))
      return { ...each, basePath: each.basePath ?? own2 };
    const path6 = url.slice(theirs.length) || "/";
    return { ...each, path: path6, key: `${each.method} ${path6}` };
  });
  const pairedIn = (all) => all.filter((each) => counterpartOf(each, other)).length;
  if (pairedIn(operations) <= pairedIn(spec.operations)) return spec;
  return { ...spec, basePaths: [theirs], ...indexed(operations) };
}

// src/gate/base-options.ts
import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
var GIVING_WAY = [["handler"], ["handler", "package"], ["handler", "package", "args", "before-start"]];
var strictnessOf = (head) => ({
  "require-optional": head["require-optional"],
  "forbid-undocumented": head["forbid-undocumented"],
  "sweep-kinds": head["sweep-kinds"],
  debug: head.debug,
  keep: false
});
function waysToRun(head, root, baseRoot, changes) {
  const onBase = (file) => {
    const absolute = path.resolve(head.directory, file);
    const real = fs.existsSync(absolute) ? fs.realpathSync(absolute) : absolute;
    const relative = path.relative(root, real);
    return isInside(root, real) ? path.join(baseRoot, changes.find((each) => each.file === relative)?.movedFrom ?? relative) : real;
  };
  const directory = [path.dirname(onBase("go.mod")), onBase(".")].find(fs.existsSync);
  if (!directory) return { ways: [] };
  const specIn = (...files) => {
    const found = files.find(fs.existsSync) ?? specsIn(directory).map((each) => path.join(directory, each))[0];
    return path.relative(directory, found ?? files[0] ?? "");
  };
  const inPackage = head.package && path.isAbsolute(head.package) && { package: onBase(head.package) };
  const borrowed = { ...head, directory, spec: specIn(onBase(head.spec)), keep: false, ...inPackage };
  const start = workingDirectory(head.given["working-directory"]);
  const config = head.given.config ? path.resolve(start, String(head.given.config)) : path.join(start, configFileIn(start) ?? CONFIG_FILE);
  const ownConfig = [onBase(config), path.join(directory, configFileIn(directory) ?? CONFIG_FILE)].find(fs.existsSync);
  const isSame = ownConfig && fs.existsSync(config) && fs.readFileSync(ownConfig).equals(fs.readFileSync(config));
  const own2 = (without) => {
    if (!ownConfig || isSame) return [];
    try {
      const given = {
        ...head.given,
        ...head.given.package && inPackage,
        ...Object.fromEntries(without.map((name) => [name, void 0]))
      };
      const placed = { ...given, "working-directory": directory, config: ownConfig, sweep: true };
      const settings = readConfig(directory, ownConfig);
      const named = settings.spec;
      const specs = [onBase(head.spec), ...typeof named === "string" ? [path.resolve(directory, named)] : []];
      return [
        {
          ...resolveOptions({ ...placed, spec: specIn(...head.given.spec ? specs : specs.toReversed()) }, settings),
          ...strictnessOf(head)
        }
      ];
    } catch {
      return [];
    }
  };
  const less = (without) => ({
    ...borrowed,
    ...Object.fromEntries(without.map((name) => [name, name === "args" ? [] : void 0]))
  });
  const owns = [[], ...GIVING_WAY].flatMap(own2);
  const ways = uniqueBy(
    [...owns, borrowed, ...GIVING_WAY.map(less)],
    ({ given: _given, ...rest }) => toJson(Object.entries(rest).sort())
  );
  const [first] = owns;
  const program = first && {
    package: first.package,
    handler: first.handler,
    args: first.args,
    "before-start": first["before-start"],
    spec: first.spec
  };
  return { ways, withHeadsConfig: program && { ...borrowed, ...program } };
}
function saySame(one, other) {
  const placeless = (options) => ({ ...options, given: {}, directory: "", spec: "" });
  return isDeepStrictEqual(placeless(one), placeless(other));
}
function withSchemesOf(spec, other, options) {
  const renamed = (name) => {
    const theirs = other.schemes.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (!theirs || spec.schemes.some((each) => each.name === theirs.name)) return name;
    const unshared = spec.schemes.filter((each) => !other.schemes.some((known) => known.name === each.name));
    return (unshared.find((each) => each.in === theirs.in && each.key === theirs.key) ?? unshared.find((each) => each.type === theirs.type))?.name ?? name;
  };
  return {
    ...options,
    credentials: options.credentials.map((entry) => entry.replace(/^[^=]+/, (name) => renamed(name.trim()))),
    login: Object.fromEntries(Object.entries(options.login).map(([name, login]) => [renamed(name), login]))
  };
}

// src/gate/untracked.ts
import fs3 from "node:fs";
import path3 from "node:path";

// src/gate/generator-inputs.ts
import fs2 from "node:fs";
import path2 from "node:path";
var INPUT = /\.(sql|proto|templ|graphqls?|gql|thrift|tsp|api)$|(^|\/)(sqlc|buf\.gen|gqlgen)\.\w+$|(^|\/)ent\/schema\//;
var DIRECTIVE = /^\s*\/\/ ?(go:generate|go:build wireinject|easyjson:|ENUM\()/m;
function isGeneratorInput(root, file) {
  const absolute = path2.join(root, file);
  if (!file.endsWith(".go") || !fs2.existsSync(absolute)) return INPUT.test(file);
  return INPUT.test(file) || DIRECTIVE.test(fs2.readFileSync(absolute, "latin1"));
}
function isTemplateOf(file, other) {
  const bare = (name) => path2.basename(name).split(/[._-]/).filter((word) => !/^(example|sample|template|tmpl|dist|default|test|ci|)$/i.test(word)).join(".");
  return bare(file) === bare(other);
}

// src/gate/untracked.ts
var OF_A_TOOL = /(^|\/)(node_modules|\.[^/]+)\//;
var VENDORED = /(^|\/)vendor\//;
var MOST_IGNORED = 2e4;
var isUnder = (folder, file) => `${file}/`.startsWith(`${folder}/`);
var depthOf = (file) => file.split("/").length;
var UntrackedFiles = class {
  constructor(head, baseRoot, changed) {
    this.head = head;
    this.baseRoot = baseRoot;
    this.changed = changed;
  }
  head;
  baseRoot;
  changed;
  hasTried = false;
  lent = [];
  /** Why the base lacks a file, as sentences. */
  lacks = [];
  /** Copies them into the base's folder, and tells whether that gave it anything new. */
  async lend() {
    if (this.hasTried) return false;
    this.hasTried = true;
    const submodules = await submodulesOf(this.head.root);
    const moved = this.changed.find((file) => submodules.has(file));
    if (moved) this.lacks.push(`It lacks the submodule ${moved}, which the change moves.`);
    const ofSubmodules = [...submodules.values()].flat().filter((file) => this.isMissing(file));
    for (const file of [...await this.ignoredToLend(moved), ...ofSubmodules]) {
      try {
        fs3.cpSync(path3.join(this.head.root, file), path3.join(this.baseRoot, file), { dereference: true });
        this.lent.push(file);
      } catch {
      }
    }
    return this.lent.length > 0;
  }
  /** Adds to the base's problem what it was not lent. */
  explain({ message, tip, output }) {
    return new GateError([message, ...this.lacks].join(" "), tip, output);
  }
  /** Says which of them the base ran with. One that is built in the head's folder finds the Go files there. */
  async notesOn(base) {
    const isInHeadsFolder = (await base.build().catch(() => void 0))?.seenAs;
    const found = isInHeadsFolder ? [...await this.compiledIn()].filter((file) => this.isMissing(file)) : [];
    const files = [...this.lent, ...found];
    const note = `The base commit borrowed ${listed(files, 5)} from this checkout, so a break that comes from such a file is not seen. Commit generated code to have it compared.`;
    return files.length > 0 ? [note] : [];
  }
  async ignoredToLend(movedSubmodule) {
    const { root } = this.head;
    const specFiles = (await this.head.spec()).files.map((file) => path3.relative(root, file));
    const compiledIn = await this.compiledIn();
    const startedAt = fs3.statSync(this.head.markStart()).mtimeMs;
    const isWanted = (file) => {
      if (compiledIn.has(file)) return true;
      if (OF_A_TOOL.test(file) || !fs3.existsSync(path3.join(root, file))) return false;
      const stats = fs3.statSync(path3.join(root, file));
      return stats.isFile() && stats.mtimeMs <= startedAt;
    };
    const input = movedSubmodule ?? this.changed.find((file) => specFiles.includes(file) || isGeneratorInput(root, file));
    const whyHeldBack = (file) => {
      if (specFiles.includes(file)) return `It lacks ${file}, which git ignores. Commit the spec.`;
      const [source, tip] = compiledIn.has(file) ? [input, "Commit generated files."] : [this.changed.find((each) => isTemplateOf(file, each)), "Let before-start make it."];
      return source && `It lacks ${file}, which git ignores and which may be made from the changed ${source}. ${tip}`;
    };
    const wanted = (await ignoredFiles(root)).filter((file) => !VENDORED.test(file) && this.isMissing(file) && isWanted(file)).sort((a, b) => Number(compiledIn.has(b)) - Number(compiledIn.has(a)) || depthOf(a) - depthOf(b)).slice(0, MOST_IGNORED);
    this.lacks.push(...wanted.flatMap((file) => whyHeldBack(file) ?? []).slice(0, 1));
    return wanted.filter((file) => !whyHeldBack(file));
  }
  /** The checkout's files that are in the head's binary. */
  async compiledIn() {
    const { root, target } = this.head;
    const files = (await target()).linked.flatMap((each) => [...filesOf(each), ...pathsIn(each, each.EmbedFiles)]);
    return new Set(files.filter((file) => isInside(root, file)).map((file) => path3.relative(root, file)));
  }
  isMissing(file) {
    return !this.changed.some((each) => isUnder(each, file)) && !fs3.existsSync(path3.join(this.baseRoot, file));
  }
};

// src/gate/base.ts
var INERT = /\.(md|markdown|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CODEOWNERS|README|CHANGELOG|\.gitignore|\.editorconfig)[^/]*$|^\.github\//;
var MOST_DIFFED = 300;
var Base = class {
  constructor(ways, withHeadsConfig, twin, scratch, host, untracked, changedLines) {
    this.ways = ways;
    this.withHeadsConfig = withHeadsConfig;
    this.twin = twin;
    this.scratch = scratch;
    this.host = host;
    this.untracked = untracked;
    this.changedLines = changedLines;
  }
  ways;
  withHeadsConfig;
  twin;
  scratch;
  host;
  untracked;
  changedLines;
  checkouts = /* @__PURE__ */ new Map();
  /** Gives the checkout that is tried first. */
  async startBuild() {
    const [checkout] = this.ways.slice(0, 1).map((options) => this.checkoutFor(options));
    await checkout?.builder.start();
    return checkout;
  }
  /** Tries each way until the base runs, also with what git does not track. Otherwise gives the first one's problem. */
  async judge(roundFor, head, ways = this.ways) {
    const { lessons } = head;
    let first;
    for (const options of ways) {
      const checkout = this.checkoutFor(options);
      try {
        const written = await checkout.spec();
        const own2 = options["base-path"] === void 0 ? splitLike(head.spec, written) : written;
        const ownPlanner = lazy(
          () => new Planner(own2, withSchemesOf(own2, head.spec, options), this.host.secrets, false, lessons)
        );
        const isAlike = own2.digest() === head.spec.digest() && saySame(options, head.checkout.options);
        const { spec, planner } = isAlike ? head : { spec: own2, planner: ownPlanner };
        const judgement = await runRound({ ...roundFor(spec), planner }, checkout);
        if (!judgement.problem) return { checkout, spec, planner, lessons, judgement };
        first ??= judgement.problem;
      } catch (error) {
        first ??= this.host.explain(error);
      }
    }
    if (ways !== this.ways || !await this.untracked.lend())
      return this.untracked.explain(first ?? new GateError("It has no spec.", ""));
    this.host.progress("Trying the base again with the files that git does not track");
    this.close();
    this.checkouts.clear();
    return this.judge(roundFor, head);
  }
  close() {
    for (const each of this.checkouts.values()) each.builder.close();
  }
  checkoutFor(options) {
    return remember(this.checkouts, options, () => {
      const builder = new Builder(options, this.host, fs4.mkdtempSync(path4.join(this.scratch, "build-")), this.twin);
      return new Checkout(options, this.twin.root, this.host, builder);
    });
  }
};
function withBase(head, spec, event, use) {
  return withScratch(async (scratch) => {
    let found;
    try {
      return await use(
        async () => found ??= await head.host.timed("Finding the base", () => findBase(head, spec, event, scratch))
      );
    } finally {
      if (found instanceof Base) found.close();
    }
  });
}
async function findBase(head, spec, event, scratch) {
  const { options, root, host } = head;
  const none = (why) => ({ unchanged: false, why });
  if (!options.base) return none("Set base to a git revision, such as origin/main.");
  const store = await SideStore.open(root, scratch, event.access);
  const commit = await baseCommit(store, options.base, event);
  const changes = commit ? await store.changesSince(commit) : void 0;
  if (changes && await areInert(changes, head, spec)) return { unchanged: true };
  const baseRoot = commit && await store.checkOut(commit);
  if (!commit || !baseRoot)
    return none(`Git can neither find nor fetch ${options.base}. Check it, or check out with fetch-depth: 0.`);
  const { ways, withHeadsConfig } = waysToRun(options, root, baseRoot, changes ?? []);
  const twin = {
    root: baseRoot,
    otherRoot: root,
    differing: changes?.flatMap(({ file, movedFrom }) => [file, movedFrom ?? file]) ?? ["go.mod"],
    mayDiffer: Boolean(options["before-start"]) || await hasIgnoredVendor(head, baseRoot),
    built: () => head.build().catch(() => {
    }),
    isInert: (file) => INERT.test(file) || spec.files.includes(path4.join(root, file))
  };
  const changedLines = async () => {
    const files = (changes ?? []).map(({ file }) => file).filter((file) => /(?<!_test)\.go$/.test(file) || spec.files.includes(path4.join(root, file))).filter((file) => !/(^|\/)vendor\//.test(file) && fs4.existsSync(path4.join(root, file)));
    const diffs = [];
    for (const file of files.slice(0, MOST_DIFFED))
      diffs.push(changedLinesIn(await store.diff(commit, file) ?? "", file));
    return diffs.flat();
  };
  const untracked = new UntrackedFiles(head, baseRoot, twin.differing);
  return ways.length > 0 ? new Base(ways, withHeadsConfig, twin, scratch, host, untracked, changedLines) : none("It does not have the working directory.");
}
async function hasIgnoredVendor({ root, target }, baseRoot) {
  const linked = (await target().catch(() => void 0))?.linked ?? [];
  const vendor = linked.map(({ Dir = "" }) => isInside(root, Dir) && path4.relative(root, Dir).match(/^(.*\/)?vendor(?=\/)/)?.[0]).find(Boolean);
  return vendor ? !fs4.existsSync(path4.join(baseRoot, vendor)) : false;
}
async function baseCommit(store, revision, { pullRequest }) {
  const [first, second] = pullRequest?.base === revision ? await store.parentsOf("HEAD") : [];
  if (first && second === pullRequest?.head) return store.commit(first);
  const named = await store.commit(revision);
  return named && (await store.mergeBase(named) ?? named);
}
async function areInert(changes, { root, options, target }, spec) {
  const outputs = options["output-dir"] && path4.resolve(options.directory, options["output-dir"]);
  const files = changes.flatMap(({ file, movedFrom }) => [file, movedFrom ?? file]).filter(
    (file) => !(outputs && outputs !== options.directory && isInside(outputs, path4.join(root, file)) && !file.endsWith(".go"))
  );
  if (!files.every((file) => INERT.test(file))) return false;
  const linked = (await target().catch(() => void 0))?.linked ?? [];
  const used = [
    ...spec.files,
    path4.resolve(options.directory, options.config ?? CONFIG_FILE),
    ...linked.flatMap((each) => pathsIn(each, each.EmbedFiles))
  ];
  return !files.some((file) => used.includes(path4.join(root, file)));
}

// src/gate/blame.ts
function overlap(earlier, later) {
  if (later.part !== "status") {
    const covers = earlier.path && later.path && earlier.path.every((key, index) => key === later.path?.[index]);
    return earlier.part === later.part && (covers || earlier.subject === later.subject) && responseOf(earlier) === responseOf(later);
  }
  const isAboutStatus = earlier.part !== "body" && earlier.part !== "header";
  return isAboutStatus && earlier.status === later.status;
}
var failsOutright = ({ part, rule }) => part === "route" || part === "status" && (rule === "now_fails" || rule === "route_gone");
function mayCause(cause, effect) {
  const key = fieldKeyOf(cause);
  const spoilsLater = cause.part === "body" && cause.status < 400 && (isIdName(key) || isSecretName(key));
  return failsOutright(cause) || spoilsLater && effect.status >= 400;
}
function blameCauses(results) {
  const byOperation = groupBy(
    results.filter(({ verdict }) => verdict === "confirmed"),
    ({ operation = "" }) => outlineOf(operation)
  );
  const rank = ({ claim }) => [void 0, "head", "base"].indexOf(comparesBy(claim));
  const newOn = (operation) => (byOperation.get(outlineOf(operation)) ?? []).flatMap(
    ({ findings }) => findings.filter(({ isNew }) => isNew !== false)
  );
  const causeOf2 = (finding, isRoot) => finding.after?.find((operation) => newOn(operation).some((cause) => mayCause(cause, finding) && isRoot(cause)));
  const rootCauseOf = (finding) => causeOf2(finding, (cause) => !causeOf2(cause, () => true));
  return results.map((result) => {
    if (result.verdict !== "confirmed" || !comparesBy(result.claim)) return result;
    const earlier = (byOperation.get(outlineOf(result.operation ?? "")) ?? []).filter((each) => rank(each) < rank(result)).flatMap(({ findings }) => findings.filter(({ isNew }) => isNew !== false));
    const own2 = result.findings.filter((each) => !rootCauseOf(each));
    if (own2.length === 0)
      return withFindings(result, [], `It waits on ${result.findings.map(rootCauseOf)[0]}, which this change broke.`);
    const unreported = own2.filter((finding) => !earlier.some((each) => overlap(each, finding)));
    if (!result.claim.swept) return withFindings(result, own2, "");
    return {
      ...withFindings(result, unreported, "It is reported as drift from the spec."),
      undecidable: unreported.length === 0
    };
  });
}

// src/gate/comparison.ts
var TRIES = 8;
var NOTHING = { results: [], notes: [] };
function plannerFor(runsOn, madeFrom, olderSpec) {
  return lazy(() => {
    const [own2, theirs] = [runsOn.checkout.options, madeFrom.checkout.options];
    const skipped = Object.entries(own2.operations).filter(([, { skip }]) => skip);
    const options = {
      ...own2,
      values: theirs.values,
      operations: { ...theirs.operations, ...Object.fromEntries(skipped) },
      headers: mapValues(theirs.headers, (value, name) => own2.headers[name] ?? value)
    };
    return new Planner(
      madeFrom.spec,
      withSchemesOf(madeFrom.spec, runsOn.spec, options),
      runsOn.checkout.host.secrets,
      false,
      runsOn.lessons,
      olderSpec
    );
  });
}
var requestsKey = ({ spec, checkout: { options } }) => toJson([spec.digest(), options.values, options.operations, Object.keys(options.headers)]);
var baselineFrom = ({ learned }, otherSpec) => ({
  answers: groupBy(learned.answers, ({ step }) => step),
  otherSpec
});
function pinnedTo({ learned: { basePath } }, head) {
  return basePath === void 0 || basePath === head.judgement.learned.basePath ? void 0 : { basePaths: [basePath] };
}
async function compareByHeadSpec(head, base, claims) {
  if (claims.length === 0) return NOTHING;
  const isAlike = requestsKey(head) === requestsKey(base);
  const planner = isAlike ? base.planner : plannerFor(base, head);
  const otherSpec = head.spec.digest() === base.spec.digest() ? void 0 : base.spec;
  const onBase = isAlike ? base.judgement : await runRound({ planner, claims, baseline: { answers: /* @__PURE__ */ new Map() }, plan: { summarise: true } }, base.checkout);
  if (onBase.problem) return notCompared(claims, onBase.problem);
  const baseline = baselineFrom(onBase, otherSpec);
  const plan = head.spec.basePaths[0] === base.spec.basePaths[0] ? pinnedTo(onBase, head) : void 0;
  const round = { claims, baseline, plan };
  const replayOf = plan ? void 0 : head.judgement;
  const asked = replayOf ? claims : head.judgement.results.map(({ claim }) => claim);
  const first = await runRound({ ...round, claims: asked, planner: head.planner, replayOf }, head.checkout);
  const asOldClient = (side) => ({ ...side, planner: plannerFor(side, head, otherSpec) });
  const results = otherSpec ? await recheck(first, round, asOldClient(base), asOldClient(head)) : await recheck(first, round, { ...base, planner }, head);
  return { ...results, files: replayOf ? filesWithTestsOf(first, replayOf) : first.files };
}
function filesWithTestsOf(later, { files, service }) {
  if (!service) return later.files;
  const byName = new Map([...service.tests, ...later.service?.tests ?? []].map((each) => [each.name, each]));
  return new Map(files).set(TESTS_FILE, renderTests([...byName.values()], service.target));
}
async function compareByBaseSpec(head, base, claims) {
  if (claims.length === 0) return NOTHING;
  const round = { claims, baseline: baselineFrom(base.judgement, head.spec), plan: pinnedTo(base.judgement, head) };
  const planner = plannerFor(head, base);
  const first = await runRound({ ...round, planner }, head.checkout);
  const { results, notes } = await recheck(first, round, base, { ...head, planner });
  const files = results.some(({ verdict }) => verdict === "confirmed") ? first.files : void 0;
  return { results: results.map((each) => inHeadSpec(each, head.spec)), notes, files };
}
async function recheck(first, round, base, head) {
  if (first.problem) return notCompared(round.claims, first.problem);
  const wanted = new Set(round.claims);
  const results = first.results.filter(({ claim }) => wanted.has(claim)).map(withoutComparison);
  const failing = results.filter(({ verdict }) => verdict === "confirmed");
  if (failing.length === 0) return { results, notes: [] };
  const steps = new Set(failing.flatMap(({ findings }) => findings.map(({ step }) => step)));
  const repeat = { claims: new Set(failing.map(({ claim }) => claim)), steps, tries: TRIES };
  const onBase = await runRound({ ...round, plan: void 0, planner: base.planner, repeat }, base.checkout);
  const again = await runRound({ ...round, planner: head.planner, repeat }, head.checkout);
  const findingsIn = (judged, claim) => judged.results.find((each) => each.claim === claim)?.findings ?? [];
  const isLike = (a) => (b) => a.rule === b.rule && a.part === b.part && a.subject === b.subject && a.status === b.status;
  const settled = (result) => {
    const findings = result.findings.filter(
      (each) => !onBase.problem && !findingsIn(onBase, result.claim).some(isLike(each)) && findingsIn(again, result.claim).some((later) => isLike(each)(later) && !later.intermittent)
    );
    const marked = head.checkout.options["only-new"] ? findings.map((each) => ({ ...each, isNew: true })) : findings;
    return withFindings(
      result,
      marked,
      "It failed here once, but not each time, only beside a new input, or on the base commit too. Let before-start reset the data."
    );
  };
  return { results: results.map((each) => each.verdict === "confirmed" ? settled(each) : each), notes: [] };
}
function withoutComparison(result) {
  const hasRows = result.test && stepsOf(result.test).length > 0;
  return result.test && !hasRows ? { ...result, reason: "not_reached", undecidable: true } : result;
}
function notCompared(claims, problem) {
  const message = `The same requests could not be run on both commits. ${problem.message}`;
  return {
    results: claims.map((claim) => ({ ...errorResult(claim, "not_observed", message), undecidable: true })),
    notes: [message]
  };
}
function inHeadSpec(result, spec) {
  const operation = counterpartOf({ key: result.operation ?? "" }, spec);
  const located = ({ path: path6 = [] }) => {
    const field = operation && successShapesOf(operation).flatMap((root) => fieldsAlong(root, path6)).findLast(({ node }) => node);
    return spec.locate(field?.node ?? operation?.node ?? spec.pathsNode);
  };
  const findings = result.findings.map((each) => ({ ...each, spec: located(each) }));
  return { ...result, operation: operation?.key ?? result.operation, spec: findings[0]?.spec ?? located({}), findings };
}

// src/gate/culprit.ts
import path5 from "node:path";
var isGo = ({ file }) => file.endsWith(".go");
var isCode = ({ text, removed }) => /^\s*(?!\/\/|#)\S/m.test(`${text}
${removed}`);
var termsOf = (text) => text.match(/[\p{L}\p{N}_-]+/gu)?.map(plain) ?? [];
function culpritOf(finding, operation, changed, extentOf) {
  const { code, spec, functions = [], part, status } = finding;
  const lines = changed.filter(isCode);
  const [inGo, inSpec] = [lines.filter(isGo), lines.filter((each) => !isGo(each))];
  const names = [
    fieldKeyOf(finding),
    part === "header" && finding.subject,
    finding.standIn,
    finding.input?.name.split(".").at(-1)
  ].flatMap((each) => each ? plain(each) : []);
  const namesIt = ({ text, removed }) => termsOf(`${text} ${removed}`).some((term) => names.includes(term));
  const within = (among, file, from, to) => among.filter((each) => each.file === file && from <= each.line && each.line <= to);
  const isGuardOrRoute = part === "credentials" || part === "route" || [401, 403, 405].includes(status) || finding.rule === "route_gone";
  const inFunctions = functions.flatMap(({ file, from, to }) => within(inGo, file, from, to));
  const inPromise = within(inSpec, spec.file, spec.line, extentOf(spec));
  const candidates = [
    isGuardOrRoute ? routeLines(operation, inGo) : [],
    code ? within(inGo, code.file, code.line, code.line) : [],
    inFunctions.filter(namesIt),
    inGo.filter((each) => each.file === code?.file && namesIt(each)),
    inGo.filter(namesIt),
    inPromise.filter(namesIt),
    inSpec.filter(namesIt),
    inPromise,
    inFunctions,
    uniqueBy(lines, ({ file, hunk }) => `${file}:${hunk}`).length === 1 ? lines : []
  ];
  const [found] = candidates.flat();
  if (found) return { file: found.file, line: found.line };
  return inGo.length === 0 && inSpec.length > 0 ? spec : void 0;
}
function routeLines({ method, path: template }, lines) {
  const outline = (route) => route.replace(/\{[^}]*\}|[:*]\w+/g, "*").replace(/\/$/, "");
  const registers = (text) => [...text.matchAll(/["`](?:[A-Z]+ +)?(\/[^"`]+)["`]/g)].some(
    ([, route = ""]) => outline(template).endsWith(outline(route)) || outline(route).endsWith(outline(template))
  );
  const hasMethod = (text) => registers(text) && words(text).includes(method.toLowerCase());
  return [hasMethod, registers].flatMap((test) => [
    ...lines.filter(({ text }) => test(text)),
    ...lines.filter(({ removed }) => test(removed))
  ]);
}
function extentsIn(root) {
  const depths = /* @__PURE__ */ new Map();
  return ({ file, line }) => {
    const all = remember(
      depths,
      file,
      () => readText(path5.join(root, file), file).split("\n").map((each) => each.search(/\S/))
    );
    const next = all.findIndex((depth, index) => index >= line && depth >= 0 && depth <= (all[line - 1] ?? 0));
    return next < 0 ? all.length : next;
  };
}

// src/gate/differences.ts
async function traceNewDrift(results, head, old, base) {
  const isNew = (finding, { claim }) => finding.isNew || comparesBy(claim) !== void 0;
  const found = results.flatMap(
    (result) => result.findings.filter((each) => isNew(each, result)).map((finding) => ({ result, finding }))
  );
  if (found.length === 0) return;
  const [changed, extentOf] = [await base.changedLines(), extentsIn(head.checkout.root)];
  const answers = groupBy(old.judgement.learned.answers, ({ step }) => step);
  const kept = new Set(old.judgement.results.flatMap(({ claim, verdict }) => verdict === "refuted" ? claim : []));
  const looksForBreaks = thoroughKinds(head.checkout.options).some((kind) => kind.comparesBy);
  for (const { result, finding } of found) {
    if (result.test) finding.changedAt = culpritOf(finding, result.test.operation, changed, extentOf);
    const there = answers.get(finding.step) ?? [];
    const sends = ({ fields = [], headers = [] }) => finding.part === "header" ? headers.includes(finding.subject) : fields.some(({ path: path6 }) => showPath(path6) === showPath(finding.path ?? []));
    const answer = there.find(({ status }) => status === finding.status) ?? there.at(-1);
    if (answer) finding.onBase = { status: answer.status, sent: there.some(sends) };
    const isInSpec = finding.changedAt && !finding.changedAt.file.endsWith(".go");
    finding.breaksClients = looksForBreaks && kept.has(result.claim) && !isInSpec && finding.rule !== "undocumented_error";
  }
}
function changeOf(results, head, old) {
  const isSameSpec = head.spec.digest() === old.spec.digest();
  const before = (operation) => counterpartOf(operation, old.spec);
  const differs = (operation) => !isSameSpec && signatureOf(operation) !== signatureOf(before(operation));
  const reachedIn = ({ judgement }) => new Set(judgement.reach.flatMap(({ key, reached: reached2 }) => reached2 ? key : []));
  const [reached, reachedBefore] = [reachedIn(head), reachedIn(old)];
  const byOperation = groupBy(results, ({ operation }) => operation);
  const wasUnreadable = new Set(
    old.judgement.results.flatMap(
      ({ reason, operation = "" }) => reason === "not_in_spec" ? outlineOf(operation) : []
    )
  );
  const hasNewDrift = (key = "") => byOperation.get(key)?.some(({ findings }) => findings.some(({ isNew }) => isNew !== false));
  const waitsOn = new Map(head.judgement.reach.map((each) => [each.key, each.waitsOn]));
  const unchecked = head.spec.operations.flatMap((operation) => {
    const { key } = operation;
    const errors = byOperation.get(key)?.filter(({ verdict, undecidable }) => verdict === "error" && !undecidable) ?? [];
    const entry = (why, advice = errors[0]?.message) => advice === void 0 ? [] : [{ operation: key, why, location: head.spec.locate(operation.node), advice }];
    const unreadable = errors.find(({ reason, claim }) => reason === "not_in_spec" && claim.swept);
    if (unreadable && !wasUnreadable.has(outlineOf(key))) return entry("unreadable", unreadable.message);
    if (hasNewDrift(key)) return [];
    const older = before(operation);
    if (reached.has(key)) {
      const names = older && differs(operation) ? lostInputs(older, operation).map((each) => quoted(nameOf(each))) : [];
      const advice = `If clients send ${listed(names, 5)}, go on reading it, and mark it deprecated first.`;
      return names.length > 0 ? entry("input", advice) : [];
    }
    if (hasNewDrift(waitsOn.get(key))) return [];
    if (!older) return entry("new");
    return reachedBefore.has(older.key) ? entry("lost") : differs(operation) ? entry("changed") : [];
  });
  const added = head.spec.operations.filter((each) => !before(each) && reached.has(each.key) && !hasNewDrift(each.key));
  const harmless = head.spec.operations.filter((each) => before(each) && !hasNewDrift(each.key));
  const undocumented = [head, old].map(undocumentedIn);
  const addedFields = harmless.flatMap((operation) => {
    const [now, then] = undocumented.map((byOutline) => byOutline.get(outlineOf(operation.key)));
    const [documented, documentedBefore] = differs(operation) ? [operation, before(operation)].map(fieldNamesOf) : [];
    const isNew = (subject) => !then?.has(subject) && !documentedBefore?.has(subject);
    return [
      ...[...documented ?? []].filter((each) => !documentedBefore?.has(each)).map((subject) => ({ subject, documented: true })),
      ...[...(then && now) ?? []].filter(isNew).map((subject) => ({ subject, documented: false }))
    ].map((each) => ({ operation: operation.key, ...each }));
  });
  return {
    unchecked,
    addedOperations: added.map(({ key }) => key),
    addedFields,
    fixed: fixedIn(results, old).filter(({ operation }) => reached.has(operation) || !reachedBefore.has(operation))
  };
}
function fixedIn(results, { judgement }) {
  const refuted = new Set(results.flatMap(({ claim, verdict }) => verdict === "refuted" ? claim : []));
  const isStillThere = shownBy(results);
  const fixed = judgement.results.flatMap(
    (result) => result.findings.filter((finding) => refuted.has(result.claim) && !isStillThere(result, finding)).map((finding) => ({ operation: result.operation ?? "", finding }))
  );
  return uniqueBy(fixed, ({ finding }) => causeOf(finding));
}
function undocumentedIn({ judgement: { learned, service } }) {
  const operationOf = new Map(service?.plan.steps.map(({ id, operation }) => [id, outlineOf(operation)]));
  const byOutline = groupBy(
    learned.answers.filter(({ status }) => status < 300),
    ({ step }) => operationOf.get(step) ?? ""
  );
  return new Map(
    [...byOutline].map(([key, answers]) => [key, new Set(answers.flatMap(({ undocumented = [] }) => undocumented))])
  );
}
var fieldNamesOf = (operation) => new Set(
  (operation ? successShapesOf(operation) : []).flatMap(
    (root) => nameableFieldsOf(root).fields.map(({ path: path6 }) => showPath(path6))
  )
);
function signatureOf(operation) {
  const seen = /* @__PURE__ */ new Set();
  const queue = operation ? [operation.node] : [];
  const parts = [toJson(operation?.security ?? [])];
  for (const node of queue) {
    const target = node.resolved();
    if (seen.has(target.id)) continue;
    seen.add(target.id);
    const entries = target.entries().filter(([key, { value }]) => !(/^(description|summary|title)$/.test(key) && typeof value === "string"));
    parts.push(typeof target.value === "object" ? entries.map(([key]) => key).join() : String(target.value));
    queue.push(...entries.map(([, each]) => each), ...target.items());
  }
  return parts.join("\n");
}

// src/gate/change.ts
async function judgeChange(head, base, compares) {
  const { options, host } = head.checkout;
  const { judgement } = head;
  if (!(base instanceof Base)) return withoutBase(head, base, compares);
  if (judgement.problem)
    return judgement.results.some(({ reason }) => reason === "not_reached") ? blameConfiguredRequest(head, base) : judgement;
  host.progress(`Comparing with ${options.base}`);
  const claims = judgement.results.map(({ claim }) => claim);
  const given = claims.filter((claim) => comparesBy(claim) === "base");
  const differs = (spec) => spec.digest() !== head.spec.digest();
  const ofBaseSpec = /* @__PURE__ */ new Map();
  const claimsOf = (spec) => remember(ofBaseSpec, spec, () => [...given, ...differs(spec) ? sweep(spec, options, [], "base") : []]);
  const roundFor = (spec) => ({
    claims: uniqueBy([...claims, ...claimsOf(spec)]),
    baseline: { answers: /* @__PURE__ */ new Map(), otherSpec: differs(spec) ? head.spec : void 0 },
    plan: { summarise: true, behindEnvelopes: true }
  });
  const old = await base.judge(roundFor, head);
  if (old instanceof GateError) return withoutBase(head, { unchanged: false, why: old.message }, compares);
  const notes = options["only-new"] ? await markNew(head, old, base) : [];
  const regressions = await compareByHeadSpec(
    head,
    old,
    claims.filter((claim) => comparesBy(claim) === "head")
  );
  const breaks = await compareByBaseSpec(head, old, claimsOf(old.spec));
  const compared = new Map([...regressions.results, ...breaks.results].map((each) => [each.claim, each]));
  const results = blameCauses([
    ...judgement.results.map((each) => compared.get(each.claim) ?? each),
    ...breaks.results.filter(({ claim }) => claim.swept)
  ]);
  await traceNewDrift(results, head, old, base);
  return {
    ...judgement,
    results,
    change: changeOf(results, head, old),
    files: regressions.files ?? judgement.files,
    filesOfBase: breaks.files,
    notes: [
      ...judgement.notes,
      ...await base.untracked.notesOn(old.checkout),
      ...notes,
      ...regressions.notes,
      ...breaks.notes
    ]
  };
}
function withoutBase({ judgement, checkout }, base, compares) {
  const findings = checkout.options["only-new"] ? judgement.results.flatMap((each) => each.findings) : [];
  for (const finding of findings) finding.isNew = !base.unchanged;
  const message = base.unchanged ? "Neither the program, the spec nor the config has changed." : `There is no base commit to compare with. ${base.why}`;
  const results = judgement.results.map(
    (each) => comparesBy(each.claim) ? { ...errorResult(each.claim, "not_observed", message), operation: each.operation, undecidable: true } : each
  );
  const effects = [
    findings.length > 0 && "all drift counts as new",
    compares && "regressions and breaking changes were not looked for"
  ].filter(Boolean);
  const notes = base.unchanged || judgement.problem ? [] : [`The base commit could not be judged, so ${effects.join(", and ")}. ${base.why}`];
  return { ...judgement, results, notes: [...judgement.notes, ...notes] };
}
async function blameConfiguredRequest(head, base) {
  const { judgement } = head;
  const { problem, results } = judgement;
  const claims = results.map(({ claim }) => claim).filter((claim) => !comparesBy(claim));
  const old = await base.judge(() => ({ claims }), head);
  if (!problem || old instanceof GateError) return judgement;
  const message = `This change broke it: ${problem.message} On the base commit it works.`;
  return {
    ...judgement,
    problem: new GateError(message, "Mend the service, or the config file if the change is meant.", problem.output)
  };
}

// src/learning/rules.ts
var sortOf = (shape) => {
  const [type] = shape.types;
  return type === "integer" || type === "number" ? "number" : type === "array" || type === "boolean" ? type : "string";
};
var BOUNDS = {
  string: ["minLength", "maxLength"],
  number: ["minimum", "maximum"],
  array: ["minItems", "maxItems"],
  boolean: []
};
var FORMATS = {
  email: "email",
  url: "uri",
  uri: "uri",
  http_url: "uri",
  uuid: "uuid",
  uuid4: "uuid",
  ip: "ipv4",
  ipv4: "ipv4",
  ipv6: "ipv6",
  hostname: "hostname",
  fqdn: "hostname",
  base64: "byte"
};
var PATTERNS = {
  alpha: "^[a-z]+$",
  alphanum: "^[a-z\\d]+$",
  numeric: "^[1-9]\\d*$",
  number: "^[1-9]\\d*$",
  lowercase: "^[a-z]+$",
  uppercase: "^[A-Z]+$",
  hexadecimal: "^[\\da-f]+$"
};
var VALUES = {
  e164: () => phrase("+1202555", digits(4)),
  hexcolor: () => "#336699",
  iso3166_1_alpha2: () => "US",
  iso3166_1_alpha3: () => "USA",
  iso4217: () => "USD",
  timezone: () => "UTC",
  cidr: () => "192.0.2.0/24",
  mac: () => "00:00:5e:00:53:01",
  isbn: () => "9780306406157",
  isbn13: () => "9780306406157",
  isbn10: () => "0306406152",
  credit_card: () => "4242424242424242",
  bcp47_language_tag: () => "en",
  cron: () => "0 0 * * *",
  ulid: () => phrase("01ARZ3NDEKTSV4RRFF", digits(8)),
  json: () => "{}",
  semver: () => "1.0.0",
  latitude: () => 51.5,
  longitude: () => 0.12,
  future: () => time(30, "date-time"),
  past: () => time(-30, "date-time"),
  unique: () => phrase("gate", letters(8))
};
function inLayout(layout) {
  if (layout === "2006-01-02") return time(2, "date");
  if (layout.startsWith("2006-01-02T15:04:05Z")) return time(2, "date-time");
  return layout.replace("2006", "2030").replace(/Z07:?00/, "Z").replace(/-07(:?00)$/, "+00$1");
}
function lessonOf(rule, argument, sort) {
  const [least, most] = BOUNDS[sort];
  const bound = (keyword, value2) => keyword && Number.isFinite(value2) ? { schema: { [keyword]: value2 } } : void 0;
  const given = argument === void 0 ? void 0 : Number(argument);
  const typed = (text) => sort === "number" ? Number(text) : text;
  switch (rule) {
    case "required":
      return { include: true, schema: sort === "array" ? { minItems: 1 } : { not: { enum: [0, false, ""] } } };
    case "min":
    case "gte":
      return bound(least, given ?? (sort === "array" ? 2 : 24));
    case "gt":
      return bound(least, (given ?? 0) + 1);
    case "max":
    case "lte":
      return bound(most, given ?? (sort === "string" ? 5 : 1));
    case "lt":
      return bound(most, (given ?? 2) - 1);
    case "len":
      return least && most && given ? { schema: { [least]: given, [most]: given } } : void 0;
    case "eq":
    case "oneof":
      return argument ? {
        value: sort === "boolean" ? argument === "true" : typed(argument.match(/'([^']*)'|\S+/)?.findLast(Boolean) ?? "")
      } : void 0;
    case "datetime":
      return argument ? { value: inLayout(argument) } : void 0;
    case "startswith":
    case "contains":
    case "containsany":
      return argument ? { value: phrase(argument, letters(6)) } : void 0;
    case "endswith":
      return argument ? { value: phrase(letters(6), argument) } : void 0;
    case "pattern":
      return { schema: { pattern: argument } };
  }
  const [format, pattern, value] = [own(FORMATS, rule), own(PATTERNS, rule), own(VALUES, rule)];
  return format ? { schema: { format } } : pattern ? { schema: { pattern } } : value && { value: value() };
}

// src/learning/refusals.ts
var NAMING = /^(field|name|loc|location|pointer|param|parameter|path|property|key|source|instancepath)$/;
function complaintsIn(text) {
  const found = [];
  const visit = (value, context) => {
    if (typeof value === "string") {
      for (const each of value.split(/\n|; |,? and (?=\S+ (?:is|must|should) )| \| /))
        found.push([...context, each].join(" "));
    } else if (Array.isArray(value)) {
      for (const each of value) visit(each, context);
    } else if (isDictionary(value)) {
      const entries = Object.entries(value);
      const names = entries.flatMap(
        ([key, each]) => NAMING.test(plain(key)) ? [each].flat().filter((name) => typeof name === "string") : []
      );
      const { tag, param } = value;
      if (typeof tag === "string") found.push(`${names[0]} '${tag}${param ? `=${param}` : ""}' tag`);
      for (const [key, each] of entries)
        visit(each, [...NAMING.test(plain(key)) ? [] : names, ...WRAPPERS.test(plain(key)) ? [] : [key]]);
    }
  };
  try {
    visit(JSON.parse(text), []);
  } catch {
    visit(text, []);
  }
  return found.slice(0, 200).map((each) => each.slice(0, 1e3));
}
var WRAPPERS = /^(errors?|messages?|msg|details?|title|reason|description|problem|errormessage|code|status|type|body)$/;
var NUMBER = "(-?\\d+(?:\\.\\d+)?)";
var sayings = (pairs) => pairs.map(([rule, source]) => [rule, new RegExp(source.replaceAll("#", NUMBER), "i")]);
var SAYINGS = sayings([
  ["min", "between # and"],
  ["max", "between \\S+ and #"],
  ["len", "(?:exactly|length must be|must be) #(?= char| digit|$)"],
  [
    "min",
    "(?:at least|no less than|greater than or equal to|>=|min(?:imum)?(?: \\w+){0,3}(?: of| is)?:?|less than minimum) #"
  ],
  [
    "max",
    "(?:at most|no more than|no greater than|less than or equal to|<=|max(?:imum)?(?: \\w+){0,3}(?: of| is)?:?|not exceed|greater than maximum) #"
  ],
  ["gt", "(?:(?:must|should) be (?:greater|more|longer) than|>) #"],
  ["lt", "(?:(?:must|should) be (?:less|shorter) than|<) #"],
  ["gt", "positive"],
  [
    "oneof",
    "(?:one of|allowed values(?: are)?|must be either|must be in)[^\\w]*(?:the (?:following|allowed values)\\W*)?([\\w.-]+)"
  ],
  ["pattern", "(?:match|matches)(?: the)?(?: pattern| regular expression| regex)?:? [\"'`]?(\\^.*\\$)"],
  ["datetime", ' as "([^"]*(?:2006|15:04)[^"]*)"'],
  [
    "required",
    "required|missing|blank|(?:not|n't|cannot) be (?:empty|null)|must be (?:set|provided|specified)|not set"
  ],
  ["email", "valid e-?mail|format.{0,12}email|type email"],
  ["url", "valid (?:http )?ur[li]|format.{0,12}ur[li]"],
  ["uuid", "uuid"],
  ["e164", "e\\.?164"],
  ["alphanum", "alphanumeric|letters and (?:digits|numbers)"],
  ["numeric", "digits only|only digits|numeric"],
  ["future", "future(?<!not be in the future)|not be in the past"],
  ["past", "not be in the future|(?<!not )be in the past"],
  ["unique", "already (?:exists|taken|in use)|be unique|duplicate"]
]);
var LAYOUT = /\b(?:YYYY|DD|HH)(?:[-/.: T]?(?:YYYY|MM|DD|HH|SS))+\b/i;
function rulesIn(complaint) {
  const [, tag, argument] = complaint.match(/'(\w+)(?:=([^']*))?' tag/) ?? [];
  if (tag) return [[tag, argument]];
  const layout = complaint.match(LAYOUT)?.[0].toUpperCase();
  const reference = layout?.replace("HH:MM", "15:04").replace(/YYYY|MM|DD|SS/g, (part) => ({ YYYY: "2006", MM: "01", DD: "02" })[part] ?? "05");
  return [
    ...SAYINGS.flatMap(([rule, saying]) => {
      const found = complaint.match(saying);
      return found ? [[rule, found[1]]] : [];
    }),
    ...reference ? [["datetime", reference]] : []
  ];
}
function inputNamedBy(complaint, inputs, sent) {
  const said = ` ${words(complaint.replace(/(?:\w+(?:\[\d+\])?[./])+(?=\w)/g, "")).join(" ")} `;
  const nameOf2 = ({ path: path6 }) => path6.at(-1) ?? "";
  const at = (input) => Math.min(
    ...[words(nameOf2(input)).join(" "), plain(nameOf2(input))].map((name) => `${said}${name} `.indexOf(` ${name} `))
  );
  const named = inputs.filter((each) => at(each) < said.length - 1).sort((a, b) => at(a) - at(b) || nameOf2(b).length - nameOf2(a).length);
  const quotes = (input) => complaint.includes(`"${own(sent, plain(nameOf2(input)))}"`);
  return inputs.find(quotes) ?? named[0];
}
function lessonsIn({ text, sent = {} }, operation) {
  const inputs = inputsOf(operation);
  return complaintsIn(text).flatMap((complaint) => {
    const input = inputNamedBy(complaint, inputs, sent);
    const rules = rulesIn(complaint);
    if (!input) {
      const name = rules.some(([rule]) => rule === "required") && complaint.match(/(?:for '|field:? ["'`]|property ["'`]?|^(?=\w+:? (?:is|cannot) ))(\w+)/)?.[1];
      return name && operation.inputs().body ? [[[name], { undocumented: true }]] : [];
    }
    const lessons = rules.flatMap(([rule, argument]) => lessonOf(rule, argument, sortOf(input.shape)) ?? []);
    return (lessons.length > 0 || input.required ? lessons : [{ omit: true }]).map((lesson) => [
      input.path,
      lesson
    ]);
  });
}

// src/learning/tags.ts
var JSON_TYPES = [
  [/^u?int/, "integer"],
  [/^float/, "number"],
  [/^bool$/, "boolean"],
  [/^\[\]$/, "array"]
];
var tagsIn = (rules) => rules.split(",").map((each) => each.split("|")[0]?.split(/=(.*)/s) ?? []);
function lessonsFromTags(structs, operation) {
  const inputs = inputsOf(operation).filter(({ parameter }) => !parameter || parameter.in === "query");
  const objects = groupBy(inputs, ({ path: path6, parameter }) => parameter ? "query" : toPointer(path6.slice(0, -1)));
  return [...objects.values()].flatMap((siblings) => {
    const [{ path: path6, parameter }] = siblings;
    return (bestFit(structs, siblings) ?? []).flatMap(({ key, type, rules = "" }) => {
      const input = siblings.find((each) => plain(each.path.at(-1) ?? "") === plain(key));
      const [tags = [], ofItems = []] = rules.split(/,?\bdive\b/).map(tagsIn);
      if (!input && (parameter || !tags.some(([rule]) => rule === "required"))) return [];
      const schema = {
        type: JSON_TYPES.find(([pattern]) => pattern.test(type))?.[1] ?? "string",
        ...type === "Time" && { format: "date-time" }
      };
      const sort = sortOf(input?.shape ?? siblings[0].shape.blank().narrowed(schema));
      const lessons = [
        ...input ? [] : [{ undocumented: true, schema }],
        ...tags.flatMap(([rule = "", argument]) => lessonOf(rule, argument, sort) ?? [])
      ];
      const items = input?.shape.items();
      const forItems = items?.properties().size === 0 ? ofItems.flatMap(([rule = "", argument]) => lessonOf(rule, argument, sortOf(items)) ?? []) : [];
      const at = input?.path ?? [...path6.slice(0, -1), key];
      return [
        ...lessons.map((lesson) => [at, lesson]),
        ...forItems.map((lesson) => [[...at, ITEMS], lesson])
      ];
    });
  });
}
function bestFit(structs, inputs) {
  const names = new Set(inputs.map(({ path: path6 }) => plain(path6.at(-1) ?? "")));
  const likeness = (fields) => {
    const shared = fields.filter(({ key }) => names.has(plain(key))).length;
    return shared / (names.size + fields.length - shared);
  };
  return structs.filter((each) => likeness(each) >= 0.5).sort((a, b) => likeness(b) - likeness(a))[0];
}

// src/gate/learn.ts
var MOST_ROUNDS = 6;
var MAY_BE_MENDED = [400, 409, 422, 500];
async function runAndLearn(round, spec, checkout) {
  const { options, host } = checkout;
  const plannerWith = (lessons2) => lazy(() => new Planner(spec, options, host.secrets, true, lessons2));
  const untaught = /* @__PURE__ */ new Map();
  const planner = plannerWith(untaught);
  const first = await runRound({ ...round, planner }, checkout);
  const lessons = /* @__PURE__ */ new Map();
  const known = new Map(first.reach.map((each) => [each.key, each]));
  const operationOf = (key) => counterpartOf({ key: key ?? "" }, spec) ?? [];
  let hasGained = false;
  for (let rounds = 0, latest = first; rounds < MOST_ROUNDS && !latest.problem; rounds++) {
    const taught2 = await learnFrom(latest.reach, lessons, spec, checkout);
    const unheard = latest.reach.flatMap(
      ({ reached, waitsOn }) => !reached && waitsOn && !known.has(waitsOn) ? operationOf(waitsOn) : []
    );
    const unblocked = [...known.values()].flatMap(
      ({ key, reached, waitsOn }) => !reached && known.get(waitsOn ?? "")?.reached && hasGained ? operationOf(key) : []
    );
    const reach = uniqueBy([...taught2, ...unheard, ...unblocked]);
    if (reach.length === 0) break;
    host.progress(`Trying ${count(reach.length, "operation")} again with what the service has said`);
    latest = await runRound({ planner: plannerWith(lessons), claims: [], reach }, checkout);
    for (const each of latest.reach) {
      hasGained ||= each.reached && lessons.size > 0;
      known.set(
        each.key,
        each.reached ? each : { ...each, waitsOn: known.get(each.waitsOn ?? "")?.reached ? void 0 : each.waitsOn }
      );
    }
  }
  const claimed = new Set(first.reach.map(({ key }) => key));
  const causes = [...known.values()].filter(({ key }) => !claimed.has(key));
  if (!hasGained) return { checkout, spec, planner, lessons: untaught, judgement: { ...first, causes } };
  const taught = plannerWith(lessons);
  const last = await runRound({ ...round, planner: taught }, checkout);
  if (last.problem) return { checkout, spec, planner, lessons: untaught, judgement: first };
  const results = last.results.map(
    (each, index) => each.verdict !== "confirmed" && first.results[index]?.verdict === "confirmed" ? first.results[index] : each
  );
  return { checkout, spec, planner: taught, lessons, judgement: { ...last, results, causes } };
}
async function learnFrom(reach, lessons, spec, checkout) {
  const taught = [];
  for (const { key, refusals = [], waitsOn, wall } of reach) {
    const mendable = refusals.filter(({ status }) => MAY_BE_MENDED.includes(status));
    const operation = mendable.length > 0 && counterpartOf({ key }, spec);
    if (!operation || waitsOn || wall) continue;
    const fromTags = mendable.some(({ status }) => status < 500) ? lessonsFromTags(await checkout.structs(), operation) : [];
    const before = toJson([...lessonsFor(lessons, operation)]);
    for (const [path6, lesson] of [...mendable.flatMap((each) => lessonsIn(each, operation)), ...fromTags])
      teach(lessons, operation, path6, lesson);
    const after = [...lessonsFor(lessons, operation)];
    if (toJson(after) === before) continue;
    taught.push(operation);
    for (const [path6, lesson] of after)
      checkout.host.debug(`${key}: learned of ${quoted(showPath(path6.split("\n")))}: ${toJson(lesson)}`);
  }
  return taught;
}

// src/gate/judge.ts
async function judge(given, head, event) {
  const { options, host } = head;
  const routes = thoroughKinds(options).some((kind) => kind.raiseFromRoutes) ? head.routes().catch(() => []) : [];
  let spec;
  try {
    spec = await head.spec();
  } catch (error) {
    return failed(given, "not_in_spec", host.explain(error));
  }
  stopInlining();
  const validate = lazy(() => host.timed("Validating the spec", spec.validate));
  const compares = given.some(comparesBy) || thoroughKinds(options).some((kind) => kind.comparesBy);
  const judgement = await withBase(head, spec, event, async (finding) => {
    const base = compares ? await finding() : void 0;
    const last = base instanceof Base && await base.startBuild() || head;
    last.whileWaiting.push(validate);
    const claims = [...given, ...sweep(spec, options, await routes)];
    const baseline = base instanceof Base ? { answers: /* @__PURE__ */ new Map() } : void 0;
    const side = await runAndLearn({ claims, baseline, plan: { summarise: baseline !== void 0 } }, spec, head);
    const hasDrift = options["only-new"] && side.judgement.results.some(({ verdict }) => verdict === "confirmed");
    const judged = compares || hasDrift ? await judgeChange(side, await finding(), compares) : side.judgement;
    return { ...judged, learned: { ...judged.learned, lessons: side.lessons } };
  });
  const fault = await validate();
  const notes = [
    ...judgement.notes,
    ...fault ? [
      `The spec is not valid at ${showLocation(fault.at)}: ${shorten(fault.what, 300)}. The gate reads it all the same.`
    ] : [],
    ...await head.filesWritten()
  ];
  return requireReach(withoutUndecidable({ ...judgement, notes }), options);
}
function withoutUndecidable(judgement) {
  const isInVain = ({ claim, undecidable }) => claim.swept === "thorough" && undecidable;
  const routes = judgement.results.filter((each) => isInVain(each) && kindNamed(each.claim.kind)?.raiseFromRoutes);
  const named = listed(
    routes.map(({ claim }) => `${claim.method} ${claim.path}`),
    MOST_NAMED
  );
  const note = `The source has ${count(routes.length, "route")} that the spec lacks and that no GET can prove: ${named}.`;
  return {
    ...judgement,
    results: judgement.results.filter((each) => !isInVain(each)),
    notes: routes.length > 0 ? [...judgement.notes, note] : judgement.notes
  };
}
var MOST_NAMED = 20;
function requireReach(judgement, options) {
  const { problem, reach, results } = judgement;
  const hasRegression = results.some(({ claim, verdict }) => comparesBy(claim) && verdict === "confirmed");
  if (problem || options["sweep-kinds"].length === 0 || hasRegression || reach.some(({ reached }) => reached))
    return judgement;
  return {
    ...judgement,
    problem: new GateError("No operation was reached, so nothing was checked.", likeliestCause(reach))
  };
}
function likeliestCause(reach) {
  const causes = reach.map(({ status = 0, unrouted, waitsOn, wall }) => {
    if (wall) return wall;
    if (unrouted) return "The paths answer as if they did not exist. Set base-path.";
    if (waitsOn) return `They wait on ${waitsOn}, which fails. Give it values, or write a login or a setup.`;
    if (status === 401 || status === 403)
      return "The requests are refused. Give credentials, or a login in the config file.";
    if (status >= 400 && status < 500)
      return "The requests are rejected. Give values or headers that the service accepts.";
    return "The service fails or gives no answer. Start what it depends on, with services: or before-start.";
  });
  const [commonest] = [...groupBy(causes, (each) => each).values()].sort((a, b) => b.length - a.length);
  return commonest?.[0] ?? "The spec has no operation that is not skipped.";
}

// src/verify/conclude.ts
async function conclude(claims, head, event) {
  const fixing = () => import("./remedies-J3ZPXA63.js");
  head.whileWaiting.push(fixing, head.host.loadReport);
  const decided = decide(await judge(claims, head, event), head.root, head.options);
  if (decided.problem || decided.drifts.length === 0) return decided;
  const { withRemedies } = await fixing();
  return head.host.timed("Proving the patch", () => withRemedies(decided, head));
}
export {
  conclude
};
