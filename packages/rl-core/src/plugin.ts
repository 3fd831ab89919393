import { pathToFileURL } from "node:url";
import { Fraction, MathCheckError } from "@mathcheck/engine";
import { z } from "zod";
import { contracts } from "./contracts/index.ts";
import { defineFamily, type Family } from "./generation/family.ts";
import { referenceFunction } from "./reference/evaluate.ts";
import { shape } from "./response/shape.ts";
import { type Contract, defineContract } from "./specification/contract.ts";
import { exactInteger } from "./specification/fields.ts";

/** Contracts and families to add. A family brings its contract along. */
export interface Extension {
  readonly contracts?: readonly Contract[];
  readonly families?: readonly Family[];
}

const PLUGIN_API = Object.freeze({
  defineContract,
  defineFamily,
  contracts,
  shape,
  z,
  exactInteger,
  Fraction,
  referenceFunction,
});

export type PluginApi = typeof PLUGIN_API;

/** A plugin is handed the API, so that it needs no import and loads no second copy of it. */
export type Plugin = (api: PluginApi) => Extension;

export function runPlugin(plugin: Plugin): Extension {
  const extension = plugin(PLUGIN_API) as Extension | undefined;
  if (Array.isArray(extension?.contracts ?? extension?.families)) return extension as Extension;
  throw new MathCheckError("invalid_argument", "a plugin must return { contracts, families }");
}

/**
 * Imports a module whose default export is a plugin. The path is relative to the working folder.
 *
 * @example
 * createEnvironment({ checker, plugins: [await loadPlugin("./squares.mjs")] });
 */
export async function loadPlugin(path: string): Promise<Plugin> {
  const module = (await import(pathToFileURL(path).href).catch((cause: Error) => {
    const problem = `cannot load the plugin ${path}: ${cause.message}`;
    throw new MathCheckError("invalid_argument", problem, { cause });
  })) as { default?: unknown };
  if (typeof module.default === "function") return module.default as Plugin;
  const problem = `the plugin ${path} must export a default function (api) => ({ families })`;
  throw new MathCheckError("invalid_argument", problem);
}
