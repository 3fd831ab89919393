import { createEnvironment } from "@mathcheck/rl-core";
import { measureCommand } from "../command.ts";
import { type Figure, rate, type Run, timed } from "../figures.ts";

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
  const { milliseconds } = await measureCommand(["generate", ...flags]);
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
