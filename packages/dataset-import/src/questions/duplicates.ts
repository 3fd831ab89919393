import type { Question } from "./question.ts";
import { ROLES } from "./roles.ts";

/**
 * For each question that repeats another, but for case, spacing and quotation marks, the one that
 * is kept. That is the most held-out copy, so that no evaluation question is also trained on.
 */
export function findDuplicates(questions: readonly Question[]): Map<Question, Question> {
  const kept = new Map<string, Question>();
  const duplicates = new Map<Question, Question>();
  const rank = ({ role }: Question): number => ROLES.indexOf(role);
  for (const question of questions.toSorted((a, b) => rank(b) - rank(a))) {
    const wording = wordingOf(question.question);
    const original = kept.get(wording);
    if (original) duplicates.set(question, original);
    else kept.set(wording, question);
  }
  return duplicates;
}

function wordingOf(text: string): string {
  // A space between digits stays: "1 1/2" is not "11/2".
  return text
    .normalize()
    .toLowerCase()
    .replace(/[\p{Quotation_Mark}\p{Cf}]/gu, "")
    .replace(/\s+/g, " ")
    .replace(/(?<!\d) | (?!\d)/g, "")
    .replace(/[.?]$/, "");
}
