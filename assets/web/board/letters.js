// Letters, as the word list spells them.

/** Letters that a list may write as two. */
const LIGATURES = new Map([
  ['Œ', 'OE'],
  ['Æ', 'AE'],
  ['ß', 'SS'],
]);

/**
 * The letters of typed text, in capitals. An accent is dropped unless the list has that letter.
 * @param {string} text
 * @param {string} alphabet
 * @returns {string[]}
 */
export function lettersOf(text, alphabet) {
  const typed = text.normalize('NFC').match(/[\p{L}\p{M}]/gu) ?? [];
  return typed.flatMap((letter) => {
    const capital = [...letter.toUpperCase()].length === 1 ? letter.toUpperCase() : letter;
    if (alphabet.includes(capital)) return capital;
    return [...(LIGATURES.get(capital) ?? capital.normalize('NFD').replace(/\p{M}/gu, ''))];
  });
}

/**
 * @param {string} word
 * @param {string} other
 * @returns {number[]} The places where they differ.
 */
export function differences(word, other) {
  const theirs = [...other];
  return [...word].flatMap((letter, index) => (letter === theirs[index] ? [] : index));
}
