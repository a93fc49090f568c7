import { boxesOverlap, seatRangeOf, sectorBoxesOf } from '../../../../scheme-engine/model/index.ts';
import { visibleBox } from '../../../../scheme-engine/view/camera.ts';
import { paintColoursOf, radiusOf } from '../../../../scheme-engine/view/seat-painter.ts';
import { VIEWPORT } from '../../job.ts';
import { peerFrame } from '../peer-frame.ts';
import type { Mount } from '../renderer.ts';

/** A circle for each seat, made from one string, in sector groups that are hidden when off screen. */
export const mount: Mount = async (host, picture) => {
  const { hall } = picture;
  const colours = paintColoursOf(picture);
  const frame = peerFrame(host, picture);

  let markup = '';
  for (const sector of hall.sectors) {
    const [start, end] = seatRangeOf(hall, sector);
    markup += '<g>';
    for (let seat = start; seat < end; seat++) {
      const paint = picture.colours.paints[seat];
      markup += `<circle cx="${hall.seats.x[seat]}" cy="${hall.seats.y[seat]}" r="${radiusOf(paint, hall.seatRadius)}" fill="${colours[paint]}"/>`;
    }
    markup += '</g>';
  }
  frame.seats.innerHTML = `<svg class="fill" pointer-events="none"><g>${markup}</g></svg>`;
  const [root, ...groups] = frame.seats.querySelectorAll('g');
  const circles = frame.seats.querySelectorAll('circle');
  const boxes = sectorBoxesOf(hall);

  await frame.start((camera) => {
    const seen = visibleBox(camera, VIEWPORT);
    root.setAttribute('transform', `translate(${camera.x} ${camera.y}) scale(${camera.k})`);
    for (const [i, group] of groups.entries()) {
      group.style.display = boxesOverlap(boxes[i], seen) ? '' : 'none';
    }
  });

  return (paints, changed) => {
    for (const seat of changed) {
      circles[seat].setAttribute('fill', colours[paints[seat]]);
      circles[seat].setAttribute('r', String(radiusOf(paints[seat], hall.seatRadius)));
    }
  };
};
