import { Command } from "@commander-js/extra-typings";
import manifest from "../package.json" with { type: "json" };
import { addControls } from "./commands/controls.ts";
import { addDemo } from "./commands/demo.ts";
import { addDoctor } from "./commands/doctor.ts";
import { addEval } from "./commands/eval.ts";
import { addExplain } from "./commands/explain.ts";
import { addFamilies } from "./commands/families.ts";
import { addGenerate } from "./commands/generate.ts";
import { addPilot } from "./commands/pilot.ts";
import { addReport } from "./commands/report.ts";
import { addImport } from "./commands/import.ts";
import { addServe } from "./commands/serve.ts";
import { addSetup } from "./commands/setup.ts";
import { addVerify } from "./commands/verify.ts";
import { examples } from "./options.ts";

const COMMANDS = [
  addSetup,
  addDoctor,
  addDemo,
  addFamilies,
  addGenerate,
  addVerify,
  addControls,
  addExplain,
  addEval,
  addReport,
  addPilot,
  addImport,
  addServe,
];

export function createProgram(): Command {
  const program = new Command("mathcheck")
    .description("Lean-checked rewards for mathematics, with no answer key")
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError("(--help shows the usage)")
    .addHelpText(
      "after",
      examples(
        "mathcheck setup && mathcheck demo",
        "mathcheck generate --families bounded_count --per-family 100 > tasks.jsonl",
        "mathcheck verify rollouts.jsonl --tasks tasks.jsonl > verdicts.jsonl",
      ),
    );
  for (const addCommand of COMMANDS) addCommand(program);
  return program;
}
