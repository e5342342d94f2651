import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  buildEnvironment
} from "./chunk-PEUGLI4N.js";
import {
  ask
} from "./chunk-NF3N5EHW.js";

// src/git/repository.ts
import fs from "node:fs";
async function git(args, cwd, extra = {}, input) {
  const env = {
    ...buildEnvironment(),
    GIT_TERMINAL_PROMPT: "0",
    GIT_OPTIONAL_LOCKS: "0",
    GIT_LITERAL_PATHSPECS: "1",
    ...extra
  };
  const answer = await ask("git", ["-c", "safe.directory=*", ...args], cwd, env, { input }).catch(() => void 0);
  return answer?.exitCode === 0 ? answer.stdout.replace(/\n$/, "") : void 0;
}
async function repositoryRoot(directory) {
  const root = await git(["rev-parse", "--show-toplevel"], directory);
  return root ? fs.realpathSync(root) : void 0;
}
var listFiles = async (root, ...flags) => (await git(["ls-files", "-z", ...flags], root) ?? "").split("\0").filter(Boolean);
var ignoredFiles = (root) => listFiles(root, "--others", "--ignored", "--exclude-standard");
async function submodulesOf(root) {
  const folders = (await listFiles(root, "--stage")).flatMap((entry) => entry.match(/^160000 [^\t]*\t(.*)/s)?.[1] ?? []);
  const files = folders.length > 0 ? await listFiles(root, "--recurse-submodules") : [];
  return new Map(folders.map((folder) => [folder, files.filter((file) => file.startsWith(`${folder}/`))]));
}
async function defaultBranch(root) {
  const remote = await git(["symbolic-ref", "--short", "refs/remotes/origin/HEAD"], root);
  const local = await git(
    ["for-each-ref", "--count=1", "--format=%(refname:short)", "refs/heads/main", "refs/heads/master"],
    root
  );
  return remote?.replace(/^origin\//, "") || local || "main";
}

export {
  git,
  repositoryRoot,
  ignoredFiles,
  submodulesOf,
  defaultBranch
};
