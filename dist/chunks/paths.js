"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/support/paths.ts
function isInside(folder, file) {
	const relative = node_path.default.relative(folder, file);
	return relative !== ".." && !relative.startsWith(`..${node_path.default.sep}`) && !node_path.default.isAbsolute(relative);
}
const encoded = (text) => encodeURIComponent(Buffer.from(text).toString());
function decoded(text) {
	try {
		return decodeURIComponent(text);
	} catch {
		return text;
	}
}
const uriOf = (file) => file.split("/").map((part) => encoded(part).replaceAll("(", "%28").replaceAll(")", "%29")).join("/");
const showLocation = ({ file, line }) => `${file}:${line}`;
Object.defineProperty(exports, "decoded", {
	enumerable: true,
	get: function() {
		return decoded;
	}
});
Object.defineProperty(exports, "encoded", {
	enumerable: true,
	get: function() {
		return encoded;
	}
});
Object.defineProperty(exports, "isInside", {
	enumerable: true,
	get: function() {
		return isInside;
	}
});
Object.defineProperty(exports, "showLocation", {
	enumerable: true,
	get: function() {
		return showLocation;
	}
});
Object.defineProperty(exports, "uriOf", {
	enumerable: true,
	get: function() {
		return uriOf;
	}
});
