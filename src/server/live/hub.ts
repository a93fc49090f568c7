import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../clock.ts';
import { availabilityOf } from '../inventory/availability.ts';
import type { Shop } from '../shop.ts';
import { Channel } from './channel.ts';
import { countOtherDates } from './counts.ts';
import type { Viewer } from './viewer.ts';

/** Changes made on other servers, and holds that end, are found by asking this often. */
const POLL_MS = 250;
/** Changes that come faster are sent as one. */
const BATCH_MS = 100;
/** With the poll, the counts of other dates are at most a second behind. */
const COUNTS_MS = SECOND_MS - POLL_MS;
const HEARTBEAT_MS = 20 * SECOND_MS;

/** Follows the stock of every showing that someone is watching, and rests when no one is. */
export class Hub {
  readonly #shop: Shop;
  readonly #channels = new Map<number, Channel>();
  #running: Promise<void> | undefined;
  #wake: (() => void) | undefined;
  #countAt = 0;

  constructor(shop: Shop) {
    this.#shop = shop;
  }

  join(showingId: number, viewer: Viewer): void {
    const channel = this.#channels.get(showingId) ?? new Channel(this.#shop);
    this.#channels.set(showingId, channel);
    channel.join(viewer);
    this.#running ??= this.#run();
    this.nudge();
  }

  /** Says that this server may just have changed a stock, which saves waiting for the poll. */
  nudge(): void {
    this.#wake?.();
  }

  async close(): Promise<void> {
    for (const channel of this.#channels.values())
      channel.forEach(({ stream }) => stream.destroy());
    this.#channels.clear();
    this.nudge();
    await this.#running;
  }

  async #run(): Promise<void> {
    let heartbeatAt = performance.now() + HEARTBEAT_MS;
    while (this.#channels.size > 0) {
      const nudged = new Promise<void>((resolve) => (this.#wake = resolve));
      await this.#publish().catch((err: unknown) => {
        this.#shop.log.warn({ err }, 'Live changes are delayed');
      });
      if (performance.now() > heartbeatAt) {
        heartbeatAt = performance.now() + HEARTBEAT_MS;
        for (const channel of this.#channels.values()) channel.keepAlive();
      }
      await sleep(BATCH_MS);
      await Promise.race([nudged, sleep(POLL_MS - BATCH_MS)]);
    }
    this.#running = undefined;
  }

  async #publish(): Promise<void> {
    const { showings } = await this.#shop.catalog();
    for (const [id, channel] of this.#channels) {
      channel.admit(showings.get(id));
      if (channel.isEmpty) this.#channels.delete(id);
    }
    const channels = [...this.#channels.values()];
    const watched = [...this.#channels.keys()].map((id) => showings.get(id)!);
    const stocks = await availabilityOf(this.#shop, watched);
    for (const [i, channel] of channels.entries()) await channel.publish(watched[i], stocks[i]);

    if (performance.now() < this.#countAt) return;
    this.#countAt = performance.now() + COUNTS_MS;
    const counts = await countOtherDates(this.#shop, watched);
    for (const [i, channel] of channels.entries()) channel.publishCounts(counts[i]);
  }
}
