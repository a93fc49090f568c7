import { useAtom, useAtomValue } from 'jotai';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hall, Point, SeatId } from '../../../../scheme-engine/model/index.ts';
import { SeatMap, withHighlight } from '../../../../scheme-engine/view/index.ts';
import { Checkbox } from '../../ui/field.tsx';
import { useMapTheme } from '../../ui/map-theme.ts';
import { MapZoom } from '../../ui/map-zoom.tsx';
import { coloursOf, halfSold } from './colours.ts';
import { Segments } from './controls.tsx';
import styles from './hall-pane.module.css';
import { onLasso, onTap } from './pointing.ts';
import {
  addsAtom,
  choiceAtom,
  colouringAtom,
  COLOURINGS,
  frameRef,
  mapRef,
  toolAtom,
  TOOLS,
  type Work,
} from './state.ts';
import { nameOfPlace } from './wording.ts';

/** The hall as buyers will see it, with the tools that point at its parts. */
export function HallPane({ work }: { work: Work }): ReactNode {
  const { t } = useTranslation();
  const { hall, format } = work.imported;
  const [tool, setTool] = useAtom(toolAtom);
  const [adds, setAdds] = useAtom(addsAtom);
  const [colouring, setColouring] = useAtom(colouringAtom);
  const [isPhone, setIsPhone] = useState(false);
  const [isHalfSold, setIsHalfSold] = useState(false);
  const tools = TOOLS.filter((each) => each !== 'shape' || format === 'svg');

  return (
    <div className={styles.pane}>
      <div className={styles.bar}>
        <Segments
          label={t('preview.tools')}
          value={tool}
          options={tools.map((each) => [each, t(`preview.tool.${each}`)])}
          onChange={setTool}
        />
        <Checkbox label={t('preview.adds')} checked={adds} onChange={() => setAdds(!adds)} />
      </div>
      <div className={styles.ground} data-phone={isPhone}>
        <HallMap hall={hall} isHalfSold={isHalfSold} />
      </div>
      <div className={styles.bar}>
        <Segments
          label={t('preview.colouring')}
          value={colouring}
          options={COLOURINGS.map((each) => [each, t(`preview.colour.${each}`)])}
          onChange={setColouring}
        />
        <Checkbox
          label={t('preview.half-sold')}
          checked={isHalfSold}
          onChange={() => setIsHalfSold(!isHalfSold)}
        />
        <Checkbox
          label={t('preview.phone')}
          checked={isPhone}
          onChange={() => setIsPhone(!isPhone)}
        />
      </div>
    </div>
  );
}

function HallMap({ hall, isHalfSold }: { hall: Hall; isHalfSold: boolean }): ReactNode {
  const { t } = useTranslation();
  const theme = useMapTheme();
  const tool = useAtomValue(toolAtom);
  const colouring = useAtomValue(colouringAtom);
  const { places, shapes, drawn } = useAtomValue(choiceAtom);
  const [hovered, setHovered] = useState<{ hall: Hall; id: SeatId | null }>();
  const trace = useRef<SVGPolygonElement>(null);
  const outline = drawn ?? shapes?.[0].outline;

  // Staff who check the grouping need the hall's own labels, whatever the drawing prints.
  const shown = useMemo(
    () => (colouring === 'by-zone' ? hall : { ...hall, backdropHasLabels: false }),
    [hall, colouring],
  );
  const unselected = useMemo(() => {
    const colours = coloursOf(hall, colouring);
    return isHalfSold ? halfSold(hall, colours) : colours;
  }, [hall, colouring, isHalfSold]);
  const colours = useMemo(
    () => withHighlight(unselected, places, theme.selected),
    [unselected, places, theme],
  );

  return (
    <div ref={frameRef} className={styles.frame}>
      <SeatMap
        ref={mapRef}
        className={styles.map}
        hall={shown}
        colours={colours}
        theme={theme}
        label={t('scheme.map')}
        stageLabel={t('scheme.stage')}
        active={places.length === 1 ? places[0] : null}
        onTap={onTap}
        onLasso={tool === 'lasso' || tool === 'outline' ? onLasso : undefined}
        onHover={(id) => setHovered({ hall, id })}
        onMove={() => follow(trace.current, outline)}
      />
      {outline && (
        <svg className={styles.outline} aria-hidden="true">
          <polygon
            ref={(polygon) => {
              trace.current = polygon;
              follow(polygon, outline);
            }}
          />
        </svg>
      )}
      <p className={styles.hint}>
        {hovered?.hall === hall && hovered.id !== null
          ? nameOfPlace(t, hall, hovered.id)
          : t(`preview.tool.${tool}-hint`)}
      </p>
      <MapZoom map={mapRef} />
    </div>
  );
}

/** Keeps an outline over the map without a render in each frame. */
function follow(polygon: SVGPolygonElement | null, outline: readonly Point[] = []): void {
  const map = mapRef.current;
  const frame = polygon?.ownerSVGElement?.getBoundingClientRect();
  if (!map || !frame) return;
  const points = outline.map((point) => map.toWindow(point));
  polygon?.setAttribute('points', points.map(({ x, y }) => [x - frame.x, y - frame.y]).join(' '));
}
