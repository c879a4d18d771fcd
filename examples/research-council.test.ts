// The research council with mocks that search, call the tool and cite: no key and no network.
import { mockMember } from "enbanc/mock";
import { expect, test } from "vitest";
import { research, withSources } from "./research-council.ts";

const calls = [{ tool: "findServices", input: { software: "postgres" } }];
const finds = [{ url: "https://example.com/versions", title: "Version policy" }];
const ask = (options) =>
  research
    .mapModels(({ id }) => mockMember(id, { position: "Upgrade billing first.", calls, ...options }))
    .run("What should we upgrade first?");

test("the answer is printed with the page and the lookup that it cites", async () => {
  const printed = withSources(await ask({ finds, cites: [{ quote: "PostgreSQL 14" }] }));
  expect(printed).toMatch(/^Upgrade billing first\./);
  expect(printed).toMatch(/^\[src-\w+\] Version policy, https:\/\/example\.com\/versions$/m);
  expect(printed).toMatch(/^\[src-\w+\] findServices \{"software":"postgres"\}$/m);
  expect(printed).not.toContain("unsupported");
});

test("a quotation that the tool never gave is flagged", async () => {
  const printed = withSources(await ask({ cites: [{ quote: "Redis 7.2" }] }));
  expect(printed).toContain('unsupported: the words "Redis 7.2" are not in');
});
