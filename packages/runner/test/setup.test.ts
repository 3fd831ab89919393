import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";

import { LEAN_VERSION } from "@mathcheck/engine";
import { execa } from "execa";
import { afterEach, expect, test, vi } from "vitest";

import { findInstallation } from "../src/home.ts";
import { setUp } from "../src/index.ts";
import {
  BUILT_PACKAGE,
  folderWith,
  installation,
  temporaryFolder,
  until,
  writeScript,
} from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

/**
 * A toolchain laid out as elan's are, whose tools only create their outputs. They stall while it
 * holds a file `stall`, and fail while it holds `fail`. The real one builds the default home.
 */
function standInToolchain({ version = LEAN_VERSION, bubblewrap = true } = {}) {
  const folder = folderWith({ "lib/lean/Init.olean": "" });
  const tool = `PATH=/usr/bin:/bin
    [ "$1" = --version ] && echo 'Lean (version ${version}, Release)' && exit
    [ -e '${folder}/fail' ] && echo 'no space left' >&2 && exit 1
    while [ -e '${folder}/stall' ]; do : > '${folder}/stalled'; sleep 0.05; done
    while [ $# -gt 0 ]; do [ "$1" = -o ] && : > "$2"; shift; done`;
  for (const name of ["lean", "leanc", ...(bubblewrap ? ["bwrap"] : [])])
    writeScript(join(folder, "bin", name), tool);
  return folder;
}

/** Makes PATH hold nothing but an installer of that name. Gives a reader of its calls. */
function standInInstaller(name, ending = "") {
  const folder = folderWith({ calls: "" });
  writeScript(
    join(folder, name),
    `PATH=/usr/bin:/bin; echo "$@" >> '${folder}/calls'
     while [ "$1" != --prefix ]; do shift; done
     cp -r '${standInToolchain()}' "$2"; ${ending}`,
  );
  hideInstallers(folder);
  return () => readFileSync(join(folder, "calls"), "utf8").split("\n").slice(0, -1);
}

function hideInstallers(path = temporaryFolder()) {
  vi.stubEnv("PATH", path);
  vi.stubEnv("MAMBA_EXE", undefined);
  vi.stubEnv("CONDA_EXE", undefined);
}

async function progressOf(options) {
  const messages = [];
  await setUp({ ...options, onProgress: (message) => messages.push(message) });
  return messages;
}

test("does nothing in a home that is set up", async () => {
  expect(await progressOf({})).toEqual([]);
  expect(await setUp()).toEqual(installation());
});

test.each(["micromamba", "mamba", "conda"])(
  "installs the pinned Lean from conda-forge alone with %s, once",
  async (name) => {
    const calls = standInInstaller(name);
    const home = join(temporaryFolder(), "not yet made");
    vi.stubEnv("MATHCHECK_HOME", relative(".", home));
    expect((await progressOf({}))[0]).toContain(`with ${name}`);
    expect(await setUp()).toEqual(findInstallation(home));
    expect(calls()).toEqual([
      expect.stringMatching(
        /--override-channels --channel conda-forge .*lean4==4\.33\.0 bubblewrap$/,
      ),
    ]);
  },
);

test("says in one line what to install when there is no installer", async () => {
  hideInstallers();
  await expect(setUp({ home: temporaryFolder() })).rejects.toMatchObject({
    code: "setup_failed",
    message: expect.stringMatching(/^Install micromamba.*$/),
  });
});

test("quotes an installer that fails, and keeps nothing of its work", async () => {
  standInInstaller("micromamba", "echo 'connection lost' >&2; exit 1");
  const home = temporaryFolder();
  await expect(setUp({ home })).rejects.toThrow(/connection lost/);
  expect(readdirSync(join(home, "toolchains"))).toEqual([]);
});

test("replaces an installation that was left unfinished", async () => {
  standInInstaller("micromamba");
  const home = folderWith({ [`toolchains/lean-${LEAN_VERSION}-half/bin/lean`]: "" });
  const { toolchain } = await setUp({ home });
  expect(
    readdirSync(join(home, "toolchains")).map((name) => join(home, "toolchains", name)),
  ).toEqual([toolchain.directory]);
  expect(toolchain.directory).not.toContain("half");
});

