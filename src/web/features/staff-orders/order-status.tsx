import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OrderSummary } from '../../../contract/staff/orders.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';

const TONES: Record<OrderSummary['status'], Tone> = {
  unpaid: 'caution',
  paid: 'success',
  refunded: 'danger',
  lapsed: 'neutral',
};

export function OrderStatus({ order: { status } }: { order: OrderSummary }): ReactNode {
  const { t } = useTranslation();
  return <Badge tone={TONES[status]}>{t(`staff.status.${status}`)}</Badge>;
}
