import type { AgreementVote } from "@enbanc/core";
import type { Turn } from "./debate-state.ts";

/**
 * What a round says about who now agrees with whom. Turns are taken at once, so each stance is toward what a rival held
 * before: disagreement with a rival that has moved no longer counts, and agreement with one that gave its position up
 * passes to whoever holds that position now.
 *
 * @param blocs The blocs before the round.
 * @param restated The turns that moved, and stated their new position.
 */
export function votesIn(
  blocs: readonly string[][],
  turns: readonly Turn[],
  restated: readonly Turn[],
): AgreementVote[] {
  const gaveUp = new Set(turns.filter(({ moved, stability }) => moved && stability <= 2).map(({ seat }) => seat));
  const movers = new Set(turns.filter(({ moved }) => moved).map(({ seat }) => seat));
  const said = turns.flatMap(({ seat, stances }) =>
    Object.entries(stances).map(([rival, stance]) => ({ a: seat, b: rival, same: stance === "agree" })),
  );

  const implied = blocs.flatMap((bloc) => {
    // On a wide panel most allies never read each other. They stay together unless one moves or says otherwise.
    const leaves = ({ moved, stances }: Turn): boolean =>
      moved || bloc.some((ally) => stances[ally] === "disagree" && !movers.has(ally));
    const stayed = bloc.filter((seat) => !turns.some((turn) => turn.seat === seat && leaves(turn)));
    const arrived = said
      .filter(({ a, b, same }) => same && movers.has(a) && !bloc.includes(a) && gaveUp.has(b) && bloc.includes(b))
      .map(({ a }) => a);
    return [...together(stayed), ...together([...stayed.slice(0, 1), ...new Set(arrived)])];
  });

  // Members that move at once have not read each other's new positions, but the very same words need no reader.
  const alike = [...new Set(restated.map(({ position }) => position))].flatMap((words) =>
    together(restated.filter(({ position }) => position === words).map(({ seat }) => seat)),
  );
  return [...said.filter(({ b, same }) => !(same ? gaveUp : movers).has(b)), ...implied, ...alike];
}

function together(seats: readonly string[]): AgreementVote[] {
  return seats.flatMap((a, index) => seats.slice(index + 1).map((b) => ({ a, b, same: true })));
}
