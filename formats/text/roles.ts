import type { ContentRule } from '../../src/kernel/index.js';

const LINE = 'text/line';

/** How people structure plain text, in Markdown and its like. */
export const LINE_ROLES: ContentRule[] = [
  { rule: 'role', at: LINE, is: 'line' },
  { rule: 'role', at: LINE, is: 'list_item', text: /^\s*(?:[-*+•–]|\[.\]|\d+[.)]) /.source },
  { rule: 'role', at: LINE, is: 'numbered_item', text: /^\s*\d+[.)] /.source },
  {
    rule: 'role',
    at: LINE,
    is: 'heading',
    text: /^(?:#+ |#!|=+ |\[[^\]]{2,}\]$|[=~-]{3,}$|\|[ :|]*-[ :|-]*$)|:$/.source,
  },
  { rule: 'role', at: LINE, is: 'table_line', text: /^\|/.source },
];
