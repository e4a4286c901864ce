// A board for one: the daily, a past daily, or practice.

import { Climb } from '../board/climb.js';
import { Game } from '../board/game.js';
import { titleOf } from '../board/heading.js';
import { playView } from '../board/play.js';
import { go, href } from '../core/address.js';
import { callUntilAnswered, failedWith, get } from '../core/api.js';
import { lazily } from '../core/lazy.js';
import { t } from '../core/text.js';
import { openDialog } from '../ui/dialog.js';
import { icon } from '../ui/icons.js';
import { shapeChoices } from '../ui/shape.js';
import { html, nothing } from '../vendor/lit.js';

/** @import {Board, Round} from '../core/types.js' */
/** @import {Opened} from '../shell/router.js' */

/**
 * @param {string} name
 * @param {string[]} parts `daily/NUMBER`, `practice/LENGTH/DIFFICULTY` or `round/ID`.
 * @returns {Promise<Opened>}
 */
export async function open(name, parts) {
  const board = await load(name, parts);
  if (!board || (board.round.mode.kind === 'challenge' && board.round.state === 'open')) {
    const race = await (await lazily(() => import('./race.js'))).open('race', parts);
    return Object.assign(race, { address: href(`race/${parts[0]}`) });
  }
  const game = new Game(board);
  const climb = new Climb(game);
  await game.lookBack();

  const { round } = board;
  const section = sectionOf(round);
  const extra = () =>
    section === 'practice'
      ? html`<button class="pill" @click=${() => choosePuzzle(round)}>${icon('shuffle')}${t('new-puzzle')}</button>`
      : nothing;
  return {
    section,
    // A bookmark of the daily stays today's.
    address: href(section === 'daily' ? 'daily' : `round/${round.id}`),
    title: () => titleOf(round),
    view: () => playView(climb, { extra: extra() }),
    hear: (event) => game.hear(event),
    refresh: () => game.refresh(),
  };
}

/**
 * @param {string} name
 * @param {string[]} parts
 * @returns {Promise<Board | null>} `null` for a race that is counting down.
 */
async function load(name, [first, difficulty]) {
  const number = Number(first) || undefined;
  if (name === 'daily') return callUntilAnswered('POST', 'daily', { number });
  if (name === 'practice') return callUntilAnswered('POST', name, { length: number, difficulty });
  try {
    return await get(`rounds/${encodeURIComponent(first)}/board`);
  } catch (error) {
    if (failedWith(error, 'not_started')) return null;
    throw error;
  }
}

/** @param {Round} round @returns {string} */
function sectionOf({ mode }) {
  if (mode.kind === 'practice') return mode.replay ? 'archive' : 'practice';
  return mode.kind === 'daily' ? 'daily' : 'race';
}

/** @param {Round} round */
function choosePuzzle({ start, difficulty }) {
  const shape = { length: [...start].length, difficulty };
  const draw = () => go(href(`practice/${shape.length}/${shape.difficulty}`));
  const body = () => html`${shapeChoices(shape)}
    <button class="button primary" @click=${draw}>${t('play')}</button>`;
  openDialog(() => t('new-puzzle'), body);
}
