import {
  type Environment,
  type RolloutRow,
  STAGE_RANKS,
  summariseFamily,
  type Task,
  type Verdict,
  writeJson,
  writeVerdictRow,
} from "@mathcheck/rl-core";
import type { LeanChecker } from "@mathcheck/runner";
import { type Handler, Hono } from "hono";
import { routePath } from "hono/route";
import manifest from "../../package.json" with { type: "json" };
import { datasetRow } from "../dataset.ts";
import { readTrainerRow, scoreRow, type TaskIndex } from "../scoring.ts";
import { createTaskset, tasksetSize } from "../taskset.ts";
import { validateTask } from "../validation.ts";
import { guardAccess } from "./access.ts";
import { Admission, type Bounds, type Ticket } from "./admission.ts";
import { expectShape, jsonOf, readBody, type ServiceEnv, textOf } from "./body.ts";
import { createHealthProbe, type Health } from "./health.ts";
import { readBatch, readItem } from "./items.ts";
import { createMetrics } from "./metrics.ts";
import { echoSession, readGymRow, setSessionCookie, writeGymReply } from "./nemo-gym.ts";
import { openApiDocument } from "./openapi.ts";
import { refusal, responseToError } from "./refusal.ts";
import { anyObject, generateRequest } from "./schemas.ts";
import { readTaskFile } from "./task-file.ts";

export interface ServiceOptions extends Partial<Bounds> {
  readonly environment: Environment;
  /** The environment's checker, for metrics. */
  readonly checker: LeanChecker;
  /** The tasks in which a row's `task_id` is looked up. */
  readonly tasks?: TaskIndex;
  /** The bearer token that every route but `/health` demands. */
  readonly token?: string;
}

export interface Service {
  readonly fetch: (
    request: Request,
    bindings?: ServiceEnv["Bindings"],
  ) => Response | Promise<Response>;
  /** What `/health` answers. */
  readonly health: () => Promise<Health>;
}

/** Turns a request's body into the JSON text of the reply. */
type Route = (body: Buffer, ticket: Ticket) => string | Promise<string | Buffer<ArrayBuffer>>;

/**
 * The reward service as a `fetch` handler, to mount in a server of your own. `serve` runs it.
 *
 * @example
 * const service = createService({ environment, checker });
 * const health = await service.fetch(new Request("http://localhost/health"));
 */
export function createService(options: ServiceOptions): Service {
  const { environment, checker, tasks, token } = options;
  const admission = new Admission(options, environment.limits);
  const metrics = createMetrics(checker, admission);
  const probeHealth = createHealthProbe(environment);

  const score = async (row: RolloutRow, place: string): Promise<Verdict> => {
    const verdict = await scoreRow(environment, row, place);
    metrics.countVerdict(verdict);
    return verdict;
  };
  const verify: Route = async (body, ticket) => {
    const { items, first_index = 0 } = readBatch(textOf(body));
    ticket.holdRows(items.length);
    const rows = items.map((item) => readItem(item, tasks));
    const verdicts = rows.map(async (row, index) =>
      writeVerdictRow(row.labels, await score(row, `items[${first_index + index}]`)),
    );
    return `{"verdicts":[${(await Promise.all(verdicts)).join()}]}`;
  };
  const verifyForGym: Route = async (body, ticket) => {
    ticket.holdRows(1);
    const json = jsonOf(body);
    return writeGymReply(json, await score(readGymRow(json, tasks), "the request"));
  };
  const validate: Route = async (body, ticket) => {
    ticket.holdRows(1);
    const task = expectShape(anyObject, jsonOf(body));
    const row = readTrainerRow({ ...task, response: "" }, tasks);
    return JSON.stringify(await validateTask(environment, row));
  };
  const generate = (body: Buffer, ticket: Ticket): Promise<Task[]> => {
    const request = expectShape(generateRequest, jsonOf(body));
    const settings = { ...request, perFamily: request.per_family };
    ticket.holdRows(tasksetSize(environment, settings).count);
    return createTaskset(environment, settings);
  };
  const routes: Record<string, Route> = {
    "/v1/verify": verify,
    "/v1/validate": validate,
    "/verify": verifyForGym,
    "/seed_session": echoSession,
    "/close_session": echoSession,
    "/v1/tasks": async (body, ticket) => list("tasks", await generate(body, ticket)),
    "/v1/dataset": async (body, ticket) =>
      list("rows", (await generate(body, ticket)).map(datasetRow)),
    "/v1/dataset/file": async (body, ticket) =>
      list("rows", (await readTaskFile(environment, body, ticket)).map(datasetRow)),
  };

  const app = new Hono<ServiceEnv>();
  app.onError(responseToError);
  app.notFound(({ req }) =>
    responseToError(refusal(404, "not_found", `no ${req.method} route here; see /openapi.json`)),
  );
  app.use(async (context, next) => {
    const startedAt = performance.now();
    await next();
    const seconds = (performance.now() - startedAt) / 1000;
    metrics.timeRequest(routePath(context, -1), context.res.status, seconds);
  });
  app.get("/health", async (context) => {
    const health = await probeHealth();
    return context.json(health, health.ok ? 200 : 503);
  });
  app.use(guardAccess(token));
  app.post("/seed_session", setSessionCookie);
  for (const [path, route] of Object.entries(routes)) app.post(path, admit(admission, route));
  app.get("/v1/info", (context) => context.json(describe(options, admission.bounds)));
  app.get("/openapi.json", (context) => context.json(openApiDocument(token !== undefined)));
  app.get("/metrics", async ({ body }) =>
    body(await metrics.registry.metrics(), 200, { "Content-Type": metrics.registry.contentType }),
  );
  return { fetch: (request, bindings = {}) => app.fetch(request, bindings), health: probeHealth };
}

function admit(admission: Admission, route: Route): Handler<ServiceEnv> {
  return async (context) => {
    const ticket = admission.open();
    try {
      const reply = await route(await readBody(context, ticket), ticket);
      return new Response(reply, { headers: { "Content-Type": "application/json" } });
    } finally {
      ticket.release();
    }
  };
}

/** In bytes, as a large dataset is longer than a string may be. */
function list(name: string, members: readonly object[]): Buffer<ArrayBuffer> {
  const texts = members.map((member, index) => (index > 0 ? "," : "") + writeJson(member));
  return Buffer.concat([`{"${name}":[`, ...texts, "]}"].map((text) => Buffer.from(text)));
}

function describe({ environment, checker }: ServiceOptions, bounds: Bounds): object {
  return {
    version: manifest.version,
    pid: process.pid,
    families: environment.families.map(summariseFamily),
    limits: environment.limits,
    bounds,
    stage_ranks: STAGE_RANKS,
    workers: checker.status().workers,
  };
}
