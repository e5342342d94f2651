import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  verdictsText,
  writeOutputs
} from "./chunk-3AQIC4ES.js";
import {
  terminalText
} from "./chunk-TTON7GOW.js";
import "./chunk-I4PDDL2O.js";
import "./chunk-HXTDS7VW.js";
import "./chunk-U3OKBGNF.js";
import "./chunk-X3TD6LTH.js";
import "./chunk-2OB6TMWE.js";
import {
  inert
} from "./chunk-5VBGYRJU.js";
import "./chunk-YKQ5HIIO.js";
import "./chunk-L66W4MNE.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-2FIYUDRB.js";
import "./chunk-UTVLOXQ2.js";
import "./chunk-ELLYQSRV.js";
import "./chunk-5CDU4LEM.js";
import "./chunk-Q4DVGTL5.js";
import "./chunk-FBXYQPSI.js";
import "./chunk-7PLPX4F6.js";
import "./chunk-WXVCRVYT.js";
import "./chunk-DUMJS2IO.js";
import "./chunk-MYTJS3IC.js";
import "./chunk-5FYQS2ST.js";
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
