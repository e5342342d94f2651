import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  Host
} from "./chunk-YCSCUHUE.js";
import {
  verify
} from "./chunk-JOCS3IYF.js";
import "./chunk-NSB7WWOA.js";
import "./chunk-EDIJAT4I.js";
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
import {
  OPTIONS
} from "./chunk-7PLPX4F6.js";
import "./chunk-MYTJS3IC.js";
import {
  GateError,
  suggestion
} from "./chunk-5FYQS2ST.js";
import "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";

// src/cli/flags.ts
import { parseArgs } from "node:util";
var FORMAT = {
  name: "format",
  type: "text",
  description: "text, or json to print verdicts.json and nothing else. Default: text."
};
var FLAGS = [...OPTIONS.filter(({ actionOnly }) => !actionOnly), FORMAT];
var SEE_HELP = "Run `contract-gate --help`.";
var HELP = `Confirms claims of OpenAPI drift by running a generated test against a Go service.

Usage:
  contract-gate verify --spec FILE (--claims FILE | --claims-json JSON | --sweep-kinds all) [options]
  contract-gate fix [options]     verify, and apply to the spec the edits that are proved to clear drift
  contract-gate init [options]    find the spec and the service, try them, and write a workflow and config file
  contract-gate --help | --version

Options (a list is a repeated flag):
${FLAGS.map(({ name, type, description }) => `  ${`--${name}${type === "switch" ? "" : ` ${type.toUpperCase()}`}`.padEnd(26)}${description}`).join("\n")}

Exit status: 0 the gate passes, 1 it fails, 2 it could not work.`;
function parseCommandLine(args) {
  const options = Object.fromEntries(
    FLAGS.map(({ name, type }) => [name, { type: type === "switch" ? "boolean" : "string" }])
  );
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const line = { help: false, version: false, format: "text", given: {} };
  let previous;
  const set = ({ name, type }, value) => {
    if (name === "format") {
      const format = String(value).toLowerCase();
      if (format !== "text" && format !== "json") throw new GateError("--format must be text or json.", SEE_HELP);
      line.format = format;
    } else
      line.given[name] = type === "list" ? [...line.given[name] ?? [], String(value)] : value;
  };
  for (const token of tokens) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional") {
      if (line.command && (previous?.name === "claims" || previous?.type === "switch" && /^(true|false)$/i.test(token.value)))
        set(previous, token.value);
      else if (line.command)
        throw new GateError(
          `There is a stray argument after ${previous ? `--${previous.name}` : line.command}.`,
          `Repeat a flag for each item of a list. ${SEE_HELP}`
        );
      else line.command = token.value;
    } else if (["help", "h", "version", "v"].includes(token.name)) {
      line[token.name.startsWith("h") ? "help" : "version"] = true;
    } else {
      previous = FLAGS.find(({ name }) => name === token.name);
      if (!previous)
        throw new GateError(
          `Unknown flag ${token.rawName}.`,
          suggestion(
            token.rawName,
            FLAGS.map(({ name }) => `--${name}`)
          ) || SEE_HELP
        );
      const lacksValue = token.value === void 0 || !token.inlineValue && previous.name !== "args" && token.value.startsWith("--");
      if (previous.type !== "switch" && lacksValue) throw new GateError(`${token.rawName} needs a value.`, SEE_HELP);
      set(previous, token.value ?? true);
    }
  }
  return line;
}

// src/cli/run.ts
var COMMANDS = {
  async verify(given, host, format) {
    const run = await verify(given, host);
    return (await import("./results-IBR3YO4S.js")).printResults(run, host, format);
  },
  fix: async (given, host) => (await import("./fix-UOAOWE7Q.js")).fix(given, host),
  init: async (given, host) => (await import("./init-7BTYYB36.js")).init(given, host)
};
async function runCli(args) {
  const host = new Host(
    (line) => console.error(inert(line)),
    () => import("./results-IBR3YO4S.js")
  );
  try {
    const { command, help, version, format, given } = parseCommandLine(args);
    if (version || help || !command || command === "help") {
      console.log(version ? "1.0.0" : HELP);
      return version || help || command ? 0 : 2;
    }
    const run = Object.hasOwn(COMMANDS, command) ? COMMANDS[command] : void 0;
    if (!run) throw new GateError("Unknown command.", suggestion(command, Object.keys(COMMANDS)));
    return await run(given, host, format);
  } catch (error) {
    const { message, tip } = host.explain(error);
    console.error([`Error: ${message}`, tip].map((line) => inert(host.secrets.hide(line))).join("\n"));
    return 2;
  }
}
export {
  runCli
};
