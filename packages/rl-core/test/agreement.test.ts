import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { agrees } from "../src/index.ts";
import { expressions } from "./arbitraries.ts";
import { leanEnvironment, respond } from "./support.ts";

const resident = leanEnvironment();
const oneshot = leanEnvironment({}, "oneshot");

function specifications(full) {
  const [closed, single, double] = [[], ["x"], ["x", "y"]].map((names) =>
    expressions(names, { full }),
  );
  // Some ranges are long enough for Lean's fast path, and some cross 2^31.
  const interval = fc
    .tuple(
      fc.constantFrom(0, 3, 2 ** 31 - 20, 10 ** 12 - 200),
      fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constant(150)),
    )
    .map(([start, length]) => ({ start, stop: start + length }));
  const answer_type = fc.constantFrom("natural", "integer", "rational");
  const over = (fields) =>
    fc.tuple(fc.record(fields), interval).map((parts) => Object.assign({}, ...parts));
  const rectangle = { x_start: 0, x_stop: 4, y_start: 2, y_stop: 6 };
  return fc.oneof(
    fc.record({ kind: fc.constant("evaluate"), expression: closed.number, answer_type }),
    over({ kind: fc.constant("sum"), expression: single.number, answer_type }),
    over({ kind: fc.constant("count"), expression: single.condition }),
    over({ kind: fc.constant("minimum"), expression: single.condition, allow_none: fc.boolean() }),
    double.condition.map((expression) => ({ kind: "count_pairs", expression, ...rectangle })),
  );
}

/** Compares Lean with the reference solver, and gives the statuses seen. */
async function compare(environment, specification, mostControls = Infinity) {
  const controls = environment.reference(specification).controls().slice(0, mostControls);
  if (controls.length === 0) {
    const pairs = specification.kind === "count_pairs" ? [] : undefined;
    const verdict = await environment.verify({
      specification,
      response: respond({ answer: 0, pairs }),
    });
    expect(verdict.status).toBe("unsupported_task");
    return [verdict.status];
  }
  const verdicts = await Promise.all(
    controls.map(({ response }) => environment.verify({ specification, response })),
  );
  expect(controls.filter((control, i) => !agrees(control, verdicts[i]))).toEqual([]);
  return verdicts.map(({ status }) => status);
}

describe.each([
  ["core", false],
  ["full", true],
])("random expressions of the %s language", (_, full) => {
  test("Lean and the reference solver agree on answers and near misses", async () => {
    const seen = [];
    await fc.assert(
      fc.asyncProperty(specifications(full), async (specification) => {
        seen.push(...(await compare(resident, specification)));
      }),
      { numRuns: Number(process.env.MATHCHECK_TEST_RUNS ?? 1200) },
    );
    for (const status of ["checked_success", "mathematical_rejection", "unsupported_task"]) {
      expect(seen.filter((one) => one === status).length).toBeGreaterThan(50);
    }
  });

  test("so does the one-shot backend", async () => {
    await fc.assert(
      fc.asyncProperty(specifications(full), async (specification) => {
        await compare(oneshot, specification, 2);
      }),
      { numRuns: 8, endOnFailure: true },
    );
  });
});

// Each value is what CPython gives, with exact fractions in place of floats.
test.each([
  ["-7 // 2", -4],
  ["7 % -3", -2],
  ["-2**2", -4],
  ["2**3**2", 512],
  ["0**0", 1],
  ["int(-7/2)", -3],
  ["7.5 // 2 + 7.5 % 2", "9/2"],
  ["(2/3)**2", "4/9"],
  ["pow(3, 5, -7)", -2],
  ["gcd(-12, 18, 8) + lcm(-4, 6) + gcd()", 14],
  ["comb(3, 5) + comb(10**12, 2) % 7", 0],
  ["isqrt(10**40 - 1)", 10n ** 20n - 1n],
  ["sum(range(10, 0, -3)) + len(range(5, 2))", 22],
  ["digits(0)[0] + digits(907)[0]", 9],
  ["int(4 in range(10, 0, -3)) + int(10**20 not in range(10**30))", 1],
  ["int(any(6 // i > 5 for i in [1, 0]))", 1],
  ["int([1, 2] < [1, 2, 0] < [2])", 1],
  ["sum(x for x in [x for x in range(4)] for x in [x, 10])", 46],
  [`${"2-1+".repeat(2499)}1000`, 3499],
  [`${"3/2*".repeat(40)}2**40`, 3n ** 40n],
])("%.60s has Python's value", async (expression, answer) => {
  const specification = { kind: "evaluate", expression, answer_type: "rational" };
  const response = respond({ answer });
  expect(resident.reference(specification).accepts(response)).toBe(true);
  expect((await resident.verify({ specification, response })).status).toBe("checked_success");
});

test.each([
  "1 // 0",
  "1 % (2 - 2)",
  "0 * (1 / 0)",
  "2**-1",
  "4**0.5",
  "isqrt(-1)",
  "max([])",
  "[1][1]",
  "[1][-1]",
  "factorial(-1)",
  "comb(-1, 0)",
  "gcd(1/2, 2)",
  "pow(2, 3, 0)",
  "len(digits(-1))",
  "sum(range(1, 5, 0))",
  "sum(range(2.5))",
  "int(any([6 // i > 5 for i in [1, 0]]))",
  "sum(a for a, b in [[1]])",
])("%s is undefined, which is the task's fault", async (expression) => {
  const specification = { kind: "evaluate", expression, answer_type: "rational" };
  expect(resident.reference(specification).response).toBeUndefined();
  expect(await resident.verify({ specification, response: respond({ answer: 0 }) })).toMatchObject({
    status: "unsupported_task",
    reason: "undefined_value",
  });
});
