import { sha256 } from "../digest.ts";

export const SPLITS = ["train", "eval"] as const;
export type Split = (typeof SPLITS)[number];

const ONE_EVAL_IN = 5;

/**
 * The split of a specification, from its canonical JSON text. The hash covers only which numbers
 * and words occur, and how often. So no seed moves a task, and neither does a change of spacing,
 * of brackets, or of the order of operands, edges or variables.
 */
export function splitOfText(canonicalText: string): Split {
  const words = canonicalText.replace(/\\[nrt]/g, " ").match(/[A-Za-z_]\w*|\d+/g) ?? [];
  const hash = Number.parseInt(sha256(words.sort().join(" ")).slice(0, 8), 16);
  return hash % ONE_EVAL_IN === 0 ? "eval" : "train";
}
