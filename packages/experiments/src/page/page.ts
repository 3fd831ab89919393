import { hash } from "node:crypto";
import { createReadStream, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { MathCheckError } from "@mathcheck/rl-core";
import { replaceFile } from "@mathcheck/sampling";
import type { Report } from "../report/report.ts";
import { Markup, markup } from "./html.ts";
import { SCRIPT } from "./script.ts";
import { STYLE } from "./style.ts";

const OPENING = '<!doctype html>\n<html lang="en" data-mathcheck-report>';

/**
 * Writes a report as one HTML page that loads nothing. It replaces only an earlier report.
 *
 * @example
 * await writePage(await buildReport(["verdicts.jsonl"]), "report.html");
 */
export async function writePage(report: Report, path: string): Promise<void> {
  const page = await renderPage(report);
  try {
    if (existsSync(path)) {
      const opening =
        statSync(path).isFile() &&
        (await text(createReadStream(path, { end: OPENING.length - 1 })));
      if (opening !== "" && opening !== OPENING) throw new Error("it exists, and is not a report");
    }
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, page);
  } catch (cause) {
    const problem = `cannot write ${path}: ${(cause as Error).message}`;
    throw new MathCheckError("invalid_argument", problem, { cause });
  }
}

async function renderPage(report: Report): Promise<string> {
  // The plotting library is slow to load, and nothing else in this package needs it.
  const { pageBody } = await import("./sections.ts");
  const script = `'sha256-${hash("sha256", SCRIPT, "base64")}'`;
  return markup`${new Markup(OPENING)}
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src ${script}">
<title>MathCheck report: ${report.map(({ source }) => source).join(", ")}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<h1>MathCheck report</h1>
<main>${pageBody(report)}</main>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`.text;
}
