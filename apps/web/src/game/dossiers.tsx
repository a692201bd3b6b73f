import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { roleNames, type Role } from '../api/catalogue.js';
import type { Dossier } from '../api/fragments.js';
import { Empty, Panel } from '../ui/parts.js';
import { percent, phaseAt, phaseName, t } from '../words.js';
import { seatName, seatNames, useGame } from './context.js';

function Cell({ dossier, role: { code, faction } }: { dossier: Dossier; role: Role }): JSX.Element {
  const chance = dossier.odds.find(({ role }) => role === code)?.chance ?? 0;
  const guise = dossier.guises.includes(code);
  const known = dossier.role === code;
  const marks = [faction, guise && 'guise', known && 'known', !known && !dossier.candidates.includes(code) && 'out'];
  const points = Math.round(chance * 100);
  return (
    <td class={marks.filter(Boolean).join(' ')} style={{ '--chance': chance }}>
      {known ? (
        <span role="img" aria-label={t('dossiers.known')}>
          ●
        </span>
      ) : (
        points || '·'
      )}
      {guise && <span class="unseen">{t('dossiers.guise')}</span>}
    </td>
  );
}

function Lines({ title, lines }: { title: string; lines: Dossier['evidence'] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div>
      <h4 class="kicker">{title}</h4>
      <ul>
        {lines.map(({ cursor, phase, text }) => (
          <li key={cursor}>
            <small>{phase ? phaseName(phaseAt(phase)) : t('game.deal')}</small> {text}
          </li>
        ))}
      </ul>
    </div>
  );
}

function File({ dossier }: { dossier: Dossier }): JSX.Element {
  const { view, ruleset } = useGame();
  const paper = useRef<HTMLElement>(null);
  useEffect(() => void paper.current?.scrollIntoView({ block: 'nearest' }), [dossier.seat]);
  const likeliest = dossier.odds
    .toSorted((a, b) => b.chance - a.chance)
    .slice(0, 3)
    .filter(({ chance }) => chance >= 0.005);
  const facts = [
    [
      t('dossiers.likeliest'),
      likeliest.map(({ role, chance }) => `${roleNames(ruleset, [role])} ${percent(chance)}`).join(', '),
    ],
    [t('claim.side'), dossier.faction && t(`terms.faction.${dossier.faction}`)],
    [t('dossiers.guises'), roleNames(ruleset, dossier.guises)],
    [t('self.cards'), dossier.cards?.toString()],
    [t('dossiers.suspected'), seatNames(view, dossier.suspectedOf)],
  ];
  return (
    <article ref={paper} class="paper file">
      <h3>
        <bdi>{seatName(view, dossier.seat)}</bdi>
      </h3>
      {dossier.candidates.length === 0 && (
        <p>
          <strong>{t('dossiers.disguised')}</strong>
        </p>
      )}
      <dl class="terms">
        {facts.map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <Lines title={t('dossiers.evidence')} lines={dossier.evidence} />
      <Lines title={t('dossiers.claims')} lines={dossier.claims} />
      {dossier.evidence.length + dossier.claims.length === 0 && <Empty>{t('dossiers.nothing')}</Empty>}
    </article>
  );
}

/** It explains only the marks that are on the board. */
function Legend(): JSX.Element {
  const { dossiers } = useGame();
  const marks = [
    [<i>●</i>, t('dossiers.known'), true],
    [<i class="out" />, t('dossiers.out'), true],
    [<i class="guise" />, t('dossiers.guise'), dossiers.some(({ guises }) => guises.length > 0)],
    [<i>♠</i>, t('self.cards').toLowerCase(), dossiers.some(({ cards }) => cards)],
    [<i>†</i>, t('dossiers.suspect'), dossiers.some(({ suspectedOf }) => suspectedOf.length > 0)],
    [<i>“</i>, t('dossiers.claimed'), dossiers.some(({ claims }) => claims.length > 0)],
  ] as const;
  return (
    <ul class="legend">
      {marks.map(
        ([mark, meaning, shown]) =>
          shown && (
            <li key={meaning}>
              {mark} {meaning}
            </li>
          ),
      )}
    </ul>
  );
}

export function Board(): JSX.Element {
  const { view, dossiers, ruleset } = useGame();
  const [opened, open] = useState(0);
  const roles = ruleset.roles.filter(
    ({ code }) =>
      !view.rolesInPlay ||
      view.rolesInPlay.includes(code) ||
      dossiers.some(
        ({ guises, role, odds }) =>
          role === code || guises.includes(code) || odds.some((odd) => odd.role === code && odd.chance > 0),
      ),
  );
  const file = dossiers.find(({ seat }) => seat === opened);
  return (
    <Panel title={t('game.tabs.dossiers')}>
      <div class="scroll">
        <table class="board">
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{t('desk.seat')}</span>
              </th>
              {roles.map(({ code, name, faction }) => (
                <th key={code} scope="col" class={faction}>
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {dossiers.map((dossier) => {
              const { seat, cards, suspectedOf, claims } = dossier;
              return (
                <tr key={seat} class={view.seats[seat - 1]?.alive ? '' : 'gone'}>
                  <th scope="row">
                    <button aria-expanded={seat === opened} onClick={() => open(seat === opened ? 0 : seat)}>
                      <bdi>{seatName(view, seat)}</bdi>
                      <small>
                        {[
                          cards ? `♠${cards}` : '',
                          suspectedOf.length > 0 ? `†${suspectedOf.join(',')}` : '',
                          claims.length > 0 ? '“' : '',
                        ].join(' ')}
                      </small>
                    </button>
                  </th>
                  {roles.map((role) => (
                    <Cell key={role.code} dossier={dossier} role={role} />
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <div aria-live="polite">{file && <File dossier={file} />}</div>
      <Legend />
      <small>{t('dossiers.legend')}</small>
    </Panel>
  );
}
