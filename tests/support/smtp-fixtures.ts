import { test as base } from './fixtures.ts';
import { Smtp } from './smtp.ts';

/** Asking for `smtp` restarts `shop` so that `shop.sweep()` sends its letters there. */
export const test = base.extend<{ smtp: Smtp }>({
  smtp: async ({ shop }, provide) => {
    const smtp = await Smtp.start();
    Object.assign(shop.env, smtp.env);
    await shop.restart();
    await provide(smtp);
    await smtp.close();
  },
});
