/** Each note is given only when an expression needs it. */
type Notes = readonly (readonly [RegExp, string])[];

const REMINDERS: Notes = [
  [/\*\*/, "** is a power"],
  [/\/\//, "// divides and rounds down"],
  [/%/, "a % b is the remainder a - b*floor(a/b)"],
  [/\brange\s*\(/, "a range leaves out its end"],
  [/[\w\])]\[/, "lists are indexed from 0"],
  [/\bint\s*\(/, "int(c) is 1 if the condition c holds and 0 if not, and cuts a number toward 0"],
  [/\bpow\s*\(/, "pow(a, b) is a**b and pow(a, b, m) is a**b % m"],
];

/** Where the language is not Python's. */
const DEPARTURES: Notes = [
  [/(?<!\/)\/(?!\/)/, "/ is exact division"],
  [/\./, "decimals are exact"],
  [/[\w\])]\[[^\]]*\banswer\b/, "a negative index is not allowed"],
  [/\bisqrt\s*\(/, "isqrt(n) is the square root of n, rounded down"],
  [/\bcomb\s*\(/, "comb(n, k) is n choose k"],
  [/\bis_prime\s*\(/, "is_prime(n) says whether n is prime"],
  [/\bdigits\s*\(/, "digits(n) lists the decimal digits of n, most significant first"],
];

/** An expression set on a line of its own. */
export function display(expression: string): string {
  return `\n\n    ${expression.trim().replace(/\s+/g, " ")}`;
}

/** A paragraph on how to read these expressions; nothing if they are plain arithmetic. */
export function explainNotation(...expressions: string[]): string {
  const text = expressions.join(", ");
  const sentence = (opening: string, notes: Notes): string[] => {
    const needed = notes.filter(([pattern]) => pattern.test(text)).map(([, note]) => note);
    return needed.length === 0 ? [] : [`${opening} ${needed.join("; ")}.`];
  };
  const sentences = [
    ...sentence("The notation is Python's:", REMINDERS),
    ...sentence("Here", DEPARTURES),
  ];
  return sentences.length === 0 ? "" : `\n\n${sentences.join(" ")}`;
}
