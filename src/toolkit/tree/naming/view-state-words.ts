// The words in a tag, a field or a key which say that it records how a document was shown.
import { byName } from '../../remembering.js';
import { localName, wordsOf } from './names.js';

const VIEW_STATE =
  /\b(?:cursor|caret|select(?:ed|ions?)|scroll\w*|zoom\w*|viewports?|windows?|splitters?|(?:view|configuration) settings|printer|history|edit time|editing (?:duration|cycles)|last saved|generator|document statistics?)\b/;

/** Whether the name's words speak of how the document was shown or saved, rather than of what it holds. */
export const namesViewState = byName((name) => VIEW_STATE.test(wordsOf(name).join(' ')));

/** How a document or a window was shown, beyond what the raw draft's classifier knows. */
export const namesShowing = byName(
  (name) =>
    namesViewState(name) ||
    /(?:^|\b)(?:camera|expanded|collapsed|folded|^geometry$|maximi[sz]ed|full ?screen|recent\w*|mru|playhead|preview|thumbnail|snap|show (?:grid|guides?|rulers?)|sash|(?:column|ascending) sort|sort (?:column|ascending)|paned? (?:pos|size|width|height)\w*|(?:layout|view) mode|(?:current|active|last|open(?:ed)?|viewed) (?:used |open(?:ed)? )?(?:tab|page|layer|sheet|view|file|dir\w*|folder|path|track|item|tool|id)s?|(?:wnd|win|dialog) ?(?:x|y|w|h|width|height|size|pos\w*|state))\b/.test(
      wordsOf(localName(name)).join(' '),
    ),
);

/** Applications write these only once the view differs from the default, so a recording may show none of them. */
export const USUAL_VIEW_STATE = {
  fields: ['selected', 'expanded', 'collapsed', 'zoom', 'Zoom'],
  tags: ['zoom', 'Zoom', 'viewMode', 'layoutMode', 'selection', 'Selection'],
};

/** In a settings file, any name that holds one of these. */
export const SESSION_WORDS = [
  'Window',
  'Dialog',
  'Toolbar',
  'Sidebar',
  'Dock',
  'Recent',
  'Histor',
  'Geometry',
  'Recovery',
  'Cache',
];

/** In a settings file, whole names: where a dialog or a divider stood, and the files that were open. */
export const SESSION_NAMES = [
  'pos*_x',
  'pos*_y',
  '*view_position',
  'file_name_*',
  'FILE_NAME_*',
  'open*files',
  'Open*Files',
];
