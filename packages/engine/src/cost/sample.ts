import { isList, type Value } from "../core/value.ts";

/** Roughly what a formula is worth at one typical point of its loops. NaN means not foreseen. */
export interface Sample {
  /** The nearest double to a number; 1 or 0 for a condition. */
  readonly value: number;
  /** The base-2 logarithm of a number's size, which is still known when the double overflows. */
  readonly bits: number;
  readonly length: number;
  /** The most rounds of looping whose terms a list may hold. */
  readonly rounds: number;
  readonly itemAt: ((index: number) => Sample) | undefined;
}

export const UNFORESEEN: Sample = numberSample(NaN);

export function numberSample(value: number, bits = Math.log2(Math.abs(value) || 1)): Sample {
  const known = Number.isNaN(value) ? NaN : bits;
  return { value, bits: known, length: NaN, rounds: 1, itemAt: undefined };
}

export function listSample(length: number, itemAt?: Sample["itemAt"], rounds = 1): Sample {
  return { value: NaN, bits: NaN, length, rounds, itemAt };
}

export function sampleOf(value: Value): Sample {
  if (isList(value)) {
    return listSample(value.length, (index) => {
      const item = value[index];
      return item === undefined ? UNFORESEEN : sampleOf(item);
    });
  }
  const nearest = Number(value);
  if (Number.isFinite(nearest) || typeof value !== "bigint") return numberSample(nearest);
  return numberSample(nearest, 4 * (value.toString(16).length - 2));
}

/** Nested lists of these lengths, whose numbers are not foreseen. */
export function sampleOfShape([length, ...inner]: readonly number[]): Sample {
  return length === undefined ? UNFORESEEN : listSample(length, () => sampleOfShape(inner));
}

/** What is known of a value that is one of two. */
export function eitherSample(first: Sample, second: Sample): Sample {
  if (first.value === second.value && first.bits === second.bits) return first;
  const length = first.length === second.length ? first.length : NaN;
  return listSample(length, undefined, Math.max(first.rounds, second.rounds));
}
