import { connect, times } from '../kit/client.mjs';
import { startLichina, sum, using } from '../kit/processes.mjs';
import { interleave, printBar, printTable } from '../kit/report.mjs';
import { deal, mutation, noirRoles, VIEW } from '../kit/tables.mjs';
import { SEATS, timed, warmAndMeasure } from '../kit/workload.mjs';

const GAMES = 20;
const TEXT = 'I was with the Doctor last night, so think again about seat five.';
const LINE = 'cursor phase text';
const DOSSIER = `seat role faction guises cards suspectedOf candidates odds { role chance } claims { ${LINE} } evidence { ${LINE} }`;

const subscription = (field) => `subscription ($gameId: ID!) { ${field} }`;
const NOTICES = subscription(
  `notices(gameId: $gameId) { __typename ${LINE} ... on Message { channel sender senderName to at body } }`,
);
const CHANGES = subscription(`gameChanges(id: $gameId) {
  view { ${VIEW} } dossiers { ${DOSSIER} } ballots { seat choice nobody } claims { about ${LINE} } }`);
const VIEWS = subscription(`game(id: $gameId) { ${VIEW} }`);

/** Six messages, three ballots and a claim in every ten. Each ballot and claim differs from its seat's last. */
function command(count) {
  const seat = Math.floor(count / 10 + count) % SEATS;
  const kind = 'say vote say say vote say claim say vote say'.split(' ')[count % 10];
  return { seat, kind };
}

async function seatTable(url, documents) {
  const { gameId, tokens, advance } = await deal(url, 'noir', noirRoles(SEATS));
  await advance();
  const sockets = await Promise.all(tokens.map((token) => connect(url, token)));
  await Promise.all(sockets.flatMap((socket) => documents.map((document) => socket.run(document, { gameId }))));
  const turns = Array.from(sockets, () => ({ say: 0, vote: 0, claim: 0 }));
  const table = { sockets, commands: 0, step };

  function step() {
    const { seat, kind } = command(table.commands++);
    const other = 1 + ((seat + 1 + (turns[seat][kind]++ % (SEATS - 1))) % SEATS);
    const input = {
      say: { channel: 'PUBLIC', text: `${TEXT} ${table.commands}` },
      vote: { target: other },
      claim: { about: other, role: table.commands % 20 < 10 ? 'officer' : 'boss' },
    }[kind];
    return timed(() => sockets[seat].run(mutation(kind), { input: { gameId, ...input } }));
  }
  return table;
}

const playDay = (documents, seconds) => () =>
  using(startLichina(), async (server) => {
    const tables = await times(GAMES, () => seatTable(server.url, documents));
    const sockets = tables.flatMap((table) => table.sockets);
    const received = () => sum(sockets.map(({ bytes }) => bytes()));
    const before = received();
    const figures = await warmAndMeasure(
      [server],
      tables.map(({ step }) => step),
      seconds,
    );
    const commands = sum(tables.map((table) => table.commands));
    for (const socket of sockets) socket.close();
    return { ...figures, 'bytes a page': (received() - before) / commands / SEATS };
  });

export const title = 'A day of Noir at tables of 12, as screens follow it';

export async function run({ seconds, runs }) {
  const rows = await interleave(
    {
      notices: playDay([NOTICES], seconds),
      'notices and gameChanges': playDay([NOTICES, CHANGES], seconds),
      'notices and game': playDay([NOTICES, VIEWS], seconds),
    },
    runs,
  );
  printTable(rows);
  const page = rows['notices and gameChanges'];
  printBar('Bytes to a page for each command', page['bytes a page'], { most: 700 });
  printBar('Its CPU over that of notices alone', page.cpuUs / rows.notices.cpuUs, { most: 1.4 });
}
