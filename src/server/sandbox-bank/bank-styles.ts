/** The bank looks unlike the shop on purpose: the buyer has left it. */
export const BANK_STYLES = `
:root {
  color-scheme: light dark;
  --page: #eef2f4; --panel: #fff; --line: #cdd7dc;
  --ink: #14232b; --quiet: #50626c; --accent: #0b6468; --on-accent: #fff;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1519; --panel: #172329; --line: #33454e;
    --ink: #e8f0f3; --quiet: #9db0ba; --accent: #6fd3cf; --on-accent: #06282a;
  }
}
* { box-sizing: border-box; margin: 0; }
body {
  display: grid; place-items: center; min-height: 100dvh; padding: 1.25rem;
  background: var(--page); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif;
}
body, main, section { grid-template-columns: minmax(0, 1fr); }
main { display: grid; gap: 1.25rem; width: min(100%, 24rem); text-align: center; }
h1 { color: var(--accent); font-size: 1.125rem; letter-spacing: 0.02em; }
section {
  display: grid; padding: 1.75rem 1.5rem 1rem; border: 1px solid var(--line);
  border-radius: 1.25rem; background: var(--panel); box-shadow: 0 1rem 2.5rem -1.5rem #0006;
}
.order, .notice { color: var(--quiet); }
.notice { font-size: 0.875rem; text-wrap: balance; }
.amount { font-size: 2.25rem; font-weight: 700; letter-spacing: -0.02em; }
.card {
  display: grid; align-content: space-between; justify-items: start; aspect-ratio: 1.7;
  width: 100%; margin: 1.25rem 0 1.5rem; padding: 1.25rem; border-radius: 0.875rem;
  background: #0b4d57 linear-gradient(135deg, #0c7479, #0b2f45); color: #fff; font-weight: 600;
}
.card.youth { background: #4b2d86 linear-gradient(135deg, #7a3fb0, #2b2366); }
.chip {
  width: 2.5rem; height: 1.875rem; border-radius: 0.375rem;
  background: linear-gradient(135deg, #f3dd9b, #c29a45);
}
.digits { font: 1.0625rem ui-monospace, monospace; letter-spacing: 0.06em; }
form { display: grid; gap: 0.625rem; }
.action {
  min-height: 3rem; border: 1px solid var(--line); border-radius: 0.75rem;
  background: none; color: inherit; font: inherit; font-weight: 600; cursor: pointer;
}
.action:hover { border-color: var(--accent); }
.primary { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
.action:disabled { opacity: 0.55; cursor: progress; }
details { color: var(--quiet); font-size: 0.875rem; }
summary { padding: 0.5rem; cursor: pointer; }
details .action { width: 100%; min-height: 2.5rem; margin-top: 0.375rem; font-weight: 400; }
.wallet .card { display: none; }
.wallet .amount { margin-bottom: 1.25rem; }
.outcome { font-weight: 600; }
a { margin-top: 0.5rem; padding: 0.75rem; color: var(--accent); font-size: 0.9375rem; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
`;
