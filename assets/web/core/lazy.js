import { get } from './api.js';
import { inActivity } from './session.js';
import { state } from './state.js';

/** A page younger than this does not reload itself, so that it cannot do so for ever. */
const SETTLED = 10_000;

/**
 * Loads a module that the first screen does without. A browser never retries one that failed, and
 * an upgrade takes the old ones away, so the cure for a failure is a reload.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export async function lazily(load) {
  if (state.waiting.size) await get('config');
  try {
    return await load();
  } catch (error) {
    await get('config');
    // Discord's SDK cannot connect again after a reload.
    if (!inActivity && performance.now() > SETTLED) location.reload();
    throw error;
  }
}
