export { count } from "./count.ts";
export { countPairs } from "./count-pairs.ts";
export { evaluate } from "./evaluate.ts";
export { minimum } from "./minimum.ts";
export { sum } from "./sum.ts";
