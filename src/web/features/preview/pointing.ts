import { t } from 'i18next';
import {
  selectAround,
  type Selection,
  selectWithin,
  toggle,
} from '../../../../scheme-engine/edit/index.ts';
import { pickPlace, type Point } from '../../../../scheme-engine/model/index.ts';
import { tellWhy } from './failure.ts';
import {
  addsAtom,
  type Choice,
  choiceAtom,
  choose,
  mapRef,
  stepAtom,
  store,
  toolAtom,
  workAtom,
} from './state.ts';

/** How far a click may miss, in CSS pixels. */
const FORGIVENESS_PX = { place: 8, shape: 3 };
/** A click cannot mean one seat when seats have a smaller radius than this, so it zooms. */
const CLICKABLE_PX = 3;

export function onTap(point: Point, event: PointerEvent): void {
  const work = store.get(workAtom);
  const map = mapRef.current;
  if (!work || !map) return;
  const { hall } = work.imported;
  const tool = store.get(toolAtom);
  const pixel = map.toHall({ x: 1, y: 0 }).x - map.toHall({ x: 0, y: 0 }).x;

  if (tool === 'shape') {
    work.reader.shapesAt(point, FORGIVENESS_PX.shape * pixel).then(
      (shapes) => offer(shapes.length > 0 ? { shapes } : undefined),
      (error: unknown) => tellWhy(error, t('preview.not-done')),
    );
  } else if (tool !== 'outline') {
    const id = pickPlace(hall, point, FORGIVENESS_PX.place * pixel);
    const reach = tool === 'lasso' ? 'seat' : tool;
    const isTooSmall = reach === 'seat' && hall.seatRadius < CLICKABLE_PX * pixel;
    if (id !== null && id < hall.seats.count && isTooSmall) return;
    select(id === null ? [] : selectAround(hall, id, reach), event);
  }
  event.preventDefault();
}

export function onLasso(outline: readonly Point[], event: PointerEvent): void {
  const hall = store.get(workAtom)?.imported.hall;
  if (store.get(toolAtom) === 'outline') offer({ drawn: outline });
  else if (hall) select(selectWithin(hall, outline), event);
}

function select(found: Selection, event: PointerEvent): void {
  const adds = event.shiftKey || event.ctrlKey || event.metaKey || store.get(addsAtom);
  const places = adds ? toggle(store.get(choiceAtom).places, found) : found;
  offer(places.length > 0 ? { places } : undefined);
}

/** Opens the corrections that apply to what was pointed at, if anything was. */
function offer(choice?: Partial<Choice>): void {
  choose(choice ?? {});
  if (choice) store.set(stepAtom, 'correct');
}
