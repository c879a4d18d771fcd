import type Anthropic from "@anthropic-ai/sdk";
import { argumentsOf, type Endings, type Exchange, tokenUsage } from "@enbanc/provider-kit";

const endings: Endings = {
  end_turn: "stop",
  stop_sequence: "stop",
  tool_use: "calls",
  pause_turn: "paused",
  max_tokens: "length",
  model_context_window_exceeded: "length",
  refusal: "refused",
};

/** A block as far as it has streamed, with the JSON text of its arguments. */
interface Streamed {
  block: Anthropic.ContentBlock;
  json: string;
}

/** Uncited text of up to this many characters before a search only announces it, and is no part of the reply. */
const longestAnnouncement = 200;

/** Reports a stream to `reply`. */
export async function readMessage(
  stream: AsyncIterable<Anthropic.RawMessageStreamEvent>,
  reply: Exchange,
): Promise<void> {
  const blocks = new Map<number, Streamed>();
  let opening: Anthropic.Usage | undefined;
  for await (const event of stream) {
    if (event.type === "message_stop") return;
    if (event.type === "message_start") {
      opening = event.message.usage;
      reply.acknowledge();
    } else if (event.type === "content_block_start") {
      blocks.set(event.index, { block: event.content_block, json: "" });
      reply.progress();
    } else if (event.type === "content_block_delta") {
      const { index, delta } = event;
      const streamed = blocks.get(index);
      if (streamed) extend(streamed, delta);
      if (delta.type === "text_delta") reply.write(delta.text);
      else reply.progress("thinking" in delta ? delta.thinking : "partial_json" in delta && delta.partial_json);
    } else if (event.type === "message_delta" && event.delta.stop_reason) {
      const { usage, delta } = event;
      const cacheReadTokens = usage?.cache_read_input_tokens ?? opening?.cache_read_input_tokens ?? 0;
      const cacheWriteTokens = usage?.cache_creation_input_tokens ?? opening?.cache_creation_input_tokens ?? 0;
      reply.usage = tokenUsage({
        // Anthropic's input count leaves out what was read from or written to the cache.
        inputTokens: (usage?.input_tokens || opening?.input_tokens || 0) + cacheReadTokens + cacheWriteTokens,
        outputTokens: usage?.output_tokens,
        cacheReadTokens,
        cacheWriteTokens,
        searches: usage?.server_tool_use?.web_search_requests,
      });
      if (!reply.ended) report([...blocks.values()], reply);
      reply.end(event.delta.stop_reason, endings, delta.stop_details?.explanation ?? delta.stop_details?.category);
    } else reply.progress();
  }
}

function extend(streamed: Streamed, delta: Anthropic.RawContentBlockDelta): void {
  const { block } = streamed;
  if (delta.type === "input_json_delta") streamed.json += delta.partial_json;
  else if (block.type === "text") {
    if (delta.type === "text_delta") block.text += delta.text;
    if (delta.type === "citations_delta") block.citations = [...(block.citations ?? []), delta.citation];
  } else if (block.type === "thinking") {
    if (delta.type === "thinking_delta") block.thinking += delta.thinking;
    if (delta.type === "signature_delta") block.signature = delta.signature;
  }
}

function report(blocks: Streamed[], reply: Exchange): void {
  for (const { block, json } of blocks) {
    if (block.type === "tool_use") reply.call(block.id, block.name, json || block.input);
    if (block.type === "web_search_tool_result" && Array.isArray(block.content))
      for (const page of block.content) reply.cite(page);
  }
  // Every block goes back, even thinking with no text, except for blank text, which the host rejects.
  reply.state = blocks
    .filter(({ block }) => block.type !== "text" || block.text.trim())
    .map(({ block, json }) => (json ? { ...block, input: argumentsOf(json) } : block));
  if (blocks.some(({ block }) => block.type === "text")) reply.text = citedText(blocks, reply);
}

/** The reply's text, with a paragraph break at each search. A citation has no offsets, and backs the whole of its block. */
function citedText(blocks: Streamed[], reply: Exchange): string {
  let text = "";
  let sinceSearch = { start: 0, isCited: false };
  for (const { block } of blocks) {
    if (block.type === "server_tool_use") {
      const isAnnouncement = !sinceSearch.isCited && text.length - sinceSearch.start <= longestAnnouncement;
      text = isAnnouncement ? text.slice(0, sinceSearch.start) : `${text}\n\n`;
      sinceSearch = { start: text.length, isCited: false };
    }
    if (block.type !== "text") continue;
    text += block.text;
    for (const citation of block.citations ?? []) {
      if (citation.type !== "web_search_result_location") continue;
      reply.cite({ ...citation, excerpt: citation.cited_text, end: text.trimEnd().length });
      sinceSearch.isCited = true;
    }
  }
  return text;
}
