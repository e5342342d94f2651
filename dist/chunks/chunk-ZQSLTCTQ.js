import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  ask
} from "./chunk-NF3N5EHW.js";
import {
  GateError
} from "./chunk-5FYQS2ST.js";

// src/go/packages.ts
import fs from "node:fs";
import path from "node:path";
var FIELDS = "ImportPath,Name,Dir,Standard,DepOnly,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,Imports,TestImports,XTestImports,EmbedPatterns,EmbedFiles,Module,Error";
async function listPackages(chosen, directory, go, env) {
  const patterns = chosen ? [patternFor(chosen, directory)] : await everyPackage(directory, go, env);
  const answer = await ask(
    "go",
    ["list", "-e", "-deps", `-json=${FIELDS}`, ...go.flags, "--", ...patterns],
    directory,
    env,
    { signal: go.signal }
  );
  if (answer.exitCode !== 0)
    throw new GateError(
      "Go cannot list the packages.",
      "Check that `go build ./...` works in working-directory.",
      answer.stderr
    );
  return JSON.parse(`[${answer.stdout.replace(/^\}\n(?=\{)/gm, "},")}]`);
}
function patternFor(chosen, directory) {
  const folder = path.resolve(directory, chosen.replace(/(^|\/)[^/]+\.go$/, "$1"));
  return fs.existsSync(folder) ? folder : chosen;
}
async function everyPackage(directory, go, env) {
  if (!go.isWorkspaceRoot) return ["./..."];
  const { stdout } = await ask("go", ["list", "-m", "-f", "{{.Dir}}"], directory, env, { signal: go.signal });
  return stdout.trim().split("\n").map((folder) => `${folder}/...`);
}
function importedBy(importPaths, all) {
  const byPath = new Map(all.map((each) => [each.ImportPath, each]));
  const reached = new Set(importPaths);
  for (const importPath of reached) {
    for (const each of byPath.get(importPath)?.Imports ?? []) reached.add(each);
  }
  return all.filter(({ ImportPath }) => reached.has(ImportPath));
}
var pathsIn = ({ Dir = "" }, files = []) => files.map((file) => path.join(Dir, file));
var filesOf = (each) => pathsIn(each, [...each.GoFiles ?? [], ...each.CgoFiles ?? []]);

export {
  listPackages,
  importedBy,
  pathsIn,
  filesOf
};
