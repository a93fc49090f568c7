import { SeatMapCanvas } from '@alisaitteke/seatmap-canvas';
import { seatRangeOf } from '../../../../scheme-engine/model/index.ts';
import { paintColoursOf } from '../../../../scheme-engine/view/seat-painter.ts';
import { TAKEN } from '../../../../scheme-engine/view/types.ts';
import { peerFrame } from '../peer-frame.ts';
import type { Mount } from '../renderer.ts';

/** It would cover the seats of a far hall with these. */
const HIDDEN = '.masks, .bounds, .info, .zoom-out-bg, .seatmap-tooltip, .search-circle';

/**
 * A block for each sector, loaded in one call. The shared zoom moves its stage as its own would,
 * without the layout that its own does at the end of each gesture.
 */
export const mount: Mount = async (host, picture) => {
  const { hall } = picture;
  const colours = paintColoursOf(picture);
  const frame = peerFrame(host, picture);
  const style = document.createElement('style');
  style.textContent = `.seatmap-svg { width: 100%; height: 100%; pointer-events: none } ${HIDDEN} { display: none }`;
  document.head.append(style);

  const map = new SeatMapCanvas(frame.seats, {
    legend: false,
    style: { seat: { radius: hall.seatRadius } },
  });
  map.data.replaceData(
    hall.sectors.map((sector, id) => {
      const [start, end] = seatRangeOf(hall, sector);
      const seats = Array.from({ length: end - start }, (_, i) => start + i).map((seat) => ({
        id: seat,
        x: hall.seats.x[seat],
        y: hall.seats.y[seat],
        salable: picture.colours.paints[seat] !== TAKEN,
      }));
      return { id, title: sector.name, labels: [], seats };
    }),
  );
  map.zoomManager.zoomDisable();

  const seats = map.data.getBlocks().flatMap((block) => block.seats);
  for (const [seat, { svg }] of seats.entries())
    svg.setColor(colours[picture.colours.paints[seat]]);
  await frame.start(({ x, y, k }) =>
    map.svg.stage.node.attr('transform', `translate(${x} ${y}) scale(${k})`),
  );

  return (paints, changed) => {
    for (const seat of changed) seats[seat].svg.setColor(colours[paints[seat]]);
  };
};
