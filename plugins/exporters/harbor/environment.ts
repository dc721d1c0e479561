// The folder environment/: the agent's container, and the desktop that it reaches only through MCP tools.
import type { ExportedApplication, ExportRequest } from '../../../src/kernel/index.js';
import { desktopFiles, DESKTOP_SERVER, INSTALL_SCRIPT } from '../shared/desktop-files.js';
import { asLines, filesUnder, packagedFiles, type Files } from '../shared/files.js';
import {
  FONT_PACKAGES,
  installArguments,
  installationOn,
  installInstruction,
  installProblems,
  SCRIPT_PACKAGES,
} from '../shared/installation.js';

const SYSTEM = 'debian-12';
const FROM = 'FROM debian:12-slim';
export const HOME = '/home/user';
export const MCP_PORT = 8000;
/** The desktop's image and the verifier's begin alike, so that every task of a set shares these layers. */
export const WITH_PYTHON_AND_NODE = [
  FROM,
  'COPY install.sh /opt/rea/install.sh',
  installInstruction(['python3', 'nodejs']),
];

/** Of a task it gets only `oracleKeyHash`, which gives nothing away. */
export function environmentFiles(application: ExportedApplication, oracleKeyHash: string): Files {
  const agentImage = [
    FROM,
    'RUN apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates curl && rm -rf /var/lib/apt/lists/*',
    'WORKDIR /app',
  ];
  const scripts = ['plugins/exporters/harbor/desktop/serve.sh', 'plugins/exporters/harbor/desktop/oracle_door.py'];
  return [
    ['Dockerfile', asLines(agentImage)],
    ['docker-compose.yaml', composeFile(oracleKeyHash)],
    ...filesUnder('desktop', [
      ['Dockerfile', desktopImage(application)],
      ...packagedFiles([INSTALL_SCRIPT]),
      ...filesUnder('rea', [...desktopFiles(application), ...packagedFiles([...scripts, DESKTOP_SERVER])]),
    ]),
  ];
}

export function problemsOf(request: ExportRequest): string[] {
  return installProblems("Harbor's desktop", SYSTEM, request);
}

function desktopImage(application: ExportedApplication): string {
  const reply = application.ownedPaths.includes('agent-reply.txt') ? ['--reply', `${HOME}/agent-reply.txt`] : [];
  return asLines([
    ...WITH_PYTHON_AND_NODE,
    installInstruction(['xvfb', 'openbox', ...SCRIPT_PACKAGES, ...FONT_PACKAGES]),
    'RUN useradd --create-home user && install -d -m 1777 /tmp/.X11-unix && install -d -m 700 /var/lib/rea',
    installInstruction(installArguments(installationOn(SYSTEM, application))),
    'COPY rea/ /opt/rea/',
    'RUN chmod -R a+rX /opt/rea',
    'ENV DISPLAY=:99 LANG=C.UTF-8',
    'USER user',
    `CMD ${JSON.stringify(['dbus-run-session', '--', 'sh', '/opt/rea/serve.sh', ...reply])}`,
  ]);
}

function composeFile(oracleKeyHash: string): string {
  return `services:
  main:
    depends_on:
      desktop:
        condition: service_healthy
  desktop:
    build:
      context: ./desktop
    init: true
    environment:
      ORACLE_KEY_SHA256: "${oracleKeyHash}"
    healthcheck:
      test: ["CMD", "python3", "-Ic", "import socket; socket.create_connection(('127.0.0.1', ${MCP_PORT}))"]
      interval: 2s
      timeout: 10s
      start_period: 600s
`;
}
