// Lays applications and tasks out as an agent-env bundle. docs/agent-env.md describes the result.
import type { Exporter } from '../../../src/kernel/index.js';
import { asJson, filesUnder } from '../shared/files.js';
import { refuseUnsafeNames } from '../shared/names.js';
import { envFiles, problemsOf } from './env-files.js';
import { evalsOf } from './evals.js';
import { readme } from './readme.js';
import { smokeTasks, taskSteps, verifierArtifact } from './task-steps.js';

export const agentEnvExporter: Exporter = {
  name: 'agent-env',
  limitations: problemsOf,
  files(request) {
    const { applications, tasks } = request;
    const smoke = smokeTasks(request);
    refuseUnsafeNames(
      'application',
      applications.map(({ name }) => name),
    );
    refuseUnsafeNames('task', [...smoke.map(([name]) => name), ...tasks.map(({ task }) => task.name)]);
    const files = new Map<string, Buffer | string>([
      ['README.md', readme(request)],
      ...applications.flatMap((application) => filesUnder(`envs/${application.name}`, envFiles(application))),
    ]);
    for (const [name, steps] of smoke) files.set(`tasks/${name}.json`, asJson(steps));
    for (const [name, members] of evalsOf(request))
      files.set(`evals/${name}.toml`, `tasks = [${members.map((member) => `"${member}"`).join(', ')}]\n`);
    for (const exported of tasks) {
      for (const wording of exported.wordings)
        files.set(`tasks/${wording.name}.json`, asJson(taskSteps(exported, wording)));
      files.set(`artifacts/${verifierArtifact(exported)}/verify.py`, exported.verifier);
    }
    return files;
  },
};
