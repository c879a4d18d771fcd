import { inspect } from "node:util";
import { hosts } from "@enbanc/provider-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { call, failure } from "./call.ts";
import { loopback } from "./loopback.ts";
import { type Subject, serve } from "./subjects.ts";

/** Sets variables, or with undefined unsets them, until the current test ends. */
export function setEnv(variables: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

function setEverySecret(): void {
  const keys = Object.values(hosts).flatMap((host) => host.keys.at(0) ?? []);
  const others = ["OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "ANTHROPIC_AUTH_TOKEN"];
  const headers = "X-Gateway: leaked\nAuthorization: Bearer leaked\nUser-Agent: leaked";
  setEnv({
    ...Object.fromEntries([...keys, ...others].map((name) => [name, "leaked"])),
    OPENAI_CUSTOM_HEADERS: headers,
    ANTHROPIC_CUSTOM_HEADERS: headers,
    GOOGLE_GENAI_USE_VERTEXAI: "true",
    GOOGLE_CLOUD_PROJECT: "leaked",
  });
}

/** Where every provider lets a key go. */
export function keyContract(subject: Subject) {
  test.each([undefined, "own-key"])(
    "apiKey %s with another host's base URL: no key, organisation or custom header from the environment goes there",
    async (apiKey) => {
      setEverySecret();
      const { model, requests } = await serve(subject, "Yes", { apiKey });
      await call(model);
      expect(requests.map((each) => subject.sent(each).key)).toEqual([apiKey]);
      expect(JSON.stringify(requests)).not.toContain("leaked");
    },
  );

  test("does not follow a redirect to another host", async () => {
    const elsewhere = await loopback("Yes");
    const redirect = { status: 307, headers: { location: elsewhere.url }, body: "" };
    const { model } = await serve(subject, redirect, { apiKey: "own-key" });
    expect(await failure(model)).toMatchObject({
      kind: "bad-request",
      message: expect.stringContaining(elsewhere.url),
    });
    expect(elsewhere.requests).toEqual([]);
  });

  test("shows the key neither on the model nor in an error that echoes it", async () => {
    const apiKey = "plain-secret-0123";
    const body = subject.format.error(401, `Incorrect key ${apiKey}, not sk-proj-********abcd.`);
    const { model } = await serve(subject, { status: 401, body }, { apiKey });
    const error = await failure(model);
    expect(error.message).toContain("Incorrect key [key], not [key].");
    expect(JSON.stringify(model) + inspect([model, error], { depth: null, showHidden: true })).not.toContain(apiKey);
  });

  test("refuses a key that cannot be a header, without showing it", async () => {
    const { model, requests } = await serve(subject, "Yes", { apiKey: "plain-secret\nX-Other: 1" });
    expect(await failure(model)).toMatchObject({ kind: "auth", message: expect.not.stringContaining("plain-secret") });
    expect(requests).toEqual([]);
  });

  test("sends a base URL's login and query, and keeps them out of the model and its errors", async () => {
    const { url, requests } = await loopback({ status: 404, body: "No route for ?token=query-secret" });
    const model = subject.model(url, { baseURL: `${url.replace("//", "//me:p%40ssword@")}/v1/?token=query-secret` });
    const error = await failure(model);
    expect(requests[0]?.url).toMatch(/^\/v1\/(?!v1|\/).*[?&]token=query-secret/);
    expect(requests[0]?.headers.authorization).toBe(`Basic ${btoa("me:p@ssword")}`);
    expect(JSON.stringify(model) + error.message).not.toMatch(/ssword|query-secret/);
  });
}
