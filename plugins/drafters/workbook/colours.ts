import type { Prompt } from '../../../src/kernel/index.js';
import { ANY } from '../../../src/toolkit/sheets/wanted-look.js';

/** A colour's name where the prompt gives only that, `any` where it leaves the colour open, and else the colour itself. */
export function wantedColour(colour: string, prompt: Prompt): string {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const isNumbered = channels.every((channel) => prompt.quantities.some(({ value }) => value === channel));
  if (isNumbered || prompt.holds(colour)) return colour;
  const isOpen =
    prompt.isRead && prompt.colours.length === 0 && prompt.knows('same look') && !prompt.asksFor('same look');
  return prompt.looseShade(colour) ?? (isOpen ? ANY : colour);
}
