import type { Exhibit, JsonSchema, ModelRequest } from "@enbanc/core";
import type { Fields } from "./fill.ts";
import { uncited } from "./mock-evidence.ts";

/** A competitor's answer, as a mock understands it. */
export interface Answer {
  label: string;
  /** Without its citations, and with them. */
  text: string;
  written: string;
  output?: unknown;
  /** Whether a writer may deliver it as it is. */
  mayKeep: boolean;
}

/** The shape of the whole reply, whether or not part of it is plain text. */
export function shapeOf({ schema, form }: ModelRequest): JsonSchema | undefined {
  return form?.schema ?? schema;
}

export function exhibitOf({ exhibits }: ModelRequest, kind: string): Exhibit | undefined {
  return exhibits.find((exhibit) => exhibit.kind === kind);
}

/** The typed output that goes with a label, or with none. */
function outputOf({ exhibits }: ModelRequest, label?: string): string | undefined {
  return exhibits.find(({ kind, about }) => kind === "output" && about === label)?.text;
}

/** The answers among a request's exhibits. */
export function answersIn(request: ModelRequest): Answer[] {
  return request.exhibits.flatMap(({ label, text, kind }) => {
    if (!label) return [];
    const json = outputOf(request, label);
    return { label, text: uncited(text), written: text, output: json && JSON.parse(json), mayKeep: kind === "answer" };
  });
}

/** The commonest of some answers, the earliest if several are. */
export function commonest(answers: readonly Answer[]): Answer | undefined {
  const count = ({ text }: Answer): number => answers.filter((other) => other.text === text).length;
  return answers.toSorted((a, b) => count(b) - count(a))[0];
}

/** Groups answers by position, and ranks the preferred position first, then the commoner ones. */
export function asReader(request: ModelRequest, prefers?: string): Fields {
  const answers = answersIn(request);
  const support = ({ text }: Answer): number =>
    text === prefers ? answers.length + 1 : answers.filter((other) => other.text === text).length;
  const ranked = shapeOf(request)?.properties?.ranking?.items?.enum ?? [];
  // Judges read in different orders, and would split their vote between equal answers if order broke the tie.
  const inOrder = request.purpose === "judgment" ? answers.toSorted((a, b) => (a.label < b.label ? -1 : 1)) : answers;
  return {
    finalAnswers: Object.fromEntries(answers.map(({ label, text }) => [label, text])),
    sameAs: Object.fromEntries(
      answers.map(({ label, text }, at) => [label, answers.slice(0, at).find((other) => other.text === text)?.label]),
    ),
    ranking: inOrder
      .filter(({ label }) => ranked.includes(label))
      .sort((a, b) => support(b) - support(a))
      .map(({ label }) => label),
  };
}

/** The answer that leads. Writers get that first, unless nobody has compared the answers for them. */
export function leading(request: ModelRequest): Answer | undefined {
  const answers = answersIn(request);
  return shapeOf(request)?.properties?.finalAnswers ? commonest(answers) : answers[0];
}

/** Does what no position bears on: keeps the preferred or leading answer, revises one, or speaks for the sealed one. */
export function asOfficer(request: ModelRequest, prefers?: string): Fields | undefined {
  const answers = answersIn(request);
  switch (request.purpose) {
    case "answer": {
      const adopted = answers.find(({ text }) => text === prefers) ?? leading(request);
      if (!adopted) return undefined;
      const { label: adopts, written: answer, output, mayKeep } = adopted;
      return { ...asReader(request), answer, output, adopts, keeps: mayKeep };
    }
    case "revision": {
      const moved = shapeOf(request) ? undefined : exhibitOf(request, "position");
      const json = outputOf(request);
      return { answer: (moved ?? exhibitOf(request, "draft"))?.text, output: json && JSON.parse(json) };
    }
    case "comparison": {
      const [firstCause, secondCause] = answers.map(({ text }) => text.split("\n\n")[0]);
      return { firstCause, secondCause, sameCause: firstCause === secondCause };
    }
    case "counsel":
      return { answer: exhibitOf(request, "answer")?.text };
  }
}

/** The one position that a text repeats, or else names. */
export function echoedIn(text: string, answers: readonly Answer[]): Answer | undefined {
  const named = answers.filter((answer) => text.includes(answer.text));
  const isOne = named.every((answer) => answer.text === named[0]?.text);
  return answers.find((answer) => answer.text === text) ?? (isOne ? named[0] : undefined);
}
