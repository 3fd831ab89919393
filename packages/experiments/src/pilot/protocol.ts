import { FORMATS, MathCheckError, z } from "@mathcheck/rl-core";

export const PROTOCOL_VERSION = 1;
export const PILOT_SPLITS = ["train", "primary", "confirmatory"] as const;
export type PilotSplit = (typeof PILOT_SPLITS)[number];

const PLACEHOLDER = /^(todo|tbd|unset|null|none|\?+|<.*>)$/i;
const stated = z
  .string()
  .trim()
  .refine((text) => text !== "" && !PLACEHOLDER.test(text), "must be set");
const count = z.int().positive();
const amount = z.number().nonnegative();

/** How many tasks to draw, or a task file. */
const split = z.union([count, z.strictObject({ file: stated })], {
  error: 'expected a number of tasks, or {"file": "tasks.jsonl"}',
});

const DEFAULT_FAMILIES = ["bounded_count", "bounded_sum", "bounded_minimum", "bounded_pair_count"];

const defaults = {
  tasks: z
    .strictObject({
      families: z.array(stated).min(1).default(DEFAULT_FAMILIES),
      level: count.default(1),
      format: z.enum(FORMATS).default("strict"),
      seed: z.union([z.string(), z.int()]).default(0),
      train: split.default(40),
      primary: split.default(40),
      confirmatory: split.default(40),
    })
    .prefault({}),
  training: z
    .strictObject({
      group_size: count.default(3),
      epochs: count.default(1),
      /** Whatever else the trainer commits to, such as its learning rate. */
      settings: z.record(z.string(), z.json()).default({}),
    })
    .prefault({}),
  ceilings: z
    .strictObject({
      calls: count.default(300),
      usd: amount.default(20),
      minutes: z.number().positive().default(60),
      retries: z.int().nonnegative().default(0),
    })
    .prefault({}),
  decision: z
    .strictObject({
      min_gain_points: amount.default(10),
      max_invalid_rise_points: amount.default(5),
      max_operational_error_percent: amount.default(1),
      alpha: z.number().gt(0).lt(1).default(0.05),
    })
    .prefault({}),
};

const protocolSchema = z.strictObject({
  schema_version: z.literal(PROTOCOL_VERSION).default(PROTOCOL_VERSION),
  model: z.strictObject({ provider: stated, name: stated, revision: stated }),
  runtime: stated,
  decoding: z.strictObject({
    temperature: amount,
    top_p: z.number().gt(0).max(1),
    max_tokens: count,
    seed: z.int(),
  }),
  /** A system message, or null for none. */
  system: stated.nullable().default(null),
  commits: z
    .record(z.string(), z.string().regex(/^[0-9a-f]{7,64}$/, "expected a commit's hash"))
    .refine((commits) => "mathcheck" in commits, 'must include "mathcheck"'),
  /** In US dollars for a million tokens; 0 for a local model. */
  prices: z.strictObject({ input: amount, output: amount }),
  ...defaults,
});

export type Protocol = z.infer<typeof protocolSchema>;

/** A protocol with the defaults spelled out, and null wherever a choice must be made. */
export function protocolTemplate(): object {
  return {
    schema_version: PROTOCOL_VERSION,
    model: { provider: null, name: null, revision: null },
    runtime: null,
    decoding: { temperature: null, top_p: null, max_tokens: null, seed: null },
    commits: { mathcheck: null, trainer: null },
    prices: { input: null, output: null },
    ...z.object(defaults).parse({}),
  };
}

/** The error names every field that is unset or wrong. */
export function parseProtocol(json: unknown): Protocol {
  const { data, error } = protocolSchema.safeParse(json, {
    error: ({ input }) => (input === null || input === undefined ? "must be set" : undefined),
  });
  if (data) return data;
  const faults = error.issues.map(
    ({ path, message }) => `\n  ${path.join(".") || "the file"}: ${message}`,
  );
  throw refusal(`the protocol cannot be frozen:${faults.join("")}`);
}

export function refusal(problem: string): MathCheckError {
  return new MathCheckError("invalid_argument", problem);
}
