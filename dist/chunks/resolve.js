"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_verify = require("./verify.js");
const require_config_schema = require("./config-schema.js");
// src/options/resolve.ts
var resolve_exports = require_rolldown_runtime.__exportAll({ resolveOptions: () => resolveOptions });
function resolveOptions(raw, config) {
	const chosen = require_verify.merged(raw, config);
	const parsed = require_config_schema.optionsSchema.safeParse(chosen);
	if (!parsed.success) {
		const [issue] = parsed.error.issues;
		throw new require_verify.GateError(`${String(issue?.path[0])}: ${issue?.message}.`, "See docs/options.md, or run with --help.");
	}
	const { spec, ...values } = parsed.data;
	if (!spec) throw new require_verify.GateError("No spec was given.", "Set spec to the OpenAPI file, or run `contract-gate init`.");
	const sweepKinds = require_verify.splitAll(values["sweep-kinds"]).map(require_verify.snake).filter((each) => each !== "none");
	if (values.claims.length === 0 && !values["claims-json"] && !values.sweep && sweepKinds.length === 0) throw new require_verify.GateError("There is nothing to check.", "Give claims or claims-json, or set sweep-kinds to all.");
	return {
		...values,
		...require_config_schema.sectionsSchema.parse(config),
		...require_verify.buildOptions(chosen),
		"sweep-kinds": sweepKinds,
		spec,
		given: require_verify.withoutEmpty(raw)
	};
}
Object.defineProperty(exports, "resolveOptions", {
	enumerable: true,
	get: function() {
		return resolveOptions;
	}
});
Object.defineProperty(exports, "resolve_exports", {
	enumerable: true,
	get: function() {
		return resolve_exports;
	}
});
