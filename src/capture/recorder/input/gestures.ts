// Joins single presses into what a person would say they did: typed a text, double-clicked, dragged.
import { isDeepStrictEqual } from 'node:util';
import { BUTTONS, DIRECTIONS, type Point, type PointerAction } from '../../../desktop/input/actions.js';
import type { Anchor, Step } from '../../../desktop/input/recorded.js';
import { aimedFrom } from '../../../desktop/input/replay.js';
import { modifiersIn, type Stroke } from './strokes.js';

const DOUBLE_CLICK_MS = 400;
/** A hand moves this many pixels without meaning to. */
const TREMBLE = 4;
/** A drag keeps this many points of its start, where a program decides what it is, and as many of the rest. */
const POINTS_OF_A_DRAG = 24;

export type Gesture =
  | { kind: 'key'; stroke: Stroke }
  /** `path` runs from the press to the release. */
  | { kind: 'button'; button: number; time: number; state: number; path: Point[] }
  /** Where the pointer was when a menu or a tip opened. */
  | { kind: 'hover'; at: Point }
  | { kind: 'close' };

export type Received = Gesture & { window?: Anchor };

export function stepsOf(gestures: readonly Received[]): Step[] {
  const steps: Step[] = [];
  let [hovers, lastClickAt] = [[] as Step[], -Infinity];
  for (const gesture of withAccents(gestures)) {
    const step = stepOf(gesture);
    if (!step) continue;
    if (gesture.kind === 'hover') {
      hovers.push(step);
      continue;
    }
    const last = steps.at(-1);
    const isQuick = gesture.kind === 'button' && gesture.time - lastClickAt <= DOUBLE_CLICK_MS;
    if (gesture.kind === 'button') lastClickAt = gesture.time;
    const both = last && isSameWindow(last, step) && joined(last, step, isQuick);
    // A hover matters only when it opened what the next click is on, and not where the last click left the pointer.
    const needed = hovers.filter((hover) => 'x' in step && !(last && isNear(last, hover)));
    steps.splice(both ? -1 : steps.length, 1, ...(both ? [both] : [...needed, step]));
    hovers = [];
  }
  return steps;
}

/** A dead key and the letter after it are one character. */
function withAccents(gestures: readonly Received[]): Received[] {
  const composed: Received[] = [];
  for (const gesture of gestures) {
    const last = composed.at(-1);
    const accent = last?.kind === 'key' && 'accent' in last.stroke ? last.stroke.accent : undefined;
    const text =
      accent && gesture.kind === 'key' && 'text' in gesture.stroke && (gesture.stroke.text + accent).normalize();
    if (text && text.length === 1) composed.splice(-1, 1, { ...gesture, stroke: { text } });
    else composed.push(gesture);
  }
  return composed;
}

function stepOf(gesture: Received): Step | undefined {
  const { window } = gesture;
  const where = window && { window };
  if (gesture.kind === 'close') return { action: 'close', ...where };
  if (gesture.kind === 'key') {
    const { stroke } = gesture;
    return 'text' in stroke ? { action: 'type', ...stroke, ...where } : { action: 'key', keys: stroke.keys, ...where };
  }
  const action = gesture.kind === 'hover' ? ({ action: 'move', ...gesture.at } as const) : buttonAction(gesture);
  return action && { ...aimedFrom({ x: -(window?.x ?? 0), y: -(window?.y ?? 0) }, action), ...where };
}

function buttonAction({ button: number, state, path }: Gesture & { kind: 'button' }): PointerAction | undefined {
  const [from = { x: 0, y: 0 }, to = from] = [path[0], path.at(-1)];
  const modifiers = modifiersIn(state);
  const start = { ...from, ...(modifiers.length > 0 && { modifiers }) };
  const [button, direction] = [BUTTONS[number - 1], DIRECTIONS[number - 1 - BUTTONS.length]];
  if (direction) return { action: 'scroll', ...start, direction, amount: 1 };
  if (!button) return undefined;
  const pressed = { ...start, ...(button !== 'left' && { button }) };
  if (path.every((point) => isNear(from, point))) return { action: 'click', ...pressed };
  const every = Math.ceil(path.length / POINTS_OF_A_DRAG);
  const via = path.slice(1, -1).filter((_, index) => index < POINTS_OF_A_DRAG || index % every === 0);
  return { action: 'drag', ...pressed, to_x: to.x, to_y: to.y, ...(via.length > 0 && { via }) };
}

function joined(last: Step, next: Step, isQuick: boolean): Step | undefined {
  if (last.action === 'type' && next.action === 'type') return { ...last, text: last.text + next.text };
  if (last.action === 'key' && next.action === 'key' && last.keys.split(' ').at(-1) === next.keys)
    return { ...last, keys: `${last.keys} ${next.keys}` };
  if (!('x' in last && 'x' in next && isNear(last, next) && isDeepStrictEqual(last.modifiers, next.modifiers)))
    return undefined;
  if (last.action === 'scroll' && next.action === 'scroll' && last.direction === next.direction)
    return { ...last, amount: last.amount + 1 };
  if (last.action === 'click' && next.action === 'click' && isQuick && last.button === next.button && last.count !== 3)
    return { ...last, count: (last.count ?? 1) + 1 };
  return undefined;
}

/** A title may gain its mark of unsaved changes half way through a word. */
function isSameWindow({ window: one }: Step, { window: other }: Step): boolean {
  return !one || !other || isDeepStrictEqual({ ...one, title: '' }, { ...other, title: '' });
}

function isNear(one: Step | Point, other: Step | Point): boolean {
  return 'x' in one && 'x' in other && Math.hypot(one.x - other.x, one.y - other.y) <= TREMBLE;
}
