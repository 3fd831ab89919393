/** Text that is already HTML. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | false | null | readonly Part[];

/** A template in which every string stays text. */
export function markup(template: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: template }, ...parts.map(render)));
}

/** JSON that cannot end or comment out the script element that holds it. */
export function embeddedJson(value: unknown): Markup {
  return new Markup(JSON.stringify(value).replaceAll("<", "\\u003c"));
}

function render(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part !== "string") return part ? part.map(render).join("") : "";
  return part.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
