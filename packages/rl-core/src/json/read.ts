import { printParseErrorCode, visit } from "jsonc-parser";
import { parseIfLossless } from "./native.ts";

/** A number kept as written: one with a point or an exponent, or too long to be worth reading. */
export class RawNumber {
  constructor(readonly text: string) {}
}

export type Json = null | boolean | number | bigint | RawNumber | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export class JsonError extends SyntaxError {
  constructor(
    readonly problem: "invalid_json" | "duplicate_key",
    message: string,
  ) {
    super(message);
  }
}

const MAX_DEPTH = 64;
const MAX_INTEGER_LENGTH = 20_000;
const STRICT = { disallowComments: true };

/**
 * Reads JSON without the losses of `JSON.parse`: an integer past 2^53 becomes a `bigint`,
 * `33.0` stays apart from `33`, and a repeated key is an error.
 *
 * @example
 * readJson('{"answer": 9007199254740993}'); // { answer: 9007199254740993n }
 */
export function readJson(text: string): Json {
  return (parseIfLossless(text) as Json | undefined) ?? readExactly(text);
}

export function readExactly(text: string): Json {
  const root: Json[] = [];
  const outer: (Json[] | JsonObject)[] = [];
  let current: Json[] | JsonObject = root;
  let key = "";
  const add = (value: Json): void => {
    if (Array.isArray(current)) current.push(value);
    // Assigning this key would set the prototype, and the member would vanish.
    else if (key === "__proto__") Object.defineProperty(current, key, { value, enumerable: true });
    else current[key] = value;
  };
  const open = (container: Json[] | JsonObject): void => {
    add(container);
    if (outer.push(current) > MAX_DEPTH) {
      throw new JsonError("invalid_json", `nested more than ${MAX_DEPTH} levels deep`);
    }
    current = container;
  };
  const close = (): void => {
    current = outer.pop() ?? root;
  };
  visit(
    text,
    {
      onObjectBegin: () => open({}),
      onArrayBegin: () => open([]),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty: (name) => {
        if (Object.hasOwn(current, name)) {
          throw new JsonError("duplicate_key", `the key ${quote(name)} appears twice`);
        }
        key = name;
      },
      onLiteralValue: (value: Json, offset, length) =>
        add(
          typeof value === "number" ? exactly(value, text.slice(offset, offset + length)) : value,
        ),
      onError: (code, offset) => {
        const words = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
        throw new JsonError("invalid_json", `${words.toLowerCase()} at character ${offset + 1}`);
      },
    },
    STRICT,
  );
  return root[0] ?? null;
}

export function isJsonObject(value: unknown): value is JsonObject {
  if (typeof value !== "object" || value === null) return false;
  return !Array.isArray(value) && !(value instanceof RawNumber);
}

/** Someone's text, shortened and quoted for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

function exactly(rounded: number, written: string): Json {
  if (written.length > MAX_INTEGER_LENGTH || /[.eE]/.test(written)) return new RawNumber(written);
  return Number.isSafeInteger(rounded) ? rounded + 0 : BigInt(written);
}
