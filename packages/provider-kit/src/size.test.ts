import { ollama } from "enbanc/openai";
import { expect, test } from "vitest";

test.each([
  ["llama3.2:3b", true],
  ["qwen2.5:0.5b-instruct-q4_K_M", true],
  ["Llama-3.2-1B-Instruct", true],
  ["stablelm-2-1_6b", true],
  ["gemma3:270m", true],
  ["qwen3:4b", undefined],
  ["llama3.1:70b", undefined],
  ["qwen3-30b-a3b", undefined],
  ["hunyuan-a3b", undefined],
  ["mixtral:8x3b", undefined],
  ["qwen2.5-14b-instruct-1m", undefined],
  ["long-context-1m", undefined],
  ["llama-70b-3bit", undefined],
  ["Meta_Llama_3_8B", undefined],
  ["llama3_1_70b", undefined],
  ["gemma-2_27b", undefined],
  ["llama3.2", undefined],
])("whether %s is small: %s", (name, small) => {
  expect(ollama(name).small).toBe(small);
});

test("the option overrides the name", () => {
  expect([ollama("llama3.2", { small: true }).small, ollama("x:1b", { small: false }).small]).toEqual([true, false]);
});
