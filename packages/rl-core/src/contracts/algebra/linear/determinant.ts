import { integerOf } from "../../../reference/numbers.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";
import { describeField, fieldOf, fieldSource, modulusField } from "./field.ts";
import { ELIMINATION_FUNCTIONS, displayMatrix, type Matrix, squareMatrixField } from "./matrix.ts";

/** Lean computes the determinant exactly, and the answer must equal it or its least residue. */
export const determinant = defineContract({
  kind: "determinant",
  scope: "encoded_matrix_exact_determinant",
  fields: { matrix: squareMatrixField, modulus: modulusField },
  prompt: ({ matrix, modulus }) =>
    `Find the determinant of the matrix whose rows are${displayMatrix(matrix)}` +
    (modulus === undefined
      ? "Give its exact value."
      : `Give it ${describeField(modulus)}, as an integer from 0 to ${modulus - 1}.`),
  submission: ({ modulus }) => ({
    answer: modulus === undefined ? shape.integer() : shape.natural(),
  }),
  obligation({ matrix, modulus }) {
    const field = fieldSource(modulus);
    return {
      data: { matrix, ...field.data },
      functions: { ...field.functions, ...ELIMINATION_FUNCTIONS },
      task: [...field.task, { let: "value", be: "determinant(matrix)" }],
      answer: [{ require: "answer == value", otherwise: "the answer is not the determinant" }],
    };
  },
  solve({ matrix, modulus }) {
    const field = fieldOf(modulus);
    return field && { answer: integerOf(field.reduced(determinantByTraces(matrix))) };
  },
  controls: ({ modulus = 0 }, { answer }) => ({
    negated: { answer: BigInt(modulus) - answer },
    not_reduced: { answer: answer + BigInt(modulus) },
    one_more: { answer: answer + 1n },
    singular: { answer: 0 },
  }),
});

/** Faddeev and LeVerrier's recurrence, B(k + 1) = A (B(k) - I trace(B(k)) / k). It has no pivots. */
function determinantByTraces(matrix: Matrix): bigint {
  const first = matrix.map((row) => row.map(BigInt));
  let [term, coefficient] = [first.map((row) => row.map(() => 0n)), -1n];
  for (let k = 1n; k <= matrix.length; k++) {
    term = first.map((row) =>
      row.map((entry, j) =>
        row.reduce((sum, a, i) => sum + a * (term[i]?.[j] ?? 0n), -coefficient * entry),
      ),
    );
    coefficient = term.reduce((trace, row, i) => trace + (row[i] ?? 0n), 0n) / k;
  }
  return matrix.length % 2 === 1 ? coefficient : -coefficient;
}
