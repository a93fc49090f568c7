import Feature from 'ol/Feature.js';
import Point from 'ol/geom/Point.js';
import VectorImageLayer from 'ol/layer/VectorImage.js';
import OlMap from 'ol/Map.js';
import Projection from 'ol/proj/Projection.js';
import VectorSource from 'ol/source/Vector.js';
import { Circle, Fill, Style } from 'ol/style.js';
import View from 'ol/View.js';
import { boxCentre } from '../../../../scheme-engine/model/index.ts';
import { visibleBox } from '../../../../scheme-engine/view/camera.ts';
import { paintColoursOf, radiusOf } from '../../../../scheme-engine/view/seat-painter.ts';
import { VIEWPORT } from '../../job.ts';
import { peerFrame } from '../peer-frame.ts';
import type { Mount } from '../renderer.ts';

/** Points with shared styles on a vector image layer, which stretches its last image in a gesture. */
export const mount: Mount = async (host, picture) => {
  const { hall } = picture;
  const frame = peerFrame(host, picture);
  let { paints } = picture.colours;

  let styles: Style[] = [];
  let styledFor = 0;
  const stylesAt = (resolution: number): Style[] => {
    if (resolution === styledFor) return styles;
    styledFor = resolution;
    styles = paintColoursOf(picture).map((color, paint) => {
      const radius = radiusOf(paint, hall.seatRadius) / resolution;
      return new Style({ image: new Circle({ radius, fill: new Fill({ color }) }) });
    });
    return styles;
  };
  const features = Array.from(hall.seats.x, (x, seat) => {
    const feature = new Feature(new Point([x, -hall.seats.y[seat]]));
    feature.setId(seat);
    return feature;
  });
  const layer = new VectorImageLayer({
    source: new VectorSource({ features }),
    style: (feature, resolution) => stylesAt(resolution)[paints[feature.getId() as number]],
  });
  const projection = new Projection({ code: 'hall', units: 'pixels' });
  const view = new View({ projection, minResolution: 1e-6, maxResolution: 1e6 });
  const map = new OlMap({
    target: frame.seats,
    layers: [layer],
    view,
    controls: [],
    interactions: [],
  });

  await frame.start(
    (camera) => {
      const { x, y } = boxCentre(visibleBox(camera, VIEWPORT));
      view.setCenter([x, -y]);
      view.setResolution(1 / camera.k);
      map.renderSync();
    },
    (moving) => (moving ? view.beginInteraction() : view.endInteraction(0)),
  );

  return (changedPaints) => {
    paints = changedPaints;
    layer.changed();
    map.renderSync();
  };
};
