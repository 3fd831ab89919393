import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeBlocks } from "../../../manual/blocks.ts";
import type { Project } from "./lane.ts";
import { withModel } from "./model.ts";

const INTERPRETERS: Record<string, readonly string[]> = {
  js: ["node"],
  python: ["python"],
  sh: ["bash", "-euo", "pipefail"],
};
const EXAMPLE_ENDPOINT = "http://127.0.0.1:8000/v1";

/**
 * Runs a README's code blocks in order, but for those marked `not-run`. One marked `output` is
 * all that the block before it prints, and there must be one.
 */
export async function runReadme({ folder, user }: Project, readme: string): Promise<void> {
  const blocks = codeBlocks(readme).filter(({ attributes }) => !("not-run" in attributes));
  assert(
    blocks.some(({ attributes }) => "output" in attributes),
    "the README shows no example's output",
  );
  await withModel(async (endpoint) => {
    let printed: string | undefined;
    for (const { language, attributes, text } of blocks) {
      if ("output" in attributes) {
        assert.equal(printed, text.trimEnd());
        continue;
      }
      const interpreter = INTERPRETERS[language];
      assert(interpreter, `cannot run a block of "${language}"`);
      const file = `example.${language}`;
      writeFileSync(join(folder, file), text.replaceAll(EXAMPLE_ENDPOINT, endpoint));
      printed = (await user`${interpreter} ${file}`).stdout.trimEnd();
    }
  });
}
