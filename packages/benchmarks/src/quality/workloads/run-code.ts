import { execa } from "execa";

const limits = { callMs: 1000, processMs: 30_000, heapMb: 128 };
const permissionFlag = process.allowedNodeEnvironmentFlags.has("--permission")
  ? "--permission"
  : "--experimental-permission";

/** Runs in the child. An example under the function may throw without failing it. */
const runner = `
const { createContext, runInContext } = require("node:vm");
const run = (source, context) => {
  try {
    return runInContext(source, context, { timeout: ${limits.callMs} });
  } catch (error) {
    return String(error);
  }
};
require("node:stream/consumers").json(process.stdin).then(({ code, calls }) => {
  const context = createContext(Object.create(null), { microtaskMode: "afterEvaluate" });
  run("var module = { exports: {} }, exports = module.exports, console = new Proxy({}, { get: () => () => {} });", context);
  const loaded = String(run(code + "\\n;0", context));
  const resultOf = (call) => String(run("JSON.stringify(" + call + ")", context));
  console.log(JSON.stringify(calls.map((call) => (loaded.startsWith("SyntaxError") ? loaded : resultOf(call)))));
});`;

/**
 * Loads a model's code and evaluates each call, in a child process with a time limit, no environment variables and no
 * permission to use files or start processes. Each result is JSON or an error's text.
 */
export async function runCode(code: string, calls: readonly string[]): Promise<string[]> {
  const { stdout, failed } = await execa(
    process.execPath,
    [permissionFlag, `--max-old-space-size=${limits.heapMb}`, "--eval", runner],
    { input: JSON.stringify({ code, calls }), timeout: limits.processMs, extendEnv: false, env: {}, reject: false },
  );
  return failed ? calls.map(() => "a crash of the process") : JSON.parse(stdout);
}
