import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  MARK,
  hold
} from "./chunk-5CDU4LEM.js";

// src/support/process-group.ts
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
var KEPT_OUTPUT = 64 * 1024;
var LAST_OUTPUT_WAIT_MS = 100;
var endOf = (output) => output.slice(-KEPT_OUTPUT).replace(/^\S*/, "");
function startGroup(program, args, cwd, env, { keepStdin, outputTo } = {}) {
  const mark = randomUUID();
  const child = spawn(program, args, {
    cwd,
    env: { ...env, [MARK]: mark },
    detached: true,
    stdio: [keepStdin ? "pipe" : "ignore", outputTo ?? "pipe", outputTo ?? "pipe", "pipe"]
  });
  const end = child.pid ? hold({ group: child.pid, mark }) : void 0;
  let output = "";
  const streams = [child.stdout, child.stderr].flatMap((stream) => stream ?? []);
  for (const stream of streams) {
    stream.setEncoding("utf8").on("data", (chunk) => {
      output += chunk;
      if (output.length > 2 * KEPT_OUTPUT) output = endOf(output);
    });
  }
  const drained = Promise.all(streams.map((stream) => new Promise((resolve) => stream.on("close", resolve))));
  const ended = new Promise((resolve) => {
    child.on("error", (error) => resolve({ succeeded: false, output: error.message }));
    child.on("exit", (code) => {
      const finish = () => {
        clearTimeout(patience);
        resolve({ succeeded: code === 0, output });
      };
      const patience = setTimeout(finish, LAST_OUTPUT_WAIT_MS);
      drained.then(finish);
    });
  });
  const kill = () => {
    end?.();
    for (const stream of child.stdio) stream?.destroy();
  };
  return { ended, kill };
}

export {
  KEPT_OUTPUT,
  endOf,
  startGroup
};
