import { type Hall, type Point, seatPoint } from '../../scheme-engine/model/index.ts';
import { framing, hallToScreen } from '../../scheme-engine/view/camera.ts';
import { VIEWPORT } from '../job.ts';
import { nextFrame } from './frames.ts';

const ZOOM_FRAMES = 45;
const PAN_FRAMES = 45;
/** Work that a renderer puts off until the gesture ends still counts. */
const RESTING_FRAMES = 30;
/** Close enough for seat numbers and row labels, with the screen still full of seats. */
const CLOSE_RADIUS_PX = 12;
/** d3-zoom doubles the scale for this much wheel. */
const WHEEL_TO_DOUBLE = -500;

/** Zooms to a seat, drags a circle, zooms out and rests, one event a frame. Gives each frame's length. */
export async function timeGesture(hall: Hall, focus: number): Promise<number[]> {
  const whole = framing(hall.home, VIEWPORT);
  const at = hallToScreen(whole, seatPoint(hall, focus));
  const doublings = Math.max(1, Math.log2(CLOSE_RADIUS_PX / (hall.seatRadius * whole.k)));
  const wheel = (WHEEL_TO_DOUBLE * doublings) / ZOOM_FRAMES;
  const target = document.elementFromPoint(at.x, at.y) ?? document.body;
  const details = ({ x, y }: Point): MouseEventInit => ({
    clientX: x,
    clientY: y,
    bubbles: true,
    cancelable: true,
    view: window,
  });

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
  const turnWheel = (deltaY: number): boolean =>
    target.dispatchEvent(new WheelEvent('wheel', { ...details(at), deltaY }));
  const mouse = (type: string, point: Point): boolean =>
    target.dispatchEvent(new MouseEvent(type, details(point)));

  await each(ZOOM_FRAMES, () => turnWheel(wheel));
  mouse('mousedown', at);
  await each(PAN_FRAMES, (progress) => {
    const angle = 2 * Math.PI * progress;
    mouse('mousemove', { x: at.x + 200 * Math.sin(angle), y: at.y + 120 * (1 - Math.cos(angle)) });
  });
  mouse('mouseup', at);
  await each(ZOOM_FRAMES, () => turnWheel(-wheel));
  await each(RESTING_FRAMES, () => undefined);
  return frames;
}
