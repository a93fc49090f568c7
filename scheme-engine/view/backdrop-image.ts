import { type Box, boxHeight, boxWidth } from '../model/index.ts';
import { type View, visibleBox } from './camera.ts';

/** Crops are whole pixels of the image. At this size one of them is a speck even at full zoom. */
const IMAGE_SIDE = 2 ** 20;

/** A hall's backdrop, ready to be turned into pixels for any view. */
export interface BackdropImage {
  readonly rasterise: (view: View) => Promise<ImageBitmap>;
  /** Whether that leaves the main thread free, so that it can go on during a gesture. */
  readonly inBackground: boolean;
}

export async function loadBackdrop(svg: string, bounds: Box): Promise<BackdropImage> {
  const scale = IMAGE_SIDE / Math.max(boxWidth(bounds), boxHeight(bounds));
  const width = Math.round(boxWidth(bounds) * scale);
  const height = Math.round(boxHeight(bounds) * scale);
  const [image, inBackground] = await Promise.all([
    loadSvg(svg.replace('<svg ', `<svg width="${width}" height="${height}" `)),
    (vectorCropping ??= cropsAsVectors()),
  ]);

  const rasterise = async (view: View): Promise<ImageBitmap> => {
    const box = visibleBox(view.camera, view);
    const [left, top, cropWidth, cropHeight] = [
      box.minX - bounds.minX,
      box.minY - bounds.minY,
      boxWidth(box),
      boxHeight(box),
    ].map((length) => Math.round(length * scale));
    const resizeWidth = Math.floor(view.width * view.pixelRatio);
    const resizeHeight = Math.floor(view.height * view.pixelRatio);
    if (inBackground) {
      return createImageBitmap(image, left, top, cropWidth, cropHeight, {
        resizeWidth,
        resizeHeight,
      });
    }
    const canvas = new OffscreenCanvas(resizeWidth, resizeHeight);
    const zoom = resizeWidth / cropWidth;
    canvas
      .getContext('2d')
      ?.drawImage(image, -left * zoom, -top * zoom, width * zoom, height * zoom);
    return canvas.transferToImageBitmap();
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
