import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  CONFIG_FILE,
  Host,
  Inspector,
  asConfig,
  asLog,
  configFileIn,
  defaultBranch,
  driftBlock,
  filesOf,
  inert,
  obstaclesOf,
  readConfig,
  specsIn,
  terminalText,
  verdictsText,
  verify,
  withScratch,
  workingDirectory,
  writeOutputs
} from "./chunk-QN6NTIEO.js";
import {
  GateError,
  OPTIONS,
  count,
  number,
  parseCredential,
  snake,
  suggestion,
  writeFiles
} from "./chunk-XRF5GMTH.js";
import {
  uniqueBy
} from "./chunk-IRRJSHAR.js";
import {
  CORE_SCHEMA,
  dump,
  init_js_yaml
} from "./chunk-C5E7YINH.js";
import "./chunk-LPDJXHJL.js";

// src/cli/fix.ts
import fs from "node:fs";
async function fix(given, host) {
  const chooses = given.claims || given["claims-json"] || given.sweep || given["sweep-kinds"];
  const run = await verify(chooses ? given : { ...given, "sweep-kinds": "all" }, host);
  const isMended = ({ remedy }) => remedy !== void 0 && "hunk" in remedy;
  const left = run.drifts.filter((each) => !isMended(each));
  if (run.problem) {
    console.error(host.secrets.hideIn(terminalText(run)));
    return run.exitCode;
  }
  for (const [file, text] of run.patch?.files ?? []) fs.writeFileSync(file, text);
  const lines = [
    ...run.patch?.text.trimEnd().split(/\r?\n/) ?? [],
    ...left.flatMap((each) => ["", ...driftBlock(each, run)]),
    "",
    `The spec was corrected for ${count(run.drifts.length - left.length, "drift")}, and ${number(left.length)} ${left.length === 1 ? "is" : "are"} left.`
  ];
  console.log(host.secrets.hideIn(asLog(lines)));
  return left.some(({ standing }) => standing === "failing") ? 1 : 0;
}

// src/cli/flags.ts
import { parseArgs } from "node:util";
var FORMAT = {
  name: "format",
  type: "text",
  description: "text, or json to print verdicts.json and nothing else. Default: text."
};
var FLAGS = [...OPTIONS.filter(({ actionOnly }) => !actionOnly), FORMAT];
var SEE_HELP = "Run `contract-gate --help`.";
var HELP = `Confirms claims of OpenAPI drift by running a generated test against a Go service.

Usage:
  contract-gate verify --spec FILE (--claims FILE | --claims-json JSON | --sweep-kinds all) [options]
  contract-gate fix [options]     verify, and apply to the spec the edits that are proved to clear drift
  contract-gate init [options]    find the spec and the service, try them, and write a workflow and config file
  contract-gate --help | --version

Options (a list is a repeated flag):
${FLAGS.map(({ name, type, description }) => `  ${`--${name}${type === "switch" ? "" : ` ${type.toUpperCase()}`}`.padEnd(26)}${description}`).join("\n")}

Exit status: 0 the gate passes, 1 it fails, 2 it could not work.`;
function parseCommandLine(args) {
  const options = Object.fromEntries(
    FLAGS.map(({ name, type }) => [name, { type: type === "switch" ? "boolean" : "string" }])
  );
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const line = { help: false, version: false, format: "text", given: {} };
  let previous;
  const set = ({ name, type }, value) => {
    if (name === "format") {
      const format = String(value).toLowerCase();
      if (format !== "text" && format !== "json") throw new GateError("--format must be text or json.", SEE_HELP);
      line.format = format;
    } else
      line.given[name] = type === "list" ? [...line.given[name] ?? [], String(value)] : value;
  };
  for (const token of tokens) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional") {
      if (line.command && (previous?.name === "claims" || previous?.type === "switch" && /^(true|false)$/i.test(token.value)))
        set(previous, token.value);
      else if (line.command)
        throw new GateError(
          `There is a stray argument after ${previous ? `--${previous.name}` : line.command}.`,
          `Repeat a flag for each item of a list. ${SEE_HELP}`
        );
      else line.command = token.value;
    } else if (["help", "h", "version", "v"].includes(token.name)) {
      line[token.name.startsWith("h") ? "help" : "version"] = true;
    } else {
      previous = FLAGS.find(({ name }) => name === token.name);
      if (!previous)
        throw new GateError(
          `Unknown flag ${token.rawName}.`,
          suggestion(
            token.rawName,
            FLAGS.map(({ name }) => `--${name}`)
          ) || SEE_HELP
        );
      const lacksValue = token.value === void 0 || !token.inlineValue && previous.name !== "args" && token.value.startsWith("--");
      if (previous.type !== "switch" && lacksValue) throw new GateError(`${token.rawName} needs a value.`, SEE_HELP);
      set(previous, token.value ?? true);
    }
  }
  return line;
}

// src/cli/init.ts
import fs2 from "node:fs";
import path2 from "node:path";

