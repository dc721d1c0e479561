// How each family of formats stores one look for one text. This is written apart from the decoders on purpose: the
// audit must not share their blind spots.
import type { Element, Json, Patch, Site } from '../../../src/kernel/index.js';
import { childElements, element } from '../../../src/toolkit/tree/elements.js';
import { asElement, membersOf, setTo, valueAt } from '../../../src/toolkit/tree/mutation/index.js';

type Attributes = Record<string, string>;

/** One look, in each family that has it. */
export interface Look {
  /** OpenDocument's text properties. */
  odf?: Attributes;
  /** A child of Word's run properties. */
  word?: [tag: string, attributes: Attributes];
  /** Attributes of DrawingML's run properties. */
  drawing?: Attributes;
  /** A declaration of CSS, for SVG and AbiWord. */
  css?: string;
}

const STYLE_NAME = 'Tried';

/** The patches that give the text at this site the look. None where its format lacks that look. */
export function restyled(view: Json, text: Site, look: Look): Patch[] {
  const holder = { path: text.path.slice(0, -2), value: asElement(valueAt(view, text.path.slice(0, -2))) };
  if (text.path.at(-2) !== 'children' || !holder.value) return [];
  const { name, attributes } = holder.value;
  if (/^text:(?:p|h|span)$/.test(name)) return look.odf ? inOpenDocument(view, text, look.odf) : [];
  if (name === 'w:t' && look.word) {
    const [tag, values] = look.word;
    return inRun(view, text, 'w:rPr', (properties) => ({
      ...properties,
      children: [...childElements(properties).filter((one) => one.name !== tag), element(tag, values)],
    }));
  }
  if (name === 'a:t' && look.drawing)
    return inRun(view, text, 'a:rPr', (own) => ({ ...own, attributes: { ...own.attributes, ...look.drawing } }));
  if (!/^(?:svg:)?(?:text|tspan)$/.test(name) || !look.css || !/(?:^|:)svg$/.test(rootOf(view, text).value.name))
    return [];
  const style = [attributes.style, look.css].filter(Boolean).join(';');
  return [setTo({ path: [...holder.path, 'attributes', 'style'] }, style)];
}

export function rootOf(view: Json, { path }: Site): Site<Element> {
  const top = path.slice(0, path.indexOf('root') + 1);
  return { path: top, value: valueAt(view, top) as Element };
}

/** The patches that give an OpenDocument cell the look, and no other. */
export function restyledCell(view: Json, cell: Site, properties: Attributes): Patch[] {
  const defined = withStyle(view, cell, 'table-cell', properties);
  return defined.length
    ? [...defined, setTo({ path: [...cell.path, 'attributes', 'table:style-name'] }, STYLE_NAME)]
    : [];
}

function inOpenDocument(view: Json, text: Site, properties: Attributes): Patch[] {
  const defined = withStyle(view, text, 'text', properties);
  const span = element('text:span', { 'text:style-name': STYLE_NAME }, [text.value as string]);
  return defined.length ? [...defined, setTo(text, span)] : [];
}

function withStyle(view: Json, user: Site, family: string, properties: Attributes): Patch[] {
  const root = rootOf(view, user);
  const styles = [...membersOf({ path: [...root.path, 'children'], value: root.value.children })].find(
    ({ value }) => asElement(value)?.name === 'office:automatic-styles',
  );
  if (!styles || !root.value.attributes['xmlns:fo'] || !root.value.attributes['xmlns:style']) return [];
  const style = element('style:style', { 'style:name': STYLE_NAME, 'style:family': family }, [
    element('style:text-properties', properties),
  ]);
  return [{ op: 'insert', path: [...styles.path, 'children', 0], value: style }];
}

function inRun(view: Json, text: Site, tag: string, changed: (properties: Element) => Element): Patch[] {
  const path = text.path.slice(0, -4);
  const run = asElement(valueAt(view, path));
  if (!run?.name.endsWith(':r')) return [];
  const [own = element(tag)] = childElements(run, tag);
  return [setTo({ path }, { ...run, children: [changed(own), ...run.children.filter((child) => child !== own)] })];
}
