// A round's name and facts.

import { t } from '../core/text.js';
import { icon } from '../ui/icons.js';
import { html, nothing } from '../vendor/lit.js';

/** @import {Board, Round, View} from '../core/types.js' */

/** @param {Round} round @returns {string} */
export function titleOf({ mode }) {
  if (mode.kind === 'daily') return t('title-daily', { number: mode.number });
  if (mode.kind === 'challenge') return t('title-race');
  return mode.replay ? t('title-replay', { number: mode.replay }) : t('menu-practice');
}

/** @param {Board} board @param {View} extra Such as a clock. @returns {View} */
export function heading({ round, streak }, extra) {
  const days = streak?.length ?? 0;
  return html`<div class="heading">
    <div>
      <h1>${titleOf(round)}</h1>
      <p>${t('par', { par: round.par })} · ${t(`difficulty-${round.difficulty}`)}</p>
    </div>
    ${
      days
        ? html`<span class="pill streak" role="img" aria-label=${t('streak-of', { days })}>${icon('flame')}${days}</span>`
        : nothing
    }
    ${extra}
  </div>`;
}
