import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { council, DeliberationError } from "enbanc";
import { fileStore, saveReports } from "enbanc/node";
import { traceRun } from "enbanc/reporters";
import { expect, test } from "vitest";
import { folderOf } from "../../packages/provider-agent-cli/src/testing/scene.ts";
import { loopback } from "../providers/testing/loopback.ts";
import { subjects } from "../providers/testing/subjects.ts";

/** A tracer that keeps whatever it or its spans are given. */
function recordingTracer() {
  const told = [];
  const tracer = new Proxy(
    {},
    {
      get:
        () =>
        (...args) =>
          told.push(args) && tracer,
    },
  );
  return { tracer, told };
}

test.each(subjects)("$name: no key is kept or shown, wherever the host echoes it", async (subject) => {
  const [apiKey, password, token] = ["k3y/SECRET+0123456789=", "SECRET-p@ssword-0123", "SECRET-query-0123456"];
  const echoes = [
    (said) => ({ status: 401, body: subject.format.error(401, said) }),
    (said) => ({ status: 400, body: said }),
    (said) => ({ status: 400, body: JSON.stringify({ detail: { said } }).replaceAll("/", "\\/") }),
    (said) => ({ status: 403, body: `<html><title>${said}</title></html>` }),
    (said) => ({ status: 307, headers: { location: `/${encodeURIComponent(said)}` }, body: "" }),
    (said) => ({ deltas: ["Well,"], error: { status: 400, message: said } }),
    (said) => ({ deltas: `The gateway rejects ${said}`.match(/.{1,25}/g) }),
  ];
  const { url } = await loopback(({ url, headers }) => {
    const key = headers.authorization ?? headers["x-api-key"] ?? headers["x-goog-api-key"];
    return echoes[url.split("/")[1]](`${key} at ${url}, as me:${password}`);
  });
  const members = echoes.map((_, at) => ({
    id: `m${at}`,
    model: subject.model(url, {
      apiKey,
      baseURL: `${url.replace("//", `//me:${encodeURIComponent(password)}@`)}/${at}?token=${token}`,
    }),
  }));

  for (const seated of [members, members.slice(0, -1)]) {
    const store = fileStore(folderOf());
    const { tracer, told } = recordingTracer();
    const run = council()
      .members(...seated)
      .quorum(1)
      .store(store)
      .start("Which queue?");
    const ending = await run.result.catch((error) => error);
    const events = [];
    for await (const event of run) events.push(event);
    await traceRun(run, { tracer, content: true });
    const { files } = await saveReports(store, run.record);
    const kept = readdirSync(store.folder(run.id)).map((name) =>
      readFileSync(join(store.folder(run.id), name), "utf8"),
    );

    const deltas = events.map(({ delta }) => delta).join("");
    const shown = inspect([ending, events, deltas, told, kept], {
      depth: null,
      maxStringLength: null,
      maxArrayLength: null,
    });
    expect([DeliberationError.is(ending), files.length > 2, told.length > 6]).toEqual([seated !== members, true, true]);
    expect(shown).toContain("[key]");
    expect(shown.match(/.{0,80}SECRET.{0,30}/g)).toBeNull();
  }
});
