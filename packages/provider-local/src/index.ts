export type { DownloadOptions, DownloadProgress } from "./download.ts";
export { type BenchOptions, type LocalOptions, local, localBench, prepareLocal } from "./local.ts";
export { localModelNames } from "./published-models.ts";
