import { type ModelRequest, type Rating, sameAnswer } from "@enbanc/core";
import { counselSeat } from "@enbanc/core/internal";
import { type Fields, fill } from "./fill.ts";
import { type MockModel, type MockOptions, mockModel } from "./mock-model.ts";
import { type Answer, answersIn, asOfficer, asReader, commonest, exhibitOf, shapeOf } from "./mock-reading.ts";
import { filler, type MockReply } from "./mock-reply.ts";

export interface MemberOptions extends MockOptions {
  /** What it answers. Members with the same position agree with each other, and with no others. */
  position?: string | undefined;
  /** Its typed result, for `decide` or a council with `.output()`. Fields left out are filled in. */
  output?: unknown;
  /** In this round of a debate it takes up its rivals' commonest position, with evidence. Until then it argues. */
  concedesInRound?: number | undefined;
  /** The same, but citing nothing, which the stability audit calls drift. It goes back if judges give guidance. */
  driftsInRound?: number | undefined;
  /** As a peer reviewer: what it calls every answer, or each position. "sound" by default. */
  rates?: Rating | Record<string, Rating> | undefined;
  /** In a debate: it concedes the faults that its first challenges name, and rewrites its answer as this. */
  revision?: string | undefined;
  /** In a synod: its confidence in its answer, from 0 to 1. */
  confidence?: number | undefined;
  /** In a synod: whether it defers when it is unsure. */
  defers?: boolean | undefined;
  /** In a synod: the trust, from 0 to 2, that its grades give to every answer, or to each position. 1 by default. */
  trusts?: number | Record<string, number> | undefined;
}

/**
 * A simulated member that holds a position in every phase. As a reader it groups answers by position and ranks the
 * commoner ones first. In a debate it defends against every challenge. As chair it keeps the answer that leads.
 *
 * @example
 * council().members(mockMember("a", { position: "Postgres" }), mockMember("b", { position: "Redis" }));
 */
export function mockMember(id: string, options: MemberOptions = {}): MockModel {
  const { position = filler, output, rates, revision, confidence, defers, trusts, ...others } = options;
  const { concedesInRound, driftsInRound, ...rest } = others;
  const reply = (request: ModelRequest): Fields =>
    request.purpose === "turn"
      ? asDebater(request, request.seat === counselSeat ? { position } : { ...options, position })
      : {
          answer: position,
          hypothesis: position,
          conclusion: position,
          output,
          ...asReader(request),
          ...(request.schema?.properties?.reviews && { reviews: reviewsFor(request, rates) }),
          ...(request.schema?.properties?.weakest && { weakest: challengesFor(request) }),
          ...(request.schema?.properties?.grades && { grades: gradesFor(request, trusts) }),
          ...(request.purpose === "deferral" && defers && { choice: "defer" }),
          ...(confidence !== undefined && { confidence }),
        };
  const script = (request: ModelRequest): MockReply =>
    request.step === "rewrite" && revision !== undefined
      ? revision
      : (asVoter(request, options) ?? asOfficer(request) ?? reply(request));
  return mockModel(id, script, rest);
}

/** Under `decide` the answer is itself the typed result, so a position stands in only where it can be one. */
function asVoter(request: ModelRequest, { position, output }: MemberOptions): Fields | undefined {
  const schema = shapeOf(request);
  const form = schema?.properties?.answer;
  if (request.purpose !== "decision" || !form) return undefined;
  if (output === undefined && !form.properties) return { answer: position };
  return fill(schema, { answer: output }, position ?? filler) as Fields;
}

function asDebater(request: ModelRequest, options: MemberOptions & { position: string }): Fields {
  const { position, output, revision, concedesInRound = 0, driftsInRound = 0 } = options;
  // Its own answer comes first.
  const [current, ...rivals] = answersIn(request) as [Answer, ...Answer[]];
  const isSame = (a: Answer, b: Pick<Answer, "text" | "output">): boolean =>
    a.text === b.text && (a.output === undefined || b.output === undefined || sameAnswer(a.output, b.output));
  const opponents = rivals.filter((rival) => !isSame(rival, current));
  const goesBack = driftsInRound > 0 && exhibitOf(request, "guidance") && current.text !== position;
  const gives = [concedesInRound, driftsInRound].includes(request.round);
  const next = goesBack ? { text: position, output } : ((gives ? commonest(opponents) : undefined) ?? current);

  const isArguing = request.round < Math.max(concedesInRound, driftsInRound) && opponents[0];
  return {
    answer: next.text,
    output: next.output,
    stances: Object.fromEntries(rivals.map((rival) => [rival.label, isSame(rival, next) ? "agree" : "disagree"])),
    ...(revision !== undefined && request.round === 1 && { outcome: "concede" }),
    ...(isArguing && { counter: { rival: isArguing.label } }),
    ...(next !== current && { position: next.text, stability: 1, reason: "This is a mock change of mind." }),
    ...(next !== current && request.round !== driftsInRound && { evidence: "The other side's evidence is better." }),
  };
}

function reviewsFor(request: ModelRequest, rates: MemberOptions["rates"] = "sound"): Fields {
  const reviewOf = (text: string): Fields => {
    const rating = typeof rates === "string" ? rates : (rates[text] ?? "sound");
    return { rating, faults: rating === "sound" ? null : "This is a mock fault." };
  };
  return Object.fromEntries(answersIn(request).map(({ label, text }) => [label, reviewOf(text)]));
}

function gradesFor(request: ModelRequest, trusts: MemberOptions["trusts"] = 1): Fields {
  const trustIn = (text: string): number => (typeof trusts === "number" ? trusts : (trusts[text] ?? 1));
  return Object.fromEntries(
    answersIn(request).map(({ label, text }) => [
      label,
      { credibility: trustIn(text) / 2, reliability: 1, relevance: 1, bias: 0.5 },
    ]),
  );
}

function challengesFor(request: ModelRequest): Fields {
  return Object.fromEntries(answersIn(request).map(({ label }) => [label, "This is a mock challenge."]));
}
