import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  verdictsText,
  writeOutputs
} from "./chunk-RBHO6JQL.js";
import {
  terminalText
} from "./chunk-SCE3KPU6.js";
import "./chunk-FBML3YGZ.js";
import "./chunk-HXTDS7VW.js";
import "./chunk-DWCOBZRP.js";
import "./chunk-2AZXKZY6.js";
import "./chunk-4Y47XTES.js";
import {
  inert
} from "./chunk-KQKKGLHM.js";
import "./chunk-73PXQP24.js";
import "./chunk-2IMXYYKH.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-SPNZGLLD.js";
import "./chunk-UTVLOXQ2.js";
import "./chunk-HDZ7ZD4X.js";
import "./chunk-AQDXIZV7.js";
import "./chunk-Q4DVGTL5.js";
import "./chunk-CEBQWCRC.js";
import "./chunk-7PLPX4F6.js";
import "./chunk-WXKSOANZ.js";
import "./chunk-DUMJS2IO.js";
import "./chunk-JWKQJRSL.js";
import "./chunk-DPL7YQYK.js";
import "./chunk-3ESDE3PB.js";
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
