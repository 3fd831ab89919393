import { Fraction } from "@mathcheck/rl-core";
import { CARDINALS, MULTIPLES, PARTS, SCALES } from "./words.ts";

const TOKEN = /\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.])\.\d+|[a-z]+|[^\s-]/g;
const HUNDRED = new Fraction(100);
/** No number takes more words than this, and the bound keeps the reading linear. */
const LONGEST_PHRASE = 16;

/**
 * How often a question states each number, keyed by `toFraction()`. A phrase counts under every
 * way of writing it in an expression: "20%" gives 20 and 0.2, and also 80, 0.8, 120 and 1.2.
 *
 * @example
 * statedQuantities("Two dozen eggs cost $1,200.").has("24"); // true, as for 2, 12 and 1200
 */
export function statedQuantities(question: string): Map<string, number> {
  // The space keeps "1½" from becoming "11/2".
  const plain = question
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .replaceAll("⁄", "/");
  const tokens = plain.toLowerCase().match(TOKEN) ?? [];
  const counts = new Map<string, number>();
  tokens.forEach((token, at) => {
    const phrase = tokens.slice(at, at + LONGEST_PHRASE);
    const forms = [...readings(phrase)].flatMap(([value, length]) =>
      formsOf(value, tokens[at - 1] ?? "", phrase.slice(length, length + 2).join(" ")),
    );
    // "100,200" may be two numbers in a list.
    if (/^\d{3}(,\d{3})+$/.test(token)) forms.push(...token.split(",").map(numeral));
    for (const key of new Set(forms.map((form) => form.toFraction()))) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  });
  return counts;
}

/** Each number that starts at the phrase's first token, with how many tokens it takes. */
function* readings(phrase: readonly string[]): Generator<[Fraction, number]> {
  const [first = ""] = phrase;
  const part = lookUp(PARTS, first);
  const multiple = lookUp(MULTIPLES, first);
  if (multiple) yield [new Fraction(multiple), 1];
  if (part) yield [new Fraction(part), 1];
  const fraction = fractionAt(phrase);
  if (fraction) yield fraction;
  const whole = wholeAt(phrase);
  if (!whole) return;
  const [value, length] = whole;
  yield whole;
  yield wholeAt([first]) ?? whole;
  const fractionStart = length + Number(phrase[length] === "and");
  const rest = phrase.slice(fractionStart);
  // "Two thirds" is not two and a third.
  const mixed = lookUp(PARTS, rest[0]) ? undefined : fractionAt(rest);
  if (mixed) yield [value.add(mixed[0]), fractionStart + mixed[1]];
}

/** "3/4", "three quarters", "a half" or "half". */
function fractionAt([first = "", second, third = ""]: readonly string[]):
  [Fraction, number] | undefined {
  if (second === "/" && isNumeral(first) && isNumeral(third) && !numeral(third).equals(0)) {
    return [numeral(first).div(numeral(third)), 3];
  }
  const count = first === "a" ? 1 : CARDINALS.get(first);
  const part = lookUp(PARTS, count ? second : first);
  return part ? [new Fraction(count ?? 1, part), count ? 2 : 1] : undefined;
}

/** "1,200", "2.5 million", "two dozen" or "three hundred and twenty-five". */
function wholeAt(phrase: readonly string[]): [Fraction, number] | undefined {
  let closed = new Fraction(0);
  let open = new Fraction(0);
  let length = 0;
  // What a further cardinal must be less than: "twenty five" is one number, "five twenty" two.
  let room = Infinity;
  for (const [position, token] of phrase.entries()) {
    const cardinal = CARDINALS.get(token);
    const scale = token === "k" && position === 1 ? 1000 : lookUp(SCALES, token);
    if (position === 0 && isNumeral(token)) {
      [open, room] = [numeral(token), 0];
    } else if (cardinal !== undefined && cardinal < room) {
      [open, room] = [open.add(cardinal), cardinal < 20 ? 0 : 10];
    } else if (scale) {
      [open, room] = [
        position === 0 ? new Fraction(scale) : open.mul(scale),
        scale < 100 ? 0 : 100,
      ];
      if (scale > 100) [closed, open] = [closed.add(open), new Fraction(0)];
    } else if (token === "and" && room === 100) {
      if (phrase[position + 1] === "a") break;
      continue;
    } else break;
    length = position + 1;
  }
  return length > 0 ? [closed.add(open), length] : undefined;
}

function formsOf(value: Fraction, before: string, after: string): Fraction[] {
  if (/^(%|percent|per cent\b)/.test(after)) {
    const shares = [value, HUNDRED.add(value), HUNDRED.sub(value)];
    return [...shares, ...shares.map((share) => share.div(100))];
  }
  if (/^(cents?\b|¢)/.test(after)) return [value, value.div(100)];
  return /^[$£€]$/.test(before) && value.d !== 1n ? [value, value.mul(100)] : [value];
}

function lookUp(table: ReadonlyMap<string, number>, word = ""): number | undefined {
  return table.get(word.replace(/s$/, ""));
}

function isNumeral(token: string): boolean {
  return /^\.?\d/.test(token);
}

function numeral(token: string): Fraction {
  const [whole = "", decimals = ""] = token.replaceAll(",", "").split(".");
  return new Fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
}
