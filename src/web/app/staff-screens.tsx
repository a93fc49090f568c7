import { lazy, type ReactNode } from 'react';
import { needTexts } from '../i18n/language.ts';

const PreviewScreen = lazy(() =>
  needTexts('preview').then(() => import('../features/preview/preview-screen.tsx')),
);

/** Everything under /preview, /staff and /door. */
export default function StaffScreens(): ReactNode {
  return <PreviewScreen />;
}
