import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  asLog,
  driftBlock,
  terminalText
} from "./chunk-LL2GZJOY.js";
import {
  verify
} from "./chunk-ZFM76OXJ.js";
import "./chunk-CLYWNCJT.js";
import "./chunk-3L6PHSIR.js";
import "./chunk-M4DSXDOF.js";
import "./chunk-JL7YMDI2.js";
import "./chunk-UJC72JXM.js";
import "./chunk-UIBNMOMN.js";
import "./chunk-MIYXPEAZ.js";
import "./chunk-F3ZIVZPT.js";
import "./chunk-PEUGLI4N.js";
import "./chunk-VBCWCJCT.js";
import "./chunk-RSTRQSAD.js";
import "./chunk-GU3LA7NN.js";
import "./chunk-UGAKH4TY.js";
import "./chunk-DDCSZR35.js";
import "./chunk-PHE2OC6L.js";
import "./chunk-BIUHSQEJ.js";
import "./chunk-YIJS22PC.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-ZDWIWPGN.js";
import "./chunk-LWWW3JCJ.js";
import {
  count,
  number
} from "./chunk-ATRPAV4M.js";
import "./chunk-SJOZPT45.js";
import "./chunk-LPDJXHJL.js";

// src/cli/fix.ts
import fs from "node:fs";
async function fix(given, host) {
  const chooses = given.claims || given["claims-json"] || given.sweep || given["sweep-kinds"];
  const run = await verify(chooses ? given : { ...given, "sweep-kinds": "all" }, host);
  const isMended = ({ remedy }) => remedy !== void 0 && "hunk" in remedy;
  const left = run.drifts.filter((each) => !isMended(each));
  if (run.problem) {
    console.error(host.secrets.hideIn(terminalText(run)));
    return run.exitCode;
  }
  for (const [file, text] of run.patch?.files ?? []) fs.writeFileSync(file, text);
  const lines = [
    ...run.patch?.text.trimEnd().split(/\r?\n/) ?? [],
    ...left.flatMap((each) => ["", ...driftBlock(each, run)]),
    "",
    `The spec was corrected for ${count(run.drifts.length - left.length, "drift")}, and ${number(left.length)} ${left.length === 1 ? "is" : "are"} left.`
  ];
  console.log(host.secrets.hideIn(asLog(lines)));
  return left.some(({ standing }) => standing === "failing") ? 1 : 0;
}
export {
  fix
};
