import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  verify
} from "./chunk-JOCS3IYF.js";
import "./chunk-NSB7WWOA.js";
import "./chunk-EDIJAT4I.js";
import "./chunk-TBZP24RD.js";
import "./chunk-PEUGLI4N.js";
import {
  asLog,
  driftBlock,
  terminalText
} from "./chunk-TTON7GOW.js";
import "./chunk-I4PDDL2O.js";
import "./chunk-U3OKBGNF.js";
import "./chunk-X3TD6LTH.js";
import "./chunk-2OB6TMWE.js";
import "./chunk-5VBGYRJU.js";
import "./chunk-YKQ5HIIO.js";
import "./chunk-L66W4MNE.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-2FIYUDRB.js";
import "./chunk-UTVLOXQ2.js";
import "./chunk-ZQSLTCTQ.js";
import "./chunk-NF3N5EHW.js";
import "./chunk-5CDU4LEM.js";
import "./chunk-Q4DVGTL5.js";
import "./chunk-7PLPX4F6.js";
import "./chunk-WXVCRVYT.js";
import "./chunk-DUMJS2IO.js";
import "./chunk-MYTJS3IC.js";
import {
  count,
  number
} from "./chunk-5FYQS2ST.js";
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
