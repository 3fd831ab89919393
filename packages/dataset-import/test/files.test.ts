import { createEnvironment, sha256 } from "@mathcheck/rl-core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exportQuestions, readDossiers, readQuestions } from "../src/index.ts";
import { evaluate, file, jsonLines, questionsOf, reviewOf, written } from "./support.ts";

const OPTIONS = { dataset: "toy", revision: "r1", split: "train" };
const [first, second] = await questionsOf(["What is 3 times 4?", "What is 5 plus 6?"]);

describe("export", () => {
  it("gives the same rows whatever the solutions are", async () => {
    await fc.assert(
      fc.asyncProperty(fc.jsonValue({ maxDepth: 2 }), async (answer) => {
        const raw = file([first, second].map(({ question }) => ({ question, answer })));
        expect(await exportQuestions(raw, OPTIONS)).toEqual([first, second]);
      }),
    );
  });

  it("records where a question came from", async () => {
    const raw = file([{ problem: "One?" }, { problem: "Two?" }, { problem: "Three?" }]);
    const options = { ...OPTIONS, split: "test", field: "problem", skip: 1, take: 1 };
    expect(await exportQuestions(raw, options)).toMatchObject([
      { ...OPTIONS, split: "test", role: "evaluation", index: 1, question_digest: sha256("Two?") },
    ]);
  });

  it("reads a byte-order mark, CRLF and blank lines as a clean file", async () => {
    const text = `\uFEFF${jsonLines([first, second]).replaceAll("\n", "\r\n\r\n")}`;
    const saved = { name: "saved", chunks: [Buffer.from(text)] };
    expect(await exportQuestions(saved, OPTIONS)).toEqual([first, second]);
    expect(await readQuestions(saved)).toEqual([first, second]);
  });

  it.each([
    [{ question: "Q?" }, { field: "answer" }, /"answer" is a solution field/],
    [{ question: "Q?" }, { split: "test", role: "training" }, /cannot be assigned to training/],
    [{ question: "Q?", split: "test" }, {}, /line 1: .*cannot be assigned to training/],
    [{ question: "Q?" }, { split: "main" }, /implies no role/],
    [{ question: "Q?" }, { skip: 1 }, /nothing to export/],
    [{ question: "Q?\n#### 72" }, {}, /line 1: the question holds a worked solution/],
    [{ problem: "Q?", answer: "72" }, {}, /line 1: .*fields are: problem, answer$/],
  ])("refuses %j with %j", async (row, options, message) => {
    await expect(exportQuestions(file([row]), { ...OPTIONS, ...options })).rejects.toThrow(message);
  });
});

describe("a question file", () => {
  const reworded = "What is 5 plus 7?";

  it.each([
    [{ answer: "11" }, /"answer" is a solution field/],
    [{ question: reworded }, /altered/],
    [{ question: reworded, question_digest: sha256(reworded) }, /altered/],
    [{ split: "dev" }, /altered/],
    [first, /duplicate: it is already at rows.jsonl, line 1/],
    [{ schema_version: 2 }, /reads version 1/],
  ])("is refused, with the line, after the edit %j", async (edit, message) => {
    const error = await readQuestions(file([first, { ...second, ...edit }])).catch((e) => e);
    expect(error.message).toMatch(/^rows.jsonl, line 2: /);
    expect(error.message).toMatch(message);
  });

  it("may change a role, but not give a test question to training", async () => {
    expect(await readQuestions(file([{ ...first, role: "development" }]))).toHaveLength(1);
    const [held] = await questionsOf(["Q?"], { split: "test" });
    await expect(readQuestions(file([{ ...held, role: "training" }]))).rejects.toThrow(/training/);
  });
});

describe("specifications and reviews", () => {
  const row = written(first, "3 * 4");
  const read = (rows, reviews = []) =>
    readDossiers(createEnvironment(), [first], [file(rows, "s")], [file(reviews, "r")]);

  it.each([
    [{ solution: "12" }, /"solution" is a solution field/],
    [{ specification: { ...row.specification, expected_answer: 12 } }, /is a solution field/],
    [{ question: "What is 3 times 5?" }, /altered question/],
    [{ question_id: "toy_train_0_00000000" }, /altered question/],
    [{ question_id: second.question_id }, /no question has the id/],
    [{ declined: "ambiguous" }, /either "specification" or "declined"/],
    [{ author: undefined }, /author: this field is missing/],
    [{ autor: "Ann" }, /autor/],
    [{}, /duplicate: .* at s, line 1/],
  ])("refuses a specification row with %j", async (edit, message) => {
    const error = await read([row, { ...row, ...edit }]).catch((e) => e);
    expect(error.message).toMatch(/^s, line 2: /);
    expect(error.message).toMatch(message);
  });

  it.each([
    [{ specification: evaluate("3 + 4") }, /^r, line 2: .*review it again/],
    [{ faithful: "yes" }, /^r, line 2: faithful: /],
    [{ constants: { four: "legs" } }, /^r, line 2: constants.*expected numbers/],
    [{}, /^r, line 2: a duplicate/],
  ])("refuses a review with %j", async (edit, message) => {
    await expect(read([row], [reviewOf(row), reviewOf(row, edit)])).rejects.toThrow(message);
  });

  it("matches a review to its specification however the defaults are written", async () => {
    const specification = { answer_type: "natural", ...row.specification };
    const [{ formalisations }] = await read([row], [reviewOf(row, { specification })]);
    expect(formalisations[0].reviews).toHaveLength(1);
  });
});
