import type { ExportedApplication, ExportedTask, JsonObject, Wording } from '../../../src/kernel/index.js';
import { desktopFiles, INSTALL_SCRIPT, programsOf } from '../shared/desktop-files.js';
import { packagedFiles, type Files } from '../shared/files.js';
import { installArguments, installationOn, SCRIPT_PACKAGES } from '../shared/installation.js';
import { promptWith } from '../shared/replies.js';

export const SYSTEM = 'ubuntu-22.04';
const IN_GUEST = '/tmp/rea-task';
const STATE = `${IN_GUEST}/state.json`;
/** OSWorld has no way to ask, but its desktop has a terminal and an editor. */
const FILE_OR_FAIL = {
  ask: 'write "CLARIFY:" and your question to the file agent-reply.txt in the home folder',
  decline: 'answer FAIL',
};
/** set-up.sh ends with 75 while it is still at work. No other status may repeat it, since OSWorld would never give up. */
const UNTIL_SET_UP = `sh ${IN_GUEST}/set-up.sh "$@"; [ $? != 75 ]`;

/** The folder `applications/NAME`, which the guest gets. */
export function guestFiles(application: ExportedApplication): Files {
  return [...packagedFiles(['plugins/exporters/osworld/set-up.sh', INSTALL_SCRIPT]), ...desktopFiles(application)];
}

export function verifierFile({ task }: ExportedTask): string {
  return `verifiers/${task.name}/verify.py`;
}

export function taskFile(
  exported: ExportedTask,
  wording: Wording,
  application: ExportedApplication,
  pressSave: boolean,
): JsonObject {
  const paths = guestFiles(application).map(([path]) => path);
  const upload = (chosen: string[]): JsonObject[] => [
    step('execute', { command: ['rm', '-rf', IN_GUEST] }),
    step('upload_file', {
      files: chosen.map((path) => ({
        local_path: `applications/${application.name}/${path}`,
        path: `${IN_GUEST}/${path}`,
      })),
    }),
  ];
  const install = installArguments(installationOn(SYSTEM, application, SCRIPT_PACKAGES));
  const setUp = step('execute', {
    command: ['sh', '-c', UNTIL_SET_UP, 'sh', '{CLIENT_PASSWORD}', ...install],
    until: { returncode: 0 },
    stdout: 'rea-set-up.txt',
  });
  return {
    id: wording.name,
    instruction: promptWith(FILE_OR_FAIL, wording),
    source: 'rea',
    related_apps: [application.name],
    proxy: false,
    config: [...upload(paths), setUp],
    evaluator: {
      func: exported.task.expected_outcome === 'stop' ? 'infeasible' : 'rea_score',
      postconfig: [
        ...(pressSave ? saveSteps(application) : []),
        // The agent may have changed the scripts.
        ...upload(paths.filter((path) => !path.startsWith('seed/'))),
        step('execute', { command: ['python3', `${IN_GUEST}/desktop.py`, 'collect', STATE] }),
      ],
      result: { type: 'vm_file', path: STATE, dest: 'rea-state.json' },
      options: { verifier: verifierFile(exported) },
    },
  };
}

function saveSteps(application: ExportedApplication): JsonObject[] {
  return programsOf(application).flatMap(({ windowClass }) => [
    ...(windowClass ? [step('activate_window', { window_name: windowClass, by_class: true })] : []),
    step('sleep', { seconds: 0.5 }),
    step('execute', { command: ['python', '-c', "import pyautogui; pyautogui.hotkey('ctrl', 's')"] }),
    step('sleep', { seconds: 0.5 }),
  ]);
}

function step(type: string, parameters: JsonObject): JsonObject {
  return { type, parameters };
}
