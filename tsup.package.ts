import { defineConfig } from "tsup";

/** Builds one scoped package. Its `build` script names the entries. */
export default defineConfig({
  format: "esm",
  target: "node20",
  dts: { compilerOptions: { noCheck: true } },
  clean: true,
  removeNodeProtocol: false,
});
