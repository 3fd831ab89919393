import { type ErrorCode, MathCheckError } from "@mathcheck/engine";

/** A cause and its fix: one message in an error, and two fields in a diagnosis. */
export interface Advice {
  readonly detail: string;
  readonly fix: string;
}

export const RUN_SETUP = "Run `mathcheck setup`.";

const adviceByError = new WeakMap<Error, Advice>();

export function advise(code: ErrorCode, detail: string, fix: string): MathCheckError {
  const error = new MathCheckError(code, `${detail} ${fix}`);
  adviceByError.set(error, { detail, fix });
  return error;
}

export function adviceOf(error: Error): Advice {
  return adviceByError.get(error) ?? { detail: error.message, fix: RUN_SETUP };
}
