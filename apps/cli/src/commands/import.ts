import type { Command } from "@commander-js/extra-typings";
import { examples } from "../options.ts";
import { addImportAdmit } from "./import-admit.ts";
import { addImportExport } from "./import-export.ts";
import { addImportFormalise } from "./import-formalise.ts";

export function addImport(program: Command): void {
  const command = program
    .command("import")
    .description("turn a dataset's prose questions into tasks, without reading its solutions")
    .addHelpText(
      "after",
      examples(
        "mathcheck import export train.jsonl --dataset gsm8k --revision 3101c7d --split train > questions.jsonl",
        "mathcheck import formalise questions.jsonl --base-url http://127.0.0.1:8000/v1 --model my-model --journal journal > specifications.jsonl",
        "mathcheck import admit questions.jsonl specifications.jsonl --out tasks",
      ),
    );
  for (const add of [addImportExport, addImportFormalise, addImportAdmit]) add(command);
}
