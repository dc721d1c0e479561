import { expect } from 'chai';
import { agentEnvExporter } from '../../../plugins/exporters/agent-env/index.js';
import { createEnvironment } from '../../../src/composition-root.js';
import { formatRuleBook } from '../../../src/grade/documents/decode-content.js';
import { HomeDocuments } from '../../../src/grade/documents/home-documents.js';
import { memoryHome } from '../../../src/grade/documents/memory-home.js';
import { DEFAULT_LIMITS, type ExportedApplication, type ExportedTask } from '../../../src/kernel/index.js';
import { wordingsOf } from '../../../src/bundle/tasks/wordings.js';
import { buildVerifier } from '../../../src/bundle/verifier/build-verifier.js';

const PROMPT = 'Add "milk" $(id) \\n\n```\n# <b>not a heading</b>';
const APPLICATION: ExportedApplication = {
  name: 'editor',
  title: 'An "editor" <b>',
  packages: ['coreutils'],
  command: ['tail', '-F', "{home}/Documents/it's $(id).txt"],
  environment: { NOTE: 'a b' },
  ownedPaths: ['Documents', 'Documents/empty'],
  seedFiles: new Map([['Documents/todo.txt', Buffer.from('eggs\n')]]),
  emptyFolders: ['Documents/empty'],
  dconfKeys: {},
  limits: { ...DEFAULT_LIMITS, file_bytes: 100, archive_bytes: 150 },
};

async function exportedTask(): Promise<ExportedTask> {
  const environment = await createEnvironment();
  const checks = [{ id: 'milk', kind: 'lines_present', file: 'Documents/todo.txt', lines: ['milk'] }];
  const task = { name: 'add-milk', prompt: PROMPT, checks };
  const empty = new HomeDocuments(environment, memoryHome({}));
  const baselines = { seed: empty, demonstration: empty };
  const options = { task, baselines, rules: formatRuleBook(environment.registry), application: 'editor' };
  const explanations = [{ id: 'milk', guard: false, text: 'has [a](link)\n# x' }];
  const solution = { files: new Map(), emptyFolders: [] };
  return {
    task,
    application: 'editor',
    split: 'train',
    wordings: wordingsOf(task),
    solution,
    explanations,
    verifier: await buildVerifier(environment, options),
  };
}

describe('the agent-env exporter', () => {
  let task: ExportedTask;
  let files: Map<string, Buffer | string>;
  before(async () => {
    task = await exportedTask();
    files = agentEnvExporter.files({ applications: [APPLICATION], tasks: [task] });
  });
  const json = (file: string) => JSON.parse(String(files.get(file)));

  it('gives the env nothing of the task', () => {
    const alone = agentEnvExporter.files({ applications: [APPLICATION], tasks: [] });
    const env = (all: typeof files) => [...all].filter(([file]) => file.startsWith('envs/'));
    expect(env(files)).to.deep.equal(env(alone));
    expect([...files.keys()].filter((file) => !alone.has(file))).to.have.members([
      'evals/editor.toml',
      'tasks/add-milk.json',
      'artifacts/add-milk-check/verify.py',
    ]);
  });

  it("keeps users' text as text", () => {
    expect(json('tasks/add-milk.json')).to.deep.include({ id: 'prompt', type: 'prompt_agent', prompt: PROMPT });
    const { command } = json('envs/editor/application.json');
    expect(command).to.deep.equal(['env', 'NOTE=a b', 'tail', '-F', "/home/user/Documents/it's $(id).txt"]);
    expect(files.get('README.md'))
      .to.include(`\`\`\`\`text\n${PROMPT}\n\`\`\`\`\n`)
      .and.include('# An "editor" \\<b\\>\n')
      .and.include('has \\[a\\](link) \\# x');
  });

  it('gives a set an eval for each split, each style and each pair of them', () => {
    const varied = { ...task.task, name: 'a', variations: [{ style: 'casual', prompt: 'milk pls' }] };
    const other = { ...task, application: 'viewer', split: 'test', task: varied, wordings: wordingsOf(varied) };
    const applications = [APPLICATION, { ...APPLICATION, name: 'viewer' }];
    const set = agentEnvExporter.files({ set: 'set', applications, tasks: [task, other] });
    expect(Object.fromEntries([...set].filter(([file]) => file.startsWith('evals/')))).to.deep.equal({
      'evals/train.toml': 'tasks = ["add-milk"]\n',
      'evals/test.toml': 'tasks = ["a", "a__casual_1"]\n',
      'evals/original.toml': 'tasks = ["add-milk", "a"]\n',
      'evals/casual.toml': 'tasks = ["a__casual_1"]\n',
      'evals/train__original.toml': 'tasks = ["add-milk"]\n',
      'evals/test__original.toml': 'tasks = ["a"]\n',
      'evals/test__casual.toml': 'tasks = ["a__casual_1"]\n',
    });
  });

  it('refuses a name that is repeated, or is no plain word', () => {
    expect(() => agentEnvExporter.files({ applications: [APPLICATION], tasks: [task, task] })).to.throw('is taken');
    expect(() => agentEnvExporter.files({ applications: [{ ...APPLICATION, name: 'a"b' }], tasks: [] })).to.throw(
      'only',
    );
  });

  it('tries the host before the agent starts, when grading needs Node', () => {
    const steps = (needsNode: boolean): string[] => {
      const all = agentEnvExporter.files({ applications: [APPLICATION], tasks: [{ ...task, needsNode }] });
      return JSON.parse(String(all.get('tasks/add-milk.json'))).map(({ id }: { id: string }) => id);
    };
    expect(steps(true).slice(0, 3)).to.deep.equal(['deploy', 'ready', 'agent']);
    expect(steps(false)).not.to.include('ready');
  });
});
