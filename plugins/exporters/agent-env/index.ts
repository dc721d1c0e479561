// Lays applications and tasks out as an agent-env bundle. docs/agent-env.md describes the result.
import { Refusal, type Exporter, type ExportRequest, type Json } from '../../../src/kernel/index.js';
import { preview } from '../../../src/toolkit/json-values.js';
import { envFiles } from './env-files.js';
import { readme } from './readme.js';
import { smokeSteps, taskSteps, verifierArtifact } from './task-steps.js';

export const agentEnvExporter: Exporter = {
  name: 'agent-env',
  files(request) {
    refuseUnsafeNames(request);
    const { applications, tasks } = request;
    const files = new Map<string, Buffer | string>([
      ['README.md', readme(request)],
      ['tasks/smoke.json', asJson(smokeSteps(applications.map(({ name }) => name)))],
    ]);
    for (const application of applications) {
      const { name } = application;
      for (const [path, content] of envFiles(application)) files.set(`envs/${name}/${path}`, content);
      const own = tasks.filter((one) => one.application === name).map(({ task }) => `"${task.name}"`);
      if (own.length > 0) files.set(`evals/${name}.toml`, `tasks = [${own.join(', ')}]\n`);
    }
    for (const exported of tasks) {
      files.set(`tasks/${exported.task.name}.json`, asJson(taskSteps(exported)));
      files.set(`artifacts/${verifierArtifact(exported)}/verify.py`, exported.verifier);
    }
    return files;
  },
};

function asJson(value: Json): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Names become paths, TOML and shell words as they stand. */
function refuseUnsafeNames({ applications, tasks }: ExportRequest): void {
  for (const names of [applications.map(({ name }) => name), ['smoke', ...tasks.map(({ task }) => task.name)]]) {
    const unsafe = names.find((name) => !/^[a-z0-9][a-z0-9-]*$/.test(name));
    if (unsafe !== undefined)
      throw new Refusal('bad_name', `The name ${preview(unsafe)} may hold only lowercase letters, digits and hyphens.`);
    const repeated = names.find((name, index) => names.indexOf(name) !== index);
    if (repeated) throw new Refusal('repeated_name', `The name "${repeated}" is taken in this bundle. Choose another.`);
  }
}
