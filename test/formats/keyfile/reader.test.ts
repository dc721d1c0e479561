import { expect } from 'chai';
import { scanKeyFile } from '../../../formats/keyfile/scan-lines.js';
import { testReaderCases } from '../both-readers.js';

const reads = (bytes: string, groups: unknown) => ({ name: 'a.ini', bytes, format: 'keyfile', view: { groups } });

describe('the key file reader', () => {
  testReaderCases({
    'keeps values raw': reads("[G]\na=Graphics;2D;\nb=#ff0000\nc=\\\\\nd='5'\ne=true\nf=x=y\ng=", {
      G: { a: 'Graphics;2D;', b: '#ff0000', c: '\\\\', d: "'5'", e: 'true', f: 'x=y', g: '' },
    }),
    'keeps names whole': reads('[org.gnome.x]\nName[de]=a\nk[]=b\n[G#1]\n[A][B]\n', {
      'org.gnome.x': { 'Name[de]': 'a', 'k[]': 'b' },
      'G#1': {},
      'A][B': {},
    }),
    'trims as GLib does': reads('\ufeff  [G] \r\n\t a = b \r\n', { G: { a: 'b ' } }),
    'merges groups, and lets the last key win': reads('[G]\na=1\nb=1\n[H]\n[G]\na=2', { G: { a: '2', b: '1' }, H: {} }),
    'puts keys before any header in a nameless group': reads('a=1\n[G]\n', { '': { a: '1' }, G: {} }),
    'keeps __proto__': reads('[__proto__]\n__proto__=1', JSON.parse('{"__proto__": {"__proto__": "1"}}')),
    'stays a key file when its last key goes': reads('[G]\n', { G: {} }),
    'is text with a line of another kind': { name: 'a.ini', bytes: '[G]\na=1\nprose\n', format: 'text' },
    'is text however late that line comes': { name: 'a', bytes: `[G]\n${'a=1\n'.repeat(2000)}prose`, format: 'text' },
    'names the limit': { name: 'a', bytes: '[G]\na=1\nb=2', limits: { elements: 2 }, fails: ['too_many', 'elements'] },
  });

  it('shows comments to a content decoder', () => {
    expect([...scanKeyFile('# one\n\n[G]\n ; two\na=#3')]).to.deep.equal([
      { kind: 'comment', text: '# one' },
      { kind: 'group', name: 'G' },
      { kind: 'comment', text: '; two' },
      { kind: 'key', key: 'a', value: '#3' },
    ]);
  });
});
