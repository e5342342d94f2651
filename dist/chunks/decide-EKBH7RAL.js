import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  decide,
  isUnverifiable
} from "./chunk-MIYXPEAZ.js";
import "./chunk-PHE2OC6L.js";
import "./chunk-BIUHSQEJ.js";
import "./chunk-YIJS22PC.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-ZDWIWPGN.js";
import "./chunk-LWWW3JCJ.js";
import "./chunk-ATRPAV4M.js";
import "./chunk-SJOZPT45.js";
import "./chunk-LPDJXHJL.js";
export {
  decide,
  isUnverifiable
};
