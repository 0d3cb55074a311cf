"""Rounds of rushes and tables for a crowd on one code. Time is passed in. Internal."""
