import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsup";

const { paths } = JSON.parse(readFileSync("tsconfig.base.json", "utf8")).compilerOptions as {
  paths: Record<string, [string]>;
};

/** Each `enbanc/…` path in the TypeScript settings is an entry of the bundle. */
const entries = Object.fromEntries(
  Object.entries(paths)
    .filter(([name]) => /^enbanc(\/|$)/.test(name))
    .map(([name, [source]]) => [name.slice("enbanc/".length).replaceAll("/", "-") || "index", source]),
);

const { npm_lifecycle_event: event, npm_command: command, npm_execpath: runner = "" } = process.env;
/** Installing the workspace runs `prepare` too, and nothing in it needs the declarations, which are slow to build. */
const isWorkspaceInstall = event === "prepare" && command === "install" && basename(runner).startsWith("pnpm");

/** Bundles every scoped package into the single package `enbanc`. Its dependencies stay outside. */
export default defineConfig({
  entry: { ...entries, bin: "packages/cli/src/bin.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
  // An install from git lacks the optional peers, so their types cannot be checked here. `typecheck` does that.
  dts: !isWorkspaceInstall && { entry: entries, compilerOptions: { noCheck: true } },
});
