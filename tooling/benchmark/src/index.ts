import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Figure, formatFigure, type Run } from "./figures.ts";
import { generateCommand } from "./parts/generate.ts";
import { largeChecks } from "./parts/large.ts";
import { reportCommand } from "./parts/report.ts";
import { singleChecks } from "./parts/single.ts";
import { trainerSteps } from "./parts/steps.ts";
import { verifyCommand } from "./parts/verify.ts";
import { installPython } from "./python.ts";

const PARTS: Readonly<Record<string, (run: Run) => AsyncGenerator<Figure>>> = {
  verify: verifyCommand,
  steps: trainerSteps,
  single: singleChecks,
  large: largeChecks,
  generate: generateCommand,
  report: reportCommand,
};

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: String(Date.now()) } },
  allowPositionals: true,
});
const parts = (positionals.length > 0 ? positionals : Object.keys(PARTS)).map((name) => {
  const part = PARTS[name];
  if (part) return part;
  throw new Error(`expected a part among ${Object.keys(PARTS).join(", ")}, found ${name}`);
});

const peer = await installPython();
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
console.log(`${machine}, Node ${process.versions.node}, ${peer}, seed ${values.seed}\n`);
console.log("| work | measured | target |\n| --- | --- | --- |");
const folder = await mkdtemp(join(tmpdir(), "mathcheck-benchmark-"));
try {
  for (const part of parts) {
    for await (const figure of part({ seed: values.seed, folder }))
      console.log(formatFigure(figure));
  }
} finally {
  await rm(folder, { recursive: true });
}
