import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  startGroup
} from "./chunk-MPBRLNHS.js";
import {
  globSync
} from "./chunk-RNZNE72G.js";
import {
  filesOf,
  pathsIn
} from "./chunk-ZQSLTCTQ.js";
import "./chunk-NF3N5EHW.js";
import {
  RUNTIME_FOLDER,
  renderDriver,
  renderRuntime
} from "./chunk-ELLYQSRV.js";
import "./chunk-5CDU4LEM.js";
import {
  isInside
} from "./chunk-Q4DVGTL5.js";
import "./chunk-FBXYQPSI.js";
import {
  writeFiles
} from "./chunk-MYTJS3IC.js";
import {
  GateError
} from "./chunk-5FYQS2ST.js";
import "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";

// src/go/build.ts
import fs3 from "node:fs";
import path4 from "node:path";

// src/go/embed-redirect.ts
import path from "node:path";
var WRAPPER = `previous=
for argument; do
  if [ "$previous" = -embedcfg ]; then "$CONTRACT_GATE_NODE" "$0.cjs" "$argument" || exit; fi
  previous=$argument
done
exec "$@"
`;
var REDIRECT = `const fs = require('node:fs')
const { Replace } = require(process.env.CONTRACT_GATE_OVERLAY)
const config = JSON.parse(fs.readFileSync(process.argv[2], 'utf8'))
for (const [name, file] of Object.entries(config.Files)) config.Files[name] = Replace[file] || file
fs.writeFileSync(process.argv[2], JSON.stringify(config))
`;
function redirectEmbeds(scratch, overlay) {
  writeFiles(scratch, [
    ["redirect", WRAPPER],
    ["redirect.cjs", REDIRECT]
  ]);
  return {
    flag: `-toolexec=/bin/sh "${path.join(scratch, "redirect")}"`,
    env: { CONTRACT_GATE_NODE: process.execPath, CONTRACT_GATE_OVERLAY: overlay }
  };
}

// src/go/embeds.ts
import fs from "node:fs";
import path2 from "node:path";
var PAGE = "<!doctype html>\n<html><head><title>Stand-in</title></head><body></body></html>\n";
var FRONT_END_FILE = /\.(html?|css|m?js|map|ico|png|svg|jpe?g|webp|woff2?|ttf|webmanifest)$|(^|\/)manifest\.json$/;
async function standInsFor({ linked, inspector }) {
  const files = (await Promise.all(linked.filter((each) => each.Module?.Main).map((each) => missingIn(each, inspector)))).flat();
  return new Map(
    files.map((file) => [file, /\.html?$/.test(file) ? PAGE : /(json|manifest)$/.test(file) ? "{}\n" : ""])
  );
}
function fileMatching(pattern) {
  const file = pattern.replace(/(^|\/)\*+(\.\*)?$/, "$1index.html").replace(/\*+/g, "index");
  return path2.extname(file) ? file : `${file}/index.html`;
}
async function missingIn(each, inspector) {
  const { Dir = "", EmbedPatterns = [] } = each;
  const missing = EmbedPatterns.map((pattern) => pattern.replace(/^all:/, "")).filter((pattern) => !pattern.includes("..") && globSync([pattern, `${pattern}/**`], { cwd: Dir }).length === 0).map(fileMatching);
  const facts = await inspector.facts(missing.length > 0 ? filesOf(each) : []);
  const literals = Object.values(facts).flatMap(
    ({ strings = [] }) => strings.filter((text) => /^\w[\w./-]+$/.test(text))
  );
  const folders = missing.map((file) => path2.dirname(file)).filter((folder) => folder !== ".");
  const named = folders.flatMap(
    (folder) => literals.filter((file) => !file.includes("..")).map((file) => file.startsWith(`${folder}/`) ? file : `${folder}/${file}`)
  );
  const files = [...missing, ...named].filter((file) => FRONT_END_FILE.test(file)).map((file) => path2.join(Dir, file));
  return files.filter((file) => !fs.existsSync(file));
}

// src/go/twin.ts
import fs2 from "node:fs";
import path3 from "node:path";
function disguiseOf({ linked, go, package: { Dir } }, { root, otherRoot, differing, isInert }) {
  const seenAs = (file) => isInside(root, file) ? path3.join(otherRoot, path3.relative(root, file)) : file;
  const own = linked.filter((each) => each.Dir && isInside(root, each.Dir));
  const embedded = own.flatMap((each) => pathsIn(each, each.EmbedFiles));
  const isSafe = (file) => !embedded.includes(path3.join(root, file)) && (file.endsWith(".go") || isInert(file));
  const isPlain = own.every((each) => !each.Error && !each.CgoFiles && fs2.existsSync(seenAs(each.Dir ?? "")));
  const embedsElse = embedded.some((file) => !fs2.existsSync(seenAs(file)));
  if (go.trimsPaths || !isPlain || embedsElse || !differing.every(isSafe) || !isInside(root, Dir)) return void 0;
  const sources = differing.filter((file) => file.endsWith(".go")).map((file) => path3.join(root, file));
  return { seenAs, replaced: sources.map((file) => [seenAs(file), fs2.existsSync(file) ? file : ""]) };
}

