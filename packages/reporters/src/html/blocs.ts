import { type Content, html } from "./markup.ts";
import { badge, blocMark, few, hue, seatNames, tag } from "./parts.ts";
import type { RunView } from "./view.ts";

/** Who agreed with whom: a cell for each seat, and each bloc with what it holds. */
export function agreement(view: RunView): Content {
  const { run, verdict, debateState, phases } = view;
  const blocs = (verdict ? verdict.consensus : (debateState ?? phases.challenges))?.blocs ?? [];
  if (blocs.length === 0) return null;
  const heard = blocs.flat();
  const absent = run.seats.filter(({ id, pool }) => pool === "member" && !heard.includes(id));
  const cards = blocs.map((seats, at) => {
    const [first = ""] = seats;
    const label = verdict?.consensus?.labels[at];
    const position = label ?? positionOf(view, first);
    const dissents = verdict?.dissent.some(({ seat }) => seat === first);
    return html`<div class="card bloc-card ${hue(at)}">
      <p class="lead">${blocMark(at)} <b>${seats.length} of ${heard.length}</b> ${dissents && badge("dissent")} ${!seats.length && tag("the answer")}</p>
      ${position && html`<p dir="auto">“${view.gist(position)}”${label === undefined && seats.length > 1 && html` <small class="by">— ${first}</small>`}</p>`}
      <div class="seats">${seatNames(seats, 12)}</div>
    </div>`;
  });
  const outcomes = absent.map(({ id }) => {
    const { outcome = "no answer" } = verdict?.seats.find((seat) => seat.id === id) ?? {};
    return `${id} (${outcome.replace("-", " ")})`;
  });
  return html`<div class="shares" aria-hidden="true">
      ${blocs.map((seats, at) => seats.map(() => html`<i class="${hue(at)}"></i>`))}${absent.map(() => html`<i></i>`)}
    </div>
    <div class="bloc-cards">${few(cards, 6)}</div>
    ${outcomes.length > 0 && html`<p class="soft">Not counted: ${outcomes.join(", ")}.</p>`}`;
}

/** What a seat holds in a run that has no verdict yet. */
function positionOf({ debateState, phases: { opinions } }: RunView, seat: string): string | undefined {
  const isOwn = (item: { seat: string }): boolean => item.seat === seat;
  const opinion = opinions?.find(isOwn);
  return debateState?.positions.find(isOwn)?.position ?? opinion?.summary ?? opinion?.text;
}
