export type { ModelOptions } from "@enbanc/provider-kit";
export { anthropic } from "./anthropic.ts";
