import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DoorTicket } from '../../contract/staff/door.ts';
import { Badge, type Tone } from '../ui/badge.tsx';

const TONES: Record<DoorTicket['status'], Tone> = {
  valid: 'success',
  used: 'caution',
  refunded: 'danger',
  unpaid: 'neutral',
};

export function TicketStatus({ ticket: { status, usedAt } }: { ticket: DoorTicket }): ReactNode {
  const { t } = useTranslation();
  return <Badge tone={TONES[status]}>{t(`staff.ticket.${status}`, { at: usedAt })}</Badge>;
}
