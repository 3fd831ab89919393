import {
  primeFactorization,
  primeFactors,
} from "../../../contracts/algebra/number-theory/prime-factorization.ts";
import { defineFamily } from "../../../generation/family.ts";
import { drawPrime } from "../draws.ts";

/** Factor a product of `count` primes and one arbitrary `cofactor`. */
export const primeProducts = defineFamily({
  name: "prime_products",
  contract: primeFactorization,
  levels: [
    { count: 1, primes: [2, 13], cofactor: 1000 },
    { count: 2, primes: [2, 100], cofactor: 300 },
    { count: 2, primes: [11, 1000], cofactor: 5000 },
    { count: 3, primes: [500, 5000], cofactor: 100 },
    { count: 2, primes: [100_000, 2_000_000], cofactor: 200 },
  ] as const,
  draw(random, { count, primes, cofactor }) {
    let n = random.integer(2, cofactor);
    for (let drawn = 0; drawn < count; drawn++) n *= drawPrime(random, primes);
    return { n };
  },
  shortcuts: ({ n }) => ({
    itself: { answer: [n] },
    divisibility_rules_only: { answer: primeFactors(n, 12) },
    primes_below_fifty_only: { answer: primeFactors(n, 50) },
  }),
});
