"""`generate`: design a wall with clues, mend it until it is unique, thin it out, and polish it."""
