// A signed repository and a .deb on a local server. The real apt fetches into a folder of its own, and installs nothing.
import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { createEnvironment } from '../../../src/composition-root.js';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import { sha256 } from '../../../src/toolkit/hashes.js';
import { collectBundles } from '../../../src/workflows/collect.js';
import { exportBundle } from '../../../src/workflows/export.js';
import { ADD_MILK, BEFORE_MILK, editJson, homeWith, imported, newPath, WITH_MILK } from '../../helpers/workbench.js';
import { runTask } from './cua-bench/run-task.js';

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
    await collectBundles(await createEnvironment(), { dataset, bundles: [bundle], target: 'cua-bench' });
  });
  after(() => server.close());

  it('is declared to agent-env, with the files that the declaration names', () => {
    const folder = path.join(bundle, 'envs/mousepad');
    const PYTHONPATH = path.join(PACKAGE_ROOT, 'test/plugins/exporters/agent-env/stand-in');
    const show = 'import app, json; print(json.dumps(app.Application.declared, default=vars))';
    const options = { cwd: folder, env: { ...process.env, PYTHONPATH }, encoding: 'utf8' } as const;
    const { packages, sources, downloads, run } = JSON.parse(execFileSync('python3', ['-B', '-c', show], options));
    expect(packages.apt).to.include('rea-test-listed').and.not.include('rea-test-pinned');
    expect([sources[0].apt, downloads[0].url]).to.deep.equal([url, `${url}/rea-test-pinned.deb`]);
    expect(fs.readdirSync(folder)).to.include.members([sources[0].key, run[0].script]);
  });

  async function setUp(edit: Parameters<typeof editJson>[1] = () => undefined) {
    const folder = newPath();
    fs.cpSync(path.join(dataset, 'add-milk'), folder, { recursive: true });
    editJson(path.join(folder, 'settings.json'), (settings) => {
      Object.assign(settings, {
        packages: ['rea-test-listed'],
        command: ['true'],
        window_class: null,
        dconf_paths: [],
      });
      edit(settings);
    });
    const apt = homeWith({ status: '', 'bin/sudo': '#!/bin/sh\nshift\nexec "$@"\n' });
    fs.chmodSync(path.join(apt, 'bin/sudo'), 0o755);
    for (const made of ['sources.list.d', 'lists/partial', 'archives/partial'])
      fs.mkdirSync(path.join(apt, made), { recursive: true });
    const settings = [
      ...['Etc', 'State', 'Cache', 'Log'].map((kind) => `Dir::${kind} "${apt}";`),
      `Dir::State::status "${apt}/status"; APT::Get::Download-Only "true"; APT::Sandbox::User "root";`,
    ];
    fs.writeFileSync(path.join(apt, 'config'), settings.join('\n'));
    const env = {
      PATH: `${apt}/bin:${process.env.PATH}`,
      APT_CONFIG: path.join(apt, 'config'),
      HOME: homeWith({}),
      TMPDIR: homeWith({}),
      DISPLAY: 'none',
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    };
    const [outcome] = await runTask(folder, 'train', env, ['setup']);
    return { raised: outcome?.raised, fetched: fs.readdirSync(path.join(apt, 'archives')) };
  }

  it("is fetched by cua-bench's set-up", async () => {
    const { raised, fetched } = await setUp();
    expect(raised).to.equal(undefined);
    expect(fetched).to.include('rea-test-listed_1_all.deb');
  });

  it('stops that set-up when the .deb has another hash', async () => {
    const { raised } = await setUp((settings) => (settings.debs[0].sha256 = '0'.repeat(64)));
    expect(raised).to.include('does not have the pinned SHA-256');
  });
});
