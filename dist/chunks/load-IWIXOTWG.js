import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  METHODS,
  loadSpec
} from "./chunk-WUHMB2XH.js";
import "./chunk-CTRBVBGO.js";
import "./chunk-VBCWCJCT.js";
import "./chunk-RSTRQSAD.js";
import "./chunk-DDCSZR35.js";
import "./chunk-ZDWIWPGN.js";
import "./chunk-LWWW3JCJ.js";
import "./chunk-ATRPAV4M.js";
import "./chunk-SJOZPT45.js";
import "./chunk-LPDJXHJL.js";
export {
  METHODS,
  loadSpec
};
