import { add, type Exact, multiply } from "../../../reference/numbers.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";
import { eliminate } from "./elimination.ts";
import {
  describeElements,
  describeField,
  elementShape,
  fieldSource,
  modulusField,
} from "./field.ts";
import {
  ELIMINATION_FUNCTIONS,
  displayMatrix,
  identity,
  squareMatrixField,
  transposed,
} from "./matrix.ts";

/** Complete means that every entry of the product is the identity's. One side implies the other. */
export const matrixInverse = defineContract({
  kind: "matrix_inverse",
  scope: "encoded_matrix_inverse_every_entry",
  fields: { matrix: squareMatrixField, modulus: modulusField },
  prompt: ({ matrix, modulus }) =>
    `Find the inverse, ${describeField(modulus)}, of the matrix whose rows are` +
    `${displayMatrix(matrix)}Give it as the list of its rows. ${describeElements(modulus)}`,
  submission: ({ matrix: { length }, modulus }) => ({
    answer: shape.list(shape.list(elementShape(modulus, "entry"), { length }), { length }),
  }),
  obligation({ matrix, modulus }) {
    const field = fieldSource(modulus);
    return {
      data: { matrix, size: matrix.length, ...field.data },
      functions: { ...field.functions, ...ELIMINATION_FUNCTIONS },
      task: [
        ...field.task,
        { require: "determinant(matrix) != 0", otherwise: "the matrix is singular" },
      ],
      answer: [
        {
          require: "all(reduced(entry) == entry for row in answer for entry in row)",
          otherwise: "an entry is not below the modulus",
        },
        {
          require:
            "all(reduced(sum(matrix[i][k] * answer[k][j] for k in range(size))) == int(i == j)" +
            " for i in range(size) for j in range(size))",
          otherwise: "the matrix times the answer is not the identity",
        },
      ],
    };
  },
  solve({ matrix, modulus }) {
    const size = matrix.length;
    const augmented = identity(size).map((unit, i) => [...(matrix[i] ?? []), ...unit]);
    const echelon = eliminate(augmented, modulus);
    if (echelon?.pivots[size - 1] !== size - 1) return undefined;
    return { answer: echelon.rows.map((row) => row.slice(size)) };
  },
  controls({ matrix, modulus = 0 }, { answer }) {
    const lastPlus = (amount: bigint): { answer: (readonly Exact[])[] } => {
      const row = answer.at(-1) ?? [];
      return { answer: answer.with(-1, row.with(-1, add(row.at(-1) ?? 0n, amount))) };
    };
    return {
      transposed: { answer: transposed(answer) },
      doubled: { answer: answer.map((row) => row.map((entry) => multiply(entry, 2n))) },
      identity: { answer: identity(matrix.length) },
      last_entry_off: lastPlus(1n),
      not_reduced: lastPlus(BigInt(modulus)),
    };
  },
});
