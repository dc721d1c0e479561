/** HTML that is ready to be written. Only `html` makes it, so no text reaches a page unescaped. */
class Markup {
  constructor(readonly source: string) {}
}
export type { Markup };

type Part = Markup | string | number | false | undefined | Part[];

export function html(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(literals.map((literal, index) => literal.replace(/\n\s+/g, '\n') + written(parts[index])).join(''));
}

function written(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(written).join('');
  if (part === false || part === undefined) return '';
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
