import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  sweep,
  thoroughKinds
} from "./chunk-C6ETPOBY.js";
import "./chunk-X3TD6LTH.js";
import "./chunk-2OB6TMWE.js";
import "./chunk-L66W4MNE.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-2FIYUDRB.js";
import "./chunk-UTVLOXQ2.js";
import "./chunk-Q4DVGTL5.js";
import "./chunk-7PLPX4F6.js";
import "./chunk-WXVCRVYT.js";
import "./chunk-5FYQS2ST.js";
import "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";
export {
  sweep,
  thoroughKinds
};
