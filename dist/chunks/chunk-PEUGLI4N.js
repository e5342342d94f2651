import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);

// src/support/environment.ts
var OF_THE_RUNNER = /^(INPUT_|ACTIONS_|CONTRACT_GATE_(RUN|REPLAY)$|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/;
var TOKENS = [
  "INPUT_GITHUB-TOKEN",
  "GITHUB_TOKEN",
  "GH_TOKEN",
  "ACTIONS_RUNTIME_TOKEN",
  "ACTIONS_ID_TOKEN_REQUEST_TOKEN"
];
function runnerTokens() {
  return TOKENS.flatMap((name) => process.env[name] || []);
}
function buildEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).filter(
      (entry) => entry[1] !== void 0 && !OF_THE_RUNNER.test(entry[0])
    )
  );
}
function childEnvironment() {
  const tokens = runnerTokens();
  return Object.fromEntries(
    Object.entries(buildEnvironment()).filter(
      ([, value]) => !tokens.some((token) => value === token || token.length >= 16 && value.includes(token))
    )
  );
}

export {
  runnerTokens,
  buildEnvironment,
  childEnvironment
};
