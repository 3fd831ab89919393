/** A coefficient and what it multiplies, which a constant lacks. */
export type Term = readonly [coefficient: number, symbol?: string];

export const HOW_TO_WRITE_A_RATIONAL =
  'Write each number exactly: as an integer, or as a string "p/q" of two integers with q positive.';

/** A sum as it is written by hand, such as `3x^2 - x + 5`. `times` follows a coefficient. */
export function writeSum(terms: readonly Term[], times = ""): string {
  let text = "";
  for (const [coefficient, symbol] of terms) {
    if (coefficient === 0) continue;
    const size = Math.abs(coefficient);
    if (text) text += coefficient < 0 ? " - " : " + ";
    else if (coefficient < 0) text = "-";
    text += !symbol ? size : size === 1 ? symbol : `${size}${times}${symbol}`;
  }
  return text || "0";
}

/** Lines set apart from the sentence around them. */
export function displayLines(lines: readonly string[]): string {
  return `\n\n    ${lines.join("\n    ")}\n\n`;
}
