import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boxesOverlap, seatPoint } from '../../../scheme-engine/model/index.ts';
import { centredOn, framing, hallToScreen } from '../../../scheme-engine/view/camera.ts';
import { layOutLabels } from '../../../scheme-engine/view/label-layout.ts';
import { forEachSeatNumber } from '../../../scheme-engine/view/seat-numbers.ts';
import { arena, stadium } from '../../../src/server/demo/halls/index.ts';
import { arbitraryHall, between, SEEDED } from './arbitrary-hall.ts';

const SCREEN = { width: 800, height: 600 };
const summary = (area) => ['from 1,500', `${area} left`];
const measure = (text) => 0.58 * text.length;

function textsOn(hall, seat, radiusPx, summaryOf) {
  const camera = centredOn(seatPoint(hall, seat), radiusPx / hall.seatRadius, SCREEN);
  const view = { ...SCREEN, camera, pixelRatio: 1 };
  const texts = layOutLabels({ hall, stageLabel: 'Stage', summaryOf }, view, measure);
  forEachSeatNumber(hall, view, measure, (id, text, fontSize) => {
    const { x, y } = hallToScreen(camera, seatPoint(hall, id));
    const halfWidth = (fontSize * measure(text)) / 2;
    const halfHeight = 0.36 * fontSize;
    const box = {
      minX: x - halfWidth,
      minY: y - halfHeight,
      maxX: x + halfWidth,
      maxY: y + halfHeight,
    };
    texts.push({ kind: 'seat', text, fontSize, box });
  });
  return texts;
}

const overlapsIn = (texts) =>
  texts.flatMap((a, i) =>
    texts
      .slice(0, i)
      .filter((b) => boxesOverlap(a.box, b.box))
      .map((b) => [a, b]),
  );

describe('the texts on a map', () => {
  const { hall } = stadium(20_000);

  it('appear in turn as seats grow: sector names, row labels, seat numbers', () => {
    const kindsAt = (radiusPx) => [
      ...new Set(textsOn(hall, 9000, radiusPx).map(({ kind }) => kind)),
    ];
    expect(kindsAt(0.3)).toEqual([]);
    expect(kindsAt(2)).toEqual(['sector']);
    expect(kindsAt(6)).toEqual(['sector', 'row']);
    expect(kindsAt(10)).toEqual(['sector', 'row', 'seat']);
  });

  it('summarise sectors far out, and stop when seats can be picked', () => {
    const summariesAt = (radiusPx) =>
      textsOn(hall, 9000, radiusPx, summary).filter(({ notes }) => notes?.length > 0);
    expect(summariesAt(2.5).length).toBeGreaterThan(5);
    for (const { text, notes } of summariesAt(2.5)) {
      expect(notes).toEqual(summary(hall.sectors.findIndex(({ name }) => name === text)));
    }
    expect(summariesAt(6)).toEqual([]);
  });

  it('are not cut by the edge of a phone that shows the whole hall', () => {
    const phone = { width: 390, height: 560 };
    const own = arena().hall;
    const view = { ...phone, camera: framing(own.home, phone), pixelRatio: 1 };
    const texts = layOutLabels({ hall: own }, view, measure);
    expect(texts.length).toBeGreaterThan(10);
    expect(texts.filter(({ box }) => box.minX < 0 || box.maxX > phone.width)).toEqual([]);
  });

  it('leave names and row labels to a backdrop that prints its own', () => {
    const printed = { ...hall, backdropHasLabels: true };
    expect(textsOn(printed, 9000, 2)).toEqual([]);
    expect(new Set(textsOn(printed, 9000, 10).map(({ kind }) => kind))).toEqual(new Set(['seat']));
  });

  it('are legible and never overlap, at any zoom of any hall', () => {
    const halls = fc.oneof(arbitraryHall, fc.constant(hall));
    fc.assert(
      fc.property(
        halls,
        fc.nat(),
        between(-1, 5),
        fc.constantFrom(undefined, summary),
        (anyHall, n, doublings, summaryOf) => {
          const texts = textsOn(anyHall, n % anyHall.seats.count, 2 ** doublings, summaryOf);
          expect(overlapsIn(texts)).toEqual([]);
          expect(texts.filter(({ fontSize }) => fontSize < 7)).toEqual([]);
        },
      ),
      { ...SEEDED, numRuns: 300 },
    );
  });
});
