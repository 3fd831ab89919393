import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS, Fraction, MALFORMED_REASONS, shape } from "../src/index.ts";
import { Malformed } from "../src/response/malformed.ts";
import { readAnswer, writeAnswer } from "../src/response/submission.ts";

const NATURAL = { answer: shape.natural() };
const RATIONAL = { answer: shape.rational() };
const PAIRS = { pairs: shape.list(shape.tuple(shape.natural, ["x", "y"]), { increasing: true }) };

const fenced = (json) => "```json\n" + json + "\n```";
const GOOD = fenced('{"answer": 7}');

function read(response, submission = NATURAL, format = "strict") {
  const answer = readAnswer(response, format, submission, {
    ...DEFAULT_LIMITS,
    certificateItems: 3,
  });
  return answer instanceof Malformed ? answer.reason : answer;
}

const REFUSED = [
  ["response_too_large", GOOD + " ".repeat(2 ** 22)],
  ["empty_response", " \n"],
  ["unclosed_think", `<think>${GOOD}`, NATURAL, "reasoning"],
  ["unclosed_think", `<think>a</think><think>${GOOD}`, NATURAL, "reasoning"],
  ["empty_response", `<think>${GOOD}</think>`, NATURAL, "reasoning"],
  ["multiple_fences", `\`\`\`json {"answer": 8}\`\`\` or ${GOOD}`, NATURAL, "reasoning"],
  ["text_after_fence", `${GOOD} Done.`, NATURAL, "reasoning"],
  ["missing_fence", '```JSON\n{"answer": 7}\n```'],
  ["bare_object", '{"answer": 7}'],
  ["malformed_fence", '```json {"answer": 7}```'],
  ["malformed_fence", '```json\r{"answer": 7}```'],
  ["malformed_fence", `\`${GOOD}`, NATURAL, "reasoning"],
  ["malformed_fence", `<think>a</think>So:\n\`\`${GOOD}`, NATURAL, "reasoning"],
  ["malformed_fence", `\`${GOOD}\``, NATURAL, "reasoning"],
  ["text_before_fence", `\`${GOOD}`],
  ["unclosed_fence", '```json\n{"answer": 7}'],
  ["multiple_fences", `${GOOD}\n${GOOD}`],
  ["text_before_fence", `Sure! ${GOOD}`],
  ["text_before_fence", `\uFEFF${GOOD}`],
  ["text_before_fence", `<think></think>${GOOD}`],
  ["text_after_fence", `${GOOD}\``],
  ...[
    '{"answer": 7,}',
    '{"answer": 07}',
    '{"answer": +7}',
    '{"answer": 7} {}',
    '{"answer": 7 /**/}',
    "{'answer': 7}",
    '{"answer": NaN}',
    '{"answer": 7.}',
    '{"answer": -}',
    '{"answer":\u00a07}',
    "",
    "[".repeat(1e5),
  ].map((json) => ["invalid_json", fenced(json)]),
  ["duplicate_key", fenced('{"answer": 7, "\\u0061nswer": 7}')],
  ["not_an_object", fenced("[7]")],
  ["missing_key", fenced("{}")],
  ["unexpected_key", fenced('{"answer": 7, "why": 1}')],
  ["unexpected_key", fenced('{"answer": 7, "__proto__": {}}')],
  ["unexpected_key", fenced('{"answer": 7, "constructor": 1}')],
  ["boolean_value", fenced('{"answer": true}')],
  ["null_value", fenced('{"answer": null}')],
  ["string_value", fenced('{"answer": "7"}')],
  ["decimal_number", fenced('{"answer": 7.0}')],
  ["exponent_notation", fenced('{"answer": 1e2}')],
  ["negative_natural", fenced('{"answer": -7}')],
  ["number_too_large", fenced(`{"answer": 1${"0".repeat(1000)}}`)],
  ["number_too_large", fenced(`{"answer": ${"9".repeat(4e6)}}`)],
  ["number_too_large", fenced(`{"answer": "1/1${"0".repeat(1000)}"}`), RATIONAL],
  ...["33", "1/0", "1/-2", " 1/2", "0.5", "1/2\\n", "+1/2"].map((text) => [
    "malformed_rational",
    fenced(`{"answer": "${text}"}`),
    RATIONAL,
  ]),
  ["wrong_shape", fenced('{"answer": [7]}')],
  ["wrong_shape", fenced('{"pairs": [[1, 2, 3]]}'), PAIRS],
  ["too_many_items", fenced('{"pairs": [[0, 0], [0, 1], [0, 2], [0, 3]]}'), PAIRS],
  ["unsorted_items", fenced('{"pairs": [[10, 0], [9, 1]]}'), PAIRS],
  ["repeated_items", fenced('{"pairs": [[1, 2], [1, 2]]}'), PAIRS],
];

test.each(REFUSED)("case %# is refused as %s", (reason, response, submission, format) => {
  expect(read(response, submission, format)).toBe(reason);
});

test("every reason code has a case", () => {
  expect(new Set(REFUSED.map(([reason]) => reason))).toEqual(new Set(MALFORMED_REASONS));
});

test.each([
  ["strict", `\n ${GOOD}\n\n`],
  ["strict", '```json\r\n{\r\n  "answer": 7\r\n}```\r\n'],
  ["reasoning", GOOD],
  ["reasoning", `It is \`7\`\n${GOOD}`],
  ["reasoning", `<think>${fenced('{"answer": 8}')}</think>a</think>So:${GOOD}\n`],
  ["reasoning", `\`\`\`python\nprint(7)\n\`\`\`\nIn a \`\`\`json fence:\n${GOOD}`],
])("%s accepts %j", (format, response) => {
  expect(read(response, NATURAL, format)).toEqual({ answer: 7n });
});

describe("properties", () => {
  const integer = fc.oneof(fc.bigInt(), fc.constantFrom(2n ** 53n + 1n, 1n - 10n ** 1000n));

  test("what is written is read back exactly", () => {
    const submission = {
      whole: shape.integer(),
      parts: shape.list(shape.orNull(shape.rational())),
    };
    const part = fc.option(integer.map((n) => new Fraction(n, 2n ** 300n)).filter((q) => q.d > 1n));
    fc.assert(
      fc.property(integer, fc.array(part, { maxLength: 3 }), (whole, optional) => {
        const answer = { whole, parts: optional.map((value) => (value ? [value] : [])) };
        expect(read(writeAnswer(answer, submission), submission)).toEqual(answer);
      }),
    );
  });

  test("a damaged response is refused, or means what JSON.parse says", () => {
    const patch = fc.string({
      unit: fc.constantFrom(...'`{}[]":,.-+eE079 \n\t\r\f\v\\/*\u0000\u2028'),
      maxLength: 3,
    });
    fc.assert(
      fc.property(fc.nat(GOOD.length), fc.nat(2), patch, (at, removed, inserted) => {
        const response = GOOD.slice(0, at) + inserted + GOOD.slice(at + removed);
        const result = read(response);
        if (typeof result === "string") return;
        const [, json] = /^```json\r?\n([^`]*)```$/.exec(response.trim());
        expect(Number(result.answer)).toBe(Math.abs(JSON.parse(json).answer));
      }),
      { numRuns: 5000 },
    );
  });
});
