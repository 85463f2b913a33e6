"""The bots, and what they reason from. None sees a hidden card."""
