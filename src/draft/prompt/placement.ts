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

const STACKING = /\b(?:in front|behind|on top of|to the (?:very )?(?:front|back)|topmost|z-order|stacking)\b/i;

export const PLACEMENT = new Map(
  Object.entries({
    anywhere: ANYWHERE,
    'place in a sequence': PINS,
    stacking: STACKING,
    reordering: new RegExp(
      `${STACKING.source}|${PINS.source}|\\b(?:re-?order|order|sort|swap|move|raise|lower|reverse|above|below)`,
      'i',
    ),
    'copy of a member': /\b(?<!(?:save|export) a )(?:copy|copies|duplicate|clone)\b/i,
    offset:
      /\d ?(?:px|mm|cm|pt|in|pixels|units)? (?:further |directly )?(?:to (?:the|its) )?(?:left|right|above|below|up|down|higher|lower|along|apart)\b/i,
    below: /\b(?:below|under|beneath|underneath)\b/i,
    'anywhere after': /where (?:after|below|between)/i,
    'anywhere before': /where (?:before|above|between)/i,
    'anywhere on the page':
      /\b(?:any|some)where(?: (?:on|in) (?:the|that|this|its) (?:\w+ )?(?:page|canvas|slide|drawing|document|layer|poster|picture|image)\b|\s*[.,;)]|$)/i,
    'exact place':
      /\b(?:directly|immediately|just|right) (?:in front|behind|above|below|after|before)|\bto the (?:very )?(?:front|back|top|bottom)|\b(?:topmost|first|last)\b/i,
  }),
);
