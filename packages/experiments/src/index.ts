export { compareRuns, type Comparison } from "./analysis/compare.ts";
export type { Figures } from "./analysis/figures.ts";
export { analyzeRun, type RunAnalysis, type RunFigures } from "./analysis/run.ts";
export type { Ceilings, Prices } from "./evaluation/cost.ts";
export { evaluate } from "./evaluation/evaluate.ts";
export type { EvaluateOptions, Progress } from "./evaluation/settings.ts";
export type { Summary } from "./evaluation/summary.ts";
export { writePage } from "./page/page.ts";
export type { SplitAnalysis } from "./pilot/analysis.ts";
export type { Decision } from "./pilot/decision.ts";
export { freezePilot, type Frozen } from "./pilot/freeze.ts";
export { type Protocol, protocolTemplate } from "./pilot/protocol.ts";
export { type PilotStatus, pilotStatus } from "./pilot/status.ts";
export {
  analyzePrimary,
  evaluatePhase,
  openConfirmatory,
  type PhaseOptions,
} from "./pilot/steps.ts";
export { splitTable } from "./pilot/table.ts";
export { beginTraining, chargeTraining, finishTraining } from "./pilot/training.ts";
export type { Outcome, RolloutRecord } from "./records/record.ts";
export { buildReport, type Report, type ReportedRun } from "./report/report.ts";
export { headline, reportText, tablesText } from "./report/text.ts";
