import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  memoised
} from "./chunk-3ESDE3PB.js";

// src/spec/security.ts
var bearerScheme = (name) => ({
  name,
  type: "bearer",
  in: "header",
  key: "Authorization"
});
function readSchemes(root) {
  const declared = [root.get("securityDefinitions"), root.get("components").resolved().get("securitySchemes")];
  return declared.flatMap((each) => each.resolved().entries()).map(([name, node]) => readScheme(name, node.resolved()));
}
function readScheme(name, node) {
  const [type, scheme] = [node.text("type")?.toLowerCase(), node.text("scheme")];
  if (type === "basic" || scheme?.toLowerCase() === "basic") return { ...bearerScheme(name), type: "basic" };
  if (type === "mutualtls") return { ...bearerScheme(name), type: "certificate" };
  if (type !== "apikey") {
    return { ...bearerScheme(name), ...scheme && scheme.toLowerCase() !== "bearer" && { prefix: `${scheme} ` } };
  }
  const place = ["query", "cookie"].find((each) => each === node.text("in")?.toLowerCase()) ?? "header";
  const word = node.text("description")?.match(/\b(Bearer|Token|JWT|ApiKey)\b/)?.[1];
  return { name, type: "key", in: place, key: node.text("name") ?? "Authorization", prefix: word && `${word} ` };
}
function readSecurity(operation, root) {
  return operation.get("security").exists ? securityOf(operation) : globalSecurityOf(root);
}
var globalSecurityOf = memoised(securityOf);
function securityOf(holder) {
  const security = holder.get("security");
  const requirements = Array.isArray(security.value) ? security.items() : security.exists ? [security] : [];
  return requirements.map(
    (each) => typeof each.value === "string" ? [each.value] : each.entries().map(([name]) => name)
  );
}

export {
  bearerScheme,
  readSchemes,
  readSecurity
};
