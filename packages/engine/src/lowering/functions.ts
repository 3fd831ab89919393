import { MathCheckError } from "../error.ts";
import { parseExpression } from "../expression/parse.ts";
import type { Expression } from "../expression/syntax.ts";
import type { SpecifiedExpression } from "../source.ts";
import { BUILTINS, expectArguments } from "./builtins.ts";
import { lower, lowerAs, shareAll } from "./lower.ts";
import { type Callable, Scope, type Typed } from "./scope.ts";
import { BOOLEAN, NUMBER } from "./type.ts";

const MAX_TEMPLATES = 4096;
const templates = new Map<string, Expression>();

/** Parses a contract's own text, which is the same from task to task. */
export function parseTemplate(text: string): Expression {
  let expression = templates.get(text);
  if (!expression) {
    if (templates.size >= MAX_TEMPLATES) templates.clear();
    templates.set(text, (expression = parseExpression(text, nameTemplate(text))));
  }
  return expression;
}

export function nameTemplate(text: string): string {
  return `the contract's \`${text}\``;
}

/** A specification's expression as a function, which sees only the built-ins and its variables. */
export function specifiedFunction(
  name: string,
  { text, variables, type }: SpecifiedExpression,
): Callable {
  const body = parseExpression(text, name);
  const home = new Scope(name, BUILTINS);
  const wanted = type === "number" ? NUMBER : BOOLEAN;
  return inlined(variables, () => home, lowerAs.bind(undefined, wanted, body));
}

/** A contract's helper, by its name. `home` gives the names that it sees. */
export function helperFunction(
  signature: string,
  text: string,
  home: () => Scope,
): [string, Callable] {
  const head = parseTemplate(signature);
  if (head.kind !== "call" || !head.inputs.every((input) => input.kind === "name")) {
    throw new MathCheckError("syntax_error", `expected a signature like f(a, b): ${signature}`);
  }
  let isBeingInlined = false;
  const lowerBody = (scope: Scope): Typed => {
    if (isBeingInlined) throw scope.mistake(1, `${head.name} calls itself; use reduce instead`);
    isBeingInlined = true;
    const body = lower(parseTemplate(text), scope);
    isBeingInlined = false;
    return body;
  };
  const parameters = head.inputs.map((input) => input.name);
  return [head.name, inlined(parameters, () => home().within(nameTemplate(text)), lowerBody)];
}

function inlined(
  parameters: readonly string[],
  home: () => Scope,
  lowerBody: (scope: Scope) => Typed,
): Callable {
  return (call, caller) => {
    expectArguments(call, caller, parameters.length);
    return shareAll(call.inputs, parameters, caller, (inputs, inner) =>
      lowerBody(
        inputs.reduce(
          (scope, input, position) => scope.with(parameters[position] ?? "", input),
          home().under(inner),
        ),
      ),
    );
  };
}
