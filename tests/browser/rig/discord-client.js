// Plays Discord's client to the real SDK: frames the page, and answers its messages.

import { APPLICATION, user } from './discord-api.js';
import { Player } from './player.js';

/** Both the SDK and the page's policy insist on this origin. Playwright answers for it. */
const ORIGIN = 'https://discord.com';

/** Runs in the framing page. */
function client({ source, clientId, who, refusal }) {
  const frame = Object.assign(document.createElement('iframe'), { src: source });
  frame.sandbox = 'allow-scripts allow-same-origin allow-forms';
  frame.style = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  const reply = (payload) => frame.contentWindow.postMessage([1, payload], '*');
  const application = { id: clientId, name: 'ladderbot', description: '' };
  const commands = {
    AUTHORIZE: () => ({ code: who.id }),
    AUTHENTICATE: ({ access_token }) => ({
      ...{ access_token, application, scopes: ['identify'], expires: '2100-01-01' },
      user: { ...who, public_flags: 0 },
    }),
  };
  window.heard = [];
  addEventListener('message', ({ data: [opcode, { cmd, args, nonce, client_id }] }) => {
    window.heard.push(['HANDSHAKE', cmd, 'CLOSE'][opcode]);
    if (opcode === 0 && client_id === clientId) {
      const config = { api_endpoint: '', environment: 'production' };
      reply({ cmd: 'DISPATCH', evt: 'READY', nonce: null, data: { v: 1, config } });
    } else if (opcode === 1 && (cmd === refusal || !commands[cmd])) {
      reply({ cmd, nonce, evt: 'ERROR', data: { code: 5000, message: 'refused' } });
    } else if (opcode === 1) {
      reply({ cmd, nonce, evt: null, data: commands[cmd](args) });
    }
  });
  document.body.append(frame);
}

/** `query` is what the page is told, and may be a lie. The client refuses the command `refusal`. */
export async function launch({ page }, bot, who, query, refusal) {
  const body =
    '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body>';
  await page.route(`${ORIGIN}/**`, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.context().grantPermissions(['local-network-access'], { origin: ORIGIN });
  await page.goto(ORIGIN);
  const source = `${bot.url}/?${new URLSearchParams({ frame_id: 'frame', platform: 'desktop', ...query })}`;
  await page.evaluate(client, { source, clientId: APPLICATION, who: user(who), refusal });
  return new Player(page, page.frameLocator('iframe'));
}
