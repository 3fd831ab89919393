import { expectWithin, type Limits } from "../../limits.ts";

/** A helper for obligations: whether naturals are distinct and below `n`. Quick on a long list. */
export const IS_SUBSET = {
  "is_subset(items, n)": "len(items) <= n and len(items) == sum(1 for i in range(n) if i in items)",
};

/** The solvers' counterpart of `IS_SUBSET`. */
export function isSubset(items: readonly number[], size: number): boolean {
  return new Set(items).size === items.length && items.every((item) => item < size);
}

/** Refuses a task for which a right answer may hold a list too long to submit. */
export function expectListable(length: number, limits: Limits): void {
  expectWithin(limits, "certificateItems", length, "the length of a list in the answer");
}

/** The item at an index that is known to be in range. */
export function at<T>(items: readonly T[], index: number): T {
  return items[index] as T;
}

/** 0, 1, ..., `size` - 1. */
export function indices(size: number): number[] {
  return Array<number>(size)
    .fill(0)
    .map((_, index) => index);
}

export function total(terms: readonly number[]): number {
  return terms.reduce((sum, term) => sum + term, 0);
}

/** How a prompt says that `size` things are numbered. */
export function numbered(size: number): string {
  return size === 1 ? "numbered 0" : `numbered 0 to ${size - 1}`;
}

export function counted(size: number, singular: string, plural = `${singular}s`): string {
  return `${size} ${size === 1 ? singular : plural}`;
}
