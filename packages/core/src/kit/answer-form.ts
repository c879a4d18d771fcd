import * as z from "zod";
import { sameAnswer } from "../consensus/index.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import { jsonSchemaOf, objectOf, type Schema, standardSchema } from "../reply/schema.ts";
import { outputsConflict } from "../setup/output.ts";
import { type Conclusion, mostlyRated } from "../verdict/conclusion.ts";
import type { Opinion } from "../verdict/opinion.ts";
import { type ComparisonForm, comparisonFieldNames, comparisonFields } from "./comparing.ts";
import { checkFieldNames, type Fields, labelOrNull, text } from "./fields.ts";
import { perFields } from "./per-labels.ts";
import { meantBy } from "./picks.ts";

/** An answer that the writer may draw on. */
export interface Contender extends Opinion {
  /** Its text no longer says what its author holds, so it cannot be delivered as it is. */
  outdated?: boolean;
}

/** What a writer's reply comes to. */
export interface Draft extends ComparisonForm {
  answer: string;
  /** Whether the answer is the adopted one, word for word. */
  kept?: boolean;
  /** It was kept only because what the writer wrote had a placeholder for a hidden name. */
  lacksNames?: boolean;
  conclusion?: string;
  /** A label. */
  adopts?: string | null;
  mended?: boolean;
  output?: unknown;
}

export interface FormOptions {
  answers: readonly Contender[];
  facts: Conclusion;
  fields: Fields<z.ZodRawShape>;
  /** Whether the writer also says which conclusions are the same, since no reader has. */
  compares: boolean;
}

const keepOrWrite =
  "Your improved answer, in full, for the person who asked. Leave this part out altogether to keep the answer that you name in `adopts`, which is then delivered word for word.";
const write = "Your answer, in full, for the person who asked.";

const draftFieldNames = ["answer", "kept", "lacksNames", "conclusion", "adopts", "mended", "output"];

const formFor = perFields(
  (fields: Fields<z.ZodRawShape>, labels: string[], mayKeep: boolean, compares: boolean, mayMend: boolean) => {
    const own = fields(labels) as Record<string, z.ZodType>;
    checkFieldNames("writeAnswer", own, [...draftFieldNames, ...comparisonFieldNames]);
    const shape = {
      ...(compares && (comparisonFields(labels) as Record<string, z.ZodType>)),
      answer: text.describe(mayKeep ? keepOrWrite : write),
      conclusion: z.string().meta({ maxLength: 60 }).default("").describe("Your final answer, in a few words"),
      adopts: labelOrNull(labels).describe(
        'The panelist whose answer you keep, or whose conclusion yours shares. "none" only if you differ from them all',
      ),
      ...(mayMend && {
        mended: z.boolean().describe("Whether your text mends the faults for which that answer was called wrong"),
      }),
      ...own,
    };
    const optional = [
      ...(mayKeep ? ["answer", "output"] : []),
      ...Object.keys(own).filter((name) => own[name]?.safeParse(undefined).success),
    ];
    return { shape, optional, untyped: objectOf(shape, optional) };
  },
);

/** The writer's form. A reply that keeps an answer comes out of it with that answer's text and output filled in. */
export function answerForm(ctx: PhaseContext, options: FormOptions): Schema<Draft> {
  const { answers, facts, fields, compares } = options;
  const labels = answers.map(({ seat }) => ctx.alias(seat)).sort();
  const mayKeep = answers.some(({ outdated }) => !outdated);
  const mayMend = answers.some(({ seat }) => mostlyRated(facts, seat, "wrong"));
  const { shape, optional, untyped } = formFor(fields, labels, mayKeep, compares, mayMend);
  const form = ctx.output ? objectOf({ ...shape, output: ctx.output.schema }, optional) : untyped;
  return standardSchema(jsonSchemaOf(form), async (input) => {
    const result = await form["~standard"].validate(input);
    if (result.issues) return result;
    const settled = settle(ctx, options, result.value as Partial<Draft>);
    return "message" in settled ? { issues: [settled] } : settled;
  });
}

/** What blinding puts in the place of a name or a role. */
const placeholders = /\[redacted\]|\b[Aa]s a panelist\b/g;

