export { createChecker, type LeanChecker, type PoolStatus, type WorkerState } from "./checker.ts";
export { diagnose, type Finding } from "./diagnose.ts";
export type { Installation, Toolchain } from "./home.ts";
export type { CheckerOptions } from "./pool/settings.ts";
export { setUp, type SetUpOptions } from "./setup/index.ts";
