// Users' text stays text in a generated page: none of it becomes a heading, a link or HTML.

/** For running text, a heading or a list item. */
export function markdownText(text: string): string {
  return text.replace(/[\r\n]+/g, ' ').replace(/[\\`*_[\]<>#|&~$!]/g, '\\$&');
}

/** The text exactly, behind a fence that nothing in it can close. */
export function markdownBlock(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
