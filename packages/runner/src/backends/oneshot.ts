import { decodeOutcomes, emitDefinitions, emitTheorem } from "@mathcheck/engine";

import { type Backend, BYTES_PER_OUTCOME } from "./backend.ts";
import { rubbish } from "./fault.ts";

/** Its batches are of one job, and its jobs of one candidate. */
export const oneshot: Backend = {
  name: "oneshot",
  resident: false,

  encode: ({ obligation, items }) =>
    items.map((item) => emitDefinitions(obligation, item.answer)).join(""),

  async decide(worker, batch, deadlineMs) {
    const limits = {
      maxBytes: BYTES_PER_OUTCOME,
      allowanceMs: () => Math.max(...batch.map(deadlineMs)),
    };
    const token = await worker.ask({ text: batch[0]?.text, opening: "outcome ", ...limits });
    const [outcome, ...more] = decodeOutcomes(token) ?? [];
    if (!outcome || more.length > 0) throw rubbish("an outcome", token);
    const proved = await worker.ask({ text: emitTheorem(outcome), opening: "proved ", ...limits });
    if (proved !== token) throw rubbish(token, proved);
    return [[outcome]];
  },
};
