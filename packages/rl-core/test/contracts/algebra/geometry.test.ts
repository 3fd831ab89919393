import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ACCEPTED, examiner, HUGE, hugeFractions, integers } from "./support.ts";
import { listOf, lists, REJECTED } from "./support.ts";

const read = (text) => text.split(" ").map((point) => point.split(",").map(Number));
const polygon = (text) => ({ vertices: read(text) });

// A small grid makes touching, overlapping and repeating common.
const points = lists(integers(-3, 3), 2);
const polygons = fc.record({ vertices: lists(points, 3, 7) });

// Its two top edges lie apart on one line.
const NOTCHED = polygon("0,0 6,0 6,3 4,3 4,1 2,1 2,3 0,3");
const LARGEST = { vertices: listOf(100, (i) => [i - 50, 100_000 - 20 * i * i]) };
const DEGENERATE = [
  ["0,0 2,2 2,0 0,2", "crosses"],
  ["0,0 4,0 4,4 2,0 0,4", "touches"],
  ["0,0 6,0 6,2 4,2 4,0 2,0 2,2 0,2", "touches"],
  ["0,0 1,1 2,2", "collinear"],
  ["0,0 1,0 2,0 1,1", "collinear"],
  ["0,0 2,0 0,2 0,0", "repeated"],
  ["0,0 1,1 2,0 2,2 1,1 0,2", "repeated"],
  ["0,0 1,1", "vertices"],
  ["0,0 100001,0 0,1", "vertices"],
];

describe("polygon_area", () => {
  const { status, fault, expectSolved, expectAgreement } = examiner("polygon_area", () => ({
    answer: 0,
  }));

  test.each([
    [polygon("0,0 1,0 0,1"), "1/2", ACCEPTED],
    [polygon("0,0 0,1 1,0"), "2/4", ACCEPTED],
    [polygon("0,0 0,1 1,0"), "-1/2", REJECTED],
    [NOTCHED, 14, ACCEPTED],
    [NOTCHED, 18, REJECTED],
    [NOTCHED, HUGE, REJECTED],
  ])("wants the exact area, whichever way the vertices run %#", async (task, answer, expected) => {
    expect(await status(task, { answer })).toBe(expected);
  });

  test("works at the caps", () => expectSolved(LARGEST));

  test.each(DEGENERATE)("refuses %s", async (text, cause) => {
    expect(await fault(polygon(text))).toContain(cause);
  });

  test("agrees with the solver", () => expectAgreement(polygons, 300));
});

describe("lattice_points", () => {
  const { status, fault, expectSolved, expectAgreement } = examiner("lattice_points", () => ({
    interior: 0,
    boundary: 0,
  }));

  test.each([
    [polygon("0,0 1,0 0,1"), 0, 3, ACCEPTED],
    [polygon("0,0 0,3 3,0"), 1, 9, ACCEPTED],
    [NOTCHED, 4, 22, ACCEPTED],
    [NOTCHED, 5, 20, REJECTED],
    [NOTCHED, HUGE, 22, REJECTED],
  ])("wants both counts %#", async (task, interior, boundary, expected) => {
    expect(await status(task, { interior, boundary })).toBe(expected);
  });

  test("works at the caps", () => expectSolved(LARGEST));

  test.each(DEGENERATE)("refuses %s", async (text, cause) => {
    expect(await fault(polygon(text))).toContain(cause);
  });

  test("agrees with the solver", () => expectAgreement(polygons, 300));
});

describe("line_intersection", () => {
  const { status, fault, expectSolved, expectAgreement } = examiner("line_intersection", () => ({
    answer: [0, 0],
  }));
  const lines = (first, second) => ({ first: read(first), second: read(second) });

  test.each([
    [lines("0,0 1,1", "0,1 1,0"), ["1/2", "1/2"], ACCEPTED],
    [lines("5,0 5,1", "0,-2 1,-2"), [5, -2], ACCEPTED],
    [lines("5,0 5,1", "0,-2 1,-2"), [5, 0], REJECTED],
    [lines("0,0 1,1", "0,1 1,0"), hugeFractions(2), REJECTED],
  ])("wants the point on both lines, even past their ends %#", async (task, answer, expected) => {
    expect(await status(task, { answer })).toBe(expected);
  });

  test("tells nearly parallel lines apart at the caps", () =>
    expectSolved(lines("0,0 1e12,999999999999", "0,1 999999999999,999999999999")));

  test.each([
    [lines("0,0 1,1", "0,1 2,3"), "parallel"],
    [lines("0,0 1,1", "3,3 2,2"), "the same line"],
    [lines("0,0 0,0", "0,0 1,2"), "same point twice"],
    [lines("0,0 1,2", "0,0 0,0"), "same point twice"],
  ])("refuses degenerate lines %#", async (task, cause) => {
    expect(await fault(task)).toContain(cause);
  });

  test("agrees with the solver", () =>
    expectAgreement(fc.record({ first: lists(points, 2), second: lists(points, 2) })));
});
