import { normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { lengthOf } from './numbers.js';
import { withoutComments, type Lineage, type Stylesheet } from './stylesheet.js';

const INHERITED = new Set(
  `color fill fill-opacity fill-rule stroke stroke-opacity stroke-width stroke-dasharray stroke-dashoffset stroke-linecap
  stroke-linejoin stroke-miterlimit paint-order marker-start marker-mid marker-end font-family font-weight font-style
  font-variant font-variant-caps font-stretch text-anchor text-align text-decoration text-decoration-line text-transform
  letter-spacing word-spacing line-height baseline-shift writing-mode direction white-space`.split(/[ \n]+/),
);
const OWN = new Set(
  `display visibility opacity mix-blend-mode vector-effect filter clip-path mask stop-color stop-opacity font-size
  shape-inside inline-size`.split(/[ \n]+/),
);
const FONT = /^((?:[a-z-]+ |[1-9]00 ){0,4})([0-9.]+[a-z%]+)(?:\/([^ ]+))? (.+)$/;
const FONT_SIZES = new Map(
  Object.entries({ 'xx-small': 6, 'x-small': 8, small: 10, medium: 12, large: 14, 'x-large': 18, 'xx-large': 24 }),
);

/** The properties in force on an element. Siblings that declare the same share one. */
export class Style {
  /** Whether any property names a definition. */
  readonly refers: boolean;
  /** The fill and stroke that were worked out for it, by what else they depend on. */
  readonly paints = new Map<string, Record<string, string>>();
  private readonly known = new Map<string, Style>();

  constructor(
    private readonly values = new Map<string, string>(),
    readonly fontSize = 12,
  ) {
    this.refers = [...values.values()].some((value) => value.startsWith('url('));
  }

  get(property: string, fallback = ''): string {
    return this.values.get(property) ?? fallback;
  }

  /** The style of a child. Its attributes are weakest, then the sheet, then its `style`. */
  of(lineage: Lineage, sheet: Stylesheet): Style {
    const { attributes } = lineage.node;
    let text = attributes['xml:space'] === 'preserve' ? 'white-space:pre;' : '';
    for (const name in attributes) if (INHERITED.has(name) || OWN.has(name)) text += `${name}:${attributes[name]};`;
    text += `${sheet.declarationsFor(lineage)};${attributes.style ?? ''}`;
    let style = this.known.get(text);
    if (!style) this.known.set(text, (style = this.with(parseDeclarations(text))));
    return style;
  }

  private with(declarations: [string, string][]): Style {
    const values = new Map([...this.values].filter(([name]) => INHERITED.has(name)));
    for (const [name, given] of declarations) {
      const value = given === 'inherit' ? this.values.get(name) : given;
      if (value === undefined) values.delete(name);
      else if (INHERITED.has(name) || OWN.has(name)) values.set(name, value);
    }
    const size = values.get('font-size') ?? '';
    return new Style(values, FONT_SIZES.get(size) ?? lengthOf(size, this.fontSize, this.fontSize, this.fontSize));
  }
}

function parseDeclarations(text: string): [string, string][] {
  const ordinary: [string, string][] = [];
  const important: [string, string][] = [];
  for (const declaration of withoutComments(text).split(';')) {
    const colon = declaration.indexOf(':');
    const [given = '', mark] = declaration.slice(colon + 1).split('!');
    const value = normalizeSpace(given);
    if (colon > 0 && value)
      (mark === undefined ? ordinary : important).push(
        ...longhands(normalizeSpace(declaration.slice(0, colon)), value),
      );
  }
  return ordinary.concat(important);
}

function longhands(name: string, value: string): [string, string][] {
  if (name === 'marker') return ['start', 'mid', 'end'].map((place) => [`marker-${place}`, value]);
  const font = name === 'font' ? FONT.exec(value) : null;
  if (!font) return [[name, value]];
  const [, words = '', size = '', lineHeight = 'normal', family = ''] = font;
  return [
    ['font-style', /italic|oblique/.test(words) ? 'italic' : 'normal'],
    ['font-weight', /bold|[1-9]00/.exec(words)?.[0] ?? 'normal'],
    ['font-size', size],
    ['line-height', lineHeight],
    ['font-family', family],
  ];
}
