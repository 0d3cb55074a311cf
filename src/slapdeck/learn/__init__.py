"""Getting better at the games: lessons, drills, rules sheets and reviews. Internal."""
