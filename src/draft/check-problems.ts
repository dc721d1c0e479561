import { isHomePath } from '../storage/home-paths.js';
import type { CaptureRecording } from '../capture/open-recording.js';
import { isOwned } from '../capture/owned-paths.js';
import { kindOf } from '../grade/evaluate-checks.js';
import type { Check, Prompt, Registry } from '../kernel/index.js';
import { preview } from '../toolkit/tree/json-values.js';
import { nearestName } from '../toolkit/text/nearest-name.js';
import { parsePointer } from '../toolkit/tree/pointers/index.js';
import { stringsIn, unstatedDateTimes } from '../toolkit/text/refused-values.js';
import { nestedLabel, type Problem } from './problems.js';
import { DCONF_DATABASE } from '../toolkit/settings/dconf/database.js';

interface Scrutiny {
  /** The check's own fields, without the checks inside it. */
  check: Check;
  recording: CaptureRecording;
  prompt: Prompt;
}
type Finding = Problem | undefined;

/** Fields that say where to look, not what to find there. */
const PLACES = ['id', 'kind', 'file', 'view', 'pointer', 'table', 'except', 'after', 'before'];

const REFUSALS = [misspeltFile, unownedFile, namesHost, stampedTime, pointerIntoText];

/** Why a well-formed check, or one inside it, can't be exported with this capture. */
export async function checkProblems(
  registry: Registry,
  { check, recording, prompt }: Scrutiny,
  label: string,
): Promise<Problem[]> {
  const nested = kindOf(registry, check).nested?.(check) ?? [];
  const own = nested.length > 0 ? (without(check, ['checks']) as Check) : check;
  for (const refusal of 'file' in own ? REFUSALS : []) {
    const found = await refusal({ check: own, recording, prompt });
    if (found) return [{ code: found.code, message: `${label}: ${found.message}` }];
  }
  const inner = nested.map((one, index) =>
    checkProblems(registry, { check: one, recording, prompt }, nestedLabel(label, index)),
  );
  return (await Promise.all(inner)).flat();
}

function misspeltFile({ check: { file } }: Scrutiny): Finding {
  if (isHomePath(file) && !file.startsWith('~/')) return undefined;
  return {
    code: 'bad_file_path',
    message: `its file ${preview(file)} should be a path under the home with no leading or trailing slash, "~", "." or "..", such as Documents/todo.txt.`,
  };
}

function unownedFile({ check: { file }, recording }: Scrutiny): Finding {
  if (isOwned(recording.ownedPaths, file) || (file === DCONF_DATABASE && recording.dconfFolders?.length))
    return undefined;
  const files = recording.demonstration.list('');
  const like = nearestName(file, files) ?? files.find((known) => known.endsWith(`/${file}`));
  const advice = like ? `Did you mean ${like}?` : 'Name it with --document or --state-path when you make the capture.';
  return {
    code: 'unowned_file',
    message: `its file ${preview(file)} is outside the owned paths (${recording.ownedPaths.join(', ') || 'there are none'}). ${advice}`,
  };
}

function namesHost({ check, recording }: Scrutiny): Finding {
  const segments = typeof check.pointer === 'string' ? (parsePointer(check.pointer) ?? []) : [];
  for (const text of [...valuesOf(check), ...segments.filter((segment) => segment.startsWith('['))]) {
    const named = recording.traces.namedIn(text);
    if (!named) continue;
    return {
      code: 'names_host',
      message: `${preview(text)} names ${named}, which the export removes and no attempt will have. Check something else.`,
    };
  }
  return undefined;
}

/** A time within a longer text is no stamp when the seed holds it already, as a line of a log may. */
async function stampedTime({ check, recording, prompt }: Scrutiny): Promise<Finding> {
  for (const text of valuesOf(check)) {
    for (const time of unstatedDateTimes(text, prompt)) {
      if (time !== text.trim() && (await seedHolds(recording, check.file, time))) continue;
      return {
        code: 'timestamp_value',
        message: `${preview(time)} looks like a date and time that the application stamps as it saves. Check something else or, if the user enters it, state it in the prompt.`,
      };
    }
  }
  return undefined;
}

async function seedHolds({ seed }: CaptureRecording, file: string, text: string): Promise<boolean> {
  const result = (await seed.read(file))?.result;
  return result?.shape !== undefined && stringsIn(result.view).some((held) => held.includes(text));
}

async function pointerIntoText({ check, recording }: Scrutiny): Promise<Finding> {
  const readsContent = check.view === 'content' || check.kind === 'matches_demonstration';
  if (check.pointer === undefined || readsContent) return undefined;
  for (const [when, state] of [
    ['at the seed', recording.seed] as const,
    ['at the end', recording.demonstration] as const,
  ]) {
    if ((await state.read(check.file))?.result.shape !== 'lines') continue;
    return {
      code: 'pointer_into_text',
      message: `its pointer goes into ${check.file}, which is plain text ${when}. Use lines_present, line_count or file_text.`,
    };
  }
  return undefined;
}

/** The strings that a check wants to find, or not to find. */
export function valuesOf(check: Check): string[] {
  return stringsIn(Object.values(without(check, PLACES)));
}

function without(check: Check, fields: string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(check).filter(([field]) => !fields.includes(field)));
}
