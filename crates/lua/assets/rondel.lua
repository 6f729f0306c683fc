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
---@field min? integer A number needs this and `max`, or else `of`.
---@field max? integer
---@field of? string[]|integer[] All that it may be.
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
---@field tagline? string A sentence for the lobby, of at most 120 characters.
---@field icon? string A small square picture in the game's folder.
---@field cover? string A wide one.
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
---@field is_settled? fun(state: table): boolean? Whether `search` should stop here and `evaluate`, as between two deals.
---@field plausibility? fun(state: table, seat: rondel.Seat): number How well a guess of `redraw` fits what the other seats have done.
---@field invariants? table<string, fun(state: table): boolean, string?> What always holds, by name.
---@field learning? rondel.Learning Numbered actions and observations, for programs that learn.

---@class rondel.Layout
---@field actions integer How many there are. They are numbered from 0.
---@field shape? integer[] The dimensions of an observation, unless it is flat.
---@field wait? integer The action that lets an optional ask be.

---@class rondel.LearningAsk
---@field kind string
---@field optional boolean
---@field choices any[] Only `actions` is given them.
---@field forms table[] Only `actions` is given them.

---`chosen` is the actions that the seat has taken towards its next command.
---@class rondel.Learning
---@field layout fun(state: table): rondel.Layout It may depend only on the seats and the options.
---@field actions fun(state: table, seat: rondel.Seat, ask: rondel.LearningAsk, chosen: integer[]): table<integer, any>, integer[]? The command that each action sends, and the actions after which more follow.
---@field observe fun(state: table, seat: rondel.Seat, ask: rondel.LearningAsk?, chosen: integer[]): table What the seat sees: numbers from -1 to 1, booleans, lists, and blocks such as `{ size = 52, [5] = 1 }`.

---@class rondel.FormField
---@field kind "integer"|"subset"
---@field path string Its place in the command, with dots between the levels.
---@field min? integer The least number, or the fewest items.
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
---@field dice? integer[] What the next dice show.
---@field refused? boolean|string It must be refused, with these words in the reason.
---@field expect? rondel.Expectation

---A `.test.lua` file returns a list of these.
---@class rondel.Test
---@field name string
---@field seats? integer The fewest, if it is left out.
---@field options? table
---@field position? table Fields that replace those of the state, after `setup`.
---@field dice? integer[] What the first dice show.
---@field seed? integer|string For all other luck: a number, or a record's 64 hex digits.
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

---Lets a script that was paused go on.
---@param script rondel.Script
function resume(script) end

---Ends a script and its children.
---@param script rondel.Script
function cancel(script) end

---Pauses all the scripts of an owner.
---@param owner rondel.Owner
function pause_all(owner) end

---Resumes all the scripts of an owner.
---@param owner rondel.Owner
function resume_all(owner) end

---Ends all the scripts of an owner.
---@param owner rondel.Owner
function cancel_all(owner) end

---Whether a script has yet to end.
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

---Whether a seat has neither resigned nor been eliminated.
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
---@param settings? { start?: integer } Where its control starts.
---@return table
function between(least, most, settings) end

---@class rondel.SomeOfSettings
---@field count? integer Exactly this many must be taken.
---@field least? integer
---@field most? integer
---@field start? integer[]|string[] Those that begin ticked.

---In a form, a field that takes a list of any of these.
---@param list integer[]|string[]
---@param settings? rondel.SomeOfSettings
---@return table
function some_of(list, settings) end

---One of these, or "#rgb", "#rrggbb" or "#rrggbbaa".
---@alias rondel.Colour "red"|"orange"|"yellow"|"green"|"blue"|"purple"|"grey"|"black"|"white"|string
---What a piece or a space is called.
---@alias rondel.Name string|number

---@alias rondel.Kind
---| "card"
---| "chess_king"
---| "chess_queen"
---| "chess_rook"
---| "chess_bishop"
---| "chess_knight"
---| "chess_pawn"
---| "stone"
---| "checker"
---| "pawn"
---| "house"
---| "city"
---| "road"
---| "die"
---| "token"
---| "tile"
---| "picture"

