import { join } from "node:path";
import { build } from "tsup";

const root = join(import.meta.dirname, "../../../..");
const dist = join(root, "packages/benchmarks/dist");

export const built = {
  bin: join(dist, "enbanc/bin.js"),
  index: join(dist, "enbanc/index.js"),
  probe: join(dist, "probe/probe.js"),
};

/** Builds the product as it ships, and the probe in the same way: code that tsx compiles runs slower. */
export async function bundle(): Promise<void> {
  process.chdir(root);
  const common = { dts: false, silent: true };
  await build({ ...common, outDir: join(dist, "enbanc") });
  await build({ ...common, outDir: join(dist, "probe"), entry: [join(import.meta.dirname, "probe.ts")] });
}
