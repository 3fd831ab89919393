import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { BINARY, jsonLines, mathcheck, respond, scratchFolder } from "./run.ts";

const write = scratchFolder();
const specification = { kind: "sum", expression: "x*x", start: 0, stop: 5 };
const ROLLOUTS = [
  { id: "right", specification, response: respond(30), extra: 0.5 },
  { id: "wrong", specification: JSON.stringify(specification), response: respond(31) },
  { id: "malformed", specification, response: "30" },
  { id: "reasoned", specification, response: `So ${respond(30)}`, format: "reasoning" },
];
const STATUSES = ["checked_success", "mathematical_rejection", "invalid_input", "checked_success"];

test.each(["resident", "oneshot"])("the %s backend judges each row, in order", async (backend) => {
  const { rows, code, stderr } = await mathcheck(["verify", "--backend", backend], {
    input: jsonLines(ROLLOUTS),
  });
  expect(rows).toMatchObject(ROLLOUTS.map(({ id }, i) => ({ id, backend, status: STATUSES[i] })));
  expect(stderr).toMatch(
    /mathematical_rejection +1\n +invalid_input +1\n.*\n +operational_error +0/,
  );
  expect(code).toBe(0);
});

test("a byte-order mark, CRLF and blank lines make no difference", async () => {
  const saved = `\uFEFF${jsonLines(ROLLOUTS).replaceAll("\n", "\r\n\r\n").trimEnd()}`;
  const { rows } = await mathcheck(["verify", write("saved.jsonl", saved)]);
  expect(rows.map(({ status }) => status)).toEqual(STATUSES);
});

test("an unreadable row names its line, and the rest are judged", async () => {
  const input = `{oops\n\n{"id": 12345678901234567890123, "response": ""}\n${jsonLines([ROLLOUTS[0]])}`;
  const { rows, stdout, code } = await mathcheck(["verify"], { input });
  const unreadable = (line) => ({
    status: "unsupported_task",
    specification_digest: null,
    submission_digest: null,
    diagnostics: [expect.stringContaining(line)],
  });
  expect(rows).toMatchObject([unreadable("line 1"), unreadable("line 3"), { reward: 1 }]);
  expect(stdout).toContain('"id":12345678901234567890123,');
  expect(code).toBe(1);
});

test("many rows keep their order behind a slow one", async () => {
  const slow = { kind: "count", expression: "len(digits(x)) == 7", start: 0, stop: 10 ** 6 };
  const rollouts = Array.from({ length: 12_000 }, (_, id) => ({
    id,
    specification: id === 0 ? slow : { kind: "evaluate", expression: `${id} * 2` },
    response: respond(2 * id + (id % 3)),
  }));
  const { rows } = await mathcheck(["verify", write("many.jsonl", jsonLines(rollouts))]);
  expect(rows.map(({ id, reward }) => [id, reward])).toEqual(
    rollouts.map(({ id }) => [id, Number(id % 3 === 0)]),
  );
});

test("a verdict comes while the input is still open", async () => {
  const child = spawn(process.execPath, [BINARY, "verify"]);
  const verdicts = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const rollout of ROLLOUTS) {
    child.stdin.write(jsonLines([rollout]));
    expect(JSON.parse((await verdicts.next()).value).id).toBe(rollout.id);
  }
  child.stdin.end();
  expect(await once(child, "close")).toEqual([0, null]);
});

test("with no set-up it fails closed, and says what to run", async () => {
  const env = { MATHCHECK_HOME: write.folder };
  const { rows, code, stderr } = await mathcheck(["verify"], {
    input: jsonLines([ROLLOUTS[0]]),
    env,
  });
  expect(rows).toMatchObject([{ status: "operational_error", reward: 0 }]);
  expect(stderr).toContain("mathcheck setup");
  expect(code).toBe(1);
});

test("a limit can be changed", async () => {
  const { rows } = await mathcheck(["verify", "--limit", "domainPoints=4"], {
    input: jsonLines([ROLLOUTS[0]]),
  });
  expect(rows).toMatchObject([{ status: "unsupported_task", reason: "limit_exceeded" }]);
});
