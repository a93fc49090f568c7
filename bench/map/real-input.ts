import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from '@playwright/test';
import type { Point } from '../../scheme-engine/model/index.ts';
import { onCircle, WHEEL_TO_DOUBLE } from './job.ts';

/** Input through the browser's own pipeline, with hit tests and all, as from a device. */
export interface Hand {
  /** Enlarges by so many doublings, or shrinks if they are negative. */
  zoom(at: Point, doublings: number): Promise<void>;
  dragCircle(from: Point): Promise<void>;
  tap(at: Point): Promise<void>;
}

/** Devices report about twice a frame, so every frame has a move to draw. */
const EVENT_MS = 8;
const EVENTS = 90;
/** How long a quick tap stays down. */
const PRESS_MS = 60;
const FINGER_GAP_PX = 30;
const DOUBLINGS_A_PINCH = 2;

/** A device does not wait for the page to catch up, and neither does this. */
async function stream(count: number, send: (progress: number) => Promise<unknown>): Promise<void> {
  const sent = [];
  for (let i = 1; i <= count; i++) {
    sent.push(send(i / count));
    await sleep(EVENT_MS);
  }
  await Promise.all(sent);
}

export function mouse(session: CDPSession): Hand {
  const send = (
    type: 'mousePressed' | 'mouseMoved' | 'mouseReleased',
    at: Point,
  ): Promise<unknown> =>
    session.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount: 1 });
  return {
    zoom(at, doublings) {
      const deltaY = (WHEEL_TO_DOUBLE * doublings) / EVENTS;
      return stream(EVENTS, () =>
        session.send('Input.dispatchMouseEvent', { type: 'mouseWheel', ...at, deltaX: 0, deltaY }),
      );
    },
    async dragCircle(from) {
      await send('mousePressed', from);
      await stream(EVENTS, (progress) => send('mouseMoved', onCircle(from, 150, progress)));
      await send('mouseReleased', from);
    },
    async tap(at) {
      await send('mousePressed', at);
      await sleep(PRESS_MS);
      await send('mouseReleased', at);
    },
  };
}

export function fingers(session: CDPSession): Hand {
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[]): Promise<unknown> =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  const stroke = async (events: number, pointsAt: (progress: number) => Point[]): Promise<void> => {
    await send('touchStart', pointsAt(0));
    await stream(events, (progress) => send('touchMove', pointsAt(progress)));
    await send('touchEnd', []);
  };
  return {
    async zoom({ x, y }, doublings) {
      const pinches = Math.ceil(Math.abs(doublings) / DOUBLINGS_A_PINCH);
      const each = doublings / pinches;
      for (let pinch = 0; pinch < pinches; pinch++) {
        await stroke(EVENTS / 2, (progress) => {
          const reach = (FINGER_GAP_PX / 2) * 2 ** (each * progress - Math.min(0, each));
          return [
            { x, y: y - reach },
            { x, y: y + reach },
          ];
        });
      }
    },
    dragCircle: (from) => stroke(EVENTS, (progress) => [onCircle(from, 70, progress)]),
    async tap(at) {
      await send('touchStart', [at]);
      await sleep(PRESS_MS);
      await send('touchEnd', []);
    },
  };
}
