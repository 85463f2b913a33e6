"""A card table.

Each concern has one owner, which alone changes it: `Contest` (the game and its match), `Secrecy` (who may see
what), `Clock` (the bots, and when they move) and `Advice`. The first three make a `Sitting`, and the `Room`
knows which sitting is on the table. The other parts turn clicks into calls on them.
"""
