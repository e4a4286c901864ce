// Signing in inside Discord. Nothing else loads Discord's SDK.

import { DiscordSDK } from '../vendor/discord.js';
import { ApiError, call } from './api.js';
import { state } from './state.js';
import { t } from './text.js';

/** @import {SignIn} from './types.js' */

/** The SDK waits for ever for a client that does not answer. */
const PATIENCE = 10_000;
const CLOSE_QUIETLY = 1000;

/** @returns {Promise<SignIn>} */
export async function enterActivity() {
  const { client_id } = state.config;
  if (!client_id) throw new ApiError('bad_activity', t('activity-off'));
  try {
    return await signIn(client_id);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError('bad_activity', t('activity-failed'));
  }
}

/** @param {string} client_id @returns {Promise<SignIn>} */
async function signIn(client_id) {
  const sdk = new DiscordSDK(client_id, { disableConsoleLogOverride: true });
  await new Promise((resolve, reject) => {
    sdk.ready().then(resolve);
    setTimeout(reject, PATIENCE);
  });
  state.closeActivity = () => sdk.close(CLOSE_QUIETLY, '');
  const { code } = await sdk.commands.authorize({
    client_id,
    response_type: 'code',
    prompt: 'none',
    scope: ['identify'],
  });
  /** @type {SignIn} */
  const session = await call('POST', 'sessions/activity', { code, instance_id: sdk.instanceId });
  await sdk.commands.authenticate({ access_token: session.access_token });
  return session;
}
