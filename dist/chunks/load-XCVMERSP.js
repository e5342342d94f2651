import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  METHODS,
  loadSpec
} from "./chunk-7CXPAIXQ.js";
import "./chunk-SST3CFEQ.js";
import "./chunk-SPNZGLLD.js";
import "./chunk-UTVLOXQ2.js";
import "./chunk-Q4DVGTL5.js";
import "./chunk-EDZQDYO5.js";
import "./chunk-WXKSOANZ.js";
import "./chunk-DUMJS2IO.js";
import "./chunk-JWKQJRSL.js";
import "./chunk-DPL7YQYK.js";
import "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";
export {
  METHODS,
  loadSpec
};
