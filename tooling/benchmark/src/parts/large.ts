import { createEnvironment, createRandom, type Random } from "@mathcheck/rl-core";
import { INTERFACES, type Step } from "../interfaces.ts";
import { runPython } from "../python.ts";
import { type Figure, median, type Run, time, underTime } from "../figures.ts";
import { candidates, chunks } from "../rollouts.ts";

const REPEATS = 5;
const CANDIDATES = 8;
const CERTIFICATE_SIZES = [25_000, 50_000, 100_000];

/** Large domains and large answers, through the TypeScript API. */
export async function* largeChecks({ seed }: Run): AsyncGenerator<Figure> {
  const random = createRandom(seed);
  yield await againstLoop("a `count` over 10^7 points", 1, () => ({
    kind: "count",
    expression: randomCondition(random),
    start: 0,
    stop: 10 ** 7,
  }));
  yield await againstLoop("a `sum` of a cubic over 10^6 points", 2, () => ({
    kind: "sum",
    expression: ["*x**3", "*x**2", "*x", ""]
      .map((power) => `${random.integer(2, 99)}${power}`)
      .join(" + "),
    start: 0,
    stop: 10 ** 6,
  }));
  yield await certificates(random);
}

async function againstLoop(name: string, mostTimes: number, draw: () => object): Promise<Figure> {
  const [steps, loops]: [Step[], number[]] = [[], []];
  for (let task = 0; task < REPEATS; task++) {
    const specification = draw();
    const loop = await runPython<{ answer: string; milliseconds: number }>("loop.py", [
      specification,
    ]);
    steps.push(
      candidates(BigInt(loop.answer), CANDIDATES).map((one) => ({ specification, ...one })),
    );
    loops.push(loop.milliseconds);
  }
  const ours = await timeWarm(steps);
  const ratio = median(ours.map((milliseconds, i) => milliseconds / (loops[i] ?? NaN)));
  return {
    work: `8 candidates for ${name}`,
    measured: `${time(median(ours))}, ${ratio.toFixed(2)} of CPython's one loop`,
    target: { text: `at most ${mostTimes}`, isMet: ratio <= mostTimes },
  };
}

async function certificates(random: Random): Promise<Figure> {
  const solver = createEnvironment();
  const steps = CERTIFICATE_SIZES.flatMap((size) =>
    Array.from({ length: REPEATS }, (): Step => {
      const expression = `(a + 2*b + c + ${random.integer(1, 10 ** 6)}) % 5 == 0`;
      const stops = Object.entries({ a: size / 1000, b: 50, c: 100 });
      const variables = stops.map(([name, stop]) => ({ name, start: 0, stop }));
      const specification = { kind: "count_tuples", expression, variables };
      const response = solver.reference(specification).response ?? "";
      return [{ specification, response, isRight: true }];
    }),
  );
  const times = chunks(await timeWarm(steps), REPEATS).map(median);
  const work = "a certificate of 25,000, 50,000 and 100,000 tuples";
  return { ...underTime(work, times.at(-1) ?? NaN, 1000), measured: times.map(time).join(", ") };
}

async function timeWarm(steps: readonly Step[]): Promise<number[]> {
  const specification = { kind: "evaluate", expression: "1" };
  const warmUp = candidates(1n, 1).map((one) => ({ specification, ...one }));
  return (await INTERFACES.TypeScript([warmUp, ...steps])).slice(1);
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
