-- A game with no `learning`, and every kind of ask: a long list, a form, a timer and an optional ask.
local game = { name = "Haggle", seats = 2 }

function game.setup()
  return { said = {} }
end

game.questions = {
  offer = {
    choices = function()
      return { "pass" }
    end,
    forms = function()
      return { { coins = between(-5, 70000), wares = some_of({ "figs", "salt", "silk" }, { least = 1, most = 2 }) } }
    end,
    check = function(_, _, command)
      return command == "pass" or command.coins ~= 13, "that is unlucky"
    end,
  },
}

function game.play(state)
  state.said.number = ask(1, "number", range(1, 300))
  state.said.offer = ask(2, "offer")
  local seat = ask_any({ { { 1, 2 }, "snap", { "snap" }, optional = true } }, 5)
  return seat and won_by(seat) or drawn()
end

function game.view(state)
  return state
end

return game
