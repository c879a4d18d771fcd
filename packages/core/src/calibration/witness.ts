import { chancesRight, overLevels, sum } from "./difficulty.ts";
import type { Profile } from "./profile.ts";

/** A member as the profile knows it, in the form that the arithmetic needs. */
export interface Witness {
  id: string;
  /** The chance of a right answer at each level of ease. */
  chances: number[];
  /** The chance that it answers at all. */
  answerRate: number;
  /** What its answer is worth: ln(K p / (1 - p)) for accuracy p and K likely wrong answers. */
  weight: number;
  /** The chance that it repeats another member, by id. */
  echoes: Map<string, number>;
}

/** Assumed between two seats of one model, when the profile has measured only one. */
const SELF_ECHO = 0.5;

const known = new WeakMap<Profile, Map<string, Witness>>();

/** A member that the profile has never seen is taken to be of average skill, and to echo nobody else. */
export function witnessOf(profile: Profile, id: string): Witness {
  const witnesses = known.get(profile) ?? new Map<string, Witness>();
  const witness = witnesses.get(id) ?? describe(profile, id);
  known.set(profile, witnesses.set(id, witness));
  return witness;
}

function describe({ members, spread, scatter, echoes }: Profile, id: string): Witness {
  const at = members.findIndex((member) => member.id === id);
  const average = { skill: sum(members.map(({ skill }) => skill)) / members.length, asked: 0, answered: 0 };
  const { skill, asked, answered } = members[at] ?? average;
  const chances = chancesRight(skill, spread);
  const accuracy = overLevels((level) => chances[level] as number);
  const others = echoes
    .filter(([a, b]) => a === at || b === at)
    .map(([a, b, echo]): [string, number] => [members[a === at ? b : a]?.id as string, echo]);
  return {
    id,
    chances,
    answerRate: (answered + 3) / (asked + 3),
    weight: Math.log(((1 + scatter) * accuracy) / (1 - accuracy)),
    echoes: new Map([...others, [id, SELF_ECHO]]),
  };
}
