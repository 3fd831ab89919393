// The program inside the Python wheel: `node host.mjs serve|setup|doctor SETTINGS_AS_JSON`.
import { MathCheckError } from "@mathcheck/rl-core";
import { diagnose, setUp, type SetUpOptions } from "@mathcheck/runner";
import { type HostSettings, serveHost } from "./serve.ts";

const [command, text = "{}"] = process.argv.slice(2);
const settings = JSON.parse(text) as HostSettings & SetUpOptions;

try {
  if (command === "serve") await serveHost(settings);
  else if (command === "doctor") console.log(JSON.stringify(await diagnose(settings)));
  else await setUp({ ...settings, onProgress: (message) => console.error(message) });
} catch (error) {
  if (!(error instanceof MathCheckError)) throw error;
  console.log(JSON.stringify({ error: { code: error.code, message: error.message } }));
  process.exitCode = 1;
}
