import '@fontsource/literata/500.css';
import './ui/tokens.css';
import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepReferral } from './api/referral.ts';
import { App } from './app/app.tsx';
import { keepCartInStep } from './cart/cart-actions.ts';
import { inLanguage, languageInAddress } from './i18n/address.ts';
import { switchLanguage } from './i18n/language.ts';

// One spelling for each address: a bank sends the buyer back with ?lang=ru too.
history.replaceState(null, '', inLanguage(location.href));

keepReferral();

// Not a top-level await: the screens import this chunk, and would wait for it.
void switchLanguage(languageInAddress(location.search)).then(() => {
  keepCartInStep();
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
