import { join } from "node:path";
import { Readable } from "node:stream";
import { type Environment, expectCount, sha256 } from "@mathcheck/rl-core";
import {
  type ChatOptions,
  createChatClient,
  type Decoding,
  type Failure,
  openJournal,
} from "@mathcheck/sampling";
import type { FormalisationRow } from "../opinions/read.ts";
import { findDuplicates } from "../questions/duplicates.ts";
import type { Question } from "../questions/question.ts";
import { IMPORT_VERSION } from "../rows.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { screenReply } from "./reply.ts";

export interface FormaliseOptions {
  /** The endpoint and model of each context. They may be the same. */
  readonly formalisers: readonly [ChatOptions, ChatOptions];
  /** Where the journal is kept. */
  readonly folder: string;
  readonly resume?: boolean;
  readonly decoding?: Decoding;
  /** Requests at once. By default, 16. */
  readonly concurrency?: number;
  /** Called once for each context of each question, answered or not. */
  readonly onProgress?: () => void;
}

export interface Formalised {
  /** The rows of a specification file: two for each question that both contexts answered. */
  readonly rows: FormalisationRow[];
  /** Ids of the questions that a resume will ask again. */
  readonly unfinished: string[];
  /** How many requests failed, by cause. */
  readonly failures: ReadonlyMap<string, number>;
}

/** After this many in a row, the endpoint is taken to be down, and the rest waits for a resume. */
const MAX_OUTAGES = 16;

/**
 * Has each question formalised twice, in requests that hold the instructions and that question
 * alone. A request that fails leaves no record, so a resume makes it again.
 *
 * @example
 * const model = { baseUrl: "http://127.0.0.1:8000/v1", model: "my-model" };
 * await formalise(environment, questions, { formalisers: [model, model], folder: "journal" });
 */
export async function formalise(
  environment: Environment,
  questions: readonly Question[],
  options: FormaliseOptions,
): Promise<Formalised> {
  const { formalisers, folder, resume, decoding, concurrency = 16, onProgress } = options;
  expectCount("concurrency", concurrency);
  const contexts = formalisers.map((endpoint, position) => ({
    chat: createChatClient(endpoint),
    author: { kind: "model", name: endpoint.model, context: `formaliser ${position + 1}` } as const,
    answered: new Map<string, FormalisationRow>(),
    outages: 0,
  }));
  const journal = await openJournal<FormalisationRow>({
    path: join(folder, "journal.jsonl"),
    manifest: { path: join(folder, "settings.json"), settings: settingsOf(options) },
    resume,
    replay: (row) =>
      contexts
        .find(({ author }) => author.context === row.author?.context)
        ?.answered.set(row.question_id, row),
  });
  const failures = new Map<string, number>();
  const fail = (cause: string): void => void failures.set(cause, (failures.get(cause) ?? 0) + 1);

  async function ask(
    { question_id, question }: Question,
    context: (typeof contexts)[number],
  ): Promise<void> {
    const { chat, author, answered } = context;
    if (answered.has(question_id) || context.outages >= MAX_OUTAGES) return;
    const content = `${INSTRUCTIONS}\n\nThe question:\n\n${question}`;
    const reply = await chat.complete([{ role: "user", content }], { decoding });
    context.outages = !reply.ok && isOutage(reply) ? context.outages + 1 : 0;
    if (!reply.ok) return fail(describeFailure(reply));
    if (reply.finish_reason === "length") return fail("the reply was cut off at the token limit");
    if (!reply.text.trim()) return fail("the reply was empty");
    const kept = screenReply(environment, reply.text, question);
    const row = { question_id, author, ...kept, schema_version: IMPORT_VERSION } as const;
    journal.append(row);
    answered.set(question_id, row);
  }

  const duplicates = findDuplicates(questions);
  const requests = questions.flatMap((question) =>
    contexts.map((context) => async () => {
      if (!duplicates.has(question)) await ask(question, context);
      onProgress?.();
    }),
  );
  await Readable.from(requests)
    .forEach((request: () => Promise<void>) => request(), { concurrency })
    .finally(() => journal.close());

  const result: Formalised = { rows: [], unfinished: [], failures };
  for (const { question_id } of questions.filter((question) => !duplicates.has(question))) {
    const rows = contexts.flatMap(({ answered }) => answered.get(question_id) ?? []);
    if (rows.length === contexts.length) result.rows.push(...rows);
    else result.unfinished.push(question_id);
  }
  return result;
}

// The address and the token limit are left out: mending them is what a resume is for.
function settingsOf({ formalisers, decoding }: FormaliseOptions): object {
  return {
    models: formalisers.map(({ model }) => model),
    temperature: decoding?.temperature,
    instructions_digest: sha256(INSTRUCTIONS),
  };
}

// HTTP 400 and a reply that is withheld may be about one question only.
function isOutage({ reason, http_status }: Failure): boolean {
  return reason === "connection" || reason === "timeout" || (http_status ?? 400) !== 400;
}

// The message of an empty reply quotes its body, where a model may have written the answer.
function describeFailure({ reason, message }: Failure): string {
  return reason === "empty_reply" ? "the endpoint sent no chat completion" : message;
}
