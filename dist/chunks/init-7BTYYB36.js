import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  specsIn
} from "./chunk-2YEIAQN5.js";
import {
  parseCredential
} from "./chunk-2F4ZVB4G.js";
import {
  verify
} from "./chunk-JOCS3IYF.js";
import {
  CONFIG_FILE,
  Inspector,
  configFileIn,
  findConfig,
  workingDirectory
} from "./chunk-NSB7WWOA.js";
import "./chunk-EDIJAT4I.js";
import {
  defaultBranch
} from "./chunk-TBZP24RD.js";
import "./chunk-PEUGLI4N.js";
import {
  asConfig,
  obstaclesOf,
  terminalText
} from "./chunk-TTON7GOW.js";
import "./chunk-I4PDDL2O.js";
import "./chunk-U3OKBGNF.js";
import "./chunk-X3TD6LTH.js";
import "./chunk-2OB6TMWE.js";
import {
  inert
} from "./chunk-5VBGYRJU.js";
import {
  withScratch
} from "./chunk-YKQ5HIIO.js";
import "./chunk-L66W4MNE.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-SST3CFEQ.js";
import "./chunk-2FIYUDRB.js";
import "./chunk-UTVLOXQ2.js";
import "./chunk-RNZNE72G.js";
import {
  filesOf
} from "./chunk-ZQSLTCTQ.js";
import "./chunk-NF3N5EHW.js";
import "./chunk-5CDU4LEM.js";
import "./chunk-Q4DVGTL5.js";
import "./chunk-7PLPX4F6.js";
import "./chunk-WXVCRVYT.js";
import {
  CORE_SCHEMA,
  dump,
  init_js_yaml
} from "./chunk-DUMJS2IO.js";
import {
  writeFiles
} from "./chunk-MYTJS3IC.js";
import {
  GateError,
  snake
} from "./chunk-5FYQS2ST.js";
import {
  uniqueBy
} from "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";

// src/cli/init.ts
import fs from "node:fs";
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
  const hasConfig = (await findConfig({ "working-directory": directory })).spec !== void 0;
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
    fs.existsSync(configFile) && !hasConfig,
    await defaultBranch(root),
    needs
  );
  const files = [
    [configFile, configFor(run, options)],
    [path2.join(root, WORKFLOW_FILE), workflow]
  ];
  console.log();
  for (const [file, text] of files) {
    const exists = fs.lstatSync(file, { throwIfNoEntry: false }) !== void 0;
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
  const go = { ...target.go, signal: new AbortController().signal };
  const facts = await host.timed(
    "Reading the source",
    () => withScratch((scratch) => new Inspector(go, scratch).facts(files))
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
export {
  init
};
