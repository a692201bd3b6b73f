import { eachSeat, effect } from '../primitive.js';

export const hideDeath = effect({
  name: 'hideDeath',
  example: '{ targets: 1, do: { hideDeath: target } }',
  purpose: 'disguise',
  stage: 'marks',
  before: 'deaths',
  compile: () => eachSeat(({ harm }, _, seat) => (harm.of(seat).diesHidden = true)),
});
