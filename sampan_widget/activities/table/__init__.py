"""A card table. Each kind of state has one owner, which alone changes it.

`GameSession` has one game, with its `Secrecy` (who may see what) and its `BotDriver`. `Sessions` knows which
is on the table, `Overlays` what covers the felt, and `Options` how it is shown. `parts/` call on those.
"""
