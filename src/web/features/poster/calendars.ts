import { lazyPart } from '../../ui/lazy-part.tsx';

// The date picker is a fifth of the poster's script, and most buyers never open it.
export const DaysDialog = lazyPart(() => import('./days-dialog.tsx'));
export const ShowingsDialog = lazyPart(() => import('./showings-dialog.tsx'));
