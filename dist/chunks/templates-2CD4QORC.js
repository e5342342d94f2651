import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  TEMPLATES
} from "./chunk-FBXYQPSI.js";
import "./chunk-LPDJXHJL.js";
export {
  TEMPLATES
};
