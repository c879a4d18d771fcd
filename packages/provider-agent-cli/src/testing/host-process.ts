import { systemClock } from "@enbanc/provider-kit";
import { agentCli } from "../index.ts";

const step = { phase: "opinions", round: 1, seat: "a", step: "answer", exhibits: [] };
await agentCli("claude", JSON.parse(String(process.argv[2]))).generate(
  { ...step, system: "", brief: [], prompt: "", maxOutputTokens: 1 },
  { signal: new AbortController().signal, onText() {}, onProgress() {}, clock: systemClock },
);
