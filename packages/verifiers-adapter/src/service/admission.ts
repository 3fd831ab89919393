import { constants } from "node:buffer";
import { expectCount, type Limits } from "@mathcheck/rl-core";
import { refusal } from "./refusal.ts";

export interface Bounds {
  /** Bytes in one request's body. By default, room for the largest row: 64 MiB. */
  readonly maxBodyBytes: number;
  /** Rows being judged or generated, over all requests. By default, 131,072. */
  readonly maxQueueRows: number;
  /** Bytes in the bodies of all open requests. By default, four times `maxBodyBytes`. */
  readonly maxQueueBytes: number;
}

/** One request's share of the queue. Taking more than there is throws a 413 or a 429. */
export interface Ticket {
  /** Raises its body's size to `total`. */
  holdBytes(total: number): void;
  holdRows(count: number): void;
  release(): void;
}

/** What JSON may spend on one character: two `\uXXXX` escapes. */
const WORST_ESCAPE = 12;

/** Keeps count of the work that has been let in, so that memory stays bounded. */
export class Admission {
  readonly bounds: Bounds;
  rows = 0;
  bytes = 0;

  constructor(given: Partial<Bounds>, limits: Limits) {
    const largestRow = WORST_ESCAPE * limits.responseBytes + 4 * limits.specificationLength;
    const {
      maxBodyBytes = Math.min(largestRow, constants.MAX_STRING_LENGTH),
      maxQueueRows = 2 ** 17,
      maxQueueBytes = 4 * maxBodyBytes,
    } = given;
    expectCount("the most bytes in a body", maxBodyBytes, 1, constants.MAX_STRING_LENGTH);
    expectCount("the most rows in the queue", maxQueueRows);
    expectCount("the most bytes in the queue", maxQueueBytes, maxBodyBytes);
    this.bounds = { maxBodyBytes, maxQueueRows, maxQueueBytes };
  }

  open(): Ticket {
    const { maxBodyBytes, maxQueueRows, maxQueueBytes } = this.bounds;
    let bytes = 0;
    let rows = 0;
    return {
      holdBytes: (total) => {
        if (total <= bytes) return;
        if (total > maxBodyBytes) throw tooLarge(`a body of at most ${maxBodyBytes} bytes`, total);
        if (this.bytes + total - bytes > maxQueueBytes) throw queueFull();
        this.bytes += total - bytes;
        bytes = total;
      },
      holdRows: (count) => {
        if (count > maxQueueRows) throw tooLarge(`at most ${maxQueueRows} rows`, count);
        if (this.rows + count > maxQueueRows) throw queueFull();
        this.rows += count;
        rows += count;
      },
      release: () => {
        this.bytes -= bytes;
        this.rows -= rows;
      },
    };
  }
}

function tooLarge(expected: string, got: number): Error {
  return refusal(413, "request_too_large", `expected ${expected} in a request, got ${got}`);
}

function queueFull(): Error {
  return refusal(429, "queue_full", "the queue is full; try again", { "Retry-After": "1" });
}
