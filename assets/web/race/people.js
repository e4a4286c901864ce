import { t } from '../core/text.js';
import { html, nothing, repeat } from '../vendor/lit.js';
import { avatar, nameOf } from './person.js';

/** @import {Lobby, Person, View} from '../core/types.js' */

/** @param {Lobby} lobby @returns {View} Who is there. */
export function peopleView({ people, present, room }) {
  const chip = (/** @type {Person} */ person) => html`<li>
    ${avatar(person)}${nameOf(person)}
    ${person.id === room?.host ? html`<small class="muted">${t('room-host')}</small>` : nothing}
  </li>`;
  const count = present - people.length;
  return html`<ul class="people">
    ${repeat(people, ({ id }) => id, chip)}
    ${count > 0 ? html`<li class="muted">${t('and-more', { count })}</li>` : nothing}
  </ul>`;
}
