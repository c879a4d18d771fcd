import type { Citation, ModelReply } from "@enbanc/provider-kit";
import { council, webSearch } from "enbanc";
import { anthropic } from "enbanc/anthropic";
import { google } from "enbanc/google";
import { mockModel } from "enbanc/mock";
import { openai, openrouter, perplexity, together } from "enbanc/openai";
import { describe, expect, test, vi } from "vitest";
import { ballot, call, failure } from "./testing/call.ts";
import { loopback, type Raw, type Received } from "./testing/loopback.ts";
import { onGemini, onMessages, onResponses, type Subject, serve } from "./testing/subjects.ts";
import { tools, turnOf } from "./testing/tool-contract.ts";
import { blockStream, itemStream, jsonDeltas, outputMessage, partStream, textBlock } from "./testing/tool-formats.ts";
import { chat, chatChunk, responses, sse } from "./testing/wire-formats.ts";

const search = { webSearch: { maxUses: 3 } };
// Its length differs in code points, in UTF-16 and in bytes.
const claim = "Café 🗼 東京 is 333 m tall.";
const rest = " It opened in 1958.";
const [cited, other] = [
  { url: "https://tower.example/height", title: "Height" },
  { url: "https://tower.example/tickets", title: "Tickets" },
];
const claimsOf = ({ text, citations = [] }: ModelReply) =>
  citations.flatMap(({ url, end }: Citation) => (end === undefined ? [] : [[url, text.slice(0, end)]]));

const searchCall = (action: object, results?: object[]) => ({ type: "web_search_call", id: "ws_1", action, results });
const serverUse = [
  { type: "server_tool_use", id: "srv_1", name: "web_search", input: {} },
  ...jsonDeltas('{"query":"tower"}'),
];
const found = {
  type: "web_search_tool_result",
  tool_use_id: "srv_1",
  content: [cited, other].map((page) => ({ type: "web_search_result", ...page, encrypted_content: "c2VhbGVk" })),
};
const location = { type: "web_search_result_location", ...cited, cited_text: "333 metres", encrypted_index: "aQ==" };
const annotated = (end_index: number, usage: object): Raw => ({
  body: [
    chatChunk({ delta: { content: claim + rest } }),
    chatChunk({
      delta: {
        annotations: [
          { type: "url_citation", url_citation: { ...cited, content: "333 metres", end_index } },
          { type: "url_citation", url_citation: { ...other, end_index: 0 } },
        ],
      },
    }),
    chatChunk({ delta: {}, finish_reason: "stop" }, { usage: { prompt_tokens: 100, completion_tokens: 20, ...usage } }),
    sse("[DONE]"),
  ],
});
const onOpenRouter = { format: chat, model: (url) => openrouter("openai/gpt-6.2-sol", { baseURL: url }) } as Subject;
const onPerplexity = { format: responses, model: (url) => perplexity("perplexity/sonar", { baseURL: url }) } as Subject;

interface Host {
  name: string;
  subject: Subject;
  fee: number;
  /** Two searches, which find both pages, and a reply whose first sentence cites one. */
  reply: Raw;
  /** What a request for a search holds. Its tool is the last. */
  asks: { tools: object[]; [setting: string]: unknown };
}

