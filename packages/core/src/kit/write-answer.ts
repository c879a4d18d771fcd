import * as z from "zod";
import { checkKeys } from "../base/check-keys.ts";
import { sameAnswer } from "../consensus/index.ts";
import type { Query, Reply } from "../engine/call/query.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import type { Effort, Exhibit } from "../model/model.ts";
import { paragraphs } from "../prompt/instructions.ts";
import { freshSeat, type Seat } from "../setup/seat.ts";
import { backersOf, blocsIn } from "../verdict/backers.ts";
import type { Conclusion, Position } from "../verdict/conclusion.ts";
import { positionOf } from "../verdict/opinion.ts";
import { answerForm, type Contender, type Draft, faultIn } from "./answer-form.ts";
import { bestFirst } from "./best-first.ts";
import { askChair } from "./chair.ts";
import { compare, toComparison } from "./comparing.ts";
import { exhibitsOf, type Viewing } from "./exhibits.ts";
import { type Fields, type Filled, labelOrNull } from "./fields.ts";
import { meantBy } from "./picks.ts";
import { smallLast } from "./small-seats.ts";

/** The options of `writeAnswer` and `reviseAnswer`. */
export interface AnswerOptions<Shape extends z.ZodRawShape> {
  /** The answers to choose from. */
  answers: readonly Contender[];
  instructions: string;
  /** What the writer fills in after the answer. */
  fields?: Fields<Shape>;
  /** What it reads after the answers. By default, all that earlier phases entered. */
  exhibits?: readonly Exhibit[];
  /** The seats, best first, and the count in words. By default, from the blocs, the ratings and the ranking. */
  order?: string[];
  count?: string;
  effort?: Effort;
  /** Who is asked first, in order. By default, the council's chair. */
  writers?: readonly Seat[];
}

/** What `writeAnswer` returns. */
export interface Written<Value> {
  answer: string;
  /** Whether the answer is that of `adopts`, word for word. */
  kept: boolean;
  /** The seat whose conclusion the answer shares, if any. */
  adopts: string | null;
  /** The model that wrote or chose it. */
  model: string;
  /** The typed result, in the schema's input form. */
  output?: unknown;
  fields: Value;
}

/** What every writer is told, after who it is. */
export const startFromBest = [
  "Check the answers for yourself wherever they differ: others' criticism can be mistaken too.",
  "Then start from the best one. If it is right and does all that was asked, keep it.",
  "Otherwise write it out again with its faults mended and with what the others rightly add. Keep all its detail, and never shorten it to a summary.",
  "The final answer obeys the request's own instructions on format, length and language. The person who asked has seen none of this material, so it mentions no panelist or review.",
].join(" ");

/** The usual length of a writer's reply. */
export const answerTokens = 750;

const noFields = (): Record<never, never> => ({});

/**
 * The chair keeps the best answer or improves it, and says whose conclusion the result shares. This concludes the answer.
 * It chooses blind, and gets the original texts if its answer needs a name that was hidden. The run fails if nobody can write.
 */
export async function writeAnswer<Shape extends z.ZodRawShape = Record<never, never>>(
  ctx: PhaseContext,
  options: AnswerOptions<Shape>,
): Promise<Written<Filled<Shape>>> {
  const heard = (ctx.conclusion.positions ?? options.answers).map(({ seat }) => seat);
  const blind = await askChair(ctx, heard, queryFor(ctx, options), options.writers);
  const again = { step: "original", purpose: "answer", final: true };
  const named = blind.value.lacksNames
    ? await ctx.ask(blind.seat, { ...queryFor(ctx, options, "original"), ...again })
    : undefined;
  return concludeWith(ctx, options, named?.ok ? named : blind);
}

/** The same for one writer that revises the concluded answer. Undefined if it fails, and the answer then stands. */
export async function reviseAnswer<Shape extends z.ZodRawShape = Record<never, never>>(
  ctx: PhaseContext,
  writer: Seat,
  options: AnswerOptions<Shape>,
): Promise<Written<Filled<Shape>> | undefined> {
  const outdated = { ...options, answers: options.answers.map((answer) => ({ ...answer, outdated: true })) };
  const outcome = await ctx.ask(writer, {
    ...queryFor(ctx, outdated),
    purpose: "revision",
    step: "revise",
    final: true,
  });
  return outcome.ok ? concludeWith(ctx, outdated, outcome) : undefined;
}

function queryFor(ctx: PhaseContext, options: AnswerOptions<z.ZodRawShape>, viewing?: Viewing): Query<Draft> {
  checkKeys("writeAnswer", options, [
    "answers",
    "instructions",
    "fields",
    "exhibits",
    "order",
    "count",
    "effort",
    "writers",
  ]);
  const facts = ctx.conclusion;
  const blocs = blocsIn(facts, ctx.output);
  const {
    answers,
    fields = noFields,
    exhibits = ctx.exhibits,
    effort,
    count = countInWords(ctx, facts, blocs),
  } = options;
  const seats = answers.map(({ seat }) => seat);
  const { order = bestFirst(facts, blocs, ctx.shuffle("order", seats)) } = options;
  const shown = answers
    .toSorted((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat))
    .flatMap(({ outdated, ...answer }) => {
      const [own, ...rest] = exhibitsOf(ctx, answer, viewing) as [Exhibit, ...Exhibit[]];
      return [outdated ? { ...own, kind: "position" } : own, ...rest];
    });
  const isProseEnough = (answer: string): boolean =>
    !ctx.output && !faultIn(ctx, answer, answers) && z.object(fields(["A"])).safeParse({}).success;
  return {
    instructions: paragraphs(count, options.instructions),
    exhibits: [...shown, ...exhibits],
    schema: answerForm(ctx, { answers, facts, fields, compares: mustCompare(ctx, facts, answers) }),
    plain: "answer",
    prose: (answer) => (isProseEnough(answer) ? { answer } : undefined),
    tokens: answerTokens,
    effort,
  };
}

