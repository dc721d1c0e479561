import { testScenarios } from './scenario.js';

const file = 'Documents/a.xml';
const plan = (names: string[], link: [string, string], more = '') =>
  `<plan count="${names.length + 1}" ${more}>${names.map((name, n) => `<job id="${n + 1}" name="${name}"/>`).join('')}` +
  `<link job-id="${names.indexOf(link[0]) + 1}" note="${link[1]}"/></plan>`;
const book = (id: number, title: string, year: number, day = 1) =>
  `<book><id>${id}</id><title>${title}</title><year>${year}</year><mdate><year>2026</year><day>${day}</day></mdate></book>`;
const shelf = (...books: string[]) => `<shelf>${books.join('')}</shelf>`;
const settings = (theme: string, width: number, wrap = 'true') => ({
  '.config/editor/editor.conf': `[Main]\ntheme=${theme}\nwrap=${wrap}\nwindow-width=${width}\n`,
});
const layers = (...named: [string, string][]) => ({
  'Documents/a.zip': {
    zip: {
      'stack.xml': `<stack>${named.map(([name], n) => `<layer name="${name}" src="data/${n}.png"/>`).join('')}</stack>`,
      'thumbnail.png': { base64: `AAE${named[0]![0][0]}` },
      ...Object.fromEntries(named.map(([, pixels], n) => [`data/${n}.png`, { base64: pixels }])),
    },
  },
});

const notes = (...rows: [string, number][]) => ({
  'Documents/a.db': {
    sqlite: `CREATE TABLE note(id INTEGER PRIMARY KEY, title, ts_lastsave); INSERT INTO note(title, ts_lastsave) VALUES ${rows.map(([title, time]) => `('${title}', ${time})`).join()}`,
  },
});

const diagram = (texts: string[], emptyLayers: number) => {
  const box = (text: string, n: number) =>
    `<box id="O${n}" x="${text === 'Pack' ? 1 : 2}"><attribute name="text"><string>${text}</string></attribute></box>`;
  return `<diagram>${'<layer name="Back"/>'.repeat(emptyLayers)}<layer name="Back">${texts.map(box).join('')}</layer></diagram>`;
};

