import { openStore } from '#event-store';
import { storeContract } from './contract.js';
import { freshFolder } from './kit.js';

describe('the contract, on SQLite', () => {
  const dataDir = freshFolder();
  storeContract(() => openStore({ dataDir }));
});
