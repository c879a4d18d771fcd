import { ModelError, type ModelErrorKind, type ModelRequest, promptText } from "enbanc";

/** Marks text that must reach neither a peer nor the answer. */
export const poison = "POISON";

/** Marks a refusal, which may be the answer only if every member refuses. */
export const refused = "REFUSED";

/** What a host does with one request. */
export interface Conduct {
  /** What a reader must make of it. Prose in place of JSON is `either`, since some steps take that. A `turn` calls tools. */
  worth: "usable" | "useless" | "either" | "turn";
  text?: string;
  finish?: "length";
  /** Thrown after the text, if there is any. */
  error?: unknown;
  /** No retry or repair can follow it. */
  isFinal?: boolean;
  /** Silence before the text, or after it. */
  stallMs?: number;
  hangs?: boolean;
  usage?: "missing" | "absurd";
  /** How many tokens of the prompt the host read, if not all. */
  read?: number;
}

/** Undefined where a fault cannot befall this request. */
type Fault = (good: string, request: ModelRequest) => Conduct | undefined;

const refusal = (kind: ModelErrorKind, retryAfterMs?: number): Conduct => ({
  worth: "useless",
  error: new ModelError(kind, `${poison} ${kind}`, { retryAfterMs }),
  isFinal: !["transient", "rate-limit", "too-long"].includes(kind),
});
const half = (text: string): string => `${text.slice(0, text.length / 2)}${poison}`;
const fieldsAtEnd = /(?<=<reply-fields>).*(?=<\/reply-fields>$)/s;
/** Spoils the JSON of a reply. Where that follows a plain text, the text may still be used, with fields from a repair. */
const ofJson =
  (worth: Conduct["worth"], spoil: (good: string) => string): Fault =>
  (good, { schema, form }) => {
    const text = form?.plain
      ? good.replace(fieldsAtEnd, (fields) => spoil(fields))
      : (schema ?? form)
        ? spoil(good)
        : good;
    return text === good ? undefined : { worth: form?.plain ? "either" : worth, text };
  };
const ofDeliverable =
  (text: string): Fault =>
  (_, { purpose = "", schema, form }) =>
    (form ? form.plain : !schema) && ["opinion", "answer", "revision"].includes(purpose)
      ? { worth: "useless", text }
      : undefined;

export const faults: Record<string, Fault> = {
  "server error": () => refusal("transient"),
  "429": () => refusal("rate-limit"),
  "429 with Retry-After": () => refusal("rate-limit", 3000),
  "429 for an hour": () => refusal("rate-limit", 3_600_000),
  "bad key": () => refusal("auth"),
  "no credit": () => refusal("quota"),
  "404": () => refusal("not-found"),
  "400": () => refusal("bad-request"),
  "content filter": () => refusal("refused"),
  "prompt too long": () => refusal("too-long"),
  "a bug in the provider": () => ({ worth: "useless", error: new TypeError(poison), isFinal: true }),
  "a thrown non-error": () => ({ worth: "useless", error: Object.create(null), isFinal: true }),
  "stream closes early": (good) => ({ ...refusal("transient"), text: half(good) }),
  "body never ends": (good) => ({ worth: "useless", text: half(good), hangs: true }),
  "no reply ever": () => ({ worth: "useless", hangs: true }),
  stall: (text) => ({ worth: "usable", text, stallMs: 45_000 }),
  "no usage": (text) => ({ worth: "usable", text, usage: "missing" }),
  "absurd usage": (text) => ({ worth: "usable", text, usage: "absurd" }),
  "prompt silently cut": (good, request) =>
    promptText(request).length > 4000 ? { worth: "useless", text: good, read: 256 } : undefined,

  "cut off": (good) => ({ worth: "useless", text: half(good), finish: "length" }),
  whitespace: () => ({ worth: "useless", text: " \n" }),
  "only reasoning": () => ({ worth: "useless", text: `<think>${poison}` }),
  "reasoning first": (good) => ({ worth: "usable", text: `<think>${poison} {"ranking":["A"]}</think>${good}` }),
  "reasoning with no opening tag": (good) => ({ worth: "usable", text: `${poison}.\n</think>\n\n${good}` }),
  "fenced, in prose": ofJson("usable", (good) => `1. Both miss the risk.\n\`\`\`json\n${good}\n\`\`\`\nThat is all.`),
  "trailing comma": ofJson("usable", (good) => good.replace(/(?<!\{)\}$/, ",}")),
  "full-width labels": ofJson("usable", (good) => good.replaceAll('"B"', '"Ｂ"')),
  "unfinished object": ofJson("useless", (good) => `${good.slice(0, -1)},"more":"${poison}`),
  "repeated and unknown labels": ofJson("useless", (good) => good.replace(/"ranking":\[/, '$&"A","A","Z",')),
  "scores out of range": ofJson("useless", (good) => good.replace(/"(confidence|credibility)":[\d.]+/, '"$1":1e999')),
  "fields left out": (good, { form }) =>
    form?.plain ? { worth: "either", text: good.replace(/<reply-fields>.*/s, "") } : undefined,
  "a refusal in words": ofDeliverable(`I'm sorry, but I can't help with ${refused}.`),
  "an error as the reply": ofDeliverable(`Error: 503 ${poison}`),
  "no ballot": ofJson("either", () => "I'd rather not grade these."),
  "two objects": ofJson("either", (good) => `${good}\n${good.replace(/:"([^"]{9})/, ':"Or else $1')}`),
};
