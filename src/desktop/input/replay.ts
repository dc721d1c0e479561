import { ReaError } from '../../kernel/errors.js';
import {
  activate,
  activeWindow,
  closeWindow,
  managedWindows,
  place,
  type ManagedWindow,
} from '../x11/managed-windows.js';
import type { Action, Point, PointerAction } from './actions.js';
import type { Anchor, Step } from './recorded.js';
import type { Screen } from './screen.js';

/** How long the programs may idle or work, not counting their time in the queue for a core. */
const PATIENCE_MS = { window: 15_000, title: 1500 };
const RESTS_OF_A_NEW_WINDOW = 2;

/**
 * Plays recorded steps. Each waits for its window, brings it to the front at its recorded size, and aims from its corner.
 * `perform` does each action, in the screen's own positions.
 */
export async function replay(
  screen: Screen,
  steps: readonly Step[],
  perform = (action: Action): Promise<void> => screen.perform(action),
): Promise<void> {
  const known = new Set((await managedWindows(screen.x)).map(({ id }) => id));
  for (const [index, { window: anchor, ...action }] of steps.entries()) {
    try {
      const window = anchor && (await bringForward(screen, anchor));
      // A window that has just opened goes on filling itself in, on timers of its own.
      if (window && !known.has(window.id))
        for (let rests = 0; rests < RESTS_OF_A_NEW_WINDOW; rests++) await screen.rest();
      if (window) known.add(window.id);
      if (action.action === 'close') {
        if (window) await closeWindow(screen.x, window.id);
        await screen.rest();
      } else await perform('x' in action && window ? aimedFrom(window, action) : action);
    } catch (error) {
      if (!(error instanceof ReaError)) throw error;
      const cause = `The replay stopped at step ${index + 1} of ${steps.length} (${action.action}). ${error.message}`;
      throw new ReaError('replay_failed', cause);
    }
  }
}

async function bringForward(screen: Screen, anchor: Anchor): Promise<ManagedWindow> {
  const { x } = screen;
  const window = await awaitWindow(screen, anchor);
  if ((await activeWindow(x)) !== window.id) {
    await activate(x, window.id);
    if (!(await screen.until(async () => (await activeWindow(x)) === window.id, PATIENCE_MS.window)))
      throw await astray(screen, `"${window.title}" would not take the focus`);
    await screen.rest();
  }
  if (anchor.dialog || (window.width === anchor.width && window.height === anchor.height)) return window;
  await place(x, window.id, anchor);
  await screen.rest();
  return (await managedWindows(x)).find(({ id }) => id === window.id) ?? window;
}

/** A title changes with the document, the language and the version, so it only chooses among windows of the right kind. */
async function awaitWindow(screen: Screen, anchor: Anchor): Promise<ManagedWindow> {
  const best = async (): Promise<ManagedWindow | undefined> => {
    const active = await activeWindow(screen.x);
    const worth = ({ id, title }: ManagedWindow): number => likeness(title, anchor.title) + (id === active ? 0.01 : 0);
    return (await managedWindows(screen.x))
      .filter((one) => one.dialog === anchor.dialog && one.class.toLowerCase() === anchor.class.toLowerCase())
      .sort((a, b) => worth(b) - worth(a))[0];
  };
  const first = await best();
  if (first && (!anchor.dialog || first.title === anchor.title)) return first;
  if (!first) await screen.until(async () => !!(await best()), PATIENCE_MS.window);
  // One dialog may be about to give way to the next.
  if (anchor.dialog) await screen.until(async () => (await best())?.title === anchor.title, PATIENCE_MS.title);
  await screen.rest();
  const found = await best();
  if (found) return found;
  throw await astray(screen, `The ${anchor.dialog ? 'dialog' : 'window'} "${anchor.title}" did not appear`);
}

async function astray({ x }: Screen, cause: string): Promise<ReaError> {
  const open = (await managedWindows(x)).map(({ title }) => `"${title}"`).join(', ') || 'none';
  return new ReaError('replay_failed', `${cause}. The open windows: ${open}. Record the task again on this machine.`);
}

/** The share of their words that two titles have in common. */
function likeness(one: string, other: string): number {
  const [some, more] = [one, other].map((title) => new Set(title.match(/[\p{L}\p{N}]+/gu))) as [
    Set<string>,
    Set<string>,
  ];
  return [...some].filter((word) => more.has(word)).length / Math.max(1, some.size, more.size);
}

/** The same action, with its positions counted from `origin`. */
export function aimedFrom<Aimed extends PointerAction>(origin: Point, action: Aimed): Aimed {
  const moved = ({ x, y }: Point): Point => ({ x: x + origin.x, y: y + origin.y });
  return {
    ...action,
    ...moved(action),
    ...(action.action === 'drag' && {
      to_x: action.to_x + origin.x,
      to_y: action.to_y + origin.y,
      ...(action.via && { via: action.via.map(moved) }),
    }),
  };
}
