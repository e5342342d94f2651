import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  KINDS
} from "./chunk-X3TD6LTH.js";
import {
  parseOperation,
  toClaim
} from "./chunk-2OB6TMWE.js";
import {
  fitsTemplate,
  isParameter,
  normaliseBasePath,
  normalisePath,
  segmentsOf
} from "./chunk-2FIYUDRB.js";
import {
  GateError,
  closest,
  quoted,
  suggestion
} from "./chunk-5FYQS2ST.js";
import {
  groupBy,
  lazy,
  remember,
  uniqueBy
} from "./chunk-3ESDE3PB.js";

// src/claims/operations.ts
var COMMON_PREFIX = /^(\/api)?(\/v\d+)?(?=\/)/;
var OperationFinder = class {
  constructor(spec, basePath) {
    this.spec = spec;
    const own = spec.operations.flatMap((each) => each.basePath ?? []);
    this.basePaths = uniqueBy([...basePath ? [normaliseBasePath(basePath)] : [], ...spec.basePaths, ...own]).filter(
      Boolean
    );
  }
  spec;
  byMethod = lazy(() => groupBy(this.spec.operations, (each) => each.method));
  found = /* @__PURE__ */ new Map();
  basePaths;
  find({ method, path, operationId }) {
    return remember(this.found, [method, path, operationId].join("\n"), () => {
      const byPath = method && path ? this.byPath(method, normalisePath(path)) : void 0;
      return byPath ?? (operationId ? this.byId(operationId) : void 0);
    });
  }
  /** The path as the spec would write it. */
  withoutBase(path) {
    const base = this.basePaths.find((each) => `${path}/`.startsWith(`${each}/`));
    return path.slice(base?.length ?? 0) || "/";
  }
  /** Says that there is no such operation, and which is nearest. */
  explainMiss({ method, path, operationId }) {
    const unreadable = path && this.whyUnreadable(path);
    if (unreadable) return unreadable;
    const typed = method && path ? `${method} ${normalisePath(path)}` : operationId ?? path ?? "";
    const names = this.spec.operations.flatMap((each) => path ? each.key : each.operationId ?? []);
    return `The spec has no operation ${typed.slice(0, 200)}. ${suggestion(typed, names) || "Check the method and the path."}`;
  }
  /** Set where the spec has the path behind a `$ref` that cannot be followed. */
  whyUnreadable(path) {
    return [...this.spec.unreadablePaths].find(
      ([template]) => fitsTemplate(template, this.withoutBase(normalisePath(path)))
    )?.[1];
  }
  byId(id) {
    const { operations } = this.spec;
    return operations.find((each) => each.operationId === id) ?? operations.find((each) => each.operationId?.toLowerCase() === id.toLowerCase());
  }
  byPath(method, path) {
    const guessesPrefix = this.basePaths.length === 0;
    const paths = uniqueBy([path, this.withoutBase(path), ...guessesPrefix ? [path.replace(COMMON_PREFIX, "")] : []]);
    const alike = paths.flatMap((each) => this.spec.operationsAt(each)).filter((each) => each.method === method);
    const exact = alike.find((each) => paths.includes(each.path)) ?? alike[0];
    if (exact) return exact;
    const fitting = (this.byMethod().get(method) ?? []).filter(
      (each) => paths.some((typed) => fitsTemplate(each.path, typed))
    );
    const fixed = (each) => segmentsOf(each.path).filter((segment) => !isParameter(segment)).length;
    return fitting.sort((a, b) => fixed(b) - fixed(a))[0];
  }
};

// src/kinds/sweep.ts
function thoroughKinds({ "sweep-kinds": names }) {
  const known = ["all", ...KINDS.map(({ name }) => name)];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === void 0) return KINDS.filter(({ name }) => names.includes("all") || names.includes(name));
  throw new GateError(
    `sweep-kinds: there is no kind ${quoted(unknown)}.`,
    `Did you mean ${quoted(closest(unknown, known))}? docs/claims.md lists the kinds.`
  );
}
function sweep(spec, scope, routes, madeFrom = "head") {
  const thorough = thoroughKinds(scope);
  const kinds = KINDS.filter(
    (kind) => (thorough.includes(kind) || scope.sweep && kind.inPlainSweep) && (kind.comparesBy ?? "head") === madeFrom
  );
  const claimOf = (kind, raised) => ({
    swept: thorough.includes(kind) ? "thorough" : "plain",
    ...toClaim({ kind: kind.name, ...raised, source: "sweep" })
  });
  const ofOperations = operationsIn(spec, scope, madeFrom === "head").flatMap(
    (operation) => kinds.flatMap((kind) => {
      const raised = kind.raise?.(operation, {
        forbidUndocumented: scope["forbid-undocumented"],
        thorough: thorough.includes(kind)
      });
      return uniqueBy(raised ?? [], ({ status, detail }) => `${status} ${detail}`).map(
        (each) => claimOf(kind, { method: operation.method.toLowerCase(), path: operation.path, ...each })
      );
    })
  );
  if (scope.operation.length > 0) return ofOperations;
  return [
    ...ofOperations,
    ...kinds.flatMap((kind) => kind.raiseFromRoutes?.(routes, spec).map((each) => claimOf(kind, each)) ?? [])
  ];
}
function operationsIn(spec, scope, mustExist) {
  if (scope.operation.length === 0) return spec.operations;
  const finder = new OperationFinder(spec, scope["base-path"]);
  const found = scope.operation.flatMap((name) => {
    const operation = finder.find(parseOperation(name));
    if (operation || !mustExist) return operation ?? [];
    throw new GateError(`operation: the spec has no ${quoted(name)}.`, finder.explainMiss(parseOperation(name)));
  });
  return uniqueBy(found);
}

export {
  OperationFinder,
  thoroughKinds,
  sweep
};
