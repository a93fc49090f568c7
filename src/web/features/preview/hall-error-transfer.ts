import { transferHandlers } from 'comlink';
import { HallError } from '../../../../scheme-engine/model/index.ts';

type Thrown = { readonly value: unknown };
type Sent = { readonly error: unknown } | Pick<HallError, 'code' | 'message' | 'params'>;

/** Cloning an error drops its code, by which the page translates it. Both threads call this. */
export function keepHallErrors(): void {
  const standard = transferHandlers.get('throw');
  transferHandlers.set('throw', {
    canHandle: (value): value is Thrown => standard?.canHandle(value) === true,
    serialize: ({ value }: Thrown): [Sent, Transferable[]] => [
      value instanceof HallError
        ? { code: value.code, message: value.message, params: value.params }
        : { error: value },
      [],
    ],
    deserialize(sent: Sent): never {
      throw 'error' in sent ? sent.error : new HallError(sent.code, sent.message, sent.params);
    },
  });
}
