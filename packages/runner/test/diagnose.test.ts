import { rmSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "vitest";

import { diagnose } from "../src/index.ts";
import { sandboxUnavailable } from "../src/sandbox/failure.ts";
import {
  borrowInstallation,
  folderWith,
  homeWithBubblewrap,
  installation,
  temporaryFolder,
  writeScript,
} from "./support.ts";

test("a sound set-up passes everything, on both backends", async () => {
  const names = [
    "platform",
    "toolchain",
    "Lean version",
    "build",
    "sandbox",
    "resident backend",
    "oneshot backend",
  ];
  expect(await diagnose()).toEqual(
    names.map((name) => ({ name, ok: true, detail: expect.any(String) })),
  );
});

function homeWithOldLean() {
  const directory = folderWith({ "lib/lean/Init.olean": "" });
  writeScript(join(directory, "bin/lean"), "echo 'Lean (version 4.23.0, Release)'");
  return borrowInstallation(temporaryFolder(), { directory });
}

function homeWithoutBuild() {
  const home = borrowInstallation(temporaryFolder());
  rmSync(join(home, "builds"));
  return home;
}

test.each([
  ["an empty home", temporaryFolder, "toolchain", /not set up/, /mathcheck setup/],
  [
    "a damaged record",
    () => folderWith({ "toolchain.json": "null" }),
    "toolchain",
    /not set up/,
    /mathcheck setup/,
  ],
  ["another Lean", homeWithOldLean, "Lean version", /found 4\.23\.0/, /mathcheck setup/],
  ["a missing build", homeWithoutBuild, "build", /not built/, /mathcheck setup/],
  [
    "a refused sandbox",
    () => homeWithBubblewrap("echo 'bwrap: refused' >&2; exit 1"),
    "sandbox",
    /bwrap: refused/,
    /\w/,
  ],
  [
    "wrong outcomes",
    () => homeWithBubblewrap(`real "$@" | sed -u 's/a0f/A/'`),
    "resident backend",
    /41 rejected/,
    /Delete/,
  ],
])("names the cause and the fix for %s", async (_, makeHome, name, detail, fix) => {
  const findings = await diagnose({ home: makeHome() });
  expect(findings.filter(({ ok }) => !ok)).toEqual([
    { name, ok: false, detail: expect.stringMatching(detail), fix: expect.stringMatching(fix) },
  ]);
});

test.each([
  [{ "proc/sys/user/max_user_namespaces": "0\n" }, "sysctl -w user.max_user_namespaces=15000"],
  [
    { "proc/sys/kernel/unprivileged_userns_clone": "0\n" },
    "sysctl -w kernel.unprivileged_userns_clone=1",
  ],
  [{ "proc/sys/kernel/apparmor_restrict_unprivileged_userns": "1\n" }, "/etc/apparmor.d/"],
  [{ ".dockerenv": "" }, "--security-opt seccomp=unconfined"],
  [{}, "unshare --user"],
])("on a system with %j, the fix for blocked namespaces has %s", (files, fix) => {
  const error = sandboxUnavailable(
    installation().toolchain.bubblewrap,
    "bwrap: no",
    folderWith(files),
  );
  expect(error).toMatchObject({
    code: "sandbox_unavailable",
    message: expect.stringContaining(fix),
  });
});
