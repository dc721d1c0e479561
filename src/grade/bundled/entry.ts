// The evaluator as verify.py carries it. scripts/build-evaluator.js joins this module and all that it imports into one.
import './node-18.js';
import { contentDecoders } from '../../../formats/decoders.js';
import { formatReaders } from '../../../formats/readers.js';
import { checkKinds } from '../../../plugins/checks/index.js';
import { valueWithin } from '../../../plugins/checks/value-within.js';
import type { Contributions, Plugin, PluginKind, PluginKinds, Registry, Task } from '../../kernel/index.js';
import { blamingPlugin } from '../../toolkit/blame-plugin.js';
import * as toolkit from '../../toolkit/index.js';
import { remembered } from '../../toolkit/remembering.js';
import { parseOwnJson } from '../../toolkit/text/json-text.js';
import { folderHome } from '../documents/folder-home.js';
import { HomeDocuments } from '../documents/home-documents.js';
import { gradeAttempt } from '../grade-attempt.js';
import { optimiseLater } from '../optimise-later.js';
import { CarriedDocuments, servedHome } from './carried-homes.js';
import { carryLibraries, unpack } from './carried-libraries.js';
import type { CarriedTask, Channel, HomeRequest, Program } from './messages.js';
import { readByPython } from './python-reader.js';

/** Grades each home that Python names, until it names no more. `load` imports a module by its URL. */
export async function serve(
  program: Program,
  channel: Channel,
  load: (url: string) => Promise<unknown>,
): Promise<void> {
  optimiseLater();
  carryLibraries(program.libraries);
  const { rules, limits, plugins, ...carried } = JSON.parse(unpack(program.task)) as CarriedTask;
  const task = parseOwnJson(carried.task) as unknown as Task;
  const formatReader = formatReaders.map((reader) =>
    reader.name === 'sqlite' ? readByPython(reader, channel) : reader,
  );
  const outside = await Promise.all(plugins.map((plugin) => contributionsOf(plugin, load)));
  const registry = registryOf(outside, {
    checkKind: [...checkKinds, valueWithin],
    contentDecoder: contentDecoders,
    formatReader,
  });
  const environment = { registry, limits, progress: () => undefined };
  const baselines = {
    seed: new CarriedDocuments(environment, carried.seed, rules),
    demonstration: new CarriedDocuments(environment, carried.demonstration, rules),
    also: carried.also.map((save) => new CarriedDocuments(environment, save, rules)),
    kept: new Map(carried.kept?.map(([name, state]) => [name, new CarriedDocuments(environment, state, rules)])),
  };
  for (let line = await channel.receive(); line !== undefined; line = await channel.receive()) {
    const request = JSON.parse(line) as HomeRequest;
    const home = 'folder' in request ? folderHome(request.folder, limits) : servedHome(request);
    const grade = await gradeAttempt(environment, task, new HomeDocuments(environment, home, rules), baselines);
    channel.send(JSON.stringify({ grade }));
  }
}

async function contributionsOf(
  { name, source }: CarriedTask['plugins'][number],
  load: (url: string) => Promise<unknown>,
): Promise<Contributions> {
  // What the plugin imports from `rea`.
  Object.assign(globalThis, { [Symbol.for('rea.toolkit')]: toolkit });
  const module = (await load(`data:text/javascript;base64,${Buffer.from(source).toString('base64')}`)) as {
    default?: Plugin;
  };
  const { contracts, ...offered } = module.default ?? (module as Plugin);
  const kinds = Object.entries(offered as Record<string, Record<string, unknown>[]>);
  return Object.fromEntries(kinds.map(([kind, members]) => [kind, members.map((one) => blamingPlugin(name, one))]));
}

function registryOf(outside: Contributions[], builtIn: Contributions): Registry {
  const lists = new Map<PluginKind, { name: string }[]>();
  const all = <Kind extends PluginKind>(kind: Kind): readonly PluginKinds[Kind][] =>
    remembered(lists, kind, () => {
      const plugins = [...outside, builtIn].flatMap((one): readonly { name: string }[] => one[kind] ?? []);
      return plugins.filter((plugin) => plugins.find(({ name }) => name === plugin.name) === plugin);
    }) as PluginKinds[Kind][];
  return {
    all,
    find: (kind, name) => all(kind).find((plugin) => plugin.name === name),
    isBuiltIn: (plugin) => Object.values<readonly object[]>(builtIn).some((plugins) => plugins.includes(plugin)),
    originOf: () => undefined,
  };
}
