import { expect, test } from "vitest";
import { createEnvironment, Fraction } from "../../src/index.ts";

const environment = createEnvironment();
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const numberAfter = (words, rule) => Number(new RegExp(`${words} (\\d+)`).exec(rule)?.[1]);
const powers = (degree) => (n) => upTo(degree + 1).map((power) => n ** power);

/** Continues the shown values as a combination of `terms`; none if none fits, and throws if many do. */
function fit(train, count, terms, from = 0) {
  const values = train.map((value) => new Fraction(value));
  const row = (n) => terms(n, values).map((term) => new Fraction(term));
  let rows = upTo(train.length)
    .slice(from)
    .map((n) => [...row(n), values[n]]);
  const width = rows[0].length - 1;
  const pivots = new Map();
  const reduce = (vector, column, pivot) =>
    vector.map((x, i) => x.sub(pivot[i].mul(vector[column]).div(pivot[column])));
  for (const column of upTo(width)) {
    const pivot = rows.find((candidate) => !candidate[column].equals(0));
    if (!pivot) continue;
    pivots.set(column, pivot);
    rows = rows.map((other) => reduce(other, column, pivot));
  }
  if (rows.some((rest) => !rest[width].equals(0))) return [];
  while (values.length < count) {
    let next = [...row(values.length), new Fraction(0)];
    for (const [column, pivot] of pivots) next = reduce(next, column, pivot);
    if (next.slice(0, width).some((x) => !x.equals(0))) throw new Error("not determined");
    values.push(next[width].neg());
  }
  return [values.map(Number)];
}

/** Every continuation that the prompt's rule allows, found from the prompt's facts alone. */
const SOLVERS = {
  sequence_linear: (train, count) => fit(train, count, powers(1)),
  sequence_polynomial: (train, count, rule) =>
    fit(train, count, powers(numberAfter("degree", rule))),
  sequence_sum(train, count, rule) {
    const polynomial = powers(numberAfter("degree", rule) + 1);
    if (!rule.includes("r^k")) return fit(train, count, polynomial);
    return upTo(11).flatMap((r) =>
      fit(train, count, (n) => [...polynomial(n), BigInt(r + 2) ** BigInt(n)]),
    );
  },
  sequence_digit_sum(train, count, rule) {
    const [step, start] = /s\((\d+)\*n \+ (\d+)\)/.exec(rule).slice(1).map(Number);
    const bases = rule.includes("some base") ? upTo(9).map((base) => base + 2) : [10];
    const sum = (n, base) =>
      [...(step * n + start).toString(base)].reduce((s, digit) => s + Number(digit), 0);
    return bases.flatMap((base) => fit(train, count, (n) => [sum(n, base), n, 1]));
  },
  sequence_recurrence(train, count, rule) {
    const order = numberAfter(">=", rule);
    return fit(train, count, (n, values) => [...values.slice(n - order, n), 1], order);
  },
  sequence_modular_power(train, count, rule) {
    const told = numberAfter("mod", rule);
    const [x, y, z] = train;
    const moduli = told ? [told] : upTo(3000).map((above) => Math.max(...train) + 1 + above);
    // Each value is b times the one before it, plus a constant.
    return moduli.flatMap((m) =>
      ((z - y) ** 2 - (y - x) * (train[3] - z)) % m !== 0
        ? []
        : upTo(m).flatMap((b) => {
            const values = [x];
            while (values.length < count)
              values.push((((y + b * (values.at(-1) - x)) % m) + m) % m);
            return train.every((value, n) => value === values[n]) ? [values] : [];
          }),
    );
  },
};

test.each(Object.entries(SOLVERS))(
  "a %s prompt determines the held-out values",
  (family, solve) => {
    for (const level of [1, 2, 3, 4, 5]) {
      for (const { specification } of environment.generate({
        families: [family],
        level,
        perFamily: 12,
      })) {
        const { train, holdout, rule } = specification;
        const values = [...train, ...holdout];
        expect(solve(train, values.length, rule), `${rule} ${train}`).toEqual([values]);
      }
    }
  },
);
