import type { Code } from '../generated/protocol';

export type Params = Record<string, unknown>;

/** A code that is left out is explained in the server's own words, which name the cause. */
export const codes: Partial<Record<Code, string>> = {
  unauthorized: 'You are no longer signed in. Sign in again, or carry on as a new guest.',
  stale_ask: 'The game moved on before that arrived. Have another look.',
  match_full: 'Every seat has been taken. You can still watch.',
  match_over: 'This match is over.',
  rate_limited: 'That was too much at once. Wait a moment and try again.',
  unavailable: 'The server could not save that. Try again.',
};

export const keys = {
  name_length: () => 'A name needs 1 to 40 characters.',
  name_control: () => 'A name cannot hold line breaks or other control characters.',
  name_plain: () => 'An account’s name needs a letter or a digit.',
  name_taken: () => 'That name is taken, or is too like one that is. Choose another.',
  password_length: ({ min, max }: Params) => `A password needs ${min} to ${max} characters.`,
  wrong_credentials: () => 'That name and password do not match any account.',
  wrong_password: () => 'That is not your password.',
  banned: () => 'This player is banned from this server.',
  needs_account: () => 'That needs an account.',
  already_account: () => 'You already have an account.',
  sign_up_closed: () => 'This server is not taking new players or accounts.',
  too_many_bots: ({ max }: Params) => `An account can own ${max} bots. Delete one to make room.`,
  too_many_tickets: () => 'You are already waiting for too many matches. Cancel one first.',
  rated_guest: () => 'A rated match is for accounts only.',
  rated_same_owner: () => 'You or a bot of yours already has a seat in this rated match.',
  rated_server_bot: () => 'A rated match cannot have a server bot.',
  rated_clock: () => 'A rated match needs a clock.',
  rated_options: () => 'A rated match needs the classic rules.',
  rated_board: () => 'A rated match needs a built-in board.',
  no_such_board: () => 'That board is no longer on offer. Choose another.',
  rated_terms: () => 'A rated match keeps the terms that it was opened with.',
  rated_takeback: () => 'A rated match has no takebacks.',
  wrong_code: () => 'That is not the join code. Ask the host for it.',
  removed: () => 'The host removed you from this match. You can still watch.',
  seat_kept: () => 'The open seats are kept for other players. You can still watch.',
  not_creator: () => 'Only the host can do that.',
  not_seated: () => 'Only a player in this match can do that.',
  already_started: () => 'The match has already started.',
  not_started: () => 'The match has not started yet.',
  seat_changed: () => 'That seat has just changed. Have another look.',
  seat_count: ({ min, max }: Params) =>
    min === max ? `This game takes ${min} players.` : `This game takes ${min} to ${max} players.`,
  option_out_of_range: ({ option, min, max }: Params) =>
    `The option “${String(option).replaceAll('_', ' ')}” must be from ${min} to ${max}.`,
  already_out: () => 'That seat is already out of the match.',
  paused: () => 'The match is paused. Resume it to play on.',
  match_failed: () => 'This match has broken and cannot go on. Tell whoever runs this server.',
  rules_missing: () => 'This server lacks the rules of this match. Tell whoever runs it.',
  chat_length: ({ max }: Params) => `A message needs 1 to ${max} characters.`,
  chat_control: () => 'A message cannot hold line breaks or other control characters.',
  chat_rate: () => 'Not sent yet: after 5 quick messages you may send one every 2 seconds.',
  live_matches: ({ max }: Params) =>
    `You have ${max} unfinished matches. Finish or cancel one first.`,
  bot_matches: ({ max }: Params) => `You have ${max} matches of bots alone. Wait for one to end.`,
  address_generations: () => 'Too many maps are being made for your network. Try again shortly.',
  node_generations: () => 'The server is busy making other maps. Try again shortly.',
  no_takebacks: () => 'This game has no takebacks.',
  nothing_to_take_back: () => 'You have no move to take back.',
  takeback_reveals: () => 'That move stands, because something new has been seen since.',
  bot_away: () => 'That bot is no longer connected.',
  bot_present: () => 'That bot is already here.',
  chat_full: () => 'This match’s chat is full, and takes no more messages.',
  unknown_command: () => 'The game does not know that move. Reload the page and try again.',
};
