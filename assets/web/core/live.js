// The socket of live events, which reconnects by itself.

import { backOff, setClock } from './clock.js';
import { redraw } from './draw.js';
import { events, state } from './state.js';

/** @import {LiveEvent} from './types.js' */

const PING_EVERY = 20_000;
const PONG_WITHIN = 6000;
const SIGNED_OUT = 4401;
const NOT_YOURS = 4404;

/** @type {WebSocket | null} */
let socket = null;
/** @type {{frame: string, hear: (event: LiveEvent) => void} | null} */
let wanted = null;
let failures = 0;
let silence = 0;

/**
 * Watches the player's place and boards, and a race if one is given.
 * @param {string | undefined} round
 * @param {(event: LiveEvent) => void} hear
 */
export function watch(round, hear) {
  const { token, room } = state;
  const frame = JSON.stringify({ type: 'watch', token, room: room ?? undefined, round });
  wanted = { frame, hear };
  if (socket) ask(frame);
  else connect();
}

export function stopWatching() {
  wanted = null;
  drop();
  state.waiting.delete('socket');
}

function connect() {
  if (socket || !wanted) return;
  const url = new URL('api/v1/live', location.href);
  url.protocol = url.protocol.replace('http', 'ws');
  socket = new WebSocket(url);
  silence = setTimeout(reconnect, PONG_WITHIN);
  socket.onopen = () => wanted && ask(wanted.frame);
  let isNew = true;
  socket.onmessage = ({ data }) => {
    // Whatever happened before this socket was listening has to be read.
    if (isNew) events.dispatchEvent(new Event('out-of-date'));
    isNew = false;
    receive(JSON.parse(data));
  };
  socket.onclose = ({ code }) => {
    if (code !== SIGNED_OUT && code !== NOT_YOURS) return reconnect();
    stopWatching();
    events.dispatchEvent(new Event(code === SIGNED_OUT ? 'signed-out' : 'out-of-date'));
  };
}

/** @param {string} frame It is answered, so silence means that the connection is dead. */
function ask(frame) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(frame);
  silence ||= setTimeout(reconnect, PONG_WITHIN);
}

/** @param {LiveEvent} event */
function receive(event) {
  clearTimeout(silence);
  silence = 0;
  failures = 0;
  state.waiting.delete('socket');
  if (event.type === 'pong') setClock(event.now);
  else wanted?.hear(event);
  redraw();
}

function drop() {
  clearTimeout(silence);
  silence = 0;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function reconnect() {
  drop();
  state.waiting.add('socket');
  redraw();
  backOff(failures++).then(connect);
}

function check() {
  if (socket) ask('{"type":"ping"}');
  else connect();
}

setInterval(check, PING_EVERY);
addEventListener('online', check);
// A phone that slept may hold a socket that only looks open.
document.addEventListener('visibilitychange', () => document.hidden || check());
