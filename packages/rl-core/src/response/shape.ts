import { Fraction, type Value } from "@mathcheck/engine";
import { type Json, RawNumber } from "../json/read.ts";
import { type Limits, MAX_DIGITS } from "../limits.ts";
import { simplest } from "../reference/numbers.ts";
import { compareValues } from "../reference/order.ts";
import { Malformed } from "./malformed.ts";

/** An answer as a solver may write it: with plain numbers wherever integers go. */
export type Loose<T> = Value extends T
  ? Value
  : T extends bigint
    ? bigint | number
    : T extends Fraction
      ? Fraction | bigint | number
      : { readonly [Key in keyof T]: Loose<T[Key]> };

/** The form of one part of a submission. It drives the parser, the prompt and the Lean type. */
export interface Shape<T extends Value = Value> {
  /** The lengths of its nested lists, outermost first; NaN where any length may come. */
  readonly lengths: readonly number[];
  /** How a prompt shows it, with no value in it. */
  readonly template: string;
  read(json: Json, limits: Limits): T | Malformed;
  write(value: Value): Json;
}

export interface ListOptions {
  /** The one length allowed. */
  readonly length?: number;
  /** Each item must come after the one before, lists in lexicographic order. */
  readonly increasing?: boolean;
}

const TOO_LARGE = 10n ** BigInt(MAX_DIGITS);
const NUMBER_TOO_LARGE = new Malformed("number_too_large", `more than ${MAX_DIGITS} digits`);
const RATIONAL = /^(-?(?:0|[1-9]\d*))\/([1-9]\d*)$/;
const LONGEST_SPELLED_OUT = 4;

/**
 * The shapes of which submissions are made. A label names a number in the prompt's template.
 *
 * @example
 * shape.list(shape.tuple(shape.natural, ["x", "y"]), { increasing: true }); // [[<x>, <y>], ...]
 */
export const shape = { integer, natural, rational, list, tuple, orNull };

function integer(label = "integer"): Shape<bigint> {
  return { lengths: [], template: `<${label}>`, read: readInteger, write: writeNumber };
}

function natural(label = "nonnegative integer"): Shape<bigint> {
  return { ...integer(label), read: readNatural };
}

/** A JSON integer or a string such as `"-7/2"`, taken by value. */
function rational(label?: string): Shape<bigint | Fraction> {
  const template = label ? `<${label}>` : '<integer or "p/q">';
  return { lengths: [], template, read: readRational, write: writeNumber };
}

function list<T extends Value>(item: Shape<T>, options: ListOptions = {}): Shape<readonly T[]> {
  const { length = NaN, increasing = false } = options;
  const shown = length <= LONGEST_SPELLED_OUT ? Array(length).fill(item.template) : undefined;
  return {
    lengths: [length, ...item.lengths],
    template: `[${(shown ?? [item.template, "..."]).join(", ")}]`,
    write: (items) => (items as readonly Value[]).map((value) => item.write(value)),
    read(json, limits) {
      if (!Array.isArray(json)) return new Malformed("wrong_shape", "expected a list");
      if (length >= 0 && json.length !== length) {
        return new Malformed("wrong_shape", `expected ${length} items, found ${json.length}`);
      }
      if (json.length > limits.certificateItems) {
        const limit = `${limits.certificateItems} (certificateItems)`;
        return new Malformed(
          "too_many_items",
          `${json.length} items are past the limit of ${limit}`,
        );
      }
      // Grown by `push`, each short tuple of a long certificate would take room for 17 items.
      const items = Array<T>(json.length);
      for (let i = 0; i < json.length; i++) {
        const value = item.read(json[i] ?? null, limits);
        const checked = increasing ? following(items[i - 1], value) : value;
        if (checked instanceof Malformed) return checked.inside(`[${i}]`);
        items[i] = checked;
      }
      return items;
    },
  };
}

/** A list with one number for each label. */
function tuple<T extends Value>(
  number: (label?: string) => Shape<T>,
  labels: readonly string[],
): Shape<readonly T[]> {
  const template = `[${labels.map((label) => number(label).template).join(", ")}]`;
  return { ...list(number(), { length: labels.length }), template };
}

/** A value or `null`. Obligations and solvers see a list: `[value]`, or `[]` for `null`. */
function orNull<T extends Value>(item: Shape<T>): Shape<readonly T[]> {
  return {
    lengths: [NaN, ...item.lengths],
    template: `${item.template} or null`,
    write(optional) {
      const [value] = optional as readonly Value[];
      return value === undefined ? null : item.write(value);
    },
    read(json, limits) {
      if (json === null) return [];
      const value = item.read(json, limits);
      return value instanceof Malformed ? value : [value];
    },
  };
}

function following<T extends Value>(previous: T | undefined, value: T | Malformed): T | Malformed {
  if (previous === undefined || value instanceof Malformed) return value;
  const order = compareValues(previous, value);
  if (order === 0) return new Malformed("repeated_items", "repeats the item before it");
  if (order > 0) return new Malformed("unsorted_items", "belongs before the item before it");
  return value;
}

function readInteger(json: Json): bigint | Malformed {
  if (typeof json === "number") return BigInt(json);
  if (typeof json === "bigint") {
    return -TOO_LARGE < json && json < TOO_LARGE ? json : NUMBER_TOO_LARGE;
  }
  if (json instanceof RawNumber) {
    if (/e/i.test(json.text)) return notAnInteger("exponent_notation", "a number with an exponent");
    if (json.text.includes(".")) return notAnInteger("decimal_number", "a number with a point");
    return NUMBER_TOO_LARGE;
  }
  if (json === null) return notAnInteger("null_value", "null");
  if (typeof json === "boolean") return notAnInteger("boolean_value", String(json));
  if (typeof json === "string") return notAnInteger("string_value", "a string");
  return notAnInteger("wrong_shape", Array.isArray(json) ? "a list" : "an object");
}

function notAnInteger(reason: Malformed["reason"], found: string): Malformed {
  return new Malformed(reason, `expected an integer, found ${found}`);
}

function readNatural(json: Json): bigint | Malformed {
  const value = readInteger(json);
  if (value instanceof Malformed || value >= 0n) return value;
  return new Malformed("negative_natural", "expected a nonnegative integer, found a negative one");
}

function readRational(json: Json): bigint | Fraction | Malformed {
  if (typeof json !== "string") return readInteger(json);
  const [, numerator, denominator] = RATIONAL.exec(json) ?? [];
  if (numerator === undefined || denominator === undefined) {
    return new Malformed("malformed_rational", 'expected "p/q", of integers with q positive');
  }
  const digits = Math.max(numerator.replace("-", "").length, denominator.length);
  if (digits > MAX_DIGITS) return NUMBER_TOO_LARGE;
  return simplest(new Fraction(BigInt(numerator), BigInt(denominator)));
}

function writeNumber(value: Value): Json {
  if (!(value instanceof Fraction)) return value as bigint | number;
  return value.d === 1n ? value.s * value.n : value.toFraction();
}
