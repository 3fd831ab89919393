import { countTuples } from "../../contracts/expressions/count-tuples.ts";
import { defineFamily } from "../../generation/family.ts";
import { drawBox, drawPoint } from "./box.ts";
import { dot, drawNonzero, type RangeLevel } from "./drawing.ts";
import { combination } from "./writing.ts";

type Monomial = "x" | "y" | "z" | "x*y" | "y*z" | "x**2" | "y**2" | "z**2";

interface Level extends RangeLevel {
  readonly monomials: readonly Monomial[];
  /** The largest coefficient. */
  readonly most: number;
  readonly isSigned?: boolean;
}

const LINEAR = ["x", "y", "z"] as const;

const levels: readonly Level[] = [
  { start: [0, 4], length: [2, 2], monomials: LINEAR, most: 2 },
  { start: [0, 4], length: [3, 4], monomials: LINEAR, most: 5 },
  { start: [-3, 5], length: [5, 8], monomials: LINEAR, most: 12, isSigned: true },
  { start: [-6, 6], length: [9, 13], monomials: ["x*y", "x", "z"], most: 12, isSigned: true },
  {
    start: [-12, 0],
    length: [14, 19],
    monomials: ["x**2", "y**2", "z**2"],
    most: 7,
    isSigned: true,
  },
  {
    start: [-15, 0],
    length: [19, 23],
    monomials: ["x**2", "x*y", "y*z", "z**2", "y"],
    most: 7,
    isSigned: true,
  },
];

/** Every solution in a box of a linear or quadratic equation in three integers. */
export const diophantineTriples = defineFamily({
  name: "diophantine_triples",
  contract: countTuples,
  levels,
  draw(random, level) {
    const variables = drawBox(random, 3, level);
    const values = monomialsAt(drawPoint(random, variables));
    const coefficients = level.monomials.map((_, i) =>
      level.isSigned && i > 0 ? drawNonzero(random, level.most) : random.integer(1, level.most),
    );
    const left = combination(...level.monomials.map((m, i) => [coefficients[i] ?? 0, m] as const));
    const right = dot(
      coefficients,
      level.monomials.map((monomial) => values[monomial]),
    );
    return { expression: `${left} == ${right}`, variables };
  },
  shortcuts: ({ variables }) => ({
    none: { answer: 0, tuples: [] },
    origin: { answer: 1, tuples: [[0, 0, 0]] },
    lowest_corner: { answer: 1, tuples: [variables.map(({ start }) => start)] },
    highest_corner: { answer: 1, tuples: [variables.map(({ stop }) => stop - 1)] },
  }),
});

function monomialsAt([x = 0, y = 0, z = 0]: readonly number[]): Record<Monomial, number> {
  return { x, y, z, "x*y": x * y, "y*z": y * z, "x**2": x * x, "y**2": y * y, "z**2": z * z };
}
