import { agreementType } from "../consensus/index.ts";
import { asText, type TypedOutput } from "../setup/output.ts";
import { sealedSeat } from "../setup/seat.ts";
import { backersOf, blocsIn } from "./backers.ts";
import { type Conclusion, mostlyRated, type Position } from "./conclusion.ts";
import type { Caveat, Confidence, Consensus, Dissent, Verdict } from "./verdict.ts";

/** The facts, with what follows from them. */
export interface Standing extends Conclusion {
  consensus: Consensus | null;
  dissent: Dissent[];
  confidence: Confidence;
  /** What the verdict must say about the answer's support. */
  caveats: { caveat: Caveat; status: Verdict["status"] }[];
}

const longestLabel = 60;
const longestSummary = 160;

/**
 * Derives the consensus, the dissent, the confidence and whether the answer is contested. Every verdict gets them from
 * here. While there is no answer yet, they describe the largest bloc.
 */
export function standing(facts: Conclusion & { seated: number }, typed?: TypedOutput): Standing {
  const members = (facts.positions ?? []).filter(({ seat }) => seat !== sealedSeat);
  const isMember = (seat: string): boolean => members.some((member) => member.seat === seat);
  const found = blocsIn(facts, typed).map((bloc) => bloc.filter(isMember));
  const isAnswered = facts.answer !== undefined || facts.output !== undefined;
  const allies = isAnswered ? backersOf(facts, typed) : largestFirst(found)[0];
  const backers = found.flat().filter((seat) => allies?.includes(seat));
  const rivals = largestFirst(found.map((bloc) => bloc.filter((seat) => !backers.includes(seat))));
  const answered = found.flat().length;

  const described = members.map((position) => describe(position, typed));
  const labelOf = (bloc: string[]): string =>
    described.find(({ seat }) => bloc.includes(seat))?.label ?? describe(positionOfAnswer(facts), typed).label;
  const dissent = described
    .filter(({ seat }) => rivals.some((bloc) => bloc.includes(seat)))
    .map(({ label: _, ...dissenter }) => dissenter);

  const firstBackers = facts.initial ? initialBackers(facts.initial, members, backers) : backers.length;
  const score = backers.length / answered;
  const type = agreementType(score);
  const consensus: Consensus | null =
    answered < 2
      ? null
      : {
          // When half the seats or more are missing, the rest are at best a majority.
          type: type !== "split" && answered * 2 <= facts.seated ? "majority" : type,
          score,
          initialScore: firstBackers / answered,
          blocs: [backers, ...rivals],
          labels: [backers, ...rivals].map(labelOf),
        };

  const rejection = isAnswered ? rejectionOf(facts) : undefined;
  // Debate raises agreement faster than accuracy, so only those who held the conclusion from the start count.
  const support = consensus && !rejection ? Math.min(backers.length, firstBackers) / facts.seated : 0;
  const { confidence: given } = facts;
  return {
    ...facts,
    consensus,
    dissent: [...dissent, ...(facts.dissent ?? []).filter(({ seat }) => !isMember(seat))],
    confidence:
      given?.basis === "calibrated" ? given : { value: Math.min(support, given?.value ?? 1), basis: "agreement" },
    caveats: [
      ...(isAnswered && answered > 0 && !facts.binding ? supportCaveats(facts, allies, backers, rivals) : []),
      ...(rejection ? [{ caveat: rejection, status: "contested" as const }] : []),
    ],
  };
}

function largestFirst(blocs: readonly string[][]): string[][] {
  return blocs.filter((bloc) => bloc.length > 0).sort((a, b) => b.length - a.length);
}

/** How many first opinions held the answer's conclusion: the first bloc with the most backers who never moved. */
function initialBackers(initial: readonly string[][], members: readonly Position[], backers: string[]): number {
  const held = (bloc: string[]): Position[] => members.filter(({ seat }) => bloc.includes(seat));
  const stayed = (bloc: string[]): number =>
    held(bloc).filter(({ seat, moved }) => !moved && backers.includes(seat)).length;
  const [best = []] = initial.filter((bloc) => stayed(bloc) > 0).sort((a, b) => stayed(b) - stayed(a));
  return held(best).length;
}

function supportCaveats(
  { ruledFor = [] }: Conclusion,
  allies: string[] | undefined,
  backers: string[],
  rivals: string[][],
): Standing["caveats"] {
  if (!allies) {
    const message = "Nobody could tell which member's conclusion the answer shares.";
    return [{ caveat: { code: "unattributed", message }, status: "contested" }];
  }
  const against = rivals.flat().length;
  if (backers.length > against) return [];
  const isRuled = ruledFor.length > 0 && ruledFor.every((seat) => allies.includes(seat));
  const count = `${backers.length} of ${backers.length + against} members`;
  const largest = rivals[0]?.length ?? 0;
  const caveat: Caveat =
    isRuled || backers.length < largest
      ? { code: "overruled", message: `${isRuled ? "The judges' ruling" : "The answer"} sides with ${count}.` }
      : { code: "no-majority", message: `Only ${count} share the answer's conclusion.` };
  return [{ caveat, status: isRuled ? "complete" : "contested" }];
}

/** A caveat if the answer is, or rests on, one that most of its reviewers call wrong, and was not mended. */
function rejectionOf(facts: Conclusion): Caveat | undefined {
  const copied = facts.positions?.filter(({ position }) => position === facts.answer).map(({ seat }) => seat) ?? [];
  const sources = copied.length || facts.mended || !facts.adopts ? copied : [facts.adopts];
  const seat = sources.find((source) => mostlyRated(facts, source, "wrong"));
  const message = `Most reviewers of the answer of ${seat} call it wrong, and it was not mended.`;
  return seat === undefined ? undefined : { code: "rejected", seat, message };
}

function positionOfAnswer({ answer = "", output }: Conclusion): Position {
  return { seat: "", position: answer, output };
}

/** A position as the dissent gives it, with its label. */
export function describe(held: Position, typed?: TypedOutput): Dissent & { label: string } {
  const { seat, position } = held;
  const output = typed && held.output;
  const agreed = typed?.agreeOn && output !== undefined ? asText(typed.agreeOn(output)) : undefined;
  const label = agreed ?? held.label ?? held.summary ?? position;
  return {
    seat,
    label: oneLine(label, longestLabel),
    summary: oneLine(held.summary ?? label, longestSummary),
    position,
    ...(output !== undefined && { output }),
  };
}

function oneLine(text: string, longest: number): string {
  const characters = Array.from(
    text
      .trim()
      .slice(0, 4 * longest)
      .replace(/\s+/g, " "),
  );
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}…` : characters.join("");
}
