import { graphql, type ResultOf } from './graphql.js';

export const SettingsFields = graphql(`
  fragment SettingsFields on Settings {
    nightSeconds
    daySeconds
    maxNights
    health
    hospitalNights
    tie
    revealRolesOnDeath
    prisonersVote
    executor
    endEarly
    majority
    quietFirstNight
    wills
    whispers
    anonymous
    schedule {
      timeZone
      dawn
      dusk
      weekdays
    }
  }
`);

/** What a seat has, and what it has done in this phase. */
export const SelfFields = graphql(`
  fragment SelfFields on Self {
    secondRole
    health
    cards
    plans
    counters {
      code
      count
    }
    ready
    orders {
      ability
      via
      slot
      targets
      roles
      text
      untracked
    }
  }
`);

export const ViewFields = graphql(
  `
    fragment ViewFields on GameView {
      gameId
      title
      series
      ruleset
      viewer
      isHost
      hostName
      minSeats
      maxSeats
      moderated
      arranged
      listed
      commitment
      rolesInPlay
      winners
      outcome
      rematch
      channels
      paused
      sparing
      waitingFor
      barred
      hostRequests
      hostPassesAt
      invitation
      chosenRoles
      rulings {
        seat
        ruling
        reason
      }
      powers {
        rematch
        pause
        resume
        clearDeadline
        takeHostFrom
        handOffice
        endGame
        readmit
        removeSeat
        handSeat
        actFor
        setDeadline {
          latest
        }
        rulings {
          ruling
          seats
        }
      }
      settings {
        ...SettingsFields
        guises {
          role
          guises
        }
      }
      phase {
        index
        kind
        number
        endsAt
      }
      seats {
        number
        name
        persona(lang: $lang)
        bot
        present
        muted
        alive
        location
        ready
        role
      }
      ballots {
        seat
        target
      }
      me {
        seat
        role
        ...SelfFields
        will
        voteOptions(evenIfAway: $borrowed)
        mayVoteForNobody(evenIfAway: $borrowed)
        mayClaim
        withheld(evenIfAway: $borrowed) {
          ability
          via
          reason(lang: $lang)
        }
        moves(evenIfAway: $borrowed) {
          ability
          via
          slot
          text
          untracked
          usesLeft
          targets {
            min
            max
            repeats
            options
          }
          roles {
            min
            max
            per
            options
          }
        }
      }
    }
  `,
  [SettingsFields, SelfFields],
);

export const NoticeFields = graphql(`
  fragment NoticeFields on Notice {
    __typename
    cursor
    phase
    text(lang: $lang)
    ... on Message {
      channel
      sender
      senderName
      to
      at
      body
    }
    ... on PhaseBegan {
      kind
      number
      seal
    }
    ... on GameEnded {
      seal
    }
    ... on SeatsChanged {
      change
    }
    ... on Died {
      seat
    }
    ... on SelfChanged {
      fatalGuess
    }
    ... on Moved {
      location
    }
    ... on AbilityUsed {
      ability
      via
      targets
    }
  }
`);

export const DossierFields = graphql(`
  fragment DossierFields on Dossier {
    seat
    role
    faction
    guises
    cards
    suspectedOf
    candidates
    odds {
      role
      chance
    }
    claims {
      cursor
      phase
      text(lang: $lang)
    }
    evidence {
      cursor
      phase
      text(lang: $lang)
    }
  }
`);

export const SummaryFields = graphql(`
  fragment SummaryFields on GameSummary {
    id
    title
    rulesetName(lang: $lang)
    hostName
    moderated
    seatsTaken
    maxSeats
    createdAt
    outcome
    phase {
      kind
      number
    }
  }
`);

export type Settings = ResultOf<typeof SettingsFields>;
export type View = ResultOf<typeof ViewFields>;
export type Notice = ResultOf<typeof NoticeFields>;
export type Dossier = ResultOf<typeof DossierFields>;
export type Summary = ResultOf<typeof SummaryFields>;
export type Seat = View['seats'][number];
export type Self = NonNullable<View['me']>;
export type Order = Self['orders'][number];
export type Move = Self['moves'][number];
export type Channel = View['channels'][number];
