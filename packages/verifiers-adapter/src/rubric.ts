import {
  type Environment,
  judgesModel,
  MathCheckError,
  STAGE_RANKS,
  type Verdict,
} from "@mathcheck/rl-core";
import { describeFailure, readTrainerRow, scoreRow } from "./scoring.ts";

/** One single-turn rollout. */
export interface Trace {
  /** The `answer` column of its dataset row. */
  readonly answer: string;
  readonly response: string;
  /** Scoring puts the whole verdict here, as `mathcheck`. */
  readonly metadata: Record<string, unknown>;
}

export interface Scorer {
  readonly name: "reward" | "stage_rank" | "duration_ms";
  readonly weight: number;
  score(trace: Trace): Promise<number>;
}

export interface Score {
  /** The weighted sum of the scorers: 1 or 0. */
  readonly reward: number;
  readonly metrics: Readonly<Record<Scorer["name"], number>>;
}

export interface Rubric {
  readonly scorers: readonly Scorer[];
  score(trace: Trace): Promise<Score>;
}

const MEASURES = [
  { name: "reward", weight: 1, of: (verdict: Verdict) => verdict.reward },
  { name: "stage_rank", weight: 0, of: (verdict: Verdict) => STAGE_RANKS[verdict.stage] },
  { name: "duration_ms", weight: 0, of: (verdict: Verdict) => verdict.duration_ms },
] as const;

/**
 * Scores traces, with one check for each however many scorers ask. A verdict that is no evidence
 * about the model is thrown: as `invalid_row` for the task, as `checker_failed` for the checker.
 *
 * @example
 * const trace = { answer: row.answer, response, metadata: {} };
 * const { reward, metrics } = await createRubric(environment).score(trace);
 */
export function createRubric(environment: Environment): Rubric {
  const verdicts = new WeakMap<Trace, Promise<Verdict>>();
  const verdictOf = (trace: Trace): Promise<Verdict> => {
    const verdict = verdicts.get(trace) ?? judge(environment, trace);
    verdicts.set(trace, verdict);
    return verdict;
  };
  return {
    scorers: MEASURES.map(({ name, weight, of }) => ({
      name,
      weight,
      score: (trace) => verdictOf(trace).then(of),
    })),
    async score(trace) {
      const verdict = await verdictOf(trace);
      const metrics = Object.fromEntries(MEASURES.map(({ name, of }) => [name, of(verdict)]));
      const reward = MEASURES.reduce((sum, { weight, of }) => sum + weight * of(verdict), 0);
      return { reward, metrics: metrics as Score["metrics"] };
    },
  };
}

async function judge(environment: Environment, trace: Trace): Promise<Verdict> {
  const row = readTrainerRow({ answer: trace.answer, response: trace.response });
  const verdict = await scoreRow(environment, row, "the trace");
  trace.metadata.mathcheck = verdict;
  if (judgesModel(verdict)) return verdict;
  const code = verdict.status === "unsupported_task" ? "invalid_row" : "checker_failed";
  throw new MathCheckError(code, describeFailure(verdict), { cause: verdict });
}
