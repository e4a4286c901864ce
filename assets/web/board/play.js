// A whole board: the ladder, with the keyboard while it is being built and the results afterwards.

import { confetti } from '../ui/confetti.js';
import { classMap, html, nothing } from '../vendor/lit.js';
import { climbRows } from './climb-rows.js';
import { crowdView } from './crowd.js';
import { finishView } from './finish.js';
import { heading } from './heading.js';
import { keyboard } from './keyboard.js';
import { ladderView } from './ladder.js';
import { messageView } from './message.js';
import { reviewRows, reviewView } from './review.js';
import { tools } from './tools.js';
import { entryField } from './typing.js';

/** @import {View} from '../core/types.js' */
/** @import {Climb} from './climb.js' */

/** @param {MouseEvent} event Or else Enter would press the last button that was clicked. */
const keepFocus = (event) => event.preventDefault();

/**
 * @param {Climb} climb
 * @param {{extra?: View, rivals?: View}} [mode] What a mode adds: to the heading, and beside the ladder.
 * @returns {View}
 */
export function playView(climb, { extra = nothing, rivals } = {}) {
  const { game } = climb;
  const isClimbing = game.may('add');
  const looks = {
    climbing: isClimbing,
    over: !isClimbing,
    racing: Boolean(rivals),
    won: game.justFinished,
  };
  return html`<div class="play ${classMap(looks)}">
    ${heading(game.board, extra)}
    ${rivals}
    <div class="stage" @mousedown=${keepFocus}>
      ${ladderView(isClimbing ? climbRows(climb) : reviewRows(game), game.board.round.goal)}
    </div>
    ${
      isClimbing
        ? html`<div class="console" @mousedown=${keepFocus}>
            ${entryField(climb)}${messageView(climb)}${tools(climb)}${keyboard(climb)}
          </div>`
        : html`<div class="results">${finishView(climb)}${reviewView(game)}${crowdView(game)}</div>`
    }
    ${game.justFinished ? confetti() : nothing}
  </div>`;
}
