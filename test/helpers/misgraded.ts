import fs from 'node:fs';
import path from 'node:path';
import { gradeCase } from '../../src/workflows/shared/grade-case.js';
import { environment, newPath } from './workbench.js';

type Content = Buffer | string;

/** What the unedited draft of one file's edit, by default with no profile, grades otherwise than labelled. */
export async function misgraded(
  file: string,
  prompt: string,
  saves: { seed: Content; end: Content; right: Content[]; wrong: Content[] },
  app = 'unknown',
): Promise<string[]> {
  const folder = newPath();
  const homeOf = (name: string, content: Content): string => {
    fs.mkdirSync(path.dirname(path.join(folder, name, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, name, file), content);
    return path.join(folder, name);
  };
  const states = (['right', 'wrong'] as const).flatMap((label) =>
    saves[label].map((content, index) => {
      const name = `${label}-${index}`;
      return { name, home: homeOf(name, content), right: label === 'right' };
    }),
  );
  const [seed, end] = [homeOf('seed', saves.seed), homeOf('end', saves.end)];
  const recorded = { name: 'case', app, prompt, documents: [file], seed, end, states };
  const graded = await gradeCase(environment, recorded, {});
  if (graded.error) return [graded.error];
  return graded.states
    .filter(({ right, passed }) => right !== passed)
    .map(({ name, reason }) => `${name}: ${reason ?? 'accepted'}`);
}
