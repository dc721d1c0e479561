// A table gets a column or a row, and its filter buttons, its name and its rules take that in, or don't.
import type { Element, Exception, TreeDifference } from '../../../src/kernel/index.js';
import { areaName, holdsArea, parseArea, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { sheetName } from '../../../src/toolkit/sheets/formula.js';
import { areaOfMember } from '../../../src/toolkit/sheets/workbook.js';
import { members, type SheetEdit, type SheetPart } from './sheet-edit.js';

const REASON = 'it may grow with the table';
/** Each with the concepts by which a prompt asks for it. */
const GROWING: Record<string, string[]> = {
  filter: ['filter'],
  condition: ['conditional format', 'highlight', 'same look'],
  validation: ['filter', 'restrict', 'same look'],
};

export const growth: SheetPart = (edit) => {
  const { seed, shown, prompt } = edit;
  const hasGrown = seed && (shown.used.right > seed.used.right || shown.used.bottom > seed.used.bottom);
  if (!hasGrown || !prompt.isRead || edit.isAllAsked) return [];
  const membersOf = (kind: string): [TreeDifference, Element][] =>
    edit.open.flatMap((one) =>
      one.kind === kind && 'member' in one && one.member.element.name in GROWING ? [[one, one.member.element]] : [],
    );
  const removed = membersOf('removed');
  const grown = membersOf('added').flatMap(([addition, now]) => {
    const former = removed.find(([, old]) => isGrown(old, now));
    return former && !edit.asks(...GROWING[now.name]!) ? [addition, former[0]] : [];
  });
  const differences = edit.take(
    ({ element }, one) =>
      grown.includes(one) ||
      (element.name === 'name' &&
        one.kind === 'value' &&
        holdsAll(one.is, one.was) &&
        !prompt.holds(element.attributes.name ?? '')),
  );
  return [{ differences, checks: [], exceptions: edit.allowing(REASON, ...allowances(edit)) }];
};

function holdsAll(outer: string | undefined, inner: string | undefined): boolean {
  const [large, small] = [parseArea(outer), parseArea(inner)];
  return large !== undefined && small !== undefined && holdsArea(large, small);
}

function isGrown(old: Element, now: Element): boolean {
  const settings = ({ attributes }: Element): string => JSON.stringify({ ...attributes, range: undefined });
  return (
    old.name === now.name && settings(old) === settings(now) && holdsAll(now.attributes.range, old.attributes.range)
  );
}

function allowances({ seed, shown }: SheetEdit): Exception[] {
  const isTable = (area: Area | undefined): area is Area =>
    area?.right === seed!.used.right && area.bottom === seed!.used.bottom;
  const tables = seed!.members('name').flatMap(({ attributes: { name = '', formula } }) => {
    const area = parseArea(formula);
    if (!isTable(area)) return [];
    const grown = `${sheetName(shown.name)}!${areaName({ ...area, right: shown.used.right, bottom: shown.used.bottom })}`;
    return [
      { ...members('name', undefined, ['formula']), matching: { name: 'name', attributes: { name, formula: grown } } },
    ];
  });
  const isWider = shown.used.right > seed!.used.right;
  const hasButtons = seed!
    .members('filter')
    .some((one) => !one.attributes.criteria && areaOfMember(one)?.right === seed!.used.right);
  const buttons = { ...members('filter'), matching: { name: 'filter', attributes: { criteria: null } } };
  return [...tables, ...(isWider && hasButtons ? [buttons] : [])];
}