describe.each<Host>([
  {
    name: "OpenAI",
    subject: onResponses,
    fee: 0.01,
    asks: { tools: [{ type: "web_search" }], max_tool_calls: 3 },
    reply: itemStream(
      [
        outputMessage("I will search.", "commentary"),
        searchCall({ type: "search", sources: [{ url: other.url }] }, [
          { type: "text_result", ...cited, snippet: "333" },
        ]),
        searchCall({ type: "open_page", url: cited.url }),
        outputMessage(claim + rest, "final_answer", [{ type: "url_citation", ...cited, end_index: [...claim].length }]),
      ],
      { tool_usage: { web_search: { num_requests: 2 } } },
    ),
  },
  {
    name: "Anthropic",
    subject: onMessages,
    fee: 0.01,
    asks: { tools: [{ type: "web_search_20260318", name: "web_search", max_uses: 3, allowed_callers: ["direct"] }] },
    reply: blockStream(
      [textBlock("I will search."), serverUse, [found], textBlock(claim, location), textBlock(rest)],
      "end_turn",
      { server_tool_use: { web_search_requests: 2 } },
    ),
  },
  {
    name: "Google",
    subject: onGemini,
    fee: 0.014,
    asks: { tools: [{ googleSearch: {} }] },
    reply: partStream(
      [[{ text: "Hmm.", thought: true }], [{ text: claim.slice(0, 8) }], [{ text: claim.slice(8) + rest }]],
      {
        groundingMetadata: {
          webSearchQueries: ["tower", "", "tower height"],
          groundingChunks: [other, cited].map(({ url, title }) => ({ web: { uri: url, title } })),
          groundingSupports: [{ segment: { endIndex: Buffer.byteLength(claim) }, groundingChunkIndices: [1] }],
        },
      },
      { promptTokenCount: 30, toolUsePromptTokenCount: 70 },
    ),
  },
  {
    name: "OpenRouter",
    subject: onOpenRouter,
    fee: 0.035,
    asks: { tools: [{ type: "openrouter:web_search", parameters: { max_uses: 3 } }] },
    reply: annotated([...claim].length, { server_tool_use_details: { web_search_requests: 2 } }),
  },
  {
    name: "Perplexity",
    subject: onPerplexity,
    fee: 0.0025,
    asks: { tools: [{ type: "web_search" }], max_steps: 3 },
    reply: itemStream(
      [
        {
          type: "search_results",
          results: [other, cited].map((page, at) => ({ id: at + 1, ...page, snippet: "333" })),
        },
        outputMessage(`${claim}[web:2]${rest}`),
      ],
      { usage: { input_tokens: 100, output_tokens: 20, tool_calls_details: { search_web: { invocation: 2 } } } },
    ),
  },
])("$name", ({ subject, fee, reply, asks }) => {
  test("places a citation after non-ASCII text, lists what was only retrieved, and counts searches", async () => {
    const { model } = await serve(subject, reply);
    const onProgress = vi.fn();
    const answer = await call(model, search, { onProgress });
    expect(answer.text).toBe(claim + rest);
    expect(claimsOf(answer)).toEqual([[cited.url, claim]]);
    expect(answer.citations).toContainEqual(expect.objectContaining({ url: other.url }));
    expect(answer.usage).toEqual({ inputTokens: 100, outputTokens: 20, searches: 2 });
    expect(answer.calls).toBeUndefined();
    expect(onProgress).toHaveBeenCalled();
  });

  test("asks for a search alone or beside functions, and only when it is wanted", async () => {
    const { model, requests } = await serve(subject, "Yes");
    for (const request of [search, { ...search, tools }, {}]) await call(model, request);
    const [alone, beside, without] = requests.map(({ body }) => body);
    expect(alone).toMatchObject(asks);
    expect(beside).toMatchObject({ ...asks, tools: [expect.anything(), ...asks.tools] });
    expect(JSON.stringify(beside.tools[0])).toContain("getOrder");
    expect(JSON.stringify(without)).not.toMatch(/tool|search|include"/i);
  });

  test("says that the host rejects its search", async () => {
    const { model } = await serve(subject, {
      status: 400,
      body: subject.format.error(400, "Web search is not enabled"),
    });
    expect((await failure(model, search)).message).toContain("rejected this seat's tools (web search)");
  });

  test("a council lists the sources, and its estimate and bill have the fees", async () => {
    const { model } = await serve(subject, ({ body }) => (body.tools ? reply : "Nothing to add."));
    const free = { ...model, price: { input: 0, output: 0, search: model.price?.search } };
    const panel = council().members(
      { id: "finder", model: free, tools: { web: webSearch() } },
      mockModel("b"),
      mockModel("c"),
    );
    expect((await panel.estimate("How tall?")).usd).toBeCloseTo(2 * fee, 6);
    const verdict = await panel.run("How tall?");
    const source = verdict.sources.find(({ url }) => url === cited.url);
    expect(verdict.sources.map(({ url }) => url).sort()).toEqual([cited.url, other.url]);
    expect(verdict.phases.opinions.find(({ seat }) => seat === "finder")?.text).toBe(`${claim} [${source?.id}]${rest}`);
    expect(verdict.usage.usd).toBeCloseTo(2 * fee, 6);
  });
});

test("a search is never free unless its price says so, and hosts without one say so", () => {
  const price = { input: 1, output: 2 };
  expect(google("gemini-2.5-flash", { price }).price?.search).toBe(0.035);
  expect(anthropic("unlisted", { price }).price?.search).toBe(0.01);
  expect(openai("gpt-6.2-sol", { price: { ...price, search: 0 } }).price?.search).toBe(0);
  expect(openai("unlisted").price).toBeUndefined();
  expect(together("zai-org/GLM-5.3").uses).toEqual({ tools: true });
});

test("OpenAI: the reply is the last final answer, and commentary is only progress", async () => {
  const items = [
    ["Looking.", "commentary"],
    ["First.", "final_answer"],
    ["Last.", "final_answer"],
    ["Done.", "commentary"],
  ];
  const { model } = await serve(onResponses, itemStream(items.map(([text = "", phase]) => outputMessage(text, phase))));
  const onText = vi.fn();
  expect((await call(model, {}, { onText })).text).toBe("Last.");
  expect(onText.mock.calls.join()).not.toMatch(/Looking|Done/);
});

test("OpenAI: offsets count within a part, and without a count each search is billed", async () => {
  const notes = [{ type: "url_citation", ...cited, end_index: 3 }];
  const content = [...outputMessage(claim).content, ...outputMessage(" 🗼! More.", undefined, notes).content];
  const calls = [searchCall({ type: "search" }), searchCall({ type: "open_page" })];
  const { model } = await serve(onResponses, itemStream([...calls, { ...outputMessage(""), content }]));
  const reply = await call(model, search);
  expect(claimsOf(reply)).toEqual([[cited.url, `${claim} 🗼!`]]);
  expect(reply.usage?.searches).toBe(1);
});

test("OpenAI: gives up search snippets that a model rejects, and keeps the search", async () => {
  const rejection = { status: 400, body: responses.error(400, "web_search_call.results is not supported") };
  const { model, requests } = await serve(onResponses, (_, at) => (at ? "Yes" : rejection));
  await call(model, { ...search, tools });
  expect(requests[1]?.body.include).toEqual(["reasoning.encrypted_content", "web_search_call.action.sources"]);
  expect(requests[1]?.body.tools).toHaveLength(2);
});

test("Anthropic: a paused reply goes back as it came, with no message after it", async () => {
  const paused = blockStream([serverUse, [found], textBlock(claim, location)], "pause_turn");
  const { model, requests } = await serve(onMessages, (_, at) => (at ? rest : paused));
  const reply = await call(model, search);
  expect(reply.calls).toEqual([]);
  await call(model, { ...search, turns: [turnOf(reply)] });
  expect(requests[1]?.body.messages.slice(1)).toEqual([
    {
      role: "assistant",
      content: [
        { ...serverUse[0], input: { query: "tower" } },
        found,
        { type: "text", text: claim, citations: [location] },
      ],
    },
  ]);
});

test("Anthropic: a member's opinion has what it wrote before a pause and after it", async () => {
  const paused = blockStream([serverUse, [found], textBlock(claim, location)], "pause_turn");
  const { model } = await serve(onMessages, (_, at) => (at ? rest : paused));
  const finder = { id: "finder", model, tools: { web: webSearch() } };
  const { phases } = await council().members(finder, mockModel("b"), mockModel("c")).run("How tall?");
  expect(phases.opinions.find(({ seat }) => seat === "finder")?.text.replace(/ \[src-\w+\]/, "")).toBe(claim + rest);
});

test("Anthropic: cited text before a search is kept, and a failed search is no failure", async () => {
  const failed = { ...found, content: { type: "web_search_tool_result_error", error_code: "max_uses_exceeded" } };
  const blocks = [textBlock(claim, location), serverUse, [failed], textBlock("That is all.")];
  const { model } = await serve(onMessages, blockStream(blocks, "end_turn"));
  expect(await call(model, search)).toMatchObject({
    text: `${claim}\n\nThat is all.`,
    citations: [{ ...cited, excerpt: "333 metres", end: claim.length }],
  });
});

test("Google: offsets count within a part, and a segment's words correct them", async () => {
  const supports = [
    { partIndex: 1, endIndex: Buffer.byteLength(" Été.") },
    { endIndex: 3, text: "Hiver." },
    { endIndex: 3, text: "Words that the reply lacks" },
  ].map((segment) => ({ segment, groundingChunkIndices: [0] }));
  const groundingMetadata = { groundingChunks: [{ web: { uri: cited.url } }], groundingSupports: supports };
  const { model } = await serve(
    onGemini,
    partStream([[{ text: claim }, { text: " Été. Hiver. Fin." }]], { groundingMetadata }),
  );
  expect(claimsOf(await call(model, search)).map(([, text]) => text)).toEqual([
    `${claim} Été.`,
    `${claim} Été. Hiver.`,
  ]);
});

test("Google: its own search beside a function is asked for, and replayed", async () => {
  const parts = [
    { toolCall: { id: "s1", toolType: "GOOGLE_SEARCH_WEB", args: { queries: ["tower"] } }, thoughtSignature: "YQ==" },
    { toolResponse: { id: "s1", toolType: "GOOGLE_SEARCH_WEB", response: { found: 1 } }, thoughtSignature: "Yg==" },
    { functionCall: { name: "getOrder", args: { id: "1" } } },
  ];
  const { model, requests } = await serve(onGemini, partStream([parts]));
  const first = await call(model, { ...search, tools });
  const second = await call(model, { ...search, tools, turns: [turnOf(first)] });
  const { toolConfig, contents } = (requests[1] as Received).body;
  expect(toolConfig).toEqual({ functionCallingConfig: { mode: "VALIDATED" }, includeServerSideToolInvocations: true });
  expect(contents[1].parts).toEqual(parts);
  // The host gave the call no id, so the one made up for it is never sent.
  expect(Object.keys(contents[2].parts[0].functionResponse)).toEqual(["name", "response"]);
  expect(first.calls?.[0]?.id).not.toBe(second.calls?.[0]?.id);
});

test("Perplexity: marks in code and unknown numbers stay, and none of OpenAI's own settings is sent", async () => {
  const results = [{ id: 1, ...cited }];
  const items = [{ type: "search_results", results }, outputMessage("Use `a[1]` [1], not [9] or [1](x).[1]")];
  const { url, requests } = await loopback(itemStream(items));
  const model = perplexity("perplexity/sonar", { baseURL: url, reasoning: true });
  const reply = await call(model, search);
  expect(claimsOf(reply).map(([, text]) => text)).toEqual(["Use `a[1]`", "Use `a[1]`, not [9] or [1](x)."]);
  await call(model, { schema: ballot });
  await call(model, { cacheKey: "brief" });
  expect(JSON.stringify(requests.map(({ body }) => body))).not.toMatch(/include|prompt_cache|summary|json_schema/);
});

test("the citations of a model that always searches are sources, though no search was asked for", async () => {
  const { model } = await serve(onOpenRouter, annotated([...claim].length, {}));
  const reader = mockModel("b");
  const verdict = await council().members({ id: "finder", model }, reader, mockModel("c")).run("How tall?");
  expect(verdict.sources.map(({ url }) => url).sort()).toEqual([cited.url, other.url]);
  expect(verdict.phases.opinions.find(({ seat }) => seat === "finder")?.text).toMatch(/tall\. \[src-\w+\] It/);
  expect(reader.calls.some(({ prompt }) => prompt.includes("333 metres"))).toBe(true);
  expect((await call(model)).usage?.searches).toBe(1);
});
