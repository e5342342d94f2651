import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  git
} from "./chunk-TBZP24RD.js";
import {
  parsePatch
} from "./chunk-HXTDS7VW.js";
import {
  writeFiles
} from "./chunk-MYTJS3IC.js";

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
  return (parsePatch(diff)[0]?.hunks ?? []).flatMap(({ newStart, lines }) => {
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
import fs from "node:fs";
import path from "node:path";
var ANCESTOR_DEPTH = 50;
var DEEPENINGS = [50, 2e3];
var FETCH_ONLY_OBJECTS = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--refmap="];
var FETCH_SETTINGS = "^(remote\\.origin|http|credential|url|protocol)\\.|^core\\.sshcommand$";
var SideStore = class _SideStore {
  constructor(root, scratch, access) {
    this.root = root;
    this.scratch = scratch;
    this.access = access;
    this.store = path.join(scratch, "git");
  }
  root;
  scratch;
  access;
  /** A bare repository that borrows the checkout's objects. A shallow fetch must write to one. */
  store;
  complete = /* @__PURE__ */ new Set();
  static async open(root, scratch, access) {
    const side = new _SideStore(root, scratch, access);
    const inGit = async (name) => path.resolve(root, await git(["rev-parse", "--git-path", name], root) ?? name);
    const [objects, shallow] = await Promise.all([inGit("objects"), inGit("shallow")]);
    await git(["init", "--quiet", "--bare", "--template=", side.store], scratch);
    writeFiles(side.store, [["objects/info/alternates", `${objects}
`]]);
    if (fs.existsSync(shallow)) fs.copyFileSync(shallow, path.join(side.store, "shallow"));
    return side;
  }
  /** The commit of a revision, fetched from origin if the clone lacks it. */
  async commit(revision) {
    const local = await this.known(revision);
    if (local || revision.startsWith("-")) return local;
    const [, name = "", ancestry = ""] = revision.match(/^([^~^]*)(.*)$/s) ?? [];
    const tip = /^[\da-f]{40,64}$/.test(name) ? name : await this.known(name) ?? await this.remote(name);
    if (!tip) return void 0;
    await this.fetch([`--depth=${ancestry ? ANCESTOR_DEPTH : 1}`, "origin", tip]);
    return this.known(`${tip}${ancestry}`);
  }
  /** The commit's parents, which a shallow clone hides from all but its text. */
  async parentsOf(commit) {
    const [header = ""] = (await this.git(["cat-file", "commit", commit]) ?? "").split("\n\n");
    return header.match(/(?<=^parent )\w+/gm) ?? [];
  }
  /** Where the checkout's history and the commit's part. A shallow clone is deepened until that shows. */
  async mergeBase(commit) {
    const head = await this.known("HEAD");
    if (!head || (await this.parentsOf(head)).includes(commit)) return commit;
    for (const depth of DEEPENINGS) {
      const found = await this.git(["merge-base", head, commit]);
      if (found || !fs.existsSync(path.join(this.store, "shallow"))) return found;
      for (const tip of [commit, head]) await this.fetch([`--depth=${depth}`, "origin", tip]);
    }
    return this.git(["merge-base", head, commit]);
  }
  /** The files in which the checkout differs from the commit, each with its path there if it has moved. */
  async changesSince(commit) {
    await this.fetchMissingFiles(commit);
    const listed = await this.git(["diff", "--name-status", "-z", "--find-renames", commit, "--"]);
    const untracked = await this.git(["ls-files", "-z", "--others", "--exclude-standard"]);
    if (listed === void 0 || untracked === void 0) return void 0;
    const changed = [...listed.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0|\w\0([^\0]+)\0/g)];
    return [
      ...changed.map(([, movedFrom, to, file = ""]) => ({ file: to ?? file, movedFrom })),
      ...untracked.split("\0").filter(Boolean).map((file) => ({ file }))
    ];
  }
  /** Writes a commit's files into a new folder, and gives that. */
  async checkOut(commit) {
    const folder = path.join(this.scratch, "checkout");
    await this.fetchMissingFiles(commit);
    const index = { GIT_INDEX_FILE: path.join(this.scratch, "index") };
    if (await this.git(["read-tree", "--no-sparse-checkout", commit], index) === void 0) return void 0;
    return await this.git(["checkout-index", "--all", `--prefix=${folder}/`], index) === void 0 ? void 0 : folder;
  }
  /** How a file of the checkout differs from the commit's, with no context lines. */
  async diff(commit, file) {
    await this.fetchMissingFiles(commit);
    return this.git(["diff-index", "--patch", "--unified=0", "--no-ext-diff", commit, "--", file]);
  }
  known(revision) {
    return this.git(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }
  async remote(name) {
    const short = name.replace(/^(refs\/remotes\/)?origin\//, "");
    const listed = await this.withRemote([
      "ls-remote",
      "origin",
      `refs/heads/${short}`,
      `refs/tags/${short}`,
      .../^(HEAD$|refs\/)/.test(short) ? [short] : []
    ]);
    return listed?.match(/^[\da-f]+/)?.[0];
  }
  /** A partial clone would fetch them by itself, one request for each. */
  async fetchMissingFiles(commit) {
    if (this.complete.has(commit)) return;
    this.complete.add(commit);
    const listed = await this.git(["rev-list", "--objects", "--missing=print", `${commit}^{tree}`]);
    const missing = listed?.match(/(?<=^\?)\w+/gm);
    if (missing) await this.fetch(["--no-filter", "--stdin", "origin"], `${missing.join("\n")}
`);
  }
  async fetch(what, input) {
    await this.withRemote(
      [...input ? ["-c", "fetch.negotiationAlgorithm=noop"] : [], "fetch", ...FETCH_ONLY_OBJECTS, ...what],
      input
    );
  }
  /** Runs git on the store, with the checkout's way to origin. */
  async withRemote(args, input) {
    const listed = await git(["config", "--local", "--includes", "--null", "--get-regexp", FETCH_SETTINGS], this.root);
    const settings = (listed ?? "").split("\0").filter(Boolean);
    if (this.access && !settings.some((each) => /^http\..*extraheader\n/.test(each))) {
      const basic = Buffer.from(`x-access-token:${this.access.token}`).toString("base64");
      settings.push(`http.${this.access.server}/.extraheader
AUTHORIZATION: basic ${basic}`);
    }
    const env = { GIT_DIR: this.store };
    let index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    for (const [key = "", ...value] of settings.map((each) => each.split("\n"))) {
      env[`GIT_CONFIG_KEY_${index}`] = key;
      env[`GIT_CONFIG_VALUE_${index}`] = value.join("\n");
      env.GIT_CONFIG_COUNT = String(++index);
    }
    return git(args, this.root, env, input);
  }
  /** Runs git in the checkout, with what was fetched in view. */
  git(args, extra = {}) {
    const [objects, shallow] = [path.join(this.store, "objects"), path.join(this.store, "shallow")];
    return git(args, this.root, { GIT_OBJECT_DIRECTORY: objects, GIT_SHALLOW_FILE: shallow, ...extra });
  }
};

export {
  lineBefore,
  isNewFile,
  changedLinesIn,
  SideStore
};
