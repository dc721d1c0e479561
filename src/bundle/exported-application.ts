import { applicationsOf, type Application, type Applications } from '../capture/capture.js';
import { expandHome } from '../storage/home-paths.js';
import type { CaptureRecording } from '../capture/open-recording.js';
import { outermost } from '../capture/owned-paths.js';
import { REPLY_FILE } from '../grade/reply.js';
import type { ExportedApplication, ExportedProgram, Limits } from '../kernel/index.js';
import { exportedState, shippedEnds } from './exported-state.js';
import { joinedSources } from './joined-sources.js';
import type { ShippedCapture } from './shipped-capture.js';

/** The application's name as every runner accepts it: lowercase letters, digits and hyphens. */
export function environmentName({ name }: Pick<Application, 'name'>): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ['application'];
  return words.join('-').slice(0, 48).replace(/-$/, '');
}

/** What an exporter may know of an application: how it starts and its seed. With `mayReply` it owns the reply too. */
export function exportedApplication(
  applications: Applications,
  shipped: ShippedCapture,
  recording: CaptureRecording,
  { limits, mayReply }: { limits: Limits; mayReply: boolean },
): ExportedApplication {
  const { seed } = shippedEnds(shipped, recording);
  const { files, modes } = exportedState(shipped, seed);
  const all = applicationsOf(applications);
  const firstRun = all
    .flatMap(({ launch }) => Object.entries(launch.first_run_files))
    .map(([file, text]) => [file, Buffer.from(text)] as const);
  return {
    name: environmentName({ name: all.map(({ name }) => name).join('-') }),
    ...exportedProgram(applications.application),
    ...(applications.other_applications && { others: applications.other_applications.map(exportedProgram) }),
    packages: [...new Set(all.flatMap(({ packages }) => packages))],
    packageSources: all.map(({ package_sources }) => package_sources).reduce(joinedSources),
    ownedPaths: outermost([...recording.ownedPaths, ...(mayReply ? [REPLY_FILE] : [])]),
    seedFiles: new Map([...firstRun, ...files]),
    emptyFolders: seed.empty_folders,
    seedModes: modes,
    dconfKeys: seed.dconf ?? {},
    dconfPaths: all.flatMap(({ dconf_paths }) => dconf_paths),
    limits,
  };
}

function exportedProgram({ title, launch, window }: Application): ExportedProgram {
  const inRunner = (word: string): string => expandHome(word, '{home}');
  return {
    title,
    command: [launch.executable, ...launch.arguments].map(inRunner),
    environment: Object.fromEntries(Object.entries(launch.environment).map(([name, value]) => [name, inRunner(value)])),
    windowClass: window.class || undefined,
  };
}
