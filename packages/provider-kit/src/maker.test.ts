import { makerOf } from "@enbanc/provider-kit";
import { expect, test } from "vitest";

test.each([
  ["openai/gpt-oss-120b", "openai"],
  ["accounts/fireworks/models/kimi-k3p1-pro", "moonshot"],
  ["deepseek-ai/DeepSeek-R1-Distill-Qwen-32B", "deepseek"],
  ["zai-glm-5-4", "zai"],
  ["hf.co/unsloth/Qwen3-8B-GGUF:Q4_K_M", "alibaba"],
  ["phi4-mini", "microsoft"],
  ["xiaomi/mimo-v2.6-pro", "xiaomi"],
  ["orchid-3", "orchid"],
])("%s is made by %s", (model, maker) => {
  expect(makerOf(model)).toBe(maker);
});

test("a host's own maker stands only for names that give no other", () => {
  expect([makerOf("k3", "moonshot"), makerOf("DeepSeek-Flash", "minimax")]).toEqual(["moonshot", "deepseek"]);
});
