import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { buildReport, writePage } from "../src/index.ts";
import { scratch, toLines, verdictRow } from "./support.ts";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
afterAll(() => browser.close());

/** Opens the report of some runs. `trouble` collects errors, and requests for anything else. */
async function open(runs, options = {}) {
  const path = scratch();
  const report = await buildReport(runs.map((rows, index) => path(`run-${index}`, toLines(rows))));
  await writePage(report, path("page.html"));
  const url = pathToFileURL(path("page.html")).href;
  const page = await browser.newPage({ offline: true, ...options });
  const trouble = [];
  page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  await page.goto(url);
  return { page, trouble };
}

const run = (size, passEvery) =>
  Array.from({ length: size }, (_, index) =>
    verdictRow(index >> 2, index % passEvery ? "mathematical_rejection" : "checked_success", {
      id: `rollout-${index}.`,
    }),
  );

test("draws its charts and the comparison, searches and filters, and loads nothing", async () => {
  const { page, trouble } = await open([run(40, 4), run(40, 2)]);
  expect(await page.locator(".figure").allTextContents()).toEqual(["25.0%", "50.0%"]);
  expect(await page.locator("tr", { hasText: "wrong to right" }).innerText()).toMatch(/\b10$/);
  expect(await page.locator("svg.plot:visible").count()).toBe(4);
  const listed = () => page.locator("details").count();
  expect(await listed()).toBe(25);
  await page.getByRole("button", { name: "Show more" }).click();
  expect(await listed()).toBe(50);
  await page.getByLabel("Search").fill("ROLLOUT-2.");
  expect(await listed()).toBe(2);
  await page.locator("#status").selectOption("checked_success");
  expect(await page.locator("details .letter").allTextContents()).toEqual(["B"]);
  expect(trouble).toEqual([]);
});

test("a model's text stays text, wherever it appears", async () => {
  const text = `</script></svg><!--<img src=x onerror="throw 1">'&amp;\${1}\u2028`;
  const labels = { id: text, task_id: text, family: text, reason: text, diagnostics: [text] };
  const { page, trouble } = await open([
    [verdictRow(0, "invalid_input", { ...labels, prompt: text, response: text })],
  ]);
  await page.locator("summary").click();
  expect(await page.locator("pre:visible").allTextContents()).toEqual([text, text, text]);
  expect(await page.locator(".total td").first().textContent()).toBe(text);
  expect(await page.locator("svg text", { hasText: "</script></svg>" }).count()).toBe(1);
  expect(await page.locator("img").count()).toBe(0);
  expect(trouble).toEqual([]);
});

test("a large run is a labelled sample, and fits a phone's width", async () => {
  const { page } = await open([run(20_000, 3)], { viewport: { width: 380, height: 800 } });
  expect(await page.getByText("A sample of 2,000 of the 20,000 rollouts").isVisible()).toBe(true);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(380);
});

test("a run with nothing judged shows no rate", async () => {
  const { page, trouble } = await open([[verdictRow(0, "operational_error")]]);
  expect(await page.locator(".figure").textContent()).toBe("–");
  expect(await page.locator("main").innerText()).not.toMatch(/NaN|undefined|null/);
  expect(trouble).toEqual([]);
});
