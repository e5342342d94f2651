"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_verify = require("./verify.js");
const require_claim = require("./claim.js");
const require_media_types = require("./media-types.js");
const require_leftovers = require("./leftovers.js");
const require_kinds = require("./kinds.js");
// src/claims/operations.ts
var COMMON_PREFIX = /^(\/api)?(\/v\d+)?(?=\/)/;
var OperationFinder = class {
	spec;
	byMethod = require_leftovers.lazy(() => require_leftovers.groupBy(this.spec.operations, (each) => each.method));
	found = new Map();
	basePaths;
	constructor(spec, basePath) {
		this.spec = spec;
		const own = spec.operations.flatMap((each) => each.basePath ?? []);
		this.basePaths = require_leftovers.uniqueBy([
			...basePath ? [require_media_types.normaliseBasePath(basePath)] : [],
			...spec.basePaths,
			...own
		]).filter(Boolean);
	}
	find({ method, path, operationId }) {
		return require_leftovers.remember(this.found, [
			method,
			path,
			operationId
		].join("\n"), () => {
			return (method && path ? this.byPath(method, require_media_types.normalisePath(path)) : void 0) ?? (operationId ? this.byId(operationId) : void 0);
		});
	}
	withoutBase(path) {
		const base = this.basePaths.find((each) => `${path}/`.startsWith(`${each}/`));
		return path.slice(base?.length ?? 0) || "/";
	}
	explainMiss({ method, path, operationId }) {
		const unreadable = path && this.whyUnreadable(path);
		if (unreadable) return unreadable;
		const typed = method && path ? `${method} ${require_media_types.normalisePath(path)}` : operationId ?? path ?? "";
		const names = this.spec.operations.flatMap((each) => path ? each.key : each.operationId ?? []);
		return `The spec has no operation ${typed.slice(0, 200)}. ${require_verify.suggestion(typed, names) || "Check the method and the path."}`;
	}
	whyUnreadable(path) {
		return [...this.spec.unreadablePaths].find(([template]) => require_media_types.fitsTemplate(template, this.withoutBase(require_media_types.normalisePath(path))))?.[1];
	}
	byId(id) {
		const { operations } = this.spec;
		return operations.find((each) => each.operationId === id) ?? operations.find((each) => each.operationId?.toLowerCase() === id.toLowerCase());
	}
	byPath(method, path) {
		const guessesPrefix = this.basePaths.length === 0;
		const paths = require_leftovers.uniqueBy([
			path,
			this.withoutBase(path),
			...guessesPrefix ? [path.replace(COMMON_PREFIX, "")] : []
		]);
		const alike = paths.flatMap((each) => this.spec.operationsAt(each)).filter((each) => each.method === method);
		const exact = alike.find((each) => paths.includes(each.path)) ?? alike[0];
		if (exact) return exact;
		const fitting = (this.byMethod().get(method) ?? []).filter((each) => paths.some((typed) => require_media_types.fitsTemplate(each.path, typed)));
		const fixed = (each) => require_media_types.segmentsOf(each.path).filter((segment) => !require_media_types.isParameter(segment)).length;
		return fitting.sort((a, b) => fixed(b) - fixed(a))[0];
	}
};
// src/kinds/sweep.ts
var sweep_exports = require_rolldown_runtime.__exportAll({ thoroughKinds: () => thoroughKinds });
function thoroughKinds({ "sweep-kinds": names }) {
	const known = ["all", ...require_kinds.KINDS.map(({ name }) => name)];
	const unknown = names.find((name) => !known.includes(name));
	if (unknown === void 0) return require_kinds.KINDS.filter(({ name }) => names.includes("all") || names.includes(name));
	throw new require_verify.GateError(`sweep-kinds: there is no kind ${require_verify.quoted(unknown)}.`, `Did you mean ${require_verify.quoted(require_verify.closest(unknown, known))}? docs/claims.md lists the kinds.`);
}
function sweep(spec, scope, routes, madeFrom = "head") {
	const thorough = thoroughKinds(scope);
	const kinds = require_kinds.KINDS.filter((kind) => (thorough.includes(kind) || scope.sweep && kind.inPlainSweep) && (kind.comparesBy ?? "head") === madeFrom);
	const claimOf = (kind, raised) => ({
		swept: thorough.includes(kind) ? "thorough" : "plain",
		...require_claim.toClaim({
			kind: kind.name,
			...raised,
			source: "sweep"
		})
	});
	const ofOperations = operationsIn(spec, scope, madeFrom === "head").flatMap((operation) => kinds.flatMap((kind) => {
		const raised = kind.raise?.(operation, {
			forbidUndocumented: scope["forbid-undocumented"],
			thorough: thorough.includes(kind)
		});
		return require_leftovers.uniqueBy(raised ?? [], ({ status, detail }) => `${status} ${detail}`).map((each) => claimOf(kind, {
			method: operation.method.toLowerCase(),
			path: operation.path,
			...each
		}));
	}));
	if (scope.operation.length > 0) return ofOperations;
	return [...ofOperations, ...kinds.flatMap((kind) => kind.raiseFromRoutes?.(routes, spec).map((each) => claimOf(kind, each)) ?? [])];
}
function operationsIn(spec, scope, mustExist) {
	if (scope.operation.length === 0) return spec.operations;
	const finder = new OperationFinder(spec, scope["base-path"]);
	const found = scope.operation.flatMap((name) => {
		const operation = finder.find(require_claim.parseOperation(name));
		if (operation || !mustExist) return operation ?? [];
		throw new require_verify.GateError(`operation: the spec has no ${require_verify.quoted(name)}.`, finder.explainMiss(require_claim.parseOperation(name)));
	});
	return require_leftovers.uniqueBy(found);
}
Object.defineProperty(exports, "OperationFinder", {
	enumerable: true,
	get: function() {
		return OperationFinder;
	}
});
Object.defineProperty(exports, "sweep", {
	enumerable: true,
	get: function() {
		return sweep;
	}
});
Object.defineProperty(exports, "sweep_exports", {
	enumerable: true,
	get: function() {
		return sweep_exports;
	}
});
Object.defineProperty(exports, "thoroughKinds", {
	enumerable: true,
	get: function() {
		return thoroughKinds;
	}
});
