import { chmodSync, mkdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { basename, dirname, join } from "node:path";

import { emitDefinitions, emitTheorem, LEAN_VERSION } from "@mathcheck/engine";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";

import { buildDirectory } from "../src/home.ts";
import {
  ACCEPTED,
  equalTo,
  folderWith,
  groupIsGone,
  homeWithBubblewrap,
  installation,
  processes,
  temporaryFolder,
  until,
} from "./support.ts";

const WORKSPACE = join(import.meta.dirname, "../../..");
const COMMAND = "packages/runner/bin/lean-isolated.js";

const asSelf = (args, options = {}) =>
  execa(process.execPath, [join(WORKSPACE, COMMAND), ...args], { reject: false, ...options });

/** Root's folders may be closed to others, so a private mount namespace shows them elsewhere. */
function asNobody(args, options = {}) {
  const home = temporaryFolder();
  chmodSync(home, 0o755);
  const real = installation();
  const toolchain = {
    ...real.toolchain,
    directory: join(home, "lean"),
    bubblewrap: join(home, "bwrap/bin", basename(real.toolchain.bubblewrap)),
  };
  writeFileSync(join(home, "toolchain.json"), JSON.stringify(toolchain));
  const mounts = [
    [real.toolchain.directory, toolchain.directory],
    [join(real.toolchain.bubblewrap, "../.."), join(home, "bwrap")],
    [real.build, buildDirectory(home, toolchain)],
    [WORKSPACE, join(home, "workspace")],
    [dirname(process.execPath), join(home, "node")],
  ];
  for (const [, target] of mounts) mkdirSync(target, { recursive: true });
  const script = `${mounts.map(([from, to]) => `mount --bind '${from}' '${to}'`).join(" && ")} &&
    exec setpriv --reuid 65534 --regid 65534 --clear-groups "$@"`;
  const node = join(home, "node", basename(process.execPath));
  const command = [node, join(home, "workspace", COMMAND), "--home", home, ...args];
  return execa("unshare", ["--mount", "sh", "-c", script, "sh", ...command], {
    reject: false,
    cwd: "/",
    ...options,
  });
}

const users =
  process.getuid() === 0
    ? [
        ["root", asSelf],
        ["an unprivileged user", asNobody],
      ]
    : [["an unprivileged user", asSelf]];

describe.each(users)("as %s, Lean", (_, isolated) => {
  const lean = (input, args = [], options = {}) =>
    isolated(["--stdin", ...args], { input, ...options });

  /** Whether each action succeeds. */
  async function attempt(actions, header = "") {
    const lines = actions.map(
      (action) =>
        `#eval show IO Bool from try discard (${action}); pure true catch _ => pure false`,
    );
    const { stdout } = await lean([header, ...lines].join("\n"), ["--max-memory-mb", "4096"]);
    return stdout.split("\n");
  }

  /** Starts a Lean that sleeps, and finds its process. */
  async function sleeping(options = {}) {
    const running = lean("#eval IO.sleep 100000", [], options);
    onTestFinished(() => void running.kill("SIGKILL"));
    const inside = await until(() => {
      const all = processes();
      const leaders = all.filter(
        ({ pid, parent, group }) => parent === running.pid && pid === group,
      );
      const found = all.find(({ parent }) => leaders.some(({ pid }) => pid === parent));
      return found && readFileSync(`/proc/${found.pid}/comm`, "utf8") === "lean\n" && found;
    });
    return { running, ...inside };
  }

  test("checks an explained verdict, and refuses a false one", async () => {
    const file = (answer) => emitDefinitions(equalTo(1), [answer]) + emitTheorem(ACCEPTED);
    expect(await lean(file(1))).toMatchObject({ exitCode: 0, stdout: "", stderr: "" });
    expect(await lean(file(2))).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("error"),
    });
  });

  test("reads the toolchain and nothing of the host, and writes nowhere", async () => {
    const read = [
      "/lean/lib/lean/Init.olean",
      "/etc/passwd",
      "/proc/1/environ",
      join(WORKSPACE, "package.json"),
    ];
    const write = [
      "/new",
      "/tmp/new",
      "/input/new",
      "/dev/new",
      "/lean/lib/new",
      "/mathcheck/new",
      "/usr/lib/new",
    ];
    const results = await attempt([
      ...read.map((path) => `IO.FS.readBinFile "${path}"`),
      ...write.map((path) => `IO.FS.writeFile "${path}" ""`),
    ]);
    expect(results).toEqual(["true", ...Array(read.length + write.length - 1).fill("false")]);
  });

  test("cannot reach a server on the host", async () => {
    let connections = 0;
    const server = createServer((socket) => void (connections++, socket.destroy()));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const connect = `do
      let socket ← Std.Internal.UV.TCP.Socket.new
      let done ← socket.connect (.v4 ⟨.ofParts 127 0 0 1, ${server.address().port}⟩)
      IO.ofExcept done.result!.get`;
    expect(await attempt([connect], "import Std.Internal.UV.TCP")).toEqual(["false"]);
    expect(connections).toBe(0);
  });

  test("cannot start a process", async () => {
    expect(
      await attempt(['IO.Process.spawn { cmd := "/lean/bin/lean", args := #["--version"] }']),
    ).toEqual(["false"]);
  });

  test("has its own namespaces and environment, no privilege, and dies with its parent", async () => {
    const { running, pid, group } = await sleeping({ env: { SECRET: "swordfish" } });
    for (const kind of ["net", "pid", "mnt", "ipc", "uts", "user"]) {
      expect(readlinkSync(`/proc/${pid}/ns/${kind}`)).not.toBe(
        readlinkSync(`/proc/self/ns/${kind}`),
      );
    }
    const names = readFileSync(`/proc/${pid}/environ`, "utf8").split("\0").filter(Boolean);
    const ours = /^(LEAN_\w+|LD_LIBRARY_PATH|GLIBC_TUNABLES|PWD)=/;
    expect(names.filter((name) => !ours.test(name))).toEqual([]);
    expect(readFileSync(`/proc/${pid}/status`, "utf8")).toMatch(
      /CapEff:\s0+\n[^]*NoNewPrivs:\s1\nSeccomp:\s2/,
    );
    running.kill("SIGKILL");
    await until(() => groupIsGone(group));
  });

  test("is held to its memory", async () => {
    const source = "#eval (Array.replicate 50000000 0).size";
    expect(await lean(source)).toMatchObject({ exitCode: 0, stdout: "50000000" });
    expect(await lean(source, ["--max-memory-mb", "256"])).toMatchObject({
      failed: true,
      stderr: expect.stringContaining("out of memory"),
    });
  });

  test("is held to its time", async () => {
    expect(await lean("#eval IO.sleep 100000", ["--max-seconds", "1"])).toMatchObject({
      exitCode: 124,
      stderr: expect.stringContaining("--max-seconds 1"),
    });
  });

  test("is held to its output", async () => {
    const result = await lean('def main : IO Unit := do repeat IO.print "x"', [
      "--max-output-bytes",
      "1000",
      "--run",
    ]);
    expect(result).toMatchObject({ exitCode: 124, stdout: "x".repeat(1000) });
  });
});