// src/cli/needs.ts
var DATABASES = [
  {
    name: "postgres",
    driver: /lib\/pq$|jackc\/pgx/,
    port: 5432,
    image: "postgres:17",
    env: { POSTGRES_HOST_AUTH_METHOD: "trust" },
    health: "pg_isready",
    url: "postgres://postgres@127.0.0.1:5432/postgres?sslmode=disable"
  },
  {
    name: "mysql",
    driver: /go-sql-driver\/mysql$/,
    port: 3306,
    image: "mysql:8",
    env: { MYSQL_ALLOW_EMPTY_PASSWORD: "yes", MYSQL_DATABASE: "test" },
    health: '"mysqladmin ping"',
    url: "root@tcp(127.0.0.1:3306)/test"
  },
  {
    name: "redis",
    driver: /go-redis|redigo/,
    port: 6379,
    image: "redis:7",
    health: '"redis-cli ping"',
    url: "redis://127.0.0.1:6379"
  },
  {
    name: "mongo",
    driver: /mongo-driver/,
    port: 27017,
    image: "mongo:8",
    health: '"mongosh --eval 1"',
    url: "mongodb://127.0.0.1:27017"
  }
];
var VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b|\bDSN\b/g;
var CONNECTION = /^(\w+_)?(DATABASE|DB|POSTGRES|PG|MYSQL|REDIS|MONGO|MONGODB)_(URL|URI|DSN|SOURCE)$|^DSN$/;
function needsOf(output, { linked }, strings) {
  const asked = uniqueBy(output.match(VARIABLE) ?? []).filter((name) => process.env[name] === void 0);
  const drivers = DATABASES.filter(({ driver }) => linked.some(({ ImportPath }) => driver.test(ImportPath)));
  const named = DATABASES.filter(({ name, port }) => output.toLowerCase().includes(name) || output.includes(`:${port}`));
  const speaksOfDatabase = /connect|database|dial|\bdb\b/i.test(output) || asked.some((name) => CONNECTION.test(name));
  const databases = named.length > 0 ? named : speaksOfDatabase ? drivers.slice(0, 1) : [];
  const variables = uniqueBy([
    ...asked,
    ...databases.length > 0 ? strings.filter((each) => CONNECTION.test(each)) : []
  ]);
  const urlFor = (variable) => CONNECTION.test(variable) ? (databases.find(({ name }) => variable.toLowerCase().includes(name)) ?? databases[0])?.url : void 0;
  return {
    services: Object.fromEntries(
      databases.map(({ name, image, env, port, health }) => [
        name,
        {
          image,
          ...env && { env },
          ports: [`${port}:${port}`],
          options: `--health-cmd ${health} --health-interval 2s --health-retries 30`
        }
      ])
    ),
    env: Object.fromEntries(variables.map((name) => [name, urlFor(name) ?? `\${{ secrets.${name} }}`]))
  };
}

// src/cli/workflow.ts
init_js_yaml();
import path from "node:path";
function workflowFor(options, folder, namesSpec, branch, { services, env }) {
  const schemes = options.given.credentials ? options.credentials.map((entry, index) => parseCredential(entry, index).name) : [];
  const gate = {
    ...folder && { "working-directory": folder },
    ...namesSpec && { spec: options.spec },
    "sweep-kinds": "all",
    "only-new": true,
    ...schemes.length > 0 && {
      credentials: schemes.map((name) => `${name}=\${{ secrets.${snake(name).toUpperCase()} }}`).join("\n")
    }
  };
  const steps = [
    { uses: "actions/checkout@v5" },
    // go.mod may name a Go older than the gate supports.
    {
      uses: "actions/setup-go@v6",
      with: { "go-version": "stable", "cache-dependency-path": path.join(folder, "go.*") }
    },
    { uses: "OWNER/contract-gate@v1", ...Object.keys(env).length > 0 && { env }, with: gate }
  ];
  const workflow = {
    name: "Contract",
    // A pull request can restore only a Go cache that its base branch has saved.
    on: { pull_request: {}, merge_group: {}, push: { branches: [branch] } },
    permissions: { contents: "read", checks: "write" },
    jobs: { contract: { "runs-on": "ubuntu-latest", ...Object.keys(services).length > 0 && { services }, steps } }
  };
  return dump(workflow, { schema: CORE_SCHEMA, lineWidth: -1 });
}

