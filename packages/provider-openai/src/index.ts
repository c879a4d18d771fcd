export type { ModelOptions } from "@enbanc/provider-kit";
export { compatibleModel, openaiCompatible } from "./chat.ts";
export { type CompatibleHost, type CompatibleHostName, compatibleHosts } from "./compatible-hosts.ts";
export * from "./named-hosts.ts";
export { openai } from "./responses.ts";
