import type { Element } from '../../../src/kernel/index.js';
import { channelsOf } from '../../../src/toolkit/text/colours.js';
import { childElements } from '../../../src/toolkit/tree/elements.js';
import { attributesAt, lookUp, membersOf } from '../office/attributes.js';
import { hexColour, share } from '../office/measures.js';
import { relight, themeColours } from './theme.js';

/** Colours by the names that drawings use, such as `accent1` and `tx1`. */
export type Palette = Map<string, string>;

const USUAL_MAP = { bg1: 'lt1', tx1: 'dk1', bg2: 'lt2', tx2: 'dk2' };
const PRESETS: Record<string, string> = { black: '#000000', white: '#ffffff', red: '#ff0000', blue: '#0000ff' };
/** Shades and tints mix light, not the values that stand for it. */
const GAMMA = 2.3;
/** As LibreOffice rounds a mixed colour when it writes it out. */
const ROUNDED_DOWN = 0.001;

export function paletteOf(theme: Element | undefined, map: Record<string, string> = {}): Palette {
  const colours = themeColours(theme);
  const palette = new Map(colours);
  for (const [name, slot] of Object.entries({ ...USUAL_MAP, ...map }))
    palette.set(name, colours.get(slot) ?? '#000000');
  return palette;
}

/** The colour that `holder` holds, as `#rrggbb`. */
export function drawingColour(holder: Element | undefined, palette: Palette): string | undefined {
  const given = membersOf(holder).find(({ name }) => name.endsWith('Clr'));
  if (!given) return undefined;
  const { val = '', lastClr } = given.attributes;
  const base = hexColour(lastClr ?? val) ?? palette.get(val) ?? lookUp(PRESETS, val) ?? '#000000';
  const changes = childElements(given);
  const amount = (tag: string): number | undefined => {
    const change = changes.find(({ name }) => name === tag);
    return change && Math.max(share(change.attributes.val) ?? 0, 0);
  };
  const lit = relight(base, amount('a:lumMod') ?? 1, amount('a:lumOff') ?? 0);
  return saturated(mixed(lit, amount('a:shade') ?? 1, amount('a:tint') ?? 1), amount('a:satMod') ?? 1);
}

/** How opaque the colour in `holder` is, from 0 to 1. */
export function drawingOpacity(holder: Element | undefined): number | undefined {
  const given = membersOf(holder).find(({ name }) => name.endsWith('Clr'));
  return given && (share(attributesAt(given, 'a:alpha').val) ?? 1);
}

export function mixed(colour: string, shade: number, tint: number): string {
  if (shade === 1 && tint === 1) return colour;
  const light = channelsOf(colour).map((channel) => 1 - (1 - channel ** GAMMA * shade) * tint);
  return colourOf(
    light.map((channel) => Math.max(channel, 0) ** (1 / GAMMA)),
    ROUNDED_DOWN,
  );
}

function saturated(colour: string, scale: number): string {
  const channels = channelsOf(colour);
  const [most, least] = [Math.max(...channels), Math.min(...channels)];
  if (scale === 1 || most === least) return colour;
  const lightness = (most + least) / 2;
  const spread = Math.min(scale, (1 - Math.abs(2 * lightness - 1)) / (most - least));
  return colourOf(channels.map((channel) => lightness + (channel - lightness) * spread));
}

function colourOf(channels: number[], bias = 0.5): string {
  const bytes = channels.map((channel) => Math.min(255, Math.max(0, Math.floor(channel * 255 + bias))));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
