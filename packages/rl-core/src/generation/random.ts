import { hash } from "node:crypto";
import { MathCheckError } from "@mathcheck/engine";
import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Seeded draws in integer arithmetic, so that they are the same on every machine. */
export interface Random {
  /** An integer from `least` to `most`, both included. */
  readonly integer: (least: number, most: number) => number;
  readonly bigint: (least: bigint, most: bigint) => bigint;
  /** True `percent` times in a hundred. */
  readonly chance: (percent: number) => boolean;
  readonly pick: <T>(items: readonly T[]) => T;
  /** A copy in random order. */
  readonly shuffle: <T>(items: readonly T[]) => T[];
}

/** The state is a hash of the key, so keys that are alike give unrelated streams. */
export function createRandom(key: string): Random {
  const bytes = hash("sha256", key, "buffer");
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => bytes.readInt32BE(at)));
  const integer = (least: number, most: number): number =>
    uniformInt(generator, least, ordered(least, most));
  return {
    integer,
    bigint: (least, most) => uniformBigInt(generator, least, ordered(least, most)),
    chance: (percent) => integer(0, 99) < percent,
    pick: <T>(items: readonly T[]) => items[integer(0, items.length - 1)] as T,
    shuffle<T>(items: readonly T[]) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = integer(0, last);
        [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
      }
      return shuffled;
    },
  };
}

function ordered<T extends number | bigint>(least: T, most: T): T {
  if (least <= most) return most;
  throw new MathCheckError("invalid_argument", `nothing to draw from ${least} to ${most}`);
}
