import { defineFamily } from "../../generation/family.ts";
import { observe, SEQUENCE_FAMILY } from "./observations.ts";

const RULE = "The rule is f(n) = a*n + b, for natural numbers a and b.";

/** Any two values determine the rest. */
export const sequenceLinear = defineFamily({
  ...SEQUENCE_FAMILY,
  name: "sequence_linear",
  levels: [
    { most: 30, shown: 6 },
    { most: 300, shown: 5 },
    { most: 9999, shown: 4 },
    { most: 999_999, shown: 3 },
    { most: 999_999_999, shown: 2 },
  ],
  draw(random, { most, shown }) {
    const [a, b] = [random.integer(2, most), random.integer(0, most)];
    return observe(shown, RULE, (n) => a * n + b);
  },
});
