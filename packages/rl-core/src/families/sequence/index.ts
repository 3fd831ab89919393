export { sequenceDigitSum } from "./digit-sum.ts";
export { sequenceLinear } from "./linear.ts";
export { sequenceModularPower } from "./modular-power.ts";
export { sequencePolynomial } from "./polynomial.ts";
export { sequenceRecurrence } from "./recurrence.ts";
export { sequenceSum } from "./sum.ts";
