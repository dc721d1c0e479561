// What a hand can do on a desktop. The tools, a trajectory and a recording all speak of these.

export const BUTTONS = ['left', 'middle', 'right'] as const;
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export const MODIFIERS = ['ctrl', 'alt', 'super', 'shift'] as const;

export type Modifier = (typeof MODIFIERS)[number];

/** In pixels from the top left corner. */
export interface Point {
  x: number;
  y: number;
}

interface Pointing extends Point {
  /** The keys held meanwhile. */
  modifiers?: Modifier[];
}

export interface Click extends Pointing {
  action: 'click';
  button?: (typeof BUTTONS)[number];
  count?: number;
}

export interface Drag extends Pointing {
  action: 'drag';
  to_x: number;
  to_y: number;
  via?: Point[];
  button?: (typeof BUTTONS)[number];
}

export interface Scroll extends Pointing {
  action: 'scroll';
  direction: (typeof DIRECTIONS)[number];
  /** In notches of the wheel. */
  amount: number;
}

export type PointerAction = Click | Drag | Scroll | ({ action: 'move' } & Pointing);

export type Action = PointerAction | { action: 'type'; text: string } | { action: 'key'; keys: string };

export function pointsOf(action: PointerAction): Point[] {
  const start = { x: action.x, y: action.y };
  return action.action === 'drag' ? [start, ...(action.via ?? []), { x: action.to_x, y: action.to_y }] : [start];
}
