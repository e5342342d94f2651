"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_decide = require("./decide.js");
const require_kinds = require("./kinds.js");
const require_sweep = require("./sweep.js");
const require_leftovers = require("./leftovers.js");
const require_document = require("./document.js");
const require_verify = require("./verify.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_side_store = require("./side-store.js");
const require_credentials = require("./credentials.js");
const require_claim = require("./claim.js");
const require_media_types = require("./media-types.js");
const require_render = require("./render.js");
let node_crypto = require("node:crypto");
let node_util = require("node:util");
const require_config_file = require("./config-file.js");
const require_resolve = require("./resolve.js");
const require_repository = require("./repository.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/go/record-file.ts
var RecordFile = class {
	size = 0;
	stepsDone = 0;
	records = [];
	descriptor;
	parsedUpTo = 0;
	constructor(folder) {
		this.descriptor = node_fs.default.openSync(node_path.default.join(folder, "records.jsonl"), "w+", 384);
	}
	read() {
		this.size = node_fs.default.fstatSync(this.descriptor).size;
		const buffer = Buffer.alloc(Math.max(0, this.size - this.parsedUpTo));
		node_fs.default.readSync(this.descriptor, buffer, 0, buffer.length, this.parsedUpTo);
		const end = buffer.lastIndexOf("\n") + 1;
		this.parsedUpTo += end;
		for (const line of buffer.toString("utf8", 0, end).split("\n")) if (line) this.add(line);
	}
	add(line) {
		try {
			const record = JSON.parse(line);
			this.records.push(record);
			if (record.step) this.stepsDone++;
		} catch {}
	}
	close() {
		this.read();
		node_fs.default.closeSync(this.descriptor);
		return this.records;
	}
};
// src/go/service-log.ts
var ServiceLog = class {
	descriptor;
	wasEmptied = false;
	constructor(folder) {
		this.descriptor = node_fs.default.openSync(node_path.default.join(folder, "output.log"), "a+", 384);
		node_fs.default.ftruncateSync(this.descriptor);
	}
	trim() {
		if (node_fs.default.fstatSync(this.descriptor).size <= require_verify.LIMITS.outputBytes) return;
		node_fs.default.ftruncateSync(this.descriptor);
		this.wasEmptied = true;
	}
	close() {
		const start = Math.max(0, node_fs.default.fstatSync(this.descriptor).size - require_verify.KEPT_OUTPUT);
		const bytes = Buffer.alloc(require_verify.KEPT_OUTPUT);
		const text = bytes.toString("utf8", 0, node_fs.default.readSync(this.descriptor, bytes, 0, require_verify.KEPT_OUTPUT, start));
		node_fs.default.closeSync(this.descriptor);
		return start > 0 || this.wasEmptied ? require_verify.endOf(text) : text;
	}
};
// src/go/launch.ts
var POLL_MS = 250;
var START_GRACE_SECONDS = 2;
var STALL_GRACE_SECONDS = 60;
async function launch(binary, { folder, signal }, options, env, onSteps) {
	signal.throwIfAborted();
	const journalFile = node_path.default.join(folder, "journal.jsonl");
	const reports = new RecordFile(folder);
	const log = new ServiceLog(folder);
	const group = require_verify.startGroup(binary, [`-test.run=^${require_render.DRIVER_TEST}$`], options.directory, {
		...env,
		CONTRACT_GATE_RUN: folder
	}, {
		keepStdin: true,
		stdout: log.descriptor,
		stderr: log.descriptor
	});
	signal.addEventListener("abort", group.kill);
	let [written, changedAt, stalled] = [
		0,
		Date.now(),
		false
	];
	const watchdog = setInterval(() => {
		log.trim();
		reports.read();
		const hasBegun = reports.size > 0;
		const size = reports.size + (node_fs.default.statSync(journalFile, { throwIfNoEntry: false })?.size ?? 0);
		if (size !== written && hasBegun) [written, changedAt] = [size, Date.now()];
		const patience = hasBegun ? 2 * options.timeout + STALL_GRACE_SECONDS : options["start-timeout"] + START_GRACE_SECONDS;
		stalled ||= Date.now() - changedAt > 1e3 * patience;
		if (stalled) group.kill();
		else if (hasBegun) onSteps(reports.stepsDone);
	}, POLL_MS);
	const { output } = await group.ended;
	clearInterval(watchdog);
	signal.removeEventListener("abort", group.kill);
	group.kill();
	const [records, logged] = [reports.close(), log.close()];
	signal.throwIfAborted();
	return {
		records,
		output: output + logged,
		stalled
	};
}
// src/go/start-error.ts
var START_TIPS = [
	[/address already in use|bind: permission denied/i, "Its port cannot be used. Free it, or choose another with args or an environment variable."],
	[/usage|unknown (command|flag)|available commands|flag provided but|required flag|subcommand/i, "It seems to want arguments. Set args, such as `serve`."],
	[/connection refused|dial (tcp|unix)|no such host|could not connect/i, "It seems to need another service. Start that first, with `services:` or before-start."],
	[/not set|environment|\benv\b|is required/i, "It seems to want an environment variable. Set it in the step's env."],
	[/no such file|does not exist|not found/i, "It seems to want a file. Check working-directory, or create the file with before-start."]
];
function lastTip(output) {
	return output.split("\n").reverse().filter((line) => !/^\t|\)$/.test(line)).map((line) => START_TIPS.find(([symptom]) => symptom.test(line))?.[1]).find(Boolean);
}
function startError({ output, stalled }, said, options, target) {
	const why = said ?? (stalled ? `it served nothing within the limit of ${options["start-timeout"]} seconds` : "it ended before it served HTTP");
	const own = output.replace(/^(PASS|FAIL|--- FAIL: TestContractGate.*)\n/gm, "");
	const usesFiber = !target.handler && target.linked.some(({ ImportPath }) => /valyala\/fasthttp$/.test(ImportPath));
	const tip = lastTip(own) ?? (usesFiber ? "Fiber and fasthttp do not serve through net/http. Set handler to a function that wraps the app in its adaptor." : void 0) ?? (target.handler ? "Check that handler gives an http.Handler or an *http.Server." : "Give it what it needs with args, env or before-start, raise start-timeout, or set handler.");
	return new require_verify.GateError(`The service did not start: ${why}.`, tip, own);
}
// src/go/run.ts
var MOST_IDLE_LAUNCHES = 24;
var BEFORE_START_LIMIT_SECONDS = 600;
async function runTests(request) {
	const { build, plan, tests, replayOf } = request;
	const folder = node_fs.default.mkdtempSync(node_path.default.join(node_path.default.dirname(build.binary), "run-"));
	const packages = build.target.linked.map(({ Imports: _imports, ...each }) => JSON.stringify({
		BuiltIn: each.Dir && build.seenAs?.(each.Dir),
		...each
	}));
	require_verify.writeFiles(folder, [[node_path.default.basename(require_render.PLAN_FILE), plan], ["packages.json", packages.join("\n")]]);
	const handedOver = tests.then((source) => {
		require_verify.writeFiles(folder, [["unfinished", source]]);
		node_fs.default.renameSync(node_path.default.join(folder, "unfinished"), node_path.default.join(folder, require_render.TESTS_FILE));
	});
	const failure = new AbortController();
	handedOver.catch((error) => failure.abort(error));
	const place = {
		folder,
		signal: failure.signal
	};
	const ran = await (replayOf ? replay(request, place, replayOf) : runLive(request, place));
	await handedOver;
	return ran;
}
async function replay({ build, options, env }, place, earlier) {
	const { folder } = place;
	node_fs.default.symlinkSync(node_path.default.join(earlier, "journal.jsonl"), node_path.default.join(folder, "journal.jsonl"));
	const replayEnv = {
		...build.target.go.homes,
		...env,
		...freshHome(folder),
		CONTRACT_GATE_REPLAY: "1"
	};
	const { records } = await launch(build.binary, place, options, replayEnv, () => {});
	return { records };
}
async function runLive({ build: { binary, target }, options, env, host }, place) {
	const { folder } = place;
	const records = [];
	let why = "";
	const preparations = [];
	const stop = (reason, error) => ({
		records,
		stopped: {
			reason,
			error
		}
	});
	try {
		for (let launches = 0, idle = 0; idle < MOST_IDLE_LAUNCHES; launches++) {
			host.progress(launches === 0 ? "Starting the service" : `Restarting the service, because ${why}`);
			const serviceEnv = {
				...target.go.homes,
				...env,
				...freshHome(folder)
			};
			const failure = await beforeStart(options, serviceEnv, preparations);
			if (failure && launches === 0) return stop("start_failed", failure);
			const ended = await launch(binary, place, options, serviceEnv, stepReporter(host.progress));
			for (const each of ended.records) records.push(each);
			for (const { secret } of ended.records) if (secret) host.secrets.add(secret);
			for (const { debug } of ended.records) if (debug) host.debug(debug);
			const fatal = ended.records.find((each) => each.fatal)?.fatal;
			if (fatal?.reason === "not_reached") {
				const answer = ended.records.findLast((each) => each.refusal)?.refusal;
				return stop(fatal.reason, new require_verify.GateError(sentence(fatal.message), "Correct it in the config file.", answer));
			}
			if (fatal || !records.some((each) => each.started)) return stop("start_failed", startError(ended, fatal?.message, options, target));
			if (ended.records.some((each) => each.finished)) break;
			why = whyRestarted(ended);
			idle = ended.records.some((each) => each.step) ? 0 : idle + (ended.records.some((each) => each.started) ? 1 : MOST_IDLE_LAUNCHES / 3);
		}
		return {
			records,
			folder
		};
	} finally {
		for (const each of preparations) each.kill();
	}
}
function whyRestarted({ records, stalled }) {
	return records.find((each) => each.restart)?.restart ?? (stalled ? "it made no progress" : "its process ended");
}
function freshHome(folder) {
	const home = node_fs.default.mkdtempSync(node_path.default.join(folder, "home-"));
	const under = (name) => node_path.default.join(home, name);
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
	const shell = node_fs.default.existsSync("/bin/bash") ? "/bin/bash" : "sh";
	const group = require_verify.startGroup(shell, [
		"-e",
		"-c",
		options["before-start"]
	], options.directory, env);
	running.push(group);
	const deadline = setTimeout(group.kill, 1e3 * BEFORE_START_LIMIT_SECONDS);
	const { succeeded, output } = await group.ended;
	clearTimeout(deadline);
	return succeeded ? void 0 : new require_verify.GateError("before-start failed.", `It must succeed within ${BEFORE_START_LIMIT_SECONDS} seconds, also when it is run again.`, output);
}
function stepReporter(progress) {
	const everyMs = 5e3;
	let reportedAt = Date.now();
	return (done) => {
		if (Date.now() - reportedAt < everyMs) return;
		reportedAt = Date.now();
		progress(done > 0 ? `Sending requests: ${require_verify.count(done, "step")} done` : "Waiting for the service");
	};
}
var sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}`.replace(/\.?$/, ".");
// src/requests/drafts.ts
var Drafts = class {
	make;
	made = [];
	constructor(make) {
		this.make = make;
	}
	in(style) {
		const alike = this.made.find((each) => agree(style, each.style, each.asked));
		if (alike) return alike.draft;
		let asked = new Set();
		const watched = new Proxy(style, {
			get(_, key) {
				if (asked !== "everything") asked.add(key);
				return style[key];
			},
			ownKeys() {
				asked = "everything";
				return Reflect.ownKeys(style);
			}
		});
		const draft = this.make(watched);
		this.made.push({
			style,
			asked,
			draft
		});
		return draft;
	}
};
function agree(one, other, asked) {
	for (const key of asked === "everything" ? Object.keys({
		...one,
		...other
	}) : asked) if (one[key] !== other[key]) return false;
	return true;
}
// src/requests/variation.ts
function isAsMeant(operation, input, from, varied, valid) {
	const root = input.parameter ? void 0 : operation.inputs().body?.shape;
	if (!root) return true;
	return [{
		path: [],
		shape: root,
		required: true
	}, ...require_kinds.fieldsOf(root).fields].filter(({ path }) => path.length < input.path.length && path.every((key, index) => key === input.path[index])).filter(({ shape }) => shape.union() || require_kinds.hasJointRules(shape)).every((holder) => {
		const [before = null, after = null] = [from, varied].map((each) => require_kinds.valueAt(each, holder));
		if (!require_kinds.fits(holder.shape, before)) return false;
		return valid ? staysValid(holder.shape, input.path[holder.path.length], before, after) : !require_kinds.fits(holder.shape, after);
	});
}
function staysValid(shape, key, before, after) {
	const discriminator = shape.union()?.discriminator;
	if (!discriminator) return require_kinds.fits(shape, after);
	return key !== discriminator && shape.alternatives().every((each) => !require_kinds.fits(each, before) || require_kinds.fits(each, after));
}
// src/steps/requests.ts
var UNLIKE_STYLES = [
	require_credentials.SPARSE,
	require_credentials.FULL,
	...require_credentials.STYLES.filter(({ laterMember, learned }) => laterMember || learned)
];
var FEW_STYLES = [
	require_credentials.SPARSE,
	require_credentials.FULL,
	...require_credentials.STYLES.filter(({ learned }) => learned)
];
var isWide = (operation) => require_kinds.inputsOf(operation).length > 40;
var MOST_BRANCHES = 6;
var Requests = class {
	settings;
	valid = new Map();
	branches = new Map();
	drafts = new Map();
	controls = new Map();
	pairs = new Map();
	sources = new WeakMap();
	constructor(settings) {
		this.settings = settings;
	}
	of(operation) {
		return require_leftovers.remember(this.valid, operation, () => {
			const styles = require_leftovers.uniqueBy(require_credentials.stylesFor(this.settings, operation), (style) => this.draftIn(operation, style));
			const written = styles.map((style) => this.write(operation, this.draftIn(operation, style)));
			const requests = require_leftovers.uniqueBy(written, (each) => JSON.stringify(each)).map((request) => {
				const index = written.indexOf(request);
				return Object.assign(request, { variant: String(require_credentials.STYLES.indexOf(styles[index] ?? require_credentials.FULL)) }, styles[index] === require_credentials.SPARSE && { sparse: true });
			});
			return requests.some((each) => !each.invalid) ? requests.filter((each) => !each.invalid) : requests;
		});
	}
	ofOtherBranches(operation) {
		return require_leftovers.remember(this.branches, operation, () => {
			const shapes = [operation.inputs().body?.shape, ...require_kinds.inputsOf(operation).map(({ shape }) => shape)];
			const kindsOf = (shape) => shape?.union()?.variants.filter((each) => each.properties().size > 0).length;
			const branches = Math.min(MOST_BRANCHES, Math.max(...shapes.map((each) => kindsOf(each) ?? 0)));
			const written = Array.from({ length: branches }, (_, branch) => this.write(operation, require_credentials.draft(this.settings, operation, {
				...require_credentials.FULL,
				branch
			})));
			return require_leftovers.uniqueBy(written, (each) => JSON.stringify(each)).slice(1).filter(({ invalid }) => !invalid);
		});
	}
	pairsFor(id, operation, input, { valid, insist }, vary) {
		return require_leftovers.remember(this.pairs, id, () => {
			const pairs = this.draftsWith(operation, input, isWide(operation) ? FEW_STYLES : insist ? UNLIKE_STYLES : void 0).flatMap((from) => {
				const { control = from, probe } = vary(from) ?? {};
				return probe && isAsMeant(operation, input, from, probe, valid) && (control === from || isAsMeant(operation, input, from, control, true)) ? {
					from,
					control,
					probe
				} : [];
			});
			const filled = pairs.filter(({ probe: { body } }) => !(valid && require_kinds.isRecord(body) && Object.keys(body).length === 0));
			const written = (filled.length > 0 ? filled : pairs).map(({ from, control, probe }) => {
				const varying = (each) => Object.assign(this.write(operation, each), each !== from && { varies: input.parameter?.name });
				return {
					control: control === from ? require_leftovers.remember(this.controls, from, () => varying(from)) : varying(control),
					probe: varying(probe)
				};
			});
			const distinct = require_leftovers.uniqueBy(written, (each) => JSON.stringify(each));
			for (const [index, { probe }] of distinct.entries()) probe.variant = String(index);
			return distinct;
		});
	}
	draftsWith(operation, input, wanted = require_credentials.STYLES) {
		const including = input.path.join("\n");
		const drafts = require_leftovers.uniqueBy([require_credentials.SPARSE, ...require_credentials.stylesFor(this.settings, operation)]).filter((each) => wanted.includes(each) && each.otherBody === void 0).map((style) => {
			const plain = this.draftIn(operation, style);
			return require_kinds.valueAt(plain, input) === void 0 ? this.draftIn(operation, style, including) : plain;
		});
		return require_leftovers.uniqueBy(drafts).filter((each) => each.valid && require_kinds.valueAt(each, input) !== void 0);
	}
	draftIn(operation, style, including) {
		const none = () => new Drafts((each) => require_credentials.draft(this.settings, operation, each));
		const byInput = require_leftovers.remember(this.drafts, operation, () => new Map());
		return require_leftovers.remember(byInput, including, none).in(including === void 0 ? style : {
			including,
			...style
		});
	}
	isLookedUp(operation, input) {
		const slot = {
			name: input.path.at(-1) ?? "",
			in: input.parameter?.in ?? "body"
		};
		const isFetched = (part) => "gap" in part && (part.gap === "id" || part.gap === "password");
		return require_credentials.configuredValue(this.settings, operation, slot, input.shape) !== void 0 || this.draftsWith(operation, input, isWide(operation) ? FEW_STYLES : void 0).some((each) => require_kinds.textOf(require_kinds.valueAt(each, input) ?? null).some(isFetched));
	}
	write(operation, request) {
		const written = require_kinds.serialise(operation, request, this.settings.spec.schemes);
		this.sources.set(written, request);
		return written;
	}
	draftOf(request) {
		return this.sources.get(request);
	}
};
function withBody(request, text) {
	return {
		...request,
		body: {
			encoding: "text",
			mediaType: request.body?.mediaType ?? "application/json",
			text: require_kinds.literal(text)
		}
	};
}
// src/plan/send.ts
function stepsSending(send, operation, steps) {
	const { settings } = steps.requests;
	const label = (0, node_crypto.createHash)("sha256").update(require_verify.toJson(send)).digest("hex").slice(0, 8);
	const captures = new Map();
	const own = (value) => withOwnCaptures(value, captures, settings);
	const before = (send.before ?? []).map((request) => {
		requireDocumented(request.operation, settings);
		own([...new URLSearchParams(request.operation.match(/\?(.*)/s)?.[1]).values()]);
		const filled = own({
			...request,
			capture: void 0
		});
		const capture = Object.entries(request.capture ?? {}).map(([name, pointer]) => {
			captures.set(name, `${name}_of_${label}`);
			settings.resources.expectCapture(`${name}_of_${label}`);
			return [`${name}_of_${label}`, pointer];
		});
		const planned = require_credentials.scriptOf({
			...filled,
			capture: Object.fromEntries(capture)
		}, settings);
		if (planned.operation.documented) return planned.script;
		throw new require_verify.Unverifiable("invalid_claim", "Write each path of \"send.before\" as the spec has it, with its {parameters}. They name what the run has created.");
	});
	const captured = Object.fromEntries([...captures].map(([name, unique]) => [name, `\${${unique}}`]));
	refuseForeignTarget(send, operation);
	const values = {
		...captured,
		...own(send.values)
	};
	const requests = new Requests({
		...settings,
		claimed: {
			operation,
			body: own(send.body)
		},
		valuesFor: (each) => [...each === operation ? [values] : [], ...settings.valuesFor(each)]
	});
	return steps.sending(requests, {
		label,
		before
	});
}
function refuseForeignTarget({ values = {} }, { method, path: template }) {
	const inPath = require_media_types.parameterNames(template).map(require_verify.plain);
	const isLiteral = ([name, value]) => inPath.includes(require_verify.plain(name)) && !/^\$\{\w+\}$/.test(String(value));
	if (/^(PUT|PATCH|DELETE)$/.test(method) && Object.entries(values).some(isLiteral)) throw new require_verify.Unverifiable("invalid_claim", `"send" names what to ${method}. Create it under "before", and use a capture.`);
}
function requireDocumented(name, { finder, skipped }) {
	const operation = finder.find(require_claim.parseOperation(name));
	if (!operation) throw new require_verify.Unverifiable("invalid_claim", `"send.before" may hold only documented requests. ${finder.explainMiss(require_claim.parseOperation(name))}`);
	if (skipped.has(operation)) throw new require_verify.Unverifiable("skipped", `The config file skips ${operation.key}, which "send.before" needs.`);
}
function withOwnCaptures(value, captures, settings) {
	if (Array.isArray(value)) return value.map((each) => withOwnCaptures(each, captures, settings));
	if (require_leftovers.isDictionary(value)) return require_leftovers.mapValues(value, (each) => withOwnCaptures(each, captures, settings));
	if (typeof value !== "string") return value;
	const reference = (name) => {
		if (captures.has(name) || settings.resources.capturedGap(name)) return `\${${captures.get(name) ?? name}}`;
		throw new require_verify.Unverifiable("invalid_claim", `"send" reads \${${name}}, which no earlier request captures.`);
	};
	return require_verify.splitAtVariables(value).map((piece, index) => index % 2 ? reference(piece) : piece).join("");
}
function withoutClaimedInput(send, { detail }) {
	const isClaimed = (name) => require_verify.plain(name) === require_verify.plain(require_kinds.namesOf(detail).at(-1) ?? "");
	return {
		...send,
		values: Object.fromEntries(Object.entries(send.values ?? {}).filter(([name]) => !isClaimed(name)))
	};
}
// src/plan/tests.ts
function planTests(claims, settings, planning) {
	const tests = new Map();
	const uses = new Map();
	function nameFor(operation, kind, subject) {
		const stem = [
			"TestContract",
			operation.key,
			kind.replace(/^response_|_mismatch$/g, ""),
			subject
		].map(require_verify.pascal).filter(Boolean).join("_");
		const earlier = uses.get(stem) ?? 0;
		uses.set(stem, earlier + 1);
		return earlier === 0 ? stem : `${stem}__${earlier + 1}`;
	}
	function identityOf(kind, { key }, table) {
		const subject = `${kind}\n${key}\n${table.subject}`;
		const first = tests.get(subject)?.table;
		return !first || JSON.stringify(first) === JSON.stringify(table) ? subject : JSON.stringify([subject, table]);
	}
	return claims.map((claim) => {
		let operation;
		try {
			if (claim.problem) throw new require_verify.Unverifiable("invalid_claim", claim.problem);
			const kind = require_kinds.kindNamed(claim.kind);
			if (!kind) return {
				claim,
				operation: settings.finder.find(claim),
				unsupported: whyUnsupported(claim.kind)
			};
			const found = kind.operation?.(claim, settings.spec, settings.finder) ?? settings.finder.find(claim);
			if (!found) throw new require_verify.Unverifiable("not_in_spec", settings.finder.explainMiss(claim));
			operation = found;
			refuseIfUntestable(found, settings);
			const steps = claim.send ? stepsSending(kind.aboutInputs ? withoutClaimedInput(claim.send, claim) : claim.send, found, planning.steps) : planning.steps;
			const table = kind.plan(claim, found, {
				...planning,
				steps
			});
			const test = require_leftovers.remember(tests, identityOf(kind.name, found, table), () => ({
				name: nameFor(found, kind.name, table.subject),
				kind: kind.name,
				operation: found,
				documentedAt: settings.spec.locate(found.node),
				table
			}));
			return {
				claim,
				operation,
				test
			};
		} catch (error) {
			if (error instanceof require_verify.Unverifiable) return {
				claim,
				operation,
				unverifiable: error
			};
			throw error;
		}
	});
}
function refuseIfUntestable(operation, { skipped }) {
	if (skipped.has(operation)) throw new require_verify.Unverifiable("skipped", `The config file skips ${operation.key}. Remove its skip to have it judged.`);
	const { unreadable } = operation.inputs();
	if (unreadable) throw new require_verify.Unverifiable("not_in_spec", unreadable);
}
function whyUnsupported(kind) {
	const nearest = require_verify.suggestion(kind, require_kinds.KINDS.map(({ name }) => name));
	return `No test can show the kind ${require_verify.quoted(kind)}. ${nearest.startsWith("Did") ? nearest : "docs/verdicts.md lists the kinds."}`;
}
function stepsOf({ table }) {
	return Object.values(table.fields).flatMap((field) => require_render.isRows(field) ? field.rows : []).flatMap(({ Step }) => typeof Step === "string" ? Step : []);
}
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
	return { [scheme.name]: {
		requests: guessed.requests,
		token,
		prefix,
		...!isDeclared && { header: scheme.key }
	} };
}
// src/gate/reconcile.ts
var UNFINISHED = {
	reason: "crashed",
	message: "The service kept ending before this test could run. Skip the operation that ends it."
};
function reconcile(planned, execution, { root, options, host }) {
	const { intents, places, settings, plan, tests } = planned;
	const { records, stopped, target, files = new Map(), standIns = [] } = execution;
	const { secrets } = host;
	const outcomes = new Map();
	const reach = new Map();
	for (const { outcome, operation } of records) if (outcome) {
		const hidden = secrets.hideIn(outcome);
		outcomes.set(outcome.test, outcome.quotesService ? {
			...hidden,
			message: secrets.hide(outcome.message)
		} : hidden);
	} else if (operation) reach.set(operation.key, {
		...secrets.hideIn(operation),
		answer: operation.answer && secrets.hide(operation.answer)
	});
	const results = new require_decide.ResultMaker(root, options.directory, places, settings.spec);
	const instead = stopped ? {
		reason: stopped.reason,
		message: require_verify.explain(stopped.error)
	} : UNFINISHED;
	return {
		results: intents.map((intent) => results.result(intent, outcomes, instead)),
		problem: stopped?.error,
		files,
		service: target && {
			target,
			plan,
			tests
		},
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
		notes: standIns.map((file) => `An empty ${node_path.default.relative(root, file)} stood in for a go:embed whose files are missing.`)
	};
}
function schemeFor(key, { operations, schemes }) {
	const documented = operations.find((each) => each.key === key)?.security.flat()[0];
	const name = documented ?? schemes[0]?.name;
	return name ? {
		name,
		guessed: !documented
	} : void 0;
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
			workingDirectory: node_path.default.relative(target.package.Dir, options.directory),
			round: host.nextRound(),
			servers: checkout.servers,
			summarise: false,
			asides: round.claims.some(({ swept }) => !swept),
			...planned.plan,
			...round.plan,
			steps: withRepeats(planned, round)
		};
		const planText = `${JSON.stringify(plan)}\n`;
		const tests = checkout.whenWaiting().then(() => require_render.renderTests(planned.tests, target));
		const running = checkout.build().then(async (build) => {
			const env = {
				...require_verify.childEnvironment(),
				...planned.settings.variables.values
			};
			checkout.markStart();
			const request = {
				build,
				plan: planText,
				tests,
				options,
				env,
				host,
				replayOf: round.replayOf?.learned.folder
			};
			return {
				standIns: build.standIns,
				...await host.timed("Running", () => runTests(request))
			};
		});
		const waiting = tests.then(() => checkout.whileWaiting.splice(0).map((work) => setImmediate(work)));
		await Promise.allSettled([waiting, running]);
		const files = new Map([
			[require_render.TESTS_FILE, await tests],
			[require_render.PLAN_FILE, planText],
			...require_render.renderRuntime(target)
		]);
		execution = {
			...execution,
			target,
			files
		};
		return {
			...execution,
			...await running
		};
	} catch (error) {
		return {
			...execution,
			stopped: {
				reason: "build_failed",
				error: host.explain(error)
			}
		};
	}
}
function withRepeats({ plan, intents }, { repeat }) {
	if (!repeat) return plan.steps;
	const ofClaims = intents.flatMap((each) => "test" in each && repeat.claims.has(each.claim) ? stepsOf(each.test) : []);
	const repeated = new Set(ofClaims.filter((id) => repeat.steps?.has(id) ?? true));
	return plan.steps.map((step) => repeated.has(step.id) ? {
		...step,
		tries: repeat.tries
	} : step);
}
function failed(claims, reason, problem) {
	return {
		...require_verify.NOTHING_JUDGED,
		problem,
		results: claims.map((claim) => require_decide.errorResult(claim, reason, require_verify.explain(problem)))
	};
}
// src/gate/only-new.ts
var TRIES$1 = 30;
var FREE_TEXT = 3;
var ABSENT = [
	"missing",
	"dropped",
	"renamed",
	"wrapped"
];
var placeOf = ({ claim, operation = "" }, finding) => JSON.stringify([
	claim.kind,
	require_media_types.outlineOf(operation),
	require_decide.responseOf(finding),
	finding.part,
	finding.subject,
	finding.input?.in
]);
var causeInSchema = (finding) => `${require_decide.causeOf(finding)} ${require_verify.showLocation(finding.spec)}`;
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
	return !(keywordOf(head) === "enum" && head.rule !== "invalid_accepted" && (head.input || allOnBase.length < FREE_TEXT) || head.rule === "wrong_media_type" || head.rule === "other_default") || head.actual.values?.join() === base.actual.values?.join();
}
function shownBy(results) {
	const all = results.flatMap((result) => result.findings.map((finding) => ({
		place: placeOf(result, finding),
		finding
	})));
	const byPlace = require_leftovers.groupBy(all, ({ place }) => place);
	return (result, finding) => {
		const there = byPlace.get(placeOf(result, finding))?.map((each) => each.finding) ?? [];
		return there.some((each) => isSame(finding, each, there));
	};
}
async function markNew(head, old, base) {
	const { results } = head.judgement;
	const claims = results.map(({ claim }) => claim).filter((claim) => !require_kinds.comparesBy(claim));
	let suspects = results.flatMap((result) => result.findings.map((finding) => ({
		result,
		finding
	})));
	for (const { finding } of suspects) finding.isNew = false;
	const repeat = () => ({
		claims: new Set(suspects.map(({ result }) => result.claim)),
		tries: TRIES$1
	});
	const clear = ({ results }) => {
		const isShown = shownBy(results);
		suspects = suspects.filter(({ result, finding }) => !isShown(result, finding));
	};
	const confirm = (isNew) => {
		for (const each of suspects) each.finding.isNew = isNew(each);
		suspects = suspects.filter(({ finding }) => !finding.isNew);
	};
	clear(old.judgement);
	const unknownToBase = new Set(old.judgement.results.filter(({ reason }) => reason === "not_in_spec").map(({ claim }) => claim));
	const unsettled = new Set(suspects.map(({ finding }) => finding));
	const ofOldDrift = new Set(results.flatMap(({ findings }) => findings.filter((each) => each.part === "body" && !unsettled.has(each))).map(causeInSchema));
	suspects = suspects.filter(({ result, finding }) => !(unknownToBase.has(result.claim) && ofOldDrift.has(causeInSchema(finding))));
	confirm(({ result }) => unknownToBase.has(result.claim));
	const plan = { behindEnvelopes: true };
	if (suspects.length > 0) clear(await runRound({
		planner: old.planner,
		claims,
		plan,
		repeat: repeat()
	}, old.checkout));
	if (suspects.length > 0 && base.withHeadsConfig) {
		const second = await base.judge(() => ({
			claims,
			plan,
			repeat: repeat()
		}), head, [base.withHeadsConfig]);
		if (!(second instanceof require_verify.GateError)) clear(second.judgement);
	}
	if (suspects.length === 0) return [];
	const again = await runRound({
		planner: head.planner,
		claims,
		repeat: repeat()
	}, head.checkout);
	const showsAgain = shownBy(again.results);
	confirm(({ result, finding }) => again.problem !== void 0 || showsAgain(result, finding));
	const operations = require_leftovers.uniqueBy(suspects.map(({ result }) => result.operation)).slice(0, 10).join(", ");
	return suspects.length > 0 ? [`Drift on ${operations} showed only on data that the base could not be given, so it does not count as new. Let before-start reset the data.`] : [];
}
// src/requests/configured.ts
var Variables = class {
	environment;
	secrets;
	values = {};
	constructor(environment, secrets) {
		this.environment = environment;
		this.secrets = secrets;
	}
	hold(label, secret) {
		const stem = `CONTRACT_GATE_${require_verify.snake(label).toUpperCase().replace(/\W/g, "")}`;
		let name = stem;
		for (let n = 2; (this.values[name] ?? secret) !== secret; n++) name = `${stem}_${n}`;
		this.values[name] = secret;
		this.secrets.add(secret);
		return {
			gap: "variable",
			name
		};
	}
	conceal(secret) {
		this.secrets.add(secret);
	}
	holdIfSecret(label, text, isSecret = false) {
		const passwords = require_verify.passwordsIn(text);
		for (const each of passwords) this.secrets.add(each);
		return text !== "" && (isSecret || passwords.length > 0 || this.secrets.hideIn(text) !== text) ? require_kinds.phrase(this.hold(label, text)) : text;
	}
	fromConfig(value, name, captured) {
		if (Array.isArray(value)) return value.map((each) => this.fromConfig(each, name, captured));
		if (require_leftovers.isDictionary(value)) return require_leftovers.mapValues(value, (each, key) => this.fromConfig(each, key, captured));
		if (typeof value === "number" && require_verify.isSecretName(name)) return new require_kinds.Phrase([this.hold(name, String(value))], true);
		if (typeof value !== "string") return value ?? null;
		const pieces = require_verify.splitAtVariables(value);
		const whole = pieces.length === 1 ? this.holdIfSecret(name, value, require_verify.isSecretName(name)) : require_kinds.phrase(...pieces.map((piece, index) => index % 2 ? captured?.(piece) ?? this.read(piece) : piece));
		const key = require_verify.isSecretName(name) && !require_verify.isCsrfName(name) && !require_kinds.PASSWORD.test(require_verify.snake(name));
		return key && whole instanceof require_kinds.Phrase ? require_kinds.phrase(...whole.parts.map((part) => "gap" in part && part.gap === "variable" ? {
			...part,
			key
		} : part)) : whole;
	}
	read(name) {
		this.values[name] = require_verify.variable(name, this.environment);
		this.secrets.add(this.values[name]);
		return {
			gap: "variable",
			name
		};
	}
};
// src/requests/links.ts
function readLinks(operations) {
	const found = operations.filter(mayHaveLinks).flatMap((from) => {
		return from.node.get("responses").entries().filter(([status]) => status.startsWith("2")).flatMap(([, response]) => response.resolved().get("links").entries().map(([, link]) => link.resolved())).flatMap((link) => link.get("parameters").entries().flatMap(([name, { value }]) => {
			const source = sourceOf(String(value), from);
			return source ? {
				key: `${targetOf(link)}\n${name.replace(/^(path|query|header)\./, "")}`,
				source
			} : [];
		}));
	});
	const byKey = require_leftovers.groupBy(found, ({ key }) => key);
	return (target, parameter) => [target.operationId, target.key].flatMap((name) => byKey.get(`${name}\n${parameter}`) ?? []).map(({ source }) => source);
}
function mayHaveLinks({ node }) {
	return Object.values(node.raw("responses") ?? {}).some((each) => require_leftovers.isDictionary(each) && ("links" in each || "$ref" in each));
}
function targetOf(link) {
	const [, path = "", method = ""] = require_verify.fromPointer(require_verify.decoded(link.text("operationRef") ?? "").replace(/^[^#]*#/, ""));
	return link.text("operationId") ?? `${method.toUpperCase()} ${require_media_types.normalisePath(path)}`;
}
function sourceOf(expression, from) {
	const common = {
		operation: from.key,
		own: !require_media_types.isRead(from)
	};
	const pointer = expression.match(/^\$response\.body#(.*)/)?.[1];
	if (pointer !== void 0) return {
		...common,
		via: "pointer",
		pointer
	};
	const header = expression.match(/^\$response\.header\.(.+)/)?.[1];
	if (header) return {
		...common,
		via: "header",
		name: header
	};
	const sent = expression.match(/^\$request\.(?:body#.*\/|\w+\.)(.+)/)?.[1];
	return sent ? {
		...common,
		via: "sent",
		name: sent
	} : void 0;
}
// src/requests/resources.ts
var MOST_OF_A_KIND = 5;
var startsJob = (operation) => operation.method === "POST" && !require_kinds.isDisruptive(operation) && operation.responses().some(({ status }) => status === "202");
var Resources = class {
	catalogue;
	captures;
	registration;
	all = new Map();
	links = require_leftovers.lazy(() => readLinks(this.catalogue.operations));
	ofPaths = new Map();
	constructor(catalogue, captures, registration) {
		this.catalogue = catalogue;
		this.captures = captures;
		this.registration = registration;
	}
	forPath(operation, name) {
		return require_leftovers.remember(this.ofPaths, `${operation.key} ${name}`, () => this.findForPath(operation, name));
	}
	findForPath(operation, name) {
		const segments = require_media_types.segmentsOf(operation.path);
		const index = segments.findIndex((segment) => segment.includes(`{${name}}`));
		const collection = `/${segments.slice(0, index).join("/")}`;
		const chosen = this.catalogue.at(`${collection}/${segments[index]}`, "PUT", "POST").map((each) => {
			const ownName = require_media_types.segmentsOf(each.path)[index]?.match(/\{([^{}]+)\}/)?.[1] ?? name;
			return {
				via: "sent",
				operation: each.key,
				name: ownName,
				own: true
			};
		});
		return {
			key: this.register(collection, name, operation, { chosen }) ?? this.add("unknown", { sources: [] }),
			own: !require_media_types.isRead(operation)
		};
	}
	forField(operation, name, parent) {
		const parts = require_verify.words(name);
		const [suffix = ""] = parts.slice(-1);
		const changes = !require_media_types.isRead(operation) && !require_kinds.isCreate(operation) && operation.method !== "POST";
		const given = [...this.captured([name]), ...this.links()(operation, name)];
		if (given.length > 0 && !require_kinds.isIdName(name)) return {
			key: this.add(`${operation.key} ${name}`, { sources: given }),
			own: false
		};
		if (!require_kinds.ID.test(suffix) && !(require_kinds.OTHER_KEY.test(suffix) && parts.length > 1)) return void 0;
		const stem = parts.length > 1 ? parts.slice(0, -1) : require_verify.words(parent ?? "");
		for (let dropped = 0; dropped < stem.length; dropped++) {
			const noun = require_kinds.nounOf(stem.slice(dropped).join(" "));
			const collection = this.collectionOf(noun, operation, require_kinds.ID.test(suffix));
			const key = collection && this.register(collection, `${noun}_${suffix.replace(/^ids$/, "id")}`, operation, {
				qualifier: stem.slice(0, dropped).join(""),
				given
			});
			if (key) return {
				key,
				own: !require_media_types.isRead(operation) && (changes || !require_kinds.isCreate(operation)) && !operation.path.includes("{") && noun === this.nounAt(operation) || operation.method === "DELETE"
			};
		}
		if (!require_kinds.ID.test(suffix)) return void 0;
		if (parts.length > 1) {
			const key = this.register("", name.replace(/s$/, ""), operation, { given });
			return key ? {
				key,
				own: operation.method === "DELETE"
			} : void 0;
		}
		return this.forBareId(operation);
	}
	forVersion(operation) {
		const [read] = this.catalogue.at(operation.path, "GET");
		if (!read || read === operation) return void 0;
		const sources = [{
			via: "header",
			operation: read.key,
			name: "ETag",
			own: true
		}];
		return {
			key: this.add(`version of ${read.key}`, { sources }),
			own: false
		};
	}
	comesFrom({ key }, operation) {
		return this.all.get(key)?.sources.some((each) => each.via === "create" && each.operation === operation.key) ?? false;
	}
	add(key, resource) {
		if (!this.all.has(key)) this.all.set(key, {
			noun: "",
			names: [],
			weakNames: [],
			...resource
		});
		return key;
	}
	another(reference, item) {
		const resource = this.all.get(reference.key);
		if (!resource || item >= MOST_OF_A_KIND) return reference;
		return {
			...reference,
			key: this.add(`${reference.key} ${item + 1}`, {
				...resource,
				separate: true
			})
		};
	}
	expectCapture(name) {
		this.captures.push({
			name,
			own: true
		});
	}
	capturedGap(name) {
		const sources = this.captured([name]);
		return sources.length > 0 ? {
			gap: "id",
			name: this.add(`captured ${name}`, { sources }),
			input: name,
			own: false,
			fallback: []
		} : void 0;
	}
	forFilter(operation, name) {
		const byNoun = this.forField(operation, `${name} id`);
		const sources = this.catalogue.taking(name, operation.path).map((each) => ({
			via: "sent",
			operation: each.key,
			name,
			own: true
		}));
		return sources.length > 0 ? {
			key: this.add(`filter ${name} of ${operation.key}`, { sources }),
			own: false
		} : byNoun;
	}
	captured(names) {
		return this.captures.filter(({ name }) => names.some((each) => require_verify.plain(each) === require_verify.plain(name))).map(({ name, own }) => ({
			via: "capture",
			name,
			own
		}));
	}
	forBareId(operation) {
		const segments = require_media_types.segmentsOf(operation.path);
		const last = segments.at(-1)?.match(/^\{([^{}]+)\}$/)?.[1];
		if (last) return require_kinds.isIdName(last) ? this.forPath(operation, last) : void 0;
		for (let length = segments.length; length > 0 && !require_media_types.isParameter(segments[length - 1] ?? ""); length--) {
			const collection = `/${segments.slice(0, length).join("/")}`;
			const key = operation.method === "POST" && length === segments.length && !require_kinds.isCreate(operation) ? void 0 : this.register(collection, "id", operation);
			if (key) return {
				key,
				own: !require_media_types.isRead(operation)
			};
		}
	}
	nounAt(operation) {
		return require_media_types.segmentsOf(operation.path).map(require_kinds.nounOf).findLast((noun) => this.collectionOf(noun, operation, false)) ?? "";
	}
	collectionOf(noun, near, listWillDo) {
		const [found] = [...this.catalogue.named(noun, "POST", near.path), ...listWillDo ? this.catalogue.named(noun, "GET", near.path) : []];
		const segments = require_media_types.segmentsOf(found?.path ?? "");
		const end = segments.findLastIndex((segment) => require_kinds.nounOf(segment) === noun);
		if (found) return `/${segments.slice(0, end + 1).join("/")}`;
		return this.captured([`${noun}Id`]).length > 0 ? `/${noun}` : void 0;
	}
	register(collection, name, near, extra = {}) {
		const noun = require_kinds.nounOf(require_kinds.lastNoun(collection));
		const isId = require_kinds.isIdName(name);
		const stem = require_kinds.nounOf(require_verify.words(name).slice(0, -1).join(" "));
		const suffix = require_verify.words(name).at(-1) ?? "";
		const names = require_leftovers.uniqueBy(suffix === "id" && (stem === "" || stem === noun) ? [`${noun}id`, "id"] : [require_verify.plain(name), ...stem && (isId || require_kinds.OTHER_KEY.test(suffix)) ? [suffix] : []]);
		const linked = [...extra.given ?? [], ...near.documented ? this.links()(near, name) : []];
		const sources = require_leftovers.uniqueBy([
			...this.captured([name, ...isId ? [`${noun}Id`] : []]),
			...linked,
			...this.sourcesOf(collection, name, near, extra.chosen ?? [])
		], (each) => JSON.stringify(each));
		if (sources.length === 0) return void 0;
		const key = `${require_media_types.outlineOf(collection)} ${extra.qualifier ?? ""}${names[0]}`;
		const known = this.all.get(key);
		const isSame = !known || JSON.stringify(known.sources) === JSON.stringify(sources);
		const resource = {
			noun: noun || stem,
			names,
			weakNames: [`${noun}id`, ...require_kinds.WEAK_NAMES],
			sources,
			...extra.qualifier && { separate: true }
		};
		return this.add(isSame ? key : `${key} for ${near.key}`, resource);
	}
	sourcesOf(collection, name, near, chosen) {
		const { catalogue } = this;
		const isKey = require_kinds.isIdName(name) || require_kinds.SELF_EVIDENT.test(require_verify.plain(name));
		const nouns = require_leftovers.uniqueBy([require_kinds.nounOf(require_verify.words(name).slice(0, -1).join(" ")), require_kinds.nounOf(require_kinds.lastNoun(collection))]).filter(Boolean);
		const here = (method, verbs) => collection ? ["", ...verbs].flatMap((verb) => catalogue.at(`${collection}/${verb}`, method)) : [];
		const elsewhere = (method) => nouns.flatMap((noun) => catalogue.named(noun, method, collection || near.path));
		const first = (...options) => options.reduce((found, next) => found.length > 0 ? found : next(), []);
		const creates = first(() => here("POST", [
			"create",
			"new",
			"add",
			"register",
			"upload"
		]), () => isKey ? elsewhere("POST") : [], () => isKey && require_verify.words(name).length + Number(!require_kinds.isIdName(name)) > 1 ? catalogue.holding(name, near.path) : [], () => isKey && nouns.some((noun) => require_kinds.JOB.test(noun)) ? require_kinds.nearestFirst(catalogue.operations.filter(startsJob), near.path).slice(0, 3) : []);
		const lists = first(() => here("GET", ["list", "all"]), () => isKey ? elsewhere("GET") : []);
		return [
			...creates.map((each) => ({
				via: "create",
				operation: each.key,
				list: (catalogue.at(each.path, "GET")[0] ?? lists[0])?.key,
				own: true
			})),
			...chosen,
			...lists.map((each) => ({
				via: "list",
				operation: each.key,
				own: false
			})),
			...creates.length > 0 ? [] : this.lastResorts(collection, name, near)
		];
	}
	lastResorts(collection, name, near) {
		const { catalogue, registration } = this;
		if (registration && registration !== near && require_kinds.OTHER_USER.test(require_kinds.stemOf(name) || require_kinds.nounOf(require_kinds.lastNoun(collection)))) return [{
			via: "named",
			operation: registration.key,
			names: [name, ...require_kinds.isIdName(name) ? ["userid", "id"] : ["username"]],
			own: true
		}];
		const others = (found) => collection ? found.filter((each) => each !== near && each !== registration) : [];
		if (!require_kinds.isIdName(name)) return others(catalogue.taking(name, near.path)).map((each) => ({
			via: "sent",
			operation: each.key,
			name,
			own: true,
			unsure: true
		}));
		return others(catalogue.holding("id", near.path, (each) => !require_kinds.isCreate(each) && !each.path.includes("{") && catalogue.at(`${each.path}/{id}`, "GET", "DELETE").length === 0)).map((each) => ({
			via: "create",
			operation: each.key,
			own: true,
			unsure: true
		}));
	}
};
// src/steps/settings.ts
function readSettings(spec, options, finder, variables, strict, lessons = new Map(), olderSpec) {
	const configured = Object.entries(options.operations).flatMap(([name, settings]) => {
		const operation = finder.find(require_claim.parseOperation(name));
		if (operation) return [{
			operation,
			...settings
		}];
		if (!strict) return [];
		throw new require_verify.GateError(`The config file has ${name} under operations.`, finder.explainMiss(require_claim.parseOperation(name)));
	});
	const skipped = new Set(configured.filter(({ skip }) => skip).map(({ operation }) => operation));
	const catalogue = new require_kinds.Catalogue(spec, skipped);
	const account = require_credentials.findAccountFlow(catalogue.operations);
	const captures = [...options.setup, ...Object.values(options.login).flatMap(({ requests }) => requests)].flatMap(({ operation, capture = {} }) => {
		const named = require_claim.parseOperation(operation);
		const own = (named.method ?? finder.find(named)?.method) !== "GET";
		return Object.keys(capture).map((name) => ({
			name,
			own
		}));
	});
	return {
		spec,
		options,
		finder,
		variables,
		catalogue,
		skipped,
		origins: options.debug ? new Set() : void 0,
		resources: new Resources(catalogue, captures, account.register),
		account,
		lessons,
		olderSpec,
		valuesFor: (operation) => [...configured.filter((each) => each.operation === operation).map(({ values }) => values ?? {}), options.values]
	};
}
// src/protocol/wire.ts
var resourcesInTexts = (texts) => new Set(texts.flat().flatMap((part) => "gap" in part && part.gap === "id" ? part.name : []));
function resourcesIn(requests) {
	return resourcesInTexts(requests.flatMap(({ path, query, headers, cookies, body }) => [...[
		...path,
		...query,
		...headers,
		...cookies,
		...body && "fields" in body ? body.fields : []
	].map(({ value }) => value), body && "text" in body ? body.text : []]));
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
	if (require_kinds.endsLogin(operation)) return "ends of a login";
	if (require_kinds.isDisruptive(operation)) return "disruptions";
	if (require_media_types.isRead(operation)) return "reads";
	return operation.method === "POST" ? "creates" : operation.method === "DELETE" ? "deletes" : "changes";
}
var Steps = class Steps {
	requests;
	sent;
	operations;
	routesInQuestion;
	foundInSource;
	steps;
	previews;
	validSteps = new Map();
	provoking = new Map();
	constructor(requests, sent, operations = new Map(), routesInQuestion = new Set(), foundInSource = new Set(), steps = new Map(), previews = new Map()) {
		this.requests = requests;
		this.sent = sent;
		this.operations = operations;
		this.routesInQuestion = routesInQuestion;
		this.foundInSource = foundInSource;
		this.steps = steps;
		this.previews = previews;
	}
	sending(requests, sent) {
		return new Steps(requests, sent, this.operations, this.routesInQuestion, this.foundInSource, this.steps, this.previews);
	}
	asSent(operation) {
		const send = {
			before: this.sent?.before ?? [],
			requests: this.requests.of(operation).slice(0, 1)
		};
		return this.add(operation, "once", { send });
	}
	valid(operation) {
		return require_leftovers.remember(this.validSteps, operation, () => {
			if (this.sent && this.requests.of(operation).every(({ invalid }) => invalid)) throw new require_verify.Unverifiable("not_reached", "The spec does not allow what \"send\" holds, and only a valid request can show this. Correct it.");
			const fill = require_media_types.isRead(operation) ? require_kinds.fillsFor(operation, this.requests.settings.catalogue).map(({ key }) => key) : [];
			if (!(phaseOf(operation) === "reads" && resourcesIn(this.requests.of(operation).slice(0, 1)).size === 0)) return [this.add(operation, "", { fill }), ...this.otherBranches(operation)];
			const firstLook = this.add(operation, "", {}, "first look");
			return fill.length > 0 ? [firstLook, this.add(operation, "after a create", { fill })] : [firstLook];
		});
	}
	otherBranches(operation) {
		return (!this.sent && !require_media_types.isRead(operation) && this.requests.settings.options["sweep-kinds"].length > 0 ? this.requests.ofOtherBranches(operation) : []).map((request, index) => this.add(operation, `in branch ${index + 2}`, { series: [request] }));
	}
	route(operation) {
		this.routesInQuestion.add(operation);
		return this.valid(operation).slice(0, 1);
	}
	lookAt(operation) {
		this.routesInQuestion.add(operation);
		this.foundInSource.add(operation);
		const series = this.requests.of(operation).slice(0, 1).map((each) => ({
			...each,
			method: "GET",
			body: void 0
		}));
		return this.add(operation, "by a GET", { series }, "reads");
	}
	anonymous(operation) {
		return this.add(operation, "without credentials", { credentials: "none" });
	}
	madeUp(operation, schemes) {
		return this.add(operation, `with a made-up ${schemes.join(" and ")}`, {
			credentials: "made-up",
			madeUp: schemes
		});
	}
	holdingOnly(operation, held) {
		return this.add(operation, `with only ${held.join(" and ")}`, {
			credentials: "some",
			held
		});
	}
	provocations(operation) {
		return require_leftovers.remember(this.provoking, operation, () => {
			const { requests } = this;
			const [control] = requests.of(operation);
			if (!control) return [];
			const [unknown, known] = [{
				...require_credentials.FULL,
				unknownId: true
			}, require_credentials.FULL].map((style) => requests.write(operation, require_credentials.draft(requests.settings, operation, style)));
			const provoking = [
				["unknown id", JSON.stringify(unknown) === JSON.stringify(known) ? void 0 : unknown],
				["broken body", control.body && withBody(control, "{\"")],
				["empty body", control.body?.encoding === "json" ? withBody(control, "{}") : void 0]
			].flatMap(([by, probe]) => probe ? {
				by,
				step: this.add(operation, `with ${by === "broken body" ? "a" : "an"} ${by}`, { pairs: [{
					control,
					probe
				}] })
			} : []);
			return [{
				by: "no credentials",
				step: this.anonymous(operation)
			}, ...provoking];
		});
	}
	trial(operation, input, label, probing, vary) {
		const name = `${label}${probing.valid ? "" : ", which is invalid"}${probing.insist ? ", in several requests" : ""}`;
		const pairs = this.requests.pairsFor(`${operation.key} ${name}`, operation, input, probing, vary);
		return pairs.length > 0 ? this.add(operation, name, {
			pairs,
			insist: probing.insist
		}) : void 0;
	}
	series(operation, label, before, series) {
		return this.add(operation, label, {
			before,
			series
		}, "short lists");
	}
	requestsOf(id) {
		const { pairs, series, send, operation = "" } = this.steps.get(id) ?? {};
		return pairs?.map(({ probe }) => probe) ?? series ?? send?.requests ?? this.requests.of(this.operations.get(operation));
	}
	preview(id) {
		return require_leftovers.remember(this.previews, id, () => this.requestsOf(id).slice(0, 1).map(require_kinds.previewOf).join());
	}
	inOrder() {
		return [...this.steps.values()].sort((a, b) => a.phase - b.phase || (a.id < b.id ? -1 : 1));
	}
	add(operation, label, step, ownPhase = phaseOf(operation)) {
		const { sent } = this;
		const id = [
			operation.key,
			label,
			sent && `as claim ${sent.label} says`
		].filter(Boolean).join(" ");
		const send = sent && {
			before: sent.before,
			requests: this.requests.of(operation)
		};
		const isLate = PHASES.indexOf(ownPhase) > PHASES.indexOf("probes of writes");
		const mayPollute = (step.pairs !== void 0 || (send?.requests.some(({ invalid }) => invalid) ?? false)) && [
			"creates",
			"changes",
			"deletes"
		].includes(ownPhase);
		const phase = mayPollute ? "probes of writes" : sent && !isLate ? "as claims say" : ownPhase;
		this.operations.set(operation.key, operation);
		this.steps.set(id, {
			id,
			operation: operation.key,
			phase: PHASES.indexOf(phase),
			mayPollute,
			send,
			...step
		});
		return id;
	}
};
// src/conventions/bodies.ts
var ENVELOPE_KEYS = "data result results item items payload message response body value content resource record records embedded attributes metadata".split(" ");
var ENVELOPE_FIELDS = "status code message error success result type kind object version id name".split(" ");
var TALLY_NAMES = [
	"count",
	"total",
	"size",
	"length"
];
var LAST_PAGE_NAMES = [
	"pages",
	"totalpages",
	"pagecount",
	"numpages",
	"lastpage"
];
var CURSOR_NAMES = "cursor since sinceid maxid minid lastid after before startingafter endingbefore marker bookmark continue continuation next nextcursor nextmarker".split(" ");
// src/conventions/index.ts
var CONVENTIONS = {
	secretNames: require_verify.SECRET_NAMES,
	aboutSecretNames: require_verify.ABOUT_SECRET_NAMES,
	csrfNames: require_verify.CSRF_NAMES,
	tokenNames: require_kinds.TOKEN_NAMES,
	passwordNames: require_kinds.PASSWORD_NAMES,
	accountNames: require_kinds.ACCOUNT_NAMES,
	envelopeKeys: ENVELOPE_KEYS,
	envelopeFields: ENVELOPE_FIELDS,
	tallyNames: TALLY_NAMES,
	ownValues: require_kinds.OWN_VALUES,
	lastPageNames: LAST_PAGE_NAMES,
	cursorNames: CURSOR_NAMES
};
// src/plan/base-paths.ts
function basePathsOf({ spec, options }) {
	if (options["base-path"] !== void 0) return [require_media_types.normaliseBasePath(options["base-path"])];
	const version = `/v${spec.version.match(/\d+/)?.[0] ?? 1}`;
	const [documented = ""] = spec.basePaths;
	const common = [
		"/api",
		...require_leftovers.uniqueBy([
			version,
			"/v1",
			"/v2",
			"/v3"
		]).flatMap((each) => [`/api${each}`, each]),
		"/rest"
	];
	return require_leftovers.uniqueBy([
		documented,
		...spec.basePaths,
		"",
		`/api${documented}`,
		documented.replace(/^\/[^/]*/, ""),
		...common
	]);
}
function basePathProbesOf(settings) {
	const isSafe = (each) => each.path !== "/" && each.basePath === void 0 && !require_kinds.endsLogin(each) && !require_kinds.isDisruptive(each) && !require_kinds.mayNotAnswerSoon(each);
	const first = (most, method, hasWantedPath) => require_leftovers.firstOf(settings.catalogue.operations, most, (each) => each.method === method && hasWantedPath(each.path) && isSafe(each));
	const isPlain = (path) => !path.includes("{");
	const reads = [...first(5, "GET", (path) => isPlain(path) && !require_kinds.OPERATIONAL.test(path)), ...first(5, "GET", (path) => isPlain(path) && require_kinds.OPERATIONAL.test(path))];
	const posts = first(20, "POST", isPlain).filter((each) => each.inputs().body);
	const { login } = settings.account;
	const bare = (operation) => ({
		...require_kinds.serialise(operation, {
			parameters: new Map(),
			valid: true
		}, []),
		path: [{
			name: "",
			value: require_kinds.literal(encodeURI(Buffer.from(operation.path.replace(/\{[^{}]*\}/g, "987654321")).toString()))
		}]
	});
	return [...[...reads.slice(0, 5), ...first(2, "GET", (path) => !isPlain(path))].map(bare), ...require_leftovers.uniqueBy([...login ? [login] : [], ...posts]).slice(0, 3).map((each) => withBody(bare(each), "{\""))];
}
function madeUpDepthOf({ operations }) {
	const open = new Set(operations.map(({ path }) => require_media_types.segmentsOf(path)).flatMap((each) => each.every(require_media_types.isParameter) ? each.length : []));
	let depth = 0;
	while (open.has(depth + 1)) depth++;
	return depth;
}
// src/plan/schemas.ts
var SchemaTable = class {
	places = [];
	ids = new Map();
	homes = [];
	place(node) {
		return this.places.push(node) - 1;
	}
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
			headers: (judged ? headers : []).map(({ name, node, required, shape, separator }) => {
				const list = shape.types[0] === "array";
				return {
					name,
					place: this.place(node),
					required,
					separator: list ? separator : void 0,
					types: (list ? shape.items() : shape)?.types ?? []
				};
			})
		};
	}
	finish() {
		const schemas = [];
		for (const [shape, id] of this.ids) schemas.push(this.describe(shape, shape.parts[0] ?? this.homes[id]));
		return schemas;
	}
	id(shape, home) {
		return require_leftovers.remember(this.ids, shape, () => this.homes.push(home) - 1);
	}
	describe(shape, node) {
		const idOf = (inner) => this.id(inner, node);
		const common = {
			name: shape.name,
			place: this.place(node),
			nullable: shape.nullable || void 0
		};
		if (shape.unreadable) return {
			...common,
			unreadable: shape.unreadable
		};
		const union = shape.union();
		if (union) {
			const mapping = Object.fromEntries([...union.tags].map(([tag, variant]) => [tag, idOf(variant)]));
			return {
				...common,
				variants: union.variants.map(idOf),
				discriminator: union.discriminator,
				mapping
			};
		}
		const [items, values] = [shape.items(), shape.values()];
		return {
			...common,
			types: shape.types,
			rules: require_kinds.valueRulesOf(shape),
			properties: [...shape.properties().values()].map(({ name, node, shape, required }) => ({
				name,
				place: this.place(node),
				schema: this.id(shape, node),
				required,
				writeOnly: shape.is("writeOnly")
			})),
			patterns: [...shape.parts.flatMap((part) => part.get("patternProperties").entries()).map(([pattern]) => pattern), ...shape.keysOfOtherBranches().map((key) => `^${require_verify.escapePattern(key)}$`)],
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
	const { schemes, logins, operations: ofLogins } = require_credentials.planCredentials(settings, strict);
	const setup = options.setup.map((each) => require_credentials.scriptOf(each, settings));
	const ordered = steps.inOrder();
	const table = new SchemaTable();
	const documented = new Map(spec.operations.map((each) => [each.key, each]));
	const needed = new Map([
		...steps.operations.values(),
		...ofLogins,
		...setup.map(({ operation }) => operation)
	].map((each) => [each.key, each]));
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
	const before = ordered.flatMap(({ before = [], send }) => [...before, ...send?.before ?? []]);
	for (const key of [...ordered.flatMap(({ fill = [] }) => fill), ...before.map(({ operation }) => operation)]) need(key);
	const scripts = [
		...logins.flatMap(({ requests }) => requests),
		...setup.map(({ script }) => script),
		...before
	];
	needResourcesOf(ordered.flatMap(({ pairs = [], series = [], send }) => [
		...send?.requests ?? [],
		...series,
		...pairs.flatMap(({ control, probe }) => [control, probe])
	]));
	needResourcesOf(scripts.flatMap(({ request }) => request ?? []));
	const headers = require_credentials.headersOf(options.headers, settings);
	needResourcesOf([{
		method: "",
		path: [],
		query: [],
		cookies: [],
		headers
	}]);
	const configured = (operation) => logins.flatMap(({ requests }) => requests.slice(-1)).flatMap((each) => each.operation === operation.key && each.request ? {
		...each.request,
		variant: "configured"
	} : []);
	const operations = {};
	for (const [key, operation] of needed) {
		const requests = [...configured(operation), ...steps.requests.of(operation)];
		const prepare = require_kinds.preparationFor(operation, settings).map((each) => each.key);
		const ifUnreached = steps.operations.has(key) ? require_kinds.writesFor(operation, settings.catalogue).map((each) => each.key) : [];
		for (const each of [...prepare, ...ifUnreached]) need(each);
		needResourcesOf(requests);
		operations[key] = {
			key,
			place: table.place(operation.node),
			documented: operation.documented,
			routeInQuestion: steps.routesInQuestion.has(operation),
			foundInSource: steps.foundInSource.has(operation),
			endsLogin: require_kinds.endsLogin(operation),
			basePath: options["base-path"] === void 0 ? operation.basePath : void 0,
			security: operation.security,
			requests,
			prepare,
			ifUnreached,
			responses: operation.responses().map((each) => table.response(each, steps.operations.has(key)))
		};
	}
	return {
		plan: {
			args: options.args.map((each, index) => {
				const flag = each.match(/^-+([\w.-]+)=/)?.[1] ?? options.args[index - 1]?.match(/^-+([\w.-]+)$/)?.[1];
				const isSecret = flag !== void 0 && require_verify.isSecretName(flag) && !/^-[^=]*$|(^|=)(true|false)$/.test(each);
				if (isSecret) variables.conceal(each.replace(/^-+[\w.-]+=/, ""));
				return require_kinds.textOf(variables.holdIfSecret(`arg ${index + 1}`, each, isSecret));
			}),
			buildTags: options["build-tags"],
			timeoutSeconds: options.timeout,
			limits: {
				responseBytes: require_verify.LIMITS.responseBytes,
				nesting: require_verify.LIMITS.nesting,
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
			steps: ordered,
			variables: Object.keys(variables.values)
		},
		places: table.places
	};
}
// src/plan/plan.ts
var Planner = class {
	strict;
	settings;
	requests;
	latest;
	constructor(spec, options, secrets, strict, lessons, olderSpec) {
		this.strict = strict;
		const variables = new Variables(require_verify.childEnvironment(), secrets);
		this.settings = readSettings(spec, options, new require_sweep.OperationFinder(spec, options["base-path"]), variables, strict, lessons, olderSpec);
		this.requests = new Requests(this.settings);
	}
	plan(claims, baseline, reach = []) {
		const asked = [
			baseline?.answers.size === 0 ? "none yet" : baseline?.answers,
			baseline?.otherSpec,
			...claims,
			...reach
		];
		const before = this.latest?.asked;
		if (!this.latest || before?.length !== asked.length || asked.some((each, index) => each !== before[index])) this.latest = {
			asked,
			planned: this.planAnew(claims, baseline, reach)
		};
		return this.latest.planned;
	}
	planAnew(claims, baseline, reach) {
		const { settings } = this;
		const steps = new Steps(this.requests);
		for (const operation of reach) steps.valid(operation);
		const intents = planTests(claims, settings, {
			spec: settings.spec,
			steps,
			baseline
		});
		const tests = require_leftovers.uniqueBy(intents.flatMap((each) => "test" in each ? each.test : []));
		return {
			...assemble(settings, steps, this.strict),
			settings,
			intents,
			tests
		};
	}
};
// src/spec/rebase.ts
function splitLike(other, spec) {
	const [[own = ""], [theirs = ""]] = [spec.basePaths, other.basePaths];
	if (own === theirs) return spec;
	const operations = spec.operations.map((each) => {
		const url = `${each.basePath ?? own}${each.path}`;
		if (each.basePath !== void 0 || !`${url}/`.startsWith(`${theirs}/`)) return {
			...each,
			basePath: each.basePath ?? own
		};
		const path = url.slice(theirs.length) || "/";
		return {
			...each,
			path,
			key: `${each.method} ${path}`
		};
	});
	const pairedIn = (all) => all.filter((each) => require_media_types.counterpartOf(each, other)).length;
	if (pairedIn(operations) <= pairedIn(spec.operations)) return spec;
	return {
		...spec,
		basePaths: [theirs],
		...require_media_types.indexed(operations)
	};
}
// src/gate/base-options.ts
var GIVING_WAY = [
	["handler"],
	["handler", "package"],
	[
		"handler",
		"package",
		"args",
		"before-start"
	]
];
var strictnessOf = (head) => ({
	"require-optional": head["require-optional"],
	"forbid-undocumented": head["forbid-undocumented"],
	"sweep-kinds": head["sweep-kinds"],
	debug: head.debug,
	keep: false
});
function waysToRun(head, root, baseRoot, changes) {
	const onBase = (file) => {
		const absolute = node_path.default.resolve(head.directory, file);
		const real = node_fs.default.existsSync(absolute) ? node_fs.default.realpathSync(absolute) : absolute;
		const relative = node_path.default.relative(root, real);
		return require_verify.isInside(root, real) ? node_path.default.join(baseRoot, changes.find((each) => each.file === relative)?.movedFrom ?? relative) : real;
	};
	const directory = [node_path.default.dirname(onBase("go.mod")), onBase(".")].find(node_fs.default.existsSync);
	if (!directory) return { ways: [] };
	const specIn = (...files) => {
		const found = files.find(node_fs.default.existsSync) ?? require_credentials.specsIn(directory).map((each) => node_path.default.join(directory, each))[0];
		return node_path.default.relative(directory, found ?? files[0] ?? "");
	};
	const inPackage = head.package && node_path.default.isAbsolute(head.package) && { package: onBase(head.package) };
	const borrowed = {
		...head,
		directory,
		spec: specIn(onBase(head.spec)),
		keep: false,
		...inPackage
	};
	const start = require_verify.workingDirectory(head.given["working-directory"]);
	const config = head.given.config ? node_path.default.resolve(start, String(head.given.config)) : node_path.default.join(start, require_verify.configFileIn(start) ?? "contract-gate.yml");
	const ownConfig = [onBase(config), node_path.default.join(directory, require_verify.configFileIn(directory) ?? "contract-gate.yml")].find(node_fs.default.existsSync);
	const isSame = ownConfig && node_fs.default.existsSync(config) && node_fs.default.readFileSync(ownConfig).equals(node_fs.default.readFileSync(config));
	const own = (without) => {
		if (!ownConfig || isSame) return [];
		try {
			const placed = {
				...head.given,
				...head.given.package && inPackage,
				...Object.fromEntries(without.map((name) => [name, void 0])),
				"working-directory": directory,
				config: ownConfig,
				sweep: true
			};
			const settings = require_config_file.readConfig(directory, ownConfig);
			const named = settings.spec;
			const specs = [onBase(head.spec), ...typeof named === "string" ? [node_path.default.resolve(directory, named)] : []];
			return [{
				...require_resolve.resolveOptions({
					...placed,
					spec: specIn(...head.given.spec ? specs : specs.toReversed())
				}, settings),
				...strictnessOf(head)
			}];
		} catch {
			return [];
		}
	};
	const less = (without) => ({
		...borrowed,
		...Object.fromEntries(without.map((name) => [name, name === "args" ? [] : void 0]))
	});
	const owns = [[], ...GIVING_WAY].flatMap(own);
	const ways = require_leftovers.uniqueBy([
		...owns,
		borrowed,
		...GIVING_WAY.map(less)
	], ({ given: _given, ...rest }) => require_verify.toJson(Object.entries(rest).sort()));
	const [first] = owns;
	const program = first && {
		package: first.package,
		handler: first.handler,
		args: first.args,
		"before-start": first["before-start"],
		spec: first.spec
	};
	return {
		ways,
		withHeadsConfig: program && {
			...borrowed,
			...program
		}
	};
}
function saySame(one, other) {
	const placeless = (options) => ({
		...options,
		given: {},
		directory: "",
		spec: ""
	});
	return (0, node_util.isDeepStrictEqual)(placeless(one), placeless(other));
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
// src/gate/generator-inputs.ts
var INPUT = /\.(sql|proto|templ|graphqls?|gql|thrift|tsp|api)$|(^|\/)(sqlc|buf\.gen|gqlgen)\.\w+$|(^|\/)ent\/schema\//;
var DIRECTIVE = /^\s*\/\/ ?(go:generate|go:build wireinject|easyjson:|ENUM\()/m;
function isGeneratorInput(root, file) {
	const absolute = node_path.default.join(root, file);
	if (!file.endsWith(".go") || !node_fs.default.existsSync(absolute)) return INPUT.test(file);
	return INPUT.test(file) || DIRECTIVE.test(node_fs.default.readFileSync(absolute, "latin1"));
}
function isTemplateOf(file, other) {
	const bare = (name) => node_path.default.basename(name).split(/[._-]/).filter((word) => !/^(example|sample|template|tmpl|dist|default|test|ci|)$/i.test(word)).join(".");
	return bare(file) === bare(other);
}
// src/gate/untracked.ts
var OF_A_TOOL = /(^|\/)(node_modules|\.[^/]+)\//;
var VENDORED = /(^|\/)vendor\//;
var MOST_IGNORED = 2e4;
var isUnder = (folder, file) => `${file}/`.startsWith(`${folder}/`);
var depthOf = (file) => file.split("/").length;
var UntrackedFiles = class {
	head;
	baseRoot;
	changed;
	hasTried = false;
	lent = [];
	lacks = [];
	constructor(head, baseRoot, changed) {
		this.head = head;
		this.baseRoot = baseRoot;
		this.changed = changed;
	}
	async lend() {
		if (this.hasTried) return false;
		this.hasTried = true;
		const submodules = await require_repository.submodulesOf(this.head.root);
		const moved = this.changed.find((file) => submodules.has(file));
		if (moved) this.lacks.push(`It lacks the submodule ${moved}, which the change moves.`);
		const ofSubmodules = [...submodules.values()].flat().filter((file) => this.isMissing(file));
		for (const file of [...await this.ignoredToLend(moved), ...ofSubmodules]) try {
			node_fs.default.cpSync(node_path.default.join(this.head.root, file), node_path.default.join(this.baseRoot, file), { dereference: true });
			this.lent.push(file);
		} catch {}
		return this.lent.length > 0;
	}
	explain({ message, tip, output }) {
		return new require_verify.GateError([message, ...this.lacks].join(" "), tip, output);
	}
	async notesOn(base) {
		const found = (await base.build().catch(() => void 0))?.seenAs ? [...await this.compiledIn()].filter((file) => this.isMissing(file)) : [];
		const files = [...this.lent, ...found];
		const note = `The base commit borrowed ${require_verify.listed(files, 5)} from this checkout, so a break that comes from such a file is not seen. Commit generated code to have it compared.`;
		return files.length > 0 ? [note] : [];
	}
	async ignoredToLend(movedSubmodule) {
		const { root } = this.head;
		const specFiles = (await this.head.spec()).files.map((file) => node_path.default.relative(root, file));
		const compiledIn = await this.compiledIn();
		const startedAt = node_fs.default.statSync(this.head.markStart()).mtimeMs;
		const isWanted = (file) => {
			if (compiledIn.has(file)) return true;
			if (OF_A_TOOL.test(file) || !node_fs.default.existsSync(node_path.default.join(root, file))) return false;
			const stats = node_fs.default.statSync(node_path.default.join(root, file));
			return stats.isFile() && stats.mtimeMs <= startedAt;
		};
		const input = movedSubmodule ?? this.changed.find((file) => specFiles.includes(file) || isGeneratorInput(root, file));
		const whyHeldBack = (file) => {
			if (specFiles.includes(file)) return `It lacks ${file}, which git ignores. Commit the spec.`;
			const [source, tip] = compiledIn.has(file) ? [input, "Commit generated files."] : [this.changed.find((each) => isTemplateOf(file, each)), "Let before-start make it."];
			return source && `It lacks ${file}, which git ignores and which may be made from the changed ${source}. ${tip}`;
		};
		const wanted = (await require_repository.ignoredFiles(root)).filter((file) => !VENDORED.test(file) && this.isMissing(file) && isWanted(file)).sort((a, b) => Number(compiledIn.has(b)) - Number(compiledIn.has(a)) || depthOf(a) - depthOf(b)).slice(0, MOST_IGNORED);
		this.lacks.push(...wanted.flatMap((file) => whyHeldBack(file) ?? []).slice(0, 1));
		return wanted.filter((file) => !whyHeldBack(file));
	}
	async compiledIn() {
		const { root, target } = this.head;
		const files = (await target()).linked.flatMap((each) => [...require_verify.filesOf(each), ...require_verify.pathsIn(each, each.EmbedFiles)]);
		return new Set(files.filter((file) => require_verify.isInside(root, file)).map((file) => node_path.default.relative(root, file)));
	}
	isMissing(file) {
		return !this.changed.some((each) => isUnder(each, file)) && !node_fs.default.existsSync(node_path.default.join(this.baseRoot, file));
	}
};
// src/gate/base.ts
var INERT = /\.(md|markdown|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CODEOWNERS|README|CHANGELOG|\.gitignore|\.editorconfig)[^/]*$|^\.github\//;
var MOST_DIFFED = 300;
var Base = class {
	ways;
	withHeadsConfig;
	twin;
	scratch;
	host;
	untracked;
	changedLines;
	checkouts = new Map();
	constructor(ways, withHeadsConfig, twin, scratch, host, untracked, changedLines) {
		this.ways = ways;
		this.withHeadsConfig = withHeadsConfig;
		this.twin = twin;
		this.scratch = scratch;
		this.host = host;
		this.untracked = untracked;
		this.changedLines = changedLines;
	}
	async startBuild() {
		const [checkout] = this.ways.slice(0, 1).map((options) => this.checkoutFor(options));
		await checkout?.builder.start();
		return checkout;
	}
	async judge(roundFor, head, ways = this.ways) {
		const { lessons } = head;
		let first;
		for (const options of ways) {
			const checkout = this.checkoutFor(options);
			try {
				const written = await checkout.spec();
				const own = options["base-path"] === void 0 ? splitLike(head.spec, written) : written;
				const ownPlanner = require_leftovers.lazy(() => new Planner(own, withSchemesOf(own, head.spec, options), this.host.secrets, false, lessons));
				const { spec, planner } = own.digest() === head.spec.digest() && saySame(options, head.checkout.options) ? head : {
					spec: own,
					planner: ownPlanner
				};
				const judgement = await runRound({
					...roundFor(spec),
					planner
				}, checkout);
				if (!judgement.problem) return {
					checkout,
					spec,
					planner,
					lessons,
					judgement
				};
				first ??= judgement.problem;
			} catch (error) {
				first ??= this.host.explain(error);
			}
		}
		if (ways !== this.ways || !await this.untracked.lend()) return this.untracked.explain(first ?? new require_verify.GateError("It has no spec.", ""));
		this.host.progress("Trying the base again with the files that git does not track");
		this.close();
		this.checkouts.clear();
		return this.judge(roundFor, head);
	}
	close() {
		for (const each of this.checkouts.values()) each.builder.close();
	}
	checkoutFor(options) {
		return require_leftovers.remember(this.checkouts, options, () => {
			const builder = new require_verify.Builder(options, this.host, node_fs.default.mkdtempSync(node_path.default.join(this.scratch, "build-")), this.twin);
			return new require_verify.Checkout(options, this.twin.root, this.host, builder);
		});
	}
};
function withBase(head, spec, event, use) {
	return require_verify.withScratch(async (scratch) => {
		let found;
		try {
			return await use(async () => found ??= await head.host.timed("Finding the base", () => findBase(head, spec, event, scratch)));
		} finally {
			if (found instanceof Base) found.close();
		}
	});
}
async function findBase(head, spec, event, scratch) {
	const { options, root, host } = head;
	const none = (why) => ({
		unchanged: false,
		why
	});
	if (!options.base) return none("Set base to a git revision, such as origin/main.");
	const store = await require_side_store.SideStore.open(root, scratch, event.access);
	const commit = await baseCommit(store, options.base, event);
	const changes = commit ? await store.changesSince(commit) : void 0;
	if (changes && await areInert(changes, head, spec)) return { unchanged: true };
	const baseRoot = commit && await store.checkOut(commit);
	if (!commit || !baseRoot) return none(`Git can neither find nor fetch ${options.base}. Check it, or check out with fetch-depth: 0.`);
	const { ways, withHeadsConfig } = waysToRun(options, root, baseRoot, changes ?? []);
	const twin = {
		root: baseRoot,
		otherRoot: root,
		differing: changes?.flatMap(({ file, movedFrom }) => [file, movedFrom ?? file]) ?? ["go.mod"],
		mayDiffer: Boolean(options["before-start"]) || await hasIgnoredVendor(head, baseRoot),
		built: () => head.build().catch(() => {}),
		isInert: (file) => INERT.test(file) || spec.files.includes(node_path.default.join(root, file))
	};
	const changedLines = async () => {
		const files = (changes ?? []).map(({ file }) => file).filter((file) => /(?<!_test)\.go$/.test(file) || spec.files.includes(node_path.default.join(root, file))).filter((file) => !/(^|\/)vendor\//.test(file) && node_fs.default.existsSync(node_path.default.join(root, file)));
		const diffs = [];
		for (const file of files.slice(0, MOST_DIFFED)) diffs.push(require_side_store.changedLinesIn(await store.diff(commit, file) ?? "", file));
		return diffs.flat();
	};
	const untracked = new UntrackedFiles(head, baseRoot, twin.differing);
	return ways.length > 0 ? new Base(ways, withHeadsConfig, twin, scratch, host, untracked, changedLines) : none("It does not have the working directory.");
}
async function hasIgnoredVendor({ root, target }, baseRoot) {
	const vendor = ((await target().catch(() => void 0))?.linked ?? []).map(({ Dir = "" }) => require_verify.isInside(root, Dir) && node_path.default.relative(root, Dir).match(/^(.*\/)?vendor(?=\/)/)?.[0]).find(Boolean);
	return vendor ? !node_fs.default.existsSync(node_path.default.join(baseRoot, vendor)) : false;
}
async function baseCommit(store, revision, { pullRequest }) {
	const [first, second] = pullRequest?.base === revision ? await store.parentsOf("HEAD") : [];
	if (first && second === pullRequest?.head) return store.commit(first);
	const named = await store.commit(revision);
	return named && (await store.mergeBase(named) ?? named);
}
async function areInert(changes, { root, options, target }, spec) {
	const outputs = options["output-dir"] && node_path.default.resolve(options.directory, options["output-dir"]);
	const files = changes.flatMap(({ file, movedFrom }) => [file, movedFrom ?? file]).filter((file) => !(outputs && outputs !== options.directory && require_verify.isInside(outputs, node_path.default.join(root, file)) && !file.endsWith(".go")));
	if (!files.every((file) => INERT.test(file))) return false;
	const linked = (await target().catch(() => void 0))?.linked ?? [];
	const used = [
		...spec.files,
		node_path.default.resolve(options.directory, options.config ?? "contract-gate.yml"),
		...linked.flatMap((each) => require_verify.pathsIn(each, each.EmbedFiles))
	];
	return !files.some((file) => used.includes(node_path.default.join(root, file)));
}
// src/gate/blame.ts
function overlap(earlier, later) {
	if (later.part !== "status") {
		const covers = earlier.path && later.path && earlier.path.every((key, index) => key === later.path?.[index]);
		return earlier.part === later.part && (covers || earlier.subject === later.subject) && require_decide.responseOf(earlier) === require_decide.responseOf(later);
	}
	return earlier.part !== "body" && earlier.part !== "header" && earlier.status === later.status;
}
var failsOutright = ({ part, rule }) => part === "route" || part === "status" && (rule === "now_fails" || rule === "route_gone");
function mayCause(cause, effect) {
	const key = require_decide.fieldKeyOf(cause);
	const spoilsLater = cause.part === "body" && cause.status < 400 && (require_kinds.isIdName(key) || require_verify.isSecretName(key));
	return failsOutright(cause) || spoilsLater && effect.status >= 400;
}
function blameCauses(results) {
	const byOperation = require_leftovers.groupBy(results.filter(({ verdict }) => verdict === "confirmed"), ({ operation = "" }) => require_media_types.outlineOf(operation));
	const rank = ({ claim }) => [
		void 0,
		"head",
		"base"
	].indexOf(require_kinds.comparesBy(claim));
	const newOn = (operation) => (byOperation.get(require_media_types.outlineOf(operation)) ?? []).flatMap(({ findings }) => findings.filter(({ isNew }) => isNew !== false));
	const causeOf = (finding, isRoot) => finding.after?.find((operation) => newOn(operation).some((cause) => mayCause(cause, finding) && isRoot(cause)));
	const rootCauseOf = (finding) => causeOf(finding, (cause) => !causeOf(cause, () => true));
	return results.map((result) => {
		if (result.verdict !== "confirmed" || !require_kinds.comparesBy(result.claim)) return result;
		const earlier = (byOperation.get(require_media_types.outlineOf(result.operation ?? "")) ?? []).filter((each) => rank(each) < rank(result)).flatMap(({ findings }) => findings.filter(({ isNew }) => isNew !== false));
		const own = result.findings.filter((each) => !rootCauseOf(each));
		if (own.length === 0) return require_decide.withFindings(result, [], `It waits on ${result.findings.map(rootCauseOf)[0]}, which this change broke.`);
		const unreported = own.filter((finding) => !earlier.some((each) => overlap(each, finding)));
		if (!result.claim.swept) return require_decide.withFindings(result, own, "");
		return {
			...require_decide.withFindings(result, unreported, "It is reported as drift from the spec."),
			undecidable: unreported.length === 0
		};
	});
}
// src/gate/comparison.ts
var TRIES = 8;
var NOTHING = {
	results: [],
	notes: []
};
function plannerFor(runsOn, madeFrom, olderSpec) {
	return require_leftovers.lazy(() => {
		const [own, theirs] = [runsOn.checkout.options, madeFrom.checkout.options];
		const skipped = Object.entries(own.operations).filter(([, { skip }]) => skip);
		const options = {
			...own,
			values: theirs.values,
			operations: {
				...theirs.operations,
				...Object.fromEntries(skipped)
			},
			headers: require_leftovers.mapValues(theirs.headers, (value, name) => own.headers[name] ?? value)
		};
		return new Planner(madeFrom.spec, withSchemesOf(madeFrom.spec, runsOn.spec, options), runsOn.checkout.host.secrets, false, runsOn.lessons, olderSpec);
	});
}
var requestsKey = ({ spec, checkout: { options } }) => require_verify.toJson([
	spec.digest(),
	options.values,
	options.operations,
	Object.keys(options.headers)
]);
var baselineFrom = ({ learned }, otherSpec) => ({
	answers: require_leftovers.groupBy(learned.answers, ({ step }) => step),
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
	const onBase = isAlike ? base.judgement : await runRound({
		planner,
		claims,
		baseline: { answers: new Map() },
		plan: { summarise: true }
	}, base.checkout);
	if (onBase.problem) return notCompared(claims, onBase.problem);
	const baseline = baselineFrom(onBase, otherSpec);
	const plan = head.spec.basePaths[0] === base.spec.basePaths[0] ? pinnedTo(onBase, head) : void 0;
	const round = {
		claims,
		baseline,
		plan
	};
	const replayOf = plan ? void 0 : head.judgement;
	const asked = replayOf ? claims : head.judgement.results.map(({ claim }) => claim);
	const first = await runRound({
		...round,
		claims: asked,
		planner: head.planner,
		replayOf
	}, head.checkout);
	const asOldClient = (side) => ({
		...side,
		planner: plannerFor(side, head, otherSpec)
	});
	return {
		...otherSpec ? await recheck(first, round, asOldClient(base), asOldClient(head)) : await recheck(first, round, {
			...base,
			planner
		}, head),
		files: replayOf ? filesWithTestsOf(first, replayOf) : first.files
	};
}
function filesWithTestsOf(later, { files, service }) {
	if (!service) return later.files;
	const byName = new Map([...service.tests, ...later.service?.tests ?? []].map((each) => [each.name, each]));
	return new Map(files).set(require_render.TESTS_FILE, require_render.renderTests([...byName.values()], service.target));
}
async function compareByBaseSpec(head, base, claims) {
	if (claims.length === 0) return NOTHING;
	const round = {
		claims,
		baseline: baselineFrom(base.judgement, head.spec),
		plan: pinnedTo(base.judgement, head)
	};
	const planner = plannerFor(head, base);
	const first = await runRound({
		...round,
		planner
	}, head.checkout);
	const { results, notes } = await recheck(first, round, base, {
		...head,
		planner
	});
	const files = results.some(({ verdict }) => verdict === "confirmed") ? first.files : void 0;
	return {
		results: results.map((each) => inHeadSpec(each, head.spec)),
		notes,
		files
	};
}
async function recheck(first, round, base, head) {
	if (first.problem) return notCompared(round.claims, first.problem);
	const wanted = new Set(round.claims);
	const results = first.results.filter(({ claim }) => wanted.has(claim)).map(withoutComparison);
	const failing = results.filter(({ verdict }) => verdict === "confirmed");
	if (failing.length === 0) return {
		results,
		notes: []
	};
	const steps = new Set(failing.flatMap(({ findings }) => findings.map(({ step }) => step)));
	const repeat = {
		claims: new Set(failing.map(({ claim }) => claim)),
		steps,
		tries: TRIES
	};
	const onBase = await runRound({
		...round,
		plan: void 0,
		planner: base.planner,
		repeat
	}, base.checkout);
	const again = await runRound({
		...round,
		planner: head.planner,
		repeat
	}, head.checkout);
	const findingsIn = (judged, claim) => judged.results.find((each) => each.claim === claim)?.findings ?? [];
	const isLike = (a) => (b) => a.rule === b.rule && a.part === b.part && a.subject === b.subject && a.status === b.status;
	const settled = (result) => {
		const findings = result.findings.filter((each) => !onBase.problem && !findingsIn(onBase, result.claim).some(isLike(each)) && findingsIn(again, result.claim).some((later) => isLike(each)(later) && !later.intermittent));
		const marked = head.checkout.options["only-new"] ? findings.map((each) => ({
			...each,
			isNew: true
		})) : findings;
		return require_decide.withFindings(result, marked, "It failed here once, but not each time, only beside a new input, or on the base commit too. Let before-start reset the data.");
	};
	return {
		results: results.map((each) => each.verdict === "confirmed" ? settled(each) : each),
		notes: []
	};
}
function withoutComparison(result) {
	const hasRows = result.test && stepsOf(result.test).length > 0;
	return result.test && !hasRows ? {
		...result,
		reason: "not_reached",
		undecidable: true
	} : result;
}
function notCompared(claims, problem) {
	const message = `The same requests could not be run on both commits. ${problem.message}`;
	return {
		results: claims.map((claim) => ({
			...require_decide.errorResult(claim, "not_observed", message),
			undecidable: true
		})),
		notes: [message]
	};
}
function inHeadSpec(result, spec) {
	const operation = require_media_types.counterpartOf({ key: result.operation ?? "" }, spec);
	const located = ({ path = [] }) => {
		const field = operation && require_kinds.successShapesOf(operation).flatMap((root) => require_kinds.fieldsAlong(root, path)).findLast(({ node }) => node);
		return spec.locate(field?.node ?? operation?.node ?? spec.pathsNode);
	};
	const findings = result.findings.map((each) => ({
		...each,
		spec: located(each)
	}));
	return {
		...result,
		operation: operation?.key ?? result.operation,
		spec: findings[0]?.spec ?? located({}),
		findings
	};
}
// src/gate/culprit.ts
var isGo = ({ file }) => file.endsWith(".go");
var isCode = ({ text, removed }) => /^\s*(?!\/\/|#)\S/m.test(`${text}\n${removed}`);
var termsOf = (text) => text.match(/[\p{L}\p{N}_-]+/gu)?.map(require_verify.plain) ?? [];
function culpritOf(finding, operation, changed, extentOf) {
	const { code, spec, functions = [], part, status } = finding;
	const lines = changed.filter(isCode);
	const [inGo, inSpec] = [lines.filter(isGo), lines.filter((each) => !isGo(each))];
	const names = [
		require_decide.fieldKeyOf(finding),
		part === "header" && finding.subject,
		finding.standIn,
		finding.input?.name.split(".").at(-1)
	].flatMap((each) => each ? require_verify.plain(each) : []);
	const namesIt = ({ text, removed }) => termsOf(`${text} ${removed}`).some((term) => names.includes(term));
	const within = (among, file, from, to) => among.filter((each) => each.file === file && from <= each.line && each.line <= to);
	const isGuardOrRoute = part === "credentials" || part === "route" || [
		401,
		403,
		405
	].includes(status) || finding.rule === "route_gone";
	const inFunctions = functions.flatMap(({ file, from, to }) => within(inGo, file, from, to));
	const inPromise = within(inSpec, spec.file, spec.line, extentOf(spec));
	const [found] = [
		isGuardOrRoute ? routeLines(operation, inGo) : [],
		code ? within(inGo, code.file, code.line, code.line) : [],
		inFunctions.filter(namesIt),
		inGo.filter((each) => each.file === code?.file && namesIt(each)),
		inGo.filter(namesIt),
		inPromise.filter(namesIt),
		inSpec.filter(namesIt),
		inPromise,
		inFunctions,
		require_leftovers.uniqueBy(lines, ({ file, hunk }) => `${file}:${hunk}`).length === 1 ? lines : []
	].flat();
	if (found) return {
		file: found.file,
		line: found.line
	};
	return inGo.length === 0 && inSpec.length > 0 ? spec : void 0;
}
function routeLines({ method, path: template }, lines) {
	const outline = (route) => route.replace(/\{[^}]*\}|[:*]\w+/g, "*").replace(/\/$/, "");
	const registers = (text) => [...text.matchAll(/["`](?:[A-Z]+ +)?(\/[^"`]+)["`]/g)].some(([, route = ""]) => outline(template).endsWith(outline(route)) || outline(route).endsWith(outline(template)));
	const hasMethod = (text) => registers(text) && require_verify.words(text).includes(method.toLowerCase());
	return [hasMethod, registers].flatMap((test) => [...lines.filter(({ text }) => test(text)), ...lines.filter(({ removed }) => test(removed))]);
}
function extentsIn(root) {
	const depths = new Map();
	return ({ file, line }) => {
		const all = require_leftovers.remember(depths, file, () => require_verify.readText(node_path.default.join(root, file), file).split("\n").map((each) => each.search(/\S/)));
		const next = all.findIndex((depth, index) => index >= line && depth >= 0 && depth <= (all[line - 1] ?? 0));
		return next < 0 ? all.length : next;
	};
}
// src/gate/differences.ts
async function traceNewDrift(results, head, old, base) {
	const isNew = (finding, { claim }) => finding.isNew || require_kinds.comparesBy(claim) !== void 0;
	const found = results.flatMap((result) => result.findings.filter((each) => isNew(each, result)).map((finding) => ({
		result,
		finding
	})));
	if (found.length === 0) return;
	const [changed, extentOf] = [await base.changedLines(), extentsIn(head.checkout.root)];
	const answers = require_leftovers.groupBy(old.judgement.learned.answers, ({ step }) => step);
	const kept = new Set(old.judgement.results.flatMap(({ claim, verdict }) => verdict === "refuted" ? claim : []));
	const looksForBreaks = require_sweep.thoroughKinds(head.checkout.options).some((kind) => kind.comparesBy);
	for (const { result, finding } of found) {
		if (result.test) finding.changedAt = culpritOf(finding, result.test.operation, changed, extentOf);
		const there = answers.get(finding.step) ?? [];
		const sends = ({ fields = [], headers = [] }) => finding.part === "header" ? headers.includes(finding.subject) : fields.some(({ path }) => require_kinds.showPath(path) === require_kinds.showPath(finding.path ?? []));
		const answer = there.find(({ status }) => status === finding.status) ?? there.at(-1);
		if (answer) finding.onBase = {
			status: answer.status,
			sent: there.some(sends)
		};
		const isInSpec = finding.changedAt && !finding.changedAt.file.endsWith(".go");
		finding.breaksClients = looksForBreaks && kept.has(result.claim) && !isInSpec && finding.rule !== "undocumented_error";
	}
}
function changeOf(results, head, old) {
	const isSameSpec = head.spec.digest() === old.spec.digest();
	const before = (operation) => require_media_types.counterpartOf(operation, old.spec);
	const differs = (operation) => !isSameSpec && signatureOf(operation) !== signatureOf(before(operation));
	const reachedIn = ({ judgement }) => new Set(judgement.reach.flatMap(({ key, reached }) => reached ? key : []));
	const [reached, reachedBefore] = [reachedIn(head), reachedIn(old)];
	const byOperation = require_leftovers.groupBy(results, ({ operation }) => operation);
	const wasUnreadable = new Set(old.judgement.results.flatMap(({ reason, operation = "" }) => reason === "not_in_spec" ? require_media_types.outlineOf(operation) : []));
	const hasNewDrift = (key = "") => byOperation.get(key)?.some(({ findings }) => findings.some(({ isNew }) => isNew !== false));
	const blockers = new Map(head.judgement.reach.map((each) => [each.key, require_decide.blockerOf(each)]));
	const unchecked = head.spec.operations.flatMap((operation) => {
		const { key } = operation;
		const errors = byOperation.get(key)?.filter(({ verdict, undecidable }) => verdict === "error" && !undecidable) ?? [];
		const entry = (why, advice = errors[0]?.message) => advice === void 0 ? [] : [{
			operation: key,
			why,
			location: head.spec.locate(operation.node),
			advice
		}];
		const unreadable = errors.find(({ reason, claim }) => reason === "not_in_spec" && claim.swept);
		if (unreadable && !wasUnreadable.has(require_media_types.outlineOf(key))) return entry("unreadable", unreadable.message);
		if (hasNewDrift(key)) return [];
		const older = before(operation);
		if (reached.has(key)) {
			const names = older && differs(operation) ? require_kinds.lostInputs(older, operation).map((each) => require_verify.quoted(require_kinds.nameOf(each))) : [];
			const advice = `If clients send ${require_verify.listed(names, 5)}, go on reading it, and mark it deprecated first.`;
			return names.length > 0 ? entry("input", advice) : [];
		}
		if (hasNewDrift(blockers.get(key))) return [];
		if (!older) return entry("new");
		return reachedBefore.has(older.key) ? entry("lost") : differs(operation) ? entry("changed") : [];
	});
	const added = head.spec.operations.filter((each) => !before(each) && reached.has(each.key) && !hasNewDrift(each.key));
	const harmless = head.spec.operations.filter((each) => before(each) && !hasNewDrift(each.key));
	const undocumented = [head, old].map(undocumentedIn);
	const addedFields = harmless.flatMap((operation) => {
		const [now, then] = undocumented.map((byOutline) => byOutline.get(require_media_types.outlineOf(operation.key)));
		const [documented, documentedBefore] = differs(operation) ? [operation, before(operation)].map(fieldNamesOf) : [];
		const isNew = (subject) => !then?.has(subject) && !documentedBefore?.has(subject);
		return [...[...documented ?? []].filter((each) => !documentedBefore?.has(each)).map((subject) => ({
			subject,
			documented: true
		})), ...[...(then && now) ?? []].filter(isNew).map((subject) => ({
			subject,
			documented: false
		}))].map((each) => ({
			operation: operation.key,
			...each
		}));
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
	const fixed = judgement.results.flatMap((result) => result.findings.filter((finding) => refuted.has(result.claim) && !isStillThere(result, finding)).map((finding) => ({
		operation: result.operation ?? "",
		finding
	})));
	return require_leftovers.uniqueBy(fixed, ({ finding }) => require_decide.causeOf(finding));
}
function undocumentedIn({ judgement: { learned, service } }) {
	const operationOf = new Map(service?.plan.steps.map(({ id, operation }) => [id, require_media_types.outlineOf(operation)]));
	const byOutline = require_leftovers.groupBy(learned.answers.filter(({ status }) => status < 300), ({ step }) => operationOf.get(step) ?? "");
	return new Map([...byOutline].map(([key, answers]) => [key, new Set(answers.flatMap(({ undocumented = [] }) => undocumented))]));
}
var fieldNamesOf = (operation) => new Set((operation ? require_kinds.successShapesOf(operation) : []).flatMap((root) => require_kinds.nameableFieldsOf(root).fields.map(({ path }) => require_kinds.showPath(path))));
function signatureOf(operation) {
	const seen = new Set();
	const queue = operation ? [operation.node] : [];
	const parts = [require_verify.toJson(operation?.security ?? [])];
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
	if (judgement.problem) return judgement.results.some(({ reason }) => reason === "not_reached") ? blameConfiguredRequest(head, base) : judgement;
	host.progress(`Comparing with ${options.base}`);
	const claims = judgement.results.map(({ claim }) => claim);
	const given = claims.filter((claim) => require_kinds.comparesBy(claim) === "base");
	const differs = (spec) => spec.digest() !== head.spec.digest();
	const ofBaseSpec = new Map();
	const claimsOf = (spec) => require_leftovers.remember(ofBaseSpec, spec, () => [...given, ...differs(spec) ? require_sweep.sweep(spec, options, [], "base") : []]);
	const roundFor = (spec) => ({
		claims: require_leftovers.uniqueBy([...claims, ...claimsOf(spec)]),
		baseline: {
			answers: new Map(),
			otherSpec: differs(spec) ? head.spec : void 0
		},
		plan: {
			summarise: true,
			behindEnvelopes: true
		}
	});
	const old = await base.judge(roundFor, head);
	if (old instanceof require_verify.GateError) return withoutBase(head, {
		unchanged: false,
		why: old.message
	}, compares);
	const notes = options["only-new"] ? await markNew(head, old, base) : [];
	const regressions = await compareByHeadSpec(head, old, claims.filter((claim) => require_kinds.comparesBy(claim) === "head"));
	const breaks = await compareByBaseSpec(head, old, claimsOf(old.spec));
	const compared = new Map([...regressions.results, ...breaks.results].map((each) => [each.claim, each]));
	const results = blameCauses([...judgement.results.map((each) => compared.get(each.claim) ?? each), ...breaks.results.filter(({ claim }) => claim.swept)]);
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
	const results = judgement.results.map((each) => require_kinds.comparesBy(each.claim) ? {
		...require_decide.errorResult(each.claim, "not_observed", message),
		operation: each.operation,
		undecidable: true
	} : each);
	const effects = [findings.length > 0 && "all drift counts as new", compares && "regressions and breaking changes were not looked for"].filter(Boolean);
	const notes = base.unchanged || judgement.problem ? [] : [`The base commit could not be judged, so ${effects.join(", and ")}. ${base.why}`];
	return {
		...judgement,
		results,
		notes: [...judgement.notes, ...notes]
	};
}
async function blameConfiguredRequest(head, base) {
	const { judgement } = head;
	const { problem, results } = judgement;
	const claims = results.map(({ claim }) => claim).filter((claim) => !require_kinds.comparesBy(claim));
	const old = await base.judge(() => ({ claims }), head);
	if (!problem || old instanceof require_verify.GateError) return judgement;
	const message = `This change broke it: ${problem.message} On the base commit it works.`;
	return {
		...judgement,
		problem: new require_verify.GateError(message, "Mend the service, or the config file if the change is meant.", problem.output)
	};
}
// src/gate/files-written.ts
async function filesWritten({ root, builder, markStart }) {
	const args = [
		root,
		...[
			"(",
			"-name",
			".git",
			"-o",
			"-name",
			"node_modules",
			"-o",
			"-path",
			node_path.default.join(node_path.default.dirname(builder.scratch), "contract-gate-*"),
			")",
			"-prune"
		],
		"-o",
		"-type",
		"f",
		"-newer",
		markStart(),
		"-print0"
	];
	const files = ((await require_repository.ask("find", args, root, require_verify.childEnvironment()).catch(() => void 0))?.stdout.split("\0") ?? []).filter(Boolean).map((file) => node_path.default.relative(root, file)).sort();
	if (files.length === 0) return [];
	return [`While the service ran, ${require_verify.count(files.length, "file")} changed in the checkout: ${require_verify.listed(files, 5)}. Point its data at a temporary folder, such as $HOME.`];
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
	e164: () => require_kinds.phrase("+1202555", require_kinds.digits(4)),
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
	ulid: () => require_kinds.phrase("01ARZ3NDEKTSV4RRFF", require_kinds.digits(8)),
	json: () => "{}",
	semver: () => "1.0.0",
	latitude: () => 51.5,
	longitude: () => .12,
	future: () => require_kinds.time(30, "date-time"),
	past: () => require_kinds.time(-30, "date-time"),
	unique: () => require_kinds.phrase("gate", require_kinds.letters(8))
};
function inLayout(layout) {
	if (layout === "2006-01-02") return require_kinds.time(2, "date");
	if (layout.startsWith("2006-01-02T15:04:05Z")) return require_kinds.time(2, "date-time");
	return layout.replace("2006", "2030").replace(/Z07:?00/, "Z").replace(/-07(:?00)$/, "+00$1");
}
function lessonOf(rule, argument, sort) {
	const [least, most] = BOUNDS[sort];
	const bound = (keyword, value) => keyword && Number.isFinite(value) ? { schema: { [keyword]: value } } : void 0;
	const given = argument === void 0 ? void 0 : Number(argument);
	const typed = (text) => sort === "number" ? Number(text) : text;
	switch (rule) {
		case "required": return {
			include: true,
			schema: sort === "array" ? { minItems: 1 } : { not: { enum: [
				0,
				false,
				""
			] } }
		};
		case "min":
		case "gte": return bound(least, given ?? (sort === "array" ? 2 : 24));
		case "gt": return bound(least, (given ?? 0) + 1);
		case "max":
		case "lte": return bound(most, given ?? (sort === "string" ? 5 : 1));
		case "lt": return bound(most, (given ?? 2) - 1);
		case "len": return least && most && given ? { schema: {
			[least]: given,
			[most]: given
		} } : void 0;
		case "eq":
		case "oneof": return argument ? { value: sort === "boolean" ? argument === "true" : typed(argument.match(/'([^']*)'|\S+/)?.findLast(Boolean) ?? "") } : void 0;
		case "datetime": return argument ? { value: inLayout(argument) } : void 0;
		case "startswith":
		case "contains":
		case "containsany": return argument ? { value: require_kinds.phrase(argument, require_kinds.letters(6)) } : void 0;
		case "endswith": return argument ? { value: require_kinds.phrase(require_kinds.letters(6), argument) } : void 0;
		case "pattern": return { schema: { pattern: argument } };
	}
	const [format, pattern, value] = [
		require_leftovers.own(FORMATS, rule),
		require_leftovers.own(PATTERNS, rule),
		require_leftovers.own(VALUES, rule)
	];
	return format ? { schema: { format } } : pattern ? { schema: { pattern } } : value && { value: value() };
}
// src/learning/refusals.ts
var NAMING = /^(field|name|loc|location|pointer|param|parameter|path|property|key|source|instancepath)$/;
function complaintsIn(text) {
	const found = [];
	const visit = (value, context) => {
		if (typeof value === "string") for (const each of value.split(/\n|; |,? and (?=\S+ (?:is|must|should) )| \| /)) found.push([...context, each].join(" "));
		else if (Array.isArray(value)) for (const each of value) visit(each, context);
		else if (require_leftovers.isDictionary(value)) {
			const entries = Object.entries(value);
			const names = entries.flatMap(([key, each]) => NAMING.test(require_verify.plain(key)) ? [each].flat().filter((name) => typeof name === "string") : []);
			const { tag, param } = value;
			if (typeof tag === "string") found.push(`${names[0]} '${tag}${param ? `=${param}` : ""}' tag`);
			for (const [key, each] of entries) visit(each, [...NAMING.test(require_verify.plain(key)) ? [] : names, ...WRAPPERS.test(require_verify.plain(key)) ? [] : [key]]);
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
	["min", "(?:at least|no less than|greater than or equal to|>=|min(?:imum)?(?: \\w+){0,3}(?: of| is)?:?|less than minimum) #"],
	["max", "(?:at most|no more than|no greater than|less than or equal to|<=|max(?:imum)?(?: \\w+){0,3}(?: of| is)?:?|not exceed|greater than maximum) #"],
	["gt", "(?:(?:must|should) be (?:greater|more|longer) than|>) #"],
	["lt", "(?:(?:must|should) be (?:less|shorter) than|<) #"],
	["gt", "positive"],
	["oneof", "(?:one of|allowed values(?: are)?|must be either|must be in)[^\\w]*(?:the (?:following|allowed values)\\W*)?([\\w.-]+)"],
	["pattern", "(?:match|matches)(?: the)?(?: pattern| regular expression| regex)?:? [\"'`]?(\\^.*\\$)"],
	["datetime", " as \"([^\"]*(?:2006|15:04)[^\"]*)\""],
	["required", "required|missing|blank|(?:not|n't|cannot) be (?:empty|null)|must be (?:set|provided|specified)|not set"],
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
	const reference = (complaint.match(LAYOUT)?.[0].toUpperCase())?.replace("HH:MM", "15:04").replace(/YYYY|MM|DD|SS/g, (part) => ({
		YYYY: "2006",
		MM: "01",
		DD: "02"
	})[part] ?? "05");
	return [...SAYINGS.flatMap(([rule, saying]) => {
		const found = complaint.match(saying);
		return found ? [[rule, found[1]]] : [];
	}), ...reference ? [["datetime", reference]] : []];
}
function inputNamedBy(complaint, inputs, sent) {
	const said = ` ${require_verify.words(complaint.replace(/(?:\w+(?:\[\d+\])?[./])+(?=\w)/g, "")).join(" ")} `;
	const nameOf = ({ path }) => path.at(-1) ?? "";
	const at = (input) => Math.min(...[require_verify.words(nameOf(input)).join(" "), require_verify.plain(nameOf(input))].map((name) => `${said}${name} `.indexOf(` ${name} `)));
	const named = inputs.filter((each) => at(each) < said.length - 1).sort((a, b) => at(a) - at(b) || nameOf(b).length - nameOf(a).length);
	const quotes = (input) => complaint.includes(`"${require_leftovers.own(sent, require_verify.plain(nameOf(input)))}"`);
	return inputs.find(quotes) ?? named[0];
}
function lessonsIn({ text, sent = {} }, operation) {
	const inputs = require_kinds.inputsOf(operation);
	return complaintsIn(text).flatMap((complaint) => {
		const input = inputNamedBy(complaint, inputs, sent);
		const rules = rulesIn(complaint);
		if (!input) {
			const name = rules.some(([rule]) => rule === "required") && complaint.match(/(?:for '|field:? ["'`]|property ["'`]?|^(?=\w+:? (?:is|cannot) ))(\w+)/)?.[1];
			return name && operation.inputs().body ? [[[name], { undocumented: true }]] : [];
		}
		const lessons = rules.flatMap(([rule, argument]) => lessonOf(rule, argument, sortOf(input.shape)) ?? []);
		return (lessons.length > 0 || input.required ? lessons : [{ omit: true }]).map((lesson) => [input.path, lesson]);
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
	const inputs = require_kinds.inputsOf(operation).filter(({ parameter }) => !parameter || parameter.in === "query");
	return [...require_leftovers.groupBy(inputs, ({ path, parameter }) => parameter ? "query" : require_verify.toPointer(path.slice(0, -1))).values()].flatMap((siblings) => {
		const [{ path, parameter }] = siblings;
		return (bestFit(structs, siblings) ?? []).flatMap(({ key, type, rules = "" }) => {
			const input = siblings.find((each) => require_verify.plain(each.path.at(-1) ?? "") === require_verify.plain(key));
			const [tags = [], ofItems = []] = rules.split(/,?\bdive\b/).map(tagsIn);
			if (!input && (parameter || !tags.some(([rule]) => rule === "required"))) return [];
			const schema = {
				type: JSON_TYPES.find(([pattern]) => pattern.test(type))?.[1] ?? "string",
				...type === "Time" && { format: "date-time" }
			};
			const sort = sortOf(input?.shape ?? siblings[0].shape.blank().narrowed(schema));
			const lessons = [...input ? [] : [{
				undocumented: true,
				schema
			}], ...tags.flatMap(([rule = "", argument]) => lessonOf(rule, argument, sort) ?? [])];
			const items = input?.shape.items();
			const forItems = items?.properties().size === 0 ? ofItems.flatMap(([rule = "", argument]) => lessonOf(rule, argument, sortOf(items)) ?? []) : [];
			const at = input?.path ?? [...path.slice(0, -1), key];
			return [...lessons.map((lesson) => [at, lesson]), ...forItems.map((lesson) => [[...at, "[]"], lesson])];
		});
	});
}
function bestFit(structs, inputs) {
	const names = new Set(inputs.map(({ path }) => require_verify.plain(path.at(-1) ?? "")));
	const likeness = (fields) => {
		const shared = fields.filter(({ key }) => names.has(require_verify.plain(key))).length;
		return shared / (names.size + fields.length - shared);
	};
	return structs.filter((each) => likeness(each) >= .5).sort((a, b) => likeness(b) - likeness(a))[0];
}
// src/gate/learn.ts
var MOST_ROUNDS = 6;
var MAY_BE_MENDED = [
	400,
	409,
	422,
	500
];
async function runAndLearn(round, spec, checkout) {
	const { options, host } = checkout;
	const plannerWith = (lessons) => require_leftovers.lazy(() => new Planner(spec, options, host.secrets, true, lessons));
	const untaught = new Map();
	const planner = plannerWith(untaught);
	const first = await runRound({
		...round,
		planner
	}, checkout);
	const lessons = new Map();
	const known = new Map(first.reach.map((each) => [each.key, each]));
	const operationOf = (key) => require_media_types.counterpartOf({ key: key ?? "" }, spec) ?? [];
	let hasGained = false;
	for (let rounds = 0, latest = first; rounds < MOST_ROUNDS && !latest.problem; rounds++) {
		const taught = await learnFrom(latest.reach, lessons, spec, checkout);
		const unheard = latest.reach.flatMap(({ reached, waitsOn }) => !reached && waitsOn && !known.has(waitsOn) ? operationOf(waitsOn) : []);
		const unblocked = [...known.values()].flatMap(({ key, reached, waitsOn }) => !reached && known.get(waitsOn ?? "")?.reached && hasGained ? operationOf(key) : []);
		const reach = require_leftovers.uniqueBy([
			...taught,
			...unheard,
			...unblocked
		]);
		if (reach.length === 0) break;
		host.progress(`Trying ${require_verify.count(reach.length, "operation")} again with what the service has said`);
		latest = await runRound({
			planner: plannerWith(lessons),
			claims: [],
			reach
		}, checkout);
		for (const each of latest.reach) {
			hasGained ||= each.reached && lessons.size > 0;
			known.set(each.key, each.reached ? each : {
				...each,
				waitsOn: known.get(each.waitsOn ?? "")?.reached ? void 0 : each.waitsOn
			});
		}
	}
	const claimed = new Set(first.reach.map(({ key }) => key));
	const causes = [...known.values()].filter(({ key }) => !claimed.has(key));
	if (!hasGained) return {
		checkout,
		spec,
		planner,
		lessons: untaught,
		judgement: {
			...first,
			causes
		}
	};
	const taught = plannerWith(lessons);
	const last = await runRound({
		...round,
		planner: taught
	}, checkout);
	if (last.problem) return {
		checkout,
		spec,
		planner,
		lessons: untaught,
		judgement: first
	};
	const results = last.results.map((each, index) => each.verdict !== "confirmed" && first.results[index]?.verdict === "confirmed" ? first.results[index] : each);
	return {
		checkout,
		spec,
		planner: taught,
		lessons,
		judgement: {
			...last,
			results,
			causes
		}
	};
}
async function learnFrom(reach, lessons, spec, checkout) {
	const taught = [];
	for (const { key, refusals = [], waitsOn, wall } of reach) {
		const mendable = refusals.filter(({ status }) => MAY_BE_MENDED.includes(status));
		const operation = mendable.length > 0 && require_media_types.counterpartOf({ key }, spec);
		if (!operation || waitsOn || wall) continue;
		const fromTags = mendable.some(({ status }) => status < 500) ? lessonsFromTags(await checkout.structs(), operation) : [];
		const before = require_verify.toJson([...require_credentials.lessonsFor(lessons, operation)]);
		for (const [path, lesson] of [...mendable.flatMap((each) => lessonsIn(each, operation)), ...fromTags]) require_credentials.teach(lessons, operation, path, lesson);
		const after = [...require_credentials.lessonsFor(lessons, operation)];
		if (require_verify.toJson(after) === before) continue;
		taught.push(operation);
		for (const [path, lesson] of after) checkout.host.debug(`${key}: learned of ${require_verify.quoted(require_kinds.showPath(path.split("\n")))}: ${require_verify.toJson(lesson)}`);
	}
	return taught;
}
// src/gate/likeliest-cause.ts
function likeliestCause({ reach, logins = [] }) {
	const refused = new Set(reach.flatMap(({ key, status }) => require_decide.isRefusal(status) && !logins.includes(key) ? key : []));
	const causes = reach.map((each) => {
		const { status = 0, unrouted, wall } = each;
		if (wall) return wall;
		if (unrouted) return "The paths answer as if they did not exist. Set base-path.";
		const cause = require_decide.blockerOf(each);
		if (cause && !refused.has(cause)) return `They wait on ${cause}, which fails. Give it values, or write a login or a setup.`;
		if (cause || require_decide.isRefusal(status)) return "The requests are refused. Give credentials, or a login in the config file.";
		if (status >= 400 && status < 500) return "The requests are rejected. Give values or headers that the service accepts.";
		return "The service fails or gives no answer. Start what it depends on, with services: or before-start.";
	});
	const [commonest] = [...require_leftovers.groupBy(causes, (each) => each).values()].sort((a, b) => b.length - a.length);
	return commonest?.[0] ?? "The spec has no operation that is not skipped.";
}
// src/gate/judge.ts
async function judge(given, head, event) {
	const { options, host } = head;
	const routes = require_sweep.thoroughKinds(options).some((kind) => kind.raiseFromRoutes) ? head.routes().catch(() => []) : [];
	let spec;
	try {
		spec = await head.spec();
	} catch (error) {
		return failed(given, "not_in_spec", host.explain(error));
	}
	require_document.shareCores();
	const validate = require_leftovers.lazy(() => host.timed("Validating the spec", spec.validate));
	const compares = given.some(require_kinds.comparesBy) || require_sweep.thoroughKinds(options).some((kind) => kind.comparesBy);
	const judgement = await withBase(head, spec, event, async (finding) => {
		const base = compares ? await finding() : void 0;
		(base instanceof Base && await base.startBuild() || head).whileWaiting.push(validate);
		const claims = [...given, ...require_sweep.sweep(spec, options, await routes)];
		const baseline = base instanceof Base ? { answers: new Map() } : void 0;
		const side = await runAndLearn({
			claims,
			baseline,
			plan: { summarise: baseline !== void 0 }
		}, spec, head);
		const hasDrift = options["only-new"] && side.judgement.results.some(({ verdict }) => verdict === "confirmed");
		const judged = compares || hasDrift ? await judgeChange(side, await finding(), compares) : side.judgement;
		return {
			...judged,
			learned: {
				...judged.learned,
				lessons: side.lessons
			}
		};
	});
	const fault = await validate();
	const notes = [
		...judgement.notes,
		...fault ? [`The spec is not valid at ${require_verify.showLocation(fault.at)}: ${require_verify.shorten(fault.what, 300)}. The gate reads it all the same.`] : [],
		...await filesWritten(head)
	];
	return requireReach(withoutUndecidable({
		...judgement,
		notes
	}), options);
}
function withoutUndecidable(judgement) {
	const isInVain = ({ claim, undecidable }) => claim.swept === "thorough" && undecidable;
	const routes = judgement.results.filter((each) => isInVain(each) && require_kinds.kindNamed(each.claim.kind)?.raiseFromRoutes);
	const named = require_verify.listed(routes.map(({ claim }) => `${claim.method} ${claim.path}`), MOST_NAMED);
	const note = `The source has ${require_verify.count(routes.length, "route")} that the spec lacks and that no GET can prove: ${named}.`;
	return {
		...judgement,
		results: judgement.results.filter((each) => !isInVain(each)),
		notes: routes.length > 0 ? [...judgement.notes, note] : judgement.notes
	};
}
var MOST_NAMED = 20;
function requireReach(judgement, options) {
	const { problem, reach, results } = judgement;
	const hasRegression = results.some(({ claim, verdict }) => require_kinds.comparesBy(claim) && verdict === "confirmed");
	if (problem || options["sweep-kinds"].length === 0 || hasRegression || reach.some(({ reached }) => reached)) return judgement;
	return {
		...judgement,
		problem: new require_verify.GateError("No operation was reached, so no success was checked.", likeliestCause(judgement))
	};
}
// src/verify/conclude.ts
async function conclude(claims, head, event) {
	const fixing = () => Promise.resolve().then(() => require("./remedies.js"));
	head.whileWaiting.push(fixing, head.host.loadReport);
	const decided = require_decide.decide(await judge(claims, head, event), head.root, head.options);
	if (decided.problem || decided.drifts.length === 0) return decided;
	const { withRemedies } = await fixing();
	return head.host.timed("Proving the patch", () => withRemedies(decided, head));
}
exports.Planner = Planner;
exports.conclude = conclude;
exports.runRound = runRound;
exports.shownBy = shownBy;
