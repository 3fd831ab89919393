import { createReadStream, readFileSync } from "node:fs";
import { join } from "node:path";
import { createEnvironment, indexTasks, readTasks } from "@mathcheck/rl-core";
import { createChecker } from "@mathcheck/runner";
import { describe, expect, it } from "vitest";
import { leanEnvironment, respond } from "../../rl-core/test/support.ts";
import { makeManifest, writeImport } from "../src/index.ts";
import {
  admitRows,
  evaluate,
  outcomeOf,
  person,
  questionsOf,
  reviewOf,
  scratchFolder,
  written,
} from "./support.ts";

const environment = leanEnvironment();
const PENS = "Ada has 48 pens. Bo has half as many. How many have they together?";
const BOXES = "A box holds 6 eggs. There are 20 eggs and 18 plums.";
const RANGE = "Consider the multiples of 7 from 10 to 50.";
const interval = (kind, expression, start, stop) => ({ kind, expression, start, stop });

async function decisionOn(text, specification, review = {}) {
  const questions = await questionsOf([text]);
  const row = written(questions[0], specification);
  return (await admitRows(environment, questions, [row], [reviewOf(row, review)]))[0];
}

describe("the controls", () => {
  it.each([
    [PENS, "48 + 48 / 2", "admitted"],
    [PENS, "48 + 0.5 * 48", "admitted"],
    [PENS, "72", "bare_constant"],
    [PENS, "72 + 0", "bare_constant"],
    ["Ada has 48 pens and buys 24.", "36 * 2", "bare_constant"],
    [PENS, "48", "bare_constant"],
    [PENS, "48 * 1 + 0", "bare_constant"],
    [PENS, "36 * 2", "unstated_number"],
    [PENS, "48 + 24", "unstated_number"],
    [PENS, "72 + 0 * 48", "unstated_number"],
    [PENS, "max(range(73)) + 0 * 48", "unstated_number"],
    [PENS, interval("minimum", "x > 48", 72, 73), "unstated_number"],
    [BOXES, "20 + 6 - 6", "bare_constant"],
    [BOXES, "20 if 18 > 0 else 20", "bare_constant"],
    [BOXES, "20 + 18 + 0 * 6", "idle_quantity"],
    [BOXES, "(20 + 18) * 6 / 6", "idle_quantity"],
    [BOXES, "max(20, 18)", "admitted"],
    ["It takes 3 hours. How many minutes?", "3 * 60", "admitted"],
    ["It takes 3 turns.", "3 * 60", "unstated_number"],
    ["It takes 3 hours.", "60 + 3 - 3", "bare_constant"],
    ["He has 9 and 4, wins 7 and loses 7.", "9 + 4 + 7 - 7", "admitted"],
    ["A $1,200 desk is 25% off.", "1200 * 0.75", "admitted"],
    ["Seven times a number is 847.", "min(x for x in range(10 ** 3) if 7 * x == 847)", "admitted"],
    ["Seven times a number is 847.", interval("minimum", "7 * x == 847", 0, 999), "admitted"],
    [RANGE, interval("count", "x % 7 == 0", 10, 51), "admitted"],
    [RANGE, interval("sum", "x * int(x % 7 == 0)", 10, 51), "admitted"],
    [RANGE, interval("count", "x % 7 == 0", 10, 80), "unstated_number"],
    [BOXES, "20 / 6", "no_admissible_answer"],
    [BOXES, "6 - 20", "no_admissible_answer"],
    [BOXES, "20 / (6 - 6)", "no_admissible_answer"],
    [BOXES, "20 +", "invalid_specification"],
    [BOXES, "20 ** 18 ** 6", "invalid_specification"],
    [BOXES, { ...interval("minimum", "x > 20", 0, 99), allow_none: true }, "invalid_specification"],
  ])("on %j, find %j to be %s", async (question, specification, outcome) => {
    const decision = await decisionOn(question, specification);
    expect(outcomeOf(decision), decision.exclusion?.detail).toBe(outcome);
  });

  it("take a number that a review vouches for, unless it is the whole answer", async () => {
    const legs = await decisionOn("How many legs have 9 dogs?", "9 * 4", {
      constants: { 4: "legs" },
    });
    const posing = await decisionOn(PENS, "72 * 48 / 48", { constants: { 72: "pens" } });
    expect([legs, posing].map(outcomeOf)).toEqual(["admitted", "bare_constant"]);
  });

  it.each([
    "20 // 6",
    "floor(20 / 6)",
    "ceil(20 / 6)",
    "int(20 / 6)",
    "(20 - 20 % 6) / 6",
    "isqrt(20)",
    "20 // 6 * 18",
    "sum(n // 6 for n in [18, 20])",
  ])("admit %s only if the review explains the rounding", async (expression) => {
    expect(outcomeOf(await decisionOn(BOXES, expression))).toBe("unreviewed_rounding");
    const explained = await decisionOn(BOXES, expression, { rounding: "Boxes are whole." });
    expect(explained).toMatchObject({ outcome: "admitted", rounds: true });
  });

  it.each([
    "18 // 6",
    "20 * 18 // 6",
    "ceil(18 / 6)",
    "int(18 / 6) + int(20 > 18)",
    "isqrt(18 * 2)",
    "sum(range(18 // 6 + 1))",
  ])("see that %s does not round", async (expression) => {
    expect(await decisionOn(BOXES, expression)).toMatchObject({
      outcome: "admitted",
      rounds: false,
    });
  });
});

