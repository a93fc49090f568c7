import { useRef, useState } from 'react';
import {
  admitCall,
  MAX_CODE_LENGTH,
  scanCall,
  type Verdict,
} from '../../../contract/staff/door.ts';
import { callStaff, newRequestKey } from '../../staff/staff-calls.ts';
import { signal } from './signal.ts';

export type Presented = { readonly code: string } | { readonly ticketId: number };

/** With neither an answer nor an error, it is still under way. */
export interface Check {
  readonly key: string;
  readonly presented: Presented;
  readonly answer?: Verdict;
  readonly error?: unknown;
}

/** The latest check, and the way to begin another. */
export function useChecks(
  showingId: number,
  onAnswered: (presented: Presented) => void,
): [Check | undefined, (presented: Presented) => void] {
  const [shown, show] = useState<Check>();
  const latest = useRef<Check>(undefined);

  async function check(presented: Presented): Promise<void> {
    const before = latest.current;
    const isRepeat = before && !before.answer && sameTicket(before.presented, presented);
    // An unanswered check may have let the ticket in. Under its key, it will not count as used.
    const begun = { key: isRepeat ? before.key : newRequestKey(), presented };
    show((latest.current = begun));

    const door = { key: begun.key, showingId };
    const ended: Check = await (
      'code' in presented
        ? callStaff(scanCall, { ...door, code: presented.code.slice(0, MAX_CODE_LENGTH) })
        : callStaff(admitCall, { ...door, ...presented })
    ).then(
      (answer) => ({ ...begun, answer }),
      (error: unknown) => ({ ...begun, error }),
    );
    const isAdmitted = ended.answer?.verdict === 'admitted';
    onAnswered(presented);
    // An answer that has been overtaken must not pass for that of the next ticket.
    if (latest.current !== begun) return;
    show((latest.current = ended));
    signal(isAdmitted ? 'yes' : 'no');
  }

  return [shown, (presented) => void check(presented)];
}

const sameTicket = (a: Presented, b: Presented): boolean => JSON.stringify(a) === JSON.stringify(b);
