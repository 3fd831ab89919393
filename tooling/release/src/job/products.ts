import type { Project } from "../installs/lane.ts";

export type Row = Record<string, unknown>;

/** One way in to an installed MathCheck. */
export interface Product {
  /** The tasks that it gives when nothing is asked for, in the form of a task file. */
  defaultTasks(): Promise<Row[]>;
  verify(rows: readonly Row[], plugins: readonly string[]): Promise<Row[]>;
}

export function command({ user }: Project): Product {
  return {
    defaultTasks: async () => fromLines(await user`mathcheck generate`),
    async verify(rows, plugins) {
      const flags = plugins.map((plugin) => `--plugin=${plugin}`);
      return fromLines(await user({ input: toLines(rows) })`mathcheck verify ${flags}`);
    },
  };
}

export function pythonClient({ user, folder }: Project): Product {
  const call = async (expression: string, input = "", ...plugins: string[]): Promise<Row[]> => {
    const program = [
      "import json, sys, mathcheck_rl",
      "client = mathcheck_rl.Client(plugins=sys.argv[1:])",
      `for row in ${expression}: print(json.dumps(row))`,
    ];
    const python = user({ input, env: { MATHCHECK_RUNTIME_DIR: folder } });
    return fromLines(await python`python -c ${program.join("\n")} ${plugins}`);
  };
  return {
    // A dataset row's `answer` is the specification and format, as JSON text.
    defaultTasks: async () =>
      (await call("client.dataset()")).map(({ answer, ...labels }) => ({
        ...labels,
        ...(JSON.parse(answer as string) as Row),
      })),
    verify: (rows, plugins) =>
      call("client.verify_many(map(json.loads, sys.stdin))", toLines(rows), ...plugins),
  };
}

function toLines(rows: readonly Row[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

function fromLines({ stdout }: { stdout: string }): Row[] {
  return stdout.split("\n").map((line) => JSON.parse(line) as Row);
}
