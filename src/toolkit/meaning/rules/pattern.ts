import { UnreadableError, type Element, type Pattern } from '../../../kernel/index.js';
import { isElement } from '../../tree/elements.js';
import { fieldOf, type Place } from '../../tree/places.js';
import { byName, remembered } from '../../remembering.js';
import { matchesWildcard } from '../../text/wildcards.js';

interface Condition {
  negated: boolean;
  onChild: boolean;
  name: string;
  value: string | undefined;
  /** What it gave for elements with many children, each of which may ask again. */
  known: WeakMap<Element, boolean>;
}

interface PatternStep {
  tag: string;
  conditions: Condition[];
}

interface Path {
  fromRoot: boolean;
  /** The element's own step first. */
  steps: PatternStep[];
}

const STEP = /([^/[\]]+)((?:\[!?[@>][^\]]+\])*)(?:\/|$)/y;
const CONDITION = /\[(!?)([@>])([^\]=]*)(?:=([^\]]*))?\]/g;
const MANY_CHILDREN = 16;
const parsed = new Map<string, Path>();

export function matchesPattern(pattern: Pattern, place: Place): boolean {
  if (typeof pattern === 'string') return matchesPath(pathOf(pattern), place);
  for (const one of pattern) if (matchesPath(pathOf(one), place)) return true;
  return false;
}

/** `matchesPattern` for a walk over a whole tree, where the tag alone settles most places. */
export function matcherOf(pattern: Pattern): (place: Place) => boolean {
  const byTag = byName((tag) => matcherAmong(pattern, tag));
  return (place) => byTag(place.element.name)(place);
}

/** The same for the elements with one tag. */
export function matcherAmong(pattern: Pattern, tag: string): (place: Place) => boolean {
  const answer = matchesTag(pattern, tag);
  if (answer !== undefined) return () => answer;
  const paths = pathsTo(pattern, tag);
  return (place) => {
    for (const path of paths) if (matchesPath(path, place)) return true;
    return false;
  };
}

function pathsTo(pattern: Pattern, tag: string): Path[] {
  return [pattern]
    .flat()
    .map(pathOf)
    .filter(({ steps }) => matchesWildcard(steps[0]?.tag ?? '', tag));
}

/** Whether the pattern matches every element with this tag, none, or (undefined) it depends on more than the tag. */
export function matchesTag(pattern: Pattern, tag: string): boolean | undefined {
  const paths = pathsTo(pattern, tag);
  if (paths.length === 0) return false;
  return (
    paths.some(({ fromRoot, steps }) => !fromRoot && steps.length === 1 && !steps[0]?.conditions.length) || undefined
  );
}

function pathOf(text: string): Path {
  let path = parsed.get(text);
  if (!path) parsed.set(text, (path = parsePath(text)));
  return path;
}

function parsePath(text: string): Path {
  const fromRoot = text.startsWith('/');
  const steps: PatternStep[] = [];
  STEP.lastIndex = fromRoot ? 1 : 0;
  do {
    const [, tag, conditions] = STEP.exec(text) ?? [];
    if (tag === undefined) throw new UnreadableError('bad_rule', `a rule's pattern "${text}" is not well formed`);
    steps.unshift({ tag, conditions: [...(conditions ?? '').matchAll(CONDITION)].map(toCondition) });
  } while (STEP.lastIndex < text.length);
  return { fromRoot, steps };
}

function toCondition([, negation, sign, name = '', value]: RegExpExecArray): Condition {
  return { negated: negation === '!', onChild: sign === '>', name, value, known: new WeakMap() };
}

function matchesPath({ fromRoot, steps }: Path, place: Place): boolean {
  let current: Place | undefined = place;
  for (const { tag, conditions } of steps) {
    const element: Element | undefined = current?.element;
    if (!element || (tag !== element.name && !matchesWildcard(tag, element.name))) return false;
    for (const condition of conditions) if (holds(condition, element) === condition.negated) return false;
    current = current?.parent;
  }
  return !fromRoot || current === undefined;
}

function holds(condition: Condition, element: Element): boolean {
  if (element.children.length < MANY_CHILDREN) return test(condition, element);
  return remembered(condition.known, element, () => test(condition, element));
}

function test({ onChild, name, value }: Condition, element: Element): boolean {
  if (onChild) return element.children.some((child) => isElement(child) && matchesWildcard(name, child.name));
  const held = fieldOf(element, name);
  return held !== undefined && (value === undefined || matchesWildcard(value, held));
}
