import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  hold
} from "./chunk-5CDU4LEM.js";

// src/support/scratch.ts
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
function temporaryFolder() {
  return fs.realpathSync(fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), "contract-gate-")));
}
async function withScratch(use) {
  const folder = temporaryFolder();
  const remove = hold({ folder });
  try {
    return await use(folder);
  } finally {
    remove();
  }
}

export {
  temporaryFolder,
  withScratch
};
