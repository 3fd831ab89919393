import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { leanEnvironment } from "../../rl-core/test/support.ts";
import { startEndpoint } from "../../sampling/test/endpoint.ts";
import { INSTRUCTIONS } from "../src/formalise/instructions.ts";
import { formalise, makeManifest } from "../src/index.ts";
import { admitRows, evaluate, outcomeOf, questionsOf, scratchFolder } from "./support.ts";

const environment = leanEnvironment();
const fenced = (json) => `That makes 645498.\n\`\`\`json\n${JSON.stringify(json)}\n\`\`\``;
const specify = (expression) => fenced({ specification: evaluate(expression) });
const GOOD = specify("987 * 654");
const numbered = (count) =>
  questionsOf(Array.from({ length: count }, (_, at) => `Case ${at}: what is 987 times 654?`));

function run(questions, { url }, folder, options = {}) {
  const formalisers = ["a", "b"].map((model) => ({ baseUrl: url, model, retries: 0 }));
  return formalise(environment, questions, { formalisers, folder, ...options });
}

/** The first model is always right, and the second gives each case's reply. */
const endpointFor = (replies) =>
  startEndpoint(({ body, prompt }) =>
    body.model === "a" ? GOOD : replies[/Case (\d+)/.exec(prompt)[1]],
  );

it("admits what two contexts agree on, excludes the rest, and stores no answer", async () => {
  const cases = [
    [specify("654 * 987"), "admitted"],
    [
      `<think>\`\`\`</think>${JSON.stringify({ specification: evaluate("654 * 987") })}`,
      "admitted",
    ],
    [specify("987 + 654"), "disagreement"],
    [specify("645498"), "bare_constant"],
    [specify("645498 + 987 - 987"), "unstated_number"],
    [specify("987 * 654 = 645498"), "invalid_specification"],
    [specify("987 // 654"), "unreviewed_rounding"],
    [fenced({ specification: evaluate("654 * 987"), answer: 645498 }), "solution_field"],
    [fenced({ declined: "ambiguous", note: "Perhaps 645498." }), "ambiguous"],
    ["It is 645498.", "unreadable_reply"],
  ];
  const questions = await numbered(cases.length);
  const folder = scratchFolder();
  const { rows } = await run(questions, await endpointFor(cases.map(([reply]) => reply)), folder);
  const decisions = await admitRows(environment, questions, rows);
  expect(decisions.map(outcomeOf)).toEqual(cases.map(([, outcome]) => outcome));
  const manifest = makeManifest(decisions);
  expect(manifest.fidelity).toMatchObject({ independent_formalisers: 2, reviewed: 0 });
  const journal = readFileSync(join(folder, "journal.jsonl"), "utf8");
  expect(journal + JSON.stringify([rows, manifest])).not.toContain("645498");
});

it("shows each context the instructions and one question, and asks a duplicate once", async () => {
  const text = "What is 987 times 654?";
  const endpoint = await startEndpoint(() => GOOD);
  await run(await questionsOf([text, text]), endpoint, scratchFolder());
  const messages = [{ role: "user", content: `${INSTRUCTIONS}\n\nThe question:\n\n${text}` }];
  expect(endpoint.requests.map(({ body }) => body.messages)).toEqual([messages, messages]);
});

it("records no failure as an exclusion, and on resume asks only what failed", async () => {
  const replies = [
    GOOD,
    { status: 500, body: "down" },
    { drop: true },
    { body: { text: "645498" } },
    { text: "Let me", finish_reason: "length" },
    "",
  ];
  const questions = await numbered(replies.length);
  const folder = scratchFolder();
  const before = await run(questions, await endpointFor(replies), folder);
  expect(before.unfinished).toEqual(questions.slice(1).map(({ question_id }) => question_id));
  expect([...before.failures.keys()].join()).not.toContain("645498");
  const decisions = await admitRows(environment, questions, before.rows);
  expect(decisions.map(outcomeOf)).toEqual(["admitted", ...Array(5).fill("pending")]);

  appendFileSync(join(folder, "journal.jsonl"), '{"question_id": "torn by a cra');
  const mended = await startEndpoint(() => GOOD);
  await expect(run(questions, mended, folder)).rejects.toThrow(/resume/);
  const after = await run(questions, mended, folder, { resume: true });
  expect(mended.requests.map(({ body }) => body.model)).toEqual(Array(5).fill("b"));
  const final = await admitRows(environment, questions, after.rows);
  expect(final.map(outcomeOf)).toEqual(Array(6).fill("admitted"));
});

it("refuses to resume with other settings", async () => {
  const [questions, endpoint, folder] = [
    await numbered(1),
    await endpointFor([GOOD]),
    scratchFolder(),
  ];
  await run(questions, endpoint, folder);
  const changed = { resume: true, decoding: { temperature: 1 } };
  await expect(run(questions, endpoint, folder, changed)).rejects.toThrow(/temperature/);
});

it("stops asking an endpoint that refuses everything", async () => {
  const endpoint = await startEndpoint(() => ({ status: 401, body: "no" }));
  const { unfinished } = await run(await numbered(60), endpoint, scratchFolder(), {
    concurrency: 1,
  });
  expect(unfinished).toHaveLength(60);
  expect(endpoint.requests).toHaveLength(32);
});
