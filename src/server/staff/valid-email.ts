import { isEmail } from '../../contract/buyer-email.ts';
import { Refusal } from '../refusal.ts';

export function validEmail(email: string): string {
  if (!isEmail(email)) throw new Refusal('invalid-buyer', { field: 'email' });
  return email;
}
