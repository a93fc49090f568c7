import { createRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { parseScheme } from '../../../../scheme-engine/model/index.ts';
import { SeatMap } from '../../../../scheme-engine/view/index.ts';

const root = createRoot(document.querySelector('#host'));
const handle = createRef();
const picks = [];
let props = { ref: handle, label: 'Seats', className: 'map', onPick: (id) => picks.push(id) };

function show({ scheme, ...changes }) {
  props = { ...props, ...changes, ...(scheme && { hall: parseScheme(scheme) }) };
  flushSync(() => root.render(<SeatMap {...props} />));
}

Object.assign(globalThis, { show, picks, handle });
