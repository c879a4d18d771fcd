import type { RunEvents, Verdict } from "@enbanc/core";
import type { Attributes } from "@opentelemetry/api";

/** Hosts that the conventions spell in their own way. */
const providerNames: Record<string, string> = {
  google: "gcp.gemini",
  mistral: "mistral_ai",
  moonshot: "moonshot_ai",
  xai: "x_ai",
};

/** Reads an id such as `openai:gpt-6.2-sol`, `qwen3@http://127.0.0.1:8080/v1` or `ai-sdk:groq/qwen3`. */
function modelAttributes(id: string): Attributes {
  const [, served, url = ""] = /^(.+?)@(https?:\/\/.+)$/.exec(id) ?? [];
  if (URL.canParse(url)) {
    const { hostname, port, protocol } = new URL(url);
    return {
      "gen_ai.provider.name": "openai_compatible",
      "gen_ai.request.model": served,
      "server.address": hostname,
      "server.port": Number(port || (protocol === "https:" ? 443 : 80)),
    };
  }
  const [, host = "custom", model = id] = /^ai-sdk:(.+?)\/(.+)$/.exec(id) ?? /^(.+?):(.+)$/.exec(id) ?? [];
  return { "gen_ai.provider.name": providerNames[host] ?? host, "gen_ai.request.model": model };
}

/** What an attempt did and cost. Tokens that the host did not count, and a price that is unknown, are left out. */
export function callAttributes(attempt: RunEvents["call-end"]): Attributes {
  const { usage, firstByteMs } = attempt;
  return {
    "gen_ai.operation.name": "chat",
    ...modelAttributes(attempt.model),
    ...(usage.inputTokens > 0 &&
      !attempt.assumed && {
        "gen_ai.usage.input_tokens": usage.inputTokens,
        "gen_ai.usage.output_tokens": usage.outputTokens,
        "gen_ai.usage.cache_read.input_tokens": usage.cacheReadTokens,
        "gen_ai.usage.cache_write.input_tokens": usage.cacheWriteTokens,
      }),
    "gen_ai.response.time_to_first_chunk": firstByteMs === undefined ? undefined : firstByteMs / 1000,
    "enbanc.seat": attempt.seat,
    "enbanc.phase": attempt.phase,
    "enbanc.round": attempt.round,
    "enbanc.step": attempt.step,
    "enbanc.searches": usage.searches,
    "enbanc.raced": attempt.raced,
    "enbanc.cancelled": attempt.cause?.kind === "cancelled" || undefined,
    "enbanc.cost.usd": attempt.usd ?? undefined,
    "enbanc.cost.assumed": attempt.assumed,
  };
}

export function toolAttributes({ name, seat, phase }: RunEvents["tool-end"]): Attributes {
  return {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": name,
    "gen_ai.tool.type": "function",
    "enbanc.seat": seat,
    "enbanc.phase": phase,
  };
}

export function verdictAttributes(verdict: Verdict<unknown, unknown>): Attributes {
  const { status, consensus, confidence, dissent, caveats, sources } = verdict;
  return {
    "enbanc.status": status,
    "enbanc.consensus.type": consensus?.type,
    "enbanc.consensus.score": consensus?.score,
    "enbanc.confidence.value": confidence.value,
    "enbanc.confidence.basis": confidence.basis,
    "enbanc.dissent.count": dissent.length,
    "enbanc.caveats": caveats.map(({ code }) => code),
    ...(sources.length > 0 && {
      "enbanc.sources.count": sources.length,
      "enbanc.sources.cited": sources.filter(({ cited }) => cited).length,
    }),
  };
}

/** A prompt's texts and its reply, as the conventions' JSON messages. */
export function contentAttributes(input: readonly string[], output?: { text: string; finish: string }): Attributes {
  const parts = (texts: readonly string[]): object[] => texts.map((content) => ({ type: "text", content }));
  return {
    "gen_ai.input.messages": JSON.stringify([{ role: "user", parts: parts(input) }]),
    "gen_ai.output.messages":
      output && JSON.stringify([{ role: "assistant", parts: parts([output.text]), finish_reason: output.finish }]),
  };
}
