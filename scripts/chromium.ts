import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome'];

/** Finds Chromium: in CHROMIUM_PATH, else on PATH, else Playwright's own build. */
export function chromiumLaunchOptions(): LaunchOptions {
  const { CHROMIUM_PATH: chosen, PATH = '' } = process.env;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROMIUM_PATH names no file: ${chosen}`);
    return { executablePath: chosen };
  }

  const folders = PATH.split(delimiter).filter((folder) => folder !== '');
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  const executablePath = [...onPath, chromium.executablePath()].find((file) => existsSync(file));
  if (!executablePath) {
    throw new Error(
      'Chromium was not found. Run `npx playwright install --with-deps chromium`, ' +
        "install your system's chromium package, or set CHROMIUM_PATH to a Chromium or Chrome.",
    );
  }
  return { executablePath };
}
