export const ROLES = ["training", "development", "evaluation"] as const;
export type Role = (typeof ROLES)[number];

/** The role that a split's name implies, if it implies one. */
export function roleOfSplit(split: string): Role | undefined {
  if (/test|eval|h[eo]ld[-_]?out/i.test(split)) return "evaluation";
  if (/^(dev|val)/i.test(split)) return "development";
  return /^train/i.test(split) ? "training" : undefined;
}

export function roleProblem(split: string, role: Role): string | undefined {
  if (role !== "training" || roleOfSplit(split) !== "evaluation") return undefined;
  return `the split "${split}" holds test questions, which cannot be assigned to training`;
}
