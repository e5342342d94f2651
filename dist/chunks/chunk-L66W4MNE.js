import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  snake
} from "./chunk-5FYQS2ST.js";

// src/conventions/secrets.ts
var SECRET_NAMES = "(^|_)(pass|password|passwd|passphrase|passcode|pwd|secret|token|jwt|auth|authorization|cookie|credentials?|session|signature|otp|pin|cvv|cvc|apikey|(api|access|private|license|subscription)_key)(_|$)";
var secretName = new RegExp(SECRET_NAMES);
var ABOUT_SECRET_NAMES = "_(type|ttl|length|enabled|required|mode|method|provider|issuer|count|expiry|expires(_in|_at)?)$";
var aboutSecretName = new RegExp(ABOUT_SECRET_NAMES);
var isSecretName = (name) => secretName.test(snake(name)) && !aboutSecretName.test(snake(name));
var CSRF_NAMES = "csrf|xsrf|forgery";
var isCsrfName = (name) => new RegExp(CSRF_NAMES, "i").test(name);
function passwordsIn(command) {
  const text = command.slice(0, 8e3);
  const inAddress = [...text.matchAll(/(?:^|[\s='"/])[\w.-]*:([^/@\s]+)@/g)].map(([, password = ""]) => password);
  const named = [...text.matchAll(/(?<![\w.-])(?=(?:-+([\w.-]+) +|([\w.-]+)=)["']?([^-$\s"'&;][^\s"'&;]*))/g)].flatMap(
    ([, flag, key, value = ""]) => holdsSecret(flag ?? key ?? "") && !/^(true|false)$/.test(value) ? value : []
  );
  return [...inAddress, ...named];
}
var ABOUT_A_SECRET = /^(name|header|url|uri|type|mode|method|path|file|dir|provider|issuer|domain|ttl|length|enabled)$/;
var holdsSecret = (name) => isSecretName(name) && !ABOUT_A_SECRET.test(snake(name).split("_").at(-1) ?? "");

export {
  SECRET_NAMES,
  ABOUT_SECRET_NAMES,
  isSecretName,
  CSRF_NAMES,
  isCsrfName,
  passwordsIn,
  holdsSecret
};
