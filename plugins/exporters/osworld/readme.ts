import type { ExportRequest } from '../../../src/kernel/index.js';
import { markdownBlock, markdownText } from '../../../src/toolkit/text/markdown.js';
import { asPage, hostNeeds, KEEPING, problemsSection, splitsOf, taskSection, taskTable } from '../shared/pages.js';
import { verifierFile } from './task-file.js';

const SAVES =
  "These tasks press Ctrl+S for the agent before they are graded, as most of OSWorld's office tasks do. " +
  'An agent that edits and never saves passes, so the rate is higher than in other runners. ' +
  'An edit that the agent left unsaved on purpose is saved too, and can fail a guard.';
const DOES_NOT_SAVE =
  "The agent must save. Most of OSWorld's own office tasks press Ctrl+S for it, so an agent that is used to those " +
  'scores lower here. For a rate that compares with theirs, collect the set again with `--press-save`.';

export function readme(request: ExportRequest, problems: string[]): string {
  const { set = 'Tasks', tasks, pressSave } = request;
  const commands = splitsOf(request).map(
    (split) =>
      `python "$SET/rea_osworld.py" run.py --test_config_base_dir "$SET" --test_all_meta_path "$SET/splits/${split}.json" --model MODEL`,
  );
  return asPage([
    `# ${markdownText(set)}`,
    'Desktop tasks for a computer-use agent in OSWorld, exported by rea.',
    taskTable(request),
    ...problemsSection(problems),
    hostNeeds(request, 'Without Node, set-up fails before the agent starts.'),
    '## Running it',
    "Run the commands from OSWorld's folder, with `SET` as the full path of this one. rea_osworld.py adds rea's metric, " +
      "and then starts the script that you name, with OSWorld's own arguments. test_all.json lists every split at once.",
    markdownBlock(commands.join('\n'), 'sh'),
    'Set-up installs the packages that the guest lacks, which needs a network and the right `--client_password`.',
    '## Solve rate',
    'A task is solved when its result.txt holds 1. An agent that runs out of steps is graded on what it left: count it. ' +
      'A task with no result.txt broke in set-up or in grading: repeat it.',
    pressSave ? SAVES : DOES_NOT_SAVE,
    KEEPING,
    ...tasks.flatMap((one) => taskSection(one, verifierFile(one))),
  ]);
}
