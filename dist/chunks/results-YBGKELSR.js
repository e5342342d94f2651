import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  verdictsText,
  writeOutputs
} from "./chunk-NOZ7RNEN.js";
import {
  terminalText
} from "./chunk-64KQEV3O.js";
import {
  inert
} from "./chunk-HE6HHWRG.js";
import "./chunk-JL7YMDI2.js";
import "./chunk-YX65EWZ7.js";
import "./chunk-HXTDS7VW.js";
import "./chunk-RSTRQSAD.js";
import "./chunk-EYFS5RZO.js";
import "./chunk-5PMFSCKL.js";
import "./chunk-UGAKH4TY.js";
import "./chunk-DBTL6D7C.js";
import "./chunk-H5AITU2H.js";
import "./chunk-LXXLGIVT.js";
import "./chunk-7SELMAXG.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-ANBMGPNL.js";
import "./chunk-7EZ7Q3BY.js";
import "./chunk-XIJ6TPRD.js";
import "./chunk-SJOZPT45.js";
import "./chunk-LPDJXHJL.js";

// src/cli/results.ts
function printResults(run, host, format) {
  const print = run.problem || format === "json" ? console.error : console.log;
  print(host.secrets.hideIn(terminalText(run)));
  const written = writeOutputs(run, host.secrets);
  if (written) print(inert(`Results and tests are in ${written.folder}`));
  if (format === "json") process.stdout.write(verdictsText(run, host.secrets));
  return run.exitCode;
}
export {
  printResults
};