test("passes --version to Lean, and answers --help itself", async () => {
  expect((await asSelf(["--version"])).stdout).toContain(`version ${LEAN_VERSION}`);
  expect(await asSelf(["--help"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("--max-seconds"),
  });
  expect((await asSelf(["--", "--help"])).stdout).toContain("--githash");
});

test("shows Lean the file that is named, and not its neighbour", async () => {
  const source = '#eval IO.FS.readFile "my proofs/secret"\n#eval 6 * 7';
  const cwd = folderWith({ "my proofs/V.lean": source, "my proofs/secret": "swordfish" });
  for (const path of [
    "my proofs/V.lean",
    join(cwd, "my proofs/V.lean"),
    `../${basename(cwd)}/my proofs/V.lean`,
  ]) {
    const { stdout } = await asSelf([path], { cwd });
    expect(stdout).toMatch(/V\.lean:1:0: error[^]*42$/);
    expect(stdout).not.toContain("swordfish");
  }
});

test("exits with 2 on bad usage, and with 125 when it cannot run Lean", async () => {
  expect((await asSelf([])).exitCode).toBe(2);
  expect((await asSelf(["--max-seconds", "soon", "--version"])).exitCode).toBe(2);
  expect(await asSelf(["--home", temporaryFolder(), "--version"])).toMatchObject({
    exitCode: 125,
    stderr: expect.stringContaining("mathcheck setup"),
  });
  expect(await asSelf(["--home", homeWithBubblewrap("exit 1"), "--version"])).toMatchObject({
    exitCode: 125,
    stdout: "",
    stderr: expect.stringContaining("sandbox cannot start"),
  });
});
