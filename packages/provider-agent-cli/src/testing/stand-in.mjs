// Plays a command-line agent as the JSON in STAND_IN directs, and logs what it was given.
import { spawn } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, statSync } from "node:fs";

const { log, lines = [], stderr = "", exitCode = 0, manner, sandboxFault } = JSON.parse(process.env.STAND_IN);
const args = process.argv.slice(2);
if (args[0] === "--version") {
  console.log("stand-in 1.2.3");
} else if (args[0] === "sandbox") {
  process.stderr.write(sandboxFault ?? "");
  process.exitCode = sandboxFault ? 1 : 0;
} else {
  const paths = readdirSync(".", { recursive: true }).filter((path) => statSync(path).isFile());
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
  const pids = [process.pid];
  if (["hang", "wait", "leave a child"].includes(manner)) {
    process.on("SIGTERM", () => {});
    const groups = manner === "hang" ? [false, true] : [false];
    for (const detached of groups) pids.push(spawn("sleep", ["300"], { detached, stdio: "inherit" }).pid);
  }
  const input = readFileSync(0, "utf8");
  appendFileSync(log, `${JSON.stringify({ args, input, files, pids, cwd: process.cwd(), env: process.env })}\n`);
  process.stderr.write(stderr);
  for (const line of lines) console.log(typeof line === "string" ? line : JSON.stringify(line));
  const flood = () => process.stdout.write("x".repeat(2 ** 20), flood);
  if (manner === "flood") flood();
  if (manner === "leave a child") process.exit(0);
  process.exitCode = exitCode;
}
