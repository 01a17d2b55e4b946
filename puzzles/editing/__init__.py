"""What the people who look after the words and the dailies work with."""
