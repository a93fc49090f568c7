import {
  type CSSProperties,
  type ReactElement,
  useEffectEvent,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { Layer, Shape, Stage } from 'react-konva/es/ReactKonvaCore.js';
import { MapController } from './map-controller.ts';
import { Scene } from './scene.ts';
import type { SeatMapHandle, SeatMapProps } from './types.ts';

const FRAME_STYLE: CSSProperties = {
  contain: 'strict',
  touchAction: 'none',
  userSelect: 'none',
  WebkitUserSelect: 'none',
};

/** Picking goes through the spatial index, so Konva needs no events. */
const STAGE_STYLE: CSSProperties = { pointerEvents: 'none' };

const UNSEEN_STYLE: CSSProperties = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
};

/** A hall that can be zoomed, dragged and picked from. React mounts it and stays out of its frames. */
export function SeatMap(props: SeatMapProps): ReactElement {
  const { ref, label, className, theme, keyboard } = props;
  const helpId = useId();
  const element = useRef<HTMLDivElement>(null);
  const announcer = useRef<HTMLParagraphElement>(null);
  const controller = useRef<MapController>(null);
  const [scene] = useState(() => new Scene());
  const latestProps = useEffectEvent(() => props);

  useLayoutEffect(() => {
    if (!element.current) return undefined;
    const mounted = new MapController(element.current, scene, latestProps(), (text) =>
      announcer.current?.replaceChildren(text),
    );
    controller.current = mounted;
    return () => mounted.destroy();
  }, [scene]);

  useLayoutEffect(() => controller.current?.update(props));

  // The effect above has run by now, and runs again only when this one does.
  useImperativeHandle(ref, () => controller.current?.viewport as SeatMapHandle, []);

  const layers = useMemo(
    () => (
      // The stage has no size: each sheet sizes its own canvas, once it has something to show.
      <Stage listening={false} style={STAGE_STYLE}>
        {Object.entries(scene.sheets).map(([name, { attach, sceneFunc }]) => (
          <Layer key={name} name={name} ref={attach} listening={false}>
            <Shape sceneFunc={sceneFunc} />
          </Layer>
        ))}
      </Stage>
    ),
    [scene],
  );

  return (
    <>
      <div
        ref={element}
        role={keyboard ? 'application' : 'img'}
        tabIndex={keyboard && 0}
        aria-describedby={keyboard && helpId}
        aria-label={label}
        className={className}
        style={{ ...FRAME_STYLE, background: theme.background }}
      >
        {layers}
      </div>
      {/* Outside the map: a screen reader holds back what is inside a busy element. */}
      {keyboard && (
        <div style={UNSEEN_STYLE}>
          <p id={helpId} hidden>
            {keyboard.help}
          </p>
          <p ref={announcer} aria-live="assertive" aria-atomic="true" />
        </div>
      )}
    </>
  );
}
