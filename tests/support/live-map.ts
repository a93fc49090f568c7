import { get, type IncomingMessage } from 'node:http';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { assert, create } from 'superstruct';
import { Change, Counts, LIVE_PATH } from '../../src/contract/live.ts';
import type { Visitor } from './visitor.ts';

/** A map that is loaded once and then kept up to date by the stream alone. */
export class LiveMap {
  taken = new Set<number>();
  standing = new Map<number, number>();
  version = 0;
  revision = '';
  left = NaN;
  leftElsewhere = new Map<number, number>();
  events: string[] = [];
  gaps = 0;
  showingId = 0;
  response: IncomingMessage | undefined;

  static async open(visitor: Visitor, origin = visitor.server.origin) {
    const map = new LiveMap();
    const { version, revision } = await visitor.map();
    Object.assign(map, { version, revision, showingId: visitor.showingId });
    map.taken = new Set(await visitor.takenSeats());
    await map.connect(origin);
    return map;
  }

  get seats() {
    return [...this.taken].sort((a, b) => a - b);
  }

  async connect(origin: string) {
    const query = `calendar_id=${this.showingId}&version=${this.version}&revision=${this.revision}`;
    [this.response] = await once(get(`${origin}${LIVE_PATH}?${query}`), 'response');
    createInterface(this.response!)
      .on('error', () => {})
      .on('line', (line) => {
        if (line.startsWith('event: ')) this.events.push(line.slice(7));
        if (!line.startsWith('data: ')) return;
        const data = JSON.parse(line.slice(6));
        if (this.events.at(-1) === 'change') this.apply(data);
        if (this.events.at(-1) === 'counts') {
          this.leftElsewhere = new Map([...this.leftElsewhere, ...create(data, Counts)]);
        }
      });
  }

  disconnect() {
    this.response?.destroy();
  }

  apply(change: unknown) {
    assert(change, Change);
    if (change.from > this.version) this.gaps++;
    for (const seat of change.taken) this.taken.add(seat);
    for (const seat of change.freed) this.taken.delete(seat);
    this.standing = new Map(change.standing);
    this.version = change.version;
    this.left = change.quant;
  }
}
