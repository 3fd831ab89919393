import { MathCheckError } from "@mathcheck/engine";
import { expectCount } from "../arguments.ts";
import type { SpecificationParser } from "../specification/parse.ts";
import type { Curriculum } from "./curriculum.ts";
import { distinctTasks } from "./distinct.ts";
import type { Family } from "./family.ts";
import { mixTasks, type Share } from "./mixture.ts";
import { type DrawOptions, resolveDrawOptions, TaskSource } from "./source.ts";
import type { Task } from "./task.ts";

export interface GenerateOptions extends DrawOptions {
  /** By default, the environment's `defaultFamilies`. */
  readonly families?: readonly string[];
  readonly perFamily: number;
  /** By default, 1. */
  readonly level?: number;
}

export interface StreamOptions extends DrawOptions {
  /** Names, or weights by name. By default, the `defaultFamilies` with equal weights. */
  readonly families?: readonly string[] | Readonly<Record<string, number>>;
  /** By default, 1. */
  readonly level?: number | Curriculum;
}

/** The most tasks in one call of `generate`, which must remember them all. */
const MAX_DISTINCT_TASKS = 10_000_000;

/** Draws tasks from a set of families. */
export class TaskGenerator {
  readonly defaultFamilies: readonly Family[];

  constructor(
    private readonly families: readonly Family[],
    private readonly parser: SpecificationParser,
  ) {
    this.defaultFamilies = Object.freeze(families.filter(({ optIn }) => !optIn));
  }

  generate(options: GenerateOptions): Generator<Task> {
    const { perFamily, level = 1 } = options;
    const settings = resolveDrawOptions(options);
    const sources = this.select(options.families).map(
      (family) => new TaskSource(family, level, settings, this.parser),
    );
    const most = Math.floor(MAX_DISTINCT_TASKS / sources.length);
    expectCount("the number of tasks per family", perFamily, 0, most);
    return distinctTasks(sources, perFamily);
  }

  stream(options: StreamOptions = {}): Generator<Task, never> {
    const { families, level = 1 } = options;
    const settings = resolveDrawOptions(options);
    const weights = Array.isArray(families) ? undefined : (families as Record<string, number>);
    const names = weights ? Object.keys(weights) : (families as string[] | undefined);
    const shares = this.select(names).map((family): Share => {
      const sources: TaskSource[] = [];
      const source = (): TaskSource => {
        const current = typeof level === "number" ? level : level.level(family.name);
        return (sources[current] ??= new TaskSource(family, current, settings, this.parser));
      };
      source(); // A level that the family lacks is refused now, not in the midst of training.
      return { name: family.name, weight: weights?.[family.name] ?? 1, source };
    });
    return mixTasks(shares);
  }

  private select(names: readonly string[] | undefined): readonly Family[] {
    if (!names) return this.defaultFamilies;
    const known = this.families.map(({ name }) => name).join(", ");
    if (names.length === 0) throw new MathCheckError("invalid_argument", `name a family: ${known}`);
    return [...new Set(names)].map((name) => {
      const family = this.families.find((candidate) => candidate.name === name);
      if (family) return family;
      throw new MathCheckError("invalid_argument", `no family "${name}"; the families: ${known}`);
    });
  }
}
