import { expect } from 'chai';
import { readDesktopEntry } from '../../src/desktop/desktop-entry.js';
import { useBench } from '../live/bench.js';

describe('readDesktopEntry', () => {
  const bench = useBench();
  const read = (text: string) =>
    readDesktopEntry(`${bench().make('apps', { 'a.desktop': text })}/a.desktop`, ['my file']);

  const cases = {
    'edit %U --new': ['edit', 'my file', '--new'],
    'edit %i --zoom 50%%': ['edit', '--zoom', '50%', 'my file'],
    '"/opt/an app/edit" "\\\\$x" %f': ['/opt/an app/edit', '$x', 'my file'],
  };
  for (const [line, command] of Object.entries(cases)) {
    it(`reads Exec=${line}`, () => {
      const text = `[Desktop Entry]\nName[de]=Bearbeiter\nName=Editor\nStartupWMClass=edit\nExec=${line}\n[Desktop Action new]\nExec=other\n`;
      expect(read(text)).to.deep.equal({ name: 'Editor', windowClass: 'edit', command });
    });
  }

  it("does not take an action's command for the entry's", () => {
    expect(() =>
      read('[Desktop Entry]\nName=Editor\nStartupWMClass=edit\n[Desktop Action new]\nExec=other\n'),
    ).to.throw('no Exec line');
  });

  it('refuses an unknown id', () => {
    expect(() => readDesktopEntry('org.example.Absent', [])).to.throw('No desktop entry');
  });
});
