export type { ModelOptions } from "@enbanc/core/provider";
export { google } from "./google.ts";
