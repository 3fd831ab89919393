import { z } from "zod";

/** An integer of any size: a `number` while that is exact, and a `bigint` beyond. */
export const exactInteger = z.union([z.int(), z.bigint()], { error: "expected an integer" });

type Datum = number | bigint | Datum[];

const datum: z.ZodType<Datum> = z.lazy(() =>
  z.union([exactInteger, z.array(datum)], { error: "expected an integer or nested lists of them" }),
);

/** Integers and lists of them by name, for a specification's expressions to use. */
export const namedData = z
  .unknown()
  // The schema library would drop this key in silence.
  .refine((data) => !Object.hasOwn(data ?? {}, "__proto__"), '"__proto__" cannot be a name')
  .pipe(z.record(z.string(), datum))
  .default({});
