// A save with no edit turns revision="4" into "5"; a second demonstration gives the new note another colour.
import { isMachineMade, labelledLine, patternOf } from '../../../toolkit/inferring/machine-made.js';
import { isPlain } from '../../../toolkit/tree/naming/showing-setting.js';
import { SurveyedSamples } from '../../../toolkit/inferring/samples.js';
import type { ContentRule, Element } from '../../../kernel/index.js';
import {
  compareTrees,
  TAG,
  type TreeDifference,
  type DifferenceOf,
} from '../../../toolkit/meaning/comparison/compare-trees.js';
import { childElements, ownText } from '../../../toolkit/tree/elements.js';
import { parseDecimal } from '../../../toolkit/text/numbers.js';
import { TEXT, trailOf } from '../../../toolkit/tree/places.js';
import { remembered } from '../../../toolkit/remembering.js';
import { matchesPattern } from '../../../toolkit/meaning/rules/pattern.js';
import type { Lesson } from './lessons.js';

const NO_EDIT = 'a save with no edit';
const SECOND = 'a second demonstration';
const DRIFT = 0.01;
const SHORTEST_LABEL = 4;

type ValueChange = DifferenceOf<'value'>;

interface FieldChanges {
  at: string;
  field: string;
  changes: ValueChange[];
}

/** A save showed it, which outweighs whatever a name suggests. */
export function isShown({ evidence = '' }: ContentRule): boolean {
  return evidence.startsWith(NO_EDIT) || evidence.startsWith(SECOND);
}

/** What the lesson's further saves show, seen under the `inferred` rules. */
export function shownRules({ saves, known, inferences }: Lesson, inferred: ContentRule[]): ContentRule[] {
  const samples = new SurveyedSamples(saves, known);
  // What is only thought to be derived is left in sight, so that a save can confirm it.
  const unsure = samples.under(inferred.filter((rule) => rule.rule !== 'derived' || !rule.fields));
  const noise = unsure.saves.resaved.flatMap((save) => noEditRules(unsure, save));
  const quiet = samples.under([...inferred, ...noise]);
  const copies = inferences.find(({ name }) => name === 'copies')?.infer(quiet) ?? [];
  const piling = copies.map((rule) => ({ ...rule, evidence: `${NO_EDIT} adds a copy` }));
  return [
    ...noise,
    ...(saves.resaved.length > 0 ? piling : []),
    ...quiet.saves.also.flatMap((save) => secondDemonstrationRules(quiet, save)),
  ];
}

function noEditRules(samples: SurveyedSamples, save: Element): ContentRule[] {
  const differences = samples.differences(save);
  return [
    ...byField(differences).flatMap((field) => resavedField(field, membersAt(samples, save, field))),
    ...differences.flatMap(resavedMembers),
    ...differences.flatMap((one) => extraLine(one, NO_EDIT, samples.saves.end)),
  ];
}

function resavedField({ at, field, changes }: FieldChanges, members: number): ContentRule[] {
  const drifts = changes.map(({ was = '', is = '' }) =>
    Math.abs((parseDecimal(was) ?? NaN) - (parseDecimal(is) ?? NaN)),
  );
  if (drifts.every((drift) => drift <= DRIFT)) {
    const tolerance = drifts.some((drift) => drift > 0) ? DRIFT : 0;
    return [{ rule: 'numeric', at, fields: [field], tolerance, evidence: `${NO_EDIT} spells the number otherwise` }];
  }
  const [only, ...others] = new Set(changes.map(({ was, is }) => was ?? is ?? ''));
  const comesOrGoes = field !== TEXT && changes.every(({ was, is }) => was === undefined || is === undefined);
  if (comesOrGoes && only !== undefined && others.length === 0 && !isMachineMade(only))
    return [{ rule: 'default', at, values: { [field]: only }, evidence: `${NO_EDIT} adds or drops this value` }];
  if (at === 'text/line') return changes.flatMap((change) => stampedLine(change, NO_EDIT));
  // A value that changes in only a few of many members was tidied once, and may well be a user's.
  if (changes.length * 2 <= members && !changes.every(({ is }) => isMachineMade(is))) return [];
  return [
    { rule: 'derived', at, fields: [field], reason: 'it changes on any save', evidence: `${NO_EDIT} changes it` },
  ];
}

