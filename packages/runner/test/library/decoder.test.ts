import { encodeJob, Fraction } from "@mathcheck/engine";
import fc from "fast-check";
import { expect, test } from "vitest";

import { EFFORT } from "../../../../tooling/test/fuzz.ts";
import * as build from "../../../engine/test/lean/formulas.ts";
import { judge } from "./isolated.ts";

const JOBS_AT_ONCE = 1500;
const BUDGET = { bits: 256, taskSteps: 20_000, answerSteps: 20_000 };
const LIMITS = `[${Object.values(BUDGET).join()},`;

/** The codes that a formula of each size may start with. */
const upTo = (count) => [...Array(count).keys()];
const CODES = { 2: upTo(13), 3: [...upTo(18), 20], 4: [...upTo(6), 20, 21], 5: [20] };

const integer = fc.oneof(
  fc.bigInt(-3n, 25n),
  fc
    .tuple(
      fc.constantFrom(2n ** 31n, 2n ** 63n, 2n ** 64n, 10n ** 18n, 10n ** 37n),
      fc.bigInt(-1n, 1n),
    )
    .map(([edge, offset]) => edge + offset),
  fc.bigInt(),
);

/** The text of formulas that are mostly well formed, with no regard for types or scopes. */
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3, depthSize: "small" },
    fc.oneof(integer, fc.constantFrom("true", "-7/2", "[0]", "[1]", "[9]", "[20,[1,[]]]")),
    ...Object.entries(CODES).map(([size, codes]) =>
      fc
        .tuple(fc.constantFrom(...codes, ...codes, 19), ...Array(size - 1).fill(tie("formula")))
        .map((parts) => `[${parts.join()}]`),
    ),
  ),
}));

/** Edits leave the budget alone, since a job may take as long as its budget says. */
const job = fc
  .tuple(
    fc.tuple(formula, formula, integer),
    fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom("", ..."[],-/0129 té.", "[]", "true")), {
      maxLength: 2,
    }),
  )
  .map(([[task, answer, value], edits]) =>
    edits.reduce((text, [place, cut, piece]) => {
      const at = LIMITS.length + (place % (text.length - LIMITS.length));
      return text.slice(0, at) + piece + text.slice(at + cut);
    }, `${LIMITS}1,[[0,${task}]],[[1,${answer}]],[[${value}],[[]]]]`),
  );

/** A second reader of the format: how many candidates a job has, or undefined if it is none. */
function candidatesIn(text) {
  const numbers = /-?\d+(\/\d+)?/g;
  if (/[^\d[\],/-]/.test(text.replace(/true|false/g, ""))) return undefined;
  let fields;
  try {
    fields = JSON.parse(
      text.replace(
        numbers,
        (number) => `"${new Fraction(...number.split("/").map(BigInt)).toFraction()}"`,
      ),
    );
  } catch {
    return undefined;
  }
  const natural = (value) => (typeof value === "string" && /^\d+$/.test(value) ? +value : NaN);
  const every = (list, holds) => Array.isArray(list) && list.every(holds);
  const isFormula = (value) => {
    if (!Array.isArray(value)) return true;
    const code = natural(value[0]);
    if (value.length === 1) return code >= 0;
    if (value.length === 2 && code === 20) return true;
    return CODES[value.length]?.includes(code) && value.slice(1).every(isFormula);
  };
  const ofLength = (length) => (list) => Array.isArray(list) && list.length === length;
  const isStep = (step) => ofLength(2)(step) && natural(step[0]) <= 1 && isFormula(step[1]);
  const [, , , arity, task, answer, candidates] = fields;
  const isJob =
    fields.length === 7 &&
    natural(arity) >= 0 &&
    every(task, isStep) &&
    every(answer, isStep) &&
    every(candidates, ofLength(natural(arity)));
  return isJob ? candidates.length : undefined;
}

async function inRounds(arbitrary, perRound, check) {
  const { seed } = fc.readConfigureGlobal();
  for (let round = 0; round < EFFORT; round++) {
    await check(fc.sample(arbitrary, { numRuns: perRound, seed: seed + 7919 * round }));
  }
}

test("the decoder refuses exactly what a second reader refuses, and judges the rest", () =>
  inRounds(job, JOBS_AT_ONCE, async (jobs) => {
    const counts = (await judge(jobs)).map((line) =>
      line === "!" ? undefined : (line.match(/A|[ta]\d+[fux]/g) ?? []).length,
    );
    expect(jobs.filter((text, i) => counts[i] !== candidatesIn(text))).toEqual([]);
    expect(counts.filter(Boolean).length).toBeGreaterThan(JOBS_AT_ONCE / 10);
    expect(counts.filter((count) => !count).length).toBeGreaterThan(JOBS_AT_ONCE / 10);
  }));

test("the decoder reads a number of any length as Lean's arithmetic builds it from digits", () =>
  inRounds(fc.tuple(integer, fc.bigInt(1n, 10n ** 40n)), 200, async (pairs) => {
    const fromDigits = (whole) =>
      [...String(whole < 0n ? -whole : whole)].reduce(
        (total, digit) =>
          build.binary(
            whole < 0n ? "subtract" : "add",
            build.binary("multiply", total, 10),
            +digit,
          ),
        0,
      );
    const jobs = pairs.map(([p, q]) =>
      encodeJob(build.valueOf(build.binary("divide", fromDigits(p * q), fromDigits(q * q))), [
        [new Fraction(p, q)],
        [new Fraction(p + 1n, q)],
      ]),
    );
    expect(new Set(await judge(jobs))).toEqual(new Set(["A a0f"]));
  }));
