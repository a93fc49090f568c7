import type { Language } from '../../contract/languages.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { RefundReason } from '../catalog/description/after-sale.ts';
import { messagesIn } from '../language/messages.ts';

export const reasonsOf = ({ shop }: Catalog, language: Language): readonly RefundReason[] =>
  shop.refundReasons ?? [{ id: 1, name: messagesIn(language)('return.own-wish') }];
