import { type Exchange, indexAtCodePoint } from "@enbanc/provider-kit";

interface CallDelta {
  index?: number;
  id?: string | null;
  function?: { name?: string | null; arguments?: unknown };
  extra_content?: unknown;
}

/** One of OpenRouter's `reasoning_details`, or a piece of one. */
interface Detail {
  type?: string;
  index?: number;
  [field: string]: unknown;
}

interface Annotation {
  url_citation?: { url?: string; title?: string; content?: string; end_index?: number };
}

/** The fields of a message, or of a piece of one, that bear on tools and searches. */
export interface TurnDelta {
  tool_calls?: CallDelta[] | null;
  reasoning_content?: unknown;
  reasoning_details?: Detail[] | null;
  annotations?: Annotation[] | null;
}

/** What a host needs back in the assistant's message. */
export interface ChatState {
  reasoning_content?: string;
  reasoning_details?: Detail[];
  /** Each call's `extra_content`, in which gateways to Gemini carry its signature. */
  extras?: unknown[];
}

/** The field of a detail that streams in pieces. */
const streamedFields: Record<string, string> = { "reasoning.text": "text", "reasoning.summary": "summary" };

/** Joins the pieces of a reply's calls, reasoning and citations. */
export class ChatTurn {
  readonly #calls: { index?: number; id?: string; name?: string; input: string; extra?: unknown }[] = [];
  readonly #details: Detail[] = [];
  readonly #annotations: Annotation[] = [];
  #reasoning?: string;

  /** The arguments of the last call so far, if there is one. */
  get lastArguments(): string | undefined {
    return this.#calls.at(-1)?.input;
  }

  /** Returns the reasoning and arguments that this piece wrote. */
  add({ tool_calls, reasoning_content, reasoning_details, annotations }: TurnDelta): string {
    const reasoning = typeof reasoning_content === "string" ? reasoning_content : undefined;
    if (reasoning !== undefined) this.#reasoning = (this.#reasoning ?? "") + reasoning;
    for (const detail of reasoning_details ?? []) this.#addDetail(detail);
    this.#annotations.push(...(annotations ?? []));
    return (reasoning ?? "") + (tool_calls ?? []).map((piece) => this.#addCall(piece)).join("");
  }

  report(reply: Exchange): void {
    for (const { id, name, input } of this.#calls) reply.call(id, name, input);
    const extras = this.#calls.map(({ extra }) => extra);
    reply.state = {
      reasoning_content: this.#reasoning,
      ...(this.#details.length > 0 && { reasoning_details: this.#details }),
      ...(extras.some(Boolean) && { extras }),
    } satisfies ChatState;

    for (const { url_citation: page } of this.#annotations) {
      reply.cite({ ...page, excerpt: page?.content, end: indexAtCodePoint(reply.text, page?.end_index ?? 0) });
    }
    // Pages came from at least one search, even if the host counted none.
    if (reply.usage && this.#annotations.some(({ url_citation }) => url_citation)) reply.usage.searches ??= 1;
  }

  /** Some hosts give every call the same index, or none, so a name with another id, or with no id or index, starts a call. */
  #addCall({ index, id, function: written, extra_content }: CallDelta): string {
    let call = this.#calls.findLast((each) => index === undefined || each.index === index);
    const startsAnother = written?.name && call?.name && (id ? id !== call.id : index === undefined);
    if (!call || startsAnother) {
      call = { index, input: "" };
      this.#calls.push(call);
    }
    const input = written?.arguments ?? "";
    const piece = typeof input === "string" ? input : JSON.stringify(input);
    call.id ||= id ?? undefined;
    call.name ||= written?.name ?? undefined;
    call.extra ??= extra_content;
    call.input += piece;
    return piece;
  }

  /** A signature covers the whole of a detail's text and comes last, so the pieces are joined into one detail. */
  #addDetail(detail: Detail): void {
    const last = this.#details.at(-1);
    const field = streamedFields[detail.type ?? ""];
    if (!field || !last || last.type !== detail.type || last.index !== detail.index || last.signature) {
      this.#details.push(detail);
      return;
    }
    const joined = `${last[field] ?? ""}${detail[field] ?? ""}`;
    Object.assign(last, Object.fromEntries(Object.entries(detail).filter(([, value]) => value)), { [field]: joined });
  }
}
