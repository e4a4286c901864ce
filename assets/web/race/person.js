import { isMe } from '../core/state.js';
import { t } from '../core/text.js';
import { html, nothing } from '../vendor/lit.js';

/** @import {Person, View} from '../core/types.js' */

/** @param {Person} person @returns {string} A style that gives each player a colour of their own. */
export const tint = ({ id }) =>
  `--hue: ${[...id].reduce((hue, digit) => (hue * 31 + digit.charCodeAt(0) * 47) % 360, 0)}`;

/** @param {Person} person @returns {View} */
export const avatar = (person) =>
  html`<span class="avatar" aria-hidden="true" .style=${tint(person)}>${[...person.name][0]}</span>`;

/** @param {Person} person @returns {View} */
export const nameOf = (person) =>
  html`<bdi class="name">${person.name}</bdi>${isMe(person) ? html`<small class="you">${t('you')}</small>` : nothing}`;
