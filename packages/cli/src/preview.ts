import type { Estimate, Plan, Seat } from "@enbanc/core";
import { dollars } from "@enbanc/core/internal";
import type { Setup } from "@enbanc/node";
import { aligned, wording } from "@enbanc/reporters";
import type { Flags } from "./flags.ts";
import type { Io } from "./io.ts";
import { sayJson, sayProse } from "./output.ts";

/**
 * Shows the seats and what it should cost, before anything is sent. In a dry run that is the result, and goes to
 * stdout. `facts` are the protocol's own, such as its depth, and `material` is more rows to show.
 */
export function preview(
  { council, budget, notes, meta }: Pick<Setup<never>, "council" | "budget" | "notes" | "meta">,
  estimate: Estimate,
  io: Io,
  { dryRun, json }: Flags,
  facts: Record<string, string | number> = {},
  material: readonly string[][] = [],
): void {
  const { plan } = council;
  const groups = groupsOf(plan);
  const cap = budget.usd ?? Infinity;
  const over =
    dryRun && estimate.pricedUsd > cap ? ["That is over the cap, so it would be refused. Raise --max-usd."] : [];
  const tools = Object.keys(plan.tools ?? {});
  const { repo } = meta.setup.settings;
  if (dryRun && json) {
    const seats = groups.flatMap(([pool, seated]) => seated.map(({ id, model }) => ({ id, pool, model: model.id })));
    sayJson(io.stdout, {
      protocol: plan.protocol,
      ...facts,
      seats,
      ...(tools.length > 0 && { tools }),
      estimate,
      budget,
      notes: [...notes, ...over],
    });
    return;
  }
  const cost = estimate.usd === null && !estimate.pricedUsd ? "cost unknown" : `about ${wording.briefCost(estimate)}`;
  const isLocal = plan.members.some(({ model }) => model.host === "local");
  const time = isLocal
    ? "one at a time on this machine"
    : `about ${wording.duration(estimate.seconds * 1000)} at a hosted model's pace`;
  const searches = estimate.searches ? ` and ${wording.searchesInWords(estimate.searches)}` : "";
  const rows = [
    ["protocol", [plan.protocol, ...Object.entries(facts).map((fact) => fact.join(" "))].join(", ")],
    ...groups.flatMap(([pool, seats]) => {
      const sit = plan.bench.sit[pool] ?? seats.length;
      const title = sit < seats.length ? `${pool} (${sit} of)` : pool;
      return seats.map((seat, index) => [index ? "" : title, nameOf(seat)]);
    }),
    ...material,
    ...(tools.length ? [["tools", tools.join(", ")]] : []),
    ...(repo ? [["may read", String(repo)]] : []),
    ["estimate", `${wording.counted(estimate.calls, "call")}${searches}, ${cost} (cap ${dollars(cap)}), ${time}`],
  ];
  sayProse(dryRun ? io.stdout : io.stderr, ...aligned(rows), ...notes, ...over, ...(dryRun ? [] : [""]));
}

function groupsOf({ members, chair, bench }: Plan): [string, readonly Seat[]][] {
  return [["members", members], ...Object.entries(bench.pools), ["chair", chair ? [chair] : []]];
}

function nameOf({ id, model, role, fallback }: Seat): string {
  const details = [
    id.includes(model.id) || id === "chair" ? "" : `as ${id}`,
    role,
    fallback && `or else ${fallback.id}`,
  ];
  return [model.id, ...details].filter(Boolean).join(", ");
}
