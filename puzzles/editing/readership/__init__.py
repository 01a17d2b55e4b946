"""How many people play the dailies, and how they do beside what the dealer predicted."""
