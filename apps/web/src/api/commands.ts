import { graphql } from './graphql.js';

// Each asks for the id alone, since the new view comes by subscription.
export const CreateGame = graphql(`
  mutation CreateGame($input: CreateGameInput!) {
    createGame(input: $input) {
      id
    }
  }
`);
export const JoinGame = graphql(`
  mutation JoinGame($input: JoinGameInput!) {
    joinGame(input: $input) {
      id
    }
  }
`);
export const LeaveGame = graphql(`
  mutation LeaveGame($input: GameCommand!) {
    leaveGame(input: $input) {
      id
    }
  }
`);
export const AddBots = graphql(`
  mutation AddBots($input: AddBotsInput!) {
    addBots(input: $input) {
      id
    }
  }
`);
export const RemoveSeat = graphql(`
  mutation RemoveSeat($input: SeatCommand!) {
    removeSeat(input: $input) {
      id
    }
  }
`);
export const StartGame = graphql(`
  mutation StartGame($input: GameCommand!) {
    startGame(input: $input) {
      id
    }
  }
`);
export const Act = graphql(`
  mutation Act($input: ActInput!) {
    act(input: $input) {
      id
    }
  }
`);
export const Retract = graphql(`
  mutation Retract($input: RetractInput!) {
    retract(input: $input) {
      id
    }
  }
`);
export const Vote = graphql(`
  mutation Vote($input: VoteInput!) {
    vote(input: $input) {
      id
    }
  }
`);
export const Ready = graphql(`
  mutation Ready($input: ReadyInput!) {
    ready(input: $input) {
      id
    }
  }
`);
export const Say = graphql(`
  mutation Say($input: SayInput!) {
    say(input: $input) {
      id
    }
  }
`);
export const Claim = graphql(`
  mutation Claim($input: ClaimInput!) {
    claim(input: $input) {
      id
    }
  }
`);
export const Advance = graphql(`
  mutation Advance($input: GameCommand!) {
    advancePhase(input: $input) {
      id
    }
  }
`);
export const Moderate = graphql(`
  mutation Moderate($input: ModerateInput!) {
    moderate(input: $input) {
      id
    }
  }
`);
export const HandSeat = graphql(`
  mutation HandSeat($input: HandSeatInput!) {
    handSeat(input: $input) {
      id
    }
  }
`);
export const Rematch = graphql(`
  mutation Rematch($input: GameCommand!) {
    rematch(input: $input) {
      id
    }
  }
`);
export const EndGame = graphql(`
  mutation EndGame($input: GameCommand!) {
    endGame(input: $input) {
      id
    }
  }
`);
export const SetDeadline = graphql(`
  mutation SetDeadline($input: DeadlineInput!) {
    setDeadline(input: $input) {
      id
    }
  }
`);
export const Pause = graphql(`
  mutation Pause($input: GameCommand!) {
    pause(input: $input) {
      id
    }
  }
`);
export const Resume = graphql(`
  mutation Resume($input: GameCommand!) {
    resume(input: $input) {
      id
    }
  }
`);
export const TakeHost = graphql(`
  mutation TakeHost($input: GameCommand!) {
    takeHost(input: $input) {
      id
    }
  }
`);
export const HandOffice = graphql(`
  mutation HandOffice($input: AccountCommand!) {
    handOffice(input: $input) {
      id
    }
  }
`);
export const Readmit = graphql(`
  mutation Readmit($input: ReadmitInput!) {
    readmit(input: $input) {
      id
    }
  }
`);
export const Mute = graphql(`
  mutation Mute($input: MuteInput!) {
    mute(input: $input) {
      id
    }
  }
`);
export const WriteWill = graphql(`
  mutation WriteWill($input: WillInput!) {
    writeWill(input: $input) {
      id
    }
  }
`);
