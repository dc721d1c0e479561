import { expect } from 'chai';
import { HostTraces } from '../../src/capture/host-traces.js';

describe('HostTraces', () => {
  const traces = new HostTraces({ name: 'kestrel.example.org', user: 'ada', home: '/home/ada' });
  const scrubbed = (text: string, by = traces) => by.scrub(Buffer.from(text, 'latin1')).toString('latin1');

  it("replaces the host's name, user@host and home", () => {
    expect(scrubbed('ada@kestrel file:///home/ada/a kestrel.example.org <h>kestrel</h>')).to.equal(
      'user@localhost file:///home/user/a localhost <h>localhost</h>',
    );
  });

  it('leaves longer words, the bare user name and every other byte alone', () => {
    const text = 'kestrels /home/adam ada caf\xe9\r\n';
    expect(scrubbed(text)).to.equal(text);
  });

  it('leaves markup alone when the host is called office and the home is /root', () => {
    const ordinary = new HostTraces({ name: 'office', user: 'root', home: '/root' });
    expect(scrubbed('<root office:a="/root/a root@office"></root>', ordinary)).to.equal(
      '<root office:a="/home/user/a user@localhost"></root>',
    );
  });

  it('changes no binary or UTF-16 file, but sees the host in it', () => {
    for (const bytes of [Buffer.from('\0kestrel'), Buffer.from('on kestrel', 'utf16le')]) {
      expect(traces.scrub(bytes)).to.equal(bytes);
      expect(traces.heldBy(bytes)).to.equal(true);
    }
  });
});
