import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);

// src/support/paths.ts
import path from "node:path";
function isInside(folder, file) {
  const relative = path.relative(folder, file);
  return relative !== ".." && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}
var encoded = (text) => encodeURIComponent(Buffer.from(text).toString());
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
var uriOf = (file) => file.split("/").map((part) => encoded(part).replaceAll("(", "%28").replaceAll(")", "%29")).join("/");
var showLocation = ({ file, line }) => `${file}:${line}`;

export {
  isInside,
  encoded,
  decoded,
  uriOf,
  showLocation
};
