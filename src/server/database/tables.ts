import type { Kysely, Selectable, Transaction as KyselyTransaction } from 'kysely';
import type { AccountsTables } from './tables/accounts.ts';
import type { BookingTables } from './tables/booking.ts';
import type { CatalogTables } from './tables/catalog.ts';
import type { JournalTables } from './tables/journal.ts';
import type { OrdersTables } from './tables/orders.ts';
import type { PaymentsTables } from './tables/payments.ts';
import type { StaffTables } from './tables/staff.ts';
import type { StockTables } from './tables/stock.ts';

export interface Tables
  extends
    CatalogTables,
    AccountsTables,
    OrdersTables,
    StockTables,
    PaymentsTables,
    JournalTables,
    BookingTables,
    StaffTables {}

export type Database = Kysely<Tables>;
export type Transaction = KyselyTransaction<Tables>;
export type Row<Name extends keyof Tables> = Selectable<Tables[Name]>;
