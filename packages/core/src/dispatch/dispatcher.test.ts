import { council, ModelError } from "enbanc";
import { mockMember, mockModel, testClock } from "enbanc/mock";
import { sleep } from "enbanc/provider";
import { describe, expect, test } from "vitest";
import { askingOnce, askOnce, eventsOf, failureOf, holding, question, saying, streamed } from "../testing/scenario.ts";

const failingFirst = (times, error, options) => {
  const model = mockModel(
    "flaky",
    () => {
      if (model.calls.length <= times) throw error;
    },
    options,
  );
  return model;
};

describe("retries", () => {
  test("a transient failure is retried, twice at most", async () => {
    const overloaded = new ModelError("transient", "Overloaded.");
    expect(await askOnce(failingFirst(2, overloaded))).toHaveProperty("value");
    const down = failingFirst(9, overloaded);
    expect(await askOnce(down)).toEqual({ failed: "transient" });
    expect(down.calls).toHaveLength(3);
  });

  test("a stream that stops short is retried, and its text is taken back", async () => {
    const inner = mockModel("chair", () => ({ answer: "Ask a doctor." }));
    let attempts = 0;
    const generate = async (request, options) => {
      if (attempts++) return inner.generate(request, options);
      options.onText("<deliverable>\nThe safest dose is");
      throw new ModelError("transient", "The stream closed early.");
    };
    const events = await eventsOf(
      council()
        .members(...holding([..."PP"]))
        .chair({ ...inner, generate })
        .start(question, { clock: testClock() }),
    );
    expect(events.filter(({ type }) => type === "answer-reset")).toHaveLength(1);
    expect(streamed(events)).toBe("Ask a doctor.");
  });

  test("a stream that goes silent midway is retried long before the deadline", async () => {
    const clock = testClock();
    const inner = mockModel("m");
    let attempts = 0;
    const generate = (request, options) =>
      attempts++ ? inner.generate(request, options) : new Promise(() => options.onText("The"));
    await askingOnce({ ...inner, generate }).run(question, { clock });
    expect(clock.now()).toBeLessThan(100_000);
  });

  test.each([
    ["no credit", new ModelError("quota", "No credit left.")],
    ["an hour's wait", new ModelError("rate-limit", "No credit left.", { retryAfterMs: 3_600_000 })],
  ])("%s fails the seat at once, and its fallback takes over", async (_, error) => {
    const clock = testClock();
    const broke = failingFirst(99, error);
    const verdict = await council()
      .members({ model: broke, fallback: mockMember("spare", { position: "P" }) }, ...holding([..."PP"]))
      .chair(mockModel("chair"))
      .run(question, { clock });
    expect(clock.now()).toBe(0);
    expect(broke.calls.filter(({ phase }) => phase === "opinions")).toHaveLength(1);
    expect(verdict.seats[0]).toEqual({ id: "flaky", model: "spare", outcome: "answered" });
    expect(verdict.status).toBe("degraded");
    expect(verdict.caveats[0].message).toContain("No credit left.");
  });

  test("a seat that timed out is not waited for again", async () => {
    const clock = testClock();
    await council()
      .members(...holding([..."PPPPP"], { e: { delay: Infinity } }))
      .timeout(60)
      .run(question, { clock });
    expect(clock.now()).toBe(60_000);
    expect(clock.pending).toBe(0);
  });

  test("the deadline holds for a model that ignores its signal, and the signal is aborted", async () => {
    const signals = [];
    const deaf = {
      id: "deaf",
      maker: "x",
      race: false,
      generate: (_, options) => new Promise(() => signals.push(options.signal)),
    };
    expect(await askOnce(deaf)).toEqual({ failed: "timeout" });
    expect(signals[0].aborted).toBe(true);
  });

  test("a reply over 4 MiB is refused by name", async () => {
    const huge = { id: "huge", maker: "x", generate: async () => ({ text: "x".repeat(5 * 2 ** 20), finish: "stop" }) };
    const error = await failureOf(council().members(huge).run(question));
    expect(error.message).toContain("4 MiB");
    expect(await askOnce(saying("fine"))).toEqual({ value: "fine" });
  });
});

describe("a host's queue", () => {
  const oneAtATime = () => {
    const host = { busy: false, refusals: 0 };
    const model = (id) => {
      const inner = mockModel(id, { host: "narrow" });
      const generate = async (request, options) => {
        if (host.busy) {
          host.refusals += 1;
          throw new ModelError("rate-limit", "One at a time.", { retryAfterMs: 1000 });
        }
        host.busy = true;
        await sleep(options.clock, 5000, options.signal).finally(() => Object.assign(host, { busy: false }));
        return inner.generate(request, options);
      };
      return { ...inner, generate };
    };
    return { host, members: [..."abcdefgh"].map(model) };
  };

  test("narrows to what the host allows, so every member answers, and later runs start narrow", async () => {
    const { host, members } = oneAtATime();
    const clock = testClock();
    const narrow = council()
      .members(...members)
      .timeout(10);
    expect((await narrow.run(question, { clock })).status).toBe("complete");
    const learning = host.refusals;
    expect((await narrow.run(question, { clock })).status).toBe("complete");
    expect(learning).toBeGreaterThanOrEqual(7);
    expect(host.refusals - learning).toBeLessThanOrEqual(1);
  });

  test("holds calls back while too much of their prompts is in memory", async () => {
    const clock = testClock();
    const model = mockModel("m", { host: "wide", delay: 1000 });
    const attachments = [{ name: "scan.pdf", mediaType: "application/pdf", data: "A".repeat(2 ** 23) }];
    const asked = (seats) => askingOnce(...Array(seats).fill(model));
    await asked(16).run({ question, attachments }, { clock });
    expect(clock.now()).toBe(1000);
    await asked(17).run({ question, attachments }, { clock });
    expect(clock.now()).toBe(3000);
  });

  test("waiting in it counts against no deadline", async () => {
    const clock = testClock();
    const members = [..."abc"].map((id) => mockModel(id, { host: "processor", concurrency: 1, delay: 8000 }));
    expect(
      (
        await council()
          .members(...members)
          .timeout(10)
          .run(question, { clock })
      ).status,
    ).toBe("complete");
    expect(clock.now()).toBe(7 * 8000);
  });
});
