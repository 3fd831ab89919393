import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The one version of Lean that the library is built and proved with. */
export const LEAN_VERSION = "4.33.0";

const MODULES = [
  "Value",
  "Formula",
  "Meaning",
  "Obligation",
  "Data",
  "Notation",
  "Result",
  "Cost",
  "Arithmetic",
  "Order",
  "Operators",
  "Loops",
  "Fast.Word",
  "Fast.Bounded",
  "Fast.Number",
  "Fast.Compile",
  "Fast.Loops",
  "Procedure",
  "Judge",
  "Job",
  "Batch",
  "Proofs.Arithmetic",
  "Proofs.Value",
  "Proofs.Operators",
  "Proofs.Loops",
  "Readings",
  "Proofs.Word",
  "Proofs.Bounded",
  "Proofs.Compile",
  "Proofs.FastLoops",
  "Agreement",
];

/**
 * The Lean library's sources, with its modules in build order and the root last.
 *
 * @example
 * const files = leanLibrary.modules.map((name) => `${name.replaceAll(".", "/")}.lean`);
 */
export const leanLibrary: { readonly directory: string; readonly modules: readonly string[] } = {
  // Resolved on demand, and by the package's name, since sources and bundle lie at different depths.
  get directory(): string {
    const manifest = createRequire(import.meta.url).resolve("@mathcheck/engine/package.json");
    return join(dirname(manifest), "lean");
  },
  modules: [...MODULES.map((name) => `MathCheck.${name}`), "MathCheck"],
};