function mustCompare({ output }: PhaseContext, { blocs }: Conclusion, answers: readonly Contender[]): boolean {
  return !blocs && !output?.agreeOn && answers.length > 1;
}

function countInWords(ctx: PhaseContext, { ranking = [] }: Conclusion, blocs: string[][]): string {
  const list = (groups: string[][], within: string, between: string): string =>
    groups.map((group) => group.map(ctx.alias).sort().join(within)).join(between);
  return [
    ...(blocs.length ? [`Grouped by conclusion, the panelists are: (${list(blocs, ", ", "), (")}).`] : []),
    ...(ranking.length > 1 ? [`Their answers were ranked: ${list(ranking, " = ", " > ")}.`] : []),
  ].join("\n");
}

async function concludeWith<Value>(
  ctx: PhaseContext,
  { answers }: AnswerOptions<z.ZodRawShape>,
  { seat, model, value }: Reply<Draft>,
): Promise<Written<Value>> {
  const {
    answer,
    kept = false,
    lacksNames: _,
    conclusion,
    adopts: label,
    mended,
    output,
    finalAnswers,
    sameAs,
    ...fields
  } = value;
  const { positions = answers.map(positionOf), blocs } = ctx.conclusion;
  const shown = finalAnswers ? answers.flatMap((each) => exhibitsOf(ctx, each)) : [];
  const facts: Conclusion = {
    ...(finalAnswers || positions.length === 1
      ? compare(ctx, positions, [toComparison(ctx, { seat, model, value: { finalAnswers, sameAs } }, shown)])
      : { positions, blocs }),
    answer,
    ...(ctx.output && { output }),
    author: { seat: seat.id, model },
    mended: mended && !kept,
  };
  const named = label && ctx.seatOf(label);
  facts.adopts = kept ? named : meantBy(conclusion, named, facts.positions);
  if (!ctx.output?.agreeOn && facts.blocs?.length && isAllyInDoubt(ctx, facts)) {
    const found = await attribute(ctx, facts, answers, model);
    // A reader that names nobody overrides the writer's label. If the writer gave none, it stays unknown.
    if (found || (found === null && facts.adopts)) facts.adopts = found;
  }
  ctx.conclude(facts);

  const backers = backersOf(facts, ctx.output) ?? [];
  const adopts = backers.find((backer) => backer === facts.adopts) ?? backers[0] ?? null;
  return { answer, kept, adopts, model, output, fields: fields as Value };
}

/** An answer no longer than this is a bare conclusion, such as a name or a number. */
const longestBare = { words: 3, characters: 40 };

/** Whether the writer named no ally, or gave a bare conclusion that none of its allies wrote. */
function isAllyInDoubt(ctx: PhaseContext, facts: Conclusion): boolean {
  const { answer = "", output, positions = [] } = facts;
  const backers = backersOf(facts, ctx.output) ?? [];
  if (!backers.length) return true;
  if (answer.length > longestBare.characters || wordsOf(answer).length > longestBare.words) return false;
  const supports = ({ position, label, output: theirs }: Position): boolean =>
    (output !== undefined && sameAnswer(theirs ?? null, output)) ||
    [position, label ?? position].some((said) => hasPhrase(said, answer) || hasPhrase(answer, said));
  return !positions.some((each) => backers.includes(each.seat) && supports(each));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function hasPhrase(text: string, phrase: string): boolean {
  return ` ${wordsOf(text).join(" ")} `.includes(` ${wordsOf(phrase).join(" ")} `);
}

const whoShares =
  "Above are a final answer to the request, and the answers of some panelists. Say what the final answer concludes, and whether a panelist reaches that same conclusion.";

/** Asks another model whose conclusion the answer shares. Null if it says nobody's, and undefined if it gives no reply. */
async function attribute(
  ctx: PhaseContext,
  { answer = "", blocs = [] }: Conclusion,
  answers: readonly Contender[],
  writer: string,
): Promise<string | null | undefined> {
  const speakers = blocs.flatMap((bloc) => answers.find(({ seat }) => bloc.includes(seat)) ?? []);
  const heard = ctx.members.filter(({ id }) => blocs.flat().includes(id));
  const reader = smallLast(ctx, heard).find(({ model }) => model.id !== writer) ?? heard[0];
  if (!reader || !speakers.length) return undefined;
  const outcome = await ctx.ask(freshSeat("reader", reader), {
    purpose: "attribution",
    instructions: whoShares,
    exhibits: [
      { title: "The final answer", kind: "draft", text: answer },
      ...speakers.map(({ seat, text }) => ({ ...ctx.blind(seat, text), kind: "answer" })),
    ],
    schema: z.object({
      conclusion: z.string().meta({ maxLength: 60 }).describe("The final answer's, in a few words"),
      sharedBy: labelOrNull(speakers.map(({ seat }) => ctx.alias(seat))).describe('"none" if every panelist differs'),
    }),
    tokens: 100,
  });
  if (!outcome.ok) return undefined;
  return outcome.value.sharedBy && ctx.seatOf(outcome.value.sharedBy);
}
