import type { DebateRound, Turn } from "@enbanc/protocols";
import { moveOf } from "../protocols/tribunal-story.ts";
import type { Case } from "./case.ts";
import { type Content, type Html, html } from "./markup.ts";
import { badge, blocMark, few, fold, hue, remark, seatName, table } from "./parts.ts";
import { answerText } from "./results.ts";

/** The seats by conclusion, as the verdict has them or as they stood when the record ends. */
export function blocsIn({ verdict, floor, phases }: Case): string[][] {
  return verdict ? (verdict.consensus?.blocs ?? []) : ((floor ?? phases.challenges)?.blocs ?? []);
}

/** Who agreed with whom: a dot for each seat, and each bloc with what one of its members holds. */
export function agreement(matter: Case): Content {
  const blocs = blocsIn(matter);
  if (blocs.length === 0) return null;
  const { run, verdict } = matter;
  const heard = blocs.flat();
  const absent = run.seats.filter(({ id, pool }) => pool === "member" && !heard.includes(id));
  const cards = blocs.map((seats, at) => {
    const [first = ""] = seats;
    const held = heldBy(matter, first);
    const dissents = verdict?.dissent.some(({ seat }) => seat === first);
    return html`<div class="card camp ${hue(at)}">
      <p class="lead">${blocMark(at)} <b>${seats.length} of ${heard.length}</b> ${dissents && badge("dissent", "warn")}</p>
      ${held && html`<p dir="auto">“${matter.gist(held)}”${seats.length > 1 && html` <small>— ${first}</small>`}</p>`}
      <p class="seats">${seats.map((seat) => [seatName(seat), " "])}</p>
    </div>`;
  });
  const outcomes = absent.map(({ id }) => {
    const { outcome = "no answer" } = verdict?.seats.find((seat) => seat.id === id) ?? {};
    return `${id} (${outcome.replace("-", " ")})`;
  });
  return html`<div class="shares" aria-hidden="true">
      ${blocs.map((seats, at) => seats.map(() => html`<i class="${hue(at)}"></i>`))}${absent.map(() => html`<i></i>`)}
    </div>
    <div class="camps">${few(cards, 6)}</div>
    ${outcomes.length > 0 && html`<p class="soft">Not counted: ${outcomes.join(", ")}.</p>`}`;
}

function heldBy({ floor, phases: { opinions, decision } }: Case, seat: string): string | undefined {
  const isOwn = (item: { seat: string }): boolean => item.seat === seat;
  const side = decision?.answers.find(({ seats }) => seats.includes(seat));
  const opinion = opinions?.find(isOwn);
  return side
    ? answerText(side.answer)
    : (floor?.positions.find(isOwn)?.position ?? opinion?.position ?? opinion?.text);
}

/** How positions moved: each seat's bloc after each round, then what was said in it. */
export function movement(matter: Case): Content {
  const { floor, phases, say } = matter;
  if (!floor?.rounds.length) return null;
  const { initial, rounds, positions } = floor;
  const [first, ...later] = numbered(initial, rounds);
  const nameOf = (held: DebateRound): string =>
    phases.bench?.remand && held === rounds.at(-1) ? "On remand" : `Round ${held.round}`;
  const step = (bloc: number | undefined, turn?: Turn): Html => {
    const move = turn?.drift ? badge("drift", "bad") : turn?.moved && badge("moved", "warn");
    return html`<span class="step ${bloc !== undefined && hue(bloc)}">${bloc === undefined ? "–" : blocMark(bloc)}</span>${move}`;
  };
  const rows = positions.map(({ seat }) =>
    [
      seatName(seat),
      step(first?.get(seat)),
      rounds.map(({ turns }, at) =>
        step(
          later[at]?.get(seat),
          turns.find((turn) => turn.seat === seat),
        ),
      ),
    ].flat(),
  );
  const drifts = rounds.some(({ turns }) => turns.some(({ drift }) => drift));
  const grid = html`<figure class="moves" style="--columns:${rounds.length + 1}">${table(["Seat", "At first", ...rounds.map(nameOf)], rows)}
    <figcaption>In each column, seats with the same number reached the same conclusion.${drifts && " Drift is a move toward the majority that cites no challenge or evidence."}</figcaption>
  </figure>`;

  const { checkpoint } = phases.debate ?? {};
  const guidance = fold(
    html`<b>Checkpoint</b> <small>was the convergence real?</small>`,
    checkpoint?.findings.map(({ seat, real, guidance }) =>
      remark([seatName(seat), " ", badge(real ? "real" : "doubtful")], say(guidance)),
    ),
  );
  const accounts = rounds.map((held) => {
    const movers = held.turns.filter(({ moved }) => moved);
    const moves =
      movers.length > 2 ? `${movers.length} moved` : movers.map((turn) => `${turn.seat} ${moveOf(turn)}`).join("; ");
    const summary = html`<b>${nameOf(held)}</b> <small>${moves || "nobody moved"}</small>`;
    const turns = held.turns
      .toSorted((a, b) => Number(b.moved) - Number(a.moved))
      .map((turn) => turnRemark(matter, turn));
    return [fold(summary, turns), checkpoint?.round === held.round && guidance];
  });
  return [
    rows.length > 16 ? fold("Each seat, round by round", grid) : grid,
    checkpoint?.round === 0 && guidance,
    accounts,
  ];
}

function turnRemark({ say }: Case, turn: Turn): Html {
  const { seat, stability, reason, moved, position, cites, evidence } = turn;
  const notes = [`stability ${stability} of 5`, ...(cites.length ? [`citing ${cites.join(", ")}`] : [])];
  return remark(
    html`${seatName(seat)} ${moveOf(turn)} <small>${notes.join(", ")}</small>`,
    say(reason),
    evidence && remark(html`<small>Evidence</small>`, say(evidence)),
    moved && remark(html`<small>Now holds</small>`, say(position)),
  );
}

/**
 * Each seat's bloc, at first and after each round. The last round's are numbered by size, as the verdict's are. An
 * earlier bloc takes the number that its steady members carried on with, so that a row changes where its seat moved.
 */
function numbered(initial: string[][], rounds: readonly DebateRound[]): Map<string, number>[] {
  const columns: Map<string, number>[] = [];
  for (let at = rounds.length; at >= 0; at--) {
    const movers = rounds[at]?.turns.filter(({ moved }) => moved).map(({ seat }) => seat) ?? [];
    const taken = new Map<number, string[]>();
    const unnumbered = (rounds[at - 1]?.blocs ?? initial).filter((seats) => {
      const carried = seats.map((seat) => (movers.includes(seat) ? undefined : columns[0]?.get(seat)));
      const number = carried.find((each) => each !== undefined && !taken.has(each));
      if (number !== undefined) taken.set(number, seats);
      return number === undefined;
    });
    for (let free = 0; unnumbered.length > 0; free++) if (!taken.has(free)) taken.set(free, unnumbered.shift() ?? []);
    columns.unshift(new Map([...taken].flatMap(([number, seats]) => seats.map((seat) => [seat, number]))));
  }
  return columns;
}
