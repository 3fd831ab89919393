import type { Value } from "./value.ts";

/**
 * Numbers are exact rationals. An operator on integers is undefined on any other number, and
 * every operator is undefined outside the domain noted here.
 */
export type UnaryOperator =
  | "negate"
  | "abs"
  | "floor"
  | "ceil"
  | "denominator" // of the number in lowest terms; positive
  | "isqrt" // integer >= 0
  | "factorial" // integer >= 0
  | "isPrime" // any integer; false below 2
  | "digits" // integer >= 0; most significant first, [0] for 0
  | "not"
  | "length"
  | "sorted" // ascending by `lessOrEqual`
  | "singleton";

export type BinaryOperator =
  | "add"
  | "subtract"
  | "multiply"
  | "divide" // exact; divisor not 0
  | "floorDivide" // floor(a / b), rationals too; divisor not 0
  | "modulo" // a - b * floor(a / b), rationals too; divisor not 0
  | "power" // any base; integer exponent >= 0; 0 ** 0 is 1
  | "gcd" // any integers; never negative
  | "lcm" // any integers; never negative
  | "choose" // integers >= 0; 0 when k > n
  | "equal" // any values
  | "notEqual"
  | "less" // numbers; false < true; lists lexicographically, a prefix first
  | "lessOrEqual"
  | "minimum" // by that order
  | "maximum"
  | "index" // 0 <= index < length
  | "append";

/**
 * How a loop combines its terms, from left to right.
 * `all` and `any` stop at the first term that settles them. The terms of `concat`, `least` and
 * `greatest` are lists: `concat` joins them, and the other two keep just the extreme element of
 * that join, as a list of one element (of none, if the join is empty).
 */
export type Reducer = "sum" | "all" | "any" | "concat" | "least" | "greatest";

/** Where in which source a formula came from, for messages. It has no part in the meaning. */
export interface Origin {
  readonly source: string;
  readonly column: number;
}

/**
 * The core language, which the Lean library gives a meaning and decides.
 * A variable's `level` counts the bindings outside it, from 0. Names serve only to print it.
 * Loops run over the integers from `start` up to but not including `stop`.
 */
export type Formula =
  | { readonly kind: "constant"; readonly value: Value }
  | { readonly kind: "variable"; readonly level: number }
  | {
      readonly kind: "unary";
      readonly operator: UnaryOperator;
      readonly operand: Formula;
      readonly origin?: Origin;
    }
  | {
      readonly kind: "binary";
      readonly operator: BinaryOperator;
      readonly left: Formula;
      readonly right: Formula;
      readonly origin?: Origin;
    }
  | {
      // Integers only; exponent >= 0; modulus not 0; the result has the modulus's sign.
      readonly kind: "powerModulo";
      readonly base: Formula;
      readonly exponent: Formula;
      readonly modulus: Formula;
    }
  | {
      // Only the chosen branch is evaluated.
      readonly kind: "if";
      readonly condition: Formula;
      readonly whenTrue: Formula;
      readonly whenFalse: Formula;
    }
  | { readonly kind: "let"; readonly name: string; readonly value: Formula; readonly body: Formula }
  | {
      readonly kind: "loop";
      readonly reducer: Reducer;
      readonly name: string;
      readonly start: Formula;
      readonly stop: Formula;
      readonly body: Formula;
      readonly origin?: Origin;
    }
  | {
      // The body sees the accumulator at the next level, and the counter at the one after.
      readonly kind: "fold";
      readonly accumulator: string;
      readonly name: string;
      readonly start: Formula;
      readonly stop: Formula;
      readonly initial: Formula;
      readonly body: Formula;
      readonly origin?: Origin;
    };
