import type { Element } from '../../src/kernel/index.js';
import { childElements, descendants, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { OdfStyles } from '../shared/odf/styles.js';
import { localName } from '../shared/office/attributes.js';
import { hexColour, points } from '../shared/office/measures.js';
import { flag, measure, type Settings } from '../shared/spreadsheet/formatting.js';
import { member, pictureHash } from '../shared/spreadsheet/members.js';
import { ChartReader } from './charts.js';
import { odfRanges } from './formula.js';
import { textOf } from './text.js';
import type { OdsWorkbook } from './workbook.js';

/** The charts, images and shapes in a cell, or with no `anchor` those placed on the page. */
export function drawingsOf(workbook: OdsWorkbook, holder: Element, anchor?: string): Element[] {
  return childElements(holder).flatMap((drawing) => {
    if (drawing.name === 'draw:a') return drawingsOf(workbook, drawing, anchor);
    if (!drawing.name.startsWith('draw:')) return [];
    const length = (name: string): string | undefined => measure(points(drawing.attributes[`svg:${name}`]));
    const place = anchor ? { anchor } : { x: length('x'), y: length('y') };
    return [drawingOf(workbook, drawing, { ...place, width: length('width'), height: length('height') })];
  });
}

function drawingOf(workbook: OdsWorkbook, drawing: Element, box: Settings): Element {
  const { odf, styles, budget } = workbook;
  const [object, image] = [firstChild(drawing, 'draw:object'), firstChild(drawing, 'draw:image')];
  const embedded =
    object && (firstChild(object, 'office:document') ?? odf.archive.xml(`${entryOf(object)}/content.xml`));
  if (embedded) budget.steps(descendants(embedded).length);
  const plot = firstChild(embedded, 'office:body', 'office:chart', 'chart:chart');
  if (plot) return new ChartReader(plot, new OdfStyles({ ...odf, styles: undefined }, embedded), budget).read(box);
  if (image && !object) {
    const data = firstChild(image, 'office:binary-data');
    const hash = data ? pictureHash(wholeText(data)) : (odf.archive.hash(entryOf(image)) ?? entryOf(image));
    return member('image', { hash, ...box });
  }
  const look = styles.all.properties('graphic', drawing.attributes['draw:style-name']);
  return member('shape', {
    text: [drawing, ...descendants(drawing)].map((part) => textOf(part, budget)).join(''),
    fill: look['graphic/draw:fill'] === 'none' ? undefined : hexColour(look['graphic/draw:fill-color']),
    ...box,
  });
}

function entryOf({ attributes }: Element): string {
  return (attributes['xlink:href'] ?? '').replace(/^\.\/|\/$/g, '');
}

/** Checkboxes, lists and the like, with what is entered in them. Each is drawn as a shape too. */
export function controlsOf(table: Element): Element[] {
  const forms = childElements(table, 'office:forms').flatMap((holder) => descendants(holder, 'form:form'));
  return forms
    .flatMap((form) => childElements(form))
    .filter(({ attributes }) => 'form:id' in attributes || 'xml:id' in attributes)
    .map((control) => {
      const { name, attributes } = control;
      const chosen = descendants(control, 'form:option').filter(
        (one) => one.attributes['form:current-selected'] === 'true',
      );
      return member('control', {
        type: localName(name),
        label: attributes['form:label'],
        checked: flag(attributes['form:current-state'] === 'checked' || attributes['form:current-selected'] === 'true'),
        value: attributes['form:current-value'] ?? chosen.map((one) => one.attributes['form:label']).join('; '),
        link: odfRanges(attributes['form:linked-cell']),
      });
    });
}

export function sparklinesOf(table: Element): Element[] {
  return childElements(table, 'calcext:sparkline-groups')
    .flatMap((groups) => childElements(groups))
    .flatMap((group) =>
      descendants(group, 'calcext:sparkline').map(({ attributes }) =>
        member('sparkline', {
          address: odfRanges(attributes['calcext:cell-address']).replace(/^.*!/, ''),
          type: group.attributes['calcext:type'] ?? 'line',
          values: odfRanges(attributes['calcext:data-range']).replaceAll('$', ''),
        }),
      ),
    );
}
