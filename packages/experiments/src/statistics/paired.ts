import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";

/**
 * The two-sided p-value of the exact sign test, which for pairs of right and wrong is McNemar's.
 *
 * @example
 * signTest(6, 0); // 0.03125
 */
export function signTest(better: number, worse: number): number {
  if (better === worse) return 1;
  return Math.min(1, 2 * binomialCdf(Math.min(better, worse), better + worse, 0.5));
}
