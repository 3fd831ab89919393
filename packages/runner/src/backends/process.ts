import type { Socket } from "node:net";
import { constants } from "node:os";

import { LEAN_VERSION } from "@mathcheck/engine";

import { type Installation, wrongLeanVersion } from "../home.ts";
import { sandboxUnavailable } from "../sandbox/failure.ts";
import { type Ending, INSIDE, type Sandbox, startSandbox } from "../sandbox/sandbox.ts";
import { Fault, rubbish } from "./fault.ts";
import { Watchdog } from "./watchdog.ts";

/** A request, and what its reply must look like. `lean/Worker/Wire.lean` describes the framing. */
export interface Question {
  readonly text: string | undefined;
  /** The reply starts with this, and the rest of it is the answer. */
  readonly opening: string;
  /** The most that the answer and the progress dots may come to. */
  readonly maxBytes: number;
  /** How long the worker may be silent after so many dots, which took `spentMs`. */
  allowanceMs(progress: number, spentMs: number): number;
}

interface Exchange {
  readonly question: Question;
  readonly prefix: string;
  readonly watchdog: Watchdog;
  readonly resolve: (answer: string) => void;
  readonly reject: (error: Error) => void;
  progress: number;
  received: string;
}

/** Generous, for a cold or networked disk. */
const START_MS = 60_000;
/** For a worker to take in a long request, which a busy host sends slowly. */
const SENDING_MS = 10_000;
const STOP_MS = 1000;
const ERROR_OUTPUT_BYTES = 2000;
const OUTSIDE_SIGNALS = ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP"] as const;

/** One sandboxed worker, spoken to a question at a time. It never keeps Node alive. */
export class WorkerProcess {
  /** Resolves with the Lean version checked and the library loaded. */
  readonly ready: Promise<void>;
  /** Resolves when the process is gone. */
  readonly ended: Promise<void>;
  readonly #sandbox: Sandbox;
  #exchange: Exchange | undefined;
  #replies = 0;
  #errorOutput = "";
  /** Set once the worker is of no more use. */
  #failure: Error | undefined;
  #gone = false;

  constructor(installation: Installation, mode: string, memoryMb: number) {
    this.#sandbox = startSandbox(installation, {
      command: [INSIDE.worker, mode],
      memoryMb,
      stdin: "pipe",
    });
    const { child, ended } = this.#sandbox;
    child.unref();
    child.stdio?.forEach((pipe) => (pipe as Socket | null)?.unref());
    child.stdout?.setEncoding("latin1").on("data", (text: string) => this.#hear(text));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => this.#hearError(text));
    this.ended = ended.then((ending) => this.#end(ending, installation));
    this.ready = this.#greet(installation);
  }

  get pid(): number | undefined {
    return this.#sandbox.child.pid;
  }

  get usable(): boolean {
    return this.#failure === undefined;
  }

  /** Rejects with a `Fault`, and only when the process is gone. */
  ask(question: Question): Promise<string> {
    return new Promise((resolve, reject) => this.#expect(question, resolve, reject));
  }

  /** Asks an idle worker to leave, so that bubblewrap can reap it. */
  stop(): void {
    if (this.#exchange) return this.kill();
    this.#failure ??= new Fault("killed", "was stopped");
    this.#sandbox.child.stdin?.end();
    const timer = setTimeout(() => this.kill(), STOP_MS).unref();
    void this.ended.then(() => clearTimeout(timer));
  }

  kill(reason: Error = new Fault("killed", "was stopped")): void {
    this.#failure ??= reason;
    this.#sandbox.kill();
  }

  /** The two lines may arrive together, so the second is expected as soon as the first is read. */
  #greet({ toolchain }: Installation): Promise<void> {
    const limits = { text: undefined, maxBytes: 100, allowanceMs: () => START_MS };
    return new Promise((resolve, reject) => {
      const onVersion = (version: string): void => {
        this.#expect({ opening: "ready", ...limits }, () => resolve(), reject);
        if (version !== LEAN_VERSION) this.kill(wrongLeanVersion(toolchain.directory, version));
      };
      this.#expect({ opening: "lean ", ...limits }, onVersion, reject);
    });
  }

  #expect(question: Question, resolve: Exchange["resolve"], reject: Exchange["reject"]): void {
    if (this.#gone && this.#failure) return reject(this.#failure);
    const input = this.#sandbox.child.stdin;
    const watchdog = new Watchdog((silentMs, spentMs) => {
      const { progress } = exchange;
      const allowanceMs = input?.writableLength
        ? SENDING_MS
        : question.allowanceMs(progress, spentMs);
      if (silentMs < allowanceMs) return;
      this.kill(new Fault("timeout", `did not finish in ${Math.round(allowanceMs)} ms`, progress));
    });
    const prefix = `${this.#replies++} ${question.opening}`;
    const exchange: Exchange = {
      question,
      prefix,
      watchdog,
      resolve,
      reject,
      progress: 0,
      received: "",
    };
    this.#exchange = exchange;
    const { text } = question;
    if (text !== undefined)
      input?.write(`${Buffer.byteLength(text)}\n${text}`, () => watchdog.heard());
  }

  #hear(text: string): void {
    const exchange = this.#exchange;
    if (this.#failure) return;
    if (!exchange) return this.kill(rubbish("nothing", text));
    const { prefix, question } = exchange;
    const dots = exchange.received === "" ? text.search(/[^.]|$/) : 0;
    if (dots > 0) exchange.watchdog.heard();
    exchange.progress += dots;
    const received = (exchange.received += text.slice(dots));
    const end = received.indexOf("\n");
    const length = exchange.progress + (end < 0 ? received.length : end) - prefix.length;
    if (!prefix.startsWith(received.slice(0, prefix.length)) || length > question.maxBytes) {
      return this.kill(rubbish("a reply", received || text));
    }
    if (end < 0) return;
    this.#takeExchange()?.resolve(received.slice(prefix.length, end));
    if (end + 1 < received.length) this.#hear(received.slice(end + 1));
  }

  /** A sound worker writes here only as it dies. */
  #hearError(text: string): void {
    if (this.#errorOutput.length >= ERROR_OUTPUT_BYTES) return;
    this.#errorOutput = (this.#errorOutput + text).slice(0, ERROR_OUTPUT_BYTES);
    if (this.#errorOutput.length < ERROR_OUTPUT_BYTES) return;
    this.kill(new Fault("crashed", `failed: ${this.#errorOutput}`, this.#exchange?.progress));
  }

  #end({ status, started, spawnError }: Ending, { toolchain }: Installation): void {
    const progress = this.#exchange?.progress;
    const words = spawnError?.message ?? (this.#errorOutput.trim() || "no message");
    const signal = OUTSIDE_SIGNALS.find((name) => status === 128 + constants.signals[name]);
    if (signal) this.#failure ??= new Fault("killed", `was killed by ${signal}`, progress);
    if (!started) this.#failure ??= sandboxUnavailable(toolchain.bubblewrap, words);
    this.#failure ??= new Fault("crashed", `ended with status ${status}: ${words}`, progress);
    this.#gone = true;
    this.#takeExchange()?.reject(this.#failure);
  }

  #takeExchange(): Exchange | undefined {
    const exchange = this.#exchange;
    this.#exchange = undefined;
    exchange?.watchdog.stop();
    return exchange;
  }
}
