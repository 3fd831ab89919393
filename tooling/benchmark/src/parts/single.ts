import { createEnvironment } from "@mathcheck/rl-core";
import { INTERFACES, type Step } from "../interfaces.ts";
import { type Figure, latency, median, type Run, time, underTime } from "../figures.ts";
import { CANDIDATES, chunks, smallRollouts } from "../rollouts.ts";

const SINGLE_CHECKS = 3000;
/** Node takes about this many to compile the path. */
const WARM_UP = 2000;
const TASKS_PER_LEVEL = 51;
const MOST_FAMILY_MS = 20;

/** One check at a time through each interface: small tasks, then every family's first and top level. */
export async function* singleChecks({ seed }: Run): AsyncGenerator<Figure> {
  // One rollout of each task, so that each check also parses and compiles its specification.
  const small = smallRollouts(`${seed}-single`, (WARM_UP + SINGLE_CHECKS) * CANDIDATES)
    .filter(({ isRight }) => isRight)
    .map((sample) => [sample]);
  const levels = familyLevels(seed);
  const steps = [...small, ...levels.flatMap((level) => level.steps)];
  const familyFigures: Figure[] = [];
  for (const [name, timeSteps] of Object.entries(INTERFACES)) {
    const times = await timeSteps(steps);
    const figure = latency(`one warm check, ${name}`, times.slice(WARM_UP, small.length));
    yield name === "TypeScript" || name === "Python" ? figure : { ...figure, target: undefined };
    const medians = chunks(times.slice(small.length), TASKS_PER_LEVEL).map(median);
    const worst = Math.max(...medians);
    const slowest = levels[medians.indexOf(worst)]?.name;
    familyFigures.push({
      ...underTime(`one check of the slowest family, ${name}`, worst, MOST_FAMILY_MS),
      measured: `median ${time(worst)} (${slowest})`,
    });
  }
  yield* familyFigures;
}

function familyLevels(seed: string): { name: string; steps: Step[] }[] {
  const environment = createEnvironment();
  return environment.defaultFamilies.flatMap(({ name, levels }) =>
    [1, levels.length].map((level) => ({
      name: `\`${name}\`, level ${level}`,
      steps: [
        ...environment.generate({ families: [name], level, perFamily: TASKS_PER_LEVEL, seed }),
      ].map(({ specification }) => {
        const response = environment.reference(specification).response ?? "";
        return [{ specification, response, isRight: true }];
      }),
    })),
  );
}
