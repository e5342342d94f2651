import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  readConfig
} from "./chunk-2ZQBBQRI.js";
import "./chunk-7PLPX4F6.js";
import "./chunk-EDZQDYO5.js";
import "./chunk-WXKSOANZ.js";
import "./chunk-DUMJS2IO.js";
import "./chunk-JWKQJRSL.js";
import "./chunk-DPL7YQYK.js";
import "./chunk-3ESDE3PB.js";
import "./chunk-LPDJXHJL.js";
export {
  readConfig
};
