import { compileObligation, MathCheckError, type Obligation } from "@mathcheck/engine";
import { LRUCache } from "lru-cache";
import type { Limits } from "../limits.ts";
import type { Submission } from "../response/submission.ts";
import { type ParsedSpecification, type SpecificationParser, textOf } from "./parse.ts";

/** All that can be worked out from a specification before any response comes. */
export interface Prepared extends ParsedSpecification {
  readonly submission: Submission;
  readonly obligation: Obligation;
}

/** Why a specification cannot be checked, and as much of it as could be read. */
export interface Refusal {
  readonly error: unknown;
  readonly parsed: ParsedSpecification | undefined;
}

/** Takes a specification as an object or as JSON text. */
export type Prepare = (specification: unknown) => Prepared | Refusal;

const CACHED_TASKS = 4096;
const CACHED_CHARACTERS = 2 ** 21;

/** Rollouts of one task get the same obligation object, and so share its work in Lean. */
export function createPreparer(parser: SpecificationParser, limits: Limits): Prepare {
  const cache = new LRUCache<string, Prepared | Refusal>({
    max: CACHED_TASKS,
    maxSize: CACHED_CHARACTERS,
    // A huge specification takes up half of the cache, not more than all of it.
    sizeCalculation: (_, text) => Math.min(text.length + 1, CACHED_CHARACTERS / 2),
  });
  return (specification) => {
    const text = textOf(specification);
    let entry = cache.get(text);
    if (!entry) {
      // A part of a string keeps the whole alive, and a caller's text may be part of a long row.
      const own = typeof specification === "string" ? structuredClone(text) : text;
      entry = prepare(own, parser, limits);
      if (own.length <= limits.specificationLength) cache.set(own, entry);
    }
    return entry;
  };
}

export function isRefusal(entry: Prepared | Refusal): entry is Refusal {
  return "error" in entry;
}

export function preparedOrThrow(entry: Prepared | Refusal): Prepared {
  if (isRefusal(entry)) throw entry.error;
  return entry;
}

function prepare(source: string, parser: SpecificationParser, limits: Limits): Prepared | Refusal {
  let parsed: ParsedSpecification | undefined;
  try {
    parsed = parser.parseText(source);
    const { contract, spec, specification, text, digest } = parsed;
    const submission = contract.submission(spec);
    const variables = Object.entries(submission).map(([name, { lengths }]) => ({ name, lengths }));
    const obligation = compileObligation(contract.obligation(spec, limits), variables, limits);
    // With nothing to prove, every well-formed response would earn a reward.
    if (!obligation.answer.some(({ kind }) => kind === "require")) {
      const problem = `the contract "${contract.kind}" requires nothing of an answer`;
      throw new MathCheckError("invalid_specification", problem);
    }
    return { contract, spec, specification, text, digest, submission, obligation };
  } catch (error) {
    // Until its stack is read, an error keeps its callers alive, and with them a whole request.
    for (let link = error; link instanceof Error; link = link.cause) void link.stack;
    return { error, parsed };
  }
}
