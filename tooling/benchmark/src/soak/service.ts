import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { MATHCHECK } from "../command.ts";
import { liveMemory, WITH_MEMORY_PROBE } from "../memory.ts";
import type { Reply } from "./audit.ts";
import type { Row } from "./traffic.ts";

/** As in the command's first line, which is not read when Node is given flags of our own. */
const YOUNG_HEAP = "--max-semi-space-size=32";

export interface Service {
  readonly pid: number;
  liveMemory(): Promise<number>;
  verify(rows: readonly Row[]): Promise<Reply[]>;
  /** Batches whose worker failed, by the service's own count. */
  workerFaults(): Promise<number>;
  /** Sends SIGTERM, and gives the exit code or the signal that ended it. */
  stop(): Promise<number | string>;
}

/** Starts `mathcheck serve` on a free loopback port. The signal kills it, and so ends every wait. */
export async function startService(signal: AbortSignal): Promise<Service> {
  const child = spawn(
    process.execPath,
    [YOUNG_HEAP, ...WITH_MEMORY_PROBE, MATHCHECK, "serve", "--port", "0"],
    {
      env: { ...process.env, MATHCHECK_TOKEN: "" },
      stdio: ["ignore", "inherit", "pipe", "ipc"],
    },
  );
  signal.addEventListener("abort", () => child.kill("SIGKILL"));
  process.once("exit", () => child.kill("SIGKILL"));
  const gone = new AbortController();
  const ended = new Promise<number | string>((resolve) => {
    child.once("exit", (code, killedBy) => {
      gone.abort();
      resolve(code ?? String(killedBy));
    });
  });
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stderr as Readable).on("line", (line) => {
      console.error(`service: ${line}`);
      const [, address] = /^Listening on (\S+)/.exec(line) ?? [];
      if (address) resolve(address);
    });
    void ended.then((how) => reject(new Error(`the service ended with ${how} as it started`)));
  });
  const request = async (path: string, init?: RequestInit): Promise<string> => {
    const response = await fetch(url + path, init);
    if (response.ok) return response.text();
    throw new Error(`expected 200 from ${path}, got ${response.status}: ${await response.text()}`);
  };
  return {
    pid: child.pid as number,
    liveMemory: () => liveMemory(child, gone.signal),
    async verify(rows) {
      const body = `{"items":[${rows.map(writeRow).join()}]}`;
      const reply = await request("/v1/verify", { method: "POST", body });
      return (JSON.parse(reply) as { verdicts: Reply[] }).verdicts;
    },
    workerFaults: async () =>
      Number(/^mathcheck_worker_faults_total (\d+)/m.exec(await request("/metrics"))?.[1]),
    stop() {
      child.kill("SIGTERM");
      return ended;
    },
  };
}

function writeRow({ id, specification, response, format }: Row): string {
  const rest = `"format":"${format}","response":${JSON.stringify(response)}`;
  return `{"id":${id},"specification":${specification},${rest}}`;
}
