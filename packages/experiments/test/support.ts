import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const FAMILIES = ["bounded_count", "bounded_sum", "bounded_minimum", "bounded_pair_count"];

export const PROTOCOL = {
  model: { provider: "local", name: "base", revision: "r1" },
  runtime: "a scripted endpoint",
  decoding: { temperature: 0, top_p: 1, max_tokens: 64, seed: 0 },
  commits: { mathcheck: "0123abc" },
  prices: { input: 1, output: 2 },
};

/** Gives paths in a folder that goes when the test ends, and writes `content` there if given. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "experiments-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

export function readLines(path) {
  const lines = readFileSync(path, "utf8").split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line));
}

export const toLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** For each prompt, its task's place in the list, and a right and a well-formed wrong response. */
export function answerBook(environment, tasks) {
  const entries = tasks.map(({ prompt, specification }, place) => {
    const right = environment.reference(specification).response;
    const wrong = right.replace(/"answer": \d+/, '"answer": 987654321');
    return [prompt, { place, right, wrong }];
  });
  return new Map(entries);
}

/** A row as `mathcheck verify` writes it. */
export function verdictRow(task, status, more = {}) {
  const checked = status === "checked_success" || status === "mathematical_rejection";
  return {
    task_id: `task-${task}`,
    family: "bounded_count",
    level: 1,
    status,
    reason: checked ? "obligation" : "missing_fence",
    duration_ms: 2,
    specification_digest: `digest-${task}`,
    diagnostics: [],
    checker_invocations: Number(checked),
    ...more,
  };
}
