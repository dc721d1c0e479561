import type { ExportedTask, JsonObject } from '../../../src/kernel/index.js';

export function verifierArtifact({ task }: ExportedTask): string {
  return `${task.name}-check`;
}

/** Only starts the applications, so it ends unscored. */
export function smokeSteps(applications: string[]): JsonObject[] {
  const idOf = (name: string): string => (applications.length > 1 ? `deploy-${name}` : 'deploy');
  return applications.map((name) => ({ id: idOf(name), type: 'deploy_env', env_id: name }));
}

/** With no `depends_on`, each step runs after the ones before it. */
export function taskSteps(exported: ExportedTask): JsonObject[] {
  const { task, application: env_id } = exported;
  return [
    { id: 'deploy', type: 'deploy_env', env_id },
    { id: 'agent', type: 'deploy_agent', env_ids: [env_id] },
    { id: 'skills', type: 'add_skills', env_ids: [env_id] },
    { id: 'record', type: 'start_computer_recording', env_id, name: task.name },
    { id: 'prompt', type: 'prompt_agent', prompt: task.prompt },
    {
      id: 'check',
      type: 'env_outcome_verifier',
      env_id,
      file_artifact_id: verifierArtifact(exported),
      verifier_id: task.name,
      score_aggregator: 'all_pass',
    },
    { id: 'stop-recording', type: 'end_computer_recording', name: task.name },
  ];
}
