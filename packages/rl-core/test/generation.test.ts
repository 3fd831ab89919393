import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contracts, createEnvironment, defineFamily } from "../src/index.ts";

const few = defineFamily({
  name: "few",
  contract: contracts.evaluate,
  levels: [50, 20_000],
  draw: (random, most) => ({ expression: `${random.integer(1, most)} + 1` }),
});
const environment = createEnvironment({ families: [few] });
const generate = (options) => [
  ...environment.generate({ families: ["bounded_count"], perFamily: 30, ...options }),
];

function take(stream, count) {
  return Array.from({ length: count }, () => stream.next().value);
}

describe("generate", () => {
  test("a longer run starts with the shorter one, and has no repeats", () => {
    const tasks = generate({ perFamily: 500 });
    expect(tasks.slice(0, 30)).toEqual(generate());
    expect(new Set(tasks.map((task) => task.task_id)).size).toBe(500);
  });

  test("no seed puts a training task in eval", () => {
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom(undefined, "eval"), (seed, split) => {
        for (const { specification } of generate({
          families: ["few"],
          perFamily: 3,
          seed,
          split,
        })) {
          expect(environment.splitOf(specification)).toBe(split ?? "train");
        }
      }),
    );
  });

  test("spacing and the order of commutative operands do not change the split", () => {
    fc.assert(
      fc.property(fc.nat(999), fc.nat(999), fc.nat(999), (a, b, c) => {
        const splits = [`${a}*x + ${b} > ${c} and x != 2`, `2!=x\tand\n${c}<(${b}+x*${a})`].map(
          (expression) => environment.splitOf({ kind: "count", expression, start: 0, stop: 9 }),
        );
        expect(splits[0]).toBe(splits[1]);
      }),
    );
  });

  test("excluded tasks are left out", () => {
    const exclude = generate().map((task) => task.specification_digest);
    expect(
      generate({ exclude }).filter((task) => exclude.includes(task.specification_digest)),
    ).toEqual([]);
  });

  test("asking for more tasks than exist is an error, long before they run out", () => {
    expect(() => generate({ families: ["few"], perFamily: 50 })).toThrow(
      /few at level 1 has about \d+ tasks, not 50/,
    );
    const drawn = [];
    expect(() => {
      for (const task of environment.generate({ families: ["few"], level: 2, perFamily: 10 ** 6 }))
        drawn.push(task);
    }).toThrow("not 1000000");
    expect(drawn.length).toBeLessThan(4000);
  });

  test.each([
    [{ families: ["nope"] }, 'no family "nope"'],
    [
      { families: ["bounded_count"], level: 99 },
      "the level of bounded_count must be a whole number from 1 to",
    ],
    [{ perFamily: 10 ** 12 }, "the number of tasks per family must be"],
    [{ split: "test" }, "split must be train or eval"],
    [{ format: "loose" }, "format must be strict or reasoning"],
  ])("%j is refused", (options, message) => {
    expect(() => environment.generate({ perFamily: 1, ...options })).toThrow(message);
  });
});

describe("stream", () => {
  test("every stretch of it holds the families in proportion to their weights", () => {
    const stream = environment.stream({ families: { bounded_count: 3, bounded_sum: 1 } });
    for (let stretch = 0; stretch < 20; stretch++) {
      expect(take(stream, 4).filter((task) => task.family === "bounded_sum")).toHaveLength(1);
    }
    expect(() => environment.stream({ families: { bounded_sum: 0 } })).toThrow("positive number");
  });

  test("it goes on past a small family's end, within its split", () => {
    const tasks = take(environment.stream({ families: ["few"], split: "eval" }), 200);
    expect(new Set(tasks.map((task) => environment.splitOf(task.specification)))).toEqual(
      new Set(["eval"]),
    );
  });
});

describe("curriculum", () => {
  function train(statuses, options = {}) {
    const curriculum = environment.curriculum({ window: 4, ...options });
    const stream = environment.stream({ families: ["few"], level: curriculum });
    for (const status of statuses) curriculum.record(stream.next().value, { status });
    return stream.next().value.level;
  }
  const times = (count, status) => Array(count).fill(status);

  test("passes move a family up, as far as its top level", () => {
    expect(train(times(3, "checked_success"))).toBe(1);
    expect(train(times(4, "checked_success"))).toBe(2);
    expect(train(times(20, "checked_success"))).toBe(2);
  });

  test("wrong and malformed answers move it down", () => {
    expect(
      train([...times(2, "invalid_input"), ...times(2, "mathematical_rejection")], { start: 2 }),
    ).toBe(1);
  });

  test("operational errors move nothing", () => {
    expect(train(times(20, "operational_error"), { start: { few: 2 } })).toBe(2);
    expect(
      train([...times(3, "checked_success"), ...times(9, "operational_error"), "checked_success"]),
    ).toBe(2);
  });

  test("late verdicts from a level that was left do not count", () => {
    const curriculum = environment.curriculum({ window: 1, start: 2 });
    curriculum.record({ family: "few", level: 1 }, { status: "invalid_input" });
    expect(curriculum.levels().few).toBe(2);
  });
});

test("a name cannot be taken twice", () => {
  expect(() => createEnvironment({ families: [{ ...few, name: "bounded_sum" }] })).toThrow(
    'already a family "bounded_sum"',
  );
  expect(() => createEnvironment({ contracts: [{ ...contracts.count }] })).toThrow(
    'already a contract "count"',
  );
});
