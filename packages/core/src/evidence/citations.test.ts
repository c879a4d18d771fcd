import { council, promptText, webSearch } from "enbanc";
import { mockMember, mockModel } from "enbanc/mock";
import { expect, test } from "vitest";
import { getOrder42, looking, lookup, orderText } from "../testing/lookups.ts";
import { askingOnce, codes, question } from "../testing/scenario.ts";

const page = { url: "https://www.shop.example/orders/42", title: "Your order", text: orderText };

/** The caveats for an opinion, in which ID stands for the id of the page that its author retrieved. */
async function faultsIn(opinion) {
  const write = ({ turns }) => opinion.replaceAll("ID", /src-\w+/.exec(turns[0].results[0].text)[0]);
  const { caveats } = await askingOnce({
    model: mockModel("a", write, { calls: getOrder42 }),
    brief: "See https://wiki.example/tone",
  })
    .system("Point people to https://help.example/refunds")
    .tools({ getOrder: lookup(() => [page]) })
    .run("Is https://asked.example/terms fair?");
  return caveats.map(({ message }) => message);
}

test.each([
  "It was lost [ID].",
  'It was "lost in transit" [ID].',
  "It was “LOST, in transit.” [ID]",
  '"Order 42 was … on 3 May", says the record [ID].',
  'You ask for a "full and final refund" and the record shows that it never came [ID].',
  "See [the order](https://shop.example/orders/42#status), https://asked.example/terms.",
  "See https://help.example/refunds and https://wiki.example/tone.",
  "Open http://localhost:3000/orders.",
  'Run `fetch("https://api.example/v1")` and read `[src-dst]`.',
  '```c\nbuf [src-1] = get("https://api.example");\n```',
  "~~~\ncurl https://api.example\n~~~",
  "Like this:\n\n    curl https://api.example [src-dir]",
  "It reads buf[src-1], in [src-tauri/main.rs](src-tauri/main.rs).",
])("nothing is wrong with: %s", async (opinion) => {
  expect(await faultsIn(opinion)).toEqual([]);
});

test.each([
  ["It was lost [src-000000].", "[src-000000] is no source"],
  ["It was lost[src-000000].", "[src-000000] is no source"],
  ["It was lost [src-1].", "[src-1] is no source"],
  ["It was lost [ID, src-000000].", "[src-000000] is no source"],
  ['It was "delivered on time" [ID].', 'the words "delivered on time" are not in'],
  ['"It was delivered", says the record [ID].', 'the words "It was delivered" are not in'],
  ['"Order 4 … lost" [ID].', 'the words "Order 4 … lost" are not in'],
  ["See https://shop.example/orders/4.", "https://shop.example/orders/4 was not retrieved"],
  ["See https://shop.example/orders/43.", "https://shop.example/orders/43 was not retrieved"],
])("code catches: %s", async (opinion, fault) => {
  expect(await faultsIn(opinion)).toEqual([expect.stringContaining(fault)]);
});

test("words that a model put in its own call are not in the source", async () => {
  const calls = [{ tool: "getOrder", input: { id: "delivered on time" } }];
  const member = looking("a", { calls, cites: [{ quote: "delivered on time" }] });
  expect(codes(await askingOnce(member).tools({ getOrder: lookup() }).run(question))).toEqual(["unsupported-citation"]);
});

test.each([
  ["Order 2 is late", []],
  ["Order 3 is late", ["unsupported-citation"]],
])("a quotation before two sources must be in one of them: %s", async (quote, caveats) => {
  const calls = ["1", "2"].map((id) => ({ tool: "getOrder", input: { id } }));
  const member = looking("a", { position: `"${quote}"`, calls, cites: true });
  const getOrder = lookup(({ id }) => `Order ${id} is late.`);
  expect(codes(await askingOnce(member).tools({ getOrder }).run(question))).toEqual(caveats);
});

