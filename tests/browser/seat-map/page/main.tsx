import { createRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { parseScheme } from '../../../../scheme-engine/model/index.ts';
import { SeatMap } from '../../../../scheme-engine/view/index.ts';

const root = createRoot(document.querySelector('#host'));
const handle = createRef();
const picks = [];
let props = { ref: handle, label: 'Seats', className: 'map', onPick: (id) => picks.push(id) };

const reports = [];

/** Functions cannot be sent to a page, so tests name the ones they want. */
const EXTRAS = {
  tap: {
    onTap(point, event) {
      reports.push(point);
      event.preventDefault();
    },
  },
  lasso: { onLasso: (outline) => reports.push(outline) },
};

function show({ scheme, extra, ...changes }) {
  props = { ...props, ...changes, ...EXTRAS[extra], ...(scheme && { hall: parseScheme(scheme) }) };
  flushSync(() => root.render(<SeatMap {...props} />));
}

Object.assign(globalThis, { show, picks, reports, handle });
