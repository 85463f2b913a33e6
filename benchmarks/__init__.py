"""Each figure beside its baseline from the same run: `python run.py bench [names]`."""
