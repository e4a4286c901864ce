// A whole board: the ladder, with the keyboard while it is being built and the results afterwards.

import { lazily } from '../core/lazy.js';
import { attempt } from '../ui/controls.js';
import { classMap, html, nothing } from '../vendor/lit.js';
import { climbRows } from './climb-rows.js';
import { heading } from './heading.js';
import { keyboard } from './keyboard.js';
import { ladderView } from './ladder.js';
import { messageView } from './message.js';
import { reviewRows } from './review-rows.js';
import { tools } from './tools.js';
import { entryField } from './typing.js';

/** @import {View} from '../core/types.js' */
/** @import {Climb} from './climb.js' */

/** @type {((climb: Climb) => View) | null} It is fetched while the player climbs. */
let resultsView = null;

const loadResults = attempt(async () => {
  resultsView = () => nothing;
  ({ resultsView } = await lazily(() => import('./results.js')));
});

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
  if (!resultsView && (game.may('undo') || !isClimbing)) loadResults();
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
        : html`<section id="results" class="results" tabindex="-1" aria-labelledby="verdict">
            ${resultsView?.(climb)}
          </section>`
    }
  </div>`;
}
