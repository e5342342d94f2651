import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  info,
  readEvent,
  readInputs,
  setFailed
} from "./chunk-ZFYQZNJP.js";
import {
  Host
} from "./chunk-S5TA35JA.js";
import {
  verify
} from "./chunk-ZAX7PPC6.js";
import "./chunk-VMSUYXX6.js";
import "./chunk-MUBERTK3.js";
import {
  inert
} from "./chunk-HE6HHWRG.js";
import "./chunk-JL7YMDI2.js";
import "./chunk-22GAU74R.js";
import "./chunk-UIBNMOMN.js";
import "./chunk-2QKKKSPX.js";
import "./chunk-PEUGLI4N.js";
import "./chunk-4O6SJCGQ.js";
import "./chunk-RSTRQSAD.js";
import "./chunk-5PMFSCKL.js";
import "./chunk-UGAKH4TY.js";
import "./chunk-DBTL6D7C.js";
import "./chunk-7SELMAXG.js";
import "./chunk-7EZ7Q3BY.js";
import "./chunk-XIJ6TPRD.js";
import "./chunk-SJOZPT45.js";
import "./chunk-LPDJXHJL.js";

// src/action/run.ts
async function runAction() {
  const host = new Host((line) => info(inert(line)));
  const { secrets } = host;
  try {
    const run = await verify(readInputs(), host, readEvent());
    const { reportResults } = await import("./results-XK7VPELN.js");
    await reportResults(run, secrets);
  } catch (error) {
    const { message, tip } = host.explain(error);
    setFailed(inert(secrets.hide(`${message} ${tip}`)));
  }
}
export {
  runAction
};
