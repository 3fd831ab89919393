import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { lexer, walkTokens } from "marked";
import { expect, test } from "vitest";
import { PAGES, read, ROOT } from "./pages.ts";

function tokensOf(page, ...types) {
  const tokens = [];
  walkTokens(lexer(read(page)), (token) => void (types.includes(token.type) && tokens.push(token)));
  return tokens;
}

/** Each relative link of a page, with its target as a path from the root. */
function linksOf(page) {
  return tokensOf(page, "link", "image")
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = href.split("#");
      return { href, anchor, target: path ? join(dirname(page), path) : page };
    });
}

/** As GitHub names them. */
function anchorsOf(page) {
  return tokensOf(page, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const broken = linksOf(page).filter(
    ({ target, anchor }) =>
      !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ href }) => href)).toEqual([]);
});

test("the README leads to every page under docs", () => {
  const linked = linksOf("README.md").map(({ target }) => target);
  expect(PAGES.filter((page) => page.startsWith("docs/") && !linked.includes(page))).toEqual([]);
});
