// {"kind": "file_text", "file": "Documents/note.txt", "contains": "Dear Ana,\nthank you"} holds across CRLF too.
import type { Check, CheckKind } from '../../src/kernel/index.js';
import { checkedView } from '../../src/toolkit/meaning/checks/checked-view.js';
import { rawCheckProblem } from '../../src/toolkit/meaning/checks/problems.js';
import { preview } from '../../src/toolkit/tree/json-values.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';

interface FileTextCheck extends Check {
  equals?: string;
  contains?: string;
}

export const fileText: CheckKind<FileTextCheck> = {
  name: 'file_text',
  fields: (zod) => ({ equals: zod.string().optional(), contains: zod.string().optional() }),
  problem(check) {
    if ((check.equals === undefined) === (check.contains === undefined))
      return 'it needs exactly one of equals and contains';
    if (check.contains !== undefined && withoutEnding(tidied(check.contains), '\n') === '')
      return 'its contains is blank, which every text holds; give the text to look for';
    return rawCheckProblem(check);
  },
  explain,
  async evaluate(check, { attempt }) {
    const { file, equals = '', contains } = check;
    const { verdict, reading } = await checkedView(check, attempt);
    if (verdict) return verdict;
    if (reading && reading.text === undefined) {
      const isCut = reading.shape === 'lines' && reading.view.truncated;
      return isCut
        ? undecided(`wanted the text of ${file}, but the view is truncated`)
        : failed(`wanted the text of ${file}, but it reads as ${reading.format}, which has none`);
    }
    const text = withoutEnding(tidied(reading?.text ?? ''), '\n');
    const miss = contains === undefined ? difference(text, withoutEnding(tidied(equals), '\n')) : lack(text, contains);
    if (miss === undefined) return passed(explain(check));
    return failed(reading ? `in ${file}, ${miss}` : `wanted text in ${file}, but the file does not exist`);
  },
};

function explain({ file, equals = '', contains }: FileTextCheck): string {
  return `the text of ${file} ${contains === undefined ? 'is' : 'holds'} ${preview(contains ?? equals)}`;
}

/** A pattern anchored at the end would take quadratic time on a long run of these characters. */
function withoutEnding(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function tidied(text: string): string {
  return text
    .split(/\r\n|\r|\n/)
    .map((line) => withoutEnding(line, ' \t'))
    .join('\n');
}

function lack(text: string, wanted: string): string | undefined {
  return `${text}\n`.includes(tidied(wanted))
    ? undefined
    : `wanted text that holds ${preview(wanted)}, found ${preview(text)}`;
}

function difference(text: string, wanted: string): string | undefined {
  if (text === wanted) return undefined;
  const [foundLines, wantedLines] = [text.split('\n'), wanted.split('\n')];
  let index = 0;
  while (foundLines[index] === wantedLines[index]) index++;
  const show = (line: string | undefined): string => (line === undefined ? 'the end of the text' : preview(line));
  return `wanted ${show(wantedLines[index])} at line ${index + 1}, found ${show(foundLines[index])}`;
}
