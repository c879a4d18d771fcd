import { campsOf, type Equivalence } from "../calibration/index.ts";
import { leadersOf, type Rule, type Voter } from "../rules.ts";

/** What each seat said, as a camp's number: 0 for the right answer, null for none. */
export type Camps = readonly (number | null)[];

export function campNumbers(answers: readonly unknown[], correct: unknown, equivalent: Equivalence | undefined): Camps {
  const numbers: (number | null)[] = answers.map(() => null);
  campsOf([correct, ...answers], equivalent).forEach(({ holders }, camp) => {
    for (const holder of holders) if (holder > 0) numbers[holder - 1] = camp;
  });
  return numbers;
}

/** How a rule would have decided one case. */
export interface Rehearsed {
  /** 1 or 0, or for a tie the chance that the draw is right. */
  right: number;
  confidence: number;
  /** The seats that it asked. */
  asked: number[];
  split: boolean;
}

/** Plays recorded answers to a rule, which sees only those that it asks for. It never asks the `absent`. */
export function rehearsal(
  rule: Rule,
  voters: readonly Voter[],
  absent: readonly number[] = [],
): (camps: Camps) => Rehearsed {
  const seats = [...voters.keys()].filter((seat) => !absent.includes(seat));
  // Cases that have gone alike so far share their next step, so each is worked out once.
  const steps = new Map<string, { next: number[]; leaders: unknown[]; confidence: number; split: boolean }>();
  return (camps) => {
    const sitting = seats.map((seat) => ({ ...(voters[seat] as Voter) }));
    const asked: number[] = [];
    // The rule sees camps numbered as they appear, which hides which of them is right.
    const seen: number[] = [];
    for (let path = ""; ; ) {
      let step = steps.get(path);
      if (!step) {
        const sides = rule.count(sitting);
        const leaders = leadersOf(sides).map(({ answer }) => answer);
        step = { next: rule.next(sitting), leaders, confidence: sides[0]?.support ?? 0, split: sides.length > 1 };
        steps.set(path, step);
      }
      const { next, leaders, confidence, split } = step;
      if (next.length === 0)
        return { right: leaders.includes(seen.indexOf(0)) ? 1 / leaders.length : 0, confidence, asked, split };
      for (const at of next) {
        const camp = camps[seats[at] as number] ?? null;
        if (camp !== null && !seen.includes(camp)) seen.push(camp);
        const answer = camp === null ? null : seen.indexOf(camp);
        (sitting[at] as Voter).answer = answer;
        asked.push(seats[at] as number);
        path += `${answer} `;
      }
    }
  };
}
