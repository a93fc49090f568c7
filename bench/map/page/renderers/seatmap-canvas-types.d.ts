// The package names a file of types that it does not ship.
declare module '@alisaitteke/seatmap-canvas' {
  interface Block {
    readonly seats: readonly { readonly svg: { setColor(colour: string): void } }[];
  }

  export class SeatMapCanvas {
    constructor(container: HTMLElement, config: object);
    readonly data: { replaceData(blocks: object[]): void; getBlocks(): Block[] };
    readonly zoomManager: { zoomDisable(): void };
    readonly svg: { stage: { node: { attr(name: string, value: string): void } } };
  }
}
