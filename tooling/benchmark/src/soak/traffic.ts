import {
  type Control,
  createEnvironment,
  createRandom,
  type Status,
  writeJson,
} from "@mathcheck/rl-core";
import { respond } from "../rollouts.ts";

export interface Row {
  readonly id: number;
  /** As JSON text. */
  readonly specification: string;
  readonly response: string;
  readonly format: "strict" | "reasoning";
  /** The statuses that agree with the reference solver. */
  readonly allowed: readonly Status[];
}

/** A task, and the responses that are sent for it. */
interface Group {
  readonly specification: string;
  readonly responses: readonly Pick<Row, "response" | "allowed">[];
}

/** More tasks than the service keeps compiled, so each is compiled anew when its turn comes. */
const STOCK = 5000;
/** Solving a task costs more than judging its rows, so it serves about ten turns. */
const FRESH_PERCENT = 10;
const ODD_PERCENT = 2;

const UNSUPPORTED = [
  { kind: "evaluate", expression: "9**9**9**9" },
  { kind: "evaluate", expression: "1 +" },
  { kind: "sum", expression: "1 // (x - 3)", start: 0, stop: 9 },
  { kind: "sum", expression: "-x", start: 0, stop: 9 },
  { kind: "minimum", expression: "x < 0", start: 0, stop: 9 },
  { kind: "count", expression: "x > 0", start: 0, stop: 10 ** 11 },
  { kind: "unheard_of" },
].map((specification) => failing(specification, "unsupported_task"));

const TOO_MANY_BITS = runaway("2**answer > 0");
const TOO_MANY_STEPS = [
  runaway("any(i * i % 4 == 3 for i in range(answer))"),
  runaway("len([answer + i for i in range(answer)]) > 0"),
];

/**
 * `count` rows of every family that is answered in JSON: each task's controls, in both formats.
 * No two rows are alike, so none is answered from a cache.
 */
export function* traffic(seed: string, count: number, rowsPerRunaway: number): Generator<Row> {
  const random = createRandom(seed);
  const stock: Group[] = [];
  const fresh = freshGroups(seed);
  let [id, runaways] = [0, 0];
  for (let turn = 0; ; turn++) {
    const at = turn % STOCK;
    if (!stock[at] || random.chance(FRESH_PERCENT)) stock[at] = fresh();
    const rows = inBothFormats(stock[at], turn);
    if (random.chance(ODD_PERCENT)) {
      rows.push(...inBothFormats(random.pick([...UNSUPPORTED, TOO_MANY_BITS]), turn));
    }
    if (id > (runaways + 0.5) * rowsPerRunaway) {
      const group = TOO_MANY_STEPS[runaways++ % TOO_MANY_STEPS.length] as Group;
      rows.push(...inBothFormats(group, turn).slice(0, 1));
    }
    for (const { specification, response, format, allowed } of rows) {
      if (id === count) return;
      yield { id: id++, specification, response, format, allowed };
    }
  }
}

function freshGroups(seed: string): () => Group {
  const environment = createEnvironment();
  const families = environment.families
    .filter(({ contract }) => contract.kind !== "sequence")
    .map(({ name }) => name);
  const tasks = environment.stream({ families, seed });
  return () => {
    const specification = writeJson(tasks.next().value.specification);
    const controls = environment.reference(specification).controls();
    const responses = controls.map((one) => ({ response: one.response, allowed: allowedFor(one) }));
    return { specification, responses };
  };
}

function allowedFor({ control, reference_accepted }: Control): Status[] {
  if (reference_accepted) return ["checked_success"];
  // A near miss may break the format, as a negative count does.
  return control === "malformed" ? ["invalid_input"] : ["mathematical_rejection", "invalid_input"];
}

function inBothFormats({ specification, responses }: Group, turn: number): Omit<Row, "id">[] {
  const blanks = turn.toString(2).replaceAll("0", " ").replaceAll("1", "\n");
  const thought = `<think>Turn ${turn}.</think>\nSo:\n`;
  return responses.flatMap(({ response, allowed }) => [
    { specification, allowed, format: "strict", response: response + blanks },
    { specification, allowed, format: "reasoning", response: thought + response },
  ]);
}

function runaway(expression: string): Group {
  return failing({ kind: "witness", expression, shape: [] }, "invalid_input");
}

function failing(specification: object, status: Status): Group {
  const responses = [{ response: respond({ answer: 10 ** 9 }), allowed: [status] }];
  return { specification: writeJson(specification), responses };
}
