import { bothOrders, calibrate, judgePair, type VoteOptions } from "enbanc";
import { mockModel } from "enbanc/mock";
import { type Judgment, type Mark, mean, split } from "./recordings.ts";

const JUDGES = ["GPT-4", "PaLM2", "Falcon", "LLaMA2", "ChatGPT"];

/** Runs `judgePair` on mocks that replay each judge's choice in the order that it is shown. A tie earns half. */
async function replay(rows: readonly Judgment[], options: VoteOptions): Promise<Mark[]> {
  const decided = new Map<string, { winners: string[]; confidence: number; calls: number }>();
  const marks: Mark[] = [];
  for (const { verdicts, gold } of rows) {
    const shape = JSON.stringify(JUDGES.map((id) => verdicts[id]));
    let decision = decided.get(shape);
    if (!decision) {
      const models = JUDGES.map((id) =>
        mockModel(id, ({ exhibits: [first] }) => {
          const choice = verdicts[id]?.[first?.text === "A" ? "ab" : "ba"];
          return choice ? { answer: choice === first?.text ? "first" : "second" } : "I cannot say.";
        }),
      );
      const { output, confidence, phases } = await judgePair(options)
        .members(...models)
        .quorum(1)
        .run({ question: "A recorded pair", a: "A", b: "B" });
      const { tied, asked } = phases.decision;
      decision = {
        winners: tied.length > 0 ? tied : [output as string],
        confidence: confidence.value,
        calls: 2 * asked,
      };
      decided.set(shape, decision);
    }
    marks.push({ ...decision, right: decision.winners.includes(gold) ? 1 / decision.winners.length : 0 });
  }
  return marks;
}

/** The marks of each way of judging, over the unseen pairs of every split. */
export async function tryJudges(rows: readonly Judgment[], seeds: readonly number[]): Promise<Record<string, Mark[]>> {
  const splits = seeds.map((seed) => split(rows, seed));
  const unseen = splits.flatMap((part) => part.unseen);
  const alone = JUDGES.map((id) =>
    unseen.map(
      ({ verdicts, gold }) => Object.values(verdicts[id] ?? {}).filter((choice) => choice === gold).length / 2,
    ),
  );
  const best = alone.reduce((a, b) => (mean(b, Number) > mean(a, Number) ? b : a));
  const calibrated = async (options: VoteOptions): Promise<Mark[]> => {
    const marks: Mark[] = [];
    for (const part of splits) {
      const cases = part.known.map(({ verdicts, gold }) => ({
        answers: bothOrders(Object.fromEntries(Object.entries(verdicts).filter(([id]) => JUDGES.includes(id)))),
        correct: gold,
      }));
      marks.push(...(await replay(part.unseen, { ...options, profile: calibrate(cases) })));
    }
    return marks;
  };
  return {
    [`Best judge (${JUDGES[alone.indexOf(best)]})`]: best.map((right) => ({ right, confidence: 1, calls: 2 })),
    Majority: await replay(unseen, {}),
    Calibrated: await calibrated({}),
    "Calibrated, every judge asked": await calibrated({ ask: "everyone" }),
  };
}