test.each([
  ["a fee of 15 dollars", "There is a fee of 1.5 dollars.", false],
  ["refunded within 3", "It is refunded within 30 days.", false],
  ["legal in every state", "It is illegal in every state.", false],
  ["退款在三十天内", "订单的退款在三十天内完成。", true],
  ["a fee of 1000 dollars", "There is a fee of 1,000 dollars.", true],
  ["the caf\u00e9 is shut", "The cafe\u0301 is shut.", true],
  ["refunds are given within 30 days", "1: Refunds are given\n2: within 30 days.", true],
  ["2: within 30 days", "1: Refunds are given\n2: within 30 days.", true],
])("the quotation %j in %j: %s", async (quote, text, isFound) => {
  const panel = askingOnce(looking("a", { cites: [{ quote }] })).tools({ getOrder: lookup(() => text) });
  expect(codes(await panel.run(question))).toEqual(isFound ? [] : ["unsupported-citation"]);
});

test("a login in a URL is not taken for its site", async () => {
  const getOrder = lookup(() => [{ url: "https://news.example:x@blog.example/42", text: orderText }]);
  expect((await askingOnce(looking("a")).tools({ getOrder }).run(question)).sources[0].title).toBe("blog.example");
});

test("without tools nothing is checked", async () => {
  const member = mockMember("a", { cites: [{ id: "src-000000" }, { url: "https://example.com/" }] });
  expect(await council().members(member).run(question)).toMatchObject({ caveats: [], sources: [] });
});

test("an answer's own tracking links stay as written", async () => {
  const position = "Use `https://shop.example/?utm_source=mail`.";
  const verdict = await council().members(looking("a", { position })).tools({ getOrder: lookup() }).run(question);
  expect(verdict.answer).toBe(position);
});

test("readers get the title, site and excerpt of what is cited, and nothing that names its finder", async () => {
  const redirect = "https://vertexaisearch.cloud.google.com/grounding-api-redirect";
  const finds = [
    { url: "https://news.example/lost?utm_source=openai", title: "Parcels lost", excerpt: "A van went missing." },
    { url: `${redirect}/1`, title: "post.example" },
    { url: `${redirect}/2` },
  ];
  const uncited = looking("uncited", { calls: [{ tool: "getOrder", input: { id: "7" } }] });
  const reader = mockMember("reader");
  const { sources } = await council()
    .members({ model: looking("finder", { finds, cites: true }), tools: { web: webSearch() } }, uncited, reader)
    .tools({ getOrder: lookup(({ id }) => (id === "42" ? [page] : "Order 7 is private.")) })
    .run(question);
  const reading = promptText(reader.calls.find(({ purpose }) => purpose === "reading"));
  for (const shown of [
    "Parcels lost (news.example)",
    "A van went missing.",
    "post.example",
    "Your order (shop.example)",
    orderText,
  ])
    expect(reading).toContain(shown);
  expect(reading).not.toMatch(/vertexaisearch|utm_source|openai|finder|private/);
  expect(sources).toContainEqual(
    expect.objectContaining({ url: "https://news.example/lost", tool: "web", seats: ["finder"] }),
  );
});

test("readers of a long source get the passage that bears on the claim", async () => {
  const filler = "Nothing of note happened here. ".repeat(500);
  const reader = mockMember("b");
  await council()
    .members(looking("a", { cites: [{ quote: "lost in transit" }] }), reader, mockMember("c"))
    .tools({ getOrder: lookup(() => filler + orderText + filler) })
    .run(question);
  const [source] = reader.calls.flatMap(({ exhibits }) => exhibits).filter(({ kind }) => kind === "source");
  expect([source.text.includes(orderText), source.text.length < 3000]).toEqual([true, true]);
});

test("a chair's own false citation is a caveat, and a reader that points one out gets none", async () => {
  const chair = mockModel("head", () => ({ answer: "Refund [src-111111]." }));
  const critic = mockModel("b", ({ purpose }) =>
    purpose === "reading" ? { faults: "It made up [src-000000]." } : undefined,
  );
  const { caveats } = await council()
    .members(looking("a", { cites: [{ id: "src-000000" }] }), critic, mockMember("c"))
    .chair(chair)
    .tools({ getOrder: lookup() })
    .run(question);
  const blamed = caveats.filter(({ code }) => code === "unsupported-citation").map(({ seat }) => seat);
  expect(blamed).toEqual(["a", "chair", undefined]);
});