---@class rondel.PieceFields
---@field kind? rondel.Kind Without it, it is what its part holds.
---@field id? rondel.Name The page follows it by this, and choices can name it. It is unique in the view.
---@field text? rondel.Words|number
---@field title? rondel.Words|number A card's heading.
---@field value? number A die's pips, or the corner of a card.
---@field rank? "A"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"10"|"J"|"Q"|"K" With `suit`, it makes a playing card.
---@field suit? "clubs"|"diamonds"|"hearts"|"spades"
---@field picture? string A file in the game's folder.
---@field seat? rondel.Seat Its owner, whose colour it gets.
---@field colour? rondel.Colour
---@field label? rondel.Words For a screen reader.
---@field count? integer It stands for this many.
---@field marked? boolean
---@field dim? boolean
---@field hidden? boolean It lies face down, and its face and its id stay on the server.
---@field to_seat? rondel.Seat It is swept to that player.
---@field choice? rondel.Command Pressing it sends this, if it is one of the ask's choices.
---@field item? string|integer Pressing it ticks this item of a `some_of`.

---A square, a space, a die or a card. False is an empty one.
---@alias rondel.Piece rondel.PieceFields|string|number|false

parts = {}

---A line of text.
---@param text string
---@param values? table The values for its `{names}`.
---@return rondel.Part
function parts.text(text, values) end

---Each seat's score.
---@param values number[] By seat.
---@param settings? { title?: rondel.Words, goal?: number }
---@return rondel.Part
function parts.scores(values, settings) end

---Squares in rows.
---@param rows rondel.Piece[][]
---@param settings? { title?: rondel.Words }
---@return rondel.Part
function parts.grid(rows, settings) end

---A row of spaces, with each seat's token on one.
---@param spaces integer|rondel.Piece[] How many, or the spaces themselves.
---@param settings? { title?: rondel.Words, tokens?: (integer|false)[] } `tokens` is each seat's space, from 1.
---@return rondel.Part
function parts.track(spaces, settings) end

---Dice, which roll when they change.
---@param dice rondel.Piece[]
---@param settings? { title?: rondel.Words }
---@return rondel.Part
function parts.dice(dice, settings) end

---A row of cards.
---@param cards rondel.Piece[]
---@param settings? { title?: rondel.Words }
---@return rondel.Part
function parts.cards(cards, settings) end

---The viewer's cards, fanned and pinned under the table.
---@param cards rondel.Piece[]
---@param settings? { title?: rondel.Words }
---@return rondel.Part
function parts.hand(cards, settings) end

---A round table, with each card before its `seat`.
---@param cards rondel.Piece[]
---@param settings? { title?: rondel.Words, held?: integer[] } `held` is how many cards each seat holds.
---@return rondel.Part
function parts.trick(cards, settings) end

---A pile of cards.
---@param cards rondel.Piece[] The top one last.
---@param settings? { title?: rondel.Words, count?: integer } `count`, if there are more than those.
---@return rondel.Part
function parts.pile(cards, settings) end

---A figure in each player's panel.
---@param values (rondel.Words|number|false)[] By seat.
---@param settings? { title?: rondel.Words, icon?: rondel.Piece, pieces?: rondel.Piece[][] } `pieces` is by seat.
---@return rondel.Part
function parts.counters(values, settings) end

---Pictures for buttons and forms.
---@param icons table<string, rondel.Piece> By word.
---@return rondel.Part
function parts.icons(icons) end

---Why the match ended.
---@param text string
---@param values? table The values for its `{names}`.
---@return rondel.Part
function parts.ending(text, values) end

---@class rondel.Paint
---@field fill? rondel.Colour|rondel.Colour[] Two make a gradient from top to bottom.
---@field seat? rondel.Seat Fills it with that player's colour.
---@field texture? "wood"|"felt"|"water"
---@field stroke? rondel.Colour
---@field stroke_width? number
---@field dashed? boolean
---@field opacity? number From 0 to 1.

