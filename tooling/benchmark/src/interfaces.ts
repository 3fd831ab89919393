import { once } from "node:events";
import { createInterface } from "node:readline";
import { createEnvironment, type Verdict, writeJson } from "@mathcheck/rl-core";
import { createChecker } from "@mathcheck/runner";
import { execa } from "execa";
import { MATHCHECK } from "./command.ts";
import { runPython } from "./python.ts";
import { timed } from "./figures.ts";
import { chunks, expectStatuses, type Labelled, rowOf } from "./rollouts.ts";

/** Rollouts that are handed over together. */
export type Step = readonly Labelled[];

/** Starts afresh, takes the steps in turn, and gives the milliseconds of each. */
export type Interface = (steps: readonly Step[]) => Promise<number[]>;

/** Even with 16 KB of reasoning in each, this many fit in the service's default body limit. */
const ROWS_PER_REQUEST = 2048;

export const INTERFACES = {
  TypeScript: inTypeScript,
  "command line": onCommandLine,
  HTTP: overHttp,
  Python: (steps) => runPython("steps.py", steps),
} as const satisfies Record<string, Interface>;

async function inTypeScript(steps: readonly Step[]): Promise<number[]> {
  const checker = createChecker();
  const environment = createEnvironment({ checker });
  return timeSteps(steps, (step) =>
    timed(() => Promise.all(step.map((rollout) => environment.verify(rollout)))),
  ).finally(() => checker.close());
}

/** One `verify`, kept running, with its input and output in pipes. */
async function onCommandLine(steps: readonly Step[]): Promise<number[]> {
  const command = execa(MATHCHECK, ["verify"], { buffer: false, stderr: "ignore" });
  const lines = createInterface(command.stdout)[Symbol.asyncIterator]();
  return timeSteps(steps, async (step) => {
    const input = step.map((rollout, id) => `${writeJson(rowOf(rollout, id))}\n`).join("");
    const rows: string[] = [];
    const [milliseconds] = await timed(async () => {
      command.stdin.write(input);
      while (rows.length < step.length) rows.push((await lines.next()).value as string);
    });
    return [milliseconds, rows.map((row) => JSON.parse(row) as Verdict)];
  }).finally(() => {
    command.stdin.end();
    return command;
  });
}

/** From the request's bytes to the reply's; the client's own JSON work is not timed. */
async function overHttp(steps: readonly Step[]): Promise<number[]> {
  const service = execa(MATHCHECK, ["serve", "--port=0"], { reject: false });
  const [greeting] = (await once(createInterface(service.stderr), "line")) as [string];
  const url = `${/http:\S+/.exec(greeting)?.[0]}/v1/verify`;
  return timeSteps(steps, async (step) => {
    const bodies = chunks(step.map(rowOf), ROWS_PER_REQUEST).map((items) =>
      Buffer.from(writeJson({ items })),
    );
    const [milliseconds, replies] = await timed(() =>
      Promise.all(bodies.map((body) => post(url, body))),
    );
    const read = (reply: string): Verdict[] =>
      (JSON.parse(reply) as { verdicts: Verdict[] }).verdicts;
    return [milliseconds, replies.flatMap(read)];
  }).finally(() => {
    service.kill();
    return service;
  });
}

async function post(url: string, body: Buffer): Promise<string> {
  const headers = { "content-type": "application/json" };
  const reply = await fetch(url, { method: "POST", body, headers });
  if (!reply.ok) throw new Error(`the service answered ${reply.status}: ${await reply.text()}`);
  return reply.text();
}

async function timeSteps(
  steps: readonly Step[],
  take: (step: Step) => Promise<[number, Verdict[]]>,
): Promise<number[]> {
  const times: number[] = [];
  for (const step of steps) {
    const [milliseconds, verdicts] = await take(step);
    expectStatuses(step, verdicts);
    times.push(milliseconds);
  }
  return times;
}
