// The windows of the X display that `env` names, read with xprop.
import { outputOf } from './programs.js';

export interface DesktopWindow {
  id: string;
  pid: number | undefined;
  /** The two parts of WM_CLASS. */
  instance: string;
  class: string;
  title: string;
  kind: 'main' | 'dialog' | 'splash';
}

const TEXTS = ['WM_CLASS', 'WM_NAME', '_NET_WM_NAME'];
const OTHERS = ['_NET_WM_PID', '_NET_WM_WINDOW_TYPE', 'WM_TRANSIENT_FOR'];

export async function canOpenDisplay(env: NodeJS.ProcessEnv): Promise<boolean> {
  return (await outputOf('xprop', ['-root', 'WM_NAME'], env)) !== undefined;
}

export async function hasWindowManager(env: NodeJS.ProcessEnv): Promise<boolean> {
  return (await managedWindowIds(env)) !== undefined;
}

/** The windows that are on show, oldest first. */
export async function windowIds(env: NodeJS.ProcessEnv): Promise<string[]> {
  return (await managedWindowIds(env)) ?? unmanagedWindowIds(env);
}

async function managedWindowIds(env: NodeJS.ProcessEnv): Promise<string[] | undefined> {
  const list = await outputOf('xprop', ['-root', '_NET_CLIENT_LIST'], env);
  return list?.includes('(WINDOW)') ? (list.match(/0x[0-9a-f]+/g) ?? []) : undefined;
}

async function unmanagedWindowIds(env: NodeJS.ProcessEnv): Promise<string[]> {
  const children = (await outputOf('xwininfo', ['-root', '-children'], env)) ?? '';
  const ids: string[] = [];
  for (const [, id = ''] of children.matchAll(/^ +(0x[0-9a-f]+) "/gm))
    if ((await outputOf('xwininfo', ['-id', id], env))?.includes('IsViewable')) ids.unshift(id);
  return ids;
}

/** Undefined when the window has closed meanwhile. */
export async function readWindow(id: string, env: NodeJS.ProcessEnv): Promise<DesktopWindow | undefined> {
  // Texts are asked for as bytes, since xprop's own quoting depends on the locale.
  const asBytes = TEXTS.flatMap((name) => ['-f', name, '8x']);
  const output = await outputOf('xprop', ['-id', id, '-notype', ...asBytes, ...TEXTS, ...OTHERS], env);
  if (output === undefined) return undefined;
  const value = (name: string): string => new RegExp(`^${name}(?: =|: window id #) (.*)$`, 'm').exec(output)?.[1] ?? '';
  const bytes = (name: string): Buffer => Buffer.from((value(name).match(/0x[0-9a-f]+/g) ?? []).map(Number));
  const [instance = '', windowClass = ''] = bytes('WM_CLASS').toString().split('\0');
  return {
    id,
    pid: Number(value('_NET_WM_PID')) || undefined,
    instance,
    class: windowClass,
    title: bytes('_NET_WM_NAME').toString() || bytes('WM_NAME').toString('latin1'),
    kind: kindOf(value('_NET_WM_WINDOW_TYPE'), value('WM_TRANSIENT_FOR') !== ''),
  };
}

function kindOf(types: string, transient: boolean): DesktopWindow['kind'] {
  if (types.includes('_SPLASH')) return 'splash';
  return transient || /_(DIALOG|UTILITY|TOOLBAR)/.test(types) ? 'dialog' : 'main';
}
