// The rows of a ladder that is being built.

import { t } from '../core/text.js';
import { classMap, html, keyed } from '../vendor/lit.js';
import { keyOf } from './ladder.js';
import { differences } from './letters.js';

/** @import {End, View} from '../core/types.js' */
/** @import {Climb} from './climb.js' */
/** @import {Row} from './ladder.js' */

/**
 * The two halves, with a blank row for each step that par still allows.
 * @param {Climb} climb
 * @returns {Row[]}
 */
export function climbRows(climb) {
  const [upper, lower] = [halfRows(climb, 'start'), halfRows(climb, 'goal').reverse()];
  const room = climb.game.board.round.par + 2 - upper.length - lower.length;
  const blanks = Array.from({ length: room }, (_, index) => ({
    key: `blank-${upper.length + index}`,
    look: 'blank',
  }));
  return [...upper, ...blanks, ...lower];
}

/** @param {Climb} climb @param {End} end @returns {Row[]} Outwards from that end. */
function halfRows(climb, end) {
  const words = climb.half(end);
  const tip = climb.tipIndex(end);
  const upwards = end === 'goal' ? 'upwards' : '';
  /** @type {Row[]} */
  const rows = words.map((word, index) => {
    const isPending = climb.pending.some((sent) => sent.end === end && sent.index === index);
    const mood = isPending ? 'pending' : index > tip ? 'dropped' : '';
    /** @param {number | null} tile */
    const press = (tile) => {
      if (end === climb.end && index === tip && tile !== null) climb.select(tile);
      else climb.buildFrom(end, word);
      climb.explain(word);
    };
    const key = isPending ? `pending-${end}-${index}` : keyOf(word, end + index);
    return {
      key,
      look: `${index ? 'rung' : end} ${upwards} ${mood}`,
      word,
      from: words[index - 1],
      press,
    };
  });
  // A word that may yet be refused holds the draft's place, unless the player types on.
  if (end === climb.end && !(climb.pending.length && climb.draft.isEmpty)) {
    rows.splice(tip + 1, 0, { key: 'draft', look: `draft ${upwards}`, content: draftView(climb) });
  }
  return rows;
}

/** @param {Climb} climb @returns {number} The tile that a paid hint points to, or −1. */
function hintedTile(climb) {
  const { hint } = climb.game.board;
  if (!hint || climb.end !== 'start' || climb.isBack || climb.pending.length) return -1;
  return hint.kind === 'letter' ? hint.index : differences(hint.word, climb.tip())[0];
}

/** @param {Climb} climb @returns {View} */
function draftView(climb) {
  const { draft, remark } = climb;
  const hinted = hintedTile(climb);
  const tiles = [...climb.tip()].map((ghost, index) => {
    const typed = draft.letters[index];
    const isChosen = draft.slot === index;
    const marks = {
      typed: Boolean(typed),
      changed: Boolean(typed) && typed !== ghost,
      cursor: draft.slot === null && index === draft.letters.length,
      hinted: index === hinted,
    };
    return html`<button class="tile ${classMap(marks)}" aria-pressed=${isChosen}
      aria-label=${t('tile-label', { position: index + 1, letter: typed ?? ghost })}
      @click=${() => climb.select(isChosen ? null : index)}>${typed ?? ghost}</button>`;
  });
  const refusal = remark?.isRefusal ? remark : null;
  // Each refusal draws the row anew, so that it shakes again.
  return html`${keyed(
    refusal,
    html`<div class="word ${refusal ? 'refused' : ''}" role="group" aria-label=${t('next-word')}>${tiles}</div>`,
  )}`;
}
