import type { Family } from "../generation/family.ts";
import * as algebra from "./algebra/index.ts";
import * as discrete from "./discrete/index.ts";
import * as expressions from "./expressions/index.ts";
import * as sequence from "./sequence/index.ts";

/** The built-in families, by name. */
export const families: readonly Family[] = Object.values<Family>({
  ...expressions,
  ...algebra,
  ...discrete,
  ...sequence,
}).sort((first, second) => (first.name < second.name ? -1 : 1));
