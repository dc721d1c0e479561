import { SYSTEMS, type PackageSources, type SystemInstall } from '../kernel/index.js';

/** The sources of two applications that share a desktop. */
export function joinedSources(some?: PackageSources, more?: PackageSources): PackageSources | undefined {
  if (!some || !more) return some ?? more;
  const systems = SYSTEMS.map((name) => [name, joinedInstalls(some.systems?.[name], more.systems?.[name])] as const);
  return { ...joinedLists(some, more), systems: Object.fromEntries(systems) };
}

function joinedInstalls(some: SystemInstall = {}, more: SystemInstall = {}): SystemInstall {
  const said = (field: 'unavailable' | 'warning'): string | undefined =>
    [some[field], more[field]].filter(Boolean).join(' ') || undefined;
  return {
    ...joinedLists(some, more),
    replace: { ...some.replace, ...more.replace },
    unavailable: said('unavailable'),
    warning: said('warning'),
  };
}

function joinedLists(some: PackageSources, more: PackageSources): PackageSources {
  return {
    apt_sources: [...(some.apt_sources ?? []), ...(more.apt_sources ?? [])],
    debs: [...(some.debs ?? []), ...(more.debs ?? [])],
  };
}
