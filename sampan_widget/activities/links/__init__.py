"""Links: what they hold (`code`), where they lead (`address`), and their picture (`qr`)."""
