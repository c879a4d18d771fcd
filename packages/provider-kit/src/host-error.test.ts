import { classifyHostError, HostError, type ModelErrorKind } from "@enbanc/provider-kit";
import { expect, test } from "vitest";

const classify = (status: number, body: unknown, headers: Record<string, string> = {}, now = 0) =>
  classifyHostError(new HostError(body, { status, headers: new Headers(headers) }), now);
const said = (message: string, code?: string) => ({ error: { message, code } });
const overQuota = "You exceeded your current quota, please check your plan and billing details.";
const googleQuota = (quotaId: string) => ({
  error: { code: 429, message: overQuota, details: [{ violations: [{ quotaId }] }, { retryDelay: "12.5s" }] },
});

const cases: Record<ModelErrorKind, [host: string, status: number, body: unknown][]> = {
  "too-long": [
    ["OpenAI", 400, said("Your input exceeds the context window of this model.", "context_length_exceeded")],
    [
      "OpenAI, per minute",
      429,
      said("Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 40000."),
    ],
    ["Anthropic", 400, said("prompt is too long: 210000 tokens > 200000 maximum")],
    [
      "Anthropic, with the cap",
      400,
      said("input length and `max_tokens` exceed context limit: 199000 + 4000 > 200000"),
    ],
    ["Anthropic, in bytes", 413, ""],
    ["Google", 400, said("The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).")],
    [
      "llama.cpp",
      400,
      said("request (5000 tokens) exceeds the available context size (4096 tokens), try increasing it"),
    ],
    ["llama.cpp, while writing", 200, { error: { code: 500, message: "Context size has been exceeded." } }],
    [
      "LM Studio",
      400,
      { error: "The number of tokens to keep from the initial prompt is greater than the context length" },
    ],
    ["Together", 422, said("Input validation error: `inputs` tokens + `max_new_tokens` must be <= 8193.")],
    ["Fireworks", 400, said("The prompt is too long: 140000, model maximum context length: 131071")],
    ["DeepSeek", 400, said("This model's maximum context length is 65536 tokens.")],
    ["Groq", 400, said("Please reduce the length of the messages or completion.")],
    ["xAI", 400, { error: "This model's maximum prompt length is 131072 but the request contains 140000 tokens." }],
    [
      "Mistral",
      400,
      {
        object: "error",
        message: "Prompt contains 40000 tokens, too large for model with 32768 maximum context length",
      },
    ],
    ["Moonshot", 400, said("Invalid request: Your request exceeded model token limit: 262144")],
    ["MiniMax", 200, { base_resp: { status_code: 2013, status_msg: "invalid params, context window exceeds limit" } }],
    ["Qwen", 400, said("Range of input length should be [1, 129024]")],
  ],
  quota: [
    ["OpenAI", 429, said(overQuota, "insufficient_quota")],
    ["Anthropic", 400, said("Your credit balance is too low to access the Anthropic API.")],
    ["Anthropic, a spend limit", 429, { error: { details: { error_code: "enforced_spend_limit_reached" } } }],
    ["Google, per day", 429, googleQuota("GenerateRequestsPerDayPerProjectPerModel-FreeTier")],
    ["DeepSeek", 402, said("Insufficient Balance")],
    ["OpenRouter", 429, said("Rate limit exceeded: free-models-per-day")],
    ["xAI", 429, { error: "Your team has either used all available credits or reached its monthly spending limit." }],
    ["Qwen", 400, said("Access denied, please make sure your account is in good standing.", "Arrearage")],
  ],
  "rate-limit": [
    ["Google, per minute", 429, googleQuota("GenerateRequestsPerMinutePerProjectPerModel")],
    ["Qwen, per minute", 429, said(`${overQuota} See /model-studio/error-code#token-limit`, "insufficient_quota")],
    ["Groq", 429, said("Rate limit reached. Need more tokens? Upgrade at /settings/billing")],
    [
      "Cerebras",
      429,
      { message: "Tokens per minute limit exceeded - too many tokens processed.", code: "token_quota_exceeded" },
    ],
  ],
  auth: [
    ["Google", 400, said("API key not valid. Please pass a valid API key.")],
    ["xAI", 400, { error: "Incorrect API key provided." }],
    ["MiniMax", 200, { base_resp: { status_code: 1004, status_msg: "not authorized" } }],
    ["any", 403, "Forbidden"],
  ],
  "not-found": [
    ["OpenAI", 403, said("Project does not have access to model `x`", "model_not_found")],
    ["DeepSeek", 400, said("Model Not Exist")],
    ["OpenRouter", 400, said("x/y is not a valid model ID")],
  ],
  refused: [
    ["OpenAI", 400, said("Your prompt was flagged as potentially violating our usage policy.", "invalid_prompt")],
    ["OpenRouter", 403, said("Your chosen model requires moderation and your input was flagged")],
    ["Qwen", 400, said("Input data may contain inappropriate content.", "data_inspection_failed")],
  ],
  transient: [
    ["Anthropic", 529, said("Overloaded")],
    ["llama.cpp", 503, said("Loading model")],
    ["Groq", 400, said("Failed to generate JSON.", "json_validate_failed")],
    ["any, inside a 200", 200, said("Something happened")],
  ],
  "bad-request": [
    ["llama.cpp", 500, said("image input is not supported")],
    [
      "one that echoes the prompt",
      422,
      { detail: [{ msg: "Field required", input: "Is my credit balance too low?" }] },
    ],
  ],
};

for (const [kind, rows] of Object.entries(cases)) {
  test.each(rows)(`${kind}: %s`, (_, status, body) => {
    expect(classify(status, JSON.stringify(body)).kind).toBe(kind);
  });
}

test("keeps the reason that a router nests, and classifies by it", () => {
  const raw = JSON.stringify(said("prompt is too long"));
  const error = classify(200, { error: { code: 400, message: "Provider returned error", metadata: { raw } } });
  expect([error.kind, error.message]).toEqual(["too-long", "HTTP 400: Provider returned error: prompt is too long"]);
});

test("reads the wait from a date or from Google's body, and ignores one that it cannot read", () => {
  const date = "Sat, 02 Jan 2027 10:00:30 GMT";
  expect(classify(429, "", { "retry-after": date }, Date.parse(date) - 4000).details.retryAfterMs).toBe(4000);
  expect(classify(429, "", { "retry-after": date }, Date.parse(date) + 4000).details.retryAfterMs).toBe(0);
  expect(classify(429, googleQuota("PerMinute")).details.retryAfterMs).toBe(12_500);
  expect(classify(429, "", { "retry-after": "soon" }).details).toEqual({});
});

test("the length of the wait decides whether a daily limit is worth waiting for", () => {
  const daily = said("Rate limit reached on tokens per day (TPD)");
  expect(classify(429, daily, { "retry-after": "40" }).kind).toBe("rate-limit");
  expect(classify(429, daily, { "retry-after": "7200" }).kind).toBe("quota");
});
