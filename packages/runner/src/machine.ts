import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";

/** The cores that this process can keep busy. Node 20 does not look at a container's CPU quota. */
export function usableCores(root = "/"): number {
  const quotas = readKernelFile(join(root, "proc/self/cgroup"))
    .split("\n")
    .flatMap((line) => {
      const [, controllers, group] = /^\d+:([^:]*):(.*)$/.exec(line) ?? [];
      if (group === undefined) return [];
      const mount = join(root, "sys/fs/cgroup");
      if (controllers === "") return ancestors(mount, group).map(quotaOfVersion2);
      if (!controllers?.split(",").includes("cpu")) return [];
      return ancestors(join(mount, "cpu"), group).map(quotaOfVersion1);
    });
  return Math.min(availableParallelism(), ...quotas.filter((quota) => quota > 0).map(Math.ceil));
}

/** The machine's memory, or the container's limit where that is lower. */
export function usableMemoryMb(): number {
  return Math.floor(Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20);
}

/** Empty where this kernel has no such file. */
export function readKernelFile(path: string): string {
  try {
    return readFileSync(path, "utf8").trim();
  } catch {
    return "";
  }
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
