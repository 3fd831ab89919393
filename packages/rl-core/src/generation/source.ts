import { MathCheckError } from "@mathcheck/engine";
import { expectCount, expectOneOf } from "../arguments.ts";
import { canonicalJson } from "../json/write.ts";
import { type Format, FORMATS } from "../response/fence.ts";
import type { ParsedSpecification, SpecificationParser } from "../specification/parse.ts";
import type { Family } from "./family.ts";
import { createRandom, type Random } from "./random.ts";
import { type Split, splitOfText, SPLITS } from "./split.ts";
import { makeTask, type Task } from "./task.ts";

/** What `generate` and `stream` have in common. */
export interface DrawOptions {
  /** By default, 0. */
  readonly seed?: number | bigint | string;
  /** By default, `train`. */
  readonly split?: Split;
  /** By default, `strict`. */
  readonly format?: Format;
  /** Digests of specifications to leave out. */
  readonly exclude?: Iterable<string>;
}

export interface DrawSettings extends Required<DrawOptions> {
  readonly exclude: ReadonlySet<string>;
}

const MAX_FRUITLESS_DRAWS = 20_000;

export function resolveDrawOptions(options: DrawOptions): DrawSettings {
  const { seed = 0, split = "train", format = "strict", exclude = [] } = options;
  expectOneOf("split", split, SPLITS);
  expectOneOf("format", format, FORMATS);
  return { seed, split, format, exclude: new Set(exclude) };
}

/** The seeded draws of one family at one level that fall in one split, repeats included. */
export class TaskSource {
  private readonly random: Random;

  constructor(
    readonly family: Family,
    readonly level: number,
    private readonly settings: DrawSettings,
    private readonly parser: SpecificationParser,
  ) {
    expectCount(`the level of ${family.name}`, level, 1, family.levels.length);
    const { seed, split } = settings;
    this.random = createRandom(canonicalJson([family.name, level, String(seed), split]));
  }

  draw(): ParsedSpecification {
    const { family, settings } = this;
    for (let draws = 0; draws < MAX_FRUITLESS_DRAWS; draws++) {
      const fields = family.draw(this.random, family.levels[this.level - 1]);
      if (!fields) continue;
      const parsed = this.parser.parse({ kind: family.contract.kind, ...fields });
      if (splitOfText(parsed.text) === settings.split && !settings.exclude.has(parsed.digest)) {
        return parsed;
      }
    }
    throw this.shortage("no tasks");
  }

  task(parsed: ParsedSpecification): Task {
    const { family, level, settings } = this;
    return makeTask(parsed, { family: family.name, level, format: settings.format });
  }

  shortage(amount: string): MathCheckError {
    const { split, exclude } = this.settings;
    const place = `its ${split} split${exclude.size > 0 ? " outside those excluded" : ""}`;
    const problem = `${this.family.name} at level ${this.level} has ${amount} in ${place}`;
    return new MathCheckError("not_enough_tasks", `${problem}; ask for fewer, or a higher level`);
  }
}
