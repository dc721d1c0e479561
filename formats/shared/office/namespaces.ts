// A script may write `ns0:p` for `w:p`. An application goes by the namespace and never by the prefix, so decoders do too.
import type { Element, TreeNode } from '../../../src/kernel/index.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { isElement } from '../../../src/toolkit/tree/elements.js';
import { mapWrittenChildren } from '../../../src/toolkit/tree/written-children.js';
import { lacksNames } from '../../../src/toolkit/tree/unparsed.js';

/** Office Open XML has a transitional and a strict name for each. */
const OOXML = {
  w: 'wordprocessingml/2006/main',
  p: 'presentationml/2006/main',
  a: 'drawingml/2006/main',
  c: 'drawingml/2006/chart',
  pic: 'drawingml/2006/picture',
  wp: 'drawingml/2006/wordprocessingDrawing',
  r: 'officeDocument/2006/relationships',
  m: 'officeDocument/2006/math',
};
const ODF = ['office', 'style', 'text', 'table', 'meta', 'presentation', 'chart', 'form', 'manifest', 'dr3d'];
const ODF_RENAMED = {
  draw: 'drawing',
  number: 'datastyle',
  anim: 'animation',
  fo: 'xsl-fo-compatible',
  svg: 'svg-compatible',
  smil: 'smil-compatible',
};

const USUAL_PREFIXES = new Map<string, string>([
  ...Object.entries(OOXML).flatMap(([prefix, path]): [string, string][] => [
    [`http://schemas.openxmlformats.org/${path}`, prefix],
    [`http://purl.oclc.org/ooxml/${path.replace('/2006', '')}`, prefix],
  ]),
  ...[...ODF.map((name) => [name, name]), ...Object.entries(ODF_RENAMED)].map(
    ([prefix = '', name]): [string, string] => [`urn:oasis:names:tc:opendocument:xmlns:${name}:1.0`, prefix],
  ),
  ['urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0', 'loext'],
  ['urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0', 'calcext'],
  ['http://openoffice.org/2009/office', 'officeooo'],
  ['http://openoffice.org/2010/draw', 'drawooo'],
  ['http://www.w3.org/1999/xlink', 'xlink'],
  ['http://purl.org/dc/elements/1.1/', 'dc'],
  ['http://schemas.openxmlformats.org/package/2006/metadata/core-properties', 'cp'],
  ['http://schemas.openxmlformats.org/markup-compatibility/2006', 'mc'],
  ['http://schemas.microsoft.com/office/word/2010/wordml', 'w14'],
  ['http://schemas.microsoft.com/office/word/2010/wordprocessingShape', 'wps'],
  ['http://schemas.microsoft.com/office/word/2010/wordprocessingGroup', 'wpg'],
]);
const RESERVED = new Set(USUAL_PREFIXES.values());
/** Stands before a usual prefix that the file gives to some other namespace, so that no decoder knows the name. */
export const FOREIGN = 'foreign-';

/** The prefixes to write in place of the file's. `''` is that of elements with none. */
type Renames = ReadonlyMap<string, string>;

const declaresNothing = lacksNames((name) => name.startsWith('xmlns'));
const known = new WeakMap<Element, Element>();

export function withUsualPrefixes(root: Element): Element {
  return remembered(known, root, () => renamed(root, new Map()));
}

function renamed(source: Element, outer: Renames): Element {
  if (outer.size === 0 && declaresNothing(source)) return source;
  const renames = renamesIn(source, outer);
  const children = mapWrittenChildren(source, (child): TreeNode =>
    isElement(child) ? renamed(child, renames) : child,
  );
  if (renames.size === 0) return children === source.children ? source : { ...source, children };
  const attributes = Object.entries(source.attributes).map(
    ([name, value]) => [name.includes(':') ? withPrefix(name, renames) : name, value] as const,
  );
  return { name: withPrefix(source.name, renames), attributes: Object.fromEntries(attributes), children };
}

function renamesIn({ attributes }: Element, outer: Renames): Renames {
  let own: Map<string, string> | undefined;
  for (const name in attributes) {
    if (name !== 'xmlns' && !name.startsWith('xmlns:')) continue;
    const prefix = name.slice('xmlns:'.length);
    const usual = USUAL_PREFIXES.get(attributes[name]!) ?? (RESERVED.has(prefix) ? FOREIGN + prefix : prefix);
    own ??= new Map(outer);
    if (usual === prefix) own.delete(prefix);
    else own.set(prefix, usual);
  }
  return own ?? outer;
}

function withPrefix(name: string, renames: Renames): string {
  const colon = name.indexOf(':');
  const prefix = renames.get(name.slice(0, Math.max(colon, 0)));
  return prefix === undefined ? name : `${prefix}:${name.slice(colon + 1)}`;
}
