import type { JSX } from 'preact';
import { roleOf, type Ruleset } from '../api/catalogue.js';
import { HandSeat, Moderate } from '../api/commands.js';
import { OrderFields, type Seat } from '../api/fragments.js';
import { graphql } from '../api/graphql.js';
import { useSubscription } from '../api/hooks.js';
import { send } from '../api/outbox.js';
import { pathTo } from '../router.js';
import { Action, Field, Form, Panel } from '../ui/parts.js';
import { announce } from '../ui/toast.js';
import { t } from '../words.js';
import { here, seatName, useGame } from './context.js';
import { OrderLine } from './orders.js';
import { RoleName } from './seats.js';

const SeatSecrets = graphql(
  `
    subscription SeatSecrets($id: ID!, $seat: Int!) {
      game(id: $id, seat: $seat) {
        me {
          secondRole
          health
          cards
          plans
          ready
          orders {
            ...OrderFields
          }
        }
      }
    }
  `,
  [OrderFields],
);

function Row({ seat }: { seat: Seat }): JSX.Element {
  const { view, ruleset } = useGame();
  const { gameId } = view;
  const me = useSubscription(SeatSecrets, { id: gameId, seat: seat.number }).data?.game.me;
  const name = seatName(view, seat.number);
  const facts = me && [
    me.secondRole && roleOf(ruleset, me.secondRole).name,
    view.settings.health && `${t('self.health')} ${me.health}`,
    me.cards && `${t('self.cards')} ${me.cards}`,
    me.plans && `${t('self.plans')} ${me.plans}`,
    me.ready && `✓ ${t('seat.ready')}`,
  ];

  async function rule(ruling: Ruleset['rulings'][number]): Promise<void> {
    if (await send(Moderate, { ...here(view), seat: seat.number, ruling })) announce(t('desk.ruled'));
  }

  return (
    <li>
      <div>
        <strong>
          <bdi>{name}</bdi>
        </strong>{' '}
        {seat.role && <RoleName code={seat.role} />}
        <small>{seat.alive ? facts?.filter(Boolean).join(' · ') : t('seat.DEAD')}</small>
      </div>
      <div>
        {me?.orders.map((order) => (
          <OrderLine key={order.slot} order={order} />
        ))}
      </div>
      <div class="buttons">
        {seat.alive &&
          ruleset.rulings.map((ruling) => (
            <Action
              key={ruling}
              class="quiet"
              aria-label={`${t(`desk.rulings.${ruling}`)}: ${name}`}
              confirm={t('desk.ruleAsk', { ruling: t(`desk.rulings.${ruling}`), name })}
              run={() => rule(ruling)}
            >
              {t(`desk.rulings.${ruling}`)}
            </Action>
          ))}
      </div>
      {!seat.present && seat.alive && (
        <Form
          class="inline"
          onSubmit={(fields) =>
            send(HandSeat, { gameId, seat: seat.number, accountId: String(fields.get('id')).trim() })
          }
        >
          <Field label={t('desk.newPlayer')}>
            <input name="id" required />
          </Field>
          <button>{t('desk.hand')}</button>
        </Form>
      )}
    </li>
  );
}

export function Desk(): JSX.Element {
  const { view, joinCode } = useGame();
  return (
    <Panel title={t('desk.title')} aside={<a href={pathTo('replay', view.gameId, joinCode)}>{t('desk.record')}</a>}>
      <ul class="desk">
        {/* A seat that changes hands may end its subscription, so its row starts afresh. */}
        {view.seats.map((seat) => (
          <Row key={`${seat.number} ${seat.name}`} seat={seat} />
        ))}
      </ul>
    </Panel>
  );
}
