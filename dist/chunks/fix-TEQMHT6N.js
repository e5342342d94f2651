import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  asLog,
  driftBlock,
  terminalText
} from "./chunk-64KQEV3O.js";
import {
  verify
} from "./chunk-ZAX7PPC6.js";
import "./chunk-VMSUYXX6.js";
import "./chunk-MUBERTK3.js";
import "./chunk-HE6HHWRG.js";
import "./chunk-JL7YMDI2.js";
import "./chunk-22GAU74R.js";
import "./chunk-UIBNMOMN.js";
import "./chunk-YX65EWZ7.js";
import "./chunk-2QKKKSPX.js";
import "./chunk-PEUGLI4N.js";
import "./chunk-4O6SJCGQ.js";
import "./chunk-RSTRQSAD.js";
import "./chunk-5PMFSCKL.js";
import "./chunk-UGAKH4TY.js";
import "./chunk-DBTL6D7C.js";
import "./chunk-H5AITU2H.js";
import "./chunk-LXXLGIVT.js";
import "./chunk-7SELMAXG.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-ANBMGPNL.js";
import "./chunk-7EZ7Q3BY.js";
import {
  count,
  number
} from "./chunk-XIJ6TPRD.js";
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
