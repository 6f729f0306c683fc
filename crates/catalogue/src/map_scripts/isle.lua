---@meta isle
-- The API of the scripts on an Isle map, for the Lua language server. The server never runs this file.
-- It declares globals, and no function has a body.
-- luacheck: ignore 111 121 212

---A player's place at the table, from 1.
---@alias isle.Seat integer
---A square, by its column and row: `"3,4"`.
---@alias isle.Square string
---Something that has a script: `"square/3,4"`, `"street/quay"` or `"character/mei"`.
---@alias isle.Object string
---A square, any street as `"street/quay"`, or a character wherever it is.
---@alias isle.Place isle.Square|isle.Object
---A string, or a table of texts by language, with the values for their `{names}`. A key that is or ends in `seat`
---or `square` names one.
---@alias isle.Words string|table
---@alias isle.Weather "sun"|"rain"|"fog"|"wind"|"storm"
---@alias isle.Tool "roadblock"|"mine"|"bomb"|"die"|"bicycle"|"car"
---@alias isle.Picture "sailor"|"smuggler"|"keeper"|"merchant"|"ferry"|"bridge"|"jetty"|"lighthouse"|"flag"

---@class isle.Sign
---@field name? isle.Words For a square only.
---@field about? isle.Words What the object does, for players.
---@field picture? isle.Picture For a square or a character.

---How the page shows this object. A script may set it.
---@type isle.Sign?
sign = nil

---The object whose script this is.
---@type isle.Object
me = ""

-- What a script may define

---Called as the match begins.
---@type fun()?
on_start = nil

---Called each morning from the second day on, once the weather is known.
---@type fun(day: integer)?
on_morning = nil

---Called when a player steps onto the object, whether or not they stop there.
---@type fun(seat: isle.Seat, square: isle.Square)?
on_pass = nil

---Called when a player has stopped on the object, and has paid, bought or built there.
---@type fun(seat: isle.Seat, square: isle.Square)?
on_stop = nil

---Called when the plot, or one on the street, has been bought or seized.
---@type fun(seat: isle.Seat, square: isle.Square)?
on_buy = nil

---Called when the plot, or one on the street, has gained a level. `seat` is its owner.
---@type fun(seat: isle.Seat?, square: isle.Square)?
on_build = nil

---Called when a player has resigned or gone bankrupt.
---@type fun(seat: isle.Seat)?
on_leave = nil

---The toll of the plot or the street for this turn, from 0 to 400 percent of the usual. It may only read.
---@type (fun(): integer?)?
toll_percent = nil

---The price of the plot, or of each on the street, for this turn, from 0 to 400 percent of the usual. It may only read.
---@type (fun(): integer?)?
price_percent = nil

---What a level on the street costs for this turn, from 0 to 400 percent of the usual. It may only read.
---@type (fun(): integer?)?
building_percent = nil

---What the harbour pays for this turn, from 0 to 400 percent of the usual. It may only read.
---@type (fun(): integer?)?
salary_percent = nil

-- Reading

---The round, from 1.
---@return integer
function day() end

---Today's weather.
---@return isle.Weather
function weather() end

---A sum at today's prices.
---@param sum integer
---@return integer
function indexed(sum) end

---The seat whose turn it is, or in the morning is about to be.
---@return isle.Seat
function mover() end

---How many steps the mover has yet to take.
---@return integer
function steps_left() end

---The seats that are still playing.
---@return isle.Seat[]
function standing() end

---Whether the seat is still playing.
---@param seat isle.Seat
---@return boolean
function is_standing(seat) end

---The seat's cash, without its savings.
---@param seat isle.Seat
---@return integer
function cash(seat) end

---The points that the seat has for shops.
---@param seat isle.Seat
---@return integer
function points(seat) end

---The seat's net worth.
---@param seat isle.Seat
---@return integer
function worth(seat) end

---Where the seat's token is.
---@param seat isle.Seat
---@return isle.Square
function square_of(seat) end

---The plots that the seat owns.
---@param seat isle.Seat
---@return isle.Square[]
function plots_of(seat) end

---Whether the seat has an open quest from this object.
---@param seat isle.Seat
---@return boolean
function has_quest(seat) end

---Where this object is, or another. A street is nowhere.
---@param object? isle.Object
---@return isle.Square?
function here(object) end

---What kind of square it is, such as `"plot"` or `"bank"`.
---@param square isle.Square
---@return string
function kind(square) end

---The squares that its roads lead to.
---@param square isle.Square
---@return isle.Square[]
function roads(square) end

