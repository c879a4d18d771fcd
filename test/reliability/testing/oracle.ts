import { spendingOf } from "@enbanc/core/internal";
import { DeliberationError, type Entry, type RunEvent, type Usage, type Verdict } from "enbanc";
import { poison, refused } from "./faults.ts";
import { billed, type Served, wholePrompt } from "./hosts.ts";
import type { Panel } from "./panels.ts";

/* Each function judges a run by the hosts' own logs, never by its journal, and returns what is wrong. */

const keyOf = ({ request: { phase, round, seat, step } }: Served): string => [phase, round, seat, step].join("/");
const isUsable = ({ state, conduct }: Served): boolean => state === "delivered" && conduct.worth === "usable";
const mayBeUsable = ({ state, conduct }: Served): boolean =>
  state === "delivered" && ["usable", "either"].includes(conduct.worth);

function broken(rules: Record<string, unknown>): string[] {
  return Object.keys(rules).filter((fault) => rules[fault]);
}

export function endingFaults(ending: Verdict | Error, events: readonly RunEvent[], log: readonly Served[]): string[] {
  const count = (type: string): number => events.filter((event) => event.type === type).length;
  const streamed = events.reduce(
    (text, event) => (event.type === "answer" ? text + event.delta : event.type === "answer-reset" ? "" : text),
    "",
  );
  const failed = ending instanceof Error;
  return broken({
    [`An untyped error, or a bug: ${failed && ending.stack}`]:
      failed && (!DeliberationError.is(ending) || ["phase-failed", "diverged"].includes(ending.code)),
    "A request is still open.": log.some(({ state }) => state === "open"),
    "A call began and never ended.": count("call-start") !== count("call-end"),
    "A lookup began and never ended.": count("tool-start") !== count("tool-end"),
    "The last event is not the ending.": events.at(-1)?.type !== (failed ? "failed" : "verdict"),
    "The deltas are not the answer.": streamed !== (failed ? "" : ending.answer),
    "Reasoning, an error or a fragment reached a peer.": log.some((served) => wasShown(poison, served, log)),
    "A refusal reached a peer.": log.some((served) => wasShown(refused, served, log)),
  });
}

/** Whether a prompt holds a mark, apart from the model's own reply, which it gets back when only its fields are at fault. */
function wasShown(mark: string, served: Served, log: readonly Served[]): boolean {
  if (!served.request.prompt.includes(mark)) return false;
  const own = log.filter((other) => keyOf(other) === keyOf(served) && other.conduct.worth === "either");
  return own
    .reduce((prompt, { conduct }) => prompt.replace(conduct.text || "", ""), served.request.prompt)
    .includes(mark);
}

/** A store that failed may have kept a reservation and lost its release. */
export function accountFaults(
  { pricedUsd, assumedUsd }: Usage,
  entries: readonly Entry[],
  log: readonly Served[],
  storeFailed = false,
): string[] {
  const unreported = log.filter(({ usd, state }) => usd > 0 || state === "hung up");
  return broken({
    "The cap counts less than was billed.": spendingOf(entries).counted < billed(log) - 1e-9,
    "More is stated as fact than was billed.": pricedUsd - assumedUsd > billed(log) + 1e-9,
    "Money is charged, and nothing was sent.": !storeFailed && pricedUsd > 0 && unreported.length === 0,
  });
}

export function repeatFaults(log: readonly Served[]): string[] {
  const boughtAt = new Map<string, number | undefined>();
  const unreadable = new Set<string>();
  const cuts: { call: string; cap: number; at: number }[] = [];
  return log.flatMap((served, at) => {
    const call = [keyOf(served), served.model, wholePrompt(served.request)].join("\n");
    const isRepeat = at >= (boughtAt.get(call) ?? Infinity);
    if (isUsable(served) || (served.state === "delivered" && served.conduct.worth === "turn"))
      boughtAt.set(call, served.endedAt);
    const cap = served.request.maxOutputTokens;
    // A resume asks again from the start where a reply before the cut one was unreadable.
    const wasCut = !unreadable.has(call) && cuts.some((cut) => cut.call === call && cut.at <= at && cut.cap >= cap);
    const { state, conduct } = served;
    if (state === "delivered" && conduct.finish === "length") cuts.push({ call, cap, at: served.endedAt as number });
    else if (state === "delivered" && conduct.worth === "useless" && !conduct.error) unreadable.add(call);
    return broken({
      [`${keyOf(served)} was bought twice.`]: isRepeat,
      [`${keyOf(served)} was cut, and bought again with no more room.`]: wasCut,
    });
  });
}

