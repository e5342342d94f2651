"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_crypto = require("node:crypto");
const require_exec = require("./exec.js");
const require_leftovers = require("./leftovers.js");
const require_verify = require("./verify.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/support/command.ts
async function ask(program, args, cwd, env, input) {
	const mark = (0, node_crypto.randomUUID)();
	require_leftovers.hold({ mark });
	try {
		return await require_exec.getExecOutput(`"${program}"`, args, {
			cwd,
			env: {
				...env,
				[require_leftovers.MARK]: mark
			},
			input: input ? Buffer.from(input) : void 0,
			silent: true,
			ignoreReturnCode: true
		});
	} finally {
		require_leftovers.forget({ mark });
	}
}
// src/git/repository.ts
var repository_exports = require_rolldown_runtime.__exportAll({ repositoryRoot: () => repositoryRoot });
async function git(args, cwd, extra = {}, input) {
	const env = {
		...require_verify.buildEnvironment(),
		GIT_TERMINAL_PROMPT: "0",
		GIT_OPTIONAL_LOCKS: "0",
		GIT_LITERAL_PATHSPECS: "1",
		...extra
	};
	const answer = await ask("git", [
		"-c",
		"safe.directory=*",
		...args
	], cwd, env, input).catch(() => void 0);
	return answer?.exitCode === 0 ? answer.stdout.replace(/\n$/, "") : void 0;
}
async function repositoryRoot(directory) {
	const root = await git(["rev-parse", "--show-toplevel"], directory);
	return root ? node_fs.default.realpathSync(root) : void 0;
}
var listFiles = async (root, ...flags) => (await git([
	"ls-files",
	"-z",
	...flags
], root) ?? "").split("\0").filter(Boolean);
var ignoredFiles = (root) => listFiles(root, "--others", "--ignored", "--exclude-standard");
async function submodulesOf(root) {
	const folders = (await listFiles(root, "--stage")).flatMap((entry) => entry.match(/^160000 [^\t]*\t(.*)/s)?.[1] ?? []);
	const files = folders.length > 0 ? await listFiles(root, "--recurse-submodules") : [];
	return new Map(folders.map((folder) => [folder, files.filter((file) => file.startsWith(`${folder}/`))]));
}
async function defaultBranch(root) {
	const remote = await git([
		"symbolic-ref",
		"--short",
		"refs/remotes/origin/HEAD"
	], root);
	const local = await git([
		"for-each-ref",
		"--count=1",
		"--format=%(refname:short)",
		"refs/heads/main",
		"refs/heads/master"
	], root);
	return remote?.replace(/^origin\//, "") || local || "main";
}
Object.defineProperty(exports, "ask", {
	enumerable: true,
	get: function() {
		return ask;
	}
});
Object.defineProperty(exports, "defaultBranch", {
	enumerable: true,
	get: function() {
		return defaultBranch;
	}
});
Object.defineProperty(exports, "git", {
	enumerable: true,
	get: function() {
		return git;
	}
});
Object.defineProperty(exports, "ignoredFiles", {
	enumerable: true,
	get: function() {
		return ignoredFiles;
	}
});
Object.defineProperty(exports, "repositoryRoot", {
	enumerable: true,
	get: function() {
		return repositoryRoot;
	}
});
Object.defineProperty(exports, "repository_exports", {
	enumerable: true,
	get: function() {
		return repository_exports;
	}
});
Object.defineProperty(exports, "submodulesOf", {
	enumerable: true,
	get: function() {
		return submodulesOf;
	}
});
