"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_verify = require("./verify.js");
const require_libesm = require("./libesm.js");
const require_repository = require("./repository.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/git/lines.ts
function lineBefore(diff, line) {
	let offset = 0;
	for (const hunk of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)) {
		const [oldStart = 0, oldCount = 1, newStart = 0, newCount = 1] = hunk.slice(1).map((each) => each === void 0 ? void 0 : Number(each));
		if (line < newStart || newCount === 0 && line === newStart) break;
		if (line < newStart + newCount) return Math.max(1, oldStart + Math.min(line - newStart, Math.max(oldCount - 1, 0)));
		offset += oldCount - newCount;
	}
	return line + offset;
}
var isNewFile = (diff) => /^new file mode/m.test(diff);
function changedLinesIn(diff, file) {
	return (require_libesm.parsePatch(diff)[0]?.hunks ?? []).flatMap(({ newStart, lines }) => {
		const marked = (sign) => lines.filter((each) => each.startsWith(sign)).map((each) => each.slice(1));
		const [added, removed] = [marked("+"), marked("-")];
		const hunk = Math.max(1, added.length > 0 ? newStart : newStart - 1);
		return (added.length > 0 ? added : [""]).map((text, index) => ({
			file,
			line: hunk + index,
			text,
			removed: index < added.length - 1 ? removed[index] ?? "" : removed.slice(index).join("\n"),
			hunk
		}));
	});
}
// src/git/side-store.ts
var ANCESTOR_DEPTH = 50;
var DEEPENINGS = [50, 2e3];
var FETCH_ONLY_OBJECTS = [
	"--quiet",
	"--no-tags",
	"--no-write-fetch-head",
	"--no-auto-gc",
	"--refmap="
];
var FETCH_SETTINGS = "^(remote\\.origin|http|credential|url|protocol)\\.|^core\\.sshcommand$";
var SideStore = class SideStore {
	root;
	scratch;
	access;
	store;
	complete = new Set();
	constructor(root, scratch, access) {
		this.root = root;
		this.scratch = scratch;
		this.access = access;
		this.store = node_path.default.join(scratch, "git");
	}
	static async open(root, scratch, access) {
		const side = new SideStore(root, scratch, access);
		const inGit = async (name) => node_path.default.resolve(root, await require_repository.git([
			"rev-parse",
			"--git-path",
			name
		], root) ?? name);
		const [objects, shallow] = await Promise.all([inGit("objects"), inGit("shallow")]);
		await require_repository.git([
			"init",
			"--quiet",
			"--bare",
			"--template=",
			side.store
		], scratch);
		require_verify.writeFiles(side.store, [["objects/info/alternates", `${objects}\n`]]);
		if (node_fs.default.existsSync(shallow)) node_fs.default.copyFileSync(shallow, node_path.default.join(side.store, "shallow"));
		return side;
	}
	async commit(revision) {
		const local = await this.known(revision);
		if (local || revision.startsWith("-")) return local;
		const [, name = "", ancestry = ""] = revision.match(/^([^~^]*)(.*)$/s) ?? [];
		const tip = /^[\da-f]{40,64}$/.test(name) ? name : await this.known(name) ?? await this.remote(name);
		if (!tip) return void 0;
		await this.fetch([
			`--depth=${ancestry ? ANCESTOR_DEPTH : 1}`,
			"origin",
			tip
		]);
		return this.known(`${tip}${ancestry}`);
	}
	async parentsOf(commit) {
		const [header = ""] = (await this.git([
			"cat-file",
			"commit",
			commit
		]) ?? "").split("\n\n");
		return header.match(/(?<=^parent )\w+/gm) ?? [];
	}
	async mergeBase(commit) {
		const head = await this.known("HEAD");
		if (!head || (await this.parentsOf(head)).includes(commit)) return commit;
		for (const depth of DEEPENINGS) {
			const found = await this.git([
				"merge-base",
				head,
				commit
			]);
			if (found || !node_fs.default.existsSync(node_path.default.join(this.store, "shallow"))) return found;
			for (const tip of [commit, head]) await this.fetch([
				`--depth=${depth}`,
				"origin",
				tip
			]);
		}
		return this.git([
			"merge-base",
			head,
			commit
		]);
	}
	async changesSince(commit) {
		await this.fetchMissingFiles(commit);
		const listed = await this.git([
			"diff",
			"--name-status",
			"-z",
			"--find-renames",
			commit,
			"--"
		]);
		const untracked = await this.git([
			"ls-files",
			"-z",
			"--others",
			"--exclude-standard"
		]);
		if (listed === void 0 || untracked === void 0) return void 0;
		return [...[...listed.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0|\w\0([^\0]+)\0/g)].map(([, movedFrom, to, file = ""]) => ({
			file: to ?? file,
			movedFrom
		})), ...untracked.split("\0").filter(Boolean).map((file) => ({ file }))];
	}
	async checkOut(commit) {
		const folder = node_path.default.join(this.scratch, "checkout");
		await this.fetchMissingFiles(commit);
		const index = { GIT_INDEX_FILE: node_path.default.join(this.scratch, "index") };
		if (await this.git([
			"read-tree",
			"--no-sparse-checkout",
			commit
		], index) === void 0) return void 0;
		return await this.git([
			"checkout-index",
			"--all",
			`--prefix=${folder}/`
		], index) === void 0 ? void 0 : folder;
	}
	async diff(commit, file) {
		await this.fetchMissingFiles(commit);
		return this.git([
			"diff-index",
			"--patch",
			"--unified=0",
			"--no-ext-diff",
			commit,
			"--",
			file
		]);
	}
	known(revision) {
		return this.git([
			"rev-parse",
			"--verify",
			"--quiet",
			"--end-of-options",
			`${revision}^{commit}`
		]);
	}
	async remote(name) {
		const short = name.replace(/^(refs\/remotes\/)?origin\//, "");
		return (await this.withRemote([
			"ls-remote",
			"origin",
			`refs/heads/${short}`,
			`refs/tags/${short}`,
			.../^(HEAD$|refs\/)/.test(short) ? [short] : []
		]))?.match(/^[\da-f]+/)?.[0];
	}
	async fetchMissingFiles(commit) {
		if (this.complete.has(commit)) return;
		this.complete.add(commit);
		const missing = (await this.git([
			"rev-list",
			"--objects",
			"--missing=print",
			`${commit}^{tree}`
		]))?.match(/(?<=^\?)\w+/gm);
		if (missing) await this.fetch([
			"--no-filter",
			"--stdin",
			"origin"
		], `${missing.join("\n")}\n`);
	}
	async fetch(what, input) {
		await this.withRemote([
			...input ? ["-c", "fetch.negotiationAlgorithm=noop"] : [],
			"fetch",
			...FETCH_ONLY_OBJECTS,
			...what
		], input);
	}
	async withRemote(args, input) {
		const settings = (await require_repository.git([
			"config",
			"--local",
			"--includes",
			"--null",
			"--get-regexp",
			FETCH_SETTINGS
		], this.root) ?? "").split("\0").filter(Boolean);
		if (this.access && !settings.some((each) => /^http\..*extraheader\n/.test(each))) {
			const basic = Buffer.from(`x-access-token:${this.access.token}`).toString("base64");
			settings.push(`http.${this.access.server}/.extraheader\nAUTHORIZATION: basic ${basic}`);
		}
		const env = { GIT_DIR: this.store };
		let index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
		for (const [key = "", ...value] of settings.map((each) => each.split("\n"))) {
			env[`GIT_CONFIG_KEY_${index}`] = key;
			env[`GIT_CONFIG_VALUE_${index}`] = value.join("\n");
			env.GIT_CONFIG_COUNT = String(++index);
		}
		return require_repository.git(args, this.root, env, input);
	}
	git(args, extra = {}) {
		const [objects, shallow] = [node_path.default.join(this.store, "objects"), node_path.default.join(this.store, "shallow")];
		return require_repository.git(args, this.root, {
			GIT_OBJECT_DIRECTORY: objects,
			GIT_SHALLOW_FILE: shallow,
			...extra
		});
	}
};
Object.defineProperty(exports, "SideStore", {
	enumerable: true,
	get: function() {
		return SideStore;
	}
});
Object.defineProperty(exports, "changedLinesIn", {
	enumerable: true,
	get: function() {
		return changedLinesIn;
	}
});
Object.defineProperty(exports, "isNewFile", {
	enumerable: true,
	get: function() {
		return isNewFile;
	}
});
Object.defineProperty(exports, "lineBefore", {
	enumerable: true,
	get: function() {
		return lineBefore;
	}
});
