import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  globSync
} from "./chunk-RNZNE72G.js";
import {
  LIMITS
} from "./chunk-5FYQS2ST.js";
import {
  uniqueBy
} from "./chunk-3ESDE3PB.js";

// src/spec/find.ts
import fs from "node:fs";
import path from "node:path";
function specsIn(cwd) {
  const isSpec = (file) => fs.statSync(path.join(cwd, file)).size <= LIMITS.fileBytes && /(^|[{,\xbf])\s*["']?(openapi|swagger)["']?\s*:\s*["']?[23]/m.test(fs.readFileSync(path.join(cwd, file), "latin1"));
  const found = globSync("**/*.{yaml,yml,json}", { cwd, ignore: ["**/{node_modules,vendor,testdata}/**"] }).filter(
    isSpec
  );
  return uniqueBy(found.sort().reverse(), (file) => file.replace(/\.\w+$/, ""));
}

export {
  specsIn
};
