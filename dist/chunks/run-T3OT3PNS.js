import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  Host
} from "./chunk-BYV5372Q.js";
import {
  verify
} from "./chunk-UHT2E6A7.js";
import "./chunk-GGA6U3JW.js";
import "./chunk-LC7LNHKG.js";
import {
  info,
  readEvent,
  readInputs,
  setFailed
} from "./chunk-Q5BJXKQO.js";
import "./chunk-LILPFTIR.js";
import "./chunk-PEUGLI4N.js";
import {
  inert
} from "./chunk-KQKKGLHM.js";
import "./chunk-73PXQP24.js";
import "./chunk-2IMXYYKH.js";
import "./chunk-UTVLOXQ2.js";
import "./chunk-FPPMBLOE.js";
import "./chunk-VNBU7BHF.js";
import "./chunk-AQDXIZV7.js";
import "./chunk-7PLPX4F6.js";
import "./chunk-JWKQJRSL.js";
import "./chunk-DPL7YQYK.js";
import "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";

// src/action/run.ts
async function runAction() {
  const host = new Host(
    (line) => info(inert(line)),
    () => import("./results-2DFE2U57.js")
  );
  const { secrets } = host;
  try {
    const run = await verify(readInputs(), host, readEvent());
    const { reportResults } = await import("./results-2DFE2U57.js");
    await reportResults(run, secrets);
  } catch (error) {
    const { message, tip } = host.explain(error);
    setFailed(inert(secrets.hide(`${message} ${tip}`)));
  }
}
export {
  runAction
};
