import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  info,
  readEvent,
  readInputs,
  setFailed
} from "./chunk-Y72YY2KE.js";
import {
  Host
} from "./chunk-EYVJWO62.js";
import {
  verify
} from "./chunk-ZFM76OXJ.js";
import "./chunk-CLYWNCJT.js";
import "./chunk-3L6PHSIR.js";
import {
  inert
} from "./chunk-M4DSXDOF.js";
import "./chunk-JL7YMDI2.js";
import "./chunk-UJC72JXM.js";
import "./chunk-UIBNMOMN.js";
import "./chunk-F3ZIVZPT.js";
import "./chunk-PEUGLI4N.js";
import "./chunk-VBCWCJCT.js";
import "./chunk-RSTRQSAD.js";
import "./chunk-GU3LA7NN.js";
import "./chunk-UGAKH4TY.js";
import "./chunk-DDCSZR35.js";
import "./chunk-YIJS22PC.js";
import "./chunk-LWWW3JCJ.js";
import "./chunk-ATRPAV4M.js";
import "./chunk-SJOZPT45.js";
import "./chunk-LPDJXHJL.js";

// src/action/run.ts
async function runAction() {
  const host = new Host((line) => info(inert(line)));
  const { secrets } = host;
  try {
    const run = await verify(readInputs(), host, readEvent());
    const { reportResults } = await import("./results-2FDMBCP4.js");
    await reportResults(run, secrets);
  } catch (error) {
    const { message, tip } = host.explain(error);
    setFailed(inert(secrets.hide(`${message} ${tip}`)));
  }
}
export {
  runAction
};
