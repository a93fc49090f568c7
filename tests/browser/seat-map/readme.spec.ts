import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { servePage } from '../../../scripts/serve-page.ts';

const PROJECT = join(import.meta.dirname, '../../..');
const PAGE = '<!doctype html><div id="root"></div><script type="module" src="./main.tsx"></script>';

/** Another app, with the built package and React installed and the README's code as its own. */
async function writeApp(folder) {
  const readme = await readFile(join(PROJECT, 'scheme-engine/README.md'), 'utf8');
  await writeFile(join(folder, 'main.tsx'), /```tsx\n(.*?)```/s.exec(readme)[1]);
  await writeFile(join(folder, 'index.html'), PAGE);
  await mkdir(join(folder, 'node_modules'));
  await symlink(PROJECT, join(folder, 'node_modules/parterre'), 'junction');
  for (const name of ['react', 'react-dom']) {
    await symlink(
      join(PROJECT, 'node_modules', name),
      join(folder, 'node_modules', name),
      'junction',
    );
  }
}

test('the example in the README picks seats by mouse and by keyboard', async ({ page }) => {
  const folder = await mkdtemp(join(tmpdir(), 'parterre-example-'));
  await writeApp(folder);
  const served = await servePage(folder).finally(() => rm(folder, { recursive: true }));
  try {
    await page.goto(served.address);
    const map = page.getByRole('application', { name: 'Seats' });
    await expect(map).toHaveAttribute('aria-busy', 'false');
    const [x, y, k] = (await map.getAttribute('data-camera')).split(' ').map(Number);
    await map.click({ position: { x: x + 3 * k, y } });
    await map.click({ position: { x: x + 6 * k, y: y + 3 * k } });
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status')).toHaveText('Chosen: B2, B3');
  } finally {
    await served.close();
  }
});
