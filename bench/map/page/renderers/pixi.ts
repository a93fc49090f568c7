import { Application, CanvasSource, Particle, ParticleContainer, Texture } from 'pixi.js';
import {
  boxesOverlap,
  seatRangeOf,
  sectorBoxesOf,
  sectorOf,
} from '../../../../scheme-engine/model/index.ts';
import { visibleBox } from '../../../../scheme-engine/view/camera.ts';
import { paintColoursOf, radiusOf } from '../../../../scheme-engine/view/seat-painter.ts';
import { VIEWPORT } from '../../job.ts';
import { peerFrame } from '../peer-frame.ts';
import type { Mount } from '../renderer.ts';

const TEXTURE_RADIUS = 16;

/** Static particles of one texture, a container for each sector, culled, and drawn only on demand. */
export const mount: Mount = async (host, picture) => {
  const { hall } = picture;
  const tints = paintColoursOf(picture).map((colour) => Number.parseInt(colour.slice(1), 16));
  const frame = peerFrame(host, picture);
  const app = new Application();
  await app.init({
    ...VIEWPORT,
    preference: 'webgl',
    backgroundAlpha: 0,
    antialias: false,
    autoStart: false,
  });
  frame.seats.append(app.canvas);

  const texture = discTexture();
  const paint = (particle: Particle, value: number): Particle => {
    particle.tint = tints[value];
    particle.scaleX = particle.scaleY = radiusOf(value, hall.seatRadius) / TEXTURE_RADIUS;
    return particle;
  };
  const particles = Array.from(hall.seats.x, (x, seat) =>
    paint(
      new Particle({ texture, x, y: hall.seats.y[seat], anchorX: 0.5, anchorY: 0.5 }),
      picture.colours.paints[seat],
    ),
  );
  const containers = hall.sectors.map((sector) => {
    const container = new ParticleContainer({
      texture,
      dynamicProperties: { position: false },
      particles: particles.slice(...seatRangeOf(hall, sector)),
    });
    container.update();
    return app.stage.addChild(container);
  });
  const boxes = sectorBoxesOf(hall);

  await frame.start((camera) => {
    const seen = visibleBox(camera, VIEWPORT);
    for (const [i, container] of containers.entries())
      container.visible = boxesOverlap(boxes[i], seen);
    app.stage.position.set(camera.x, camera.y);
    app.stage.scale.set(camera.k);
    app.render();
  });

  return (paints, changed) => {
    for (const seat of changed) {
      paint(particles[seat], paints[seat]);
      containers[hall.sectors.indexOf(sectorOf(hall, seat))].update();
    }
    app.render();
  };
};

function discTexture(): Texture {
  const side = 2 * TEXTURE_RADIUS;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No 2D canvas.');
  context.fillStyle = 'white';
  context.arc(TEXTURE_RADIUS, TEXTURE_RADIUS, TEXTURE_RADIUS, 0, 2 * Math.PI);
  context.fill();
  return new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });
}
