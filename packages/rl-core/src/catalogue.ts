import { MathCheckError } from "@mathcheck/engine";
import { z } from "zod";
import { contracts as builtInContracts } from "./contracts/index.ts";
import { families as builtInFamilies } from "./families/index.ts";
import type { Family } from "./generation/family.ts";
import type { Extension } from "./plugin.ts";
import type { Contract } from "./specification/contract.ts";
import { withCheckedResults } from "./specification/results.ts";

const CONTRACT_FUNCTIONS = ["prompt", "submission", "obligation", "solve"] as const;

/** The built-in contracts and families with the extensions' own, each name used once. */
export function assembleCatalogue(extensions: readonly Extension[]): Required<Extension> {
  const families = new Set([...builtInFamilies, ...extensions.flatMap((e) => e.families ?? [])]);
  for (const family of families) checkFamily(family);
  const builtIn = new Set<Contract>(Object.values(builtInContracts));
  const contracts = new Set<Contract>([
    ...builtIn,
    ...extensions.flatMap((extension) => extension.contracts ?? []),
    ...[...families].map(({ contract }) => contract),
  ]);
  for (const contract of contracts) checkContract(contract);
  checkNames(
    "contract",
    [...contracts].map(({ kind }) => kind),
  );
  checkNames(
    "family",
    [...families].map(({ name }) => name),
  );
  const checked = [...contracts].map((one) => (builtIn.has(one) ? one : withCheckedResults(one)));
  return { contracts: Object.freeze(checked), families: Object.freeze([...families]) };
}

// Plugins are often plain JavaScript, which no compiler has checked.
function checkFamily(family: Partial<Family> | undefined): void {
  if (!family) throw invalid(`expected a family, found ${family}`);
  if (family.contract && family.levels?.length && typeof family.draw === "function") return;
  throw invalid(
    `the family "${family.name}" needs a contract, a list of levels and a draw function`,
  );
}

function checkContract(contract: Partial<Contract> | undefined): void {
  if (!contract) throw invalid(`expected a contract, found ${contract}`);
  const missing = CONTRACT_FUNCTIONS.find((name) => typeof contract[name] !== "function");
  if (missing) throw invalid(`the contract "${contract.kind}" needs a function ${missing}`);
  const { fields } = contract;
  const isSchema = (value: unknown): boolean => value instanceof z.ZodType;
  if (fields && !isSchema(fields) && Object.values(fields).every(isSchema)) return;
  const expected = "a plain object of schemas, such as { n: z.int() }";
  throw invalid(`the contract "${contract.kind}" needs fields: ${expected}`);
}

function checkNames(what: string, names: readonly string[]): void {
  names.forEach((name, position) => {
    if (typeof name !== "string" || !/^[\w-]+$/.test(name)) {
      throw invalid(`a ${what}'s name is made of letters, digits, _ and -, unlike "${name}"`);
    }
    if (names.indexOf(name) < position) throw invalid(`there is already a ${what} "${name}"`);
  });
}

function invalid(problem: string): MathCheckError {
  return new MathCheckError("invalid_argument", problem);
}
