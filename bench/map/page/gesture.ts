import { zoomTransform } from 'd3-zoom';
import { type Hall, type Point, seatPoint } from '../../../scheme-engine/model/index.ts';
import { type Camera, framing, hallToScreen } from '../../../scheme-engine/view/camera.ts';
import { CLOSE_RADIUS_PX, onCircle, VIEWPORT, WHEEL_TO_DOUBLE } from '../job.ts';
import { nextFrame } from './frames.ts';

const ZOOM_FRAMES = 45;
const PAN_FRAMES = 45;
/** Work that a renderer puts off until the gesture ends still counts. */
const RESTING_FRAMES = 30;

interface Hand {
  readonly target: Element;
  /** One frame's share of the way in (1) or out (-1). */
  readonly zoom: (way: 1 | -1) => void;
  /** An event so far round the circle of the drag. */
  readonly mouse: (type: string, progress: number) => void;
}

function handOver(hall: Hall, focus: number): Hand {
  const whole = framing(hall.home, VIEWPORT);
  const at = hallToScreen(whole, seatPoint(hall, focus));
  const doublings = Math.max(1, Math.log2(CLOSE_RADIUS_PX / (hall.seatRadius * whole.k)));
  const deltaY = (WHEEL_TO_DOUBLE * doublings) / ZOOM_FRAMES;
  const target = document.elementFromPoint(at.x, at.y) ?? document.body;
  const details = ({ x, y }: Point): MouseEventInit => ({
    clientX: x,
    clientY: y,
    bubbles: true,
    cancelable: true,
    view: window,
  });
  return {
    target,
    zoom: (way) =>
      target.dispatchEvent(new WheelEvent('wheel', { ...details(at), deltaY: way * deltaY })),
    mouse: (type, progress) =>
      target.dispatchEvent(new MouseEvent(type, details(onCircle(at, 200, progress)))),
  };
}

/** Zooms to a seat, drags a circle, zooms out and rests, one event a frame. Gives each frame's length. */
export async function timeGesture(hall: Hall, focus: number): Promise<number[]> {
  const hand = handOver(hall, focus);
  const frames: number[] = [];
  let last = await nextFrame();
  const each = async (count: number, act: (progress: number) => void): Promise<void> => {
    for (let i = 1; i <= count; i++) {
      act(i / count);
      const now = await nextFrame();
      frames.push(now - last);
      last = now;
    }
  };
  await each(ZOOM_FRAMES, () => hand.zoom(1));
  hand.mouse('mousedown', 0);
  await each(PAN_FRAMES, (progress) => hand.mouse('mousemove', progress));
  hand.mouse('mouseup', 1);
  await each(ZOOM_FRAMES, () => hand.zoom(-1));
  await each(RESTING_FRAMES, () => undefined);
  return frames;
}

/** Zooms in and starts the drag, then keeps the hand moving on one spot, so the map never rests. */
export async function holdMidGesture(hall: Hall, focus: number): Promise<Camera> {
  const hand = handOver(hall, focus);
  for (let i = 0; i < ZOOM_FRAMES; i++) hand.zoom(1);
  hand.mouse('mousedown', 0);
  const hold = (): void => {
    hand.mouse('mousemove', 0.1);
    requestAnimationFrame(hold);
  };
  hold();
  await nextFrame();
  const { x, y, k } = zoomTransform(hand.target);
  return { x, y, k };
}
