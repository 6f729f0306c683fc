---@meta rondel
-- Rondel's API, for the Lua language server. The server never runs this file.

---A player's place at the table, from 1.
---@alias rondel.Seat integer
---One seat, or a list of them.
---@alias rondel.Seats rondel.Seat|rondel.Seat[]
---What a player sends: a string, a number, true or false, or a table of those.
---@alias rondel.Command any
---A string, or a table with `text` and the values for its `{names}`.
---@alias rondel.Words string|table

---How a match ended. `won_by`, `drawn` and `ranked_by` make one.
---@class rondel.Result

---A part of a view, from `parts`.
---@class rondel.Part

---@class rondel.Option
---@field default integer|boolean|string It sets the option's type.
---@field min? integer A number needs this and `max`.
---@field max? integer
---@field of? string[] All that a string may be.
---@field title? string
---@field description? string

---@alias rondel.Choices fun(state: table, seat: rondel.Seat, about: any): rondel.Command[]

---Its functions get a copy of the state.
---@class rondel.Question
---@field choices rondel.Choices
---@field forms? fun(state: table, seat: rondel.Seat, about: any): rondel.Command[] Commands with `between` or `some_of` in them.
---@field check? fun(state: table, seat: rondel.Seat, command: rondel.Command, about: any): boolean, string? Narrows the choices and forms, and says why.
---@field default? fun(state: table, seat: rondel.Seat, about: any): rondel.Command What the clock plays, in place of the first choice.

---What the file returns. It needs `play` and `view`.
---@class rondel.Game
---@field name string
---@field seats integer|integer[] How many play, or the fewest and the most.
---@field options? table<string, rondel.Option>
---@field rules? string The rules, in words.
---@field translations? table<string, table<string, string>> By language, and then by the English.
---@field secrets? boolean False if nothing is hidden, so that `search` needs no `redraw`.
---@field takebacks? boolean
---@field die_sides? integer The highest result that a practice match may set.
---@field setup? fun(seats: integer, options: table): table Returns the state, which is plain data.
---@field play? fun(state: table): rondel.Result
---@field view? fun(state: table, seat: rondel.Seat?): table A list of parts, or any plain data.
---@field questions? table<string, rondel.Choices|rondel.Question> By kind.
---@field leave? fun(state: table, seat: rondel.Seat): rondel.Result? Clears up after a resignation.
---@field redraw? fun(state: table, seat: rondel.Seat) Guesses anew all that the seat cannot see.

---Waits for one seat. A seat that is out answers with the default, at once.
---@param seat rondel.Seat
---@param kind string
---@param choices? any The list of choices; or, for one of the game's questions, what it is about.
---@return rondel.Command answer
function ask(seat, kind, choices) end

---Waits for all these seats, whose answers stay sealed until the last is in.
---@param seats rondel.Seats
---@param kind string
---@param choices? any As for `ask`.
---@return table<rondel.Seat, rondel.Command> answers
function ask_all(seats, kind, choices) end

---@class rondel.Ask
---@field [1] rondel.Seats
---@field [2] string The kind.
---@field [3]? any As for `ask`.
---@field optional? boolean It has no clock, and may be ignored.

---Waits for the first answer to any of the asks. It returns nil if the time runs out.
---@param asks rondel.Ask[]
---@param seconds? number
---@return rondel.Seat? seat
---@return rondel.Command answer
function ask_any(asks, seconds) end

---Lets time pass.
---@param seconds number From 0.001 to 86400.
function sleep(seconds) end

---Throws one die.
---@param sides? integer Six, if it is left out.
---@return integer
function dice(sides) end

---Shuffles a list in place, and returns it.
---@generic List: any[]
---@param list List
---@return List
function shuffle(list) end

---Tells everyone what happened.
---@param event string|table A text with `{names}` in it, or any table.
---@param values? table The values for those names.
function emit(event, values) end

---Tells only these seats.
---@param seats rondel.Seats
---@param event string|table
---@param values? table
function emit_to(seats, event, values) end

---Marks that somebody has just learnt a secret, so that no takeback crosses this moment.
function reveal() end

---The seats that have neither resigned nor been eliminated.
---@return rondel.Seat[]
function standing() end

---@param seat rondel.Seat
---@return boolean
function is_standing(seat) end

---Puts a seat out. It ranks below all who outlast it.
---@param seat rondel.Seat
function eliminate(seat) end

---These seats come first, and the other standing seats tie.
---@param seats rondel.Seats
---@return rondel.Result
function won_by(seats) end

---All standing seats tie.
---@return rondel.Result
function drawn() end

---Ranks the standing seats by score, highest first, and below them those that are out.
---@param scores number[] By seat.
---@return rondel.Result
function ranked_by(scores) end

---Ranks every seat by score alone, standing or not, as a game of teams needs.
---@param scores number[] By seat.
---@return rondel.Result
function all_ranked_by(scores) end

---A list with a copy of `value` for each seat, or with what a function returns for each.
---@param value any|fun(seat: rondel.Seat): any
---@return any[]
function per_seat(value) end

---The whole numbers from `first` to `last`, as a list.
---@param first integer
---@param last integer
---@return integer[]
function range(first, last) end

---A deep copy of plain data.
---@generic T
---@param value T
---@return T
function copy(value) end

---In a form, a field that takes any whole number in this range.
---@param least integer
---@param most integer
---@return table
function between(least, most) end

---In a form, a field that takes a list of any of these.
---@param list integer[]|string[]
---@return table
function some_of(list) end

---@class rondel.PieceFields
---@field text? rondel.Words|number
---@field value? number A die's pips, or the corner of a card.
---@field seat? rondel.Seat Its owner, whose colour it gets.
---@field colour? "red"|"orange"|"yellow"|"green"|"blue"|"purple"|"grey"|"black"|"white"
---@field marked? boolean
---@field hidden? boolean It lies face down, and its text, value and colour stay on the server.
---@field choice? rondel.Command Pressing it sends this, if it is one of the ask's choices.

---A square, a space, a die or a card. False is an empty one.
---@alias rondel.Piece rondel.PieceFields|string|number|false

parts = {}

---A line of text.
---@param text string
---@param values? table The values for its `{names}`.
---@return rondel.Part
function parts.text(text, values) end

---@param values number[] By seat.
---@param settings? { title?: rondel.Words, goal?: number }
---@return rondel.Part
function parts.scores(values, settings) end

---@param rows rondel.Piece[][]
---@param settings? { title?: rondel.Words }
---@return rondel.Part
function parts.grid(rows, settings) end

---@param spaces integer|rondel.Piece[] How many, or the spaces themselves.
---@param settings? { title?: rondel.Words, tokens?: (integer|false)[] } `tokens` is each seat's space, from 1.
---@return rondel.Part
function parts.track(spaces, settings) end

---@param dice rondel.Piece[]
---@param settings? { title?: rondel.Words }
---@return rondel.Part
function parts.dice(dice, settings) end

---@param cards rondel.Piece[]
---@param settings? { title?: rondel.Words }
---@return rondel.Part
function parts.cards(cards, settings) end
