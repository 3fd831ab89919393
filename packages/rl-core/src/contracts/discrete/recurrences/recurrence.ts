import { z } from "zod";
import { referenceFunction } from "../../../reference/evaluate.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";
import { exactInteger } from "../../../specification/fields.ts";
import { display, explainNotation } from "../../expressions/notation.ts";
import { expectListable } from "../lists.ts";
import { bumped, submittableState, submittableStates } from "./states.ts";

const MAX_TERMS = 2000;
const VARIABLES = ["n", "a"];

/**
 * The first terms of an integer sequence, each given by `rule` from its index `n` and the list `a`
 * of those before it. Complete means that every term is compared, not only the last.
 */
export const recurrence = defineContract({
  kind: "recurrence",
  scope: "encoded_recurrence_at_every_term",
  fields: {
    initial: z.array(exactInteger).min(1),
    rule: z.string(),
    terms: z.int().max(MAX_TERMS),
  },
  validate({ initial, terms }, limits) {
    expectListable(terms, limits);
    if (terms > initial.length) return undefined;
    return `terms: expected more than the ${initial.length} that are given, found ${terms}`;
  },
  prompt: ({ initial, rule, terms }) =>
    `A sequence starts with ${initial.map((term, n) => `a[${n}] = ${term}`).join(", ")}. ` +
    `For n >= ${initial.length},` +
    display(`a[n] = ${rule}`) +
    (/\ba\b(?!\s*\[)/.test(rule) ? "\n\nBy itself, a is the list of the terms before a[n]." : "") +
    explainNotation(rule) +
    `\n\nList all ${terms} terms from a[0] to a[${terms - 1}], in order.`,
  submission: ({ terms }) => ({ answer: shape.list(shape.integer("term"), { length: terms }) }),
  obligation: ({ initial, rule, terms }, limits) => ({
    data: { initial, terms },
    expressions: { rule: { text: rule, variables: VARIABLES, type: "number" } },
    task: [
      {
        let: "sequence",
        be: "reduce(lambda a, n: a + [rule(n, a)], range(len(initial), terms), initial)",
      },
      ...submittableStates("for x in sequence", { count: terms, rows: 1 }, limits),
    ],
    answer: [{ require: "answer == sequence", otherwise: "a term is wrong" }],
  }),
  solve({ initial, rule, terms }) {
    const next = referenceFunction(rule, VARIABLES);
    const answer = initial.map(BigInt);
    while (answer.length < terms) {
      answer.push(submittableState(next(BigInt(answer.length), answer)));
    }
    return { answer };
  },
  controls: ({ terms }, { answer }) => ({
    wrong_first: { answer: bumped(answer, 0) },
    right_last_wrong_middle: { answer: bumped(answer, terms - 2) },
    wrong_last: { answer: bumped(answer, terms - 1) },
    only_last_right: { answer: answer.map((term, n) => (n === terms - 1 ? term : 0)) },
    last_omitted: { answer: answer.slice(0, -1) },
  }),
});
