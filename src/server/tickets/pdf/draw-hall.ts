import { boxCentre, boxHeight, boxWidth } from '../../../../scheme-engine/model/index.ts';
import { block } from './lettering.ts';
import { COLOURS } from './page.ts';
import type { Sheet } from './sheet.ts';

interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const PIN_RADIUS = 4.5;

/** The hall's sectors in outline, the ticket's own tinted, and a pin on the seat. */
export function drawHall(
  doc: PDFKit.PDFDocument,
  hall: NonNullable<Sheet['hall']>,
  frame: Frame,
): void {
  const { bounds, stage, sectors, standing, own, point, strokeWidth } = hall.locator;
  const scale = Math.min(frame.width / boxWidth(bounds), frame.height / boxHeight(bounds));
  const centre = boxCentre(bounds);
  const left = frame.x + frame.width / 2 - centre.x * scale;
  const top = frame.y + frame.height / 2 - centre.y * scale;

  doc
    .save()
    .translate(left, top)
    .scale(scale)
    .lineWidth(strokeWidth)
    .lineJoin('round')
    .lineCap('round');
  for (const path of [...sectors, ...standing].filter((other) => other && other !== own)) {
    doc.path(path).fillAndStroke(COLOURS.line, COLOURS.line);
  }
  doc.path(own).fillAndStroke(COLOURS.tint, COLOURS.tint).restore();

  if (stage) {
    const [x, y] = [left + stage.minX * scale, top + stage.minY * scale];
    const [width, height] = [boxWidth(stage) * scale, boxHeight(stage) * scale];
    doc.roundedRect(x, y, width, height, 2).lineWidth(0.75).stroke(COLOURS.soft);
    const name = block(doc, hall.stage, width, { face: 'text', size: 7, colour: COLOURS.soft });
    if (name.height <= Math.min(height, 10)) name.draw(x, y + (height - name.height) / 2, 'centre');
  }
  doc
    .circle(left + point.x * scale, top + point.y * scale, PIN_RADIUS)
    .lineWidth(1.5)
    .fillAndStroke(COLOURS.accent, COLOURS.paper);
}
