import type { AppProfile } from '../../kernel/index.js';

/** `4:7.4.7-1+deb12u5` is `7.4.7`: Debian's epoch and revision are no part of the application's own version. */
function ownVersion(version: string): string {
  return /^(?:\d+:)?(\d+(?:\.\d+)*)/.exec(version)?.[1] ?? version;
}

/** A warning, where the profile lists its tested versions and this one starts with none of them. */
export function untestedVersion(profile: AppProfile | undefined, version: string | null | undefined): string[] {
  if (!profile?.tested_versions || !version) return [];
  const own = ownVersion(version);
  if (profile.tested_versions.some((tested) => `${own}.`.startsWith(`${tested}.`))) return [];
  return [
    `The profile of ${profile.title} was tested with ${profile.tested_versions.join(' and ')}, not with ${own}. ` +
      'Check that a right solution which this version saved passes, with rea verify.',
  ];
}
