"""Every sentence that a learner reads."""
