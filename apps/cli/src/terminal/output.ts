import { once } from "node:events";

/** Writes rows to standard output, and waits while a slow reader catches up. */
export async function writeLines(lines: readonly string[]): Promise<void> {
  if (lines.length > 0 && !process.stdout.write(`${lines.join("\n")}\n`)) {
    await once(process.stdout, "drain");
  }
}

export function formatCount(count: number): string {
  return Math.round(count).toLocaleString("en-US");
}

/** Rows of cells as left-aligned columns. */
export function formatTable(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join("  ")
      .trimEnd(),
  );
}
