import type { Job } from "./job.ts";

/** A first-in, first-out line of jobs. `Array.shift` is linear on long arrays. */
export class Lane<Entry = Job> {
  #front: Entry[] = [];
  #back: Entry[] = [];
  /** Workers that are busy with jobs from this lane. */
  running = 0;

  get length(): number {
    return this.#front.length + this.#back.length;
  }

  shift(): Entry | undefined {
    if (this.#front.length === 0) [this.#front, this.#back] = [this.#back.reverse(), this.#front];
    return this.#front.pop();
  }

  push(job: Entry): void {
    this.#back.push(job);
  }

  unshift(job: Entry): void {
    this.#front.push(job);
  }
}
