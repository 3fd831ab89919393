import {
  type Chunks,
  isJsonObject,
  type JsonObject,
  MathCheckError,
  readJsonLines,
  z,
} from "@mathcheck/rl-core";

/** The version of every row and manifest that an import stores. */
export const IMPORT_VERSION = 1;

/** A file to read, and what errors call it. */
export interface Source {
  readonly name: string;
  readonly chunks: Chunks;
}

export const versionField = z.literal(IMPORT_VERSION, {
  error: `this release reads version ${IMPORT_VERSION}`,
});

export const textField = z.string().trim().min(1, "expected some text");

const SOLUTION_FIELD =
  /answer(?!_type$)|solution|rationale|ground_?truth|^(target|label|result)s?$/i;

/** Calls `read` on each row. Whatever it refuses becomes an error that names the file and line. */
export async function forEachRow(
  { name, chunks }: Source,
  read: (row: JsonObject, place: string) => void,
): Promise<void> {
  for await (const lines of readJsonLines(chunks)) {
    for (const { number, json, problem } of lines) {
      const place = `${name}, line ${number}`;
      try {
        if (!isJsonObject(json)) {
          throw invalidRow(
            `expected one JSON object on each line${problem ? `, but ${problem}` : ""}`,
          );
        }
        read(json, place);
      } catch (error) {
        if (!(error instanceof MathCheckError)) throw error;
        throw new MathCheckError(error.code, `${place}: ${error.message}`);
      }
    }
  }
}

/** Checks a row of one of the import's own files, none of which may hold a solution. */
export function parseRow<Row>(schema: z.ZodType<Row>, row: JsonObject): Row {
  const field = solutionFieldOf(row);
  if (field !== undefined) {
    throw invalidRow(`"${field}" is a solution field, and an import never reads solutions`);
  }
  const result = schema.safeParse(row, {
    error: ({ input }) => (input === undefined ? "this field is missing" : undefined),
  });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
  throw invalidRow(path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message);
}

export function isSolutionField(name: string): boolean {
  return SOLUTION_FIELD.test(name);
}

/** The first key that names a solution, at any depth of objects. */
export function solutionFieldOf(value: unknown): string | undefined {
  if (!isJsonObject(value)) return undefined;
  return (
    Object.keys(value).find(isSolutionField) ??
    Object.values(value).map(solutionFieldOf).find(Boolean)
  );
}

export function invalidRow(problem: string): MathCheckError {
  return new MathCheckError("invalid_row", problem);
}
