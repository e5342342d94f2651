"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_verify = require("./verify.js");
const require_dist = require("./dist.js");
const require_render = require("./render.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/go/embed-redirect.ts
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
	require_verify.writeFiles(scratch, [["redirect", WRAPPER], ["redirect.cjs", REDIRECT]]);
	return {
		flag: `-toolexec=/bin/sh "${node_path.default.join(scratch, "redirect")}"`,
		env: {
			CONTRACT_GATE_NODE: process.execPath,
			CONTRACT_GATE_OVERLAY: overlay
		}
	};
}
// src/go/embeds.ts
var PAGE = "<!doctype html>\n<html><head><title>Stand-in</title></head><body></body></html>\n";
var FRONT_END_FILE = /\.(html?|css|m?js|map|ico|png|svg|jpe?g|webp|woff2?|ttf|webmanifest)$|(^|\/)manifest\.json$/;
async function standInsFor({ linked, inspector }) {
	const files = (await Promise.all(linked.filter((each) => each.Module?.Main).map((each) => missingIn(each, inspector)))).flat();
	return new Map(files.map((file) => [file, /\.html?$/.test(file) ? PAGE : /(json|manifest)$/.test(file) ? "{}\n" : ""]));
}
function fileMatching(pattern) {
	const file = pattern.replace(/(^|\/)\*+(\.\*)?$/, "$1index.html").replace(/\*+/g, "index");
	return node_path.default.extname(file) ? file : `${file}/index.html`;
}
async function missingIn(each, inspector) {
	const { Dir = "", EmbedPatterns = [] } = each;
	const missing = EmbedPatterns.map((pattern) => pattern.replace(/^all:/, "")).filter((pattern) => !pattern.includes("..") && require_dist.globSync([pattern, `${pattern}/**`], { cwd: Dir }).length === 0).map(fileMatching);
	const facts = await inspector.facts(missing.length > 0 ? require_verify.filesOf(each) : []);
	const literals = Object.values(facts).flatMap(({ strings = [] }) => strings.filter((text) => /^\w[\w./-]+$/.test(text)));
	const named = missing.map((file) => node_path.default.dirname(file)).filter((folder) => folder !== ".").flatMap((folder) => literals.filter((file) => !file.includes("..")).map((file) => file.startsWith(`${folder}/`) ? file : `${folder}/${file}`));
	return [...missing, ...named].filter((file) => FRONT_END_FILE.test(file)).map((file) => node_path.default.join(Dir, file)).filter((file) => !node_fs.default.existsSync(file));
}
// src/go/twin.ts
function disguiseOf({ linked, go, package: { Dir } }, { root, otherRoot, differing, isInert }) {
	const seenAs = (file) => require_verify.isInside(root, file) ? node_path.default.join(otherRoot, node_path.default.relative(root, file)) : file;
	const own = linked.filter((each) => each.Dir && require_verify.isInside(root, each.Dir));
	const embedded = own.flatMap((each) => require_verify.pathsIn(each, each.EmbedFiles));
	const isSafe = (file) => !embedded.includes(node_path.default.join(root, file)) && (file.endsWith(".go") || isInert(file));
	const isPlain = own.every((each) => !each.Error && !each.CgoFiles && node_fs.default.existsSync(seenAs(each.Dir ?? "")));
	const embedsElse = embedded.some((file) => !node_fs.default.existsSync(seenAs(file)));
	if (go.trimsPaths || !isPlain || embedsElse || !differing.every(isSafe) || !require_verify.isInside(root, Dir)) return void 0;
	return {
		seenAs,
		replaced: differing.filter((file) => file.endsWith(".go")).map((file) => node_path.default.join(root, file)).map((file) => [seenAs(file), node_fs.default.existsSync(file) ? file : ""])
	};
}
// src/go/build.ts
var GCFLAGS = "-gcflags=-N -l -dwarf=false";
async function build(target, scratch, signal, twin) {
	const standIns = await standInsFor(target);
	const buildAs = (disguise) => compile(target, standIns, disguise, scratch, signal);
	const disguise = twin && standIns.size === 0 && target.testFiles.size === 0 ? disguiseOf(target, twin) : void 0;
	if (!disguise) return buildAs();
	const [first, second] = twin?.mayDiffer ? [void 0, disguise] : [disguise, void 0];
	return buildAs(first).catch(() => buildAs(second));
}
async function compile(target, standIns, disguise, scratch, signal) {
	signal.throwIfAborted();
	const Dir = disguise?.seenAs(target.package.Dir) ?? target.package.Dir;
	const added = [
		...require_render.renderRuntime(target),
		["contract_gate_driver_test.go", require_render.renderDriver(target)],
		...target.testFiles,
		...standIns
	].map(([file, source], index) => ({
		seenAs: node_path.default.resolve(Dir, file),
		name: `overlay/${index}`,
		source
	}));
	const hidden = [...filesIn(Dir, "_test.go"), ...filesIn(node_path.default.join(Dir, require_render.RUNTIME_FOLDER), ".go", true)];
	const Replace = Object.fromEntries([
		...disguise?.replaced ?? [],
		...hidden.map((file) => [file, ""]),
		...added.map(({ seenAs, name }) => [seenAs, node_path.default.join(scratch, name)])
	]);
	require_verify.writeFiles(scratch, [...added.map(({ name, source }) => [name, source]), ["overlay.json", JSON.stringify({ Replace })]]);
	const binary = node_path.default.join(scratch, "service");
	const overlay = node_path.default.join(scratch, "overlay.json");
	const redirect = standIns.size > 0 && !target.go.embedsFromOverlay ? redirectEmbeds(scratch, overlay) : void 0;
	const usersFlags = target.go.ldflags.replace(/(-X[= ]['"]?)main\./g, (_, flag) => `${flag}${target.package.ImportPath}.`);
	const ldflags = `-ldflags=-s -w${process.platform === "linux" && !usersFlags ? " -buildid=" : ""} ${usersFlags}${target.go.checksLinkname && !target.handler ? " -checklinkname=0" : ""}`;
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
	const env = {
		...require_verify.goEnvironment(),
		...redirect?.env
	};
	const { succeeded, output, stdout } = await require_verify.runGo(args, {
		go: target.go,
		cwd: Dir,
		env,
		signal
	});
	if (succeeded) return {
		target,
		binary,
		standIns: [...standIns.keys()],
		seenAs: disguise?.seenAs
	};
	const said = added.reduce((text, { seenAs, name }) => text.replaceAll(`${node_path.default.join(scratch, name)}:`, `${node_path.default.relative(Dir, seenAs)}:`), output + stdout);
	throw new require_verify.GateError(`The package ${target.relativePath} did not build.`, buildTip(said), said);
}
function filesIn(folder, ending, recursive = false) {
	return (node_fs.default.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? node_fs.default.readdirSync(folder, {
		recursive,
		encoding: "utf8"
	}) : []).filter((name) => name.endsWith(ending)).map((name) => node_path.default.join(folder, name));
}
function buildTip(output) {
	if (/no matching files found|no embeddable files/.test(output)) return "Generate what it embeds in an earlier step.";
	if (/go\.sum|updates to go\.mod|inconsistent vendoring/.test(output)) return "Run `go mod tidy`, or `go mod vendor`, and commit the result.";
	if (/build constraints exclude|undefined: main/.test(output)) return "Set build-tags, and CGO_ENABLED if it needs cgo.";
	if (/testHookServerServe/.test(output)) return "This Go no longer lets the gate find the servers of main(). Set handler.";
	return "Fix the errors above. If it needs generated code or build tags, add that step or set build-tags.";
}
exports.build = build;
