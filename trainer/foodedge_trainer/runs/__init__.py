"""The run format, and its folder while it trains."""
