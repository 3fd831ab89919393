import { MathCheckError } from "@mathcheck/engine";
import { z } from "zod";
import { sha256 } from "../digest.ts";
import { isJsonObject, type Json, JsonError, quote, RawNumber, readJson } from "../json/read.ts";
import { canonicalJson, writeJson } from "../json/write.ts";
import { expectWithin, type Limits } from "../limits.ts";
import type { Contract } from "./contract.ts";

/** A frozen specification in the form that is digested. It holds no expected answer. */
export type Specification = Readonly<{ kind: string } & Record<string, unknown>>;

export interface ParsedSpecification {
  readonly contract: Contract;
  /** What the contract's functions take. */
  readonly spec: Readonly<Record<string, unknown>>;
  readonly specification: Specification;
  readonly text: string;
  readonly digest: string;
}

interface Kind {
  readonly contract: Contract;
  readonly schema: z.ZodType<Record<string, unknown>>;
  /** The canonical text of each field's default. */
  readonly defaults: ReadonlyMap<string, string>;
}

/** Checks specifications against a set of contracts. */
export class SpecificationParser {
  private readonly kinds = new Map<string, Kind>();

  constructor(
    contracts: Iterable<Contract>,
    private readonly limits: Limits,
  ) {
    for (const contract of contracts) {
      const schema = z.strictObject({ kind: z.string(), ...contract.fields });
      const defaults = Object.entries(contract.fields).flatMap(([name, field]) =>
        field instanceof z.ZodDefault
          ? [[name, canonicalJson(field.def.defaultValue)] as const]
          : [],
      );
      this.kinds.set(contract.kind, { contract, schema, defaults: new Map(defaults) });
    }
  }

  parseText(text: string): ParsedSpecification {
    expectWithin(this.limits, "specificationLength", text.length, "the specification's length");
    try {
      return this.parse(readJson(text));
    } catch (error) {
      throw error instanceof JsonError ? invalid(`it is not JSON: ${error.message}`) : error;
    }
  }

  /** Takes ownership of `json`, parts of which it may freeze. */
  parse(json: unknown): ParsedSpecification {
    const { contract, schema, defaults } = this.kindOf(json);
    const result = schema.safeParse(json, { error: describeIssue });
    if (!result.success) {
      const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
      throw invalid(path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message);
    }
    const spec = deepFreeze(result.data);
    const problem = contract.validate?.(spec, this.limits);
    if (problem) throw invalid(problem);
    const specification = withoutDefaults(spec, defaults) as Specification;
    const text = canonicalJson(specification);
    return { contract, spec, specification, text, digest: sha256(text) };
  }

  private kindOf(json: unknown): Kind {
    if (!isJsonObject(json)) throw invalid("expected a JSON object");
    // The schema library passes over this key in silence.
    if (Object.hasOwn(json, "__proto__")) throw invalid('unknown field "__proto__"');
    const kind = typeof json.kind === "string" ? this.kinds.get(json.kind) : undefined;
    if (kind) return kind;
    const found = typeof json.kind === "string" ? quote(json.kind) : "none";
    throw invalid(`kind: expected one of ${[...this.kinds.keys()].join(", ")}, found ${found}`);
  }
}

/** A caller's specification as text, which also cuts every tie to the caller's object. */
export function textOf(specification: unknown): string {
  return typeof specification === "string" ? specification : writeJson(specification);
}

function withoutDefaults(spec: object, defaults: Kind["defaults"]): object {
  if (defaults.size === 0) return spec;
  const kept = Object.entries(spec).filter(
    ([name, value]) => !defaults.has(name) || defaults.get(name) !== canonicalJson(value),
  );
  return Object.freeze(Object.fromEntries(kept));
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") return `unknown field ${quote(issue.keys[0] ?? "")}`;
  if (issue.code !== "invalid_type") return undefined;
  const input = issue.input as Json | undefined;
  if (input === undefined) return "this field is missing";
  if (issue.expected !== "number") return undefined;
  if (input instanceof RawNumber) return `expected an integer, found ${quote(input.text)}`;
  return typeof input === "bigint" ? "this integer is too large" : undefined;
}

function deepFreeze<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  for (const member of Object.values(value)) deepFreeze(member);
  return Object.freeze(value);
}

function invalid(problem: string): MathCheckError {
  return new MathCheckError("invalid_specification", `specification: ${problem}`);
}
