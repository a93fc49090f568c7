import { type Box, boxHeight, boxWidth, type Point, sharedBox } from '../model/index.ts';
import { hallToScreen, type View, visibleBox } from './camera.ts';

/** Crops are whole pixels of the image, so it is as large as Chromium lets a crop be. */
const IMAGE_SIDE = 16_384;

/** Pixels of the backdrop, and where they go on the view's canvas. */
export interface Patch extends Point {
  readonly bitmap: ImageBitmap;
}

/** A hall's backdrop, ready to be turned into pixels for any view. */
export interface BackdropImage {
  readonly rasterise: (view: View) => Promise<Patch>;
  /** Whether that leaves the main thread free, so that it can go on during a gesture. */
  readonly inBackground: boolean;
}

export async function loadBackdrop(svg: string, bounds: Box): Promise<BackdropImage> {
  const scale = IMAGE_SIDE / Math.max(boxWidth(bounds), boxHeight(bounds));
  const width = Math.ceil(boxWidth(bounds) * scale);
  const height = Math.ceil(boxHeight(bounds) * scale);
  const [image, inBackground] = await Promise.all([
    loadSvg(svg.replace('<svg ', `<svg width="${width}" height="${height}" `)),
    (vectorCropping ??= cropsAsVectors()),
  ]);

  const rasterise = async ({ camera, pixelRatio, ...size }: View): Promise<Patch> => {
    const seen = sharedBox(visibleBox(camera, size), bounds);
    const left = Math.floor((seen.minX - bounds.minX) * scale);
    const top = Math.floor((seen.minY - bounds.minY) * scale);
    const cropWidth = Math.max(1, Math.ceil((seen.maxX - bounds.minX) * scale) - left);
    const cropHeight = Math.max(1, Math.ceil((seen.maxY - bounds.minY) * scale) - top);
    const zoom = (camera.k * pixelRatio) / scale;
    const resizeWidth = Math.max(1, Math.round(cropWidth * zoom));
    const resizeHeight = Math.max(1, Math.round(cropHeight * zoom));
    // On whole pixels: half a pixel out of place cannot be seen, and resampling can.
    const corner = hallToScreen(camera, { x: bounds.minX, y: bounds.minY });
    const x = Math.round(corner.x * pixelRatio + left * zoom);
    const y = Math.round(corner.y * pixelRatio + top * zoom);

    if (inBackground) {
      const resize = { resizeWidth, resizeHeight };
      return {
        x,
        y,
        bitmap: await createImageBitmap(image, left, top, cropWidth, cropHeight, resize),
      };
    }
    const canvas = new OffscreenCanvas(resizeWidth, resizeHeight);
    canvas
      .getContext('2d')
      ?.drawImage(image, -left * zoom, -top * zoom, width * zoom, height * zoom);
    return { x, y, bitmap: canvas.transferToImageBitmap() };
  };
  return { rasterise, inBackground };
}

/** As an image, an SVG runs no script and fetches nothing. */
async function loadSvg(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  try {
    await new Promise((resolve, reject) => {
      image.addEventListener('load', resolve);
      image.addEventListener('error', () => reject(new Error('The backdrop is not a valid SVG.')));
    });
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

let vectorCropping: Promise<boolean> | undefined;

/**
 * Chromium draws a cropped SVG at the size asked for, on another thread. The standard also lets a
 * browser enlarge a bitmap of it. Half of one pixel, magnified, tells the two apart.
 */
async function cropsAsVectors(): Promise<boolean> {
  const image = await loadSvg(
    '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1"><path d="M0 0h.5v1H0z"/></svg>',
  );
  const bitmap = await createImageBitmap(image, 0, 0, 1, 1, { resizeWidth: 2, resizeHeight: 1 });
  const context = new OffscreenCanvas(2, 1).getContext('2d', { willReadFrequently: true });
  context?.drawImage(bitmap, 0, 0);
  const pixels = context?.getImageData(0, 0, 2, 1).data;
  return pixels?.[3] === 255 && pixels[7] === 0;
}
