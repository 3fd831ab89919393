import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyzeRun, buildReport, reportText, writePage } from "../src/index.ts";
import { scratch, toLines, verdictRow } from "./support.ts";

const STATUSES = {
  1: "checked_success",
  0: "mathematical_rejection",
  i: "invalid_input",
  o: "operational_error",
};

/** Each word is a task, and each letter a rollout. */
const rowsOf = (words, more = () => ({})) =>
  words
    .split(" ")
    .flatMap((word, task) => [...word].map((it) => verdictRow(task, STATUSES[it], more(task))));

async function compare(first, second) {
  const path = scratch();
  const report = await buildReport([path("a", toLines(first)), path("b", toLines(second))]);
  return report[1].comparison;
}

test("figures by family and level leave the checker's failures out", async () => {
  const rows = rowsOf("11 10 ii 0o oo", (task) => ({ level: task < 2 ? 1 : 2, duration_ms: task }));
  const { figures } = await analyzeRun(scratch()("verdicts.jsonl", toLines(rows)));
  expect(figures).toMatchObject({
    rollouts: 10,
    judged: 7,
    tasks: 4,
    pass_rate: 3 / 7,
    well_formed_pass_rate: 3 / 5,
    pass_at_k: { 1: 1.5 / 4, 2: 2 / 3 },
    reward_groups: { count: 3, all_right: 1, all_wrong: 1, no_variance_share: 2 / 3 },
    checker_latency_ms: { checks: 5, median: 1, max: 3 },
    by_family_and_level: [
      { level: 1, pass_rate: 0.75 },
      { level: 2, pass_rate: 0 },
    ],
    reasons: [{ count: 3 }, { status: "invalid_input", reason: "missing_fence", count: 2 }],
  });
});

test("runs are paired by task, whatever their order, and an unjudged task is in no pair", async () => {
  expect(await compare(rowsOf("0 i 0 1 1 o 0"), rowsOf("1 1 1 0 1 1").reverse())).toMatchObject({
    paired_tasks: 5,
    unpaired_tasks: 2,
    wrong_to_right: 3,
    right_to_wrong: 1,
    unchanged: 1,
    p_value: expect.closeTo(0.625, 9),
  });
  const nameless = [{ status: "checked_success" }];
  expect((await compare(nameless, nameless)).paired_tasks).toBe(0);
});

test("more rollouts in one run are not taken for a gain", async () => {
  expect(await compare(rowsOf("0 0 1"), rowsOf("0001 0100 1000"))).toMatchObject({ unchanged: 3 });
});

test("a file saved with a byte-order mark, CRLF and blank lines gives the same figures", async () => {
  const path = scratch();
  const clean = toLines(rowsOf("10 i1", () => ({ response: "a\u2028b" })));
  const saved = path("saved", `\uFEFF${clean.replaceAll("\n", "\r\n\r\n")}`);
  expect((await analyzeRun(saved)).figures).toEqual(
    (await analyzeRun(path("clean", clean))).figures,
  );
});

test("a torn last line is a warning, and any other bad line an error that names it", async () => {
  const path = scratch();
  const good = toLines(rowsOf("10"));
  const report = (text) => buildReport([path("rows", text)]);
  expect((await report(`${good}{"sta`))[0].warnings).toEqual([
    expect.stringContaining("last line, 3"),
  ]);
  await expect(report(`${good}{"sta\n${good}`)).rejects.toThrow("line 3: it is not JSON");
  await expect(report(`${good}{"response": "4"}`)).rejects.toThrow("line 3: expected a verdict");
  await expect(report("")).rejects.toThrow("no records");
  await expect(buildReport([path("missing")])).rejects.toThrow("cannot read");
});

test("the sample is bounded, keeps a rare status and a long id, and clips long text", async () => {
  const rare =
    '{"id": 9007199254740993, "status": "invalid_input", "response": "' + "a".repeat(9000) + 'z"}';
  const { sample } = await analyzeRun(scratch()("rows", toLines(rowsOf("10".repeat(3000))) + rare));
  expect(new Set(sample.map(({ line }) => line)).size).toBe(2000);
  expect(sample.at(-1)).toMatchObject({
    id: "9007199254740993",
    response: expect.stringMatching(/^a{1000}\[… 7001 characters left out …\]a{999}z$/),
  });
});

test("text stays text in the page and the terminal, and only a report is replaced", async () => {
  const path = scratch();
  const text = "</script><img src=x>\u001b[2J";
  const rows = toLines([verdictRow(0, "invalid_input", { id: text, family: text, reason: text })]);
  const report = await buildReport([path("rows", rows)]);
  expect(reportText(report)).not.toContain("\u001b");
  await writePage(report, path("page.html"));
  await writePage(report, path("page.html"));
  expect(readFileSync(path("page.html"), "utf8")).not.toContain("<img");
  await expect(writePage(report, path("rows"))).rejects.toThrow("not a report");
  expect(readFileSync(path("rows"), "utf8")).toBe(rows);
});
