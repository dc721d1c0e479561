import type { ExportedApplication, ExportedTask, Wording } from '../../../src/kernel/index.js';
import { sha256 } from '../../../src/toolkit/hashes.js';
import { INSTALL_SCRIPT, listing } from '../shared/desktop-files.js';
import { asJson, asLines, filesUnder, packagedFiles, type Files } from '../shared/files.js';
import { promptWith } from '../shared/replies.js';
import { environmentFiles, HOME, MCP_PORT, WITH_PYTHON_AND_NODE } from './environment.js';

/** Where the desktop leaves its files for the verifier. Only root can write there. */
const STATE = '/var/lib/rea/state.json';
const SETTING =
  'Do this on the desktop that the MCP server "desktop" shows and controls. Its files can\'t be reached from your shell.';
const REPLY_TOOL = {
  ask: 'call the tool "reply" with the kind "clarify" and your question',
  decline: 'call the tool "reply" with the kind "stop" and the reason',
};

export function taskFolder(exported: ExportedTask, wording: Wording, application: ExportedApplication): Files {
  // The same on every export, and known to nobody who lacks the verifier.
  const oracleKey = sha256(`oracle\n${exported.verifier}`);
  return [
    ['instruction.md', `${promptWith(REPLY_TOOL, wording)}\n\n${SETTING}\n`],
    ['task.toml', taskToml(exported, wording)],
    ...filesUnder('environment', environmentFiles(application, sha256(oracleKey))),
    ...filesUnder('tests', testsFiles(exported)),
    ...filesUnder('solution', solutionFiles(exported, oracleKey)),
  ];
}

function taskToml({ task, split }: ExportedTask, { name, style }: Wording): string {
  return `schema_version = "1.4"
artifacts = [{ source = "${STATE}", service = "desktop" }]

[task]
name = "rea/${name}"

[metadata]
task = "${task.name}"
split = "${split}"
style = "${style}"

[agent]
timeout_sec = 1800

[environment]
build_timeout_sec = 1800

[[environment.mcp_servers]]
name = "desktop"
transport = "streamable-http"
url = "http://desktop:${MCP_PORT}/mcp"

[verifier]
timeout_sec = 600
environment_mode = "separate"

[[verifier.collect]]
service = "desktop"
user = "root"
timeout_sec = 300
command = "HOME=${HOME} python3 -s /opt/rea/desktop.py collect ${STATE}"
`;
}

function testsFiles({ verifier }: ExportedTask): Files {
  const image = [...WITH_PYTHON_AND_NODE, 'COPY test.sh reward.py verify.py /tests/', 'RUN chmod +x /tests/test.sh'];
  return [
    ['Dockerfile', asLines(image)],
    ...packagedFiles([
      INSTALL_SCRIPT,
      'plugins/exporters/harbor/tests/test.sh',
      'plugins/exporters/harbor/tests/reward.py',
    ]),
    ['verify.py', verifier],
  ];
}

function solutionFiles({ solution, input }: ExportedTask, oracleKey: string): Files {
  const script = `#!/bin/sh
# Hands the demonstration to the desktop. With REA_ORACLE=replay it plays the recorded input there instead, if there is any.
set -eu
cd "$(dirname "$0")"
how=solve
[ "\${REA_ORACLE:-}" != replay ] || [ ! -e input.json ] || how=replay
tar -c . | curl -sS --fail-with-body --noproxy '*' --retry-connrefused --retry 3 -H 'Expect:' \\
  -H 'Oracle-Key: ${oracleKey}' --data-binary @- "http://desktop:8001/$how"
`;
  return [
    ['solve.sh', script],
    ['solution.json', asJson(listing(solution))],
    ...filesUnder('solution', solution.files),
    ...(input === undefined ? [] : ([['input.json', input]] satisfies Files)),
  ];
}
