import type { OutputsOf } from "../engine/run/phase.ts";
import type { opinions } from "../phases/opinions.ts";
import type { peerReview } from "../phases/peer-review.ts";
import type { synthesis } from "../phases/synthesis.ts";
import type { Opinion } from "../verdict/opinion.ts";
import type { Verdict } from "../verdict/verdict.ts";

declare const needs: unique symbol;

/** Records, in the type of a council's phases, what they read from each other. It is not there at run time. */
export interface Needing<Needs> {
  [needs]?: Needs;
}

type DefaultPhases = OutputsOf<[typeof opinions, typeof peerReview, typeof synthesis]> &
  Needing<{ opinions: Opinion[] }>;
export type OrDefault<Phases> = [keyof Phases] extends [never] ? DefaultPhases : Phases;

type NeedsOf<Phases> = Phases extends Needing<infer Needs> ? Needs : unknown;
type RequiredKeys<T> = { [Key in keyof T]-?: undefined extends T[Key] ? never : Key }[keyof T];
type Missing<Before, Needs> = Exclude<RequiredKeys<Needs>, keyof Before> & string;
type Mistyped<Before, Needs> = {
  [Key in keyof Needs & keyof Before]: [Before[Key]] extends [Needs[Key]] ? never : Key;
}[keyof Needs & keyof Before] &
  string;

/** Nothing if `Before` has what a phase needs. Otherwise a sentence, which the compiler shows as the error. */
type Provides<Before, Needs> = [Missing<Before, Needs>] extends [never]
  ? [Mistyped<Before, Needs>] extends [never]
    ? unknown
    : `This phase needs another type of output from "${Mistyped<Before, Needs>}"`
  : `This phase needs "${Missing<Before, Needs>}" to come before it`;

/** The same, for a phase that is added at the end. */
export type MayFollow<Before, Name extends string, Needs> = string extends Name | keyof Before
  ? unknown
  : Name extends keyof Before
    ? `There is already a phase named "${Name}"`
    : Provides<Before, Needs>;

/** The same, for a phase that is put among others, which may read it. */
export type MayJoin<Phases, Name extends string, Result, Needs> = string extends Name | keyof Phases
  ? unknown
  : [Mistyped<Record<Name, Result>, NeedsOf<Phases>>] extends [never]
    ? Provides<Phases, Needs>
    : `Other phases read "${Name}", and need it to return what it does now`;

export type Replaced<Phases, Where> = Where extends { replace: infer Name extends string }
  ? Omit<Phases, Name>
  : Phases;

/** What the phases return, with the members' outputs typed. */
type Results<Output, Phases> = {
  [Name in keyof Phases & string]: Name extends "opinions"
    ? Phases[Name] extends (infer Item extends Opinion)[]
      ? (Item & { output?: Output })[]
      : Phases[Name]
    : Phases[Name];
};

/** The verdict of a council with this output and these phases. */
export type VerdictOf<Output, Phases> = Verdict<Output, Results<Output, OrDefault<Phases>>>;