// src/go/build.ts
var GCFLAGS = "-gcflags=-N -l -dwarf=false";
async function build(target, scratch, env, signal, twin) {
  const standIns = await standInsFor(target);
  const buildAs = (disguise2) => compile(target, standIns, disguise2, scratch, env, signal);
  const disguise = twin && standIns.size === 0 && target.testFiles.size === 0 ? disguiseOf(target, twin) : void 0;
  if (!disguise) return buildAs();
  const [first, second] = twin?.mayDiffer ? [void 0, disguise] : [disguise, void 0];
  return buildAs(first).catch(() => buildAs(second));
}
async function compile(target, standIns, disguise, scratch, env, signal) {
  signal.throwIfAborted();
  const Dir = disguise?.seenAs(target.package.Dir) ?? target.package.Dir;
  const added = [
    ...renderRuntime(target),
    ["contract_gate_driver_test.go", renderDriver(target)],
    ...target.testFiles,
    ...standIns
  ].map(([file, source], index) => ({ seenAs: path4.resolve(Dir, file), name: `overlay/${index}`, source }));
  const hidden = [...filesIn(Dir, "_test.go"), ...filesIn(path4.join(Dir, RUNTIME_FOLDER), ".go", true)];
  const Replace = Object.fromEntries([
    ...disguise?.replaced ?? [],
    ...hidden.map((file) => [file, ""]),
    ...added.map(({ seenAs, name }) => [seenAs, path4.join(scratch, name)])
  ]);
  writeFiles(scratch, [
    ...added.map(({ name, source }) => [name, source]),
    ["overlay.json", JSON.stringify({ Replace })]
  ]);
  const binary = path4.join(scratch, "service");
  const overlay = path4.join(scratch, "overlay.json");
  const redirect = standIns.size > 0 && !target.go.embedsFromOverlay ? redirectEmbeds(scratch, overlay) : void 0;
  const usersFlags = target.go.ldflags.replace(
    /(-X[= ]['"]?)main\./g,
    (_, flag) => `${flag}${target.package.ImportPath}.`
  );
  const noBuildId = process.platform === "linux" && !usersFlags ? " -buildid=" : "";
  const ldflags = `-ldflags=-s -w${noBuildId} ${usersFlags}${target.go.checksLinkname && !target.handler ? " -checklinkname=0" : ""}`;
  const args = [
    "test",
    "-c",
    "-vet=off",
    ...target.go.setsGcflags ? [] : [GCFLAGS],
    ldflags,
    ...target.go.flags,
    ...redirect ? [redirect.flag] : [],
    "-overlay",
    overlay,
    "-o",
    binary,
    "."
  ];
  const group = startGroup("go", args, Dir, { ...env, ...redirect?.env });
  signal.addEventListener("abort", group.kill);
  const { succeeded, output } = await group.ended;
  setImmediate(group.kill);
  if (succeeded) return { target, binary, standIns: [...standIns.keys()], seenAs: disguise?.seenAs };
  const said = added.reduce(
    (text, { seenAs, name }) => text.replaceAll(`${path4.join(scratch, name)}:`, `${path4.relative(Dir, seenAs)}:`),
    output
  );
  throw new GateError(`The package ${target.relativePath} did not build.`, buildTip(said), said);
}
function filesIn(folder, ending, recursive = false) {
  const isFolder = fs3.statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const names = isFolder ? fs3.readdirSync(folder, { recursive, encoding: "utf8" }) : [];
  return names.filter((name) => name.endsWith(ending)).map((name) => path4.join(folder, name));
}
function buildTip(output) {
  if (/no matching files found|no embeddable files/.test(output)) return "Generate what it embeds in an earlier step.";
  if (/go\.sum|updates to go\.mod|inconsistent vendoring/.test(output))
    return "Run `go mod tidy`, or `go mod vendor`, and commit the result.";
  if (/build constraints exclude|undefined: main/.test(output))
    return "Set build-tags, and CGO_ENABLED if it needs cgo.";
  if (/testHookServerServe/.test(output))
    return "This Go no longer lets the gate find the servers of main(). Set handler.";
  return "Fix the errors above. If it needs generated code or build tags, add that step or set build-tags.";
}
export {
  build
};
