import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createEnvironment, type Verdict } from "@mathcheck/rl-core";
import { execa } from "execa";
import { privateMemory } from "./memory.ts";
import { peerRate } from "./python.ts";
import { againstPeer, type Figure, median, rate, type Run, timed, underTime } from "./report.ts";
import { expectStatuses, rowOf, type Sample, smallRollouts } from "./rollouts.ts";

export const MATHCHECK = join(import.meta.dirname, "../../../apps/cli/bin/mathcheck.js");

const ROLLOUTS = 200_000;
const PEER_ROLLOUTS = 40_000;
const ONE_SHOT_ROLLOUTS = 24;
const REPEATS = 3;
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
  for (const sample of samples.slice(0, 5))
    coldStarts.push((await verify([sample], folder)).milliseconds);
  yield underTime("cold start, one verdict and exit", median(coldStarts), 1000);
}

/** `mathcheck generate` as a whole process for the original families, and in process for all. */
export async function* generateCommand({ seed }: Run): AsyncGenerator<Figure> {
  const environment = createEnvironment();
  const original = environment.families
    .map(({ name }) => name)
    .filter((name) => name.startsWith("bounded_"));
  const flags = [
    `--families=${original.join()}`,
    "--per-family=50000",
    "--level=3",
    `--seed=${seed}`,
  ];
  const [milliseconds] = await timed(() =>
    execa(MATHCHECK, ["generate", ...flags], { stdout: "ignore" }),
  );
  const perSecond = (1000 * 50_000 * original.length) / milliseconds;
  yield {
    work: "`generate`, whole process, 200,000 tasks of the four original families",
    measured: rate(perSecond),
    target: { text: rate(20_000), isMet: perSecond >= 20_000 },
  };

  let slowest = { name: "", perSecond: Infinity };
  for (const { name, levels } of environment.families) {
    for (let level = 1; level <= levels.length; level++) {
      const options = { families: [name], level, perFamily: 500, seed };
      const [elapsed] = await timed(() => [...environment.generate(options)]);
      const perSecond = (1000 * options.perFamily) / elapsed;
      if (perSecond < slowest.perSecond)
        slowest = { name: `\`${name}\`, level ${level}`, perSecond };
    }
  }
  yield {
    work: `generating the slowest family and level (${slowest.name})`,
    measured: rate(slowest.perSecond),
    target: { text: rate(1000), isMet: slowest.perSecond >= 1000 },
  };
}

interface Measurement {
  readonly milliseconds: number;
  readonly peakMemory: number;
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
  let peakMemory = 0;
  const [milliseconds] = await timed(async () => {
    const child = execa("sh", [
      "-c",
      'exec "$@" > "$0"',
      output,
      MATHCHECK,
      "verify",
      input,
      ...flags,
    ]);
    const watch = setInterval(
      () => (peakMemory = Math.max(peakMemory, privateMemory(child.pid ?? 0))),
      100,
    );
    await child.finally(() => clearInterval(watch));
  });
  const verdicts: Verdict[] = [];
  for await (const line of createInterface(createReadStream(output))) {
    verdicts.push(JSON.parse(line) as Verdict);
  }
  expectStatuses(samples, verdicts);
  return { milliseconds, peakMemory };
}
