import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  METHODS,
  loadSpec
} from "./chunk-JQTSWOBM.js";
import "./chunk-CTRBVBGO.js";
import "./chunk-A4J245NM.js";
import "./chunk-RSTRQSAD.js";
import "./chunk-DBTL6D7C.js";
import "./chunk-ANBMGPNL.js";
import "./chunk-7EZ7Q3BY.js";
import "./chunk-XIJ6TPRD.js";
import "./chunk-SJOZPT45.js";
import "./chunk-LPDJXHJL.js";
export {
  METHODS,
  loadSpec
};
