import { emptyBill } from "../simulation/account.ts";
import { charactersPerToken, names, timingOf, type World } from "../simulation/world.ts";
import type { Sample } from "./sample.ts";

/** Calls made side by side. The next step waits for all of them. */
interface Step {
  name: string;
  models: string[];
  characters: number;
  /** Part of the argument, and not clerical work or narration. */
  core?: boolean;
  /** Its reply is the answer. */
  final?: boolean;
}

/** A baseline that is computed and not run, so it pays for no network and no processor. */
export interface Schedule {
  steps(world: World): Step[];
  /** As measured on the original. */
  inputCharacters: number;
}

/** Every member answers, every member reviews, and the chair writes. */
export function threeSteps(seats: number): Schedule {
  const members = names("m", seats);
  return {
    inputCharacters: Number.NaN,
    steps: ({ sizes }) => [
      { name: "opinion", models: members, characters: sizes.opinion },
      { name: "review", models: members, characters: sizes.review },
      { name: "answer", models: ["chair"], characters: sizes.answer, final: true },
    ],
  };
}

function tribunalSteps({ sizes }: World): Step[] {
  const members = names("m", 5);
  const clerk = (name: string, model: string, characters: number): Step => ({ name, models: [model], characters });
  return [
    { name: "opinion", models: members, characters: sizes.opinion, core: true },
    { name: "challenge", models: members, characters: sizes.challenge, core: true },
    clerk("evidence", "m2", 1500),
    ...[1, 2, 3].flatMap((round) => [
      { name: `turn ${round}`, models: members, characters: sizes.turn, core: true },
      { name: `rating ${round}`, models: new Array(5).fill("m3"), characters: 150 },
      ...(round < 3 ? [clerk(`memo ${round}`, "m3", 1000)] : []),
    ]),
    { name: "judgment", models: names("j", 3), characters: sizes.judgment, core: true },
    { name: "answer", models: ["chair"], characters: sizes.answer, core: true, final: true },
    { name: "dissent", models: members.slice(0, 4), characters: 1500 },
    clerk("matrix", "m3", 2000),
    { name: "narration", models: ["m2", "m3"], characters: 3000 },
    clerk("vote", "m2", 600),
    clerk("summary", "m3", 3000),
  ];
}

/** mdm-sfo/tribunal at f2a741f with 5 advocates, 3 rounds and 3 judges: 56 calls in 18 steps. */
export const originalTribunal: Schedule = { steps: tribunalSteps, inputCharacters: 1_078_960 };
/** Its 29 calls of argument alone, in 7 steps. */
export const originalCore: Schedule = {
  steps: (world) => tribunalSteps(world).filter(({ core }) => core),
  inputCharacters: 644_910,
};

/** One run of a schedule, at list prices. It does not stream, so the answer's first word comes with its last. */
export function follow({ steps, inputCharacters }: Schedule, world: World, seed: number): Sample {
  const bill = { ...emptyBill(), inputCharacters, inputTokens: inputCharacters / charactersPerToken };
  let seconds = 0;
  let firstWord = 0;
  for (const { name, models, characters, final } of steps(world)) {
    const times = models.map((model, at) => {
      const { waitMs, msPerCharacter } = timingOf(
        world,
        seed,
        model,
        models.indexOf(model) < at ? `${name} ${at}` : name,
      );
      return (waitMs + characters * msPerCharacter) / 1000;
    });
    seconds += Math.max(...times);
    if (final) firstWord = seconds;
    bill.calls += models.length;
    bill.outputTokens += (models.length * characters) / charactersPerToken;
  }
  return { seconds, firstWord, bill };
}
