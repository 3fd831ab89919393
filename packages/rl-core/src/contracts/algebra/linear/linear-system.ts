import { add, type Exact, floor, multiply, subtract } from "../../../reference/numbers.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract, type SpecOf } from "../../../specification/contract.ts";
import { displayLines, writeSum } from "../wording.ts";
import { eliminate } from "./elimination.ts";
import {
  describeElements,
  describeField,
  elementShape,
  fieldOf,
  fieldSource,
  modulusField,
} from "./field.ts";
import { ELIMINATION_FUNCTIONS, matrixField, vectorField } from "./matrix.ts";

const fields = { matrix: matrixField, right_side: vectorField, modulus: modulusField };
type System = SpecOf<typeof fields>;

/**
 * Any solution is accepted, so complete means that every equation holds. Lean first shows by
 * elimination that there is a solution: an inconsistent system is the task's fault.
 */
export const linearSystem = defineContract({
  kind: "linear_system",
  scope: "encoded_linear_system_one_solution",
  fields,
  validate: ({ matrix, right_side }) =>
    matrix.length === right_side.length
      ? undefined
      : `right_side: expected ${matrix.length} numbers, one a row, found ${right_side.length}`,
  prompt({ matrix, right_side, modulus }) {
    const unknowns = namesOfUnknowns(matrix[0]?.length ?? 0);
    const equations = matrix.map((row, i) => {
      const left = writeSum(row.map((coefficient, j) => [coefficient, unknowns[j] ?? ""]));
      return `${left} ${modulus === undefined ? "=" : "≡"} ${right_side[i] ?? 0}`;
    });
    return (
      `Solve ${describeField(modulus)}:${displayLines(equations)}` +
      `Give the values of ${unknowns.join(", ")}, in that order. If there are several solutions, ` +
      `any one will do. ${describeElements(modulus)}`
    );
  },
  submission: ({ matrix, modulus }) => ({
    answer: shape.list(elementShape(modulus, "value"), { length: matrix[0]?.length ?? 0 }),
  }),
  obligation(spec) {
    const field = fieldSource(spec.modulus);
    return {
      data: { equations: augmented(spec), unknowns: spec.matrix[0]?.length ?? 0, ...field.data },
      functions: { ...field.functions, ...ELIMINATION_FUNCTIONS },
      task: [
        ...field.task,
        {
          let: "leftovers",
          be:
            "reduce(lambda rows, column: cleared(rows, unit(rows[pivot_index(rows)]))," +
            " range(unknowns), in_field(equations))",
        },
        {
          require: "all(row == [0] for row in leftovers)",
          otherwise: "the system has no solution",
        },
      ],
      answer: [
        {
          require: "all(reduced(value) == value for value in answer)",
          otherwise: "a value is not below the modulus",
        },
        {
          require:
            "all(reduced(sum(row[j] * answer[j] for j in range(unknowns)) - row[unknowns]) == 0" +
            " for row in equations)",
          otherwise: "an equation does not hold",
        },
      ],
    };
  },
  solve: (spec) => solution(spec, 0n),
  accepts({ matrix, right_side, modulus }, { answer }) {
    const reduced = fieldOf(modulus)?.reduced;
    if (!reduced || answer.some((value) => reduced(value) !== value)) return false;
    return matrix.every((row, i) => {
      const left = row.map((a, j) => multiply(BigInt(a), answer[j] ?? 0n)).reduce(add);
      return reduced(subtract(left, BigInt(right_side[i] ?? 0))) === 0n;
    });
  },
  controls: (spec, { answer }) => ({
    another_solution: solution(spec, 1n),
    last_equation_off: solution(
      { ...spec, right_side: spec.right_side.with(-1, (spec.right_side.at(-1) ?? 0) + 1) },
      0n,
    ),
    reversed: { answer: answer.toReversed() },
    rounded: { answer: answer.map(floor) },
    not_reduced: { answer: answer.map((value) => add(value, BigInt(spec.modulus ?? 0))) },
    zeros: { answer: answer.map(() => 0) },
  }),
});

function augmented({ matrix, right_side }: System): number[][] {
  return matrix.map((row, i) => [...row, right_side[i] ?? 0]);
}

/** The solution in which every free unknown is `free`, if the system has one. */
function solution(system: System, free: bigint): { answer: Exact[] } | undefined {
  const unknowns = system.matrix[0]?.length ?? 0;
  const [echelon, field] = [eliminate(augmented(system), system.modulus), fieldOf(system.modulus)];
  if (!echelon || !field || echelon.pivots.includes(unknowns)) return undefined;
  const answer = Array.from({ length: unknowns }, (_, column) => {
    const row = echelon.rows[echelon.pivots.indexOf(column)];
    if (!row) return free;
    const freePart = row.slice(column + 1, -1).reduce(add, 0n);
    return field.reduced(subtract(row.at(-1) ?? 0n, multiply(free, freePart)));
  });
  return { answer };
}

function namesOfUnknowns(count: number): string[] {
  if (count <= 3) return ["x", "y", "z"].slice(0, count);
  return Array.from({ length: count }, (_, i) => `x_${i + 1}`);
}
