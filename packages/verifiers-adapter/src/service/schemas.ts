import { FORMATS, SPLITS, STAGE_RANKS, STATUSES, z } from "@mathcheck/rl-core";

export const anyObject = z.record(z.string(), z.unknown());
const format = z.enum(FORMATS);
const digest = z.string().regex(/^[0-9a-f]{64}$/, "expected a digest: 64 hex digits of SHA-256");
const answer = z.string().describe('A dataset row\'s `{"specification", "format"}` as JSON text');

const question = {
  specification: z.union([anyObject, z.string()]).optional(),
  format: format.optional(),
  task_id: z.string().optional().describe("A task of the file given with `--tasks`"),
  answer: answer.optional(),
};

const row = z
  .looseObject({ id: z.unknown().optional(), response: z.string(), ...question })
  .describe("A response and its task: `specification`, `answer` or `task_id`");

/** All that must hold of a batch. Each item is then read alone, so that a bad one fails alone. */
export const batchEnvelope = z.object({
  items: z.custom<unknown[]>(Array.isArray, "expected an array of rows"),
  first_index: z.int().min(0).optional(),
});

export const verifyRequest = z.object({
  items: z.array(z.union([row, z.string().describe("A row as JSON text")])),
  first_index: batchEnvelope.shape.first_index.describe("The first item's number in messages"),
});

const verdict = z.object({
  status: z.enum(STATUSES),
  stage: z.enum(Object.keys(STAGE_RANKS)),
  reward: z.literal([0, 1]),
  reason: z.string(),
  duration_ms: z.number(),
  backend: z.string(),
  scope: z.string().nullable(),
  specification_digest: digest.nullable(),
  submission_digest: digest.nullable(),
  diagnostics: z.array(z.string()),
  checker_invocations: z.literal([0, 1]),
});

const label = z.unknown().optional().describe("As in the row");

export const verifyResponse = z.object({
  verdicts: z.array(verdict.extend({ id: label, task_id: label, family: label, level: label })),
});

export const taskReference = z.object(question);

export const validateResponse = z.object({
  problem: z.string().nullable().describe("Null for a valid task"),
  verdict,
});

export const generateRequest = z.strictObject({
  families: z
    .array(z.string())
    .min(1)
    .optional()
    .describe("By default, those that `/v1/info` marks as `default`"),
  count: z.int().min(0).optional().describe("Tasks in all; by default, 100"),
  per_family: z.int().min(0).optional().describe("In place of `count`"),
  level: z.int().min(1).optional(),
  seed: z.union([z.int(), z.bigint(), z.string()]).optional(),
  split: z.enum(SPLITS).optional(),
  format: format.optional(),
  exclude: z.array(digest).optional().describe("Digests of specifications to leave out"),
});

const columns = z.object({
  task_id: z.string(),
  family: z.string(),
  level: z.int().nullable(),
  prompt: z.string(),
  format,
  specification_digest: digest,
  contains_expected_answer: z.boolean(),
  schema_version: z.int(),
});

export const tasksResponse = z.object({
  tasks: z.array(columns.extend({ specification: anyObject })),
});

export const datasetResponse = z.object({ rows: z.array(columns.extend({ answer })) });

export const gymSession = z.object({ resources_session_id: z.string().optional() });

export const gymRequest = z.looseObject({
  responses_create_params: anyObject,
  response: z.looseObject({
    output: z.array(
      z.looseObject({
        type: z.string().optional(),
        role: z.string().optional(),
        content: z
          .union([z.string(), z.array(z.looseObject({ text: z.string().optional() }))])
          .nullish(),
      }),
    ),
  }),
  verifier_metadata: anyObject.nullish().describe("May hold the task's members instead"),
});

export const gymResponse = gymRequest.extend({ reward: verdict.shape.reward, mathcheck: verdict });

export const errorResponse = z.object({
  error: z.object({ code: z.string(), message: z.string() }),
});

export const healthResponse = z.object({
  ok: z.boolean(),
  error: errorResponse.shape.error.optional(),
});

export const infoResponse = z.object({
  version: z.string(),
  pid: z.int(),
  families: z.array(
    z.object({
      name: z.string(),
      kind: z.string(),
      levels: z.int(),
      default: z.boolean().describe("Whether it is drawn when no family is named"),
    }),
  ),
  limits: z.record(z.string(), z.number()),
  bounds: z.record(z.string(), z.int()),
  stage_ranks: z.record(z.string(), z.int()),
  workers: z.array(z.object({ pid: z.int(), state: z.string() })),
});
