import { htmlReport } from "enbanc/reporters";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { hostile, plain, scenarios } from "../html/testing/runs.ts";
import { launchChromium } from "./testing/chromium.ts";
import { site } from "./testing/site.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** A small phone, and a server that gives it whatever page it is to be shown. */
async function phone(options = {}) {
  let served = "";
  const { origin, asked } = await site((_, response) => response.setHeader("content-type", "text/html").end(served));
  const tab = await browser.newPage({ viewport: { width: 320, height: 640 }, ...options });
  const show = async (markup) => {
    served = markup;
    asked.length = 0;
    await tab.goto(`${origin}/report`);
    return tab.evaluate(() => {
      for (const fold of document.querySelectorAll("details")) fold.open = true;
      return { ran: document.title === "ran", width: document.documentElement.scrollWidth };
    });
  };
  return { origin, asked, tab, show };
}

test("hostile answers, seat names and questions run nothing, load nothing and fit a phone, even without the policy", async () => {
  const { origin, asked, tab, show } = await phone({ bypassCSP: true });
  for (const [name, run] of Object.entries(scenarios(hostile(origin), 2))) {
    expect(await show(htmlReport(await run())), name).toEqual({ ran: false, width: 320 });
    expect(asked, name).toEqual(["/report"]);
    expect(await tab.locator("script, img, iframe, main link, main meta, [onerror], [onmouseover]").count(), name).toBe(
      0,
    );
    expect(await tab.locator("h1").textContent(), name).toContain("<script>");
    expect(await tab.locator("main > #calls + footer").isVisible(), name).toBe(true);
  }
});

test("the policy alone stops the same text, which does run and load without it", async () => {
  const outcome = async (options) => {
    const { origin, asked, show } = await phone(options);
    const page = htmlReport(await scenarios().council()).replace("<main>", `<main>${hostile(origin).question}`);
    return { ran: (await show(page)).ran, asked };
  };
  expect(await outcome({ bypassCSP: true })).toEqual({ ran: true, asked: ["/report", "/tag"] });
  expect(await outcome({})).toEqual({ ran: false, asked: ["/report"] });
});

test("a tribunal of 64 fits a phone", async () => {
  const { show } = await phone();
  expect((await show(htmlReport(await scenarios(plain, 64).tribunal()))).width).toBe(320);
});

test("with scripts off, the contents lead to their sections, folds open by keyboard, and the colours follow the reader", async () => {
  const { origin } = await site((_, response) => response.setHeader("content-type", "text/html").end(page));
  const page = htmlReport(await scenarios().tribunal());
  const tab = await browser.newPage({ javaScriptEnabled: false });
  await tab.goto(origin);
  await tab.getByRole("navigation").getByRole("link", { name: "First opinions" }).press("Enter");
  const answer = tab.locator("#opinions .prose").first();
  expect(await answer.isVisible()).toBe(false);
  await tab.keyboard.press("Tab");
  await tab.keyboard.press("Enter");
  expect(await answer.isVisible()).toBe(true);

  const brightness = async (colorScheme) => {
    await tab.emulateMedia({ colorScheme });
    return Number((await tab.evaluate(() => getComputedStyle(document.body).backgroundColor)).match(/\d+/)[0]);
  };
  expect(await brightness("light")).toBeGreaterThan(200);
  expect(await brightness("dark")).toBeLessThan(50);
});
