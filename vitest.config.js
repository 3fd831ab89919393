import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests read the other packages' sources, through the same map as the type checker.
  resolve: {
    alias: [
      {
        find: /^@mathcheck\/([a-z-]+)$/,
        replacement: `${import.meta.dirname}/packages/$1/src/index.ts`,
      },
    ],
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "tooling/test/**/*.test.ts"],
    setupFiles: ["tooling/vitest.setup.js"],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
