import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  verify
} from "./chunk-UHT2E6A7.js";
import "./chunk-GGA6U3JW.js";
import "./chunk-LC7LNHKG.js";
import "./chunk-LILPFTIR.js";
import "./chunk-PEUGLI4N.js";
import {
  asLog,
  driftBlock,
  terminalText
} from "./chunk-SCE3KPU6.js";
import "./chunk-FBML3YGZ.js";
import "./chunk-DWCOBZRP.js";
import "./chunk-2AZXKZY6.js";
import "./chunk-4Y47XTES.js";
import "./chunk-KQKKGLHM.js";
import "./chunk-73PXQP24.js";
import "./chunk-2IMXYYKH.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-SPNZGLLD.js";
import "./chunk-UTVLOXQ2.js";
import "./chunk-FPPMBLOE.js";
import "./chunk-VNBU7BHF.js";
import "./chunk-AQDXIZV7.js";
import "./chunk-Q4DVGTL5.js";
import "./chunk-7PLPX4F6.js";
import "./chunk-WXKSOANZ.js";
import "./chunk-DUMJS2IO.js";
import "./chunk-JWKQJRSL.js";
import {
  count,
  number
} from "./chunk-DPL7YQYK.js";
import "./chunk-3ESDE3PB.js";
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
