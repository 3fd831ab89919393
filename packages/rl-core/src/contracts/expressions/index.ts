export { count } from "./count.ts";
export { countPairs } from "./count-pairs.ts";
export { countTuples } from "./count-tuples.ts";
export { evaluate } from "./evaluate.ts";
export { minimum } from "./minimum.ts";
export { optimize } from "./optimize.ts";
export { sum } from "./sum.ts";
export { witness } from "./witness.ts";
