import { expect } from 'chai';
import { databaseOf } from '../../formats/make-files.js';
import { misgraded } from '../../helpers/misgraded.js';

const shape = (id: number, name: string, x: number, kind = 'crate') =>
  `<object id="${id}" name="${name}" kind="${kind}" x="${x}" y="0" width="20" height="20"/>`;
const map = (next: number, ...shapes: string[]) =>
  `<map nextobjectid="${next}"><layer>${shapes.join('')}</layer></map>`;
const [RUG, TABLE, DOOR] = [shape(1, 'Rug', 0), shape(2, 'Table', 10), shape(3, 'Door', 100)];

const entry = (id: number, day: number, note: string) =>
  `INSERT INTO entries VALUES (${id}, '2026-03-0${day}', '${note}');`;
const diary = (tagged: number, ...entries: string[]) =>
  databaseOf(
    'CREATE TABLE entries (id INTEGER PRIMARY KEY, day TEXT, note TEXT);' +
      `CREATE TABLE stars (entry_id INTEGER); INSERT INTO stars VALUES (${tagged}); ${entries.join('')}`,
  );

describe('with no profile, a draft', () => {
  it('lets undone work raise a counter, and renumber or restack a shape that overlaps none', async () => {
    const GATE = shape(3, 'Door', 100, 'gate');
    const missed = await misgraded('Documents/a.map', 'Change the kind of Door to gate.', {
      seed: map(4, RUG, TABLE, DOOR),
      end: map(4, RUG, TABLE, GATE),
      right: [map(6, RUG, TABLE, GATE), map(4, GATE, RUG, TABLE), map(5, RUG, TABLE, shape(4, 'Door', 100, 'gate'))],
      wrong: [map(4, TABLE, RUG, GATE), map(4, RUG, GATE)],
    });
    expect(missed).to.deep.equal([]);
  });

  const saves = {
    seed: diary(1, entry(1, 2, 'rain'), entry(2, 3, 'sun')),
    end: diary(1, entry(1, 2, 'rain'), entry(2, 3, 'hail')),
  };
  const renumbered = diary(5, entry(5, 2, 'rain'), entry(2, 3, 'hail'));
  const PROMPT = 'Change the note "sun" to "hail".';

  it("follows a row to its new key in an application's own database", async () => {
    const wrong = [
      diary(2, entry(5, 2, 'rain'), entry(2, 3, 'hail')),
      diary(1, entry(5, 2, 'rain'), entry(1, 3, 'hail')),
    ];
    expect(await misgraded('.local/share/a/a.db', PROMPT, { ...saves, right: [renumbered], wrong })).to.deep.equal([]);
  });

  it("guards the declared keys of a user's database", async () => {
    expect(await misgraded('Documents/a.db', PROMPT, { ...saves, right: [], wrong: [renumbered] })).to.deep.equal([]);
  });
});
