/** How a worker failed. The pool decides whom to blame, and callers never see one of these. */
export class Fault extends Error {
  /** `killed` is by a signal that neither the host nor the worker sent. */
  readonly kind: "killed" | "crashed" | "timeout" | "rubbish";
  /** The jobs of the request that the worker is known to have got through. */
  readonly progress: number;

  constructor(kind: Fault["kind"], message: string, progress = 0) {
    super(message);
    this.kind = kind;
    this.progress = progress;
  }
}

export function rubbish(expected: string, got: string): Fault {
  return new Fault("rubbish", `wrote ${JSON.stringify(got.slice(0, 60))} instead of ${expected}`);
}
