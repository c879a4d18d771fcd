import type { LabelledAnswers } from "../index.ts";

/** A member's accuracy, or the name of an earlier member that it copies. */
export type SimulatedMembers = Record<string, number | string>;

/** Seeded cases with five options, of which "A" is right. Members err independently, unless one copies another. */
export function simulatedCases(members: SimulatedMembers, count: number, seed = 1): LabelledAnswers<string>[] {
  let state = seed * 7919;
  const random = (): number => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return Array.from({ length: count }, () => {
    const answers: Record<string, string | undefined> = {};
    for (const [id, nature] of Object.entries(members)) {
      if (typeof nature === "string") answers[id] = answers[nature];
      else answers[id] = random() < nature ? "A" : "BCDE"[Math.floor(random() * 4)];
    }
    return { answers, correct: "A" };
  });
}
