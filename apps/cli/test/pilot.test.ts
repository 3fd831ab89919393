import { join } from "node:path";
import { expect, test } from "vitest";
import { PROTOCOL } from "../../../packages/experiments/test/support.ts";
import { startEndpoint } from "../../../packages/sampling/test/endpoint.ts";
import { mathcheck, respond, scratchFolder } from "./run.ts";

const write = scratchFolder();

test("a pilot goes from its template to a decision, against an endpoint with faults", async () => {
  const folder = join(write.folder, "pilot");
  const pilot = (...inputs) => mathcheck(["pilot", ...inputs]);
  const template = (await pilot("init")).stdout;
  const unset = await pilot("freeze", write("unset.json", template), "--out", folder);
  expect(unset).toMatchObject({ code: 2, stderr: expect.stringContaining("runtime: must be set") });

  const tasks = { train: 4, primary: 4, confirmatory: 4 };
  const protocol = write(
    "protocol.json",
    JSON.stringify({ ...JSON.parse(template), ...PROTOCOL, tasks }),
  );
  const faults = [{ status: 429 }, { status: 500 }, { hang: "headers" }, { body: "" }];
  const { url, requests } = await startEndpoint(({ index }) => faults[index] ?? respond(3));
  const endpoint = ["--base-url", url, "--request-timeout", "3"];
  let last;
  for (const step of [
    ["freeze", protocol, "--out", folder],
    ["evaluate", folder, "--phase", "before", ...endpoint],
    ["train", "begin", folder],
    ["train", "charge", folder, "--calls", "12"],
    ["train", "finish", folder, "--checkpoint", "abc"],
    ["evaluate", folder, "--phase", "after", ...endpoint],
    ["analyze", folder],
    ["confirm", folder],
  ]) {
    last = await pilot(...step);
    expect(last.code, last.stderr).toBe(0);
  }
  expect(requests).toHaveLength(16);
  expect(JSON.parse(last.stdout)).toMatchObject({
    spent: { calls: 28 },
    primary: { before: { operational_errors: 4 }, after: { operational_errors: 0 } },
    decision: { outcome: "inconclusive" },
  });
  expect(last.stderr).toContain("best constant guess");
});
