import type { PhaseContext } from "@enbanc/core";
import { canonicalJson } from "@enbanc/core/internal";
import type { Decision } from "./decision.ts";
import type { StoredVote, Vote } from "./vote.ts";

/** A vote for the journal, where `calibrateFromHistory` will compare it with a label in the schema's output form. */
export function storedVote({ output }: PhaseContext, vote: Vote): Vote & StoredVote {
  if (vote.abstained || !output) return vote;
  const parsed = canonicalJson(output.parse(vote.answer));
  return parsed === canonicalJson(vote.answer) ? vote : { ...vote, parsed: JSON.parse(parsed) };
}

/** A journalled decision as its caller gets it, with every answer passed through the schema. */
export async function typedDecision(
  { answers, tied, votes, revised, ...counts }: Decision,
  parse: (input: unknown) => Promise<unknown>,
): Promise<Decision> {
  const typedVote = async ({ parsed: _, ...vote }: Vote & StoredVote): Promise<Vote> =>
    vote.abstained ? vote : { ...vote, answer: await parse(vote.answer) };
  return {
    ...counts,
    answers: await Promise.all(answers.map(async (given) => ({ ...given, answer: await parse(given.answer) }))),
    tied: await Promise.all(tied.map((answer) => parse(answer))),
    votes: await Promise.all(votes.map(typedVote)),
    revised: revised && (await Promise.all(revised.map(typedVote))),
  };
}
