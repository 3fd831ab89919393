export { type Checker, type ErrorCode, Fraction, MathCheckError } from "@mathcheck/engine";
export { z } from "zod";
export { expectCount, expectOneOf } from "./arguments.ts";
export { describeAnswerType } from "./contracts/expressions/value.ts";
export { contracts } from "./contracts/index.ts";
export { sha256 } from "./digest.ts";
export {
  createEnvironment,
  type Environment,
  type EnvironmentOptions,
  type TaskOptions,
} from "./environment.ts";
export type { Curriculum, CurriculumOptions } from "./generation/curriculum.ts";
export { defineFamily, type Family, summariseFamily } from "./generation/family.ts";
export type { GenerateOptions, StreamOptions } from "./generation/generator.ts";
export { createRandom, type Random } from "./generation/random.ts";
export { type Split, SPLITS } from "./generation/split.ts";
export type { Task } from "./generation/task.ts";
export { isJsonObject, type Json, JsonError, type JsonObject, readJson } from "./json/read.ts";
export { canonicalJson, writeJson } from "./json/write.ts";
export { DEFAULT_LIMITS, type Limits } from "./limits.ts";
export { type Extension, loadPlugin, type Plugin, type PluginApi } from "./plugin.ts";
export { agrees, type Control, type Reference } from "./reference/controls.ts";
export { referenceFunction } from "./reference/evaluate.ts";
export { type Format, FORMATS } from "./response/fence.ts";
export { MALFORMED_REASONS } from "./response/malformed.ts";
export { type Shape, shape } from "./response/shape.ts";
export {
  judgesModel,
  type Stage,
  STAGE_RANKS,
  type Status,
  STATUSES,
  type Verdict,
} from "./reward/verdict.ts";
export type { Explanation, Rollout, VerifyOptions } from "./reward/verifier.ts";
export { type Chunks, type Line, readJsonLines } from "./rows/lines.ts";
export {
  readRolloutRow,
  type RolloutRow,
  type RowLabels,
  verifyRow,
  writeVerdictRow,
} from "./rows/rollouts.ts";
export { indexTasks, readTasks } from "./rows/task-file.ts";
export { type Contract, defineContract } from "./specification/contract.ts";
export { exactInteger } from "./specification/fields.ts";
export type { Specification } from "./specification/parse.ts";
