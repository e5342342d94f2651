import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);

// src/support/cancellable.ts
import { isMainThread, SHARE_ENV, Worker } from "node:worker_threads";
async function cancellably(url, work) {
  if (!isMainThread) return work();
  const worker = new Worker(new URL(url), { argv: process.argv.slice(2), env: SHARE_ENV });
  const { supervise } = await import("./supervise-ZXFVD3D3.js");
  supervise(worker);
}

export {
  cancellably
};
