import { rgb, type RGBColor } from 'd3-color';
import { PNG } from 'pngjs';
import { parseScheme, seatPoint } from '../../scheme-engine/model/index.ts';
import { type Camera, framing, hallToScreen } from '../../scheme-engine/view/camera.ts';
import { SEAT_RADIUS_PX } from '../../scheme-engine/view/legibility.ts';
import { TAKEN } from '../../scheme-engine/view/types.ts';
import { type Job, THEME, VIEWPORT } from './job.ts';

/**
 * The percentage of free seats on screen whose colour is where it belongs in a screenshot. A speck
 * must tint its pixel, and a large seat must fill it. Without a camera, the whole hall is shown.
 */
export function seatsDrawn(screenshot: Buffer, job: Job, camera?: Camera): number {
  const { data, width, height } = PNG.sync.read(screenshot);
  const hall = parseScheme(job.scheme);
  const view = camera ?? framing(hall.home, VIEWPORT);
  const radius = hall.seatRadius * view.k;
  const isLarge = radius >= SEAT_RADIUS_PX.numbered;
  const colours = job.palette.map((colour) => rgb(colour));
  const ground = rgb(THEME.background);
  const changed = new Set(job.changes);

  let expected = 0;
  let found = 0;
  for (let seat = 0; seat < hall.seats.count; seat++) {
    if (job.paints[seat] === TAKEN || changed.has(seat)) continue;
    const centre = hallToScreen(view, seatPoint(hall, seat));
    // A large seat is sampled above its number.
    const [x, y] = [centre.x, centre.y - (isLarge ? 0.65 * radius : 0)].map(Math.floor);
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    const at = 4 * (y * width + x);
    const colour = colours[job.paints[seat] - 1];
    const off = distance(rgb(data[at], data[at + 1], data[at + 2]), colour);
    expected++;
    if (off < (isLarge ? 0.25 : 0.75) * distance(ground, colour)) found++;
  }
  return (100 * found) / expected;
}

const distance = (a: RGBColor, b: RGBColor): number => Math.hypot(a.r - b.r, a.g - b.g, a.b - b.b);
