import { advance, menu, VIEW } from '../../examples/telegram/forms.mjs';
import { Match, NO_DEADLINES, read, serverForAll } from '../games/kit.js';
import { Dice } from '../kit/dice.js';
import { NOIR } from './kit.js';

const server = serverForAll();

test("whichever of the Telegram bot's buttons are pressed, they lead to a command that the server accepts", async () => {
  const match = await Match.dealt(server, { ruleset: 'noir', roles: [...NOIR, 'agent'], settings: NO_DEADLINES });
  const { rulesets } = await match.host.request('{ rulesets { id roles { code name } abilities { code name } } }');
  const table = { lang: 'EN', rules: rulesets.find(({ id }: { id: string }) => id === 'noir') };
  const dice = new Dice('forms');
  const filled = new Set<string>();

  for (const player of match.players) {
    for (let button = 0; ; button++) {
      const view = await read(player, match.id, VIEW);
      let [, action] = menu(table, view, '').buttons[button];
      if (!action.order) break;
      while (!action.send) {
        const { ask } = (action = action.order ? advance(table, view, action.order) : action);
        if (ask) action = ask.typed ? { order: { ...ask.typed, text: 'Hello' } } : dice.pick(ask.buttons)[1];
      }
      const [name, , input] = action.send;
      await match.send(player, name, input);
      for (const [field, value] of Object.entries<string | null>(input)) if (value?.length) filled.add(field);
    }
  }
  expect([...filled].sort()).toEqual(['ability', 'roles', 'targets', 'text', 'untracked', 'via']);
});
