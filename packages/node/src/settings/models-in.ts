import { checkKeys, seatsOf } from "@enbanc/core/internal";
import type { ModelSettings } from "../models/load-model.ts";
import { rosterFromKeys } from "../models/roster.ts";
import { type DraftOptions, namedCouncil, withLocal } from "./draft.ts";
import { seatsIn } from "./seats.ts";
import { type CouncilSettings, isBuilder, layered, type ModelSetting } from "./settings.ts";

export interface ModelEntry {
  model: ModelSetting;
  modelSettings: ModelSettings;
}

/**
 * Every model that could sit, once: those that `given` names, or else those of the chosen council or of every council
 * in the config. Where no members are named, that is all that the keys can seat.
 */
export async function modelsIn(
  given: CouncilSettings,
  options: Pick<DraftOptions, "config" | "council">,
): Promise<ModelEntry[]> {
  checkKeys("modelsIn()", options, ["config", "council"]);
  const { config = {}, council } = options;
  const own = council === undefined ? Object.values(config.councils ?? {}) : [namedCouncil({ config, council })];
  const configured = [...(council === undefined ? [{}] : []), ...own].map((named) =>
    isBuilder(named) ? { members: seatsOf(named.plan) } : layered(config, named),
  );
  const councils = await Promise.all((given.members || given.local ? [given] : configured).map(withLocal));
  const { members, judges } = rosterFromKeys();
  const seats = councils.flatMap((settings) => seatsIn({ members: [...members, ...judges], ...settings }));
  const entries = seats.flatMap(
    ({ model, fallback, id: _id, role: _role, brief: _brief, weight: _weight, ...modelSettings }) => [
      { model, modelSettings },
      ...(fallback ? [{ model: fallback, modelSettings: {} }] : []),
    ],
  );
  return entries.filter(({ model }, index) => entries.findIndex((entry) => entry.model === model) === index);
}
