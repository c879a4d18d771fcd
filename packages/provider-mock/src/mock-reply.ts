import type { JsonSchema, ModelRequest } from "@enbanc/core";
import { joinReply, layoutOf } from "@enbanc/core/internal";
import { type Fields, fill } from "./fill.ts";
import { uncited } from "./mock-evidence.ts";
import { answersIn, echoedIn, exhibitOf, leading, shapeOf } from "./mock-reading.ts";

/** The reply word for word, some of its fields with the rest filled in, a bare answer, or undefined for the filler. */
export type MockReply = string | Fields | number | boolean | undefined;

export const filler = "This is a mock answer.";

/** A script's reply as a model would write it. With `keeps`, a writer leaves its answer out. `afterClaim` follows its prose. */
export function textOf(request: ModelRequest, given: MockReply, afterClaim: string): string {
  if (typeof given === "string") return given;
  const { keeps, ...reply }: Fields = typeof given === "object" ? given : { answer: given };
  const text =
    reply.answer === undefined
      ? filler
      : typeof reply.answer === "string"
        ? reply.answer
        : JSON.stringify(reply.answer);
  const shape = shapeOf(request);
  if (!shape) return text + afterClaim;

  const { answer, output } = shape.properties ?? {};
  const fields: Fields = { ...agreeable(request, text), ...reply };
  if (answer?.type === "string" && !answer.enum) fields.answer = text;
  else if (fields.answer === undefined) delete fields.answer;
  // Naming `output` makes it be filled in even where it is optional.
  if (output && fields.output === undefined) fields.output = spelled(uncited(text), output);
  const filled = withEnding(fill(shape, fields, uncited(text)) as Fields, shape, request, afterClaim);
  if (!request.form?.plain) return JSON.stringify(filled);
  return joinReply(layoutOf(shape, request.form.plain), keeps ? { ...filled, answer: undefined } : filled);
}

/** Adds an ending to each finding, or else to the reply's diagnosis, its deliverable or its first free text. */
function withEnding(filled: Fields, { properties = {} }: JsonSchema, { form }: ModelRequest, ending: string): Fields {
  if (!ending) return filled;
  const { findings } = filled;
  if (Array.isArray(findings) && findings.length)
    return { ...filled, findings: findings.map((finding) => ({ ...finding, problem: finding.problem + ending })) };
  const name = ["diagnosis", form?.plain ?? "", ...Object.keys(filled)].find(
    (key) => typeof filled[key] === "string" && !properties[key]?.enum,
  );
  return name ? { ...filled, [name]: filled[name] + ending } : filled;
}

/** Filler finds that all answers agree. As a writer it sides with the one that it repeats, or else the one that leads. */
function agreeable(request: ModelRequest, text: string): Fields {
  const answers = answersIn(request);
  const draft = exhibitOf(request, "draft")?.text;
  if (request.purpose === "attribution") return { sharedBy: echoedIn(draft ?? "", answers)?.label };
  return {
    finalAnswers: Object.fromEntries(answers.map(({ label }) => [label, "The same"])),
    adopts: (echoedIn(text, answers) ?? leading(request))?.label,
    mended: false,
  };
}

/** The number or boolean that an answer spells, where that is the type of the council's output. */
function spelled(text: string, { type }: JsonSchema = {}): number | boolean | undefined {
  if (type === "boolean") return /^(true|false)$/i.test(text) ? /^t/i.test(text) : undefined;
  return (type === "number" || type === "integer") && Number.isFinite(Number(text)) ? Number(text) : undefined;
}
