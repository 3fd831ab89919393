import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Verdict } from "@mathcheck/rl-core";
import { execa } from "execa";
import { MATHCHECK } from "./command.ts";
import { peerRate, runPython } from "./python.ts";
import { againstPeer, type Figure, latency, median, type Run, timed } from "./report.ts";
import {
  CANDIDATES,
  expectStatuses,
  rowOf,
  type Sample,
  smallRollouts,
  withReasoning,
} from "./rollouts.ts";

const STEP = 8192;
const WARM_UP_STEPS = 2;
const STEPS = 5;
const SINGLE_CHECKS = 2000;
/** What fits in the service's default body limit. */
const REASONED_ROWS_PER_REQUEST = 2048;

/** A trainer's warm step, through the TRL function and over HTTP. */
export async function* trainerSteps({ seed }: Run): AsyncGenerator<Figure> {
  const samples = smallRollouts(`${seed}-steps`, STEP * (WARM_UP_STEPS + STEPS));
  const steps = chunks(samples, STEP);
  const peer = await peerRate(samples);
  yield againstPeer(
    "a step of 8,192 rollouts, Python (TRL function)",
    stepRate(await inPython(steps)),
    peer,
    4,
  );
  yield againstPeer("the same step over HTTP", stepRate(await overHttp(steps, STEP)), peer, 4);

  const reasoned = steps.slice(0, WARM_UP_STEPS + 3).map((step) => step.map(withReasoning));
  const reasonedPeer = await peerRate(reasoned[0]?.slice(0, 2048) ?? []);
  const [python, http] = [
    await inPython(reasoned),
    await overHttp(reasoned, REASONED_ROWS_PER_REQUEST),
  ];
  yield againstPeer(
    "the step with 16 KB of reasoning in each, Python",
    stepRate(python),
    reasonedPeer,
    2,
  );
  yield againstPeer("the same step over HTTP", stepRate(http), reasonedPeer, 2);

  const singles = samples.filter((_, i) => i % CANDIDATES === 0).slice(0, SINGLE_CHECKS + 200);
  yield latency("one warm check, Python", (await inPython(chunks(singles, 1))).slice(200));
}

function stepRate(times: readonly number[]): number {
  return (1000 * STEP) / median(times.slice(WARM_UP_STEPS));
}

function inPython(steps: readonly Sample[][]): Promise<number[]> {
  return runPython("steps.py", ...steps);
}

/** From the request's bytes to the reply's; the client's own JSON work is not timed. */
async function overHttp(steps: readonly Sample[][], rowsPerRequest: number): Promise<number[]> {
  const service = execa(MATHCHECK, ["serve", "--port=0"], { reject: false });
  try {
    const [greeting] = (await once(createInterface(service.stderr), "line")) as [string];
    const url = `${/http:\S+/.exec(greeting)?.[0]}/v1/verify`;
    const times: number[] = [];
    for (const step of steps) {
      const bodies = chunks(step.map(rowOf), rowsPerRequest).map((items) =>
        Buffer.from(JSON.stringify({ items })),
      );
      const [milliseconds, replies] = await timed(() =>
        Promise.all(bodies.map((body) => post(url, body))),
      );
      const verdicts = replies.flatMap(
        (reply) => (JSON.parse(reply) as { verdicts: Verdict[] }).verdicts,
      );
      expectStatuses(
        step,
        verdicts.map(({ status }) => status),
      );
      times.push(milliseconds);
    }
    return times;
  } finally {
    service.kill();
    await service;
  }
}

async function post(url: string, body: Buffer): Promise<string> {
  const reply = await fetch(url, {
    method: "POST",
    body,
    headers: { "content-type": "application/json" },
  });
  if (!reply.ok) throw new Error(`the service answered ${reply.status}: ${await reply.text()}`);
  return reply.text();
}

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}
