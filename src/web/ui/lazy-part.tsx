import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { NetworkFailure } from '../api/call-error.ts';
import { tellOfFailure } from './notices.ts';

/**
 * A dialog that is downloaded when it is first shown. Unlike `lazy`, it neither waits out a
 * fallback nor takes its screen down with it when the network is cut.
 */
export function lazyPart<Props extends { onClose: () => void }>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return function LazyPart(props: Props): ReactNode {
    const [module, setModule] = useState<{ default: ComponentType<Props> }>();
    const fail = useEffectEvent((cause: unknown) => {
      props.onClose();
      // A browser may remember a failed import until the page is loaded again.
      tellOfFailure(new NetworkFailure('A dialog could not be loaded', { cause }), () =>
        location.reload(),
      );
    });
    useEffect(() => {
      load().then(setModule, (cause: unknown) => fail(cause));
    }, []);
    return module && <module.default {...props} />;
  };
}
