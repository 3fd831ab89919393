import { expect, test } from "vitest";
import { codeBlocks } from "../../manual/blocks.ts";
import { PAGES, read } from "./pages.ts";
import { follow } from "./reader.ts";

const blocksOf = (page) => codeBlocks(read(page));

test.each(PAGES.filter((page) => blocksOf(page).length > 0))(
  "the examples of %s run, and print what it shows",
  (page) => follow(page, blocksOf(page)),
  300_000,
);

test("a custom environment takes under 40 lines", () => {
  const [plugin] = blocksOf("docs/custom-environments.md");
  expect(plugin.attributes).toHaveProperty("file");
  expect(plugin.text.trimEnd().split("\n").length).toBeLessThan(40);
});

test.each([
  ["Command failed", "```sh\nfalse | cat\ntrue\n```"],
  ["is not what was printed", "```js\nconsole.log(14)\n```\n```text output\n4\n```"],
  ["neither run nor marked", "```json\n{}\n```"],
  ["neither run nor marked", "    indented"],
  ["needs a reason", "```sh not-run\ntrue\n```"],
  ["never used", "```json file=task.json\n{}\n```"],
])("a faulty page is noticed: %s", async (message, markdown) => {
  await expect(follow("faulty.md", codeBlocks(markdown))).rejects.toThrow(message);
});