// src/cli/init.ts
var WORKFLOW_FILE = ".github/workflows/contract-gate.yml";
var SUBCOMMANDS = ["serve", "server", "start", "run"];
var KEPT = [
  "package",
  "handler",
  "args",
  "before-start",
  "build-tags",
  "base-path",
  "require-optional",
  "forbid-undocumented",
  "timeout",
  "start-timeout"
];
async function init(given, host) {
  const directory = workingDirectory(given["working-directory"]);
  const configFile = path2.join(directory, configFileIn(directory) ?? CONFIG_FILE);
  const hasConfig = readConfig(directory, void 0).spec !== void 0;
  const run = await tryService(
    { ...given, spec: given.spec ?? (hasConfig ? void 0 : findSpec(directory)), sweep: true },
    host
  );
  console.log(host.secrets.hideIn(terminalText(run)));
  const { options, problem, root } = run;
  const needs = await needsOfRun(run, host);
  const lacking = [
    ...Object.keys(needs.services).map((name) => `a ${name} database`),
    ...Object.keys(needs.env).map((name) => `the variable ${name}`)
  ];
  if (!options || problem && lacking.length === 0) {
    console.error("Nothing was written. Run init again with the flags that the service needs.");
    return 2;
  }
  const workflow = workflowFor(
    options,
    path2.relative(root, directory),
    fs2.existsSync(configFile) && !hasConfig,
    await defaultBranch(root),
    needs
  );
  const files = [
    [configFile, configFor(run, options)],
    [path2.join(root, WORKFLOW_FILE), workflow]
  ];
  console.log();
  for (const [file, text] of files) {
    const exists = fs2.lstatSync(file, { throwIfNoEntry: false }) !== void 0;
    if (!exists) writeFiles("/", [[file, host.secrets.hideIn(text)]]);
    console.log(`${exists ? "Kept the existing" : "Wrote"} ${path2.relative(".", file)}`);
  }
  console.log("In the workflow, replace OWNER with the account that holds your copy of Contract Gate.");
  if (!problem) return 0;
  console.error(
    `The service seems to need ${lacking.join(" and ")}. The workflow provides for that; to try it here, do so too and run contract-gate verify.`
  );
  return 2;
}
function configFor(run, options) {
  const kept = KEPT.filter((name) => options.given[name] !== void 0).map((name) => [name, options[name]]);
  const obstacles = obstaclesOf(run);
  const configs = obstacles.map(({ config }) => config);
  const operations = Object.assign({}, ...configs.map((each) => each?.operations));
  const toFill = Object.assign({}, ...configs, Object.keys(operations).length > 0 && { operations });
  const comments = [
    ...obstacles.map(
      ({ heading, operations: operations2, advice }) => `${operations2.length > 1 ? heading : operations2[0]}: ${advice}`
    ),
    ...Object.keys(toFill).length > 0 ? asConfig(toFill).split("\n") : []
  ];
  const lines = [
    asConfig({ spec: options.spec, "sweep-kinds": "all", ...Object.fromEntries(kept) }, 4),
    ...comments.length > 0 ? [""] : []
  ];
  return `${[...lines, ...comments.map((line) => `# ${inert(line)}`)].join("\n")}
`;
}
async function needsOfRun({ problem, results, service }, host) {
  if (!problem || !service || !results.some(({ reason }) => reason === "start_failed")) return { services: {}, env: {} };
  const { target } = service;
  const files = target.linked.filter(({ Module }) => Module?.Main).flatMap(filesOf);
  const facts = await host.timed(
    "Reading the source",
    () => withScratch((scratch) => new Inspector(target.go, scratch).facts(files))
  );
  return needsOf(
    problem.output ?? "",
    target,
    Object.values(facts).flatMap(({ strings = [] }) => strings)
  );
}
async function tryService(given, host) {
  const first = await verify(given, host);
  const usage = first.results.some(({ reason }) => reason === "start_failed") && !given.args ? first.problem?.output ?? "" : "";
  const subcommand = SUBCOMMANDS.find((each) => new RegExp(`\\b${each}\\b`).test(usage));
  if (!subcommand) return first;
  const second = await verify({ ...given, args: [subcommand] }, host);
  return second.problem ? first : second;
}
function findSpec(cwd) {
  const specs = specsIn(cwd);
  const [only] = specs;
  if (only && specs.length === 1) return only;
  if (only) throw new GateError("There are several specs.", `Set --spec to one of: ${specs.slice(0, 20).join(", ")}.`);
  throw new GateError("No OpenAPI or Swagger file was found.", "Set --spec, or run init in the folder of the service.");
}

// src/cli/run.ts
var COMMANDS = { verify: verifyCommand, fix, init };
async function runCli(args) {
  const host = new Host((line) => console.error(inert(line)));
  try {
    const { command, help, version, format, given } = parseCommandLine(args);
    if (version || help || !command || command === "help") {
      console.log(version ? "1.0.0" : HELP);
      return version || help || command ? 0 : 2;
    }
    const run = Object.hasOwn(COMMANDS, command) ? COMMANDS[command] : void 0;
    if (!run) throw new GateError("Unknown command.", suggestion(command, Object.keys(COMMANDS)));
    return await run(given, host, format);
  } catch (error) {
    const { message, tip } = host.explain(error);
    console.error([`Error: ${message}`, tip].map((line) => inert(host.secrets.hide(line))).join("\n"));
    return 2;
  }
}
async function verifyCommand(given, host, format) {
  const run = await verify(given, host);
  const print = run.problem || format === "json" ? console.error : console.log;
  print(host.secrets.hideIn(terminalText(run)));
  const written = writeOutputs(run, host.secrets);
  if (written) print(inert(`Results and tests are in ${written.folder}`));
  if (format === "json") process.stdout.write(verdictsText(run, host.secrets));
  return run.exitCode;
}
export {
  runCli
};
