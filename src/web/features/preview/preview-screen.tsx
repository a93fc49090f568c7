import type { ReactNode } from 'react';
import { NotFoundPage } from '../../ui/placeholder.tsx';

export interface PreviewProps {
  /** Shown beside the downloads, once nothing blocks the hall. */
  readonly renderPublish?: (ready: { hallFile: Uint8Array; name: string }) => ReactNode;
}

export default function PreviewScreen(_props: PreviewProps): ReactNode {
  return <NotFoundPage />;
}
