import { array, object } from 'superstruct';
import { Text } from './values.ts';

/** How the shop's pages look, and what its poster offers. */
export const storefrontShopFields = {
  rules: array(object({ title: Text, body: Text })),
};

/** How an event appears on the poster. */
export const storefrontEventFields = {
  summary: Text,
};
