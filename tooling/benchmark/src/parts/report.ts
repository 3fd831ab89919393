import { hash } from "node:crypto";
import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createEnvironment } from "@mathcheck/rl-core";
import { measureCommand } from "../command.ts";
import { type Figure, type Run, time } from "../figures.ts";
import { respond } from "../rollouts.ts";

const RECORDS = 1_000_000;

/** `mathcheck report` on made-up records of `eval`. A task for each is the most it has to keep. */
export async function* reportCommand({ seed, folder }: Run): AsyncGenerator<Figure> {
  const [records, page] = [join(folder, "records.jsonl"), join(folder, "report.html")];
  await writeFile(records, recordLines(seed));
  const { milliseconds, peakMemory } = await measureCommand(["report", records, "--out", page]);
  const [input, output] = [(await stat(records)).size / 1e9, (await stat(page)).size / 1e6];
  yield {
    work: `\`report\` on a million records (${input.toFixed(1)} GB)`,
    measured: `${time(milliseconds)}, ${Math.round(peakMemory)} MB, a page of ${output.toFixed(1)} MB`,
    target: { text: "under 30 s, 1 GB", isMet: milliseconds < 30_000 && peakMemory < 1000 },
  };
}

function* recordLines(seed: string): Generator<string> {
  const tasks = [...createEnvironment().generate({ perFamily: 25, level: 2, seed })];
  for (let first = 0; first < RECORDS; first += tasks.length) {
    const lines = tasks.slice(0, RECORDS - first).map(({ family, level, prompt }, offset) => {
      const id = first + offset;
      const digest = hash("sha256", String(id));
      const status = id % 3 === 0 ? "checked_success" : "mathematical_rejection";
      const verdict = {
        status,
        duration_ms: id % 97,
        checker_invocations: 1,
        submission_digest: digest,
      };
      const task = { task_id: `spec_${family}_${digest.slice(0, 12)}`, family, level, prompt };
      const response = respond({ answer: id });
      return `${JSON.stringify({ id, ...task, specification_digest: digest, status, response, verdict })}\n`;
    });
    yield lines.join("");
  }
}