describe("admission", () => {
  it("needs two specifications that agree, or one and a review", async () => {
    const questions = await questionsOf([PENS]);
    const [ann, same, other] = ["48 + 48 / 2", "48 * (1 + 1 / 2)", "48 / 2"].map((text, at) =>
      written(questions[0], text, `Author ${at}`),
    );
    const { question_id } = ann;
    const decline = { question_id, author: person("Bo"), declined: "ambiguous" };
    const outcome = async (rows, reviews) =>
      outcomeOf((await admitRows(environment, questions, rows, reviews))[0]);
    expect(await outcome([])).toBe("pending");
    expect(await outcome([ann])).toBe("unconfirmed");
    expect(await outcome([ann, same])).toBe("admitted");
    expect(await outcome([ann, other], [reviewOf(ann)])).toBe("disagreement");
    expect(await outcome([ann, written(ann, "72", "Bo")])).toBe("bare_constant");
    expect(await outcome([ann, decline], [reviewOf(ann)])).toBe("ambiguous");
    expect(await outcome([ann, same], [reviewOf(same, { faithful: false })])).toBe("unfaithful");
  });

  it("freezes the specification that was reviewed", async () => {
    const questions = await questionsOf([PENS]);
    const rows = [written(questions[0], "48 + 48 / 2"), written(questions[0], "48 / 2 + 48", "Bo")];
    const [{ task }] = await admitRows(environment, questions, rows, [reviewOf(rows[1])]);
    expect(task.specification.expression).toBe("48 / 2 + 48");
  });

  it("keeps the evaluation copy of a question that is also in training", async () => {
    const questions = [
      ...(await questionsOf([`Zoë: ${PENS}`.normalize("NFD").toUpperCase().replaceAll(" ", "  ")])),
      ...(await questionsOf([`Zoë: ${PENS}`], { split: "test" })),
    ];
    const rows = questions.map((question) => written(question, "48 + 48 / 2"));
    const decisions = await admitRows(
      environment,
      questions,
      rows,
      rows.map((row) => reviewOf(row)),
    );
    expect(decisions.map(outcomeOf)).toEqual(["duplicate", "admitted"]);
  });

  it("throws when the checker fails, and excludes nothing", async () => {
    const checker = createChecker();
    await checker.close();
    const questions = await questionsOf([PENS]);
    const row = written(questions[0], "48 + 48 / 2");
    await expect(admitRows(createEnvironment({ checker }), questions, [row])).rejects.toMatchObject(
      {
        code: "checker_closed",
        message: expect.stringContaining(row.question_id),
      },
    );
  });
});

describe("the result", () => {
  it("is a task file whose prompts show the questions, with distinct ids", async () => {
    const texts = ["Share 7 pies among 4 people.", "Share 7 cakes among 4 people."];
    const questions = await questionsOf(texts, { role: "development" });
    const specification = { ...evaluate("7 / 4"), answer_type: "rational" };
    const rows = questions.map((question) => written(question, specification));
    const reviews = rows.map((row) => reviewOf(row));
    const folder = scratchFolder();
    const decisions = await admitRows(environment, questions, rows, reviews, {
      format: "reasoning",
    });
    writeImport(folder, decisions);
    expect(readFileSync(join(folder, "training.jsonl"), "utf8")).toBe("");
    const path = join(folder, "development.jsonl");
    const tasks = await readTasks(environment, createReadStream(path), path);
    expect(indexTasks(tasks).size).toBe(2);
    for (const [at, task] of tasks.entries()) {
      expect(task.prompt.startsWith(texts[at])).toBe(true);
      expect(task.prompt).not.toContain("7 / 4");
      expect(task.prompt).toContain("p/q");
      const response = `Let me see.\n${respond({ answer: "7/4" })}`;
      expect((await environment.verify({ ...task, response })).reward).toBe(1);
    }
    expect(() => writeImport(folder, [])).toThrow(/exists/);
    expect(writeImport(folder, [], { replace: true }).coverage.questions).toBe(0);
  });

  it("counts a review as independent only if another context made it", async () => {
    const questions = await questionsOf([PENS, BOXES, RANGE]);
    const rows = [written(questions[0], "48 + 48 / 2"), written(questions[1], "20 + 18")];
    const reviews = [reviewOf(rows[0]), reviewOf(rows[1], { reviewer: person("Ann") })];
    const manifest = makeManifest(await admitRows(environment, questions, rows, reviews));
    expect(manifest.coverage).toMatchObject({ questions: 3, admitted: 2, excluded: 0, pending: 1 });
    expect(manifest.fidelity).toMatchObject({
      reviewed: 2,
      independent_review: 1,
      independent_formalisers: 0,
      no_independent_check: 1,
    });
    expect(manifest.questions[1]).toMatchObject({
      role: "training",
      formalisers: [person("Ann")],
      reviewers: [person("Ann")],
      independent_review: false,
    });
  });

  it("holds no value in its manifest, whatever was excluded", async () => {
    const expressions = [
      "987 * 654",
      "645498",
      "645498 + 0 * 987",
      "987 * 654 645498",
      "987 + 654",
    ];
    const questions = await questionsOf(
      expressions.map((_, at) => `${"A".repeat(at)} 987 by 654?`),
    );
    const rows = questions.flatMap((question, at) => [
      written(question, "654 * 987"),
      written(question, expressions[at], "Bo"),
    ]);
    const manifest = makeManifest(await admitRows(environment, questions, rows));
    expect(manifest.coverage).toMatchObject({ admitted: 1, excluded: 4 });
    expect(JSON.stringify(manifest)).not.toMatch(/\b(645498|1641|987)\b/);
  });
});
