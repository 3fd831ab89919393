/** Every reason for which a program is refused before Lean sees it. */
export const PROGRAM_REFUSALS = [
  "unterminated_comment",
  "forbidden_character",
  "forbidden_literal",
  "forbidden_syntax",
  "forbidden_name",
  "forbidden_tactic",
  "missing_definition",
] as const;

/** Why a program is not admitted. Returned, not thrown: it is an everyday result. */
export class ProgramRefusal {
  constructor(
    readonly reason: (typeof PROGRAM_REFUSALS)[number],
    readonly detail: string,
  ) {}
}

const LONGEST_QUOTATION = 40;

/** A refusal of `found`, which starts at `offset`. Lines and columns count from 1. */
export function refuseAt(
  reason: ProgramRefusal["reason"],
  source: string,
  offset: number,
  found: string,
  problem = "is not allowed",
): ProgramRefusal {
  const lines = source.slice(0, offset).split("\n");
  const place = `line ${lines.length}, column ${[...(lines.at(-1) ?? "")].length + 1}`;
  const quotation = JSON.stringify(found.slice(0, LONGEST_QUOTATION));
  return new ProgramRefusal(reason, `${place}: ${quotation} ${problem}`);
}
