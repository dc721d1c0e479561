import type { CaptureInspection, InspectedFile } from '../draft/report/inspection/inspect-capture.js';
import type { FileInspection } from '../draft/report/inspection/inspect-file.js';
import type { PointedValue } from '../draft/report/inspection/pointed-values.js';
import { preview } from '../toolkit/tree/json-values.js';
import { parsePointer } from '../toolkit/tree/pointers/index.js';
import type { Inspection } from '../workflows/inspect.js';
import { changeLines, firstOf } from './render-changes.js';
import { counted, printable } from './wording.js';

const MOST_OTHER_FILES = 15;

export function renderInspection(inspection: Inspection): string {
  return printable((inspection.kind === 'file' ? valueLines(inspection) : captureLines(inspection)).join('\n'));
}

function captureLines({ application, checkpoints, also, resaved, owned_paths, files }: CaptureInspection): string[] {
  const isMain = ({ role, changes = [] }: InspectedFile): boolean => role === 'document' || changes.length > 0;
  const others = files.filter((file) => !isMain(file)).map((file) => heading(file));
  return [
    [application.title, application.version].filter(Boolean).join(' '),
    `  checkpoints: ${checkpoints.join(', ')}`,
    ...(also + resaved > 0
      ? [`  further saves: ${counted(also, 'other solution')}, ${counted(resaved, 'plain resave')}`]
      : []),
    `  owned: ${owned_paths.join(', ') || 'nothing'}`,
    ...files.filter(isMain).flatMap((file) => ['', ...fileLines(file)]),
    ...(others.length > 0 ? ['', 'Other files:', ...indented(firstOf(others, MOST_OTHER_FILES))] : []),
    '',
    "Add --file PATH for a file's values and their pointers.",
  ];
}

function heading({ path, role, format, versions }: InspectedFile): string {
  return `${path} (${[role, format, counted(versions.length, 'version')].filter(Boolean).join(', ')})`;
}

function fileLines(file: InspectedFile): string[] {
  const { versions, view_error, changes = [] } = file;
  const versionLines = versions.map(({ checkpoint, sha256, size }) =>
    sha256 ? `${checkpoint}: ${size} bytes, ${sha256.slice(0, 12)}` : `${checkpoint}: deleted`,
  );
  const stepLines = changes.flatMap((change) => [
    `from ${change.from} to ${change.to}:`,
    ...indented(changeLines({ ...change, path: file.path, role: file.role, drafted: false })),
  ]);
  return [
    heading(file),
    ...indented([...versionLines, ...(view_error ? [`no view: ${view_error.cause}`] : []), ...stepLines]),
  ];
}

function valueLines({ file, format, view_name, profile, view_error, values, values_cut }: FileInspection): string[] {
  const title = `${file}: ${format}, ${view_name} view${profile ? `, under the rules of the profile ${profile}` : ''}`;
  if (view_error) return [title, `There is no view: ${view_error.cause}.`];
  return [
    title,
    ...values.map(valueLine),
    ...(values.length === 0 ? ['No values.'] : []),
    ...(values_cut ? ['There are more. Narrow them with --find TEXT, or raise --limit.'] : []),
    ...(view_name === 'content' ? ['A check with one of these pointers needs "view": "content".'] : []),
  ];
}

function valueLine({ pointer, kind, value, note }: PointedValue): string {
  const [, name] = kind === 'line' || kind === 'row' ? (parsePointer(pointer) ?? []) : [];
  if (pointer.startsWith('/lines/') && kind === 'line') return `line ${Number(name) + 1}: ${preview(value)}`;
  if (kind === 'row') return `${name}: ${preview(value)}`;
  return `${pointer} ${kind === 'text' ? 'has the text' : '='} ${preview(value)}${note ? ' (by position)' : ''}`;
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
