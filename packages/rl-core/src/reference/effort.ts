class EffortSpent extends Error {}

let effortLeft = Infinity;

/**
 * Runs `compute`, or gives undefined once the reference evaluator has taken so many steps for it.
 * A search needs this, since the values that it tries can make any expression run away.
 */
export function withinEffort<T>(steps: number, compute: () => T): T | undefined {
  effortLeft = steps;
  try {
    return compute();
  } catch (error) {
    if (error instanceof EffortSpent) return undefined;
    throw error;
  } finally {
    effortLeft = Infinity;
  }
}

export function spendEffort(steps = 1): void {
  if (effortLeft !== Infinity && (effortLeft -= steps) < 0) throw new EffortSpent();
}
