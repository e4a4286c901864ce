// Solves puzzles from the word files, apart from the product's own solver.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './programs.js';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const read = (name) =>
  new Set(
    readFileSync(join(ROOT, 'wordlists/en', name), 'utf8')
      .toUpperCase()
      .split('\n'),
  );
const [common, accepted, blocked] = ['common.txt', 'accepted.txt', 'blocked.txt'].map(read);

const variants = (word) =>
  [...word]
    .flatMap((_, index) => ALPHABET.map((letter) => [...word].with(index, letter).join('')))
    .filter((other) => other !== word);

export const neighbours = (word) => variants(word).filter((other) => common.has(other));

/** A spelling one letter away that is no word. */
export const nonsense = (word) =>
  variants(word).findLast((other) => !accepted.has(other) && !blocked.has(other));

export const changedPlace = (word, other) =>
  [...word].findIndex((letter, index) => letter !== other[index]);

/** For each word that everyday words join to the goal, a shortest ladder from it. */
function waysTo(goal) {
  const ways = new Map([[goal, [goal]]]);
  for (const [word, way] of ways) {
    for (const next of neighbours(word)) if (!ways.has(next)) ways.set(next, [next, ...way]);
  }
  return ways;
}

/** A shortest ladder of everyday words, ends included. */
export const solve = (start, goal) => waysTo(goal).get(start);

/** A ladder a little over par, in which only the last rung is next to the goal. */
export function detour(start, goal) {
  const ways = waysTo(goal);
  const extend = (ladder, length) => {
    const left = ways.get(ladder.at(-1)).length - 1;
    if (ladder.length + left > length) return [];
    if (left === 1) return ladder.length + 1 === length ? [[...ladder, goal]] : [];
    const onward = neighbours(ladder.at(-1)).filter((word) => !ladder.includes(word));
    return onward.flatMap((word) => extend([...ladder, word], length));
  };
  for (let over = 1; over <= 5; over++) {
    const [found] = extend([start], ways.get(start).length + over);
    if (found) return found;
  }
  throw new Error(`${start} to ${goal} has no detour: choose another seed`);
}
