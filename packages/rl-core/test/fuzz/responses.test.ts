import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RawNumber } from "../../src/json/read.ts";
import { expressions } from "../arbitraries.ts";
import { respond } from "../support.ts";
import {
  damaged,
  edgeInteger,
  edited,
  editSomewhere,
  environment,
  fuzz,
  isInteger,
  judge,
  listEdit,
  numberEdit,
  solvedTasks,
} from "./support.ts";

/** The formats as the docs give them, written without the parser. */
const FENCE = /^\p{White_Space}*```json\r?\n(?<json>[^`]*)```\p{White_Space}*$/u;
const PIECES = [
  ...'`{}[]":,.-+e07 \n\r\t\\\0\ufeff\u2028\ud800',
  ...["```", "```json\n", "<think>", "</think>", "null", '"answer": 0,', "/**/", "\\u0061"],
];

/** Ways to write an integer that a lenient reader would take for it. */
const DISGUISES = ["#.0", "#e0", "+#", "0#", "#n", "0x#", "[[[[#]]]]", '"#.0"', '" #"', '{"a": #}'];

const fraction = fc.tuple(edgeInteger, edgeInteger).map(
  ([p, q]) =>
    () =>
      `${p}/${q}`,
);
const hostileEdit = fc.oneof(
  { weight: 6, arbitrary: numberEdit },
  { weight: 3, arbitrary: listEdit },
  editSomewhere((part) => typeof part === "string" || isInteger(part), fraction),
  edgeInteger.map((factor) => (json) => scaled(json, factor)),
);

function scaled(json, factor) {
  if (isInteger(json)) return BigInt(json) * factor;
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map((item) => scaled(item, factor));
  return Object.fromEntries(Object.entries(json).map(([key, part]) => [key, scaled(part, factor)]));
}

describe.each(solvedTasks())("a response to a %s task", (_, tasks) => {
  /** Pairs one of the tasks, by its index, with what `make` makes of its right answer. */
  const responses = (make) =>
    fc.nat(tasks.length - 1).chain((at) => fc.tuple(fc.constant(at), make(tasks[at].answer)));

  test("is refused when damaged, unless it is still one fence of JSON", async () => {
    const text = responses((answer) => damaged(respond(answer), fc.constantFrom(...PIECES)));
    await fuzz(80, text, async ([at, response]) => {
      const { specification, reference } = tasks[at];
      const { status } = await judge({ specification, response }, reference);
      if (status === "invalid_input") return;
      const json = JSON.parse(FENCE.exec(response).groups.json);
      expect(Object.keys(json)).toEqual(Object.keys(tasks[at].answer));
      const thought = `<think>${reference.response}</think>So:${response}`;
      const reasoned = { specification, response: thought, format: "reasoning" };
      expect((await environment.verify(reasoned)).status).toBe(status);
    });
  });

  test("is refused when one of its integers is in disguise", async () => {
    const disguise = fc
      .constantFrom(...DISGUISES)
      .map((form) => (value) => new RawNumber(form.replace("#", value)));
    const text = responses((answer) =>
      edited(answer, editSomewhere(isInteger, disguise), 1).map(respond),
    );
    await fuzz(30, text, async ([at, response]) => {
      const { specification, answer } = tasks[at];
      const expected = response === respond(answer) ? "checked_success" : "invalid_input";
      expect((await environment.verify({ specification, response })).status).toBe(expected);
    });
  });

  test("with hostile values is judged as the reference judges it", async () => {
    const text = responses((answer) => edited(answer, hostileEdit).map(respond));
    await fuzz(100, text, async ([at, response]) => {
      const { specification, reference } = tasks[at];
      const { status } = await judge({ specification, response }, reference);
      expect(status).not.toBe("unsupported_task");
    });
  });
});

test("hostile values for a random predicate are judged as the reference judges them", async () => {
  const [a, b] = ["answer[0]", "answer[1]"];
  const risky = [`${a}**${b}`, `factorial(${a})`, `comb(${a}, ${b})`, `int(is_prime(${b}))`];
  const loops = [`sum(i for i in range(${a}))`, `len([i for i in range(${a}, ${b})])`];
  const { condition } = expressions([a, b, a, b, `answer[${b}]`, ...risky, ...loops], {
    full: true,
  });
  const value = fc.oneof(edgeInteger, fc.bigInt(-2n, 9n));
  const seen = new Set();
  await fuzz(400, fc.tuple(condition, value, value), async ([expression, ...answer]) => {
    const specification = { kind: "witness", expression, shape: [2] };
    seen.add((await judge({ specification, response: respond({ answer }) })).reason);
  });
  expect([...seen]).toEqual(
    expect.arrayContaining(["obligation_holds", "obligation_fails", "budget_exhausted"]),
  );
});
