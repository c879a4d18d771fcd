// Prints the tables of docs/performance.md on enbanc's own time and memory: npx tsx packages/benchmarks/src/scale.ts [PART...]
import { runParts } from "./markdown.ts";
import { bundle } from "./scale/bundle.ts";
import { printInterfaces, printOverhead, printPresets, printStartUp } from "./scale/tables.ts";

await bundle();
await runParts({ presets: printPresets, interfaces: printInterfaces, overhead: printOverhead, startup: printStartUp });
