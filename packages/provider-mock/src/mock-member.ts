import { type ModelRequest, ownLabel } from "@enbanc/core";
import { type Fields, fill } from "./fill.ts";
import { commonest, filler, type MockModel, type MockOptions, mockModel } from "./mock-model.ts";
import { answersIn, asChair, asReader, fieldsOf, isPosition, split } from "./mock-reading.ts";

export interface MemberOptions extends MockOptions {
  /** What it answers. Members with the same position agree with each other, and with no others. */
  position?: string | undefined;
  /** Its typed result, for `decide` or a council with `.output()`. Fields left out are filled in. */
  output?: unknown;
  /** In this round of a debate it takes up its rivals' commonest position, with evidence. Until then it argues. */
  concedesInRound?: number | undefined;
  /** The same, but citing nothing, which the stability audit calls drift. It goes back if judges give guidance. */
  driftsInRound?: number | undefined;
  /** In a synod: its confidence in its answer, from 0 to 1. */
  confidence?: number | undefined;
  /** In a synod: whether it defers when it is unsure. */
  defers?: boolean | undefined;
  /** In a synod: the trust, from 0 to 2, that its grades give to every answer, or to each position. 1 by default. */
  trusts?: number | Record<string, number> | undefined;
}

/**
 * A simulated member that holds a position in every phase. As a reader it groups answers by position and ranks the
 * commoner ones first. In a debate it defends against every challenge. As chair it writes the position that leads.
 *
 * @example
 * council().members(mockMember("a", { position: "Postgres" }), mockMember("b", { position: "Redis" }));
 */
export function mockMember(id: string, options: MemberOptions = {}): MockModel {
  const { position = filler, output, concedesInRound, driftsInRound, confidence, defers, trusts, ...rest } = options;
  const reply = (request: ModelRequest): Fields =>
    fieldsOf(request).includes("stability")
      ? asDebater(request, { ...options, position })
      : {
          answer: position,
          output,
          ...asReader(request),
          ...(request.phase === "critique" && { grades: gradesFor(request, trusts) }),
          ...(request.step === "deferral" && defers && { choice: "defer" }),
          ...(confidence !== undefined && { confidence }),
        };
  return mockModel(id, (request) => asVoter(request, options) ?? asChair(request) ?? reply(request), rest);
}

/** Under `decide` the answer is itself the typed result, so a position stands in only where it can be one. */
function asVoter({ phase, schema }: ModelRequest, { position, output }: MemberOptions): Fields | undefined {
  const form = schema?.properties?.answer;
  if (phase !== "decision" || !form) return undefined;
  if (output === undefined && !form.properties) return { answer: position };
  return fill(schema, { answer: output }, position ?? filler) as Fields;
}

function asDebater(request: ModelRequest, options: MemberOptions & { position: string }): Fields {
  const { position, output, concedesInRound = 0, driftsInRound = 0 } = options;
  const answers = answersIn(request);
  const rivals = answers.filter(({ label }) => label !== ownLabel);
  const current = answers.find(({ label }) => label === ownLabel)?.held ?? position;
  const opponents = rivals.filter(({ held }) => !isSame(held, current));
  const isGuided = request.exhibits.some(({ title }) => title.startsWith("Guidance"));
  const goesBack = driftsInRound > 0 && isGuided && !isPosition(current, position);
  const gives = [concedesInRound, driftsInRound].includes(request.round);
  const next = goesBack ? position : ((gives ? commonest(opponents.map(({ held }) => held)) : undefined) ?? current);

  const now = goesBack ? { answer: position, output } : split(next, request);
  const agrees = (held: string): boolean => (goesBack ? isPosition(held, position) : isSame(held, next));
  const isArguing = request.round < Math.max(concedesInRound, driftsInRound) && opponents[0];
  return {
    ...now,
    stances: Object.fromEntries(rivals.map(({ label, held }) => [label, agrees(held) ? "agree" : "disagree"])),
    ...(isArguing && { counter: { rival: isArguing.label } }),
    ...(next !== current && { position: now.answer, stability: 1 }),
    ...(next !== current && request.round !== driftsInRound && { evidence: "The other side's evidence is better." }),
  };
}

/** A rival's long position is cut short with an ellipsis. */
function isSame(shown: string, whole: string): boolean {
  return shown === whole || (shown.endsWith("…") && whole.startsWith(shown.slice(0, -1)));
}

function gradesFor(request: ModelRequest, trusts: MemberOptions["trusts"] = 1): Fields {
  const trustIn = (held: string): number =>
    typeof trusts === "number"
      ? trusts
      : (Object.entries(trusts).find(([position]) => isPosition(held, position))?.[1] ?? 1);
  return Object.fromEntries(
    answersIn(request).map(({ label, held }) => [
      label,
      { credibility: trustIn(held) / 2, reliability: 1, relevance: 1, bias: 0.5 },
    ]),
  );
}
