"""Who was first and who sees what. Time is passed in; there is no I/O. Internal."""
