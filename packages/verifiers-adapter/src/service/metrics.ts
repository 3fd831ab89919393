import type { Stage, Status, Verdict } from "@mathcheck/rl-core";
import type { LeanChecker } from "@mathcheck/runner";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Admission } from "./admission.ts";

export interface Metrics {
  readonly registry: Registry;
  countVerdict(verdict: Verdict): void;
  timeRequest(route: string, code: number, seconds: number): void;
}

/** Present from the start, so that an alert sees the first increase. */
const OUTCOMES: readonly (readonly [Status, Stage])[] = [
  ["checked_success", "verified"],
  ["mathematical_rejection", "specification_check"],
  ["invalid_input", "parse"],
  ["invalid_input", "timeout"],
  ["unsupported_task", "specification"],
  ["operational_error", "timeout"],
  ["operational_error", "internal"],
];

export function createMetrics(checker: LeanChecker, admission: Admission): Metrics {
  const registry = new Registry();
  const named = (
    name: string,
    help: string,
  ): { name: string; help: string; registers: [Registry] } => ({
    name: `mathcheck_${name}`,
    help,
    registers: [registry],
  });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      ...named(name, help),
      collect(): void {
        this.set(read());
      },
    });
  const total = (name: string, help: string, read: () => number): Counter =>
    new Counter({
      ...named(name, help),
      collect(): void {
        this.reset();
        this.inc(read());
      },
    });
  const verdicts = new Counter({
    ...named("verdicts_total", "Verdicts given"),
    labelNames: ["status", "stage"],
  });
  for (const [status, stage] of OUTCOMES) verdicts.inc({ status, stage }, 0);
  const requests = new Histogram({
    ...named("request_duration_seconds", "Time to answer a request"),
    labelNames: ["route", "code"],
    buckets: [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100],
  });
  gauge("queue_rows", "Rows being judged or generated", () => admission.rows);
  gauge("queue_bytes", "Bytes in the bodies of open requests", () => admission.bytes);
  gauge("workers", "Lean workers", () => checker.status().workers.length);
  gauge(
    "resident_memory_bytes",
    "Memory of the service, less its workers",
    process.memoryUsage.rss.bind(process),
  );
  total("batches_total", "Batches proved, one theorem each", () => checker.status().batches);
  total("worker_faults_total", "Batches whose worker failed", () => checker.status().faults);
  return {
    registry,
    countVerdict: ({ status, stage }) => verdicts.inc({ status, stage }),
    timeRequest: (route, code, seconds) => requests.observe({ route, code }, seconds),
  };
}
