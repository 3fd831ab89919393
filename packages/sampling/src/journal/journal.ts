import { appendFileSync, createReadStream, existsSync } from "node:fs";
import { type FileHandle, mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";
import { MathCheckError } from "@mathcheck/engine";
import { forEachLine } from "./lines.ts";
import { lock } from "./lock.ts";
import { claimManifest } from "./manifest.ts";

export interface JournalOptions<T> {
  readonly path: string;
  /** Continue the journal if there is one. Without this, finding one is an error. */
  readonly resume?: boolean;
  /** Written at the start, and compared on every resume. Put no secret in it. */
  readonly manifest?: { readonly path: string; readonly settings: object };
  /** Given each earlier record, in order. */
  readonly replay?: (record: T) => void;
}

export interface Journal<T> {
  /** Once this returns, the record survives `kill -9`; a second later, a power cut too. */
  append(record: T): void;
  close(): Promise<void>;
}

const SYNC_INTERVAL_MS = 1000;

/**
 * Opens an append-only JSON Lines file, for one writer at a time. A last line that a crash tore
 * is dropped. Records go through `JSON.stringify`, so keep large integers in them as text.
 *
 * @example
 * const journal = await openJournal<{ id: string }>({
 *   path: "run/records.jsonl",
 *   manifest: { path: "run/manifest.json", settings: { model } },
 *   resume: true,
 *   replay: ({ id }) => finished.add(id),
 * });
 * journal.append({ id: "a" });
 * await journal.close();
 */
export async function openJournal<T>(options: JournalOptions<T>): Promise<Journal<T>> {
  const { path, resume = false, manifest, replay } = options;
  if (!resume && manifest && existsSync(manifest.path)) throw alreadyThere(manifest.path);
  const file = await openFile(path, resume);
  let unlock = (): void => {};
  const release = (): Promise<void> => file.close().finally(unlock);
  try {
    unlock = await lock(file, path);
    if (manifest) {
      if (!existsSync(manifest.path) && (await file.stat()).size > 0) {
        throw refusal(`cannot resume ${path}: ${manifest.path} is missing`);
      }
      claimManifest(manifest.path, manifest.settings);
    }
    await recover(file, path, replay);
  } catch (error) {
    await release();
    throw error;
  }
  return writerFor(file, path, release);
}

function writerFor<T>(file: FileHandle, path: string, release: () => Promise<void>): Journal<T> {
  let syncTimer: NodeJS.Timeout | undefined;
  // After a failed write the file may end in part of a line, so nothing may follow it.
  let fault: Error | undefined;
  const fail = (cause: Error): Error => (fault = refusal(`cannot write ${path}: ${cause.message}`));
  return {
    append(record) {
      if (fault) throw fault;
      const line = `${JSON.stringify(record)}\n`;
      try {
        appendFileSync(file.fd, line);
      } catch (cause) {
        throw fail(cause as Error);
      }
      syncTimer ??= setTimeout(() => {
        syncTimer = undefined;
        file.datasync().catch(fail);
      }, SYNC_INTERVAL_MS).unref();
    },
    async close() {
      clearTimeout(syncTimer);
      fault = refusal(`${path} is closed`);
      await file.datasync().finally(release);
    },
  };
}

async function openFile(path: string, resume: boolean): Promise<FileHandle> {
  try {
    await mkdir(dirname(path), { recursive: true });
    return await open(path, resume ? "a+" : "ax+");
  } catch (cause) {
    if (!resume && existsSync(path)) throw alreadyThere(path);
    throw refusal(`cannot write ${path}: ${(cause as Error).message}`);
  }
}

/** Replays the records, and leaves the file ending in a whole line. */
async function recover<T>(
  file: FileHandle,
  path: string,
  replay?: (record: T) => void,
): Promise<void> {
  const { size } = await file.stat();
  const end = await endOfWholeLines(file, size);
  if (end > 0) {
    await forEachLine(createReadStream(path, { end: end - 1 }), path, (line, number) => {
      const record = parse<T>(line);
      if (!record) throw new MathCheckError("invalid_row", `${path}, line ${number}: not a record`);
      replay?.(record);
    });
  }
  if (end === size) return;
  const { buffer } = await file.read({ buffer: Buffer.alloc(size - end), position: end });
  const last = parse<T>(buffer.toString());
  if (!last) return file.truncate(end);
  replay?.(last);
  await file.appendFile("\n");
}

async function endOfWholeLines(file: FileHandle, size: number): Promise<number> {
  const buffer = Buffer.alloc(2 ** 16);
  for (let stop = size; stop > 0; stop -= buffer.length) {
    const start = Math.max(0, stop - buffer.length);
    await file.read(buffer, 0, stop - start, start);
    const index = buffer.subarray(0, stop - start).lastIndexOf("\n");
    if (index >= 0) return start + index + 1;
  }
  return 0;
}

function parse<T>(line: string): T | undefined {
  try {
    return JSON.parse(line.trim()) as T;
  } catch {
    return undefined;
  }
}

function alreadyThere(path: string): MathCheckError {
  return refusal(`${path} exists, and is never overwritten: resume it, or choose another place`);
}

function refusal(problem: string): MathCheckError {
  return new MathCheckError("invalid_argument", problem);
}
