import { existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { MathCheckError } from "@mathcheck/engine";
import { z } from "zod";
import { replaceFile } from "./files.ts";

const MANIFEST_VERSION = 1;

const manifestSchema = z.object({
  schema_version: z.literal(MANIFEST_VERSION),
  created_at: z.string(),
  settings: z.record(z.string(), z.unknown()),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** Writes the manifest of new work, or checks that `settings` are those that it began with. */
export function claimManifest(path: string, settings: object): void {
  if (!existsSync(path)) {
    const created_at = new Date().toISOString();
    const manifest = { schema_version: MANIFEST_VERSION, created_at, settings };
    return replaceFile(path, `${JSON.stringify(manifest, null, 2)}\n`);
  }
  const changes = differences(readManifest(path).settings, JSON.parse(JSON.stringify(settings)));
  if (changes.length > 0) {
    const problem = `cannot resume: the settings differ from ${path}: ${changes.join("; ")}`;
    throw new MathCheckError("invalid_argument", problem);
  }
}

export function readManifest(path: string): Manifest {
  try {
    return manifestSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(path))));
  } catch (cause) {
    const why = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    const problem = `${path} is not a manifest of version ${MANIFEST_VERSION}: ${why}`;
    throw new MathCheckError("invalid_argument", problem, { cause });
  }
}

/** Where two JSON values differ, such as `decoding.temperature was 0, is 1`. */
export function differences(before: unknown, after: unknown, path: string[] = []): string[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (!isRecord(before) || !isRecord(after)) {
    const [was, is] = [before, after].map((value) => JSON.stringify(value) ?? "unset");
    return [`${path.join(".")} was ${was}, is ${is}`];
  }
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    differences(before[key], after[key], [...path, key]),
  );
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
