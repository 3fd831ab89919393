import type { Random } from "@mathcheck/rl-core";
import { processTree, startTime } from "../memory.ts";

/** Remembers every process seen under the service, so that one that outlives it can be found. */
export class Descendants {
  kills = 0;
  /** With their start times, since the kernel gives an id out again. */
  readonly #seen = new Map<number, string>();
  readonly #root: number;

  constructor(root: number) {
    this.#root = root;
  }

  /** Those that are under the service now, the oldest worker's first. */
  look(): number[] {
    const tree = processTree(this.#root).slice(1);
    for (const pid of tree) {
      const started = startTime(pid);
      if (started) this.#seen.set(pid, started);
    }
    return tree;
  }

  /** Kills a worker, or one of the sandbox processes around it. */
  killOne(random: Random, { spareOldest }: { spareOldest: boolean }): void {
    const tree = this.look();
    const spared = spareOldest && tree[0] ? processTree(tree[0]) : [];
    const targets = tree.filter((pid) => !spared.includes(pid));
    if (targets.length > 0 && kill(random.pick(targets))) this.kills++;
  }

  alive(): number[] {
    return [...this.#seen].flatMap(([pid, started]) => (startTime(pid) === started ? pid : []));
  }

  killAll(): void {
    this.alive().forEach(kill);
  }
}

/** False if it had just ended by itself. */
function kill(pid: number): boolean {
  try {
    return process.kill(pid, "SIGKILL");
  } catch {
    return false;
  }
}
