import type { Draft, DraftFile, DraftNote } from '../draft/draft.js';
import { explainCheck } from '../grade/evaluate-checks.js';
import type { Check, Registry } from '../kernel/index.js';
import { remembered } from '../toolkit/remembering.js';
import type { DescribeOptions } from '../workflows/describe.js';
import { briefly, changeLines, contentChangeLines, firstOf } from './render-changes.js';
import { counted, printable } from './wording.js';

const MOST_LISTED = 5;

export function renderDraft(registry: Registry, draft: Draft, options: DescribeOptions): string {
  const { application, checkpoints, files, task, guards, notes } = draft;
  const drafted = files.filter((file) => file.drafted);
  const explain = (check: Check): string => `${check.id}: ${inPlainWords(registry, check, drafted)}`;
  const others = files
    .filter((file) => !file.drafted)
    .map(
      ({ path, change }) =>
        `${path} (${change.kind === 'created' || change.kind === 'deleted' ? change.kind : 'changed'})`,
    );
  const paragraphs = [
    [`${application.title}, from the checkpoint "${checkpoints.baseline}" to "${checkpoints.final}".`],
    ...drafted.map((file) => fileLines(draft, file)),
    section('Other files, which no check reads:', firstOf(others, MOST_LISTED)),
    section('Checks (was the edit made?):', task.checks.map(explain)),
    ...(task.parts ?? []).map(({ name, checks }) => section(`Part ${name}:`, checks.map(explain))),
    section('Guards (was all else left alone?):', guards.map(explain)),
    section('Notes:', notes.flatMap(noteLines)),
    [nextStep(draft, options)],
  ];
  return printable(paragraphs.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n'));
}

/** The task file has the pointers. A person gets the names in them, and the file only where there are several. */
function inPlainWords(registry: Registry, check: Check, drafted: DraftFile[]): string {
  const { pointer, file } = check;
  const whole = explainCheck(registry, check);
  const plain = typeof pointer === 'string' ? whole.replace(pointer, () => briefly(pointer)) : whole;
  return drafted.length === 1 && drafted[0]?.path === file ? plain.replace(`in ${file}, `, '') : plain;
}

function freedomLines(free: NonNullable<Draft['free']>): string[] {
  const byReason = new Map<string, Set<string>>();
  for (const { what, reason } of free) remembered(byReason, reason, () => new Set<string>()).add(what);
  return [...byReason].flatMap(([reason, things]) =>
    things.size === 1
      ? [`${[...things].join()}: ${reason}`]
      : section(`Since ${reason}:`, firstOf([...things], MOST_LISTED)),
  );
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];
}

function fileLines({ content_changes = [], free = [], view }: Draft, file: DraftFile): string[] {
  const here = <Item extends { file: string }>(items: Item[]): Item[] =>
    items.filter((item) => item.file === file.path);
  const content = contentChangeLines(here(content_changes));
  const noise = (file.noise ?? []).map(
    ({ count, examples, reason }) => `${counted(count, 'value')} (${examples.join(', ')}): ${reason}`,
  );
  return section(file.path, [
    ...section('Changed:', view === 'content' && content.length > 0 ? content : changeLines(file)),
    ...section('Set aside as noise:', noise),
    ...section('Left free:', freedomLines(here(free))),
  ]);
}

function noteLines({ message, files = [], more, pointers = [] }: DraftNote): string[] {
  const details = [
    ...files.map(({ path, role }) => `${path} (${role})`),
    ...(more ? [`and ${more} more`] : []),
    ...pointers.map(briefly),
  ];
  return [`- ${message}`, ...details.map((detail) => `    ${detail}`)];
}

function nextStep({ task }: Draft, options: DescribeOptions): string {
  const { capture, writeTask, prompt, seedCheckpoint, endCheckpoint, noProfiles } = options;
  const flags = [
    seedCheckpoint && ` --seed-checkpoint ${seedCheckpoint}`,
    endCheckpoint && ` --end-checkpoint ${endCheckpoint}`,
    noProfiles && ' --no-profiles',
  ].filter(Boolean);
  if (task.checks.length === 0 && !task.parts)
    return `No check could be drafted. \`rea inspect ${capture}\` shows the files, for checks of your own.`;
  if (writeTask === undefined)
    return `Next: add ${prompt ? '' : '--prompt "what the user asks for" and '}--write-task task.json, to get a task to edit and export.`;
  const edit = prompt ? 'Name the task and read its checks' : 'Name the task, write its prompt and read its checks';
  return `Wrote ${writeTask}. ${edit}, then: rea export ${capture} bundle --task ${writeTask}${flags.join('')}`;
}
