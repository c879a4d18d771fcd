import { calibrationOf } from "@enbanc/protocols/internal";
import { calibrate, DeliberationError, decide, type Profile, sameAnswer } from "enbanc";
import { mockModel } from "enbanc/mock";
import { z } from "zod";
import { type Mark, mean, type Recording, split } from "./recordings.ts";

/** One council on one split. Accuracies are shares of the unseen cases. */
export interface Trial {
  best: number;
  majority: number;
  calibrated: number;
  calls: number;
  error: number;
  marks: Mark[];
}

const text = z.string();

/** Runs `decide` on mocks that replay the recordings. A verdict is right only if it equals the label exactly. */
function replayer(members: readonly string[], profile?: Profile): (rows: readonly Recording[]) => Promise<Mark[]> {
  const decided = new Map<string, Omit<Mark, "right"> & { winners: number[] }>();
  const run = async (answers: (string | null)[]): Promise<Omit<Mark, "right"> & { winners: number[] }> => {
    const models = members.map((id, seat) =>
      mockModel(id, () => ({ answer: answers[seat] }), { fails: answers[seat] === null }),
    );
    try {
      const { output, confidence, usage, phases } = await decide(text, { profile })
        .members(...models)
        .quorum(1)
        .run("A recorded question");
      const winners = phases.decision.tied.length > 0 ? phases.decision.tied : [output];
      return {
        winners: winners.map((winner) => answers.indexOf(winner)),
        confidence: confidence.value,
        calls: usage.calls,
      };
    } catch (error) {
      if (!DeliberationError.is(error) || error.code !== "no-quorum") throw error;
      return { winners: [], confidence: 0, calls: error.usage.calls };
    }
  };
  return async (rows) => {
    const marks: Mark[] = [];
    for (const row of rows) {
      const answers = members.map((id) => row.answers[id] ?? null);
      // Cases whose answers agree and differ in the same way get the same decision, so each way is run once.
      const shape = answers
        .map((a) => (a === null ? "" : [answers.indexOf(a), answers.findIndex((b) => sameAnswer(a, b))]))
        .join(" ");
      const { winners, ...decision } = decided.get(shape) ?? (await run(answers));
      decided.set(shape, { winners, ...decision });
      marks.push({ ...decision, right: winners.some((seat) => answers[seat] === row.gold) ? 1 / winners.length : 0 });
    }
    return marks;
  };
}

export async function tryCouncil(
  rows: readonly Recording[],
  members: readonly string[],
  seeds: readonly number[],
): Promise<Trial[]> {
  const vote = replayer(members);
  const trials: Trial[] = [];
  for (const seed of seeds) {
    const { known, unseen } = split(rows, seed);
    const profile = calibrate(
      known.map(({ answers, gold }) => ({
        answers: Object.fromEntries(members.map((id) => [id, answers[id] ?? null])),
        correct: gold,
      })),
    );
    const marks = await replayer(members, profile)(unseen);
    trials.push({
      best: Math.max(...members.map((id) => mean(unseen, ({ answers, gold }) => Number(answers[id] === gold)))),
      majority: mean(await vote(unseen), ({ right }) => right),
      calibrated: mean(marks, ({ right }) => right),
      calls: mean(marks, ({ calls }) => calls),
      error: calibrationOf(marks).error,
      marks,
    });
  }
  return trials;
}
