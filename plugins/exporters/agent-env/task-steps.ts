import type { ExportedTask, ExportRequest, JsonObject } from '../../../src/kernel/index.js';

export function verifierArtifact({ task }: ExportedTask): string {
  return `${task.name}-check`;
}

/** By task name. Each only starts an application, so it ends unscored. In a set, each gets a computer to itself. */
export function smokeTasks({ set, applications }: ExportRequest): [string, JsonObject[]][] {
  return applications.map(({ name }) => [
    set ? `smoke-${name}` : 'smoke',
    [{ id: 'deploy', type: 'deploy_env', env_id: name }],
  ]);
}

/** With no `depends_on`, each step runs after the ones before it. */
export function taskSteps(exported: ExportedTask, prompt: string): JsonObject[] {
  const { task, application: env_id } = exported;
  return [
    { id: 'deploy', type: 'deploy_env', env_id },
    { id: 'agent', type: 'deploy_agent', env_ids: [env_id] },
    { id: 'skills', type: 'add_skills', env_ids: [env_id] },
    { id: 'record', type: 'start_computer_recording', env_id, name: task.name },
    { id: 'prompt', type: 'prompt_agent', prompt },
    {
      id: 'check',
      type: 'env_outcome_verifier',
      env_id,
      file_artifact_id: verifierArtifact(exported),
      verifier_id: task.name,
      score_aggregator: task.parts ? 'weighted_average' : 'all_pass',
    },
    { id: 'stop-recording', type: 'end_computer_recording', name: task.name },
  ];
}
