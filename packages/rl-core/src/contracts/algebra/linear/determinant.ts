import { integerOf } from "../../../reference/numbers.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";
import { eliminate } from "./elimination.ts";
import { describeField, fieldSource, modulusField } from "./field.ts";
import { DETERMINANT_FUNCTIONS, displayMatrix, squareMatrixField } from "./matrix.ts";

/** Lean computes the determinant exactly, and the answer must equal it or its least residue. */
export const determinant = defineContract({
  kind: "determinant",
  scope: "encoded_matrix_exact_determinant",
  fields: { matrix: squareMatrixField, modulus: modulusField },
  prompt: ({ matrix, modulus }) =>
    `Find the determinant of the matrix with the rows${displayMatrix(matrix)}` +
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
      functions: { ...field.functions, ...DETERMINANT_FUNCTIONS },
      task: [...field.task, { let: "value", be: "reduced(determinant(matrix))" }],
      answer: [{ require: "answer == value", otherwise: "the answer is not the determinant" }],
    };
  },
  solve({ matrix, modulus }) {
    const echelon = eliminate(matrix, modulus);
    return (
      echelon && { answer: echelon.pivots.length < matrix.length ? 0n : integerOf(echelon.scale) }
    );
  },
  controls: ({ modulus = 0 }, { answer }) => ({
    negated: { answer: BigInt(modulus) - answer },
    not_reduced: { answer: answer + BigInt(modulus) },
    one_more: { answer: answer + 1n },
    singular: { answer: 0 },
  }),
});
