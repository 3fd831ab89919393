import type { RunFigures } from "../analysis/run.ts";
import { INVALID, UNJUDGED } from "../records/record.ts";
import type { Table } from "./format.ts";
import type { Report } from "./report.ts";
import {
  comparisonTable,
  latencySentence,
  passRateSentence,
  rateTable,
  reasonTable,
  statusTable,
  varianceSentence,
} from "./tables.ts";

/** A report for a terminal. */
export function reportText(report: Report): string {
  const runs = report.flatMap(({ letter, source, model, warnings, figures }) => [
    [[`${letter}: ${source}${model ? ` (${model})` : ""}`], ...warnings.map((line) => [line])],
    rateTable(figures),
    statusTable(figures),
    reasonTable(figures, INVALID),
    [[varianceSentence(figures)], [latencySentence(figures)]],
    ...headline(figures),
  ]);
  const comparisons = report.flatMap(({ letter, comparison }) =>
    comparison ? [[[`From A to ${letter}`, ""], ...comparisonTable(comparison)]] : [],
  );
  return tablesText([...runs, ...comparisons]);
}

/** The pass rate, and why any rollouts were left out of it. */
export function headline(figures: RunFigures): Table[] {
  return [reasonTable(figures, UNJUDGED), [[passRateSentence(figures)]]];
}

/** Aligned columns. Control characters are blanked, so that no text can drive the terminal. */
export function tablesText(tables: readonly Table[]): string {
  return tables
    .filter((table) => table.length > 0)
    .map((table) => {
      const widths = table[0]?.map((_, column) =>
        Math.max(...table.map((row) => row[column]?.length ?? 0)),
      );
      const pad = (cell: string, column: number): string =>
        cell.replace(/\p{Cc}/gu, " ").padEnd(widths?.[column] ?? 0);
      return table.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
    })
    .join("\n\n");
}
