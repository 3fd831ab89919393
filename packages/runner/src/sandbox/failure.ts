import { existsSync } from "node:fs";
import { join } from "node:path";

import type { MathCheckError } from "@mathcheck/engine";

import { advise, RUN_SETUP } from "../advice.ts";
import { readKernelFile } from "../machine.ts";

/** Looks at the system's settings for the reason that bubblewrap failed. */
export function sandboxUnavailable(
  bubblewrap: string,
  complaint: string,
  root = "/",
): MathCheckError {
  const setting = (name: string): string =>
    readKernelFile(join(root, "proc/sys", name.replaceAll(".", "/")));
  const because = (cause: string, fix: string): MathCheckError =>
    advise("sandbox_unavailable", `The sandbox cannot start: ${cause} (${complaint.trim()}).`, fix);

  if (!existsSync(bubblewrap)) return because(`bubblewrap is gone from ${bubblewrap}`, RUN_SETUP);
  for (const [name, value] of [
    ["user.max_user_namespaces", 15000],
    ["kernel.unprivileged_userns_clone", 1],
  ] as const) {
    if (setting(name) !== "0") continue;
    return because(
      `user namespaces are turned off by the sysctl ${name}`,
      `Run \`sudo sysctl -w ${name}=${value}\` on the host, and keep it in /etc/sysctl.d.`,
    );
  }
  const restriction = "kernel.apparmor_restrict_unprivileged_userns";
  const restricted = setting(restriction) === "1";
  const allowAll = `\`sudo sysctl -w ${restriction}=0\``;
  if (
    [".dockerenv", "run/.containerenv", "run/secrets/kubernetes.io"].some((mark) =>
      existsSync(join(root, mark)),
    )
  ) {
    return because(
      "this container does not allow user namespaces",
      "Start it with `--security-opt seccomp=unconfined --security-opt apparmor=unconfined` " +
        "(in Kubernetes, `seccompProfile` and `appArmorProfile` of type `Unconfined`)" +
        (restricted ? `, and run ${allowAll} on the host.` : "."),
    );
  }
  if (restricted) {
    const profile = `abi <abi/4.0>, profile mathcheck-bwrap "${bubblewrap}" flags=(unconfined) { userns, }`;
    return because(
      "AppArmor restricts user namespaces",
      `Save \`${profile}\` as /etc/apparmor.d/mathcheck-bwrap and run ` +
        `\`sudo systemctl reload apparmor\`, or allow them to every program with ${allowAll}.`,
    );
  }
  return because(
    "bubblewrap failed",
    "It needs user namespaces and seccomp: see that `unshare --user --map-root-user --net true` " +
      "works here, and that no chroot, container or service setting forbids them.",
  );
}
