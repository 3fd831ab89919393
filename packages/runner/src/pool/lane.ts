import type { Job } from "./job.ts";

/** A first-in, first-out line of jobs. `Array.shift` is linear on long arrays. */
export class Lane {
  #front: Job[] = [];
  #back: Job[] = [];
  /** Workers that are busy with jobs from this lane. */
  running = 0;

  get length(): number {
    return this.#front.length + this.#back.length;
  }

  shift(): Job | undefined {
    if (this.#front.length === 0) [this.#front, this.#back] = [this.#back.reverse(), this.#front];
    return this.#front.pop();
  }

  push(job: Job): void {
    this.#back.push(job);
  }

  unshift(job: Job): void {
    this.#front.push(job);
  }
}
