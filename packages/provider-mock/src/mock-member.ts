import type { Exhibit, ModelRequest } from "@enbanc/core";
import type { Fields } from "./fill.ts";
import { commonest, filler, type MockModel, type MockOptions, mockModel } from "./mock-model.ts";

export interface MemberOptions extends MockOptions {
  /** What it answers. Members with the same position agree with each other, and with no others. */
  position?: string;
  /** Its typed result, for a council with `.output()`. Fields left out are filled in. */
  output?: unknown;
}

/**
 * A simulated member that holds a position in every phase. As a reader it groups answers by position and ranks the
 * commoner ones first. As chair it writes the commonest.
 *
 * @example
 * council().members(mockMember("a", { position: "Postgres" }), mockMember("b", { position: "Redis" }));
 */
export function mockMember(id: string, { position = filler, output, ...options }: MemberOptions = {}): MockModel {
  return mockModel(
    id,
    (request) =>
      (request.seat.startsWith("chair") ? asChair(request) : undefined) ?? {
        answer: position,
        output,
        ...asReader(request),
      },
    options,
  );
}

/** The answers among a request's exhibits. */
function answersIn({ exhibits }: ModelRequest): (Exhibit & { label: string })[] {
  return exhibits.filter((exhibit): exhibit is Exhibit & { label: string } => exhibit.label !== undefined);
}

/** A typed opinion is shown to readers as its text, a blank line, and its output as JSON. */
function split(text: string, isTyped: boolean): { answer: string; output?: unknown } {
  const at = isTyped ? text.lastIndexOf("\n\n") : -1;
  return at < 0 ? { answer: text } : { answer: text.slice(0, at), output: JSON.parse(text.slice(at)) };
}

function asChair(request: ModelRequest): Fields | undefined {
  const answers = answersIn(request);
  const held = commonest(answers.map(({ text }) => text));
  const adopted = answers.find(({ text }) => text === held);
  return adopted && { ...split(adopted.text, request.schema?.properties?.output !== undefined), adopts: adopted.label };
}

function asReader(request: ModelRequest): Fields {
  const answers = answersIn(request);
  const texts = answers.map(({ text }) => text);
  const support = (text: string): number => texts.filter((other) => other === text).length;
  const ranked = request.schema?.properties?.ranking?.items?.enum ?? [];
  return {
    sides: Object.fromEntries(answers.map(({ label, text }) => [label, texts.indexOf(text) + 1])),
    ranking: answers
      .filter(({ label }) => ranked.includes(label))
      .sort((a, b) => support(b.text) - support(a.text))
      .map(({ label }) => label),
  };
}
