// What /proc says of running processes. Any of them may end at any moment, so nothing here throws.
import fs from 'node:fs';
import path from 'node:path';

export interface ProcessEntry {
  pid: number;
  parent: number;
  session: number;
  /** CPU time so far, in hundredths of a second. */
  ticks: number;
  /** In hundredths of a second since the machine started. */
  startedAt: number;
}

export interface OpenFile {
  /** Relative to the folder asked about. */
  path: string;
  /** Opened only to write it afresh, as for a save; a database or a log is not. */
  beingWritten: boolean;
}

/** Every process but the zombies. */
export function processTable(): ProcessEntry[] {
  return processEntries(names('/proc').map(Number).filter(Number.isInteger));
}

/** Those of these processes that still run. */
export function processEntries(pids: readonly number[]): ProcessEntry[] {
  return [...new Set(pids)].flatMap((pid) => {
    const fields = statusFields(`/proc/${pid}`);
    if (!fields || fields[0] === 'Z') return [];
    const at = (index: number): number => Number(fields[index]);
    return { pid, parent: at(1), session: at(3), ticks: at(11) + at(12), startedAt: at(19) };
  });
}

export function startTimeOf(pid: number): number {
  return Number(statusFields(`/proc/${pid}`)?.[19] ?? 0);
}

/** Whether a thread is running, waiting for a core or waiting for the disk. A starved process counts as working. */
export function isWorking(pid: number): boolean {
  return names(`/proc/${pid}/task`).some((thread) =>
    /^[RD]$/.test(statusFields(`/proc/${pid}/task/${thread}`)?.[0] ?? ''),
  );
}

export function hasVariable(pid: number, name: string): boolean {
  return attempt(() => fs.readFileSync(`/proc/${pid}/environ`).includes(`${name}=`)) ?? false;
}

export function executableOf(pid: number): string | undefined {
  return attempt(() => fs.readlinkSync(`/proc/${pid}/exe`));
}

export function openFilesUnder(folder: string, pid: number): OpenFile[] {
  return names(`/proc/${pid}/fd`).flatMap((descriptor) => {
    const target = attempt(() => fs.readlinkSync(`/proc/${pid}/fd/${descriptor}`));
    if (!target?.startsWith(folder + path.sep) || !attempt(() => fs.statSync(target).isFile())) return [];
    const info = attempt(() => fs.readFileSync(`/proc/${pid}/fdinfo/${descriptor}`, 'utf8')) ?? '';
    const flags = parseInt(/^flags:\s*(\d+)/m.exec(info)?.[1] ?? '0', 8);
    const { O_WRONLY, O_APPEND } = fs.constants;
    return { path: path.relative(folder, target), beingWritten: (flags & (O_WRONLY | O_APPEND)) === O_WRONLY };
  });
}

/** The sockets that these processes have made in the file system. A client's end of a connection has no path. */
export function socketFilesOf(pids: readonly number[]): string[] {
  const held = new Set(
    pids.flatMap((pid) =>
      names(`/proc/${pid}/fd`).map((name) => attempt(() => fs.readlinkSync(`/proc/${pid}/fd/${name}`))),
    ),
  );
  const table = attempt(() => fs.readFileSync('/proc/net/unix', 'utf8')) ?? '';
  return [...table.matchAll(/ (\d+) (\/.*)$/gm)].flatMap(([, inode, file = '']) =>
    held.has(`socket:[${inode}]`) && attempt(() => fs.lstatSync(file).isSocket()) ? file : [],
  );
}

/** The fields after the command's name, which may itself hold spaces and brackets. */
function statusFields(folder: string): string[] | undefined {
  const line = attempt(() => fs.readFileSync(`${folder}/stat`, 'latin1'));
  return line ? line.slice(line.lastIndexOf(')') + 2).split(' ') : undefined;
}

function names(folder: string): string[] {
  return attempt(() => fs.readdirSync(folder)) ?? [];
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
