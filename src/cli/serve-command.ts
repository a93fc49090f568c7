import { startShop } from '../server/start-shop.ts';
import { CommandError } from './command-error.ts';
import { runShop } from './run-shop.ts';

export async function runServe(): Promise<void> {
  if (!process.env.PUBLIC_URL?.trim()) {
    throw new CommandError(
      'Set PUBLIC_URL to the address that buyers use, such as https://tickets.example.org. Banks and letters send them there.',
    );
  }
  await runShop((options) => startShop({ ...options, logTo: process.stdout }));
}
