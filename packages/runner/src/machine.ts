import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";

/** The cores that this process can keep busy. Node 20 does not look at a container's CPU quota. */
export function usableCores(root = "/"): number {
  const quotas = limitsOf("cpu", root, quotaOfVersion1, quotaOfVersion2);
  return Math.min(availableParallelism(), ...quotas.map(Math.ceil));
}

/** The machine's memory, or the container's limit. Node does not look at a parent group's. */
export function usableMemoryMb(root = "/"): number {
  const read = (name: string) => (group: string) => Number(readKernelFile(join(group, name)));
  const limits = limitsOf("memory", root, read("memory.limit_in_bytes"), read("memory.max"));
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity, ...limits);
  return Math.floor(bytes / 2 ** 20);
}

/** Empty where this kernel has no such file. */
export function readKernelFile(path: string): string {
  try {
    return readFileSync(path, "utf8").trim();
  } catch {
    return "";
  }
}

/** The limits that a controller sets on this process's control group and on those above it. */
function limitsOf(
  controller: string,
  root: string,
  ofVersion1: (group: string) => number,
  ofVersion2: (group: string) => number,
): number[] {
  const mount = join(root, "sys/fs/cgroup");
  return readKernelFile(join(root, "proc/self/cgroup"))
    .split("\n")
    .flatMap((line) => {
      const [, controllers, group] = /^\d+:([^:]*):(.*)$/.exec(line) ?? [];
      if (group === undefined) return [];
      if (controllers === "") return ancestors(mount, group).map(ofVersion2);
      if (!controllers?.split(",").includes(controller)) return [];
      return ancestors(join(mount, controller), group).map(ofVersion1);
    })
    .filter((limit) => limit > 0);
}

function ancestors(mount: string, group: string): string[] {
  const names = group.split("/");
  return names.map((_, index) => join(mount, ...names.slice(0, index + 1)));
}

/** Not a number when there is no quota. */
function quotaOfVersion2(group: string): number {
  const [quota, period] = readKernelFile(join(group, "cpu.max")).split(" ");
  return Number(quota) / Number(period);
}

/** Negative, or not a number, when there is no quota. */
function quotaOfVersion1(group: string): number {
  const read = (name: string): number => Number(readKernelFile(join(group, name)));
  return read("cpu.cfs_quota_us") / read("cpu.cfs_period_us");
}
