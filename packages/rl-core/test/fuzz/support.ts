import fc from "fast-check";
import { expect } from "vitest";
import { fuzz } from "../../../../tooling/test/fuzz.ts";
import { isJsonObject, readJson } from "../../src/index.ts";
import { referenceFor } from "../../src/reference/controls.ts";
import { withinEffort } from "../../src/reference/effort.ts";
import { SpecificationParser } from "../../src/specification/parse.ts";
import { createPreparer } from "../../src/specification/prepare.ts";
import { leanEnvironment } from "../support.ts";

export { fuzz };

/** Small budgets, so that the many cases that exhaust them do so quickly. */
export const environment = leanEnvironment({
  limits: { domainPoints: 20_000, taskSteps: 3_000_000, answerSteps: 300_000 },
});

const REFERENCE_STEPS = 5_000_000;

/** Solved tasks of every kind that is answered in JSON, by kind. */
export function solvedTasks() {
  const kinds = new Map();
  for (const { specification } of environment.generate({ perFamily: 3, seed: "fuzz" })) {
    const reference = environment.reference(specification);
    if (!reference.response.startsWith("```json")) continue;
    const task = { specification, reference, answer: readJson(reference.response.slice(7, -3)) };
    kinds.set(specification.kind, [...(kinds.get(specification.kind) ?? []), task]);
  }
  return [...kinds];
}

/** Judges a rollout. It is never an operational error, and Lean decides as the reference does. */
export async function judge(rollout, reference) {
  const verdict = await environment.verify(rollout);
  expect(verdict.status, verdict.diagnostics.join()).not.toBe("operational_error");
  if (verdict.status === "checked_success" || verdict.status === "mathematical_rejection") {
    const solver = reference ?? referenceOf(rollout.specification);
    expect(verdict.reward).toBe(Number(accepts(solver, rollout.response)));
  }
  return verdict;
}

/** Lean may meet an undefined operand first, where the reference starts on an endless one. */
function accepts(reference, response) {
  try {
    return withinEffort(REFERENCE_STEPS, () => reference.accepts(response)) ?? false;
  } catch (error) {
    if (error.code === "limit_exceeded") return false;
    throw error;
  }
}

const { contracts, limits } = environment;
const prepare = createPreparer(new SpecificationParser(contracts, limits), limits);

/** Leaves out the search for a right answer where none is needed, as it may be long or give up. */
function referenceOf(specification) {
  const task = prepare(specification);
  const contract = { ...task.contract, solve: () => undefined };
  return referenceFor(contract.accepts ? { ...task, contract } : task, limits);
}

/** Each side of the edges of machine words, doubles and the limits. */
export const edgeInteger = fc
  .tuple(
    fc.constantFrom(
      ...[0n, 1000n, 10n ** 6n, 10n ** 12n, 10n ** 100n, 10n ** 1000n - 2n],
      ...[16n, 31n, 32n, 53n, 63n, 64n].map((bits) => 2n ** bits),
    ),
    fc.constantFrom(0n, 1n, -1n),
    fc.constantFrom(1n, 1n, -1n),
  )
  .map(([edge, offset, sign]) => sign * (edge + offset));

export const isInteger = (json) => typeof json === "number" || typeof json === "bigint";

/** An edit is a function of a JSON value. This one changes a part that `fits`, if there is one. */
export function editSomewhere(fits, change) {
  return fc.tuple(fc.nat(), change).map(([choice, apply]) => (json) => {
    const paths = pathsIn(json).filter(([, part]) => fits(part));
    return paths.length > 0 ? replaced(json, paths[choice % paths.length][0], apply) : json;
  });
}

/** Edits that keep every type as it is, and so get past a schema. */
export const numberEdit = editSomewhere(
  isInteger,
  fc.oneof(
    edgeInteger.map((value) => () => value),
    fc.bigInt(-2n, 12n).map((value) => () => value),
    fc.bigInt(-3n, 3n).map((offset) => (value) => BigInt(value) + offset),
    fc.constant((value) => -BigInt(value)),
  ),
);
export const listEdit = editSomewhere(
  Array.isArray,
  fc.tuple(fc.nat(), fc.nat()).chain(([i, j]) =>
    fc.constantFrom(
      () => [],
      (items) => items.toReversed(),
      (items) => items.slice(0, 1),
      (items) => items.toSpliced(i % items.length, 1),
      (items) => items.concat(items),
      (items) => items.concat(items.slice(-1)),
      (items) => items.map(() => items[i % items.length]),
      (items) => items.map((item, at) => items[at === i % items.length ? j % items.length : at]),
    ),
  ),
);

/** The edits are printed by what they make, as functions say nothing in a failure's report. */
export function edited(json, edit, most = 3) {
  return fc
    .array(edit, { minLength: 1, maxLength: most })
    .map((edits) => edits.reduce((current, apply) => apply(current), json));
}

/** `text` with a few spans cut out, repeated, or replaced by a `piece`. */
export function damaged(text, piece) {
  const splice = fc
    .tuple(fc.nat(), fc.nat(4), fc.option(piece))
    .map(([place, cut, inserted]) => (current) => {
      const at = place % (current.length + 1);
      const middle = inserted ?? current.slice(at, at + cut).repeat(place % 2 ? 2 : 0);
      return current.slice(0, at) + middle + current.slice(at + cut);
    });
  return edited(text, splice, 2);
}

function pathsIn(json, path = []) {
  const members = Array.isArray(json) || isJsonObject(json) ? Object.entries(json) : [];
  return [[path, json], ...members.flatMap(([key, part]) => pathsIn(part, [...path, key]))];
}

function replaced(json, [key, ...rest], apply) {
  if (key === undefined) return apply(json);
  const part = replaced(json[key], rest, apply);
  return Array.isArray(json) ? json.with(Number(key), part) : { ...json, [key]: part };
}
