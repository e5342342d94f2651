import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  Host
} from "./chunk-YCSCUHUE.js";
import {
  verify
} from "./chunk-JOCS3IYF.js";
import "./chunk-NSB7WWOA.js";
import "./chunk-EDIJAT4I.js";
import {
  info,
  readEvent,
  readInputs,
  setFailed
} from "./chunk-Q5BJXKQO.js";
import "./chunk-TBZP24RD.js";
import "./chunk-PEUGLI4N.js";
import {
  inert
} from "./chunk-5VBGYRJU.js";
import "./chunk-YKQ5HIIO.js";
import "./chunk-L66W4MNE.js";
import "./chunk-UTVLOXQ2.js";
import "./chunk-ZQSLTCTQ.js";
import "./chunk-NF3N5EHW.js";
import "./chunk-5CDU4LEM.js";
import "./chunk-7PLPX4F6.js";
import "./chunk-MYTJS3IC.js";
import "./chunk-5FYQS2ST.js";
import "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";

// src/action/run.ts
async function runAction() {
  const host = new Host(
    (line) => info(inert(line)),
    () => import("./results-25PTYIFG.js")
  );
  const { secrets } = host;
  try {
    const run = await verify(readInputs(), host, readEvent());
    const { reportResults } = await import("./results-25PTYIFG.js");
    await reportResults(run, secrets);
  } catch (error) {
    const { message, tip } = host.explain(error);
    setFailed(inert(secrets.hide(`${message} ${tip}`)));
  }
}
export {
  runAction
};
