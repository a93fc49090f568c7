import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

/** Viewers on raw sockets, so that reading costs the benchmark little beside the server. */
export class Viewers {
  readonly #sockets: Socket[] = [];
  #awaited: { mark: string; arrivals: number[]; done: () => void } | undefined;
  /** The last bytes that any of them got. */
  sample = '';

  static async connect(origin: string, path: string, count: number): Promise<Viewers> {
    const viewers = new Viewers();
    const { hostname, port } = new URL(origin);
    while (viewers.#sockets.length < count) {
      const wave = Array.from(
        { length: Math.min(250, count - viewers.#sockets.length) },
        async () => {
          const socket = connect(Number(port), hostname).setEncoding('latin1');
          viewers.#sockets.push(socket);
          socket.write(`GET ${path} HTTP/1.1\r\nhost: ${hostname}\r\n\r\n`);
          await once(socket, 'data');
          socket.on('data', (text: string) => viewers.#note(text));
        },
      );
      await Promise.all(wave);
    }
    return viewers;
  }

  /** How long after `cause` began each viewer saw `mark`. Those that missed it are left out. */
  async delaysOf(mark: string, cause: () => Promise<unknown>): Promise<number[]> {
    const arrivals: number[] = [];
    let timer: NodeJS.Timeout | undefined;
    const seen = new Promise<void>((done) => {
      this.#awaited = { mark, arrivals, done };
      timer = setTimeout(done, 10_000);
    });
    const start = performance.now();
    await Promise.all([cause(), seen]);
    clearTimeout(timer);
    return arrivals.map((arrival) => arrival - start);
  }

  close(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  #note(text: string): void {
    if (!this.#awaited || !text.includes(this.#awaited.mark)) return;
    this.sample = text;
    if (this.#awaited.arrivals.push(performance.now()) === this.#sockets.length)
      this.#awaited.done();
  }
}
