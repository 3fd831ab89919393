import fc from "fast-check";
import { expect, test } from "vitest";
import { signTest } from "../src/statistics/paired.ts";
import { clusteredInterval, passAtK } from "../src/statistics/rates.ts";

const allOrNothing = (right, wrong, judged = 1) => [
  { judged, passed: judged, tasks: right },
  { judged, passed: 0, tasks: wrong },
];

// The expected values are those of scipy.stats.binomtest.
test.each([
  [0, 40, 0, 0.0880973],
  [10, 30, 0.1269148, 0.411962],
  [40, 0, 0.9119027, 1],
])(
  "with one rollout a task, %i right and %i wrong give Clopper–Pearson",
  (right, wrong, low, high) => {
    expect(clusteredInterval(allOrNothing(right, wrong))).toEqual(
      [low, high].map((it) => expect.closeTo(it, 6)),
    );
  },
);

test.each([
  [0, 0, 1],
  [6, 0, 0.03125],
  [5, 15, 0.0413895],
])("the sign test of %i against %i", (better, worse, p) => {
  expect(signTest(better, worse)).toBeCloseTo(p, 6);
});

test("copies of a rollout do not narrow the interval, and independent ones do", () => {
  const width = (clusters) => clusteredInterval(clusters).reduce((low, high) => high - low);
  const single = width(allOrNothing(10, 30));
  expect(width(allOrNothing(10, 30, 16))).toBeGreaterThanOrEqual(single);
  expect(width([{ judged: 16, passed: 4, tasks: 40 }])).toBeLessThan(single / 3);
});

const cluster = fc
  .tuple(fc.nat(5), fc.nat(5), fc.integer({ min: 1, max: 1000 }))
  .filter(([passed, failed]) => passed + failed > 0)
  .map(([passed, failed, tasks]) => ({ judged: passed + failed, passed, tasks }));

test("the interval holds the rate", () => {
  const property = fc.property(fc.array(cluster, { minLength: 1 }), (clusters) => {
    const sum = (key) => clusters.reduce((total, it) => total + it[key] * it.tasks, 0);
    const [low, high] = clusteredInterval(clusters);
    const rate = sum("passed") / sum("judged");
    return 0 <= low && low <= rate && rate <= high && high <= 1;
  });
  fc.assert(property);
});

test("pass@k is the share of a task's k-subsets that hold a pass", () => {
  const property = fc.property(cluster, fc.integer({ min: 1, max: 10 }), (task, k) => {
    const subsets = [...Array(2 ** task.judged).keys()].filter(
      (bits) => bits.toString(2).replaceAll("0", "").length === k,
    );
    const share = subsets.filter((bits) => bits % 2 ** task.passed > 0).length / subsets.length;
    expect(passAtK([task], k)).toEqual(k > task.judged ? null : expect.closeTo(share, 12));
  });
  fc.assert(property);
});
