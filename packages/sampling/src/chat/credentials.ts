import { MathCheckError } from "@mathcheck/engine";

export const DEFAULT_KEY_VARIABLE = "OPENAI_API_KEY";

/** Refuses a base URL that could carry a secret. The error never repeats the URL. */
export function checkBaseUrl(baseUrl: string): void {
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    refuse("expected a base URL such as http://127.0.0.1:8000/v1; there is no default");
  }
  if (url.username || url.password || /[?#]/.test(baseUrl)) {
    refuse("the base URL may hold no user, password, query or fragment; keys go in a variable");
  }
}

/** Without the default variable there is no key, as suits a local server. */
export function readKey(variable: string, baseUrl: string): string | undefined {
  const key = process.env[variable]?.trim() || undefined;
  // The name is not repeated: people paste the key itself here.
  if (!key && variable !== DEFAULT_KEY_VARIABLE) {
    refuse("the environment variable named for the key is not set; give its name, not its value");
  }
  if (key && /[^!-~]/.test(key)) refuse(`${variable} holds a character that no header can carry`);
  if (redact(baseUrl, key) !== baseUrl) refuse(`the base URL contains the key in ${variable}`);
  return key;
}

/** Shorter keys are placeholders, such as "EMPTY" or "1", and hiding them would alter answers. */
const SHORTEST_SECRET = 8;

/** Hides the key, also as JSON and URLs spell it. */
export function redact(text: string, key: string | undefined): string {
  if (!key || key.length < SHORTEST_SECRET) return text;
  const spellings = [key, JSON.stringify(key).slice(1, -1), encodeURIComponent(key)];
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, "[key]"), text);
}

function refuse(problem: string): never {
  throw new MathCheckError("invalid_argument", problem);
}
