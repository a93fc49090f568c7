import type { Box, Point } from '../../../../scheme-engine/model/index.ts';
import { type Bay, pointAt, widthAt } from './bay.ts';

export const COLOURS = {
  building: '#f2ede4',
  wall: '#d8cfc0',
  plate: '#fdfbf7',
  rail: '#cdb98f',
  passage: '#ddd5c7',
  stage: '#e6d8c0',
  stageEdge: '#cbb794',
  curtain: '#d3a5a3',
  turf: '#d3e2c8',
  mownTurf: '#c9dbbd',
  apron: '#e2e9d8',
  chalk: '#fbfdf8',
} as const;

const short = (value: number): number => Math.round(value * 10) / 10;
export const at = ({ x, y }: Point): string => `${short(x)} ${short(y)}`;

export const filled = (path: string, colour: string): string =>
  `<path d="${path}" fill="${colour}"/>`;

export function stroked(path: string, colour: string, width: number, fill = 'none'): string {
  const pen = `stroke="${colour}" stroke-width="${short(width)}" stroke-linejoin="round" stroke-linecap="round"`;
  return `<path d="${path}" fill="${fill}" ${pen}/>`;
}

/** Half the width of the pen that rounds the corners of `softened` shapes, and grows them. */
export const SOFTNESS = 10;
export const softened = (path: string, colour: string): string =>
  stroked(path, colour, 2 * SOFTNESS, colour);

export function rectangle({ minX, minY, maxX, maxY }: Box): string {
  return `M${short(minX)} ${short(minY)}H${short(maxX)}V${short(maxY)}H${short(minX)}Z`;
}

export function circle({ x, y }: Point, radius: number): string {
  const half = `A${short(radius)} ${short(radius)} 0 0 1 `;
  const left = at({ x: x - radius, y });
  return `M${left}${half}${at({ x: x + radius, y })}${half}${left}Z`;
}

/** The line that adjoining bays follow at one depth. */
export function contour(bays: readonly Bay[], depth: number, inset = 0): string {
  const half = (bay: Bay): number => widthAt(bay, depth) / 2 - inset;
  const start = pointAt(bays[0], depth, -half(bays[0]));
  return `M${at(start)}${bays.map((bay) => curveTo(bay, depth, half(bay))).join('')}`;
}

/** The outline of a bay between two depths, short of both its sides by `inset`. */
export function band(bay: Bay, front: number, back: number, inset: number): string {
  const half = widthAt(bay, back) / 2 - inset;
  const backEdge = `L${at(pointAt(bay, back, half))}${curveTo(bay, back, -half)}`;
  return `${contour([bay], front, inset)}${backEdge}Z`;
}

function curveTo(bay: Bay, depth: number, offset: number): string {
  const end = at(pointAt(bay, depth, offset));
  if (bay.turn === 0) return `L${end}`;
  const radius = short(widthAt(bay, depth) / bay.turn);
  return `A${radius} ${radius} 0 0 ${offset > 0 ? 1 : 0} ${end}`;
}