function settle(
  ctx: PhaseContext,
  { answers, facts }: FormOptions,
  given: Partial<Draft>,
): { value: Draft } | { path: [string]; message: string } {
  const meant = given.adopts && meantBy(given.conclusion, ctx.seatOf(given.adopts), facts.positions);
  const draft = meant ? { ...given, adopts: ctx.alias(meant) } : given;
  const base = answers.find(({ seat }) => ctx.alias(seat) === draft.adopts);
  const fault =
    draft.answer === undefined ? "Write it in full, or name one to keep" : faultIn(ctx, draft.answer, answers);
  const mayKeep = base && !base.outdated && !departsFrom(ctx, base.output, draft.output);
  const isCopy = base && [base.text, ctx.blind(base.seat, base.text).text].some((copy) => copy.trim() === draft.answer);
  const isKept = mayKeep && (fault || isCopy || isBoiledDown(draft.answer ?? "", base, facts));
  const lacksNames = !!isKept && !isCopy && !!draft.answer?.match(placeholders);
  if (fault && !isKept) return { path: ["answer"], message: fault };

  const output = isKept && draft.output === undefined ? base.output : draft.output;
  if (ctx.output && output === undefined) return { path: ["output"], message: "Give the result of your answer" };
  const agreed = facts.settled && !ctx.exhibits.length ? answers[0]?.output : undefined;
  if (departsFrom(ctx, agreed, output)) return { path: ["answer"], message: "Keep to the result that all agree on" };
  return {
    value: { ...draft, answer: isKept ? base.text : (draft.answer as string), kept: !!isKept, lacksNames, output },
  };
}

/** Whether the writer's output says something other than a member's. */
function departsFrom({ output: typed }: PhaseContext, theirs: unknown, own: unknown): boolean {
  if (!typed || theirs === undefined || own === undefined) return false;
  const { agreeOn } = typed;
  return agreeOn ? !sameAnswer(agreeOn(theirs), agreeOn(own)) : outputsConflict(typed, theirs, own);
}

/** Below this many characters, an answer has no detail to lose. */
const shortestDetailed = 600;

const codeBlock = /^```.*?^```/ms;

/**
 * Whether the writer has cut an answer to under half, although most of its reviewers do not call it wrong. Where it wrote
 * only code, the prose around the answer's code is not counted.
 */
function isBoiledDown(written: string, { seat, text }: Contender, facts: Conclusion): boolean {
  const isOnlyCode = codeBlock.exec(written)?.[0] === written;
  const { length } = (isOnlyCode && codeBlock.exec(text)?.[0]) || text;
  const isCut = length >= shortestDetailed && written.length * 2 < length;
  return isCut && !!facts.ratings?.length && !mostlyRated(facts, seat, "wrong");
}

/** Signs that a text holds the writer's working: a heading for it, or the reply's tags, each at the start of a line. */
const layoutWords = /^[#* ]*1\.[* ]*(Your |My )?[Ww]orking\b|(?<=^[#* ]*\d\.[* ]*)<(deliverable|reply-fields)>/gm;

/** Why a text cannot go to the person who asked: it is unfinished, or has words of the panel's that neither they nor a member used. */
export function faultIn({ task }: PhaseContext, written: string, answers: readonly Opinion[]): string | undefined {
  const attached = task.attachments.flatMap((file) => ("text" in file ? file.text : []));
  const sources = [task.question, ...attached, ...answers.map(({ text }) => text)];
  const [stray] = [
    ...(written.match(placeholders) ?? []),
    ...(written.match(/\bPanelists? [A-Z]{1,2}\b|<panelist\b|\b([Tt]he|[Aa]ll|[Oo]ther|[Bb]oth) panelists\b/g) ?? []),
    ...(written.match(layoutWords) ?? []),
  ].filter((words) => !sources.some((source) => source.includes(words)));
  if (stray) return `It says "${stray}", which means nothing to the person who asked. Write it without`;
  const leavesFenceOpen = (text: string): boolean => (text.match(/^\s*```/gm)?.length ?? 0) % 2 === 1;
  if (leavesFenceOpen(written) && !sources.some(leavesFenceOpen)) return "It leaves a code block open. Write all of it";
  // A weak writer may name the answer that it likes. "C" stands only where the request or a member says "C" too.
  const label = /^\W{0,3}([A-Z])\W{0,3}$/.exec(written)?.[1];
  const said = new RegExp(`\\b${label}\\b${label === "A" ? "(?! \\p{Ll})" : ""}`, "u");
  return label && !sources.some((source) => said.test(source))
    ? "It is only a label. Write the answer itself"
    : undefined;
}
