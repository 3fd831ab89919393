import { Fraction, isList, type Value } from "@mathcheck/engine";

/** Negative, zero or positive: numbers by size, lists lexicographically with a prefix first. */
export function compareValues(first: Value, second: Value): number {
  if (isList(first) || isList(second)) {
    const [left, right] = [first, second] as [readonly Value[], readonly Value[]];
    for (let at = 0; at < left.length && at < right.length; at++) {
      const order = compareValues(left[at] as Value, right[at] as Value);
      if (order !== 0) return order;
    }
    return left.length - right.length;
  }
  if (first instanceof Fraction || second instanceof Fraction) {
    return new Fraction(first as Fraction).compare(second as Fraction);
  }
  return first < second ? -1 : first > second ? 1 : 0;
}

export function equalValues(first: Value, second: Value): boolean {
  return compareValues(first, second) === 0;
}
