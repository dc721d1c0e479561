import type { Element } from '../../../src/kernel/index.js';
import { channelsOf } from '../../../src/toolkit/text/colours.js';
import { childElements, firstChild } from '../../../src/toolkit/tree/elements.js';
import { localName } from '../office/attributes.js';
import { hexColour } from '../office/measures.js';

/** By their names in the theme: `dk1`, `lt1`, `dk2`, `lt2`, `accent1` to `accent6`, `hlink` and `folHlink`. */
export function themeColours(theme: Element | undefined): Map<string, string> {
  const scheme = firstChild(theme, 'a:themeElements', 'a:clrScheme');
  const colours = new Map<string, string>();
  for (const slot of scheme ? childElements(scheme) : []) {
    const given = childElements(slot)[0]?.attributes;
    colours.set(localName(slot.name), hexColour(given?.lastClr ?? given?.val) ?? '#000000');
  }
  return colours;
}

export function themeFont(theme: Element | undefined, major: boolean): string | undefined {
  const font = major ? 'a:majorFont' : 'a:minorFont';
  return firstChild(theme, 'a:themeElements', 'a:fontScheme', font, 'a:latin')?.attributes.typeface;
}

/** `#rrggbb` with its HSL lightness multiplied by `scale` and then raised by `offset`, as themes shade a colour. */
export function relight(colour: string, scale: number, offset: number): string {
  const channels = channelsOf(colour);
  const before = (Math.max(...channels) + Math.min(...channels)) / 2;
  const after = Math.min(1, Math.max(0, before * scale + offset));
  const room = 1 - Math.abs(2 * before - 1);
  const spread = room === 0 ? 0 : (1 - Math.abs(2 * after - 1)) / room;
  const bytes = channels.map((channel) => Math.floor((after + (channel - before) * spread) * 255 + 0.5));
  return `#${bytes.map((byte) => Math.min(255, Math.max(0, byte)).toString(16).padStart(2, '0')).join('')}`;
}
