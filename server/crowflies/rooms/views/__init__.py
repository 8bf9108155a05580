"""What each role sees. Every field that leaves the server is named, so none leaks by chance."""
