import type { OutputsOf } from "../engine/run/phase.ts";
import type { opinions } from "../phases/opinions.ts";
import type { peerReview } from "../phases/peer-review.ts";
import type { synthesis } from "../phases/synthesis.ts";
import type { Verdict } from "../verdict/verdict.ts";

type DefaultPhases = OutputsOf<[typeof opinions, typeof peerReview, typeof synthesis]>;
export type OrDefault<Phases> = [keyof Phases] extends [never] ? DefaultPhases : Phases;
type Flat<T> = { [Key in keyof T]: T[Key] };

/** Nothing if the phase may follow `Before`. Otherwise a sentence, which the compiler shows as the error. */
export type MayFollow<Before, Name extends string, Needs> = string extends Name | keyof Before
  ? unknown
  : Name extends keyof Before
    ? `There is already a phase named "${Name}"`
    : [Exclude<keyof Needs, keyof Before>] extends [never]
      ? unknown
      : `This phase needs "${Exclude<keyof Needs, keyof Before> & string}" to come before it`;

export type Replaced<Phases, Where> = Where extends { replace: infer Name extends string }
  ? Omit<Phases, Name>
  : Phases;

/** The verdict of a council with this output and these phases. */
export type VerdictOf<Output, Phases> = Verdict<Output, Flat<OrDefault<Phases>>>;
