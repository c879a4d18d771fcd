import { SetupError } from "../base/errors.ts";
import { isWebSearch, type Tool, type WebSearch } from "../evidence/tool.ts";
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

/** Each tool of the council, then of each seat. */
export function heldTools(panel: Panel): { seat?: string; name: string; tool: Tool | WebSearch }[] {
  return [{ id: undefined, tools: panel.tools }, ...seatsOf(panel)].flatMap(({ id, tools = {} }) =>
    Object.entries(tools).map(([name, tool]) => ({ seat: id, name, tool })),
  );
}

/** Names a tool object by where it is first held, such as `getOrder` or `b/getOrder`, so that adding a tool renames no other. */
export function idOf(panel: Panel, tool: Tool): string {
  const { seat, name = "" } = heldTools(panel).find((held) => held.tool === tool) ?? {};
  return seat === undefined ? name : `${seat}/${name}`;
}

/** Refuses a council in which a seat is given a tool that its model cannot use. A chair need not be able to use the council's. */
export function checkToolUse(panel: Panel): void {
  const faults = seatsOf(panel).flatMap((seat) =>
    [seat.model, ...(seat.fallback ? [seat.fallback] : [])].flatMap(({ id, uses = {} }) => {
      if (uses.ownTools) return [];
      const unusable = Object.entries({ ...(seat !== panel.chair && panel.tools), ...seat.tools })
        .filter(([, tool]) => !(isWebSearch(tool) ? uses.webSearch : uses.tools))
        .map(([name]) => name);
      return unusable.length ? `${seat.id === id ? id : `${seat.id} (${id})`} cannot use ${unusable.join(", ")}.` : [];
    }),
  );
  const advice =
    "Give each tool only to the seats that can, as { model, tools }. A search function of your own serves any model that calls tools.";
  if (faults.length) throw new SetupError(`${faults.join(" ")} ${advice}`);
}
