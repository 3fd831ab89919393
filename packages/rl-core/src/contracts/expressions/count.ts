import { shape } from "../../response/shape.ts";
import { defineContract } from "../../specification/contract.ts";
import {
  describeInterval,
  foldInterval,
  intervalFields,
  intervalProblem,
  intervalSource,
} from "./interval.ts";
import { display, explainNotation } from "./notation.ts";

/** How many integers of a range satisfy a condition. */
export const count = defineContract({
  kind: "count",
  fields: intervalFields,
  validate: intervalProblem,
  prompt: (spec) =>
    `How many integers x with ${describeInterval(spec)} satisfy this condition?` +
    display(spec.expression) +
    explainNotation(spec.expression),
  submission: () => ({ answer: shape.natural() }),
  obligation: (spec) => ({
    ...intervalSource(spec, "condition"),
    task: [{ let: "count", be: "sum(1 for x in range(start, stop) if expression(x))" }],
    answer: [{ require: "answer == count", otherwise: "the answer is not the count" }],
  }),
  solve: (spec) => ({ answer: foldInterval(spec, 0, (total, holds) => total + Number(holds)) }),
  controls: ({ start, stop }, { answer }) => ({
    one_more: { answer: answer + 1n },
    one_less: { answer: answer - 1n },
    complement: { answer: BigInt(stop - start) - answer },
  }),
});
