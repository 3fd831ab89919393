import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { onTestFinished, vi } from "vitest";

import { findInstallation, resolveHome } from "../src/home.ts";
import { createChecker } from "../src/index.ts";

export const installation = () => findInstallation(resolveHome());

/** The built package, for tests that need a process of their own. */
export const BUILT_PACKAGE = new URL("../dist/index.js", import.meta.url).href;

export const ACCEPTED = { kind: "accepted" };
export const REJECTED = { kind: "stopped", part: "answer", step: 0, cause: "false" };

export const constant = (value) => ({ kind: "constant", value });
export const variable = (level) => ({ kind: "variable", level });
export const binary = (operator, left, right) => ({ kind: "binary", operator, left, right });

export function requiring(formula, rest = {}) {
  return {
    task: [],
    answerNames: ["answer"],
    answer: [{ kind: "require", label: "wrong", formula }],
    budget: { bits: 65_536, taskSteps: 1e15, answerSteps: 1e15 },
    estimatedSteps: 0,
    ...rest,
  };
}

export const equalTo = (value, rest = {}) =>
  requiring(binary("equal", variable(0), constant(value)), rest);

/** Takes as many turns of a loop as the answer says, and then accepts it. */
export function spinning(rest = {}) {
  const body = binary(
    "modulo",
    binary("add", binary("multiply", variable(1), variable(1)), variable(2)),
    constant(1009),
  );
  const fold = {
    kind: "fold",
    accumulator: "state",
    name: "i",
    start: constant(0),
    stop: variable(0),
    initial: constant(0),
    body,
  };
  return requiring(binary("lessOrEqual", constant(0), fold), rest);
}
export const FOREVER = 1e13;

export function checkerForTest(options = {}) {
  const checker = createChecker(options);
  onTestFinished(() => checker.close());
  return checker;
}

/** The outcome, or the error's code. */
export const settle = (check) => check.catch((error) => error.code);

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 5 });

export const workerIn = (checker, state) =>
  until(() => checker.status().workers.find((worker) => worker.state === state)?.pid);

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mathcheck test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function writeScript(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`);
  chmodSync(path, 0o755);
}

/** Makes `home` share the real toolchain and build, with `changes` to its record. */
export function borrowInstallation(home, changes = {}) {
  const real = installation();
  symlinkSync(join(real.home, "builds"), join(home, "builds"));
  writeFileSync(join(home, "toolchain.json"), JSON.stringify({ ...real.toolchain, ...changes }));
  return home;
}

/** A home whose bubblewrap is a shell script, in which `real` is the true one. */
export function homeWithBubblewrap(script) {
  const home = temporaryFolder();
  const bubblewrap = join(home, "bwrap");
  const real = `real() { '${installation().toolchain.bubblewrap}' "$@"; }`;
  writeScript(bubblewrap, `PATH=/usr/bin:/bin\ncd '${home}'\necho >> starts\n${real}\n${script}`);
  return borrowInstallation(home, { bubblewrap });
}

export const startsIn = (home) => readFileSync(join(home, "starts")).length;

/** The processes that are alive, zombies aside. */
export function processes() {
  return readdirSync("/proc").flatMap((name) => {
    try {
      const [state, parent, group] = readFileSync(`/proc/${name}/stat`, "utf8")
        .split(") ")
        .at(-1)
        .split(" ");
      return state === "Z"
        ? []
        : [{ pid: Number(name), state, parent: Number(parent), group: Number(group) }];
    } catch {
      return [];
    }
  });
}

/** A signal takes effect only when its target next runs, so this waits for that. */
export async function freeze(leader) {
  process.kill(-leader, "SIGSTOP");
  await until(() => processes().every(({ group, state }) => group !== leader || state === "T"));
}

export const groupIsGone = (leader) => !processes().some(({ group }) => group === leader);

export function folderWith(files) {
  const folder = temporaryFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
