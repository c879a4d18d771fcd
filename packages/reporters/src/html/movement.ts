import type { DebateRound, DebateState, Turn } from "@enbanc/protocols";
import { moveOf } from "@enbanc/protocols/internal";
import { type Content, type Html, html } from "./markup.ts";
import { badge, blocMark, fold, hue, remark, seatName, seatNames, table, widePanel } from "./parts.ts";
import type { RunView } from "./view.ts";

/** How positions moved: each seat's bloc after each round, then what was said in it. */
export function movement(view: RunView): Content {
  const { debateState, phases, say } = view;
  if (!debateState) return null;
  const { checkpoint } = phases.debate ?? {};
  const nameOf = (debateRound: DebateRound): string =>
    phases.bench?.remand && debateRound === debateState.rounds.at(-1) ? "On remand" : `Round ${debateRound.round}`;
  const guidance = fold(
    html`<b>Checkpoint</b> <small>the judges found the convergence ${checkpoint?.real ? "real" : "doubtful"}</small>`,
    checkpoint?.findings.map(({ seat, real, guidance }) =>
      remark([seatName(seat), " ", badge(real ? "real" : "doubtful")], say(guidance)),
    ),
  );
  const accounts = debateState.rounds.map((debateRound) => {
    const movers = debateRound.turns.filter(({ moved }) => moved);
    const moves =
      movers.length > 2 ? `${movers.length} moved` : movers.map((turn) => `${turn.seat} ${moveOf(turn)}`).join("; ");
    const turns = [...new Set([...movers, ...debateRound.turns])].map((turn) => turnRemark(view, turn));
    const summary = html`<b>${nameOf(debateRound)}</b> <small>${moves || "nobody moved"}</small>`;
    return [fold(summary, turns), checkpoint?.round === debateRound.round && guidance];
  });
  return [
    debateState.rounds.length > 0 && paths(debateState, debateState.rounds.map(nameOf)),
    checkpoint?.round === 0 && guidance,
    accounts,
  ];
}

/** A line for each seat. On a wide panel, the seats that took the same path share one. */
function paths({ initial, rounds, positions }: DebateState, names: readonly string[]): Html {
  const columns = numbered(initial, rounds);
  const lines = new Map<string, { seats: string[]; steps: Html[] }>();
  for (const { seat } of positions) {
    const steps = columns.map((blocs, at) =>
      step(
        blocs.get(seat),
        rounds[at - 1]?.turns.find((turn) => turn.seat === seat),
      ),
    );
    const key = positions.length > widePanel ? JSON.stringify(steps) : seat;
    lines.set(key, { seats: [...(lines.get(key)?.seats ?? []), seat], steps });
  }
  const rows = [...lines.values()].map(({ seats, steps }) => [seatNames(seats, 1), ...steps]);
  const drifts = rounds.some(({ turns }) => turns.some(({ drift }) => drift));
  return html`<figure class="moves" style="--columns:${columns.length}">${table(["Seat", "At first", ...names], rows)}
    <figcaption>In each column, seats with the same number reached the same conclusion.
    ${drifts && "Drift is a move toward the majority that cites no challenge or evidence."}</figcaption>
  </figure>`;
}

function step(bloc: number | undefined, turn: Turn | undefined): Html {
  const move = turn?.drift ? badge("drift") : turn?.moved && badge("moved");
  return bloc === undefined ? html`–` : html`<span class="step ${hue(bloc)}">${blocMark(bloc)}</span>${move}`;
}

function turnRemark({ say }: RunView, turn: Turn): Html {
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
