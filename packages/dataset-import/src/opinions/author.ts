import { z } from "@mathcheck/rl-core";
import { textField } from "../rows.ts";

export const authorField = z
  .strictObject({
    kind: z.enum(["model", "person"]),
    name: textField,
    context: textField.optional(),
  })
  .transform(({ kind, name, context = name }) => ({ kind, name, context }));

/** Who or what wrote a row. Rows of one `context` were written in sight of each other. */
export type Author = Readonly<z.output<typeof authorField>>;

export function sameContext(a: Author, b: Author): boolean {
  return a.context.toLowerCase() === b.context.toLowerCase();
}