---How far two squares are apart, along the roads in either direction.
---@param one isle.Square
---@param other isle.Square
---@return integer
function distance(one, other) end

---The plots of a street.
---@param street string Its id.
---@return isle.Square[]
function plots_on(street) end

---Who owns the plot.
---@param square isle.Square
---@return isle.Seat?
function owner(square) end

---What stands on the plot, from 0 to 4.
---@param square isle.Square
---@return integer
function level(square) end

---What the plot costs now.
---@param square isle.Square
---@return integer
function price(square) end

---What an ordinary visitor, or this seat, would pay to stop there now.
---@param square isle.Square
---@param seat? isle.Seat
---@return integer
function toll(square, seat) end

-- Values and functions

---Keeps a value for this object until the match ends. Nil forgets it.
---@param key string|integer
---@param value any Plain data.
function remember(key, value) end

---A copy of what this object remembers under the key.
---@param key string|integer
---@return any
function recall(key) end

---Calls a function of an object, as that object, and returns its results. It returns nil if the object is switched off.
---@param object isle.Object
---@param name string
---@param ... any
---@return any ...
function call(object, name, ...) end

---Starts a function of an object as a thread of its own, which runs once this one waits or ends.
---@param object isle.Object
---@param name string
---@param ... any Plain data.
---@return integer? thread
function start(object, name, ...) end

---Ends a thread where it stands, and any quest that it waits for.
---@param thread integer
function cancel(thread) end

-- Acting

---Tells the log.
---@param words isle.Words
function say(words) end

---Posts a line under this object's description, in place of the last. Nil takes it down.
---@param words? isle.Words
function notice(words) end

---Throws a die for all to see.
---@param sides? integer 6 if it is left out.
---@return integer
function dice(sides) end

---Gives the seat cash, from the island.
---@param seat isle.Seat
---@param amount integer
---@return integer paid
function pay(seat, amount) end

---Takes cash from the seat, for the island or for another seat. It takes no more than the seat has.
---@param seat isle.Seat
---@param amount integer
---@param to? isle.Seat
---@return integer paid
function charge(seat, amount, to) end

---Gives the seat points.
---@param seat isle.Seat
---@param count integer
function give_points(seat, count) end

---Gives the seat a card that only it sees, or 20 points if its hand is full.
---@param seat isle.Seat
function give_card(seat) end

---Gives the seat a tool, or 20 points if it has no room.
---@param seat isle.Seat
---@param tool isle.Tool
function give_tool(seat, tool) end

---Puts the seat's token on a square. A walker goes on from there with the steps that are left.
---@param seat isle.Seat
---@param square isle.Square
---@return boolean carried False for a patient, and for a seat that is out.
function carry(seat, square) end

---Makes the seat stop where it is, if it is walking.
---@param seat isle.Seat
function halt(seat) end

---Adds a level to a plot, unless it has four.
---@param square isle.Square
function build(square) end

---Knocks levels off a plot.
---@param square isle.Square
---@param levels? integer 1 if it is left out.
function topple(square, levels) end

---Puts this character on a square, or with nil takes it off the map.
---@param square? isle.Square
function place(square) end

---Moves this character towards a square, by the shortest way.
---@param square isle.Square
---@param steps integer At most 12.
---@return boolean arrived
function walk(square, steps) end

-- Waiting

---Asks the seat a question with 2 to 4 choices. The clock plays the first, and `steady` the one whose words have
---the highest `worth`.
---@param seat isle.Seat
---@param question isle.Words
---@param ... isle.Words The choices.
---@return integer? choice From 1, or nil if the seat resigns.
function ask(seat, question, ...) end

---Shows a quest at the table, and waits until the seat passes or stops on its goal.
---@param seat isle.Seat
---@param words isle.Words With a `worth`, which draws `steady` towards the goal.
---@param goal isle.Place
---@param days? integer How long it lasts, today included.
---@return boolean done False if the time ran out or the seat went out.
function quest(seat, words, goal, days) end

---Waits for so many mornings.
---@param days integer
function wait_days(days) end

---Waits until the seat next steps onto a place.
---@param seat isle.Seat
---@param where isle.Place
---@param days? integer
---@return boolean came
function wait_for_pass(seat, where, days) end

---Waits until the seat next stops on a place.
---@param seat isle.Seat
---@param where isle.Place
---@param days? integer
---@return boolean came
function wait_for_stop(seat, where, days) end

---Waits until the seat next ends a turn. One that it misses does not count.
---@param seat isle.Seat
---@param days? integer
---@return boolean ended
function wait_for_turn_end(seat, days) end
