import { INTERFACES, type Step } from "../interfaces.ts";
import { peerRate } from "../python.ts";
import { againstPeer, type Figure, median, type Run } from "../figures.ts";
import { chunks, type Sample, smallRollouts, withReasoning } from "../rollouts.ts";

const STEP = 8192;
const WARM_UP_STEPS = 3;

/** A trainer's warm step, through the TRL function and over HTTP. */
export async function* trainerSteps({ seed }: Run): AsyncGenerator<Figure> {
  const samples = smallRollouts(`${seed}-steps`, STEP * (WARM_UP_STEPS + 9));
  yield* compare("a warm step of 8,192 rollouts", samples, {
    peerRollouts: 2 * STEP,
    repeats: 3,
    times: 4,
  });
  const reasoned = samples.slice(0, STEP * (WARM_UP_STEPS + 3)).map(withReasoning);
  yield* compare("the step with 16 KB of reasoning in each", reasoned, {
    peerRollouts: STEP / 2,
    repeats: 1,
    times: 2,
  });
}

async function* compare(
  work: string,
  samples: readonly Sample[],
  { peerRollouts, repeats, times }: Record<"peerRollouts" | "repeats" | "times", number>,
): AsyncGenerator<Figure> {
  const steps: Step[] = chunks(samples, STEP);
  for (const name of ["Python", "HTTP"] as const) {
    const [peers, ours]: [number[], number[]] = [[], []];
    // In turns, so that a slow spell of the machine falls on both.
    for (let repeat = 0; repeat < repeats; repeat++) {
      peers.push(await peerRate(samples.slice(0, peerRollouts)));
      ours.push(...(await INTERFACES[name](steps)).slice(WARM_UP_STEPS));
    }
    yield againstPeer(`${work}, ${name}`, (1000 * STEP) / median(ours), median(peers), times);
  }
}
