import type { Model } from "enbanc";
import { askCouncil } from "./ask.ts";
import { type Bench, runRow, saveTranscript, sectionsOf } from "./bench.ts";
import type { Checkout } from "./checkout.ts";
import { type Comparison, type Pairs, pairsOf } from "./workloads/agreement.ts";

export interface ReadCase extends Pairs {
  id: string;
  outcome: string;
  path: string;
}

/** By checkout: how its readers grouped the recorded answers. */
export async function measureReaders(bench: Bench, cases: readonly Comparison[]): Promise<Map<string, ReadCase[]>> {
  const rows = new Map<string, ReadCase[]>();
  for (const checkout of bench.councils) {
    rows.set(checkout.name, await runRow(bench, checkout.name, cases, (item) => readCase(bench, checkout, item)));
  }
  return rows;
}

/** Each member holds one recorded answer and reads the others. The chair is a mock, since only the groups are scored. */
async function readCase(bench: Bench, checkout: Checkout, item: Comparison): Promise<ReadCase> {
  const members = item.answers.flatMap(([text], at) => (bench.members[at] ? [holding(bench.members[at], text)] : []));
  const run = await askCouncil(checkout, item, members, checkout.mockMember("mock-chair"));
  const seats = members.map(({ id }) => id);
  const blocs = run.verdict?.consensus?.blocs ?? [];
  const labels = seats.map((seat, at) => `${seat}: ${JSON.stringify(item.answers[at])}`);
  const header = [...labels, `groups: ${JSON.stringify(blocs)}`].join("\n");
  const path = saveTranscript(bench, checkout.name, item.id, [header, ...sectionsOf(run)]);
  return { id: item.id, outcome: run.outcome, path, ...pairsOf(item, seats, blocs) };
}

function holding(model: Model, text: string): Model {
  return {
    ...model,
    generate: async (request, options) =>
      request.phase === "opinions" ? { text, finish: "stop" } : model.generate(request, options),
  };
}
