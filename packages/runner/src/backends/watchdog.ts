const TICK_MS = 50;

/**
 * Times a worker's silence by counting ticks, and not by the clock. While the host is blocked or
 * suspended it can neither send nor hear, and no ticks pass.
 */
export class Watchdog {
  readonly #timer: NodeJS.Timeout;
  #spentMs = 0;
  #silentMs = 0;

  /** `onTick` is given the time of the present silence, and the time that passed before it. */
  constructor(onTick: (silentMs: number, spentMs: number) => void) {
    this.#timer = setInterval(() => {
      // Counted afterwards, so that what arrived during a late tick is read before it is judged.
      onTick(this.#silentMs, this.#spentMs);
      this.#silentMs += TICK_MS;
    }, TICK_MS).unref();
  }

  heard(): void {
    this.#spentMs += this.#silentMs;
    this.#silentMs = 0;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
