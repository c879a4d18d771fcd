import { getEventListeners } from "node:events";
import { expect, test, vi } from "vitest";
import { ballot, call, failure, request } from "./call.ts";
import { type Subject, serve } from "./subjects.ts";

/** What every provider sends, and how it reads a reply that arrives whole. */
export function replyContract(subject: Subject) {
  const usage = { inputTokens: 100, outputTokens: 20 };

  test("streams the text, keeps reasoning out of it, and counts cached and reasoning tokens once", async () => {
    const counts = { input: 900, output: 70, cached: 600, reasoning: 50 };
    const { model } = await serve(subject, { reasoning: "Hmm.", deltas: ["Post", "gres"], usage: counts });
    const [onText, onProgress] = [vi.fn(), vi.fn()];
    expect(await call(model, {}, { onText, onProgress })).toEqual({
      text: "Postgres",
      finish: "stop",
      usage: { inputTokens: 900, outputTokens: 70, cacheReadTokens: 600 },
    });
    expect(onText.mock.calls).toEqual([["Post"], ["gres"]]);
    expect(onProgress).toHaveBeenCalledBefore(onText);
    expect(onProgress).toHaveBeenCalledWith("Hmm.");
  });

  test("sends the key, the system prompt, the cap, and the brief before the prompt, and no temperature", async () => {
    const { model, requests } = await serve(subject, "Yes", { apiKey: " secret-key\n" });
    await call(model, { exhibits: [{ title: "Unsent", text: "Unsent" }] });
    expect(requests.map(subject.sent)).toEqual([{ key: "secret-key", system: request.system, cap: 4000 }]);
    expect(JSON.stringify(requests[0]?.body)).toMatch(/Postgres or Redis\?.*Answer in JSON\./);
    expect(JSON.stringify(requests[0]?.body)).not.toContain("Unsent");
  });

  test("sends the phase's effort, unless the model's options name one, and holds the cap to the model's limit", async () => {
    const plain = await serve(subject, "Yes");
    const tuned = await serve(subject, "Yes", { effort: "high", temperature: 0, limits: { outputTokens: 300 } });
    await Promise.all([call(plain.model, { effort: "low" }), call(tuned.model, { effort: "low" })]);
    expect(plain.requests.map(subject.sent)).toMatchObject([{ effort: "low" }]);
    expect(tuned.requests.map(subject.sent)).toMatchObject([{ effort: "high", temperature: 0, cap: 300 }]);
  });

  test("sends a schema in the host's dialect, and none where the dialect cannot say it", async () => {
    const { model, requests } = await serve(subject, "{}");
    await call(model, { schema: { $schema: "https://json-schema.org/draft/2020-12/schema", ...ballot } });
    await call(model, { schema: { type: "object", additionalProperties: { type: "number" } } });
    expect(requests.map((each) => subject.sent(each).schema)).toEqual([ballot, undefined]);
  });

  test("sends images and PDFs in their place in the brief", async () => {
    const { model, requests } = await serve(subject, "Yes");
    await call(model, {
      brief: [
        ...request.brief,
        { type: "file", name: "a.png", mediaType: "image/png", data: "UE5H" },
        { type: "file", name: "b.pdf", mediaType: "application/pdf", data: "UERG" },
      ],
    });
    const body = JSON.stringify(requests[0]?.body);
    expect(body).toMatch(/Redis\?.*UE5H.*UERG.*Answer in JSON/);
    expect(body).toMatch(/image\/png.*application\/pdf/);
  });

  test.each(["", " \n"])("sends the brief alone when the prompt is %j", async (prompt) => {
    const { model, requests } = await serve(subject, "Yes");
    const image = { type: "file", name: "a.png", mediaType: "image/png", data: "UE5H" } as const;
    await call(model, { prompt });
    await call(model, { prompt, brief: [image, ...request.brief], cacheKey: "key" });
    for (const { body } of requests) {
      expect(JSON.stringify(body)).toContain('"Postgres or Redis?"');
      expect(JSON.stringify(body)).not.toContain(`"text":${JSON.stringify(prompt)}`);
    }
  });

  test("reports a reply cut by the cap as cut", async () => {
    const { model } = await serve(subject, { deltas: ['{"order":["B","A'], finish: "length" });
    expect(await call(model)).toEqual({ text: '{"order":["B","A', finish: "length", usage });
  });

  test("null content with only reasoning is an empty reply whose cost counts", async () => {
    const { model } = await serve(subject, { reasoning: "Perhaps A.", deltas: [], finish: "length" });
    expect(await call(model)).toEqual({ text: "", finish: "length", usage });
  });

  test("leaves out usage that the host did not report", async () => {
    const { model } = await serve(subject, { deltas: ["Yes"], usage: null });
    expect(await call(model)).toStrictEqual({ text: "Yes", finish: "stop" });
  });

  test("a refusal or an unknown ending is an error that carries its cost", async () => {
    const { model } = await serve(subject, (_, index) => ({ deltas: ["I"], finish: index ? "novel" : "refused" }));
    expect(await failure(model)).toMatchObject({ kind: "refused", details: { started: true, usage } });
    expect(await failure(model)).toMatchObject({ kind: "transient", details: { started: true, usage } });
  });

  test("non-ASCII text comes out identical, however the network splits it", async () => {
    const text = "¿Qué? 日本語 👩‍⚖️ \u2028";
    const bytes = Buffer.from(subject.format.stream({ deltas: [text] }).join(""));
    const { model } = await serve(subject, { body: [...bytes].map((byte) => Uint8Array.of(byte)) });
    expect(await call(model)).toEqual({ text, finish: "stop", usage });
  });

  test("leaves no listener on a signal that many calls share", async () => {
    const { signal } = new AbortController();
    const { model } = await serve(subject, "Yes");
    await call(model, {}, { signal });
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });
}
