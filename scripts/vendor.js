// Rebuilds assets/web/vendor from the packages that package-lock.json pins.
// With --check, it changes nothing, and fails if a file there is not what it would write.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import subsetFont from 'subset-font';

const ROOT = join(import.meta.dirname, '..');
const VENDOR = join(ROOT, 'assets/web/vendor');
const FONT = '@fontsource-variable/outfit';

/** @param {number} first @param {number} last @returns {string} */
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** The typeface is cut down to these characters and weights. */
const GLYPHS = {
  latin: `${range(0x20, 0x7e)}${range(0xc0, 0xff)}\u00a0\u202f¡¿«»º·ıŒœ–‘’“”•…−`,
  'latin-ext': range(0x100, 0x17f),
};
const WEIGHTS = { regular: 430, bold: 650 };

/** What each library exports. The same lines give tsc its types. */
const LIBRARIES = {
  lit: [
    "export { html, nothing, render, svg } from 'lit-html';",
    "export { classMap } from 'lit-html/directives/class-map.js';",
    "export { keyed } from 'lit-html/directives/keyed.js';",
    "export { repeat } from 'lit-html/directives/repeat.js';",
  ],
  fluent: ["export { FluentBundle, FluentResource } from '@fluent/bundle';"],
  discord: ["export { DiscordSDK } from '@discord/embedded-app-sdk';"],
};

/** The packages whose code is in each file. Discord's SDK comes with copies of those after it. */
const CONTENTS = {
  'lit.js': ['lit-html'],
  'fluent.js': ['@fluent/bundle'],
  'discord.js': [
    '@discord/embedded-app-sdk',
    'big-integer',
    'decimal.js-light',
    'eventemitter3',
    'lodash.transform',
    'uuid',
    'zod',
  ],
  'outfit-*.woff2': [FONT],
};

/** @param {string} name */
const folderOf = (name) => join(ROOT, 'node_modules', name);

/** @param {string} contents @returns {string} */
function bundle(contents) {
  const stdin = { contents, resolveDir: ROOT };
  const options = { bundle: true, minify: true, format: 'esm', target: 'es2022', write: false };
  return buildSync({ stdin, ...options }).outputFiles[0].text;
}

/** @param {string} file @param {string} name @returns {string} */
function notice(file, name) {
  const folder = folderOf(name);
  const { version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json')));
  const own = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!own && license !== 'Apache-2.0') throw new Error(`${name} comes with no licence`);
  const text = own
    ? readFileSync(join(folder, own), 'utf8').replaceAll('\r', '').trim()
    : `By ${author}.\n\n${readFileSync(join(ROOT, 'LICENSE-APACHE'), 'utf8').trim()}`;
  return `=== ${file}: ${name} ${version} (${license})\n\n${text}\n`;
}

const files = new Map();
for (const [name, lines] of Object.entries(LIBRARIES)) {
  const source = `${lines.join('\n')}\n`;
  files.set(`${name}.js`, bundle(source)).set(`${name}.d.ts`, source);
}
for (const [subset, text] of Object.entries(GLYPHS)) {
  const font = readFileSync(join(folderOf(FONT), `files/outfit-${subset}-wght-normal.woff2`));
  for (const [name, wght] of Object.entries(WEIGHTS)) {
    const options = {
      targetFormat: 'woff2',
      variationAxes: { wght },
      keepFeatures: ['kern', 'tnum'],
    };
    files.set(`outfit-${subset}-${name}.woff2`, await subsetFont(font, text, options));
  }
}
const notices = Object.entries(CONTENTS).flatMap(([file, names]) =>
  names.map((name) => notice(file, name)),
);
files.set('LICENSES.txt', ['`npm run vendor` writes this folder.\n', ...notices].join('\n'));

for (const [name, content] of files) {
  const path = join(VENDOR, name);
  if (!process.argv.includes('--check')) {
    writeFileSync(path, content);
  } else if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content))) {
    console.error(`${path} is out of date: run \`npm run vendor\``);
    process.exitCode = 1;
  }
}
