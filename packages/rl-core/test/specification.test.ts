import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson, createEnvironment, readJson, writeJson } from "../src/index.ts";

const environment = createEnvironment();
const COUNT = { kind: "count", expression: "x % 4 == 1", start: 2, stop: 30 };
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

test("the digest is of the text that Python's json.dumps writes with sorted keys", () => {
  const text = '{"expression": "x % 4 == 1", "kind": "count", "start": 2, "stop": 30}';
  const task = environment.task(COUNT, { family: "mine" });
  expect(task.specification_digest).toBe(sha256(text));
  expect(task.task_id).toBe(`spec_mine_${sha256(text).slice(0, 12)}`);
  expect(canonicalJson({ b: ["é\n\x7f😀"], a: 2n ** 64n })).toBe(
    '{"a": 18446744073709551616, "b": ["\\u00e9\\n\\u007f\\ud83d\\ude00"]}',
  );
});

test("evaluate counts its two zeros, and defaults are left out", () => {
  const { specification } = environment.task({
    kind: "evaluate",
    expression: "1",
    answer_type: "natural",
  });
  expect(specification).toEqual({ kind: "evaluate", expression: "1", start: 0, stop: 0 });
  const minimum = { ...COUNT, kind: "minimum" };
  expect(environment.task({ ...minimum, allow_none: false })).toEqual(environment.task(minimum));
  expect(environment.task({ ...minimum, allow_none: true }).specification.allow_none).toBe(true);
});

test("a task is frozen, and has no tie to the caller's object", () => {
  const mine = { ...COUNT };
  const task = environment.task(mine);
  mine.stop = 31;
  expect(task.specification.stop).toBe(30);
  expect(() => (task.specification.stop = 31)).toThrow(TypeError);
  expect(environment.task(mine).specification.stop).toBe(31);
});

test("the prompt comes from the specification, and states its format", () => {
  const { prompt } = environment.task(COUNT);
  expect(prompt).toContain("2 <= x < 30");
  expect(prompt).toContain("x % 4 == 1");
  expect(prompt).toContain("nothing before or after");
  expect(environment.task(COUNT, { format: "reasoning" }).prompt).toContain("may reason first");
});

test.each([
  [{ ...COUNT, answer: 7 }, 'unknown field "answer"'],
  [writeJson(COUNT).replace("{", '{"__proto__": 1, '), 'unknown field "__proto__"'],
  [{ ...COUNT, kind: "toString" }, "kind: expected one of"],
  [{ ...COUNT, stop: undefined }, "stop: this field is missing"],
  [writeJson(COUNT).replace("30", "30.0"), 'stop: expected an integer, found "30.0"'],
  [writeJson(COUNT).replace("{", '{"stop": 9, '), 'the key "stop" appears twice'],
  [{ ...COUNT, stop: true }, "stop: "],
  [{ ...COUNT, stop: 10n ** 20n }, "stop: this integer is too large"],
  [{ ...COUNT, start: -1 }, "start: "],
  [{ ...COUNT, start: 31 }, "starts at 31, after its stop at 30"],
  [{ ...COUNT, kind: "minimum", start: 30 }, "the range of x is empty"],
  [{ kind: "evaluate", expression: "1", stop: 3 }, "stop: "],
  [{ ...COUNT, start: 0, stop: 10 ** 7 + 1 }, "past the limit of 10000000 (domainPoints)"],
  [{ ...COUNT, start: 10 ** 12, stop: 10 ** 12 + 1 }, "past the limit of 1000000000000 (bound)"],
  ["[1]", "expected a JSON object"],
])("case %# is refused with its cause", (specification, message) => {
  expect(() => environment.task(specification)).toThrow(message);
});

test("limits can be changed, and a wrong one is named", () => {
  const wide = { ...COUNT, stop: 2 * 10 ** 7 };
  expect(createEnvironment({ limits: { domainPoints: 10 ** 8 } }).task(wide).specification).toEqual(
    wide,
  );
  expect(() => createEnvironment({ limits: { points: 1 } })).toThrow('unknown limit "points"');
  expect(() => createEnvironment({ limits: { bits: -1 } })).toThrow("the limit bits must be");
});

test("JSON survives writing and reading", () => {
  const leaf = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.integer(),
    fc.bigInt({ min: 2n ** 53n }),
    fc.constant(null),
  );
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.array(leaf), { noNullPrototype: true }), (value) => {
      expect(writeJson(readJson(writeJson(value)))).toBe(writeJson(value));
      expect(canonicalJson(readJson(canonicalJson(value)))).toBe(canonicalJson(value));
    }),
  );
});

test("the reference solver gives up on runaway work that the estimate misses", () => {
  const small = createEnvironment({ limits: { taskSteps: 10_000 } });
  const expression = "sum(range(gcd(10**12, 0)))";
  expect(() => small.reference({ kind: "evaluate", expression })).toThrow(
    "the reference solver needs more than 10000 steps",
  );
});
