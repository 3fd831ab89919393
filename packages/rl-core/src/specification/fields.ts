import { z } from "zod";

/** An integer of any size: a `number` while that is exact, and a `bigint` beyond. */
export const exactInteger = z.union([z.int(), z.bigint()], { error: "expected an integer" });
