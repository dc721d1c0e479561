import { test } from 'node:test';
import { element, testFormatReader, testNoiseClassifier } from 'rea';
import { calendarReader } from './calendar-reader.js';
import { sequenceNoise } from './sequence-noise.js';

const calendar = (...lines) => ({ name: 'a.ics', content: ['BEGIN:VCALENDAR', ...lines, ''].join('\r\n') });
const viewOf = (...children) => ({ root: element('VCALENDAR', {}, children), truncated: false });

testFormatReader(
  calendarReader,
  {
    reads: {
      'a folded line': {
        ...calendar('BEGIN:VEVENT', 'SUMMARY:Den', ' tist', 'END:VEVENT', 'END:VCALENDAR'),
        view: viewOf(element('VEVENT', {}, [element('SUMMARY', {}, ['Dentist'])])),
      },
      'a colon in a parameter': {
        ...calendar('NAME;ALTREP="cid:a":Home', 'END:VCALENDAR'),
        view: viewOf(element('NAME', { parameters: 'ALTREP="cid:a"' }, ['Home'])),
      },
    },
    refuses: { 'a file that was cut short': { ...calendar('BEGIN:VEVENT'), says: 'not one whole calendar' } },
    leaves: { 'plain text': { name: 'a.ics', content: 'Dentist at nine' } },
  },
  test,
);

testNoiseClassifier(
  sequenceNoise,
  {
    matches: { 'the counter': { trail: ['VCALENDAR', 'VEVENT', 'SEQUENCE'], before: '0', after: '1' } },
    leaves: { 'a priority': { trail: ['VCALENDAR', 'VEVENT', 'PRIORITY'], before: '0', after: '1' } },
  },
  test,
);
