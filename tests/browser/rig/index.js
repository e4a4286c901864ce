// Each test gets its own bot, and fails if any page throws, breaks its policy or calls another host.

import { test as base, expect } from '@playwright/test';
import { Bot } from './bot.js';
import { DESKTOP, Player } from './player.js';

export { DESKTOP, PHONE, Player, rungsOf } from './player.js';
export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  bot: async ({}, use) => {
    const bot = new Bot();
    await use(bot);
    await bot.remove();
    expect(bot.log).not.toContain('panicked');
  },

  /** Opens a new browser profile. */
  visitor: async ({ browser, bot }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options = DESKTOP) => {
      const context = await browser.newContext({
        locale: 'en-GB',
        reducedMotion: 'reduce',
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => {
        const isRefusal = /^(Failed to load resource|WebSocket connection)/.test(message.text());
        if (message.type() === 'error' && !isRefusal) faults.push(message.text());
      });
      context.on('request', (request) => {
        const isOurs = request.frame().url().startsWith(bot.url) && !request.isNavigationRequest();
        if (isOurs && new URL(request.url()).origin !== bot.url) faults.push(request.url());
      });
      return new Player(await context.newPage());
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },

  /** Signs a guest in, starting `ladderbot web` if nothing runs yet. */
  guest: async ({ bot, visitor }, use) => {
    await use(async (name, options, link) => {
      if (!bot.url) await bot.web();
      return (await visitor(options)).signIn(link ?? bot.url, name);
    });
  },
});
