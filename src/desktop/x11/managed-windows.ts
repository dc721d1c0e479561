// The windows that a window manager lists, and what a client may ask it to do with them.
import type { Anchor } from '../input/recorded.js';
import type { Connection } from './connection.js';
import type { Size } from './picture.js';

const TO_THE_MANAGER = 0x180000;
/** A pager's requests are obeyed, where an application's may be taken for stealing the focus. */
const AS_A_PAGER = 2;
/** Static gravity, so that the position is the window's own and not its frame's; then x, y, width and height. */
const WHOLE_GEOMETRY = 10 | 0xf00 | (AS_A_PAGER << 12);

export interface ManagedWindow extends Anchor {
  id: number;
}

export async function activeWindow(x: Connection): Promise<number> {
  return (await x.numbers(x.root, '_NET_ACTIVE_WINDOW'))[0] ?? 0;
}

export async function managedWindows(x: Connection): Promise<ManagedWindow[]> {
  const ids = await x.numbers(x.root, '_NET_CLIENT_LIST');
  const windows = await Promise.all(ids.map(async (id) => ({ id, anchor: await anchorOf(x, id) })));
  return windows.flatMap(({ id, anchor }) => (anchor ? [{ id, ...anchor }] : []));
}

/** Undefined when the window has closed. */
export async function anchorOf(x: Connection, id: number): Promise<Anchor | undefined> {
  const [classes, title, oldTitle, owner, types, dialog, size, origin] = await Promise.all([
    x.property(id, 'WM_CLASS'),
    x.property(id, '_NET_WM_NAME'),
    x.property(id, 'WM_NAME'),
    x.numbers(id, 'WM_TRANSIENT_FOR'),
    x.numbers(id, '_NET_WM_WINDOW_TYPE'),
    x.atom('_NET_WM_WINDOW_TYPE_DIALOG'),
    x.askIfThere<Size>((reply) => x.client.GetGeometry(id, reply)),
    x.askIfThere<{ destX: number; destY: number }>((reply) => x.client.TranslateCoordinates(id, x.root, 0, 0, reply)),
  ]);
  if (!size || !origin) return undefined;
  return {
    class: classes.toString().split('\0')[1] ?? '',
    title: title.toString() || oldTitle.toString('latin1'),
    dialog: owner.length > 0 || types.includes(dialog),
    ...{ x: origin.destX, y: origin.destY, width: size.width, height: size.height },
  };
}

/** The managed window that `id` lies in: `popup` for a menu, which has none, and undefined when it has closed. */
export async function managedAround(x: Connection, id: number): Promise<number | 'popup' | undefined> {
  if (id === x.root) return 'popup';
  if ((await x.property(id, 'WM_STATE')).length > 0) return id;
  const tree = await x.askIfThere<{ parent: number }>((reply) => x.client.QueryTree(id, reply));
  return tree && managedAround(x, tree.parent);
}

export function activate(x: Connection, id: number): Promise<void> {
  return askManager(x, id, '_NET_ACTIVE_WINDOW', [AS_A_PAGER]);
}

export function closeWindow(x: Connection, id: number): Promise<void> {
  return askManager(x, id, '_NET_CLOSE_WINDOW', [0, AS_A_PAGER]);
}

export async function place(x: Connection, id: number, to: Anchor): Promise<void> {
  const maximised = await Promise.all(['VERT', 'HORZ'].map((way) => x.atom(`_NET_WM_STATE_MAXIMIZED_${way}`)));
  await askManager(x, id, '_NET_WM_STATE', [0, ...maximised, AS_A_PAGER]);
  await askManager(x, id, '_NET_MOVERESIZE_WINDOW', [WHOLE_GEOMETRY, to.x >>> 0, to.y >>> 0, to.width, to.height]);
}

async function askManager(x: Connection, id: number, request: string, data: number[]): Promise<void> {
  const message = { name: 'ClientMessage', format: 32, wid: id, message_type: await x.atom(request), data };
  await x.askIfThere((reply) => x.client.SendEvent(x.root, 0, TO_THE_MANAGER, message, reply));
}
