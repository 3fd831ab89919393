import { z } from "zod";
import { programOutput } from "../../response/program.ts";
import { defineContract } from "../../specification/contract.ts";
import { exactInteger } from "../../specification/fields.ts";

/** Lean's time to compile even a table of the values grows with their number. */
const MOST_VALUES = 1000;

// No message may quote a value, which could be a held-out one.
const observations = z
  .array(exactInteger.refine((value) => value >= 0, "expected a nonnegative integer"))
  .min(1, "expected at least one value");

/** A Lean function that agrees with the shown values of a sequence, and with those that follow. */
export const sequence = defineContract({
  kind: "sequence",
  scope: "finite_range_agreement_with_observations_only",
  fields: {
    train: observations,
    holdout: observations,
    /** Words for the prompt, on what kind of rule to look for. Nothing checks them. */
    rule: z.string().min(1).optional(),
  },
  validate({ train, holdout }) {
    const count = train.length + holdout.length;
    return count > MOST_VALUES
      ? `expected at most ${MOST_VALUES} values, found ${count}`
      : undefined;
  },
  prompt({ train, holdout, rule }) {
    return [
      "A sequence of natural numbers begins:",
      train.map((value, n) => `f(${n}) = ${value}`).join("\n"),
      ...(rule ? [rule] : []),
      `Define f in Lean 4. It is checked for n = 0 to ${train.length + holdout.length - 1}: ` +
        "on the values above, and on the later ones, which are held out. " +
        "Passing means agreement on that finite range only.",
    ].join("\n\n");
  },
  submission: ({ train, holdout }) => programOutput(train.length + holdout.length),
  obligation: ({ train, holdout }) => ({
    data: { train, holdout },
    answer: [
      {
        require: "all(values[n] == train[n] for n in range(len(train)))",
        otherwise: "f differs from a shown value",
      },
      {
        require: "all(values[len(train) + n] == holdout[n] for n in range(len(holdout)))",
        otherwise: "f differs from a held-out value",
      },
    ],
  }),
  solve: ({ train, holdout }) => ({ values: [...train, ...holdout] }),
  controls: ({ train }, { values }) => ({
    shown_values_only: { values: train },
    off_by_one: { values: values.map((value) => value + 1n) },
    last_value_wrong: { values: values.with(-1, (values.at(-1) ?? 0n) + 1n) },
  }),
});
