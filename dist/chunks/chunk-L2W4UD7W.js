import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  OPTIONS,
  configSchema,
  keysAt
} from "./chunk-7PLPX4F6.js";
import {
  parseDocument
} from "./chunk-OMLVUBLZ.js";
import {
  readText
} from "./chunk-MYTJS3IC.js";
import {
  GateError,
  quoted,
  suggestion
} from "./chunk-5FYQS2ST.js";
import {
  isDictionary
} from "./chunk-3ESDE3PB.js";

// src/options/config-file.ts
import path from "node:path";
function readConfig(directory, name) {
  const text = readText(path.resolve(directory, name), name);
  if (text.trim() === "") return {};
  const { value, lineOf } = parseDocument(text, name);
  if (value === null) return {};
  if (!isDictionary(value)) throw new GateError(`${name} is not a mapping of keys to values.`, "See docs/options.md.");
  const given = Object.fromEntries(Object.entries(value).filter(([key2, each]) => each !== null && key2 !== "$schema"));
  const issues = configSchema.safeParse(given).error?.issues ?? [];
  const issue = issues.find((each) => each.code === "unrecognized_keys") ?? issues[0];
  if (!issue) return given;
  const keys = issue.path.map(String);
  if (issue.code !== "unrecognized_keys") {
    const where2 = `${name}, line ${lineOf(keys)}`;
    throw new GateError(`${where2}: ${keys.join(".")}: ${issue.message}.`, "See docs/options.md for its form.");
  }
  const [key = ""] = issue.keys;
  const where = `${name}, line ${lineOf([...keys, key])}`;
  if (keys.length === 0 && OPTIONS.some((each) => each.name === key)) {
    throw new GateError(`${where}: ${key} is not allowed in the config file.`, "Give it as an input or a flag.");
  }
  throw new GateError(`${where}: unknown key ${quoted(key)}.`, suggestion(key, keysAt(keys)) || "See docs/options.md.");
}

export {
  readConfig
};
