/** HTML that is ready to be written. Only `html` makes it, so no text reaches a page unescaped. */
class Markup {
  constructor(readonly source: string) {}
}
export type { Markup };

type Piece = Markup | string | number | false | undefined | Piece[];

export function html(literals: TemplateStringsArray, ...parts: Piece[]): Markup {
  return new Markup(literals.map((literal, index) => literal.replace(/\n\s+/g, '\n') + written(parts[index])).join(''));
}

/** For a script that is part of rea. Nothing of a user's may go into one. */
export function ownScript(source: string): Markup {
  return new Markup(`<script>${source}</script>`);
}

function written(part: Piece): string {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(written).join('');
  if (part === false || part === undefined) return '';
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
