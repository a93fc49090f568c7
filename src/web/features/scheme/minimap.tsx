import {
  memo,
  type PointerEvent,
  type ReactNode,
  type Ref,
  type RefObject,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { placePoint, sketchOf } from '../../../../scheme-engine/locator/index.ts';
import {
  boxHeight,
  boxWidth,
  type Hall,
  type SeatId,
} from '../../../../scheme-engine/model/index.ts';
import type { SeatMapHandle } from '../../../../scheme-engine/view/index.ts';
import styles from './minimap.module.css';

/** As shares of the minimap's longer side. */
const OWN_SEAT_RADIUS = 0.022;
const SMALLEST_VIEWPORT = 0.06;

export interface MinimapHandle {
  /** Call it when the map has moved. */
  follow(): void;
}

interface Props {
  readonly hall: Hall;
  readonly map: RefObject<SeatMapHandle | null>;
  readonly selected: readonly SeatId[];
  readonly ref: Ref<MinimapHandle>;
}

/** Shown only when zoomed in. A tap or a drag on it moves the map, as the arrow keys also do. */
export const Minimap = memo(function Minimap({ hall, map, selected, ref }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useRef<HTMLDivElement>(null);
  const { bounds, stage, strokeWidth, sectors, standing } = sketchOf(hall);
  const side = Math.max(boxWidth(bounds), boxHeight(bounds));

  function follow(): void {
    const seen = map.current?.visibleBox();
    if (!frame.current || !viewport.current || !seen) return;
    const showsMost =
      boxWidth(seen) > 0.7 * boxWidth(bounds) && boxHeight(seen) > 0.7 * boxHeight(bounds);
    frame.current.style.visibility = showsMost ? 'hidden' : 'inherit';
    if (showsMost) return;
    const width = Math.max(boxWidth(seen), SMALLEST_VIEWPORT * side) / boxWidth(bounds);
    const height = Math.max(boxHeight(seen), SMALLEST_VIEWPORT * side) / boxHeight(bounds);
    const x = ((seen.minX + seen.maxX) / 2 - bounds.minX) / boxWidth(bounds) - width / 2;
    const y = ((seen.minY + seen.maxY) / 2 - bounds.minY) / boxHeight(bounds) - height / 2;
    // Only a transform changes, so a frame of a gesture lays out and paints nothing here.
    viewport.current.style.transform = `translate(${100 * x}%, ${100 * y}%) scale(${width}, ${height})`;
  }
  useImperativeHandle(ref, () => ({ follow }));
  useLayoutEffect(follow);

  function moveMapTo(event: PointerEvent<HTMLElement>): void {
    const view = map.current?.getView();
    if (!view || event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const x = bounds.minX + (boxWidth(bounds) * (event.clientX - left)) / width;
    const y = bounds.minY + (boxHeight(bounds) * (event.clientY - top)) / height;
    map.current?.setView({ ...view, x, y });
  }

  return (
    <div ref={frame} className={styles.minimap} aria-hidden="true" data-minimap>
      <div
        className={styles.hall}
        style={{ width: `${boxWidth(bounds) / side}em`, height: `${boxHeight(bounds) / side}em` }}
        onPointerDown={moveMapTo}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && moveMapTo(event)
        }
      >
        <svg viewBox={`${bounds.minX} ${bounds.minY} ${boxWidth(bounds)} ${boxHeight(bounds)}`}>
          {stage && (
            <rect x={stage.minX} y={stage.minY} width={boxWidth(stage)} height={boxHeight(stage)} />
          )}
          <path d={[...sectors, ...standing].join('')} strokeWidth={strokeWidth} />
          {selected.map((id) => {
            const { x, y } = placePoint(hall, id);
            return <circle key={id} cx={x} cy={y} r={OWN_SEAT_RADIUS * side} />;
          })}
        </svg>
        <div ref={viewport} className={styles.viewport} />
      </div>
    </div>
  );
});
