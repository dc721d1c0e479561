import type { ExportedTask, ExportRequest, JsonObject, Wording } from '../../../src/kernel/index.js';
import { promptWith } from '../shared/replies.js';

/** The computer has no terminal or editor, and the verifier is shown the agent's reply. */
const FINAL_REPLY = {
  ask: 'begin your final reply with "CLARIFY:" and your question',
  decline: 'begin your final reply with "STOP:" and the reason',
};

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
export function taskSteps(exported: ExportedTask, wording: Wording): JsonObject[] {
  const { task, application: env_id } = exported;
  const verifier = { type: 'env_outcome_verifier', env_id, file_artifact_id: verifierArtifact(exported) };
  // Before any prompt the verifier only tries the host, so a missing Node is found before the agent costs anything.
  const rehearsal = { id: 'ready', ...verifier, verifier_id: 'ready-to-grade', score_aggregator: 'any_pass' };
  return [
    { id: 'deploy', type: 'deploy_env', env_id },
    ...(exported.needsNode ? [rehearsal] : []),
    { id: 'agent', type: 'deploy_agent', env_ids: [env_id] },
    { id: 'skills', type: 'add_skills', env_ids: [env_id] },
    { id: 'record', type: 'start_computer_recording', env_id, name: task.name },
    { id: 'prompt', type: 'prompt_agent', prompt: promptWith(FINAL_REPLY, wording) },
    {
      id: 'check',
      ...verifier,
      verifier_id: task.name,
      score_aggregator: task.parts ? 'weighted_average' : 'all_pass',
    },
    { id: 'stop-recording', type: 'end_computer_recording', name: task.name },
  ];
}
