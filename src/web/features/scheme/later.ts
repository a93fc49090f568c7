/** What the screen can do without until its seats are painted. See `use-later.ts`. */
export { BestSeats } from './best-seats.tsx';
export { CartContent } from './cart-content.tsx';
export { Minimap } from './minimap.tsx';
export { SeatList } from './seat-list.tsx';
