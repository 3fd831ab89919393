/** The exit codes beside 0. */
export const EXIT = { failed: 1, badUsage: 2 } as const;
