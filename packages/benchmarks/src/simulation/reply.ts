import { joinReply, layoutOf } from "@enbanc/core/internal";
import type { GenerateOptions, JsonSchema, ModelRequest } from "enbanc";
import { type Fields, mockModel } from "enbanc/mock";
import { prose } from "./prose.ts";
import { blank } from "./views.ts";

/** How the length of a reply is shared among its fields of prose. Any other weighs 1. */
const weights: Record<string, number> = { answer: 8, reasons: 6 };

export interface ReplyOptions {
  length: number;
  /** Begins each piece of prose. */
  mark: string;
  seed: number;
  schema?: JsonSchema;
  /** The field of the schema that is written as plain text. */
  plain?: string;
  /** Leaves that field out, as a chair does that keeps an answer. */
  keeps?: boolean;
  fields?: Fields;
}

/** A reply of the given length that fits the schema. It is longer only if the bare form is. */
export async function replyOf({ length, mark, seed, schema, plain, keeps, fields }: ReplyOptions): Promise<string> {
  const text = (characters: number, key: string): string =>
    mark + prose(Math.max(1, characters - mark.length), seed, mark + key);
  if (!schema) return text(length, "");

  const form = (await mocked(schema, fields)).replaceAll(await mocked(), blank);
  const value = JSON.parse(form);
  if (plain && keeps) delete value[plain];
  const write = (): string => (plain ? joinReply(layoutOf(schema, plain), value) : JSON.stringify(value));
  const blanks = blanksIn(value);
  let room = length - write().length + blanks.length * blank.length;
  let weight = blanks.reduce((sum, { weight }) => sum + weight, 0);
  for (const [index, { holder, name, weight: own }] of blanks.entries()) {
    const written = text(Math.round((room * own) / weight), `${index} ${form}`).replaceAll("\n", " ");
    holder[name] = written;
    room -= written.length;
    weight -= own;
  }
  // A form with no prose still takes as long to write.
  return write().padStart(length);
}

/** The schema as a mock fills it in. With no schema, the filler that it puts in each field of prose. */
async function mocked(schema?: JsonSchema, fields?: Fields): Promise<string> {
  const request = { system: "", brief: [], prompt: "", exhibits: [], schema } as unknown as ModelRequest;
  const options = { onText: () => {} } as unknown as GenerateOptions;
  return (await mockModel("filler", () => fields).generate(request, options)).text;
}

function blanksIn(holder: Fields, inherited = 1): { holder: Fields; name: string; weight: number }[] {
  return Object.entries(holder).flatMap(([name, value]) => {
    const weight = weights[name] ?? inherited;
    if (value === blank) return [{ holder, name, weight }];
    return typeof value === "object" && value ? blanksIn(value as Fields, weight) : [];
  });
}
