// The shapes of docs/api.md, for tsc alone: the browser never loads this file.

/** @typedef {import('lit-html').TemplateResult | typeof import('lit-html').nothing} View */

/**
 * @typedef {{guests: boolean, client_id: string | null, locale: string | null}} Config
 * @typedef {{code: string, name: string}} Room
 * @typedef {{id: string, name: string}} Person
 * @typedef {Person & {kind: 'guest' | 'member', locale: string | null, rooms: Room[]}} Me
 * @typedef {{token: string, me: Me, round?: string | null, access_token?: string}} SignIn
 * @typedef {{kind: 'site' | 'room' | 'server' | 'none', language: string, letters: string}} Place
 * @typedef {'easy' | 'medium' | 'hard'} Difficulty
 * @typedef {'open' | 'closed' | 'cancelled'} RoundState
 * @typedef {'start' | 'goal'} End
 * @typedef {{length: number, best: number, freezes: number}} Streak
 * @typedef {{steps: number, points: number, hints: number}} Finish
 */

/**
 * @typedef {{kind: 'daily', number: number}
 *   | {kind: 'challenge'}
 *   | {kind: 'practice', replay: number | null}} Mode
 */

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {Mode} mode
 * @property {string} start
 * @property {string} goal
 * @property {number} par
 * @property {Difficulty} difficulty
 * @property {boolean} ranked
 * @property {RoundState} state
 * @property {number} opened_at
 * @property {number | null} deadline
 * @property {number | null} closes_at
 */

/**
 * @typedef {{move: 'add', text: string, end?: End}
 *   | {move: 'back_to', word: string}
 *   | {move: 'undo' | 'restart' | 'hint' | 'give_up' | 'retry' | 'see_answer'}} Move
 * @typedef {Move['move'] | 'review' | 'share' | 'another' | 'end_round'} MoveName
 */

/**
 * @typedef {object} Board
 * @property {Round} round
 * @property {number} revision
 * @property {string[]} rungs
 * @property {string[]} goal_rungs
 * @property {Finish | null} finish
 * @property {Finish | null} best
 * @property {'at_par' | 'gave_up' | 'saw_answer' | null} ending
 * @property {{kind: 'letter', index: number} | {kind: 'word', word: string} | null} hint
 * @property {number} hint_cost
 * @property {{kind: 'rejected' | 'turn_back' | 'too_late', message: string} | null} notice
 * @property {string | null} refused
 * @property {Streak | null} streak
 * @property {{move: MoveName, price?: number | null}[]} moves
 */

/**
 * @typedef {{index: number, word: string, lost: number, better: string}} Slip
 * @typedef {{played: string[], answer: string[], ways: string, slips: Slip[],
 *   goal_rungs: string[], goal_slips: Slip[]}} Review
 * @typedef {{ladder: string[], players: number}} Route
 * @typedef {Person & {rank: number, points: number, bonus: number, millis: number,
 *   ladder: string[]}} Finisher
 */

/**
 * @typedef {object} Results
 * @property {number} entered
 * @property {number} finished
 * @property {number | null} rank
 * @property {{points: number, players: number}[]} spread
 * @property {boolean[] | null} on_course
 * @property {Route[] | null} routes
 * @property {Finisher[] | null} finishers
 */

/**
 * @typedef {object} Lobby
 * @property {Room & {host: string} | null} room
 * @property {boolean} may_start
 * @property {number} present
 * @property {Person[]} people
 * @property {{id: string, state: RoundState, opened_at: number, deadline: number} | null} race
 */

/**
 * @typedef {Person & {rungs: number, goal_rungs: number,
 *   state: 'playing' | 'finished' | 'gave_up',
 *   rank: number | null, points: number | null, millis: number | null}} Racer
 */

/**
 * @typedef {object} Race
 * @property {string} id
 * @property {number} revision
 * @property {RoundState} state
 * @property {number} opened_at
 * @property {number} deadline
 * @property {string | null} start
 * @property {string | null} goal
 * @property {number | null} par
 * @property {number} entered
 * @property {number} finished
 * @property {Racer[]} racers
 */

/**
 * @typedef {{type: 'lobby', lobby: Lobby}
 *   | {type: 'race', race: Race}
 *   | {type: 'board', round: string, revision: number}
 *   | {type: 'pong', now: number}} LiveEvent
 */

/**
 * What the router shows. A module of screens/ exports an `open` that loads one.
 * @typedef {object} Screen
 * @property {string} section The link of the menu that it belongs under.
 * @property {() => string} title
 * @property {() => View} view
 * @property {string} [race] The race that the socket should watch.
 * @property {(event: LiveEvent) => void} [hear]
 * @property {() => Promise<void>} [refresh] Catches up after a lost connection.
 */

export {};
