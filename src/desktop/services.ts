// The programs that make a desktop: a display, a window manager and a session bus.
import fs from 'node:fs';
import path from 'node:path';
import { ReaError } from '../kernel/index.js';
import type { ProcessFamily } from './process-family.js';
import { waitFor } from './waiting.js';
import { hasWindowManager } from './windows.js';

const START_LIMIT_MS = 60_000;

/** The size of agent-env's screen, so that an agent sees the same layout in both. */
const SCREEN = { width: 1280, height: 800 };

/** On a loaded machine a scripted key may stay down long enough to repeat. */
const SLOW_REPEAT = ['-ardelay', '3000'];

/** Portals show the user's own files in dialogs, and mount them inside the runtime folder. */
const WITHHELD_SERVICES = ['org.freedesktop.portal.Desktop', 'org.freedesktop.portal.Documents'];

/** Starts a program that its caller will stop. */
export type Starter = (command: string[], env: NodeJS.ProcessEnv) => ProcessFamily;

/** Starts Xvfb on a free number, with a window manager, and returns the value for `DISPLAY`. */
export async function startDisplay(
  start: Starter,
  env: NodeJS.ProcessEnv,
  signal?: AbortSignal,
  { width, height } = SCREEN,
): Promise<string> {
  const server = start(
    [
      'Xvfb',
      '-displayfd',
      '1',
      '-screen',
      '0',
      `${width}x${height}x24`,
      '-nolisten',
      'tcp',
      '-noreset',
      ...SLOW_REPEAT,
    ],
    env,
  );
  const display = `:${await whenReady('Xvfb', server, () => firstLine(server), signal)}`;
  const onDisplay = { ...env, DISPLAY: display };
  await whenReady('openbox', start(['openbox', '--sm-disable'], onDisplay), () => hasWindowManager(onDisplay), signal);
  return display;
}

/** Starts a session bus and returns its address. The services that it starts, such as dconf, inherit `env`. */
export function startBus(
  start: Starter,
  env: NodeJS.ProcessEnv,
  runtime: string,
  signal?: AbortSignal,
): Promise<string> {
  const overrides = path.join(runtime, 'dbus-1/services');
  fs.mkdirSync(overrides, { recursive: true, mode: 0o700 });
  for (const name of WITHHELD_SERVICES)
    fs.writeFileSync(path.join(overrides, `${name}.service`), `[D-BUS Service]\nName=${name}\nExec=/bin/false\n`);
  const bus = start(['dbus-daemon', '--session', '--nofork', '--print-address=1', '--address=unix:runtime=yes'], env);
  return whenReady('dbus-daemon', bus, () => firstLine(bus), signal);
}

function firstLine(service: ProcessFamily): string | undefined {
  return /^(.+)\n/.exec(service.printed)?.[1];
}

async function whenReady<Answer>(
  name: string,
  service: ProcessFamily,
  probe: () => Answer | Promise<Answer>,
  signal?: AbortSignal,
): Promise<NonNullable<Answer>> {
  await waitFor(async () => service.ending ?? (await probe()), START_LIMIT_MS, signal);
  const answer = service.ending ? undefined : await probe();
  if (answer) return answer;
  throw new ReaError(
    'desktop_failed',
    `${name} did not start. Check that it runs on this machine.${service.lastWords()}`,
  );
}
