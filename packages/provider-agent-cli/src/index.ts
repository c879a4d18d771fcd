export { type AgentCliOptions, agentCli, agentVersion } from "./agent-cli.ts";
export { type AgentName, agentNames, readsRepository } from "./agents/table.ts";
