import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  verdictsText,
  writeOutputs
} from "./chunk-CCSSXNFY.js";
import {
  terminalText
} from "./chunk-LL2GZJOY.js";
import {
  inert
} from "./chunk-M4DSXDOF.js";
import "./chunk-JL7YMDI2.js";
import "./chunk-MIYXPEAZ.js";
import "./chunk-HXTDS7VW.js";
import "./chunk-RSTRQSAD.js";
import "./chunk-6M5KDTJY.js";
import "./chunk-GU3LA7NN.js";
import "./chunk-UGAKH4TY.js";
import "./chunk-DDCSZR35.js";
import "./chunk-PHE2OC6L.js";
import "./chunk-BIUHSQEJ.js";
import "./chunk-YIJS22PC.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-ZDWIWPGN.js";
import "./chunk-LWWW3JCJ.js";
import "./chunk-ATRPAV4M.js";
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
