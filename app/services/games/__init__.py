"""What every service needs of a stored game: who may have it, what it shows, and saving it."""
