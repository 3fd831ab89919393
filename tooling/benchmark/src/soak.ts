import { parseArgs } from "node:util";
import { expectCount } from "@mathcheck/rl-core";
import { rate, time, timed } from "./figures.ts";
import { soak } from "./soak/run.ts";

/** With fewer, the caches are still filling when the memory is first compared. */
const FEWEST_VERDICTS = 160_000;
const SHOWN_FAULTS = 10;

const { values } = parseArgs({
  options: {
    verdicts: { type: "string", default: "5000000" },
    seed: { type: "string", default: String(Date.now()) },
    "max-seconds": { type: "string", default: "3600" },
  },
});
const [verdicts, maxSeconds] = [Number(values.verdicts), Number(values["max-seconds"])];
expectCount("--verdicts", verdicts, FEWEST_VERDICTS);
expectCount("--max-seconds", maxSeconds, 1, 2_000_000);

const count = (amount: number): string => Math.round(amount).toLocaleString("en-US");
console.log(`Soaking the service with ${count(verdicts)} rows, seed ${values.seed}`);
const [milliseconds, seen] = await timed(() => soak({ verdicts, maxSeconds, seed: values.seed }));
const given = [...seen.outcomes.values()].reduce((sum, amount) => sum + amount, 0);

console.log(
  `${count(given)} verdicts in ${time(milliseconds)}, ${rate((1000 * given) / milliseconds)}`,
);
for (const [outcome, amount] of [...seen.outcomes].sort())
  console.log(`  ${outcome}: ${count(amount)}`);
console.log(`${seen.kills} processes killed, ${seen.workerFaults} batches cut short`);
if (given === verdicts) {
  console.log(
    `Live memory of the service, by quarter: ${seen.liveMemory.map(count).join(", ")} MB`,
  );
  console.log(
    `Private memory with workers, by quarter: ${seen.privateMemory.map(count).join(", ")} MB`,
  );
}
for (const fault of seen.faults.slice(0, SHOWN_FAULTS)) console.log(`FAULT: ${fault}`);
if (seen.faults.length > 0) process.exitCode = 1;
else console.log("No wrong reward, lost or reordered row, orphan process or growing memory");
