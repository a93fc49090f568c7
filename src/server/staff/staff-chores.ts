import type { Chore } from '../shop.ts';
import { catchUpSearch } from './search/search-index.ts';
import { sendNotices } from './showings/send-notices.ts';

export const staffChores: readonly Chore[] = [
  sendNotices,
  ({ db, clock }) => catchUpSearch(db, clock()),
];
