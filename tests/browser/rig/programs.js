// Finds the two programs that the tests drive.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../../..');

/** `LADDERBOT_BIN`, or else a fresh debug build. */
export function binary() {
  if (process.env.LADDERBOT_BIN) return process.env.LADDERBOT_BIN;
  const options = {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: 1 << 26,
  };
  const report = execFileSync(
    'cargo',
    ['build', '--locked', '--message-format=json-render-diagnostics'],
    options,
  );
  const artifacts = report
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return artifacts.findLast(({ executable }) => executable).executable;
}

/** For `CHROMIUM`, or else the one on the path. It can resolve no name, so nothing leaves loopback. */
export function launchOptions() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return { executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] };
}
