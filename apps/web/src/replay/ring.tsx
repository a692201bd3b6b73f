import type { JSX } from 'preact';
import { roleOf } from '../api/catalogue.js';
import { seatName, useGame } from '../game/context.js';
import { RoleName } from '../game/seats.js';
import { Portrait } from '../ui/art.js';

export interface Visit {
  readonly from: number;
  readonly to: number;
}

interface RingProps {
  visits: readonly Visit[];
  dead: readonly number[];
  /** The seat whose comings and goings stand out. */
  only: number | undefined;
  pick(seat: number): void;
}

// In hundredths of the picture's side.
const RADIUS = 40;
const CLEARANCE = 11;

/** The seats round a table, with an arrow for each visit. */
export function Ring({ visits, dead, only, pick }: RingProps): JSX.Element {
  const { view, ruleset } = useGame();
  const { seats } = view;

  function place(seat: number, radius: number, lean = 0): [number, number] {
    const angle = (2 * Math.PI * (seat - 1)) / seats.length + lean;
    return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)];
  }

  function arrow({ from, to }: Visit): JSX.Element {
    // An arrow leaves a little to one side and lands to the other, so that a visit and its return do not overlap.
    const [x1, y1] = place(from, RADIUS - CLEARANCE, 0.07);
    const [x2, y2] = place(to, RADIUS - CLEARANCE, -0.07);
    const bend =
      from === to
        ? `C${place(from, 18, 0.5)} ${place(from, 18, -0.5)}`
        : `Q${(x1 + x2 + 100) / 4},${(y1 + y2 + 100) / 4}`;
    const role = seats[from - 1]?.role;
    const faint = only && from !== only && to !== only;
    return (
      <path
        key={`${from} ${to}`}
        class={`visit ${role ? roleOf(ruleset, role).faction : ''} ${faint ? 'faint' : ''}`}
        d={`M${x1},${y1} ${bend} ${x2},${y2}`}
        pathLength={1}
        marker-end={`url(#tip-${role ? roleOf(ruleset, role).faction : ''})`}
      />
    );
  }

  const distinct = new Map(visits.map((visit) => [`${visit.from} ${visit.to}`, visit]));
  const crowded = seats.length > 12;
  const picker = (seat: number): JSX.IntrinsicElements['button'] => ({
    class: dead.includes(seat) ? 'gone' : '',
    'aria-pressed': only === seat,
    onClick: () => pick(seat),
  });
  return (
    <>
      <div class={crowded ? 'ring crowded' : 'ring'}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          {['', ...new Set(ruleset.roles.map(({ faction }) => faction))].map((faction) => (
            <marker
              key={faction}
              id={`tip-${faction}`}
              class={faction}
              viewBox="0 0 6 6"
              refX="4"
              refY="3"
              markerWidth="5"
              markerHeight="5"
              orient="auto"
            >
              <path d="M0 0l6 3-6 3Z" />
            </marker>
          ))}
          <circle cx="50" cy="50" r={RADIUS - CLEARANCE} />
          {[...distinct.values()].map(arrow)}
        </svg>
        {seats.map(({ number, role }) => {
          const [x, y] = place(number, RADIUS);
          return (
            <button
              key={number}
              {...picker(number)}
              style={{ left: `${x}%`, top: `${y}%` }}
              title={seatName(view, number)}
            >
              <Portrait seat={number} />
              <bdi>{crowded ? number : seatName(view, number)}</bdi>
              {role && !crowded && <RoleName code={role} />}
            </button>
          );
        })}
      </div>
      {/* A crowded ring has room for numbers alone, and the steps speak of names. */}
      {crowded && (
        <div class="roster">
          {seats.map(({ number, role }) => (
            <button key={number} {...picker(number)}>
              <bdi>{seatName(view, number)}</bdi>
              {role && <RoleName code={role} />}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
