/** A game's stream is this and its id. */
export const GAME_STREAM = 'game-';
