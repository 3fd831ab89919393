import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { leanEnvironment } from "./support.ts";

const environment = leanEnvironment();

/** The cells of a page's one table, without their code marks. */
function tableOf(page) {
  const lines = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8").split("\n");
  return lines
    .filter((line) => line.startsWith("| `"))
    .map((line) => line.slice(2, -2).replaceAll("`", "").split(" | "));
}

const besideSequence = (kind) => kind !== "sequence";

test("the table of contracts lists each, with its scope and an example that Lean accepts", async () => {
  const rows = tableOf("contracts.md");
  const kinds = environment.contracts.map(({ kind }) => kind).filter(besideSequence);
  expect(rows.map(([kind]) => kind).sort()).toEqual(kinds.sort());
  for (const [kind, , , specification, submission, scope] of rows) {
    const verdict = await environment.verify({
      specification,
      response: "```json\n" + submission + "\n```",
    });
    expect(verdict, kind).toMatchObject({ reward: 1, scope });
  }
});

test("the table of families lists each, with its kind, its levels and a sound example", () => {
  const rows = tableOf("families.md");
  const families = environment.families.filter(({ contract }) => besideSequence(contract.kind));
  expect(rows.map(([name, kind, , levels]) => [name, kind, parseInt(levels)]).sort()).toEqual(
    families.map(({ name, contract, levels }) => [name, contract.kind, levels.length]).sort(),
  );
  for (const [name, kind, , , fields] of rows) {
    expect(environment.reference({ kind, ...JSON.parse(fields) }).response, name).toBeDefined();
  }
});
