export { boundedCount } from "./bounded-count.ts";
export { boundedMinimum } from "./bounded-minimum.ts";
export { boundedPairCount } from "./bounded-pair-count.ts";
export { boundedSum } from "./bounded-sum.ts";
