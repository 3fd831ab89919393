import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { openJournal } from "../src/index.ts";

function place(settings = { model: "a", decoding: { temperature: 0 } }) {
  const folder = mkdtempSync(join(tmpdir(), "journal-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const manifest = { path: join(folder, "manifest.json"), settings };
  return { path: join(folder, "records.jsonl"), manifest };
}

async function session(options, records = []) {
  const earlier = [];
  const journal = await openJournal({ resume: true, ...options, replay: (r) => earlier.push(r) });
  for (const record of records) journal.append(record);
  await journal.close();
  return earlier;
}

test("never overwrites, and refuses changed settings by name", async () => {
  const options = place();
  await session(options, [{ id: 1 }]);
  await expect(openJournal(options)).rejects.toThrow("never overwritten");
  const manifest = { ...options.manifest, settings: { model: "a", decoding: { temperature: 1 } } };
  await expect(session({ ...options, manifest })).rejects.toThrow("temperature was 0, is 1");
  expect(await session(options)).toEqual([{ id: 1 }]);
  rmSync(options.manifest.path);
  await expect(session(options)).rejects.toThrow("is missing");
});

test("has one writer at a time", async () => {
  const options = place();
  const first = await openJournal(options);
  await expect(session(options)).rejects.toThrow("another process is writing");
  await first.close();
  expect(await session(options)).toEqual([]);
});

test("cut at any byte, keeps every whole record and goes on", async () => {
  const { path } = place();
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constant("a\u2028\r\nb"));
  const records = fc.array(fc.record({ text }, { noNullPrototype: true }), { minLength: 1 });
  const property = fc.asyncProperty(records, fc.nat(), async (written, position) => {
    const lines = written.map((record) => JSON.stringify(record));
    const bytes = Buffer.from(`${lines.join("\n")}\n`);
    const cut = position % (bytes.length + 1);
    writeFileSync(path, bytes.subarray(0, cut));
    const whole = written.filter(
      (_, index) => Buffer.byteLength(lines.slice(0, index + 1).join("\n")) <= cut,
    );
    expect(await session({ path }, [{ last: true }])).toEqual(whole);
    expect(await session({ path })).toEqual([...whole, { last: true }]);
  });
  await fc.assert(property, { numRuns: 30 });
});

test("reads a file that an editor saved, and leaves a damaged one as it is", async () => {
  const { path } = place();
  writeFileSync(path, '\uFEFF{"id":1}\r\n\r\n{"id":2}');
  expect(await session({ path })).toEqual([{ id: 1 }, { id: 2 }]);
  const damaged = '{"id":1}\n{"id\n{"id":3}\n{"i';
  writeFileSync(path, damaged);
  await expect(session({ path })).rejects.toThrow("line 2");
  expect(readFileSync(path, "utf8")).toBe(damaged);
});
