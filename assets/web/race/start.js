// Starting a race, on the terms that were last chosen here.

import { go, href } from '../core/address.js';
import { call } from '../core/api.js';
import { t } from '../core/text.js';
import { choice, submitting } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { shapeChoices } from '../ui/shape.js';
import { html } from '../vendor/lit.js';

/** @import {Race, View} from '../core/types.js' */

const MINUTES = [1, 2, 3, 5];
const terms = { length: 4, difficulty: 'easy', seconds: 180 };

export async function startRace() {
  /** @type {Race} */
  const { id } = await call('POST', 'races', terms);
  // The socket may have told of it first.
  if (location.hash !== href(`race/${id}`)) go(href(`race/${id}`));
}

/** @returns {View} */
export function startForm() {
  const times = MINUTES.map((minutes) => [String(minutes * 60), t('minutes', { minutes })]);
  return html`<form class="card" @submit=${submitting(startRace)}>
    <button class="button primary">${icon('flag')}${t('race-start')}</button>
    <details>
      <summary>${t('race-terms', { length: terms.length, difficulty: t(`difficulty-${terms.difficulty}`), minutes: terms.seconds / 60 })}</summary>
      <div class="stack">${shapeChoices(terms)}
    ${choice(t('race-time'), times, String(terms.seconds), (seconds) => {
      terms.seconds = Number(seconds);
    })}</div>
    </details>
  </form>`;
}
