import { randomUUID } from 'node:crypto';
import Papa from 'papaparse';
import { addressOf } from '../../src/contract/call.ts';
import { inviteCall, signInCall } from '../../src/contract/staff/access.ts';
import { scanCall } from '../../src/contract/staff/door.ts';
import { exportCall, exportFileCall } from '../../src/contract/staff/office.ts';
import { findOrdersCall, orderFileCall, refundCall } from '../../src/contract/staff/orders.ts';
import { type blockCall, sellCall, watchShowingCall } from '../../src/contract/staff/showings.ts';
import type { Role } from '../../src/contract/staff/staff-call.ts';
import { managerLink } from '../../src/server/staff/access/members.ts';
import type { TestShop } from './test-shop.ts';
import { Visitor } from './visitor.ts';

export const keyIn = (link: string) => link.split('#')[1];

/** A signed-in member of staff, looking at one showing. */
export class Member extends Visitor {
  static async follow(server: { origin: string }, link: string, event = 'play') {
    const member = new Member(server);
    await member.renewToken();
    await member.open(event);
    await member.call(signInCall, { key: keyIn(link) });
    return member;
  }

  static async manager(shop: TestShop, event?: string) {
    const link = await managerLink(shop.db, { email: 'boss@example.org', name: 'Boss' }, shop.now);
    return Member.follow(shop, link, event);
  }

  async hire(role: Role, name = 'Usher', server = this.server) {
    const { link } = await this.call(inviteCall, { email: `${name}@example.org`, name, role });
    return Member.follow(server, link, this.event);
  }

  /** Renews the token, which a test that has waited for days has outlived. */
  async watch() {
    await this.renewToken();
    return this.call(watchShowingCall, { showingId: this.showingId, lang: 'en' });
  }

  /** Blocks or releases runs of seats, and returns how many changed. */
  async lasso(call: typeof blockCall, ...seats: number[][]) {
    const { hall } = (await this.watch()).map;
    return (await this.call(call, { showingId: this.showingId, hall, seats })).changed;
  }

  async sell(seats: number[], totalSeen: number, changes = {}) {
    return this.call(sellCall, {
      key: randomUUID(),
      showingId: this.showingId,
      hall: (await this.watch()).map.hall,
      channel: 'cash',
      lines: seats.map((seatId) => ({ seatId, type: 0, quantity: 1 })),
      totalSeen,
      fio: '',
      phone: '',
      email: '',
      lang: 'en',
      ...changes,
    });
  }

  file(orderId: number) {
    return this.call(orderFileCall, { orderId, lang: 'en' });
  }

  async find(query: string) {
    return (await this.call(findOrdersCall, { query })).map(({ id }) => id);
  }

  /** The order's first ticket, in full unless `changes` say otherwise. */
  async refund(orderId: number, changes = {}) {
    const [{ id, paid }] = (await this.file(orderId)).tickets;
    const request = { orderId, ticketIds: [id], inFull: true, amountSeen: paid, reason: 'Ill' };
    return this.call(refundCall, { ...request, ...changes });
  }

  scan(code: string | null, key: string = randomUUID()) {
    return this.call(scanCall, { key, showingId: this.showingId, code, lang: 'en' });
  }

  async exportAddress(from: string, to: string) {
    const { key } = await this.call(exportCall, { from, to });
    return this.server.origin + addressOf(exportFileCall, { key, lang: 'en' });
  }

  async exported(from = '2030-01-01', to = '2030-12-31') {
    const text = await (await fetch(await this.exportAddress(from, to))).text();
    const rows = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
    return { text, rows: rows.data };
  }
}
