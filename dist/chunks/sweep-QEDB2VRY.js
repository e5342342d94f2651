import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  sweep,
  thoroughKinds
} from "./chunk-G4KUXNH7.js";
import "./chunk-LXXLGIVT.js";
import "./chunk-7SELMAXG.js";
import "./chunk-WJFVJPU2.js";
import "./chunk-ANBMGPNL.js";
import "./chunk-7EZ7Q3BY.js";
import "./chunk-XIJ6TPRD.js";
import "./chunk-SJOZPT45.js";
import "./chunk-LPDJXHJL.js";
export {
  sweep,
  thoroughKinds
};
