/** The bank's half of the wallet widget. On a page of its own, the form works without it. */
export const WALLET_SCRIPT = `
const shop = opener ?? (parent === window ? null : parent);
const form = document.querySelector('form');
const tell = (type) => shop.postMessage({ type }, location.origin);
const enable = (on) => form?.querySelectorAll('button').forEach((b) => (b.disabled = !on));

if (shop) {
  enable(false);
  addEventListener('message', ({ source, origin, data }) => {
    if (source !== shop || origin !== location.origin || data.type !== 'GET_PARAMETERS') return;
    enable(location.pathname.endsWith(data.payload.orderId));
  });
  tell('GET_PARAMETERS');

  form?.addEventListener('submit', async (event) => {
    event.preventDefault();
    const decision = event.submitter.value;
    enable(false);
    const body = new URLSearchParams({ decision });
    await fetch(location.pathname, { method: 'POST', body, redirect: 'manual' });
    tell(decision === 'declined' ? 'fail' : 'success');
    if (opener) location.reload();
  });
  document.querySelector('a').addEventListener('click', (event) => {
    event.preventDefault();
    tell('CLOSE_WIDGET');
  });
}
`;
