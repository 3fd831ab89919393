import { z } from "@mathcheck/rl-core";
import manifest from "../../package.json" with { type: "json" };
import * as schemas from "./schemas.ts";

const BODY_ERRORS = {
  400: failure("The request is malformed"),
  413: failure("The body or the number of rows is past its bound"),
  429: {
    ...failure("The queue is full"),
    headers: { "Retry-After": { description: "Seconds", schema: { type: "integer" } } },
  },
};

/** The service's description, in OpenAPI 3.1. */
export function openApiDocument(hasToken: boolean): object {
  const generation = json(schemas.generateRequest);
  const rows = success(schemas.datasetResponse);
  const session = post(
    "NeMo Gym: the session's id, if any; none is kept",
    json(schemas.gymSession),
    {
      200: success(schemas.gymSession),
    },
  );
  const gymRequest = schemas.gymRequest.extend(schemas.taskReference.shape);
  return {
    openapi: "3.1.0",
    info: { title: "MathCheck reward service", version: manifest.version },
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    security: hasToken ? [{ token: [] }] : [],
    paths: {
      "/v1/verify": post("One verdict for each row, in order", json(schemas.verifyRequest), {
        200: success(schemas.verifyResponse),
      }),
      "/v1/validate": post("Whether a task can be won", json(schemas.taskReference), {
        200: success(schemas.validateResponse),
      }),
      "/v1/tasks": post("Seeded tasks", generation, { 200: success(schemas.tasksResponse) }),
      "/v1/dataset": post("Seeded tasks as dataset rows", generation, { 200: rows }),
      "/v1/dataset/file": post("A task file as dataset rows", text("application/jsonl"), {
        200: rows,
      }),
      "/seed_session": session,
      "/close_session": session,
      "/verify": post("NeMo Gym: the request, with its reward", json(gymRequest), {
        200: success(schemas.gymResponse),
        422: failure("The verdict is unsupported_task"),
        503: failure("The verdict is operational_error"),
      }),
      "/v1/info": {
        get: operation("Families, limits and workers", { 200: success(schemas.infoResponse) }),
      },
      "/health": {
        get: {
          summary: "Whether Lean accepts a right answer and rejects a wrong one, now",
          security: [],
          responses: {
            200: success(schemas.healthResponse),
            503: { description: "It does not", content: json(schemas.healthResponse) },
          },
        },
      },
      "/metrics": {
        get: operation("Prometheus metrics", {
          200: { description: "Success", content: text("text/plain") },
        }),
      },
      "/openapi.json": { get: operation("This document", { 200: success(z.looseObject({})) }) },
    },
  };
}

function post(summary: string, content: object, responses: object): object {
  const requestBody = { required: true, content };
  return { post: { ...operation(summary, { ...responses, ...BODY_ERRORS }), requestBody } };
}

function operation(summary: string, responses: object): object {
  return { summary, responses: { ...responses, 401: failure("The token is missing or wrong") } };
}

function success(schema: z.ZodType): object {
  return { description: "Success", content: json(schema) };
}

function failure(description: string): object {
  return { description, content: json(schemas.errorResponse) };
}

function json(schema: z.ZodType): object {
  const converted = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodBigInt) jsonSchema.type = "integer";
    },
  });
  return { "application/json": { schema: converted } };
}

function text(mediaType: string): object {
  return { [mediaType]: { schema: { type: "string" } } };
}
