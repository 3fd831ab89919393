import { decodeOutcomes, encodeJob } from "@mathcheck/engine";

import { type Backend, BYTES_PER_OUTCOME } from "./backend.ts";
import { Fault, rubbish } from "./fault.ts";

/** The proving pass repeats the judging pass, and may take this many times as long. */
const PROVING_FACTOR = 3;

export const resident: Backend = {
  name: "resident",
  resident: true,

  encode: ({ obligation, items }) =>
    encodeJob(
      obligation,
      items.map((item) => item.answer),
    ),

  async decide(worker, batch, deadlineMs) {
    const reply = await worker.ask({
      text: batch.map((job) => job.text).join("\n"),
      opening: "proved ",
      maxBytes: batch.reduce((sum, job) => sum + 1 + BYTES_PER_OUTCOME * job.items.length, 0),
      allowanceMs(progress, spentMs) {
        const job = batch[progress];
        if (job) return deadlineMs(job);
        const longest = Math.max(...batch.map(deadlineMs));
        return batch.length === 1 ? longest : longest + PROVING_FACTOR * spentMs;
      },
    });
    const claims = reply.split("\t");
    if (claims.length !== batch.length) throw rubbish(`claims for ${batch.length} jobs`, reply);
    return claims.map((claim, index) => {
      if (claim === "!") throw new Fault("rubbish", "could not decode the job", index);
      const outcomes = decodeOutcomes(claim);
      const count = batch[index]?.items.length;
      if (!outcomes || outcomes.length !== count) throw rubbish(`${count} outcomes`, claim);
      return outcomes;
    });
  },
};
