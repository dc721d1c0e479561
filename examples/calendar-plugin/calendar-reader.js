// BEGIN:VEVENT, SUMMARY:Dentist, END:VEVENT reads as the tree <VEVENT><SUMMARY>Dentist</SUMMARY></VEVENT>.
const FORMAT = 'icalendar';
const CONTENT_LINE = /^([A-Za-z0-9-]+)((?:;(?:"[^"]*"|[^":;])*)*):([^\n]*)$/;

/** @type {import('rea').FormatReader} */
export const calendarReader = {
  name: FORMAT,
  accepts: (_name, bytes) => bytes.toString('latin1', 0, 15) === 'BEGIN:VCALENDAR',
  read({ bytes, limits, spend }) {
    const unfolded = bytes.toString('utf8').replace(/\r?\n[ \t]/g, '');
    const lines = unfolded.split(/\r?\n/).filter(Boolean);
    if (lines.length > limits.elements) return unreadable('too_many', 'it passes the limit elements');
    spend(lines.length);
    return treeOf(lines, limits.depth);
  },
};

function treeOf(lines, deepest) {
  const top = { name: '', attributes: {}, children: [] };
  const open = [top];
  for (const line of lines) {
    const [, name, parameters, value] = CONTENT_LINE.exec(line) ?? [];
    const parent = open.at(-1);
    if (name === undefined) return unreadable('malformed', 'a line is not NAME:VALUE');
    if (name === 'BEGIN') {
      const component = { name: value, attributes: {}, children: [] };
      parent.children.push(component);
      if (open.push(component) > deepest) return unreadable('too_deep', 'it passes the limit depth');
    } else if (name === 'END') {
      if (parent === top || open.pop().name !== value) return unreadable('malformed', `END:${value} ends nothing`);
    } else {
      const attributes = parameters ? { parameters: parameters.slice(1) } : {};
      parent.children.push({ name, attributes, children: value ? [value] : [] });
    }
  }
  if (open.length > 1 || top.children.length > 1) return unreadable('malformed', 'it is not one whole calendar');
  return { format: FORMAT, shape: 'tree', view: { root: top.children[0], truncated: false } };
}

function unreadable(code, cause) {
  return { format: FORMAT, error: { code, cause } };
}
