import { witness } from "../../contracts/expressions/witness.ts";
import { defineFamily } from "../../generation/family.ts";
import { ascending, drawDistinct } from "./drawing.ts";

const levels = [
  { length: 3, most: 24 },
  { length: 5, most: 12 },
  { length: 8, most: 14 },
  { length: 11, most: 16 },
  { length: 15, most: 19 },
  { length: 20, most: 24 },
];

/** An order of given numbers in which neighbours differ by given amounts. */
export const gapSequence = defineFamily({
  name: "gap_sequence",
  contract: witness,
  levels,
  draw(random, { length, most }) {
    const planted = drawDistinct(random, length, [1, most]);
    const gaps = planted.slice(1).map((value, i) => Math.abs(value - (planted[i] ?? 0)));
    return {
      expression:
        "sorted(answer) == numbers and " +
        `all(abs(answer[i + 1] - answer[i]) == gaps[i] for i in range(${length - 1}))`,
      shape: [length],
      data: { numbers: ascending(planted), gaps },
    };
  },
  shortcuts({ data }) {
    const { numbers, gaps } = data as Record<"numbers" | "gaps", number[]>;
    return {
      increasing: { answer: numbers },
      decreasing: { answer: numbers.toReversed() },
      greedy_from_least: { answer: walkGreedily(numbers, gaps) },
      greedy_from_greatest: { answer: walkGreedily(numbers.toReversed(), gaps) },
    };
  },
});

/** Starts at the first number, and always takes the first unused one that fits. */
function walkGreedily(numbers: readonly number[], gaps: readonly number[]): number[] {
  const walk = numbers.slice(0, 1);
  for (const gap of gaps) {
    const last = walk.at(-1) ?? 0;
    walk.push(numbers.find((n) => Math.abs(n - last) === gap && !walk.includes(n)) ?? last);
  }
  return walk;
}
