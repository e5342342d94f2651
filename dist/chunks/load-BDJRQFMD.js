import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  METHODS,
  loadSpec
} from "./chunk-TV2LD6G6.js";
import "./chunk-SST3CFEQ.js";
import "./chunk-2FIYUDRB.js";
import "./chunk-UTVLOXQ2.js";
import "./chunk-Q4DVGTL5.js";
import "./chunk-OMLVUBLZ.js";
import "./chunk-WXVCRVYT.js";
import "./chunk-DUMJS2IO.js";
import "./chunk-MYTJS3IC.js";
import "./chunk-5FYQS2ST.js";
import "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";
export {
  METHODS,
  loadSpec
};
