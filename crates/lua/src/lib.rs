//! Games written in Lua.
