import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  readConfig
} from "./chunk-L2W4UD7W.js";
import "./chunk-7PLPX4F6.js";
import "./chunk-OMLVUBLZ.js";
import "./chunk-WXVCRVYT.js";
import "./chunk-DUMJS2IO.js";
import "./chunk-MYTJS3IC.js";
import "./chunk-5FYQS2ST.js";
import "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";
export {
  readConfig
};
