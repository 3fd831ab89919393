import { availableParallelism } from "node:os";

import fc from "fast-check";
import { expect, test } from "vitest";

import { Fault } from "../src/backends/fault.ts";
import { resident } from "../src/backends/resident.ts";
import { usableCores, usableMemoryMb } from "../src/machine.ts";
import { assignBlame } from "../src/pool/blame.ts";
import { defaultDeadlineMs } from "../src/pool/deadline.ts";
import { createJob } from "../src/pool/job.ts";
import { Queue } from "../src/pool/queue.ts";
import { resolveSettings } from "../src/pool/settings.ts";
import { equalTo, folderWith } from "./support.ts";

function queueOf(estimates, workersPerLane) {
  const queue = new Queue(resident, workersPerLane);
  for (const estimatedSteps of estimates)
    queue.add(equalTo(1, { estimatedSteps }), { answer: [1] });
  return queue;
}

function take(queue, freeWorkers = 1) {
  const lane = queue.nextLane();
  return lane && queue.takeBatch(lane, freeWorkers).map((job) => job.obligation.estimatedSteps);
}

test("small jobs go first and together, and large ones alone", () => {
  const queue = queueOf([1e9, 1, 2e9, 2], 2);
  expect([take(queue), take(queue), take(queue), take(queue)]).toEqual([
    [1, 2],
    [1e9],
    [2e9],
    undefined,
  ]);
});

test("candidates that are costly to check never make a quick batch slow", () => {
  const queue = new Queue(resident, 2);
  const [cheap, costly, huge] = [0, 1e6, 1e9].map((steps) =>
    equalTo(1, { estimatedAnswerSteps: steps }),
  );
  for (const obligation of [huge, huge, cheap, ...Array(100).fill(costly)]) {
    queue.add(obligation, { answer: [1] });
  }
  const candidates = () => queue.takeBatch(queue.nextLane(), 1).map(({ items }) => items.length);
  expect([candidates(), candidates()]).toEqual([[1, 3, 3], [1]]);
});

test("a stream of small jobs does not starve a large one", () => {
  const queue = queueOf([1e9, ...Array(20).fill(1e6)], 1);
  take(queue);
  expect(take(queue)).toEqual([1e9]);
});

test("free workers share the work that is worth sharing", () => {
  expect(take(queueOf(Array(8).fill(2e5), 2), 2)).toHaveLength(4);
  expect(take(queueOf(Array(8).fill(1), 2), 2)).toHaveLength(8);
});

test("large jobs leave the spare worker to small ones", () => {
  const queue = queueOf([1e9, 1e9], 1);
  const lane = queue.nextLane();
  queue.takeBatch(lane, 2);
  lane.running++;
  expect(queue.demand).toBe(0);
  queue.add(equalTo(1), { answer: [1] });
  expect(take(queue)).toEqual([0]);
});

test("retries end with exactly the guilty items given up, wherever the fault shows", () => {
  const job = fc.record({
    estimatedSteps: fc.constantFrom(0, 1e9),
    guilt: fc.array(
      fc.nat(9).map((n) => n === 0),
      { minLength: 1, maxLength: 40, size: "max" },
    ),
  });
  const kind = fc.constantFrom("killed", "crashed", "timeout", "rubbish");
  fc.assert(
    fc.property(fc.array(job, { minLength: 1 }), kind, fc.boolean(), (jobs, kind, inProof) => {
      const all = jobs.map(({ estimatedSteps, guilt }) =>
        createJob(
          equalTo(1, { estimatedSteps }),
          guilt.map((guilty) => ({ answer: [1], guilty })),
          1,
        ),
      );
      const batches = [all];
      for (const batch of batches) {
        const cause = batch.findIndex(({ items }) => items.some((item) => item.guilty));
        if (cause < 0) {
          for (const item of batch.flatMap(({ items }) => items)) (item.ends ??= []).push("judged");
          continue;
        }
        const known = kind === "timeout" ? cause : 0;
        const { cleared, suspects, guilty } = assignBlame(
          batch,
          new Fault(kind, "", inProof ? batch.length : known),
        );
        if (guilty) (guilty.items[0].ends ??= []).push("given up");
        batches.push(cleared, ...suspects.map((suspect) => [suspect]));
      }
      for (const item of all.flatMap(({ items }) => items))
        expect(item.ends).toEqual([item.guilty ? "given up" : "judged"]);
    }),
  );
});

