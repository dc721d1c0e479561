import { localName, wordsOf } from './names.js';
import { byName } from '../../remembering.js';

const spelled = (name: string): string => wordsOf(localName(name)).join(' ');

/** When, how often or by which version something was saved. */
export const namesStamp = byName((name) =>
  /\b(?:mdate|cdate|mtime|ctime|modifi\w+|updated?|saved?|changed?|edited|last(?:save|edit|mod|change|access)\w*|entered|creat(?:ed|ion)|accessed|timestamp|stamp|revision|rev|checksum|(?:program|app|application) version|(?:next|last|max) ?(?:id|key)|x?id max)\b/.test(
    spelled(name),
  ),
);

export const namesKey = byName((name) => /^(?:.* )?(?:id|xid|key|uid|uuid|guid|handle)(?: \d+)?$/.test(spelled(name)));

/** A name, a place, a size or a style: what the author of a new member may choose. */
export const namesChoice = byName((name) => {
  const words = spelled(name);
  return (
    /(?:name|label)$|^(?:g|local ?|abs ?|p|c)?[xyz](?: ?pos)?(?: ?[12])?$|width$|height$|[xy] ?pos$|^[wh]$|font|colou?r|path$/.test(
      words,
    ) ||
    /\b(?:p?[xyz]|pos|position|left|top|offset|size|points|transform|style|fill|stroke|align\w*|linesp\w*|spacing|margin|padding|order|index)\b/.test(
      words,
    )
  );
});
