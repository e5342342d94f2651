import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  discardAll,
  note
} from "./chunk-5CDU4LEM.js";
import "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";

// src/support/supervise.ts
import { setTimeout } from "node:timers/promises";
var EXIT_STATUSES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
var PATIENCE_MS = 1e3;
function supervise(worker) {
  worker.on("message", ({ contractGate }) => note(contractGate));
  worker.on("error", (error) => {
    console.error(
      `Error: ${error.message}. If the gate ran out of memory, narrow the sweep with operation or sweep-kinds.`
    );
    process.exit(2);
  });
  worker.on("exit", (status) => {
    process.exitCode = status;
  });
  for (const [signal, status] of Object.entries(EXIT_STATUSES)) {
    process.once(signal, async () => {
      const hasEnded = await Promise.race([worker.terminate().then(() => true), setTimeout(PATIENCE_MS, false)]);
      discardAll();
      if (hasEnded) process.exit(status);
      process.kill(process.pid, signal);
    });
  }
}
export {
  supervise
};
