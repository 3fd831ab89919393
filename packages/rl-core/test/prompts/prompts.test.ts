// The answers in fixtures/ are model-labelled from each prompt's text alone, without sight of the
// checkers or the reference solvers. A prompt decides only right or wrong: which of its two statuses
// a wrong response gets was recorded from the verdict.
//
// A row with a `level` was generated; a row with a `note` is a boundary case. When a prompt changes,
// work its answers out again from the new words. Never change a label to fit a verdict.
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { leanEnvironment } from "../support.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const environment = leanEnvironment();
const labelled = readdirSync(FIXTURES).map((file) => basename(file, ".jsonl"));

it("has labelled prompts for every family", () => {
  expect(labelled.toSorted()).toEqual(environment.families.map(({ name }) => name).toSorted());
});

describe.each(labelled)("%s", (family) => {
  for (const { level, note, specification, prompt, responses } of readFixtures(family)) {
    it(`judges as its prompt reads: ${note ?? `level ${level}`}`, async () => {
      expect(environment.task(specification).prompt).toBe(prompt);

      const judged = await Promise.all(
        responses.map(async (row) => {
          const { status } = await environment.verify({ specification, response: row.response });
          return { ...row, status };
        }),
      );
      expect(judged).toEqual(responses);
    });
  }
});

function readFixtures(family) {
  const text = readFileSync(join(FIXTURES, `${family}.jsonl`), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
