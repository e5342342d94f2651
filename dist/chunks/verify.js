"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_leftovers = require("./leftovers.js");
let node_crypto = require("node:crypto");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_os = require_rolldown_runtime.__toESM(node_os, 1);
// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
	const n = a.length;
	const m = b.length;
	const lst = 1 << n - 1;
	let pv = -1;
	let mv = 0;
	let sc = n;
	let i = n;
	while (i--) peq[a.charCodeAt(i)] |= 1 << i;
	for (i = 0; i < m; i++) {
		let eq = peq[b.charCodeAt(i)];
		const xv = eq | mv;
		eq |= (eq & pv) + pv ^ pv;
		mv |= ~(eq | pv);
		pv &= eq;
		if (mv & lst) sc++;
		if (pv & lst) sc--;
		mv = mv << 1 | 1;
		pv = pv << 1 | ~(xv | mv);
		mv &= xv;
	}
	i = n;
	while (i--) peq[a.charCodeAt(i)] = 0;
	return sc;
};
var myers_x = (b, a) => {
	const n = a.length;
	const m = b.length;
	const mhc = [];
	const phc = [];
	const hsize = Math.ceil(n / 32);
	const vsize = Math.ceil(m / 32);
	for (let i = 0; i < hsize; i++) {
		phc[i] = -1;
		mhc[i] = 0;
	}
	let j = 0;
	for (; j < vsize - 1; j++) {
		let mv = 0;
		let pv = -1;
		const start = j * 32;
		const vlen = Math.min(32, m) + start;
		for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		for (let i = 0; i < n; i++) {
			const eq = peq[a.charCodeAt(i)];
			const pb = phc[i / 32 | 0] >>> i & 1;
			const mb = mhc[i / 32 | 0] >>> i & 1;
			const xv = eq | mv;
			const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			let ph = mv | ~(xh | pv);
			let mh = pv & xh;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
	}
	let mv = 0;
	let pv = -1;
	const start = j * 32;
	const vlen = Math.min(32, m - start) + start;
	for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
	let score = m;
	for (let i = 0; i < n; i++) {
		const eq = peq[a.charCodeAt(i)];
		const pb = phc[i / 32 | 0] >>> i & 1;
		const mb = mhc[i / 32 | 0] >>> i & 1;
		const xv = eq | mv;
		const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
		let ph = mv | ~(xh | pv);
		let mh = pv & xh;
		score += ph >>> m - 1 & 1;
		score -= mh >>> m - 1 & 1;
		if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
		if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
		ph = ph << 1 | pb;
		mh = mh << 1 | mb;
		pv = mh | ~(xv | ph);
		mv = ph & xv;
	}
	for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
	return score;
};
var distance = (a, b) => {
	if (a.length < b.length) {
		const tmp = b;
		b = a;
		a = tmp;
	}
	if (b.length === 0) return a.length;
	if (a.length <= 32) return myers_32(a, b);
	return myers_x(a, b);
};
var closest = (str, arr) => {
	let min_distance = 1e400;
	let min_index = 0;
	for (let i = 0; i < arr.length; i++) {
		const dist = distance(str, arr[i]);
		if (dist < min_distance) {
			min_distance = dist;
			min_index = i;
		}
	}
	return arr[min_index];
};
// src/support/words.ts
var words = require_leftovers.memoised((name) => name.replace(/([\p{Ll}\d])(\p{Lu})/gu, "$1 $2").replace(/(\p{Lu})(\p{Lu}(?!s$)\p{Ll})/gu, "$1 $2").toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean));
var plain = require_leftovers.memoised((name) => words(name).join(""));
var snake = require_leftovers.memoised((name) => words(name).join("_"));
function shorten(text, most) {
	return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
var quoted = (text) => `"${shorten(text, 200)}"`;
var number$1 = (amount) => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
function count(amount, noun, plural = `${noun}s`) {
	return `${number$1(amount)} ${amount === 1 ? noun : plural}`;
}
var listed = (items, most) => `${items.slice(0, most).join(", ")}${items.length > most ? ` and ${number$1(items.length - most)} more` : ""}`;
function suggestion(typed, names) {
	if (names.length === 0) return "";
	const start = typed.slice(0, 200);
	const nearest = names.find((name) => plain(name) === plain(start)) ?? closest(start, names);
	if (distance(plain(start), plain(nearest)) <= Math.max(2, start.length / 3)) return `Did you mean ${quoted(nearest)}?`;
	return names.length <= 12 ? `Use one of: ${names.join(", ")}.` : "";
}
var escapePattern = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
var pascal = require_leftovers.memoised((text) => {
	return words(text.slice(0, 200)).map((word) => word.normalize("NFKD").replace(/[^a-z\d]/g, "")).map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("").slice(0, 60);
});
function likelyMeant(typed, names = []) {
	const nearest = names.length > 0 ? closest(typed, names) : void 0;
	return nearest && distance(plain(typed), plain(nearest)) <= Math.min(2, (typed.length - 1) / 2) ? nearest : void 0;
}
function occursMoreThan(text, pattern, most) {
	let found = 0;
	while (found <= most && pattern.test(text)) found++;
	return found > most;
}
// src/conventions/secrets.ts
var SECRET_NAMES = "(^|_)(pass|password|passwd|passphrase|passcode|pwd|secret|token|jwt|auth|authorization|cookie|credentials?|session|signature|otp|pin|cvv|cvc|apikey|(api|access|private|license|subscription)_key)(_|$)";
var secretName = new RegExp(SECRET_NAMES);
var ABOUT_SECRET_NAMES = "_(type|ttl|length|enabled|required|mode|method|provider|issuer|count|expiry|expires(_in|_at)?)$";
var aboutSecretName = new RegExp(ABOUT_SECRET_NAMES);
var isSecretName = (name) => secretName.test(snake(name)) && !aboutSecretName.test(snake(name));
var CSRF_NAMES = "csrf|xsrf|forgery";
var isCsrfName = (name) => new RegExp(CSRF_NAMES, "i").test(name);
function passwordsIn(command) {
	const text = command.slice(0, 8e3);
	const inAddress = [...text.matchAll(/(?:^|[\s='"/])[\w.-]*:([^/@\s]+)@/g)].map(([, password = ""]) => password);
	const named = [...text.matchAll(/(?<![\w.-])(?=(?:-+([\w.-]+) +|([\w.-]+)=)["']?([^-$\s"'&;][^\s"'&;]*))/g)].flatMap(([, flag, key, value = ""]) => holdsSecret(flag ?? key ?? "") && !/^(true|false)$/.test(value) ? value : []);
	return [...inAddress, ...named];
}
var ABOUT_A_SECRET = /^(name|header|url|uri|type|mode|method|path|file|dir|provider|issuer|domain|ttl|length|enabled)$/;
var holdsSecret = (name) => isSecretName(name) && !ABOUT_A_SECRET.test(snake(name).split("_").at(-1) ?? "");
// src/support/errors.ts
var GateError = class extends Error {
	tip;
	output;
	trace;
	constructor(message, tip, output, trace) {
		super(message);
		this.tip = tip;
		this.output = output;
		this.trace = trace;
	}
};
var Unverifiable = class extends Error {
	reason;
	constructor(reason, message) {
		super(message);
		this.reason = reason;
	}
};
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function asGateError(error) {
	if (error instanceof GateError) return error;
	if (error instanceof Error && "syscall" in error) return new GateError(error.message, "Check that the path exists and that this user may use it.");
	return new GateError(`Contract Gate failed: ${messageOf(error)}`, "This is a fault in the gate. Please report it, with the stack that debug shows.", void 0, error instanceof Error ? error.stack : void 0);
}
var explain = ({ message, tip }) => `${message} ${tip}`;
// src/support/paths.ts
function isInside(folder, file) {
	const relative = node_path.default.relative(folder, file);
	return relative !== ".." && !relative.startsWith(`..${node_path.default.sep}`) && !node_path.default.isAbsolute(relative);
}
var encoded = (text) => encodeURIComponent(Buffer.from(text).toString());
function decoded(text) {
	try {
		return decodeURIComponent(text);
	} catch {
		return text;
	}
}
var uriOf = (file) => file.split("/").map((part) => encoded(part).replaceAll("(", "%28").replaceAll(")", "%29")).join("/");
var showLocation = ({ file, line }) => `${file}:${line}`;
// src/support/json.ts
var BIGINT = (0, node_crypto.randomUUID)();
function toJson(value, indent) {
	try {
		return JSON.stringify(value, null, indent);
	} catch {
		return withBigints(value, indent);
	}
}
function withBigints(value, indent) {
	return JSON.stringify(value, (_key, each) => typeof each === "bigint" ? `${BIGINT}${each}` : each, indent).replace(new RegExp(`"${BIGINT}(-?\\d+)"`, "g"), "$1");
}
var escapeKey = require_leftovers.memoised((key) => key.replaceAll("~", "~0").replaceAll("/", "~1"));
function toPointer(keys) {
	return keys.reduce((pointer, key) => `${pointer}/${escapeKey(key)}`, "");
}
function fromPointer(pointer) {
	return pointer.split("/").slice(1).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}
// src/options/table.ts
var ofType = (type) => (description, rules) => ({
	type,
	description,
	...rules
});
var [text, list, flag, number] = [
	ofType("text"),
	ofType("list"),
	ofType("switch"),
	ofType("number")
];
var TABLE = {
	spec: text("The Swagger 2.0 or OpenAPI 3.x file, in JSON or YAML. Required."),
	claims: list("Claim files or globs, or - for standard input."),
	"claims-json": text("Claims inline, such as the output of an earlier step."),
	sweep: flag("Also raise a claim for every field, type, status, header and auth promise in the spec."),
	"sweep-kinds": list("The kinds for the sweep to raise, on errors too, or all."),
	operation: list("Narrows the sweep to these operations, such as \"POST /payouts\"."),
	"working-directory": text("The Go module's folder, and the service's working directory. Default: the current one."),
	package: text("The package under test. Default: the one main package that serves HTTP."),
	handler: text("A function or variable in the package that gives the handler. Default: start main()."),
	args: list("Arguments for main()."),
	"before-start": text("A shell command to run before each start of the service."),
	"build-tags": list("Go build tags."),
	"base-path": text("The prefix of every path. Default: the spec's, checked against the service."),
	credentials: list("SchemeName=value, with the key, the bare bearer token or user:password."),
	config: text("The config file. Default: contract-gate.yml, if present.", { notInConfig: true }),
	"require-optional": flag("A documented field or header must be sent, even an optional one."),
	"forbid-undocumented": flag("A field that is sent must be documented."),
	timeout: number("Seconds for one request. Default: 10."),
	"start-timeout": number("Seconds for the service to start serving. Default: 60."),
	"fail-on": text("The least severity that fails the step: low, medium, high, critical or none. Default: low.", { notInConfig: true }),
	"fail-on-unverifiable": flag("An unverifiable claim fails the step too, unless it is skipped, not observed or accepted.", { notInConfig: true }),
	"only-new": flag("Drift that the base commit has too does not fail the step.", { notInConfig: true }),
	base: text("The git revision that the change is compared with. Default: the pull request's base.", { notInConfig: true }),
	"allow-breaking": flag("A breaking change is listed, and does not fail the step.", { notInConfig: true }),
	"output-dir": text("Where the results and the generated tests are written. Default: a temporary folder."),
	keep: flag("Also write a small test for each drift into keep/, to commit beside the service."),
	debug: flag("Trace each request, answer and stage, with secrets hidden."),
	"github-token": text("The token that creates the check run. Default: the job's.", {
		notInConfig: true,
		actionOnly: true
	}),
	"check-name": text("The name of the check run. Default: Contract Gate.", { actionOnly: true })
};
var OPTIONS = Object.entries(TABLE).map(([name, option]) => ({
	name,
	...option
}));
// src/support/limits.ts
var MIB = 2 ** 20;
var LIMITS = {
	fileBytes: 64 * MIB,
	nesting: 200,
	aliasedValues: 2e6,
	values: 5e6,
	claims: 1e5,
	responseBytes: 16 * MIB,
	outputBytes: 32 * MIB
};
// src/report/inert.ts
function inert(text) {
	return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => character === "	" ? character : " ").replaceAll("##[", "## [");
}
// src/support/scratch.ts
var nameIn = (root = process.env.RUNNER_TEMP || node_os.default.tmpdir()) => node_path.default.join(node_fs.default.realpathSync(root), `contract-gate-${(0, node_crypto.randomBytes)(6).toString("hex")}`);
function temporaryFolder(folder = nameIn()) {
	node_fs.default.mkdirSync(folder, { mode: 448 });
	return folder;
}
async function withScratch(use, root) {
	const folder = nameIn(root);
	const remove = require_leftovers.hold({ folder });
	try {
		return await use(temporaryFolder(folder));
	} finally {
		remove();
	}
}
// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
	if (x instanceof ArrayBuffer) return true;
	if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
	if (!x || typeof x.byteLength !== "number") return false;
	const s = Object.prototype.toString.call(x);
	return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
	if (x instanceof Uint8Array) return x;
	if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
	if (isAnyArrayBuffer(x)) {
		if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
		try {
			return new Uint8Array(x);
		} catch {
			return new Uint8Array();
		}
	}
	throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
	const u8 = fromSource(input);
	if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
	if (u8.length < 2) return null;
	if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
	if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
	return null;
}
function readText(file, name) {
	const stats = file === 0 ? node_fs.default.fstatSync(file) : node_fs.default.statSync(file, { throwIfNoEntry: false });
	if (!stats || stats.isDirectory()) throw new GateError(`There is no file ${name}.`, "Paths are relative to working-directory.");
	const bytes = stats.size > LIMITS.fileBytes ? void 0 : node_fs.default.readFileSync(file);
	if (!bytes || bytes.length > LIMITS.fileBytes) throw new GateError(`${name} is over the limit of ${LIMITS.fileBytes / MIB} MiB.`, "Split it into several files.");
	try {
		return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
	} catch {
		throw new GateError(`${name} is not UTF-8 text.`, "Save it with the UTF-8 encoding.");
	}
}
function writeFiles(folder, files) {
	const makeFolder = require_leftovers.memoised((each) => node_fs.default.mkdirSync(each, { recursive: true }));
	for (const [name, text] of files) {
		const file = node_path.default.join(folder, name);
		makeFolder(node_path.default.dirname(file));
		node_fs.default.writeFileSync(file, text);
	}
}
// src/support/text-finder.ts
var TextFinder = class {
	byAnchor = new Map();
	scanners;
	add(text) {
		const anchors = (text.match(/[a-z\d]+/gi) ?? []).map((run) => run.slice(-8));
		const crowd = (anchor) => this.byAnchor.get(anchor)?.length ?? 0;
		const [best = ""] = anchors.sort((a, b) => crowd(a) - crowd(b) || b.length - a.length);
		const pattern = require_leftovers.lazy(() => new RegExp(inAnyEncoding(text), "g"));
		require_leftovers.remember(this.byAnchor, best, () => []).push({
			length: text.length,
			pattern
		});
		this.scanners = void 0;
	}
	mayBeIn(text) {
		return this.likelyIn(text).length > 0;
	}
	replaceIn(text, replacement) {
		return this.likelyIn(text).sort((a, b) => b.length - a.length).reduce((rest, { pattern }) => rest.replace(pattern(), replacement), text);
	}
	likelyIn(text) {
		this.scanners ??= [...require_leftovers.groupBy([...this.byAnchor.keys()].filter(Boolean), ({ length }) => length).values()].map((anchors) => new RegExp(anchors.sort().join("|"), "g"));
		const found = new Set([""]);
		for (const scanner of this.scanners) for (let match = scanner.exec(text); match; match = scanner.exec(text)) {
			found.add(match[0]);
			scanner.lastIndex = match.index + 1;
		}
		return [...found].flatMap((anchor) => this.byAnchor.get(anchor) ?? []);
	}
};
var ENTITIES = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;",
	"'": "&apos;"
};
function inAnyEncoding(secret) {
	const eitherCase = (hex) => hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
	return secret.replace(/[^a-zA-Z\d]/gu, (character) => {
		const units = character.split("").map((unit) => `\\\\{1,2}u${eitherCase(unit.charCodeAt(0).toString(16).padStart(4, "0"))}`);
		return `(?:${[
			`\\\\{0,3}${escapePattern(character)}`,
			[...Buffer.from(character)].map((byte) => `%(?:25)?${eitherCase(byte.toString(16).padStart(2, "0"))}`).join(""),
			units.join(""),
			escapePattern(JSON.stringify(character).slice(1, -1)),
			`&#${character.codePointAt(0)};`,
			ENTITIES[character],
			{
				" ": "\\+|%2B",
				"+": " "
			}[character]
		].filter(Boolean).join("|")})`;
	});
}
var Secrets = class {
	values = new Set();
	all = new TextFinder();
	distinctive = new TextFinder();
	add(secret) {
		if (secret.trim().length < 3 || this.values.has(secret)) return;
		this.values.add(secret);
		this.all.add(secret);
		if (isDistinctive(secret)) this.distinctive.add(secret);
	}
	hide(text) {
		return this.all.replaceIn(text, "***");
	}
	hideIn(data) {
		const walk = (value) => {
			if (typeof value === "string") return this.distinctive.replaceIn(value, "***");
			if (Array.isArray(value)) return value.map(walk);
			return require_leftovers.isDictionary(value) ? require_leftovers.mapValues(value, walk) : value;
		};
		return this.distinctive.mayBeIn(textsOf(data).join("\n")) ? walk(data) : data;
	}
	hideInJson(data) {
		const text = toJson(data, 2);
		return this.distinctive.mayBeIn(text) ? toJson(this.hideIn(data), 2) : text;
	}
};
function textsOf(value, texts = []) {
	if (typeof value === "string") texts.push(value);
	else if (Array.isArray(value) || require_leftovers.isDictionary(value)) for (const each of Object.values(value)) textsOf(each, texts);
	return texts;
}
function isDistinctive(secret) {
	return secret.length >= 16 || secret.length >= 6 && /[^a-z]/i.test(secret);
}
// src/support/environment.ts
var OF_THE_RUNNER = /^(INPUT_|ACTIONS_|CONTRACT_GATE_(RUN|REPLAY)$|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/;
var TOKENS = [
	"INPUT_GITHUB-TOKEN",
	"GITHUB_TOKEN",
	"GH_TOKEN",
	"ACTIONS_RUNTIME_TOKEN",
	"ACTIONS_ID_TOKEN_REQUEST_TOKEN"
];
function runnerTokens() {
	return TOKENS.flatMap((name) => process.env[name] || []);
}
function buildEnvironment() {
	return Object.fromEntries(Object.entries(process.env).filter((entry) => entry[1] !== void 0 && !OF_THE_RUNNER.test(entry[0])));
}
function childEnvironment() {
	const tokens = runnerTokens();
	return Object.fromEntries(Object.entries(buildEnvironment()).filter(([, value]) => !tokens.some((token) => value === token || token.length >= 16 && value.includes(token))));
}
// src/support/host.ts
var Host = class {
	progress;
	loadReport;
	secrets = new Secrets();
	debugging = false;
	rounds = 0;
	constructor(progress, loadReport = () => {}) {
		this.progress = progress;
		this.loadReport = loadReport;
	}
	nextRound() {
		return this.rounds++;
	}
	debug(text) {
		if (!this.debugging) return;
		for (const line of this.secrets.hide(text).split("\n")) this.progress(`debug: ${line}`);
	}
	async timed(stage, work) {
		const began = performance.now();
		try {
			return await work();
		} finally {
			this.debug(`${stage} took ${Math.round(performance.now() - began)} ms`);
		}
	}
	explain(error) {
		const { message, tip, output, trace } = asGateError(error);
		if (trace) this.debug(trace);
		return new GateError(this.secrets.hideIn(message), tip, output && this.secrets.hide(output));
	}
};
// src/support/process-group.ts
var KEPT_OUTPUT = 65536;
var LAST_OUTPUT_WAIT_MS = 100;
var endOf = (output) => output.slice(-65536).replace(/^\S*/, "");
function startGroup(program, args, cwd, env, { keepStdin, stdout, stderr } = {}) {
	const mark = (0, node_crypto.randomUUID)();
	require_leftovers.hold({ mark });
	const child = (0, node_child_process.spawn)(program, args, {
		cwd,
		env: {
			...env,
			[require_leftovers.MARK]: mark
		},
		detached: true,
		stdio: [
			keepStdin ? "pipe" : "ignore",
			stdout ?? "pipe",
			stderr ?? "pipe",
			"pipe"
		]
	});
	const end = child.pid ? require_leftovers.hold({
		group: child.pid,
		mark
	}) : void 0;
	require_leftovers.forget({ mark });
	let output = "";
	const streams = [child.stdout, child.stderr].flatMap((stream) => stream ?? []);
	for (const stream of streams) stream.setEncoding("utf8").on("data", (chunk) => {
		output += chunk;
		if (output.length > 131072) output = endOf(output);
	});
	const drained = Promise.all(streams.map((stream) => new Promise((resolve) => stream.on("close", resolve))));
	const ended = new Promise((resolve) => {
		child.on("error", (error) => resolve({
			succeeded: false,
			neverStarted: true,
			output: error.message
		}));
		child.on("exit", (code) => {
			const finish = () => {
				clearTimeout(patience);
				resolve({
					succeeded: code === 0,
					output
				});
			};
			const patience = setTimeout(finish, LAST_OUTPUT_WAIT_MS);
			drained.then(finish);
		});
	});
	const kill = () => {
		end?.();
		for (const stream of child.stdio) stream?.destroy();
	};
	return {
		ended,
		kill
	};
}
// src/go/command.ts
function runGo(args, { go, cwd, env, signal }) {
	signal?.throwIfAborted();
	return withScratch(async (folder) => {
		const file = node_path.default.join(folder, "stdout");
		const stdout = node_fs.default.openSync(file, "w");
		const group = startGroup("go", args, cwd, go ? {
			...env,
			GOTMPDIR: folder
		} : env, { stdout });
		node_fs.default.closeSync(stdout);
		signal?.addEventListener("abort", group.kill);
		const ended = await group.ended;
		signal?.removeEventListener("abort", group.kill);
		setImmediate(group.kill);
		return {
			...ended,
			stdout: node_fs.default.readFileSync(file, "utf8")
		};
	}, go?.temporaryRoot);
}
// src/go/packages.ts
var FIELDS = "ImportPath,Name,Dir,Standard,DepOnly,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,Imports,TestImports,XTestImports,EmbedPatterns,EmbedFiles,Module,Error";
async function listPackages(chosen, invocation) {
	const { go, cwd } = invocation;
	const patterns = chosen ? [patternFor(chosen, cwd)] : await everyPackage(invocation);
	const answer = await runGo([
		"list",
		"-e",
		"-deps",
		`-json=${FIELDS}`,
		...go.flags,
		"--",
		...patterns
	], invocation);
	if (!answer.succeeded) throw new GateError("Go cannot list the packages.", "Check that `go build ./...` works in working-directory.", answer.output);
	return JSON.parse(`[${answer.stdout.replace(/^\}\n(?=\{)/gm, "},")}]`);
}
function patternFor(chosen, directory) {
	const folder = node_path.default.resolve(directory, chosen.replace(/(^|\/)[^/]+\.go$/, "$1"));
	return node_fs.default.existsSync(folder) ? folder : chosen;
}
async function everyPackage(invocation) {
	if (!invocation.go.isWorkspaceRoot) return ["./..."];
	const { stdout } = await runGo([
		"list",
		"-m",
		"-f",
		"{{.Dir}}"
	], invocation);
	return stdout.trim().split("\n").map((folder) => `${folder}/...`);
}
function importedBy(importPaths, all) {
	const byPath = new Map(all.map((each) => [each.ImportPath, each]));
	const reached = new Set(importPaths);
	for (const importPath of reached) for (const each of byPath.get(importPath)?.Imports ?? []) reached.add(each);
	return all.filter(({ ImportPath }) => reached.has(ImportPath));
}
var pathsIn = ({ Dir = "" }, files = []) => files.map((file) => node_path.default.join(Dir, file));
var filesOf = (each) => pathsIn(each, [...each.GoFiles ?? [], ...each.CgoFiles ?? []]);
// src/gate/checkout.ts
var HEARING_MS = 5;
var Checkout = class {
	options;
	root;
	host;
	builder;
	servers;
	whileWaiting = [];
	constructor(options, root, host, builder) {
		this.options = options;
		this.root = root;
		this.host = host;
		this.builder = builder;
	}
	spec = require_leftovers.lazy(async () => {
		const { loadSpec } = await Promise.resolve().then(() => require("./load.js")).then((n) => n.load_exports);
		return this.host.timed("Loading the spec", () => loadSpec(this.options.spec, this.options.directory, this.root));
	});
	target = () => this.builder.target();
	build = () => this.builder.build();
	async routes() {
		const { inspector, linked } = await this.target();
		return this.host.timed("Finding routes", () => inspector.routes(linked.filter(({ Module }) => Module?.Main).flatMap(filesOf)));
	}
	structs = require_leftovers.lazy(async () => {
		const { inspector, linked } = await this.target();
		const facts = await inspector.facts(linked.filter(({ Module }) => Module?.Main).flatMap(filesOf));
		return Object.values(facts).flatMap(({ structs = [] }) => structs);
	});
	markStart = require_leftovers.lazy(() => {
		writeFiles(this.builder.scratch, [["start", ""]]);
		return node_path.default.join(this.builder.scratch, "start");
	});
	async whenWaiting() {
		await Promise.race([this.build().catch(() => {}), (0, node_timers_promises.setTimeout)(HEARING_MS)]);
		await (0, node_timers_promises.setImmediate)();
	}
};
// src/gate/types.ts
var NOTHING_JUDGED = {
	results: [],
	files: new Map(),
	reach: [],
	skipped: [],
	discovered: {},
	schemeFor: () => void 0,
	notes: [],
	learned: { answers: [] }
};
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
async function servingMains(listed, all, inspector) {
	const mains = listed.filter((each) => each.Name === "main" && filesOf(each).length > 0);
	if (mains.length < 2) return mains;
	const facts = await inspector.facts(all.filter((each) => each.Module?.Main).flatMap(filesOf));
	const linkedTo = (main) => importedBy([main.ImportPath], all);
	const serves = (file) => facts[file]?.mentions?.some((name) => SERVERS.includes(name));
	return [
		(main) => linkedTo(main).some(({ ImportPath }) => ImportPath === "net/http"),
		(main) => linkedTo(main).flatMap(filesOf).some(serves),
		(main) => filesOf(main).some((file) => facts[file]?.calls?.some((name) => STARTS.test(name))),
		({ ImportPath }) => !NOT_THE_SERVICE.test(ImportPath)
	].reduce((left, test) => {
		const passing = left.filter(test);
		return passing.length > 0 ? passing : left;
	}, mains);
}
// src/go/environment.ts
var LEAST_MEMORY = 1024 * MIB;
function goEnvironment(env = buildEnvironment()) {
	if (env.GOGC || env.GOMEMLIMIT) return env;
	const memory = Math.min(node_os.default.totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
	const share = Math.max(LEAST_MEMORY, Math.floor(memory / 2 / node_os.default.availableParallelism()));
	return {
		...env,
		GOGC: "400",
		GOMEMLIMIT: String(share)
	};
}
function temporaryRootOf(GOTMPDIR, directory) {
	if (!node_path.default.isAbsolute(GOTMPDIR) || !node_fs.default.statSync(GOTMPDIR, { throwIfNoEntry: false })?.isDirectory()) return void 0;
	const root = node_fs.default.realpathSync(GOTMPDIR);
	return isInside(directory, root) || isInRepository(root) ? void 0 : root;
}
var isInRepository = (folder) => node_fs.default.existsSync(node_path.default.join(folder, ".git")) || folder !== node_path.default.dirname(folder) && isInRepository(node_path.default.dirname(folder));
// src/go/handler.ts
var allFilesOf = (each) => [
	...filesOf(each),
	...pathsIn(each, each.TestGoFiles),
	...pathsIn(each, each.XTestGoFiles)
];
var declaredIn = (each, facts) => allFilesOf(each).flatMap((file) => facts[file]?.declares ?? []);
function filesNeededFor(name, files, facts) {
	const needed = new Map();
	const wanted = new Set([name]);
	for (const each of wanted) {
		if (/^(init|_|Test.*)$/.test(each)) continue;
		for (const file of files.filter((file) => !needed.has(file) && facts[file]?.declares?.includes(each))) {
			needed.set(file, withoutTestMain(file, facts[file]?.testMain));
			for (const mention of facts[file]?.mentions ?? []) wanted.add(mention);
		}
	}
	return needed;
}
function withoutTestMain(file, offset) {
	const bytes = node_fs.default.readFileSync(file);
	if (offset) bytes.write("_".padEnd(8), offset);
	return bytes.toString();
}
// src/go/inspect.ts
var FOLDER = "inspect";
var Inspector = class {
	go;
	scratch;
	signal;
	questions = 0;
	constructor(go, scratch, signal) {
		this.go = go;
		this.scratch = scratch;
		this.signal = signal;
	}
	async facts(files) {
		return files.length > 0 ? (await this.ask({ files })).files : {};
	}
	async routes(files) {
		return (await this.ask({
			files,
			routes: true
		})).routes ?? [];
	}
	get home() {
		return node_fs.default.realpathSync(this.go.homes.GOCACHE ?? this.scratch);
	}
	async ask(request) {
		const env = {
			...goEnvironment(childEnvironment()),
			GOWORK: "off",
			GOFLAGS: `-buildvcs=false -trimpath=${this.go.trimsPaths}`
		};
		const overlay = await this.overlay();
		const question = node_path.default.join(this.scratch, `question-${this.questions++}.json`);
		node_fs.default.writeFileSync(question, JSON.stringify(request));
		const answer = await runGo([
			"run",
			"-ldflags=-s -w",
			"-overlay",
			overlay,
			`./${FOLDER}`,
			question
		], {
			go: this.go,
			cwd: this.home,
			env,
			signal: this.signal
		});
		if (!answer.succeeded) throw new GateError("Go cannot run a program.", "Check the Go installation.", answer.output);
		return JSON.parse(answer.stdout);
	}
	overlay = require_leftovers.lazy(async () => {
		const { TEMPLATES } = await Promise.resolve().then(() => require("./templates.js")).then((n) => n.templates_exports);
		this.signal?.throwIfAborted();
		const folder = node_path.default.join(this.scratch, "inspector");
		const files = [...Object.entries(TEMPLATES).filter(([file]) => file.startsWith(`${FOLDER}/`)), ["go.mod", "module contractgate\n\ngo 1.21\n"]];
		const Replace = Object.fromEntries(files.map(([file]) => [node_path.default.join(this.home, file), node_path.default.join(folder, file)]));
		writeFiles(folder, [...files, ["inspect.json", JSON.stringify({ Replace })]]);
		return node_path.default.join(folder, "inspect.json");
	});
};
// src/go/target.ts
async function findTarget(options, go, scratch, signal) {
	const { directory, handler } = options;
	if (handler && !/^[\p{L}_][\p{L}\w]*(\.[\p{L}_][\p{L}\w]*)*$/u.test(handler)) throw new GateError(`handler: ${quoted(handler)} is not a Go name.`, "Give the bare name of a function or variable, such as newRouter.");
	const all = await listPackages(options.package, {
		go,
		cwd: directory,
		env: goEnvironment(),
		signal
	});
	const relative = ({ Dir = "" }) => node_path.default.relative(directory, Dir).replace(/^(?=[^.])/, "./") || ".";
	const listed = all.filter((each) => !each.DepOnly && each.Name && each.Dir);
	const [name] = handler?.split(".") ?? [];
	const inspector = new Inspector(go, scratch, signal);
	const facts = await inspector.facts(name ? listed.flatMap(allFilesOf) : []);
	const candidates = options.package ? listed : name ? listed.filter((each) => declaredIn(each, facts).includes(name)) : await servingMains(listed, all, inspector);
	const [chosen] = candidates;
	if (!chosen || candidates.length > 1) throw noSingleTarget(options, candidates.map(relative), all);
	if (!handler && chosen.Name !== "main") throw new GateError(`The package ${relative(chosen)} has no main().`, "Name a main package, or set handler to what builds the router.");
	const inTests = (files = []) => filesNeededFor(name ?? "", pathsIn(chosen, files), facts);
	const [internal, external] = [inTests(chosen.TestGoFiles), inTests(chosen.XTestGoFiles)];
	const isExternal = internal.size === 0 && external.size > 0;
	const testFiles = isExternal ? external : internal;
	const names = declaredIn(chosen, facts);
	if (name && !names.includes(name)) throw new GateError(`The package ${relative(chosen)} declares no ${name}.`, suggestion(name, names) || "Check handler, package and build-tags.");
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
	if (candidates.length > 1) return new GateError("Several packages could be the service.", `Set package to one of: ${candidates.slice(0, 30).join(", ")}.`);
	const said = all.find((each) => !each.DepOnly && each.Error)?.Error?.Err;
	if (options.package) return new GateError(`There is no Go package ${options.package}.`, "Check package and build-tags.", said);
	if (options.handler) return new GateError(`No package declares ${options.handler}.`, "Check handler and build-tags.", said);
	return new GateError("The module has no main package.", "Set package, and set handler to what builds the router.", said);
}
// src/go/toolchain.ts
var OLDEST_MINOR = 21;
var CHECKS_LINKNAME = 23;
var EMBEDS_FROM_OVERLAY = 25;
async function findToolchain({ directory, "build-tags": tags }, signal) {
	const setUp = `Add actions/setup-go before this step, or install Go 1.${OLDEST_MINOR} or later.`;
	const answer = await runGo([
		"env",
		"-json",
		...[
			"GOVERSION",
			"GOMOD",
			"GOWORK",
			"GOFLAGS",
			"GOTMPDIR",
			"GOCACHE",
			"GOMODCACHE",
			"GOPATH",
			"GOENV"
		]
	], {
		cwd: directory,
		env: goEnvironment(),
		signal
	});
	if (answer.neverStarted) throw new GateError("Go is not on the PATH.", setUp);
	if (!answer.succeeded) throw new GateError("go env failed.", `Check go.mod. ${setUp}`, answer.output);
	const { GOVERSION = "", GOMOD = "", GOWORK = "", GOFLAGS = "", GOTMPDIR = "", ...homes } = JSON.parse(answer.stdout);
	const minor = Number(GOVERSION.match(/go1\.(\d+)/)?.[1] ?? 0);
	if (minor < OLDEST_MINOR) throw new GateError(`${GOVERSION || "This Go"} is too old.`, setUp);
	const hasModule = GOMOD.endsWith("go.mod");
	if (!hasModule && !GOWORK.endsWith(".work")) throw new GateError("There is no go.mod in the working directory or above it.", "Set working-directory to the Go module's folder.");
	return {
		checksLinkname: minor >= CHECKS_LINKNAME,
		embedsFromOverlay: minor >= EMBEDS_FROM_OVERLAY,
		trimsPaths: /-trimpath(=(true|1))?(\s|$)/.test(GOFLAGS),
		ldflags: [...GOFLAGS.matchAll(/(["'])--?ldflags=(.*?)\1|--?ldflags=(\S*)/g)].map(([, , inQuotes, bare]) => (inQuotes ?? bare ?? "").replace(/^[^-=]+=/, "")).at(-1) ?? "",
		setsGcflags: GOFLAGS.includes("-gcflags="),
		flags: [
			"-buildvcs=false",
			...tags.length > 0 ? [`-tags=${tags.join(",")}`] : [],
			...GOFLAGS.includes("-mod=mod") ? ["-mod=readonly"] : []
		],
		homes,
		isWorkspaceRoot: !hasModule,
		temporaryRoot: temporaryRootOf(GOTMPDIR, directory)
	};
}
// src/go/builder.ts
var Builder = class {
	options;
	host;
	scratch;
	twin;
	cancellation = new AbortController();
	constructor(options, host, scratch, twin) {
		this.options = options;
		this.host = host;
		this.scratch = scratch;
		this.twin = twin;
	}
	toolchain = require_leftovers.lazy(() => findToolchain(this.options, this.cancellation.signal));
	target = require_leftovers.lazy(() => this.host.timed("Finding the package", async () => findTarget(this.options, await this.toolchain(), this.scratch, this.cancellation.signal)));
	async whenListing() {
		await this.toolchain().catch(() => {});
		await (0, node_timers_promises.setImmediate)();
	}
	ready = require_leftovers.lazy(() => Promise.all([this.target(), this.whenListing().then(() => Promise.resolve().then(() => require("./build.js")))]));
	compile = require_leftovers.lazy(async () => {
		const [target, { build }] = await this.ready();
		return this.host.timed("Building", () => build(target, this.scratch, this.cancellation.signal, this.twin));
	});
	build = require_leftovers.lazy(async () => {
		const [target] = await this.ready();
		await this.twin?.built();
		this.cancellation.signal.throwIfAborted();
		this.host.progress(`Building ${target.package.ImportPath}`);
		return this.compile();
	});
	start() {
		return this.whenUnderWay(this.build());
	}
	startQuietly() {
		return this.whenUnderWay(this.compile());
	}
	async whenUnderWay(building) {
		building.catch(() => {});
		await this.ready().catch(() => {});
		await (0, node_timers_promises.setImmediate)();
	}
	close() {
		this.cancellation.abort();
	}
};
// src/options/config-name.ts
var CONFIG_FILE = "contract-gate.yml";
var configFileIn = (directory) => [CONFIG_FILE, "contract-gate.yaml"].find((each) => node_fs.default.existsSync(node_path.default.join(directory, each)));
// src/options/variables.ts
var splitAtVariables = (text) => text.split(/\$\{([A-Za-z_]\w*)\}/);
function variable(name, environment) {
	const value = require_leftovers.own(environment, name);
	if (value !== void 0) return value;
	throw new GateError(`The config file reads \${${name}}, which is not set.`, "Set it in the step's env. The runner's own tokens cannot be read.");
}
function expandVariables(text, environment) {
	return splitAtVariables(text).map((piece, index) => index % 2 ? variable(piece, environment) : piece).join("");
}
// src/options/sources.ts
function workingDirectory(chosen) {
	const directory = node_path.default.resolve(typeof chosen === "string" ? chosen : ".");
	if (node_fs.default.statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return node_fs.default.realpathSync(directory);
	throw new GateError(`working-directory: there is no folder ${chosen}.`, "Name the folder that holds go.mod.");
}
var splitAll = (items) => items.flatMap((each) => each.split(/[\s,]+/)).filter(Boolean);
var withoutEmpty = (raw) => Object.fromEntries(Object.entries(raw).filter(([, value]) => String(value ?? "").trim()));
async function findConfig(raw) {
	const given = withoutEmpty(raw);
	const start = workingDirectory(given["working-directory"]);
	const name = given.config?.toString() ?? configFileIn(start);
	return name ? (await Promise.resolve().then(() => require("./config-file.js")).then((n) => n.config_file_exports)).readConfig(start, name) : {};
}
function merged(raw, config) {
	const environment = childEnvironment();
	return {
		...require_leftovers.mapValues(config, (value, name) => name === "before-start" ? value : expand(value, environment)),
		...withoutEmpty(raw)
	};
}
function expand(value, environment) {
	if (Array.isArray(value)) return value.map((each) => expand(each, environment));
	return typeof value === "string" ? expandVariables(value, environment) : value;
}
function buildOptions(chosen) {
	return {
		directory: workingDirectory(chosen["working-directory"]),
		package: chosen.package?.toString(),
		handler: chosen.handler?.toString(),
		"build-tags": splitAll([chosen["build-tags"] ?? []].flat().map(String))
	};
}
// src/verify/verify.ts
var HEAD_START_MS = 150;
var headStart = (stage) => Promise.race([stage, (0, node_timers_promises.setTimeout)(HEAD_START_MS, void 0, { ref: false })]);
async function verify(given, host, event = {}) {
	const { secrets } = host;
	let options;
	let run;
	try {
		learnEnvironment(secrets);
		learnCredentials([given.credentials ?? []].flat().map(String), secrets);
		const config = await findConfig(given);
		const checkOptions = require_leftovers.lazy(async () => {
			options = (await Promise.resolve().then(() => require("./resolve.js")).then((n) => n.resolve_exports)).resolveOptions(given, config);
			await applyOptions(options, host);
			return options;
		});
		try {
			run = await judgeWith(buildOptions(merged(given, config)), checkOptions, host, event);
		} finally {
			await checkOptions();
		}
	} catch (error) {
		const { decide } = await Promise.resolve().then(() => require("./decide.js")).then((n) => n.decide_exports);
		run = decide({
			...NOTHING_JUDGED,
			problem: host.explain(error)
		}, process.cwd(), options);
	}
	return {
		...run,
		problem: run.problem && host.explain(run.problem)
	};
}
async function applyOptions(options, host) {
	host.debugging = options.debug;
	if (options["sweep-kinds"].some((name) => name !== "all")) (await Promise.resolve().then(() => require("./sweep.js")).then((n) => n.sweep_exports)).thoroughKinds(options);
	learnCredentials(options.credentials, host.secrets);
	for (const each of passwordsIn(options["before-start"] ?? "")) host.secrets.add(each);
}
function judgeWith(toBuild, checkOptions, host, event) {
	return withScratch(async (scratch) => {
		const builder = new Builder(toBuild, host, scratch);
		const started = builder.startQuietly();
		try {
			await headStart(builder.whenListing());
			const options = await checkOptions();
			const { repositoryRoot } = await Promise.resolve().then(() => require("./repository.js")).then((n) => n.repository_exports);
			const root = await repositoryRoot(options.directory) ?? options.directory;
			await headStart(started);
			const claims = await givenClaims(options, host.secrets);
			if (claims.length > 0 || options.sweep || options["sweep-kinds"].length > 0) await builder.start();
			const { conclude } = await Promise.resolve().then(() => require("./conclude.js"));
			return await conclude(claims, new Checkout(options, root, host, builder), event);
		} finally {
			builder.close();
		}
	});
}
async function givenClaims({ claims, "claims-json": inline, directory }, secrets) {
	if (claims.length === 0 && inline === void 0) return [];
	const { readClaims } = await Promise.resolve().then(() => require("./read.js"));
	return readClaims(claims, inline, directory).map((each) => Object.assign(each, { detail: secrets.hideIn(each.detail) }));
}
function learnEnvironment(secrets) {
	const inEnvironment = Object.entries(childEnvironment()).flatMap(([name, value]) => holdsSecret(name) && !value.startsWith("/") ? value : passwordsIn(value));
	for (const each of [...runnerTokens(), ...inEnvironment.filter(({ length }) => length >= 8)]) secrets.add(each);
}
function learnCredentials(credentials, secrets) {
	for (const each of credentials) secrets.add(each.slice(each.indexOf("=") + 1).trim());
}
Object.defineProperty(exports, "ABOUT_SECRET_NAMES", {
	enumerable: true,
	get: function() {
		return ABOUT_SECRET_NAMES;
	}
});
Object.defineProperty(exports, "Builder", {
	enumerable: true,
	get: function() {
		return Builder;
	}
});
Object.defineProperty(exports, "CONFIG_FILE", {
	enumerable: true,
	get: function() {
		return CONFIG_FILE;
	}
});
Object.defineProperty(exports, "CSRF_NAMES", {
	enumerable: true,
	get: function() {
		return CSRF_NAMES;
	}
});
Object.defineProperty(exports, "Checkout", {
	enumerable: true,
	get: function() {
		return Checkout;
	}
});
Object.defineProperty(exports, "GateError", {
	enumerable: true,
	get: function() {
		return GateError;
	}
});
Object.defineProperty(exports, "Host", {
	enumerable: true,
	get: function() {
		return Host;
	}
});
Object.defineProperty(exports, "Inspector", {
	enumerable: true,
	get: function() {
		return Inspector;
	}
});
Object.defineProperty(exports, "KEPT_OUTPUT", {
	enumerable: true,
	get: function() {
		return KEPT_OUTPUT;
	}
});
Object.defineProperty(exports, "LIMITS", {
	enumerable: true,
	get: function() {
		return LIMITS;
	}
});
Object.defineProperty(exports, "MIB", {
	enumerable: true,
	get: function() {
		return MIB;
	}
});
Object.defineProperty(exports, "NOTHING_JUDGED", {
	enumerable: true,
	get: function() {
		return NOTHING_JUDGED;
	}
});
Object.defineProperty(exports, "OPTIONS", {
	enumerable: true,
	get: function() {
		return OPTIONS;
	}
});
Object.defineProperty(exports, "SECRET_NAMES", {
	enumerable: true,
	get: function() {
		return SECRET_NAMES;
	}
});
Object.defineProperty(exports, "Unverifiable", {
	enumerable: true,
	get: function() {
		return Unverifiable;
	}
});
Object.defineProperty(exports, "buildEnvironment", {
	enumerable: true,
	get: function() {
		return buildEnvironment;
	}
});
Object.defineProperty(exports, "buildOptions", {
	enumerable: true,
	get: function() {
		return buildOptions;
	}
});
Object.defineProperty(exports, "childEnvironment", {
	enumerable: true,
	get: function() {
		return childEnvironment;
	}
});
Object.defineProperty(exports, "closest", {
	enumerable: true,
	get: function() {
		return closest;
	}
});
Object.defineProperty(exports, "configFileIn", {
	enumerable: true,
	get: function() {
		return configFileIn;
	}
});
Object.defineProperty(exports, "count", {
	enumerable: true,
	get: function() {
		return count;
	}
});
Object.defineProperty(exports, "decoded", {
	enumerable: true,
	get: function() {
		return decoded;
	}
});
Object.defineProperty(exports, "encoded", {
	enumerable: true,
	get: function() {
		return encoded;
	}
});
Object.defineProperty(exports, "endOf", {
	enumerable: true,
	get: function() {
		return endOf;
	}
});
Object.defineProperty(exports, "escapePattern", {
	enumerable: true,
	get: function() {
		return escapePattern;
	}
});
Object.defineProperty(exports, "explain", {
	enumerable: true,
	get: function() {
		return explain;
	}
});
Object.defineProperty(exports, "filesOf", {
	enumerable: true,
	get: function() {
		return filesOf;
	}
});
Object.defineProperty(exports, "findConfig", {
	enumerable: true,
	get: function() {
		return findConfig;
	}
});
Object.defineProperty(exports, "fromPointer", {
	enumerable: true,
	get: function() {
		return fromPointer;
	}
});
Object.defineProperty(exports, "goEnvironment", {
	enumerable: true,
	get: function() {
		return goEnvironment;
	}
});
Object.defineProperty(exports, "inert", {
	enumerable: true,
	get: function() {
		return inert;
	}
});
Object.defineProperty(exports, "isCsrfName", {
	enumerable: true,
	get: function() {
		return isCsrfName;
	}
});
Object.defineProperty(exports, "isInside", {
	enumerable: true,
	get: function() {
		return isInside;
	}
});
Object.defineProperty(exports, "isSecretName", {
	enumerable: true,
	get: function() {
		return isSecretName;
	}
});
Object.defineProperty(exports, "likelyMeant", {
	enumerable: true,
	get: function() {
		return likelyMeant;
	}
});
Object.defineProperty(exports, "listed", {
	enumerable: true,
	get: function() {
		return listed;
	}
});
Object.defineProperty(exports, "merged", {
	enumerable: true,
	get: function() {
		return merged;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "number", {
	enumerable: true,
	get: function() {
		return number$1;
	}
});
Object.defineProperty(exports, "occursMoreThan", {
	enumerable: true,
	get: function() {
		return occursMoreThan;
	}
});
Object.defineProperty(exports, "pascal", {
	enumerable: true,
	get: function() {
		return pascal;
	}
});
Object.defineProperty(exports, "passwordsIn", {
	enumerable: true,
	get: function() {
		return passwordsIn;
	}
});
Object.defineProperty(exports, "pathsIn", {
	enumerable: true,
	get: function() {
		return pathsIn;
	}
});
Object.defineProperty(exports, "plain", {
	enumerable: true,
	get: function() {
		return plain;
	}
});
Object.defineProperty(exports, "quoted", {
	enumerable: true,
	get: function() {
		return quoted;
	}
});
Object.defineProperty(exports, "readText", {
	enumerable: true,
	get: function() {
		return readText;
	}
});
Object.defineProperty(exports, "runGo", {
	enumerable: true,
	get: function() {
		return runGo;
	}
});
Object.defineProperty(exports, "shorten", {
	enumerable: true,
	get: function() {
		return shorten;
	}
});
Object.defineProperty(exports, "showLocation", {
	enumerable: true,
	get: function() {
		return showLocation;
	}
});
Object.defineProperty(exports, "snake", {
	enumerable: true,
	get: function() {
		return snake;
	}
});
Object.defineProperty(exports, "splitAll", {
	enumerable: true,
	get: function() {
		return splitAll;
	}
});
Object.defineProperty(exports, "splitAtVariables", {
	enumerable: true,
	get: function() {
		return splitAtVariables;
	}
});
Object.defineProperty(exports, "startGroup", {
	enumerable: true,
	get: function() {
		return startGroup;
	}
});
Object.defineProperty(exports, "suggestion", {
	enumerable: true,
	get: function() {
		return suggestion;
	}
});
Object.defineProperty(exports, "temporaryFolder", {
	enumerable: true,
	get: function() {
		return temporaryFolder;
	}
});
Object.defineProperty(exports, "toJson", {
	enumerable: true,
	get: function() {
		return toJson;
	}
});
Object.defineProperty(exports, "toPointer", {
	enumerable: true,
	get: function() {
		return toPointer;
	}
});
Object.defineProperty(exports, "uriOf", {
	enumerable: true,
	get: function() {
		return uriOf;
	}
});
Object.defineProperty(exports, "variable", {
	enumerable: true,
	get: function() {
		return variable;
	}
});
Object.defineProperty(exports, "verify", {
	enumerable: true,
	get: function() {
		return verify;
	}
});
Object.defineProperty(exports, "withScratch", {
	enumerable: true,
	get: function() {
		return withScratch;
	}
});
Object.defineProperty(exports, "withoutEmpty", {
	enumerable: true,
	get: function() {
		return withoutEmpty;
	}
});
Object.defineProperty(exports, "words", {
	enumerable: true,
	get: function() {
		return words;
	}
});
Object.defineProperty(exports, "workingDirectory", {
	enumerable: true,
	get: function() {
		return workingDirectory;
	}
});
Object.defineProperty(exports, "writeFiles", {
	enumerable: true,
	get: function() {
		return writeFiles;
	}
});
