import { type Environment, isJsonObject, JsonError, readJson, z } from "@mathcheck/rl-core";
import { DECLINES, Exclusion } from "../exclusion.ts";
import { closeSpecification } from "../expression/closed.ts";
import { groundingFault, groundLiterals } from "../numbers/grounding.ts";
import type { FormalisationRow } from "../opinions/read.ts";
import { solutionFieldOf } from "../rows.ts";

type Kept = Pick<FormalisationRow, "specification" | "declined" | "refused">;

const declining = z.object({ declined: z.enum(DECLINES) });

/**
 * The part of a formaliser's reply that may be stored. A model often works the answer out anyway,
 * so its prose is dropped, and so is an expression with a number that the question does not give.
 */
export function screenReply(environment: Environment, reply: string, question: string): Kept {
  const json = lastJsonIn(reply);
  if (!isJsonObject(json)) return { refused: "unreadable_reply" };
  if (solutionFieldOf(json)) return { refused: "solution_field" };
  const decline = declining.safeParse(json).data;
  if (decline) return decline;
  const { specification } = json;
  if (!isJsonObject(specification)) return { refused: "unreadable_reply" };
  const closed = closeSpecification(environment, specification);
  if (closed instanceof Exclusion) return { refused: "invalid_specification" };
  const fault = groundingFault(closed, groundLiterals(closed, question));
  return fault ? { refused: fault.reason as Kept["refused"] } : { specification };
}

// Nothing is rewarded here, so the form may be loose: the last fence, or else the whole reply.
function lastJsonIn(reply: string): unknown {
  const visible = reply.split("</think>").at(-1) ?? "";
  const text = visible.split("```").at(-2)?.replace(/^json/i, "") ?? visible;
  try {
    return readJson(text);
  } catch (error) {
    if (error instanceof JsonError) return undefined;
    throw error;
  }
}
