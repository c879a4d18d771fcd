import type { ModelRequest } from "@enbanc/core";
import type { Fields } from "./fill.ts";
import { commonest } from "./mock-model.ts";

/** A competitor's answer, as a mock understands it. */
export interface Answer {
  label: string;
  /** Its position, and its typed output if it has one. */
  held: string;
}

/** The answers among a request's exhibits. Each opens with what it holds, and the rest stands under headings. */
export function answersIn({ exhibits }: ModelRequest): Answer[] {
  return exhibits.flatMap(({ label, text }) =>
    label ? { label, held: text.split(/\n\n[A-Z][\w -]+:\n/)[0] ?? "" } : [],
  );
}

export function fieldsOf({ schema }: ModelRequest): string[] {
  return Object.keys(schema?.properties ?? {});
}

/** A typed opinion is shown to readers as its text, a blank line, and its output as JSON. */
export function split(held: string, request: ModelRequest): { answer: string; output?: unknown } {
  const at = fieldsOf(request).includes("output") ? held.lastIndexOf("\n\n") : -1;
  try {
    return at < 0 ? { answer: held } : { answer: held.slice(0, at), output: JSON.parse(held.slice(at)) };
  } catch {
    // The sealed answer has no typed output.
    return { answer: held };
  }
}

/** Groups answers by position, and ranks the preferred position first, then the commoner ones. */
export function asReader(request: ModelRequest, prefers?: string): Fields {
  const answers = answersIn(request);
  const held = answers.map((answer) => answer.held);
  const support = (answer: Answer): number =>
    isPosition(answer.held, prefers) ? held.length + 1 : held.filter((other) => other === answer.held).length;
  const ranked = request.schema?.properties?.ranking?.items?.enum ?? [];
  // Judges read in different orders, and would split their vote between equal answers if order broke the tie.
  const inOrder = fieldsOf(request).includes("ruling")
    ? answers.toSorted((a, b) => (a.label < b.label ? -1 : 1))
    : answers;
  return {
    picks: Object.fromEntries(answers.map((answer) => [answer.label, held.indexOf(answer.held) + 1])),
    ranking: inOrder
      .filter(({ label }) => ranked.includes(label))
      .sort((a, b) => support(b) - support(a))
      .map(({ label }) => label),
  };
}

export function isPosition(held: string, position: string | undefined): boolean {
  return position !== undefined && `${held}\n\n`.startsWith(`${position}\n\n`);
}

/**
 * Writes the verdict, if that is what is asked: the preferred position, or else the one that leads. Presets put that
 * first. Where nothing has been counted for the writer, it is the commonest.
 */
export function asChair(request: ModelRequest, prefers?: string): Fields | undefined {
  const fields = fieldsOf(request);
  if (request.step === "revise") return split(request.exhibits[0]?.text ?? "", request);
  if (!request.seat.startsWith("chair") && !fields.includes("adopts")) return undefined;
  const answers = answersIn(request);
  if (fields.includes("sameCause")) {
    const [first, second] = answers.map(({ held }) => held.split("\n\n")[0]);
    return { sameCause: first === second };
  }
  const isInOrder = fields.includes("adopts") && request.phase !== "synthesis" && !fields.includes("picks");
  const leading = isInOrder ? answers[0]?.held : commonest(answers.map(({ held }) => held));
  const adopted = answers.find(({ held }) => isPosition(held, prefers)) ?? answers.find(({ held }) => held === leading);
  if (!adopted) return undefined;
  const members = request.schema?.properties?.ally?.anyOf?.[0]?.enum ?? [];
  const ally = answers.find(({ label, held }) => held === adopted.held && members.includes(label))?.label ?? null;
  return { ...asReader(request), ...split(adopted.held, request), adopts: adopted.label, ally };
}
