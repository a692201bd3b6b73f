import { openStore } from '#event-store';
import { storeContract } from './contract.js';
import { StandIn } from './stand-in/server.mjs';

describe('the contract, on the stand-in', () => {
  let standIn: StandIn;
  beforeAll(async () => (standIn = await StandIn.start()));
  afterAll(() => standIn.stop());
  storeContract(() => openStore({ dataDir: '', eventStoreUrl: standIn.url }));
});

const eventStoreUrl = process.env.EVENTSTORE_URL;

(eventStoreUrl ? describe : describe.skip)('the contract, on the server at EVENTSTORE_URL', () => {
  storeContract(() => openStore({ dataDir: '', eventStoreUrl }));
});
