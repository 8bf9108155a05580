"""The pages, the HTTP routes and the websockets."""
