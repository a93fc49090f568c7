import i18next, { t } from 'i18next';
import { getDefaultStore } from 'jotai';
import type { SeatId } from '../../../scheme-engine/model/index.ts';
import { MAX_TICKETS } from '../../contract/cart.ts';
import { isRefusal, type Refusal } from '../api/call-error.ts';
import { tell, tellOfFailure } from '../ui/notices.ts';
import {
  cartAtom,
  type CartChange,
  type CartLine,
  cartLinesAtom,
  firstExpiry,
  type Holds,
  lineKey,
  wholePlaces,
} from './cart.ts';
import { warnOfEndingHolds } from './hold-warning.ts';
import {
  type BestSeatsWish,
  extendEndingHolds,
  holdBest,
  listHolds,
  updateHolds,
} from './holds.ts';
import { countedName } from './line-name.ts';

type StockListener = (released: readonly CartLine[]) => void;

const store = getDefaultStore();
const otherTabs = new BroadcastChannel('parterre.cart');
const stockListeners = new Set<StockListener>();
let queue: Promise<unknown> = Promise.resolve();
let expiryTimer: ReturnType<typeof setTimeout> | undefined;

/** Shows a change at once, and takes it back with a message if the server does not confirm it. */
export function changeCart(change: CartChange): void {
  if (change.length === 0) return;
  store.set(cartAtom, (cart) => ({ ...cart, pending: [...cart.pending, change] }));
  void inTurn(async () => {
    try {
      accept(await updateHolds(wholePlaces(store.get(cartAtom).held, change)), change);
      otherTabs.postMessage(null);
    } catch (error) {
      accept({}, change);
      if (isRefusal(error, 'seat-taken')) {
        const kept = tellOfLost(change, error);
        if (kept.length < change.length) changeCart(kept);
      } else {
        tellOfFailure(error, () => changeCart(change));
      }
      refreshCart();
    }
  });
}

export function removeFromCart(unwanted: (line: CartLine) => boolean): void {
  const lines = store.get(cartLinesAtom).filter(unwanted);
  for (let i = 0; i < lines.length; i += MAX_TICKETS) {
    changeCart(lines.slice(i, i + MAX_TICKETS).map((line) => ({ ...line, quantity: 0 })));
  }
}

/** Like `changeCart`, for a buyer who waits for the outcome: a failure is the caller's to tell. */
export async function holdLines(change: CartChange): Promise<void> {
  await askInTurn(() => updateHolds(wholePlaces(store.get(cartAtom).held, change)));
}

/** Resolves to the blocks of neighbouring seats that were added to the cart. */
export async function holdBestSeats(wish: BestSeatsWish): Promise<SeatId[][]> {
  return (await askInTurn(() => holdBest(wish))).blocks;
}

export function extendHolds(): void {
  askInTurn(extendEndingHolds).catch((error: unknown) => tellOfFailure(error, extendHolds));
}

/** Sends an order for some lines once every change before it has settled. They leave the cart. */
export function checkOut<Result>(
  lines: readonly CartLine[],
  order: () => Promise<Result>,
): Promise<Result> {
  return inTurn(async () => {
    try {
      const result = await order();
      const ordered = new Set(lines.map(lineKey));
      accept({ held: store.get(cartAtom).held.filter((line) => !ordered.has(lineKey(line))) });
      return result;
    } finally {
      otherTabs.postMessage(null);
      refreshCart();
    }
  });
}

/** Names the lines that went to another buyer, and returns the rest. */
export function tellOfLost(lines: readonly CartLine[], refusal: Refusal): CartLine[] {
  const isLost = ({ showing, seatId }: CartLine): boolean =>
    showing.id === (refusal.showingId ?? showing.id) && refusal.takenSeats.includes(seatId);
  tell({ kind: 'warning', text: t('cart.lost'), items: lines.filter(isLost).map(countedName) });
  for (const listener of stockListeners) listener([]);
  return lines.filter((line) => !isLost(line));
}

/** Calls back when the cart learns that availability has changed, with the holds that ended. */
export function watchStock(listener: StockListener): () => void {
  stockListeners.add(listener);
  return () => stockListeners.delete(listener);
}

/** Loads the cart, and again whenever it may have changed behind this tab's back. */
export function keepCartInStep(): void {
  refreshCart();
  otherTabs.addEventListener('message', refreshCart);
  window.addEventListener('online', refreshCart);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) refreshCart();
  });
  i18next.on('languageChanged', refreshCart);
}

export const refreshCart = (): void => void loadCart();

export function loadCart(): Promise<void> {
  // The buyer asked for nothing here, so a failure only leaves the cart as it was.
  return inTurn(async () => {
    dropExpired();
    accept(await listHolds());
  }).catch(() => {});
}

/** One request at a time, so that answers cannot overtake each other. */
function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

function askInTurn<News extends Holds>(ask: () => Promise<News>): Promise<News> {
  return inTurn(async () => {
    try {
      const news = await ask();
      accept(news);
      return news;
    } catch (error) {
      // The server may have acted although its answer was lost.
      refreshCart();
      throw error;
    } finally {
      otherTabs.postMessage(null);
    }
  });
}

function accept(news: Partial<Holds>, settled?: CartChange): void {
  const before = store.get(cartAtom);
  const { held, orders } = { ...before, ...news };
  const pending = before.pending.filter((change) => change !== settled);
  store.set(cartAtom, { held, orders, pending });

  const kept = new Set(held.map(lineKey));
  const released = before.held.filter((line) => !kept.has(lineKey(line)));
  if (released.length > 0 || settled?.some((line) => line.standing)) {
    for (const listener of stockListeners) listener(released);
  }

  clearTimeout(expiryTimer);
  if (held.length > 0) expiryTimer = setTimeout(dropExpired, firstExpiry(held) - Date.now());
  warnOfEndingHolds(held, extendHolds);
}

function dropExpired(): void {
  const now = Date.now();
  const { held } = store.get(cartAtom);
  const expired = held.filter((line) => line.expiresAt <= now);
  accept({ held: held.filter((line) => line.expiresAt > now) });
  if (expired.length === 0) return;
  tell({
    kind: 'info',
    text: t('cart.expired'),
    items: expired.map(countedName),
    action: {
      label: t('cart.hold-again'),
      run: () => changeCart(expired.map((line) => ({ ...line, expiresAt: Infinity }))),
    },
  });
}
