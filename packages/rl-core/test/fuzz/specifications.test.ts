import fc from "fast-check";
import { expect, test } from "vitest";
import { RawNumber } from "../../src/json/read.ts";
import { isJsonObject, writeJson } from "../../src/index.ts";
import { respond } from "../support.ts";
import {
  edited,
  editSomewhere,
  fuzz,
  judge,
  listEdit,
  numberEdit,
  solvedTasks,
} from "./support.ts";

const WORDS = ["", " ", "x", "n", "answer", "sum", "if", "__proto__", "constructor", "1/0", "a\nb"];
const word = fc.constantFrom(...WORDS, "\ud800", "«»", "0", "True", "x".repeat(20_000));
const stray = fc.oneof(
  word,
  fc.constantFrom(null, true, false, [], [[]], [[1], 2], [null], {}, [{}], 0, -1),
  fc.constantFrom("1.0", "1e400", "-0", "9".repeat(30_000)).map((text) => new RawNumber(text)),
);

const memberEdit = editSomewhere(
  isJsonObject,
  fc.tuple(fc.nat(), fc.option(word)).map(([choice, name]) => (object) => {
    const members = Object.entries(object);
    const [removed] = members.splice(choice % members.length, 1);
    return Object.fromEntries(
      name === null || !removed ? members : [...members, [name, removed[1]]],
    );
  }),
);
const replacing = (fits, value) =>
  editSomewhere(
    fits,
    value.map((replacement) => () => replacement),
  );
const edit = fc.oneof(
  { weight: 5, arbitrary: numberEdit },
  { weight: 3, arbitrary: listEdit },
  memberEdit,
  replacing(() => true, stray),
  replacing((part) => typeof part === "string", word),
);

test.each(solvedTasks())(
  "a changed %s specification is refused, or judged as the reference judges it",
  async (_, tasks) => {
    const rollout = fc.constantFrom(...tasks).chain(({ specification, answer }) =>
      fc.record({
        specification: edited(specification, edit).map(writeJson),
        response: fc.constant(respond(answer)),
      }),
    );
    let refused = 0;
    await fuzz(120, rollout, async (changed) => {
      if ((await judge(changed)).status === "unsupported_task") refused++;
    });
    expect(refused).toBeGreaterThan(0);
  },
);

// The response holds no program, since each program would cost a process.
test("a changed sequence specification is refused, or compiled", async () => {
  const specification = { kind: "sequence", train: [1, 3, 5], holdout: [7, 9], rule: "Odd." };
  const seen = new Set();
  await fuzz(300, edited(specification, edit).map(writeJson), async (changed) => {
    seen.add((await judge({ specification: changed, response: "" })).status);
  });
  expect(seen).toEqual(new Set(["unsupported_task", "invalid_input"]));
});
