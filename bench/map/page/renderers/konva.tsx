import Konva from 'konva';
import { createRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Circle, Group, Layer, Stage } from 'react-konva';
import {
  boxesOverlap,
  type Sector,
  seatRangeOf,
  sectorBoxesOf,
  sectorOf,
} from '../../../../scheme-engine/model/index.ts';
import { type Camera, framing, visibleBox } from '../../../../scheme-engine/view/camera.ts';
import { paintColoursOf, radiusOf } from '../../../../scheme-engine/view/seat-painter.ts';
import { VIEWPORT } from '../../job.ts';
import { peerFrame } from '../peer-frame.ts';
import type { Mount } from '../renderer.ts';

/** Sector bitmaps are stretched up to this many times before the circles are drawn instead. */
const MAX_STRETCH = 4;
const CACHE_OVERSAMPLING = 2;

/** A node for each seat, with Konva's advice followed: no listening, cached groups, culling. */
export const mount: Mount = async (host, picture) => {
  const { hall } = picture;
  const colours = paintColoursOf(picture);
  const frame = peerFrame(host, picture);
  const layer = createRef<Konva.Layer>();
  const root = createRoot(frame.seats);
  const wholeScale = framing(hall.home, VIEWPORT).k;
  const boxes = sectorBoxesOf(hall);
  Konva.autoDrawEnabled = false;

  // React skips an element it has seen, so a change renders only its own seat.
  const seatElement = (seat: number, paint: number): ReactElement => (
    <Circle
      key={seat}
      x={hall.seats.x[seat]}
      y={hall.seats.y[seat]}
      radius={radiusOf(paint, hall.seatRadius)}
      fill={colours[paint]}
      perfectDrawEnabled={false}
    />
  );
  const seats = Array.from(hall.seats.x, (_, seat) =>
    seatElement(seat, picture.colours.paints[seat]),
  );
  const sectorElement = (sector: Sector): ReactElement => (
    <Group key={sector.firstRow}>{seats.slice(...seatRangeOf(hall, sector))}</Group>
  );
  const sectors = hall.sectors.map(sectorElement);
  const render = (): void =>
    flushSync(() =>
      root.render(
        <Stage {...VIEWPORT} listening={false}>
          <Layer ref={layer} listening={false}>
            {[...sectors]}
          </Layer>
        </Stage>,
      ),
    );
  render();

  const groups = layer.current?.getChildren() ?? [];
  let current: Camera;
  const draw = (camera: Camera): void => {
    current = camera;
    const seen = visibleBox(camera, VIEWPORT);
    const far = camera.k < MAX_STRETCH * wholeScale;
    for (const [i, group] of groups.entries()) {
      const { minX, minY, maxX, maxY } = boxes[i];
      group.visible(boxesOverlap(boxes[i], seen));
      if (!group.visible() || far === group.isCached()) continue;
      if (!far) group.clearCache();
      else {
        const area = { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
        group.cache({ ...area, pixelRatio: CACHE_OVERSAMPLING * wholeScale });
      }
    }
    layer.current
      ?.setAttrs({ x: camera.x, y: camera.y, scaleX: camera.k, scaleY: camera.k })
      .draw();
  };
  await frame.start(draw);

  return (paints, changed) => {
    for (const seat of changed) seats[seat] = seatElement(seat, paints[seat]);
    for (const sector of new Set(changed.map((seat) => sectorOf(hall, seat)))) {
      const i = hall.sectors.indexOf(sector);
      sectors[i] = sectorElement(sector);
      groups[i].clearCache();
    }
    render();
    draw(current);
  };
};
