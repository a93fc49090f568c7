import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { Redirect, useLocation, useParams, useSearch } from 'wouter';
import { returnConfirmCall, returnCreateCall, returnViewCall } from '../../../contract/return.ts';
import { refreshAccount } from '../../api/account.ts';
import { isRefusal } from '../../api/call-error.ts';
import { call } from '../../api/call.ts';
import { isReturned } from '../../api/ticket-facts.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { tell } from '../../ui/notices.ts';
import { OrderLayout } from '../../ui/order-layout.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { ErrorPage, Loading, NotFoundPage } from '../../ui/placeholder.tsx';
import { useSending } from '../../ui/use-sending.ts';
import { ReturnForm } from './return-form.tsx';
import { GroupTable } from './return-group.tsx';
import { isReturnable, type Return, toReturn } from './return.ts';

const POLL_MS = 20_000;

export default function ReturnScreen(): ReactNode {
  const { t } = useTranslation();
  const { hash } = useParams<{ hash: string }>();
  const [path, navigate] = useLocation();
  const hashConf = new URLSearchParams(useSearch()).get('hash_conf')?.slice(0, 100) ?? null;
  const lang = useLanguage();
  const { data, error, mutate } = useSWR(
    [returnViewCall.path, hash, lang, hashConf],
    async () => {
      const address = returnViewCall.path.replace(':hash', encodeURIComponent(hash));
      return toReturn(await call(returnViewCall, { hash, lang, hashConf }, address), Date.now());
    },
    {
      keepPreviousData: true,
      dedupingInterval: 0,
      refreshInterval: pollInterval,
      shouldRetryOnError: (failure) =>
        !isRefusal(failure, 'return-not-allowed', 'order-not-found', 'bad-request'),
    },
  );

  const isLinkBad = hashConf !== null && data?.isLinkGood === false;
  useEffect(() => {
    if (!isLinkBad) return;
    tell({ kind: 'warning', text: t('return.link-expired') });
    navigate(path, { replace: true });
  }, [isLinkBad, navigate, path, t]);

  if (isRefusal(error, 'return-not-allowed')) return <Redirect to={`/order/${hash}`} replace />;
  if (isRefusal(error, 'order-not-found', 'bad-request'))
    return <NotFoundPage title={t('order.deleted')} />;
  if (data)
    return <ReturnView view={data} hash={hash} hashConf={hashConf} refresh={() => mutate()} />;
  return error ? <ErrorPage error={error} retry={() => mutate()} /> : <Loading />;
}

/** Money that is on its way soon becomes money that was returned. */
const pollInterval = (view?: Return): number =>
  view?.tickets.some(({ status }) => status === 'confirmed') ? POLL_MS : 0;

interface Props {
  readonly view: Return;
  readonly hash: string;
  readonly hashConf: string | null;
  readonly refresh: () => Promise<unknown>;
}

function ReturnView({ view, hash, hashConf, refresh }: Props): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const [checked, setChecked] = useState<readonly number[]>([]);
  const { tickets, buyer } = view;
  const toConfirm = tickets.filter((ticket) => ticket.toConfirm);
  const confirming = hashConf !== null && toConfirm.length > 0;
  const chosen = confirming
    ? toConfirm
    : tickets.filter((one) => checked.includes(one.id) && isReturnable(one));
  usePageTitle(t('return.title'));

  async function apply(reason: number): Promise<void> {
    await call(returnCreateCall, { hash, lang, reason, id: chosen.map(({ id }) => id) }).finally(
      refresh,
    );
    setChecked([]);
    scrollTo(0, 0);
  }

  async function confirm(summa: number): Promise<void> {
    await call(returnConfirmCall, { hash, lang, hashConf: hashConf!, summa }).finally(refresh);
    scrollTo(0, 0);
    await refreshAccount();
  }

  return (
    <OrderLayout
      heading={<h1>{t('return.heading', { number: view.orderNumber })}</h1>}
      buyer={{ name: buyer.name, details: [buyer.email, buyer.phone] }}
      panel={
        (confirming || tickets.some(isReturnable)) && (
          <ReturnForm
            key={String(confirming)}
            view={view}
            chosen={chosen}
            confirming={confirming}
            onSubmit={({ reasonId, amount }) => (confirming ? confirm(amount) : apply(reasonId))}
          />
        )
      }
    >
      {confirming ? (
        <Callout tone="caution">{t('return.check-and-confirm')}</Callout>
      ) : (
        <Progress view={view} hash={hash} />
      )}
      {view.groups.map((group) => (
        <GroupTable
          key={group.id}
          group={group}
          chosen={chosen}
          onCheck={confirming ? undefined : setChecked}
        />
      ))}
    </OrderLayout>
  );
}

/** What has happened so far, and what the buyer is waiting for. */
function Progress({ view, hash }: Pick<Props, 'view' | 'hash'>): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const [busy, send] = useSending();
  const waiting = view.tickets.filter(({ status }) => status === 'applied');

  async function mailAgain(): Promise<void> {
    for (const application of new Set(waiting.map(({ applicationId }) => applicationId))) {
      const own = waiting.filter(({ applicationId }) => applicationId === application);
      const id = own.map((ticket) => ticket.id);
      await call(returnCreateCall, { hash, lang, reason: own[0].reasonId!, id });
    }
    tell({ kind: 'info', text: t('return.mailed-again') });
  }

  return (
    <>
      {waiting.length > 0 && (
        <Callout tone="caution">
          {t('return.check-mail', { email: view.buyer.email })}
          <Button look="plain" busy={busy} onClick={() => send(mailAgain)}>
            {t('return.mail-again')}
          </Button>
        </Callout>
      )}
      {view.tickets.some(isReturned) && <Callout tone="success">{t('return.done')}</Callout>}
    </>
  );
}
