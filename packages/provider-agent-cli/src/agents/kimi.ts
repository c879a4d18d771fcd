import type { Agent } from "./agent.ts";

interface KimiEvent {
  role?: string;
  content?: string;
  tool_calls?: unknown[];
}

/** Without a terminal Kimi approves every tool, and its `Read` takes any absolute path. So it gets none. */
const profile = `---
name: enbanc-member
description: Answers without tools
tools: []
---
Follow the instructions in the user's message.
`;

export const kimi: Agent<KimiEvent> = {
  maker: "moonshot",
  npmPackage: "@moonshot-ai/kimi-code",
  login: "kimi login",
  api: "kimi:MODEL",
  confinable: false,
  variables: /^KIMI_(API_KEY|CODE_HOME|(CODE_)?BASE_URL|MODEL_\w+)$/,
  env: { KIMI_DISABLE_TELEMETRY: "1", KIMI_CODE_NO_AUTO_UPDATE: "1", KIMI_LOOP_MAX_ATTEMPTS_PER_STEP: "3" },
  files: () => ({ "../profile.md": profile }),
  args: ({ model }) => [
    ...["--prompt", "--stdin", "--output-format", "stream-json", "--agent-file", "../profile.md"],
    ...(model ? [`--model=${model}`] : []),
  ],
  read(events) {
    const last = events.findLast(({ role }) => role === "assistant");
    return { text: last?.tool_calls?.length ? undefined : last?.content };
  },
};
