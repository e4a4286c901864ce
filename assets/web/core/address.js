// Addresses are fragments: `#/SCREEN/ARGUMENT`, after `#/room/CODE` when in a room.

import { state } from './state.js';

/** @returns {{room: string | null, name: string, parts: string[]}} */
export function address() {
  const parts = location.hash.split('/').slice(1).filter(Boolean);
  const room = parts[0] === 'room' ? parts.splice(0, 2)[1]?.toUpperCase() : null;
  return { room: room ?? null, name: parts.shift() ?? (room ? 'lobby' : 'daily'), parts };
}

/** @param {string} path @param {string | null} [room] @returns {string} */
export const href = (path, room = state.room) => (room ? `#/room/${room}/${path}` : `#/${path}`);

/** @param {string} target From `href`. Its screen opens afresh, even if it is the present one. */
export function go(target) {
  if (location.hash !== target) history.pushState(null, '', target);
  dispatchEvent(new Event('hashchange'));
}

/** @param {string} target Takes the present screen's place in the history. */
export function redirect(target) {
  rename(target);
  go(target);
}

/** @param {string} target What a reload should open instead. */
export function rename(target) {
  history.replaceState(null, '', target);
}
