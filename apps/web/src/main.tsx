import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { keepTokenFresh } from './api/account.js';
import { keepTime } from './api/clock.js';
import { resendUnanswered } from './api/outbox.js';
import { App } from './app.js';
import { report } from './ui/toast.js';
import { t } from './words/index.js';

effect(() => {
  document.documentElement.lang = t().locale;
  document.title = t().lichina;
});
render(<App />, document.body);
resendUnanswered();
keepTime().catch(report);
void keepTokenFresh();
