import { DAY_MS, type Instant } from '../server/clock.ts';

const ROWS = 8;
const SEATS_IN_ROW = 12;

export function starterHall(): string {
  const lines = Array.from({ length: ROWS * SEATS_IN_ROW }, (_, i) => {
    const [row, seat] = [Math.floor(i / SEATS_IN_ROW) + 1, (i % SEATS_IN_ROW) + 1];
    return `Stalls,${row},${seat},${row <= ROWS / 2 ? 'Front' : 'Back'}\n`;
  });
  return `sector,row,seat,zone\n${lines.join('')}`;
}

export function starterCatalog(now: Instant, timeZone: string): string {
  const inDays = (days: number): string => new Date(now + days * DAY_MS).toISOString().slice(0, 10);
  return `# Everything the shop sells. After each change: parterre catalog apply shop.yaml
# Add --dry-run to see first what would change. docs/catalog.md lists every field.
# Any text is one string for all languages, or { ru: ..., en: ..., kz: ..., ch: ... }.
# Bank keys and passwords never go here: they come from the environment.

shop:
  name: Our Theatre
  languages: [ru, en] # the first is the default
  currency: RUB
  rules:
    - title: { ru: Условия покупки, en: Terms of purchase }
      body: { ru: Впишите сюда свои условия., en: Put your own terms here. }
  consents: # orders record the ids that their buyers accepted, so never reuse one
    - id: 1
      required: true
      text: { ru: Принимаю условия покупки, en: I accept the terms of purchase }

venues:
  main:
    name: { ru: Основная сцена, en: Main stage }
    address: { ru: 'Театральная площадь, 1', en: 1 Theatre Square }
    timeZone: ${timeZone} # every time below is on this clock

halls:
  main:
    file: hall.csv # a seat list, a drawing, or a hall file from /preview
    # Or, for a hall that a manager published from /preview:
    # published: NAME

events:
  - key: play # its name in addresses: /scheme/play
    venue: main
    title: { ru: Первый спектакль, en: Our first play }
    summary: { ru: Места выбирают на схеме зала., en: Seats are chosen on the map. }
    ageFrom: 12
    hall: main
    prices: # by the hall's zones; a showing may give its own
      Front: { price: 2500, category: { ru: Первые ряды, en: Front rows } }
      Back: { price: 1500, category: { ru: Дальние ряды, en: Back rows } }
    fee: 5% # or a sum for each ticket
    refundScale: # without one, only staff can refund
      - { daysBefore: 10, percent: 100 }
      - { daysBefore: 5, percent: 50 }
      - { daysBefore: 3, percent: 30 }
    showings:
      - startsAt: ${inDays(14)} 19:00
      - startsAt: ${inDays(15)} 19:00

  - key: tour # no seats, so it is at /event/tour
    venue: main
    title: { ru: Экскурсия за кулисы, en: Backstage tour }
    summary: { ru: Билеты выбирают из таблицы., en: Tickets are chosen from a table. }
    quotas: { entry: 20 }
    ticketTypes:
      - { key: adult, name: { ru: Взрослый, en: Adult } }
      - { key: child, name: { ru: Детский, en: Child }, percent: 50 }
    prices:
      entry: { price: 600, category: { ru: Вход, en: Entry } }
    showings:
      - startsAt: ${inDays(7)} 12:00
        repeat: { until: ${inDays(60)}, on: [sat, sun] }
`;
}
