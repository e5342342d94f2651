import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  METHODS,
  loadSpec
} from "./chunk-6N3HWGMF.js";
import "./chunk-CTRBVBGO.js";
import "./chunk-4O6SJCGQ.js";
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
