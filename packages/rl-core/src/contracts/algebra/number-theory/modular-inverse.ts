import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";
import { integerOfDigits, invertModulo, modulusOfDigits } from "./integers.ts";

const DIGITS = 300;

/** An inverse is unique below the modulus, so one product and one range settle it. */
export const modularInverse = defineContract({
  kind: "modular_inverse",
  scope: "encoded_least_nonnegative_modular_inverse",
  fields: { value: integerOfDigits(DIGITS), modulus: modulusOfDigits(DIGITS) },
  prompt: ({ value, modulus }) =>
    `Find the inverse of ${value} modulo ${modulus}: the integer x with 0 <= x < ${modulus} ` +
    `whose product with ${value} leaves remainder 1 on division by ${modulus}.`,
  submission: () => ({ answer: shape.natural("x") }),
  obligation: ({ value, modulus }) => ({
    data: { value, modulus },
    task: [
      {
        require: "gcd(value, modulus) == 1",
        otherwise: "the value and the modulus share a factor, so there is no inverse",
      },
    ],
    answer: [
      { require: "answer < modulus", otherwise: "the answer is not below the modulus" },
      { require: "value * answer % modulus == 1", otherwise: "the product does not leave 1" },
    ],
  }),
  solve({ value, modulus }) {
    const answer = invertModulo(BigInt(value), BigInt(modulus));
    return answer === undefined ? undefined : { answer };
  },
  controls: ({ modulus }, { answer }) => ({
    not_reduced: { answer: answer + BigInt(modulus) },
    negated: { answer: BigInt(modulus) - answer },
    one_more: { answer: answer + 1n },
  }),
});
