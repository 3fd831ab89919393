import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const PROCESSES = ["child_process", "node:child_process", "execa"];
const INPUT_OUTPUT = ["fs", "fs/*", "node:fs", "node:fs/*", "node:net", "node:http", ...PROCESSES];

/** Imports point one way, and only at public entry points. */
function layer(folder, mayImport, banned = []) {
  const patterns = [
    {
      group: ["@mathcheck/*", ...mayImport.map((name) => `!@mathcheck/${name}`)],
      message: `${folder} may import only: ${mayImport.join(", ") || "no other package"}.`,
    },
    { group: ["@mathcheck/*/*", "**/src/**"], message: "Import a package by its entry point." },
    ...(banned.length > 0 ? [{ group: banned, message: `Not the job of ${folder}.` }] : []),
  ];
  return {
    files: [`${folder}/src/**`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(["**/dist/", "**/.cache/", "**/.turbo/"]),
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ["{packages,apps}/*/src/**/*.ts", "tooling/{benchmark,release}/**/*.ts"],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { project: "./tsconfig.json" } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  layer("packages/engine", [], INPUT_OUTPUT),
  layer("packages/runner", ["engine"]),
  layer("packages/rl-core", ["engine"], PROCESSES),
  layer("packages/verifiers-adapter", ["rl-core", "runner"]),
  layer("packages/sampling", ["engine"], PROCESSES),
  layer("packages/experiments", ["rl-core", "sampling"], PROCESSES),
  layer("packages/dataset-import", ["engine", "rl-core", "sampling"], PROCESSES),
  layer("apps/cli", ["*"]),
);
