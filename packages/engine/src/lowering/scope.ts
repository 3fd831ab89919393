import type { Formula, Origin } from "../core/formula.ts";
import { errorAt, type MathCheckError } from "../error.ts";
import type { ExpressionOf } from "../expression/syntax.ts";
import { describeType, type Type, unify } from "./type.ts";

/** A lowered expression. One that binds variables is valid only at the level it was made for. */
export interface Typed {
  readonly formula: Formula;
  readonly type: Type;
}

export type Callable = (call: ExpressionOf<"call">, scope: Scope) => Typed;

export interface Functions {
  get(name: string): Callable | undefined;
  keys(): Iterable<string>;
}

interface Binding {
  readonly name: string;
  readonly value: Typed;
  readonly outer: Binding | undefined;
}

/** A place in an expression: the names and functions in sight, and the next free level. */
export class Scope {
  constructor(
    readonly source: string,
    readonly functions: Functions,
    readonly level = 0,
    private readonly bindings?: Binding,
  ) {}

  /** The same names, seen from under the bindings that `inner` has passed. */
  under(inner: Scope): Scope {
    return new Scope(this.source, this.functions, inner.level, this.bindings);
  }

  /** The same names, in another piece of source text. */
  within(source: string): Scope {
    return new Scope(source, this.functions, this.level, this.bindings);
  }

  /** Gives a name to a formula that binds nothing, and so is valid at any level. */
  with(name: string, value: Typed): Scope {
    const bindings = { name, value, outer: this.bindings };
    return new Scope(this.source, this.functions, this.level, bindings);
  }

  /** The variable that the next binder makes, and the scope under that binder. */
  bind(type: Type): [Typed, Scope] {
    const variable = { formula: { kind: "variable", level: this.level }, type } as const;
    return [variable, new Scope(this.source, this.functions, this.level + 1, this.bindings)];
  }

  /** Evaluates `value` once, and lets `use` mention it any number of times, at any level. */
  share(name: string, value: Typed, use: (shared: Typed, scope: Scope) => Typed): Typed {
    const { kind } = value.formula;
    if (kind === "constant" || kind === "variable") return use(value, this);
    const { formula: body, type } = use(...this.bind(value.type));
    return { formula: { kind: "let", name, value: value.formula, body }, type };
  }

  lookUp(name: string, column: number): Typed {
    for (let binding = this.bindings; binding; binding = binding.outer) {
      if (binding.name === name) return binding.value;
    }
    const names = new Set<string>();
    for (let binding = this.bindings; binding; binding = binding.outer) names.add(binding.name);
    const known = names.size > 0 ? `known here: ${[...names].reverse().join(", ")}` : "none is";
    throw this.mistake(column, `the name "${name}" is not known (${known})`);
  }

  /** The type that fits both what was found and what is wanted. */
  expect(found: Type, wanted: Type, column: number): Type {
    const type = unify(found, wanted);
    if (type) return type;
    const isCondition = found.base === "boolean" && found.depth + wanted.depth === 0;
    const hint = isCondition ? "; int(...) turns it into 0 or 1" : "";
    const problem = `expected ${describeType(wanted)}, found ${describeType(found)}${hint}`;
    throw this.mistake(column, problem);
  }

  at(column: number): Origin {
    return { source: this.source, column };
  }

  mistake(column: number, problem: string): MathCheckError {
    return errorAt("type_error", this.at(column), problem);
  }
}
