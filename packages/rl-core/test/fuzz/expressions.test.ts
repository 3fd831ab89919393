import fc from "fast-check";
import { expect, test } from "vitest";
import { expressions } from "../arbitraries.ts";
import { respond } from "../support.ts";
import { damaged, edgeInteger, fuzz, judge } from "./support.ts";

const FUNCTIONS = `abs min max sum all any len range sorted int gcd lcm pow isqrt comb factorial
  floor ceil is_prime digits`.split(/\s+/);
const OPERATORS = "+,-,*,/,//,%,**,==,!=,<,<=,>,>=,in,not in,and,or".split(",");
const NAMES = [
  "x",
  "i",
  "answer",
  "expression",
  "constructor",
  "__proto__",
  "toString",
  "_",
  "sum",
];
const ODD = [
  ...`( ) [ ] , . : ; = := ' " \\ # @ { } if else for not lambda None 0x1 1e9 1_ 007 1j`.split(" "),
  ...[
    "\n",
    "\r",
    "\t",
    "\0",
    "\u00a0",
    "\u2028",
    "\ufeff",
    "\ud800",
    "𝑥",
    "٣",
    "²",
    "×",
    "-/",
    "«",
  ],
];

/** Where an expression can stand, with `x` as its variable. */
const place = fc.constantFrom(
  (expression) => ({ kind: "sum", expression, start: 0, stop: 3, answer_type: "rational" }),
  (expression) => ({ kind: "count", expression, start: 0, stop: 130 }),
  (expression) => ({ kind: "witness", expression, shape: [], data: { x: [[1, 2], [3]] } }),
);

/** Text that follows the grammar, with no regard for types, scopes or sizes. */
const { any: untyped } = fc.letrec((tie) => {
  const any = tie("any");
  const name = fc.constantFrom(...NAMES);
  const items = fc.array(any, { maxLength: 3 }).map((parts) => parts.join(", "));
  const join = (...parts) =>
    fc
      .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
      .map((texts) => texts.join(" "));
  const clause = join("for", fc.oneof(name, join(name, ",", name)), "in", any);
  const loop = fc.oneof(join(any, clause), join(any, clause, "if", any), join(any, clause, clause));
  return {
    any: fc.oneof(
      { maxDepth: 4, depthSize: "small" },
      fc.oneof(
        fc.constantFrom("x", "i", "0", "1", "2", ".5", "True", "[]", "[[]]", "[1, 2]", "range(3)"),
        fc.constantFrom("x", "answer", "3"),
        edgeInteger.map(String),
      ),
      join("(", any, fc.constantFrom(...OPERATORS), any, ")"),
      join("(", fc.constantFrom("-", "+", "not"), any, ")"),
      join("(", any, "if", any, "else", any, ")"),
      join(fc.constantFrom(...FUNCTIONS), "(", fc.oneof(any, items, loop), ")"),
      join("[", fc.oneof(items, loop), "]"),
      join(any, "[", any, "]"),
    ),
  };
});

/** Turns an expression of any type into a number or a condition, if it is one of these. */
const frame = fc.constantFrom("#", "# > 0", "len(#)", "int(#)", "# == #", "sum(#)", "x in #");

/** One construct, nested in itself or repeated, as `before`, the core and `after`. */
const LAYERS = [
  ...["abs(|x|)", "(|x|)", "-|x|", "not |x > 0|", "|x|**x", "2**|x|", "|x|/3", "|x|%7", "|x|-x"],
  ...["|x|*x", "|x|<x", "|x>0| and x>0", "1 if x else |x|", "1 if x>1 else |x|", "[|x|]", "|x|[0]"],
  ...["[|x|][0]", "|[x]|+[x]", "max(x,|x|)", "max(|x,x|,x)", "sorted(|[x]|)", "[x for x in |[x]|]"],
  ...["sum(|x| for i in [1,2])", "sum(x |for i in [1]| for i in [1,2])", "(x for x in |[x]|)"],
  ...["sum(x for i in [1] |if x>0| if x>0)", "0<int(|x>0|)<2", "[[x,x] for x in |[x]|]", "|1|9"],
  ...["|0.1|1", "(|x|)**9", "len(range(|x|))", "int(|x| in range(5))", "factorial(|x+2|)"],
  ...["[x+x for x in |[[x]]|]", "gcd(|x|,6)", "pow(|x|,x,7)", "min([|x|,1])", "(|x>0|)==True"],
].map((layer) => layer.split("|"));

async function statusesOf(cases, text) {
  const seen = new Set();
  await fuzz(cases, fc.tuple(place, text), async ([specify, expression]) => {
    const response = respond({ answer: 3 });
    seen.add((await judge({ specification: specify(expression), response })).status);
  });
  return [...seen];
}

const DECIDED_AND_REFUSED = expect.arrayContaining(["mathematical_rejection", "unsupported_task"]);
const framed = (text) =>
  fc.tuple(frame, text).map(([outer, inner]) => outer.replaceAll("#", inner));

test("a damaged expression is refused, or judged as the reference judges it", async () => {
  const { number, condition } = expressions(["x"], { full: true });
  const piece = fc.constantFrom(...FUNCTIONS, ...OPERATORS, ...NAMES, ...ODD, ..."0123456789");
  const text = fc.oneof(number, condition).chain((valid) => damaged(valid, piece));
  expect(await statusesOf(1000, text)).toEqual(DECIDED_AND_REFUSED);
});

test("so is one that is grammatical, whatever its types and sizes", async () => {
  expect(await statusesOf(2000, framed(untyped))).toEqual(DECIDED_AND_REFUSED);
});

test("so is a deep or a long one", async () => {
  const times = fc.constantFrom(5, 12, 24, 33, 49, 98, 101, 330, 990, 1010, 2400, 9000);
  const text = fc
    .tuple(fc.constantFrom(...LAYERS), times)
    .map(([[before, core, after], count]) => before.repeat(count) + core + after.repeat(count));
  expect(await statusesOf(500, framed(text))).toEqual(DECIDED_AND_REFUSED);
});
