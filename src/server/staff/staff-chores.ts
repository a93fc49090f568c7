import type { Chore } from '../shop.ts';
import { catchUpSearch } from './search/search-index.ts';

export const staffChores: readonly Chore[] = [({ db, clock }) => catchUpSearch(db, clock())];
