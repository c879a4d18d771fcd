export { type AiSdkModel, type AiSdkOptions, aiSdk } from "./ai-sdk.ts";
export { type CouncilModelOptions, councilModel, verdictOf } from "./council-model.ts";
