import type { Prompt } from './prompt.js';

const ANYWHERE = /\b(?:any|some)where\b|\bwherever\b|\bany (?:position|place|order|point|spot)\b/i;
const ORDINAL = '(?:first|second|third|fourth|fifth|sixth|last|final|top|bottom)';
const PINS = new RegExp(
  [
    String.raw`\b(?:after|before)\b(?! (?:that|sav|you|quit|clos|exit))`,
    String.raw`\b(?:between|following|preceding|append|prepend|alphabetical(?:ly)?|chronological(?:ly)?|next to)\b`,
    String.raw`\b${ORDINAL}\b(?![ -](?:name|page|aid|floor|class|week|month|year))`,
    String.raw`\b(?:at|to|on) the (?:very )?(?:end|start|beginning|front|back|head)\b(?! date)`,
    String.raw`\b(?:directly|immediately|right|just) (?:below|above|under|beneath|behind)\b`,
    String.raw`\bin (?:\w+ )?order\b(?! to)|\bas (?:slide|sheet|line|step|item|row|number) \d|\bposition \d`,
  ].join('|'),
  'i',
);

/** The prompt says that a new member's place is the solver's choice. */
export function freesPlace(prompt: Prompt): boolean {
  return (
    prompt.matches(ANYWHERE) || ['position', 'place', 'order', 'where', 'location'].some((word) => prompt.waives(word))
  );
}

/** The prompt says where in a sequence a new member goes. */
export function pinsPlace(prompt: Prompt): boolean {
  return !freesPlace(prompt) && prompt.matches(PINS);
}

/** "Under" and "above" pin a member, unless they are said of its section's heading. */
export function pinsLoosely(prompt: Prompt): boolean {
  return !freesPlace(prompt) && prompt.matches(/\b(?:below|above|under|beneath|underneath)\b/i);
}

/** The prompt speaks of which shape is drawn over which. */
export function speaksOfStacking(prompt: Prompt): boolean {
  return prompt.matches(/\b(?:in front|behind|on top of|to the (?:very )?(?:front|back)|topmost|z-order|stacking)\b/i);
}

export function speaksOfOrder(prompt: Prompt): boolean {
  return (
    speaksOfStacking(prompt) ||
    prompt.matches(PINS) ||
    prompt.matches(/\b(?:re-?order|order|sort|swap|move|raise|lower|reverse|above|below)/i)
  );
}

/** It asks for a copy of a member, not of the file. */
export function speaksOfCopy(prompt: Prompt): boolean {
  return prompt.matches(/\b(?<!(?:save|export) a )(?:copy|copies|duplicate|clone)\b/i);
}

/** It gives a distance from something else: "100 px to its right". */
export function speaksOfOffset(prompt: Prompt): boolean {
  return prompt.matches(
    /\d ?(?:px|mm|cm|pt|in|pixels|units)? (?:further |directly )?(?:to (?:the|its) )?(?:left|right|above|below|up|down|higher|lower|along|apart)\b/i,
  );
}
