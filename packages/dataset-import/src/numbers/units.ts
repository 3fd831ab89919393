import { Fraction } from "@mathcheck/rl-core";

/** Conversion factors, each free to use in a question that has one of the words. */
const UNITS: readonly (readonly [words: string, factors: readonly number[]])[] = [
  ["percent|percentage|per cent|cent|century|centuries", [100]],
  ["second|minute|min|hour|hourly|mph", [60]],
  ["second", [3600]],
  ["hour|hourly|day|daily", [24]],
  ["am|pm|a\\.m|p\\.m|noon|midnight", [12, 24, 60]],
  ["week|weekly|weekday|weekend|fortnight|(mon|tues|wednes|thurs|fri|satur|sun)day", [7]],
  ["weekday|workday|weekend|friday", [5]],
  ["fortnight", [14]],
  ["month|monthly", [4, 12, 30]],
  [
    "january|february|march|april|may|june|july|august|september|october|november|december",
    [28, 30, 31],
  ],
  ["year|yearly|annual|annually", [12, 52, 365]],
  ["decade", [10]],
  ["penny|pennies", [100, 0.01]],
  ["nickel", [5, 100, 0.05]],
  ["dime", [10, 100, 0.1]],
  ["quarter", [25, 100]],
  ["inch|inches|foot|feet", [12]],
  ["yard", [3, 36]],
  ["mile", [1760, 5280]],
  ["ounce|oz", [8, 16]],
  ["ton", [1000, 2000]],
  ["gallon|quart|pint", [4, 8, 16]],
  ["(kilo|milli)(gram|meter|metre|liter|litre)|kg|km|mg|ml|mm|gram|liter|litre", [1000]],
  ["(centi|milli)(meter|metre)|cm|mm", [10, 100]],
  ["square|rectangle|rectangular", [4]],
  ["triangle|triangular", [3, 180]],
  ["cube", [3, 6]],
];

const CUES = [
  ...UNITS.map(([words, factors]) => [RegExp(`(?<![a-z])(${words})s?\\b`, "i"), factors] as const),
  [/[%¢]/, [100]] as const,
  [/\d:\d\d/, [12, 24, 60]] as const,
];

/** The conversion factors that a question's units call for, keyed by `toFraction()`. */
export function unitFactors(question: string): Set<string> {
  const factors = CUES.flatMap(([cue, values]) => (cue.test(question) ? values : []));
  return new Set(factors.map((factor) => new Fraction(String(factor)).toFraction()));
}
