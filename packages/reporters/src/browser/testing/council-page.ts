import { council, type RunRecord, type Verdict } from "enbanc";
import { mockMember } from "enbanc/mock";
import { openai, openaiCompatible } from "enbanc/openai";
import { htmlReport } from "enbanc/reporters";

const providers = { openai, openaiCompatible };

/** What an app's own page might do: seat three mocks under a hosted chair, stream the answer, and make the report. */
export async function deliberate(
  provider: keyof typeof providers,
  baseURL: string,
): Promise<{ verdict: Verdict; streamed: string; report: string }> {
  const run = council()
    .members(...["Postgres", "Postgres", "Redis"].map((position, at) => mockMember(`m${at + 1}`, { position })))
    .chair(providers[provider]("hosted", { baseURL, apiKey: "test-key" }))
    .start("Postgres or Redis?");
  let streamed = "";
  run.on("answer", ({ delta }) => {
    streamed += delta;
  });
  return { verdict: await run.result, streamed, report: htmlReport(run.record as RunRecord) };
}
