export type { ModelOptions } from "@enbanc/core/provider";
export { anthropic } from "./anthropic.ts";
