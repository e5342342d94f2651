"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
const require_terminal = require("./terminal.js");
let node_util = require("node:util");
let node_path = require("node:path");
const require_leftovers = require("./leftovers.js");
node_fs = require_leftovers.__toESM(node_fs, 1);
node_path = require_leftovers.__toESM(node_path, 1);
// src/cli/fix.ts
async function fix(given, host) {
	const chooses = given.claims || given["claims-json"] || given.sweep || given["sweep-kinds"];
	const run = await require_terminal.verify(chooses ? given : {
		...given,
		"sweep-kinds": "all"
	}, host);
	const isMended = ({ remedy }) => remedy !== void 0 && "hunk" in remedy;
	const left = run.drifts.filter((each) => !isMended(each));
	if (run.problem) {
		console.error(host.secrets.hideIn(require_terminal.terminalText(run)));
		return run.exitCode;
	}
	for (const [file, text] of run.patch?.files ?? []) node_fs.default.writeFileSync(file, text);
	const written = run.options?.["output-dir"] || run.options?.keep ? require_terminal.writeOutputs(run, host.secrets) : void 0;
	const lines = [
		...run.patch?.text.trimEnd().split(/\r?\n/) ?? [],
		...left.flatMap((each) => ["", ...require_terminal.driftBlock(each, run)]),
		"",
		`The spec was corrected for ${require_terminal.count(run.drifts.length - left.length, "drift")}, and ${require_terminal.number(left.length)} ${left.length === 1 ? "is" : "are"} left.`,
		...written ? [`Results and tests are in ${written.folder}`] : []
	];
	console.log(host.secrets.hideIn(require_terminal.asLog(lines)));
	return left.some(({ standing }) => standing === "failing") ? 1 : 0;
}
// src/cli/flags.ts
const FORMAT = {
	name: "format",
	type: "text",
	description: "text, or json to print verdicts.json and nothing else. Default: text."
};
const FLAGS = [...require_terminal.OPTIONS.filter(({ actionOnly }) => !actionOnly), FORMAT];
const SEE_HELP = "Run `contract-gate --help`.";
const HELP = `Confirms claims of OpenAPI drift by running a generated test against a Go service.

Usage:
  contract-gate verify --spec FILE (--claims FILE | --claims-json JSON | --sweep-kinds all) [options]
  contract-gate fix [options]     verify, and apply to the spec the edits that are proved to clear drift
  contract-gate init [options]    find the spec and the service, try them, and write a workflow and config file
  contract-gate --help | --version

Options (a list is a repeated flag):
${FLAGS.map(({ name, type, description }) => `  ${`--${name}${type === "switch" ? "" : ` ${type.toUpperCase()}`}`.padEnd(26)}${description}`).join("\n")}

Exit status: 0 the gate passes, 1 it fails, 2 it could not work.`;
function parseCommandLine(args) {
	const options = Object.fromEntries(FLAGS.map(({ name, type }) => [name, { type: type === "switch" ? "boolean" : "string" }]));
	const { tokens } = (0, node_util.parseArgs)({
		args,
		options,
		strict: false,
		tokens: true
	});
	const line = {
		help: false,
		version: false,
		format: "text",
		given: {}
	};
	let previous;
	const set = ({ name, type }, value) => {
		if (name === "format") {
			const format = String(value).toLowerCase();
			if (format !== "text" && format !== "json") throw new require_terminal.GateError("--format must be text or json.", SEE_HELP);
			line.format = format;
		} else line.given[name] = type === "list" ? [...line.given[name] ?? [], String(value)] : value;
	};
	for (const token of tokens) {
		if (token.kind === "option-terminator") continue;
		if (token.kind === "positional") {
			if (line.command && (previous?.name === "claims" || previous?.type === "switch" && /^(true|false)$/i.test(token.value))) set(previous, token.value);
			else if (line.command) throw new require_terminal.GateError(`There is a stray argument after ${previous ? `--${previous.name}` : line.command}.`, `Repeat a flag for each item of a list. ${SEE_HELP}`);
			else line.command = token.value;
		} else if ([
			"help",
			"h",
			"version",
			"v"
		].includes(token.name)) line[token.name.startsWith("h") ? "help" : "version"] = true;
		else {
			previous = FLAGS.find(({ name }) => name === token.name);
			if (!previous) throw new require_terminal.GateError(`Unknown flag ${token.rawName}.`, require_terminal.suggestion(token.rawName, FLAGS.map(({ name }) => `--${name}`)) || SEE_HELP);
			const lacksValue = token.value === void 0 || !token.inlineValue && previous.name !== "args" && token.value.startsWith("--");
			if (previous.type !== "switch" && lacksValue) throw new require_terminal.GateError(`${token.rawName} needs a value.`, SEE_HELP);
			set(previous, token.value ?? true);
		}
	}
	return line;
}
// src/init/containers.ts
const CONTAINERS = [
	{
		name: "mysql",
		port: 3306,
		driver: /go-sql-driver\/mysql$/,
		image: "mysql:8",
		env: {
			MYSQL_ALLOW_EMPTY_PASSWORD: "yes",
			MYSQL_DATABASE: "test"
		},
		health: "\"mysqladmin ping\"",
		url: "root@tcp(127.0.0.1:3306)/test?parseTime=true"
	},
	{
		name: "redis",
		port: 6379,
		driver: /go-redis|redigo/,
		image: "redis:7",
		health: "\"redis-cli ping\"",
		url: "redis://127.0.0.1:6379"
	},
	{
		name: "mongo",
		port: 27017,
		driver: /mongo-driver/,
		image: "mongo:8",
		health: "\"mongosh --eval 1\"",
		url: "mongodb://127.0.0.1:27017"
	}
];
const POSTGRES_DRIVER = /lib\/pq$|jackc\/pgx|go-pg\/pg|pgdriver$/;
const SQLITE_DRIVER = /sqlite3?$/;
function serviceBlockOf({ name, image, env, port, health }, settings) {
	const password = name === "redis" ? settings.match(/^redis:\s*\n(?:[ \t]+.*\n)*?[ \t]+password:[ \t]*["']?([\w.@-]+)/im)?.[1] : void 0;
	const chosen = password ? {
		image: "redis/redis-stack-server:7.4.0-v3",
		env: { REDIS_ARGS: `--requirepass ${password}` }
	} : {
		image,
		env
	};
	return {
		image: chosen.image,
		...chosen.env && { env: chosen.env },
		ports: [`${port}:${port}`],
		options: `--health-cmd ${health} --health-interval 2s --health-retries 30`
	};
}
// src/init/repository.ts
require_terminal.init_js_yaml();
const EXAMPLE = /[._-](example|sample|template|dist|tmpl|default)(?=$|\.\w+$)|^(example|sample)[._-]/i;
const IGNORE = ["**/{node_modules,vendor,testdata,.git}/**"];
async function hintsIn(directory, root) {
	const ignored = (await require_terminal.ignoredFiles(root)).map((file) => node_path.default.join(root, file));
	const find = (patterns) => require_leftovers.uniqueBy([directory, root].flatMap((cwd) => require_terminal.globSync(patterns, {
		cwd,
		dot: true,
		absolute: true,
		ignore: IGNORE,
		caseSensitiveMatch: false
	}).sort((a, b) => a.length - b.length)));
	const textOf = (file) => require_terminal.readText(file, node_path.default.relative(root, file));
	const examples = find(["{,*/,*/*/}*{example,sample,template,dist,tmpl,default}*"]).filter((file) => /env|\.(ya?ml|toml|json|ini)(\.|$)/i.test(node_path.default.basename(file)) && EXAMPLE.test(node_path.default.basename(file)) && !/\.(go|md|ts|js)$|compose/.test(file)).map((example) => {
		const name = node_path.default.basename(example).replace(EXAMPLE, "");
		return {
			example,
			real: node_path.default.join(node_path.default.dirname(example), name === "env" ? ".env" : name),
			isEnv: /(^|\.)env$/.test(name)
		};
	}).filter(({ real }) => !node_fs.default.existsSync(real) || ignored.includes(real));
	const runs = find(["{Makefile,Taskfile.y*ml,justfile,README*,Dockerfile}"]).map(textOf).flatMap((text) => [...text.matchAll(/(?:cd +([\w./-]+)\s*(?:&&|;|\n)\s*)?(?:\w+=\S+ +)*go run +(?:-\S+ +)*[\w./*-]+((?: +[\w=./-]+)*)/g)]);
	const ofMakefile = find(["Makefile"]).flatMap((file) => [...textOf(file).matchAll(/^(?:export +)?([A-Z][A-Z\d_]+) *[:?]?= *([^$\n]+)$/gm)].map(([, name, value = ""]) => [name, value.trim().replace(/^"(.*)"$/, "$1")]));
	const ofRuns = runs.flatMap(([command]) => [...command.matchAll(/\b([A-Z][A-Z\d_]+)=([\w./:-]+) /g)].map((each) => each.slice(1)));
	const ofExamples = examples.filter(({ isEnv }) => isEnv).map(({ example }) => (0, node_util.parseEnv)(textOf(example)));
	return {
		examples,
		ofExamples: Object.assign({}, ...ofExamples),
		provided: Object.assign({}, ...find([".env"]).filter((file) => !ignored.includes(file)).map((file) => (0, node_util.parseEnv)(textOf(file)))),
		variables: Object.assign(Object.fromEntries([...ofRuns, ...ofMakefile]), ...find(["{,*/}{docker-,}compose*.y*ml"]).map((file) => variablesInCompose(textOf(file))).toReversed(), ...ofExamples.toReversed()),
		folders: require_leftovers.uniqueBy(runs.flatMap(([, folder]) => folder ? [directory, root].map((from) => node_path.default.resolve(from, folder)) : []).filter((each) => require_terminal.isInside(directory, each) && node_fs.default.existsSync(each)).map((each) => node_path.default.relative(directory, each))),
		args: require_leftovers.uniqueBy(runs.map(([, , args = ""]) => args.trim()).filter((each) => each && !/migrat|seed|gen|\.go\b/.test(each))).map((each) => each.split(/ +/)),
		ignored
	};
}
function variablesInCompose(text) {
	let services;
	try {
		services = require_terminal.valueAtKeys(require_terminal.load(text), ["services"]);
	} catch {
		return {};
	}
	const pairs = Object.values(require_leftovers.isDictionary(services) ? services : {}).filter((each) => require_terminal.valueAtKeys(each, ["build"]) !== void 0).flatMap((service) => {
		const listed = require_terminal.valueAtKeys(service, ["environment"]);
		const named = Array.isArray(listed) ? listed.map((each) => String(each).split(/=(.*)/s)) : Object.entries(require_leftovers.isDictionary(listed) ? listed : {});
		const inside = new RegExp(`^${require_terminal.escapePattern(String(require_terminal.valueAtKeys(service, ["working_dir"]) ?? "/app"))}(?=/|$)`);
		return named.map(([name, value]) => [name, String(value ?? "").replace(inside, ".")]);
	});
	return Object.fromEntries(pairs.map(([name, value]) => [String(name), String(value ?? "").replace(/^\$\{\w+:?-(.*)\}$/, "$1")]).filter(([, value]) => !value?.includes("$")));
}
// src/init/variables.ts
const OF_POSTGRES = /(^|_)(db|database|postgres|postgresql|pg|psql|sql)(_|$)|^dsn$|^db[a-z]+$/;
const POSTGRES_PARTS = [
	[/(url|uri|dsn|source|addr|connection_string|conn_str|conn_string)$/, "${DATABASE_URL}"],
	[/host(name)?$/, "${PGHOST}"],
	[/port$/, "${PGPORT}"],
	[/user(_?name)?$/, "${PGUSER}"],
	[/(pass|password|pwd)$/, "${PGPASSWORD}"],
	[/(name|_database|_db)$/, "${PGDATABASE}"],
	[/ssl_?(mode)?$/, "${PGSSLMODE}"]
];
const TEST_SECRET = "test-only-0123456789abcdefghijkl";
const BY_NAME = [
	[/port$/, "8080"],
	[/host$/, "127.0.0.1"],
	[/(addr|address)$/, "127.0.0.1:8080"],
	[/(url|uri|origins?|endpoint)$/, "http://127.0.0.1:8080"],
	[/(duration|timeout|ttl|expiry|expires_in|expiration|interval)$/, "1h"],
	[/(minutes|seconds|hours|days|size|limit|count|max\w*|cost)$/, "10"],
	[/(^|_)(e_?mail|from)$/, "gate@example.com"],
	[/(enabled?|debug)$/, "false"],
	[/(^|_)(env|environment)$/, "development"],
	[/level$/, "info"]
];
function storeValueOf(name, hint, hasPostgres) {
	const spelt = require_terminal.snake(name);
	const container = CONTAINERS.find((each) => spelt.includes(each.name));
	if (container && /(url|uri|dsn)$/.test(spelt)) return container.url;
	if (container && /host$/.test(spelt)) return hint?.includes(":") ? `127.0.0.1:${container.port}` : "127.0.0.1";
	if (container) return /addr(ess)?$/.test(spelt) ? `127.0.0.1:${container.port}` : /port$/.test(spelt) ? String(container.port) : /pass(word)?$/.test(spelt) ? "" : void 0;
	return hasPostgres && OF_POSTGRES.test(spelt) && !/^(PG[A-Z]+|DATABASE_URL)$/.test(name) && !/test|migrat|replica|read/.test(spelt) ? POSTGRES_PARTS.find(([part]) => part.test(spelt))?.[1] : void 0;
}
const isOwnSecret = (name) => require_terminal.holdsSecret(name) && /secret|salt|pepper|(jwt|sign\w*|session|cookie|symmetric|encrypt\w*|paseto|hash)_?key/i.test(name) && !/client|oauth|aws|google|github|stripe|smtp|s3|webhook|_file$/i.test(name);
const madeUpValueOf = (name) => require_terminal.holdsSecret(name) ? TEST_SECRET : BY_NAME.find(([words]) => words.test(require_terminal.snake(name)))?.[1] ?? "test";
// src/init/setup.ts
const MOST_TRIALS = 16;
const SUBCOMMANDS = [
	"serve",
	"server",
	"start",
	"run",
	"api",
	"http"
];
const configOf = ({ config, env, commands }) => ({
	...config,
	...commands.length > 0 && { "before-start": [...commands, config["before-start"] ?? []].flat().join("\n") },
	...Object.keys(env).length > 0 && { env }
});
const withConfig = (setup, more) => ({
	...setup,
	config: {
		...setup.config,
		...more
	}
});
const links = ({ target }, driver) => target?.linked.some(({ ImportPath }) => driver.test(ImportPath)) ?? false;
const saidBy = ({ problem }) => problem?.output ?? "";
const withEnv = (setup, more) => {
	const added = more.filter((each) => each[1] !== void 0 && setup.env[each[0]] === void 0);
	return added.length > 0 ? [{
		...setup,
		env: {
			...setup.env,
			...Object.fromEntries(added)
		}
	}] : [];
};
const REMEDIES = [
	{ propose: ({ setup, trial: { problem } }) => problem instanceof require_terminal.PackageChoice ? problem.packages.toSorted((a, b) => Number(/api|serv|http|app|web/.test(b)) - Number(/api|serv|http|app|web/.test(a))).slice(0, 3).map((each) => withConfig(setup, { package: each })) : [] },
	{
		isSure: true,
		isAlwaysDue: true,
		propose({ setup, trial }) {
			const wantsIt = !links(trial, SQLITE_DRIVER) || trial.connections.some((each) => /:543\d$|PGSQL/.test(each)) || /postgres|:543\d\b|\bpq:|pgx/i.test(saidBy(trial));
			return !setup.config.database && links(trial, POSTGRES_DRIVER) && wantsIt ? [withConfig(setup, { database: "postgres" })] : [];
		}
	},
	{
		isSure: true,
		isAlwaysDue: true,
		propose({ setup, trial, hints: { examples }, directory }) {
			const isWanted = ({ real }) => trial.filesOpened.includes(real) || saidBy(trial).includes(node_path.default.basename(real));
			const named = (file) => require_terminal.shellWord(node_path.default.relative(directory, file));
			const copies = require_leftovers.uniqueBy(examples.filter(isWanted), ({ real }) => real).map(({ example, real }) => `cp ${named(example)} ${named(real)}`);
			const missing = trial.problem ? trial.filesOpened.filter((file) => node_path.default.basename(file) === ".env" && !examples.some(({ real }) => real === file) && !node_fs.default.existsSync(file)) : [];
			const commands = require_leftovers.uniqueBy([
				...setup.commands,
				...copies,
				...missing.slice(0, 1).map((file) => `touch ${named(file)}`)
			]);
			return commands.length > setup.commands.length ? [{
				...setup,
				commands
			}] : [];
		}
	},
	{
		isSure: true,
		isAlwaysDue: true,
		propose({ setup, trial, hints }) {
			const { variables } = hints;
			const hasPostgres = Boolean(setup.config.database);
			const isCopied = setup.commands.some((each) => each.startsWith("cp "));
			if (!trial.problem && !hasPostgres && !isCopied) return [];
			return withEnv(setup, trial.variablesRead.map((name) => {
				const hint = require_leftovers.own(variables, name);
				if (name in hints.provided || isCopied && hint && !/redis|mongo|mysql/i.test(name)) return [name, void 0];
				const ofStore = storeValueOf(name, hint, hasPostgres);
				if (ofStore !== void 0) return [name, ofStore || hint ? ofStore : void 0];
				if (!hint) return [name, isOwnSecret(name) && (trial.problem || /jwt/i.test(name)) ? madeUpValueOf(name) : void 0];
				return [name, trial.problem || name in hints.ofExamples ? hint : void 0];
			}));
		}
	},
	{ propose: ({ setup, trial, hints }) => setup.config["run-directory"] ? [] : require_leftovers.uniqueBy([...hints.folders, node_path.default.normalize(trial.target?.relativePath ?? ".")]).filter((each) => each !== "" && each !== ".").map((each) => withConfig(setup, { "run-directory": each })) },
	{ propose({ setup, trial, hints }) {
		const offered = SUBCOMMANDS.filter((each) => new RegExp(`^\\W*${each}\\b|\\b${each}\\b(?=.*\\n?$)`, "m").test(saidBy(trial))).map((each) => [each]);
		return setup.config.args ? [] : [...offered.slice(0, 2), ...hints.args.slice(0, 2)].map((args) => withConfig(setup, { args }));
	} },
	{
		isSure: true,
		propose({ setup, trial, hints: { variables } }) {
			const named = require_leftovers.uniqueBy(saidBy(trial).match(/\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b|\b(?:DSN|PORT)\b/g) ?? []).filter((name) => trial.variablesRead.includes(name) || name in variables);
			return withEnv(setup, named.map((name) => [name, storeValueOf(name, variables[name], Boolean(setup.config.database)) ?? (variables[name] || madeUpValueOf(name))]));
		}
	},
	{ propose: ({ setup, trial }) => withEnv(setup, trial.variablesRead.filter((name) => /(ROOT|PROJECT|WORK|APP)_?(DIR|PATH)$/.test(name)).map((name) => [name, "."])) },
	{ propose({ setup, hints: { examples }, directory }) {
		return require_leftovers.uniqueBy(examples, ({ real }) => real).slice(0, 3).map(({ example, real }) => `cp ${[example, real].map((file) => require_terminal.shellWord(node_path.default.relative(directory, file))).join(" ")}`).filter((each) => !setup.commands.includes(each)).map((each) => ({
			...setup,
			commands: [...setup.commands, each]
		}));
	} }
];
const symptomOf = ({ problem }) => problem && `${problem.message} ${problem.output?.split("\n").slice(-20).join("\n")}`.replace(/contract-gate-\S+|0x[\da-f]+|\d+/g, "");
async function findSetup(first, hints, directory, trials, host) {
	let [setup, trial] = [first, await trials.start(configOf(first))];
	const tried = new Set([require_terminal.toJson(first)]);
	const lacksContainer = () => trial.problem && CONTAINERS.some(({ port }) => saidBy(trial).includes(`:${port}`) && /refused/.test(saidBy(trial)));
	for (let isStuck = false; !isStuck && tried.size < MOST_TRIALS;) {
		isStuck = true;
		const due = REMEDIES.filter(({ isAlwaysDue }) => isAlwaysDue || trial.problem && !lacksContainer());
		for (const { proposed, isSure } of due.flatMap((remedy) => remedy.propose({
			setup,
			trial,
			hints,
			directory
		}).map((each) => ({
			proposed: each,
			...remedy
		})))) {
			if (tried.has(require_terminal.toJson(proposed)) || tried.size >= MOST_TRIALS) continue;
			tried.add(require_terminal.toJson(proposed));
			host.progress(`Trying the service with ${whatIsNew(configOf(setup), configOf(proposed))}`);
			const next = await trials.start(configOf(proposed));
			if (next.problem && !trial.problem || !isSure && symptomOf(next) === symptomOf(trial)) continue;
			[setup, trial, isStuck] = [
				proposed,
				next,
				false
			];
			break;
		}
	}
	const isUsed = ({ port, driver, name }) => trial.connections.some((each) => each.endsWith(`:${port}`)) || links(trial, driver) && name !== "mysql" && Object.keys(setup.env).some((each) => require_terminal.snake(each).includes(name));
	return {
		setup: {
			...withConfig(setup, trial.login ? { login: trial.login } : {}),
			containers: CONTAINERS.filter(isUsed).map(({ name }) => name)
		},
		trial
	};
}
const whatIsNew = (before, after) => Object.keys(after).filter((key) => require_terminal.toJson(before[key]) !== require_terminal.toJson(after[key])).join(" and ");
// src/init/undocumented-login.ts
const ACCOUNT = {
	username: "gatetester",
	email: "gatetester@example.com",
	password: "Test-only-4-gate"
};
const { username, email, password } = ACCOUNT;
const SIGN_UPS = [
	{
		...ACCOUNT,
		name: "Gate Tester",
		displayName: "Gate Tester",
		first_name: "Gate",
		last_name: "Tester",
		password_confirmation: password,
		confirmPassword: password
	},
	{
		...ACCOUNT,
		password_repeat: password
	},
	ACCOUNT,
	{
		email,
		password
	}
];
const LOGINS = [{
	username,
	password
}, {
	email,
	password
}];
const MOST_ROUTES = 3;
const asJsonAndForm = (operation, bodies) => [...bodies.map((body) => ({
	operation,
	body
})), ...bodies.map((body) => ({
	operation,
	body,
	headers: { "Content-Type": "application/x-www-form-urlencoded" }
}))];
async function findUndocumentedLogin({ explorer, service, spec, options }) {
	const { accounts, caller, session, settings } = explorer;
	const isIn = accounts.owner.credentials.size + accounts.owner.cookies.length > 0;
	const guarded = spec.operations.filter((each) => each.method === "GET" && !require_terminal.isPublic(each) && !require_terminal.mayNotAnswerSoon(each)).sort((a, b) => require_terminal.parameterNames(a.path).length - require_terminal.parameterNames(b.path).length).slice(0, 4);
	if (isIn || guarded.length === 0 || Object.keys(options.login).length > 0 || service.outsideStores().length > 0) return void 0;
	const routes = (await service.program.routes()).filter(({ method, path: route }) => (method === "POST" || method === "") && !/[{:*]|oidc|oauth|webauthn|admin/i.test(route));
	const named = (words) => require_leftovers.uniqueBy(routes.map(({ path: route }) => route).filter((route) => words.test(require_terminal.snake(require_terminal.segmentsOf(route).at(-1) ?? "")))).slice(0, MOST_ROUTES).map((route) => `POST ${route.replace(/^\/?/, "/")}`);
	const send = (operation, request, user) => {
		const episode = new require_terminal.Episode({
			experiment: "a login that the spec lacks",
			operation: operation.key,
			phase: "first look"
		}, session.newTrace());
		return caller.send(operation, request ?? caller.usualDraft(operation), new require_terminal.Scope(episode, user), { isConfigured: true }).catch(require_terminal.unlessCutShort);
	};
	const sendScript = (request) => {
		const { operation, draft: written } = require_terminal.scriptOf(request, settings);
		return send(operation, written, accounts.owner);
	};
	const isAccepted = (answer) => answer !== void 0 && answer.status > 0 && answer.status < 400 && answer.routed;
	for (const signUp of named(/^(sign_?up|regist\w+|auth|users)$/).flatMap((each) => asJsonAndForm(each, SIGN_UPS))) {
		const made = await sendScript(signUp);
		if (made?.status === 429) await session.start("it limits sign-ups");
		if (!isAccepted(made)) continue;
		for (const login of named(/^(log_?in|sign_?in|sessions?|token)$/).flatMap((each) => asJsonAndForm(each, LOGINS))) {
			const answer = await sendScript(login);
			const token = isAccepted(answer) ? require_terminal.guessToken(answer) : void 0;
			if (!isAccepted(answer) || token?.in !== "body" && answer.cookies.size === 0) continue;
			const pointer = token?.in === "body" ? token.pointer : void 0;
			for (const scheme of require_terminal.schemesOf(settings).filter(({ type }) => type !== "basic")) {
				const user = require_terminal.newUser("owner", "session");
				if (pointer) user.credentials.set(scheme.name, {
					scheme,
					text: "",
					value: require_terminal.literal(answer.textAt(pointer) ?? "")
				});
				else user.cookies = [...answer.cookies].map(([name, value]) => ({
					in: "cookie",
					name,
					value: require_terminal.literal(value),
					secret: true
				}));
				for (const each of guarded) {
					const [without, withIt] = [await send(each, void 0, accounts.owner), await send(each, void 0, user)];
					if (without?.refused && withIt?.routed && withIt.status !== 401) return { [scheme.name]: {
						requests: [signUp, login],
						token: pointer
					} };
				}
			}
		}
	}
}
// src/init/trial.ts
var Trials = class {
	given;
	bare;
	host;
	file;
	constructor(given, bare, host, scratch) {
		this.given = given;
		this.bare = bare;
		this.host = host;
		this.file = node_path.default.join(scratch, require_terminal.CONFIG_FILE);
	}
	async start(config) {
		const host = this.quietHost();
		const options = require_terminal.readOptions(this.givenWith(config), host);
		return require_terminal.withCommits(options, [], { bare: this.bare }, host, async ({ head }) => {
			const { service, explorer, root } = head;
			const problem = await explorer.open().then(() => void 0, (error) => error instanceof require_terminal.PackageChoice ? error : host.explain(error));
			const login = problem ? void 0 : await findUndocumentedLogin(head);
			const target = await service.program.build().then(({ target }) => target, () => void 0);
			const inCheckout = (file) => require_terminal.isInside(service.copy.root, file) ? node_path.default.join(root, node_path.default.relative(service.copy.root, file)) : [];
			return {
				problem,
				target,
				login,
				variablesRead: [...service.variablesRead],
				connections: service.outsideStores(),
				filesOpened: [...service.filesOpened.all].flatMap(inCheckout)
			};
		});
	}
	async sweep(config) {
		const host = this.quietHost();
		const run = await require_terminal.verify({
			...this.givenWith(config),
			sweep: true,
			"sweep-kinds": "none"
		}, host, { bare: this.bare });
		return {
			run,
			text: host.secrets.hideIn(require_terminal.terminalText(run))
		};
	}
	quietHost() {
		return new require_terminal.Host((line) => this.host.debugging ? this.host.progress(line) : void 0);
	}
	givenWith(config) {
		node_fs.default.writeFileSync(this.file, require_terminal.asConfig(config, 4));
		return {
			...this.given,
			config: this.file
		};
	}
};
// src/init/workflow.ts
require_terminal.init_js_yaml();
const GO_CACHE = {
	path: "~/.cache/go-build\n~/go/pkg/mod\n",
	key: "contract-gate-${{ runner.os }}-${{ github.sha }}"
};
function workflowFor({ folder, branch, spec, schemes, services }) {
	const hasServices = Object.keys(services).length > 0;
	const gate = {
		...folder && { "working-directory": folder },
		...spec && { spec },
		"sweep-kinds": "all",
		"only-new": true,
		...hasServices && { "disposable-data": true },
		...schemes.length > 0 && { credentials: schemes.map((name) => `${name}=\${{ secrets.${require_terminal.snake(name).toUpperCase()} }}`).join("\n") }
	};
	const steps = [
		{ uses: "actions/checkout@v7" },
		{
			uses: "actions/setup-go@v7",
			with: {
				"go-version": "stable",
				cache: false
			}
		},
		{
			uses: "actions/cache/restore@v5",
			with: {
				...GO_CACHE,
				"restore-keys": "contract-gate-${{ runner.os }}-"
			}
		},
		{
			uses: "OWNER/contract-gate@v1",
			with: gate
		},
		{
			if: "${{ !cancelled() }}",
			uses: "actions/cache/save@v5",
			with: GO_CACHE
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
			...hasServices && { services },
			steps
		} }
	};
	return require_terminal.dump(workflow, {
		schema: require_terminal.CORE_SCHEMA,
		lineWidth: -1,
		noRefs: true
	});
}
// src/cli/init.ts
const WORKFLOW_FILE = ".github/workflows/contract-gate.yml";
const KEPT = [
	"package",
	"handler",
	"run-directory",
	"args",
	"before-start",
	"database",
	"migrations",
	"allow-hosts",
	"build-tags",
	"base-path",
	"require-optional",
	"forbid-undocumented",
	"timeout",
	"start-timeout"
];
async function init(flags, host) {
	const directory = moduleIn(require_terminal.workingDirectory(flags["working-directory"]));
	const root = require_terminal.repositoryRoot(directory) ?? directory;
	const configFile = node_path.default.join(directory, require_terminal.configFileIn(directory) ?? "contract-gate.yml");
	const existing = require_terminal.findConfig({ "working-directory": directory });
	const hadConfig = node_fs.default.existsSync(configFile);
	const spec = String(flags.spec ?? existing.spec ?? findSpec(directory, root));
	const options = require_terminal.readOptions({
		...flags,
		"working-directory": directory,
		spec,
		sweep: true
	}, host);
	const kept = Object.fromEntries(KEPT.flatMap((name) => flags[name] === void 0 ? [] : [[name, options[name]]]));
	const given = {
		...Object.fromEntries(Object.entries(flags).filter(([name]) => !(name in kept))),
		"working-directory": directory
	};
	const hints = await hintsIn(directory, root);
	const first = {
		config: {
			spec,
			"sweep-kinds": "all",
			...existing,
			...kept
		},
		env: existing.env ?? {},
		commands: [],
		containers: []
	};
	return require_terminal.withScratch(async (scratch) => {
		const trials = new Trials(given, { lacks: hints.ignored.filter((file) => /env|\.(ya?ml|toml|json|ini|db|sqlite3?)$/.test(node_path.default.basename(file))) }, host, scratch);
		host.progress("Trying the service as a fresh clone would have it");
		const { setup, trial } = await findSetup(first, hints, directory, trials, host);
		const { run, text } = await trials.sweep(configOf(setup));
		console.log(host.secrets.hideIn(text));
		if (trial.problem && (!trial.target || setup.containers.length === 0)) {
			console.error(`Nothing was written. Give init what the service needs, as flags or in ${require_terminal.CONFIG_FILE}, and run it again. It uses no variable of your shell, since a workflow would lack it.`);
			return 2;
		}
		const settings = trial.filesOpened.filter((file) => /\.ya?ml$/.test(file) && node_fs.default.existsSync(file)).map((file) => node_fs.default.readFileSync(file, "utf8")).join("\n");
		const workflow = workflowFor({
			folder: node_path.default.relative(root, directory),
			branch: await require_terminal.defaultBranch(root),
			spec: hadConfig && existing.spec === void 0 ? spec : void 0,
			schemes: flags.credentials ? options.credentials.map((entry, index) => require_terminal.parseCredential(entry, index).name) : [],
			services: Object.fromEntries(CONTAINERS.filter(({ name }) => setup.containers.includes(name)).map((each) => [each.name, serviceBlockOf(each, settings)]))
		});
		console.log();
		for (const [file, content] of [[configFile, configText(configOf(setup), run)], [node_path.default.join(root, WORKFLOW_FILE), workflow]]) {
			const exists = node_fs.default.lstatSync(file, { throwIfNoEntry: false }) !== void 0;
			if (!exists) require_terminal.writeFiles("/", [[file, host.secrets.hideIn(content)]]);
			console.log(`${exists ? "Kept the existing" : "Wrote"} ${node_path.default.relative(".", file)}`);
		}
		const lacking = Object.entries(configOf(setup)).filter(([key, value]) => require_terminal.toJson(value) !== require_terminal.toJson(existing[key]));
		if (hadConfig && lacking.length > 0) console.log(`Add this to the config file:\n\n${host.secrets.hideIn(require_terminal.asConfig(Object.fromEntries(lacking), 4))}\n`);
		console.log("In the workflow, replace OWNER with the account that holds your copy of Contract Gate.");
		if (!trial.problem) return 0;
		console.error(`The service needs ${setup.containers.join(" and ")}, which the workflow runs. To try it here, start that too and run contract-gate verify.`);
		return 2;
	});
}
function configText(config, run) {
	const blockers = require_terminal.obstaclesOf(run);
	const configs = blockers.map((each) => each.config);
	const operations = Object.assign({}, ...configs.map((each) => each?.operations));
	const toFill = Object.assign({}, ...configs, Object.keys(operations).length > 0 && { operations });
	const comments = [...blockers.map((each) => `${each.operations.length > 1 ? each.heading : each.operations[0]}: ${each.advice}`), ...Object.keys(toFill).length > 0 ? require_terminal.asConfig(toFill).split("\n") : []];
	return `${[
		require_terminal.asConfig(config, 4),
		...comments.length > 0 ? [""] : [],
		...comments.map((line) => `# ${require_terminal.inert(line)}`)
	].join("\n")}\n`;
}
function moduleIn(folder) {
	const isInModule = (each) => node_fs.default.existsSync(node_path.default.join(each, "go.mod")) || node_fs.default.existsSync(node_path.default.join(each, "go.work")) || each !== node_path.default.dirname(each) && isInModule(node_path.default.dirname(each));
	const [only, another] = isInModule(folder) ? [] : require_terminal.globSync("{*,*/*}/go.mod", {
		cwd: folder,
		absolute: true,
		ignore: ["**/{node_modules,vendor,tools}/**"]
	});
	return only && !another ? node_path.default.dirname(only) : folder;
}
function findSpec(directory, root) {
	const inModule = require_terminal.specsIn(directory);
	const specs = inModule.length > 0 ? inModule : require_terminal.specsIn(root).map((file) => node_path.default.relative(directory, node_path.default.join(root, file)));
	const sizeOf = (file) => node_fs.default.readFileSync(node_path.default.resolve(directory, file), "latin1").match(/\bresponses["']?\s*:/g)?.length ?? 0;
	const [only, next] = specs.sort((a, b) => sizeOf(b) - sizeOf(a));
	if (only && (!next || sizeOf(only) > sizeOf(next) && specs.every((each) => require_terminal.isInside(node_path.default.dirname(only), each)))) return only;
	if (only) throw new require_terminal.GateError("There are several specs.", `Set --spec to one of: ${specs.slice(0, 20).join(", ")}.`);
	throw new require_terminal.GateError("No OpenAPI or Swagger file was found.", "Set --spec, or run init in the folder of the service.");
}
// src/cli/results.ts
function printResults(run, host, format) {
	const print = run.problem || format === "json" ? console.error : console.log;
	print(host.secrets.hideIn(require_terminal.terminalText(run)));
	const written = require_terminal.writeOutputs(run, host.secrets);
	if (written) print(require_terminal.inert(`Results and tests are in ${written.folder}`));
	if (format === "json") process.stdout.write(require_terminal.verdictsText(run, host.secrets));
	return run.exitCode;
}
// src/cli/run.ts
const COMMANDS = {
	verify: async (given, host, format) => printResults(await require_terminal.verify(given, host, eventOfWorkflow()), host, format),
	fix,
	init
};
function eventOfWorkflow() {
	const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: file } = process.env;
	const head = name === "pull_request_target" && file ? JSON.parse(node_fs.default.readFileSync(file, "utf8")).pull_request?.head?.sha : void 0;
	return {
		name,
		pullRequest: head && { head }
	};
}
async function runCli(args) {
	const host = new require_terminal.Host((line) => console.error(require_terminal.inert(line)));
	try {
		const { command, help, version, format, given } = parseCommandLine(args);
		if (version || help || !command || command === "help") {
			console.log(version ? "1.0.0" : HELP);
			return version || help || command ? 0 : 2;
		}
		const run = Object.hasOwn(COMMANDS, command) ? COMMANDS[command] : void 0;
		if (!run) throw new require_terminal.GateError("Unknown command.", require_terminal.suggestion(command, Object.keys(COMMANDS)));
		return await run(given, host, format);
	} catch (error) {
		const { message, tip } = host.explain(error);
		console.error([`Error: ${message}`, tip].map((line) => require_terminal.inert(host.secrets.hide(line))).join("\n"));
		return 2;
	}
}
exports.runCli = runCli;
