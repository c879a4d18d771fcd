import { type Answer, loopback, type Received } from "../../../../test/providers/testing/loopback.ts";
import { fill } from "../../../provider-mock/src/fill.ts";

/** A call as the host saw it. */
export interface Call extends Received {
  model: string;
  /** Everything that the model was sent. */
  text: string;
  isChair: boolean;
}

export interface ModelHost {
  url: string;
  calls: Call[];
  /** `--member` flags for these models. */
  members(...names: string[]): string[];
}

/** An OpenAI-compatible host whose models favour Postgres, unless their name holds "redis". `script` may step in. */
export async function modelHost(
  script?: (call: Call) => Answer | undefined | Promise<Answer | undefined>,
): Promise<ModelHost> {
  const calls: Call[] = [];
  const server = await loopback(async (request) => {
    const { model, messages } = request.body;
    const text = messages.map(({ content }: { content: unknown }) => JSON.stringify(content)).join("\n");
    const call = { ...request, model, text, isChair: text.includes("You are the chair") };
    calls.push(call);
    return (await script?.(call)) ?? reply(call);
  });
  const url = `${server.url}/v1`;
  return { url, calls, members: (...names) => names.flatMap((name) => ["--member", `${name}@${url}`]) };
}

const fieldsEnd = "</reply-fields>";

function reply({ model, text, body, isChair }: Call): string {
  const choice = model.includes("redis") && !isChair ? "Redis" : "Postgres";
  const schema = body.response_format?.json_schema?.schema;
  const sketch = text.slice(text.lastIndexOf(fieldsEnd)).replaceAll('\\"', '"');
  if (!schema && !text.includes(fieldsEnd)) return `Use ${choice}.`;
  const read = [...text.matchAll(/Panelist ([A-Z]).{0,80}?Use (Redis|Postgres)/g)].map(([, label, held]) => [
    label,
    held,
  ]);
  const finalAnswers = Object.fromEntries([["own", choice], ...read]);
  const adopts = read.find(([, held]) => held === choice)?.[0];
  if (schema) return JSON.stringify(fill(schema, { finalAnswers, adopts }, `Use ${choice}.`));
  // Fields that follow plain text have no schema on the wire. Any that these lack are asked for again, with one.
  const fields = sketch.includes('"adopts"') ? { adopts: adopts ?? null } : {};
  const answer = text.includes("<deliverable>") ? `<deliverable>\nUse ${choice}.\n</deliverable>` : `Use ${choice}.`;
  return `${answer}\n<reply-fields>${JSON.stringify(fields)}${fieldsEnd}`;
}

export const refusal = (status: number, message: string): Answer => ({ status, body: { error: { message } } });

export const hang: Answer = { deltas: [], finish: null, connection: "hang" };
