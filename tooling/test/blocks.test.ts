import { expect, test } from "vitest";
import { codeBlocks } from "../manual/blocks.ts";

test("a fence gives its language, attributes and text", () => {
  expect(codeBlocks('```js file=a.mjs why="two words" bare\none\n\ntwo\n```')).toEqual([
    {
      language: "js",
      attributes: { file: "a.mjs", why: "two words", bare: "" },
      text: "one\n\ntwo\n",
    },
  ]);
});

test("a fence inside a longer fence is text, and one inside a list is a block", () => {
  expect(codeBlocks("````\n```json\n{}\n```\n````\n\n- item\n\n  ```sh\n  ls\n  ```")).toEqual([
    { language: "", attributes: {}, text: "```json\n{}\n```\n" },
    { language: "sh", attributes: {}, text: "ls\n" },
  ]);
});
