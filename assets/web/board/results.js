import { confetti } from '../ui/confetti.js';
import { html, nothing } from '../vendor/lit.js';
import { crowdView } from './crowd.js';
import { finishView } from './finish.js';
import { reviewView } from './review.js';

/** @import {View} from '../core/types.js' */
/** @import {Climb} from './climb.js' */

/** @param {Climb} climb @returns {View} What takes the keyboard's place once the climbing is over. */
export const resultsView = (climb) =>
  html`${finishView(climb)}${reviewView(climb.game)}${crowdView(climb.game)}
    ${climb.game.justFinished ? confetti() : nothing}`;
