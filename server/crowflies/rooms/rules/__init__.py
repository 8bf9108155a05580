"""What may happen in a room. A rule takes the room, and returns the records to store."""
