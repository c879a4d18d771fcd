import { type Opinion, type PeerReview, type RunRecord, type Synthesis, sealedSeat } from "@enbanc/core";
import type {
  AdvisoryPhases,
  CrossExamination,
  DebateState,
  Decision,
  ReviewPhases,
  RoundtablePhases,
  SynodPhases,
  TribunalPhases,
} from "@enbanc/protocols";
import { debateStateIn } from "@enbanc/protocols/internal";
import { linked, named } from "../wording.ts";
import { type Content, html } from "./markup.ts";
import { seatName } from "./parts.ts";
import { gist, prose } from "./prose.ts";

type Known = Omit<
  TribunalPhases & SynodPhases & AdvisoryPhases & RoundtablePhases & ReviewPhases,
  "opinions" | "challenges" | symbol
> & {
  opinions: Opinion[];
  challenges: TribunalPhases["challenges"] & Partial<CrossExamination>;
  peerReview: PeerReview;
  synthesis: Synthesis;
  decision: Decision;
  diagnosis: unknown;
  comparison: unknown;
};

/**
 * The fields that mark each built-in phase's output, or each item of it, since a user's own phase may take the same
 * name and hold anything. One that is shown `within` another phase gets its own section until that phase has finished.
 */
const shapes: Record<keyof Known, { has?: string; each?: string; within?: keyof Known }> = {
  opinions: { each: "seat text" },
  peerReview: { has: "ballots ranking unreviewed", within: "opinions" },
  synthesis: { has: "answer adopts analysis" },
  intent: { has: "type depth inferred" },
  challenges: { has: "challenges blocs" },
  debate: { has: "challenges blocs positions initial rounds ending" },
  audit: { each: "seat rounds", within: "debate" },
  bench: { has: "drawn hearings remand" },
  ruling: { has: "majority minority differences" },
  freshEyes: { has: "readings revised stands" },
  outcome: { has: "deliverable winners remanded" },
  critique: { has: "grades answers allExcluded", within: "opinions" },
  court: { has: "defendant prosecution defence deferred", within: "verdict" },
  verdict: { has: "mode ruling contributions vote" },
  review: { has: "ballots tally", within: "advice" },
  advice: { has: "recommendation reasons objections nextAction ranking" },
  memo: { has: "consensus disagreements actions responded" },
  inspection: { each: "seat summaries reports", within: "gate" },
  matching: { each: "problem agreement reports", within: "gate" },
  confirmation: { each: "problem standing reports", within: "gate" },
  gate: { has: "gate findings misplaced reviewers" },
  diagnosis: { has: "diagnosis fix test", within: "comparison" },
  comparison: { has: "diagnosis agrees comparison fix" },
  decision: { has: "asked seated answers votes revised" },
};

/** A record, ready to be shown. Its `phases` are only those that the report has a view for. */
export interface RunView extends RunRecord {
  phases: Partial<Known>;
  /** The record with all its phases. */
  record: RunRecord;
  /** The outputs of all the other phases, by name. */
  others: [name: string, output: unknown][];
  /** The last state of the debate. */
  debateState: DebateState | undefined;
  /** A model's Markdown, with seats in place of aliases. Empty text gives nothing. */
  say(said: string | null | undefined): Content;
  /** Its opening words. */
  gist(said: string): string;
  /** Who holds a position: the seat, and its role if it has one. */
  holder(seat: string): Content;
}

export function viewOf(record: RunRecord): RunView {
  const holds = (value: unknown, fields: string): boolean => fields.split(" ").every((field) => field in Object(value));
  const isKnown = (name: string): boolean => {
    const { has, each, within } = shapes[name as keyof Known] ?? {};
    const output = record.phases[name];
    if (within && !isKnown(within)) return false;
    if (each) return Array.isArray(output) && output.every((item) => holds(item, each));
    return has !== undefined && holds(output, has);
  };
  const outputs = Object.entries(record.phases);
  const known = { ...record, phases: Object.fromEntries(outputs.filter(([name]) => isKnown(name))) };
  return {
    ...known,
    record,
    others: outputs.filter(([name]) => !isKnown(name)),
    debateState: debateStateIn(known),
    say: (said) => (said ? prose(linked(record, said)) : null),
    gist: (said) => gist(named(record, said)),
    holder(seat) {
      const role =
        seat === sealedSeat ? "the caller's own answer" : record.run.seats.find(({ id }) => id === seat)?.role;
      return [seatName(seat), role && html` <small>${role}</small>`];
    },
  };
}
