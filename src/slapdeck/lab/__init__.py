"""The simulator and its reports: the real engine and bots, without waiting. Internal."""
