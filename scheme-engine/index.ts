/** All of the engine that runs anywhere. `<SeatMap>` needs a browser, and is in `./view`. */
export * from './edit/index.ts';
export * from './import/index.ts';
export * from './locator/index.ts';
export * from './model/index.ts';
