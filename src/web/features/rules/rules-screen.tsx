import type { ReactNode } from 'react';
import { useSetup } from '../../api/setup.ts';
import { Markup } from '../../ui/markup.tsx';
import { NotFoundPage } from '../../ui/placeholder.tsx';
import { TextPage } from '../../ui/text-page.tsx';

export default function RulesScreen({ name }: { name: string }): ReactNode {
  const rule = useSetup().rules.find(({ address }) => address === `/rules/${name}`);
  if (!rule?.text) return <NotFoundPage />;
  return (
    <TextPage title={rule.title}>
      <Markup text={rule.text} />
    </TextPage>
  );
}
