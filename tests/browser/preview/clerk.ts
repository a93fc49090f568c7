import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';

type Upload = { name: string; mimeType: string; buffer: Buffer };
type Spot = [x: number, y: number];

/** The preview, used as staff would. Spots are in the drawing's own coordinates. */
export class Clerk {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get map() {
    return this.page.locator('[data-camera]');
  }

  /** The counts under the file's name. */
  get counts() {
    return this.page.locator('hgroup p');
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async choose(button: string, ...files: Upload[]) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.button(button).click();
    await (await chooser).setFiles(files);
  }

  async start(...files: Upload[]) {
    await this.page.goto('/preview?lang=en');
    await this.choose('Choose a file', ...files);
    await this.atRest();
  }

  async atRest() {
    await expect(this.page.getByRole('region', { name: 'Steps' })).toBeVisible();
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await expect(this.page.locator('[aria-busy=true]')).toHaveCount(0);
  }

  async camera() {
    await this.atRest();
    const [x, y, k] = (await this.map.getAttribute('data-camera'))!.split(' ').map(Number);
    return { x, y, k };
  }

  async onScreen([x, y]: Spot): Promise<Spot> {
    const camera = await this.camera();
    const box = (await this.map.boundingBox())!;
    return [box.x + camera.x + x * camera.k, box.y + camera.y + y * camera.k];
  }

  async click(tool: string, spot: Spot) {
    await this.page.getByRole('radio', { name: tool, exact: true }).check();
    await this.page.mouse.click(...(await this.onScreen(spot)));
  }

  async dragRound(tool: string, [left, top]: Spot, [right, bottom]: Spot) {
    await this.page.getByRole('radio', { name: tool, exact: true }).check();
    await this.page.mouse.move(...(await this.onScreen([left, top])));
    const corners: Spot[] = [
      await this.onScreen([right, top]),
      await this.onScreen([right, bottom]),
      await this.onScreen([left, bottom]),
    ];
    await this.page.mouse.down();
    for (const corner of corners) await this.page.mouse.move(...corner, { steps: 3 });
    await this.page.mouse.up();
  }

  async set(label: string, value: string) {
    const field = this.page.getByLabel(label, { exact: true });
    await field.fill(value);
    await field.press('Enter');
    await this.atRest();
  }

  async unfold(title: string) {
    const group = this.page.locator('details', {
      has: this.page.getByText(title, { exact: true }),
    });
    if ((await group.first().getAttribute('open')) === null)
      await group.first().locator('summary').click();
    return group.first();
  }

  async download(button: string): Promise<Upload> {
    const started = this.page.waitForEvent('download');
    await this.button(button).click();
    const download = await started;
    const buffer = await readFile(await download.path());
    return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
  }
}
