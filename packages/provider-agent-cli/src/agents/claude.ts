import { tokenUsage } from "@enbanc/provider-kit";
import type { Agent } from "./agent.ts";

interface ClaudeEvent {
  type?: string;
  result?: string;
  errors?: string[];
  is_error?: boolean;
  api_error_status?: number | null;
  stop_reason?: string;
  usage?: Partial<Record<`${"input" | "cache_read_input" | "cache_creation_input" | "output"}_tokens`, number>>;
}

export const claude: Agent<ClaudeEvent> = {
  maker: "anthropic",
  npmPackage: "@anthropic-ai/claude-code",
  login: "claude auth login",
  api: "anthropic:MODEL",
  confinable: true,
  variables: /^(ANTHROPIC_\w+|CLAUDE_CONFIG_DIR|CLAUDE_CODE_OAUTH_TOKEN)$/,
  env: {
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    // Otherwise `@name` in the prompt pulls in the file of that name.
    CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
    CLAUDE_CODE_MAX_RETRIES: "2",
  },
  args: ({ repository, model, effort }) => [
    ...["--print", "--output-format", "stream-json", "--verbose", "--include-partial-messages"],
    // `--restricted` confines the tools to the folder and ignores settings files. `--safe-mode` drops hooks and plugins.
    ...["--restricted", "--safe-mode", "--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence"],
    ...["--tools", repository ? "Read,Grep,Glob" : "", "--permission-mode", "dontAsk"],
    ...(model ? [`--model=${model}`] : []),
    ...(effort ? ["--effort", effort] : []),
  ],
  read(events) {
    const end = events.findLast(({ type }) => type === "result");
    if (!end) return {};
    const { cache_read_input_tokens: read = 0, cache_creation_input_tokens: written = 0, ...rest } = end.usage ?? {};
    const usage = tokenUsage({
      inputTokens: (rest.input_tokens ?? 0) + read + written,
      outputTokens: rest.output_tokens,
      cacheReadTokens: read,
      cacheWriteTokens: written,
    });
    if (end.stop_reason === "refusal") return { error: end.result || "The model declined.", status: 451, usage };
    if (!end.is_error) return { text: end.result, finish: end.stop_reason === "max_tokens" ? "length" : "stop", usage };
    return { error: end.result ?? end.errors?.join(" "), status: end.api_error_status ?? undefined, usage };
  },
};