test("the default deadline grows with the estimate, as far as the budget", () => {
  const budget = { bits: 64, taskSteps: 2e9, answerSteps: 1e8 };
  const seconds = (estimatedSteps, candidates) =>
    Math.round(
      defaultDeadlineMs(createJob(equalTo(1, { estimatedSteps, budget }), Array(candidates), 1)) /
        1000,
    );
  expect([seconds(100, 1), seconds(100, 500), seconds(1e9, 1), seconds(Infinity, 1)]).toEqual([
    20, 30, 120, 220,
  ]);
  const retried = createJob(equalTo(1, { estimatedSteps: 100, budget }), Array(1), 1, 4);
  expect(Math.round(defaultDeadlineMs(retried) / 1000)).toBe(220);
});

test.each([
  [{}, { cores: 8, memoryMb: 64_000 }, { workers: 9, workersPerLane: 8, memoryMb: 2048 }],
  [{}, { cores: 8, memoryMb: 8192 }, { workers: 3, memoryMb: 2048 }],
  [{}, { cores: 8, memoryMb: 1024 }, { workers: 1, memoryMb: 768 }],
  [{ workers: 6 }, { cores: 2, memoryMb: 4096 }, { workers: 6, workersPerLane: 6 }],
  [
    { workers: 6, memoryMb: 512, totalMemoryMb: 1100 },
    { cores: 2, memoryMb: 4096 },
    { workers: 2 },
  ],
])("with %j on %j, the pool is %j", (options, machine, expected) => {
  expect(resolveSettings(options, machine)).toMatchObject(expected);
});

test.each([
  { workers: 0 },
  { workers: 1.5 },
  { timeoutMs: NaN },
  { memoryMb: 1 },
  { memoryMb: 512, totalMemoryMb: 300 },
  { backend: "host" },
])("refuses the options %j", (options) => {
  expect(() => resolveSettings(options)).toThrow(
    expect.objectContaining({ code: "invalid_argument" }),
  );
});

test.each([
  [
    "version 2, on a parent group",
    1,
    {
      "proc/self/cgroup": "0::/pod/app",
      "sys/fs/cgroup/pod/cpu.max": "50000 100000",
      "sys/fs/cgroup/pod/app/cpu.max": "max 100000",
    },
  ],
  [
    "version 1",
    1,
    {
      "proc/self/cgroup": "2:cpu,cpuacct:/docker/1",
      "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "100000",
      "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000",
    },
  ],
  [
    "none",
    availableParallelism(),
    {
      "proc/self/cgroup": "1:cpu:/\n0::/",
      "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "-1",
      "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000",
    },
  ],
])("counts cores under a CPU quota: %s", (_, cores, files) => {
  expect(usableCores(folderWith(files))).toBe(cores);
});

test.each([
  ["0::/job/step", "job/memory.max", "job/step/memory.max", "max"],
  [
    "4:memory:/job/step",
    "memory/job/memory.limit_in_bytes",
    "memory/job/step/memory.limit_in_bytes",
    "9223372036854771712",
  ],
])("keeps to the memory limit of a group above %s", (group, parent, own, unlimited) => {
  const root = folderWith({
    "proc/self/cgroup": group,
    [`sys/fs/cgroup/${parent}`]: String(300 * 2 ** 20),
    [`sys/fs/cgroup/${own}`]: unlimited,
  });
  expect(usableMemoryMb(root)).toBe(300);
});
