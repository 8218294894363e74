"""Whether a game can be won: what is known, and the searches that find out more."""