describe('rules inferred for an application with no profile', () => {
  testScenarios({
    'ids by position, references to them, and counts': {
      file,
      prompt: 'Add the job Paint.',
      seed: plan(['Dig', 'Build'], ['Build', 'late']),
      end: plan(['Dig', 'Build', 'Paint'], ['Build', 'late']),
      right: [plan(['Paint', 'Dig', 'Build'], ['Build', 'late'])],
      wrong: [plan(['Paint', 'Dig', 'Build'], ['Dig', 'late']), plan(['Dig', 'Build', 'Pain'], ['Build', 'late'])],
    },
    'view state and stamps': {
      file,
      prompt: 'Change the note to early.',
      seed: plan(['Dig', 'Build'], ['Dig', 'late'], 'scrollY="1" modified="2026-01-01T10:00:00"'),
      end: plan(['Dig', 'Build'], ['Dig', 'early'], 'scrollY="1" modified="2026-01-02T10:00:00"'),
      right: [plan(['Dig', 'Build'], ['Dig', 'early'], 'scrollY="80" zoom="2" modified="2027-01-02T10:00:00"')],
      wrong: [plan(['Dig', 'Built'], ['Dig', 'early'], 'scrollY="1" modified="2026-01-02T10:00:00"')],
    },
    'a view setting that is the task': {
      file,
      prompt: 'Zoom to 150.',
      seed: '<a zoom="100"><b/></a>',
      end: '<a zoom="150"><b/></a>',
      right: ["<a zoom='150'><b/></a>"],
      wrong: ['<a zoom="120"><b/></a>', '<a zoom="150"/>'],
    },
    'records of fields, which move when they are edited': {
      file,
      prompt: 'Set the year of Emma to 1815.',
      seed: shelf(book(1, 'Emma', 1851), book(2, 'Dune', 1965)),
      end: shelf(book(1, 'Emma', 1815, 2), book(2, 'Dune', 1965)),
      right: [shelf(book(2, 'Dune', 1965, 9), book(3, 'Emma', 1815, 9))],
      wrong: [shelf(book(1, 'Emma', 1851), book(2, 'Dune', 1815)), shelf(book(1, 'Emma', 1815))],
    },
    'an order that is the edit': {
      file,
      prompt: 'Move Dune before Emma.',
      seed: shelf(book(1, 'Emma', 1815), book(2, 'Dune', 1965), book(3, 'Kim', 1901)),
      end: shelf(book(2, 'Dune', 1965), book(1, 'Emma', 1815), book(3, 'Kim', 1901)),
      right: [shelf(book(1, 'Dune', 1965), book(2, 'Emma', 1815), book(3, 'Kim', 1901))],
      wrong: [shelf(book(1, 'Emma', 1815), book(3, 'Kim', 1901), book(2, 'Dune', 1965))],
    },
    "a setting in the application's own file": {
      prompt: 'Switch to the dark theme.',
      seed: settings('light', 600),
      end: settings('dark', 640),
      right: [settings('dark', 900)],
      wrong: [settings('light', 640), settings('dark', 640, 'false')],
    },
    'entries numbered by position, and a thumbnail': {
      prompt: 'Delete the layer Sky.',
      seed: layers(['Sky', 'AAEC'], ['Sea', 'AAED'], ['Land', 'AAEE']),
      end: layers(['Sea', 'AAED'], ['Land', 'AAEE']),
      right: [layers(['Land', 'AAEE'], ['Sea', 'AAED'])],
      wrong: [layers(['Sea', 'AAEC'], ['Land', 'AAEE']), layers(['Sky', 'AAEC'], ['Land', 'AAEE'])],
    },
    'a day that the prompt gives, at a time that the application chooses': {
      file,
      prompt: 'Add a visit to Kim on 18 November 2026.',
      seed: '<log><visit who="Al" at="2026-01-02T08:00:09"/></log>',
      end: '<log><visit who="Al" at="2026-01-02T08:00:09"/><visit who="Kim" at="2026-11-18T10:59:03"/></log>',
      right: ['<log><visit who="Al" at="2026-01-02T08:00:09"/><visit who="Kim" at="2026-11-18T14:02:44"/></log>'],
      wrong: ['<log><visit who="Al" at="2026-01-02T08:00:09"/><visit who="Kim" at="2026-11-19T10:59:03"/></log>'],
    },
    'times that an application stamps on its rows': {
      prompt: 'Rename the note Shop to Market.',
      seed: notes(['Shop', 1767000000], ['Trip', 1767000000]),
      end: notes(['Market', 1768000000], ['Trip', 1767000000]),
      right: [notes(['Market', 1769000000], ['Trip', 1769000001])],
      wrong: [notes(['Market', 1768000000], ['Market', 1768000000])],
    },
    'a change deep in members that have no name': {
      file,
      prompt: 'Change the box "Check" to read "Reserve".',
      seed: diagram(['Pack', 'Check'], 2),
      end: diagram(['Pack', 'Reserve'], 3),
      right: [diagram(['Reserve', 'Pack'], 4)],
      wrong: [diagram(['Reserve', 'Check'], 3), diagram(['Pack', 'Reverse'], 3)],
    },
    'decimals that drift': {
      file,
      prompt: 'Make the door 96.4 wide.',
      seed: '<a><box name="door" width="80.0000000000"/><box name="wall" width="300.0000000000"/></a>',
      end: '<a><box name="door" width="96.4000000000000057"/><box name="wall" width="300.0000000000"/></a>',
      right: ['<a><box name="door" width="96.4"/><box name="wall" width="299.9999999999"/></a>'],
      wrong: ['<a><box name="door" width="96.5"/><box name="wall" width="300.0000000000"/></a>'],
    },
  });
});
