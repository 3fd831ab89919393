import {
  createEnvironment,
  createRandom,
  type Environment,
  type Random,
  type Rollout,
} from "@mathcheck/rl-core";
import { createChecker } from "@mathcheck/runner";
import { runPython } from "./python.ts";
import { type Figure, latency, median, type Run, time, timed, underTime } from "./report.ts";
import { CANDIDATES, candidates, expectStatuses, smallRollouts } from "./rollouts.ts";

const SINGLE_CHECKS = 2000;
const WARM_UP = 200;
const LARGE_TASKS = 5;
const LARGE_CANDIDATES = 8;
const TOP_LEVEL_TASKS = 21;
// Answers are found apart, so that the timed environment has not yet seen their tasks.
const SOLVER = createEnvironment();

/** The TypeScript API on a warm pool. */
export async function* library({ seed }: Run): AsyncGenerator<Figure> {
  const checker = createChecker();
  const environment = createEnvironment({ checker });
  const random = createRandom(seed);
  try {
    yield await singleChecks(environment, seed);
    yield await largeTasks(environment, "a `count` over 10^7 points", 1, () => ({
      kind: "count",
      expression: randomCondition(random),
      start: 0,
      stop: 10 ** 7,
    }));
    yield await largeTasks(environment, "a `sum` of a cubic over 10^6 points", 2, () => ({
      kind: "sum",
      expression: ["*x**3", "*x**2", "*x", ""]
        .map((power) => `${random.integer(2, 99)}${power}`)
        .join(" + "),
      start: 0,
      stop: 10 ** 6,
    }));
    yield await topLevels(environment, seed);
    yield await certificates(environment, random);
  } finally {
    await checker.close();
  }
}

async function singleChecks(environment: Environment, seed: string): Promise<Figure> {
  // One rollout of each task, so that each check also parses and compiles its specification.
  const samples = smallRollouts(`${seed}-single`, (WARM_UP + SINGLE_CHECKS) * CANDIDATES).filter(
    ({ isRight }) => isRight,
  );
  const times: number[] = [];
  for (const sample of samples) times.push(await timeChecks(environment, [sample]));
  return latency("one warm check, TypeScript", times.slice(WARM_UP));
}

async function largeTasks(
  environment: Environment,
  name: string,
  mostTimes: number,
  draw: () => object,
): Promise<Figure> {
  const [ours, loops]: [number[], number[]] = [[], []];
  for (let task = 0; task < LARGE_TASKS; task++) {
    const specification = draw();
    const loop = await runPython<{ answer: string; milliseconds: number }>(
      "loop.py",
      specification,
    );
    const rollouts = candidates(BigInt(loop.answer), LARGE_CANDIDATES).map((one) => ({
      specification,
      ...one,
    }));
    ours.push(await timeChecks(environment, rollouts));
    loops.push(loop.milliseconds);
  }
  const ratio = median(ours.map((milliseconds, i) => milliseconds / (loops[i] ?? NaN)));
  return {
    work: `8 candidates for ${name}`,
    measured: `${time(median(ours))}, ${ratio.toFixed(2)} of CPython's one loop`,
    target: { text: `at most ${mostTimes}`, isMet: ratio <= mostTimes },
  };
}

async function topLevels(environment: Environment, seed: string): Promise<Figure> {
  let slowest = { name: "", milliseconds: 0 };
  for (const { name, levels, contract } of environment.families) {
    if (contract.kind === "sequence") continue;
    const times: number[] = [];
    const options = { families: [name], level: levels.length, perFamily: TOP_LEVEL_TASKS, seed };
    for (const task of environment.generate(options)) {
      const response = SOLVER.reference(task.specification).response ?? "";
      times.push(await timeChecks(environment, [{ ...task, response, isRight: true }]));
    }
    if (median(times) > slowest.milliseconds) slowest = { name, milliseconds: median(times) };
  }
  return underTime(
    `the slowest family at its top level (\`${slowest.name}\`), median`,
    slowest.milliseconds,
    20,
  );
}

async function certificates(environment: Environment, random: Random): Promise<Figure> {
  const times: number[] = [];
  for (const size of [25_000, 50_000, 100_000]) {
    const residue = random.integer(0, 4);
    const expression = `(a + 2*b + c) % 5 == ${residue}`;
    const variables = Object.entries({ a: size / 1000, b: 50, c: 100 }).map(([name, stop]) => ({
      name,
      start: 0,
      stop,
    }));
    const specification = { kind: "count_tuples", expression, variables };
    const response = SOLVER.reference(specification).response ?? "";
    times.push(await timeChecks(environment, [{ specification, response, isRight: true }]));
  }
  const figure = underTime(
    "a certificate of 25,000, 50,000 and 100,000 tuples",
    times.at(-1) ?? NaN,
    1000,
  );
  return { ...figure, measured: times.map(time).join(", ") };
}

function randomCondition(random: Random): string {
  const test = (): string => {
    const modulus = random.integer(3, 30);
    const term = random.pick([
      "x",
      `(${random.integer(2, 9)}*x + ${random.integer(1, 99)})`,
      "x*x",
    ]);
    return `${term} % ${modulus} ${random.pick(["==", "!=", "<", ">"])} ${random.integer(1, modulus - 1)}`;
  };
  return `${test()} ${random.pick(["and", "or"])} ${test()}`;
}

async function timeChecks(
  environment: Environment,
  samples: readonly (Rollout & { isRight: boolean })[],
): Promise<number> {
  const [milliseconds, verdicts] = await timed(() =>
    Promise.all(samples.map((sample) => environment.verify(sample))),
  );
  expectStatuses(
    samples,
    verdicts.map(({ status }) => status),
  );
  return milliseconds;
}
