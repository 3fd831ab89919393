import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { startEndpoint } from "../../../packages/sampling/test/endpoint.ts";
import { ROOT } from "./pages.ts";

const node = (text) => [process.execPath, "--input-type=module", "--eval", text];
const STOP_BACKGROUND_JOBS = "trap 'kill $(jobs -p) 2>/dev/null || true' EXIT";
const COMMANDS = {
  sh: (text) => ["bash", "-euo", "pipefail", "-c", `${STOP_BACKGROUND_JOBS}\n${text}`],
  js: node,
  ts: node,
};

/** Does what a reader of `page` would do with its blocks, by the rules in docs/contributing.md. */
export async function follow(page, blocks) {
  const place = await prepare(page);
  let printed = "";
  for (const [index, { language, attributes, text }] of blocks.entries()) {
    const where = `${page}, block ${index + 1}`;
    if ("not-run" in attributes) {
      expect(attributes["not-run"], `${where} needs a reason`).not.toBe("");
      printed = "";
    } else if (language === "python") {
      // The Python tests run it, and look for this very fence.
      expect(attributes, `${where} takes no attributes`).toEqual({});
      printed = "";
    } else if ("file" in attributes) {
      const used = blocks.slice(index + 1).some((later) => uses(later, attributes.file));
      expect(used, `${where} is saved, but never used`).toBe(true);
      writeFileSync(join(place.cwd, attributes.file), text);
    } else if ("output" in attributes) {
      expect(`\n${printed}`, `${where} is not what was printed`).toContain(`\n${text}`);
    } else {
      expect(language in COMMANDS, `${where} is neither run nor marked not-run="why"`).toBe(true);
      printed = await run(COMMANDS[language](text.replace(/\b8000\b/g, place.port)), place);
    }
  }
}

function uses({ language, attributes, text }, file) {
  return language in COMMANDS && Object.keys(attributes).length === 0 && text.includes(file);
}

async function run([program, ...inputs], { cwd, env, signal }) {
  const running = promisify(execFile)(program, inputs, { cwd, env, signal, maxBuffer: 2 ** 26 });
  running.child.stdin.end();
  const { stdout, stderr } = await running;
  return `${stdout}\n${stderr}`;
}

/** A folder with the built packages and the examples in it, a model, and a port for a service. */
async function prepare(page) {
  const folder = mkdtempSync(join(tmpdir(), "mathcheck-manual-"));
  const finished = new AbortController();
  onTestFinished(() => {
    finished.abort();
    rmSync(folder, { recursive: true });
  });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  cpSync(join(ROOT, "examples"), join(folder, "examples"), {
    recursive: true,
    filter: (path) => !path.endsWith("/.cache"),
  });
  const env = {
    ...process.env,
    PATH: [join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter),
    MODEL_URL: (await startEndpoint(reply)).url,
    MATHCHECK_TOKEN: undefined,
    OPENAI_API_KEY: undefined,
    FORCE_COLOR: undefined,
    no_proxy: "*",
  };
  const cwd = page.startsWith("examples/") ? join(folder, dirname(page)) : folder;
  return { cwd, env, signal: finished.signal, port: await freePort() };
}

/** The model can formalise one question, that of docs/import.md, and answers all else with 3. */
function reply({ prompt }) {
  const json = prompt.includes("12 pens")
    ? { specification: { kind: "evaluate", expression: "12 * 3" } }
    : { answer: 3 };
  return "```json\n" + JSON.stringify(json) + "\n```";
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}
