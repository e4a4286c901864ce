// A race's results: the podium, and everyone's ladders.

import { differences } from '../board/letters.js';
import { href } from '../core/address.js';
import { duration } from '../core/clock.js';
import { isMe, state } from '../core/state.js';
import { number, t } from '../core/text.js';
import { confetti } from '../ui/confetti.js';
import { attempt } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { showMeaning } from '../ui/meaning.js';
import { html, nothing } from '../vendor/lit.js';
import { avatar, nameOf } from './person.js';
import { startRace } from './start.js';

/** @import {Finisher, Race, Results, View} from '../core/types.js' */

/** @param {Race} race @param {Results} results @returns {View} */
export function podiumView(race, { finishers, finished, entered }) {
  const all = finishers ?? [];
  const top = all.slice(0, 3);
  const turnout =
    race.state === 'cancelled' ? t('verdict-cancelled') : t('turnout', { finished, entered });
  return html`<div class="page podium-page">
    <h1>${t('race-results')}</h1>
    <p class="muted">${race.start} → ${race.goal} · ${t('par', { par: race.par ?? 0 })}<br />${turnout}</p>
    ${top.length ? html`<ol class="podium">${top.map(step)}</ol>` : nothing}
    <div class="buttons">
      ${
        state.lobby?.may_start
          ? html`<button class="button primary" @click=${attempt(startRace)}>${icon('flag')}${t('race-again')}</button>`
          : nothing
      }
      <a class="button" href=${href(`round/${race.id}`)}>${t('review')}</a>
      <a class="button" href=${href('lobby')}>${t('lobby')}</a>
    </div>
    ${all.length ? html`<ol class="finishers" aria-label=${t('race-ladders')}>${all.map(card)}</ol>` : nothing}
    ${top.some(isMe) ? confetti() : nothing}
  </div>`;
}

/** @param {Finisher} finisher @returns {View} */
const step = (finisher) => html`<li>
  ${avatar(finisher)}<bdi class="name">${finisher.name}</bdi>
  <div class="block rank-${finisher.rank}">
    <b>${finisher.rank}</b>${t('points', { points: finisher.points + finisher.bonus })}
  </div>
</li>`;

/** @param {Finisher} finisher @returns {View} */
function card(finisher) {
  const { rank, points, bonus, millis, ladder } = finisher;
  const word = (/** @type {string} */ text, /** @type {number} */ index) => {
    const changed = differences(text, ladder[index - 1] ?? text);
    const letters = [...text].map((letter, place) =>
      changed.includes(place) ? html`<u>${letter}</u>` : letter,
    );
    return html`<button @click=${() => showMeaning(text)}>${letters}</button>`;
  };
  return html`<li class="card">
    <div class="who">
      <b class="medal rank-${rank}">${rank}</b>${nameOf(finisher)}
      <span class="muted digits">${duration(Math.floor(millis / 1000))}</span>
      <b class="digits">${number(points)}${bonus ? html`<small> +${bonus}</small>` : nothing}</b>
    </div>
    <div class="trail">${ladder.map(word)}</div>
  </li>`;
}
