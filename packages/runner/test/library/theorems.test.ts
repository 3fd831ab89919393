import { emitDefinitions, emitTheorem, encodeJob } from "@mathcheck/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

import { binary, loop, valueOf, variable } from "../../../engine/test/lean/formulas.ts";
import { judge, lean } from "./isolated.ts";

const obligation = valueOf(loop("sum", 1, 4, binary("multiply", variable(0), variable(0))));
const job = encodeJob(obligation, [[14], [15]]);

describe("the library's theorems", () => {
  it.each(["Formula.run_agrees", "Obligation.establishes_of_run", "Batch.sound"])(
    "%s rests on the standard axioms alone",
    async (name) => {
      const { stdout } = await lean(`import MathCheck\n#print axioms MathCheck.${name}`);
      expect(stdout).toBe(
        `'MathCheck.${name}' depends on axioms: [propext, Classical.choice, Quot.sound]`,
      );
    },
  );

  it("prove the true verdict in stock Lean, and not the false one", async () => {
    const rejected = emitTheorem({ kind: "stopped", part: "answer", step: 0, cause: "false" });
    const check = (answer) => lean(emitDefinitions(obligation, [answer]) + rejected);
    expect(await check(15)).toMatchObject({ exitCode: 0, stdout: "" });
    expect(await check(14)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("is false"),
    });
  });

  it("confirm only the claims that the procedure makes", async () => {
    const claims = ["A a0f\n!", "A A\n!", "A a0f", "A a0f\n!\n", "!\nA a0f"];
    const jobs = JSON.stringify(`${job}\nrubbish`);
    const { stdout } = await lean(
      `import MathCheck\n#eval ${JSON.stringify(claims)}.map (MathCheck.Batch.confirms ${jobs})`,
    );
    expect(stdout).toBe("[true, false, false, false, false]");
  });
});

describe("the decoder", () => {
  const withFormula = (formula) => `[64,100,100,0,[[0,${formula}]],[],[[]]]`;

  it("refuses what is not a job", async () => {
    const formulas = [
      "",
      "[]",
      "[-1]",
      "[13,1]",
      "[18,1,1]",
      "[6,0,1,1]",
      "[0,1,1,1,1]",
      "[true,1]",
      "-",
      "--1",
      "+1",
      "1/0",
      "1/",
      "1/-2",
      "1.5",
      "1 ",
      "tru",
      "truee",
      "é",
      "1,",
      "[20,[1,]]",
      "[20,[,1]]",
      "[20,[[1][2]]]",
      `${"[0,".repeat(5000)}1${"]".repeat(5000)}`,
    ];
    const jobs = [
      ...formulas.map(withFormula),
      ...Array.from(job, (_, length) => job.slice(0, length)),
      `${job}]`,
      `${job}${job}`,
      job.replace("[15]", "[15,16]"),
      job.replace("65536", "-1"),
      job.replace("[[1,", "[[2,"),
      "[".repeat(200_000) + "]".repeat(200_000),
    ];
    expect(await judge([job, withFormula("[0,1]"), ...jobs])).toEqual([
      "A a0f",
      "A",
      ...jobs.map(() => "!"),
    ]);
  });

  it("answers every damaged job with outcomes or a refusal", async () => {
    const damaged = fc
      .tuple(
        fc.nat(job.length),
        fc.nat(3),
        fc.string({ unit: fc.constantFrom(..."[],-/019t"), maxLength: 3 }),
      )
      .map(([at, cut, text]) => job.slice(0, at) + text + job.slice(at + cut));
    const lines = await judge(fc.sample(damaged, 300));
    expect(lines).toHaveLength(300);
    for (const line of lines) expect(line).toMatch(/^(!|((A|[ta]\d[fux]) ?)*)$/);
  });
});
