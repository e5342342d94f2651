"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_repository = require("./repository.js");
const require_verify = require("./verify.js");
const require_terminal = require("./terminal.js");
const require_credentials = require("./credentials.js");
const require_leftovers = require("./leftovers.js");
const require_js_yaml = require("./js-yaml.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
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
		env: {
			MYSQL_ALLOW_EMPTY_PASSWORD: "yes",
			MYSQL_DATABASE: "test"
		},
		health: "\"mysqladmin ping\"",
		url: "root@tcp(127.0.0.1:3306)/test"
	},
	{
		name: "redis",
		driver: /go-redis|redigo/,
		port: 6379,
		image: "redis:7",
		health: "\"redis-cli ping\"",
		url: "redis://127.0.0.1:6379"
	},
	{
		name: "mongo",
		driver: /mongo-driver/,
		port: 27017,
		image: "mongo:8",
		health: "\"mongosh --eval 1\"",
		url: "mongodb://127.0.0.1:27017"
	}
];
var VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b|\bDSN\b/g;
var CONNECTION = /^(\w+_)?(DATABASE|DB|POSTGRES|PG|MYSQL|REDIS|MONGO|MONGODB)_(URL|URI|DSN|SOURCE)$|^DSN$/;
function needsOf(output, { linked }, strings) {
	const asked = require_leftovers.uniqueBy(output.match(VARIABLE) ?? []).filter((name) => process.env[name] === void 0);
	const drivers = DATABASES.filter(({ driver }) => linked.some(({ ImportPath }) => driver.test(ImportPath)));
	const named = DATABASES.filter(({ name, port }) => output.toLowerCase().includes(name) || output.includes(`:${port}`));
	const speaksOfDatabase = /connect|database|dial|\bdb\b/i.test(output) || asked.some((name) => CONNECTION.test(name));
	const databases = named.length > 0 ? named : speaksOfDatabase ? drivers.slice(0, 1) : [];
	const variables = require_leftovers.uniqueBy([...asked, ...databases.length > 0 ? strings.filter((each) => CONNECTION.test(each)) : []]);
	const urlFor = (variable) => CONNECTION.test(variable) ? (databases.find(({ name }) => variable.toLowerCase().includes(name)) ?? databases[0])?.url : void 0;
	return {
		services: Object.fromEntries(databases.map(({ name, image, env, port, health }) => [name, {
			image,
			...env && { env },
			ports: [`${port}:${port}`],
			options: `--health-cmd ${health} --health-interval 2s --health-retries 30`
		}])),
		env: Object.fromEntries(variables.map((name) => [name, urlFor(name) ?? `\${{ secrets.${name} }}`]))
	};
}
// src/cli/workflow.ts
require_js_yaml.init_js_yaml();
function workflowFor(options, folder, namesSpec, branch, { services, env }) {
	const schemes = options.given.credentials ? options.credentials.map((entry, index) => require_credentials.parseCredential(entry, index).name) : [];
	const gate = {
		...folder && { "working-directory": folder },
		...namesSpec && { spec: options.spec },
		"sweep-kinds": "all",
		"only-new": true,
		...schemes.length > 0 && { credentials: schemes.map((name) => `${name}=\${{ secrets.${require_verify.snake(name).toUpperCase()} }}`).join("\n") }
	};
	const steps = [
		{ uses: "actions/checkout@v5" },
		{
			uses: "actions/setup-go@v6",
			with: {
				"go-version": "stable",
				"cache-dependency-path": node_path.default.join(folder, "go.*")
			}
		},
		{
			uses: "OWNER/contract-gate@v1",
			...Object.keys(env).length > 0 && { env },
			with: gate
		}
	];
	const workflow = {
		name: "Contract",
		on: {
			pull_request: {},
			merge_group: {},
			push: { branches: [branch] }
		},
		permissions: {
			contents: "read",
			checks: "write"
		},
		jobs: { contract: {
			"runs-on": "ubuntu-latest",
			...Object.keys(services).length > 0 && { services },
			steps
		} }
	};
	return require_js_yaml.dump(workflow, {
		schema: require_js_yaml.CORE_SCHEMA,
		lineWidth: -1
	});
}
// src/cli/init.ts
var WORKFLOW_FILE = ".github/workflows/contract-gate.yml";
var SUBCOMMANDS = [
	"serve",
	"server",
	"start",
	"run"
];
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
	const directory = require_verify.workingDirectory(given["working-directory"]);
	const configFile = node_path.default.join(directory, require_verify.configFileIn(directory) ?? "contract-gate.yml");
	const hasConfig = (await require_verify.findConfig({ "working-directory": directory })).spec !== void 0;
	const run = await tryService({
		...given,
		spec: given.spec ?? (hasConfig ? void 0 : findSpec(directory)),
		sweep: true
	}, host);
	console.log(host.secrets.hideIn(require_terminal.terminalText(run)));
	const { options, problem, root } = run;
	const needs = await needsOfRun(run, host);
	const lacking = [...Object.keys(needs.services).map((name) => `a ${name} database`), ...Object.keys(needs.env).map((name) => `the variable ${name}`)];
	if (!options || problem && lacking.length === 0) {
		console.error("Nothing was written. Run init again with the flags that the service needs.");
		return 2;
	}
	const workflow = workflowFor(options, node_path.default.relative(root, directory), node_fs.default.existsSync(configFile) && !hasConfig, await require_repository.defaultBranch(root), needs);
	const files = [[configFile, configFor(run, options)], [node_path.default.join(root, WORKFLOW_FILE), workflow]];
	console.log();
	for (const [file, text] of files) {
		const exists = node_fs.default.lstatSync(file, { throwIfNoEntry: false }) !== void 0;
		if (!exists) require_verify.writeFiles("/", [[file, host.secrets.hideIn(text)]]);
		console.log(`${exists ? "Kept the existing" : "Wrote"} ${node_path.default.relative(".", file)}`);
	}
	console.log("In the workflow, replace OWNER with the account that holds your copy of Contract Gate.");
	if (!problem) return 0;
	console.error(`The service seems to need ${lacking.join(" and ")}. The workflow provides for that; to try it here, do so too and run contract-gate verify.`);
	return 2;
}
function configFor(run, options) {
	const kept = KEPT.filter((name) => options.given[name] !== void 0).map((name) => [name, options[name]]);
	const obstacles = require_terminal.obstaclesOf(run);
	const configs = obstacles.map(({ config }) => config);
	const operations = Object.assign({}, ...configs.map((each) => each?.operations));
	const toFill = Object.assign({}, ...configs, Object.keys(operations).length > 0 && { operations });
	const comments = [...obstacles.map(({ heading, operations, advice }) => `${operations.length > 1 ? heading : operations[0]}: ${advice}`), ...Object.keys(toFill).length > 0 ? require_terminal.asConfig(toFill).split("\n") : []];
	return `${[...[require_terminal.asConfig({
		spec: options.spec,
		"sweep-kinds": "all",
		...Object.fromEntries(kept)
	}, 4), ...comments.length > 0 ? [""] : []], ...comments.map((line) => `# ${require_verify.inert(line)}`)].join("\n")}\n`;
}
async function needsOfRun({ problem, results, service }, host) {
	if (!problem || !service || !results.some(({ reason }) => reason === "start_failed")) return {
		services: {},
		env: {}
	};
	const { target } = service;
	const files = target.linked.filter(({ Module }) => Module?.Main).flatMap(require_verify.filesOf);
	const facts = await host.timed("Reading the source", () => require_verify.withScratch((scratch) => new require_verify.Inspector(target.go, scratch).facts(files)));
	return needsOf(problem.output ?? "", target, Object.values(facts).flatMap(({ strings = [] }) => strings));
}
async function tryService(given, host) {
	const first = await require_verify.verify(given, host);
	const usage = first.results.some(({ reason }) => reason === "start_failed") && !given.args ? first.problem?.output ?? "" : "";
	const subcommand = SUBCOMMANDS.find((each) => new RegExp(`\\b${each}\\b`).test(usage));
	if (!subcommand) return first;
	const second = await require_verify.verify({
		...given,
		args: [subcommand]
	}, host);
	return second.problem ? first : second;
}
function findSpec(cwd) {
	const specs = require_credentials.specsIn(cwd);
	const [only] = specs;
	if (only && specs.length === 1) return only;
	if (only) throw new require_verify.GateError("There are several specs.", `Set --spec to one of: ${specs.slice(0, 20).join(", ")}.`);
	throw new require_verify.GateError("No OpenAPI or Swagger file was found.", "Set --spec, or run init in the folder of the service.");
}
exports.init = init;
