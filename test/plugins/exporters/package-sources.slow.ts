// A signed repository and a .deb on a local server. The real apt fetches into a folder of its own, and installs nothing.
import { expect } from 'chai';
import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { promisify } from 'node:util';
import { createEnvironment } from '../../../src/composition-root.js';
import { sha256 } from '../../../src/toolkit/hashes.js';
import { collectBundles } from '../../../src/workflows/collect.js';
import { exportBundle } from '../../../src/workflows/export.js';
import { ADD_MILK, BEFORE_MILK, homeWith, imported, newPath, readJson, WITH_MILK } from '../../helpers/workbench.js';

const MAKE_REPOSITORY = `
  for name in rea-test-pinned rea-test-listed; do
    mkdir -p $name/DEBIAN
    printf 'Package: %s\\nVersion: 1\\nArchitecture: all\\nMaintainer: test\\nDescription: test\\n' $name >$name/DEBIAN/control
    chmod -R u=rwX,go=rX $name && dpkg-deb --build $name $name.deb
  done
  sum() { sha256sum <$1 | cut -c 1-64; }
  deb=rea-test-listed.deb
  { cat rea-test-listed/DEBIAN/control; printf 'Filename: %s\\nSize: %s\\nSHA256: %s\\n' $deb $(wc -c <$deb) $(sum $deb); } >Packages
  printf 'Date: %s\\nSHA256:\\n %s %s Packages\\n' "$(date -Ru)" $(sum Packages) $(wc -c <Packages) >Release
  export GNUPGHOME="$PWD/keys" && mkdir -m 700 keys
  trap 'gpgconf --kill gpg-agent' EXIT
  gpg --batch --passphrase '' --quick-generate-key test ed25519
  gpg --clearsign --output InRelease Release && gpg --armor --export >key.asc`;

describe('an application from an apt source and a pinned .deb', () => {
  const served = homeWith({});
  const server = http.createServer((request, response) => {
    const file = path.join(served, path.basename(request.url ?? ''));
    if (fs.existsSync(file)) response.end(fs.readFileSync(file));
    else response.writeHead(404).end();
  });
  const [bundle, dataset] = [newPath(), newPath()];
  let url: string;

  before(async () => {
    execFileSync('sh', ['-ec', MAKE_REPOSITORY], { cwd: served, stdio: 'pipe' });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const bytes = (name: string) => fs.readFileSync(path.join(served, name));
    const install = {
      packages: ['rea-test-pinned', 'rea-test-listed'],
      apt_sources: [{ url, suite: './', key: bytes('key.asc').toString() }],
      debs: [
        { package: 'rea-test-pinned', url: `${url}/rea-test-pinned.deb`, sha256: sha256(bytes('rea-test-pinned.deb')) },
      ],
    };
    const profile = homeWith({ 'profile.json': JSON.stringify({ extends: 'mousepad', install }) });
    const capture = await imported(BEFORE_MILK, WITH_MILK);
    await exportBundle(await createEnvironment({ profiles: [profile] }), { capture, bundle, task: ADD_MILK });
    await collectBundles(await createEnvironment(), { dataset, bundles: [bundle], target: 'harbor' });
  });
  after(() => server.close());

  it('is declared to agent-env, with the files that the declaration names', () => {
    const folder = path.join(bundle, 'envs/mousepad');
    const { packages, sources, downloads, run } = readJson(folder, 'application.json');
    expect(packages).to.include('rea-test-listed').and.not.include('rea-test-pinned');
    expect([sources[0].apt, downloads[0].url]).to.deep.equal([url, `${url}/rea-test-pinned.deb`]);
    expect(fs.readdirSync(folder)).to.include.members([sources[0].key, run[0].script]);
  });

  /** Runs the Dockerfile's line for the application, with apt in a folder of its own. */
  async function install(edit = (line: string) => line) {
    const folder = path.join(dataset, 'add-milk/environment/desktop');
    const line = /^RUN (.*rea-test-listed.*)$/m.exec(fs.readFileSync(path.join(folder, 'Dockerfile'), 'utf8'))![1]!;
    const words: string[] = JSON.parse(edit(line)).slice(2);
    const apt = homeWith({ status: '', 'bin/sudo': '#!/bin/sh\nshift\nexec "$@"\n' });
    fs.chmodSync(path.join(apt, 'bin/sudo'), 0o755);
    for (const made of ['sources.list.d', 'lists/partial', 'archives/partial'])
      fs.mkdirSync(path.join(apt, made), { recursive: true });
    const settings = [
      ...['Etc', 'State', 'Cache', 'Log'].map((kind) => `Dir::${kind} "${apt}";`),
      `Dir::State::status "${apt}/status"; APT::Get::Download-Only "true"; APT::Sandbox::User "root";`,
    ];
    fs.writeFileSync(path.join(apt, 'config'), settings.join('\n'));
    const env = { PATH: `${apt}/bin:${process.env.PATH}`, APT_CONFIG: path.join(apt, 'config') };
    const own = words.filter((word) => !word.startsWith('dconf-'));
    const failure = await promisify(execFile)('sh', [path.join(folder, 'install.sh'), ...own], { env }).then(
      () => undefined,
      (error: { stderr: string }) => error.stderr,
    );
    return { failure, fetched: fs.readdirSync(path.join(apt, 'archives')) };
  }

  it('is fetched by install.sh', async () => {
    const { failure, fetched } = await install();
    expect(failure).to.equal(undefined);
    expect(fetched).to.include('rea-test-listed_1_all.deb');
  });

  it('stops install.sh when the .deb has another hash', async () => {
    const { failure } = await install((line) => line.replace(/"[0-9a-f]{64}"/, `"${'0'.repeat(64)}"`));
    expect(failure).to.include('does not have the pinned SHA-256');
  });
});
