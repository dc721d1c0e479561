import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ReaError, type AppProfile } from '../../kernel/index.js';
import { withStaging } from '../../storage/whole-folder.js';
import { matchesAnyWildcard } from '../../toolkit/text/wildcards.js';
import { describeEnding, ProcessFamily } from '../process-family.js';
import { findProgram, missingProgram, requireTools } from '../programs.js';
import { waitFor } from '../waiting.js';

/** A document to draw. Only the ending of its name counts. */
export interface Drawable {
  name: string;
  bytes: Buffer;
}

export interface DrawOptions {
  /** For an application that draws a PDF. */
  dotsPerInch?: number;
  mostPages?: number;
}

/** A PNG for each page. None where the application would not open the document. */
export type Pages = Buffer[];

const TO_START_MS = 120_000;
const FOR_A_DOCUMENT_MS = 20_000;

/** Whether the profile says how its application draws a document of that name. */
export function canDraw(profile: AppProfile | undefined, name: string): profile is AppProfile {
  const files = profile?.render?.files;
  return files !== undefined && matchesAnyWildcard(files, path.basename(name).toLowerCase());
}

/** Has the application draw each document, with no window and in a home of its own. It starts once where it can. */
export async function drawDocuments(
  profile: AppProfile,
  documents: readonly Drawable[],
  { dotsPerInch = 60, mostPages = 20 }: DrawOptions = {},
): Promise<Pages[]> {
  const [program, ...words] = profile.render?.command ?? [];
  if (!program) throw new ReaError('cannot_render', `The profile of ${profile.title} has no "render". Add one.`);
  if (!findProgram(program)) throw missingProgram([program], profile.install.packages);
  if (documents.length === 0) return [];
  return withStaging(os.tmpdir(), async (folder) => {
    const files = documents.map(({ name }, index) => `d${index}${path.extname(name).replace(/[^\w.]/g, '')}`);
    documents.forEach(({ bytes }, index) => fs.writeFileSync(path.join(folder, files[index]!), bytes));
    const filled = (batch: string[]): string[] =>
      words.flatMap((word) =>
        word === '{files}'
          ? batch
          : word.replaceAll('{file}', batch[0]!).replaceAll('{name}', path.parse(batch[0]!).name),
      );
    for (const batch of words.includes('{files}') ? [files] : files.map((file) => [file]))
      await run([program, ...filled(batch)], folder, batch.length);
    const drawn: Pages[] = [];
    for (const file of files) drawn.push(await pagesOf(path.parse(file).name, folder, dotsPerInch, mostPages));
    return drawn;
  });
}

/** An application may well fail on a broken document, so what counts is what it wrote, and not how it ended. */
async function run(command: string[], folder: string, documents: number): Promise<void> {
  const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, LANG: 'C.UTF-8', GSETTINGS_BACKEND: 'memory' };
  const family = new ProcessFamily(command, { cwd: folder, env });
  const limit = TO_START_MS + documents * FOR_A_DOCUMENT_MS;
  await waitFor(() => family.ending, limit);
  const { ending } = family;
  await family.stop();
  if (ending && !ending.signal) return;
  const cause = ending ? describeEnding(ending) : `took more than ${limit / 1000} seconds`;
  throw new ReaError('render_failed', `${command[0]} ${cause} as it drew the documents.${family.lastWords()}`);
}

async function pagesOf(name: string, folder: string, dotsPerInch: number, mostPages: number): Promise<Pages> {
  if (fs.existsSync(path.join(folder, `${name}.pdf`))) {
    requireTools(['pdftoppm']);
    await run(['pdftoppm', '-png', '-r', String(dotsPerInch), '-l', String(mostPages), `${name}.pdf`, name], folder, 1);
  }
  return fs
    .readdirSync(folder)
    .filter((file) => new RegExp(`^${name}(?:-\\d+)?\\.png$`).test(file))
    .sort()
    .map((file) => fs.readFileSync(path.join(folder, file)));
}
