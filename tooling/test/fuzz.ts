import fc from "fast-check";
import { vi } from "vitest";

/** `MATHCHECK_FUZZ=100` tries a hundred times as many cases, and `MATHCHECK_TEST_SEED` other ones. */
export const EFFORT = Number(process.env.MATHCHECK_FUZZ ?? 1);

vi.setConfig({ testTimeout: 120_000 * Math.max(1, EFFORT) });

/** Checks `property` on so many cases, times the effort. */
export function fuzz<T>(
  cases: number,
  arbitrary: fc.Arbitrary<T>,
  property: (value: T) => Promise<unknown>,
): Promise<void> {
  return fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await property(value))),
    { numRuns: Math.ceil(cases * EFFORT) },
  );
}
