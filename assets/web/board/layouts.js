// The on-screen keyboard of each language of words.

/** @type {Record<string, string[]>} */
const LAYOUTS = {
  en: ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'],
  es: ['QWERTYUIOP', 'ASDFGHJKLÑ', 'ZXCVBNM'],
  fr: ['AZERTYUIOP', 'QSDFGHJKLM', 'WXCVBN'],
};
const PER_ROW = 11;
const MOST_EXTRA = 4 * PER_ROW;

/**
 * The language's own rows, under any other letters that the list has. A list in another script
 * gets its alphabet alone.
 * @param {string} language
 * @param {string} alphabet
 * @returns {string[][]}
 */
export function keyRows(language, alphabet) {
  const layout = (LAYOUTS[language] ?? LAYOUTS.en).map((row) => [...row]);
  const keys = layout.flat();
  const extra = [...alphabet].filter((letter) => !keys.includes(letter)).slice(0, MOST_EXTRA);
  const count = Math.ceil(extra.length / PER_ROW);
  const width = Math.ceil(extra.length / count);
  const rows = Array.from({ length: count }, (_, row) =>
    extra.slice(row * width, (row + 1) * width),
  );
  return count && !keys.some((letter) => alphabet.includes(letter)) ? rows : [...rows, ...layout];
}
