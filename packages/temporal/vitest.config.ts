import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** The tests that need the `temporal` program on PATH. Each file starts its own server and workers. */
export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  resolve: { tsconfigPaths: true },
  test: {
    include: ["packages/temporal/src/**/*.cluster.ts"],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 600_000, interval: 50 } },
  },
});
