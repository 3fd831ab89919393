import { admitProgram, type Program, ProgramRefusal } from "@mathcheck/engine";
import type { Limits } from "../limits.ts";
import { fence, fencedText, type Format } from "./fence.ts";
import { Malformed } from "./malformed.ts";
import { type Shape, shape } from "./shape.ts";
import type { Answer, Submission } from "./submission.ts";

const HEAD = "def f (n : Nat) : Nat :=";
const TABLE = /^\s*def f \(n : Nat\) : Nat := \[(\d+(?:, \d+)*)\]\.getD n 0\s*$/;
const RULES =
  "Use plain, total Lean 4 definitions with no library but Lean's own prelude. Helper " +
  "definitions, match, let rec, folds, for loops and termination_by are allowed. Imports, " +
  "attributes, options, macros, notation, instances, structures, namespaces, open, # commands, " +
  "strings, floats, while loops, partial, unsafe, sorry and IO are not.";

/** A submission that is a Lean program. Obligations and solvers see its first `count` values. */
export function programOutput(count: number): { values: Shape<readonly bigint[]> } {
  const values = { ...shape.list(shape.natural(), { length: count }), computed: true };
  return { values };
}

export function isProgramOutput({ values }: Submission): boolean {
  return values !== undefined && "computed" in values;
}

/** The admitted program in a response, with its budget. */
export function readProgram(
  response: string,
  format: Format,
  submission: Submission,
  limits: Limits,
): Program | Malformed {
  const fenced = fencedText(response, format, limits, "lean");
  if (fenced instanceof Malformed) return fenced;
  const text = fenced.slice(fenced.indexOf("\n") + 1).trimEnd();
  if (text.length > limits.programLength) {
    const limit = `${limits.programLength} (programLength)`;
    const problem = `the program's ${text.length} characters are past the limit of ${limit}`;
    return new Malformed("response_too_large", problem);
  }
  const source = admitProgram(text);
  if (source instanceof ProgramRefusal) return new Malformed(source.reason, source.detail);
  const count = submission.values?.lengths[0] ?? 0;
  return { source, count, bits: limits.bits, seconds: limits.programSeconds };
}

/** A response whose program looks its values up, and gives 0 past the last. */
export function writeTable({ values }: Answer): string {
  return fence(`${HEAD} [${(values as readonly bigint[]).join(", ")}].getD n 0`, "lean");
}

/** The values of a program that `writeTable` wrote. Only Lean can tell those of any other. */
export function readTable(
  response: string,
  submission: Submission,
  limits: Limits,
): Answer | undefined {
  const program = readProgram(response, "strict", submission, limits);
  if (program instanceof Malformed) return undefined;
  const table = TABLE.exec(program.source)?.[1]?.split(", ");
  return (
    table && { values: Array.from({ length: program.count }, (_, n) => BigInt(table[n] ?? 0)) }
  );
}

export function describeProgram(format: Format): string {
  const instruction =
    format === "strict"
      ? "Reply with exactly one Lean code block of this form, and nothing before or after it:"
      : "You may reason first. End your reply with its only Lean code block, of this form:";
  return `${RULES}\n${instruction}\n${fence(`${HEAD} <expression>`, "lean")}`;
}
