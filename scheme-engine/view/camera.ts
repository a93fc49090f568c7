import { type Box, boxCentre, boxHeight, boxWidth, type Point } from '../model/index.ts';

/** Screen pixels are hall units times `k`, plus `x` and `y`. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly k: number;
}

/** In CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** All that a painter needs to know of the screen. */
export interface View extends Size {
  readonly camera: Camera;
  /** Canvas pixels to a CSS pixel. */
  readonly pixelRatio: number;
}

export function hallToScreen({ x, y, k }: Camera, point: Point): Point {
  return { x: point.x * k + x, y: point.y * k + y };
}

export function screenToHall({ x, y, k }: Camera, point: Point): Point {
  return { x: (point.x - x) / k, y: (point.y - y) / k };
}

export function sameView(a: View, b: View): boolean {
  return (
    a.camera.x === b.camera.x &&
    a.camera.y === b.camera.y &&
    a.camera.k === b.camera.k &&
    a.width === b.width &&
    a.height === b.height &&
    a.pixelRatio === b.pixelRatio
  );
}

export function boxInHall({ x, y, k }: Camera, box: Box): Box {
  return {
    minX: (box.minX - x) / k,
    minY: (box.minY - y) / k,
    maxX: (box.maxX - x) / k,
    maxY: (box.maxY - y) / k,
  };
}

/** The part of the hall on screen. */
export function visibleBox(camera: Camera, { width, height }: Size): Box {
  return boxInHall(camera, { minX: 0, minY: 0, maxX: width, maxY: height });
}

/**
 * The whole canvas pixels under a part of the hall, or under the whole view. A canvas that covered
 * a fraction of one would be resampled, and blur.
 */
export function pixelsOf({ camera, width, height, pixelRatio }: View, part?: Box): Box {
  const maxX = Math.ceil(width * pixelRatio);
  const maxY = Math.ceil(height * pixelRatio);
  if (!part) return { minX: 0, minY: 0, maxX, maxY };
  const pixel = (at: number, shift: number, limit: number): number =>
    Math.min(limit, Math.max(0, (at * camera.k + shift) * pixelRatio));
  return {
    minX: Math.floor(pixel(part.minX, camera.x, maxX)),
    minY: Math.floor(pixel(part.minY, camera.y, maxY)),
    maxX: Math.ceil(pixel(part.maxX, camera.x, maxX)),
    maxY: Math.ceil(pixel(part.maxY, camera.y, maxY)),
  };
}

export function centredOn(point: Point, k: number, { width, height }: Size): Camera {
  return { x: width / 2 - point.x * k, y: height / 2 - point.y * k, k };
}

const FRAMING = 0.94;

/** Shows all of the box, with a little air around it. */
export function framing(box: Box, size: Size): Camera {
  const k = FRAMING * Math.min(size.width / boxWidth(box), size.height / boxHeight(box));
  return centredOn(boxCentre(box), k, size);
}
