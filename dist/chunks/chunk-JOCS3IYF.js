import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  Builder,
  Checkout,
  findConfig,
  resolveOptions
} from "./chunk-NSB7WWOA.js";
import {
  NOTHING_JUDGED
} from "./chunk-EDIJAT4I.js";
import {
  repositoryRoot
} from "./chunk-TBZP24RD.js";
import {
  childEnvironment,
  runnerTokens
} from "./chunk-PEUGLI4N.js";
import {
  withScratch
} from "./chunk-YKQ5HIIO.js";
import {
  holdsSecret,
  passwordsIn
} from "./chunk-L66W4MNE.js";

// src/verify/verify.ts
import { setTimeout } from "node:timers/promises";
async function verify(given, host, event = {}) {
  const { secrets } = host;
  let options;
  let run;
  try {
    learnEnvironment(secrets);
    learnCredentials([given.credentials ?? []].flat().map(String), secrets);
    options = resolveOptions(given, await findConfig(given));
    host.debugging = options.debug;
    if (options["sweep-kinds"].some((name) => name !== "all")) (await import("./sweep-K7ERAL5A.js")).thoroughKinds(options);
    learnCredentials(options.credentials, secrets);
    for (const each of passwordsIn(options["before-start"] ?? "")) secrets.add(each);
    run = await judgeWith(options, host, event);
  } catch (error) {
    const { decide } = await import("./decide-KXU67ESJ.js");
    run = decide({ ...NOTHING_JUDGED, problem: host.explain(error) }, process.cwd(), options);
  }
  return { ...run, problem: run.problem && host.explain(run.problem) };
}
var HEAD_START_MS = 150;
function judgeWith(options, host, event) {
  return withScratch(async (scratch) => {
    const builder = new Builder(options, host, scratch);
    const started = builder.startQuietly();
    try {
      const root = await repositoryRoot(options.directory) ?? options.directory;
      await Promise.race([started, setTimeout(HEAD_START_MS, void 0, { ref: false })]);
      const claims = await givenClaims(options, host.secrets);
      if (claims.length > 0 || options.sweep || options["sweep-kinds"].length > 0) await builder.start();
      const { conclude } = await import("./conclude-6TOR2GBY.js");
      return await conclude(claims, new Checkout(options, root, host, builder), event);
    } finally {
      builder.close();
    }
  });
}
async function givenClaims({ claims, "claims-json": inline, directory }, secrets) {
  if (claims.length === 0 && inline === void 0) return [];
  const { readClaims } = await import("./read-RL4DO7WW.js");
  return readClaims(claims, inline, directory).map(
    (each) => Object.assign(each, { detail: secrets.hideIn(each.detail) })
  );
}
function learnEnvironment(secrets) {
  const inEnvironment = Object.entries(childEnvironment()).flatMap(
    ([name, value]) => holdsSecret(name) && !value.startsWith("/") ? value : passwordsIn(value)
  );
  for (const each of [...runnerTokens(), ...inEnvironment.filter(({ length }) => length >= 8)]) secrets.add(each);
}
function learnCredentials(credentials, secrets) {
  for (const each of credentials) secrets.add(each.slice(each.indexOf("=") + 1).trim());
}

export {
  verify
};