test("adopts a toolchain, keeps to it, and keeps each toolchain's build", async () => {
  hideInstallers();
  const [home, one, other] = [temporaryFolder(), standInToolchain(), standInToolchain()];
  const first = await setUp({ home, toolchain: relative(".", one) });
  expect(await setUp({ home })).toEqual(first);
  expect((await setUp({ home, toolchain: other })).build).not.toBe(first.build);
  expect(await progressOf({ home, toolchain: one })).toEqual([]);
  expect(findInstallation(home)).toEqual(first);
});

test("installs only bubblewrap for a toolchain that has none", async () => {
  const calls = standInInstaller("micromamba");
  const home = temporaryFolder();
  const { toolchain } = await setUp({ home, toolchain: standInToolchain({ bubblewrap: false }) });
  expect(calls()).toEqual([expect.stringMatching(/conda-forge bubblewrap$/)]);
  expect(toolchain.bubblewrap).toContain(home);
});

test("refuses to adopt another version, or a folder without Lean", async () => {
  const home = temporaryFolder();
  await expect(
    setUp({ home, toolchain: standInToolchain({ version: `${LEAN_VERSION}-rc1` }) }),
  ).rejects.toMatchObject({ code: "wrong_lean_version" });
  await expect(setUp({ home, toolchain: home })).rejects.toThrow(/found no bin\/lean/);
});

test("keeps the working toolchain when another cannot build", async () => {
  const [home, broken] = [temporaryFolder(), standInToolchain()];
  const working = await setUp({ home, toolchain: standInToolchain() });
  writeFileSync(join(broken, "fail"), "");
  await expect(setUp({ home, toolchain: broken })).rejects.toThrow(/no space left/);
  expect(findInstallation(home)).toEqual(working);
  expect(readdirSync(join(home, "builds"))).toHaveLength(1);
});

test("rebuilds a build that has lost a file", async () => {
  const home = temporaryFolder();
  const { build } = await setUp({ home, toolchain: standInToolchain() });
  rmSync(join(build, "worker"));
  await setUp({ home });
  expect(existsSync(join(build, "worker"))).toBe(true);
});

test("does the work once when run twice at once", async () => {
  const calls = standInInstaller("micromamba");
  const home = temporaryFolder();
  const messages = (await Promise.all([progressOf({ home }), progressOf({ home })])).flat();
  expect(calls()).toHaveLength(1);
  expect(messages.filter((message) => message.startsWith("Linking"))).toHaveLength(1);
});

test("stops when aborted, and leaves nothing behind", async () => {
  const [home, toolchain] = [temporaryFolder(), standInToolchain()];
  writeFileSync(join(toolchain, "stall"), "");
  const controller = new AbortController();
  const running = setUp({ home, toolchain, signal: controller.signal });
  await until(() => existsSync(join(toolchain, "stalled")));
  controller.abort(new Error("enough"));
  await expect(running).rejects.toThrow(/^enough$/);
  expect(readdirSync(home, { recursive: true })).toEqual(["builds"]);
});

test("recovers from a set-up that was killed while it built", async () => {
  const [home, toolchain] = [temporaryFolder(), standInToolchain()];
  writeFileSync(join(toolchain, "stall"), "");
  const script = `(await import("${BUILT_PACKAGE}")).setUp(${JSON.stringify({ home, toolchain })})`;
  const killed = execa(process.execPath, ["--input-type=module", "--eval", script], {
    reject: false,
  });
  await until(() => existsSync(join(toolchain, "stalled")));
  killed.kill("SIGKILL");
  await killed;
  rmSync(join(toolchain, "stall"));
  expect(() => findInstallation(home)).toThrow(/not set up/);
  // Spares the test the wait for the lock to go stale.
  utimesSync(join(home, "setup.lock"), 0, 0);
  const { build } = await setUp({ home, toolchain });
  expect(readdirSync(join(home, "builds")).map((name) => join(home, "builds", name))).toEqual([
    build,
  ]);
});
