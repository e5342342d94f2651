import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  expandVariables
} from "./chunk-EDIJAT4I.js";
import {
  buildEnvironment,
  childEnvironment
} from "./chunk-PEUGLI4N.js";
import {
  filesOf,
  importedBy,
  listPackages,
  pathsIn
} from "./chunk-ZQSLTCTQ.js";
import {
  ask
} from "./chunk-NF3N5EHW.js";
import {
  optionsSchema,
  sectionsSchema
} from "./chunk-7PLPX4F6.js";
import {
  writeFiles
} from "./chunk-MYTJS3IC.js";
import {
  GateError,
  MIB,
  count,
  listed,
  quoted,
  snake,
  suggestion
} from "./chunk-5FYQS2ST.js";
import {
  lazy,
  mapValues
} from "./chunk-3ESDE3PB.js";

// src/go/inspect.ts
import fs from "node:fs";
import path from "node:path";

// src/go/environment.ts
import os from "node:os";
var LEAST_MEMORY = 1024 * MIB;
function goEnvironment(scratch, inherited = buildEnvironment()) {
  const env = { ...inherited, GOTMPDIR: scratch };
  if (env.GOGC || env.GOMEMLIMIT) return env;
  const memory = Math.min(os.totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const share = Math.max(LEAST_MEMORY, Math.floor(memory / 2 / os.availableParallelism()));
  return { ...env, GOGC: "400", GOMEMLIMIT: String(share) };
}

// src/go/inspect.ts
var FOLDER = "inspect";
var Inspector = class {
  constructor(go, scratch) {
    this.go = go;
    this.scratch = scratch;
  }
  go;
  scratch;
  questions = 0;
  /** By absolute path. */
  async facts(files) {
    return files.length > 0 ? (await this.ask({ files })).files : {};
  }
  async routes(files) {
    return (await this.ask({ files, routes: true })).routes ?? [];
  }
  get home() {
    return fs.realpathSync(this.go.homes.GOCACHE ?? this.scratch);
  }
  async ask(request) {
    const env = {
      ...goEnvironment(this.scratch, childEnvironment()),
      GOWORK: "off",
      GOFLAGS: `-buildvcs=false -trimpath=${this.go.trimsPaths}`
    };
    const overlay = await this.overlay();
    const question = path.join(this.scratch, `question-${this.questions++}.json`);
    fs.writeFileSync(question, JSON.stringify(request));
    const args = ["run", "-ldflags=-s -w", "-overlay", overlay, `./${FOLDER}`, question];
    const answer = await ask("go", args, this.home, env, { signal: this.go.signal });
    if (answer.exitCode !== 0)
      throw new GateError("Go cannot run a program.", "Check the Go installation.", answer.stderr);
    return JSON.parse(answer.stdout);
  }
  /** Go reuses a program that it has built in the same folder, so the source is made to appear in one that never moves. */
  overlay = lazy(async () => {
    const { TEMPLATES } = await import("./templates-2CD4QORC.js");
    this.go.signal.throwIfAborted();
    const folder = path.join(this.scratch, "inspector");
    const sources = Object.entries(TEMPLATES).filter(([file]) => file.startsWith(`${FOLDER}/`));
    const files = [...sources, ["go.mod", "module contractgate\n\ngo 1.21\n"]];
    const Replace = Object.fromEntries(files.map(([file]) => [path.join(this.home, file), path.join(folder, file)]));
    writeFiles(folder, [...files, ["inspect.json", JSON.stringify({ Replace })]]);
    return path.join(folder, "inspect.json");
  });
};

// src/options/config-name.ts
import fs2 from "node:fs";
import path2 from "node:path";
var CONFIG_FILE = "contract-gate.yml";
var configFileIn = (directory) => [CONFIG_FILE, "contract-gate.yaml"].find((each) => fs2.existsSync(path2.join(directory, each)));

// src/options/resolve.ts
import fs3 from "node:fs";
import path3 from "node:path";
function workingDirectory(chosen, from = ".") {
  const directory = path3.resolve(from, typeof chosen === "string" ? chosen : ".");
  if (fs3.statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return fs3.realpathSync(directory);
  throw new GateError(`working-directory: there is no folder ${chosen}.`, "Name the folder that holds go.mod.");
}
var splitAll = (items) => items.flatMap((each) => each.split(/[\s,]+/)).filter(Boolean);
var withoutEmpty = (raw) => Object.fromEntries(Object.entries(raw).filter(([, value]) => String(value ?? "").trim()));
async function findConfig(raw) {
  const given = withoutEmpty(raw);
  const start = workingDirectory(given["working-directory"]);
  const name = given.config?.toString() ?? configFileIn(start);
  return name ? (await import("./config-file-SBXBYFLS.js")).readConfig(start, name) : {};
}
function resolveOptions(raw, config) {
  const given = withoutEmpty(raw);
  const start = workingDirectory(given["working-directory"]);
  const parsed = optionsSchema.safeParse({ ...mapValues(config, expandOption), ...given });
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new GateError(`${String(issue?.path[0])}: ${issue?.message}.`, "See docs/options.md, or run with --help.");
  }
  const { spec, ...values } = parsed.data;
  if (!spec) throw new GateError("No spec was given.", "Set spec to the OpenAPI file, or run `contract-gate init`.");
  const sweepKinds = splitAll(values["sweep-kinds"]).map(snake).filter((each) => each !== "none");
  if (values.claims.length === 0 && !values["claims-json"] && !values.sweep && sweepKinds.length === 0) {
    throw new GateError("There is nothing to check.", "Give claims or claims-json, or set sweep-kinds to all.");
  }
  return {
    ...values,
    ...sectionsSchema.parse(config),
    "build-tags": splitAll(values["build-tags"]),
    "sweep-kinds": sweepKinds,
    spec,
    directory: given["working-directory"] ? start : workingDirectory(values["working-directory"]),
    given
  };
}
function expandOption(value, name) {
  if (name === "before-start") return value;
  if (Array.isArray(value)) return value.map((each) => expandOption(each, name));
  return typeof value === "string" ? expandVariables(value, childEnvironment()) : value;
}

// src/gate/checkout.ts
import path4 from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
var HEARING_MS = 5;
var Checkout = class {
  constructor(options, root, host, builder) {
    this.options = options;
    this.root = root;
    this.host = host;
    this.builder = builder;
  }
  options;
  root;
  host;
  builder;
  /** How many servers the program starts, once a round has waited for them all. */
  servers;
  /** Work that can be done while the gate waits for the build or the service. */
  whileWaiting = [];
  spec = lazy(async () => {
    const { loadSpec } = await import("./load-BDJRQFMD.js");
    return this.host.timed("Loading the spec", () => loadSpec(this.options.spec, this.options.directory, this.root));
  });
  target = () => this.builder.target();
  build = () => this.builder.build();
  /** The routes that the module's own source registers. */
  async routes() {
    const { inspector, linked } = await this.target();
    return this.host.timed(
      "Finding routes",
      () => inspector.routes(linked.filter(({ Module }) => Module?.Main).flatMap(filesOf))
    );
  }
  /** The module's structs that have rules for a validator. */
  structs = lazy(async () => {
    const { inspector, linked } = await this.target();
    const facts = await inspector.facts(linked.filter(({ Module }) => Module?.Main).flatMap(filesOf));
    return Object.values(facts).flatMap(({ structs = [] }) => structs);
  });
  /** Marks the moment before the service first runs. */
  markStart = lazy(() => {
    writeFiles(this.builder.scratch, [["start", ""]]);
    return path4.join(this.builder.scratch, "start");
  });
  /** A note on what the service wrote into the checkout, which a later step could commit or trip over. */
  async filesWritten() {
    const passedOver = [
      "(",
      "-name",
      ".git",
      "-o",
      "-name",
      "node_modules",
      "-o",
      "-path",
      path4.join(path4.dirname(this.builder.scratch), "contract-gate-*"),
      ")",
      "-prune",
      "-o"
    ];
    const args = [this.root, ...passedOver, "-type", "f", "-newer", this.markStart(), "-print0"];
    const found = await ask("find", args, this.root, childEnvironment()).catch(() => void 0);
    const files = (found?.stdout.split("\0") ?? []).filter(Boolean).map((file) => path4.relative(this.root, file)).sort();
    return files.length > 0 ? [
      `While the service ran, ${count(files.length, "file")} changed in the checkout: ${listed(files, 5)}. Point its data at a temporary folder, such as $HOME.`
    ] : [];
  }
  /** Waits until the gate has nothing to do but wait. A build that is already done gets to start the service first. */
  async whenWaiting() {
    await Promise.race([this.build().catch(() => {
    }), setTimeout(HEARING_MS)]);
    await setImmediate();
  }
};

// src/go/builder.ts
import { setImmediate as setImmediate2, setTimeout as setTimeout2 } from "node:timers/promises";

// src/go/target.ts
import path5 from "node:path";

// src/go/candidates.ts
var SERVERS = [
  "ListenAndServe",
  "ListenAndServeTLS",
  "http.Serve",
  "http.ServeTLS",
  "http.Server",
  "gin.Default",
  "gin.New",
  "echo.New",
  "fiber.New"
];
var STARTS = /^(listen|serve|run|start|exec|main)/i;
var NOT_THE_SERVICE = /\/(_?examples?|tools|hack|scripts|tests?|e2e|mocks?|demo)(\/|$)/;
async function servingMains(listed2, all, inspector) {
  const mains = listed2.filter((each) => each.Name === "main" && filesOf(each).length > 0);
  if (mains.length < 2) return mains;
  const facts = await inspector.facts(all.filter((each) => each.Module?.Main).flatMap(filesOf));
  const linkedTo = (main) => importedBy([main.ImportPath], all);
  const serves = (file) => facts[file]?.mentions?.some((name) => SERVERS.includes(name));
  const tests = [
    (main) => linkedTo(main).some(({ ImportPath }) => ImportPath === "net/http"),
    (main) => linkedTo(main).flatMap(filesOf).some(serves),
    (main) => filesOf(main).some((file) => facts[file]?.calls?.some((name) => STARTS.test(name))),
    ({ ImportPath }) => !NOT_THE_SERVICE.test(ImportPath)
  ];
  return tests.reduce((left, test) => {
    const passing = left.filter(test);
    return passing.length > 0 ? passing : left;
  }, mains);
}

// src/go/handler.ts
import fs4 from "node:fs";
var allFilesOf = (each) => [
  ...filesOf(each),
  ...pathsIn(each, each.TestGoFiles),
  ...pathsIn(each, each.XTestGoFiles)
];
var declaredIn = (each, facts) => allFilesOf(each).flatMap((file) => facts[file]?.declares ?? []);
function filesNeededFor(name, files, facts) {
  const needed = /* @__PURE__ */ new Map();
  const wanted = /* @__PURE__ */ new Set([name]);
  for (const each of wanted) {
    if (/^(init|_|Test.*)$/.test(each)) continue;
    for (const file of files.filter((file2) => !needed.has(file2) && facts[file2]?.declares?.includes(each))) {
      needed.set(file, withoutTestMain(file, facts[file]?.testMain));
      for (const mention of facts[file]?.mentions ?? []) wanted.add(mention);
    }
  }
  return needed;
}
function withoutTestMain(file, offset) {
  const bytes = fs4.readFileSync(file);
  if (offset) bytes.write("_".padEnd("TestMain".length), offset);
  return bytes.toString();
}

// src/go/toolchain.ts
var OLDEST_MINOR = 21;
var CHECKS_LINKNAME = 23;
var EMBEDS_FROM_OVERLAY = 25;
async function findToolchain(directory, tags, env, signal) {
  const setUp = `Add actions/setup-go before this step, or install Go 1.${OLDEST_MINOR} or later.`;
  const names = ["GOVERSION", "GOMOD", "GOWORK", "GOFLAGS", "GOCACHE", "GOMODCACHE", "GOPATH", "GOENV"];
  const answer = await ask("go", ["env", "-json", ...names], directory, env, { signal }).catch(() => {
    throw new GateError("Go is not on the PATH.", setUp);
  });
  if (answer.exitCode !== 0) throw new GateError("go env failed.", `Check go.mod. ${setUp}`, answer.stderr);
  const { GOVERSION = "", GOMOD = "", GOWORK = "", GOFLAGS = "", ...homes } = JSON.parse(answer.stdout);
  const minor = Number(GOVERSION.match(/go1\.(\d+)/)?.[1] ?? 0);
  if (minor < OLDEST_MINOR) throw new GateError(`${GOVERSION || "This Go"} is too old.`, setUp);
  const hasModule = GOMOD.endsWith("go.mod");
  if (!hasModule && !GOWORK.endsWith(".work")) {
    throw new GateError(
      "There is no go.mod in the working directory or above it.",
      "Set working-directory to the Go module's folder."
    );
  }
  return {
    signal,
    checksLinkname: minor >= CHECKS_LINKNAME,
    embedsFromOverlay: minor >= EMBEDS_FROM_OVERLAY,
    trimsPaths: /-trimpath(=(true|1))?(\s|$)/.test(GOFLAGS),
    ldflags: [...GOFLAGS.matchAll(/(["'])--?ldflags=(.*?)\1|--?ldflags=(\S*)/g)].map(([, , inQuotes, bare]) => (inQuotes ?? bare ?? "").replace(/^[^-=]+=/, "")).at(-1) ?? "",
    setsGcflags: GOFLAGS.includes("-gcflags="),
    // -mod=mod would let Go rewrite go.mod in the checkout.
    flags: [
      "-buildvcs=false",
      ...tags.length > 0 ? [`-tags=${tags.join(",")}`] : [],
      ...GOFLAGS.includes("-mod=mod") ? ["-mod=readonly"] : []
    ],
    homes,
    isWorkspaceRoot: !hasModule
  };
}

// src/go/target.ts
async function findTarget(options, env, scratch, signal) {
  const { directory, handler } = options;
  if (handler && !/^[\p{L}_][\p{L}\w]*(\.[\p{L}_][\p{L}\w]*)*$/u.test(handler)) {
    throw new GateError(
      `handler: ${quoted(handler)} is not a Go name.`,
      "Give the bare name of a function or variable, such as newRouter."
    );
  }
  const go = await findToolchain(directory, options["build-tags"], env, signal);
  const all = await listPackages(options.package, directory, go, env);
  const relative = ({ Dir = "" }) => path5.relative(directory, Dir).replace(/^(?=[^.])/, "./") || ".";
  const listed2 = all.filter((each) => !each.DepOnly && each.Name && each.Dir);
  const [name] = handler?.split(".") ?? [];
  const inspector = new Inspector(go, scratch);
  const facts = await inspector.facts(name ? listed2.flatMap(allFilesOf) : []);
  const candidates = options.package ? listed2 : name ? listed2.filter((each) => declaredIn(each, facts).includes(name)) : await servingMains(listed2, all, inspector);
  const [chosen] = candidates;
  if (!chosen || candidates.length > 1) throw noSingleTarget(options, candidates.map(relative), all);
  if (!handler && chosen.Name !== "main") {
    throw new GateError(
      `The package ${relative(chosen)} has no main().`,
      "Name a main package, or set handler to what builds the router."
    );
  }
  const inTests = (files = []) => filesNeededFor(name ?? "", pathsIn(chosen, files), facts);
  const [internal, external] = [inTests(chosen.TestGoFiles), inTests(chosen.XTestGoFiles)];
  const isExternal = internal.size === 0 && external.size > 0;
  const testFiles = isExternal ? external : internal;
  const names = declaredIn(chosen, facts);
  if (name && !names.includes(name)) {
    throw new GateError(
      `The package ${relative(chosen)} declares no ${name}.`,
      suggestion(name, names) || "Check handler, package and build-tags."
    );
  }
  const testImports = testFiles.size > 0 ? [...chosen.TestImports ?? [], ...chosen.XTestImports ?? []] : [];
  const linked = importedBy([chosen.ImportPath, ...testImports], all);
  return {
    go,
    inspector,
    package: chosen,
    relativePath: relative(chosen),
    linked,
    handler,
    isExternal,
    testFiles
  };
}
function noSingleTarget(options, candidates, all) {
  if (candidates.length > 1) {
    return new GateError(
      "Several packages could be the service.",
      `Set package to one of: ${candidates.slice(0, 30).join(", ")}.`
    );
  }
  const said = all.find((each) => !each.DepOnly && each.Error)?.Error?.Err;
  if (options.package)
    return new GateError(`There is no Go package ${options.package}.`, "Check package and build-tags.", said);
  if (options.handler)
    return new GateError(`No package declares ${options.handler}.`, "Check handler and build-tags.", said);
  return new GateError(
    "The module has no main package.",
    "Set package, and set handler to what builds the router.",
    said
  );
}

// src/go/builder.ts
var LISTING_STARTS_MS = 15;
var Builder = class {
  constructor(options, host, scratch, twin) {
    this.options = options;
    this.host = host;
    this.scratch = scratch;
    this.twin = twin;
  }
  options;
  host;
  scratch;
  twin;
  cancellation = new AbortController();
  target = lazy(
    () => this.host.timed(
      "Finding the package",
      () => findTarget(this.options, goEnvironment(this.scratch), this.scratch, this.cancellation.signal)
    )
  );
  /** The code that builds is loaded while Go lists the packages. */
  ready = lazy(
    () => Promise.all([this.target(), setTimeout2(LISTING_STARTS_MS).then(() => import("./build-XDOMSP4E.js"))])
  );
  compile = lazy(async () => {
    const [target, { build }] = await this.ready();
    return this.host.timed(
      "Building",
      () => build(target, this.scratch, goEnvironment(this.scratch), this.cancellation.signal, this.twin)
    );
  });
  build = lazy(async () => {
    const [target] = await this.ready();
    await this.twin?.built();
    this.cancellation.signal.throwIfAborted();
    this.host.progress(`Building ${target.package.ImportPath}`);
    return this.compile();
  });
  /** Lets Go build while the gate does other work. Whoever asks for the build later gets its error. */
  start() {
    return this.whenUnderWay(this.build());
  }
  /** The same with no word to the user, for a build that may not be needed. */
  startQuietly() {
    return this.whenUnderWay(this.compile());
  }
  /** Waits for the package to be found and the build to begin, which a long parse would hold up. */
  async whenUnderWay(building) {
    building.catch(() => {
    });
    await this.ready().catch(() => {
    });
    await setImmediate2();
  }
  /** Ends whatever Go still does. */
  close() {
    this.cancellation.abort();
  }
};

export {
  Checkout,
  Inspector,
  Builder,
  CONFIG_FILE,
  configFileIn,
  workingDirectory,
  findConfig,
  resolveOptions
};
