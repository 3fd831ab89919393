import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Verdict } from "@mathcheck/rl-core";
import { type Measurement, measureCommand } from "../command.ts";
import { againstPeer, type Figure, median, rate, type Run, underTime } from "../figures.ts";
import { INTERFACES } from "../interfaces.ts";
import { peerRate } from "../python.ts";
import { expectStatuses, rowOf, type Sample, smallRollouts } from "../rollouts.ts";

const ROLLOUTS = 200_000;
const PEER_ROLLOUTS = 40_000;
const ONE_SHOT_ROLLOUTS = 24;
const REPEATS = 3;
const COLD_STARTS = 9;
const MOST_MEMORY_MB = 500;

/** `mathcheck verify` as a whole process, from start to exit. */
export async function* verifyCommand({ seed, folder }: Run): AsyncGenerator<Figure> {
  const samples = smallRollouts(`${seed}-verify`, ROLLOUTS);
  const [peers, runs]: [number[], Measurement[]] = [[], []];
  // In turns, so that a slow spell of the machine falls on both.
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    peers.push(await peerRate(samples.slice(repeat * PEER_ROLLOUTS, (repeat + 1) * PEER_ROLLOUTS)));
    runs.push(await verify(samples, folder));
  }
  const perSecond = (1000 * ROLLOUTS) / median(runs.map(({ milliseconds }) => milliseconds));
  yield againstPeer("`verify`, whole process, 200,000 rollouts", perSecond, median(peers), 5);
  const memory = Math.max(...runs.map(({ peakMemory }) => peakMemory));
  yield {
    work: "its peak private memory, with its workers",
    measured: `${Math.round(memory)} MB`,
    target: { text: `under ${MOST_MEMORY_MB} MB`, isMet: memory < MOST_MEMORY_MB },
  };

  const oneShot = await verify(samples.slice(0, ONE_SHOT_ROLLOUTS), folder, "--backend=oneshot");
  const oneShotRate = (1000 * ONE_SHOT_ROLLOUTS) / oneShot.milliseconds;
  yield { work: "`verify --backend oneshot`", measured: rate(oneShotRate) };

  const coldStarts: number[] = [];
  for (const sample of samples.slice(0, COLD_STARTS))
    coldStarts.push(...(await INTERFACES["command line"]([[sample]])));
  yield underTime("cold start of `verify` to its first verdict", median(coldStarts), 1000);
}

async function verify(
  samples: readonly Sample[],
  folder: string,
  ...flags: string[]
): Promise<Measurement> {
  const [input, output] = [join(folder, "rollouts.jsonl"), join(folder, "verdicts.jsonl")];
  await writeFile(
    input,
    samples.map((sample, id) => `${JSON.stringify(rowOf(sample, id))}\n`).join(""),
  );
  const measurement = await measureCommand(["verify", input, ...flags], output);
  const lines = (await readFile(output, "utf8")).trim().split("\n");
  expectStatuses(
    samples,
    lines.map((line) => JSON.parse(line) as Verdict),
  );
  return measurement;
}
