import { ascending } from '../../table/vocabulary.js';
import { effect } from '../primitive.js';

export const message = effect({
  name: 'message',
  example: '{ targets: 1, text: REQUIRED, do: { message: target } }',
  purpose: 'other',
  stage: 'information',
  also: ['instant'],
  lacks: (_, { text }) => !text && 'text',
  compile(_, { ability }) {
    // The API calls these channels after the roles that first had them: a call comes at once, and a note waits.
    const channel = ability.instant ? 'BOSS' : 'JOKER';
    return ({ draft }, { rule, self, text }, seats) => {
      const readers = ascending(new Set(seats));
      if (text) draft.emit('MessageSent', rule, { channel, seat: self, name: null, text, readers });
    };
  },
});
