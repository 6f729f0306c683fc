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
---@field choices? rondel.Choices It needs this or `forms`.
---@field forms? fun(state: table, seat: rondel.Seat, about: any): rondel.Command[] Commands with `between` or `some_of` in them.
---@field check? fun(state: table, seat: rondel.Seat, command: rondel.Command, about: any): boolean, string?, table? Narrows the choices and forms, and says why, with the values for any `{names}`.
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
---@field scripts? table<string, function> The scripts that a checkpoint can restart, by name.
---@field memory? integer What a match may hold, in MiB from 4 to 64.
---@field bots? table<string, rondel.Bot> By name.
---@field stand_in? string The bot that plays for an absent person, in place of `random`.
---@field evaluate? fun(state: table): number[] How well each seat stands, so that `search` can stop early.
---@field invariants? table<string, fun(state: table): boolean, string?> What always holds, by name.

---@class rondel.FormField
---@field kind "integer"|"subset"
---@field path string Its place in the command, with dots between the levels.
---@field min? integer
---@field max? integer
---@field of? integer[]|string[]

---@class rondel.BotAsk
---@field seat rondel.Seat
---@field kind string
---@field choices rondel.Command[]
---@field forms { command: rondel.Command, fields: rondel.FormField[] }[]
---@field default? rondel.Command
---@field values? table What fills the blanks of the prompt.
---@field optional boolean
---@field standing_in boolean The bot plays for an absent person.

---Returns a command, or nil for the default or to let an optional ask be.
---@alias rondel.Bot fun(view: table, ask: rondel.BotAsk): rondel.Command?

---@class rondel.Expectation
---@field state? table The fields that it names. A list must match in full, and false stands for nil too.
---@field waiting? rondel.Seat[]
---@field kind? string That of the first seat's ask.
---@field choices? rondel.Command[] Those of the first seat that is asked.
---@field events? (string|table)[] Some of those since the last expectation, in order.
---@field ranks? integer[] By seat.

---@class rondel.Step
---@field [1]? rondel.Seat
---@field [2]? rondel.Command What that seat sends.
---@field resign? rondel.Seat
---@field takeback? rondel.Seat
---@field timer? boolean The time of an `ask_any` runs out.
---@field refused? boolean|string It must be refused, with these words in the reason.
---@field expect? rondel.Expectation

---A `.test.lua` file returns a list of these.
---@class rondel.Test
---@field name string
---@field seats? integer The fewest, if it is left out.
---@field options? table
---@field position? table Fields that replace those of the state, after `setup`.
---@field dice? integer[] What the first dice show.
---@field seed? integer For all other luck.
---@field steps? rondel.Step[]
---@field expect? rondel.Expectation At the end.

---Waits for one seat. A seat that is out answers with the default, at once.
---@param seat rondel.Seat
---@param kind string
---@param choices? any The list of choices; or, for one of the game's questions, what it is about.
---@param values? table For the `{names}` in its prompt.
---@return rondel.Command answer
function ask(seat, kind, choices, values) end

---Waits for all these seats, whose answers stay sealed until the last is in.
---@param seats rondel.Seats
---@param kind string
---@param choices? any As for `ask`.
---@param values? table As for `ask`.
---@return table<rondel.Seat, rondel.Command> answers
function ask_all(seats, kind, choices, values) end

---@class rondel.Ask
---@field [1] rondel.Seats
---@field [2] string The kind.
---@field [3]? any As for `ask`.
---@field optional? boolean It has no clock, and may be ignored.
---@field values? table As for `ask`.

---Waits for the first answer to any of the asks. It returns nil if the time runs out.
---@param asks rondel.Ask[]
---@param seconds? number
---@return rondel.Seat? seat
---@return rondel.Command answer
---@return string? kind Only if some seat is in two of the asks.
function ask_any(asks, seconds) end

---Lets time pass.
---@param seconds number From 0.001 to 86400.
function sleep(seconds) end

---Marks a place that `play`, started afresh on this state, comes straight back to. Copies of the
---match then replay only from here.
function checkpoint() end

---Runs a Lua file of the game's folder, once, and returns what it returned.
---@param name string Such as "rules.scoring", for rules/scoring.lua.
---@return any
function require(name) end

---The cards of a CSV file in the game's folder: a new table for each, with a field for each column.
---@param name string
---@return table[]
function deck(name) end

---A script's number, which may be kept in the state.
---@alias rondel.Script integer
---What scripts are paused or cancelled by, such as a seat.
---@alias rondel.Owner string|integer

---Starts a script. One that a script starts is its child, which pauses and ends with it.
---@param script function
---@param ... any Its arguments.
---@return rondel.Script
function spawn(script, ...) end

---Starts a script that has an owner, and is nobody's child.
---@param owner rondel.Owner
---@param script function
---@param ... any Its arguments.
---@return rondel.Script
function spawn_for(owner, script, ...) end

---Moves game time on by one, and runs the scripts that this wakes.
function tick() end

---Wakes the scripts that wait for this event now.
---@param event string|integer
---@param value? any What their `wait_for` returns.
function announce(event, value) end

---Gives a script a message, which is kept until it is read.
---@param script rondel.Script
---@param message any
---@return boolean sent False if the script has ended, or has 1,024 unread.
function send(script, message) end

---Stops time for a script and its children. They miss events, but keep messages.
---@param script rondel.Script
function pause(script) end

---@param script rondel.Script
function resume(script) end

---Ends a script and its children.
---@param script rondel.Script
function cancel(script) end

---@param owner rondel.Owner
function pause_all(owner) end

---@param owner rondel.Owner
function resume_all(owner) end

---@param owner rondel.Owner
function cancel_all(owner) end

---@param script rondel.Script
---@return boolean
function is_alive(script) end

---In a script, waits for this many calls of `tick`.
---@param ticks integer
function wait_ticks(ticks) end

---In a script, waits until the event is announced.
---@param event string|integer
---@return any value
function wait_for(event) end

---In a script, waits for its next message.
---@return any message
function wait_message() end

---In a script, waits for the first of several things.
---@param causes { ticks?: integer, events?: (string|integer)[], message?: boolean }
---@return "ticks"|"event"|"message" cause
---@return any value The event's value, or the message.
---@return string|integer? event
function wait_any(causes) end

---In a script, waits for the end of its child. As `pcall` does, it returns true and the child's
---results, or false and its error.
---@param child rondel.Script
---@return boolean ok
---@return any ...
function await(child) end

---In a script, starts it again with these arguments. It never returns.
---@param ... any
function start_over(...) end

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
---@field picture? string A file in the game's folder.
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
