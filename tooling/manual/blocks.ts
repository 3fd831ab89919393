import { lexer, walkTokens } from "marked";

/** A fenced code block. The fence `js file=primes.mjs` has a language and one attribute. */
export interface CodeBlock {
  readonly language: string;
  /** `name=value`, `name="two words"`, or a bare `name`, whose value is empty. */
  readonly attributes: Readonly<Record<string, string>>;
  /** Ends in a line break, as a file would. */
  readonly text: string;
}

/** Every code block of a Markdown text, in order, those inside lists and quotes included. */
export function codeBlocks(markdown: string): CodeBlock[] {
  const blocks: CodeBlock[] = [];
  walkTokens(lexer(markdown), (token) => {
    if (token.type === "code") blocks.push({ ...parseInfo(token.lang), text: `${token.text}\n` });
  });
  return blocks;
}

function parseInfo(info = ""): Omit<CodeBlock, "text"> {
  const [language, ...attributes] = info.matchAll(/([^\s=]+)(?:="([^"]*)"|=(\S*))?/g);
  return {
    language: language?.[0] ?? "",
    attributes: Object.fromEntries(
      attributes.map(([, name, quoted, plain]) => [name, quoted ?? plain ?? ""]),
    ),
  };
}
