import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { keepTokenFresh } from './api/account.js';
import { keepTime } from './api/clock.js';
import { forgetOnSignOut } from './api/identity.js';
import { resendUnanswered } from './api/outbox.js';
import { App } from './app.js';
import { guardControls } from './ui/guard.js';
import { report } from './ui/toast.js';
import { locale, t } from './words.js';

effect(() => {
  document.documentElement.lang = locale();
  document.title = t('site.lichina');
});
forgetOnSignOut();
guardControls();
render(<App />, document.body);
resendUnanswered();
keepTime(report);
void keepTokenFresh();
