import { LANGS, LANGUAGES } from '#words/web';
import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { AdminPage } from './admin/page.js';
import { Catalogue, rulesetInView, Rulesets } from './api/catalogue.js';
import { offline } from './api/client.js';
import { useQuery } from './api/hooks.js';
import { adminToken, session } from './api/identity.js';
import { unanswered } from './api/outbox.js';
import { GamePage } from './game/page.js';
import { HostingPage } from './hosting/page.js';
import { AccountPage } from './pages/account.js';
import { chosenRulesetId, WithRuleset } from './pages/chosen-ruleset.js';
import { HomePage } from './pages/home.js';
import { RulesPage } from './pages/rules.js';
import { WelcomePage } from './pages/welcome.js';
import { ReplayPage } from './replay/page.js';
import { address } from './router.js';
import { SeriesListPage } from './series/list.js';
import { SeriesPage } from './series/page.js';
import { Mask } from './ui/art.js';
import { Confirmation } from './ui/confirm.js';
import { Pending } from './ui/parts.js';
import { Toast } from './ui/toast.js';
import { lang, t } from './words.js';
import { WorkshopPage } from './workshop/page.js';

function Page({ path }: { path: string }): JSX.Element {
  const [error] = useErrorBoundary() as [unknown, unknown];
  const [, page = '', id = '', adminId] = path.split('/').map(decodeURIComponent);
  if (error) return <Pending error={error} />;
  if (page === 'rules') return <RulesPage />;
  if (page === 'admin') return adminId && adminToken.value ? <ReplayPage id={adminId} /> : <AdminPage />;
  if (!session.value) return <WelcomePage invited={page === 'game'} />;
  if (page === 'game') return <GamePage id={id} />;
  if (page === 'replay') return <ReplayPage id={id} />;
  if (page === 'new') return <HostingPage />;
  if (page === 'workshop') return <WorkshopPage />;
  if (page === 'series') return id ? <SeriesPage id={id} /> : <SeriesListPage />;
  if (page === 'account') return <AccountPage session={session.value} />;
  return <HomePage />;
}

const Masthead = (): JSX.Element => (
  <header class="masthead">
    <a class="brand" href="/">
      <Mask />
      {t('site.lichina')}
    </a>
    <nav aria-label={t('site.site')}>
      <a href={rulesetInView.value ? `/rules?ruleset=${rulesetInView.value}` : '/rules'}>{t('rules.title')}</a>
      {session.value && (
        <a
          href="/account"
          class={session.value.recoverySecret ? 'unsaved' : ''}
          title={session.value.recoverySecret ? t('account.unsaved') : undefined}
        >
          <bdi>{session.value.account.name}</bdi>
        </a>
      )}
      <select
        aria-label={t('site.language')}
        value={lang.value}
        onChange={({ currentTarget }) => (lang.value = LANGS[currentTarget.selectedIndex] ?? 'EN')}
      >
        {LANGS.map((code) => (
          <option key={code} value={code} lang={LANGUAGES[code].locale}>
            {LANGUAGES[code].name}
          </option>
        ))}
      </select>
    </nav>
  </header>
);

export function App(): JSX.Element {
  const { data, error } = useQuery(Catalogue, { lang: lang.value });
  const path = address.value.pathname;
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (data) main.current?.focus({ preventScroll: true });
  }, [path]);
  return (
    <>
      <Masthead />
      <div role="status">
        {offline.value && <p class="offline">{t('site.offline', { waiting: unanswered.value.length })}</p>}
      </div>
      <main ref={main} tabIndex={-1}>
        {data ? (
          <Rulesets.Provider value={data.rulesets}>
            <WithRuleset id={chosenRulesetId()}>
              <Page key={`${path} ${session.value?.account.id}`} path={path} />
            </WithRuleset>
          </Rulesets.Provider>
        ) : (
          <Pending error={error} />
        )}
      </main>
      <footer class="colophon">
        <a href="/graphql" target="_self">
          {t('site.forAuthors')}
        </a>
        <a href="/workshop">{t('workshop.title')}</a>
        <a href="/series">{t('series.title')}</a>
        <a href="/admin">{t('admin.title')}</a>
        <a href="/assets/licences.txt" target="_self">
          {t('site.licences')}
        </a>
      </footer>
      <Confirmation />
      <Toast />
    </>
  );
}
