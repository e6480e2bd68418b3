export const MAX_NAME = 40;
/** In UTF-16 units. The protocol holds no longer name, however few letters it has. */
export const MAX_NAME_UNITS = 2 * MAX_NAME;

/** Control characters, halves of a pair, and the marks that would reverse the words around a name. */
const UNRULY = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
/** U+2800 is the blank of Braille, which Unicode counts as a symbol. */
const INKED = /[^\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\s\u2800]/u;

/** What a reader counts as one letter: a flag, a family emoji, a letter with its accents. */
const lettersOf = (text: string): string[] =>
  // Firefox has had a segmenter only since version 125.
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : [...text];

/** The whole letters that fit into `limit` letters, and into twice as many UTF-16 units. */
export function cutName(name: string, limit = MAX_NAME): string {
  let kept = '';
  for (const letter of lettersOf(name).slice(0, limit)) {
    if (kept.length + letter.length > 2 * limit) break;
    kept += letter;
  }
  return kept;
}

/** One line of visible letters. It is empty when nothing in the name can be seen. */
export function cleanName(name: string, limit = MAX_NAME): string {
  const visible = lettersOf(name.replace(UNRULY, ' '))
    .map((letter) => (INKED.test(letter) ? letter : /\s/.test(letter) ? ' ' : ''))
    .join('');
  return cutName(visible.replace(/\s+/g, ' ').trim(), limit).trimEnd();
}
