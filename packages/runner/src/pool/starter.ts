import { advise } from "../advice.ts";
import { Fault } from "../backends/fault.ts";
import { WorkerProcess } from "../backends/process.ts";
import { findInstallation, rebuildAdvice } from "../home.ts";
import { sandboxUnavailable } from "../sandbox/failure.ts";
import { assertSupportedPlatform } from "../sandbox/platform.ts";
import { digest, leanSources } from "../sources.ts";
import { blameFor, GUILT } from "./blame.ts";
import type { Settings } from "./settings.ts";

/** After a worker fails to start, checks get the same error for this long, without a new attempt. */
const PAUSE_MS = 500;

/** Starts workers, and keeps a broken machine from costing a process for each check. */
export class Starter {
  readonly #settings: Settings;
  #fingerprint: string | undefined;
  #blame = 0;
  #pause: { readonly error: Error; readonly until: number } | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get fingerprint(): string {
    return this.#fingerprint ?? "not-set-up";
  }

  /** Throws the reason that no worker can start. It looks afresh each time, so a mend is noticed. */
  start(mode: string = this.#settings.backend.name): WorkerProcess {
    if (this.#pause && performance.now() < this.#pause.until) throw this.#pause.error;
    const { home, memoryMb, timeoutMs } = this.#settings;
    assertSupportedPlatform();
    const installation = findInstallation(home);
    const identity = [installation.toolchain.release, leanSources().digest];
    this.#fingerprint = digest([...identity, `${memoryMb} MB`, `${timeoutMs} ms`]);
    try {
      const worker = new WorkerProcess(installation, mode, memoryMb);
      worker.ready.then(
        () => (this.#blame = 0),
        (error: Error) => this.#noteFailure(error),
      );
      return worker;
    } catch (error) {
      // Node throws some failures to spawn, such as a program that is not executable code.
      throw this.#pauseFor(sandboxUnavailable(installation.toolchain.bubblewrap, String(error)));
    }
  }

  #noteFailure(error: Error): void {
    if (!(error instanceof Fault)) return void this.#pauseFor(error);
    this.#blame += blameFor(error);
    if (this.#blame < GUILT) return;
    const { memoryMb, home } = this.#settings;
    const detail = `Lean's worker could not start with ${memoryMb} MB of memory: it ${error.message}.`;
    this.#pauseFor(advise("checker_failed", detail, rebuildAdvice(home)));
  }

  #pauseFor(error: Error): Error {
    this.#pause = { error, until: performance.now() + PAUSE_MS };
    return error;
  }
}
