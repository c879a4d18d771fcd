import type { ModelRequest } from "@enbanc/provider-kit";
import { expect, test, vi } from "vitest";
import { ballot, call, failure } from "./call.ts";
import type { Raw } from "./loopback.ts";
import { type Subject, serve } from "./subjects.ts";

/** How every provider meets a host or a network that misbehaves. */
export function transportContract(subject: Subject) {
  const rejection = (status: number, message: string, headers?: Raw["headers"]): Raw => ({
    status,
    headers,
    body: subject.format.error(status, message),
  });

  test.each<["temperature" | "schema" | "effort" | "system", string]>([
    ["temperature", "Unsupported parameter: 'temperature' is not supported with this model."],
    ["schema", "This model does not support json_schema."],
    ["effort", "This model does not support the effort parameter."],
    ["system", "System role not supported"],
  ])("a 400 because of %s switches once and is remembered, also by concurrent calls", async (field, message) => {
    const { model, requests } = await serve(
      subject,
      (request) => (subject.sent(request)[field] === undefined ? "Yes" : rejection(400, message)),
      { temperature: 0.5 },
    );
    const asked: Partial<ModelRequest> = { schema: ballot, effort: "low" };
    await Promise.all([call(model, asked), call(model, asked), call(model, asked)]);
    expect(requests).toHaveLength(6);
    await call(model, asked);
    expect(requests).toHaveLength(7);
    const [first, ...rest] = requests.map(subject.sent);
    expect(rest.at(-1)).toEqual({ ...first, [field]: undefined, cap: 4000 });
    expect(JSON.stringify(requests[6]?.body)).toContain("You sit on a council.");
  });

  test("never repeats an identical 400, and forgets a switch that did not help", async () => {
    const { model, requests } = await serve(subject, rejection(400, "Bad temperature."), { temperature: 1 });
    expect(await failure(model)).toMatchObject({ kind: "bad-request", details: { started: false } });
    await failure(model);
    expect(requests.map((each) => subject.sent(each).temperature)).toEqual([1, undefined, 1, undefined]);
  });

  test.each([
    [400, "Malformed.", "bad-request"],
    [400, "prompt is too long: 9 tokens > 8 maximum", "too-long"],
    [401, "Who are you?", "auth"],
    [404, "No such thing.", "not-found"],
    [429, "Slow down.", "rate-limit"],
    [503, "Request timed out upstream.", "transient"],
  ])("HTTP %i %s is %s, after one request", async (status, message, kind) => {
    const { model, requests } = await serve(subject, rejection(status, message));
    const error = await failure(model);
    expect(error).toMatchObject({ kind, message: expect.stringContaining(message), details: { started: false } });
    expect(requests).toHaveLength(1);
  });

  test("HTTP 200 whose body holds an error is classified by the inner code, with its reason", async () => {
    const { model } = await serve(subject, { body: subject.format.error(429, "Upstream is busy.") });
    const error = await failure(model);
    expect(error).toMatchObject({ kind: "rate-limit", details: { started: false } });
    expect(error.message).toContain("Upstream is busy.");
  });

  test.each([
    [503, "transient"],
    [429, "rate-limit"],
    [400, "bad-request"],
  ])("HTTP 200 whose stream holds a %i error is %s, with its reason, and is closed", async (status, kind) => {
    const scripted = { deltas: ["The"], error: { status, message: "It broke." }, connection: "hang" as const };
    const { model, requests } = await serve(subject, scripted);
    const error = await failure(model);
    expect(error).toMatchObject({ kind, message: expect.stringContaining("It broke.") });
    expect(error.details).toEqual({ started: true });
    await requests[0]?.closed;
  });

  test.each([undefined, "reset" as const])("one delta, then the stream closes (%s): incomplete", async (connection) => {
    const { model } = await serve(subject, { deltas: ["The safest dose is"], finish: null, connection });
    const error = await failure(model);
    expect([error.kind, error.details]).toEqual(["transient", { started: true }]);
  });

  test("a malformed event is a failure, not a gap in the text", async () => {
    const events = subject.format.stream({ deltas: ["Do ", "not ", "ship"] });
    const { model } = await serve(subject, { body: events.map((event) => event.replace('not "', "not ")) });
    expect(await failure(model)).toMatchObject({ kind: "transient" });
  });

  test.each([
    [{ "retry-after": "7" }, 7000],
    [{ "retry-after": "Sat, 02 Jan 2027 10:00:30 GMT", date: "Sat, 02 Jan 2027 10:00:00 GMT" }, 30_000],
    [{ "retry-after": "1", "retry-after-ms": "250" }, 250],
  ])("a 429 with %j gives the wait", async (headers, retryAfterMs) => {
    const { model } = await serve(subject, rejection(429, "One at a time.", headers));
    expect(await failure(model)).toMatchObject({ kind: "rate-limit", details: { retryAfterMs, started: false } });
  });

  test.each([
    [429, "You exceeded your current quota, please check your plan and billing details."],
    [400, "Your credit balance is too low to access the API."],
  ])("a refusal that waiting cannot cure, sent as %i, is quota", async (status, message) => {
    const { model } = await serve(subject, rejection(status, message));
    expect(await failure(model)).toMatchObject({ kind: "quota", message: expect.stringContaining(message) });
  });

  test.each([200, 500])("headers (%i), then a body that never ends: an abort closes the socket", async (status) => {
    const deadline = new AbortController();
    const body = status === 200 ? subject.format.stream({ deltas: ["The"], finish: null }) : ["{"];
    const { model, requests } = await serve(subject, { status, body, connection: "hang" });
    const onText = vi.fn();
    const pending = call(model, {}, { signal: deadline.signal, onText });
    await vi.waitUntil(() => (status === 200 ? onText.mock.calls : requests).length, { interval: 2, timeout: 30_000 });
    deadline.abort(new Error("Deadline"));
    await expect(pending).rejects.toBe(deadline.signal.reason);
    await requests[0]?.closed;
  });

  test("a call that is already aborted sends nothing", async () => {
    const { model, requests } = await serve(subject, "Yes");
    await expect(call(model, {}, { signal: AbortSignal.abort("Stopped") })).rejects.toBe("Stopped");
    expect(requests).toEqual([]);
  });

  test("headers and keep-alive comments are not progress", async () => {
    const { model } = await serve(subject, { body: [": waiting\n\n", ": waiting\n\n"] });
    const onProgress = vi.fn();
    expect(await failure(model, {}, { onProgress })).toMatchObject({ kind: "transient" });
    expect(onProgress).not.toHaveBeenCalled();
  });

  test("a proxy's error page is reported by its title, and a web page points at the base URL", async () => {
    const page = { headers: { "content-type": "text/html" }, body: "<html><title>Bad gateway</title><p>…</html>" };
    const { model } = await serve(subject, (_, index) => ({ ...page, status: index ? 200 : 502 }));
    expect(await failure(model)).toMatchObject({ kind: "transient", message: "HTTP 502: Bad gateway" });
    expect(await failure(model)).toMatchObject({ kind: "bad-request", message: expect.stringContaining("base URL") });
  });
}
