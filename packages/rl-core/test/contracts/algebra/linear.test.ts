import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ACCEPTED, examiner, HUGE, hugeFractions, integers } from "./support.ts";
import { listOf, lists, REJECTED } from "./support.ts";

// Rows are separated by semicolons.
const read = (text) => text.split(";").map((row) => row.trim().split(" ").map(Number));
const LARGEST = listOf(16, (i) =>
  listOf(16, (j) => 10 ** 12 - (((i + 2) ** 5 * (j + 3) ** 4) % 999_983)),
);

const moduli = fc.constantFrom(undefined, undefined, undefined, 2, 3, 7, 101, 9);
const matrices = (rows, columns) => lists(lists(integers(-2, 2), columns), rows);
const squareTasks = integers(1, 5).chain((size) =>
  fc.record({ matrix: matrices(size, size), modulus: moduli }),
);

describe("determinant", () => {
  const { status, fault, expectSolved, expectAgreement } = examiner("determinant", () => ({
    answer: 0,
  }));

  test.each([
    ["-7", undefined, -7, ACCEPTED],
    ["0 1; 1 0", undefined, -1, ACCEPTED],
    ["1 2 3; 4 5 6; 7 8 9", undefined, 0, ACCEPTED],
    ["1 2; 3 4", 5, 3, ACCEPTED],
    ["1 1 0; 0 1 0; 0 0 1", 2, 1, ACCEPTED],
    ["1 2; 3 4", 5, 8, REJECTED],
    ["1 2; 3 4", undefined, 10, REJECTED],
    ["1 2; 3 4", 5, -2, "invalid_input"],
  ])("of %s modulo %s as %i: %s", async (rows, modulus, answer, expected) => {
    expect(await status({ matrix: read(rows), modulus }, { answer })).toBe(expected);
  });

  test("works at the caps", () => expectSolved({ matrix: LARGEST }));

  test.each([
    [{ matrix: read("1 2") }, "as many rows"],
    [{ matrix: read("1 2; 3") }, "one length"],
    [{ matrix: [] }, "matrix"],
    [{ matrix: [[1]], modulus: 91 }, "not prime"],
  ])("blames the task %j", async (task, cause) => {
    expect(await fault(task)).toContain(cause);
  });

  test("agrees with the solver", () => expectAgreement(squareTasks));
});

describe("matrix_inverse", () => {
  const { status, fault, expectSolved, expectAgreement } = examiner(
    "matrix_inverse",
    ({ matrix }) => ({ answer: matrix.map((row) => row.map(() => 0)) }),
  );
  const matrix = read("1 2; 3 4");

  test("takes fractions by value", async () => {
    const answer = [
      [-2, 1],
      ["6/4", "-1/2"],
    ];
    expect(await status({ matrix }, { answer })).toBe(ACCEPTED);
    expect(await status({ matrix }, { answer: read("4 -2; -3 1") })).toBe(REJECTED);
    expect(await status({ matrix }, { answer: read("-2 1") })).toBe("invalid_input");
  });

  test("wants least residues", async () => {
    expect(await status({ matrix, modulus: 5 }, { answer: read("3 1; 4 2") })).toBe(ACCEPTED);
    expect(await status({ matrix, modulus: 5 }, { answer: read("3 1; 4 7") })).toBe(REJECTED);
  });

  test("works at the caps", async () => {
    await expectSolved({ matrix: LARGEST, modulus: 999_999_999_989 });
    await expectSolved({ matrix: LARGEST });
    const answer = hugeFractions(16).map((entry) => listOf(16, () => entry));
    expect(await status({ matrix: LARGEST }, { answer })).toBe(REJECTED);
  });

  test("blames a matrix that is singular in the task's field", async () => {
    expect(await fault({ matrix: read("1 2; 2 4") })).toContain("singular");
    expect(await fault({ matrix, modulus: 2 })).toContain("singular");
  });

  test("agrees with the solver", () => expectAgreement(squareTasks));
});

describe("linear_system", () => {
  const { prompt, status, fault, expectSolved, expectAgreement } = examiner(
    "linear_system",
    ({ matrix }) => ({ answer: matrix[0].map(() => 0) }),
  );
  const system = (text, modulus?) => ({
    matrix: read(text).map((row) => row.slice(0, -1)),
    right_side: read(text).map((row) => row.at(-1)),
    modulus,
  });

  test("is written as by hand", () => {
    expect(prompt(system("-1 0 2 5; 0 0 0 0"))).toContain("-x + 2z = 5\n    0 = 0\n");
  });

  test.each([
    [[3, 0], ACCEPTED],
    [["1/3", "8/3"], ACCEPTED],
    [[HUGE, 3n - HUGE], ACCEPTED],
    [[3, 1], REJECTED],
    [[3], "invalid_input"],
  ])("accepts every solution and nothing else %#", async (answer, expected) => {
    expect(await status(system("1 1 3; 2 2 6"), { answer })).toBe(expected);
  });

  test("judges solvability in the task's own field", async () => {
    expect(await fault(system("1 1 1; 1 1 6"))).toContain("no solution");
    expect(await status(system("1 1 1; 1 1 6", 5), { answer: [4, 2] })).toBe(ACCEPTED);
    expect(await status(system("1 1 1; 1 1 6", 5), { answer: [6, 0] })).toBe(REJECTED);
    expect(await fault(system("5 1", 5))).toContain("no solution");
  });

  test("works at the caps", async () => {
    const task = { matrix: LARGEST, right_side: listOf(16, (i) => i) };
    await expectSolved(task);
    expect(await status(task, { answer: hugeFractions(16) })).toBe(REJECTED);
  });

  test("a right answer of huge fractions stays within the budget", async () => {
    const answer = hugeFractions(8).flatMap((value) => [value, `-${value}`]);
    const task = { matrix: listOf(16, () => listOf(16, () => 7)), right_side: listOf(16, () => 0) };
    expect(await status(task, { answer: answer.sort() })).toBe(ACCEPTED);
  });

  test("refuses a right side of another length", async () => {
    expect(await fault({ matrix: [[1]], right_side: [1, 2] })).toContain("right_side");
  });

  test("agrees with the solver", () => {
    const tasks = fc.tuple(integers(1, 4), integers(1, 4)).chain(([rows, columns]) =>
      fc.record({
        matrix: matrices(rows, columns),
        right_side: lists(integers(-2, 2), rows),
        modulus: moduli,
      }),
    );
    return expectAgreement(tasks, 200);
  });
});