---@class rondel.Shape: rondel.Paint
---@field shape "rect"|"circle"|"polygon"|"line"|"path"|"text"|"picture"
---@field x? number The top left corner of a rectangle or a picture, or the centre of a circle or a text.
---@field y? number
---@field width? number
---@field height? number
---@field radius? number A circle's, or that of a rectangle's corners.
---@field points? number[][] A polygon's or a line's.
---@field d? string A path's, as in SVG.
---@field text? rondel.Words|number
---@field size? number A text's.
---@field bold? boolean
---@field picture? string
---@field over? boolean It is drawn above the spaces.

---@class rondel.SpaceLook: rondel.Paint
---@field size? number
---@field width? number
---@field height? number
---@field shape? "square"|"circle"|"hex"
---@field angle? number In degrees.
---@field text? rondel.Words|number
---@field picture? string
---@field label? rondel.Words What buttons and screen readers call it.
---@field stack? "up"|"down"|"left"|"right"|"pile" How several pieces lie.
---@field marked? boolean
---@field choice? rondel.Command
---@field first? boolean With `any_order`, steps from it come before all others.

---A later space of the same name adds its fields to the earlier one, and needs no centre.
---@class rondel.Space: rondel.SpaceLook
---@field name rondel.Name
---@field x? number
---@field y? number

---@class rondel.Cell: rondel.SpaceLook
---@field q integer
---@field r integer

---It stands for many spaces.
---@class rondel.Layout

---@class rondel.BoardPiece: rondel.PieceFields
---@field at? rondel.Name Its space.
---@field x? number Its centre, or with `at` how far it lies from its space's.
---@field y? number
---@field size? number
---@field angle? number In degrees.
---@field via? rondel.Name[] The spaces that it passed on its last move.
---@field knocked_to? rondel.Name Where it is shown going when a step lands on it.

---@class rondel.Board
---@field title? rondel.Words
---@field shapes? (rondel.Shape|false)[] Its artwork, drawn in order.
---@field spaces? (rondel.Space|rondel.Layout|false)[]
---@field pieces? (rondel.BoardPiece|false)[]
---@field turn? number Degrees clockwise.
---@field any_order? boolean The steps of a turn may be made in any order.

---A board: its artwork, its spaces and the pieces on them.
---@param board rondel.Board
---@return rondel.Part
function parts.board(board) end

---Squares 1 wide, with a1 at the bottom left.
---@param columns integer
---@param rows integer
---@param settings? { fills?: rondel.Colour[], letters?: string, labels?: boolean }
---@return rondel.Layout
function parts.squares(columns, rows, settings) end

---The same names and centres, on the crossings of lines.
---@param columns integer
---@param rows integer
---@param settings? { stroke?: rondel.Colour, letters?: string, labels?: boolean, dots?: string[] }
---@return rondel.Layout
function parts.intersections(columns, rows, settings) end

---Each cell is the space "q,r", and its corners and edges are spaces too.
---@param cells rondel.Cell[]
---@param paint? rondel.Paint For all the cells.
---@return rondel.Layout
function parts.hexes(cells, paint) end

---@class rondel.PathSettings: rondel.Paint
---@field prefix? string It goes before the number in each name.
---@field closed? boolean It is a ring.
---@field line? rondel.Colour That of a line through the spaces.
---@field size? number
---@field shape? "square"|"circle"|"hex"

---A space at each point, named 1, 2 and so on.
---@param points number[][]
---@param settings? rondel.PathSettings
---@return rondel.Layout
function parts.path(points, settings) end

---The names of a cell's six corners, clockwise from the top.
---@param q integer
---@param r integer
---@return string[]
function parts.hex_corners(q, r) end

---The names of its six edges. The first joins the first corner to the second.
---@param q integer
---@param r integer
---@return string[]
function parts.hex_edges(q, r) end
