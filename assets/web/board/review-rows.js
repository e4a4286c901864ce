// The rows of a ladder that takes no more words, with its slips.

import { showMeaning } from '../ui/meaning.js';
import { finishedRows, keyOf } from './ladder.js';

/** @import {End, Slip} from '../core/types.js' */
/** @import {Game} from './game.js' */
/** @import {Row} from './ladder.js' */

/** @param {Game} game @returns {Row[]} */
export function reviewRows(game) {
  return rows(game).map((row) => ({ ...row, press: () => showMeaning(row.word ?? '') }));
}

/** @param {Game} game @returns {Row[]} */
function rows({ board, review, showsAnswer }) {
  if (review && showsAnswer) return finishedRows(review.answer);
  const { round, rungs, finish } = board;
  const own = [round.start, ...rungs, ...(finish ? [round.goal] : [])];
  const upper = halfRows(review?.played.length ? review.played : own, 'start', review?.slips);
  const last = upper[upper.length - 1];
  if (last.word === round.goal) return upper.with(-1, { ...last, look: 'goal' });
  const lower = halfRows([round.goal, ...(review ?? board).goal_rungs], 'goal', review?.goal_slips);
  return [...upper, { key: 'gap', look: 'blank' }, ...lower.reverse()];
}

/** @param {string[]} words @param {End} end @param {Slip[]} [slips] @returns {Row[]} */
const halfRows = (words, end, slips = []) =>
  words.map((word, index) => ({
    key: keyOf(word, end + index),
    look: `${index ? 'rung' : end} ${end === 'goal' ? 'upwards' : ''}`,
    word,
    from: words[index - 1],
    slip: slips.find((slip) => slip.index === index),
  }));
