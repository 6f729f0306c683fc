-- Tournaments, alerts and standing orders. Times are milliseconds since 1970.

-- Tournaments



-- Alerts



-- Slow games
