import type { ReactNode } from 'react';
import { useSetup } from '../../api/setup.ts';
import { usePageTitle } from '../../ui/page-title.ts';
import { NotFoundPage } from '../../ui/placeholder.tsx';
import styles from './rules-screen.module.css';

export default function RulesScreen({ name }: { name: string }): ReactNode {
  const rule = useSetup().rules.find(({ address }) => address === `/rules/${name}`);
  return rule?.text ? <RuleText title={rule.title} text={rule.text} /> : <NotFoundPage />;
}

function RuleText({ title, text }: { title: string; text: string }): ReactNode {
  usePageTitle(title);
  return (
    <article className={styles.rule}>
      <h1>{title}</h1>
      {text.split(/\n\s*\n/).map((paragraph, i) => (
        <p key={i}>{paragraph}</p>
      ))}
    </article>
  );
}
