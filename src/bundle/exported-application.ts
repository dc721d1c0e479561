import type { Application } from '../capture/capture.js';
import { expandHome } from '../storage/home-paths.js';
import type { CaptureRecording } from '../capture/open-recording.js';
import { outermost } from '../capture/owned-paths.js';
import { REPLY_FILE } from '../grade/reply.js';
import type { ExportedApplication, Limits } from '../kernel/index.js';
import { exportedState, shippedEnds } from './exported-state.js';
import type { ShippedCapture } from './shipped-capture.js';

/** The application's name as every runner accepts it: lowercase letters, digits and hyphens. */
export function environmentName({ name }: Pick<Application, 'name'>): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ['application'];
  return words.join('-').slice(0, 48).replace(/-$/, '');
}

/** What an exporter may know of an application: how it starts and its seed. With `mayReply` it owns the reply too. */
export function exportedApplication(
  application: Application,
  shipped: ShippedCapture,
  recording: CaptureRecording,
  { limits, mayReply }: { limits: Limits; mayReply: boolean },
): ExportedApplication {
  const { seed } = shippedEnds(shipped, recording);
  const { launch } = application;
  const inRunner = (word: string): string => expandHome(word, '{home}');
  const firstRun = Object.entries(launch.first_run_files).map(([file, text]) => [file, Buffer.from(text)] as const);
  return {
    name: environmentName(application),
    title: application.title,
    packages: application.packages,
    packageSources: application.package_sources,
    command: [launch.executable, ...launch.arguments].map(inRunner),
    environment: Object.fromEntries(Object.entries(launch.environment).map(([name, value]) => [name, inRunner(value)])),
    windowClass: application.window.class || undefined,
    ownedPaths: outermost([...recording.ownedPaths, ...(mayReply ? [REPLY_FILE] : [])]),
    seedFiles: new Map([...firstRun, ...exportedState(shipped, seed).files]),
    emptyFolders: seed.empty_folders,
    dconfKeys: seed.dconf ?? {},
    dconfPaths: application.dconf_paths,
    limits,
  };
}