/** `Saved: 10:42` keeps its label from save to save. */
function stampedLine({ was = '', is = '' }: ValueChange, save: string): ContentRule[] {
  const label = /^[^0-9[\]*]*/.exec(is)?.[0] ?? '';
  if (label.trim().length < SHORTEST_LABEL || !was.startsWith(label)) return [];
  const evidence = `${save} changes such a line`;
  return [
    { rule: 'derived', at: `line[@#text=${label}*]`, fields: [TEXT], reason: 'it changes on any save', evidence },
  ];
}

/** `WinInfo: 0 16 4` is the application's own note, unless the document has more lines like it. */
function extraLine(difference: TreeDifference, save: string, end: Element): ContentRule[] {
  if (difference.kind !== 'added' || difference.member.element.name !== 'line') return [];
  const opening = labelledLine(ownText(difference.member.element))?.opening;
  const isInUse = (line: Element): boolean => opening !== undefined && ownText(line).startsWith(opening);
  if (opening === undefined || childElements(end).filter(isInUse).length > (save === NO_EDIT ? 1 : 0)) return [];
  const evidence = `${save} adds such a line`;
  return [{ rule: 'drop', at: `line[@#text=${opening}*]`, reason: 'the application notes it by itself', evidence }];
}

function resavedMembers(difference: TreeDifference): ContentRule[] {
  if (difference.kind === 'order') {
    const at = [...new Set(difference.members.map(([{ element }]) => element.name))].filter(isPlain);
    return [{ rule: 'unordered', at, evidence: `${NO_EDIT} puts them in another order` }];
  }
  if (difference.kind !== 'added') return [];
  const [parent, { element }] = [difference.after.element, difference.member];
  const isLogged = [...Object.values(element.attributes), ownText(element)].some((value) => isMachineMade(value));
  if (!isLogged || !isPlain(parent.name + element.name) || !difference.after.parent) return [];
  const at = `${difference.after.element.attributes.key ? patternOf(difference.after, TEXT) : parent.name}/${element.name}`;
  return [{ rule: 'drop', at, reason: 'it logs a save', evidence: `${NO_EDIT} adds one, with a time or a UUID` }];
}

function secondDemonstrationRules(samples: SurveyedSamples, save: Element): ContentRule[] {
  const added = new Set(samples.differences().flatMap((one) => (one.kind === 'added' ? [one.member.element] : [])));
  const isNew = ({ before }: ValueChange): boolean =>
    !samples.saves.seed || trailOf(before).some(({ element }) => added.has(element));
  const differences = compareTrees(samples.saves.end, save, samples.rules);
  const lines = differences.flatMap((one) => extraLine(one, SECOND, samples.saves.end));
  const fields = byField(differences).flatMap((found): ContentRule[] => {
    const { at, field, changes } = found;
    if (at === 'text/line')
      return changes
        .filter((change) => !isNew(change) && isMachineMade(labelledLine(change.is ?? '')?.value))
        .flatMap((change) => stampedLine(change, SECOND));
    if (changes.every(isNew))
      return [{ rule: 'open', at, fields: [field], evidence: `${SECOND} gives the new member another value` }];
    const isOwnBusiness = membersAt(samples, save, found) === 1 || changes.every(({ is }) => isMachineMade(is));
    const reason = 'it differs between right solutions';
    return isOwnBusiness ? [{ rule: 'derived', at, fields: [field], reason, evidence: `${SECOND} differs in it` }] : [];
  });
  return [...fields, ...lines];
}

function byField(differences: TreeDifference[]): FieldChanges[] {
  const fields = new Map<string, FieldChanges>();
  for (const change of differences) {
    if (change.kind !== 'value' || change.field === TAG || !isPlain(change.field)) continue;
    const [at, { field }] = [patternOf(change.after, change.field), change];
    if (at) remembered(fields, `${at} ${field}`, (): FieldChanges => ({ at, field, changes: [] })).changes.push(change);
  }
  return [...fields.values()];
}

function membersAt(samples: SurveyedSamples, save: Element, { at, changes }: FieldChanges): number {
  return samples.placesIn(save, changes[0]?.after.element.name ?? '').filter((place) => matchesPattern(at, place))
    .length;
}
