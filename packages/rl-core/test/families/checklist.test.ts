import { describe, expect, test } from "vitest";
import { createRandom } from "../../src/generation/random.ts";
import { agrees, writeJson } from "../../src/index.ts";
import { writeAnswer } from "../../src/response/submission.ts";
import { SpecificationParser } from "../../src/specification/parse.ts";
import { leanEnvironment } from "../support.ts";

const SAMPLE = 200;
const CONTROLLED = 4;
// A million tasks would give 12.5 repeats in this many draws, and 5 or fewer one time in 70.
const DRAWS = 5000;
const MOST_REPEATS = 5;

const environment = leanEnvironment();
const parser = new SpecificationParser(environment.contracts, environment.limits);

function generate(family, level, perFamily, options = {}) {
  return [...environment.generate({ families: [family.name], level, perFamily, ...options })];
}

function digestsOf(tasks) {
  return tasks.map((task) => task.specification_digest);
}

function greatestShare(wins) {
  const counts = new Map();
  for (const winner of wins) counts.set(winner, (counts.get(winner) ?? 0) + 1);
  const [winner, count] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? ["none", 0];
  return { winner, share: count / SAMPLE };
}

test("at least 24 families cover every contract", () => {
  expect(environment.families.length).toBeGreaterThanOrEqual(24);
  const covered = new Set(environment.families.map((family) => family.contract));
  expect(environment.contracts.filter((contract) => !covered.has(contract))).toEqual([]);
});

describe.each(environment.families)("$name", (family) => {
  const levels = family.levels.map((_, index) => index + 1);
  // A program costs a process of its own, so Lean sees one task of a level, and controls at one level.
  const costly = family.contract.kind === "sequence";

  test("has five levels or more, and names its shortcuts", () => {
    expect(levels.length).toBeGreaterThanOrEqual(5);
    expect(family.shortcuts).toBeTypeOf("function");
  });

  test("a seed gives the same tasks on any machine", () => {
    const ids = levels.map((level) => generate(family, level, 3, { seed: 7 })[2].task_id);
    expect(ids.map((id) => id.slice(-12)).join(" ")).toMatchSnapshot();
  });

  test("neighbouring seeds share no stream", () => {
    const [first, second] = [1, 2].map((seed) => digestsOf(generate(family, 3, 50, { seed })));
    expect(first.filter((digest) => second.includes(digest))).toEqual([]);
  });

  describe.each(levels)("level %i", (level) => {
    test("both splits have tasks, and none in common", () => {
      const training = digestsOf(generate(family, level, 40));
      const evaluation = digestsOf(generate(family, level, 40, { split: "eval" }));
      expect(training.filter((digest) => evaluation.includes(digest))).toEqual([]);
    });

    test("every task has an answer that Lean accepts, and no guess wins often", async () => {
      const tasks = generate(family, level, SAMPLE);
      const references = tasks.map((task) => environment.reference(task.specification));
      const responses = references.map((reference) => reference.response ?? "no answer");
      expect(responses).not.toContain("no answer");
      const verdicts = await Promise.all(
        tasks
          .slice(0, costly ? 1 : SAMPLE)
          .map((task, i) => environment.verify({ ...task, response: responses[i] })),
      );
      expect(verdicts.filter((verdict) => verdict.reward !== 1)).toEqual([]);

      // Where several answers are right, one task's answer may also win tasks that have another.
      const constantWins = family.contract.accepts
        ? [...new Set(responses)]
            .slice(0, 12)
            .flatMap((response) =>
              references.filter((r) => r.accepts(response)).map(() => response),
            )
        : [];
      for (const { winner, share } of [greatestShare(responses), greatestShare(constantWins)]) {
        expect(share, winner).toBeLessThanOrEqual(level < 3 ? 0.15 : 0.03);
      }

      if (level < 3) return;
      const shortcutWins = tasks.flatMap((task, i) => {
        const { spec } = parser.parse(task.specification);
        const submission = family.contract.submission(spec);
        return Object.entries(family.shortcuts(spec))
          .filter(([, guess]) => guess && references[i].accepts(writeAnswer(guess, submission)))
          .map(([name]) => name);
      });
      const { winner, share } = greatestShare(shortcutWins);
      expect(share, winner).toBeLessThanOrEqual(0.2);
    });

    if (!costly || level === levels.length) {
      test("Lean and the reference solver agree on every control", async () => {
        for (const task of generate(family, level, costly ? 1 : CONTROLLED, { seed: 3 })) {
          const controls = environment.reference(task.specification).controls();
          const verdicts = await Promise.all(
            controls.map(({ response }) => environment.verify({ ...task, response })),
          );
          expect(controls.filter((control, i) => !agrees(control, verdicts[i]))).toEqual([]);
          expect(verdicts.map(({ status }) => status)).toContain("mathematical_rejection");
        }
      });
    }

    if (level >= 3) {
      test("there are over a million tasks", () => {
        const random = createRandom(family.name);
        const drawn = [];
        while (drawn.length < DRAWS) {
          const fields = family.draw(random, family.levels[level - 1]);
          if (fields) drawn.push(writeJson(fields));
        }
        expect(DRAWS - new Set(drawn).size).toBeLessThanOrEqual(MOST_REPEATS);
      });
    }
  });
});
