import type { CaptureResult } from '../workflows/capture.js';
import type { ImportResult } from '../workflows/import.js';
import { counted } from './wording.js';

const LISTED = 10;

type Summary = Pick<
  ImportResult,
  'capture' | 'application' | 'other_applications' | 'changed' | 'owned_paths' | 'resaved'
>;

export function renderCapture(result: CaptureResult): string {
  const titles = {
    application: result.application.title,
    other_applications: result.other_applications?.map(({ title }) => title),
  };
  const input =
    result.input_steps > 0 ? [`  input: ${counted(result.input_steps, 'step')}, with all that was typed`] : [];
  return renderImport({ ...result, ...titles }, input);
}

export function renderImport(summary: Summary, further: string[] = []): string {
  const { capture, application, other_applications = [], changed, owned_paths, resaved } = summary;
  const byRole = [...changed].sort((a, b) => Number(b.role === 'document') - Number(a.role === 'document'));
  return [
    `Wrote the capture ${capture} for ${[application, ...other_applications].join(' and ')}.`,
    ...byRole.slice(0, LISTED).map(({ path, role }) => `  changed: ${path} (${role})`),
    ...(changed.length > LISTED ? [`  and ${changed.length - LISTED} more`] : []),
    `  owned: ${owned_paths.join(', ') || 'nothing'}`,
    ...(resaved > 0 ? [`  noise: known from ${counted(resaved, 'save')} with no edit`] : []),
    ...further,
    `Next: rea describe ${capture} --prompt "what the user asks for"`,
  ].join('\n');
}
