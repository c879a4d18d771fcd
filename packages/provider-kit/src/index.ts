export {
  type Citation,
  type Clock,
  type Effort,
  type Exhibit,
  type GenerateOptions,
  type JsonSchema,
  type Model,
  ModelError,
  type ModelErrorDetails,
  type ModelErrorKind,
  type ModelInfo,
  type ModelReply,
  type ModelRequest,
  type Part,
  type Price,
  promptText,
  type TokenUsage,
  type ToolCall,
  type ToolDefinition,
  type ToolResult,
  type ToolTurn,
} from "@enbanc/core";
export { checkKeys, schemaAt, sleep, systemClock } from "@enbanc/core/internal";
export type { Endpoint } from "./endpoint.ts";
export { type Endings, type Exchange, tokenUsage } from "./exchange.ts";
export type { Feature } from "./features.ts";
export { flexHosts } from "./flex.ts";
export { classifyHostError, HostError, hostEvents, parseJson } from "./host-error.ts";
export { type Attempt, hostedModel, type Wire } from "./hosted-model.ts";
export { baseURLVariables, type Host, type HostName, hosts } from "./hosts.ts";
export { lowerSchema, type SchemaDialect } from "./lower-schema.ts";
export { makerOf } from "./maker.ts";
export { type Masked, maskCredentials } from "./masking/mask-credentials.ts";
export type { Span } from "./masking/secret-shapes.ts";
export { type ModelFacts, modelFacts, nearestEffort, thinkingBudget } from "./model-facts.ts";
export { describeModel, type ModelOptions, modelOptionNames, withoutUndefined } from "./model-options.ts";
export { modelTableDate } from "./model-table.ts";
export { proxyEveryFetch } from "./proxy.ts";
export { secretsIn } from "./request-extras.ts";
export { scrubKeys } from "./scrub-keys.ts";
export { isSmall } from "./size.ts";
export { indexAtByte, indexAtCodePoint } from "./text-offsets.ts";
export { argumentsOf } from "./tool-use.ts";
export { type Send, transport } from "./transport.ts";
export { userParts } from "./user-parts.ts";
