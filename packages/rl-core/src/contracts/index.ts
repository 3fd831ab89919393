import * as algebra from "./algebra/index.ts";
import * as discrete from "./discrete/index.ts";
import * as expressions from "./expressions/index.ts";
import * as sequence from "./sequence/index.ts";

/** The built-in contracts, on which families of your own can draw. */
export const contracts = Object.freeze({ ...expressions, ...algebra, ...discrete, ...sequence });
