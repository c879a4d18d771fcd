import { SetupError } from "../base/errors.ts";
import { isWebSearch, type Tool, type ToolSet, type WebSearch } from "../evidence/tool.ts";
import type { Model } from "../model/model.ts";
import { type Panel, seatsOf } from "./panel.ts";
import type { Seat } from "./seat.ts";

/** What one seat can look up. */
export interface Toolbox {
  functions: [name: string, tool: Tool][];
  search?: [name: string, options: WebSearch["webSearch"]];
}

/** The council's tools and the seat's own, as far as `model` can use them. */
export function toolboxOf(panel: Pick<Panel, "tools">, seat: Seat, model: Model = seat.model): Toolbox {
  const all = Object.entries({ ...panel.tools, ...seat.tools });
  const functions = all.filter((entry): entry is [string, Tool] => !isWebSearch(entry[1]));
  const search = all.find((entry): entry is [string, WebSearch] => isWebSearch(entry[1]));
  return {
    functions: model.uses?.tools ? functions : [],
    search: search && model.uses?.webSearch ? [search[0], search[1].webSearch] : undefined,
  };
}

/** Every function that any seat has, each once. A tool's place in this list names it in the journal. */
export function functionsOf(panel: Panel): Tool[] {
  const sets: (ToolSet | undefined)[] = [panel.tools, ...seatsOf(panel).map(({ tools }) => tools)];
  return [...new Set(sets.flatMap((set) => Object.values(set ?? {})))].filter(
    (tool): tool is Tool => !isWebSearch(tool),
  );
}

/** Refuses a council in which a member or judge is given a tool that its model cannot use. */
export function checkToolUse(panel: Panel): void {
  const faults = seatsOf({ ...panel, chair: undefined }).flatMap((seat) =>
    [seat.model, ...(seat.fallback ? [seat.fallback] : [])].flatMap(({ id, uses = {} }) => {
      const unusable = Object.entries({ ...panel.tools, ...seat.tools })
        .filter(([, tool]) => !(isWebSearch(tool) ? uses.webSearch : uses.tools))
        .map(([name]) => name);
      return unusable.length ? `${seat.id === id ? id : `${seat.id} (${id})`} cannot use ${unusable.join(", ")}.` : [];
    }),
  );
  const advice =
    "Give each tool only to the seats that can, as { model, tools }. A search function of your own serves any model that calls tools.";
  if (faults.length) throw new SetupError(`${faults.join(" ")} ${advice}`);
}
