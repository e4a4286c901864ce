// Opening a room, joining one, and going back to one.

import { go, href } from '../core/address.js';
import { call } from '../core/api.js';
import { state } from '../core/state.js';
import { t } from '../core/text.js';
import { attempt, field, iconButton, submitting } from '../ui/controls.js';
import { html, nothing } from '../vendor/lit.js';

/** @import {Room, Screen, View} from '../core/types.js' */

/** @param {Room} room */
const enter = ({ code }) => go(href('lobby', code));

const create = submitting(async ({ name }) => enter(await call('POST', 'rooms', { name }, null)));

const join = submitting(async ({ code }) => {
  const path = `rooms/${encodeURIComponent(code.replace(/[\s-]/g, ''))}/join`;
  enter(await call('POST', path, undefined, null));
});

const leave = attempt(async (/** @type {Room} */ { code }) => {
  await call('POST', `rooms/${code}/leave`, undefined, null);
  if (state.me) state.me.rooms = state.me.rooms.filter((room) => room.code !== code);
});

/** @returns {Promise<Screen>} */
export async function open() {
  return { section: 'rooms', title: () => t('menu-rooms'), view };
}

/** @returns {View} */
function view() {
  const rooms = state.me?.rooms ?? [];
  const row = (/** @type {Room} */ room) => html`<li>
    <a href=${href('lobby', room.code)}><bdi>${room.name}</bdi><span class="muted">${room.code}</span></a>
    ${iconButton('close', t('room-leave', { name: room.name }), () => leave(room))}
  </li>`;
  return html`<div class="page">
    <h1>${t('rooms-title')}</h1>
    <p class="muted">${t('rooms-intro')}</p>
    <section class="card">
      <h2>${t('room-new')}</h2>
      <form class="inline" @submit=${create}>
        ${field('name', t('room-name'), { value: t('room-default-name', { name: state.me?.name ?? '' }).slice(0, 32) })}
        <button class="button primary">${t('room-open')}</button>
      </form>
    </section>
    <section class="card">
      <h2>${t('room-have-code')}</h2>
      <form class="inline" @submit=${join}>
        ${field('code', t('room-code'), { capitals: true })}
        <button class="button">${t('room-join')}</button>
      </form>
    </section>
    ${
      rooms.length
        ? html`<section class="card"><h2>${t('rooms-yours')}</h2><ul class="rows">${rooms.map(row)}</ul></section>`
        : nothing
    }
  </div>`;
}
