import type { Element } from '../../../src/kernel/index.js';
import { element } from '../../../src/toolkit/tree/elements.js';
import { lookUp, present, type Attributes } from '../office/attributes.js';
import { rounded } from '../office/measures.js';
import { settled } from './blocks.js';
import { centimetres, unlessWhole } from './formatting.js';

/** In points, before the shape is turned `rotation` degrees anticlockwise about its centre. */
export interface Box {
  x?: number | undefined;
  y?: number | undefined;
  width?: number | undefined;
  height?: number | undefined;
  rotation?: number;
  /** Flipped left to right, and top to bottom, before it is turned. */
  flips?: [boolean, boolean];
}

export interface ShapeLook {
  /** What a placeholder is for, or the outline's name in its format. */
  kind: string;
  box: Box;
  fill?: string | undefined;
  fillOpacity?: number | undefined;
  /** Where its text stands: `top`, `middle` or `bottom`. */
  verticalAlign?: string | undefined;
  /** In points: left, top, right, bottom. */
  insets?: (number | undefined)[];
  columns?: number;
  /** Its lines run up, down or aslant. */
  isTextTurned?: boolean;
  /** How much of its size the text is drawn at, to fit. */
  textScale?: number | undefined;
  /** Whether a line has an arrowhead at its start, and at its end. */
  heads?: [boolean, boolean];
  line?: string | undefined;
  lineWidth?: number | undefined;
  isLineWidthThemed?: boolean;
  /** The application sizes the shape to its text: in height, or also in width, from its left edge or its centre. */
  grows?: 'down' | 'right' | 'outwards' | undefined;
}

const ROLES: Record<string, string> = {
  rect: 'rectangle',
  roundRect: 'rounded rectangle',
  'round-rectangle': 'rounded rectangle',
  circle: 'ellipse',
  connector: 'line',
  straightConnector1: 'line',
  'isosceles-triangle': 'triangle',
  'right-arrow': 'rightArrow',
  'left-arrow': 'leftArrow',
  'up-arrow': 'upArrow',
  'down-arrow': 'downArrow',
};
const PLACEHOLDERS = ['title', 'subtitle', 'body'];
/** In points. Each writer has insets of its own, all well below this. */
const USUAL_INSET = 30;
/** No application shrinks a text further by itself. */
const LEAST_SCALE = 0.25;
const USUAL_COLUMNS = 4;
const AUTOMATIC_NAME = /^[A-Za-z ]+[0-9]{1,3}$/;

/** Nothing for an empty placeholder or text box, which no audience sees. */
export function shape(look: ShapeLook, labels: Attributes, blocks: Element[]): Element[] {
  const outline = lookUp(ROLES, look.kind) ?? look.kind;
  const fill = outline === 'line' ? 'none' : (look.fill ?? 'none');
  const line = look.line ?? 'none';
  const role = outline === 'rectangle' && fill === 'none' && line === 'none' ? 'text box' : outline;
  const content = settled(blocks);
  const isPlaceholder = PLACEHOLDERS.includes(role);
  if ((isPlaceholder || role === 'text box') && content.every(({ children }) => children.length === 0)) return [];
  const attributes = present({
    role,
    ...labels,
    ...(outline === 'line' ? { ...lineAttributes(look.box), arrow: arrowOf(look) } : boxAttributes(look.box)),
    ...(isPlaceholder || content.length === 0 ? {} : growth(look)),
    vertical_align:
      content.length > 0 && (isPlaceholder || !look.grows) && look.verticalAlign !== 'top' ? look.verticalAlign : '',
    ...(content.length > 0 && unusualSetting(look)),
    fill,
    fill_opacity: fill === 'none' ? '' : unlessWhole(look.fillOpacity),
    line,
    line_width: line === 'none' ? '' : rounded(look.lineWidth ?? 0, 2),
    line_width_from: line !== 'none' && look.isLineWidthThemed ? 'theme' : '',
  });
  return [element('shape', attributes, content)];
}

export function boxAttributes({ x, y, width, height, rotation = 0, flips = [false, false] }: Box): Attributes {
  // Half a turn is both flips, and applications store a flip either way.
  const [across, down] = flips;
  const whole = (angle: number): number => angle - 360 * Math.floor(angle / 360);
  const angle = whole(rotation + (down ? 180 : 0));
  const isUpsideDown = across !== down && angle > 90 && angle <= 270;
  const turn = rounded(isUpsideDown ? whole(angle - 180) : angle, 1);
  return present({
    x: centimetres(x),
    y: centimetres(y),
    width: centimetres(width),
    height: centimetres(height),
    rotation: turn === '0' || turn === '360' ? '' : turn,
    mirrored: across === down ? '' : isUpsideDown ? 'vertically' : 'horizontally',
  });
}

/** A line runs down to the right, unless it is flipped once. */
function lineAttributes({ flips: [across, down] = [false, false], ...box }: Box): Attributes {
  const isSlanted = Math.min(box.width ?? 0, box.height ?? 0) > 1;
  return present({ ...boxAttributes(box), slope: isSlanted && across !== down ? 'rising' : '' });
}

/** The side that a line's arrowhead points to most. */
function arrowOf({ heads: [atStart, atEnd] = [false, false], box }: ShapeLook): string {
  if (atStart === atEnd) return atStart ? 'both' : '';
  const { width = 0, height = 0, rotation = 0, flips: [across, down] = [false, false] } = box;
  const radians = Math.atan2(down === atStart ? -height : height, across === atStart ? width : -width);
  const quarters = Math.round((2 * radians) / Math.PI + rotation / 90);
  return ['right', 'up', 'left', 'down'][((quarters % 4) + 4) % 4]!;
}

/** `opacity` runs from 0 to 1, and `brightness` from -1, all black, to 1, all white. */
export function pictureLook(opacity: number | undefined, brightness: number | undefined): Attributes {
  return present({ opacity: unlessWhole(opacity), brightness: brightness ? rounded(brightness, 2) : '' });
}

/** The name that a user gave: applications make up names such as `Image1` and `TextBox 3`, and renumber them. */
export function givenName(name: string | undefined): string | undefined {
  return name === undefined || AUTOMATIC_NAME.test(name) ? undefined : name;
}

function unusualSetting({ insets = [], columns = 1, isTextTurned, textScale = 1 }: ShapeLook): Attributes {
  const sides = ['left', 'top', 'right', 'bottom'].map((side, place) => {
    const inset = insets[place] ?? 0;
    return [`inset_${side}`, Math.abs(inset) > USUAL_INSET ? centimetres(inset) : ''] as const;
  });
  return present({
    ...Object.fromEntries(sides),
    columns: columns > USUAL_COLUMNS ? String(columns) : '',
    text_turned: isTextTurned ? 'true' : '',
    text_scale: textScale < LEAST_SCALE ? rounded(textScale, 2) : '',
  });
}

function growth({ grows, box: { x = 0, width = 0 } }: ShapeLook): Record<string, string | undefined> {
  if (!grows || grows === 'down') return { fits: grows && 'height' };
  return { fits: 'both', anchor_x: centimetres(grows === 'right' ? x : x + width / 2) };
}
