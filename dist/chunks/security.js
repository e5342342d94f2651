"use strict";
const require_leftovers = require("./leftovers.js");
// src/spec/security.ts
var bearerScheme = (name) => ({
	name,
	type: "bearer",
	in: "header",
	key: "Authorization"
});
function readSchemes(root) {
	return [root.get("securityDefinitions"), root.get("components").resolved().get("securitySchemes")].flatMap((each) => each.resolved().entries()).map(([name, node]) => readScheme(name, node.resolved()));
}
function readScheme(name, node) {
	const [type, scheme] = [node.text("type")?.toLowerCase(), node.text("scheme")];
	if (type === "basic" || scheme?.toLowerCase() === "basic") return {
		...bearerScheme(name),
		type: "basic"
	};
	if (type === "mutualtls") return {
		...bearerScheme(name),
		type: "certificate"
	};
	if (type !== "apikey") return {
		...bearerScheme(name),
		...scheme && scheme.toLowerCase() !== "bearer" && { prefix: `${scheme} ` }
	};
	const place = ["query", "cookie"].find((each) => each === node.text("in")?.toLowerCase()) ?? "header";
	const word = node.text("description")?.match(/\b(Bearer|Token|JWT|ApiKey)\b/)?.[1];
	return {
		name,
		type: "key",
		in: place,
		key: node.text("name") ?? "Authorization",
		prefix: word && `${word} `
	};
}
function readSecurity(operation, root) {
	return operation.get("security").exists ? securityOf(operation) : globalSecurityOf(root);
}
var globalSecurityOf = require_leftovers.memoised(securityOf);
function securityOf(holder) {
	const security = holder.get("security");
	return (Array.isArray(security.value) ? security.items() : security.exists ? [security] : []).map((each) => typeof each.value === "string" ? [each.value] : each.entries().map(([name]) => name));
}
Object.defineProperty(exports, "bearerScheme", {
	enumerable: true,
	get: function() {
		return bearerScheme;
	}
});
Object.defineProperty(exports, "readSchemes", {
	enumerable: true,
	get: function() {
		return readSchemes;
	}
});
Object.defineProperty(exports, "readSecurity", {
	enumerable: true,
	get: function() {
		return readSecurity;
	}
});
