"""A closed round's results, as the class sees them."""
