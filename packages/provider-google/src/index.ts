export type { ModelOptions } from "@enbanc/provider-kit";
export { google } from "./google.ts";
