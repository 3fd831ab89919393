function numbered(words: string, first: number, step = 1): [string, number][] {
  return words.split(" ").map((word, position) => [word, first + position * step]);
}

/** The words that add up, as in "twenty-five". */
export const CARDINALS = new Map([
  ...numbered("zero one two three four five six seven eight nine ten eleven twelve", 0),
  ...numbered("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13),
  ...numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
]);

/** The words that multiply what comes before them, as in "three hundred". */
export const SCALES = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 }),
);

/** The words for a position or a part, as in "two thirds". */
export const PARTS = new Map([
  ...Object.entries({ half: 2, halve: 2, halved: 2, halfway: 2, quarter: 4 }),
  ...numbered("third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 3),
  ...numbered("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 13),
  ...numbered("twentieth thirtieth fortieth fiftieth", 20, 10),
  ...Object.entries({ hundredth: 100, thousandth: 1000 }),
]);

export const MULTIPLES = new Map([
  ...numbered("twice thrice", 2),
  ...numbered("pair trio quartet", 2),
  ...numbered("twin triplet quadruplet", 2),
  ...numbered("double triple quadruple quintuple", 2),
  ...numbered("doubled tripled quadrupled quintupled", 2),
  ...numbered("doubling tripling quadrupling", 2),
  ...Object.entries({ couple: 2, both: 2 }),
]);