/** In a resumed run, a failure may belong to a path that the run has since left, so losses are judged in the first. */
export function verdictFaults(verdict: Verdict, panel: Panel, log: readonly Served[], isFirst: boolean): string[] {
  const { answer, output, dissent, author, consensus } = verdict;
  const spoke = (seat: string): boolean => log.some((served) => served.request.seat === seat && mayBeUsable(served));
  const refusers = log.filter(({ conduct }) => conduct.text?.includes(refused)).map(({ request }) => request.seat);
  const allRefused = panel.council.plan.members.every(({ id }) => refusers.includes(id));
  if (allRefused && answer.includes(refused)) return [];
  return [
    ...broken({
      "A refusal is in the verdict.": JSON.stringify([answer, output, dissent]).includes(refused),
      "The answer is empty.": !answer.trim(),
      "Reasoning, an error or a fragment is in the verdict.": JSON.stringify([answer, output, dissent]).includes(
        poison,
      ),
      "An honest citation is called false.": verdict.caveats.some(({ code }) => code === "unsupported-citation"),
      "The author never wrote.": author && !spoke(author.seat),
      "A seat that never answered is counted.": consensus?.blocs.flat().some((seat) => !spoke(seat)),
      "A lone survivor is unanimous.": consensus?.type === "unanimous" && consensus.blocs.flat().length < 2,
      "The status has no reason.": verdict.status !== "complete" && verdict.caveats.length === 0,
    }),
    ...dissentFaults(verdict, panel, log),
    ...(isFirst ? lossFaults(verdict, panel, log) : []),
  ];
}

function dissentFaults(verdict: Verdict, { positions, closesEarly }: Panel, log: readonly Served[]): string[] {
  const { consensus, dissent, status } = verdict;
  const opening = log[0]?.request.phase as string;
  const own = (seat: string): Served[] => log.filter(({ request }) => request.seat === seat);
  // A member whose own prose declined to answer holds that, and not its position.
  const isSteady = (seat: string): boolean => own(seat).every(({ conduct }) => conduct.worth !== "either");
  const counted = consensus?.blocs.flat() ?? [];
  const heard = [...positions.keys()].filter((seat) =>
    closesEarly.includes(opening)
      ? counted.includes(seat)
      : own(seat).some((served) => served.request.phase === opening && isUsable(served)),
  );
  const held = (seats: string[]): Set<unknown> => new Set(seats.filter(isSteady).map((seat) => positions.get(seat)));
  if (!consensus) return broken({ "Disagreement is hidden.": held(heard).size > 1 && status === "complete" });
  const assenting = heard.filter((seat) => !dissent.some((position) => position.seat === seat));
  return broken({
    [`A dissent is dropped: ${assenting} are shown as one.`]: held(assenting).size > 1,
    "Unanimous, with dissent.": consensus.type === "unanimous" && dissent.length > 0,
    "A dissent is not in its holder's words.": dissent.some(
      ({ seat, position }) => isSteady(seat) && !position.includes(positions.get(seat) ?? ""),
    ),
  });
}

function lossFaults({ status, caveats, seats }: Verdict, { closesEarly }: Panel, log: readonly Served[]): string[] {
  const byKey = new Map<string, Served[]>();
  for (const served of log) byKey.set(keyOf(served), [...(byKey.get(keyOf(served)) ?? []), served]);
  return [...byKey].flatMap(([key, attempts]) => {
    const { phase, seat } = (attempts[0] as Served).request;
    const outcome = seats.find(({ id }) => id === seat)?.outcome;
    const isAdmitted = status !== "complete" && caveats.some((caveat) => caveat.seat === seat);
    if (closesEarly.includes(phase))
      return broken({ [`${key} is unaccounted for.`]: !outcome || outcome === "not-asked" });
    const wasLost = !attempts.some(mayBeUsable);
    const stoodIn = attempts.some((served) => isUsable(served) && served.model !== attempts[0]?.model);
    return broken({
      [`The loss of ${key} is hidden.`]: wasLost && !(isAdmitted && outcome !== "answered"),
      [`The fallback in ${key} is hidden.`]: stoodIn && !isAdmitted,
    });
  });
}
