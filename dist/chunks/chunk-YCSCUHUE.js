import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  Secrets
} from "./chunk-5VBGYRJU.js";
import {
  GateError,
  asGateError
} from "./chunk-5FYQS2ST.js";

// src/support/host.ts
var Host = class {
  constructor(progress, loadReport = () => {
  }) {
    this.progress = progress;
    this.loadReport = loadReport;
  }
  progress;
  loadReport;
  secrets = new Secrets();
  debugging = false;
  rounds = 0;
  nextRound() {
    return this.rounds++;
  }
  debug(text) {
    if (!this.debugging) return;
    for (const line of this.secrets.hide(text).split("\n")) this.progress(`debug: ${line}`);
  }
  async timed(stage, work) {
    const began = performance.now();
    try {
      return await work();
    } finally {
      this.debug(`${stage} took ${Math.round(performance.now() - began)} ms`);
    }
  }
  /** Words an error for the user, and keeps the stack of a fault in the gate for `debug`. */
  explain(error) {
    const { message, tip, output, trace } = asGateError(error);
    if (trace) this.debug(trace);
    return new GateError(this.secrets.hideIn(message), tip, output && this.secrets.hide(output));
  }
};

export {
  Host
};
