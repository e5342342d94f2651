import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  discardAll,
  note
} from "./chunk-UGAKH4TY.js";

// src/support/cancellable.ts
import { setTimeout } from "node:timers/promises";
import { isMainThread, SHARE_ENV, Worker } from "node:worker_threads";
var EXIT_STATUSES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
var PATIENCE_MS = 1e3;
async function cancellably(url, work) {
  if (!isMainThread) return work();
  const worker = new Worker(new URL(url), { argv: process.argv.slice(2), env: SHARE_ENV });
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
  cancellably
};
