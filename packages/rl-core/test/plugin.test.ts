import { expect, test } from "vitest";
import { createEnvironment, shape, z } from "../src/index.ts";

const SPECIFICATION = { kind: "double", n: 4 };
const RIGHT = { require: "answer == 2*n", otherwise: "wrong" };
const double = {
  kind: "double",
  fields: { n: z.int() },
  prompt: ({ n }) => `Double ${n}.`,
  submission: () => ({ answer: shape.integer() }),
  obligation: ({ n }) => ({ data: { n }, answer: [RIGHT] }),
  solve: ({ n }) => ({ answer: 2 * n }),
};
const taskOf = (changes) =>
  createEnvironment({ contracts: [{ ...double, ...changes }] }).task(SPECIFICATION);
const obligation = (parts) => ({
  obligation: (spec) => ({ ...double.obligation(spec), ...parts }),
});

test("a well-formed contract gives its task", () => {
  expect(taskOf({}).prompt).toContain("Double 4.");
});

test.each([
  ['obligation: Unrecognized key: "tasks"', obligation({ tasks: [RIGHT] })],
  ["obligation.answer[0]", obligation({ answer: [{ require: "answer == 2*n" }] })],
  ["obligation.answer[1]", obligation({ answer: [RIGHT, { let: "m", be: "n", ...RIGHT }] })],
  ['"answer" names both', obligation({ task: [{ let: "answer", be: "2*n" }] })],
  ['"n" names both', { submission: () => ({ answer: shape.integer(), n: shape.integer() }) }],
  ["submission.answer: expected a shape", { submission: () => ({ answer: shape.integer }) }],
  ["prompt: Invalid input: expected string", { prompt() {} }],
  ["needs fields: a plain object of schemas", { fields: z.object({ n: z.int() }) }],
  ["needs fields: a plain object of schemas", { fields: { n: z.int } }],
])("a slip in plain JavaScript is named: %s", (message, changes) => {
  expect(() => taskOf(changes)).toThrow(message);
});

test("a missing contract or family is named", () => {
  expect(() => createEnvironment({ families: [undefined] })).toThrow("expected a family");
  expect(() => createEnvironment({ contracts: [undefined] })).toThrow("expected a contract");
});
