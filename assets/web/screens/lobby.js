// Who is here, and the next race: in a room, or in a channel of Discord.

import { href } from '../core/address.js';
import { get } from '../core/api.js';
import { state } from '../core/state.js';
import { t } from '../core/text.js';
import { peopleView } from '../race/people.js';
import { raceClock } from '../race/rivals.js';
import { startForm } from '../race/start.js';
import { copy } from '../ui/copy.js';
import { icon } from '../ui/icons.js';
import { html, nothing } from '../vendor/lit.js';

/** @import {Lobby, Room, Screen, View} from '../core/types.js' */

/** @returns {Promise<Screen>} */
export async function open() {
  /** @type {Lobby} */
  const first = await get('lobby');
  state.lobby = first;
  return { section: 'lobby', title: () => t('lobby'), view: () => view(state.lobby ?? first) };
}

/** @param {Lobby} lobby @returns {View} */
function view(lobby) {
  const { room, present, race } = lobby;
  return html`<div class="page">
    <h1 class=${room ? 'unseen' : nothing}><bdi>${room?.name ?? t('lobby')}</bdi></h1>
    ${room ? invitation(room) : html`<p class="muted">${t('lobby-channel')}</p>`}
    ${nextRace(lobby)}
    <section class="card">
      <h2 aria-live="polite">${t('lobby-present', { present })}</h2>
      ${peopleView(lobby)}
    </section>
    ${race?.state === 'closed' ? html`<a class="button" href=${href(`watch/${race.id}`)}>${icon('trophy')}${t('race-last')}</a>` : nothing}
  </div>`;
}

/** @param {Room} room @returns {View} */
function invitation({ code }) {
  const link = new URL(`#/room/${code}`, location.href).href;
  const site = location.host + location.pathname.replace(/\/$/, '');
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return html`<section class="card invite">
    <h2>${t('room-code')}</h2>
    <div class="word" role="img" aria-label=${[...code].join(' ')}>
      ${[...code].map((letter) => html`<span class="tile">${letter}</span>`)}
    </div>
    <button class="button" @click=${() => copy(link)}>${icon('copy')}${t('room-copy-link')}</button>
    <p class="muted small centred">${isLocal ? t('room-is-local') : t('room-how', { site })}</p>
  </section>`;
}

/** @param {Lobby} lobby @returns {View} */
function nextRace({ race, may_start }) {
  if (race?.state !== 'open') {
    return may_start ? startForm() : html`<p class="card waiting">${t('lobby-waiting')}</p>`;
  }
  return html`<section class="card">
    <div class="heading"><h2>${t('race-is-on')}</h2>${raceClock(race)}</div>
    <div class="buttons">
      <a class="button primary" href=${href(`race/${race.id}`)}>${t('race-join')}</a>
      <a class="button" href=${href(`watch/${race.id}`)}>${t('race-watch')}</a>
    </div>
  </section>`;
}
