import type { Value } from "@mathcheck/engine";
import { z } from "zod";
import { writeJson } from "../../json/write.ts";
import { expectWithin, type Limits } from "../../limits.ts";
import { referenceFunction, withBigints } from "../../reference/evaluate.ts";
import { type Shape, shape } from "../../response/shape.ts";
import { defineContract, type SpecOf } from "../../specification/contract.ts";
import { namedData } from "../../specification/fields.ts";
import { display, explainNotation } from "./notation.ts";
import { RESPONSE_OVERHEAD } from "./relation.ts";
import { arrange, cellsOf, findWitness } from "./search/witness.ts";
import { namesProblem } from "./variables.ts";

const MAX_DIMENSIONS = 6;
const MAX_DATA_NAMES = 100;

const fields = {
  expression: z.string(),
  shape: z
    .array(z.int().positive())
    .max(MAX_DIMENSIONS, `expected at most ${MAX_DIMENSIONS} lengths`),
  data: namedData,
};
export type Puzzle = SpecOf<typeof fields>;

/** Integers of a given shape that satisfy a predicate. No search shows that there are any. */
export const witness = defineContract({
  kind: "witness",
  scope: "encoded_predicate_of_submitted_witness",
  fields,
  validate(spec, limits) {
    expectSubmittable(spec.shape, limits);
    const names = Object.keys(spec.data);
    return names.length > MAX_DATA_NAMES
      ? `data: expected at most ${MAX_DATA_NAMES} names, found ${names.length}`
      : namesProblem("data", ["answer", ...names]);
  },
  prompt({ expression, shape, data }) {
    // Sorted, since the order of keys is no part of a specification.
    const given = Object.entries(data)
      .map(([name, value]) => `    ${name} = ${writeJson(value)}`)
      .sort();
    return (
      (given.length > 0 ? `Let\n\n${given.join("\n")}\n\n` : "") +
      `Find ${describeShape(shape)}, called answer, such that${display(expression)}` +
      explainNotation(expression) +
      "\n\nIf there are several, give any one."
    );
  },
  submission: (spec) => ({
    answer: spec.shape.reduceRight<Shape>(
      (item, length) => shape.list(item, { length }),
      shape.integer(),
    ),
  }),
  obligation({ expression, data }) {
    // The prefix keeps a user's names apart from the obligation's own.
    const given = Object.entries(data).map(([name, value]) => [`data_${name}`, value] as const);
    const variables = ["answer", ...Object.keys(data)];
    const inputs = ["answer", ...given.map(([name]) => name)].join(", ");
    return {
      data: Object.fromEntries(given),
      expressions: { expression: { text: expression, variables, type: "condition" } },
      answer: [{ require: `expression(${inputs})`, otherwise: "the predicate does not hold" }],
    };
  },
  solve: (spec) => ({ answer: findWitness(spec) }),
  accepts: ({ expression, data }, { answer }) =>
    referenceFunction<boolean>(expression, ["answer", ...Object.keys(data)])(
      answer,
      ...Object.values(data).map(withBigints),
    ),
  controls(spec, { answer }) {
    const cells = cellsOf(answer);
    const [first = 0n, last = 0n] = [cells[0], cells.at(-1)];
    const changed = (values: bigint[]): { answer: Value } => ({
      answer: arrange(spec.shape, (cell) => values[cell] ?? 0n),
    });
    return {
      first_one_more: changed(cells.with(0, first + 1n)),
      last_one_less: changed(cells.with(-1, last - 1n)),
      ends_swapped: changed(cells.with(0, last).with(-1, first)),
      reversed: changed(cells.toReversed()),
      negated: changed(cells.map((value) => -value)),
      zeros: changed(cells.map(() => 0n)),
    };
  },
});

function expectSubmittable(lengths: readonly number[], limits: Limits): void {
  expectWithin(limits, "certificateItems", Math.max(0, ...lengths), "a length in the shape");
  // One digit for each integer, with its commas and brackets.
  const shortest = lengths.reduceRight((bytes, length) => length * (bytes + 1) + 1, 1);
  const what = "the size in bytes of a response of this shape";
  expectWithin(limits, "responseBytes", shortest + RESPONSE_OVERHEAD, what);
}

function describeShape(lengths: readonly number[]): string {
  if (lengths.length === 0) return "an integer";
  const counted = lengths.map((length, i) => {
    const noun = i === lengths.length - 1 ? "integer" : "list";
    return `${length} ${noun}${length === 1 ? "" : "s"}`;
  });
  return `a list of ${counted.join(" of ")}`;
}
