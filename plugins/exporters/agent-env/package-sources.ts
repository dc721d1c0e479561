import type { JsonObject } from '../../../src/kernel/index.js';
import { packagedFiles, type Files } from '../shared/files.js';
import type { Installation } from '../shared/installation.js';

interface Declared {
  /** Keyword arguments of agent-env's `Packages`, `AptSource`, `Download` and `RunScript`, which app.py passes on. */
  settings: JsonObject;
  files: Files;
}

/** agent-env fetches everything first and installs offline, so a .deb is a download and a script. */
export function declaredSources({ packages, apt_sources, debs }: Installation): Declared {
  const keyFile = (index: number): string => `apt-key-${index + 1}.asc`;
  const script = packagedFiles(debs.length > 0 ? ['plugins/exporters/agent-env/env/install-debs.sh'] : []);
  return {
    settings: {
      packages,
      sources: apt_sources.map(({ url, suite, components = [] }, index) => ({
        apt: url,
        suite,
        components,
        key: keyFile(index),
      })),
      downloads: debs.map(({ package: name, url, sha256, arch }) => ({
        url,
        sha256,
        to: `debs/${name}_${arch ?? 'all'}.deb`,
        ...(arch && { arch }),
      })),
      run: script.map(([name]) => ({ script: name })),
    },
    files: [...apt_sources.map(({ key }, index): [string, string] => [keyFile(index), key]), ...script],
  };
}
