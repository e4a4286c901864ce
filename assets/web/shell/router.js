// Opens the screen that the address names, and passes it live events.

import { address, go, href, rename } from '../core/address.js';
import { callUntilAnswered, explain, get } from '../core/api.js';
import { now } from '../core/clock.js';
import { afterDraw, redraw } from '../core/draw.js';
import { lazily } from '../core/lazy.js';
import { watch } from '../core/live.js';
import { state } from '../core/state.js';
import { troubleScreen } from '../screens/trouble.js';
import { closeDialog } from '../ui/dialog.js';

/** @import {LiveEvent, Room, Screen} from '../core/types.js' */
/** @typedef {Screen & {address?: string}} Opened With the address that a reload should open. */

/**
 * Each is loaded when it is first opened.
 * @type {Record<string, () => Promise<{open: (name: string, parts: string[]) => Promise<Opened>}>>}
 */
const SCREENS = {
  daily: () => import('../screens/round.js'),
  practice: () => import('../screens/round.js'),
  round: () => import('../screens/round.js'),
  race: () => import('../screens/race.js'),
  watch: () => import('../screens/race.js'),
  lobby: () => import('../screens/lobby.js'),
  rooms: () => import('../screens/rooms.js'),
  archive: () => import('../screens/archive.js'),
  solver: () => import('../screens/solver.js'),
  stats: () => import('../screens/stats.js'),
  leaderboard: () => import('../screens/leaderboard.js'),
};

/** @type {Screen | null} */
export let screen = null;
export let loading = false;
let latest = 0;

/** @param {Screen} next */
export function show(next) {
  const isFirst = !screen;
  latest++;
  screen = next;
  loading = false;
  if (isFirst) return redraw();
  afterDraw(() => {
    const main = document.querySelector('main');
    main?.scrollTo(0, 0);
    main?.focus();
  });
}

export async function route() {
  const turn = ++latest;
  if (screen) closeDialog();
  loading = true;
  redraw();
  const next = await load().catch((error) => troubleScreen(explain(error)));
  if (turn !== latest) return;
  if ('address' in next && next.address) rename(next.address);
  show(next);
  if (state.place) watch(next.race, hear);
}

/** @returns {Promise<Opened>} */
async function load() {
  const { room, name, parts } = address();
  if (room !== state.room || !state.place) await enter(room);
  const isKnown = Object.hasOwn(SCREENS, name);
  // Outside a server there is no daily.
  const home = state.place?.kind === 'none' ? 'practice' : 'daily';
  const chosen = isKnown && name !== 'daily' ? name : home;
  return (await lazily(SCREENS[chosen])).open(chosen, isKnown ? parts : []);
}

/** @param {string | null} code */
async function enter(code) {
  Object.assign(state, { room: null, place: null, lobby: null });
  if (code && state.me) {
    /** @type {Room} */
    const room = await callUntilAnswered('POST', `rooms/${code}/join`);
    state.me.rooms = [room, ...state.me.rooms.filter((other) => other.code !== room.code)];
    state.room = room.code;
  }
  state.place = await get('place');
}

/** @param {LiveEvent} event */
function hear(event) {
  if (event.type === 'lobby') {
    const { race } = event.lobby;
    const isNew = race?.state === 'open' && race.id !== state.lobby?.race?.id;
    state.lobby = event.lobby;
    // Those who wait in the lobby or at a podium are taken along. Anyone else is only invited.
    const isWaiting = !loading && screen?.section === 'lobby' && screen.race !== race?.id;
    if (isNew && isWaiting && race.opened_at > now()) go(href(`race/${race.id}`));
  }
  screen?.hear?.(event);
}
