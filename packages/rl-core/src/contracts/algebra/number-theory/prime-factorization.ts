import { z } from "zod";
import { equalValues, compareValues } from "../../../reference/order.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";

// Trial division proves a prime of this size in a sixth of the default answer budget.
const LARGEST = 10 ** 15;
const MOST_FACTORS = Math.floor(Math.log2(LARGEST));

/** Complete means that every listed number is proved prime, and that their product is `n`. */
export const primeFactorization = defineContract({
  kind: "prime_factorization",
  scope: "encoded_integer_complete_prime_factorization",
  fields: { n: z.int().min(2).max(LARGEST) },
  prompt: ({ n }) =>
    `Write ${n} as a product of primes. ` +
    "List the primes in any order, each as many times as it occurs in the product.",
  submission: () => ({ answer: shape.list(shape.natural("prime")) }),
  obligation: ({ n }) => ({
    data: { n },
    // Primality comes last, when the product has bounded its cost.
    answer: [
      { require: `len(answer) <= ${MOST_FACTORS}`, otherwise: "there are too many factors" },
      { require: "all(2 <= p <= n for p in answer)", otherwise: "a factor is below 2 or above n" },
      {
        require: "reduce(lambda product, p: product * p, answer, 1) == n",
        otherwise: "the product of the factors is not n",
      },
      { require: "all(is_prime(p) for p in answer)", otherwise: "a factor is not prime" },
    ],
  }),
  solve: ({ n }) => ({ answer: primeFactors(n) }),
  accepts: ({ n }, { answer }) =>
    answer.reduce((product, p) => (product > n ? product : product * p), 1n) === BigInt(n) &&
    equalValues(answer.toSorted(compareValues), primeFactors(n)),
  controls: ({ n }, { answer }) => ({
    reordered: { answer: answer.toReversed() },
    trivial: { answer: [n] },
    partial: { answer: [(answer[0] ?? 1n) * (answer[1] ?? 1n), ...answer.slice(2)] },
    with_one: { answer: [1n, ...answer] },
    multiplicity_dropped: { answer: [...new Set(answer)] },
    factor_omitted: { answer: answer.slice(1) },
  }),
});

/** In increasing order. It divides by the primes below `limit` and leaves the rest whole. */
export function primeFactors(n: number, limit = Infinity): number[] {
  const factors: number[] = [];
  let rest = n;
  for (let trial = 2; trial < limit && trial * trial <= rest; trial += trial === 2 ? 1 : 2) {
    for (; rest % trial === 0; rest /= trial) factors.push(trial);
  }
  return rest > 1 ? [...factors, rest] : factors;
}
