export { type Checker, type ErrorCode, Fraction, MathCheckError } from "@mathcheck/engine";
export { z } from "zod";
export { contracts } from "./contracts/index.ts";
export { createEnvironment, type Environment, type EnvironmentOptions } from "./environment.ts";
export type { Curriculum, CurriculumOptions } from "./generation/curriculum.ts";
export { defineFamily, type Family } from "./generation/family.ts";
export type { GenerateOptions, StreamOptions } from "./generation/generator.ts";
export type { Random } from "./generation/random.ts";
export { type Split, SPLITS } from "./generation/split.ts";
export { type Task, TASK_VERSION } from "./generation/task.ts";
export { type Json, type JsonObject, readJson } from "./json/read.ts";
export { writeJson } from "./json/write.ts";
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
export { type Contract, defineContract } from "./specification/contract.ts";
export { exactInteger } from "./specification/fields.ts";
export type { Specification } from "./specification/parse.ts";
