import { getOrInsert } from "../base/get-or-insert.ts";
import { definitionOf, isWebSearch, type Tool, type ToolSet, type WebSearch } from "../evidence/tool.ts";
import type { ToolDefinition } from "../model/tool-turn.ts";
import type { Panel } from "./panel.ts";
import { heldTools, idOf } from "./toolbox.ts";

/** A tool as data, for a journal or a workflow. Tools with the same `id` are one object. */
export type ToolInfo = {
  /** Left out for a tool of the whole council. */
  seat?: string;
  name: string;
} & (WebSearch | ({ id: string } & ToolDefinition));

export function describeTools(panel: Panel): ToolInfo[] {
  return heldTools(panel).map(({ seat, name, tool }) =>
    isWebSearch(tool)
      ? { seat, name, webSearch: tool.webSearch }
      : { seat, id: idOf(panel, tool), ...definitionOf(name, tool) },
  );
}

/** Gives the tools of a seat, or with none the council's, as models see them. They cannot be executed. */
export function standInTools(described: readonly ToolInfo[]): (seat?: string) => ToolSet | undefined {
  const made = new Map<string, Tool>();
  const standIn = (info: ToolInfo): Tool | WebSearch =>
    "webSearch" in info
      ? { webSearch: info.webSearch }
      : getOrInsert(made, info.id, () => ({
          description: info.description,
          inputSchema: { jsonSchema: info.inputSchema },
          execute() {
            throw new Error(`The tool ${info.name} is not in this process.`);
          },
        }));
  return (seat) => {
    const own = described.filter((info) => info.seat === seat);
    return own.length ? Object.fromEntries(own.map((info) => [info.name, standIn(info)])) : undefined;
  };
}
