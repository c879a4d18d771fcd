import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { expect, onTestFinished, test } from "vitest";
import { formatOf } from "../../../../test/providers/testing/wire-formats.ts";
import { launchChromium } from "./testing/chromium.ts";
import { site } from "./testing/site.ts";

/** The page's script with all that it imports, and no stand-in for anything of Node's. */
async function bundle() {
  const outDir = await mkdtemp(join(tmpdir(), "enbanc-bundle-"));
  onTestFinished(() => rm(outDir, { recursive: true }));
  await build({
    entry: { page: fileURLToPath(new URL("testing/council-page.ts", import.meta.url)) },
    outDir,
    config: false,
    format: "esm",
    platform: "browser",
    target: "es2023",
    noExternal: [/./],
    splitting: false,
    silent: true,
  });
  return readFile(join(outDir, "page.js"), "utf8");
}

const analysis = { agreed: ["Jobs must not be lost."], contradictions: [], insights: [], gaps: [] };
const reply = JSON.stringify({ answer: "Use Postgres.", adopts: null, analysis });

test("core, the mock and the OpenAI provider bundle for a browser, and run a council there", async () => {
  const script = await bundle();
  const { origin, asked } = await site(({ url, method }, response) => {
    const send = (type, body) => response.setHeader("content-type", type).end(body);
    const deltas = [reply.slice(0, 16), reply.slice(16)];
    if (method === "POST") send("text/event-stream", formatOf(url).stream({ deltas }).join(""));
    else if (url === "/page.js") send("text/javascript", script);
    else send("text/html", '<!doctype html><link rel="icon" href="data:,">');
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const tab = await browser.newPage();
  await tab.goto(origin);

  for (const provider of ["openai", "openaiCompatible"]) {
    // As text, since the test runner rewrites an import in a function.
    const { verdict, streamed, report } = await tab.evaluate(
      `import("/page.js").then(({ deliberate }) => deliberate("${provider}", "${origin}/v1"))`,
    );
    expect(verdict).toMatchObject({ status: "complete", answer: "Use Postgres.", dissent: [{ seat: "m3" }] });
    expect(streamed).toBe("Use Postgres.");
    expect(report).toContain("Jobs must not be lost.");
  }
  expect(asked).toEqual(["/", "/page.js", "/v1/responses", "/v1/chat/completions"]);
});
