import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  GateError
} from "./chunk-5FYQS2ST.js";
import {
  own
} from "./chunk-3ESDE3PB.js";

// src/gate/types.ts
var NOTHING_JUDGED = {
  results: [],
  files: /* @__PURE__ */ new Map(),
  reach: [],
  skipped: [],
  discovered: {},
  schemeFor: () => void 0,
  notes: [],
  learned: { answers: [] }
};

// src/options/variables.ts
var splitAtVariables = (text) => text.split(/\$\{([A-Za-z_]\w*)\}/);
function variable(name, environment) {
  const value = own(environment, name);
  if (value !== void 0) return value;
  throw new GateError(
    `The config file reads \${${name}}, which is not set.`,
    "Set it in the step's env. The runner's own tokens cannot be read."
  );
}
function expandVariables(text, environment) {
  return splitAtVariables(text).map((piece, index) => index % 2 ? variable(piece, environment) : piece).join("");
}

export {
  NOTHING_JUDGED,
  splitAtVariables,
  variable,
  expandVariables
};
