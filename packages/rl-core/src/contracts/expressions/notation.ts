/** Each note is given only when an expression needs it. */
const NOTES: readonly (readonly [RegExp, string])[] = [
  [/\*\*/, "** is a power"],
  [/\/\//, "// divides and rounds down"],
  [/%/, "a % b is the remainder a - b*floor(a/b)"],
  [/(?<!\/)\/(?!\/)|\./, "/ and decimals are exact, with no rounding"],
  [/\brange\s*\(/, "a range leaves out its end"],
  [/[\w\])]\s*\[/, "lists are indexed from 0, and never by a negative number"],
  [/\bint\s*\(/, "int(c) is 1 if the condition c holds and 0 if not, and cuts a number toward 0"],
  [/\bpow\s*\(/, "pow(a, b) is a**b and pow(a, b, m) is a**b % m"],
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
  const notes = NOTES.filter(([pattern]) => pattern.test(text)).map(([, note]) => note);
  return notes.length === 0 ? "" : `\n\nThe notation is Python's: ${notes.join("; ")}.`;
}
