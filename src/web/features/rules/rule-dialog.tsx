import type { ReactNode } from 'react';
import type { Rule } from '../../api/setup.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Markup } from '../../ui/markup.tsx';

export default function RuleDialog({
  rule,
  onClose,
}: {
  rule: Rule;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title={rule.title} wide onClose={onClose}>
      <Markup text={rule.text ?? ''} />
    </Dialog>
  );
}
