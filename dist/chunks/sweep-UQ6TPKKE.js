import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  sweep,
  thoroughKinds
} from "./chunk-DXPBNPTW.js";
import "./chunk-2AZXKZY6.js";
import "./chunk-4Y47XTES.js";
import "./chunk-2IMXYYKH.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-SPNZGLLD.js";
import "./chunk-UTVLOXQ2.js";
import "./chunk-Q4DVGTL5.js";
import "./chunk-7PLPX4F6.js";
import "./chunk-WXKSOANZ.js";
import "./chunk-DPL7YQYK.js";
import "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";
export {
  sweep,
  thoroughKinds
};
