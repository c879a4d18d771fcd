import { getOrInsert } from "../base/get-or-insert.ts";
import type { JsonSchema } from "../model/model.ts";
import { objectSpans } from "./read-object.ts";

/*
 * A reply with a deliverable has it as plain text, and then its other fields as JSON between tags. Where the model is
 * to work first, or may leave the deliverable out, that stands between tags too.
 */
export const textTags = ["<deliverable>", "</deliverable>"] as const;
export const fieldTags = ["<reply-fields>", "</reply-fields>"] as const;
/** The opening tag starts a line, though a model may number it or set it in bold. */
export const deliverableStart = /^[ \t]*(?:\d[.)] +)?(\*\*)?<deliverable>\1/m;

/** How a reply's schema is divided between plain text and JSON. */
export interface Layout {
  /** The field that is plain text. */
  name: string;
  description?: string;
  isOptional: boolean;
  /** Whether it stands between tags. */
  isMarked: boolean;
  /** The other fields. */
  fields: JsonSchema;
}

const layouts = new WeakMap<JsonSchema, Map<string, Layout>>();

export function layoutOf(schema: JsonSchema, name: string): Layout {
  return getOrInsert(
    getOrInsert(layouts, schema, () => new Map<string, Layout>()),
    name,
    () => {
      const { properties: { [name]: own, ...properties } = {}, required = [] } = schema;
      if (!own) throw new Error(`\`plain\` is "${name}", and the query's schema has no such field.`);
      const isOptional = !required.includes(name);
      const isMarked = isOptional || Object.keys(schema.properties ?? {})[0] !== name;
      const fields = { ...schema, properties, required: required.filter((field) => field !== name) };
      return { name, description: own.description, isOptional, isMarked, fields };
    },
  );
}

/** The parts of a reply. */
export interface Parts {
  /** All that is not fields. */
  body: string;
  /** The deliverable, if the reply has one. */
  text?: string;
  /** The JSON of the other fields, if the reply has it. */
  fields?: string;
}

export function splitReply(reply: string, layout: Layout): Parts {
  const { body, fields } = splitFields(reply, layout);
  const start = layout.isMarked && deliverableStart.exec(body);
  if (!start) return { body, fields, text: layout.isOptional && fields !== undefined ? undefined : body || undefined };
  const marked = body.slice(start.index + start[0].length);
  const end = marked.lastIndexOf(`${start[1] ?? ""}${textTags[1]}`);
  return { body, fields, text: (end < 0 ? marked : marked.slice(0, end)).trim() || undefined };
}

function splitFields(written: string, { name: plain, fields, isOptional }: Layout): Omit<Parts, "text"> {
  // A model may number these tags or set them in bold, as it may the deliverable's.
  const reply = written.replace(/(?:^[ \t]*\d[.)] +)?(\*\*)?(<\/?reply-fields>)\1/gm, "$2");
  const start = reply.lastIndexOf(fieldTags[0]);
  const [json = "", after = ""] = reply.slice(start + fieldTags[0].length).split(fieldTags[1]);
  if (start >= 0 && /^\s*(```\w*\s*)?[{"]/.test(json)) {
    const before = reply.slice(0, start);
    const isFenced = withoutOpenFence(before) !== before.trim();
    const body = isFenced ? withoutOpenFence(before) + after.replace(/^\s*```/, "") : before + after;
    return { body: hasOpenFence(body) ? `${body.trim()}\n\`\`\`` : body.trim(), fields: json.trim() };
  }

  // Models often leave the tags out, and end on the object alone.
  const last = objectSpans(reply).at(-1) ?? "";
  const at = reply.lastIndexOf(last);
  const named = (fields.required ?? []).map((name) => last.includes(`"${name}"`));
  const isOurs = isOptional ? named.includes(true) : !named.includes(false);
  if (last && isOurs && /^[\s`]*$/.test(reply.slice(at + last.length).replace(fieldTags[1], "")))
    return { body: withoutOpenFence(reply.slice(0, at)), fields: last };
  // JSON that opens with one of our names is a broken form. Any other may be the deliverable.
  const isForm = [plain, ...Object.keys(fields.properties ?? {})].includes(/^\{\s*"(\w+)"/.exec(reply)?.[1] ?? "");
  return isOptional && isForm ? { body: "", fields: reply } : { body: reply };
}

const hasOpenFence = (text: string): boolean => text.split(/^[ \t]*```/m).length % 2 === 0;

/** Drops the start of a code fence that held the fields. */
function withoutOpenFence(text: string): string {
  return (hasOpenFence(text) ? text.replace(/```\w*[\s`]*$/, "") : text).trim();
}

/** A reply in this layout, as a simulated model writes it. */
export function joinReply({ name, isMarked }: Layout, { [name]: text, ...fields }: Record<string, unknown>): string {
  const body = isMarked ? text && [textTags[0], text, textTags[1]].join("\n") : text;
  return [body, fieldTags.join(JSON.stringify(fields))].filter(Boolean).join("\n\n");
}
