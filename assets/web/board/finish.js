// What a board says once the climbing is over.

import { go, href } from '../core/address.js';
import { call } from '../core/api.js';
import { duration, secondsUntil } from '../core/clock.js';
import { number, t } from '../core/text.js';
import { attempt } from '../ui/controls.js';
import { copy } from '../ui/copy.js';
import { confirm } from '../ui/dialog.js';
import { icon } from '../ui/icons.js';
import { html, nothing } from '../vendor/lit.js';
import { shareText } from './share.js';

/** @import {Board, View} from '../core/types.js' */
/** @import {Climb} from './climb.js' */
/** @import {Game} from './game.js' */

/** @param {Climb} climb @returns {View} */
export function finishView(climb) {
  const { board } = climb.game;
  return html`<section class="card finish">
    <h2 id="verdict" >${verdict(board)}</h2>
    ${figures(climb.game)}
    <div class="buttons">${buttons(climb)}</div>
    ${outlook(board)}
  </section>`;
}

/** @param {Board} board @returns {string} */
function verdict({ round, best, ending }) {
  if (round.state === 'cancelled') return t('verdict-cancelled');
  if (best) return best.steps <= round.par ? t('verdict-par') : t('verdict-solved');
  return ending === 'gave_up' ? t('verdict-gave-up') : t('verdict-closed');
}

/** @param {Game} game @returns {View} */
function figures({ board, results, review }) {
  const { round, best, finish, streak } = board;
  if (!best) return nothing;
  const shown = (!review && finish) || best;
  const rank = round.mode.kind === 'daily' && results?.rank;
  /** @param {string} value @param {string} label */
  const figure = (value, label) => html`<li><b>${value}</b> ${label}</li>`;
  return html`<p class="muted">
      ${t('steps-and-par', { ...shown, par: round.par })}
      ${shown.hints ? html`· ${t('hints-used', shown)}` : nothing}
      ${shown.points < best.points ? html`<br />${t('best-stands', best)}` : nothing}
    </p>
    <ul class="figures">
      ${figure(number(shown.points), t('figure-points'))}
      ${rank ? figure(t('ordinal', { rank }), t('figure-rank', { finished: results.finished })) : nothing}
      ${streak ? figure(number(streak.length), t('figure-streak')) : nothing}
    </ul>`;
}

/** @param {Climb} climb @returns {View[]} */
function buttons(climb) {
  const { game } = climb;
  const { board, results } = game;
  const { round, best } = board;
  const another = `practice/${climb.draft.length}/${round.difficulty}`;
  const share = () => best && copy(shareText(board, best, results?.on_course ?? []));
  const seeAnswer = async () => {
    if (await confirm(t('see-answer'), t('see-answer-question')))
      climb.play({ move: 'see_answer' });
  };
  const offers = [
    { is: game.may('retry'), label: t('retry'), press: () => climb.play({ move: 'retry' }) },
    { is: game.may('share'), label: html`${icon('copy')}${t('copy-result')}`, press: share },
    { is: game.may('another'), label: t('another'), press: () => go(href(another)) },
    { is: game.may('see_answer'), label: t('see-answer'), press: seeAnswer },
    {
      is: game.may('end_round'),
      label: t('race-end'),
      press: attempt(() => call('POST', `${game.path}/stop`)),
    },
    {
      is: round.mode.kind === 'daily' && game.may('review'),
      label: t('practise'),
      press: () => go(href(another)),
    },
  ];
  return offers
    .filter(({ is }) => is)
    .map(
      ({ label, press }, index) =>
        html`<button class="button ${index ? '' : 'primary'}" @click=${press}>${label}</button>`,
    );
}

/** @param {Board} board @returns {View} What comes next. */
function outlook({ round }) {
  if (round.mode.kind === 'challenge' && round.state === 'open') {
    return html`<p class="muted">${t('race-answers-later')}</p>`;
  }
  if (round.mode.kind !== 'daily' || !round.deadline) return nothing;
  const left = secondsUntil(round.deadline);
  return left
    ? html`<p class="muted">${t('next-daily')} <b class="digits">${duration(left)}</b></p>`
    : html`<button class="button" @click=${() => go(href('daily'))}>${t('next-daily-open')}</button>`;
}
