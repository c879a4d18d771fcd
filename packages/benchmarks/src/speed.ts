// Prints the speed and cost tables of docs/performance.md: npx tsx packages/benchmarks/src/speed.ts [PART...]
import { runParts } from "./markdown.ts";
import { printCaching } from "./speed/caching.ts";
import { printHeadline } from "./speed/headline.ts";
import { printGrowth, printOtherWorlds } from "./speed/other-worlds.ts";

await runParts({ headline: printHeadline, worlds: printOtherWorlds, caching: printCaching, growth: printGrowth });
